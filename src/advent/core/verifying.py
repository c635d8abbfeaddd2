"""Check inputs against the answers stored beside them."""

from pathlib import Path
from typing import Literal, NamedTuple

from advent.core.catalogue import find_puzzle, has_solver
from advent.core.input_folders import Found
from advent.core.reading import read_file
from advent.core.solving import run_puzzle
from advent.core.stored_answers import read_answers
from advent.toolkit.errors import InputError

Status = Literal["passed", "failed", "without answers", "without a solver", "skipped"]


class Verdict(NamedTuple):
    """How one file fared."""

    path: Path
    status: Status
    reason: str = ""


def verify_input(file: Found, *, plain: bool = False) -> Verdict:
    """Solve the parts of an input whose answers are known, and compare."""
    path, year, day, _ = file
    if not has_solver(year, day):
        return Verdict(path, "without a solver", f"no solver for {year} day {day}")
    try:
        expected = read_answers(path)
        if not expected:
            return Verdict(path, "without answers", "no answer is stored beside it")
        puzzle = find_puzzle(year, day)
        found = {
            outcome.part: outcome.error or str(outcome.answer)
            for outcome in run_puzzle(puzzle, read_file(path), expected, plain=plain)
        }
    except InputError as error:
        return Verdict(path, "failed", str(error))
    faults = [
        f"part {part}: expected {answer}, got {found.get(part, 'no such part')}"
        for part, answer in expected.items()
        if found.get(part) != answer
    ]
    return Verdict(path, "failed" if faults else "passed", "; ".join(faults))
