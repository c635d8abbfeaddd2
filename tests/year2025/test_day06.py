from math import prod
from random import Random

import pytest

from advent import InputError, solve
from advent.year2025.day06 import parse, part1, part2
from tests.support.puzzles import sample_text


def random_worksheet(random):
    """Return some lines, and both answers as known from laying them out."""
    height, blocks, across, down = random.randint(1, 4), [], 0, 0
    for _ in range(random.randint(1, 5)):
        numbers = [random.randrange(10 ** random.randint(1, 4)) for _ in range(height)]
        width, align = len(str(max(numbers))), random.choice("<>")
        rows = [f"{number:{align}{width}}" for number in numbers]
        columns = [int("".join(row[x].strip() for row in rows)) for x in range(width)]
        sign, combine = random.choice([("+", sum), ("*", prod)])
        blocks.append([*rows, sign.ljust(width)])
        across, down = across + combine(numbers), down + combine(columns)
    return [" ".join(pieces) for pieces in zip(*blocks, strict=True)], (across, down)


@pytest.mark.parametrize("trim", [str, str.rstrip])
def test_reads_back_a_worksheet_with_or_without_trailing_spaces(trim):
    random = Random(6)
    for _ in range(200):
        lines, answers = random_worksheet(random)
        problems = parse(text := "\n".join(map(trim, lines)))
        assert (part1(problems), part2(problems)) == solve(2025, 6, text) == answers


def test_sample_matches_its_arithmetic():
    problems = parse(sample_text(2025, 6))
    assert part1(problems) == (72 + 519 + 8) + 815 * 27 * 3 + 4 * 63 * 91 + 36 + 52 + 7
    assert part2(problems) == (5 + 71 + 298) + 823 * 17 * 5 + 469 * 31 + 35 + 627


def test_largest_product_can_be_printed():
    problems = parse(("9" * 50 + "\n") * 49 + "*")
    assert len(str(part1(problems))) == len(str(part2(problems))) == 49 * 50


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2\n3 4", "a last row"),
        ("1 2\n3 4\n+", "problem 2"),
        ("1 2\n3\n+ *", "problem 2"),
        (" 1\n 2\n+", "problem 1"),
        ("+", "problem 1"),
        (sample_text(2025, 6).strip(), "spaces unchanged"),
        ("1\n" * 50 + "*", "over 50 rows"),
        ("1" * 51 + "\n*", "over 50 columns"),
    ],
)
def test_bad_worksheet(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 6, text)
