import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from advent.cli.main import main
from advent.core import timing


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def advent(command, stdin=None):
    result = CliRunner().invoke(main, command, input=stdin, catch_exceptions=False)
    return result.exit_code, result.stdout, result.stderr


def save(path, text, encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode(encoding))


def test_run_finds_the_readers_input():
    save("inputs/2019/day22.txt", "cut 19\r\n", "utf-16")
    assert advent("run 2019 22 --part 1") == (0, "Part 1: 2000\n", "")


def test_run_never_falls_back_to_the_sample():
    code, output, errors = advent("run 2021 13")
    assert (code, output) == (1, "")
    assert "inputs/2021/day13.txt" in errors


def test_run_prints_the_part_that_works():
    code, output, errors = advent("run 2019 22 -", "deal with increment 10007")
    assert (code, output[:7]) == (1, "Part 2:")
    assert errors.startswith("Error: standard input: part 1: line 1: the increment")


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("run 2021 26", 2, "no solver for 2021 day 26"),
        ("run 1999", 2, "no solver for 1999"),
        ("run 2019 22 --sample --set size=3", 2, "unknown parameter 'size'"),
        ("run 2019 22 --sample --set deck=x", 2, "whole number"),
        ("run 2019 22 --sample --set deck", 2, "NAME=VALUE"),
        ("run 2019 --set deck=3", 2, "needs a YEAR and a DAY"),
        ("run 2019 22 file --sample", 2, "not both"),
        ("run 2019 22 absent.txt", 1, "absent.txt: can't read"),
        ("run 2019 22 .", 1, "can't read"),
        ("run 2019 22 -", 1, "empty"),
        ("run", 1, "no input found"),
        ("bench 2019", 1, "no input found"),
        ("bench --sample --save", 2, "needs real inputs"),
        ("export 2021 26", 2, "no solver"),
    ],
)
def test_one_clear_message(command, code, message):
    exit_code, output, errors = advent(command, "")
    assert (exit_code, output, errors.count("\n")) == (code, "", 1)
    assert message in errors


def test_table_goes_on_past_a_failure():
    save("inputs/2019/day22.txt", "[bold]junk")
    save("inputs/2021/day13.txt", "0,0\n\nfold along x=1")
    code, output, errors = advent("run")
    assert code == 1
    assert output.splitlines()[1].split()[-4:-2] == ["failed", "failed"]
    assert output.splitlines()[2].split()[-4:-2] == ["1", "#"]
    assert "'[bold]junk'" in errors
    bad, good = json.loads(advent("run --json")[1])
    assert (bad["parts"], bad["error"][:7]) == ([], "line 1:")
    assert [part["picture"] for part in good["parts"]] == [None, "#"]


def test_verify_counts_each_kind_of_input():
    for name, answers in [
        ("2019/day22", "2000\r\n-\r\n"),
        ("2019/day22-wrong", "-\n1\n"),
        ("2019/day22-unknown", "-\n-\n"),
        ("2019/day22-gap", "\n1\n"),
        ("2019/day26", "1\n"),
    ]:
        save(f"mine/{name}.txt", "cut 19")
        save(f"mine/{name}.answers", answers, "utf-16")
    code, output, errors = advent("verify mine")
    assert code == 1
    assert output == "1 passed, 2 failed, 1 without answers, 1 without a solver\n"
    assert "day22-wrong.txt: part 2: expected 1, got " in errors
    assert "day22-gap.answers: expected part one on line 1" in errors


def test_verify_fails_if_it_checked_nothing():
    assert advent("verify .")[0] == 1


def test_bench_saves_what_it_measured_and_keeps_the_rest(monkeypatch):
    save(
        "timings.tsv", "year\tday\tms\tbrowser_ms\n2019\t22\t9999\t7\n2021\t13\t1.5\t\n"
    )
    monkeypatch.setattr(timing, "TIMINGS", Path("timings.tsv"))
    save("inputs/2019/day22.txt", "cut 19")
    assert advent("bench --save")[0] == 0
    saved = timing.load_timings()
    assert saved[2021, 13] == 1.5
    assert 0 < saved[2019, 22] != 9999
    assert timing.load_timings("browser_ms") == {(2019, 22): 7}


def test_ctrl_c_is_quiet(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("advent.cli.run.solve_file", interrupt)
    assert advent("run 2019 22 --sample") == (130, "", "")


def test_progress_bar_appears_on_a_terminal():
    save("inputs/2019/day22.txt", "cut 19")
    screen, terminal = pty.openpty()
    command = [Path(sys.executable).with_name("advent"), "run"]
    subprocess.run(command, stderr=terminal, env={"TERM": "xterm"}, check=True)
    assert b"Solving" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_one_puzzle_loads_no_heavy_library():
    code = (
        "import sys; from advent.cli.main import main;"
        "main('run 2021 13 --sample'.split(), standalone_mode=False);"
        "assert not sys.modules.keys() & {'numpy', 'rich', 'markdown'}"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
