"""`offline`: each recorded frame in turn, with the true previous action as the state."""

import io
import statistics
from collections.abc import Sequence
from functools import cached_property

from PIL import Image

from lerobot_gui.core import gesture
from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.episode import Frame
from lerobot_gui.core.image import land, to_rgb
from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring.animation import Animation
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.scoring.protocol import Attempt, Metric
from lerobot_gui.scoring.recorded import Recorded, attempt_at
from lerobot_gui.tasks import paths


def _three(prefix: str, title: str) -> list[Metric]:
    return [
        Metric(f"{prefix}endpoint_accuracy", f"{title}endpoint".capitalize()),
        Metric(f"{prefix}step_accuracy", f"{title}all steps".capitalize(), binary=False),
        Metric(f"{prefix}trajectory_error", f"{title}error".capitalize(), "px", binary=False),
    ]


class Offline(Recorded):
    name = "offline"
    about = (
        "The policy got each recorded frame with the true previous action. Echo only repeats that, so a "
        "score near Echo's says nothing. “Own” is the authors' variant: its own actions are fed back."
    )
    metrics = (
        *_three("", ""),
        *_three("echo_", "Echo: "),
        Metric("own_best_step_accuracy", "Own: best step"),
        Metric("own_final_step_accuracy", "Own: final step"),
        Metric("own_trajectory_error", "Own: error", "px", binary=False),
    )

    @cached_property
    def _truth(self) -> list[Action]:
        """Of the episode in hand."""
        return []

    def expert(self) -> AgentLike:
        return Scripted(lambda: self._truth)

    def play_episode(self, number: int, agent: AgentLike) -> Attempt:
        attempt = attempt_at(episode := self.reader.episode(number))
        # The rest after the last release is not part of the trajectory.
        end = spans[-1].stop if (spans := gesture.spans(attempt.reference)) else None
        frames = list(episode.frames)[:end]
        size = self.reader.size
        truth = self._truth[:] = attempt.reference = [land(frame.action, NO_ACTION, size) for frame in frames]
        own = attempt.path = _predict(agent, frames, True, attempt.animation)
        if hasattr(agent, "set_state"):
            own = _predict(agent, frames, False)
        attempt.metrics = measure(attempt.path, own, [frame.state for frame in frames], truth)
        if not attempt.metrics["endpoint_accuracy"]:
            attempt.reason = (
                "missed the endpoint" if any(step.down for step in attempt.path) else paths.NO_PRESS
            )
        return attempt


def measure(
    guided: Sequence[Action], own: Sequence[Action], states: Sequence[Action], truth: Sequence[Action]
) -> dict[str, float]:
    """Equations 2 and 3, for the policy and for echoing the state, and the authors' two accuracies."""

    def error(path: Sequence[Action]) -> float:
        return statistics.fmean(map(gesture.distance, path, truth))

    metrics: dict[str, float] = {}
    for prefix, path in (("", guided), ("echo_", states)):
        metrics[f"{prefix}endpoint_accuracy"] = paths.near(path[-1], truth[-1])
        metrics[f"{prefix}step_accuracy"] = 100 * statistics.fmean(map(paths.near, path, truth))
        metrics[f"{prefix}trajectory_error"] = error(path)
    return metrics | {
        "own_best_step_accuracy": any(paths.near(step, truth[-1]) for step in own),
        "own_final_step_accuracy": paths.near(own[-1], truth[-1]),
        "own_trajectory_error": error(own),
    }


def _predict(
    agent: AgentLike, frames: Sequence[Frame], guided: bool, animation: Animation | None = None
) -> list[Action]:
    """An action for each frame. A policy that has finished stays where it is."""
    agent.start(frames[0].task)
    path, last, finished = [], NO_ACTION, False
    for frame in frames:
        screen = to_rgb(Image.open(io.BytesIO(frame.screen)))
        if hasattr(agent, "set_state"):
            agent.set_state(frame.state if guided else last)
        action = None if finished else agent.step(screen)
        finished = action is None
        path.append(last := land(action or NO_ACTION, last, screen.size))
        if animation:
            animation.add(screen)
    return path
