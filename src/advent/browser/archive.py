"""The package's own source, as the one file that every page's Python loads."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from advent.toolkit.locations import PACKAGE

ARCHIVE_NAME = "advent-code.zip"
NOT_FOR_THE_BROWSER = {"_project", "cli", "drawing", "site"}


def code_archive() -> bytes:
    """Return the archive, which is the same to the byte while the source is."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.toml")]):
            name = path.relative_to(PACKAGE.parent)
            if name.parts[1] in NOT_FOR_THE_BROWSER or path.stem.endswith("figures"):
                continue
            archive.writestr(ZipInfo(name.as_posix()), path.read_bytes(), ZIP_DEFLATED)
    return content.getvalue()
