"""Treat each person as a set of letters, and combine the sets of each group.

Part one adds up the sizes of the groups' unions, and part two the sizes of their
intersections.

**Cost.** Linear in the length of the input.
"""

Group = list[set[str]]  # for each person, the questions that got a yes


def parse(text: str) -> list[Group]:
    """Return the groups, with a set of letters for each person."""
    return [[set(line) for line in block.split()] for block in text.split("\n\n")]


def anyone(group: Group) -> set[str]:
    """Return the questions that got a yes from at least one person."""
    return set.union(*group)


def part1(groups: list[Group]) -> int:
    """Return the total, over the groups, of the questions with any yes."""
    return sum(len(anyone(group)) for group in groups)


def everyone(group: Group) -> set[str]:
    """Return the questions that got a yes from the whole group."""
    return set.intersection(*group)


def part2(groups: list[Group]) -> int:
    """Return the total, over the groups, of the questions with nothing but yes."""
    return sum(len(everyone(group)) for group in groups)
