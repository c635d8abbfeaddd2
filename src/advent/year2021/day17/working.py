"""The highest shot a step at a time, and the velocities that hit."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2021.day17 import Target, flight, hits


def show_part1(target: Target) -> Iterator[Step]:
    """Yield each position of a highest shot, and then its path."""
    vx, vy = max(hits(target), key=lambda velocity: velocity[1])
    path = list(flight(target, vx, vy))
    for step, (x, y) in enumerate(path):
        yield Step(f"Step {step}", {"x": x, "y": y})
    left, right, bottom, top = target
    outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    yield Step(
        f"The shot ({vx}, {vy}), drawn at (x, -y)",
        {"highest y": max(y for _, y in path)},
        lines={
            name: [[(x, -y) for x, y in line]]
            for name, line in [("probe", path), ("target", outline)]
        },
    )


def show_part2(target: Target) -> Iterator[Step]:
    """Yield the hits for each vx, and then all of them as points."""
    velocities, total = hits(target), 0
    for vx, group in groupby(velocities, key=lambda velocity: velocity[0]):
        vys = [vy for _, vy in group]
        total += len(vys)
        ends = {"lowest vy": vys[0], "highest vy": vys[-1]}
        yield Step(f"vx = {vx}", {**ends, "hits": len(vys), "so far": total})
    points = {"hit": [(vx, -vy) for vx, vy in velocities]}
    yield Step("Every hit, drawn at (vx, -vy)", {"hits": total}, points=points)
