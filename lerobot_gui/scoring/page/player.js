// Plays one episode on a canvas. Only those in view hold their pictures.

const STEP = 90, PAUSE = 14; // ms; steps that the last picture stays for
const players = new WeakMap(), inView = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const entry of entries) players.get(entry.target)[entry.isIntersecting ? "show" : "hide"]();
}, { rootMargin: "200px" });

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

function drawBoxes(pen, boxes, colour, width) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).setLineDash([]);
  for (const [left, top, right, bottom] of boxes) pen.strokeRect(left - width, top - width, right - left + 2 * width, bottom - top + 2 * width);
}

class Player {
  static marks = true;
  playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  boxesText = false;

  /** `width` is the most pixels to draw across. `onStep` hears of each step that is drawn. */
  constructor(episode, canvas, width, onStep) {
    const { size, shrink, patches } = episode.film;
    Object.assign(this, { episode, canvas, onStep, last: Math.max(episode.path.length, 1) });
    this.step = this.last;
    this.zoom = Math.max(Math.min(1 / shrink, width / size[0]), 640 / Math.max(...size));
    canvas.style.aspectRatio = patches.length ? `${size[0]} / ${size[1]}` : "16 / 9";
    canvas.style.setProperty("--width", `${size[0] * this.zoom}px`);
    players.set(canvas, this);
    watcher.observe(canvas);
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
    const { film } = this.episode, pen = this.canvas.getContext("2d"), step = Math.min(this.step, this.last);
    pen.setTransform(this.zoom * film.shrink, 0, 0, this.zoom * film.shrink, 0, 0);
    this.pictures.slice(0, step + 1).forEach((picture, at) => {
      const [left, top, , reduced = 1] = film.patches[at] ?? [];
      if (picture) pen.drawImage(picture, left, top, reduced * picture.width, reduced * picture.height);
    });
    pen.setTransform(this.zoom, 0, 0, this.zoom, 0, 0);
    if (Player.marks) this.drawMarks(pen, this.episode.path.slice(0, step));
    this.onStep(step);
  }

  drawMarks(pen, made) {
    const { film, reference, box, grounding } = this.episode, boxesOf = (elements = []) => elements.map(([, each]) => each);
    const unit = Math.max(...film.size) / Math.max(this.canvas.clientWidth, 640);
    if (this.boxesText) drawBoxes(pen, boxesOf(grounding.text), "#f80c", unit);
    drawBoxes(pen, boxesOf(grounding?.elements), "#0080ff", 1.5 * unit);
    drawBoxes(pen, box ? [box] : [], "#00b050", 2 * unit);
    drawPath(pen, reference, "#00b050", unit, true);
    drawPath(pen, made, "#e000e0", unit, false);
    const [x, y] = made.at(-1) ?? [-1, -1];
    if (x < 0) return;
    pen.transform(0.8 * unit, 0, 0, 0.8 * unit, x, y);
    const arrow = new Path2D("M0 0V17L4 13L7 20L10 19L7 12H12Z");
    Object.assign(pen, { fillStyle: "white", strokeStyle: "black", lineWidth: 1 }).fill(arrow);
    pen.stroke(arrow);
  }

  tick() {
    if (!this.playing) return;
    this.step = (this.step + 1) % (this.last + PAUSE);
    if (this.step <= this.last) this.draw();
  }
}

function clear(parent) {
  for (const canvas of parent.querySelectorAll("canvas")) {
    watcher.unobserve(canvas);
    players.get(canvas).hide();
  }
  parent.replaceChildren();
}
