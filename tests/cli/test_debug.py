import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from advent import solve
from advent.core.catalogue import find_puzzle
from advent.core.generating import generate_input
from tests.support.commands import advent, is_running, save

ELVES = generate_input(find_puzzle(2022, 1), seed=3)
PART1, PART2 = solve(2022, 1, ELVES)
PYTHON = f"'{sys.executable}' -S"
TOTALS = "totals = [sum(map(int, e.split())) for e in {}.read().split('\\n\\n')]\n"
RIGHT = "print(max(totals)); print(sum(sorted(totals)[-3:]))"
# It is wrong if one of the top three has exactly two snacks, or fewer.
SNACKS = "elves = [list(map(int, e.split())) for e in {}.read().split('\\n\\n')]\n"
WRONG = "print('Part 2:', sum(sorted(sum(e[1:]) for e in elves)[-3:]))"


@pytest.fixture(autouse=True)
def own_input(empty_folder):
    save("input.txt", ELVES)


def debug(code, options="input.txt", after=""):
    save("mine.py", f"import os, sys, time\n{code}")
    command = f"debug 2022 1 {options} --json -- {PYTHON} mine.py {after}"
    exit_code, output, errors = advent(command)
    return exit_code, json.loads(output), errors


def test_right_answer_is_confirmed():
    code, output, _ = advent(f"debug 2022 1 input.txt --part 2 --answer {PART2:,}")
    assert (code, output) == (0, f"{PART2} is right for part 2 of this input.\n")


def test_wrong_answer_is_traced_without_giving_ours_away():
    save("input.txt", "900\n\n5\n\n400\n1600")
    _, output, errors = advent("debug 2022 1 input.txt --part 1 --answer 7 --json")
    assert json.loads(output) == dict.fromkeys(
        ["input", "yours", "right", "mistake"]
    ) | {
        "agrees": False,
        "part": 1,
    }
    assert "None of the mistakes" in errors
    code, output, errors = advent("debug 2022 1 input.txt --part 1 --answer 900")
    assert code == 1
    assert "You lost the last elf" in output
    assert "same answer: You compared the totals as text" in output
    assert "2000" not in output + errors


@pytest.mark.parametrize(
    "options", ["input.txt", ""], ids=["own input", "made-up ones"]
)
def test_right_program_is_not_accused(options):
    code, found, _ = debug(TOTALS.format("sys.stdin") + RIGHT, options)
    assert (code, found["agrees"], found["input"]) == (0, True, None)


def test_right_program_that_reads_its_own_file_is_not_accused():
    code, found, errors = debug(TOTALS.format("open('input.txt')") + RIGHT, "")
    assert (code, found["agrees"], "wrong" in errors) == (3, None, False)


def test_rare_mistake_is_found_with_no_input():
    code, found, _ = debug(
        TOTALS.format("sys.stdin") + "totals = set(totals)\n" + RIGHT, ""
    )
    assert (code, found["mistake"]) == (1, "You merged equal totals")


@pytest.mark.parametrize(
    ("source", "options", "after"),
    [
        ("sys.stdin", "", ""),
        ("open(sys.argv[1])", "", "{}"),
        ("open(sys.argv[1])", "", "input.txt"),
        ("open('input.txt')", "--as input.txt", ""),
        ("open('../data/1.txt')", "--as ../data/1.txt", ""),
        ("open(os.path.realpath(__file__)[:-7] + 'input.txt')", "--as input.txt", ""),
    ],
)
def test_input_is_shrunk_and_the_readers_files_are_untouched(source, options, after):
    before = Path("input.txt").stat()
    code, found, errors = debug(
        SNACKS.format(source) + WRONG, f"input.txt {options}", after
    )
    assert (code, found["agrees"], found["part"]) == (1, False, 2)
    assert len(found["input"]) < 25
    assert found["yours"] != found["right"] == str(solve(2022, 1, found["input"]).part2)
    assert str(PART2) not in json.dumps(found) + errors
    assert Path("input.txt").stat().st_mtime_ns == before.st_mtime_ns
    assert sorted(path.name for path in Path().iterdir()) == ["input.txt", "mine.py"]


def test_report_has_the_input_the_working_and_the_mistake():
    save(
        "mine.py",
        "import sys\n" + TOTALS.format("sys.stdin") + "print(max(totals, key=str))",
    )
    save("input.txt", f"{ELVES}\n9999\n")
    _, output, _ = advent(f"debug 2022 1 input.txt --part 1 -- {PYTHON} mine.py")
    for words in (
        "we read 9999",
        "400\n600",
        "right one: 1000",
        "Elf 2",
        "totals as text",
    ):
        assert words in output


def test_lone_answer_is_matched_to_its_part_by_trying_it():
    wrong = f"print(max(totals) if len(totals) < 9 else {PART2 + 1})"
    _, found, _ = debug(TOTALS.format("sys.stdin") + wrong)
    assert (found["part"], found["input"].count("\n\n")) == (1, 8)


def test_small_input_does_not_have_the_real_answer():
    wrong = f"print('Part 1:', max(totals) - (max(totals) > {PART1 - 3}))"
    _, found, _ = debug(TOTALS.format("sys.stdin") + wrong)
    assert int(found["right"]) == int(found["yours"]) + 1 != PART1


def test_wrong_answer_does_not_slide_into_a_crash():
    _, found, _ = debug(SNACKS.format("sys.stdin") + "elves[9]\n" + WRONG)
    assert found["input"].count("\n\n") == 9


def test_crash_is_shrunk_as_a_crash():
    code, found, errors = debug(
        SNACKS.format("sys.stdin") + "[e[1] for e in elves if e]"
    )
    assert (code, found["yours"], "IndexError" in errors) == (1, None, True)
    assert len(found["input"]) < 20


def test_program_that_reads_its_own_file_is_told_how_to_take_ours():
    code, found, errors = debug(SNACKS.format("open('input.txt')") + WRONG)
    assert (code, found["input"], "--as NAME" in errors) == (1, None, True)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("while True: print('x' * 999)", "printed over 8 MB"),
        ("open('absent.txt')", "FileNotFoundError"),
        ("os.kill(os.getpid(), 9)", "signal 9"),
        ("pass", "printed nothing"),
        ("print('\\x1b[2Jhello')", "no answer"),
    ],
)
def test_program_with_no_answer(code, message):
    exit_code, found, errors = debug(code)
    assert (exit_code, found["agrees"], message in errors) == (3, None, True)


def test_program_that_does_not_exist():
    code, output, _ = advent("debug 2022 1 input.txt -- ./absent")
    assert (code, "can't run './absent'" in output) == (3, True)


def test_hang_is_stopped_with_its_children():
    command = "sh -c 'sleep 99 & echo $! > child; wait'"
    code, output, _ = advent(f"debug 2022 1 input.txt --seconds 2 -- {command}")
    assert (code, "still running" in output) == (3, True)
    assert not is_running(Path("child").read_text().strip())


def test_input_that_cannot_be_shrunk_offers_the_cases_and_the_working():
    save("input.txt", generate_input(find_puzzle(2019, 9)))
    save(
        "mine.py", "import sys; print('Part 1:', len(sys.stdin.read()) // 999 or 1 / 0)"
    )
    code, output, _ = advent(f"debug 2019 9 input.txt -- {PYTHON} mine.py")
    assert code == 1
    for words in "can't be cut down", "Try this input", "advent show 2019 9":
        assert words in output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_interrupt_gives_the_best_so_far(number):
    stall = "if 5 < len(elves) < 11: print(os.getpid(), file=open('stalled', 'w'))"
    stall += "; time.sleep(99)\n"
    save(
        "mine.py", "import os, sys, time\n" + SNACKS.format("sys.stdin") + stall + WRONG
    )
    command = [
        sys.executable,
        "-m",
        "advent",
        "debug",
        "2022",
        "1",
        "input.txt",
        "--json",
    ]
    command += ["--", sys.executable, "mine.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None and not Path("stalled").exists():
            time.sleep(0.01)
        process.send_signal(number)
        found = json.load(process.stdout)
    assert process.returncode == 1
    assert 0 < len(found["input"]) < len(ELVES)
    assert not is_running(Path("stalled").read_text().strip() or 2**22)
