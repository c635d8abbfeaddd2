"""Up to 20 shapes, each drawn within 3 by 3, and then the regions.

Regions that counting decides may have any size. A search may cover 2,500 cells, and all
the searches together may visit 250,000 states, less 100 for each search. Past either
limit the input is refused, and nothing is guessed.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, parse_grid, read_blocks
from advent.year2025.day12 import SIDE, explore, parse, prepare, verdict

REAL_SIZE = Size(lines=(1000, 1000), characters=(25_000, 25_000))
MAX_SHAPES = 20
MAX_CELLS = 2_500
MAX_STATES = 250_000
SETUP = 100  # Each search is charged this many states for `prepare`.


def check_shape(block: list[Line], number: int) -> None:
    """Refuse anything but a small drawing under a numbered heading."""
    heading, *drawing = block
    heading.match(f"{number}:", f"the heading '{number}:'")
    rows = parse_grid(drawing, "#.") if drawing else []
    if "#" not in "".join(rows) or max(len(rows), len(rows[0])) > SIDE:
        raise heading.error(f"a shape of at most {SIDE} by {SIDE} under this line")


def check_searches(text: str, rows: list[str], first: int) -> None:
    """Refuse regions that counting can't decide, if their searches would be long."""
    (shapes, regions), states = parse(text), 0
    for index, region in enumerate(regions):
        if verdict(shapes, region) is not None:
            continue
        line = Line(first + index, rows[index])
        if region.width * region.length > MAX_CELLS:
            raise line.error(f"at most {MAX_CELLS:,} cells in a region to search")
        states += SETUP
        for state in explore(*prepare(shapes, region)):
            if (states := states + 1) > MAX_STATES:
                raise line.error(f"at most {MAX_STATES:,} states to search in all")
            if not any(state.wanted):
                break


def check(text: str) -> None:
    """Refuse a bad shape or region, and a packing that is too hard to decide."""
    head, _, listing = text.rpartition("\n\n")
    drawings = read_blocks(head) if head else []
    if not 1 <= len(drawings) <= MAX_SHAPES:
        raise InputError(f"expected 1 to {MAX_SHAPES} shapes, and then the regions")
    for number, block in enumerate(drawings):
        check_shape(block, number)
    pattern = r"[1-9]\d{0,99}x[1-9]\d{0,99}:" + r" \d{1,100}" * len(drawings)
    is_region = re.compile(pattern, re.ASCII).fullmatch
    rows, first = listing.splitlines(), head.count("\n") + 3
    for number, row in enumerate(rows, first):
        if not is_region(row):
            raise Line(number, row).error(f"a region like '6x4:{' 1' * len(drawings)}'")
    check_searches(text, rows, first)


def generate(random: Random, scale: float) -> str:
    """Return regions that either have a block for each present, or too few cells."""
    border, blocks = [0, 1, 2, 5, 8, 7, 6, 3], []
    # Two gaps that are two steps apart on the border could cut a corner off.
    gaps = [(border[i], border[i - step]) for i in range(4) for step in (1, 3, 4)]
    for number, empty in enumerate(random.sample(gaps, 6)):
        cells = "".join("." if cell in empty else "#" for cell in range(9))
        blocks.append(f"{number}:\n{cells[:3]}\n{cells[3:6]}\n{cells[6:]}")
    regions = []
    for _ in range(max(4, round(1000 * scale))):
        width, length = random.randint(35, 50), random.randint(35, 50)
        total = random.choice([(width // 3) * (length // 3), width * length // 7 + 1])
        presents = random.choices(range(6), k=total)
        counts = " ".join(str(presents.count(shape)) for shape in range(6))
        regions.append(f"{width}x{length}: {counts}")
    return "\n\n".join([*blocks, "\n".join(regions)])
