"""Figures for Immune System Simulator 20XX."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2018.day24 import War, fight, parse, plan


def targets() -> Panels:
    """Who attacks whom in rounds 1 and 2. One group has no target in the first."""
    war = War(parse(sample(2018, 24)))
    damage = [group.damage for group in war.groups]
    places = {i: (0, row) for row, i in enumerate(war.immune)}
    places |= {i: (1, row) for row, i in enumerate(war.infection)}
    panels = []
    for number, units in zip((1, 2), fight(war, damage), strict=False):
        powers = [count * each for count, each in zip(units, damage, strict=True)]
        canvas = graph(
            places,
            [(attacker, target) for attacker, target, *_ in plan(war, powers)],
            directed=True,
            labels={i: f"{i}: {power}" for i, power in enumerate(powers)},
            marks={"blue": war.immune, "orange": war.infection},
            spacing=(150, 90),
            title=f"Round {number}",
        )
        panels.append(canvas.explain({"blue": "immune system", "orange": "infection"}))
    return Panels(panels)


def boosts() -> Canvas:
    """Survivors by boost: a stalemate at 5, a win at 6, and a defeat again at 7."""
    war = War(parse(sample(2018, 24)))
    canvas = Canvas((32, -3))
    sides: list[tuple[list[int], int, Tone]]
    sides = [(war.immune, 1, "blue"), (war.infection, -1, "orange")]
    for boost in range(11):
        damage = [g.damage + boost * (not g.is_infection) for g in war.groups]
        *_, units = fight(war, damage)
        for army, sign, tone in sides:
            if left := sum(units[i] for i in army):
                canvas.box((boost - 0.4, 0), (boost + 0.4, sign * left), tone)
                canvas.text((boost, sign * left), left, shift=(0, -10 * sign))
        canvas.text((boost, -42), boost)
    canvas.line([(-0.5, 0), (10.5, 0)]).text((-0.6, -42), "boost", anchor="end")
    return canvas.explain({"blue": "immune units left", "orange": "infection left"})
