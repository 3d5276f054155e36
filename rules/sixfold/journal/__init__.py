"""This package holds what happened at the table as facts, and writes them out as text."""
