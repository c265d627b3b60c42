"""The random generator that a scene is drawn from."""

import itertools
from collections.abc import Sequence

import numpy as np

from lerobot_gui.core.defaults import PLAIN, SPLITS
from lerobot_gui.tasks.vocabulary import WORDS, share


class SceneRandom(np.random.Generator):
    """A NumPy generator that also deals out its split's own words and pictures, as plain Python values."""

    def __init__(
        self,
        bit_generator: np.random.BitGenerator,
        split: str = "train",
        wording: str = PLAIN,
        benchmark: bool = False,
        refusal: int | None = None,
    ) -> None:
        """In a `benchmark`, `refusal` numbers the episodes that are to be refused."""
        super().__init__(bit_generator)
        self.split, self.wording, self.benchmark, self.refusal = split, wording, benchmark, refusal
        self._dealt: set[str] = set()

    def chance(self, probability: float) -> bool:
        return bool(self.random() < probability)

    def between(self, least: float, most: float) -> int:
        """A whole number, both ends included."""
        return int(self.integers(int(least), int(most) + 1))

    def pick[T](self, items: Sequence[T]) -> T:
        return items[int(self.integers(len(items)))]

    def some[T](self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` of the items, in random order."""
        return [items[index] for index in self.permutation(len(items))[:count]]

    def word(self, among: tuple[str, ...] = WORDS) -> str:
        """A word that no other split uses, and that this scene has not had yet while there are others."""
        words = share(among, self.split)
        word = self.pick(list(itertools.filterfalse(self._dealt.__contains__, words)) or words)
        self._dealt.add(word)
        return word

    def picture(self) -> int:
        """The seed of a generated picture that no other split shows."""
        return len(SPLITS) * self.between(1, 2**29) + SPLITS.index(self.split)
