"""Draws what is asked: a goal, the things it is about, and the intent that says it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.canvas import shapes
from lerobot_gui.tasks.widgets.canvas.enclosing import Band, Box, Lasso
from lerobot_gui.tasks.widgets.canvas.goals import CanvasGoal, Connect, Line, Move, boxes_of
from lerobot_gui.tasks.widgets.canvas.references import References, listed
from lerobot_gui.tasks.widgets.canvas.scene import Scene
from lerobot_gui.tasks.widgets.geometry import Rect
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.wording import Phrase, phrase

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDES = {"left_of": (-1, 0), "right_of": (1, 0), "above": (0, -1), "below": (0, 1)}
AMOUNT_ERROR = 3, 0.05  # px of the screenshot, or this share of the distance if that is more
# In CSS pixels.
OVERLAP = 2  # by which a shape may cross a frame's edge or its neighbour's
BESIDE = 32  # the widest gap between neighbours


@dataclass
class Request:
    goal: CanvasGoal
    intent: str
    things: dict[str, list[int]]
    """The shapes that each slot names."""
    words: dict[str, Phrase] = field(default_factory=dict)
    frame: int | None = None

    def worded(self, rng: SceneRandom, names: References) -> CanvasGoal | None:
        named = self._named(rng, names)
        pointed = {
            slot: listed([names.pointed(rng, at) for at in group]) for slot, group in self.things.items()
        }
        if self.frame is not None:
            pointed["frame"] = names.pointed_frame(rng, self.frame)
        if (said := self._phrase(named)) and (with_points := self._phrase(pointed)):
            self.goal.phrase, self.goal.pointed = said, with_points
            return self.goal
        return None

    def refused(self, rng: SceneRandom, names: References, reason: Reason) -> Phrase | None:
        named, slot = self._named(rng, names), rng.pick(list(self.things))
        if self.frame is not None and reason is Reason.NOT_FOUND and rng.chance(0.4):
            return self._phrase(named | {"frame": phrase("canvas.frame", label=names.absent(rng))})
        replaced, *kept = self.things[slot]
        besides = [at for group in self.things.values() for at in group if at != replaced]
        members = [
            names.unanswerable(rng, reason, besides),
            *(names.shape(rng, at, brief=True) for at in kept),
        ]
        return self._phrase(named | {slot: listed(rng.some(members, len(members)))})

    def _named(self, rng: SceneRandom, names: References) -> dict[str, Phrase | None]:
        named = {slot: names.shapes(rng, group) for slot, group in self.things.items()}
        return named if self.frame is None else named | {"frame": names.frame(self.frame)}

    def _phrase(self, slots: dict[str, Phrase | None]) -> Phrase | None:
        found = {slot: each for slot, each in slots.items() if each}
        return phrase(f"canvas.{self.intent}", **found, **self.words) if len(found) == len(slots) else None


type Draw = Callable[[SceneRandom, Scene, State], Request | None]


def choose(rng: SceneRandom, scene: Scene) -> Draw:
    if scene.gesture == "move":
        return move_into if scene.frames and rng.chance(0.75) else rng.pick((move_by, move_beside))
    return join if scene.gesture in ("connect", "line", "arrow") else enclose


def move_by(rng: SceneRandom, scene: Scene, state: State) -> Request | None:
    at = rng.between(0, len(scene.shapes) - 1)
    box, paper = boxes_of(state)[at], Rect(*state["paper"])
    axes = [rng.pick(("left", "right")), rng.pick(("up", "down"))]
    shift, parts = [0, 0], []
    for direction in rng.some(axes, 2 if rng.chance(0.3) else 1):
        axis, unit = axes.index(direction), rng.pick((1, 1, 5, 10))
        amount = unit * round(rng.uniform(15, paper[2 + axis] * rng.pick((0.25, 0.6))) / unit)
        shift[axis] = amount * DIRECTIONS[direction][axis]
        parts.append(phrase("canvas.distance", amount=amount, direction=phrase(f"canvas.{direction}")))
    aim = box._replace(x=box.x + shift[0], y=box.y + shift[1])
    error = max(AMOUNT_ERROR[0], AMOUNT_ERROR[1] * max(map(abs, shift)))
    if not _is_free(state, at, aim) or not (offset := listed(parts)):
        return None
    goal = Move(
        scene, state, at, aim.centre, lambda now: max(abs(now.x - aim.x), abs(now.y - aim.y)) <= error
    )
    return Request(goal, "move_by", {"shape": [at]}, {"offset": offset})


def move_into(rng: SceneRandom, scene: Scene, state: State) -> Request | None:
    at, which = rng.between(0, len(scene.shapes) - 1), rng.between(0, len(scene.frames) - 1)
    box, frame = boxes_of(state)[at], Rect(*state["frames"][which])
    title = scene.title_height * scene.ratio
    room = frame._replace(y=frame.y + title, h=frame.h - title)
    for spot in [(0.5, 0.5), *rng.uniform(0.15, 0.85, (12, 2)).tolist()]:
        aim = shapes.centred(box, room.at(*spot))
        if not frame.overlaps(box) and room.grown(-3 * scene.ratio).covers(aim) and _is_free(state, at, aim):
            goal = Move(scene, state, at, aim.centre, frame.grown(OVERLAP * scene.ratio).covers)
            return Request(goal, "move_into", {"shape": [at]}, frame=which)
    return None


def move_beside(rng: SceneRandom, scene: Scene, state: State) -> Request | None:
    at, other = rng.some(range(len(scene.shapes)), 2)
    boxes, gap = boxes_of(state), (18 if scene.is_graph else 12) * scene.ratio
    box, anchor = boxes[at], boxes[other]
    sides = list(SIDES) if rng.chance(0.25) else [rng.pick(list(SIDES))]
    (x, y), reach = anchor.centre, ((box.w + anchor.w) / 2 + gap, (box.h + anchor.h) / 2 + gap)
    # Where the side is left open, the expert goes left or right, as "beside" suggests.
    aims = [
        shapes.centred(box, (x + SIDES[side][0] * reach[0], y + SIDES[side][1] * reach[1]))
        for side in sides[:2]
    ]
    aims = [each for each in aims if _is_free(state, at, each)]

    def accepts(now: Rect, slack: float = 1) -> bool:
        return any(_is_beside(now, anchor, SIDES[side], scene.ratio, slack) for side in sides)

    if not aims or accepts(box, 2):
        return None
    aim = min(aims, key=lambda each: each.distance(box.centre))
    goal, things = Move(scene, state, at, aim.centre, accepts), {"shape": [at], "other": [other]}
    if len(sides) > 1:
        return Request(goal, "move_next_to", things)
    return Request(goal, "move_beside", things, {"side": phrase(f"canvas.{sides[0]}")})


def join(rng: SceneRandom, scene: Scene, state: State) -> Request | None:
    source, target = rng.some(range(len(scene.shapes)), 2)
    if [source, target] in scene.links or [target, source] in scene.links:
        return None
    connects = scene.gesture == "connect"
    if connects and scene.shapes[source].box.right > scene.shapes[target].box.x and rng.chance(0.7):
        return None
    goal = (Connect if connects else Line)(scene, state, source, target)
    return Request(goal, scene.gesture, {"source": [source], "target": [target]})


def enclose(rng: SceneRandom, scene: Scene, state: State) -> Request | None:
    if not scene.group:
        return None
    goal = {"band": Band, "lasso": Lasso, "box": Box}[scene.gesture](rng, scene, state)
    intent = "select" if scene.gesture != "box" and rng.chance(0.45) else scene.gesture
    return Request(goal, intent, {"shapes": scene.group})


def _is_beside(box: Rect, anchor: Rect, side: Sequence[int], ratio: float, slack: float) -> bool:
    """Near it on that side, with the centre of one level with some part of the other."""
    axis = abs(side[1])
    offsets = [a - b for a, b in zip(box.centre, anchor.centre, strict=True)]
    gap = offsets[axis] * side[axis] - (box[2 + axis] + anchor[2 + axis]) / 2
    level = abs(offsets[1 - axis]) <= slack * max(box[3 - axis], anchor[3 - axis]) / 2
    return level and -OVERLAP * ratio <= gap <= slack * BESIDE * ratio


def _is_free(state: State, at: int, box: Rect) -> bool:
    others = (each for index, each in enumerate(boxes_of(state)) if index != at)
    return Rect(*state["paper"]).grown(-4).covers(box) and not any(map(box.grown(4).overlaps, others))
