"""The year's assembler, for the tests that write their own Intcode programs."""

from advent.year2019.assembler import assemble

__all__ = ["assemble"]
