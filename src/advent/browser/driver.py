"""Runs an exported script inside Pyodide. Each page carries a bundled copy."""

import json
import sys
from collections.abc import Iterator
from io import BytesIO
from types import ModuleType

from advent.core.constants import convert, default_settings
from advent.core.outcomes import run_parts
from advent.core.reading import read_input
from advent.toolkit.errors import InputError


def load_script(source: str) -> ModuleType:
    """Return an exported script as a module, without running its `main`."""
    script = ModuleType("solution")
    sys.modules[script.__name__] = script  # Dataclasses look their module up.
    exec(compile(source, "solution.py", "exec"), vars(script))
    # The script defines its own InputError, and ours is the one that gets caught.
    vars(script)["InputError"] = InputError
    return script


def run_script(script: ModuleType, data: bytes, fields: str) -> Iterator[str]:
    """Yield a JSON message for each part, or one for an input that is refused.

    `fields` is a JSON list of [function, parameter, text as typed].
    """
    try:
        settings = default_settings(script)
        for function, name, typed in json.loads(fields):
            settings[function][name] = convert(name, typed, settings[function][name])
        for outcome in run_parts(script, read_input(BytesIO(data)), settings):
            yield json.dumps(outcome.as_json())
    except InputError as error:
        yield json.dumps({"error": str(error)})
