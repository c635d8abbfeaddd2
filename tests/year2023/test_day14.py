import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day14 import fast, parse, part1, part2
from tests.support.puzzles import sample_text


def roll_north(rows):
    columns = "|".join(map("".join, zip(*rows, strict=True)))
    while ".O" in columns:
        columns = columns.replace(".O", "O.")
    return list(zip(*columns.split("|"), strict=True))


def weigh(rows):
    return sum(n * row.count("O") for n, row in enumerate(reversed(rows), 1))


def load_after(rows, spins):
    for _ in range(4 * spins):
        rows = list(zip(*reversed(roll_north(rows)), strict=True))
    return weigh(rows)


@settings(max_examples=50)
@given(st.lists(st.text(".O#", min_size=5, max_size=5), min_size=1, max_size=7))
def test_matches_rolling_a_cell_at_a_time(rows):
    platform = parse("\n".join(rows))
    assert part1(platform) == weigh(roll_north(rows))
    assert part2(platform, spins=3) == load_after(rows, 3)
    fastest = solve(2023, 14, "\n".join(rows), spins=3)
    assert fastest == (part1(platform), part2(platform, spins=3))


def test_skipping_lands_right_although_two_layouts_share_a_load(monkeypatch):
    monkeypatch.setattr(fast, "MAX_SPINS", 10)
    text = sample_text(2023, 14)
    loads = [part2(parse(text), spins=spins) for spins in range(20)]
    assert loads == [load_after(text.split(), spins) for spins in range(20)]
    assert loads == [solve(2023, 14, text, spins=n).part2 for n in range(20)]
    assert loads[6] == loads[7] != loads[8]


def test_tilt_allocates_little():
    # Large temporary arrays, fetched afresh for every tilt, make long searches slow.
    rocks, cubes = fast.parse(("O..#." * 60 + "\n") * 300)
    slope = fast.survey(cubes, "W")
    tracemalloc.start()
    fast.tilt(rocks, slope)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 12 * rocks.size


def test_late_repeat_is_refused(monkeypatch):
    monkeypatch.setattr(fast, "MAX_HISTORY", 200)
    with pytest.raises(InputError, match="no state repeats"):
        solve(2023, 14, sample_text(2023, 14))
