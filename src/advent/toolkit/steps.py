"""What a puzzle's `working.py` yields: the values on the way to the answer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

Place = tuple[float, float]  # (x, y), with y growing downwards


class Step(NamedTuple):
    """A titled piece of the working, with any mix of the other fields.

    A step with `values` alone is a row of a table. `text` is shown as it is. The
    rest make a picture: the rows of a `grid`, `points` that are marked on it or stand
    alone, and `lines` through two or more places each. The keys of the last two are
    the legend, of up to four entries.

    A long working is sampled, and only the steps that are kept are read. So a step
    may hold generators, and must hold nothing that changes after the last `yield`.
    """

    title: str
    values: Mapping[str, object] = {}
    text: str = ""
    grid: Iterable[str] = ()
    points: Mapping[str, Iterable[Place]] = {}
    lines: Mapping[str, Iterable[Sequence[Place]]] = {}
