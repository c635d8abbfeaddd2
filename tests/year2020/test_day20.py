from itertools import count, product
from math import prod

import pytest

from advent import InputError, solve
from advent.year2020.day20 import fast, monster_pixels, parse, part1, part2, stitch
from tests.support.puzzles import sample_text
from tests.year2020.day20_jigsaw import MONSTER, make_jigsaw, make_sample, turns


def draw(points, size=24):
    return ["".join(".#"[(x, y) in points] for x in range(size)) for y in range(size)]


def roughness(image):
    answer = fast.roughness(image)
    assert answer == "".join(image).count("#") - len(monster_pixels(image))
    return answer


def monster_at(x, y):
    return {(x + dx, y + dy) for dx, dy in MONSTER}


def blank_seams(side, lit=frozenset()):
    """Return tiles 12 wide, with unique outer edges and every inner edge blank."""
    codes, blocks = count(1), []
    for row, column in product(range(side), repeat=2):
        points = {(x - 10 * column + 1, y - 10 * row + 1) for x, y in lit}
        points = {point for point in points if all(1 <= n <= 10 for n in point)}
        for (place, way), (rim, at) in product(
            [(column, 1), (row, -1)], [(0, 0), (side - 1, 11)]
        ):
            if place == rim:
                code = next(codes)
                points |= {(at, n + 1)[::way] for n in range(5) if code >> n & 1}
        blocks.append("\n".join([f"Tile {len(blocks) + 1}:", *draw(points, 12)]))
    return "\n\n".join(blocks)


def test_sample_comes_from_the_generator():
    text, corners, picture = make_sample()
    assert sample_text(2020, 20) == text
    assert part1(parse(text)) == prod(corners)
    assert part2(parse(text)) == "".join(picture).count("#") - 2 * 15


@pytest.mark.parametrize("seed", range(12))
def test_picture_is_recovered_when_inner_edges_repeat(seed):
    text, corners, picture = make_jigsaw(seed, side=6, size=9, repeats=True)
    jigsaw = parse(text)
    assert part1(jigsaw) == prod(corners)
    layouts = fast.all_layouts(jigsaw)
    assert any(list(stitch(layout)) in turns(picture) for layout in layouts)


def test_overlapping_monsters_count_once_in_every_orientation():
    points = monster_at(0, 0) | monster_at(1, 0) | monster_at(4, 21) | {(9, 9)}
    assert {roughness(tuple(rows)) for rows in turns(draw(points))} == {1}


def test_monsters_may_face_different_ways():
    points = monster_at(4, 0) | {(y, x) for x, y in monster_at(4, 0)} | {(9, 9)}
    assert roughness(tuple(draw(points))) == 1


def test_several_layouts_are_accepted_when_they_agree():
    jigsaw = parse(blank_seams(2, {(3, 4), (15, 15)}))
    assert (len(fast.all_layouts(jigsaw)), fast.part2(jigsaw)) == (48, 2)


def test_taught_solution_refuses_to_guess_between_layouts():
    with pytest.raises(InputError, match="exactly one way"):
        part2(parse(blank_seams(2)))


def test_monster_does_not_wrap_round_the_edge():
    points = {(x % 24, y + x // 24) for x, y in monster_at(10, 3)}
    assert roughness(tuple(draw(points))) == 15


@pytest.mark.parametrize(
    ("side", "product_of_corners", "message"),
    [(2, 24, "different answers"), (3, 189, "over 500 ways")],
)
def test_ambiguity_stops_only_part_two(side, product_of_corners, message):
    text = blank_seams(side, monster_at(0, 3))
    assert solve(2020, 20, text, part=1).part1 == product_of_corners
    with pytest.raises(InputError, match=message):
        solve(2020, 20, text)


def test_tiles_with_four_corners_may_still_not_fit():
    blocks = [block.splitlines() for block in blank_seams(2).split("\n\n")]
    # Tiles 1 and 2 now meet along both their inner edges, which no square allows.
    for block, x in (blocks[0], 11), (blocks[1], 0):
        block[12] = ".....##....."
        block[6] = block[6][:x] + "#" + block[6][x + 1 :]
    text = "\n\n".join(map("\n".join, blocks))
    with pytest.raises(InputError, match="fit together"):
        solve(2020, 20, text)


BLANK = "Tile {}:\n...\n...\n...\n\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Tile 1:\n...\n...", "square tile"),
        (BLANK.format(1) * 4, "different IDs"),
        ("".join(map(BLANK.format, range(5))), "found 5"),
        ("".join(map(BLANK.format, range(4))), "4 corners"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 20, text)
