"""The stacks as they were read, and after each move."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2022.day05 import Moves, Stacks, rearrange, rearrange_in_loads, tops


def snapshot(title: str, stacks: Stacks) -> Step:
    """Return the stacks, one to a line, each from the bottom up."""
    lines = [f"{number}: {''.join(crates)}" for number, crates in stacks.items()]
    return Step(title, {"top crates": tops(stacks)}, text="\n".join(lines))


def replay(
    stacks: Stacks, moves: Moves, crane: Callable[[Stacks, Moves], Stacks]
) -> Iterator[Step]:
    """Yield the stacks before the first move, and after every move."""
    yield snapshot("The drawing, with each stack from the bottom up", stacks)
    for number, (count, source, target) in enumerate(moves, 1):
        stacks = crane(stacks, [[count, source, target]])
        yield snapshot(
            f"After move {number}: {count} from {source} to {target}", stacks
        )


def show_part1(plan: tuple[Stacks, Moves]) -> Iterator[Step]:
    """Yield the stacks as the crates are carried one at a time."""
    yield from replay(*plan, rearrange)


def show_part2(plan: tuple[Stacks, Moves]) -> Iterator[Step]:
    """Yield the stacks as the crates are carried in loads."""
    yield from replay(*plan, rearrange_in_loads)
