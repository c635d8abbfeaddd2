"""A program of `acc`, `jmp` and `nop`, each with a signed argument.

Part one needs it to loop. Part two needs it not to end as it stands.
"""

from itertools import accumulate, pairwise
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2020.day08 import parse, run

REAL_SIZE = Size(lines=(630, 680), characters=(5200, 5500))


def check(text: str) -> None:
    """Refuse a line that isn't an instruction."""
    check_lines(text, r"(?:acc|jmp|nop) [+-]\d+", "an instruction like 'jmp -2'")


def check_part1(text: str) -> None:
    """Refuse a program that doesn't loop."""
    position, _, visited = run(parse(text))
    if position not in visited:
        raise InputError("the program never repeats an instruction")


def check_part2(text: str) -> None:
    """Refuse a program that isn't broken."""
    position, _, _ = run(program := parse(text))
    if position == len(program):
        raise InputError("the program ends without being repaired")


def generate(random: Random, scale: float) -> str:
    """Return blocks that each end in a jump. One `jmp` should have been a `nop`.

    One chain of blocks starts the program and loops, and another leads to the end.
    Only the last block of the first chain lies just above a block of the second.
    """
    count = max(8, round(218 * scale))
    starts = [0, *accumulate(random.randint(1, 5) for _ in range(count))]
    entry = random.randint(3, count // 2)
    ending = [entry, *random.sample(range(entry + 1, count - 1), count // 6), count - 1]
    reserved = {*ending, *(block - 1 for block in ending)}
    free = [block for block in range(1, count) if block not in reserved]
    looping = [0, *random.sample(free, len(free) // 2), entry - 1]
    following = dict([*pairwise(looping), *pairwise([*ending, count])])
    lines = []
    for block, (start, stop) in enumerate(pairwise(starts)):
        for position in range(start, stop - 1):
            if random.random() < 0.8:
                lines.append(f"acc {random.randint(-19, 50):+}")
            else:
                lines.append(f"nop {starts[random.choice(looping)] - position:+}")
        target = following.get(block, random.choice(looping))
        lines.append(f"jmp {starts[target] - (stop - 1):+}")
    return "\n".join(lines)
