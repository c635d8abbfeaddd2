from itertools import product

import pytest

from advent import InputError, solve
from advent.year2022.day02 import parse, part1, part2

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
POINTS = {"rock": 1, "paper": 2, "scissors": 3}
SHAPES = dict(zip("ABCXYZ", [*POINTS, *POINTS], strict=True))


def referee(theirs, mine):
    return 3 if mine == theirs else 6 if BEATS[mine] == theirs else 0


@pytest.mark.parametrize(("left", "right"), list(product("ABC", "XYZ")))
def test_every_round_matches_the_rules_in_words(left, right):
    guide = parse(f"{left} {right}\n" * 2)
    theirs, mine = SHAPES[left], SHAPES[right]
    assert part1(guide) == 2 * (POINTS[mine] + referee(theirs, mine))
    wanted = {"X": 0, "Y": 3, "Z": 6}[right]
    [mine] = [shape for shape in POINTS if referee(theirs, shape) == wanted]
    assert part2(guide) == 2 * (POINTS[mine] + wanted)


@pytest.mark.parametrize("text", ["A", "X A", "D X", "AX", "A X Y"])
def test_bad_round(text):
    with pytest.raises(InputError, match="expected A, B or C"):
        solve(2022, 2, text)
