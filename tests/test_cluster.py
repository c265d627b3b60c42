"""`--cluster`, on a real Dask scheduler with two workers on loopback."""

import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from distributed import Client
from support.buttons import Buttons
from support.commands import BIN, digest, rows

from lerobot_gui import InputError, cli
from lerobot_gui.core.parallel import Workers
from lerobot_gui.synth.dataset import synthesise
from lerobot_gui.synth.recipe import Recipe
from lerobot_gui.tasks.block import Block

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Its client, and its workers' processes by their names."""
    folder = tmp_path_factory.mktemp("cluster")
    flags = [f"--scheduler-file={folder / 'scheduler.json'}", "--host=127.0.0.1", "--no-dashboard"]
    flags += ["--dashboard-address=127.0.0.1:0"]

    def start(*args):
        env = os.environ | {"PYTHONPATH": str(Path(__file__).parent)}
        return subprocess.Popen([BIN / "dask", *args, *flags], cwd=folder, env=env)

    scheduler = start("scheduler", "--port=0")
    workers = {name: start("worker", "--nthreads=1", "--no-nanny", f"--name={name}") for name in "ab"}
    try:
        with Client(scheduler_file=folder / "scheduler.json", set_as_default=False, timeout=60) as client:
            client.wait_for_workers(2, 60)
            yield client, workers
    finally:
        for process in (*workers.values(), scheduler):
            process.kill()
            process.wait()


def nothing(folder):
    return []


def process_id():
    return f"process {os.getpid()}"


def test_a_worker_that_sees_other_inputs_is_refused(cluster, tmp_path):
    with (
        Workers(tmp_path, 1, cluster[0].scheduler.address, process_id) as workers,
        pytest.raises(InputError, match=f"A worker of the cluster has .* this run has .*{process_id()}"),
    ):
        list(workers.run([nothing]))


def test_scores_equal_a_local_runs(cluster, tmp_path):
    results = []
    for number, where in enumerate(("--workers=1", f"--cluster={cluster[0].scheduler.address}")):
        flags = ["--policy=expert", "--task=slider", "--episodes=3", "--width=640", "--height=360"]
        assert cli.main(["score", "live", *flags, where, f"--output_dir={tmp_path / str(number)}"]) == 0
        episodes = (json.loads(each.read_bytes()) for each in sorted(tmp_path.glob(f"{number}/episodes/*")))
        results.append([each | {"seconds": 0} for each in episodes])
    assert results[0] == results[1] and len(results[0]) == 3


def test_a_dataset_equals_a_local_runs_though_a_worker_is_killed(cluster, browser_data, tmp_path):
    client, workers = cluster
    recipe = Recipe((Block, Buttons), 4, width=640, height=360)
    with ThreadPoolExecutor() as thread:
        running = thread.submit(synthesise, recipe, tmp_path / "data", cluster=client.scheduler.address)
        while not (busy := [address for address, jobs in client.processing().items() if jobs]):
            assert not running.done(), running.result()
            time.sleep(0.01)
        workers.pop(client.scheduler_info()["workers"][busy[0]]["name"]).kill()
        running.result()
    assert rows(tmp_path / "data") == rows(browser_data) and len(client.nthreads()) == 1


def test_a_cache_equals_a_local_runs(cluster, browser_data, tmp_path, monkeypatch):
    monkeypatch.chdir(browser_data.parent)  # so that the source's path is a relative one
    for name, where in (("here", "--workers=1"), ("there", f"--cluster={cluster[0].scheduler.address}")):
        flags = ["--policy_type=showui_pointer_v2", f"--source={browser_data.name}", where]
        assert cli.main(["cache", *flags, f"--root={tmp_path / name}"]) == 0
    assert digest(tmp_path / "here") == digest(tmp_path / "there")
