"""These pages take in links and backups."""
