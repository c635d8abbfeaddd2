r"""Count the polymer's adjacent pairs, without ever building it.

A rule `AB -> C` turns every `AB` into one `AC` and one `CB`, whatever stands around
it, so the pair counts after a step follow from the pair counts before it. Every
element but the last begins exactly one pair, and the last never changes. That
recovers the element counts. A pair with no rule is left alone.

**Cost.** $O(n + sk^2)$ additions and $O(k^2)$ counters, for a template of length $n$,
$s$ steps and $k$ kinds of element. A counter gains about one bit a step.
"""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple


class Manual(NamedTuple):
    """The first polymer, and the element that goes into each pair."""

    template: str
    rules: dict[str, str]


def parse(text: str) -> Manual:
    """Return the template and the rules."""
    template, rules = text.split("\n\n")
    return Manual(template, dict(line.split(" -> ") for line in rules.splitlines()))


def count_pairs(polymer: str) -> Counter[str]:
    """Return how often each pair of neighbours occurs."""
    return Counter(left + right for left, right in pairwise(polymer))


def grow(pairs: Counter[str], rules: dict[str, str]) -> Counter[str]:
    """Return the pair counts after one step."""
    grown: Counter[str] = Counter()
    for pair, count in pairs.items():
        if middle := rules.get(pair):
            grown[pair[0] + middle] += count
            grown[middle + pair[1]] += count
        else:
            grown[pair] += count
    return grown


def count_elements(pairs: Counter[str], template: str) -> Counter[str]:
    """Return how often each element occurs in a polymer with these pairs."""
    elements = Counter(template[-1])  # the one element that begins no pair
    for pair, count in pairs.items():
        elements[pair[0]] += count
    return elements


def part1(manual: Manual, *, steps: int = 10) -> int:
    """Return the count of the most common element minus that of the least common."""
    pairs = count_pairs(manual.template)
    for _ in range(steps):
        pairs = grow(pairs, manual.rules)
    counts = count_elements(pairs, manual.template).values()
    return max(counts) - min(counts)


def part2(manual: Manual, *, steps: int = 40) -> int:
    """Return the same difference for a much longer polymer."""
    return part1(manual, steps=steps)
