// Icons of files and folders on a grid of 100 by 100, in one style for each scene.

const FOLDERS = [[44, 92, 64], [44, 92, 64], [204, 75, 64], [212, 60, 56], [36, 30, 66], [0, 0, 58], [16, 80, 60], [140, 35, 55]];
const HUES = { docx: 215, odt: 200, xlsx: 140, csv: 120, pptx: 18, pdf: 0, txt: 230, md: 260, mp3: 300, mp4: 275, zip: 42, py: 50, png: 170, jpg: 190 };
const SHEET = "M16 4H64L86 26V96H16Z", FOLD = "M64 4V26H86";

function shape(parent, tag, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function iconPainter({ random }) {
  const [hue, saturation, light] = random.pick(FOLDERS), rx = random.pick([0, 3, 8]);
  const look = random.pick(["lines", "badge", "badge", "solid", "outline"]);
  return (parent, extension, size) => {
    const svg = shape(parent, "svg", { viewBox: "0 0 100 100", width: size, height: size });
    const rect = (fill, x, y, width, height) => shape(svg, "rect", { fill, x, y, width, height, rx });
    const outline = (d, stroke) => shape(svg, "path", { d, stroke, "fill": "none", "stroke-width": 6, "stroke-linejoin": "round" });
    const colour = extension ? `hsl(${HUES[extension]} 60% 48%)` : `hsl(${hue} ${saturation}% ${light - 14}%)`;
    if (look === "outline") return outline(extension ? SHEET + FOLD : "M6 16H38L48 28H94V86H6Z", colour);
    if (!extension) {
      rect(colour, 4, 12, 40, 30);
      rect(colour, 4, 22, 92, 60);
      return rect(`hsl(${hue} ${saturation}% ${light}%)`, 4, 33, 92, 55);
    }
    shape(svg, "path", { "d": SHEET + FOLD, "fill": look === "solid" ? colour : "#fcfcfc", "stroke": "#8c8c8c", "stroke-width": 2 });
    if (look !== "solid") for (const y of [36, 48, 60, 72]) rect(look === "lines" ? colour : "#c4c4c4", 26, y, 48, 4);
    if (look === "badge") rect(colour, 12, 54, 72, 30);
    if (look === "lines" || size < 28) return;
    shape(svg, "text", { "x": 49, "y": 77, "fill": "white", "font-size": 22, "font-weight": 700, "text-anchor": "middle" }).textContent = extension.toUpperCase();
  };
}
