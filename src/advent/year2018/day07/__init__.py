r"""Start the alphabetically first ready step, and jump from one finish to the next.

A step is ready when its prerequisites are a subset of the finished steps. Part one
takes the least ready step until none is left, which gives the alphabetically first
topological order. Part two keeps the finishing time of each step in progress. It gives
ready steps to idle workers, moves the clock to the earliest finish, and retires every
step that ends then before it gives out any more.

**Input.** Steps are capital letters, and exist only if a rule names them. Rules that
form a cycle are refused.

**Cost.** At most $n$ rounds for $n \le 26$ steps, each of $O(n + r)$ set operations and
a sort, for $r$ distinct rules. The length of a step doesn't affect the cost.
"""

from collections.abc import Iterable

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Needs = dict[str, set[str]]  # for each step, those that must be finished first


def parse(text: str) -> Needs:
    """Return every step with its prerequisites."""
    needs: Needs = {}
    for line in read_lines(text):
        earlier, later = line.match(
            r"Step ([A-Z]) must be finished before step ([A-Z]) can begin\.",
            "a rule that puts one step, A to Z, before another",
        )
        needs.setdefault(earlier, set())
        needs.setdefault(later, set()).add(earlier)
    return needs


def available(needs: Needs, finished: Iterable[str]) -> list[str]:
    """Return the unfinished steps that wait for nothing, in alphabetical order."""
    done = set(finished)
    steps = sorted(step for step in needs.keys() - done if needs[step] <= done)
    if not steps:
        raise InputError("the rules form a cycle, so some steps can never begin")
    return steps


def schedule(needs: Needs, workers: int, base: int) -> dict[str, range]:
    """Return the seconds during which each step is worked on."""
    if workers < 1:
        raise InputError("there must be at least one worker")
    times: dict[str, range] = {}
    finished: set[str] = set()
    now = 0
    while len(finished) < len(needs):
        idle = workers - (len(times) - len(finished))
        unstarted = [step for step in available(needs, finished) if step not in times]
        for step in unstarted[:idle]:
            times[step] = range(now, now + base + ord(step) - ord("A") + 1)
        now = min(times[step].stop for step in times.keys() - finished)
        finished = {step for step in times if times[step].stop <= now}
    return times


def part1(needs: Needs) -> str:
    """Return the order in which one person does the steps."""
    order = ""
    while len(order) < len(needs):
        order += available(needs, order)[0]
    return order


def part2(needs: Needs, *, workers: int = 5, base: int = 60) -> int:
    """Return the seconds that a team takes, when step A lasts `base + 1` of them."""
    return max(seconds.stop for seconds in schedule(needs, workers, base).values())
