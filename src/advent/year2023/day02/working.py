"""Each game's verdict, and then its smallest bag."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day02 import Games, is_possible, part2, smallest_bag


def show_part1(games: Games, *, red: int, green: int, blue: int) -> Iterator[Step]:
    """Yield each game with the counts that make it impossible, if it has any."""
    bag, total = {"red": red, "green": green, "blue": blue}, 0
    for game_id, shown in games:
        excess = [f"{n} {c}" for n, c in shown if not is_possible([(n, c)], bag)]
        total += 0 if excess else game_id
        values = {"too many": ", ".join(excess) or "none", "sum of IDs": total}
        yield Step(f"Game {game_id}", values)


def show_part2(games: Games) -> Iterator[Step]:
    """Yield each game's smallest bag and its power."""
    total = 0
    for game_id, shown in games:
        total += (power := part2([(game_id, shown)]))
        values = smallest_bag(shown) | {"power": power, "sum": total}
        yield Step(f"Game {game_id}", values)
