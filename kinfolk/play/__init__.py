"""Playing: from a typed line to a Turn, and the commands about the game."""
