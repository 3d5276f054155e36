"""These pages show and edit heroes and foes."""
