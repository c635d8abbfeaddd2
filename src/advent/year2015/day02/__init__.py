r"""Sort each box's sides, so that its smallest face is always the first two.

With $a \le b \le c$, the face $a \times b$ has both the least area and the least
perimeter. A box takes $2(ab + ac + bc) + ab$ of paper and $2(a + b) + abc$ of ribbon,
and each part adds up one of these formulas.

**Input.** Three positive whole numbers a line, in any order. Sides may be equal.

**Cost.** $O(n)$ time and memory for $n$ boxes.
"""

from advent.toolkit.parsing import Line, read_lines

Box = tuple[int, int, int]  # the three sides, shortest first


def parse_box(line: Line) -> Box:
    """Return the sides that a line gives, in ascending order."""
    a, b, c = sorted(line.ints(r"(\d+)x(\d+)x(\d+)", "a box like 5x2x7"))
    if a == 0:
        raise line.error("sides of at least 1")
    return a, b, c


def parse(text: str) -> list[Box]:
    """Return every box."""
    return [parse_box(line) for line in read_lines(text)]


def paper(box: Box) -> int:
    """Return the area of all six faces, plus the smallest face once more."""
    a, b, c = box
    return 2 * (a * b + a * c + b * c) + a * b


def ribbon(box: Box) -> int:
    """Return the shortest way round the box, plus its volume."""
    a, b, c = box
    return 2 * (a + b) + a * b * c


def part1(boxes: list[Box]) -> int:
    """Return the paper for all the boxes."""
    return sum(paper(box) for box in boxes)


def part2(boxes: list[Box]) -> int:
    """Return the ribbon for all the boxes."""
    return sum(ribbon(box) for box in boxes)
