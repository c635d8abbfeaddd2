"""What came of one part, and how it is written out."""

from typing import NamedTuple

from advent.core.checked_input import label_answer
from advent.toolkit.errors import InputError
from advent.toolkit.picture import Picture

Answer = int | str | Picture


class Outcome(NamedTuple):
    """One part's answer or error. The first part's time includes the parsing."""

    part: int
    answer: Answer | None
    error: InputError | None
    seconds: float

    def as_text(self) -> str:
        """Return the labelled answer, with the picture under any letters it spells."""
        line = label_answer(self.part, self.answer)
        if isinstance(self.answer, Picture) and self.answer.letters:
            return f"{line}\n{self.answer.drawing}"
        return line

    def as_json(self) -> dict[str, object]:
        """Return plain data. Answers are text, since JSON readers round big numbers."""
        answer = self.answer
        return {
            "part": self.part,
            "answer": None if self.error else str(answer),
            "picture": answer.drawing if isinstance(answer, Picture) else None,
            "error": str(self.error) if self.error else None,
            "seconds": self.seconds,
        }
