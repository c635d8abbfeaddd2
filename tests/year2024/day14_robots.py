"""Robots that form a tree at a chosen time and place, and the sample for day 14."""

from random import Random

REACHES = (0, 1, 2, 3, 4, 2, 3, 4, 5, 6, 4, 5, 6, 7, 8, 1, 1, 1)
TREE = [(x, y) for y, reach in enumerate(REACHES) for x in range(-reach, reach + 1)]


def robots(seconds, top, strays, seed, shape=TREE):
    """Lay out the picture, with two robots on its top tile, and run time backwards."""
    draw = Random(seed).random

    def below(bound):
        return int(draw() * bound)

    tiles = [top] + [(top[0] + x, top[1] + y) for x, y in shape]
    tiles += [(below(101), below(103)) for _ in range(strays)]
    lines = []
    for x, y in sorted(tiles, key=lambda _: draw()):
        vx, vy = below(199) - 99, below(199) - 99
        start = f"{(x - seconds * vx) % 101},{(y - seconds * vy) % 103}"
        lines.append(f"p={start} v={vx},{vy}\n")
    return "".join(lines)


def sample():
    return robots(444, (50, 42), strays=55, seed=14)
