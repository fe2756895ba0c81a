# What Ines can be asked about the details of the paintings, the summons and the last day.

conversation:
  store_access:
    about: [access]
    asked: ["Who could have got into the storeroom?", "Who had access to the pictures overnight?", "Was the storeroom locked?", "Could it have been a burglar?", "Who has keys?", "Should we call the police?"]
    when: chapter == 5 and flag.twelve_missing
    say: "Any of us. The gate was locked, so it wasn't an outsider, and one can't lock a hole. That's four cousins, Marcus, Bezalel and, for completeness, you. I'd rather not have the police."

  recount:
    about: [counting]
    asked: ["Could the count be wrong?", "Are you sure that one is missing?", "Perhaps you miscounted", "Count them again", "Maybe there were only ever forty", "Has it just been mislaid?"]
    when: chapter == 5 and flag.twelve_missing
    say: "There's no error in the count. They're numbered, we all saw twelve last night, and Dr Amin counted twice. I'd have given a good deal for it to be arithmetic."

  twelve_suspect:
    about: [suspects]
    asked: ["Who do you think took the painting?", "Whom do you suspect?", "Did Dex steal it?", "Who's the thief?", "Why would anyone take just that one?", "Could Celeste or Marcus have it?", "who do you think has the missing picture", "if not you then who took it", "if it wasnt you who was it", "who do you think has the missing one", "who do you think really took it"]
    when: chapter == 5 and flag.twelve_missing
    say: "I won't name anybody. It couldn't be sold without papers, so I don't think that it was for money. Take everyone's night separately, and see which two can't both be true."
    versions:
      - when: flag.twelve_found and variant.twelve == ines
        say: "I took it, as you heard. It wasn't for money."
      - when: flag.twelve_found and variant.twelve == marcus
        say: "It was Marcus. He's in it, with a broom. I can't find it in me to call that theft."
      - when: flag.twelve_found
        say: "It was Celeste. She wanted one night with it, and notified nobody. That's the part that I can't pass."
      - when: flag.twelve_settled
        say: "We've had one round of that, and I shan't start another."

  amin_fee:
    about: [appraisers_fee]
    asked: ["What does Dr Amin charge?", "Does the appraiser take a commission?", "How much is the valuation costing us?", "Who's paying the expert?", "Does she get a percentage?", "Can we trust the valuer?"]
    when: chapter >= 5
    say: "Eight hundred dollars a day, and extra for evenings. She takes no percentage, which is why I believe her. I'd like everything done in one visit."

  selling_one:
    about: [single_picture]
    asked: ["Would selling one painting be enough?", "What would a single picture fetch?", "Could one canvas pay for the roof?", "Would a sale balance the books?", "Would they clear our debts?", "Are we rich now?", "could we sell just one"]
    when: chapter == 5
    say: "One wouldn't do it. They're worth most as a set, and nothing until they're valued. All of them together might see to the roof and the lawyers, but we aren't rich. We have a storeroom."
    versions:
      - when: knows.valuation
        say: "One is nine hundred and seventy-five dollars and sixty-one cents, pro rata, and spoils the set. It would take all of them to see to the roof and the lawyers."

  liking_bells:
    about: [taste]
    asked: ["Do you like the paintings?", "Never mind the price, are they any good?", "Do you find them beautiful?", "How do the pictures make you feel?", "Would you hang one at home?", "Money aside, what do you think of them?", "did you like any of them, never mind the price", "do you actually like the pictures"]
    when: chapter >= 5
    say: "I like them very much. It's the same bell every time, done again carefully in case it comes out differently. I understand that better than I've ever understood a picture."
    more: "He's left out the crack. I wouldn't have, but I see why."

  whose_bells:
    about: [ownership]
    asked: ["Who owns the paintings?", "Are they legally ours?", "Could Laszlo claim the pictures?", "Do they count as part of the estate?", "Should we tell the relatives what we found?", "do they legally belong to us or to laszlo", "who owns the pictures legally, us or laszlo", "do we even own them legally", "who legally owns them"]
    when: chapter == 5
    say: "If Odile paid for them they're ours, in quarters. That's why the invoices matter. I wouldn't write to the relatives until I could enclose a copy."
    versions:
      - when: flag.found_invoices
        say: "They're ours. There are forty-one invoices, all paid. That's ten and a quarter each, and I hope that nobody insists."

  what_she_paid:
    about: [invoices]
    asked: ["How did Odile pay for the paintings?", "What do the invoices show?", "Why weren't they in your accounts?", "Where did she buy them?", "Did she keep the purchases from you?"]
    when: chapter >= 5 and flag.found_invoices
    say: "She bought every one, through agents, and put the bills in a tin. None of it went through any book that I was shown. I'm told that I shouldn't take it personally."
    more: "I'm taking it personally in the evenings, when it doesn't hold anything up."

  the_hole:
    about: [hole]
    asked: ["Are you angry with Dex about the hole?", "What will the wall cost to repair?", "Is the ceiling safe?", "Did he have permission to knock it down?", "Who pays for the rubble?"]
    when: chapter == 5
    say: "He had no permission, and I've costed the making good at nine hundred and eighty-nine dollars. He keeps looking at the ceiling. I'd be angrier if there had been nothing behind it."
    more: "It's a very neat hole. He has squared off the corners."

  who_painted:
    about: [painter]
    asked: ["Who painted them?", "What do the initials stand for?", "Do you know the artist?", "Could Odile have done them herself?", "Is the painter a Varga?"]
    when: chapter == 5 and not flag.found_catalogue and not came_clean.marcus and secret.marcus != exposed
    say: "I don't know. They're signed T.V., and it isn't Odile's hand. I've noticed the V. There must be something in print, and Felix and Celeste were the ones who spied on her reading."
    versions:
      - when: [flag.marcus_balked == excused]
        say: "They're signed T.V., and Marcus has told us of a brother called Tibor. I can add. I should still like it in print, and Felix and Celeste were the ones who spied on her reading."

  summons_text:
    about: [wording]
    asked: ["What does the summons say?", "What exactly is Laszlo claiming?", "Read me the court papers", "On what grounds is he suing?", "Explain the lawsuit simply", "What came in the post at breakfast?", "what does the summons actually say", "what does the court letter want", "what exactly does the summons say", "what exactly does the summons claim"]
    when: chapter >= 6
    say: "That Laszlo is Tibor's son, that Tibor owned a quarter of the foundry, and that nobody can show that he ever gave it up. The rest is the reference number."
    more: "A quarter of a building can't be handed over. It has to be sold, or paid for."

  answer_due:
    about: [deadline]
    asked: ["When must we answer the court?", "How long have we got?", "What if we miss the deadline?", "Can we ignore the summons?", "What if one of you won't sign?", "Could we ask for more time?", "what happens if we only get three signatures", "what happens if there's only three names on the answer", "what happens if we miss 9am", "what happens if we miss nine o'clock", "what happens if there are only three names on it at nine", "when's it due", "what happens if only three of you sign", "what happens if only three sign by nine", "what happens if we miss nine oclock", "what happens if we miss nine o'clock tomorrow", "what happens if we miss nine tomorrow", "what happens if there are only three names on it", "what happens if we miss nine oclock tomorrow"]
    when: chapter == 6
    say: "Nine tomorrow morning, with four names on it. There's no extension, and three names is the same as none. If we don't answer, he wins by default and the building is sold."

  lawyer_cost:
    about: [legal_costs]
    asked: ["Can we afford a lawyer?", "Have we the money for a court case?", "What would a barrister cost?", "How would we pay for the defence?", "Could we represent ourselves?", "can we afford court", "can we afford to fight this", "Can we afford to go to court, honestly?", "can we afford to fight", "can we afford to go to court", "can we even afford a lawyer on 1670 dollars"]
    when: chapter >= 4 and chapter <= 6
    say: "Not for long. Mr Pell is three hundred dollars an hour, and thinks slowly. A full case would cost more than the roof."
    versions:
      - when: chapter == 6
        say: "Barely. It's four thousand dollars to start fighting, with Mr Pell at three hundred an hour. What Laszlo asks is eighteen thousand."

  best_evidence:
    about: [evidence]
    asked: ["What is our best evidence?", "What proof have we got?", "How strong is our defence?", "Have we anything to show the judge?", "What should I be looking for?", "Could Marcus be a witness?", "what evidence would the court accept"]
    when: chapter == 6
    say: "Fifty years of paying the rates, and what Marcus remembers. Neither is enough. We need a paper with Tibor's signature on it, and I'd ask Marcus where he went on his way out."
    versions:
      - when: flag.release_out
        say: "Tibor's release. It's signed and dated, and we need nothing else."

  tibor_records:
    about: [old_ledgers]
    asked: ["Does Tibor appear in the old accounts?", "Is there any record of Tibor in the files?", "Was he ever paid for his quarter?", "Did Tibor make a will?", "What did Tibor leave his son?", "Have you searched the old ledgers?", "was tibor ever paid for his quarter"]
    when: chapter >= 6
    say: "There's nothing of Tibor's in the office: no wages, no letters, no payment for a quarter. If he made a will, I haven't seen it. Laszlo is the only child, so he would inherit in any case, grievance included."
    why: "Somebody weeded those files. It's the only filing that she ever did."

  laszlo_right:
    about: [fairness]
    asked: ["Is Laszlo in the right?", "Doesn't he deserve his father's share?", "Do you feel sorry for your uncle?", "Why is he doing this to us?", "Was Tibor cheated?", "Is Laszlo in the right, morally I mean?"]
    when: chapter >= 6
    say: "I think that he believes it. He was ten when they left, and he's been carrying it forward ever since. That isn't the same as being owed, but I can't call it greed."
    why: "A greedy man would have asked for more, and sooner."

  row_fault:
    about: [blame]
    asked: ["Whose fault was the row?", "Who started the fight?", "Whose side are you on in the quarrel?", "Who said the worst thing?", "Who is not speaking to whom?", "That was awful this morning", "Was the one who's packing partly to blame?", "Did the hurt one ask for it?", "How would you apportion the quarrel?", "Was it six of one?", "do you blame celeste for this morning"]
    when: [chapter >= 6]
    say: "I make it thirty per cent {flag.row_hurt_name}, for raising the temperature, and sixty {flag.row_sayer_name}, for the sentence. The other ten is mine. I read the thing aloud, with the reference number."
    why: "We were all frightened, and it had to be put down somewhere."
    versions:
      - when: flag.row_sayer == ines
        say: "The fault was mine. I've tried apportioning it, and it won't divide."
      - when: flag.row_hurt == ines
        say: "It was {flag.row_sayer_name} who said it, and it was said to me. I can't claim to be independent."

  if_we_lose:
    about: [eviction]
    asked: ["Where will you go if we lose?", "What becomes of us if he wins?", "Would we be thrown out?", "What's the worst that can happen?", "What would be left?", "Where would you settle if the gallery closed?", "Would you stay in Lidden without the foundry?", "Would you go back to the city?", "Would you keep your room in Station Road?", "where would you live if we stopped"]
    when: chapter == 6
    say: "The building would be sold, and the lawyers paid first. I'd find a desk somewhere. It's you and Marcus and Bezalel that I can't make come out."
    more: "I shouldn't stay in Lidden. All the ways to the shops go past this gate."

  verdict_explained:
    about: [ruling]
    asked: ["What was the verdict?", "Explain the ruling in plain words", "Did we win or lose?", "What did the judge decide?", "What does the judgment mean for us?", "Is the court case over?", "Can Laszlo appeal?"]
    when: chapter == 7
    say: "Laszlo's claim is at an end, and the building is ours. I don't expect him to reopen it. What we do with it is tonight's business."
    versions:
      - when: not flag.title_safe
        say: "We lost. The building is to be sold, unless we buy Laszlo out by tonight. There's no money for an appeal."
      - when: decision.summons != contest and decision.summons != deadlock
        say: "It never went before a judge. The claim is withdrawn, and the building is ours. What we do with it is tonight's business."

  my_successor:
    about: [successor]
    asked: ["Who would do the accounts if you went?", "Who replaces you?", "Could anyone else keep the books?", "Would the gallery survive without you?", "Could I learn the bookkeeping?", "Who takes over your job when you go?", "who would keep the ledger if you left", "who would do the books without you", "who could do the books after you", "who would do the books if you went", "Would they be able to keep the books straight without you?", "who would do the books after you", "who does the books if you leave", "who'll do the books if you go"]
    when: chapter >= 6
    say: "A bookkeeper, who would expect to be paid. Failing that Dex, who at least knows when he doesn't understand something. Everything would be labelled. I give it until the first VAT return."
    more: "I'd leave a telephone number. I'd probably sit by it."

  keeping_me:
    about: [retention]
    asked: ["What would make you stay?", "How can we keep you?", "Would you stay for a salary?", "Is there anything that would stop you going?", "What do you need in order to remain here?", "what would it take for you to stay", "would you stay if the gallery paid you", "would you stay if we paid you a proper wage", "if we paid you a salary would you stay", "what would make you turn down harbottle and crewe", "would you stay if we paid you", "would you stay if we paid you a proper salary", "what wage would make you stay", "would you stay if you had a proper wage", "would you stay if the gallery paid you a salary", "would you stay if we found you a wage", "would you stay if we paid you a salary"]
    when: chapter == 7
    say: "A wage, or some evenings. And I'd like one of the three to ask me, on a day when they didn't need anything added up."
    why: "I've never been sure whether I was staying or had merely not been relieved."

  the_offer:
    about: [offer_terms]
    asked: ["Who offered you the job?", "What is Harbottle and Crewe?", "What would they pay you?", "What's the new post?", "Do the others know about your offer?", "When would you start?", "what is harbottles", "how much are they offering you", "what is harbottle's offering you"]
    when: chapter == 7 and played.iness_way_out
    say: "Harbottle and Crewe, accountants. It's audit senior, with a salary, which I shan't disclose because you'd compare it with yours. There's no starting date until I answer. You were the first to be told."
    more: "They have a person who does the post. I asked twice, to be sure."

  their_letters:
    about: [other_letters]
    asked: ["What was in the others' letters?", "Are your cousins planning to leave?", "Has Celeste had an offer?", "Is Dex going away?", "Who wrote to Felix?", "Will you all split up?"]
    when: chapter == 7
    say: "I don't know. Each of them took an envelope away to read, and I'm in no position to remark on it. They might tell you, singly."

  year_end:
    about: [solvency]
    asked: ["Are we solvent?", "Did we end the year in the black?", "What's the closing balance?", "How do the final accounts look?", "Can we afford another year?", "Did we break even?", "Is the gallery in the red?", "Are we overdrawn?", "are we really in the black", "are we really in profit", "are we really making a profit now", "are we actually making money"]
    when: chapter == 7
    say: "We're solvent, in that the fund isn't overdrawn. I wouldn't call it a profit. With four people pulling one way it could be made to pay; come and watch me close the year."
    versions:
      - when: fund < 0
        say: "We're overdrawn. I've written it in red, very neatly. Another year would need new money from somewhere."

  your_vote:
    about: [franchise]
    asked: ["Should I have a vote?", "Does the caretaker deserve a say?", "Would you give me a seat on the council?", "Could Marcus and I be made voters?", "Why not make it five keys?"]
    say: "I'd be in favour, but the will says four. And if you had a vote we should stop telling you things. I think that you have rather more say without one."
    why: "Nobody has to beat you. It's very restful to talk to."

  tomorrow:
    about: [afterwards]
    asked: ["What happens after tonight?", "What will you do tomorrow?", "What comes next for you?", "How do you want it to end?", "Which way are you hoping it goes?", "what do you want to happen tonight"]
    when: chapter == 7
    say: "Whatever is decided, I shall write it up, and then there will be the post. I'd like it to be something that all four of us meant. I find that I want that more than I want it to be prudent."
    why: "A prudent thing that somebody didn't mean comes back in a year, with costs."
