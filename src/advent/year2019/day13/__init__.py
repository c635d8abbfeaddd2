r"""Play an Intcode arcade game by keeping the paddle under the ball.

The program's output is a stream of $(x, y, \text{tile})$ updates. They are folded into
a set of blocks, the places of the ball and the paddle, and the score. Part one counts
the blocks once the program halts. Part two answers every read with the sign of
$x_\text{ball} - x_\text{paddle}$. The ball moves one column a frame at most, and so can
the paddle, which therefore never falls further behind.

**Input.** The screen may have any size, and no cell of the program but the first is
touched. A game that ends with blocks standing is refused, and so is one that lasts
over 200,000 frames.

**Cost.** Constant time an update, on top of the program's own instructions, of which a
real game takes over half a million. Memory grows with the number of blocks.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.year2019.intcode import Machine, Program, parse_program

SCORE = (-1, 0)
MAX_FRAMES = 200_000


class Tile(IntEnum):
    """What a cell of the screen can show."""

    EMPTY = 0
    WALL = 1
    BLOCK = 2
    PADDLE = 3
    BALL = 4


def parse(text: str) -> Program:
    """Return the game's program."""
    return parse_program(text)


@dataclass
class Screen:
    """What a player needs to know. The ball and the paddle are None until drawn."""

    blocks: set[Point] = field(default_factory=set)
    ball: Point | None = None
    paddle: Point | None = None
    score: int | None = None

    def draw(self, outputs: list[int]) -> None:
        """Apply some (x, y, tile) updates, in order."""
        if len(outputs) % 3:
            raise InputError("the program's output doesn't come in threes")
        for start in range(0, len(outputs), 3):
            x, y, tile = outputs[start : start + 3]
            if (x, y) == SCORE:
                self.score = tile
            elif not Tile.EMPTY <= tile <= Tile.BALL:
                raise InputError(f"the program draws {tile}, which is no tile")
            elif tile == Tile.BLOCK:
                self.blocks.add((x, y))
            else:
                self.blocks.discard((x, y))
                if tile == Tile.BALL:
                    self.ball = x, y
                elif tile == Tile.PADDLE:
                    self.paddle = x, y


def joystick(screen: Screen) -> int:
    """Return -1, 0 or 1, whichever takes the paddle towards the ball's column."""
    if screen.ball is None or screen.paddle is None:
        return 0
    gap = screen.ball[0] - screen.paddle[0]
    return (gap > 0) - (gap < 0)


def play(program: Program) -> Iterator[Screen]:
    """Yield the one screen after each frame of a game, until the program halts."""
    game, screen = Machine([2, *program[1:]]), Screen()
    screen.draw(game.run())
    for _ in range(MAX_FRAMES):
        yield screen
        if game.halted:
            return
        screen.draw(game.run(joystick(screen)))
    raise InputError(f"the game isn't over after {MAX_FRAMES:,} frames")


def part1(program: Program) -> int:
    """Return the number of blocks on the screen when the program halts."""
    screen = Screen()
    screen.draw(Machine(program).run_to_halt())
    return len(screen.blocks)


def part2(program: Program) -> int:
    """Return the score when the last block is broken."""
    *_, screen = play(program)
    if screen.blocks:
        raise InputError("following the ball lost the game, with blocks still standing")
    if screen.score is None:
        raise InputError("the game never shows a score")
    return screen.score
