# Small things that Ines can be asked about what happens in and before chapter 1.

conversation:
  how_broke:
    asked: ["How much is actually in the bank today?", "Are we about to go under?", "How long will the money last?", "Give me the worst about our finances", "Is there enough to get through the month?", "how bad are the books", "are we in trouble with money", "how broke are we", "how much money have we actually got", "How bad is the money situation?"]
    when: [chapter == 1]
    say: "There are {fund} dollars in the fund, and it costs eight thousand to get from one council to the next with nobody doing anything. So we aren't broke. We have an appointment to be."
    more: "There's a county grant, which she would never apply for. I've sharpened a pencil."

  ironmonger_owed:
    asked: ["Why hasn't the ironmonger's bill been settled?", "What do we owe for charcoal?", "They won't deliver until they're paid", "Can't we spare the price of Bezalel's fuel?", "How long has the hardware shop been waiting?", "why cant we pay the ironmonger", "how much do we owe the ironmonger", "why havent we paid the ironmonger", "can we afford one sack of charcoal"]
    when: [chapter == 1]
    say: "Six hundred and eighteen dollars and forty cents. I pay whoever can cut us off, and he can only stop delivering. One sack is all right, it's been put out. It's just that somebody has to carry it across the square, being looked at."
    why: "Odile thought that paying him only encouraged him."

  funeral_folder:
    asked: ["Why did you bring a folder to the funeral?", "What papers were you holding in church?", "Did you really take paperwork to the graveside?", "What do you keep behind those tabs?", "what was in the folder you brought to the funeral", "what was in the folder you took to the funeral"]
    when: [chapter == 1]
    say: "The order of service, the seating, the undertaker's estimate and a wet-weather plan. And under the last tab, a page of things that I'd have liked to say. Mainly it was something to hold. Everybody else had each other."
    more: "We used the wet-weather plan."

  who_wants_copy:
    asked: ["Which relation has applied for a copy of clause nineteen?", "Who is most likely to take you to court?", "Is it Laszlo who's been on to Mr Pell?", "Who has standing to force a sale?", "Somebody in the family is circling", "who is the relative that asked for a copy of the will", "do you know which relative asked pell for the will", "who has asked pell for the will", "which relative wants to sell the place?", "which relative asked for a copy of the will", "who else in the family could use clause nineteen"]
    when: [chapter == 1, knows.default_clause]
    say: "Mr Pell won't tell me, and he's right. Any relative could use it, and there are about a dozen on the coast. But only Uncle Laszlo builds flats. That's an inference, and I've put it in pencil."
    why: "The others would have asked Felix, and we'd all know."

  if_we_fail_who_gets:
    asked: ["Who gets the place if you four can't manage?", "Where would the money go after a court sale?", "Is there a fallback heir?", "What would you be left with if it were sold over your heads?", "who inherits if the four of you fail"]
    when: [chapter == 1]
    say: "Nobody inherits after us. A court could order it sold, and it would go to whoever bid most, who wouldn't be a gallery. We should each get a cheque, less costs. I've worked out mine, and I don't want it."

  sorry_about_plate:
    asked: ["I'm sorry about Odile's place at the table", "I should have taken the seventh plate away", "Nobody thinks less of you for minding the empty setting", "Forgive me for how I handled that plate", "You weren't making a fuss at lunch", "im sorry about the extra place at lunch", "i'm sorry about leaving her place laid at lunch", "im sorry about the plate at lunch", "sorry about the extra plate, are you ok now", "it's alright that you couldnt look at her plate"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Thank you. It was a plate, and I'm twenty-seven. But I'd got through the whole funeral on the understanding that she wasn't coming, and there it was, with the fork. I'm all right now, to the nearest whole number."
    versions:
      - when: [chose.first_meal.plate == leave]
        say: "Thank you. You had two people and one plate, and Felix looked worse. I'd have decided the same. I did mind, and I now know that dresser extremely well."
      - when: [chose.first_meal.plate == clear]
        say: "You've nothing to be sorry for. You took it away, and I could breathe. It's Felix who paid for that, and I'd be obliged if you would go and see him."

  after_lunch_ines:
    asked: ["You look as though you've been crying", "Has today been too much for you?", "Was the meal very hard on you?", "Your eyes are red", "Something has upset you this afternoon", "are you ok? lunch seemed rough", "have you been crying"]
    when: [chapter == 1]
    hidden: true
    say: "I've allowed myself four minutes, in the stationery cupboard, and used six. It's been a day with a lot of her in it. I'd prefer not to be asked nicely, it sets it off."
    more: "You could read me some numbers."

  they_do_like_you:
    asked: ["You're wrong that they're happier without you", "The others are fonder of you than you think", "It's no jollier when you leave the room", "They'd be lost without you, Ines", "Do you honestly believe you aren't wanted?", "do you really think they dont like you", "i don't think they laugh more when you're gone", "your cousins dont hate you", "they don't laugh more when you're gone", "i dont think they laugh more without you", "I don't think they laugh more when you're out. I've been in there and it's mostly bickering.", "I don't think they laugh more when you leave."]
    when: [chapter == 1, told.ines.key_back or knows.all_four_asked]
    hidden: true
    say: "I made it eleven laughs to four. But I was listening through a door, and I may have counted some arguing. (She takes off her glasses.) You're in there more than I am. If you're sure, I'd be willing to reopen it."
    why: "Nobody is ever pleased to see the person with the total."

  keeping_her_key:
    asked: ["Have you decided to keep your share?", "Do you still want out?", "I hope you won't resign", "Is leaving still under consideration?"]
    when: [chapter == 1]
    hidden: true
    say: "I don't know what you've heard. If you wish to ask whether I consulted Mr Pell, put it as a direct question. I can't leave those unanswered."
    versions:
      - when: [knows.all_four_asked or told.ines.key_back]
        say: "I'm keeping it. I asked at twenty past seven, he said that the whole arrangement would fall to the ground, and I can't be the cause of that much paperwork. Also, I find that I don't want to."

  receipts_purpose:
    asked: ["Why do you need last year's receipts?", "What does the shoebox contain?", "Is that box from the storeroom important?", "What will you do with all those slips?", "Were the receipts any use?", "what do you need the reciepts for", "whats in the shoebox", "what do you need the receipts for"]
    when: [chapter == 1]
    say: "It's everything that Odile bought last year, on the original paper. Without it the accounts are only my opinion. Mr Pell needs them for the estate, and I need them in order to lie down."
    more: "She wrote remarks on some. I'm going to do those last."

  shoe_in_box:
    asked: ["Why did Odile keep a shoe in with the receipts?", "Where is the other shoe?", "Whose footwear was that in the box?", "You took a shoe out of the paperwork", "why was there a shoe in the receipts"]
    when: [chapter == 1]
    hidden: true
    say: "It was a shoebox, and she saw no reason to evict it. It's a left, navy, hardly worn. I've never found the other, or the receipt for the pair."

  dex_and_shoebox:
    asked: ["Why hasn't Dex fetched your receipts?", "Have you really asked him four times?", "Couldn't you go to the storeroom yourself?", "Is Dex ignoring you on purpose?", "why wont dex get you the shoebox"]
    when: [chapter == 1]
    say: "He says \"In a minute,\" and I have the dates of four minutes. I think he's afraid that if he brings me paper I'll go through it with him. I could go myself, but then I'd have asked four times for nothing."

  marcus_no_receipts:
    asked: ["Has Marcus ever claimed his expenses?", "Why do you want a receipt from the gardener?", "What does the garden cost?", "Do you suspect Marcus of fiddling?", "does marcus ever give you reciepts", "has marcus ever handed in a receipt in his life"]
    when: [chapter == 1]
    say: "Not one, ever. He gave me a seed packet once, with a number on it. According to my books that garden has cost nothing for fifty years, and yet there's string. I don't suspect him. I just can't leave it blank."
    more: "I believe there's a tin."
    versions:
      - when: [term.marcus_receipts == kept]
        say: "I've seen the tin now. Fifty years of canes and string, all out of his own wages. I wish that I had left it blank."

  heard_clicking:
    asked: ["Who was trying the vault just now?", "Have you tested your own key?", "Somebody was rattling the locks", "Was that you at the strongroom door?", "did you hear that clicking in the hall"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "There were seven clicks. I don't propose to say whose, or whether I'm in a position to. One key can't open it, so no offence has been committed. It's only somebody checking that they've really been left something."

  address_book:
    asked: ["Who is in Odile's address book?", "Have you looked through her contacts?", "Are there relatives listed by the telephone?", "Why are so many names crossed out?", "who else is in odile's address book, any family?"]
    when: [chapter == 1]
    say: "The four children, the coast, Uncle Laszlo, and a great many tradesmen. She filed people under what she thought of them, so it's slow. Some are crossed out because they died, and some because she'd finished."

  at_her_desk:
    asked: ["How does it feel to sit in Odile's office now?", "Is it strange using her things?", "Doesn't this room remind you of her?", "Which side of the desk do you take?", "is it hard working at her desk"]
    when: [chapter == 1]
    say: "I still sit on the visitor's side. It means doing the drawers upside down. It's all right until the telephone goes, and I wait for her to say \"Leave it.\""

  notepaper_view:
    asked: ["Do you object to Celeste's name on the letterhead?", "What would new stationery cost?", "Is top billing a fair price for her vote?", "She wants to head the notepaper", "would you let celeste have the notepaper"]
    when: [chapter == 1]
    say: "It's five hundred sheets, and it has no legal effect, so as far as I'm concerned it's the cheapest thing she has ever wanted. The cost falls on Felix, who would become \"and Family\". He'll say that he doesn't mind."

  timer_view:
    asked: ["Would you accept a time limit on speeches?", "How long would a weekly meeting last?", "Dex wants an egg timer", "Could the meetings be kept short?", "What would be on the Monday agenda?", "ok with an egg timer at meetings?", "how long would these monday meetings be"]
    when: [chapter == 1]
    say: "Forty minutes, from nine: last week, the money, this week, any other business. I'd welcome a timer, I never need more than two minutes. Celeste would take it personally, since it would be meant personally."
    more: "Dex may stand."

  celeste_came_round:
    asked: ["I think Celeste will agree to Mondays", "I've been winning the others over to your meetings", "Who is still against the weekly meeting?", "Are we close to four votes?", "celeste is on board with mondays now"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "If that's so, I'm very much obliged, and I shan't enter it until I hear it at the table. Dex is the difficult one. It's fifty meetings, not fifty-two, if that's any use to you."

  patch_explained:
    asked: ["What would a patch each actually involve?", "Who would get which part of the building?", "Explain Dex's proposal to me", "How would dividing the place work?", "what does a patch each mean"]
    when: [chapter == 1]
    say: "We'd divide the building, and each run a part without asking the others. Celeste would have the hall, I the office, Dex whatever has a hole in it, and Felix the door. Nobody has said who gets the overdraft."

  one_cheque_book_why:
    asked: ["Why must there be only one cheque book?", "Would Dex have to ask you for every nail?", "Don't you trust them with money?", "Why should you control all the spending?"]
    when: [chapter == 1]
    say: "So that there's one place where it all adds up. With that I could agree to patches, or even to Celeste. Dex would have to ask before he bought a nail, and he'd hate it, but it would be a very short form."

  cross_with_felix:
    asked: ["Have you forgiven Felix for the wreath?", "What were you and Felix arguing about?", "Is the two hundred dollars still rankling?", "Can't you let the funeral flowers go?", "are you still mad at felix"]
    when: [chapter == 1]
    say: "I'm not angry, I'm owed. It isn't even the two hundred dollars. It was the only thing I sent her, and it went in with his name on. If he'd just raise it himself, I'd say that it didn't matter."

  bank_call:
    asked: ["Why did the bank ring?", "Who was that on the office telephone?", "Was the call bad news?", "Are they threatening to close the account?", "You looked ill when you hung up", "what did the bank say"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "They were sorry for our loss, and wondered who would be responsible for theirs. Nothing's been stopped. They'd like to see a plan. Then he asked to speak to Mrs Varga, because it was on his screen, and I had to go through it again."

  odile_knew_money:
    asked: ["Did Odile realise how short of money the place was?", "Had you told her the state of the accounts?", "Was she worried about the bills?", "Did she understand what she was leaving you?", "did she know how bad the money was"]
    when: [chapter >= 1]
    say: "She knew that it didn't pay. I gave her the figures every Monday until she went into hospital, and she said, \"Then it's just as well we don't do it for that.\" After that I took her less."

  word_to_bezalel:
    asked: ["How did you cheer Bezalel up?", "What were you murmuring to the smith?", "Bezalel seemed better after talking to you", "Do you know how to comfort people?", "what did you say to bezalel at lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I have only the one method. I tell him that his dockets are the only papers in this house that have never been wrong. He says \"No,\" and we both feel better."

  read_all_pages:
    asked: ["Have you really read the whole will?", "What are all those tabs for?", "Mr Pell says you found a misprint", "How long did four hundred pages take you?"]
    when: [chapter == 1]
    say: "Twice. The yellow tabs are things that we must do, and the red are things that can be done to us. There's a misprint on page two hundred and nine, where we're left the \"crone\". It's the crane."

  felix_to_pell:
    asked: ["Why shouldn't Felix go to the solicitor?", "What harm would Felix do by chatting to Pell?", "Why take away his pen?", "Are you afraid of what Pell might let slip?"]
    when: [chapter == 1, decision.lawyers == none]
    say: "He'd sign things, to be polite. And people tell him things. Mr Pell might mention who had been in with a private question, if anybody had. With no pen, and a card to read from, I could allow it."
    versions:
      - when: [knows.all_four_asked]
        say: "He'd sign things, to be polite. I did have another objection, about what Mr Pell might tell him, but I understand that it's been overtaken."

  pells_invoice:
    asked: ["Will your visits show on Mr Pell's bill?", "What will four private enquiries cost?", "Could the lawyer leave the names off?", "Who is going to read his invoice?"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "They'll be itemised, with times. He'd leave the names off for two hundred dollars, which is a lot to pay for less information. I was prepared to, this morning. That's how bad it was."

  calling_over:
    asked: ["What does calling over figures mean?", "Why does it take two to check the ledger?", "Have you been doing both voices?", "Why do you add the same column three times?"]
    when: [chapter == 1]
    say: "One person reads out the figures and the other ticks. Alone, you see what you expect to. I've been doing both, with a lower voice for the reader, and I've begun to dislike her."

  skipped_march:
    asked: ["Why did you turn two pages at March?", "You skipped a bit of the ledger", "Did we miss a month when we were checking?", "Those pages didn't look stuck to me"]
    when: [chapter == 1, secret.ines == hidden]
    hidden: true
    say: "It's a damp office, and pages adhere. March has been gone over. It has been gone over more than any month there has ever been. April, please."

  chair_was_moved:
    asked: ["Do you mind that Odile's chair is at the head of the table?", "I shifted her seat for Celeste", "Sorry for moving the chair without asking", "Did you notice the furniture in the hall?"]
    when: [chapter == 1, flag.chair_moved]
    hidden: true
    say: "I noticed. It has travelled nineteen feet without a vote. I know whose idea it was, and I know that she can't lift it. I'd have liked to be asked, if only so as to say no."

  felix_is_door:
    asked: ["Should somebody have reassured Felix about DOOR?", "What did Odile mean by Felix's word?", "Nobody told him he isn't a door", "Did you see Felix's face at the doorpost?"]
    when: [chapter == 1, chose.first_meal.grace == doorpost]
    hidden: true
    say: "I was reading my own, and I ought to have looked up. Nobody gets in here except through Felix; I've seen the figures for when he's away. I can't tell him, it would sound like an appraisal. You might."

  celestes_grace:
    asked: ["Should Celeste have made a speech at lunch?", "What did you think when she tapped her glass?", "Was Dex rude to want to eat?", "Did we need a few words before the lamb?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "She had spoken for twenty-six minutes on Thursday, so I thought that the subject had been covered. But I'd resolved not to correct anything, and I was rather looking forward to seeing if I could."
    versions:
      - when: [chose.first_meal.grace == speech]
        say: "The first two sentences were the best thing that she has ever said, and entirely accurate. The other eleven minutes I spent on the lamb."

  lunch_rule_ines:
    asked: ["Will you obey the rule that nobody eats alone?", "Do you mind leaving your desk at one?", "I added lunch to the rule book", "Is eating together a good idea?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "It's in the book, so I shall attend. It's five hours a week, which I can't spare. I had been eating over the wastepaper basket, and I suppose that somebody noticed."

  little_squares:
    asked: ["Why did you turn your chair to face the dresser?", "You cut your lamb into tiny squares", "You sat with your back to us", "You wouldn't look round for the whole meal"]
    when: [chapter == 1, chose.first_meal.plate == leave]
    hidden: true
    say: "If I faced that way there were six of us. The squares are so that I know how far through I am. When I'm upset they get smaller, and I'm aware that it can be read from across a room."

  obituary_error:
    asked: ["Did you see that the obituary omits Felix?", "The newspaper got the grandchildren wrong", "Will you demand a correction?", "They printed three names, not four"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "It's out by twenty-five per cent. I've drafted a letter. He has asked me not to send it, and I've never seen anybody want a letter sent so much."

  gate_measured:
    asked: ["Who sent the man with the clipboard?", "Did you order a survey?", "A stranger was measuring the gate", "Is somebody valuing the site?"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "I didn't order him, and nobody has invoiced us, so he's being paid by someone else. One measures a gate to find out what will go through it. I don't like any of the answers."

  slates_cost:
    asked: ["What will the fallen slates cost?", "A yard of the roof has come off", "Did you hear that smash from the east wing?", "Will the insurance cover today's damage?"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "I heard it, and I'm ashamed to say that I had priced it before I wondered where Dex was. The policy calls it wear and tear. He's unhurt, to judge by the word."

  tarpaulin_cost:
    asked: ["Will a tarpaulin do for the roof?", "Is Dex's tarp a proper repair?", "Why are we covering the leak with a sheet?", "Does Dex need permission for the tarpaulin?"]
    when: [chapter == 1]
    say: "We already own it, so it's the best repair that has been proposed to me this year. He says that it will last a month. I've put it in the diary, as I would a guest."

  letter_problem:
    asked: ["Odile wrote that each of you would blame the other three", "Her letter says you go off like milk", "Are the other three the problem?", "I've been told not to flatter you"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "They are, and I can document it. But I'd expect to feature in their returns. As to flattery, I wasn't raised on it, I was in the office. You may try a little, as a control."

  the_tour_ines:
    asked: ["What did you learn on Mr Pell's tour?", "Did you go round the building with the lawyer?", "Who left wet footprints in the east wing?", "Has everything been inventoried?"]
    when: [chapter == 1]
    say: "It's a formality: he points at things and they become ours. I take the list. I already knew about the seven buckets, but it's different when you own one and three quarters of them."

  nervous_tonight:
    asked: ["Are you dreading this evening's meeting?", "Have you prepared an agenda?", "Do you expect them to listen to you tonight?", "Are you ready for the council?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I've prepared four agendas, so that nobody has to share. I expect to be right by ten past eight and unpopular by a quarter past. If you could say some of it for me, it would have a better chance."

  window_ines:
    asked: ["Who consulted Mr Pell through the window?", "What time did you see the solicitor?", "How did the four of you miss each other this morning?", "Were you first to the lawyer?"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "I went at twenty past seven, by the door, with my question typed. I did think that the chair was warm. The window can only have been Dex."

  plinth_ines:
    asked: ["Whose side are you on about the plinth?", "Why are Celeste and Dex quarrelling?", "Was the ramp authorised?", "Who is to blame, the eldest or the youngest?"]
    when: [chapter == 1]
    say: "He converted an asset without authority, and she described an owner as the handyman. I make it about even. The ramp is used nine times a day and the plinth never was, but I've been asked not to keep saying so."

  wall_asked_minutes:
    asked: ["Who would ever read your minutes?", "Celeste says that records are pointless", "Why must everything be written down?", "What good are notes of a meeting?"]
    when: [chapter == 1]
    say: "I shall, often. And if anybody ever claims that we can't manage, it would be as well to have something to hand up. Celeste won't take that from me. She might from Mr Pell."
    why: "Otherwise there are four versions, and Felix agrees with all of them."
