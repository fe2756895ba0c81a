"""The evening's debate and vote, the canvassing before it, and the chapters that it divides."""
