import shutil
from itertools import count

import pytest

from advent.core import catalogue
from advent.site import remembered


@pytest.mark.parametrize(
    ("file", "is_needed"),
    [
        ("code/year2022/day01/figures.py", True),
        ("code/year2022/day01/mistakes.toml", True),
        ("code/drawing/canvas.py", True),
        ("code/year2022/shared.py", True),
        ("samples/2022/day01.txt", True),
        ("kept/2022-1-figure", True),
        ("code/year2022/day02/figures.py", False),
    ],
)
def test_result_is_kept_until_a_source_changes(file, is_needed, tmp_path, monkeypatch):
    puzzle = catalogue.find_puzzle(2022, 1)
    shutil.copytree(puzzle.folder, tmp_path / "code/year2022/day01")
    for module in catalogue, remembered:
        monkeypatch.setattr(module, "PACKAGE", tmp_path / "code")
    monkeypatch.setattr(catalogue, "SAMPLES", tmp_path / "samples")
    monkeypatch.setattr(remembered, "FOLDER", tmp_path / "kept")
    monkeypatch.setattr(
        remembered, "shared_digest", remembered.shared_digest.__wrapped__
    )
    compute = count().__next__
    assert [remembered.remembered(puzzle, "figure", compute) for _ in "ab"] == [0, 0]
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text("changed")
    assert remembered.remembered(puzzle, "figure", compute) == is_needed
