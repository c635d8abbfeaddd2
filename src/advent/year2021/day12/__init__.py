r"""Count paths by memoised recursion on the current cave and the set of visited caves.

Big caves are removed first: $w(a, b)$ is the number of ways from small cave $a$ to
small cave $b$ with no small cave in between. The number of ways to finish from $a$,
having visited $S$, is 1 at the end, and elsewhere

$$
f(a, S) = \sum_{b \notin S} w(a, b)\, f(b, S \cup \{b\}).
$$

Part two adds a flag to the state, which may be spent on one $b \in S$. Sets are held
as bits of an integer.

**Input.** No tunnel may join two big caves, since a path could go round it for ever.
A tunnel that is listed twice counts once. More than 100 caves are refused, and so is
a count that needs over 200,000 states; real inputs need under a thousand.

**Cost.** $O(n^2 2^n)$ time and $O(n 2^n)$ memory for $n$ small caves, however many
paths there are.
"""

from collections import Counter, defaultdict
from functools import cache

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_CAVES = 100
MAX_STATES = 200_000

Tunnels = dict[str, set[str]]


def parse(text: str) -> Tunnels:
    """Return the neighbours of every cave."""
    tunnels: Tunnels = defaultdict(set)
    for line in read_lines(text):
        a, b = line.match(r"([a-z]+|[A-Z]+)-([a-z]+|[A-Z]+)", "a tunnel like 'ab-CD'")
        if a.isupper() and b.isupper():
            raise line.error("a small cave (two big ones allow endless paths)")
        tunnels[a].add(b)
        tunnels[b].add(a)
    if "start" not in tunnels or "end" not in tunnels:
        raise InputError("the caves must include 'start' and 'end'")
    if len(tunnels) > MAX_CAVES:
        raise InputError(f"there are more than {MAX_CAVES} caves")
    return dict(tunnels)


def hops(tunnels: Tunnels, cave: str) -> Counter[str]:
    """Return the ways for one small cave to be followed by each other, or by itself."""
    ways: Counter[str] = Counter()
    for neighbour in tunnels[cave]:
        ways.update(tunnels[neighbour] if neighbour.isupper() else [neighbour])
    del ways["start"]  # No path goes back there.
    return ways


def count_paths(tunnels: Tunnels, revisits: int) -> int:
    """Return the number of paths that re-enter small caves at most `revisits` times."""
    ways = {cave: hops(tunnels, cave) for cave in tunnels if cave.islower()}
    bit = {cave: 1 << index for index, cave in enumerate(ways)}

    @cache
    def finish(cave: str, visited: int, spare: int) -> int:
        if cave == "end":
            return 1
        if finish.cache_info().currsize > MAX_STATES:
            raise InputError(f"counting the paths needs over {MAX_STATES:,} states")
        total = 0
        for following, count in ways[cave].items():
            if not visited & bit[following]:
                total += count * finish(following, visited | bit[following], spare)
            elif spare:
                total += count * finish(following, visited, spare - 1)
        return total

    return finish("start", 0, revisits)


def part1(tunnels: Tunnels) -> int:
    """Return the number of paths that enter no small cave twice."""
    return count_paths(tunnels, revisits=0)


def part2(tunnels: Tunnels) -> int:
    """Return the number of paths that enter at most one small cave twice."""
    return count_paths(tunnels, revisits=1)
