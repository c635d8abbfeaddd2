import random
from functools import cache
from itertools import product

import pytest

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2022.day16 import best_by_set, fast, parse, part1, part2, working
from advent.year2022.day16.fast import (
    Route,
    best_routes,
    extensions,
    make_network,
    upper_bound,
)
from tests.support.puzzles import sample_text

NAMES = ["".join(pair) for pair in product("ABCDEFG", repeat=2)]


def describe(rates, tunnels):
    return "\n".join(
        f"Valve {NAMES[i]} has flow rate={rate}; tunnels lead to valves "
        + ", ".join(NAMES[j] for j in tunnels[i])
        for i, rate in enumerate(rates)
    )


def random_cave(seed, size, useful):
    """Long corridors, so that time runs out, with a few one-way short cuts."""
    rng = random.Random(seed)
    tunnels = [[(i - 1) % size, (i + 1) % size] for i in range(size)]
    for _ in range(rng.randrange(3)):
        rng.choice(tunnels).append(rng.randrange(size))
    tunnels[rng.randrange(size)].pop()
    chosen = rng.sample(range(size), useful)
    return describe([rng.randint(1, 25) * (i in chosen) for i in range(size)], tunnels)


def minute_by_minute(text, minutes, workers):
    rates, tunnels = parse(text)

    @cache
    def best(place, left, opened, waiting):
        if left == 0:
            return best("AA", minutes, opened, waiting - 1) if waiting else 0
        scores = [best(other, left - 1, opened, waiting) for other in tunnels[place]]
        if rates[place] and place not in opened:
            rest = best(place, left - 1, opened | {place}, waiting)
            scores.append(rates[place] * (left - 1) + rest)
        return max(scores)

    return best("AA", minutes, frozenset(), workers - 1)


@pytest.mark.parametrize(
    "text",
    [sample_text(2022, 16), *(random_cave(n, 4 + 3 * n, min(n, 5)) for n in range(11))],
    ids=range(12),
)
def test_both_parts_match_playing_every_minute(text):
    cave = parse(text)
    assert part1(cave) == fast.part1(cave) == minute_by_minute(text, 30, 1)
    assert part2(cave) == fast.part2(cave) == minute_by_minute(text, 26, 2)


@pytest.mark.parametrize("seed", range(12))
def test_pruning_matches_listing_every_route(seed):
    cave, start, best = parse(random_cave(seed, 24, 8)), Route(0, "AA", 26, 0), {}
    network = make_network(cave)

    def explore(route):
        best[route.taken] = max(route.score, best.get(route.taken, 0))
        most = max(map(explore, extensions(network, route)), default=route.score)
        assert route == start or upper_bound(network, route) >= most
        return most

    explore(start)
    routes = list(best_routes(network, start))
    assert [r.score for r in routes] == sorted((r.score for r in routes), reverse=True)
    assert {r.taken: r.score for r in reversed(routes)} == best
    assert sorted(best.values()) == sorted(best_by_set(cave, 26).values())
    assert fast.part2(cave) == part2(cave)


@pytest.mark.parametrize("seed", range(4))
def test_working_adds_up_to_the_answers(seed):
    cave = parse(random_cave(seed, 24, 6))
    for show, minutes, answer in [
        (working.show_part1, 30, part1(cave)),
        (working.show_part2, 26, part2(cave)),
    ]:
        rows = [step.values for step in show(cave) if "minute" in step.values]
        assert sum(row["rate"] * (minutes - row["minute"]) for row in rows) == answer


def test_working_start_and_unreachable_valve():
    cave = parse(describe([3, 0, 50], [[1], [0], [0]]))
    assert (part1(cave), part2(cave)) == (3 * 29, 3 * 25)
    assert (fast.part1(cave), fast.part2(cave)) == (3 * 29, 3 * 25)


def test_uneven_split():
    # Three valves lie in a row on one side, and one at the end of a long corridor.
    tunnels = [[(i - 1) % 40, (i + 1) % 40] for i in range(40)]
    rates = [10 * (i in (1, 2, 3, 30)) for i in range(40)]
    cave = parse(describe(rates, tunnels))
    assert part2(cave) == fast.part2(cave) == 10 * (24 + 22 + 20 + 15)


def test_search_gives_up(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(50, problem))
    with pytest.raises(InputError, match="more than 2,000,000 trips"):
        solve(2022, 16, sample_text(2022, 16), part=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (describe([1], [[1]]), "AB isn't described"),
        ("Valve BB has flow rate=1; tunnel leads to valve BB", "AA isn't described"),
        ((describe([1], [[0]]) + "\n") * 2, "line 2"),
        (describe([1] * 41, [[0]] * 41), "more than 40"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 16, text)
