"""Each directory's total size, and then those that are large enough to delete."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day07 import Listings, total_sizes


def show_part1(listings: Listings, *, limit: int) -> Iterator[Step]:
    """Yield each directory, with the sum of the small ones up to there."""
    answer = 0
    for path, size in total_sizes(listings).items():
        answer += size if size <= limit else 0
        own = sum(listings[path].values())
        values = {"own files": own, "total size": size, "sum so far": answer}
        yield Step("/" + "/".join(path), values)


def show_part2(listings: Listings, *, disk: int, needed: int) -> Iterator[Step]:
    """Yield the space to be freed, and the candidates from the largest down."""
    sizes = total_sizes(listings)
    unused = disk - sizes[()]
    values = {"used": sizes[()], "unused": unused, "to free": needed - unused}
    yield Step("The disk", values)
    for path, size in sizes.most_common():
        if unused + size >= needed:
            yield Step("/" + "/".join(path), {"total size": size})
