r"""Run Dijkstra's algorithm over the states in which a spell is to be chosen.

A state holds both fighters' hit points, the mana and three timers, just after the
effects of the player's turn. A move casts a spell, at its price, and plays on to the
next choice; a move on which the player dies doesn't exist. Part two takes one hit
point before the effects of every turn of the player's, the first included.

Prices are positive, so the first state to leave the queue with the boss dead is the
cheapest win. No order of spells is assumed, and no length of fight.

**Input.** The boss has at least one hit point. A fight that can't be won is refused,
and so is one that is still open after 100,000 states.

**Cost.** $O(s \log s)$ time and $O(s)$ memory, for the $s$ states that cost no
more to reach than the answer: a few thousand at most, for the real bosses we have seen.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import cheapest_first

MAX_STATES = 100_000


class Boss(NamedTuple):
    """The opponent, before the fight."""

    hit_points: int
    damage: int


class Fight(NamedTuple):
    """Hit points, mana in hand, and the turns that each effect has left."""

    player: int
    boss: int
    mana: int
    shield: int = 0
    poison: int = 0
    recharge: int = 0


def parse(text: str) -> Boss:
    """Return the boss."""
    lines = read_lines(text)
    if len(lines) != 2:
        raise InputError("expected two lines: Hit Points and Damage")
    [hit_points] = lines[0].ints(r"Hit Points: ([1-9]\d*)", "'Hit Points: N', N > 0")
    [damage] = lines[1].ints(r"Damage: (\d+)", "'Damage: N'")
    return Boss(hit_points, damage)


def casts(fight: Fight) -> Iterator[tuple[Fight, int]]:
    """Yield the state just after each spell that can be cast, with its price."""
    player, boss, mana, shield, poison, recharge = fight
    if mana >= 53:  # Magic Missile
        yield Fight(player, boss - 4, mana - 53, shield, poison, recharge), 53
    if mana >= 73:  # Drain
        yield Fight(player + 2, boss - 2, mana - 73, shield, poison, recharge), 73
    if mana >= 113 and not shield:
        yield Fight(player, boss, mana - 113, 6, poison, recharge), 113
    if mana >= 173 and not poison:
        yield Fight(player, boss, mana - 173, shield, 6, recharge), 173
    if mana >= 229 and not recharge:
        yield Fight(player, boss, mana - 229, shield, poison, 5), 229


def tick(fight: Fight, wound: int = 0) -> Fight:
    """Return the state after the player takes a wound and a turn's effects act."""
    player, boss, mana, shield, poison, recharge = fight
    if shield:
        shield -= 1
    if poison:
        boss, poison = boss - 3, poison - 1
    if recharge:
        mana, recharge = mana + 101, recharge - 1
    return Fight(player - wound, boss, mana, shield, poison, recharge)


def rounds(fight: Fight, damage: int, toll: int) -> Iterator[tuple[Fight, int]]:
    """Yield each win or next choice that one spell leads to, with the spell's price."""
    for cast, price in casts(fight):
        attacked = tick(cast)
        if attacked.boss <= 0:
            yield attacked, price
            continue
        wound = max(1, damage - (7 if cast.shield else 0)) + toll
        if attacked.player > wound:
            yield tick(attacked, wound), price


def cheapest_win(boss: Boss, hit_points: int, mana: int, toll: int) -> int:
    """Return the least mana that wins, if each of the player's turns takes a toll."""
    start = Fight(hit_points - toll, boss.hit_points, mana)
    if start.player <= 0:
        raise InputError("the player dies before the first spell")
    search = cheapest_first(start, lambda fight: rounds(fight, boss.damage, toll))
    for fight, spent in islice(search, MAX_STATES):
        if fight.boss <= 0:
            return spent
    if next(search, None):
        raise InputError(f"the fight is still open after {MAX_STATES:,} states")
    raise InputError("no order of spells beats this boss")


def part1(boss: Boss, *, hit_points: int = 50, mana: int = 500) -> int:
    """Return the least mana that wins the fight."""
    return cheapest_win(boss, hit_points, mana, toll=0)


def part2(boss: Boss, *, hit_points: int = 50, mana: int = 500) -> int:
    """Return the least mana that wins when every turn of ours costs a hit point."""
    return cheapest_win(boss, hit_points, mana, toll=1)
