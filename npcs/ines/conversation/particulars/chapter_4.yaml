# Small things that Ines can be asked about what happens in and before chapter 4.

conversation:
  court_figure:
    asked: ["What would a court case cost?", "What is in Mr Pell's estimate?", "How dear is litigation?", "Have you a figure for the legal fees?", "how much would going to court cost", "what would it cost if this went to court", "what did pell quote", "how much would it cost to go to court", "how much would a lawsuit cost us"]
    when: [chapter == 4]
    say: "Mr Pell has sent an estimate, and I haven't been able to open it. Physically. He's three hundred dollars an hour, so I can infer a good deal. If you'd help me, we could find out."
    versions:
      - when: [knows.cost_of_court]
        say: "Eighteen months, and more than the roof. That's Mr Pell's estimate, and it assumes that nobody is ill or interesting. Merely answering rudely would be two thousand dollars."
        more: "Show it to Dex. He understands anything that's expressed in roofs."
  settlement_sum:
    asked: ["How much would buying them off come to?", "What would each relative get?", "Is a settlement within our means?", "What's the case for and against the cheques?", "can we afford to just pay them off", "how much to buy them off", "how much would we have to pay each relative", "how much each to make them go away", "what are the pros and cons of paying them off"]
    when: [chapter == 4]
    say: "Three thousand dollars in all, since I expect only three to ask: a thousand each, against a signature. For, it ends, and it's cheaper than court. Against, it rewards pushing, and Laszlo won't take it."
    more: "Dex will say that it's the rest of the roof. He will be right to within forty dollars."
  what_he_guesses:
    asked: ["Does Laszlo know what's wrong in the accounts?", "Has he heard about the shortfall?", "Why does he keep mentioning March?", "Who told him about the books?", "does laszlo know about the cheque", "how does laszlo know about the spring"]
    when: [chapter == 4]
    hidden: true
    say: "I don't believe that he knows anything. He says \"the spring\", and watches my face, and I'm afraid that my face is fully itemised."
    versions:
      - when: [flag.bad_press]
        say: "He knows the sum, because it was in the Sunday Post, and he has wrapped the giblets in it. He doesn't know the reason. He says \"the spring\", and watches my face."
        more: "I've tried keeping it still. It's then that he writes something down."
  when_tell_them:
    asked: ["Are you ready to own up about the money?", "Why is it so hard to say it to your cousins?", "When will you explain the shortfall?", "Just tell them what happened", "when are you going to tell the others", "why can't you just say I wrote the cheque", "Are you ready to talk about the nine thousand dollars?"]
    when: [chapter == 4]
    hidden: true
    say: "The nine thousand is under review. If you have a specific charge, and a document, shut the door and make it. I can't volunteer. I've tried."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "They have been told. It's the one item this year that I've been able to rule off."
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "I intend to, daily. I get as far as the subject of the sentence, and it turns into the passive. Ask me to do it, on a day when you can stand next to me."
        why: "Being correct is what I'm here for. I don't know what I'd be afterwards."
  signatures_sound:
    asked: ["Are the signatures on the letter valid?", "Can a dead man be a claimant?", "Did Laszlo forge Otto's name?", "Could we challenge the list of names?", "did all twelve really sign that letter", "are all twelve signatures genuine", "did you know otto is dead and still on the letter", "is it even legal to put a dead guys name on a claim"]
    when: [chapter == 4]
    say: "Not all. Otto died in June 2023, and the dead can't instruct a solicitor. The rest look genuine, but one has a kiss after it, so I doubt that she read it. It embarrasses the claim. It doesn't dispose of it."
    why: "Laszlo needs only one living relative, and he is one."
  cardigan_washed_4:
    asked: ["Do you mind that the cardigan was washed?", "What did it smell of before the soap?", "I'm sorry about Odile's cardigan", "It doesn't smell of her any more", "are you ok about the cardigan", "what did her cardigan smell like before", "are you ok about the cardigan being washed"]
    when: [chapter >= 4, played.cardigan]
    hidden: true
    say: "It's perfectly all right. It was cigarettes, burnt toast and ink, and it was wearing off at a steady rate. I had calculated that it would last until about May. I'd been rationing the left cuff."
    more: "It was kindly meant. I'd prefer not to learn by whom."
  the_article:
    asked: ["Why have you filed the piece from the Post?", "How are you bearing HEIRS LOSE THOUSANDS?", "What do your cousins say about the newspaper story?", "Throw that cutting away", "why did you keep that horrible article", "how have you been since the article", "have the others asked you about the article"]
    when: [chapter >= 4, flag.bad_press]
    hidden: true
    say: "It concerns the gallery, so it's filed. The figure is right and two of the commas weren't. I've read it thirty-one times. The others are being tactful, and I can hear them at it through the wall."
    more: "People in the bakery count their change now, when I'm behind them."
  sorry_article:
    asked: ["I'm sorry that the ledger got into the paper", "Do you blame me for the Post?", "I should have stopped the reporter", "Can you forgive me for that story?", "have you forgiven me for the article", "im sorry about the newspaper article"]
    when: [chapter >= 4, flag.bad_press]
    hidden: true
    say: "Thank you. I did blame you, for eleven days. But she printed nothing that wasn't in my own handwriting, so I've apportioned it, and yours is the smaller share."
  car_fixed:
    asked: ["Has Dex mended your car?", "Didn't Dex promise to repair your motor?", "Is your car running properly?", "Would you let Dex under the bonnet again?", "did dex ever fix your car"]
    when: [chapter >= 4]
    hidden: true
    say: "He has offered, generally just before a vote. He mended it once already, which is why it needs mending. The noise has gone, but so has the heater."
  where_those_nights:
    asked: ["Where were you while the nurse sat up?", "Did you do any of the nights yourself?", "What did you do all night?", "Were you in the house when Mrs Adeyemi was?", "were you there any of those sixty nights", "where were you on the nights they think you sat up", "where were you all those nights if you werent sitting up", "where were you sleeping those nights"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "In the office, with the door shut and the light on, so that it would look like me. I could hear them talking. I did four nights myself, at the end, when the money had run out."
    why: "I couldn't watch her breathe. I kept counting."
  last_night_bed:
    asked: ["What about Odile's very last night?", "What is the paragraph in square brackets?", "Why weren't you with her at the end?", "Did you go to bed that Friday?", "what is it i still dont know about her last night", "tell me what's in the square brackets, theres nobody by", "what happened on the last night, ines?"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "The nurse ran out five nights early. I did four, and on the fifth Marcus sent me to bed, and I went. I was glad to. She died at ten past five, and I was asleep, and glad."
    more: "I've never said that without the brackets."
  vouched_risk:
    asked: ["I told Laszlo that the books were perfect", "Will I be in trouble for vouching for you?", "He made a note of my lie", "Was I wrong to cover for you?", "i lied to him about the books and he wrote it down", "what happens to me if a court checks what i said"]
    when: [chapter >= 4, flag.vouched_for_books]
    hidden: true
    say: "You weren't on oath, so it's only untrue. If it came to court he would read it out, with the date, and then open the ledger, and you'd look a fool or a liar. I'm extremely grateful. Please never do it again."
  clause_and_laszlo:
    asked: ["Is Laszlo relying on clause nineteen?", "Could a judge force a sale?", "What if the letter goes unanswered?", "Whose idea was that clause?", "was laszlo the one who asked pell for clause nineteen", "is he using clause 19", "can they really make you sell"]
    when: [chapter == 4]
    say: "Not yet, but he will. Any relative may ask a court to sell if we four can't manage, and failing to answer a letter would be evidence. It's in Odile's will, and he had no hand in that. He can merely read."
    more: "So any answer tonight is better than none. Even Celeste's."
  old_papers:
    asked: ["Is there anything on Laszlo's family in the files?", "Did Odile ever pay his people anything?", "Do the records name his father?", "Who used to live above the forge?", "is there anything in the old papers about who lived over the forge", "did odile ever send money to laszlo's family", "have you found out who laszlos father was"]
    when: [chapter == 4]
    say: "Nothing. No name, no rent, and no payment to him that I've found. I'm working down through the floor, and round about 1974 it has been tidied. It's the only tidying that she ever did."
    more: "I distrust a gap with straight edges."
  laszlos_means:
    asked: ["How rich is Laszlo?", "Who is paying for his lawyer and his van?", "Does he need the money?", "Where does his income come from?", "where does he get the money for vans and geese"]
    when: [chapter == 4]
    say: "Flats. He has built a great many, and I've looked up his accounts, which are disgusting. He could buy a goose an hour for life. That's what I can't make balance: he doesn't need a share of anything."
  page_twelve:
    asked: ["What was the footnote in your statement?", "Which four words did you copy out?", "Where does Odile come into your confession?", "What's on page twelve?", "what were the four words on page twelve"]
    when: [chapter >= 4, variant.ines == nought, played.ines_draft]
    hidden: true
    say: "\"Odile was never vague.\" I let them think that she was slipping, because it accounted for the money. It's the only part of fourteen pages that matters, and I had put it in eight-point."
  index_card_4:
    asked: ["What about the card with Odile's message?", "Do you want to keep that index card?", "Why did \"it's all right\" matter so much?", "What did you think she had checked?", "would you like your card back? i couldn't throw it away", "what did you need her to tell you was all right", "do you want your card back"]
    when: [chapter >= 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I had been relying on it, for something that I'd done and wanted passed. She didn't say it, so the item is open again. Keep the card somewhere dry. I don't want it, but I'd like to know where it is."
    versions:
      - when: [flag.felix_card_kept]
        say: "I still have it, with the initial corrected. I had wanted her to have looked at everything I'd done and passed it. It turns out that Felix did. I'm keeping it at the lower valuation."
      - when: [chose.felix_five_words.paper == none]
        say: "I had been relying on it, for something that I'd done and wanted passed. She didn't say it, so the item is open again. I haven't decided what to do with the card."
  angry_with_felix:
    asked: ["Are you cross with Felix for what he did?", "Can you forgive Felix?", "Did Felix's confession hurt you?", "How do you feel about Felix now?", "are you angry with felix or just sad"]
    when: [chapter == 4, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Angry in the mornings, and sad from about four. He did it to be liked, and I do like him, so it's hard to know where to apply the penalty."
  who_is_adeyemi_4:
    asked: ["Who is Mrs Adeyemi?", "Who came by the garden door on a bicycle?", "What made that scuff by the kitchen step?", "What is Evensong Home Care?", "whose bicycle made the mark by the kitchen step"]
    when: [chapter == 4, variant.ines == nurse]
    hidden: true
    say: "(She lays down her pencil.) I can't discuss that in passing. If you have a document, and a charge, bring them somewhere with a door."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "The night nurse. She came by the garden door, sixty times, and leaned her bicycle by the kitchen step. That's the handlebar, on the wall. I've been meaning to paint it out, and I find that I stand next to it instead."
  overheard_call:
    asked: ["What were you told in that telephone call?", "I heard you say \"That sounds like her\"", "Who mustn't send a card to the house?", "What had Odile said, that made you go quiet?", "what did the person on the phone tell you she said", "what did the nurse tell you on the phone that gran had said", "was that the nurse you were on the phone to", "what did she say that sounded like her"]
    when: [chapter >= 4, variant.ines == nurse, played.ines_overheard]
    hidden: true
    say: "That was a private call, and the door should have been shut. I was told something that somebody said. It's the only thing I have that nobody else has a copy of."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "It was the agency. Mrs Adeyemi had remembered something that Odile said in the night. I'd like to keep it, if you don't mind. It was rude, and it was about me, and I've been living on it."
  laszlo_frightens:
    asked: ["Does Laszlo scare you?", "Has he been bullying you about the ledger?", "Has your uncle made you cry?", "Why was the tap running?", "did laszlo threaten you with the books", "were you crying with the tap running"]
    when: [chapter == 4]
    say: "He frightens me considerably. He never threatens, he admires. He has only to say how beautifully the books must be kept, and I want to go and stand in a cupboard."
    versions:
      - when: [flag.got_at_ines]
        say: "He wondered whether a court would want to see the books. It wasn't a threat, grammatically. Afterwards I ran the tap for eleven minutes, and I'd like that put down to washing a cup."
        more: "You could help me to look up what a court can ask for. I know already. I'd like company."
      - when: [played.ines_was_ready]
        say: "Less than he meant to, since you warned me. I had a form ready. It's very steadying to be frightened of somebody who is looking for his postcode."
  proper_accountant:
    asked: ["What if they did hire an accountant?", "Your cousins are fonder of you than they show", "Nobody wants a stranger doing the ledger", "Would you visit if you had no job here?", "do you really think they'd stop asking you round if we had an accountant", "nobodys replacing you with an accountant", "would you still come here if they hired an accountant", "they love you, they're just bad at showing it"]
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    hidden: true
    say: "I'd like to think that I would come. But I should have to say what for, at the gate. You're very kind, and you aren't the party concerned. If it's true, they could be asked to confirm it tonight."
    why: "Everything that I've been invited to since June had a receipt in it."
  own_plan:
    asked: ["Why are you blocking your own proposal?", "Surely it isn't about starting a new cheque book?", "You object to everything today", "What's really holding you back?", "why wont you vote for your own plan"]
    when: [chapter == 4, hardest == ines]
    hidden: true
    say: "It would use three cheques, and we should have to start a new book. I'm aware of how that sounds."
    versions:
      - when: [played.laszlos_lunch]
        say: "It would use three cheques, and we should have to start a new book. (She squares a paper.) It isn't that. You heard at lunch what I have to look forward to. I'd like somebody to say what I'm afraid of."
  soup_informer:
    asked: ["Who reported the soup to the county?", "Was the inspector Laszlo's doing?", "Who wrote in about the bell mould?", "Why did the health man come?", "did he report the soup"]
    when: [chapter >= 4, decision.fame == soup]
    hidden: true
    say: "The complaint was on paper like a tablecloth, and so is the letter from Laszlo's lawyer. That isn't proof. But I've held them both up to the window, and it's the same watermark."
  installation_doubt:
    asked: ["Is Celeste really living in the tower?", "What did you make of Celeste's installation?", "Had you guessed that Celeste was homeless?", "Is that daybed art?", "do you buy the installation story", "did you know celeste had nowhere to live"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries or (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "She says that it's an installation. I don't know about art, but I've never heard of one with crumbs in it. I'm waiting for her to correct the entry herself."
    versions:
      - when: [(came_clean.celeste or secret.celeste == exposed)]
        say: "I hadn't known. I had noticed that the tower was using electricity, and put it down to the wiring. I'm ashamed of that. I had all the figures, and I didn't add them up to a person."
  one_zero:
    asked: ["Anybody might write an extra nought", "It was only a slip of the pen", "Don't be so hard on yourself over one digit", "Everyone makes mistakes with cheques", "it was only one zero, anyone could have done it", "i shouldn't have said anyone can make a mistake"]
    when: [chapter >= 4, variant.ines == nought]
    hidden: true
    say: "Please don't say \"anyone\". I know that it's kindly meant. Anyone could, and that's why they have me. And a nought isn't small, it's only round."
  laszlos_form:
    asked: ["What was the form that you made Laszlo fill in?", "How did you fend off his peep at the books?", "Did he finish the paperwork?", "That form was a stroke of genius", "what form did you give laszlo", "what form did you give laszlo lol"]
    when: [chapter >= 4, played.ines_was_ready]
    hidden: true
    say: "An Application to Inspect, in nine pages. I drew it up as soon as you'd warned me. Page three asks for his reason in his own words, and he was there for some time. It's refused on page nine, in print."
  rain_on_form_4:
    asked: ["I'm sorry about the insurance claim", "Does writing \"rain\" still bother you?", "We left the feed sack off the form", "Did we cheat the insurers?", "sorry i made you put rain on the insurance form"]
    when: [chapter >= 4, variant.dex == ruined, chose.dex_private_view.reckoning == storm]
    hidden: true
    say: "It was rain. I keep telling myself so, in those words. We have nine hundred dollars, and I have a drawer that I don't like to open. Thank you for noticing that it cost something."
  heron_anger:
    asked: ["Have you forgiven Dex for the heron?", "Are you cross about what Dex did?", "He let you go on ticking it", "How have you entered the heron?", "are you still angry about the heron"]
    when: [chapter >= 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'm still somewhat angry. He let me tick it, week after week. But he was alone with that roof, and I had sent a memo. I've entered the loss under his name and the memo under mine."
  printer_queue_4:
    asked: ["Is any money recoverable from the printer?", "Where are you in the liquidator's queue?", "Will the bankrupt repay us?", "Could we sue for the overpayment?", "can we get anything back from the printer"]
    when: [chapter == 4, variant.ines == nought]
    hidden: true
    say: "(Her pencil stops.) The printer failed in April, and nobody will have anything from him. I happen to know that. If you want to ask how, do it properly, with the door shut."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "Nothing. He failed in April, and we come after the bank, the landlord and the man who sold him the ink. I ring every month, and my place in the queue is unchanged."
  in_profit_yet:
    asked: ["Is the gallery paying its way yet?", "Did the fame leave us better off?", "Are the takings covering the bills?", "Are we in the black?", "are we making a profit now"]
    when: [chapter == 4]
    say: "I wouldn't use the word profit. We've had some weeks that were less bad, and I don't project from weeks. The bills come whether we're famous or not, and now one of them is a lawyer."
  sorry_unfinished:
    asked: ["I'm sorry that your confession went wrong", "What should I do differently when you try again?", "Was I wrong to step in?", "You ended up giving them a lecture", "i should have let you finish. sorry", "should i stop defending you when dex starts", "what are the four kinds of error"]
    when: [chapter == 4, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "It wasn't all your doing. Next time, don't join in the thanking. If Felix is kind to me I can't get past him, so he has to be asked something true."
    versions:
      - when: [variant.ines == nought]
        say: "Don't defend me. When you do, I feel that I have a case, and then we get the four kinds of error: omission, commission, principle and Dex. Let him say it. Then ask me who wrote the cheque."
        more: "Ask it as you would ask the time."
  not_a_cent:
    asked: ["Why did Odile refuse to pay for care?", "Why did she forbid a nurse?", "Was she too proud to be looked after?", "Why \"not a cent\"?", "why wouldnt she spend a cent on herself"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "She said that it was the gallery's money and she wasn't an exhibit. I think that if she paid for a nurse she'd have had to be ill. She would spend four thousand on a shipwreck without sitting down."
  felix_not_quick:
    asked: ["What did you ask Felix after lunch?", "Felix says that he was too slow to answer you", "Would Felix call on you without the books?", "Why did you put that question to Felix?", "what did felix say when you asked why he'd come to the office"]
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    hidden: true
    say: "I asked what he would come to the office for, if the books were elsewhere. He said, \"Oh, all sorts of things.\" It took him four seconds. I've known Felix agree to a christening in one."
  cards_as_evidence:
    asked: ["Would the Christmas cards stand up in law?", "Can the aunts' cards be used against the claim?", "Is a greetings card a disclaimer?", "Should I bring the cards to the meeting?", "do christmas cards count as evidence", "can we use the christmas cards as evidence"]
    when: [chapter == 4]
    say: "If the relations told Odile anything in writing, I should like to see it. A robin doesn't invalidate a document. Felix does the post, and may know where she put them."
    versions:
      - when: [knows.aunts_letters]
        say: "They aren't binding, but they're dated, signed and in the claimants' own words. Seven disclaimers and a corpse leaves four. Produce them tonight; they would weigh with me."
  told_of_photo:
    asked: ["Why did you tell Felix that I took Celeste's picture?", "Did you have to report me to Felix?", "You told tales about the portrait", "Who informed Felix about the photographs?", "why did you tell felix about celeste's photo"]
    when: [chapter == 4, flag.portrait_sent]
    hidden: true
    say: "If he had it from me, it's because it was so. You took forty, in a public part of the building. It didn't occur to me that it was news. I'm told that I should ask myself that more often."
  camera_term:
    asked: ["How long is the forge camera staying up?", "Can we stop filming Bezalel?", "Was the camera worth the money?", "Do you feel bad about the camera?", "when does the camera come out of the forge", "when does the camera come down"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "It's one month from the signing, and we've had the two thousand, so it can't come down sooner. I have the day ringed. I cross the yard by the other side now. I said what it fetched, and I was right, and I wish that I'd been wrong."
  hardcore_entry:
    asked: ["Did you really enter the buns as hardcore?", "How do nine hundred buns appear in the accounts?", "I loved your entry for the buns", "Was paying Mrs Oduya a mistake?", "hardcore is the best thing ive ever seen in a ledger"]
    when: [chapter >= 4, chose.fame_buns.account == pay]
    hidden: true
    say: "It wasn't a joke. They're under a path, and bearing weight, so they're materials. I'm depreciating them over ten years, and Dex thinks that's pessimistic."
    more: "I was a little pleased with it. I didn't know that anybody read that page."
  loan_list:
    asked: ["Why do you record everything that Felix borrows?", "Felix resents your list of his debts", "How far back does the loan book go?", "Must you write down every dollar he owes?", "do you really have a list of every loan since school"]
    when: [chapter >= 4]
    say: "Since school, yes. It begins with thirty cents, for a lolly. He thinks that it's a bill. I've never expected to be paid; it's just the nearest thing I have to a diary, and he's on every page."
  laszlo_kinship:
    asked: ["What relation is Laszlo to you?", "Where does he fit on the family tree?", "Is he really your uncle?", "Whose son is he?", "how is laszlo related to you exactly"]
    when: [chapter == 4]
    say: "He's Odile's nephew, so my first cousin once removed; \"Uncle\" is a rounding. But he isn't Magda's and he isn't Ilona's, and I've only ever been told of three sisters. I have drawn the tree twice."
  first_wages:
    asked: ["Were you going to be paid at last?", "Whose is the line for a bookkeeper?", "Could the settlement come out of wages?", "Would you give up your salary?"]
    when: [chapter == 4]
    say: "There is fifteen hundred dollars down for a bookkeeper, from the first. It's me. It would be the obvious line to cut, and I should say so if asked. I've bought a purse, that's all."
  pell_reserve:
    asked: ["Where would a reserve for Mr Pell come from?", "Must Dex lose his scaffolding?", "Is there any unspent money?", "How would we fund a defence?"]
    when: [chapter == 4]
    say: "The scaffolding. Twelve hundred dollars, and the only sum in the building that isn't spent. Dex filled in a form for it, both sides. It was a good form. I should prefer another way."
  statement_offer:
    asked: ["What if I took the blame for the accounts?", "Shall I sign something about the papers?", "Could the muddle be called mine?", "Would a statement from me help?"]
    when: [chapter == 4]
    say: "You'd be putting in writing that any gap is yours. It isn't true, it would get round the bakery, and the insurers would want eight hundred dollars. I notice that I haven't said no."
  without_prejudice:
    asked: ["What does \"without prejudice\" mean?", "Explain the lawyer's jargon", "Is it a summons or only a letter?", "How long have we got to reply?"]
    when: [chapter == 4]
    say: "It means that he can say what he likes and we can't show it to a judge. It's only a letter before action, not a summons. But it has to be answered by Friday, by all four of us."
  felixs_first:
    asked: ["Were you pleased that Felix spoke up?", "What did you think of Felix's opinion?", "Was he right that you never wondered?", "Felix answered Laszlo honestly"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "It's the first opinion that I've ever had from him, and I've written it down, with the time. It was also correct. We did have every summer, and I counted everything but who was missing."
  child_here:
    asked: ["Does Laszlo's old key alter the claim?", "What do you make of his growing up here?", "He came for something worth nothing", "Do you feel for him now?"]
    when: [chapter >= 4, flag.laszlo_guess == right]
    hidden: true
    say: "In law it alters nothing. But if that's what he came for, the sum in the letter is a sort of metaphor, and I've been lying awake over a metaphor. I'm sorry for him. I hadn't budgeted for it."
  routed_at_lunch:
    asked: ["Was it right to expose Laszlo over the goose?", "Did the cards finish him?", "I humiliated your uncle", "Are we safe now that he's been shown up?"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "It was accurate, and I enjoyed it until he couldn't find the door. It hasn't withdrawn anything. On paper he is exactly as dangerous, and now he has a reason."
