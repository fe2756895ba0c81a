"""The prompt and the screens of a terminal."""
