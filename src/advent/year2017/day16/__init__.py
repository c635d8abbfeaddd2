r"""Split a dance into two permutations, and raise each to a power.

Spins and exchanges permute places, and partner moves permute names. The two kinds
commute, so a dance is a pair: $S(i)$ is the place from which place $i$ is filled, and
$N(a)$ is the name that replaces $a$. After $k$ dances from alphabetical order, place
$i$ shows the name

$$
N^k(S^k(i)).
$$

The powers come from repeated squaring, so no cycle has to be found.

**Input.** There are 1 to 26 dancers. No move may name a place or a dancer beyond the
line, or spin more than all of it.

**Cost.** $O(n(m + \log k))$ time, for $n$ dancers and $m$ moves.
"""

import re
from string import ascii_lowercase
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_line

Move = tuple[str, int, int]  # the kind and its operands, with a as 0, b as 1, ...
Permutation = list[int]


def parse_move(line_number: int, text: str) -> Move:
    """Return one move. A spin has no second operand, and gets 0 for it."""
    if not re.fullmatch(r"s\d\d?|x\d\d?/\d\d?|p[a-z]/[a-z]", text, re.ASCII):
        raise Line(line_number, text).error("a move like s3, x0/12 or pc/k")
    kind, (first, _, second) = text[0], text[1:].partition("/")
    if kind == "p":
        return kind, ascii_lowercase.index(first), ascii_lowercase.index(second)
    return kind, int(first), int(second or 0)


def parse(text: str) -> list[Move]:
    """Return the moves in order."""
    line = read_line(text)
    texts = line.text.split(",")
    # Most moves occur many times, so each distinct one is read only once.
    moves = {move: parse_move(line.number, move) for move in dict.fromkeys(texts)}
    return [moves[move] for move in texts]


class Dance(NamedTuple):
    """Place i is filled from `places[i]`, and the name a becomes `names[a]`."""

    places: Permutation
    names: Permutation

    def line_up(self) -> str:
        """Return the order after this dance, for dancers who begin alphabetically."""
        return "".join(ascii_lowercase[self.names[place]] for place in self.places)


def summarise(moves: list[Move], dancers: int) -> Dance:
    """Return the effect of some moves on the places, and on the names."""
    if not 1 <= dancers <= 26:
        raise InputError("there must be 1 to 26 dancers")
    places, names = list(range(dancers)), list(range(dancers))
    for number, (kind, a, b) in enumerate(moves, 1):
        if kind == "s" and a <= dancers:
            places = places[-a:] + places[:-a]
        elif a >= dancers or b >= dancers:
            raise InputError(f"move {number} needs more than {dancers} dancers")
        elif kind == "x":
            places[a], places[b] = places[b], places[a]
        else:
            i, j = names.index(a), names.index(b)
            names[i], names[j] = b, a
    return Dance(places, names)


def part1(moves: list[Move], *, dancers: int = 16) -> str:
    """Return the order after one dance."""
    return summarise(moves, dancers).line_up()


def power(permutation: Permutation, times: int) -> Permutation:
    """Return the permutation that equals applying one many times over."""
    result = list(range(len(permutation)))
    while times > 0:
        if times % 2:
            result = [permutation[i] for i in result]
        permutation = [permutation[i] for i in permutation]
        times //= 2
    return result


def part2(moves: list[Move], *, dancers: int = 16, dances: int = 10**9) -> str:
    """Return the order after many dances."""
    places, names = summarise(moves, dancers)
    return Dance(power(places, dances), power(names, dances)).line_up()
