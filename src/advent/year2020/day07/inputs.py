"""One rule for shiny gold, and for every other colour that is named.

No bag inside a shiny gold one may hold itself. They nest at most 100 deep, along at
most 10,000 paths, and number at most $10^{100}$.
"""

from graphlib import CycleError, TopologicalSorter
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first
from advent.year2020.day07 import GOLD, Rules, count_inside, parse

REAL_SIZE = Size(lines=(590, 590), characters=(44_000, 45_000))
MAX_DEPTH = 100
MAX_PATHS = 10_000
ITEM = r"[1-9]\d* \w+ \w+ bags?"
RULE = rf"(\w+ \w+) bags contain (no other bags|{ITEM}(?:, {ITEM})*)\."
SHADES = """shiny matt soft warm cool deep pale dull rich smoky dusty misty glossy
    speckled washed frosted burnt creamy silky rough neon pastel inky milky woven"""
HUES = """gold teal plum rose rust lime grey jade ruby sand mint navy ochre coral
    crimson amber scarlet lilac emerald copper ivory saffron cobalt walnut apricot"""


def innermost_first(target: str, rules: Rules) -> list[str]:
    """Return a target and the colours in it, each after all of its own contents."""
    reached = breadth_first(target, lambda colour: rules[colour])
    needs = {colour: rules[colour] for colour, _ in reached}
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        culprit = error.args[1][0]
        raise InputError(f"a {culprit} bag would have to hold itself") from None


def check_nesting(rules: Rules) -> None:
    """Refuse a shiny gold bag whose contents are too many to count by recursion."""
    depth: dict[str, int] = {}
    paths: dict[str, int] = {}
    for colour in innermost_first(GOLD, rules):
        depth[colour] = max((1 + depth[inner] for inner in rules[colour]), default=0)
        paths[colour] = sum(1 + paths[inner] for inner in rules[colour])
        if depth[colour] > MAX_DEPTH:
            raise InputError(f"the bags in a {GOLD} one nest over {MAX_DEPTH} deep")
        if paths[colour] > MAX_PATHS:
            raise InputError(f"over {MAX_PATHS:,} paths lead into a {GOLD} bag")
    if count_inside(GOLD, rules) > 10**100:
        raise InputError(f"a {GOLD} bag would hold over 10^100 others")


def check(text: str) -> None:
    """Refuse rules that are malformed, repeated, missing or endless."""
    lines, seen = read_lines(text), set()
    for line in lines:
        expected = "a rule like 'dull rose bags contain 2 soft lime bags.'"
        colour, _ = line.match(RULE, expected)
        if colour in seen:
            raise line.error("one rule for each colour")
        seen.add(colour)
    rules = parse(text)
    for line, contents in zip(lines, rules.values(), strict=True):
        if line.text.count(",") >= max(1, len(contents)):
            raise line.error("each colour at most once in a rule")
    if missing := {GOLD}.union(*rules.values()) - rules.keys():
        raise InputError(f"{min(missing)} bags have no rule (is this all the input?)")
    check_nesting(rules)


def generate(random: Random, scale: float) -> str:
    """Return shuffled rules of up to four items, each with a count of 1 to 5."""
    size = max(6, round(594 * scale))
    # A suffix makes more names when the plain ones run out.
    shades = [s + "ish" * n for n in range(1 + size // 600) for s in SHADES.split()]
    _, *names = [f"{shade} {hue}" for shade in shades for hue in HUES.split()]
    colours, gold = random.sample(names, size - 1), min(size // 2, 60)
    colours.insert(gold, GOLD)
    lines = []
    for index, colour in enumerate(colours):
        # A colour holds only earlier ones, so none can end up inside itself.
        earlier = colours[index // 8 : index] if index > gold // 6 else []
        inners = random.sample(earlier, min(len(earlier), random.randint(1, 4)))
        if index == gold:
            inners = earlier[-3:]
        elif index == gold + 1:
            inners = [GOLD]
        counts = {inner: random.randint(1, 5) for inner in inners}
        items = [f"{n} {inner} bag{'s' * (n > 1)}" for inner, n in counts.items()]
        lines.append(f"{colour} bags contain {', '.join(items) or 'no other bags'}.")
    random.shuffle(lines)
    return "\n".join(lines)
