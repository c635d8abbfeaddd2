"""Each seed's number after every map, and then the spans after every map."""

from collections.abc import Iterator
from itertools import accumulate

from advent.toolkit.steps import Step
from advent.year2023.day05 import Almanac, convert, convert_spans, seed_spans


def show_part1(almanac: Almanac) -> Iterator[Step]:
    """Yield each seed's way to its location."""
    for seed in almanac.seeds:
        _, *between, last = accumulate(almanac.maps, convert, initial=seed)
        yield Step(f"Seed {seed}", {"by way of": between, "location": last})


def show_part2(almanac: Almanac) -> Iterator[Step]:
    """Yield the spans at each stage, and then a picture with a row for each stage."""
    first = sorted(seed_spans(almanac.seeds))
    stages = list(accumulate(almanac.maps, convert_spans, initial=first))
    for done, spans in enumerate(stages):
        values = {"lowest": spans[0][0], "numbers": sum(b - a for a, b in spans)}
        text = "\n".join(f"range({start}, {stop})" for start, stop in spans)
        yield Step(f"After map {done}" if done else "The seeds", values, text)
    top = max(stop for spans in stages for _, stop in spans)
    bars = [
        [(100 * start / top, 8 * done), (100 * stop / top, 8 * done)]
        for done, spans in enumerate(stages)
        for start, stop in spans
    ]
    title = f"From seeds (top) to locations (bottom), on a scale of 0 to {top}"
    yield Step(title, {"lowest": stages[-1][0][0]}, lines={"spans": bars})
