"""What the build adds to each kind of page. It runs in the workshop's process."""

import ast
from functools import cache
from itertools import groupby

from advent.browser.runtime import Runtime
from advent.export.definitions import module_path
from advent.site.facts import Facts
from advent.site.pasting import add_pasting_aids
from advent.site.rendering import RawHtml, render_part
from advent.site.search import search_settings
from advent.site.write_ups import complete_write_up

facts = cache(Facts)


def check_pages() -> int:
    """Return the number of write-ups, once each is known to have what it needs."""
    return len(facts().write_ups)


def describe_module(path: str) -> str:
    """Return the first line of the docstring that a reference page shows."""
    module = path.removeprefix("reference/").removesuffix(".md").removesuffix("/index")
    source = module_path(module.replace("/", ".")).read_text(encoding="utf-8")
    summary = (ast.get_docstring(ast.parse(source)) or module).partition("\n")[0]
    return summary.replace('"', "").replace("`", "")


def add_listing(slug: str, text: str) -> str:
    """Return an overview or a guide with its list of pages, and others as they are."""
    folder, _, name = slug.rpartition("/")
    if slug == "index":
        puzzles = (write_up.puzzle for write_up in facts().write_ups.values())
        years = groupby(puzzles, key=lambda puzzle: puzzle.year)
        calendar = render_part("calendar.md", years={y: list(p) for y, p in years})
        return text.replace("<!-- calendar -->", calendar)
    if folder.isdigit() and name == "index":
        days = [w for w in facts().write_ups.values() if w.puzzle.year == int(folder)]
        listing = render_part("year.md", write_ups=days)
    elif folder == "techniques" and name == "index":
        guides = [(t, len(facts().using(t.slug))) for t in facts().techniques.values()]
        listing = render_part("techniques.md", guides=guides)
    elif folder == "techniques":
        listing = render_part("technique.md", write_ups=facts().using(name))
    else:
        return text
    return f"{text}\n\n{listing}"


def complete_page(
    path: str, text: str, runtime: Runtime, repository: str
) -> tuple[str, dict[str, str], dict[str, object], str]:
    """Return a page's Markdown, its raw HTML, more front matter, and its menu title."""
    slug, raw, menu_title = path.removesuffix(".md"), RawHtml(), ""
    meta: dict[str, object] = {"search": search_settings(path)}
    if path.startswith("reference/"):
        meta["description"] = describe_module(path)
    elif write_up := facts().write_up_at(slug):
        year, day, title = write_up.puzzle
        menu_title = f"{day}. {title}"
        meta["title"] = f"{year} Day {day}: {title}"
        # The headings would give the method away, and so would the page's own summary.
        meta["hide"] = ["toc"]
        meta["description"] = (
            f"Stuck on Advent of Code {year} day {day}? Take a hint, follow a Python"
            " solution step by step, or find the bug in your own."
        )
        text = add_pasting_aids(text, raw)
        text = complete_write_up(text, write_up, facts(), raw, runtime, repository)
    elif path.startswith("techniques/"):
        text = add_pasting_aids(text, raw)
    return add_listing(slug, text), dict(raw), meta, menu_title
