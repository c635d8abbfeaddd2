import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day11 import parse, part1, part2, simulate
from tests.support.puzzles import sample_text


def sweep(levels, width):
    """Do one step by searching the whole grid again after every flash."""
    grid = {divmod(i, width): level + 1 for i, level in enumerate(levels)}
    spent = set()
    while ready := [p for p in grid if grid[p] > 9 and p not in spent]:
        row, column = ready[-1]
        spent.add((row, column))
        for y, x in grid:
            grid[y, x] += max(abs(y - row), abs(x - column)) == 1
    return [0 if p in spent else grid[p] for p in grid], len(spent)


grids = st.integers(1, 5).flatmap(
    lambda width: st.lists(
        st.text("03567899", min_size=width, max_size=width), min_size=1, max_size=5
    )
)


@given(grids)
def test_work_list_matches_sweeping(rows):
    start = parse("\n".join(rows))
    levels, flashed = next(simulate(start))
    assert (list(levels.values()), len(flashed)) == sweep(start.values(), len(rows[0]))


def test_sample_matches_sweeping():
    cavern = parse(sample_text(2021, 11))
    levels, counts = cavern.values(), []
    for _ in range(100):
        levels, flashes = sweep(levels, 5)
        counts.append(flashes)
    assert (part1(cavern), part2(cavern)) == (sum(counts), counts.index(25) + 1)


def test_unison_in_the_first_step():
    assert part2(parse("98")) == 1


def test_grid_that_never_agrees_has_only_part_one():
    assert solve(2021, 11, "05", part=1, steps=9).part1 == 2
    with pytest.raises(InputError, match="within 10,000 steps"):
        solve(2021, 11, "05")


def test_too_many_steps():
    with pytest.raises(InputError, match="at most 1,000,000 steps"):
        solve(2021, 11, "05", part=1, steps=10**30)


@pytest.mark.parametrize(
    ("text", "message"),
    [("12\n345", "line 2"), pytest.param("1" * 1001, "1,000 octopuses", id="large")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 11, text)
