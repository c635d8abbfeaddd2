"""Watch the one comparison with register 0, and list the values that it is offered.

Register 0 takes part in a single test for equality, which halts the program when it
succeeds. Until then every run is the same, so one run with an impossible value shows
all the values that halt it, in order. Part one is the first. Part two is the last new
one before all the registers repeat. Two loops are found by their shape and replaced: a
division that counts up to its quotient, and the digit-by-digit hash around it.

**Input.** Register 0 must appear only in that test, and the program must have no other
way to halt. Registers, constants and line numbers are free, and loops of other shapes
are interpreted. The limits are ten million steps, 64 bits and 500,000 comparisons.

**Cost.** A few steps and one stored state for each comparison. The real inputs that we
have seen make fewer than twenty thousand.
"""

from typing import NamedTuple

from advent.toolkit.cycles import find_cycle
from advent.toolkit.errors import InputError
from advent.year2018.device import Device, Shortcut
from advent.year2018.instructions import Program, parse_program, registers_used
from advent.year2018.listings import find_listing

EXIT_TEST = """
0  eqrr value key t   if value == key:
1  addr t ip ip           skip a line
"""

DIVISION_LOOP = """
0  seti 0 _ q       q = 0
1  addi q 1 t
2  muli t #base t   t = (q + 1) * base
3  gtrr t n t       if t > n:
4  addr t ip ip
5  addi ip 1 ip
6  seti @9 _ ip         leave
7  addi q 1 q       q += 1
8  seti @1 _ ip     go to 1
"""

HASH_LOOP = """
 0  bani n #low q
 1  addr h q h         h += n & low
 2  bani h #mask h     h &= mask
 3  muli h #factor h   h *= factor
 4  bani h #mask h     h &= mask
 5  gtir #base n q     if n < base:
 6  addr q ip ip
 7  addi ip 1 ip
 8  seti @20 _ ip          leave
 9  seti 0 _ q         q = n // base
10  addi q 1 t
11  muli t #base t
12  gtrr t n t
13  addr t ip ip
14  addi ip 1 ip
15  seti @18 _ ip
16  addi q 1 q
17  seti @10 _ ip
18  setr q _ n         n = q
19  seti @0 _ ip       go to 0
"""

State = tuple[int, ...]  # the six registers


class Lock(NamedTuple):
    """A program, the line of its exit test, and the register compared with 0 there."""

    program: Program
    test_line: int
    compared: int


def parse(text: str) -> Lock:
    """Return the program, once it is clear that register 0 only decides the halt."""
    program = parse_program(text)
    uses = [line for line, step in enumerate(program.code) if 0 in registers_used(step)]
    for line, names in find_listing(EXIT_TEST, program):
        if uses == [line] and names["key"] == 0 and line + 3 >= len(program.code):
            return Lock(program, line, names["value"])
    raise InputError(
        "expected register 0 to be used once, in an 'eqrr' that halts the program"
        " (is this the right day's input?)"
    )


def divide(r: list[int], *, n: int, q: int, t: int, base: int) -> int:
    """Leave the registers as `DIVISION_LOOP` would, and return the divisions made."""
    if base == 0:
        raise InputError("the program divides by zero, and never finishes")
    r[q], r[t] = r[n] // base, 1
    return 1


def hash_digits(
    r: list[int],
    h: int,
    n: int,
    q: int,
    t: int,
    low: int,
    mask: int,
    factor: int,
    base: int,
) -> int:
    """Leave the registers as `HASH_LOOP` would, and return the digits hashed."""
    if base < 2:
        raise InputError(f"the program takes digits in base {base}, which has no end")
    digits = 0
    while True:
        r[h] = ((r[h] + (r[n] & low)) & mask) * factor & mask
        digits += 1
        if r[n] < base:
            r[q] = 1
            return digits
        r[n], r[t] = r[n] // base, 1


def start(lock: Lock) -> Device:
    """Return a device that can't pass the test, since no value is ever negative."""
    loops: dict[str, Shortcut] = {DIVISION_LOOP: divide, HASH_LOOP: hash_digits}
    return Device(lock.program, loops, first_register=-1)


def next_test(device: Device, lock: Lock) -> State:
    """Run on through the next exit test, and return the registers."""
    if not device.run(pause_after=lock.test_line):
        raise InputError("the program halts whatever register 0 holds")
    return tuple(device.registers)


def halting_values(lock: Lock) -> list[int]:
    """Return every value of register 0 that halts the program, the quickest first."""
    device = start(lock)
    # The device is always in the state that find_cycle asks it to step from.
    states, _ = find_cycle(
        next_test(device, lock), lambda _: next_test(device, lock), limit=500_000
    )
    return list(dict.fromkeys(state[lock.compared] for state in states))


def part1(lock: Lock) -> int:
    """Return the value of register 0 that halts the program soonest."""
    return next_test(start(lock), lock)[lock.compared]


def part2(lock: Lock) -> int:
    """Return the value of register 0 that halts the program latest."""
    return halting_values(lock)[-1]
