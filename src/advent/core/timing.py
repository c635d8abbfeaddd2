"""Time solvers, and keep the figures that the site shows."""

import csv
from collections.abc import Mapping
from timeit import Timer
from typing import Literal, get_args

from advent.core.catalogue import Puzzle
from advent.core.solving import run_puzzle
from advent.toolkit.locations import DOCS

TIMINGS = DOCS / "assets" / "timings.tsv"
SLOW_SECONDS = 2  # A taught solution that takes longer is timed only once.

Column = Literal["ms", "browser_ms", "plain_ms"]
Timings = dict[tuple[int, int], float]  # milliseconds, by year and day


def time_puzzle(puzzle: Puzzle, text: str, runs: int, *, plain: bool = False) -> float:
    """Return the best time for parsing and both parts, in milliseconds."""

    def solve_once() -> None:
        for outcome in run_puzzle(puzzle, text, plain=plain):
            if outcome.error:
                raise outcome.error

    # timeit turns the garbage collector off, and real runs have it on.
    timer = Timer(solve_once, "gc.enable()")
    first = timer.timeit(1)  # It also imports the solver, and may compile it.
    if plain and first > SLOW_SECONDS:
        return 1000 * first
    return 1000 * min(timer.repeat(runs, number=1))


def format_milliseconds(milliseconds: float) -> str:
    """Return a time with about two significant figures.

    >>> [format_milliseconds(time) for time in (0.042, 3.14, 271.8, 1500)]
    ['0.04 ms', '3.1 ms', '272 ms', '1.5 s']
    """
    if milliseconds >= 1000:
        return f"{milliseconds / 1000:.1f} s"
    decimals = (milliseconds < 10) + (milliseconds < 1)
    return f"{milliseconds:.{decimals}f} ms"


def load_timings(column: Column = "ms") -> Timings:
    """Return the timings that the site shows, for one way of running the puzzles."""
    rows = csv.DictReader(TIMINGS.read_text("utf-8").splitlines(), delimiter="\t")
    return {
        (int(row["year"]), int(row["day"])): float(row[column])
        for row in rows
        if row.get(column)
    }


def save_timings(measured: Mapping[tuple[int, int], float], column: Column) -> None:
    """Replace the site's timings for the measured puzzles, and keep the others."""
    columns = {name: load_timings(name) for name in get_args(Column)}
    columns[column].update(measured)
    rows = [["year", "day", *columns]]
    for key in sorted(set().union(*columns.values())):
        cells = [f"{ms[key]:.3f}" if key in ms else "" for ms in columns.values()]
        rows.append([*map(str, key), *cells])
    TIMINGS.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
