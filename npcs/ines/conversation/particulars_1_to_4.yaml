# What Ines can be asked about the details of the first four chapters.

conversation:
  sum_missing:
    about: [shortfall]
    asked: ["How big is the shortfall?", "How much are we short by?", "What amount has gone missing?", "How much cash has disappeared?", "When did you spot the discrepancy?", "How long have you known the figures were wrong?", "Since when have the numbers not added up?"]
    say: "Nine thousand dollars exactly, since March. I have known since the spring. It's been the same figure every month; I do look."
    more: "It's in the ledger, where anybody may see it. That's all that I'm in a position to add."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "Nine thousand dollars exactly, in March, by cheque 212. That was me, as everybody now knows."
        more: "It's a much shorter answer than it used to be."

  pell_today:
    about: [pells_visit]
    asked: ["Why is Mr Pell here today?", "What has the lawyer brought?", "What are all these papers?", "Have you read the whole will?", "Is there anything to sign?", "What are the tabs for?"]
    when: chapter == 1
    say: "He has brought the will, all four hundred and six pages, and I've read it. The first page says who gets the place and the rest say how. Ask him about clause nineteen."
    more: "Yellow tabs are things that we must do. Red are things that can be done to us."

  first_council:
    about: [tonight]
    asked: ["What is being decided tonight?", "What's on the agenda?", "What is this evening's meeting for?", "What happens now?", "What's the first order of business?"]
    when: chapter == 1
    say: "Ground rules: a patch each, a meeting every Monday, or Celeste. I'm for Mondays. It needs all four, so do ask people beforehand what they'd settle for."
    versions:
      - when: [decision.ground_rules != none]
        say: "The ground rules have been dealt with, and the result is in the minutes. The only other item is who deals with the lawyers. That needs all four as well."

  death_duties:
    about: [tax]
    asked: ["Is there any tax to pay?", "Do we owe inheritance tax?", "What about death duties?", "Will the taxman want a share?", "Is what we found taxable?", "Does the revenue have to be told?", "would we have to pay tax on a sale"]
    say: "Nothing is due at present. Tax is chiefly a problem for people who make money, so it arises if we sell something. I declare everything regardless. The tax office has asked me to write less often."

  our_debts:
    about: [debts, creditors]
    asked: ["Did Odile leave any debts?", "Who do we owe money to?", "Who are our creditors?", "Which bills are overdue?", "What does the place cost to run?", "do we owe anyone besides the ironmonger", "Was Odile in debt when she died?", "who else do we owe money to besides the ironmonger"]
    say: "The ironmonger has waited longest. Then it's oil, coal, insurance, you and Marcus, every month, whether anyone comes or not. I pay whoever can cut us off, and cross the street from the rest."

  borrowing:
    about: [loan, bank]
    asked: ["Could we get a bank loan?", "Why not borrow the money?", "Can we mortgage the building?", "Would your parents lend us something?", "What about an overdraft?"]
    say: "Borrowing is the last thing that I'd do. A lender would want to know what we'd repay it out of, and so would I. Our parents declined the place, and I take that to include the bills."
    why: "It's the same hole, later, with interest."

  the_insurance:
    about: [insurance]
    asked: ["Are we insured?", "What does the policy cover?", "Will the insurers pay for the damage?", "What if a visitor gets hurt?", "Are we covered for a crowd?", "Could we claim for a theft?", "are we insured if someone gets hurt"]
    say: "There's a policy, of ninety pages, written for a quiet gallery with nine visitors. Anything unusual is extra: crowds, sparks, new pictures, Dex. I wouldn't count on a claim."
    more: "I ring them so often that they've waived the reference number."

  the_deeds:
    about: [deeds]
    asked: ["Where are the title deeds?", "Who holds the deeds to the building?", "Can we prove that we own the place?", "Whose name is the property in?", "Are the ownership documents safe?"]
    say: "Anything to do with the title goes through Mr Pell, and he'd tell you which drawer. It came to us from Odile, in quarters. How it all came to be hers is before my files begin."
    versions:
      - when: [chapter == 7, flag.title_safe]
        say: "Mr Pell has them, and they're ours. The claim to Tibor's quarter is disposed of. I've asked for a copy, just to look at."
      - when: [chapter >= 6]
        say: "The deeds are not the difficulty; Mr Pell has been through them. What it turns on is Tibor's quarter, and whether he signed it away."

  ticket_price:
    about: [ticket_price, concessions]
    asked: ["What would you charge for a ticket?", "How much is admission under your plan?", "Would kids have to pay?", "Is there a discount for pensioners?", "What's the entry fee?", "Do locals get in for nothing?"]
    when: chapter >= 2
    say: "My figure is five dollars a head. I did the sums with no concessions, children included, since they have heads. I can be bargained with, but each exception moves the date when we break even."
    why: "It's one note. Nobody has to find change."
    versions:
      - when: [decision.vision == tickets, term.lidden_free == agreed]
        say: "It's five dollars a head, and Lidden comes in for nothing. That was the price of Felix's vote. There are no other concessions."
        why: "It's one note. Nobody has to find change."
      - when: [decision.vision == tickets]
        say: "It's five dollars a head. There are no concessions, and children are included, since they have heads."
        why: "It's one note. Nobody has to find change."
      - when: [decision.vision != none]
        say: "My figure was five dollars a head, children included, since they have heads. It wasn't adopted as drafted. I've kept the graph."
        why: "It's one note. Nobody would have had to find change."

  tearoom_detail:
    about: [teas, greenhouse]
    asked: ["Who would run the tearoom?", "What would the cafe serve?", "Does Marcus know that you want his greenhouse?", "Where would his plants go?", "Would teas really make money?"]
    when: chapter == 2
    say: "Tea, scones and me, in the sunny end of the greenhouse. The margin is seventy per cent. Marcus's cuttings would go to the shady end, and I haven't found a way of telling him."

  second_choice:
    about: [second_choice]
    asked: ["Which plan is your second choice?", "Whose proposal is best, after yours?", "What if your plan loses?", "Which scheme is cheapest?", "Which of the others could you live with?", "whose plan could you live with if not yours", "would you mind terribly if they picked someone else's plan"]
    when: chapter == 2
    say: "I could live with any of them that had something regular coming in underneath. A rent on the forge, for instance. I'd be disappointed for a quarter, and then I'd do its books."

  grant_lost:
    about: [losing_the_grant]
    asked: ["What if we lose the grant?", "Can we manage without the county's money?", "How badly do we need the four thousand?", "Suppose the clerk turns us down", "Will we close if the application fails?", "can we manage without the four thousand", "what does losing the four thousand mean for us", "we just lost four thousand dollars", "what do we do without the four thousand", "how badly do we need that four thousand", "what does losing four thousand do to us", "how badly does losing the four thousand hurt us"]
    when: chapter == 2
    say: "Without it we're four thousand dollars worse off, and the Museum of Drainage gets a new case. We shouldn't close at once. We should only have less time in which to be wrong."
    more: "We have to choose a plan tonight either way."
    versions:
      - when: [flag.clerk_gone, not flag.extension]
        say: "We have lost it. That's four thousand dollars, and the Museum of Drainage gets a new case. We shan't close at once. We only have less time in which to be wrong."
        more: "We have to choose a plan tonight regardless."

  grant_strings:
    about: [grant_conditions]
    asked: ["Are there strings attached to the grant?", "What does the county expect for its money?", "Would we have to pay the grant back?", "What are the conditions?", "What would you spend the grant on?", "When is the deadline?"]
    when: chapter >= 2
    say: "The terms were one page, saying what we're for, signed by four people, in time for the county's list. Nothing to repay. I had it down for oil and the ironmonger."
    versions:
      - when: chapter == 2
        say: "One page, saying what we're for, with four real signatures. Nothing to repay. The list is due to go by the five o'clock post, and I had the money down for oil and the ironmonger."

  page_discovered:
    about: [telephone_call]
    asked: ["How did you learn that a page had been sent?", "How did the forgery come to light?", "Who noticed the fake application?", "What did the clerk say on the phone?", "Why did you ring the county?", "How do we know it's forged?", "why did you ring the clerk about margins", "what exactly did the clerk say when you rang", "what did mrs abara say when you rang", "why were you ringing about margins", "did you really ring the county about margins", "why did you ring that woman", "convenient that you were the one who rang the clerk", "you rang the county about MARGINS?", "what exactly did the clerk say on the phone", "why did you really ring the clerk about margins"]
    when: chapter == 2
    say: "I rang the county to ask about margins, and Mrs Abara said that she already had ours, thank you, signed by all four. We had never all signed anything. It's in one pen."

  page_crime:
    about: [fraud, police]
    asked: ["Is signing for the others a crime?", "Could anyone be jailed for it?", "Will the police be involved?", "Is it fraud?", "Will somebody be prosecuted?", "How much trouble is the sender in?", "Is forging that form a crime?"]
    when: chapter == 2
    say: "Strictly it's an offence. In practice no money has changed hands, and Mrs Abara only wants it withdrawn. Nobody is going to prison. They'd have to go on having breakfast here."
    more: "I did look up the maximum. I look up most maximums."

  todays_crowd:
    about: [headcount, takings]
    asked: ["How many people have come today?", "Have you counted the crowd?", "Are the sightseers spending anything?", "How big is the queue?", "Are we making anything out of all these visitors?", "how many people came today"]
    when: chapter == 3
    say: "I was counting heads until somebody took my pencil as a souvenir. Sales arising are two postcards. It's the largest number of people who have ever not bought anything here."
    more: "It only becomes money if we decide something tonight."

  fame_lasting:
    about: [nine_days]
    asked: ["How long will the fame last?", "When will it all blow over?", "Will people have forgotten us by next week?", "Is this a flash in the pan?", "How soon will the internet move on?", "Will they still be coming at Christmas?"]
    when: chapter == 3
    say: "I don't know, and everything depends on it. The reporter will have seen dozens of these. Get me a figure from her."
    versions:
      - when: knows.nine_days
        say: "Nine days, by the reporter's reckoning, and this is the fourth. So whatever we do has to be done in five."

  crowd_damage:
    about: [damage, cobble]
    asked: ["Has the crowd broken anything?", "What has been damaged?", "Has anything been pinched?", "What will the mess cost?", "Are the drawings safe with this mob?", "Will the gate hold?"]
    when: chapter == 3
    say: "One cobble, for certain. I shan't have the full list until they've gone. It's the drawings that worry me, with all those wet coats; there's a dial in the east wing that would tell you."
    versions:
      - when: [flag.wren_broken]
        say: "The snipe, at nine hundred dollars, and one cobble. I shan't have the full list until they've gone. Then there's what the wet coats have done; the dial in the east wing would tell you."

  who_invited:
    about: [invitations]
    asked: ["Who invited the television people?", "Is this Felix's fault?", "Did anyone ask you before saying yes?", "Who agreed to the cameras?", "Are you cross with Felix for letting them in?"]
    when: chapter == 3
    say: "Felix. He answered the telephone, which with him is the same as agreeing. I wasn't consulted. I'm not cross, I've only moved the telephone."
    more: "He's found it. I can hear him being delighted."

  smith_share:
    about: [royalties]
    asked: ["Should Bezalel be paid for the video?", "Do we earn anything from the views?", "Who owns the clip?", "Does the smith mind being famous?", "Could we have the film taken down?"]
    when: chapter == 3
    say: "The film is the property of a child, and yields nothing to us or to Bezalel. He hates it. If we make anything out of him, I think that he should be asked first."

  frost_trusted:
    about: [trusting_frost]
    asked: ["Do you trust the reporter?", "Should I talk to the journalist?", "Is Nadia Frost dangerous?", "What should I tell the press?", "Is she digging for dirt?"]
    when: chapter == 3
    say: "I don't trust anyone who can read upside down. Talk to her, by all means, but find out what she wants. She hasn't asked me one thing about the video."

  claim_strength:
    about: [claim]
    asked: ["Has Laszlo got a leg to stand on?", "Is his claim genuine?", "Could the relatives really take the gallery?", "Is he bluffing?", "Is your uncle legally entitled to a share?", "Could we lose the building to him?", "Can they overturn the will?", "would we win in court", "does he have a legal case or not", "could the letter be a bluff", "can twelve relatives actually beat the will", "can they actually win", "could we actually lose the house", "does he have a legal leg to stand on or is it bluff", "can he actually win", "can laszlo actually win"]
    when: chapter == 4
    say: "I can't tell yet. The will is sound, and the letter never says what his claim rests on. Either he has nothing or he's saving it, and he doesn't cook like a man with nothing."
    more: "Clause nineteen is real enough. If we look as though we can't manage, he needs nothing else."

  signatories:
    about: [signatories]
    asked: ["How many relatives signed the letter?", "Who is on Laszlo's side?", "How many of them are we up against?", "Who are the eleven?", "Which relations want a share?", "How many relatives are claiming?", "do you believe there are really twelve of them", "has anyone checked there are really twelve of them"]
    when: chapter >= 4
    say: "Twelve names: Laszlo and eleven others, including Bea, Gerald and the twins. One is Otto, who died in June 2023, so I'm treating the total as provisional."
    versions:
      - when: knows.aunts_letters
        say: "Laszlo and eleven others, on paper. Seven told Odile that they wanted nothing, and Otto is dead. That leaves Gerald and the twins."

  pells_advice:
    about: [legal_advice]
    asked: ["What does Mr Pell advise?", "What's our solicitor's opinion of the claim?", "Have you shown the letter to Pell?", "What did the lawyer say about all this?", "Does Pell think we'd win?"]
    when: chapter >= 4
    say: "Mr Pell advises that court is slow and dear, and has sent an estimate to prove it. He won't be drawn on who would win. He says \"it is not without difficulty\", which is eleven dollars."
    versions:
      - when: chapter >= 7
        say: "His final advice is in this morning's note. The only item outstanding is his opinion of what it was worth."
      - when: chapter == 6
        say: "He says to answer by nine tomorrow, with four names, and that it turns on whether Tibor signed anything."

  lunch_notes:
    about: [notes, napkin]
    asked: ["What were you writing at lunch?", "Were you taking notes at the table?", "What did you jot on your napkin?", "Did you minute the meal?", "Why the scribbling while we ate?"]
    when: chapter == 4 and played.laszlos_lunch
    say: "Everything that Laszlo stated as a fact, in case he states it differently later. Then the cost of the goose. After that I was only moving the pencil, so as to have somewhere to look."
    more: "When I read it back I had drawn a small box, and gone round it a great many times."

  laszlo_offer:
    about: [bribe]
    asked: ["Would you sell your share to Laszlo?", "Could he buy your vote?", "Will any of you give in to him?", "Who is he most likely to win over?", "Why does he want you each alone?", "Whose side are you on, his or ours?", "would you ever sell your share"]
    when: chapter == 4
    say: "My quarter isn't for sale to him. He takes us singly because he needs only one to stop agreeing, and he's brought something for each. If you can be in the room, be in the room."
    why: "People don't accept things in front of you. It's the coat."
    versions:
      - when: [flag.laszlo_gone or flag.laszlo_shamed or flag.laszlo_words >= 3]
        say: "My quarter isn't for sale to him. He wanted us singly because he needs only one to stop agreeing. That part is over, and I make it still four quarters."
        why: "It's the only thing that I own which has the other three attached."

  laszlo_books:
    about: [inspection]
    asked: ["Will you show Laszlo the books?", "Has he a right to see the accounts?", "What if your uncle reads the ledger?", "Does he know about our finances?", "Can he demand an audit?", "did laszlo see anything in the books", "why did you let him see the books", "did laszlo find the gap in the books", "did laszlo spot anything in the books?"]
    when: chapter == 4
    say: "He has no right to see them, unless a court says so. I don't know how much he has guessed. He builds flats; he can tell what a place owes by the gutters."

  the_van:
    about: [van]
    asked: ["Whose is the white van?", "Why has Laszlo parked a van in the square?", "Is the van meant for Dex?", "Is he trying to tempt Dex?", "Would Dex sell out?", "who owns that white van"]
    when: chapter == 4
    say: "It came with Laszlo, and it was parked where it can be seen from the roof. I know of only one person who is ever on the roof. I think that he'd say no. I'd like it not to be tested."
