title: A phone with no holes in it
brand: Pebblet
world_description: Pebblet makes the phone that other phones copy.
rules_or_context:
  - Its customers own a drawer of cables each.
proposed_change: The new Pebblet is wireless only. It loses its last port.
target_segments:
  - name: Early adopters
    description: Tech enthusiasts who queue.
  - name: Long-time owners
    description: Loyal, with nine years of accessories.
  - name: Sceptics
    description: They have heard it called courage before.
  - name: Upgraders
    description: Casual buyers whose contract is up.
