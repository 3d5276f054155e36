"""This package says what may be drawn on a screen, and what a tap may do."""
