title: A very polite town, with reason
market: false
world_description: A frontier town that trusts to good manners.
rules_or_context:
  - Every adult must go armed.
tensions:
  - a remark made at the well
