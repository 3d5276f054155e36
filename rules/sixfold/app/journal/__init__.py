"""These pages read, correct and export the journal."""
