from random import Random

import pytest

from advent import InputError, solve
from advent.year2025.day04 import parse, part1, part2
from tests.support.puzzles import sample_text


def test_matches_removing_in_rounds():
    random, texts = Random(4), [sample_text(2025, 4), ".", "@"]
    for _ in range(150):
        width, height = random.randint(1, 9), random.randint(1, 9)
        rows = ("".join(random.choices("@@@.", k=width)) for _ in range(height))
        texts.append("\n".join(rows))
    for text in texts:
        assert (part1(parse(text)), part2(parse(text))) == solve(2025, 4, text)


def test_long_strip_unravels_from_its_ends():
    assert solve(2025, 4, ("@" * 5000 + "\n") * 2) == (4, 10_000)


@pytest.mark.parametrize("text", ["@@\n@", "@#\n.."])
def test_bad_grid(text):
    with pytest.raises(InputError, match="expected a row"):
        solve(2025, 4, text)
