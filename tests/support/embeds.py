"""Check a page's embeds against the source that they name."""

import ast
import importlib.util
import re
import sys
from contextlib import contextmanager
from pathlib import Path

FENCE = re.compile(r"^ *(`{3,}).*?^ *\1|<!--.*?-->", re.MULTILINE | re.DOTALL)
EMBED = re.compile(r"^ *::: ?(\S+)(\s+options:\s+\{?members: false)?", re.MULTILINE)


def find_embeds(text):
    """Return whether each embed shows a class's methods too, by dotted name."""
    return {name: not bare for name, bare in EMBED.findall(FENCE.sub("", text))}


def names_defined(node):
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = getattr(node, "targets", None) or [node.target]
        # mkdocstrings can't embed a name from `A, B = 0, 1`.
        return [target.id for target in targets if isinstance(target, ast.Name)]
    return []


def methods_of(node):
    members = node.body if isinstance(node, ast.ClassDef) else []
    return [member for member in members if isinstance(member, ast.FunctionDef)]


def source_of(module):
    try:
        spec = importlib.util.find_spec(module)
    except ImportError:
        spec = None
    assert spec, f"an embed doesn't resolve: there is no module {module}"
    return Path(spec.origin).read_text(encoding="utf-8")


def check_embeds_resolve(text):
    for name in find_embeds(text):
        # Modules are lower case, and classes are not.
        parts = re.fullmatch(r"(advent[a-z0-9_.]*?)\.([A-Z]\w*\.)?(\w+)", name)
        assert parts, f"the embed {name} doesn't resolve"
        module, owner, member = parts.groups("")
        nodes = ast.parse(source_of(module)).body
        if owner:
            nodes = [
                m
                for n in nodes
                if owner[:-1] in names_defined(n)
                for m in methods_of(n)
            ]
        found = any(member in names_defined(node) for node in nodes)
        assert found, f"the embed {name} doesn't resolve"


def check_all_shown(text, module, source):
    embeds = find_embeds(text)
    tree = ast.parse(source)
    missing = []
    for node in tree.body[bool(ast.get_docstring(tree)) :]:
        if isinstance(node, ast.Import | ast.ImportFrom):
            continue
        names = [f"{module}.{name}" for name in names_defined(node)]
        assert names, f"line {node.lineno} defines no single name, so can't be shown"
        if not any(name in embeds for name in names):
            missing += names
        elif not embeds.get(names[0], True):
            methods = [f"{names[0]}.{method.name}" for method in methods_of(node)]
            missing += [method for method in methods if method not in embeds]
    assert not missing, f"the page doesn't show {', '.join(missing)}"


def compiled_and_used(namespace):
    """Return the Numba kernels that were called, which no tracer sees."""
    kernels = {name: k for name, k in namespace.items() if hasattr(k, "py_func")}
    used = [name for name, kernel in kernels.items() if kernel.signatures]
    for name in used:  # A kernel from the cache has those it calls built in.
        used += kernels.keys() & set(kernels[name].__code__.co_names) - set(used)
    return {(name, kernels[name].__code__.co_firstlineno) for name in used}


@contextmanager
def every_function_runs(path, namespace=()):
    """Fail unless the body calls every function and method in a file."""
    called = set()
    previous = sys.gettrace()

    def note(frame, *_):
        called.add(frame.f_code)
        if previous:
            previous(frame, "call", None)

    sys.settrace(note)
    try:
        yield
    finally:
        sys.settrace(previous)
    ran = {(c.co_name, c.co_firstlineno) for c in called if c.co_filename == str(path)}
    ran |= compiled_and_used(dict(namespace))
    pasted = {code.co_name for code in called if code.co_filename == "<string>"}
    idle = [
        node.name
        for node in ast.walk(ast.parse(Path(path).read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef)
        and node.name not in pasted
        and (node.name, [*node.decorator_list, node][0].lineno) not in ran
    ]
    assert not idle, f"neither the sample nor a doctest runs {', '.join(idle)}"
