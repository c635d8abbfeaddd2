from functools import cache
from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day24 import Block, inputs, run_block
from advent.year2021.day24.inputs import find_blocks, read_program, run
from tests.support.puzzles import sample_text
from tests.year2021.program_day24 import SAMPLE_BLOCKS, write_program

PAIR = write_program([(1, 12, 4), (26, -7, 2)])


def search(blocks, order):
    """Try digits in order, giving up only when z is too large to be divided to 0."""

    @cache
    def finish(place, z):
        if z >= 26 ** sum(divisor == 26 for divisor, _, _ in blocks[place:]):
            return None
        if place == len(blocks):
            return ""
        divisor, check, offset = blocks[place]
        for digit in order:
            after = z // divisor
            if z % 26 + check != digit:
                after = after * 26 + digit + offset
            if (rest := finish(place + 1, after)) is not None:
                return f"{digit}{rest}"
        return None

    return int(finish(0, 0))


def random_blocks(random, pairs):
    if not pairs:
        return []
    inside, offset = random.randrange(pairs), random.randint(0, 16)
    return [
        (1, random.randint(10, 16), offset),
        *random_blocks(random, inside),
        (26, random.randint(-8, 8) - offset, random.randint(0, 16)),
        *random_blocks(random, pairs - 1 - inside),
    ]


def answers(blocks):
    return solve(2021, 24, write_program(blocks), digits=len(blocks))


def test_sample_is_what_the_generator_makes():
    assert sample_text(2021, 24) == inputs.write_program(SAMPLE_BLOCKS)


def test_translation_matches_the_instructions():
    for seed in range(20):
        random, z = Random(seed), 0
        digits = random.choices(range(1, 10), k=14)
        for block, digit in zip(SAMPLE_BLOCKS, digits, strict=True):
            z = run_block(Block(*block), z, digit)
        assert z == run(read_program(sample_text(2021, 24)), digits)


@pytest.mark.parametrize(
    "blocks", [SAMPLE_BLOCKS, *(random_blocks(Random(n), 3) for n in range(30))]
)
def test_matches_a_search_of_the_digits(blocks):
    expected = search(blocks, range(9, 0, -1)), search(blocks, range(1, 10))
    assert answers(blocks) == expected


def test_matches_running_the_program_on_every_number():
    blocks = random_blocks(Random(1), 2)
    program = read_program(write_program(blocks))
    accepted = [
        int("".join(map(str, number)))
        for number in product(range(1, 10), repeat=4)
        if run(program, number) == 0
    ]
    assert answers(blocks) == (max(accepted), min(accepted))


def test_popping_block_may_have_a_check_of_zero():
    assert answers([(1, 10, 3), (26, 0, 5)]) == (69, 14)


def test_registers_and_order_of_instructions_are_free():
    renamed = PAIR.translate(str.maketrans("wx", "yw"))
    other = renamed.replace("mul w 25\n", "").replace(
        "add w 1\nmul z w", "mul x 0\nadd x 25\nmul x w\nadd x 1\nmul z x"
    )
    assert find_blocks(read_program(other)) == [Block(1, 12, 4), Block(26, -7, 2)]
    assert solve(2021, 24, other, digits=2) == (96, 41)


@pytest.mark.parametrize(("a", "b", "z"), [(-7, 2, -3), (7, -2, -3), (-7, -2, 3)])
def test_division_rounds_towards_zero(a, b, z):
    assert run(read_program(f"add z {a}\ndiv z {b}"), []) == z


def test_answer_is_confirmed_by_running_the_program(monkeypatch):
    wrong = [Block(1, 12, 4), Block(26, -6, 2)]
    monkeypatch.setattr(inputs, "find_blocks", lambda *_: wrong)
    with pytest.raises(InputError, match="rejects the number"):
        solve(2021, 24, PAIR, digits=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("inp v", "line 1: expected an instruction"),
        (PAIR * 2, "expected 2 blocks"),
        (inputs.write_program([(1, 12, 4), (26, 5, 2)]), "can't be 9 apart"),
        ("add z 1\n" + PAIR, "each start with 'inp'"),
        (PAIR.replace("mod x 26", "mod x 27"), "base-26 stack"),
        (PAIR.replace("mul x 0\n", ""), "base-26 stack"),
        (PAIR.replace("mul w x", "mul w y"), "base-26 stack"),
        (PAIR + "add z z\n" * 3000, "base-26 stack"),
        (PAIR + "div y 0", "crashes"),
        (PAIR + "add y -1\nmod y 2", "crashes"),
        (PAIR + "add y 2\n" + "mul y y\n" * 50, "over 100 digits"),
        (write_program([(1, 12, 17), (26, -15, 2)]), "offset outside"),
        (write_program([(1, 9, 4), (26, -7, 2)]), "neither always pushes"),
        (write_program([(26, -7, 2), (1, 12, 4)]), "neither always pushes"),
        (write_program([(1, 12, 4), (13, -7, 2)]), "neither always pushes"),
        (write_program([(1, 12, 4), (1, 12, 2)]), "no block pops"),
        (write_program([(1, 12, 4), (26, 5, 2)]), "can't be 9 apart"),
    ],
    ids=range(17),
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 24, text, digits=2)


def test_too_many_digits():
    with pytest.raises(InputError, match="at most 100 digits"):
        solve(2021, 24, PAIR, digits=10**12)
