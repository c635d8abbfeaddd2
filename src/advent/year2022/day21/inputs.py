"""One job for each monkey that is named, `root` among them, and no circle of waiting.

A monkey may be heard by several others. Numerators and denominators are limited to
7,000 bits.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError
from math import isqrt
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2022.day21 import OPERATORS, Jobs, Number, express, parse, yells

REAL_SIZE = Size(lines=(1800, 2000), characters=(24_000, 27_000))
MAX_BITS = 7_000


def is_small_tree(text: str) -> bool:
    """Return whether the jobs are one tree, too small to make a number over the limit.

    Real inputs are, which spares them a trial run. The bits of a result are at most
    those of its operands, plus one.
    """
    lines = [line.split() for line in text.splitlines()]
    unheard = {line[0][:-1]: line for line in lines}
    reached, bits = ["root"], 0
    for name in reached:
        if not (line := unheard.pop(name, None)):
            return False
        if len(line) == 2:
            bits += int(line[1]).bit_length() + 1
        else:
            reached += line[1::2]
    return len(reached) == len(lines) and bits <= MAX_BITS


def every_number(jobs: Jobs) -> Iterator[Number]:
    """Yield what both parts compute, as far as each of them gets."""
    with suppress(InputError):
        yield from (number for _, number in yells(jobs))
    with suppress(InputError):
        yield from (number for _, pair in express(jobs) for number in pair)


def check(text: str) -> None:
    """Refuse jobs that are missing, doubled or circular, or that make huge numbers."""
    pattern = r"[a-z]+: (?:-?\d+|[a-z]+ [-+*/] [a-z]+)"
    check_lines(text, pattern, "a job like 'abcd: 5' or 'abcd: efgh + ijkl'")
    if is_small_tree(text):
        return
    names = set()
    for line in read_lines(text):
        if (name := line.text.partition(":")[0]) in names:
            raise line.error("a monkey that has no job yet")
        names.add(name)
    if idle := {"root", *re.findall("[a-z]+", text)} - names:
        raise InputError(f"the monkey {min(idle)!r} has no job")
    try:
        jobs = parse(text)
    except CycleError:
        raise InputError("some monkeys wait for each other in a circle") from None
    for number in every_number(jobs):
        if max(abs(number.numerator), number.denominator).bit_length() > MAX_BITS:
            raise InputError(f"a monkey's number needs over {MAX_BITS:,} bits")


def check_part2(text: str) -> None:
    """Refuse a root that yells a fixed number."""
    if not re.search(r"\nroot: [a-z]", "\n" + text):
        raise InputError("root has no two numbers to compare")


class Troop:
    """The jobs of an input that is being generated."""

    def __init__(self, random: Random) -> None:
        self.random, self.jobs = random, {"root": "", "humn": ""}

    def hire(self, job: str) -> str:
        """Return the name of a new monkey with a job."""
        name = "root"
        while name in self.jobs:
            name = "".join(self.random.choices(ascii_lowercase, k=4))
        self.jobs[name] = job
        return name

    def make(self, value: int, size: int) -> str:
        """Return a monkey who yells a positive value, after about `size` operations."""
        if size <= 0 and value < 1000:
            return self.hire(str(value))
        k = self.random.randint(2, 9)
        if value >= 1000:
            k, size = k + isqrt(value), size // 3
            quotient, rest = divmod(value - 1, k)
            product = self.hire(f"{self.make(quotient, size)} * {self.make(k, size)}")
            return self.hire(f"{product} + {self.make(rest + 1, size)}")
        ways = [(value + k, "-", k), (value * k, "/", k)]
        if value > k:
            ways.append((value - k, "+", k))
        if value % k == 0:
            ways.append((k, "*", value // k))
        left, symbol, right = self.random.choice(ways)
        share = self.random.randint(size // 4, size * 3 // 4)
        first, second = self.make(left, share), self.make(right, size - 1 - share)
        return self.hire(f"{first} {symbol} {second}")


def generate(random: Random, scale: float) -> str:
    """Return a tree with one long path from humn, never through a divisor.

    Every division is exact and every number positive, in both parts.
    """
    troop, rounds = Troop(random), max(1, min(17, round(17 * scale)))
    size = round(145 * scale / rounds)
    name, listed = "humn", random.randint(1000, 4000)
    troop.jobs[name] = str(listed)
    # The two parts' numbers differ by a multiple of every divisor, all the way up.
    wanted = listed + 2520**2 * random.randint(470_000, 620_000)

    def apply(symbol: str, constant: int, swap: bool = False) -> None:
        nonlocal name, listed, wanted
        order, operate = -1 if swap else 1, OPERATORS[symbol]
        left, right = (name, troop.make(constant, size))[::order]
        name = troop.hire(f"{left} {symbol} {right}")
        listed, wanted = (
            int(operate(*(n, constant)[::order])) for n in (listed, wanted)
        )

    for index in range(rounds):
        divisor = random.randint(2, 9)
        apply("-", random.randint(1, min(listed, wanted, 900) // 2))
        padding = divisor * random.randint(20, 99) - listed % divisor
        apply("+", padding, random.random() < 0.5)
        apply("/", divisor)
        apply("*", divisor if index else random.randint(10, 30), random.random() < 0.5)
        if index == rounds * 3 // 4:
            apply("-", wanted + random.randint(10**12, 10**13), swap=True)
    troop.jobs["root"] = f"{name} + {troop.make(wanted, round(280 * scale))}"
    lines = [f"{monkey}: {job}" for monkey, job in troop.jobs.items()]
    random.shuffle(lines)
    return "\n".join(lines)
