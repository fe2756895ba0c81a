"""Read-only content: the schema, loading it from YAML, and checking it."""
