from collections import deque

import pytest

from advent import InputError
from advent.toolkit.grid import find_points
from advent.toolkit.picture import SMALL_FONT
from advent.year2019 import day11
from advent.year2019.assembler import assemble
from advent.year2019.day11 import paint, parse, part1, part2
from tests.support.puzzles import sample_text

SOURCE = """
        in [seen]
        jnz [seen], sign
ant:    eq [seen], 0, [value]       ; From black: flip each panel, and turn by it.
        out [value]
        out [seen]
        dec [moves]
        jz [moves], stop
        in [seen]
        jmp ant
sign:   load orders, [index], [value]   ; From white: play back a list of orders.
        out [value]
        load orders+1, [index], [value]
        out [value]
        add [index], 2, [index]
        eq [index], {length}, [value]
        jnz [value], stop
        in [seen]
        jmp sign
stop:   halt
seen:   data 0
value:  data 0
index:  data 0
moves:  data 60
orders: data {orders}
"""


def orders_for(white):
    """Head for the nearest unpainted white panel, until there is none."""
    orders, state, left = [], (0j, -1j), {complex(*panel) for panel in white}
    while left:
        queue, seen = deque([(*state, [])]), {state}
        while True:
            at, heading, route = queue.popleft()
            colour = int((at.real, at.imag) in white)
            if at in left:
                left.remove(at)
                orders += [*route, colour, 1]
                state = at + heading * 1j, heading * 1j
                break
            for right, turned in enumerate((heading * -1j, heading * 1j)):
                if (at + turned, turned) not in seen:
                    seen.add((at + turned, turned))
                    queue.append((at + turned, turned, [*route, colour, right]))
    return orders


def make_sample(word="ICY", margin=1):
    cells = SMALL_FONT.glyphs()
    rows = ["".join(cells[letter][y] for letter in word) for y in range(6)]
    orders = orders_for({(x + margin, y) for x, y in find_points(rows, "#")})
    return assemble(SOURCE.format(length=len(orders), orders=str(orders)[1:-1]))


def test_sample_is_in_step():
    assert sample_text(2019, 11) == make_sample()


def test_sample_matches_an_ant_without_intcode():
    hull, at, heading = {}, 0j, -1j
    for _ in range(60):
        hull[at] = 1 - hull.get(at, 0)
        heading *= -1j if hull[at] else 1j
        at += heading
    painted = paint(parse(make_sample()), 0)
    assert {complex(*panel): colour for panel, colour in painted.items()} == hull


@pytest.mark.parametrize(("word", "margin"), [("YI", 0), ("IY", 2), ("FLY", -7)])
def test_letters_are_read_at_any_margin(word, margin):
    assert str(part2(parse(make_sample(word, margin)))) == word


def test_only_the_first_panel_starts_white():
    echo = assemble("in [99]\nout [99]\nout 1\n" * 2 + "halt")
    assert paint(parse(echo), 1) == {(0, 0): 1, (1, 0): 0}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("halt", "paints nothing"),
        ("out 1\nhalt", "pairs of zeros and ones"),
        ("out 1\nout 2\nhalt", "pairs of zeros and ones"),
        ("in [9]\njmp 0", "hasn't stopped"),
        ("in [9]\nout 1\nout 1\njmp 0", "hasn't stopped"),
    ],
)
def test_bad_input(source, message, monkeypatch):
    monkeypatch.setattr(day11, "MAX_MOVES", 100)
    with pytest.raises(InputError, match=message):
        part1(parse(assemble(source)))
