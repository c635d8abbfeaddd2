"""Match a grammar against all the messages at once, with sets of positions as integers.

A rule maps a set of start positions to the set of positions where it can end. A letter
is a mask and a shift, a sequence composes maps, and a choice unites their results. No
alternative is ever discarded, so nothing backtracks. The messages lie end to end with a
separator that no rule accepts, and a message is valid if rule 0 reaches its separator.

**Input.** Rules may be ambiguous, recursive and of any length, and nothing is assumed
of rules 0, 31 and 42. Left recursion is refused, by a limit of 400 rules inside one
another. The other limits are 200,000 characters of messages and 500,000 rule calls.

**Cost.** Each call takes a few operations on integers with one bit per character of
the messages. The calls number at most the size of the grammar written out in full,
with loops unrolled to the longest message; that is exponential for some grammars.
"""

from typing import NamedTuple

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_sections

MAX_DEPTH = 400
MAX_CALLS = 500_000
MAX_CHARACTERS = 200_000

Rule = str | list[list[int]]  # a letter, or a choice between sequences of rules
Positions = int  # Bit i is set if the place just before character i is in the set.


class Transmission(NamedTuple):
    """The rules by number, and the messages to check."""

    rules: dict[int, Rule]
    messages: list[str]


def parse_rule(line: Line) -> tuple[int, Rule]:
    """Return a rule's number and its body."""
    number, letter, choices = line.match(
        r'(\d+): (?:"([a-z])"|(\d+(?: (?:\| )?\d+)*))',
        """a rule like '4: 1 2 | 3' or '1: "a"'""",
    )
    body = letter or [list(map(int, choice.split())) for choice in choices.split("|")]
    return int(number), body


def parse(text: str) -> Transmission:
    """Return the rules and the messages."""
    above, below = read_sections(text, "the rules", "the messages")
    rules = dict(map(parse_rule, above))
    if len(rules) != len(above):
        raise InputError("two rules have the same number")
    messages = [line.match("([a-z]+)", "a message like 'abba'")[0] for line in below]
    if len(" ".join(messages)) > MAX_CHARACTERS:
        raise InputError(f"the messages have over {MAX_CHARACTERS:,} characters")
    return Transmission(rules, messages)


class Matcher:
    """Applies some rules to one text."""

    def __init__(self, rules: dict[int, Rule], text: str) -> None:
        self.rules = rules
        self.before = {symbol: to_bits(text, symbol) for symbol in set(text)}
        self.calls = 0

    def ends(self, number: int, starts: Positions, depth: int = 0) -> Positions:
        """Return everywhere that a rule can end, if it begins at any of `starts`."""
        rule = self.look_up(number, depth)
        if isinstance(rule, str):
            return (starts & self.before.get(rule, 0)) << 1
        ends = 0
        for sequence in rule:
            reached = starts
            for part in sequence:
                if reached:
                    reached = self.ends(part, reached, depth + 1)
            ends |= reached
        return ends

    def look_up(self, number: int, depth: int) -> Rule:
        """Return a rule, unless it is missing or the matching has got out of hand."""
        self.calls += 1
        if self.calls > MAX_CALLS:
            raise InputError(f"the rules need over {MAX_CALLS:,} calls")
        if depth > MAX_DEPTH:
            raise InputError(
                f"rules nest over {MAX_DEPTH} deep (does one begin with itself?)"
            )
        if number not in self.rules:
            raise InputError(f"there is no rule {number}")
        return self.rules[number]


def count_valid(rules: dict[int, Rule], messages: list[str]) -> int:
    """Return how many messages rule 0 matches from their first letter to their last."""
    matcher = Matcher(rules, " ".join(messages) + " ")
    finishes = matcher.before[" "]
    starts = finishes << 1 | 1
    return (matcher.ends(0, starts) & finishes).bit_count()


def part1(transmission: Transmission) -> int:
    """Return the number of valid messages."""
    return count_valid(*transmission)


def part2(transmission: Transmission) -> int:
    """Return the number of valid messages once rules 8 and 11 are loops."""
    rules, messages = transmission
    if not rules.keys() >= {8, 11, 31, 42}:
        raise InputError("part two needs rules 8, 11, 31 and 42")
    loops: dict[int, Rule] = {8: [[42], [42, 8]], 11: [[42, 31], [42, 11, 31]]}
    return count_valid(rules | loops, messages)
