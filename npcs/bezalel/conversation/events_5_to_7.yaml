# The last three chapters, on the day and afterwards.

conversation:
  two_swings:
    about: [breakthrough]
    when: flag.wall_open
    asked: ["How did Dex find the paintings?", "Are you cross that he knocked through?", "Was he really looking for a pipe?", "what a discovery", "Were you surprised by the find?", "Did you hear the bricks come down?"]
    say: Looking for a pipe, he says. With my sledge. Two swings. Heard both. Not cross. Not surprised.
    why: No pipe there. Never was.
    more: Good swing, the second. Taught him that.
    leads_to: [brick_wall, the_bell_pictures]

  sell_or_hang:
    about: [auction]
    when: chapter >= 5
    asked: ["Should the forty-one be sold or kept?", "What about an auction?", "Could we sell just six?", "hang them quietly or make a big show", "What would you do with the find?", "How much are the bell pictures worth?", "If the paintings were yours, would you sell?", "Would you part with them?", "Would you keep them, in their shoes?", "Do you think they should be sold?", "sell or show", "would you keep them", "would you sell them", "would you sell them if they were yours", "would you sell if it was up to you", "sell or keep, what would you do"]
    say: Keep them. Together. Hang them dry. Price, ask the doctor. It's one job in forty-one heats. Sell six, it's a chain with links out.
    why: Can see him learning. Need them all for that.
    more: Roof, I know. You asked a smith.
    leads_to: [forty_one_frames]
    versions:
      - when: decision.paintings == auction
        say: Sold now. Would have kept them. Money's real. So's the room.
      - when: decision.paintings == sell_six
        say: Voted six off. Would have kept the lot. Could be worse.
      - when: decision.paintings == keep or decision.paintings == exhibit
        say: Voted to hang them, all together. What I'd have done.
        why: Made to be looked at. Took long enough.
      - when: decision.paintings == deadlock
        say: Couldn't agree. I'd have hung them. Dry.

  forty_one_frames:
    about: [pine_or_iron]
    when: chapter >= 5
    asked: ["Will you frame the bell paintings?", "Would pine do instead?", "forty-one frames is a lot", "Can we afford iron for all of them?", "How would you mount his pictures?", "Are you sore about the frames?", "will you frame all forty", "would you make the frames for all forty one", "how would you frame them", "could you make forty frames", "would you frame all forty", "would you frame all forty one", "will you frame them"]
    say: Want to. Iron. Different corner for each. Pine's cheaper. So's leaving them on the floor.
    why: He did forty-one. Somebody should answer.
    versions:
      - when: term.no_iron_frames == kept
        say: Made three. You came and told me. Cut them up.
        why: Three of forty-one's not a set.
        more: Said it to my face. That counts. Some.
      - when: flag.paintings_sold
        say: Had the pattern. Pictures went. Somebody will put them in gilt.

  doctor_amin:
    about: [appraiser]
    when: [chapter >= 5, chapter >= 6 or flag.found_invoices or flag.appraisal_over]
    asked: ["Was the appraiser any good?", "Do you trust Dr Amin's judgement?", "the expert from the city", "Is the valuer honest?", "Did you talk to the art doctor?", "Does Amin know her business?"]
    say: Dr Amin. Sound. Looks at the back first. Won't sign what she's not seen.
    why: Two of us do that. Rest go by paint.
    more: Cat hair on her coat. Only fault.

  twelve_since:
    about: [number_twelve]
    when: chapter >= 6
    asked: ["Do you still think about number twelve?", "Why would anyone take that one picture?", "the painting with people in it", "Was the borrower a thief?", "Remember the night one went missing?", "Who blew their nose in the storeroom?"]
    say: Only one with people in. Somebody sat an hour with it, crying. Don't call that thieving. Didn't look. Not naming.
    why: Thief doesn't blow his nose.

  finders_share:
    about: [finders_share]
    when: chapter >= 5
    asked: ["Does Dex deserve a finder's share?", "Who should get credit for the discovery?", "reward for the boy", "Should the windfall be split equally?", "Was the credit shared fairly?", "finders keepers?"]
    say: Equal. He broke a wall. Not a service.
    why: Pay a boy for that, no wall's safe.
    versions:
      - when: decision.credit == finder
        say: Got his thousand. Got the bill with it. Ines is a fine workman.
      - when: decision.credit == equal
        say: Went down to the family. Right. He knows who swung.

  the_summons:
    about: [summons]
    when: chapter >= 6
    asked: ["What do you make of the summons?", "Has Laszlo got a case?", "Why is he taking us to court?", "does he own a quarter", "How should they answer the lawsuit?", "Did they answer the court well?", "what do you make of laszlo suing"]
    say: His father had a quarter. Nobody can show he gave it up. Four names by nine tomorrow. Get them speaking first. Then find paper.
    why: Man leaves a trade, he leaves something. Founders do.
    leads_to: [fight_or_settle]
    versions:
      - when: [knows.release, decision.summons == none]
        say: His father had a quarter. You've found what became of it. Still wants four names on the answer. Get them speaking.
      - when: decision.summons == contest
        say: Chose to fight. Lawyers' fire, our coal.
        why: Win, lose. Same gap after. One mile.
      - when: decision.summons == settle
        say: Settled. Friendly. Good join.
        why: Both ends were warm.
      - when: decision.summons == pay_up
        say: Paid him. Bolted, not welded.
        why: Wasn't money he was short of.
      - when: decision.summons == welcome
        say: Gave him his father's pictures. Best work done here since the locks.
        why: Fitted the hole.
      - when: decision.summons == deadlock
        say: No answer sent. Four names, it needed.
        why: Court doesn't wait for a heat.
      - when: decision.summons == sell_up
        say: Voted to sell. Nothing to add.

  fight_or_settle:
    about: [court]
    when: chapter >= 6
    asked: ["Is it better to fight or to settle?", "Could we win before a judge?", "just pay what he asks", "Is litigation worth it?", "Should we compromise with him?", "What would losing the case mean?", "court or give him the paintings", "what would you do about the summons", "fight or settle", "should they settle", "should we fight or settle"]
    say: Settle, if he'll be talked to. Fight only with paper in your hand. Paying ends the case, not the quarrel.
    why: Miss that blow, building's gone.
    more: Ines has the figure. She's gone grey round the mouth.
    leads_to: [giving_the_pictures]
    versions:
      - when: decision.summons != none
        say: Past choosing. Always say settle. Court's a grinder. Both bits come out smaller.

  giving_the_pictures:
    about: [giving_paintings]
    when: chapter >= 6
    asked: ["Should Laszlo have his father's paintings?", "What if we gave him the pictures?", "Has the son ever seen them?", "they belong with Laszlo", "Would a gift bring him home?", "Do we owe him the bells?", "would you give laszlo the pictures", "should laszlo have the pictures", "should laszlo have his fathers pictures", "should laszlo have the paintings"]
    say: His father's work. He should see it. Give it, don't trade it. And know what you're sorry for first.
    why: Gift, no reason on it. That's grease.
    versions:
      - when: decision.summons == welcome
        say: His now. Came in his slippers. Hands behind his back. Had to go and see to the fire.
      - when: flag.paintings_sold
        say: Sold. Can't give what's gone. Should have been shown them.

  the_bus:
    about: [bus, suitcase]
    when: chapter >= 6
    asked: ["Will somebody really take the six o'clock bus?", "One of them is packing", "Can I stop them leaving?", "that suitcase", "Is the family splitting up over breakfast?", "Were you afraid one would go?", "do you think she'll get on the bus", "do you think celeste will really go", "ines is leaving on the six oclock bus"]
    say: Might. Packing's slow when you want stopping. Get the other one to say sorry. Properly. Before four.
    why: Won't come from you. Has to be who swung.
    versions:
      - when: [chapter == 6, decision.summons == none, not flag.row_mended, flag.row_delivered or hour >= 16]
        say: "Means to. Tonight's or tomorrow's. Past rehearsing now. Ask what it would take. Then say it yourself. At the table."
      - when: [chapter >= 7]
        say: "Thought one would shear, that Friday. Listened for the bus. Never listened for a bus before."
      - when: [flag.row_mended]
        say: "Not now. Mended. Bus can go empty."

  release_found:
    about: [release]
    when: [chapter >= 6, knows.release]
    asked: ["What should I do with Tibor's release?", "I found the paper he signed", "Should I show them the deed?", "he gave up his quarter after all", "Is it wrong to keep the document back?", "Will the release hurt Laszlo?", "what would you do with that paper if it was yours", "what would you do with tibors paper if you were me", "would you use tibor's paper against him", "what should i do with tibors paper now", "would you use the paper if you were me"]
    say: True paper. Show it. It'll hurt the son. So somebody tells him first, in a kitchen. Not a court.
    why: Kept a thing hid for kindness myself. Doesn't get lighter.
    versions:
      - when: flag.release_out
        say: It's out. Right. True's true. Now somebody go and see the son.

  legal_bill:
    about: [costs]
    when: chapter >= 6
    asked: ["Who should pay the legal costs?", "Is it fair to bill Celeste and Dex?", "lawyers' fees", "Should it come from their own pockets?", "How do they split Pell's account?", "Who foots the bill for the case?"]
    say: Four ways, level. Uneven load, it racks.
    why: Who pays more, says more. For years.
    versions:
      - when: decision.costs == means
        say: Two paid. We'll all be hearing about it.
      - when: decision.costs == pockets
        say: Four cheques, one envelope. Square.

  climbdown:
    about: [observer]
    when: term.own_the_climbdown == agreed
    asked: ["Did you see my confession in the Observer?", "I told the paper it was my idea", "You know I didn't talk Celeste down", "that climbdown story", "Do you mind that I covered for her pride?", "It was only a white lie"]
    say: Know what you gave the paper. Was there. Didn't happen.
    why: Got your four names. With filler.
    more: Hope it holds. Mean that.

  the_verdict:
    about: [verdict]
    when: chapter == 7
    asked: ["What do you make of the verdict?", "Is the building safe now?", "What did the judge decide?", "Pell's note this morning", "Did we win?", "Have we lost the place?", "What was the verdict?", "How did the case come out?"]
    say: Not safe. As it stands, it goes. Not sealed till tonight. Still some heat in it.
    why: Paper would do it. Or every cent they've got.
    leads_to: [last_vote]
    versions:
      - when: flag.title_safe
        say: Building's theirs. That's the frame. Still want something in it.
        why: Court can't make them stay.

  four_letters:
    about: [offers]
    when: chapter == 7
    asked: ["What is in the letters the four have had?", "Are the cousins being tempted away?", "everyone's had post", "Has somebody offered them jobs?", "Why are they all so quiet today?", "Will one of them go for good?"]
    say: Not read them. Know the look. Each has a door open somewhere. Get them alone. Ask.
    why: Four people hiding one envelope each.
    more: Don't block the door. Staying's no good if it's bolted.

  last_vote:
    about: [future]
    when: chapter == 7
    asked: ["What should they decide tonight?", "Should they carry on another year?", "What about giving it to the town?", "hire a manager and part", "How do you want this to end?", "Is it time to let it go?", "Nobody ever gave you a vote. How would you use it tonight?", "what would you vote for", "what do you want to happen tonight"]
    say: Want to hear that bolt go over. Failing that, another year. Town would put my fire out. Manager, that's just leaving slowly.
    why: Made a thing. Like to know it works.
    leads_to: [oiled_locks, three_to_one_rule]
    versions:
      - when: not flag.title_safe
        say: Buy it back, if they've the money. If not, walk out together. Four, not one at a time.
        why: Building's the frame. Only the frame.

  three_to_one_rule:
    about: [majority]
    when: chapter == 7
    asked: ["Should three votes be enough from now on?", "Is it time to drop the all-four rule?", "change to majority", "Keep all or nothing?", "Would outvoting one be so bad?", "Should the voting be made easier?"]
    say: Keep it four. Slow. Nobody left stood in the yard.
    why: Three-cornered frame. Picture falls out.

  pension:
    about: [pension]
    when: chapter == 7
    asked: ["Would you take a pension?", "They might provide for you and Marcus", "something for the old hands", "Will you be looked after?", "Do you need a nest egg from them?", "What happens to the staff?"]
    say: Gardener should. He's eighty. I've some put by. Wouldn't ask. Wouldn't throw it back.
    why: Look whose pocket, first. Not Ines's, if it's up to me.

  six_months:
    about: [six_months]
    when: chapter == 7
    asked: ["How do these six months look to you now?", "Have the four of them changed?", "looking back", "Was it all worth it?", "What have you learned since the autumn?", "We've come a long way"]
    say: Been through the fire, all four. Shorter and thicker. Worth it. Said more since October than in thirty years.
    why: You kept asking.
    more: Not complaining. Note that.
