"""One line of lower-case letters, of any length."""

from random import Random
from string import ascii_lowercase

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_line

REAL_SIZE = Size(lines=(1, 1), characters=(4100, 4100))


def check(text: str) -> None:
    """Refuse anything but one line of letters."""
    read_line(text).match(r"[a-z]+", "lower-case letters only")


def generate(random: Random, scale: float) -> str:
    """Return about 4,000 letters, with the two markers well into the stream."""
    length = max(40, round(4095 * scale))
    letters: list[str] = []
    for size, share in (4, random.uniform(0.25, 0.45)), (14, random.uniform(0.55, 0.9)):
        while len(letters) < share * length:
            recent = letters[1 - size :]
            would_be_marker = len(set(recent)) == size - 1
            letters.append(
                random.choice(recent if would_be_marker else ascii_lowercase)
            )
        letters += random.sample(ascii_lowercase, size)
    letters += random.choices(ascii_lowercase, k=length - len(letters))
    return "".join(letters)
