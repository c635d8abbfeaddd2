"""Deliver chips from a list of those in transit, and record who receives which.

A delivery that completes a bot's pair adds two more deliveries to the list. Nothing is
ever taken out of the record, so at the end it holds the pair that each bot compared and
the contents of each output. Both parts are look-ups in it.

**Input.** A bot may receive two chips at most over the whole run, which makes the
result independent of timing, and needs a rule if it receives two. Part one needs
one each of its two chips, and names the first bot if several compare them. Part two
needs one chip in each of its outputs.

**Cost.** $O(n)$ time and memory for $n$ lines.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from math import prod

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Place = tuple[str, int]  # ("bot", 3) or ("output", 3)
Delivery = tuple[int, Place]  # a chip, and where it is going
Rules = dict[Place, tuple[Place, Place]]  # where a bot sends its low and its high chip


@dataclass(frozen=True)
class Factory:
    """The chips that come from outside, and the rules of the bots."""

    supply: list[Delivery]
    rules: Rules

    @cached_property
    def received(self) -> dict[Place, list[int]]:
        """Return the chips that ever arrive at each place."""
        return deliver(self.supply, self.rules)


def parse(text: str) -> Factory:
    """Return the supply and the rules."""
    supply: list[Delivery] = []
    rules: Rules = {}
    for line in read_lines(text):
        chip, first, giver, low_kind, low, high_kind, high = line.match(
            r"value (\d+) goes to bot (\d+)|bot (\d+) gives"
            r" low to (bot|output) (\d+) and high to (bot|output) (\d+)",
            "'value N goes to bot N' or 'bot N gives low to ... and high to ...'",
        )
        if chip:
            supply.append((int(chip), ("bot", int(first))))
        elif ("bot", int(giver)) in rules:
            raise line.error("only one rule for each bot")
        else:
            rules["bot", int(giver)] = (low_kind, int(low)), (high_kind, int(high))
    return Factory(supply, rules)


def deliver(supply: list[Delivery], rules: Rules) -> dict[Place, list[int]]:
    """Return the chips that each place has received once nothing can move."""
    received: dict[Place, list[int]] = defaultdict(list)
    in_transit = list(supply)
    while in_transit:
        chip, place = in_transit.pop()
        chips = received[place]
        chips.append(chip)
        kind, number = place
        if kind == "output" or len(chips) == 1:
            continue
        if len(chips) > 2:
            raise InputError(f"bot {number} receives more than two chips")
        if place not in rules:
            raise InputError(f"bot {number} has two chips and no rule")
        in_transit += zip(sorted(chips), rules[place], strict=True)
    return dict(received)


def part1(factory: Factory, *, low: int = 17, high: int = 61) -> int:
    """Return the number of the first bot that compares two chips."""
    wanted = sorted((low, high))
    if sorted(chip for chip, _ in factory.supply if chip in wanted) != wanted:
        raise InputError(f"chips {low} and {high} must be handed out once each")
    for (kind, number), chips in factory.received.items():
        if kind == "bot" and sorted(chips) == wanted:
            return number
    raise InputError(f"no bot compares {low} with {high}")


def part2(factory: Factory) -> int:
    """Return the product of the chips in outputs 0, 1 and 2."""
    outputs = [factory.received.get(("output", number), []) for number in range(3)]
    if any(len(chips) != 1 for chips in outputs):
        raise InputError("outputs 0, 1 and 2 must end with one chip each")
    return prod(chip for [chip] in outputs)
