r"""Sort the log into naps, and count the naps for each guard and minute.

Timestamps have fixed-width fields, largest unit first, so sorting the lines as text
sorts them by time. Each nap then belongs to the latest guard named before it. With
$c(g, m)$ for the number of naps of guard $g$ that include minute $m$, part one takes
the $g$ with the largest sum over $m$ and then that guard's best $m$. Part two takes the
largest single $c(g, m)$.

**Input.** Every nap must begin and end within one midnight hour, after some shift has
begun, and the next must begin in a later minute. A part refuses a log in which nobody
sleeps, or in which a tie for first place would change its answer.

**Cost.** $O(n \log n)$ time to sort $n$ lines, and at most 59 counts for each nap.
"""

from collections import Counter
from typing import NamedTuple, TypeVar

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

Key = TypeVar("Key")


class Record(NamedTuple):
    """A line of the log. Records sort by time, and `hour` includes the date."""

    hour: str
    minute: int
    event: str
    guard: int | None
    line: Line


class Nap(NamedTuple):
    """A guard, and the minutes past midnight for which that guard slept."""

    guard: int
    minutes: range


def parse_record(line: Line) -> Record:
    """Return the record on a line."""
    hour, minute, event, guard = line.match(
        r"\[(\d{4}-\d\d-\d\d \d\d):([0-5]\d)\] "
        r"(Guard #(\d+) begins shift|falls asleep|wakes up)",
        "a record like '[1518-03-09 00:12] falls asleep'",
    )
    return Record(hour, int(minute), event, int(guard) if guard else None, line)


def parse(text: str) -> list[Nap]:
    """Return the naps, from the earliest to the latest."""
    records = iter(sorted(map(parse_record, read_lines(text))))
    naps, on_duty = [], None
    for hour, minute, event, guard, line in records:
        if guard is not None:
            on_duty = guard
        elif event == "falls asleep" and on_duty is not None and hour.endswith("00"):
            end = next(records, None)
            if end is None or (end.hour, end.event) != (hour, "wakes up"):
                raise line.error("a nap that ends with 'wakes up' in the same hour")
            naps.append(Nap(on_duty, range(minute, end.minute)))
        else:
            raise line.error("a new shift, or a guard falling asleep in the hour 00")
    return naps


def tally(naps: list[Nap]) -> Counter[tuple[int, int]]:
    """Return how often each guard was asleep at each minute, by (guard, minute)."""
    return Counter((guard, minute) for guard, minutes in naps for minute in minutes)


def leaders(counts: dict[Key, int]) -> list[Key]:
    """Return every key that has the highest count."""
    if not counts:
        raise InputError("no guard ever sleeps")
    highest = max(counts.values())
    return [key for key, count in counts.items() if count == highest]


def multiply(choices: list[tuple[int, int]]) -> int:
    """Return the guard times the minute, which must be the same for every choice."""
    products = {guard * minute for guard, minute in choices}
    if len(products) > 1:
        raise InputError("a tie between guards or minutes leaves several answers")
    return products.pop()


def part1(naps: list[Nap]) -> int:
    """Return the guard who sleeps longest, times that guard's sleepiest minute."""
    totals = Counter(nap.guard for nap in naps for _ in nap.minutes)
    table = tally(naps)
    choices = []
    for guard in leaders(totals):
        row = {(guard, minute): table[guard, minute] for minute in range(60)}
        choices += leaders(row)
    return multiply(choices)


def part2(naps: list[Nap]) -> int:
    """Return the guard times the minute, for the pair with the most naps."""
    return multiply(leaders(tally(naps)))
