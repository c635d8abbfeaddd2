"""Walk the tree of paths a layer at a time, carrying each path's unfinished hash.

The doors depend on the whole path, so no two paths can be merged and nothing is marked
as visited. Breadth-first order meets the paths to the vault from shortest to longest:
part one stops at the first, and part two runs until every path has ended. A path's hash
object is copied and given one more letter, so the letters before are not hashed again.

**Input.** One passcode of 3 to 8 lower-case letters; real ones have 8. The vault must
be reachable. Equally short paths are ranked by their moves, in the order U, D, L, R.
Nothing guarantees that the tree ends, so the search gives up after five million paths,
over a hundred times as many as in the real inputs that we have seen.

**Cost.** One hash and one copy of a path for each node of the tree, and memory for two
layers.
"""

from collections.abc import Iterator
from hashlib import md5

from advent.toolkit.errors import InputError
from advent.toolkit.grid import LETTER_STEPS, Point
from advent.toolkit.parsing import read_key

VAULT = 3, 3
MAX_PATHS = 5_000_000


def parse(text: str) -> bytes:
    """Return the passcode."""
    return read_key(text, "a passcode").encode()


def doors(x: int, y: int) -> list[tuple[int, bytes, Point]]:
    """Return each door of a room: its place in the hash, its letter, where it leads."""
    found = []
    for place, letter in enumerate("UDLR"):
        dx, dy = LETTER_STEPS[letter]
        if 0 <= x + dx < 4 and 0 <= y + dy < 4:
            found.append((place, letter.encode(), (x + dx, y + dy)))
    return found


def paths_to_vault(passcode: bytes) -> Iterator[bytes]:
    """Yield every path that ends in the vault, shortest first. There must be one."""
    plan = {(x, y): doors(x, y) for x in range(4) for y in range(4)}
    layer = [((0, 0), b"", md5(passcode))]
    explored, arrived = 0, False
    while layer:
        if (explored := explored + len(layer)) > MAX_PATHS:
            raise InputError(f"the search is still going after {MAX_PATHS:,} paths")
        following = []
        for room, path, hasher in layer:
            if room == VAULT:
                arrived = True
                yield path
                continue
            digest = hasher.hexdigest()
            for place, letter, beyond in plan[room]:
                if digest[place] >= "b":
                    branch = hasher.copy()
                    branch.update(letter)
                    following.append((beyond, path + letter, branch))
        layer = following
    if not arrived:
        raise InputError("no path reaches the vault")


def part1(passcode: bytes) -> str:
    """Return the moves of the shortest path to the vault."""
    return next(paths_to_vault(passcode)).decode()


def part2(passcode: bytes) -> int:
    """Return the length of the longest path to the vault."""
    return max(map(len, paths_to_vault(passcode)))
