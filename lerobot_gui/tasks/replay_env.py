"""The paper's closed loop over recordings, as a Gymnasium environment."""

from lerobot_gui.core import gesture
from lerobot_gui.core.action import Action
from lerobot_gui.core.dataset_reader import DatasetReader
from lerobot_gui.core.defaults import GESTURE_STEPS
from lerobot_gui.core.image import land
from lerobot_gui.tasks import paths
from lerobot_gui.tasks.pointer_env import PointerEnv


class ReplayEnv(PointerEnv):
    """A seed is an episode's number, and wraps around.

    While the pointer is within 20 px of the recorded stroke, the screen is the one recorded after the nearest
    waypoint. Off the path it stays as it was, and after a wrong press or release it stays so for good.
    """

    def __init__(self, root: str | DatasetReader, render_mode: str | None = "rgb_array") -> None:
        self.reader = DatasetReader(root) if isinstance(root, str) else root
        longest = max(self.reader.meta.episodes["length"])
        super().__init__(*self.reader.size, max(GESTURE_STEPS, 2 * longest), render_mode)
        self.task = "replay"
        self._instruction = ""

    def _open(self, seed: int) -> int:
        self.episode = self.reader.episode(seed % len(self.reader.indices))
        self._frames = list(self.episode.frames)
        recorded = [land(frame.action, frame.state, self.size) for frame in self._frames]
        recorded.append(recorded[-1].released())  # a recording may end with the button held
        self._spans, self.wanted = gesture.spans(recorded), gesture.strokes(recorded)
        self._instruction, self._shown = self._frames[0].task, 0
        self.path: list[Action] = []
        self.on_path: list[bool] = []
        """For each step with the button down."""
        return max(GESTURE_STEPS, 2 * len(self._frames))

    def _apply(self, action: Action) -> None:
        self.path.append(action)
        made = gesture.strokes(self.path)
        sound = bool(made) and paths.fault(made, self.wanted[: len(made)]) in (None, paths.NEVER_RELEASED)
        if action.down:
            self.on_path.append(sound and self._snap(action, len(made) - 1))
        elif sound:
            following = self._spans[len(made) :]
            self._shown = following[0].start if following else self._spans[-1].stop

    def _snap(self, action: Action, stroke: int) -> bool:
        away, waypoint = paths.nearest(action, self.wanted[stroke])
        if away <= paths.TOLERANCE:
            span = self._spans[stroke]
            self._shown = min(span.start + waypoint + 1, span.stop - 1)  # never the screen after the release
        return away <= paths.TOLERANCE

    def _capture(self) -> bytes:
        return self._frames[min(self._shown, len(self._frames) - 1)].screen

    @property
    def task_description(self) -> str:
        return self._instruction

    @property
    def fault(self) -> str | None:
        return paths.fault(gesture.strokes(self.path), self.wanted)

    def verify(self) -> bool:
        return self.fault is None
