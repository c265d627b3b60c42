// The browser's own inputs, buttons and links, for libraries that are style sheets alone.

import tablerCss from "@tabler/icons-webfont/dist/tabler-icons.min.css" with { type: "text" };
import tablerFont from "@tabler/icons-webfont/dist/fonts/tabler-icons.woff2";
import bootstrapCodes from "bootstrap-icons/font/bootstrap-icons.json";
import bootstrapFont from "bootstrap-icons/font/fonts/bootstrap-icons.woff2";
import lucideCodes from "lucide-static/font/codepoints.json";
import lucideFont from "lucide-static/font/lucide.woff2";
import { caption, inStyleSheet, item, useIconFont } from "./glyphs.js";
import { drawPage, make } from "./page.js";

const ICON_SETS = {
  tabler: [tablerFont, inStyleSheet(tablerCss, "ti")],
  lucide: [lucideFont, (name) => String.fromCodePoint(lucideCodes[name])],
  bootstrap: [bootstrapFont, (name) => String.fromCodePoint(bootstrapCodes[name])],
};

// Draws an input inside its label. Radio options are named after their holder, which groups them.
export const input = (type, outer, inner) => (parent, { id, label, on }) => {
  if (type === "radio") parent.id ||= `group${id}`;
  const element = make(parent, "label", { class: outer });
  const mark = make(element, "input", { type, class: inner, checked: on, name: type === "radio" && parent.id });
  if (label) make(element, "span", {}, label);
  return { element, mark: () => mark, on: () => mark.checked };
};

// Draws a tab as a link in a list. `select(entry, on)` marks it as the library wants.
export const tab = (entryClass, linkClass, select) => (parent, { label, on }) => {
  const element = make(parent, "li", { class: entryClass, role: "tab" });
  make(element, "a", { class: linkClass, href: "#" }, label);
  function set(entry, chosen) {
    entry.ariaSelected = chosen;
    select?.(entry, chosen);
  }
  set(element, on);
  element.addEventListener("click", () => [...parent.children].forEach((entry) => set(entry, entry === element)));
  return { element, on: () => element.ariaSelected === "true" };
};

// `classes` is a class list, or a function that gives one for the control.
export const button = (classes) => (parent, control) =>
  caption(make(parent, "button", { class: classes.call?.(null, control) ?? classes }), control);

export async function drawNative(root, spec, kit, skin) {
  await useIconFont(...ICON_SETS[spec.iconSet]);
  kit.style(document.documentElement, { "font-size": kit.fontSize });
  kit.style(root, { "--c-icon": `${kit.random(1.05, 1.6)}em` });
  const link = (parent, { label }) => ({ element: make(parent, "a", { href: "#" }, label) });
  return drawPage(root, spec, kit, { link, item, ...skin });
}
