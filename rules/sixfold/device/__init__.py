"""This package keeps what is on one device: campaigns, custom games and the library."""
