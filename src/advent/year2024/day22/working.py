"""Each buyer's last secret, and what each pays for the best sequence of changes."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day22 import bananas, first_sales, secrets_of


def show_part1(buyers: list[int]) -> Iterator[Step]:
    """Yield each buyer's first new secret and last one."""
    total = 0
    for initial in buyers:
        _, first, *_, last = secrets_of(initial)
        total += last
        yield Step(f"Buyer {initial}", {"next": first, "last": last, "so far": total})


def show_part2(buyers: list[int]) -> Iterator[Step]:
    """Yield a best sequence, and then each buyer's price for it."""
    [(best, most)], total = bananas(buyers).most_common(1), 0
    yield Step("A best sequence", text=f"The changes {best} earn {most} bananas.")
    for initial in buyers:
        paid = first_sales([secret % 10 for secret in secrets_of(initial)])
        total += paid.get(best, 0)
        price = paid.get(best, "no sale")
        yield Step(f"Buyer {initial}", {"pays": price, "so far": total})
