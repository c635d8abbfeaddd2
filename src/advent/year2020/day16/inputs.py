"""Up to 200 rules, our ticket and some nearby ones, with values of up to nine digits.

Each rule has a name of its own, and two ranges of at most 10,000 values. Part two needs
the order of the fields to be unique, our own ticket to fit it, and some field's name to
begin with the prefix.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.intervals import parse_span
from advent.toolkit.parsing import Line, read_sections

REAL_SIZE = Size(lines=(260, 270), characters=(19_000, 20_000))
CONSTANTS = {"prefix": Constant("What the names of the wanted fields start with")}
MAX_FIELDS = 200
MAX_RANGE = 10_000


def check_rule(line: Line) -> str:
    """Return a rule's name, and refuse a range that is backwards or too long."""
    name, *ranges = line.match(
        r"([\w ]+): (\d+-\d+) or (\d+-\d+)", "a rule like 'gate: 2-6 or 10-15'"
    )
    for start, stop in (parse_span(Line(line.number, text)) for text in ranges):
        if stop - start > MAX_RANGE:
            raise line.error(f"ranges of at most {MAX_RANGE:,} values")
    return name


def check(text: str) -> None:
    """Refuse notes that lack a section, or whose tickets don't match their rules."""
    top, ours, nearby = read_sections(text, "rules", "your ticket", "nearby tickets")
    fields = len(set(map(check_rule, top)))
    if fields != len(top) or fields > MAX_FIELDS:
        raise InputError(f"expected up to {MAX_FIELDS} rules, with different names")
    ticket = ",".join([r"\d{1,9}"] * fields)
    for (first, *lines), heading in (ours, "your ticket:"), (nearby, "nearby tickets:"):
        first.match(heading, repr(heading))
        for line in lines:
            line.match(ticket, f"a ticket of {fields} numbers")
    if len(ours) != 2 or len(nearby) < 2:
        raise InputError("expected one ticket of our own, and at least one nearby")


def check_part2(text: str, *, prefix: str) -> None:
    """Refuse notes in which no field is wanted."""
    rules = text.partition("\n\n")[0].splitlines()
    if not any(rule.partition(":")[0].startswith(prefix) for rule in rules):
        raise InputError(f"no field's name begins with {prefix!r}")


def generate(random: Random, scale: float) -> str:
    """Return 20 fields with 1 to 20 candidates, and a 0 among the invalid values."""
    words = ["gate", "hour", "pier", "lane", "city", "day"]
    names = [f"departure {word}" for word in words] + [f"return {w}" for w in words]
    names += ["berth", "coach", "deck", "fare", "meal", "line", "bags", "tier"]
    starts = random.sample(range(200, 940, 37), len(names))
    gaps = [range(start, start + random.randint(5, 25)) for start in starts]
    rules = [
        f"{name}: {random.randint(25, 50)}-{gap.start - 1}"
        f" or {gap.stop}-{random.randint(949, 974)}"
        for name, gap in zip(names, gaps, strict=True)
    ]
    # A column has a value in the gap of each field that is settled before its own.
    random.shuffle(gaps)
    count, columns = max(len(names), round(190 * scale)), []
    for rank in range(len(names)):
        safe = sorted(set(range(50, 950)).difference(*gaps[rank:]))
        column = [random.choice(gap) for gap in gaps[:rank]]
        column += random.choices(safe, k=count - rank)
        columns.append(random.sample(column, count))
    random.shuffle(columns)
    nearby = [list(ticket) for ticket in zip(*columns, strict=True)]
    for invalid in 0, *random.choices([*range(25), *range(975, 1000)], k=count // 4):
        ticket = [random.choice(column) for column in columns]
        ticket[random.randrange(len(names))] = invalid
        nearby.insert(random.randrange(len(nearby)), ticket)
    mine = random.sample(range(53, 200), len(names))
    ours, *rows = (",".join(map(str, ticket)) for ticket in (mine, *nearby))
    return "\n".join([*rules, "", "your ticket:", ours, "", "nearby tickets:", *rows])
