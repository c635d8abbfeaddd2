"""The honest race, and how many cheats save each amount of time."""

from collections import Counter
from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day20 import Track, race_times, savings


def show_part1(track: Track, *, duration: int, saving: int) -> Iterator[Step]:
    """Yield the track, and then each saving that counts, from the smallest up."""
    times, total = race_times(track), 0
    path = list(times)
    yield Step(
        "The honest race",
        {"picoseconds": len(path) - 1},
        lines={"track": [path]},
        points={"start": path[:1], "end": path[-1:]},
    )
    for saved, cheats in sorted(Counter(savings(times, duration)).items()):
        if saved >= saving:
            total += cheats
            yield Step(f"Saving {saved}", {"cheats": cheats, "so far": total})


def show_part2(track: Track, *, duration: int, saving: int) -> Iterator[Step]:
    """Yield the same for the longer cheats."""
    return show_part1(track, duration=duration, saving=saving)
