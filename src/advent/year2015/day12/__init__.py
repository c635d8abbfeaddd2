"""Load the JSON as a tree, and add up its numbers recursively.

A number is worth itself, and an array or object is worth the sum of its values. Part
two first empties every object that has the string "red" among its own values, and then
adds up what is left.

**Input.** One array or object, nested at most 100 deep, whose numbers are integers of
at most 100 digits. Digits inside strings, `true`, `false` and `null` count for nothing.
An object that repeats a key is refused, since JSON doesn't say what that means.

**Cost.** Linear in the length of the text.
"""

import json
import re
from itertools import accumulate

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Json = int | str | list["Json"] | dict[str, "Json"] | None

MAX_DEPTH = 100


def check_depth(text: str) -> None:
    """Refuse brackets that nest too deeply for a recursive function."""
    outside_strings = re.sub(r'"(?:[^"\\]|\\.)*"?', "", text)
    brackets = re.findall(r"[][{}]", outside_strings)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if max(depths, default=0) > MAX_DEPTH:
        raise InputError(f"the document is nested more than {MAX_DEPTH} deep")


def make_integer(token: str) -> int:
    """Return a number of the document, which has to be whole."""
    if not re.fullmatch(r"-?\d{1,100}", token):
        raise InputError(f"expected an integer of up to 100 digits, found {token[:60]}")
    return int(token)


def make_object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    """Return an object of the document, whose keys have to differ."""
    members = dict(pairs)
    if len(members) < len(pairs):
        raise InputError("an object has the same key twice")
    return members


def parse(text: str) -> Json:
    """Return the document as nested lists and dictionaries."""
    read_lines(text)[0].match(r"\s*[\[{].*", "a JSON array or object")
    check_depth(text)
    try:
        document: Json = json.loads(
            text,
            parse_int=make_integer,
            parse_float=make_integer,
            parse_constant=make_integer,
            object_pairs_hook=make_object,
        )
    except json.JSONDecodeError as error:
        raise InputError(f"the input is not valid JSON: {error}") from None
    return document


def total(value: Json) -> int:
    """Return the sum of the numbers in a value."""
    if isinstance(value, list):
        return sum(map(total, value))
    if isinstance(value, dict):
        return sum(map(total, value.values()))
    # isinstance would take True for the number 1.
    return value if type(value) is int else 0


def is_red(value: Json) -> bool:
    """Return whether a value is an object that holds "red" directly."""
    return isinstance(value, dict) and "red" in value.values()


def without_red(value: Json) -> Json:
    """Return a copy of a value in which every red object is empty."""
    if is_red(value):
        return {}
    if isinstance(value, list):
        return [without_red(item) for item in value]
    if isinstance(value, dict):
        return {key: without_red(item) for key, item in value.items()}
    return value


def part1(document: Json) -> int:
    """Return the sum of all the numbers."""
    return total(document)


def part2(document: Json) -> int:
    """Return the sum of the numbers that are in no red object."""
    return total(without_red(document))
