from itertools import product

import pytest

from advent import InputError, solve
from advent.year2020.day05 import part2, seat_id


def halve(letters):
    places = range(2 ** len(letters))
    for letter in letters:
        middle = len(places) // 2
        places = places[:middle] if letter in "FL" else places[middle:]
    return places[0]


def test_binary_matches_halving_for_every_seat():
    for code in map("".join, product(*["FB"] * 7, *["LR"] * 3)):
        assert seat_id(code) == 8 * halve(code[:7]) + halve(code[7:])


def test_wider_gaps_are_not_the_seat():
    assert part2({3, 6, 7, 9, 20}) == 8


@pytest.mark.parametrize(("taken", "found"), [({4}, 0), ({4, 5, 6}, 0), ({1, 3, 5}, 2)])
def test_seat_must_be_unique(taken, found):
    columns = list(map("".join, product("LR", repeat=3)))
    with pytest.raises(InputError, match=f"found {found}"):
        solve(2020, 5, "\n".join("FFFFFFF" + columns[seat] for seat in taken))


@pytest.mark.parametrize("text", ["FFFFFFFLL", "FFFFFFLLLL", "0101010101"])
def test_bad_input(text):
    with pytest.raises(InputError, match="seven of F and B"):
        solve(2020, 5, text)
