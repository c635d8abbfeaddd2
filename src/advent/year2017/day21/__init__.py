r"""Count the kinds of 3 × 3 block, three iterations at a time.

Every rule is stored under all eight orientations of its pattern, and part one builds
the whole picture. Part two uses the fact that a picture of side $3^k$ is cut into
threes, then twos, then twos again, and no cut straddles what grew from two different 3
× 3 blocks. Each block therefore becomes nine blocks by itself, in a picture of side
$3^{k+1}$, and a tally of the blocks is all the state that is needed. The one or two
iterations left over are done once for each kind of block.

**Input.** Rules may be missing as long as they are never needed. Two rules that give
one pattern different results are refused. Part one takes at most 15 iterations, and
part two at most 1,000.

**Cost.** Part two takes $O(bn)$ operations for $n$ iterations and $b$ kinds of block.
After the first block, each is the result of one of the six 2 × 2 rules, so $b \le 6$.
"""

from collections import Counter
from collections.abc import Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Square = tuple[str, ...]  # its rows
Rules = dict[Square, Square]

START = (".#.", "..#", "###")


def orientations(square: Square) -> Iterator[Square]:
    """Yield the eight ways in which a square can be turned and flipped."""
    for _ in range(4):
        square = tuple(map("".join, zip(*square, strict=True)))
        yield square
        square = square[::-1]
        yield square


def parse(text: str) -> Rules:
    """Return the result for every orientation of every pattern."""
    two, three, four = ("/".join(["[.#]" * side] * side) for side in (2, 3, 4))
    rules: Rules = {}
    for line in read_lines(text):
        line.match(f"{two} => {three}|{three} => {four}", "a rule for a 2×2 or a 3×3")
        pattern, result = (tuple(half.split("/")) for half in line.text.split(" => "))
        for turned in orientations(pattern):
            if rules.setdefault(turned, result) != result:
                raise line.error("a rule that agrees with the earlier ones")
    return rules


def cut(picture: Square, side: int) -> list[list[Square]]:
    """Return a picture's blocks, as one list for each band of rows."""
    starts = range(0, len(picture), side)
    return [
        [tuple(row[x : x + side] for row in picture[y : y + side]) for x in starts]
        for y in starts
    ]


def enhance(picture: Square, rules: Rules, iterations: int = 1) -> Square:
    """Return a picture after some iterations."""
    for _ in range(iterations):
        rows: list[str] = []
        for band in cut(picture, 2 if len(picture) % 2 == 0 else 3):
            if missing := [block for block in band if block not in rules]:
                raise InputError(f"no rule matches {'/'.join(missing[0])}")
            rows += map("".join, zip(*(rules[block] for block in band), strict=True))
        picture = tuple(rows)
    return picture


def count_lit(picture: Square) -> int:
    """Return the number of pixels that are on."""
    return "".join(picture).count("#")


def part1(rules: Rules, *, iterations: int = 5) -> int:
    """Return the number of pixels that are on after a few iterations."""
    if iterations > 15:
        raise InputError("part one builds the picture, so it stops at 15 iterations")
    return count_lit(enhance(START, rules, iterations))


def advance(tally: Counter[Square], rules: Rules) -> Counter[Square]:
    """Return the tally of 3 × 3 blocks three iterations later."""
    later: Counter[Square] = Counter()
    for block, copies in tally.items():
        for band in cut(enhance(block, rules, 3), 3):
            for child in band:
                later[child] += copies
    return later


def part2(rules: Rules, *, iterations: int = 18) -> int:
    """Return the number of pixels that are on, without building the whole picture."""
    if iterations > 1000:
        raise InputError("the number of iterations must be at most 1,000")
    rounds, rest = divmod(iterations, 3)
    tally: Counter[Square] = Counter([START])
    for _ in range(rounds):
        tally = advance(tally, rules)
    return sum(
        copies * count_lit(enhance(block, rules, rest))
        for block, copies in tally.items()
    )
