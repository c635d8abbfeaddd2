"""Records of up to 200 springs and 100 groups, unfolded into at most 20 copies."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(1000, 1000), characters=(23_000, 23_000))
CONSTANTS = {"copies": Constant("How many copies of a record make the unfolded one")}
MAX_COPIES = 20


def check(text: str) -> None:
    """Refuse a line that isn't a record, or that is too long."""
    check_lines(
        text,
        r"[.#?]{1,200} [1-9]\d*(?:,[1-9]\d*){0,99}",
        "a record like '?#?.?? 2,1', with at most 200 springs and 100 groups",
    )


def check_part2(text: str, *, copies: int) -> None:
    """Refuse to unfold into no copies, or too many."""
    if not 1 <= copies <= MAX_COPIES:
        raise InputError(f"the number of copies must be from 1 to {MAX_COPIES}")


def generate(random: Random, scale: float) -> str:
    """Return rows of 10 to 20 springs in 2 to 6 groups, with two thirds hidden."""
    lines: list[str] = []
    while len(lines) < max(3, round(1000 * scale)):
        row = "".join(random.choices("#.", [3, 2], k=random.randint(10, 20)))
        sizes = [str(len(group)) for group in row.split(".") if group]
        springs = "".join("?" if random.random() < 0.67 else c for c in row)
        if 2 <= len(sizes) <= 6 and 0 < springs.count("?") < 19:
            lines.append(f"{springs} {','.join(sizes)}")
    return "\n".join(lines)
