"""The puzzles, found from their packages, and titled by their write-ups."""

import importlib
import re
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from advent.core.checked_input import SolverSteps
from advent.toolkit.errors import InputError
from advent.toolkit.locations import DOCS, PACKAGE, SAMPLES

CHECKS = ("mend", "check", "check_part1", "check_part2")
SOLVING = ("parse", "part1", "part2")


class Puzzle(NamedTuple):
    """A puzzle that has a solution. The title is empty until it has a write-up."""

    year: int
    day: int
    title: str

    @property
    def slug(self) -> str:
        """The path that its page and its inputs share, such as `2021/day13`."""
        return f"{self.year}/day{self.day:02}"

    @property
    def module(self) -> str:
        """The dotted name of its taught solution."""
        return f"advent.year{self.year}.day{self.day:02}"

    @property
    def folder(self) -> Path:
        """Where all of its code is."""
        return PACKAGE / f"year{self.slug}"

    @property
    def page(self) -> Path:
        """Its write-up."""
        return DOCS / f"{self.slug}.md"

    @property
    def sample(self) -> Path:
        """The project's own input for it."""
        return self.input_in(SAMPLES)

    @property
    def parts(self) -> tuple[int, ...]:
        """The numbers of its parts. A year's last day has only one."""
        return (1, 2) if hasattr(self.load(), "part2") else (1,)

    def input_in(self, folder: Path) -> Path:
        """Return where a folder of inputs keeps this puzzle's."""
        return folder / f"{self.slug}.txt"

    def load(self) -> ModuleType:
        """Return its taught solution, importing it on first use."""
        return importlib.import_module(self.module)

    def has(self, file: str) -> bool:
        """Return whether it has an optional module, such as `fast`."""
        return (self.folder / f"{file}.py").is_file()

    def names_in(self, file: str) -> dict[str, Any]:
        """Return what an optional module defines, which is nothing if it is absent."""
        if not self.has(file):
            return {}
        return vars(importlib.import_module(f"{self.module}.{file}"))

    def steps(self, *, plain: bool = False) -> SolverSteps:
        """Return its checks, and its fastest functions or else the taught ones."""
        solving = vars(self.load()) | ({} if plain else self.names_in("fast"))
        return {
            name: defined[name]
            for defined, names in [
                (self.names_in("inputs"), CHECKS),
                (solving, SOLVING),
            ]
            for name in names
            if name in defined
        }

    def __str__(self) -> str:
        return f"{self.year} day {self.day}"


def puzzles() -> list[Puzzle]:
    """Return every puzzle that has a solution, by year and then by day."""
    return [
        find_puzzle(int(path.parts[-3][4:]), int(path.parts[-2][3:]))
        for path in sorted(PACKAGE.glob("year????/day[0-9][0-9]/__init__.py"))
    ]


def has_solver(year: int, day: int) -> bool:
    """Return whether there is a solution for a day."""
    return (Puzzle(year, day, "").folder / "__init__.py").is_file()


def find_puzzle(year: int, day: int) -> Puzzle:
    """Return one puzzle, or raise `InputError` if it has no solver."""
    if not has_solver(year, day):
        raise InputError(f"no solver for {year} day {day}: {describe_choice(year)}")
    puzzle = Puzzle(year, day, "")
    page = puzzle.page.read_text(encoding="utf-8") if puzzle.page.is_file() else ""
    heading = re.search(rf"^# {year} Day {day}: (.+)$", page, re.MULTILINE)
    return puzzle._replace(title=heading[1]) if heading else puzzle


def select_puzzles(year: int | None = None, day: int | None = None) -> list[Puzzle]:
    """Return all the puzzles, one year's, or a single one."""
    if year is None:
        return puzzles()
    if day is not None:
        return [find_puzzle(year, day)]
    if chosen := [puzzle for puzzle in puzzles() if puzzle.year == year]:
        return chosen
    raise InputError(f"no solver for {year}: {describe_choice(year)}")


def describe_choice(year: int) -> str:
    """Return what can be asked for: a year's days or, if it has none, the years."""
    known = puzzles()
    if days := [str(puzzle.day) for puzzle in known if puzzle.year == year]:
        return f"the days of {year} are {', '.join(days)}"
    return f"the years are {', '.join(sorted({str(puzzle.year) for puzzle in known}))}"
