"""Intersect sets of letters.

One function finds the letter that several strings have in common. Part one gives it the
two halves of each line, and part two gives it each three lines in turn. A letter's
priority is its place in the alphabet, with the capitals following the small letters.

**Input.** Every line has an even number of letters. Each part checks that its strings
share exactly one letter, and part two checks that the lines divide into threes.

**Cost.** Linear in the length of the input. No set has more than 52 members.
"""

from string import ascii_letters

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


def parse(text: str) -> list[Line]:
    """Return the rucksacks, which keep their line numbers for use in errors."""
    rucksacks = read_lines(text)
    for line in rucksacks:
        line.match("(?:[a-zA-Z]{2})+", "an even number of letters")
    return rucksacks


def halves(items: str) -> tuple[str, str]:
    """Return what is in each of a rucksack's two compartments."""
    middle = len(items) // 2
    return items[:middle], items[middle:]


def shared_item(first: str, *others: str, where: str) -> str:
    """Return the only letter that is in every string. `where` names them in errors."""
    shared = set(first).intersection(*others)
    if len(shared) != 1:
        raise InputError(f"{where} should share one letter, but share {len(shared)}")
    return shared.pop()


def priority(item: str) -> int:
    """Return 1 to 26 for a small letter, and 27 to 52 for a capital."""
    return ascii_letters.index(item) + 1


def part1(rucksacks: list[Line]) -> int:
    """Return the total priority of the letters that are in both halves of a line."""
    return sum(
        priority(shared_item(*halves(items), where=f"the halves of line {number}"))
        for number, items in rucksacks
    )


def part2(rucksacks: list[Line]) -> int:
    """Return the total priority of the letters that each three lines share."""
    if len(rucksacks) % 3:
        raise InputError(f"part two needs lines in threes, and has {len(rucksacks)}")
    total = 0
    for start in range(0, len(rucksacks), 3):
        a, b, c = rucksacks[start : start + 3]
        where = f"lines {a.number} to {c.number}"
        total += priority(shared_item(a.text, b.text, c.text, where=where))
    return total
