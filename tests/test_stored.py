"""Checkpoints and caches as earlier releases wrote them. `paths.json` is what 0.4.0 did on `screen.png`."""

import json
import shutil

import pytest
import torch
from lerobot import policies
from lerobot.configs import PreTrainedConfig
from lerobot.configs.train import TrainPipelineConfig
from lerobot.datasets import LeRobotDataset
from PIL import Image
from safetensors.torch import load_file, save_file
from support.commands import PROJECT, digest, run, train_flags, weights

from lerobot_gui import Agent, InputError, cli
from lerobot_gui.agent import SHIPPED, WAY_BACK
from lerobot_gui.checkpoints import open_checkpoint
from lerobot_gui.legacy.pointer_checkpoint import UNUSED_PARAMETER, UNUSED_TENSOR

STORED = PROJECT / "tests/stored"
POINTER = STORED / "pointer-0.4.0"
PATHS = json.loads((STORED / "paths.json").read_text())


def assert_acts_as_it_did(checkpoint, name):
    agent = Agent.load(checkpoint, device="cpu", dtype="float32")
    for task, path in PATHS[name].items():
        planned = agent.plan(Image.open(STORED / "screen.png"), task, 60)
        assert len(path) > 1
        same = 60 - WAY_BACK if agent.timed_out else None
        torch.testing.assert_close(torch.tensor(planned[:same]), torch.tensor(path[:same]), atol=0.5, rtol=0)


def convert(source, root):
    assert cli.main(["convert", "checkpoint", f"--source={source}", f"--root={root}"]) == 0
    return root


def test_a_pointer_checkpoint_of_0_4_0_acts_as_it_did_and_is_left_alone():
    before = digest(POINTER)
    assert_acts_as_it_did(POINTER, POINTER.name)
    assert digest(POINTER) == before


def test_the_papers_checkpoint_of_0_4_0_acts_as_it_did_and_needs_no_migration(monkeypatch):
    monkeypatch.chdir(STORED / "paper-0.4.0")  # it names its backbone by a relative path
    assert_acts_as_it_did("pretrained_model", "paper-0.4.0")
    assert TrainPipelineConfig.from_pretrained("pretrained_model").policy.type == "showui_pi"


@pytest.mark.parametrize("release", ["0.3.0", "0.4.0"])
def test_converting_keeps_the_settings_and_drops_only_the_unused_tensor(release, tmp_path, refused):
    old = shutil.copytree(STORED / f"pointer-{release}", tmp_path / "old")
    shutil.copy(POINTER / "model.safetensors", old)  # both releases have the same tensors
    new = convert(old, tmp_path / "new")
    before, after = (json.loads((each / "config.json").read_text()) for each in (old, new))
    assert after.pop("type") == "showui_pointer" and after.items() < before.items()
    assert PreTrainedConfig.from_pretrained(new).key_step_weight == {"0.3.0": 2, "0.4.0": 1}[release]
    tensors = load_file(old / "model.safetensors")
    del tensors[UNUSED_TENSOR]
    torch.testing.assert_close(load_file(new / "model.safetensors"), tensors, atol=0, rtol=0)
    assert "already" in refused("convert", "checkpoint", f"--source={new}", f"--root={tmp_path / 'again'}")


def test_a_damaged_old_checkpoint_is_named(tmp_path):
    file = shutil.copytree(POINTER, tmp_path / "old") / "model.safetensors"
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"old/model\.safetensors is cut short"):
        Agent.load(file.parent)


@pytest.mark.parametrize(
    ("checkpoint", "release"),
    [(POINTER, "0.4.0"), (SHIPPED, "0.4.0"), (None, "0.3.0")],
    ids=["old", "shipped", "fresh"],
)
def test_a_stored_cache_trains_without_its_backbone(checkpoint, release):
    dataset = LeRobotDataset("local/data", STORED / f"cache-{release}")
    with open_checkpoint(checkpoint, "cpu", "float32") as loaded:
        # The cache of 0.3.0 was made with the tests' tiny backbone, which no stored checkpoint fits.
        config = loaded if checkpoint else policies.make_policy_config("showui_pointer", device="cpu")
        config.vlm_model_name = "nowhere"
        policy = policies.make_policy(config, dataset.meta)
        preprocess, _ = policies.make_pre_post_processors(config, config.pretrained_path)
    loss, logs = policy(preprocess(torch.utils.data.default_collate([dataset[0]])))
    assert loss.isfinite() and logs["flow_loss"] > 0 and "press_loss" in logs


@pytest.mark.slow
def test_an_old_checkpoint_on_the_hub_is_migrated_as_it_loads(hub):
    hub.add("model", "me/old", POINTER)
    code = (
        "from lerobot_gui.checkpoints import open_checkpoint\n"
        "with open_checkpoint('me/old@main') as config: print(config.type)"
    )
    assert run("python", "-c", code, env=hub.env).stdout == "showui_pointer\n"


@pytest.mark.slow
def test_lerobots_commands_name_the_conversion(tmp_path):
    train = train_flags(STORED / "cache-0.4.0", tmp_path / "run", 1)
    for command, *flags in (("lerobot-eval", "--env.type=gui"), ("lerobot-train", *train)):
        result = run(command, f"--policy.path={POINTER}", *flags, check=False)
        assert result.returncode and "lerobot-gui convert checkpoint" in result.stderr.splitlines()[-1]


def as_0_4_0(step):
    """Gives a step's folder the old type, the unused tensor, and that tensor's place in the optimiser."""

    def edit(file, change):
        file.write_text(json.dumps(change(json.loads(file.read_text()))))

    def shifted(number):
        return number + (number >= UNUSED_PARAMETER)

    model, state, old = (
        step / "pretrained_model",
        step / "training_state",
        {"type": "showui_pi", "network": "pointer"},
    )
    edit(model / "config.json", lambda config: config | old)
    edit(model / "train_config.json", lambda config: config | {"policy": config["policy"] | old})
    tensors = {name: each.clone() for name, each in load_file(model / "model.safetensors").items()}
    save_file(tensors | {UNUSED_TENSOR: torch.ones(1, 16)}, model / "model.safetensors")
    moments = {f"state/{UNUSED_PARAMETER}/exp_avg": torch.ones(1, 16)}
    for key, tensor in load_file(state / "optimizer_state.safetensors").items():
        _, number, name = key.split("/")
        moments[f"state/{shifted(int(number))}/{name}"] = tensor.clone()
    save_file(moments, state / "optimizer_state.safetensors")
    edit(
        state / "optimizer_param_groups.json",
        lambda groups: [
            groups[0],
            groups[1] | {"params": [*groups[1]["params"], groups[1]["params"][-1] + 1]},
        ],
    )


@pytest.mark.slow
def test_a_converted_checkpoint_fine_tunes_on_an_old_cache_and_an_old_run_resumes(tmp_path):
    whole, flags = tmp_path / "whole", ["--save_freq=1", "--policy.device=cpu"]
    start = convert(POINTER, tmp_path / "start")
    run("lerobot-train", f"--policy.path={start}", *train_flags(STORED / "cache-0.4.0", whole, 2), *flags)
    as_0_4_0(step := whole / "checkpoints/000001")
    before = digest(whole)
    resumed = convert(step, tmp_path / "resumed")
    run("lerobot-train", f"--config_path={weights(resumed) / 'train_config.json'}", "--resume=true")
    assert digest(whole) == before
    first, expected, found = (
        load_file(folder / "model.safetensors")
        for folder in (start, weights(whole), weights(resumed, "000002"))
    )
    assert not torch.equal(first["aim.voters.weight"].float(), found["aim.voters.weight"])
    torch.testing.assert_close(found, expected, atol=0, rtol=0)
