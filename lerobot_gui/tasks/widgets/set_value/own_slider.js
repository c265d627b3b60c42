import { line } from "./form.js";

const INSET = 12;
const GREY = "color-mix(in srgb, var(--ink) 22%, var(--page))";

// Draws a look and a behaviour, and gives the function that makes sliders, ranges or progress bars with them.
export function sliderMaker(spec, kit, media) {
  const { random } = kit;
  const size = random.int(11, 22), bare = media && random.chance(0.35);
  const [along, across] = bare ? [12, 12] : random.pick([[size, size], [size, size], [size, size], [random.int(7, 11), 22], [24, random.int(12, 16)]]);
  const thickness = bare ? random.int(6, 12) : random.pick([2, 3, 4, 4, 6, 8, 10, 14]);
  const corner = random.pick([99, 99, 99, 3, 0]), filled = media || random.chance(0.75);
  const thumbLook = random.pick([
    (colour) => ({ background: colour, "box-shadow": thickness > 8 ? "0 0 0 2px var(--page)" : "none" }),
    (colour) => ({ background: "var(--page)", border: `2px solid ${colour}` }),
    (colour) => ({ background: colour, border: "3px solid var(--page)", "box-shadow": "0 0 0 1px var(--dim)" }),
    () => ({ background: "#fff", "box-shadow": "0 1px 3px #0009, 0 0 0 1px #0003" }),
    () => ({ background: "linear-gradient(#fafafa, #b8b8b8)", border: "1px solid #666" }),
  ]);
  const tipLook = random.pick([
    { background: "var(--ink)", color: "var(--page)", "border-radius": random.pick([2, 5, 12]) },
    { background: "var(--page)", border: "1px solid var(--dim)", "border-radius": 3 },
    { background: "#ffffe1", color: "#000", border: "1px solid #767676" },
  ]);
  const jumps = media || random.chance(0.7), keepsOffset = !bare && random.chance(0.6), fine = random.chance(0.7);

  return (holder, control, show, colour) => {
    const { vertical, steps, texts, ruler } = control, stops = [...control.stops];
    const length = control.box[vertical ? 3 : 2], middle = control.box[vertical ? 2 : 3] / 2;
    const position = (stop) => INSET + (stop / steps) * (length - 2 * INSET);
    const add = (className, look = {}, textContent = "") => kit.style(kit.add(holder, "div", { className, textContent }), look);
    const point = (at, off = 0) => (vertical ? { left: middle + off, top: length - at } : { left: at, top: middle + off });
    const strip = (from, to, off, wide) => (vertical
      ? { left: middle + off, top: length - to, width: wide, height: to - from }
      : { left: from, top: middle + off, width: to - from, height: wide });
    const bar = (from, to) => ({ ...strip(position(from), position(to), -thickness / 2, thickness), "border-radius": corner });

    const track = add("", { ...bar(0, steps), background: GREY });
    if (media) add("", { ...bar(0, random(stops[0], steps)), background: GREY.replace("22%", "34%") });
    const fill = add("", { background: filled || stops.length > 1 ? colour : "none" });
    const minor = fine && [5, 4, 2].find((parts) => ruler[1] % parts === 0 && position(ruler[1] / parts) - INSET > 5);
    for (let stop = 0; ruler.length && stop <= steps; stop += ruler[1] / (minor || 1)) {
      const major = ruler.includes(stop), at = position(stop);
      add("", { ...strip(at - 0.5, at + 0.5, vertical ? 9 : 11, major ? 7 : 4), background: "var(--dim)" });
      if (major) add("mark", vertical ? { ...point(at, 25), translate: "0 -50%" } : point(at, 27), texts[stop]);
    }
    const [width, height] = vertical ? [across, along] : [along, across];
    const thumbs = stops.map(() => add("thumb", bare ? {} : { width, height, "border-radius": corner, ...thumbLook(colour) }));
    const tips = stops.map(() => add("tip", tipLook));

    let held = -1, offset = 0;
    function draw() {
      kit.style(fill, bar(stops.length > 1 ? stops[0] : 0, stops.at(-1)));
      stops.forEach((stop, at) => {
        const centre = point(position(stop)), shown = spec.readout === "attached" || (spec.readout === "dragging" && at === held);
        kit.style(thumbs[at], centre);
        kit.style(tips[at], { ...centre, top: centre.top - height / 2 - 4, display: shown ? "block" : "none" }).textContent = texts[stop];
      });
      show(stops);
    }
    function pointerAt({ clientX, clientY }) {
      const box = holder.getBoundingClientRect();
      return vertical ? box.bottom - clientY : clientX - box.left;
    }
    function move(event) {
      if (held < 0) return;
      const stop = Math.round(((pointerAt(event) - offset - INSET) / (length - 2 * INSET)) * steps);
      stops[held] = Math.max(stops[held - 1] ?? 0, Math.min(stops[held + 1] ?? steps, stop));
      draw();
    }
    holder.onpointerdown = (event) => {
      const away = stops.map((stop) => pointerAt(event) - position(stop));
      const nearest = Number(stops.length > 1 && away[0] + away[1] > 0), onThumb = Math.abs(away[nearest]) <= along / 2 + 1;
      if (!onThumb && !jumps) return;
      [held, offset] = [nearest, onThumb && keepsOffset ? away[nearest] : 0];
      holder.setPointerCapture(event.pointerId);
      move(event);
    };
    holder.onpointermove = move;
    holder.onpointerup = () => {
      held = -1;
      draw();
    };
    draw();
    return { stops: () => stops, rail: () => line(kit, track, vertical, Math.max(10, Math.min(along, across))) };
  };
}
