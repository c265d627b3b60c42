"""Noun phrases for a control or one of its handles: by label, place, neighbour, value or point."""

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.set_value.form import SETTINGS, Form
from lerobot_gui.tasks.widgets.set_value.layout import ATTACHED, BESIDE
from lerobot_gui.tasks.widgets.set_value.rails import handles_of
from lerobot_gui.tasks.widgets.set_value.requests import Request
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

NEIGHBOURS = ((0, 1, "above"), (0, -1, "below"), (1, 0, "to the left of"), (-1, 0, "to the right of"))


def _say(intent: str, **slots: str | Phrase) -> Phrase:
    return phrase(f"set_value.{intent}", **slots)


class References:
    def __init__(self, form: Form, state: State) -> None:
        self.form, self.controls, self.state = form, form.controls, state
        self.columns = form.layout.columns
        self.rows = len(form.controls) // self.columns
        self.boxes = [Rect(*each["box"]) for each in state["controls"]]
        bars = sum(each.kind == "progress" for each in form.controls)
        self.countable = bars in (0, len(form.controls)) and 1 in (self.rows, self.columns)
        """Whether they stand in one line, and one noun covers them all."""

    def in_words(self, rng: SceneRandom, index: int, plain: bool = False) -> Phrase | None:
        """One that fits this control alone. A `plain` one mentions no other control and no value."""
        unique = len(self.namesakes(index)) == 1
        options = [self.by_label(index) if unique else self._among_namesakes(index)] * 7
        options += [self._by_place(rng, index)] * 2
        if not plain:
            options += [self._by_neighbour(rng, index), self._by_value(index)]
        if [each.kind for each in self.controls].count("progress") == 1 and self._is(index, "progress"):
            options += [_say("only", noun=self._noun(index))] * 5
        found = [each for each in options if each]
        return rng.pick(found).of(self.boxes[index]) if found else None

    def namesakes(self, index: int) -> list[int]:
        """With the control itself."""
        return [at for at, each in enumerate(self.controls) if each.label == self.controls[index].label]

    def by_label(self, index: int) -> Phrase | None:
        label = self.controls[index].label
        return _say("named", name=name(label), noun=self._noun(index, True)) if self._clear(label) else None

    def by_point(self, rng: SceneRandom, index: int) -> Phrase:
        target = self.boxes[index]
        if not self._is(index, "dial", "range"):
            target = handles_of(self.state, index, self.controls[index])[0]
        point = rough_point(rng, target, self.boxes[:index] + self.boxes[index + 1 :])
        return _say("at", noun=self._noun(index, True), point=point).of(self.boxes[index])

    def handle(self, index: int, request: Request, control: Phrase) -> Phrase:
        """The handle that the request is about, where a range has to be told which."""
        if not self._is(index, "range") or len(request.targets) == 2:
            return control
        [handle] = request.targets
        side = (("left", "right"), ("bottom", "top"))[self.controls[index].vertical][handle]
        return _say(("low_handle", "high_handle")[handle], control=control, side=side)

    def handle_by_point(self, rng: SceneRandom, index: int, request: Request) -> Phrase:
        slider = self._is(index, "slider") and request.intent != "share" and rng.chance(0.5)
        if not slider and (not self._is(index, "range") or len(request.targets) == 2):
            return self.by_point(rng, index)
        [handle] = request.targets
        handles = handles_of(self.state, index, self.controls[index])
        target = handles.pop(handle)
        rivals = handles + self.boxes[:index] + self.boxes[index + 1 :]
        return _say("handle_at", point=rough_point(rng, target, rivals))

    def absent(self, rng: SceneRandom, index: int) -> Phrase | None:
        if self.countable and rng.chance(0.15):
            place, side = ordinal(len(self.controls) + rng.between(1, 3)), rng.pick(self._sides())
            return _say("nth", ordinal=place, noun=self._noun(index), side=side)
        shown = [each.label for each in self.controls]
        label = rng.word(SETTINGS) if rng.chance(0.35) else labels.absent(rng, shown)
        if not self._clear(label) or any(label.casefold() in each.casefold() for each in shown):
            return None
        return _say("named", name=name(label), noun=self._noun(index, True))

    def _is(self, index: int, *kinds: str) -> bool:
        return self.controls[index].kind in kinds

    def _noun(self, index: int, exact: bool = False) -> Phrase:
        """A range counts as a slider, unless `exact`."""
        kind = self.controls[index].kind
        return _say("slider" if kind == "range" and not exact else kind)

    def _clear(self, label: str) -> bool:
        """Whether no label that is cut could be this one."""
        return not any(
            shown["cut"] and each.label[:2].casefold() == label[:2].casefold()
            for each, shown in zip(self.controls, self.state["controls"], strict=True)
        )

    def _sides(self) -> tuple[str, str]:
        return ("top", "bottom") if self.columns == 1 else ("left", "right")

    def _by_place(self, rng: SceneRandom, index: int) -> Phrase | None:
        count, backwards = len(self.controls), rng.chance(0.3)
        if not self.countable or count == 1:
            return None
        if index in (0, count - 1) and rng.chance(0.6):
            return _say("outermost", noun=self._noun(index), side=self._sides()[index > 0])
        place = ordinal(count - index if backwards else index + 1)
        return _say("nth", ordinal=place, noun=self._noun(index), side=self._sides()[backwards])

    def _among_namesakes(self, index: int) -> Phrase | None:
        first, second = (divmod(at, self.columns) for at in self.namesakes(index))
        label, later = self.controls[index].label, index == self.namesakes(index)[1]
        if not self._clear(label):
            return None
        which = (("upper", "lower") if first[0] != second[0] else ("left", "right"))[later]
        return _say("namesake", which=which, name=name(label), noun=self._noun(index))

    def _by_neighbour(self, rng: SceneRandom, index: int) -> Phrase | None:
        row, column = divmod(index, self.columns)
        options = [
            _say(
                "beside",
                noun=self._noun(index),
                relation=relation,
                name=name(label).of(self.boxes[at]),
                other=self._noun(at),
            )
            for across, down, relation in NEIGHBOURS
            if 0 <= column + across < self.columns and 0 <= row + down < self.rows
            if len(self.namesakes(at := index + across + down * self.columns)) == 1
            if self._clear(label := self.controls[at].label)
        ]
        return rng.pick(options) if options else None

    def _by_value(self, index: int) -> Phrase | None:
        control = self.controls[index]
        if self.form.style.readout not in (BESIDE, ATTACHED) or control.ruler or self._is(index, "range"):
            return None
        shown = [each.scale.text(stop) for each in self.controls for stop in each.stops]
        shown += [each.scale.texts[-1] for each in self.controls if each.kind == "progress"]
        value = control.scale.text(control.stops[0])
        unique = sum(value.lstrip("+") in each for each in shown) == 1
        return _say("reading", noun=self._noun(index), value=value) if unique else None
