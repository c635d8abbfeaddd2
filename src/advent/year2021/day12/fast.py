r"""Count paths by memoised recursion on the current cave and the set of visited caves.

Big caves are removed first: $w(a, b)$ is the number of ways from small cave $a$ to
small cave $b$ with no small cave in between. The number of ways to finish from $a$,
having visited $S$, is 1 at the end, and elsewhere

$$
f(a, S) = \sum_{b \notin S} w(a, b)\, f(b, S \cup \{b\}).
$$

Part two adds a flag to the state, which may be spent on one $b \in S$. Sets are held
as bits of an integer. A count that needs over 200,000 states is refused.

**Cost.** $O(n^2 2^n)$ time and $O(n 2^n)$ memory for $n$ small caves, however many
paths there are.
"""

from collections import Counter
from functools import cache

from advent.toolkit.limits import limited
from advent.year2021.day12 import Tunnels


def hops(tunnels: Tunnels, cave: str) -> Counter[str]:
    """Return the ways for one small cave to be followed by each other, or by itself."""
    ways: Counter[str] = Counter()
    for neighbour in tunnels[cave]:
        ways.update(tunnels[neighbour] if neighbour.isupper() else [neighbour])
    del ways["start"]  # No path goes back there.
    return ways


def count_cached(tunnels: Tunnels, revisits: int) -> int:
    """Return the number of paths that re-enter small caves at most `revisits` times."""
    ways = {cave: hops(tunnels, cave) for cave in tunnels if cave.islower()}
    bit = {cave: 1 << index for index, cave in enumerate(ways)}
    states = limited(200_000, "counting the paths needs over 200,000 states")

    @cache
    def finish(cave: str, visited: int, spare: int) -> int:
        if cave == "end":
            return 1
        next(states)
        total = 0
        for following, count in ways[cave].items():
            if not visited & bit[following]:
                total += count * finish(following, visited | bit[following], spare)
            elif spare:
                total += count * finish(following, visited, spare - 1)
        return total

    return finish("start", 0, revisits)


def part1(tunnels: Tunnels) -> int:
    """Return the number of paths that visit each small cave once at most."""
    return count_cached(tunnels, revisits=0)


def part2(tunnels: Tunnels) -> int:
    """Return the number of paths that visit at most one small cave twice."""
    return count_cached(tunnels, revisits=1)
