"""What the commands do alike with their arguments."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import click

from advent.cli.display import harmless, print_note
from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings
from advent.core.constants import choose_settings
from advent.core.input_folders import find_inputs
from advent.core.reading import read_file, read_input
from advent.toolkit.errors import InputError
from advent.toolkit.locations import OWN_INPUTS

plain_option = click.option(
    "--plain", is_flag=True, help="Use the taught solution, and not the fastest."
)
sample_option = click.option(
    "--sample", is_flag=True, help="Use the project's own sample input."
)
part_option = click.option("--part", type=click.IntRange(1, 2), help="Only this part.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
example_option = click.option(
    "--example", is_flag=True, help="Use the constants of the puzzle's example."
)
set_option = click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help="Replace one of the puzzle's constants. May be repeated.",
)


class CommandError(click.ClickException):
    """A usage error whose message says enough, without the usage lines."""

    exit_code = click.UsageError.exit_code


class NoInputError(click.ClickException):
    """A folder has no input for the puzzles that were asked for."""


class PuzzleFile(NamedTuple):
    """An input, and the puzzle that it is for."""

    puzzle: Puzzle
    path: Path


@contextmanager
def as_usage_error() -> Iterator[None]:
    """Report an `InputError` as a mistake in the command, and not in a file."""
    try:
        yield
    except InputError as error:
        raise CommandError(harmless(str(error))) from None


@contextmanager
def as_refusal(path: Path | None) -> Iterator[None]:
    """Report an `InputError` as a fault in a file."""
    try:
        yield
    except InputError as error:
        raise click.ClickException(harmless(f"{source_name(path)}: {error}")) from None


def source_name(path: Path | None) -> str:
    """Return what to call a file, where None is standard input."""
    return str(path or "standard input")


def read_source(path: Path | None) -> str:
    """Return the text of a file, where None is standard input."""
    return read_file(path) if path else read_input(sys.stdin.buffer)


def settings_for(
    puzzle: Puzzle, assignments: Collection[str], example: bool
) -> SolverSettings:
    """Return the constants that `--example` and `--set` ask for."""
    for assignment in assignments:
        if "=" not in assignment:
            raise InputError(f"--set takes NAME=VALUE, not {assignment!r}")
    values = dict(assignment.split("=", 1) for assignment in assignments)
    return choose_settings(puzzle, values, example=example)


def check_part_exists(puzzle: Puzzle, part: int | None) -> None:
    """Refuse part two of a year's last day."""
    if part and part not in puzzle.parts:
        raise InputError(f"{puzzle} has no part {part}")


def inputs_in(folder: Path, puzzles: list[Puzzle]) -> list[PuzzleFile]:
    """Return the real inputs in a folder for some puzzles, and fail if it has none."""
    if len(puzzles) == 1 and puzzles[0].input_in(folder).exists():
        return [PuzzleFile(puzzles[0], puzzles[0].input_in(folder))]
    wanted = {(puzzle.year, puzzle.day): puzzle for puzzle in puzzles}
    found, skipped = find_inputs(folder)
    inputs = []
    for path, year, day, extra in found:
        if (year, day) in wanted and not extra:
            inputs.append(PuzzleFile(wanted[year, day], path))
        elif (year, day) in wanted and not path.is_relative_to(folder / "samples"):
            print_note(f"{path}: left out, as its name marks it as an extra input")
    if len(puzzles) > 1 or not inputs:
        for path, reason in skipped:
            print_note(f"{path}: skipped: {reason}")
    if not inputs:
        raise NoInputError(
            f"no input found: save yours like {puzzles[0].input_in(folder)},"
            " or name its file or folder"
        )
    return sorted(inputs)


def choose_input(puzzle: Puzzle, file: str | None, sample: bool = False) -> Path | None:
    """Return the one input that FILE or `--sample` means. None is standard input."""
    if file and sample:
        raise CommandError("give either FILE or --sample, not both")
    if sample:
        return puzzle.sample
    if file == "-":
        return None
    if file and not Path(file).is_dir():
        return Path(file)
    paths = [path for _, path in inputs_in(Path(file or OWN_INPUTS), [puzzle])]
    if len(paths) > 1:
        choice = harmless(", ".join(map(str, paths)))
        raise CommandError(f"{puzzle} has several inputs, so name one: {choice}")
    return paths[0]
