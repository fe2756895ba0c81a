"""A small population that takes a change: a story's public, or the subject of a what-if."""
