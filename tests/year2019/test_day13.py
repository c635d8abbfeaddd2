import pytest

from advent import InputError
from advent.toolkit.grid import find_points
from advent.year2019 import day13
from advent.year2019.assembler import assemble
from advent.year2019.day13 import Screen, parse, part1, part2
from tests.support.puzzles import sample_text

COURT = [
    "#########",
    "#.=.=.=.#",
    "#..=.=..#",
    "#.......#",
    "#..o....#",
    "#.......#",
    "#...-...#",
]
SOURCE = """
        add [two], [three], [mode]  ; A 2 in the first cell makes this a product.
        arb end
rows:   call look
        call put
        inc [x]
        lt [x], 9, [t]
        jnz [t], rows
        mov 0, [x]
        inc [y]
        lt [y], 7, [t]
        jnz [t], rows
        eq [mode], 6, [t]
        jz [t], stop
frame:  in [stick]
        jz [stick], bounce
        mov [px], [x]
        mov 6, [y]
        mov 0, [tile]
        call put
        add [px], [stick], [px]
        mov [px], [x]
        mov 3, [tile]
        call put
bounce: add [bx], [dx], [x]         ; Beside the ball,
        mov [by], [y]
        call strike
        jz [tile], ahead
        mul [dx], -1, [dx]
        jmp bounce
ahead:  mov [bx], [x]               ; above or below it,
        add [by], [dy], [y]
        call strike
        jnz [tile], flip
        add [bx], [dx], [x]         ; and on the diagonal.
        call strike
        jz [tile], fly
        mul [dx], -1, [dx]
flip:   mul [dy], -1, [dy]
        jmp bounce
fly:    mov [bx], [x]
        mov [by], [y]
        call put
        add [bx], [dx], [bx]
        add [by], [dy], [by]
        mov [bx], [x]
        mov [by], [y]
        mov 4, [tile]
        call put
        eq [by], 6, [t]
        jnz [t], stop
        jnz [blocks], frame
stop:   halt
look:   mul [y], 9, [t]
        add [t], [x], [t]
        load court, [t], [tile]
        ret
put:    mul [y], 9, [t]
        add [t], [x], [t]
        store [tile], court, [t]
        out [x]
        out [y]
        out [tile]
        ret
strike: call look                   ; A block is worth 9y + x.
        eq [tile], 2, [stick]
        jz [stick], done
        add [score], [t], [score]
        dec [blocks]
        mov 0, [tile]
        call put
        out -1
        out 0
        out [score]
        mov 2, [tile]
done:   ret
two:    data 2
three:  data 3
mode:   data 0
x:      data 0
y:      data 0
t:      data 0
tile:   data 0
stick:  data 0
score:  data 0
px:     data 4
bx:     data 3
by:     data 4
dx:     data 1
dy:     data 1
blocks: data {blocks}
court:  data {court}
end:
"""


def make_sample():
    tiles = [".#=-o".index(symbol) for row in COURT for symbol in row]
    return assemble(SOURCE.format(blocks=tiles.count(2), court=str(tiles)[1:-1]))


def test_sample_is_in_step():
    assert sample_text(2019, 13) == make_sample()


def test_sample_scores_every_block_of_its_court():
    blocks, program = find_points(COURT, "="), parse(make_sample())
    assert part1(program) == len(blocks)
    assert part2(program) == sum(9 * y + x for x, y in blocks)


def test_screen_has_no_size_and_later_tiles_win():
    screen = Screen()
    screen.draw([10**9, 700, 2, 1, 1, 2, 1, 1, 4, 10**9, 700, 2, -1, 0, 2])
    assert screen == Screen({(10**9, 700)}, ball=(1, 1), score=2)


@pytest.mark.parametrize(
    ("part", "source", "message"),
    [
        (part1, "halt", "without writing"),
        (part1, "out 1\nout 1\nout 2\nin [0]", "more input"),
        (part1, "out 1\nhalt", "in threes"),
        (part1, "out 1\nout 1\nout 5\nhalt", "no tile"),
        (part2, "out 1\nout 1\nout 2\nhalt", "blocks still standing"),
        (part2, "halt", "never shows a score"),
        (part2, "in [0]\njmp 4", "isn't over"),
    ],
)
def test_bad_input(part, source, message, monkeypatch):
    monkeypatch.setattr(day13, "MAX_FRAMES", 100)
    with pytest.raises(InputError, match=message):
        part(parse(assemble("add 0, 0, [0]\n" + source)))
