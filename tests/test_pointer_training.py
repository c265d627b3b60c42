"""`lerobot-gui cache`, and the pointer policy through the real `lerobot-train`, over a tiny backbone."""

import json
import shutil

import pytest
import torch
from lerobot import policies
from lerobot.datasets import LeRobotDataset, LeRobotDatasetMetadata
from lerobot.utils.feature_spec import FeatureSpec
from PIL import Image
from safetensors.torch import load_file
from support import tiny
from support.commands import BIN, LOOPBACK, PROJECT, TWO_PROCESSES, run, train_flags, weights

from lerobot_gui import Agent, InputError, cli
from lerobot_gui.cache.scenes import SceneRecipe, plan_scene
from lerobot_gui.checkpoints import open_checkpoint
from lerobot_gui.core.dataset_schema import SAMPLES_KEY
from lerobot_gui.policies.showui_pointer.cache_format import read_sample
from lerobot_gui.policies.showui_pointer.gestures import Kind

pytestmark = pytest.mark.slow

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
    """The policy and its preprocessor, as `lerobot-train` makes them."""
    with open_checkpoint(checkpoint, "cpu", "float32") as config:
        policy = policies.make_policy(config, LeRobotDatasetMetadata("local/data", dataset))
        return policy, policies.make_pre_post_processors(config, config.pretrained_path)[0]


def batch_of(dataset, *rows):
    frames = LeRobotDataset("local/data", dataset)
    return torch.utils.data.default_collate([frames[row] for row in rows])


def test_a_cache_holds_every_kind_of_gesture_and_no_path_of_this_machine(cache, browser_data):
    samples = [read_sample(file, "cpu") for file in sorted(cache.glob("lessons/*/*"))]
    assert set(torch.cat([each.paths.kind for each in samples]).tolist()) == set(Kind)
    meta = LeRobotDatasetMetadata("local/data", cache)
    assert meta.total_episodes == 4 + 4  # the dataset's, and the scenes
    assert meta.total_frames == sum(-(-len(each.paths.kind) // 16) for each in samples) > len(samples)
    assert str(browser_data.parent) not in (cache / "README.md").read_text()


def test_a_plain_dataset_gives_the_samples_of_its_cache(trained, cache, browser_data):
    (sample,) = policy_on(trained, browser_data)[1](batch_of(browser_data, 0))[SAMPLES_KEY]
    cached = read_sample(cache / "lessons/000/000000-00.safetensors", "cpu")
    for name in ("labels", "texts", "paths"):
        torch.testing.assert_close(getattr(sample, name), getattr(cached, name))
    assert (sample.patches.features.float() - cached.patches.features).abs().mean() < 1  # bfloat16, at most


def test_a_scenes_plans_pass_the_verifier_and_absent_names_are_absent():
    recipe = SceneRecipe(
        "desktop_icon,resize,trim_clip", 3, instructions=12, absent=0.4, width=960, height=600
    )
    with recipe.make_env() as env:
        for seed in range(3):
            demonstrations = plan_scene(env, recipe, seed)
            names = [each["name"] for each in env.surface.elements()]
            for each in demonstrations:
                named = sum(name in each.instruction for name in names)
                assert (named >= len(env.scene.named)) == (each.gesture.kind is not Kind.NOTHING)
            assert Kind.NOTHING in {each.gesture.kind for each in demonstrations}
            env.begin(seed)
            for each in demonstrations[
                : next(at for at, each in enumerate(demonstrations) if each.gesture.last) + 1
            ]:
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


def test_forward_needs_no_file(trained, cache, tmp_path):
    copy = shutil.copytree(cache, tmp_path / "data")
    policy, preprocess = policy_on(trained, copy)
    batch = preprocess(batch_of(copy, 0, 5))
    shutil.rmtree(copy)
    loss, logs = policy(batch)
    assert loss.isfinite() and logs["flow_loss"] > 0 and logs["press_loss"] > 0


def test_a_checkpoint_holds_only_its_own_settings_and_takes_any_screen_from_a_policy_server(trained):
    config = json.loads((weights(trained) / "config.json").read_text())
    assert config["type"] == "showui_pointer"
    assert not {"network", "num_vlm_layers", "resize_imgs_with_padding", "rtc_config"} & config.keys()
    screen = FeatureSpec("observation.images.screen", (767, 1365, 3), "uint8", "rgb", semantics="rgb")
    policy = Agent.load(trained).policy
    policy.validate_chunk_input_features(
        (screen, FeatureSpec("observation.state", (3,), "float32", semantics="gui"))
    )
    with pytest.raises(ValueError, match=r"observation\.state"):
        policy.validate_chunk_input_features(
            (screen, FeatureSpec("observation.state", (6,), "float32", semantics="gui"))
        )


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


def test_a_damaged_sample_is_named_and_the_papers_model_refuses_a_cache(
    trained, cache, make_policy, tmp_path
):
    damaged = shutil.copytree(cache, tmp_path / "data")
    file = damaged / "lessons/000/000000-00.safetensors"
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match=file.name):
        policy_on(trained, damaged)[1](batch_of(damaged, 0))
    with pytest.raises(InputError, match=r"policies/pointer\.yaml"):
        make_policy(LeRobotDatasetMetadata("local/data", cache))


@pytest.mark.parametrize(
    ("recipe", "complaint"),
    [
        ("task: files", "a list of entries"),
        ("- {task: files}", "`scenes`"),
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


@pytest.mark.gpu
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
