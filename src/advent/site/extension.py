"""The Markdown extension that makes a page of this site."""

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from advent.site.builders import Build, current_page, is_docstring, update_page
from advent.site.figure_block import FigureExtension
from advent.site.formulas import FormulaExtension
from advent.site.plain_tokens import PlainTokens
from advent.site.spoilers import SpoilerGuard


class PageCompleter(Preprocessor):
    """Adds the generated parts to a page, before anything else reads it."""

    def __init__(self, md: Markdown, build: Build) -> None:
        super().__init__(md)
        self.build = build

    def run(self, lines: list[str]) -> list[str]:
        if is_docstring(self.md):
            return lines
        path, page = current_page(self.md)
        text, raw_html, meta, menu_title = self.build.workshop.call(
            "advent.site.generated.complete_page",
            path,
            "\n".join(lines),
            self.build.runtime,
            self.build.repository,
        )
        update_page(page, meta, menu_title)
        for marker, html in raw_html.items():
            text = text.replace(marker, self.md.htmlStash.store(html))
        return list(text.split("\n"))


class SiteExtension(Extension):
    """Generated parts, figures and formulas."""

    def __init__(self, build: Build) -> None:
        super().__init__()
        self.build = build

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # After whitespace is normalised (30), which would spoil the stash's markers,
        # and before fenced code is read (25).
        md.preprocessors.register(PageCompleter(md, self.build), "advent_page", 29)
        # After headings have their ids (5).
        md.treeprocessors.register(SpoilerGuard(md), "advent_spoilers", 3)
        md.postprocessors.register(PlainTokens(md), "advent_tokens", 2)
        md.registerExtensions([FigureExtension(self.build), FormulaExtension()], {})


makeExtension = SiteExtension  # noqa: N816  # the name that Markdown looks for
