# What a curious caretaker asks Marcus about the days of chapters 1 to 4.

conversation:
  will_surprise:
    about: [reading_of_will, will]
    asked: ["Did the will surprise you?", "Did you know what she'd put in her will?", "Were you at the reading?", "Had she told you who would inherit?", "Did you expect the grandchildren to get it?", "How did they take the bequest?"]
    say: "She'd tried it out on me, on the bench, so I'd only to look surprised. The children did it better. Dex missed the reading, and had to be surprised later on."
    more: "She didn't ask what I thought. She watched me not say it."

  will_fair:
    about: [fairness, will]
    asked: ["Was Odile right to leave things as she did?", "Is the will fair?", "Did she make a mistake, giving it to the four?", "Was it a good idea to tie them together?", "It's a cruel thing to do to them", "Would you have left it that way?"]
    say: "I think she was right. It's hard on them, and she knew that. But I've seen it done the easy way, and I'd not want it again."
    more: "She was generally right. It's what made her so tiring."
    versions:
      - when: [chapter >= 7]
        say: "I thought so in October, and it's been a long winter, and I think so still. They know each other now. They'd not have got that out of a cheque."

  stop_them_quitting:
    about: [backing_out]
    when: [chapter == 1]
    asked: ["What if one of them does hand in a key?", "Can an heir just walk away?", "Why would anybody give up their share?", "What happens if there are only three?", "Was it you who spoke to Pell about quitting?", "Who takes over if somebody drops out?"]
    say: "I've no key to hand in, so I can only guess. It'd be three, and a door that wants four. I doubt it's the place they want to be let off. It's being no good at it, with the others looking."
    more: "I'd ask before I argued."

  whose_side:
    about: [sides]
    asked: ["Whose side are you on?", "Are you with us or against us?", "Which camp are you in?", "Are you neutral in this dispute?", "Are you on our side?", "Will you take sides tonight?"]
    say: "Whoever's on their own, as a rule. It changes about, so I get the exercise."
    why: "The other three have got each other."
    versions:
      - when: [chapter >= 4]
        say: "The children's. I'd only like it to be a side with room on it for their uncle."

  her_pick:
    about: [her_choice, proposals]
    when: [chapter >= 2]
    asked: ["Which proposal would Odile have chosen?", "Whose plan would she have liked best?", "What would she think of the four ideas?", "Would she have gone for Celeste's scheme?", "Which vision is closest to hers?", "Would the old lady have backed any of these plans?", "Which plan would Odile have picked?", "which plan would she have liked"]
    say: "She'd have been rude about all four and kept them in a drawer. Felix's is nearest to how she went on; she let anybody in. But she'd not have picked. That was the point of her will."
    more: "She'd have liked Dex's for the noise."

  admission:
    about: [admission, tickets]
    asked: ["Should we charge admission?", "Would you pay to see this place?", "Is it worth the price of a ticket?", "Would people buy tickets to come in?", "Why is entry free?", "Did Odile ever have an entrance fee?", "would she have charged five dollars at the door", "did she ever charge people to come in"]
    say: "I'd pay, but I know where to look. She never charged. She said that if people paid they'd expect to like it."
    more: "I'd not say Ines is wrong. The rain gets in free as well."
    versions:
      - when: [decision.vision == tickets]
        say: "They do pay, now, and I suppose I would. She never charged. I notice they stop longer, to get the good of it."

  celestes_plan:
    about: [exhibitions, celeste]
    when: [chapter >= 2]
    asked: ["What do you think of Celeste's plan?", "Would big exhibitions work here?", "Does the place need an atrium?", "Is Celeste's proposal too grand?", "Can we afford her shows?", "Have you seen Celeste's model?"]
    say: "It's a dahlia of a plan. It'd be seen from the road, and it'd want a deal of feeding. She has got an eye, you know. People forget, because she tells them."
    more: "I'd have Dex look at any wall she's gone off."

  felixs_plan:
    about: [front_room, felix]
    when: [chapter >= 2]
    asked: ["What do you think of Felix's plan?", "Should it be a front room for the town?", "Is a community centre a good idea?", "Would Felix's proposal pay?", "Do you want the locals in all day?", "What is Felix proposing?"]
    say: "He wants the town in, sitting down. It'd not make a cent, and the place would never be empty. I've heard worse bargains."
    more: "It's the only thing I've known him want without asking round first."

  dexs_plan:
    about: [workshops, dex]
    when: [chapter >= 2]
    asked: ["What do you think of Dex's plan?", "Would workshops bring people in?", "Should the forge run classes?", "Is Dex's proposal any good?", "Would Bezalel teach?", "What is Dex proposing?"]
    say: "He'd have people making things here again. It's what the building's for; it's never known what to do with people standing still. I'd ask Bezalel, though. It's his quiet that'd be spent."

  iness_plan:
    about: [till, ines]
    when: [chapter >= 2]
    asked: ["What do you think of Ines's plan?", "Do Ines's sums add up?", "Is her proposal the sensible one?", "What is Ines proposing?", "Should it be run as a business?", "Which scheme would make the most money?"]
    say: "A till at the door and teas in my greenhouse. It'll add up; hers do. I'd only like somebody to tell her she'd be wanted if it didn't."

  you_sent_page:
    about: [county_page]
    when: [chapter >= 2]
    asked: ["Did you send the page to the county?", "Was it you who forged the signatures?", "Did you have a hand in that application?", "You didn't post the form yourself, did you?", "Could you have signed their names?", "Are you the forger?"]
    say: "Not me, caretaker. I've not got to the foot of a page since I was fifteen, and that was lines."
    more: "It was somebody who knew all four hands, and minded."

  her_forms:
    about: [paperwork, odile]
    asked: ["Was Odile honest with paperwork?", "Did she ever cheat on an application?", "Did Odile bend the rules with officials?", "Did she ever forge anything?", "Did she fiddle her taxes?", "Did Odile ever apply for a grant?", "How was she with forms?"]
    say: "She never fiddled one. She'd have had to finish it. She got as far as \"Purpose of organisation\", as a rule, and lost her temper."
    more: "She was truthful with officials. They'd have preferred fiddling."

  grant_worth:
    about: [grant_money, grant]
    when: [chapter >= 2]
    asked: ["How much is the county grant worth?", "Can we manage without the grant?", "What would four thousand buy?", "Who else is after the county's money?", "Does losing the grant matter?", "What's the Museum of Drainage?"]
    say: "Four thousand dollars, and it was us or the Museum of Drainage. It'd cover a fair bit of roof. But she wintered fifty years without, so it's hardly life and death."
    more: "I've been round the drainage. It's better than you'd think."

  ever_this_busy:
    about: [busy_days, visitors]
    when: [chapter >= 3]
    asked: ["Has the gallery ever been so busy?", "Were there crowds in the old days?", "Did it use to get packed?", "What's the most visitors you've seen?", "Was the place popular years ago?", "Have you known a queue like it before?", "has the place ever had crowds like this before", "has there ever been a crowd like this here before", "has there ever been a crowd like this before", "has this place ever had crowds like this before", "has this place ever had a crowd like this before", "has the place ever had a crowd like this before", "have there ever been crowds like this before"]
    say: "Just the once, in eighty-eight, and those were people we knew. Otherwise it's been nine a day. We had fourteen one Easter, and she asked what had gone wrong."
    more: "That was the last time the television came."

  pinched_plants:
    about: [cuttings, pilfering]
    when: [chapter >= 3]
    asked: ["Are the visitors stealing your plants?", "People are helping themselves to cuttings", "Somebody's nicked your seedlings", "Has anything been taken from the beds?", "I saw a woman picking your flowers", "They're pinching things from the greenhouse"]
    say: "A few go. It's ladies with damp handkerchiefs, mostly. I let them; a stolen cutting always takes. I did go after one, to tell her she'd cut it too short."

  want_quiet:
    about: [peace_and_quiet]
    when: [chapter >= 3]
    asked: ["I wish it was quiet again", "I miss the peace", "It's so noisy with all these people", "When will things get back to normal?", "I preferred it empty", "How long will the fuss last?", "i miss the quiet"]
    say: "I like it quiet myself. It comes back. It's like blackfly, this sort of thing, all over everything and then one morning not."
    more: "Come at five. There's nobody then but me and the wren."
    versions:
      - when: [chapter >= 4]
        say: "It's quiet at five, whatever else is going on. Come then. You'd not have to talk."

  who_filmed:
    about: [filming, video]
    when: [chapter >= 3]
    asked: ["Who filmed Bezalel?", "Who put the clip on the internet?", "Did you take that video?", "Why did he tell the man to get out?", "How many people have watched it?", "Was Felix behind the film?"]
    say: "A child, with a telephone. A man was standing in Bezalel's light, I suppose, and got told. They'd got to a hundred thousand when I last heard. I've not met that many, all told."

  felix_said_yes:
    about: [saying_yes, felix]
    when: [chapter >= 3]
    asked: ["Why did Felix agree to the television?", "Is this circus Felix's fault?", "Who invited the cameras?", "Felix promised everybody an exclusive", "Are you cross with Felix about the press?", "Who let all the journalists in?"]
    say: "Felix said yes because they asked. He'd not have seen past the face in front of him. I'd not scold; he'll have done that already, and agreed with himself."

  trust_frost:
    about: [trusting_frost, reporter]
    when: [chapter >= 3]
    asked: ["Can Nadia Frost be trusted?", "Is the journalist out to get us?", "Will she write something nasty?", "Is it safe to speak to the press?", "What will the Post print?", "Should I tell the reporter anything?"]
    say: "I'd trust her to get it right, which isn't always a comfort. Tell her what's yours to tell. I'd not pay her in other people."
    why: "It's easy done, picking out of other people's gardens. It doesn't feel like spending, till you meet them."
    versions:
      - when: [flag.frost_settled]
        say: "She's had what she's having, now. I'd say she was honest. It's not the same as harmless."

  fame_for_you:
    about: [being_famous]
    when: [chapter >= 3]
    asked: ["Would you like to be famous, Marcus?", "Has anyone asked for your autograph?", "Do you want to be on camera?", "Have the tourists been photographing you?", "Are you jealous of Bezalel's fans?", "You could be a star too"]
    say: "I'd not care for it. I've been in a good many photographs lately, but as background. One man asked me to hold the rake the other way up."

  fame_money:
    about: [takings, fame]
    when: [chapter >= 3]
    asked: ["Is the fame making us any money?", "How much would the television pay?", "Can we afford to turn them down?", "What are the crowds worth to us?", "Will the publicity pay for the roof?", "Are the tea towels selling?"]
    say: "Ines would have the figure; I've not asked. It's a glut, though. You can't live on a glut, you can only bottle some."
    versions:
      - when: [chapter >= 4]
        say: "Ines would have the figure; I never asked. It was a glut. You can't live on a glut, you can only bottle some."

  met_laszlo:
    about: [laszlo_as_a_boy, laszlo]
    when: [chapter >= 3]
    asked: ["Did you know Laszlo as a boy?", "Have you met him before today?", "Do you and Laszlo go back?", "Does Laszlo remember you?", "What was he like when he was small?", "Did Laszlo use to live here?", "When did you last see Laszlo?", "what was he like as a boy", "what was he like as a little boy", "do you remember him as a little boy", "did you know him when he was a boy", "what was laszlo like as a boy", "what was he like at ten", "what was laszlo like as a kid", "what was laszlo like as a little boy", "remember him as a boy?", "do you remember laszlo as a boy", "you said fifty years but you knew him as a little boy?", "did you know him as a boy", "Do you remember Laszlo when he was little?", "What sort of child was her nephew?", "Did he play in this yard?", "Was Uncle Laszlo always like that?", "Did young Laszlo leave with Tibor?", "What happened to the boy that night?", "How old was Laszlo when they went?", "Did he take his family with him?", "did laszlo go with his father that night", "was little laszlo with him that night"]
    say: "I knew him till he was ten. A stout, solemn little boy, who followed you about asking what things weighed. He was nice, and I don't think that's generally known. Then they moved."
    why: "Families do. I'd as soon leave it there."
    versions:
      - when: [secret.marcus == confessed or secret.marcus == exposed or chapter >= 6]
        say: "He was born over the forge, and I knew him till he was ten. He used to ride in my barrow. Then Tibor went, and he went too, and I never said goodbye to either."

  laszlo_truthful:
    about: [laszlos_word, laszlo]
    when: [chapter >= 4]
    asked: ["Is Laszlo telling the truth?", "Do you believe that man?", "Can we trust Uncle Laszlo?", "Is he lying to us?", "Is he bluffing?", "Is Laszlo a crook?", "Does he mean what he says?"]
    say: "He believes it, what he's owed. The rest I'd wash before I ate it. He doesn't lie so much as pick what'll hurt, and it's generally a bit true."
    more: "He was a truthful child. It got him nowhere."

  with_goose:
    about: [trimmings, goose]
    when: [chapter >= 4]
    asked: ["What should be served with a goose?", "Have you any vegetables for the lunch?", "What goes nicely with the roast?", "Do you like goose?", "Apple sauce or red cabbage?", "What are the trimmings?"]
    say: "Red cabbage, and something sharp; apple, or gooseberries if you've bottled any. And leeks, but I'd say that of trifle."
    more: "It's a rich bird for a family that's not speaking."

  laszlo_said:
    about: [laszlos_greeting, laszlo]
    when: [chapter == 4]
    asked: ["Has Laszlo spoken to you?", "What did he say to you this morning?", "Did he offer you anything?", "Has their uncle tried to buy you?", "Did he have a little word with you?", "Has Laszlo been down the garden?"]
    say: "He's not had the chance, to speak of. I've been where the bean poles are thickest. And he'd not waste a chocolate on me; I've no vote."

  relatives_owed:
    about: [relatives_claim, relatives]
    when: [chapter >= 4]
    asked: ["Are the relatives owed anything?", "Do the aunts deserve a share?", "What does the lawyer's letter say?", "Have the family got a claim?", "Why are they coming after us now?", "What are the eleven asking for?", "do you think the family is owed a share", "do you think the relatives are owed anything", "do you think he deserves a share", "should they give him a share", "is he owed something", "maybe the relatives do deserve something", "should the aunts get anything", "do you think laszlo deserves a share", "is he owed a share do you think", "is the family owed something"]
    say: "A share, the letter says. The aunts' mothers had theirs and spent it at the coast. Laszlo I'd not be so quick about."
    why: "They'd not have dared while she was alive. That's why now."

  cost_of_fight:
    about: [fighting_costs]
    when: [chapter >= 4]
    asked: ["Can we afford to fight Laszlo?", "What would a court case cost?", "How much would it take to buy them off?", "Could we just pay him to go away?", "Will the lawsuit ruin us?", "What's his price?"]
    say: "More than there is, I should think, either way; Ines would have it to the cent. And I doubt he has a price. He's got money, and you can see it's not helped."

  cousins_tempted:
    about: [temptation, laszlo]
    when: [chapter >= 4]
    asked: ["Would any of them sell out to Laszlo?", "Who is the weak link?", "Will Dex take the van?", "Is one of the four on his side?", "Could he turn them against each other?", "Who is most likely to give in to him?"]
    say: "Any of them might, on a bad afternoon, if they thought they'd not be missed. It'd not be for what he offered. I'd go round and miss them a bit."
    why: "Nobody sells a thing they think they're wanted in."

  if_he_wins:
    about: [flats, laszlo]
    when: [chapter >= 4]
    asked: ["What would Laszlo do with the place?", "Would he knock it down?", "What does it mean for us if he wins?", "Will we lose our jobs to Laszlo?", "Would he build on the garden?", "Would he turn us out?"]
    say: "Flats is what he does. I'd be the car park, and you'd be a keypad. But I can't see him putting a pick in that forge, whatever he tells himself."
    versions:
      - when: [chapter >= 7, flag.title_safe]
        say: "It's not his to do anything with, now. It would have been flats. But I never could see him putting a pick in that forge."
