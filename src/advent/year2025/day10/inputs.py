"""A machine may have 64 lights, 18 buttons and targets of six digits.

Each button doubles the work, so all the machines together may have 2,500,000 subsets
of their buttons.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_lines
from advent.year2025.day10 import numbers_in

REAL_SIZE = Size(lines=(170, 200), characters=(17_000, 20_000))
MAX_BUTTONS = 18
MAX_SUBSETS = 2_500_000


def check_machine(line: Line) -> int:
    """Refuse a line that isn't a machine, and return its number of buttons."""
    diagram, wiring, numbers = line.match(
        r"\[([.#]{1,64})\]((?: \(\d+(?:,\d+)*\))+) \{(\d{1,6}(?:,\d{1,6})*)\}",
        "a machine like '[#.] (0) (0,1) {5,2}'",
    )
    buttons = [numbers_in(word) for word in wiring.split()]
    if numbers.count(",") + 1 != len(diagram):
        raise line.error("one number in the braces for each light")
    if any(max(b) >= len(diagram) or len(set(b)) < len(b) for b in buttons):
        raise line.error("buttons that list lights of this machine, once each")
    if len(buttons) > MAX_BUTTONS:
        raise line.error(f"at most {MAX_BUTTONS} buttons")
    return len(buttons)


def check(text: str) -> None:
    """Refuse a bad machine, or too many buttons in all."""
    if sum(2 ** check_machine(line) for line in read_lines(text)) > MAX_SUBSETS:
        raise InputError(f"the machines have over {MAX_SUBSETS:,} subsets of buttons")


def wire_buttons(random: Random, lights: int) -> list[list[int]]:
    """Return buttons that reach every light, and leave at most three counts free."""
    count = lights + random.choice([-2, -1, 0, 0, 1, 2, 2, 3 if lights > 5 else 1])
    while True:
        masks = random.sample(range(1, 2**lights), count)
        patterns = {0}
        for mask in masks:
            patterns |= {pattern ^ mask for pattern in patterns}
        buttons = [[i for i in range(lights) if mask >> i & 1] for mask in masks]
        wired = {light for button in buttons for light in button}
        if len(patterns) == 2 ** min(count, lights) and len(wired) == lights:
            return buttons


def generate(random: Random, scale: float) -> str:
    """Return machines whose patterns and targets come from pressing their buttons."""
    lines = []
    for _ in range(max(2, round(185 * scale))):
        size = random.randint(4, 10)
        buttons, targets = wire_buttons(random, size), [0] * size
        lit: set[int] = set()
        while not lit:
            for button in random.sample(buttons, random.randint(1, len(buttons))):
                lit ^= set(button)
        counts = [random.randint(0, 20) for _ in buttons]
        counts[0] += random.choice([1, random.randint(100, 180)])
        for button, count in zip(buttons, counts, strict=True):
            for counter in button:
                targets[counter] += count
        diagram = "".join("#" if light in lit else "." for light in range(size))
        wiring = " ".join(f"({','.join(map(str, button))})" for button in buttons)
        lines.append(f"[{diagram}] {wiring} {{{','.join(map(str, targets))}}}")
    return "\n".join(lines)
