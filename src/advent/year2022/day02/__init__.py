r"""Number the shapes so that each beats the one before it, modulo 3.

Rock, paper and scissors are 0, 1 and 2, and so are a loss, a draw and a win. With $t$
for their shape, $m$ for mine and $o$ for my outcome,

$$
o \equiv m - t + 1 \pmod 3,
$$

and the round scores $m + 1 + 3o$. Part one is given $m$ and finds $o$, and part two is
given $o$ and finds $m$. Equal lines are counted, and scored once.

**Input.** Any number of lines, each with one of `ABC`, a space and one of `XYZ`.

**Cost.** $O(n)$ to read $n$ rounds, and then at most nine scores for each part.
"""

from collections import Counter

from advent.toolkit.parsing import read_lines

Guide = Counter[tuple[int, int]]  # how often each pair of columns occurs


def parse(text: str) -> Guide:
    """Return the count of each kind of round, with its letters as 0, 1 or 2."""
    expected = "A, B or C, a space, and X, Y or Z"
    rounds = (line.match("([ABC]) ([XYZ])", expected) for line in read_lines(text))
    return Counter(("ABC".index(left), "XYZ".index(right)) for left, right in rounds)


def outcome(theirs: int, mine: int) -> int:
    """Return 0 if my shape loses, 1 if it draws and 2 if it wins."""
    return (mine - theirs + 1) % 3


def score(theirs: int, mine: int) -> int:
    """Return my points for one round."""
    return mine + 1 + 3 * outcome(theirs, mine)


def part1(guide: Guide) -> int:
    """Return my total score, when the second column is my shape."""
    return sum(count * score(theirs, mine) for (theirs, mine), count in guide.items())


def reply(theirs: int, wanted: int) -> int:
    """Return the shape that gives me the outcome that I want."""
    return (theirs + wanted - 1) % 3


def part2(guide: Guide) -> int:
    """Return my total score, when the second column is my outcome."""
    return sum(
        count * score(theirs, reply(theirs, wanted))
        for (theirs, wanted), count in guide.items()
    )
