"""Turn a hang or a runaway allocation into a test failure."""

import resource
import signal
import sys
from contextlib import contextmanager

SECONDS = 5  # of processor time, so that a busy machine doesn't fail a test
BYTES = 2 * 2**30
CAPS_MEMORY = sys.platform == "linux"  # macOS rejects the limit.


class Hang(BaseException):
    """Not an Exception, so that no solver can catch it."""


@contextmanager
def memory_cap():
    if not CAPS_MEMORY:
        yield
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (BYTES, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


@contextmanager
def bounded():
    def stop(*_):
        raise Hang(f"still running after {SECONDS} s")

    handler = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        with memory_cap():
            yield
    except Hang as hang:
        raise AssertionError(str(hang)) from hang
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
