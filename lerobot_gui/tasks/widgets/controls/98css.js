import "98.css/dist/98.css";
import "./98css.css";
import { button, drawNative, tab } from "./native.js";
import { div, make } from "./page.js";

// The library hides the input, and draws its mark to the left of the label.
const input = (type) => (parent, { id, label, on }) => {
  if (type === "radio") parent.id ||= `group${id}`;
  const element = div(parent, "choice");
  const field = make(element, "input", { type, id: `input${id}`, checked: on, name: type === "radio" && parent.id });
  const text = make(element, "label", { for: field.id }, label ?? "\u200b");
  const mark = () => {
    const { x, y } = text.getBoundingClientRect(), { left, top, width, height } = getComputedStyle(text, "::before");
    return { x: x + parseFloat(left), y: y + parseFloat(top), width: parseFloat(width), height: parseFloat(height) };
  };
  return { element, mark, parts: [text], on: () => field.checked };
};

export default function mount(root, spec, kit) {
  return drawNative(root, spec, kit, {
    checkbox: input("checkbox"),
    radio: input("radio"),
    tab: tab(),
    button: button((control) => (control.glyph || control.action ? "tool" : "")),
    icon: button("tool"),
    holders: { tabs: (parent) => make(parent, "menu", { role: "tablist" }) },
    classes: { box: "etched", title: "", table: "c-ruled" },
  });
}
