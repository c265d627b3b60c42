import { arc, middleFont } from "./form.js";

const GREY = "color-mix(in srgb, var(--ink) 22%, var(--page))";

// Draws a look, and gives the function that makes dials with it. Lengths are in hundredths of a dial's size.
export function dialMaker(spec, kit) {
  const { random } = kit, attached = spec.readout === "attached";
  const kind = random.pick(attached ? ["ring", "ring", "dot"] : ["ring", "dot", "needle", "needle"]);
  const width = kind === "ring" ? random.int(4, 12) : random.int(2, 4), radius = kind === "ring" ? 40 : 33;
  const ticks = kind !== "ring" && random.pick([0, 10, 12, 20]), cap = random.pick(["round", "butt"]), hollow = random.chance(0.5);
  const [face, ink] = random.pick([["var(--panel)", "var(--ink)"], ["#2c2e33", "#fff"], ["#d9dadd", "#111"]]);

  return (holder, control, show, colour) => {
    const { steps, sweep, texts } = control, size = control.box[2];
    let [stop] = control.stops, held = false;
    const set = (element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return element;
    };
    const add = (parent, tag, attributes) => set(parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag)), attributes);
    const at = (share, r) => {
      const angle = ((share - 0.5) * sweep * Math.PI) / 180;
      return [r * Math.sin(angle), -r * Math.cos(angle)];
    };
    const ring = kind === "ring" ? radius : 46;
    const bow = (share) => `M${at(0, ring)}A${ring} ${ring} 0 ${Number(share * sweep > 180)} 1 ${at(share, ring)}`;
    const spoke = (share, from, to) => `M${at(share, from)}L${at(share, to)}`;
    const svg = add(holder, "svg", { viewBox: "-50 -50 100 100", width: size, height: size, fill: "none", "stroke-linecap": cap });

    if (!ticks) add(svg, "path", { d: bow(1), stroke: GREY, "stroke-width": width });
    const fill = add(svg, "path", { stroke: ticks ? "none" : colour, "stroke-width": width });
    for (let tick = 0; ticks && tick <= ticks; tick++) add(svg, "path", { d: spoke(tick / ticks, 44, 49), stroke: "var(--dim)", "stroke-width": 1.5 });
    if (kind !== "ring") add(svg, "circle", { r: 40, fill: face, stroke: "var(--dim)" });
    const pointer = kind === "needle"
      ? add(svg, "path", { stroke: ink, "stroke-width": 4 })
      : add(svg, "circle", kind === "dot" ? { r: 4.5, fill: ink } : { r: 8, fill: hollow ? "var(--page)" : colour, stroke: hollow ? colour : "var(--page)", "stroke-width": 2 });
    const middle = kit.style(kit.add(holder, "div", { className: "middle" }), { "font-size": middleFont(control), color: kind === "ring" ? "inherit" : ink });

    function draw() {
      const share = stop / steps, [cx, cy] = at(share, radius);
      set(fill, { d: bow(share) });
      set(pointer, kind === "needle" ? { d: spoke(share, 12, 39) } : { cx, cy });
      if (attached) middle.textContent = texts[stop];
      show([stop]);
    }
    function fromCentre({ clientX, clientY }) {
      const { x, y } = holder.getBoundingClientRect();
      return [clientX - x - size / 2, clientY - y - size / 2];
    }
    function move(event) {
      if (!held) return;
      const [x, y] = fromCentre(event), share = 0.5 + (Math.atan2(x, -y) * 180) / Math.PI / sweep;
      stop = Math.round(Math.max(0, Math.min(1, share)) * steps);
      draw();
    }
    holder.onpointerdown = (event) => {
      held = Math.hypot(...fromCentre(event)) <= size / 2;
      holder.setPointerCapture(event.pointerId);
      move(event);
    };
    holder.onpointermove = move;
    holder.onpointerup = () => (held = false);
    draw();
    return { stops: () => [stop], rail: () => arc(kit, holder, (radius * size) / 100, 0.18 * size) };
  };
}
