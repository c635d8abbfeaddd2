"""Imports run one way, from the command and the site down to the toolkit."""

import ast
import sys

import pytest

from advent.toolkit.locations import PACKAGE

BASE = {"toolkit", "drawing"}
BELOW = {
    "toolkit": set(),
    "drawing": {"toolkit"},
    "core": BASE,
    "export": BASE | {"core"},
    "debug": BASE | {"core", "export"},
    "browser": BASE | {"core", "export", "debug"},
    "cli": BASE | {"core", "export", "debug", "browser"},
    "site": BASE | {"core", "export", "debug", "browser"},
}


def forbidden_imports(importer, source):
    modules = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules.add("." * node.level + (node.module or ""))
    return sorted(module for module in modules if not is_allowed(importer, module))


def is_allowed(importer, module):
    """`importer` is a path in the package, such as `year2021/day13/fast.py`."""
    package, *inner = importer.split("/")
    is_puzzle, draws = package.startswith("year"), "figures" in importer
    top, *rest = module.split(".")
    if top != "advent":
        outside = {"numpy", "numba"} if package == "toolkit" else {"numpy"}
        exported = package == "toolkit" or is_puzzle
        return top in sys.stdlib_module_names | outside if exported else bool(top)
    if not rest:
        return False
    if not is_puzzle:
        return rest[0] in BELOW[package] | {package} or (draws and "year" in rest[0])
    if rest[0] != package:
        return rest[0] == "toolkit" or (draws and rest[0] == "drawing")
    if rest[1:] and rest[1].startswith("day"):
        may_use = [[], ["fast"], ["working"], ["inputs"]] if draws else [[]]
        return rest[1] == inner[0] and inner[1] != "__init__.py" and rest[2:] in may_use
    return True


@pytest.mark.parametrize(
    "path",
    sorted(PACKAGE.glob("*/**/*.py")),
    ids=lambda path: path.relative_to(PACKAGE).as_posix(),
)
def test_imports_run_one_way(path):
    importer = path.relative_to(PACKAGE).as_posix()
    assert forbidden_imports(importer, path.read_text("utf-8")) == []


@pytest.mark.parametrize(
    ("importer", "module"),
    [
        ("toolkit/grid.py", "advent.year2021.day13"),
        ("toolkit/grid.py", "advent.drawing.canvas"),
        ("drawing/grids.py", "advent.site.rendering"),
        ("year2021/day13/figures.py", "advent.core.solving"),
        ("year2021/day13/__init__.py", "advent.year2019.intcode"),
        ("year2021/day13/__init__.py", "advent.year2021.day13.fast"),
        ("year2021/day13/inputs.py", "advent.year2021.day13.fast"),
        ("year2021/day13/working.py", "advent.drawing.canvas"),
        ("year2021/day13/fast.py", "advent.year2021.day12"),
        ("year2021/day13/fast.py", "advent"),
        ("year2021/day13/fast.py", "networkx"),
        ("year2021/day13/fast.py", "numba"),
        ("core/solving.py", "advent.export.scripts"),
        ("core/solving.py", "..site"),
        ("debug/mistakes.py", "advent.cli.main"),
        ("cli/serve.py", "advent.site.builders"),
    ],
)
def test_wrong_way_is_caught(importer, module):
    assert forbidden_imports(importer, f"from {module} import x") == [module]
