"""What a diagnosis or a hunt has found, for the command and the page to show."""

from collections.abc import Callable
from dataclasses import dataclass, field

from advent.core.working import StepData
from advent.debug.mistakes import Mistake


@dataclass
class Finding:
    """`agrees` is None if there was no answer to judge.

    `yours` and `right` are the answers for `input`, which is never the reader's real
    input. `verdict` is said before it, and `advice` after. `cases` are offered where
    no small input was found.
    """

    agrees: bool | None = None
    part: int | None = None
    input: str | None = None
    yours: str | None = None
    right: str | None = None
    mistake: Mistake | None = None
    verdict: list[str] = field(default_factory=list)
    errors: str = ""
    advice: list[str] = field(default_factory=list)
    working: list[StepData] = field(default_factory=list)
    cases: list[Mistake] = field(default_factory=list)

    def summary(self) -> dict[str, object]:
        """Return what `advent debug --json` prints."""
        names = "agrees", "part", "input", "yours", "right"
        mistake = self.mistake.name if self.mistake else None
        return {**{name: getattr(self, name) for name in names}, "mistake": mistake}


Progress = Callable[[str, Finding | None], None]  # a status, and the best so far
