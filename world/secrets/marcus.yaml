# Marcus's secret: its evidence, the journal's questions, and what a confession teaches.

things:
  photograph:
    name: a folded photograph
    names: [photo]
    at: tower
    when: chapter >= 5
    hidden: Between the daybed and the wall is a photograph, with one edge folded under.
    text: >-
      Odile at thirty, with her two sisters, in front of the furnace. Unfolded, it has a fourth
      person in it: a young man in a leather apron, with his arm round a young Marcus. On the back
      she has written "Tibor. Three to one."
    then: {flags: {saw_photograph: true}}

leads:
  - when: [chapter >= 5, flag.hint_photograph, flag.saw_photograph == false]
    text: Odile kept something in the tower that she didn't like looking at. Search it.
    do: [go to tower, search]

clues:
  - {when: secret.marcus == suspected, text: "Odile had a brother, Tibor, folded out of the family photograph."}

facts:
  three_to_one: {name: the old vote, cues: [outvoted, old vote], text: "Odile once outvoted her brother Tibor, three to one, and never saw him again. That is why the will is as it is."}
