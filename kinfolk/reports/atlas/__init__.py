"""A page for a story's writer, with drawings of its map, conversations and endings."""
