import { button, drawNative, input, tab } from "./native.js";
import { make } from "./page.js";
import "./own.css";

export default function mount(root, spec, kit) {
  const { pick, chance } = kit.random;
  kit.style(root, {
    "--mark": `${kit.random(0.95, 1.35)}em`, "--inset": `${kit.random(0.1, 0.4)}em`,
    "--track": pick(["1em", "1em", "3px"]), "--underline": pick(["underline", "none"]),
  });
  const marks = pick(["", "drawn", "drawn filled"]), buttons = pick(["raised", "solid", "outline"]);
  const tools = pick(["flat", "flat", "flat", "raised", "outline"]), tabs = pick(["lined", "folder", "pills", "joined"]);
  const coloured = chance(0.3);
  return drawNative(root, spec, kit, {
    checkbox: input("checkbox", "choice", marks),
    radio: input("radio", "choice", marks),
    switch: input("checkbox", "choice", "toggle"),
    tab: tab(),
    button: button((control) => (control.glyph ? "flat" : buttons)),
    icon(parent, control) {
      const made = button(`tool ${tools}`)(parent, control), hue = [...control.icon].reduce((sum, each) => sum * 7 + each.charCodeAt(0), 0);
      if (coloured) made.element.style.color = `hsl(${hue % 360} 60% ${kit.dark ? 68 : 36}%)`;
      return made;
    },
    holders: { tabs: (parent) => make(parent, "ul", { class: `tabs ${tabs}` }) },
    classes: { box: "c-outlined", title: pick(["", "accented", "ruled"]), table: pick(["c-ruled", "c-striped", "c-ruled c-striped"]) },
  });
}
