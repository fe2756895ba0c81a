"""Model servers: the client, choosing a model, and pacing requests. Knows no story."""
