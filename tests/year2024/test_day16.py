from random import Random

import networkx as nx
import pytest

from advent import InputError, solve
from advent.toolkit.grid import find_points
from advent.year2024.day16 import parse, part1, part2
from tests.support.puzzles import sample_text


def search_every_tile(rows):
    """Meet searches from both ends, with a node for every tile and heading."""
    tiles = {complex(*point) for point in find_points(rows, ".SE")}
    [start], [end] = ([complex(*p) for p in find_points(rows, s)] for s in "SE")
    graph = nx.DiGraph()
    for facing in 1, 1j, -1, -1j:
        graph.add_edge((end, facing), "goal", weight=0)
        for tile in tiles:
            for turn in 1j, -1j:
                graph.add_edge((tile, facing), (tile, facing * turn), weight=1000)
            if tile + facing in tiles:
                graph.add_edge((tile, facing), (tile + facing, facing), weight=1)
    there = nx.single_source_dijkstra_path_length(graph, (start, 1))
    back = nx.single_source_dijkstra_path_length(graph.reverse(copy=False), "goal")
    if (best := there.pop("goal", None)) is None:
        return None
    return best, len(
        {state[0] for state in there if there[state] + back[state] == best}
    )


@pytest.mark.parametrize("seed", range(40))
def test_both_methods_match_searching_every_tile(seed):
    random = Random(seed)
    cells = random.choices("...#", k=42)
    for place, symbol in zip(random.sample(range(42), 2), "SE", strict=True):
        cells[place] = symbol
    inner = ["#" + "".join(cells[i : i + 7]) + "#" for i in range(0, 42, 7)]
    rows = ["#" * 9, *inner, "#" * 9]
    maze = parse(text := "\n".join(rows))
    if expected := search_every_tile(rows):
        assert (part1(maze), part2(maze)) == solve(2024, 16, text) == expected
    else:
        with pytest.raises(InputError, match="no path"):
            part1(maze)
        with pytest.raises(InputError, match="no path"):
            solve(2024, 16, text)


def test_sample_matches_searching_every_tile():
    text = sample_text(2024, 16)
    assert (part1(parse(text)), part2(parse(text))) == search_every_tile(text.split())


@pytest.mark.parametrize(
    ("rows", "answers"),
    [
        ("##### #E### #...# #.#.# #.S.# #####", (3004, 5)),  # dearer arrival wins
        ("##### #..E# #.#.# #S..# #####", (1004, 5)),  # only one facing at E is best
        ("##### #...# #S#E# #...# #####", (3004, 8)),  # two facings at E tie
        ("#### #ES# ####", (2001, 2)),  # starts facing east
    ],
)
def test_headings_matter(rows, answers):
    maze = parse(text := rows.replace(" ", "\n"))
    assert (part1(maze), part2(maze)) == solve(2024, 16, text) == answers


@pytest.mark.parametrize(
    ("text", "message"),
    [("####\n#SE.\n####", "walls all round"), ("####\n#S.#\n####", "exactly one")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 16, text)
