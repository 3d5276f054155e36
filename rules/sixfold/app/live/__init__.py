"""A live table: one device holds the campaign, and each phone a copy of what its seat may see."""
