title: Nobody can tell a lie, even a kind one
market: false
world_description: A village where it has become impossible to say what is not so.
rules_or_context:
  - Nobody may lie, about anything.
tensions:
  - what was said about the wedding cake
