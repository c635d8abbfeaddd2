from itertools import permutations
from random import Random

import pytest

from advent import InputError, solve


def test_parts_match_trying_every_assignment():
    random, kinds = Random(21), set()

    def some_of(letters):
        return random.sample(letters, random.randint(1, len(letters)))

    for _ in range(200):
        foods = [(some_of("abcd"), some_of("xyz")) for _ in range(random.randint(1, 4))]
        text = "\n".join(f"{' '.join(i)} (contains {', '.join(a)})" for i, a in foods)
        allergens = sorted({name for _, label in foods for name in label})
        fits = [
            names
            for names in permutations("abcd", len(allergens))
            if all(names[allergens.index(a)] in i for i, label in foods for a in label)
        ]
        kinds.add(min(len(fits), 2))
        if fits:
            safe = sum(len(set(i).difference(*fits)) for i, _ in foods)
            assert solve(2020, 21, text, part=1).part1 == safe
        else:
            with pytest.raises(InputError, match="contradict"):
                solve(2020, 21, text, part=1)
        if len(fits) == 1:
            assert solve(2020, 21, text, part=2).part2 == ",".join(fits[0])
        else:
            with pytest.raises(InputError, match="exactly one way"):
                solve(2020, 21, text, part=2)
    assert kinds == {0, 1, 2}


@pytest.mark.parametrize("text", ["ab cd", "ab (contains )", "(contains soy)"])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected a food"):
        solve(2020, 21, text)


def test_allergens_are_limited():
    allergens = ", ".join("x" * n for n in range(1, 202))
    with pytest.raises(InputError, match="over 200"):
        solve(2020, 21, f"ab (contains {allergens})")
