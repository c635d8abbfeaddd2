"""Treat each person as a set of letters, and combine the sets of each group.

Part one adds up the sizes of the groups' unions, and part two the sizes of their
intersections.

**Input.** Blank lines separate the groups. Every other line holds lower-case letters,
none of them twice, which tells it apart from a list of words.

**Cost.** Linear in the length of the input.
"""

from advent.toolkit.parsing import Line, read_blocks

Group = list[set[str]]  # for each person, the questions that got a yes


def parse_person(line: Line) -> set[str]:
    """Return the questions to which one person said yes."""
    [letters] = line.match(r"([a-z]+)", "letters from a to z")
    questions = set(letters)
    if len(questions) != len(letters):
        raise line.error("each letter at most once")
    return questions


def parse(text: str) -> list[Group]:
    """Return the groups, each of which has at least one person."""
    return [[parse_person(line) for line in block] for block in read_blocks(text)]


def anyone(group: Group) -> set[str]:
    """Return the questions that got a yes from at least one person."""
    return set.union(*group)


def everyone(group: Group) -> set[str]:
    """Return the questions that got a yes from the whole group."""
    return set.intersection(*group)


def part1(groups: list[Group]) -> int:
    """Return the total, over the groups, of the questions with any yes."""
    return sum(len(anyone(group)) for group in groups)


def part2(groups: list[Group]) -> int:
    """Return the total, over the groups, of the questions with nothing but yes."""
    return sum(len(everyone(group)) for group in groups)
