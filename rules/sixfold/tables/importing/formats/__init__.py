"""One reader for each way that players keep tables. Each gives raw tables."""
