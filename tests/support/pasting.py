"""A write-up as a reader pastes it: its imports, its embeds and its sessions."""

import ast
import re

from advent.export.definitions import read_module
from advent.site.pasting import add_pasting_aids, find_embeds
from advent.site.rendering import RawHtml
from advent.site.sessions import python_to_paste
from tests.support.embeds import methods_of
from tests.support.snippets import find_blocks


def embedded_source(found, snippet):
    definitions = read_module(snippet.module).definitions
    [source] = [d.source for d in definitions if snippet.name in d.names]
    lines, [node] = source.split("\n"), ast.parse(source).body
    spans = {
        method.name: ([*method.decorator_list, method][0].lineno - 1, method.end_lineno)
        for method in methods_of(node)
    }
    if snippet.is_method:
        return "\n".join(lines[slice(*spans[found["name"].rpartition(".")[2]])])
    if "members: false" in found[0]:
        return "\n".join(lines[: min(spans.values())[0]])
    return source


def with_source(text):
    """Return a page with its generated imports, and its embeds as Python blocks."""
    raw = RawHtml()
    text = add_pasting_aids(text, raw)
    text = re.sub(r"```\{ \.python \.preamble.*", "```python", text)
    for _, found, snippet in reversed(find_embeds(text)):
        block = f"`````python\n{embedded_source(found, snippet)}\n`````"
        block = re.sub("^", found["margin"], block, flags=re.MULTILINE)
        text = text[: found.start()] + block + text[found.end() :]
    return text


def pasted(text):
    """Return the file that results from copying a page's blocks in order."""
    return "\n".join(
        python_to_paste(source) if language == "pycon" else source
        for language, source in find_blocks(with_source(text))
        if language in ("python", "pycon")
    )
