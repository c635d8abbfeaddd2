"""Make a page's blocks run when they are pasted, all in order or one at a time."""

import re
from itertools import groupby
from textwrap import indent

from mkdocs.exceptions import BuildError

from advent.export.snippets import Snippet, preamble
from advent.site.rendering import RawHtml, render_part

# Fences are matched too, so that what is inside one is passed over.
MARKUP = re.compile(
    r"^ *(?P<fence>`{3,})(?s:.*?)^ *(?P=fence)"
    r"|^(?P<margin> *)::: ?(?P<name>\S+)(?:\n(?P=margin) +\S.*)*"
    r"|^(?P<stage>## (?:Part two|Making it fast))$",
    re.MULTILINE,
)


def find_embeds(text: str) -> list[tuple[int, re.Match[str], Snippet]]:
    """Return each embed, after the number of the page's stage that it is in."""
    embeds, stage = [], 0
    for found in MARKUP.finditer(text):
        stage += bool(found["stage"])
        if found["name"]:
            try:
                embeds.append((stage, found, Snippet.named(found["name"])))
            except LookupError as error:
                raise BuildError(f"{error}: check its module and its name") from None
    return embeds


def add_pasting_aids(text: str, raw: RawHtml) -> str:
    """Return a page with the imports before its embeds, and a button after each.

    Part two and the fast method get their own imports, so that part one shows nothing
    of them, and runs without NumPy.
    """
    pieces: list[str] = []
    earlier: list[Snippet] = []
    position = 0
    for _, group in groupby(find_embeds(text), key=lambda embed: embed[0]):
        embeds = list(group)
        snippets = [snippet for _, _, snippet in embeds]
        needed = preamble(snippets, earlier)
        for _, found, snippet in embeds:
            blocks = [found[0]]
            if needed:
                block = render_part("preamble.md", code=needed.rstrip())
                blocks.insert(0, indent(block, found["margin"]))
            if whole := snippet.with_needs():
                blocks.append(found["margin"] + raw.render("needs.html", code=whole))
            pieces += [text[position : found.start()], "\n\n".join(blocks), "\n"]
            position, needed = found.end(), ""
        earlier += snippets
    return "".join([*pieces, text[position:]])
