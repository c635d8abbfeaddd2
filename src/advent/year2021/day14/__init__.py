r"""Count the polymer's adjacent pairs, without ever building it.

A rule `AB -> C` turns every `AB` into one `AC` and one `CB`, whatever stands around
it, so the pair counts after a step follow from the pair counts before it. Every
element but the last begins exactly one pair, and the last never changes. That
recovers the element counts.

**Input.** A pair with no rule is left alone, and no pair may have two rules. The
number of steps is limited to 1,000.

**Cost.** $O(n + sk^2)$ additions and $O(k^2)$ counters, for a template of length $n$,
$s$ steps and $k$ kinds of element. A counter gains about one bit a step.
"""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_sections

MAX_STEPS = 1_000


class Manual(NamedTuple):
    """The first polymer, and the element that goes into each pair."""

    template: str
    rules: dict[str, str]


def parse(text: str) -> Manual:
    """Return the template and the rules."""
    (first, *extra), lines = read_sections(text, "the template", "the rules")
    [template] = first.match(r"([A-Z]+)", "a template of capital letters")
    if extra:
        raise extra[0].error("a blank line after the template")
    rules: dict[str, str] = {}
    for line in lines:
        pair, element = line.match(r"([A-Z]{2}) -> ([A-Z])", "a rule like 'AB -> C'")
        if rules.setdefault(pair, element) != element:
            raise line.error(f"only one rule for {pair}")
    return Manual(template, rules)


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


def count_elements(manual: Manual, steps: int) -> Counter[str]:
    """Return how often each element occurs after some steps."""
    if steps > MAX_STEPS:
        raise InputError(f"the polymer can grow for at most {MAX_STEPS:,} steps")
    pairs = count_pairs(manual.template)
    for _ in range(steps):
        pairs = grow(pairs, manual.rules)
    elements = Counter(manual.template[-1])  # the one element that begins no pair
    for pair, count in pairs.items():
        elements[pair[0]] += count
    return elements


def part1(manual: Manual, *, steps: int = 10) -> int:
    """Return the count of the commonest element minus that of the rarest."""
    counts = count_elements(manual, steps).values()
    return max(counts) - min(counts)


def part2(manual: Manual, *, steps: int = 40) -> int:
    """Return the same difference for a much longer polymer."""
    return part1(manual, steps=steps)
