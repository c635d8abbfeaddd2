"""Count the paths by depth-first search, carrying the set of small caves visited.

The number of paths on from a cave is 1 at the end, 0 in a small cave that has been
visited, and otherwise the sum over its neighbours. Part two searches in the same way
until it first re-enters a small cave, and from there counts by the rules of part one.

**Assumption.** No tunnel joins two big caves, so every path is finite.

**Cost.** The search follows every path and every dead end, so its time is exponential
in the number of small caves. Memory is only that of the current path.
"""

from collections import defaultdict

Tunnels = dict[str, set[str]]


def parse(text: str) -> Tunnels:
    """Return the neighbours of every cave."""
    tunnels: Tunnels = defaultdict(set)
    for line in text.split():
        a, b = line.split("-")
        tunnels[a].add(b)
        tunnels[b].add(a)
    return tunnels


def count_paths(tunnels: Tunnels, cave: str, visited: set[str]) -> int:
    """Return the number of ways to the end, for a path that now enters a cave."""
    if cave == "end":
        return 1
    if cave in visited:
        return 0
    if cave.islower():
        visited = visited | {cave}
    return sum(count_paths(tunnels, other, visited) for other in tunnels[cave])


def part1(tunnels: Tunnels) -> int:
    """Return the number of paths that visit each small cave once at most."""
    return count_paths(tunnels, "start", set())


def count_with_revisit(tunnels: Tunnels, cave: str, visited: set[str]) -> int:
    """Return the same count, for a path that may still enter one small cave again."""
    if cave == "end":
        return 1
    if cave in visited:
        return 0 if cave == "start" else count_paths(tunnels, cave, visited - {cave})
    if cave.islower():
        visited = visited | {cave}
    return sum(count_with_revisit(tunnels, other, visited) for other in tunnels[cave])


def part2(tunnels: Tunnels) -> int:
    """Return the number of paths that visit at most one small cave twice."""
    return count_with_revisit(tunnels, "start", set())
