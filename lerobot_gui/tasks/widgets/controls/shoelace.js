import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/checkbox/checkbox.js";
import "@shoelace-style/shoelace/dist/components/radio-group/radio-group.js";
import "@shoelace-style/shoelace/dist/components/radio/radio.js";
import "@shoelace-style/shoelace/dist/components/switch/switch.js";
import "@shoelace-style/shoelace/dist/components/tab-group/tab-group.js";
import "@shoelace-style/shoelace/dist/components/tab/tab.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/themes/dark.css";
import codes from "@vscode/codicons/dist/codicon.css" with { type: "text" };
import font from "@vscode/codicons/dist/codicon.ttf";
import { caption, inStyleSheet, item, useIconFont } from "./glyphs.js";
import { drawPage, make } from "./page.js";
import "./shoelace.css";

export default async function mount(root, spec, kit) {
  const { pick, chance } = kit.random;
  await useIconFont(font, inStyleSheet(codes, "codicon"));
  document.documentElement.className = kit.dark ? "sl-theme-dark" : "sl-theme-light";
  kit.style(document.documentElement, { "font-size": kit.fontSize + 1, "--sl-font-sans": kit.font });
  const size = pick(["small", "medium"]), variant = pick(["default", "primary", "neutral"]), pill = chance(0.25);
  const tools = pick(["default", "text"]);
  const choice = (tag) => (parent, { id, label, on }) => {
    const element = make(parent, tag, { size, checked: on && tag !== "sl-radio", value: id }, label);
    return { element, mark: () => element.shadowRoot.querySelector("[part~=control]"), on: () => element.checked };
  };
  const button = (parent, control) => {
    const look = control.glyph ? { variant: tools, class: control.large ? "tool large" : "tool" } : { variant, pill };
    return caption(make(parent, "sl-button", { size: control.action || control.glyph ? "small" : size, ...look }), control);
  };
  return drawPage(root, spec, kit, {
    checkbox: choice("sl-checkbox"),
    switch: choice("sl-switch"),
    radio: choice("sl-radio"),
    tab(parent, { id, label, on }) {
      const element = make(parent, "sl-tab", { slot: "nav", panel: id, active: on }, label);
      return { element, on: () => element.active };
    },
    link: (parent, { label }) => ({ element: make(parent, "a", { href: "#" }, label) }),
    button,
    icon: button,
    item,
    holders: {
      tabs: (parent) => make(parent, "sl-tab-group", { "no-scroll-controls": true }),
      radios: (parent, { rows }) => make(parent, "sl-radio-group", { size, value: rows.find((row) => row.controls[0].on)?.controls[0].id }),
    },
    classes: { box: "c-outlined", title: "", table: "c-ruled" },
  });
}
