"""Draws a contact sheet of live tasks: each scene as it starts, in mid-drag and done, with its instruction.

python scripts/measure.py sheet sheet.png --task=set_value --split=train --episodes=8
"""

import argparse
import itertools
from pathlib import Path

from measurements.tasks import expert
from PIL import Image, ImageDraw, ImageFont, ImageOps

from lerobot_gui.core.defaults import HEIGHT, PLAIN, WIDTH
from lerobot_gui.core.image import check_new_picture, draw_path
from lerobot_gui.tasks import assets
from lerobot_gui.tasks.env import GuiEnv
from lerobot_gui.tasks.widgets.task import WidgetTask

TILE, CAPTION = (620, 350), 22


def play(env: GuiEnv, seed: int) -> tuple[str, list[Image.Image]]:
    """The whole screen, and then the widgets alone, just before the last release and after it."""
    env.begin(seed)
    scene, first, path = env.scene, env.screenshot().convert("RGB"), []
    held = first
    for action in itertools.takewhile(lambda _: not env.over, expert(env, env.np_random)):
        if env.pointer.down and not action.down:
            held = env.screenshot()
        env.act(action)
        path.append(action)
    later = [held.convert("RGB"), draw_path(env.screenshot().convert("RGB"), path)]
    if isinstance(scene, WidgetTask):
        boxes = [[scene.layout["ratio"] * value for value in each["box"]] for each in scene.layout["panels"]]
        left, top, right, bottom = zip(*((x, y, x + w, y + h) for x, y, w, h in boxes), strict=True)
        later = [each.crop((min(left), min(top), max(right), max(bottom))) for each in later]
    verdict = f"{scene.answer or 'done'}, {len(path)} steps" if env.verify() else "FAILED"
    return f"{seed} {scene.implementation or scene.category} ({verdict}): {scene.instruction}", [
        first,
        *later,
    ]


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new picture")
    parser.add_argument("--task", required=True)
    parser.add_argument("--split")
    parser.add_argument("--wording", default=PLAIN)
    parser.add_argument("--episodes", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--size", type=int, nargs=2, default=(WIDTH, HEIGHT))
    parser.add_argument("--implementation", default="", help="only those with this in their name")


def run(args: argparse.Namespace) -> None:
    check_new_picture(args.file)
    sheet = Image.new("RGB", (3 * TILE[0], args.episodes * (TILE[1] + CAPTION)), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(assets.find_in_package(*assets.FONTS["Arimo"]), 16)
    with GuiEnv(args.task, args.split, args.size[0], args.size[1], wording=args.wording) as env:
        seeds = range(args.seed, args.seed + 100 * args.episodes)
        chosen = (seed for seed in seeds if args.implementation in (env.draw(seed).implementation or ""))
        for row, seed in zip(range(args.episodes), chosen, strict=False):
            caption, pictures = play(env, seed)
            print(caption, flush=True)
            pen.text((4, top := row * (TILE[1] + CAPTION)), caption, "black", font)
            for column, picture in enumerate(pictures):
                sheet.paste(
                    ImageOps.contain(picture, (TILE[0] - 6, TILE[1])), (column * TILE[0], top + CAPTION)
                )
    sheet.save(args.file)
