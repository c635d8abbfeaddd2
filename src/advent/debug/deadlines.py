"""Stop Python code that runs for too long, in a terminal or in the browser."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

# The browser's worker sends this same signal, as it has no threads. Windows lacks it.
TICK = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGALRM"]
TICK_SECONDS = 0.05


class TimeIsUp(BaseException):
    """Not an `Exception`, so that the code that is being stopped won't catch it."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise `TimeIsUp` in the body once it has run for so long. Limits don't nest."""
    deadline, finished = monotonic() + seconds, threading.Event()

    def look_at_clock(*_: object) -> None:
        if not finished.is_set() and monotonic() > deadline:
            raise TimeIsUp

    def tick() -> None:
        wait = min(seconds, threading.TIMEOUT_MAX)
        while not finished.wait(wait):
            _thread.interrupt_main(TICK)
            wait = TICK_SECONDS

    signal.signal(TICK, look_at_clock)
    if sys.platform != "emscripten":
        threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
