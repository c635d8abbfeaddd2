r"""Count the ways to build each prefix of a design, finding the towels in a trie.

Let $w_i$ be the number of arrangements of a design's first $i$ stripes, with
$w_0 = 1$. Every towel that matches from $i$ to $j$ adds $w_i$ to $w_j$, and one walk
down the trie finds all that start at $i$. Part one counts the designs whose last $w$
isn't zero, and part two adds those values up.

**Input.** A pattern that is listed twice is still one kind of towel. Towels and
designs may have up to 1,000 stripes.

**Cost.** $O(nk)$ additions for $n$ stripes in all the designs, where the longest towel
has $k$. The number of towels affects only the building of the trie.
"""

from dataclasses import dataclass, field
from functools import cached_property

from advent.toolkit.parsing import Line, read_sections


@dataclass(slots=True)
class Trie:
    """The towels that begin with the same stripes, sorted by their next stripe."""

    is_towel: bool = False
    branches: dict[str, "Trie"] = field(default_factory=dict)


@dataclass(frozen=True)
class Order:
    """The towels in stock, and the designs that are wanted."""

    towels: list[str]
    designs: list[str]

    @cached_property
    def counts(self) -> list[int]:
        """The number of arrangements of each design."""
        trie = build_trie(self.towels)
        return [prefix_ways(design, trie)[-1] for design in self.designs]


def parse_stripes(line: Line) -> str:
    """Return one towel or one design."""
    return line.match("([wubrg]{1,1000})", "1 to 1,000 stripes of w, u, b, r or g")[0]


def parse(text: str) -> Order:
    """Return the towels and the designs."""
    stock, designs = read_sections(text, "the towels", "the designs")
    towels = [Line(number, item) for number, row in stock for item in row.split(", ")]
    return Order(list(map(parse_stripes, towels)), list(map(parse_stripes, designs)))


def build_trie(towels: list[str]) -> Trie:
    """Return the root of a tree in which each towel is a path."""
    root = Trie()
    for towel in towels:
        node = root
        for stripe in towel:
            if stripe not in node.branches:
                node.branches[stripe] = Trie()
            node = node.branches[stripe]
        node.is_towel = True
    return root


def prefix_ways(design: str, trie: Trie) -> list[int]:
    """Return the number of arrangements of the first 0, 1, 2, ... stripes."""
    ways = [1] + [0] * len(design)
    for start in range(len(design)):
        if not ways[start]:
            continue
        node, end = trie, start
        for stripe in design[start:]:
            if stripe not in node.branches:
                break
            node, end = node.branches[stripe], end + 1
            if node.is_towel:
                ways[end] += ways[start]
    return ways


def part1(order: Order) -> int:
    """Return the number of designs that can be made."""
    return sum(count > 0 for count in order.counts)


def part2(order: Order) -> int:
    """Return the number of arrangements of all the designs together."""
    return sum(order.counts)
