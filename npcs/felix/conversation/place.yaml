# Felix on the building, the will and the town.

conversation:
  gallery:
    about: [gallery]
    asked: ["What do you think of the gallery?", "What is this place for?", "Do you like it here?", "What does the building mean to you?", "Which is your favourite room?", Show me around]
    say: It's the town's front room, really. I'd just like everyone to keep coming round. The kitchen's the best of it, but then I've never been much for the pictures.
    why: Half of Lidden learned to walk in that hall, on wet days.
    more: It's the only place I've ever been where I knew what all the noises were.
    leads_to: [kitchen_place, the_visitors]

  will:
    about: [will, clause]
    asked: ["What does the will say?", "Who inherited what?", Explain the terms to me, "Who owns the gallery now?", "Is the will fair?", "What did Marcus get?"]
    say: A quarter each, and we've all got to agree on anything big. Marcus has the garden, and you're kept on. I've read the first page and the page with me on it.
    why: I think it's perfectly fair. It's equally impossible for everybody.
    more: There's something further in about what happens if we can't. Mr Pell goes damp when he gets near it.
    leads_to: [unanimity, if_deadlock]
    versions:
      - when: knows.default_clause
        say: A quarter each, so nobody's hurt, and all four to agree on anything big. Marcus has the garden, and we keep you. Only if we can't manage, clause nineteen lets any relation ask a court to sell us.
        more: I've only read the first page. Ines tells me the rest, when I've been bad.
        leads_to: [unanimity, if_deadlock]

  unanimity:
    about: [unanimity, voting, council]
    asked: ["Why must every vote be unanimous?", "How does the council work?", "Can't you just go with the majority?", "Does everyone have to agree?", "Do I get a vote?", "When's the meeting?", "Can one person veto things?", "how many votes do i need", "Can you explain how the vote tonight works?"]
    say: All four or nothing, in the hall, at eight. You can speak, but you can't vote. I've been agreeing with all three of them for years; it's getting them to do it at once.
    why: It does mean that nobody's ever outvoted. I rather love that. Nobody has to be the one.
    more: It also means that I have to say what I think, with all of them there.
    leads_to: [what_they_want, if_deadlock]
    versions:
      - when: decision.from_now_on == majority
        say: It's three to one from now on. I shall always be in the three, I expect, looking at the one.

  if_deadlock:
    about: [deadlock, stalemate]
    asked: ["What happens if you can't agree?", "What if the vote fails?", Suppose there's a deadlock, "What if somebody holds out?", "Could you lose the place?", "What's the worst case, in a stalemate?"]
    say: Then nothing gets done, and it costs us, and everybody goes to bed without saying good night. And if it keeps happening, the relations can go to a judge.
    why: It's the good nights I mind.
    more: I'd sooner we all said yes to something a bit silly. Wouldn't you?
    leads_to: [what_they_want]
    versions:
      - when: deadlocks >= 1
        say: We've seen, haven't we? Nothing gets done, and I wash four cups that nobody's drunk from. We can't afford many more. People are counting.

  vault:
    about: [vault, keys, locks]
    asked: ["What's in the vault?", "Where do you keep your key?", "Why are there four locks?", "Have you tried opening the safe?", "Is there treasure behind that door?", "How do the keys work?", "Has anyone seen inside the strongroom?", "Where do you keep your key?", "did she ever tell you what's in the vault", "do you know what's in the vault", "what do you reckon is in the vault", "whats in the big locked thing", "what do you think she left in the vault", "what do you think is in the vault", "what do you think is behind the vault door", "What would you like to find in the vault?", "Suppose there's nothing inside?", "Would you mind an empty room?", "Make a wish about what she locked up", "what if the vault turns out to be empty", "what do you hope is in the vault", "what do you hope she left in the vault", "any guess whats inside", "whats your guess about the vault", "what do you think she left you all in there", "what do you hope she left you in there"]
    say: Nobody knows what's in it, and I've asked everyone. The four keys have to turn together. I've put mine on a ribbon. I keep wanting to give it to someone.
    why: She liked to be sure that we'd all have to stand in one place.
    more: I hope that it isn't money. I hope it's letters, with names in.
    leads_to: [why_the_will]
    versions:
      - when: [chapter == 7]
        say: "Nobody knows, and it takes all four keys. I'd like something with all our names on. But if it's empty, we'll have been standing in a row, wanting the same thing. I'd think that was rather like her."
        why: "She liked to be sure that we'd all have to stand in one place."

  agnes:
    about: [bell, agnes, courtyard]
    asked: [Tell me about the bell in the courtyard, "Who is Agnes?", "Why is the bell cracked?", "Does it ever ring?", "Why not melt that thing down?", "What do you do out in the yard all morning?", "whats that bell in the courtyard"]
    say: That's Agnes, the last they poured. Two tons, though one doesn't say. She cracked cooling, poor thing, and Gran wouldn't have her rung or moved or melted. I stand by her most mornings, being available.
    why: Gran never said why. She used to go round by the wall, so as not to pass her.
    more: I always say good morning. All dressed for a church, and never went.
    leads_to: [why_gallery]

  roof_leaks:
    about: [roof, buckets, leaks, east_wing]
    asked: ["How bad is the roof?", "Why all the buckets?", "Does it leak?", Tell me about the east wing, "Will the rain ruin the drawings?", "Shouldn't somebody repair the slates?"]
    say: It's been leaking into the east wing since we were small, right among her birds. Seven buckets, I think of them as family. Do ask Dex. I'd go up for you, only I can barely look.
    why: She'd never have it seen to. She knew every bucket by its note.
    more: I know that it has to be done. I'll just miss the B flat.
    leads_to: [heron, his_regrets]

  heron:
    about: [heron]
    asked: ["Where is the heron drawing?", "Why is there a gap on the wall?", "Is a bird missing?", "Who's cleaning the heron?", "Was one of her sketches stolen?", "What happened to the heron?", "have you seen the heron drawing", "do you know where the heron went"]
    say: Out for cleaning, the card says. It's been a good while. I did ask who does that sort of thing, so as to send them a card, and nobody seemed to know.
    why: She did it the year the gallery opened. I suppose it had got dusty.
    more: Dex might know. He's in there all day. He went to look for a washer when I mentioned it.
    leads_to: [dex_trusted]
    versions:
      - when: flag.heron_home
        say: There's a heron on that wall again. I keep popping in on it, which I never did before.
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == sold]
        say: Dex sold it to Mr Quill, for slates. I keep thinking that I walked under those slates all summer, quite dry, telling people it was being cleaned.
      - when: came_clean.dex or secret.dex == exposed
        say: The rain had it, in June. Poor Dex. I'd been telling people that it was coming up beautifully.

  accounts:
    about: [accounts, ledger, finances]
    asked: ["How are the gallery's finances?", "Are we going bust?", "Do you understand the accounts?", "Does this place make a profit?", "How much is in the fund?", "Have you looked at the ledger?"]
    say: It's never paid, I do know that. I leave the rest to Ines. I take her in a cup of tea, and look at the wall until it's over.
    why: Figures don't change when you're nice to them.
    more: I go by her neck. When it's blotchy I don't order biscuits.
    leads_to: [missing_money]
    versions:
      - when: fund < 0
        say: We're a bit overdrawn, I'm afraid. Ines told me in the voice that vets use. I've stopped buying stamps, and I'm delivering by hand.

  missing_money:
    about: [missing_money, shortfall]
    asked: ["What happened to the missing nine thousand dollars?", "Why are the books short?", "Did you take the money?", "Who wrote cheque 212?", "Has somebody been stealing?", There's a hole in the accounts, "Where did the nine grand go?", "do you know where the nine thousand went", "do you know about the missing nine thousand"]
    say: It wasn't me, though I felt so guilty when I heard that I went through my pockets. It's been short since March. I've been saying that poor Gran must have got muddled.
    why: It seemed the kindest person for it to be.
    more: Only she never was muddled, was she? Not once.
    leads_to: [ines_last_spring]
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: Poor Ines gave the printer one nought too many on his cheque, and he went bust. Anybody might. I've lost more than that in umbrellas, morally.
      - when: came_clean.ines or secret.ines == exposed
        say: It went on a night nurse for Gran. Ines signed for it. I can't think of anything I'd rather it had gone on.

  forge_place:
    about: [forge, fire]
    asked: ["Why must the forge fire be kept in?", "What goes on in the smithy?", "Do you ever go into the forge?", "What if the fire goes out?", "How long do the coals last?", "Who owns the forge?"]
    say: It's Bezalel's, on a handshake with Gran. The fire lasts nine hours, and if it goes out he's silent, only more so, and I can't bear it. I beam from the door.
    why: It's the one thing here that she'd never let stop. You can smell it from the bus.
    more: I took charcoal in once, and chatted. I've not been asked again.
    leads_to: [bezalel_way]

  tower_room:
    about: [tower, steps]
    asked: ["What's up the tower?", "Have you climbed the sixty steps?", "What's the view like from the top?", "Why did Odile go up there?", "Do you ever go upstairs to the belfry?", "Who uses the daybed?"]
    say: Sixty steps, I'm sorry to say, and a daybed, and her rule book. I'm told that the view's lovely. I've been sick on the stairs at most of the important points.
    why: She went up there to get away from people, and I think it was aimed at me.
    more: I've been to the top with my eyes shut. It sounded very high.
    leads_to: [rule_book, his_health]

  rule_book:
    about: [rule_book, rules]
    asked: ["What's in Odile's rule book?", "What are the house rules?", "Can I add a rule?", "Which rule would you write?", "Does anyone obey that book?", "Why should nobody eat alone?"]
    say: It's up the tower, and whatever's written in it goes. Nobody's ever dared test it. If I could get up there I'd put that we all have lunch together.
    why: It's so much easier than asking. You just say, it's in the book.
    more: She wrote them as they came up, so it's really a diary of things that annoyed her.
    leads_to: [no_lilies]
    versions:
      - when: flag.rule_lunch
        say: It's up the tower, and whatever's written in it goes. And now nobody eats alone! I lay the table at one, and they come, grumbling. It's the best thing anyone's ever done for me, and I know it wasn't for me.

  kitchen_place:
    about: [kitchen, range, pantry]
    asked: ["Why are you always in the kitchen?", "Is this where Odile's bed was?", "What do you do in the pantry?", "Does the range still work?", "Why does nobody stand on that bit of floor?", "Who does the washing up?"]
    say: Everybody has to come through the kitchen sooner or later, so I wait there, like a heron. It's warm. Her bed was there at the end, and we all still walk round it.
    why: I've only to fill a kettle, in there, and people think I'm helping.
    more: The pantry's where I go to stop smiling. It takes about a minute. Do knock.
    leads_to: [his_drink]

  being_the_door:
    about: [door, heights_marks]
    asked: ["Why did Odile write DOOR by your name?", "What are the pencil marks in the kitchen?", "Did she measure you every summer?", "Who got hall, office and roof?", "Are you still sore about being the door?", "Who was tallest?", "Do you like being the door any better now?", "do you still mind being the door", "do you know what DOOR means now", "do you still think youre just a door", "still feel like a door?", "do you believe in being a door yet", "do you still think youre only a door"]
    when: chapter >= 2
    say: She measured us every July, and at the end she gave us a word each. Hall, office, roof, and I'm the door. I've decided that it's a joke. I haven't decided whose.
    why: The others got somewhere to be. Mine's what you go through to see them. It's fine.
    more: I do answer it, I suppose. Nobody else ever has.
    leads_to: [wants_to_be_here]
    versions:
      - when: told.felix.only_a_door
        say: She measured us every July, and gave us a word each, and I'm the door. You told me what she meant. I've been answering it with a bit of a flourish ever since.

  office_place:
    about: [office, bedroom, desk]
    asked: ["What's in the office?", "Have you been in Odile's bedroom?", "Why is her room shut?", "Do you ever use the desk?", "What's upstairs?", "Who does the filing?"]
    say: The office is Ines's, and the desk's an old door, which I try not to take personally. Gran's bedroom is over it. That's shut, and we're all being very polite about who's first.
    why: As long as nobody goes in, she might just be having a lie-down.
    more: I go in the office for stamps. Ines has started leaving them outside.
    leads_to: [accounts]

  garden_place:
    about: [garden, greenhouse, bench, well]
    asked: ["Do you like the garden?", "What does Marcus grow?", "Whose bench is that?", "What's down the well?", "Do you ever sit in the greenhouse?", "Have you got green fingers?"]
    say: It's Marcus's, and it's heaven. Leeks and dahlias, and the mint's mine. I never sit on the bench, that was theirs. I have a flowerpot in the greenhouse, for when I can't face people.
    why: Plants don't mind how you put things.
    more: I used to shout compliments down the well, to hear them come back. It's dry, so they came back very clear.
    leads_to: [marcus, dachshund]

  storeroom_place:
    about: [storeroom, horses]
    asked: ["What's in the storeroom?", "Why so many horse pictures?", "Is there anything odd about the back wall?", "What's in all those crates?", "Do you ever go in the store?", "Is there a hidden room?"]
    say: Eleven pictures of horses, and whatever else has offended. I used to hide there, for hide and seek, and come out early in case they were worried.
    why: She never got rid of anything. She just stopped speaking to it.
    more: I remember it as bigger. But one does, doesn't one?
    leads_to: [the_seascapes]
    versions:
      - when: chapter >= 5
        say: Eleven horses, and a hole, and ten more feet than we thought. I always said it used to be bigger. Everybody said I used to be smaller, so I agreed.
        leads_to: [the_wall]

  the_seascapes:
    about: [seascapes, pictures, collection, art]
    asked: ["Do you like the seascapes?", "Why all the pictures of the sea?", "Do you know anything about art?", "Is the collection any good?", "Which canvas would you take home?", "What's hanging in here?"]
    say: She bought the sea because it frightened her. They're very fine, everybody says so. There's certainly a lot of it.
    why: I think she liked having it where she could keep an eye on it.
    more: I don't know about art. I look at the people looking, and go by them.
    leads_to: [her_drawings]
    versions:
      - when: chapter == 7
        say: She bought the sea because it frightened her. Do you like them? I may have an opinion. I've been working up to it since about the age of nine.

  selling_up:
    about: [selling, value, worth]
    asked: ["Would you ever sell the gallery?", "What's this place worth?", "Why not cash in and split it?", "How much would the building fetch?", "Would a developer buy it?", "Have you thought of just getting rid?", "would you ever sell your share", "would you sell your share", "Would you vote to sell up and split the money?", "Is it time to give up the foundry?", "What would you do with sixty thousand dollars?", "Ines thinks that we could just stop"]
    say: I don't know what it's worth. A lot as flats, I believe, and nothing as it is. But where would we have Christmas?
    why: We'd say that we would meet up. I'd be the one arranging it, and I know what people say.
    more: I'd go along with it if they all wanted to. I'd be so nice about it. Please don't let them.
    leads_to: [his_hopes]
    versions:
      - when: [chapter == 7, not flag.title_safe]
        say: It mayn't be up to us, now. If it has to go, I'd like us all to walk out of the gate at the same time.

  the_visitors:
    about: [visitors, admission, opening_hours]
    asked: ["Who comes to visit the gallery?", "How many people do you get a day?", "When are you open?", "Do you charge admission?", "Do you like showing tourists round?", "How could we get more customers?"]
    say: Tuesday to Sunday, ten to five, and about nine a day, in the ordinary way. Gran never charged. I get most of them in the hall, after lunch, and I've been to two of their weddings.
    why: Half of them have only come in out of the rain. I think those are the real ones.
    more: They write in the book in the east wing. Nobody reads it but me, and I only look for my name.
    leads_to: [town_lidden]
    versions:
      - when: decision.vision == tickets
        say: Tuesday to Sunday, ten to five, and they pay now, I'm afraid. Some decide not to, and I stand at the door and quite understand.
      - when: chapter == 3
        say: Nine a day, it used to be, ten to five. I knew them all. I've said hello four hundred times this morning and not found out a thing.

  town_lidden:
    about: [lidden, town, square, fountain]
    asked: ["What's Lidden like?", "What do the locals say about us?", "Is there anything to do in town?", "Are people betting on you?", "What's in the square?", "Does the town like the gallery?", "what do people in town say about us"]
    say: Four thousand people, a bakery, the Crown, and a fountain that worked for a year. I love it. They're running a book on how long we'll last, but fondly.
    why: They minded about Gran. She'd been rude to all of them personally.
    more: It does matter what they think. If they go off us, they just quietly stop coming in, and cross over by the ironmonger's.
    leads_to: [mrs_oduya, mr_quill]

  mr_quill:
    about: [quill, dealer, ironmonger]
    asked: ["Who is Mr Quill?", "Is the picture dealer honest?", "Do we owe the ironmonger?", "Who runs the shops round here?", "What does Quill sell?", "Do you read the Observer?", "who runs quills", "what do you know about mr quill"]
    say: Mr Quill sells pictures, on the square, and looks at you as if you might be one. The ironmonger hasn't been paid, so I do a lot of waving. And it all goes in the Observer, a week after I've had it.
    why: I keep in with all of them. It's the nearest thing we have to credit.
    more: Quill's the only one who never tells me anything. I don't call that honest.
    leads_to: [town_lidden]
