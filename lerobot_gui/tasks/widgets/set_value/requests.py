"""What may be asked of a control, given what it shows of its value."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.set_value.form import Control, Form, draw_stops
from lerobot_gui.tasks.widgets.set_value.layout import ATTACHED, BESIDE, NONE
from lerobot_gui.tasks.widgets.set_value.scales import PERCENT
from lerobot_gui.tasks.wording import Phrase, phrase

BY_EYE, LEAST_BY_EYE = 0.02, 3  # the tolerance where no number shows: a share of the travel, and CSS px
RELATIVE = ("raise", "lower", "skip_ahead", "skip_back")
FRACTIONS = (
    *[(1 / 2, "half")] * 3,
    (1 / 3, "a third"),
    (2 / 3, "two thirds"),
    (1 / 4, "a quarter"),
    (3 / 4, "three quarters"),
    (1 / 5, "one fifth"),
    (2 / 5, "two fifths"),
    (3 / 5, "three fifths"),
    (4 / 5, "four fifths"),
    (1 / 10, "a tenth"),
    *((top / bottom, f"{top}/{bottom}") for top, bottom in ((1, 3), (2, 3), (1, 4), (3, 4), (3, 8), (5, 6))),
)


class Request(NamedTuple):
    intent: str
    slots: Mapping[str, str]
    targets: Mapping[int, float]
    """The stop for each handle that is to move."""
    tolerance: float = 0
    """In stops."""
    source: int | None = None
    """The control whose value is to be copied."""

    def words(self, control: Phrase, others: Mapping[str, Phrase]) -> Phrase:
        return phrase(f"set_value.{self.intent}", control=control, **self.slots, **others)

    def suits(self, other: Control, control: Control) -> bool:
        """Whether words drawn for `control` would make as much sense for another of its kind and scale."""
        for handle, target in self.targets.items():
            stop = target + (other.stops[handle] - control.stops[handle]) * (self.intent in RELATIVE)
            possible = range(other.scale.steps + 1) if len(self.targets) == 2 else _room(other, handle)
            if round(stop) not in possible or abs(stop - other.stops[handle]) <= self.tolerance:
                return False
        return True


type Draw = Callable[[SceneRandom, Form, Control, int], Request | None]


def draw_request(rng: SceneRandom, form: Form, index: int) -> Request | None:
    control, readout = form.controls[index], form.style.readout
    draws: list[Draw] = [_end, _share] if readout == NONE else [_end, _share, *[_value] * 6]
    if readout == NONE and len(control.ruler) > 2:
        draws += [_about] * 6
    if readout in (BESIDE, ATTACHED):
        draws += [*[_amount] * (8 if control.kind == "progress" else 3), _match, _match]
    if readout != NONE and control.kind == "range":
        draws += [_span] * 5
    request = rng.pick(draws)(rng, form, control, rng.between(0, len(control.stops) - 1))
    if request is None:
        return None
    apart = (abs(stop - control.stops[at]) > 2 * request.tolerance for at, stop in request.targets.items())
    return request if all(apart) else None


def _room(control: Control, handle: int) -> range:
    """The stops that a handle can go to while the other stays."""
    if control.kind != "range":
        return range(control.scale.steps + 1)
    low, high = control.stops
    return range(low + control.gap, control.scale.steps + 1) if handle else range(high - control.gap + 1)


def _value(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request:
    stop = rng.pick(_room(control, handle))
    intent = {"progress": "seek", "dial": rng.pick(("turn", "set"))}.get(control.kind, "set")
    return Request(intent, {"value": control.scale.say(rng, stop)}, {handle: stop})


def _amount(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request:
    start, room = control.stops[handle], _room(control, handle)
    reach = rng.pick((10, 30, control.scale.steps))
    stop = rng.pick([each for each in room if abs(each - start) <= reach])
    intent = RELATIVE[2 * (control.kind == "progress") + (stop < start)]
    return Request(intent, {"amount": control.scale.amount(rng, start, stop)}, {handle: stop})


def _about(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request | None:
    scale, stop = control.scale, rng.pick(_room(control, handle))
    tolerance = math.ceil(_by_eye(control))
    if scale.steps < 20:
        return None
    slots = {"value": scale.say(rng, stop), "tolerance": scale.amount(rng, 0, tolerance)}
    return Request("about", slots, {handle: stop}, tolerance)


def _share(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request | None:
    if control.kind == "range" or not control.scale.linear:
        return None
    share, words = rng.pick(FRACTIONS)
    if control.scale.unit is not PERCENT and rng.chance(0.4):
        percent = rng.between(5, 95)
        share, words = percent / 100, f"{percent}%"
    tolerance = max(0.5, _by_eye(control))
    return Request("share", {"share": words}, {handle: share * control.scale.steps}, tolerance)


def _end(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request:
    top = handle if control.kind == "range" else rng.between(0, 1)
    targets = {handle: top * control.scale.steps}
    if control.kind != "progress" and rng.chance(0.65):
        return Request(("minimum", "maximum")[top], {}, targets)
    if control.kind == "dial":
        directions = rng.pick(("counterclockwise", "anticlockwise")), "clockwise"
    elif control.vertical:
        directions = "down", "up"
    else:
        along = [("left", "right"), ("to the left", "to the right")]
        directions = rng.pick(along + [("back", "forward")] * 2 * (control.kind == "progress"))
    return Request("all_the_way", {"direction": directions[top]}, targets)


def _match(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request | None:
    sources = [
        at
        for at, each in enumerate(form.controls)
        if each.kind == control.kind != "range"
        and each.scale == control.scale
        and each.stops != control.stops
    ]
    if not sources:
        return None
    source = rng.pick(sources)
    return Request("match", {}, {handle: form.controls[source].stops[0]}, source=source)


def _span(rng: SceneRandom, form: Form, control: Control, handle: int) -> Request:
    low, high = draw_stops(rng, control)
    slots = {"low": control.scale.text(low), "high": control.scale.text(high)}
    return Request("span", slots, {0: low, 1: high})


def _by_eye(control: Control) -> float:
    return control.scale.steps * max(BY_EYE, LEAST_BY_EYE / control.travel)
