from random import Random

import networkx as nx
import pytest

from advent import InputError
from advent.toolkit.grid import find_points
from advent.year2019 import day15
from advent.year2019.assembler import assemble
from advent.year2019.day15 import parse, part1, part2
from tests.support.puzzles import sample_text

MAZE = [
    "#######",
    "#...#.#",
    "#.#.#.#",
    "#.S.O.#",
    "###.###",
    "###..##",
    "#######",
]
SOURCE = """
next:   in [t]
        load steps-1, [t], [t]
        add [at], [t], [t]
        load maze, [t], [status]
        jz [status], reply
        mov [t], [at]
reply:  out [status]
        jmp next
t:      data 0
status: data 0
at:     data {start}
steps:  data -{width}, {width}, -1, 1
maze:   data {maze}
"""


def make_sample(rows=MAZE):
    squares = "".join(rows)
    maze = ",".join("0" if s == "#" else "2" if s == "O" else "1" for s in squares)
    start, width = squares.index("S"), len(rows[0])
    return assemble(SOURCE.format(start=start, width=width, maze=maze))


def random_maze(seed):
    random = Random(seed)
    inner = ["S", "O", *random.choices(".#", (4, 1), k=23)]
    random.shuffle(inner)
    rows = ["#" + "".join(inner[y : y + 5]) + "#" for y in range(0, 25, 5)]
    return ["#" * 7, *rows, "#" * 7]


def test_sample_is_in_step():
    assert sample_text(2019, 15) == make_sample()


@pytest.mark.parametrize("rows", [MAZE, *map(random_maze, range(20))])
def test_mazes_with_loops_match_networkx(rows):
    graph = nx.grid_2d_graph(7, 7).subgraph(find_points(rows, ".SO"))
    [start], [oxygen] = find_points(rows, "S"), find_points(rows, "O")
    lengths = nx.shortest_path_length(graph, oxygen)
    maze = parse(make_sample(rows))
    if start in lengths:
        assert (part1(maze), part2(maze)) == (lengths[start], max(lengths.values()))
    else:
        with pytest.raises(InputError, match="found 0"):
            part1(maze)


def test_corridor_longer_than_the_recursion_limit():
    rows = ["#" * 1104, "#S" + "." * 1100 + "O#", "#" * 1104]
    assert part1(parse(make_sample(rows))) == 1101


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("99", "expected a status"),
        (assemble("in [9]\nout 3\njmp 0"), "expected a status"),
        (assemble("in [9]\nout 1\njmp 0"), "over 100 squares"),
        (assemble("in [20]\nout 2\nin [20]\nout 0\njmp 4"), "can't go back"),
        (make_sample(["#####", "#OSO#", "#####"]), "found 2"),
    ],
)
def test_bad_input(text, message, monkeypatch):
    monkeypatch.setattr(day15, "MAX_SQUARES", 100)
    with pytest.raises(InputError, match=message):
        part1(parse(text))
