# Celeste on the business of the first four chapters, before each vote and ever after.

conversation:
  ground_rules:
    about: [ground_rules]
    asked: ["How should the four of you run things?", "What ground rules do you want?", "How are the ground rules working out?", "What did the first council decide?", "What's the arrangement between you?", "Is the system working?"]
    say: Somebody in the chair, and the eldest is traditional. The alternatives are a patch each, like allotments, or a meeting every Monday until we die.
    why: Four people can't look through one window.
    more: I could be got to Mondays. I'd want it to show on the notepaper.
    leads_to: [the_chair, patches_mondays]
    versions:
      - when: decision.ground_rules == chair
        say: I have the chair. Everything goes through me, and I'd no idea how much of everything was about bins.
      - when: decision.ground_rules == mondays
        say: Mondays, with minutes. I'm in them a good deal. Ines puts "C. spoke", and the time.
      - when: decision.ground_rules == patches
        say: A patch each. It's very peaceful. I stand at the edge of mine and look at what they're doing to theirs.
      - when: decision.ground_rules == deadlock
        say: We couldn't agree on how to agree. So it's whoever gets up first, and I wake at four.

  the_chair:
    about: [chair]
    asked: ["Do you want Odile's chair?", "Have you sat in her seat?", "Who gets the head of the table?", "Isn't the chair a power grab?", "Is that her armchair?", "how does it feel sitting in her chair", "hows life in odiles chair", "Who is Odile's chair really meant for?", "You want to sit in that chair yourself, don't you?", "Admit that it's a throne", "Why haven't you sat down in it?", "Go on, try her seat", "who is her chair really for, celeste", "be honest, that chair is for you isnt it", "why not just sit in the chair", "is anyone ever going to sit in her chair", "are you planning to sit in her chair"]
    say: "It's only a chair. It's only the one that she ran everything from for fifty years. Of course I want it, but I shan't take it until I'm asked. I want to hear three people say, \"Go on, Celeste.\""
    why: Left empty, it goes on chairing.
    more: "I did try it at ten. She came in and sat on me."
    leads_to: [ground_rules]
    versions:
      - when: decision.ground_rules == chair
        say: It's mine, by four votes. I sit on the front two inches.

  patches_mondays:
    about: [patches, mondays]
    asked: ["What's wrong with a patch each?", "Would you meet every Monday?", "Why not divide the place up?", "How about weekly meetings?", "Couldn't you each have your own area?", "Do you object to minutes?", "how would you feel about a meeting every monday"]
    say: A patch each is four small galleries that aren't speaking. Mondays is one gallery, very slowly. Neither's a thing that one would run away to join.
    why: I don't see in quarters.
    more: If I have to have one, give me something with my name on, and I'll be quiet. Quieter.
    leads_to: [ground_rules]

  the_lawyers:
    about: [lawyers, papers]
    asked: ["Who should deal with the lawyers?", "Should Ines or Felix handle Pell?", "Who's doing the legal side?", "Have you read the papers Pell brought?", "Who talks to the solicitor?", "Why don't you take on the legal work?"]
    say: Felix or Ines, I don't mind which. She'd read it all and he'd be asked to stay to lunch. I should only be brilliant at the man, and he charges for listening.
    more: Felix, slightly. I don't like her knowing things before I do.
    leads_to: [pell_view]
    versions:
      - when: decision.lawyers == reader
        say: Ines has the lawyers. She's found eleven mistakes, and Pell has taken to crossing the road.
      - when: decision.lawyers == charmer
        say: Felix has the lawyers. I don't know what's been decided, but he's seen the pike's other side.

  the_hen:
    about: [egg_timer]
    asked: ["How do you like the egg timer?", "Is three minutes enough for you?", "Do you resent the hen?", "What about the time limit on speeches?", "Are you still being timed?", "Sorry about the timer", "hows life with the hen", "are you cross with me about the egg timer", "do you hate the hen", "still hate the chicken timer?", "how are you getting on with the hen", "hows the egg timer going"]
    when: term.egg_timer == agreed
    say: Three minutes, by a hen. I've learned to start in the middle. I'm told that it's an improvement, by people who'll be sorry.
    more: It ticks faster for me. I've asked Dex to look at it.
    leads_to: [her_price]

  the_grant:
    about: [grant, county, abara]
    asked: ["What is the county grant?", "Who is Mrs Abara?", "What do you make of the clerk?", "Who else is after the four thousand dollars?", "What about the Museum of Drainage?", "How did the grant application go?"]
    when: chapter >= 2
    say: Four thousand dollars for saying what we're for, on one page. I can't clear my throat in one page. Mrs Abara is the clerk, and we're billed against the Museum of Drainage.
    more: She has a way of waiting. Tell her the truth, I should, if you can find out what it is.
    leads_to: [vision_chosen]
    versions:
      - when: chapter >= 3 or flag.clerk_gone
        say: Mrs Abara has been and gone, and I'd rather not relive it. To have been weighed, by the county, against the Museum of Drainage!
        more: They know what they're for, you see. It's an unfair advantage.

  vision_chosen:
    about: [vision, plans]
    asked: ["Which of the four plans is best?", "How has the plan turned out?", "Are you happy with the direction we chose?", "What is the gallery for?", "Was it the right vision?", "Is the new scheme working?"]
    when: chapter >= 2
    say: Mine, darling. Three great exhibitions a year. I'd listen to another if it had a queue in it, or if I could have the hall to myself in May.
    more: I haven't looked in the visitors' book, by the way. I'm afraid to.
    leads_to: [rival_plans, the_atrium]
    versions:
      - when: decision.vision == spectacle
        say: They chose mine. I've never been so frightened in my life. It turns out that somebody has to ring up about the crates.
      - when: decision.vision == front_room
        say: We're the town's front room, with a jar. There's a woman who comes every day to do her feet. She did look at a picture on Thursday.
      - when: decision.vision == tickets
        say: Tickets and a tearoom. I hear the till from the hall. It's a horrid little noise, and I've begun to count.
      - when: decision.vision == workshops
        say: Workshops. Aprons everywhere. They come out black to the elbow and look at the pictures as if they might have a go, and I can't altogether hate it.
      - when: decision.vision == blend
        say: A morsel of everybody's. We've produced something out of a bestiary. I'm the neck.
      - when: decision.vision == deadlock
        say: We had four visions and chose none. So we're for what we were always for, which is keeping the rain off some of the floor.

  rival_plans:
    about: [tearoom, workshops, front_room]
    asked: ["What do you think of the other three plans?", "What's wrong with a tearoom?", "Why not Dex's workshops?", "Do you like Felix's front room idea?", "What about Ines's tickets?", "Could the plans be blended?", "Why are you against charging at the door?"]
    when: chapter >= 2
    say: Ines's is a scone, Dex's is an apron, and Felix's is a waiting room with no train. They're all perfectly sound. Nobody would ever tell a stranger about any of them.
    why: Felix's frightens me most. It's so nice. One could never get rid of it.
    more: And a blend, darling, is the colour of the jar that one rinses the brushes in.
    leads_to: [vision_chosen]

  the_atrium:
    about: [atrium]
    asked: ["Why do you want an atrium so much?", "What is this glass roof?", "Would you give up the atrium?", "Wouldn't an atrium leak?", "What became of your atrium?", "Could we glaze over the yard?", "What is the point of an atrium?", "A glass roof seems an extravagance", "Why add glass when the slates leak?", "Couldn't the gallery do without it?", "what on earth do we need an atrium for", "an atrium. with that roof. seriously", "why an atrium"]
    when: [chapter >= 2]
    say: Glass, from wall to wall, and the weather going on overhead like a picture. I've been drawing it on things for years. It's the only idea that I'm sure I didn't get from someone else.
    why: One ought to look up when one comes in. It opens the mouth, and then anything can get in.
    leads_to: [vision_chosen]
    more: "Nobody needs one, that's what it's for."
    versions:
      - when: term.atrium_cut == agreed
        say: It was ruled out. With a ruler. I agreed, and I'd be obliged if you didn't go on opening the drawer.

  page_afterwards:
    about: [county_page]
    asked: ["Do you still think about the page that went to the county?", "Who sent that form in the end?", "Why did everyone suspect you of the forgery?", "Did we ever learn who signed for all four?", "Are you over being blamed for the application?", "What was that business with the signatures?", "we never found out who forged that page and it still bothers me", "so who did send that page to the county in the end", "did you ever find out who sent that page to the county", "did we ever find out who sent that form", "did you ever learn who sent that page to mrs abara", "did we ever find out who sent that page to the county"]
    when: chapter >= 3
    say: It wasn't me. What stays with me is how quickly they all thought so. Nobody even had to confer.
    leads_to: [the_grant]
    why: "One likes to think that one's family would need a moment."
    versions:
      - when: flag.page_shielded
        say: You claimed it as your own work. I've never accepted the attribution, but it was nicely delivered.
      - when: flag.page_owned
        say: It was owned up to, and it wasn't me. I'm still waiting for the three of them to come in a body and say so.

  the_timetable:
    about: [timetable]
    asked: ["Should we start at once or wait for spring?", "What's the timetable?", "When does the work begin?", "Why the hurry?", "Would waiting hurt?", "Did we get the timing right?"]
    when: chapter >= 2
    say: At once, for choice. Though one could be rumoured all winter, and I do like being rumoured.
    why: An idea keeps about as well as a fish.
    leads_to: [vision_chosen]
    versions:
      - when: decision.timetable == at_once
        say: We started at once. It's extraordinary how much of starting is carrying things into the passage.
      - when: decision.timetable == by_spring
        say: We said spring. I've been letting it get about.

  the_video:
    about: [video, crowds]
    asked: ["What do you make of the video?", "Why did Bezalel go viral?", "Did you enjoy the crowds?", "Are you jealous of the smith's fame?", "Have you seen the clip?", "Where did all those tourists come from?"]
    when: chapter >= 3
    say: A child filmed Bezalel telling a man to get out, and a hundred thousand people watched. I've given my life to being noticed, and he did it by asking them not to.
    why: He meant it. It's so rare that people will travel.
    more: I've watched it sixty times. You can see my elbow.
    leads_to: [fame_chosen]

  fame_chosen:
    about: [fame_vote, television]
    asked: ["Should we sign with the television people?", "What should we do about being famous?", "Did we handle the publicity well?", "Why not shut the gate?", "Was the TV deal a good idea?", "How did the fuss turn out?", "do you want to cash in on all this", "do you think we should sign with the tv people", "should we cash in or shut the gate", "should we sign with the tv people", "do you want to cash in or not", "should we cash in or not"]
    when: chapter >= 3
    say: Sign, darling. Six episodes! They're at the gate now, and they won't be next week. Shutting it would be like hiding from a legacy.
    why: One is only ever asked once.
    more: I might come down to something smaller, if I were in it.
    leads_to: [the_soup, the_face]
    versions:
      - when: decision.fame == cash_in
        say: We let the television in. I'm recognised in the chemist's. They ask me what he's really like.
      - when: decision.fame == shut_gate
        say: We shut the gate. The world came to see us, and we were out. I'm told that a collector admired it.
      - when: decision.fame == soup
        say: We gave two thousand people soup. I was on bread. I've never had so many people look me in the face and be pleased.
      - when: decision.fame == masterclass
        say: We sold lessons with Bezalel, and sold out. They pay to be told that they're wrong. I've been doing it free for years.
      - when: decision.fame == deadlock
        say: We argued until they'd all gone home. I still go and look at the gate sometimes.

  the_soup:
    about: [soup, open_day]
    asked: ["What about an open day with soup?", "Did Odile ever turn down television?", "Could we just feed everybody?", "What happened in 1988?", "Would lessons with Bezalel do?", "Is there a quieter way to use the crowd?", "what's so wrong with soup", "would you back an open day with soup", "how do you feel about an open day with soup", "what have you got against an open day with soup", "would one open day with soup be so bad"]
    when: chapter >= 3
    say: "Soup, or lessons in the shed. It's so like us: offered the moon, we do a ladle. If you could show me that she'd have done it, that would be different. Marcus would know."
    leads_to: [fame_chosen]
    why: "Nobody ever went home and told a stranger about a ladle."
    versions:
      - when: [decision.fame == soup]
        say: "We did it, darling. Two thousand people, out of a bell mould. I'd said that it was so like us, and it was, and I'm afraid that I enjoyed it."
      - when: [decision.fame != none]
        say: "It never came to soup, and the moment has gone. I can't say that I pine for the ladle."
      - when: [knows.she_said_no]
        say: "She sent the television away in 1988 and fed everyone instead, I gather. Only she could make soup look like arrogance. I do feel the pull of that."

  the_face:
    about: [face]
    asked: ["Who should be the face of the gallery?", "Should all four be in the photograph?", "Do you want to be the spokesperson?", "Who goes on the poster?", "How did the publicity picture come out?", "Will you share the limelight?"]
    when: chapter >= 3
    say: It needs one face, and I've been keeping mine ready. I'd stand in a group if somebody washed Dex.
    why: Nobody remembers four of anything.
    leads_to: [fame_chosen]
    versions:
      - when: [decision.face == deadlock]
        say: "We couldn't agree, so the papers used Bezalel's hand. I'd been keeping my face ready for years, darling, and it was beaten by a thumb."
      - when: [decision.face == eldest]
        say: "I'm the face. I see it about, on things. It looks so sure, I'd like to ask its advice."
      - when: [decision.face == all_four]
        say: "It's a group portrait, all four. I opposed it, and I've kept a copy. I'm the only one looking at posterity."

  the_broadcast:
    about: [broadcast, tandy]
    asked: ["What about the live broadcast?", "Who is Gil Tandy?", "What do you think of Teatime Live?", "Do you like the presenter?", "How do you come across on air?", "Why did Felix agree to the cameras?", "how did the tv thing go"]
    when: chapter >= 3
    say: Teatime Live, from the forge, this afternoon. Felix said yes. Gil Tandy is the one with the teeth. I'm quite ready; it's Bezalel that somebody should stand near.
    leads_to: [the_video]
    versions:
      - when: chapter >= 4 or played.forge_live or missed.forge_live
        say: Gil Tandy got my name wrong. Mine! I've preserved nothing else of the broadcast, and I keep that sharp.

  frost_since:
    about: [reporter, frost]
    asked: ["What did you make of Nadia Frost, looking back?", "Have you heard from that journalist since?", "Did you read the piece in the Post?", "Was the newspaper fair to us?", "Do you trust the press?", "Will the reporter come back?"]
    when: chapter >= 4
    say: She had such quiet shoes. I gave her twenty minutes, and she was listening to something else the whole time. I'd like to be able to do that.
    leads_to: [the_video]
    more: "I've tried it on Felix. I lasted until his second sentence."
    versions:
      - when: flag.bad_press
        say: She was foul about us, and spelt me correctly. I've never had such mixed feelings about a cutting.

  the_goose:
    about: [goose, lunch]
    asked: ["What about Laszlo's goose?", "Why would Laszlo cook for us?", "How was lunch with your uncle?", "Is he a good cook?", "Would you eat his food?", "What was he doing in our kitchen?", "Did you like the goose, honestly?", "He can certainly cook", "I saw you take a second helping", "Wasn't the crackling wonderful?", "be honest, did you enjoy the goose", "good goose though", "admit it, the goose was good", "how was the goose"]
    when: chapter >= 4
    say: He's threatening us and basting. I shan't touch it. And he wants a little word with each of us, so if I were you I should be in the room.
    why: One can't throw a man out while he's holding a hot dish. He knows that.
    leads_to: [the_claim]
    versions:
      - when: chapter >= 5 or played.laszlos_lunch or missed.laszlos_lunch
        say: It was the best goose that I ever ate, and I'll never forgive it. He went straight to the right drawer for the knife.
        more: I had seconds. Coldly.

  the_claim:
    about: [claim, relatives]
    asked: ["Should we fight the relatives or talk?", "Would you pay the relatives off?", "How did the family's claim turn out?", "Why not negotiate with Laszlo?", "Did we answer the claim the right way?", "Should we tell them to sue?", "do you want to fight them in court", "fight them or talk, which", "do you want to fight them or pay them", "do you still want them to sue", "do you want to fight the relatives in court", "fight them or pay them?", "do you want to fight the relatives or pay them", "should we fight laszlo in court", "do you want to fight laszlo or talk to him", "do you want to fight them or talk", "should we fight the lawsuit"]
    when: chapter >= 4
    say: Fight. Not a brick, not a teaspoon. Should I ever be dragged to a table with him, I shall want Felix banished from the room, or Laszlo from her grave.
    why: They didn't want it when it had her in it.
    more: Somebody might look into those eleven signatures. I can't believe in so much family.
    leads_to: [the_aunts, the_sunday]
    versions:
      - when: decision.relatives == fight
        say: We told them to sue, by return of post. It was a lovely letter. I do sometimes wake up and remember that they can.
      - when: decision.relatives == talk
        say: We talked. I sat there while he was reasonable at me, and now we have his telephone number. I suppose that it may come in.
      - when: decision.relatives == buy_off
        say: We paid off the chorus and left the villain. It's a cleaner stage, at any rate.
      - when: decision.relatives == deadlock
        say: We never answered. I'd like to think that it came across as disdain.

  the_aunts:
    about: [aunts, bea, otto]
    asked: ["Who are all these relatives?", "What is Aunt Bea like?", "Who signed Laszlo's letter?", "Who was Otto?", "Tell me about Gerald and the twins", "Did Odile have sisters?", "Who were Magda and Ilona?", "who are the eleven other relatives", "who are bea and gerald and otto", "who are all these other relatives"]
    say: Grandmother's sisters, Magda and Ilona, went to the coast and multiplied. So there's Bea, who knits and will sign anything, and Gerald, and some twins who want a kitchen. I lose count after that.
    why: We meet at funerals, and they look at my shoes.
    more: Bea's a lamb. She sends me bedsocks addressed to a much shorter person.
    leads_to: [the_claim]
    versions:
      - when: knows.aunts_letters
        say: "Magda's and Ilona's lot, from the coast: Bea, Gerald, the twins. I gather that most of them never wanted a thing, and that poor Otto signed while dead."
        more: Bea would sign a fish, if it were held out to her.

  the_sunday:
    about: [sunday, family_meeting]
    asked: ["Should we go to the family meeting on Sunday?", "What about Sunday?", "Would you face the relatives in person?", "Is it better to stay away from the gathering?", "How did Sunday go?", "Will you come to the coast with a casserole?", "whats happening sunday", "what will you say at the meeting on sunday"]
    when: chapter >= 4
    say: I'd let them look at four empty chairs. If I'm made to go, I sit in the front, and we arrive late.
    why: One should never be on time for one's own trial.
    leads_to: [the_aunts]
    versions:
      - when: [decision.sunday == deadlock]
        say: "We couldn't settle it, and Sunday came all the same. I stayed at home, and can't even claim it as a policy."
      - when: [decision.sunday == attend]
        say: "We agreed to go, with a casserole. I settled on the grey. It makes people feel that they've been unjust."
      - when: [decision.sunday == stay_away]
        say: "We chose to stay away. Four empty chairs. I do wish that one could see one's own absence."
