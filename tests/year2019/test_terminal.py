import pytest

from advent import InputError
from advent.year2019.assembler import assemble
from advent.year2019.intcode import Machine, parse_program
from advent.year2019.terminal import talk

ECHO = "again: in [c]\nout [c]\njmp again\nc: data 0"


def load(source):
    return Machine(parse_program(assemble(source)))


def test_every_line_is_ended():
    assert talk(load(ECHO), "one", "", "two") == ("one\n\ntwo\n", None)


@pytest.mark.parametrize(("last", "reply"), [(127, ("A\x7f", None)), (128, ("A", 128))])
def test_only_a_large_last_output_is_a_number(last, reply):
    assert talk(load(f"out 65\nout {last}\nhalt")) == reply


@pytest.mark.parametrize("source", ["out -1\nhalt", "out 500\nout 65\nhalt"])
def test_output_that_is_not_text_is_refused(source):
    with pytest.raises(InputError, match="doesn't print text"):
        talk(load(source))


def test_patience_limits_one_reply_and_leaves_the_count_true():
    machine = load(ECHO)
    for _ in range(3):
        assert talk(machine, "ab", patience=10).text == "ab\n"
    assert machine.steps == 27
    with pytest.raises(InputError, match="still running after 37 "):
        talk(machine, "abc", patience=10)
    assert machine.steps == 37
    assert machine.run() == [ord("\n")]


def test_patience_never_raises_the_limit_of_the_machine():
    machine = load(ECHO)
    machine.last_step = 5
    with pytest.raises(InputError, match="still running after 5 "):
        talk(machine, "abc", patience=100)
