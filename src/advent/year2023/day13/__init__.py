r"""Try every line between two rows or two columns, and compare the rows that it pairs.

Columns are the rows of the transposed pattern. Part one wants the line across which
every pair is equal. Part two wants the line across which exactly one pair of cells
differs, since that is the line that a single changed cell would make perfect. In each
part, a pattern must have exactly one such line.

**Cost.** $O(wh(w + h))$ for a pattern of $w$ by $h$.
"""

from collections.abc import Callable, Iterator

from advent.toolkit.errors import InputError

Pattern = list[str]
Pairs = list[tuple[str, str]]  # rows that face each other across a line


def parse(text: str) -> list[Pattern]:
    """Return each pattern as a list of rows."""
    return [block.split() for block in text.split("\n\n")]


def facing(rows: Pattern, above: int) -> Pairs:
    """Return the pairs of rows, going outwards from the line after `above` rows."""
    return list(zip(reversed(rows[:above]), rows[above:], strict=False))


def is_mirror(pairs: Pairs) -> bool:
    """Return whether every row is the same as the one that it faces."""
    return all(row == image for row, image in pairs)


def candidates(rows: Pattern) -> Iterator[tuple[int, Pairs]]:
    """Yield the score and the pairs of each vertical and each horizontal line."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for left in range(1, len(columns)):
        yield left, facing(columns, left)
    for above in range(1, len(rows)):
        yield 100 * above, facing(rows, above)


def scores(patterns: list[Pattern], fits: Callable[[Pairs], bool]) -> Iterator[int]:
    """Yield, for each pattern, the score of the line whose pairs pass a test."""
    for number, pattern in enumerate(patterns, 1):
        found = [score for score, pairs in candidates(pattern) if fits(pairs)]
        if len(found) != 1:
            raise InputError(f"pattern {number}: expected one line, found {len(found)}")
        yield found[0]


def part1(patterns: list[Pattern]) -> int:
    """Return the total score of the lines of reflection."""
    return sum(scores(patterns, is_mirror))


def has_one_smudge(pairs: Pairs) -> bool:
    """Return whether exactly one pair of cells differs across a line."""
    mismatches = 0
    for row, image in pairs:
        if row != image:
            mismatches += sum(a != b for a, b in zip(row, image, strict=True))
        if mismatches > 1:
            return False
    return mismatches == 1


def part2(patterns: list[Pattern]) -> int:
    """Return the total score of the lines that one smudge spoils."""
    return sum(scores(patterns, has_one_smudge))
