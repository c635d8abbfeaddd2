"""Run a reader's pasted Python, and give it the input however it asks for one."""

import builtins
import fileinput
import io
import linecache
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from types import ModuleType, SimpleNamespace
from typing import Any

from advent.debug.deadlines import TimeIsUp, time_limit
from advent.debug.runs import MOST_OUTPUT, Ending, Run

FILE_NAME = "your_code.py"
INPUT_NAME = "input.txt"


class Flood(BaseException):
    """The program has printed too much."""


class CappedOutput(io.BytesIO):
    """Holds what a program prints, up to a limit."""

    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """Stay open, so that the text can still be read."""


def stand_in_for_aocd(text: str) -> dict[str, ModuleType]:
    """Return modules that act like aocd, but only print what is submitted."""
    data = text.rstrip("\n")

    def submit(answer: object, part: str = "", *_: object, **__: object) -> None:
        print(f"Part {part}:" if part else "", answer)

    class Puzzle(SimpleNamespace):
        input_data, examples = data, ()
        answer_a = property(fset=lambda _, answer: submit(answer, "a"))
        answer_b = property(fset=lambda _, answer: submit(answer, "b"))

        def __init__(self, *_: object, **__: object) -> None:
            super().__init__()

    aocd, models = ModuleType("aocd"), ModuleType("aocd.models")
    vars(models).update(Puzzle=Puzzle)
    vars(aocd).update(
        data=data, lines=data.splitlines(), puzzle=Puzzle(), models=models
    )
    vars(aocd).update(get_data=lambda *_, **__: data, submit=submit)
    vars(aocd).update(get_puzzle=Puzzle)
    return {"aocd": aocd, "aocd.models": models}


def opening_the_input(real_open: Callable[..., Any], path: Path) -> Callable[..., Any]:
    """Return an `open` that reads the input in place of any file that isn't there."""

    def open_file(file: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
        is_absent = file == 0 or not (isinstance(file, int) or os.path.isfile(file))
        if "r" in mode and (is_absent or file == "/dev/stdin"):
            file, _ = path, options.pop("closefd", None)
        return real_open(file, mode, *others, **options)

    return open_file


@contextmanager
def replaced(owner: object, **values: object) -> Iterator[None]:
    """Give an object some other attributes for a while."""
    before = {name: getattr(owner, name) for name in values}
    vars(owner).update(values)
    try:
        yield
    finally:
        vars(owner).update(before)


@contextmanager
def surroundings(
    text: str, out: io.BytesIO, err: io.BytesIO
) -> Iterator[dict[str, Any]]:
    """Yield the globals of a new main module, for which all input is the given text."""
    main = ModuleType("__main__")
    modules = {"__main__": main, **stand_in_for_aocd(text)}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(chdir(folder))
        (folder / INPUT_NAME).write_text(text, encoding="utf-8")
        vars(main)["__file__"] = str(folder / FILE_NAME)
        given = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
        stdout, stderr = (
            io.TextIOWrapper(s, "utf-8", write_through=True) for s in (out, err)
        )
        streams = {"stdin": given, "stdout": stdout, "stderr": stderr}
        stack.enter_context(replaced(sys, argv=[FILE_NAME, INPUT_NAME], **streams))
        open_file = opening_the_input(open, folder / INPUT_NAME)
        stack.enter_context(replaced(builtins, open=open_file))
        stack.enter_context(replaced(io, open=open_file))
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        stack.callback(fileinput.close)
        stack.callback(
            sys.modules.update, {n: sys.modules[n] for n in modules if n in sys.modules}
        )
        for name in modules:
            stack.callback(sys.modules.pop, name, None)
        sys.modules.update(modules)
        yield vars(main)


def own_traceback(error: BaseException) -> str:
    """Return a traceback through the reader's lines alone."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE_NAME]
    return "".join(report.format())


def run_pasted(code: str, text: str, seconds: float) -> Run:
    """Run some code once, on an input."""
    linecache.cache[FILE_NAME] = len(code), None, code.splitlines(True), FILE_NAME
    out, err, start = CappedOutput(), CappedOutput(), monotonic()
    ending: Ending = "finished"
    report = ""
    with surroundings(text, out, err) as names:
        try:
            with time_limit(seconds):
                exec(compile(code, FILE_NAME, "exec"), names)
        except TimeIsUp:
            ending = "hung"
        except Flood:
            ending = "flooded"
        except SystemExit as leaving:
            if isinstance(leaving.code, str) or (leaving.code and err.tell()):
                ending, report = "crashed", str(leaving.code)
        except BaseException as error:  # noqa: BLE001  # It is the reader's to see.
            ending, report = "crashed", own_traceback(error)
    output, errors = (s.getvalue().decode(errors="replace") for s in (out, err))
    return Run(ending, output, errors + report, monotonic() - start)
