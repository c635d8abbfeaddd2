import random

import pytest

from advent import InputError, solve
from advent.year2023.day23 import parse, part1, part2
from tests.support.puzzles import sample_text

STEPS = {"^": (0, -1), "<": (-1, 0), ">": (1, 0), "v": (0, 1)}


def walk_tiles(text, slippery):
    """Return the longest hike by trying every one, or None if there is none."""
    rows = text.split()
    tiles = {
        (x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"
    }

    def hikes(x, y, seen):
        if y == len(rows) - 1:
            yield len(seen)
            return
        for arrow, (dx, dy) in STEPS.items():
            there = x + dx, y + dy
            allowed = not slippery or tiles[x, y] in (".", arrow)
            if allowed and there in tiles and there not in seen:
                yield from hikes(*there, seen | {(x, y)})

    return max(hikes(rows[0].index("."), 0, set()), default=None)


def room(width, height):
    top = "." + "#" * (width - 1)
    return "\n".join([top, *["." * width] * height, top[::-1]])


def test_random_maps_match_walking_every_hike():
    rng, solved = random.Random(23), 0
    for _ in range(200):
        top, bottom = ("".join(rng.sample("####.", 5)) for _ in range(2))
        rows = [
            "".join(rng.choices(".#^<>v", [24, 6, 1, 1, 1, 1], k=5)) for _ in "1234"
        ]
        text = "\n".join([top, *rows, bottom])
        for number, part in enumerate([part1, part2], 1):
            if expected := walk_tiles(text, slippery=number == 1):
                assert solve(2023, 23, text, part=number)[number - 1] == expected, text
                assert part(parse(text)) == expected, text
                solved += 1
            else:
                with pytest.raises(InputError, match="path"):
                    solve(2023, 23, text, part=number)
    assert solved > 150


def test_sample_matches_walking_every_hike():
    text = sample_text(2023, 23)
    assert part1(parse(text)) == walk_tiles(text, True)
    assert part2(parse(text)) == walk_tiles(text, False)


def test_long_narrow_room_is_swept_although_its_routes_are_countless():
    assert solve(2023, 23, room(3, 41), part=2).part2 == 3 * 41 + 1


def test_uphill_map_still_has_a_second_part():
    text = "#.#\n#^#\n#.#"
    assert solve(2023, 23, text, part=2).part2 == 2
    with pytest.raises(InputError, match="slopes block"):
        solve(2023, 23, text, part=1)
    with pytest.raises(InputError, match="no path"):
        part1(parse(text))


@pytest.mark.parametrize("part", [1, 2])
def test_searches_stop_at_their_limit(part):
    with pytest.raises(InputError, match="too many"):
        solve(2023, 23, room(12, 12), part=part)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#.#", "one row"),
        ("#..\n#.#", "line 1: expected a wall with one opening"),
        ("#.#\n###", "line 2: expected a wall with one opening"),
        ("#.#\n###\n#.#", "no path"),
        (room(20, 20), "more than 300 junctions"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 23, text)
