"""Run a Turing machine a block of tape at a time, remembering each visit.

The tape is a dictionary of fixed-size blocks, so it grows both ways. What happens from
the cursor's entry into a block to its exit depends only on the state, the place of
entry and the block's contents. Each such visit is simulated once and looked up after
that. A remembered visit that is longer than the steps remaining is simulated afresh,
so the run stops on exactly the right step.

**Input.** Any machine with states named by capital letters, for at most 50 million
steps. Nothing is assumed about the tape: an irregular one only takes longer.

**Cost.** $O(n)$ time for $n$ steps at worst, and one look-up for each block crossed
when the tape is repetitive. At most 100,000 visits are remembered.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_blocks

Action = tuple[int, int, str]  # the value to write, the move, and the next state
Rules = dict[str, tuple[Action, Action]]  # for each state, on reading 0 and 1

BLOCK = 128  # slots


class Blueprint(NamedTuple):
    """A machine, and how long to run it."""

    start: str
    steps: int
    rules: Rules


def parse_action(lines: list[Line], value: int) -> Action:
    """Return the action that four lines give for reading a value."""
    heading = f"If the current value is {value}:"
    lines[0].match(f" *{heading}", repr(heading))
    [write] = lines[1].ints(r" *- Write the value ([01])\.", "a 0 or 1 to write")
    [side] = lines[2].match(r" *- Move one slot to the (left|right)\.", "a move")
    [state] = lines[3].match(r" *- Continue with state ([A-Z])\.", "the next state")
    return write, 1 if side == "right" else -1, state


def parse(text: str) -> Blueprint:
    """Return the blueprint, in which every state that is named has its rules."""
    header, *paragraphs = read_blocks(text)
    [start] = header[0].match(r"Begin in state ([A-Z])\.", "'Begin in state A.'")
    if len(header) != 2 or any(len(lines) != 9 for lines in paragraphs):
        raise InputError("expected two opening lines, and then nine for each state")
    [steps] = header[1].ints(
        r"Perform a diagnostic checksum after (\d+) steps?\.", "the number of steps"
    )
    rules: Rules = {}
    for lines in paragraphs:
        [state] = lines[0].match(r"In state ([A-Z]):", "a heading like 'In state A:'")
        if state in rules:
            raise lines[0].error("a state that has no rules yet")
        rules[state] = parse_action(lines[1:5], 0), parse_action(lines[5:], 1)
    named = {start, *(state for pair in rules.values() for _, _, state in pair)}
    if missing := named - rules.keys():
        raise InputError(f"state {min(missing)} has no rules (is this all of it?)")
    return Blueprint(start, steps, rules)


class Visit(NamedTuple):
    """How a stay in one block ends, and how many steps it takes."""

    block: bytes
    cursor: int
    state: str
    steps: int


def visit(rules: Rules, block: bytes, cursor: int, state: str, limit: int) -> Visit:
    """Return the outcome of running until the cursor leaves, or for `limit` steps."""
    slots, size, steps = bytearray(block), len(block), 0
    while 0 <= cursor < size and steps < limit:
        slots[cursor], move, state = rules[state][slots[cursor]]
        cursor += move
        steps += 1
    return Visit(bytes(slots), cursor, state, steps)


def run(blueprint: Blueprint) -> dict[int, bytes]:
    """Return the blocks of the final tape, by their place along it."""
    state, remaining, rules = blueprint
    tape: dict[int, bytes] = {}
    known: dict[tuple[bytes, int, str], Visit] = {}
    blank, place, cursor = bytes(BLOCK), 0, BLOCK // 2
    while remaining:
        entry = tape.get(place, blank), cursor, state
        outcome = known.get(entry)
        if outcome is None or outcome.steps > remaining:
            outcome = visit(rules, *entry, remaining)
            if len(known) < 100_000:
                known[entry] = outcome
        tape[place], cursor, state, steps = outcome
        remaining -= steps
        place += cursor // BLOCK
        cursor %= BLOCK
    return tape


def part1(blueprint: Blueprint) -> int:
    """Return the number of ones on the tape after the last step."""
    if blueprint.steps > 50_000_000:
        raise InputError("the number of steps must be at most 50,000,000")
    return sum(block.count(1) for block in run(blueprint).values())
