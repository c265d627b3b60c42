"""The pointer policy's parts, each against values worked out by hand or against the plain computation."""

import math

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont
from transformers import AutoModel, AutoModelForImageTextToText

from lerobot_gui import Action
from lerobot_gui.core.action import NO_ACTION
from lerobot_gui.policies.common.optimiser import Muon
from lerobot_gui.policies.common.trajectory_decoder import frames_of
from lerobot_gui.policies.showui_pointer.backbone import ICON_PROMPT, Backbone
from lerobot_gui.policies.showui_pointer.gestures import Kind, gestures_of
from lerobot_gui.policies.showui_pointer.heatmap import FeatureMap, HeatMap
from lerobot_gui.policies.showui_pointer.marks import COLUMN, find_icons, find_lines
from lerobot_gui.policies.showui_pointer.senses import zoom_of


def steps(*rows):
    return [Action(x, y, bool(down)) for x, y, down in rows]


def gestures(actions, done=None):
    return gestures_of([NO_ACTION, *(done or actions)[:-1]], actions)


CLICK = steps((10, 10, 1), (11, 10, 0))
DRAG = steps((20, 20, 1), (50, 20, 1), (90, 30, 0))


def test_a_click_then_a_drag_are_two_gestures_each_aimed_after_the_last_release():
    hover = steps((0, 0, 0), (5, 5, 0))
    first, second = gestures(hover + CLICK + hover + DRAG + DRAG[-1:] * 3)
    assert (first.kind, first.order, first.last, first.seen_at) == (Kind.CLICK, 0, False, 0)
    assert (second.kind, second.order, second.last, second.seen_at) == (Kind.DRAG, 1, True, 4)
    assert second.actions == DRAG + DRAG[-1:] * 3
    assert second.states == [Action(20, 20, False), *second.actions[:-1]]


def test_three_drags_are_one_drawing_and_no_press_is_nothing():
    (drawing,) = gestures(DRAG + CLICK + DRAG + DRAG)
    assert drawing.kind is Kind.DRAWING and drawing.actions[:11] == DRAG + CLICK + DRAG + DRAG
    assert [each.kind for each in gestures([NO_ACTION] * 4)] == [Kind.NOTHING]


@pytest.mark.parametrize(
    ("at", "slip", "kept"),
    [(0, (60, 60, 1), False), (1, (50, 70, 0), False), (1, (50, 70, 1), True)],
    ids=["missed the grab", "let go early", "veered"],
)
def test_a_gesture_that_went_wrong_teaches_no_aim(at, slip, kept):
    meant = DRAG + DRAG[-1:]
    assert bool(gestures(meant, [*meant[:at], *steps(slip), *meant[at + 1 :]])) == kept


@pytest.mark.parametrize(("ink", "paper"), [(20, 240), (230, 30)], ids=["light", "dark"])
def test_lines_and_icons_are_found_and_borders_are_not(ink, paper):
    screen = Image.new("L", (400, 200), paper)
    pen, places = ImageDraw.Draw(screen), [(100, 40), (100, 62), (290, 150)]
    for place in places:
        pen.text(place, "annual summary", ink, ImageFont.load_default(15), anchor="mm")
    pen.rectangle((20, 10, 190, 120), outline=ink)
    pen.circle((300, 50), 9, outline=ink, width=2)
    lines = find_lines(np.asarray(screen))
    wide = lines.boxes[lines.boxes[:, 2] > 40]
    np.testing.assert_allclose(sorted(wide[:, :2].tolist(), key=lambda at: at[1]), places, atol=3)
    assert lines.ribbon.shape == (16, COLUMN * len(lines.owners)) and lines.ribbon.mean() > 0
    np.testing.assert_allclose(find_icons(np.asarray(screen))[:, :2], [(300, 50)], atol=1)


@given(st.integers(1, 70), st.integers(1, 70), st.integers(0, 2**32), st.sampled_from([1, 2, 256]))
def test_any_picture_has_a_line_to_spell(height, width, seed, levels):
    grey = np.random.default_rng(seed).integers(0, levels, (height, width)) * (255 // max(levels - 1, 1))
    lines = find_lines(grey.astype(np.uint8))
    assert len(lines.boxes) == lines.owners.max() + 1 and np.isfinite(lines.boxes).all()


def test_only_screens_denser_than_1080p_are_scaled():
    sizes = [(1365, 767), (1080, 1920), (3840, 1080), (3840, 2160), (5120, 1440)]
    assert [zoom_of(*size) for size in sizes] == [1, 1, 1, 0.5, 0.75]


def test_a_busy_tile_is_encoded_as_the_vlm_does_and_a_plain_one_in_few_patches(pointer_backbone):
    backbone = Backbone(str(pointer_backbone), "cpu", torch.float32)
    stock = AutoModel.from_pretrained(pointer_backbone, dtype=torch.float32).vision_model
    pixels = torch.randint(
        0, 256, (3, 96, 192), generator=torch.Generator().manual_seed(0), dtype=torch.uint8
    )
    pixels[:, :, :96] = 200
    features, grid = backbone.patches(pixels)
    expected = stock(pixels[None, :, :, 96:] / 127.5 - 1).last_hidden_state[0]
    torch.testing.assert_close(
        stock.post_layernorm(features[grid[:, 6:].flatten()]), expected, atol=1e-4, rtol=0
    )
    assert len(grid[:, :6].unique()) == 4  # one for each block of up to 4×4 patches


def test_an_icons_likelihood_is_the_whole_vlms_for_the_name(pointer_backbone):
    backbone = Backbone(str(pointer_backbone), "cpu", torch.float32)
    stock = AutoModelForImageTextToText.from_pretrained(pointer_backbone, dtype=torch.float32)
    icons = torch.randint(0, 256, (2, 96, 96), generator=torch.Generator().manual_seed(0), dtype=torch.uint8)
    tokens, name = backbone.tokenizer, " cat"
    stock.config.image_token_id = stock.model.image_token_id = tokens.image_token_id
    ids = torch.tensor([tokens((9 * tokens.image_token).join(ICON_PROMPT) + name).input_ids] * 2)
    logits = stock(ids, pixel_values=(icons / 127.5 - 1)[:, None, None].expand(-1, 1, 3, -1, -1)).logits
    expected = logits[:, :-1].log_softmax(-1).gather(2, ids[:, 1:, None])[:, -len(name) :, 0].sum(1)
    torch.testing.assert_close(backbone.likelihoods(icons, "cat"), expected, atol=1e-4, rtol=0)
    assert abs(expected[0] - expected[1]) > 1e-3


def test_a_heat_map_gives_its_vote_not_the_mean_of_two_peaks():
    field = FeatureMap(torch.ones(4 * 10, 1), rows=4, columns=10)
    logits = torch.full((1, 40), -30.0)
    logits[0, 12], logits[0, 38] = math.log(0.6), math.log(0.4)
    heat = HeatMap(field, logits, torch.tensor([[[math.atanh(0.25)], [0.0]]]), (0, 1))
    torch.testing.assert_close(heat.mode(), torch.tensor([[40.0 + 6, 24.0]]))
    assert heat.nll(heat.mode()).item() == pytest.approx(-math.log(0.6 * (1 / 3**2 + 1 / 16**2)), abs=1e-4)


@given(st.lists(st.integers(0, 3839), min_size=6, max_size=6), st.sampled_from(list(Kind)))
def test_the_experts_frame_loses_no_pixel_and_keeps_the_release_near(numbers, kind):
    press, release, pointer = torch.tensor(numbers, dtype=torch.float32).view(3, 1, 2)
    state, goal = (torch.cat([point, torch.ones(1, 1)], dim=1)[None] for point in (pointer, release))
    frames = frames_of(torch.tensor([kind]), press, release, state)
    units = frames.to_units(goal[None])
    torch.testing.assert_close(frames.to_pixels(units)[0], goal, atol=0.01, rtol=0)
    assert kind is not Kind.DRAG or units[..., :2].norm() < 5


def test_muon_steps_a_matrix_as_pytorchs_does_and_a_vector_as_adamw_does():
    torch.manual_seed(0)
    ours, theirs = torch.nn.Linear(48, 32), torch.nn.Linear(48, 32)
    theirs.load_state_dict(ours.state_dict())
    start, settings = ours.weight.clone(), {"lr": 0.01, "weight_decay": 0.1}
    optimisers = [
        Muon([{"params": [ours.weight], "orthogonal": True}, {"params": [ours.bias]}], **settings),
        torch.optim.Muon([theirs.weight], momentum=0.9, adjust_lr_fn="match_rms_adamw", **settings),
        torch.optim.AdamW([theirs.bias], **settings),
    ]
    for _ in range(3):
        for mine, other in zip(ours.parameters(), theirs.parameters(), strict=True):
            mine.grad = torch.randn_like(mine)
            other.grad = mine.grad.clone()
        for optimiser in optimisers:
            optimiser.step()
    assert (ours.weight - theirs.weight).norm() < 0.05 * (
        theirs.weight - start
    ).norm()  # PyTorch's works in bfloat16
    torch.testing.assert_close(ours.bias, theirs.bias)


def test_muon_skips_a_step_that_overflows():
    layer, scaler = torch.nn.Linear(32, 32), torch.amp.GradScaler("cpu")
    optimiser, before = (
        Muon([{"params": [layer.weight], "orthogonal": True}], fused=True),
        layer.weight.clone(),
    )
    scaler.scale(layer(torch.full((32,), 3e38)).sum()).backward()
    scaler.step(optimiser)
    assert torch.equal(layer.weight, before)
