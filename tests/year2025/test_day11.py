from itertools import combinations, pairwise, product
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day11 import parse, part1, part2
from tests.support.puzzles import sample_text


def walk(network, device):
    if device == "out":
        return [[device]]
    return [[device, *path] for o in network[device] for path in walk(network, o)]


def list_every_path(network):
    both = [path for path in walk(network, "svr") if {"dac", "fft"} <= set(path)]
    return len(walk(network, "you")), len(both)


@given(
    st.permutations(["you", "dac", "fft", "abc", "def"]),
    st.sets(st.sampled_from(list(combinations(range(7), 2)))),
)
def test_random_networks_match_listing_paths(middle, absent):
    names = ["svr", *middle, "out"]
    outputs = {
        name: [names[b] for b in range(a + 1, 7) if (a, b) not in absent]
        for a, name in enumerate(names[:-1])
    }
    network = parse(
        "\n".join(" ".join([f"{n}:", *outputs[n]]) for n in sorted(outputs))
    )
    assert (part1(network), part2(network)) == list_every_path(outputs)


def test_sample_matches_listing_paths():
    network = parse(sample_text(2025, 11))
    assert (part1(network), part2(network)) == list_every_path(network)


def doubling_chain(length):
    names = ["x" + "".join(letters) for letters in product(ascii_lowercase, repeat=3)]
    chain = ["you", *names[: length - 1], "out"]
    return "\n".join(f"{a}: {b} {b}" for a, b in pairwise(chain))


def test_longest_path_allowed():
    assert solve(2025, 11, doubling_chain(400), part=1).part1 == 2**400


@pytest.mark.parametrize("length", [401, 3400])
def test_path_too_long_for_recursion_is_refused(length):
    with pytest.raises(InputError, match="over 400 cables"):
        solve(2025, 11, doubling_chain(length), part=1)


def test_each_part_needs_only_its_own_devices():
    text = "svr: dac\ndac: fft\nfft: out"
    assert solve(2025, 11, text, part=2).part2 == 1
    with pytest.raises(InputError, match="called 'you'"):
        solve(2025, 11, text, part=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("you out", "line 1: expected a device"),
        ("you: out\nyou: out", "line 2: expected a new device"),
        ("you: out\nout: you", "line 2: expected a new device"),
        ("you: abc out", "'abc' has no line"),
        ("you: abc\nabc: you out", "loop"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 11, text)
