"""Equations 6 to 8, against values worked out by hand."""

import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import tiny

from lerobot_gui.policies.common import losses
from lerobot_gui.policies.common.flow_matching import sample_time


def one(*rows):
    return torch.tensor([rows], dtype=torch.float32)


def changes(before, buttons):
    return losses.button_changes(one(0, 0, before), one(*[(0, 0, m) for m in buttons]))


def mask(*flags):
    return torch.tensor([flags], dtype=torch.bool)


@pytest.mark.parametrize(
    ("before", "buttons", "expected"),
    [
        (0, [1, 1, 1, 0, 0], [10, 1, 1, 10, 1]),  # a whole drag, then rest
        (1, [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]),  # mid-drag: a chunk's ends are not a gesture's
        (1, [0, 0, 0, 0, 0], [10, 1, 1, 1, 1]),  # the release comes first
        (0, [1, 0, 0, 0, 0], [10, 10, 1, 1, 1]),  # a click
        (0, [1, 1, 0, 1, 0], [10, 1, 10, 10, 10]),  # two strokes
    ],
)
def test_gesture_weights(before, buttons, expected):
    assert losses.gesture_weights(changes(before, buttons), 10.0)[0].T.tolist() == [expected, [1] * 5]


def test_slot_weights_of_the_release():
    for buttons, expected in (
        ([1] * 20 + [0], [5] * 5 + [1] * 11 + [5] * 5),
        ([1] + [0] * 20, [10, 1] + [0] * 19),
        ([1], [5]),
    ):
        assert losses.slot_weights(changes(0, buttons), 5.0)[0].T.tolist() == [expected] * 2


def test_flow_loss():
    velocity, weights = (
        one((1, 2, 2), (0, 0, 3), (3, 3, 0), (9, 9, 9)),
        one((10, 1), (1, 1), (10, 1), (10, 1)),
    )
    arguments = velocity, torch.zeros_like(velocity), weights, mask(1, 1, 1, 0)
    # The squared errors are 5, 0 and 18 in place, and 4, 9 and 0 in the button. The fourth step is padding.
    assert losses.flow_loss(*arguments, 0.0).item() == pytest.approx((230 / 21 + 13 / 3) / 3)
    # L1 on x and y only adds 3, 0 and 6.
    assert losses.flow_loss(*arguments, 1.0).item() == pytest.approx((320 / 21 + 13 / 3) / 3)


def test_the_weight_leaves_the_odds_of_a_release_as_the_data_has_them():
    """One in five lets go at a step that looks the same in all, so the best guess of the button is 0.8."""
    actions = torch.tensor([[[0.0, 0.0, m]] * 2 for m in (1, 1, 1, 1, 0)])
    weights = losses.gesture_weights(losses.button_changes(torch.ones(5, 3), actions), 10.0)
    guess = torch.tensor([0, 0, 0.8], requires_grad=True)
    losses.flow_loss(guess, actions, weights, torch.ones(5, 2), 0.0).sum().backward()
    assert guess.grad.abs().max() < 1e-6


def test_direction_loss():
    state = one(0.1, 0.5, 1)
    actions = one((0.2, 0.5, 1), (0.3, 0.5, 1), (0.4, 0.5, 1), (0.5, 0.5, 0), (0.9, 0.9, 1))
    # Moves: right (twice as far), down, left, at 45°. The last is made with the button up.
    predicted = one((0.3, 0.5, 1), (0.3, 0.6, 1), (0.2, 0.6, 1), (0.3, 0.7, 0), (0.0, 0.0, 1))
    loss = losses.direction_loss(state, predicted, actions, mask(1, 1, 1, 1, 1))
    assert loss.item() == pytest.approx((0 + 1 + 2 + (1 - math.sqrt(0.5))) / 4, abs=1e-6)
    loss = losses.direction_loss(state, predicted, actions, mask(1, 1, 0, 0, 0))
    assert loss.item() == pytest.approx((0 + 1) / 2, abs=1e-6)


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1), st.sampled_from([0, 1])), min_size=2, max_size=8))
def test_direction_loss_is_zero_on_the_true_path_and_finite_on_a_still_one(steps):
    state, actions = one(*steps[0]), one(*steps[1:])
    real = torch.ones(actions.shape[:2], dtype=torch.bool)
    assert losses.direction_loss(state, actions, actions, real).item() == pytest.approx(0, abs=1e-5)
    still = state[:, None].expand_as(actions).clone().requires_grad_()
    loss = losses.direction_loss(state, still, actions, real)
    loss.backward()
    assert 0 <= loss.item() <= 1 and still.grad.isfinite().all()


def test_total_loss_through_the_policy(make_policy):
    """A network that always answers v = (0, -0.5, 0), with no noise and t = 1, on a 96×48 screen."""
    policy = make_policy()
    policy.model.action_out_proj.weight.data.zero_()
    policy.model.action_out_proj.bias.data = torch.tensor([0, -0.5, 0])
    batch = tiny.batch(policy.config, [(48, 24, 1), (72, 24, 0)], state=(0, 0, 1), size=tiny.CANVAS)
    loss, logs = policy(batch, noise=torch.zeros(1, 20, 3), time=torch.ones(1))
    # The targets are -(0.5, 0.5, 1) and -(0.75, 0.5, 0), so the errors are (0.5, 0, 1) and (0.75, 0, 0).
    flow = ((1 * 0.25 + 10 * 0.5625) / 11 + 1 / 2) / 3
    # The predicted path is (0, 0.5) twice: a move at 45° to the true one, then no move.
    direction = ((1 - math.sqrt(0.5)) + 1) / 2
    assert logs == pytest.approx({"flow_loss": flow, "direction_loss": direction})
    assert loss.item() == pytest.approx(flow + 0.1 * direction)


def test_padding_adds_nothing_to_a_click(make_policy):
    click = [(300, 200, 1), (300, 200, 0)]
    noise, time = torch.randn(1, 20, 3), torch.tensor([0.6])
    padded, exact = make_policy(), make_policy(chunk_size=2)
    batch = tiny.batch(padded.config, click)
    batch["action"][:, 2:] = torch.tensor([1500.0, 900.0, 1.0])
    expected, _ = exact(tiny.batch(exact.config, click), noise=noise[:, :2], time=time)
    assert padded(batch, noise=noise, time=time)[0].item() == pytest.approx(expected.item(), rel=1e-5)


@pytest.mark.parametrize(
    "path",
    [[(100 + 50 * step, 540, step < 7) for step in range(8)], [(300, 200, 1), (300, 200, 0)]],
    ids=["constant y", "click"],
)
@pytest.mark.parametrize("weighting", ["gesture", "slots"])
def test_loss_and_every_gradient_are_finite(make_policy, path, weighting):
    policy = make_policy(step_weighting=weighting).train()
    loss, _ = policy(tiny.batch(policy.config, path))
    loss.backward()
    assert loss.isfinite()
    assert all(p.grad.isfinite().all() for p in policy.parameters() if p.requires_grad)


def test_clicks_can_have_their_own_flow_times(make_policy):
    policy = make_policy(click_time_beta=(0.5, 1.5))
    is_click = torch.arange(4000) % 2 == 0
    time = sample_time(policy.config, is_click)
    assert time[is_click].mean().item() == pytest.approx(0.25, abs=0.02)
    assert time[~is_click].mean().item() == pytest.approx(0.6, abs=0.02)
