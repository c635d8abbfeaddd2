import subprocess

import pytest

from advent.browser import runtime

WHEEL = f"runtime/numpy-{runtime.NUMPY_VERSION}/numpy.whl"


@pytest.fixture(autouse=True)
def no_npm_and_a_stand_in_for_pip(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "download_numpy", lambda f: (f / "numpy.whl").touch())


def test_without_npm_pages_use_the_cdn_with_our_own_numpy(tmp_path, caplog):
    assert runtime.provide_runtime(tmp_path) == (runtime.CDN, WHEEL)
    assert f"/v{runtime.PYODIDE_VERSION}/" in runtime.CDN
    assert "WARNING" not in caplog.text  # which would stop a strict build


def test_cached_release_needs_no_download(tmp_path):
    (tmp_path / f"pyodide-{runtime.PYODIDE_VERSION}").mkdir()
    expected = f"runtime/pyodide-{runtime.PYODIDE_VERSION}/", WHEEL
    assert runtime.provide_runtime(tmp_path) == expected


def test_failed_download_warns_and_leaves_nothing(tmp_path, monkeypatch, caplog):
    def fail(folder):
        (folder / "half.whl").touch()
        raise subprocess.CalledProcessError(1, "fetch", stderr="offline")

    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    monkeypatch.setattr(runtime, "download_pyodide", fail)
    monkeypatch.setattr(runtime, "download_numpy", fail)
    assert runtime.provide_runtime(tmp_path) == (runtime.CDN, "")
    assert caplog.text.count("offline") == 2
    assert list(tmp_path.iterdir()) == []
