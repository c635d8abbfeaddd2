r"""Add up a formula over the masses, and then over its own results.

A mass $m$ needs $f(m) = \max(\lfloor m/3 \rfloor - 2,\ 0)$ of fuel. Part one sums $f$
over the modules. Part two sums $f(m) + f(f(m)) + \dots$ for each module separately.

**Input.** Masses are whole numbers of up to nine digits, with no sign or leading zero.
One below 9 needs no fuel, in either part.

**Cost.** $O(n \log m)$ steps for $n$ modules, since $f(m) \le m/3$.
"""

from collections.abc import Iterator

from advent.toolkit.parsing import read_lines


def parse(text: str) -> list[int]:
    """Return the masses of the modules."""
    pattern, expected = r"(0|[1-9]\d{,8})", "a mass like 1500, of up to nine digits"
    return [line.ints(pattern, expected)[0] for line in read_lines(text)]


def fuel(mass: int) -> int:
    """Return the fuel that lifts a mass."""
    return max(mass // 3 - 2, 0)


def loads(mass: int) -> Iterator[int]:
    """Yield the fuel for a mass, then the fuel for that fuel, and so on."""
    while mass := fuel(mass):
        yield mass


def part1(masses: list[int]) -> int:
    """Return the fuel for the modules alone."""
    return sum(fuel(mass) for mass in masses)


def part2(masses: list[int]) -> int:
    """Return the fuel for the modules and for the fuel itself."""
    return sum(sum(loads(mass)) for mass in masses)
