"""The web widgets' libraries. They are installed into the user's cache, and bundled there, at first use."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from lerobot_gui.core.errors import SurfaceError

HOST = Path(__file__).with_name("host")
CACHE_VARIABLE = "LEROBOT_GUI_CACHE"
MANIFESTS = ("package.json", "package-lock.json")
INLINE = ("png", "gif", "svg", "woff", "woff2", "ttf", "eot")


@cache
def node_modules(folder: Path) -> Path:
    """Of the `package.json` in that folder. No package's install script is run."""
    files = [folder / name for name in MANIFESTS if (folder / name).exists()]
    place = _cache() / f"{folder.name}-{_digest(files)}"
    with FileLock(place.with_suffix(".lock")):
        if files and not (place / "installed").exists():
            print(f"Installing the libraries of the {folder.name} widgets into {place}", file=sys.stderr)
            place.mkdir(exist_ok=True)
            for file in files:
                shutil.copyfile(file, place / file.name)
            _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=place)
            (place / "installed").touch()
    return place / "node_modules"


@cache
def bundle(adapter: Path) -> Path:
    """A folder with `widget.css`, and `widget.js`, which puts the adapter's exports in `widget`."""
    sources = sorted(
        file for file in adapter.parent.iterdir() if file.suffix in (".js", ".jsx", ".css", ".json")
    )
    place = _cache() / f"{adapter.parent.name}-{adapter.stem}-{_digest(sources)}"
    with FileLock(place.with_suffix(".lock")):
        if not (place / "built").exists():
            flags = ["--bundle", "--minify", "--global-name=widget", "--jsx=automatic", "--log-level=error"]
            flags += [f"--loader:.{kind}=dataurl" for kind in INLINE]
            esbuild = node_modules(HOST) / ".bin/esbuild"
            _run(
                esbuild,
                adapter,
                *flags,
                f"--outfile={place / 'widget.js'}",
                NODE_PATH=str(node_modules(adapter.parent)),
            )
            (place / "widget.css").touch()
            (place / "built").touch()
    return place


def _cache() -> Path:
    folder = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("lerobot-gui")).resolve() / "widgets"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def _run(*command: str | Path, cwd: Path | None = None, **variables: str) -> None:
    if not (program := shutil.which(command[0])):
        raise SurfaceError("Widget tasks need Node.js, with npm. `scripts/setup` installs them.")
    result = subprocess.run(
        [program, *command[1:]], cwd=cwd, env=os.environ | variables, capture_output=True, text=True
    )
    if result.returncode:
        raise SurfaceError(f"{Path(program).name} failed: {result.stderr[-1000:]}")
