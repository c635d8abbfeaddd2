"""Blocks of six lines, for monkeys that are numbered from 0 and throw to each other.

Monkeys times items may be at most 3,000. A worry level in part one may have 100,000
bits, and the modulus in part two 256.
"""

from contextlib import suppress
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_blocks
from advent.year2022.day11 import Monkey, common_modulus, monkey_business, parse

REAL_SIZE = Size(lines=(55, 55), characters=(1300, 1300))
MAX_MONKEYS_TIMES_ITEMS = 3_000
MAX_WORRY_BITS = 100_000
MAX_MODULUS_BITS = 256


def check_monkey(block: list[Line], number: int, monkeys: int) -> None:
    """Refuse a block that isn't the six lines of the monkey with some number."""
    block[0].match(f"Monkey {number}:", f"'Monkey {number}:'")
    if len(block) != 6:
        raise block[0].error("a block of six lines to start here")
    _, items, operation, test, *throws = block
    items.match(r" *Starting items:((?: \d+,)* \d+)?", "starting items")
    operation.match(
        r" *Operation: new = old [+*] (old|\d+)", "an operation with + or *"
    )
    test.match(r" *Test: divisible by ([1-9]\d*)", "a positive divisor")
    for line, case in zip(throws, ("true", "false"), strict=True):
        [target] = line.ints(rf" *If {case}: throw to monkey (\d+)", f"'If {case}'")
        if target == number or target >= monkeys:
            raise line.error(f"a throw to another of the {monkeys} monkeys")


def check(text: str) -> None:
    """Refuse a malformed monkey, and too many monkeys or items."""
    blocks = read_blocks(text)
    for number, block in enumerate(blocks):
        check_monkey(block, number, len(blocks))
    items = sum(len(monkey.worries) for monkey in parse(text))
    if len(blocks) * items > MAX_MONKEYS_TIMES_ITEMS:
        raise InputError(f"monkeys times items exceeds {MAX_MONKEYS_TIMES_ITEMS:,}")


def check_growth(monkeys: list[Monkey], bits: int) -> None:
    """Refuse monkeys that take a worry level beyond some size in part one."""

    def third(worry: int) -> int:
        if worry.bit_length() > bits:
            raise InputError(f"a worry level grows beyond {bits:,} bits")
        return worry // 3

    monkey_business(monkeys, 20, third)


def check_part1(text: str) -> None:
    """Refuse worry levels that would fill the memory."""
    check_growth(parse(text), MAX_WORRY_BITS)


def check_part2(text: str) -> None:
    """Refuse divisors whose common multiple is too large to be of help."""
    if common_modulus(parse(text)).bit_length() > MAX_MODULUS_BITS:
        raise InputError(f"the divisors need a modulus of over {MAX_MODULUS_BITS} bits")


def random_monkeys(random: Random, items: int) -> list[Monkey]:
    """Return eight monkeys in a shuffled ring, each throwing to the next two."""
    ring = random.sample(range(8), 8)
    divisors = random.sample([2, 3, 5, 7, 11, 13, 17, 19], 8)
    others: list[tuple[str, int | None]] = [
        *(("*", n) for n in random.sample([3, 5, 7, 11, 13, 17, 19], 2)),
        *(("+", n) for n in random.sample(range(1, 9), 5)),
    ]
    operations = [("*", None), *random.sample(others, 7)]
    holders = [*ring, *random.choices(ring, k=items - 8)]
    monkeys = {}
    for place, number in enumerate(ring):
        targets = random.sample([ring[place - 1], ring[place - 2]], 2)
        # Only a test that passes leads to the monkey that squares, so that is rare.
        if_true, if_false = sorted(targets, key=lambda target: target != ring[0])
        worries = [random.randint(50, 99) for _ in range(holders.count(number))]
        rules = divisors[place], if_true, if_false
        monkeys[number] = Monkey(worries, *operations[place], *rules)
    return [monkeys[number] for number in range(8)]


def describe(number: int, monkey: Monkey) -> str:
    """Return a monkey's six lines."""
    return (
        f"Monkey {number}:\n"
        f"  Starting items: {', '.join(map(str, monkey.worries))}\n"
        f"  Operation: new = old {monkey.operator} {monkey.operand or 'old'}\n"
        f"  Test: divisible by {monkey.divisor}\n"
        f"    If true: throw to monkey {monkey.if_true}\n"
        f"    If false: throw to monkey {monkey.if_false}"
    )


def generate(random: Random, scale: float) -> str:
    """Return eight monkeys with prime divisors, whose part one fits in 50 bits."""
    while True:
        monkeys = random_monkeys(random, min(360, max(8, round(36 * scale))))
        with suppress(InputError):
            check_growth(monkeys, 50)
            return "\n\n".join(describe(n, monkey) for n, monkey in enumerate(monkeys))
