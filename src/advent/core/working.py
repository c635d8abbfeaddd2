"""Run a puzzle's `working.py`, and keep a bounded sample of its steps."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from advent.core.catalogue import Puzzle
from advent.core.checked_input import TOO_DEEP, CheckedInput, SolverSettings, call_with
from advent.core.constants import real_settings
from advent.toolkit.errors import InputError
from advent.toolkit.steps import Step

MOST_STEPS = 2500  # enough for a row for each line of a real input
MOST_BYTES = 4_000_000

StepData = dict[str, Any]


class Working(NamedTuple):
    """The steps that were kept, each with its number, and how many there were."""

    part: int
    steps: list[StepData]
    total: int


def parts_with_working(puzzle: Puzzle) -> list[int]:
    """Return the parts whose working can be shown."""
    return [n for n in (1, 2) if f"show_part{n}" in puzzle.names_in("working")]


def check_has_working(puzzle: Puzzle, part: int) -> None:
    """Refuse a part whose working can't be shown."""
    if part not in parts_with_working(puzzle):
        raise InputError(f"{puzzle} has no working for part {part}")


def all_steps(
    puzzle: Puzzle, text: str, part: int, settings: SolverSettings | None = None
) -> Iterator[Step]:
    """Yield every step of a part's working, for an input that passes its checks."""
    check_has_working(puzzle, part)
    settings = settings or real_settings(puzzle)
    checked = CheckedInput(puzzle.steps(plain=True), text, settings)
    checked.call(f"check_part{part}", checked.text, f"part{part}")
    show = puzzle.names_in("working")[f"show_part{part}"]
    constants = settings["parse"] | settings[f"part{part}"]
    try:
        yield from call_with(show, checked.model, constants)
    except RecursionError:
        raise InputError(TOO_DEEP) from None


def step_data(number: int, step: Step) -> StepData:
    """Return a step as JSON holds it. Values are text, so that none is rounded."""
    fields = {
        "values": {name: str(value) for name, value in step.values.items()},
        "text": step.text,
        "grid": list(step.grid),
        "points": {name: list(places) for name, places in step.points.items()},
        "lines": {name: list(map(list, lines)) for name, lines in step.lines.items()},
    }
    filled = {name: value for name, value in fields.items() if value}
    return {"number": number, "title": step.title, **filled}


def sample_steps(part: int, steps: Iterable[Step], most: int = MOST_STEPS) -> Working:
    """Return all the steps or, of too many, evenly spaced ones and the last.

    >>> working = sample_steps(1, (Step("") for _ in range(10)), most=3)
    >>> [step["number"] for step in working.steps], working.total
    ([1, 5, 9, 10], 10)
    """
    kept: list[StepData] = []
    sizes: list[int] = []
    stride, total, size, passed_over = 1, 0, 0, None
    for total, step in enumerate(steps, 1):
        passed_over = step
        if (total - 1) % stride == 0:
            if len(kept) > 1 and (len(kept) >= most or size > MOST_BYTES):
                kept, sizes, stride = kept[::2], sizes[::2], 2 * stride
                size = sum(sizes)
            if (total - 1) % stride == 0:
                kept.append(step_data(total, step))
                sizes.append(len(json.dumps(kept[-1])))
                size, passed_over = size + sizes[-1], None
    if passed_over:
        kept.append(step_data(total, passed_over))
    return Working(part, kept, total)


def steps_from(steps: Iterable[Step], first: int, most: int) -> list[StepData]:
    """Return up to `most` steps in a row, from the one with a given number."""
    kept, size = [], 0
    for number, step in enumerate(islice(steps, first - 1, first - 1 + most), first):
        kept.append(step_data(number, step))
        if (size := size + len(json.dumps(kept[-1]))) > MOST_BYTES:
            break
    if not kept:
        raise InputError(f"the working ends before step {first:,}")
    return kept
