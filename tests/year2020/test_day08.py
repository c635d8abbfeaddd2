import random

import pytest

from advent import InputError, solve
from advent.year2020.day08 import parse, part2
from advent.year2020.day08.fast import repairs


def final_accumulator(program):
    """Return None unless the program ends, which takes at most a step a line."""
    position = accumulator = 0
    for _ in program:
        if not 0 <= position < len(program):
            break
        operation, argument = program[position]
        accumulator += argument * (operation == "acc")
        position += argument if operation == "jmp" else 1
    return accumulator if position == len(program) else None


def try_every_swap(program):
    results = {}
    for place, (operation, argument) in enumerate(program):
        if operation != "acc":
            changed = list(program)
            changed[place] = "nop" if operation == "jmp" else "jmp", argument
            results[place] = final_accumulator(changed)
    return {place: result for place, result in results.items() if result is not None}


def test_search_from_the_end_matches_trying_every_swap():
    rng, repaired = random.Random(8), 0
    for _ in range(1000):
        operations = rng.choices(["acc", "jmp", "nop"], k=rng.randint(1, 10))
        program = [(name, rng.randint(-4, 4)) for name in operations]
        if final_accumulator(program) is None:
            expected = try_every_swap(program)
            assert repairs(program) == expected
            if expected:
                assert part2(program) == expected[min(expected)]
                repaired += 1
    assert repaired > 100


def test_jump_beyond_the_end_or_before_the_start_is_no_repair():
    assert part2(parse("nop +9\nnop -2\nacc +1\njmp -3\nacc +2")) == 3


def test_repairs_that_agree_are_accepted():
    assert solve(2020, 8, "acc +1\nnop +2\njmp -1").part2 == 1


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        (1, "acc 1", "expected an instruction"),
        (1, "acc +1", "never repeats"),
        (1, "jmp -1", "never repeats"),
        (2, "acc +1", "ends without being repaired"),
        (2, "jmp +0\njmp +0", "found 0"),
        (2, "nop +3\nacc +1\njmp -1", "found 2"),
    ],
)
def test_bad_input(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 8, text, part=part)
