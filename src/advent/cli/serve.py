"""`advent serve`: the site, from a checkout or from an installed package."""

import os
import shutil
import socket
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from advent.toolkit.locations import DOCS, IS_INSTALLED, PACKAGE, PROJECT


def unpack_project() -> Path:
    """Return a copy of the installed package that is laid out like a checkout.

    A build writes the browser's Python beside the pages, and an installed package
    may be read-only. That download is the only thing kept from an earlier copy.
    """
    from platformdirs import user_cache_path

    root = user_cache_path("advent-explained")
    runtime = root / "docs" / "assets" / "runtime"
    for path in [*root.glob("*"), *root.glob("docs/*"), *root.glob("docs/assets/*")]:
        if path.is_file():
            path.unlink()
        elif not runtime.is_relative_to(path):
            shutil.rmtree(path, ignore_errors=True)
    shutil.copytree(PROJECT, root, dirs_exist_ok=True)
    others = shutil.ignore_patterns(PROJECT.name, "__pycache__")
    shutil.copytree(PACKAGE, root / "src" / "advent", ignore=others, dirs_exist_ok=True)
    return root


def check_port_is_free(port: int) -> None:
    """Fail at once on a busy port, which MkDocs finds only after the whole build."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise click.ClickException(
            f"port {port} can't be used ({os.strerror(error.errno or 0)}):"
            " choose another with --port, or with PORT= for make"
        ) from None


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option(
    "--only",
    metavar="PAGE",
    help="Build only this page, such as 2021/day13, so that edits show sooner.",
)
def serve(port: int, only: str | None) -> None:
    """Serve the site on localhost, and rebuild it when a file changes."""
    if not find_spec("mkdocs_api_autonav"):
        raise click.ClickException(
            "the site needs the docs extra: install this package again with [docs]"
        )
    if only and not (DOCS / f"{only}.md").is_file():
        raise click.BadParameter(f"there is no docs/{only}.md", param_hint="--only")
    check_port_is_free(port)
    root = unpack_project() if IS_INSTALLED else PROJECT
    environment = {**os.environ, "PYTHONPATH": str(root / "src")}
    if only:
        environment["ADVENT_EXCLUDE"] = f"*.md\n!/index.md\n!/{only}.md"
    command = [sys.executable, "-m", "mkdocs", "serve", "-a", f"127.0.0.1:{port}"]
    os.chdir(root)
    if sys.platform == "win32":  # which can't replace a process
        sys.exit(subprocess.call(command, env=environment))
    # MkDocs takes over this process, so whatever stops the command stops the server.
    os.execve(sys.executable, command, environment)
