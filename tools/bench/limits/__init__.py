"""Inputs at each limit and just past it, and what they cost. The tests run the same list."""
