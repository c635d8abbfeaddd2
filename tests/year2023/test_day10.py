from itertools import pairwise

import pytest

from advent import InputError, solve
from advent.toolkit.grid import find_points, neighbours
from advent.toolkit.search import breadth_first
from advent.year2023.day10 import parse, part1, part2
from tests.support.puzzles import sample_text

SHAPES = {"NS": "|", "WE": "-", "NE": "L", "NW": "J", "WS": "7", "ES": "F"}


def flood_doubled_map(loop):
    """Count the tiles that water can't reach, with a gap between all the tiles."""
    walls = {(2 * x, 2 * y) for x, y in loop}
    walls |= {(x + u, y + v) for (x, y), (u, v) in pairwise([*loop, loop[0]])}
    dry = {(x, y) for x in range(-1, 22) for y in range(-1, 12)} - walls
    flood = breadth_first((-1, -1), lambda p: dry.intersection(neighbours(p)))
    return sum(x % 2 == y % 2 == 0 for x, y in dry - dict(flood).keys())


def draw(loop):
    rows = [["."] * 11 for _ in range(6)]
    for index, (x, y) in enumerate(loop):
        joined = loop[index - 1], loop[(index + 1) % len(loop)]
        sides = zip("NWES", neighbours((x, y)), strict=True)
        rows[y][x] = SHAPES["".join(name for name, p in sides if p in joined)]
    rows[loop[0][1]][loop[0][0]] = "S"
    return "\n".join(map("".join, rows))


def test_s_may_hide_any_pipe():
    loop = list(parse(sample_text(2023, 10)).loop)
    for shift in range(len(loop)):
        moved = parse(draw(loop[shift:] + loop[:shift]))
        assert (part1(moved), part2(moved)) == (22, 11)


def test_scan_matches_a_flood_on_every_skyline():
    for code in range(4**3):
        heights = [1 + (code >> 2 * n & 3) for n in range(3)]
        corners = [(0, 0)]
        for n, height in enumerate(heights):
            corners += [(2 * n, height), (2 * n + 2, height)]
        loop = []
        for (x, y), (u, v) in pairwise([*corners, (6, 0), (0, 0)]):
            while (x, y) != (u, v):
                loop.append((x, y))
                x, y = x + (u > x) - (u < x), y + (v > y) - (v < y)
        assert part2(parse(draw(loop))) == flood_doubled_map(loop)


def test_stray_pipes_may_point_at_s():
    rows = [".|.", "-S7", ".LJ"]
    assert set(parse("\n".join(rows)).loop) == find_points(rows, "S7LJ")
    assert solve(2023, 10, "\n".join(rows)) == (2, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("F7\nLJ", "one S, found 0"),
        ("SS\nLJ", "one S, found 2"),
        ("S--", "through S, found 0"),
        ("SI7\nL-J", "through S, found 0"),
        ("F7.\nLS7\n.LJ", "through S, found 2"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 10, text)


@pytest.mark.parametrize("marks", ["OI", "IO", "O.", ".I"])
def test_marked_tiles_are_ground_whatever_they_claim(marks):
    text = "oooooo\noS--7o\no|ii|o\noL--Jo".translate(str.maketrans("oi", marks))
    assert solve(2023, 10, text) == (5, 2)
