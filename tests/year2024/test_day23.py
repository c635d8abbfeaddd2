from itertools import combinations, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day23 import fast, parse, part1, part2
from tests.support.puzzles import sample_text

PAIRS = list(combinations(["at", "bb", "cc", "ta", "tb", "tt", "zz"], 2))


def network_of(links):
    return parse("\n".join(map("-".join, links)))


def check(network):
    cliques = [tuple(sorted(c)) for c in nx.enumerate_all_cliques(nx.Graph(network))]
    triangles = [c for c in cliques if len(c) == 3 and any(n[0] == "t" for n in c)]
    assert part1(network) == fast.part1(network) == len(triangles)
    largest = [clique for clique in cliques if len(clique) == len(cliques[-1])]
    assert sorted(fast.largest_cliques(network)) == sorted(largest)
    if len(largest) == 1:
        assert part2(network) == ",".join(largest[0])


@given(st.lists(st.sampled_from(PAIRS), min_size=4, max_size=40))
def test_small_networks_match_listing_every_clique(links):
    check(network_of(links))


def test_sample_matches_listing_every_clique():
    check(parse(sample_text(2024, 23)))


def test_tie_is_refused_in_part_two_only():
    network = parse("ta-bb\nbb-cc\ncc-ta\nbb-dd\ncc-dd")
    assert part1(network) == 1
    for method in part2, fast.part2:
        with pytest.raises(InputError, match="2 groups tie"):
            method(network)


def test_search_gives_up(monkeypatch):
    monkeypatch.setattr(fast, "MAX_WORK", 10_000)
    names = map("".join, product("abcdefghijklmnop", "xyz"))
    links = [(a, b) for a, b in combinations(names, 2) if a[0] != b[0]]
    with pytest.raises(InputError, match="too dense"):
        fast.part2(network_of(links))


@pytest.mark.parametrize("text", ["aa-aa", "aa-b", "aa bb"])
def test_bad_input(text):
    with pytest.raises(InputError, match="a link"):
        solve(2024, 23, text)
