"""Links between different computers with two-letter names. A repeat counts once."""

from itertools import combinations, product
from random import Random
from string import ascii_lowercase

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, check_lines

REAL_SIZE = Size(lines=(3400, 3400), characters=(20_000, 20_000))
LINKS_EACH = 13


def check(text: str) -> None:
    """Refuse a line that doesn't link two computers."""
    check_lines(text, "[a-z]{2}-[a-z]{2}", "a link like 'ab-cd'")
    for number, link in enumerate(text.split(), 1):
        if link[:2] == link[3:]:
            raise Line(number, link).error("a link between two different computers")


def generate(random: Random, scale: float) -> str:
    """Return groups of 13 that all lack one link but the first, joined at random."""
    count = min(52, max(2, round(40 * scale)))  # There are only 676 names.
    pool = list(map("".join, product(ascii_lowercase, repeat=2)))
    names = random.sample(pool, LINKS_EACH * count)
    links, sockets = set[tuple[str, str]](), []
    for number in range(count):
        group = names[number::count]
        missing = group[:2] if number else []
        links |= {(a, b) for a, b in combinations(group, 2) if [a, b] != missing}
        sockets += [(number, name) for name in group + missing]
    random.shuffle(sockets)
    while sockets:
        number, a = sockets.pop()
        for other, b in sockets:
            if other != number and links.isdisjoint([(a, b), (b, a)]):
                links.add((a, b))
                sockets.remove((other, b))
                break
    lines = ["-".join(random.sample(link, 2)) for link in sorted(links)]
    return "\n".join(random.sample(lines, len(lines)))
