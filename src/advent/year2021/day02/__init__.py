r"""Read each command as a pair of numbers, and keep a running total of the second.

Command $i$ moves forward by $f_i$ and dives by $d_i$, where an `up` is a negative dive
and one of the two is always 0. The horizontal position is $\sum f_i$ in both parts. The
depth is $\sum d_i$ in part one. In part two it is $\sum f_i a_i$, where the aim
$a_i = d_1 + \dots + d_i$ is a prefix sum.

**Input.** Amounts may have several digits. Neither aim nor depth is stopped at 0.

**Cost.** $O(n)$ time and memory for $n$ commands.
"""

from itertools import accumulate
from typing import NamedTuple

from advent.toolkit.parsing import Line, read_lines


class Command(NamedTuple):
    """How far a command says to go forward, and how far down."""

    forward: int
    down: int


def parse_command(line: Line) -> Command:
    """Return the command on one line, with `up` as a negative `down`."""
    word, digits = line.match(r"(forward|down|up) (\d+)", "a command like 'down 4'")
    amount = int(digits)
    if word == "forward":
        return Command(amount, 0)
    return Command(0, amount if word == "down" else -amount)


def parse(text: str) -> list[Command]:
    """Return the commands in order."""
    return [parse_command(line) for line in read_lines(text)]


def distance(course: list[Command]) -> int:
    """Return the horizontal position at the end of a course."""
    return sum(command.forward for command in course)


def aimed_depth(course: list[Command]) -> int:
    """Return the depth at the end of a course, when `down` changes the aim."""
    aims = accumulate(command.down for command in course)
    return sum(command.forward * aim for command, aim in zip(course, aims, strict=True))


def part1(course: list[Command]) -> int:
    """Return distance times depth, when `down` changes the depth."""
    return distance(course) * sum(command.down for command in course)


def part2(course: list[Command]) -> int:
    """Return distance times depth, when `down` changes the aim."""
    return distance(course) * aimed_depth(course)
