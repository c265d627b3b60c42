"""Made-up data in the layout of the authors' dataset."""

import io
import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from PIL import Image, ImageDraw

DOMAINS = ("captcha", "premiere", "desktop", "powerpoint", "handwriting")
SCREEN = "observation.images.screen"


def encode(image, format="PNG"):
    buffer = io.BytesIO()
    image.save(buffer, format, compress_level=1)
    return buffer.getvalue()


def small_text(size, text):
    image = Image.new("RGB", size, "navy")
    ImageDraw.Draw(image).text((5, 5), text, fill="red", font_size=8)
    return image


def instruction(episode):
    return f'Drag "résumé {episode}" <b>=1+1</b> to 文档'


def make_rows(episodes=3, frames=4, size=(1920, 1080), picture=small_text):
    rows = []
    for episode in range(episodes):
        state = [0.0, -1.0, -1.0]
        for frame in range(frames):
            action = [float(frame < frames - 1), 1919.0 - 10.25 * frame, 100.5 + episode]
            rows.append(
                {
                    SCREEN: {"bytes": encode(picture(size, f"{episode} {frame}")), "path": None},
                    "observation.state": state,
                    "action": action,
                    "episode_index": episode,
                    "frame_index": frame,
                    "task_index": episodes - 1 - episode,
                }
            )
            state = action
    return rows


def write_split(folder, rows, files=2):
    """The rows are shuffled across the files, and each file is one row group."""
    (folder / "meta").mkdir(parents=True)
    (folder / "data/chunk-000").mkdir(parents=True)
    order = np.random.default_rng(0).permutation(len(rows))
    for number, part in enumerate(np.array_split(order, files)):
        table = pa.Table.from_pylist([rows[index] for index in part])
        pq.write_table(
            table,
            folder / f"data/chunk-000/file-{number:03d}.parquet",
            use_dictionary=False,
            write_batch_size=1,
        )
    episodes = sorted({row["episode_index"] for row in rows})
    tasks = [instruction(episode) for episode in reversed(episodes)]
    pd.DataFrame({"task_index": range(len(tasks))}, index=tasks).to_parquet(folder / "meta/tasks.parquet")
    domains = {str(episode): DOMAINS[episode % 5] for episode in episodes}
    (folder / "meta/domain_map.json").write_text(json.dumps(domains))
    (folder / "meta/info.json").write_text(json.dumps({"fps": 5, "total_frames": len(rows)}))
    return folder
