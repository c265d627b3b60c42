"""Plays a protocol's episodes on every core, and writes the results. A stopped run goes on."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from lerobot_gui.core.action import to_json
from lerobot_gui.core.defaults import MODEL_WORKERS
from lerobot_gui.core.errors import InputError
from lerobot_gui.core.output import check_free, keep_unfinished, staged, write_whole
from lerobot_gui.core.parallel import Workers, cores
from lerobot_gui.core.result import Grounding
from lerobot_gui.core.version import __version__
from lerobot_gui.core.worker_state import kept
from lerobot_gui.rollout import AgentLike
from lerobot_gui.scoring.player import Player
from lerobot_gui.scoring.protocol import Protocol
from lerobot_gui.scoring.report import episode_file, write_report
from lerobot_gui.scoring.results import FORMAT, summarise

FOR_THE_REPORT = ("path", "reference", "box", "film", "grounding")


def score(
    protocol: Protocol,
    policy: AgentLike | Player | str | None,
    output_dir: str | os.PathLike[str],
    *,
    name: str | None = None,
    only: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
) -> dict[str, Any]:
    """Writes `results.json` and `report.html` into a new folder, and returns the results.

    An object with `start` and `step` plays in this process. Nothing can tell whether it has changed since a
    run was stopped, so that goes on only under a `name`.
    """
    check_free(Path(output_dir))
    player = Player(policy) if policy is None or isinstance(policy, str) else policy
    if cluster and not isinstance(player, Player):
        raise InputError("A cluster's workers load a policy by its name. An object plays in this process.")
    if only is not None and not protocol.has(only):
        raise InputError(f"There is no episode {only}.")
    numbers = protocol.numbers() if only is None else [only]
    described = player.describe() if isinstance(player, Player) else {"policy": type(player).__qualname__}
    run = {"protocol": protocol.name, **described, **protocol.settings(), "version": __version__}
    run["policy"] = name or run["policy"]
    run |= {} if only is None else {"only": only}
    job = f"score {json.dumps(run)} {protocol.stamp()}".strip()
    with staged(Path(output_dir), job) as folder:
        episode_file(folder, 0).parent.mkdir(parents=True, exist_ok=True)
        left = [number for number in numbers if not episode_file(folder, number).exists()]
        with (
            closing(protocol),
            closing(_play_all(protocol, player, left, folder, workers, cluster)) as playing,
        ):
            for _ in tqdm(playing, initial=len(numbers) - len(left), total=len(numbers), unit="episode"):
                if name or isinstance(player, Player):
                    keep_unfinished(folder, job)
        episodes = [_without_pictures(episode_file(folder, number)) for number in numbers]
        summary = summarise(episodes, protocol.metrics)
        metrics = [each._asdict() for each in protocol.metrics if each.key in summary["pooled"]]
        results = {"format": FORMAT, "run": run, "about": protocol.about, "metrics": metrics}
        results |= summary | {"episodes": episodes}
        (folder / "results.json").write_text(json.dumps(results, indent=1), "utf-8")
        write_report(folder / "report.html", [(folder, results)])
    return results


def _play_all(
    protocol: Protocol,
    player: AgentLike | Player,
    numbers: Sequence[int],
    folder: Path,
    workers: int | None,
    cluster: str | None,
) -> Any:
    workers = min(workers or min(cores(), MODEL_WORKERS), len(numbers))
    if isinstance(player, Player) and (workers > 1 or cluster):
        with Workers(folder, workers, cluster, partial(_inputs, protocol, player)) as pool:
            yield from pool.run(partial(_work, protocol, player, pool.threads, number) for number in numbers)
    elif numbers:
        agent = player.make(protocol) if isinstance(player, Player) else player
        for number in numbers:
            _play(protocol, agent, number, folder)
            yield


def _inputs(protocol: Protocol, player: Player) -> str:
    return f"{json.dumps(player.describe())} {protocol.stamp()}"


def _prepared(protocol: Protocol, player: Player, threads: int) -> tuple[Protocol, AgentLike]:
    return protocol, player.make(protocol, threads)


def _work(protocol: Protocol, player: Player, threads: int, number: int, folder: Path) -> list[Path]:
    (file := episode_file(folder, number)).parent.mkdir(exist_ok=True)
    _play(*kept(_prepared, protocol, player, threads), number, folder)
    return [file]


def _play(protocol: Protocol, agent: AgentLike, number: int, folder: Path) -> None:
    start = time.perf_counter()
    attempt = protocol.play(number, agent)
    if error := getattr(agent, "error", None):
        attempt.reason, attempt.error = "error", error
    record: dict[str, Any] = {"number": number} | vars(attempt)
    record |= _explanation(agent)
    record["film"] = record.pop("animation").to_json()
    record |= {"steps": len(attempt.path), "seconds": round(time.perf_counter() - start, 2)}
    for key in ("path", "reference"):
        record[key] = to_json(getattr(attempt, key))
    write_whole(episode_file(folder, number), json.dumps(record, default=float).encode())


def _explanation(agent: AgentLike) -> dict[str, Any]:
    grounding = getattr(agent, "grounding", None)
    known = isinstance(grounding, Grounding) and grounding != Grounding()
    return {"policy_reason": getattr(agent, "reason", None), "grounding": vars(grounding) if known else None}


def _without_pictures(file: Path) -> dict[str, Any]:
    return {key: value for key, value in json.loads(file.read_bytes()).items() if key not in FOR_THE_REPORT}
