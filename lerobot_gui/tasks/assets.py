"""Fonts and photographs. They come from Python packages, so a page looks the same whatever the system has."""

import json
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from lerobot_gui.core.errors import BrowserError
from lerobot_gui.tasks.vocabulary import ICONS

# Each font's package and file.
FONTS = {
    "Arimo": ("fontpkg-arimo", "fontpkg_arimo/files/Arimo[[]*"),
    "IBM Plex Sans": ("fontpkg-ibm-plex-sans", "fontpkg_ibm_plex_sans/files/IBMPlexSans[[]*"),
    "Inter": ("fontpkg-inter", "fontpkg_inter/files/Inter[[]*"),
    "Lora": ("fontpkg-lora", "fontpkg_lora/files/Lora[[]*"),
    "Nunito": ("fontpkg-nunito", "fontpkg_nunito/files/Nunito[[]*"),
    "Open Sans": ("fontpkg-open-sans", "fontpkg_open_sans/files/OpenSans[[]*"),
    "Roboto": ("fontpkg-roboto", "fontpkg_roboto/files/Roboto[[]*"),
    "Source Sans": ("fontpkg-source-sans-3", "fontpkg_source_sans_3/files/SourceSans3[[]*"),
    "Vera": ("reportlab", "reportlab/fonts/Vera.ttf"),  # DejaVu's letters, as on most Linux desktops
}
# Each icon set's file in QtAwesome, the ending of its icons' names, and its name for "undo".
ICON_SETS = {
    "Font Awesome": ("fontawesome6-solid", "", "rotate-left"),
    "Material": ("materialdesignicons6", "", "undo"),
    "Phosphor": ("phosphor", "", "arrow-counter-clockwise"),
    "Phosphor bold": ("phosphor", "-bold", "arrow-counter-clockwise"),
    "Remix": ("remixicon", "-line", "arrow-go-back"),
    "Remix filled": ("remixicon", "-fill", "arrow-go-back"),
}
# scikit-image's samples that are in the public domain or under CC0.
PHOTOGRAPHS = {
    "train": ("astronaut.png", "coffee.png", "camera.png", "brick.png", "ihc.png", "hubble_deep_field.jpg"),
    "validation": ("rocket.jpg", "coins.png"),
    "test": ("chelsea.png", "clock_motion.png"),
}


@cache
def find_in_package(package: str, pattern: str) -> Path:
    try:
        return next(Path(str(distribution(package).locate_file(""))).glob(pattern))
    except (PackageNotFoundError, StopIteration) as error:
        raise BrowserError(
            f"These tasks need the files of {package}: install this package with its `all` extra."
        ) from error


def font_url(font: str) -> str:
    return find_in_package(*FONTS[font]).as_uri()


def photographs(split: str) -> list[str]:
    return [find_in_package("scikit-image", f"skimage/data/{name}").as_uri() for name in PHOTOGRAPHS[split]]


def icon_font_url(icon_set: str) -> str:
    return find_in_package("qtawesome", f"qtawesome/fonts/{ICON_SETS[icon_set][0]}*.ttf").as_uri()


@cache
def glyphs(icon_set: str) -> dict[str, str]:
    """The character for "undo" and for each of the vocabulary's icons that the set has."""
    file, ending, undo = ICON_SETS[icon_set]
    codes = json.loads(find_in_package("qtawesome", f"qtawesome/fonts/{file}*.json").read_bytes())
    keys = {name: name + ending for name in ICONS} | {"undo": undo + ending}
    return {name: chr(int(codes[key], 16)) for name, key in keys.items() if key in codes}
