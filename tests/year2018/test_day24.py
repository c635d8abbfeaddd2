from random import Random
from textwrap import wrap

import pytest

from advent import InputError
from advent.year2018.day24 import War, fight, parse, part1, part2, survivors
from tests.support.puzzles import sample_text


def naive(groups, boost):
    """Return the units left in each army, by the rules as they are written."""
    units = {g.initiative: g.units for g in groups}

    def power(g):
        return units[g.initiative] * (g.damage + (0 if g.is_infection else boost))

    def harm(g, target):
        return power(g) * target.multipliers.get(g.attack_type, 1)

    before = None
    while before != (before := dict(units)):
        living = [g for g in groups if units[g.initiative]]
        attacks = []
        for g in sorted(living, key=lambda g: (-power(g), -g.initiative)):
            taken = [target for _, target in attacks]
            options = [
                (harm(g, t), power(t), t.initiative, t)
                for t in living
                if t.is_infection != g.is_infection and t not in taken and harm(g, t)
            ]
            if options:
                attacks.append((g, max(options)[-1]))
        for g, t in sorted(attacks, key=lambda attack: -attack[0].initiative):
            units[t.initiative] -= min(units[t.initiative], harm(g, t) // t.hit_points)
    return [
        sum(units[g.initiative] for g in groups if g.is_infection == side)
        for side in (False, True)
    ]


def line(units, hit_points, damage, initiative, traits="", attack="fire"):
    return (
        f"{units} units each with {hit_points} hit points {traits}with an attack"
        f" that does {damage} {attack} damage at initiative {initiative}"
    )


def armies(immune, infection):
    return "\n".join(["Immune System:", *immune, "", "Infection:", *infection])


def random_armies(seed):
    random = Random(seed)
    traits = ["", "", "(weak to fire) ", "(immune to cold; weak to fire, acid) "]
    lines = [
        line(
            random.choice([4, 6, 12, 24]),
            random.randint(5, 40),
            random.randint(1, 6),
            initiative,
            random.choice(traits),
            random.choice(["fire", "cold", "acid"]),
        )
        for initiative in random.sample(range(6), 6)
    ]
    return armies(lines[:3], lines[3:])


@pytest.mark.parametrize("seed", range(40))
def test_every_boost_matches_the_rules(seed):
    groups = parse(random_armies(seed))
    war = War(groups)
    *_, units = fight(war, [group.damage for group in groups])
    assert sum(units) == sum(naive(groups, 0))
    for boost in range(10):
        immune, infection = naive(groups, boost)
        assert survivors(war, boost) == (0 if infection else immune)


def test_sample_is_won_before_a_boost_that_fails():
    groups = parse(sample_text(2018, 24))
    results = [naive(groups, boost) for boost in range(20)]
    wins = [boost for boost, (_, infection) in enumerate(results) if not infection]
    assert wins[0] + 1 not in wins
    assert (part1(groups), part2(groups)) == (sum(results[0]), results[wins[0]][0])


def test_stalemate_spoils_only_part_one():
    groups = parse(armies([line(2, 10, 1, 1)], [line(1, 10, 1, 2)]))
    assert part2(groups) == 2
    with pytest.raises(InputError, match="stalemate"):
        part1(groups)


def test_no_boost_may_be_enough(monkeypatch):
    monkeypatch.setattr("advent.year2018.day24.MAX_BOOST", 100)
    with pytest.raises(InputError, match="no boost up to 100"):
        part2(parse(armies([line(1, 1, 1, 1)], [line(1, 1, 1, 2)])))


def test_very_long_fight(monkeypatch):
    monkeypatch.setattr("advent.year2018.day24.MAX_STEPS", 100)
    with pytest.raises(InputError, match="more than 100 steps"):
        part1(parse(armies([line(1, 10**20, 1, 1)], [line(10**12, 1, 1, 2)])))


@pytest.mark.parametrize(
    ("infection", "message"),
    [
        ([], "from 1 to 100"),
        ([line(1, 1, 1, 2 + i) for i in range(101)], "from 1 to 100"),
        ([line(1, 1, 1, 2), "3 units each with", " 4 hit"], "line 6: expected a group"),
        (["3 units each with", line(1, 1, 1, 2)], "line 5: expected a group"),
        ([line(1, 0, 1, 2)], "line 5: expected a group"),
        ([line(1, 1, 1, 1)], "same initiative"),
        ([line(1, 1, 1, 2, "(weak to fire; immune to fire) ")], "listed once"),
    ],
)
def test_bad_input(infection, message):
    with pytest.raises(InputError, match=message):
        parse(armies([line(1, 1, 1, 1)], infection))


def test_large_armies_are_allowed_fewer_rounds(monkeypatch):
    def war(size):
        immune = [line(1, 10**9, 1, i) for i in range(size)]
        return parse(armies(immune, [line(100, 1, 1, 50 + i) for i in range(size)]))

    monkeypatch.setattr("advent.year2018.day24.MAX_STEPS", 5000)
    assert part1(war(1)) == 1
    with pytest.raises(InputError, match="more than 5,000 steps"):
        part1(war(50))


@pytest.mark.parametrize("indent", ["", " "])
def test_groups_may_be_wrapped_between_any_two_words(indent):
    text = random_armies(1)
    for width in range(16, 130):
        rows = [wrap(row, width, subsequent_indent=indent) for row in text.split("\n")]
        assert parse("\n".join(map("\n".join, rows))) == parse(text)


def test_armies_of_ten_times_the_real_size():
    immune = [line(10, 20, 5, 100 + i) for i in range(100)]
    infection = [line(3, 10, 1, i) for i in range(100)]
    assert part1(parse(armies(immune, infection))) == 1000
