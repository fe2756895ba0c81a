# Bezalel on Friday's row, on Tibor's paper, and on paying rent.

conversation:
  friday_heard:
    about: [friday, apology, shouting]
    asked: ["Did you hear the row at breakfast?", "How would you mend a quarrel?", "What kind of apology would work?", "How do I get them to make up?", "What makes a good apology?", "hear the row at breakfast?", "Could you hear the shouting in the forge?", "Did the noise carry across the yard?", "Did you overhear them yelling?", "Where were you during the fight?", "that was loud, wasn't it", "Did you catch any of the screaming?", "did you hear what dex said to her", "did you hear the fight at breakfast", "did you hear what dex said to ines"]
    when: [chapter >= 6]
    say: "Got the tune, not the words. Heard it stop. Then four people not talking. Thought I'd enjoy it."
    more: Weld takes once. Get both ends clean first. Go and see both ends.
    versions:
      - when: [flag.row_mended]
        say: "Got the tune, not the words. Heard it stop. Mended since. Took. Be thicker there now."

  founders_hiding:
    about: [release, tibor]
    asked: ["Where would a founder hide a paper?", "Did Tibor leave anything behind?", "Where should I look for Tibor's release?"]
    when: [chapter == 6, not knows.release]
    say: Founder signs a bell on the inside. Nobody looks there.
    why: "Outside's the customer's. Inside's his own."
    versions:
      - when: flag.tibor_label_read
        say: Apron's for sparks. Sound bell goes up the tower. Family sits in the kitchen. Pick one.

  rent_paid:
    raised: true
    when: [chapter == 7, term.forge_levy == agreed]
    say: Paid up a year. Tenant's rights. Hinge on your door's going. Put it in writing.
    more: "Two copies. One for the spike."
