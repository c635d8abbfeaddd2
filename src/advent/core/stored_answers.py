"""The known answers beside an input: a `.answers` file, or aocd's own files."""

import json
import re
from pathlib import Path

from advent.core.reading import read_file
from advent.toolkit.errors import InputError

LABELLED = re.compile(r"^Part ([12]): *(.*)((?:\n[#.]+$)*)", re.MULTILINE)


def answer_files(input_path: Path) -> list[Path]:
    """Return the files that hold an input's answers."""
    stem = input_path.name.removesuffix("_input.txt")
    of_aocd = [input_path.with_name(f"{stem}{part}_answer.txt") for part in "ab"]
    ours = input_path.with_suffix(".answers")
    return [ours] if ours.exists() else [path for path in of_aocd if path.exists()]


def parse_answers(text: str) -> dict[int, str]:
    r"""Return the answers in a `.answers` file, which may be what `advent run` printed.

    >>> parse_answers("\n7\n-\n"), parse_answers("Part 2: 5")
    ({1: '7'}, {2: '5'})
    """
    lines = [line.strip() for line in text.strip().splitlines()]
    if printed := LABELLED.findall("\n".join(lines)):
        known = {int(part): line or rows.strip() for part, line, rows in printed}
        if len(known) == len(printed):
            return known
    elif lines[:1] == ["{"]:
        try:
            parts = json.loads(text)["parts"]
            return {int(p["part"]): str(p["answer"]) for p in parts if p["answer"]}
        except (ValueError, LookupError, TypeError):
            pass
    elif len(lines) <= 2:
        return {part: line for part, line in enumerate(lines, 1) if line != "-"}
    raise InputError(
        "expected part one on line 1 and part two on line 2,"
        " with - for an unknown answer"
    )


def read_answers(input_path: Path) -> dict[int, str]:
    """Return the known answers for an input, by part."""
    answers = {}
    for path in answer_files(input_path):
        try:
            text = read_file(path)
            if path.suffix == ".answers":
                answers = parse_answers(text)
            elif text.strip():
                answers[1 if path.name.endswith("a_answer.txt") else 2] = text.strip()
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from None
    return answers
