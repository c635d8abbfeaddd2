"""Play the rounds, with a list of worry levels in each monkey's hands.

Part one plays 20 rounds with exact integers. Part two keeps each worry level modulo the
least common multiple of the divisors, which changes the result of no test, because the
operations only add and multiply. The divisors needn't be prime.

**Cost.** $O(mnr)$ inspections at most, for $m$ monkeys, $n$ items and $r$ rounds.
"""

import re
from collections.abc import Callable
from math import lcm
from typing import NamedTuple

Relief = Callable[[int], int]  # what happens to a worry level before it is tested


class Monkey(NamedTuple):
    """A monkey's starting items and its rules."""

    worries: list[int]
    operator: str
    operand: int | None  # None stands for "old"
    divisor: int
    if_true: int
    if_false: int


def parse_monkey(block: str) -> Monkey:
    """Return the monkey that six lines describe."""
    _, items, operation, *rules = block.splitlines()
    worries = [int(worry) for worry in re.findall(r"\d+", items)]
    operator, word = operation.split()[-2:]
    operand = None if word == "old" else int(word)
    divisor, if_true, if_false = [int(line.split()[-1]) for line in rules]
    return Monkey(worries, operator, operand, divisor, if_true, if_false)


def parse(text: str) -> list[Monkey]:
    """Return the monkeys in the order of their turns."""
    return [parse_monkey(block) for block in text.split("\n\n")]


def throw(monkey: Monkey, old: int, relief: Relief) -> tuple[int, int]:
    """Return who gets an item after one inspection, and its new worry level."""
    operand = old if monkey.operand is None else monkey.operand
    new = relief(old + operand if monkey.operator == "+" else old * operand)
    target = monkey.if_true if new % monkey.divisor == 0 else monkey.if_false
    return target, new


def play_round(
    monkeys: list[Monkey], hands: list[list[int]], counts: list[int], relief: Relief
) -> None:
    """Give each monkey a turn, and update the hands and the counts of inspections."""
    for number, monkey in enumerate(monkeys):
        items, hands[number] = hands[number], []
        counts[number] += len(items)
        for old in items:
            target, new = throw(monkey, old, relief)
            hands[target].append(new)


def monkey_business(monkeys: list[Monkey], rounds: int, relief: Relief) -> int:
    """Return the product of the two highest counts after some rounds."""
    hands = [monkey.worries.copy() for monkey in monkeys]
    counts = [0] * len(monkeys)
    for _ in range(rounds):
        play_round(monkeys, hands, counts, relief)
    second, first = sorted(counts)[-2:]
    return first * second


def part1(monkeys: list[Monkey]) -> int:
    """Return the monkey business after 20 rounds, with worry divided by three."""
    return monkey_business(monkeys, 20, lambda worry: worry // 3)


def common_modulus(monkeys: list[Monkey]) -> int:
    """Return the least number that every monkey's divisor divides."""
    return lcm(*[monkey.divisor for monkey in monkeys])


def part2(monkeys: list[Monkey]) -> int:
    """Return the monkey business after 10,000 rounds, with no division."""
    modulus = common_modulus(monkeys)
    return monkey_business(monkeys, 10_000, lambda worry: worry % modulus)
