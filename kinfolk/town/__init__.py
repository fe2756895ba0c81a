"""A small population that takes a change: a story's public. `simulate` runs one on its own."""
