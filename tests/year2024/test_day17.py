from itertools import product

import pytest

from advent import InputError, solve
from advent.year2024.day17 import Computer, inputs, part1, part2, run
from tests.support.puzzles import sample_text


def computer(program, a=0, b=0, c=0):
    return Computer(a, b, c, [int(digit) for digit in program if digit != " "])


def checked(program, part, a=0):
    registers = f"Register A: {a}\nRegister B: 0\nRegister C: 0"
    numbers = ",".join(program.replace(" ", ""))
    return solve(2024, 17, f"{registers}\n\nProgram: {numbers}", part=part)


@pytest.mark.parametrize(
    ("program", "printed"),
    [
        ("02 54", "3"),  # 45 >> 2 = 11
        ("15 55", "4"),  # 1 ^ 5: the operand is literal
        ("26 55", "2"),
        ("47 55", "3"),  # 1 ^ 2, whatever the operand
        ("66 55 54", "3,5"),  # 45 >> 2, and A is unchanged
        ("75 56", "6"),  # 45 >> 1 = 22
        ("34 51 52", "2"),
    ],
)
def test_each_instruction(program, printed):
    assert part1(computer(program, 45, 1, 2)) == printed


def test_jump_may_land_between_instructions():
    assert next(run(computer("33 05 20").program, 1)) == 2


def least_from_the_low_end(program, output):
    """Return the least A that prints the program, fixing bits from the bottom up."""
    digits = len(program)
    values = range(8**4)  # A pass sees at most ten bits.
    for i, wanted in enumerate(program):
        values = {a for a in values if output(a >> 3 * i) == wanted}
        if i + 4 < digits:
            values = {a + (d << 3 * (i + 4)) for a in values for d in range(8)}
    return min((a for a in values if a >> 3 * (digits - 1)), default=None)


@pytest.mark.parametrize(
    "order", ["24 75 4{z} 1{k} 55 03 30", "24 75 03 1{k} 4{z} 55 30"]
)
def test_search_matches_one_from_the_other_end(order):
    solved = 0
    for k, z in product((4, 5), (0, 1)):
        machine = computer(order.format(k=k, z=z))
        least = least_from_the_low_end(
            machine.program, lambda a, k=k: (a ^ (a >> a % 8) ^ k) % 8
        )
        if least is None:
            with pytest.raises(InputError, match="no value of A"):
                part2(machine)
        else:
            solved += 1
            assert part2(machine) == least
            assert list(run(machine.program, least)) == machine.program
    assert solved


def test_top_digit_may_not_be_zero():
    with pytest.raises(InputError, match="no value of A"):
        part2(computer("54 03 30"))


def test_search_gives_up(monkeypatch):
    monkeypatch.setattr(inputs, "MAX_PREFIXES", 5)
    with pytest.raises(InputError, match="gave up"):
        solve(2024, 17, sample_text(2024, 17), part=2)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("03 54", "only jump"),
        ("03 34 54 30", "only jump"),
        ("02 54 30", "one 'adv', by 3"),
        ("03 54 54 30", "one 'out'"),
        ("03 11 55 30", "sets B and C"),
        ("24 40 03 55 30", "sets B and C"),
        ("03 54 67 30", "operand 7"),
    ],
)
def test_part_two_refuses_other_shapes(program, message):
    with pytest.raises(InputError, match=message):
        checked(program, 2)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("30", "still running"),
        ("57", "operand 7"),
        ("33 00", "no operand"),
        ("01", "nothing"),
    ],
)
def test_part_one_refuses_broken_programs(program, message):
    with pytest.raises(InputError, match=message):
        checked(program, 1, a=1)


def test_enormous_shift_is_cheap():
    assert part1(computer("04 54", a=10**99)) == "0"


@pytest.mark.parametrize("program", ["5,4,3", "5,8", ""])
def test_bad_program(program):
    with pytest.raises(InputError, match="line 5"):
        solve(
            2024,
            17,
            f"Register A: 1\nRegister B: 0\nRegister C: 0\n\nProgram: {program}",
        )
