# What chapter 5 brings, before and after it is decided.
conversation:
  knew_of_paintings:
    about: [paintings, brick_wall]
    asked: ["Did you know about the paintings behind the wall?", "Did Odile tell you about the hidden pictures?", "Why did she wall the paintings up?", "did you know what was behind the wall", "did you know what was behind the wall all along", "did you know the paintings were behind that wall", "did you know what was behind that wall", "did you know about the paintings this whole time", "did you know the paintings were behind the wall", "did you know the paintings were there", "did you know about the wall", "did you know about the paintings"]
    when: chapter >= 5
    say: She never told me. I knew a flat parcel came most years, and she'd not come to the bench that night. I didn't know where they went.
    why: It's what a wall's for, when you can't put a thing on the bonfire and you can't walk past it.
    more: Fifty years a foot apart, and she had that to herself. I'm not hurt. I'm a bit hurt.
    leads_to: [who_is_tv, not_looking]

  not_looking:
    about: [looking, paintings]
    asked: ["Why won't you go and look at the paintings?", "Have you seen the bell pictures yet?", "How do you know what they're of?", "why wont you go into the storeroom", "have you been in to look at the paintings", "Why do you hang back from the storeroom?", "You never crossed the threshold", "What keeps you in the doorway?", "Can't you face going in with the others?", "why wouldnt you come into the storeroom", "why did you stop at the storeroom door", "why did you only come as far as the door", "why wont you come into the storeroom", "why wouldnt you come further than the storeroom door", "why did you only come as far as the storeroom door", "why didnt you come further than the door", "why wont you go in the storeroom"]
    when: chapter >= 5
    say:
      cautious: I've been busy.
      any: I know whose they are, and there's only one thing he'd paint. I'll go when there's fewer people with torches.
    why:
      normal: I'd like to be sure of my face.
    versions:
      - when: [chapter == 5, played.twelve_returns, variant.twelve != marcus]
        say: "I've seen the one, from the door, since it came back. That's me with the broom. It'll do me for today."
      - when: [flag.paintings_sold]
        say: {"cautious": "It's late to ask that.", "any": "I went the night before the vans. I got as far as number twelve."}
        more: {"normal": "I'd have liked longer."}
      - when: [variant.twelve == marcus, flag.twelve_found or played.twelve_returns]
        say: "You know I've been. He's left the crack out, all forty-one times, and put me in."
      - when: [chapter == 5, flag.twelve_found]
        say: "I've seen the one, from the door. That's me with the broom. It'll do me for today."
      - when: [chapter >= 6]
        say: {"cautious": "I've seen them.", "any": "I've been now, early, before anyone was about. He's left the crack out. All forty-one times."}
        more: {"normal": "I had to sit on the floor, and then there was the business of getting up."}

  have_you_looked:
    about: [paintings, storeroom]
    raised: true
    when: [chapter == 5, visited.storeroom, hour >= 11, mood.marcus == normal, variant.twelve != marcus, not flag.twelve_settled]
    say: Those pictures. I've not been in. Just tell me one thing. Are they good?
    replies:
      "yes":
        said: [They're beautiful, They're wonderful]
        say: (He nods for some time.) Yes. They would be. Thank you.
      "no":
        said: [Not really, They're all the same]
        say: No? Well. It's a hard thing to draw, a bell.
      unsure:
        said: [I haven't looked, I don't know, See for yourself]
        say: No. Well, they've kept this long.

  appraiser_papers:
    about: [appraiser, papers, hiding_places]
    asked: ["Where would Odile have kept papers for the paintings?", "What does the appraiser need?", "Who is Dr Amin?"]
    when: [chapter == 5, not knows.valuation, not flag.appraisal_over]
    say: Dr Amin wants to know who painted them and that they were paid for. I made a point of not seeing where Odile put things. The children didn't. Ask Ines or Dex about bills, and the other two about books.
    more: Her train's at five.
    versions:
      - when: [flag.found_invoices, flag.found_catalogue]
        say: You've found both, I hear. Don't stand here with me, she's a train to catch.
      - when: flag.found_invoices
        say: So you've found her tin. Dr Amin wants a name as well. Felix and Celeste were the ones for spying on what she read.

  appraiser_papers_afterwards:
    about: [appraiser, papers, hiding_places]
    asked: ["How did the appraisal go?", "What did Dr Amin say in the end?"]
    hidden: true
    when: knows.valuation or flag.appraisal_over or chapter >= 6
    say: Dr Amin went for her train without them. They're no worse pictures for it.
    versions:
      - when: knows.valuation
        say: Dr Amin has had her papers, and named her figure. It's strange to hear it in dollars.

  twelve_night:
    about: [small_hours, number_twelve]
    asked: ["Where were you at two this morning?", "Did you take number twelve?", "Where were you last night?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: I never went home. I sat on the bench in four sacks till it got light. I'd have liked it quieter; something was clanking away behind the greenhouse, half the night, and using language.
    why: I'd heard what was found. I thought I'd stop near, and not go in.
    more: They tell me there's people in that one. I didn't ask who.
    versions:
      - when: variant.twelve == marcus
        say: I never went home. I sat on the bench in four sacks till it got light. I've not known a stiller night; about half past two I heard the wren turn over, in the greenhouse.
        why: I'd heard what was found. I thought I'd stop near.
        more: They tell me there's people in that one. I didn't ask who.

  twelve_night_afterwards:
    about: [small_hours, number_twelve]
    asked: ["What really happened that night?", "How do you feel about number twelve now?", "where were you at two this morning, and don't say leeks"]
    hidden: true
    when: [chapter == 5, phase == day, flag.twelve_settled]
    say: On the bench. Somebody had a worse night than I did.
    versions:
      - {when: [variant.twelve == marcus, not flag.twelve_found, not played.twelve_returns], say: "I've said, caretaker. I'd sooner not say it again."}
      - {when: variant.twelve == marcus, say: "Not on the bench. I'm sorry about the wren. I thought it wanted a detail."}
      - {when: flag.twelve_wronged == marcus, say: "On the bench, caretaker. Where I said."}

  twelve_owned_late:
    about: [number_twelve]
    raised: true
    when: [variant.twelve == marcus, played.twelve_returns]
    say: That was my string round number twelve. I'm the boy with the broom. I'd thought I would be the first thing he left out, and he's even done the boots. I ought to have spoken up. I've a way of standing by while somebody else gets it.

  been_up_the_tower:
    about: [tower, painter]
    raised: true
    when: [chapter >= 5, chapter <= 6, secret.marcus == hidden, not flag.saw_photograph, chapter == 6 or hour >= 12, mood.marcus == normal]
    say: Nobody's turned that daybed out, up the tower, since she went. I can't do the steps. If there was anything down the side of it, I'd sooner it was you that found it.
    why: I've been meaning to tell you something since the funeral, and I can't start. I'm like the mower. I go, if somebody else pulls.

  marquee_bed:
    about: [weddings]
    raised: true
    when: [chapter >= 6, term.garden_weddings == agreed]
    say: We've had the first of your brides round, to measure. They were nice people. The mother sat on Odile's end and did her shoe. I find I don't go down there so much, of an evening.

  sell_or_hang:
    about: [sale, paintings]
    asked: ["Should they sell the bell paintings?", "Where should the forty-one pictures hang?", "Did they do the right thing with the paintings?", "what should they do with the pictures", "should they be sold", "should the paintings be sold"]
    when: chapter >= 5
    say: I'd hang them by hers. I know what the roof costs. You asked what I'd do.
    why: They've been on their own long enough.
    versions:
      - when: [flag.laszlo_home, not flag.paintings_sold]
        say: They're Laszlo's, and they're still here. I'd not have thought of that in a hundred years.
      - when: decision.paintings == auction
        say: They were theirs to sell. I heard the vans go. I'd sooner not go on about it.
      - when: decision.paintings == exhibit
        say: All those people, looking at his bell. He'd have stood at the back and pretended to be the electrician.
      - when: decision.paintings == keep
        say: Next to her birds. I go through that way now, to the storeroom, whether or not I want anything.
      - when: flag.sixth_bought_back
        say: Thirty-six, with the one you got back. I do wonder about the other five.
      - when: decision.paintings == sell_six
        say: Thirty-five's a good many. I do wonder about the six, and whether they've been put somewhere damp.
      - when: decision.paintings == deadlock
        say: Back in the dark, with a blanket over. She at least used brick.

  twelve_story_fails:
    about: [wren]
    hidden: true
    asked: ["You couldn't have heard a wren with Dex hammering", "Why didn't you hear Dex at the stopcock?", "It wasn't a still night, Dex was banging in the garden"]
    when: [chapter == 5, variant.twelve == marcus, told.marcus.twelve_night, not flag.twelve_settled]
    say: (His ears go slowly red.) Hammering, was he. I never could tell one. I'll not own it in a corner, with the rest still looking at that boy. Will you have the doctor fetch us all now?
    then: {flags: {twelve_put: true}}
    replies:
      "yes": {say: "Right. I'll wash my hands.", then: {flags: {twelve_ready: true}}}
      "no": Don't leave it long. I might think of another.

  no_vote:
    about: [having_a_vote]
    asked: ["What would you say tonight, if you had a vote?", "Do you wish that you had a say?", "Will you speak at the council?"]
    when: [chapter == 5, phase == day]
    say: I'd watch whoever's keenest. They've been too busy pushing to look. Ines can carry anything, if she's not the only one with her name on it. And if there's choosing to be done, I'd sooner be asked than spared.
    more: I shan't speak. I never do. I may creak.

  three_to_one_asked:
    about: [tibor, old_vote]
    asked: ["What was three to one?", "What does three to one mean?", "Why did she write three to one on the photograph?", "Why are you in the photograph with Tibor?", "what does three to one mean on the photo"]
    when: secret.marcus == suspected
    say: (He takes off his cap, and looks into it.) I'll tell you, but I can't do it as chat. I've tried for fifty years. Get me on my own, and confront me with it, so that I've nowhere to go.
    versions:
      - when: trust.marcus <= 0.5
        say: It's the worst thing I know, and I'd want to be surer of you. Give me a hand with something, or with the watering. Then get me on my own, and confront me with it.
