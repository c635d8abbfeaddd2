"""Write programs from each block's three constants, in a layout unlike a real one's."""

BLOCK = """\
inp w
mul x 0
add x z
div z {divisor}
mod x 26
add x {check}
eql x w
eql x 0
add w {offset}
mul w x
mul x 25
add x 1
mul z x
add z w
"""

SAMPLE_BLOCKS = [
    (1, 11, 3),
    (1, 14, 8),
    (26, -6, 2),
    (26, -8, 11),
    (1, 10, 12),
    (1, 15, 0),
    (1, 12, 5),
    (26, -5, 7),
    (26, 0, 1),
    (1, 13, 16),
    (26, -9, 4),
    (26, -15, 9),
    (1, 10, 6),
    (26, -2, 10),
]


def write_program(blocks):
    return "".join(BLOCK.format(divisor=d, check=c, offset=o) for d, c, o in blocks)
