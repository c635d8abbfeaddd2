"""The paper before and after each fold."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day13 import Dot, Fold, Manual, fold, part2


def paper(title: str, dots: set[Dot], next_fold: Fold | None = None) -> Step:
    """Return a picture of the dots, with the crease that comes next."""
    xs, ys = zip(*dots, strict=True)
    lines = {}
    if next_fold:
        axis, at = next_fold
        down, across = [(at, min(ys)), (at, max(ys))], [(min(xs), at), (max(xs), at)]
        lines["next fold"] = [down if axis == "x" else across]
    values = {"dots": len(dots), "largest x": max(xs), "largest y": max(ys)}
    return Step(title, values, points={"dots": sorted(dots)}, lines=lines)


def show_folds(dots: set[Dot], folds: list[Fold]) -> Iterator[Step]:
    """Yield the unfolded paper, and the paper after each of some folds."""
    title = "Unfolded"
    for axis, crease in folds:
        yield paper(title, dots, (axis, crease))
        title, dots = (
            f"After the fold along {axis}={crease}",
            fold(dots, (axis, crease)),
        )
    yield paper(title, dots)


def show_part1(manual: Manual) -> Iterator[Step]:
    """Yield the paper before and after the first fold."""
    return show_folds(manual.dots, manual.folds[:1])


def show_part2(manual: Manual) -> Iterator[Step]:
    """Yield the paper at every stage, and then the code."""
    yield from show_folds(manual.dots, manual.folds)
    yield Step("The code", grid=part2(manual).drawing.splitlines())
