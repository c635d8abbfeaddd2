from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day20 import parse, part1, part2
from tests.support.puzzles import sample_text


def make_sample():
    """Return a small image, and a rule that lights windows with 0, 2 or 5 lit."""
    algorithm = "".join(".#"[n.bit_count() in (0, 2, 5)] for n in range(512))
    return f"{algorithm}\n\n##..\n.#.#\n#..#\n..#.\n"


def shrink(text, steps):
    """Start with a vast dark margin, and keep only the pixels that are fully known."""
    algorithm, *rows = text.split()
    margin = 2 * steps + 1
    blank = ["." * len(rows[0])] * margin
    rows = ["." * margin + row + "." * margin for row in blank + rows + blank]
    for _ in range(steps):
        bits = [row.translate(str.maketrans(".#", "01")) for row in rows]
        rows = [
            "".join(
                algorithm[int(a[x : x + 3] + b[x : x + 3] + c[x : x + 3], 2)]
                for x in range(len(a) - 2)
            )
            for a, b, c in zip(bits, bits[1:], bits[2:], strict=False)
        ]
    return None if rows[0][0] == "#" else "".join(rows).count("#")


def test_sample_is_generated_and_matches_a_wide_margin():
    text = sample_text(2021, 20)
    assert text == make_sample()
    assert part1(parse(text)) == shrink(text, 2)
    assert part2(parse(text), steps=20) == shrink(text, 20)


@pytest.mark.parametrize("steps", range(5))
@pytest.mark.parametrize("ends", ["..", ".#", "#.", "##"])
def test_background_matches_a_wide_margin(ends, steps):
    random = Random(f"{ends}{steps}")
    width, height = random.randint(1, 6), random.randint(1, 6)
    middle, *rows = (
        "".join(random.choices(".#", k=k)) for k in [510] + [width] * height
    )
    text = "\n".join([ends[0] + middle + ends[1], "", *rows])
    if (expected := shrink(text, steps)) is None:
        with pytest.raises(InputError, match="infinitely many"):
            part1(parse(text), steps=steps)
        with pytest.raises(InputError, match="infinitely many"):
            solve(2021, 20, text, steps=steps)
    else:
        assert part1(parse(text), steps=steps) == expected
        assert solve(2021, 20, text, steps=steps) == (expected, expected)


def test_algorithm_may_be_wrapped():
    text = make_sample()
    assert solve(2021, 20, text[:70] + "\n" + text[70:]) == solve(2021, 20, text)


def test_short_algorithm_and_too_many_steps():
    with pytest.raises(InputError, match="511 characters"):
        solve(2021, 20, make_sample()[1:])
    with pytest.raises(InputError, match="too long"):
        solve(2021, 20, make_sample(), steps=10**6)
