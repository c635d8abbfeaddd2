"""Find the repair from one run forwards and one search backwards.

The search lists the positions from which the unchanged program ends. A swap works
exactly when it is on the broken run and leads to one of them. Repairs that give
different answers are refused.

**Cost.** $O(n)$ time and memory for $n$ instructions.
"""

from collections import defaultdict

from advent.toolkit.errors import InputError
from advent.year2020.day08 import Program, run


def exits(program: Program) -> dict[int, int]:
    """Return the positions that lead to the end, with what is gained on the way."""
    sources = defaultdict(list)
    for position, (operation, argument) in enumerate(program):
        sources[position + (argument if operation == "jmp" else 1)].append(position)
    queue, gains = [len(program)], {len(program): 0}
    for position in queue:
        for source in sources[position]:
            operation, argument = program[source]
            gains[source] = gains[position] + (argument if operation == "acc" else 0)
            queue.append(source)
    return gains


def repairs(program: Program) -> dict[int, int]:
    """Return each position where a swap works, with the final accumulator."""
    gains, results = exits(program), {}
    _, _, visited = run(program)
    for position, accumulator in visited.items():
        operation, argument = program[position]
        landing = position + (argument if operation == "nop" else 1)
        if landing in gains:
            results[position] = accumulator + gains[landing]
    return results


def part2(program: Program) -> int:
    """Return the accumulator at the end of the repaired program."""
    answers = set(repairs(program).values())
    if len(answers) != 1:
        found = len(answers)
        raise InputError(f"expected one way to repair the program, found {found}")
    return answers.pop()
