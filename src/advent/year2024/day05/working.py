"""The first rule that each update breaks, and the corrected updates."""

from collections.abc import Iterator
from itertools import combinations

from advent.toolkit.steps import Step
from advent.year2024.day05 import Queue, in_order, middle, reorder


def show_part1(queue: Queue) -> Iterator[Step]:
    """Yield each update, with a rule that it breaks or the page that it adds."""
    (rules, updates), total = queue, 0
    for update in updates:
        broken = (f"{b}|{a}" for a, b in combinations(update, 2) if (b, a) in rules)
        total += (added := middle(update) if in_order(update, rules) else 0)
        values = {"breaks": next(broken, "nothing"), "adds": added, "total": total}
        yield Step(", ".join(map(str, update)), values)


def show_part2(queue: Queue) -> Iterator[Step]:
    """Yield each update, with its new order if it needs one."""
    (rules, updates), total = queue, 0
    for update in updates:
        ordered = [] if in_order(update, rules) else reorder(update, rules)
        total += (added := middle(ordered) if ordered else 0)
        pages = ", ".join(map(str, ordered)) or "already in order"
        values = {"reordered": pages, "adds": added, "total": total}
        yield Step(", ".join(map(str, update)), values)
