"""One command to a line: `forward`, `down` or `up`, and a whole number."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(1000, 1000), characters=(7800, 7900))


def check(text: str) -> None:
    """Refuse a line that isn't a command."""
    check_lines(text, r"(?:forward|down|up) \d+", "a command like 'down 4'")


def generate(random: Random, scale: float) -> str:
    """Return about 1,000 commands of one digit, which never leave the water."""
    commands, depth = [], 0
    for _ in range(max(6, round(1000 * scale))):
        [word] = random.choices(["forward", "down", "up"], [2, 2, 1])
        amount = random.randint(1, 9)
        if word == "up" and amount > depth:
            word = "down"
        depth += {"forward": 0, "down": amount, "up": -amount}[word]
        commands.append(f"{word} {amount}")
    return "\n".join(commands)
