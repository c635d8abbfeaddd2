r"""Price each pair of keys in human presses, one keypad of the chain at a time.

When an arm presses a key, every arm between it and the human rests on `A`. So the cost
of pressing $b$ after $a$ depends on nothing else, and a keypad is described by a table
$C(a, b)$. The human's table is all ones, and each table gives the next:

$$
C'(a, b) = \min_{r} \sum_i C(r_{i-1}, r_i).
$$

Here $r$ is a route from $a$ to $b$, written as arrows with an `A` at either end. Only
routes that avoid the gap and turn at most once are tried. That loses nothing, since
leaving a key out of a sequence always saves a press, and repeating one costs exactly 1.

**Cost.** One table of 25 entries for each robot at a directional keypad, one of 121 for
the door, and four look-ups a code. No sequence of presses is ever built.
"""

from itertools import pairwise, product

Place = tuple[int, int]  # (x, y), with y growing downwards
Keypad = tuple[str, ...]  # rows of keys, with a space for the gap
Move = tuple[str, str]  # the key that was pressed last, and the key to press now
Costs = dict[Move, int]  # in presses by the human

NUMERIC: Keypad = ("789", "456", "123", " 0A")
DIRECTIONAL: Keypad = (" ^A", "<v>")


def parse(text: str) -> list[str]:
    """Return the codes."""
    return text.split()


def routes(start: Place, end: Place, gap: Place) -> set[str]:
    """Return the ways to reach a key and press it that turn at most once."""
    (x0, y0), (x1, y1) = start, end
    horizontal = ">" * (x1 - x0) + "<" * (x0 - x1)
    vertical = "v" * (y1 - y0) + "^" * (y0 - y1)
    found = set()
    if (x1, y0) != gap:
        found.add(horizontal + vertical + "A")
    if (x0, y1) != gap:
        found.add(vertical + horizontal + "A")
    return found


def all_routes(keypad: Keypad) -> dict[Move, set[str]]:
    """Return the routes between every two keys of a keypad."""
    at = {key: (x, y) for y, row in enumerate(keypad) for x, key in enumerate(row)}
    gap = at.pop(" ")
    return {(a, b): routes(at[a], at[b], gap) for a, b in product(at, repeat=2)}


def price(keys: str, costs: Costs) -> int:
    """Return the human presses that type some keys, with the arm starting on A."""
    return sum(costs[move] for move in pairwise("A" + keys))


def next_costs(choices: dict[Move, set[str]], controls: Costs) -> Costs:
    """Return a keypad's costs, given those of the keypad that controls its arm."""
    return {
        move: min(price(route, controls) for route in options)
        for move, options in choices.items()
    }


def arrow_costs(robots: int) -> Costs:
    """Return the costs on the directional keypad that is `robots` robots away."""
    choices = all_routes(DIRECTIONAL)
    costs = dict.fromkeys(choices, 1)
    for _ in range(robots):
        costs = next_costs(choices, costs)
    return costs


def complexity(codes: list[str], robots: int) -> int:
    """Return the sum of each code's number times the fewest presses that type it."""
    costs = next_costs(all_routes(NUMERIC), arrow_costs(robots))
    return sum(int(code[:-1]) * price(code, costs) for code in codes)


def part1(codes: list[str], *, robots: int = 2) -> int:
    """Return the total complexity of the codes."""
    return complexity(codes, robots)


def part2(codes: list[str], *, robots: int = 25) -> int:
    """Return the total complexity through a long chain of robots."""
    return complexity(codes, robots)
