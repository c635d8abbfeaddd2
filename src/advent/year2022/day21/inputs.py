"""One job for each monkey that is named, `root` among them, and no circle of waiting.

Every division is exact, and numbers have at most 7,000 bits. The monkeys below `root`
are at most 860 deep and 50,000 in all, counting each as often as it is heard. In part
two, exactly one path leads from `root` to `humn`.
"""

import re
from graphlib import CycleError, TopologicalSorter
from math import isqrt
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2022.day21 import OPERATORS, Jobs, parse, path_to_humn, targets

REAL_SIZE = Size(lines=(1800, 2000), characters=(24_000, 27_000))
MAX_BITS = 7_000
MAX_DEPTH = 860
MAX_CALLS = 50_000


def check_circles(jobs: Jobs) -> None:
    """Refuse monkeys that wait for themselves."""
    waits_for = {name: job[::2] for name, job in jobs.items() if len(job) == 3}
    try:
        TopologicalSorter(waits_for).prepare()
    except CycleError:
        raise InputError("some monkeys wait for each other in a circle") from None


def calls(jobs: Jobs) -> list[str]:
    """Return each monkey as often as the recursion asks it, within limits."""
    asked, level = [], ["root"]
    for _ in range(MAX_DEPTH):
        asked += level
        level = [n for name in level if len(jobs[name]) == 3 for n in jobs[name][::2]]
        if len(asked) > MAX_CALLS:
            break
        if not level:
            return asked
    check_circles(jobs)
    raise InputError(f"the jobs are over {MAX_DEPTH} deep, or {MAX_CALLS:,} in all")


def check_bits(number: int) -> int:
    """Return a number, unless it is huge."""
    if number.bit_length() > MAX_BITS:
        raise InputError(f"a monkey's number needs over {MAX_BITS:,} bits")
    return number


def yell_exactly(jobs: Jobs, name: str) -> int:
    """Return a monkey's number, refusing any division that has no whole result."""
    if len(job := jobs[name]) == 1:
        return int(job[0])
    left, right = yell_exactly(jobs, job[0]), yell_exactly(jobs, job[2])
    if job[1] == "/" and right == 0:
        raise InputError(f"the monkey {name!r} divides by zero")
    if job[1] == "/" and left % right:
        raise InputError(f"the monkey {name!r} doesn't get a whole number")
    return check_bits(OPERATORS[job[1]](left, right))


def check(text: str) -> None:
    """Refuse jobs that are missing, doubled, circular or too many."""
    pattern = r"[a-z]+: (?:-?\d+|[a-z]+ [-+*/] [a-z]+)"
    check_lines(text, pattern, "a job like 'abcd: 5' or 'abcd: efgh + ijkl'")
    jobs = parse(text)
    if len(jobs) < text.count(":"):
        names = set()
        for line in read_lines(text):
            if (name := line.text.partition(":")[0]) in names:
                raise line.error("a monkey that has no job yet")
            names.add(name)
    if idle := {"root", *re.findall(" ([a-z]+)", text)} - jobs.keys():
        raise InputError(f"the monkey {min(idle)!r} has no job")
    if len(set(calls(jobs))) < len(jobs):
        check_circles(jobs)


def check_part1(text: str) -> None:
    """Refuse divisions that aren't exact, and huge numbers."""
    yell_exactly(parse(text), "root")


def check_part2(text: str) -> None:
    """Refuse jobs that can't be undone, in whole numbers, down one path to humn."""
    jobs = parse(text)
    if len(jobs["root"]) == 1:
        raise InputError("root has no two numbers to compare")
    if not (path := path_to_humn(jobs, "root")):
        raise InputError("humn has no effect on whether root's numbers are equal")
    beside = [name for above in path[:-1] for name in jobs[above][::2]]
    for name in path[1:]:
        beside.remove(name)
    if any(path_to_humn(jobs, name) for name in beside):
        raise InputError("more than one path leads from root to humn")
    jobs |= {name: [str(yell_exactly(jobs, name))] for name in beside}
    try:
        jobs["humn"] = [str([check_bits(target) for _, target in targets(jobs)][-1])]
    except ZeroDivisionError:
        raise InputError("no one number for humn makes root's numbers equal") from None
    left, _, right = jobs["root"]
    if yell_exactly(jobs, left) != yell_exactly(jobs, right):
        raise InputError("no whole number for humn makes root's numbers equal")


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
        listed, wanted = (operate(*(n, constant)[::order]) for n in (listed, wanted))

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
