import random
from math import lcm

import pytest

from advent import InputError, solve
from advent.toolkit.grid import neighbours
from advent.toolkit.limits import limited
from advent.toolkit.search import breadth_first
from advent.year2022 import day24
from advent.year2022.day24 import fast, parse, part1, part2

WINDS = {">": (1, 0), "<": (-1, 0), "v": (0, 1), "^": (0, -1)}


def naive(rows, legs):
    """Search over place, phase of the weather and legs done, all in one."""
    width, height = len(rows[0]) - 2, len(rows) - 2
    ends = (rows[-1].index("."), height + 1), (rows[0].index("."), 0)

    def safe(x, y, time):
        if not (0 < x <= width and 0 < y <= height):
            return (x, y) in ends
        return all(
            rows[(y - 1 - dy * time) % height + 1][(x - 1 - dx * time) % width + 1] != c
            for c, (dx, dy) in WINDS.items()
        )

    def moves(state):
        place, time, done = state
        time = (time + 1) % lcm(width, height)
        for spot in place, *neighbours(place):
            if safe(*spot, time):
                yield spot, time, done + (spot == ends[done % 2])

    states = breadth_first((ends[1], 0, 0), moves)
    return next((minutes for state, minutes in states if state[2] == legs), None)


@pytest.mark.parametrize("seed", range(60))
def test_matches_one_search_over_the_whole_journey(seed, monkeypatch):
    rng = random.Random(seed)
    width, height = rng.randint(1, 6), rng.randint(1, 4)
    gaps = [rng.randint(1, width) for _ in range(2)]
    top, bottom = (("#" * gap + ".").ljust(width + 2, "#") for gap in gaps)
    floor = ["".join(rng.choices("..<>^v", k=width)) for _ in range(height)]
    rows = [top, *(f"#{row}#" for row in floor), bottom]
    text = "\n".join(rows)
    monkeypatch.setattr(day24, "limited", lambda _, problem: limited(200, problem))
    for number, part, legs in (1, part1, 1), (2, part2, 3):
        if expected := naive(rows, legs):
            assert part(parse(text)) == expected
            assert solve(2022, 24, text, part=number)[number - 1] == expected
        else:
            with pytest.raises(InputError, match="no way"):
                part(parse(text))
            with pytest.raises(InputError, match="no way"):
                solve(2022, 24, text, part=number)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#.#\n#.#", "3 rows"),
        ("#.##\n#..#\n#..#", "one gap"),
        ("#.###\n#.#.#\n###.#", "line 2"),
        ("#.#\n#>#\n#.#", "no way"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 24, text, part=1)


def test_limit(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(3, problem))
    with pytest.raises(InputError, match="takes over"):
        solve(2022, 24, "#.#\n#.#\n#.#")
