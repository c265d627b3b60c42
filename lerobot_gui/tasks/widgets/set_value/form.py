"""The content of a panel: its controls, with their names, scales and starting values."""

import math
from typing import Any, NamedTuple

from lerobot_gui.tasks.scene_random import SceneRandom
from lerobot_gui.tasks.vocabulary import word_list
from lerobot_gui.tasks.widgets import labels
from lerobot_gui.tasks.widgets.set_value import layout
from lerobot_gui.tasks.widgets.set_value.layout import (
    ATTACHED,
    BESIDE,
    DRAGGING,
    NONE,
    PLAY,
    WIDEST_HANDLE,
    Features,
    Layout,
    Place,
    Style,
)
from lerobot_gui.tasks.widgets.set_value.scales import Scale, draw_clock, draw_scale
from lerobot_gui.tasks.widgets.widget import Panel

PITCH = 2
"""The least CSS px from stop to stop. Many libraries see only whole ones."""
DIAL_PITCH, DIAL_RADIUS = 2.4, 0.32  # the second is the least share of a dial's size
SETTINGS = word_list("""
Volume Brightness Contrast Saturation Hue Opacity Gain Bass Treble Balance Pan Reverb Delay Attack Decay
Release Cutoff Resonance Drive Mix Depth Rate Tempo Pitch Speed Zoom Blur Sharpness Exposure Gamma Tint Warmth
Shadows Highlights Vibrance Grain Vignette Clarity Threshold Ratio Feedback Chorus Presence Master Monitor Aux
Price Budget Distance Weight Radius Angle Rotation Tilt Spread Strength Intensity Sensitivity Quality
Friction Gravity Damping Density Humidity Pressure Offset Bias Latency Timeout Storage Memory Deposit Discount
Feather Flow Hardness Jitter Glow Noise Detail Roughness Falloff Spacing Tone Vocals Drums Guitar Ambience
""")
ARRANGEMENTS = {"rows": layout.rows, "players": layout.rows, "columns": layout.columns, "dials": layout.dials}


class Control(NamedTuple):
    kind: str
    label: str
    place: Place
    vertical: bool
    sweep: int
    scale: Scale
    stops: list[int]
    ruler: list[int]
    travel: float
    """CSS px that a handle covers, at the least."""
    gap: int
    """Stops that keep the two handles of a range, and their tooltips, clear of each other."""


class Form(NamedTuple):
    style: Style
    layout: Layout
    controls: list[Control]

    def spec(self) -> dict[str, Any]:
        return {
            "fontSize": self.style.font_size,
            "readout": self.style.readout,
            "labelAlign": self.layout.label_align,
            "readoutAlign": self.layout.readout_align,
            "controls": [self._control_spec(each) for each in self.controls],
        }

    def _control_spec(self, control: Control) -> dict[str, Any]:
        box, play = control.place.box, None
        if control.kind == "progress":
            box, play = box._replace(x=box.x + PLAY, w=box.w - PLAY), box._replace(w=PLAY)
        return {
            "kind": control.kind,
            "vertical": control.vertical,
            "sweep": control.sweep,
            "texts": control.scale.texts,
            "stops": control.stops,
            "ruler": control.ruler,
            "label": control.label,
            "cell": control.place.cell,
            "box": box,
            "labelBox": control.place.label,
            "readoutBox": control.place.readout if self.style.readout == BESIDE else None,
            "playBox": play,
        }


def draw_form(rng: SceneRandom, panel: Panel, features: Features, namesakes: bool) -> Form:
    """With `namesakes`, two controls have the same label, kind and scale."""
    arrangement = rng.pick(features.arrangements)
    barred = {"columns": ATTACHED, "dials": DRAGGING}.get(arrangement)
    readout = rng.pick([each for each in features.readouts if each != barred])
    sliders = arrangement in ("rows", "columns")
    ruled = features.rulers and sliders and rng.chance(0.85 if readout == NONE else 0.25)
    ranges = features.ranges and sliders and panel.width >= 200 and rng.chance(0.5)
    font_size = panel.font_size if panel.width >= 260 else min(panel.font_size, 12)
    style = Style(panel.width, panel.height, font_size, readout, ruled, ranges or arrangement == "players")
    count = rng.between(1, 4) if arrangement == "players" else rng.between(2, 8)
    arranged = ARRANGEMENTS[arrangement](rng, style, count)

    sweep = rng.pick(features.sweeps)
    names, alike = _draw_labels(rng, style, arranged.places), rng.chance(0.3)
    twins = rng.some(range(len(names)), 2) if namesakes else []
    controls: list[Control] = []
    for at, (label, place) in enumerate(zip(names, arranged.places, strict=True)):
        kind = {"dials": "dial", "players": "progress"}.get(arrangement, "slider")
        if arrangement == "players" and at and rng.chance(0.3):
            kind = "slider"
        if at in twins and at > min(twins):
            control = controls[min(twins)]._replace(place=place)
        elif at and alike and sliders:
            control = controls[0]._replace(label=label, place=place)
        else:
            kind = "range" if ranges and rng.chance(0.7) else kind
            control = _draw_control(rng, style, arranged.longest, kind, label, place, sweep)
            if at and alike and kind == "dial":
                control = control._replace(scale=controls[0].scale)
        controls.append(control._replace(stops=draw_stops(rng, control)))
    return Form(style, arranged, controls)


def draw_stops(rng: SceneRandom, control: Control) -> list[int]:
    steps = control.scale.steps
    if control.kind != "range":
        return [rng.pick((0, steps, steps // 2)) if rng.chance(0.15) else rng.between(0, steps)]
    low, high = sorted(rng.between(0, steps - control.gap) for _ in range(2))
    return [0, steps] if rng.chance(0.1) else [low, high + control.gap]


def _draw_labels(rng: SceneRandom, style: Style, places: list[Place]) -> list[str]:
    box = places[0].label
    room = box.w / (0.85 * style.letter) * (1.5 if box.h > style.line else 1)
    longest = max(6, min(30, int(room * rng.pick((1, 1, 1, 1.4)))))
    names = labels.labels(rng, len(places), longest)
    share = rng.pick((0, 0.5, 1, 1))
    for at in range(len(names)):
        if rng.chance(share) and len(word := rng.word(SETTINGS)) <= longest and word not in names:
            names[at] = word
    return names


def _draw_control(
    rng: SceneRandom, style: Style, longest: int, kind: str, label: str, place: Place, sweep: int
) -> Control:
    vertical = place.box.h > place.box.w
    if kind == "dial":
        travel = DIAL_RADIUS * place.box.w * math.radians(sweep)
    else:
        travel = max(place.box[2:]) - WIDEST_HANDLE - PLAY * (kind == "progress")
    most = int(travel / (DIAL_PITCH if kind == "dial" else PITCH))
    if kind == "progress":
        scale: Scale = draw_clock(rng, most, longest)
    else:
        scale = draw_scale(rng, most, longest, style.ruled and (style.readout == NONE or rng.chance(0.7)))
    text = max(map(len, scale.texts)) * style.letter
    apart = max(WIDEST_HANDLE + 4, (text + 18) * (style.readout == ATTACHED))
    if kind == "range" and travel < 2.5 * apart:
        kind = "slider"
    ruler = _draw_ruler(rng, scale, travel / (1.6 * style.line if vertical else text + 10)) * style.ruled
    gap = math.ceil(apart / travel * scale.steps)
    return Control(kind, label, place, vertical, sweep, scale, [], ruler, travel, gap)


def _draw_ruler(rng: SceneRandom, scale: Scale, most_parts: float) -> list[int]:
    parts = [each for each in range(1, 13) if scale.steps % each == 0 and each <= max(1, most_parts)]
    fives = [each for each in parts[1:] if scale.steps // each % 5 == 0]
    return list(range(0, scale.steps + 1, scale.steps // rng.pick((fives or parts)[-2:])))
