"""Follow each item alone, and skip the laps once its state repeats.

Items never affect each other, so the inspection counts are sums over items. In one
round an item is passed on until it is thrown to a lower-numbered monkey. Part one plays
20 rounds with exact integers. Part two keeps worry modulo the least common multiple of
the divisors, which preserves every test. The pair (holder, worry) then has finitely
many values, so each item enters a cycle, and each round of that cycle is weighted by
the number of times it is played. An item with no repeat in 10,000 rounds is simulated.

**Input.** Divisors needn't be prime. No monkey may throw to itself. Monkeys times
items may be at most 3,000. A worry level in part one may have 100,000 bits, and the
modulus in part two 256. Part two plays out at most 3,000,000 inspections.

**Cost.** $O(mr)$ time and memory an item, for $m$ monkeys and the $r$
rounds up to its first repeat or the end of the game.
"""

from collections import Counter
from collections.abc import Callable
from itertools import count
from math import lcm
from typing import NamedTuple

from advent.toolkit.cycles import find_cycle
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_blocks

Item = tuple[int, int]  # (holder, worry), between two rounds
Relief = Callable[[int], int]  # what happens to a worry level before it is tested

MAX_MONKEYS_TIMES_ITEMS = 3_000
MAX_WORRY_BITS = 100_000
MAX_MODULUS_BITS = 256
MAX_INSPECTIONS = 3_000_000


class Monkey(NamedTuple):
    """A monkey's starting items and its rules. An operand of None means `old`."""

    worries: list[int]
    operator: str
    operand: int | None
    divisor: int
    if_true: int
    if_false: int

    def inspect(self, worry: int) -> int:
        """Return a worry level after this monkey's operation."""
        operand = worry if self.operand is None else self.operand
        return worry + operand if self.operator == "+" else worry * operand


def parse_monkey(block: list[Line], number: int, monkeys: int) -> Monkey:
    """Return the monkey that a block of six lines describes."""
    block[0].match(f"Monkey {number}:", f"'Monkey {number}:'")
    if len(block) != 6:
        raise block[0].error("a block of six lines to start here")
    _, items, operation, test, *throws = block
    [worries] = items.match(r" *Starting items:((?: \d+,)* \d+)?", "starting items")
    operator, operand = operation.match(
        r" *Operation: new = old ([+*]) (?:old|(\d+))", "an operation with + or *"
    )
    [divisor] = test.ints(r" *Test: divisible by ([1-9]\d*)", "a positive divisor")
    targets = []
    for line, case in zip(throws, ("true", "false"), strict=True):
        targets += line.ints(rf" *If {case}: throw to monkey (\d+)", f"'If {case}'")
        if targets[-1] == number or targets[-1] >= monkeys:
            raise line.error(f"a throw to another of the {monkeys} monkeys")
    levels = [int(worry) for worry in worries.split(",") if worry]
    return Monkey(
        levels, operator, int(operand) if operand else None, divisor, *targets
    )


def parse(text: str) -> list[Monkey]:
    """Return the monkeys in the order of their turns."""
    blocks = read_blocks(text)
    monkeys = [parse_monkey(block, n, len(blocks)) for n, block in enumerate(blocks)]
    if len(monkeys) * len(starting_items(monkeys)) > MAX_MONKEYS_TIMES_ITEMS:
        raise InputError(f"monkeys times items exceeds {MAX_MONKEYS_TIMES_ITEMS:,}")
    return monkeys


def starting_items(monkeys: list[Monkey]) -> list[Item]:
    """Return every item as it is before the first round."""
    return [(n, worry) for n, monkey in enumerate(monkeys) for worry in monkey.worries]


def play_round(
    monkeys: list[Monkey], item: Item, relief: Relief
) -> tuple[Item, list[int]]:
    """Return an item one round later, and the monkeys that inspected it."""
    holder, worry = item
    inspectors = []
    while True:
        inspectors.append(holder)
        monkey = monkeys[holder]
        worry = relief(monkey.inspect(worry))
        target = monkey.if_false if worry % monkey.divisor else monkey.if_true
        if target < holder:
            return (target, worry), inspectors
        holder = target


def simulate(
    monkeys: list[Monkey], item: Item, relief: Relief, rounds: int
) -> Counter[int]:
    """Return how often each monkey inspects one item, by playing every round."""
    counts: Counter[int] = Counter()
    for _ in range(rounds):
        item, inspectors = play_round(monkeys, item, relief)
        counts.update(inspectors)
    return counts


def third(worry: int) -> int:
    """Return a third of a worry level, rounded down."""
    if worry.bit_length() > MAX_WORRY_BITS:
        raise InputError(f"a worry level grows beyond {MAX_WORRY_BITS:,} bits")
    return worry // 3


def monkey_business(tallies: list[Counter[int]]) -> int:
    """Return the product of the two highest totals, given each item's counts."""
    *_, second, first = sorted([0, 0, *sum(tallies, Counter[int]()).values()])
    return first * second


def skip_laps(
    monkeys: list[Monkey], item: Item, relief: Relief, rounds: int
) -> Counter[int]:
    """Return the same counts as `simulate`, but play each distinct round only once."""
    routes = []

    def step(state: Item) -> Item:
        state, inspectors = play_round(monkeys, state, relief)
        routes.append(inspectors)
        return state

    try:
        _, entry = find_cycle(item, step, limit=rounds)
    except InputError:
        if len(routes) < rounds:  # The error came from `relief`.
            raise
        entry = rounds  # Nothing repeats in time, so the whole game is tail.
    counts: Counter[int] = Counter()
    for index, route in enumerate(routes):
        plays = 1 if index < entry else len(range(index, rounds, len(routes) - entry))
        for inspector in route:
            counts[inspector] += plays
    return counts


def part1(monkeys: list[Monkey]) -> int:
    """Return the monkey business after 20 rounds, with worry divided by three."""
    items = starting_items(monkeys)
    return monkey_business([simulate(monkeys, item, third, 20) for item in items])


def part2(monkeys: list[Monkey]) -> int:
    """Return the monkey business after 10,000 rounds, with no division."""
    modulus = lcm(*(monkey.divisor for monkey in monkeys))
    if modulus.bit_length() > MAX_MODULUS_BITS:
        raise InputError(f"the divisors need a modulus of over {MAX_MODULUS_BITS} bits")
    played = count()

    def relief(worry: int) -> int:
        if next(played) >= MAX_INSPECTIONS:
            raise InputError(f"the items need over {MAX_INSPECTIONS:,} inspections")
        return worry % modulus

    items = starting_items(monkeys)
    return monkey_business([skip_laps(monkeys, item, relief, 10_000) for item in items])
