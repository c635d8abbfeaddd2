r"""Move the carts one at a time in reading order, and look for a crash after each move.

The track is a dictionary that never changes, and the carts are kept apart from it. A
place is the one number $y \cdot 2^{14} + x$, so sorting places gives reading order and
a step is an addition. A tick takes each cart from a dictionary of those still waiting
and puts it in one of those that have moved; a cart that arrives at a place in either
has crashed. Part one stops at the first crash, and part two at the end of the tick
that leaves one cart.

**Input.** Rows may have lost their trailing spaces, and are under 16,384 characters
long. A cart that leaves the rails is an error. Part one needs at least two carts, and
part two an odd number from three up. Both give up after three million moves.

**Cost.** $O(a + tc \log c)$ time, for a map of area $a$ and $t$ ticks of $c$ carts.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

ROW = 1 << 14  # The place (x, y) is the number y * ROW + x.
HEADINGS = {"^": -ROW, ">": 1, "v": ROW, "<": -1}
MAX_MOVES = 3_000_000

Cart = tuple[int, int]  # its heading, and the crossings that it has passed, modulo 3


class Mine(NamedTuple):
    """The piece of track at each place, and the carts by their places."""

    track: dict[int, str]
    carts: dict[int, Cart]


def parse(text: str) -> Mine:
    """Return the track and the carts."""
    track, carts = {}, {}
    for y, line in enumerate(read_lines(text)):
        line.match(r"[-|/\\+^>v< ]{0,16383}", "a row of tracks and carts")
        for place, piece in enumerate(line.text, y * ROW):
            if piece in HEADINGS:
                carts[place] = HEADINGS[piece], 0
                track[place] = "|" if piece in "^v" else "-"
            elif piece != " ":
                track[place] = piece
    return Mine(track, carts)


def coordinates(place: int) -> str:
    """Return a place in the form 'x,y'."""
    y, x = divmod(place + 1, ROW)  # A derailed cart may be in column -1.
    return f"{x - 1},{y}"


def steering() -> dict[Cart, dict[str, Cart]]:
    """Return what becomes of each kind of cart on each piece that it can enter."""
    compass = list(HEADINGS.values())
    table = {}
    for index, ahead in enumerate(compass):
        left, right = compass[index - 1], compass[index - 3]
        vertical = abs(ahead) == ROW
        for crossings, choice in enumerate((left, ahead, right)):
            table[ahead, crossings] = {
                "|" if vertical else "-": (ahead, crossings),
                "/": (right if vertical else left, crossings),
                "\\": (left if vertical else right, crossings),
                "+": (choice, (crossings + 1) % 3),
            }
    return table


def ticks(mine: Mine) -> Iterator[tuple[dict[int, Cart], list[int]]]:
    """Yield the carts that are left after each tick, and the places of its crashes."""
    steer, track, moved, moves = steering(), mine.track, mine.carts, 0
    while (moves := moves + max(1, len(moved))) <= MAX_MOVES:
        waiting, moved, crashes = moved.copy(), {}, []
        for place in sorted(waiting):
            if not (cart := waiting.pop(place, None)):
                continue  # It was hit before its turn came.
            place += cart[0]
            if place in waiting or place in moved:
                del (waiting if place in waiting else moved)[place]
                crashes.append(place)
                continue
            try:
                moved[place] = steer[cart][track[place]]
            except KeyError:
                raise InputError(
                    f"a cart leaves the rails at {coordinates(place)}"
                    " (is the map whole, with its leading spaces?)"
                ) from None
        yield moved, crashes
    raise InputError(f"the carts are still running after {MAX_MOVES:,} moves")


def part1(mine: Mine) -> str:
    """Return the place of the first crash."""
    if len(mine.carts) < 2:
        raise InputError("a crash takes at least two carts")
    return coordinates(next(crashes[0] for _, crashes in ticks(mine) if crashes))


def part2(mine: Mine) -> str:
    """Return where the last cart is, after the tick that leaves it alone."""
    if len(mine.carts) < 3 or len(mine.carts) % 2 == 0:
        raise InputError(
            "crashes leave one cart only from an odd number, three or more"
        )
    [place] = next(carts for carts, _ in ticks(mine) if len(carts) == 1)
    return coordinates(place)
