"""From a typed line to an action. The verbs' grammar is handed in as data."""
