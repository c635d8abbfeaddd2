"""Figures for Category Six."""

from itertools import islice

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.samples import sample
from advent.year2019.day23 import NAT, Network, Packet, packets, parse, wake_ups
from advent.year2019.intcode import Machine


def record(wakes: int) -> list[tuple[int, int, Packet]]:
    """Return the sample's first packets, each after its sender and its address."""
    log: list[tuple[int, int, Packet]] = []
    network = Network(parse(sample(2019, 23)))

    class Tapped(Machine):
        def run(self, *inputs: int) -> list[int]:
            outputs, sender = super().run(*inputs), network.computers.index(self)
            log.extend((sender, *sent) for sent in packets(outputs))
            return outputs

    for address, computer in enumerate(network.computers):
        network.computers[address] = tapped = Tapped(computer.memory)
        tapped.inputs = computer.inputs
    for packet in islice(wake_ups(network), wakes):
        log.append((NAT, 0, packet))
    return log


def traffic() -> Canvas:
    """Packets pass from 0 through 17 and 34 to the NAT, which returns the latest."""
    columns, log = [0, 17, 34, NAT], record(wakes=2)
    canvas = Canvas((105, 32))
    for x, address in enumerate(columns):
        canvas.line([(x, -1), (x, len(log) - 0.5)], "faint")
        canvas.dot((x, -1.2), "plain", address, radius=15)
    for y, (sender, address, packet) in enumerate(log):
        start, end = columns.index(sender), columns.index(address)
        tone: Tone = "orange" if sender == NAT else "blue"
        canvas.line([(start, y), (end, y)], tone, arrow=True)
        canvas.text(((start + end) / 2, y), f"Y = {packet[1]}", shift=(0, -11))
    return canvas.explain({"blue": "sent by a computer", "orange": "sent when idle"})
