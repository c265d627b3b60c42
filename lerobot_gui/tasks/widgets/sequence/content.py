"""Draws a file manager's view and its items, in the form that files.py gives."""

from typing import Any

from lerobot_gui.tasks import names
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.widget import Panel

type Spec = dict[str, Any]

PADDING = 4  # CSS px around the grid, as in page.css
FEWEST, MOST = 7, 36  # items
TRIES = 12  # at a view with room for the fewest
LENGTHENED = 0.12  # of names


def draw_spec(rng: SceneRandom, panel: Panel, namesakes: bool) -> Spec:
    view = rng.pick(("icons", "icons", "icons", "list", "details"))
    for each in (*[view] * TRIES, "list"):
        spec = _draw_view(rng, panel, each)
        if spec["grid"][0] * spec["grid"][1] >= FEWEST:
            break
    room = min(MOST, spec["grid"][0] * spec["grid"][1])
    count = rng.between(min(room, max(FEWEST, room / 2)), room)
    aside = rng.between(3, max(3, min(9, panel.height / spec["row"] - 2))) if spec["sidebar"] else 0
    folders = 0 if aside and rng.chance(0.3) else rng.between(count // 3, count * 0.45)

    spec["title"], *texts = labels.labels(rng, 1 + aside + count, rng.pick((12, 18, 24, 32)), twins=0.25)
    texts = [f"{text} {rng.word()} {rng.word()}" if rng.chance(LENGTHENED) else text for text in texts]
    files = [(text, rng.pick(names.EXTENSIONS)) for text in texts[aside + folders :]]
    if namesakes and len(files) > 1:
        files.sort(key=lambda file: len(file[0]))  # a short name is not cut
        stem, extension = files[rng.between(0, (len(files) - 2) // 2)]
        files[-1] = stem, rng.pick([each for each in names.EXTENSIONS if each != extension])
    items = [_item(rng, text, None) for text in texts[aside : aside + folders]]
    items += [_item(rng, f"{stem}.{extension}", extension) for stem, extension in files]
    items = rng.some(items, len(items))
    if rng.chance(0.5):
        items.sort(key=lambda item: item["text"].casefold())
    if spec["reflow"]:
        items.sort(key=lambda item: item["extension"] is not None)
    return spec | {"items": [_item(rng, text, None) | {"aside": True} for text in texts[:aside]] + items}


def _draw_view(rng: SceneRandom, panel: Panel, view: str) -> Spec:
    em = panel.font_size
    row = round(em * rng.uniform(1.5, 2.3 if panel.height > 20 * em else 1.6))
    sidebar = round(em * rng.uniform(9, 13)) if panel.width > 32 * em and rng.chance(0.5) else 0
    width, height = panel.width - sidebar - 2 * PADDING, panel.height - row - 2 * PADDING
    icon, lines, cell = round(em * 1.25), 1, (width, row)
    if view == "icons":
        icon, lines = round(em * rng.uniform(2.2, 4.5)), rng.pick((1, 2, 2, 2, 3))
        cell = round(em * rng.uniform(6.5, 10)), icon + round(em * 1.25 * lines) + rng.between(10, 20)
    elif view == "list":
        cell = round(em * rng.uniform(11, 17)), row
    columns = max(1, width // cell[0])
    return {
        "view": view,
        "row": row,
        "sidebar": sidebar,
        "grid": [columns, height // cell[1]],
        "cell": [width // columns, cell[1]],
        "icon": icon,
        "lines": lines,
        "reflow": view != "icons" or rng.chance(0.5),
    }


def _item(rng: SceneRandom, text: str, extension: str | None) -> dict[str, Any]:
    size = f"{rng.between(1, 980)} {rng.pick(('KB', 'MB'))}" if extension else ""
    date = f"{rng.between(2015, 2030)}-{rng.between(1, 12):02}-{rng.between(1, 28):02}"
    return {"text": text, "extension": extension, "aside": False, "details": [size, date]}
