# Ines on the paintings, the summons and the last vote, before and after each is settled.

conversation:
  the_wall:
    about: [wall, discovery]
    asked: ["How were the paintings found?", "Did you know what was behind the wall?", "Why did Dex knock that hole?", "Who bricked them up?", "Why would Odile hide them?", "Was he really looking for a pipe?"]
    when: chapter >= 5
    say: Dex says that he was looking for a pipe. It took two swings, and there were forty-one paintings. I had never seen them, or a line about them, and I thought that I'd seen everything she had.
    why: I can't think why one would have forty-one of a thing and wall them up. It isn't tax.
    more: She let me worry about stamps. With those there, all the time. I'm not angry yet, I haven't had a moment.
    leads_to: [painting_value]
    versions:
      - when: secret.bezalel == exposed or came_clean.bezalel
        say: Bezalel built the wall, on her instructions, and Dex went through it. She had bought every one and couldn't look at them. I did her books for two years and never found the feeling.

  painting_value:
    about: [valuation, amin]
    asked: ["How much are the bell paintings worth?", "What did the appraiser say?", "What would they fetch?", "Has Dr Amin given a figure?", "Are the canvases valuable?", "Did we get them valued?", "What are they worth?", "what are they worth without papers", "how much are the paintings worth", "what are they worth again", "what are the paintings worth without papers", "what are the paintings worth", "what are they worth with no papers"]
    when: chapter >= 5
    say: There's no figure without papers. Dr Amin needs to see that they were paid for, and something in print about the painter. Otherwise they're some pictures of a bell.
    why: Anybody can have a wall. She has to know that it's ours.
    more: I've been not guessing. It takes a great deal of concentration.
    leads_to: [auction_view]
    versions:
      - when: flag.paintings_sold
        say: Forty thousand dollars. That's not an estimate any more, it's a deposit.
      - when: knows.valuation
        say: Forty thousand dollars now, and twice that in ten years, if they're kept together and seen. I had to ask her to repeat it, and I'd heard perfectly well.
        more: Ten years is a long time to be owed money by a wall.
      - when: flag.appraisal_over or chapter >= 6
        say: We never got a figure. There weren't the papers. They're in the books at one dollar each, and I flinch.

  auction_view:
    about: [auction]
    asked: ["Should we auction all the paintings?", "Do you want to sell the bells?", "Why not take the money for the pictures?", "Could you bear to part with all forty-one?", "Was selling them right?", "Do you regret the sale?", "do we have to sell the paintings", "do you want to sell the lot", "should we sell them all", "do you want to sell the paintings", "Do you wish we hadn't sold them?"]
    when: chapter >= 5
    say: If they can be valued, I'd sell. It's the roof, the lawyers and the next five years. I'm sorry. I liked them too.
    why: Somebody has to be the one who says it, and then the rest of you can be sad at me.
    more: If anyone can show me another way of paying for things, I'll be so glad that I shall probably be rude.
    leads_to: [exhibit_view, keep_view, six_view]
    versions:
      - when: decision.paintings == auction
        say: We sold them, and it was correct. The money's real. I go the long way round now, so as not to pass the storeroom.
      - when: decision.paintings != none
        say: We didn't, not the whole run. I argued for it, and I've never been so relieved to be ignored.

  exhibit_view:
    about: [great_exhibition]
    asked: ["Should we put on a great show of the paintings?", "Would exhibiting the bells pay?", "Could the pictures draw a crowd?", "What would forty-one frames cost?", "Why not display them properly?", "How is the bell exhibition doing?"]
    when: chapter >= 5
    say: It would need a public that has heard of us, and then lights, and forty-one iron frames, before one ticket is sold. Find me the outlay. Weddings in the garden would do it, or pine frames.
    why: It's taking the only money that we've ever had, and hanging it on a nail.
    more: On either option, somebody has to notify an old man. I've been as far as both doors.
    versions:
      - when: decision.paintings == exhibit
        say: People come, and pay, and go round twice. They're earning, and we still have them. I keep looking for the catch.
      - when: decision.paintings != none
        say: That wasn't what we chose. I've kept the estimate for the lighting, to frighten myself with.

  keep_view:
    about: [keeping_them]
    asked: ["Could we just keep the paintings?", "Why not hang them quietly?", "Must the pictures earn anything?", "Shouldn't they stay in the family?", "What if we put them up among her birds?", "Are you glad we held on to them?", "is there any version of keeping them you could vote for", "Can we survive without selling?", "How long will the fund last if we keep them?", "Haven't we enough in the bank already?", "Is a sale really necessary?", "do we need to sell to stay open", "we have 18k why sell anything", "how long does the money last if we sell none", "How much do we need to stay open without selling any?", "can we last the winter on three thousand", "we're down to under seven thousand, how worried should i be", "do we need the forty thousand", "can we last another month on whats in the fund", "are we really so poor that we have to sell", "do we have to sell some", "can we afford to keep them", "can we afford not to sell"]
    when: chapter >= 5
    say: That brings in nothing. I've checked it twice, hoping. Something else would have to pay, unless you can show that we're less poor than the ledger says.
    why: You'll all feel lovely, and I'll be the one who opens the post.
    more: They would look well with the birds. I've tried not to see that.
    versions:
      - when: [chapter == 5, decision.paintings == none]
        say: "Keeping them brings in nothing, and we have {fund} dollars. Something else would have to pay: weddings in the garden, or pine frames. Unless you can show that we're less poor than the ledger says."
        why: "You'll all feel lovely, and I'll be the one who opens the post."
        more: "They would look well with the birds. I've tried not to see that."
      - when: [decision.paintings == keep]
        say: "They're in the east wing, earning nothing. I check them against my list every evening. It takes longer than it needs to."
      - when: [decision.paintings != none]
        say: "That isn't how it went. It would have been very peaceful, until the bailiffs."

  six_view:
    about: [selling_six]
    asked: ["What about selling only six?", "Could we sell a few and keep the rest?", "Is there a middle way with the pictures?", "Would half a dozen raise enough?", "Does it matter if the set is broken?", "Which six should go?"]
    when: chapter >= 5
    say: It's too few to save us, and enough to spoil the set. I'd want the difference made up, or a qualified opinion on what the other thirty-five would be worth.
    why: They're numbered. There would be gaps in the run, and I'd know.
    more: It's the sort of thing that we'd agree to, because the nausea is evenly distributed.
    versions:
      - when: [decision.paintings == auction]
        say: "It wasn't six, it was all forty-one, in separate lots. I had thought that I disliked a broken sequence. It's worse with nothing left to break."
      - when: [decision.paintings == sell_six]
        say: "Six went, and we have eighty-five per cent. I know the missing numbers by heart. They go through my head like a tune."
      - when: [decision.paintings != none]
        say: "We didn't divide them. I'm glad. I dislike a broken sequence."

  finders_share:
    about: [finders_share]
    asked: ["Should Dex get a finder's share?", "Who deserves the credit for the find?", "Does Dex get a reward?", "Should the discovery be shared equally?", "What's in that envelope for Dex?", "Did Dex get his bonus?"]
    when: chapter >= 5
    say: By all means let it be recorded that it was Dex alone, with everything that follows from that. I have an envelope ready.
    why: One can't be solely responsible for just the nice half of a hole.
    more: I'd accept equal shares. It divides by four, at least.
    versions:
      - when: [chapter >= 6, decision.credit != finder, decision.credit != equal]
        say: "It was never resolved, so nobody had a share. I had an envelope ready for him. It's under pending."
      - when: [decision.credit == finder]
        say: "He had a thousand dollars, and a bill for nine hundred and eighty-nine. He's framed the eleven. I thought that it would teach him something, and he's delighted."
      - when: [decision.credit == equal]
        say: "It went down as \"Discovered by the family\". I had an envelope for the other outcome. I've reused it."

  twelve_picture:
    about: [girl_in_the_tower]
    asked: ["What is in painting number twelve?", "Why does twelve matter so much?", "Who is the girl in the picture?", "Which of the bell paintings do you like best?", "Do you still think about the one that went missing?", "Tell me about the one with people in it"]
    when: chapter >= 6
    say: Twelve is the only one with people in it. There's a girl in the tower, shouting, with Odile's chin. I hadn't known that she was ever going to be anything but eighty.
    why: I'd only had the last face, since September. It's useful to have another on file.
    more: She's telling somebody that he's missed a bit. You can see it from the elbow.
    versions:
      - when: term.twelve_for_ines == agreed and not flag.paintings_sold
        say: It's the one with people in, and she's in the tower, shouting. I signed for it. I can open the post now, with her going on above me.

  court_view:
    about: [going_to_court]
    asked: ["Should we fight the summons in court?", "What are our odds before a judge?", "Would you contest it?", "What evidence would we need?", "What happens if we lose the case?", "Was going to trial wise?"]
    when: chapter >= 6
    say: On what evidence? A feeling is not an exhibit. I want something with Tibor's name on the bottom. Failing that, Celeste can stake her own money on her own war.
    why: Without it, it's a coin toss at three hundred an hour.
    more: I've worked out what's left if we lose. It didn't take much paper.
    leads_to: [settling_view]
    versions:
      - when: [chapter >= 7, decision.summons == contest, flag.title_safe]
        say: We fought, and the building's ours. I'd have advised against it at the time, and I believe that I did.
      - when: [chapter >= 7, decision.summons == contest]
        say: We fought, with nothing in our hands, and we lost. I forecast it. I can't tell you how little that helps.
      - when: decision.summons == contest
        say: We've signed to fight. Mr Pell has ordered more ribbon.
      - when: decision.summons == deadlock
        say: We didn't answer at all. I had the envelope stamped.
      - when: decision.summons != none
        say: It didn't come to court. I've released the provision, and slept for part of an afternoon.
      - when: flag.release_out
        say: With Tibor's release, I'd fight it with an easy mind. Whether we should want to is not my department.

  settling_view:
    about: [settlement]
    asked: ["Should we settle with Laszlo?", "Why not pay what he asks?", "Can we afford to make peace?", "What would a settlement cost?", "Could we just give him the money?", "Was it worth paying him off?", "can we afford to settle", "whats your price for settling"]
    when: chapter >= 6
    say: "I'm for peace. I like things that are over. But it's a hole in the fund with nothing coming in to fill it, so I'd want new money: a year's rent from the forge, or something from Celeste."
    why: It's cheaper if he thinks that we like him. That depends on how we treated him in December.
    more: He hasn't even been asked for a discount.
    versions:
      - when: decision.summons == settle
        say: We settled, at nine thousand dollars. He answered on the first ring. I've entered it under Family, which is a new heading.
      - when: decision.summons == pay_up
        say: We paid what he asked, and a clerk acknowledged it. It's over. I'd thought that I liked things that are over.
      - when: decision.summons != none
        say: We didn't pay him. It's a saving, considered by itself.

  welcome_view:
    about: [giving_the_paintings]
    asked: ["Should Laszlo have his father's paintings?", "Could we give him the pictures?", "What if we welcomed your uncle home?", "Don't the bells belong to Tibor's son?", "Would a gift end the feud?", "How are Laszlo's Thursdays going?"]
    when: [chapter >= 6, knows.three_to_one, not flag.paintings_sold]
    say: "That's eighty per cent of the assets, for a gesture. I'd need something put behind us first: a year's rent from the forge, or Celeste's own money."
    why: It may well be right. I only have to say what right comes to.
    more: I'd want my father's, if he'd done any. His would be of drains.
    versions:
      - when: decision.summons == welcome
        say: We gave them to him, and he's left them where they are, and asked for Thursdays. So we've lost the assets and still have to dust them. It's the best transaction that I've ever recorded.
      - when: decision.summons != none
        say: We answered it another way. I do sometimes think of him, a mile off, with nothing on the walls but flats.

  pells_bill:
    about: [legal_bill]
    asked: ["Who should pay Mr Pell's bill?", "How big are the legal fees?", "What is item 31?", "Should the costs be split four ways?", "What's wrong with the solicitor's invoice?", "What is item 40?"]
    when: chapter >= 6
    say: "It's nine pages, and so far I've read only the total. It divides by four, but if a quarter is to be mine I shall go through the items. Otherwise it should go to those who can best bear it."
    why: "Equal is not the same as fair. The difference is generally on page two."
    more: "Two people have told me that there's no need to turn over. I hadn't asked."
    versions:
      - when: [decision.costs == pockets]
        say: "We paid a quarter each. Four cheques in one envelope. I looked at them together for a moment before I licked it."
      - when: [decision.costs == means]
        say: "Celeste and Dex paid. We're reminded of it in two quite different ways."
      - when: [decision.costs == deadlock]
        say: "We couldn't agree, so the fund paid: three thousand dollars, with interest. The last item is \"To waiting.\""
      - when: [flag.bill_read]
        say: "It's nine pages. I'll pay a quarter of the law, but not of item 31 or item 40, and two people know why."
        why: "Equal is not the same as fair. I'm the only one who read as far as the difference."
        more: "One of the items is a hat."

  the_release:
    about: [release]
    asked: ["What does Tibor's release mean for us?", "Is the paper he signed valid?", "So he gave up his quarter?", "Will that document stand up?", "Why did he hide the deed?", "Does Laszlo have any claim now?"]
    when: [chapter >= 6, flag.release_out]
    say: It's signed, dated and perfectly good. He gave up his quarter on the night that he left. So there never was a claim, and he let his son believe that there was.
    why: He did the correct thing, and hid it where nobody could thank him. I'm afraid that it runs in the family.
    more: Fifty years, and the ink's hardly gone. It's a lovely piece of paper. I wish that it were less sad.

  carry_on_view:
    about: [another_year]
    asked: ["Would you carry on for another year?", "Can we keep going as we are?", "Could you face twelve more months?", "What would it take for you to continue?", "Should the four of you keep the gallery?", "Is one more season possible?"]
    when: [chapter >= 7, flag.title_safe]
    say: It isn't a decision, it's a renewal. But I can see the end of twelve months from here. I'd want some evenings, or a wage. I'm not insisting on both.
    why: With four people pulling one way it could be made to pay. I've never had the four to test it on.
    more: I may have looked at ledgers in the stationer's. Only looked.
    leads_to: [gift_view, manager_view]

  gift_view:
    about: [giving_it_away]
    asked: ["Should we give the gallery to the town?", "What about a public trust?", "Could Lidden run it?", "Would you donate the building?", "Would the mayor take it on?", "Why not hand it to the community?", "could you accept giving it to the town"]
    when: [chapter >= 7, flag.title_safe]
    say: The town would have to want it, to begin with. And it's a liability with a bow on. I'd want my signature on every cheque, or my own closing figures quoted back at me.
    why: They'd be broke in a year, and I'd read about it.
    more: There would be trustees. Strangers. I could be so rude to them.

  manager_view:
    about: [manager]
    asked: ["Should we hire a manager?", "What if you all went your separate ways?", "Could a professional take over?", "Would you leave it to someone else to run?", "Is it time to part?", "Why not employ a director and go home?", "why do you want a manager"]
    when: [chapter >= 7, flag.title_safe]
    say: A professional, with references, who goes home. It's the sensible course, and I could vote for it. We'd meet once a year to approve the accounts.
    why: Nobody would have to be forgiven for anything. It would just lapse.
    more: I'd prepare for that meeting for months. I can see myself doing it.

  losing_it:
    about: [buying_back, letting_go]
    asked: ["Can we buy Laszlo out?", "Should we let the building go?", "Is there any way to save it now?", "Would you put in your own savings?", "Is this the end?", "How do we close down decently?"]
    when: [chapter >= 7, not flag.title_safe]
    say: Buying him out is every cent we have, on a thing that has already gone wrong once. I'd want to sign every cheque afterwards. Otherwise we let it go, and I'd like that done properly.
    why: I can't watch it go twice.
    more: If anybody has a piece of paper of Tibor's that they haven't mentioned, today would be convenient.

  majority_view:
    about: [majority]
    asked: ["Should three votes be enough from now on?", "Would you drop the unanimity rule?", "How should you decide things in future?", "Is it time to change the voting?", "Would you keep all four or nothing?", "Do you want to scrap the veto?"]
    when: chapter >= 7
    say: Three to one is how everybody else does it. I've drafted it, and it fits on a stamp. The present system is inefficient, and I can't find the error in it.
    why: I've costed unanimity, in evenings.
    more: I do know who the one would usually be.
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: I've drafted three to one, and it fits on a stamp. Then I think of a man changing his shirt. It would be valid. I've gone off that word.

  six_months:
    about: [six_months]
    asked: ["How do you look back on these six months?", "What have you learned since October?", "Has it all been worth it?", "Have you changed?", "What was the best moment of the winter?", "Would you do it all again?"]
    when: chapter >= 7
    say: On the figures, it hasn't been worth it. I've been trying to work out why I'd do it again, and I think there must be an asset that I'm not recording.
    why: I used to know what each of them cost. Now I know what they're like in the morning.
    more: I've let eleven errors go uncorrected since Christmas. Twelve. No, I'll let that stand.
    versions:
      - when: mood.ines == wary
        say: I'll be issuing a report. You're in it.
