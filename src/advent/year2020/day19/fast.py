"""Match all the messages at once, with a set of positions held in one integer.

A letter is a mask and a shift, and a union is `|`. The messages lie end to end with a
separator that no rule accepts, and a message is valid if rule 0 reaches its separator.

**Cost.** Each call takes a few operations on integers with one bit per character of
the messages. It gives up after 500,000 calls, or at Python's limit on recursion.
"""

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited
from advent.year2020.day19 import LOOPS, Rules, Transmission

Positions = int  # Bit i is set if the place just before character i is in the set.


class Matcher:
    """Applies some rules to one text."""

    def __init__(self, rules: Rules, text: str) -> None:
        self.rules = rules
        self.before = {symbol: to_bits(text, symbol) for symbol in set(text)}
        self.calls = limited(500_000, "the rules need over 500,000 calls")

    def ends(self, number: int, starts: Positions) -> Positions:
        """Return everywhere that a rule can end, if it begins at any of `starts`."""
        next(self.calls)
        rule = self.rules[number]
        if isinstance(rule, str):
            return (starts & self.before.get(rule, 0)) << 1
        found = 0
        for sequence in rule:
            positions = starts
            for part in sequence:
                if positions:
                    positions = self.ends(part, positions)
            found |= positions
        return found


def count_valid(rules: Rules, messages: list[str]) -> int:
    """Return how many messages rule 0 matches from their first letter to their last."""
    matcher = Matcher(rules, " ".join(messages) + " ")
    finishes = matcher.before[" "]
    try:
        return (matcher.ends(0, finishes << 1 | 1) & finishes).bit_count()
    except RecursionError:
        raise InputError("the rules nest too deeply") from None


def part1(transmission: Transmission) -> int:
    """Return the number of valid messages."""
    return count_valid(*transmission)


def part2(transmission: Transmission) -> int:
    """Return the number of valid messages once rules 8 and 11 are loops."""
    return count_valid(transmission.rules | LOOPS, transmission.messages)
