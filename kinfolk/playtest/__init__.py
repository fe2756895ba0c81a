"""Scripted playthroughs, run from the command line or by pytest."""
