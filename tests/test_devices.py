"""The policies on a simulated GPU, in each precision that LeRobot can give them."""

import io
import math
import weakref
from contextlib import contextmanager

import pytest
import torch
from lerobot.policies import make_pre_post_processors
from PIL import Image
from support import tiny
from support.simulated_cuda import DEVICE, aten, simulated_cuda

from lerobot_gui import Agent
from lerobot_gui.cache.jobs import draw_icons, write_words
from lerobot_gui.cache.playthrough import Playthrough
from lerobot_gui.cache.scenes import SceneRecipe
from lerobot_gui.core.dataset_schema import SAMPLES_KEY
from lerobot_gui.policies.showui_pi import cuda_graphs
from lerobot_gui.policies.showui_pointer_v2.configuration_showui_pointer_v2 import ShowUIPointerV2Config
from lerobot_gui.policies.showui_pointer_v2.demonstration import Decision
from lerobot_gui.policies.showui_pointer_v2.modeling_showui_pointer_v2 import ShowUIPointerV2Policy
from lerobot_gui.policies.showui_pointer_v2.ocr import shared_ocr
from lerobot_gui.policies.showui_pointer_v2.samples import make_sample
from lerobot_gui.tasks.env import GuiEnv

HALVES = {"bf16": torch.bfloat16, "fp16": torch.float16}
TOLERANCES = {"fp32": 1e-4, "tf32": 5e-3, "bf16": 5e-2, "fp16": 5e-3}
"""Of a loss, relative to the CPU's in float32."""
precisions = pytest.mark.parametrize("precision", TOLERANCES)


@contextmanager
def gpu(precision):
    with (
        simulated_cuda(tf32=precision == "tf32") as seen,
        torch.autocast("cuda", HALVES.get(precision), enabled=precision in HALVES),
    ):
        yield seen
    assert (aten.scatter_reduce, torch.int64) not in seen  # which older versions of Apple's MPS lack


@torch.no_grad()
def seeded(call, *args):
    torch.manual_seed(1)
    return call(*args)


def moved(policy):
    policy.config.device = "cuda"
    return policy.to(DEVICE)


def agent_of(policy):
    return Agent(policy, *make_pre_post_processors(policy.config))


def test_the_simulation_refuses_mixed_devices_and_rounds_products():
    with simulated_cuda(tf32=True):
        pixel = torch.tensor([[3001.0]], device="cuda")
        assert (pixel @ torch.ones_like(pixel)).item() == 3000 and (pixel * 1).item() == 3001
        with pytest.raises(RuntimeError, match="two devices"):
            pixel + torch.ones(1)


@precisions
def test_the_papers_model_trains_and_acts(make_policy, precision):
    screen, path = Image.effect_mandelbrot((3840, 2160), (-2, -1, 1, 1), 5), [(1919, 7, 1), (30, 1079, 0)]
    policy = make_policy()
    wanted, _ = seeded(policy, tiny.batch(policy.config, path))
    steps = agent_of(policy).plan(screen, "Drag it", 6)
    with gpu(precision) as seen:
        loss, _ = seeded(moved(policy), tiny.batch(policy.config, path))
        assert loss.is_cuda and loss.item() == pytest.approx(wanted.item(), TOLERANCES[precision])
        found = agent_of(policy).plan(screen, "Drag it", 6)
    assert (aten.mm, HALVES.get(precision, torch.float32)) in seen
    torch.testing.assert_close(
        torch.tensor(found), torch.tensor(steps), atol=2000 * TOLERANCES[precision], rtol=0
    )


@pytest.fixture(scope="module")
def scene():
    recipe = SceneRecipe("file_manager", 1, drawings=1, width=800, height=600)
    with recipe.make_env() as env:
        (played := Playthrough(env, 1, 4)).play(1)
    sample = make_sample(played.demonstration, played.screens, shared_ocr(1))
    sample = sample._replace(icons=draw_icons(0, 4), drawings=write_words(recipe, 0))
    return sample, Image.open(io.BytesIO(played.screens[0])), played.demonstration.instructions[0][0].text


@precisions
def test_the_reading_policy_trains_and_acts(scene, precision):
    sample, screen, instruction = scene
    config = ShowUIPointerV2Config(device="cpu", text_layers=1, act_threshold=0)
    policy = seeded(ShowUIPointerV2Policy, config).eval()
    policy.network.decision[-1].bias.data[Decision.DRAG] = 9
    wanted, terms = seeded(policy, {SAMPLES_KEY: [sample]})

    def first_steps():
        (agent := agent_of(policy)).start(instruction)
        return torch.tensor([agent.step(screen) for _ in range(3)])

    steps = first_steps()
    with gpu(precision):
        loss, logs = seeded(moved(policy), {SAMPLES_KEY: [sample]})
        assert loss.is_cuda and loss.item() == pytest.approx(wanted.item(), TOLERANCES[precision])
        found = first_steps()
    assert logs.keys() == terms.keys() >= {"track_loss", "icon_loss", "flow_loss"} and steps[:2, 2].all()
    torch.testing.assert_close(found, steps, atol=0.5, rtol=0)


@pytest.mark.slow
def test_under_tf32_the_shipped_policy_drops_where_it_does_on_the_cpu():
    agent = Agent.load(dtype="float32")
    with GuiEnv("file_manager", "validation", 1280, 720) as env:
        env.begin(1)
        screen, instruction = env.screenshot(), env.task_description
    wanted = agent.plan(screen, instruction)
    with gpu("tf32"):
        found = Agent.load(device="cuda", dtype="float32").plan(screen, instruction)
    assert len(wanted) > 3 and all(math.dist(found[at][:2], wanted[at][:2]) < 2 for at in (0, -1))


def test_no_graph_is_replayed_once_another_has_been_freed(monkeypatch):
    freed = []

    class Graph:
        def __init__(self, function, inputs):
            self.function, self.freed_before = function, len(freed)
            weakref.finalize(self, freed.append, None)
            if len(inputs[0]) == 99:
                raise RuntimeError("cannot be captured")

        def replay(self, inputs):
            assert len(freed) == self.freed_before
            return self.function(*inputs)

    monkeypatch.setattr(cuda_graphs, "CapturedGraph", Graph)
    monkeypatch.setattr(cuda_graphs, "_graphs", {})
    lasting = cuda_graphs.CudaGraphs()
    for rows in (*range(2, 20), 99, 2):
        for graphs, count in ((cuda_graphs.CudaGraphs(), rows), (lasting, 1)):
            assert graphs.run(torch.sum, [torch.ones(count)], [], None) == count
    assert len(freed) > 2 * cuda_graphs.KEPT
