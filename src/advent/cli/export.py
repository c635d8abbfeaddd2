"""`advent export`: print a solution as one script."""

import click

from advent.cli.arguments import as_usage_error
from advent.core.catalogue import find_puzzle
from advent.export.scripts import export_plain_script, export_script


@click.command()
@click.argument("year", type=int)
@click.argument("day", type=int)
@click.option(
    "--plain", is_flag=True, help="Print the taught solution, which trusts its input."
)
def export(year: int, day: int, plain: bool) -> None:
    """Print a solution as one self-contained script.

    Without --plain, it checks its input and uses the fastest method.

    \b
    Example:
      advent export 2021 13 > origami.py
      python origami.py input.txt
    """
    with as_usage_error():
        puzzle = find_puzzle(year, day)
    script = export_plain_script(puzzle) if plain else export_script(puzzle)
    # Python reads source as UTF-8, whatever the terminal's encoding is.
    click.echo(script.source.encode(), nl=False)
