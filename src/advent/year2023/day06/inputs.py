"""A row of times and a row of as many distances, with at most 1,000 digits in each."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_lines

REAL_SIZE = Size(lines=(2, 2), characters=(74, 74))
MAX_DIGITS = 1000


def count_entries(line: Line, label: str) -> int:
    """Return how many numbers follow a label, or refuse the line."""
    [row] = line.match(rf"{label}:((?: +\d+)+)", f"'{label}:' and some numbers")
    if len(row.replace(" ", "")) > MAX_DIGITS:
        raise line.error(f"at most {MAX_DIGITS:,} digits")
    return len(row.split())


def check(text: str) -> None:
    """Refuse anything but two labelled rows of equal length."""
    first, *others = read_lines(text)
    races = count_entries(first, "Time")
    if len(others) != 1:
        raise InputError(f"expected two lines, found {len(others) + 1}")
    if count_entries(others[0], "Distance") != races:
        raise others[0].error("as many distances as times")


def generate(random: Random, scale: float) -> str:
    """Return up to four races that can be won, both separately and joined."""
    count = max(2, min(4, round(4 * scale)))
    # Each later race adds two digits to the long time and four to the long record,
    # so the long race can be won if the first can.
    times = [random.randint(40, 62), *random.choices(range(70, 100), k=count - 1)]
    records = [random.randint(200, times[0] ** 2 // 4 - 20)]
    records += [random.randint(1000, time**2 // 4 - 20) for time in times[1:]]
    rows = {"Time:    ": times, "Distance:": records}
    return "\n".join(
        label + " ".join(f"{number:6}" for number in row) for label, row in rows.items()
    )
