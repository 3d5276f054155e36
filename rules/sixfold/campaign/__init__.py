"""This package holds the data that a campaign stores, and turns it into JSON and back."""
