"""Every puzzle under Pyodide, where NumPy's default integer has 32 bits.

ADVENT_INPUTS may name a folder of real inputs and answers, to run those as well.
"""

import os
from pathlib import Path

import pytest

from advent.browser.in_node import ask_pyodide, run_in_pyodide
from advent.core.stored_answers import read_answers
from advent.toolkit.locations import SAMPLES
from tests.support.commands import advent
from tests.support.puzzles import PUZZLES

pytestmark = pytest.mark.release
FOLDERS = [SAMPLES, *map(Path, filter(None, [os.environ.get("ADVENT_INPUTS")]))]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_puzzle_gives_its_answers(folder):
    inputs = [(p, path) for p in PUZZLES if (path := p.input_in(folder)).exists()]
    assert inputs
    found = {
        path: [outcome["error"] or outcome["answer"] for outcome in outcomes]
        for (_, path), outcomes in zip(inputs, run_in_pyodide(inputs), strict=True)
    }
    assert found == {path: list(read_answers(path).values()) for _, path in inputs}


def test_a_32_bit_fault_would_show():
    code = "import numpy as np; print((np.array([2**30]) * 4)[0])"
    request = {"task": "code", "year": 2015, "day": 1, "code": code}
    [[message]] = ask_pyodide([(request, PUZZLES[0].sample)])
    assert message["printed"]["output"] == "0\n"


def test_bench_times_the_browsers_python():
    code, output, _ = advent("bench 2021 13 --sample --browser")
    assert (code, output.split()[-1]) == (0, "ms")
