r"""Write each rule as a regular expression, and count the words that obey them all.

Part one counts the matches of `[aeiou]`, requires `(.)\1` and forbids `ab|cd|pq|xy`.
Part two requires both `(..).*\1` and `(.).\1`. A match never uses a letter twice, so
the two copies of a pair can't overlap.

**Input.** One word a line, of 1 to 100 lower-case letters. Real words have 16.

**Cost.** For $n$ words of length $k$, part one takes $O(nk)$ time. Part two takes
$O(nk^2)$, since each pair may be compared with every later one.
"""

import re

from advent.toolkit.parsing import read_lines

VOWEL = re.compile(r"[aeiou]")
FORBIDDEN = re.compile(r"ab|cd|pq|xy")
DOUBLE = re.compile(r"(.)\1")
SANDWICH = re.compile(r"(.).\1")
PAIR_TWICE = re.compile(r"(..).*\1")


def parse(text: str) -> list[str]:
    """Return the words."""
    expected = "a word of at most 100 lower-case letters"
    return [line.match(r"([a-z]{1,100})", expected)[0] for line in read_lines(text)]


def is_nice(word: str) -> bool:
    """Return whether a word has three vowels, a double letter and no forbidden pair."""
    return (
        len(VOWEL.findall(word)) >= 3
        and DOUBLE.search(word) is not None
        and FORBIDDEN.search(word) is None
    )


def is_nice_revised(word: str) -> bool:
    """Return whether a word has a sandwich, and two separate copies of some pair."""
    return SANDWICH.search(word) is not None and PAIR_TWICE.search(word) is not None


def part1(words: list[str]) -> int:
    """Return the number of nice words."""
    return sum(is_nice(word) for word in words)


def part2(words: list[str]) -> int:
    """Return the number of words that are nice under the revised rules."""
    return sum(is_nice_revised(word) for word in words)
