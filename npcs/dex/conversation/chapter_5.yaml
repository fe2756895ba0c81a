# What Dex was never let to mend, and his two accounts of the night that number twelve went.

conversation:
  where_she_hid:
    about: [hiding_places, papers, tin]
    asked: ["Where did Odile hide the invoices?", "Was there anything she wouldn't let you mend?", "Do you remember her habits?"]
    when: [chapter == 5, not flag.found_invoices]
    say: One job she never let me do. Stone that rocked, right where she put her foot of an evening. Two minutes and a bit of sand. She said she liked it rocking.
    more: Ines'd know about bills.
    versions:
      - {when: at.tin == hall, say: "One job she never let me do. There's a flue bricked off, and I said I'd open it up, get a real fire going. She threw a log at me. Birch.", more: Ines'd know about bills.}
      - {when: at.tin == kitchen, say: "One job she never let me do. That dresser wants screwing to the wall at the top. Got one foot on the steps and she's sending us out for milk.", more: Ines'd know about bills.}

  where_she_hid_afterwards:
    about: [hiding_places, papers, tin]
    asked: ["I found the biscuit tin", "Did you know about her tin?", "did your gran have any hiding places you knew of"]
    hidden: true
    when: [chapter == 5, flag.found_invoices]
    say: "So that's why I wasn't let near it. Thought she didn't trust my work."

  twelve_night:
    about: [small_hours, number_twelve, burst_pipe]
    asked: ["Where were you last night?", "Did you take number twelve?", "What were you doing at two in the morning?", "What do you know about the missing painting?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: Ten to two, I pulled the main switch. Whole house. Then I was in the garden till four, belting the stopcock with a hammer. Never went near the pictures.
    why: Water was going in the fuse box. Third swing, that was. Nobody asks about the third swing.
    more: One day I get to be the one who found something. I didn't want it to be the day I flooded it.
    versions:
      - when: not flag.twelve_pipe
        say: Asleep. Midnight till seven, on the dust sheets, never stirred. Why's everyone asking me first?
        why: Tired. Knocked a wall down.
        really: (He moves so that his boots are behind something.) Said so, didn't I?
        lie:
          disproved_by: [dex_ran]
          caught: >-
            It was a stopcock key. I found the pipe, all right? Third swing. It let go in the night,
            right over the fuse box. So I had the power off, whole house, ten to two till four, and I
            was in the garden all that time belting the stopcock with a hammer.
          then: {flags: {twelve_pipe: true}}

  twelve_night_afterwards:
    about: [small_hours, number_twelve, burst_pipe]
    asked: ["What really happened that night?", "How do you feel about number twelve now?", "where were you at two last night"]
    hidden: true
    when: [chapter == 5, phase == day, flag.twelve_settled]
    say: "Mending a pipe I'd burst. Not nicking anything. Put that on a label."
    versions:
      - {when: flag.twelve_wronged == dex, say: "Mending a pipe. Believe it or don't."}

  bells_let_out:
    about: [paintings, appraiser, brick_wall]
    asked: ["What do you make of the bell paintings?", "How did you find them?", "What was it like, breaking through the wall?", "what was it like when you broke through the wall", "what did you think when the wall came through", "what did you feel when the wall came through", "what was it like breaking through that wall", "what do you think of the bells", "what did you feel when the wall came down", "what was it like when the wall came down", "what was it like when the hammer went through", "what did you think when you first saw them", "what did you think when the torch hit them", "what did you think when the hammer went through", "what did you think when the wall gave way"]
    when: chapter == 5
    say: Put my arm through and it was warm. Dry and warm, like an airing cupboard. Then the torch, and all these bells looking at me.
    more: He's left the crack out. Every time. It's how I'd do it, if it was something I'd broken.

  cut_battens:
    about: [battens]
    raised: true
    when: [chapter >= 6, term.spring_show == agreed]
    say: Those battens have warped. The ones for the north side. Just so you know what a spring show costs.
