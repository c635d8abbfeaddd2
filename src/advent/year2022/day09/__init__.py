r"""Derive each knot's whole path from the path of the knot in front.

A knot whose leader is $(d_x, d_y)$ away rests while $\max(|d_x|, |d_y|) \le 1$, and
otherwise moves by $(\operatorname{sgn} d_x, \operatorname{sgn} d_y)$. No knot affects
its leader, so a rope of $k$ knots is $k - 1$ applications of one function from paths
to paths. A path records only changes of position, and so is never longer than its
leader's. The answer is the number of distinct points on the last one.

**Cost.** $O(nk)$ time and $O(n)$ memory, for $n$ steps.
"""

from advent.toolkit.grid import LETTER_STEPS, Point


def parse(text: str) -> list[Point]:
    """Return the head's path: the origin, and its position after every step."""
    x = y = 0
    path = [(x, y)]
    for line in text.splitlines():
        direction, steps = line.split()
        dx, dy = LETTER_STEPS[direction]
        for _ in range(int(steps)):
            x, y = x + dx, y + dy
            path.append((x, y))
    return path


def follow(leader: list[Point]) -> list[Point]:
    """Return the path of a knot that is tied behind one with the given path."""
    x, y = leader[0]
    path = [(x, y)]
    for leader_x, leader_y in leader:
        if abs(leader_x - x) > 1 or abs(leader_y - y) > 1:
            x += (leader_x > x) - (leader_x < x)
            y += (leader_y > y) - (leader_y < y)
            path.append((x, y))
    return path


def part1(head: list[Point]) -> int:
    """Return the number of squares that the tail visits."""
    return len(set(follow(head)))


def part2(head: list[Point]) -> int:
    """Return the number of squares that the tail of a ten-knot rope visits."""
    path = head
    for _ in range(9):
        path = follow(path)
    return len(set(path))
