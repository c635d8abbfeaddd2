import random
from itertools import product

import networkx as nx
import pytest

from advent import InputError, solve
from advent.year2024.day20 import parse, part1, part2
from tests.support.puzzles import sample_text


def track_of(text):
    rows = text.splitlines()
    track = nx.grid_2d_graph(len(rows), len(rows[0]))
    track.remove_nodes_from([(y, x) for y, x in track if rows[y][x] == "#"])
    ends = {rows[y][x]: (y, x) for y, x in track}
    return track, ends["S"], ends["E"]


def every_pair(text, duration, saving):
    track, start, end = track_of(text)
    before, after = (nx.shortest_path_length(track, cell) for cell in (start, end))
    cheats = (
        (a, b, abs(a[0] - b[0]) + abs(a[1] - b[1])) for a, b in product(before, after)
    )
    return sum(
        length <= duration and before[a] + length + after[b] <= before[end] - saving
        for a, b, length in cheats
    )


def test_sample_matches_trying_every_pair():
    text = sample_text(2024, 20)
    race = parse(text)
    assert part1(race) == every_pair(text, 2, 100)
    assert part2(race) == every_pair(text, 20, 100)


def test_mazes_with_forks_and_no_border_match_trying_every_pair():
    rng, with_cheats = random.Random(20), 0
    for _ in range(150):
        cells = ["S", "E", *rng.choices("#.", [1, 2], k=33)]
        rng.shuffle(cells)
        text = "\n".join("".join(cells[top : top + 7]) for top in range(0, 35, 7))
        if nx.has_path(*track_of(text)):
            rules = rng.choice([2, 3, 20]), rng.randint(1, 3)
            expected = every_pair(text, *rules)
            constants = dict(zip(("duration", "saving"), rules, strict=True))
            assert solve(2024, 20, text, **constants) == (expected, expected)
            with_cheats += expected > 0
    assert with_cheats > 5


@pytest.mark.parametrize(
    ("text", "message"), [("S#E", "no track"), ("S.S.E", "one S"), ("S.E\n.", "line 2")]
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 20, text)


@pytest.mark.parametrize("text", ["S.E\n#.#", "SE.", "SE#.", "S.\n.E"])
def test_solution_needs_a_single_corridor(text):
    with pytest.raises(InputError, match="single corridor"):
        part1(parse(text))


def test_limits():
    text = "S" + "." * 400 + "E"
    with pytest.raises(InputError, match="at least 1"):
        solve(2024, 20, text, part=1, saving=0)
    with pytest.raises(InputError, match="too large"):
        solve(2024, 20, text, part=2, duration=10**9)
