r"""Follow one card, and then treat the whole shuffle as one linear function.

Part one tracks the card's position through each technique. On a deck of $m$ cards, each
of them sends position $x$ to $(ax + c) \bmod m$ for some $a$ and $c$, and so does any
sequence of them. Part two finds the input's $f$ from $c = f(0)$ and $a = f(1) - f(0)$,
repeats it by squaring, and inverts the result with

$$
f^{-1}(y) = a^{-1}(y - c).
$$

**Input.** Every increment is coprime to $m$, or its deal wouldn't be a permutation.
The deck size needn't be prime, and $a$ may be 1.

**Cost.** $O(k + \log n)$ multiplications and one modular inverse, for $k$ lines and $n$
repeats. The deck is never stored.
"""

from typing import NamedTuple

Technique = tuple[str, int]  # a name, and its number if it has one


def parse(text: str) -> list[Technique]:
    """Return the techniques in order."""
    techniques = []
    for line in text.splitlines():
        words = line.split()
        if words[-1] == "stack":
            techniques.append(("stack", 0))
        else:
            techniques.append((words[-2], int(words[-1])))
    return techniques


def follow(techniques: list[Technique], position: int, deck: int) -> int:
    """Return where the card at a position ends up, in a deck of that many cards."""
    for name, n in techniques:
        if name == "stack":
            position = deck - 1 - position
        elif name == "cut":
            position = (position - n) % deck
        else:
            position = (position * n) % deck
    return position


def part1(techniques: list[Technique], *, deck: int = 10_007, card: int = 2019) -> int:
    """Return the position of a card after the shuffle."""
    return follow(techniques, card, deck)


class Shuffle(NamedTuple):
    """The shuffle that moves the card at position x to `(a * x + c) % deck`."""

    a: int
    c: int
    deck: int

    def move(self, x: int) -> int:
        """Return where the card at position x goes."""
        return (self.a * x + self.c) % self.deck


def combine(techniques: list[Technique], deck: int) -> Shuffle:
    """Return the one shuffle that does all the techniques."""
    c = follow(techniques, 0, deck)
    a = follow(techniques, 1, deck) - c
    return Shuffle(a % deck, c, deck)


def compose(first: Shuffle, second: Shuffle) -> Shuffle:
    """Return the one shuffle that does `first` and then `second`."""
    a = second.a * first.a
    c = second.a * first.c + second.c
    return Shuffle(a % first.deck, c % first.deck, first.deck)


def repeat(shuffle: Shuffle, times: int) -> Shuffle:
    """Return the one shuffle that equals doing `shuffle` many times over."""
    result = Shuffle(1, 0, shuffle.deck)  # moves nothing
    while times > 0:
        if times % 2 == 1:
            result = compose(result, shuffle)
        shuffle = compose(shuffle, shuffle)
        times //= 2
    return result


def invert(shuffle: Shuffle) -> Shuffle:
    """Return the shuffle that puts every card back."""
    a, c, deck = shuffle
    inverse = pow(a, -1, deck)
    return Shuffle(inverse, (-inverse * c) % deck, deck)


def part2(
    techniques: list[Technique],
    *,
    deck: int = 119_315_717_514_047,
    times: int = 101_741_582_076_661,
    position: int = 2020,
) -> int:
    """Return the card that is at a position after many shuffles."""
    once = combine(techniques, deck)
    repeated = repeat(once, times)
    return invert(repeated).move(position)
