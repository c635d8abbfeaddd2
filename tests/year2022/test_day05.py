import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day05 import inputs, parse, rearrange, rearrange_in_loads


@given(st.lists(st.text("ABCDEF", max_size=5), min_size=1, max_size=4), st.randoms())
def test_popping_matches_slicing_strings(piles, random):
    stacks = {number: list(pile) for number, pile in enumerate(piles)}
    singly, together, moves = list(piles), list(piles), []
    for _ in range(8):
        source, target = (random.randrange(len(piles)) for _ in range(2))
        cut = random.randint(0, len(singly[source]))
        moves.append([len(singly[source]) - cut, source, target])
        if source != target:
            for state, direction in (singly, -1), (together, 1):
                state[target] += state[source][cut:][::direction]
                state[source] = state[source][:cut]
    for crane, expected in (rearrange, singly), (rearrange_in_loads, together):
        assert list(map("".join, crane(stacks, moves).values())) == expected


def test_leading_spaces_are_kept_and_short_rows_accepted():
    text = "    [B]\n[A] [C]\n 1   2   3\n\nmove 1 from 2 to 1"
    assert parse(text)[0] == {1: ["A"], 2: ["C", "B"], 3: []}
    assert solve(2022, 5, text) == ("BC", "BC")


def test_more_than_nine_stacks():
    footer = "".join(f"{n:^3} " for n in range(1, 12))
    text = "[A] " * 10 + f"[B]\n{footer}\n\nmove 1 from 11 to 1"
    assert solve(2022, 5, text).part1 == "B" + "A" * 9


def test_too_many_crates_carried():
    moves = "\nmove 5000 from 1 to 1" * (inputs.MAX_CARRIED // 5000 + 1)
    with pytest.raises(InputError, match="carry more than"):
        solve(2022, 5, "[A]\n" * 5000 + " 1\n" + moves)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[A]\n    [B]\n 1   2\n\nmove 1 from 2 to 1", "line 1: .*rest on a stack"),
        ("[A] [B]\n 1\n\nmove 1 from 1 to 1", "rest on a stack"),
        ("[A] [B]\n 1   3\n\nmove 1 from 2 to 1", "stack numbers 1, 2, 3"),
        ("[A] [B]\n 1   2\n\nmove 1 from 0 to 1", "from 1 to 2"),
        ("[A] [B]\n 1   2\n\nmove 2 from 2 to 1", "too few crates for move 1"),
        ("[A] [B]\n 1   2\n", "2 sections"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 5, text)
