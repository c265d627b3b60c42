import copy

import pytest
import torch
from lerobot.configs import FeatureType, NormalizationMode, PolicyFeature
from lerobot.datasets import LeRobotDatasetMetadata
from lerobot.policies import get_policy_class, make_policy_config
from lerobot.policies.smolvla.modeling_smolvla import SmolVLAPolicy
from safetensors.torch import load_file
from support import tiny
from support.commands import run

from lerobot_gui import InputError
from lerobot_gui.core.action import SCREEN_KEY

DRAG = [(1919, 1079, 1), (1000, 500, 1), (900, 400, 0)]


def test_the_defaults_are_the_papers_model():
    config = make_policy_config("showui_pi")
    assert issubclass(get_policy_class("showui_pi"), SmolVLAPolicy)
    assert config.vlm_model_name == "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
    assert config.load_vlm_weights and not config.freeze_vision_encoder and not config.train_expert_only
    assert (config.num_vlm_layers, config.resize_imgs_with_padding) == (16, (1024, 576))
    assert (config.chunk_size, config.n_action_steps) == (20, 1)
    assert (config.key_step_weight, config.direction_weight, config.optimizer_lr) == (10, 0.1, 1e-4)
    assert not config.push_to_hub and config.private


@pytest.mark.slow
def test_registering_the_plugin_loads_no_browser_and_no_network():
    code = "import sys, lerobot_policy_showui_pi; print(*sys.modules)"
    modules = run("python", "-c", code).stdout.split()
    assert "lerobot_gui.tasks.config" in modules
    assert not {"playwright", "openai"} & set(modules)
    assert not any(name.startswith("lerobot_gui") and "modeling" in name for name in modules)


@pytest.mark.parametrize(
    "change",
    [
        {"step_weighting": "ends"},
        {"noise_std": 0.0},
        {"direction_weight": float("nan")},
        {"n_action_steps": 0},
        {"max_action_dim": 2},
        {"adapt_to_pi_aloha": True},
        {"normalization_mapping": {"ACTION": NormalizationMode.MEAN_STD}},
        {"resize_imgs_with_padding": (100, 48)},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_setting_that_cannot_work_is_named(make_policy, change):
    with pytest.raises(InputError, match=next(iter(change))):
        make_policy(**change)


def test_the_backbone_is_loaded_and_trains_end_to_end_in_fp32(make_policy, backbone):
    policy = make_policy().train()
    pretrained = load_file(backbone / "model.safetensors")
    vlm = policy.model.vlm_with_expert.vlm
    assert all(torch.equal(tensor, pretrained[name].float()) for name, tensor in vlm.state_dict().items())
    assert {p.dtype for p in policy.parameters()} == {torch.float32}

    # Exactly what the loss depends on is trainable: nothing is left out, and DDP finds nothing unused.
    trainable = {name for name, p in policy.named_parameters() if p.requires_grad}
    policy.requires_grad_(True)
    policy(tiny.batch(policy.config, DRAG))[0].backward()
    assert trainable == {name for name, p in policy.named_parameters() if p.grad is not None}


def test_each_image_token_is_one_block_of_the_screen(make_policy):
    connector = make_policy(resize_imgs_with_padding=(256, 144)).model.vlm_with_expert.vlm.model.connector
    connector.modality_projection = torch.nn.Identity()
    tokens = connector(torch.arange(18 * 32.0).view(1, -1, 1))  # 18×32 patches, which is also 24²
    assert tokens.shape == (1, 9 * 16, 4)
    assert tokens[0, 0].tolist() == [0, 1, 32, 33]
    assert tokens[0, 16 + 15].tolist() == [94, 95, 126, 127]


def test_training_and_acting_compute_the_same_velocity(make_policy):
    policy = make_policy(num_steps=1).eval()
    batch = tiny.batch(policy.config, DRAG)
    prefix, noise = policy._observation(batch), torch.randn(1, 20, 3)
    expected = noise - policy.model(prefix, noise, torch.ones(1))
    torch.testing.assert_close(policy.model.sample_actions(*prefix, noise=noise), expected)


def test_gradient_checkpointing_changes_no_gradient(make_policy):
    gradients = []
    for flag in (False, True):
        policy = make_policy(gradient_checkpointing=flag).train()
        policy(tiny.batch(policy.config, DRAG), noise=torch.ones(1, 20, 3), time=torch.tensor([0.5]))[
            0
        ].backward()
        assert policy.model.vlm_with_expert.vlm.model.vision_model.is_gradient_checkpointing == flag
        gradients.append([p.grad for p in policy.parameters()])
    torch.testing.assert_close(*gradients)


def point_at(policy, x, y, m):
    """Makes the flow carry zero noise to this action of a 1920×1080 screen."""
    units = policy._letterbox({SCREEN_KEY: torch.empty(1080, 1920)}).to_units(torch.tensor([x, y, m]))
    policy.model.action_out_proj.weight.data.zero_()
    policy.model.action_out_proj.bias.data = -units.to(policy.config.device)


@pytest.mark.parametrize("dtype", [None, torch.bfloat16])
@pytest.mark.parametrize(
    "device",
    ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)],
)
def test_coordinates_survive_bf16(make_policy, dtype, device):
    policy = make_policy(dtype=dtype, device=device).to(device)
    point_at(policy, 1919.0, 1077.0, 1.0)
    seen = []
    policy.model.state_proj.register_forward_hook(lambda module, inputs, output: seen.append(output))
    noise = torch.zeros(1, 20, 3, device=device)
    with torch.autocast(device, torch.bfloat16):
        for x in (1918, 1919):
            batch = tiny.batch(policy.config, [(1919, 1077, 1)], state=(x, 1077, 1))
            action = policy.select_action(batch, noise=noise)
            assert action[0].tolist() == pytest.approx([1919, 1077, 1], abs=0.01)
        assert policy(batch, noise=noise)[1]["flow_loss"] < 1e-12
    assert seen[0].dtype == torch.float32 and not torch.equal(seen[0], seen[1])


@pytest.mark.parametrize("rest_steps", [0, 3])
def test_a_finished_policy_rests_until_reset(make_policy, rest_steps):
    policy = make_policy(rest_steps=rest_steps)
    batch = tiny.batch(policy.config, DRAG, state=(7, 8, 0))

    def step(m):
        point_at(policy, 100.0, 200.0, m)
        return policy.select_action(batch, noise=torch.zeros(1, 20, 3))[0].round().tolist()

    assert [step(m) for m in [0, 1] + [0] * (1 + rest_steps)][-1] == [100, 200, 0]
    assert step(1) == [7, 8, 0]
    policy.reset()
    assert step(1) == [100, 200, 1]


def test_rows_of_a_batch_finish_apart(make_policy):
    policy = make_policy()
    point_at(policy, 100.0, 200.0, 0.0)
    batch = {
        k: torch.cat([v, v])
        for k, v in tiny.batch(policy.config, DRAG, (7, 8, 0)).items()
        if torch.is_tensor(v)
    }
    for buttons in [(1, 1), (0, 1), (1, 1)]:
        noise = torch.zeros(2, 20, 3)
        noise[..., 2] = torch.tensor(buttons)[:, None]
        action = policy.select_action(batch, noise=noise)
    assert action.round().tolist() == [[7, 8, 0], [100, 200, 1]]


def test_a_long_instruction_is_used_whole_and_a_longer_one_refused(make_policy):
    policy = make_policy()
    noise = torch.zeros(1, 20, 3)
    first, second = (tiny.batch(policy.config, DRAG, task="x" * 198 + last) for last in "ab")
    assert first["observation.language.tokens"].shape == (1, 200)
    prefixes = [policy._observation(batch) for batch in (first, second)]
    assert not torch.equal(*(policy.model.sample_actions(*prefix, noise=noise) for prefix in prefixes))

    policy.check_instructions(["x" * 511])
    with pytest.raises(InputError, match="513 tokens; the limit is 512"):
        policy.check_instructions(["x" * 512])
    with pytest.raises(InputError, match="513 tokens; the limit is 512"):
        policy(tiny.batch(policy.config, DRAG, task="x" * 512))


@pytest.fixture
def meta(browser_data):
    return LeRobotDatasetMetadata("local/data", browser_data)


def test_the_dataset_says_how_the_policy_finishes(make_policy, meta, screendrag_data):
    single_gestures = LeRobotDatasetMetadata("local/data", screendrag_data)
    assert make_policy(meta).config.rest_steps == 3
    assert make_policy(single_gestures).config.rest_steps == 0
    assert make_policy(single_gestures, rest_steps=3).config.rest_steps == 3


def test_a_datasets_long_instruction_is_refused_before_training(make_policy, meta):
    with pytest.raises(InputError, match="the limit is 12"):
        make_policy(meta, tokenizer_max_length=12)


@pytest.mark.parametrize("names", [["button", "x", "y"], None, ["x.pos", "y.pos", "button.pos"]])
def test_the_authors_order_is_refused_whatever_its_names(make_policy, meta, names):
    meta.features["action"]["names"] = names
    meta.stats["action"] = {
        name: values[..., [2, 0, 1]] for name, values in meta.stats["action"].items() if name != "count"
    }
    with pytest.raises(InputError, match="lerobot-gui convert screendrag"):
        make_policy(meta)


def features(*images):
    state = PolicyFeature(FeatureType.STATE, (3,))
    inputs = {key: PolicyFeature(FeatureType.VISUAL, (3, 360, 640)) for key in images}
    return inputs | {"observation.state": state, "observation.answer": copy.copy(state)}


def test_only_the_screen_and_the_state_are_inputs(make_policy):
    config = make_policy(input_features=features("observation.images.webcam", SCREEN_KEY)).config
    assert list(config.input_features) == [SCREEN_KEY, "observation.state"]
    with pytest.raises(InputError, match=r"observation\.images\.left.*observation\.images\.right"):
        make_policy(input_features=features("observation.images.left", "observation.images.right"))


def test_another_image_key_works_and_a_mismatch_names_both(make_policy):
    policy = make_policy(input_features=features("observation.images.monitor"))
    batch = tiny.batch(policy.config, DRAG)
    with pytest.raises(InputError, match=r"observation\.images\.monitor.*observation\.images\.screen"):
        policy(batch)
    batch["observation.images.monitor"] = batch.pop(SCREEN_KEY)
    assert policy(batch)[0].isfinite()
    assert policy.select_action(batch).shape == (1, 3)
