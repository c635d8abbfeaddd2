"""Cancel neighbouring letters of opposite case in one pass, with a stack.

The stack is always the fully reacted form of the units read so far, so a new unit can
react only with its top. The result doesn't depend on the order of the reactions.
Deleting a type turns each reaction into either the same reaction or nothing, so part
two may delete from part one's result, which is shorter than the input.

**Input.** One line of ASCII letters. It must have both cases, so that the bare word of
some other puzzle isn't taken for a polymer.

**Cost.** $O(n + 26r)$ time and $O(n)$ memory, for $n$ units of which $r$ survive.
"""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from advent.toolkit.parsing import read_line

CASE_BIT = ord("a") ^ ord("A")


@dataclass(frozen=True)
class Polymer:
    """A chain of units, each the ASCII code of a letter."""

    units: bytes

    @cached_property
    def reacted(self) -> bytes:
        """The units that survive every reaction."""
        return react(self.units)


def parse(text: str) -> Polymer:
    """Return the polymer."""
    line = read_line(text)
    expected = "a line of letters, some in each case"
    [letters] = line.match(r"([a-zA-Z]+)", expected)
    if letters.islower() or letters.isupper():
        raise line.error(expected)
    return Polymer(letters.encode())


def react(units: bytes) -> bytes:
    """Return what is left when no two neighbours can cancel any more."""
    stack: list[int] = []
    for unit in units:
        if stack and stack[-1] ^ unit == CASE_BIT:
            stack.pop()
        else:
            stack.append(unit)
    return bytes(stack)


def without(units: bytes, letter: str) -> bytes:
    """Return the units that aren't a letter in either of its cases."""
    return units.translate(None, delete=(letter + letter.swapcase()).encode())


def part1(polymer: Polymer) -> int:
    """Return the length of the polymer after it has reacted."""
    return len(polymer.reacted)


def part2(polymer: Polymer) -> int:
    """Return the least length after one type is deleted and the rest have reacted."""
    return min(
        len(react(without(polymer.reacted, letter))) for letter in ascii_lowercase
    )
