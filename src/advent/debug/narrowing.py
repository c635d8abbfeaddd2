"""From an input on which a program fails to a small one on which it fails alike."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice, product
from time import monotonic

from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings
from advent.core.generating import can_generate, generate_input
from advent.debug.runs import Program
from advent.debug.shrinking import SMALL_ENOUGH, shrink
from advent.debug.trials import Places, Trial, right_answers

SMALL_SCALES = 0.01, 0.02, 0.05
MOST_JUDGING_SECONDS = 3


class OutOfTimeError(Exception):
    """The time for the search is used up."""


class Narrowing:
    """A search for smaller inputs. `best` holds the smallest so far at every moment."""

    def __init__(
        self,
        puzzle: Puzzle,
        settings: SolverSettings,
        program: Program,
        original: Trial,
        part: int,
        places: Places,
        deadline: float,
        on_run: Callable[["Narrowing"], None],
    ) -> None:
        self.puzzle, self.settings, self.program = puzzle, settings, program
        self.original = self.best = original
        self.part, self.places = part, places
        self.deadline, self.on_run, self.runs = deadline, on_run, 0

    def trial(self, text: str, needed: set[int]) -> Trial | None:
        """Run the program on an input, if we can solve the parts that are needed."""
        if (left := self.deadline - monotonic()) <= 0:
            raise OutOfTimeError
        parts = sorted({self.part, *self.places})
        patience = min(left, MOST_JUDGING_SECONDS)
        right = right_answers(self.puzzle, text, parts, self.settings, patience)
        if not needed <= right.keys():
            return None
        self.runs += 1
        self.on_run(self)
        run = self.program(text, min(left, 0.5 + 2 * self.best.run.seconds))
        return Trial.read(text, right, run, self.places)

    def failing_trial(self, text: str) -> Trial | None:
        """Return the trial of an input, if the program fails there as it first did."""
        trial = self.trial(text, {self.part, *self.original.yours})
        return trial if trial and trial.fails_like(self.original, self.part) else None

    def fails(self, text: str) -> bool:
        """Return whether an input shows the failure, and keep it if it is the least."""
        trial = self.failing_trial(text)
        if trial and len(text) < len(self.best.text):
            self.best = trial
        return trial is not None

    def shrink(self) -> None:
        """Cut the input down and, if it stays large, start again from made-up ones."""
        shrink(self.original.text, self.fails)
        if can_generate(self.puzzle):
            for scale, seed in product(SMALL_SCALES, range(100)):
                if len(self.best.text) <= SMALL_ENOUGH:
                    break
                text = generate_input(self.puzzle, seed, scale)
                if len(text) < 2 * len(self.best.text) and self.fails(text):
                    shrink(text, self.fails)

    def gives_the_answer_away(self) -> bool:
        """Return whether the best input has the same answer as the original."""
        return self.best.right[self.part] == self.original.right[self.part]

    def disguise(self) -> None:
        """Change a number by one, where that gives the best input an answer of its own.

        If the answer is a greatest or a least, the lines that make it often survive.
        """
        small = self.best
        numbers = islice(re.finditer(r"\d{1,18}", small.text), 40)
        with suppress(OutOfTimeError):
            for number, change in product(numbers, (1, -1)):
                if not self.gives_the_answer_away():
                    return
                before, after = small.text[: number.start()], small.text[number.end() :]
                text = f"{before}{abs(int(number[0]) + change)}{after}"
                self.best = self.failing_trial(text) or small
