title: Nobody knows who anybody is
market: false
world_description: A port where it is always carnival.
rules_or_context:
  - Everyone goes masked, and there are no names.
tensions:
  - a debt that nobody will own to
