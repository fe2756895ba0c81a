title: The town that hung up
market: false
world_description: A commuter town that has decided to look at itself.
rules_or_context:
  - Nobody may have a phone.
tensions:
  - a message that never arrived
