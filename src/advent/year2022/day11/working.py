"""What each monkey holds after a round, and its count of inspections."""

from collections.abc import Container, Iterator

from advent.toolkit.steps import Step
from advent.year2022.day11 import Monkey, Relief, common_modulus, play_round


def show_rounds(
    monkeys: list[Monkey], rounds: int, relief: Relief, shown: Container[int]
) -> Iterator[Step]:
    """Yield the hands and the counts after some of the rounds."""
    hands, counts = [monkey.worries.copy() for monkey in monkeys], [0] * len(monkeys)
    for played in range(1, rounds + 1):
        play_round(monkeys, hands, counts, relief)
        if played in shown:
            text = "\n".join(f"Monkey {n}: {hand}" for n, hand in enumerate(hands))
            yield Step(f"After round {played}", {"inspections": str(counts)}, text)


def show_part1(monkeys: list[Monkey]) -> Iterator[Step]:
    """Yield every round."""
    yield from show_rounds(monkeys, 20, lambda worry: worry // 3, range(21))


def show_part2(monkeys: list[Monkey]) -> Iterator[Step]:
    """Yield the modulus, the first 20 rounds, and then every thousandth."""
    modulus, shown = common_modulus(monkeys), {*range(21), *range(0, 10_001, 1000)}
    yield Step("Worry levels are kept as remainders", {"modulus": modulus})
    yield from show_rounds(monkeys, 10_000, lambda worry: worry % modulus, shown)
