"""Find out whether a reader's program is wrong, and a small input that shows it."""

from contextlib import suppress
from dataclasses import replace
from time import monotonic

from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings
from advent.core.generating import can_generate, generate_input
from advent.core.reading import as_downloaded
from advent.core.sizes import size_note
from advent.core.solving import run_puzzle
from advent.core.working import all_steps, parts_with_working, sample_steps
from advent.debug.deadlines import TimeIsUp, time_limit
from advent.debug.diagnosis import suspects
from advent.debug.findings import Finding, Progress
from advent.debug.mistakes import Attempt, Mistake, attempt, read_mistakes
from advent.debug.narrowing import Narrowing, OutOfTimeError
from advent.debug.printed_answers import Printout
from advent.debug.runs import MOST_OUTPUT, Program, Run
from advent.debug.shrinking import SMALL_ENOUGH
from advent.debug.trials import Places, Trial
from advent.toolkit.errors import InputError

GENERATED_INPUTS = 5
SEARCH_SHARE = 0.9  # of the time; the rest is for naming the mistake and the working
WORKING_STEPS = 24
PROBE_LINES = 2, 4, 8, 16, 32


def describe_ending(run: Run) -> str:
    """Return why a run gave no answer."""
    if run.ending == "hung":
        return (
            f"Your program was still running after {run.seconds:.0f} s, so we stopped"
            " it. It may be in an endless loop, or just need longer."
        )
    if run.ending == "flooded":
        return (
            f"Your program printed over {MOST_OUTPUT // 2**20} MB, so we stopped it."
            " Take out the prints that are inside its loops."
        )
    if run.ending == "crashed":
        return "Your program crashed."
    if not run.output.strip():
        return "Your program printed nothing. Have it print a line like 'Part 1: 5'."
    return "We found no answer in the output. Print a line like 'Part 1: 5'."


class Hunt:
    """One attempt to find a bug. `input_advice` says how a program gets its input."""

    def __init__(
        self,
        puzzle: Puzzle,
        settings: SolverSettings,
        program: Program,
        seconds: float,
        progress: Progress,
        input_advice: str,
    ) -> None:
        self.puzzle, self.settings, self.program = puzzle, settings, program
        self.progress, self.input_advice = progress, input_advice
        self.deadline = monotonic() + seconds
        self.search_deadline = self.deadline - (1 - SEARCH_SHARE) * seconds
        self.finding, self.is_made_up = Finding(), False
        self.is_secret = False  # whether the input that fails is the reader's real one

    def time_left(self) -> float:
        """Return the seconds until the deadline, and a moment even after it."""
        return max(0.3, self.deadline - monotonic())

    def investigate(self, text: str | None, part: int | None) -> Finding:
        """Return what is wrong with the program, on an input or on made-up ones."""
        self.is_made_up = text is None
        if text is None:
            trial, places = self.try_generated(part)
        else:
            self.is_secret = not size_note(self.puzzle, text)
            self.progress("Running your program on your input", None)
            trial, places = self.first_trial(text, part)
        finding, source = (
            self.finding,
            "your input" if text else "an input that we made",
        )
        judged = [p for p in sorted(trial.yours) if part in (None, p)]
        for p in judged:
            mark = "right" if trial.is_right(p) else "wrong"
            answer = trial.yours[p][:100] if "\n" not in trial.yours[p] else "a picture"
            finding.verdict.append(
                f"Part {p}: we read {answer}, which is {mark} for {source}."
            )
        if text and (note := size_note(self.puzzle, text)):
            finding.verdict.append(f"The input has {note}")
        unread = [p for p in trial.right if p not in judged and part in (None, p)]
        if wrong := [p for p in judged if trial.is_wrong(p)]:
            self.follow_up(trial, wrong[0], places)
        elif judged and (trial.run.ending == "finished" or not unread):
            finding.agrees, finding.part = True, judged[0] if len(judged) == 1 else None
            finding.verdict += [
                f"We saw no answer for part {p}. If there is one, ask for it alone."
                for p in unread
            ]
            if text is None:
                self.look_for_rare_mistakes(trial, places, judged)
        else:
            finding.verdict.append(describe_ending(trial.run))
            finding.errors = (
                trial.run.last_words if trial.run.ending == "crashed" else ""
            )
            if trial.run.ending == "crashed":
                self.follow_up(trial, unread[0], places)
            elif trial.run.ending == "hung":
                finding.cases = self.cases(unread[0])
        return finding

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
        self.finding.advice.append(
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

    def cases(self, part: int) -> list[Mistake]:
        """Return a part's known cases that need no other constants."""
        mistakes = read_mistakes(self.puzzle)
        return [m for m in mistakes if m.part == part and not m.constants]

    def narrowing(self, trial: Trial, part: int, places: Places) -> Narrowing:
        """Return a search that reports its progress."""

        def report(search: Narrowing) -> None:
            size = f"{len(search.best.text):,} bytes so far"
            status = f"Looking for a small input: {size}, after {search.runs:,} runs"
            self.progress(status, self.with_input(search, search.best))

        return Narrowing(
            self.puzzle,
            self.settings,
            self.program,
            trial,
            part,
            places,
            self.search_deadline,
            report,
        )

    def gives(
        self, mistake: Mistake, trial: Trial, part: int, seconds: float
    ) -> Attempt:
        """Return what a mistake makes of a trial's input."""
        mistake = mistake._replace(part=part)
        return attempt(self.puzzle, mistake, trial.text, self.settings, seconds)

    def failed_cases(self, search: Narrowing) -> list[tuple[Trial, Mistake | None]]:
        """Return the cases that the program gets wrong, with any mistake it matches."""
        part, failed = search.part, []
        for case in self.cases(part):
            trial = search.trial(case.input, {part})
            if trial and trial.is_wrong(part):
                result = self.gives(case, trial, part, 2) if case.edit else Attempt()
                failed.append(
                    (trial, case if result.answer == trial.yours[part] else None)
                )
        return failed

    def look_for_rare_mistakes(
        self, passed: Trial, places: Places, parts: list[int]
    ) -> None:
        """Try the cases on a program that was right on every made-up input.

        Only a known mistake's very answer counts, since a right program may rely on
        something that real inputs have and a tiny one lacks.
        """
        for part in parts:
            with suppress(OutOfTimeError):
                search = self.narrowing(passed, part, places)
                search.on_run = lambda _: self.progress("Trying the known cases", None)
                for trial, mistake in self.failed_cases(search):
                    if mistake:
                        self.finding.verdict.append("But it is wrong on a known case.")
                        self.conclude(search, trial, mistake)
                        return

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

    def follow_up(self, original: Trial, part: int, places: Places) -> None:
        """Look for a small input with the original's failure, until the time is up."""
        finding, search = self.finding, self.narrowing(original, part, places)
        is_wrong = original.is_wrong(part)
        finding.agrees, finding.part = False if is_wrong else None, part
        can_shrink = self.puzzle.names_in("inputs").get("SHRINKS", True)
        failed: list[tuple[Trial, Mistake | None]] = []
        try:
            if not self.is_getting_the_input(original, part, places):
                finding.advice.append(
                    f"It does the same whatever input we give it. {self.input_advice}"
                )
                if (
                    self.is_made_up and is_wrong
                ):  # It may be right on a file of its own.
                    finding.agrees, finding.verdict = (
                        None,
                        ["We can't judge the program."],
                    )
                return
            failed = self.failed_cases(search) if is_wrong else []
            for trial, mistake in failed:
                if mistake and self.explains(mistake, original, part, 0.3):
                    self.conclude(search, trial, mistake)
                    return
            if can_shrink:
                search.shrink()
        except OutOfTimeError:
            finding.advice.append("The time ran out, so a smaller input may exist.")
        except KeyboardInterrupt:
            finding.advice.append(
                "You stopped the search, so a smaller input may exist."
            )
            self.deadline = monotonic()
        if self.is_secret and search.best is not original:
            search.deadline = self.deadline
            search.disguise()
        best = search.best
        if failed and (best is original or len(best.text) > SMALL_ENOUGH):
            best, _ = max(failed, key=lambda case: case[1] is not None)
        if best is original and (self.is_secret or len(best.text) > SMALL_ENOUGH):
            finding.advice.append(
                "We found no smaller input on which it fails in the same way."
                if can_shrink
                else "This puzzle's input can't be cut down."
            )
            finding.cases = self.cases(part)
            finding.mistake = self.matching_mistake(original, original, part)
        else:
            self.conclude(search, best, self.matching_mistake(best, original, part))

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

    def with_input(self, search: Narrowing, small: Trial) -> Finding | None:
        """Return the finding with a small input, but never with the real answer."""
        part, original = search.part, search.original
        if small is original and self.is_secret:
            return None
        right: str | None = str(small.right[part])
        # A short answer, such as 2, is the same by chance, and tells nothing.
        if (
            self.is_secret
            and right == str(original.right[part])
            and len(str(right)) > 2
        ):
            right = None
        shown = replace(self.finding, agrees=False, part=part, input=small.text)
        return replace(shown, yours=small.yours.get(part), right=right)

    def conclude(
        self, search: Narrowing, small: Trial, mistake: Mistake | None
    ) -> None:
        """Fill in the finding with a small input, our working on it, and a mistake."""
        finding, part = self.finding, search.part
        vars(finding).update(vars(self.with_input(search, small)))
        finding.mistake = mistake
        if finding.right is None:
            finding.advice.append(
                "Work this one out by hand: our answer would spoil yours."
            )
        elif part in parts_with_working(self.puzzle):
            with suppress(TimeIsUp, InputError), time_limit(max(2, self.time_left())):
                steps = all_steps(self.puzzle, small.text, part, self.settings)
                finding.working = sample_steps(part, steps, WORKING_STEPS).steps
