"""Find out whether a reader's program is wrong, and a small input that shows it."""

from contextlib import suppress
from dataclasses import replace
from time import monotonic

from advent.core.sizes import size_note
from advent.core.working import all_steps, parts_with_working, sample_steps
from advent.debug.deadlines import TimeIsUp, time_limit
from advent.debug.examination import Examination
from advent.debug.findings import Finding
from advent.debug.mistakes import Attempt, Mistake, read_mistakes
from advent.debug.narrowing import Narrowing, OutOfTimeError
from advent.debug.runs import MOST_OUTPUT, Run
from advent.debug.shrinking import SMALL_ENOUGH
from advent.debug.trials import Places, Trial
from advent.toolkit.errors import InputError

SEARCH_SHARE = 0.9  # of the time; the rest is for naming the mistake and the working
WORKING_STEPS = 24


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

    def __init__(self, exam: Examination, input_advice: str) -> None:
        self.exam, self.input_advice, self.puzzle = exam, input_advice, exam.puzzle
        self.search_deadline = exam.deadline - (1 - SEARCH_SHARE) * exam.time_left()
        self.finding, self.is_made_up = Finding(), False
        self.is_secret = False  # whether the input that fails is the reader's real one

    def investigate(self, text: str | None, part: int | None) -> Finding:
        """Return what is wrong with the program, on an input or on made-up ones."""
        self.is_made_up = text is None
        if text is None:
            trial, places = self.exam.try_generated(part)
        else:
            self.is_secret = not size_note(self.puzzle, text)
            self.exam.progress("Running your program on your input", None)
            trial, places = self.exam.first_trial(text, part)
        finding = self.finding
        finding.advice += self.exam.doubts
        source = "your input" if text else "an input that we made"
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

    def cases(self, part: int) -> list[Mistake]:
        """Return a part's known cases that need no other constants."""
        mistakes = read_mistakes(self.puzzle)
        return [m for m in mistakes if m.part == part and not m.constants]

    def narrowing(self, trial: Trial, part: int, places: Places) -> Narrowing:
        """Return a search that reports its progress."""

        def report(search: Narrowing) -> None:
            size = f"{len(search.best.text):,} bytes so far"
            status = f"Looking for a small input: {size}, after {search.runs:,} runs"
            self.exam.progress(status, self.with_input(search, search.best))

        return Narrowing(
            self.puzzle,
            self.exam.settings,
            self.exam.program,
            trial,
            part,
            places,
            self.search_deadline,
            report,
        )

    def failed_cases(self, search: Narrowing) -> list[tuple[Trial, Mistake | None]]:
        """Return the cases that the program gets wrong, with any mistake it matches."""
        part, failed = search.part, []
        for case in self.cases(part):
            trial = search.trial(case.input, {part})
            if trial and trial.is_wrong(part):
                result = (
                    self.exam.gives(case, trial, part, 2) if case.edit else Attempt()
                )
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
                search.on_run = lambda _: self.exam.progress(
                    "Trying the known cases", None
                )
                for trial, mistake in self.failed_cases(search):
                    if mistake:
                        self.finding.verdict.append("But it is wrong on a known case.")
                        self.conclude(search, trial, mistake)
                        return

    def follow_up(self, original: Trial, part: int, places: Places) -> None:
        """Look for a small input with the original's failure, until the time is up."""
        finding, search = self.finding, self.narrowing(original, part, places)
        is_wrong = original.is_wrong(part)
        finding.agrees, finding.part = False if is_wrong else None, part
        can_shrink = self.puzzle.names_in("inputs").get("SHRINKS", True)
        failed: list[tuple[Trial, Mistake | None]] = []
        try:
            if not self.exam.is_getting_the_input(original, part, places):
                finding.advice.append(
                    f"It does the same whatever input we give it. {self.input_advice}"
                )
                # It may be right on a file of its own.
                if self.is_made_up and is_wrong:
                    finding.agrees = None
                    finding.verdict = ["We can't judge the program."]
                return
            failed = self.failed_cases(search) if is_wrong else []
            for trial, mistake in failed:
                if mistake and self.exam.explains(mistake, original, part, 0.3):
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
            self.exam.deadline = monotonic()
        if self.is_secret and search.best is not original:
            search.deadline = self.exam.deadline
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
            finding.mistake = self.exam.matching_mistake(original, original, part)
        else:
            self.conclude(
                search, best, self.exam.matching_mistake(best, original, part)
            )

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
            with (
                suppress(TimeIsUp, InputError),
                time_limit(max(2, self.exam.time_left())),
            ):
                steps = all_steps(self.puzzle, small.text, part, self.exam.settings)
                finding.working = sample_steps(part, steps, WORKING_STEPS).steps
