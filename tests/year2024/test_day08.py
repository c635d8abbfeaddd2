from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day08 import parse, part1, part2

CELLS = list(product(range(9), range(7)))


@given(st.dictionaries(st.sampled_from(CELLS), st.sampled_from("aA0"), max_size=7))
def test_stepping_matches_testing_every_cell(antennas):
    rows = ("".join(antennas.get((x, y), ".") for x in range(9)) for y in range(7))
    doubled, in_line = set(), set()
    for a, b in combinations(antennas, 2):
        for x, y in CELLS if antennas[a] == antennas[b] else ():
            (ax, ay), (bx, by) = (a[0] - x, a[1] - y), (b[0] - x, b[1] - y)
            if ax * by == ay * bx:
                in_line.add((x, y))
            if (ax, ay) == (2 * bx, 2 * by) or (bx, by) == (2 * ax, 2 * ay):
                doubled.add((x, y))
    city = parse("\n".join(rows))
    assert (part1(city), part2(city)) == (len(doubled), len(in_line))


def test_too_much_work_stops_only_part_two():
    text = "a" * 50 + "." * 5000
    assert solve(2024, 8, text, part=1).part1 == 99
    with pytest.raises(InputError, match="too many pairs"):
        solve(2024, 8, text)


def test_marked_antinodes_are_empty_cells():
    assert solve(2024, 8, "#...\n.a..\n..a.\n...#") == (2, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a.#", "line 1"),
        ("a..\na.", "line 2"),
        ("a" * 51, "over 50"),
        ("tinsel", "no empty cell"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 8, text)
