verbs:
  smell:
    alone: Bergamot, faintly.
