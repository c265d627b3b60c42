// A textarea does not tell where its characters are, so a hidden copy with the same layout is measured.
import { measure, typography } from "./shared.js";

export default async function mount(root, spec, kit) {
  const shape = {
    ...(await typography(spec, kit)),
    "position": "absolute", "left": 1, "top": 1, "width": kit.width - 2, "height": kit.height - 2,
    "box-sizing": "border-box", "margin": 0, "padding": spec.padding, "border-width": 1, "border-style": "solid",
    "white-space": "pre-wrap", "overflow-wrap": "break-word", "overflow": "hidden",
  };
  const copy = kit.style(kit.add(root, "div"), { ...shape, visibility: "hidden" });
  for (const line of spec.text.split("\n")) {
    const block = kit.add(copy, "div", { textContent: line });
    if (!line) kit.add(block, "br");
  }
  const area = kit.style(kit.add(root, "textarea", { value: spec.text, spellcheck: false }), { ...shape, resize: "none" });
  if (kit.random(0, 1) < 0.6) {
    kit.style(area, { "background": "var(--well)", "color": "var(--ink)", "border-color": "var(--line)", "border-radius": "var(--radius)" });
  }
  area.setSelectionRange(...(spec.selection ?? [0, 0]));
  if (spec.selection) area.focus();

  return () => {
    const ends = [area.selectionStart, area.selectionEnd];
    return {
      model: { selection: area.selectionDirection === "backward" ? ends.reverse() : ends, edited: area.value !== spec.text },
      view: kit.box(area),
      rows: measure(copy.children, kit),
    };
  };
}
