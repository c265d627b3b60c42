import pytest
import torch
from hypothesis import example, given
from hypothesis import strategies as st
from lerobot.policies.common.vla_utils import resize_with_pad

from lerobot_gui import InputError
from lerobot_gui.policies.showui_pi.coordinates import Letterbox

CANVAS = (1024, 576)
SCREENS = [(1365, 767), (1080, 1920), (3840, 2160), (5120, 1440), (160, 210)]
sizes = st.tuples(st.integers(160, 6000), st.integers(160, 4000))


def test_1080p_is_divided_by_its_size_and_no_action_is_left_alone():
    units = Letterbox((1920, 1080), CANVAS).to_units(torch.tensor([[480.0, 810, 1], [-1, -1, 0]]))
    assert units.flatten().tolist() == pytest.approx([0.25, 0.75, 1, -1, -1, 0])


def test_a_portrait_screen_sits_at_the_right():
    # 1080×1920 becomes 324×576, after 700 px of padding.
    units = Letterbox((1080, 1920), CANVAS).to_units(torch.tensor([540.0, 480, 1]))
    assert units.tolist() == pytest.approx([(700 + 162) / 1024, 0.25, 1])


@given(size=sizes, x=st.floats(0, 1), y=st.floats(0, 1), m=st.sampled_from([0, 1]))
@example(size=(16384, 256), x=1, y=1, m=1)
def test_round_trip(size, x, y, m):
    for screen in [size, *SCREENS]:
        box = Letterbox(screen, CANVAS)
        pixels = torch.tensor([x * (screen[0] - 1), y * (screen[1] - 1), m])
        assert (box.to_pixels(box.to_units(pixels)) - pixels).abs().max() < 0.05


@pytest.mark.parametrize("screen", [*SCREENS, (1366, 768), (1025, 577), (1024, 576)])
def test_units_name_the_same_place_in_the_picture_that_the_model_sees(screen):
    x, y = screen[0] // 3, screen[1] * 2 // 3
    image = torch.zeros(1, 1, screen[1], screen[0])
    image[..., y:, x:] = 1  # a block whose corner is (x, y)
    seen = resize_with_pad(image, CANVAS[1], CANVAS[0], pad_value=0)[0, 0]
    corner = torch.tensor([CANVAS[0] - seen[-1].sum(), CANVAS[1] - seen[:, -1].sum()])
    units = Letterbox(screen, CANVAS).to_units(torch.tensor([x, y, 0.0]))
    assert (units[:2] * torch.tensor(CANVAS) - corner).abs().max() <= 0.5


def test_outputs_stay_on_the_screen_with_a_whole_button():
    pixels = Letterbox((1920, 1080), CANVAS).to_pixels(torch.tensor([[-0.2, 1.4, 0.51], [2, -1, 0.49]]))
    assert pixels.tolist() == [[0, 1079, 1], [1919, 0, 0]]


def test_coordinates_that_lost_their_precision_are_refused():
    with pytest.raises(InputError, match="bfloat16"):
        Letterbox((1920, 1080), CANVAS).to_units(torch.tensor([1919, 5, 1], dtype=torch.bfloat16))
