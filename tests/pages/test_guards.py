"""The checks on pages are only worth having if broken pages fail them."""

import runpy

import pytest

from tests.support.embeds import (
    check_all_shown,
    check_embeds_resolve,
    every_function_runs,
)
from tests.support.snippets import run_snippets

WRONG = "```pycon\n>>> 1 + 1\n3\n```\n"
BROKEN_PAGES = {
    "wrong output": (WRONG, "Expected"),
    "inside a hint": (
        '??? tip "Hint"\n\n    ' + WRONG.replace("\n", "\n    "),
        "Expected",
    ),
    "inside a list": ("- item\n\n    " + WRONG.replace("\n", "\n    "), "Expected"),
    "tilde fence": (WRONG.replace("```", "~~~"), "Expected"),
    "fence with a title": (WRONG.replace("pycon", 'pycon title="a"'), "no fence"),
    "True for 1": ("```pycon\n>>> True\n1\n```", "Expected"),
    "ellipsis": ("```pycon\n>>> [1, 2]\n[...]\n```", "Expected"),
    "wrong message": (
        "```pycon\n>>> int('x')\nTraceback (most recent call last):\nValueError\n```",
        "Expected",
    ),
    "name not imported": ("```pycon\n>>> parse\n```", "NameError"),
    "skip": ("```pycon\n>>> 1  # doctest: +SKIP\n2\n```", "directive"),
    "no prompt": ("```pycon\n1 + 1\n```", "no >>>"),
    "failing python": ("```python\nassert False, 'it ran'\n```", "it ran"),
    "doctest as python": (WRONG.replace("pycon", "python"), "use pycon"),
    "alias of python": ("```py\nx = 1\n```", "nothing runs"),
    "no language": ("```\nx = 1\n```", "nothing runs"),
    "python as text": ("```text\ndef f():\n    pass\n```", "code in a text"),
    "doctest as text": (WRONG.replace("pycon", "text"), "code in a text"),
    "indented": ("Words.\n\n    x = 1\n", "indented"),
    "raw html": ("<pre>x = 1</pre>", "indented"),
    "no fence": (">>> 1 + 1\n3\n", "no fence"),
    "command as sh": ("```sh\nadvent run 2021 13\n```", "code in a sh"),
    "no dollar": ("```console\nadvent run 2021 13\n```", "must start"),
    "wrong answer": (
        "```console\n$ advent run 2021 13 --sample --part 1\nPart 1: 0\n```",
        "expected",
    ),
    "failing command": ("```console\n$ advent run 1999 1\n...\n```", "exit code"),
}


@pytest.mark.parametrize(("text", "complaint"), BROKEN_PAGES.values(), ids=BROKEN_PAGES)
def test_broken_page_fails(text, complaint):
    with pytest.raises(AssertionError, match=complaint):
        run_snippets(text)


def test_blocks_of_a_page_share_their_names():
    names = {}
    run_snippets("```python\nx = 2\n```\n\n```pycon\n>>> y = x + 1\n```", names)
    assert names["y"] == 3


@pytest.mark.parametrize(
    "name",
    [
        "advent.year2021.day13.unfold",
        "advent.year2021.day99.fold",
        "advent.year1999.day13.fold",
        "advent.toolkit.picture.Picture.flip",
        "advent.toolkit.picture.NamedTuple",
        "advent.year2021.day13",
    ],
)
def test_embed_that_does_not_resolve_fails(name):
    with pytest.raises(AssertionError, match="doesn't resolve"):
        check_embeds_resolve(f"::: {name}\n")


SOLVER = "LIMIT = 3\n\nclass Box:\n    def size(self):\n        return 1\n"


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("::: m.Box\n", "m.LIMIT"),
        ("::: m.LIMIT\n\n::: m.Box.size\n", "m.Box"),
        ("::: m.LIMIT\n\n::: m.Box\n    options: {members: false}\n", "m.Box.size"),
        ("::: m.Box\n\n```markdown\n::: m.LIMIT\n```\n", "m.LIMIT"),
        ("::: m.Box\n\n<!--\n::: m.LIMIT\n-->\n", "m.LIMIT"),
    ],
)
def test_definition_that_is_not_shown_fails(text, missing):
    with pytest.raises(AssertionError, match=f"doesn't show {missing}(\n|$)"):
        check_all_shown(text, "m", SOLVER)


def test_names_assigned_together_fail_since_they_cannot_be_embedded():
    with pytest.raises(AssertionError, match="no single name"):
        check_all_shown("::: m.A\n\n::: m.B\n", "m", "A, B = 0, 1\n")


def test_function_that_nothing_runs_fails(tmp_path):
    path = tmp_path / "solver.py"
    path.write_text(SOLVER + "\ndef used():\n    return Box()\n")
    solver = runpy.run_path(str(path))
    with pytest.raises(AssertionError, match="runs size"), every_function_runs(path):
        solver["used"]()
    with every_function_runs(path):
        solver["used"]().size()
