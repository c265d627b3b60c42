"""`lerobot-gui cache`, and the pointer recipe through the real `lerobot-train`, over a tiny backbone."""

import json
import shutil

import pytest
import torch
from lerobot.datasets import LeRobotDatasetMetadata
from PIL import Image
from safetensors.torch import load_file
from support import tiny
from support.commands import BIN, LOOPBACK, PROJECT, TWO_PROCESSES, run, train_flags, weights

from lerobot_gui import Agent, InputError, cli
from lerobot_gui.data.sketches import Sketches, sketch
from lerobot_gui.policy.checkpoint import load_config
from lerobot_gui.policy.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policy.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.policy.pointer.gestures import Kind
from lerobot_gui.policy.pointer.lessons import Lesson

RECIPE = """
- {task: "file_manager,rotate,click,write", scenes: 4, instructions: 20, absent: 0.3, width: 960, height: 600}
"""


@pytest.fixture(scope="module")
def cache(pointer_backbone, browser_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    (folder / "recipe.yaml").write_text(RECIPE)
    flags = [
        f"--source={browser_data}",
        f"--config_path={folder / 'recipe.yaml'}",
        f"--root={folder / 'data'}",
    ]
    assert cli.main(["cache", *flags, f"--vlm_model_name={pointer_backbone}", "--workers=1"]) == 0
    return folder / "data"


def flags(backbone, dataset, output, steps):
    recipe = [f"--config_path={PROJECT / 'policies/pointer.yaml'}", f"--policy.vlm_model_name={backbone}"]
    return [*recipe, *train_flags(dataset, output, steps)]


@pytest.fixture(scope="module")
def trained(pointer_backbone, cache, tmp_path_factory):
    output = tmp_path_factory.mktemp("pointer") / "run"
    run("lerobot-train", *flags(pointer_backbone, cache, output, 6), "--save_freq=3", "--policy.device=cpu")
    return output


def policy_on(checkpoint, dataset):
    config = load_config(str(checkpoint), "cpu", "float32")
    meta = LeRobotDatasetMetadata("local/data", dataset)
    return ShowUIPiPolicy.from_pretrained(config.pretrained_path, config=config, dataset_meta=meta)


def test_a_cache_holds_every_kind_of_gesture_and_no_path_of_this_machine(cache, browser_data):
    lessons = [Lesson.load(file, "cpu") for file in sorted(cache.glob("lessons/*/*"))]
    assert set(torch.cat([each.paths.kind for each in lessons]).tolist()) == set(Kind)
    rows = LeRobotDatasetMetadata("local/data", cache).total_frames
    assert rows == sum(-(-len(each.paths.kind) // 16) for each in lessons) > len(lessons)
    assert str(browser_data.parent) not in (cache / "README.md").read_text()


def test_a_plain_dataset_gives_the_lessons_of_its_cache(trained, cache, browser_data):
    plain = policy_on(trained, browser_data)._syllabus
    (lesson,) = plain.lessons({"episode_index": torch.tensor([0])}, torch.device("cpu"))
    cached = Lesson.load(cache / "lessons/000/000000-00.safetensors", "cpu")
    for name in ("labels", "texts", "paths"):
        torch.testing.assert_close(getattr(lesson, name), getattr(cached, name))
    assert (lesson.patches.features.float() - cached.patches.features).abs().mean() < 1  # bfloat16, at most


def test_sketched_plans_pass_the_verifier_and_absent_names_are_absent():
    recipe = Sketches("desktop_icon,resize,trim_clip", 3, instructions=12, absent=0.4, width=960, height=600)
    with recipe.make_env() as env:
        for seed in range(3):
            shown = sketch(env, recipe, seed)
            names = [each["name"] for each in env.surface.elements()]
            for each in shown:
                named = sum(name in each.instruction for name in names)
                assert (named >= len(env.scene.named)) == (each.gesture.kind is not Kind.NOTHING)
            assert Kind.NOTHING in {each.gesture.kind for each in shown}
            env.begin(seed)
            for each in shown[: next(at for at, each in enumerate(shown) if each.gesture.last) + 1]:
                assert each.screen == env.png
                for action in each.gesture.actions:
                    env.act(action)
            assert env.verify()


def test_a_checkpoint_is_small_and_a_resumed_run_equals_one_that_never_stopped(trained, tmp_path):
    assert sum(file.stat().st_size for file in weights(trained).rglob("*")) < 12_000_000
    shutil.copytree(trained / "checkpoints/000003", tmp_path / "checkpoints/000003")
    config = weights(tmp_path, "000003") / "train_config.json"
    run("lerobot-train", f"--config_path={config}", "--resume=true", f"--output_dir={tmp_path}")
    first, second = (load_file(weights(folder) / "model.safetensors") for folder in (trained, tmp_path))
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    before = load_file(weights(trained, "000003") / "model.safetensors")
    for part in ("reader.words", "speller.layers.0.0", "aim.eye.project.0", "model.action_out_proj"):
        assert not torch.equal(before[f"{part}.weight"], first[f"{part}.weight"])


def test_it_fine_tunes_on_converted_screendrag_in_two_processes(trained, screendrag_data, tmp_path):
    command = [BIN / "lerobot-train", f"--policy.path={weights(trained)}", "--policy.device=cpu"]
    command += [
        "--accelerator.init_process_group.backend=gloo",
        "--accelerator.ddp.find_unused_parameters=false",
    ]
    run(
        "torchrun", *TWO_PROCESSES, *command, *train_flags(screendrag_data, tmp_path / "run", 2), env=LOOPBACK
    )
    before, after = (load_file(weights(each) / "model.safetensors") for each in (trained, tmp_path / "run"))
    assert not torch.equal(before["aim.voters.weight"], after["aim.voters.weight"])


def test_a_cache_stored_by_0_3_0_trains_without_its_backbone():
    meta = LeRobotDatasetMetadata("local/data", PROJECT / "tests/stored/cache-0.3.0")
    policy = ShowUIPiPolicy(ShowUIPiConfig(network="pointer", vlm_model_name="nowhere", device="cpu"), meta)
    rows = torch.tensor([[0, 0, 0], [1, 0, 0]])
    loss, logs = policy({"observation.lesson": rows, "observation.state": torch.zeros(2, 3)})
    assert loss.isfinite() and logs["flow_loss"] > 0 and logs["press_loss"] > 0


def test_another_backbone_is_refused(trained, cache, tmp_path):
    checkpoint = shutil.copytree(weights(trained), tmp_path / "checkpoint")
    config = json.loads((checkpoint / "config.json").read_text())
    other = tiny.make_backbone(tmp_path / "other", patch_size=16, seed=1)
    (checkpoint / "config.json").write_text(json.dumps(config | {"vlm_model_name": str(other)}))
    with pytest.raises(InputError, match="other is now another backbone"):
        Agent.load(checkpoint)
    (checkpoint / "config.json").write_text(json.dumps(config | {"vlm_fingerprint": "0"}))
    with pytest.raises(InputError, match="was made with another backbone"):
        policy_on(checkpoint, cache)


def test_a_damaged_lesson_is_named_and_the_papers_model_refuses_a_cache(
    trained, cache, make_policy, tmp_path
):
    damaged = shutil.copytree(cache, tmp_path / "data")
    file = damaged / "lessons/000/000000-00.safetensors"
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match=file.name):
        policy_on(trained, damaged)(
            {"observation.lesson": torch.zeros(1, 3), "observation.state": torch.zeros(1, 3)}
        )
    with pytest.raises(InputError, match=r"policies/pointer\.yaml"):
        make_policy(LeRobotDatasetMetadata("local/data", cache))


@pytest.mark.parametrize(
    ("recipe", "complaint"),
    [
        ("task: files", "a list of entries"),
        ("- {task: files}", "--scenes"),
        ("- {task: files, scenes: 1, absent: 2}", "from 0 to 1"),
        ("- {task: files, scenes: 1, scenery: 2}", "scenery"),
        ("- {task: flies, scenes: 1}", "no task 'flies'"),
        ("- {task: files, scenes: 1, split: test}", "test split"),
    ],
)
def test_a_bad_recipe_is_refused_and_leaves_nothing(refused, tmp_path, recipe, complaint):
    (file := tmp_path / "recipe.yaml").write_text(recipe)
    assert complaint in refused("cache", f"--config_path={file}", f"--root={tmp_path / 'data'}")
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
def test_on_cuda_it_caches_trains_and_acts(pointer_backbone, screendrag_data, tmp_path):
    cache = [
        f"--source={screendrag_data}",
        f"--root={tmp_path / 'cache'}",
        f"--vlm_model_name={pointer_backbone}",
    ]
    assert cli.main(["cache", *cache, "--device=cuda"]) == 0
    run(
        "lerobot-train",
        *flags(pointer_backbone, tmp_path / "cache", tmp_path / "run", 20),
        "--policy.device=cuda",
    )
    screen = Image.effect_mandelbrot((640, 360), (-2, -1, 1, 1), 50)
    cpu, cuda = (
        torch.tensor(Agent.load(tmp_path / "run", device=device, dtype="float32").plan(screen, "Drag it", 3))
        for device in ("cpu", "cuda")
    )
    assert len(cpu)
    torch.testing.assert_close(cuda, cpu, atol=1, rtol=0)
