"""Merge the ranges to find impossible values, then match the fields by elimination.

A value is invalid if it lies outside the union of all the rules' ranges. Once the
tickets that hold one are gone, a field's candidates are the columns in which its rule
accepts every value. When exactly one matching of fields to columns exists, some field
always has a single candidate left, so repeatedly settling that one finds it.

**Input.** Up to 200 rules, each with a name of its own and two ranges, and ticket
values of at most nine digits. Part two needs the matching to be unique, our own ticket
to fit it, and some field's name to begin with the prefix.

**Cost.** $O(tf^2)$ time and $O(tf + f^2)$ memory, for $t$ tickets and $f$ fields.
"""

from math import prod
from typing import NamedTuple

from advent.toolkit.elimination import eliminate
from advent.toolkit.errors import InputError
from advent.toolkit.intervals import Span, merge_spans, parse_span
from advent.toolkit.parsing import Line, parse_numbers, read_sections

Rule = tuple[Span, Span]
Ticket = list[int]

MAX_FIELDS = 200


class Notes(NamedTuple):
    """The rule for each field, our own ticket, and the tickets nearby."""

    rules: dict[str, Rule]
    ours: Ticket
    nearby: list[Ticket]


def parse_rule(line: Line) -> tuple[str, Rule]:
    """Return a field's name and its two ranges, each without its stop."""
    name, *ranges = line.match(
        r"([\w ]+): (\d+-\d+) or (\d+-\d+)", "a rule like 'gate: 2-6 or 10-15'"
    )
    first, second = (parse_span(Line(line.number, text)) for text in ranges)
    return name, (first, second)


def parse_tickets(lines: list[Line], heading: str, fields: int) -> list[Ticket]:
    """Return the tickets under a heading."""
    lines[0].match(heading, repr(heading))
    for line in lines[1:]:
        line.match(",".join([r"\d{1,9}"] * fields), f"a ticket of {fields} numbers")
    return [parse_numbers(line) for line in lines[1:]]


def parse(text: str) -> Notes:
    """Return the rules and the tickets."""
    top, middle, bottom = read_sections(text, "rules", "your ticket", "nearby tickets")
    rules = dict(map(parse_rule, top))
    if len(rules) != len(top) or len(rules) > MAX_FIELDS:
        raise InputError(f"expected up to {MAX_FIELDS} rules, with different names")
    ours = parse_tickets(middle, "your ticket:", len(rules))
    nearby = parse_tickets(bottom, "nearby tickets:", len(rules))
    if len(ours) != 1 or not nearby:
        raise InputError("expected one ticket of our own, and at least one nearby")
    return Notes(rules, ours[0], nearby)


def invalid_values(notes: Notes) -> set[int]:
    """Return the values on nearby tickets that no rule accepts."""
    allowed = merge_spans(span for rule in notes.rules.values() for span in rule)
    values = {value for ticket in notes.nearby for value in ticket}
    return {v for v in values if not any(start <= v < stop for start, stop in allowed)}


def part1(notes: Notes) -> int:
    """Return the sum of the invalid values, each as often as it occurs."""
    invalid = invalid_values(notes)
    return sum(value for ticket in notes.nearby for value in ticket if value in invalid)


def accepts(rule: Rule, column: tuple[int, ...]) -> bool:
    """Return whether every value of a column is in one of a rule's ranges."""
    (a, b), (c, d) = rule
    return all(a <= value < b or c <= value < d for value in column)


def find_candidates(notes: Notes) -> dict[str, set[int]]:
    """Return the columns that each field could be, going by the valid tickets."""
    invalid = invalid_values(notes)
    valid = [ticket for ticket in notes.nearby if invalid.isdisjoint(ticket)]
    columns = list(zip(notes.ours, *valid, strict=True))
    return {
        name: {index for index, column in enumerate(columns) if accepts(rule, column)}
        for name, rule in notes.rules.items()
    }


def part2(notes: Notes, *, prefix: str = "departure") -> int:
    """Return the product of our values for the fields that begin with a prefix."""
    wanted = [name for name in notes.rules if name.startswith(prefix)]
    if not wanted:
        raise InputError(f"no field's name begins with {prefix!r}")
    columns = eliminate(find_candidates(notes), "the fields and the columns")
    return prod(notes.ours[columns[name]] for name in wanted)
