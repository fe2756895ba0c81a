# Small things that Ines can be asked about what happens in and before chapter 5.

conversation:
  took_it_herself:
    asked: ["Have you got number twelve?", "Did you remove the missing picture?", "Was it you who stole it?", "Perhaps you put it somewhere for safety", "did you take the painting to keep it safe", "did you move the painting to keep it safe", "did you borrow number twelve for cataloguing", "did you take the picture", "why did you take it", "why did you take the painting home"]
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
    asked: ["Did you visit the storeroom in the night?", "Were you the person in tears by the pictures?", "Somebody sat on that floor for an hour", "Did you slip down for a second look?", "were you the one crying in the storeroom", "did you go back to look at the paintings last night", "was it you blowing your nose in the storeroom at 2", "was it you crying in the storeroom", "was it you crying in the store room", "were you in the storeroom last night", "have you got a cold? someone was blowing their nose in the storeroom last night", "did you sit in the storeroom for an hour in the dark"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I've stated that I was in the office from midnight until four. When I cry I do it there, where the tissues are accounted for."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "That was me. From two until three. I hadn't known that it carried."
  heard_from_office:
    asked: ["Did you hear anyone moving in the night?", "Any noises while you sat up?", "Did footsteps pass the office door?", "Did you notice anything odd after midnight?", "did you hear anything last night", "hear anyone from the office last night", "did you get up in the night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Nothing that I could swear to. The door was shut. The lamp went out at about ten to two, and I went on sitting there."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "I wasn't in the office to hear. You have the corrected account."
      - when: [variant.twelve == ines]
        say: "Nothing. I was reading, and I read very thoroughly. It was an uneventful night."
  paintings_insured:
    asked: ["Does the policy cover the bell paintings?", "Could we claim for the stolen one?", "What if they're damaged or pinched?", "Have the insurers been told about the find?", "are we insured if one has been stolen", "are they insured", "are we insured for forty one more paintings", "are the paintings even insured", "are the paintings covered by the policy", "are the paintings insured", "are the new paintings insured", "does the insurance cover the new paintings", "are we insured for forty one extra pictures"]
    when: [chapter == 5]
    say: "No. One can't insure what was officially a wall. They'd have to be valued and listed, and there would be a condition about an alarm. And it never covers anything taken by the family."
    more: "Whoever drew it up had met families."
  nine_agents:
    asked: ["Do the purchases show up in the ledger?", "Why did Odile go through so many dealers?", "Did the books never mention these pictures?", "Who were all those middlemen?", "is there anything in the accounts about nine agents", "why did she use nine different agents", "is there anything in the accounts about buying these", "did odile pay a lot of agents over the years", "how did forty one paintings never show up in the accounts", "is there any trace of the nine agents in the accounts", "have you seen payments to nine agents in the old books"]
    when: [chapter == 5]
    say: "There isn't a line about them in any book that I was shown. If she paid for them, the bills are somewhere else, and she meant them to be."
    versions:
      - when: [flag.found_invoices]
        say: "Nothing in any ledger. She used nine agents, and the only reason for nine is to look like nine people. It's the best-run thing that she ever did, and I wasn't asked."
        why: "One buyer is charity. Nine is a market."
  what_they_cost:
    asked: ["How much did Odile spend on the paintings?", "What do the invoices add up to?", "Did she overpay for them?", "Is that where the money went all those years?", "what did odile spend on those forty one invoices", "what did she spend on all these", "how much did she spend buying them all back", "what did all those invoices add up to", "how much did odile spend on those paintings", "how much did she spend on them over the years", "how much did she spend on them all", "how much did odile spend on them altogether", "how much did odile pay for the paintings altogether", "how much did she spend on them altogether", "what did odile spend on them altogether", "how much did she spend on those paintings", "how much did odile spend on those pictures"]
    when: [chapter == 5]
    hidden: true
    say: "I can't say without the invoices. I can say that I've been reusing envelopes."
    versions:
      - when: [flag.found_invoices]
        say: "I've started the column twice, and I find that I don't want the total. Rather more each year, so that he'd think he was getting on. It would have done the roof."
        why: "It's the first sum that I've ever left."
  invoice_dates:
    asked: ["What dates are on the invoices?", "When did she buy the last one?", "Which year was twelve bought?", "How long did the purchases go on?", "what's the date on the invoice for number twelve", "when did the invoices stop", "which year is the last invoice"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "About one a year, in order, so twelve is from the eighties. They stop seven or eight years ago. There's no letter to say why. There's just the bottom of the tin."
    more: "I think that one stops painting for the usual reason."
  did_he_know:
    asked: ["Did the painter know who his buyer was?", "Could he have guessed it was Odile?", "Was her name on any of the sales?", "Did he die believing in his collectors?", "did tibor ever know who was buying his work"]
    when: [chapter == 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "There's nothing to show that he did. He dealt with the agents, and the agents dealt with her. I've looked for a leak, professionally, and I can't find one."
    more: "I hope that he thought he was good. I believe that's what she was buying."
  forbidden_bill:
    asked: ["What was in the envelope you couldn't open?", "Did you ever peek at that summer bill?", "Was the forbidden post about the pictures?", "Weren't you curious, at eight?", "was the bill you weren't allowed to open for the paintings", "what was the bill you werent allowed to open", "did you ever try to open that one bill", "i found the bill you werent allowed to open. she was buying them back, one a year", "was that yearly bill for the paintings", "was the bill you couldnt open for the paintings", "i found the bill you weren't allowed to open, it was up the hall chimney", "did you never peek at that bill", "i found the summer bills you werent allowed to open", "i found her tin up the chimney, was that the bill you couldn't open?"]
    when: [chapter == 5]
    hidden: true
    say: "One a year, and she took it out of my hand. I never opened it. I held it up to the window once, and reported myself. I now think that it's what Dr Amin wants."
    more: "She said that the reporting was worse than the looking, and gave me a toffee."
    versions:
      - when: [flag.found_invoices]
        say: "It was one of the invoices. I never opened it; I held it up to the window once, and reported myself. I assumed that it was a man, and in a sense I was right."
  six_oclock_5:
    asked: ["Where did Odile go at six each evening?", "What was her routine at the end of the day?", "Where would she get moss on her knee?", "Where did she sit with Marcus?", "where did odile go every day at six", "where would she get moss on one knee at six o'clock"]
    when: [chapter == 5]
    hidden: true
    say: "To the bench in the garden, with Marcus, every day. She always had the same end. I could have set the office clock by it, and did."
  ring_amin:
    asked: ["Can we still telephone Dr Amin?", "What would it cost to get the valuer back?", "Is it too late for an appraisal?", "What does she charge after hours?", "whats dr amins evening rate", "i found the invoices in a biscuit tin, is it too late to ring dr amin", "i found the invoices under the bench! should we call dr amin", "can we afford to get dr amin back", "how much is the lady coming back costing", "sorry about the extra 800 for dr amin", "is it too late to ring dr amin"]
    when: [chapter == 5, flag.appraisal_over]
    hidden: true
    say: "She can be rung until the meeting, once you've read both papers, the invoices and something in print. The call is six hundred dollars. A second visit is eight hundred. We can afford either, with resentment."
    versions:
      - when: [knows.valuation]
        say: "We have her figure, so there's nothing left to ring about. A second visit is eight hundred dollars and an evening call is six. I'd like to avoid thinking of anything else to ask her."
  forty_not_fortyone:
    asked: ["Does one missing picture lower the value?", "What if the run is incomplete?", "Is the set spoiled without twelve?", "How much does the gap cost us?", "how much less is 40 worth than 41", "does it matter if dr amin only signs for forty", "what are they worth with one missing", "how much do we lose with one missing"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Her figure is for the whole run, and a run with a hole in it is only some pictures. If it's absent when she signs, she has to come again, at eight hundred dollars."
    versions:
      - when: [flag.appraisal_over, not flag.twelve_found]
        say: "Her figure is for the whole run, and the run is whole again. But it was absent when she left, and to have her sign for it is a second visit, at eight hundred dollars."
      - when: [flag.twelve_found]
        say: "It was back in time, so the question doesn't arise. I had already worked out the answer, and I'm a little sorry to waste it."
  forty_thousand_peace:
    asked: ["Would the sale money ease your mind?", "Would you sleep if we were solvent?", "What would you do with the proceeds?", "Would a big cheque end your fretting?", "would forty thousand stop you worrying"]
    when: [chapter == 5, decision.paintings == none]
    say: "For about five years. The roof, the lawyers, and opening the post standing up. Then I'd worry about having been the one who sold them, but that has no due date."
    why: "I've never had a worry that I'd chosen. It might be quite different."
  cover_the_nine:
    asked: ["Would selling hide your nine thousand?", "Is that why you want the auction?", "The windfall could fill the hole in the ledger", "Are you tempted to bury the shortfall?", "forty thousand would cover your nine, are you tempted", "would selling fix your money hole", "were you going to sell it to pay back the nine thousand", "were you going to sell it to cover the nine thousand", "would selling hide the hole from march"]
    when: [chapter == 5, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "It occurred to me in under a second. But it would still be short; it would only be short inside a larger number. I'd want to sell anyway. I've checked that several times."
    why: "It would suit me, you see. I have to be especially careful of things that suit me."
  lid_of_tin:
    asked: ["Does the note in the tin change your mind?", "Odile said they weren't for sale", "Surely her wishes come first", "She wrote it inside the lid", "the tin says not to be sold, does that change things for you?", "odile wrote not to be sold, does that settle it", "why do you want to sell when she wrote not to", "does not to be sold on a tin lid count legally", "is the lid of a biscuit tin legally binding"]
    when: [chapter == 5, flag.found_invoices, decision.paintings == none]
    hidden: true
    say: "It isn't a codicil, it's a biscuit tin. She also wrote \"Pay gas\", on a great many things. It does make it worse. It doesn't make it add up."
    more: "She might have shown me the tin. I did two years."
  weddings_sum:
    asked: ["How much would garden weddings bring in?", "Are you serious about a marquee?", "Would letting the lawn satisfy you?", "What would Marcus lose to the brides?", "what would marcus say to weddings in the garden", "what would weddings in the garden bring in", "would weddings in the garden be enough for you"]
    when: [chapter == 5, decision.paintings == none]
    say: "Twelve Saturdays a year, and fifteen hundred dollars to begin with. It would meet my objection. The marquee goes on Marcus's dahlias, and he'd agree, so I'd like somebody else to suggest it."
  dex_chequebook:
    asked: ["Could Dex have his own chequebook?", "Why not let him buy materials without forms?", "Would you give up control of repairs?", "He hates getting three quotes", "could dex have his own chequebook if he votes to sell"]
    when: [chapter == 5, decision.paintings == none]
    say: "That's a third of the spending, and I'd hear of it from the bank. You may offer it. I'd take it very badly, and I'd like you to know that beforehand."
    why: "It's the only thing that I do here."
  laszlo_claim_bells:
    asked: ["Can Laszlo claim the paintings?", "Will the find make the lawsuit worse?", "Could the relatives take them from us?", "Do they count in his case?", "does laszlo have a claim on them", "if we sell them does laszlo get a cut", "could laszlo claim the paintings", "does laszlo have a claim on them if theyre his dads", "does this make laszlos claim stronger", "can laszlo claim them", "can laszlo claim them now theyre declared"]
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
    asked: ["I'm sorry that I named you in the storeroom", "I shouldn't have called you dishonest", "Will you hold the accusation against me tonight?", "Forgive me for suspecting you over twelve", "sorry i accused you", "I'm so sorry I accused you. I know you didn't take it.", "is that going to cost me your vote", "im so sorry i named you", "im sorry i named you in front of everyone"]
    when: [chapter == 5, chose.naming_twelve.name == ines]
    hidden: true
    say: "Thank you. It's noted. I'd like to say that it won't affect me, but I'd be rounding. Being honest is the only thing that I was sure people thought."
    more: "It will depreciate. Most things do."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "There's nothing to apologise for. You were correct. I've always said that people shouldn't mind that."
      - when: [variant.twelve == ines]
        say: "Please don't apologise to me. I mean that more than I can explain."
  could_have_asked:
    asked: ["Why not simply ask to borrow twelve?", "Would a copy of the picture do instead?", "We'd have lent it to you", "Shall I photograph it for you?", "you could have just asked to borrow it", "would a photo of number twelve help", "you could have just told me"]
    when: [chapter == 5, variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "I'd have had to give a reason, and it was that I couldn't remember her face. A photograph would be kind. I don't think that it would shout, but I'd like to try."
    why: "They all think that I have everything of hers filed. I didn't like to say what I'd lost."
  seat_belt:
    asked: ["Why was the picture strapped into your car?", "You buckled it in like a passenger", "Were you going to drive off with it?", "A seat belt, Ines?", "you put a seat belt on a painting"]
    when: [chapter == 5, variant.twelve == ines, flag.twelve_found]
    hidden: true
    say: "It was in the front. I wasn't going anywhere. It's only that she never would wear one, and I found that I was in a position to insist."
    why: "I hadn't been able to keep her safe from anything else."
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
    asked: ["Do you miss the Sunday walking club?", "I saw the card from your ramblers", "They've taken you off their list", "Who did you hike with?", "sorry you lost your walking club", "who did you go walking with on sundays", "what was the walking club thing", "why did you give up the walking club", "you should get your sundays back", "you should go back to that walking club", "do you miss your walking club"]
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
    asked: ["What could \"Three to one\" refer to?", "Are there minutes of an old family vote?", "She wrote a tally behind the photograph", "Did the sisters outvote somebody?", "what does three to one mean, was there a vote?", "is there a record of a vote between odile and her sisters", "what does three to one mean on this photo", "what does three to one mean on the old photo", "what does three to one mean", "what does three to one mean to you"]
    when: [chapter == 5, flag.saw_photograph or (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "It reads like a vote. Four voting, and carried. There are no minutes; the office has nothing before the gallery. Marcus was here then, and I'd ask him alone."
    more: "It would explain why we have to be unanimous."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "It's the vote to close the foundry. Three sisters for, Tibor against, and out of the room. No minutes were kept. It was perfectly valid."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "It's the vote to close the foundry. Three sisters for, Tibor against, and out of the room. No minutes were kept. It was perfectly valid."
  statement_signed:
    asked: ["Does my statement about the books help you?", "I took the blame for the muddle willingly", "You owe me for that signature", "Stop fretting over the paper I put my name to", "do you feel any safer now i've signed it", "please don't feel guilty about the statement, i chose it", "i signed your statement so were even", "what happens to me now ive signed that statement"]
    when: [chapter >= 5, term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle]
    hidden: true
    say: "I'm safer, and I feel worse. I know that you chose it. But it isn't true, and I typed it, and I don't think that it's the kind of debt that can be set off against anything."
    why: "I can't find a column for it."
  never_signed:
    asked: ["Did Dex's outburst about the memo hurt?", "He blamed you for not buying felt", "What had you meant to tell him over the herons?", "You wrote \"Destroyed\" and stopped", "did it hurt when dex said you never signed anything", "what were you going to say to him before he shouted"]
    when: [chapter >= 5, variant.dex == ruined, flag.dex_wound]
    hidden: true
    say: "It hurt because it was accurate. Twenty dollars, for felt. I had been going to say that I was sorry I only sent a memo. He got in first, and then I couldn't afford it."
    why: "If I'd said it then, it would have looked like paying up."
  policy_company:
    asked: ["What's so frightening about the insurance policy?", "Why do you need company to read the small print?", "Do the exclusions upset you?", "Ninety pages can't be that bad", "why shouldn't you be alone with the insurance policy", "what was in the insurance policy"]
    when: [chapter >= 5]
    say: "It's ninety pages of things that could happen, and I picture each one. By myself I get to Fire and have to go round feeling the walls."
    why: "Somebody had every one of those happen, or it wouldn't be in."
  whispering:
    asked: ["Were you and Dex discussing me?", "What do you say about me when I'm out of the room?", "I saw you two with your heads together", "Are you talking behind my back?", "what were you whispering to dex about me"]
    when: [chapter == 5]
    say: "We do compare notes on you, all of us. I say what you did and when. I don't add anything, and I'd give you the same account if you asked."
  brave_telling:
    asked: ["It took courage to tell them", "I was proud of you when you owned up", "Well done for confessing", "You said it to their faces", "you were brave this morning"]
    when: [chapter >= 5, came_clean.ines]
    hidden: true
    say: "It was months overdue, so I don't think that it can count as brave. But thank you. My knees have only just come back."
    why: "It only qualifies as brave if one could have got away with it. I was running out of nights."
  receipts_dig:
    asked: ["Why blame Dex's receipts when you'd just confessed?", "You should have stopped a sentence sooner", "That last remark spoiled your apology", "You nearly had him, and then you added that", "why did you have to bring up dexs receipts", "why'd you have to bring up dex's receipts", "did you have to add the bit about receipts", "Why did you blame Dex's receipts?", "You spoiled your confession at the end", "You nearly had him, and then you added something", "Couldn't you have stopped at sorry?", "why did you have a go at dex mid apology"]
    when: [chapter >= 3, variant.ines == nought, flag.ines_wound]
    hidden: true
    say: "I saw the place to stop. I watched it go by. I'd been wrong for a whole minute, and I wanted somebody else to take a small percentage."
    more: "It was true, which is no excuse. I saw him shut."
  instalments_back:
    asked: ["How will you spend your refunded instalments?", "You've six hundred dollars back", "Will you treat yourself now the debt is off?", "Have a holiday with it", "what will you do with the money you got back", "what will you do with your instalments back"]
    when: [chapter >= 5, chose.ines_correction.reckoning == wages]
    hidden: true
    say: "It's six hundred dollars, and it's in an envelope. I've never had money that wasn't for something. I've been looking at a swimming costume, but not seriously."
    more: "It's green. It has no pockets, and no other use at all."
  ladder_guilt:
    asked: ["Do you regret taking Dex's scaffolding?", "He's roofing off a ladder because of your reserve", "Does it frighten you to see him up there?", "Was the lawyer's money worth the risk to him?", "Do you lie awake when Dex is up that ladder without his scaffolding?", "did you know dex came off the ladder", "dex is on a ladder in the frost because of us", "is the ladder thing safe for dex", "can dex have his scaffolding back"]
    when: [chapter >= 5, term.dexs_scaffold == agreed]
    hidden: true
    say: "I can see the foot of the ladder from the office. I've moved the desk so that I can. It was twelve hundred dollars, and it was the right decision, and I listen all day."
    more: "It was a good form, too. Both sides."
  celeste_dismissed:
    asked: ["Did Celeste's sacking surprise you?", "Had you guessed she'd lost her job?", "What did you think of her Deluge losses?", "She's been homeless all along", "were you shocked that celeste was sacked"]
    when: [chapter >= 5, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I was surprised by the amount. A hundred and ninety thousand takes real application. What shocked me was that she'd had nowhere to live, and I'd been sending her memos."
    why: "I had her down as the one of us who was all right. I'd been resenting it on bad information."
  haggled:
    asked: ["Why did you haggle over the tower rent?", "Charging Celeste was the kindest thing", "You knew she couldn't bear charity", "Forty-five a week was well judged", "it was kind of you to haggle with her", "why did you charge her rent"]
    when: [chapter >= 5, flag.celeste_tenant]
    hidden: true
    say: "It was a commercial negotiation. I'd have taken forty. She would have known what it meant, if I had said forty."
  celestes_dates:
    asked: ["Why are you listing Celeste's announcements?", "What dates have you noted about Halloran?", "Do you believe she signed nothing?", "She keeps calling you in to say nothing", "whats on your list of celeste's dates"]
    when: [chapter >= 5, variant.celeste == sponsor, flag.celeste_tries >= 2, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Each occasion on which she has assembled us to say that she hasn't done anything. People who haven't done anything don't usually book the hall."
  draft_growing:
    asked: ["Why does your statement keep growing?", "You've added more pages", "Stop redrafting and say it", "It was fourteen pages last time", "the confession is getting longer, you know that", "your confession is getting longer and less confessy", "would it go better without the fourteen pages"]
    when: [chapter >= 5, variant.ines == nought, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I know. Each time that I fail to say it, I have to add a section on that. If you took the pages away from me I'd be very angry, and it might work."
    why: "As long as I'm writing it, I'm somebody who is about to own up."
  perjury:
    asked: ["Was the sworn list honest?", "Could we be prosecuted over the inventory?", "Did we break the law with yesterday's date?", "Are the paintings on what went to Laszlo's lawyer?", "did we commit perjury this morning", "have we committed perjury", "did we just commit perjury", "could we go to prison for that list", "could we get into real trouble over the backdating"]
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

  lamp_after_5:
    asked: ["How could you read with the electricity off?", "Your desk lamp can't have been working", "The power cut spoils your story", "Ninety pages, in the dark?", "how did you read by the desk lamp when the power was off"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "I couldn't, and I didn't say that I had. I got as far as floods, the lamp went out, and I sat there. It's in my original statement."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "I didn't. I was on the storeroom floor, with a torch, and never knew that the power had gone. It's the first alibi that I've prepared, and I put in too much detail."
      - when: [variant.twelve == ines]
        say: "(She takes off her glasses.) That's a good query, and it comes after the meeting at which it should have been raised. I expect that the position will correct itself shortly."

  let_them_be_blamed_5:
    asked: ["Why did you stay silent while another was suspected?", "You let an innocent person stand accused", "You could have spoken up among the crates", "How could you watch that happen?", "why did you let me accuse marcus", "why'd you let dex get blamed", "why did you let dex take the blame", "why did you let celeste get blamed"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "I had no information, and I don't speak without it. I could still have said that there was no evidence. I thought of that eleven minutes later."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "I had the sentence ready, and I kept waiting for a suitable point. There isn't a defence. Somebody else stood there and was looked at, on my account, and I've entered that as owing."
      - when: [variant.twelve == ines]
        say: "(She rubs out something that was right.) I ought to have said something. I'm aware of that to an extent that I can't go into."

  wrong_advice_5:
    asked: ["I'm sorry that I steered you wrong when you tried to tell them", "What should I do when somebody cuts you off?", "I let you down at the crucial moment", "I should have made them hear you out", "i keep giving you the wrong advice dont i", "i messed it up again didnt i", "what should i do next time felix interrupts", "i should have made felix sit down and let you finish", "i should have asked who wrote the cheque", "sorry i agreed with felix"]
    when: [chapter == 5, flag.ines_tries]
    hidden: true
    say: "The error was mine, you only countersigned it. For future reference: don't defend me, and don't agree that I'm marvellous. Ask one short question, and leave it lying there."
    why: "I can get out from under kindness every time. I can't leave a question unanswered."
    versions:
      - when: [variant.ines == nurse, not (came_clean.ines or secret.ines == exposed)]
        say: "The error was mine, you only countersigned it. When Felix starts forgiving me, don't join in. Ask me first whose reaction I dread, and then ask him about that. He has to be let be angry."

  bea_minutes_5:
    asked: ["What do your minutes of the Sunday meeting say?", "What were you writing down at the bungalow?", "Which bit did you underline?", "Did you get Bea's remarks on paper?", "what did you underline at aunt beas", "what did you put in the minutes at beas", "what did you underline at bea's"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "Present, eleven cups of tea and an easel. Bea believed that she had signed a get-well card, for a man who is dead. No resolution was put. There's grease on page two."
    versions:
      - when: [flag.heard_through_hatch, not (came_clean.marcus or secret.marcus == exposed)]
        say: "Bea thought that she'd signed a get-well card. Then I have \"All quite legal\", twice, and \"It was Marcus who\", underlined, and \"Plate\". I dislike a sentence with no verb. I haven't liked to ask him for it."
      - when: [flag.heard_through_hatch]
        say: "I underlined \"It was Marcus who\", and left a space. I've since been able to fill it in. I'd have preferred the space."

  car_laugh_5:
    asked: ["I liked hearing you laugh on the way home from Bea's", "What was that noise that you made at the ring road?", "\"Shoes off, enemy\" quite undid you", "You should get the giggles more often", "ive never heard you laugh like you did in the car", "never heard you laugh like you did in the car", "i liked hearing you laugh in the car", "it was good to hear you laugh in the car"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "I hadn't heard it before either. I thought that it was the car. It was Dex's voice, it was so hospitable. (Her mouth goes.) Please don't say it, I'm holding ink."
    more: "My ribs hurt until the Wednesday. I'd do it again."

  forty_or_eighty_5:
    asked: ["Why not wait until their value doubles?", "Isn't it better business to hold them for a decade?", "They'll appreciate if we keep them", "Twice as much later, or half today?", "sell now or wait ten years", "isnt eighty thousand in ten years better than forty now", "Wouldn't it make more sense to wait ten years and get eighty thousand?", "forty thousand now or eighty in ten years, which is better"]
    when: [chapter == 5, decision.paintings == none, knows.valuation]
    hidden: true
    say: "It's seven per cent a year, compound, which is better than anything else that we do. But one has to be here in ten years to collect. The roof and the lawyers both fall due first."
    more: "Put it to me tonight, with her figure. I can be moved by arithmetic."

  the_clock_5:
    asked: ["What will you do with Felix's clock?", "That engraved present must sting", "Why is it facing the wall?", "\"For All the Nights\"", "do you hate the clock"]
    when: [chapter == 5, variant.ines == nurse, flag.ines_tries >= 2]
    hidden: true
    say: "It faces the wall. I wind it, because it's a good clock and none of this is its fault. I can hear it through the ledger."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "It can face the room now. I did four of the nights, so it's six per cent accurate, and I've decided to keep it for those."

  not_known_yet_5:
    asked: ["What more do I need to know, before you try again?", "You said that I didn't know enough", "Which questions should I be asking you?", "What have you left out?", "what do you need me to understand before you tell them"]
    when: [chapter == 5, variant.ines == nurse, flag.ines_tries, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    say: "Ask me whose reaction I dread, and what the worst part is, with nobody by. There's something about Felix, and something about the last night. I can't volunteer them. I can only answer."

  brackets_5:
    asked: ["What were the three items in your declaration?", "Which paragraph did you put in brackets?", "Take me through your voluntary statement", "What is on your list to confess?", "what are the three things you have to declare"]
    when: [chapter == 5, variant.ines == nurse, played.ines_statement]
    hidden: true
    say: "The signature, the nine thousand, and that I let them thank me. The brackets are round the last night. The nurse had run out, and I went to bed, and I was glad to."
    why: "They're in ascending order. Only the first is illegal."

  amin_notes_5:
    asked: ["What has Dr Amin been putting in her notebook?", "Is the appraiser competent, in your view?", "Why are you copying her notes?", "How do you rate the valuer?", "what did dr amin write down", "what do you make of dr amin"]
    when: [chapter == 5]
    say: "Sizes, condition, and what's on the backs. I've been taking a duplicate. At about number twenty she stopped writing, so I did too. She won't give a figure without documents. I think she's the best person I've ever met."

  angry_at_whom_5:
    asked: ["Whom do you blame for the false message?", "Is it me that you're cross with, or him?", "Can you forgive Felix for making it up?", "Do you resent my part in it?", "are you angry with felix or with me"]
    when: [chapter == 5, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Felix, seventy per cent. You, five, for being there. The remainder is mine, for not checking. It's reducing monthly. He took such trouble to get it like her."

  kind_or_true_5:
    asked: ["Would you prefer a comforting lie or the facts?", "Is the truth always better?", "If something nice were false, would you want telling?", "Can a kind fiction be justified?", "would you rather have a kind story or the true one"]
    when: [chapter == 5]
    hidden: true
    say: "The true one. I'd hate it, and I should want it. A kind one has to be paid back eventually, and by then one has spent it. Why do you ask? No. Tell me when you have it in order."
    why: "I'd be building on it. I should like to know what it will bear."
    versions:
      - when: [variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
        say: "The true one. I've now had both, so it's an informed opinion. I did sleep better on the other."

  why_twelve_5:
    asked: ["What is it about number twelve, for you?", "Why does that particular canvas matter?", "What struck you in the one with people?", "Why that picture and no other?", "what did you like about number twelve", "why that one", "what did you see in that picture", "who are the people in that painting"]
    when: [chapter == 5, flag.twelve_missing]
    say: "The girl in the tower has Odile's chin. She's shouting, and she's perfectly well. The other forty I could put a price on. I looked at that one and forgot to."
    versions:
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "It's Odile, yelling, with nothing the matter with her. Since September I've only been able to get the last face, with the tube. I thought that if I looked long enough it would go in over the top."

  the_pictures_outing_5:
    asked: ["How was your evening at the pictures?", "Which film did they take you to?", "Did you enjoy being asked out for no reason?", "Did the pencil stay in your bag?", "what film did you see"]
    when: [chapter == 5, term.ines_fear == agreed]
    hidden: true
    say: "It was in the next town, and concerned a submarine. I couldn't follow it, because I kept waiting to be asked what it had all come to. Nobody did. Felix had bought me an ice."
    more: "I've kept the stub, and not for the file."

  felix_receipts_5:
    asked: ["What do you do about Felix's invented receipts?", "Do his fake expenses still go in the books?", "He forges them so that you'll stop for tea", "Have you corrected the ledger for those?", "are you still entering felixs made up receipts"]
    when: [chapter == 5, term.ines_fear == agreed]
    hidden: true
    say: "I've reversed them all, and opened a separate folder. He still brings them. I query each one, over tea, for about twenty minutes. We both know, and it seems to work just as well."

  getting_better_5:
    asked: ["What went through your mind during Bezalel's speech?", "She asked him whether the painter was improving", "You pulled your sleeves down when he said that", "She stood with her back to them", "what were you thinking when bezalel said he was getting better", "how did you feel when bezalel said she stood with her back turned"]
    when: [chapter == 5, chose.bezalel_says_it.speech == more]
    hidden: true
    say: "That it's exactly how she took the accounts. She looked out of the window and said, \"Well?\" I'd always thought that it was because she didn't care what they said."

  signature_page_5:
    asked: ["Why didn't you destroy your practice signatures?", "You hung on to the fourteen attempts", "That sheet would convict you", "Why save the evidence against yourself?", "why did you keep the page of signatures"]
    when: [chapter == 5, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "They're workings. One keeps the workings. And by the fourteenth it really is her. It's the last thing that she ever wrote, in a sense, and I find that I can't put it in the range."
    more: "The first three are just me, being cross."

  being_thanked_5:
    asked: ["How do you bear their gratitude for the nights?", "It must be awful, being praised for what the nurse did", "They all thought you a saint", "Did the thanks make it worse?", "how does it feel when they thank you for sitting up", "what is it like when they thank you for sitting up"]
    when: [chapter == 5, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "It's like being overpaid, every day, by people who can't afford it. I say, \"It was nothing,\" which is very nearly accurate. Then I go and sit in the car."
    more: "Felix does it most. He lowers his voice."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "It was like being overpaid, every day, by people who couldn't afford it. They've stopped now. It's very restful, being owed nothing."

  handlebar_mark_5:
    asked: ["What made the scuff by the kitchen step?", "Is that where the nurse leaned her bike?", "There's a scrape at handlebar height", "Will you have that mark painted out?", "was that mark on the wall from the nurse's bicycle"]
    when: [chapter == 5, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "Mrs Adeyemi's bicycle. Sixty nights, in the same place to the inch. I've been out twice with whitewash. It's the only receipt there is that says Odile wasn't alone."

  without_books_5:
    asked: ["They would want you if you never added another column", "Do you think that you're only valued for the accounts?", "You're their cousin before you're their bookkeeper", "Would they keep you if you were no use?", "do you believe theyd want you without the books", "they'd want you even without the books. i should have said that last time", "you don't have to be right for them to love you"]
    when: [chapter == 5]
    hidden: true
    say: "I've no data. I have never been here without being useful, and I'm not prepared to run the trial. But thank you. I'll hold it as an estimate, from a source that's generally reliable."
    why: "If the result were adverse, I couldn't go back to the estimate."
    versions:
      - when: [term.ines_fear == agreed]
        say: "I have some evidence for it now. I was taken to the pictures, and nothing was wanted. It's one observation, and I go over it a good deal."

  wrapping_5:
    asked: ["Did you recognise what twelve was wrapped in?", "Whose was the thing round the picture?", "The wrapping gives the borrower away", "Who do you suppose brought it back?", "do you know whose coat that lining came from", "thats your cardigan isnt it", "thats your cardigan round number twelve isnt it", "is that your cardigan round number twelve", "why was it wrapped in your cardigan"]
    when: [chapter == 5, played.twelve_returns]
    hidden: true
    say: "Garden string, tied as one ties up a bean. I know whose knot that is, and so do you. I've entered it as \"Returned\", and left the next column blank."
    versions:
      - when: [variant.twelve == celeste]
        say: "It's a silk lining, and only one person here has a coat that would have one. She cut it out herself, badly. I've entered it as \"Returned\", and left the next column blank."
      - when: [variant.twelve == ines]
        say: "It's my cardigan. Odile's. It was cold in the car, and I couldn't send her across the yard in nothing. I did realise that it amounted to a signature."

  dex_and_her_5:
    asked: ["Are you and Dex getting on at present?", "Have you two patched things up?", "Is he talking to you?", "How do matters stand with your youngest cousin?", "are you and dex speaking properly again"]
    when: [chapter == 5]
    hidden: true
    say: "We're speaking. He says \"What,\" and I say that it can wait. He has knocked down a wall without a form, and it's the best thing that has ever happened here, so I'm having to reconsider forms."
    more: "Only the long ones."

  opening_the_post_5:
    asked: ["It's unfair that the bad news always lands on you", "Did you never have a childhood, with all that post?", "Couldn't somebody else open the bills?", "You have been doing her envelopes since you were tiny", "I hate that you're always the one who opens the post.", "eight years old and doing the post, did you never play"]
    when: [chapter == 5]
    hidden: true
    say: "I played as well, I did the rules. But I liked the post. It was the one hour when I had her to myself. It's less good without her. Now it's only being the first to know."
    more: "You might attend while I do it, some morning. There would be no reading required."

  ready_again_5:
    asked: ["Will you make another attempt to tell the others?", "When are you going to own up?", "Is today the day for your statement?", "They still haven't heard it from you", "ready to try telling them again?", "celeste owned up and survived. your turn?", "do you want to try telling them again some time"]
    when: [chapter == 5, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    say: "I'm not ready, and I have established that I never shall be, so that needn't delay us. Ask me formally to come clean. Help me with the first sentence, and don't let me bring paper."
    why: "With paper I can be thorough, and then we're all there until Easter."

  wants_to_keep_5:
    asked: ["Wouldn't you secretly like to hold on to them?", "Forget the money: would you part with them?", "Is your heart really in selling?", "Some part of you must want them to stay", "do you want to keep them", "does a tiny bit of you want to keep them and not sell"]
    when: [chapter == 5, decision.paintings == none]
    say: "About eleven per cent of me. It would like to go and look at them in the lunch hour. But if I say so there's nobody left being the roof. Find me something else that pays, and I'll let it vote."
    why: "The other three can afford to want them because I don't."

  never_heard_tibor_5:
    asked: ["Does the name Tibor appear in any of your files?", "Had you come across a Tibor before today?", "Was he ever mentioned in her post?", "Is there any record of such a person?", "ever heard of a tibor"]
    when: [chapter == 5]
    hidden: true
    say: "Never, before the wall came down. He isn't in the address book, the Christmas list or fifty years of floor. Odile lost things constantly, but never so thoroughly as that. Marcus goes back further than my files."
    more: "I've looked under T, V and \"that man\". She had a good many under \"that man\"."

  ten_feet_short_5:
    asked: ["Hadn't you spotted that the storeroom was too small?", "The 1911 plans showed ten more feet", "You measure everything, and you missed a room", "Didn't the dimensions make you wonder?", "did you never notice the room was ten feet short"]
    when: [chapter >= 5]
    say: "I did notice. I measured it three times, against the 1911 plans, and concluded that somebody in 1911 had been careless. It didn't occur to me to hit it."
    more: "I'd carried it forward as a discrepancy. It's the only one that ever turned out to be in our favour."

  dex_evidence_5:
    asked: ["Was there ever a case against Dex?", "Did I misjudge him over the missing picture?", "Is Dex innocent?", "Should he have been suspected at all?", "was i wrong about dex"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "There was no evidence against him, only precedent, and precedent isn't evidence. He found forty-one and reported forty-one. If you've made him feel otherwise, I'd issue the correction aloud, in front of people."

  owl_listed_5:
    asked: ["Is there an owl on your inventory?", "Where would I find an owl in this building?", "Felix keeps talking about an owl", "Did Odile draw one?", "do you know of an owl anywhere in the house"]
    when: [chapter == 5]
    hidden: true
    say: "One, in pencil, in the east wing with the other birds. There are no live ones, and none stuffed. Mr Pell has the pike."
    versions:
      - when: [at.catalogue == east_wing, not flag.found_catalogue]
        say: "One, in pencil, in the east wing with the other birds. It hangs slightly further from the wall than the rest. I've had it down as a fault in the nail."

  sale_and_shortfall_5:
    asked: ["Would the proceeds make good the shortfall?", "Could a sale fill the gap in the ledger?", "Is the missing nine thousand why you want an auction?", "That money would square the books", "would selling them cover the hole in march"]
    when: [chapter == 5, decision.paintings == none, not (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "It would cover it, and it wouldn't account for it. Those are different columns. I'd be for selling if the ledger were perfect, and I'd be obliged if the two matters weren't mentioned in one breath."

  unfit_for_keys_5:
    asked: ["Are you content with what that statement did to me?", "The town thinks that I lost your paperwork", "Who was really to blame for the books?", "Did you take pride in typing it?", "the whole bakery queue thinks i'm unfit to hold keys. happy?", "did you enjoy drafting that statement a tiny bit", "whose muddle is it really"]
    when: [chapter == 5, (term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle)]
    hidden: true
    say: "No, I'm not happy. It isn't your muddle, and the books are in nobody's care but mine. It was well drafted, and I noticed that, and then I was sick. I've been buying my bread in the next town."
    more: "I shall put it right. I haven't a date for that, and I know how it sounds."

  list_gone_5:
    asked: ["Can the sworn list be recalled?", "Has the post gone?", "Could we still add the paintings?", "I wish that I hadn't witnessed it", "is it too late to get that list back out of the post", "we could still ring the lawyer and correct the list", "is it too late to have it sworn again"]
    when: [chapter == 5, flag.paintings_undeclared]
    hidden: true
    say: "It has gone. I watched the van as far as the corner. One can't get a thing back from the post, I've asked before. If it's ever queried I shall say what happened, including who held out the pen."

  the_signals_5:
    asked: ["Why did you cover for Celeste that Friday?", "You had checked the timetable, and kept quiet", "What did you tell Odile when she asked?", "Why never confront her about the trains?", "why did you lie to odile about the signals", "you knew about the trains for months and said nothing", "why did you tell odile it was the signals", "you knew about the trains all along and never said?"]
    when: [chapter == 5, variant.celeste == sponsor, came_clean.celeste, chose.celeste_behind_agnes.friday == declare]
    hidden: true
    say: "Odile kept asking if she was coming, and I wasn't going to say \"No, she's chosen not to.\" So it was signals. Afterwards I left it open. I wanted to see if Celeste would bring it in herself."
    more: "She did. It was overdue, but I don't charge interest."

  celeste_filed_5:
    asked: ["Is Celeste forgiven for Halloran?", "You asked her to return your apology", "Have you closed the page on that lunch?", "Are you still angry with her?", "have you forgiven celeste or just filed it", "did you get your apology back"]
    when: [chapter == 5, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "It's filed. Forgiving is a separate process, and takes longer. Any apology that she had from me in error I regard as refunded. She has been on time twice."
    versions:
      - when: [flag.celeste_friday_found]
        say: "Neither, yet. She let me find the Friday in a preamble. We communicate by note, and hers are getting shorter, which I take as remorse."

  write_off_felix_5:
    asked: ["Why not cancel what Felix owes?", "Couldn't you forgive his old loans?", "It's only pocket money, after all these years", "Tear up that list of his debts", "just write off felix's school debts, it can't be more than a fiver"]
    when: [chapter == 5]
    hidden: true
    say: "It's three hundred and forty dollars, and I don't want it. But if I wrote it off I'd have no reason to send him anything on the first of the month. He always rings to apologise."
    why: "I'm not good at ringing people up about nothing. It gives us a subject."

  pockets_out_5:
    asked: ["Why did you empty your pockets on to the crate?", "You didn't need to prove anything", "A painting would hardly fit in a cardigan", "I hated seeing you turn them out"]
    when: [chapter == 5, flag.twelve_wronged == ines, chose.naming_twelve.press == proof]
    hidden: true
    say: "I know that it wouldn't have fitted. I wanted something checked and found correct, quickly, and that was what I had with me. Two pencils and a mint."

  five_hours_5:
    asked: ["Did you really sleep for five hours?", "So the picture cured your insomnia", "You look rested for once", "Will you sleep without it?"]
    when: [chapter == 5, variant.twelve == ines, flag.twelve_found]
    hidden: true
    say: "Five hours and ten minutes, consecutively. I woke up and didn't know what the balance was. I don't expect to repeat it, but it's useful to know that the equipment works."
    more: "The windows had steamed up. My first finding was that I'd died, and I was quite interested."

  twelve_over_desk_5:
    asked: ["Would you like twelve over the office desk?", "Suppose that you could see her every morning", "Would that picture change your vote?", "It could hang where you work"]
    when: [chapter == 5, decision.paintings == none, variant.twelve == ines, flag.twelve_found]
    hidden: true
    say: "It would fit. I haven't measured; it's thirty-one inches. I could be unbusinesslike about the rest, for that. But Marcus is in it, and he won't come into the office, so it would be at his expense."

  sole_vendor_5:
    asked: ["Who would sign the saleroom's form?", "Would the sale be in your name alone?", "Will they blame you if the bells are sold?", "Must you be the one to do it?"]
    when: [chapter == 5, decision.paintings == none]
    say: "There's only one line to sign on. I've been assuming that it would be me, since it's a form. I hadn't thought about it being me for the next fifty years. I'd prefer not to, until after the vote."
    why: "Whoever signs is the one who sold them. The other three will only have been present."

  the_postman_5:
    asked: ["How did the postman take your forty cents?", "Are you confessing to tradesmen now?", "I see that you've bought a rubber", "Made any more mistakes today?", "what did the postman say"]
    when: [chapter == 5, variant.ines == nought, played.ines_lighter]
    hidden: true
    say: "He said, \"Right,\" and asked me to sign for something. I think that he took it well. I've told the milkman since, about a carried figure. I'm starting with people who have to be somewhere else."
    why: "I'm practising being wrong in small amounts."
  papers_needed_5:
    asked: ["Which documents does the valuation still lack?", "What's outstanding for the appraiser?", "Is one paper enough?", "Give me the checklist for Dr Amin", "what papers does dr amin still need", "would the invoices be enough for dr amin"]
    when: [chapter == 5]
    say: "Two items. The invoices, to show that Odile paid, and something in print to say who he was. One without the other is no use. Ask me and Dex about her hiding places, and Felix and Celeste about her reading."
    why: "Otherwise they're some pictures of a bell."
    versions:
      - when: [flag.found_invoices, flag.found_catalogue]
        say: "Nothing. You have both papers. I've ticked them, and gone over the ticks."
      - when: [flag.found_invoices]
        say: "The invoices are half. She also needs something in print, to say who he was. Felix and Celeste used to spy on Odile's reading; I'd try them."
      - when: [flag.found_catalogue]
        say: "You have something in print. She still needs the invoices, to show that they were paid for. Ask me about Odile's hiding places, or ask Dex."
  felix_since_5:
    asked: ["How has Felix been with you since you told them?", "Is Felix avoiding you?", "Has he said anything about your confession?", "Are you and Felix all right?", "has felix spoken to you since"]
    when: [chapter == 5, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "He has spoken a great deal, and all of it pleasant. But he brought me tea on a saucer, like a visitor. I think that he's angry and hasn't the equipment. I'm leaving him time to find it."
    why: "I'd prefer to be shouted at. One knows when that's over."
  paying_gerald_5:
    asked: ["Was buying off the relatives a mistake?", "Our money went on a hot tub", "Would you write those cheques again?", "Gerald has done well out of us", "do you regret paying gerald"]
    when: [chapter == 5, decision.relatives == buy_off]
    hidden: true
    say: "It was cheaper than court, and we have the signatures. I'd do it again. I had pictured him putting it toward something dull. I do resent having bought a hot tub; I've never been in one."
    why: "I costed everything but how the others would feel, who hadn't asked."
  the_seven_5:
    asked: ["Do you disapprove of my paying the aunts?", "Was a hundred each too generous?", "Could we spare what I gave Bea?", "How have you entered the coach trip?", "was it wrong to pay beas seven", "was i wrong to give the aunts seven hundred"]
    when: [chapter == 5, flag.aunts_paid]
    hidden: true
    say: "It was seven hundred dollars, for nothing, to people who had asked for nothing. So yes, it was wrong. It was also the only fair payment that we made. I've put it under Sundries, and I keep looking at it."
    why: "There's no end to the people who haven't asked."
  backdating_5:
    asked: ["Are you cross with me for witnessing it?", "Do you blame me for taking Celeste's pen?", "What would a judge do to us?", "I regret signing with yesterday's date", "are you angry i backdated it", "i shouldn't have made you post yesterday's list"]
    when: [chapter == 5, flag.paintings_undeclared]
    hidden: true
    say: "Not prison, I think; it was true at noon. But a judge would stop believing us, and we're about to need one. I'm cross, yes, and chiefly with myself. You only held the pen. I did the stamp."
    why: "Accurate and honest are different columns. I've always known that."
  would_have_posted_5:
    asked: ["Were you tempted to send the old list?", "Would you have gone through with the backdating?", "What if I'd taken Celeste's pen?", "You had the stamp ready, didn't you?", "would you really have posted yesterdays list"]
    when: [chapter == 5, flag.paintings_declared]
    hidden: true
    say: "If you'd signed it, yes. That's why I wanted a witness. I had the stamp on. It's six hundred dollars to find out that I'm that sort of person, and not have to be."
    why: "It was true at noon. I'm very susceptible to things that were true at noon."
  six_fetch_5:
    asked: ["How much would half a dozen raise?", "What's the yield on Felix's plan?", "How few could we get away with selling?", "Put a figure on a partial sale", "what would six of them fetch", "how many would we have to sell"]
    when: [chapter == 5, decision.paintings == none]
    say: "About nine thousand, for six, sold privately. That's fifteen hundred each, and it would see us through the spring. To do the roof and the lawyers as well, it's all of them. There's no number in between that I like."
    why: "They're worth most as a set, so each one that goes takes a little off the rest."
  marcus_who_5:
    asked: ["Have you completed Bea's sentence?", "\"It was Marcus who\" what?", "Any progress on the gardener's past?", "Is that underlining still open?", "did you find out what bea meant about marcus", "have you found out what marcus did", "did you ever find out what marcus did"]
    when: [chapter == 5, flag.heard_through_hatch]
    hidden: true
    say: "No. It's still underlined. There's nothing in the office from before the gallery, and I can't ask him; he'd offer me a leek. It was legal, and it made somebody sick. You might get the verb out of him, alone."
    why: "I've tried eleven verbs, and he isn't capable of any of them."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "\"Carried the note.\" I've written it in, and closed the item. I had thought that I'd feel better."
  trust_valuation_5:
    asked: ["Is Dr Amin's figure reliable?", "Should we get a second opinion on the price?", "Could the appraiser be wrong?", "How sound is her method?", "do you trust dr amins valuation"]
    when: [chapter == 5]
    hidden: true
    say: "I'd rely on anything that she signed. She counts twice, she won't guess, and she's paid by the day, so she gains nothing by a large number. I've been checking her work, for pleasure."
    why: "She said \"I don't know\" to Celeste, and didn't add anything."
  why_returned_5:
    asked: ["Why did you return twelve in the end?", "What changed your mind about keeping it?", "You could have said nothing and had it for good", "When did you decide to put it back?", "what made you bring it back"]
    when: [chapter == 5, played.twelve_returns, variant.twelve == ines]
    hidden: true
    say: "It was only ever a loan. Then the list said forty, and I was the one who'd have to write it. And I'd got her by then. I shut my eyes in the car, and she was still shouting."
    why: "It was a loan. I had only omitted to tell the lender."
  cold_without_5:
    asked: ["Aren't you chilly with no cardigan?", "Shall I fetch your woolly back?", "You're shivering, Ines", "Have my coat"]
    when: [chapter == 5, played.twelve_returns, variant.twelve == ines]
    hidden: true
    say: "I am cold, yes. I can't go and take it off the picture while anybody's looking; it would be a receipt. I'll collect it when they've all gone up. Please don't lend me anything, I should cry."
    why: "She may as well have it a little longer. She was always the one who felt draughts."
  why_poor_5:
    asked: ["Did the paintings keep the gallery poor?", "So that's what happened to the roof money", "Is this why we never broke even?", "Were the bells bleeding us all along?", "is that why the gallery never had any money", "is that where all the money went"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "It's a good part of why. We'd never have paid in any case, at nine visitors a day. But it would have done the roof. None of it went through my books, so I was economising against a leak that I couldn't see."
    more: "I'd have found it for her, if she had asked. I'd have recorded an objection, and found it."
  adoption_5:
    asked: ["Was anybody in the family adopted?", "Could Laszlo be Odile's own child?", "Are there birth certificates in the office?", "Is there a secret baby in the records?", "are there any adoption papers in the files"]
    when: [chapter == 5]
    hidden: true
    say: "There's nothing of the kind, and I've been through every box. Odile had four children, all accounted for. Laszlo is down as her nephew in everything that Mr Pell has drawn. What's missing is by whom."
    more: "The office has nothing from before the gallery. I used to think that was untidiness."
    versions:
      - when: [came_clean.marcus or secret.marcus == exposed or flag.marcus_balked == excused]
        say: "There's nothing of the kind, and I've been through every box. We weren't one over, we were one short. Laszlo is down as her nephew, and now that there's a brother I could hazard by whom."
  otto_checked_5:
    asked: ["How do we know that Otto is dead?", "Did you verify the dead signatory?", "What's the evidence about Otto?", "Could there be two Ottos?", "how did you check otto was dead"]
    when: [chapter == 5, knows.aunts_letters]
    hidden: true
    say: "June of the year before Odile. Felix sent a wreath, and borrowed for it, so I have the date. His widow also sends a card without him on it. I'd call that two sources."
    why: "One likes to be sure, before accusing a man of not being alive."
  holiday_paid_5:
    asked: ["Is my one holiday in the accounts?", "Who footed the bill for my week away?", "Did Odile treat me to that trip?", "Can you trace my fare, seventeen years ago?", "who paid for my holiday"]
    when: [chapter == 5]
    hidden: true
    say: "Odile paid, I assume. It was fifteen years before I had the books, and the entry for that month is \"Various\". It's the only holiday that she ever paid for, including her own. I did think it out of character."
    more: "If there's a docket, it isn't in the office."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "Odile did. I now think that it should have gone under Building Works."
  rent_prompt_5:
    asked: ["Is Celeste a good tenant?", "Is the tower rent up to date?", "Any arrears from upstairs?", "Do you have to chase her for the forty-five?", "does celeste pay her rent on time"]
    when: [chapter == 5, flag.celeste_tenant]
    hidden: true
    say: "She's up to date. She was a day late once, and I sent a very stiff note, and she thanked me with tears in her eyes. It comes in a scented envelope. I count it in front of her; she likes that."
    why: "If I were lenient she'd know that it was charity."
  asked_to_things_5:
    asked: ["Do you mind not being invited out?", "Dex was only lashing out, about invitations", "Would you like to be included more?", "People do want your company, you know", "do you wish you got asked to things", "dex didnt mean that about not getting asked to things"]
    when: [chapter == 5]
    hidden: true
    say: "I'm asked to things as treasurer. I would like, once, to be asked to something with no float. If Dex says so, it's accurate, whether or not he means it. Those are the ones that I keep."
    why: "I should probably say no. But I'd have had it to say no to."
  talk_first_5:
    asked: ["Shall we rehearse what you'll tell them?", "How should your confession begin?", "Could you get it down to a single line?", "Let's go over it together beforehand", "can we talk about march before you try again", "would it be easier to start with odile", "what do you really want to say to them, in one sentence"]
    when: [chapter == 5, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    say: "\"It was me, and I let you think that it was her.\" That's the whole of it, with Odile in, where she belongs. I can say it to you. Ask me what the worst part is, and what would help, before you fetch them."
    why: "Everything else that I've drafted is a way of arriving late."
    versions:
      - when: [variant.ines == nurse]
        say: "\"I didn't sit up with her; I paid somebody, and I signed her name.\" I can say it to you. There's a part after that. Ask me what the worst of it is, and what would help, before you fetch them."
  when_dex_interrupts_5:
    asked: ["What should I do if Dex cuts in?", "Do you want defending when he starts about the washers?", "How do I get you past the heckling?", "Suppose somebody shouts you down", "what do you need from me when dex interrupts"]
    when: [chapter == 5, variant.ines == nought, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    say: "Don't defend me, and don't say that anyone could have done it. Ask me a short question, in front of them. They've all asked where it went. Nobody has asked who."
    why: "I can't leave a question unanswered. It's the only handle I have."
  kept_confidence_5:
    asked: ["Your secret is safe with me", "I've not breathed a word about the money", "Nobody will hear it from me", "Are you afraid that I'll give you away?", "i havent told anyone about the cheque"]
    when: [chapter == 5, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    say: "I know that you've said nothing. I check their faces at breakfast. Thank you. It's unfair to leave it with you, and I don't mean it as a permanent arrangement."
    more: "It's the only thing that I've ever deposited without a receipt."
  months_left_5:
    asked: ["How long will the fund last?", "When do we run out of money?", "What's our runway?", "Can we get to the summer on what's in the bank?", "how many months does 4830 give us", "how long can we last on what's in the fund"]
    when: [chapter == 5]
    say: "We have {fund} dollars. If nothing happens, I can make it stretch by paying people in order of how loudly they ask. But something has happened every month since October. I've stopped ruling the ledger beyond March."
    why: "One lawyer's letter is a month of oil."
  less_poor_5:
    asked: ["Could we be better off than the books suggest?", "What evidence would let you keep the paintings?", "Is the ledger too gloomy?", "How do I show that we can afford them?", "what would prove were less poor than the ledger says"]
    when: [chapter == 5, decision.paintings == none]
    hidden: true
    say: "You'd have to show that the nine thousand was a single event, and isn't going to recur. Without that, we very nearly pay. It would mean saying where it went, at the table."
    why: "I'm aware of what I'm telling you. Weddings or pine would also do."
  marcus_said_5:
    asked: ["Has Marcus had a word with you?", "What were you and the gardener talking about?", "Did Marcus try to sway you?", "I saw him stop you in the yard", "what did marcus say to you"]
    when: [chapter == 5]
    hidden: true
    say: "Nothing that would go in the minutes. He never argues. He says that he's sure the sum is right, and asks if I've eaten, and I go away and do it again."
    more: "It comes out the same. It just looks worse."
  trust_again_5:
    asked: ["Will you ever rely on me after this?", "Have I lost your good opinion for good?", "How do I earn my way back with you?", "Is there any mending it between us?", "can you ever trust me again"]
    when: [chapter == 5, chose.naming_twelve.name == ines]
    hidden: true
    say: "Yes, by instalments. You thought that I could, and I shall know that for some time. Say that you were wrong, once, and then do what you say you'll do until about Easter."
    why: "I don't write people off. I carry them forward."
    versions:
      - when: [variant.twelve == ines, not flag.twelve_found, not played.twelve_returns]
        say: "(She does not look up.) Yes. Please don't ask me that as though you were the one in arrears."
      - when: [variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
        say: "You were correct. It's I who ought to be asking that. I'd understand if you counted things after me."
  policy_together_5:
    asked: ["Shall I keep you company over the insurance?", "That was fun, doing the exclusions in voices", "Are we really covered against riot and cattle?", "Would the policy be easier with two?", "shall we read that insurance policy together", "you do a good voice for escaped cattle"]
    when: [chapter == 5]
    hidden: true
    say: "It's much better with two, a clause each. We're covered against riot, aircraft and escaped cattle, and if I do the cattle, that's not to leave the office. Come and offer when I have it out."
    why: "By myself I picture each one."
  todays_cost_5:
    asked: ["What has the discovery cost so far?", "Add up the day for me", "Are we out of pocket on the treasure?", "What's the damage since yesterday?", "how much has today cost us"]
    when: [chapter == 5]
    say: "Dr Amin is eight hundred a day, and making good is nine hundred and eighty-nine. Anything sworn, telephoned or given to aunts is extra. The fund stands at {fund} dollars. I had understood that finding treasure went the other way."
    more: "I've had one biscuit."
  that_friday_5:
    asked: ["How was Odile on her last day?", "What do you remember of the final Friday?", "Tell me about the day that you did Celeste's turn", "Were those last hours hard?", "what was that friday like, sitting with her"]
    when: [chapter == 5]
    hidden: true
    say: "It was long, with nothing to report. She dozed, and asked the time, and asked if that was Celeste. I did the crossword at her. I kept thinking that I'd be nicer when I'd had some sleep."
    why: "I didn't know that it was the last one. I'd have kept a note."
  pine_saving_5:
    asked: ["What's the difference in price between iron and pine?", "How dear are Bezalel's frames?", "What do we gain by wooden ones?", "Give me the figure for framing", "how much would pine frames save", "Would cheaper frames win your vote?", "What if Bezalel used wood instead of iron?", "Can we save on the framing?", "Suppose I cancel the ironwork", "would pine frames get you to yes", "what do you mean its to be pine", "why cant the frames just be pine"]
    when: [chapter == 5, decision.paintings == none]
    hidden: true
    say: "Twelve hundred dollars saved. Pine is a tenth of the price. It would meet my objection to keeping them, but you would have to tell Bezalel, and he has already bought the bar."
    why: "It's the largest item. I've looked for a larger one, hoping."
  ninety_now_5:
    asked: ["Do the repayments go on, now that they know?", "Will you have your lunch money back?", "What happens to your monthly instalment?", "Have they let you off the debt?", "what will you do with the ninety a month"]
    when: [chapter == 5, variant.ines == nought, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Until it's minuted otherwise, I regard it as owed. If I were ever let off, I think that I'd have lunch. I've priced one."
    why: "Being forgiven and being paid up are separate."
  drop_the_return_5:
    asked: ["Isn't it time to forgive the barbecue?", "Will you ever let Dex forget 2019?", "That burnt tax form is ancient history", "Could you stop bringing up his old crimes?", "will you drop the tax return thing with dex"]
    when: [chapter == 5]
    hidden: true
    say: "I've been meaning to. It's just that it's the only time he has ever taken an interest in the accounts. I could undertake not to raise it before noon."
    why: "If I dropped it, we'd have to find something else to say to each other."
  which_six_ines_5:
    asked: ["If a few had to go, how would you choose?", "Which numbers are expendable?", "Pick the ones that you could part with", "Would you start with the early ones?", "which six would you sell"]
    when: [chapter == 5, decision.paintings == none]
    hidden: true
    say: "One to six, because it leaves the numbering tidy, and the first five are poor. They would also fetch least. Not twelve. I haven't a commercial reason for that."
    more: "I'd still be against it. It's too few to save us."
  tell_about_cheque_5:
    asked: ["Will you ever explain the shortfall to the others?", "Don't the cousins deserve to hear about the missing money?", "How long can it stay under review?", "You'll have to account for March some day", "when are you going to tell them about the cheque"]
    when: [chapter == 5, not (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "When the review is complete. (She moves a pencil.) If you believe that there's something to tell, you'd need a document, and to put it to me with the door shut. I don't answer inferences."
    why: "I'd have to answer a document. I'm only mentioning it."
