title: A serious car puts on a funny hat
brand: Aurex
world_description: Aurex makes premium electric cars, and its owners like being seen in them.
rules_or_context:
  - The silver hawk has been its badge for twenty years.
  - Owners meet in clubs, and talk.
proposed_change: Aurex replaces its hawk logo with a playful cartoon otter.
target_segments:
  - name: Founding owners
    description: Loyal since the first model.
  - name: Status buyers
    description: Luxury buyers who want it noticed.
  - name: Tech fans
    description: Enthusiasts for whatever is next.
  - name: Young prospects
    description: First-time buyers who found it forbidding.
