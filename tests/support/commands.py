import subprocess
from pathlib import Path

from click.testing import CliRunner

from advent.cli.main import main


def advent(command, stdin=None):
    """Return the exit code, the output and the errors of a command."""
    result = CliRunner().invoke(main, command, input=stdin, catch_exceptions=False)
    return result.exit_code, result.stdout, result.stderr


def save(path, text, encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode(encoding))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True)
    return state.stdout.strip()[:1] not in (b"", b"Z")
