"""Reduce each game to the greatest count of each colour in any of its handfuls.

A bag can supply a game exactly when it holds at least those three counts. Part one
compares them with a given bag. They are also the least bag that would do, so part two
multiplies them.

**Input.** A handful may name a colour only once. A colour that a game never shows has
a count of 0. Games are known by their printed numbers, which may come in any order.

**Cost.** Time is linear in the length of the input.
"""

from math import prod
from typing import NamedTuple

from advent.toolkit.parsing import Line, read_lines


class Cubes(NamedTuple):
    """A number of cubes of each colour."""

    red: int = 0
    green: int = 0
    blue: int = 0


class Game(NamedTuple):
    """A game's number, and the handfuls that were shown in it."""

    number: int
    handfuls: list[Cubes]


def parse_game(line: Line) -> Game:
    """Return the game on one line."""
    cubes = r"\d+ (?:red|green|blue)"
    number, record = line.match(
        rf"Game (\d+): ({cubes}(?:[,;] {cubes})*)",
        "a game like 'Game 1: 2 red, 5 blue; 7 green'",
    )
    handfuls = []
    for handful in record.split("; "):
        items = [item.split() for item in handful.split(", ")]
        counts = {colour: int(count) for count, colour in items}
        if len(counts) < len(items):
            raise line.error("each colour at most once in a handful")
        handfuls.append(Cubes(**counts))
    return Game(int(number), handfuls)


def parse(text: str) -> list[Game]:
    """Return the games."""
    return [parse_game(line) for line in read_lines(text)]


def peaks(game: Game) -> Cubes:
    """Return the most cubes of each colour that were out at one time."""
    reds, greens, blues = zip(*game.handfuls, strict=True)
    return Cubes(max(reds), max(greens), max(blues))


def fits(cubes: Cubes, bag: Cubes) -> bool:
    """Return whether a bag has enough of every colour."""
    return cubes.red <= bag.red and cubes.green <= bag.green and cubes.blue <= bag.blue


def part1(games: list[Game], *, red: int = 12, green: int = 13, blue: int = 14) -> int:
    """Return the sum of the numbers of the games that a bag could have supplied."""
    bag = Cubes(red, green, blue)
    return sum(game.number for game in games if fits(peaks(game), bag))


def part2(games: list[Game]) -> int:
    """Return the sum of the products of each game's smallest bag."""
    return sum(prod(peaks(game)) for game in games)
