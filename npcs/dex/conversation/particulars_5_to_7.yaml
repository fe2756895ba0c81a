# The particulars of the last three chapters: the wall, the row and the offer.

conversation:
  wall_age:
    about: [plaster]
    asked:
      - "How old was that wall?"
      - "When was it bricked up?"
      - "Was the plaster recent?"
      - "How long had the paintings been shut in?"
      - "Could you date the mortar?"
      - "How thick was the brickwork?"
    when: chapter >= 5
    say: "Not old. Fifteen, twenty years, going by the mortar. Single skin and dead plumb. Whoever it was didn't knock off early."
    more: "Rest of the building's two hundred, and worse."

  other_walls:
    about: [other_walls]
    asked:
      - "Is there anything behind the other walls?"
      - "Could there be more treasure hidden?"
      - "Will you knock any more down?"
      - "What else did she brick up?"
      - "Have you tapped the rest of the house?"
      - "Any more secret spaces?"
    when: chapter >= 5
    say: "Been round with a knuckle. Nothing else that size, that I can hear. Small stuff, could be anywhere, she was like a squirrel. I've been asked to put the hammer down."
    more: "Got a sore knuckle and one maybe. It was a chimney."

  bells_condition:
    about: [condition_of_paintings]
    asked:
      - "Were the paintings damaged?"
      - "Did the damp reach the canvases?"
      - "What state were the pictures in?"
      - "Any mould on them?"
      - "Did you hit one with the hammer?"
      - "Did the burst pipe wet them?"
    when: chapter >= 5
    say: "Not a mark. Driest ten foot in the building, air brick and all. Bit of my dust on the front row, and that blew off."
    more: "Best-kept room we've got, and it didn't have a door."
    versions:
      - when: [chapter >= 6, decision.paintings == deadlock]
        say: "Not a mark, when they came out. Then we can't agree, so it's chuck a blanket over, and the mould's got in."

  sell_or_show:
    about: [fate_of_paintings]
    asked:
      - "Would you sell the paintings or show them?"
      - "Auction or exhibition?"
      - "Sell them or keep them?"
      - "Cash or glory, which is it?"
      - "Which way are you leaning on the pictures?"
      - "What would you do with them if it were up to you?"
    when: chapter == 5
    say: "Neither, if it's up to me. Keep them, hang them with her birds, no posters. They've only just got out."
    why: "Sell them and they're gone. Big show and it's a queue again."

  twelve_suspect:
    about: [twelve_suspect]
    asked: ["Who do you think took number twelve?", "Who's the thief?", "Which of them pinched the painting?", "Could a burglar have got in?", "Why would anybody steal just that one?", "Do you suspect one of the family?", "Do you know who had number twelve?", "Did the real thief ever own up?", "Who took that painting, in the end?", "Have you worked out who brought it back?", "did you ever find out who really took number twelve"]
    when: [chapter >= 5, flag.twelve_missing or chapter >= 6]
    say: "Gate was locked, so it's one of us. Not me. It's the only one with people in, so I don't reckon it was for money."
    versions:
      - when: [chapter >= 6, flag.twelve_found, variant.twelve == ines]
        say: "Ines. In her car, with the belt on. You were there. Can't even be cross, she only wanted a night's sleep."
      - when: [chapter >= 6, flag.twelve_found, variant.twelve == celeste]
        say: "Celeste, in with her coats. After all that about vans. I'm saving it up."
      - when: [chapter >= 6, flag.twelve_found, variant.twelve == marcus]
        say: "Marcus, in the potting shed. He's in it, isn't he? I'd have carried it down for him."
      - when: [chapter >= 6]
        say: "Nobody's said. Got an idea, from how it was wrapped. Not going to do to them what got done to me, though. It came back."
      - when: [flag.twelve_settled]
        say: "Not me, that's all I'm saying on it. Whoever wanted it, wanted it for the people in it. Can't get cross about that."

  hide_a_painting:
    about: [hiding_a_painting]
    asked:
      - "Where would you hide a picture in this house?"
      - "Where could a canvas be stashed?"
      - "Where should I look for number twelve?"
      - "What's the best hiding spot for a painting?"
      - "Could it still be in the building?"
      - "If you'd nicked one, where would you put it?"
    when: chapter >= 5
    say: "Me, up in the roof, nobody else goes. Anyone else'd put it wherever they go to be on their own. Work out who, and you've got where."

  bells_favourite:
    about: [favourite_painting]
    asked:
      - "Which of the bell paintings is your favourite?"
      - "Are they any good, as pictures?"
      - "Would you want one for yourself?"
      - "Is there one you like best?"
      - "Do you like his painting?"
      - "Which canvas would you keep?"
    when: chapter >= 5
    say: "Seven. It's raining in it, and he's got the water coming off her lip just where it does. Don't know if that's good. It's right."
    more: "He's stood out in it, some time, and got soaked, just looking. You can't make that up."

  row_about:
    about: [cause_of_row]
    asked:
      - "What was the row about?"
      - "What started the fight?"
      - "Who said what at breakfast?"
      - "Why did they fall out?"
      - "What was the argument over?"
      - "What was it that hurt so much?"
      - "Who began the quarrel?"
    when: chapter >= 6
    say: "Summons came and everyone got scared. Same as water, it's got to come out somewhere."
    versions:
      - when: flag.row_pair == celeste_ines
        say: "Started on the summons. Ended with Celeste telling Ines she never loved Gran, just kept count."
      - when: flag.row_pair == ines_dex
        say: "Started on the summons. Then I told Ines she was asleep when Gran went. After four nights sat up. That was me."
      - when: flag.row_pair == celeste_felix
        say: "Started on the summons. Then Felix tells Celeste he does impressions of her, and Gran used to ask for it. Felix."
      - when: flag.row_pair == celeste_dex
        say: "Started on the summons. Then I told Celeste Gran only said she had an eye to get rid of her. She's lived off that since she was eleven."
      - when: flag.row_pair == felix_ines
        say: "Started on the summons. Ended with Ines telling Felix nobody'd miss him, there's nobody there to miss."
      - when: flag.row_pair == felix_dex
        say: "Started on the summons. Then Felix said if I went nobody'd notice. Said they'd get a man in."

  row_side:
    about: [sides_in_row]
    asked:
      - "Whose side are you on in the row?"
      - "Who was in the wrong?"
      - "Whose fault was the quarrel?"
      - "Who do you blame for breakfast?"
      - "Did anyone deserve that?"
      - "Are you taking sides?"
    when: chapter >= 6
    say: "{flag.row_sayer_name} was out of order, and I said so. Not sides. You just don't say that to someone."
    versions:
      - when: flag.row_sayer == dex
        say: "Hers. I'm the one broke it, there's no other end to it."
      - when: flag.row_hurt == dex
        say: "Mine, I suppose. I did have a go first. Didn't think he had that in the drawer."
      - when: flag.row_dex_backs_sayer
        say: "Stuck up for {flag.row_sayer_name}, at the time. You keep poking someone. Still shouldn't have been said."

  row_meant:
    about: [meaning_it]
    asked:
      - "Was it meant, what was said?"
      - "Did you mean it?"
      - "Do you think it was true?"
      - "Surely that was only temper"
      - "Nobody really believes that"
      - "Did they mean those things?"
    when: chapter >= 6
    say: "Meant it for about a second. That's all it takes, with a hammer."
    more: "Doesn't matter what you meant, to the thumb."
    versions:
      - when: flag.row_sayer == dex
        say: "No. Meant it to hurt, that's all I meant. It's not even how I think of her."
      - when: flag.row_hurt == dex and flag.row_mended
        say: "He says not. I'm going with that."
      - when: flag.row_hurt == dex
        say: "Came out very smooth, for something he'd never thought before."

  row_forgive:
    about: [making_up]
    asked:
      - "Will they forgive each other?"
      - "Can you forgive him?"
      - "Have they made it up?"
      - "Is everyone speaking again?"
      - "Will this blow over?"
      - "Has anybody said sorry yet?"
    when: chapter >= 6
    say: "Won't go back by itself. Wants saying properly, once, by whoever broke it."
    why: "Leave it and it sets crooked. Then you've got to break it again."
    versions:
      - when: flag.row_mended
        say: "It's made up. You can see the join, but it'll take weight."
      - when: chapter >= 7
        say: "Never got properly mended. Everyone just steps over it."
      - when: flag.row_hurt == dex
        say: "Dunno. Not really thinking about Felix. Thinking about what fits in the bag."

  kids_fights:
    about: [childhood_fights]
    asked:
      - "Did you four fight as children?"
      - "Were they like this when they were little?"
      - "Have the cousins always squabbled?"
      - "Has it ever been this bad before?"
      - "How did Odile stop your quarrels?"
      - "Who won the scraps when you were kids?"
    say: "Every July. But it was over who had the top bunk, and Gran put us out in the yard till we were bored. Done by tea. We didn't know where to aim, then."
    more: "Celeste did speeches, Ines kept score, Felix cried for both sides. I bit."

  keeping_away:
    about: [lying_low]
    asked:
      - "Are you hiding from the others?"
      - "Is this where you come to sulk?"
      - "Why are you up here on your own?"
      - "Are you avoiding everybody?"
      - "Won't you come down and join them?"
      - "Keeping out of the way?"
    when: chapter == 6
    say: "Not hiding. Working, where nobody is. That nail was already in, if you're asking."
    versions:
      - when: flag.row_mended
        say: "Was, a bit. Safe to go in now, though. Heard the kettle go."
      - when: flag.row_hurt == dex
        say: "Not hiding. Saving them the bother of noticing."

  why_mend:
    about: [mending_anyway]
    asked:
      - "Why mend a place you might lose?"
      - "What's the use of repairs if it gets sold?"
      - "Aren't you wasting your time up there?"
      - "Why bother with the slates now?"
      - "You could be fixing it for Laszlo"
      - "Why carry on working?"
    when: chapter >= 4
    say: "Rain's not heard about the lawyers. Whoever gets it, the birds are under it tonight."
    why: "And if I stop I'll have to think."
    versions:
      - when: chapter == 7 and flag.title_safe
        say: "Well, it's ours now. Good job I kept going."

  brother_unsaid:
    about: [silence_on_tibor]
    asked:
      - "How could she never mention her own brother?"
      - "Fancy keeping a brother secret for fifty years"
      - "Why did nobody talk about Tibor?"
      - "All that time and not a word about him"
      - "Isn't it sad that they never spoke again?"
      - "Strange to cut off your own family"
    when: chapter >= 6
    say: "It's easy, that's what's horrible. You don't ring one week, so it's harder the next. Then it's fifty years. I've got a couple on the go myself."
    more: "She'll have been stood holding her end, waiting for him to lift first."

  summons_says:
    about: [summons_terms]
    asked:
      - "What does the summons actually say?"
      - "Why is Laszlo suing?"
      - "What are we being taken to court for?"
      - "When is the answer due?"
      - "Will you sign the answer?"
      - "What if we lose the case?"
    when: chapter >= 6
    say: "His dad had a quarter, and there's nothing to say he gave it up. So it's four names on a form by nine tomorrow, or a judge can sell the lot. Whether I sign depends how tonight goes."
    versions:
      - when: chapter >= 7
        say: "Said his dad had a quarter and never gave it up. That's been and gone. It's Mr Pell's note now."

  verdict_was:
    about: [ruling]
    asked:
      - "What did the judge decide?"
      - "Did we win?"
      - "What was the outcome of the case?"
      - "Do we still own the building?"
      - "Is the lawsuit over?"
      - "What does Pell's note say?"
    when: chapter == 7
    say: "It's ours. Laszlo's claim is finished. Had Ines read it twice."
    versions:
      - when: not flag.title_safe
        say: "Went against us. Whole lot gets sold, unless we've bought Laszlo out by tonight."

  offer_pay:
    about: [barge_pay]
    asked:
      - "What does the barge job pay?"
      - "Is the money good on the boat?"
      - "Is it a decent offer?"
      - "What are the wages?"
      - "Would you earn more than here?"
      - "Do you get a cabin?"
    when: chapter == 7 and played.dexs_way_out
    say: "Rubbish. Food, a bunk and a bit on Fridays. More than here, mind, and the bunk's got a door."
    why: "It's not for the money. Nothing I've done has been, look at us."

  offer_work:
    about: [barge_life]
    asked:
      - "What would you do on the barge?"
      - "Where does the Marigold sail?"
      - "When would you leave?"
      - "How long would you be away?"
      - "But you can't swim"
      - "Won't you be seasick?"
    when: chapter == 7 and played.dexs_way_out
    say: "Mate. Ropes, pumps, tar. Goes next week, for the season or for good. And no, can't swim, and I'm sick on a bus. Idea is you stay on it."

  offer_told:
    about: [telling_of_barge]
    asked:
      - "Have you told the others about the boat?"
      - "Do your cousins know about your offer?"
      - "Would you say goodbye this time?"
      - "Shall I keep the barge quiet?"
      - "You won't just vanish, will you?"
      - "When will you tell them you might go?"
    when: chapter == 7 and played.dexs_way_out
    say: "You're who I told. Let us do the rest myself. If I go, I'm going out the front, in daylight, and people can say things."
    why: "Never done it. Want to know if they'd come out to the gate."

  who_does_roof:
    about: [successor]
    asked:
      - "Who would do the repairs if you left?"
      - "Who'll look after the roof without you?"
      - "How would we manage with you gone?"
      - "Who takes over your job?"
      - "Could anybody replace you?"
      - "Who empties the buckets if you go?"
    say: "You, and a roofer at sixty an hour. I'd chalk it all on the wall, which stopcock's which. He'd do it fine. He just wouldn't get up when it rained."
    more: "He'd slag off my work, and all. They always do. I'd like to be there for that."

  key_if_gone:
    about: [leaving_the_key]
    asked:
      - "What happens to your key if you go?"
      - "Would you take your key with you?"
      - "Who gets your vote if you leave?"
      - "Would you give up your share if you went away?"
      - "Could I mind your key?"
      - "Can they open the vault without you?"
    say: "Leave it with you, I suppose, on your big ring. Quarter'd still be mine, and they'd still need my yes. So I'd have to come back, or get a better phone."
    more: "Don't put it next to the shed one. It'd get ideas."

  others_letters:
    about: [cousins_offers]
    asked:
      - "What was in the others' letters?"
      - "Have your cousins had offers too?"
      - "Is Celeste leaving?"
      - "Do you think Ines will go?"
      - "Will Felix stay on?"
      - "Are they all thinking of moving away?"
    when: chapter == 7
    say: "Dunno. Everyone's had post and everyone's gone off to read it. Not asked, because then they'd ask. Get them on their own."

  ever_dry:
    about: [end_of_leaks]
    asked:
      - "Will the east wing ever be dry?"
      - "Is it ever going to stop leaking?"
      - "Will we see the back of the buckets?"
      - "When will the roof be finished?"
      - "Is there an end to the drips?"
      - "How long till it's watertight?"
    say: "One dry summer, scaffold and the money, yeah. Ten weeks. Then it's good for eighty years and I've got seven buckets spare."
    more: "Not sure I'd sleep, without the noise."
