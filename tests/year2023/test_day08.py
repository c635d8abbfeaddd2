from contextlib import suppress
from math import prod
from random import Random

import pytest

from advent import InputError, solve
from advent.year2023 import day08
from advent.year2023.day08 import Network, fast, parse, part1
from advent.year2023.day08.fast import part2
from tests.support.puzzles import sample_text


def walk_together(network, starts, goal):
    """Move every ghost at once; return None if their joint state repeats first."""
    turns, exits = network
    nodes, seen, step = tuple(starts), set(), 0
    while (state := (nodes, step % len(turns))) not in seen:
        if all(node.endswith(goal) for node in nodes):
            return step
        seen.add(state)
        nodes = tuple(exits[node][turns[step % len(turns)]] for node in nodes)
        step += 1
    return None


def answer_or_none(part, network):
    try:
        return part(network)
    except InputError as error:
        if "never" not in str(error):
            raise
        return None


def lassos(*ghosts):
    """Return a separate path for each (length, loop's first step, goal steps)."""
    exits = {}
    for letter, (length, entry, goals) in zip("BCDEFGHI", ghosts, strict=False):
        ends = ["A", *("Z" if step in goals else "X" for step in range(1, length))]
        names = [letter + chr(48 + step) + end for step, end in enumerate(ends)]
        for name, target in zip(names, [*names[1:], names[entry]], strict=True):
            exits[name] = target, target
    return Network([0], exits)


def test_sample_matches_walking_together():
    network = parse(sample_text(2023, 8))
    assert part1(network) == walk_together(network, ["AAA"], "ZZZ")
    meeting = walk_together(network, ["AAA", "PPA"], "Z")
    assert day08.part2(network) == part2(network) == meeting


def test_tangled_networks_match_walking_together():
    random = Random(8)
    names = ["AAA", "BBA", "CCA", "ZZZ", "DDZ", "EEZ", "FFF", "GGG"]
    for _ in range(600):
        exits = {name: tuple(random.choices(names, k=2)) for name in names}
        network = Network(random.choices((0, 1), k=random.randint(1, 4)), exits)
        assert answer_or_none(part1, network) == walk_together(network, ["AAA"], "ZZZ")
        assert answer_or_none(part2, network) == walk_together(network, names[:3], "Z")


def test_separate_loops_match_walking_together():
    random = Random(8)
    for _ in range(600):
        lengths = random.choices(range(3, 13), k=random.randint(1, 4))
        network = lassos(
            *((n, random.randrange(n), random.sample(range(n), 3)) for n in lengths)
        )._replace(turns=[0] * random.randint(1, 3))
        starts = [node for node in network.exits if node[2] == "A"]
        assert answer_or_none(part2, network) == walk_together(network, starts, "Z")


def test_least_common_multiple_is_right_or_refused():
    random, answered = Random(8), 0
    names = ["AAA", "BBA", "ZZZ", "DDZ", "FFF"]
    for _ in range(2000):
        exits = {name: tuple(random.choices(names, k=2)) for name in names}
        network = Network(random.choices((0, 1), k=random.randint(1, 3)), exits)
        with suppress(InputError):
            assert day08.part2(network) == walk_together(network, names[:2], "Z")
            answered += 1
    assert answered > 50


def test_two_even_arrivals_do_not_prove_the_pattern():
    with pytest.raises(InputError, match="uneven intervals"):
        day08.part2(lassos((8, 7, {2, 4, 7})))


def test_too_many_states():
    nodes = "\n".join(f"{n:03} = (000, 000)" for n in range(1000))
    with pytest.raises(InputError, match="more than 5,000,000"):
        solve(2023, 8, "L" * 5001 + "\n\n" + nodes)


def test_meeting_at_a_goal_that_is_passed_only_once():
    assert part2(lassos((9, 8, {5}), (2, 0, {1}))) == 5


def test_remainder_is_not_trusted_during_a_lead_in():
    assert part2(lassos((8, 6, {7}), (3, 0, {2}))) == 11


def test_distant_meeting_that_is_no_common_multiple():
    primes = (43, 47, 53, 59, 61, 67, 71)
    assert part2(lassos(*((p, 0, {p - 1}) for p in primes))) == prod(primes) - 1


def test_ghosts_that_are_always_out_of_step():
    with pytest.raises(InputError, match="never all at goals"):
        part2(lassos((4, 0, {1}), (6, 0, {2})))


def test_network_without_aaa_suits_only_part_two():
    text = "R\n\nQQA = (QQA, QQZ)\nQQZ = (QQZ, QQZ)"
    assert solve(2023, 8, text, part=2).part2 == 1
    with pytest.raises(InputError, match="no node AAA"):
        solve(2023, 8, text)


def test_network_without_ghosts():
    with pytest.raises(InputError, match="no node ends in A"):
        solve(2023, 8, "L\n\nZZZ = (ZZZ, ZZZ)", part=2)


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("MAX_STEPS", "repeat within"),
        ("MAX_REMAINDERS", "line up in more than"),
    ],
)
def test_work_is_limited(monkeypatch, limit, message):
    monkeypatch.setattr(fast, limit, 1)
    with pytest.raises(InputError, match=message):
        solve(2023, 8, sample_text(2023, 8))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("LR", "2 sections"),
        ("LX\n\nAAA = (AAA, AAA)", "expected instructions"),
        ("L\nR\n\nAAA = (AAA, AAA)", "expected a blank line"),
        ("L\n\nAAA = (AAA, BBB)", "BBB has no line"),
        ("L\n\nAAA = (AAA, AAA)\nAAA = (AAA, AAA)", "listed already"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 8, text)
