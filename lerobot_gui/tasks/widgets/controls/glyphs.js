// Icon fonts, and the parts of a control that show an icon.

import { div, make } from "./page.js";

let character;

// `lookUp` gives the text that draws a glyph.
export async function useIconFont(url, lookUp) {
  document.fonts.add(await new FontFace("Glyphs", `url("${url}")`).load());
  character = lookUp;
}

// Finds a glyph's character in an icon font's style sheet.
export const inStyleSheet = (css, prefix) => (name) => {
  const [, code] = css.match(new RegExp(`\\.${prefix}-${name}::?before[^{]*{\\s*content:\\s*["']\\\\(\\w+)`));
  return String.fromCodePoint(parseInt(code, 16));
};

// Fills a button with the control's icon, its label, or both.
export function caption(element, { glyph, label, large }) {
  const pair = make(element, "span", { class: `c-pair ${large ? "c-large" : ""}` });
  if (glyph) make(pair, "span", { class: "c-glyph" }, character(glyph));
  if (label) make(pair, "span", {}, label);
  return { element };
}

export function item(parent, { glyph, label }) {
  const element = make(parent, "div", { class: "c-item", tabindex: 0 });
  if (glyph) make(element, "span", { class: "c-glyph" }, character(glyph));
  div(element, "", label);
  return { element };
}
