"""The one loop in which an agent meets a screen: a page, a recording or the desktop."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

from PIL import Image

from lerobot_gui.core.action import NO_ACTION, Action
from lerobot_gui.core.episode import Episode, Frame
from lerobot_gui.core.image import land
from lerobot_gui.core.outcome import Outcome

if TYPE_CHECKING:
    from lerobot_gui.tasks.env import GuiEnv

type Disturbance = Callable[[Action], Action]


class AgentLike(Protocol):
    """Anything with `Agent`'s two calls."""

    def start(self, task: str) -> None: ...

    def step(self, screenshot: Image.Image) -> Action | None: ...


class Screen(Protocol):
    @property
    def over(self) -> bool: ...

    def screenshot(self) -> Image.Image: ...

    def on_screen(self, action: Action) -> Action: ...

    def act(self, action: Action) -> None: ...


class StaticScreen:
    """A screenshot that does not respond."""

    def __init__(self, screen: Image.Image, max_steps: int) -> None:
        self._screen, self._steps_left, self._pointer = screen, max_steps, NO_ACTION

    @property
    def over(self) -> bool:
        return self._steps_left <= 0

    def screenshot(self) -> Image.Image:
        return self._screen

    def on_screen(self, action: Action) -> Action:
        return land(action, self._pointer, self._screen.size)

    def act(self, action: Action) -> None:
        self._pointer = self.on_screen(action)
        self._steps_left -= 1


def steps(
    screen: Screen, agent: AgentLike, disturb: Disturbance | None = None
) -> Iterator[tuple[Image.Image, Action]]:
    """Runs an agent that has been started. Gives each screenshot and its action, just before that is done.

    `disturb` changes what is done, not what is given as meant.
    """
    while not screen.over and (action := agent.step(screenshot := screen.screenshot())) is not None:
        yield screenshot, screen.on_screen(action)
        screen.act(disturb(action) if disturb else action)


def rollout(env: "GuiEnv", agent: AgentLike, seed: int) -> tuple[Episode, bool]:
    """Plays one episode and returns it with the verifier's verdict."""
    env.begin(seed)
    return play(env, agent)


def play(env: "GuiEnv", agent: AgentLike, disturb: Disturbance | None = None) -> tuple[Episode, bool]:
    """Plays on from where the episode is."""
    agent.start(task := env.task_description)
    frames = [Frame(env.png, task, env.pointer, action) for _, action in steps(env, agent, disturb)]
    answer = env.scene.answer or Outcome.FINISHED
    return Episode(frames, env.scene.domain, env.scene.category, env.seed, answer), env.verify()
