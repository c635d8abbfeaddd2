"""Match each rule from a set of start positions, and return the set where it can end.

A letter advances the positions where it comes next. A sequence hands each part's ends
to the next part, and a choice unites the ends of its alternatives. A message is valid
if rule 0 can get from its start to its end. No alternative is ever discarded, so the
loops of part two need no new code: each uses up a letter before it recurs.

Rules may be ambiguous and of any length, and nothing is assumed of rules 0, 31 and 42.

**Cost.** For each message, at most one call for each entry of the grammar written out
in full, with loops unrolled to the message's length. That is exponential for some
grammars, and a recursive call is made for each turn of a loop.
"""

from typing import NamedTuple

Rule = str | list[list[int]]  # a letter, or a choice between sequences of rules
Rules = dict[int, Rule]


class Transmission(NamedTuple):
    """The rules by number, and the messages to check."""

    rules: Rules
    messages: list[str]


def parse_rule(body: str) -> Rule:
    """Return the rule that is written after a colon."""
    if '"' in body:
        return body.strip('"')
    return [list(map(int, sequence.split())) for sequence in body.split("|")]


def parse(text: str) -> Transmission:
    """Return the rules and the messages."""
    above, below = text.split("\n\n")
    pairs = [line.split(": ") for line in above.splitlines()]
    rules = {int(number): parse_rule(body) for number, body in pairs}
    return Transmission(rules, below.split())


def ends(rules: Rules, number: int, message: str, starts: set[int]) -> set[int]:
    """Return everywhere that a rule can end, if it begins at any of `starts`."""
    rule = rules[number]
    if isinstance(rule, str):
        return {start + 1 for start in starts if message.startswith(rule, start)}
    found = set()
    for sequence in rule:
        positions = starts
        for part in sequence:
            if positions:
                positions = ends(rules, part, message, positions)
        found |= positions
    return found


def is_valid(rules: Rules, message: str) -> bool:
    """Return whether rule 0 matches the whole of a message."""
    return len(message) in ends(rules, 0, message, {0})


def part1(transmission: Transmission) -> int:
    """Return the number of valid messages."""
    rules, messages = transmission
    return sum(is_valid(rules, message) for message in messages)


LOOPS: Rules = {8: [[42], [42, 8]], 11: [[42, 31], [42, 11, 31]]}


def part2(transmission: Transmission) -> int:
    """Return the number of valid messages once rules 8 and 11 are loops."""
    rules, messages = transmission
    return part1(Transmission(rules | LOOPS, messages))
