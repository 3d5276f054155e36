"""These pages show and edit clocks, threads, people and places."""
