from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.toolkit.grid import find_points
from advent.year2020 import day11
from advent.year2020.day11 import fast
from tests.support.puzzles import sample_text

RULES = [("part1", 1, 4), ("part2", 12, 5)]


def simulate(rows, reach, tolerance):
    """Play round by round. Return None if the room cycles without settling."""
    seats = find_points(rows, "L")
    neighbours = {seat: set() for seat in seats}
    for (x, y), dx, dy in product(seats, (-1, 0, 1), (-1, 0, 1)):
        ray = ((x + n * dx, y + n * dy) for n in range(1, reach + 1) if dx or dy)
        neighbours[x, y].add(next((spot for spot in ray if spot in seats), None))
    history = [set()]
    while history[-1] not in history[:-1]:
        now = history[-1]
        limits = {seat: tolerance if seat in now else 1 for seat in seats}
        history.append({s for s in seats if len(neighbours[s] & now) < limits[s]})
    return len(history[-1]) if history[-1] == history[-2] else None


def random_room(seed):
    random = Random(seed)
    width, height = random.randint(1, 10), random.randint(1, 10)
    symbols = "." + "L" * random.choice([1, 3, 9])
    return ["".join(random.choices(symbols, k=width)) for _ in range(height)]


@pytest.mark.parametrize("method", [day11, fast])
@pytest.mark.parametrize(("name", "reach", "tolerance"), RULES)
def test_methods_match_keeping_every_round(method, name, reach, tolerance):
    parse, part = method.parse, getattr(method, name)
    octagon = [".LLL.", "LLLLL", "LLLLL", "LLLLL", ".LLL."]
    rooms = [sample_text(2020, 11).split(), octagon, *map(random_room, range(50))]
    for rows in rooms:
        plan, expected = parse("\n".join(rows)), simulate(rows, reach, tolerance)
        if expected is None:
            with pytest.raises(InputError, match="never stop"):
                part(plan)
        else:
            assert part(plan) == expected


def test_room_with_no_seats():
    plan = day11.parse("..\n..")
    assert solve(2020, 11, "..\n..") == (day11.part1(plan), day11.part2(plan)) == (0, 0)


def test_flicker_in_one_part_leaves_the_other_working():
    rows = [".LL.", "LLLL", "LLLL", ".LL."]
    text = "\n".join(rows)
    with pytest.raises(InputError, match="never stop"):
        solve(2020, 11, text, part=1)
    assert solve(2020, 11, text, part=2).part2 == simulate(rows, 4, 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("LL\nL#", "line 2: expected a row made of"),
        ("LL\nL", "line 2: expected a row as long"),
        pytest.param(("L" * 501 + "\n") * 500, "over 250,000", id="huge"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 11, text)
