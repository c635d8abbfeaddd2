"""The way from a text to an answer: tidy, check, parse, solve.

Exported scripts carry a copy of these definitions.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from advent.core.reading import tidy_input
from advent.toolkit.errors import InputError

SolverSteps = Mapping[str, Callable[..., Any]]  # `check`, `parse`, `part1` and the rest
SolverSettings = dict[str, dict[str, int | str]]  # by function, then by parameter
TOO_DEEP = "the input is too deep for this method to recurse"


def default_settings(steps: SolverSteps) -> SolverSettings:
    """Return the real puzzle's constants, for each function that the solver has."""
    return {
        name: dict(steps[name].__kwdefaults__ or {})
        for name in ("parse", "part1", "part2")
        if name in steps
    }


def call_with(function: Any, argument: object, constants: Mapping[str, object]) -> Any:
    """Call a function with those of the constants that it has keywords for."""
    code = function.__code__
    wanted = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    return function(argument, **{name: constants[name] for name in wanted})


class CheckedInput:
    """An input that has passed its puzzle's `check`, with its parsed `model`."""

    def __init__(self, steps: SolverSteps, text: str, settings: SolverSettings) -> None:
        self.steps, self.settings = steps, settings
        self.text, self.line_numbers = tidy_input(text)
        if "mend" in steps:
            self.text = steps["mend"](self.text)
        self.call("check", self.text, "parse")
        self.model = self.call("parse", self.text, "parse")

    def answer(self, part: int) -> Any:
        """Return a part's answer, or raise `InputError` if that part has none."""
        self.call(f"check_part{part}", self.text, f"part{part}")
        return self.call(f"part{part}", self.model, f"part{part}")

    def call(self, name: str, argument: object, stage: str) -> Any:
        """Run a step, if the puzzle has it, with the constants of a stage."""
        if name not in self.steps:
            return None
        try:
            constants = self.settings["parse"] | self.settings[stage]
            return call_with(self.steps[name], argument, constants)
        except InputError as error:
            raise InputError(self.locate(str(error), stage)) from None
        except RecursionError:
            raise InputError(TOO_DEEP) from None

    def locate(self, message: str, stage: str) -> str:
        """Return a refusal with the file's own line number, and a doubt at the last."""
        found, lines = re.match(r"line (\d+)\b", message), self.text.count("\n")
        if not found:
            return message
        if int(found[1]) == lines and stage == "parse":
            message = message.replace("day's input?)", "day's input, and all of it?)")
            message += "" if "all of it" in message else " (is this all of the file?)"
        if lines != len(self.line_numbers):  # Wrapped lines were joined.
            return message
        return f"line {self.line_numbers[int(found[1]) - 1]}{message[found.end() :]}"


def after_label(label: str, answer: object) -> str:
    """Return an answer after its label. One of several lines starts on the next."""
    return label + ("\n" if "\n" in str(answer) else " ") + str(answer)


def label_answer(part: int, answer: object) -> str:
    """Return a part's answer as it is printed."""
    return after_label(f"Part {part}:", answer)
