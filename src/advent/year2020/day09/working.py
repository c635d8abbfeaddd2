"""The pair that makes each number, and the run as it slides along the list."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day09 import find_run, is_pair_sum, part1, slide


def show_part1(numbers: list[int], *, preamble: int) -> Iterator[Step]:
    """Yield each number with a pair that makes it, up to the first that has none."""
    for index in range(preamble, len(numbers)):
        number, window = numbers[index], numbers[index - preamble : index]
        if not is_pair_sum(number, set(window)):
            values = {"number": number, "pair": "none"}
            yield Step(f"Index {index}", values, text=f"Its window: {window}")
            return
        low = min(a for a in window if number - a in window)
        pair = f"{low} + {number - low}"
        yield Step(f"Index {index}", {"number": number, "pair": pair})


def show_part2(numbers: list[int], *, preamble: int) -> Iterator[Step]:
    """Yield the run after each number joins it, until it has the right sum."""
    target = part1(numbers, preamble=preamble)
    run = find_run(numbers, target)
    for start, stop, total in slide(numbers, target):
        yield Step(f"numbers[{start}:{stop}]", {"sum": total, "short": target - total})
        if numbers[start:stop] == run:
            break
    yield Step("The run", {"least": min(run), "greatest": max(run)}, text=str(run))
