"""Every exported script under Pyodide, where NumPy's default integer has 32 bits.

ADVENT_INPUTS may name a folder of real inputs and answers, to run those as well.
"""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from advent.browser.in_node import run_in_pyodide
from advent.cli.main import main
from advent.core.stored_answers import read_answers
from advent.export.scripts import export_script
from advent.toolkit.locations import SAMPLES
from tests.support.puzzles import PUZZLES

pytestmark = pytest.mark.release
FOLDERS = [SAMPLES, *map(Path, filter(None, [os.environ.get("ADVENT_INPUTS")]))]


def answers_in_pyodide(scripts):
    return {
        path: [outcome["error"] or outcome["answer"] for outcome in outcomes]
        for path, outcomes in zip(scripts, run_in_pyodide(scripts), strict=True)
    }


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_script_gives_its_answers(folder):
    scripts = {
        path: export_script(puzzle).source
        for puzzle in PUZZLES
        if (path := puzzle.input_in(folder)).exists()
    }
    assert scripts
    expected = {path: list(read_answers(path).values()) for path in scripts}
    assert answers_in_pyodide(scripts) == expected


def test_a_32_bit_fault_would_show():
    script = (
        "import numpy as np\n"
        "def parse(text): return np.array([2**30])\n"
        "def part1(numbers): return int((numbers * 4)[0])\n"
    )
    assert answers_in_pyodide({PUZZLES[0].sample: script}) == {PUZZLES[0].sample: ["0"]}


def test_bench_times_the_browsers_python():
    result = CliRunner().invoke(main, "bench 2021 13 --sample --browser")
    assert (result.exit_code, result.stdout.split()[-1]) == (0, "ms")
