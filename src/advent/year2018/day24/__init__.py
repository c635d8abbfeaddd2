r"""Simulate the rounds, reusing the choice of targets while the ranking stays the same.

Rank each army by effective power, then initiative. An attacker's own power scales all
its options alike, so it picks the first in the enemy's ranking among those with its
highest multiplier. The two rankings therefore fix all the targets, and are the key of
a cache that every boost shares. A round without a kill would repeat, and ends a fight.

Winning is not monotone in the boost, so part two scans upwards from 0. Power only
falls, so it abandons a fight once some infection group is too tough for every attacker
to kill a unit of it.

**Input.** Numbers are positive and initiatives distinct. An army has up to 100 groups,
and a group may be wrapped over several lines. Boosts are tried up to 20,000. A part may
take ten million steps, which is about 300,000 rounds between armies of the real size.
Part one is refused if its fight is a stalemate.

**Cost.** For $g$ groups, $O(g \log g)$ a round, and $O(g^2)$ for each new ranking.
"""

from collections import deque
from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_sections

MAX_GROUPS = 100
MAX_STEPS = 10_000_000
MAX_BOOST = 20_000

Ranking = tuple[int, ...]  # an army's living groups, the most powerful first
Attack = tuple[int, int, int, int]  # attacker, target, multiplier, target's hit points


class Group(NamedTuple):
    """A group as it is before the fight."""

    is_infection: bool
    units: int
    hit_points: int
    multipliers: dict[str, int]  # 2 for a weakness, 0 for an immunity
    damage: int
    attack_type: str
    initiative: int


def parse_group(line: Line, is_infection: bool) -> Group:
    """Return the group that a line describes."""
    number, trait = r"([1-9]\d*)", r"((?:weak|immune) to [a-z]+(?:, [a-z]+)*)"
    units, hit_points, *traits, damage, attack_type, initiative = line.match(
        rf"{number} units each with {number} hit points (?:\({trait}(?:; {trait})?\) )?"
        rf"with an attack that does {number} ([a-z]+) damage at initiative (\d+)",
        "a group like '5 units each with 9 hit points ... at initiative 1'",
    )
    multipliers = {}
    for effect, _, names in (trait.partition(" to ") for trait in traits if trait):
        for name in names.split(", "):
            if name in multipliers:
                raise line.error("each type of attack to be listed once")
            multipliers[name] = 2 if effect == "weak" else 0
    defence = int(units), int(hit_points), multipliers
    return Group(is_infection, *defence, int(damage), attack_type, int(initiative))


def unwrap(lines: list[Line]) -> Iterator[Line]:
    """Yield one line for each group, whose last words are its initiative."""
    number, words = 0, list[str]()
    for line in lines:
        number = number if words else line.number
        words += line.text.split()
        if words[-2:-1] == ["initiative"] or line == lines[-1]:
            yield Line(number, " ".join(words))
            words = []


def parse(text: str) -> list[Group]:
    """Return the groups of both armies, the highest initiative first."""
    headings = "Immune System:", "Infection:"
    groups = []
    for side, (heading, *wrapped) in enumerate(read_sections(text, *headings)):
        heading.match(headings[side], repr(headings[side]))
        lines = list(unwrap(wrapped))
        if not 1 <= len(lines) <= MAX_GROUPS:
            raise InputError(f"an army needs from 1 to {MAX_GROUPS} groups")
        groups += [parse_group(line, is_infection=side == 1) for line in lines]
    if len({group.initiative for group in groups}) < len(groups):
        raise InputError("two groups have the same initiative")
    return sorted(groups, key=lambda group: -group.initiative)


class War:
    """The tables that a fight needs. A group is known by its place in `groups`."""

    def __init__(self, groups: list[Group]) -> None:
        self.groups = groups
        self.immune = [i for i, group in enumerate(groups) if not group.is_infection]
        self.infection = [i for i, group in enumerate(groups) if group.is_infection]
        self.multipliers = [
            [target.multipliers.get(attacker.attack_type, 1) for target in groups]
            for attacker in groups
        ]
        self.plans: dict[tuple[Ranking, Ranking], list[Attack]] = {}
        self.steps = 0  # one for each group, or pair of enemies, that is looked at


def rank(army: list[int], powers: list[int]) -> Ranking:
    """Return the living groups by falling power. Ties stay in order of initiative."""
    power = powers.__getitem__
    return tuple(sorted(filter(power, army), key=power, reverse=True))


def choose_targets(war: War, attackers: Ranking, enemies: Ranking) -> Iterator[Attack]:
    """Yield the attacks that one army decides on."""
    free = list(enemies)
    for attacker in attackers:
        if not free:
            return
        multipliers = war.multipliers[attacker]
        target = max(free, key=multipliers.__getitem__)
        if multipliers[target]:
            free.remove(target)
            yield attacker, target, multipliers[target], war.groups[target].hit_points


def plan(war: War, powers: list[int]) -> list[Attack]:
    """Return the attacks of a round, in order of initiative."""
    key = ours, theirs = rank(war.immune, powers), rank(war.infection, powers)
    if key not in war.plans:
        war.steps += len(ours) * len(theirs)
        war.plans[key] = sorted(
            [*choose_targets(war, ours, theirs), *choose_targets(war, theirs, ours)]
        )
    return war.plans[key]


def fight(war: War, damage: list[int]) -> Iterator[list[int]]:
    """Yield the units in each group at the start, and after each round with a kill."""
    before: list[int] = []
    units = [group.units for group in war.groups]
    while units != before:
        yield units
        war.steps += len(units) + 10  # Even the smallest round has its overheads.
        if war.steps > MAX_STEPS:
            raise InputError(f"the fighting takes more than {MAX_STEPS:,} steps")
        before, units = units, units.copy()
        powers = list(map(mul, units, damage))
        for attacker, target, multiplier, hit_points in plan(war, powers):
            kills = units[attacker] * damage[attacker] * multiplier // hit_points
            units[target] = units[target] - kills if kills < units[target] else 0


def part1(groups: list[Group]) -> int:
    """Return the number of units that the winning army has left."""
    war = War(groups)
    [units] = deque(fight(war, [group.damage for group in groups]), maxlen=1)
    if any(units[i] for i in war.immune) and any(units[i] for i in war.infection):
        raise InputError("neither army wins: the fight ends in a stalemate")
    return sum(units)


def is_hopeless(war: War, units: list[int], damage: list[int]) -> bool:
    """Return whether some group of the infection can never lose another unit."""
    war.steps += len(war.immune) * len(war.infection)
    return any(
        all(
            units[i] * damage[i] * war.multipliers[i][target]
            < war.groups[target].hit_points
            for i in war.immune
        )
        for target in war.infection
        if units[target]
    )


def survivors(war: War, boost: int) -> int:
    """Return the units that a boosted immune system wins with, or 0 if it doesn't."""
    damage = [group.damage + boost * (not group.is_infection) for group in war.groups]
    for rounds, units in enumerate(fight(war, damage)):
        # The test costs about as much as a round, so it is made only now and then.
        if rounds % 32 == 0 and is_hopeless(war, units, damage):
            return 0
    return 0 if any(units[i] for i in war.infection) else sum(units)


def part2(groups: list[Group]) -> int:
    """Return the units that are left after the least boost that wins."""
    war = War(groups)
    for boost in range(MAX_BOOST + 1):
        if units := survivors(war, boost):
            return units
    raise InputError(f"no boost up to {MAX_BOOST:,} lets the immune system win")
