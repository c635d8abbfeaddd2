"""`advent verify`: check inputs against their stored answers."""

from collections import Counter
from pathlib import Path

import click

from advent.cli.arguments import plain_option
from advent.cli.display import print_errors, print_note, with_progress
from advent.core.input_folders import Found, find_inputs
from advent.core.stored_answers import answer_files
from advent.core.verifying import Verdict, verify_input
from advent.toolkit.locations import OWN_INPUTS, SAMPLES


def tally(verdicts: list[Verdict]) -> str:
    """Return how many files fared each way."""
    counts = Counter({"passed": 0, "failed": 0})
    counts.update(verdict.status for verdict in verdicts)
    return ", ".join(f"{count} {status}" for status, count in counts.items())


def verify_folders(folders: tuple[Path, ...], plain: bool) -> list[Verdict]:
    """Return a verdict on every file that looks like an input or its answers."""
    inputs: dict[tuple[Path, str], Found] = {}
    left_over = {}
    for found, skipped in map(find_inputs, folders):
        inputs |= {(file.path.parent.resolve(), file.path.name): file for file in found}
        for path, reason in skipped:
            # Answers that are stored beside a file were meant to be checked.
            has_answers = path.suffix != ".answers" and answer_files(path)
            verdict = Verdict(path, "failed" if has_answers else "skipped", reason)
            left_over[path.resolve()] = verdict
    files = with_progress(list(inputs.values()), "Verifying")
    return [*(verify_input(file, plain=plain) for file in files), *left_over.values()]


@click.command()
@click.argument(
    "folders",
    nargs=-1,
    metavar="[DIR]...",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@plain_option
def verify(folders: tuple[Path, ...], plain: bool) -> None:
    """Check inputs against their stored answers.

    Every input in each DIR is solved and compared with the .answers file beside it:
    part one on line 1, part two on line 2, and - for an unknown answer. With no DIR,
    that is your inputs/ folder and the project's samples.
    """
    verdicts = verify_folders(folders or (SAMPLES, OWN_INPUTS), plain)
    samples: list[Verdict] = []
    own: list[Verdict] = []
    failures = []
    for verdict in verdicts:
        is_sample = verdict.path.parent.resolve().is_relative_to(SAMPLES)
        (samples if is_sample else own).append(verdict)
        if verdict.status == "failed":
            failures.append(f"{verdict.path}: {verdict.reason}")
        elif verdict.status != "passed":
            print_note(f"{verdict.path}: not checked: {verdict.reason}")
    if samples:
        click.echo(f"Samples: {tally(samples)}\nYour inputs: {tally(own)}")
    else:
        click.echo(tally(own))
    if not failures and all(verdict.status != "passed" for verdict in verdicts):
        failures.append("nothing was checked: no input has known answers")
    print_errors(failures)
