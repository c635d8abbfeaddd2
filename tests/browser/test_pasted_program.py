import builtins
import sys

import pytest

from advent.browser.pasted_program import run_pasted


@pytest.mark.parametrize(
    "reading",
    [
        "text = open('../inputs/day 1.txt').read()",
        "text = open(0).read()",
        "text = open('/dev/stdin', 'rb').read().decode()",
        "import sys; text = open(sys.argv[1]).read()",
        "from pathlib import Path; text = (Path(__file__).parent / 'in').read_text()",
        "import sys; text = sys.stdin.read()",
        "import sys; text = sys.stdin.buffer.read().decode()",
        "text = input() + ' ' + input()",
        "import fileinput; text = ''.join(fileinput.input())",
        "import fileinput; text = ''.join(fileinput.input('mine.txt'))",
        "from aocd import data as text",
        "from aocd import get_data; text = get_data(day=1, year=2022)",
        "from aocd.models import Puzzle; text = Puzzle(2022, 1).input_data",
    ],
)
def test_input_arrives_however_it_is_read(reading):
    code = f"{reading}\nif __name__ == '__main__': print(sum(map(int, text.split())))"
    before = builtins.open, sys.stdout, sys.modules["__main__"], sys.modules.get("aocd")
    for text, total in ("3\n4\n", "7\n"), ("1\n1\n", "2\n"):
        assert run_pasted(code, text, 60)[:3] == ("finished", total, "")
    assert before == (
        open,
        sys.stdout,
        sys.modules["__main__"],
        sys.modules.get("aocd"),
    )


def test_aocd_submission_is_only_printed():
    code = "import aocd; aocd.submit(5, part='a'); aocd.puzzle.answer_b = 6"
    assert run_pasted(code, "", 60).output == "Part a: 5\nPart b: 6\n"


@pytest.mark.parametrize(
    ("code", "line"), [("import json\n\njson.loads('{')", 3), ("x = 1\nif x\n", 2)]
)
def test_traceback_has_only_the_readers_lines(code, line):
    run = run_pasted(code, "", 60)
    assert (run.ending, run.errors.count("File ")) == ("crashed", 1)
    assert f'"your_code.py", line {line}' in run.errors
    assert code.splitlines()[line - 1] in run.errors


@pytest.mark.parametrize(
    ("code", "seconds", "ending"),
    [
        ("while True: pass", 0.1, "hung"),
        ("while True: print('x' * 9999)", 60, "flooded"),
        ("print(5); raise SystemExit", 60, "finished"),
        ("raise SystemExit('no')", 60, "crashed"),
    ],
)
def test_endings(code, seconds, ending):
    assert run_pasted(code, "", seconds).ending == ending
