"""Time our solvers beside two other collections: python -m tests.benchmarks.peers DIR

Needs the `peers` extra. DIR holds YEAR/dayDD.txt, with .answers files.
"""

import multiprocessing
import statistics
import sys
import time
from contextlib import redirect_stdout
from importlib.metadata import entry_points, version
from io import StringIO
from pathlib import Path

import advent_of_code

import advent
from advent.core.stored_answers import read_answers

TIMEOUT = 15
[WIM] = [e.load() for e in entry_points(group="adventofcode.user") if "wim" in e.value]


def rust(year, day, text):
    parts = (1,) if day == 25 else (1, 2)
    return [advent_of_code.solve(year, day, part, text.rstrip("\n")) for part in parts]


def wim(year, day, text):
    with redirect_stdout(StringIO()):
        return WIM(year=year, day=day, data=text.rstrip("\n"))


COLLECTIONS = {
    "advent-explained": advent.solve,
    "advent-of-code": rust,
    "advent-of-code-wim": wim,
}


def measure(name, puzzle, path, pipe):
    """Send the better of two runs, or of one that takes over two seconds."""
    expected, best = list(read_answers(path).values()), float("inf")
    for _ in range(2):
        start = time.perf_counter()
        answers = COLLECTIONS[name](puzzle.year, puzzle.day, path.read_text())
        best = min(best, time.perf_counter() - start)
        if [str(answer) for answer in answers][: len(expected)] != expected:
            return
        if best > 2:
            break
    pipe.send(best)


def measure_apart(name, puzzle, path):
    """Return the seconds, or None after a wrong answer, a crash or a time-out."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    context = multiprocessing.get_context("fork")
    process = context.Process(target=measure, args=(name, puzzle, path, sender))
    process.start()
    process.join(TIMEOUT)
    process.kill()
    return receiver.recv() if receiver.poll() else None


def main(folder):
    times = {name: {} for name in COLLECTIONS}
    for puzzle in advent.puzzles():
        for name, solved in times.items():
            if seconds := measure_apart(name, puzzle, puzzle.input_in(folder)):
                solved[puzzle] = seconds
    common = set.intersection(*map(set, times.values()))
    print(f"{len(common)} puzzles were solved by all")
    for name, solved in times.items():
        shared = [solved[puzzle] for puzzle in common]
        print(
            f"{name} {version(name)}:"
            f" {len(solved)} solved in {sum(solved.values()):.2f} s;"
            f" those in common in {sum(shared):.2f} s,"
            f" median {1000 * statistics.median(shared):.2f} ms"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
