// The icons of files and folders, in one of several styles for each scene.

const FILE_HUES = { docx: 215, odt: 200, xlsx: 140, csv: 120, pptx: 18, pdf: 0, txt: 220, md: 260, mp3: 300, mp4: 275, zip: 42, py: 50, png: 170, jpg: 190 };

function iconTheme() {
  return {
    folder: random.pick([[44, 92, 64], [44, 92, 64], [204, 75, 64], [212, 60, 56], [36, 30, 66], [0, 0, 52], [look.hue, 55, 55]]),
    file: random.pick(["lines", "badge", "badge", "solid", "letter"]),
    corner: random.pick([0, 2, 4, 8]),
    thumbnails: random.chance(0.7),
  };
}

// Drawn on a grid of 100 by 100.
function addFileIcon(parent, item, size, theme) {
  const canvas = style(addCanvas(parent, size, size), { flex: "none" }), pen = canvas.getContext("2d");
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(...box);
    pen.fill();
  };
  const write = (text, colour, height, x, y) => {
    Object.assign(pen, { fillStyle: colour, font: `700 ${height}px Text`, textAlign: "center", textBaseline: "middle" });
    pen.fillText(text.toUpperCase(), x, y);
  };
  pen.scale(canvas.width / 100, canvas.height / 100);
  if (item.type === "folder") {
    const [hue, saturation, light] = theme.folder, back = `hsl(${hue} ${saturation}% ${light - 14}%)`;
    fill(back, 4, 12, 40, 30, theme.corner);
    fill(back, 4, 22, 92, 60, theme.corner);
    if (theme.corner < 4) fill("#fafafa", 12, 27, 76, 20, 0);
    fill(`hsl(${hue} ${saturation}% ${light}%)`, 4, 33, 92, 55, theme.corner);
  } else if (theme.thumbnails && ["png", "jpg", "mp4"].includes(item.type)) {
    fill(item.type === "mp4" ? "#222" : "#f4f4f4", 2, 14, 96, 72, 2);
    pen.translate(6, 18);
    pen.clip(new Path2D("M0 0H88V64H0Z"));
    paint(pen, 88, 64, item.picture);
  } else {
    const colour = `hsl(${FILE_HUES[item.type]} ${item.type === "txt" ? 8 : 62}% 44%)`;
    const sheet = new Path2D("M16 4H64L86 26V96H16Z M64 4V26H86");
    Object.assign(pen, { fillStyle: theme.file === "solid" ? colour : "#fcfcfc", strokeStyle: "#8c8c8c", lineWidth: 2 });
    pen.fill(new Path2D("M16 4H64L86 26V96H16Z"));
    pen.stroke(sheet);
    if (theme.file !== "solid") times(6, (line) => fill(theme.file === "lines" ? colour : "#c4c4c4", 26, 34 + 10 * line, 50 - 14 * (line % 3 > 1), 3, 0));
    if (theme.file === "solid") write(item.type, "white", 22, 51, 66);
    if (theme.file === "badge") fill(colour, 6, 56, 68, 28, theme.corner), write(item.type, "white", 21, 40, 71);
    if (theme.file === "letter") fill(colour, 4, 34, 46, 46, theme.corner), write(item.type[0], "white", 34, 27, 59);
  }
  return canvas;
}

// An icon and its name.
function addFileItem(parent, item, size, theme) {
  const element = label(add(parent, "item"), item.type === "folder" ? "folder" : "file", item.name);
  const icon = addFileIcon(element, item, size, theme), name = add(element, "name", item.name);
  return { element, icon, name };
}
