"""The rules between the digits, and the stack in z as the answer is read."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day24 import Block, link_digits, part1, part2, run_block


def base_26(z: int) -> list[int]:
    """Return the entries of the stack, from the bottom up."""
    return [*base_26(z // 26), z % 26] if z else []


def show_number(blocks: list[Block], number: int) -> Iterator[Step]:
    """Yield the rules, and then each block as it reads its digit of a number."""
    rules = (
        f"digit {second + 1} = digit {first + 1} {'-' if gap < 0 else '+'} {abs(gap)}"
        for first, second, gap in link_digits(blocks)
    )
    yield Step("The rules", text="\n".join(rules))
    z = 0
    for place, (block, digit) in enumerate(zip(blocks, str(number), strict=True), 1):
        z = run_block(block, z, int(digit))
        values = {**block._asdict(), "digit": digit, "z": z, "stack": base_26(z)}
        yield Step(f"Block {place}", values)


def show_part1(blocks: list[Block], *, digits: int = 14) -> Iterator[Step]:
    """Yield the run on the largest valid number."""
    return show_number(blocks, part1(blocks, digits=digits))


def show_part2(blocks: list[Block], *, digits: int = 14) -> Iterator[Step]:
    """Yield the run on the smallest valid number."""
    return show_number(blocks, part2(blocks, digits=digits))
