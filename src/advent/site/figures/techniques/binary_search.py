"""Figures for the guide to binary search."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2019.day14 import last_true


def narrowing() -> Canvas:
    """Eight tests of numbers up to 16 leave nothing unknown between 12 and 13."""
    tests: list[tuple[int, bool]] = []

    def holds(n: int) -> bool:
        tests.append((n, n * n <= 150))
        return tests[-1][1]

    last_true(holds)
    numbers, rows = range(17), range(len(tests))
    passing, failing = [], []
    for y in rows:
        known = tests[: y + 1]
        passing += [(x, y) for x in numbers if any(x <= n for n, ok in known if ok)]
        failing += [(x, y) for x in numbers if any(x >= n for n, ok in known if not ok)]
    labels = {(n, y): n for y, (n, _) in enumerate(tests)}
    canvas = board(
        numbers, rows, {"blue": passing, "orange": failing}, labels=labels, cell=25
    )
    return canvas.explain({"blue": "known to pass", "orange": "known to fail"})
