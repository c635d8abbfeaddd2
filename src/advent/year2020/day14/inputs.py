"""Masks and writes, with a mask first, and addresses and values that fit in 36 bits.

Part two allows 30,000 writes.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines

REAL_SIZE = Size(lines=(570, 570), characters=(14_000, 14_000))
MAX_WRITES = 30_000


def check(text: str) -> None:
    """Refuse a line that is no mask or write, or a program that writes nothing."""
    for index, line in enumerate(read_lines(text)):
        if index == 0 or line.text.startswith("mask"):
            expected = "'mask = ' and 36 characters from 0, 1 and X"
            line.match(r"mask = [01X]{36}", expected)
            continue
        numbers = line.ints(r"mem\[(\d+)\] = (\d+)", "a write like 'mem[3] = 9'")
        if max(numbers) >= 2**36:
            raise line.error("numbers that fit in 36 bits")
    if "mem" not in text:
        raise InputError("the program writes nothing (is this all of it?)")


def check_part2(text: str) -> None:
    """Refuse more writes than can be compared with each other."""
    if text.count("mem") > MAX_WRITES:
        raise InputError(f"the program has over {MAX_WRITES:,} writes")


def generate(random: Random, scale: float) -> str:
    """Return masks with at most nine `X`s, and writes whose addresses often recur."""
    masks = max(2, round(100 * scale))
    places = [random.randrange(2**16) for _ in range(12 * masks)]
    lines = []
    for _ in range(masks):
        mask = random.choices("01", k=36)
        for position in random.sample(range(36), random.randint(4, 9)):
            mask[position] = "X"
        lines.append(f"mask = {''.join(mask)}")
        for address in random.choices(places, k=random.randint(2, 7)):
            value = random.getrandbits(random.randint(10, 30))
            lines.append(f"mem[{address}] = {value}")
    return "\n".join(lines)
