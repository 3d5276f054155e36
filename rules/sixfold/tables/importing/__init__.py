"""This package reads random tables from other people's files and pastes."""
