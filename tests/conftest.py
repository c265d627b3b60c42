import json
import os
import shutil
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# Set before the libraries read them, so that the tests leave nothing in the user's caches.
SCRATCH = tempfile.mkdtemp(prefix="lerobot-gui-tests-")
os.environ |= {"HF_DATASETS_CACHE": f"{SCRATCH}/datasets", "TRACKIO_DIR": f"{SCRATCH}/trackio"}
os.environ["OMP_NUM_THREADS"] = "1"  # two tests run at a time, on models too small to gain from threads

import pytest
import torch
from hypothesis import settings
from support import screendrag, tiny
from support.buttons import Buttons
from support.hub import Hub

from lerobot_gui import cli
from lerobot_gui.data.screendrag import convert_screendrag
from lerobot_gui.policies.showui_pi.configuration_showui_pi import ShowUIPiConfig
from lerobot_gui.policies.showui_pi.modeling_showui_pi import ShowUIPiPolicy
from lerobot_gui.synth.dataset import synthesise
from lerobot_gui.synth.recipe import Recipe
from lerobot_gui.tasks.block import Block

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest files start first, so that the two workers end together."""
    items.sort(
        key=lambda item: item.path.stem not in ("test_training", "test_widgets", "test_tasks", "test_install")
    )


def pytest_runtest_setup(item):
    if (mark := item.get_closest_marker("gpu")) and torch.cuda.device_count() < (count := (*mark.args, 1)[0]):
        pytest.skip("no GPU" if count == 1 else f"needs {count} GPUs")


def pytest_unconfigure():
    shutil.rmtree(SCRATCH, ignore_errors=True)


@pytest.fixture(scope="session")
def backbone(tmp_path_factory):
    return tiny.make_backbone(tmp_path_factory.mktemp("backbone"))


@pytest.fixture(scope="session")
def pointer_backbone(tmp_path_factory):
    return tiny.make_backbone(tmp_path_factory.mktemp("backbone"), patch_size=16)


@pytest.fixture(scope="session")
def make_policy(backbone):
    def make(dataset_meta=None, **changes):
        torch.manual_seed(0)
        config = ShowUIPiConfig(vlm_model_name=str(backbone), **tiny.SETTINGS | changes)
        return ShowUIPiPolicy(config, dataset_meta)

    return make


@pytest.fixture(scope="session")
def checkpoint(make_policy, tmp_path_factory):
    """An untrained tiny policy. Copy it before changing it."""
    return tiny.save(make_policy(), tmp_path_factory.mktemp("checkpoint"))


@pytest.fixture(scope="session")
def browser_data(tmp_path_factory):
    """Two drags and two clicks, played in Chromium."""
    root = tmp_path_factory.mktemp("browser") / "data"
    synthesise(Recipe((Block, Buttons), 4, width=640, height=360), root, workers=1)
    return root


@pytest.fixture(scope="session")
def screendrag_source(tmp_path_factory):
    """A repository with two splits and loose pictures. Copy it before changing it."""
    source = tmp_path_factory.mktemp("source") / "ScreenDrag"
    screendrag.write_split(source / "train/parquet", screendrag.make_rows(episodes=3))
    screendrag.write_split(source / "test/parquet", screendrag.make_rows(episodes=2))
    (source / "train/images").mkdir()
    screendrag.small_text((64, 64), "loose").save(source / "train/images/0.png")
    return source


@pytest.fixture(scope="session")
def screendrag_data(screendrag_source, tmp_path_factory):
    root = tmp_path_factory.mktemp("converted") / "data"
    convert_screendrag(str(screendrag_source), root, "train")
    return root


@pytest.fixture
def hub(tmp_path):
    with Hub(tmp_path / "hf_home") as server:
        yield server
        server.shutdown()


@pytest.fixture
def scripted():
    """A server that gives its `replies`, each a status and a body, in turn."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append((self.path, self.headers["Authorization"], body))
            server.headers = str(self.headers)
            status, reply = server.replies.pop(0)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(reply.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.flags = (
            [],
            [f"--llm_url=http://127.0.0.1:{server.server_port}/v1/", "--llm_model=m"],
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def refused(capsys):
    """Runs `lerobot-gui`, expects it to fail with one line and no output, and returns that line."""

    def run(*args):
        capsys.readouterr()
        try:
            status = cli.main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert status != 0 and out == ""
        assert ": error: " in err.splitlines()[-1]
        return err.splitlines()[-1]

    return run
