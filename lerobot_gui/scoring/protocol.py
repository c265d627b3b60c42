"""What a protocol is: a list of episodes, a way to play one, and the metrics that it gives."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, NamedTuple

from lerobot_gui.core.action import Action
from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring.animation import Animation


class Metric(NamedTuple):
    key: str
    title: str
    unit: str = "%"
    binary: bool = True
    """Whether an episode's value is true or false. Otherwise it is a number in the unit."""


SUCCESS = Metric("success_rate", "Success")


@dataclass
class Attempt:
    source_id: int
    """The scene's seed, or the record's number."""
    domain: str
    category: str
    instruction: str
    metrics: dict[str, float] = field(default_factory=dict)
    reason: str | None = None
    """Why it failed, if it did."""
    error: str | None = None
    outcome: str | None = None
    """How the policy said that it ended."""
    answer: str | None = None
    """Why the instruction could not be carried out, if it could not."""
    implementation: str | None = None
    path: Sequence[Action] = ()
    reference: Sequence[Action] = ()
    box: Sequence[float] | None = None
    animation: Animation = field(default_factory=Animation)


@dataclass(frozen=True)
class Protocol(ABC):
    """Its fields are its flags. A worker gets them alone, and opens what it needs for itself."""

    name: ClassVar[str]
    metrics: ClassVar[Sequence[Metric]]
    """The first is the headline."""
    about: ClassVar[str]
    interactions: ClassVar[int] = 1
    """The actions that a language model gets."""

    @abstractmethod
    def numbers(self) -> Sequence[int]:
        """Of the episodes to play."""

    def has(self, number: int) -> bool:
        return number in self.numbers()

    @abstractmethod
    def play(self, number: int, agent: AgentLike) -> Attempt: ...

    @abstractmethod
    def expert(self) -> AgentLike:
        """Does what the episode in hand should get."""

    def stamp(self) -> str:
        """Changes with the files that it reads, so that a stopped run does not go on with others."""
        return ""

    def settings(self) -> dict[str, Any]:
        """What it takes to repeat a run. Results get shared, so this holds no path of this machine."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def close(self) -> None:  # noqa: B027
        pass

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, each.name) for each in fields(self))


def first_of_each[T](kinds: Iterable[T], count: int | None) -> list[int]:
    """The places of the first `count` of each kind, or of all."""
    seen: Counter[T] = Counter()
    chosen = []
    for number, kind in enumerate(kinds):
        seen[kind] += 1
        if count is None or seen[kind] <= count:
            chosen.append(number)
    return chosen
