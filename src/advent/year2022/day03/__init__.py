"""Intersect sets of letters.

Part one intersects the two halves of each line, and part two each three lines in turn.
The puzzle promises that exactly one letter is left. Its priority is its place in the
alphabet, with the capitals following the small letters.

**Cost.** Linear in the length of the input. No set has more than 52 members.
"""

from string import ascii_letters


def parse(text: str) -> list[str]:
    """Return the items in each rucksack."""
    return text.splitlines()


def halves(items: str) -> tuple[str, str]:
    """Return what is in each of a rucksack's two compartments."""
    middle = len(items) // 2
    return items[:middle], items[middle:]


def priority(item: str) -> int:
    """Return 1 to 26 for a small letter, and 27 to 52 for a capital."""
    return ascii_letters.index(item) + 1


def misplaced(items: str) -> str:
    """Return the item type that is in both compartments."""
    first, second = halves(items)
    [item] = set(first) & set(second)
    return item


def part1(rucksacks: list[str]) -> int:
    """Return the total priority of the misplaced item types."""
    return sum(priority(misplaced(items)) for items in rucksacks)


def groups(rucksacks: list[str]) -> list[list[str]]:
    """Return the rucksacks in threes."""
    return [rucksacks[start : start + 3] for start in range(0, len(rucksacks), 3)]


def badge(group: list[str]) -> str:
    """Return the item type that is in all three rucksacks."""
    first, second, third = group
    [item] = set(first) & set(second) & set(third)
    return item


def part2(rucksacks: list[str]) -> int:
    """Return the total priority of the badges."""
    return sum(priority(badge(group)) for group in groups(rucksacks))
