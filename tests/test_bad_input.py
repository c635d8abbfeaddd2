"""Whatever a solver is fed, it soon answers or raises InputError."""

import random
import re
from functools import cache

import pytest

import advent
from advent.core.constants import real_settings
from advent.toolkit.picture import Picture
from tests.support.limits import CAPS_MEMORY, bounded
from tests.support.puzzles import PUZZLES, every_puzzle, solve


@cache
def sample_of(puzzle):
    return puzzle.sample.read_text("utf-8")


@cache
def warm_up(puzzle):
    """Import and compile outside the limits."""
    solve(puzzle, sample_of(puzzle))


def is_refused(puzzle, text, **constants):
    """Return whether the input is refused. Any other failure fails the test."""
    warm_up(puzzle)
    try:
        with bounded():
            answers = advent.solve(puzzle.year, puzzle.day, text, **constants)
    except advent.InputError:
        return True
    for answer in answers[: len(puzzle.parts)]:
        assert type(answer) in (int, str, Picture)
        assert str(answer)
    return False


@every_puzzle
def test_empty_file_and_junk_line_are_refused(puzzle):
    assert is_refused(puzzle, "")
    lines = sample_of(puzzle).splitlines()
    for place in {0, len(lines) // 2, len(lines)}:
        text = "\n".join([*lines[:place], "Oops, junk ~ é!", *lines[place:]])
        assert is_refused(puzzle, text)


@every_puzzle
def test_cut_off_sample(puzzle):
    text = sample_of(puzzle).rstrip()
    for length in {1, len(text) // 3, len(text) // 2, len(text) - 2, len(text) - 1}:
        is_refused(puzzle, text[:length])


@every_puzzle
def test_other_days_samples(puzzle):
    # A few days share a form, such as one word or a grid of digits. Most must not.
    others = [other for other in PUZZLES if other != puzzle]
    accepted = [o.slug for o in others if not is_refused(puzzle, sample_of(o))]
    assert len(accepted) < len(others) / 4, accepted


@every_puzzle
def test_sample_with_a_number_zero_or_enormous(puzzle):
    text = sample_of(puzzle)
    numbers = list(re.finditer(r"\d+", text))
    for number in random.Random(puzzle.slug).sample(numbers, min(2, len(numbers))):
        for value in 0, 10**12, 10**30:
            is_refused(puzzle, f"{text[: number.start()]}{value}{text[number.end() :]}")


@every_puzzle
def test_constant_zero_or_enormous(puzzle):
    for name in set().union(*real_settings(puzzle).values()):
        for value in 0, 10**30:
            is_refused(puzzle, sample_of(puzzle), **{name: value})


def test_limits_stop_a_hang(monkeypatch):
    monkeypatch.setattr("tests.support.limits.SECONDS", 0.05)
    with pytest.raises(AssertionError, match="still running"), bounded():
        while True:
            pass


def test_limits_stop_a_hang_where_memory_cannot_be_capped(monkeypatch):
    monkeypatch.setattr("tests.support.limits.CAPS_MEMORY", False)
    monkeypatch.delattr("resource.setrlimit")
    test_limits_stop_a_hang(monkeypatch)


@pytest.mark.skipif(not CAPS_MEMORY, reason="only Linux can cap memory")
def test_limits_stop_a_runaway_allocation():
    with pytest.raises(MemoryError), bounded():
        bytes(3 * 2**30)
