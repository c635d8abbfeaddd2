"""A reader's program under test: run it, and compare it with the known mistakes."""

from time import monotonic

from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings
from advent.core.generating import can_generate, generate_input
from advent.core.reading import as_downloaded
from advent.core.solving import run_puzzle
from advent.debug.diagnosis import suspects
from advent.debug.findings import Progress
from advent.debug.mistakes import Attempt, Mistake, attempt
from advent.debug.printed_answers import Printout
from advent.debug.runs import Program
from advent.debug.trials import Places, Trial, right_answers
from advent.toolkit.errors import InputError

GENERATED_INPUTS = 5
PROBE_LINES = 2, 4, 8, 16, 32


class Examination:
    """A program, its puzzle and a deadline. `doubts` are for the reader to be told."""

    def __init__(
        self,
        puzzle: Puzzle,
        settings: SolverSettings,
        program: Program,
        seconds: float,
        progress: Progress,
    ) -> None:
        self.puzzle, self.settings, self.program = puzzle, settings, program
        self.progress, self.deadline = progress, monotonic() + seconds
        self.doubts: list[str] = []

    def time_left(self) -> float:
        """Return the seconds until the deadline, and a moment even after it."""
        return max(0.3, self.deadline - monotonic())

    def first_trial(self, text: str, part: int | None) -> tuple[Trial, Places]:
        """Run the program on a whole input, and learn where it prints its answers."""
        outcomes = list(run_puzzle(self.puzzle, text, settings=self.settings))
        right = {o.part: o.answer for o in outcomes if o.answer is not None}
        for outcome in outcomes:
            if outcome.error and (part == outcome.part or not right):
                raise InputError(f"part {outcome.part}: {outcome.error}")
        text = as_downloaded(text)
        run = self.program(text, self.time_left())
        places = Printout(run.output, right).find_places(part)
        trial = Trial.read(text, right, run, places)
        if run.ending != "finished":  # Its last unlabelled number could be anything.
            places = {p: n for p, n in places.items() if n is None or trial.is_right(p)}
            places = {} if run.ending == "flooded" else places
        elif part is None and len(right) > len(trial.yours) == 1:
            [(guess, place)] = places.items()
            if place is not None and trial.is_wrong(guess):
                places = {self.part_answered(trial, place) or guess: place}
        return Trial.read(text, right, run, places), places

    def part_answered(self, trial: Trial, place: int) -> int | None:
        """Return the part that a lone, unlabelled answer is for, if a test can tell.

        A program that is wrong on a whole input is often right on its first lines.
        """
        lines = trial.text.splitlines(keepends=True)
        for count in (count for count in PROBE_LINES if count < len(lines)):
            text = "".join(lines[:count]).rstrip() + "\n"
            right = right_answers(self.puzzle, text, [1, 2], self.settings, 1)
            if len(set(right.values())) == 2:
                run = self.program(text, min(self.time_left(), 1 + trial.run.seconds))
                probe = Trial.read(text, right, run, {1: place, 2: place})
                if agreed := [part for part in right if probe.is_right(part)]:
                    return agreed[0]
        self.doubts.append(
            "Its answer has no label, so we took the part whose answer is nearer."
            " If that is the other one, ask for that part alone."
        )
        return None

    def try_generated(self, part: int | None) -> tuple[Trial, Places]:
        """Return the first made-up input that the program fails on, or the last."""
        if not can_generate(self.puzzle):
            raise InputError(f"{self.puzzle} has no input generator, so give an input")
        for seed in range(GENERATED_INPUTS):
            self.progress(f"Running your program on made-up input {seed + 1}", None)
            trial, places = self.first_trial(generate_input(self.puzzle, seed), part)
            judged = [p for p in trial.yours if part in (None, p)]
            passed = judged and all(map(trial.is_right, judged))
            if not passed or self.time_left() < 2 * trial.run.seconds + 1:
                break
        return trial, places

    def is_getting_the_input(self, trial: Trial, part: int, places: Places) -> bool:
        """Return False if the program does the same whatever it is given."""
        for text in "", trial.text[: len(trial.text) // 2]:
            run = self.program(text, min(self.time_left(), 1 + 2 * trial.run.seconds))
            other = Trial.read(text, trial.right, run, places)
            if (run.ending, run.crash_site) != (trial.run.ending, trial.run.crash_site):
                return True
            if other.yours.get(part) != trial.yours.get(part):
                return True
        return False

    def gives(
        self, mistake: Mistake, trial: Trial, part: int, seconds: float
    ) -> Attempt:
        """Return what a mistake makes of a trial's input."""
        mistake = mistake._replace(part=part)
        return attempt(self.puzzle, mistake, trial.text, self.settings, seconds)

    def explains(self, mistake: Mistake, trial: Trial, part: int, share: float) -> bool:
        """Return whether a mistake gives the program's answer, given some time."""
        result = self.gives(mistake, trial, part, share * self.time_left())
        return result.answer is not None and result.answer == trial.yours.get(part)

    def matching_mistake(
        self, small: Trial, original: Trial, part: int
    ) -> Mistake | None:
        """Return a mistake that acts like the program, on both inputs if it can."""
        self.progress("Comparing it with the known mistakes", None)
        for mistake in suspects(self.puzzle, part):
            if self.explains(mistake, small, part, 0.3):
                if small is original:
                    return mistake
                result = self.gives(mistake, original, part, 0.5 * self.time_left())
                if result == Attempt() or result.answer == original.yours.get(part):
                    return mistake
        return None
