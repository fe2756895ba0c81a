"""Searching a story for a way to each ending, and for moves that leave none."""
