"""Five cards and a bid on each line.

The rules don't rank equal hands, so a hand may be repeated only with the same bid,
where the order has no effect on the total.
"""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2023.day07 import parse

REAL_SIZE = Size(lines=(1000, 1000), characters=(9900, 9900))


def check(text: str) -> None:
    """Refuse a line that isn't a hand and a bid, and a hand with two different bids."""
    check_lines(text, r"[2-9TJQKA]{5} \d+", "a line like 'K7K72 40'")
    bids: dict[str, int] = {}
    for index, (hand, bid) in enumerate(parse(text)):
        if bids.setdefault(hand, bid) != bid:
            expected = "the same bid as before, since equal hands have no order"
            raise read_lines(text)[index].error(expected)


def generate(random: Random, scale: float) -> str:
    """Return 1,000 different hands of every type, one of them JJJJJ."""
    count = max(8, round(1000 * scale))
    patterns = ["00001", "00011", "00012", "00112", "00123", "01234"]
    hands = {"JJJJJ"}
    while len(hands) < count:
        [pattern] = random.choices(patterns, (10, 10, 17, 17, 26, 20))
        cards = random.sample("23456789TJQKA", 5)
        hands.add("".join(cards[int(group)] for group in random.sample(pattern, 5)))
    order = random.sample(sorted(hands), count)
    bids = random.sample(range(1, count + 1), count)
    return "\n".join(f"{hand} {bid}" for hand, bid in zip(order, bids, strict=True))
