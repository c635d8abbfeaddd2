from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day10 import fast, fewest_toggles, parse, part1, part2
from advent.year2025.day10.inputs import check
from tests.support.puzzles import sample_text


def toggle_by_hand(machine):
    lit, presses = {frozenset()}, 0
    while frozenset(machine.lit) not in lit:
        lit = {on ^ frozenset(wires) for on in lit for wires in machine.buttons}
        presses += 1
    return presses


def try_every_count(buttons, targets):
    """Yield the total of every way to reach the targets."""
    if not buttons:
        yield from [] if any(targets) else [0]
        return
    wires, *others = buttons
    for count in range(min(targets[wire] for wire in wires) + 1):
        rest = [t - count * (place in wires) for place, t in enumerate(targets)]
        yield from (count + total for total in try_every_count(others, rest))


def describe(lights, buttons, targets):
    wiring = " ".join(f"({','.join(map(str, wires))})" for wires in buttons)
    return f"[{lights}] {wiring} {{{','.join(map(str, targets))}}}"


wires = st.sets(st.integers(0, 3), min_size=1)


@given(
    st.lists(st.tuples(wires, st.integers(0, 4)), min_size=1, max_size=6),
    st.integers(0, 1),
)
def test_random_machines_match_naive_methods(plan, error):
    buttons = [button for button, _ in plan]
    targets = [sum(n for button, n in plan if place in button) for place in range(4)]
    lights = "".join(".#"[target % 2] for target in targets)
    targets[0] += error
    [machine] = parse(describe(lights, buttons, targets))
    assert fewest_toggles(machine) == fast.part1([machine]) == toggle_by_hand(machine)
    if totals := list(try_every_count(buttons, targets)):
        assert part2([machine]) == fast.part2([machine]) == min(totals)
    else:
        with pytest.raises(InputError, match="can reach"):
            fast.part2([machine])
        with pytest.raises(InputError, match="can't reach"):
            part2([machine])


def test_sample_matches_naive_methods():
    machines = parse(sample_text(2025, 10))
    assert part1(machines) == sum(map(toggle_by_hand, machines))
    fewest = (min(try_every_count(m.buttons, m.targets)) for m in machines)
    assert part2(machines) == sum(fewest)


@pytest.mark.parametrize(
    ("text", "presses"),
    [
        pytest.param("[...] (0,1) (1,2) (0,2) (0) {1,1,1}", 2, id="no halves"),
        pytest.param("[...] (0,1) (1,2) (1) (0) {1,1,1}", 2, id="no negatives"),
        pytest.param("[...] (0,1) (1,2) (0,2) {2,2,2}", 3, id="odd counts"),
        pytest.param("[..] (0) (1) (0,1) {999999,999998}", 999_999, id="no cap"),
        pytest.param("[.] (0) {0}", 0, id="nothing to do"),
    ],
)
def test_exact_minimum(text, presses):
    assert part2(parse(text)) == solve(2025, 10, text, part=2).part2 == presses


def test_machines_share_one_limit_on_tries(monkeypatch):
    monkeypatch.setattr(fast, "MAX_TRIES", 6)
    assert fast.part2(parse("[.] (0) {7}\n" * 2)) == 14
    with pytest.raises(InputError, match=r"line 3: .* 6 tries"):
        fast.part2(parse("[.] (0) {7}\n" * 3))


def test_machines_share_one_limit_on_subsets():
    line = "[#]" + " (0)" * 18 + " {1}\n"
    check(line * 9)
    with pytest.raises(InputError, match="2,500,000 subsets"):
        solve(2025, 10, line * 10)


def test_search_that_grows_too_wide_is_refused(monkeypatch):
    monkeypatch.setattr(fast, "MAX_TRIES", 20)
    with pytest.raises(InputError, match="20 tries"):
        fast.part2(parse(describe("....", combinations(range(4), 2), [64] * 4)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[#.] (0) {1,2", "a machine like"),
        ("[#] (0) {1000000}", "a machine like"),
        ("[#.] (0) {1}", "for each light"),
        ("[#.] (2) {1,2}", "lights of this machine"),
        ("[#.] (0,0) {1,2}", "once each"),
        ("[#]" + " (0)" * 19 + " {1}", "at most 18"),
        ("[#.] (0,1) {1,1}", "can light"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 10, text)
