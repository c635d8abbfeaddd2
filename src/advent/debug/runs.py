"""A reader's program, as the hunt sees it: a function from an input to a run."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

MOST_OUTPUT = 8 * 2**20

Ending = Literal["finished", "crashed", "hung", "flooded"]


class Run(NamedTuple):
    """What a program printed on its two streams, and how it ended."""

    ending: Ending
    output: str
    errors: str
    seconds: float

    @property
    def last_words(self) -> str:
        """The end of its error stream, where a traceback says what happened."""
        return "\n".join(line[:300] for line in self.errors[-4000:].splitlines()[-12:])

    @property
    def crash_site(self) -> list[str]:
        """The kind of error and its line, which tell one crash from another."""
        words = self.last_words
        kinds = re.findall(r"\w*(?:Error|Exception)\b|panicked|signal \w+", words)
        return [*kinds[-1:], *re.findall(r"(?:line |\.\w+:)(\d+)", words)[-1:]]


Program = Callable[[str, float], Run]  # takes the input, and the seconds allowed
