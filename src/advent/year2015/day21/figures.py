"""Figures for RPG Simulator 20XX."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2015.day21 import outfits, parse, part1, wins


def prices() -> Canvas:
    """A table of prices by damage and armour, with the winning outfits shaded."""
    boss = parse(sample(2015, 21))
    cheapest = {(o.damage, o.armour): o for o in sorted(outfits(), reverse=True)}
    price = {spot: outfit.price for spot, outfit in cheapest.items()}
    winners = [spot for spot, outfit in cheapest.items() if wins(outfit, 100, boss)]
    least = part1(boss)
    best = [spot for spot in winners if price[spot] == least]
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*price, strict=True))
    canvas = board(xs, ys, {"blue": winners, "orange": best}, labels=price, cell=36)
    for damage in xs:
        canvas.text((damage, -0.9), damage)
    for armour in ys:
        canvas.text((3.2, armour), armour, anchor="end")
    canvas.text((8.5, -1.5), "damage").text((3.3, -0.9), "armour", anchor="end")
    return canvas.explain({"blue": "wins", "orange": "cheapest win"})
