"""This package reads and writes what a GM prepares: notes in Markdown, and adventures."""
