"""What `synth` is asked to make. The same recipe makes the same episodes, on any number of cores."""

from dataclasses import asdict, dataclass
from pathlib import Path

from lerobot_gui.errors import InputError
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.settings import BENCHMARK, BENCHMARK_SIZE, HEIGHT, WIDTH
from lerobot_gui.tasks.task import GoalTask, Task


@dataclass(frozen=True)
class Recipe:
    """The fields are `synth`'s flags."""

    task: str | tuple[type[Task], ...]
    episodes: int
    split: str = "train"
    seed: int = 0
    width: int = WIDTH
    height: int = HEIGHT
    recoveries: float = 0.0
    shard: tuple[int, int] = (0, 1)
    llm_url: str | None = None
    llm_model: str | None = None

    def __post_init__(self) -> None:
        env = self.make_env()
        env.check_trainable()
        tasks = env.tasks
        if not self.seeds:
            raise InputError(
                f"{self.episodes} episodes leave none for shard {self.shard[0]} of {self.shard[1]}."
            )
        if bool(self.llm_url) != bool(self.llm_model):
            raise InputError("--llm_url and --llm_model go together.")
        if self.llm_url and (plain := [task.category for task in tasks if not issubclass(task, GoalTask)]):
            raise InputError(f"A language model cannot propose goals for {plain[0]}: it is not a GoalTask.")
        if self.task == BENCHMARK and (self.episodes > BENCHMARK_SIZE or self.recoveries or self.llm_url):
            raise InputError(
                f"The benchmark is {BENCHMARK_SIZE} fixed tasks, without --recoveries or --llm_url."
            )

    def make_env(self) -> GuiEnv:
        return GuiEnv(self.task, self.split, self.width, self.height)

    @property
    def seeds(self) -> range:
        """This shard's, one for each episode."""
        index, count = self.shard
        return range(
            self.seed + self.episodes * index // count, self.seed + self.episodes * (index + 1) // count
        )

    @property
    def command(self) -> str:
        """Names the recipe, for a card too: so without the model's address, or the folders above it."""
        model = self.llm_model
        flags = asdict(self) | {
            "task": self.make_env().task,
            "shard": "/".join(map(str, self.shard)),
            "llm_url": None,
            "llm_model": model and (Path(model).name if Path(model).is_absolute() else model),
        }
        return " ".join(
            ["synth", *(f"--{name}={value}" for name, value in flags.items() if value is not None)]
        )
