r"""Search a graph of colours backwards, then total it from the innermost bags out.

A rule that puts $n_i$ bags of colour $c_i$ in colour $c$ is an edge of weight $n_i$
from $c$ to $c_i$. Part one counts the colours that a breadth-first search reaches from
shiny gold along reversed edges. Part two evaluates

$$
T(c) = \sum_i n_i \, (1 + T(c_i))
$$

in topological order, over the colours that can be reached along the edges themselves.

**Input.** Shiny gold, and every other colour that is named, has exactly one rule. Part
one refuses a cycle through shiny gold. Part two refuses any cycle inside it, and a
total above $10^{100}$. The depth of nesting has no limit.

**Cost.** $O(V + E)$ for $V$ colours and $E$ edges, however many bags there are.
"""

from graphlib import CycleError, TopologicalSorter

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines
from advent.toolkit.search import breadth_first

Rules = dict[str, dict[str, int]]  # outer colour -> inner colour -> how many

GOLD = "shiny gold"


def parse_contents(line: Line, listing: str) -> dict[str, int]:
    """Return how many bags of each colour the second half of a rule lists."""
    if listing == "no other bags":
        return {}
    contents = {}
    for item in listing.split(", "):
        count, colour = Line(line.number, item).match(
            r"([1-9]\d*) (\w+ \w+) bags?", "contents like '2 soft lime bags'"
        )
        if colour in contents:
            raise line.error("each colour at most once in a rule")
        contents[colour] = int(count)
    return contents


def parse(text: str) -> Rules:
    """Return the direct contents of each colour."""
    rules = {}
    for line in read_lines(text):
        colour, listing = line.match(
            r"(\w+ \w+) bags contain (.+)\.", "a rule like 'dull rose bags contain ...'"
        )
        if colour in rules:
            raise line.error("one rule for each colour")
        rules[colour] = parse_contents(line, listing)
    if missing := {GOLD}.union(*rules.values()) - rules.keys():
        raise InputError(f"{min(missing)} bags have no rule (is this all the input?)")
    return rules


def holders_of(target: str, rules: Rules) -> set[str]:
    """Return the colours that hold a target, at any depth."""
    parents: dict[str, list[str]] = {colour: [] for colour in rules}
    for outer, contents in rules.items():
        for inner in contents:
            parents[inner].append(outer)
    found = {colour for colour, _ in breadth_first(target, lambda c: parents[c])}
    if not found.isdisjoint(rules[target]):
        raise InputError(f"a {target} bag would have to hold itself")
    return found - {target}


def innermost_first(target: str, rules: Rules) -> list[str]:
    """Return a target and the colours in it, each after all of its own contents."""
    reached = breadth_first(target, lambda colour: rules[colour])
    needs = {colour: rules[colour] for colour, _ in reached}
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        culprit = error.args[1][0]
        raise InputError(f"a {culprit} bag would have to hold itself") from None


def count_inside(target: str, rules: Rules) -> dict[str, int]:
    """Return the number of bags inside a target, and inside each colour in it."""
    inside: dict[str, int] = {}
    for colour in innermost_first(target, rules):
        contents = rules[colour].items()
        inside[colour] = sum(count * (1 + inside[inner]) for inner, count in contents)
        if inside[colour] > 10**100:
            raise InputError(f"a {colour} bag would hold over 10^100 others")
    return inside


def part1(rules: Rules) -> int:
    """Return the number of colours that have a shiny gold bag somewhere inside."""
    return len(holders_of(GOLD, rules))


def part2(rules: Rules) -> int:
    """Return the number of bags inside a shiny gold one."""
    return count_inside(GOLD, rules)[GOLD]
