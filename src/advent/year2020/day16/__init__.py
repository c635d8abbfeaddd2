"""Turn each rule into a set of values, then match the fields by elimination.

A value is invalid if it lies outside the union of those sets. Once the tickets that
hold one are gone, a field's candidates are the columns in which its rule allows every
value. When exactly one matching of fields to columns exists, some field always has a
single candidate left, so repeatedly settling that one finds it.

**Cost.** $O(fv + tf^2 + f^3)$ time, for $t$ tickets and $f$ fields that allow up to $v$
values each.
"""

import re
from math import prod
from typing import NamedTuple

from advent.toolkit.errors import InputError

Ticket = list[int]


class Notes(NamedTuple):
    """The values that each field allows, our own ticket, and the tickets nearby."""

    rules: dict[str, set[int]]
    ours: Ticket
    nearby: list[Ticket]


def parse_tickets(section: str) -> list[Ticket]:
    """Return the tickets under a heading."""
    return [list(map(int, line.split(","))) for line in section.splitlines()[1:]]


def parse(text: str) -> Notes:
    """Return the rules and the tickets."""
    top, middle, bottom = text.split("\n\n")
    rules = {}
    for line in top.splitlines():
        name, ranges = line.split(": ")
        a, b, c, d = map(int, re.findall(r"\d+", ranges))
        rules[name] = {*range(a, b + 1), *range(c, d + 1)}
    return Notes(rules, parse_tickets(middle)[0], parse_tickets(bottom))


def valid_values(notes: Notes) -> set[int]:
    """Return the values that at least one rule allows."""
    return set().union(*notes.rules.values())


def part1(notes: Notes) -> int:
    """Return the sum of the invalid values, each as often as it occurs."""
    valid = valid_values(notes)
    return sum(n for ticket in notes.nearby for n in ticket if n not in valid)


def find_candidates(notes: Notes) -> dict[str, set[int]]:
    """Return the columns that each field could be, going by the valid tickets."""
    valid = valid_values(notes)
    tickets = [ticket for ticket in notes.nearby if valid.issuperset(ticket)]
    columns = [set(column) for column in zip(notes.ours, *tickets, strict=True)]
    return {
        name: {index for index, column in enumerate(columns) if column <= allowed}
        for name, allowed in notes.rules.items()
    }


def match_fields(candidates: dict[str, set[int]]) -> dict[str, int]:
    """Return each field's column, in the order in which they are settled."""
    settled = {}
    while candidates:
        field = min(candidates, key=lambda name: len(candidates[name]))
        taken = candidates[field]
        if len(taken) != 1:
            raise InputError("there is not exactly one way to match up the fields")
        [column] = taken
        settled[field] = column
        candidates = {f: left - taken for f, left in candidates.items() if f != field}
    return settled


def part2(notes: Notes, *, prefix: str = "departure") -> int:
    """Return the product of our values for the fields that begin with a prefix."""
    columns = match_fields(find_candidates(notes))
    return prod(notes.ours[columns[f]] for f in columns if f.startswith(prefix))
