"""Where rule 0 can end in each message, and whether that makes it valid."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day19 import LOOPS, Transmission, ends


def show_part1(transmission: Transmission) -> Iterator[Step]:
    """Yield each message's verdict, with the count up to there."""
    (rules, messages), count = transmission, 0
    for number, message in enumerate(messages, 1):
        reached = ends(rules, 0, message, {0})
        count += (valid := len(message) in reached)
        values = {
            "letters": len(message),
            "rule 0 ends at": ", ".join(map(str, sorted(reached))) or "nowhere",
            "valid": "yes" if valid else "no",
            "valid so far": count,
            "message": message,
        }
        yield Step(f"Message {number}", values)


def show_part2(transmission: Transmission) -> Iterator[Step]:
    """Yield the same, with the loops in place."""
    yield from show_part1(transmission._replace(rules=transmission.rules | LOOPS))
