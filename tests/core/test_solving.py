from io import BytesIO

import pytest

import advent
from advent.core.catalogue import find_puzzle
from advent.core.reading import MAX_INPUT_SIZE, read_input
from advent.core.solving import run_puzzle
from advent.core.working import all_steps
from tests.support.puzzles import sample_text


def test_puzzles_are_in_order_and_titled():
    puzzles = advent.puzzles()
    assert puzzles == sorted(puzzles)
    assert (2019, 22, "Slam Shuffle") in puzzles


def test_only_the_part_asked_for_is_computed():
    text = "deal with increment 10007"  # Part one's deck can't take it.
    assert advent.solve(2019, 22, text, part=2).part1 is None
    with pytest.raises(advent.InputError, match="shares a factor"):
        advent.solve(2019, 22, text)


def test_constant_reaches_every_part_that_has_it():
    constants = {"deck": 10, "card": 1, "position": 1, "times": 1}
    assert advent.solve(2019, 22, "cut 3", **constants) == (8, 4)


def test_text_that_kept_its_byte_order_mark_or_has_no_break_spaces():
    assert advent.solve(2019, 22, "\ufeffcut\xa019", part=1).part1 == 2000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("\ufeff\r\n \n", "empty"),
        ("Sorry.  Please log in first.\n", "log in"),
        ("\n<!DOCTYPE html>\n<html>", "web page"),
        ("{\\rtf1\\ansi cut 3}", "rich-text"),
        ("404 Not Found", "refusal"),
        ("\n\ncut 3\ndeal with inc", "line 4: expected 'deal into"),
        (sample_text(2021, 13), "line 1: .* right day's input"),
        ("cut 3\n" * (MAX_INPUT_SIZE // 6 + 1), "16 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text(text, message):
    with pytest.raises(advent.InputError, match=message):
        advent.solve(2019, 22, text)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"part": 3}, "part must be 1 or 2"),
        ({"size": 3}, "unknown parameter 'size'"),
        ({"deck": "ten"}, "deck must be a whole number"),
        ({"deck": 2.5}, "deck must be a whole number"),
        ({"times": -1}, "0 or more"),
    ],
)
def test_bad_keywords(keywords, message):
    with pytest.raises(advent.InputError, match=message):
        advent.solve(2019, 22, "cut 3", **keywords)


@pytest.mark.parametrize(
    ("year", "day", "message"), [(1999, 1, "the years are"), (2021, 26, "the days of")]
)
def test_unknown_puzzle(year, day, message):
    with pytest.raises(advent.InputError, match=message):
        advent.solve(year, day, "1")


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_encodings(codec, mark):
    assert read_input(BytesIO(f"{mark}cut 3".encode(codec))) == "cut 3"


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"\x89PNG\r\n", "not text"), (b"1" * (MAX_INPUT_SIZE + 1), "16 MB")],
    ids=["binary", "huge"],
)
def test_bad_bytes(data, message):
    with pytest.raises(advent.InputError, match=message):
        read_input(BytesIO(data))


def test_year_day_and_part_may_be_typed_as_text():
    assert advent.solve("2017", "1", "111", part="1") == (3, None)
    assert advent.solve(2019, 22, "cut 3", part=1, deck="10,007").part1 == 2016


@pytest.mark.parametrize("name", ["year", "day", "text", "part", "wire"])
@pytest.mark.parametrize("value", [True, 1.0, b"1", [1], 10**5000], ids=type)
def test_argument_of_the_wrong_type(name, value):
    arguments = {"year": 2015, "day": 7, "text": "1 -> a", "part": 1, "wire": "a"}
    assert advent.solve(**arguments).part1 == 1
    with pytest.raises(advent.InputError):
        advent.solve(**arguments | {name: value})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\n\n\n\nx\n2", r"line 5: .*'x'$"),
        ("\n1\n2x\n\n", r"line 3: .*\(is this all of the file\?\)$"),
        ("x", r"line 1: .*right day's input, and all of it\?\)$"),
    ],
)
def test_refusal_has_the_files_line_number_and_doubts_the_last_line(text, message):
    with pytest.raises(advent.InputError, match=message):
        advent.solve(2022, 1, text)


def test_taught_recursion_that_runs_too_deep_is_a_refusal():
    text = "?" * 200 + " 1"
    assert advent.solve(2023, 12, text).part1 == 200
    [outcome] = run_puzzle(find_puzzle(2023, 12), text, [2], plain=True)
    assert "too deep" in str(outcome.error)
    with pytest.raises(advent.InputError, match="too deep"):
        list(all_steps(find_puzzle(2023, 12), text, 2))
