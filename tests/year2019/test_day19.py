from itertools import product
from random import Random

import pytest

from advent import InputError
from advent.year2019 import day19, intcode
from advent.year2019.assembler import assemble
from advent.year2019.day19 import parse, part1, part2
from tests.support.puzzles import sample_text

# The beam is where a * y <= b * x + slack, and d * x <= c * y.
SOURCE = """
        in [x]
        in [y]
        mul [x], {b}, [s]
        add [s], {slack}, [s]
        mul [y], {a}, [t]
        lt [s], [t], [left]
        mul [x], {d}, [s]
        mul [y], {c}, [t]
        lt [t], [s], [t]
        add [left], [t], [t]
        eq [t], 0, [t]
        out [t]
        halt
x:      data 0
y:      data 0
s:      data 0
t:      data 0
left:   data 0
"""


def make_sample(a=3, b=5, c=6, d=7, slack=0):
    return assemble(SOURCE.format(a=a, b=b, c=c, d=d, slack=slack))


def naive(area, size, a, b, c, d, slack=0):
    """Count every point, and try every square, one diagonal after another."""

    def lit(x, y):
        return a * y <= b * x + slack and d * x <= c * y

    total = sum(lit(x, y) for x, y in product(range(area), repeat=2))
    for distance in range(2000):
        for x in range(distance + 1):
            y = distance - x
            if lit(x + size - 1, y) and all(
                lit(x + i, y + j) for j in reversed(range(size)) for i in range(size)
            ):
                return total, 10_000 * x + y
    return total, None


def random_wedge(seed):
    random = Random(seed)
    a, b, d = random.randrange(12), random.randint(3, 12), random.randint(1, 4)
    return a, b, a * d // b + random.randint(2, 3), d


def test_sample_is_in_step():
    assert sample_text(2019, 19) == make_sample()


def test_sample_matches_trying_everything():
    program = parse(make_sample())
    assert (part1(program), part2(program)) == naive(50, 100, 3, 5, 6, 7)


@pytest.mark.parametrize(
    "wedge",
    [(0, 1, 1, 0), (7, 10, 8, 10), (9, 1, 14, 1), *map(random_wedge, range(15))],
)
@pytest.mark.parametrize("size", [1, 4])
def test_wedges_match_trying_everything(wedge, size):
    program = parse(make_sample(*wedge))
    answers = part1(program, area=14), part2(program, size=size)
    assert answers == naive(14, size, *wedge)


@pytest.mark.parametrize(("a", "b", "c"), [(97, 151, 17), (211, 53, 19), (31, 190, 23)])
def test_narrow_wedges_with_irrational_slopes(a, b, c, monkeypatch):
    def lit(x, y):
        return abs(a * x * x - b * y * y) <= c * x * y

    monkeypatch.setattr(day19.Drone, "probe", lambda _, x, y: lit(x, y))
    x, y = 0, 99  # Follow the left edge with the bottom left corner.
    while not (lit(x, y) and lit(x + 99, y - 99)):
        x, y = (x, y + 1) if lit(x, y) else (x + 1, y)
    assert part1(()) == sum(lit(*point) for point in product(range(50), repeat=2))
    assert part2(()) == 10_000 * x + y - 99


@pytest.mark.parametrize("slack", [-9, -2, 1, 4, 30])
def test_edge_that_misses_the_origin_is_counted_in_full_or_refused(slack):
    program = parse(make_sample(slack=slack))
    assert part1(program, area=20) == naive(20, 1, 3, 5, 6, 7, slack)[0]
    with pytest.raises(InputError, match="isn't a wedge"):
        part2(program, size=10)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("99", "a reply of 0 or 1"),
        ("104,2,99", "a reply of 0 or 1"),
        ("104,0,99", "no beam"),
        (make_sample(1, 1, 1, 1), "doesn't fit"),
    ],
)
def test_bad_input(text, message, monkeypatch):
    monkeypatch.setattr(day19, "MAX_MOVES", 500)
    with pytest.raises(InputError, match=message):
        part2(parse(text))


def test_program_that_fills_memory_for_every_probe_is_stopped(monkeypatch):
    monkeypatch.setattr(intcode, "MAX_STEPS", 20_000)
    with pytest.raises(InputError, match="still running"):
        part1(parse(assemble("mov 0, [50000]\nout 0\nhalt")))


def test_huge_constants_are_refused():
    program = parse(make_sample())
    with pytest.raises(InputError, match="200 wide"):
        part1(program, area=10**9)
    with pytest.raises(InputError, match="side must be"):
        part2(program, size=10**400)
