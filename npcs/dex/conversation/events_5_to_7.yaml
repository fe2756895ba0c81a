# The last three chapters' business, before and after.

conversation:
  the_pipe:
    about: [sledgehammer]
    asked:
      - "Were you really looking for a pipe?"
      - "Why did you knock the wall down?"
      - "Who said you could use a sledgehammer?"
      - "What made you smash through?"
      - "Did you know what was back there?"
      - "You should have asked before demolishing it"
      - "How did you come across the false wall?"
      - "What led you to that wall?"
    when: chapter >= 5
    say: "There was a damp patch, and there's got to be a pipe somewhere. And I'd been looking at that wall a long time."
    why: "If I'd asked, we'd still be on whether to have a meeting."
    more: "Second swing. Never been right so fast."
    leads_to: [who_painted]

  who_painted:
    about: [painter]
    asked:
      - "Who painted the bells?"
      - "Who is T.V.?"
      - "Why forty-one of the same bell?"
      - "Why were the paintings hidden?"
      - "Whose initials are those?"
      - "Why did Odile wall them up?"
    when: chapter >= 5
    say: "Somebody who knew Agnes by heart. V's us, isn't it, Varga. And Gran didn't want to see them and didn't want them damp. Marcus has gone very quiet."
    more: "Did them sitting down. You can tell from the angle."
    versions:
      - when: [chapter == 5, flag.marcus_balked == excused]
        say: "Tibor. Gran's brother. Same bell, forty-one goes, never with the crack. And she had them behind a wall with an air brick in."
        more: "You don't put an air brick in for something you hate."
      - when: [chapter == 5, flag.found_catalogue, not came_clean.marcus, secret.marcus != exposed, flag.marcus_balked != excused]
        say: "Tibor Varga, going by that grey book. So he's one of our lot. Had Agnes off by heart, and Gran didn't want to look at them and didn't want them damp. Marcus has gone dead quiet."
        more: "Did them sitting down. You can tell from the angle."
      - when: [chapter >= 6 or (came_clean.marcus or secret.marcus == exposed)]
        say: "Tibor. Gran's brother. Same bell, forty-one goes, never with the crack. And she had them behind a wall with an air brick in."
        more: "You don't put an air brick in for something you hate."

  the_appraiser:
    about: [dr_amin, valuation]
    asked:
      - "What do you make of Dr Amin?"
      - "How much are the bell paintings worth?"
      - "Is the valuer any good?"
      - "Are we rich now?"
      - "What did the expert say?"
      - "Are those canvases valuable?"
    when: chapter >= 5
    say: "Dr Amin's all right. Looks at the backs first, same as I would. Won't give a number without papers."
    why: "Don't much want a number. Then that's what they are."
    leads_to: [bells_sell, bells_keep]
    versions:
      - when: knows.valuation
        say: "More roof than there is building. Wish she hadn't said. They were just nice, before."
        more: "She's all right. Looked at the backs first."
        leads_to: [bells_sell, bells_keep]
      - when: chapter >= 6
        say: "She came, she looked at the backs, she got her train. Ask Ines for numbers."
        leads_to: [bells_sell, bells_keep]

  bells_sell:
    about: [auction]
    asked:
      - "Should we auction all the paintings?"
      - "Why not sell the lot?"
      - "Do you regret selling the bells?"
      - "Selling them would pay for your roof"
      - "Shall we send them to the saleroom?"
      - "What would make you agree to a sale of all forty-one?"
    when: chapter >= 5
    say: "Only just let them out, and they go in a van? You sell a thing and you've still got the gap. I'd want my own chequebook, so I can see it turn into building."
    why: "And it's me Marcus'll ask where they went."
    more: "And nobody who buys one'll know which way Agnes faces."
    leads_to: [bells_six]
    versions:
      - when: decision.paintings == auction and chapter >= 6
        say: "Two vans. I did the packing, so at least it was done right. Don't go in the storeroom much."
        leads_to: [bells_six]
      - when: decision.paintings != none and decision.paintings != auction
        say: "Didn't sell the lot. Could've had any roof I liked. Not sorry."
        leads_to: [bells_six]

  bells_six:
    about: [selling_six]
    asked:
      - "What about selling just six?"
      - "Could we part with a few?"
      - "Do you miss the six that went?"
      - "Sell some and keep the rest?"
      - "Would half a dozen be missed?"
      - "Is a partial sale a fair compromise?"
    when: chapter >= 5
    say: "It's always just the one. Then it's just six, and it goes on the gas bill. If it's happening, I sign for repairs myself, or you're the one tells Marcus."
    why: "They're numbered. You'd always be counting and tripping."
    versions:
      - when: [decision.paintings == auction]
        say: "Wasn't six, was it? Was the lot, and all to different people. It was a set, that. Like spanners."
      - when: [decision.paintings == sell_six and chapter >= 6]
        say: "Six went. Couldn't have picked them out before. Can now, like missing slates."
      - when: [decision.paintings != none and decision.paintings != sell_six]
        say: "Didn't split them. Good. It's a set, like spanners."

  bells_show:
    about: [great_exhibition]
    asked:
      - "Should the bell paintings have a great exhibition?"
      - "Why not show them to the world?"
      - "How did the big bell show go?"
      - "Would you light them for Celeste?"
      - "Shall we put them on public display?"
      - "Would Odile have wanted them seen?"
    when: chapter >= 5
    say: "She bricked them up. That's not a hint, that's a wall. Show us in her writing she wanted them looked at, and I'll light them lovely."
    why: "Could chalk you where the sun was, in every one."
    versions:
      - when: decision.paintings == exhibit and chapter >= 6
        say: "People go round, go out and look at Agnes, come back in. It works. Marcus uses the back gate."
      - when: decision.paintings != none and decision.paintings != exhibit
        say: "No posters, in the end. Suits me."

  bells_keep:
    about: [keeping_the_paintings]
    asked:
      - "Should we just keep the paintings?"
      - "What do you want done with the bells?"
      - "Why not hang them quietly?"
      - "How do they look beside the birds?"
      - "Are you glad we kept them?"
      - "Where should the pictures go?"
    when: chapter >= 5
    say: "Keep them. They've been in a wall. Let them be in a room for a bit, with her birds, no fuss."
    why: "I let them out. Feel responsible."
    more: "Already know where the hooks go."
    versions:
      - when: decision.paintings == keep and chapter >= 6
        say: "Up with her birds. Get on all right, and all. You'd swear they came off the same bench."
      - when: decision.paintings != none and decision.paintings != keep
        say: "I'd have hung them with her birds and said nothing. Didn't go that way."

  the_credit:
    about: [credit, finders_share]
    asked:
      - "Do you want a finder's share?"
      - "Who should get credit for the discovery?"
      - "Do you deserve a reward?"
      - "Did you get your finder's fee?"
      - "Should all four share the glory?"
      - "Will anyone thank you for finding them?"
    when: chapter >= 5
    say: "Not the money. Just don't want it down as \"the family\". Didn't see three other people on the hammer."
    why: "Never found anything before. Lost plenty."
    more: "Anyone wants their name on it, there's plenty of wall left."
    versions:
      - when: [chapter >= 6, decision.credit != finder, decision.credit != equal]
        say: "Never got settled, so it's nobody's. Wasn't after the money. I know whose shoulder hurt."
      - when: [decision.credit == finder]
        say: "Got a thousand dollars and a bill for nine hundred and eighty-nine. Eleven's the offcut. Keeping that."
      - when: [decision.credit == equal]
        say: "\"Discovered by the family.\" Fine. I know whose shoulder hurt."

  court_fight:
    about: [contesting]
    asked:
      - "Should we contest it before a judge?"
      - "Shall we fight the lawsuit?"
      - "Was going to trial the right thing?"
      - "Would you give evidence?"
      - "Have we any defence?"
      - "What proof would we need?"
    when: chapter >= 6
    say: "Fight it, if there's something to fight with. Wants a bit of paper with Tibor's name on. If there is one it's in this building, somewhere nobody's ever had to mend."
    why: "Else we're just paying Mr Pell to lose on a day rate."
    versions:
      - when: [chapter == 6, flag.release_pinned]
        say: "There's paper now, with his name on, so we'd win. Wish he hadn't put the pencil bit."
        why: "It all gets read out. They don't stop at the ink."
      - when: [chapter == 7 and flag.title_safe]
        say: "It's ours, however we got there. Don't want to see another envelope."
      - when: [chapter == 7]
        say: "Went against us, didn't it. Wanted a bit of paper, and the judge never saw one."
      - when: [knows.release]
        say: "All comes down to whether there's paper, and whether it gets put on the table. That's above my ladder."

  court_settle:
    about: [settling]
    asked:
      - "Should we settle with Laszlo?"
      - "Why not pay what he asks?"
      - "Could it be ended out of court?"
      - "Are you glad we settled?"
      - "Can we make a deal over the summons?"
      - "What if we just paid up?"
    when: chapter >= 6
    say: "Quick's good. I'd rather give him something he wants than a load of money he doesn't. Just not out of the roof."
    why: "Pay a bloke off and he's still only a mile away."
    versions:
      - when: decision.summons == settle and chapter == 7
        say: "Done, that. Came in under what I'd reckoned. Bloke only wanted to be about the place."
      - when: decision.summons == pay_up and chapter == 7
        say: "Paid him. Never even wrote back. Like filling a hole and it's still there."
      - when: decision.summons != none and decision.summons != settle and decision.summons != pay_up
        say: "Didn't go that way. Done now."

  court_welcome:
    about: [giving_the_paintings]
    asked:
      - "Should Laszlo have his father's paintings?"
      - "Why not give him the bells?"
      - "Don't the pictures belong to Tibor's son?"
      - "Could we welcome Laszlo into the family?"
      - "Was it right to hand them over?"
      - "Do you feel sorry for Laszlo?"
    when: chapter >= 6
    say: "They're his dad's. If someone had forty-one of anything my dad did, I'd want a look. Somebody'd have to know the whole story first, though."
    why: "He was ten. Nobody asks you, at ten. You just get put in the car."
    versions:
      - when: [chapter == 6, decision.summons == welcome]
        say: "They're his now. Best thing we've done, and it didn't need a single screw."
      - when: [decision.summons == welcome and chapter == 7]
        say: "Came round in his slippers. Best thing we've done, and it didn't need a single screw."
      - when: [flag.paintings_sold]
        say: "Bit late. We sold them. Didn't know whose dad they were."

  last_vote:
    about: [future]
    asked:
      - "What should become of the place?"
      - "Would you carry on for another year?"
      - "What do you want to happen after tonight?"
      - "Could you do twelve more months?"
      - "Shall we keep going as we are?"
      - "Is this the end?"
    when: chapter == 7
    say: "There's a year in the drains alone. Just not sure about another one on a camp bed. If I could go off a bit and come back, or had a door that shut."
    why: "Never been asked about next year before. It's a long way up."
    more: "Ask us again on my own. I do better without the faces."
    leads_to: [last_manager, last_gift, last_buy_back]
    versions:
      - when: not flag.title_safe
        say: "Buy it back or let it go, that's all that's left. Either way Marcus and Bezalel get seen right first."
        leads_to: [last_manager, last_gift, last_buy_back]

  last_manager:
    about: [manager]
    asked:
      - "Should you hire a manager and go your ways?"
      - "Why not leave it to a professional?"
      - "Would you rather split up?"
      - "Could a stranger run it?"
      - "Is it time to part company?"
      - "Would you keep in touch?"
    when: chapter == 7
    say: "It's the easy one. Pay someone, send a card. I'd probably vote for it and feel sick."
    why: "Know what I'm like with cards."
    versions:
      - when: not flag.title_safe
        say: "Got to own it to get a manager in. We don't, as of this morning."

  last_gift:
    about: [gift_to_town]
    asked:
      - "Should you give the foundry to the town?"
      - "Why not donate it to Lidden?"
      - "Could the mayor take it on?"
      - "What about making it public property?"
      - "Would the town look after it?"
      - "Shall we hand it over as a gift?"
    when: chapter == 7
    say: "They use it, fair enough. But first thing they'll do is a risk assessment, and that's Bezalel's fire out and Marcus off his ladder. See them two right and I'll listen."
    why: "Neither of them would pass."
    versions:
      - when: not flag.title_safe
        say: "Can't give away what a judge has took."

  last_buy_back:
    about: [buying_back]
    asked:
      - "Would you put in your savings to buy it back?"
      - "Can we buy Laszlo out?"
      - "Should we let it go gracefully?"
      - "What happens to Marcus and Bezalel if it goes?"
      - "Would you give up the van money?"
      - "Where will the old men go?"
    when: chapter == 7
    say: "It'd be the van. I'd do it, probably, if I had somewhere to sleep after. And if we let it go, the old boys get paid first. We've got legs. Bezalel's got an anvil."
    versions:
      - when: flag.title_safe
        say: "No need, it's ours. But whatever we do, Marcus and Bezalel want a pension. Off the top."
        more: "Sixty-five years, Marcus has done."

  six_months:
    about: [looking_back]
    asked:
      - "How have these six months been?"
      - "Have you changed since October?"
      - "What have you learned here?"
      - "Was it all worth it?"
      - "Looking back, are you glad you stayed?"
      - "What will you remember?"
    when: chapter == 7
    say: "Saw a thing I'd fixed in October need fixing again. Never had that. Stood there grinning at a tap."
    why: "Always been gone by then."
    more: "And I know how they all take their tea. Didn't try to. It just went in."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Had better."
