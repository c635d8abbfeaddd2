"""Split a stream into its outline and its garbage, in one pass with one flag.

Inside garbage, `!` discards the next character and `>` ends the piece. What remains
outside is braces and commas. A group's score equals its depth, so part one adds up the
running depth at each opening brace. Part two is the length of the garbage.

**Input.** One line, nested to any depth. Garbage must be closed and braces must pair
up. Garbage outside every group is accepted. Commas affect neither answer, and their
places aren't checked.

**Cost.** $O(n)$ time and memory for $n$ characters.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line


class Stream(NamedTuple):
    """The score of each group, and the contents of the garbage."""

    scores: list[int]
    garbage: str


def separate(text: str) -> tuple[str, str]:
    """Return what is outside the garbage, and what is inside and not cancelled."""
    outline, garbage = [], []
    in_garbage = False
    characters = iter(text)
    for character in characters:
        if not in_garbage:
            if character == "<":
                in_garbage = True
            else:
                outline.append(character)
        elif character == "!":
            next(characters, None)
        elif character == ">":
            in_garbage = False
        else:
            garbage.append(character)
    if in_garbage:
        raise InputError("the stream ends inside garbage (is this all of it?)")
    return "".join(outline), "".join(garbage)


def score_groups(outline: str) -> Iterator[int]:
    """Yield the score of each group, in the order in which they open."""
    depth = 0
    for character in outline:
        if character == "{":
            depth += 1
            yield depth
        elif character == "}":
            depth -= 1
            if depth < 0:
                raise InputError("a '}' has no group to close")
        elif character != ",":
            raise InputError(f"found {character!r} outside the garbage")
    if depth:
        raise InputError("the stream ends inside a group (is this all of it?)")


def parse(text: str) -> Stream:
    """Return the scores of the groups, and the garbage."""
    line = read_line(text)
    line.match(r"[{<].*", "a stream that starts with '{' or '<'")
    outline, garbage = separate(line.text)
    return Stream(list(score_groups(outline)), garbage)


def part1(stream: Stream) -> int:
    """Return the total score of the groups."""
    return sum(stream.scores)


def part2(stream: Stream) -> int:
    """Return the number of characters that count as garbage."""
    return len(stream.garbage)
