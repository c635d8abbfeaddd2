import os
import subprocess
import sys

import pytest

from advent.toolkit.compiling import compiled, is_compiled


def triangle(n):
    total = 0
    for term in range(n + 1):
        total += term
    return total


def test_compiles_where_numba_is_installed():
    kernel = compiled(triangle)
    assert kernel(4) == 10
    assert is_compiled(kernel)


def test_compiles_pasted_code():
    assert compiled(eval("lambda n: n + 1"))(1) == 2


def test_stays_plain_python_without_numba(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert compiled(triangle) is triangle
    assert not is_compiled(triangle)


SCRIPT = """
from advent.toolkit.compiling import compiled

@compiled
def double(n):
    return 2 * n

print(double(21), sum(double.stats.cache_hits.values()))
"""
THROUGH_IMPORTLIB = """
from importlib.util import module_from_spec, spec_from_file_location
spec = spec_from_file_location("loaded", "script.py")
spec.loader.exec_module(module_from_spec(spec))
"""


@pytest.fixture
def python(tmp_path):
    """Run Python beside the script, and return its answer and its cache hits."""
    (tmp_path / "script.py").write_text(SCRIPT)

    def run(*arguments, **environment):
        environment = {**os.environ, "NUMBA_CACHE_DIR": "", **environment}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment).split()

    return run


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_empty_cache_file_is_replaced(python, tmp_path, suffix):
    python("script.py")
    [file] = tmp_path.glob(f"__pycache__/*.{suffix}")
    file.write_bytes(b"")
    assert python("script.py") == [b"42", b"0"]
    assert python("script.py") == [b"42", b"1"]


def test_loading_through_importlib_does_not_poison_the_cache(python):
    assert python("-c", THROUGH_IMPORTLIB)[0] == python("script.py")[0] == b"42"


def test_works_with_nowhere_to_write(python, tmp_path):
    # A file in each folder's place stops even root.
    (tmp_path / "__pycache__").touch()
    nowhere = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(tmp_path / "script.py"))
    assert python("script.py", **nowhere) == [b"42", b"0"]
