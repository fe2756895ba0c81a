# The building, the will and the town, as the one who mends them sees them.

conversation:
  the_roof:
    about: [roof, leaks, buckets]
    asked:
      - "How bad is the roof?"
      - "Why are there buckets everywhere?"
      - "When will the leaks be fixed?"
      - "What does the roof need?"
      - "Is the rain getting in?"
      - "How much would it cost to reslate?"
    say: "Nails have gone. Slates are mostly fine, they're just lying there out of habit. Seven buckets in the east wing. North side's worst. Wants scaffold, battens, four thousand dollars a corner and everyone to leave us alone."
    why: "Every time she'd got the roof money together, off she went and saw a picture."
    more: "Anything you want my vote for, start with what the roof gets out of it."
    leads_to: [dry_corner, job_list]

  job_list:
    about: [repairs, wiring]
    asked:
      - "What needs fixing round here?"
      - "What's next on your list?"
      - "Is the wiring safe?"
      - "How's the plumbing?"
      - "Is the building falling down?"
      - "What else is broken?"
    say: "Gutters, drains, gate motor, half the sashes. Wiring's cloth. Walls are three foot thick, though, they're going nowhere. It's only everything attached to them."
    why: "Fifty years of putting a picture over it."
    more: "If you've got ten minutes, come and find us. There's always another end wants holding."

  the_bell:
    about: [bell, agnes, courtyard]
    asked:
      - "Tell me about the bell in the courtyard"
      - "Who is Agnes?"
      - "Why is the bell cracked?"
      - "Could you mend the crack?"
      - "Does it ever ring?"
      - "Why not melt it down for scrap?"
    say: "Agnes. Two tons, last one they poured. Went and cracked cooling. Gran wouldn't have her rung, shifted or melted, and there's no fixing it. Did ask."
    why: "Outside goes cold before the inside. Pulls itself apart."
    more: "Used to put my ear on her, when I was small. You can hear your own blood."

  the_vault:
    about: [vault_contents, vault, keys]
    asked: ["What's inside the vault?", "Why are there four keys?", "Could you pick the locks?", "How does the vault open?", "Is there treasure in the safe?", "Can't you break into the strongroom?", "Have you still got your key?", "What's your guess about the vault?", "What would you like to find behind that door?", "Is there treasure in there?", "Any idea what she locked away?", "what do you reckon gran put in the vault", "what do you hope gran left in there", "whats your bet on the vault", "what do you reckon is in there", "what do you think she put in it", "arent you curious whats in the vault", "what dyou reckon is behind that vault door", "what do you reckon gran locked in there", "what do you reckon is in the vault", "what do you reckon she put in the vault", "have you had a guess at whats behind the vault door", "what do you reckon she left in the vault", "whats your bet for whats in the vault"]
    say: "No idea what's in it. Four locks, one key each, and they've all got to turn together. Bezalel made them. I could go in through the side, but it'd be a shame."
    why: "Can't even do it with string. She's had them put too far apart."
    more: "Knocked on it once. Sounds nearly empty. Hope it's slates."
    leads_to: [all_four_yes]
    versions:
      - when: [chapter == 7]
        say: "Something small and broke, with a note saying fix it. That's what I'd like, anyway. Not money. She'd have spent it on a shipwreck."

  the_hall:
    about: [hall, crane]
    asked:
      - "What do you make of the hall?"
      - "Does the crane still work?"
      - "What's under the big table?"
      - "Tell me about the casting pit"
      - "Who sits in Odile's chair?"
      - "What was the main room used for?"
    say: "Hall's where they poured. Pit's still there, under the table. Crane runs with one finger, I've greased it. Best room for miles, and we use it for arguing."
    why: "Good for two tons, that, and just stood there. Bit of a waste."
    more: "Don't sit in her chair. Nobody's said not to. I just don't."
    leads_to: [the_pictures]

  the_pictures:
    about: [seascapes, art, horses]
    asked:
      - "Do you like the pictures here?"
      - "Why so many seascapes?"
      - "What do you think of art?"
      - "What about the horse paintings?"
      - "Is the collection any good?"
      - "Why did she buy shipwrecks?"
    say: "Shipwrecks in the hall, eleven horses in the storeroom. Do nothing for us. Sea scared her, so she kept buying it. Nice corners on some of the frames."
    why: "Dunno. Keep your eye on it, I suppose."
    more: "Rigging's wrong on most of them. No wonder they sank."
    leads_to: [gran_birds]

  the_east_wing:
    about: [east_wing_room]
    asked:
      - "Why are you always in the east wing?"
      - "What's kept in the east wing?"
      - "Tell me about the room with the birds"
      - "Why is that wing so damp?"
      - "Is the east wing your territory?"
      - "What do you do in there all day?"
    say: "It's where Gran's birds are, and it's where the water comes in. Somebody's got to be in between."
    why: "Faces the weather, and the valley gutter's shot."
    more: "Ceiling carries sound like a pipe. Want to watch what you say in the hall."
    leads_to: [the_roof]
    versions:
      - when: chapter == 7 and term.east_wing_hers == agreed
        say: "It was where I was. It's been given away. You were there."
        leads_to: [the_roof]

  the_storeroom:
    about: [storeroom]
    asked:
      - "What's in the storeroom?"
      - "Is there something odd about the storeroom?"
      - "Why is that room shorter than the plans?"
      - "What's behind the brick wall?"
      - "Who built the wall?"
      - "Are there any hidden rooms?"
    say: "Horses, mainly. End wall's newer than the rest, and it's lovely work. Always feels like the room stops a bit soon."
    why: "Dunno. Gran said leave it, and for once I had other stuff on."
    more: "One bulb for the lot. Take a torch."
    versions:
      - when: chapter >= 5 and (came_clean.bezalel or secret.bezalel == exposed)
        say: "Ten more foot than we thought. Bezalel's wall, and my hole in it."
        more: "Said sorry to him. He said it took us two swings, and he'd hoped for three."
      - when: chapter >= 5
        say: "Ten more foot than we thought, and forty-one bells was what was in it. Whoever built that wall knew what they were doing."
        more: "Air brick and everything. Felt bad, hitting it."
      - when: (came_clean.bezalel or secret.bezalel == exposed)
        say: "Horses, and Bezalel's wall. You heard what I heard. I'm not touching it. Today."

  the_office:
    about: [office, ledger]
    asked:
      - "What goes on in the office?"
      - "Have you looked at the ledger?"
      - "Is there money missing?"
      - "Where did the nine thousand dollars go?"
      - "Do the books add up?"
      - "What about cheque 212?"
      - "Did you take the cash?"
    say: "Office is Ines. Never been inside that ledger. If it doesn't add up, it's not me, and she'll know to the cent."
    why: "I only go in to look at the desk. It's a door. Still got the letterbox."
    versions:
      - when: (came_clean.ines or secret.ines == exposed) and variant.ines == nought
        say: "Nine grand, on a nought. Ines goes to pay the printer a thousand and it's come out ten."
        more: "That's two corners of roof. Haven't said that to her. Quite proud of that."
      - when: (came_clean.ines or secret.ines == exposed)
        say: "Nine grand went on a night nurse for Gran. Ines signed for it."
        more: "Would've been two corners of roof. Rather it was that."

  the_kitchen:
    about: [kitchen, range]
    asked:
      - "What do you make of the kitchen?"
      - "Does the range work?"
      - "Who does the cooking here?"
      - "Why is it so cold in this house?"
      - "Is there any heating?"
      - "What are you looking for in that cupboard?"
    say: "Kitchen's the one warm room. Oil range, older than Mum, goes if you kick it low down. Nobody cooks, much. I keep checking the cupboard in case."
    why: "Everything else is stone and holes."
    more: "Still walk round where her bed was."
    leads_to: [the_doorpost]

  the_doorpost:
    about: [doorpost]
    asked:
      - "What are the marks on the doorpost?"
      - "Why did she write ROOF by your name?"
      - "Did Odile measure your height?"
      - "Have you seen what's on the kitchen door frame?"
      - "What did she mean by those four words?"
      - "She put you down as the roof"
    say: "Measured us every July. Then she's put a word each. Hall, door, office, and I got roof. Thought it was just where to find us."
    confide: "Roof. Thought it meant, stay up there out the way. Then I thought, it's the bit that goes over everyone. Dunno. She might've just meant roof."
    why: "She'd have had to get out of bed for that."
    more: "Never painting that post. Don't care who votes."
    versions:
      - when: [mood.dex == wary]
        say: "Heights. It's a doorpost. Don't lean on it."

  the_forge:
    about: [forge, fire]
    asked:
      - "Why must the forge fire stay lit?"
      - "How do I keep the fire in?"
      - "Tell me about the forge"
      - "What if the fire goes out?"
      - "What does the smithy burn?"
      - "Could the big furnace work again?"
    say: "Charcoal, and it lasts about nine hours, so look in on it. Goes out, he doesn't shout. It's worse than shouting. Big furnace would go too, I've been up the flue."
    why: "It's the one thing here Gran never let stop."
    more: "Sacks are from the ironmonger's, on the square."
    leads_to: [view_bezalel]
    versions:
      - when: [chapter >= 3]
        say: "Lasts about nine hours, on its own. I've done him a hopper, out of a dustbin, only somebody's still got to fill it. Goes out, he doesn't shout. It's worse than shouting."
        why: "It's the one thing here Gran never let stop."
        more: "Sacks are from the ironmonger's, on the square."

  the_tower:
    about: [tower, rule_book]
    asked:
      - "What's up the tower?"
      - "Have you read the rule book?"
      - "What are Odile's rules?"
      - "How many steps are there?"
      - "Do you ever climb the tower?"
      - "Which house rule would you add?"
    say: "Sixty steps, a daybed, and her rule book. Had the last one read out: \"No lilies.\" I mostly see the tower from the outside."
    why: "She went up to think. Nobody could be bothered following."
    more: "I'd put in, if you borrow it, bring it back. Then I'd be in trouble."

  the_garden:
    about: [garden, bench, well]
    asked:
      - "Do you like the garden?"
      - "What does Marcus grow?"
      - "Whose bench is that?"
      - "What's down the well?"
      - "Do you help with the weeding?"
      - "Have you seen the wren?"
    say: "Leeks, dahlias, a wren. Bench is his and Gran's. Well's dry, I've been down. Nice, but it's all so slow. You do the job and find out in August."
    why: "Don't go in much. He's in there, being kind."
    more: "Did his barrow for him. Left it where he'd reckon it had healed up."
    leads_to: [pear_tree, view_marcus]

  pear_tree:
    about: [pear_tree]
    asked:
      - "Did you all climb the pear tree?"
      - "Were you hiding from a bath?"
      - "Was it Celeste's expedition?"
      - "What happened up that tree?"
      - "Do you remember the tree house?"
      - "Who's right about the pear tree?"
    say: "Marcus says we were hiding from a bath, Celeste says expedition. I was about three. All I've got is somebody had us by the straps."
    why: "Tree house was later. That was mine. Bits of it are still up."
    more: "First time I was up anything. Never really came down."

  all_four_yes:
    about: [unanimity, will]
    asked:
      - "Why must every vote be unanimous?"
      - "What does the will say?"
      - "Do all four have to agree?"
      - "How are decisions made here?"
      - "Who owns the foundry now?"
      - "Can't you just go by majority?"
    say: "Quarter each, and anything big wants all four yeses or it doesn't go. Four hundred pages. It'd fit on a batten."
    why: "So nobody gets ganged up on, I suppose. It'd be me, so I shouldn't moan."
    more: "Does mean I can stop anything just by standing there. Never had that before."
    leads_to: [no_agreement, hates_meetings]

  no_agreement:
    about: [deadlock, clause_nineteen]
    asked:
      - "What happens if you can't agree?"
      - "What if the vote is deadlocked?"
      - "Could you lose the place?"
      - "What is clause nineteen?"
      - "Can a court force a sale?"
      - "What if nobody gives in?"
    say: "Nothing gets done, and it keeps raining. Do that enough and some relative can get a judge to sell it, apparently. Mr Pell's got the number of the bit."
    why: "Stuck's worse than wrong. Wrong, you can take out and do again."
    more: "Get round everyone before eight. Nobody shifts once they're sat down."

  hates_meetings:
    about: [meetings, council]
    asked:
      - "Why do you hate meetings?"
      - "Will you come to the council?"
      - "When do you all meet?"
      - "Why won't you sit at the table?"
      - "Don't you like discussing things?"
      - "Are you coming tonight?"
    say: "Eight o'clock, in the hall. I'll be there, near the door. It's just by the time I've got my sentence ready they're on the next thing."
    why: "They can all do it out loud. I've got to go off and put a level on it."
    more: "Get us beforehand, on a job. I'm much cleverer holding something."
    leads_to: [win_him]

  missed_reading:
    about: [reading_of_will]
    asked: ["Why did you miss the reading of the will?", "Where were you when Pell read it out?", "Why weren't you at the will reading?", "Have you read the will yourself?", "You skipped the lawyer's reading", "How did you find out you'd inherited?", "why were you on the roof during the will"]
    say: "Slate slipped. Did, as well. Felix shouted it up to us after, and I had the main bit read out twice."
    confide: "Thought I'd not be in it. Didn't want to be sat there in a tie, not being in it. So I found a slate."
    why: "It was going to rain."
    more: "Heard some of it down the chimney. Lot of whereas."
    versions:
      - when: [mood.dex == wary]
        say: "Slate slipped. That's all you're getting."

  selling_up:
    about: [selling, worth]
    asked:
      - "Would you sell the foundry?"
      - "What is this place worth?"
      - "Why not take the money and go?"
      - "How much would your quarter fetch?"
      - "Should it be turned into flats?"
      - "Ever thought of cashing out?"
    say: "Worth a lot flat and not much standing up. Everyone reckons I'd be first to sell. Thought about it, course I have. But I've only just found all the stopcocks."
    why: "They'd skim over everything. You'd never know anyone had been here."
    more: "Be a van, though."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Why, who's asking?"

  the_visitors:
    about: [visitors, takings]
    asked:
      - "How many visitors do you get?"
      - "Does the gallery make any money?"
      - "When are we open?"
      - "Who comes to look round?"
      - "Are we going bust?"
      - "How could we bring in more people?"
    say: "Nine on a normal day. Tuesday to Sunday, ten to five. Never paid, not once. Watch them, though. All run down to the forge door, like the floor slopes."
    why: "People like seeing something get made."
    more: "Get the odd one who's only come in out of the rain. I don't like to tell them."
    versions:
      - when: chapter >= 3
        say: "Used to be nine a day, before that video. Ask Ines if it's paying. All I know is the floor's wearing quicker."
        more: "Still the forge they want."

  the_town:
    about: [town, lidden]
    asked:
      - "What is Lidden like?"
      - "Do you go into town much?"
      - "What do the locals think of you?"
      - "Is there a decent pub?"
      - "Why is the fountain dry?"
      - "Do you know Mrs Oduya at the bakery?"
    say: "Bakery, ironmonger's, the Crown, and a fountain that's been dry since 1903. They've got a bet on how long we last. It's all right. People nod."
    why: "Mrs Oduya gives us the ends. Thinks I'm not being fed."
    more: "One valve, that fountain. Bet you anything. Only they'd all be gutted."
