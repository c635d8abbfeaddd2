"""The Jinja templates for the generated parts of pages."""

from pathlib import Path

import jinja2

from advent.core.timing import format_milliseconds

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates" / "parts"),
    autoescape=jinja2.select_autoescape(["html.jinja"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["time"] = format_milliseconds


class RawHtml(dict[str, str]):
    """HTML that the Markdown parser mustn't see, by the marker that stands for it."""

    def render(self, name: str, **values: object) -> str:
        """Fill in a template, and return the marker to put in the page."""
        marker = f"\x02raw-html-{len(self)}\x03"
        self[marker] = render_part(name, **values).strip()
        return marker


def render_part(name: str, **values: object) -> str:
    """Return a filled-in template. Values in HTML templates are escaped."""
    return TEMPLATES.get_template(f"{name}.jinja").render(values)
