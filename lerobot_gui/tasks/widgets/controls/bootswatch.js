import cerulean from "bootswatch/dist/cerulean/bootstrap.min.css" with { type: "text" };
import cyborg from "bootswatch/dist/cyborg/bootstrap.min.css" with { type: "text" };
import darkly from "bootswatch/dist/darkly/bootstrap.min.css" with { type: "text" };
import flatly from "bootswatch/dist/flatly/bootstrap.min.css" with { type: "text" };
import journal from "bootswatch/dist/journal/bootstrap.min.css" with { type: "text" };
import lumen from "bootswatch/dist/lumen/bootstrap.min.css" with { type: "text" };
import minty from "bootswatch/dist/minty/bootstrap.min.css" with { type: "text" };
import sandstone from "bootswatch/dist/sandstone/bootstrap.min.css" with { type: "text" };
import slate from "bootswatch/dist/slate/bootstrap.min.css" with { type: "text" };
import spacelab from "bootswatch/dist/spacelab/bootstrap.min.css" with { type: "text" };
import superhero from "bootswatch/dist/superhero/bootstrap.min.css" with { type: "text" };
import yeti from "bootswatch/dist/yeti/bootstrap.min.css" with { type: "text" };
import { button, drawNative, input, tab } from "./native.js";
import { addLibraryStyle, make } from "./page.js";
import "./bootswatch.css";

const LIGHT = [cerulean, flatly, journal, lumen, minty, sandstone, spacelab, yeti], DARK = [cyborg, darkly, slate, superhero];

export default function mount(root, spec, kit) {
  const { pick } = kit.random;
  addLibraryStyle(pick(kit.dark ? DARK : LIGHT));
  kit.style(root, { "background": "var(--bs-body-bg)", "color": "var(--bs-body-color)", "--panel": "#8882" });
  const size = pick(["btn-sm", "btn-sm", ""]), tabs = pick(["nav-tabs", "nav-tabs", "nav-pills", "nav-underline"]);
  const plain = pick(["btn-primary", "btn-secondary", "btn-info", kit.dark ? "btn-outline-light" : "btn-outline-primary"]);
  const tools = pick([plain, "btn-link text-body text-decoration-none"]);
  const choice = (type, classes) => input(type, `form-check mb-0 ${classes}`, "form-check-input");
  return drawNative(root, spec, kit, {
    checkbox: choice("checkbox", ""),
    radio: choice("radio", ""),
    switch: choice("checkbox", "form-switch"),
    tab: tab("nav-item", "nav-link", (entry, on) => entry.firstChild.classList.toggle("active", on)),
    button: button((control) => `btn ${size} ${control.glyph ? tools : control.action === "trash" ? "btn-danger" : plain}`),
    icon: button(`btn ${size} ${tools} px-1`),
    holders: { tabs: (parent) => make(parent, "ul", { class: `nav flex-nowrap ${tabs}` }) },
    classes: { box: "card", title: "card-title", table: `table ${pick(["", "table-striped", "table-bordered"])}` },
  });
}
