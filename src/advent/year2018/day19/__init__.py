r"""Interpret the program, with its double loop replaced by a sum of divisors.

Real programs build a number $n$, and then try every pair $1 \le d, q \le n$, adding $d$
to a total when $dq = n$. That takes about $8n^2$ instructions. The solver finds those
fifteen lines by their shape, and pairs each divisor up to $\sqrt n$ with its cofactor
instead. Every other line is interpreted, so the program itself supplies $n$. The two
parts differ only in the starting value of register 0.

**Input.** Any program that halts within ten million steps and keeps to 64 bits. The
loop may be anywhere, use any registers or be absent. Its $n$ may be up to $10^{12}$.

**Cost.** $O(\sqrt n)$ for the loop, and one step for each other instruction that runs.
"""

from math import isqrt

from advent.toolkit.errors import InputError
from advent.year2018.device import Device
from advent.year2018.instructions import Program, parse_program

DIVISOR_LOOP = """
 0  seti 1 _ d        d = 1
 1  seti 1 _ q        q = 1
 2  mulr d q t
 3  eqrr t n t        if d * q == n:
 4  addr t ip ip
 5  addi ip 1 ip
 6  addr d out out        out += d
 7  addi q 1 q        q += 1
 8  gtrr q n t        if q <= n:
 9  addr t ip ip
10  seti @2 _ ip          go to 2
11  addi d 1 d        d += 1
12  gtrr d n t        if d <= n:
13  addr t ip ip
14  seti @1 _ ip          go to 1
"""


def parse(text: str) -> Program:
    """Return the program."""
    return parse_program(text)


def divisor_sum(n: int) -> int:
    """Return the sum of the divisors of a number, itself included."""
    if n > 10**12:
        raise InputError(f"the program wants the divisors of {n}, which is over 10^12")
    small = [d for d in range(1, isqrt(n) + 1) if n % d == 0]
    return sum({*small, *(n // d for d in small)})


def add_divisors(r: list[int], *, n: int, d: int, q: int, t: int, out: int) -> int:
    """Leave the registers as `DIVISOR_LOOP` would, and return the divisions made."""
    r[out] += divisor_sum(r[n])
    # Each loop tests at its foot, so it runs once even when n is 0.
    r[d] = r[q] = max(r[n], 1) + 1
    r[t] = 1
    return isqrt(r[n])


def result(program: Program, first_register: int) -> int:
    """Return what register 0 holds at the halt, given what it holds at the start."""
    device = Device(program, {DIVISOR_LOOP: add_divisors}, first_register)
    device.run()
    return device.registers[0]


def part1(program: Program) -> int:
    """Return the result when every register starts at 0."""
    return result(program, 0)


def part2(program: Program) -> int:
    """Return the result when register 0 starts at 1."""
    return result(program, 1)
