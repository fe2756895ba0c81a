"""A local Ollama model, putting into words what the rules have decided."""
