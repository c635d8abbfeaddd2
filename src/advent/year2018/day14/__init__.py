"""Write the scoreboard in batches, from the one trail that both elves follow.

An elf that wraps round lands on one of the first ten places, and the walks from all ten
meet at place 23. From there on, every lap visits the same places. Only the scores at
those places are kept, side by side, so that a run of rounds in which neither elf wraps
is the sum of two slices. Compiled loops write the digits and extend the trail. Part one
counts its way through the batches, and part two searches each of them, together with
the end of the one before.

**Input.** Up to 20 digits, kept as text so that leading zeros count. A part gives up if
it needs more than $10^9$ recipes, fifty times as many as the real inputs that we have
seen. That finds 93% of all six-digit patterns. The rest are much rarer, and twice as
many recipes would find only one in eight of them.

**Cost.** $O(n)$ time for $n$ recipes, and a byte of memory for every four or five.
"""

from collections.abc import Iterator

from advent.toolkit.compiling import compiled
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

Elves = tuple[int, int]

JUNCTION = 23
BATCH = 1 << 16
MAX_RECIPES = 1_000_000_000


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
def walk(batch: bytearray, place: int, scores: memoryview) -> tuple[int, int]:
    """Note the scores on a walk; return how many, and how far past the end it lands."""
    count = 0
    while place < len(batch):
        scores[count] = batch[place]
        place += 1 + batch[place]
        count += 1
    return count, place - len(batch)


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
    """The scores that an elf can stand on: all before the junction, then the stops."""

    def __init__(self, board: bytearray) -> None:
        self.scores = board[:JUNCTION]
        self.overshoot = 0  # how far the next stop lies past the end of the board
        self.scratch = memoryview(bytearray(2 * BATCH + len(board)))
        self.extend(board[JUNCTION:])

    def extend(self, batch: bytearray) -> None:
        """Follow the trail through some new recipes."""
        count, self.overshoot = walk(batch, self.overshoot, self.scratch)
        self.scores += self.scratch[:count]

    def move(self, elf: int) -> int:
        """Return where an elf goes next, as an index into the scores."""
        if elf < JUNCTION:
            return elf + 1 + self.scores[elf]
        return elf + 1 if elf + 1 < len(self.scores) else self.overshoot

    def play_batch(self, elves: Elves) -> tuple[bytearray, Elves]:
        """Play until an elf may wrap; return the new recipes and where the elves go."""
        i, j = elves
        rounds = 1 if min(i, j) < JUNCTION else min(BATCH, len(self.scores) - max(i, j))
        firsts, seconds = self.scores[i : i + rounds], self.scores[j : j + rounds]
        batch = bytearray(self.scratch[: write_sums(firsts, seconds, self.scratch)])
        self.extend(batch)
        return batch, (self.move(i + rounds - 1), self.move(j + rounds - 1))


def batches() -> Iterator[tuple[int, bytearray]]:
    """Yield the scoreboard in pieces, each with the number of recipes before it."""
    batch, elves = bytearray([3, 7]), (0, 1)
    # Up to the junction, an elf's place is also its index into the trail's scores.
    while len(batch) <= JUNCTION or max(elves) > JUNCTION:
        elves = play_round(batch, elves)
    trail, start = Trail(batch), 0
    while start < MAX_RECIPES:
        yield start, batch
        start += len(batch)
        batch, elves = trail.play_batch(elves)


def part1(digits: str) -> str:
    """Return the ten scores that follow the given number of recipes."""
    skipped, scores = int(digits), bytearray()
    if skipped + 10 > MAX_RECIPES:
        raise InputError(f"part one would need over {MAX_RECIPES:,} recipes")
    for start, batch in batches():
        scores += batch[max(0, skipped - start) :]
        if len(scores) >= 10:
            break
    return "".join(map(str, scores[:10]))


def part2(digits: str) -> int:
    """Return how many recipes come before the first appearance of the digits."""
    wanted, tail = bytes(map(int, digits)), bytearray()
    for start, batch in batches():
        recent = tail + batch
        if (found := recent.find(wanted)) >= 0:
            return start - len(tail) + found
        tail = recent[-len(wanted) :]
    raise InputError(f"the digits aren't among the first {MAX_RECIPES:,} recipes")
