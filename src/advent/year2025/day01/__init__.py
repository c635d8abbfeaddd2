"""Follow the dial, and wrap it round with the remainder by 100.

Left turns are negative numbers. Part one counts the turns that end on 0. Part two cuts
every turn into turns of one click, and counts in the same way. So a turn of no clicks
at 0 counts in part one, but not in part two.

**Cost.** Linear in the number of turns for part one, and of clicks for part two.
"""

from collections.abc import Iterable, Iterator

DIAL = 100
START = 50


def parse(text: str) -> list[int]:
    """Return the turns, with those to the left as negative numbers."""
    return [int(line[1:]) * (1 if line[0] == "R" else -1) for line in text.split()]


def stops(dial: int, turns: Iterable[int]) -> Iterator[int]:
    """Yield the number that the dial points at after each turn."""
    for turn in turns:
        dial = (dial + turn) % DIAL
        yield dial


def part1(turns: list[int]) -> int:
    """Return the number of turns that end on 0."""
    return sum(dial == 0 for dial in stops(START, turns))


def clicks(turns: list[int]) -> Iterator[int]:
    """Yield 1 for each click to the right, and -1 for each click to the left."""
    for turn in turns:
        for _ in range(abs(turn)):
            yield 1 if turn > 0 else -1


def part2(turns: list[int]) -> int:
    """Return the number of clicks that end on 0."""
    return sum(dial == 0 for dial in stops(START, clicks(turns)))
