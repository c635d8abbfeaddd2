"""Tunnels among at most 100 caves, which include `start` and `end`.

No tunnel may join two big caves, since a path could go round it for ever. A tunnel
that is listed twice counts once.
"""

from itertools import combinations, product
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2021.day12 import count_paths, parse

REAL_SIZE = Size(lines=(23, 25), characters=(150, 160))
MAX_CAVES = 100


def check(text: str) -> None:
    """Refuse a map that is too large, lacks an end, or has endless paths."""
    for line in read_lines(text):
        a, b = line.match(r"([a-z]+|[A-Z]+)-([a-z]+|[A-Z]+)", "a tunnel like 'ab-CD'")
        if a.isupper() and b.isupper():
            raise line.error("a small cave (two big ones allow endless paths)")
    tunnels = parse(text)
    if "start" not in tunnels or "end" not in tunnels:
        raise InputError("the caves must include 'start' and 'end'")
    if len(tunnels) > MAX_CAVES:
        raise InputError(f"there are more than {MAX_CAVES} caves")


def generate(random: Random, scale: float) -> str:
    """Return up to 13 caves, and no more above scale 1, as the cost is exponential."""
    size, fewest = (11, 2500) if scale >= 1 else (4 + int(7 * scale), 1)
    names = random.sample([a + b for a, b in product(ascii_lowercase, repeat=2)], size)
    caves = [name.upper() if index % 2 else name for index, name in enumerate(names)]
    pairs = [pair for pair in combinations(caves, 2) if not "".join(pair).isupper()]
    while True:
        tunnels = random.sample(pairs, 2 * size - 4)
        for terminal in "start", "end":
            tunnels += [(terminal, cave) for cave in random.sample(caves, 3)]
        random.shuffle(tunnels)
        text = "\n".join("-".join(random.sample(pair, 2)) for pair in tunnels)
        if fewest <= count_paths(parse(text), "start", set()) <= 6000:
            return text
