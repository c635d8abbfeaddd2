import random
from itertools import combinations, product

import networkx as nx
import pytest

from advent import InputError, solve
from advent.year2023.day25 import cut_off, parse, part1
from tests.support.puzzles import sample_text


def name(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


def text_of(edges):
    return "\n".join(f"{name(a)}: {name(b)}" for a, b in edges)


def band(numbers):
    """Return a ring in which each component is wired to the two on either side."""
    return [(numbers[i], numbers[i - k]) for i in range(len(numbers)) for k in (1, 2)]


def test_planted_cuts_with_any_sizes_and_in_any_order():
    rng = random.Random(25)
    for _ in range(100):
        left, right = range(rng.randint(5, 40)), range(50, rng.randint(55, 70))
        edges = band(left) + band(right) + rng.sample(list(product(left, right)), 3)
        rng.shuffle(edges)
        assert part1(parse(text_of(edges))) == len(left) * len(right)


def test_cut_off_matches_networkx():
    for seed in range(60):
        edges = nx.gnm_random_graph(12, 26, seed=seed).edges
        wiring = parse(text_of(edges))
        graph = nx.Graph(wiring)
        start, *_, end = wiring
        side, least = (
            cut_off(wiring, start, {end}),
            nx.edge_connectivity(graph, start, end),
        )
        if least > 3:
            assert not side
        else:
            assert (start in side, end in side) == (True, False)
            assert nx.cut_size(graph, side) == least


def test_farthest_component_may_be_on_the_same_side():
    edges = band(range(40)) + band(range(50, 55)) + [(0, 50), (1, 51), (2, 52)]
    assert part1(parse(text_of(edges))) == 200


def test_group_may_be_one_component():
    assert (
        solve(2023, 25, text_of([(9, 0), (9, 1), (9, 2), *band(range(6))])).part1 == 6
    )


def test_component_with_many_wires_is_read():
    text = text_of((0, other) for other in range(1, 20_001))
    assert len(parse(text)["a"]) == 20_000


def test_sample_has_one_cut_and_it_is_not_the_busiest_wires():
    wiring = parse(sample_text(2023, 25))
    sides = (set(side) for n in range(1, 7) for side in combinations(wiring, n))
    [side] = [s for s in sides if sum(b not in s for a in s for b in wiring[a]) <= 3]
    assert part1(wiring) == len(side) * (len(wiring) - len(side))
    graph = nx.Graph(wiring)
    traffic = nx.edge_betweenness_centrality(graph, normalized=False)
    assert traffic["f", "l"] == pytest.approx(11.5)
    cut = [load for (a, b), load in traffic.items() if (a in side) != (b in side)]
    assert min(cut) == pytest.approx(11)
    graph.remove_edges_from(sorted(traffic, key=traffic.get)[-3:])
    assert nx.is_connected(graph)


GROUPS = band(range(5)) + band(range(5, 10))
BRIDGES = [(0, 5), (1, 6), (2, 7)]


@pytest.mark.parametrize(
    ("edges", "message"),
    [
        (GROUPS, "separate groups"),
        (GROUPS + BRIDGES[:2], "fewer than three"),
        ([*GROUPS, *BRIDGES, (3, 8)], "no three wires"),
        ([*GROUPS, *BRIDGES, (10, 0), (10, 1), (10, 2)], "second cut"),
        (
            [*GROUPS, *BRIDGES, *band(range(10, 15)), (10, 0), (11, 1), (12, 2)],
            "second cut",
        ),
        ([(0, 1), (1, 0)], "line 2: expected new wires"),
        ([(0, 1), (0, 1)], "line 2: expected new wires"),
        ([(0, 0)], "line 1: expected new wires"),
        (band(range(25_001)), "more than 50,000"),
    ],
)
def test_bad_input(edges, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 25, text_of(edges))
