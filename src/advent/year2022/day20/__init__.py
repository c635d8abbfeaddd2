"""Mix a list of line numbers, and move each one modulo the length less one.

Values repeat, so the circle holds *items*: the numbers' indices in the file. An item
that has been taken out of a circle of $n$ has $n - 1$ gaps to go to, so its move counts
modulo $n - 1$. The coordinates are read from the whole circle, modulo $n$.

**Cost.** $O(n)$ to find an item, so $O(n^2)$ for a round.
"""


def parse(text: str) -> list[int]:
    """Return the numbers in their original order."""
    return [int(line) for line in text.split()]


def move(circle: list[int], item: int, steps: int) -> None:
    """Carry an item past some others; backwards, if `steps` is negative."""
    old = circle.index(item)
    circle.pop(old)
    circle.insert((old + steps) % len(circle), item)


def mix(circle: list[int], numbers: list[int]) -> None:
    """Move every item once, in the order of the file."""
    for item, number in enumerate(numbers):
        move(circle, item, number)


def coordinates(circle: list[int], numbers: list[int]) -> list[int]:
    """Return the numbers that are 1,000, 2,000 and 3,000 places after the 0."""
    mixed = [numbers[item] for item in circle]
    zero = mixed.index(0)
    return [mixed[(zero + offset) % len(mixed)] for offset in (1000, 2000, 3000)]


def part1(numbers: list[int]) -> int:
    """Return the sum of the grove coordinates after mixing."""
    circle = list(range(len(numbers)))
    mix(circle, numbers)
    return sum(coordinates(circle, numbers))


def part2(numbers: list[int], *, key: int = 811_589_153, rounds: int = 10) -> int:
    """Return the sum of the grove coordinates, with the key and many rounds."""
    numbers = [number * key for number in numbers]
    circle = list(range(len(numbers)))
    for _ in range(rounds):
        mix(circle, numbers)
    return sum(coordinates(circle, numbers))
