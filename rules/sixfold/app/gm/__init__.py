"""These pages make up the GM screen."""
