"""A tiny configuration through the real `lerobot-train` and `lerobot-eval`."""

import json
import math
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from lerobot.configs.train import TrainPipelineConfig
from lerobot.datasets import LeRobotDataset
from lerobot.scripts import lerobot_eval
from peft import PeftModel
from PIL import Image
from safetensors.torch import load_file, save_file
from support import tiny
from support.buttons import Buttons
from support.commands import BIN, LOOPBACK, PROJECT, TWO_PROCESSES, first_frames, run, train_flags, weights

from lerobot_gui import Agent, cli
from lerobot_gui.rollout import rollout
from lerobot_gui.tasks.block import Block
from lerobot_gui.tasks.catalog import TASKS
from lerobot_gui.tasks.env import GuiEnv

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def fitted(backbone, browser_data, tmp_path_factory):
    output = tmp_path_factory.mktemp("fit") / "run"
    # The paper's w and λ. L1, and the flow of policies/small.yaml, speed up so small a model.
    policy = {
        "num_vlm_layers": 3,
        "optimizer_lr": 3e-3,
        "optimizer_fused": True,
        "l1_weight": 1,
        "min_period": 0.25,
        "noise_std": 0.1,
        "num_steps": 2,
        "time_beta": [4, 1],
        "scheduler_warmup_steps": 50,
        "scheduler_decay_steps": 1500,
    }
    flags = [*tiny.flags(backbone), *(f"--policy.{name}={value}" for name, value in policy.items())]
    flags += train_flags(browser_data, output, steps=1500, batch_size=8)
    run("lerobot-train", *flags)
    return output


def test_it_fits_clicks_and_drags_to_within_20_px(fitted, browser_data):
    agent = Agent.load(fitted, device="cpu", dtype="float32")
    dataset = LeRobotDataset("local/data", browser_data)
    batch = torch.utils.data.default_collate(dataset[:])
    assert set(batch["category"]) == {"block", "buttons"}
    torch.manual_seed(0)
    predicted = agent.policy.predict_action_chunk(agent._preprocess(batch))[:, 0]
    errors = (predicted - batch["action"])[:, :2].norm(dim=1)
    print(f"{len(errors)} frames: mean error {errors.mean():.1f} px, largest {errors.max():.1f} px")
    assert errors.max() < 20
    # A drag slows to a stop, so its last two frames look alike, and either may be taken for the release.
    assert (predicted[:, 2] != batch["action"][:, 2]).sum() <= 2


def test_in_closed_loop_it_presses_and_releases_within_20_px(fitted):
    agent = Agent.load(fitted, device="cpu")
    with GuiEnv([Block, Buttons], "train", 640, 360) as env:
        for seed in range(4):
            env.reset(seed=seed)
            expert = env.solve()
            actions = [frame.action for frame in rollout(env, agent, seed)[0].frames]
            press = next(action for action in actions if action.down)
            misses = [math.dist(press[:2], expert[0][:2]), math.dist(actions[-4][:2], expert[-1][:2])]
            print(f"seed {seed}: press and release off by {misses[0]:.1f} and {misses[1]:.1f} px")
            assert [action.down for action in actions[-5:]] == [True, False, False, False, False]
            assert max(misses) < 20


def test_bfloat16_stays_within_2_px_of_float32(fitted, browser_data):
    batch = torch.utils.data.default_collate(LeRobotDataset("local/data", browser_data)[:])
    chunks = []
    for dtype in ("float32", "bfloat16"):
        agent = Agent.load(fitted, device="cpu", dtype=dtype)
        assert agent.policy.model.vlm_with_expert.vlm.dtype == getattr(torch, dtype)
        torch.manual_seed(0)
        chunks.append(agent.policy.predict_action_chunk(agent._preprocess(batch))[:, 0, :2])
    assert 0 < (chunks[0] - chunks[1]).norm(dim=1).median() < 2


def test_lerobot_eval_in_worker_processes(fitted, tmp_path):
    env = ["--env.type=gui", "--env.split=train", "--env.width=640", "--env.height=360"]
    flags = ["--eval.n_episodes=2", "--eval.batch_size=2", "--eval.recording=true", "--seed=0"]
    run("lerobot-eval", f"--policy.path={weights(fitted)}", *env, *flags, f"--output_dir={tmp_path}")
    assert json.loads((tmp_path / "eval_info.json").read_text())["overall"]["n_episodes"] == 2
    with GuiEnv("slider", "train", 640, 360) as live:
        live.reset(seed=0)
        assert json.loads((tmp_path / "task_descriptions.json").read_text()) == {
            "slider_0": live.task_description
        }


def test_every_category_runs_under_lerobot_eval_in_batches(checkpoint, tmp_path):
    names = ",".join(task.category for task in TASKS)
    env = ["--env.type=gui", f"--env.task={names}", "--env.width=480", "--env.height=300", "--seed=0"]
    flags = ["--eval.n_episodes=12", "--eval.batch_size=2", "--eval.max_episode_steps=3"]
    run("lerobot-eval", f"--policy.path={checkpoint}", *env, *flags, f"--output_dir={tmp_path}")
    assert json.loads((tmp_path / "eval_info.json").read_text())["overall"]["n_episodes"] == 12
    with GuiEnv(names, "validation", 480, 300) as live:
        scenes = [live.reset(seed=seed)[0]["pixels"]["screen"] for seed in range(12)]
    nearest = [
        np.argmin([np.abs(frame - scene).mean() for scene in scenes]) for frame in first_frames(tmp_path)
    ]
    assert nearest == list(range(10))  # LeRobot films the first ten


def test_fine_tuning_on_other_statistics_moves_no_pixel(fitted, screendrag_data, tmp_path):
    """At a learning rate too small to matter, only a change of scale could move the path."""
    flags = [*train_flags(screendrag_data, tmp_path / "run", steps=1), "--policy.optimizer_lr=1e-30"]
    run("lerobot-train", f"--policy.path={weights(fitted)}", *flags, "--policy.scheduler_decay_lr=1e-30")
    screen = Image.new("RGB", (1365, 767), "teal")
    before, after = (
        Agent.load(folder, device="cpu").plan(screen, "Click Save", 20)
        for folder in (fitted, tmp_path / "run")
    )
    torch.testing.assert_close(torch.tensor(after), torch.tensor(before), atol=0.01, rtol=0)


def test_a_lora_checkpoint_loads_as_lerobot_applies_it(checkpoint, browser_data, tmp_path, refused):
    flags = [f"--policy.path={checkpoint}", "--peft.method_type=LORA", "--policy.optimizer_lr=1e-2"]
    run("lerobot-train", *flags, *train_flags(browser_data, output := tmp_path / "lora", 3))
    assert cli.main(["convert", "checkpoint", f"--source={output}", f"--root={tmp_path / 'merged'}"]) == 0
    base, *tuned = (Agent.load(each, dtype="float32") for each in (checkpoint, output, tmp_path / "merged"))
    batch, noise = tiny.batch(base.policy.config, [(0, 0, 0)]), torch.zeros(1, 20, 3)
    untuned = base.policy.predict_action_chunk(batch, noise=noise)
    wanted = PeftModel.from_pretrained(base.policy, weights(output)).predict_action_chunk(batch, noise=noise)
    assert (wanted - untuned).abs().max() > 1
    for each in tuned:
        torch.testing.assert_close(
            each.policy.predict_action_chunk(batch, noise=noise), wanted, atol=0.05, rtol=0
        )

    tensors = load_file(file := weights(output) / "adapter_model.safetensors")
    lost, _ = tensors.popitem()
    save_file(tensors, file)
    assert lost in refused("convert", "checkpoint", f"--source={output}", f"--root={tmp_path / 'again'}")


def test_a_runs_folder_as_a_policy_path_names_the_checkpoint(tmp_path, monkeypatch, capsys):
    weights(tmp_path).mkdir(parents=True)
    monkeypatch.setattr(sys, "argv", ["lerobot-eval", f"--policy.path={tmp_path}", "--env.type=gui"])
    with pytest.raises(SystemExit):
        lerobot_eval.main()
    assert f"Pass --policy.path={weights(tmp_path)}" in capsys.readouterr().err


def test_a_resumed_run_equals_one_that_never_stopped(backbone, browser_data, tmp_path):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    run("lerobot-train", *tiny.flags(backbone), *train_flags(browser_data, whole, steps=6), "--save_freq=3")
    shutil.copytree(whole / "checkpoints/000003", resumed / "checkpoints/000003")
    config = weights(resumed, "000003") / "train_config.json"
    run("lerobot-train", f"--config_path={config}", "--resume=true", f"--output_dir={resumed}")

    first, second = (folder / "checkpoints/000006" for folder in (whole, resumed))
    for file in ("pretrained_model/model.safetensors", "training_state/optimizer_state.safetensors"):
        torch.testing.assert_close(load_file(first / file), load_file(second / file), rtol=0, atol=0)
    for file in ("training_state/training_step.json", "training_state/scheduler_state.json"):
        assert (first / file).read_text() == (second / file).read_text()


def test_a_dataset_in_the_authors_order_names_the_convert_command(backbone, browser_data, tmp_path):
    data = shutil.copytree(browser_data, tmp_path / "data")
    info = json.loads((data / "meta/info.json").read_text())
    info["features"]["action"]["names"] = ["button", "x", "y"]
    (data / "meta/info.json").write_text(json.dumps(info))
    result = run("lerobot-train", *tiny.flags(backbone), *train_flags(data, tmp_path / "run", 1), check=False)
    assert result.returncode != 0 and "lerobot-gui convert screendrag" in result.stderr.splitlines()[-1]


def recipe(name):
    return TrainPipelineConfig.from_pretrained(
        PROJECT / f"policies/{name}.yaml", cli_args=["--dataset.repo_id=a/b"]
    )


def test_the_small_recipe_freezes_the_embeddings(make_policy):
    small = recipe("small").policy
    policy = make_policy(num_vision_layers=small.num_vision_layers, freeze_embeddings=small.freeze_embeddings)
    vlm = policy.model.vlm_with_expert.get_vlm_model()
    assert not vlm.text_model.get_input_embeddings().weight.requires_grad


def test_the_recipes():
    paper, release = recipe("paper"), recipe("release")
    assert paper.policy == type(paper.policy)(scheduler_decay_steps=15000)
    assert (paper.batch_size, release.batch_size, release.steps) == (64, 8, 15000)
    assert (release.policy.chunk_size, release.policy.optimizer_lr, release.policy.direction_weight) == (
        21,
        5e-5,
        0,
    )
    for config in (paper, release):
        assert config.accelerator.mixed_precision == "bf16"
        assert not config.trackio.push_to_hub and not config.policy.push_to_hub
        assert not config.accelerator.ddp.find_unused_parameters  # so that DDP fails on an unused parameter


@pytest.mark.parametrize(
    ("name", "extra"),
    [
        pytest.param("paper", ["--accelerator.init_process_group.backend=gloo"], id="paper-cpu"),
        pytest.param("paper", ["--policy.device=cuda"], id="cuda", marks=pytest.mark.gpu(2)),
        pytest.param(
            "paper", ["--policy.device=cuda", "--parallelism.dp_shard=2"], id="fsdp", marks=pytest.mark.gpu(2)
        ),
    ],
)
def test_two_processes_train_a_recipe_in_bf16(backbone, browser_data, checkpoint, tmp_path, name, extra):
    flags = [f"--config_path={PROJECT}/policies/{name}.yaml", *tiny.flags(backbone), *extra]
    flags += train_flags(browser_data, tmp_path / "run", steps=4)
    result = run("torchrun", *TWO_PROCESSES, BIN / "lerobot-train", *flags, env=LOOPBACK)
    assert "2 x 2 dp workers" in result.stdout + result.stderr
    trained, fresh = (
        load_file(folder / "model.safetensors") for folder in (weights(tmp_path / "run"), checkpoint)
    )
    assert all(tensor.dtype == torch.float32 and tensor.isfinite().all() for tensor in trained.values())
    patches = "model.vlm_with_expert.vlm.model.vision_model.embeddings.patch_embedding.weight"
    assert 0 < (trained[patches] - fresh[patches]).abs().max() < 1e-3


def test_the_wrap_units_shard_under_fsdp(checkpoint):
    script = Path(tiny.__file__).with_name("sharded_step.py")
    assert (
        "sharded and plain agree" in run("torchrun", *TWO_PROCESSES, script, checkpoint, env=LOOPBACK).stdout
    )
