import random

import networkx as nx
import pytest

from advent import InputError, solve
from advent.year2022.day12 import Hill, parse, part1, part2


@pytest.mark.parametrize("seed", range(20))
def test_searches_match_a_search_from_every_start(seed):
    rng = random.Random(seed)
    lattice = nx.grid_2d_graph(10, 4).to_directed()
    heights = {(x, y): max(0, x - rng.choice((0, 0, 0, 1, 3))) for x, y in lattice}
    heights |= {(x, 3): x for x in range(10)}  # so that some route exists
    climbs = nx.DiGraph((a, b) for a, b in lattice.edges if heights[b] - heights[a] < 2)
    hill = Hill(heights, (0, 0), (9, 3))
    steps = {
        start: nx.shortest_path_length(climbs, start, hill.end)
        for start in climbs
        if heights[start] == 0 and nx.has_path(climbs, start, hill.end)
    }
    assert (part1(hill), part2(hill)) == (steps[hill.start], min(steps.values()))


def test_start_counts_as_a_low_square():
    assert part2(parse("SbcdefghijklmnopqrstuvwxyE")) == 25


def test_walled_in_start_spoils_only_part_one():
    hill = parse("SzabcdefghijklmnopqrstuvwxyE")
    assert part2(hill) == 25
    with pytest.raises(InputError, match="no route"):
        part1(hill)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("SbcdefghijklmnopqrstuvwxE", "no route"),
        ("Sab", "exactly one"),
        ("SSE", "exactly one"),
        ("Sa\nE", "line 2"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 12, text, part=2)
