"""`advent debug`: judge a reader's answer or program, and find its bug."""

import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

import click

from advent.cli import arguments
from advent.cli.display import harmless, with_status
from advent.cli.finding_text import format_finding
from advent.core.catalogue import Puzzle, find_puzzle
from advent.core.generating import can_generate
from advent.debug.commands import LaunchError, command_program
from advent.debug.diagnosis import check_answer
from advent.debug.examination import Examination
from advent.debug.findings import Finding, Progress
from advent.debug.hunt import Hunt
from advent.toolkit.errors import InputError

EXIT_CODES = {True: 0, False: 1, None: 3}
LOG_SECONDS = 5
INPUT_ADVICE = (
    "It gets the input on standard input. If it takes a file's name, put {} there in"
    " the command. If it opens a fixed name, add --as NAME."
)


class CommandAfterDashes(click.Command):
    """Keeps what follows `--` apart, which click would mix with FILE."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.meta["command"] = args[split + 1 :]
        return super().parse_args(ctx, args[:split])

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND ...]"]


def logging_too(update: Callable[[str], None]) -> Progress:
    """Return a reporter that writes a line now and then if there is no spinner."""
    last = monotonic()

    def report(status: str, _: Finding | None) -> None:
        nonlocal last
        update(status)
        if not sys.stderr.isatty() and monotonic() > last + LOG_SECONDS:
            click.echo(status, err=True)
            last = monotonic()

    return report


def stop_as_for_ctrl_c() -> None:
    """Make every polite signal unwind the stack, so that the program is killed too."""
    for name in "SIGINT", "SIGTERM", "SIGHUP":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


def find_input(
    puzzle: Puzzle, file: str | None, optional: bool
) -> tuple[Path | None, bool]:
    """Return the reader's input, and False in its place if made-up ones must do."""
    try:
        return arguments.choose_input(puzzle, file), True
    except arguments.NoInputError:
        if file or not optional:
            raise
        return None, False


def with_file_slot(command: list[str], path: Path | None) -> list[str]:
    """Return a command with `{}` wherever it names the reader's input itself."""

    def names_the_input(word: str) -> bool:
        with suppress(OSError, ValueError):
            return path is not None and os.path.samefile(word, path)
        return False

    return ["{}" if names_the_input(word) else word for word in command]


def print_finding(finding: Finding, puzzle: Puzzle, as_json: bool) -> None:
    """Print a finding. Beside JSON, its sentences go to standard error."""
    if as_json:
        remarks = [*finding.verdict, finding.errors, *finding.advice]
        click.echo(harmless("\n".join(filter(None, remarks))), err=True)
        click.echo(json.dumps(finding.summary(), indent=2))
    else:
        click.echo(harmless(format_finding(finding, puzzle)))


@click.command(cls=CommandAfterDashes)
@click.argument("year", type=int)
@click.argument("day", type=int)
@click.argument("file", required=False)
@arguments.part_option
@click.option("--answer", help="Judge this answer, in place of running a program.")
@click.option("--as", "name", metavar="NAME", help="The file that the program opens.")
@click.option(
    "--seconds",
    type=click.IntRange(1, 86_400),
    default=60,
    show_default=True,
    help="Stop after this long, with the best so far.",
)
@arguments.example_option
@arguments.set_option
@arguments.json_option
@click.pass_context
def debug(
    context: click.Context,
    year: int,
    day: int,
    file: str | None,
    part: int | None,
    answer: str | None,
    name: str | None,
    seconds: int,
    example: bool,
    assignments: tuple[str, ...],
    as_json: bool,
) -> None:
    """Find a small input on which your program is wrong.

    COMMAND may be in any language. It gets each input on standard input, as a file in
    place of {}, and under the name that --as gives. Your own files are not changed.
    FILE is found as for `advent run`; with none, inputs are made up.

    \b
    Examples:
      advent debug 2023 7 input.txt -- python mine.py
      advent debug 2023 7 input.txt --part 2 -- ./solver {}
      advent debug 2023 7 input.txt --as input.txt -- node day7.js
      advent debug 2023 1 input.txt --part 2 --answer 53340
    """
    command = context.meta["command"]
    with arguments.as_usage_error():
        puzzle = find_puzzle(year, day)
        settings = arguments.settings_for(puzzle, assignments, example)
        arguments.check_part_exists(puzzle, part)
        if bool(command) == (answer is not None):
            raise InputError("give either -- COMMAND or --answer")
        if answer is not None and not part and len(puzzle.parts) > 1:
            raise InputError("--answer needs --part")
        if name and Path(name).is_dir():
            raise InputError(f"--as takes a file's name, and {name} is a folder")
    path, has_input = find_input(puzzle, file, bool(command) and can_generate(puzzle))
    stop_as_for_ctrl_c()
    with arguments.as_refusal(path):
        text = arguments.read_source(path) if has_input else None
        with with_status("Solving") as update:
            report = logging_too(update)
            if answer is not None:
                finding = check_answer(
                    puzzle, text or "", part or 1, answer, settings, seconds, report
                )
            else:
                with command_program(with_file_slot(command, path), name) as program:
                    hunt = Hunt(
                        Examination(puzzle, settings, program, seconds, report),
                        INPUT_ADVICE,
                    )
                    try:
                        finding = hunt.investigate(text, part)
                    except LaunchError as error:
                        finding = Finding(verdict=[f"Error: {error}"])
    print_finding(finding, puzzle, as_json)
    sys.exit(EXIT_CODES[finding.agrees])
