"""`Agent`, the finishing rule and `lerobot-gui predict`."""

import json
import os

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support.commands import OFFLINE, run

from lerobot_gui import Action, Agent, InputError
from lerobot_gui.core.action import FinishRule
from lerobot_gui.core.image import open_screen


@pytest.fixture
def agent(checkpoint):
    return Agent.load(checkpoint, device="cpu")


@pytest.fixture
def picture():
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (90, 160, 3), dtype=np.uint8))


def play(agent, screen, max_steps=4):
    agent.start("Drag it", max_steps)
    return list(iter(lambda: agent.step(screen), None))


def script_network(agent, monkeypatch, steps):
    """Has the network answer with these steps, in model units, and returns the states that it is shown."""
    states, remaining = [], list(steps)

    def sample_actions(images, masks, tokens, token_masks, state, noise, **_):
        states.append(state[0, :3].tolist())
        chunk = (remaining + remaining[-1:] * 20)[:20]
        del remaining[: min(stride, len(remaining) - 1)]
        return torch.tensor([chunk], dtype=torch.float32)

    stride = agent.policy.config.n_action_steps
    monkeypatch.setattr(agent.policy.model, "sample_actions", sample_actions)
    return states


@given(st.lists(st.booleans(), max_size=12), st.integers(0, 3))
def test_finished_means_a_press_then_a_release_and_a_rest(buttons, rest_steps):
    rule = FinishRule(rest_steps)
    for down in buttons:
        rule.observe(down)
    text = "".join("v" if down else "^" for down in buttons)
    assert rule.finished == ("v" in text and text.endswith("^" * (rest_steps + 1)))


@pytest.mark.parametrize(("rest_steps", "expected"), [(0, [1, 0]), (3, [1, 0, 0, 1, 0, 0, 0, 0])])
def test_a_pen_lift_does_not_end_a_policy_that_rests(agent, picture, monkeypatch, rest_steps, expected):
    agent.policy.config.rest_steps = rest_steps
    states = script_network(agent, monkeypatch, [(0.5, 0.25, m) for m in (0.9, 0.1, 0, 1, 0)])
    assert [action.down for action in play(agent, picture, 50)] == expected
    assert not agent.timed_out and agent.step(picture) is None
    assert states[:2] == [[-1, -1, 0], pytest.approx([0.5, 0.25, 1])]


def test_the_step_limit_lets_go_of_the_button(agent, picture, monkeypatch):
    script_network(agent, monkeypatch, [(0.5, 0.5, 1)])
    assert [action.down for action in play(agent, picture, 3)] == [True, True, False]
    assert agent.timed_out


@pytest.mark.parametrize("size", [(1365, 767), (1080, 1920), (3840, 2160), (5120, 1440), (160, 210)])
def test_actions_are_in_the_screenshots_own_pixels(agent, monkeypatch, size):
    """A network that points at the white square in the picture that it is given."""

    def sample_actions(images, *inputs, noise, **_):
        weight = images[0][0, 0] + 1
        y, x = torch.meshgrid(*((torch.arange(side) + 0.5) / side for side in weight.shape), indexing="ij")
        return (
            torch.stack([(x * weight).sum(), (y * weight).sum(), weight.sum()])
            .div(weight.sum())
            .expand(1, 20, 3)
        )

    agent.policy.config.resize_imgs_with_padding = (1024, 576)
    monkeypatch.setattr(agent.policy.model, "sample_actions", sample_actions)
    x, y = size[0] // 3, size[1] * 3 // 4
    screen = Image.new("RGB", size)
    screen.paste("white", (x - 30, y - 30, x + 30, y + 30))
    canvas_pixel = max(size[0] / 1024, size[1] / 576)
    assert play(agent, screen)[0] == pytest.approx(Action(x, y, True), abs=max(0.5, canvas_pixel / 2))


def test_a_plan_runs_across_chunks_and_leaves_out_the_rest(agent, picture, monkeypatch):
    agent.policy.config.rest_steps, agent.policy.config.n_action_steps = 3, 20
    states = script_network(agent, monkeypatch, [(0.2 + step / 50, 0.5, step < 24) for step in range(25)])
    path = agent.plan(picture, "Drag it")
    assert [action.down for action in path] == [True] * 24 + [False]
    assert states == [[-1, -1, 0], pytest.approx([0.2 + 19 / 50, 0.5, 1])]


def test_the_seed_alone_decides_the_noise(agent, checkpoint, picture):
    first = play(agent, picture)
    torch.manual_seed(99)
    assert play(agent, picture) == first
    assert play(Agent.load(checkpoint, device="cpu", seed=1), picture) != first


@pytest.mark.parametrize(
    ("mode", "suffix"), [("RGBA", "png"), ("P", "png"), ("L", "png"), ("LA", "png"), ("RGB", "jpg")]
)
def test_any_saved_form_gives_the_result_of_its_rgb_form(agent, picture, tmp_path, mode, suffix):
    file = tmp_path / f"screen.{suffix}"
    picture.convert(mode).save(file)
    expected = play(agent, Image.open(file).convert("RGB"))
    assert play(agent, Image.open(file)) == play(agent, open_screen(file)) == expected


def test_16_bit_grey_transparency_and_exif_rotation_are_as_a_viewer_shows_them(picture, tmp_path):
    grey = picture.convert("L")
    Image.fromarray(np.array(grey).astype(np.uint16) * 257).save(tmp_path / "deep.png")
    assert open_screen(tmp_path / "deep.png").tobytes() == grey.convert("RGB").tobytes()
    deep = np.array(grey).astype(">u2") * 257
    Image.frombytes("I;16B", grey.size, deep.astype(">u2").tobytes()).save(tmp_path / "big_endian.tif")
    (tmp_path / "deep.pgm").write_bytes(b"P5 160 90 65535\n" + deep.astype(">u2").tobytes())
    for name in ("big_endian.tif", "deep.pgm"):
        assert open_screen(tmp_path / name).tobytes() == grey.convert("RGB").tobytes()
    Image.merge("LA", [Image.new("L", grey.size), grey]).save(tmp_path / "ink.png")
    assert np.array_equal(open_screen(tmp_path / "ink.png").convert("L"), 255 - np.array(grey))
    Image.merge("LA", [grey, Image.new("L", grey.size)]).save(tmp_path / "grabbed.png")
    assert open_screen(tmp_path / "grabbed.png").tobytes() == grey.convert("RGB").tobytes()
    exif = Image.Exif()
    exif[0x0112] = 6
    picture.save(tmp_path / "turned.jpg", exif=exif)
    assert open_screen(tmp_path / "turned.jpg").size == (90, 160)


def test_misuse_is_named(agent, picture):
    with pytest.raises(RuntimeError, match="start"):
        agent.step(picture)
    with pytest.raises(InputError, match="empty"):
        agent.start(" ")
    with pytest.raises(InputError, match="the limit is 512"):
        agent.start("drag " * 200)
    with pytest.raises(InputError, match="8006 characters"):
        agent.start("Click " + "-" * 8000)
    with pytest.raises(InputError, match="UTF-8"):
        agent.start(os.fsdecode(b"Click caf\xe9"))
    with pytest.raises(InputError, match="20000×400"):
        play(agent, Image.new("1", (20000, 400)))
    agent.policy.model.action_out_proj.bias.data.fill_(float("nan"))
    with pytest.raises(InputError, match="not finite"):
        play(agent, picture)


@pytest.mark.slow
def test_predict_prints_only_json_and_draws(agent, checkpoint, picture, tmp_path):
    picture.save(tmp_path / "screen.png")
    task = 'Drag "$HOME" <script> to =1+1'
    flags = [
        f"--policy={checkpoint}",
        "--screen=screen.png",
        f"--task={task}",
        "--draw=drawn.png",
    ]
    ran = run("lerobot-gui", "predict", *flags, cwd=tmp_path, env=OFFLINE | {"CUDA_VISIBLE_DEVICES": ""})
    assert "slow" not in ran.stderr and "not available" not in ran.stderr
    printed = json.loads(ran.stdout)
    expected = agent.plan(picture, task, 60)
    assert printed["outcome"] == "finished"
    np.testing.assert_allclose(printed["path"], np.array(expected), atol=0.02)
    assert any(action.down for action in expected)
    assert Image.open(tmp_path / "drawn.png").tobytes() != picture.tobytes()


def test_predict_names_a_bad_file(checkpoint, picture, tmp_path, refused):
    screen = tmp_path / "screen.png"
    flags = ["predict", f"--policy={checkpoint}", "--task=Drag it", f"--screen={screen}"]
    assert "screen.png" in refused(*flags)
    picture.save(screen)
    assert "exists already" in refused(*flags, f"--draw={screen}")
    assert "extension" in refused(*flags, f"--draw={tmp_path / 'path.txt'}")
    assert "no folder" in refused(*flags, f"--draw={tmp_path / 'new/path.png'}")
    screen.write_bytes(screen.read_bytes()[:2000])
    assert "truncated" in refused(*flags)


def test_help_loads_no_heavy_library():
    code = "import sys; from lerobot_gui.cli import main\ntry: main(['--help'])\nfinally: print(*sys.modules)"
    words = run("python", "-c", code).stdout.split()
    assert "predict" in words and not {"torch", "lerobot", "playwright"} & set(words)
