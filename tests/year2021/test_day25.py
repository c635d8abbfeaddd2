from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day25 import fast, parse, part1, step
from advent.year2021.day25.working import drawn


@pytest.mark.parametrize("width", [1, 2, 3, 9])
@pytest.mark.parametrize("height", [1, 2, 3, 8])
def test_shifts_match_moving_cells(width, height):
    random = Random(100 * width + height)
    eastwards, southwards = fast.headings(width, height)
    for _ in range(20):
        text = "\n".join("".join(random.choices(">v.", k=width)) for _ in range(height))
        _, _, east, south = fast.parse(text)
        east = fast.advance(east, south, eastwards)
        south = fast.advance(south, east, southwards)
        after = "\n".join(drawn(step(parse(text))))
        assert (width, height, east, south) == fast.parse(after)


@pytest.mark.parametrize("text", ["..", ">>", ">\n.", "v."])
def test_still_map_stops_in_step_one(text):
    assert part1(parse(text)) == solve(2021, 25, text).part1 == 1


def test_taught_method_gives_up_on_a_map_that_never_jams():
    with pytest.raises(InputError, match="still moving"):
        part1(parse(">."))


@pytest.mark.parametrize(
    ("text", "message"), [(">.", "still moving"), (">.\n<.", "line 2")]
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 25, text)
