"""All that changes in a game, as plain data, and the events that record each change."""
