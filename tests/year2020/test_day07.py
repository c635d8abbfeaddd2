import random

import pytest

from advent import InputError, solve
from advent.year2020.day07 import GOLD, parse, part1, part2


def write(rules):
    lines = []
    for colour, contents in rules.items():
        items = [f"{n} {inner} bag{'s' * (n > 1)}" for inner, n in contents.items()]
        lines.append(f"{colour} bags contain {', '.join(items) or 'no other bags'}.")
    return "\n".join(lines)


def unpack(colour, rules):
    """List every single bag inside one."""
    bags = []
    for inner, count in rules[colour].items():
        bags += [inner, *unpack(inner, rules)] * count
    return bags


def layers(depth, width, count):
    names = [[GOLD]] + [[f"tier{d} no{w}" for w in range(width)] for d in range(depth)]
    return {
        colour: dict.fromkeys(below, count)
        for layer, below in zip(names, [*names[1:], []], strict=True)
        for colour in layer
    }


def test_both_parts_match_unpacking_every_bag():
    rng = random.Random(7)
    for _ in range(100):
        colours = [GOLD, *(f"dull {letter}" for letter in "abcdef")]
        rng.shuffle(colours)
        rules = {
            colour: {c: rng.randint(1, 3) for c in colours[:n] if rng.random() < 0.5}
            for n, colour in rng.sample(list(enumerate(colours)), len(colours))
        }
        model = parse(write(rules))
        assert part1(model) == sum(GOLD in unpack(colour, rules) for colour in rules)
        assert part2(model) == len(unpack(GOLD, rules))


def test_deep_nesting_and_many_paths():
    assert solve(2020, 7, write(layers(100, 1, 1))).part2 == 100
    assert solve(2020, 7, write(layers(12, 2, 1))).part2 == 2**13 - 2
    with pytest.raises(InputError, match="over 100 deep"):
        solve(2020, 7, write(layers(3000, 1, 1)))
    with pytest.raises(InputError, match="over 10,000 paths"):
        solve(2020, 7, write(layers(40, 2, 1)))


def test_count_of_two_digits():
    assert part2(parse(write(layers(1, 1, 12)))) == 12


def test_enormous_total_is_refused():
    with pytest.raises(InputError, match=r"over 10\^100"):
        solve(2020, 7, write(layers(60, 1, 99)))


def test_cycle_is_refused_only_inside_shiny_gold():
    within = {GOLD: {"a a": 1}, "a a": {"a a": 1}}
    without = {GOLD: {}, "a a": {"a a": 1, GOLD: 1}}
    through = {GOLD: {"a a": 1}, "a a": {GOLD: 1}}
    assert solve(2020, 7, write(without)) == (1, 0)
    for rules in within, through:
        with pytest.raises(InputError, match="hold itself"):
            solve(2020, 7, write(rules))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a a bags contain no other bags", "expected a rule"),
        ("a a bags contain some b b bags.", "expected a rule"),
        ("a a bags contain 1 b b bag, 2 b b bags.", "at most once"),
        ("a a bags contain no other bags.\n" * 2, "line 2: expected one rule"),
        ("a a bags contain no other bags.", "shiny gold bags have no rule"),
        ("shiny gold bags contain 1 b b bag.", "b b bags have no rule"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 7, text)
