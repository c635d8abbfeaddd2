"""A page's embedded definitions, with what they need in order to run when pasted."""

import re
from typing import NamedTuple

from advent.export.bundling import Bundle
from advent.export.definitions import module_path, read_module

# Modules are lower case, and classes are not.
DOTTED_NAME = re.compile(r"(advent[a-z0-9_.]*?)\.(?:([A-Z]\w*)\.)?(\w+)")


class Snippet(NamedTuple):
    """The top-level definition that an embed shows, or whose method it shows."""

    module: str
    name: str
    is_method: bool

    @classmethod
    def named(cls, dotted: str) -> "Snippet":
        """Return the snippet for an embed, or raise `LookupError` if there is none."""
        found = DOTTED_NAME.fullmatch(dotted)
        if found and module_path(found[1]).is_file():
            snippet = cls(found[1], found[2] or found[3], bool(found[2]))
            if snippet.alone().modules[snippet.module]:
                return snippet
        raise LookupError(f"the embed {dotted} doesn't resolve")

    def alone(self) -> Bundle:
        """Return the definition by itself."""
        bundle, definitions = Bundle(), read_module(self.module).definitions
        bundle.modules[self.module] = {d for d in definitions if self.name in d.names}
        return bundle

    def bundled(self) -> Bundle:
        """Return the definition and all that it needs."""
        bundle = Bundle()
        bundle.add(self.module, [self.name])
        return bundle

    def with_needs(self) -> str:
        """Return the definition after all that it needs, or "" if it stands alone."""
        source = self.bundled().source()
        return source if self.is_method or source != self.alone().source() else ""


def preamble(snippets: list[Snippet], earlier: list[Snippet]) -> str:
    """Return what some snippets need, but for themselves and what came earlier."""
    needed = Bundle()
    for snippet in snippets:
        # One at a time, since `fast.py` replaces names that the solution has.
        own = snippet.bundled()
        needed.imports |= own.imports
        for module, definitions in own.modules.items():
            needed.modules.setdefault(module, set()).update(definitions)
    for snippet in snippets:
        needed.remove(snippet.alone())
    for snippet in earlier:
        needed.remove(snippet.bundled())
    return needed.source()
