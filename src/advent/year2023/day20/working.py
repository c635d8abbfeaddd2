"""The pulses of each press, and the presses on which the gate hears a high pulse."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.steps import Step
from advent.year2023.day20 import Circuit, high_presses, part2, presses

LEVELS = "low", "high"


def show_part1(circuit: Circuit) -> Iterator[Step]:
    """Yield the running totals, with every pulse of the first four presses."""
    totals = dict.fromkeys(LEVELS, 0)
    for press, pulses in enumerate(islice(presses(circuit), 1000), 1):
        for _, high, _ in pulses:
            totals[LEVELS[high]] += 1
        log = (f"{a} -{LEVELS[high]}-> {b}" for a, high, b in pulses[:200])
        text = "\n".join(log) if press <= 4 else ""
        yield Step(f"After press {press}", dict(totals), text)


def show_part2(circuit: Circuit) -> Iterator[Step]:
    """Yield the first two high pulses from each input of the gate."""
    for name, (first, second, *_) in high_presses(circuit).items():
        yield Step(f"{name} sends high", {"first press": first, "second press": second})
    yield Step("All on one press", {"first press": part2(circuit)})
