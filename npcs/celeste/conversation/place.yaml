# Celeste on the building, the town and the terms of the will. The hall is in house.yaml.

conversation:
  the_bell:
    about: [bell, agnes, courtyard]
    asked: ["What's the story of the bell?", "Who is Agnes?", "Why is the bell cracked?", "Can we ring it?", "What do you think of the courtyard?", "Should we get rid of that big bell in the yard?"]
    say: "Agnes. The last bell that we ever poured: two tons, and she cracked cooling. Grandmother wouldn't have her rung, moved or melted. She's the best thing we own, and people lean bicycles on her."
    why: All that preparation, and never a note. I can't think why she speaks to me.
    more: I'd light her from below.
    leads_to: [the_vault]

  the_vault:
    about: [vault]
    asked: ["What do you think is in the vault?", "How does the vault open?", "Has anyone seen inside the safe?", "Is there treasure behind that door?", "Why four locks?", "Can't we break into the strongroom?", "what do you think odile locked in the vault", "whats in the vault", "what's your last guess at what she put in the vault", "what do you reckon is in there", "What do you hope she left in the vault?", "what are you hoping is in the vault", "do you know whats in the vault", "what do you think odile kept in the vault", "what do you think she left in the vault", "what are you hoping is behind the vault door", "what do you think is locked in there", "what do you think is in the vault after all this", "have you ever seen inside the vault", "what do you think we'll find when the vault opens", "what do you think is really in the vault"]
    say: Four locks, all turned at once, and nobody living knows what she put there. I say a masterpiece. Ines says a liability. What's your guess?
    why: Why not force it? Bezalel made the locks. One might as well force Bezalel.
    more: I used to put my ear to it. It sounded expensive.
    replies:
      treasure:
        said: ["Money", "Gold", "A painting", "Something valuable"]
        say: That's the spirit. I've written the press release both ways.
      nothing:
        said: ["It's empty", "Nothing at all", "Dust"]
        say: Oh, she wouldn't. Oh, she would. I wish you hadn't said that.
      keepsake:
        said: ["A letter", "Something personal", "Something small", "A bell"]
        say: Something small that makes us all cry? How like you. One can't get a queue out of that.
    leads_to: [her_key]

  her_key:
    about: [keys]
    asked: ["Where do you keep your key?", "What are the four keys for?", "Can I borrow your key?", "When did you get the keys?", "May I see your key?", "Does each cousin have one?"]
    say: One each, for the vault, handed out at the graveside. Mine weighs as much as a chop, and it doesn't go out on loan.
    why: It's the only thing that she ever gave me in front of people.
    more: I've had them side by side. Mine, naturally, is a shade the longest.
    leads_to: [the_vault]

  the_roof:
    about: [roof, buckets]
    asked: ["How bad is the roof?", "Should we fix the leaks?", "Why all the buckets?", "Is the rain getting in?", "What would repairs cost?", "Don't you care about the damp?"]
    say: Bad, I'm told, hourly. It has always leaked. I do see that it must be done, I only don't see why it must be done instead.
    why: It will cost everything that we have, and when it's finished it will look exactly as if nothing had happened.
    more: Ask Dex, if you have an afternoon.
    leads_to: [east_wing_view]

  the_heron:
    about: [heron]
    asked: ["Where is the heron drawing?", "What happened to the heron?", "Why is there a gap among the birds?", "Is it really out for cleaning?", "Who took the missing drawing?", "Was the heron her best?", "wheres the heron gone", "where did the heron go", "have you noticed the heron is missing", "do you know where the heron drawing went", "do you know where the heron went", "theres a gap on the wall in the east wing", "do you know where the heron drawing is"]
    say: The card says "out for cleaning". It's the best of the forty, she did it the year that the gallery opened, and I've never heard of a drawing being so dirty.
    why: It stood just as she did, waiting for one to finish.
    more: Dex is in that wing all day. You might ask him who the cleaner is.
    leads_to: [her_drawings]
    versions:
      - when: [flag.heron_home, variant.dex == ruined, not came_clean.dex, secret.dex != exposed]
        say: "There's a heron on the nail, darling, but it isn't hers. The label says \"after\". Where hers has got to, you had better ask Dex."
      - when: [flag.heron_home, variant.dex == sold]
        say: "Back on its nail, darling, go and look. It's as ungrateful as ever."
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == sold]
        say: "Dex sold it to Mr Quill, for slates. I look up at the roof now, and think, that's her heron. It doesn't help."
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == ruined]
        say: "Gone. The rain had it, in June. I can still see every line, but one can't hang that."

  missing_money:
    about: [missing_money, accounts, ledger]
    asked: ["What happened to the missing money?", "Why is the ledger nine thousand short?", "Did you take the $9,000?", "Is there a hole in the accounts?", "Who wrote cheque 212?", "Has somebody been stealing?"]
    say: If it's short, it isn't me. You'd have seen it, darling, I'd have been wearing it. The ledger is Ines's, and so is the explanation.
    more: I don't go into the figures. They go all small when I look at them.
    really: I've many faults, but I have never spent money quietly.
    leads_to: [gallery_money]
    versions:
      - when: came_clean.ines or secret.ines == exposed
        say: That was Ines, as we now all know. I've been so good about it that I'm quite worn out.

  gallery_money:
    about: [funds, fundraising]
    asked: ["How can the gallery make money?", "Are we going bankrupt?", "How do we raise some cash?", "How are the finances?", "Can we afford your ideas?", "Does this place turn a profit?", "how do we make money off this crowd", "how would you make this place pay"]
    say: It has lost money for fifty years, quietly. I propose that we try it loudly. People give to something that's happening; nobody ever gave to a leak.
    why: One can't save one's way to a queue.
    more: For the actual amount, go to Ines. She has it on her at all times.
    leads_to: [admission]

  admission:
    about: [visitors, admission]
    asked: ["How many visitors do you get?", "Should we charge admission?", "When is the gallery open?", "Does anybody come here?", "How do we attract more people?", "What about a gift shop?"]
    say: An ordinary house is about nine a day, Tuesday to Sunday, and some of those want the lavatory. She never charged. I want hundreds, and I want them to have dressed.
    why: They'd come for one thing that they couldn't see anywhere else. They won't come for fudge.
    more: I follow them round sometimes, willing them to turn left.
    leads_to: [the_town]

  the_forge:
    about: [forge, fire]
    asked: ["What do you think of the forge?", "Why must the fire be kept in?", "What if the fire goes out?", "Do you ever go in the smithy?", "How long does the furnace burn?", "Who feeds the coals?"]
    say: It's the best-lit room that we have, and quite by accident. The fire does nine hours, and then someone has to feed it. I've always understood that to be you.
    why: If it goes out, Bezalel looks at one.
    more: I go and stand in the door when I'm cold. He lets me have about a minute.
    leads_to: [bezalel_view]
    versions:
      - when: [chapter >= 3]
        say: "It's the best-lit room that we have, and quite by accident. Dex has a dustbin feeding the fire now, so long as somebody feeds the dustbin. Failing that, I've always understood it to be you."
        why: "If it goes out, Bezalel looks at one."
        more: "I go and stand in the door when I'm cold. He lets me have about a minute."

  rule_book:
    about: [rule_book]
    asked: ["What is in Odile's rule book?", "What are the house rules?", "Have you read her rules?", "Where is the book of rules kept?", "Do you obey her regulations?", "What's the last rule?"]
    say: Fifty years of things that she didn't want to see again, in green ink. It's up the tower, on the lectern. Everybody knows "No lilies".
    why: She never made a rule until somebody had done it. It's really a family history.
    more: Several are about me. There's one that just says "Not in the hall, Celeste."
    leads_to: [tower_view]

  tower_view:
    about: [tower]
    asked: ["Why do you go up the tower?", "What's at the top of the tower?", "How is the view from up there?", "How many steps are there?", "What do you do upstairs every evening?", "Whose is the daybed?"]
    say: Sixty steps, her daybed, and the whole town laid out where one can get at it. I go up at six to think.
    why: It's the one place where nobody asks me what it would cost.
    leads_to: [rule_book]
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: You know what it's been to me. Sixty steps, and no bath. I'd still rather wake up there than anywhere.
      - when: variant.celeste == sacked
        say: For the view, darling. There's nothing else up there, just her old daybed. You needn't trouble to clean it.
        why: All those stairs, at your time of life. I'm only thinking of you.

  east_wing_view:
    about: [east_wing]
    asked: ["What do you think of the east wing?", "What's in the small galleries?", "What would you do with the wing?", "Is the east wing worth saving?", "Why is that side so wet?", "Who looks after the bird rooms?"]
    say: Her birds, seven buckets and Dex. They're exquisite little rooms, under the ladders. I'd paint them the colour of a pigeon and let in six people at a time.
    why: Small things want to be come upon.
    more: He's installed a camp bed among them. One's looking at a wren, and there's a sock.
    leads_to: [her_drawings, the_roof]
    versions:
      - when: [chapter == 7, term.east_wing_hers == agreed]
        say: "It's mine, by treaty. Exquisite little rooms, her birds, and not a ladder in sight. I hadn't expected to notice the ladders so much."
        why: "Small things want to be come upon."
        more: "It took him four trips to move out. I counted, from behind a door."

  storeroom_view:
    about: [storeroom, horses]
    asked: ["What's in the storeroom?", "Why so many horse pictures?", "Is there anything good in storage?", "Is the storeroom smaller than it should be?", "Who painted those awful horses?", "Anything odd about the store?", "have you noticed the storeroom is shorter inside than out"]
    say: Eleven horses, each worse than the last. It's a mean little room, too. It stops before one expects. I've always felt that, and I'm never wrong about a room.
    why: Why keep them? I think that she liked to know where they were.
    more: You could look at the old plans, if you like that kind of thing.
    leads_to: [the_seascapes]
    versions:
      - when: chapter >= 5
        say: Eleven dreadful horses, and behind them, all that time, the other ten feet. I always said that room stopped too soon. I wish I'd said it to somebody.

  office_view:
    about: [office, bedroom]
    asked: ["What do you think of the office?", "Why is the desk a door?", "Have you been in Odile's bedroom?", "What's above the office?", "Do you ever do any paperwork?", "Why is her room shut up?"]
    say: The office is Ines's. The desk is a door, and one's sent for to it. Grandmother's bedroom is overhead, and shut, and I haven't proposed anything for it.
    why: It's the one room that I can't see as anything else.
    more: The petty cash was housed in a wellington. The left. I have more than once been up to the elbow in the right.
    leads_to: [kitchen_view]

  kitchen_view:
    about: [kitchen, doorpost]
    asked: ["What are the marks on the kitchen doorpost?", "Do you like the kitchen?", "Why does it say HALL by your name?", "Did she measure your heights?", "What are those pencil lines on the door frame?", "Where does everyone eat?"]
    say: The kitchen's where everything really happens, which is galling. She measured us on the doorpost every summer. I always won. There's some writing by the names; go and look, if you can bend.
    more: I still walk round where the bed was.
    leads_to: [garden_view]
    versions:
      - when: knows.height_marks
        say: She measured us there every summer, and by me she's put HALL. I've been taking it as a bequest. It may only be where I was to be kept.
        more: Felix has the door, Ines the office and Dex the roof. She cast the whole thing, and never held an audition.

  garden_view:
    about: [garden, bench]
    asked: ["Do you like the garden?", "Do you ever sit on the bench?", "What grows out there?", "Are you any good with plants?", "What about the greenhouse?", "Would you change the flower beds?"]
    say: It's the only part of the place that I wouldn't touch. Leeks next to dahlias! It ought to be a disaster. I don't sit on the bench; one end's his and the other's still hers.
    why: He never asked what anybody would think. It's so unfair when that works.
    more: I was given a bed of my own at seven. I put up a sign, and lost interest.
    leads_to: [marcus_view]

  the_seascapes:
    about: [seascapes, collection]
    asked: ["Are the pictures in the hall any good?", "Why so many seascapes?", "What do you think of the collection?", "Why did she buy shipwrecks?", "Which is the best piece here?", "What's with all the boats?", "which painting is your favourite", "which painting here is your favourite"]
    say: Three are superb, a dozen are honest, and the rest are wet. The best is a little flat sea with nothing on it.
    why: The sea terrified her. I think that she liked it framed, where it couldn't get up to anything.
    more: They're all hung for a much taller woman. Me, as it happens, and even I get a neck.
    leads_to: [whats_it_worth]

  whats_it_worth:
    about: [selling, value]
    asked: ["Would you ever sell the place?", "What is the building worth?", "Why not cash out and split it?", "How much would your share fetch?", "Has anyone made an offer for the property?", "Should we just sell up?", "would you ever sell the building", "would you ever sell", "Would you ever agree to sell the building and split it?", "Ines says that we're allowed to stop", "Sixty thousand each is tempting", "Will you block a sale?", "ines wants to sell up, are you going to let her", "would you ever sell up and split it", "would you ever vote to sell the building"]
    say: As flats, a good deal, I believe. As itself, nothing, and I won't sell. I'd have a quarter of some money and be nobody in particular.
    why: There's one of these. There's any amount of money.
    more: Ines has a figure. I've asked her not to say it near me.
    leads_to: [unanimity]
    really: "If it ever came to it, the name stays over the gate, whatever that takes off the price."
    versions:
      - when: decision.summons == sell_up
        say: We've agreed to sell. I had my hand up with the rest. I keep going back to look at that hand.

  the_town:
    about: [lidden, town, oduya, quill]
    asked: ["What do you think of Lidden?", "What do the locals say about you?", "Is there anything to do in this town?", "Why is the fountain dry?", "Do you go to the bakery?", "Are the townspeople betting on us?", "What's in the square?"]
    say: Four thousand people, a shut cinema, and a fountain that ran for one year. They're laying bets at the bakery on the length of our run. I find it bracing; one has a public.
    why: I'm rude about it because it remembers me in a paper crown.
    more:
      - There's a picture dealer, Mr Quill, who does hunting prints.
      - Mrs Oduya at the bakery calls me "the tall one". I've been coming here for thirty-two years.
    leads_to: [admission]

  unanimity:
    about: [unanimity, council]
    asked: ["Why must all four of you agree?", "How does the council work?", "Wouldn't a majority be easier?", "Why does it have to be unanimous?", "When is the meeting?", "What do you think of the veto?", "Do I get a vote?"]
    say: Eight o'clock, in the hall, and it's all four or nothing. You may speak and not vote, which I call the best part. It means that anything one does has to get past Ines.
    why: She never agreed with three people in her life. I can only think it's a joke that we haven't got to the end of.
    more: See us one at a time, beforehand. I can't possibly change my mind with them looking.
    leads_to: [deadlock_view, win_her]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: All four, because once it was three. I've stopped calling it a whim. Eight o'clock, in the hall, and do see us singly first.

  deadlock_view:
    about: [deadlock, clause_nineteen]
    asked: ["What happens if you can't agree?", "What if the vote fails?", "What is clause nineteen?", "Suppose there's a stalemate?", "Could you lose the gallery?", "What if it ends in deadlock?"]
    say: Nothing whatever, and we all sweep off to bed feeling right. Give that too long a run and any relative may ask a court to sell us. Pell has the clause.
    why: She's left Laszlo at the bottom of the stairs, to keep us from sliding down the banisters.
    more: I'd give way before it came to that. I'd want to be asked very nicely.
    leads_to: [will_we_manage]
