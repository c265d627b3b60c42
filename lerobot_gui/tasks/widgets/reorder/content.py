"""The lists and their items, sized so that all are in view wherever one is moved."""

from typing import Any

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import word_list
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.widget import Panel

type Spec = dict[str, Any]

STAGES = (
    *word_list("""
    Backlog Done Doing Review Blocked Ideas Testing Ready Waiting Planned Shipped Triage Drafts Approved
    Rejected Active Paused Urgent Someday Available Chosen Hidden Leads Won Lost Queued Resolved Pending
    Monday Tuesday Wednesday Thursday Friday Staging Published Assigned Optional Required Icebox Sprint
    """),
    *("To do", "In progress", "On hold", "This week", "Up next", "In review", "Not started"),
)
MARGIN = 6  # that adapters may use on each side of a list
LETTER = 0.58  # em
LEAST_ITEMS = 5


def draw_spec(rng: SceneRandom, panel: Panel, duplicate: bool) -> Spec:
    """With `duplicate`, two items that are not neighbours have the same text."""
    em, width = panel.font_size, panel.width - 2 * MARGIN
    kinds = ["list"] * 3 + ["grid"] + ["board"] * 3 * (width >= 17 * em and panel.height >= 16 * em)
    kind = rng.pick(kinds + ["tabs", "tabs", "table", "table"] * (width >= 23 * em))
    roomy = panel.height >= 18 * em
    row = round(em * rng.uniform(1.6, 2.5 if roomy else 1.6))
    titled = kind == "board" or (kind != "tabs" and rng.chance(0.7))
    gap = rng.pick({"table": (0,), "tabs": (0, 2, 4), "list": (0, 0, 2, 4, 8)}.get(kind, (4, 6, 8, 10)))
    spec: Spec = {
        "kind": kind,
        "gap": gap if roomy else min(gap, 2),
        "row": row,
        "grip": rng.pick((None, None, None, "start", "start", "end")) if kind in ("list", "board") else None,
        "page": " ".join(rng.word() for _ in range(24 * (kind == "tabs"))).capitalize(),
    }
    draw = {"list": _rows, "tabs": _tabs, "table": _columns, "grid": _grid, "board": _board}[kind]
    spec["lists"] = lists = draw(rng, spec, em, width, panel.height - 2 * MARGIN - row * titled)
    items = [item for each in lists for item in each["items"]]
    if duplicate:
        first = rng.between(0, len(items) - 3)
        pair = [items[first], items[rng.between(first + 2, len(items) - 1)]]
        pair[0]["text"] = pair[1]["text"] = min((each["text"] for each in pair), key=len)
    for number, item in enumerate(items):
        item["id"] = number
    taken = [item["text"].casefold() for item in items]
    for each in lists:
        each["title"] = _title(rng, kind, int(each["size"][0] / em / 0.75) - 1, taken) if titled else ""
        taken.append(each["title"].casefold())
    return spec


def _title(rng: SceneRandom, kind: str, longest: int, taken: list[str]) -> str:
    while True:
        text = rng.word(STAGES) if kind == "board" and rng.chance(0.7) else labels.label(rng)
        if len(text) <= longest and text.casefold() not in taken:
            return text


def _texts(rng: SceneRandom, count: int, ems: float) -> list[str]:
    """For a room of so many ems. In some scenes a few are too long for it."""
    return labels.labels(rng, count, max(5, min(36, int(ems / LETTER * rng.pick((1, 1, 1, 1.4))))))


def _item(text: str, w: float, h: float, lines: int = 1, details: list[str] | None = None) -> Spec:
    return {"text": text, "size": [int(w), int(h)], "lines": lines, "details": details or []}


def _figures(rng: SceneRandom, count: int) -> list[str]:
    """Of one sort. None can be taken for a name or for a place in the order."""
    form = rng.pick(("{a}:{b}", "{b} KB", "${a}.{b}", "{b}%", "{a}/{b}", "{a}.{b}"))
    return [form.format(a=rng.between(1, 12), b=rng.between(10, 59)) for _ in range(count)]


def _count(rng: SceneRandom, most: float) -> int:
    return rng.between(min(most, max(LEAST_ITEMS, most / 2)), most)


def _rows(rng: SceneRandom, spec: Spec, em: int, width: int, height: int) -> list[Spec]:
    width = min(width, rng.between(16 * em, 45 * em))
    pitch = min(spec["row"] + spec["gap"], height // LEAST_ITEMS)
    detailed, wraps = width > 20 * em and rng.chance(0.5), height > 10 * pitch and rng.chance(0.4)
    ems = width / em - 2 - 2 * bool(spec["grip"]) - 4 * detailed
    count = _count(rng, min(16, height // pitch))
    items: list[Spec] = []
    for text, figure in zip(_texts(rng, count, ems * (1 + wraps)), _figures(rng, count), strict=True):
        lines = 1 + (wraps and _ems(text) > ems)
        items.append(_item(text, width, pitch + (lines - 1) * 1.25 * em, lines, [figure] * detailed))
    items = _fitting(items, height)
    return [{"size": [width, sum(item["size"][1] for item in items)], "items": items}]


def _tabs(rng: SceneRandom, spec: Spec, em: int, width: int, height: int) -> list[Spec]:
    count = _count(rng, min(11, max(LEAST_ITEMS, width // (6 * em))))
    widest, even, tall = min(width // count, 14 * em), rng.chance(0.35), spec["row"] + spec["gap"] + 2
    items = [
        _item(text, widest if even else min(widest, (_ems(text) + 4) * em), tall)
        for text in _texts(rng, count, widest / em - 2)
    ]
    return [{"size": [width, tall], "items": items}]


def _columns(rng: SceneRandom, spec: Spec, em: int, width: int, height: int) -> list[Spec]:
    count = _count(rng, min(10, max(LEAST_ITEMS, width // (6 * em))))
    widest, rows = min(width // count, 13 * em), _count(rng, min(14, height // spec["row"] - 1))
    tall = (rows + 1) * spec["row"]
    items = [
        _item(text, min(widest, (_ems(text) + rng.uniform(3, 7)) * em), tall, 1, _figures(rng, rows))
        for text in _texts(rng, count, widest / em - 1.5)
    ]
    return [{"size": [sum(item["size"][0] for item in items), tall], "items": items}]


def _grid(rng: SceneRandom, spec: Spec, em: int, width: int, height: int) -> list[Spec]:
    across = max(2, min(6, width // rng.between(7 * em, 11 * em)))
    down = max(2 if across > 2 else 3, min(4, height // rng.between(5 * em, 9 * em)))
    w, h = min(width // across, 13 * em), min(height // down, 10 * em)
    count = rng.between(max(LEAST_ITEMS, across * (down - 1) + 1), across * down)
    lines, detailed = 1 + (h > 4 * em), h > 6 * em and rng.chance(0.5)
    texts = _texts(rng, count, ((w - spec["gap"]) / em - 1.5) * (1.5 if lines > 1 else 1))
    items = [
        _item(text, w, h, lines, [figure] * detailed)
        for text, figure in zip(texts, _figures(rng, count), strict=True)
    ]
    return [{"size": [w * across, h * down], "items": items}]


def _board(rng: SceneRandom, spec: Spec, em: int, width: int, height: int) -> list[Spec]:
    count = rng.between(2, max(2, min(5, width // (11 * em))))
    w = min((width + 2 * MARGIN) // count - 2 * MARGIN, rng.between(12 * em, 19 * em))
    pitch = min(spec["row"] + spec["gap"] + 2, height // 6)
    wraps = height > 10 * pitch and rng.chance(0.6)
    detailed = w > 15 * em and rng.chance(0.4)
    ems = (w - spec["gap"]) / em - 1.5 - 1.5 * bool(spec["grip"]) - 3.5 * detailed
    most = min(7, height // pitch - 1)
    counts = rng.some([_count(rng, most), *(rng.between(0, most) for _ in range(count - 1))], count)
    texts, lists = _texts(rng, sum(counts), ems * (1.6 if wraps else 1)), []
    cards = zip(texts, _figures(rng, len(texts)), strict=True)
    for number in counts:
        items = []
        for text, figure in (next(cards) for _ in range(number)):
            lines = 1 + (wraps and _ems(text) > ems)
            items.append(_item(text, w, pitch + (lines - 1) * 1.25 * em, lines, [figure] * detailed))
        lists.append({"size": [w, height], "items": _fitting(items, height - pitch - 1.25 * em * wraps)})
    return lists


def _ems(text: str) -> float:
    return sum(1 if letter >= "\u3000" else LETTER for letter in text)


def _fitting(items: list[Spec], height: float) -> list[Spec]:
    while sum(item["size"][1] for item in items) > height:
        items = items[:-1]
    return items
