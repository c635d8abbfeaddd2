"""The `advent` command group, and the exit codes that its commands share."""

import importlib
import io
import os
import sys
from contextlib import suppress
from typing import Any

import click

COMMANDS = ("run", "debug", "show", "generate", "verify", "bench", "export", "serve")
INTERRUPTED = 130


def stand_in_for_closed_streams() -> None:
    """Let a closed input read as empty, and drop what goes to a closed error stream."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    if sys.stderr is None:
        sys.stderr = io.TextIOWrapper(io.BytesIO())
    if sys.stdout is None:
        sys.exit("Error: standard output is closed")


class Commands(click.Group):
    """A group whose commands load when they are used, and end without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"advent.cli.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        stand_in_for_closed_streams()
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            with suppress(OSError):
                click.echo(f"Error: {error}", err=True)
            # Python would try again to write whatever couldn't be written.
            for descriptor in 1, 2:
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            sys.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="advent-explained")
def main() -> None:
    """Solve Advent of Code puzzles, and find the bug in your own solution.

    \b
    Exit codes:
      0    success
      1    an input was refused, or an answer was wrong
      2    a mistake in the command, such as an unknown puzzle or parameter
      3    debug could not get an answer from the program
      130  interrupted
    """
