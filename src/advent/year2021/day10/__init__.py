"""Match brackets with a stack of the closing characters that are expected.

An opening bracket pushes its partner, and a closing one must equal the top of the
stack, which it pops. The first that doesn't is the line's illegal character. If there
is none, the stack read from the top is the completion, and its score is that string as
a numeral in base 5, with `)]}>` for the digits 1 to 4.

A closing bracket with nothing open is illegal, and a balanced line counts in neither
part. Part two has an answer only for an odd number of incomplete lines.

**Cost.** One pass over each line, and a sort of one score for each incomplete line.
"""

from advent.toolkit.errors import InputError

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
Result = tuple[str, list[str]]  # the illegal character or "", and the stack


def scan(line: str) -> Result:
    """Return a line's first illegal character, if any, and the stack at that point."""
    stack = []
    for bracket in line:
        if bracket in CLOSERS:
            stack.append(CLOSERS[bracket])
        elif stack and stack[-1] == bracket:
            stack.pop()
        else:
            return bracket, stack
    return "", stack


def parse(text: str) -> list[Result]:
    """Return the result of scanning each line."""
    return [scan(line) for line in text.split()]


def part1(results: list[Result]) -> int:
    """Return the total syntax error score of the corrupted lines."""
    points = {")": 3, "]": 57, "}": 1197, ">": 25137}
    return sum(points[illegal] for illegal, _ in results if illegal)


def completion_score(stack: list[str]) -> int:
    """Return the score for closing everything that is still open."""
    points, score = {")": 1, "]": 2, "}": 3, ">": 4}, 0
    for closer in reversed(stack):
        score = score * 5 + points[closer]
    return score


def part2(results: list[Result]) -> int:
    """Return the middle score of the incomplete lines."""
    incomplete = [stack for illegal, stack in results if stack and not illegal]
    if len(incomplete) % 2 == 0:
        raise InputError(f"{len(incomplete)} incomplete lines have no middle score")
    return sorted(map(completion_score, incomplete))[len(incomplete) // 2]
