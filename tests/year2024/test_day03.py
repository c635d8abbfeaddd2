import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day03 import parse, part1, part2

SCRAPS = ["mul(2,3)", "mul(41,", "507)", "1", "do()", "don't()", "do", "()", "\n", " "]


def scan(memory):
    """Return both sums, by looking for an instruction at every position."""
    on, every, enabled = True, 0, 0
    for rest in (memory[i:] for i in range(len(memory))):
        on = rest.startswith("do()") or (on and not rest.startswith("don't()"))
        if rest.startswith("mul(") and ")" in rest:
            a, _, b = rest[4 : rest.index(")")].partition(",")
            if all(n.isdigit() and len(n) <= 3 for n in (a, b)):
                every += int(a) * int(b)
                enabled += int(a) * int(b) * on
    return every, enabled


@given(st.lists(st.sampled_from(SCRAPS), min_size=8).map("".join))
def test_parts_match_a_scan_with_a_flag(memory):
    assert (part1(memory), part2(memory)) == scan(memory)


def test_line_break_interrupts_an_instruction():
    assert part1(parse("mul(2,\n3)mul(1,1)")) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3", "nothing like mul"),
        ("mul(2,3)\ndon’t()", "line 2: expected printable"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 3, text)
