// Plays the episodes of report.html. Only those in view hold their pictures.

const PAGE = 48, STEP = 90, PAUSE = 14; // episodes; ms; steps that the last picture stays for
const main = document.querySelector("main"), filter = document.querySelector("#filter"), more = document.querySelector("#more");
const stored = [...document.querySelectorAll("script[data-tags]")].map((node) => ({ node, tags: JSON.parse(node.dataset.tags) }));
const calm = matchMedia("(prefers-reduced-motion: reduce)").matches, players = new WeakMap(), inView = new Set();
let waiting = [];

// Text is always set as text, never as markup.
const add = (parent, tag, properties = {}) => parent.appendChild(Object.assign(document.createElement(tag), properties));

function drawPath(pen, path, colour, unit, dashed) {
  const stroke = (shape, dashes = []) => {
    for (const [style, width, pattern] of [["#fffc", 4.5, []], [colour, 2.5, dashes]]) {
      Object.assign(pen, { strokeStyle: style, lineWidth: width * unit, lineJoin: "round" });
      pen.setLineDash(pattern);
      pen.stroke(shape);
    }
  };
  const line = new Path2D(), presses = new Path2D(), releases = new Path2D();
  const circle = (shape, x, y, radius) => (shape.moveTo(x + radius * unit, y), shape.arc(x, y, radius * unit, 0, 2 * Math.PI));
  path.forEach(([x, y, down], at) => {
    const held = path[at - 1]?.[2];
    line[held ? "lineTo" : "moveTo"](x, y);
    if (down && !held) circle(presses, x, y, dashed ? 5 : 3);
    if (held && !down) circle(releases, x, y, dashed ? 11 : 7);
  });
  stroke(line, dashed ? [7 * unit, 5 * unit] : []);
  stroke(releases);
  pen.fillStyle = colour;
  pen.fill(presses);
}

class Player {
  constructor(episode, side) {
    Object.assign(this, { episode, figure: add(main, "figure"), playing: !calm, last: Math.max(episode.path.length, 1) });
    this.step = this.last;
    const { size, shrink } = episode.film, caption = document.createElement("figcaption");
    this.canvas = add(this.figure, "canvas", { width: 1, height: 1, ariaLabel: "The episode", onclick: () => this.figure.classList.toggle("large") });
    this.canvas.style.aspectRatio = episode.film.patches.length ? `${size[0]} / ${size[1]}` : "16 / 9";
    this.zoom = Math.max(1 / shrink, 640 / Math.max(...size));
    this.figure.append(caption);
    const controls = add(caption, "div", { className: "controls" });
    this.button = add(controls, "button", { onclick: () => this.play(!this.playing) });
    this.slider = add(controls, "input", { type: "range", min: 0, max: this.last, ariaLabel: "Step" });
    this.slider.oninput = () => {
      this.play(false);
      this.step = this.slider.valueAsNumber;
      this.draw();
    };
    this.play(this.playing);
    if (main.dataset.scored) add(caption, "b", { className: episode.reason ? "failed" : "done", textContent: `${side}${episode.reason ?? "done"} ` });
    add(caption, "q", { textContent: episode.instruction });
    const facts = [episode.category, `number ${episode.number}`, `${episode.steps} steps`, episode.error];
    add(caption, "small", { textContent: facts.filter(Boolean).join(" · ") });
    players.set(this.figure, this);
    watcher.observe(this.figure);
  }

  play(playing) {
    this.playing = playing;
    this.button.textContent = playing ? "Pause" : "Play";
  }

  async show() {
    inView.add(this);
    const pictures = await Promise.all(this.episode.film.patches.map((patch) => patch && new Promise((resolve) => {
      const image = Object.assign(new Image(), { src: `data:image/webp;base64,${patch[2]}`, onload: () => resolve(image) });
    })));
    if (!inView.has(this)) return;
    [this.canvas.width, this.canvas.height] = this.episode.film.size.map((side) => side * this.zoom);
    this.pictures = pictures;
    this.draw();
  }

  hide() {
    inView.delete(this);
    this.pictures = null;
    this.canvas.width = this.canvas.height = 1;
  }

  draw() {
    if (!this.pictures) return;
    const { film, path, reference, box } = this.episode, pen = this.canvas.getContext("2d"), step = Math.min(this.step, this.last);
    const unit = Math.max(...film.size) / Math.max(this.canvas.clientWidth, 640), made = path.slice(0, step);
    pen.setTransform(this.zoom * film.shrink, 0, 0, this.zoom * film.shrink, 0, 0);
    this.pictures.slice(0, step + 1).forEach((picture, at) => picture && pen.drawImage(picture, ...film.patches[at].slice(0, 2)));
    pen.setTransform(this.zoom, 0, 0, this.zoom, 0, 0);
    drawPath(pen, reference, "#00b050", unit, true);
    if (box) Object.assign(pen, { strokeStyle: "#00b050" }).strokeRect(box[0], box[1], box[2] - box[0], box[3] - box[1]);
    drawPath(pen, made, "#e000e0", unit, false);
    const [x, y] = made.at(-1) ?? [-1, -1];
    if (x >= 0) {
      pen.transform(0.8 * unit, 0, 0, 0.8 * unit, x, y);
      const arrow = new Path2D("M0 0V17L4 13L7 20L10 19L7 12H12Z");
      Object.assign(pen, { fillStyle: "white", strokeStyle: "black", lineWidth: 1 }).fill(arrow);
      pen.stroke(arrow);
    }
    this.slider.value = step;
    this.figure.dataset.step = step;
  }

  tick() {
    if (!this.playing) return;
    this.step = (this.step + 1) % (this.last + PAUSE);
    if (this.step <= this.last) this.draw();
  }
}

const watcher = new IntersectionObserver((entries) => {
  for (const entry of entries) players.get(entry.target)[entry.isIntersecting ? "show" : "hide"]();
}, { rootMargin: "200px" });

function showMore() {
  for (const { node } of waiting.splice(0, PAGE)) {
    JSON.parse(node.textContent).forEach((episode, side, all) => new Player(episode, all.length > 1 ? `${"AB"[side]}: ` : ""));
  }
  more.hidden = !waiting.length;
}

function start() {
  watcher.disconnect();
  inView.clear();
  main.replaceChildren();
  waiting = stored.filter(({ tags }) => !filter.value || tags.includes(filter.value));
  showMore();
}

const tagged = (from, to) => [...new Set(stored.flatMap(({ tags }) => tags.slice(from, to)))].sort();
for (const tag of new Set([...(main.dataset.scored ? tagged(2) : []), ...tagged(0, 2)])) filter.add(new Option(tag, tag));
filter.onchange = start;
more.onclick = showMore;
setInterval(() => inView.forEach((player) => player.tick()), STEP);
start();
