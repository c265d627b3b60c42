// Generated pictures: the same seed paints the same one. Shading runs in flat bands, which PNG stores well.

function paint(pen, w, h, seed, painters = [landscape, landscape, city, sea, stillLife]) {
  const random = randomFrom(seed);
  const colour = (hue, saturation, light, alpha = 1) => (pen.fillStyle = `hsl(${hue} ${saturation}% ${light}% / ${alpha})`);
  const brush = {
    w, h, random, colour,
    box: (...box) => pen.fillRect(...box.map(Math.round)),
    blob(x, y, rx, ry = rx) {
      pen.beginPath();
      pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
      pen.fill();
    },
    shape(points) {
      pen.beginPath();
      for (const point of points) pen.lineTo(...point);
      pen.fill();
    },
    shade(top, bottom, from, to) {
      for (let y = Math.floor(top); y < bottom; y += 2) {
        colour(...from.map((value, index) => value + (to[index] - value) * (y - top) / (bottom - top)));
        pen.fillRect(0, y, w, 2);
      }
    },
  };
  random.pick(painters)(brush);
}

function sky({ w, h, random, colour, blob, shade }) {
  const hue = random.pick([random(190, 225), random(170, 400)]), dusk = random.chance(0.25) ? 28 : 0;
  shade(0, h, [hue, 65, random(48, 68) - dusk], [hue + random(0, 60), 80, 92 - dusk]);
  colour(50, 100, 90);
  blob(random(0, w), random(0.08, 0.3) * h, h / random(11, 18));
  colour(0, 0, 100, 0.35);
  times(random.int(4, 16), () => blob(random(0, w), random(0, 0.42) * h, random(0.04, 0.12) * w, random(0.01, 0.04) * h));
  return hue;
}

function landscape(brush) {
  const { w, h, random, colour, blob, shape } = brush, hue = random(20, 220), pines = random.chance(0.5);
  sky(brush);
  times(4, (range) => {
    const wave = random(4, 12) / w, phase = random(0, 7), rough = random(0.01, 0.04);
    const ridge = (x) => h * (0.42 + 0.14 * range + 0.07 * Math.sin(wave * x + phase) + rough * Math.sin(3.7 * wave * x));
    colour(hue + 12 * range, 40, 66 - 9 * range);
    shape([...times(81, (step) => [step * w / 80, ridge(step * w / 80)]), [w, h], [0, h]]);
    times(7 * range, () => {
      const x = random(0, w), y = ridge(x) + random(0, 0.08) * h, size = random(0.008, 0.016) * range * h;
      colour(hue + random(0, 60), 45, random(20, 42));
      if (pines) shape([[x - size, y], [x, y - 3.4 * size], [x + size, y]]);
      else blob(x, y, size, 1.6 * size);
    });
  });
}

function city(brush) {
  const { w, h, random, colour, box } = brush, hue = sky(brush) + random(-40, 200);
  times(3, (depth) => {
    for (let x = -random(0, 0.05) * w, wide; x < w; x += wide * random(0.9, 1.5)) {
      const top = h * (random(0.2, 0.55) + 0.15 * depth), pitch = h / (40 - 8 * depth);
      wide = random(0.09, 0.2) * h;
      colour(hue + random(0, 40), 20, random(56, 66) - 17 * depth);
      box(x, top, wide, h);
      colour(48, 90, 80, 0.35 * depth);
      for (let y = top + pitch; y < h; y += 1.6 * pitch) {
        for (let left = x + pitch / 2; left < x + wide - pitch; left += pitch) if (random.chance(0.55)) box(left, y, pitch / 2, pitch * 0.7);
      }
    }
  });
}

function sea(brush) {
  const { w, h, random, colour, box, shape, shade, blob } = brush, horizon = random(0.42, 0.6) * h, hue = random(170, 230);
  sky(brush);
  colour(random(60, 160), 25, 38);
  times(3, () => blob(random(0, w), horizon, random(0.05, 0.2) * w, random(0.03, 0.13) * h));
  shade(horizon, h, [hue, 55, 58], [hue + 15, 70, 26]);
  colour(0, 0, 100, 0.3);
  times(70, () => box(random(-0.1, 1) * w, random(horizon, h), random(0.02, 0.1) * w, Math.max(1, h / 200)));
  times(random.int(2, 6), () => {
    const x = random(0, w), y = random(horizon + 0.04 * h, 0.95 * h), size = (y - horizon) * 0.25 + 0.03 * h;
    colour(random(0, 360), 55, 32);
    shape([[x - size, y], [x + size, y], [x + 0.6 * size, y + 0.3 * size], [x - 0.7 * size, y + 0.3 * size]]);
    colour(random(0, 60), 80, random(70, 98));
    shape([[x - 0.1 * size, y - 2 * size], [x + 0.8 * size, y - 0.1 * size], [x - 0.1 * size, y - 0.1 * size]]);
  });
}

function stillLife({ w, h, random, colour, box, blob, shade }) {
  const hue = random(0, 360), table = random(0.55, 0.68) * h;
  shade(0, table, [hue, 30, random(40, 85)], [hue + 20, 35, random(40, 70)]);
  colour(hue, 30, 100, 0.18);
  times(14, (stripe) => box(stripe * w / 14, 0, w / 40, table));
  shade(table, h, [28, 42, 52], [24, 48, 30]);
  for (const y of times(random.int(6, 12), () => random(table, 0.95 * h)).sort((a, b) => a - b)) {
    const x = random(0, w), size = random(0.05, 0.11) * h, bottle = random.chance(0.4);
    colour(0, 0, 0, 0.25);
    blob(x + size / 2, y, 1.2 * size, size / 4);
    colour(random(-30, 140), 65, random(32, 56));
    blob(x, y - size, size);
    if (bottle) box(x - size / 3, y - 4 * size, size / 1.5, 3 * size);
    colour(0, 0, 100, 0.4);
    blob(x - size / 3, y - 1.3 * size, size / 4);
  }
}

function plain({ h, random, shade }) {
  const hue = random(0, 360), light = random(12, 62), saturation = random(5, 60);
  shade(0, h, [hue, saturation, light], [hue + random.pick([0, 50]), saturation, light + random.pick([0, 16])]);
}

function facets(brush) {
  const { w, h, random, colour, blob, shape } = brush, hue = random(0, 360), round = random.chance(0.5);
  plain(brush);
  times(random.int(5, 14), () => {
    colour(hue + random(0, 70), 65, random(25, 70), 0.3);
    if (round) blob(random(0, w), random(0, h), random(0.05, 0.5) * h);
    else shape(times(3, () => [random(-0.3, 1.3) * w, random(-0.3, 1.3) * h]));
  });
}

// A canvas of this size in layout units, with a pixel for each pixel of the screen.
function addCanvas(parent, w, h) {
  const canvas = style(parent.appendChild(document.createElement("canvas")), { width: w, height: h });
  Object.assign(canvas, { width: Math.ceil(w * look.scale), height: Math.ceil(h * look.scale) });
  return canvas;
}

function addPicture(parent, w, h, seed, painters) {
  const canvas = addCanvas(parent, w, h);
  paint(canvas.getContext("2d"), canvas.width, canvas.height, seed, painters);
  return canvas;
}

function drawWallpaper(parent, [, , w, h], seed) {
  addPicture(parent, w, h, seed, [landscape, city, sea, plain, plain, facets, facets]);
}
