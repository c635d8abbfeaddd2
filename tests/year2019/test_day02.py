import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError
from advent.year2019.assembler import assemble
from advent.year2019.day02 import Linear, parse, part1, part2, trace
from tests.support.puzzles import sample_text

# The padding makes every noun and verb a valid address.
SAMPLE = f"""
        add [0], [0], [0]
        mul [1], [scale], [0]
        add [0], [2], [0]
        add [0], [offset], [0]
        halt
 scale: data 250000
offset: data 190689
        data {", ".join("0" * 81)}
"""


def naive(program, noun, verb):
    memory, at = [program[0], noun, verb, *program[3:], *[0] * 100], 0
    while memory[at] != 99:
        opcode, a, b, c = memory[at : at + 4]
        memory[c] = {1: memory[a] + memory[b], 2: memory[a] * memory[b]}[opcode]
        at += 4
    return memory[0]


def test_sample_is_in_step_with_its_source():
    assert sample_text(2019, 2) == assemble(SAMPLE)


def test_sample_matches_the_naive_interpreter():
    program = parse(sample_text(2019, 2))
    assert part1(program) == naive(program, 12, 2)
    assert naive(program, *divmod(part2(program), 100)) == 19_690_720


places = st.sampled_from([0, 1, 2, 3, 21, 22])
instructions = st.tuples(st.integers(1, 2), places, places, places)
words = st.integers(0, 99)


@given(st.lists(instructions, min_size=4, max_size=4), words, words)
def test_any_formula_matches_running_the_program(body, noun, verb):
    program = (1, 0, 0, 3, *sum(body, ()), 99, -3, 7)
    formula = trace(program)
    assert formula is None or formula(noun, verb) == naive(program, noun, verb)


def test_sample_has_a_formula():
    assert trace(parse(sample_text(2019, 2))) == Linear(190_689, 250_000, 1)


def test_product_of_noun_and_verb_is_searched():
    program = parse("1,0,0,3,2,1,2,0,99")
    assert (trace(program), part2(program, target=91)) == (None, 191)


def test_noun_and_verb_as_addresses_are_searched():
    program = parse("2,0,0,0,99,1000")
    assert (trace(program), part2(program, target=99_000)) == (None, 405)


def test_repeated_squaring_is_refused():
    with pytest.raises(InputError, match="256 bits"):
        part2((1, 0, 0, 3, 1, 0, 0, 0, *(2, 0, 0, 0) * 200, 99))


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        (part1, "1,0,0", "expected 5 to"),
        (part1, "3,0,0,0,99", "input or output"),
        (part1, "1,0,0,3,4,0,99", "input or output"),
        (part1, "1,0,0,3,0", "no instruction 0"),
        (part2, "1,0,0,3,99", "no noun and verb"),
        (part2, "1,0,0,4,99", "cell 4 must"),
        (part2, "1,0,0,3,1,1,2,11,1,0,0,0,99", "cell 11 must"),
        (part2, "1,0,0,3,1,50,0,0,99", "cell 5 must"),
        (part2, "1,0,0,3,1,0", "cell 7 must"),
    ],
)
def test_bad_input(part, text, message):
    with pytest.raises(InputError, match=message):
        part(parse(text))
