"""Find the cut of three wires by adding paths until no more fit.

By Menger's theorem, the fewest edges that separate two vertices equal the most paths
between them that share no edge. One vertex is called home, and the others are tried in
a shuffled order. A vertex with four such paths to home is on home's side of every cut
of three, and becomes part of home. For a vertex with only three, the failed search for
a fourth reaches exactly its side of the cut (Ford and Fulkerson). The order affects
only the time.

**Assumes** that there is one cut of three wires, and none smaller.

**Cost.** At most four breadth-first searches for each vertex tried, so $O(nm)$ at worst
for $n$ components and $m$ wires. With groups of similar size, about two are tried.
"""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from advent.toolkit.errors import InputError

Wiring = dict[str, list[str]]  # each component's neighbours
Flow = set[tuple[str, str]]  # the wires in use, each as (from, to)


def parse(text: str) -> Wiring:
    """Return the neighbours of every component."""
    wiring: Wiring = {}
    for line in text.splitlines():
        name, others = line.split(":")
        for other in others.split():
            wiring.setdefault(name, []).append(other)
            wiring.setdefault(other, []).append(name)
    return wiring


def search(
    wiring: Wiring, flow: Flow, start: str, home: set[str]
) -> tuple[list[str], set[str]]:
    """Return a path home that repeats no step of the flow, or else all it can reach."""
    came_from, queue = {start: start}, [start]
    for here in queue:
        for there in wiring[here]:
            if there in came_from or (here, there) in flow:
                continue
            came_from[there] = here
            if there in home:
                path = [there]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return path[::-1], set()
            queue.append(there)
    return [], set(queue)


def augment(flow: Flow, path: list[str]) -> Flow:
    """Return the flow with one more path; opposite steps on a wire cancel."""
    both = flow | set(pairwise(path))
    return {(a, b) for a, b in both if (b, a) not in both}


def cut_off(wiring: Wiring, start: str, home: set[str]) -> set[str]:
    """Return start's side of a cut of three wires or fewer, or else an empty set."""
    flow: Flow = set()
    for _ in range(4):
        path, reached = search(wiring, flow, start, home)
        if not path:
            return reached
        flow = augment(flow, path)
    return set()


def find_group(wiring: Wiring, names: Iterable[str]) -> set[str]:
    """Return one side of a cut that parts some of these names, or else an empty set."""
    first, *others = names
    Random(25).shuffle(others)
    home = {first}
    for start in others:
        if group := cut_off(wiring, start, home):
            return group
        home.add(start)
    return set()


def crossing_wires(wiring: Wiring, group: set[str]) -> list[tuple[str, str]]:
    """Return the wires that lead out of a group."""
    return [(a, b) for a in group for b in wiring[a] if b not in group]


def part1(wiring: Wiring) -> int:
    """Return the product of the sizes of the two groups."""
    group = find_group(wiring, wiring.keys())
    if (wires := len(crossing_wires(wiring, group))) != 3:
        how_many = "fewer than three" if wires else "no three"
        raise InputError(f"{how_many} wires split the components in two")
    return len(group) * (len(wiring) - len(group))
