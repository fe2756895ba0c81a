"""Saved games: a tree of turns, in one SQLite file for each story."""
