"""Find every code block in some Markdown, and run it."""

import doctest
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import markdown

from advent.toolkit.locations import SAMPLES

INERT_LANGUAGES = {"text", "markdown", "sh"}
LOOKS_RUNNABLE = re.compile(
    r"^\s*(>>> |\$ |(def|class) \w+.*:$|import \w|from [\w.]+ import |print\()"
    r"|^\s*(for|while) .*:$"
    r"|(^|[|;&/])\s*advent (run|debug|show|generate|verify|bench|export|serve)\b",
    re.MULTILINE,
)
# Stands in for the real aocd, which needs an account and the network.
FAKE_AOCD = f'aocd() {{ cat "{SAMPLES}/$2/day$(printf %02d "$1").txt"; }}\n'


class Block(NamedTuple):
    language: str
    source: str


class PreFinder(HTMLParser):
    found = False

    def handle_starttag(self, tag, _):
        self.found |= tag == "pre"


def find_blocks(text):
    """Return the blocks as the site's own parser sees them, nested ones included."""
    blocks = []

    def record(source, language, *_, **__):
        blocks.append(Block(language, source + "\n"))
        return "<div></div>"

    fence = {"name": "*", "class": "", "format": record}
    html = markdown.markdown(
        text,
        extensions=[
            "admonition",
            "md_in_html",
            "pymdownx.details",
            "pymdownx.superfences",
        ],
        extension_configs={"pymdownx.superfences": {"custom_fences": [fence]}},
    )
    finder = PreFinder()
    finder.feed(html)
    assert not finder.found, "an indented or <pre> block, which nothing runs"
    assert ">>>" not in html and "&gt;&gt;&gt; " not in html, "a doctest with no fence"
    assert "<blockquote>\n<blockquote>" not in html, "a doctest with no fence"
    return blocks


class Checker(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        # Tracebacks in pages may leave out the module of InputError.
        want, got = (s.removeprefix("advent.toolkit.errors.") for s in (want, got))
        return want == got


def run_doctest(source, names):
    assert "doctest:" not in source, "a doctest directive, which could skip the check"
    test = doctest.DocTestParser().get_doctest(source, {}, "snippet", None, 0)
    assert test.examples, "a pycon block with no >>> in it"
    test.globs = names
    report = []
    runner = doctest.DocTestRunner(Checker(), verbose=False)
    failed, _ = runner.run(test, out=report.append, clear_globs=False)
    assert not failed, "".join(report)


def run_console(source, folder):
    assert source.startswith("$ "), "a console block must start with a $ command"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for session in re.split(r"^\$ ", source, flags=re.MULTILINE)[1:]:
        command, _, want = session.partition("\n")
        result = subprocess.run(
            ["bash", "-c", FAKE_AOCD + command],
            cwd=folder,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        same = doctest.OutputChecker().check_output(want, result.stdout, flags)
        assert same, f"$ {command}\nexpected:\n{want}got:\n{result.stdout}"
        fails = "Error:" in want or " is wrong" in want
        assert bool(result.returncode) == fails, f"exit code of {command}"


def run_snippets(text, names=None):
    """Run every block of a page, and fail on any that can't be run."""
    names = {"__name__": "__main__"} if names is None else names
    definition = ""
    with TemporaryDirectory() as folder:
        for language, source in find_blocks(text):
            if language == "pycon":
                run_doctest(source, names)
            elif language == "python":
                assert not re.search("(?m)^>>>", source), (
                    "a doctest in a python block: use pycon"
                )
                # A method goes on from the block with its class.
                definition = definition + source if source[0] == " " else source
                exec(definition, names)
            elif language == "console":
                run_console(source, folder)
            else:
                assert language in INERT_LANGUAGES, f"nothing runs a {language!r} block"
                assert not LOOKS_RUNNABLE.search(source), f"code in a {language} block"
