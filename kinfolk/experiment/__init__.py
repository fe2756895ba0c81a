"""A story's chapters played with no player, over many seeds, under several conditions."""
