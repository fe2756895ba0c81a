title: Nothing to hide, and nowhere to put it
market: false
world_description: A model suburb with no crime and no curtains.
rules_or_context:
  - Everyone is watched by cameras that anyone may look through.
tensions:
  - who has been watching whom
