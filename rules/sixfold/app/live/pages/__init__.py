"""These pages host a live table, join one, and pass things between its devices."""
