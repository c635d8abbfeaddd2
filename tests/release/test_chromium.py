"""A real input, pasted from the clipboard, if ADVENT_INPUTS names a folder of them."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from advent.core.catalogue import find_puzzle
from advent.core.stored_answers import read_answers
from tests.support.tabs import click, run

FOLDER = os.environ.get("ADVENT_INPUTS")
pytestmark = [pytest.mark.release, pytest.mark.skipif(not FOLDER, reason="no inputs")]


@pytest.mark.parametrize(("year", "day"), [(2018, 7), (2022, 5), (2023, 17)])
def test_real_input_is_pasted_and_solved(page, hosted_runtime, year, day):
    puzzle = find_puzzle(year, day)
    path = puzzle.input_in(Path(FOLDER))
    page.goto(f"{puzzle.slug}/")
    click(page, "Use sample")
    run(page, path.read_text("utf-8"))
    expect(page.locator(".answer")).to_have_text(list(read_answers(path).values()))
    expect(page.locator(".caution")).to_have_count(0)
