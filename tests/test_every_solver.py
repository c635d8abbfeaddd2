"""What every solver promises, checked on its sample."""

import inspect
import sys
from io import BytesIO
from types import ModuleType

import pytest

from advent.core.constants import described_constants, example_settings, real_settings
from advent.core.reading import read_input
from advent.debug.mistakes import solution_source
from advent.export.scripts import export_script
from tests.support.puzzles import (
    answers_of,
    every_puzzle,
    sample_answers,
    solve,
    trial_answers,
    trial_settings,
)


@every_puzzle
def test_sample_has_every_answer(puzzle):
    last_day = puzzle.day == (12 if puzzle.year >= 2025 else 25)
    assert len(sample_answers(puzzle)) == (1 if last_day else 2)


@every_puzzle
def test_parts_run_alone_in_any_order_and_twice(puzzle):
    text, settings = puzzle.sample.read_text("utf-8"), trial_settings(puzzle)
    expected = trial_answers(puzzle, text)
    for plain in {True, not puzzle.has("fast")}:
        steps = puzzle.steps(plain=plain)
        model = steps["parse"](text.rstrip("\n"), **settings["parse"])
        for part in *reversed(puzzle.parts), *puzzle.parts:
            answer = steps[f"part{part}"](model, **settings[f"part{part}"])
            assert str(answer) == expected[part - 1]


def check_nothing_is_kept(source, use, monkeypatch):
    # A fresh copy, since other tests have long since filled any cache in the real one.
    module = ModuleType("fresh")
    monkeypatch.setitem(sys.modules, "fresh", module)
    exec(source, vars(module))
    own = {k: v for k, v in vars(module).items() if not k.startswith("__")}
    cached = [name for name, value in own.items() if hasattr(value, "cache_info")]
    assert not cached, "a cache is kept"
    containers = {k: v for k, v in own.items() if isinstance(v, list | dict | set)}
    before = repr(containers)
    use(own)
    assert repr(containers) == before, "a container is kept"


@every_puzzle
def test_nothing_is_kept_at_module_level(puzzle, monkeypatch):
    def use(names):
        answers_of(names, puzzle, puzzle.sample.read_text("utf-8"))

    check_nothing_is_kept(export_script(puzzle).source, use, monkeypatch)
    if puzzle.has("fast"):
        check_nothing_is_kept(solution_source(puzzle), use, monkeypatch)


@pytest.mark.parametrize(
    "source",
    ["SEEN = {}\nf = SEEN.setdefault", "import functools\nf = functools.cache(abs)"],
)
def test_something_kept_is_caught(source, monkeypatch):
    with pytest.raises(AssertionError, match="is kept"):
        check_nothing_is_kept(source, lambda names: names["f"](1), monkeypatch)


@every_puzzle
def test_constants_are_keywords_that_a_reader_can_type(puzzle):
    for name, constants in real_settings(puzzle).items():
        for function in puzzle.steps()[name], puzzle.steps(plain=True)[name]:
            assert list(inspect.signature(function).parameters)[1:] == list(constants)
            assert (function.__kwdefaults__ or {}) == constants
        assert {type(value) for value in constants.values()} <= {int, str}
        assert not constants.keys() & {"year", "day", "text", "part"}


@every_puzzle
def test_constants_are_described(puzzle):
    real, described = real_settings(puzzle), described_constants(puzzle)
    assert described.keys() == set().union(*real.values())
    for function, constants in example_settings(puzzle).items():
        for name, value in constants.items():
            assert type(value) is type(real[function][name])
            assert len(described[name].meaning.split()) >= 2


@every_puzzle
def test_sample_as_people_save_it(puzzle):
    text = puzzle.sample.read_text("utf-8")
    padded = "\n \n" + text.replace("\n", "  \r\n") + "\r\n\r\n"
    trimmed = "\n".join(line.rstrip() for line in text.splitlines())
    untabbed = text.expandtabs(4).replace("\n", "\r")
    for data in padded.encode("utf-16"), trimmed.encode("utf-8-sig"), untabbed.encode():
        assert solve(puzzle, read_input(BytesIO(data))) == sample_answers(puzzle)
