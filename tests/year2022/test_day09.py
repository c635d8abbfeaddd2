import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day09 import follow, parse, part1, part2
from advent.year2022.day09.working import show_part1, show_part2


def drag(motions, knots):
    """Move the whole rope at each step, each slack knot to its nearest option."""
    options = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    rope, visited = [0j] * knots, {0j}
    for direction, steps in motions:
        for _ in range(steps):
            rope[0] += 1j ** "RULD".index(direction)
            for k in range(1, knots):
                if abs(gap := rope[k - 1] - rope[k]) >= 2:
                    misses = {step: abs(gap - step) for step in options}
                    rope[k] += min(misses, key=misses.get)
            visited.add(rope[-1])
    return len(visited)


motion = st.tuples(st.sampled_from("LRUD"), st.integers(0, 14))


@given(st.lists(motion, min_size=4, max_size=12))
def test_paths_match_dragging_the_whole_rope(motions):
    head = parse("\n".join(f"{direction} {steps}" for direction, steps in motions))
    assert (part1(head), part2(head)) == (drag(motions, 2), drag(motions, 10))


@given(st.lists(motion, min_size=1, max_size=12))
def test_working_ends_on_the_answers(motions):
    head = parse("\n".join(f"{direction} {steps}" for direction, steps in motions))
    for show, part in (show_part1, part1), (show_part2, part2):
        assert list(show(head))[-1].values["visited"] == part(head)


def test_leader_two_away_on_both_axes():
    assert follow([(0, 0), (1, 1), (2, 2)]) == [(0, 0), (1, 1)]


@pytest.mark.parametrize(
    ("text", "message"),
    [("R 2\nX 1", "line 2"), ("R -1", "a motion"), ("R 99999999999", "at most")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 9, text)
