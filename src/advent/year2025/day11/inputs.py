"""The cables must form no loop, and every device but `out` needs exactly one line.

An output that is listed twice is two cables. A part needs only the devices that it
names, and a path may have up to 400 cables.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2025.day11 import parse

REAL_SIZE = Size(lines=(600, 610), characters=(9500, 9800))
MAX_CABLES = 400  # Each cable of a path is one level of recursion.


def check_paths(text: str) -> None:
    """Refuse a loop, and a path that is too long to follow by recursion."""
    network = parse(text)
    longest: dict[str, int] = {}
    try:
        for device in TopologicalSorter(network).static_order():
            longest[device] = max([0] + [1 + longest[o] for o in network[device]])
    except CycleError as error:
        raise InputError(f"the cables loop through '{error.args[1][0]}'") from None
    if max(longest.values()) > MAX_CABLES:
        raise InputError(f"a path has over {MAX_CABLES} cables")


def check(text: str) -> None:
    """Refuse a device with two lines or none, a loop, and a very long path."""
    expected = "a device and its outputs, like 'abc: def out'"
    check_lines(text, r"[a-z]+:(?: [a-z]+)*", expected)
    rows, devices = text.splitlines(), {"out"}
    for index, row in enumerate(rows):
        if (device := row.partition(":")[0]) in devices:
            raise read_lines(text)[index].error("a new device, other than 'out'")
        devices.add(device)
    if missing := set(text.replace(":", "").split()) - devices:
        raise InputError(f"'{min(missing)}' has no line (is this all of the input?)")
    check_paths(text)


def require(text: str, *devices: str) -> None:
    """Refuse an input that has no line for one of some devices."""
    for device in devices:
        if f"\n{device}:" not in f"\n{text}":
            raise InputError(f"this part needs a device called '{device}'")


def check_part1(text: str) -> None:
    """Refuse an input without part one's start."""
    require(text, "you")


def check_part2(text: str) -> None:
    """Refuse an input without part two's start and stops."""
    require(text, "svr", "dac", "fft")


def generate(random: Random, scale: float) -> str:
    """Return layers of devices, with `fft` before `dac`, and `you` near the end."""
    depth = min(35, max(6, round(300 * scale)))
    width = max(2, round(17 * scale))
    words = map("".join, product(ascii_lowercase, repeat=3))
    unused = [word for word in words if word not in ("svr", "fft", "dac", "you", "out")]
    names = random.sample(unused, depth * width)
    layers = [names[start::depth] for start in range(depth)]
    layers[depth // 4][0], layers[depth * 2 // 3][0] = "fft", "dac"
    layers[depth * 4 // 5][1] = "you"
    network = {"svr": layers[0]} | {device: ["out"] for device in layers[-1]}
    for layer, following in pairwise(layers):
        # A cable straight ahead makes sure that fft leads to dac.
        for device, ahead in zip(layer, following, strict=True):
            others = random.choices(following, k=random.randint(1, 3))
            network[device] = list(dict.fromkeys([*others, ahead]))
    lines = [f"{device}: {' '.join(outputs)}" for device, outputs in network.items()]
    random.shuffle(lines)
    return "\n".join(lines)
