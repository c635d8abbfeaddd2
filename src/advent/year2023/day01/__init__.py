"""List the digits of each line, and join the first to the last.

Part one keeps the characters that are numerals. Part two also counts the words `one` to
`nine`. Two words can share a letter, so it finds them with a lookahead, which tries
every position of the line. `0` is a digit, and `zero` is not.

**Cost.** Time and memory are linear in the length of the input.
"""

import re

WORDS = {
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
}


def parse(text: str) -> list[str]:
    """Return the lines of the calibration document."""
    return text.splitlines()


def digits_in(line: str) -> list[str]:
    """Return a line's digits, from left to right."""
    return [character for character in line if character.isdigit()]


def calibration_value(digits: list[str]) -> int:
    """Return the number that the first digit and the last make side by side."""
    return int(digits[0] + digits[-1])


def part1(lines: list[str]) -> int:
    """Return the sum of the calibration values."""
    return sum(calibration_value(digits_in(line)) for line in lines)


def digits_with_words(line: str) -> list[str]:
    """Return a line's digits, including those that are spelled out."""
    matches = re.findall(r"(?=(\d|one|two|three|four|five|six|seven|eight|nine))", line)
    return [WORDS.get(match, match) for match in matches]


def part2(lines: list[str]) -> int:
    """Return the sum of the calibration values when words count as digits."""
    return sum(calibration_value(digits_with_words(line)) for line in lines)
