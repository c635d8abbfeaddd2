"""`advent show`: print the working for an input."""

import json

import click

from advent.cli import arguments
from advent.cli.display import print_note, with_status
from advent.cli.step_text import format_steps
from advent.core.catalogue import find_puzzle
from advent.core.working import (
    MOST_STEPS,
    all_steps,
    check_has_working,
    sample_steps,
    steps_from,
)


@click.command()
@click.argument("year", type=int)
@click.argument("day", type=int)
@click.argument("file", required=False)
@arguments.sample_option
@click.option(
    "--part", type=click.IntRange(1, 2), help="The part to show.  [default: 1]"
)
@click.option("--step", type=click.IntRange(1, 10**12), help="Show only this step.")
@click.option(
    "--most",
    type=click.IntRange(2, MOST_STEPS),
    default=MOST_STEPS,
    show_default=True,
    help="Sample a working that has more steps than this.",
)
@arguments.example_option
@arguments.set_option
@arguments.json_option
def show(
    year: int,
    day: int,
    file: str | None,
    sample: bool,
    part: int | None,
    step: int | None,
    most: int,
    example: bool,
    assignments: tuple[str, ...],
    as_json: bool,
) -> None:
    """Print the values on the way to an answer, to compare with your own.

    FILE is found as for `advent run`.

    \b
    Examples:
      advent show 2023 1 input.txt --part 2
      advent show 2018 15 input.txt --step 24
    """
    with arguments.as_usage_error():
        puzzle = find_puzzle(year, day)
        settings = arguments.settings_for(puzzle, assignments, example)
        arguments.check_part_exists(puzzle, part)
        part = part or 1
        check_has_working(puzzle, part)
    path = arguments.choose_input(puzzle, file, sample)
    with arguments.as_refusal(path):
        steps = all_steps(puzzle, arguments.read_source(path), part, settings)
        with with_status("Working it out"):
            if step:
                kept, total = steps_from(steps, step, 1), None
            else:
                _, kept, total = sample_steps(part, steps, most)
    if as_json:
        click.echo(json.dumps({"part": part, "total": total, "steps": kept}))
    else:
        click.echo(format_steps(kept))
    if total and len(kept) < total:
        print_note(
            f"{len(kept):,} of {total:,} steps are shown; --step N shows any other"
        )
