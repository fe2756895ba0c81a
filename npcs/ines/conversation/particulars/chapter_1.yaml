# Small things that Ines can be asked about what happens in and before chapter 1.

conversation:
  ironmonger_owed:
    asked: ["Why hasn't the ironmonger's bill been settled?", "What do we owe for charcoal?", "They won't deliver until they're paid", "Can't we spare the price of Bezalel's fuel?", "How long has the hardware shop been waiting?", "why cant we pay the ironmonger", "how much do we owe the ironmonger", "why havent we paid the ironmonger", "can we afford one sack of charcoal", "why hasnt the ironmonger been paid"]
    when: [chapter == 1]
    say: "Six hundred and eighteen dollars and forty cents. I pay whoever can cut us off, and he can only stop delivering. One sack is all right, it's been put out. It's just that somebody has to carry it across the square, being looked at."
    why: "Odile thought that paying him only encouraged him."

  funeral_folder:
    asked: ["Why did you bring a folder to the funeral?", "What papers were you holding in church?", "Did you really take paperwork to the graveside?", "What do you keep behind those tabs?", "what was in the folder you brought to the funeral", "what was in the folder you took to the funeral", "what was in the folder", "what was in the folder at the funeral"]
    when: [chapter == 1]
    say: "The order of service, the seating, the undertaker's estimate and a wet-weather plan. And under the last tab, a page of things that I'd have liked to say. Mainly it was something to hold. Everybody else had each other."
    more: "We used the wet-weather plan."

  who_wants_copy:
    asked: ["Which relation has applied for a copy of clause nineteen?", "Who is most likely to take you to court?", "Is it Laszlo who's been on to Mr Pell?", "Who has standing to force a sale?", "Somebody in the family is circling", "who is the relative that asked for a copy of the will", "do you know which relative asked pell for the will", "who has asked pell for the will", "which relative wants to sell the place?", "which relative asked for a copy of the will", "who else in the family could use clause nineteen", "who else in the family could force a sale", "who's the relative that wants to sell", "If a relative went to court to force a sale, who would it be and could they win?", "who else could use clause nineteen"]
    when: [chapter == 1, knows.default_clause]
    say: "Mr Pell won't tell me, and he's right. Any relative could use it, and there are about a dozen on the coast. But only Uncle Laszlo builds flats. That's an inference, and I've put it in pencil."
    why: "The others would have asked Felix, and we'd all know."

  if_we_fail_who_gets:
    asked: ["Who gets the place if you four can't manage?", "Where would the money go after a court sale?", "Is there a fallback heir?", "What would you be left with if it were sold over your heads?", "who inherits if the four of you fail"]
    when: [chapter == 1]
    say: "Nobody inherits after us. A court could order it sold, and it would go to whoever bid most, who wouldn't be a gallery. We should each get a cheque, less costs. I've worked out mine, and I don't want it."
    why: "It's a good figure. I looked at it, and it was just the building with nobody in it."

  sorry_about_plate:
    asked: ["I'm sorry about Odile's place at the table", "I should have taken the seventh plate away", "Nobody thinks less of you for minding the empty setting", "Forgive me for how I handled that plate", "You weren't making a fuss at lunch", "im sorry about the extra place at lunch", "i'm sorry about leaving her place laid at lunch", "im sorry about the plate at lunch", "sorry about the extra plate, are you ok now", "it's alright that you couldnt look at her plate", "sorry about leaving the place laid", "i'm sorry about the place at lunch, i didnt think how it would feel for you", "sorry about the empty place at lunch", "sorry about the extra place at lunch", "are you ok after the thing with the seventh plate"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Thank you. It was a plate, and I'm twenty-seven. But I'd got through the whole funeral on the understanding that she wasn't coming, and there it was, with the fork. I'm all right now, to the nearest whole number."
    why: "A plate is a forecast. Somebody thought that she'd be hungry."
    versions:
      - when: [chose.first_meal.plate == leave]
        say: "Thank you. You had two people and one plate, and Felix looked worse. I'd have decided the same. I did mind, and I now know that dresser extremely well."
      - when: [chose.first_meal.plate == clear]
        say: "You've nothing to be sorry for. You took it away, and I could breathe. It's Felix who paid for that, and I'd be obliged if you would go and see him."

  after_lunch_ines:
    asked: ["You look as though you've been crying", "Has today been too much for you?", "Was the meal very hard on you?", "Your eyes are red", "Something has upset you this afternoon", "are you ok? lunch seemed rough", "have you been crying", "have you had a chance to cry yet", "have you cried at all"]
    when: [chapter == 1]
    hidden: true
    say: "I've allowed myself four minutes, in the stationery cupboard, and used six. It's a day with a lot of her in it. I'd prefer not to be asked nicely, it sets it off."
    more: "You could read me some numbers."

  they_do_like_you:
    asked: ["You're wrong that they're happier without you", "The others are fonder of you than you think", "It's no jollier when you leave the room", "They'd be lost without you, Ines", "Do you honestly believe you aren't wanted?", "do you really think they dont like you", "i don't think they laugh more when you're gone", "your cousins dont hate you", "they don't laugh more when you're gone", "i dont think they laugh more without you", "I don't think they laugh more when you're out. I've been in there and it's mostly bickering.", "I don't think they laugh more when you leave.", "they dont laugh more when you're gone you know", "do you really think they laugh more without you", "you really think they dont like you", "you left the room to measure the laughing. thats not a fair experiment", "I don't think they laugh more when you're out of the room", "Nobody is happier when you leave the room, Ines.", "do you really believe they're happier when you leave the room"]
    when: [chapter == 1, told.ines.key_back or knows.all_four_asked]
    hidden: true
    say: "I made it eleven laughs to four. But I was listening through a door, and I may have counted some arguing. (She takes off her glasses.) You're in there more than I am. If you're sure, I'd be willing to reopen it."
    why: "Nobody is ever pleased to see the person with the total."

  keeping_her_key:
    asked: ["Have you decided to keep your share?", "Do you still want out?", "I hope you won't resign", "Is leaving still under consideration?", "would you really have given up your key"]
    when: [chapter == 1]
    hidden: true
    say: "I don't know what you've heard. If you wish to ask whether I consulted Mr Pell, put it as a direct question. I can't leave those unanswered."
    more: "You'll find that I'm quite easy to get things out of. People are put off by the folder."
    versions:
      - when: [knows.all_four_asked or told.ines.key_back]
        say: "I'm keeping it. I asked at twenty past seven, he said that the whole arrangement would fall to the ground, and I can't be the cause of that much paperwork. Also, I find that I don't want to."

  receipts_purpose:
    asked: ["Why do you need last year's receipts?", "What does the shoebox contain?", "Is that box from the storeroom important?", "What will you do with all those slips?", "Were the receipts any use?", "what do you need the reciepts for", "whats in the shoebox", "what do you need the receipts for", "whats that box you wanted again", "what do you need the shoebox for", "whats so important about last years receipts"]
    when: [chapter == 1]
    say: "It's everything that Odile bought last year, on the original paper. Without it the accounts are only my opinion. Mr Pell needs them for the estate, and I need them in order to lie down."
    more: "Some have her remarks on them. I've scheduled those last."

  shoe_in_box:
    asked: ["Why did Odile keep a shoe in with the receipts?", "Where is the other shoe?", "Whose footwear was that in the box?", "You took a shoe out of the paperwork", "why was there a shoe in the receipts", "whose shoe was that"]
    when: [chapter == 1]
    hidden: true
    say: "It was a shoebox, and she saw no reason to evict it. It's a left, navy, hardly worn. I've never found the other, or the receipt for the pair."
    more: "I've listed it as half an asset."

  dex_and_shoebox:
    asked: ["Why hasn't Dex fetched your receipts?", "Have you really asked him four times?", "Couldn't you go to the storeroom yourself?", "Is Dex ignoring you on purpose?", "why wont dex get you the shoebox", "why cant dex just get the shoebox", "why wont dex get your stuff", "the storeroom is right there, why not get the shoebox yourself", "why wont dex just fetch the shoebox"]
    when: [chapter == 1]
    say: "He says \"In a minute,\" and I have the dates of four minutes. I think he's afraid that if he brings me paper I'll go through it with him. I could have gone myself, but then I'd have asked four times for nothing."

  marcus_no_receipts:
    asked: ["Has Marcus ever claimed his expenses?", "Why do you want a receipt from the gardener?", "What does the garden cost?", "Do you suspect Marcus of fiddling?", "does marcus ever give you reciepts", "has marcus ever handed in a receipt in his life", "does marcus ever keep receipts", "has marcus ever produced a receipt in his life", "has marcus never given you a single receipt", "has marcus ever given you a receipt"]
    when: [chapter == 1]
    say: "Not one, ever. He gave me a seed packet once, with a number on it. According to my books that garden has cost nothing for fifty years, and yet there's string. I don't suspect him. I just can't leave it blank."
    more: "I believe there's a tin."
    versions:
      - when: [term.marcus_receipts == kept]
        say: "I've seen the tin now. Fifty years of canes and string, all out of his own wages. I wish that I had left it blank."

  heard_clicking:
    asked: ["Who was trying the vault just now?", "Have you tested your own key?", "Somebody was rattling the locks", "Was that you at the strongroom door?", "did you hear that clicking in the hall", "did you hear somebody at the vault door", "who is trying the vault"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "There were seven clicks. I don't propose to say whose, or whether I'm in a position to. One key can't open it, so no offence has been committed. It's only somebody checking that they've really been left something."

  address_book:
    asked: ["Who is in Odile's address book?", "Have you looked through her contacts?", "Are there relatives listed by the telephone?", "Why are so many names crossed out?", "who else is in odile's address book, any family?", "who's in the address book", "anyone interesting in her address book?"]
    when: [chapter == 1]
    say: "The four children, the coast, Uncle Laszlo, and a great many tradesmen. She filed people under what she thought of them, so it's slow. Some are crossed out because they died, and some because she'd finished."
    more: "I haven't crossed her out of mine. It's only a matter of finding the ruler."

  at_her_desk:
    asked: ["How does it feel to sit in Odile's office now?", "Is it strange using her things?", "Doesn't this room remind you of her?", "Which side of the desk do you take?", "is it hard working at her desk"]
    when: [chapter == 1]
    say: "I still sit on the visitor's side. It means doing the drawers upside down. It's all right until the telephone goes, and I wait for her to say \"Leave it.\""
    why: "If I go round to her side, there's nobody to report to."

  notepaper_view:
    asked: ["Do you object to Celeste's name on the letterhead?", "What would new stationery cost?", "Is top billing a fair price for her vote?", "She wants to head the notepaper", "would you let celeste have the notepaper", "let celeste have the notepaper, it's cheap", "would you let celeste have her name on the notepaper", "would you mind if celeste had her name on the notepaper"]
    when: [chapter == 1]
    say: "It's five hundred sheets, and it has no legal effect, so as far as I'm concerned it's the cheapest thing she has ever wanted. The cost falls on Felix, who would become \"and Family\". He'll say that he doesn't mind."

  timer_view:
    asked: ["Would you accept a time limit on speeches?", "How long would a weekly meeting last?", "Dex wants an egg timer", "Could the meetings be kept short?", "What would be on the Monday agenda?", "ok with an egg timer at meetings?", "how long would these monday meetings be", "would an egg timer at meetings kill you"]
    when: [chapter == 1]
    say: "Forty minutes, from nine: last week, the money, this week, any other business. I'd welcome a timer, I never need more than two minutes. Celeste would take it personally, since it would be meant personally."
    more: "Dex may stand."

  celeste_came_round:
    asked: ["I think Celeste will agree to Mondays", "I've been winning the others over to your meetings", "Who is still against the weekly meeting?", "Are we close to four votes?", "celeste is on board with mondays now"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "If that's so, I'm very much obliged, and I shan't enter it until I hear it at the table. Dex is the difficult one. It's fifty meetings, not fifty-two, if that's any use to you."

  patch_explained:
    asked: ["What would a patch each actually involve?", "Who would get which part of the building?", "Explain Dex's proposal to me", "How would dividing the place work?", "what does a patch each mean", "what do you mean by a patch each"]
    when: [chapter == 1]
    say: "We'd divide the building, and each run a part without asking the others. Celeste would have the hall, I the office, Dex whatever has a hole in it, and Felix the door. Nobody has said who gets the overdraft."

  one_cheque_book_why:
    asked: ["Why must there be only one cheque book?", "Would Dex have to ask you for every nail?", "Don't you trust them with money?", "Why should you control all the spending?", "why should you be the one holding the cheque book"]
    when: [chapter == 1]
    say: "So that there's one place where it all adds up. With that I could agree to patches, or even to Celeste. Dex would have to ask before he bought a nail, and he'd hate it, but it would be a very short form."

  cross_with_felix:
    asked: ["Have you forgiven Felix for the wreath?", "What were you and Felix arguing about?", "Is the two hundred dollars still rankling?", "Can't you let the funeral flowers go?", "are you still mad at felix"]
    when: [chapter == 1]
    say: "I'm not angry, I'm owed. It isn't even the two hundred dollars. It was the only thing I sent her, and it went in with his name on. If he'd just raise it himself, I'd say that it didn't matter."
    why: "Because if I raise it, it's an invoice."

  odile_knew_money:
    asked: ["Did Odile realise how short of money the place was?", "Had you told her the state of the accounts?", "Was she worried about the bills?", "Did she understand what she was leaving you?", "did she know how bad the money was"]
    when: [chapter >= 1]
    say: "She knew that it didn't pay. I gave her the figures every Monday until she went into hospital, and she said, \"Then it's just as well we don't do it for that.\" After that I took her less."
    more: "I took her the good ones. Some weeks that was the date."

  word_to_bezalel:
    asked: ["How did you cheer Bezalel up?", "What were you murmuring to the smith?", "Bezalel seemed better after talking to you", "Do you know how to comfort people?", "what did you say to bezalel at lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I have only the one method. I tell him that his dockets are the only papers in this house that have never been wrong. He says \"No,\" and we both feel better."

  read_all_pages:
    asked: ["Have you really read the whole will?", "What are all those tabs for?", "Mr Pell says you found a misprint", "How long did four hundred pages take you?"]
    when: [chapter == 1]
    say: "Twice. The yellow tabs are things that we must do, and the red are things that can be done to us. There's a misprint on page two hundred and nine, where we're left the \"crone\". It's the crane."
    more: "I've told Mr Pell. It was the only part of the reading that cheered me up."

  pells_invoice:
    asked: ["Will your visits show on Mr Pell's bill?", "What will four private enquiries cost?", "Could the lawyer leave the names off?", "Who is going to read his invoice?"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "They'll be itemised, with times. He'd leave the names off for two hundred dollars, which is a lot to pay for less information. I was prepared to, this morning. That's how bad it was."
    versions:
      - when: [term.blank_bill == agreed]
        say: "Not by name. We're paying him two hundred dollars to leave them off, which is a lot for less information. I agreed to it at once. That's how bad it was."

  calling_over:
    asked: ["What does calling over figures mean?", "Why does it take two to check the ledger?", "Have you been doing both voices?", "Why do you add the same column three times?"]
    when: [chapter == 1]
    say: "One person reads out the figures and the other ticks. Alone, you see what you expect to. I've been doing both, with a lower voice for the reader, and I've begun to dislike her."
    more: "She admits no queries, and she drops her voice on the sevens."

  skipped_march:
    asked: ["Why did you turn two pages at March?", "You skipped a bit of the ledger", "Did we miss a month when we were checking?", "Those pages didn't look stuck to me"]
    when: [chapter == 1, secret.ines == hidden]
    hidden: true
    say: "It's a damp office, and pages adhere. March has been gone over. It has been gone over more than any month there has ever been. April, please."
    why: "Some months need more going over than others. That's a general observation."

  chair_was_moved:
    asked: ["Do you mind that Odile's chair is at the head of the table?", "I shifted her seat for Celeste", "Sorry for moving the chair without asking", "Did you notice the furniture in the hall?"]
    when: [chapter == 1, flag.chair_moved]
    hidden: true
    say: "I noticed. It has travelled nineteen feet without a vote. I know whose idea it was, and I know that she can't lift it. I'd have liked to be asked, if only so as to say no."
    why: "While it was against the wall, nobody had decided that she'd finished with it."

  felix_is_door:
    asked: ["Should somebody have reassured Felix about DOOR?", "What did Odile mean by Felix's word?", "Nobody told him he isn't a door", "Did you see Felix's face at the doorpost?"]
    when: [chapter == 1, chose.first_meal.grace == doorpost]
    hidden: true
    say: "I was reading my own, and I ought to have looked up. Nobody gets in here except through Felix; I've seen the figures for when he's away. I can't tell him, it would sound like an appraisal. You might."
    why: "He'll have read it as the way out. He reads most things that way."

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
    why: "It's written in her book. I can't start choosing among rules."

  little_squares:
    asked: ["Why did you turn your chair to face the dresser?", "You cut your lamb into tiny squares", "You sat with your back to us", "You wouldn't look round for the whole meal", "you cut your lamb into very small squares"]
    when: [chapter == 1, chose.first_meal.plate == leave]
    hidden: true
    say: "If I faced that way there were six of us. The squares are so that I know how far through I am. When I'm upset they get smaller, and I'm aware that it can be read from across a room."
    more: "If they ever get down to the size of a stamp, somebody might come and sit by me."

  obituary_error:
    asked: ["Did you see that the obituary omits Felix?", "The newspaper got the grandchildren wrong", "Will you demand a correction?", "They printed three names, not four"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "It's out by twenty-five per cent. I've drafted a letter. He has asked me not to send it, and I've never seen anybody want a letter sent so much."
    more: "I've put a stamp on it, and left it where he can see."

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
    more: "Was there any further reference to me? No, I withdraw that. It was addressed to you."

  the_tour_ines:
    asked: ["What did you learn on Mr Pell's tour?", "Did you go round the building with the lawyer?", "Who left wet footprints in the east wing?", "Has everything been inventoried?"]
    when: [chapter == 1]
    say: "It's a formality: he points at things and they become ours. I take the list. I already knew about the seven buckets, but it's different when you own one and three quarters of them."

  nervous_tonight:
    asked: ["Are you dreading this evening's meeting?", "Have you prepared an agenda?", "Do you expect them to listen to you tonight?", "Are you ready for the council?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I've prepared four agendas, so that nobody has to share. I expect to be right by ten past eight and unpopular by a quarter past. If you could say some of it for me, it would have a better chance."
    why: "It's the same sentence, but from you it doesn't sound like homework."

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
    asked: ["Who would ever read your minutes?", "Celeste says that records are pointless", "Why must everything be written down?", "What good are notes of a meeting?", "who's going to read these minutes apart from you"]
    when: [chapter == 1]
    say: "I shall, often. And if anybody ever claims that we can't manage, it would be as well to have something to hand up. Celeste won't take that from me. She might from Mr Pell."
    why: "Otherwise there are four versions, and Felix agrees with all of them."

  sell_a_picture_1:
    asked: ["Why not raise money by selling a picture?", "Would one of the seascapes pay the bills?", "Is there nothing on the walls we could part with?", "Auction something", "couldn't we just sell one painting", "cant we just sell a painting"]
    when: [chapter == 1]
    say: "I've costed it. The seascapes would fetch less than their frames, and we'd have to pay somebody to take the horses. That leaves her birds, which needs four votes, and I find that mine wouldn't be one of them."
    why: "It would buy a few weeks, once, and then there'd be a mark on the wall for ever."
  better_now_1:
    asked: ["Has your day improved at all?", "Are you still feeling shaky?", "What's still troubling you?", "Have you recovered a little?", "You don't seem over it", "why are you still upset", "are you feeling any better since lunch", "feeling any better?"]
    when: [chapter == 1]
    say: "It comes in instalments. I deal with one thing, and think that's the balance, and then I find her writing on an envelope. It's nothing that you need put right. It's slightly less when somebody's in the room."
    more: "I expect to be functioning shortly. Thank you for following it up."
  picture_sold_1:
    asked: ["Is there any record of a drawing being sold?", "Has something gone from the east wing?", "Do your books explain the gap on the wall?", "Did money come in for a missing picture?", "has a picture been sold from the east wing", "was the heron sold?"]
    when: [chapter == 1, secret.dex == hidden or secret.dex == suspected]
    say: "No sale has gone through my books. There should be forty drawings in the east wing, and the card for the heron says that it's out for cleaning. I have had no bill from a cleaner. I've put a small pencil query."
    more: "Dex is in there all day. I'd ask him, but he tends to be just leaving."
  tie_vote_1:
    asked: ["What if the four of you split evenly?", "Is there a casting vote?", "Who breaks a deadlock at two all?", "Does three against one carry it?", "what happens if the vote is a tie", "what would happen if two of you voted one way and two the other", "what happens if its a tie", "what happens if the vote is two all", "what happens if the vote is two against two", "how does the vote work if its two against two", "what happens if its two against two"]
    when: [chapter == 1]
    say: "There's no such thing as a tie, and no casting vote. It's four or it fails, so two against two is the same as three against one. We should have no ground rules, and it would be on record that we couldn't make any."
    more: "One failure is survivable. They accumulate."
  indispensable_1:
    asked: ["This place couldn't manage without you", "You're the one holding it all up", "The others rely on you more than they say", "They'd go under in a week if you left", "They need you more than they let on.", "this place would have fallen down without you", "i think they'd be bankrupt in a week without you", "they'd be lost without you, you know", "somebody ought to say it, this place would have gone under without you"]
    when: [chapter == 1]
    say: "Eleven weeks, I make it. (She straightens something.) Thank you. I do know that I'm needed, it's like being the drains. It's only that I'd sometimes like to be sent for when nothing's blocked."
    more: "That was ungracious. I'm going to write down what you said, with the date."
  dex_obeys_1:
    asked: ["Can you ever get Dex to do as he's asked?", "Does Dex take any notice of you?", "Why does he ignore your requests?", "Is nagging Dex any use?", "does dex ever do what you ask"]
    when: [chapter == 1]
    say: "Not on request, no. But if I mention that a drawer sticks, and go out, it's been done when I come back. I know this, and I still ask, with dates. I can't seem to leave a thing to be noticed."
    more: "He did my lamp in the spring. Neither of us has referred to it."
  always_free_1:
    asked: ["Has entry always been free?", "Did Odile never sell tickets?", "Would you start charging at the door?", "What would an entrance fee bring in?", "was the gallery always free to get in"]
    when: [chapter == 1]
    say: "Always, for fifty years. Though it was never free, she simply didn't open the bills. Five dollars a head would be eleven thousand a year. I put that to her weekly, and I'm finding it harder now that nobody says no."
    more: "It would need all four of us, and Felix would have to watch people decide not to."
  noted_1:
    asked: ["Why do you answer everything with \"noted\"?", "What does noted mean?", "You've gone very formal", "You sound like a set of minutes", "you keep saying noted"]
    when: [chapter == 1]
    say: "Do I? It means that I've heard, and have a feeling about it, and don't propose to have it now. It was what we said at the firm. If I get to \"duly noted\", somebody should take me outside."
    more: "I'm aware that I nearly said it just then."
  hard_employer_1:
    asked: ["What was Odile like to work for?", "Was she a hard taskmaster?", "How did you stand two years as her bookkeeper?", "Did she make your job difficult?", "was odile difficult to work for"]
    when: [chapter == 1]
    say: "Impossible. She hid invoices, overruled arithmetic and called me the auditor in front of tradesmen. But she never once said that she'd think about it. I had an answer within four seconds, every time. I've never been so well managed."
    more: "It was generally the wrong answer."
  floor_finds_1:
    asked: ["What have you turned up in Odile's papers?", "Any surprises among the files?", "What's the strangest thing in these boxes?", "Have you come across anything good while sorting?", "what's the oddest thing youve found on this floor", "found anything interesting in all those papers"]
    when: [chapter == 1]
    say: "A kipper, in 2014, or its outline. A summons that she'd drawn a wren on. And all four of our school reports, which I didn't know she was sent, with her comments on the teachers. I lost most of an hour."
    more: "Mine says \"Ines must learn that it is not always necessary to be right.\" She has put \"Why?\""
  forecast_tonight_1:
    asked: ["What are the odds of agreement this evening?", "Which plan do you expect to win?", "How do the numbers stand for the vote?", "Will you four settle anything tonight?", "how do you think the vote will go tonight", "how many votes do you have for mondays"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "At breakfast it was one for Celeste, one for patches, one for Mondays, and Felix. Left alone, we fail. If somebody went round and asked each of us our price, I'd put it at better than even."
    more: "Start with Dex. He has the longest lead time."
  column_adds_1:
    asked: ["Why do you keep adding the same column?", "Does the total ever change?", "Have you got it to balance?", "That's the third time you've done that sum", "do the numbers add up yet", "does the column come out different the third time", "does that column add up yet"]
    when: [chapter == 1, secret.ines == hidden or secret.ines == suspected]
    say: "It comes out the same every time. The arithmetic has never been the difficulty. I add it again because there's a moment, about two-thirds of the way down, when it might not."
    why: "It isn't a total that I care for. I'd rather not go into it standing up."
  take_a_break_1:
    asked: ["Why not stop for ten minutes?", "Put the ledger down and get some air", "You're working too hard", "The sums can wait until tomorrow", "you should take a break", "you look like you need a break"]
    when: [chapter == 1]
    say: "I have a break scheduled, and I've carried it forward since Thursday. If I stop I shall notice whose cardigan this is. But if you were to stand there for a minute, I could put the pencil down and call it a meeting."
    more: "That was very refreshing. Thank you."
  odile_hid_1:
    asked: ["Did Odile conceal anything in the books?", "Were her accounts honest?", "Was your grandmother fiddling the figures?", "Any secret payments of hers?", "was odile hiding anything in those accounts"]
    when: [chapter == 1]
    say: "She never falsified anything; she'd have had to write it down first. There are years that I haven't got down to, and a good many cheque stubs that say \"Never you mind\". I wouldn't accuse her of anything. I'd be sorry if anyone did."
  petty_cash_trust_1:
    asked: ["Which cousin would you trust with the cash box?", "Who is the safest of the three with money?", "Who'd mind the petty cash if you were ill?", "Rank the others for honesty with the float", "If you had to trust one of the other three with the petty cash for a month, who would it be?"]
    when: [chapter == 1]
    say: "Dex, on balance. He'd spend it all, on screws, and I'd get no receipts, but the screws would exist. Celeste would buy one thing. Felix would lend it to someone who looked sad, and then borrow it back for them from me."
    more: "I'd really give it to Bezalel, but you said cousin."
  sandwich_1:
    asked: ["Why is your sandwich measured?", "Do you cut your lunch with a ruler?", "Those are very exact quarters", "Are you always so precise about food?", "do you really measure your sandwiches", "your sandwich was very precise"]
    when: [chapter == 1]
    say: "Only by eye. Four squares, one for each quarter of an hour, so that I can tell the time by it. I did use a ruler once, to settle a point with Felix, and it has become a legend."
    more: "I was right to within two millimetres."
  forms_i_1:
    asked: ["Why must everyone fill in a form to spend money?", "Dex and Celeste are complaining about your paperwork", "Did you really send back \"Purpose: hole\"?", "Isn't a form for screws excessive?"]
    when: [chapter == 1]
    say: "It's one side of one page, and it has boxes. I don't need to approve anything, I only need to know that it happened. I've had \"Atmosphere\" and I've had \"Hole\". I asked which hole. I thought that was showing an interest."
    why: "Because in the end somebody asks where it went, and it's me that they ask."
  her_things_i_1:
    asked: ["When will Odile's belongings be cleared?", "Should we pack up her things?", "Who decides about her clothes and glasses?", "Have you begun the inventory?"]
    when: [chapter == 1]
    say: "They have to be listed and valued within ninety days, and nothing should move until they are. I'm in favour of doing it promptly. I have also not started. I'm aware that those are two positions."
    more: "I got as far as \"Spectacles, one pair\"."
  loans_i_1:
    asked: ["Why keep a list of everything Felix has borrowed?", "Felix minds about your loan book", "Have you really recorded every debt since school?", "Couldn't you write off what he owes?"]
    when: [chapter == 1]
    say: "I write everything down; it isn't aimed at him. I did think of cancelling it, one Christmas. But then I'd have no reason to write to him every month, and he'd have none to come and apologise."
    more: "It begins with a lolly. I've never charged interest."
  grant_i_1:
    asked: ["Is there any money coming in?", "How will we get past next month?", "Have you a plan for when the fund runs out?", "Is there a grant we could apply for?"]
    when: [chapter == 1]
    say: "Nothing that I'd call income. There's a county grant, which Odile would never apply for, and it closes in a fortnight. It needs the four of us to agree what the place is for. I thought we'd try agreeing on a day of the week first."
    more: "I have the form. I take it out and look at it."
  slate_i_1:
    asked: ["Will you pay Felix's bill at the bakery?", "Is the seed cake a gallery expense?", "Did you know he has a slate with Mrs Oduya?", "Who pays for Felix's buns?"]
    when: [chapter == 1]
    say: "It's a private debt, and the gallery can't meet it. He believes that I don't know. Mrs Oduya and I compare figures quarterly. I shall eat the cake, since it's been incurred."
    more: "He cuts it very fairly. I have checked."
  secateurs_i_1:
    asked: ["Why are there secateurs in the office?", "May I take Marcus her secateurs?", "Marcus won't come in here for them", "Did she open letters with garden tools?", "why are her secateurs in the office"]
    when: [chapter == 1, at.secateurs == office]
    say: "She opened the post with them, so every letter we have is missing its top line. Marcus is welcome to them. He comes as far as the door, says that it's nothing, and goes away again."
    more: "I've been using a paper knife. It's much better, and I don't like it."
  lilies_i_1:
    asked: ["Who sent the lilies in the hall?", "Why are there lilies when she hated them?", "Should those flowers be thrown out?", "Have you thanked anyone for the lilies?"]
    when: [chapter == 1, at.lilies == hall]
    say: "Uncle Laszlo. I've entered them under gifts received, with a note. She loathed them, it's in the rule book, and I believe that he knows. Nobody has thrown them out, because nobody's sure that it doesn't need four votes."
    more: "They cost about eighty dollars. I'd have preferred the eighty dollars."
  champagne_i_1:
    asked: ["Whose is the champagne in the storeroom?", "Can we open that bottle?", "Why was there fizz next to the receipts?", "Was Odile saving the champagne?"]
    when: [chapter == 1, at.champagne == storeroom]
    say: "It's the estate's, one bottle. She was keeping it for an occasion, and nothing ever came up to standard. I should be sorry to see it go, as an asset. Celeste would be extremely glad to."
  marcus_i_1:
    asked: ["Is Marcus coping, would you say?", "Will the gardener be kept on?", "Can we still afford Marcus?", "I'm concerned about Marcus"]
    when: [chapter == 1]
    say: "He's thinner, and he's worn the same tie since Thursday. He has the garden under the will, and his wage is the one item that I should be ashamed to cut. It hasn't gone up since 1990. I've raised it with him, and he gave me a leek."
    more: "He had sixty-five years of her, and he isn't on the list of bereaved. I made the list."
  other_word_1:
    asked: ["Which word would you have chosen for yourself?", "Do you wish she'd put something else by your name?", "Would you swap your word on the doorpost?", "What should she have written for you?", "what would you have liked her to write instead of OFFICE"]
    when: [chapter == 1, knows.height_marks]
    say: "KITCHEN. It's absurd, I can't cook without a recipe and I'm never in it. But it's where people are when they aren't wanted for anything. I'd have liked her to think that I might be there."
    more: "I should have queried it, of course."

  why_that_day_1:
    asked: ["Why Monday, of all days?", "Couldn't the meeting be on a Friday?", "Would another day of the week do?", "What's special about Monday mornings?", "why does it have to be mondays", "why mondays"]
    when: [chapter == 1]
    say: "We're shut on Mondays, so nobody can be called away to a visitor. And it's when I used to give Odile the figures. I still have them ready by nine, and there's nowhere to take them."
    more: "The day isn't the principle. It's only the one that I've ruled the book for."
  monthly_1:
    asked: ["Would fortnightly meetings be enough?", "Could you meet less often?", "How about a monthly meeting as a compromise?", "Isn't weekly too frequent?", "would you settle for meeting once a month"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "No. In a month Dex can remove a wall and Celeste can announce it. A week is the longest interval in which things can still be put back. I'd sooner give way on length: he may have a timer, and stand."
    why: "I did model fortnightly. Everybody forgets which week it is."
  spreadsheet_1:
    asked: ["Do you use spreadsheets?", "I'm fond of a tidy column of figures too", "I enjoy bookkeeping", "Why not keep the accounts on a computer?", "i like a good spreadsheet myself"]
    when: [chapter == 1]
    say: "I keep the ledger by hand, because Odile wouldn't read a screen, and a spreadsheet at home, for pleasure. (She lowers her voice.) It has eleven tabs. Nobody here has ever wanted to discuss it. Do you freeze the top row?"
    more: "I should like to show it to you, some time when nobody has died."
  working_on_1:
    asked: ["What sums are you doing?", "What are those figures in front of you?", "What's the column a total of?", "Which accounts are you working on?", "what are you adding up"]
    when: [chapter == 1]
    say: "What came in this year and what went out, for Mr Pell, so that he can say what we've inherited. The first is soon done. The second is oil, coal, wages and things that Odile described as \"Sundry\"."
    more: "I do everything three times. The third is for company."
  cash_left_1:
    asked: ["Did any cash come with the building?", "Had Odile any savings?", "Is there a legacy besides bricks?", "What did you actually inherit, in dollars?", "Did Odile leave any actual money, or only the building?"]
    when: [chapter == 1]
    say: "The building, the pictures, and the fund, which stands at {fund} dollars. There are no savings and no investments. There was also eleven dollars in the wellington, and a cough sweet."
    why: "She spent what came in, and then a little of what hadn't."
  may_be_sad_1:
    asked: ["It's all right to grieve, Ines", "You needn't hold it all in", "Nobody would mind if you wept", "Let yourself feel it", "you're allowed to be sad", "you should let yourself cry if you need to"]
    when: [chapter == 1]
    say: "I know that it's permitted. Thank you. It's only that I don't know how long it would take, and I don't like to begin things without an estimate. Would you mind looking at the wall for a moment?"
    more: "That's sufficient. I'll do the balance in the car."
    versions:
      - when: [mood.ines == wary]
        say: "I wasn't waiting for your authorisation."
  box_contents_1:
    asked: ["Was anything missing when you opened the box?", "Are you satisfied with what I brought you?", "Was it all there?", "Did my errand turn out useful?", "whats in the shoebox besides receipts", "did the shoebox have what you needed"]
    when: [chapter == 1]
    say: "A year of Odile's receipts, unsorted, and one shoe. That's from memory. I can't tell you if it's complete until I've been through it, which I'm looking forward to more than is healthy."
    versions:
      - when: [at.shoebox == ines]
        say: "It's what I wanted: a year of receipts, on the original paper, and one shoe. Several have birds on the back. I can't yet say that it's complete, but I've had a very happy first look."
  why_a_shoebox_1:
    asked: ["Why does the gallery file things in a shoebox?", "Isn't a cardboard box an odd place for accounts?", "Who put the receipts in there?", "Why weren't they in a proper file?", "why are the receipts in a shoebox"]
    when: [chapter == 1]
    say: "Because I asked Odile to keep them in one place, and she was holding a shoebox. It's the only instruction of mine that she ever followed. Then she put it in the storeroom, where it wouldn't look at her."
    more: "I'd given her a concertina file. She kept seeds in it."
  under_slates_1:
    asked: ["What are you afraid of finding in the roof?", "Why not lift a slate and look?", "Are the rafters rotten?", "Why would you rather not know about the roof?", "what do you think is under the slates"]
    when: [chapter == 1]
    say: "Rot, I expect. Twenty years of rain has gone somewhere, and only some of it into buckets. While nobody has looked, it's a worry. Once it's been seen it's a liability, and I should have to enter it."
    more: "I know that isn't sound. I'd be very sharp with a client."
  four_dates_1:
    asked: ["When exactly did you ask Dex for the box?", "Do you really have the dates?", "Read me the list of times you asked him", "How long have you been waiting for those receipts?", "what were the four dates you asked dex"]
    when: [chapter == 1]
    say: "The ninth of May, the second of July, the twentieth of August, and Thursday, at the graveside. I accept that the fourth was badly timed. He said \"In a minute\" on each occasion."
    why: "I write them down so as not to go on about it."
  who_employs_1:
    asked: ["Who is my employer now?", "Who took me on in the first place?", "Whose payroll am I on?", "Do I work for the four of you?", "who hired me and am i getting paid"]
    when: [chapter == 1]
    say: "Odile engaged you, in 2005. Under the will you're kept on, so you now work for the four of us, jointly, for which I apologise. Your wage is unchanged, and is paid on the last Friday."
    more: "It would take all four to dismiss you. We can't agree on a biscuit."
  felix_after_lunch_1:
    asked: ["Have you and Felix made up since the meal?", "Are you angry with Felix about the seventh place?", "Is there bad feeling between you and Felix?", "Felix didn't mean to upset you with that plate", "are you and felix alright after lunch"]
    when: [chapter == 1, played.first_meal]
    say: "We're in good order. I know that there was no intent; he only counted. I was short with him, and he'll be especially nice to me until Tuesday, which I shall have to bear. I ought to tell him that I keep making it seven too."
    more: "I got out seven teaspoons yesterday, and had to use two."
  square_with_dex_1:
    asked: ["How could you and Dex make peace?", "What would you need from Dex to let it go?", "Will you ever forgive Dex?", "Can I patch things up between you and Dex?", "what would make things right between you and dex"]
    when: [chapter == 1]
    say: "He could say, once, unprompted, \"I burnt the tax return.\" I'd say, \"Yes,\" and it would be closed. For my part I might stop explaining things to him slowly. I've heard myself."
    more: "I don't dislike him. I listen for the ladder all day."
  dex_as_children_1:
    asked: ["Did you play with Dex when you were small?", "How did you and Dex get on as kids?", "Were you friends with Dex in the old summers?", "Did you look after Dex when he was little?", "were you and dex close as children"]
    when: [chapter == 1]
    say: "Quite close. We were the two youngest, and were left to hold things. I read him the instructions and he did what they should have said. It worked very well until he noticed that I was reading them slowly."
    more: "He made me a pencil box when I was eleven. It's still in use."
  backing_her_1:
    asked: ["You have my support for Mondays", "I'll speak up for your meetings", "Count on me at the council", "I think yours is the best proposal", "im backing your plan tonight", "i think monday meetings are a good idea"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Thank you. (She writes it down.) You haven't a vote, but it's the first unsolicited support that I've had. It would be best spent on Dex and Celeste. Ask each what it would take, and don't say that I sent you."
    more: "Dex can't bear the speeches, and Celeste can't bear not to be read."
  pay_first_1:
    asked: ["Which bill is the most urgent?", "Who should be paid before the rest?", "What are your priorities for the money?", "Where would you start with the debts?", "what should we pay off first"]
    when: [chapter == 1]
    say: "Wages, then oil, then the insurance, since those can stop. After that the ironmonger, who is owed six hundred and eighteen dollars and forty cents and has been decent. The roof comes last, because it can't write."
    why: "One pays whoever can do most harm. I should prefer to go by merit."
  took_her_seat_1:
    asked: ["Did you mind my sitting in Odile's place?", "Was I wrong to use her fork?", "I hope moving down one at lunch was all right", "Sorry for taking her chair at the meal", "was it ok that i took her seat? i didnt know what else to do"]
    when: [chapter == 1, chose.first_meal.plate == sit]
    say: "It was exactly right. It made the number of plates equal the number of people, in a manner of speaking, and I could eat. I'd never have thought of it. Celeste minded, I believe, and you might follow that up with her."
    more: "I'm sorry about the fork. We all know about the fork."
  figures_wait_1:
    asked: ["I'm sorry I haven't called over the figures yet", "I'll come to the office as soon as I can", "I know I still owe you an hour with the ledger", "Can the reading out of numbers wait?", "sorry to keep you waiting on the figures, i haven't forgotten"]
    when: [chapter == 1]
    say: "They'll keep. They've been the same for some time. But thank you for reporting the delay; people generally just take another route across the yard. Come when you can, and I'll have a second pencil."
  if_mondays_lose_1:
    asked: ["What if Mondays are turned down?", "Have you a second choice?", "Could you accept losing tonight?", "What's your fallback if the meetings plan fails?", "what will you do if they vote against mondays"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I shall minute it, and stay. I could accept patches, or even Celeste, provided that there's one cheque book and I keep it. What I couldn't bear is nothing being decided."
    more: "I'd still be at the table on Monday at nine. It needn't be a meeting if nobody comes."
  shook_with_dex_1:
    asked: ["What have you and Dex agreed between you?", "Did you make a deal with Dex?", "Why were you shaking hands with Dex?", "Are you two planning a tin on the gate?", "what did you and dex shake on"]
    when: [chapter == 1]
    say: "Nothing binding; that needs four. Where Dex and I coincide is that people might pay to come in. I see five dollars a head and he sees a tin that he could weld. We're both rather unnerved by it."
    more: "It comes to eleven thousand a year. He asked what that was in slates."
  one_walks_1:
    asked: ["What happens to a share if one of you quits?", "Would the other three get the quarter?", "Can three of you carry on without the fourth?", "Who takes over a key that's handed back?", "who inherits if someone walks away"]
    when: [chapter == 1]
    say: "Nobody gets it. It doesn't pass to the other three; the whole arrangement falls to the ground, and then any relation could ask a court to sell. It's four of us or it's flats."
    why: "She didn't intend it to be possible to leave politely."
  ever_thanked_1:
    asked: ["Was Odile grateful for your work?", "Did she show any appreciation?", "Two years and not a word of thanks?", "Has anybody said thank you for doing the books?", "did odile ever thank you"]
    when: [chapter == 1]
    say: "Not in those words. At the end of my first year she read the accounts right through, and said, \"So that's where it goes,\" and there was a trifle at supper. It wasn't anybody's birthday. I've treated that as a receipt."
    more: "I should have liked the words as well. One can have both."
  todays_folder_1:
    asked: ["What do you carry in that folder?", "May I see inside your binder?", "What's that under your arm?", "Do you take that folder everywhere?", "whats in the folder"]
    when: [chapter == 1]
    say: "Today, the will, four agendas, the ironmonger's statement and a list of things that Odile knew and nobody else does. It's whatever is worrying me, with tabs. I find that I can put it down, which I can't do otherwise."
    more: "The last list begins with the stopcock, and is on its third page."
  vat_1:
    asked: ["Does Celeste really not know what VAT is?", "Is Celeste that hopeless with money?", "What is VAT, anyway?", "Why say she thinks VAT is a container?"]
    when: [chapter == 1]
    say: "It's a tax. I once told her that we had to allow for VAT, and she asked where we would put it. She maintains that it was a joke. I was there, and she was looking round for a corner."
  could_they_win_1:
    asked: ["Would a judge actually order a sale?", "How likely is it that a relative would win in court?", "Is that clause a real threat?", "What would they have to prove against you?", "could someone really force a sale under clause nineteen"]
    when: [chapter == 1, knows.default_clause]
    say: "It's quite real. They'd have to show that we can't manage, and a judge would look at what we had failed to decide. At present there's no evidence, because it's the first day. I should like to keep the file thin."
    more: "One deadlock is an evening. Three is a pattern."
    versions:
      - when: [deadlocks >= 1]
        say: "It's quite real. They'd have to show that we can't manage, and a judge would look at what we had failed to decide. It's the first day, and we have already opened the file."
        more: "One deadlock is an evening. Three is a pattern."
  wages_safe_1:
    asked: ["Can the gallery afford to keep paying me?", "Will there be enough for my pay this month?", "Are the staff wages at risk?", "Should I worry about my pay packet?", "is there money for my wages"]
    when: [chapter == 1]
    say: "Your wage is there for this month, and Marcus's. I take them out first and pretend that we never had it. Beyond that it depends on the four of us deciding something. You'd have it from me before you noticed."
    more: "I'd tell you sitting down, with the figures. I shouldn't let you find it out from an envelope."
