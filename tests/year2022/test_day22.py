from contextlib import suppress
from functools import cache
from itertools import product

import pytest

from advent import InputError, solve
from advent.toolkit.grid import neighbours
from advent.year2022.day22 import STEPS, fold, parse, part1, part2, password, wrap_cube
from advent.year2022.day22.inputs import check_part2
from tests.support.puzzles import sample_text

CORNERS = [(1, 0), (1, 1), (0, 1), (0, 0)]  # Side f runs from corner f to corner f + 1.


@cache
def hexominoes():
    shapes = {frozenset({(0, 0)})}
    for _ in range(5):
        grown = {
            s | {n} for s in shapes for c in s for n in neighbours(c) if n not in s
        }
        shapes = set()
        for shape in grown:
            left, top = map(min, zip(*shape, strict=True))
            shapes.add(frozenset((x - left, y - top) for x, y in shape))
    return sorted(map(sorted, shapes))


def nets():
    for shape in hexominoes():
        rows = ("".join(" ."[(x, y) in shape] for x in range(6)) for y in range(6))
        with suppress(InputError):
            check_part2("\n".join(rows))
            yield shape


def name_corners(faces):
    """Name each face's corners by three bits, with no vectors involved."""
    names, pending = {faces[0]: [0, 1, 3, 2]}, [faces[0]]
    for x, y in pending:
        own = names[x, y]
        through = 7 ^ own[0] ^ own[2]  # the bit that is constant on this face
        for side, (dx, dy) in enumerate(STEPS):
            if (face := (x + dx, y + dy)) in faces and face not in names:
                a, b = own[side], own[(side + 1) % 4]
                ring = [a ^ through, b ^ through, b, a]
                names[face] = [ring[(corner - side) % 4] for corner in range(4)]
                pending.append(face)
    return names


def side_tiles(face, side, size):
    (cx, cy), (dx, dy) = CORNERS[side], STEPS[(side + 1) % 4]
    x, y = face[0] * size + cx * (size - 1), face[1] * size + cy * (size - 1)
    return [(x + k * dx, y + k * dy) for k in range(size)]


def glue(faces, size):
    """Join the sides that have the same two corners."""
    sides = {
        (own[side], own[(side + 1) % 4]): (face, side)
        for face, own in name_corners(faces).items()
        for side in range(4)
    }
    joins = {}
    for (a, b), (face, side) in sides.items():
        other, entry = sides[b, a]
        there = reversed(side_tiles(other, entry, size))
        for tile, twin in zip(side_tiles(face, side, size), there, strict=True):
            joins[*tile, side] = (*twin, (entry + 2) % 4)
    return joins


def test_the_eleven_nets_make_64_of_the_216_hexominoes():
    assert (len(list(nets())), len(hexominoes())) == (64, 216)


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_every_edge_of_every_net_matches_gluing_by_corners(size):
    for faces in nets():
        offsets = list(product(range(size), repeat=2))
        cube = fold(
            {(x * size + i, y * size + j) for x, y in faces for i, j in offsets}
        )
        joins = glue(faces, size)
        assert len(joins) == 24 * size
        assert {pose: wrap_cube(cube, pose) for pose in joins} == joins


def test_sample_matches_gluing_by_corners():
    notes = parse(sample_text(2022, 22))
    joins = glue([(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (3, 2)], 3)
    assert part2(notes) == password(notes, joins.get) == 8040


def test_sample_matches_skipping_spaces_on_a_torus():
    notes = parse(sample_text(2022, 22))

    def skip(pose):
        x, y, facing = pose
        dx, dy = STEPS[facing]
        line = (((x + k * dx) % 12, (y + k * dy) % 12) for k in range(1, 13))
        return *next(tile for tile in line if tile in notes.board), facing

    assert part1(notes) == password(notes, skip) == 2004


def test_blocked_crossing_keeps_the_facing():
    assert part2(parse(" .\n#..\n .\n .\n\n0R0R1")) == 1000 + 8 + 2


def test_flat_wrap_stops_at_a_wall_on_the_far_side():
    assert part1(parse("#...\n\n9")) == 1000 + 16


def test_flat_wrap_stays_within_its_own_run_of_tiles():
    assert part1(parse(".. ..\n\n2")) == 1000 + 4


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        (1, "...", "2 sections"),
        (1, "...\n\n1X2", "a path"),
        (1, "...\n\n1\n2", "nothing after"),
        (1, "##\n..\n\n1", "open tile"),
        (1, "...\n\n99999999999", "steps long"),
        (1, "..\n  ..\n......\n......\n  ..\n  ..\n  ..\n  ..\n\n1", "leading"),
        (2, "....\n\n1", "six equal squares"),
        (2, "...\n...\n\n1", "don't fold"),
        (2, "... ...\n\n1", "don't fold"),
    ],
)
def test_bad_input(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 22, text, part=part)
