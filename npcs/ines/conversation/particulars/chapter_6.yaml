# Small things that Ines can be asked about what happens in and before chapter 6.

conversation:
  release_sound:
    asked: ["Will Tibor's release stand up in court?", "Is that paper valid after fifty years?", "Could his lawyer pick holes in it?", "Does it settle the case?", "will tibors paper hold up", "is tibor's release legally sound", "is tibors release enough to win"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "It's signed, dated and twice witnessed, and it doesn't go off with keeping. It would be over in a morning. It's the best document that I've ever handled, and I wish that I'd stopped reading at the ink."
  suppose_a_paper:
    asked: ["What if Tibor had signed his share away?", "Suppose a release turned up", "I may have found something in his writing", "Would a signed paper end the claim?", "suppose there was a paper where tibor gave up his share, what then", "if tibor had signed his share away would that finish it", "I found a paper where Tibor gave up his share."]
    when: [chapter == 6, decision.summons == none]
    say: "If it's dated and witnessed, there is no claim, and we win in a morning. If you have such a thing, think before you show me. I'd have to circulate it. I can't not know things."
    why: "It would be material. That's a technical term, for something that ruins your afternoon."
    versions:
      - when: [flag.release_pinned]
        say: "There's no supposing, I've photographed it. It ends his claim entirely. The only question left is whether we can bear to use it."
  case_strength:
    asked: ["How good is Laszlo's claim in law?", "What are the odds, if we fight?", "Could he actually win?", "Has he a leg to stand on?", "how strong is laszlo's case", "Does Laszlo actually have a case?"]
    when: [chapter == 6, decision.summons == none]
    say: "Good enough. His father had a quarter, and we can't show that he parted with it. Without a paper I'd call it a coin toss, and I'd be rounding in our favour, which I don't do."
    versions:
      - when: [flag.release_pinned]
        say: "He had an excellent case until I read the release. Now he has none at all, and he's the only person concerned who doesn't know."
  ink_only:
    asked: ["Could we leave the pencil out of the evidence?", "Must the whole sheet be read aloud?", "What if we rubbed out the last lines?", "Can we use it and still spare him?", "could we win without showing the note", "could we file only the ink and leave off the pencil", "can we cut the pencil part off", "would the judge have to read the whole thing out loud, even a pencil note"]
    when: [chapter == 6, decision.summons == none, knows.release]
    hidden: true
    say: "A document goes in whole, and the other side reads all of it. Taking anything off is tampering. I can't advise it, and I couldn't be told. The lawful way to spare him is not to go to court."
    more: "Pencil is not a permanent medium. That's merely a fact about pencil."
  witnesses:
    asked: ["Who witnessed the release?", "Are the two foundrymen still alive?", "Whose are the other signatures on it?", "Do we need the witnesses to appear?", "who were the two foundrymen who witnessed it"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "Two men from the casting floor, who pressed very hard. I don't know them, and after fifty years I don't expect to. It doesn't matter; a signature needn't be alive. Marcus might remember the boots."
  photographs:
    asked: ["What have you done with your photographs of the release?", "Does Mr Pell have a copy yet?", "Who else has seen the pictures you took?", "Why photograph both sides?", "have you sent those photographs to anyone"]
    when: [chapter == 6, decision.summons == none, chose.the_packet.what_now == pin]
    hidden: true
    say: "Nothing. They're in my telephone, in case of fire. Sending them would be a major decision, and it needs four votes. I've looked at the front twice, and the pencil nineteen times."
  settle_with_proof:
    asked: ["Why pay anything, when we can prove he's wrong?", "Isn't settling a waste, now?", "We hold the winning card", "What's the sense in making peace with that paper in hand?", "why settle when we've got proof"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "On the figures, there's no reason. Winning is four thousand dollars and peace is more. The difference is what it costs for a man of sixty not to hear that read out. I haven't a column for it."
  tibor_lie:
    asked: ["Was Tibor right to tell his son that they were robbed?", "Was it a kind lie?", "Should he have told the boy the truth?", "He couldn't admit that he gave in", "do you think tibor was right to lie to his son"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "If that's what he did, it was a false entry, made for love, and then carried forward for fifty years with interest. I can't call it right. I do know how it's done. You mean to correct it next month."
  snowy_cost:
    asked: ["I'm sorry about buying back the snow picture", "Are you cross about the two thousand dollars?", "It was that or have it sawn", "I should have asked you before paying her", "i spent two thousand buying the snowy one back, sorry", "sorry about the 2000 for the snow picture", "are you still angry that i bought the snowy one back"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "We sold it for fifteen hundred and bought it for two thousand, on the day that we were sued. I was angry for fifty minutes. Then I went and looked at where the line had been. Next time, ask me first."
  twelve_taken:
    asked: ["Why did the missing picture come back in a cardigan?", "That was your knitwear round the canvas", "Why did you go off with that painting?", "What did you want with the girl in the tower?", "why did you wrap number twelve in your cardigan", "why did you take number twelve"]
    when: [chapter >= 6]
    hidden: true
    say: "I did not. I sign out the stamps. I can see why somebody would, and that's as far as I go."
    versions:
      - when: [variant.twelve == ines]
        say: "Yes. I could only remember her last face, and there she was, yelling. I meant to learn it and put it back. I slept for five hours. I kept it well wrapped up; it was a cold night."
        more: "I let them look at Dex. That's the item that I can't clear."
  bank_call_friday:
    asked: ["What did the bank want?", "Who was that on the office telephone?", "Is the manager worried about us?", "Did the bank mention me?", "what did the bank say about me"]
    when: [chapter >= 6]
    hidden: true
    say: "The bank likes to know whether we're still here. I give them the balance, which they have, and they say \"I see.\" They can't do anything yet. It's the tone that's expensive."
    versions:
      - when: [term.ring_the_critic == kept]
        say: "They'd heard that our caretaker invents exhibitions, and wished to know whether you could sign cheques. I said that you couldn't, and were otherwise sound. It took twenty-five minutes."
  try_again:
    asked: ["Will you have another go at telling the others?", "Are you ready to make your statement?", "Shall we try the kitchen again?", "They still don't know about the money", "do you want to try telling them again", "do you want to try telling them about the nurse again"]
    when: [chapter == 6, secret.ines == confessed, not came_clean.ines]
    hidden: true
    say: "I want to. It's a poor day for it, but I've been through the diary and they all are. Ask me first what I'm afraid of, and whom. Then tell me to come clean, and I'll bring the pages."
  rescued_her:
    asked: ["I'm sorry that I stepped in when you needed to hear it out", "I keep being kind to you at the wrong moment", "I should have held my tongue in the kitchen", "I spoiled it by helping", "i should have let you finish that day in the kitchen", "i think i keep rescuing you right when i shouldnt"]
    when: [chapter >= 6, flag.ines_tries or chose.felix_five_words.paper == meant or chose.felix_five_words.paper == pause]
    hidden: true
    say: "You did, rather. It's kindly meant, and it's like having the ladder held so firmly that one can't get on it. Another time, let it be awful. I'm sturdier than I look."
  her_last_night:
    asked: ["What happened on Odile's last night?", "Tell me about the four nights you sat up", "Why did you go to bed on the Friday?", "What were those nights like?", "what happened on her last night", "what happened on the fourth night with odile"]
    when: [chapter >= 6]
    say: "I did Monday to Thursday. I counted her breaths, since there was nothing else to count. On the Friday Marcus sent me to bed, and I went. She died at ten past five. I was asleep."
    more: "I've been back through it for the error, and it's just that I was tired."
    versions:
      - when: [variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
        say: "The nurse's money ran out five nights early. I did four. On the fifth Marcus sent me to bed, and I went, and she died at ten past five. That's the part that I keep in brackets."
  not_your_fault_sleep:
    asked: ["You can't blame yourself for sleeping", "Anybody would have been worn out by then", "You did more nights than any of them", "Odile wouldn't have minded that you went to bed", "it wasn't your fault you fell asleep"]
    when: [chapter >= 6]
    hidden: true
    say: "I know. I've had it from three sources, and I'd say the same to anyone else. It's only that it was four out of five, and I have never in my life been satisfied with eighty per cent."
    more: "Thank you, though. It's been received."
  handlebar_mark:
    asked: ["Whose bicycle marked the wall by the kitchen step?", "What's that scuff at handlebar height?", "Who leaned it there?", "Is that where the nurse parked?", "whose bicycle made the mark on the wall"]
    when: [chapter >= 6, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "Mrs Adeyemi's. Sixty nights, in exactly the same place; she was very consistent. I've been out twice with a scrubbing brush, and both times I did the step instead."
  quarter_value:
    asked: ["What is a quarter of the foundry worth?", "How much would it take to buy out his share?", "Put a figure on Laszlo's claim", "What would each of you get from a sale?", "how much is a quarter of this place worth", "what's a quarter of the building worth", "what would a quarter of this place cost us"]
    when: [chapter == 6, decision.summons == none]
    say: "If it were all sold for flats, about sixty thousand dollars a quarter. He's asking eighteen thousand to go away, which is far too little. That's what makes me think that it isn't about money."
  would_have_gone:
    asked: ["Would you really have taken the bus?", "Were you serious about going?", "Was the suitcase a bluff?", "Had you bought a ticket?", "would you really have got on the bus", "would you really have got on that bus"]
    when: [chapter >= 6, flag.row_hurt == ines]
    hidden: true
    say: "I've looked up the connections, and labelled the office. I don't make gestures. I only keep finding one more thing to label."
    versions:
      - when: [flag.row_mended]
        say: "Yes. I had the exact fare. I'd have got as far as the second connection, and sat in a waiting room, wondering if anybody had paid the oil."
  nowhere_to_go:
    asked: ["Couldn't you go to your parents in Scotland?", "Is there really nowhere for you?", "Where would you sleep tonight?", "Who would you stay with?", "Have you really nowhere to go? What about your parents?"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "My parents would have me. They'd ask what had gone wrong, and I'd have to say that I had, and my room is where my father keeps the tripod. It's an address. I meant somewhere to go."
  sandpaper_words:
    asked: ["What did the note of apology say?", "Have you kept what Dex wrote?", "May I see the sandpaper?", "Did it help to have it in writing?", "what did dex write on the sandpaper"]
    when: [chapter >= 6, flag.row_hurt == ines, flag.row_token == note]
    hidden: true
    say: "That's privileged. It's short, and it can't be denied afterwards, and I have checked it several times and it still says the same. It's in my purse, with one other item."
  forecast_nought:
    asked: ["How long until the money runs out?", "When does the fund hit zero?", "What does your forecast show?", "How many months can we last?", "when does your forecast reach nought", "how many months have we got left at this rate"]
    when: [chapter == 6, decision.summons == none]
    say: "It depends on tonight. If we fight and lose, it's nought by the spring, and there's nothing to divide. Otherwise we go on sinking at the usual rate. I'd be glad if you'd help me check it. I'd like there to be a mistake."
  cardigan_off:
    asked: ["Why did you take off Odile's cardigan?", "You left it folded on the chair", "Won't you wear it again?", "You look cold without it", "are you going to put her cardigan back on", "are you going to put the cardigan back on", "why did you leave the cardigan on the chair"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "I'd been wearing it on the understanding that I was somebody who had a right to. That was queried at breakfast. It belongs to the estate, so I returned it."
    more: "I am cold, yes. That's a separate matter."
    versions:
      - when: [flag.row_mended]
        say: "It's going back on. I only took it off because I wasn't sure that I was entitled, and I've since been told that I am. Also it's February."
  books_in_court:
    asked: ["Will the accounts be examined in court?", "Could cheque 212 come up at the trial?", "Will his lawyer go through the ledger?", "Are you afraid of being cross-examined on the books?", "will cheque 212 come out if this goes to court"]
    when: [chapter == 6, decision.summons == none]
    hidden: true
    say: "The case is about 1974, so it needn't touch the ledger. But a good lawyer would ask for it anyway, and if I'm asked a short question on oath I shall answer it. I've thought about that a good deal."
  afraid_of_tomorrow:
    asked: ["Are you scared about the nine o'clock deadline?", "Is the summons frightening you?", "Your hands are shaking", "How are your nerves?", "are you frightened about tomorrow"]
    when: [chapter == 6, decision.summons == none]
    say: "Yes. I read out the reference number this morning because it was the only part that I wasn't frightened of. I always said that this would happen, and it turns out to be no preparation at all."
  spoke_at_breakfast:
    asked: ["Whom did you back at breakfast?", "Thank you for speaking up in the row", "Are you for Celeste or against her?", "Which of the two was in the right?", "it was good of you to stand up for celeste at breakfast", "are you on dex's side or celeste's", "whose side are you on, dex or celeste"]
    when: [chapter >= 6, flag.row_hurt != ines, flag.row_sayer != ines]
    hidden: true
    say: "I said that it wasn't true, and that {flag.row_sayer_name} knew it. I don't regard that as a side. It was a misstatement, and {flag.row_hurt_name} was standing underneath it."
    versions:
      - when: [flag.row_ines_backs_sayer]
        say: "I said that {flag.row_hurt_name} raised the temperature first. It was accurate, and it was the wrong time to be. What {flag.row_sayer_name} said was far worse, and I left that out."
  frames_saving:
    asked: ["Was stopping Bezalel's frames worth it?", "He took a chisel to all three", "Did you hear the frames being cut?", "Do you regret choosing pine?", "did you hear him cutting up the frames?", "bezalel destroyed the frames. was it really worth it"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "I heard. Twelve blows, four to a frame; I couldn't help counting. It saved twelve hundred dollars, and we need them. It was the right saving, and I go round by the garden now, so as not to pass his door."
  repay_iron:
    asked: ["Could the gallery repay Bezalel for his iron?", "He's out of pocket on the bar", "Don't we owe the smith something?", "Let's refund what he spent on frames", "could we pay bezalel for the iron he bought"]
    when: [chapter >= 6]
    hidden: true
    say: "I'd pay it against a docket, and he won't give me one. He says that nobody ordered it. I can't reimburse a man who declines to have spent anything."
  right_to_penny:
    asked: ["Would you have voted to shut the foundry?", "Odile's sums were right, Marcus says", "Is being correct any comfort?", "What would you have done in her place?", "does it help to know odile was right to the penny", "would you have voted to close the foundry"]
    when: [chapter >= 6, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "I'd have voted with her. I've done the sum, and it's right to the penny. That's what frightens me. I always thought that if one was right, that was the end of it, and she was right for fifty years, by herself."
    more: "I hope I'd have waited until he'd changed his shirt."
  lunch_hour:
    asked: ["Do you visit the bells in your lunch hour?", "Do you still go and look at the paintings?", "I've seen you in the east wing with a sandwich", "Are you glad that we kept them?", "do you still go and see the paintings in your lunch hour"]
    when: [chapter >= 6, decision.paintings == keep]
    hidden: true
    say: "From five past one until twenty-five past, when I remember. I do three a day, in order. They're entered at nil, and it's the only false figure that I've ever enjoyed."
  alarm_money:
    asked: ["Can we afford an alarm for the pictures?", "Marcus can't go on being the watchman", "The insurers want the east wing guarded", "He's too old to sit up all night", "can we find the money for an alarm, i'm worried about marcus"]
    when: [chapter == 6, decision.paintings == keep]
    hidden: true
    say: "It's eighteen hundred dollars, and I read that clause and put it aside. I didn't ask myself how we came to be covered. That's my omission, and he's eighty. I shan't query anything spent on it."
  miss_the_other:
    asked: ["Would you miss your cousin, if the bus took them?", "How would it be without Celeste?", "Do you want them to stay?", "Would it matter to you, apart from the signature?", "would you miss celeste"]
    when: [chapter == 6, flag.row_hurt != ines, not flag.row_mended]
    say: "Very much. I've been disagreeing with {flag.row_hurt_name} since I could talk, and I don't know what I'd think if there were nobody to think it against. It isn't about the form."
  you_are_needed:
    asked: ["You're wanted for yourself, Ines", "It isn't the bookkeeping that we'd miss", "This family needs you", "You matter to us, sums or no sums", "we need you. not the books, you", "i need you here. we all do", "they want you, not your sums"]
    when: [chapter == 6, phase == day]
    hidden: true
    say: "(She waits to hear what for.) Oh. Is that the whole sentence? Thank you. I'll put it somewhere safe, and look at it when I'm by myself."
    versions:
      - when: [flag.row_hurt == ines, not flag.row_mended]
        say: "(She waits to hear what for, and her pencil stops.) That's very close to something. But it's easy in private, and it wasn't you who said the other thing. It would have to be said with {flag.row_sayer_name} there."
  signing_the_answer:
    asked: ["Will you put your name to the answer?", "Can I count on your signature?", "The form needs you by nine", "Are you ready to sign?", "will you sign the answer now"]
    when: [chapter == 6, decision.summons == none]
    say: "I'll sign whatever can be paid for and proved. I've ruled the four lines a little darker, so that nobody can say they didn't see where."
    versions:
      - when: [flag.row_hurt == ines, not flag.row_mended]
        say: "I can't bind a firm that I'm leaving. I shall attend, to hand over. It isn't a matter of terms, so please don't bring me any."
  forgiven_yet:
    asked: ["Have you forgiven what was said to you?", "Are you and Dex all right now?", "Is it made up with Celeste?", "Do you bear a grudge about breakfast?", "have you forgiven dex", "have you forgiven celeste"]
    when: [chapter >= 6, flag.row_hurt == ines]
    hidden: true
    say: "Not yet. I haven't refused, it's pending. I'd like to, and I keep going to do it and hearing the sentence again."
    versions:
      - when: [flag.row_mended]
        say: "Yes. I've written it off. That isn't the same as its not having happened; it stays in the book, with a line through it. But {flag.row_sayer_name} came and said so, and I know what that cost."
  need_to_hear:
    asked: ["What would you need to hear, to stay?", "What should the apology say?", "What do you want from your cousin?", "How can it be put right?", "what do you need to hear from dex"]
    when: [chapter == 6, flag.row_hurt == ines, not flag.row_mended]
    hidden: true
    say: "If I specified it, it would only be an order, filled. I don't need telling that I'm useful, so is the boiler. And I should want something that I could check afterwards."
    more: "Felix may know. He looks in people's purses."
  come_need_you:
    asked: ["Did Odile write and ask you to come?", "What's the note that you keep in your purse?", "Why did she send for you, two years ago?", "Felix says it's only three words", "what was the come need you note about", "why did odile send for you that time"]
    when: [chapter >= 6]
    hidden: true
    say: "Felix has been in my purse. Yes. \"Come. Need you.\" She didn't say what for. I gave notice that afternoon, and when I got here she said, \"Oh, it's you,\" and I never liked to ask."
    more: "I assumed that it was the books. I've sometimes let myself think that it wasn't."
  did_love_her:
    asked: ["Nobody doubts that you loved Odile", "You're nothing like a parking meter", "Keeping count was your way of caring", "You were devoted to her", "you did love her, everyone knows that"]
    when: [chapter >= 6]
    hidden: true
    say: "I did. I kept count because it was what I had. Other people can do it with their faces. Thank you; I'd like that from more than one source, but it's a start."
  chequebook_back:
    asked: ["Do you miss being in charge of repairs?", "How is Dex managing with his own chequebook?", "Would you like those ledger pages again?", "It hurt you, giving up the repairs", "do you want the repairs chequebook back"]
    when: [chapter >= 6, term.own_chequebook == agreed]
    hidden: true
    say: "I'd like it back, and I shan't ask. It was voted. There's a row of stubs in the ledger where I cut the pages out, and my thumb finds them. He hasn't bought anything foolish, which is hard."
  card_kept:
    asked: ["Would you like the index card back?", "I saved the card with your message on", "What should I do with Felix's card?", "You left it on the kitchen table", "do you want your card back, i kept it"]
    when: [chapter >= 6, variant.felix == messages, came_clean.felix]
    hidden: true
    say: "Not yet. Would you keep it, somewhere dry? I don't want to have it, and I don't want it not to be anywhere."
    versions:
      - when: [flag.felix_card_kept]
        say: "I have it, thank you. It's been reattributed to Felix, and I'm keeping it at the lower valuation."
  message_meant:
    asked: ["What did Odile's message mean to you?", "Why have you had that card laminated?", "Did you take it as forgiveness?", "What did you think she had checked?", "did you think her message meant she knew about the cheque", "why did you laminate the card"]
    when: [chapter >= 6, variant.felix == messages]
    hidden: true
    say: "It's going soft with handling, so I take care of it. She'd checked, and it was all right. I don't ask what. It's the only clean audit that I've ever had."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed), (secret.ines == confessed or secret.ines == exposed)]
        say: "I thought it meant that she knew about the money, and had let me off. I lived on that for four months. Now I find that I haven't been let off, I've only been comforted."
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "I'd been relying on it, for a reason that I can't go into. I looked after that card better than I do myself. It was a very good forgery."
  would_have:
    asked: ["You noticed when I said \"would have\"", "I slipped up about her message", "Did my choice of tense give something away?", "You caught me out in the kitchen", "you caught that would have, didnt you"]
    when: [chapter >= 6, chose.felix_five_words.paper == meant]
    hidden: true
    say: "I noticed. One doesn't say \"would have\" about a thing that somebody did say. I have it in a separate place, and I'm not going to add it up until I'm made to."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Yes. It's the conditional. I knew from then, and the rest was only Felix catching up."
  which_hurt:
    asked: ["Which was worse, the false message or the row?", "Who hurt you more, of the two boys?", "You've had two blows from your cousins", "Is Felix's lie harder to bear than Dex's jibe?", "which hurt more, dex or felix"]
    when: [chapter >= 6, flag.row_pair == ines_dex, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Dex. Felix told me something false, to be kind. Dex told me something true. I can correct the first sort."
  heron_thrown:
    asked: ["Are you sorry you threw the heron at Dex?", "You said he can't be left alone with anything", "Wasn't it unfair to drag up his secret?", "You hit him first, at breakfast", "do you regret what you said about the heron"]
    when: [chapter >= 6, flag.row_pair == ines_dex, flag.row_dex_did]
    hidden: true
    say: "Yes. It had been disclosed and dealt with, and I brought it forward again because I was frightened. That's double counting. It doesn't excuse what he said, but I do know what order it came in."
  case_label:
    asked: ["What's the old label on your suitcase?", "Which summer did that case come from?", "Is that your writing as a child?", "You had that bag when you were small", "tell me about the july on that suitcase label"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "I was nine. I wrote it myself: \"Ines Varga, care of Odile. If found, I am expected.\" I'd forgotten. I wish that I had taken down a different case."
  close_to_dex:
    asked: ["Were you and Dex friends as children?", "Did you two get on, once?", "You're the nearest to him in age", "What were you like together in July?", "were you and dex close once"]
    when: [chapter >= 6]
    say: "We were the little ones, so we were put together. I read him the instructions and he did the thing, and between us we made one competent child. I didn't know that he minded being read to."
  plumbers_bill:
    asked: ["Why did you send Dex the plumber's bill?", "You left him eleven dollars out of a thousand", "Wasn't that envelope a bit mean?", "Was the 989 a joke?", "did you really bill him 989 dollars"]
    when: [chapter >= 6, decision.credit == finder]
    hidden: true
    say: "One pipe and one fuse box, $989. He wished it recorded that he was solely responsible, and I recorded it. It's the only joke that I've ever made with supporting documents. He's had the change framed."
  called_thief:
    asked: ["I'm sorry that I accused you over number twelve", "Does it still hurt, being named as the thief?", "I was wrong about you in the storeroom", "I should never have suspected you", "are you still hurt that i called you a thief"]
    when: [chapter >= 6, flag.twelve_wronged == ines]
    hidden: true
    say: "It does still hurt. I've nothing but being honest, it's my whole stock, and you wrote it down to nothing in front of Dr Amin. It helps to have it raised. Most people wait for it to lapse."
  dex_nine_hundred:
    asked: ["Could Dex have his van money back?", "Must he pay for the heron?", "That nine hundred was all his savings", "Do you feel bad about the sock?", "can we give dex his 900 back"]
    when: [chapter >= 6, variant.dex == sold, chose.dex_on_the_roof.reckoning == cash]
    hidden: true
    say: "I've tried. I left my three hundred on his toolbag, and it came back under my door. I think that he needs to have paid. I feel dreadful, and it's still correct."
  heron_buy_back:
    asked: ["Can the gallery get the heron back from Quill?", "What would it cost to recover her drawing?", "Shouldn't we redeem the heron?", "Is there money for the missing bird?", "could we use the money to buy back the heron"]
    when: [chapter == 6, variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'd like it back more than I'd like most things. But Mr Quill will want more than he gave, and we're being sued. Go and ask him his price, and don't look as if you care."
    versions:
      - when: [flag.heron_home]
        say: "It's back already. I go and make sure, most mornings."
  backdated_list:
    asked: ["Could the sworn list get us into trouble?", "We left the paintings off the inventory", "Will the judge notice the date on that list?", "I witnessed yesterday's date for you", "is that backdated list going to come up in court"]
    when: [chapter >= 6, flag.paintings_undeclared]
    hidden: true
    say: "It may. It was true at noon on the day that it's dated, and everybody now knows what was found that afternoon. If I'm asked, I shall say so. I've been rehearsing it at four every morning."
  said_nobody_there:
    asked: ["Why did you tell Felix that there's nobody there?", "Did you mean that no one misses him?", "How could you say that to Felix?", "That was a cruel thing, over an egg"]
    when: [chapter >= 6, flag.row_pair == felix_ines]
    hidden: true
    say: "He was being calm, and I wanted company. It wasn't even accurate. He rang me every Sunday for two years, and I used to sit by the telephone from ten to."
  labelling_office:
    asked: ["Why are you labelling everything in the office?", "Who is this successor?", "Stop writing handover notes", "You've put a tag on the stapler"]
    when: [chapter == 6, flag.row_hurt == ines, not flag.row_mended]
    hidden: true
    say: "So that whoever comes next needn't ask me anything. I've done the drawers, the keys and the wellington. It's taking longer than I allowed. I keep finding things that only I know."
  gas_bills:
    asked: ["Why did you want the old gas bills read aloud?", "You weren't ticking anything", "What's so soothing about 2011?", "Does calling over figures calm you?"]
    when: [chapter == 6]
    hidden: true
    say: "Nobody is rude to anybody in a gas bill. It goes up in the winter and down in the summer, and one can see why. I like to hear that in a human voice, on a day like this."
  stopping_allowed:
    asked: ["Do you want to sell up and stop?", "Are you tired of fighting for this place?", "Would it be a relief to give up?", "Is selling really the sensible answer?"]
    when: [chapter == 6, decision.summons == none]
    say: "Part of me does. It's sixty thousand dollars each, and nobody would be sued or rained on. I only say it because somebody should. I'd like very much to be outvoted, and we can't even do that."
  forge_rent_ask:
    asked: ["Would you really charge Bezalel a year's rent?", "Isn't it hard on the smith to make him pay?", "Why should the forge fund the lawsuit?", "Odile shook hands on that forge"]
    when: [chapter == 6, decision.summons == none]
    say: "If money goes out tonight, some has to come in, and there's only the forge or Celeste's wardrobe. He'd pay without a word. That's why I hate it; it's always cheapest to ask the one who won't shout."
