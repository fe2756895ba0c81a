"""The solver agrees with brute force on generated stories. benchmarks/solve.py tries many more."""

import pytest

from solver.agreement import compare


def test_a_few_small_stories(tmp_path):
    found = compare(range(8), tmp_path, most_states=40)
    assert found.disagreements == []
    assert found.counts["reached"] and found.counts["impossible by search alone"]


@pytest.mark.slow
def test_more_and_larger_ones(tmp_path):
    found = compare(range(8, 36), tmp_path, most_states=100)
    assert found.disagreements == []
    assert found.counts["stories"] >= 12
    assert found.counts["traps"]
