"""Blocks of two buttons and a prize. A button moves the claw forwards on both axes."""

from random import Random

from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_blocks
from advent.year2024.day13 import Machine, cross, moved

REAL_SIZE = Size(lines=(1300, 1300), characters=(21_000, 21_000))
CONSTANTS = {
    "limit": Constant("The most times that each button may be pressed"),
    "offset": Constant("What is added to each prize's X and Y"),
}
MOVE = r"X\+([1-9]\d*), Y\+([1-9]\d*)"


def check(text: str) -> None:
    """Refuse a block that doesn't describe a machine."""
    for lines in read_blocks(text):
        if len(lines) != 3:
            raise lines[0].error("a block of three lines: two buttons and a prize")
        lines[0].match(f"Button A: {MOVE}", "'Button A: X+3, Y+1', both above 0")
        lines[1].match(f"Button B: {MOVE}", "'Button B: X+1, Y+2', both above 0")
        lines[2].match(r"Prize: X=(\d+), Y=(\d+)", "'Prize: X=9, Y=8'")


def make_machine(random: Random, *, far: bool) -> Machine:
    """Return a machine whose prize can be won, either where it is or once moved."""
    offset = 10**13 * far
    while True:
        ax, ay, bx, by = (random.randint(11, 99) for _ in range(4))
        a, b = (ax, ay), (bx, by)
        # A far prize is almost on the diagonal, so it needs a button on either side.
        if cross(a, b) == 0 or (far and (ax - ay) * (bx - by) >= 0):
            continue
        m = cross((offset, offset), b) // cross(a, b) + random.randint(3, 100)
        n = cross(a, (offset, offset)) // cross(a, b) + random.randint(3, 100)
        machine = moved(Machine(a, b, (m * ax + n * bx, m * ay + n * by)), -offset)
        # Moving a near prize must not give whole counts, which could be negative.
        if far or cross((10**13, 10**13), b) % cross(a, b):
            return machine


def generate(random: Random, scale: float) -> str:
    """Return machines with no parallel buttons, of which each part wins about half."""
    count = max(2, round(320 * scale))
    machines = [make_machine(random, far=n % 2 == 1) for n in range(count)]
    random.shuffle(machines)
    return "\n\n".join(
        f"Button A: X+{ax}, Y+{ay}\nButton B: X+{bx}, Y+{by}\nPrize: X={x}, Y={y}"
        for (ax, ay), (bx, by), (x, y) in machines
    )
