import time
from collections import Counter
from random import Random

import pytest

from advent.debug.deadlines import TimeIsUp, time_limit
from advent.debug.shrinking import shrink


def test_square_map_stays_square_and_walled():
    rows = [["#"] * 30, *(["#", *"." * 28, "#"] for _ in range(28)), ["#"] * 30]
    rows[9][20], rows[15][4] = "S", "E"
    small = shrink("\n".join(map("".join, rows)), lambda t: "S" in t and "E" in t)
    assert small == "####\n#.S#\n#E.#\n####\n"


def test_lines_keep_the_fewest_words_that_the_original_has():
    text = "\n".join(" ".join(map(str, range(n, n + 3 + n % 4))) for n in range(10, 90))
    [line] = shrink(text, lambda t: "55" in t).splitlines()
    assert len(line.split()) == 3


def test_codes_keep_their_length():
    text = "\n".join(f"{n:012b}" for n in range(1000))
    assert shrink(text, lambda t: "111111111" in t) == "000111111111\n"


def test_groups_of_three_lines_stay_whole():
    text = "\n".join(f"line {n}" for n in range(300))
    small = shrink(text, lambda t: t.count("\n") % 3 == 0 and "line 200" in t)
    assert small.count("\n") == 3


def test_node_leaves_a_graph_with_every_mention_of_it():
    names = [f"n{n}" for n in range(20)]
    text = "\n".join(
        f"{a}: {names[n - 1]}, {names[n - 2]}, n0" for n, a in enumerate(names)
    )

    text = text.replace("n0: n19, n18, n0", "n0: n0")

    def is_closed(graph):
        words = graph.replace(",", "").split()
        return "n7:" in words and all(f"{w.rstrip(':')}:" in words for w in words)

    assert shrink(text, is_closed).count("\n") <= 2


def test_shuffled_log_loses_whole_days():
    entries = [f"day {day:03} {event}" for day in range(200) for event in "abcde"]
    Random(0).shuffle(entries)

    def has_whole_days(log):
        days = Counter(line[4:7] for line in log.splitlines())
        return (
            len(log) == 50 * len(days) and set(days.values()) == {5} and "077" in days
        )

    assert shrink("\n".join(entries), has_whole_days).count("\n") <= 100


def test_one_long_line_loses_its_characters():
    assert shrink("ab" * 5000 + "XY" + "ba" * 5000, lambda t: "XY" in t) == "XY\n"


def test_time_limit_outlasts_a_program_that_catches_everything_once():
    with pytest.raises(TimeIsUp), time_limit(0.05):
        try:
            while True:
                pass
        except TimeIsUp:
            while True:
                pass
    time.sleep(0.15)  # No alarm is left to go off.
