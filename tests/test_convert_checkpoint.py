"""Conversion on a tiny model. `measure.py parity` compares the full one with the authors' outputs."""

import json

import einops
import pytest
import torch
from lerobot.configs import FeatureType, PolicyFeature
from lerobot.policies.smolvla.configuration_smolvla import SmolVLAConfig
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy
from safetensors.torch import load_file, save_file
from support import tiny
from support.commands import digest, run

from lerobot_gui import Agent, cli
from lerobot_gui.core.action import SCREEN_KEY

AUTHORS = {"vision_scale_factor": 2, "noise_std": 0.3, "lambda_dir": 0.0, "time_beta_grounding": [0.5, 1.5]}


def save_stock(backbone, folder, **settings):
    torch.manual_seed(1)
    config = SmolVLAConfig(
        vlm_model_name=str(backbone),
        input_features={SCREEN_KEY: PolicyFeature(FeatureType.VISUAL, (3, 1080, 1920))},
        output_features={"action": PolicyFeature(FeatureType.ACTION, (3,))},
        **tiny.SETTINGS | settings,
    )
    policy = SmolVLAPolicy(config).float().eval()
    policy.model.action_out_proj.weight.data *= 0.1
    policy.model.action_out_proj.bias.data.fill_(-0.5)
    policy.save_pretrained(folder)
    return policy


def edit_config(folder, **changes):
    config = json.loads((folder / "config.json").read_text()) | changes
    (folder / "config.json").write_text(json.dumps({k: v for k, v in config.items() if v is not None}))


@pytest.fixture
def authors(backbone, tmp_path):
    """Stock SmolVLA, read as (button, x, y), and the folder that the authors' code would save it in."""
    folder = tmp_path / "theirs"
    policy = save_stock(
        backbone,
        folder,
        chunk_size=21,
        n_action_steps=1,
        max_action_dim=3,
        resize_imgs_with_padding=(256, 144),
    )
    edit_config(folder, type=None, **AUTHORS)
    (folder / "train_config.json").write_text(json.dumps({"policy": {"type": "smolvla"}}))
    return policy, folder


def convert(source, root):
    assert cli.main(["convert", "checkpoint", f"--source={source}", f"--root={root}"]) == 0
    return Agent.load(root, device="cpu", dtype="float32").policy


def test_the_authors_model_gives_the_same_path_in_our_order(authors, tmp_path):
    stock, folder = authors
    before = digest(folder)
    ours = convert(folder, tmp_path / "ours")
    assert digest(folder) == before
    assert (ours.config.chunk_size, ours.config.rest_steps, ours.config.step_weighting) == (21, 0, "slots")
    assert (ours.config.direction_weight, ours.config.click_time_beta) == (0, (0.5, 1.5))

    def shuffle(patches, scale):
        return einops.rearrange(patches, "b (h i w j) d -> b (h w) (i j d)", h=9, i=scale, j=scale)

    stock.model.vlm_with_expert.vlm.model.connector.pixel_shuffle = shuffle
    batch = tiny.batch(ours.config, [(0, 0, 0)], state=(480, 810, 1))
    noise = 0.1 * torch.randn(1, 21, 3)
    theirs = stock.predict_action_chunk(
        batch | {"observation.state": torch.tensor([[1, 0.25, 0.75]])}, noise=noise
    )
    path = ours.predict_action_chunk(batch, noise=noise[..., [1, 2, 0]])
    torch.testing.assert_close(path[..., :2], theirs[..., 1:] * torch.tensor([1920, 1080]), atol=0.01, rtol=0)
    assert torch.equal(path[..., 2].bool(), theirs[..., 0] > 0.5)


def test_plain_smolvla_becomes_a_start_for_the_papers_recipe(backbone, tmp_path):
    stock = save_stock(backbone, tmp_path / "smolvla").state_dict()
    file = tmp_path / "smolvla/model.safetensors"
    compiled = {
        name.replace("model.", "model._orig_mod.", 1): t.clone() for name, t in load_file(file).items()
    }
    save_file(compiled | {"normalize_inputs.buffer_observation_state.mean": torch.zeros(6)}, file)

    ours = convert(tmp_path / "smolvla", tmp_path / "ours")
    assert (ours.config.chunk_size, ours.config.resize_imgs_with_padding) == (20, (1024, 576))
    for name, tensor in ours.state_dict().items():
        assert torch.equal(tensor, stock[name][tuple(map(slice, tensor.shape))])
    assert ours.model.action_out_proj.weight.shape[0] == 3
    assert "start for training" in (tmp_path / "ours/README.md").read_text()


@pytest.mark.slow
def test_from_the_hub_without_the_optimiser(authors, hub, tmp_path):
    (authors[1] / "optimizer.bin").write_bytes(b"large")
    hub.add("model", "lab/weights", authors[1])
    run(
        "lerobot-gui",
        "convert",
        "checkpoint",
        "--source=lab/weights",
        f"--root={tmp_path / 'ours'}",
        env=hub.env,
    )
    assert not any("optimizer" in path for _, path in hub.requests)
    assert Agent.load(tmp_path / "ours").policy.config.chunk_size == 21
    assert "lab/weights" in (tmp_path / "ours/README.md").read_text()


def drop_tensor(folder):
    tensors = {name: t.clone() for name, t in load_file(folder / "model.safetensors").items()}
    del tensors["model.state_proj.bias"]
    save_file(tensors, folder / "model.safetensors")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (drop_tensor, "missing: model.state_proj.bias"),
        (
            lambda folder: (folder / "model.safetensors").write_bytes(b"version https://"),
            "cut short or damaged",
        ),
        (lambda folder: (folder / "model.safetensors").unlink(), "has no model.safetensors"),
        (lambda folder: (folder / "config.json").write_text("{"), "config.json is not valid JSON"),
        (lambda folder: edit_config(folder, type="act"), "its type is act"),
        (lambda folder: edit_config(folder, type="showui_pi"), "already"),
        (lambda folder: edit_config(folder, use_lora=True), "LoRA"),
        (lambda folder: edit_config(folder, chunk_size="many"), "chunk_size"),
        (lambda folder: edit_config(folder, resize_imgs_with_padding=[256, 256]), "only 16:9"),
    ],
)
def test_a_bad_source_leaves_no_output(authors, tmp_path, refused, damage, message):
    damage(authors[1])
    assert message in refused(
        "convert", "checkpoint", f"--source={authors[1]}", f"--root={tmp_path / 'ours'}"
    )
    assert [path.name for path in tmp_path.iterdir()] == ["theirs"]
