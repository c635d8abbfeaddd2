import subprocess

from advent.browser import runtime


def test_without_npm_pages_use_the_same_release_from_the_cdn(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert f"/v{runtime.PYODIDE_VERSION}/" in runtime.provide_runtime(tmp_path).folder
    assert "WARNING" not in caplog.text  # which would stop a strict build


def test_cached_release_needs_no_download(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / runtime.RELEASE).mkdir()
    (tmp_path / runtime.RELEASE / "numpy-1.whl").touch()
    expected = (f"runtime/{runtime.RELEASE}/", "numpy-1.whl")
    assert runtime.provide_runtime(tmp_path) == expected


def test_failed_download_warns_and_leaves_nothing(tmp_path, monkeypatch, caplog):
    def fail(npm, folder):
        (folder / "pyodide.mjs").touch()
        raise subprocess.CalledProcessError(1, npm, stderr="offline")

    monkeypatch.setattr(runtime.shutil, "which", lambda name: name)
    monkeypatch.setattr(runtime, "download", fail)
    assert runtime.provide_runtime(tmp_path) == runtime.CDN
    assert "offline" in caplog.text
    assert list(tmp_path.iterdir()) == []
