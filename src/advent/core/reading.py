"""From a file's bytes to the clean text that solutions trust.

Exported scripts carry a copy of these definitions, so they use nothing but the standard
library.
"""

import json
import re
from pathlib import Path
from typing import BinaryIO

from advent.toolkit.errors import InputError

MAX_INPUT_SIZE = 16 * 2**20
NOT_AN_INPUT = {
    r"\Z": "the input is empty",
    r"<!doctype html|<html": "this is a web page; save the input as plain text",
    r"\{\\rtf": "this is a rich-text file; save the input as plain text",
    r".*please log in": "this is a 'please log in' notice; log in and fetch it again",
    r"please don't|[45]\d\d (not found|internal)": "this is a web server's refusal",
}


def check_size(size: int) -> None:
    """Refuse an input that is far larger than any puzzle's."""
    if size > MAX_INPUT_SIZE:
        raise InputError("the input is over the limit of 16 MB")


def read_input(file: BinaryIO) -> str:
    """Return the text of a file in UTF-8 or UTF-16."""
    data = file.read(MAX_INPUT_SIZE + 1)
    check_size(len(data))
    try:
        # The standard library's one reader of byte-order marks lives in json.
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError("the input is not text in UTF-8 or UTF-16") from None


def read_file(path: Path) -> str:
    """Return a file's text, or raise `InputError` with the reason it can't be read."""
    try:
        with path.open("rb") as file:
            return read_input(file)
    except OSError as error:
        raise InputError(f"can't read the file: {error.strerror}") from None


def tidy_input(text: str) -> tuple[str, list[int]]:
    r"""Return the text without what editors add, and its lines' numbers in the file.

    Lines end in `\n` with no space before it, and a blank line stands only between two
    that aren't. A failed download is refused.
    """
    check_size(len(text))
    text = text.removeprefix("\ufeff").replace("\xa0", " ")
    for pattern, problem in NOT_AN_INPUT.items():
        if re.match(pattern, text.lstrip()[:200], re.IGNORECASE):
            raise InputError(problem)
    rows = ["", *map(str.rstrip, text.rstrip().splitlines())]
    kept = [
        number for number in range(1, len(rows)) if rows[number] or rows[number - 1]
    ]
    return "\n".join([rows[number] for number in kept]) + "\n", kept


def as_downloaded(text: str) -> str:
    """Return the text without a byte-order mark or CRLF, for a reader's own program.

    Trailing spaces and runs of blank lines stay, as some real inputs have them.
    """
    return "\n".join(text.removeprefix("\ufeff").splitlines()).strip("\n") + "\n"
