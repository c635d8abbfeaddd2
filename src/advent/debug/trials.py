"""One run of a reader's program, set beside our own answers for the same input."""

from contextlib import suppress
from typing import NamedTuple

from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings
from advent.core.outcomes import Answer
from advent.core.solving import run_puzzle
from advent.debug.deadlines import TimeIsUp, time_limit
from advent.debug.printed_answers import Printout
from advent.debug.runs import Run
from advent.toolkit.errors import InputError

Places = dict[int, int | None]  # where in the output each part's answer is


class Trial(NamedTuple):
    """An input, the right answers, a program's run on it, and the answers it gave."""

    text: str
    right: dict[int, Answer]
    run: Run
    yours: dict[int, str]

    @classmethod
    def read(
        cls, text: str, right: dict[int, Answer], run: Run, places: Places
    ) -> "Trial":
        """Return a trial, with the program's answers read from their known places."""
        printout = Printout(run.output, right)
        found = {part: printout.read(part, place) for part, place in places.items()}
        return cls(text, right, run, {p: value for p, value in found.items() if value})

    def is_right(self, part: int) -> bool:
        """Return whether the program gave a part's right answer."""
        return part in self.yours and self.yours[part] == str(self.right[part])

    def is_wrong(self, part: int) -> bool:
        """Return whether the program gave a wrong answer for a part."""
        return part in self.yours and not self.is_right(part)

    def is_too_high(self, part: int) -> bool:
        """Return whether the program gave a number above the right one."""
        right = self.right[part]
        return isinstance(right, int) and int(self.yours[part]) > right

    def fails_like(self, original: "Trial", part: int) -> bool:
        """Return whether this is the original's failure, as far as one can tell.

        A wrong answer has to stay wrong on the same side, and a crash has to happen
        at the same place. A part that was right has to stay right.
        """
        if any(original.is_right(p) and not self.is_right(p) for p in original.yours):
            return False
        if not original.is_wrong(part):
            crashes = self.run.ending == "crashed" and part not in self.yours
            return crashes and self.run.crash_site == original.run.crash_site
        return (
            self.run.ending in ("finished", original.run.ending)
            and self.is_wrong(part)
            and self.is_too_high(part) == original.is_too_high(part)
        )


def right_answers(
    puzzle: Puzzle,
    text: str,
    parts: list[int],
    settings: SolverSettings,
    seconds: float,
) -> dict[int, Answer]:
    """Return our answers for those parts of an input that we accept and soon solve."""
    answers = {}
    with suppress(InputError, TimeIsUp), time_limit(seconds):
        for outcome in run_puzzle(puzzle, text, parts, settings):
            if outcome.answer is not None:
                answers[outcome.part] = outcome.answer
    return answers
