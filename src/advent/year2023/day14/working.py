"""The platform after the tilt, and then after each spin until a layout repeats."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day14 import Platform, load, spin, tilt_north


def show_part1(platform: Platform) -> Iterator[Step]:
    """Yield the platform before and after the tilt."""
    for title, rows in ("At the start", platform), ("Tilted", tilt_north(platform)):
        yield Step(title, {"load": load(rows)}, grid=rows)


def show_part2(platform: Platform, *, spins: int) -> Iterator[Step]:
    """Yield each new layout, and then the cycle and the layout that it ends on."""
    seen: dict[Platform, int] = {}
    while platform not in seen and len(seen) <= spins:
        yield Step(f"After spin {len(seen)}", {"load": load(platform)}, grid=platform)
        seen[platform] = len(seen)
        platform = spin(platform)
    if len(seen) <= spins:
        start, period = seen[platform], len(seen) - seen[platform]
        yield Step(f"Spin {len(seen)} repeats spin {start}", {"period": period})
        last = list(seen)[start + (spins - start) % period]
        title = f"Spin {spins:,} repeats spin {seen[last]}"
        yield Step(title, {"load": load(last)}, grid=last)
