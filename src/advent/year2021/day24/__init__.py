r"""Read the program as a stack machine, whose pops tie the digits together in pairs.

The program is one block of 18 lines for each digit, and the blocks differ only in a
divisor, a check and an offset. With `z` as a stack of base-26 digits, a block that
divides by 1 pushes its digit plus its offset. A block that divides by 26 pops, and then
pushes unless its digit equals the popped value plus its check. The stack ends empty
only if no popping block pushes, so block $j$, popping what block $i$ pushed, requires

$$
d_j = d_i + \mathrm{offset}_i + \mathrm{check}_j.
$$

Each pair is maximised or minimised alone. The puzzle doesn't promise this structure,
but real inputs have it.

**Cost.** $O(n)$ time and memory for $n$ instructions.
"""

from collections.abc import Callable
from typing import NamedTuple


class Block(NamedTuple):
    """The three constants in the instructions for one digit."""

    divisor: int
    check: int
    offset: int


def parse(text: str) -> list[Block]:
    """Return the constants of each block of 18 lines."""
    last_words = [line.split()[-1] for line in text.splitlines()]
    columns = zip(last_words[4::18], last_words[5::18], last_words[15::18], strict=True)
    return [Block(*map(int, constants)) for constants in columns]


def run_block(block: Block, z: int, digit: int) -> int:
    """Return what one block leaves in z."""
    wanted = z % 26 + block.check
    z //= block.divisor
    if digit != wanted:
        z = z * 26 + digit + block.offset
    return z


def link_digits(blocks: list[Block]) -> list[tuple[int, int, int]]:
    """Return (first, second, gap) for each rule digit[second] = digit[first] + gap."""
    links, stack = [], []
    for place, block in enumerate(blocks):
        if block.divisor == 1:
            stack.append(place)
        else:
            first = stack.pop()
            links.append((first, place, blocks[first].offset + block.check))
    return links


def model_number(blocks: list[Block], digits: int, choose: Callable[..., int]) -> int:
    """Return the valid number in which `choose` picks each pair's first digit."""
    number = [0] * digits
    for first, second, gap in link_digits(blocks):
        options = [digit for digit in range(1, 10) if 1 <= digit + gap <= 9]
        number[first] = choose(options)
        number[second] = number[first] + gap
    return int("".join(map(str, number)))


def part1(blocks: list[Block], *, digits: int = 14) -> int:
    """Return the largest valid model number."""
    return model_number(blocks, digits, max)


def part2(blocks: list[Block], *, digits: int = 14) -> int:
    """Return the smallest valid model number."""
    return model_number(blocks, digits, min)
