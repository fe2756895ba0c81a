# The cousins, the gardener and the rest, as he has tested them.

conversation:
  celeste:
    about: [celeste]
    asked: ["What do you think of Celeste?", "Do you like Celeste?", "Describe the tall one", "Celeste's a bit much", "How do you get on with the eldest?", "your opinion of Celeste", "what do you reckon to Celeste"]
    say: Talks. Some of it's worth making. Got the eye. Spots a frame an eighth out, across the hall.
    why: Mostly polish. Good metal under. She's not sure there is.
    more: Calls me darling. Have asked.
    leads_to: [celeste_trust, celeste_moved, celeste_as_a_girl]

  celeste_trust:
    about: [celestes_secret, celeste]
    asked: ["Do you trust Celeste?", "Is Celeste hiding something?", "Is Celeste lying to us?", "what's Celeste's secret", "Can Celeste be relied on?", "Celeste seems to be up to something", "any dirt on celeste", "do you think celeste is telling the truth"]
    say: With a picture, trust her. About herself, no. Rings a bit high. Thing does, with a load on.
    why: Louder since the funeral. Ask her. Alone.
    leads_to: [celeste_moved]
    versions:
      - when: came_clean.celeste
        say: Said it herself, to their faces. Trust her more than I did.
        why: Know where the flaw is now. Can work round that.
      - when: secret.celeste == exposed
        say: Out now, what she had. Not her doing. Quenched sudden. Brittle a while.
      - when: secret.celeste == confessed
        say: Ringing truer, lately. Told somebody something. Don't tell me.

  celeste_moved:
    about: [persuading_celeste, celeste]
    asked: ["How do I win Celeste over?", "What does Celeste want?", "How can I persuade Celeste?", "Celeste won't listen", "What would get Celeste's vote?", "best way to handle Celeste"]
    say: Work her where she's seen. Borrow her eye. Mean it. No pity. Cracks her.
    why: Frightened of being plain. Nothing wrong with plain.
    more: Sweet peas. Seen her stop talking for those.

  celeste_as_a_girl:
    about: [sunset, celeste]
    asked: ["What was Celeste like as a child?", "Did Celeste really charge for the sunset?", "young Celeste", "How long have you known Celeste?", "Any stories of Celeste growing up?", "Was Celeste always bossy?"]
    say: Same, shorter. Sold tickets for the sunset. Ordered a crown off me, at seven. Sent it back twice.
    why: Points weren't even. She was right.
    more: Sunset, I didn't pay. Kept my back to it.

  felix:
    about: [felix]
    asked: ["What do you think of Felix?", "Do you like Felix?", "Describe the chatty cousin", "Your opinion of the friendly one on the door", "How do you get on with Peter's son?", "is Felix any use", "what do you reckon to Felix"]
    say: Talks. Solder, that one. Soft, runs everywhere, no strength. Try joining anything without.
    why: Agrees with whoever's warmest.
    more: Asks how I am. Then waits. Only one who does. Tiring.
    leads_to: [felix_trust, felix_moved, felix_as_a_boy]

  felix_trust:
    about: [felixs_secret, felix]
    asked: ["Do you trust Felix?", "Is Felix hiding something?", "Is he lying to us, that charmer?", "what's Felix's guilty secret", "Can the smiling one be relied on?", "Peter's son seems shifty and dishonest", "do you think felix would lie"]
    say: Trust him to mean well. Not to say no. If he's done harm, he did it being nice.
    why: Listen to the last thing he says. At the door. That's the true bit.
    leads_to: [felix_moved]
    versions:
      - when: came_clean.felix
        say: Told them a thing they didn't want to hear. Felix did. Some iron in there after all.
        why: Light work for me. Heavy, for solder.
      - when: secret.felix == exposed
        say: All out now. Had it said for him. Better if he'd said it.

  felix_moved:
    about: [persuading_felix, felix]
    asked: ["How do I win Felix over?", "What does Felix want?", "How can I persuade Felix?", "He agrees with everybody and then changes his mind", "What would get Felix's vote?", "best way to convince a people pleaser"]
    say: He'll say yes. Worthless. Ask again, alone, and wait. Show him nobody gets left out. Then it holds.
    why: Wants to be missed. Tell him what he's for.
    more: Mint tea. Or sit by him. He's cheap to run.

  felix_as_a_boy:
    about: [felixs_boyhood, felix]
    asked: ["What was Felix like as a child?", "Felix's childhood summers", "Do you remember Peter's little boy?", "Any stories of Felix growing up?", "Was he always so eager to please, as a kid?", "Which youngster slept for two days?"]
    say: Got off the bus and slept two days. Every July. On my sacks, some years. Through the hammer.
    why: Quiet house, his. Wrong sort of quiet.
    more: Woke up, said sorry. Seven years old.

  ines:
    about: [ines]
    asked: ["What do you think of Ines?", "Do you like Ines?", "Describe Ines", "Ines is a cold fish", "How do you get on with the bookkeeper?", "your opinion of Ines", "what do you reckon to Ines"]
    say: Measures twice. Then again. Never cuts. Honest worker. Holding up more than she's rated for.
    why: Thinks one slip scraps the piece. Doesn't. You draw it out again.
    more: Asked to see my dockets once. Went pink. Nicest thing anyone's done.
    leads_to: [ines_trust, ines_moved, ines_as_a_girl]

  ines_trust:
    about: [iness_secret, ines]
    asked: ["Do you trust Ines?", "Is Ines hiding something?", "Is Ines lying to us?", "what's Ines's secret", "Can Ines be relied on?", "Ines looks exhausted"]
    say: Trust her with my sock of money. Under load, though. Since spring. Can't see what of.
    why: Spring wound too tight. You hear it.
    leads_to: [ines_moved]
    versions:
      - when: came_clean.ines
        say: Owned it. To the dollar. Trust her same as before. More.
        why: Never met a good hand with no scrap.
      - when: secret.ines == exposed
        say: Everyone's heard. She'd have got there. Somebody hit it early.

  ines_moved:
    about: [persuading_ines, ines]
    asked: ["How do I win Ines over?", "What does Ines want?", "How can I persuade Ines?", "Ines says no to everything", "What would get Ines's vote?", "best way to handle Ines"]
    say: Bring a figure. On paper. Don't round it. Show her where the money comes from, she'll move.
    why: Her no means "prove it". Only that.
    more: Then ask her something. Not sums. That side's never worked.

  ines_as_a_girl:
    about: [iness_girlhood, ines]
    asked: ["What was Ines like as a child?", "young Ines", "How long have you known Ines?", "Any stories of Ines growing up?", "Why did Ines come to do the books?", "Was Ines always so serious?"]
    say: Did the post at eight. Counted my nails at nine. Two short. Came back two years ago for the books. Unpaid.
    why: Sent for or not, they argue it. Saw her arrive. One case. Looked relieved.
    more: Found the two nails.

  dex:
    about: [dex]
    asked: ["What do you think of Dex?", "Do you like Dex?", "Is the boy any good with his hands?", "How do you get on with the youngest?", "could Dex be a smith", "what do you reckon to Dex", "what do you make of dex", "is dex any good with his hands", "is the boy getting good", "is dex any good", "Is Dex a good workman?", "Does the boy know how to use a hammer?", "Would you trust his repairs?", "Has Dex any real skill?", "is dex any good with tools"]
    say:
      neutral: Good hands. Quenches too soon.
      any: Good hands. Quenches too soon. Make a smith in seven years. Never stayed anywhere seven months.
    why: Wants it done. I want it right. Different trades.
    more:
      friendly: Let him use the small hammer. He went and sat in the van. Pretended not to see.
    leads_to: [dex_trust, dex_moved, dex_and_him]

  dex_trust:
    about: [dexs_secret, dex]
    asked: ["Do you trust Dex?", "Is Dex lying to us?", "what's Dex's secret", "Can Dex be relied on?", "Will Dex run off?", "Is Dex hiding something?"]
    say: On a roof, trust him. In trouble, he bolts. Bag's packed, behind the gate. Carrying something besides.
    why: Leaves before he's sent. Thinks it's quicker.
    more: Don't corner him. Leave a door.
    leads_to: [dex_moved]
    versions:
      - when: came_clean.dex
        say: Said what he did and stayed in the room. Trust him.
        why: Staying's the part he'd never tried.
      - when: secret.dex == exposed
        say: Heron's out. Not by him. Watch the gate.
        why: Shamed, he runs.

  dex_moved:
    about: [persuading_dex, dex]
    asked: ["How do I win Dex over?", "What does Dex want?", "How can I persuade Dex?", "Dex hates meetings", "What would get Dex's vote?", "best way to handle Dex"]
    say: Hold the other end of something. Strike while he's working. Give the boy a job, cut to length. No speeches.
    why: Can't hear sitting down.
    more: Don't thank him to his face. Slides off.

  dex_as_a_boy:
    about: [greenhouse, dex]
    asked: ["What was Dex like as a child?", "young Dex", "How long have you known Dex?", "Any stories of Dex growing up?", "Who broke the greenhouse?", "Was Dex always taking things apart?"]
    say: Underfoot. Took my vice apart at six. Put it back at seven. Greenhouse, they blamed the dog. Not adding to that.
    why: New school every year. Vice stayed where he left it.
    more: Cried when the bus came. Said it was the smoke. Got that from me.

  dex_and_him:
    about: [likeness, dex]
    asked: ["Are you and Dex alike?", "Dex takes after you", "Is Dex like a son to you?", "you two sound the same", "Does Dex borrow your things?", "Dex looks up to you"]
    say: Not alike. He bodges, I make. He fidgets. Says "dunno". I know, or I shut up. Borrows everything. Brings most back.
    why: He mends a thing till Tuesday. I mend it till he's dead.
    more:
      friendly: Leave the good file where he'll find it. Not a son. But.
    leads_to: [no_children]

  marcus:
    about: [marcus]
    asked: ["What do you think of Marcus?", "Do you like the gardener?", "Are you and Marcus close?", "How long have you known Marcus?", "Describe old Marcus", "how is Marcus bearing up", "is marcus coping"]
    say: Quiet. Best man here. Thirty years, never borrowed a thing twice. Misses her worse than he shows.
    why: Does his work. Cleans his spade.
    more: Six o'clock's bad for him. Go by the bench then. Don't say why.
    leads_to: [marcus_trust, marcus_moved]

  marcus_trust:
    about: [marcuss_secret, marcus]
    asked: ["Do you trust Marcus?", "Is Marcus hiding something?", "Is the gardener lying?", "what's Marcus's secret", "What does Marcus know?", "Marcus goes quiet about the past"]
    say: Trust him with anything. Old crack in him somewhere. From before me. Never tapped it.
    why: He's never tapped mine.
    more: Won't go in the office. Or up the tower. Noticed that.
    leads_to: [marcus_moved]
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: Trust him. Whatever he's told you, he's had it a long time. Paid for.
        why: Seen him carry it. Never knew the name of it.

  marcus_moved:
    about: [persuading_marcus, marcus]
    asked: ["How do I get Marcus to open up?", "How can I win the gardener over?", "What would cheer Marcus up?", "Marcus is cross with me", "What does Marcus need?", "best way to handle Marcus"]
    say: Slow heat. Carry something for him. Sit. Tea, two sugars. Let him get there.
    why: Too much bellows, he's off. Sees to a leek.

  who_is_laszlo:
    about: [nephew, laszlo]
    asked: ["What do you think of Laszlo?", "Who is Uncle Laszlo?", "Do you trust Laszlo?", "is the uncle dangerous", "Tell me about her nephew", "Laszlo's a crook, isn't he", "Sum up Laszlo for me", "Describe Laszlo in a word", "What sort of man is Laszlo?", "do you trust him, laszlo i mean", "do you know anyone called laszlo", "do you know laszlo", "do you trust him"]
    say: Her nephew. Builds flats. Seen the railings. Hollow. Sends lilies, knowing. Wouldn't lean on him.
    why: Lives a mile off. Funeral, got as far as the car park. Looks cold. So does black iron.
    leads_to: [laszlo_moved]
    versions:
      - when: flag.laszlo_home
        say: Family, it turns out. Soft hands. Holds a bar right, though. Never been shown.
        why: Born to it.
      - when: chapter >= 6
        say: Founder's son. Born over my forge. Wouldn't trust his lawyer. Him, I've not finished testing.
        why: Wants something back. Only knows how to buy or sue.
      - when: chapter == 4
        say: Her nephew. Builds flats. Hollow railings. Wouldn't lean on him. Odd in my forge, this morning. Ask me what he did.
        why: Too friendly for seven o'clock.
      - when: chapter >= 5
        say: Rich. Sore. Cooks well. Wouldn't lean on him. Didn't come here for money.
        why: Man after money looks at the roof. He looked at an apron.

  laszlo_moved:
    about: [persuading_laszlo]
    asked: ["How do we win Laszlo round?", "Can we make peace with Laszlo?", "What would make the uncle back off?", "how to handle Laszlo", "Could Laszlo be a friend?", "Should somebody go and see Laszlo?"]
    say: Ask him in. Hit him, he hardens.
    why: Some steel's like that.
    versions:
      - when: flag.peace_with_laszlo
        say: Done, that. Wants oiling now, that's all. Ask him to things.
      - when: chapter >= 6
        say: Not money. Somebody says what was done to his father. Out loud, to him. Gardener was there. I wasn't.
        why: Can't weld over scale.

  pell:
    about: [pell, lawyer]
    asked: ["What do you think of Mr Pell?", "Who is the solicitor?", "Can the lawyer be trusted?", "is Pell hiding anything", "How do I get Pell to talk?", "How long was Pell her lawyer?"]
    say: Her lawyer, forty years. Honest. Long. Keeps what he's told. Ask him the exact question, he'll answer it. Dying to.
    why: Four hundred pages. I said the same with four locks.
    more: Did the bracket for his pike.
    leads_to: [will]

  tibor:
    about: [tibor]
    when: chapter >= 6 or flag.found_catalogue
    asked: ["Who was Tibor?", "Did you know Tibor Varga?", "Did you ever meet the painter?", "Odile's brother", "What happened to Tibor?", "did she ever mention Tibor", "did you know tibor"]
    say: Never met him. Gone twenty years before I came. She never said the name. Know his work. He'd poured metal.
    why: Only had his nails to go by. Gardener had the man.
    more: Painted one bell till he got it. Sound method. Would have liked him. No talk needed.
    leads_to: [old_apron]
    versions:
      - when: chapter >= 6
        say: Her brother. Laszlo's father. Last founder here. Gone twenty years before I came. She never said the name.
        why: Only had his nails to go by. Gardener had the man.
        more: Hearth's built for a taller man. Thirty years I've been reaching.

  aunts:
    about: [relatives, bea, magda, ilona, gerald]
    asked: ["Who are the other relatives?", "Do you know Aunt Bea?", "What about Gerald and the twins?", "the aunts on the coast", "Did Odile have sisters?", "How big is the Varga family?"]
    say: Her two sisters' lot. Magda and Ilona, both dead. Rest live on the coast. Bea knits. Gerald and some twins. See them at funerals.
    why: Don't visit. Send cards.
    more: Bea sent me a mitten once. Wool, at least.
    leads_to: [who_is_laszlo]

  best_of_them:
    about: [closest]
    asked: ["Which cousin do you like best?", "Who are you closest to?", "your favourite of the four", "Who do you trust most here?", "Which of them is most like Odile?", "which of the cousins is most like her"]
    say:
      neutral: No side.
      any: No side. Boy's in here most. Ines thinks most like me. Celeste's most like her. Felix I'd want at a sickbed.
    why: Don't have a favourite corner of a frame.
    leads_to: [hardest_one, who_should_lead]

  hardest_one:
    about: [hardest]
    asked: ["Which cousin is the most difficult?", "Who will be hardest to convince?", "Who's the troublemaker?", "who can't you stand", "Which one is most stubborn?", "Who's the weak link?"]
    say: Changes daily. Whichever thinks they've not been heard. Ask each how they'll vote. Short answer, that's your one.
    why: Hard spot's where it cooled alone.
    more: Start there. Early. Not at five to eight.
    leads_to: [getting_a_yes]

  who_should_lead:
    about: [leader]
    asked: ["Who should be in charge?", "Which of them would make the best boss?", "Who ought to run the gallery?", "should Celeste lead", "Does the place need a leader?", "Who would you put in Odile's chair?", "which cousin would you put in charge", "who should run this place", "who'd you put in charge", "who do you think should be in charge", "who do you think should run the place", "who should run the place"]
    say: None alone. Celeste to see it. Ines to cost it. Dex to build it. Felix to say sorry after. You. Could one of them do it?
    why: She did it alone. Look at the roof.
    replies:
      "yes":
        said: ["One could", "I think so"]
        say: Don't tell that one. Or the other three.
      "no":
        said: ["None of them", "It takes all four"]
        say: No. What the locks say.

  will_they_hold:
    about: [prospects, cousins]
    asked: ["Will the four of them manage?", "Do you think they'll stay together?", "What do you make of the cousins?", "is this family doomed", "Can they make it work?", "What are our chances?", "what do you make of the four of them", "do you think the cousins can make a go of it"]
    say: Might. Four good bars. Not joined yet. Seen worse scrap make a gate.
    why: Played together every July. Worked then. Same parts.
    more: Needs heat and somebody turning it. That's you.
    leads_to: [why_they_fight]
    versions:
      - when: crisis
        say: Not like this. It's parting. Get to the sorest one. Now.
        why: Crack runs faster the longer it is.
      - when: [chapter >= 5, deadlocks == 0]
        say: Think so. Agreed every time yet. Rings loud under the hammer. Holds.
        why: Noise isn't breaking. Breaking's quiet.
      - when: deadlocks >= 2
        say: Doubtful. Jammed more than once. Not scrap yet.
        why: Each jam wears it.

  why_they_fight:
    about: [rivalry]
    asked: ["Why do the cousins fight so much?", "Why can't they get along?", "What's between Celeste and Ines?", "they're always bickering", "Why do Dex and Celeste clash?", "How do I stop a squabble?"]
    say: All miss her. Can't hit that, so they hit each other. Stand between. Hear both. Don't pick.
    why: Two hard edges, no oil.
    more: Favour one, another's watching. Heat all four sides.
    leads_to: [getting_a_yes]
