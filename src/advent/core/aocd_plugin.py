"""The `adventofcode.user` entry point, through which aocd's `aoc` runs the solvers."""

from advent.core.catalogue import find_puzzle
from advent.core.outcomes import Outcome
from advent.core.solving import run_puzzle
from advent.toolkit.picture import Picture


def submission(outcome: Outcome) -> str | None:
    """Return what aocd may submit, which is never a picture that spells nothing."""
    answer = outcome.answer
    if isinstance(answer, Picture):
        return answer.letters or None
    return None if answer is None else str(answer)


def solve_for_aocd(year: int, day: int, data: str) -> tuple[str | None, str | None]:
    """Return both answers, with None for a part that has none to submit."""
    outcomes = list(run_puzzle(find_puzzle(year, day), data))
    errors = [outcome.error for outcome in outcomes if outcome.error]
    if len(errors) == len(outcomes):
        raise errors[0]
    answers = {outcome.part: submission(outcome) for outcome in outcomes}
    return answers.get(1), answers.get(2)
