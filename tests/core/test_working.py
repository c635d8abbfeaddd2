import tracemalloc

from advent.core import working
from advent.toolkit.steps import Step


def test_long_working_is_sampled_evenly_in_bounded_memory(monkeypatch):
    monkeypatch.setattr(working, "MOST_BYTES", 100_000)
    tracemalloc.start()
    steps = (Step(str(n), grid=[f"{n:1000}"] * 5) for n in range(1, 10_001))
    _, kept, total = working.sample_steps(1, steps)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    numbers = [step["number"] for step in kept]
    assert numbers == [*range(1, 10_000, numbers[1] - 1), 10_000]
    assert [step["title"] for step in kept] == list(map(str, numbers))
    assert (total, len(kept) > 9, peak < 1_000_000) == (10_000, True, True)
