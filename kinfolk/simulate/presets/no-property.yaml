title: Everything is everybody's, including your boots
market: false
world_description: An island that has abolished mine and yours.
rules_or_context:
  - All property is held in common.
tensions:
  - who wore out the good boots
