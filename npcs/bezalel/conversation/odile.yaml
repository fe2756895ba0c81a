# Odile. The nineteen nights are in chapter_3.yaml, and the wall is in wall.yaml.

conversation:
  odile:
    about: [odile]
    asked: ["What was Odile like?", "Describe her", "What sort of woman was she?", "tell me about the old lady", "Was she a good boss?", "How did you get on with Mrs Varga?", "what was their gran like"]
    say:
      neutral: Paid on the day. Knew square when she saw it.
      any: Rude. Right, mostly. Paid on the day. Knew square when she saw it. Never talked while I was hitting. Only one who didn't.
    why: Cast iron. Take any load. Couldn't bend.
    more: Came in most days. Stood. Smoked. Said "Hm." Went.
    leads_to: [best_day, quarrels, miss_her]

  her_death:
    about: [death, illness]
    asked: ["How did Odile die?", "When did she pass away?", "What was wrong with her?", "was she ill for long", "Did she suffer at the end?", "What killed her?", "was it natural causes", "how did their gran die", "What did the grandmother die of?"]
    say: Chest. Sixty years of smoke. Bad from March. Came home July, bed in the kitchen. Twenty-eighth of September, ten past five. Asleep.
    why: Bellows went. Rest of her was sound.
    more: Hospital said stay. She said no. Carried the bed down myself.
    leads_to: [that_morning, last_seen]

  that_morning:
    about: [deathbed]
    asked: ["Were you there when she died?", "Who was with her at the end?", "Where were you that Saturday morning?", "how did you hear she'd gone", "Who told you the news?", "Did she die alone?", "Were you at the anvil when she died?", "Where were you the night that Odile died?", "Were you up, that last night?", "When did you hear she'd gone?", "Were you at the anvil at the end?", "were you awake the night she died"]
    say: Gardener was with her. I was in the forge. He came across about six and told me.
    why: Had work on.
    more:
      friendly: Put the hammer down. Didn't know where. Had the same place thirty years.
    leads_to: [last_words, funeral]

  last_words:
    about: [last_words]
    asked: ["What were Odile's last words?", "Did she say anything at the end?", "her final message", "Was it really something about light?", "What did she say before she died?", "any dying wish"]
    say: Wasn't in the room. Gardener was. His to tell.
    why: Second-hand, it's bent already.
    more: Heard Celeste's version. Light. Doesn't sound like her. No insult in it.
    leads_to: [last_seen]

  last_seen:
    about: [goodbye]
    asked: ["When did you last see Odile?", "Did you say goodbye to her?", "Did you visit her sickbed?", "your final conversation", "Did you go to the hospital?", "Did you look in on her that last week?", "last time you spoke to their grandmother", "did you get to say goodbye to her"]
    say: Last week of it. Kitchen.
    confide: That last week. Kitchen. Went in to fix a castor on the bed. She watched me do it. Neither of us said.
    why:
      friendly: Nothing wrong with the castor.
    more:
      friendly: She knew that.
    leads_to: [miss_her]

  funeral:
    about: [funeral, speech]
    asked: ["What was the funeral like?", "Why did you only say \"Well\"?", "Tell me about your speech", "who came to the service", "How was the burial?", "Did you cry at the church?"]
    say: Wet. Full. Lawyer cried. I stood up, said "Well." Sat down.
    confide: Wet. Full. Lawyer cried. Had more ready, myself. Four lines. Got as far as "Well."
    why:
      friendly: Everyone turned round.
    more:
      friendly: Said the rest here, after. To the bench.
    leads_to: [coffin_handles, her_grave]

  coffin_handles:
    about: [coffin_handles, coffin]
    asked: ["Tell me about the coffin handles", "What did you make for her casket?", "Why take such trouble over something buried?", "were the handles hard to do", "Did you carry the coffin?", "What did the handles look like?", "did you carry her coffin"]
    say: Six. Plain. Drawn from one bar. Inside of the grip filed smooth, for the bearers. Too short to carry, myself. Tips it.
    why: Undertaker's were plastic. Painted brass. She'd have got out.
    more: Small bird under each. Facing the wood.
    leads_to: [her_grave]

  her_grave:
    about: [grave, headstone]
    asked: ["Where is Odile buried?", "Do you visit her grave?", "Why is there no headstone?", "the churchyard", "Will you make her a memorial?", "Do you take her flowers?", "where does their gran lie"]
    say: Top of the churchyard. No stone yet. Ground has to settle. I go up. No flowers. Been thinking of a rail round it. Rail, or leave it open?
    why: Set a stone too soon, it leans. She'd know.
    replies:
      rail:
        said: ["A rail", "Make the railing", "Put iron round it"]
        say: Low one, then. I'll draw it.
      open:
        said: ["Leave it open", "No rail", "She hated fences"]
        say: Open. Hm. Never could stand a shut gate.
    versions:
      - when: chapter >= 6
        say: Top of the churchyard. No stone yet. Ground's still settling. I go up. No flowers.
        why: Set a stone too soon, it leans. She'd know.

  miss_her:
    about: [grief]
    asked: ["Do you miss Odile?", "Are you grieving?", "How are you coping without her?", "it must be hard for you", "I'm sorry for your loss", "Do you think about her much?", "do you miss their gran", "i can tell you miss her", "do you miss her", "do you still miss her", "do you miss her very much", "i miss her, do you", "What do you miss about Odile?", "Does the grief ease off?", "When do you feel her gone?", "Is it any better after six months?", "what do you miss most about her", "Does it get any easier, missing her?", "still think about the old lady?"]
    say: Notice she's gone. Leave it there.
    confide: Yes. Mid-morning, mostly. Get to the end of a heat, look up. Door's just a door.
    why:
      friendly: Thirty years, same spot. Wears a place.
    more:
      friendly: Work's the same. Nobody to not say so.
    leads_to: [her_mug]

  loved_her:
    about: [affection]
    asked: ["Did you love Odile?", "Were you in love with her?", "Were you two close?", "was there something between you", "Were you and she friends?", "What did she mean to you?", "did you love her", "were you and odile good friends"]
    say: Worked for her. Gladly.
    confide: Not courting. Nothing of that. Would have made her anything. Call that what you like.
    why:
      friendly: Never asked me to be different. Or how I was.
    more:
      friendly: Gardener had the talk. I had the quiet. Fair split.
    leads_to: [she_rated_him]

  she_rated_him:
    about: [praise]
    asked: ["What did Odile think of you?", "Was she fond of you?", "Did she ever thank you?", "did she appreciate your work", "Are you named in the will?"]
    say: Left me nothing. Already had the forge off her. Never said thanks. Ran her thumb down every frame. Never sent one back.
    why: Sent back everything else. Soup. Husbands.
    more: Once said, "That'll do." Wrote it on a docket.
    leads_to: [handshake]

  her_favourite:
    about: [favourite]
    asked: ["Did Odile have a favourite grandchild?", "Which of the four did she like best?", "Who was her pet?", "did she love the grandchildren", "Was she a good grandmother?", "Did she play favourites?"]
    say: Whichever had just left. Rude to all four, level. Had me make four coat hooks. Same height, same bar. Measured them herself.
    why: Knew what uneven does.
    more: Every July, stood at the gate an hour before the bus. Said she was checking my hinge.
    leads_to: [doorpost_marks]

  best_day:
    about: [memory]
    asked: ["What's your best memory of Odile?", "Tell me a story about her", "Did she ever make you laugh?", "happiest moment with her", "any anecdotes"]
    say: Keep those.
    confide: She made a nail once. Seventy, she was. Took all afternoon. Swore throughout. Worst nail I ever saw.
    why:
      friendly: Said it looked easy. I handed her the hammer.
    more:
      friendly: My coat's on it.
    leads_to: [quarrels]

  quarrels:
    about: [quarrels]
    asked: ["Did you ever argue with Odile?", "Did you two fall out?", "Was she ever wrong?", "did she ever sack you", "What were her faults?", "Did she shout at you?"]
    say: One row. She wanted a frame out of square, to match the picture. Didn't speak for a month. Nobody noticed.
    why: Her flaw, going first. Seized solid. Sorry, or anything else.
    more: Made it square. She hung it crooked. Both won.
    leads_to: [odile]

  her_husbands:
    about: [husbands]
    asked: ["Who were Odile's husbands?", "Was she married?", "Did you know the dentist?", "what about the conductor", "Why did she divorce?", "Who was the cousins' grandfather?"]
    say: Two. Dentist, then a man who wanted to conduct. Both before me. Both dead.
    why: Didn't take. She never said more.
    more: Melted down a music stand for her once. She stayed to watch.
    leads_to: [her_children]

  her_children:
    about: [her_children, lisbon, canada, scotland, new_zealand]
    asked: ["What about Odile's own children?", "Where are the cousins' parents?", "Was she a good mother?", "why didn't her sons and daughters inherit", "Do Judit, Peter, Anton or Kati visit?", "Why skip a generation?"]
    say: Four. Lisbon, Canada, Scotland, New Zealand. Offered the place. Said no. Came for the funeral, gone by night.
    why: Poor mother. Said so herself. Look at the distances.
    more: Did better with the second batch. You do.
    leads_to: [her_favourite]

  her_birds:
    about: [drawings, birds]
    asked: ["Are Odile's drawings any good?", "Why did she draw birds?", "What do you make of her sketches?", "which bird do you like best", "Was she a real artist?", "Did you frame her own work?"]
    say: Good. Forty birds. Framed every one. Feet are right. They'd stand up.
    why: Drew what wouldn't stop to be talked to.
    more: Wren's best. Eleven lines. Counted.
    leads_to: [east_wing]

  why_a_gallery:
    about: [founding]
    asked: ["Why did Odile start a gallery?", "Why turn a foundry into a museum?", "When did they stop making bells?", "history of this place", "Why did the foundry close?", "What was it like in the old days?", "why did they stop making bells here"]
    say: Bells, two hundred years. Then nobody wanted bells. Shut fifty years back. She hung pictures in it. Before my time.
    why: Big dry walls. Dry then. Rest, ask the gardener.
    more: Grandfather said you felt a pour in your feet. From the square.
    leads_to: [his_grandfather, the_bell]

  why_four_keys:
    about: [intention]
    asked: ["Why did Odile leave it to all four?", "What was she trying to do?", "Why tie them together like this?", "what did she want for them", "Was the will meant as a punishment?", "What was her plan?"]
    say: Wanted them stuck in one room. Clamp. You put it on till the join takes.
    why: Didn't tell me why. Told me the measurements.
    more: Clamp's not the join. Has to come off sometime.
    leads_to: [will, lock_works]

  she_would_say:
    about: [verdict_of_odile]
    asked: ["What would Odile say if she could see this?", "Would she be proud?", "What would she do now?", "she'd be turning in her grave", "Would she approve?", "If only she were here", "what would she say if she saw them now", "what would odile say if she walked in now", "what would odile say if she saw them now", "what would odile say if she saw them today"]
    say: "\"Well, get on.\" Then she'd find something crooked."
    why: What she said to everything. Births included.
    leads_to: [odile]
    versions:
      - when: crisis
        say: Nothing. She'd bang a pan till they all came. Then feed them.
        why: Can't shout and chew.
      - when: deadlocks >= 2
        say: "\"Idiots.\" Then kettle on. Then back in the fire, all of them."
        why: Never scrapped a thing she'd paid for.

  her_letter:
    about: [letter]
    asked: ["Did you know about Odile's letter to me?", "Did she write to you too?", "What did she mean by keep them together?", "she left me a note", "Why did she pick me for this?", "Why the green ink?"]
    say: Yours, that. Didn't get one. Know what it'll say. Green ink, orders. Keep the fire in, keep them in one piece. Picked you because you turn up.
    why: Nineteen years. Nothing you look after has fallen off.
    more: Do the fire first. That one's possible.
    leads_to: [fire, advice]

  her_mug:
    about: [mug]
    asked: ["Is that Odile's mug on your bench?", "Why keep her old cup?", "Have you kept anything of hers?", "a memento", "Should we clear out her things?", "Shall I wash that mug?", "why keep her mug on your bench", "is her mug still on your bench"]
    say: Her mug. She put it down on my bench. Not been asked to move it. You still put her cup out. Going to stop?
    why: Fouls nothing. Work round it.
    replies:
      "yes":
        said: ["I should stop", "It's time"]
        say: When it's time. Don't force it.
      "no":
        said: ["I can't", "I'll keep doing it", "Never"]
        say: No. Two of us, then.
