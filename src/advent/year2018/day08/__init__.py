"""Read a tree from one shared iterator by recursive descent, then fold it two ways.

Each call takes a header, calls itself once for each child and takes its metadata, which
leaves the iterator at the first number after that node. Both parts are recursions over
the finished tree. Part two evaluates each child once, however often it is referred to.

**Input.** One line of numbers, none negative, that is exactly one tree. It may be up to
200 levels deep, which keeps within Python's recursion limit.

**Cost.** $O(n)$ operations and memory for $n$ numbers.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_numbers, read_line

MAX_DEPTH = 200


class Node(NamedTuple):
    """A node with everything below it."""

    children: list["Node"]
    metadata: list[int]


def take(numbers: Iterator[int]) -> int:
    """Return the next number, which must exist and not be negative."""
    number = next(numbers, None)
    if number is None:
        raise InputError("the numbers end in the middle of a node (is this all of it?)")
    if number < 0:
        raise InputError(f"expected no negative numbers, found {number}")
    return number


def read_node(numbers: Iterator[int], depth: int = 1) -> Node:
    """Return the node that comes next, using up its numbers and no others."""
    if depth > MAX_DEPTH:
        raise InputError(f"the tree is more than {MAX_DEPTH} levels deep")
    child_count, entry_count = take(numbers), take(numbers)
    children = [read_node(numbers, depth + 1) for _ in range(child_count)]
    metadata = [take(numbers) for _ in range(entry_count)]
    return Node(children, metadata)


def parse(text: str) -> Node:
    """Return the root of the tree."""
    numbers = iter(parse_numbers(read_line(text), None))
    root = read_node(numbers)
    if next(numbers, None) is not None:
        raise InputError("there are numbers left over after the root node")
    return root


def part1(node: Node) -> int:
    """Return the sum of the metadata in a node and in all those below it."""
    return sum(node.metadata) + sum(part1(child) for child in node.children)


def part2(node: Node) -> int:
    """Return the value of a node."""
    if not node.children:
        return sum(node.metadata)
    values = [part2(child) for child in node.children]
    return sum(
        values[entry - 1] for entry in node.metadata if 1 <= entry <= len(values)
    )
