r"""Convert from balanced base five, add, and convert back.

Reading is Horner's rule with digits from $-2$ to 2. For writing, `divmod(n + 2, 5)`
gives the value of the higher places, and the last digit plus 2. That holds for
negative $n$ too, so no sign is needed.

**Input.** One numeral a line, with at most 100 digits and no leading zero.

**Cost.** One multiplication or division by 5 for each digit.
"""

from advent.toolkit.parsing import read_lines

DIGITS = "=-012"  # A digit is worth its index minus 2.


def from_snafu(numeral: str) -> int:
    """Return the value of a numeral."""
    value = 0
    for digit in numeral:
        value = 5 * value + DIGITS.index(digit) - 2
    return value


def parse(text: str) -> list[int]:
    """Return the value of each line."""
    pattern, expected = r"(0|[-=12][-=012]{0,99})", "a SNAFU number like 2=0-"
    return [from_snafu(*line.match(pattern, expected)) for line in read_lines(text)]


def to_snafu(value: int) -> str:
    """Return the numeral for a value."""
    numeral = ""
    while value:
        value, index = divmod(value + 2, 5)
        numeral = DIGITS[index] + numeral
    return numeral or "0"


def part1(values: list[int]) -> str:
    """Return the numeral for the sum."""
    return to_snafu(sum(values))
