import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day13 import parse, part1, part2


def mirrors(rows):
    return {
        weight * n
        for weight, strips in ((100, rows), (1, list(zip(*rows, strict=True))))
        for n in range(1, len(strips))
        if all(a == b for a, b in zip(strips[n - 1 :: -1], strips[n:], strict=False))
    }


def new_mirrors(rows):
    found = set()
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            changed = row[:x] + ("#" if cell == "." else ".") + row[x + 1 :]
            found |= mirrors([*rows[:y], changed, *rows[y + 1 :]])
    return found - mirrors(rows)


@given(st.lists(st.text(".#", min_size=4, max_size=4), min_size=1, max_size=5))
def test_matches_flipping_every_cell(rows):
    patterns = parse("\n".join(rows))
    for part, lines in (part1, mirrors(rows)), (part2, new_mirrors(rows)):
        if len(lines) == 1:
            assert {part(patterns)} == lines
        else:
            with pytest.raises(InputError, match=f"found {len(lines)}"):
                part(patterns)


@pytest.mark.parametrize(
    ("text", "message"), [("##\n\n#.\n#", "line 4"), ("#" * 501, "at most 500")]
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 13, text)
