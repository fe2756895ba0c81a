# Ines on the building, the will, the money and the town.

conversation:
  the_office:
    about: [filing, office]
    asked: ["How do you find anything in the office?", "What's all that paper on the floor?", "Why is the desk a door?", "Do you like working in this room?", "What's your filing system?", "Your study is a mess", "do you miss the mess on the floor", "Was the office always in this state?", "What a mess it is in here", "How can you work in such chaos?", "Did Odile never tidy up?", "There's paper all over the floor", "this office is a tip", "was your gran always this messy", "this room is a tip", "this office is a mess"]
    say: Odile filed by dropping, so the floor is in date order, with the oldest at the bottom. The desk is a door. I've been working downwards for two years, and I know it as one knows a coastline.
    why: She said that a desk ought to have been somewhere.
    more: The letter box is still in it. I've lost several pencils that way.
    leads_to: [why_box, her_bedroom]

  why_box:
    about: [boxes]
    asked: ["What's in the box labelled WHY?", "How are the boxes labelled?", "Why is one carton marked WHY?", "May I look through your files?", "What do you keep on those shelves?", "What goes in the archive?", "why is there a box labelled WHY", "what goes in the box marked WHY"]
    say: They're by year, and then by kind. WHY is for things that I can't account for and can't throw away. I'd rather that it wasn't disturbed; it's in an order.
    why: That's the label, yes.
    more: There's a bill in it for the hire of one swan.

  her_bedroom:
    about: [bedroom]
    asked: ["What's in Odile's bedroom?", "Why is the room upstairs shut?", "Have you cleared out her things?", "Can I go up to where she slept?", "What will happen to her belongings?", "Has anyone been above the office?"]
    say: It's over the office, and it's shut. Her things will have to be listed. I have headed the page.
    why: So long as it isn't listed, it's just her room.
    more: One of the boards up there ticks when the heating goes off. I still lower my voice.
    versions:
      - when: [mood.ines == wary]
        say: "Her things. You have a key, and I'd ask you not to use it."

  the_hall:
    about: [crane, long_table, hall]
    asked: ["Tell me about the hall", "Is that crane safe?", "What's under the long table?", "Why is the table so big?", "Whose is the big chair?", "What was the casting pit for?"]
    say: It's where they cast the bells. The table seats twenty, and stands over the pit, and above it is the foundry's crane. The chair is Odile's. We take all our decisions between a hole and a hook.
    why: Nothing in there could be got out through the door, so it's all heritage.
    more: It takes four hours to heat, and we're generally not speaking by then.
    leads_to: [the_seascapes]

  the_seascapes:
    about: [seascapes, art]
    asked: ["Are the seascapes worth anything?", "Do you like art?", "Why so many pictures of the sea?", "What's the best piece in the collection?", "What do you think of the shipwrecks?", "Are the pictures in the hall valuable?", "do you ever look at the pictures just for pleasure", "do you have a favourite picture in the gallery"]
    say: The seascapes are worth slightly less than their frames. I don't know about art. I like the third from the left, because the ship is going to get in.
    why: She was frightened of the sea. I think that she liked to have it available for inspection.
    more: Celeste says that I look at a picture as if it owed me money. Most of them do.

  the_roof:
    about: [buckets, roof, east_wing]
    asked: ["How bad is the roof?", "What would it cost to fix the leaks?", "Why are there buckets in the east wing?", "Is the rain getting in?", "Why hasn't it been repaired?", "What's wrong with the east wing?", "can we afford to mend the east wing roof?", "What would a new roof cost?", "Have you had a quote for the east wing?", "Put a figure on the roof repairs", "How many dollars to stop the leaks for good?", "what would it cost to fix the roof properly", "What would it cost to mend the roof properly?", "Have you priced new slates?", "Can we ever afford to stop the leaks?", "Is there an estimate for the east wing?", "how much would a new roof cost", "how much will that bit of roof cost"]
    say: The east wing has leaked for twenty years, and takes seven buckets. To do it properly would cost more than we've ever had at one time. I'm not against the roof, whatever Dex says. I'm against finding out halfway.
    why: You lift one slate and there's a rafter, and the rafter has a friend.
    more: The buckets are fully depreciated. They're the only thing here that's outperformed.
    versions:
      - when: [chapter == 2, term.roof_first != agreed]
        say: "The east wing takes seven buckets. One corner is about four thousand dollars, with Dex laying it for nothing, and there's a good deal more than one corner. My reserve is a thousand."
        more: "I'm not against the roof. People think that I'm on the side of the rain."
      - when: [flag.paintings_sold]
        say: "We can afford it now, out of the paintings. I thought that I'd enjoy writing that cheque more than I expect to."
      - when: [term.roof_first == agreed]
        say: "It has had my reserve, in lead and battens. It still wants a great deal more. Roofs do."

  the_storeroom:
    about: [horses, inventory, storeroom]
    asked: ["What's in the storeroom?", "Why are there so many horse pictures?", "How is the inventory going?", "Is there anything valuable in storage?", "What's all that junk in the back?", "Is there something odd about the storeroom?", "The storeroom is shorter inside than out, I'm sure of it.", "do the floor plans show anything past the storeroom"]
    say: Six hundred and twelve items, of which eleven are pictures of horses. And it's ten feet shorter than it is on the 1911 plans. I've measured it three times, and I've decided to blame 1911.
    why: Nobody will own to the horses. I think that they were left, like kittens.
    more: I go in there to count when I'm upset. It's very well counted.
    versions:
      - when: chapter >= 5
        say: Six hundred and twelve items, eleven of them horses, and the ten feet that I'd put down to a surveying error. I had the discrepancy all along, and I blamed the plans.
      - when: secret.bezalel == exposed
        say: Six hundred and twelve items, eleven of them horses, and a wall that I now understand to be recent.

  the_kitchen:
    about: [range, kitchen]
    asked: ["Tell me about the kitchen", "Who does the cooking?", "What does the range cost to run?", "Why don't you eat with the others?"]
    say: The range burns oil, day and night, and it's the only warm thing that we own. Whoever is hungriest cooks. I don't linger in there. It's where the bed was.
    why: One walks round a thing that isn't there. I dislike being seen to.
    more: If you're cold elsewhere, there's a second cardigan policy.

  the_forge:
    about: [fire, forge]
    asked: ["Why must the forge fire be kept in?", "What does the coal cost?", "How long does the fire last?", "Does the smithy make a profit?", "What happens if the furnace goes out?", "Is the forge insured?"]
    say: The fire lasts nine hours, and then somebody has to feed it, and in the last resort that's you. I can't justify the coal. But when it's out, people walk past the gate, and Bezalel is impossible.
    why: Visitors follow the noise. I didn't want to believe it, but they've written it down.
    more: The insurers think that it's ornamental. I haven't said so. I just haven't been asked the right question.

  the_tower:
    about: [steps, tower]
    asked: ["What's up the tower?", "Do you ever climb to the top?", "How many steps are there?", "Is the view good from the belfry?", "Who uses the daybed?", "Are you afraid of heights?"]
    say: Sixty steps, one daybed and one rule book. I don't care for it. It isn't the height, it's that no two steps agree.
    why: The forty-first is two inches more than the others. It gets me every time, and I know that it's coming.
    more: You can see the whole roof from there, which is another reason.
    leads_to: [the_rule_book]

  the_rule_book:
    about: [no_lilies]
    asked: ["What's in Odile's rule book?", "Why no lilies?", "Does anyone obey the house rules?", "Are her regulations binding?", "Who can add to the book in the tower?", "Which of her rules is the silliest?"]
    say: It's her house rules, in green ink, down to "No lilies". It has no legal force whatever, and it's the only document that all four of us obey.
    why: Her stated ground was that lilies smelt of other people being sorry.
    more: There's room for more, if somebody went up with a pen. Ask me about rules; I have one ready.
    versions:
      - when: flag.rule_figures
        say: Her house rules, and now mine, about figures. I went up all sixty steps to look at it. It has no legal force, and they're doing it anyway.

  the_garden:
    about: [greenhouse, well, mint, garden]
    asked: ["Do you like the garden?", "What does Marcus grow?", "Is there anything down the well?", "Who owns the greenhouse?", "Do you ever sit outside?", "What about the wren?"]
    say: Marcus has the use of it, under the will. Leeks, dahlias, a dry well, and a wren in the greenhouse. I like it very much from the office window. When I go out there I start pricing it.
    why: It's the only part of the property that gets the sun. I wish I didn't know what that's worth.
    more: I go for the mint. He leaves the path clear to it, and has never said so.

  the_bell:
    about: [agnes, courtyard, bell]
    asked: ["Tell me about the bell in the courtyard", "Who is Agnes?", "Why is the bell cracked?", "Could we sell it for scrap?", "Can I ring it?", "How much does that thing weigh?"]
    say: Agnes. Two tons, the last one that they poured, and she cracked in cooling. She was meant for a St Agnes's. Odile wouldn't have her rung, moved or melted, so she's carried in the books at one dollar.
    why: I did mention the price of bronze, once. It's the only time she ever sent me out of the room.
    more: Technically she's an unfulfilled order. I try not to think about the parish.

  the_vault:
    about: [four_locks, vault]
    asked: ["What do you think is in the vault?", "How does the vault open?", "Could there be treasure in the safe?", "Why not call a locksmith?", "Have you ever seen inside the strongroom?", "Why are there four locks?", "whats in the vault", "is there an inventory of the vault", "is there anything valuable in the vault", "whats in the vault you reckon", "do you think theres money in the vault", "do you know whats in the vault", "is there money in the vault do you think", "Is there a list of what the vault contains?", "Did Odile leave any record of its contents?", "Does the strongroom appear in the papers?", "You must have a schedule for it somewhere", "is there an inventory of the vault anywhere", "is there an inventory for the vault"]
    say: I don't know what's in it. There are four locks, and they must be turned together, by us. I've been through fifty years of papers for anything valuable going in, and there's nothing.
    why: It needs all four of us to want the same thing at the same moment. It's better than any time lock.
    more: I do hope, a little. Bearer bonds. I'm ashamed of it.
    leads_to: [my_key]

  my_key:
    about: [own_key, keys]
    asked: ["Where do you keep your key?", "May I borrow your key?", "What are the four keys for?", "Have you tried yours in the lock?", "Can I see the key she left you?", "Who has the keys?"]
    say: We have one each, for the vault. Mine has a label on it, saying "Key". I can't lend it; I signed for it.
    why: It's no use by itself. I've confirmed that.
    more: It's heavier than it needs to be. I expect that she specified it.

  what_it_is_worth:
    about: [selling]
    asked: ["What is the building worth?", "Why not just sell up?", "Would you sell your share?", "Has anyone offered to buy the place?", "How much would you each get?", "Should the gallery close?", "would you sell the building"]
    say: As a gallery, less than nothing. As a site for flats, enough for each of us to be comfortable, separately. Selling is the rational course, and needs four votes like everything else.
    why: I have to say it, because it's true and nobody else will. That's not the same as wanting it.
    more: I've worked out my quarter several times. I never get as far as what I'd do on the Monday.
    versions:
      - when: decision.summons == sell_up
        say: We've voted to sell, so we shall find out to the cent. I'd expected to feel more vindicated.

  the_fund:
    about: [fund, finances]
    asked: ["How much money is in the fund?", "Is the gallery broke?", "Can we pay the bills?", "Where does the income come from?", "How long until we go bankrupt?", "Does this place make a profit?", "What do we owe the ironmonger?", "How are the finances?", "how much money does the gallery have", "How much is actually in the bank today?", "Are we about to go under?", "How far will the fund stretch?", "Give me the worst about our finances", "Is there enough to get through the month?", "how bad are the books", "are we in trouble with money", "how broke are we", "how much money have we actually got", "How bad is the money situation?", "how broke are we exactly", "how much money do we have", "how bad are the finances", "how bad are the finances really", "how bad is the money, truthfully", "how bad is the money", "so how broke are we", "how much money is actually left", "how bad are the books really", "how bad are the figures, honestly", "What is our balance at present?", "How much is in the bank today?", "Isn't the fund quite healthy?", "Several thousand dollars sounds a lot", "how much have we got left", "how long will 8130 last us", "how much money is left"]
    say: It has never made a profit. The fund stands at {fund} dollars, and goes down between one council and the next whether we do anything or not, and the ironmonger is being very good about it. Each time we decide something, I'd ask you to look at what it leaves.
    why: Oil, coal, insurance, you and Marcus. Against that, whatever comes in at the door.
    more: It isn't hopeless. That's what is so tiring. If it were hopeless I could rule it off and go to bed.
    leads_to: [door_charge]
    versions:
      - when: fund < 0
        say: We're overdrawn. I've had to buy a red pen, which made it worse by a dollar ten.
        more: Nothing else can be done properly until that's black.
      - when: fund >= 30000
        say: For once there's plenty. I keep ringing the bank to hear them say it. It will go, of course, but it will take some time.

  door_charge:
    about: [visitors, opening_hours]
    asked: ["How many visitors do we get?", "When are we open?", "Should people pay to come in?", "What are the opening hours?", "Does anybody actually visit?", "Why did she never charge admission?"]
    say: Tuesday to Sunday, ten to five. In an ordinary week it's nine people a day, and Odile never charged one of them. I've always held that five dollars wouldn't kill anybody.
    why: She thought that it should be somewhere you could just go into. So is a bus shelter, but the council pays for that.
    more: Two of the nine are usually the same man.
    versions:
      - when: decision.vision == tickets
        say: Tuesday to Sunday, ten to five, and it's five dollars now. It used to be nine a day, for nothing. I apologise to her whenever the till rings.

  the_town:
    about: [lidden, square, fountain]
    asked: ["What do you think of Lidden?", "Why is the fountain dry?", "What do the locals say about us?", "Is the town betting on you?", "Who is Mrs Oduya?", "Anything to do round the square?", "Is the Crown any good?"]
    say: Four thousand people, a station, Mrs Oduya's bakery and the Crown. The fountain was given in 1902 and has been dry since 1903. They're running a book on how long we'll last, and the odds are very fairly set.
    why: They're fond of the place. They don't come, but they like to retain the option.
    more: I cross the square on the side away from the ironmonger's. It adds forty seconds.

  all_four_agree:
    about: [unanimity, deadlock, council]
    asked: ["Why must every decision be unanimous?", "What happens if you can't agree?", "How does the council work?", "Can't you go by majority?", "What if there's a deadlock?", "Can one person veto everything?", "What does the will say?", "does it have to be all four tonight"]
    say: Equal quarters, and anything major needs all four. We meet in the hall in the evening; you may speak, but not vote. If one of us holds out, nothing is decided, and the bills come just the same.
    why: She didn't give reasons. I've been through all four hundred and six pages for a "because".
    more: Find out beforehand who's against, and what they'd take. People are cheaper before they've said no in public.
    leads_to: [clause_nineteen, why_this_will]

  clause_nineteen:
    about: [small_print]
    asked: ["Is there a catch in the will?", "What is clause nineteen?", "Could you lose the place?", "Can the will be contested?", "Have you read all the small print?", "Is there a loophole?", "have you read clause nineteen", "whats clause 19", "Can you summarize clause nineteen for me in plain English?", "whats that clause thing mean", "could a relative really force a sale under clause nineteen", "can they really sell us up under clause nineteen", "could we lose the gallery", "did you know about clause nineteen", "Does clause nineteen still apply?", "Are we safe from the relatives now?", "Can anybody still force a sale?", "Has the verdict got rid of the catch in the will?", "what does pells note mean for clause nineteen"]
    say: I've read it all, and there is one clause that I don't care for, the nineteenth. You should have it from Mr Pell. He's been longing to tell somebody, and he'll do it with the proper gloom.
    why: It carries more weight from him. When I say things, it's only Ines.
    more: It's the only page with two red tabs.
    versions:
      - when: [chapter == 7, flag.title_safe]
        say: "Clause nineteen is untouched. Laszlo's claim to a quarter is disposed of, and nothing else. If the four of us can't manage, any relative may still ask a court to sell."
        more: "The only defence is to go on agreeing."
      - when: [knows.default_clause or chapter >= 2]
        say: "Clause nineteen. If the four of us can't manage, any relative may ask a court to sell. There's no way round it, I've looked. Every time we fail to agree, we're making somebody's case for them."
        more: "\"Manage\" isn't defined. I lie awake defining it."
