r"""Find the connected components of an undirected graph by union-find.

Each program begins as a set of its own, and each pipe unites the sets at its ends.
Part one reads off the size of the set that holds program 0, and part two the number
of sets.

**Input.** Every program has one line, and every pipe is listed at both ends, as the
puzzle promises. The lines may come in any order, with gaps in the numbering.

**Cost.** $O(m\,\alpha(n))$ time for $n$ programs and $m$ pipes, where $\alpha$, the
inverse of Ackermann's function, is below 5 in practice. Memory is $O(n + m)$.
"""

from advent.toolkit.disjoint_sets import DisjointSets
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Pipes = dict[int, set[int]]  # each program, and those that it has a pipe to


def parse(text: str) -> Pipes:
    """Return each program's direct neighbours."""
    pipes: Pipes = {}
    for line in read_lines(text):
        name, others = line.match(r"(\d+) <-> (\d+(?:, \d+)*)", "pipes like 4 <-> 1, 7")
        if int(name) in pipes:
            raise line.error("a program that has no line yet")
        pipes[int(name)] = set(map(int, others.split(", ")))
    for program, neighbours in pipes.items():
        for other in neighbours:
            if program not in pipes.get(other, ()):
                raise InputError(
                    f"program {program} lists {other}, but not the other way round"
                    " (is this all of the input?)"
                )
    return pipes


def connect(pipes: Pipes) -> DisjointSets:
    """Return the groups, with the programs renumbered from 0 in ascending order."""
    slots = {program: slot for slot, program in enumerate(sorted(pipes))}
    groups = DisjointSets(len(slots))
    for program, neighbours in pipes.items():
        for other in neighbours:
            if program < other:  # Each pipe is listed twice, and once is enough.
                groups.join(slots[program], slots[other])
    return groups


def part1(pipes: Pipes) -> int:
    """Return the size of the group that holds program 0."""
    if 0 not in pipes:
        raise InputError("there is no program 0")
    groups = connect(pipes)
    return groups.sizes[groups.leader(0)]


def part2(pipes: Pipes) -> int:
    """Return the number of groups."""
    return connect(pipes).count
