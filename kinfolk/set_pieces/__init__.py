"""Scenes that stop for the player, who can turn them."""
