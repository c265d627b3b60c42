"""A video editor's timeline: applying an effect, moving a clip and trimming one."""

from typing import Any

from lerobot_gui.tasks import names, wording
from lerobot_gui.tasks.drag_task import PAGES, DragTask
from lerobot_gui.tasks.look import draw_look, draw_window
from lerobot_gui.tasks.motion import Point
from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.task import Goal, PageState
from lerobot_gui.tasks.vocabulary import EFFECT_KINDS, EFFECT_MANNERS, TRACK_PREFIXES
from lerobot_gui.tasks.worded_task import Referrer
from lerobot_gui.tasks.wording import Phrase, ordinal, phrase

TOLERANCE = 10  # px
SHORTEST_CLIP = 50
LEAST_TRIM = 25


class TimelineTask(DragTask):
    """The model gives each clip its track, its effects, and its start and end as lengths along the ruler."""

    domain = "timeline"
    page = PAGES / "timeline.html"

    def __init__(self, rng: SceneRandom, width: int, height: int) -> None:
        self.draw_editor(rng, width, height)
        while not self.draw_goal(rng):  # every track may be blocked
            self.draw_editor(rng, width, height)

    def draw_editor(self, rng: SceneRandom, width: int, height: int) -> None:
        look = draw_look(rng, width, height)
        window = draw_window(rng, look)
        content = window["content"]
        timeline, top = content.cut("bottom", rng.between(0.46 * content.h, 0.56 * content.h))
        side, other = rng.some(("left", "right"), 2)
        panel, top = top.cut(side, rng.between(220, max(260, 0.26 * top.w)))
        media, monitor = top.cut(other, rng.between(0.25 * top.w, 0.4 * top.w))
        heads, lanes = timeline.cut("left", rng.between(130, 180))
        ruler, lanes = lanes.cut("top", 32)

        row = rng.between(22, 30)
        manners, kinds = (
            [rng.word(words).title() for _ in range(6)] for words in (EFFECT_MANNERS, EFFECT_KINDS)
        )
        effects = [f"{manner} {kind}" for manner in manners for kind in kinds] + 2 * kinds
        effects = list(dict.fromkeys(rng.some(effects, 30)))[: min(rng.between(7, 14), (panel.h - 60) // row)]

        count = rng.between(3, min(5, lanes.h // 40))
        if rng.chance(0.5):
            prefix = rng.word(TRACK_PREFIXES)
            tracks = [f"{prefix}{number}" for number in range(count, 0, -1)]
        else:
            tracks = [rng.word().title() for _ in range(count)]
        clips, model = [], {}
        for track in tracks:
            start = rng.between(10, 0.35 * lanes.w)
            while True:
                name = (
                    names.title(rng) if rng.chance(0.6) else f"{names.stem(rng)}.{rng.pick(('mp4', 'mov'))}"
                )
                end = start + round(0.62 * look["fontSize"] * len(name)) + rng.between(50, 0.18 * lanes.w)
                if end > lanes.w - 10 or name in model:
                    break
                clips.append({"name": name, "picture": rng.picture()})
                model[name] = {"track": track, "start": start, "end": end, "effects": []}
                start = end + (rng.between(40, 0.4 * lanes.w) if rng.chance(0.8) else 0)

        second = rng.between(14, 48)
        style = rng.pick(("{m:02d}:{s:02d}", "{m}:{s:02d}", "{t}s"))
        self.layout = {
            "look": look,
            "window": window,
            "parts": {
                "effects": panel,
                "media": media,
                "monitor": monitor,
                "heads": heads,
                "ruler": ruler,
                "lanes": lanes,
            },
            "row": row,
            "effects": effects,
            "tracks": tracks,
            "trackHeight": min(rng.between(44, 76), lanes.h // (count + (lanes.h > 44 * (count + 1)))),
            "clips": clips,
            "shortest": SHORTEST_CLIP,
            "second": second,
            "times": [style.format(m=t // 60, s=t % 60, t=t) for t in range((lanes.w - 10) // second + 1)],
            "model": model,
        }

    @property
    def clip(self) -> str:
        return self.goal["clip"]

    def refer_to_clip(self, refer: Referrer, place: Point | None) -> Phrase:
        """Now and then by its place on its track."""
        track = self.layout["model"][self.clip]["track"]
        if refer.pointed or refer.absent or not refer.rng.chance(0.2):
            return refer.thing("clip", "clip", place)
        beside = [name for name, clip in self.layout["model"].items() if clip["track"] == track]
        return phrase("things.nth_clip", nth=ordinal(beside.index(self.clip) + 1), track=wording.name(track))

    def is_free(self, clip: str, track: str, start: float, end: float) -> bool:
        return not any(
            other["track"] == track and other["start"] < end and start < other["end"]
            for name, other in self.layout["model"].items()
            if name != clip
        )


class ApplyEffect(TimelineTask):
    category = "apply_effect"
    named = ("effect", "clip")
    verbs = ("apply", "add", "drag", "drop", "put")
    wording_folder = "apply_effect"

    def options(self) -> dict[str, list[str]]:
        return {"effect": self.layout["effects"], "clip": list(self.layout["model"])}

    def say(self, refer: Referrer) -> Phrase:
        effect = refer.thing("effect", "effect", refer.press)
        return phrase("apply_effect.apply", effect=effect, clip=self.refer_to_clip(refer, refer.release))

    @property
    def handle(self) -> str:
        return self.goal["effect"]

    def destination(self, state: PageState, grab: Point) -> Point:
        return state["spots"][self.clip]

    def reached(self, model: dict[str, Any]) -> bool:
        return model[self.clip]["effects"] == [self.goal["effect"]] and not self.changed(
            model, self.clip, "effects"
        )


class MoveClip(TimelineTask):
    category = "move_clip"
    named = ("clip", "track")
    verbs = ("move", "drag", "put", "shift", "place")
    wording_folder = "move_clip"

    def options(self) -> dict[str, list[str]]:
        return {"clip": list(self.layout["model"]), "track": self.layout["tracks"]}

    def possible(self, goal: Goal) -> bool:
        clip = self.layout["model"][goal["clip"]]
        room = clip["start"] - TOLERANCE, clip["end"] + TOLERANCE
        return clip["track"] != goal["track"] and self.is_free(goal["clip"], goal["track"], *room)

    def say(self, refer: Referrer) -> Phrase:
        track = refer.thing("track", "track", refer.release)
        return phrase("move_clip.move", clip=self.refer_to_clip(refer, refer.press), track=track)

    @property
    def handle(self) -> str:
        return self.clip

    def destination(self, state: PageState, grab: Point) -> Point:
        back = self.layout["model"][self.clip]["start"] - state["model"][self.clip]["start"]
        return grab[0] + back * self.scale, state["spots"][self.goal["track"]][1]

    def spoiled(self, model: dict[str, Any]) -> bool:
        now, before = (
            clip["end"] - clip["start"] for clip in (model[self.clip], self.layout["model"][self.clip])
        )
        return abs(now - before) > 0.5 or self.changed(model, self.clip, "track", "start", "end")

    def reached(self, model: dict[str, Any]) -> bool:
        return model[self.clip]["track"] == self.goal["track"] and not self.spoiled(model)


class TrimClip(TimelineTask):
    category = "trim_clip"
    named = ("clip",)
    bow = 8
    verbs = ("trim", "drag", "move", "extend", "shorten", "set")
    wording_folder = "trim_clip"

    def options(self) -> dict[str, list[str]]:
        return {"clip": list(self.layout["model"]), "edge": ["start", "end"], "time": self.layout["times"]}

    def trimmed(self, goal: Goal) -> dict[str, Any]:
        place = self.layout["times"].index(goal["time"]) * self.layout["second"]
        return self.layout["model"][goal["clip"]] | {goal["edge"]: place}

    def words(self, rng: SceneRandom) -> dict[str, str]:
        before, after = self.layout["model"][self.clip], self.trimmed(self.goal)
        side, point = ("left", "in") if self.goal["edge"] == "start" else ("right", "out")
        longer = after["end"] - after["start"] > before["end"] - before["start"]
        return self.goal | {"side": side, "point": point, "Verb": "Extend" if longer else "Shorten"}

    def possible(self, goal: Goal) -> bool:
        before, after = self.layout["model"][goal["clip"]], self.trimmed(goal)
        move = abs(after[goal["edge"]] - before[goal["edge"]])
        # The edge has room on both sides of the time, so a drag that overshoots is not stopped on it.
        room = max(LEAST_TRIM, 1.2 * TOLERANCE / self.scale)
        start, end = (
            (after["start"] - room, after["end"])
            if goal["edge"] == "start"
            else (after["start"], after["end"] + room)
        )
        return (
            room <= move <= before["end"] - before["start"]
            and after["end"] - after["start"] > SHORTEST_CLIP + room
            and start >= 0
            and end <= self.layout["parts"]["lanes"].w
            and self.is_free(goal["clip"], after["track"], start, end)
        )

    def say(self, refer: Referrer) -> Phrase:
        if refer.pointed:
            return phrase("trim_clip.from_point", point=refer.point(refer.press), time=self.goal["time"])
        return phrase(
            f"trim_clip.{self.goal['edge']}", clip=self.refer_to_clip(refer, None), time=self.goal["time"]
        )

    @property
    def handle(self) -> str:
        return f"{self.clip}/{self.goal['edge']}"

    def left_to_move(self, model: dict[str, Any]) -> float:
        """In screen pixels."""
        return (self.trimmed(self.goal)[self.goal["edge"]] - model[self.clip][self.goal["edge"]]) * self.scale

    def destination(self, state: PageState, grab: Point) -> Point:
        return grab[0] + self.left_to_move(state["model"]), grab[1]

    def spoiled(self, model: dict[str, Any]) -> bool:
        return self.changed(model, self.clip, self.goal["edge"])

    def reached(self, model: dict[str, Any]) -> bool:
        return abs(self.left_to_move(model)) <= TOLERANCE and not self.spoiled(model)
