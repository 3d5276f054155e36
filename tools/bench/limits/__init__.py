"""This package measures inputs at each limit and just past it. The tests run the same list."""
