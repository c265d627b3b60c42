"""CUActSpot (arXiv 2605.12501), as published: screenshots with people's instructions, and polygons to hit."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from lerobot_gui.core import gesture
from lerobot_gui.core.action import Action
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.image import open_screen, screen_size
from lerobot_gui.core.source import is_text, read_json_object, stamp_of
from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring.baselines import Scripted
from lerobot_gui.scoring.protocol import Attempt, Metric, Protocol, first_of_each
from lerobot_gui.scoring.stills import plan
from lerobot_gui.tasks import paths

FOLDERS = ("", "ActSpot", "data/ActSpot", "benchmark/CUActSpot/data/ActSpot")
ID = re.compile(r"(GUI|Text|Table|Canvas|Image)-[0-9a-f]+")
HALVES = ("even", "odd")

type Polygon = NDArray[np.float32]


class Case(NamedTuple):
    file: Path
    group: str
    instruction: str
    banned: list[Polygon]
    targets: list[list[Polygon]]
    """Each is hit by a point in any of its polygons."""
    ordered: bool
    """Whether point i has to hit target i. Otherwise any point may."""

    def accepts(self, points: Sequence[Sequence[float]]) -> bool:
        if any(_inside(self.banned, point) for point in points):
            return False
        if self.ordered:
            return len(points) >= len(self.targets) and all(map(_inside, self.targets, points))
        return all(any(_inside(target, point) for point in points) for target in self.targets)

    def answer(self) -> list[Action]:
        """Through the innermost point of each target, with a press and a release in turn."""
        points = []
        for target in self.targets:
            free = np.zeros(screen_size(self.file.with_suffix(".png"))[::-1], np.uint8)
            for polygons, value in ((target, 1), (self.banned, 0)):
                for polygon in polygons:
                    cv2.fillPoly(free, [polygon.round().astype(np.int32)], value)
            points.append(
                cv2.minMaxLoc(cv2.distanceTransform(np.pad(free, 1), cv2.DIST_L2, 3)[1:-1, 1:-1])[3]
            )
        points += points[-1:] * (len(points) % 2)
        return [Action(x, y, at % 2 == 0) for at, (x, y) in enumerate(points)]


def case_files(root: str) -> list[Path]:
    """None if `root` is not CUActSpot's folder, or one of those above it."""
    folders = (Path(root).expanduser() / name for name in FOLDERS)
    return sorted(file for folder in folders for file in folder.glob("*.json") if ID.fullmatch(file.stem))


@dataclass(frozen=True)
class CUActSpot(Protocol):
    root: str
    episodes: int | None = None
    """For each group. By default, all."""
    half: str | None = None
    """Only the ids whose last hexadecimal digit is even, or odd."""

    name = "cuactspot"
    about = "CUActSpot's own rule judged each press and release, in turn, against its polygons."
    metrics = (
        Metric("accuracy", "Accuracy"),
        Metric("no_press_rate", "No press"),
        Metric("wrong_press_rate", "Wrong press"),
    )

    @cached_property
    def _cases(self) -> list[Case]:
        files = [
            file for file in case_files(self.root) if self.half in (None, HALVES[int(file.stem[-1], 16) % 2])
        ]
        if not files:
            raise InputError(f"{self.root} has no case of CUActSpot, such as Text-8b2a.json, in that half.")
        return list(map(_read, files))

    def settings(self) -> dict[str, Any]:
        checksum = zlib.crc32(b"".join(case.file.read_bytes() for case in self._cases))
        return super().settings() | {"root": Path(self.root).name, "data_crc32": f"{checksum:08x}"}

    def stamp(self) -> str:
        return stamp_of(case.file.with_suffix(".png") for case in self._cases)

    def numbers(self) -> Sequence[int]:
        return first_of_each([case.group for case in self._cases], self.episodes)

    def expert(self) -> AgentLike:
        return Scripted(lambda: self._playing[0].answer())

    @cached_property
    def _playing(self) -> list[Case]:
        return []

    def play(self, number: int, agent: AgentLike) -> Attempt:
        self._playing[:] = [case := self._cases[number]]
        screen = open_screen(case.file.with_suffix(".png"))
        attempt = Attempt(number, case.group, case.group, case.instruction, reference=case.answer())
        attempt.animation.add(screen)
        attempt.path = plan(agent, screen, case.instruction)
        points = [end[:2] for stroke in gesture.strokes(attempt.path) for end in (stroke[0], stroke[-1])]
        hit = case.accepts(points)
        attempt.metrics = {
            "accuracy": hit,
            "no_press_rate": not points,
            "wrong_press_rate": bool(points) and not hit,
        }
        attempt.reason = None if hit else paths.WRONG_TARGET if points else paths.NO_PRESS
        return attempt


def _inside(polygons: list[Polygon], point: Sequence[float]) -> bool:
    """Edges count."""
    return any(
        cv2.pointPolygonTest(each, (float(point[0]), float(point[1])), False) >= 0 for each in polygons
    )


def _read(file: Path) -> Case:
    content = read_json_object(file)
    screen_size(file.with_suffix(".png"))  # a missing picture shows now, not hours into the run
    if not is_text(instruction := content.get("task_en") or content.get("task")):
        raise InputError(f"{file} needs text as its task_en or task.")
    try:
        polygons = [
            (
                each["type"],
                int(each.get("rank") or 0),
                np.array(each["points"], np.float32).reshape(len(each["points"]), 2),
            )
            for each in content["polygons"]
            if each["points"]
        ]
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(f"{file} needs polygons, each with a type, a rank and points: {error!r}") from error
    if not all(np.isfinite(points).all() for *_, points in polygons):
        raise InputError(f"{file} has a point that is not two numbers.")
    found = [(rank, points) for kind, rank, points in polygons if kind == "Target"]
    ranks = sorted({rank for rank, _ in found})
    if not ranks or ranks not in ([0], list(range(1, len(ranks) + 1))):
        raise InputError(f"{file} needs targets without a rank, or ranked from 1 up, not {ranks}.")
    ordered = ranks != [0]
    by_rank = [[points for each, points in found if each == rank] for rank in ranks]
    targets = by_rank if ordered else [[points] for points in by_rank[0]]
    banned = [points for kind, _, points in polygons if kind == "Banned"]
    return Case(file, file.stem.partition("-")[0], str(instruction).strip(), banned, targets, ordered)
