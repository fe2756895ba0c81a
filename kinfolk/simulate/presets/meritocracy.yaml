title: You get what you deserve, and it is posted weekly
market: false
world_description: A city where birth counts for nothing.
rules_or_context:
  - Everyone is housed according to merit.
tensions:
  - who sets the examinations
