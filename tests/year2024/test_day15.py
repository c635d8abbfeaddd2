from random import Random

import pytest

from advent import InputError, solve
from advent.toolkit.grid import find_points
from advent.year2024.day15 import parse, part1, part2, set_up, wide_move, widen
from tests.support.puzzles import sample_text

STEPS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}


def after_move(rows, arrow):
    floor, robot = set_up(rows)
    x, y = wide_move(floor, robot, arrow)
    floor[y][x] = "@"
    return ["".join(row) for row in floor]


def shove_whole_boxes(rows, moves):
    """Treat the robot and each box as a set of tiles, and move whatever is hit."""
    walls, robot = find_points(rows, "#"), find_points(rows, "@")
    boxes = [{tile} for tile in find_points(rows, "O")]
    boxes += [{(x, y), (x + 1, y)} for x, y in find_points(rows, "[")]
    for dx, dy in map(STEPS.get, moves):
        moved, resting, hit = [], boxes, [robot]
        while hit:
            moved += [{(x + dx, y + dy) for x, y in body} for body in hit]
            taken = set().union(*moved)
            hit = [box for box in resting if box & taken]
            resting = [box for box in resting if not box & taken]
        if not taken & walls:
            robot, boxes = moved[0], moved[1:] + resting
    return sum(100 * y + x for x, y in map(min, boxes))


@pytest.mark.parametrize("seed", range(25))
def test_scores_match_shoving_whole_boxes(seed):
    random = Random(seed)
    rows = [
        "#" + "".join(random.choices(".O#", (12, 7, 1), k=7)) + "#" for _ in range(9)
    ]
    rows[4] = rows[4][:4] + "@" + rows[4][5:]
    rows = ["#" * 9, *rows, "#" * 9]
    moves = "".join(random.choices("<>^v", k=300))
    warehouse = parse("\n".join([*rows, "", moves[:100], moves[100:]]))
    assert part1(warehouse) == shove_whole_boxes(rows, moves)
    assert part2(warehouse) == shove_whole_boxes(widen(rows), moves)


def test_sample_matches_shoving_whole_boxes():
    rows, moves = warehouse = parse(sample_text(2024, 15))
    assert part1(warehouse) == shove_whole_boxes(rows, moves)
    assert part2(warehouse) == shove_whole_boxes(widen(rows), moves)


def test_box_that_is_pushed_by_two_others_moves_once():
    pile = ["#.[].#", "#[][]#", "#.[].#", "#.@..#"]
    wall, gap = "######", "#....#"
    assert after_move([wall, gap, *pile, wall], "^") == [wall, *pile, gap, wall]


def test_one_jammed_branch_holds_the_whole_pile():
    rows = ["######", "#...##", "#[][]#", "#.[].#", "#.@..#", "######"]
    assert after_move(rows, "^") == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("###\n#@.\n###\n\n>", "walls all round"),
        ("###\n#.#\n###\n\n>", "one robot"),
        ("###\n#@#\n###\n\n>x", "line 5"),
        ("###\n#@#\n###", "2 sections"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 15, text)
