"""The source of a vacuum robot for any scaffold, and of the sample for day 17."""

from advent.year2019.assembler import assemble

SCAFFOLD = """\
#####.#######..
#...#.#.....#..
#######.#######
....#...#...#.#
##^.###.#.#.#.#
#.....#.#.#.#.#
#.....#.#####.#
#.....#...#...#
#.#####...#####
#.#............
###............
"""

# Each cell holds as much dust as its offset in the picture. The robot reports the
# total only if it has been everywhere, and halts in silence on any mistake.
SOURCE = r"""
        add [three], [three], [mode]    ; 6 as it stands, and 9 once woken
show:   load picture, [i], [c]
        out [c]
        inc [i]
        lt [i], {size}, [t]
        jnz [t], show
        out 10
        eq [mode], 6, [t]
        jnz [t], stop
        mov lines, [line]
        print "Main:\n"
ask:    mov 0, [i]
read:   lt 20, [i], [t]
        jnz [t], stop
        in [c]
        store [c], [line], [i]
        inc [i]
        eq [c], 10, [t]
        jz [t], read
        add [line], 21, [line]
        eq [line], lines+105, [t]
        jnz [t], main
        print "Next:\n"
        jmp ask

main:   load lines, [call], [c]
        add [c], -64, [c]
        mul [c], 21, [i]
next:   load lines, [i], [c]
        inc [i]
        eq [c], 76, [t]                 ; L is three right turns
        mul [t], 3, [t]
        add [heading], [t], [heading]
        eq [c], 82, [t]
        add [heading], [t], [heading]
        lt [heading], 4, [t]
        jnz [t], digit
        add [heading], -4, [heading]
digit:  lt 57, [c], [t]
        jnz [t], next
        lt [c], 48, [t]
        jnz [t], walk
        mul [n], 10, [n]
        add [n], [c], [n]
        add [n], -48, [n]
        jmp next
walk:   jz [n], walked
        dec [n]
        load strides, [heading], [t]
        add [at], [t], [at]
        lt [at], 0, [t]
        jnz [t], stop
        load picture, [at], [cell]
        eq [cell], {arrow}, [t]         ; A visited cell is marked with the arrow.
        jnz [t], walk
        eq [cell], 35, [t]
        jz [t], stop
        store {arrow}, picture, [at]
        add [dust], [at], [dust]
        dec [left]
        jmp walk
walked: eq [c], 10, [t]
        jz [t], next
        add [call], 2, [call]
        load lines-1, [call], [c]
        eq [c], 10, [t]
        jz [t], main
        jnz [left], stop
        out [dust]
stop:   halt

three:  data 3
at:     data {start}
heading: data {heading}
strides: data -{width}, 1, {width}, -1
left:   data {left}
dust:   data 1000
{variables}
picture: text {picture}
lines:
"""


def robot(scaffold=SCAFFOLD):
    [arrow] = set(scaffold) - set("#.\n")
    names = ["mode", "i", "c", "t", "n", "line", "call", "cell"]
    return assemble(
        SOURCE.format(
            size=len(scaffold),
            width=scaffold.index("\n") + 1,
            start=scaffold.index(arrow),
            heading="^>v<".index(arrow),
            arrow=ord(arrow),
            left=scaffold.count("#"),
            variables="\n".join(f"{name}: data 0" for name in names),
            picture='"' + scaffold.replace("\n", r"\n") + '"',
        )
    )
