"""Find all the towels that match at a cut by one walk down a trie.

Both parts read their answers from the same counts, which `parse` works out.

**Cost.** $O(nk)$ additions for $n$ stripes in all the designs, where the longest towel
has $k$. The number of towels affects only the building of the trie.
"""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Trie:
    """The towels that begin with the same stripes, sorted by their next stripe."""

    is_towel: bool = False
    branches: dict[str, "Trie"] = field(default_factory=dict)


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


def count_ways(design: str, trie: Trie) -> int:
    """Return the number of arrangements of a design."""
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
    return ways[-1]


def parse(text: str) -> list[int]:
    """Return the number of arrangements of each design."""
    towels, designs = text.split("\n\n")
    trie = build_trie(towels.replace(",", " ").split())
    return [count_ways(design, trie) for design in designs.split()]


def part1(counts: list[int]) -> int:
    """Return the number of designs that can be made."""
    return sum(count > 0 for count in counts)


def part2(counts: list[int]) -> int:
    """Return the number of arrangements of all the designs together."""
    return sum(counts)
