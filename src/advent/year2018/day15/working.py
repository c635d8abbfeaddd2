"""The map and the hit points after each round, laid out as the puzzle prints them."""

from collections.abc import Iterator
from copy import deepcopy

from advent.toolkit.steps import Step
from advent.year2018.day15 import Cave, arm_elves, combat, hit_points_left


def draw_cave(cave: Cave) -> list[str]:
    """Return the map's rows, up to one wall past the last floor."""
    symbols = dict.fromkeys(cave.floor, ".")
    symbols |= {square: unit.side for square, unit in cave.units.items()}
    height, width = (max(axis) + 2 for axis in zip(*cave.floor, strict=True))
    return [
        "".join(symbols.get((row, column), "#") for column in range(width))
        for row in range(height)
    ]


def with_hit_points(cave: Cave) -> str:
    """Return the map, with each row's units listed beside it."""
    rows = draw_cave(cave)
    lists: list[list[str]] = [[] for _ in rows]
    for (row, _), unit in sorted(cave.units.items()):
        lists[row].append(f"{unit.side}({unit.hit_points})")
    pairs = zip(rows, map(", ".join, lists), strict=True)
    return "\n".join(f"{row}   {units}".rstrip() for row, units in pairs)


def show_part1(cave: Cave) -> Iterator[Step]:
    """Yield the cave after each round, then the outcome and everybody's route."""
    cave = deepcopy(cave)
    start, units = draw_cave(cave), list(cave.units.values())
    routes = {id(unit): [(x, y)] for (y, x), unit in cave.units.items()}
    yield Step("At the start", text=with_hit_points(cave))
    for number, full_rounds in enumerate(combat(cave), 1):
        title = f"After round {number}" + ", which isn't full" * (full_rounds < number)
        yield Step(title, text=with_hit_points(cave))
        for (y, x), unit in cave.units.items():
            routes[id(unit)].append((x, y))
    left = hit_points_left(cave)
    yield Step(
        "The outcome, and where everybody walked",
        {"full rounds": full_rounds, "hit points": left, "outcome": full_rounds * left},
        grid=start,
        lines={
            name: [routes[id(unit)] for unit in units if unit.side == side]
            for side, name in (("E", "elves"), ("G", "goblins"))
        },
    )


def show_part2(cave: Cave) -> Iterator[Step]:
    """Yield when each power first loses an elf, then the battle that loses none."""
    for power in range(4, 201):
        battle, elves = arm_elves(cave, power)
        rounds = enumerate(combat(battle), 1)
        loss = next((n for n, _ in rounds if any(e.is_dead() for e in elves)), None)
        fate = f"in round {loss}" if loss else "never"
        yield Step(f"Attack power {power}", {"an elf dies": fate})
        if not loss:
            yield from show_part1(arm_elves(cave, power)[0])
            return
