"""A drawing of any number of stacks, a blank line, and the moves.

Leading spaces matter, and trailing ones don't. No crate may hang above a gap, and no
move may ask for more crates than its stack holds. The moves may carry 5,000,000 crates
in all.
"""

from random import Random
from string import ascii_uppercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_sections

REAL_SIZE = Size(lines=(510, 510), characters=(9900, 9900))
MAX_CARRIED = 5_000_000


def stack_heights(drawing: list[Line]) -> list[int]:
    """Return the height of each stack, and refuse a drawing that is out of shape."""
    *rows, footer = drawing
    labels = footer.text.split()
    if not rows or labels != [str(n + 1) for n in range(len(labels))]:
        raise footer.error("the stack numbers 1, 2, 3 and so on, under some crates")
    heights = [0] * len(labels)
    for height, row in enumerate(reversed(rows)):
        row.match(r"(?:\[[A-Z]\] | {4})*\[[A-Z]\]", "crates like '[A]     [B]'")
        for index, letter in enumerate(row.text[1::4]):
            if letter == " ":
                continue
            if index >= len(heights) or heights[index] != height:
                raise row.error("each crate to rest on a stack (were spaces lost?)")
            heights[index] += 1
    return heights


def check(text: str) -> None:
    """Refuse a damaged drawing, or a move that can't be made."""
    drawing, procedure = read_sections(text, "the stacks", "the moves")
    heights, carried = dict(enumerate(stack_heights(drawing), 1)), 0
    for number, line in enumerate(procedure, 1):
        count, source, target = line.ints(
            r"move (\d+) from (\d+) to (\d+)", "a move like 'move 3 from 1 to 2'"
        )
        if source not in heights or target not in heights:
            raise line.error(f"stack numbers from 1 to {len(heights)}")
        if count > heights[source]:
            raise InputError(f"stack {source} has too few crates for move {number}")
        heights[source] -= count
        heights[target] += count
        carried += count
    if carried > MAX_CARRIED:
        raise InputError(f"the moves carry more than {MAX_CARRIED:,} crates")


def generate(random: Random, scale: float) -> str:
    """Return nine stacks and about 500 moves, which leave no stack empty."""
    heights = dict(enumerate(random.sample([3, 4, 5, 6, 7, 7, 8, 8, 8], 9), 1))
    lines = [
        " ".join(
            f"[{random.choice(ascii_uppercase)}]" if level < height else "   "
            for height in heights.values()
        )
        for level in reversed(range(8))
    ]
    lines += [" ".join(f" {number} " for number in heights), ""]

    def move(count: int, source: int, target: int) -> None:
        heights[source] -= count
        heights[target] += count
        lines.append(f"move {count} from {source} to {target}")

    for _ in range(max(3, round(500 * scale))):
        source = random.choice([number for number in heights if heights[number]])
        target = random.choice([number for number in heights if number != source])
        move(random.randint(1, heights[source]), source, target)
    for number, height in heights.items():
        if not height:
            move(1, max(heights, key=heights.__getitem__), number)
    return "\n".join(lines)
