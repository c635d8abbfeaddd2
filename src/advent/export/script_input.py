"""How an exported script finds its input."""

import json
import os
import sys
from argparse import ArgumentParser
from pathlib import Path


def input_argument() -> str:
    """Return the file that the command names. With a pipe, it may be left out."""
    command = ArgumentParser()
    command.add_argument("input", nargs=None if os.isatty(0) else "?", default="-")
    return str(command.parse_args().input)


def load_input(file: str) -> str:
    """Return a file's text, even if Windows saved it as UTF-16 or with CRLF."""
    data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").strip("\n")
