"""`advent bench`: time the solvers."""

from collections.abc import Iterator
from pathlib import Path

import click

from advent.browser.in_node import PyodideError, run_in_pyodide
from advent.cli.arguments import PuzzleFile, as_usage_error, inputs_in, plain_option
from advent.cli.display import print_errors, print_table, with_progress
from advent.core.catalogue import select_puzzles
from advent.core.reading import read_file
from advent.core.timing import format_milliseconds, save_timings, time_puzzle
from advent.toolkit.errors import InputError
from advent.toolkit.locations import IS_INSTALLED, OWN_INPUTS, SAMPLES

Measurement = float | str  # milliseconds, or why there are none


def time_here(
    inputs: list[PuzzleFile], runs: int, plain: bool
) -> Iterator[Measurement]:
    """Yield each puzzle's best time in this process."""
    for puzzle, path in inputs:
        try:
            yield time_puzzle(puzzle, read_file(path), runs, plain=plain)
        except InputError as error:
            yield str(error)


def time_in_pyodide(inputs: list[PuzzleFile]) -> Iterator[Measurement]:
    """Yield each puzzle's time for one run under the browser's Python."""
    try:
        for outcomes in run_in_pyodide(inputs):
            errors = [outcome["error"] for outcome in outcomes if outcome["error"]]
            yield errors[0] if errors else 1000 * sum(o["seconds"] for o in outcomes)
    except PyodideError as error:
        raise click.ClickException(str(error)) from None


@click.command()
@click.argument("year", type=int, required=False)
@click.argument("day", type=int, required=False)
@click.option(
    "--inputs",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default=OWN_INPUTS,
    show_default=True,
    help="The folder that holds the inputs.",
)
@click.option("--sample", is_flag=True, help="Use the project's own sample inputs.")
@click.option(
    "--runs",
    type=click.IntRange(min=1),
    default=5,
    show_default=True,
    help="How many timed runs to take the best of.",
)
@click.option(
    "--browser", is_flag=True, help="Time one run in the browser's Python, in Node."
)
@plain_option
@click.option("--save", is_flag=True, help="Make these the timings that pages show.")
def bench(
    year: int | None,
    day: int | None,
    folder: Path,
    sample: bool,
    runs: int,
    browser: bool,
    plain: bool,
    save: bool,
) -> None:
    """Time one puzzle, a year, or all of them.

    Each time covers parsing and both parts, after one run to warm up.
    """
    with as_usage_error():
        puzzles = select_puzzles(year, day)
        if save and sample:
            raise InputError("--save needs real inputs")
        if plain and browser:
            raise InputError("give either --plain or --browser, not both")
        if IS_INSTALLED and (save or browser):
            raise InputError("--save and --browser need a clone of the project")
    inputs = inputs_in(SAMPLES if sample else folder, puzzles)
    results = time_in_pyodide(inputs) if browser else time_here(inputs, runs, plain)
    times, failures = [], []
    for file, result in zip(with_progress(inputs, "Timing"), results, strict=True):
        if isinstance(result, str):
            failures.append(f"{file.path}: {result}")
        else:
            times.append((file.puzzle, result))
    rows = [[str(p), p.title, format_milliseconds(ms)] for p, ms in times]
    if len(rows) > 1:
        rows.append(["Total", "", format_milliseconds(sum(ms for _, ms in times))])
    print_table(["Puzzle", "Title", "Time"], rows)
    if save:
        measured = {(puzzle.year, puzzle.day): ms for puzzle, ms in times}
        save_timings(
            measured, "browser_ms" if browser else "plain_ms" if plain else "ms"
        )
    print_errors(failures)
