"""These pages let a GM prepare scenes, run them and pass them on."""
