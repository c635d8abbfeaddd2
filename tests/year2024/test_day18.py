from itertools import product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day18 import fast, parse, part1, part2
from tests.support.puzzles import sample_text
from tests.year2024.day18_bytes import sample


@given(st.integers(1, 6), st.data())
def test_both_parts_match_a_search_after_every_byte(size, data):
    falls = data.draw(st.permutations(list(product(range(size), repeat=2))))
    falls.insert(2, falls[0])
    grid, ends = nx.grid_2d_graph(size, size), ((0, 0), (size - 1, size - 1))
    for fallen, (x, y) in enumerate(falls):
        steps = nx.shortest_path_length(grid, *ends)
        assert part1(falls, size=size, fallen=fallen) == steps
        grid.remove_nodes_from([(x, y)])
        if (x, y) in ends or not nx.has_path(grid, *ends):
            break
    assert part2(falls, size=size) == fast.part2(falls, size=size) == f"{x},{y}"
    with pytest.raises(InputError, match="can't be reached"):
        part1(falls, size=size, fallen=fallen + 1)


def test_barrier_far_from_the_start_is_given_as_x_then_y():
    assert part2(parse("70,69\n69,70")) == "69,70"


def test_sample_is_generated():
    assert sample_text(2024, 18) == sample()


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        (1, "1,1", "at least 1,024 bytes"),
        (2, "1,1", "can still be reached"),
        (1, "71,0", "outside"),
        (2, "0,71", "outside"),
        (2, "1,-1", "line 1"),
    ],
)
def test_bad_input(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 18, text, part=part)


def test_solution_refuses_a_way_that_never_closes():
    with pytest.raises(InputError, match="can still be reached"):
        part2([(1, 1)])


def test_huge_grid_is_refused():
    with pytest.raises(InputError, match="at most 500"):
        solve(2024, 18, "1,1", size=10**9, fallen=1)
