"""Two ranges to a line. A range may be of any length, but not end before it starts."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, check_lines

REAL_SIZE = Size(lines=(1000, 1000), characters=(11_000, 11_000))


def check(text: str) -> None:
    """Refuse a line that isn't two ranges, each running upwards."""
    check_lines(text, r"\d+-\d+,\d+-\d+", "two ranges like '3-9,5-12'")
    ends = list(map(int, text.replace("-", " ").replace(",", " ").split()))
    for index in range(0, len(ends), 2):
        if ends[index] > ends[index + 1]:
            line = Line(index // 4 + 1, text.splitlines()[index // 4])
            raise line.error("ranges that give their lower end first")


def generate(random: Random, scale: float) -> str:
    """Return about 1,000 pairs, whose ends are below 100 and often equal or close."""
    lines = []
    for _ in range(max(1, round(1000 * scale))):
        a, b = sorted(random.choices(range(2, 99), k=2))
        near = [a - 1, a, a + 1, b - 1, b, b + 1, *random.choices(range(1, 100), k=4)]
        c, d = sorted(random.choices(near, k=2))
        lines.append(",".join(random.sample([f"{a}-{b}", f"{c}-{d}"], 2)))
    return "\n".join(lines)
