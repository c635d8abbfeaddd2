"""Steps with commas between them. Line breaks are ignored.

A step is a label of letters, and then `-`, or `=` and a digit from 1 to 9.
"""

import re
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line
from advent.year2023.day15 import parse

REAL_SIZE = Size(lines=(1, 1), characters=(23_000, 23_000))


def check(text: str) -> None:
    """Refuse the first step that has neither form."""
    form = r"[A-Za-z]+(?:-|=[1-9])"
    if re.fullmatch(rf"{form}(?:,{form})*+\n?", text):
        return
    for place, step in enumerate(parse(text), 1):
        if not re.fullmatch(form, step):
            expected = f"something like 'ab=4' or 'ab-' as step {place} from here"
            raise Line(1, step).error(expected)


def generate(random: Random, scale: float) -> str:
    """Return 4,000 steps on about 500 labels. Half of the steps take a lens out."""
    count = max(3, round(525 * scale))
    lengths = random.choices(range(2, 7), [6, 8, 4, 2, 1], k=count)
    labels = ["".join(random.choices("bcdfghjklmnpqrstvxz", k=n)) for n in lengths]
    return ",".join(
        random.choice(labels) + random.choice(["-", f"={random.randint(1, 9)}"])
        for _ in range(max(8, round(4000 * scale)))
    )
