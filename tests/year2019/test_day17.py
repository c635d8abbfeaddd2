import random
from itertools import product

import pytest

from advent import InputError
from advent.year2019 import day17
from advent.year2019.day17 import cut, parse, part1, part2, read_view, routines, trace
from tests.support.puzzles import sample_text
from tests.year2019.day17_robot import SCAFFOLD, robot


def all_dust(scaffold):
    return 1000 + sum(offset for offset, cell in enumerate(scaffold) if cell == "#")


def test_sample_is_the_assembled_robot():
    assert sample_text(2019, 17) == robot()


def test_sample_matches_reading_the_picture():
    rows = SCAFFOLD.split()
    total = sum(
        x * y
        for y, x in product(range(1, len(rows) - 1), range(1, len(rows[0]) - 1))
        if rows[y][x - 1 : x + 2] + rows[y - 1][x] + rows[y + 1][x] == "#####"
    )
    program = parse(robot())
    assert (part1(program), part2(program)) == (total, all_dust(SCAFFOLD))


@pytest.mark.parametrize(
    "scaffold",
    [
        ">###\n",
        "<###\n",
        "v" + "#" * 12 + "\n",
        "###\n#.#\n^##\n",
        "#####\n..#..\n..^..\n",
    ],
)
def test_robot_covers_the_scaffold_from_any_heading(scaffold):
    assert part2(parse(robot(scaffold))) == all_dust(scaffold)


def test_robot_under_an_intersection_counts_as_scaffold():
    assert part1(parse(robot("..#.\n.#^#\n..#.\n"))) == 2


def test_search_finds_exactly_the_cuts_that_fit():
    rng = random.Random(17)
    for _ in range(30):
        route = tuple(rng.choices(["L", "R", "10"], k=9))
        fitting = set()
        for gaps in product(",|", repeat=8):
            text = "".join(map("".join, zip(route, [*gaps, ""], strict=True)))
            pieces = text.split("|")
            if len(set(pieces)) <= 3 and max(map(len, pieces)) <= 6:
                fitting.add(tuple(tuple(piece.split(",")) for piece in pieces))
        assert set(cut(route, width=6)) == fitting


def test_routines_fit_and_spell_the_route():
    rng = random.Random(2019)
    moves = [f"{turn},{steps}" for turn in "LR" for steps in (4, 6, 10, 12)]
    for _ in range(30):
        hidden = [",".join(rng.choices(moves, k=rng.randint(2, 4))) for _ in range(3)]
        route = ",".join(rng.choices(hidden, k=10))
        main, *functions = lines = routines(tuple(route.split(",")))
        assert max(map(len, lines)) <= 20
        assert ",".join(functions["ABC".index(f)] for f in main.split(",")) == route


def test_route_that_splits_only_between_a_turn_and_its_run():
    functions = ["L,6,L,4,L,4,L,6,L", "8,L,6,R,8,R,8,R", "4,R,8,R,4,R,8"]
    main = "A,B,B,C,A,C,A,B,C"
    route = ",".join(functions["ABC".index(name)] for name in main.split(","))
    assert routines(tuple(route.split(","))) == [main, *functions]


def test_lines_may_have_twenty_characters_and_no_more():
    assert len(routines(("1" * 20,) * 10)[0]) == 19
    for route in ("1" * 21,), ("1" * 20,) * 11:
        with pytest.raises(InputError, match="doesn't split"):
            routines(route)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,0,0,0,99", "doesn't show a scaffold"),
        (robot(">#.#\n"), "no routines"),
        (robot("^.#\n"), "no routines"),
        ("2,0,0,0,104,62,104,35,99", "no dust"),
    ],
    ids=range(4),
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        part2(parse(text))


def scaffold_of(main, *functions):
    """Draw the cells that some routines drive over."""
    x, y, dx, dy, cells = 0, 0, 0, -1, {}
    for command in ",".join(functions["ABC".index(name)] for name in main).split(","):
        if command in "LR":
            dx, dy = (dy, -dx) if command == "L" else (-dy, dx)
        for _ in range(int(command) if command.isdigit() else 0):
            x, y = x + dx, y + dy
            cells[x, y] = "#"
    cells[0, 0] = "^"
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    return "".join("".join(cells.get((x, y), ".") for x in xs) + "\n" for y in ys)


AWKWARD = {
    "split run": ("CCBABCACBC", "8,R,2,L,6", "6,L,6,R,8,R,10", "L,4,R,10,R,10,L,6"),
    "turn at an intersection": (
        "BCCBCCBAAC",
        "L,4,R,4,R,6,L,2",
        "L,2,R,10,L,4",
        "L,8,L,8,R,8,R,10",
    ),
}


@pytest.mark.parametrize("lines", AWKWARD.values(), ids=AWKWARD)
def test_scaffold_whose_obvious_route_does_not_fit(lines):
    scaffold = scaffold_of(*lines)
    with pytest.raises(InputError, match="straight"):
        routines(trace(read_view(scaffold)))
    assert part2(parse(robot(scaffold))) == all_dust(scaffold)


def test_wider_search_has_a_limit(monkeypatch):
    monkeypatch.setattr(day17, "MAX_SEARCH_STEPS", 100)
    with pytest.raises(InputError, match="in 100 steps"):
        part2(parse(robot(scaffold_of(*AWKWARD["split run"]))))
