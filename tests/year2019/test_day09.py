from math import factorial
from random import Random

import pytest

from advent import InputError, solve
from advent.core.catalogue import find_puzzle
from advent.debug.mistakes import read_mistakes, wrong_source
from advent.year2019.assembler import assemble
from advent.year2019.day09 import parse, part1, part2
from advent.year2019.day09.inputs import generate
from advent.year2019.day09.working import show_part1
from tests.support.puzzles import sample_text

SAMPLE = """
           arb stack
           in @0
           jnz @0, stored
           out 203
   stored: eq @0, 2, @1
           jnz @1, calculate
           mul 123456789, 1000003, @1
           add @1, [stack+500], @1  ; untouched memory is zero
           out @1
           halt
calculate: mov done, @0
           mov 15, @1
factorial: jnz @1, deeper           ; @0 is where to return, @1 is n and then n!
           mov 1, @1
           jmp @0
   deeper: mov back, @2
           add @1, -1, @3
           arb 2
           jmp factorial
     back: arb -2
           mul @1, @3, @1
           jmp @0
     done: out @1
           halt
    stack:
"""


def test_sample_is_in_step_with_its_source():
    assert sample_text(2019, 9) == assemble(SAMPLE)


def test_sample_calculates_what_its_source_says():
    program = parse(sample_text(2019, 9))
    assert (part1(program), part2(program)) == (123456789 * 1000003, factorial(15))


def test_sample_notices_an_input_that_ignores_the_base():
    with pytest.raises(InputError, match="starting with 203"):
        solve(2019, 9, assemble(SAMPLE.replace("in @0", "in [0]")))


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("104,0,104,7,99", "faulty instructions"),
        ("3,0,99", "without writing"),
        ("3,0,104,7,3,0,99", "more input"),
    ],
)
def test_failed_diagnostics_are_refused(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2019, 9, text, part=part)


def test_taught_parse_takes_a_wrapped_program():
    assert parse("104,-7,\n99\n") == [104, -7, 99]


def test_generated_self_test_names_an_input_that_ignores_the_base():
    puzzle, wrong = find_puzzle(2019, 9), {}
    exec(wrong_source(puzzle, read_mistakes(puzzle)[0]), wrong)
    assert wrong["part1"](parse(generate(Random(0), 1))) == 203


def test_working_traces_each_instruction():
    *trace, end = show_part1(parse("109,4,203,3,4,7,99,0"))
    assert [tuple(step.values.values()) for step in trace] == [
        (0, "109,4", 0, "base = 4"),
        (2, "203,3", 4, "[7] = 1"),
        (4, "4,7", 4, "output 1"),
    ]
    assert end.values == {"instructions": 3, "outputs": "1"}


def test_working_refuses_a_number_that_grows_without_end():
    with pytest.raises(InputError, match="256 bits"):
        list(show_part1(parse("2,7,7,7,1105,1,0,2")))
