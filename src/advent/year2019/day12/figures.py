"""Figures for The N-Body Problem."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.plots import chart, intervals
from advent.drawing.samples import sample
from advent.year2019.day12 import next_rest, parse, part2, period, step


def periods() -> Canvas:
    """Bars of 12, 18 and 14 steps, laid end to end, first end together at 252."""
    axes = parse(sample(2019, 12))
    lengths = {name: period(axis) for name, axis in zip("xyz", axes, strict=True)}
    together = part2(axes)
    canvas = intervals(
        {
            f"{name}: {length}": [
                (start, start + length, "blue" if start // length % 2 else "plain")
                for start in range(0, together, length)
            ]
            for name, length in lengths.items()
        }
    )
    canvas.line([(together, -0.7), (together, 2.5)], "orange")
    return canvas.text((together, -1), together)


def mirror() -> Canvas:
    """Four moons' paths over 18 steps are symmetric about the rest at step 9."""
    axis = parse(sample(2019, 12))[1]
    rest, _ = next_rest(axis.positions)
    paths: dict[str, list[Point]] = {f"moon {n}": [] for n in range(1, 5)}
    for time in range(period(axis) + 1):
        for path, position in zip(paths.values(), axis.positions, strict=True):
            path.append((time, position))
        axis = step(axis)
    canvas = chart(paths, "step", "position")
    canvas.line([(rest - 0.5, -1.3), (rest - 0.5, 5.3)], "plain")
    return canvas.text((rest - 0.5, 5.3), "at rest", shift=(0, -12))
