"""This package is the benchmark, `python3 build.py bench`. docs/performance.md has its method."""
