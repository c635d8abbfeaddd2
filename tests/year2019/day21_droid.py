"""The source of a springdroid for any hulls, and of the sample for day 21."""

from advent.year2019.assembler import assemble

WALKING = ("######.###", "####...###", "######..#.###")
RUNNING = (*WALKING, "######.#.##.###", "####.##.##...###")

# A hull is stored as the address of the next (or 0), its length, its damage and its
# tiles. A script's instruction is stored as three letters, from "script" onwards.
SOURCE = r"""
        print "Script:\n"
        mov script, [top]
line:   in [op]
        eq [op], 87, [walking]
        eq [op], 82, [t]
        add [walking], [t], [t]
        jnz [t], finish
word:   in [c]
        eq [c], 32, [t]
        jz [t], word
        in [x]
        in [c]
        in [y]
        in [c]
        store [op], [top], 0
        store [x], [top], 1
        store [y], [top], 2
        add [top], 3, [top]
        lt script+45, [top], [t]        ; over 15 instructions
        jz [t], line
        halt
finish: in [c]
        eq [c], 10, [t]
        jz [t], finish
        mov run0, [hull]
        mov 9, [range]
        jz [walking], start
        mov walk0, [hull]
        mov 4, [range]

start:  mov 0, [at]
move:   add [hull], [at], [here]
        load [here], 3, [c]
        eq [c], 35, [t]
        jz [t], fall
        mov 0, [i]
sense:  add [i], 4, [t]
        load [here], [t], [c]
        eq [c], 35, [c]
        store [c], registers, [i]
        inc [i]
        lt [i], [range], [t]
        jnz [t], sense
        mov 0, [registers+9]            ; J
        mov 0, [registers+19]           ; T
        mov script, [i]
obey:   eq [i], [top], [t]
        jnz [t], act
        load [i], 0, [op]
        load [i], 1, [x]
        load [i], 2, [y]
        add [i], 3, [i]
        load registers-65, [x], [x]
        load registers-65, [y], [c]
        add [x], [c], [c]
        eq [op], 65, [t]                ; AND needs a sum above 1, and OR above 0
        lt [t], [c], [c]
        eq [op], 78, [t]
        jz [t], write
        eq [x], 0, [c]
write:  store [c], registers-65, [y]
        jmp obey
act:    mul [registers+9], 3, [t]
        add [at], [t], [at]
        inc [at]
        load [hull], 1, [t]
        lt [at], [t], [t]
        jnz [t], move
        load [hull], 2, [t]
        add [damage], [t], [damage]
        load [hull], 0, [hull]
        jnz [hull], start
        out [damage]
        halt

fall:   print "@\n"
        mov 0, [i]
show:   add [hull], [i], [t]
        load [t], 3, [c]
        out [c]
        inc [i]
        load [hull], 1, [t]
        lt [i], [t], [t]
        jnz [t], show
        out 10
        halt
"""
VARIABLES = "top op walking t c x y hull range at here i damage"


def damage(hulls):
    return sum(131 * x for hull in hulls for x, tile in enumerate(hull) if tile == ".")


def droid(walking=WALKING, running=RUNNING):
    lines = [SOURCE, *(f"{name}: data 0" for name in VARIABLES.split())]
    for name, hulls in ("walk", walking), ("run", running):
        for n, hull in enumerate(hulls):
            following = f"{name}{n + 1}" if n + 1 < len(hulls) else 0
            lines.append(f"{name}{n}: data {following}, {len(hull)}, {damage([hull])}")
            lines.append(f'text "{hull}{"#" * 9}"')
    return assemble("\n".join([*lines, "registers: data " + "0," * 20, "script:"]))
