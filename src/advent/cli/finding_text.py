"""What `advent debug` has found, as plain text."""

from textwrap import fill, indent

from advent.cli.step_text import format_steps
from advent.core.catalogue import Puzzle
from advent.core.checked_input import after_label
from advent.core.working import parts_with_working
from advent.debug.findings import Finding


def format_finding(finding: Finding, puzzle: Puzzle) -> str:
    """Return a finding. Inputs have no margin, so that they can be copied."""
    blocks = ["\n".join(finding.verdict), indent(finding.errors, "    ")]
    if finding.input:
        size = len(finding.input.encode())
        blocks += [f"It fails part {finding.part} of this input ({size:,} bytes):"]
        answers = [after_label("Your answer:", finding.yours or "none, as it crashes")]
        answers += (
            [after_label("The right one:", finding.right)] if finding.right else []
        )
        blocks += [finding.input.rstrip("\n"), "\n".join(answers)]
    if finding.working:
        blocks += ["Our working on it:", format_steps(finding.working)]
    if mistake := finding.mistake:
        lead = "It behaves like a known mistake. " * bool(finding.input)
        blocks.append(fill(f"{lead}{mistake.name}. {mistake.why}", 88))
    blocks += (fill(advice, 88) for advice in finding.advice)
    for case in finding.cases:
        heading = after_label("Try this input, whose answer is", case.answer)
        blocks += [f"{heading} (if not: {case.name})", case.input.strip("\n")]
    if not (finding.agrees or finding.input) and finding.part in parts_with_working(
        puzzle
    ):
        command = f"advent show {puzzle.year} {puzzle.day} FILE --part {finding.part}"
        blocks.append(f"To compare your values with ours: {command}")
    return "\n\n".join(filter(None, blocks))
