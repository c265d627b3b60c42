"""`live`: tasks in a browser or a real application, judged by their own verifiers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lerobot_gui.core import gesture
from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import BENCHMARK, BENCHMARK_SIZE, HEIGHT, WIDTH
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.rollout import AgentLike, steps
from lerobot_gui.scoring.protocol import SUCCESS, Attempt, Metric, Protocol, first_of_each
from lerobot_gui.scoring.vlm_agent import MOST_ACTIONS
from lerobot_gui.tasks import paths
from lerobot_gui.tasks.catalog import split_names
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.expert import Expert
from lerobot_gui.tasks.files import MoveFile
from lerobot_gui.tasks.miniwob import MiniWob
from lerobot_gui.tasks.motion import click

EPISODES = 20


@dataclass(frozen=True)
class Live(Protocol):
    task: str = BENCHMARK
    episodes: int | None = None
    """For each category. By default, the whole benchmark or 20."""
    split: str | None = None
    seed: int = 0
    width: int = WIDTH
    height: int = HEIGHT

    name = "live"
    about = "Each task's own verifier judged the result. These are not scores on ScreenDrag."
    interactions = MOST_ACTIONS
    metrics = (
        SUCCESS,
        Metric("submit_only_success_rate", "Submit alone"),
        Metric("no_press_rate", "No press"),
        Metric("wrong_drop_rate", "Wrong drop"),
    )

    @cached_property
    def env(self) -> GuiEnv:
        return GuiEnv(self.task, self.split, self.width, self.height)

    def settings(self) -> dict[str, Any]:
        width, height = self.env.size
        return super().settings() | {
            "task": self.env.task,
            "split": self.env.split,
            "width": width,
            "height": height,
        }

    def numbers(self) -> Sequence[int]:
        """The seeds. With the same task and split, `synth` gives each the same scene."""
        whole = self.task == BENCHMARK
        count = self.episodes or (None if whole else EPISODES)
        seeds = range(
            self.seed, self.seed + (BENCHMARK_SIZE if whole else (count or 0) * len(self.env.tasks))
        )
        return [seeds[at] for at in first_of_each(map(self.env.kind_of, seeds), count)]

    def expert(self) -> AgentLike:
        self.env.check_trainable()
        return Expert(self.env)

    def play(self, number: int, agent: AgentLike) -> Attempt:
        env, scene = self.env, self.env.draw(number)
        env.surface_for(scene)  # one that will not start ends the run; one that fails later, an episode
        attempt = Attempt(env.within_benchmark(number), scene.domain, scene.category, scene.instruction)
        try:
            self.begin(number)
            self._attempt(attempt, agent)
            if isinstance(scene, MiniWob):
                attempt.metrics["submit_only_success_rate"] = self._submit_alone(number)
        except SurfaceError as error:
            env.close()  # the next episode starts another
            attempt.metrics, attempt.reason, attempt.error = {SUCCESS.key: False}, "error", str(error)
        return attempt

    def begin(self, seed: int) -> None:
        self.env.begin(seed)

    def close(self) -> None:
        self.env.close()

    def _attempt(self, attempt: Attempt, agent: AgentLike) -> None:
        env, scene = self.env, self.env.scene
        path: list[Action] = []
        attempt.instruction, attempt.path = env.task_description, path
        if scene.has_expert and not isinstance(agent, Expert):
            attempt.reference = env.solve()
        grabbed = None
        agent.start(attempt.instruction)
        for screen, action in steps(env, agent):
            if [step.down for step in path[-2:]] in ([True], [False, True]):
                grabbed = scene.grabbed(env.state())
            attempt.animation.add(screen)
            path.append(action)
        success, made = env.verify(), gesture.strokes(path)
        attempt.animation.add(env.screenshot())
        attempt.metrics = {SUCCESS.key: success, "no_press_rate": not made}
        if isinstance(scene, MoveFile):
            attempt.metrics["wrong_drop_rate"] = not success and scene.spoiled(env.state()["model"])
        if attempt.metrics.get("wrong_drop_rate") and grabbed:
            attempt.reason = paths.WRONG_TARGET
        elif not success:
            attempt.reason = _explain(made, gesture.strokes(attempt.reference), grabbed)

    def _submit_alone(self, seed: int) -> bool:
        self.begin(seed)
        for action in click(button) if (button := self.env.state()["submit"]) else ():
            self.env.act(action)
        return self.env.verify()


class Sample(Live):
    """`episodes` for each name in `task`, whatever its categories."""

    about = (
        "Each task's own verifier judged the result. They are too few to be a score, and are not ScreenDrag."
    )

    def numbers(self) -> Sequence[int]:
        return range(self.seed, self.seed + (self.episodes or 1) * len(split_names(self.task)))


def _explain(made: list[gesture.Stroke], wanted: list[gesture.Stroke], grabbed: bool | None) -> str:
    """The verifier has said no. This compares the last stroke with the expert's, to say why."""
    if not made:
        return paths.NO_PRESS
    if made[-1][-1].down:
        return paths.NEVER_RELEASED
    if not wanted:
        return "not accepted"
    if len(wanted) >= gesture.DRAWING_STROKES:
        return "wrong shape"
    return paths.stroke_fault(made[-1], wanted[-1], grabbed) or "just missed"
