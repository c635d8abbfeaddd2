"""Sum the depths of a tree, and measure a path in it by comparing ancestors.

The map is kept as a dictionary from each object to its parent. A breadth-first search
from `COM` gives every depth, and their sum is part one. The ancestors of `YOU` and of
`SAN` agree from their lowest common ancestor upwards, and each one outside that common
part stands for one transfer, so part two is the size of a symmetric difference.

**Input.** The lines may come in any order, but must form one tree with `COM` at its
root. Only part two needs `YOU` and `SAN`. Nothing recurses, so any depth will do.

**Cost.** $O(n)$ time and memory for $n$ objects.
"""

from collections import defaultdict

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first

Orbits = dict[str, str]  # each object, and the one that it orbits directly


def parse(text: str) -> Orbits:
    """Return the parent of every object but COM."""
    orbits: Orbits = {}
    for line in read_lines(text):
        parent, child = line.match(r"(\w+)\)(\w+)", "an orbit like 'COM)B'")
        if child in orbits or child == "COM":
            raise line.error("one orbit for each object, and none for COM")
        orbits[child] = parent
    return orbits


def depths(orbits: Orbits) -> dict[str, int]:
    """Return how many objects each object orbits, directly or not."""
    children = defaultdict(list)
    for child, parent in orbits.items():
        children[parent].append(child)
    found = dict(breadth_first("COM", lambda name: children[name]))
    if adrift := orbits.keys() - found.keys():
        raise InputError(f"no chain of orbits leads from {min(adrift)} to COM")
    return found


def ancestors(orbits: Orbits, name: str) -> set[str]:
    """Return everything that an object orbits, directly or not."""
    found: set[str] = set()
    current = name
    while current != "COM":
        if current not in orbits or orbits[current] in found:
            raise InputError(f"no chain of orbits leads from {name} to COM")
        current = orbits[current]
        found.add(current)
    return found


def part1(orbits: Orbits) -> int:
    """Return the number of direct and indirect orbits."""
    return sum(depths(orbits).values())


def part2(orbits: Orbits) -> int:
    """Return the transfers from the object that YOU orbit to the one that SAN does."""
    return len(ancestors(orbits, "YOU") ^ ancestors(orbits, "SAN"))
