"""The counts of the pairs and of the elements after each step."""

from collections import Counter
from collections.abc import Iterator
from textwrap import fill

from advent.toolkit.steps import Step
from advent.year2021.day14 import Manual, count_elements, count_pairs, grow


def listed(counts: Counter[str]) -> str:
    """Return some counts in alphabetical order."""
    return " ".join(f"{name}={count}" for name, count in sorted(counts.items()))


def show_part1(manual: Manual, *, steps: int) -> Iterator[Step]:
    """Yield the template's counts, and then those after each step."""
    pairs = count_pairs(manual.template)
    for step in range(steps + 1):
        elements = count_elements(pairs, manual.template)
        difference = max(elements.values()) - min(elements.values())
        yield Step(
            f"After step {step}" if step else "The template",
            {"length": elements.total(), "difference": difference},
            text=fill(f"Elements: {listed(elements)}")
            + "\n"
            + fill(f"Pairs: {listed(pairs)}"),
        )
        pairs = grow(pairs, manual.rules)


def show_part2(manual: Manual, *, steps: int) -> Iterator[Step]:
    """Yield the same counts, for more steps."""
    return show_part1(manual, steps=steps)
