"""Entries of ten patterns, a bar, and four outputs that are among those patterns.

An entry may be broken in two after its bar. Part two needs the patterns to be the ten
digits under some wiring.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2021.day08 import parse, parse_patterns

REAL_SIZE = Size(lines=(200, 200), characters=(17_000, 17_000))

# The segments of 0 to 9, lettered in reading order: a is the top, g the bottom.
FONT = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg"


def mend(text: str) -> str:
    """Join each entry that is broken after its bar, as the puzzle prints them."""
    return re.sub(r"\| *\n(.+)", r"| \1", text)


def check(text: str) -> None:
    """Refuse a line that isn't an entry, or an output that isn't one of its ten."""
    check_lines(
        text,
        r"(?:[a-g]{2,7} ){10}\|(?: [a-g]{2,7}){4}",
        "ten patterns of the letters a to g, a '|' and four more",
    )
    for line, (patterns, outputs) in zip(read_lines(text), parse(text), strict=True):
        if (
            sum(map(len, patterns + outputs))
            < len(line.text) - line.text.count(" ") - 1
        ):
            raise line.error("patterns that name no wire twice")
        if not set(outputs).issubset(patterns):
            raise line.error("outputs that are among the ten patterns")


def wires_in_order(words: str) -> str:
    """Return the wires, ranked by two things that together identify a segment."""
    four = next((word for word in words.split() if len(word) == 4), "")
    return "".join(sorted("abcdefg", key=lambda w: (words.count(w), w in four)))


def check_part2(text: str) -> None:
    """Refuse ten patterns that aren't the digits with their wires renamed."""
    segments, digits = wires_in_order(FONT), set(parse_patterns(FONT))
    for number, line in enumerate(text.splitlines(), 1):
        words, _ = line.split("|")
        wiring = str.maketrans(wires_in_order(words), segments)
        if set(parse_patterns(words.translate(wiring))) != digits:
            raise InputError(f"line {number}: no wiring gives these patterns")


def scrambled_entry(random: Random, shown: list[int]) -> str:
    """Return the entry of a randomly wired display that shows some digits."""
    wiring = str.maketrans("abcdefg", "".join(random.sample("abcdefg", 7)))
    font = FONT.translate(wiring).split()
    digits = random.sample(range(10), 10) + shown
    words = ["".join(random.sample(font[digit], len(font[digit]))) for digit in digits]
    return " ".join([*words[:10], "|", *words[10:]])


def generate(random: Random, scale: float) -> str:
    """Return about 200 entries, each with a wiring of its own."""
    count = max(2, round(200 * scale))
    values = [random.choices(range(10), k=4) for _ in range(count)]
    return "\n".join(scrambled_entry(random, shown) for shown in values)
