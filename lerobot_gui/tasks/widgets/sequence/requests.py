"""Chooses files and folders, and words that fit each of them alone by what its label shows."""

from lerobot_gui.core.outcome import Reason
from lerobot_gui.tasks import names
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.widgets.goal import State
from lerobot_gui.tasks.widgets.sequence.content import Spec
from lerobot_gui.tasks.widgets.sequence.goals import MoveFiles
from lerobot_gui.tasks.wording import Phrase, name, phrase

MOVES = {
    "move": {"file": "folder"},
    "two_into_one": {"file1": "folder", "file2": "folder"},
    "three_into_one": {"file1": "folder", "file2": "folder", "file3": "folder"},
    "two_apart": {"file1": "folder1", "file2": "folder2"},
    "three_apart": {"file1": "folder1", "file2": "folder2", "file3": "folder3"},
    "two_and_one": {"file1": "folder1", "file2": "folder1", "file3": "folder2"},
}
"""For each intent, the slot of each file and of its folder, in order."""
READABLE = 9  # letters by which a cut name can be known


def say(intent: str, /, **slots: str | Phrase) -> Phrase:
    return phrase(f"sequence.{intent}", **slots)


class Requests:
    def __init__(self, rng: SceneRandom, spec: Spec, state: State) -> None:
        self._rng, self._reflow = rng, spec["reflow"]
        self._texts: list[str] = [item["text"] for item in spec["items"]]
        self._shown: list[str] = [item["shown"] for item in state["items"]]
        self._boxes = [Rect(*item["box"]) for item in state["items"]]
        self._files = [at for at, item in enumerate(spec["items"]) if item["extension"]]

    def goal(self, intent: str) -> MoveFiles | None:
        if not (chosen := self._choose(intent)):
            return None
        moves = [[chosen[file], chosen[folder]] for file, folder in MOVES[intent].items()]
        named = {slot: self._named(item) for slot, item in chosen.items()}
        pointed = {slot: self._at_point(item) for slot, item in chosen.items()}
        for step, slot in enumerate(MOVES[intent]):
            if self._reflow and any(file < chosen[slot] for file, _ in moves[:step]):
                pointed[slot] = named[slot]  # it will be elsewhere by its turn
        return MoveFiles(moves, say(intent, **named), say(intent, **pointed))

    def refusal(self, intent: str, reason: Reason) -> Phrase | None:
        rng, spared = self._rng, []
        if reason is Reason.AMBIGUOUS:
            whole = [at for at in self._files if not self._is_cut(at)]
            stems = [self._stem(at) for at in whole]
            if not (spared := [at for at, stem in zip(whole, stems, strict=True) if stems.count(stem) > 1]):
                return None
        if not (chosen := self._choose(intent, spared)):
            return None
        slots = {slot: self._named(item) for slot, item in chosen.items()}
        if spared:
            slots[rng.pick(list(MOVES[intent]))] = say("file_stem", name=name(self._stem(spared[0])))
        else:
            slot = rng.pick(list(chosen))
            slots[slot] = self._absent(chosen[slot])
        return say(intent, **slots)

    def _choose(self, intent: str, spared: list[int] | None = None) -> dict[str, int] | None:
        """An item for each slot."""
        usable = [at for at in range(len(self._texts)) if self._has_name(at) and at not in (spared or ())]
        files, folders = list(MOVES[intent]), list(dict.fromkeys(MOVES[intent].values()))
        items = self._rng.some([at for at in usable if at in self._files], len(files))
        items += self._rng.some([at for at in usable if at not in self._files], len(folders))
        slots = files + folders
        return dict(zip(slots, items, strict=True)) if len(items) == len(slots) else None

    def _is_cut(self, item: int) -> bool:
        return self._shown[item] != self._texts[item]

    def _stem(self, file: int) -> str:
        return self._texts[file].rpartition(".")[0]

    def _matches(self, text: str) -> list[int]:
        """The items that could bear this name."""
        parts = [each.partition("…") for each in self._shown]
        return [
            at
            for at, (start, cut, end) in enumerate(parts)
            if (text.startswith(start) and text.endswith(end) if cut else text == start)
        ]

    def _has_name(self, item: int) -> bool:
        readable = not self._is_cut(item) or len(self._shown[item]) > READABLE
        return readable and self._matches(self._texts[item]) == [item]

    def _named(self, item: int) -> Phrase:
        return (self._file if item in self._files else self._folder)(self._texts[item]).of(self._boxes[item])

    def _folder(self, text: str) -> Phrase:
        return say("folder", name=name(text))

    def _file(self, text: str) -> Phrase:
        rng, (stem, _, extension) = self._rng, text.rpartition(".")
        namesakes = [at for each in names.EXTENSIONS for at in self._matches(f"{stem}.{each}")]
        if rng.chance(0.2) and all(self._texts[at] == text for at in namesakes):
            return say("file_stem", name=name(stem))
        if rng.chance(0.12):
            return say(
                "file_typed", name=name(stem), extension=rng.pick((extension.upper(), f".{extension}"))
            )
        return say("file", name=name(text))

    def _absent(self, like: int) -> Phrase:
        """A file if that item is one, else a folder."""
        rng = self._rng
        stems = [self._stem(at) if at in self._files else text for at, text in enumerate(self._texts)]
        while True:
            text = labels.absent(rng, stems)
            if like in self._files:
                text = f"{stems[like] if rng.chance(0.25) else text}.{rng.pick(names.EXTENSIONS)}"
            if not self._matches(text):
                return self._file(text) if like in self._files else self._folder(text)

    def _at_point(self, item: int) -> Phrase:
        point = rough_point(self._rng, self._boxes[item], self._boxes[:item] + self._boxes[item + 1 :])
        noun = "file" if item in self._files else "folder"
        return say("at_point", noun=noun, point=point).of(self._boxes[item])
