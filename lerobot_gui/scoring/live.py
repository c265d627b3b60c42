"""`live`: tasks in a browser or a real application, judged by their own verifiers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lerobot_gui.core import gesture
from lerobot_gui.core.action import Action
from lerobot_gui.core.defaults import BENCHMARK, HEIGHT, PLAIN, WIDTH
from lerobot_gui.core.errors import SurfaceError
from lerobot_gui.core.outcome import REFUSALS, Outcome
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
from lerobot_gui.tasks.task import Task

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
    wording: str = PLAIN

    name = "live"
    about = "Each task's own verifier judged the result. These are not scores on ScreenDrag."
    interactions = MOST_ACTIONS
    metrics = (
        SUCCESS,
        Metric("submit_only_success_rate", "Submit alone"),
        Metric("full_reward_rate", "Full reward"),
        Metric("no_press_rate", "No press"),
        Metric("declined_rate", "Declined"),
        Metric("wrong_act_rate", "Wrong act"),
        Metric("false_claim_rate", "False claim"),
        Metric("right_refusal_rate", "Right refusal"),
        Metric("right_reason_rate", "Right reason"),
        Metric("right_failure_rate", "Right failure"),
        Metric("wrong_drop_rate", "Wrong drop"),
    )

    @cached_property
    def env(self) -> GuiEnv:
        return GuiEnv(self.task, self.split, self.width, self.height, wording=self.wording)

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
        whole = self.env.benchmark_size
        count = self.episodes or (None if whole else EPISODES)
        seeds = range(self.seed, self.seed + (whole or (count or 0) * len(self.env.tasks)))
        return [seeds[at] for at in first_of_each(map(self.env.kind_of, seeds), count)]

    def has(self, number: int) -> bool:
        return True

    def expert(self) -> AgentLike:
        self.env.check_trainable()
        return Expert(self.env)

    def play(self, number: int, agent: AgentLike) -> Attempt:
        env, scene = self.env, self.env.draw(number)
        env.surface_for(scene)  # one that will not start ends the run; one that fails later, an episode
        attempt = Attempt(env.within_benchmark(number), scene.domain, scene.category, scene.instruction)
        attempt.answer, attempt.implementation = scene.answer, scene.implementation
        try:
            self.begin(number)
            self._attempt(attempt, agent)
            if isinstance(scene, MiniWob):
                attempt.metrics["full_reward_rate"] = env.verify() and env.state()["reward"] >= 1
                attempt.metrics["submit_only_success_rate"] = self._submit_alone(number)
        except SurfaceError as error:
            env.close()  # the next episode starts another
            attempt.metrics, attempt.reason, attempt.error = {_headline(scene): False}, "error", str(error)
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
            attempt.reference = [] if scene.answer in REFUSALS else env.solve()
        grabbed = None
        agent.start(attempt.instruction)
        for screen, action in steps(env, agent):
            if [step.down for step in path[-2:]] in ([True], [False, True]):
                grabbed = scene.grabbed(env.state())
            attempt.animation.add(screen)
            path.append(action)
        success, made = env.verify(), gesture.strokes(path)
        attempt.animation.add(env.screenshot())
        outcome = _outcome(agent, env, bool(made))
        done, wrong_act = success and not scene.answer, env.wrong_act()
        right = success and (not scene.answer or scene.answer in REFUSALS or outcome is Outcome.FAILED)
        metrics = {
            _headline(scene): right,
            "no_press_rate": None if scene.answer else not made,
            "declined_rate": None if scene.answer else outcome is Outcome.DECLINED,
            "wrong_act_rate": wrong_act,
            "false_claim_rate": not done if outcome is Outcome.FINISHED else None,
            "right_reason_rate": right and getattr(agent, "reason", None) == scene.answer
            if scene.answer
            else None,
            "wrong_drop_rate": wrong_act if isinstance(scene, MoveFile) else None,
        }
        attempt.metrics = {key: value for key, value in metrics.items() if value is not None}
        attempt.outcome = outcome
        if right:
            return
        if scene.answer:
            attempt.reason = "should have refused" if scene.answer in REFUSALS else "did not report no effect"
        elif metrics["wrong_drop_rate"] and grabbed:
            attempt.reason = paths.WRONG_TARGET
        elif wrong_act and scene.closed_loop:
            attempt.reason = "wrong act"
        else:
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


def _headline(scene: Task) -> str:
    """The metric that an episode is there for. Those to refuse do not count towards success."""
    return (
        "right_refusal_rate"
        if scene.answer in REFUSALS
        else "right_failure_rate"
        if scene.answer
        else SUCCESS.key
    )


def _outcome(agent: AgentLike, env: GuiEnv, pressed: bool) -> Outcome:
    """What the agent says, or else what its pointer does: coming to rest after a press claims to be done."""
    if said := getattr(agent, "outcome", None):
        return Outcome(said)
    if env.pointer.down or (env.over and not env.rested):
        return Outcome.STEP_LIMIT
    return Outcome.FINISHED if pressed else Outcome.DECLINED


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
