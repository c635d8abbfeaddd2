from itertools import combinations, permutations
from random import Random

import pytest

from advent import InputError, solve
from advent.year2024.day05 import parse, part1, part2


def test_any_rules_match_trying_every_order():
    random, outcomes = Random(5), set()
    for _ in range(400):
        pages = random.sample(range(5), 5)
        rules = [
            pair if random.random() < 0.95 else pair[::-1]
            for pair in combinations(range(5), 2)
            if pair == (0, 1) or random.random() < 0.8
        ]
        valid = [
            order
            for order in permutations(pages)
            if all(order.index(a) < order.index(b) for a, b in rules)
        ]
        text = "".join(f"{a}|{b}\n" for a, b in rules)
        queue = parse(text + "\n" + ",".join(map(str, pages)))
        if tuple(pages) in valid:
            assert (part1(queue), part2(queue)) == (pages[2], 0)
            outcomes.add("in order")
        elif len({order[2] for order in valid}) == 1:
            assert (part1(queue), part2(queue)) == (0, valid[0][2])
            outcomes.add("one order" if len(valid) == 1 else "one middle")
        else:
            assert part1(queue) == 0
            with pytest.raises(InputError, match="settle" if valid else "cycle"):
                part2(queue)
            outcomes.add("unsettled" if valid else "cycle")
    assert outcomes == {"in order", "one order", "one middle", "unsettled", "cycle"}


def test_a_pair_needs_no_rule_of_its_own():
    assert tuple(solve(2024, 5, "11|22\n22|33\n\n33,22,11")) == (0, 22)


def test_a_chain_through_an_absent_page_is_no_rule():
    assert part1(parse("1|2\n2|3\n\n3,7,1")) == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1|2\n", "2 sections"),
        ("1|\n\n1,2,3", "a rule"),
        ("1|2\n2|1\n\n1,2,3", "cycle"),
        ("1|1\n\n1,2,3", "cycle"),
        ("1|2\n\n" + ",".join(map(str, range(301))), "fewer than 300"),
        ("1|2\n\n1,2", "odd number"),
        ("1|2\n\n1,2,1", "different pages"),
        ("1|2\n\n1,2,3000", "below 1000"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 5, text)
