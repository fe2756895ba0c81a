title: Four fifths as good, for seven tenths of the price
brand: Brewell
world_description: Brewell has sold the best-known coffee machine for a decade.
rules_or_context:
  - It has never had to compete on price.
proposed_change: A rival launches a machine that is 30% cheaper and has 80% of the features.
target_segments:
  - name: Regulars
    description: Loyal, and on their third.
  - name: Bargain hunters
    description: Price-sensitive, with spreadsheets.
  - name: First-time buyers
    description: Newcomers setting up a first home.
  - name: Collectors
    description: Premium buyers who like the chrome.
