r"""Keep the row of stones for part one, and a tally of their numbers for part two.

No rule looks at a stone's neighbours, so the order of the row doesn't affect its
length. Stones with the same number change alike, and a blink can pass a number's whole
count on to the one or two numbers that it turns into.

**Cost.** The row grows by about half at each blink, so part one's method runs out of
memory long before 75 blinks. The tally takes $O(dt)$ time for $d$ distinct numbers and
$t$ blinks.
"""

from collections import Counter


def parse(text: str) -> list[int]:
    """Return the numbers on the stones."""
    return [int(number) for number in text.split()]


def change(stone: int) -> list[int]:
    """Return the one or two stones that a stone turns into."""
    if stone == 0:
        return [1]
    digits = str(stone)
    if len(digits) % 2 == 0:
        half = len(digits) // 2
        return [int(digits[:half]), int(digits[half:])]
    return [stone * 2024]


def blink(stones: list[int]) -> list[int]:
    """Return the row after one blink."""
    return [child for stone in stones for child in change(stone)]


def part1(stones: list[int], *, blinks: int = 25) -> int:
    """Return the number of stones after 25 blinks."""
    for _ in range(blinks):
        stones = blink(stones)
    return len(stones)


def blink_tally(tally: Counter[int]) -> Counter[int]:
    """Return how many stones have each number after one blink."""
    after: Counter[int] = Counter()
    for stone, count in tally.items():
        for child in change(stone):
            after[child] += count
    return after


def part2(stones: list[int], *, blinks: int = 75) -> int:
    """Return the number of stones after 75 blinks."""
    tally = Counter(stones)
    for _ in range(blinks):
        tally = blink_tally(tally)
    return tally.total()
