import random
from itertools import combinations, pairwise

import pytest

from advent import InputError, solve
from advent.year2024 import day24
from advent.year2024.day24 import fast, parse, part1, sound_bits
from advent.year2024.day24.fast import adder, first_fault, part2, repairs
from advent.year2024.day24.inputs import MAX_DEPTH, bus, crossed_adder, textbook
from tests.support.puzzles import sample_text

SAMPLE_SWAPS = [("p1", "g1"), ("z2", "t2"), ("z3", "c4"), ("p4", "g4")]


def puzzle(width, swaps, seed=0):
    return crossed_adder(random.Random(seed), width, swaps)


def settle(wiring, values):
    """Sweep the gates until none can fire. A value may hold many cases, a bit each."""
    values, known = dict(values), 0
    while known < len(values):
        known = len(values)
        for wire, (operation, a, b) in wiring.items():
            if a in values and b in values:
                u, v = values[a], values[b]
                values[wire] = {"AND": u & v, "OR": u | v, "XOR": u ^ v}[operation]
    return values


def truth_table(width):
    """Return the values of the x, y and z wires over every possible addition."""
    cases = [(x, y, x + y) for x in range(2**width) for y in range(2**width)]
    return {
        f"{letter}{bit:02}": sum((c[n] >> bit & 1) << i for i, c in enumerate(cases))
        for n, letter in enumerate("xyz")
        for bit in range(width + (letter == "z"))
    }


def always_adds(wiring, table):
    inputs = {wire: value for wire, value in table.items() if wire[0] != "z"}
    return table.items() <= settle(wiring, inputs).items()


def exchanged(wiring, swaps):
    wiring = dict(wiring)
    for a, b in swaps:
        wiring[a], wiring[b] = wiring[b], wiring[a]
    return wiring


def outputs_of(wiring):
    return {source: wire for wire, source in wiring.items()}


def test_sample_is_the_generated_one():
    text, answer = puzzle(6, SAMPLE_SWAPS, seed=24)
    assert sample_text(2024, 24) == text
    circuit = parse(text)
    values = settle(circuit.wiring, circuit.given)
    assert part1(circuit) == sum(values[f"z{bit:02}"] << bit for bit in range(7))
    assert part2(circuit) == answer


def test_repaired_sample_gets_all_4096_sums_right():
    wiring, table = parse(sample_text(2024, 24)).wiring, truth_table(6)
    [swaps] = repairs(adder(6), outputs_of(wiring), 4)
    assert always_adds(exchanged(wiring, swaps), table)
    for three in combinations(swaps, 3):
        assert not always_adds(exchanged(wiring, three), table)


def test_after_any_swap_the_plan_matches_exactly_when_every_sum_is_right():
    plan, table = adder(4), truth_table(4)
    for swap in combinations(plan, 2):
        wiring = exchanged(plan, [swap])
        matches = first_fault(plan, outputs_of(wiring)) is None
        assert matches == always_adds(wiring, table)
        assert matches == (sound_bits(outputs_of(wiring), 4) == 5)
        if not matches:
            assert day24.part2(parse_plan(wiring, 4), swaps=1) == ",".join(sorted(swap))
        assert matches or part2(parse_plan(wiring, 4), swaps=1) == ",".join(
            sorted(swap)
        )


def parse_plan(wiring, width):
    given = dict.fromkeys(bus("x", width) + bus("y", width), 0)
    return day24.Circuit(given, wiring)


@pytest.mark.parametrize("seed", range(12))
def test_four_swaps_anywhere_are_found(seed):
    wires = random.Random(seed).sample([gate[3] for gate in textbook(16)], 8)
    text, answer = puzzle(16, list(zip(wires[::2], wires[1::2], strict=True)), seed)
    assert part2(parse(text)) == answer


@pytest.mark.parametrize(
    "swaps",
    [
        [("z0", "c1"), ("z44", "z45"), ("p1", "g1"), ("z43", "t43")],
        [("g3", "g7"), ("t11", "t12"), ("z20", "z21"), ("c30", "c35")],
        [("z5", "c6"), ("p6", "g6"), ("z7", "g7"), ("p8", "g8")],
    ],
    ids=["first and last bits", "like with like", "neighbouring bits"],
)
def test_awkward_swaps_at_full_width(swaps):
    text, answer = puzzle(45, swaps)
    assert part2(parse(text)) == answer


def test_swaps_are_found_though_the_given_sum_is_right():
    text, answer = puzzle(6, [(f"p{bit}", f"g{bit}") for bit in range(1, 5)])
    circuit = parse(text.replace(": 1", ": 0"))
    assert (part1(circuit), part2(circuit)) == (0, answer)


@pytest.mark.parametrize(
    ("swaps", "allowed", "message"),
    [
        ([("p1", "g1"), ("t2", "g2")], 2, "only 1 of the 2"),
        ([("p1", "g1"), ("p3", "g3")], 1, "found no 1 swaps"),
        ([("c1", "c2"), ("z1", "z2")], 2, "different sets"),
    ],
)
def test_refused_adders(swaps, allowed, message):
    with pytest.raises(InputError, match=message):
        part2(parse(puzzle(6, swaps)[0]), swaps=allowed)


def test_exchanging_both_inputs_of_two_gates_has_a_second_true_repair():
    wiring = exchanged(adder(4), [("p01", "p02"), ("c01", "c02")])
    [swaps] = repairs(adder(4), outputs_of(wiring), 2)
    assert sorted(map(sorted, swaps)) == [["t01", "t02"], ["z01", "z02"]]
    assert always_adds(exchanged(wiring, swaps), truth_table(4))


@pytest.mark.parametrize(
    "swaps",
    [
        [("p1", "p3"), ("c1", "c3"), ("z1", "g5")],
        [("g1", "t3"), ("t1", "g3"), ("c2", "z5"), ("p4", "g4")],
    ],
    ids=["XOR", "OR"],
)
def test_wrong_gate_with_the_right_inputs_is_doubted(swaps):
    text, answer = puzzle(6, swaps)
    circuit = parse(text)
    assert not list(repairs(adder(6), outputs_of(circuit.wiring), len(swaps)))
    assert part2(circuit, swaps=len(swaps)) == answer


def test_search_gives_up(monkeypatch):
    monkeypatch.setattr(fast, "MAX_TRIALS", 3)
    with pytest.raises(InputError, match="over 3 trials"):
        part2(parse(sample_text(2024, 24)))


def test_other_circuits_suit_part_one_only():
    text = "x00: 1\n\nabc OR abc -> z01\nx00 AND x00 -> abc\nabc XOR x00 -> z00"
    assert solve(2024, 24, text, part=1).part1 == 2
    with pytest.raises(InputError, match="ripple-carry"):
        solve(2024, 24, text)


@pytest.mark.parametrize(
    ("gates", "message"),
    [
        ("x00 NOR x00 -> z00", "line 3"),
        ("x00 OR abc -> z00", "wire abc"),
        ("x00 OR x00 -> z00\nx00 AND x00 -> z00", "two places"),
        ("x00 OR z00 -> z00", "loop"),
        ("x00 OR x00 -> z01", "none missing"),
    ],
)
def test_bad_input(gates, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 24, "x00: 1\n\n" + gates, part=1)


@pytest.mark.parametrize(("swaps", "message"), [(1, "found no 1"), (3, "no further")])
def test_solution_refuses_the_wrong_number_of_swaps(swaps, message):
    text, _ = puzzle(6, [("p1", "g1"), ("p3", "g3")])
    with pytest.raises(InputError, match=message):
        day24.part2(parse(text), swaps=swaps)


def test_longest_chain_of_gates():
    def chain(gates):
        wires = ["z00", *(f"{n:03}" for n in range(gates - 1)), "x00"]
        return "x00: 1\n\n" + "\n".join(
            f"{b} OR {b} -> {a}" for a, b in pairwise(wires)
        )

    assert solve(2024, 24, chain(MAX_DEPTH), part=1).part1 == 1
    with pytest.raises(InputError, match="at most 900 gates"):
        solve(2024, 24, chain(MAX_DEPTH + 1), part=1)


def test_too_many_swaps():
    with pytest.raises(InputError, match="limited to 4 swaps"):
        solve(2024, 24, sample_text(2024, 24), swaps=10**9)
