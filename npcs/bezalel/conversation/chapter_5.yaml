# What Bezalel heard on the night that number twelve went.

conversation:
  twelve_night:
    about: [small_hours, number_twelve]
    asked: ["Did you hear anything last night?", "Did you take number twelve?", "Who was in the storeroom in the night?", "What do you know about the missing painting?", "Hear any noises the night the picture vanished?", "Did you see anyone when it went missing?", "Notice anything when the painting disappeared?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: Sat up. Two o'clock, somebody in the storeroom. Sat on the floor an hour. Blew their nose. Wasn't Felix. He was in the yard throughout, talking.
    why: Why didn't I look? Said. They blew their nose.
    more: Came by the east wing. Own torch. Ask the rest where they were, then see what doesn't fit.
    then: {trust: {bezalel: 0.06}, because: you took his word for what he heard}

  twelve_night_afterwards:
    about: [small_hours, number_twelve]
    asked: ["What really happened that night?", "How do you feel about number twelve now?"]
    hidden: true
    when: [chapter == 5, phase == day, flag.twelve_settled]
    say: Heard somebody. Didn't look. Still wouldn't.
    why: "Everybody's owed an hour on a floor."

  where_she_hid:
    about: [hiding_places, papers, appraiser]
    asked: ["Where did Odile hide the invoices?", "Do you know where the papers are?", "What do you think of Dr Amin?"]
    when: [chapter == 5, not flag.found_invoices, not flag.appraisal_over]
    say: Paper's not my end. Ask the children. Always watching her, those four.
    more: Doctor's sound. Looks first, talks after.

  pine_frames:
    about: [pine]
    raised: true
    when: [chapter >= 6, term.no_iron_frames == kept]
    say: Seen the pine. Corners are stapled. Not saying anything. Stapled.
    more: "One's come out already. Put it in my pocket."

  lights_last_night:
    about: [lights, burst_pipe]
    hidden: true
    asked: ["Was the office light on last night?", "Was the power off?", "Did the lights go out?", "Did the power cut disturb you?", "Were you left in the dark when the mains went?", "What stopped your radio?", "How did you manage without lights?", "did the power going off wake you"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Wasn't asleep. Radio stopped, ten to two. Lights as well. Back at four. Ask Dex. Had the fire, myself."

  no_vote:
    about: [having_a_vote]
    asked: ["What would you say tonight, if you had a vote?", "Do you wish that you had a say?", "Will you speak at the council?", "will you speak up at the vote"]
    when: [chapter == 5, phase == day]
    say: Two things. Show them, it's his name on the poster. Nobody else's. Keep them, somebody goes over that ceiling first. I would. Boy won't ask.
    more: Not my meeting. Might cough.
