r"""Detect repeated words by the size of a set.

A line has no repeat when its set of words is as large as its list of them. Part two
first replaces each word by its letters in alphabetical order, which two words share
exactly when they are anagrams.

**Input.** Lines of lower-case words. At least one line must have two words or more,
since a plain list of words belongs to some other puzzle.

**Cost.** Linear in the input for part one. Part two adds $O(k \log k)$ for each word of
$k$ letters.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Passphrase = list[str]


def parse(text: str) -> list[Passphrase]:
    """Return the words of each line."""
    passphrases = []
    for line in read_lines(text):
        [words] = line.match(r"([a-z ]+)", "lower-case words with spaces between")
        passphrases.append(words.split())
    if all(len(words) == 1 for words in passphrases):
        raise InputError("no line has two words (is this the right day's input?)")
    return passphrases


def all_different(words: list[str]) -> bool:
    """Return whether no word occurs twice."""
    return len(set(words)) == len(words)


def part1(passphrases: list[Passphrase]) -> int:
    """Return the number of passphrases without a repeated word."""
    return sum(all_different(words) for words in passphrases)


def signature(word: str) -> str:
    """Return the spelling that a word shares with all its anagrams."""
    return "".join(sorted(word))


def part2(passphrases: list[Passphrase]) -> int:
    """Return the number of passphrases in which no two words are anagrams."""
    return sum(all_different(list(map(signature, words))) for words in passphrases)
