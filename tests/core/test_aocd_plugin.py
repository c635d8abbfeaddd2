import pytest
from aocd.runner import run_one
from aocd.utils import get_plugins

from tests.support.puzzles import sample_text

# aocd forks while pytest-xdist has a thread running.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def run_in_aocd(year, day, data):
    [plugin] = [entry for entry in get_plugins() if entry.name == "advent-explained"]
    part1, part2, _, error = run_one(year, day, data.rstrip("\n"), plugin)
    return part1, part2, error


def test_answers():
    assert run_in_aocd(2021, 13, sample_text(2021, 13)) == ("33", "HI", "")


def test_picture_that_spells_nothing_is_not_submitted():
    assert run_in_aocd(2021, 13, "0,0\n\nfold along x=1") == ("1", "None", "")


def test_one_part_survives_the_other():
    part1, part2, error = run_in_aocd(2019, 22, "deal with increment 10007")
    assert (part1, part2.isdigit(), error) == ("None", True, "")


def test_bad_input_is_reported():
    assert "InputError" in run_in_aocd(2019, 22, "junk")[2]
