r"""Make every single replacement, then find the cheapest parse of the molecule.

Part one collects the results of one replacement in a set. Part two treats the rules as
a context-free grammar over elements, and fills a chart from right to left. The row for
position $i$ holds, for each element $X$ and end $j$, the fewest steps in which $X$
becomes the elements $i$ to $j - 1$. A rule $X \to Y_1 \dots Y_k$ joins an entry for
$Y_1$ in this row to entries for the others in later rows, at the sum of their steps
plus one. Dijkstra's algorithm orders the work within a row, so rules with one element
on the right need no special case, even if they form a cycle.

**Input.** A rule replaces one element, or `e`. Part two checks that no replaced name
is part of another element's name, and needs nothing of `Rn`, `Y` and `Ar`. The limits
are 10,000 characters, 20,000 replacements in part one, and 200,000 entries and ten
million joins in the chart.

**Cost.** For $n$ elements and rules of total length $g$, part one takes $O(gn^2)$
time at worst. Part two takes $O(gn^3)$ joins at worst, and far fewer on real inputs,
where no single element can grow into most stretches.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_sections
from advent.toolkit.search import cheapest_first

ELEMENT = r"[A-Z][a-z]?|[0-9]"
MAX_ENTRIES = 200_000
MAX_JOINS = 10_000_000

Piece = tuple[str, int]  # an element, and the end of the stretch that it grows into


class Machine(NamedTuple):
    """The rules, as pairs of old and new text, and the molecule."""

    rules: list[tuple[str, str]]
    molecule: str


def parse(text: str) -> Machine:
    """Return the rules and the molecule."""
    lines, (last, *extra) = read_sections(text, "the rules", "the molecule")
    if extra or len(text) > 10_000:
        raise InputError("expected one molecule, and at most 10,000 characters in all")
    rule = rf"(e|{ELEMENT}) => ((?:{ELEMENT})+)"
    pairs = [line.match(rule, "a rule like 'Na => KLi'") for line in lines]
    last.match(rf"(?:{ELEMENT})+", "a molecule like 'KLiNa'")
    return Machine([(old, new) for old, new in pairs], last.text)


def replacements(machine: Machine) -> Iterator[str]:
    """Yield the result of each rule at each place where it applies."""
    rules, molecule = machine
    for old, new in rules:
        for found in re.finditer(old, molecule):
            yield molecule[: found.start()] + new + molecule[found.end() :]


def part1(machine: Machine) -> int:
    """Return the number of different molecules that are one step away."""
    if sum(machine.molecule.count(old) for old, _ in machine.rules) > 20_000:
        raise InputError("there are more than 20,000 ways to apply a rule")
    return len(set(replacements(machine)))


class Chart:
    """Every stretch of a molecule that can grow from a single element.

    `rows[start][element][end]` is the fewest steps that the growing takes.
    """

    def __init__(self, machine: Machine) -> None:
        self.rules_from: dict[str, list[tuple[str, list[str]]]] = {}
        for old, new in machine.rules:
            first, *rest = re.findall(ELEMENT, new)
            self.rules_from.setdefault(first, []).append((old, rest))
        self.elements: list[str] = re.findall(ELEMENT, machine.molecule)
        self.rows: list[dict[str, dict[int, int]]] = [{} for _ in [*self.elements, ""]]
        self.entries = self.joins = 0
        for start in reversed(range(len(self.elements))):
            self.fill_row(start)

    def fill_row(self, start: int) -> None:
        """Record the stretches that begin at a position. Later rows must be full."""
        itself = self.elements[start], start + 1
        for (element, end), steps in cheapest_first(itself, self.parents):
            self.rows[start].setdefault(element, {})[end] = steps
            self.entries += 1
            if self.entries > MAX_ENTRIES or self.joins > MAX_JOINS:
                raise InputError("the molecule can be read in too many ways to chart")

    def parents(self, piece: Piece) -> Iterator[tuple[Piece, int]]:
        """Yield the pieces that one rule builds on this one, with the extra steps."""
        first, end = piece
        for old, rest in self.rules_from.get(first, ()):
            ends = {end: 1}
            for element in rest:
                if not (ends := self.extend(ends, element)):
                    break
            for stop, steps in ends.items():
                yield (old, stop), steps

    def extend(self, ends: dict[int, int], element: str) -> dict[int, int]:
        """Return each end, with its fewest steps, after one more element's stretch."""
        longer: dict[int, int] = {}
        self.joins += len(ends)  # A look-up takes time even if it finds nothing.
        for middle, steps in ends.items():
            if stretches := self.rows[middle].get(element):
                self.joins += len(stretches)
                for end, more in stretches.items():
                    if end not in longer or steps + more < longer[end]:
                        longer[end] = steps + more
        return longer


def check_names(machine: Machine) -> None:
    """Refuse rules that could replace half of an element's name."""
    texts = [machine.molecule, *(new for _, new in machine.rules)]
    for name in sorted(set(re.findall(ELEMENT, "".join(texts)))):
        for old, _ in machine.rules:
            if old != name and old in name:
                raise InputError(f"the rule for {old} would cut into the name {name}")


def part2(machine: Machine) -> int:
    """Return the fewest steps that turn `e` into the molecule."""
    check_names(machine)
    chart = Chart(machine)
    steps = chart.rows[0].get("e", {}).get(len(chart.elements))
    if steps is None:
        raise InputError("these rules can't make the molecule from e")
    return steps
