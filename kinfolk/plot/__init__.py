"""What leads to what in a story, worked out without playing it."""
