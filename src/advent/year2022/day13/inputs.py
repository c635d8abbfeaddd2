"""Pairs of lists, which may be nested 100 deep, with a blank line between pairs.

The rules give no order to packets that tie, so part one refuses a pair that does, and
part two a packet that ties with a divider.
"""

import json
import re
from contextlib import suppress
from itertools import accumulate
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_blocks
from advent.year2022.day13 import Packet, compare, parse

REAL_SIZE = Size(lines=(450, 450), characters=(21_000, 22_000))
MAX_DEPTH = 100


def check_packet(line: Line) -> None:
    """Refuse a line that isn't a list of lists and numbers."""
    expected = f"a packet like '[4,[],[0,7]]', nested at most {MAX_DEPTH} deep"
    [text] = line.match(r"(\[[][\d,]*\])", expected)
    depths = accumulate(1 if c == "[" else -1 for c in text if c in "[]")
    if text.count("[") <= MAX_DEPTH or max(depths) <= MAX_DEPTH:
        with suppress(json.JSONDecodeError):
            json.loads(text)
            return
    raise line.error(expected)


def check(text: str) -> None:
    """Refuse a malformed packet, and one without a partner."""
    for block in read_blocks(text):
        for line in block:
            check_packet(line)
        if len(block) != 2:
            raise block[0].error("the first of exactly two packets")


def check_part1(text: str) -> None:
    """Refuse a pair that ties."""
    bare = text.replace("[", "").replace("]", "").split("\n")
    for block, a, b in zip(text.split("\n\n"), bare[::3], bare[1::3], strict=False):
        if a == b:  # Packets that tie differ only in their brackets.
            [(left, right)] = parse(block)
            if compare(left, right) == 0:
                raise InputError(
                    f"the rules don't order {left!s:.40} and {right!s:.40}"
                )


def check_part2(text: str) -> None:
    """Refuse a packet that ties with a divider."""
    if tie := re.search(r"^\[+([26])\]+$", text, re.MULTILINE):
        raise InputError(f"the rules don't order {tie[0]:.40} and [[{tie[1]}]]")


def random_item(random: Random, depth: int) -> Packet:
    """Return a number up to 10, or a list. A packet and its own items are lists."""
    if depth == 4 or (depth > 1 and random.random() < 0.5):
        return random.randint(0, 10)
    return [random_item(random, depth + 1) for _ in range(random.randint(0, 5))]


def generate(random: Random, scale: float) -> str:
    """Return 150 pairs with no ties, of which a few are flat lists that start alike."""
    blocks: list[str] = []
    while len(blocks) < max(2, round(150 * scale)):
        pair = [random_item(random, 0), random_item(random, 0)]
        if random.random() < 0.05:
            flat: list[Packet] = [random.randint(0, 10) for _ in range(5)]
            pair = [flat[:length] for length in random.sample((4, 5), 2)]
        if compare(*pair) and all(compare(p, n) for p in pair for n in (2, 6)):
            blocks.append("\n".join(str(packet).replace(" ", "") for packet in pair))
    return "\n\n".join(blocks)
