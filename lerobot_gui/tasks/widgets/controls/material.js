import font from "@material-symbols/font-400/material-symbols-outlined.woff2";
import "@material/web/button/filled-button.js";
import "@material/web/button/filled-tonal-button.js";
import "@material/web/button/outlined-button.js";
import "@material/web/button/text-button.js";
import "@material/web/checkbox/checkbox.js";
import "@material/web/iconbutton/icon-button.js";
import "@material/web/radio/radio.js";
import "@material/web/switch/switch.js";
import "@material/web/tabs/primary-tab.js";
import "@material/web/tabs/secondary-tab.js";
import "@material/web/tabs/tabs.js";
import { caption, item, useIconFont } from "./glyphs.js";
import { drawPage, make } from "./page.js";
import "./material.css";

export default async function mount(root, spec, kit) {
  const { pick, chance } = kit.random;
  await useIconFont(font, (ligature) => ligature);
  // The tabs' indicator is animated by script, and no option turns that off.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    return animate.call(this, frames, { ...options, duration: 0 });
  };
  kit.style(document.documentElement, { "font-size": kit.fontSize + 2 });
  root.classList.toggle("dense", kit.height < 300 || chance(0.5));
  const buttons = pick(["filled", "filled-tonal", "outlined", "text"]), tabs = pick(["primary", "secondary"]), icons = chance(0.4);
  const choice = (tag, property) => (parent, { id, label, on }) => {
    if (tag === "md-radio") parent.id ||= `group${id}`;
    const element = make(parent, "label");
    const mark = make(element, tag, { [property]: on, "name": parent.id, "touch-target": tag !== "md-switch" && "none", icons });
    if (label) make(element, "span", {}, label);
    return { element, mark: () => mark, on: () => mark[property] };
  };
  return drawPage(root, spec, kit, {
    checkbox: choice("md-checkbox", "checked"),
    switch: choice("md-switch", "selected"),
    radio: choice("md-radio", "checked"),
    tab(parent, { label, on }) {
      const element = make(parent, `md-${tabs}-tab`, { active: on }, label);
      return { element, on: () => element.active };
    },
    link: (parent, { label }) => ({ element: make(parent, "a", { href: "#" }, label) }),
    button(parent, control) {
      const tag = `md-${control.glyph ? "text" : buttons}-button`;
      return caption(make(parent, tag, { "touch-target": "none" }), control);
    },
    icon: (parent, control) => caption(make(parent, "md-icon-button", { "touch-target": "none" }), control),
    item,
    holders: { tabs: (parent) => make(parent, "md-tabs") },
    classes: { box: "c-outlined", title: "", table: "c-ruled" },
  });
}
