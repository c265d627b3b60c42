"""The paper's network against stock SmolVLA, and its fast forms against the plain one."""

import copy
import json
import shutil
from itertools import pairwise

import pytest
import torch
from lerobot.policies.common.vla_utils import make_att_2d_masks
from lerobot.policies.smolvla.modeling_smolvla import VLAFlowMatching
from lerobot.utils.constants import ACTION, OBS_STATE
from PIL import Image
from safetensors.torch import load_file
from support import tiny
from support.commands import PROJECT, run, train_flags, weights
from torch.utils._python_dispatch import TorchDispatchMode
from transformers import AutoModel

from lerobot_gui import Agent
from lerobot_gui.core.action import SCREEN_KEY
from lerobot_gui.policies.showui_pi import cuda_graphs
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.policies.showui_pi.processor_showui_pi import make_showui_pi_pre_post_processors

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
TASKS = ("Drag it", "Drag the file with the longest name into the folder beside it", "Click")
ARCHITECTURES = {
    "default": {},
    "three layers": {"num_vlm_layers": 3},
    "self-attention": {"attention_mode": "self_attn"},
    "cross-attention alone": {"self_attn_every_n_layers": -1},
    "image tokens and a fixed length": {"add_image_special_tokens": True, "prefix_length": 100},
    "one expert layer": {"num_vlm_layers": 3, "num_expert_layers": 1},
    "half the layers": {"num_vlm_layers": 4, "num_expert_layers": 2, "attention_mode": "self_attn"},
    "a third of the layers": {"num_vlm_layers": 6, "num_expert_layers": 2},
}


@pytest.fixture(scope="module")
def deep_backbone(backbone, tmp_path_factory):
    """The tiny backbone's configuration with six text layers, and no weights."""
    folder = shutil.copytree(backbone, tmp_path_factory.mktemp("deep") / "backbone")
    config = json.loads((folder / "config.json").read_text())
    config["text_config"]["num_hidden_layers"] = 6
    (folder / "config.json").write_text(json.dumps(config))
    return folder


@pytest.fixture(scope="module")
def build(deep_backbone):
    def make(device, **changes):
        torch.manual_seed(0)
        settings = tiny.SETTINGS | {"device": device, "load_vlm_weights": False} | changes
        policy = ShowUIPiPolicy(ShowUIPiConfig(vlm_model_name=str(deep_backbone), **settings))
        # As initialised, attention is almost uniform, and would hide a wrong position.
        for name, parameter in policy.named_parameters():
            if name.endswith("_proj.weight") and "layers" in name:
                parameter.data *= 6
        return policy.to(device).eval()

    return make


def batch_of(policy, tasks=TASKS, size=(320, 180), seed=0):
    """A batch with a row for each instruction, and noise for it."""
    random, rows = torch.Generator().manual_seed(seed), len(tasks)
    scale = torch.tensor([*size, 1])
    batch = {
        SCREEN_KEY: torch.rand(rows, 3, size[1], size[0], generator=random),
        OBS_STATE: torch.rand(rows, 3, generator=random) * scale,
        ACTION: torch.rand(rows, 20, 3, generator=random) * scale,
        "task": list(tasks),
    }
    noise = torch.randn(rows, 20, 3, generator=random).to(policy.config.device)
    return make_showui_pi_pre_post_processors(policy.config)[0](batch), noise


def inputs_of(policy, *args, **kwargs):
    batch, noise = batch_of(policy, *args, **kwargs)
    return policy._observation(batch), noise


def stock_velocity(model, prefix, x_t, time):
    """Through SmolVLA's own layers, with the prefix and the chunk in one pass."""
    embeddings, present, starts = zip(model.embed_prefix(*prefix), model.embed_suffix(x_t, time), strict=True)
    mask = torch.cat(present, dim=1)
    (_, hidden), _ = model.vlm_with_expert(
        attention_mask=make_att_2d_masks(mask, torch.cat([part.long() for part in starts], dim=1)),
        position_ids=mask.cumsum(dim=1) - 1,
        inputs_embeds=list(embeddings),
    )
    return model.action_out_proj(hidden)


def gradients(model, output):
    model.zero_grad()
    output.square().mean().backward()
    return {name: p.grad for name, p in model.named_parameters() if p.grad is not None}


def distance(found, expected):
    """Relative, between two tensors or two sets of gradients."""
    if isinstance(expected, dict):
        assert found.keys() == expected.keys()
        found, expected = (torch.cat([g.flatten() for g in each.values()]) for each in (found, expected))
    return ((found - expected).norm() / expected.norm()).item()


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_velocity_and_its_gradients_are_smolvlas(build, name, device):
    policy = build(device, **ARCHITECTURES[name])
    model, (prefix, x_t) = policy.model, inputs_of(policy)
    time = torch.tensor([0.1, 0.5, 0.9], device=device)
    trainable = {name for name, p in model.named_parameters() if p.requires_grad}
    model.requires_grad_(True)
    ours, stock = model(prefix, x_t, time), stock_velocity(model, prefix, x_t, time)
    assert distance(ours, stock) < 1e-5
    found, expected = gradients(model, ours), gradients(model, stock)
    assert not any(expected.pop(name).any() for name in expected.keys() - found.keys())
    assert distance(found, expected) < 1e-4
    assert trainable == found.keys()  # DDP fails on a trainable parameter without a gradient


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", list(ARCHITECTURES)[:5])  # SmolVLA cannot act with fewer expert layers
@torch.no_grad()
def test_the_chunk_is_smolvlas(build, name, device):
    policy = build(device, **ARCHITECTURES[name])
    prefix, noise = inputs_of(policy)
    stock = VLAFlowMatching.sample_actions(policy.model, *prefix, noise=noise)
    assert distance(policy.model.sample_actions(*prefix, noise=noise), stock) < 1e-5


@torch.no_grad()
def test_the_vision_encoder_is_smolvlms(make_policy, backbone):
    ours = make_policy().model.vlm_with_expert.vlm.model.vision_model
    stock = AutoModel.from_pretrained(backbone, dtype=torch.float32).vision_model
    pictures = torch.rand(2, 3, 48, 96)
    torch.testing.assert_close(ours(pictures).last_hidden_state, stock(pictures).last_hidden_state)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("steps", [1, 3])
def test_the_executed_steps_are_those_of_the_whole_chunk(build, steps, device):
    policy = build(device, n_action_steps=steps, rest_steps=5)
    policy.model.action_out_proj.weight.data *= 0.1
    batch, noise = batch_of(policy)
    noise = 0.5 + 0.05 * noise  # so that the edge of the screen cuts no difference off
    chunk = policy.predict_action_chunk(batch, noise=noise)
    taken = torch.stack([policy.select_action(batch, noise=noise) for _ in range(steps)], dim=1)
    assert chunk[..., :2].min() > 0
    torch.testing.assert_close(taken, chunk[:, :steps], atol=1e-3, rtol=0)


def test_the_recorded_part_neither_reads_a_value_nor_makes_a_tensor_on_the_host(build):
    """A CUDA graph can hold neither. This much of it can be checked without a GPU."""

    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            seen.add(func.overloadpacket.__name__)
            return func(*args, **kwargs or {})

    policy, seen = build("cpu"), set()
    prefix, noise = inputs_of(policy)
    with torch.no_grad():
        embedded = policy.model.embed_prefix(*prefix)
        with Watch():
            policy.model._denoise(noise, *embedded)
    assert "cumsum" in seen and not seen & {"_local_scalar_dense", "lift_fresh", "nonzero"}


@pytest.mark.parametrize("device", DEVICES)
def test_only_an_unchanged_screenshot_is_not_encoded_again(build, device):
    fast, plain, passes = build(device), build(device), []
    (layer,) = fast.model.vlm_with_expert.vlm.model.vision_model.encoder.layers
    layer.register_forward_hook(lambda *_: passes.append(1))
    for policy in (fast, plain):
        policy.model.action_out_proj.weight.data *= 0.1

    def encodes(batch, noise):
        passes.clear()
        plain.reset()
        assert torch.equal(
            *(each.predict_action_chunk(batch, noise=0.5 + 0.05 * noise) for each in (fast, plain))
        )
        return bool(passes)

    batch, noise = batch_of(fast)
    assert encodes(batch, noise) and not encodes(batch | {OBS_STATE: batch[OBS_STATE] / 2}, noise)
    batch[SCREEN_KEY][1, :, :4, :4] = 0
    assert encodes(batch, noise) and encodes(*batch_of(fast, TASKS[:2], (200, 150)))
    for forget in (fast.reset, lambda: fast.forward(batch)):
        encodes(batch, noise)
        forget()
        assert encodes(batch, noise)


def test_a_checkpoint_loaded_without_a_precision_acts_as_agent_does_and_stays_whole(checkpoint):
    policy, agent = ShowUIPiPolicy.from_pretrained(checkpoint), Agent.load(checkpoint).policy
    batch, noise = batch_of(policy)
    for _ in range(2):
        assert torch.equal(*(each.predict_action_chunk(batch, noise=noise) for each in (policy, agent)))
        for each in (policy, agent):
            each.load_state_dict({name: tensor / 2 for name, tensor in each.state_dict().items()})
            each.reset()
    assert policy.state_dict().keys() == agent.state_dict().keys()
    assert {tensor.dtype for tensor in policy.state_dict().values()} == {torch.float32}


def replay_error(policy, *args, **kwargs):
    """How far a replayed chunk is from one computed kernel by kernel."""
    prefix, noise = inputs_of(policy, *args, **kwargs)
    with torch.no_grad():
        model = policy.model
        return distance(
            model.sample_actions(*prefix, noise=noise), model._denoise(noise, *model.embed_prefix(*prefix))
        )


@pytest.mark.gpu
@pytest.mark.parametrize(("dtype", "autocast"), [(None, False), (torch.bfloat16, False), (None, True)])
def test_a_graph_serves_other_instructions_screens_and_batches(build, dtype, autocast):
    cuda_graphs._graphs.clear()
    policy = build("cuda", dtype=dtype, cuda_graphs=True)
    cases = [
        (TASKS[:1], (320, 180)),
        (TASKS[1:2], (320, 180)),
        (TASKS[2:], (200, 700)),
        (TASKS, (1920, 1080)),
    ]
    for seed, (tasks, size) in enumerate(2 * cases):
        with torch.autocast("cuda", torch.bfloat16, enabled=autocast):
            assert replay_error(policy, tasks, size, seed) < 1e-6
    assert len(cuda_graphs._graphs) == 3  # the two short instructions share one


@pytest.mark.gpu
@pytest.mark.parametrize("autocast", [False, True])
def test_a_graph_follows_the_weights_and_the_settings(build, autocast):
    policy = build("cuda", cuda_graphs=True)
    prefix, noise = inputs_of(policy)
    projection = policy.model.expert.transformer.layers[1].self_attn.v_proj
    changes = [
        lambda: None,
        lambda: projection.weight.mul_(2),
        lambda: setattr(projection.weight, "data", -projection.weight.data),
        lambda: policy.load_state_dict({name: 0.9 * tensor for name, tensor in policy.state_dict().items()}),
        lambda: setattr(policy.config, "num_steps", 2),
        lambda: policy.model.vlm_with_expert.bfloat16(),
    ]
    chunks = []
    for change in changes:
        with torch.no_grad(), torch.autocast("cuda", torch.bfloat16, enabled=autocast):
            change()
            chunks.append(policy.model.sample_actions(*prefix, noise=noise))
            assert replay_error(policy) < 1e-6
    assert not any(torch.equal(*pair) for pair in pairwise(chunks))  # nor did a replay overwrite a result


@pytest.mark.gpu
def test_graphs_are_limited_and_survive_copies_and_inference_mode(build, monkeypatch):
    monkeypatch.setattr(cuda_graphs, "KEPT", 2)
    policy = build("cuda", cuda_graphs=True)
    with torch.inference_mode():
        assert replay_error(policy, TASKS[:1]) < 1e-6
    assert all(replay_error(policy, TASKS[:rows]) < 1e-6 for rows in (1, 2, 3, 1))
    assert 0 < len(cuda_graphs._graphs) <= 2
    twin = copy.deepcopy(policy)
    twin.model.action_out_proj.bias.data += 1
    assert replay_error(twin, TASKS[:1]) < 1e-6


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("autocast", "checkpointing", "tolerance"), [(False, False, 1e-4), (True, True, 5e-2)]
)
def test_compiled_layers_train_like_plain_ones(build, autocast, checkpointing, tolerance):
    torch.compiler.reset()
    policy = build("cuda", gradient_checkpointing=checkpointing, compile_layers=True).train()
    for tasks in (TASKS[:2], TASKS[::2] + TASKS[:1]):
        prefix, x_t = inputs_of(policy, tasks)
        time = torch.linspace(0.1, 0.9, len(tasks), device="cuda")
        results = []
        for stance in ("default", "force_eager"):
            with torch.compiler.set_stance(stance):
                with torch.autocast("cuda", torch.bfloat16, enabled=autocast):
                    velocity = policy.model(prefix, x_t, time)
                results.append((velocity, gradients(policy.model, velocity)))
        # Fused kernels round differently: no difference at all would mean that nothing was compiled.
        assert all(0 < distance(*pair) < tolerance for pair in zip(*results, strict=True))


@pytest.mark.gpu
def test_lerobot_train_on_one_gpu_stops_resumes_and_acts_as_on_the_cpu(backbone, screendrag_data, tmp_path):
    output = tmp_path / "run"
    flags = [f"--config_path={PROJECT}/policies/paper.yaml", *tiny.flags(backbone), "--policy.device=cuda"]
    run("lerobot-train", *flags, *train_flags(screendrag_data, output, steps=4), "--save_freq=2")
    whole = load_file(weights(output) / "model.safetensors")
    config = weights(output, "000002") / "train_config.json"
    halfway = shutil.copytree(config.parents[1], tmp_path / "resumed/checkpoints/000002")
    run(
        "lerobot-train",
        f"--config_path={halfway}/pretrained_model/{config.name}",
        "--resume=true",
        f"--output_dir={tmp_path}/resumed",
    )

    before, resumed = (
        load_file(folder / "model.safetensors") for folder in (config.parent, weights(tmp_path / "resumed"))
    )
    updates = [{name: tensors[name] - before[name] for name in before} for tensors in (resumed, whole)]
    assert distance(*updates) < 0.05
    assert json.loads((halfway / "training_state/optimizer_param_groups.json").read_text())[0]["fused"]

    screen = Image.effect_mandelbrot((1365, 767), (-2, -1, 1, 1), 50)
    paths = [
        Agent.load(output, device=device, dtype="float32").plan(screen, "Drag it", 20)
        for device in ("cuda", "cpu")
    ]
    torch.testing.assert_close(*map(torch.tensor, paths), atol=0.5, rtol=0)
