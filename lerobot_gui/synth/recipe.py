"""What `synth` is asked to make. The same recipe makes the same episodes, on any number of cores."""

import re
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Self

from lerobot_gui.core.defaults import HEIGHT, PLAIN, WIDTH, default_split
from lerobot_gui.core.errors import InputError, check_range
from lerobot_gui.core.recipe_file import decode, read_yaml
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.task import GoalTask


@dataclass(frozen=True)
class Recipe:
    """The fields are `synth`'s flags."""

    task: Any
    """Names, or a tuple of `Task` classes."""
    episodes: int
    split: str = "train"
    seed: int = 0
    width: int = WIDTH
    height: int = HEIGHT
    wording: str = PLAIN
    recoveries: float = 0.0
    shard: str = "0/1"
    llm_url: str | None = None
    llm_model: str | None = None

    @classmethod
    def load(cls, file: Path | None, flags: dict[str, Any]) -> Self:
        """From a YAML file and from flags, which override it."""
        given = read_yaml(file) if file else {}
        if isinstance(given, dict):
            if (
                "llm_url" in given
            ):  # a shared recipe could otherwise send the key to an address of its choosing
                raise InputError(f"{file} names llm_url, which is taken only as a flag.")
            given |= {each.name: flags[each.name] for each in fields(cls) if flags.get(each.name) is not None}
            if missing := [f"--{name}" for name in ("task", "episodes") if name not in given]:
                raise InputError(
                    f"Give {' and '.join(missing)}, as a flag or in the recipe of --config_path."
                )
            given["task"] = str(given["task"])
            given.setdefault("split", default_split(given["task"], "train"))
        return decode(cls, given, str(file or "synth"))

    def __post_init__(self) -> None:
        check_range("--episodes", self.episodes, 1, 10**7)
        check_range("--seed", self.seed, 0, 2**62)
        check_range("--recoveries", self.recoveries, 0, 1)
        env = self.make_env()
        env.check_trainable()
        tasks = env.tasks
        if not self.seeds:
            raise InputError(f"{self.episodes} episodes leave none for shard {self.shard}.")
        if bool(self.llm_url) != bool(self.llm_model):
            raise InputError("--llm_url and --llm_model go together.")
        if self.llm_url and (plain := [task.category for task in tasks if not issubclass(task, GoalTask)]):
            raise InputError(f"A language model cannot propose goals for {plain[0]}: it is not a GoalTask.")
        if env.benchmark_size and (self.episodes > env.benchmark_size or self.recoveries or self.llm_url):
            raise InputError(
                f"The benchmark is {env.benchmark_size} fixed tasks, without --recoveries or --llm_url."
            )

    def make_env(self) -> GuiEnv:
        return GuiEnv(self.task, self.split, self.width, self.height, wording=self.wording)

    @property
    def seeds(self) -> range:
        """This shard's, one for each episode."""
        match = re.fullmatch(r"(\d{1,9})/(\d{1,9})", self.shard)
        if not match or (index := int(match[1])) >= (count := int(match[2])):
            raise InputError(f"--shard is I/N with I from 0 to N - 1, such as 0/8, not {self.shard!r}.")
        return range(
            self.seed + self.episodes * index // count, self.seed + self.episodes * (index + 1) // count
        )

    @property
    def command(self) -> str:
        """Names the recipe, for a card too: so without the model's address, or the folders above it."""
        model = self.llm_model
        flags = asdict(self) | {
            "task": self.make_env().task,
            "llm_url": None,
            "llm_model": model and (Path(model).name if Path(model).is_absolute() else model),
        }
        return " ".join(
            ["synth", *(f"--{name}={value}" for name, value in flags.items() if value is not None)]
        )
