"""Find a cut of three edges by augmenting paths, with no randomness.

By Menger's theorem, the fewest edges that separate two vertices equal the most paths
between them that share no edge. One vertex is called home, and the others are tried
from the farthest inwards. A vertex with four such paths to home is on home's side of
every cut of three, and becomes part of home. For a vertex with only three, the failed
search for a fourth reaches exactly its side of the cut (Ford and Fulkerson). The edges
that leave that side are counted before the answer is given.

**Input.** A connected graph of at most 50,000 wires, none of them repeated. The puzzle
implies that it has one cut of three wires and none smaller. A smaller cut that the
search meets is refused, as is a second cut around a single component, but larger
rivals to the first cut found are not looked for.

**Cost.** At most four breadth-first searches for each vertex tried, so $O(nm)$ at worst
for $n$ components and $m$ wires. It is $O(m)$ when the farthest vertex is across the
cut, as in every real input that we have seen.
"""

from itertools import pairwise

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first

CUT_SIZE = 3
MAX_WIRES = 50_000

Wiring = dict[str, list[str]]  # each component's neighbours
Flow = set[tuple[str, str]]  # the wires in use, each as (from, to)


def parse(text: str) -> Wiring:
    """Return the neighbours of every component."""
    wiring: Wiring = {}
    wires: set[tuple[str, str]] = set()
    for line in read_lines(text):
        name, others = line.match(r"([a-z]+):([a-z ]+)", "wires like 'abc: de fg'")
        for other in others.split():
            if other == name or (name, other) in wires or (other, name) in wires:
                raise line.error("new wires, each between two different components")
            wires.add((name, other))
            wiring.setdefault(name, []).append(other)
            wiring.setdefault(other, []).append(name)
    if len(wires) > MAX_WIRES:
        raise InputError(f"there are more than {MAX_WIRES:,} wires")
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
    for _ in range(CUT_SIZE + 1):
        path, reached = search(wiring, flow, start, home)
        if not path:
            return reached
        flow = augment(flow, path)
    return set()


def split(wiring: Wiring) -> set[str]:
    """Return the components on one side of a cut of three wires or fewer."""
    first = next(iter(wiring))
    order = [name for name, _ in breadth_first(first, wiring.__getitem__)]
    if len(order) < len(wiring):
        raise InputError("the components are in separate groups before any cut")
    home = {first}
    for start in order[::-101] + order[::-1]:  # A thin first pass spreads home about.
        if start not in home and (side := cut_off(wiring, start, home)):
            return side
        home.add(start)
    raise InputError("no three wires split the components in two")


def part1(wiring: Wiring) -> int:
    """Return the product of the sizes of the two groups."""
    side = split(wiring)
    rest = wiring.keys() - side
    if sum(other in rest for name in side for other in wiring[name]) != CUT_SIZE:
        raise InputError("fewer than three wires split the components (is this all?)")
    for name, others in wiring.items():
        if len(others) <= CUT_SIZE and {name} not in (side, rest):
            raise InputError(f"there is a second cut, around {name!r} (is this all?)")
    return len(side) * len(rest)
