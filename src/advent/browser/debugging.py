"""The page's tasks that judge a reader's answer or run a reader's code."""

from functools import partial
from math import inf
from time import monotonic

from advent.browser.jobs import Job
from advent.browser.pasted_program import run_pasted
from advent.core.generating import can_generate
from advent.core.reading import as_downloaded
from advent.debug.diagnosis import check_answer
from advent.debug.examination import Examination
from advent.debug.findings import Finding
from advent.debug.hunt import Hunt, describe_ending
from advent.toolkit.errors import InputError

SECONDS = 60
DIAGNOSIS_SECONDS = 180  # The reader can stop it, and the verdict comes first.
REPORT_SECONDS = 0.2
MOST_SHOWN = 20_000
INPUT_ADVICE = (
    "It has to read the input from a file, from standard input or from aocd, and not"
    " from a string in the code."
)


def finding_data(finding: Finding) -> dict[str, object]:
    """Return a finding as JSON holds it."""
    mistake = finding.mistake
    return vars(finding) | {
        "mistake": mistake and {"name": mistake.name, "why": mistake.why},
        "cases": bool(finding.cases),
    }


def own_code(job: Job) -> str:
    """Return what is in the editor."""
    if not job.request["code"].strip():
        raise InputError("the editor is empty: paste your program, or load ours")
    return str(job.request["code"])


def answer(job: Job) -> None:
    """Judge the reader's answer."""

    def report(status: str, finding: Finding | None) -> None:
        job.send(status=status, finding=finding and finding_data(finding))

    typed, part = job.request["answer"], job.part or 1
    finding = check_answer(
        job.puzzle, job.text, part, typed, job.settings, DIAGNOSIS_SECONDS, report
    )
    job.send(finding=finding_data(finding))


def code(job: Job) -> None:
    """Run the reader's code on their input, until it ends or they stop it."""
    source = own_code(job)
    if not job.text.strip():
        raise InputError("the input is empty")
    run = run_pasted(source, as_downloaded(job.text), inf)
    is_plain = run.ending == "crashed" or (run.ending == "finished" and run.output)
    job.send(
        printed={
            "output": "…\n" * (len(run.output) > MOST_SHOWN) + run.output[-MOST_SHOWN:],
            "errors": run.errors[-MOST_SHOWN:],
            "remark": "" if is_plain else describe_ending(run),
        }
    )


def bug(job: Job) -> None:
    """Look for a small input on which the reader's code is wrong."""
    last = -inf

    def report(status: str, best: Finding | None) -> None:
        nonlocal last
        if not best or monotonic() > last + REPORT_SECONDS:
            job.send(status=status, soFar=best and finding_data(best))
            last = monotonic()

    program = partial(run_pasted, own_code(job))
    text = None if can_generate(job.puzzle) and not job.text.strip() else job.text
    hunt = Hunt(
        Examination(job.puzzle, job.settings, program, SECONDS, report), INPUT_ADVICE
    )
    job.send(finding=finding_data(hunt.investigate(text, job.part)))
