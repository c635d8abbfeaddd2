import random

import pytest

from advent import InputError, solve
from advent.year2023.day16 import part1, part2


def test_both_methods_agree_on_crowded_grids():
    rng = random.Random(16)
    for _ in range(200):
        width, height = rng.randint(1, 9), rng.randint(1, 9)
        symbols = "/\\|-" + "." * rng.randint(0, 8)
        rows = ["".join(rng.choices(symbols, k=width)) for _ in range(height)]
        assert solve(2023, 16, "\n".join(rows)) == (part1(rows), part2(rows)), rows


def test_long_chain_of_splitters_needs_no_recursion():
    assert solve(2023, 16, "-" * 1000).part2 == 1000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("." * 1001, "on a side"),
        (("." * 400 + "\n") * 400, "125,000 tiles"),
        (("-" * 101 + "\n") * 101, "10,000 splitters"),
        ("..\n.#", "line 2"),
    ],
    ids=["wide", "large", "busy", "junk"],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 16, text)
