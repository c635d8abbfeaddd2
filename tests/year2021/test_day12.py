from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2021.day12 import fast, parse, part1, part2
from tests.support.puzzles import sample_text


def list_paths(tunnels, revisits, path=("start",)):
    small = [cave for cave in path if cave.islower()]
    if len(small) - len(set(small)) > revisits:
        return []
    if path[-1] == "end":
        return [path]
    following = tunnels[path[-1]] - {"start"}
    return [p for c in following for p in list_paths(tunnels, revisits, (*path, c))]


def check(text):
    tunnels = parse(text)
    expected = [len(list_paths(tunnels, revisits)) for revisits in (0, 1)]
    assert [part1(tunnels), part2(tunnels)] == expected
    assert list(solve(2021, 12, text)) == expected


smalls = st.sampled_from(["start", "end", "a", "b", "c"])


@given(st.lists(st.tuples(smalls, smalls | st.sampled_from("XY")), max_size=10))
def test_counts_match_listing_every_path(pairs):
    check("\n".join(["start-X", "c-end", *map("-".join, pairs)]))


def test_sample_matches_listing_every_path():
    check(sample_text(2021, 12))


def test_too_many_states(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(100, problem))
    caves = ["start", "end", *"abcdefgh"]
    with pytest.raises(InputError, match="over 200,000 states"):
        solve(2021, 12, "\n".join(map("-".join, combinations(caves, 2))))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("start-A\nA-B\nB-end", "line 2: expected a small cave"),
        ("start-Ab\nAb-end", "line 1: expected a tunnel"),
        ("start-a", "must include"),
        (
            "start-end" + "".join(f"\nend-{'a' * n}" for n in range(1, 100)),
            "more than 100 caves",
        ),
    ],
    ids=["two big caves", "mixed case", "no end", "too many caves"],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 12, text)
