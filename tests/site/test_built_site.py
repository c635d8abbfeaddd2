import inspect
import re
from collections import Counter

from bs4 import BeautifulSoup

from advent.core.timing import load_timings
from advent.export.scripts import export_script
from advent.toolkit.locations import PACKAGE
from advent.year2019.day22 import Shuffle
from advent.year2021.day13 import fold
from tests.support.puzzles import PUZZLES


def article(site, address):
    html = (site / address / "index.html").read_text("utf-8")
    return BeautifulSoup(html[html.index("<article") :], "lxml").article


def embeds(site, address):
    return [code.text.strip() for code in article(site, address).select(".embed code")]


def test_embeds_are_the_source_and_nothing_else(built_site):
    assert inspect.getsource(fold).strip() in embeds(built_site, "2021/day13")
    assert "Fold = Vertical | Horizontal" in embeds(built_site, "2021/day13")
    assert inspect.getsource(Shuffle).strip() in embeds(built_site, "2019/day22")


def test_every_write_up_is_whole(built_site):
    for puzzle in PUZZLES:
        page = article(built_site, puzzle.slug)
        script = page.select_one(".solution code").text
        assert script.strip() == export_script(puzzle).source.strip(), puzzle
        assert (
            page.select_one("form.runner")["data-sample"] == puzzle.sample.read_text()
        )
        assert len(page.select("details.tip + .gap")) >= 1, puzzle
        reference = "reference/" + puzzle.module.replace(".", "/")
        assert page.select(f'a[href^="../../{reference}/"]'), puzzle
        assert article(built_site, reference).select(f'a[href$="../{puzzle.slug}/"]')


def test_no_markup_is_left_unrendered(built_site):
    for path in built_site.rglob("index.html"):
        page = article(built_site, path.parent)
        assert not any("amp;" in math.text for math in page.select("math")), path
        for literal in page.select("code, math, .panel"):
            literal.decompose()
        assert not re.search(r":::|///|\?\?\?|\$|\]\[|\*\*|\x02", page.text), path


def test_every_module_has_a_reference_page(built_site):
    for path in PACKAGE.rglob("*.py"):
        if path.stem != "__init__" and "figures" not in path.parts:
            address = path.relative_to(PACKAGE.parent).with_suffix("")
            assert (built_site / "reference" / address / "index.html").is_file()


def test_reference_page_has_docstring_signatures_and_source(built_site):
    page = article(built_site, "reference/advent/year2021/day13")
    assert page.select("math")
    blocks = [code.text.strip() for code in page.select("pre code")]
    assert "def fold(dots: set[Dot], instruction: Fold) -> set[Dot]" in blocks
    assert inspect.getsource(fold).strip() in blocks


def test_search_index_has_prose_but_no_hints_or_solver_code(built_site):
    index = (built_site / "search/search_index.json").read_text("utf-8")
    assert "A fold is a reflection" in index
    assert "def reflect(" not in index
    assert "Hint 1" not in index.replace('tip \\"Hint 1', "")  # the manual's example


def test_every_page_has_its_own_description(built_site):
    heads = [path.read_text("utf-8")[:3000] for path in built_site.rglob("index.html")]
    pattern = re.compile(r'<meta name="description" content="([^"]+)">')
    descriptions = Counter(pattern.search(head)[1] for head in heads)
    assert [text for text, count in descriptions.items() if count > 1] == []


def test_slow_pages_say_so_beforehand(built_site):
    timings = load_timings("browser_ms")
    for (year, day), milliseconds in timings.items():
        html = (built_site / f"{year}/day{day:02}/index.html").read_text("utf-8")
        assert "slow in a browser" in html or milliseconds < 2000


def test_home_page_links_every_day(built_site):
    links = {link["href"] for link in article(built_site, "").select(".calendar a")}
    assert links >= {f"{puzzle.slug}/" for puzzle in PUZZLES}
