import { DndContext, DragOverlay, PointerSensor, closestCenter, useDroppable, useSensor, useSensors } from "@dnd-kit/core";
import {
  SortableContext, arrayMove, horizontalListSortingStrategy, rectSortingStrategy, useSortable, verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { useCallback, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { distance, drawLists, fillItem, isVertical, itemsOf, locate, nearest, reporter } from "./page.js";
import "./dnd_kit.css";

// dnd-kit takes the id 0 for none.
const keyOf = (id) => `item-${id}`, idOf = (key) => Number(key.slice("item-".length));

/** Renders each move at once, so that a release right after it counts it. */
class PromptSensor extends PointerSensor {
  constructor(props) {
    super({ ...props, onMove: (point) => flushSync(() => props.onMove(point)) });
  }
}

export default async function mount(root, spec, kit) {
  const rooms = drawLists(root, spec, kit), items = itemsOf(spec), overlaid = spec.kind === "board" || kit.random.chance(0.5);
  const strategy = spec.kind === "grid" ? rectSortingStrategy : isVertical(spec) ? verticalListSortingStrategy : horizontalListSortingStrategy;
  const fill = (id) => (element) => element && !element.firstChild && fillItem(element, items[id], spec, kit);
  const live = { model: spec.lists.map((list) => list.items.map(({ id }) => id)), drop: null };
  let pointer, enteredAt;

  function Item({ id }) {
    const { setNodeRef, listeners, transform, isDragging } = useSortable({ id: keyOf(id), transition: null, animateLayoutChanges: () => false });
    const ref = useCallback((element) => void (fill(id)(element), setNodeRef(element)), [id]);
    return (
      <div
        ref={ref}
        className={`item ${isDragging ? (overlaid ? "source" : "lifted") : ""}`}
        style={{ transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined }}
        onPointerDown={(event) => event.nativeEvent.target.closest(".handle") && listeners.onPointerDown(event)}
      />
    );
  }

  function List({ at, ids }) {
    useDroppable({ id: `list-${at}`, data: { at } }).setNodeRef(rooms[at]);
    return createPortal(
      <SortableContext items={ids.map(keyOf)} strategy={strategy}>{ids.map((id) => <Item key={id} id={id} />)}</SortableContext>,
      rooms[at],
    );
  }

  function App() {
    const [order, setOrder] = useState(live.model), [held, setHeld] = useState(null);
    const placeOf = (key) => (key.startsWith("list") ? [Number(key.slice("list-".length)), 0] : locate(order, idOf(key)));

    // The pointer picks the list, and the item's centre the place in it.
    function collisionDetection(args) {
      const { x, y } = args.pointerCoordinates, at = nearest(rooms, (room) => distance(room.getBoundingClientRect(), x, y));
      pointer = `${x},${y}`;
      if (pointer === enteredAt) return [{ id: args.active.id }]; // the boxes are stale just after it has changed lists
      enteredAt = null;
      const keys = order[at].length ? order[at].map(keyOf) : [`list-${at}`];
      return closestCenter({ ...args, droppableContainers: args.droppableContainers.filter(({ id }) => keys.includes(id)) });
    }

    /** The order with the active item put where it is over. */
    function arranged({ active, collisions }) {
      const id = idOf(active.id), [home, was] = locate(order, id), over = collisions?.[0];
      if (!over) return order;
      const [at, index] = placeOf(over.id);
      if (at === home) return order.with(at, arrayMove(order[at], was, index));
      const { top, height } = over.data.droppableContainer.rect.current, below = active.rect.current.translated.top > top + height / 2;
      return order.with(home, order[home].toSpliced(was, 1)).with(at, order[at].toSpliced(index + below, 0, id));
    }

    function track(event) {
      const id = idOf(event.active.id), next = arranged(event);
      live.drop = locate(next, id);
      if (live.drop[0] === locate(order, id)[0]) return;
      enteredAt = pointer;
      setOrder(next);
    }

    function finish(model) {
      Object.assign(live, { model, drop: null });
      enteredAt = null;
      setOrder(model);
      setHeld(null);
    }

    return (
      <DndContext
        sensors={useSensors(useSensor(PromptSensor))}
        collisionDetection={collisionDetection}
        autoScroll={false}
        onDragStart={({ active }) => setHeld(idOf(active.id))}
        onDragMove={track}
        onDragOver={track}
        onDragEnd={(event) => finish(arranged(event))}
        onDragCancel={() => finish(live.model)}
      >
        {order.map((ids, at) => <List key={at} at={at} ids={ids} />)}
        {overlaid && <DragOverlay dropAnimation={null}>{held !== null && <div className="item lifted" ref={(element) => void fill(held)(element)} />}</DragOverlay>}
      </DndContext>
    );
  }

  flushSync(() => createRoot(kit.add(root, "div")).render(<App />));
  const report = reporter(root, rooms, spec, kit, true, () => live);
  return async () => {
    await new Promise(requestAnimationFrame); // it measures again after a card has changed lists
    return report();
  };
}
