"""Write the scoreboard in batches, from the one trail that both elves follow.

An elf that wraps round lands on one of the first ten places, and the walks from all ten
meet at place 23. From there on, every lap visits the same places. The scores at those
places are copied into an array of their own, so that a run of rounds in which neither
elf wraps is the sum of two slices of it. Compiled loops extend the trail and write the
digits; the few rounds around each wrap are played singly. Part one slices the board,
and part two searches each new batch, together with the end of the one before.

**Input.** Up to 20 digits, kept as text so that leading zeros count. The board grows on
demand, and a part gives up if it needs more than 100 million recipes, five times as
many as the real inputs that we have seen.

**Cost.** $O(n)$ time for $n$ recipes, and about two bytes of memory for each.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator

from advent.toolkit.compiling import compiled
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

Elves = tuple[int, int]

JUNCTION = 23
BATCH = 1 << 16
MAX_RECIPES = 100_000_000


def parse(text: str) -> str:
    """Return the input's digits."""
    [digits] = read_line(text).match(r"(\d{1,20})", "a number of up to 20 digits")
    return digits


def play_round(board: bytearray, elves: Elves) -> Elves:
    """Add one round's recipes to the board, and return where the elves go."""
    first, second = elves
    total = board[first] + board[second]
    board.extend(divmod(total, 10) if total >= 10 else [total])
    size = len(board)
    return (first + 1 + board[first]) % size, (second + 1 + board[second]) % size


@compiled
def walk(board: bytearray, place: int, places: memoryview, scores: memoryview) -> int:
    """Note the stops of a walk until the board or the room ends; return how many."""
    count = 0
    while place < len(board) and count < len(places):
        places[count], scores[count] = place, board[place]
        place += 1 + board[place]
        count += 1
    return count


@compiled
def write_sums(firsts: bytearray, seconds: bytearray, digits: memoryview) -> int:
    """Write the digits of the sums of two runs of scores, and return how many."""
    count = 0
    for index in range(len(firsts)):
        total = firsts[index] + seconds[index]
        carry = total >= 10
        # Without a carry the 1 is overwritten, which is quicker than a branch.
        digits[count] = 1
        digits[count + carry] = total - 10 * carry
        count += 1 + carry
    return count


class Trail:
    """The places that every lap visits from the junction on, and their scores."""

    def __init__(self) -> None:
        self.places, self.scores = array("i"), bytearray()
        self.new_places = memoryview(array("i", [0]) * BATCH)
        self.new_bytes = memoryview(bytearray(2 * BATCH))

    def extend(self, board: bytearray) -> None:
        """Follow the trail further into the board."""
        place = self.places[-1] + 1 + self.scores[-1] if self.places else JUNCTION
        count = walk(board, place, self.new_places, self.new_bytes)
        self.places.frombytes(self.new_places[:count].cast("B"))
        self.scores += self.new_bytes[:count]

    def play_batch(self, board: bytearray, elves: Elves) -> Elves:
        """Play the rounds that keep both elves on the known trail, or else one."""
        if min(elves) < JUNCTION:
            return play_round(board, elves)
        self.extend(board)
        i, j = (bisect_left(self.places, elf) for elf in elves)
        rounds = min(BATCH, len(self.places) - 1 - max(i, j))
        if rounds < 1:
            return play_round(board, elves)
        firsts, seconds = self.scores[i : i + rounds], self.scores[j : j + rounds]
        board += self.new_bytes[: write_sums(firsts, seconds, self.new_bytes)]
        return self.places[i + rounds], self.places[j + rounds]


def boards() -> Iterator[bytearray]:
    """Yield the one scoreboard again and again, longer each time."""
    board, elves, trail = bytearray([3, 7]), (0, 1), Trail()
    while len(board) < MAX_RECIPES:
        elves = trail.play_batch(board, elves)
        yield board


def part1(digits: str) -> str:
    """Return the ten scores that follow the given number of recipes."""
    end = int(digits) + 10
    if end > MAX_RECIPES:
        raise InputError(f"part one would need over {MAX_RECIPES:,} recipes")
    board = next(board for board in boards() if len(board) >= end)
    return "".join(map(str, board[end - 10 : end]))


def part2(digits: str) -> int:
    """Return how many recipes come before the first appearance of the digits."""
    wanted, start = bytes(map(int, digits)), 0
    for board in boards():
        if (found := board.find(wanted, start)) >= 0:
            return found
        start = max(0, len(board) - len(wanted) + 1)
    raise InputError(f"the digits aren't among the first {MAX_RECIPES:,} recipes")
