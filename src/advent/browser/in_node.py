"""Run exported scripts under the browser's Python, in Node and with no browser."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from advent.browser.runtime import CDN, provide_runtime
from advent.export.scripts import export_driver
from advent.toolkit.locations import DOCS


class PyodideError(Exception):
    """Pyodide couldn't be started, or a script crashed in it."""


def run_in_pyodide(scripts: Mapping[Path, str]) -> Iterator[list[dict[str, Any]]]:
    """Yield the outcomes of each script on its input file, as the page gets them."""
    runtime, node = provide_runtime(), shutil.which("node")
    if runtime == CDN or not node:
        raise PyodideError("running Pyodide needs Node and npm")
    request = {
        "loader": (DOCS / "assets" / "python.mjs").as_uri(),
        "setup": {
            "folder": f"{DOCS / 'assets' / runtime.folder}/",
            "numpy": runtime.numpy,
            "driver": export_driver(),
        },
        "jobs": [{"path": str(path), "script": s} for path, s in scripts.items()],
    }
    command = [node, str(Path(__file__).with_suffix(".mjs"))]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        with process.stdin:
            json.dump(request, process.stdin)
        for path in scripts:
            if not (line := process.stdout.readline()):
                raise PyodideError(f"Pyodide stopped at {path}")
            yield json.loads(line)
