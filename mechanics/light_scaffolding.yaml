# For a story with `scaffolding: light`.

light:
  # These notes on what to type are given so many times, and then no more.
  reminded: 3
  reminders: [request_noted, plea_noted, lie_noted, right_room, council_soon, cares_for, pledge_noted]

  # These take the place of the phrases of the same name, and their wordings are used in turn.
  phrases:
    learned:
      - "[In your journal, for an argument: {fact}.]"
      - "[Worth remembering tonight: {fact}.]"
      - "[You make a note of it: {fact}.]"
      - "[One for the journal: {fact}.]"
      - "[That could be put to someone: {fact}.]"
