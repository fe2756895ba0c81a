"""Loading a story, and finding its faults against what the engine can do."""
