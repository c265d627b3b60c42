"""Which control is asked for, and in what words: goals, and requests that are to be refused."""

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.controls.goals import Activate
from lerobot_gui.tasks.widgets.controls.icons import Icon, icons
from lerobot_gui.tasks.widgets.controls.page import Control, Page
from lerobot_gui.tasks.widgets.controls.references import (
    by_look,
    by_name,
    by_picture,
    by_point,
    refer,
    say,
)
from lerobot_gui.tasks.wording import Phrase, name

ROW_INTENTS = {"trash": "delete_row", "pencil": "edit_row", "download": "download_row", "share": "share_row"}
GESTURES = ("click", "double_click")
DOUBLE = {"item": 0.6, "checkbox": 0.03, "switch": 0.03, "radio": 0.05}  # share of double clicks
WEIGHTS = {"icon": 3, "action": 2}  # of the kinds of control; the others have 1


def draw_goal(rng: SceneRandom, page: Page) -> Activate | None:
    if not (target := _draw_target(rng, page.controls)):
        return None
    intent = _draw_intent(rng, target)
    rivals = [each.area for each in page.controls if each != target]
    point = by_point(rng, target.kind, target.box, rivals)
    pointed = say(intent if "row" not in intent and intent != "use" else "click", target=point)
    said = None
    if intent == "use":
        icon = icons()[str(target.icon)]
        if len(page.alike(target)) == 1 and not icon.is_named_in(page.texts):
            said = say(intent, purpose=rng.pick(icon.purposes))
    elif intent in ROW_INTENTS.values():
        if len(page.namesake_rows(target)) == 1:
            said = say(intent, row=name(str(target.row)))
    elif thing := refer(rng, page, target, _may_be_bare(target, intent)):
        said = say(intent, target=thing)
    return said and Activate(page, target, intent == "double_click", said, pointed)


def draw_absent(rng: SceneRandom, page: Page, icon: Icon | None) -> Phrase | None:
    """`icon` is on no part of the screen."""
    if not (like := _draw_target(rng, page.controls)):
        return None
    if like.kind == "icon" and not like.action:
        if not icon or icon.is_named_in(page.texts):
            return None
        if (intent := _draw_intent(rng, like._replace(icon=icon.name))) == "use":
            return say(intent, purpose=rng.pick(icon.purposes))
        return say(intent, target=by_picture(rng, icon))
    intent = _draw_intent(rng, like)
    text = labels.absent(
        rng, [each.row or each.label or "" for each in page.fellows(like) if each.row or each.label]
    )
    if any(text.casefold() in each.casefold() for each in page.texts):
        return None
    if intent in ROW_INTENTS.values():
        return say(intent, row=name(text))
    if like.action:
        thing = by_look(rng, page, like)
        return thing and say(intent, target=say("in_row", thing=thing, row=name(text)))
    return say(intent, target=by_name(rng, text, like.kind, _may_be_bare(like, intent)))


def draw_ambiguous(rng: SceneRandom, page: Page) -> Phrase | None:
    """Two controls fit equally only if they are of one kind and in one state."""
    twinned = [
        each
        for each in page.controls
        if sum((other.kind, other.on) == (each.kind, each.on) for other in page.alike(each)) > 1
        and all(other.action == each.action for other in page.alike(each))
    ]
    in_twin_rows = [
        each
        for each in twinned
        if each.action and sum(other.row == each.row for other in page.alike(each)) > 1
    ]
    named = [each for each in twinned if not each.action] + in_twin_rows
    if not (target := _draw_target(rng, named if named and rng.chance(0.8) else twinned)):
        return None
    intent = _draw_intent(rng, target)
    if intent in ROW_INTENTS.values() and target in in_twin_rows:
        return say(intent, row=name(str(target.row)))
    intent = "click" if intent in (*ROW_INTENTS.values(), "use") else intent
    thing = by_look(rng, page, target, _may_be_bare(target, intent))
    if thing and target in in_twin_rows:
        thing = say("in_row", thing=thing, row=name(str(target.row)))
    return thing and say(intent, target=thing)


def _draw_target(rng: SceneRandom, controls: list[Control]) -> Control | None:
    """First a kind, so that the few tabs of a page are asked for as often as its many checkboxes."""
    kinds: dict[str, list[Control]] = {}
    for each in controls:
        if not (each.on and each.kind in ("radio", "tab")):
            kinds.setdefault("action" if each.action else each.kind, []).append(each)
    weighted = [each for kind, each in kinds.items() for _ in range(WEIGHTS.get(kind, 1))]
    return rng.pick(rng.pick(weighted)) if weighted else None


def _draw_intent(rng: SceneRandom, target: Control) -> str:
    if rng.chance(DOUBLE.get(target.kind, 0.12)):
        return "double_click"
    turn, tick = ("turn_off", "uncheck") if target.on else ("turn_on", "check")
    if target.action:
        meanings = [ROW_INTENTS.get(target.action, "click")]
    elif target.kind == "icon":
        meanings = ["use" if icons()[str(target.icon)].purposes else "click"]
    else:
        meanings = {
            "checkbox": [tick] if target.row else [tick, tick, tick, turn, turn, "toggle"],
            "switch": [turn, turn, turn, turn, "toggle"],
            "radio": ["choose"],
            "tab": ["open_tab"],
            "link": ["follow"],
        }.get(target.kind, ["click"])
    return (
        rng.pick(meanings) if rng.chance(0.8 if target.kind in ("checkbox", "switch") else 0.55) else "click"
    )


def _may_be_bare(target: Control, intent: str) -> bool:
    """A click on a bare name would be a click on its text."""
    return not (target.detached and intent in GESTURES)
