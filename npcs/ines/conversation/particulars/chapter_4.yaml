# Small things that Ines can be asked about what happens in and before chapter 4.

conversation:
  court_figure:
    asked: ["What would a court case cost?", "What is in Mr Pell's estimate?", "How dear is litigation?", "Have you a figure for the legal fees?", "how much would going to court cost", "what would it cost if this went to court", "what did pell quote", "how much would it cost to go to court", "how much would a lawsuit cost us", "opened the lawyer envelope yet", "what would a lawsuit cost us", "how much would a court case cost", "how much does pell say a lawsuit would cost", "what would going to court cost us", "what would court cost", "how much does pell say a court case would cost", "what would a court case cost us", "how much does pell think a lawsuit would cost"]
    when: [chapter == 4]
    say: "Mr Pell has sent an estimate, and I haven't been able to open it. Physically. He's three hundred dollars an hour, so I can infer a good deal. If you'd help me, we could find out."
    versions:
      - when: [knows.cost_of_court]
        say: "Eighteen months, and more than the roof. That's Mr Pell's estimate, and it assumes that nobody is ill or interesting. Merely answering rudely would be two thousand dollars."
        more: "Show it to Dex. He understands anything that's expressed in roofs."
  settlement_sum:
    asked: ["How much would buying them off come to?", "What would each relative get?", "Is a settlement within our means?", "What's the case for and against the cheques?", "can we afford to just pay them off", "how much to buy them off", "how much would we have to pay each relative", "how much each to make them go away", "what are the pros and cons of paying them off", "how much would we offer each relative", "cheaper to just pay them?", "how much would it cost to pay them all off", "is it cheaper to pay them off or go to court", "is it cheaper to pay them off"]
    when: [chapter == 4]
    say: "Three thousand dollars in all, since I expect only three to ask: a thousand each, against a signature. For, it ends, and it's cheaper than court. Against, it rewards pushing, and Laszlo won't take it."
    more: "Dex will say that it's the rest of the roof. He will be right to within forty dollars."
  what_he_guesses:
    asked: ["Does Laszlo know what's wrong in the accounts?", "Has he heard about the shortfall?", "Why does he keep mentioning March?", "Who told him about the books?", "does laszlo know about the cheque", "how does laszlo know about the spring", "does uncle know about the cheque", "did he see the missing nine thousand", "does he know about march"]
    when: [chapter == 4]
    hidden: true
    say: "I don't believe that he knows anything. He need only say \"the spring\", and watch my face, and I'm afraid that my face is fully itemised."
    why: "I've never had to keep anything off it before. People didn't use to look."
    versions:
      - when: [flag.bad_press]
        say: "He knows the sum, because it was in the Sunday Post, and he has wrapped the giblets in it. He doesn't know the reason. He need only say \"the spring\", and watch my face."
        more: "I've tried keeping it still. I'm told that it's worse."
  when_tell_them:
    asked: ["Are you ready to own up about the money?", "Why is it so hard to say it to your cousins?", "When will you explain the shortfall?", "Just tell them what happened", "when are you going to tell the others", "why can't you just say I wrote the cheque", "Are you ready to talk about the nine thousand dollars?", "what stops you just saying you wrote the cheque"]
    when: [chapter == 4]
    hidden: true
    say: "The nine thousand is under review. If you have a specific charge, and a document, shut the door and make it. I can't volunteer. I've tried."
    why: "If I'm asked, it's an answer. If I begin, it's a speech, and I can make those last for ever."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "They have been told. It's the one item this year that I've been able to rule off."
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "I intend to, daily. I get as far as the subject of the sentence, and it turns into the passive. Ask me to do it, on a day when you can stand next to me."
        why: "Being correct is what I'm here for. I don't know what I'd be afterwards."
  signatures_sound:
    asked: ["Are the signatures on the letter valid?", "Can a dead man be a claimant?", "Did Laszlo forge Otto's name?", "Could we challenge the list of names?", "did all twelve really sign that letter", "are all twelve signatures genuine", "did you know otto is dead and still on the letter", "is it even legal to put a dead guys name on a claim", "does the letter still count if otto is dead", "is it legal to put a dead man's name on the letter", "have all twelve of them really signed", "can he put a dead man on a lawyers letter", "did you know otto is dead", "can a dead man sign a lawyers letter", "does it matter that otto is dead and on the letter", "Is it even legal for him to put a dead man's name on that letter?"]
    when: [chapter == 4]
    say: "Not all. Otto died in June 2023, and the dead can't instruct a solicitor. The rest look genuine, but one has a kiss after it, so I doubt that she read it. It embarrasses the claim. It doesn't dispose of it."
    why: "Laszlo needs only one living relative, and he is one."
  cardigan_washed_4:
    asked: ["Do you mind that the cardigan was washed?", "What did it smell of before the soap?", "I'm sorry about Odile's cardigan", "It doesn't smell of her any more", "are you ok about the cardigan", "what did her cardigan smell like before", "are you ok about the cardigan being washed", "are you upset about the cardigan", "Are you upset that the cardigan was washed?", "Somebody laundered Odile's woolly", "How did it smell before the soap?", "What a shame about her cardigan", "im sorry about the cardigan", "what did it smell of before they washed it", "is the cardigan any good now it's been washed", "upset it smells of soap now?", "did you keep her cardigan after it was washed"]
    when: [chapter >= 4, played.cardigan]
    hidden: true
    say: "It's perfectly all right. It was cigarettes, burnt toast and ink, and it was wearing off at a steady rate. I had calculated that it would last until about May. I'd been rationing the left cuff."
    more: "It was kindly meant. I'd prefer not to learn by whom."
  the_article:
    asked: ["Why have you filed the piece from the Post?", "How are you bearing HEIRS LOSE THOUSANDS?", "What do your cousins say about the newspaper story?", "Throw that cutting away", "why did you keep that horrible article", "how have you been since the article", "have the others asked you about the article", "why keep that horrid article", "why did you keep that article"]
    when: [chapter >= 4, flag.bad_press]
    hidden: true
    say: "It concerns the gallery, so it's filed. The figure is right and two of the commas weren't. I've read it thirty-one times. The others are being tactful, and I can hear them at it through the wall."
    more: "People in the bakery audit their change now, when I'm next in the queue."
  car_fixed:
    asked: ["Has Dex mended your car?", "Didn't Dex promise to repair your motor?", "Is your car running properly?", "Would you let Dex under the bonnet again?", "did dex ever fix your car"]
    when: [chapter >= 4]
    hidden: true
    say: "He has offered, generally just before a vote. He mended it once already, which is why it needs mending. The noise has gone, but so has the heater."
    more: "I drive in Odile's gloves. He thinks that it's a style."
  where_those_nights:
    asked: ["Where were you while the nurse sat up?", "Did you do any of the nights yourself?", "What did you do all night?", "Were you in the house when Mrs Adeyemi was?", "were you there any of those sixty nights", "where were you on the nights they think you sat up", "where were you all those nights if you werent sitting up", "where were you sleeping those nights", "where did you go on the nights they thought you were sitting up"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "In the office, with the door shut and the light on, so that it would look like me. I could hear them talking. I did four nights myself, at the end, when the money had run out."
    why: "I couldn't watch her breathe. I kept counting."
  vouched_risk:
    asked: ["I told Laszlo that the books were perfect", "Will I be in trouble for vouching for you?", "He made a note of my lie", "Was I wrong to cover for you?", "i lied to him about the books and he wrote it down", "what happens to me if a court checks what i said", "am i in trouble for saying the books were fine"]
    when: [chapter >= 4, flag.vouched_for_books]
    hidden: true
    say: "You weren't on oath, so it's only untrue. If it came to court he would read it out, with the date, and then open the ledger, and you'd look a fool or a liar. I'm extremely grateful. Please never do it again."
    why: "Nobody has ever said a false thing for me before. I could get used to it, which is the danger."
  clause_and_laszlo:
    asked: ["Is Laszlo relying on clause nineteen?", "Could a judge force a sale?", "What if the letter goes unanswered?", "Whose idea was that clause?", "was laszlo the one who asked pell for clause nineteen", "is he using clause 19", "can they really make you sell", "is this clause nineteen", "can laszlo use clause nineteen", "does this come under clause nineteen", "is this clause nineteen coming true"]
    when: [chapter == 4]
    say: "Not yet, but he will. Any relative may ask a court to sell if we four can't manage, and failing to answer a letter would be evidence. It's in Odile's will, and he had no hand in that. He can merely read."
    more: "So any answer tonight is better than none. Even Celeste's."
  old_papers:
    asked: ["Is there anything on Laszlo's family in the files?", "Did Odile ever pay his people anything?", "Do the records name his father?", "Who used to live above the forge?", "is there anything in the old papers about who lived over the forge", "did odile ever send money to laszlo's family", "have you found out who laszlos father was", "have you found anything about laszlos father in the papers", "is laszlo's birth certificate in any of these boxes", "did odile ever send him money", "is there anything in the files about laszlos father"]
    when: [chapter == 4]
    say: "Nothing. No name, no rent, and no payment to him that I've found. I'm working down through the floor, and round about 1974 it has been tidied. It's the only tidying that she ever did."
    more: "I distrust a gap with straight edges."
  laszlos_means:
    asked: ["How rich is Laszlo?", "Who is paying for his lawyer and his van?", "Does he need the money?", "Where does his income come from?", "where does he get the money for vans and geese"]
    when: [chapter == 4]
    say: "Flats. He has built a great many, and I've looked up his accounts, which are disgusting. He could buy a goose an hour for life. That's what I can't make balance: he doesn't need a share of anything."
    why: "When a man with those assets wants an item this small, it isn't the item."
  page_twelve:
    asked: ["What was the footnote in your statement?", "Which four words did you copy out?", "Where does Odile come into your confession?", "What's on page twelve?", "what were the four words on page twelve", "what were the four words"]
    when: [chapter >= 4, variant.ines == nought, played.ines_draft]
    hidden: true
    say: "\"Odile was never vague.\" I let them think that she was slipping, because it accounted for the money. It's the only part of fourteen pages that matters, and I had put it in eight-point."
    why: "I thought that if it was small enough, it would have been said without anybody hearing."
  angry_with_felix:
    asked: ["Are you cross with Felix for what he did?", "Can you forgive Felix?", "Did Felix's confession hurt you?", "How do you feel about Felix now?", "are you angry with felix or just sad"]
    when: [chapter == 4, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I'm angry in the mornings, and sad from four onwards. He did it to be liked, and I do like him, so it's hard to know where to apply the penalty."
    why: "Four is when he generally brings the tea."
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
    why: "A threat has terms. One can't negotiate with a compliment."
    versions:
      - when: [flag.got_at_ines]
        say: "He wondered whether a court would want to see the books. It wasn't a threat, grammatically. Afterwards I ran the tap for eleven minutes, and I'd like that put down to washing a cup."
        more: "You could help me to look up what a court can ask for. I know already. I'd like company."
      - when: [played.ines_was_ready]
        say: "Less than he meant to, since you warned me. I had a form ready. It's very steadying to be frightened of somebody who is looking for his postcode."
  proper_accountant:
    asked: ["What if they did hire an accountant?", "Your cousins are fonder of you than they show", "Nobody wants a stranger doing the ledger", "Would you visit if you had no job here?", "do you really think they'd stop asking you round if we had an accountant", "nobodys replacing you with an accountant", "would you still come here if they hired an accountant", "they love you, they're just bad at showing it", "they'd want you round anyway", "id have you round just for your company", "id come to the office just to see you"]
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
    asked: ["Who reported the soup to the county?", "Was the inspector Laszlo's doing?", "Who wrote in about the bell mould?", "Why did the health man come?", "did he report the soup", "who reported us for the soup"]
    when: [chapter >= 4, decision.fame == soup, chapter >= 5 or hour >= 9]
    hidden: true
    say: "The complaint was on paper like a tablecloth, and so is the letter from Laszlo's lawyer. That isn't proof. But I've held them both up to the window, and it's the same watermark."
  installation_doubt:
    asked: ["Is Celeste really living in the tower?", "What did you make of Celeste's installation?", "Had you guessed that Celeste was homeless?", "Is that daybed art?", "do you buy the installation story", "did you know celeste had nowhere to live", "what did you make of celeste in the tower", "did you believe celeste about the installation", "did you believe it was an installation"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries or (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "She says that it's an installation. I don't know about art, but I've never heard of one with crumbs in it. I'm waiting for her to correct the entry herself."
    versions:
      - when: [(came_clean.celeste or secret.celeste == exposed)]
        say: "I hadn't known. I had noticed that the tower was using electricity, and put it down to the wiring. I'm ashamed of that. I had all the figures, and I didn't add them up to a person."
  one_zero:
    asked: ["Anybody might write an extra nought", "It was only a slip of the pen", "Don't be so hard on yourself over one digit", "Everyone makes mistakes with cheques", "it was only one zero, anyone could have done it", "i shouldn't have said anyone can make a mistake", "why did it hurt when i said anyone can make a mistake", "anyone can write an extra zero when theyre exhausted"]
    when: [chapter >= 4, variant.ines == nought]
    hidden: true
    say: "Please don't say \"anyone\". I know that it's kindly meant. Anyone could, and that's why they have me. And a nought isn't small, it's only round."
    why: "Each of the others is allowed a bad day. I was what made that affordable."
    versions:
      - when: [not (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "(She goes quite still.) I don't know what you're referring to. If you have a specific charge, and a document, shut the door and make it."
  laszlos_form:
    asked: ["What was the form that you made Laszlo fill in?", "How did you fend off his peep at the books?", "Did he finish the paperwork?", "That form was a stroke of genius", "what form did you give laszlo", "what form did you give laszlo lol", "how long was the form you gave laszlo", "what did you give him on page three"]
    when: [chapter >= 4, played.ines_was_ready]
    hidden: true
    say: "An Application to Inspect, in nine pages. I drew it up as soon as you'd warned me. Page three asks for his reason in his own words, and he was there for some time. It's refused on page nine, in print."
  heron_anger:
    asked: ["Have you forgiven Dex for the heron?", "Are you cross about what Dex did?", "He let you go on ticking it", "How have you entered the heron?", "are you still angry about the heron"]
    when: [chapter >= 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'm still somewhat angry. He let me tick it, week after week. But he was alone with that roof, and I had sent a memo. I've entered the loss under his name and the memo under mine."
    why: "I'd have minded less if he had thought that he could tell me."
  in_profit_yet:
    asked: ["Is the gallery paying its way yet?", "Did the fame leave us better off?", "Are the takings covering the bills?", "Are we in the black?", "are we making a profit now", "are we actually doing ok for money now"]
    when: [chapter == 4]
    say: "I wouldn't use the word profit. We've had some weeks that were less bad, and I don't project from weeks. The bills come whether we're famous or not, and now one of them is a lawyer."
  sorry_unfinished:
    asked: ["I'm sorry that your confession went wrong", "What should I do differently when you try again?", "Was I wrong to step in?", "You ended up giving them a lecture", "i should have let you finish. sorry", "should i stop defending you when dex starts", "what are the four kinds of error", "sorry i cut you off in the kitchen", "what did i say wrong in there", "what should i do differently next time you try", "I'm sorry that I jumped in to defend you", "I should have let Dex have his say", "I spoiled it by taking your part", "Forgive me for interrupting at the table", "i'm sorry i butted in when dex started on you"]
    when: [chapter == 4, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "You're only liable for part. Next time, don't join in the thanking. If Felix is kind to me I can't get past him, so he has to be asked something true."
    versions:
      - when: [variant.ines == nought]
        say: "Don't defend me. When you do, I feel that I have a case, and then we get the four kinds of error: omission, commission, principle and Dex. Let him say it. Then ask me who wrote the cheque."
        more: "Ask it as you would ask the time."
  not_a_cent:
    asked: ["Why did Odile refuse to pay for care?", "Why did she forbid a nurse?", "Was she too proud to be looked after?", "Why \"not a cent\"?", "why wouldnt she spend a cent on herself"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "She said that it was the gallery's money and she wasn't an exhibit. I think that if she paid for a nurse she'd have had to be ill. She would spend four thousand on a shipwreck without sitting down."
    why: "She had never let the place spend anything on her. It was how she knew that it wasn't hers."
  felix_not_quick:
    asked: ["What did you ask Felix after lunch?", "Felix says that he was too slow to answer you", "Would Felix call on you without the books?", "Why did you put that question to Felix?", "what did felix say when you asked why he'd come to the office"]
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    hidden: true
    say: "I asked what he would come to the office for, if the books were elsewhere. He said, \"Oh, all sorts of things.\" It took him four seconds. I've known Felix agree to a christening in one."
    why: "If there had been a thing, he'd have said the thing."
  cards_as_evidence:
    asked: ["Would the Christmas cards stand up in law?", "Can the aunts' cards be used against the claim?", "Is a greetings card a disclaimer?", "Should I bring the cards to the meeting?", "do christmas cards count as evidence", "can we use the christmas cards as evidence", "do the christmas cards count legally", "would christmas cards count as evidence", "do the christmas cards count for anything legally"]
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
    why: "I don't sort facts by who will mind. It's been suggested that I start."
  camera_term:
    asked: ["How long is the forge camera staying up?", "Can we stop filming Bezalel?", "Was the camera worth the money?", "Do you feel bad about the camera?", "when does the camera come out of the forge", "when does the camera come down", "when can the camera come out of the forge", "can we take the camera out of the forge now", "when does the camera come down from the forge"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "It's one month from the signing, and we've had the two thousand, so it can't come down sooner. I have the day ringed. I cross the yard by the other side now. I said what it fetched, and I was right, and I wish that I'd been wrong."
  hardcore_entry:
    asked: ["Did you really enter the buns as hardcore?", "How do nine hundred buns appear in the accounts?", "I loved your entry for the buns", "Was paying Mrs Oduya a mistake?", "hardcore is the best thing ive ever seen in a ledger", "did you really put the buns under hardcore"]
    when: [chapter >= 4, chose.fame_buns.account == pay]
    hidden: true
    say: "It wasn't a joke. They're under a path, and bearing weight, so they're materials. I'm depreciating them over ten years, and Dex thinks that's pessimistic."
    more: "I was a little pleased with it. I didn't know that anybody read that page."
  loan_list:
    asked: ["Why do you record everything that Felix borrows?", "Felix resents your list of his debts", "How far back does the loan book go?", "Must you write down every dollar he owes?", "do you really have a list of every loan since school", "why do you write down every loan", "why do you keep a list of felix's loans"]
    when: [chapter >= 4]
    say: "Since school, yes. It begins with thirty cents, for a lolly. He thinks that it's a bill. I've never expected to be paid; it's just the nearest thing I have to a diary, and he's on every page."
    why: "I can look up any month of my life, and see what he was short of."
  laszlo_kinship:
    asked: ["What relation is Laszlo to you?", "Where does he fit on the family tree?", "Is he really your uncle?", "Whose son is he?", "how is laszlo related to you exactly"]
    when: [chapter == 4]
    say: "He's Odile's nephew, so my first cousin once removed; \"Uncle\" is a rounding. But he isn't Magda's and he isn't Ilona's, and I've only ever been told of three sisters. I have drawn the tree twice."
    more: "He hangs off the side of it, on a dotted line. I dislike a dotted line."
  first_wages:
    asked: ["Were you going to be paid at last?", "Whose is the line for a bookkeeper?", "Could the settlement come out of wages?", "Would you give up your salary?"]
    when: [chapter == 4]
    say: "There is fifteen hundred dollars down for a bookkeeper, from the first. It's me. It would be the obvious line to cut, and I should say so if asked. I've bought a purse, that's all."
    why: "Nobody would go without but me. That's what makes a line obvious."
  pell_reserve:
    asked: ["Where would a reserve for Mr Pell come from?", "Must Dex lose his scaffolding?", "Is there any unspent money?", "How would we fund a defence?"]
    when: [chapter == 4]
    say: "The scaffolding. Twelve hundred dollars, and the only sum in the building that isn't spent. Dex filled in a form for it, both sides. It was a good form. I should prefer another way."
  statement_offer:
    asked: ["What if I took the blame for the accounts?", "Shall I sign something about the papers?", "Could the muddle be called mine?", "Would a statement from me help?"]
    when: [chapter == 4]
    say: "You'd be putting in writing that any gap is yours. It isn't true, it would get round the bakery, and the insurers would want eight hundred dollars. I notice that I haven't said no."
    why: "Because I'm tired, and you offered. It isn't a good reason."
  without_prejudice:
    asked: ["What does \"without prejudice\" mean?", "Explain the lawyer's jargon", "Is it a summons or only a letter?", "How long have we got to reply?"]
    when: [chapter == 4]
    say: "It means that he can say what he likes and we can't show it to a judge. It's only a letter before action, not a summons. But it has to be answered by Friday, by all four of us."
  felixs_first:
    asked: ["Were you pleased that Felix spoke up?", "What did you think of Felix's opinion?", "Was he right that you never wondered?", "Felix answered Laszlo honestly", "you seemed proud of felix at lunch"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "It's the first opinion that I've ever had from him, and I've written it down, with the time. It was also correct. We did have every summer, and I counted everything but who was missing."
    more: "He looked round afterwards to identify the speaker."
  child_here:
    asked: ["Does Laszlo's old key alter the claim?", "What do you make of his growing up here?", "He came for something worth nothing", "Do you feel for him now?"]
    when: [chapter >= 4, flag.laszlo_guess == right]
    hidden: true
    say: "In law it alters nothing. But if that's what he came for, the sum in the letter is a sort of metaphor, and I've been lying awake over a metaphor. I'm sorry for him. I hadn't budgeted for it."
    why: "I know what it is to keep a thing in a pocket and not declare it."
  routed_at_lunch:
    asked: ["Was it right to expose Laszlo over the goose?", "Did the cards finish him?", "I humiliated your uncle", "Are we safe now that he's been shown up?"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "It was accurate, and I enjoyed it until he couldn't find the door. It hasn't withdrawn anything. On paper he is exactly as dangerous, and now he has a reason."
    why: "He had cooked. One oughtn't to be right at a man while eating his goose."

  since_the_post_4:
    asked: ["How has the town treated you since the Post?", "Do people stare at you in the bakery?", "Has the newspaper story blown over?", "Have you lost any clients by it?", "has anyone been nasty since the article", "are people still talking about that article", "have people been unkind since the paper came out", "has anybody said anything about the article in the post", "how are you doing since the article"]
    when: [chapter >= 4, flag.bad_press]
    hidden: true
    say: "Nobody has been unkind. They lower their voices, and the man at the baths counts my change twice, so that I can see him trusting me. I think I'd prefer a brick. One could enter that."
    why: "Tact has no end date."
  which_commas_4:
    asked: ["What did you correct in the cutting?", "What was wrong with Frost's punctuation?", "You've marked up that article", "Were there errors in the newspaper?", "which commas did the post get wrong"]
    when: [chapter >= 4, flag.bad_press]
    hidden: true
    say: "There was one after \"thousands\" that had no business there, and one missing after my name, so that I appeared to be \"Ines Varga who keeps the books badly shaken\". I couldn't fault anything else. I did try."
  buns_right_4:
    asked: ["Should we have paid Mrs Oduya?", "Do you grudge the bakery its twelve hundred?", "You were against settling for the buns", "Was that money well spent, in the square?", "was i wrong to pay for the buns", "did we do right paying for the buns", "are you cross that i paid for the buns"]
    when: [chapter >= 4, chose.fame_buns.account == pay]
    hidden: true
    say: "We hadn't ordered them, so it was wrong. It also got Laszlo's petition torn up, for twelve hundred dollars, which is cheap. I've been unable to make it come out as a mistake. Don't tell the ironmonger."
    why: "He has four hundred flags."
  why_not_myself_4:
    asked: ["Why did you need a nurse at all?", "Couldn't you have done the nights on your own?", "Why not let the family take turns?", "Were you afraid to sit with her?", "why didnt you sit up with her yourself"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    private: true
    say: "The hospital wouldn't release her without somebody qualified. That's the reason, and it's true. It's also true that I couldn't listen to her breathe. I kept counting, and I knew what the figures meant."
    why: "Somebody who didn't love her could do it properly. I thought that she should have that."
  pay_back_nurse_4:
    asked: ["Can the nurse's money be replaced?", "Suppose we made up the shortfall between us", "Let me lend you something towards it", "Would repaying it put things right?", "can you pay the nine thousand back", "could we quietly pay the nine thousand back"]
    when: [chapter == 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    private: true
    say: "I haven't nine thousand, or I'd have used it then. And not from you, thank you. If it were quietly put back the books would balance, and it would still be her name in my writing. It has to be said."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "Not from my savings; the line meets the axis first. They know where it went, and nobody has asked for it. I keep the figure by me in case they do."
  who_else_knows_4:
    asked: ["Am I the only one that you've told?", "Has anybody else found out about the cheque?", "Does Marcus suspect?", "Who is in on it?", "does anyone else know about cheque 212"]
    when: [chapter == 4, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    private: true
    say: "I've told you, and that's the complete list. Marcus is about at five, and sees things, and has the decency to look at a leek. Anything else that's known was got without my consent."
    why: "You asked, with the door shut. It was never any more difficult than that."
  being_thanked_4:
    asked: ["How do you bear their gratitude for the nights?", "They think that you sat up all summer", "Felix keeps calling you a saint", "It must be hard to be praised for it", "does it bother you when they thank you"]
    when: [chapter == 4, variant.ines == nurse, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    private: true
    say: "It's like being overpaid, weekly, by people who can't afford it. I say \"It was nothing\", and that's the only accurate statement that I've made on the subject."
  bezalels_word_4:
    asked: ["What does Bezalel say when he takes you aside?", "I saw the smith having a quiet word with you", "Did Bezalel cheer you up?", "You looked better after Bezalel spoke to you", "what did bezalel say to you after lunch", "What were you saying to Bezalel?", "I saw you take the smith aside", "How did you calm him down?", "What passed between you at the forge?", "what did you say to bezalel earlier"]
    when: [chapter == 4]
    hidden: true
    say: "Very little, in either direction. If I'm put out he says \"Sit\", and after a time, \"Better\". If he is, I ask for his dockets, and we go through them until it passes."
    more: "I find it more use than anything that I've been told at length."
  lost_holiday_4:
    asked: ["What holiday were you saving for?", "Felix says that the twelve hundred was for a trip", "Where would you have gone with that money?", "I'm sorry about your holiday", "where were you going to go on holiday", "Where was your holiday going to be?", "I'm sorry I had you pay in your savings", "Do you miss the twelve hundred dollars?", "That cheque was your trip", "i shouldnt have taken your holiday money", "where would you have gone", "where were you going to go on that holiday"]
    when: [chapter >= 4, chose.ines_correction.reckoning == pay]
    hidden: true
    say: "A lighthouse that lets rooms. Four nights, in May. I'd had the brochure for three years, and I had very nearly got all the good out of it already."
    more: "It will still be there. That's what they're for."
  tower_envelope_4:
    asked: ["What took you up the tower so early?", "Marcus saw you at dawn with a long envelope", "He mentioned a bicycle", "What were you hiding at five o'clock?", "what was in the envelope you took up the tower", "why were you up at five in the morning", "whats the story about the bicycle"]
    when: [chapter == 4, variant.ines == nurse, told.marcus.ines_at_dawn]
    hidden: true
    say: "(She blots a line that is in pencil.) I was filing. I don't sleep, and it was a document that didn't belong in the office. Marcus sees a great deal, for a man without his glasses. If you find it, bring it to me with the door shut."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "The agency's statement. I couldn't destroy it and I couldn't have it in the office. The bicycle was Mrs Adeyemi's, and Marcus used to meet it going out."
  not_going_4:
    asked: ["Might you give it all up and go?", "Have you thought of returning your key?", "Would you go back to the city firm?", "You won't leave us, will you?", "are you thinking of leaving us", "do you still think about handing your key in"]
    when: [chapter == 4]
    say: "I asked Mr Pell how it was done, in the first week, and I've kept the note. But one can't resign with a letter unanswered. I've no plans to go."
    why: "I'd get as far as the station, and remember something that only I know the date of."
    versions:
      - when: [played.laszlos_lunch, hardest == ines]
        say: "I've no plans to go. It has been suggested that I might be made unnecessary, which is different. One doesn't have to do anything for that."
  four_nights_4:
    asked: ["What were those last nights with Odile like?", "You sat up from Monday to Thursday", "It was too much for one person", "Why did she want to know the time so often?", "tell me about those four nights", "why did odile keep asking the time", "you shouldnt have had to do that alone"]
    when: [chapter >= 4]
    hidden: true
    say: "Long. She dozed, and woke, and asked what time it was, and I told her to the minute. I think that she was waiting for people. I ought to have asked for help, but I should have had to say that I needed it."
    more: "On the Friday I did the day as well. Then Marcus sent me to bed."
    versions:
      - when: [mood.ines == wary]
        say: "There were four. That's all that you need."
  speak_to_celeste_4:
    asked: ["How are things between you and Celeste since Halloran?", "Had you guessed what Celeste was up to?", "Can you forgive her that Friday?", "Did the sponsorship come as a surprise?", "will you speak to celeste again", "did you ever suspect celeste had done a deal", "can you forgive celeste"]
    when: [chapter >= 4, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I knew that the trains had run, because I looked them up. I didn't know what she'd done instead. We're on business terms. I can forgive the hall; it's the Friday that won't reconcile."
    more: "If she'd come at six, even. I keep trying it with different times."
  accountant_dig_4:
    asked: ["Were you wounded by Laszlo's remark at lunch?", "That was a cruel thing to say about your company", "Nobody stuck up for you at the table", "He went for you over the goose", "did it hurt when laszlo said theyd get a proper accountant", "did that accountant dig get to you"]
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    hidden: true
    say: "The remark was only a remark. But I looked round to see who would contradict it, and they were eating. Dex asked if he could claim for a bucket. He can."
    why: "I'd like to know what would be left over. I can't ask; it would spoil the result."
  halloran_exit_4:
    asked: ["What does it cost to get free of Halloran?", "Is there a way out of Celeste's contract?", "Are we stuck with the insurers' name?", "What did clause fourteen say?", "can we afford to buy out halloran"]
    when: [chapter == 4, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Two thousand dollars has the ten years and the name struck out. It's clause fourteen; I read from the back. That can be afforded, in the sense that it's less than the alternative."
    versions:
      - when: [flag.halloran_paid_by]
        say: "It cost two thousand dollars, and it has been paid. The ten years and the name are struck out. It was clause fourteen; I read from the back."
  pity_him_4:
    asked: ["Have you any sympathy for Laszlo?", "He strikes me as lonely", "Isn't there something pitiful about him?", "Perhaps he only wants to be included", "do you feel sorry for laszlo at all"]
    when: [chapter == 4]
    say: "A certain amount, against my interest. He bought a goose for seven and lives alone; I can't help doing that sum. It doesn't affect the claim, and I'd still like it signed away."
    why: "Nobody learns to cook like that for one."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "Yes. He was ten, and he kept the key. I keep things, so I know what it takes. It doesn't affect the claim, and I've had to remind myself twice."
  out_of_love_4:
    asked: ["You did it because you loved her", "I think no worse of you for the nurse", "It was a loving thing, whatever the law says", "You gave her those nights at home", "you did it out of love, ines. i dont think any less of you", "you let her die at home. id have done the same", "You forged it because you loved her", "That was a kindness, whatever the law says", "You let her die at home", "I can't call it a crime", "i think what you did was love, whatever the section says"]
    when: [chapter >= 4, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    private: true
    say: "(She takes off her glasses, and finds nothing on them.) That isn't a defence; I've looked. But it's the correct heading. Thank you. I hadn't been able to put it under anything."
  other_sixty_4:
    asked: ["Have you been through all of Dex's herons?", "There's a whole folder of his attempts", "Will his drawings go on your list?", "You should see how they improve", "would you like to see his other sixty herons"]
    when: [chapter >= 4, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I should like them all on the list, in order, with the artist's name. I can't ask. If the folder were left in the office, I'd be obliged to go through it."
    versions:
      - when: [came_clean.dex, not flag.dex_wound]
        say: "I've seen all sixty-one, front and back. It's the best audit trail that I ever came across. It becomes a bird at about forty."
  always_me_4:
    asked: ["Do you mind always being the one to mention the cost?", "The others leave the nasty sums to you", "You get the blame for saying what things come to", "Somebody else should be the killjoy for once", "it isnt fair that you always have to be the one to say it", "are you sick of being the one who has to say it", "why is it always you who has to say the awful thing", "its not fair that you always have to be the bad guy"]
    when: [chapter == 4]
    say: "Thank you. I'd like that minuted. They all think it, you know, and then they wait, because they know that I can't last as long. I should like once to say \"Oh, let's\", and be overruled."
    why: "There's a silence, with a sum in it, and I can hear the sum."
  soup_takings_4:
    asked: ["What did the open day bring in?", "How much did you count out of the bucket?", "Did free soup pay?", "What were the takings from those two thousand people?", "how much was in the soup bucket in the end", "how much was in the soup bucket", "how much was in the bucket in the end"]
    when: [chapter >= 4, decision.fame == soup]
    say: "Eight thousand dollars, clear, and eleven foreign coins. It took until Wednesday. I'd said that a bucket is not a forecast, and I stand by that; it was a great deal better."
  dex_meant_it_4:
    asked: ["Don't take Dex's outburst to heart", "Dex was rude to you at the long table", "He only snapped because of the washers", "Were you hurt by what Dex said?", "dex didnt mean it", "did it hurt what dex said about never being somebody", "did it hurt, what dex said about being asked to things"]
    when: [chapter == 4, variant.ines == nought, flag.ines_tries]
    hidden: true
    say: "He did mean it, and he's entitled to. I made him count washers in front of people. Please don't tell him off for me; I'd only be grateful, and then I should never get it said."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "He meant it at the time, and he was owed it. I'd made him count washers, knowing what I knew. I've marked it as settled."
  too_long_4:
    asked: ["Wasn't your statement rather long?", "Nobody can confess in fourteen pages", "You buried it in the workings", "Cut it down to a sentence", "too many pages i think", "why did it have to be fourteen pages", "would it be easier without the fourteen pages"]
    when: [chapter == 4, variant.ines == nought, played.ines_draft]
    hidden: true
    say: "It was eleven until I summarised it. I do know. So long as there's another page I needn't have got there yet. Somebody would have to take it out of my hands, and I should resist."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "By thirteen pages and most of the fourteenth. It turned out to be six seconds' worth. I've kept the appendix, it's rather good."
  what_he_wanted_4:
    asked: ["Why is Laszlo interested in the ledger?", "What was he fishing for in the office?", "What use are our accounts to him?", "Why did he come to you about the figures?", "what did laszlo want with the books", "what was laszlo looking for in the books"]
    when: [chapter == 4, flag.laszlo_saw_ines]
    hidden: true
    say: "He wants to show that we can't manage, and a ledger is where that would be written down. But chiefly he wanted to see what my face did when he asked. He hasn't read a line."
  dex_gathering_4:
    asked: ["Why did Dex call you all together?", "Was Dex working up to something?", "I don't believe that was about maintenance", "What did you make of Dex's little meeting?", "what do you think dex wanted to tell you on the roof"]
    when: [chapter == 4, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I don't know, but it wasn't what he said. He doesn't consult us about repairs; he's never consulted us about anything. It had the shape of a disclosure. I recognise the shape."
  sellout_loss_4:
    asked: ["Could a popular exhibition make a loss?", "Do big crowds always mean a profit?", "How does a hit show go broke?", "Suppose forty thousand came and it still didn't pay", "can a sold out show lose money"]
    when: [chapter == 4]
    hidden: true
    say: "Easily. If each visitor costs more than a ticket, every one who comes makes it worse. It takes really remarkable incompetence, or freight. Why? Whose? I'd enjoy being asked that in company."
    versions:
      - when: [variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
        say: "It can, and we have a worked example in the family. A hundred and ninety thousand dollars, with a queue. She insured the water."
  collectors_cheque_4:
    asked: ["What did the collector give us?", "Did shutting the gate make any money?", "Who was that man on the tenth day?", "How much was the donation?", "how big was the collectors cheque"]
    when: [chapter >= 4, decision.fame == shut_gate]
    say: "Three thousand dollars, for being shut. He said that he liked a place that says no. I've been saying it for two years, and it's the first time that it has been monetised."
  measured_lunch_4:
    asked: ["Did you have any of the goose yourself?", "Laszlo said that you'd want yours weighed", "Why bring your own lunch today?", "You measured that sandwich", "why a sandwich when theres goose", "did you weigh your goose", "did you manage any goose"]
    when: [chapter == 4]
    hidden: true
    say: "I cut my sandwich before I knew about the goose, and it would be a waste. I don't weigh my food, whatever is said. I can tell by looking."
    versions:
      - when: [played.laszlos_lunch]
        say: "I didn't weigh it. It was five ounces. I'd brought a sandwich so as not to be beholden, and I'm sorry to say that I ate both."
  sunday_attendance_4:
    asked: ["Who will be at the family meeting?", "Where is Sunday's gathering to be held?", "How many of them shall we be facing?", "Will Gerald and the twins turn up?", "who is coming on sunday"]
    when: [chapter == 4]
    say: "It's at Bea's, two hours off. Laszlo, the aunts, Gerald and the twins, and presumably not Otto. Whether we four attend is the second item tonight."
  pell_against_theirs_4:
    asked: ["Is Mr Pell up to this?", "Should we find a sharper solicitor?", "Laszlo's lawyer looks expensive", "Who has the better legal man?", "is pell good enough to beat their lawyer"]
    when: [chapter == 4]
    say: "Theirs has better paper. But Mr Pell drew the will, all four hundred and six pages, and he's the only man living who knows where everything is in it. He's slow, and so is the law."
  about_celeste_4:
    asked: ["What do you say of Celeste when she's out of the room?", "Do you call her the Trailer too?", "Do you gossip about your cousins?", "Have you been unkind about Celeste in private?", "what do you say about celeste behind her back"]
    when: [chapter == 4]
    hidden: true
    say: "That she rounds up, and that she's never finished a thing that had a middle. I've said both to her face. There's also a nickname, which I have used, and I'm not proud of the accuracy."
  liquidation_call_4:
    asked: ["Who has gone bankrupt?", "I overheard you asking about a creditors' queue", "Did we lose the money to a firm that failed?", "Were you speculating with the fund?", "who's in liquidation", "was the nine thousand an investment that went wrong"]
    when: [chapter == 4, variant.ines == nought, flag.ines_overheard or flag.saw_stub or (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "A supplier has failed, and I made an enquiry. Nothing was invested or gambled; I'd like that understood. For the rest you would need a document, and a closed door."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "The printer. It wasn't an investment, which would at least have been a decision. It was postcards, and one nought too many."
  morning_box_4:
    asked: ["What do you go and look at every morning?", "Marcus says that you lift the same lid each day", "What are you keeping an eye on at dawn?", "He compares you to a hen", "what's in the box you look in every morning"]
    when: [chapter == 4, variant.ines == nought, told.marcus.ines_at_dawn or flag.saw_stub or (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    say: "(Her pencil stops.) A record. I check that it hasn't changed. If you want to know which, you'll have to find it; I can't hand it over, and I shan't move it."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "The stub. I look each morning in case I've misread it. It has been ten thousand every time."
  pad_maintenance_4:
    asked: ["How can a present count as upkeep?", "You put his paper through as maintenance", "Is that a proper entry, under repairs?", "You cooked the books to be kind", "a sketch pad is maintenance now is it", "you old softie, buying dex that pad", "that was kind, getting dex the pad"]
    when: [chapter == 4, variant.dex == ruined, came_clean.dex]
    hidden: true
    say: "It maintains Dex. He's the only thing here that keeps the rain out, and it was six dollars. It's a perfectly proper entry, and I'd be obliged if you'd stop smiling."
  not_on_paper_doubt_4:
    asked: ["Do you accept Celeste's account of the insurers?", "She swore that there was nothing in writing", "Why did you apologise to her in the hall?", "Was Celeste telling you everything?", "did you believe celeste about nothing being on paper"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I said that I did, and I apologised. But I've never known an insurer to have lunch without writing it down. I'm holding the apology open, in case it has to be reversed."
  preambles_4:
    asked: ["Do you read every word of a contract?", "Does anybody look at the small print at the front?", "Would you notice a date in a recital?", "How do you go through a legal document?", "do you always read the preamble"]
    when: [chapter >= 4]
    hidden: true
    say: "Every word. I start at the back, where they keep the teeth, and finish with the preamble, where they keep the dates. People put things there because nobody reads it."
  cobbles_4:
    asked: ["Have the sightseers been taking souvenirs?", "Somebody has had a stone out of the yard", "How many cobbles are we short?", "What have the visitors walked off with?", "are people actually stealing the cobbles"]
    when: [chapter >= 4]
    hidden: true
    say: "One, that I can prove. I've numbered the rest. It's the only thing that a visitor has ever wanted enough to carry, and we weren't charging for it."
  fudge_at_front_4:
    asked: ["Where would you put a gift shop?", "Could the shop go by the front door?", "Celeste won't have people leave through souvenirs", "Should we sell sweets?", "put the fudge at the entrance, then nobody leaves through it"]
    when: [chapter >= 4]
    hidden: true
    say: "At the exit. Nobody buys fudge on the way in, because they'd have to carry it round. I'd put it anywhere that Celeste would sign for, and there's no such place."
  your_wages_safe_4:
    asked: ["Would a pay-off come out of my pay?", "Is the caretaker's money at risk tonight?", "Whose salary is Dex eyeing?", "Can they dock my wages for Gerald?", "dex wants to pay the relatives out of my wages. can he do that", "is the payoff coming out of my wages"]
    when: [chapter == 4]
    hidden: true
    say: "Not yours; you're in the will. Dex has seen a line marked \"bookkeeper\", fifteen hundred dollars, and hasn't worked out who that is. It would need all four, and I'd vote for it. It's the obvious line."
  before_funeral_4:
    asked: ["What were you doing in the days before the funeral?", "Who made all the arrangements that week?", "Where were you on the Tuesday after she died?", "Could Celeste have reached you, that week?", "what would you have been doing two days before the funeral", "where were you two days before the funeral"]
    when: [chapter >= 4]
    hidden: true
    say: "Ringing the undertaker, ordering ham, and finding out where four parents' aeroplanes were. I was in the office from seven until eleven, all that week. Anybody who wanted to ask me anything had only to knock."
    more: "Nobody did. I expect that I looked busy. I was taking care to."
  bed_upstairs_4:
    asked: ["Did you know about the rooms over the forge?", "There's a child's bed up there, still made", "Are those two rooms on your inventory?", "Odile kept Laszlo's room for him", "what do you think of the bed he found"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "They aren't on my list. Two rooms and a bed, for fifty years, and I'd have sworn to that inventory. She never made her own bed. That was my department."
    more: "I'd like to know who made that one. I'm afraid that I do know."
  buried_tin_4:
    asked: ["Whose property is the tin in the garden?", "Laszlo's box had marbles in it", "Did you know what was buried in that corner?", "Marcus has looked after it since 1974"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_shown]
    hidden: true
    say: "It's his; it was deposited, not abandoned, and there's a note to that effect. Five marbles and a tooth. It's the only account here that has been properly kept for fifty years."
  father_query_4:
    asked: ["Did you get an answer about Laszlo's father?", "He changed the subject to pudding", "Who was it that used to sing?", "What did he mean, that you really don't know?"]
    when: [chapter == 4, flag.laszlo_drawn_out]
    hidden: true
    say: "No. I asked a direct question and was offered pudding. Somebody sang at that table every day, and Odile threw bread at him, and he isn't in any paper that I've seen. I've opened a page."
  put_out_of_office_4:
    asked: ["Was I wrong to show Laszlo the door?", "I called him the public", "Did you mind my putting him out of the office?", "I only wanted to get him away from you"]
    when: [chapter == 4, chose.word_with_ines.books == out]
    hidden: true
    say: "I could have managed, and now he knows that there's something to hold a door about. But I did like it when it shut. I wish you hadn't said \"public\". He repeated it."

  state_of_papers_4:
    asked: ["How well kept are the gallery's records?", "Would the files bear inspection?", "Is the paperwork in a muddle?", "What shape is the archive in?", "what state are the papers in"]
    when: [chapter == 4]
    say: "Since 2022, indexed. Before that, forty-eight years of floor. Nothing has been thrown away, but I can't prove it, and a court would want to know why the insurance is in with the seed packets."
    more: "There's also an item under review. I'd prefer that it stayed there."
  march_night_4:
    asked: ["What happened on the ward, the night before the cheque?", "Had you slept at all that morning?", "How bad was Odile when you sat up in March?", "Tell me about that vigil", "what was it like at the hospital that night"]
    when: [chapter >= 4, variant.ines == nought, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
    hidden: true
    private: true
    say: "There was one chair, and a machine that gave a figure every minute. I wrote them down. About four she opened her eyes and asked who was doing the post. So at six I drove back and did it."
    more: "It isn't an excuse. It's only what came immediately before."
  before_you_came_4:
    asked: ["What had Laszlo been saying when I walked into the office?", "How did your interview with him begin?", "What did I miss?", "How long had he been at you?", "what did laszlo say before i came in"]
    when: [chapter == 4, played.word_with_ines]
    hidden: true
    say: "Nothing that I could object to. He admired my filing for six minutes. He asked whether I got much sleep, and who checked my work. I said that I did, and he said, \"How lonely.\" Then you came in."
    more: "Nobody had ever put it to me as a drawback."
  outside_audit_4:
    asked: ["What would an independent audit find?", "Could the ledger survive a stranger going through it?", "Suppose a court appoints an examiner", "Are you afraid of a professional inspection?", "what happens if a real accountant looks at the books"]
    when: [chapter == 4]
    say: "He would find two years correct to the cent, and one item of nine thousand dollars. It would take him about ten minutes, because I've indexed it. Then he would ask me a short question."
    why: "It's the only entry in two years that doesn't explain itself. I should ask it myself."
  tv_money_4:
    asked: ["Is there much left from the television deal?", "How long will the series fee last?", "Have we spent what the producers paid?", "Did signing make us solvent?", "how is the tv money holding up"]
    when: [chapter == 4, decision.fame == cash_in]
    hidden: true
    say: "It went into the fund, and the running costs are eight thousand between one council and the next, before takings, whoever is filming them. It has bought us some time. It won't also buy a lawsuit."
    more: "Celeste refers to it as \"the fortune\". I've asked her to use the past tense."
  seven_disclaim_4:
    asked: ["Most of the claimants wrote that they want nothing", "The cards bring it down to four", "Does it alter your sums, with the aunts out of it?", "Only three of them are after money", "Need we pay anybody, given the robins?", "seven of the relatives already said they want nothing", "seven of those relatives wrote that they wanted nothing", "its not twelve, ive got the christmas cards", "does it change things that seven of them wanted nothing", "if its only gerald and the twins do we still need to pay"]
    when: [chapter == 4, knows.aunts_letters]
    hidden: true
    say: "It alters a good deal. Seven disclaimers and a corpse leaves Laszlo, Gerald and the twins. That's few enough to fight, or three cheques to be rid of, and I still incline to the cheques. Produce the cards tonight, so that I can minute them."
    why: "The three who do want money will go on wanting it, by post, at Mr Pell's rates."
  printer_job_4:
    asked: ["What did the gallery order from the printer?", "Which job did he do for us?", "Were they catalogues or cards?", "What was that printing firm supplying?", "what was the printer printing for us"]
    when: [chapter == 4]
    say: "Postcards, of the birds. He did them for years, and he failed in April. There are some left in the hall, if you want a snipe."
    versions:
      - when: [variant.ines != nought]
        say: "Postcards, of the birds. He has done them for years, and been paid to the cent. There are some left in the hall, if you want a snipe."
  how_far_he_got_4:
    asked: ["How much of the ledger has Laszlo read?", "Has he seen the March entries?", "Did he discover anything in the accounts?", "Did he ever finish your form?", "Has he noticed the gap?", "did laszlo get past page three", "how far did laszlo get in the books", "did he spot cheque 212", "did he find anything in the books", "did laszlo get as far as march in the books"]
    when: [chapter == 4]
    say: "He hasn't read a line. The ledger hasn't been out from under my hand. Whatever he thinks about the spring, he has from my face or the bakery."
    versions:
      - when: [played.ines_was_ready]
        say: "He never got past page three of the form, so he hasn't opened the ledger, at March or anywhere else. Page three asks for his reason in his own words. There are six more pages after that."
  forge_rooms_plans_4:
    asked: ["Do the 1911 drawings show an upper floor to the forge?", "Is any tenant recorded over the smithy?", "Who occupied the space above Bezalel?", "Are there rooms up there, on paper?", "who lived in the two rooms over the forge", "do the floor plans show anything above the forge"]
    when: [chapter == 4]
    say: "The sheet that I have is the ground floor only. There's no tenant in the files and no rent, ever. That proves nothing; somebody has tidied 1974. Marcus was here."
    versions:
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "Laszlo's family, by his own account. He says that he lived there. It isn't on my sheet of the plans, which is ground floor only, and there's no rent in the files. They've been left out with some care."
  what_he_offered_4:
    asked: ["Has Laszlo made you an offer?", "Did he try to buy your vote?", "What's your equivalent of the van?", "Were you promised anything for your quarter?", "what did laszlo offer you this morning", "did laszlo try to bribe you"]
    when: [chapter == 4]
    say: "Nothing, so far. Dex is worth a van. I gather that I'm thought to respond better to having something taken away. I should have refused, but I'd have liked to know the figure."
    why: "A bribe would at least have been a transaction."
  wiped_film_4:
    asked: ["What did we pay to erase the film of Laszlo?", "Was there a penalty for obstructing the director?", "Do you mind that I had the footage deleted?", "What was the bill for the lost morning?", "how much did wiping that tape cost"]
    when: [chapter >= 4, chose.fame_villain.footage == wipe]
    hidden: true
    say: "Eight hundred dollars, for obstruction, and two thousand forgone. So it's twenty-eight hundred to prevent a man being seen saying hello. I passed it the same afternoon."
  office_owl_4:
    asked: ["What became of the owl by your desk?", "Are Odile's birds still stacked in the office?", "Did Dex take that drawing back?", "Do you like being watched by an owl?", "is the owl still in your office"]
    when: [chapter == 4]
    hidden: true
    say: "The birds are all in the east wing, the owl included. I've checked. It has a way of looking at a column as if it had already added it, and I find that I work better under it."
    more: "I take the difficult ones along to it, on my way to count the buckets."
  marcus_name_4:
    asked: ["Did you want Marcus named to the inspector?", "Was the fine for the soup worth paying?", "You'd have sacrificed an old man for fifteen hundred dollars", "What did you hope I'd tell the county?", "would you really have let marcus take the blame", "would you really have let marcus take the fall", "was i right to pay the soup fine"]
    when: [chapter >= 4, played.fame_inspector]
    hidden: true
    say: "I said what it would save, because somebody had to. I was relying on being overruled. It's a bad system, and I have been unable to look at a leek since."
    versions:
      - when: [chose.fame_inspector.name == fine]
        say: "No, I wouldn't have let him. I said what it would save because somebody has to, and I was relying on you to overrule me. It was fifteen hundred dollars, and you were right. I shan't be putting that in writing."
  chewed_pencil_4:
    asked: ["Do you bite your pencils?", "There are tooth marks on that", "When did you start gnawing them?", "That's a nervous habit", "have you always chewed pencils"]
    when: [chapter >= 4]
    say: "Since long division. Only the one in my hair; the other is for the public. I get through about one a quarter, and since March it has been one a week."
    more: "I've tried the kind with a metal end. It's only noisier."
  uncle_in_childhood_4:
    asked: ["Did you see anything of Laszlo as a child?", "Was he ever here in July?", "What's your earliest memory of your uncle?", "Did he call on Odile in those days?", "did laszlo come to visit when you were small"]
    when: [chapter >= 4]
    say: "Never. I did the post from eight, and he occurred only as a florist's card. I once asked where to file him, and Odile said, \"Not under bills.\" It's the only time that she ever hesitated."
    more: "I filed him under Flowers, where he remained for some years."
  talk_first_4:
    asked: ["Could we negotiate without opening the ledger?", "Why not hear Laszlo out before writing cheques?", "Would you meet him if the accounts stayed shut?", "Is it only the books that put you off talks?", "would you try talking to laszlo before paying anyone", "would you talk to laszlo if we didnt have to show the books"]
    when: [chapter == 4]
    say: "Without the books, yes. I'd go first and bring an agenda. It's free, and one can always pay people afterwards. But he will ask, very pleasantly, and I should like to know beforehand who is going to say no."
    versions:
      - when: [hardest == ines]
        say: "In principle it's the correct order, and it's free. But he would ask for the books, and then somebody would say that a proper person ought to look at them. (She squares a paper.) It may not be entirely about the books."
  paper_for_dex_4:
    asked: ["What would convince Dex that court is dearer?", "Have you the comparison in writing?", "Could you put the figures in front of him?", "He wants proof before he'll pay", "can you show dex on paper that suing costs more"]
    when: [chapter == 4]
    say: "Mr Pell's estimate would do it, once it's out of its envelope. Dex won't take it from me; he thinks that I produce figures as a squid does ink. Help me to open it, and then you tell him."
    versions:
      - when: [knows.cost_of_court]
        say: "You have it: eighteen months and more than the roof, on Mr Pell's own paper, against three thousand once. Put it to him yourself, aloud, and say \"roof\". He won't take it from me."
  article_as_evidence_4:
    asked: ["Could the piece in the Post be used in court?", "Does the bad press help Laszlo's claim?", "Will his lawyer quote that headline?", "Has the publicity weakened us?", "can he use the newspaper story against us"]
    when: [chapter == 4, flag.bad_press]
    hidden: true
    say: "A newspaper isn't evidence, but it tells him what to ask for. He need only say \"unable to manage\" and hold it up. He has wrapped the giblets in one copy, so I assume that he has another."
  halves_on_buns_4:
    asked: ["Could we offer the bakery part of the bill?", "Would six hundred satisfy Mrs Oduya?", "Is there a compromise over the buns?", "Might we split the cost of her oven?", "could we go halves with mrs oduya"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "Half would admit that we owed it and leave her six hundred short, so it combines the disadvantages. The time to decide was in the square. I'm buying a loaf a day that I don't need, if that's any help."
    versions:
      - when: [not played.fame_buns, not missed.fame_buns]
        say: "Half would admit that we owed it and leave her six hundred short, so it combines the disadvantages. It's all or nothing, and she will want to hear which this morning."
      - when: [chose.fame_buns.account == pay]
        say: "There's nothing left to halve. You paid her the whole twelve hundred, and it's under a path."
      - when: [chose.fame_buns.account == silence]
        say: "Felix has paid her, with his own cheque. So it would be a matter of going halves with Felix, and I have some experience of that."
  let_the_tower_4:
    asked: ["Could the tower be let to a lodger?", "What rent would you ask for the top room?", "Would you accept a tenant upstairs?", "Is the daybed worth anything a week?", "would you rent out the tower if someone offered"]
    when: [chapter == 4]
    say: "I'd let anything. Forty-five a week, allowing for the stairs, with a rent book, and I should be unpleasant about lateness. It would have to be applied for. I can't let a room to somebody who isn't officially in it."
    versions:
      - when: [flag.celeste_tenant]
        say: "It's let. Celeste has it, at forty-five a week, with a rent book. It's the only part of the building that pays."
  three_votes_4:
    asked: ["Whom must you persuade to get your way?", "Would a majority be enough?", "Who's against the pay-off?", "Have you counted heads for tonight?", "who do you need to make three votes"]
    when: [chapter == 4]
    say: "Three is no use; it has to be four. For paying, the obstacle is Dex, who sees it as coming out of the roof. He'd yield to Mr Pell's estimate. Ask the others yourself, since they round their answers for me."
  kept_quiet_4:
    asked: ["I'll keep your secret about the money", "The others won't hear it from me", "You can rely on my silence", "It goes no further, Ines", "i never got to say it, but i won't tell anyone about the cheque"]
    when: [chapter == 4, (secret.ines == confessed and not came_clean.ines)]
    hidden: true
    private: true
    say: "Thank you. I had assumed so, but it's a relief to have it confirmed. Please don't regard it as permanent. I'm supposed to tell them, and I work better with something falling due."
    why: "While you keep it I can manage, and I oughtn't to be able to manage."
  hold_the_pages_4:
    asked: ["Shall I take the statement away from you when you tell them?", "Give me the document and just speak", "Could you manage with empty hands?", "Let me look after your notes", "would you let me hold the fourteen pages next time"]
    when: [chapter == 4, variant.ines == nought, played.ines_draft, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Yes. You would have to take it; I shan't be able to hand it over. I'll say that I need page nine, and you're not to believe me."
  alone_with_her_4:
    asked: ["Did nobody help you to nurse Odile?", "Was all her care left to you?", "Who shared the sickroom duties?", "You carried that summer alone", "were you looking after her all by yourself"]
    when: [chapter == 4]
    say: "Marcus was there a great deal, and you did the hot-water bottle. I did the forms, the tablets and the chart. I've been given more credit than I can account for, and I'd rather that you didn't add to it."
    why: "I'd like the thanks to go to the right accounts. That's all that I can say."
    versions:
      - when: [variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "No. That's the misstatement. Mrs Adeyemi did sixty nights, and I did four. I did the arranging alone, and the lying, and I'd have liked help with those."
  collector_who_4:
    asked: ["Who was our benefactor when the gate was shut?", "Do we know the donor's name?", "What kind of man pays a gallery to be closed?", "Where did that collector come from?", "who was the collector who left the cheque"]
    when: [chapter >= 4, decision.fame == shut_gate]
    hidden: true
    say: "A private collector, who prefers not to be named, and whose signature bears that out. He liked a place that says no, and left three thousand dollars. I know nothing else about him, except that it cleared."
  no_reply_risk_4:
    asked: ["What if we miss the deadline for answering?", "Is it dangerous to leave the letter lying?", "What does a deadlock cost us tonight?", "Could we stall them?"]
    when: [chapter == 4]
    say: "Then his lawyer writes down \"unable to manage\", which is the wording of clause nineteen, and underlines it. Any of the three answers is better than none. I'd like that noted, as I dislike two of them."
  coats_value_4:
    asked: ["Should Odile's coats be given to the aunts?", "What are her clothes worth?", "Is it fair to take the wardrobe from Celeste?", "Felix wants to post keepsakes"]
    when: [chapter == 4]
    say: "There are seven, of no commercial value, so it's the cheapest proposal before us. But Celeste asked for them, and it's the only time that she has ever asked for less than she could get. I have the cardigan, so I can't be objective."
    why: "They still have her shape in the shoulders. It makes valuation difficult."
  grave_access_4:
    asked: ["Can Laszlo be barred from the stone-setting?", "Have we any right to keep him from the churchyard?", "Celeste wants family only at the headstone", "Would you exclude him from her grave?"]
    when: [chapter == 4]
    say: "Not in law; it's a public churchyard. One could only tell him that he wasn't wanted, and he'd comply. It costs nothing, and I've come to distrust the things that cost nothing."
    why: "Somebody has always paid. It's only that it isn't in dollars, so I hear of it late."
  late_on_purpose_4:
    asked: ["Could you bear to arrive late on Sunday?", "Have you ever been unpunctual?", "Celeste wants to turn up twenty minutes after", "Would you keep the aunts waiting?"]
    when: [chapter == 4]
    say: "I've never been late for anything; I was born nine days early. I don't know how it's done. We could leave on time and wait somewhere, if that would count."
    more: "I could bring something to be doing in the lay-by."
  nurse_not_yet_4:
    asked: ["Was Odile told who paid for her care?", "Whatever you spent on her was well spent", "I don't blame you for the agency", "Did she know about Evensong?", "did odile know about the nurse", "i think you did the right thing for her"]
    when: [chapter == 4, variant.ines == nurse, not (secret.ines == confessed or secret.ines == exposed or came_clean.ines), flag.saw_agency_statement]
    hidden: true
    say: "(She holds on to the edge of the folder.) I can't accept that, or answer it, because I haven't been charged with anything. You've seen a document. Shut the door and put it to me properly. Then I should like to hear it again."
