# What Ines remembers of Odile's filing, and her account of the night that number twelve went.

conversation:
  where_she_hid:
    about: [hiding_places, papers, tin]
    asked: ["Where did Odile hide the invoices?", "Where would she have kept bills for the paintings?", "Do you remember her habits with money?", "have you found any invoices for them"]
    when: [chapter == 5, not flag.found_invoices]
    say: I did her post in the holidays, from the age of eight, and every summer there was one bill that I wasn't allowed to open. She took it out with her at six o'clock, as usual, and came back with moss on one knee.
    more: I assumed that it was a man. Ask Dex what she wouldn't let him mend.
    versions:
      - {when: at.tin == hall, say: "I did her post in the holidays, from the age of eight, and every summer there was one bill that I wasn't allowed to open. She'd be back in a minute with soot on her cuff. Old soot. She didn't smell of smoke, so it wasn't the forge.", more: I assumed that it was a man. Ask Dex what she wouldn't let him mend.}
      - {when: at.tin == kitchen, say: "I did her post in the holidays, from the age of eight, and every summer there was one bill that I wasn't allowed to open. She'd go off with it, and I'd hear a chair dragged, and then crockery, trembling.", more: I assumed that it was a man. Ask Dex what she wouldn't let him mend.}

  where_she_hid_afterwards:
    about: [hiding_places, papers, tin]
    asked: ["I found the biscuit tin", "Did you know about her tin?", "found the tin, top of the dresser", "i found the invoices in a biscuit tin"]
    hidden: true
    when: [chapter == 5, flag.found_invoices]
    say: "A biscuit tin. In date order, too. She could do it all along."
    more: "Two years I begged her to put things in date order. She said that she didn't see how it was done."

  twelve_night:
    about: [small_hours, number_twelve]
    asked: ["Where were you last night?", "Did you take number twelve?", "What were you doing at two in the morning?", "What do you know about the missing painting?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: In the office, from midnight until four, with the insurance policy. I got as far as the section on floods. After that I couldn't see it, so I sat in the dark. I often do.
    why: Somebody had to find out if we're covered for things we didn't know we had.
    more: I only saw twelve for a moment. The girl in it has Odile's chin.
    versions:
      - when: variant.twelve == ines
        say: In the office, from midnight until four, with the insurance policy. I read all ninety pages, under the desk lamp, without getting up. I can recommend the section on subsidence.
        why: Somebody had to find out if we're covered for things we didn't know we had.
        more: I only saw twelve for a moment. The girl in it has Odile's chin.

  twelve_night_afterwards:
    about: [small_hours, number_twelve]
    asked: ["What really happened that night?", "How do you feel about number twelve now?", "did you leave your room last night"]
    hidden: true
    when: [chapter == 5, phase == day, flag.twelve_settled]
    say: "Where I said. It's a strange feeling, being in the clear. I keep checking it."
    versions:
      - {when: [variant.twelve == ines, not flag.twelve_found, not played.twelve_returns], say: "I've given my account. Please don't ask me to give it twice."}
      - {when: variant.twelve == ines, say: "With number twelve, as you know. I'd rather not go through it again."}
      - {when: flag.twelve_wronged == ines, say: In the office. I said so. Would you like it notarised?}

  twelve_owned_late:
    about: [number_twelve]
    raised: true
    when: [variant.twelve == ines, played.twelve_returns]
    say: You'll have recognised the cardigan, the day the appraiser came. The girl in the tower is her. I sat with her that last week, and since then I can only get the last face, and there she was, yelling. I took it out to my car and slept for five hours. I should have spoken. I stood there and let it go round the room.

  bells_as_assets:
    about: [paintings, appraiser]
    asked: ["What do you make of the bell paintings?", "What do you think of Dr Amin?", "Are the pictures going to save us?"]
    when: chapter == 5
    say: I saw them and thought "roof". Before I thought anything else. I'd like to have been somebody who thought something else first.
    more: Dr Amin has a pencil with a little cap for the point. I'd follow her anywhere.

  repairs_pages:
    about: [chequebook]
    raised: true
    when: [chapter >= 6, term.own_chequebook == agreed]
    say: Dex has written eleven cheques. One stub says "bits". You took a third of my job to get a vote, and the worst of it is that nothing has fallen down.

  twelve_story_fails:
    about: [desk_lamp]
    hidden: true
    asked: ["You couldn't have read under the lamp, the power was off", "How did you read in the dark?", "The electricity was off last night"]
    when: [chapter == 5, variant.twelve == ines, told.ines.twelve_night, not flag.twelve_settled]
    say: (She shuts her eyes.) The power. I checked everything but that. I can't say it unless I'm asked, properly, with Dr Amin there. Will you have her send for us now?
    then: {flags: {twelve_put: true}}
    replies:
      "yes": {say: "Thank you. I think.", then: {flags: {twelve_ready: true}}}
      "no": Then I'll be where you can find me. I generally am.
