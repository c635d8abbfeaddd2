"""A module's source, split into its imports and its top-level definitions."""

import ast
import symtable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from advent.toolkit.locations import PACKAGE


class Import(NamedTuple):
    """One imported name: `import module as alias` or `from module import name`."""

    module: str
    name: str | None
    alias: str | None

    @property
    def binding(self) -> str:
        """The name that the importing module uses."""
        return self.alias or self.name or self.module.partition(".")[0]


class Definition(NamedTuple):
    """A top-level statement, with the comments above it."""

    names: tuple[str, ...]
    source: str
    uses: frozenset[str]
    is_block: bool  # a function or a class
    first_line: int
    last_line: int


class ModuleSource(NamedTuple):
    """A module's docstring as written, its imports by name, and its definitions."""

    docstring: str
    imports: dict[str, Import]
    definitions: list[Definition]


@cache
def module_path(module: str) -> Path:
    """Return the source file of one of this package's modules or packages."""
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@lru_cache(maxsize=128)
def read_module(module: str) -> ModuleSource:
    """Return the parts of one of this package's modules, without importing it."""
    return split_source(module_path(module).read_text(encoding="utf-8"))


def globals_used(scope: symtable.SymbolTable) -> set[str]:
    """Return the module-level names that a scope, or any inside it, refers to."""
    names = {
        symbol.get_name()
        for symbol in scope.get_symbols()
        if symbol.is_referenced() and symbol.is_global()
    }
    return names.union(*map(globals_used, scope.get_children()))


def names_in_annotations(statement: ast.stmt) -> set[str]:
    """Return the names in variables' annotations, which 3.14's symbol tables omit."""
    return {
        name.id
        for node in ast.walk(statement)
        if isinstance(node, ast.AnnAssign)
        for name in ast.walk(node.annotation)
        if isinstance(name, ast.Name)
    }


def split_source(source: str) -> ModuleSource:
    """Return the parts of a module's text."""
    lines = source.splitlines()
    tree = ast.parse(source)
    docstring, imports, definitions, start = "", list[Import](), [], 0
    for node in tree.body:
        end = node.end_lineno or node.lineno
        text = "\n".join(lines[start:end]).strip("\n")
        start = end
        if node is tree.body[0] and ast.get_docstring(tree):
            docstring = text
        elif isinstance(node, ast.Import):
            imports += [Import(a.name, None, a.asname) for a in node.names]
        elif isinstance(node, ast.ImportFrom):
            imports += [Import(node.module or "", a.name, a.asname) for a in node.names]
        else:
            scope = symtable.symtable(text, "<definition>", "exec")
            names = tuple(s.get_name() for s in scope.get_symbols() if s.is_assigned())
            uses = frozenset(globals_used(scope) | names_in_annotations(node))
            is_block = isinstance(node, ast.FunctionDef | ast.ClassDef)
            first = end - text.count("\n")
            definitions.append(Definition(names, text, uses, is_block, first, end))
    return ModuleSource(docstring, {i.binding: i for i in imports}, definitions)
