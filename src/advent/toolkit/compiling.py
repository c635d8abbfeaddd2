"""Machine code for the few loops that no better algorithm removes.

Numba checks neither bounds nor overflow, so a solver validates its input before it
calls a compiled function. Where Numba is absent, as in the browser, the same function
runs as plain Python. Pass it a `memoryview` of each array: Numba takes those too, and
Python indexes them twice as fast as an array, and gets ordinary integers back.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

Kernel = TypeVar("Kernel", bound=Callable[..., Any])


def compiled(function: Kernel) -> Kernel:
    """Return a function that Numba compiles on its first call, and caches on disk."""
    try:
        from numba import njit
        from numba.core.caching import FunctionCache
    except ImportError:
        return function

    class OptionalCache(FunctionCache):
        """With `cache=True`, a damaged file or a full disk would stop the program."""

        def load_overload(self, *key: Any) -> Any:
            with suppress(Exception):
                return super().load_overload(*key)
            with suppress(OSError):
                self.flush()
            return None

        def save_overload(self, *entry: Any) -> None:
            with suppress(Exception):
                super().save_overload(*entry)

    kernel: Any = njit(nogil=True)(function)
    with suppress(RuntimeError):  # There is no source file, or nowhere to write.
        kernel._cache = OptionalCache(function)
    return cast(Kernel, kernel)


def is_compiled(function: Callable[..., Any]) -> bool:
    """Return whether `compiled` found Numba, or left a function as it was."""
    return hasattr(function, "py_func")
