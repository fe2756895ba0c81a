"""The verbs, by family. Each is declared once, with its grammar, help and cost in time."""
