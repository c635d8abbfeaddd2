"""The first values of the search, both loop sizes, and the key from either side."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day25 import MODULUS, SUBJECT, loop_size


def show_part1(keys: tuple[int, int]) -> Iterator[Step]:
    """Yield the first twelve loops, and then what each device works out."""
    for loops in range(1, 13):
        yield Step(f"After loop {loops}", {"value": pow(SUBJECT, loops, MODULUS)})
    card, door = keys
    for device, own, other in ("card", card, door), ("door", door, card):
        size = loop_size(own)
        key = pow(other, size, MODULUS)
        values = {"public key": own, "loop size": size, "encryption key": key}
        yield Step(f"The {device}", values)
