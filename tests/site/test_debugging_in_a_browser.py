import pytest
from playwright.sync_api import expect

import advent
from advent.core.catalogue import find_puzzle
from advent.core.generating import generate_input
from tests.support.tabs import click, clipboard, paste, results

pytestmark = pytest.mark.usefixtures("hosted_runtime")
ELVES = generate_input(find_puzzle(2022, 1))
# It skips each elf's first snack, and never ends on ten or eleven elves.
WRONG = """\
elves = [list(map(int, e.split())) for e in open("day1.txt").read().split("\\n\\n")]
while 9 < len(elves) < 12:
    pass
print("Part 2:", sum(sorted(sum(e[1:]) for e in elves)[-3:]))
"""


def test_case_is_copied_tried_and_diagnosed(page):
    page.goto("2022/day01/")
    page.get_by_role("link", name="Wrong answer?").click()
    case = page.locator(".case").first
    expect(case.locator("dd")).to_have_text(["8", "5"])
    case.get_by_text("Show the wrong line").click()
    expect(case.locator(".wrong")).to_contain_text("[:-1]")
    case.get_by_role("button", name="Copy").click()
    assert clipboard(page) == "5\n\n2\n\n4\n4\n"
    case.get_by_role("button", name="Try it").click()
    expect(page.locator(".answer").first).to_have_text("8")
    page.get_by_role("link", name="tell us the number").click()
    for typed, verdict in [
        ("5", "You lost the last elf"),
        ("<b>7", "<b>7 is wrong"),
        ("8", "8 is right"),
    ]:
        page.get_by_label("Your answer").click(click_count=3)
        page.keyboard.type(f"{typed}\n")
        expect(results(page, "answer")).to_contain_text(verdict)


def test_bug_is_found_despite_an_endless_loop(page, site_url):
    page.goto("2022/day01/")
    paste(page, ELVES)
    page.get_by_text("Find my bug, or").click()
    paste(page, WRONG, "Your Python code")
    click(page, "Find my bug")
    found = results(page, "code")
    expect(found).to_contain_text("Our working on it")
    small = found.locator(".given").text_content()
    assert len(small) < 25
    expect(found.locator("dd").last).to_have_text(
        str(advent.solve(2022, 1, small).part2)
    )
    assert str(advent.solve(2022, 1, ELVES).part2) not in found.text_content()
    assert all(url.startswith((site_url, "blob:")) for url in page.requested)


def test_plain_script_is_edited_run_and_restored(page):
    page.goto("2022/day01/")
    paste(page, "1\n\n2\n\n3")
    page.get_by_role("link", name="Whole solution").click()
    page.get_by_role("button", name="Edit and run it here").click()
    page.keyboard.type("if True:\n1 / 0\n")
    page.keyboard.press("Shift+Home")
    page.keyboard.press("Delete")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(results(page, "code")).to_contain_text('"your_code.py", line 2')
    click(page, "Go to line 2")
    page.keyboard.type("    while True: pass")
    click(page, "Run my code")
    expect(page.locator(".runner [role=status]")).to_have_text("Running your code…")
    click(page, "Stop")
    click(page, "Load our solution")
    click(page, "Run my code")
    expect(results(page, "code")).to_have_text("Part 1: 3 Part 2: 6")
    click(page, "Bring back my code")
    assert "while True" in page.get_by_label("Your Python code").input_value()


def test_working_is_stepped_played_zoomed_and_themed_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("2024/day06/#show-the-working")
    paste(page, generate_input(find_puzzle(2024, 6), scale=0.1))
    click(page, "Show part 1")
    viewer = results(page, "working")
    expect(viewer).to_contain_text("She walks north")
    pictures = set()
    for name in "Next", "Zoom in", None:
        pictures.add(viewer.locator("canvas").evaluate("(c) => c.toDataURL()"))
        click(page, name) if name else page.get_by_title("Switch to the dark").click()
    pictures.add(viewer.locator("canvas").evaluate("(c) => c.toDataURL()"))
    assert len(pictures) == 4
    click(page, "Play")
    expect(viewer).to_contain_text("Step 4")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_any_step_of_a_long_working_can_be_asked_for(page):
    page.goto("2022/day01/#show-the-working")
    paste(page, "\n\n".join(map(str, range(1, 6001))))
    click(page, "Show part 1")
    viewer = results(page, "working")
    expect(viewer).to_contain_text("1,501 of its 6,000 steps")
    page.get_by_label("Every step from").click(click_count=3)
    page.keyboard.type("4002\n")
    expect(viewer.locator("tbody th").first).to_have_text("Elf 4002")
