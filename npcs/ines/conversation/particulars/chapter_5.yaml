# Small things that Ines can be asked about what happens in and before chapter 5.

conversation:
  took_it_herself:
    asked: ["Have you got number twelve?", "Did you remove the missing picture?", "Was it you who stole it?", "Perhaps you put it somewhere for safety", "did you take the painting to keep it safe", "did you move the painting to keep it safe"]
    when: [chapter == 5, flag.twelve_missing]
    say: "If I had moved an asset there would be a slip in its place, with the date. You may look for the slip."
    why: "Take everybody's night separately, mine included."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "Yes. It's Odile, young and shouting, and I had lost every face of hers but the last. I only meant to learn it. Then I slept for five hours."
        why: "I couldn't see how to give that back."
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "No. It has been returned, and not by me. I'd like both halves of that minuted."
      - when: [flag.twelve_wronged == ines]
        say: "No. That's the second time of asking, and the figure hasn't changed."
  crying_in_store:
    asked: ["Did you visit the storeroom in the night?", "Were you the person in tears by the pictures?", "Somebody sat on that floor for an hour", "Did you slip down for a second look?", "were you the one crying in the storeroom", "did you go back to look at the paintings last night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I've stated that I was in the office from midnight until four. When I cry I do it there, where the tissues are accounted for."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "That was me. From two until three. I hadn't known that it carried."
  heard_from_office:
    asked: ["Did you hear anyone moving in the night?", "Any noises while you sat up?", "Did footsteps pass the office door?", "Did you notice anything odd after midnight?", "did you hear anything last night", "hear anyone from the office last night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Nothing that I could swear to. The door was shut. The lamp went out at about ten to two, and I went on sitting there."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "I wasn't in the office to hear. You have the corrected account."
      - when: [variant.twelve == ines]
        say: "Nothing. I was reading, and I read very thoroughly. It was an uneventful night."
  paintings_insured:
    asked: ["Does the policy cover the bell paintings?", "Could we claim for the stolen one?", "What if they're damaged or pinched?", "Have the insurers been told about the find?", "are we insured if one has been stolen", "are they insured", "are we insured for forty one more paintings", "are the paintings even insured"]
    when: [chapter == 5]
    say: "No. One can't insure what was officially a wall. They'd have to be valued and listed, and there would be a condition about an alarm. And it never covers anything taken by the family."
    more: "Whoever drew it up had met families."
  nine_agents:
    asked: ["Do the purchases show up in the ledger?", "Why did Odile go through so many dealers?", "Did the books never mention these pictures?", "Who were all those middlemen?", "is there anything in the accounts about nine agents", "why did she use nine different agents", "is there anything in the accounts about buying these"]
    when: [chapter == 5]
    say: "There isn't a line about them in any book that I was shown. If she paid for them, the bills are somewhere else, and she meant them to be."
    versions:
      - when: [flag.found_invoices]
        say: "Nothing in any ledger. She used nine agents, and the only reason for nine is to look like nine people. It's the best-run thing that she ever did, and I wasn't asked."
        why: "One buyer is charity. Nine is a market."
  what_they_cost:
    asked: ["How much did Odile spend on the paintings?", "What do the invoices add up to?", "Did she overpay for them?", "Is that where the money went all those years?", "what did odile spend on those forty one invoices", "what did she spend on all these", "how much did she spend buying them all back"]
    when: [chapter == 5]
    hidden: true
    say: "I can't say without the invoices. I can say that I've been reusing envelopes."
    versions:
      - when: [flag.found_invoices]
        say: "I've started the column twice, and I find that I don't want the total. Rather more each year, so that he'd think he was getting on. It would have done the roof."
        why: "It's the first sum that I've ever left."
  invoice_dates:
    asked: ["What dates are on the invoices?", "When did she buy the last one?", "Which year was twelve bought?", "How long did the purchases go on?", "what's the date on the invoice for number twelve", "when did the invoices stop"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "About one a year, in order, so twelve is from the eighties. They stop seven or eight years ago. There's no letter to say why. There's just the bottom of the tin."
    more: "I think that one stops painting for the usual reason."
  did_he_know:
    asked: ["Did the painter know who his buyer was?", "Could he have guessed it was Odile?", "Was her name on any of the sales?", "Did he die believing in his collectors?", "did tibor ever know who was buying his work"]
    when: [chapter == 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "There's nothing to show that he did. He dealt with the agents, and the agents dealt with her. I've looked for a leak, professionally, and I can't find one."
  forbidden_bill:
    asked: ["What was in the envelope you couldn't open?", "Did you ever peek at that summer bill?", "Was the forbidden post about the pictures?", "Weren't you curious, at eight?", "was the bill you weren't allowed to open for the paintings", "what was the bill you werent allowed to open", "did you ever try to open that one bill"]
    when: [chapter == 5]
    hidden: true
    say: "One a year, and she took it out of my hand. I never opened it. I held it up to the window once, and reported myself. I now think that it's what Dr Amin wants."
    versions:
      - when: [flag.found_invoices]
        say: "It was one of the invoices. I never opened it; I held it up to the window once, and reported myself. I assumed that it was a man, and in a sense I was right."
  six_oclock_5:
    asked: ["Where did Odile go at six each evening?", "What was her routine at the end of the day?", "Where would she get moss on her knee?", "Where did she sit with Marcus?", "where did odile go every day at six"]
    when: [chapter == 5]
    hidden: true
    say: "To the bench in the garden, with Marcus, every day. She always had the same end. I could have set the office clock by it, and did."
  ring_amin:
    asked: ["Can we still telephone Dr Amin?", "What would it cost to get the valuer back?", "Is it too late for an appraisal?", "What does she charge after hours?", "whats dr amins evening rate", "i found the invoices in a biscuit tin, is it too late to ring dr amin", "i found the invoices under the bench! should we call dr amin", "can we afford to get dr amin back"]
    when: [chapter == 5, flag.appraisal_over]
    hidden: true
    say: "She can be rung until the meeting, once you've read both papers, the invoices and something in print. The call is six hundred dollars. A second visit is eight hundred. We can afford either, with resentment."
    versions:
      - when: [knows.valuation]
        say: "We have her figure, so there's nothing left to ring about. A second visit is eight hundred dollars and an evening call is six. I'd like to avoid thinking of anything else to ask her."
  forty_not_fortyone:
    asked: ["Does one missing picture lower the value?", "What if the run is incomplete?", "Is the set spoiled without twelve?", "How much does the gap cost us?", "how much less is 40 worth than 41", "does it matter if dr amin only signs for forty"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Her figure is for the whole run, and a run with a hole in it is only some pictures. If it's absent when she signs, she has to come again, at eight hundred dollars."
    versions:
      - when: [flag.twelve_found]
        say: "It was back in time, so the question doesn't arise. I had already worked out the answer, and I'm a little sorry to waste it."
  must_we_sell:
    asked: ["Can we survive without selling?", "How long will the fund last if we keep them?", "Haven't we enough in the bank already?", "Is a sale really necessary?", "do we need to sell to stay open", "we have 18k why sell anything", "how long does the money last if we sell none", "How much do we need to stay open without selling any?"]
    when: [chapter == 5, decision.paintings == none]
    say: "We have {fund} dollars. That's not closing tomorrow, and it's not a roof and a lawyer either. If we keep them all, something else has to pay: weddings in the garden, or pine frames."
    why: "The place has never paid. I only ask that it should do so more slowly."
  forty_thousand_peace:
    asked: ["Would the sale money ease your mind?", "Would you sleep if we were solvent?", "What would you do with the proceeds?", "Would a big cheque end your fretting?", "would forty thousand stop you worrying"]
    when: [chapter == 5, decision.paintings == none]
    say: "For about five years. The roof, the lawyers, and opening the post standing up. Then I'd worry about having been the one who sold them, but that has no due date."
  cover_the_nine:
    asked: ["Would selling hide your nine thousand?", "Is that why you want the auction?", "The windfall could fill the hole in the ledger", "Are you tempted to bury the shortfall?", "forty thousand would cover your nine, are you tempted"]
    when: [chapter == 5, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "It occurred to me in under a second. But it would still be short; it would only be short inside a larger number. I'd want to sell anyway. I've checked that several times."
  lid_of_tin:
    asked: ["Does the note in the tin change your mind?", "Odile said they weren't for sale", "Surely her wishes come first", "She wrote it inside the lid", "the tin says not to be sold, does that change things for you?", "odile wrote not to be sold, does that settle it"]
    when: [chapter == 5, flag.found_invoices, decision.paintings == none]
    hidden: true
    say: "It isn't a codicil, it's a biscuit tin. She also wrote \"Pay gas\", on a great many things. It does make it worse. It doesn't make it add up."
    more: "She might have shown me the tin. I did two years."
  pine_for_yes:
    asked: ["Would cheaper frames win your vote?", "What if Bezalel used wood instead of iron?", "Can we save on the framing?", "Suppose I cancel the ironwork", "would pine frames get you to yes"]
    when: [chapter == 5, decision.paintings == none]
    say: "It would answer my objection, yes. Pine is a tenth of the price. But you would have to tell Bezalel, and he has bought the bar. I've been as far as the forge door twice."
  weddings_sum:
    asked: ["How much would garden weddings bring in?", "Are you serious about a marquee?", "Would letting the lawn satisfy you?", "What would Marcus lose to the brides?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Twelve Saturdays a year, and fifteen hundred dollars to begin with. It would meet my objection. The marquee goes on Marcus's dahlias, and he'd agree, so I'd like somebody else to suggest it."
  dex_chequebook:
    asked: ["Could Dex have his own chequebook?", "Why not let him buy materials without forms?", "Would you give up control of repairs?", "He hates getting three quotes"]
    when: [chapter == 5, decision.paintings == none]
    say: "That's a third of the spending, and I'd hear of it from the bank. You may offer it. I'd take it very badly, and I'd like you to know that beforehand."
    why: "It's the only thing that I do here."
  laszlo_claim_bells:
    asked: ["Can Laszlo claim the paintings?", "Will the find make the lawsuit worse?", "Could the relatives take them from us?", "Do they count in his case?", "does laszlo have a claim on them"]
    when: [chapter == 5]
    say: "He's claiming a share of everything, so he'll claim these. If she paid for them they're in the estate, like the spoons. It makes us better worth suing, which I hadn't budgeted for."
  gate_keys:
    asked: ["Who holds keys to the gate?", "Could an outsider have unlocked it?", "Are there any spare keys about?", "Was the gate really secure?", "who else has a key to the gate"]
    when: [chapter == 5, flag.twelve_missing]
    say: "The four of us, you, and the two who come in early to work. All of them were inside already. I'd have loved a burglar, but I can't make one fit."
    versions:
      - when: [term.new_gate_lock == agreed]
        say: "Five, since the new lock: ours and yours. No spares. Marcus and Bezalel were both inside when you shut it. I can't make a burglar fit."
  by_elimination:
    asked: ["So who does that leave?", "Is it down to Celeste or Marcus?", "Can we work it out by elimination?", "Let's cross off the innocent", "if it's not you or dex that leaves celeste and marcus"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "You've taken my word for me, which is kind, and unsound. Don't eliminate people because you like them. Compare the nights, and see whose couldn't have happened."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "There's no remainder. We know who had it, and it's back. I'd like to close the account."
  sorry_accused:
    asked: ["I'm sorry that I named you in the storeroom", "I shouldn't have called you dishonest", "Will you hold the accusation against me tonight?", "Forgive me for suspecting you over twelve", "sorry i accused you", "I'm so sorry I accused you. I know you didn't take it.", "is that going to cost me your vote"]
    when: [chapter == 5, chose.naming_twelve.name == ines]
    hidden: true
    say: "Thank you. It's noted. I'd like to say that it won't affect me tonight, but I'd be rounding. Being honest is the only thing that I was sure people thought."
    more: "It will depreciate. Most things do."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "There's nothing to apologise for. You were correct. I've always said that people shouldn't mind that."
      - when: [variant.twelve == ines]
        say: "Please don't apologise to me. I mean that more than I can explain."
  could_have_asked:
    asked: ["Why not simply ask to borrow twelve?", "Would a copy of the picture do instead?", "We'd have lent it to you", "Shall I photograph it for you?", "you could have just asked to borrow it", "would a photo of number twelve help"]
    when: [chapter == 5, variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "I'd have had to give a reason, and it was that I couldn't remember her face. A photograph would be kind. I don't think that it would shout, but I'd like to try."
  seat_belt:
    asked: ["Why was the picture strapped into your car?", "You buckled it in like a passenger", "Were you going to drive off with it?", "A seat belt, Ines?", "you put a seat belt on a painting"]
    when: [chapter == 5, variant.twelve == ines, flag.twelve_found]
    hidden: true
    say: "It was in the front. I wasn't going anywhere. It's only that she never would wear one, and I found that I was in a position to insist."
  name_on_form:
    asked: ["What about the name on Dr Amin's form?", "Do you mind what was written in the box?", "That record stays with the picture for good", "Did I tell the appraiser the right thing?", "do you hate me for putting your name on the form"]
    when: [chapter == 5, flag.twelve_found]
    hidden: true
    say: "It says \"With family\". That's true, and it conceals everything. I might have drafted it."
    versions:
      - when: [chose.naming_twelve.owned == truth, variant.twelve == ines]
        say: "I don't hate you. It's correct, and I'd have put it myself. I'm only getting used to being in the provenance."
        more: "She asked how it was spelled. It's four letters."
      - when: [chose.naming_twelve.owned == truth]
        say: "You had the truth put down. It was unpleasant and it was right. I don't often get company in that."
      - when: [flag.twelve_covered, variant.twelve == ines]
        say: "It's a false entry, and you made it for me. I ought to ask you to amend it. I'm not going to."
      - when: [flag.twelve_covered]
        say: "It says \"Caretaker\", and it wasn't. I see why. I'd still have preferred it right."
  walking_club:
    asked: ["Do you miss the Sunday walking club?", "I saw the card from your ramblers", "They've taken you off their list", "Who did you hike with?", "sorry you lost your walking club", "who did you go walking with on sundays"]
    when: [chapter == 5, played.echo_blend]
    hidden: true
    say: "Nine retired people and a spaniel. I was treasurer. Four sets of books took my Sundays, so they were right to strike me off. I'd got as far as knowing whose flask was whose."
    more: "I'm welcome back at any time. I've filed it under pending."
  shaken_by_smith:
    asked: ["How do you feel about Odile buying them secretly?", "Was it generous of her, or cowardly?", "Hearing what she did upset you", "She kept the painter going and never said", "you looked shaken when bezalel told us", "Do you think it was kind of her, buying them all in secret?"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "It was kind, and it was a false account, and she kept it up for forty years without one error. I thought that she was hopeless with money. I thought that was what I was for."
    why: "I'd have helped. I'm very good at not saying things."
  three_to_one_record:
    asked: ["What could \"Three to one\" refer to?", "Are there minutes of an old family vote?", "She wrote a tally behind the photograph", "Did the sisters outvote somebody?", "what does three to one mean, was there a vote?", "is there a record of a vote between odile and her sisters", "what does three to one mean on this photo", "what does three to one mean on the old photo"]
    when: [chapter == 5, flag.saw_photograph or (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "It reads like a vote. Four voting, and carried. There are no minutes; the office has nothing before the gallery. Marcus was here then, and I'd ask him alone."
    more: "It would explain why we have to be unanimous."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "It's the vote to close the foundry. Three sisters for, Tibor against, and out of the room. No minutes were kept. It was perfectly valid."
  with_the_sisters:
    asked: ["Would you have voted to shut the foundry?", "Why did Marcus's confession hit you so hard?", "Odile's sum was right, wasn't it?", "Do you see yourself in what she did to Tibor?", "would you have voted with the sisters", "why did marcus's story upset you so", "would you have voted with the three sisters"]
    when: [chapter >= 5, came_clean.marcus]
    hidden: true
    say: "Yes, I'd have voted with them. I'd have prepared the figures. That's what upset me. She was right to the penny, and I had always assumed that that would be some help."
    more: "I'd have waited until he had his shirt on. I think I would."
  statement_signed:
    asked: ["Does my statement about the books help you?", "I took the blame for the muddle willingly", "You owe me for that signature", "Stop fretting over the paper I put my name to", "do you feel any safer now i've signed it", "please don't feel guilty about the statement, i chose it", "i signed your statement so were even"]
    when: [chapter >= 5, term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle]
    hidden: true
    say: "I'm safer, and I feel worse. I know that you chose it. But it isn't true, and I typed it, and I don't think that it's the kind of debt that can be set off against anything."
    why: "I can't find a column for it."
  never_signed:
    asked: ["Did Dex's outburst about the memo hurt?", "He blamed you for not buying felt", "What had you meant to tell him over the herons?", "You wrote \"Destroyed\" and stopped", "did it hurt when dex said you never signed anything", "what were you going to say to him before he shouted"]
    when: [chapter >= 5, variant.dex == ruined, flag.dex_wound]
    hidden: true
    say: "It hurt because it was accurate. Twenty dollars, for felt. I had been going to say that I was sorry I only sent a memo. He got in first, and then I couldn't afford it."
  rain_on_form:
    asked: ["Does the heron claim trouble you?", "You left the feed sack off", "Was \"rain\" an honest answer to the insurers?", "Did we cheat the insurance?", "are you uneasy about writing rain on the form"]
    when: [chapter >= 5, chose.dex_private_view.reckoning == storm]
    hidden: true
    say: "Yes, it troubles me. It was rain. Every word is true, and there's only the one. I've been to look at the carbon twice."
  policy_company:
    asked: ["What's so frightening about the insurance policy?", "Why do you need company to read the small print?", "Do the exclusions upset you?", "Ninety pages can't be that bad", "why shouldn't you be alone with the insurance policy"]
    when: [chapter >= 5]
    say: "It's ninety pages of things that could happen, and I picture each one. By myself I get to Fire and have to go round feeling the walls."
  whispering:
    asked: ["Were you and Dex discussing me?", "What do you say about me when I'm out of the room?", "I saw you two with your heads together", "Are you talking behind my back?", "what were you whispering to dex about me"]
    when: [chapter == 5]
    say: "We do compare notes on you, all of us. I say what you did and when. I don't add anything, and I'd give you the same account if you asked."
  brave_telling:
    asked: ["It took courage to tell them", "I was proud of you when you owned up", "Well done for confessing", "You said it to their faces", "you were brave this morning"]
    when: [chapter >= 5, came_clean.ines]
    hidden: true
    say: "It was months overdue, so I don't think that it can count as brave. But thank you. My knees have only just come back."
  receipts_dig:
    asked: ["Why blame Dex's receipts when you'd just confessed?", "You should have stopped a sentence sooner", "That last remark spoiled your apology", "You nearly had him, and then you added that", "why did you have to bring up dexs receipts", "why'd you have to bring up dex's receipts"]
    when: [chapter >= 5, variant.ines == nought, flag.ines_wound]
    hidden: true
    say: "I saw the place to stop. I watched it go by. I'd been wrong for a whole minute, and I wanted somebody else to be a little bit wrong with me."
  instalments_back:
    asked: ["How will you spend your refunded instalments?", "You've six hundred dollars back", "Will you treat yourself now the debt is off?", "Have a holiday with it", "what will you do with the money you got back"]
    when: [chapter >= 5, chose.ines_correction.reckoning == wages]
    hidden: true
    say: "It's six hundred dollars, and it's in an envelope. I've never had money that wasn't for something. I've been looking at a swimming costume, but not seriously."
  cardigan_washed:
    asked: ["Are you upset that the cardigan was washed?", "Somebody laundered Odile's woolly", "How did it smell before the soap?", "What a shame about her cardigan", "im sorry about the cardigan", "what did it smell of before they washed it", "is the cardigan any good now it's been washed"]
    when: [chapter >= 5, played.cardigan]
    hidden: true
    say: "Cigarettes, burnt toast and ink. Chiefly the left cuff. I had been rationing it. It was kindly meant, and it's very clean, and I'd prefer not to know who."
  ladder_guilt:
    asked: ["Do you regret taking Dex's scaffolding?", "He's roofing off a ladder because of your reserve", "Does it frighten you to see him up there?", "Was the lawyer's money worth the risk to him?", "Do you lie awake when Dex is up that ladder without his scaffolding?", "did you know dex came off the ladder"]
    when: [chapter >= 5, term.dexs_scaffold == agreed]
    hidden: true
    say: "I can see the foot of the ladder from the office. I've moved the desk so that I can. It was twelve hundred dollars, and it was the right decision, and I listen all day."
    more: "It was a good form, too. Both sides."
  celeste_dismissed:
    asked: ["Did Celeste's sacking surprise you?", "Had you guessed she'd lost her job?", "What did you think of her Deluge losses?", "She's been homeless all along", "were you shocked that celeste was sacked"]
    when: [chapter >= 5, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I was surprised by the amount. A hundred and ninety thousand takes real application. What shocked me was that she'd had nowhere to live, and I'd been sending her memos."
  haggled:
    asked: ["Why did you haggle over the tower rent?", "Charging Celeste was the kindest thing", "You knew she couldn't bear charity", "Forty-five a week was well judged", "it was kind of you to haggle with her"]
    when: [chapter >= 5, flag.celeste_tenant]
    hidden: true
    say: "It was a commercial negotiation. The room is worth thirty. She'd have known if I had said thirty."
  celestes_dates:
    asked: ["Why are you listing Celeste's announcements?", "What dates have you noted about Halloran?", "Do you believe she signed nothing?", "She keeps calling you in to say nothing", "whats on your list of celeste's dates"]
    when: [chapter >= 5, variant.celeste == sponsor, flag.celeste_tries >= 2, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Each occasion on which she has assembled us to say that she hasn't done anything. People who haven't done anything don't usually book the hall."
  draft_growing:
    asked: ["Why does your statement keep growing?", "You've added more pages", "Stop redrafting and say it", "It was fourteen pages last time", "the confession is getting longer, you know that", "your confession is getting longer and less confessy"]
    when: [chapter >= 5, variant.ines == nought, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I know. Each time that I fail to say it, I have to add a section on that. If you took the pages away from me I'd be very angry, and it might work."
  bank_rang:
    asked: ["Why did the bank telephone?", "Was that call about the overdraft?", "You looked grey after the manager rang", "Are they threatening us?", "what did the bank want"]
    when: [chapter >= 5, played.bank]
    hidden: true
    say: "They had noticed the balance, and wondered whether I had. They call it a courtesy. Nothing is being called in. I said that I was monitoring it, and then I sat on the floor for a bit."
  perjury:
    asked: ["Was the sworn list honest?", "Could we be prosecuted over the inventory?", "Did we break the law with yesterday's date?", "Are the paintings on what went to Laszlo's lawyer?", "did we commit perjury this morning"]
    when: [chapter == 5, played.list_of_contents or missed.list_of_contents]
    hidden: true
    say: "It has the paintings in, so it's true. It cost six hundred dollars, and he'll know by Monday. I feel poor and quite well."
    versions:
      - when: [flag.paintings_undeclared]
        say: "Not perjury, strictly. It was true on the date that it bears. The date is the lie, and you witnessed it. I've looked up what that's called, and I wish that I hadn't."
  invented_meeting:
    asked: ["Do you regret minuting a meeting that never happened?", "We lied to the man from the court", "You covered for Dex this morning", "About last Tuesday's unanimous decision"]
    when: [chapter == 5, chose.unable_to_manage_visit.form == minute]
    hidden: true
    say: "I gave it apologies for absence and any other business. It's the best-conducted meeting that we've ever had. I shall be thinking about it at four."
  the_envelope:
    asked: ["What's in the envelope for Dex?", "Why are you so keen that he gets sole credit?", "Are you going to bill him?", "What have you got ready for the finder?"]
    when: [chapter == 5]
    say: "It's addressed to whoever was solely responsible for the discovery. If that's Dex, he'll have it after his cheque. I wouldn't want to spoil it."
    why: "Credit and liability are the same thing, seen from the two ends."
