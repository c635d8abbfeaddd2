"""Figures for Science for Hungry People."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2015.day15 import all_recipes, parse, scores


def triangle() -> Canvas:
    """A triangle of recipes. Only a wedge scores above 0, with the best inside it."""
    pantry, recipes = parse(sample(2015, 15)), all_recipes(3, 20)
    scored = {
        (oats, honey): score
        for (oats, honey, _), score in zip(
            recipes.T.tolist(), scores(pantry, recipes).tolist(), strict=True
        )
    }
    canvas = axes(scored, "spoons of oats", "honey", size=(320, 320), square=True)
    best = max(scored.values())
    for recipe, score in scored.items():
        if score:
            radius = 3 + 5 * score / best
            canvas.dot(recipe, "orange" if score == best else "blue", "", radius)
        else:
            canvas.dot(recipe, "plain", radius=2)
    return canvas.explain({"plain": "scores 0", "blue": "above 0", "orange": "best"})
