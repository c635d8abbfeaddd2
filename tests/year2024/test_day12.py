import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day12 import parse, part1, part2
from tests.support.puzzles import sample_text


def prices_by_corners(rows):
    """Let NetworkX find the regions, and count corners, of which a side has one."""
    grid = nx.grid_2d_graph(len(rows), len(rows[0]))
    plant = {(y, x): rows[y][x] for y, x in grid}
    grid.remove_edges_from([(p, q) for p, q in grid.edges if plant[p] != plant[q]])
    by_length = by_sides = 0
    for region in nx.connected_components(grid):
        by_length += len(region) * sum(4 - grid.degree[plot] for plot in region)
        for y, x in region:
            for dy, dx in (1, 1), (1, -1), (-1, 1), (-1, -1):
                arms = ((y + dy, x) in region) + ((y, x + dx) in region)
                if arms == 0 or (arms == 2 and (y + dy, x + dx) not in region):
                    by_sides += len(region)
    return by_length, by_sides


def prices(rows):
    garden, answers = parse("\n".join(rows)), solve(2024, 12, "\n".join(rows))
    assert answers == (part1(garden), part2(garden))
    return answers


@given(
    st.integers(1, 6).flatmap(
        lambda n: st.lists(
            st.text("AB", min_size=n, max_size=n), min_size=1, max_size=6
        )
    )
)
def test_prices_match_counting_corners(rows):
    assert prices(rows) == prices_by_corners(rows)


def test_sample_whose_holes_touch_at_a_corner():
    rows = sample_text(2024, 12).split()
    assert prices(rows) == prices_by_corners(rows)


def test_large_region_needs_no_recursion():
    assert prices(["Z" * 80] * 80) == (6400 * 320, 6400 * 4)


@pytest.mark.parametrize("text", ["AB\nA", "Ab\nAA", "AA\n\nAA"])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected a row"):
        solve(2024, 12, text)
