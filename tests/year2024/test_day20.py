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


def random_corridor(rng):
    """Walk until every step would leave a 7 by 5 map or touch the earlier track."""
    grid, path = nx.grid_2d_graph(5, 7), [(rng.randrange(5), rng.randrange(7))]
    while ahead := [
        cell
        for cell in grid[path[-1]]
        if cell not in path and set(grid[cell]).isdisjoint(path[:-1])
    ]:
        path.append(rng.choice(ahead))
    track = dict.fromkeys(path, ".") | {path[0]: "S", path[-1]: "E"}
    return "\n".join(
        "".join(track.get((y, x), "#") for x in range(7)) for y in range(5)
    )


def test_corridors_with_no_border_match_trying_every_pair():
    rng, with_cheats = random.Random(20), 0
    for _ in range(60):
        text = random_corridor(rng)
        rules = rng.choice([2, 3, 20]), rng.randint(1, 3)
        expected = every_pair(text, *rules)
        constants = dict(zip(("duration", "saving"), rules, strict=True))
        assert solve(2024, 20, text, **constants) == (expected, expected)
        assert part1(parse(text), **constants) == expected
        with_cheats += expected > 0
    assert with_cheats > 5


@pytest.mark.parametrize(
    ("text", "message"), [("S#E", "corridor"), ("S.S.E", "one S"), ("S.E\n.", "line 2")]
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 20, text)


@pytest.mark.parametrize("text", ["S.E\n#.#", "SE.", "SE#.", "S.\n.E"])
def test_both_methods_need_a_single_corridor(text):
    with pytest.raises(InputError, match="single corridor"):
        part1(parse(text))
    with pytest.raises(InputError, match="single corridor"):
        solve(2024, 20, text)


def test_limits():
    text = "S" + "." * 400 + "E"
    with pytest.raises(InputError, match="at least 1"):
        solve(2024, 20, text, part=1, saving=0)
    with pytest.raises(InputError, match="too large"):
        solve(2024, 20, text, part=2, duration=10**9)
