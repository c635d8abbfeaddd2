r"""Collapse a shuffle into one linear map, then invert it and raise it to a power.

On a deck of $m$ cards, each technique moves the card at position $x$ to
$(ax + c) \bmod m$, with $(a, c)$ equal to $(-1, -1)$ for a new stack, $(1, -n)$ for a
cut and $(n, 0)$ for an increment. Such maps are closed under composition, so the input
is a single $f$. Part one evaluates $f$. Part two evaluates $f^{-n}$, from

$$
\begin{aligned}
f^{-1}(x) &= a^{-1}(x - c) \\
f^n(x) &= a^n x + c\,\frac{a^n - 1}{a - 1}.
\end{aligned}
$$

The quotient is $n$ when $a = 1$. It uses a modular inverse when $a - 1$ has one, and
otherwise an exact division of $a^n - 1$ taken modulo $m(a - 1)$.

**Input.** Every increment must be coprime to $m$, or its deal isn't a permutation.
The deck size needn't be prime.

**Cost.** $O(k + \log n)$ multiplications and a greatest common divisor a line, for
$k$ lines and $n$ repeats. Memory doesn't depend on the size of the deck.
"""

from dataclasses import dataclass
from functools import reduce
from math import gcd
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


@dataclass(frozen=True)
class Shuffle:
    """The shuffle that moves the card at position x to `(a * x + c) % deck`."""

    a: int
    c: int
    deck: int

    def __call__(self, position: int) -> int:
        """Return where the card at a position goes."""
        if not 0 <= position < self.deck:
            raise InputError(f"a deck of {self.deck} has no card at {position}")
        return (self.a * position + self.c) % self.deck


class Technique(NamedTuple):
    """One line of the input, as the map `x -> a * x + c` on a deck of any size."""

    a: int
    c: int
    line_number: int


def parse_technique(line: Line) -> Technique:
    """Return the map that one line describes."""
    cut, increment = line.match(
        r"deal into new stack|cut (-?\d+)|deal with increment (\d+)",
        "'deal into new stack', 'cut N' or 'deal with increment N'",
    )
    if cut:
        return Technique(1, -int(cut), line.number)
    if increment:
        return Technique(int(increment), 0, line.number)
    return Technique(-1, -1, line.number)


def parse(text: str) -> list[Technique]:
    """Return the techniques in order."""
    return [parse_technique(line) for line in read_lines(text)]


def compose(first: Shuffle, second: Shuffle) -> Shuffle:
    """Return the one shuffle that does `first` and then `second`."""
    deck = first.deck
    a = second.a * first.a
    c = second.a * first.c + second.c
    return Shuffle(a % deck, c % deck, deck)


def combine(techniques: list[Technique], deck: int) -> Shuffle:
    """Return the whole input as one shuffle of a deck."""
    if deck < 1:
        raise InputError("the deck needs at least one card")
    for a, _, line_number in techniques:
        if gcd(a, deck) != 1:
            raise InputError(
                f"line {line_number}: the increment {a} shares a factor with the"
                f" deck size {deck}, so cards would land on each other"
            )
    steps = (Shuffle(a, c, deck) for a, c, _ in techniques)
    return reduce(compose, steps, Shuffle(1, 0, deck))


def invert(shuffle: Shuffle) -> Shuffle:
    """Return the shuffle that puts every card back."""
    deck = shuffle.deck
    a = pow(shuffle.a, -1, deck)
    return Shuffle(a, -a * shuffle.c % deck, deck)


def repeat(shuffle: Shuffle, times: int) -> Shuffle:
    """Return the one shuffle that equals doing `shuffle` many times over."""
    a, c, deck = shuffle.a, shuffle.c, shuffle.deck
    if a == 1:
        power, series = 1, times
    elif gcd(a - 1, deck) == 1:
        power = pow(a, times, deck)
        series = (power - 1) * pow(a - 1, -1, deck)
    else:
        # No inverse exists, so keep enough of the power to divide it exactly.
        power = pow(a, times, deck * (a - 1))
        series = (power - 1) // (a - 1)
    return Shuffle(power % deck, c * series % deck, deck)


def part1(techniques: list[Technique], *, deck: int = 10_007, card: int = 2019) -> int:
    """Return the position of a card after one shuffle."""
    return combine(techniques, deck)(card)


def part2(
    techniques: list[Technique],
    *,
    deck: int = 119_315_717_514_047,
    times: int = 101_741_582_076_661,
    position: int = 2020,
) -> int:
    """Return the card that is at a position after many shuffles."""
    return repeat(invert(combine(techniques, deck)), times)(position)
