"""This package makes a book of a story, and writes it as HTML, EPUB or Markdown."""
