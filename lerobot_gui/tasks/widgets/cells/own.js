// A grid in the manner of desktop spreadsheets, or of the plain tables of web applications.
import "./own.css";
import { area, cutTexts, lettered } from "./shared.js";

const ACCENTS = ["var(--accent)", "var(--accent)", "#1e8e4e", "#1a73e8", "#e8830c", "var(--ink)"];

function drawLook(spec, { random }) {
  const plain = !lettered(spec) && random.chance(0.75);
  return {
    classes: [
      plain ? random.pick(["ruled", "ruled", "boxed", "bare"]) : "boxed",
      plain ? random.pick(["head-plain", "head-solid", "head-grey"]) : random.pick(["head-grey", "head-grey", "head-plain"]),
      plain && random.chance(0.5) && "striped",
      !plain && random.chance(0.8) && "marked",
      random.chance(0.5) && "banner",
      random.chance(0.6) && "open-anchor",
      random.chance(0.75) && "ellipsis",
    ].filter(Boolean),
    padding: random.int(3, 7),
    handle: random.int(6, 9),
    variables: {
      "--mark": random.pick(ACCENTS), "--tint": `${random.int(10, 30)}%`, "--edge": random.pick([1, 2, 2, 2, 3]),
      "--round": random.pick(["0", "0", "50%"]), "--preview": random.pick(["dashed", "dotted", "solid"]),
      "--paper": random.pick(["var(--page)", "var(--page)", "var(--panel)"]),
    },
  };
}

export default async function mount(root, spec, kit) {
  const look = drawLook(spec, kit), cells = spec.cells, last = [cells.length - 1, spec.columns.length - 1];
  const grid = kit.style(kit.add(root, "div", { className: ["grid", ...look.classes].join(" ") }), {
    ...look.variables, "--padding": look.padding, "--handle": look.handle, "font-size": spec.fontSize,
    "grid-template-columns": [spec.gutter, ...spec.columns.map(({ width }) => width)].filter(Boolean).map((each) => `${each}px`).join(" "),
    "grid-auto-rows": spec.rowHeight, "line-height": spec.rowHeight - 1,
  });
  const add = (className, textContent = "", align = "center") =>
    kit.style(kit.add(grid, "div", { className, textContent }), { "text-align": align });

  if (spec.gutter) add("cell title");
  const titles = spec.columns.map(({ title, align }) => (lettered(spec) ? add("cell title", title) : add("cell title named", title, align)));
  const numbers = [];
  const elements = cells.map((texts, row) => {
    if (spec.gutter) numbers.push(add("cell number", row + 1));
    const kind = row === spec.headingRow ? "heading" : row % 2 ? "odd" : "";
    return texts.map((text, column) => add(`cell ${kind}`, text, spec.columns[column].align));
  });
  const [outline, preview, handle] = ["outline", "preview", "handle"].map((name) => add(name));

  let selection = spec.selection, anchor = selection?.slice(0, 2), target = null, move = null;
  const holds = (within, row, column) => !!within && row >= within[0] && row <= within[2] && column >= within[1] && column <= within[3];

  function frame(element, within) {
    element.hidden = !within;
    if (!within) return;
    const from = elements[within[0]][within[1]], to = elements[within[2]][within[3]];
    const right = to.offsetLeft + to.offsetWidth, bottom = to.offsetTop + to.offsetHeight;
    kit.style(element, element === handle
      ? { left: right - look.handle / 2 - 1, top: bottom - look.handle / 2 - 1 }
      : { left: from.offsetLeft - 1, top: from.offsetTop - 1, width: right - from.offsetLeft + 1, height: bottom - from.offsetTop + 1 });
  }

  function draw() {
    elements.forEach((line, row) => line.forEach((element, column) => {
      element.classList.toggle("selected", holds(selection, row, column));
      element.classList.toggle("anchor", row === anchor?.[0] && column === anchor[1]);
    }));
    titles.forEach((element, column) => element.classList.toggle("lit", holds(selection, selection?.[0], column)));
    numbers.forEach((element, row) => element.classList.toggle("lit", holds(selection, row, selection?.[1])));
    frame(outline, selection);
    frame(preview, target);
    frame(handle, spec.fill && selection);
  }

  // -1 in the header or the gutter.
  const cellAt = ({ clientX, clientY }) => [
    elements.findLastIndex(([first]) => first.getBoundingClientRect().top <= clientY),
    elements[0].findLastIndex((each) => each.getBoundingClientRect().left <= clientX),
  ];
  const inGrid = (cell) => cell.map((each) => Math.max(each, 0));

  function aimFill([row, column]) {
    const [top, left, bottom, right] = selection;
    const down = Math.max(top - row, row - bottom, 0), across = Math.max(left - column, column - right, 0);
    if (!down && !across) target = null;
    else if (down >= across) target = [Math.min(top, row), left, Math.max(bottom, row), right];
    else target = [top, Math.min(left, column), bottom, Math.max(right, column)];
  }

  function fill() {
    const [top, left, bottom, right] = selection;
    const wrap = (at, low, high) => low + (((at - low) % (high - low + 1)) + high - low + 1) % (high - low + 1);
    for (let row = target[0]; row <= target[2]; row++) {
      for (let column = target[1]; column <= target[3]; column++) {
        elements[row][column].textContent = cells[row][column] = cells[wrap(row, top, bottom)][wrap(column, left, right)];
      }
    }
    [selection, target] = [target, null];
  }

  grid.addEventListener("pointerdown", (event) => {
    grid.setPointerCapture(event.pointerId);
    if (event.target === handle) return void (move = aimFill);
    const start = cellAt(event);
    anchor = inGrid(start);
    move = (cell) => (selection = area(...anchor, ...cell.map((each, axis) => (start[axis] < 0 ? last[axis] : each))));
    move(anchor);
    draw();
  });
  grid.addEventListener("pointermove", (event) => move && draw(move(inGrid(cellAt(event)))));
  grid.addEventListener("pointerup", () => {
    move = null;
    if (target) fill();
    draw();
  });
  draw();

  const cut = cutTexts(spec, kit, 2 * look.padding + 1);
  return () => ({
    model: { cells, selection }, cut,
    rows: elements.map(([first]) => kit.box(first)), columns: elements[0].map(kit.box),
    handle: handle.hidden ? null : kit.box(handle),
  });
}
