"""Figures for Safe Cracking."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2016.assembunny import Machine, toggled
from advent.year2016.day23 import parse


def toggles() -> Canvas:
    """A toggle swaps inc with dec and cpy with jnz, and turns tgl into inc."""
    code = parse("tgl a\ninc a\ndec a\ncpy a b\njnz a b")
    edges = [
        (old.name, toggled(code, line)[line].name) for line, old in enumerate(code)
    ]
    places = {"tgl": (0, 0), "inc": (1, 0), "dec": (2, 0), "cpy": (1, 1), "jnz": (2, 1)}
    return graph(places, edges, directed=True, spacing=(100, 50))


def rewriting() -> Steps:
    """The sample runs a loop that adds, toggles it, and runs it again to subtract."""
    program = parse(sample(2016, 23))
    machine, frames = Machine(program, a=12), []
    while machine.running():
        code, first = machine.code, machine.line
        last = first + 5 if machine.skip_multiplication() else first
        if last == first:
            machine.step()
        held = ", ".join(f"{name} = {n}" for name, n in machine.registers.items())
        canvas = Canvas((130, 20), title=f"Afterwards: {held}")
        for line, instruction in enumerate(machine.code):
            tone: Tone = "blue" if first <= line <= last else "plain"
            tone = "orange" if instruction != code[line] else tone
            words = " ".join(str(word) for word in instruction if word is not None)
            canvas.box((0, line - 0.5), (1, line + 0.5), tone)
            canvas.text((0.15, line), words, anchor="start", on=tone)
            canvas.text((-0.08, line), line, anchor="end")
        frames.append(canvas.explain({"blue": "one step", "orange": "toggled by it"}))
    return Steps(frames)
