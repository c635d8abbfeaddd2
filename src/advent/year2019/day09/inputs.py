"""An Intcode program, on one line or wrapped after commas."""

from math import log
from random import Random

from advent.toolkit.input_traits import Size
from advent.year2019.assembler import assemble
from advent.year2019.program_checks import check_program

REAL_SIZE = Size(lines=(1, 1), characters=(3400, 3400))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.

# Past its end, the program uses cell 0 as a flag, 1 for the keycode, and 2 to 4 for a
# test's operands and result. Between tests the base is at cell 10.
BOOST = """
           arb end+10
     read: in @-10
           jnz [end], choose
           out [read]
           out 0
           halt
   choose: eq [end], 2, [end]
           jnz [end], sense
           mul {left}, {right}, [end+1]
           {tests}
           out [end+1]
           halt
    sense: mov done, @0
           mov {depth}, @1
           jmp f
     done: add @1, {offset}, @1
           out @1
           halt
        f: arb 3                ; @-3 is where to return, @-2 is n and then f(n)
           lt @-2, 3, [end]
           jnz [end], leave
           add @-2, -1, @1
           mov second, @0
           jmp f
   second: mov @1, @-1
           add @-2, -3, @1
           mov total, @0
           jmp f
    total: add @1, @-1, @-2
    leave: arb -3
           jmp @0
      end:
"""


def check(text: str) -> None:
    """Refuse a text that isn't a program."""
    check_program(text)


def self_test(random: Random, name: str) -> str:
    """Return code that tries one instruction in random modes, and names it if wrong."""
    a, b, shift = random.randint(1, 40), random.randint(1, 40), random.randint(-9, 9)
    results = {"add": a + b, "mul": a * b, "lt": int(a < b), "eq": int(a == b)}
    operation = random.choice(list(results))

    def operand(cell: int, *immediate: int) -> str:
        addresses = f"[end+{cell}]", f"@{cell - 10 - shift}"
        return random.choice([*addresses, *map(str, immediate)])

    return f"""
                 mov {shift}, [end+4]
                 arb {random.choice([shift, "[end+4]", "@-6"])}
                 mov {a}, [end+2]
                 mov {b}, [end+3]
         {name}: {operation} {operand(2, a)}, {operand(3, b)}, {operand(4)}
                 eq [end+4], {results[operation]}, [end]
                 jz {operand(0)}, {name}_bad
                 jnz {operand(0)}, {name}_ok
     {name}_bad: out [{name}]
      {name}_ok: add [end+1], [end+4], [end+1]
                 arb {-shift}
    """


def generate(random: Random, scale: float) -> str:
    """Return a self-test, and a recursion of about 370,000 instructions."""
    tests = [self_test(random, f"test{n}") for n in range(max(2, round(24 * scale)))]
    source = BOOST.format(
        left=random.randint(40_000, 60_000),
        right=random.randint(60_000, 80_000),
        tests="".join(tests),
        # Each level makes 1.47 times the calls, and 34 is near the machine's limit.
        depth=min(34, max(3, 27 + round(log(scale, 1.47)))),
        offset=random.randint(10_000, 70_000),
    )
    return assemble(source).strip()
