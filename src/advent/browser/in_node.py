"""Run the page's Python in Node, with no browser."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from advent.browser.archive import code_archive
from advent.browser.runtime import CDN, provide_runtime
from advent.core.catalogue import Puzzle
from advent.toolkit.locations import DOCS

Message = dict[str, Any]


class PyodideError(Exception):
    """Pyodide couldn't be started, or a solver crashed in it."""


def ask_pyodide(jobs: Sequence[tuple[Message, Path]]) -> Iterator[list[Message]]:
    """Yield the messages that the page would get for each request and input file."""
    runtime, node, assets = provide_runtime(), shutil.which("node"), DOCS / "assets"
    if runtime.pyodide == CDN or not (node and runtime.numpy):
        raise PyodideError("running Pyodide needs Node and npm")
    command = [node, str(Path(__file__).with_suffix(".mjs"))]
    with TemporaryDirectory() as scratch:
        Path(scratch, "code.zip").write_bytes(code_archive())
        setup = {
            "loader": str(assets / "runner" / "python.js"),
            "folder": str(assets / runtime.pyodide),
            "numpy": str(assets / runtime.numpy),
            "archive": str(Path(scratch, "code.zip")),
            "jobs": [{"request": request, "path": str(path)} for request, path in jobs],
        }
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:
            assert process.stdin and process.stdout
            with process.stdin:
                process.stdin.write(json.dumps(setup).encode())
            for _, path in jobs:
                if not (line := process.stdout.readline()):
                    raise PyodideError(f"Pyodide stopped at {path}")
                yield json.loads(line)


def run_in_pyodide(inputs: Sequence[tuple[Puzzle, Path]]) -> Iterator[list[Message]]:
    """Yield the outcomes of pressing Run on each input."""
    jobs = [({"task": "run", "year": p.year, "day": p.day}, path) for p, path in inputs]
    for messages in ask_pyodide(jobs):
        yield [message["result"] for message in messages if "result" in message]
