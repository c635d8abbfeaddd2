"""A solution as one script that needs nothing from this package."""

import json
import re
from typing import NamedTuple, get_type_hints

from advent.core.catalogue import Puzzle
from advent.export.bundling import Bundle, is_standard
from advent.export.definitions import Import, read_module
from advent.toolkit.picture import Picture

IMPORT = re.compile(
    r"^ *(?:import (\w+)[\w.]*(?: as \w+)?$|from (\w+)\S* import )", re.M
)
METADATA = """\
# /// script
# requires-python = ">=3.11"
# dependencies = {}
# ///
"""
PLAIN_IMPORTS = {
    Import("json", None, None),
    Import("sys", None, None),
    Import("argparse", "ArgumentParser", None),
}
PLAIN_READER = r"""command = ArgumentParser()
command.add_argument("input", nargs=None if sys.stdin.isatty() else "?")
with open(command.parse_args().input or 0, "rb") as file:  # 0 is standard input.
    data = file.read()
text = data.decode(json.detect_encoding(data))  # Windows may have saved UTF-16.
parsed = parse(text.replace("\r\n", "\n").strip("\n"))"""


class Script(NamedTuple):
    """An exported solution, and the packages that it imports."""

    source: str
    packages: list[str]


def packages_imported(source: str) -> list[str]:
    """Return the outside packages that some code imports, at any depth."""
    modules = {"".join(found) for found in IMPORT.findall(source)}
    return sorted(module for module in modules if not is_standard(module))


def assemble(header: str, bundle: Bundle, launch: list[str]) -> Script:
    """Return a script, whose last lines run only when it is the program."""
    body = bundle.source()
    packages = packages_imported(body)
    metadata = METADATA.format(json.dumps(packages)) if packages else ""
    ending = "\n    ".join(['if __name__ == "__main__":', *launch])
    return Script(f"{metadata}{header}\n{body}\n\n{ending}\n", packages)


def export_script(puzzle: Puzzle) -> Script:
    """Return the checks, the fastest functions, what they use, and a `main`."""
    steps, bundle = puzzle.steps(), Bundle()
    for name in steps:
        homes = [
            f".{file}" for file in ("fast", "inputs") if name in puzzle.names_in(file)
        ]
        bundle.add(puzzle.module + "".join(homes[:1]), [name])
    bundle.add_module("advent.export.checked_main")
    method = read_module(puzzle.module + ".fast" * puzzle.has("fast")).docstring
    docstring = method.replace(
        '"""', f'"""Advent of Code {puzzle}: {puzzle.title}\n\n', 1
    )
    launch = ["main(", *(f"    {name}={name}," for name in steps), ")"]
    return assemble(f"{docstring}\n", bundle, launch)


def returns_picture(puzzle: Puzzle, part: int) -> bool:
    """Return whether a part's answer is drawn in pixels."""
    return (
        get_type_hints(getattr(puzzle.load(), f"part{part}")).get("return") is Picture
    )


def export_plain_script(puzzle: Puzzle) -> Script:
    """Return the taught solution, what it borrows, and a few lines that run it."""
    bundle = Bundle()
    bundle.add_module(puzzle.module)
    bundle.imports |= PLAIN_IMPORTS
    launch = PLAIN_READER.splitlines()
    for part in puzzle.parts:
        answer = f"part{part}(parsed)"
        if returns_picture(puzzle, part):
            launch += [f"picture = {answer}", f'print("Part {part}:", picture.letters)']
            launch.append("print(picture.drawing)")
        else:
            launch.append(f'print("Part {part}:", {answer})')
    return assemble(f"# Advent of Code {puzzle}: {puzzle.title}", bundle, launch)
