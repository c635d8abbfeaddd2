"""`run` and `verify` on folders as people keep them."""

import json
from pathlib import Path

import pytest

from advent.core.input_folders import identify
from tests.support.commands import advent, save
from tests.support.puzzles import sample_text

ELVES = "1\n\n2\n\n3\n"
LAYOUTS = [
    "2022/day01.txt",
    "2022/day1.txt",
    "2022/1.txt",
    "2022/Day01/input.txt",
    "aoc2022/day_1/input",
    "year2022/inputs/01.in",
    "2022/01/input.txt",
    "2022/input1.txt",
    "someone.123/2022_01_input.txt",
]


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout_is_run_and_verified(name):
    save(f"inputs/{name}", ELVES)
    for command in "run 2022 1", "run 2022 1 inputs":
        assert advent(command)[1] == "Part 1: 3\nPart 2: 6\n"
    for command in "run", "run inputs", "run 2022 inputs":
        assert len(json.loads(advent(f"{command} --json")[1])) == 1
    save(Path("inputs", name).with_suffix(".answers"), "3\n7\n")
    code, output, errors = advent("verify inputs")
    assert (code, output) == (1, "0 passed, 1 failed\n")
    assert "part 2: expected 7, got 6" in errors


@pytest.mark.parametrize(
    ("name", "puzzle"),
    [
        ("2021/day13/input2.txt", (2021, 13, True)),
        ("2021/day01-2020.txt", (2021, 1, True)),
        ("2021/day011.txt", (2021, 1, True)),
        ("2020/2021_13_input.txt", (2021, 13, False)),
        ("2021/13/day13.txt", (2021, 13, False)),
    ],
)
def test_name_with_two_readings(name, puzzle):
    assert identify(Path(name))[1:] == puzzle


def test_samples_are_counted_apart_from_the_readers_own(monkeypatch, tmp_path):
    monkeypatch.setattr("advent.cli.verify.SAMPLES", tmp_path / "ours")
    for folder, answers in ("ours", "3\n6"), ("inputs", "4\n6"):
        save(f"{folder}/2022/day1.txt", ELVES)
        save(f"{folder}/2022/day1.answers", answers)
    tallies = "Samples: 1 passed, 0 failed\nYour inputs: 0 passed, 1 failed\n"
    assert advent("verify")[:2] == (1, tallies)


def test_aocd_answers_are_checked():
    save("aocd/me/2022_01_input.txt", ELVES)
    save("aocd/me/2022_01a_answer.txt", "3")
    assert advent("verify aocd") == (0, "1 passed, 0 failed\n", "")
    save("aocd/me/2022_01b_answer.txt", "5")
    assert "part 2: expected 5, got 6" in advent("verify aocd")[2]


@pytest.mark.parametrize("options", ["", "--json", "--part 2"])
@pytest.mark.parametrize("text", [sample_text(2021, 13), "0,0\n3,1\n\nfold along x=2"])
def test_answers_file_may_be_the_commands_own_output(options, text):
    save("2021/day13.txt", text)
    save(
        "2021/day13.answers", f"\n{advent(f'run 2021 13 . {options}')[1]}\n\n", "utf-16"
    )
    assert advent("verify .") == (0, "1 passed, 0 failed\n", "")
    save("2021/day13.txt", "0,0\n\nfold along x=2")
    assert advent("verify .")[0] == 1


def test_verify_names_every_file_that_it_did_not_check():
    for name, answers in [
        ("2019/day22", "\r\n2000\r\n-\r\n\r\n"),
        ("2019/day22-wrong", "-\n1\n"),
        ("2019/day22-unknown", "-\n-\n"),
        ("2019/day22-gap", "2000\n\n1\n"),
        ("2019/day26", "1\n"),
        ("2019/shuffle", "1\n"),
    ]:
        save(f"mine/{name}.txt", "cut 19")
        save(f"mine/{name}.answers", answers, "utf-16")
    save("mine/notes.txt", "")
    save("mine/2019/day03.answers", "1")
    code, output, errors = advent("verify mine")
    assert code == 1
    assert (
        output
        == "1 passed, 3 failed, 1 without answers, 1 without a solver, 2 skipped\n"
    )
    assert "day22-wrong.txt: part 2: expected 1, got " in errors
    assert "day22-gap.answers: expected part one on line 1" in errors
    for name in "unknown.txt", "day26.txt", "shuffle.txt", "notes.txt", "day03.answers":
        assert name in errors


def test_verify_follows_a_linked_folder_once(tmp_path):
    save("elsewhere/day01.txt", ELVES)
    save("elsewhere/day01.answers", "3\n6")
    Path("mine").mkdir()
    Path("mine/2022").symlink_to(tmp_path / "elsewhere")
    Path("mine/again").symlink_to(tmp_path / "mine")
    assert advent("verify mine")[:2] == (0, "1 passed, 0 failed\n")


def test_verify_fails_if_it_checked_nothing():
    assert advent("verify .")[0] == 1


def test_run_takes_neither_an_example_nor_a_guess():
    save("inputs/samples/2022/day01.txt", ELVES)
    save("inputs/2022/day1/example.txt", ELVES)
    code, _, errors = advent("run 2022 1")
    assert (code, "example.txt: left out" in errors) == (1, True)
    save("inputs/me/2022/1.txt", ELVES)
    save("inputs/you/2022/1.txt", ELVES)
    assert "several inputs" in advent("run 2022 1")[2]
    assert "inputs/you/2022/1.txt" in advent("run 2022")[1]
