"""Talking with people: beats, the thread, answers from the state, and requests."""
