// What the pages share: the desktop, a window, dragging, undo and the state. See look.py and drag_task.py.
// Lengths are in layout units, except in the state.

const DEAD_ZONE = 3; // a press that has moved by fewer screen pixels is still a click
const spots = new Map(), earlier = [];
let look, random, screen, feedback, model, render, held = null;

// ---- Building

function randomFrom(seed) {
  const next = (low = 0, high = 1) => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (high - low) * ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  next.int = (least, most) => Math.floor(next(least, most + 1));
  next.pick = (items) => items[next.int(0, items.length - 1)];
  next.chance = (probability) => next() < probability;
  return next;
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const inside = ([x, y, w, h], at) => at.x >= x && at.x < x + w && at.y >= y && at.y < y + h;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filler = () => random.pick(look.words).replace(/./, (letter) => letter.toUpperCase());

function style(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, typeof value === "number" ? `${value}px` : value);
  }
  return element;
}

function place(element, [left, top, width, height]) {
  element.classList.add("placed");
  return style(element, { left, top, width, height });
}

// Text is always set as text, never as markup.
function add(parent, classes = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement("div"), { className: classes, textContent: text }));
}

const pane = (classes, box, parent = screen) => place(add(parent, classes), box);
const glyph = (parent, name = random.pick(look.decorations)) => add(parent, "glyph", look.glyphs[name]);

// Lists an element for those who propose instructions.
function label(element, role, name) {
  return Object.assign(element, { ariaRoleDescription: role, ariaLabel: name });
}

// ---- The desktop and a window

async function begin(scene, draw) {
  ({ look, model } = scene);
  render = draw;
  random = randomFrom(look.seed);
  for (const [name, url, weight] of [["Text", look.font, look.font.includes("wght") ? "100 900" : "400"], ["Icons", look.iconFont, "400"]]) {
    document.fonts.add(await new FontFace(name, `url("${url}")`, { weight }).load());
  }
  const grey = (light, dark) => `hsl(${look.hue} ${look.tint}% ${look.dark ? dark : light}%)`;
  const accent = `hsl(${look.hue} ${random(50, 85)}% ${look.dark ? 56 : 42}%)`, shift = random(-3, 3);
  const colouredTitle = random.chance(0.25), darkBar = look.dark || random.chance(0.5);
  screen = style(pane("", look.screen, document.body), {
    "transform": `scale(${look.scale})`,
    "font-size": look.fontSize,
    "--radius": look.radius,
    "--row": Math.round(look.fontSize * random(1.8, 2.3)),
    "--accent": accent,
    "--wash": `hsl(${look.hue} 70% 55% / .3)`,
    "--page": grey(100, 12 + shift),
    "--panel": grey(94 + shift, 19 + shift),
    "--well": grey(84 + 2 * shift, 8 + shift),
    "--line": grey(79, 31),
    "--ink": grey(12, 91),
    "--dim": grey(42, 64),
    "--title": colouredTitle ? `hsl(${look.hue} 55% 34%)` : grey(88 + shift, 15),
    "--title-ink": colouredTitle ? "white" : "var(--ink)",
    "--bar": darkBar ? "#1d1f24" : "#e9ebef",
    "--bar-ink": darkBar ? "#eee" : "#222",
  });
  screen.id = "screen";
  drawWallpaper(screen, look.screen, look.wallpaper);
  if (look.bar) drawBars();
  feedback = Object.assign(add(screen, "layer"), { id: "feedback" });
}

function drawBars() {
  const launchers = (parent, count) => times(count, () => {
    glyph(style(add(parent, "launcher centred"), { background: `hsl(${random(0, 360)} 55% 46%)` }));
  });
  const bar = pane("bar row", look.bar), tall = look.bar[3] > 34;
  glyph(bar);
  if (tall) launchers(bar, random.int(2, 7));
  else for (const word of look.system === "mac" ? ["File", "Edit", "View", "Go"] : ["Applications", "Places"]) add(bar, "", word);
  add(bar, "grow");
  times(random.int(2, 4), () => glyph(bar));
  add(bar, "", `${random.int(7, 23)}:${random.int(10, 59)}`);
  if (look.dock) launchers(pane(look.system === "mac" ? "dock" : "dock side", look.dock), random.int(5, 12));
}

function drawTitle(box, text) {
  const title = pane("title row", box), controls = () => ["min", "max", "shut"].map((kind) => add(title, `control ${kind}`));
  if (look.system === "mac") for (const background of ["#f7635a", "#f6bd3b", "#35c649"]) style(add(title, "light"), { background });
  else glyph(title);
  style(add(title, "grow", text), { "text-align": look.system === "windows" ? "left" : "center" });
  if (look.system !== "mac") controls();
}

// Draws a window's frame and returns its toolbar, which so far holds only Undo.
function drawWindow(parts, title, menus) {
  pane("frame", parts.frame);
  drawTitle(parts.title, title);
  if (parts.menu) {
    const menu = pane("menu row", parts.menu);
    for (const name of ["File", "Edit", "View", ...menus, "Help"]) add(menu, "", name);
  }
  if (parts.status) {
    const status = pane("status row", parts.status);
    add(status, "", random.pick(["Ready", "Saved", "Online", "No changes pending"]));
    add(status, "grow", `${random.int(2, 900)} ${random.pick(["MB", "GB free", "KB"])}`);
    add(status, "", `${random.pick([75, 100, 100, 120])}%`);
  }
  const toolbar = pane(`toolbar row ${parts.toolbar[3] > 60 ? "ribbon" : ""}`, parts.toolbar);
  undoButton(add(toolbar, "tool"), parts.toolbar[3] > 60 || random.chance(0.4));
  return toolbar;
}

function addTools(toolbar, count, captions = []) {
  const captioned = toolbar.matches(".ribbon") ? 1 : random.pick([0, 0.3]);
  times(count, (index) => {
    if (random.chance(0.22)) add(toolbar, "rule");
    const tool = add(toolbar, "tool");
    glyph(tool);
    if (captions.length && random.chance(captioned)) add(tool, "", captions[index % captions.length]);
  });
}

function addSetting(row, name) {
  add(row, "grow", name);
  const kind = random.int(0, 2), level = random.int(10, 90);
  if (kind === 0) add(row, level > 50 ? "switch on" : "switch");
  if (kind === 1) add(row, "field row", level);
  if (kind === 2) style(add(row, "meter"), { background: `linear-gradient(90deg, var(--accent) ${level}%, var(--line) 0)` });
}

function drawSettings(box, heading, names) {
  const panel = pane("panel column", box);
  add(panel, "row heading", heading);
  for (const name of names) if (random.chance(0.85)) addSetting(add(panel, "row"), name);
}

// ---- Dragging and undo

function refresh(draft = model) {
  feedback.replaceChildren();
  for (const element of document.querySelectorAll(".target")) element.classList.remove("target");
  spots.get("undo")?.classList.toggle("off", earlier.length === 0);
  render(draft);
}

// Keeps `edit`'s change to the model, if there is one.
function commit(edit) {
  const draft = structuredClone(model);
  edit(draft);
  const text = JSON.stringify(draft, (_, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value));
  if (text !== JSON.stringify(model)) {
    earlier.push(model);
    model = JSON.parse(text);
  }
  refresh();
}

function gestureAt(event) {
  const [x0, y0] = held.grab.map((value) => value / look.scale), x = event.clientX / look.scale, y = event.clientY / look.scale;
  return { x0, y0, x, y, dx: x - x0, dy: y - y0, moved: Math.hypot(x - x0, y - y0) * look.scale >= DEAD_ZONE };
}

// While the element is dragged, `move` edits a draft of the model and `show` draws feedback. On release,
// `drop` edits the model; without one, `move` does. `click` edits it after a release on the element itself.
function handle(element, id, reactions) {
  spots.set(id, element);
  element.addEventListener("pointerdown", (event) => {
    event.stopPropagation();
    held = { id, element, grab: [event.clientX, event.clientY], ...reactions };
    held.press?.(event);
    refresh();
  });
  return element;
}

function follow(event) {
  if (!held) return;
  const gesture = gestureAt(event), draft = structuredClone(model);
  held.trace?.(event);
  if (gesture.moved) held.move?.(draft, gesture);
  refresh(draft);
  if (gesture.moved) held.show?.(gesture, draft);
}

function release(event) {
  if (!held) return;
  const gesture = gestureAt(event), { move, drop = move, click, lift, element } = held;
  held = null;
  commit((draft) => {
    lift?.(draft);
    if (gesture.moved) drop?.(draft, gesture);
    if (element.contains(event.target)) click?.(draft);
  });
}

addEventListener("pointermove", follow);
addEventListener("pointerup", release);

function undoButton(element, captioned) {
  glyph(element, "undo");
  if (captioned) add(element, "", "Undo");
  handle(element, "undo", {}).addEventListener("click", () => {
    model = earlier.pop() ?? model;
    refresh();
  });
}

function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map((value) => value / look.scale);
}

// A see-through copy that follows the pointer.
function ghost(element, gesture) {
  const [x, y, w, h] = boxOf(element), copy = feedback.appendChild(element.cloneNode(true));
  copy.querySelectorAll("canvas").forEach((canvas, index) => {
    canvas.getContext("2d").drawImage(element.querySelectorAll("canvas")[index], 0, 0);
  });
  copy.classList.add("ghost");
  return place(copy, [x + gesture.dx, y + gesture.dy, w, h]);
}

function tip(text, gesture) {
  style(add(feedback, "tip", text), { left: gesture.x + 18, top: gesture.y - 2.8 * look.fontSize });
}

function report() {
  const centre = ([x, y, w, h]) => [(x + w / 2) * look.scale, (y + h / 2) * look.scale];
  return {
    model,
    held: held && { id: held.id, grab: held.grab },
    spots: Object.fromEntries([...spots].map(([id, element]) => [id, centre(boxOf(element))])),
  };
}

function state() {
  return report();
}
