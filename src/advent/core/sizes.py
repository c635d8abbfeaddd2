"""Notice an input that is valid, yet far from a real one's size: half a file, say."""

from advent.core.catalogue import Puzzle
from advent.core.reading import tidy_input
from advent.toolkit.input_traits import Size

# Real sizes are known from a few inputs, and other people's stray further.
LEAST_SHARE = 0.7
MOST_SHARE = 1.5
SLACK = {"lines": 0, "characters": 8}


def size_note(puzzle: Puzzle, text: str) -> str:
    """Return how an input's size differs from real ones, or "" if it is near."""
    usual: Size | None = puzzle.names_in("inputs").get("REAL_SIZE")
    if not usual:
        return ""
    text, _ = tidy_input(text)
    measured = {"lines": text.count("\n"), "characters": len(text)}
    for unit, (least, most) in usual._asdict().items():
        count = measured[unit]
        is_short = count < LEAST_SHARE * least - SLACK[unit]
        if is_short or count > MOST_SHARE * most + SLACK[unit]:
            span = f"{least:,}" if least == most else f"{least:,} to {most:,}"
            noun = unit.removesuffix("s") if count == 1 else unit
            doubt = "all of it" if is_short else "just the one input"
            return (
                f"{count:,} {noun}; real inputs have about {span}."
                f" If this is your real input, is it {doubt}?"
            )
    return ""
