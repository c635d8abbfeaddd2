"""At most 2,000 whole numbers, one to a line. They may repeat."""

from itertools import combinations_with_replacement
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2020.day01 import TARGET

REAL_SIZE = Size(lines=(200, 200), characters=(990, 990))
MAX_ENTRIES = 2000


def check(text: str) -> None:
    """Refuse a long report, or a line that isn't a number."""
    if len(text.splitlines()) > MAX_ENTRIES:
        raise InputError(f"the report has over {MAX_ENTRIES:,} lines")
    check_lines(text, r"\d+", "a whole number")


def generate(random: Random, scale: float) -> str:
    """Return up to about 1,000 distinct entries, nearly all above half the target."""
    while True:
        small = random.sample(range(50, 1000), 6)
        planted = [*small, TARGET - small[0], TARGET - small[1] - small[2]]
        # No sum may work by using an entry twice, since programs often allow that.
        choices = [c for n in (2, 3) for c in combinations_with_replacement(planted, n)]
        ways = sum(sum(choice) == TARGET for choice in choices)
        if ways == 2 and len(set(planted)) == len(planted):
            break
    taken = {*planted, *(TARGET - sum(choice) for choice in choices)}
    taken.update(TARGET - entry for entry in planted)
    large = [entry for entry in range(1011, 2011) if entry not in taken]
    count = min(len(large), round(192 * scale))
    entries = planted + random.sample(large, count)
    random.shuffle(entries)
    return "\n".join(map(str, entries))
