"""Each cave's neighbours, and the paths counted by their first two moves."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2021.day12 import Tunnels, count_paths, count_with_revisit


def by_opening(
    tunnels: Tunnels, count: Callable[[Tunnels, str, set[str]], int]
) -> Iterator[Step]:
    """Yield the number of paths that begin in each way."""
    total = 0
    for first in sorted(tunnels["start"] - {"start"}):
        visited = {"start", first} if first.islower() else {"start"}
        for second in [first] if first == "end" else sorted(tunnels[first] - {"start"}):
            total += (paths := count(tunnels, second, visited))
            opening = "start,end" if first == "end" else f"start,{first},{second}"
            yield Step(f"Beginning {opening}", {"paths": paths, "total": total})


def show_part1(tunnels: Tunnels) -> Iterator[Step]:
    """Yield the map as it was read, and then the counts."""
    lines = [f"{cave}: {' '.join(sorted(tunnels[cave]))}" for cave in sorted(tunnels)]
    yield Step("Each cave's neighbours", text="\n".join(lines))
    yield from by_opening(tunnels, count_paths)


def show_part2(tunnels: Tunnels) -> Iterator[Step]:
    """Yield the counts when one small cave may be visited twice."""
    yield from by_opening(tunnels, count_with_revisit)
