r"""Count the fish that have each timer value, and advance the nine counts.

If $c_t$ fish have timer $t$, a day sends $c_t \gets c_{t+1}$ for $t < 8$, except that
$c_6 \gets c_7 + c_0$, and it sets $c_8 \gets c_0$. The population is the sum of the
counts. In the long run it grows by a factor of about 1.091 a day, the real root of
$r^9 = r^2 + 1$.

**Cost.** $O(n)$ to count $n$ fish, and then one addition a day, on numbers that gain
about a bit every eight days.
"""

Census = list[int]  # the number of fish with each timer value, from 0 to 8


def parse(text: str) -> Census:
    """Return how many fish have each timer value."""
    timers = [int(timer) for timer in text.split(",")]
    return [timers.count(timer) for timer in range(9)]


def next_day(census: Census) -> Census:
    """Return the census one day later."""
    parents, *waiting = census
    tomorrow = [*waiting, parents]  # as many newborns, with timer 8, as parents
    tomorrow[6] += parents
    return tomorrow


def part1(census: Census, *, days: int = 80) -> int:
    """Return the number of fish after some days."""
    for _ in range(days):
        census = next_day(census)
    return sum(census)


def part2(census: Census, *, days: int = 256) -> int:
    """Return the number of fish after a much longer time."""
    return part1(census, days=days)
