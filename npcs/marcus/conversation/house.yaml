# The foundry, the garden and the town.

conversation:
  bell_story:
    about: [bell, agnes]
    asked: ["Why is the bell cracked?", "What's the story of the bell in the courtyard?", "Why was Agnes never sold?", "Does the bell still ring?", "What split Agnes?", "Why is that great bell just sitting there?", "Could the bell be melted down?", "How did Agnes come by her crack?", "What broke the bell?", "When did the bell get damaged?", "how did the bell in the courtyard get cracked", "who cracked that bell", "how did the bell in the courtyard crack", "how did the bell get cracked", "how did the last bell crack"]
    say: She cooled too fast. Somebody opened a door, they say. She was the last they poured, and the church that ordered her wouldn't have her, so there she's sat.
    why: There's not much call for two tons of nearly.
    more: Odile wouldn't have her rung, or moved, or melted. She went round by the wall so as not to pass her.
    leads_to: [bell_name, foundry_days]

  bell_name:
    about: [agnes, bell]
    asked: ["Why is the bell called Agnes?", "Who was Agnes?", "Who named the bell?", Agnes is a funny name for a bell, "Do all bells get christened?", "Is Agnes named after somebody?"]
    say: She was meant for a St Agnes's. They all get a name before they're poured, so there's something to swear at.
    why: It's bad luck to pour a stranger.
    more: A bell's a she, same as a ship. I don't suppose they were asked.

  crape_why:
    about: [crape, bell]
    asked: ["Why was the bell dressed in black?", "Who put the crape up?", "What will you do with the funeral cloth?", "What's the black drape for?", "Is the bell in mourning?", "Where will the crepe go afterwards?", "what was that black cloth on", "what did you put the crape on"]
    say: It's mourning. I put it up the morning she died. They did it for her father. Getting it up was no trouble; I wasn't thinking about ladders.
    more: It's wanted taking down since Friday. I get as far as the first rung.
    leads_to: [ladder_rung]
    versions:
      - when: flag.crape_down
        say: I put it up the morning she died, as they did for her father. It's in the greenhouse now. Nine yards; it'll do for me, with some over for the strawberries.
        really: I don't like waste.

  ladder_for:
    about: [ladder, crape]
    asked: ["What's the ladder for?", "What are you doing with that ladder?", "Why are you going up there?", "What are you trying to reach?", "Why have you got the steps out?", "Going somewhere with that ladder?"]
    say: To get the black off the bell. It's a two-minute job. I've been at it since seven.
    why: It's been up long enough. It's beginning to look like an opinion.
    leads_to: [crape_why]
    versions:
      - when: flag.crape_down
        say: It's done what it came for. I'll put it away when I've stopped being pleased with it.

  ladder_rung:
    about: [ladder]
    asked: ["Is that ladder safe?", "Why is the ladder missing a rung?", "Should you be climbing at your age?", You'll break your neck up there, That ladder looks rickety, "Do heights bother you?"]
    say: It's safe if you know it. The seventh rung went in 1985, and you just think of something else while you pass.
    why: Why not mend it? Dex has offered. But I'd tread on it, then, and I'm not used to that.
    more: I'm not frightened of going up. It's that there was always someone at the bottom, telling me I'd fall.

  foundry_days:
    about: [foundry, bells]
    asked: ["What was it like when this was a foundry?", "Did you ever make bells?", "What did you do as yard boy?", Tell me about the old bell works, "Did you see a casting?", "What went on here before the pictures?"]
    say: It was filthy. They'd stopped pouring before my time, so it was rehanging and mending, mostly, and always the hope of another order. I swept, and fetched, and held things that were hotter than I'd been told.
    more: When they tried a bell in the tower you felt it in your fillings. All the town stopped, and then said it was flat.
    leads_to: [foundry_closed]

  why_gallery:
    about: [beginnings, gallery]
    asked: ["Why did Odile start a gallery?", "How did the gallery begin?", "Whose idea was it to hang pictures here?", "How does a foundry become a museum?", "What got her collecting?", "When did the place first open to the public?"]
    say: She'd bought a picture too big for any house. She stood it in the casting hall, just for the time being, and somebody came in off the square and took his hat off.
    why: She liked making people look at things. This way they came to her.
    more: That was it, for her. She bought her sisters out and whitewashed the lot.

  in_the_vault:
    about: [vault, treasure]
    asked: ["What's inside the vault?", "Have you ever seen in the vault?", "Is there money in the vault?", "What did she lock away?", "Is there treasure behind that door?", Guess what the strongroom holds, "What's she hidden in the safe?", "What is in the vault?", "What do you think the vault contains?", "do you know whats in the vault", "do you know what she left in the vault", "did you watch her put whatever it is in the vault", "what do you think she left them in there", "come on, you must know what's in the vault", "do you know what she put in the vault", "what do you think is behind that vault door", "have you ever seen inside the vault", "did she ever tell you what the four keys were guarding", "do you know what she put in it", "did she ever tell you what she put in the vault", "did she ever tell you whats in the vault"]
    say: I've not seen in. She carried something there under a tea towel, and she didn't need both hands. What's your guess?
    more: It's not a big room. It's mostly door.
    how: I held the hall door. She told me to look at the ceiling.
    replies:
      money:
        said: [Money, Gold, Jewels, Something valuable]
        say: If she'd had any, she'd have spent it on a picture of a wave.
      nothing:
        said: [Nothing, It's empty]
        say: I'd not put it past her. But then there's the tea towel.
      keepsake:
        said: [A letter, Something personal, A keepsake, A painting, A bell]
        say: That's more the way I lean. I'd like to be there, whatever it is.
      unsure:
        said: [I don't know, No idea]
        say: No. It's rather nice, having one thing left that she hasn't said.

  open_vault:
    about: [locks, vault]
    asked: ["How do we open the vault?", "What are the four keys for?", "Why haven't they tried their keys?", "Could we force the vault door?", "Can the locks be picked?", "What would it take to unlock the strongroom?", "Couldn't one cousin get in alone?"]
    say: Four keys, all turned at once, and the locks too far apart for anyone to cheat. They could do it this afternoon. They'd only have to all want to.
    why: It's the last thing she's got to say to them. I don't think they're in a hurry to have heard it.
    more: Dex isn't to be let near it with so much as a trowel.
    versions:
      - when: [chapter >= 7, flag.title_safe, secret.marcus == confessed or secret.marcus == exposed]
        say: All four together, and I'd say tonight or not at all. It wants steady hands. Nobody's steady who's keeping something back, or who's left somebody outside the gate.
        more: Go round them once more. And think whether it's been made up with Laszlo, or only finished.

  old_keys:
    about: [keys, vault]
    asked: ["Who had the four keys before?", "How old are the keys?", "Where did the keys come from?", "Whose keys were they first?", Those keys look antique, "What did the keys use to open?", "who held the four keys in those days"]
    say: They were for the foundry strongbox. The partners had one each.
    why: Who had the fourth? Mind that trowel, you'll have it over.
    more: Odile, and her sisters. It's a long while ago.
    leads_to: [her_sisters]
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: Odile, the two sisters and Tibor. He left his on the anvil. I don't know which of the children has it; I took care not to see.
        more: She'd not hear of new ones being cut. It was the locks had to be brought round.

  bench_evenings:
    about: [bench, odile]
    asked: ["What did you and Odile talk about on the bench?", "Why is the bench worn in two places?", "Did you really sit together every evening?", "What did you two do at six?", Tell me about your evenings with her, That seat has seen some use, "what did that bench mean to the two of you", "what did you and odile talk about every night", "what did you two talk about on the bench", "what did you two talk about on this bench", "what did you and she talk about on the bench", "did you and she sit on that bench every day", "who used to sit at the other end of the bench", "did you and odile sit like that every day", "did you and odile sit on that bench a lot", "did you and odile sit on that bench", "what did you two talk about every evening", "did you and odile sit on that bench together", "what did you two talk about out here", "is this how you and odile used to sit", "what did you two talk about sitting there", "did you and odile used to sit there", "did you and odile sit there together"]
    say:
      cautious: We sat. There's not much to tell.
      any: Every evening, six till the wall went cold. We hardly spoke. She'd say, "That's dead," and I'd say, "It's resting," and that would do us till Wednesday.
    why:
      normal: We knew all the same things. There was no call to go over them.
    more:
      normal: Hers is the end by the wall. She wore hers deeper; she fidgeted.
    leads_to: [sit_there, pear_tree]

  sit_there:
    about: [seat, bench]
    asked: ["May I sit on the bench with you?", "Can I take her place on the bench?", "Mind if I join you?", "Is this seat taken?", Budge up, "Room for one more?", "Is there room for me to sit down?", "can i sit with you for a bit", "can i sit on the bench with you", "id like to sit on the bench with you a while"]
    say:
      cautious: It's a free garden.
      any: There's about a foot in the middle that's nobody's. You're welcome to that.
    why:
      normal: I'm not ready to see her end with someone in it.
    versions:
      - when: chapter >= 7
        say:
          cautious: If you like.
          any: I wish you would. Either end. It's only a bench, I've been finding.
      - when: term.bench_film == agreed or term.garden_weddings == agreed
        say: Sit where you like. Other people have.

  pear_tree:
    about: [pear_tree, garden]
    asked: ["How old is the pear tree?", "Does the pear tree ever fruit?", "Did the cousins really all climb that tree?", "Who planted the pear?", "Are the pears any good?", Tell me about the four of them up the tree, "who planted the pear tree"]
    say: I put it in the first year. It bears every other summer. They're wood for three weeks, and then for the one afternoon there's nothing to touch them.
    why: She wanted something that would take a long time, so I'd have to stay.
    more:
      - I looked up once and there were all four on the one branch, hiding from a bath. Dex can't have been three. Celeste had him by the straps.
      - I didn't shout. I stood underneath, pretending to hoe, for an hour and a half.

  dahlias:
    about: [dahlias, garden]
    asked: ["Why do you grow dahlias?", "What's your favourite flower?", "How are the dahlias doing?", "Those blooms are enormous", "Did Odile like your dahlias?", "What a show of dahlias", "Are the dahlias safe from the cold?", "Shouldn't the tubers be lifted?", "Your flowers have gone black", "What does a frost do to the garden?", "will the frost hurt the dahlias", "has the frost got the dahlias"]
    say: She said they were vulgar, so I put in six more. That went on for some years, and now look.
    why: It gave her something to say when she came down the path.
    more: I've got to like them. They've no idea when they're not wanted.
    versions:
      - when: chapter >= 4
        say: Lifted, and in boxes under the staging. They look like a lot of old potatoes. I've labelled them, so somebody must think I'm putting them back.
        more: She said they were vulgar. That's how I came to have sixty.

  leeks:
    about: [leeks, garden]
    asked: ["Why so many leeks?", "What vegetables do you grow?", "What do you do with all the leeks?", Those leeks look well, "Who eats all this veg?", "What's in the vegetable patch?"]
    say: Leeks, mainly. They stand all winter and ask for nothing. I leave them on people's steps, and I'm told some have taken to going out the back.
    why: I sowed the whole packet, the first year, not knowing. It's been hard to climb down.

  what_to_plant:
    about: [planting, garden]
    asked: ["What should I plant?", "Which seeds would be best for the bare row?", "Who would like radishes, or mint, or sweet peas?", "Have you seedlings I could use?", "What shall I sow?", "Which crop makes a good present?", "what shall i sow in my row next", "what should i plant next", "what should i be planting this time of year", "what else can i grow"]
    say: I'd think first who it's for. Celeste's partial to a sweet pea, and so am I. Bezalel's a radish man. Mint's for Felix, or for Ines, who doesn't sleep.
    more: They're well on in the greenhouse. You'll not wait long.
    how: I've watched what they pinch.
    versions:
      - when: timer.growing > 0
        say: You've planted. Now comes the part she couldn't do, which is going away.
        more: Next time, it's sweet peas for Celeste, radishes for Bezalel, and mint for Felix or Ines.

  bare_row:
    about: [bare_row, garden]
    asked: ["Why did Odile have a row of her own?", "What did she grow in the bare row?", "Why did she want me to plant something?", "Why is that strip empty?", "Was Odile any good at gardening?", "Whose is the unplanted bed?", "why was that row left bare", "why is one row dug and left bare", "what was the bare row meant for?", "whys that row empty", "why is that one row bare", "who is the bare row for", "why is that one row empty", "why is one row left bare", "whats the bare row for", "whats the empty row for", "who were you saving that row for", "who is the empty row for", "why was that row dug and left bare", "who was the bare row meant for", "why is that row left bare"]
    say: That row was hers, to keep her off the others. She'd sow it, and dig it up to look, and sow it again, and about June I'd come in early and put in something that worked.
    why: I fancy she wanted you to have the one job here that would come up right.
    really: She knew. She used to say, "I see my beans have come up lettuces."

  old_well:
    about: [well, garden, rope]
    asked: ["What's down the well?", "Is the well dry?", "Why has nobody cleared the well?", "How deep does that well go?", "Can you draw water from the well?", The old well is full of rubbish, "is there anything down the well", "is the well safe to drink from", "whats the deal with the well", "is there water in the well", "is there still water in the well"]
    say: It's dry, and it's got in it everything four children could lift, and their parents before them. It was sweet water once.
    why: It takes two, and one's got to trust the other with the rope.
    more: Felix used to shout compliments down it, to hear them come back.

  greenhouse_pane:
    about: [greenhouse, dog]
    asked: ["Who broke the greenhouse?", "Was it really the dog?", "Why is one pane of glass newer?", "Who smashed the glass?", "Did Dex put something through the greenhouse roof?", "What happened to the glasshouse years ago?", "what did dex do to the greenhouse when he was little", "what did dex do to the greenhouse as a boy"]
    say: The dog, I was told. Four of them told me, in the same words. It's the only time I've known them unanimous, and I didn't like to spoil it.
    why: Why did I never say? It was only glass, and they'd stuck together.
    more: I know, and you know. Somebody'll tell me one day, and I mean to be surprised.
    really: It was a very short dog, and it was the roof.
    leads_to: [the_dog]

  the_dog:
    about: [dog, visitor]
    asked: ["Did Odile have a dog?", "What became of the dog?", "Were there ever any pets here?", Tell me about the dachshund, "Who was Visitor?", "Have you ever kept an animal?", "What's buried under the rhubarb?"]
    say: There was only ever the one, a dachshund called Visitor, left her by somebody with a grudge. It took the blame for most things for fourteen years. It's under the rhubarb.
    more: She named it that so she could shout "Get out, Visitor" in opening hours.

  tower_room:
    about: [tower, odile]
    asked: ["What did Odile do up in the tower?", "Why is there a daybed in the tower?", "Do you ever go up the tower?", "What's at the top of all those steps?", "Was the tower her hideaway?", "What's the belfry used for?", "what did odile do up in the tower all those hours"]
    say: It was her room, with a daybed and the rule book. She said she was thinking. Some of it was snoring. The rest of the time she was at the window, seeing who wasn't speaking to whom.
    why: It was the one place nobody came after her with a question. They don't climb well, questions.
    more: I've not been up since the knee. Sixty steps, to look at where I've just been.

  rule_book:
    about: [rule_book, tower]
    asked: ["What's in Odile's rule book?", "How did the house rules start?", "Does anyone obey the book in the tower?", "What sort of things did she ban?", "How does the book on the lectern work?", "Can I add to her rule book?", "what other rules did she write in that book"]
    say: Forty pages of things that annoyed her once. "No whistling on the crane." "Nobody is to say 'eclectic'." And they take, that's what's odd. You've only to write it there and call it down the yard, and it's so.
    why: It saves taking it personally.
    more: One a day, she said, was all people could take.
    leads_to: [which_rule, no_lilies]

  which_rule:
    about: [new_rule, rules]
    asked: ["Which rule should I write in the book?", "What rule would help them most?", "Is there a rule Odile never wrote?", Suggest a new rule, "What ought I to add to the rules?", "If you could make one rule, what would it be?"]
    say: Her one about lunch, if you haven't. And then that everyone speaks before a vote. She always meant to put that in.
    why: People will put up with losing. It's not being asked that they take away with them.
    then: {flags: {heard_speak: true}}
    versions:
      - when: flag.rule_speak
        say: You've put in the one I cared about. I heard you call it down, and I had to go and look at the compost for a bit.
        more: Ines has one about figures, if it's not in already.

  eats_alone:
    about: [lunch, rules]
    asked: ["Why does nobody eat alone?", "What's the point of the lunch rule?", "Why did Odile care so much about meals?", "Must they all have lunch together?", "Why the fuss over shared dinners?", "Do communal meals do any good?", "why did she make the rule that nobody eats alone"]
    say: It's hard to keep up a feud with someone when you want the salt.
    why: She ate off a tray for a good many years, and didn't think it had improved her.
    more: They needn't talk. She was clear on that. They've only to chew in the same room.

  no_lilies:
    about: [lilies, odile]
    asked: ["Why did Odile hate lilies?", "What's wrong with lilies?", "Why would anyone send her lilies?", "Who sent those lilies?", "Why are lilies banned?", "Which flower couldn't she stand?"]
    say: She said they smelled of people being sorry too late. It's the last rule she put in the book, and it's known all over the family.
    why: Why send them, then? Well, it's a way of being thought about.
    more: I'd put them on the compost, only I respect the compost.
    leads_to: [who_is_laszlo]

  forge_fire:
    about: [fire, forge]
    asked: ["Why does the forge fire matter so much?", "Why can't Bezalel tend his own fire?", "How often does the fire need feeding?", "What if the forge goes out?", "Must I keep stoking?", "How long does the coal last?", "Why is the furnace my job?"]
    say: He can't leave the iron once it's hot, so if nobody else has seen to it, it falls to you. A feed of coal will see it about nine hours. Let it out and he goes and sits in the kitchen, and it's like having a bullock in the beans.
    why: There's always been a fire in that yard. She thought the place would notice.
    more: She liked to see the smoke when she woke. It meant somebody had started.

  leaky_roof:
    about: [roof, east_wing]
    asked: ["How bad is the roof?", "Why are there buckets in the east wing?", "Who put the new slates on?", The ceiling's dripping, Rain is getting in on the drawings, "Why was the leak never fixed?"]
    say: It's leaked since the children were small. She'd buy a picture instead, and then a bucket to go under it. Dex did the one corner while she was in hospital.
    why: You can't hang a roof, she said.
    more: It's a tidy bit of work. I took care not to ask where he got the slate, and he's been grateful ever since.
    versions:
      - when: came_clean.dex or secret.dex == exposed
        say: It's leaked since the children were small. She'd buy a picture instead, and then a bucket to go under it. Dex's corner is sound, and we all know now what it cost.
        why: You can't hang a roof, she said. It oughtn't to have been left to a boy.
      - when: variant.dex == ruined
        say: It's leaked since the children were small. She'd buy a picture instead, and then a bucket to go under it. Dex did the one corner while she was in hospital, and then he did it again.
        why: You can't hang a roof, she said.
        more: He had a feed sack off me for the first go. I've not asked for it back.

  short_storeroom:
    about: [storeroom, brick_wall]
    asked: ["What's kept in the storeroom?", "Why does the storeroom feel so short?", "Is there something odd about the storeroom wall?", "What's in the back room past the east wing?", "That brickwork looks newer", "The store doesn't match the plans", "has the storeroom always ended at that wall", "why is the storeroom shorter inside than out", "why does the storeroom seem shorter on the inside", "when was the end of the storeroom bricked up"]
    say: Pictures she went off, chiefly. It used to seem a longer room, but so did the summers. Bricks are more Bezalel's line.
    more: I only go in for the sacks.
    versions:
      - when: flag.wall_open
        say: Ten feet more than there was, I gather. I did notice the room had been cut back. I thought, if she wants me to know she'll be rude about it.
        really: I never asked. We'd a few things we didn't ask.

  her_chair:
    about: [chair, hall]
    asked: ["Should anyone sit in Odile's chair?", "Where should her chair go?", "How did the chair get that burn?", "Who gets her seat at the table?", There's a scorch on her armchair, "May I move Odile's chair?"]
    say: I'd leave it by the wall a while. Whoever sits in it, the other three will be looking at the burn. She did that listening to a bank manager.
    why: It's only a chair till somebody wants it.
    versions:
      - when: decision.ground_rules == chair
        say: Celeste has it, by vote, so that's all right. I'd cut an inch off the legs for her, if it could be done without her knowing.
      - when: flag.chair_moved
        say: I see it's walked to the head of the table. I'd have let it be. But I'd not lift it twice; that'd only be another remark.

  doorpost_marks:
    about: [doorpost, kitchen]
    asked: ["What are the marks on the kitchen doorpost?", "Did Odile measure their heights?", "Why did she write on the door frame?", "What are those pencil lines by the kitchen door?", There are words in green on the doorpost, "Who kept the growth chart?"]
    say: Their heights, every summer, with a cookery book on their heads. Celeste went on tiptoe and Ines asked for a recount.
    why: She couldn't say they'd grown without it sounding like a complaint. So she wrote it down.
    more: She was at it again near the end, with the green pen. Go and look. I don't think they have.

  her_hat:
    about: [hat, scarf]
    asked: ["Is that Odile's straw hat in the east wing?", "What should we do with her clothes?", "Should we clear out her things?", "Her belongings are everywhere", "Whose scarf is that?", "Is it too soon to give her coats away?", "her straw hat is still in the east wing", "Did Odile wear the straw hat much?", "I came across her sun hat", "Whose hat is hanging among the drawings?", "Would you like her old hat?", "whose straw hat is that in the east wing", "i found her straw hat in the east wing", "did she wear that straw hat in the garden"]
    say: "That's hers. She wore it every summer, for drawing, and for pointing with. She hung it up a year last August to shout at somebody, and never went back for it. I'd leave it a season; it's doing no harm."
    why: You throw out the wrong things, early on. You keep the piano and lose the shopping list.
    more: If the hat should be going spare, I dare say I could find it a nail.
    versions:
      - when: [at.hat != east_wing]
        say: "That was hers, yes, though it's been moved since. She wore it every summer, for drawing, and for pointing with. She hung it up there to shout at somebody, and never went back for it."
        why: "You throw out the wrong things, early on. I'd not like it to be that."

  money_trouble:
    about: [debts, accounts]
    asked: ["Is the gallery in debt?", "Can the place pay its way?", "How did Odile keep it going all those years?", "Are we broke?", "How are the finances?", "Does the gallery turn a profit?", "Where did her money come from?"]
    say: It's never paid. She ran it by not opening envelopes, and people were too frightened to send a second. They're less frightened of Ines.
    why: She wouldn't charge, and she wouldn't stop buying.
    more: I couldn't give you figures. I know the ironmonger's stopped saying good morning.
    versions:
      - when: fund < 0
        say: We're further down than the bank cares for, I believe. I've been asked if I need quite so much string.
        more: It's been worse. But she was here to be worse back.
      - when: fund >= 20000
        say: There's money in the bank, they tell me. It's never happened before. I hope it doesn't unsettle them.

  lidden:
    about: [lidden, town]
    asked: ["What sort of town is Lidden?", "Do you like living here?", "What is there to do in Lidden?", Describe the town, "Is it a friendly place, Lidden?", "Anything worth seeing round here?"]
    say: One square, one pub and a fountain that doesn't. We're planted close. You'll not be ill here without a casserole, nor happy without its being looked into.
    more: I like it. I've not had much to compare it with.
    leads_to: [town_thinks, the_crown, dry_fountain]

  town_thinks:
    about: [gossip, town]
    asked: ["What does the town think of the cousins?", "What are people saying about us?", "Are they really betting on the gallery?", "What's the word in the bakery queue?", "Do the locals expect us to fail?", "What odds are they giving?"]
    say: They're running a book on how long it lasts. Christmas is favourite. They don't mean harm; they'd be heartbroken to win.
    why: There's been nothing to watch since the cinema shut.
    more: I've five dollars on "for good". They had to make a column.
    versions:
      - when: crisis
        say: They've stopped saying anything when I go in for my loaf. I preferred the betting.
      - when: town.brand_sentiment > 0.7
        say: They've started saying "our gallery". They only do that when a thing's going well, like "our rain".
        more: I've five dollars on the children lasting. I've been offered eight for it.
      - when: chapter >= 5
        say: They've been running a book on how long it lasts. Those that had Christmas have moved to Easter. They don't mean harm; they'd be heartbroken to win.
        more: I've five dollars on "for good". They had to make a column.

  mrs_oduya:
    about: [mrs_oduya, bakery]
    asked: ["Who is Mrs Oduya?", "Who runs the bakery?", "Is the baker a friend of yours?", "What's your landlady like?", "Who leaves rolls on your step?", "Is the bread woman a gossip?"]
    say: She has the bakery, and I lodge with her. Let a thing drop at seven and it's come up in the next town by nine, with currants in.
    more: She's left a roll on my step every morning since the funeral. She says they're misshapes. They're not.

  the_crown:
    about: [crown, pub]
    asked: ["Do you drink at the Crown?", "What's the pub like?", "Who goes to the Crown?", "Where can one get a pint?", "Is the food decent at the inn?", "Do you ever go to the local?"]
    say: The Crown's the only one. I have a half there, on my birthday. It's got those high-backed booths, where people go not to be seen, in full view of the square.
    more: I've known no harm come of the fish.

  mr_quill:
    about: [quill, dealer]
    asked: ["Who is Mr Quill?", "Is the picture dealer honest?", "Did Odile get on with Quill?", "What about the art shop over the square?", "Would you buy from Quill?", "Why did she call the dealer the undertaker?", "is quill honest", "what sort of man is quill", "can mr quill be trusted", "is quill an honest man"]
    say: He sells pictures across the square. He's honest, in that he'll tell you afterwards. She called him the undertaker.
    why: He always came round just after somebody had been ill.
    more: He was after one of her birds for thirty years. She said she'd sooner eat it.

  dry_fountain:
    about: [fountain, square]
    asked: ["Why is the fountain dry?", "Has the fountain ever worked?", "Who built the fountain in the square?", No water in the fountain, "Will they ever turn the fountain on?", "What's that stone basin in the square?"]
    say: The foundry gave it in 1902, and the council turned it off the next year. It splashed an alderman.
    more: I did offer to put wallflowers in, in 1994. It's being considered. Some things are slow to germinate.

  front_gate:
    about: [gate]
    asked: ["Why does the gate only say Varga?", "Why did Odile never charge at the door?", "Did she really take the gate off its hinges?", "Why is admission free?", Tell me about the entrance, "Has there never been an entry fee?"]
    say: She thought the name was enough, and that a gate was for coming in at. When the council said she should charge, she had it off its hinges and left it on their steps.
    why: She said if people had paid they'd feel they had to like it.
    more: It took six of us. She carried the pins.
