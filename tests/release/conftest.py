import shutil

import pytest

from advent.toolkit.locations import PROJECT


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project, in which a reader has saved an input."""
    root = tmp_path / "checkout"
    clutter = shutil.ignore_patterns("__pycache__")
    for name in "docs", "src", "inputs/samples":
        shutil.copytree(PROJECT / name, root / name, ignore=clutter)
    for name in ".gitignore", "LICENSE", "README.md", "mkdocs.yml", "pyproject.toml":
        shutil.copy(PROJECT / name, root)
    (root / "inputs/2021").mkdir()
    (root / "inputs/2021/day13.txt").write_text("private-input")
    return root
