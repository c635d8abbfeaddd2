import pytest
from playwright.sync_api import expect

import advent
from advent.core.catalogue import find_puzzle
from advent.core.generating import generate_input
from tests.support.puzzles import sample_text
from tests.support.tabs import click, clipboard, paste, results, run

pytestmark = pytest.mark.usefixtures("hosted_runtime")
TWO_STEPS = "Step A must be finished before step C can begin."


def test_sample_is_solved_drawn_and_copied(page, site_url):
    page.goto("2021/day13/")
    click(page, "Use sample")
    click(page, "Run")
    expect(page.locator(".answer")).to_have_text(["33", "HI"])
    expect(page.get_by_role("img", name="A picture that spells HI")).to_be_visible()
    click(page, "Copy the answer to part 2")
    assert clipboard(page) == "HI"
    expect(page.locator(".caution")).to_have_count(0)
    fetched = [url for url in page.requested if not url.startswith("blob:")]
    assert any(url.endswith(".wasm") for url in fetched)
    assert all(url.startswith(site_url) and ".whl" not in url for url in fetched)


def test_bad_input_gets_the_command_lines_message_as_text(page):
    page.goto("2019/day22/")
    for text in "", "cut 3\n<img src=x onerror=alert(1)>", "<html><b>Hello</b>":
        with pytest.raises(advent.InputError) as refusal:
            advent.solve(2019, 22, text)
        run(page, text)
        expect(results(page, "run")).to_have_text(str(refusal.value))
        expect(page.locator(".results :is(img, b)")).to_have_count(0)
    run(page, "deal with increment 10007")
    expect(page.locator(".result")).to_contain_text(["shares a factor", "Part 2"])
    expect(page.locator(".answer")).to_have_count(1)


def test_constants_from_the_keyboard(page):
    page.goto("2019/day22/")
    page.get_by_label("Puzzle input").focus()
    page.keyboard.type("cut 3")
    page.keyboard.press("Tab")  # to the presets
    for typed in "10,007", "1":
        page.keyboard.press("Tab")
        page.keyboard.type(typed)
    page.keyboard.press("Enter")
    expect(page.locator(".answer").first).to_have_text("10005")
    expect(page.locator(".result").first).to_contain_text("with card=1: not the real")
    page.keyboard.type("x")
    expect(page.locator(".answer")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".error")).to_contain_text("card must be a whole number")


def test_examples_constants_never_spoil_another_input(page):
    page.goto("2018/day07/")
    for load in lambda: paste(page, TWO_STEPS), lambda: click(page, "Use sample"):
        paste(page, TWO_STEPS)
        page.get_by_label("The puzzle's example").click()
        click(page, "Run")
        expect(page.locator(".answer")).to_have_text(["AC", "4"])
        expect(page.locator(".result .caution")).to_contain_text("workers=2, base=0")
        load()
        expect(page.get_by_label("Real input")).to_be_checked()
        expect(page.locator(".runner [role=status]")).to_contain_text(
            "constants are back"
        )
    run(page, TWO_STEPS)
    expect(page.locator(".answer")).to_have_text(["AC", "124"])
    expect(results(page, "run")).to_contain_text("1 line; real inputs have about 100")
    click(page, "Run it as the puzzle's example")
    expect(page.locator(".answer")).to_have_text(["AC", "4"])


def test_constant_that_both_parts_share_is_asked_for_once(page):
    page.goto("2020/day09/")
    expect(page.locator("input[name=preamble]")).to_have_count(1)
    expect(page.locator(".constant .note")).not_to_be_empty()


def test_chosen_and_dropped_files(page):
    page.goto("2021/day13/")
    data = sample_text(2021, 13).replace("\n", "\r\n").encode("utf-16")
    with page.expect_file_chooser() as chooser:
        click(page, "Choose a file")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": data})
    expect(page.get_by_label("Puzzle input")).to_have_value(sample_text(2021, 13))
    click(page, "Run")
    expect(page.locator(".answer")).to_have_text(["33", "HI"])
    huge = page.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            const text = ("1".repeat(99) + "\\n").repeat(2e5);
            transfer.items.add(new File([text], "b.txt"));
            return transfer;
        }"""
    )
    page.locator(".runner").dispatch_event("drop", {"dataTransfer": huge})
    click(page, "Run")
    expect(page.locator(".error")).to_contain_text("16 MB")


def test_stop_ends_a_long_run_and_run_works_again(page):
    page.goto("2015/day04/")
    run(page, "tinsel")
    expect(page.locator(".runner [role=status]")).to_have_text("Solving…")
    expect(page.locator(".clock")).to_contain_text(" s")
    click(page, "Stop")
    expect(page.locator(".runner [role=status]")).to_have_text("Stopped.")
    run(page, "?")
    expect(page.locator(".error")).to_contain_text("line 1: expected")


def test_input_of_a_real_size_is_pasted_over_the_sample(page):
    page.goto("2022/day01/")
    text = generate_input(find_puzzle(2022, 1))
    click(page, "Use sample")
    run(page, text)
    expect(page.locator(".answer")).to_have_text(
        [*map(str, advent.solve(2022, 1, text))]
    )
    expect(page.locator(".caution")).to_have_count(0)
    run(page, text[: len(text) // 2])
    expect(page.locator(".caution")).to_contain_text("real inputs have about 2,")


def test_readers_input_survives_our_buttons_and_leaving(page, site_url):
    page.goto("2022/day01/")
    box, own = page.get_by_label("Puzzle input"), "31415\n\n2\n\n3"
    run(page, own)
    page.keyboard.press("n")
    expect(page.locator(".answer")).to_have_text(["31415", "31420"])
    click(page, "Use sample")
    click(page, "Make an input")
    expect(box).not_to_have_value(sample_text(2022, 1))
    assert advent.solve(2022, 1, box.input_value()).part1 > 50_000
    page.locator("h1").click()
    page.keyboard.press("n")
    expect(page).to_have_url(f"{site_url}2022/day02/")
    expect(box).to_have_value("")
    page.go_back()
    click(page, "Bring back my input")
    expect(box).to_have_value(own)
    page.reload()
    expect(box).to_have_value(own)
    assert not any("31415" in url for url in page.requested)
