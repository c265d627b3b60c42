import { webDarkTheme, webLightTheme, teamsDarkTheme, teamsLightTheme } from "@fluentui/tokens";
import "@fluentui/web-components/button.js";
import "@fluentui/web-components/checkbox.js";
import "@fluentui/web-components/field.js";
import "@fluentui/web-components/link.js";
import "@fluentui/web-components/radio-group.js";
import "@fluentui/web-components/radio.js";
import "@fluentui/web-components/switch.js";
import "@fluentui/web-components/tab.js";
import "@fluentui/web-components/tablist.js";
import { setTheme } from "@fluentui/web-components/theme/set-theme.js";
import codes from "boxicons/css/boxicons.min.css" with { type: "text" };
import font from "boxicons/fonts/boxicons.woff2";
import { caption, inStyleSheet, item, useIconFont } from "./glyphs.js";
import { drawPage, make } from "./page.js";
import "./fluent.css";

export default async function mount(root, spec, kit) {
  const { pick } = kit.random;
  await useIconFont(font, inStyleSheet(codes, "bx"));
  setTheme({ ...pick(kit.dark ? [webDarkTheme, teamsDarkTheme] : [webLightTheme, teamsLightTheme]), fontFamilyBase: kit.font });
  const size = pick(["small", "medium"]), appearance = pick([false, "primary", "outline"]), shape = pick([false, false, "circular", "square"]);
  const choice = (tag) => (parent, { id, label, on }) => {
    const element = make(parent, "fluent-field", { "label-position": "after" });
    const mark = make(element, tag, { id: `input${id}`, slot: "input", value: id, checked: on });
    const parts = label ? [mark, make(element, "label", { slot: "label", for: mark.id }, label)] : [mark];
    return { element, parts, mark: () => mark, on: () => mark.checked };
  };
  const button = (parent, control) => {
    const look = control.glyph ? { "appearance": "subtle", "icon-only": !control.label } : { appearance, shape };
    return caption(make(parent, "fluent-button", { size: control.action ? "small" : size, ...look }), control);
  };
  const chosen = ({ rows }) => rows.flatMap((row) => row.controls).find((control) => control.on)?.id;
  return drawPage(root, spec, kit, {
    checkbox: choice("fluent-checkbox"),
    switch: choice("fluent-switch"),
    radio: choice("fluent-radio"),
    tab(parent, { id, label }) {
      const element = make(parent, "fluent-tab", { id: `tab${id}` }, label);
      return { element, on: () => parent.activeid === element.id };
    },
    link: (parent, { label }) => ({ element: make(parent, "fluent-link", { href: "#" }, label) }),
    button,
    icon: button,
    item,
    holders: {
      tabs: (parent, group) => make(parent, "fluent-tablist", { size, activeid: `tab${chosen(group)}` }),
      radios: (parent, group) => make(parent, "fluent-radio-group", { orientation: "vertical", name: `group${group.rows[0].controls[0].id}`, value: chosen(group) }),
    },
    classes: { box: "c-outlined", title: "", table: "c-ruled" },
  });
}
