"""Lines with an even number of letters.

In part one, the halves of each line share exactly one letter. In part two, the lines
divide into threes, and each three share exactly one letter.
"""

from random import Random
from string import ascii_letters

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2022.day03 import groups, halves, parse

REAL_SIZE = Size(lines=(300, 300), characters=(9_900, 10_000))


def check(text: str) -> None:
    """Refuse a line that can't be split into two compartments."""
    check_lines(text, "(?:[a-zA-Z][a-zA-Z])+", "an even number of letters")


def check_part1(text: str) -> None:
    """Refuse a rucksack that hasn't exactly one misplaced item type."""
    for number, items in enumerate(parse(text), 1):
        first, second = halves(items)
        if (shared := len(set(first).intersection(second))) != 1:
            where = f"the halves of line {number}"
            raise InputError(f"{where} should share one letter, but share {shared}")


def check_part2(text: str) -> None:
    """Refuse a group that is incomplete, or that hasn't exactly one badge."""
    if len(rucksacks := parse(text)) % 3:
        raise InputError(f"part two needs lines in threes, and has {len(rucksacks)}")
    for number, (first, second, third) in enumerate(groups(rucksacks), 1):
        if (shared := len(set(first).intersection(second, third))) != 1:
            where = f"lines {3 * number - 2} to {3 * number}"
            raise InputError(f"{where} should share one letter, but share {shared}")


def pack(random: Random, common: str, own: list[str]) -> str:
    """Return a rucksack of the group's badge and 17 letters that the others lack."""
    twice, size = random.choice([common, *own]), random.randint(8, 24)
    rest = [item for item in own if item != twice]
    sides = [[twice, common, *random.choices(rest[:8], k=size - 2)]]
    sides.append([twice, *random.choices(rest[8:], k=size - 1)])
    random.shuffle(sides)
    return "".join("".join(random.sample(side, size)) for side in sides)


def generate(random: Random, scale: float) -> str:
    """Return about 100 groups, with many repeated letters in each compartment."""
    rucksacks = []
    for _ in range(max(1, round(100 * scale))):
        common, *others = random.sample(ascii_letters, 52)
        rucksacks += [pack(random, common, others[elf::3]) for elf in range(3)]
    return "\n".join(rucksacks)
