"""Where each brick lands, and what its removal brings down."""

from collections.abc import Iterator

from advent.toolkit.steps import Place, Step
from advent.year2023.day22 import Brick, Pile, falling, sole_supports


def describe(number: int, brick: Brick) -> str:
    """Return a brick's number, and its ends in the snapshot."""
    (x0, y0), (x1, y1) = brick.columns[0], brick.columns[-1]
    return f"Brick {number}: {x0},{y0},{brick.bottom}~{x1},{y1},{brick.top}"


def outline(brick: Brick, level: int) -> list[Place]:
    """Return a brick's rectangle as seen along the y axis, with its top at a level."""
    left, right = brick.columns[0][0], brick.columns[-1][0] + 1
    top, foot = -level, brick.top - brick.bottom + 1 - level
    return [(left, top), (right, top), (right, foot), (left, foot), (left, top)]


def show_part1(pile: Pile) -> Iterator[Step]:
    """Yield each brick's landing, and then the foot of the pile from the side."""
    bricks, tops, supports = pile
    needed = sole_supports(supports)
    shapes: dict[str, list[list[Place]]] = {"safe": [], "a sole support": []}
    for number, brick in enumerate(bricks, 1):
        below = ", ".join(str(other or "ground") for other in sorted(supports[number]))
        verdict = "a sole support" if number in needed else "safe"
        values = {"top lands at": tops[number], "rests on": below, "is": verdict}
        yield Step(describe(number, brick), values)
        if tops[number] <= 15:
            shapes[verdict].append(outline(brick, tops[number]))
    safe = {"safe bricks in all": len(bricks) - len(needed)}
    yield Step("The lowest 15 levels, from the side", safe, lines=shapes)


def show_part2(pile: Pile) -> Iterator[Step]:
    """Yield the number of other bricks that fall without each brick."""
    (bricks, _, supports), total = pile, 0
    for number, brick in enumerate(bricks, 1):
        total += (fallen := len(falling(supports, number)))
        yield Step(describe(number, brick), {"others fall": fallen, "so far": total})
