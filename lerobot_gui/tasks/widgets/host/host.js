// Draws the backdrop of backdrop.py, and gives each widget a frame of its own, so that no two libraries meet.
//
// An adapter is a module whose default export is `async mount(root, spec, kit)`. It draws `spec` into `root`,
// which fills the frame, and returns a function that reports the widget's state. See goal.py.

const THEME = ["accent", "wash", "page", "panel", "well", "line", "ink", "dim", "radius"];
const FONT = "Text, CJK0, CJK1, sans-serif";
let scene, cards, frames = [], ready;

async function setup(given) {
  scene = given;
  await begin({ look: scene.look, model: {} }, () => {});
  const loading = [loadFonts(document), scene.photo && addPhoto(pane("", scene.look.area), scene.photo)];
  for (const { box: [x, y, w, h], ...card } of scene.behind) {
    pane("frame", [x, y, w, h]);
    drawTitle([x, y, w, 30], filler());
    loading.push(drawCard(pane("card", [x, y + 30, w, h - 30]), card));
  }
  drawMainWindow(scene.window);
  cards = scene.cards.map((card) => pane("card", card.box));
  await Promise.all([...loading, ...cards.map((element, at) => drawCard(element, scene.cards[at]))]);
  spots.get("undo").addEventListener("click", () => (ready = ready.then(mountAll)));
  await inTime((ready = mountAll()));
}

function drawMainWindow(parts) {
  const words = () => times(14, filler);
  if (parts.title) addTools(drawWindow(parts, scene.title, times(random.int(0, 3), filler)), random.int(3, 14), words());
  else {
    style(pane("", parts.frame), { background: "var(--page)" });
    const toolbar = pane("toolbar row", parts.toolbar);
    undoButton(add(toolbar, "tool"), false);
    add(toolbar, "grow heading", scene.title);
  }
  if (parts.left) drawList(pane("panel column", parts.left));
  if (parts.right) drawSettings(parts.right, filler(), words());
}

function drawList(parent) {
  times(random.int(4, 14), () => {
    const row = add(parent, "row");
    glyph(row);
    add(row, "", filler());
  });
}

function drawCard(element, { kind, photo }) {
  if (kind === "photo") return addPhoto(element, photo);
  element.classList.add({ text: "prose", bars: "bars" }[kind] ?? "column");
  const sentence = () => `${filler()} ${times(random.int(3, 9), () => random.pick(look.words)).join(" ")}.`;
  if (kind === "text") element.textContent = times(random.int(2, 5), sentence).join(" ");
  if (kind === "list") drawList(element);
  if (kind === "settings") times(random.int(3, 9), () => addSetting(add(element, "row"), filler()));
  if (kind === "bars") times(random.int(4, 9), () => style(add(element, "grow"), { height: `${random(10, 100)}%`, background: "var(--accent)" }));
}

function addPhoto(parent, url) {
  const image = style(Object.assign(new Image(), { src: url }), {
    "width": "100%", "height": "100%", "display": "block", "object-fit": "cover", "pointer-events": "none",
    "object-position": `${random(0, 100)}% ${random(0, 100)}%`,
    "transform": `scaleX(${random.pick([1, -1])})`,
  });
  return parent.appendChild(image).decode();
}

function note(text) {
  const card = random.pick(cards);
  card.className = "card placed prose";
  card.textContent = text;
}

async function loadFonts(page) {
  const weight = look.font.includes("wght") ? "100 900" : "400";
  const fonts = [["Text", look.font, weight], ["Icons", look.iconFont], ...scene.cjkFonts.map((url, at) => [`CJK${at}`, url])];
  for (const [name, url, weight = "400"] of page === document ? fonts.slice(2) : fonts) {
    page.fonts.add(await new page.defaultView.FontFace(name, `url("${url}")`, { weight }).load());
  }
}

async function mountAll() {
  for (const { element } of frames) element.remove();
  frames = await Promise.all(scene.panels.map(mount));
}

async function mount({ box, spec }, at) {
  const element = place(screen.appendChild(document.createElement("iframe")), box), page = element.contentDocument;
  element.inert = scene.locked;
  page.write("<!doctype html><body>");
  page.close();
  const load = (tag, properties) => new Promise((onload, onerror) => {
    page.head.append(Object.assign(page.createElement(tag), properties, { onload, onerror }));
  });
  await Promise.all([
    loadFonts(page),
    load("link", { rel: "stylesheet", href: new URL("frame.css", location).href }),
    load("link", { rel: "stylesheet", href: `${scene.bundles[at]}/widget.css` }),
    load("script", { src: `${scene.bundles[at]}/widget.js`, charset: "utf-8" }),
  ]);
  style(page.documentElement, {
    ...Object.fromEntries(THEME.map((name) => [`--${name}`, screen.style.getPropertyValue(`--${name}`)])),
    "--font": FONT, "--font-size": look.fontSize, "color-scheme": look.dark ? "dark" : "light",
  });
  const root = page.body.appendChild(Object.assign(page.createElement("div"), { id: "root" })), view = element.contentWindow;
  const kit = {
    width: box[2], height: box[3], dark: look.dark, font: FONT, fontSize: look.fontSize, glyphs: look.glyphs, style,
    random: randomFrom(look.seed + at),
    add: (parent, tag, properties) => parent.appendChild(Object.assign(page.createElement(tag), properties)),
    // From an element, a range or {x, y, width, height} in the frame to [x, y, w, h] in the screenshot.
    box(thing) {
      const { x, y, width = 0, height = 0 } = thing.getBoundingClientRect?.() ?? thing;
      return [x + box[0], y + box[1], width, height].map((value) => value * scene.ratio);
    },
  };
  return { element, report: await view.widget.default(root, view.JSON.parse(JSON.stringify(spec)), kit) };
}

// A library that never answers is an error of its episode, and does not stop a run.
const inTime = (work) => Promise.race([work, new Promise((_, fail) => setTimeout(fail, 60_000, Error("A widget did not answer")))]);

function state() {
  return inTime(reportAll());
}

async function reportAll() {
  await ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // libraries draw in the next frame
  return {
    widgets: JSON.parse(JSON.stringify(await Promise.all(frames.map(({ report }) => report())))),
    undo: report().spots.undo.map((value) => value * scene.ratio),
  };
}
