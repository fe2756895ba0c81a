# Who Bezalel is, where he goes, and what he needs. What he says is in lines.yaml, beside this.

name: Bezalel
names: [smith, blacksmith, bez]
pronoun: he
trust: 0.55
text: Short, wide and scorched. He has no eyebrows to speak of, and manages to raise them anyway.
intro: Bezalel makes the frames, and made the four locks. At the funeral he said "Well," and it was thought the best of the speeches.
sketch: blunt blacksmith of few words
persona: You are the blacksmith, who makes the frames. You are blunt, hate chatter and use very few words.
past: [You made the four locks on the vault.]
goal: the fire kept in and the work done right
traits: {honesty: 0.95, ambition: 0.15, empathy: 0.3, confrontational: 0.55, conformity: 0.9}
gossip: 0.05

epilogue:
  - when: came_clean.bezalel
    text: He made one speech in his life, about a wall, and considers that he went on a bit.
  - when: [secret.bezalel == exposed, not came_clean.bezalel]
    text: He had kept his word to Odile for years, and it was broken for him in a sentence. He does not tell you things now.
  - when: [secret.bezalel == confessed, not came_clean.bezalel]
    text: You each have half of his promise to Odile. Now and then he looks to see that you have not dropped yours.
  - when: secret.bezalel == hidden or secret.bezalel == suspected
    text: He has never said who built the wall. He kept one of the bricks.
  - {when: term.no_iron_frames == kept, text: "He still has twelve short lengths of iron that were once three frames, and will not use them for anything."}

moods:
  dismissive:
    below: -0.2
    manner: You think they are useless. Be rude and very brief.
    talks: false
    takes_gifts: false
  neutral:
    below: 0.3
    manner: You have no opinion of them. Be flat and brief.
    takes_gifts: false
  friendly:
    manner: You respect them, gruffly.
    confides: true
shifts:
  dismissive: Bezalel looks you over once, as he would a bad weld, and does not look again.
  neutral:
    - Bezalel has stopped looking up when you come near.
    - Bezalel grunts at you. It is the first grunt in some time.
  friendly: Bezalel wipes his hand on his apron before he points at you. From him it is an embrace.

schedule:
  - {at: "08:00", room: forge, doing: standing over the dead fire with his arms folded}
  - {at: "08:00", room: forge, doing: drawing out a length of iron, when: timer.fire > 0, work: true, firm: true}
  - {at: "13:00", room: kitchen, doing: sitting over a cold mug and not working, when: timer.fire == 0}
  - {at: "13:00", room: kitchen, doing: eating standing up, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: kitchen, doing: sitting over a cold mug and not working}
  - {at: "14:00", room: forge, doing: squaring up a frame, when: timer.fire > 0, work: true, firm: true}

needs:
  charcoal:
    when: chapter <= 2
    bring: charcoal
    ask: Charcoal. One sack, outside the ironmonger's. They won't deliver till they're paid.
    task: fetch his charcoal from the square
    did: get his charcoal in
    text: Bezalel takes the sack from you with one hand, snaps a piece and listens to it.
    thanks: Dry. Good.
  striking:
    when: timer.fire > 0
    daily: true
    room: forge
    ask: ["Need a striker. Twenty minutes. No talking.", "Big bar today. Takes two.", "Sledge is where you left it.", "Got a weld. Won't wait.", "Arms rested? Good.", "Striker. You.", "Usual."]
    task: swing the sledge for him in the forge, while the fire is in
    did: at the anvil
    text:
      - {when: chapter == 1, text: "He taps where he wants it and you bring the sledge down there, over and over, until the iron goes dull."}
      - {when: chapter == 2, text: "It is a hinge for the gate. You miss once, and the anvil tells the whole yard. He waits for it to finish, and taps the same place."}
      - {when: chapter == 3, text: "He hangs a sack over the window first. Then you make a perfectly ordinary bracket, and nobody in the world sees it."}
      - {when: chapter == 4, text: "He is making a bolt, far heavier than any door here needs. He does not say whom it is to keep out, but you both hit it as if he had."}
      - {when: chapter == 5, text: "For the first time since you have known him, he taps the wrong place. You hit it anyway. He looks at the dent, and then toward the storeroom."}
      - {when: chapter == 6, text: "Two bars, to be made one. He brings them both to the same heat, which takes most of the time, and then it is three blows."}
      - {when: chapter >= 7, text: "Halfway through you notice that he has stopped tapping, and that you have been hitting the right place all the same."}
    thanks: ["You hit what I point at. Rare.", "Square. Go and put your hands in the bucket.", "Better. Less shoulder.", "That'll outlast us.", "Didn't talk once. Noticed.", "Had worse apprentices. Had none, but still.", "Should've started you at twelve."]
    then: {trust: {bezalel: 0.04}, because: you turned up at the anvil}

likes:
  clapper: (He finds the mark with his thumb, without looking.) My grandfather's. Thought it went for scrap. Huh.
  radishes: (He eats three, tops and all.) Hot. Good.
dislikes:
  lilies: They'd wilt. So would I.
  scarf: It'd catch fire.
  hook: I made that. For you. Keep up.

secret:
  names: [behind the wall, hidden room]
  evidence: flag.saw_docket
  fact: built the storeroom wall for Odile, to hide pictures that she bought so that the painter would think he was selling
  charge: You ask Bezalel what needs nine hundred bricks and a dehumidifier.
  confession: >-
    Built it. Her orders. Forty-one pictures, all the one man, and nobody else ever bought one. She
    used agents, nine of them, so he'd think he was selling. Couldn't hang them and couldn't stand
    to see them. I said it was daft. I built it well.
  plea: Gave her my word. Now you've got half of it. Don't drop it.
  then: {learn: bought_in_secret}
  needs_confession: true
  given_away_by: [bought_in_secret, docket]
  coming_clean: bezalel_says_it

amends:
  - ask: Sorry's air. Flue needs scraping. From inside.
    task: scrape out the forge flue
    room: forge
    text: In the forge you go up the flue with a scraper, and thirty years of soot comes down it. Bezalel holds the lamp.
    say: (He looks up the flue, and then at what is left of you.) Didn't skip the corners. Right. We're square.
  - ask: Twice. Nails, then. Two hundred. I'll count.
    task: make two hundred nails
    room: forge
    text: In the forge you make nails. Bezalel throws back every one that isn't true, and at first that is all of them.
    say: Two hundred. Iron takes two reheats. Three, it cracks.

# What he says of the wall and the storeroom changes, and is in conversation/wall.yaml.
topics:
  odile: ["Paid on the day. Knew square when she saw it.", "Stood where you are. Never talked while I was hitting. Only one who didn't."]
  will: Good design. Can't be forced. Might seize.
  vault:
    say: Four locks, one bolt. Turn together or not at all.
    confide: Old keys. She had me make new locks to fit them. Backward way to work. She had her reasons.
  fire: Lasts nine hours, banked right. You feed it, I work. It goes out, I sit.
  forge: Mine.
  letter: (He reads only the line with his name in it.) Right.
  gallery: Pictures come and go. Frames are good.
  bezalel: Smith.
  celeste: Talks. Some of it's worth making.
  felix: Talks.
  ines: Measures twice. Then again. Never cuts.
  dex: Good hands. Quenches too soon.
  marcus: Quiet. Best man here.
