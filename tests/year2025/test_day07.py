from random import Random

import pytest

from advent import InputError, solve
from advent.year2025.day07 import parse, part1, part2
from tests.support.puzzles import sample_text


def follow_every_route(rows):
    reached, routes, particles = set(), 0, [(rows[0].index("S"), 0)]
    while particles:
        x, y = particles.pop()
        if y == len(rows) or not 0 <= x < len(rows[0]):
            routes += 1
        elif rows[y][x] == "^":
            reached.add((x, y))
            particles += [(x - 1, y), (x + 1, y)]
        else:
            particles.append((x, y + 1))
    return len(reached), routes


def test_matches_following_every_route():
    random, grids = Random(7), [sample_text(2025, 7).split(), ["S"], ["S", "^"]]
    for _ in range(200):
        rows = ("".join(random.choices([".", "^."], k=7))[:7] for _ in range(8))
        grids.append(["...S...", *rows])
    for rows in grids:
        manifold = parse("\n".join(rows))
        assert (part1(manifold), part2(manifold)) == follow_every_route(rows)


def test_count_outgrows_64_bits():
    # Two timelines meet in the middle for every one that was there before.
    manifold = parse("..S..\n" + "..^..\n.^.^.\n" * 100)
    assert part2(manifold) == 2**100 + sum(2 * 2**n for n in range(100))


@pytest.mark.parametrize("part", [1, 2])
def test_adjacent_splitters_are_refused_only_when_met(part):
    assert solve(2025, 7, "S...\n..^^", part=part) == solve(2025, 7, "S", part=part)
    with pytest.raises(InputError, match="side by side"):
        solve(2025, 7, ".S..\n.^^.", part=part)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n.^.", "one S, found 0"),
        ("S.S", "one S, found 2"),
        (".S.\n.^", "as long as the first"),
        ("S" + "\n." * 10_000, "over 10,000 rows"),
    ],
    ids=["no source", "two sources", "ragged", "tall"],
)
def test_bad_grid(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 7, text)
