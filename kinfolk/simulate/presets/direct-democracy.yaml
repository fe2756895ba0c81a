title: Everyone votes on everything, every evening
market: false
world_description: A valley with no leaders and a great many chairs.
rules_or_context:
  - Every decision is put to a vote of all.
tensions:
  - the eleventh evening spent on the ditch
