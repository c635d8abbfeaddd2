from itertools import permutations
from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day16 import parse, part1, part2

RULES = "departure: 1-4 or 8-9\ndeck: 3-5 or 9-9"


def notes(ours, nearby, rules=RULES):
    return f"{rules}\n\nyour ticket:\n{ours}\n\nnearby tickets:\n{nearby}"


def test_parts_match_trying_every_order():
    solved = 0
    for seed in range(300):
        random = Random(seed)
        ends = [sorted(random.sample(range(14), 4)) for _ in range(4)]
        allowed = [{*range(a, b + 1), *range(c, d + 1)} for a, b, c, d in ends]
        hidden = random.sample(allowed, 4)
        tickets = [[random.choice(sorted(field)) for field in hidden] for _ in range(4)]
        tickets.append(random.choices(range(16), k=4))
        rules = (f"f{n}: {a}-{b} or {c}-{d}" for n, (a, b, c, d) in enumerate(ends))
        ours, *nearby = (",".join(map(str, ticket)) for ticket in tickets)
        model = parse(notes(ours, "\n".join(nearby), "\n".join(rules)))

        pooled = set().union(*allowed)
        assert part1(model) == sum(v for t in tickets for v in t if v not in pooled)
        valid = list(filter(pooled.issuperset, tickets))
        orders = [
            order
            for order in permutations(range(4))
            if all(t[order[n]] in allowed[n] for t in valid for n in range(4))
        ]
        if len(orders) == 1:
            solved += 1
            assert part2(model, prefix="f0") == tickets[0][orders[0][0]]
        else:
            with pytest.raises(InputError, match="exactly one way"):
                part2(model, prefix="f0")
    assert 30 < solved < 270


def test_ticket_whose_only_invalid_value_is_zero_is_discarded():
    model = parse(notes("3,4", "9,1\n0,3"))
    assert (part1(model), part2(model)) == (0, 4)


def test_missing_prefix_is_refused():
    with pytest.raises(InputError, match="begins with 'arrival'"):
        solve(2020, 16, notes("3,4", "9,1"), prefix="arrival")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RULES, "expected 3 sections"),
        (notes("3,4", "9"), "line 8: expected a ticket of 2 numbers"),
        (notes("3,4", ""), "at least one nearby"),
        (notes("3,4\n3,4", "9,1"), "one ticket of our own"),
        (notes("3", "9", "a: 4-1 or 8-9"), "lower end first"),
        (notes("3", "9", "a: 1-4 or 8-10008"), "at most 10,000 values"),
        (notes("3", "9", "a: 1-4 or 8-9\na: 1-2 or 5-6"), "different names"),
        (notes("3,4", "9,1").replace("your", "my"), "expected 'your ticket:'"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 16, text)
