"""Run a reader's program in any language, without touching the reader's files."""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import monotonic
from typing import IO

from advent.debug.runs import MOST_OUTPUT, Ending, Program, Run

MOST_COPIED = 50 * 2**20
# `{}` or `--input={}`. In a line of code, such as `seen = {}`, it is the program's own.
FILE_SLOT = re.compile(r"^(|-[-\w]+=)\{\}$")


class LaunchError(Exception):
    """The program couldn't be started."""


def mirror(root: Path, copy: Path, opened: set[Path], left_out: Path) -> None:
    """Make a stand-in for a folder. Sub-folders are links, unless they are `opened`.

    Files are copies, so that a program which looks beside its own source finds our
    input, and one which writes there leaves the originals alone.
    """
    room = MOST_COPIED
    for folder in sorted(opened):
        (copy / folder.relative_to(root)).mkdir(parents=True, exist_ok=True)
        for path in folder.glob("*"):
            stand_in = copy / path.relative_to(root)
            if path in opened or str(path).casefold() == str(left_out).casefold():
                continue
            with suppress(OSError):  # What we can't read, the program can't either.
                if path.is_file() and path.stat().st_size < room:
                    room -= path.stat().st_size
                    shutil.copy2(path, stand_in)
                else:
                    stand_in.symlink_to(path, path.is_dir())


def stand_in_folder(
    command: Sequence[str], name: str, scratch: Path
) -> tuple[list[str], Path, Path]:
    """Return the command, the folder to run it in and the input's path, for `--as`."""
    here, target = Path.cwd(), Path(os.path.abspath(name))
    root = Path(os.path.commonpath([here, target.parent]))
    named = {
        word: Path(os.path.abspath(word)) for word in command if os.path.isfile(word)
    }
    own = {
        word: path
        for word, path in named.items()
        if path.is_relative_to(root) and not path.is_symlink()
        if not any((folder / "pyvenv.cfg").exists() for folder in path.parents)
    }
    ends = [here / "any", target, *own.values()]
    opened = {f for path in ends for f in path.parents if f.is_relative_to(root)}
    mirror(root, scratch, opened, target)
    moved = {word: str(scratch / path.relative_to(root)) for word, path in own.items()}
    command = [moved[w] if w in own and os.path.isabs(w) else w for w in command]
    return command, scratch / here.relative_to(root), scratch / target.relative_to(root)


def end_with_children(process: subprocess.Popen[bytes]) -> None:
    """Kill a program and whatever it has started."""
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(command, capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def watch(
    process: subprocess.Popen[bytes], streams: Sequence[IO[bytes]], deadline: float
) -> Ending:
    """Wait until a program ends, prints too much or runs out of time."""
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.01)
        if sum(os.fstat(stream.fileno()).st_size for stream in streams) > MOST_OUTPUT:
            return "flooded"
        if process.returncode is not None:
            return "crashed" if process.returncode else "finished"
        if monotonic() > deadline:
            return "hung"


def read_back(stream: IO[bytes]) -> str:
    """Return what was written to a stream."""
    stream.seek(0)
    return stream.read(MOST_OUTPUT).decode(errors="replace")


def run_command(command: list[str], folder: Path, file: Path, seconds: float) -> Run:
    """Run a command once, with a file as its standard input."""
    environment = {
        **os.environ,
        "PWD": str(folder),
        "PYTHONUNBUFFERED": "1",  # so that part one outlives a hang in part two
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONIOENCODING": "utf-8",
    }
    start = monotonic()
    with file.open("rb") as given, TemporaryFile() as out, TemporaryFile() as err:
        try:
            process = subprocess.Popen(
                command,
                stdin=given,
                stdout=out,
                stderr=err,
                cwd=folder,
                env=environment,
                start_new_session=True,
            )
        except OSError as error:
            raise LaunchError(f"can't run {command[0]!r}: {error.strerror}") from None
        try:
            ending = watch(process, [out, err], start + seconds)
        finally:
            end_with_children(process)
        output, errors = read_back(out), read_back(err)
    if ending == "crashed" and process.returncode < 0:
        errors += f"\nEnded by signal {-process.returncode}"
    elif ending == "crashed" and not errors.strip():
        # A C program that falls off the end of `main` may exit with any code.
        ending = "finished" if output.strip() else ending
        errors = f"Exit code {process.returncode}"
    return Run(ending, output, errors, monotonic() - start)


@contextmanager
def command_program(command: Sequence[str], name: str | None) -> Iterator[Program]:
    """Yield a command as a program. It gets each input in three ways at once.

    Those are standard input, a file in place of `{}`, and a file of the given name.
    """
    with TemporaryDirectory(prefix="advent-", ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        folder, file = Path.cwd(), scratch / "input.txt"
        if name:
            command, folder, file = stand_in_folder(command, name, scratch)
        words = [FILE_SLOT.sub(lambda m: m[1] + str(file), word) for word in command]

        def program(text: str, seconds: float) -> Run:
            file.unlink(missing_ok=True)  # Never write through a link.
            file.write_bytes(text.encode())
            return run_command(words, folder, file, seconds)

        yield program
