"""The vote on each column, first over the whole report and then in each search."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day03 import gamma_bits, narrow, part1


def tally(numbers: list[str], place: int) -> dict[str, object]:
    """Return how many of the numbers have each bit at a place."""
    bits = [number[place] for number in numbers]
    return {"zeros": bits.count("0"), "ones": bits.count("1")}


def show_part1(report: list[str]) -> Iterator[Step]:
    """Yield each column's counts, and the bit that gamma takes from it."""
    gamma = gamma_bits(report)
    for place, bit in enumerate(gamma):
        yield Step(f"Column {place + 1}", tally(report, place) | {"gamma's bit": bit})
    yield Step(f"Gamma is {gamma}", {"gamma": int(gamma, 2), "product": part1(report)})


def show_part2(report: list[str]) -> Iterator[Step]:
    """Yield each vote of both searches, and the number that each ends with."""
    for name, majority in ("Oxygen", True), ("CO2", False):
        candidates = report
        for place in range(len(report[0])):
            if len(candidates) > 1:
                counts = tally(candidates, place)
                candidates = narrow(candidates, place, majority=majority)
                kept = {"bit kept": candidates[0][place], "left": len(candidates)}
                yield Step(f"{name}, column {place + 1}", counts | kept)
        bits = candidates[0]
        yield Step(f"{name} rating", {"bits": bits, "decimal": int(bits, 2)})
