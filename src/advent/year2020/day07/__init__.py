r"""Search a graph of colours backwards, and count forwards by recursion.

A rule that puts $n_i$ bags of colour $c_i$ in colour $c$ is an edge of weight $n_i$
from $c$ to $c_i$. Part one counts the colours that a breadth-first search reaches from
shiny gold along reversed edges. Part two evaluates

$$
T(c) = \sum_i n_i \, (1 + T(c_i)),
$$

which ends because no bag holds itself.

**Cost.** $O(V + E)$ for part one, with $V$ colours and $E$ edges. Part two makes a call
for each path that starts at shiny gold, and real inputs have fewer than a hundred.
"""

import re

Rules = dict[str, dict[str, int]]  # outer colour -> inner colour -> how many

GOLD = "shiny gold"


def parse(text: str) -> Rules:
    """Return the direct contents of each colour."""
    rules = {}
    for line in text.splitlines():
        outer, contents = line.split(" bags contain ", 1)
        items = re.findall(r"(\d+) (\w+ \w+) bag", contents)
        rules[outer] = {inner: int(count) for count, inner in items}
    return rules


def holders_of(target: str, rules: Rules) -> list[str]:
    """Return the colours that hold a target at any depth, the nearest first."""
    parents: dict[str, list[str]] = {colour: [] for colour in rules}
    for outer in rules:
        for inner in rules[outer]:
            parents[inner].append(outer)
    queue, seen = [target], {target}
    for colour in queue:
        for outer in parents[colour]:
            if outer not in seen:
                seen.add(outer)
                queue.append(outer)
    return queue[1:]


def part1(rules: Rules) -> int:
    """Return the number of colours that have a shiny gold bag somewhere inside."""
    return len(holders_of(GOLD, rules))


def count_inside(colour: str, rules: Rules) -> int:
    """Return the number of bags inside one bag, not counting the bag itself."""
    contents = rules[colour].items()
    return sum(count * (1 + count_inside(inner, rules)) for inner, count in contents)


def part2(rules: Rules) -> int:
    """Return the number of bags inside a shiny gold one."""
    return count_inside(GOLD, rules)
