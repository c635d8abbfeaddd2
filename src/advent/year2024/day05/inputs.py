"""Rules, a blank line, and updates.

An update has an odd number of different pages, fewer than 300, of up to three digits
each. No rule puts a page before itself, or is another rule backwards.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_sections

REAL_SIZE = Size(lines=(1400, 1400), characters=(15_000, 16_000))


def check(text: str) -> None:
    """Refuse rules that contradict each other, and an update with no clear middle."""
    _, updates = read_sections(text, "the rules", "the updates")
    top = text.partition("\n\n")[0]
    check_lines(top, r"\d+\|\d+", "a rule like '12|5'")
    numbers = list(map(int, top.replace("|", " ").split()))
    earlier, later = numbers[::2], numbers[1::2]
    forwards = set(zip(earlier, later, strict=True))
    if clashes := forwards.intersection(zip(later, earlier, strict=True)):
        a, b = min(clashes)
        raise InputError(f"the rules have a cycle: {a} is both before and after {b}")
    for line in updates:
        expected = "fewer than 300 page numbers below 1000, like '12,5,30'"
        line.match(r"\d{1,3}(?:,\d{1,3}){0,298}", expected)
        pages = line.text.split(",")
        if len(pages) % 2 == 0 or len(set(map(int, pages))) < len(pages):
            raise line.error("an odd number of different pages")


def generate(random: Random, scale: float) -> str:
    """Return a ring of up to 49 pages, each before the next half, and its updates."""
    reach = min(24, max(3, round(24 * scale**0.5)))
    ring = random.sample(range(11, 100), 2 * reach + 1)
    # An update's pages come from half of the ring, so that they have an order.
    arcs = [(ring + ring)[start : start + reach + 1] for start in range(len(ring))]
    rules = [f"{first}|{page}" for first, *others in arcs for page in others]
    random.shuffle(rules)
    updates = []
    for _ in range(max(4, round(190 * scale))):
        arc = random.choice(arcs)
        pages = random.sample(
            arc, random.randrange(3 if reach < 6 else 5, reach + 1, 2)
        )
        if random.random() < 0.5:
            pages.sort(key=arc.index)
        updates.append(",".join(map(str, pages)))
    return "\n".join([*rules, "", *updates])
