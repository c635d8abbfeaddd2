"""Judge a reader's answer, and trace a wrong one to a known mistake."""

from time import monotonic

from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings
from advent.core.sizes import size_note
from advent.core.solving import run_puzzle
from advent.debug.findings import Finding, Progress
from advent.debug.mistakes import Attempt, Mistake, attempt, read_mistakes
from advent.debug.printed_answers import tidy_answer
from advent.export.bundling import Bundle
from advent.toolkit.errors import InputError

SECONDS_FOR_MORE = 2  # After one match, only quick mistakes are worth the wait.


def suspects(puzzle: Puzzle, part: int) -> list[Mistake]:
    """Return the mistakes in code that a part runs, with its own ones first."""
    bundle = Bundle()
    bundle.add(puzzle.module, ["parse", f"part{part}"])
    source = bundle.source()
    found = [
        mistake
        for mistake in read_mistakes(puzzle)
        if mistake.edit and (mistake.part == part or mistake.edit[0] in source)
    ]
    return sorted(found, key=lambda mistake: mistake.part != part)


def check_answer(
    puzzle: Puzzle,
    text: str,
    part: int,
    typed: str,
    settings: SolverSettings,
    seconds: float,
    progress: Progress,
) -> Finding:
    """Return whether an answer is right, without saying what ours is."""
    deadline = monotonic() + seconds
    if not typed.strip():
        raise InputError("the answer is empty")
    [outcome] = run_puzzle(puzzle, text, [part], settings)
    if outcome.error or outcome.answer is None:
        raise InputError(f"part {part}: {outcome.error}")
    yours = tidy_answer(typed, outcome.answer)
    finding = Finding(yours == str(outcome.answer), part)
    verdict = "right" if finding.agrees else "wrong"
    finding.verdict.append(f"{yours[:100]} is {verdict} for part {part} of this input.")
    if note := size_note(puzzle, text):
        finding.verdict.append(f"The input has {note}")
    if finding.agrees:
        return finding

    mistakes, unfinished, started = suspects(puzzle, part), 0, monotonic()
    for done, mistake in enumerate(mistakes):
        if finding.mistake and monotonic() > started + SECONDS_FOR_MORE:
            break
        progress(f"Trying known mistake {done + 1} of {len(mistakes)}", finding)
        # One that never ends on this input mustn't take all the others' time.
        share = (deadline - monotonic()) / min(2, len(mistakes) - done)
        share = min(share, SECONDS_FOR_MORE) if finding.mistake else share
        result = attempt(puzzle, mistake._replace(part=part), text, settings, share)
        unfinished += result == Attempt()
        if result.answer == yours and finding.mistake:
            finding.advice.append(f"Another gives the same answer: {mistake.name}.")
        elif result.answer == yours:
            finding.mistake = mistake
            finding.verdict.append("A known mistake gives exactly your answer.")
    if not mistakes:
        finding.verdict.append("We have no known mistakes to run for this part.")
    elif not finding.mistake:
        late = f", though {unfinished} didn't finish in time" * bool(unfinished)
        finding.verdict.append(f"None of the mistakes that we know gives it{late}.")
    return finding
