"""These pages make links and backups."""
