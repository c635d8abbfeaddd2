from math import prod

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day25 import MODULUS, loop_size, parse
from advent.year2020.day25.fast import logarithm, part1

loop_sizes = st.integers(0, MODULUS - 2)


@given(loop_sizes, loop_sizes)
@example(4494, 3)
@example(4495, 3)
@example(MODULUS - 2, 3)
def test_recovers_the_key_of_an_exchange(card, door):
    keys = parse(f"{pow(7, card, MODULUS)}\n{pow(7, door, MODULUS)}")
    assert part1(keys) == pow(7, card * door, MODULUS)


@pytest.mark.parametrize("modulus", [2, 3, 5, 17, 23, 37])
def test_logarithm_matches_counting_up(modulus):
    for base in range(1, modulus):
        powers = [base**exponent % modulus for exponent in range(modulus)]
        for target in range(1, modulus):
            if target in powers:
                assert logarithm(target, base, modulus) == powers.index(target)
            else:
                with pytest.raises(InputError, match="not a power"):
                    logarithm(target, base, modulus)


@pytest.mark.parametrize("size", [0, 1, 9, 4495])
def test_loop_size_is_the_exponent(size):
    assert loop_size(pow(7, size, MODULUS)) == size


def test_every_key_is_a_power_of_seven():
    primes = 2, 3, 29, 116_099
    assert prod(primes) == MODULUS - 1
    assert pow(7, MODULUS - 1, MODULUS) == 1
    assert all(pow(7, (MODULUS - 1) // prime, MODULUS) != 1 for prime in primes)


@pytest.mark.parametrize("text", ["0\n7", f"7\n{MODULUS}", "7", "7\n7\n7", "7\n-7"])
def test_bad_keys(text):
    with pytest.raises(InputError, match="public key"):
        solve(2020, 25, text)
