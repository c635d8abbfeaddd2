"""A puzzle's constants: the keyword-only parameters of its three functions."""

import re
from collections.abc import Mapping
from numbers import Integral

from advent.core.catalogue import Puzzle
from advent.core.checked_input import SolverSettings, default_settings
from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant

Value = int | str
WHOLE_NUMBER = re.compile(r"[0-9]{1,100}|[0-9]{1,3}(?:[,_ ][0-9]{3}){1,33}")


def whole_number(name: str, value: object) -> int:
    """Return a number, which may have been typed as text.

    >>> whole_number("deck", "10,007")
    10007
    """
    if isinstance(value, Integral) and abs(int(value)) >= 10**100:
        raise InputError(f"{name} must have at most 100 digits")
    typed = str(value).strip()
    if not (isinstance(value, Integral | str) and WHOLE_NUMBER.fullmatch(typed)):
        raise InputError(
            f"{name} must be a whole number, 0 or more, not {typed[:60]!r}"
        )
    return int(re.sub("[,_ ]", "", typed))


def convert(name: str, value: object, default: Value) -> Value:
    """Return a value as its default's type."""
    if isinstance(default, int):
        return whole_number(name, value)
    text = str(whole_number(name, value)) if isinstance(value, Integral) else value
    # Solvers quote these in their messages, which reach a terminal.
    if not (isinstance(text, str) and text.isprintable()):
        raise InputError(f"{name} must be printable text, not {str(value)[:60]!r}")
    return text


def described_constants(puzzle: Puzzle) -> dict[str, Constant]:
    """Return what `inputs.py` says about each constant."""
    return dict(puzzle.names_in("inputs").get("CONSTANTS", {}))


def real_settings(puzzle: Puzzle) -> SolverSettings:
    """Return the constants for a real input."""
    return default_settings(vars(puzzle.load()))


def example_settings(puzzle: Puzzle) -> SolverSettings:
    """Return the constants for the puzzle's example."""
    settings = real_settings(puzzle)
    for name, constant in described_constants(puzzle).items():
        by_part = {"part1": constant.example1, "part2": constant.example2}
        for function, keywords in settings.items():
            for value in constant.example, by_part.get(function):
                if name in keywords and value is not None:
                    keywords[name] = value
    return settings


def choose_settings(
    puzzle: Puzzle, values: Mapping[str, object] | None = None, *, example: bool = False
) -> SolverSettings:
    """Return a preset, with each value given to every function that takes it."""
    settings = example_settings(puzzle) if example else real_settings(puzzle)
    known = sorted({name for defaults in settings.values() for name in defaults})
    for name, value in (values or {}).items():
        if name not in known:
            choice = ", ".join(known) or "none"
            raise InputError(f"unknown parameter {name!r}: this puzzle has {choice}")
        for keywords in settings.values():
            if name in keywords:
                keywords[name] = convert(name, value, keywords[name])
    return settings


def changes(settings: SolverSettings, base: SolverSettings, part: int) -> str:
    """Return the constants of a part that differ from a base, as `a=1, b=2`."""
    return ", ".join(
        f"{name}={value}"
        for function in ("parse", f"part{part}")
        for name, value in settings[function].items()
        if value != base[function][name]
    )
