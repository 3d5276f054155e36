"""These pages show the book of a story, and save it as a file."""
