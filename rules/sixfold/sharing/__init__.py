"""This package writes and reads the links and backups that go from one device to another."""
