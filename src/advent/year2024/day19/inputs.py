"""Towels, a blank line, and designs, each of up to 1,000 stripes in five colours.

A pattern that is listed twice is still one kind of towel.
"""

from itertools import product
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_sections

REAL_SIZE = Size(lines=(400, 400), characters=(23_000, 24_000))
TOWELS_BY_LENGTH = {1: 4, 2: 23, 3: 120, 4: 100, 5: 80, 6: 60, 7: 40, 8: 20}


def check(text: str) -> None:
    """Refuse a towel or a design that isn't a row of stripes."""
    stock, designs = read_sections(text, "the towels", "the designs")
    towels = [Line(number, item) for number, row in stock for item in row.split(", ")]
    for line in towels + designs:
        if line.text.strip("wubrg") or not 0 < len(line.text) <= 1000:
            raise line.error("1 to 1,000 stripes of w, u, b, r or g")


def generate(random: Random, scale: float) -> str:
    """Return designs of which some fail, but only at their last two stripes."""
    ending = "".join(random.sample("wubrg", 2))
    stock: set[str] = set()
    for length, count in TOWELS_BY_LENGTH.items():
        if length <= 3:
            pool = list(map("".join, product("wubrg", repeat=length)))
        else:
            pool = [
                "".join(random.choices("wubrg", k=length)) for _ in range(2 * count)
            ]
        pool = [towel for towel in pool if not ending.endswith(towel[-2:])]
        stock.update(random.sample(pool, count))
    towels = random.sample(sorted(stock), len(stock))
    designs = []
    for _ in range(max(2, round(400 * scale))):
        design, length = "", random.randint(40, 52)
        while len(design) < length:
            design += random.choice(towels)
        designs.append(design + ending * (random.random() < 0.3))
    return "\n".join([", ".join(towels), "", *designs])
