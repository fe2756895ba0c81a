"""Read-only content: the schema, and reading it from YAML."""
