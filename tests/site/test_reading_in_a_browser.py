import re

import pytest
from playwright.sync_api import expect

from advent.core.catalogue import find_puzzle
from advent.export.scripts import export_script


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def copy_block(page, selector, text):
    page.locator(selector, has_text=text).first.get_by_title(
        "Copy to clipboard"
    ).click()
    return clipboard(page)


def test_copy_gives_code_that_pastes(page):
    page.goto("2021/day13/")
    assert copy_block(page, ".session", "range(11)") == (
        "from advent.year2021.day13 import reflect\n[reflect(x, 5) for x in range(11)]"
    )
    assert copy_block(page, ".session", "$") == "advent run 2021 13 --sample --part 1"
    names = {}
    exec(copy_block(page, ".session", "Traceback"), names)
    exec(copy_block(page, ".embed", "def reflect"), names)
    assert names["reflect"](7, 5) == 3


def test_whole_solution_copies_and_downloads_while_closed(page):
    page.goto("2019/day22/")
    script = export_script(find_puzzle(2019, 22)).source
    page.locator(".solution").get_by_role("button", name="Copy", exact=True).click()
    assert clipboard(page) == script
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text("utf-8") == script


def test_figure_moves_only_when_asked(page):
    page.clock.install()
    page.goto("2021/day13/")
    shown = page.locator(".steps .shown")
    page.clock.run_for(5000)
    expect(shown).to_contain_text("about to be folded along x=19")
    page.get_by_role("button", name="Next step").click()
    expect(shown).to_contain_text("33 dots after it")
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(10_000)
    expect(shown).to_contain_text("The code")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.parametrize(
    "address",
    ["", "2019/", "2019/day22/", "2021/day13/", "reference/advent/year2019/day22/"],
)
def test_page_fits_a_phone_and_loads_only_from_the_site(page, site_url, address):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(address, wait_until="networkidle")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert [url for url in page.requested if not url.startswith(site_url)] == []
    assert [url for url in page.requested if "/runtime/" in url] == []


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("2021 13", "2021/day13/"),
        ("2019 day 22", "2019/day22/"),
        ("2020 1", "2020/day01/"),
        ("day 2 2019", "2019/day02/"),
        ("dijkstra", "techniques/dijkstra/"),
        ("origami", "2021/day13/"),
        ("modular", "techniques/modular-arithmetic/"),
        ("petabyte", "2019/day22/"),
    ],
)
def test_search_puts_the_right_page_first(page, site_url, query, address):
    page.goto("")
    page.get_by_role("textbox", name="Search").press_sequentially(query)
    expect(page.locator(".md-search-result__meta")).to_contain_text("matching")
    first = page.locator(".md-search-result__link").first
    expect(first).to_have_attribute("href", re.compile(rf"{site_url}{address}(\?|$)"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(site_url + address))
