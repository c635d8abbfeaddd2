r"""Add up the amounts of each command, and then follow the aim in order.

The horizontal position is the total of the `forward` amounts in both parts. In part
one the depth is the total of `down` less the total of `up`. In part two that difference
so far is the aim, and each `forward` adds its amount times the aim to the depth.
Neither aim nor depth is stopped at 0.

**Cost.** $O(n)$ time and memory for $n$ commands.
"""

Course = list[tuple[str, int]]  # each command's word and amount


def parse(text: str) -> Course:
    """Return the commands in order."""
    lines = [line.split() for line in text.splitlines()]
    return [(word, int(amount)) for word, amount in lines]


def total(course: Course, wanted: str) -> int:
    """Return the sum of the amounts that follow one word."""
    return sum(amount for word, amount in course if word == wanted)


def part1(course: Course) -> int:
    """Return the final horizontal position times the final depth."""
    depth = total(course, "down") - total(course, "up")
    return total(course, "forward") * depth


def aimed_depth(course: Course) -> int:
    """Return the final depth, when `down` and `up` change the aim."""
    aim = depth = 0
    for word, amount in course:
        if word == "down":
            aim += amount
        elif word == "up":
            aim -= amount
        else:
            depth += aim * amount
    return depth


def part2(course: Course) -> int:
    """Return position times depth, when the submarine steers by its aim."""
    return total(course, "forward") * aimed_depth(course)
