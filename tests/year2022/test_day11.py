from collections import Counter
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2022.day11 import (
    Monkey,
    fast,
    parse,
    part1,
    part2,
)
from advent.year2022.day11.inputs import describe
from tests.support.puzzles import sample_text

SAMPLE = sample_text(2022, 11)


def take_turns(monkeys, relief, rounds):
    """Play as the rules say, with a list of items in each monkey's hands."""
    hands, counts = [list(monkey.worries) for monkey in monkeys], Counter()
    for _ in range(rounds):
        for n, (_, operator, operand, divisor, if_true, if_false) in enumerate(monkeys):
            while hands[n]:
                old = hands[n].pop(0)
                pair = old, old if operand is None else operand
                new = relief(sum(pair) if operator == "+" else prod(pair))
                hands[if_true if new % divisor == 0 else if_false].append(new)
                counts[n] += 1
    return counts


def text_of(monkeys):
    return "\n\n".join(describe(n, monkey) for n, monkey in enumerate(monkeys))


def business(counts):
    return prod(sorted(counts.values())[-2:])


@st.composite
def troops(draw):
    size = draw(st.integers(2, 4))
    return [
        Monkey(
            draw(st.lists(st.integers(0, 99), min_size=1, max_size=2)),
            draw(st.sampled_from("+*")),
            draw(st.none() | st.integers(0, 9)),
            draw(st.integers(1, 12)),
            *((n + draw(st.integers(1, size - 1))) % size for _ in range(2)),
        )
        for n in range(size)
    ]


@given(troops(), st.integers(0, 60))
def test_skipping_laps_matches_taking_turns(monkeys, rounds):
    modulus = prod(monkey.divisor for monkey in monkeys)

    def relief(worry):
        return worry % modulus

    items = [(n, w) for n, monkey in enumerate(monkeys) for w in monkey.worries]
    tallies = (fast.skip_laps(monkeys, item, relief, rounds) for item in items)
    assert sum(tallies, Counter()) == take_turns(monkeys, relief, rounds)


def test_part_one_does_not_reduce_before_dividing():
    monkeys = parse(SAMPLE)
    exact = business(take_turns(monkeys, lambda worry: worry // 3, 20))
    reduced = business(take_turns(monkeys, lambda worry: worry % 30 // 3, 20))
    assert (part1(monkeys), exact, reduced) == (5772, 5772, 5925)


def test_item_that_never_repeats_matches_unreduced_worry():
    monkeys = [
        Monkey([1], "+", 1, 7, 1, 2),
        Monkey([], "+", 2, 1_000_003, 2, 0),
        Monkey([], "+", 3, 4, 0, 1),
    ]
    assert (
        part2(monkeys)
        == fast.part2(monkeys)
        == business(take_turns(monkeys, int, 10_000))
    )


def test_monkey_may_start_with_nothing():
    assert parse(SAMPLE.replace("items: 7", "items:"))[1].worries == []


def test_runaway_worry_spoils_only_part_one():
    monkeys = [Monkey([99], "*", None, 2, 1, 1), Monkey([], "*", None, 3, 0, 0)]
    assert solve(2022, 11, text_of(monkeys), part=2).part2 == 10_000**2
    with pytest.raises(InputError, match="grows beyond"):
        solve(2022, 11, text_of(monkeys))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Monkey 1", "Monkey 4", "'Monkey 1:'"),
        ("  Starting items: 7\n", "", "six lines"),
        ("by 3", "by 0", "positive divisor"),
        ("by 3", "by " + "7" * 90, "modulus"),
        ("old + 1", "old - 1", "an operation"),
        ("true: throw to monkey 2", "true: throw to monkey 0", "another of the 3"),
        ("true: throw to monkey 2", "true: throw to monkey 3", "another of the 3"),
        pytest.param("8, 12", "8, " * 1000 + "12", "times items", id="many items"),
    ],
)
def test_bad_input(old, new, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 11, SAMPLE.replace(old, new), part=2)


def test_items_share_one_limit_on_inspections(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(30_000, problem))
    last = Monkey([], "+", 1, 1_000_003, 0, 0)
    assert fast.part2([Monkey([1], "+", 1, 2, 1, 1), last]) == 10_000**2
    with pytest.raises(InputError, match=r"need over .* inspections"):
        fast.part2([Monkey([1, 2], "+", 1, 2, 1, 1), last])
