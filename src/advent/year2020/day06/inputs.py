"""Groups of lines, with blank lines between them.

A line holds lower-case letters, none of them twice, which tells it apart from a word.
"""

from random import Random
from string import ascii_lowercase

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, check_lines

REAL_SIZE = Size(lines=(2100, 2200), characters=(17_000, 19_000))


def check(text: str) -> None:
    """Refuse a line with anything but letters, or with a letter twice."""
    check_lines(text, r"[a-z]*", "letters from a to z")
    for number, line in enumerate(text.splitlines(), 1):
        if len(set(line)) != len(line):
            raise Line(number, line).error("each letter at most once")


def generate(random: Random, scale: float) -> str:
    """Return about 480 groups of up to five people, who agree on many answers."""
    groups = []
    for _ in range(max(3, round(480 * scale))):
        shared = random.sample(ascii_lowercase, random.randint(0, 16))
        people = []
        for _ in range(random.choice([1, 2, 3, 4, 4, 5, 5])):
            own = random.sample(ascii_lowercase, random.randint(1, 4))
            letters = sorted({*shared, *own})
            people.append("".join(random.sample(letters, len(letters))))
        groups.append("\n".join(people))
    return "\n\n".join(groups)
