"""Fetch the Python that runs in readers' browsers, so that the site can host it."""

import logging
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from advent.toolkit.locations import DOCS

PYODIDE_VERSION = "314.0.7"
PYODIDE_PYTHON = "3.14"
PYODIDE_PLATFORM = "pyemscripten_2026_0_wasm32"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
NUMPY_VERSION = "2.6.0"
CACHE = DOCS / "assets" / "runtime"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"

log = logging.getLogger("mkdocs.advent")


class Runtime(NamedTuple):
    """Pyodide's folder and NumPy's wheel, as addresses from `assets/`.

    The CDN has a NumPy too, but not the release that the solvers are tested on, so the
    site always hosts its own. `numpy` is empty if that couldn't be fetched.
    """

    pyodide: str
    numpy: str


def download_pyodide(folder: Path) -> None:
    """Put Pyodide's files in a folder, with the npm client."""
    npm = shutil.which("npm") or "npm"
    command = [npm, "pack", "--fetch-retries=0", f"pyodide@{PYODIDE_VERSION}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    [archive] = folder.glob("*.tgz")
    with tarfile.open(archive) as package:
        for name in PYODIDE_FILES:
            member = package.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())
    archive.unlink()


def download_numpy(folder: Path) -> None:
    """Put the browser's NumPy wheel in a folder, with pip."""
    pip = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--only-binary=:all:",
        "--retries=1",
    ]
    target = ["--platform", PYODIDE_PLATFORM, "--python-version", PYODIDE_PYTHON]
    command = [*pip, *target, f"numpy=={NUMPY_VERSION}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)


def fetch_once(release: Path, download: Callable[[Path], None], cost: str) -> None:
    """Fill a release's folder in one move, so that one that exists is whole."""
    if release.is_dir():
        return
    log.info("Fetching %s for the browser", release.name)
    release.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=release.parent, prefix=".") as scratch:
        staged = Path(scratch, release.name)
        staged.mkdir()
        try:
            download(staged)
        except subprocess.CalledProcessError as error:
            log.warning("%s: %s", cost, error.stderr)
            return
        for outdated in release.parent.glob(release.name.partition("-")[0] + "-*"):
            shutil.rmtree(outdated)
        staged.rename(release)


@cache
def provide_runtime(cache_folder: Path = CACHE) -> Runtime:
    """Return the hosted runtime, fetching it once. Without npm, the CDN has Pyodide."""
    pyodide = cache_folder / f"pyodide-{PYODIDE_VERSION}"
    numpy = cache_folder / f"numpy-{NUMPY_VERSION}"
    if shutil.which("npm"):
        fetch_once(pyodide, download_pyodide, "Pages will load Pyodide from its CDN")
    elif not pyodide.is_dir():
        log.info("npm is not installed, so pages will load Pyodide from its CDN")
    fetch_once(numpy, download_numpy, "Run won't work on the pages that need NumPy")
    wheels = (f"runtime/{numpy.name}/{wheel.name}" for wheel in numpy.glob("*.whl"))
    folder = f"runtime/{pyodide.name}/" if pyodide.is_dir() else CDN
    return Runtime(folder, next(wheels, ""))


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    provide_runtime()
