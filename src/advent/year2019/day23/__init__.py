"""Let fifty Intcode machines take turns, and put to sleep those with nothing to do.

A turn gives a machine its waiting packets, or else -1, and runs it to its next read.
If a -1 leaves its memory and registers as they were and sends nothing, every further -1
would do the same, so the machine sleeps until a packet comes. The network is idle
exactly when all are asleep. Part one stops at the first packet for address 255. Part
two sends the latest such packet to address 0 at each idle, until a Y comes twice
running.

**Input.** A machine must send whole packets between reads, and an idle one must stop
changing. The answers mustn't depend on the order of turns, which the puzzle leaves
open. A network is refused after 10,000,000 steps of work, counting instructions and
copies of memory. Real ones need about 300,000.

**Cost.** The program's own instructions, and a copy and a comparison of one machine's
memory for each -1.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from advent.toolkit.errors import InputError
from advent.year2019.intcode import Machine, Program, parse_program

Packet = tuple[int, int]  # (X, Y)

COMPUTERS = 50
NAT = 255
MAX_WORK = 10_000_000


def parse(text: str) -> Program:
    """Return the program that every computer runs."""
    return parse_program(text)


def packets(outputs: list[int]) -> Iterator[tuple[int, Packet]]:
    """Yield each packet that a computer printed, after the address that it is for."""
    if len(outputs) % 3:
        raise InputError("a computer's output doesn't come in threes")
    for start in range(0, len(outputs), 3):
        address, x, y = outputs[start : start + 3]
        if address != NAT and not 0 <= address < COMPUTERS:
            raise InputError(f"a packet is sent to {address}, where nothing listens")
        yield address, (x, y)


def take_turn(computer: Machine) -> list[int] | None:
    """Return the outputs of one turn, or None if the computer has gone to sleep."""
    if computer.inputs and not computer.halted:
        return computer.run()
    before = computer.pointer, computer.base, computer.memory.copy()
    outputs = computer.run(-1)
    changed = before != (computer.pointer, computer.base, computer.memory)
    return outputs if outputs or changed else None


class Network:
    """The computers, and the addresses of those that are awake, in order of turn."""

    def __init__(self, program: Program) -> None:
        self.computers = [Machine(program) for _ in range(COMPUTERS)]
        for address, computer in enumerate(self.computers):
            computer.inputs.append(address)
        self.awake = deque(range(COMPUTERS))
        self.work = 0

    def send(self, address: int, packet: Packet) -> None:
        """Queue a packet for a computer, and wake it."""
        self.computers[address].inputs.extend(packet)
        if address not in self.awake:
            self.awake.append(address)

    def give_turn(self, computer: Machine) -> list[int] | None:
        """Return the result of a turn, after counting its cost towards the limit."""
        steps = computer.steps
        outputs = take_turn(computer)
        # A turn's overhead, its instructions and its copy of the memory.
        self.work += 10 + computer.steps - steps + len(computer.memory) // 20
        if self.work > MAX_WORK:
            raise InputError(f"no answer after {MAX_WORK:,} steps of work")
        return outputs

    def run(self) -> Iterator[Packet]:
        """Give turns until every computer sleeps, yielding the packets sent to 255."""
        while self.awake:
            sender = self.awake.popleft()
            outputs = self.give_turn(self.computers[sender])
            if outputs is None:
                continue
            self.awake.append(sender)
            for address, packet in packets(outputs):
                if address == NAT:
                    yield packet
                else:
                    self.send(address, packet)


def wake_ups(network: Network) -> Iterator[Packet]:
    """Yield each packet that the NAT sends to address 0."""
    held = list(network.run())
    while held:
        latest = held[-1]
        network.send(0, latest)
        yield latest
        held = [latest, *network.run()]


def part1(program: Program) -> int:
    """Return the Y of the first packet that is sent to address 255."""
    for _, y in Network(program).run():
        return y
    raise InputError(f"the network falls idle with nothing sent to {NAT}")


def part2(program: Program) -> int:
    """Return the first Y that the NAT sends twice in a row."""
    for (_, previous), (_, y) in pairwise(wake_ups(Network(program))):
        if y == previous:
            return y
    raise InputError(f"the network falls idle with nothing sent to {NAT}")
