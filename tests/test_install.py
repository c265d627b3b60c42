"""The package as users get it: installed outside the checkout, with the pretrained model at full size."""

import json
import shutil
import subprocess
import sys

import pytest
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from support.commands import PROJECT, run, weights

pytestmark = pytest.mark.slow

ENVIRONMENT = {"PYTHONDONTWRITEBYTECODE": ""}  # nothing was compiled at installation
BACKBONE = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"


def install(environment, folder, route):
    """Puts the working tree's package into the environment, in place of any other. Returns its `bin`."""
    source = folder / "source"
    shutil.copytree(
        PROJECT / "lerobot_gui", source / "lerobot_gui", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "lerobot_policy_showui_pi.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(PROJECT / name, source)
    if route == "wheel":
        run("uv", "build", f"--python={sys.executable}", f"--out-dir={folder}", source)
        url = next(folder.glob("*.whl")).as_uri()
    else:
        git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
        for words in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "test"]):
            subprocess.run([*git, *words], check=True)
        url = f"git+{source.as_uri()}"
    run("uv", "venv", "--allow-existing", f"--python={sys.executable}", environment)
    requirement = f"lerobot_policy_showui_pi[all] @ {url}"
    run(
        "uv",
        "pip",
        "install",
        f"--python={environment}",
        "--reinstall-package=lerobot_policy_showui_pi",
        requirement,
    )
    shutil.rmtree(source)
    return environment / "bin"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """New for this file. The routes share it, since they differ only in our own package."""
    yield (folder := tmp_path_factory.mktemp("venv"))
    shutil.rmtree(folder)


@pytest.fixture
def workspace(tmp_path):
    yield tmp_path
    shutil.rmtree(tmp_path)  # full-size checkpoints are 5 GB each


@pytest.mark.full_size
def test_from_a_git_url_the_shipped_weights_run_the_demo(environment, workspace):
    flags = ["--task=slider", "--episodes=2", "--output_dir=demo"]
    run(
        install(environment, workspace, "git") / "lerobot-gui", "demo", *flags, env=ENVIRONMENT, cwd=workspace
    )
    assert json.loads((workspace / "demo/results.json").read_text())["overall"]["success_rate"] > 0
    assert "class Player" in (workspace / "demo/report.html").read_text("utf-8")


@pytest.mark.full_size
def test_from_a_wheel_the_papers_model_trains_resumes_and_is_evaluated(environment, workspace):
    commands = install(environment, workspace, "wheel")

    def call(command, *flags):
        return run(commands / command, *flags, env=ENVIRONMENT, cwd=workspace)

    call("lerobot-gui", "synth", "--task=slider", "--episodes=1", "--root=data")
    flags = [
        "--dataset.repo_id=local/data",
        "--dataset.root=data",
        "--output_dir=run",
        "--trackio.push_to_hub=false",
    ]
    call("lerobot-train", "--policy.type=showui_pi", *flags, "--steps=2", "--batch_size=1", "--num_workers=0")
    last = weights(workspace / "run")
    call("lerobot-train", f"--config_path={last / 'train_config.json'}", "--resume=true", "--steps=3")
    assert json.loads((last.parent / "training_state/training_step.json").read_text())["step"] == 3

    # Three steps of 1e-4 at most: near the pretrained weights, and not equal to them.
    with (
        safe_open(hf_hub_download(BACKBONE, "model.safetensors"), "pt") as pretrained,
        safe_open(last / "model.safetensors", "pt") as trained,
    ):
        for name in (
            "vision_model.encoder.layers.0.mlp.fc1.weight",
            "text_model.layers.14.mlp.up_proj.weight",
        ):
            change = trained.get_tensor(f"model.vlm_with_expert.vlm.model.{name}") - pretrained.get_tensor(
                f"model.{name}"
            )
            assert 0 < change.abs().max() < 1e-3

    flags = ["--eval.n_episodes=1", "--eval.max_episode_steps=2", "--output_dir=eval"]
    call("lerobot-eval", f"--policy.path={last}", "--env.type=gui", *flags)
    assert json.loads((workspace / "eval/eval_info.json").read_text())["overall"]["n_episodes"] == 1
