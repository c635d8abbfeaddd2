"""Where the project's files are, in a checkout and in an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
IS_INSTALLED = (PACKAGE / "_project" / "docs").is_dir()
PROJECT = PACKAGE / "_project" if IS_INSTALLED else PACKAGE.parent.parent
DOCS = PROJECT / "docs"
SAMPLES = PROJECT / "inputs" / "samples"
OWN_INPUTS = Path("inputs")  # under the working directory, wherever the package is
