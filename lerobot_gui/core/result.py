"""What came of an instruction, in a form that a planner can act on."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from lerobot_gui.core.action import Action, to_json
from lerobot_gui.core.outcome import Outcome, Reason

CANCELLED = "Any drag in hand was cancelled."
MESSAGES: dict[Outcome | Reason, str] = {
    Outcome.FINISHED: "The policy has finished.",
    Outcome.STEP_LIMIT: f"The policy had not finished at the step limit. {CANCELLED}",
    Outcome.TIME_LIMIT: f"The policy had not finished at the time limit. {CANCELLED}",
    Outcome.INTERRUPTED: f"The mouse was moved, or the run was called off. {CANCELLED}",
    Reason.NOT_FOUND: "The policy did not find what the instruction names, and did not press for it.",
    Reason.AMBIGUOUS: "Several things fit the instruction, so nothing was pressed.",
    Reason.UNSUPPORTED: "The instruction is no click, drag or short handwriting, so nothing was pressed.",
    Reason.NO_EFFECT: "The policy pressed, and saw no effect.",
    Reason.OFF_TARGET: "The policy pressed, and the screen does not show what was asked for.",
}


class Element(NamedTuple):
    """Something on the screen."""

    text: str
    box: tuple[float, ...]
    """Left, top, right and bottom."""
    score: float
    """From 0 to 1: how sure the policy is that it is meant."""


@dataclass
class Grounding:
    """What a policy has made of an instruction so far."""

    confidence: float | None = None
    """The least of its decisions', if it has such a thing."""
    elements: list[Element] = field(default_factory=list)
    """What it chose to press on, and to drag to, in turn."""
    candidates: list[Element] = field(default_factory=list)
    """What the instruction most likely refers to."""
    text: list[Element] = field(default_factory=list, repr=False)
    """The lines that it read on the first screenshot."""


@dataclass(kw_only=True)
class Result(Grounding):
    """Its coordinates are in the pixels of the screenshots."""

    outcome: Outcome
    reason: Reason | None = None
    path: list[Action]

    @property
    def message(self) -> str:
        return MESSAGES[self.reason or self.outcome]

    def scaled(self, factor: float) -> Self:
        """For a picture of the screen that is so many times as large."""

        def boxes(elements: list[Element]) -> list[Element]:
            return [each._replace(box=tuple(factor * side for side in each.box)) for each in elements]

        path = [Action(factor * x, factor * y, down) for x, y, down in self.path]
        found = {name: boxes(getattr(self, name)) for name in ("elements", "candidates", "text")}
        return replace(self, path=path, **found)  # type: ignore[arg-type]

    def to_json(self) -> dict[str, Any]:
        def listed(elements: list[Element]) -> list[dict[str, Any]]:
            return [
                {"text": text, "box": list(map(round, box)), "score": round(score, 3)}
                for text, box, score in elements
            ]

        return {
            "outcome": self.outcome,
            "reason": self.reason,
            "message": self.message,
            "confidence": self.confidence and round(self.confidence, 3),
            "elements": listed(self.elements),
            "candidates": listed(self.candidates) if self.outcome is Outcome.DECLINED else [],
            "path": to_json(self.path),
        }
