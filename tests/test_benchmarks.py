"""Benchmarks use internal modules and are too slow for CI, which can still notice a lost name."""

from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "benchmarks").rglob("*.py")
    if path.name not in ("__init__.py", "estimate.py")  # That one runs among a peer's packages.
)


@pytest.mark.parametrize("name", MODULES)
def test_a_benchmark_imports_and_says_what_it_measures(name):
    assert import_module(name).__doc__
