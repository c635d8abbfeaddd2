"""The invalid values of each ticket, then each field's candidates and its column."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day16 import Notes, find_candidates, match_fields, valid_values


def show_part1(notes: Notes) -> Iterator[Step]:
    """Yield each nearby ticket that has an invalid value, counting from 1."""
    valid, total, kept = valid_values(notes), 0, len(notes.nearby)
    for number, ticket in enumerate(notes.nearby, 1):
        if invalid := [value for value in ticket if value not in valid]:
            total, kept = total + sum(invalid), kept - 1
            yield Step(f"Nearby ticket {number}", {"invalid": invalid, "sum": total})
    yield Step("In all", {"valid tickets": kept, "error rate": total})


def show_part2(notes: Notes) -> Iterator[Step]:
    """Yield each field's candidates, and then the fields as they are settled."""
    candidates = find_candidates(notes)
    for name, columns in candidates.items():
        yield Step(f"Candidates for {name}", {"columns, from 0": sorted(columns)})
    for name, column in match_fields(candidates).items():
        yield Step(f"Settle {name}", {"column": column, "ours": notes.ours[column]})
