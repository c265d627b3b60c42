// Lays out the spec's groups, logs their events and reports the state. A library supplies a skin, which has
//
// - for each kind of control, a function (parent, control) that draws it and returns {element, mark, parts, on}.
//   `mark()` is the element to aim at, `parts` are those that take clicks if not all of `element` does, and `on()`
//   is the library's own account. Only `element` is needed;
// - `holders.tabs` and `holders.radios`, functions (parent, group) that return the element to draw those into;
// - `classes` for a group's `box` and `title`, and for a `table`.

import "./page.css";

const frame = () => new Promise(requestAnimationFrame);

export function make(parent, tag, attributes = {}, text = null) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  if (text) element.append(text);
  return parent.appendChild(element);
}

export const div = (parent, classes, text) => make(parent, "div", { class: classes }, text);

// A library's style sheet goes first, so that ours can override it. Its web fonts are left out.
export function addLibraryStyle(css) {
  document.head.prepend(make(document.head, "style", {}, css.replace(/@import\s*(url\([^)]*\)|"[^"]*");/g, "")));
}

export async function drawPage(root, spec, kit, skin) {
  const drawn = new Map(), log = [];
  let released = false;
  addEventListener("mouseup", () => (released = true), true);
  addEventListener("dragstart", (event) => event.preventDefault(), true);
  addEventListener("click", (event) => event.composedPath().some((each) => each.href) && event.preventDefault());

  function draw(parent, control) {
    const made = skin[control.kind](parent, control);
    for (const part of made.parts ?? [made.element]) {
      // A label passes its click on to its input, which is still one click.
      part.addEventListener("click", () => {
        if (released) log.push([control.id, "click"]);
        released = false;
      }, true);
      part.addEventListener("dblclick", () => log.push([control.id, "dblclick"]), true);
    }
    drawn.set(control.id, made);
    return made.element;
  }

  kit.style(root, { "--c-gap": `${kit.random(0.1, 0.5)}em`, "--c-pad": `${kit.random(0.25, 0.8)}em` });
  root.classList.add("c-page");
  const places = Object.fromEntries(["top", "ribbon", "body", "bottom"].map((name) => [name, div(root, `c-${name}`)]));
  const boxed = kit.width > 240 && kit.random.chance(0.5), pieces = [];
  for (const group of spec.groups) {
    const listed = typeof group.place === "number";
    const region = (places[group.place] ??= div(places.body, "c-column"));
    const box = div(region, `c-group c-${group.kind}-group ${listed && boxed ? `c-boxed ${skin.classes.box}` : ""}`);
    if (group.title) div(box, `c-title ${listed ? skin.classes.title : ""}`, group.title);
    const layout = group.kind === "table" ? drawTable : group.kind === "ribbon" ? drawRibbon : listed ? drawList : drawStrip;
    pieces.push({ box, region, elements: layout(box, group, draw, skin, kit) });
  }
  await settle(root);
  if (trim(pieces, drawn)) await settle(root);

  const shown = [...drawn].filter(([, { element }]) => element.isConnected);
  return () => ({
    model: { on: shown.filter(([, { on }]) => on?.()).map(([id]) => id), log },
    controls: Object.fromEntries(
      shown.map(([id, { element, mark }]) => [id, { box: kit.box(mark?.() ?? element), area: kit.box(element) }]),
    ),
  });
}

// Each layout returns the elements that may be left out for want of room.

function drawStrip(box, group, draw, skin, kit) {
  const holder = skin.holders[group.kind]?.(box, group) ?? div(box, "c-line");
  if (group.kind !== "tabs" && kit.random.chance(group.kind === "buttons" ? 0.7 : 0.2)) holder.classList.add("c-end");
  return group.rows[0].controls.map((control) => draw(holder, control));
}

function drawRibbon(box, group, draw) {
  const inside = div(box, "c-line"), large = group.rows[0].controls.find((control) => control.large);
  if (large) draw(inside, large);
  const lines = div(inside, "c-lines");
  for (const { controls } of group.rows) {
    const line = div(lines, "c-line");
    for (const control of controls) if (control !== large) draw(line, control);
  }
  return [box];
}

function drawList(box, group, draw, skin) {
  const holder = skin.holders[group.kind]?.(box, group) ?? div(box, group.tiles ? "c-tiles" : "c-list");
  return group.rows.map(({ controls: [control] }) => {
    if (!group.trailing) return draw(holder, control);
    const row = div(holder, "c-setting");
    div(row, "c-name", control.label);
    draw(row, { ...control, label: null });
    return row;
  });
}

function drawTable(box, group, draw, skin) {
  const table = make(box, "table", { class: `c-table ${skin.classes.table}` }), [first] = group.rows;
  if (group.header) {
    const row = make(make(table, "thead"), "tr");
    if (!first.controls[0].action) make(row, "th");
    for (const text of ["Name", ...(first.note ? ["Size"] : [])]) make(row, "th", {}, text);
    for (const control of first.controls) if (control.action) make(row, "th");
  }
  const body = make(table, "tbody");
  return group.rows.map(({ name, note, controls }) => {
    const row = make(body, "tr");
    for (const control of controls) if (!control.action) draw(make(row, "td"), control);
    make(row, "td", { class: "c-name" }, name);
    if (note) make(row, "td", { class: "c-note" }, note);
    for (const control of controls) if (control.action) draw(make(row, "td"), control);
    return row;
  });
}

// Removes what does not show whole, and says whether there was any.
function trim(pieces, drawn) {
  const edges = (element) => element.getBoundingClientRect();
  let trimmed = false;
  const remove = (element) => {
    element.remove();
    trimmed = true;
  };
  for (const { box, region, elements } of pieces.toSorted((a, b) => a.region.matches(".c-column") - b.region.matches(".c-column"))) {
    const table = box.querySelector("table"), last = () => edges(elements.at(-1));
    while (table?.rows[0].cells.length > 2 && edges(table).right > edges(box).right + 1) {
      for (const row of table.rows) remove(row.lastChild);
    }
    const room = () => [Math.min(edges(region).right, innerWidth), Math.min(edges(region).bottom, innerHeight)];
    while (elements.length && (last().right > room()[0] + 0.5 || last().bottom > room()[1] - region.matches(".c-column") * 2 + 0.5)) {
      remove(elements.pop());
    }
    if (![...drawn.values()].some(({ element }) => box.contains(element))) remove(box);
  }
  return trimmed;
}

// Waits for web components to draw, and stops their transitions, which the frame's style sheet cannot reach.
async function settle(root) {
  const still = new CSSStyleSheet();
  still.replaceSync(":host, *, *::before, *::after { transition: none !important; animation-duration: 0s !important }");
  async function visit(parent) {
    await Promise.all([...parent.querySelectorAll("*")].filter((each) => each.shadowRoot).map(async (each) => {
      await each.updateComplete;
      each.shadowRoot.adoptedStyleSheets.push(still);
      await visit(each.shadowRoot);
    }));
  }
  if (![...root.querySelectorAll("*")].some((each) => each.shadowRoot)) return;
  await visit(root);
  await frame();
  await frame();
}
