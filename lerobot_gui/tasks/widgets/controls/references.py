"""Noun phrases that fit one control of a page and no other."""

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets.controls.icons import Icon, icons
from lerobot_gui.tasks.widgets.controls.page import SIDES, Control, Page, in_line
from lerobot_gui.tasks.widgets.geometry import Rect, rough_point
from lerobot_gui.tasks.wording import Phrase, name, ordinal, phrase

OPPOSITE = {"left": "right", "right": "left", "above": "below", "below": "above"}
ONLY_HERE = ("checkbox", "radio", "tab", "link")
"""Kinds that the screen around the panel never shows, so that they can be counted without a heading."""


def say(intent: str, /, **slots: str | Phrase) -> Phrase:
    return phrase(f"controls.{intent}", **slots)


def noun(kind: str) -> Phrase:
    return say(f"noun_{kind}")


def by_name(rng: SceneRandom, text: str, kind: str, bare: bool = True) -> Phrase:
    return name(text) if bare and rng.chance(0.55) else say("named", name=name(text), kind=noun(kind))


def by_picture(rng: SceneRandom, icon: Icon) -> Phrase:
    return say("pictured", picture=rng.pick(icon.names))


def by_look(rng: SceneRandom, page: Page, control: Control, bare: bool = True) -> Phrase | None:
    """By its own name or picture, which others may share."""
    if control.label:
        return by_name(rng, control.label, control.kind, bare)
    icon = icons()[str(control.icon)]
    return None if icon.is_named_in(page.texts) else by_picture(rng, icon)


def by_point(rng: SceneRandom, kind: str, box: Rect, rivals: list[Rect]) -> Phrase:
    return say("at_point", kind=noun(kind), point=rough_point(rng, box, rivals)).of(box)


def refer(rng: SceneRandom, page: Page, control: Control, bare: bool) -> Phrase | None:
    """`bare` allows its name without a noun."""
    direct = _direct(rng, page, control, bare)
    indirect = [each for each in (_counted(rng, page, control), _related(rng, page, control)) if each]
    said = rng.pick(indirect) if indirect and (not direct or rng.chance(0.35)) else direct
    return said and said.of(control.box)


def _direct(rng: SceneRandom, page: Page, control: Control, bare: bool) -> Phrase | None:
    if not (thing := by_look(rng, page, control, bare)):
        return None
    if control.action:
        unique = len(page.namesake_rows(control)) == 1
        return say("in_row", thing=thing, row=name(str(control.row))) if unique else None
    alike = page.alike(control)
    if control.row and len(page.namesake_rows(control)) > 1:
        return None
    if len(alike) == 1 and not (control.title and rng.chance(0.1)):
        return thing
    if control.title and sum(each.group == control.group for each in alike) == 1:
        return say("in_group", thing=thing, group=name(control.title))
    return None


def _counted(rng: SceneRandom, page: Page, control: Control) -> Phrase | None:
    kind = noun(control.kind)
    if control.action:
        if not (control.label or by_look(rng, page, control)):
            return None
        alike = page.alike(control)
        everywhere = [each for each in page.controls if each.action == control.action or each in alike]
        what = name(control.label) if control.label else rng.pick(icons()[str(control.icon)].names)
        kind = say("compound", name=what, kind=kind)
    else:
        kinds = ("icon", "button") if control.kind in ("icon", "button") else (control.kind,)
        everywhere = [each for each in page.controls if each.kind in kinds]
    line = [each for each in everywhere if each.group == control.group]
    if len(line) < 2 or not in_line(line) or any(each.kind != control.kind for each in line):
        return None
    if control.kind in ("icon", "button") and not control.action and len({e.area.h // 8 for e in line}) > 1:
        return None
    place, from_end = line.index(control) + 1, len(line) - line.index(control)
    if from_end == 1 and rng.chance(0.7):
        thing = say("last", kind=kind)
    elif from_end in (2, 3) and rng.chance(0.3):
        thing = say("nth_last", nth=ordinal(from_end), kind=kind)
    else:
        thing = say("nth", nth=ordinal(place), kind=kind)
    if line == everywhere and (control.action or control.kind in ONLY_HERE):
        return thing
    return say("in_group", thing=thing, group=name(control.title)) if control.title else None


def _related(rng: SceneRandom, page: Page, control: Control) -> Phrase | None:
    for side in rng.some(list(SIDES), len(SIDES)):
        steps, anchor = rng.pick((1, 1, 1, 1, 2, 3)), control
        for _ in range(steps):
            before = page.neighbour(anchor, OPPOSITE[side])
            if not before or anchor.kind != control.kind or page.neighbour(before, side) != anchor:
                break
            anchor = before
        else:
            unique = not anchor.action and len(page.alike(anchor)) == 1
            if unique and (named := by_look(rng, page, anchor, not anchor.detached)):
                slots = {"kind": noun(control.kind), "side": say(side), "anchor": named.of(anchor.box)}
                return (
                    say("beside", **slots) if steps == 1 else say("nth_beside", nth=ordinal(steps), **slots)
                )
    return None
