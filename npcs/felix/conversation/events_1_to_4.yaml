# What Felix thinks of the first four chapters' business, at the time and afterwards.

conversation:
  seventh_place:
    about: [seventh_place, fork]
    asked: ["Why did you lay a place for Odile?", You set seven plates, "What happened at that first lunch?", "Was the extra place a mistake?", Tell me about the bent fork, "How was the Hendrys' lamb?", "why did you really lay seven places", "why did u lay 7 places", "why did you lay a place for her", "who did you lay the seventh place for", "who was the extra plate for", "did you lay that seventh place on purpose", "why did you lay seven places", "did you lay the extra place on purpose", "did you lay that extra place on purpose", "did you really lay the seventh place by accident"]
    when: played.first_meal or missed.first_meal
    say: I laid one too many, and gave it her fork. I wasn't making a point. My hands just know how many we are.
    why: I count people. I've always done it, and it hadn't gone down yet.
    more: I still get the fork out, some days. Then I have to pretend that I wanted it for something.
    leads_to: [misses_her]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I miscounted. It happens.

  ground_rules_view:
    about: [ground_rules, patches, mondays, chair]
    asked: ["How should the four of you run things?", "What about a patch each?", "Do you want Monday meetings?", "Should Celeste have the chair?", "How are the ground rules working out?", "What was decided at the first council?"]
    say: I like Mondays, because I could do biscuits. But a patch each is sweet, and Celeste's going to be in charge anyway. I'll be no trouble. It's Dex you want to see.
    why: Mondays means that everybody has to turn up once a week. I don't mind what for.
    more: With patches I'd be a sort of ambassador. I'm not sure that I'd have a country.
    leads_to: [dex_way, who_gets_pell]
    versions:
      - when: decision.ground_rules == mondays
        say: We meet on Mondays, with minutes, and I do biscuits. It's quite dreadful, and I look forward to it all week.
      - when: decision.ground_rules == patches
        say: We've a patch each. It's very peaceful. I go from one to another with a tray, like the Red Cross.
      - when: decision.ground_rules == chair
        say: Celeste has Gran's chair. She's rather good, when she forgets that she's in it.
      - when: decision.ground_rules == deadlock
        say: We never did agree how to agree. I tell people that we're keeping it flexible.

  who_gets_pell:
    about: [lawyers, paperwork]
    asked: ["Who should deal with the lawyers?", "Should you or Ines handle the legal side?", "Would you take on the paperwork?", "How is it going with the solicitor's office?", "Why do you have to read from a card?", "Are you up to managing Pell?"]
    say: I'd love to do it. He adores me, he forgets to start the clock. Ines would read everything, of course, which is another approach.
    why: It's the only job going that's just being liked by somebody.
    more: She'd frighten him, and he's so damp already.
    leads_to: [pell]
    versions:
      - when: [term.felix_penless == agreed, decision.lawyers == charmer]
        say: I have Mr Pell, but no pen, and a card to read from. It says GOOD MORNING and GOODBYE. I get a surprising amount into them.
      - when: decision.lawyers == charmer
        say: I have Mr Pell. We get on so well that I sometimes come away without knowing what it was about.
      - when: decision.lawyers == reader
        say: Ines has him. It's much the best thing. I ring him now and then, to see how he's bearing it.
      - when: decision.lawyers == deadlock
        say: We couldn't settle who has him, so he writes to all four. I answer, in case he feels ignored.

  asked_pell_once:
    about: [cold_feet]
    asked: ["Did you really think of giving back your key?", "Do you still want to give up your share?", "Why did you go to Pell after the funeral?", "Did you get cold feet at the start?", "Glad you kept the key?", "Did you nearly pull out in October?", "are you glad you kept your key", "still want to give your key back", "All four of you asked Pell about the keys", "You weren't the only one who wanted to back out", "Did you see \"various enquiries\" on the bill?", "The others went to the lawyer too", "all four of you went to pell you know", "Various enquiries, four. So it wasn't just you.", "who do you reckon the four enquiries were", "what did you make of various enquiries (4)", "you werent the only one who went to pell"]
    when: chapter >= 2
    say: I did ask him how it was done, that first week. I thought that they'd get on faster with three. I'm glad he looked so tired.
    why: They can all do something. I'd have been a quarter of the votes for being nice.
    more: I still think it, some mornings. Then somebody slams a door and I feel needed.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: That was a long time ago, and I didn't.
      - when: knows.all_four_asked
        say: I asked, and so did all three of them, it turns out. Each of us creeping off to spare the others. It's the first thing we ever did unanimously.

  clerk_abara:
    about: [abara, clerk, grant, county]
    asked: ["What do you make of Mrs Abara?", "Who's the county clerk?", "Will we get the grant?", "What became of the four thousand dollars from the county?", "What is the Museum of Drainage?", "Why does the grant matter?"]
    when: chapter >= 2
    say: Mrs Abara's from the county. She has four thousand dollars for a museum that knows what it's for, and it's us or the Museum of Drainage. And they do know, bless them.
    why: I can't get anywhere with her. She waits till I've finished and asks the question again.
    more: I've been round the Drainage. They were so nice. I joined.
    leads_to: [vision_view]
    versions:
      - when: [chapter >= 3, flag.extension, flag.has_plan]
        say: We got the grant! Mrs Abara found our form on her floor, she says. I've sent the Museum of Drainage a card.
      - when: chapter >= 3
        say: We didn't get it. I've written to the Museum of Drainage, to say there are no hard feelings, and Mrs Abara nods to me in the square.
      - when: [flag.clerk_gone, flag.extension]
        say: She's holding the list for us, bless her. We've only to agree on something tonight. Only!
      - when: flag.clerk_gone
        say: She's been, and I don't think that we came across. I saw her to the gate, and she said that she knew the way.

  page_looking_back:
    about: [fifth_page_affair]
    asked: ["Whatever came of that business with the fifth page?", "Who sent the form to the county, back in October?", "Is the forged application forgotten?", "Do you still think about those signatures?", "Was the sender ever found out?", "Remember the night the fuse blew?", "Was it you who sent the page to the county, in the end?", "did we ever find out who sent that page to mrs abara"]
    when: chapter >= 3
    say: Oh, that's all blown over. Somebody wanted to save us a quarrel, I think, and I can't be cross about that.
    why: Three of us were going to lose. It's a horrid thing to see coming.
    more: Everyone thought that it was Celeste. She was rather flattered.
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided or told.felix.felix_sent_it]
        say: It was me, as you know. Gran's old form, and my four signatures. I still go hot when I pass a pillar box.
      - when: variant.page_sender == felix
        say: Goodness, is anybody still on about that? I'm sure that whoever it was feels sick about it. Most days, I should think.

  vision_view:
    about: [vision, plans]
    asked: ["Which of the four plans is best?", "What did you decide the gallery is for?", "How is the new plan working out?", "Could the proposals be blended?", "Are you happy with the vision?", "Would you compromise on your scheme?", "Which proposal do you honestly prefer?", "Whose idea is your real favourite?"]
    when: chapter >= 2
    say: Mine's the town's front room, and I do really want it, which is embarrassing. I'd take a bit of everybody's, though, if it had the tea in it.
    why: With a blend nobody loses. It's only what we are now, on purpose.
    more: The one I can't bear is tickets. Don't tell Ines, I said it was my favourite.
    leads_to: [tickets_view, spectacle_view, workshops_view, front_room_view]
    versions:
      - when: decision.vision == front_room
        say: We chose mine! Choirs and bridge and a jar by the door. I keep apologising to the others, and then going and looking at the jar.
      - when: decision.vision == blend
        say: We cut up all four and made one. Nobody's quite got what they wanted, and they're all still here. It's my idea of paradise.
      - when: decision.vision == spectacle
        say: We went for Celeste's exhibitions. It's very exciting. I don't know many of the people.
      - when: decision.vision == tickets
        say: We went for Ines's tickets. It's very sensible, and I've learned to look at the floor in the square.
      - when: decision.vision == workshops
        say: We went for Dex's workshops. He's so happy that he's nearly said so. You can't hear yourself chat.
      - when: decision.vision == deadlock
        say: We never chose. Four easels, and everybody went to bed. I'd have voted for any of them by the end.

  front_room_view:
    about: [front_room, weddings]
    asked: ["Why open the place to the whole town?", "How would a front room pay?", "What about weddings and the bridge club?", "Is a community centre a good idea?", "Would a donations jar be enough?", "Why let everybody in for nothing?", "why does it matter so much that everyone gets in free", "why do you want everything to be free"]
    when: chapter >= 2
    say: Because nobody closes a place they got married in. It wouldn't pay, exactly. There'd be a jar. But if we were ever in trouble, four thousand people would mind.
    why: I've been in a quiet house. I don't recommend it.
    more: It's the only idea I've ever had that I didn't get from the person in front of me.
    leads_to: [vision_view]
    versions:
      - when: decision.vision == front_room
        say: Because nobody closes a place they got married in. And they do come! The jar's mostly buttons, but I know whose.
      - when: decision.vision != none
        say: I still think that nobody closes a place they got married in. But we didn't go that way, not all the way, and I've been lovely about it.

  tickets_view:
    about: [tickets, tearoom]
    asked: ["What do you think of Ines's tickets?", "Should we charge at the door?", "What's wrong with an entrance fee?", "Do you want a tearoom?", "Is Ines's plan any good?", "Why are you against making people pay?", "whats wrong with a tearoom"]
    when: chapter >= 2
    say: It's beautifully worked out, and I hate it. Half the town learned to walk in that hall. You can't send them a bill.
    why: I'd be the one on the door, you see.
    more: If Lidden got in free I could just about bear it. Strangers expect to pay, it makes them feel they've been.
    leads_to: [vision_view]
    versions:
      - when: [decision.vision == tickets, term.lidden_free == agreed]
        say: Lidden gets in free, so I can hold my head up. I've been finding that a surprising number of people are from Lidden.
      - when: decision.vision == tickets
        say: We charge now. It does bring money in. There's a man who used to come every day to sit down, and I don't know where he sits.
      - when: decision.vision != none
        say: I never could like making people pay. I was so relieved that I took Ines a bun, and she knew what it was for.

  spectacle_view:
    about: [exhibitions, atrium]
    asked: ["What do you think of Celeste's exhibitions?", "Do we need an atrium?", "Three big shows a year, good idea?", "Is Celeste's plan realistic?", "Would blockbusters save us?", "Do you like her cardboard model?"]
    when: chapter >= 2
    say: There'd be parties, with Celeste's, and I do like a party. It's just a lot of strangers, looking over your shoulder for somebody better.
    why: I can't see where my old ladies sit, in it.
    more: She does make you see it, though. I came away wanting an atrium, and I don't know what one is.
    leads_to: [vision_view]
    versions:
      - when: [decision.vision == spectacle, term.may_show == agreed]
        say: Celeste has her shows, and May as well, so the choir's out of the hall. It's all very splendid.
      - when: decision.vision == spectacle
        say: She's got her three a year, and she's lit up like a liner. I hold coats. I don't mind, you hear a lot.

  workshops_view:
    about: [workshops]
    asked: ["What do you think of Dex's workshops?", "Should it be a working foundry again?", "Would people pay to learn smithing?", "Is Dex's plan any good?", "Fancy hammering something yourself?", "Do you want metalwork classes here?"]
    when: chapter >= 2
    say: It's the most I've ever heard Dex want, so I feel a beast. But it's a lot to charge people, for somewhere they can't chat.
    why: And I don't see what I'd do. I'd be in the way, in goggles.
    more: It might keep him here, though. If you put it to me like that I'd be helpless.
    leads_to: [vision_view]
    versions:
      - when: decision.vision == workshops
        say: They're very loud, and people go home with a hook. I've never seen Dex stay in one place so long, so I've bought earplugs.

  timetable_view:
    about: [timetable, spring_start]
    asked: ["Should we start at once or wait for spring?", "How soon should the work begin?", "Is there any hurry?", "Was the timing right?", "Did you mind losing your birthday?", "Now or later?"]
    when: chapter >= 2
    say: Spring, for choice. Nobody's ever cross about something that's in the spring. But I'd go now, if we're all speaking.
    why: Quick is how people get trodden on.
    more: I'm honestly easy. It's Dex and Ines you'll have to sit between.
    versions:
      - when: term.march_tomorrow == agreed
        say: We ruled that it was March, and my birthday was in the part left out. It's fine. It had a robin on it, that's all.
      - when: decision.timetable == at_once
        say: We started at once. I'd have liked a lie-down first, but it did stop anyone thinking better of it.
      - when: decision.timetable == by_spring
        say: We left it till spring. I've been telling people gradually.
      - when: decision.timetable == deadlock
        say: We couldn't agree when, so it's sort of neither. I say "shortly".

  the_video:
    about: [video, viral]
    asked: ["Have you seen the video of Bezalel?", "Why did we go viral?", "What's in the clip?", "Where did the crowds come from?", "Who filmed the smith?", "What's all this about GET OUT?", "Who put the clip online?", "have you seen the video"]
    when: chapter >= 3
    say: A child filmed Bezalel telling a man to get out, and a hundred thousand people watched it. I've been lovely to everybody for twenty-nine years, and he's done it in two words.
    why: I think that people like to see somebody mean it.
    more: I do love it, I'm ashamed to say. I'd just like it to stop for ten minutes so that I could love it sitting down.
    leads_to: [fame_view, live_broadcast]
    versions:
      - when: chapter >= 4
        say: A child filmed Bezalel saying "Get out," and for about nine days everybody loved us. I still watch it sometimes. I'm in the corner, for a second, holding a door.
        leads_to: [fame_view, live_broadcast]

  live_broadcast:
    about: [broadcast, tandy, teatime_live]
    asked: ["What about the live broadcast?", "Who is Gil Tandy?", "Are you going to be on Teatime Live?", "How did the TV interview go?", "Does Bezalel mind the cameras?", "Were you on the telly?"]
    when: chapter >= 3
    say: It's Teatime Live, this afternoon, from the forge, with Gil Tandy. I said that Bezalel would be delighted. I haven't found the moment to tell him so.
    why: Gil rang up himself. He used my name such a lot.
    more: If it goes quiet, point at somebody. It needn't be me. I'd be ready, though.
    versions:
      - when: flag.felix_shone
        say: You pointed at me, and I said hello to some people, on television. They've all rung. I don't think I've ever been so happy, and I can't remember a thing.
      - when: flag.celeste_shone
        say: Gil Tandy came, and Celeste was wonderful. Really wonderful. I stood there clapping and thinking, well, that's her gone.
      - when: played.forge_live or missed.forge_live or chapter >= 4
        say: Gil Tandy came, and it went out live from the forge, and I'd promised that Bezalel would chat. I've been going round by the wall ever since.

  frost_looking_back:
    about: [nadia, journalist_since]
    asked: ["Do you ever hear from Nadia Frost?", "What did you make of the piece in the Post?", "Was the newspaper fair to us?", "Whatever happened to that journalist?", "Did you keep the article?", "Did the press coverage help?"]
    when: chapter >= 4
    say: I sent her a Christmas card. I never did get to tell her my stories. She had such quiet shoes, and such a tired face.
    why: I don't think that she came about the video at all.
    more: I've kept all the cuttings. I'm "a cousin", which is perfectly fair.
    versions:
      - when: flag.bad_press
        say: It was horrid, what was printed. I've been round to everyone in Lidden who takes a paper, explaining what it meant to say.

  the_hammering:
    about: [night_hammering]
    asked: ["Why did Bezalel hammer at night when she was dying?", "Did you hear the anvil in September?", "What was that banging in her last weeks?", "Did the din disturb Odile?", "What is the strip of iron?", "What was the smith making all those nights?", "did you hear bezalel hammering those nights"]
    when: chapter >= 3
    say: I only know that he was at it till all hours, those last weeks. People mentioned it in the bakery. I said that he had a big order.
    why: I never asked him. Well, I did, and he looked at me.
    more: The odd thing is that Gran never complained. She complained about the wren.
    versions:
      - when: [flag.smith_told or flag.sold_smith]
        say: "It was so that she could sleep. Nineteen nights, on cold iron. And I'd been going round apologising for the noise."

  fame_view:
    about: [fame, soup, open_day]
    asked: ["What should we do about all this fame?", "Why do you want an open day?", "Is soup really the answer?", "How did we handle the crowds in the end?", "How did the open day turn out?", "Should we feed everybody?", "What is the open day with soup idea?", "how should we answer the crowd tonight", "what should we tell the crowd tonight", "whats this open day with soup"]
    when: chapter >= 3
    say: One open day, with soup, and a bucket by the door. Everybody gets in, and then we can all go to bed.
    why: It's the only way that nobody's turned away and nobody's carried off.
    more: I've an idea that Gran did something of the kind once. Marcus would know.
    leads_to: [tv_deal, shut_gate_view, face_view]
    versions:
      - when: decision.fame == soup
        say: We had two thousand people to soup, and I thanked each one for coming. It was the best day of my life, and I couldn't lift my arm till Sunday.
      - when: decision.fame == cash_in
        say: We signed with the television. It's a lot of money. One has to keep coming into rooms twice.
      - when: decision.fame == shut_gate
        say: We shut the gate till it blew over. It was very dignified. I could hear them out there, unscrewing their flasks.
      - when: decision.fame == masterclass
        say: We sold lessons with Bezalel, and they sold out. People come away quite shaken, and book again.
      - when: decision.fame == deadlock
        say: We couldn't decide, and it went away by itself. I'd told five people that they'd be the first to know.

  tv_deal:
    about: [contract_tv, cashing_in, masterclass]
    asked: ["Should we sign with the television people?", "Why not cash in while we can?", "What about selling lessons with Bezalel?", "What have you got against a TV deal?", "Would a documentary be so bad?", "Do you want a masterclass?", "do you want the cameras here or not", "do you want the tv deal"]
    when: chapter >= 3
    say: I ought to love it, oughtn't I? But the television will keep Celeste and cut the rest of us, and then she'll be off. And lessons would be selling Bezalel by the hour.
    why: I like us being famous. It's one of us being famous that I can't stand.
    more: If I knew that she was staying, and the town could still get in, I'd come round.
    leads_to: [fame_view]
    versions:
      - when: [decision.fame == cash_in, term.test_cancelled == agreed]
        say: We signed, and Celeste gave up her screen test, for me. I got what I wanted. I can't look at her.
      - when: [decision.fame == cash_in, term.town_evenings == agreed]
        say: We signed, and I got my free evenings for the town, and Dex sits by the side door minding them. It was his time at the anvil. I did know that.
      - when: decision.fame == cash_in
        say: We signed. They're all very nice, and they call me "the other one".
      - when: decision.fame != none
        say: We never signed with the television, and I'm glad. I did want to see how I walked.

  shut_gate_view:
    about: [shutting_gate]
    asked: ["Why not just shut the gate?", "Shouldn't we keep the sightseers out?", "Could we close until it blows over?", "Aren't the crowds doing damage?", Send the tourists home, "Would locking up be so terrible?", "should we keep the gate open"]
    when: chapter >= 3
    say: They've come all this way. They've brought flasks. I can't stand behind a gate and be no to people.
    why: I'd hear them. I'd know which ones had a child with them.
    more: I do see about the drawings. If it's really hurting them, show me, and I'll try to be horrid.
    leads_to: [fame_view]
    versions:
      - when: decision.fame == shut_gate
        say: We did shut it. I passed a few biscuits through, after dark.
      - when: decision.fame != none
        say: We never shut it, thank goodness. I'd have been out there with a stepladder, and you know what I'm like on those.

  face_view:
    about: [photograph_four, face]
    asked: ["Who should be the face of the gallery?", "Whose photo goes in the paper?", "Should all four be in the picture?", "Do you mind Celeste getting the limelight?", "Would you like to be our spokesman?", "How did the publicity shot come out?", "Were you happy with the photograph for the papers?", "What did your mother say about the picture?", "Did you mind Celeste getting all the press?", "Why did you save the newspaper cuttings?", "did you mind there being no picture of all four of you", "did your mother like the photo", "why did you keep all of celestes cuttings", "did your mum get the photo for her frame?", "did it hurt not being in the photo", "did your mother like the photo of you all"]
    when: chapter >= 3
    say: All four, please. There isn't one of all of us since the paddling pool. I've looked.
    why: I've told my mother that we'll all be in it. She's bought a frame.
    more: It should be Celeste, really, she's got the neck. I'd only thought, since I know their names.
    versions:
      - when: decision.face == all_four
        say: It was all four of us! Dex is looking at a gutter, and Ines is looking at the cost. I've got it in my wallet.
      - when: decision.face == eldest
        say: It was Celeste, and she looks marvellous. My mother's put it in the frame anyway.
      - when: decision.face == deadlock
        say: We couldn't agree, so there isn't one of us. It's still the paddling pool.

  relatives_claim:
    about: [claim, signatories]
    asked: ["What should we do about the relatives' claim?", "Should we sit down and talk with Laszlo?", "Are the eleven owed a share?", "What do you make of the lawyer's letter?", "How did we answer the family in the end?", "Is negotiating the best way?", "pick a side sue or settle", "would you rather talk to the relatives than fight", "what do you want to do tonight", "fight or talk, what do you really think"]
    when: chapter >= 4
    say: Couldn't we have Laszlo back, and talk? No goose, no lawyers. We'd ask what he wants, and smile till he's finished being clever.
    why: I don't believe that eleven of them want anything. They can't agree on a wreath.
    more: I'd pay them, at a pinch. I can't fight them.
    leads_to: [fight_view, pay_off_view]
    versions:
      - when: [decision.relatives == talk, term.felix_kept_out == agreed]
        say: We asked him back to talk, which was my idea, and I wasn't allowed in. I did the sandwiches. We got his telephone number, I hear.
      - when: decision.relatives == talk
        say: We asked him back and talked, and now we've got his number. It's by the telephone. I look at it like a tooth under a pillow.
      - when: decision.relatives == fight
        say: We told them to sue. By return of post! I did get it put on the nice paper.
      - when: decision.relatives == buy_off
        say: We paid off everyone but Laszlo. So now he's the only one left. I don't think that we've made him any smaller.
      - when: decision.relatives == deadlock
        say: We never answered. I've had it done to me, and I'd rather be hit.

  fight_view:
    about: [fighting, suing]
    asked: ["Why not tell the relatives to sue?", "Shouldn't we stand up to them?", Celeste wants a fight, "Are you too soft on the aunts?", "What would make you refuse their demand?", Let them take us to court]
    when: chapter >= 4
    say: These are people who send us socks. I can't write "see you in court" to somebody who knows my size.
    why: You can win, and then it's Christmas, and you've won.
    more: If the aunts were rung first, and told that it wasn't them, I might bear it.
    leads_to: [relatives_claim]
    versions:
      - when: decision.relatives == fight
        say: Well, we did tell them to. I've stopped picking up on the first ring. I didn't know that I could.
      - when: decision.relatives != none
        say: We never did send that letter, and I'm glad. I'd have had to lick the envelope.

  pay_off_view:
    about: [paying_off]
    asked: ["Could we just pay the relatives off?", "Why not buy them out with a cheque each?", "Would money make them go away?", "Is bribing the family wrong?", "What would it cost to be rid of them?", "Was paying them a mistake?", "Would you agree to paying only Gerald and the twins?", "Could you live with three cheques?", "Is it fair to settle with just the greedy ones?", "What about a small buy-off?", "would you back paying off just three of them"]
    when: chapter >= 4
    say: Everybody likes getting a cheque. But Laszlo wouldn't take one, so he'd be the only one left, and that's a horrid thing to be.
    why: It's a way of saying "go away" that people have to thank you for.
    more: And the ones too nice to ask would get nothing. I'd never hear the end.
    leads_to: [relatives_claim]
    versions:
      - when: flag.aunts_paid
        say: We paid the ones who asked, and then the ones who hadn't. It's the first time that being nice has come with a cheque, in this family.
      - when: decision.relatives == buy_off
        say: We paid them. The twins have sent a photograph of some taps. I keep thinking of Laszlo, ringing round, and everybody out.
      - when: decision.relatives != none
        say: We didn't, in the end. I'd have liked writing the little notes to go with them.

  goose_lunch:
    about: [goose]
    asked: ["What about Laszlo's goose?", "Why is your uncle cooking for us?", "How was the goose dinner?", "Did you enjoy his roast?", "Are you dreading one o'clock?", "What happened when Laszlo carved?"]
    when: chapter >= 4
    say: It smells wonderful, that's what's so frightening. He's going to ask me what I think, in front of everyone. If you see me going under, spill something.
    why: You can't be rude to a man while you're eating his goose. He knows that.
    more: I've laid the table twice.
    leads_to: [laszlo_way]
    versions:
      - when: flag.laszlo_shamed
        say: He was sent off from his own lunch. I dare say that he deserved it. He'd made a pudding, though. I keep coming back to the pudding.
      - when: [flag.felix_spoke_up, played.laszlos_lunch]
        say: It was a lovely goose, I'm sure, only I couldn't taste it. I've said a thing I meant since that bird went in the oven. My knees still go.
      - when: played.laszlos_lunch or missed.laszlos_lunch or chapter >= 5
        say: It was the best goose I ever ate, and I've never been so unhappy at a table. He watched us all chew. I think he'd have liked to be asked for the recipe.

  sunday_looking_back:
    about: [family_meeting]
    asked: ["How did that Sunday at Bea's go?", "Did you get to the family meeting?", "Have you heard from Aunt Bea since?", "What happened at the bungalow?", "Are the aunts still speaking to us?", "Did Bea get her dish back?"]
    when: chapter >= 5
    say: Bea's still speaking to us. She'd speak to a burglar. I ring on Sundays, and we go over it.
    why: She never knew that there were sides. She thought it was a sort of reunion.
    more: She's knitting something. I don't know who for, it's very long.
    leads_to: [the_relations]
    versions:
      - when: decision.sunday == attend
        say: We all went, with a casserole. Four of us on Bea's settee, in a row. I've never been so proud or so hot.
      - when: decision.sunday == stay_away
        say: We stayed away, so they came to us. I'd told Bea that we'd go. She's been so nice about it that I can hardly ring.
      - when: decision.sunday == deadlock
        say: It was just me, and you to drive. They'd put out four chairs, with little cards. I've not been able to look at a place card since.
