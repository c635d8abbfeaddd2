r"""Apply the operations to a word in order, or undo them from last to first.

Swaps and reversals undo themselves, a move is undone by the opposite move, and a
rotation by the opposite rotation. A rotation based on a letter is undone by trying
every rotation of the result, and keeping those that the operation sends to it. That
leaves exactly one for eight letters. For other lengths there may be none or several, so
part two carries a list of candidates.

**Input.** A word is made of different lower-case letters, and has every position and
letter that the operations name. Part two needs exactly one password to fit, and keeps
at most 1,000 candidates on the way.

**Cost.** For $k$ operations and $n$ letters, $O(kn)$ time forwards, and $O(kn^2)$ for
each candidate backwards.
"""

import re

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

Operation = tuple[str | int, ...]  # a name and its arguments, such as ("move", 1, 4)

FORMS = {
    "swap": r"swap position (\d{1,9}) with position (\d{1,9})",
    "swap letters": r"swap letter ([a-z]) with letter ([a-z])",
    "left": r"rotate left (\d{1,9}) steps?",
    "right": r"rotate right (\d{1,9}) steps?",
    "rotate by letter": r"rotate based on position of letter ([a-z])",
    "reverse": r"reverse positions (\d{1,9}) through (\d{1,9})",
    "move": r"move position (\d{1,9}) to position (\d{1,9})",
}
MAX_CANDIDATES = 1000


def parse_operation(line: Line) -> Operation:
    """Return the operation that a line describes."""
    for name, form in FORMS.items():
        if found := re.fullmatch(form, line.text, re.ASCII):
            return name, *(int(x) if x.isdigit() else x for x in found.groups())
    raise line.error("an operation like 'move position 2 to position 6'")


def parse(text: str) -> list[Operation]:
    """Return the operations in order."""
    return [parse_operation(line) for line in read_lines(text)]


def check_word(word: str, operations: list[Operation]) -> None:
    """Refuse a word that some operation can't be applied to."""
    if not re.fullmatch("[a-z]+", word) or len(set(word)) < len(word):
        raise InputError(f"{word!r} isn't a word of different lower-case letters")
    present = {*word, *range(len(word))}
    for name, *arguments in operations:
        if name not in ("left", "right") and not present.issuperset(arguments):
            raise InputError(f"{word!r} lacks one of {arguments}, for {name!r}")


def rotate(word: str, steps: int) -> str:
    """Return a word rotated to the right, or to the left by negative steps."""
    cut = -steps % len(word)
    return word[cut:] + word[:cut]


def apply(operation: Operation, word: str) -> str:
    """Return a word after one operation."""
    letters = list(word)
    match operation:
        case "left", int(steps):
            return rotate(word, -steps)
        case "right", int(steps):
            return rotate(word, steps)
        case "rotate by letter", str(letter):
            index = word.index(letter)
            return rotate(word, 1 + index + (index >= 4))
        case "swap letters", str(a), str(b):
            letters[word.index(a)], letters[word.index(b)] = b, a
        case "swap", int(x), int(y):
            letters[x], letters[y] = letters[y], letters[x]
        case "reverse", int(x), int(y):
            span = slice(min(x, y), max(x, y) + 1)
            letters[span] = reversed(letters[span])
        case "move", int(x), int(y):
            letters.insert(y, letters.pop(x))
    return "".join(letters)


def undo(operation: Operation, word: str) -> list[str]:
    """Return every word that an operation turns into this one."""
    match operation:
        case "left", steps:
            return [apply(("right", steps), word)]
        case "right", steps:
            return [apply(("left", steps), word)]
        case "move", x, y:
            return [apply(("move", y, x), word)]
        case "rotate by letter", _:
            rotations = (rotate(word, steps) for steps in range(len(word)))
            return [before for before in rotations if apply(operation, before) == word]
        case _:
            return [apply(operation, word)]


def part1(operations: list[Operation], *, password: str = "abcdefgh") -> str:
    """Return a password after all the operations."""
    check_word(password, operations)
    for operation in operations:
        password = apply(operation, password)
    return password


def part2(operations: list[Operation], *, scrambled: str = "fbgdceah") -> str:
    """Return the password that the operations turn into a scrambled word."""
    check_word(scrambled, operations)
    words = [scrambled]
    for operation in reversed(operations):
        words = [before for word in words for before in undo(operation, word)]
        if len(words) > MAX_CANDIDATES:
            raise InputError(f"over {MAX_CANDIDATES:,} words could give {scrambled!r}")
    if len(words) != 1:
        raise InputError(f"{len(words)} passwords give {scrambled!r}, instead of one")
    return words[0]
