import pytest
from playwright.sync_api import expect

import advent
from tests.support.puzzles import sample_text

pytestmark = pytest.mark.usefixtures("hosted_runtime")
expect.set_options(timeout=60_000)


def click(page, name):
    page.locator(".runner").get_by_role("button", name=name, exact=True).click()


def run(page, text):
    page.get_by_label("Puzzle input").fill(text)
    click(page, "Run")


def test_sample_is_solved_drawn_and_copied(page, site_url):
    page.goto("2021/day13/")
    click(page, "Use sample")
    click(page, "Run")
    expect(page.locator(".answer")).to_have_text(["33", "HI"])
    expect(page.get_by_role("img", name="A picture that spells HI")).to_be_visible()
    click(page, "Copy the answer to part 2")
    assert page.evaluate("navigator.clipboard.readText()") == "HI"
    fetched = [url for url in page.requested if not url.startswith("blob:")]
    assert any(url.endswith(".wasm") for url in fetched)
    assert all(url.startswith(site_url) and ".whl" not in url for url in fetched)


def test_bad_input_gets_the_command_lines_message_as_text(page):
    page.goto("2019/day22/")
    for text in "", "cut 3\n<img src=x onerror=alert(1)>", "<html><b>Hello</b>":
        with pytest.raises(advent.InputError) as refusal:
            advent.solve(2019, 22, text)
        run(page, text)
        expect(page.locator(".results")).to_have_text(str(refusal.value))
        expect(page.locator(".results :is(img, b)")).to_have_count(0)
    run(page, "deal with increment 10007")
    expect(page.locator(".result")).to_contain_text(["shares a factor", "Part 2"])
    expect(page.locator(".answer")).to_have_count(1)


def test_constants_from_the_keyboard(page):
    page.goto("2019/day22/")
    page.get_by_label("Puzzle input").focus()
    for typed in "cut 3", "10", "1", "10", "1", "1":
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_have_text(["8", "4"])
    page.get_by_label("times").fill("many")
    expect(page.locator(".answer")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".error")).to_contain_text("times must be a whole number")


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
    page.goto("2021/day13/")
    dots = "".join(f"{n},0\n" for n in range(3000))
    page.locator("input[type=file]").set_input_files(
        {
            "name": "slow.txt",
            "mimeType": "text/plain",
            "buffer": (dots + "fold along y=1\n" * 300_000).encode(),
        }
    )
    click(page, "Run")
    expect(page.locator(".answer")).to_have_text(["3000"])
    expect(page.locator(".runner [role=status]")).to_have_text("Solving…")
    expect(page.locator(".clock")).to_contain_text(" s")
    click(page, "Stop")
    expect(page.locator(".runner [role=status]")).to_have_text("Stopped.")
    click(page, "Use sample")
    click(page, "Run")
    expect(page.locator(".answer")).to_have_text(["33", "HI"])


def test_failed_download_is_reported_and_can_be_retried(page):
    page.goto("2021/day13/")
    page.context.route("**/pyodide.mjs", lambda route: route.abort())
    run(page, sample_text(2021, 13))
    expect(page.locator(".error")).to_contain_text("Python could not be loaded")
    page.context.unroute("**/pyodide.mjs")
    click(page, "Run")
    expect(page.locator(".answer")).to_have_text(["33", "HI"])


def test_pasting_replaces_the_sample(page):
    page.goto("2019/day22/")
    click(page, "Use sample")
    page.evaluate("navigator.clipboard.writeText('cut 19')")
    page.get_by_label("Puzzle input").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V")
    click(page, "Run")
    expect(page.locator(".answer").first).to_have_text("2000")
