# Small things that Ines can be asked about what happens in and before chapter 6.

conversation:
  release_sound:
    asked: ["Will Tibor's release stand up in court?", "Is that paper valid after fifty years?", "Could his lawyer pick holes in it?", "Does it settle the case?", "will tibors paper hold up", "is tibor's release legally sound", "is tibors release enough to win", "does tibors release win it for us"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "It's signed, dated and twice witnessed, and it doesn't go off with keeping. No judge could need more than a morning. It's the best document that I've ever handled, and I wish that I'd stopped reading at the ink."
  suppose_a_paper:
    asked: ["What if Tibor had signed his share away?", "Suppose a release turned up", "I may have found something in his writing", "Would a signed paper end the claim?", "suppose there was a paper where tibor gave up his share, what then", "if tibor had signed his share away would that finish it", "I found a paper where Tibor gave up his share.", "what if we had proof his dad gave it up", "would a signed release from tibor end the case", "would a signed paper from tibor end the case", "what if tibor had signed his quarter away", "suppose a paper turned up showing tibor gave up his share", "hypothetically, if i'd found a paper from tibor would i have to hand it over", "what if there was a paper showing tibor gave up his quarter", "is there any paper showing tibor gave up his share", "what if tibor did sign his quarter away", "would a signed release from tibor settle the case", "what if there was proof tibor gave up his share"]
    when: [chapter == 6, decision.summons == none]
    say: "If it's dated and witnessed, there is no claim, and we win in a morning. If you have such a thing, think before you show me. I'd have to circulate it. I can't not know things."
    why: "It would be material. That's a technical term, for something that ruins your afternoon."
    versions:
      - when: [flag.release_pinned]
        say: "There's no supposing, I've read it. It ends his claim entirely. The only question left is whether we can bear to use it."
  case_strength:
    asked: ["How good is Laszlo's claim in law?", "What are the odds, if we fight?", "Could he actually win?", "Has he a leg to stand on?", "how strong is laszlo's case", "Does Laszlo actually have a case?", "what are our chances in court", "does laszlo have a real case"]
    when: [chapter == 6, decision.summons == none]
    say: "Good enough. His father had a quarter, and we can't show that he parted with it. Without a paper I'd call it a coin toss, and I'd be rounding in our favour, which I don't do."
    versions:
      - when: [flag.release_pinned]
        say: "He had an excellent case until I read the release. Now he has none at all, and he's the only person concerned who doesn't know."
  ink_only:
    asked: ["Could we leave the pencil out of the evidence?", "Must the whole sheet be read aloud?", "What if we rubbed out the last lines?", "Can we use it and still spare him?", "could we win without showing the note", "could we file only the ink and leave off the pencil", "can we cut the pencil part off", "would the judge have to read the whole thing out loud, even a pencil note", "would a court read out a pencil note on a document", "can we use the paper and leave out the pencil", "could we use the paper without showing the pencil part", "could a court read only half of a document", "does a pencil note count as evidence"]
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
    asked: ["What have you done with your photographs of the release?", "Does Mr Pell have a copy yet?", "Who else has seen the pictures you took?", "Why photograph both sides?", "have you sent those photographs to anyone", "why did you photograph both sides"]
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
    why: "The boy asked why they had to go, I expect, and it was the short answer."
  snowy_cost:
    asked: ["I'm sorry about buying back the snow picture", "Are you cross about the two thousand dollars?", "It was that or have it sawn", "I should have asked you before paying her", "i spent two thousand buying the snowy one back, sorry", "sorry about the 2000 for the snow picture", "are you still angry that i bought the snowy one back", "im sorry i spent two thousand without asking you", "sorry i spent two thousand buying the snowy one back", "i spent two thousand buying the snow one back, dont be angry", "sorry i spent two thousand on the snowy one"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "We sold it for fifteen hundred and bought it for two thousand, on the day that we were sued. I was angry for fifty minutes. Then I went and looked at where the line had been. Next time, ask me first."
  twelve_taken:
    asked: ["Why did the missing picture come back in a cardigan?", "That was your knitwear round the canvas", "Why did you go off with that painting?", "What did you want with the girl in the tower?", "why did you wrap number twelve in your cardigan", "why did you take number twelve", "why did you take number twelve that night", "you never told me why you took number twelve", "what was it about number twelve that got to you"]
    when: [chapter >= 6]
    hidden: true
    say: "I never had it. I sign out the stamps. I can see why somebody would, and that's as far as I go."
    versions:
      - when: [variant.twelve == ines]
        say: "Yes. I could only remember her last face, and there she was, yelling. I meant to learn it and put it back. I slept for five hours. I kept it well wrapped up; it was a cold night."
        more: "I let them look at Dex. That's the item that I can't clear."
  bank_call_friday:
    asked: ["What did the bank want?", "Who was that on the office telephone?", "Is the manager worried about us?", "Did the bank mention me?", "what did the bank say about me", "why did the bank ring about me", "what did the bank say when they rang", "what did the bank say about the critic", "what did the bank want when they rang that day", "Why did the bank ring the office?", "Who was that on the telephone, that shook you so?", "That call from the bank upset you", "What did the manager say when you picked up?", "Why did the bank telephone?", "Was that call about the overdraft?", "You looked grey after the manager rang", "Are they threatening us?", "Has the bank been on to us?", "Has the bank complained about an overdraft?", "Is the manager getting impatient?", "Are they threatening to call anything in?", "Why did the bank ring?", "Was the call bad news?", "Are they threatening to close the account?", "You looked ill when you hung up", "what did the bank say", "What was the bank ringing about?", "Is the bank pressing us?", "What did they say on the telephone?", "Did they ring about an overdraft?", "what did the bank want when they rang"]
    when: [chapter >= 3 or played.bank]
    hidden: true
    say: "The bank likes to know whether we're still here. I give them the balance, which they have, and they say \"I see.\" Nothing is being called in. It's the tone that's expensive."
    more: "It's when they're sympathetic that I have to go and stand in the storeroom."
    versions:
      - when: [chapter == 1]
        say: "They were sorry for our loss, and wondered who would be responsible for theirs. Nothing's been stopped. Then he asked to speak to Mrs Varga, because it was on his screen, and I had to go through it again."
        more: "They'd like to see a plan. So should I."
      - when: [term.ring_the_critic == kept]
        say: "They'd heard that our caretaker invents exhibitions, and wished to know whether you could sign cheques. I said that you couldn't, and were otherwise sound. It took twenty-five minutes."
  try_again:
    asked: ["Will you have another go at telling the others?", "Are you ready to make your statement?", "Shall we try the kitchen again?", "They still don't know about the money", "do you want to try telling them again", "do you want to try telling them about the nurse again", "will you tell them about the cheque now", "are you ready to tell them about the nurse", "dex has told them his. are you ever going to tell them about march"]
    when: [chapter == 6, secret.ines == confessed, not came_clean.ines]
    hidden: true
    say: "I want to. It's a poor day for it, but I've been through the diary and they all are. Ask me first what I'm afraid of, and whom. Then tell me to come clean, and I'll bring the pages."
  rescued_her:
    asked: ["I'm sorry that I stepped in when you needed to hear it out", "I keep being kind to you at the wrong moment", "I should have held my tongue in the kitchen", "I spoiled it by helping", "i should have let you finish that day in the kitchen", "i think i keep rescuing you right when i shouldnt", "i keep letting you off when you want to be heard, dont i", "i shouldnt have stuck up for you, it let you off"]
    when: [chapter >= 6, flag.ines_tries or chose.felix_five_words.paper == meant or chose.felix_five_words.paper == pause]
    hidden: true
    say: "You did, rather. It's kindly meant, and it's like having the ladder held so firmly that one can't get on it. In future, please let it be awful. I'm rated for more than I look."
    why: "If I'm let off halfway, I have it all to do again."
  her_last_night:
    asked: ["What happened on Odile's last night?", "Tell me about the four nights you sat up", "Why did you go to bed on the Friday?", "What were those nights like?", "what happened on her last night", "what happened on the fourth night with odile", "tell me about the night she died", "were you really asleep when she died", "were you asleep when she died", "do you want to tell me about that last night", "What about Odile's very last night?", "What is the paragraph in square brackets?", "Why weren't you with her at the end?", "Did you go to bed that Friday?", "what is it i still dont know about her last night", "tell me what's in the square brackets, theres nobody by", "what happened on the last night, ines?", "what is it i dont know yet about the last night", "What is the paragraph about the last night?", "Why the brackets in your statement?", "Where were you on her final night?", "Tell me the part you left out", "tell me whats in the square brackets", "what happened on the last night", "will you tell me about the last night, just me", "whats in the square brackets"]
    when: [chapter >= 4]
    say: "I did Monday to Thursday. I counted her breaths, since there was nothing else to count. On the Friday Marcus sent me to bed, and I went. She died at ten past five. I was asleep."
    more: "I've been back through it for the error, and it's just that I was tired."
    versions:
      - when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed or came_clean.ines]
        say: "The nurse ran out five nights early. I did four, and on the fifth Marcus sent me to bed, and I went. I was glad to. She died at ten past five, and I was asleep, and glad."
        more: "That's the whole paragraph. It looked longer, typed."
        why: "I was so tired. I've looked for a worse reason, and there isn't one."
  not_your_fault_sleep:
    asked: ["You can't blame yourself for sleeping", "Anybody would have been worn out by then", "You did more nights than any of them", "Odile wouldn't have minded that you went to bed", "it wasn't your fault you fell asleep", "its not your fault you fell asleep", "you sat up four nights. nobody could have done more", "it wasnt your fault you were asleep", "falling asleep after four nights isn't failing her"]
    when: [chapter >= 6]
    hidden: true
    say: "I know. I've had it from three sources, and I'd say the same to anyone else. It's only that it was four out of five, and I have never in my life been satisfied with eighty per cent."
    more: "Thank you, though. It's been received."
    versions:
      - when: [mood.ines == wary]
        say: "I can, and I didn't ask for a second opinion."
  handlebar_mark:
    asked: ["Whose bicycle marked the wall by the kitchen step?", "What's that scuff at handlebar height?", "Who leaned it there?", "Is that where the nurse parked?", "whose bicycle made the mark on the wall"]
    when: [chapter >= 6, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "Mrs Adeyemi's. Sixty nights, in exactly the same place; she was very consistent. I've been out twice with a scrubbing brush, and both times I did the step instead."
  quarter_value:
    asked: ["What is a quarter of the foundry worth?", "How much would it take to buy out his share?", "Put a figure on Laszlo's claim", "What would each of you get from a sale?", "how much is a quarter of this place worth", "what's a quarter of the building worth", "what would a quarter of this place cost us", "what is a quarter of this place worth", "what is a quarter of the foundry worth now", "what would a quarter of the foundry cost us", "what would a quarter of the building cost us"]
    when: [chapter == 6, decision.summons == none]
    say: "If it were all sold for flats, about sixty thousand dollars a quarter. He's asking eighteen thousand to go away, which is far too little. That's what makes me think that it isn't about money."
  would_have_gone:
    asked: ["Would you really have taken the bus?", "Were you serious about going?", "Was the suitcase a bluff?", "Had you bought a ticket?", "would you really have got on the bus", "would you really have got on that bus"]
    when: [chapter >= 6, flag.row_hurt == ines]
    hidden: true
    say: "I've looked up the connections, and labelled the office. I don't make gestures. I only keep finding one more thing to label."
    why: "If I stayed after that, it would be agreeing with it."
    versions:
      - when: [flag.row_mended]
        say: "Yes. I had the ticket. I'd have got as far as the second connection, and sat in a waiting room, wondering if anybody had paid the oil."
  nowhere_to_go:
    asked: ["Couldn't you go to your parents in Scotland?", "Is there really nowhere for you?", "Where would you sleep tonight?", "Who would you stay with?", "Have you really nowhere to go? What about your parents?", "is there really nowhere else you could go"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "My parents would have me. They'd ask what had gone wrong, and I'd have to say that I had, and my room is where my father keeps the tripod. It's an address. I meant somewhere to go."
    why: "They've always been so pleased with my low running costs."
  sandpaper_words:
    asked: ["What did the note of apology say?", "Have you kept what Dex wrote?", "May I see the sandpaper?", "Did it help to have it in writing?", "what did dex write on the sandpaper", "what did his note say"]
    when: [chapter >= 6, flag.row_hurt == ines, flag.row_token == note]
    hidden: true
    say: "That's privileged. It's short, and it can't be denied afterwards, and I have checked it several times and it still says the same. It's in my purse, with one other item."
    more: "There's one spelling that I'd query. I find that I don't want to."
  forecast_nought:
    asked: ["How long until the money runs out?", "When does the fund hit zero?", "What does your forecast show?", "How many months can we last?", "when does your forecast reach nought", "how many months have we got left at this rate", "when does the forecast hit zero", "when does your forecast hit zero", "when does your forecast hit nought", "when does the money hit nought", "Why does your forecast end in nought when we have money?", "Surely the fund covers it", "Aren't you being too gloomy with the figures?", "There's plenty in the bank", "how can the forecast be zero with 26 thousand in the bank", "why does the forecast end in nought when we've got forty seven thousand"]
    when: [chapter == 6, decision.summons == none]
    say: "It depends on tonight. If we fight and lose, it's nought by the spring, and there's nothing to divide. Otherwise we go on sinking at the usual rate. I'd be glad if you'd help me check it. I'd like there to be a mistake."
    why: "If we lose, it's his costs and ours, and a forced sale. What's in the bank today would be gone by the second paragraph."
  cardigan_off:
    asked: ["Why did you take off Odile's cardigan?", "You left it folded on the chair", "Won't you wear it again?", "You look cold without it", "are you going to put her cardigan back on", "are you going to put the cardigan back on", "why did you leave the cardigan on the chair", "got your cardigan back on?", "why did you take off the cardigan", "aren't you cold without her cardigan", "will you put her cardigan back on", "will you put the cardigan back on"]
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
    why: "I can forecast nearly anything. It turns out that one still has to be there."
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
    asked: ["Would you have voted to shut the foundry?", "Odile's sums were right, Marcus says", "Is being correct any comfort?", "What would you have done in her place?", "does it help to know odile was right to the penny", "would you have voted to close the foundry", "odile was right to the penny and lost her brother. does that worry you", "Why did Marcus's confession hit you so hard?", "Odile's sum was right, wasn't it?", "Do you see yourself in what she did to Tibor?", "would you have voted with the sisters", "why did marcus's story upset you so", "would you have voted with the three sisters", "would you have closed the foundry too"]
    when: [chapter >= 5, came_clean.marcus or secret.marcus == exposed]
    hidden: true
    say: "I'd have voted with her. I've done the sum, and it's right to the penny. That's what frightens me. I always thought that if one was right, that was the end of it, and she was right for fifty years, by herself."
    more: "I hope I'd have waited until he'd changed his shirt."
  lunch_hour:
    asked: ["Do you visit the bells in your lunch hour?", "Do you still go and look at the paintings?", "I've seen you in the east wing with a sandwich", "Are you glad that we kept them?", "do you still go and see the paintings in your lunch hour", "do you go and see the paintings at lunch"]
    when: [chapter >= 6, decision.paintings == keep]
    hidden: true
    say: "From five past one until twenty-five past, when I remember. I do three a day, in order. They're entered at nil, and it's the only false figure that I've ever enjoyed."
    more: "When I get to forty-one I begin again. He did."
  alarm_money:
    asked: ["Can we afford an alarm for the pictures?", "Marcus can't go on being the watchman", "The insurers want the east wing guarded", "He's too old to sit up all night", "can we find the money for an alarm, i'm worried about marcus", "could we find 1800 for an alarm", "can we find eighteen hundred for an alarm, marcus is sleeping on a bucket"]
    when: [chapter == 6, decision.paintings == keep]
    hidden: true
    say: "It's eighteen hundred dollars, and I read that clause and put it aside. I didn't ask myself how we came to be covered. That's my omission, and he's eighty. I shan't query anything spent on it."
    versions:
      - when: [not played.night_watch, not missed.night_watch]
        say: "It's eighteen hundred dollars, and we're being sued. There's a clause about it in the policy, which I read and put aside. Nobody has written to complain, and I haven't asked myself why."
  miss_the_other:
    asked: ["Would you miss your cousin, if the bus took them?", "How would it be without Celeste?", "Do you want them to stay?", "Would it matter to you, apart from the signature?", "would you miss celeste"]
    when: [chapter == 6, flag.row_hurt != ines, not flag.row_mended]
    say: "Very much. I've been disagreeing with {flag.row_hurt_name} since I could talk, and I don't know what I'd think if there were nobody to think it against. It isn't about the form."
    why: "There are only three people who knew me at eight. I haven't any spare."
  you_are_needed:
    asked: ["You're wanted for yourself, Ines", "It isn't the bookkeeping that we'd miss", "This family needs you", "You matter to us, sums or no sums", "we need you. not the books, you", "i need you here. we all do", "they want you, not your sums", "we need you, and i don't mean for the sums", "we need you here"]
    when: [chapter == 6, phase == day]
    hidden: true
    say: "(She waits to hear what for.) Oh. Is that the whole sentence? Thank you. I'll put it somewhere safe, and look at it when I'm by myself."
    why: "There's generally a second half, with a date in it."
    versions:
      - when: [flag.row_hurt == ines, not flag.row_mended]
        say: "(She waits to hear what for, and her pencil stops.) That's very close to something. But it's easy in private, and it wasn't you who said the other thing. It would have to be said with {flag.row_sayer_name} there."
  signing_the_answer:
    asked: ["Will you put your name to the answer?", "Can I count on your signature?", "The form needs you by nine", "Are you ready to sign?", "will you sign the answer now", "will you put your name on the answer", "will you sign before you go", "will you sign the answer tonight"]
    when: [chapter == 6, decision.summons == none]
    say: "I'll sign whatever can be paid for and proved. I've ruled the four lines a little darker, so that nobody can say they didn't see where."
    versions:
      - when: [flag.row_hurt == ines, not flag.row_mended]
        say: "I can't bind a firm that I'm leaving. I shall attend, to hand over. It isn't a matter of terms, so please don't bring me any."
  forgiven_yet:
    asked: ["Have you forgiven what was said to you?", "Are you and Dex all right now?", "Is it made up with Celeste?", "Do you bear a grudge about breakfast?", "have you forgiven dex", "have you forgiven celeste", "have you forgiven him", "do you think you can forgive him", "can you ever forgive dex"]
    when: [chapter >= 6, flag.row_hurt == ines]
    hidden: true
    say: "Not yet. I haven't refused, it's pending. I'd like to, and I keep going to do it and hearing the sentence again."
    why: "It was so well researched. One needs years of access to a person to do that."
    versions:
      - when: [flag.row_mended]
        say: "Yes. I've written it off. That isn't the same as its not having happened; it stays in the book, with a line through it. But {flag.row_sayer_name} came and said so, and I know what that cost."
  come_need_you:
    asked: ["Did Odile write and ask you to come?", "What's the note that you keep in your purse?", "Why did she send for you, two years ago?", "Felix says it's only three words", "what was the come need you note about", "why did odile send for you that time", "whats the scrap in your purse", "why do you keep that note in your purse", "when did odile write come need you"]
    when: [chapter >= 6]
    hidden: true
    say: "Felix has been in my purse. Yes. \"Come. Need you.\" It doesn't say what for, and it isn't dated. Felix thinks that it's why I came, and Marcus that nobody asked me. I don't propose to have it audited."
    more: "I assumed that it was the books. I've sometimes let myself think that it wasn't."
    versions:
      - when: [mood.ines == wary]
        say: "My correspondence is private. So, I had thought, was my purse."
  did_love_her:
    asked: ["Nobody doubts that you loved Odile", "You're nothing like a parking meter", "Keeping count was your way of caring", "You were devoted to her", "you did love her, everyone knows that"]
    when: [chapter >= 6]
    hidden: true
    say: "I did. I kept count because it was what I had. Other people can do it with their faces. Thank you; I'd like that from more than one source, but it's a start."
    why: "I never told her. I thought that it could be inferred."
  chequebook_back:
    asked: ["Do you miss being in charge of repairs?", "How is Dex managing with his own chequebook?", "Would you like those ledger pages again?", "It hurt you, giving up the repairs", "do you want the repairs chequebook back", "miss doing the repairs book?", "do you miss the repairs pages"]
    when: [chapter >= 6, term.own_chequebook == agreed]
    hidden: true
    say: "I'd like it back, and I shan't ask. It was voted. There's a row of stubs in the ledger where I cut the pages out, and my thumb finds them. He hasn't bought anything foolish, which is hard."
  card_kept:
    asked: ["Would you like the index card back?", "I saved the card with your message on", "What should I do with Felix's card?", "You left it on the kitchen table", "do you want your card back, i kept it", "would you like your card back or shall i keep it", "Where should I put the card that you left behind?", "I can't bring myself to throw it out", "I still have that index card", "Shall I burn it, or keep it?", "what should i do with the card, its still on my mind"]
    when: [chapter >= 5, variant.felix == messages, came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "Not yet. Would you hold it on deposit, somewhere dry? I don't want to have it, and I don't want it not to be anywhere."
    more: "I may ask for it in a year or so, and I'd like you not to look pleased."
    versions:
      - when: [flag.felix_card_kept]
        say: "I have it, thank you. It's been reattributed to Felix, and I'm keeping it at the lower valuation."
  message_meant:
    asked: ["What did Odile's message mean to you?", "Why have you had that card laminated?", "Did you take it as forgiveness?", "What did you think she had checked?", "did you think her message meant she knew about the cheque", "why were you relying on that message so much", "What about the card with Odile's message?", "Do you want to keep that index card?", "Why did \"it's all right\" matter so much?", "would you like your card back? i couldn't throw it away", "what did you need her to tell you was all right", "do you want your card back", "What did you take \"I've checked\" to mean?", "How long has that message been in your pocket?", "Did you believe that she had absolved you?", "Why does that card matter so much?", "did you really think she had let you off", "what do you think she meant by i've checked", "how long have you carried that index card", "What had Odile checked, do you suppose?", "What did her message mean to you?", "Why does \"it's all right\" matter so much?", "What was it that she was passing?", "Why did that message matter so much to you?", "Shall I return the index card?", "What did you think that Odile had checked?", "Do you miss having it in your pocket?", "why were you relying on that message"]
    when: [chapter >= 3, variant.felix == messages, chapter >= 4 or came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "I take it to mean that she had been through everything, including me, and was passing it. It's the only clean audit that I've ever had."
    more: "She didn't specify what she had checked. I'm afraid of narrowing it."
    versions:
      - when: [flag.felix_card_kept]
        say: "I had wanted her to have looked at everything I'd done, and passed it. It turns out that Felix did. I've corrected the initial, and I take it out just as often."
      - when: [came_clean.felix or secret.felix == exposed, secret.ines == confessed or secret.ines == exposed]
        say: "I thought it meant that she knew about the money, and had let me off. I lived on that. Now I find that I haven't been let off, I've only been comforted."
      - when: [came_clean.felix or secret.felix == exposed]
        say: "I had been relying on it, for something that I'd done and wanted passed. She didn't say it, so the item is open again."
        more: "My hand still goes to the pocket. I'm timing how long that takes to stop."
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "The cheque. I took it to mean that she'd found out, and I was let off. It could have been the oil, of course. I try not to think that it was the oil."
  would_have:
    asked: ["You noticed when I said \"would have\"", "I slipped up about her message", "Did my choice of tense give something away?", "You caught me out in the kitchen", "you caught that would have, didnt you", "what did you think when i said would have", "what did you take would have to mean"]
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
    asked: ["Are you sorry you threw the heron at Dex?", "You said he can't be left alone with anything", "Wasn't it unfair to drag up his secret?", "You hit him first, at breakfast", "do you regret what you said about the heron", "did you mean what you said about the heron"]
    when: [chapter >= 6, flag.row_pair == ines_dex, flag.row_dex_did]
    hidden: true
    say: "Yes. It had been disclosed and dealt with, and I brought it forward again because I was frightened. That's double counting. It doesn't excuse what he said, but I do know what order it came in."
    why: "It was the heaviest thing within reach."
  case_label:
    asked: ["What's the old label on your suitcase?", "Which summer did that case come from?", "Is that your writing as a child?", "You had that bag when you were small", "tell me about the july on that suitcase label", "whose label is on the suitcase", "whose name is on that suitcase label"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "I was nine. I wrote it myself: \"Ines Varga, care of Odile. If found, I am expected.\" I'd forgotten. I wish that I had taken down a different case."
    more: "I'd spelled \"expected\" right. I remember checking."
  close_to_dex:
    asked: ["Were you and Dex friends as children?", "Did you two get on, once?", "You're the nearest to him in age", "What were you like together in July?", "were you and dex close once"]
    when: [chapter >= 6]
    say: "We were the little ones, so we were put together. I read him the instructions and he did the thing, and between us we made one competent child. I didn't know that he minded being read to."
    more: "I did the voices for the warnings. He may have minded that most."
  plumbers_bill:
    asked: ["Why did you send Dex the plumber's bill?", "You left him eleven dollars out of a thousand", "Wasn't that envelope a bit mean?", "Was the 989 a joke?", "did you really bill him 989 dollars", "did you have to bill dex for the fuse box", "billing him 989 of his thousand was evil and i loved it", "why did you bill dex for the pipe", "did you really bill dex for the pipe", "was the 989 dollar bill a joke", "was the bill for 989 dollars a joke or was it really that", "did you have to bill dex 989 dollars"]
    when: [chapter >= 6, decision.credit == finder]
    hidden: true
    say: "One pipe and one fuse box, $989. He wished it recorded that he was solely responsible, and I recorded it. It's the only joke that I've ever made with supporting documents. He's had the change framed."
  called_thief:
    asked: ["I'm sorry that I accused you over number twelve", "Does it still hurt, being named as the thief?", "I was wrong about you in the storeroom", "I should never have suspected you", "are you still hurt that i called you a thief"]
    when: [chapter >= 6, flag.twelve_wronged == ines]
    hidden: true
    say: "It does still hurt. I've nothing but being honest, it's my whole stock, and you wrote it down to nothing in front of Dr Amin. It helps to have it raised. Most people wait for it to lapse."
    why: "You had known me since I was eight. I'd thought that that was a reference."
  heron_buy_back:
    asked: ["Can the gallery get the heron back from Quill?", "What would it cost to recover her drawing?", "Shouldn't we redeem the heron?", "Is there money for the missing bird?", "could we use the money to buy back the heron"]
    when: [chapter == 6, variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'd like it back more than I'd like most things. But Mr Quill will want more than he gave, and we're being sued. Please obtain a quotation, and don't look as if you care."
    versions:
      - when: [flag.heron_home]
        say: "It's back already. I go and make sure, most mornings."
  backdated_list:
    asked: ["Could the sworn list get us into trouble?", "We left the paintings off the inventory", "Will the judge notice the date on that list?", "I witnessed yesterday's date for you", "is that backdated list going to come up in court", "could laszlo find out about the list we backdated", "is that backdated list going to bite us in court"]
    when: [chapter >= 6, flag.paintings_undeclared]
    hidden: true
    say: "It may. It was true at noon on the day that it's dated, and everybody now knows what was found that afternoon. If I'm asked, I shall say so. I've been rehearsing it at four every morning."
  said_nobody_there:
    asked: ["Why did you tell Felix that there's nobody there?", "Did you mean that no one misses him?", "How could you say that to Felix?", "That was a cruel thing, over an egg"]
    when: [chapter >= 6, flag.row_pair == felix_ines]
    hidden: true
    say: "He was being calm, and I wanted company. It wasn't even accurate. He rang me every Sunday for two years, and I used to sit by the telephone from ten to."
    why: "I was frightened, and he wasn't showing it. I wanted to see if I could get a noise out of him."
  gas_bills:
    asked: ["Why did you want the old gas bills read aloud?", "You weren't ticking anything", "What's so soothing about 2011?", "Does calling over figures calm you?", "why do gas bills calm you down"]
    when: [chapter == 6]
    hidden: true
    say: "Nobody is rude to anybody in a gas bill. It rises in the winter and falls in the summer, and the reasons are given. I like to hear that in a human voice, on a day like this."
  stopping_allowed:
    asked: ["Do you want to sell up and stop?", "Are you tired of fighting for this place?", "Would it be a relief to give up?", "Is selling really the sensible answer?", "would selling up be so terrible", "you don't really want to stop do you", "are you just tired", "do you really want to sell up", "do you really want to sell the building"]
    when: [chapter == 6, decision.summons == none]
    say: "Part of me does. It's sixty thousand dollars each, and nobody would be sued or rained on. I only say it because somebody should. I'd like very much to be outvoted, and we can't even do that."
    why: "If it's never said, then we're only here because nobody thought of leaving."
  forge_rent_ask:
    asked: ["Would you really charge Bezalel a year's rent?", "Isn't it hard on the smith to make him pay?", "Why should the forge fund the lawsuit?", "Odile shook hands on that forge"]
    when: [chapter == 6, decision.summons == none]
    say: "If money goes out tonight, some has to come in, and there's only the forge or Celeste's wardrobe. He'd pay without a word. That's why I hate it; it's always cheapest to ask the one who won't shout."

  nearly_hand_6:
    asked: ["Have you ever been tempted to leave, yourself?", "You looked close to giving up", "Do you never want to pack a case?", "Did you nearly walk out too?", "you nearly put your hand up today", "have you ever thought of getting on that bus yourself"]
    when: ["chapter >= 6", "flag.row_hurt != ines"]
    hidden: true
    say: "Quarterly. I know the connections. When {flag.row_hurt_name} mentioned the bus, my first feeling was that I'd been beaten to it. Then I thought of who would do the oil."
    why: "I'm very tired, and I should like to be somewhere that isn't my fault."
  life_after_6:
    asked: ["What would you do if the foundry were sold?", "How would you spend your sixty thousand?", "Have you a plan for afterwards?", "What's your life without this place?", "what would you do with your life if we stopped", "what would you do with your quarter of the money"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "I'd put it on deposit, and find a desk, and go home at half past five. I've costed it in detail. I get as far as the first Sunday, and then the sheet is blank."
    why: "I know what I'd be let off. I haven't established what I'd be for."
  weddings_booked_6:
    asked: ["Have we any wedding bookings yet?", "Is the marquee paying its way?", "When is the first bride due?", "How are the garden Saturdays selling?", "how many weddings are booked", "how many weddings have we booked", "how many weddings have we got booked"]
    when: ["chapter >= 6", "term.garden_weddings == agreed"]
    hidden: true
    say: "There are twelve Saturdays to sell, and I've banked fifteen hundred dollars in deposits. Nobody marries in a garden before May, so it's all still to come. I haven't been able to show Marcus the diary."
  at_the_stop_6:
    asked: ["How do you feel about your cousin packing?", "There's a Varga sitting on a suitcase", "Somebody is waiting for the bus", "Did the packing upset you?", "celeste is at the bus stop", "how did you feel when celeste started packing"]
    when: ["chapter == 6", "flag.row_hurt != ines"]
    say: "I know. I can hear every drawer. I've added the same column four times. I'd go out, but I should only say that the form needs four names, and that isn't why I mind."
    why: "It has to come from {flag.row_sayer_name}. From me it would be a reminder."
    versions:
      - when: [flag.row_sayer == ines, not flag.row_mended]
        say: "I caused it, and I can hear every drawer. I've added the same column four times. The form needs four names, and that isn't why I mind."
        why: "It has to come from me, and I've never issued one of these."
      - when: [flag.row_mended]
        say: "I added the same column four times, and got four answers. I hadn't known that {flag.row_hurt_name} was load-bearing. I'm extremely glad that it's over."
  eye_untrue_6:
    asked: ["Was Dex lying about Celeste's eye?", "What's your evidence that Odile meant it?", "You were very sure at breakfast", "Did Odile only say it to be rid of her?", "how do you know what dex said wasnt true", "how do you know what dex said about celeste isn't true", "how do you know dex was lying about her eye"]
    when: ["chapter >= 6", "flag.row_pair == celeste_dex"]
    hidden: true
    say: "He was four, so he isn't a source. And I did Odile's post for years, and she never once paid a compliment to get rid of anybody. She had quicker methods."
    why: "She'd have said \"Go away.\" There's ample precedent."
  let_down_6:
    asked: ["I keep failing you when you try to confess", "That's another time I've got it wrong for you", "I've been no help with telling them", "I'm sorry that it went badly again", "thats three times ive let you down"]
    when: ["chapter >= 6", "flag.ines_tries"]
    hidden: true
    say: "I have it as my failure, with you assisting. You do keep coming back, which I hadn't budgeted for. Next time ask me first what I'm afraid of, and whom, and then don't be kind."
  vote_fair_6:
    asked: ["Was the vote against Tibor just?", "Three to one, with him out of the room", "Is valid the same as right?", "Did the sisters treat him properly?", "do you think the three to one vote was fair", "was three to one fair or only valid", "Does it trouble you that Tibor was upstairs for the vote?", "It was legal, but it was shabby", "They should have waited for him", "Being valid doesn't make it decent", "is it because he was out of the room when they voted", "three to one may be valid but it was a rotten thing to do"]
    when: ["chapter >= 6", "(came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused"]
    hidden: true
    say: "It was valid. It wasn't fair. He had a paper to present, and they took the vote while he was changing his shirt. It would have gone the same way with him there, so they might have let him lose it in person."
    why: "I've always used the two words interchangeably. I'm having to go back through a great deal."
    more: "They had the numbers whether he was there or not. All that they saved by not waiting was having to look at him."
  who_outvoted_6:
    asked: ["Who voted against Tibor, and about what?", "How did Tibor come to be outvoted?", "What was decided in 1974?", "Is there a minute of the old quarrel?", "who outvoted tibor, and over what"]
    when: ["chapter >= 6", "flag.release_pinned or (came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused"]
    hidden: true
    say: "There's no minute. The foundry shut in 1974, there were four partners, and he's the one who left, so I can do the subtraction. Marcus was here. I'd ask him, alone."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused"]
        say: "His three sisters, Odile included. He was for going on making bells, and they were against. It was carried three to one, at the kitchen table, and he left that night."
  fund_low_6:
    asked: ["Where has all the money gone?", "Why is the fund so small?", "How can we still be short?", "What have we been spending it on?", "why are we down to six thousand", "how are we broke after selling all that"]
    when: ["chapter == 6"]
    say: "Oil, insurance, Mr Pell and the roof, every month, whether anybody comes or not. Then each vote has had a price. Whatever comes in is owed before it lands. I can show you; it's all perfectly in order, which is no comfort."
    why: "It has never paid. A windfall only moves the date."
  fifth_owner_6:
    asked: ["Could Laszlo become a partner with you four?", "Can a court award him a share?", "Is there room for a fifth name?", "Would he end up owning part of it?", "could laszlo be made a fifth owner", "can laszlo really get a quarter", "could we just give laszlo a quarter"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "A court can find that he's owed a quarter, but it can't be sawn off, so that means a sale. And we can't simply add him: the will says four. He can be paid, or beaten, or given something else."
    why: "I've read all four hundred and six pages for a way round. She was thorough."
  mould_news_6:
    asked: ["There's mould on the bell paintings", "Will the insurance pay for the damp?", "They've grown fur under that blanket", "Can we claim for a restorer?", "did you know the paintings have gone mouldy", "are the paintings insured for mould"]
    when: ["chapter >= 6", "decision.paintings == deadlock", "played.under_the_blanket or missed.under_the_blanket"]
    hidden: true
    say: "I've heard. It isn't covered; the policy calls it gradual deterioration, and excludes it on page sixty. They were perfect for all those years, and we've had them a matter of weeks. I've entered it under indecision."
  wants_them_to_say_6:
    asked: ["What do you hope they'll say when you confess?", "How would you like your cousins to react?", "Do you want to be forgiven?", "What's the best that could happen, if you tell?", "what do you want the others to say when you tell them"]
    when: ["chapter == 6", "secret.ines == confessed", "not came_clean.ines"]
    hidden: true
    say: "I'd like them to be angry, in proportion, and then for somebody to ask me to pass something. Not that it doesn't matter. I want it to matter, and to be still at the table afterwards."
    why: "If it doesn't matter, I've been awake since March for nothing."
  her_preference_6:
    asked: ["Which answer to the summons do you favour?", "Court, peace or a sale?", "What would you put on the form?", "Which is the prudent course?", "do you want to fight or settle", "how do you want to answer the summons", "do you want to fight, settle or sell", "do you want to settle or fight"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Peace, if it can be paid for. I like things that are over. I'll fight if I'm shown a paper with Tibor's name on it, and not on a feeling. And somebody ought to say that we could sell, so I'm saying it."
    why: "A case is a coin toss at three hundred dollars an hour."
    versions:
      - when: ["flag.release_pinned"]
        say: "On the figures, fight: we have his signature, and it's four thousand dollars. I could be brought to peace, but I'd need to be told what we were buying. And we could still sell. Somebody has to say so."
  in_the_office_6:
    asked: ["Why have you shut yourself in the office?", "You're working with your back to the door", "Are you avoiding everyone?", "Won't you come out?", "are you hiding in here", "why are you sitting with your back to the door"]
    when: ["chapter == 6", "not flag.row_mended"]
    say: "I'm working. It happens to be work that can only be done facing the wall. If I go out I shall meet somebody in a passage, and say something accurate."
  forty_cents_6:
    asked: ["What was the mistake that you told the postman about?", "You've bought an eraser", "Are you making errors on purpose now?", "Tell me about the forty cents", "what was the forty cent error", "why did you tell the postman", "is that your first ever rubber"]
    when: ["chapter >= 6", "variant.ines == nought", "played.ines_lighter"]
    hidden: true
    say: "I carried a four that wasn't there. I rubbed it out, with my first rubber, and then I felt that it should be disclosed promptly, and he was the next person to come in. Nothing happened. I keep going back to look."
    why: "The last one I kept for months, and it grew."
  wrote_source_6:
    asked: ["Was it you who pencilled on Felix's pad?", "Who annotated \"I am fond of us\"?", "That looked like your pencil by the kettle", "Why query his note?", "did you write source on the message pad"]
    when: ["chapter >= 6", "played.felix_takes_a_message"]
    hidden: true
    say: "Yes. It's a reasonable query, given his record. He has since told me that the source is himself, and I'm inclined to accept it."
    versions:
      - when: ["flag.felix_card_kept"]
        say: "I ticked it. It's the first message of his that I've been able to verify."
  marcus_watch_6:
    asked: ["Had you heard that Marcus sits up with the pictures?", "Our night watchman is eighty", "He was found on the floor this morning", "Did you know about the bucket?", "did you know marcus has been sleeping in the east wing"]
    when: ["chapter >= 6", "decision.paintings == keep", "played.night_watch or missed.night_watch"]
    hidden: true
    say: "Not until I was told. I'd read the clause about an alarm or a watchman, and I never asked myself how we came to be covered. He's eighty, and he was saving me eighteen hundred dollars. I feel quite ill."
  cheering_felix_6:
    asked: ["How do you cheer Felix up?", "What was your quiet word with Felix?", "He looked better after you'd spoken", "Were you comforting him?", "what did you say to felix to cheer him up"]
    when: ["chapter >= 6"]
    say: "I told him that nobody was cross with him, and gave the names. He likes it itemised. It lasts about an hour."
    versions:
      - when: ["flag.row_pair == felix_ines", "not flag.row_mended"]
        say: "I'm not at present in a position to cheer Felix up. I'm what he needs cheering from."
  nobody_objected_6:
    asked: ["Does it rankle that none of them defended you?", "Not one cousin objected when you were accused", "You raised number twelve again at breakfast", "They should have spoken up for you", "are you still hurt that nobody stood up for you"]
    when: ["chapter >= 6", "flag.twelve_wronged == ines"]
    hidden: true
    say: "Yes. I'd have expected one \"Not Ines.\" I waited eleven seconds, which is a long time in a storeroom. I had thought that it was the one thing about me that went without saying, and it just went."
    why: "I've spent twenty years being tiresome about honesty. I had thought that I was buying something."
  sign_then_go_6:
    asked: ["Couldn't our leaver sign first and go afterwards?", "Is a signature valid from somebody with a suitcase?", "Need they stay, once the form's done?", "Can it be signed at the bus stop?", "can celeste sign and then leave"]
    when: ["chapter == 6", "decision.summons == none", "not flag.row_mended", "flag.row_hurt != ines"]
    say: "In law, yes. But {flag.row_hurt_name} won't sign on the same page as {flag.row_sayer_name}, and next week there'd be something else that needs four. It's the quarrel that has to be settled. I'm sorry, I did look for a procedure."
    versions:
      - when: [flag.row_sayer == ines]
        say: "In law, yes. But Felix won't sign on the same page as me, and next week there'd be something else that needs four. It's the quarrel that has to be settled. I'm sorry, I did look for a procedure."
  forge_it_6:
    asked: ["Couldn't you copy the missing signature?", "You've a talent for other people's handwriting", "Forge the fourth name", "Who'd know if you signed for them?", "you could always do her signature"]
    when: ["chapter == 6", "decision.summons == none", "variant.ines == nurse", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "That isn't funny. It's slightly funny. No. I did it once, for somebody who couldn't breathe, and I've not slept since. I shan't do it for somebody who is sulking."
    more: "Besides, none of the three has a signature worth the evening."
  agents_in_books_6:
    asked: ["Were the invoices in the tin ever in your ledger?", "Did Odile hide the picture buying from you?", "You kept her books and never knew", "Does it hurt that she kept a second set?", "did odiles nine agents ever show up in the books", "were you hurt that she never showed you the tin", "Did it hurt that Odile hid the invoices from you?", "She kept a second set of books", "You did her accounts and she never told you", "Were you upset about that tin?", "how did you feel about never being shown the tin"]
    when: ["chapter >= 6", "flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed)"]
    hidden: true
    say: "None of it went through the books. Two years I sat across from her, believing that I'd seen the worst, and she had a whole second business with agents in it. It did hurt. She never missed a year. She could do it, when she cared."
    why: "I'd have asked what it was for, and she would have had to say."
  list_of_dates_6:
    asked: ["Are you keeping a list of these family announcements?", "How many false starts have you recorded?", "What are the dates for?", "Has Felix given you his dates?", "have you got felixs list of dates yet"]
    when: ["chapter >= 6", "flag.celeste_tries or flag.felix_tries"]
    hidden: true
    say: "I note each occasion on which one of us assembles the others and then says nothing. It's in pencil. People don't call a meeting to report that all's well, so I'm expecting a final entry."
  break_his_heart_6:
    asked: ["Is a win worth what it would do to Laszlo?", "Could you be that hard on your uncle?", "Do his feelings count in the sum?", "Would it be cruel to beat him?", "is it right to win by breaking an old mans heart"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "It would be correct. I used to think that settled it. I have no column for a man of sixty going home by himself, and if somebody can put a value on that, I'll listen."
    why: "This family has been correct before."
  clock_wall_6:
    asked: ["What will you do with Felix's clock?", "Why is his present facing the wall?", "Don't you like the engraving?", "\"For All the Nights\"", "what are you going to do with the little clock"]
    when: ["chapter == 6", "variant.ines == nurse", "flag.ines_tries >= 2"]
    hidden: true
    say: "I can't return it, it's engraved. It says \"For All the Nights\", and I did four. I wind it, because that isn't its fault, but I can't have it looking at me."
    why: "It's the only thing that I've ever been given for something I didn't do."
  no_regret_6:
    asked: ["Are you truly sorry that you hired the nurse?", "I'd have forged it too", "You did the right thing by Odile", "Why put \"bitterly regret\" in your statement?", "why do you say you regret it if you dont", "I don't think what you did was wrong."]
    when: ["chapter >= 6", "variant.ines == nurse", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "It's the usual wording. I don't regret it; she died under her own ceiling. What's wrong is that I've been thanked for sitting up, and let them. So thank you, but please don't acquit me of the whole thing."
    more: "She heard the forge start up every morning. I'd put that against ten years."
  pipes_cause_6:
    asked: ["Did my story about pipes bring on the summons?", "Is the lawsuit my fault?", "Would he have sued if I'd been honest?", "I fibbed to Laszlo about the wall", "did laszlo sue because i lied about the pipes"]
    when: ["chapter >= 6", "flag.told_laszlo_pipes"]
    hidden: true
    say: "No. A summons takes weeks to draw, and this one has been fifty years in draft. It won't have helped. I'd put you down for the tone of paragraph three."
  laminated_6:
    asked: ["Why do you take such care of that index card?", "Is the card wearing out?", "You've sealed Odile's message in plastic?", "Must it last for ever?", "why did you laminate the card", "Why have you had Odile's message sealed in plastic?", "The index card has gone shiny", "Were you afraid of wearing the card out?", "You've made that card last for ever"]
    when: [chapter >= 4, variant.felix == messages, flag.felix_tries >= 2 or (chapter >= 6 and not came_clean.felix and secret.felix != exposed)]
    hidden: true
    say: "It was going at the corners. I consult it rather often, and there's no second copy and no possibility of reordering."
    versions:
      - when: [flag.felix_tries >= 2]
        say: "It was going at the fold, and Felix kept proposing amendments. A laminated document can't be altered. I did that at the library, and asked them not to read it."
  friendly_cost_6:
    asked: ["What would each answer cost us?", "How much is it to settle?", "Give me the figures for tonight", "What's the cheapest way out?", "whats the friendly deal cost", "what does it cost if we fight and lose"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Four thousand dollars to fight, and everything if we lose. Eighteen thousand to pay what he asks. There's no friendly figure, because we never sat down with him."
    versions:
      - when: ["decision.relatives == talk"]
        say: "Friendly terms would be nine thousand dollars, which is half what he asks, because we talked to him. Fighting is four thousand, and everything if we lose."
  twelve_spent_6:
    asked: ["I paid for number twelve out of the fund", "Are you cross about the twenty-four hundred?", "I bought Marcus his painting without asking", "It was that or his burial money", "ok that i spent some on marcus's picture?"]
    when: ["chapter >= 6", "chose.underbidder.answer == the_fund"]
    hidden: true
    say: "It was the lawyer money, and I should have been asked. I'd have said no, and then found out that he'd spent his funeral, and never forgiven myself. So I'm annoyed, and obliged to you."
  envelope_6:
    asked: ["What was in the envelope that you put away?", "What would Dex have got, as sole finder?", "You'd brought something to the vote on the credit", "Was there a bill waiting for him?", "what was that envelope you had for dex", "what was in the envelope for dex"]
    when: ["chapter >= 6", "decision.credit != finder", "decision.credit != none"]
    hidden: true
    say: "A bill for one pipe and one fuse box, $989, payable by whoever was solely responsible. As nobody turned out to be, I couldn't present it. It's the best joke that I ever prepared."
  glad_stayed_6:
    asked: ["I'm glad that you're still with us", "So you've unpacked?", "It's a relief that you missed the bus", "The office would have been empty without you", "glad you didnt go", "you staying then?", "im glad you didnt get on that bus"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_mended"]
    hidden: true
    say: "I'm staying. Thank you. I've been asked to, in person, and I find that it's binding. I shall leave the labels on. They're useful in any case."
    more: "I've kept the timetable. It's under the short leg of the desk."
  sledge_6:
    asked: ["Did you enjoy having a go with the sledgehammer?", "You were quite fierce with that wall", "I never thought to see you knocking out bricks", "Would you swing it again?", "you looked like you enjoyed that sledgehammer"]
    when: ["chapter >= 6", "term.credit_swing_each == agreed"]
    hidden: true
    say: "If a wall has to be everybody's, I believe in doing my quarter. I had not realised that one could make a thing smaller just by disagreeing with it. I've thought about it several times since."
    more: "I took my glasses off first. I'm told that I made a noise."
  one_sentence_6:
    asked: ["Say it in ten words or fewer", "Who put the extra nought on?", "It was a slip of the pen, not a crime", "Give me the short version", "try it in one sentence. who wrote the cheque", "it's one nought ines, not a murder"]
    when: ["chapter >= 6", "variant.ines == nought", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "I wrote it. (She waits.) That's three words, and I've gone quite cold. I do know that it's only a nought. It's the months afterwards that I did on purpose."
    more: "Don't say anything yet. I'd like to see how long I can leave it without an appendix."
  vague_fair_6:
    asked: ["Was it right to let Odile take the blame?", "They still believe that she was slipping", "You let her seem confused", "Doesn't she deserve her name cleared?", "is it fair to let them think odile was going vague", "do you still let them think odile was getting vague"]
    when: ["chapter >= 6", "variant.ines == nought", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "No. It's the worst thing that I've ever done, and I did it by saying \"Mm.\" She was never vague. The money I can pay back at ninety dollars a month; I can't find the rate for that."
    why: "She was in no position to be asked, and I knew that. It's why it worked."
    versions:
      - when: ["(came_clean.ines or secret.ines == exposed)"]
        say: "No, it wasn't. They know now that she was never vague. It's the only part of the correction that I was glad to issue."
  sell_to_hide_6:
    asked: ["Would a sale conveniently bury the shortfall?", "Is selling your way of closing the ledger?", "Have you an interest to declare?", "You'd never be found out if we sold", "do you want to sell just so nobody ever audits march"]
    when: ["chapter == 6", "decision.summons == none", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "I've asked myself that. No: a sale means a final account, and it would be the first thing found. I think that's part of the attraction. Somebody else would have to say it."
    versions:
      - when: ["(came_clean.ines or secret.ines == exposed)"]
        say: "There's nothing left in it to find. I'm merely tired. It's a much less interesting motive."
  counted_breaths_6:
    asked: ["Did you really count Odile's breaths?", "Four thousand and six", "Why keep a tally at her bedside?", "Counting was how you loved her"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_mended", "flag.row_struck", "not flag.row_refused"]
    hidden: true
    say: "It was the only thing that I could do for her that she couldn't refuse. So long as I had the number, there had to be a next one. I stopped at four thousand and six. I've never started anything from there."
    more: "It came up on an invoice in November, and I had to go and stand in the yard."
  parking_meter_6:
    asked: ["Did \"the soul of a parking meter\" hurt?", "Where did she get that insult from?", "What a thing for Celeste to call you", "Are you really so coin-operated?"]
    when: ["chapter >= 6", "flag.row_pair == celeste_ines"]
    hidden: true
    say: "It's very good. It stands outside in all weathers, and nobody's pleased to see it, and it's never wrong. I could have borne that. It was the first half, that I didn't love her."
    why: "Celeste has an eye. One can't assume that she's mistaken."
  minutes_price_6:
    asked: ["Do you really want breakfast entered in the minutes?", "Must it be read out and signed?", "Would a written record satisfy you?", "Is that your price for staying?"]
    when: ["chapter == 6", "flag.row_hurt == ines", "not flag.row_mended"]
    hidden: true
    say: "It would get my signature. It wouldn't get anything else, ever again. I name it because I know how to ask for a document, and I don't know how to ask for the other thing."
    why: "A minute can't say afterwards that it didn't mean it."
  four_signatures_pen_6:
    asked: ["Why is the summons pinned down with a fork?", "Who stuck cutlery in the court's letter?", "Is that any way to treat a legal paper?", "Shouldn't it be filed?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "It wasn't I. I've checked, and the holes don't invalidate it. I'd file it, but then I should be the only one who had to look at it, and I've tried that system."

  took_his_side_6:
    asked: ["I'm sorry that I backed the other one against you", "I should never have said they had a point", "I made it worse for you at breakfast", "Forgive me for siding with Dex", "im sorry i took dex's side this morning", "im sorry i took his side"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_sided == sayer"]
    hidden: true
    say: "Thank you. There was a point, which I could have borne from anybody else. I had always carried you as a fixed asset. I accept that you didn't know what was coming next."
    more: "I'll amend the record. It may take me a day or two to stop reading the old one."
  not_followed_6:
    asked: ["I'm sorry that I let you walk out alone", "I ought to have followed you from the kitchen", "I stayed with the wrong person", "Nobody came after you", "i'm sorry i didn't come after you at breakfast", "sorry i stayed with dex this morning"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_went != hurt"]
    hidden: true
    say: "I did allow a short interval in the passage. But you had three others to see to, and I'd have told you that I was perfectly all right. You've come now. I'll enter it as late, and not as missing."
  said_in_square_6:
    asked: ["What was said to you in front of the bakery?", "How did the apology go, in the square?", "What words made you pick up the case?", "Tell me what came out when they ran across", "what did dex actually say when he ran over", "what did he actually say when he ran over", "what did dex say when he ran over"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_keys_down"]
    hidden: true
    say: "It began in the middle. There was \"didn't mean it\", and \"don't\", and \"sorry\" came fifth and again ninth. As a statement it was worthless. I told {flag.row_sayer_name} to shut up and take the other handle."
    why: "It was the running. One can't draft that."
  bus_destination_6:
    asked: ["Where would the bus have taken you?", "What was your destination?", "Where do you change for, at the junction?", "Had you anywhere in mind?", "where would you have gone on the bus", "where does the six o clock bus go", "where would you have gone on that bus"]
    when: ["chapter == 6", "flag.row_hurt == ines"]
    hidden: true
    say: "By the bypass to the junction, and then there's a choice of two trains. I have the times of both. I hadn't filled in the last column. I was hoping that it would become clear on the platform."
    more: "There's a waiting room with a radiator. My projections end there."
  label_all_6:
    asked: ["Is everything in the office labelled?", "How many labels did you write?", "Will you take the tags off again?", "You even did the wellington", "did you really label everything", "Why are you labelling everything in the office?", "Who is this successor?", "Stop writing handover notes", "You've put a tag on the stapler"]
    when: ["chapter == 6", "flag.row_hurt == ines"]
    hidden: true
    say: "A hundred and forty items, including the wellington and the box of labels. I meant it to be unanswerable. It also took a long time, and I may have been relying on that."
    more: "They can stay on. They're correct."
    versions:
      - when: [not flag.row_mended]
        say: "I'm labelling it all, so that whoever comes next needn't ask me anything. I've done the drawers, the keys and the wellington. I keep finding things of which I'm the only copy."
        more: "It's taking longer than I allowed. I may be relying on that."
  let_them_be_blamed_6:
    asked: ["Why didn't you speak up when somebody else was accused?", "You let another person be called a thief", "You stood by while they were blamed for twelve", "Shouldn't you have owned up about the picture?", "why did you let celeste take the blame for the painting"]
    when: ["chapter >= 6", "variant.twelve == ines", "played.twelve_returns or flag.twelve_found"]
    hidden: true
    say: "I meant to speak at the next pause, and there were several. I had never been the one who did it, and I didn't know how it's begun. It's the worst item that I have from January, and it's still outstanding."
    why: "I'd have had to say what I wanted it for."
  coming_with_you_6:
    asked: ["I really would have got on the bus with you", "It wasn't a bluff at the fountain", "If you'd gone, I'd have gone too", "I was serious about leaving together", "i meant it about coming with you"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_keys_down"]
    hidden: true
    say: "I know. You asked the fare. Nobody has ever offered to be made unemployed on my account, and I was appalled, and I shall keep it always. Please don't do it again. And go and see Marcus."
    why: "He was at the gate. He's had that once already."
  apology_fault_6:
    asked: ["What was missing from the apology?", "Would you prefer to have it in writing?", "Why didn't you accept when they said sorry?", "Would a letter do any better?", "what was wrong with his apology", "would it help if he wrote it down", "What would you need to hear, to stay?", "What should the apology say?", "What do you want from your cousin?", "How can it be put right?", "what do you need to hear from dex", "what did you hope he would say"]
    when: ["chapter == 6", "flag.row_hurt == ines", "not flag.row_mended"]
    hidden: true
    say: "I do prefer things in writing; speech can be denied afterwards. But it's chiefly the content. I know that I'm useful, and I know that I'm cross. I'd like to be told something that I can't work out for myself."
    why: "If I dictated it, it would only be my own letter coming back."
    more: "Felix may know what would do it. He looks in people's purses."
    versions:
      - when: [not flag.row_delivered]
        say: "There hasn't been one. If there is, I prefer things in writing; speech can be denied afterwards. And I know that I'm useful, and I know that I'm cross. I'd like to be told something that I can't work out for myself."
        why: "If I dictated it, it would only be my own letter coming back."
        more: "Felix may know what would do it. He looks in people's purses."
      - when: [flag.row_refused, flag.row_struck]
        say: "The words were right. I've been over them. But it was so badly delivered that I had the lid down before they arrived, and now I don't know how one reopens a matter. It would have to be said again, at the table."
  cold_stop_6:
    asked: ["Aren't you frozen, sitting on that case?", "Come in out of the wind", "You'll catch your death at this stop", "Shall I fetch you a coat?", "arent you cold out here"]
    when: ["chapter == 6", "flag.row_hurt == ines", "not flag.row_mended", "flag.row_refused or hour >= 16"]
    hidden: true
    say: "It's three degrees, and I left the cardigan on a chair, on principle. I hadn't costed the principle. No, thank you; if I accept a rug it becomes a picnic."
    more: "If you stood a little to the left, you'd be keeping the wind off. That's information, not a request."
  please_stay_6:
    asked: ["Please stay with us, Ines", "Are you still leaving?", "Put the suitcase away", "I couldn't bear it if you went", "Have you given up the idea of the bus?", "please don't go, i'd miss you so much", "please unpack, we cant do this without you", "are you still getting the six oclock bus", "are you staying", "are you staying for good"]
    when: ["chapter == 6", "flag.row_hurt == ines"]
    hidden: true
    say: "Thank you. That has gone in, whatever my face is doing. But it wasn't you who said the other thing, and I can't unpack on a third party's assurance. It would have to be said with {flag.row_sayer_name} there."
    why: "I'd like to stay. That has never been the difficulty."
    versions:
      - when: ["flag.row_mended"]
        say: "I'm staying. I've cancelled the bus, in the sense that I shan't be on it. I was asked to stay, in person, and I find that it's binding. I haven't put an end date."
  case_contents_6:
    asked: ["What have you packed?", "Is that all that you own?", "What are you taking away with you?", "That case looks very light", "whats in the suitcase"]
    when: ["chapter == 6", "flag.row_hurt == ines"]
    hidden: true
    say: "Four blouses, a swimming costume, my own pencils and the receipt for the suitcase. Everything else turned out to belong to the estate. It's two years, and it took eleven minutes, so I did it again."
    more: "The second time I put the blouses in a different order. It made no difference."
  stopped_saying_6:
    asked: ["Why couldn't you get to the end of your statement?", "What is in all those other pages?", "What went wrong when you tried to tell them?", "You were so close to confessing", "what stopped you saying it", "whats in the two pages that didnt matter", "How did your confession turn into a procedure?", "You never actually apologised to them", "All those pages, and they thanked you", "You buried it in detail", "fourteen pages and you never got to the word sorry", "you set out to confess and we got a new form"]
    when: ["chapter >= 6", "variant.ines == nought", "flag.ines_tries", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "I had pages to hold, so I read them. They're background, definitions and a history of the cheque book. I could see the sentence coming, like a station, and I found that I wasn't stopping there."
    more: "Take them away from me next time, and ask something short."
    versions:
      - when: ["came_clean.ines"]
        say: "It was the pages. They were background and definitions, and they were very comfortable. It's said now, and it came to three words."
  old_minutes_6:
    asked: ["Are there any records from 1974?", "Did anybody write down the closing of the foundry?", "Have you searched the old minutes?", "Is there a book that shows how they voted?", "is the old vote in any minute book"]
    when: ["chapter >= 6"]
    hidden: true
    say: "There's no minute. The foundry's last book stops in February 1974, halfway down a page, and the next entry in the building is for picture hooks. Whatever was decided, nobody cared to see it in writing."
    more: "I've held the page to the light. Nothing has been torn out."
  marmalade_6:
    asked: ["Was it you who handed over the marmalade?", "Thank you for finishing your toast", "What happened after the other two walked out?", "You stayed at the table", "who passed the marmalade"]
    when: ["chapter == 6", "flag.row_held", "flag.row_hurt != ines", "flag.row_sayer != ines"]
    hidden: true
    say: "I passed it. It hadn't been asked for. It was the only thing within reach that I could be sure was wanted, and it was taken, and nothing was said. I thought it went very well."
  found_untold_6:
    asked: ["Could you keep a discovery to yourself?", "Suppose I were holding something back from you", "If I showed you a document, would it stay between us?", "Would you be angry if I'd hidden evidence?", "what would you say if i'd found something and not told you", "will you keep tibor's paper between us for now", "I've come across something, and I need advice", "I have Tibor's paper in my coat", "What should I do with a document that I've found?", "The release has turned up", "i found something in the tower and i dont know what to do", "i found tibors release"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "I'd say that you probably had a reason, and that I'd want it afterwards, in full. But I can't keep it for you. Anything material I should have to circulate. So think first, and until then I haven't heard you."
    why: "It's three other people's building. I can't know things on their behalf."
    versions:
      - when: ["flag.release_pinned"]
        say: "It's too late for that. All four of us have read it, and I can't not know a thing. What's still open is whether we use it."
  year_2011_6:
    asked: ["Where were you in 2011?", "Why that year's gas bills in particular?", "What was special about the summer you were fourteen?", "Was 2011 a good year?", "what were you doing in 2011"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I was fourteen, and here for July. I did Odile's post, and signed a false statement about a dachshund. Nobody was ill, and the gas came to within two dollars of the estimate. I've never had a better year."
    more: "I've since apologised to the rhubarb."
  staff_if_sold_6:
    asked: ["What would a sale mean for Marcus and Bezalel?", "Are the gardener and the smith protected?", "Would the staff get anything?", "Who loses most if the building goes?", "what happens to marcus and bezalel if its sold"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Marcus has the use of a garden, and there wouldn't be one. Bezalel has a handshake with somebody who's dead. Neither is entitled to a cent, and nor are you. It's the line that I keep leaving until last."
    more: "I'd propose something out of my share. They would both refuse it."
  who_bought_6:
    asked: ["Who are the new owners of the bells?", "Who were the buyers?", "What names are on the sale sheet?", "Where did they all end up?", "who bought the paintings"]
    when: ["chapter >= 6", "decision.paintings == auction"]
    hidden: true
    say: "A dentist, a bank, a firm that does interiors for ships, and so on down the sheet. It was the correct decision and I'd give a good deal not to have been right. I didn't know then whose father he was."
    more: "I still go the long way, by the storeroom, at five past one."
  other_life_6:
    asked: ["Have you been happy at the foundry?", "Do you regret giving up the city for Odile?", "What would your life be if she'd never sent for you?", "Was it worth coming here?", "what would you have been if she hadnt needed you", "were you ever happy here", "Has any of this made you happy?", "Were there good days for you at the gallery?", "Has it all been duty?", "Did you ever enjoy yourself this winter?", "have you been happy here at all"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I'd have been a partner by forty, with a parking space, and I shouldn't have known that anything was missing. I have been happy here. It was mostly at about half past ten, with her opening the post and being wrong."
    more: "I didn't record it at the time. One doesn't."
    versions:
      - when: [chapter == 7]
        say: "On nine occasions since October. I didn't set out to count. Mostly it was the four of us in the kitchen, with somebody being wrong about something, and me about to say so."
        more: "And before that, at about half past ten, with her opening the post. I didn't record it at the time."
  call_column_6:
    asked: ["Shall I check your figures with you?", "Let me read the numbers out while you tick", "Would a second pair of eyes help?", "You've added that up four times", "shall i call that column over with you"]
    when: ["chapter == 6"]
    hidden: true
    say: "I'd like that. You read and I tick, and you aren't to do expression. There's a forecast that I'm hoping is wrong; say that you'll help, when the day allows, and I'll get it out."
  instalments_6:
    asked: ["What would a settlement involve?", "Could he be paid a bit at a time?", "Would Laszlo give up his claim in writing?", "Explain the friendly terms to me", "could we pay laszlo in instalments", "would you back felix if laszlo signed away his claim", "what does settling mean exactly"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "We pay one sum, and he withdraws the claim for good. He asks eighteen thousand, and as we never sat down with him there's no lower figure, nor any instalments. I'd support it, if something were coming in behind."
    why: "It has to be finished by nine. A debt would only be the same quarrel, monthly."
    versions:
      - when: ["decision.relatives == talk"]
        say: "Felix rings him, we pay nine thousand dollars in one sum, and he withdraws the claim for good. No judge and no instalments. I'd support it, if something were coming in to fill the hole."
  steered_votes_6:
    asked: ["Do you resent my going round before the votes?", "Have I been manipulating you?", "I've been managing you all since October", "Does my meddling bother you?", "do you mind that i steered the votes"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I'd noticed. You come in about the radiator at four, and at eight I have an opinion. I mind somewhat. But I've checked, and I can't find that you ever got anything out of it, so it isn't fraud."
    more: "I should prefer to be told when it's being done."
  blaming_self_6:
    asked: ["Have you felt guilty ever since she died?", "How long have you been punishing yourself?", "You've carried that night for months", "Do you lie awake over it?", "have you been blaming yourself all this time"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Since ten past five on the twenty-eighth of September. It isn't blame, exactly; it's an item that won't clear. I had one thing to do, which was to be there, and I did eighty per cent."
    more: "I hadn't known that anybody else had noticed the figure."
    versions:
      - when: [mood.ines == wary]
        say: "If I have, I shan't be going through it with you."
  anyone_could_6:
    asked: ["I'm sorry I said that everybody slips up", "I shouldn't have called it an easy mistake", "That was the wrong comfort to offer you", "I know you hate being told it could happen to anyone", "i said that stupid thing about mistakes again. forgive me", "I'm sorry for what I said at the long table", "That was a stupid thing to say about mistakes", "I didn't mean that you're just anyone", "I tried to soothe you and made it worse", "i did it again with the anyone can make a mistake didnt i", "I'm sorry that I called it an easy slip", "I shouldn't have said that it could happen to anybody", "I didn't mean to make light of the nought", "Forgive me for trying to excuse you", "sorry for saying anyone can make a mistake"]
    when: [chapter >= 4, variant.ines == nought, secret.ines == confessed or secret.ines == exposed or came_clean.ines]
    hidden: true
    say: "You did, and it was kindly meant, and I'd sooner have been slapped. If anybody could have done it then I'm anybody. Thank you for noticing. Just say that it was bad, and stay in the room."
    why: "I've been not anybody since I was eight. I don't know what else I'd be kept for."
  kept_note_6:
    asked: ["Why didn't you give the apology back?", "You held on to that piece of paper", "Where have you put the note?", "So the letter meant something to you", "why did you keep dex's note"]
    when: ["chapter >= 6", "flag.row_hurt == ines", "flag.row_token == note"]
    hidden: true
    say: "It's addressed to me, so it's my property. And it's in writing, which means that it will still say it tomorrow, whatever I've decided. It's in my purse. There was a place for it."
    why: "I may want to read it when I'm less angry. I'm providing for that."
  one_more_evening_6:
    asked: ["Thank you for agreeing to come to the council", "I'm grateful that you'll wait until tomorrow", "It's good of you to let tonight's bus go", "You didn't have to stay for the vote", "thank you for giving us one more evening"]
    when: ["chapter == 6", "flag.row_hurt == ines", "chose.bus_stop.last_try == sign_first"]
    hidden: true
    say: "It's an evening, and nothing in it. But you asked for one thing, and then stopped asking, and I've been worked on by experts today. There's a bus tomorrow. I haven't looked up whether it connects."
  never_vague_6:
    asked: ["Was it a relief to clear Odile's name?", "You've admitted that her mind was sound", "What was it like to say that it wasn't her mistake?", "You gave her back her wits", "how did it feel to say she was never vague"]
    when: ["chapter >= 6", "variant.ines == nought", "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "Like putting down shopping. It was the only part that was owed to her, and I was months late with it. She was never vague. I find that I want to go on saying it, to people in the street."
    more: "I've notified the postman. He already had the information."
    versions:
      - when: [not came_clean.ines, secret.ines != exposed]
        say: "It isn't cleared. I've told you, and the other three still think that she was getting vague. She never was. It's owed to her, and I'm months late with it."
        more: "It was a relief to say it once. I'm trying not to live on that."
  should_he_see_6:
    asked: ["Ought the pencil note to be kept from Laszlo?", "Has he a right to read it?", "Would you show a son a thing like that?", "Is it better that he never knows?", "should laszlo ever see what his father wrote"]
    when: ["chapter >= 6", "knows.release"]
    hidden: true
    say: "If there's such a thing, and it goes to court, he sees all of it. If it doesn't, nobody is obliged to tell him. I've always held that people should have the true figure. I've never had to hand one to a man of sixty."
    versions:
      - when: [chapter == 7, flag.release_out, not flag.release_rubbed, decision.summons == contest or decision.summons == deadlock]
        say: "It's too late to ask. It went to the judge, pencil and all. I've always held that people should have the true figure, and now I've seen it done."
      - when: [flag.release_pinned]
        say: "If we use it he must; it's one sheet. If we don't, nobody's obliged. I've always held that people should have the true figure, and his father asked us in pencil not to. I can't make those agree."
  why_give_6:
    asked: ["What is the case for handing over the bells?", "Are you in favour of the gift to Laszlo?", "Isn't that the cheapest way out?", "What do we gain by letting him have his father's work?", "why do you want to give laszlo the paintings"]
    when: ["chapter == 6", "decision.summons == none", "knows.three_to_one", "not flag.paintings_sold"]
    hidden: true
    say: "It ends the claim, and not a dollar leaves the fund. That's the case for. Against, it's eighty per cent of the assets, and I'd want something behind us. I'm also told that it's right, and I've not been able to fault the working."
  marcus_twelve_6:
    asked: ["Do you mind Marcus spending his savings on the picture?", "He used his burial money for twelve", "Should I have stopped him bidding?", "It was his own two thousand four hundred", "are you angry about marcus buying number twelve"]
    when: ["chapter >= 6", "chose.underbidder.answer == his_money"]
    hidden: true
    say: "I'm not angry with him. I proposed selling it, and an old man has had to buy it back with his own funeral. I'd like to have been asked. I've opened a page for him, and he isn't to know."
    why: "I feel as if I'd gone through his pockets."
  odile_answer_6:
    asked: ["How would Odile have dealt with the summons?", "Would she have gone to court?", "What would she tell you to do about Laszlo?", "Would she have paid him?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "She'd have opened it with the secateurs and put it in the wellington. Then she'd have fought, on no evidence. I don't think that we should be guided by her. This is what came of her handling it."
    more: "I'd still give a good deal to watch her open it."
  pity_laszlo_6:
    asked: ["Are you sorry for Laszlo?", "Do you hate him for suing?", "He was only a child when he lost this place", "Can you see it from his side?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I'm sorry for him between about two and four in the morning. He's carried one figure forward for fifty years, and nobody from here ever offered to go through it with him. In office hours he's the plaintiff."
    why: "He was ten, and he believed what he was told. That's only good bookkeeping."
    versions:
      - when: [chapter == 7]
        say: "Yes, and no longer only at night. He carried one figure forward for fifty years, and in all that time nobody from here offered to go through it with him."
  who_difficult_6:
    asked: ["Which of you will hold out tonight?", "Whose signature is in doubt?", "What does each of the others want?", "Can you forecast the vote?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Anybody with a suitcase is a no, whatever the motion. After that, Celeste won't pay, Felix won't fight, and Dex won't have it come out of the roof. I want evidence or income. There's a solution, but not a free one."
  search_where_6:
    asked: ["Where haven't you looked for Tibor's paper?", "Could the deed be in the vault?", "Where should I search for proof?", "Might he have hidden something outside the office?"]
    when: ["chapter == 6", "not knows.release"]
    hidden: true
    say: "I've done the office, including under the floor. It won't be in the vault, as those locks came long after he left. He was a founder, not a clerk, so I'd try where he worked. Marcus witnessed the departure."
