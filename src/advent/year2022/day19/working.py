"""Each blueprint's most geodes, with a plan that opens that many."""

from collections.abc import Iterator
from itertools import pairwise

from advent.toolkit.steps import Step
from advent.year2022.day19 import Blueprint, State, choices, most_geodes, upper_bound

KINDS = ("ore", "clay", "obsidian", "geode")


def built(before: State, after: State) -> str:
    """Return the kind of robot that leads from one state to the next."""
    return next(
        k for k, a, b in zip(KINDS, before[4:], after[4:], strict=True) if a != b
    )


def best_plan(blueprint: Blueprint, minutes: int) -> list[State]:
    """Return the states along one plan that opens the most geodes."""
    target, plans = most_geodes(blueprint, minutes), [[State(minutes)]]
    while (plan := plans.pop())[-1].geodes < target:
        if upper_bound(plan[-1]) >= target:
            plans += [[*plan, state] for state in choices(blueprint, plan[-1])][::-1]
    return plan


def show_part1(blueprints: list[Blueprint], *, minutes: int = 24) -> Iterator[Step]:
    """Yield each blueprint's geodes, and the minutes in which to order each robot."""
    for blueprint in blueprints:
        plan = best_plan(blueprint, minutes)
        orders: dict[str, list[str]] = {kind: [] for kind in KINDS}
        for before, after in pairwise(plan):
            orders[built(before, after)].append(str(minutes - after.left))
        when = {f"{k} robots in minutes": " ".join(orders[k]) or "none" for k in KINDS}
        yield Step(f"Blueprint {blueprint.number}", {"geodes": plan[-1].geodes, **when})


def show_part2(blueprints: list[Blueprint], *, minutes: int = 32) -> Iterator[Step]:
    """Yield the same for the first three blueprints."""
    yield from show_part1(blueprints[:3], minutes=minutes)
