"""This package holds the set-up, the build, the checks and the benchmark that build.py runs."""
