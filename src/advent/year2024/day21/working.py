"""What each move on the door costs, and the length of each code's sequence."""

from collections.abc import Iterator
from itertools import pairwise

from advent.toolkit.steps import Step
from advent.year2024.day21 import NUMERIC, all_routes, arrow_costs, price


def show_part1(codes: list[str], *, robots: int) -> Iterator[Step]:
    """Yield each code with a cheapest route to each of its keys."""
    choices, costs, total = all_routes(NUMERIC), arrow_costs(robots), 0
    for code in codes:
        moves = pairwise("A" + code)
        best = [min((price(r, costs), r) for r in choices[move]) for move in moves]
        length = sum(cost for cost, _ in best)
        total += length * int(code[:-1])
        values = {
            "routes": " ".join(route for _, route in best),
            "presses": " + ".join(str(cost) for cost, _ in best),
            "length": length,
            "so far": total,
        }
        yield Step(code, values)


def show_part2(codes: list[str], *, robots: int) -> Iterator[Step]:
    """Yield the same through the longer chain."""
    return show_part1(codes, robots=robots)
