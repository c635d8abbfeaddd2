"""Time whole processes: python -m tests.benchmarks.processes DIR

DIR holds YEAR/dayDD.txt, with .answers files. Memory is as Linux reports it.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import advent
from advent.export.scripts import export_script

ADVENT = Path(sys.executable).with_name("advent")


def run(*command):
    """Return a command's seconds and its peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def report(name, runs):
    seconds = {puzzle: seconds for puzzle, (seconds, _) in runs.items()}
    memory = {puzzle: megabytes for puzzle, (_, megabytes) in runs.items()}
    slowest, largest = max(seconds, key=seconds.get), max(memory, key=memory.get)
    print(
        f"{name}: median {statistics.median(seconds.values()):.3f} s,"
        f" slowest {seconds[slowest]:.2f} s ({slowest}),"
        f" largest {memory[largest]:.0f} MB ({largest})"
    )


def main(folder, scratch):
    os.environ["NUMBA_CACHE_DIR"] = str(scratch)
    print(
        f"everything, with nothing compiled: {run(ADVENT, 'verify', folder)[0]:.1f} s"
    )
    commands, scripts = {}, {}
    for puzzle in advent.puzzles():
        path = puzzle.input_in(folder)
        commands[puzzle] = run(ADVENT, "run", puzzle.year, puzzle.day, path)
        script = scratch / f"{puzzle.year}_{puzzle.day}.py"
        script.write_text(export_script(puzzle).source, encoding="utf-8")
        scripts[puzzle] = run(sys.executable, script, path)
    report("advent run", commands)
    report("exported script, first run", scripts)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
