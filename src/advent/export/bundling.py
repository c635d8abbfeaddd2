"""Gather definitions from several modules into the text of a single one."""

import sys
from collections import defaultdict
from collections.abc import Iterable

from advent.export.definitions import Definition, Import, read_module

LINE_LENGTH = 88


class NameClashError(Exception):
    """Two modules give different things one name, so they can't share a file."""


class Bundle:
    """Some definitions and all that they need, each after the modules it needs."""

    def __init__(self) -> None:
        self.imports: set[Import] = set()
        self.modules: dict[str, set[Definition]] = {}
        self._origins: dict[str, str | Import] = {}

    def add_module(self, module: str) -> None:
        """Add every definition of a module."""
        definitions = read_module(module).definitions
        self.add(module, [name for found in definitions for name in found.names])

    def add(self, module: str, names: Iterable[str]) -> None:
        """Add some of a module's names."""
        source = read_module(module)
        by_name = {name: found for found in source.definitions for name in found.names}
        chosen: set[Definition] = set()
        wanted, borrowed = list(names), set()
        while wanted:
            name = wanted.pop()
            if name in source.imports:
                borrowed.add(source.imports[name])
            elif name in by_name and by_name[name] not in chosen:
                self._claim(name, module)
                chosen.add(by_name[name])
                wanted += by_name[name].uses
        for imported in sorted(borrowed, key=str):
            if imported.module.startswith("advent.") and not imported.alias:
                self.add(imported.module, [imported.binding])
            else:
                self._claim(imported.binding, imported)
                self.imports.add(imported)
        self.modules.setdefault(module, set()).update(chosen)

    def _claim(self, name: str, origin: str | Import) -> None:
        if self._origins.setdefault(name, origin) != origin:
            raise NameClashError(
                f"{name!r} comes from both {self._origins[name]} and {origin}"
            )

    def remove(self, other: "Bundle") -> None:
        """Leave out the imports and the definitions that another bundle has."""
        self.imports -= other.imports
        for module, definitions in self.modules.items():
            definitions -= other.modules.get(module, set())

    def source(self) -> str:
        """Return the imports and the definitions, laid out as ruff would."""
        standard = {i for i in self.imports if is_standard(i.module)}
        groups = filter(None, map(format_imports, (standard, self.imports - standard)))
        text = "\n\n".join(groups)
        previous: Definition | None = None
        for module in self._ordered_modules():
            for definition in sorted(self.modules[module], key=lambda d: d.first_line):
                text += gap_between(previous, definition) + definition.source
                previous = definition
        return text.lstrip("\n") + "\n" if text else ""

    def _ordered_modules(self) -> list[str]:
        # A module that was met early can need a later one for a second definition.
        ordered: dict[str, None] = {}

        def visit(module: str) -> None:
            for imported in read_module(module).imports.values():
                if imported.module in self.modules and imported.module not in ordered:
                    visit(imported.module)
            ordered.setdefault(module)

        for module in self.modules:
            visit(module)
        return list(ordered)


def is_standard(module: str) -> bool:
    """Return whether a module is part of the standard library."""
    return module.partition(".")[0] in sys.stdlib_module_names


def gap_between(previous: Definition | None, definition: Definition) -> str:
    """Return the line breaks that go before a definition."""
    if definition.is_block or (previous and previous.is_block):
        return "\n\n\n"
    adjacent = previous and previous.last_line + 1 == definition.first_line
    return "\n" if adjacent else "\n\n"


def format_imports(imports: Iterable[Import]) -> str:
    """Return import statements, merged and in isort's order."""
    plain, members = [], defaultdict(list)
    for module, name, alias in imports:
        renaming = f" as {alias}" if alias else ""
        if name:
            members[module].append(name + renaming)
        else:
            plain.append(f"import {module}{renaming}")
    statements = sorted(plain)
    for module, names in sorted(members.items()):
        # Constants come first, then classes, then functions.
        names.sort(key=lambda n: (not n.isupper(), not n[0].isupper(), n.lower()))
        statement = f"from {module} import {', '.join(names)}"
        if len(statement) > LINE_LENGTH:
            rows = "".join(f"    {name},\n" for name in names)
            statement = f"from {module} import (\n{rows})"
        statements.append(statement)
    return "\n".join(statements)
