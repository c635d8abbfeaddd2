import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day07 import parse, part1, part2, total_sizes

paths = st.lists(st.sampled_from("ab"), max_size=4).map(tuple)


@given(st.dictionaries(paths, st.integers(0, 99), min_size=1), st.randoms())
def test_sizes_match_summing_by_path_prefix(files, random):
    directories = sorted({path[:n] for path in files for n in range(len(path) + 1)})
    visits = directories + random.choices(directories, k=3)
    random.shuffle(visits)
    log = []
    for path in visits:
        log += ["$ cd /", *(f"$ cd {name}" for name in path), "$ ls"]
        log += [f"dir {name}" for name in "ab" if (*path, name) in directories]
        log += [f"{files[path]} f"] if path in files else []
    expected = [
        sum(size for path, size in files.items() if path[: len(top)] == top)
        for top in directories
    ]
    assert solve(2022, 7, "\n".join(log)) == (sum(expected), min(expected))
    assert sorted(total_sizes(parse("\n".join(log))).values()) == sorted(expected)


def test_deep_tree():
    log = "$ cd /\n" + "$ ls\n$ cd a\n" * 200 + "$ ls\n1 f"
    assert solve(2022, 7, log).part1 == 201
    with pytest.raises(InputError, match="at most 200 directories"):
        solve(2022, 7, log + "\n$ cd a\n$ ls")


def test_both_bounds_are_inclusive():
    root = parse("$ cd /\n$ ls\n40000000 f\ndir a\n$ cd a\n$ ls\n100000 g")
    assert part1(root) == part2(root) == 100_000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("$ ls\n1 f", "line 1"),
        ("$ cd /\n$ cd ..", "line 2"),
        ("$ cd /\n$ ls\n$ cd /\n1 f", "line 4"),
        ("$ cd /\n$ ls\n-1 f", "a file like"),
        ("$ cd /\n$ ls\ndir a", "never lists the directory 'a'"),
        ("$ cd /\n$ ls\n70000001 f", "must each fit"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 7, text)
