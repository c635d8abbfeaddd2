"""What each write stores, and the sum of memory after it."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day14 import Write, addresses, mask_address, mask_value


def show_part1(writes: list[Write]) -> Iterator[Step]:
    """Yield each write's value after masking."""
    memory: dict[int, int] = {}
    total = 0
    for mask, address, value in writes:
        stored = mask_value(mask, value)
        total += stored - memory.get(address, 0)
        memory[address] = stored
        yield Step(f"mem[{address}] = {value}", {"stored": stored, "sum": total})


def show_part2(writes: list[Write]) -> Iterator[Step]:
    """Yield each write's masked address, and how many addresses that stands for."""
    memory: dict[int, int] = {}
    total = 0
    for mask, address, value in writes:
        targets = addresses(pattern := mask_address(mask, address))
        total += sum(value - memory.get(target, 0) for target in targets)
        memory |= dict.fromkeys(targets, value)
        values = {"pattern": pattern, "addresses": len(targets), "sum": total}
        yield Step(f"mem[{address}] = {value}", values)
