"""What showui_pointer_v2 does with its network's answers, which are scripted here."""

import numpy as np
import pytest
import torch
from lerobot.policies import make_pre_post_processors
from PIL import Image
from support.drawn import screen

from lerobot_gui import Agent
from lerobot_gui.core.gesture import strokes
from lerobot_gui.policies.showui_pointer_v2.configuration_showui_pointer_v2 import ShowUIPointerV2Config
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision
from lerobot_gui.policies.showui_pointer_v2.modeling_showui_pointer_v2 import ShowUIPointerV2Policy

SCREEN = Image.fromarray(screen({(50, 111): "Save"}, [(40, 100, 140, 140)]))
A, B = (90, 120), (300, 60)


@pytest.fixture(scope="module")
def agent():
    torch.manual_seed(0)
    config = ShowUIPointerV2Config(device="cpu", text_layers=1, max_drag_steps=40)
    return Agent(ShowUIPointerV2Policy(config), *make_pre_post_processors(config))


@pytest.fixture
def play(agent, monkeypatch):
    network = agent.policy.network

    def script(name, points, confidence):
        real = getattr(network, name)

        def answer(*args):
            sure = {"spread": np.ones((1, 2)), "confidence": np.float32([confidence])}
            found = real(*args)
            placed = (found[0] if name == "track" else found)._replace(
                point=np.float32([next(points)]), **sure
            )
            return (placed, torch.tensor([-9.0])) if name == "track" else placed

        monkeypatch.setattr(network, name, answer)

    def play(decisions, goals=(B,), confidence=1.0):
        left = iter(decisions)
        monkeypatch.setattr(network, "decide", lambda *_: 20 * torch.eye(len(Decision))[None, next(left)])
        script("locate_press", iter([A] * 9), confidence)
        script("locate_goal", iter([B] * 9), 1)
        script("track", iter([*goals, *goals[-1:] * 99]), 1)
        agent.start("Do it")
        return strokes(list(iter(lambda: agent.step(SCREEN), None)))

    return play


def test_a_drag_lets_go_exactly_where_its_goal_has_moved_to(agent, play):
    (drag,) = play([Decision.DRAG, Decision.FINISHED], goals=[B, (200.5, 150)])
    assert (drag[0], drag[-1]) == ((*A, True), (200.5, 150, False))
    assert (agent.outcome, agent.reason) == ("finished", None)


def test_a_double_click_is_two_clicks_in_a_row(agent, play):
    assert play([Decision.DOUBLE_CLICK, Decision.FINISHED]) == [[(*A, True), (*A, False)]] * 2
    assert agent.outcome == "finished"


@pytest.mark.parametrize("gesture", [Decision.CLICK, Decision.DRAG])
def test_a_click_or_a_drop_is_never_repeated(agent, play, gesture):
    assert len(play([gesture, gesture])) == 1
    assert agent.outcome == "failed"


@pytest.mark.parametrize("reason", ["not_found", "ambiguous", "unsupported"])
def test_a_refusal_presses_nothing_and_gives_its_reason(agent, play, reason):
    assert play([Decision[reason.upper()]]) == []
    assert (agent.outcome, agent.reason) == ("declined", reason)


def test_it_declines_when_it_is_unsure_of_the_press(agent, play):
    assert play([Decision.CLICK], confidence=0.01) == []
    assert agent.outcome == "declined"


def test_a_gesture_without_effect_has_failed(agent, play):
    play([Decision.CLICK, Decision.NO_EFFECT])
    assert (agent.outcome, agent.reason) == ("failed", "no_effect")


def test_a_drag_does_not_let_go_before_it_has_moved(agent, play):
    (drag,) = play([Decision.DRAG, Decision.FINISHED], goals=[A, B])
    assert drag[-1] == (*B, False)


def test_a_preview_neither_watches_nor_checks_and_names_what_it_would_press(agent, play):
    play([Decision.DRAG, Decision.NO_EFFECT, Decision.DRAG], goals=[(200, 150)])
    result = agent.preview(SCREEN, "Do it")
    assert (result.outcome, result.path[-1]) == ("finished", (*B, False))
    assert result.elements[0].text == "Save" and result.confidence == pytest.approx(1)


def test_a_drag_that_never_arrives_is_taken_back(agent, play):
    (drag,) = play([Decision.DRAG], goals=[B, (400, 180)] * 30)
    assert drag[-1] == (*A, False)
    assert (agent.outcome, agent.reason) == ("failed", "off_target")
