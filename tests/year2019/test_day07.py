from itertools import permutations

import pytest

from advent import InputError
from advent.year2019.assembler import assemble
from advent.year2019.day07 import feedback, parse, part1, part2
from tests.support.puzzles import sample_text

# Sends signal * (phase + 1) + (phase - 2)**2: once, or twice for a phase from 5 up.
SAMPLE = """
        in [phase]
        lt 4, [phase], [again]
        add [phase], -2, [bias]
        mul [bias], [bias], [bias]
        inc [phase]
  turn: in [signal]
        mul [signal], [phase], [signal]
        add [signal], [bias], [signal]
        out [signal]
        dec [again]
        jz [again], turn
        halt
 phase: data 0
  bias: data 0
 again: data 0
signal: data 0
"""


def thrust(phases):
    signal = 0
    for phase in phases:
        signal = signal * (phase + 1) + (phase - 2) ** 2
    return signal


def test_sample_is_in_step_with_its_source():
    assert sample_text(2019, 7) == assemble(SAMPLE)


def test_sample_calculates_what_its_source_says():
    program = parse(sample_text(2019, 7))
    assert part1(program) == max(map(thrust, permutations(range(5))))
    assert part2(program) == max(thrust(p * 2) for p in permutations(range(5, 10)))


def test_signals_may_be_negative():
    program = parse(assemble("in [0]\nin [0]\ndec [0]\nout [0]\nhalt"))
    assert (part1(program), part2(program)) == (-5, -5)


def test_several_signals_in_one_turn_all_arrive():
    source = "in [0]\nout [0]\nout 10\nin [0]\nin [1]\nadd [0], [1], [0]\nout [0]\nhalt"
    assert feedback(parse(assemble(source)), [5, 6]) == 5 + 10


def test_halting_a_lap_after_the_last_signal():
    source = "in [0]\nin [0]\ninc [0]\nout [0]\nin [0]\nhalt"
    assert feedback(parse(assemble(source)), [5]) == 1


@pytest.mark.parametrize(
    ("part", "source", "message"),
    [
        (part1, "halt", "sends 0 signals"),
        (part1, "out 1\nout 2\nhalt", "sends 2 signals"),
        (part2, "halt", "without sending"),
        (part2, "out 1\ntop: in [0]\njmp top", "stalls"),
        (part2, "top: in [50]\nout [50]\njmp top", "steps of work"),
        (part1, "top: jmp top", "after 10,000 instructions"),
        (part1, "out [900000]\nhalt", "steps of work"),
    ],
)
def test_faulty_amplifiers_are_refused(part, source, message):
    with pytest.raises(InputError, match=message):
        part(parse(assemble(source)))
