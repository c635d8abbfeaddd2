r"""Hash strings to a byte, and keep the lenses in one ordered dictionary.

The hash starts at 0, and each character $c$ takes it from $h$ to
$17(h + c) \bmod 256$. Part one sums it over the steps. A Python `dict` orders its keys
as a box orders its lenses: a new key goes last, an overwritten key stays where it is,
and a deletion closes the gap. Part two therefore plays every step on one `dict`, and
deals the surviving labels into boxes at the end.

**Input.** A step is a label of letters, and then `-`, or `=` and a digit from 1 to 9.
Line breaks are ignored.

**Cost.** Linear in the length of the input.
"""

import re
from collections import defaultdict

from advent.toolkit.parsing import Line, read_lines


def parse(text: str) -> list[str]:
    """Return the steps as they are written."""
    lines = read_lines(text)
    steps = "".join(line.text for line in lines).split(",")
    is_step = re.compile(r"[A-Za-z]+(-|=[1-9])").fullmatch
    for place, step in enumerate(steps, 1):
        if not is_step(step):
            expected = f"something like 'ab=4' or 'ab-' as step {place} from here"
            raise Line(lines[0].number, step).error(expected)
    return steps


def hash_of(word: str) -> int:
    """Return the puzzle's hash of a string, from 0 to 255."""
    value = 0
    for code in word.encode():
        value = (value + code) * 17 % 256
    return value


def remaining_lenses(steps: list[str]) -> dict[str, int]:
    """Return the focal length for each label that is left, in order of arrival."""
    lenses: dict[str, int] = {}
    for step in steps:
        if step[-1] == "-":
            lenses.pop(step[:-1], None)
        else:
            lenses[step[:-2]] = int(step[-1])
    return lenses


def part1(steps: list[str]) -> int:
    """Return the sum of the steps' hashes."""
    return sum(map(hash_of, steps))


def part2(steps: list[str]) -> int:
    """Return the total focusing power of the lenses that are left."""
    boxes = defaultdict(list)
    for label, focal_length in remaining_lenses(steps).items():
        boxes[hash_of(label)].append(focal_length)
    return sum(
        (box + 1) * slot * focal_length
        for box, lenses in boxes.items()
        for slot, focal_length in enumerate(lenses, 1)
    )
