"""Convert from balanced base five, add, and convert back.

Reading is Horner's rule with digits from $-2$ to 2. For writing, `divmod(n + 2, 5)`
gives the value of the higher places, and the last digit plus 2. That holds for
negative $n$ too, so no sign is needed.

**Cost.** One multiplication or division by 5 for each digit.
"""

DIGITS = "=-012"  # A digit is worth its index minus 2.


def parse(text: str) -> list[str]:
    """Return the numerals."""
    return text.split()


def from_snafu(numeral: str) -> int:
    """Return the value of a numeral."""
    value = 0
    for digit in numeral:
        value = 5 * value + DIGITS.index(digit) - 2
    return value


def to_snafu(value: int) -> str:
    """Return the numeral for a value."""
    numeral = ""
    while value:
        value, index = divmod(value + 2, 5)
        numeral = DIGITS[index] + numeral
    return numeral or "0"


def part1(numerals: list[str]) -> str:
    """Return the numeral for the sum."""
    return to_snafu(sum(map(from_snafu, numerals)))
