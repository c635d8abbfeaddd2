"""An end for a loop that only running it can show to be endless."""

from collections.abc import Iterator

from advent.toolkit.errors import InputError


def limited(rounds: int, problem: str) -> Iterator[int]:
    """Count 0, 1, 2 and so on, and raise `InputError` after too many rounds."""
    yield from range(rounds)
    raise InputError(problem)
