"""The `main` of the checked script."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

from advent.core.checked_input import CheckedInput, default_settings, label_answer
from advent.core.reading import read_input
from advent.toolkit.errors import InputError


def main(**steps: Callable[..., Any]) -> None:
    """Print the answers for the file named as an argument, or for standard input."""
    command = ArgumentParser()
    command.add_argument("input", nargs=None if os.isatty(0) else "?", default="-")
    name, settings, failures = command.parse_args().input, default_settings(steps), []
    try:
        with open(0 if name == "-" else name, "rb") as file:
            checked = CheckedInput(steps, read_input(file), settings)
        for part in (1, 2) if "part2" in steps else (1,):
            try:
                print(label_answer(part, checked.answer(part)), flush=True)
            except InputError as error:
                failures.append(f"Error: part {part}: {error}")
    except (InputError, OSError) as error:
        failures.append(f"Error: {error}")
        # Python would try again to write whatever couldn't be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit("\n".join(failures) or None)
