from random import Random

import numpy as np
import pytest

from advent import InputError, solve
from advent.year2023 import day21
from advent.year2023.day21.fast import (
    copies,
    guess_holds,
    measure,
    parse,
    part1,
    part2,
    surround,
)
from tests.support.puzzles import sample_text


def walk(text, steps, endless=True):
    """Return how many places the walker may be in, after each number of steps."""
    rows = text.split()
    rings = steps // len(rows) + 1 if endless else 0
    cells = np.array([list(row) for row in rows])
    plots = np.pad(np.tile(cells != "#", (2 * rings + 1,) * 2), 1)
    here = np.pad(cells == "S", rings * len(rows) + 1)
    counts = [1]
    for _ in range(steps):
        here[1:-1, 1:-1] = (
            here[2:, 1:-1] | here[:-2, 1:-1] | here[1:-1, 2:] | here[1:-1, :-2]
        )
        here &= plots
        counts.append(int(here.sum()))
    return counts


def random_garden(seed, clear_edges):
    random = Random(seed)
    side = random.randint(3, 7)
    rows = [random.choices("..#", k=side) for _ in range(side)]
    for n in range(side * clear_edges):
        rows[0][n] = rows[n][0] = "."
    rows[random.randrange(side)][random.randrange(side)] = "S"
    return "\n".join(map("".join, rows))


@pytest.mark.parametrize("seed", range(16))
def test_matches_walking_whatever_the_side_start_and_steps(seed):
    text = random_garden(seed, clear_edges=True)
    garden, counts = parse(text), walk(text, 75)
    for steps in 0, 1, 9, 74, 75:
        assert part2(garden, steps=steps) == counts[steps]
    assert [part1(garden, steps=n) for n in range(6)] == walk(text, 5, endless=False)


def test_guess_is_accepted_only_if_true():
    verdicts = set()
    for text in (random_garden(seed, clear_edges=False) for seed in range(60)):
        garden = parse(text)
        verdict = guess_holds(garden, measure(surround(garden, 1)))
        verdicts.add(verdict)
        if verdict:
            assert part2(garden, steps=50) == walk(text, 50)[-1]
    assert verdicts == {True, False}


def test_sample_matches_a_checked_quadratic():
    text = sample_text(2023, 21)
    turns, offset = divmod(26_501_365 - 42, 14)
    counts = walk(text, offset + 42 + 14 * 5)[offset + 42 :: 14]
    [bend] = set(np.diff(counts, 2).tolist())
    rise = counts[1] - counts[0]
    assert (
        part2(parse(text)) == counts[0] + turns * rise + turns * (turns - 1) // 2 * bend
    )
    assert part1(parse(text)) == walk(text, 64, endless=False)[-1]


def test_three_equal_bends_are_not_trusted():
    text = random_garden(35, clear_edges=True)
    counts = walk(text, 76)
    assert np.diff(counts[6::7], 2).tolist()[:4] == [77, 77, 77, 74]
    assert day21.part2(day21.parse(text), steps=76) == counts[76]


def test_copies_matches_counting():
    for side in range(1, 6):
        for spare in range(30):
            fits = [k for k in range(30) if spare - k * side in range(0, 30, 2)]
            assert copies(spare, side) == (len(fits), sum(k + 1 for k in fits))


def test_walled_in_plot_and_walled_in_start():
    assert part1(parse("S..#.\n..#.#\n...#."), steps=64) == 5
    shut = parse(".#.\n#S#\n.#.")
    assert (part1(shut), part2(shut, steps=2), part2(shut, steps=0)) == (0, 0, 1)


def test_plot_that_is_hidden_from_a_corner():
    rows = [["."] * 11 for _ in range(11)]
    rows[5][5], rows[1][2], rows[2][1] = "S", "#", "#"
    text = "\n".join(map("".join, rows))
    assert part2(parse(text), steps=27) == walk(text, 27)[-1]


def test_map_with_a_detour_in_every_tile():
    text = "S.#.\n#...\n####\n####"
    assert part2(parse(text), steps=40) == walk(text, 40)[-1]
    with pytest.raises(InputError, match="don't settle"):
        solve(2023, 21, text)


@pytest.mark.parametrize("seed", range(16))
def test_taught_solution_matches_walking(seed):
    text = random_garden(seed, clear_edges=True)
    garden, counts = day21.parse(text), walk(text, 75)
    assert day21.part1(garden, steps=5) == walk(text, 5, endless=False)[-1]
    for steps in 9, 74, 75:
        if counts[-1] > 50:
            assert day21.part2(garden, steps=steps) == counts[steps]


@pytest.mark.parametrize(
    ("text", "message"),
    [("....\n..#.\n.#S#\n..#.", "wall the elf in"), ("S#\n..", "edge of the map")],
)
def test_taught_solution_refuses_a_map_with_no_diamond(text, message):
    with pytest.raises(InputError, match=message):
        day21.part2(day21.parse(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("..\n..", "found 0"),
        ("SS\n..", "found 2"),
        ("S.\n.x", "line 2"),
        ("S..\n...", "square"),
        ("S" + "." * 500, "500 cells"),
    ],
    ids=range(5),
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 21, text)
