r"""Number the shapes so that each beats the one before it, modulo 3.

Rock, paper and scissors are 0, 1 and 2, and so are a loss, a draw and a win. With $t$
for their shape, $m$ for mine and $o$ for my outcome,

$$
o \equiv m - t + 1 \pmod 3,
$$

and the round scores $m + 1 + 3o$. Part one is given $m$ and finds $o$, and part two is
given $o$ and finds $m$.

**Cost.** $O(n)$ time and memory, for $n$ rounds.
"""


def parse(text: str) -> list[tuple[int, int]]:
    """Return each round's two letters, as numbers from 0 to 2."""
    return [("ABC".index(line[0]), "XYZ".index(line[2])) for line in text.splitlines()]


def outcome(theirs: int, mine: int) -> int:
    """Return 0 if my shape loses, 1 if it draws and 2 if it wins."""
    return (mine - theirs + 1) % 3


def score(theirs: int, mine: int) -> int:
    """Return my points for one round."""
    return mine + 1 + 3 * outcome(theirs, mine)


def part1(rounds: list[tuple[int, int]]) -> int:
    """Return my total score."""
    return sum(score(theirs, mine) for theirs, mine in rounds)


def reply(theirs: int, wanted: int) -> int:
    """Return the shape that gives me the outcome that I want."""
    return (theirs + wanted - 1) % 3


def part2(rounds: list[tuple[int, int]]) -> int:
    """Return my total score, when the second column is the outcome."""
    return sum(score(theirs, reply(theirs, wanted)) for theirs, wanted in rounds)
