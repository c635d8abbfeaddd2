"""A line of draws, and then boards of 5 by 5. A number may be drawn twice or never."""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_numbers, read_blocks
from advent.year2021.day04 import parse, wins

REAL_SIZE = Size(lines=(600, 600), characters=(7900, 7900))


def check(text: str) -> None:
    """Refuse draws that aren't a list of numbers, and boards of another shape."""
    if re.fullmatch(r"\d\d?(,\d\d?)*(\n(\n *\d\d?( +\d\d?){4}){5})+\n?", text, re.A):
        return  # Only an unusual input needs to be read a line at a time.
    (first, *extra), *blocks = read_blocks(text)
    parse_numbers(first)
    if extra:
        raise extra[0].error("a blank line after the draws")
    if not blocks:
        raise InputError("the input has no boards (is this all of it?)")
    for lines in blocks:
        if len(lines) != 5:
            raise lines[0].error(f"the top of a board of 5 rows, not {len(lines)}")
        for line in lines:
            line.match(r" *(\d+)" + r" +(\d+)" * 4, "5 numbers")


def deal_board(random: Random) -> str:
    """Return a board of 25 different numbers below 100."""
    cells = [f"{number:2}" for number in random.sample(range(100), 25)]
    return "\n".join(" ".join(cells[start : start + 5]) for start in range(0, 25, 5))


def generate(random: Random, scale: float) -> str:
    """Return about 100 boards that all win, with one first winner and one last."""
    while True:
        draws = ",".join(map(str, random.sample(range(100), 100)))
        boards = [deal_board(random) for _ in range(max(3, round(100 * scale)))]
        text = "\n\n".join([draws, *boards])
        turns = [turn for turn, _ in wins(parse(text))]
        if turns.count(min(turns)) == turns.count(max(turns)) == 1:
            return text
