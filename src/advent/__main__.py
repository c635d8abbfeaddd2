"""Makes `python -m advent` the same as the `advent` command."""

from advent.cli.main import main

if __name__ == "__main__":
    main(prog_name="advent")
