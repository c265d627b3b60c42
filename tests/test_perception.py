"""What showui_pointer_v2 makes of a screenshot and an instruction before any network sees them."""

import math
import os
import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.drawn import FONT, screen

from lerobot_gui.policies.showui_pointer_v2 import anchors, text
from lerobot_gui.policies.showui_pointer_v2.elements import Change, Perception, changes
from lerobot_gui.policies.showui_pointer_v2.layout import Layout
from lerobot_gui.policies.showui_pointer_v2.matching import Channel, Instruction, Matcher
from lerobot_gui.policies.showui_pointer_v2.ocr import Ocr, shared_ocr
from lerobot_gui.policies.showui_pointer_v2.readouts import Readouts

SENTENCE = "They called it a hard budget, since 1995."


def perceive(*args, **kwargs):
    return Perception(shared_ocr(1))(screen(*args, **kwargs))


def find(elements, word):
    return elements.texts.tolist().index(word)


@given(st.text(max_size=60))
def test_units_cover_any_text_once_and_folding_keeps_its_length(given):
    covered = "".join(given[each.start : each.end] for each in text.split(given))
    assert "".join(covered.split()) == "".join(given.split())
    assert len(text.fold(given)) == len(given)


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("from -12.5 dB to +3", [-12.5, 3]),
        ("rows 3-5", [3, 5]),
        ("half past three, quarter to 4 or 5 o'clock", [0.5, 210, 225, 300]),
        ("two and a half hours after noon", [2.5, 0.5, 720]),
        ("−$1,200 or minus 4", [-1200, -4]),
        ("3:05, 3 pm, 12:30 a.m. and 1:00:02", [185, 900, 30, 3602]),
        ("2 min 30 s", [150, 30]),
        ("the Third of two", [3, 2]),
        ("at (412, 300)", []),
    ],
)
def test_numbers_are_found(given, values):
    assert [each.value for each in text.split(given) if not math.isnan(each.value)] == values


@pytest.mark.parametrize("dark", [False, True])
def test_words_and_regions_are_found_to_the_pixel(dark):
    elements = perceive({(30, 40): SENTENCE, (50, 111): "Save"}, [(40, 100, 140, 140)], dark)
    layout = Layout(elements)
    assert elements.texts[layout.order].tolist() == [*SENTENCE.split(), "Save"]
    for word in re.finditer(r"\S+", SENTENCE):
        ends = [30 + FONT.getlength(SENTENCE[:each]) for each in word.span()]
        assert elements.boxes[find(elements, word[0]), ::2] == pytest.approx(ends, abs=2)
    assert elements.boxes[layout.parent[find(elements, "Save")]].tolist() == [40, 100, 140, 140]


def test_only_what_has_changed_is_read_again(monkeypatch):
    follow, read, recognise = Perception(shared_ocr(1)), [], Ocr.recognise
    follow(screen({(30, 40): SENTENCE, (30, 150): "70%"}))
    monkeypatch.setattr(Ocr, "recognise", lambda *args: read.append(found := recognise(*args)) or found)
    after = follow(screen({(30, 40): SENTENCE, (30, 150): "71%"}))
    assert [found for found, _ in read] == ["71%"]
    assert sorted(after.texts[after.is_word]) == sorted([*SENTENCE.split(), "71%"])


def test_the_runtime_of_the_ocr_is_told_to_report_nothing_before_it_loads():
    code = """
import os, sys
sys.addaudithook(lambda event, args: event == "import" and args[0] == "onnxruntime"
    and print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True) is None and os._exit(0))
from lerobot_gui.policies.showui_pointer_v2.ocr import Ocr
Ocr(1)"""
    env = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    assert subprocess.run([sys.executable, "-c", code], env=env, capture_output=True).stdout == b"1\n"


def test_a_name_matches_itself_whole_and_its_twin_in_part():
    names = {(20, 20): "IMG_4012.jpg", (200, 20): "IMG_4021.jpg", (20, 100): "Résumé", (20, 119): "2025.pdf"}
    elements = perceive(names)
    match = Matcher(Layout(elements))

    def whole(instruction):
        found, _ = match(Instruction(instruction))
        return set(elements.texts[found[..., Channel.WHOLE_PHRASES].any(1)])

    assert whole("Drag img_4021.jpg to Trash") == {"IMG_4021.jpg"}
    assert whole("Drag IMG_4102.jpg to Trash") == set()
    assert whole('Open "resume 2025.pdf".') == {"Résumé", "2025.pdf"}


def test_a_match_ends_before_the_comma_after_it():
    elements = perceive({(30, 40): SENTENCE})
    _, spans = Matcher(Layout(elements))(Instruction("Select budget, please"))
    end = 30 + FONT.getlength(SENTENCE[: SENTENCE.index(",")])
    assert spans[find(elements, "budget,"), 1] == pytest.approx(end, abs=1.5)


def test_goals_can_be_read_off_a_ruler_or_counted_from_the_press():
    marks = {
        (40 + 100 * at - FONT.getlength(f"{20 * at + 10}") / 2, 90): f"{20 * at + 10}" for at in range(4)
    }
    layout = Layout(elements := perceive(marks))
    slots = anchors.Slots(np.float32([[45]]), np.float32([[0.45]]), np.full((1, 1, 2), np.nan, np.float32))
    press, held = np.float32([[100, 60]]), np.float32([[20, 50, 102, 70]])
    found = anchors.for_goal(layout, 0, elements.boxes[None, :, ::2], slots, press, held)
    assert (found.anchors.shape[-1], found.computed.shape[-1]) == anchors.GOAL_SHAPE
    for wanted in (215, 145, 55, 325, 63):  # at 45; 45 px to each side; 45 more on the ruler; 45 px wide
        assert np.nanmin(abs(found.computed[0, find(elements, "30")] - wanted)) < 2.5


@pytest.mark.parametrize("scale", [lambda x: x // 2 - 40, lambda x: round(1.02**x)], ids=["linear", "log"])
def test_following_a_readout_ends_on_the_number(scale):
    def shown(x):
        return follow(screen({(x - 10, 50): str(scale(round(x)))}, [(x - 6, 80, x + 6, 92)]))

    follow, press, wanted = Perception(shared_ocr(1)), np.float32([100, 86]), scale(250)
    first, readouts, pointer = shown(100), Readouts(press, press), np.float32([130, 86])
    for _ in range(10):
        readouts.observe(changed := changes(first, shown(int(pointer[0].round())), press, pointer), pointer)
        (readout,) = np.flatnonzero(changed.is_number & (changed.change == Change.NEW))
        pointer = readouts.estimates(np.float32([wanted]))[readout, 0, 0].clip(20, 400)
    assert changed.value[readout] == wanted and changed.first_value[readout] == scale(100)


def test_a_readout_is_followed_around_a_dial():
    def shown(point):
        return follow(
            screen({(300, 50): str(round(np.degrees(np.arctan2(point[0] - 100, 100 - point[1]))) + 200)})
        )

    follow, press, pointer = Perception(shared_ocr(1)), np.float32([60, 100]), np.float32([72, 72])
    first, readouts = shown(press), Readouts(press, pivot=np.float32([100, 100]))
    readouts.observe(changed := changes(first, shown(pointer), press, pointer), pointer)
    (readout,) = np.flatnonzero(changed.is_number & (changed.change == Change.NEW))
    assert readouts.estimates(np.float32([290]))[readout, 0, 3] == pytest.approx([140, 100], abs=0.5)


@pytest.mark.parametrize(
    ("given", "share"), [("40%", 0.4), ("two fifths", 0.4), ("a quarter", 0.25), ("3/8", 0.375)]
)
def test_a_share_is_found_however_it_is_written(given, share):
    assert [each.share for each in text.split(given) if each.share > 0][-1] == pytest.approx(share)


def test_a_blank_screen_has_a_layout():
    layout = Layout(perceive({}))
    assert np.isfinite(layout.features()).all() and np.isfinite(layout.pair_features).all()
    assert not Matcher(layout)(Instruction("Click Save"))[0].any()
