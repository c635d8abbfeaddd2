"""The project's own inputs, for figures to draw."""

from advent.toolkit.locations import SAMPLES


def sample(year: int, day: int) -> str:
    """Return the text of a puzzle's sample."""
    return (SAMPLES / str(year) / f"day{day:02}.txt").read_text(encoding="utf-8")
