import css from "bulma/css/bulma.min.css" with { type: "text" };
import { button, drawNative, input, tab } from "./native.js";
import { addLibraryStyle, make } from "./page.js";

export default function mount(root, spec, kit) {
  const { pick } = kit.random;
  addLibraryStyle(css);
  document.documentElement.dataset.theme = kit.dark ? "dark" : "light";
  kit.style(root, { "background": "var(--bulma-scheme-main)", "color": "var(--bulma-text)", "--bulma-size-small": ".9rem" });
  const shape = `button ${pick(["is-small", "is-small", ""])} ${pick(["", "", "is-rounded"])}`;
  const colour = pick(["", "is-primary", "is-link", "is-info", "is-link is-outlined"]), tools = pick(["", "is-ghost"]);
  const tabs = pick(["", "is-boxed", "is-toggle", "is-toggle is-toggle-rounded"]);
  return drawNative(root, spec, kit, {
    checkbox: input("checkbox", "checkbox", "mr-1"),
    radio: input("radio", "radio", "mr-1"),
    tab: tab("", "", (entry, on) => entry.classList.toggle("is-active", on)),
    button: button((control) => (control.glyph ? `button is-small px-2 py-1 ${tools}` : `${shape} ${colour}`)),
    icon: button(`button is-small p-1 ${tools}`),
    holders: { tabs: (parent) => make(make(parent, "div", { class: `tabs is-clipped ${tabs}` }), "ul") },
    classes: { box: "box", title: "title", table: `table ${pick(["", "is-striped", "is-bordered"])}` },
  });
}
