from itertools import pairwise, product
from math import prod
from random import Random

import pytest

from advent import InputError, solve
from advent.year2023.day19 import inputs, journey, parse, part1, part2
from tests.support.puzzles import sample_text

PART = "\n\n{x=1,m=2,a=3,s=4}"


def by_representatives(system):
    """Cut each axis at every constant, and test one part from each cell."""
    cuts = [{1, 4001} for _ in "xmas"]
    for rules, _ in system.workflows.values():
        for key, _, number, _ in rules:
            cuts["xmas".index(key)] |= {
                n for n in (number, number + 1) if 1 <= n <= 4000
            }
    return sum(
        prod(stop - start for start, stop in cell)
        for cell in product(*(pairwise(sorted(axis)) for axis in cuts))
        if "A"
        in journey(
            system.workflows, {k: c[0] for k, c in zip("xmas", cell, strict=True)}
        )
    )


def random_system(seed):
    random, names, lines = Random(seed), ["in", "b", "c", "d", "A", "R"], []
    for index, name in enumerate(names[:-2], 1):
        *targets, otherwise = random.choices(names[index:], k=random.randint(1, 4))
        tests = "".join(
            f"{random.choice('xmas')}{random.choice('<>')}"
            f"{random.choice([0, 1, 7, 8, 2000, 4000, 5000])}:{target},"
            for target in targets
        )
        lines.append(f"{name}{{{tests}{otherwise}}}")
    return "\n".join(lines) + PART


def test_boxes_match_representatives():
    for text in [sample_text(2023, 19), *map(random_system, range(150))]:
        assert part2(parse(text)) == by_representatives(parse(text))


@pytest.mark.parametrize(
    ("test", "total", "values"),
    [("m<2", 0, 1), ("m<3", 10, 2), ("m>2", 0, 3998), ("m>1", 10, 3999)],
)
def test_comparisons_are_strict(test, total, values):
    system = parse(f"in{{{test}:A,R}}" + PART)
    assert (part1(system), part2(system)) == (total, values * 4000**3)


def test_loop_matters_only_if_a_part_takes_it():
    assert solve(2023, 19, "in{x<5:b,R}\nb{x>9:in,A}" + PART).part2 == 4 * 4000**3
    assert solve(2023, 19, "in{x>5:in,A}" + PART, part=1).part1 == 10
    with pytest.raises(InputError, match="for ever"):
        solve(2023, 19, "in{x>5:in,A}" + PART, part=2)
    with pytest.raises(InputError, match="for ever"):
        solve(2023, 19, "in{in}" + PART, part=1)


def test_shared_workflows_that_make_too_many_boxes(monkeypatch):
    monkeypatch.setattr(inputs, "MAX_BOXES", 5)
    with pytest.raises(InputError, match="more than 5 boxes"):
        solve(2023, 19, "in{x<9:b,b}\nb{m<9:A,R}" + PART)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("in{A}", "2 sections"),
        ("in{q<1:A,R}" + PART, "line 1"),
        ("in{b}" + PART, "called 'b'"),
        ("b{A}" + PART, "called 'in'"),
        ("in{A}\nin{R}" + PART, "same name"),
        ("in{A}\n\n{x=1}", "line 3"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 19, text)
