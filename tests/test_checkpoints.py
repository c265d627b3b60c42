import json
import shutil

import pytest
import torch
from huggingface_hub import ModelCard
from safetensors.torch import load_file, save_file
from support import tiny

from lerobot_gui import Agent, InputError
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy

TENSOR = "model.vlm_with_expert.lm_expert.layers.1.mlp.up_proj.weight"


@pytest.fixture
def copy(checkpoint, tmp_path):
    return shutil.copytree(checkpoint, tmp_path / "copy")


def test_a_loaded_policy_equals_the_saved_one(make_policy, checkpoint):
    torch.testing.assert_close(
        ShowUIPiPolicy.from_pretrained(checkpoint).state_dict(), make_policy().state_dict(), rtol=0, atol=0
    )


def test_loading_needs_no_backbone_weights(make_policy, backbone, tmp_path):
    own_backbone = shutil.copytree(backbone, tmp_path / "backbone")
    policy = make_policy()
    policy.config.vlm_model_name = str(own_backbone)
    (own_backbone / "model.safetensors").unlink()
    assert Agent.load(tiny.save(policy, tmp_path / "saved")).policy.config.load_vlm_weights


@pytest.mark.parametrize(
    ("damage", "kind"),
    [
        (lambda tensors: tensors.pop(TENSOR), "missing"),
        (lambda tensors: tensors.update({f"{TENSOR}_old": tensors.pop(TENSOR)}), "unknown"),
        (lambda tensors: tensors.update({TENSOR: tensors[TENSOR][:-1]}), "wrong shape"),
    ],
)
@pytest.mark.parametrize("load", [Agent.load, ShowUIPiPolicy.from_pretrained])
def test_a_wrong_tensor_is_named_with_its_file(copy, damage, kind, load):
    tensors = {name: tensor.clone() for name, tensor in load_file(copy / "model.safetensors").items()}
    damage(tensors)
    save_file(tensors, copy / "model.safetensors")
    with pytest.raises(InputError, match=rf"model\.safetensors.*{kind}: {TENSOR}"):
        load(copy)


@pytest.mark.parametrize("keep", [0, 100, -1000])
def test_a_file_cut_short_is_named(copy, keep):
    file = copy / "model.safetensors"
    file.write_bytes(file.read_bytes()[:keep])
    with pytest.raises(InputError, match=r"model\.safetensors is cut short"):
        Agent.load(copy)


def test_what_is_not_our_checkpoint_is_named(copy, tmp_path):
    with pytest.raises(InputError, match="neither a checkpoint folder nor"):
        Agent.load(tmp_path / "nowhere")
    with pytest.raises(InputError, match="is a file"):
        Agent.load(copy / "model.safetensors")
    with pytest.raises(InputError, match="no device 'abacus'"):
        Agent.load(copy, device="abacus")
    with pytest.raises(InputError, match="float32 or bfloat16"):
        Agent.load(copy, dtype="float16")
    for config in ({"chunk_size": 21}, {"type": "smolvla"}, {"type": "smolvla", "vision_scale_factor": 4}):
        (copy / "config.json").write_text(json.dumps(config))
        with pytest.raises(InputError, match="lerobot-gui convert checkpoint"):
            Agent.load(copy)


def test_the_card_describes_the_model_and_holds_no_local_path(checkpoint, backbone):
    card = ModelCard.load(checkpoint / "README.md")
    assert "showui_pi" in card.data.tags
    assert "at its first release" in card.text and "2512.24965" in card.text
    assert str(backbone) not in card.content


def test_a_checkpoint_does_not_pass_its_upload_on_to_the_next_run(make_policy, tmp_path):
    policy = make_policy(push_to_hub=True, repo_id="someone/model", private=False)
    config = Agent.load(tiny.save(policy, tmp_path)).policy.config
    assert (config.push_to_hub, config.repo_id, config.private) == (False, None, True)
    assert policy.config.push_to_hub
