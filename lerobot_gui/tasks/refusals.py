"""Which episodes are not to be carried out, and why."""

from collections.abc import Sequence

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks import names
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.wording import Phrase, name, phrase

REFUSED, LOCKED = 0.15, 0.04  # of episodes
REASONS = (*[Reason.NOT_FOUND] * 4, *[Reason.AMBIGUOUS] * 3, *[Reason.UNSUPPORTED] * 3)


def draw_answer(rng: SceneRandom, can_lock: bool = False) -> Reason | None:
    """None for an instruction that is to be carried out. In a benchmark, the episode's number decides."""
    roll, reason = rng.random(), rng.pick(REASONS)
    if rng.benchmark:
        return None if rng.refusal is None else REASONS[rng.refusal % len(REASONS)]
    return reason if roll < REFUSED else Reason.NO_EFFECT if can_lock and roll < REFUSED + LOCKED else None


def unsupported(rng: SceneRandom, command: Phrase, shown: Sequence[str]) -> Phrase:
    """Words about things on the screen that no click or drag answers."""
    if shown and rng.chance(0.45):
        return phrase("common.unsupported", thing=name(rng.pick(shown)), text=name(names.title(rng)))
    return phrase("common.other_screen" if rng.chance(0.2) else "common.prohibition", command=command)
