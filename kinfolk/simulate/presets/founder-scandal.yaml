title: The face on the packet is in the papers
brand: Goodacre
world_description: Goodacre sells wholesome food under its founder's smiling face.
rules_or_context:
  - People buy it partly to feel good.
proposed_change: The founder is caught in a fraud scandal.
target_segments:
  - name: True believers
    description: Devoted, and own the cookbook.
  - name: Trend followers
    description: Casual shoppers who buy what is approved of.
  - name: Cynics
    description: Sceptics who always thought so.
  - name: Well-off shoppers
    description: Affluent, and dislike embarrassment.
