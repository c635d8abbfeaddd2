from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day03 import parse, part1, part2


def search_from_symbols(rows):
    """Walk outwards from each digit that is beside a symbol."""
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    parts, ratios = {}, 0
    for (x, y), symbol in cells.items():
        if symbol in "0123456789.":
            continue
        near = {}
        for u, v in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if cells.get((u, v), ".").isdigit():
                start = stop = u
                while cells.get((start - 1, v), ".").isdigit():
                    start -= 1
                while cells.get((stop, v), ".").isdigit():
                    stop += 1
                near[start, v] = int(rows[v][start:stop])
        parts |= near
        if symbol == "*" and len(near) == 2:
            ratios += prod(near.values())
    return sum(parts.values()), ratios


@given(st.lists(st.text("012.*-", min_size=6, max_size=6), max_size=4))
def test_frames_match_searching_from_symbols(rows):
    rows = [*rows, "1....2"]
    schematic = parse("\n".join(rows))
    assert (part1(schematic), part2(schematic)) == search_from_symbols(rows)


def test_edges_do_not_wrap():
    assert part1(parse("5..#\n...7\n8...\n....")) == 7


def test_number_may_serve_two_gears():
    assert part2(parse("2*3*5")) == 21


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1.*\n..", "as long as the first"),
        ("1.a", "made of the characters"),
        ("#..\n.#.", "expected numbers"),
        ("123\n456", "expected numbers"),
        ("*" + "1" * 101, "over 100 digits"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 3, text)
