# Small things that Ines can be asked about what happens in and before chapter 2.

conversation:
  how_long_left:
    asked: ["How long will the money last?", "When does the fund hit zero?", "Will we get through the winter?", "Are we going broke?", "how long until we run out of money", "how long can we last without the grant", "how long till we run out", "how long until we run out of money without the 4000", "will we actually be broke by spring", "we're losing money i think", "can we survive without the grant", "how long will the money last without the grant", "can we get by without the grant", "are we really broke by spring", "how long will 7440 last without the grant"]
    when: [chapter == 2]
    say: "Less long than anybody thinks, with or without the grant. The figure is at the bottom of my costings. Help me check them and you may have it, and quote it."
    versions:
      - when: [knows.running_costs]
        say: "We lose two thousand five hundred dollars between one council and the next. If nothing changes, we're empty by spring. The grant is some weeks, either way. Only a plan alters the slope."
        more: "You may quote that. Nobody listens when it's me."
  her_graph:
    asked: ["Would you explain your graph?", "What does the line on your easel show?", "When would the tearoom break even?", "Take me through the numbers for the teas", "will you talk me through your graph? i'd like to hear it", "talk me through the graph", "Can you walk me through your tearoom plan?", "why nineteen months", "explain the graph to me", "what does the graph show", "whats on the graph", "can i see the graph", "will you show me your graph", "id like to see your graph"]
    when: [chapter == 2]
    say: "(She has the pencil out already.) This is us, going down. Here we start charging five dollars, and here the scones come in. It flattens, it turns, and in the nineteenth month it crosses nought. That's my favourite part."
    more: "I've continued it a little way above the line. There was no need."
  told_marcus:
    asked: ["Have you asked Marcus about using his greenhouse?", "What does the gardener say to your tearoom?", "Marcus would lose his cuttings", "Somebody ought to warn Marcus", "have you told marcus about the greenhouse", "does marcus know you want his greenhouse", "has marcus been told his greenhouse is a tearoom", "has marcus been told about tea in his greenhouse", "has anyone asked marcus about tea in his greenhouse", "has anyone told marcus about his greenhouse", "has marcus agreed to tea in his greenhouse"]
    when: [chapter == 2]
    say: "It's on the easel, and he can read, so he knows. I haven't said it to him. I've been down the garden twice for the purpose, and both times he gave me a leek."
    why: "He'll say that he doesn't mind, and I shall have to take it at face value."
  why_greenhouse:
    asked: ["Couldn't the tearoom go somewhere else?", "Why must it be the sunny end?", "What about teas in the kitchen or the yard?", "Did you consider other sites?", "does it have to be the greenhouse", "does the tearoom have to go in marcus's greenhouse", "couldn't the tearoom go in the storeroom instead", "why tea in the greenhouse"]
    when: [chapter == 2]
    say: "I looked for three nights. The east wing drips, the hall is Celeste's whole heart, and the kitchen is where the bed was. The greenhouse is warm for nothing. It's only the sunny end."
    why: "I couldn't sell scones in the kitchen. I did stand in there and try."
  why_tearoom:
    asked: ["What gave you the idea of a tearoom?", "Why scones, of all things?", "Is there some sentiment behind the teas?", "Have you always wanted a café?", "what made you think of a tearoom", "why a tearoom, is there a memory behind it", "why a tearoom"]
    when: [chapter == 2]
    say: "The margin is seventy per cent. (She moves a paper.) And on caravan holidays, when it rained, we went to one. My parents would have a scone each and stop checking things. I noticed the effect."
    why: "It's very hard to be anxious while deciding about jam."
  what_frightens_today:
    asked: ["What did you mean, nobody has to be frightened?", "What is it you're so afraid of?", "Does the line going down scare you?", "Who is frightened, besides you?", "what are you frightened of", "what are you so frightened of"]
    when: [chapter == 2]
    hidden: true
    say: "Error, in general. At present, the morning when I have to tell you and Marcus that there's no envelope. I can see it coming, to the week, and everybody else is talking about atriums."
    why: "Neither of you would complain. I've rehearsed it, and that's where I stop."
  slates_in_books:
    asked: ["Did the gallery pay for Dex's new slates?", "Is there an invoice for the dry corner?", "Who approved the roof repair?", "Where did the slate come from?", "did you authorise the new slates", "how did dex pay for the new slate, is it in the books"]
    when: [chapter == 2]
    hidden: true
    say: "I didn't authorise them and we didn't pay for them. There's no invoice at all. I've asked Dex, and he went up a ladder. It's the first time I've been worried by something costing nothing."
    more: "The slate is of good quality. I inspected it from the stepladder, which I didn't enjoy."
    versions:
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == sold]
        say: "It was paid for with one heron. I've entered it as a disposal and a repair, on facing pages, and I don't like to look at either."
  locals_free:
    asked: ["Would you let Lidden in without paying?", "Could the town have a free pass?", "Only charge the outsiders", "Felix won't take money from his neighbours", "would you let locals in for free"]
    when: [chapter == 2, decision.vision == none]
    say: "That's four thousand people, and it costs a thousand dollars. I should have to vote against my own graph, unless it were put back: a rent on the forge, or somebody going round Odile's debtors."
  celeste_as_chair:
    asked: ["How is Celeste managing in the chair?", "Is your cousin any good as a leader?", "What's it like working under her?", "Has having a boss helped?", "how is celeste doing as boss", "is celeste any good as chair", "is celeste any good in charge"]
    when: [chapter == 2]
    hidden: true
    say: "She isn't in charge. It's an easy mistake, and she makes it daily."
    versions:
      - when: [decision.ground_rules == chair]
        say: "She decides things very quickly, and about one in three is a thing that needed deciding. It's better than I forecast. The page didn't go through the chair, and I think that hurt her."
  what_was_sent:
    asked: ["Which proposal was on the page that was sent?", "Do you know what the application says?", "Has the clerk shown you the form?", "What did we supposedly sign?", "whose plan was on the forged page"]
    when: [chapter == 2]
    say: "Mrs Abara won't say. It can only be shown to the applicant. I pointed out that I'm apparently a quarter of the applicant, and she was unmoved."
    versions:
      - when: [flag.page_owned, variant.page_sender == dex]
        say: "Mine. Tickets and the tearoom, copied out by Dex, in capitals. I understand that he got the figures right."
      - when: [flag.page_owned, variant.page_sender == felix]
        say: "Odile's own, which Felix found in the dresser. One sentence, and no figures. It would probably have won."
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_confided]
        say: "Celeste's, without the atrium, and with the arithmetic corrected. As you know."
      - when: [variant.page_sender == ines]
        say: "Mrs Abara regards that as confidential, and I endorse the ruling."
  stationery_check:
    asked: ["Is any stationery unaccounted for?", "Has somebody been at your stamps?", "Did the page come from this office?", "Have you counted the envelopes?", "are any stamps or envelopes missing"]
    when: [chapter == 2]
    hidden: true
    say: "The stamps are correct; I count them on Fridays. But it went by hand, so it needed none. As for envelopes, Odile left about two thousand, and even I haven't numbered them."
  in_character:
    asked: ["Were you fair to Celeste over the page?", "Why did you let suspicion fall on her?", "Has she ever forged anything?", "You ought to say sorry to Celeste", "Did you truly think she was guilty?", "why were you so sure it was celeste", "do you feel bad about what you said to celeste", "do you owe celeste an apology", "do you honestly believe celeste sent it", "has celeste done this sort of thing before", "why did you go so red when celeste got the blame", "do you really believe it was celeste", "we both owe celeste an apology", "will you apologise to celeste", "i think you were a bit hard on her", "why are you so sure it was celeste", "do you have any evidence it was celeste", "do you honestly believe it was celeste", "why do you assume it was celeste", "do you really think it was celeste", "Why does everyone blame Celeste?", "Do you suspect Celeste?", "Was it Celeste who sent it?", "Is it fair to pin it on Celeste?", "Is there any proof against her?", "why do you suspect celeste"]
    when: [chapter == 2]
    hidden: true
    say: "There's no evidence. She has often spoken for all of us, but she's never signed anyone's name but her own. I did think of her first. I'm not proud of the method."
    about: [blaming_celeste]
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "I knew that it wasn't her, on the best authority, and I let it be said. She's owed an apology, with interest. I've drafted it. I can't get it under a page."
      - when: [variant.page_sender == ines]
        say: "(She colours.) There is no evidence that it was Celeste. She has no record of it. I'd like it to stop being said, and I'm not in a position to explain why."
      - when: [flag.clerk_gone]
        say: "I had no evidence. She's never signed anyone's name but her own. I went on character, which is rounding up, and I saw her face. I owe her an apology, and it's overdue already."
  obituary_error_october:
    asked: ["Is the obituary wrong about Felix?", "Why are only three grandchildren listed?", "Will you write to the paper?", "Is Felix really one of the family?", "is the obituary a misprint or do you know something about felix"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "It's an error. There are four grandchildren; he's Peter's son, and I've seen the certificate. I have drafted a correction. He says not to trouble them, and he's read it several times."
  specimen_signatures:
    asked: ["Where could somebody get all four signatures?", "Would the forger have needed to practise?", "Is there a specimen to copy from?", "How good were the fake names?", "do you have anything with all four signatures on it", "four signatures and one pen. somebody practised", "who had all four signatures to copy"]
    when: [chapter == 2]
    hidden: true
    say: "We each signed a receipt for our key, and they're filed in the office, which isn't locked. Any of us could have practised from them. I gather that nobody thought to change pens."
  various_enquiries:
    asked: ["What were the four enquiries on Pell's bill?", "Every one of you asked about giving back a key", "You weren't alone in going to the lawyer", "Did you know the others tried to resign too?", "what did pell mean by various enquiries (4)", "would it help to know all four of you went to pell", "did pell ever work out it was you who asked about the key", "did pells bill say four enquiries"]
    when: [chapter == 2]
    hidden: true
    say: "Four enquiries, and four of us. I can do that sum. Mine was at twenty past seven, about returning a key. It does help, oddly. I'd thought that I was the only surplus item."
    versions:
      - when: [term.blank_bill != agreed]
        say: "Mr Pell charges for every enquiry, and I shall speak only to my own. It was at twenty past seven, about returning a key. I haven't proceeded."
  handouts:
    asked: ["What became of your handouts?", "I'm sorry the clerk didn't hear your plan", "May I have one of the leaflets?", "You'd prepared so carefully for Mrs Abara", "i'm sorry your handouts never got seen", "im sorry you never got to show your handouts", "can i see your handouts", "i'd have read your handouts", "sorry about your handouts, can i have one", "sorry about the handouts, id like to read one", "can i have one of your handouts"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "There were six, collated. They're behind the easel, and the backs will do for lists. (She takes one out, and smooths it.) You could have one, if you were going to read it."
    versions:
      - when: [chose.four_easels.pitch == tearoom]
        say: "But she did hear it, thanks to you. I was so taken up with the line that I forgot to give the handouts round. You may have one. You may have six."
  safe_to_tell:
    asked: ["You could tell me, if you had sent it", "I wouldn't be angry with you about the page", "Is there something you'd like to declare about Wednesday?", "I'll keep it to myself if it was you", "if it was you who sent it you can tell me, i won't think less of you", "whatever's happened, i won't think less of you"]
    when: [chapter == 2]
    hidden: true
    say: "That's kind, but I didn't. I should think less of me, and one of us has to keep up standards."
    why: "If I were going to sign for four people, I hope that I'd have used four pens."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_confided]
        say: "I have told you, and you don't appear to think less of me. I keep rechecking it."
      - when: [variant.page_sender == ines, flag.page_liar_caught]
        say: "Then ask me about the page. Directly, please. I can't volunteer, but I can't leave a question unanswered."
      - when: [variant.page_sender == ines]
        say: "(She lines up two pencils.) That's a generous offer. I note it. I've nothing to add to my statement at present."
  skipped_march_october:
    asked: ["Why did you skip March when we called over the figures?", "You turned over two pages together", "What's on the page you missed out?", "Shall we go back and read March?", "why did you turn two pages at once in march", "what happened in march"]
    when: [chapter == 2]
    hidden: true
    say: "Did I? They stick. It's the damp. (She puts her hand flat on the cover.) March has been gone into very thoroughly, and doesn't need reading aloud."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "You know why. It's the month with the cheque in it. I didn't want to hear it in your voice; you read so clearly."
  job_forms:
    asked: ["Why do you make Dex fill in forms?", "Does anybody read the job sheets?", "Is all that paperwork necessary?", "Dex hates your forms", "why does dex have to fill in so many forms", "do you actually read those job forms", "were dexs forms all in order", "do you need all those forms from dex", "why do you need a form for every job dex does", "did you actually read the forms i signed for dex", "do you actually read dex's forms", "does dex really need a form for every job", "did you get dexs forms"]
    when: [chapter == 2]
    hidden: true
    say: "One for each job since June, so that the insurers can be told what's been done to the building. I read every one. Some are blank and some are drawings, but it's how I know what he's been standing on."
    why: "If he falls off something, I'd like to know where to look."
  enjoyed_figures:
    asked: ["You seemed to enjoy calling over the figures", "I liked doing the sums with you", "Shall we check the columns again some time?", "That was peaceful, reading out numbers", "you looked nearly happy when we did the figures"]
    when: [chapter == 2]
    hidden: true
    say: "I was happy, from about the second column. It's the being agreed with, line after line, by somebody who has actually looked. Odile used to make up the numbers to see if I was listening."
    more: "I always was. I think that's why she went on doing it."
  picked_hers:
    asked: ["I had the clerk hear your plan", "Yours was the easel I chose", "You did well with Mrs Abara", "Do I get any thanks for backing the tearoom?", "i picked your tearoom so you owe me one", "I picked yours because it made the most sense.", "i picked your plan because it was the only one with a graph"]
    when: [chapter == 2, chose.four_easels.pitch == tearoom]
    hidden: true
    say: "You did, and I've entered it. Nobody has ever picked mine out of four. It can't affect how I vote, since I was voting for it already, but I'm obliged to you. She followed the pencil the whole way."
    more: "I've been over it several times since. I come out of it rather well."
  roof_before_teas:
    asked: ["Could the roof be paid for first?", "Would you give Dex your reserve?", "Dex wants the takings spent on slates", "What is the thousand dollars put by for?", "can the roof get the tea money first", "would you put the tea money toward the roof first", "can we afford to do the roof first", "could the tearoom money go on the roof first"]
    when: [chapter == 2, decision.vision == none]
    say: "That's the reserve. It's a thousand dollars, and I got it out of stamps, over two years. If Dex has it I shall want it put back, by a rent on the forge or from Odile's debtors."
  grant_recoverable:
    asked: ["Can the four thousand still be had?", "Is there an appeal against the county?", "Would the grant make much difference?", "Are there other grants?", "is the 4000 gone for good", "is there any other way to get the four thousand", "will 4000 from the county even help", "is there any way to apply again", "is the grant gone for good", "is there any way to get the grant back", "is there another grant we could go for", "is there any way to appeal to the county"]
    when: [chapter == 2]
    say: "Only if whoever sent the page withdraws it before all four of us, when she asks. It wouldn't save us, but it's the oil and the ironmonger."
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: "It could have been. We had only to agree on something. It would have been the oil and the ironmonger."
      - when: [flag.extension, decision.vision != none]
        say: "It can, now that we've agreed. The page has only to be under her door by morning. It won't save us, but it's the oil and the ironmonger."
      - when: [flag.extension]
        say: "It can. One clean page under her door by morning, in four inks. It won't save us, but it's the oil and the ironmonger. We have only to agree on something."
      - when: [flag.clerk_gone]
        say: "No. There's no appeal, and no other fund; I've read the notes. It would have been the oil and the ironmonger. We shall have to earn it instead."
  sixty_customers:
    asked: ["Would paying pupils change your mind about the foundry?", "Bezalel has a waiting list", "There are real customers for the classes", "What if the workshops turned a profit?", "would you take the foundry if it made money", "60 people want to pay for smith lessons", "sixty people want to pay bezalel for lessons, does that change your sums", "could forge lessons make money", "what would get you to vote for the foundry", "sixty people want lessons from bezalel, does that change your mind", "sixty people want lessons from bezalel, doesnt that change your mind", "sixty people want to pay for smithing lessons, did you know", "sixty people want to pay for smithing lessons, put that in your graph", "sixty people want lessons from bezalel, does that change anything", "bezalel has sixty people wanting lessons, is that enough customers", "bezalel has sixty people who would pay for lessons, does that change your sums", "would sixty paying pupils make the foundry add up", "bezalel has sixty people wanting to pay for lessons, would that cover it"]
    when: [chapter == 2, decision.vision == none]
    say: "If it paid, I'd take it, with goggles. But I'd need the customers produced: actual people, who have asked. Or a rent on the forge, to cover the premium."
    versions:
      - when: [knows.waiting_list]
        say: "Actual people, who have asked, and offered money? That's the very thing I said there was no evidence of. Bring it up at the table, where I can be seen to be wrong. I'd want goggles."
  undertakers_bill:
    asked: ["What did the undertaker charge?", "Is the funeral paid for?", "Why couldn't you read that bill?", "Was burying her expensive?", "how much is the undertaker", "how much did the funeral cost", "have you managed to look at the undertakers bill", "how much was the funeral", "why can't you get through the undertakers bill", "how much was the undertaker"]
    when: [chapter == 2]
    hidden: true
    say: "Oak, brass, and four men at so much a man. I can't give you the total. I know it, but it won't come out, which has never happened to me before. It's the last bill that there will be for her."
    why: "Once it's paid, her account is closed."
  votes_she_needs:
    asked: ["Who stands in the way of your plan?", "Whom should I work on for the tearoom?", "Which cousin is against tickets?", "How do we get you four votes?", "who do i need to flip for you"]
    when: [chapter == 2, decision.vision == none]
    say: "Felix, because of Mrs Oduya, and Celeste, who says that a scone is not an idea. He wants Lidden let in free, or somebody else to break it. She wants May."
    versions:
      - when: [hardest == ines]
        say: "Felix, because of Mrs Oduya, and Dex, because of the greenhouse. Felix wants Lidden let in free, or somebody else to tell her. Dex wants the roof, or the real figure."
  five_dollars_right:
    asked: ["Shouldn't tickets cost more than five dollars?", "Celeste would charge twelve", "Why five exactly?", "You're underpricing us", "5 dollars is too cheap", "why five dollars"]
    when: [chapter == 2]
    hidden: true
    say: "I tested it. At six, people look at each other in the doorway. At Celeste's twelve, they expect a lift. Five is one note, and needs no change, so even Felix could take it."
  light_at_four:
    asked: ["Why is your light on at four in the morning?", "You ought to go to bed", "What do you do in the office all night?", "People are worried about how little you rest", "why are you up at four every morning", "you should get some sleep"]
    when: [chapter == 2]
    hidden: true
    say: "I go over the figures, in case they've changed. It's quiet, and I'm awake in any case. I shall sleep when we've a plan. I've said that about several things, but thank you."
    why: "At four there's nobody to tell me that it will be all right. I get more done."
    versions:
      - when: [flag.page_owned, variant.page_sender == dex]
        say: "So I've been told, in front of the county. I go over the figures, in case they've changed. I didn't know that it could be seen from the roof. I might try for half past three."
  dex_sent_hers:
    asked: ["How do you feel about Dex sending your plan?", "He did it so that you'd go to bed", "Will you forgive Dex for the forgery?", "Dex copied out your tearoom", "are you cross with dex for sending your plan"]
    when: [chapter == 2, flag.page_owned, variant.page_sender == dex]
    hidden: true
    say: "It was a false instrument and I ought to be furious. He hates that plan, and he hates writing. It must have taken him hours. I've been trying to find the heading that it goes under."
    why: "I had thought that he didn't listen. He had the figures."
  marcus_tin:
    asked: ["Will Marcus be repaid for what's in his tin?", "He bought all that string himself", "What do we owe the gardener?", "Do you regret asking for his receipts?", "are you going to pay marcus back", "are you going to pay marcus back for fifty years of string"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "I've added it up, and we can't, and he wouldn't take it. Fifty years of string. I have entered it as a debt regardless, so that it's written down somewhere that we know."
    why: "If it isn't written down, it turns into something that gardens just do."
  halloran_heard:
    asked: ["Have you heard of Halloran Mutual?", "Has an insurance firm been in touch?", "Do we have a sponsor?", "Does the name Halloran mean anything to you?", "what do you know about halloran mutual"]
    when: [chapter == 2, variant.celeste == sponsor, flag.saw_contract or secret.celeste != hidden]
    hidden: true
    say: "They're insurers, with a lighthouse. They aren't ours, and I've had nothing from them in writing. If you have seen something in writing, I'd prefer it to come from whoever it belongs to."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "More than I wish to. Ten years, and their name on the hall, on one person's initials. I'd have liked to be asked. I should have said no, but I'd have liked it."
  you_claimed_it:
    asked: ["Do you mind that I told the clerk it was me?", "Was I wrong to claim the page?", "I took the blame in there", "What do you think of my confession?", "are you cross with me for saying i sent it", "was it silly of me to say i sent it?", "it wasnt really me who sent it", "are you mad that i lied to the clerk"]
    when: [chapter == 2, chose.four_easels.question == shield]
    hidden: true
    say: "It was a false statement to a county officer, and you hadn't even prepared it. I believe that it was meant kindly. I'm not cross. I'd only ask you to consult me on the next one."
    versions:
      - when: [flag.page_shielded, variant.page_sender == ines]
        say: "(She speaks very low.) Cross? It's the only false entry I have ever let stand, and it's in my favour. I don't know how to carry it."
      - when: [flag.page_shielded]
        say: "Yes, rather. You signed my name. It has saved the grant, so I can't be as cross as I'd like, and I'm finding that uncomfortable."
  fund_went_down:
    asked: ["Why did the fund fall when the takings were so good?", "Where did all the takings go?", "We took thousands, so why are we poorer?", "What are the bills for?", "we took six grand and the fund went down. how"]
    when: [chapter == 2]
    hidden: true
    say: "Because takings are what comes in. Then there's oil, coal, insurance, wages and Mr Pell, and they come to more. It's the whole of accountancy, and I've never got anyone in this family to believe it."
  mess_with_clerk:
    asked: ["Did I handle Mrs Abara badly?", "Is it my fault about the grant?", "How did I do this afternoon?", "I wish I'd done better when she asked", "i made a mess of that with the clerk didnt i", "do you think i messed up today", "i'm sorry we lost the grant, i made a mess of that"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "It didn't go well. But you were asked to settle in one afternoon what four of us couldn't say to each other. I've apportioned it, and your share is quite small."
    versions:
      - when: [flag.extension]
        say: "The page is withdrawn and the grant is still open. That's the result that was wanted. I have some notes on the method, but they can wait."
      - when: [flag.page_wronged]
        say: "You named somebody without checking, and it was the wrong one. That part is yours, and you should go and say so. The four thousand dollars belongs to whoever kept quiet."
  box_file:
    asked: ["Is there anything alarming in the lawyer's papers?", "How are you getting on with Pell's box file?", "Have you found any surprises in the legal files?", "What's in the solicitor's box?", "anything nasty in pells box file", "found anything in the legal stuff", "hows it going with the lawyers"]
    when: [chapter == 2]
    hidden: true
    say: "I wasn't given the box file. I've read the will, where the nasty part is clause nineteen. For the rest you'd have to ask Mr Pell, at three hundred dollars an hour."
    versions:
      - when: [decision.lawyers == reader]
        say: "Nothing worse than clause nineteen, so far. It's mostly forty years of his advising her not to, with her replies. I allow myself ten pages a night."
  bank_rang_october:
    asked: ["What had upset you earlier?", "Was that the bank on the telephone?", "You looked shaken a while ago", "Did you have some bad news?", "why were you upset in the storeroom earlier", "you look upset, do you want to talk about it", "why were you upset in the storeroom", "you look upset, whats happened"]
    when: [chapter == 2]
    hidden: true
    say: "It's the day in general. Somebody has made a nonsense of the one form that I was looking forward to. I go and count something until it wears off."
    versions:
      - when: [played.bank]
        say: "The bank rang. They were extremely pleasant, and asked if there was anything that we'd like to tell them. I went and counted something until it wore off."
  gate_measurer:
    asked: ["Who sent the man with the clipboard?", "Why was somebody measuring our gate?", "Did you order a survey?", "Is somebody valuing the building?", "who was the guy measuring the gate"]
    when: [chapter == 2, played.valuer]
    hidden: true
    say: "I didn't send for him, and there's been no invoice. One measures a gate to see whether a lorry will go through it. I should like to know who's thinking about lorries."
  dex_calls:
    asked: ["Did Dex ring you on the night of the big rain?", "Why did nobody help him in June?", "Where were you when the leak got bad?", "Who was supposed to answer the telephone?", "why didnt anyone pick up when dex called"]
    when: [chapter == 2]
    hidden: true
    say: "He didn't ring me. I'd have answered; I was awake. I expect he thought that I'd ask for three quotations, and I expect that I should have. Odile was in hospital, and none of us was at our best."
    more: "I heard the rain, too. I lay there and thought about the excess."
  forge_rent_view:
    asked: ["Should Bezalel pay rent for the forge?", "Is it fair to charge the smith?", "Odile gave him the forge on a handshake", "Why do you want rent from him?", "would you really charge bezalel rent"]
    when: [chapter == 2, decision.vision == none]
    say: "It would be a thousand dollars, regularly, whatever else failed. I know that she gave it to him. She didn't write it down. I shouldn't enjoy it, and Dex would want something in return."
  larder_door:
    asked: ["Who owed Odile money?", "Could we collect her old debts?", "What's written on the larder door?", "Who are the nine debtors?"]
    when: [chapter == 2, decision.vision == none]
    say: "There are nine. She wrote them on the larder door, and hung an apron over it. They're all friends of Felix's, and none of us can face them. If you undertook to, I'd count it as income."
  been_spiteful:
    asked: ["Have you costed the other three plans fairly?", "Were you spiteful in your costings?", "Which proposal is dearest?", "Can you be impartial about your rivals?"]
    when: [chapter == 2]
    say: "I've tried to be fair. Celeste's is the dearest, Felix's earns least, and Dex's might set fire to somebody. Mine came out best, which is why I think a second person should go down the columns."
    more: "When I agree with myself as much as that, there's usually something in the carrying."
    versions:
      - when: [knows.running_costs]
        say: "I have now. You found two places, and I've corrected them. Celeste's is still the dearest, Felix's earns least, and Dex's might set fire to somebody."
  sorry_named_ines:
    asked: ["I'm sorry I named you to the clerk", "I was wrong to accuse you", "I had no evidence against you", "Can you forgive me for pointing at you?"]
    when: [chapter == 2, flag.page_wronged == ines]
    hidden: true
    say: "Thank you. I've been going back through everything I've done this month, to find what made you think so. If it was only a guess, I can stop. I'd like to stop."
    more: "I'd got back as far as the fourth, and was beginning to suspect myself."
  sent_celestes:
    asked: ["Why did you choose Celeste's plan to send?", "Do you secretly prefer the exhibitions?", "Why not send your own?", "Do her sums really work?"]
    when: [chapter == 2, variant.page_sender == ines, flag.page_owned or flag.page_confided]
    hidden: true
    say: "Because it's the one they'd give money to. Mine is only correct. I began by checking hers for faults, and at about two in the morning I found that I wanted to go to it."
    more: "Without the atrium, it very nearly works."
  her_sundays:
    asked: ["What do you do with your Sundays?", "Why would four sets of books matter?", "What would a blend cost you personally?", "Would you have to give up the walking club?"]
    when: [chapter == 2, decision.vision == none]
    say: "I go out with a walking club, and for five hours nobody can reach me. Four plans at once means four sets of books, and Sunday is the only place that I could put them. I'd do it. I'd like it noticed."
    why: "It's the one day when I'm asked where the path is, and not where the money went."

  wednesday_after_2:
    asked: ["How did you spend Wednesday evening?", "What's your alibi for the page?", "Were you in the office when the church struck ten?", "Why work without paper that night?", "what were you doing wednesday at ten", "what were you doing when the power went off", "what were you doing when the fuse blew", "why were you doing the figures in your head", "can you account for your movements on wednesday evening", "were you sitting in the dark on wednesday", "what were you doing at ten on wednesday", "were you at home on wednesday at ten", "where were you when the church struck ten on wednesday"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "I was in the office throughout. The lights failed at nine forty-five, so I went on with the quarter's figures in my head until ten thirty. There's no witness. I was out by forty cents."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "Not in the office. I walked to Mrs Abara's and back. I've amended the record, and I'd rather not read it out again."
      - when: [variant.page_sender == ines, told.ines.ines_wednesday]
        say: "I've given a statement, which was that I was photocopying. I don't propose to enlarge on it unless something is put to me."
      - when: [variant.page_sender == ines]
        say: "The clerk has gone, so the question has lapsed. (She squares a paper that was square.) I was occupied."
  copier_2:
    asked: ["What were you photocopying on Wednesday?", "Did the machine run for two whole hours?", "Your account of that evening doesn't add up", "Show me the copies you made", "what were you copying all that time", "did the copier work the whole night", "something about your story is off"]
    when: [chapter == 2, variant.page_sender == ines, told.ines.ines_wednesday]
    hidden: true
    say: "The insurance. It's ninety pages. (She does not offer to produce them.) If you know of a reason why the copier can't have been running, you had better put it to me in terms."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "Nothing was copied. There was no current, and I wasn't there to notice. It was a poor piece of work, and I'm nearly as ashamed of that as of the rest."
  power_after_2:
    asked: ["Did the electricity fail on Wednesday?", "Was the office dark that night?", "I hear the main fuse went", "How long were the lights off?", "was there a power cut", "did you notice the power cut"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "From nine forty-five until ten thirty, throughout the house. Bezalel blew the main fuse with a borrowed welder. I've made a note for the insurers."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "For forty-five minutes, I now understand. Everybody who was in the house knows that."
      - when: [variant.page_sender == ines]
        say: "(She looks at her pencil.) You'd do better to ask Bezalel. I shouldn't like to give you a figure that I hadn't checked."
  sander_2:
    asked: ["Does Dex's story about the sander hold up?", "Can you sand a floor with no electricity?", "Dex says he was sanding all Wednesday evening", "Did you hear the sander that night?", "could dex have run a sander with the power off"]
    when: [chapter == 2, variant.page_sender == dex, told.dex.dex_wednesday]
    hidden: true
    say: "It plugs in, and there was no current from nine forty-five until ten thirty. I heard no sander. (She stops.) I'd rather you took that to him than to me. I should like not to have added it up."
    versions:
      - when: [flag.page_owned]
        say: "He could not, and he has said so. I ought to have noticed how quiet it was."
  handwriting_2:
    asked: ["Whose writing is on the county's page?", "Could you identify the hand?", "Have you examined the four signatures?", "Would you know the pen if you saw it?", "whose handwriting do you think it was", "did you recognise the handwriting on that page", "did you see the signatures", "do you recognise the handwriting on the page"]
    when: [chapter == 2]
    hidden: true
    say: "Mrs Abara won't show it to anybody. All that she has disclosed is four signatures and one pen. I can't give an opinion on a document that hasn't been produced."
    more: "I know all three of their hands. It's chiefly from notes promising to pay me."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "Mine, four times. You know that. I found Dex's the hardest; I kept making it legible."
      - when: [flag.page_owned]
        say: "We've been told whose. I never saw the page itself. I'm informed that my signature was rather good, which I resent."
      - when: [variant.page_sender == ines]
        say: "Mrs Abara hasn't shown it to anybody. I would prefer not to be asked for an opinion on the hand."
  went_red_2:
    asked: ["Why did you colour when the clerk asked?", "You looked flushed at the easels", "Your face gave something away in the hall", "You seemed uncomfortable when Celeste was accused", "why did you go red when they blamed celeste", "why did you go red when she asked", "why did you go so red when she asked", "you went very red in there, are you ok?", "why did you go red when you accused celeste", "why did you go so red in front of mrs abara", "why did you go so red"]
    when: [chapter == 2, chose.four_easels.pitch != none]
    hidden: true
    say: "It was Celeste who went red, to the ears. I may have been pink. I'd just said that it would be in character, with no evidence at all, and heard how it sounded."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "Strictly, it was Celeste who went red. If I did too, you know why. Something of mine was being charged to her, and I stood there."
      - when: [variant.page_sender == ines]
        say: "It was Celeste who went red. I was standing near her. (She has begun to do it now.) The hall is very unevenly heated."
  cousin_rent_2:
    asked: ["Must Celeste really pay for the tower?", "Forty-five a week is hard on family", "Will you hold her to the rent book?", "Couldn't you let her stay for nothing?", "are you really going to charge your own cousin rent"]
    when: [chapter == 2, flag.celeste_tenant]
    hidden: true
    say: "Forty-five dollars a week, and I shall chase it. If I let her have it for nothing she'd be a poor relation, and she would be gone by Christmas. A tenant can stay as long as she likes."
    more: "I'd have taken forty. She needed me to say fifty."
  celeste_broke_2:
    asked: ["Did you suspect that Celeste had lost her job?", "Had you noticed she had no money?", "Was her sacking news to you?", "You must have seen through Venice", "had you guessed celeste was broke"]
    when: [chapter == 2, variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "No, and I had the data. The same nine dresses, and she'd stopped leaving food. I put it down to style. I audit that woman daily, and I was only ever looking for extravagance."
    more: "A hundred and ninety thousand. I'm almost respectful."
  keep_chair_2:
    asked: ["Would you vote Celeste into the chair again?", "Should she stay in charge?", "Have you had second thoughts about the eldest leading?", "Was giving her the chair a mistake?", "do you still want her in the chair", "do you regret voting for celeste as chair", "do you regret voting celeste into the chair", "do you regret voting for celeste"]
    when: [chapter == 2, decision.ground_rules == chair]
    hidden: true
    say: "I'd vote the same way. We have to be seen to have a manager, and she can be seen from some distance. I review it weekly, and so far it has cost less than arguing."
    why: "Somebody has to go first, and I only know how to go second, with corrections."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "Yes. I've considered it, in the light of what we now know. She has been badly wrong and been found out, which is more training than most chairs get."
  sit_down_2:
    asked: ["You ought to rest for a minute", "Take the weight off your feet", "You look worn out, Ines", "Put the pencil down and have a break", "you look like you need a sit down"]
    when: [chapter == 2]
    hidden: true
    say: "I've been sitting down since six; it doesn't seem to be the active ingredient. But thank you. I'll stop for four minutes, if you'll stay and witness it."
    why: "If nobody's watching, I find that I've picked something up."
  would_pay_2:
    asked: ["Will people really buy tickets?", "Nobody in Lidden has ever paid at the door", "Won't charging keep visitors away?", "Is there any demand at five dollars?", "would anyone here pay five dollars to get in", "would anyone pay to get in", "would people here pay five dollars to get in"]
    when: [chapter == 2]
    say: "Some won't, and I've allowed for losing them. People from outside expect to pay, and are uneasy when they can't. Lidden will be offended until it rains, and then it will want a scone."
    more: "They pay to park. I have verified that by observation."
  cant_afford_2:
    asked: ["What about visitors too poor for a ticket?", "Would pensioners have to pay?", "Your plan shuts out the hard up", "Are there any concessions?", "what about people who cant afford five dollars"]
    when: [chapter == 2]
    hidden: true
    say: "There are no concessions in the figures. I know who you mean; Felix has told me their names. Letting Lidden in free costs a thousand dollars. But if we shut, they can't come in at any price."
    more: "I had thought that I might sometimes be looking the other way. It isn't on the graph."
  shoebox_2:
    asked: ["What about last year's receipts in the shoebox?", "Did that box from the storeroom help?", "Do you still want the shoebox?", "Was there anything interesting among the receipts?", "did you find anything in the shoebox", "were the receipts in the shoebox any use", "i still owe you that shoebox"]
    when: [chapter == 2]
    hidden: true
    say: "They were a great help, thank you. Chiefly coal, cigarettes and green ink. I've put them in date order. It's the nearest thing that she left to a diary."
    more: "She bought trifle sponges on the first of May. My birthday is the second."
    versions:
      - when: [at.shoebox != storeroom, at.shoebox != player, at.shoebox != ines, at.shoebox != nowhere]
        say: "It has left the storeroom and it hasn't reached me, so I can't report on it. I have it down as in transit."
      - when: [at.shoebox == storeroom]
        say: "It's still in the storeroom, so I can't report on it. Last year's receipts. I haven't been counting the days, but it's available if you want it."
      - when: [at.shoebox == player]
        say: "You're holding it. I've been trying not to look. I can report on the contents one hour from when you let go."
  heron_window_2:
    asked: ["Have you seen what Quill has for sale?", "Odile's heron is in the dealer's shop", "That drawing isn't at any cleaner's", "Our missing bird is across the square", "do you know the heron is in quills window"]
    when: [chapter == 2, variant.dex == sold, flag.saw_heron, not flag.heron_home]
    hidden: true
    say: "(She finds the line on her list, and keeps a finger on it.) I have it down as \"away\". If it's in a shop, somebody took it there, and I think I can do that sum. I'd much rather be told by him. Would you see him first?"
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I know. I've moved it from \"away\" to \"disposed of\". I go round by the church, so as not to see it looking out."
  not_picked_2:
    asked: ["Do you mind that the clerk didn't hear your plan?", "I passed over your easel", "Forgive me for steering her to somebody else", "Were you hurt not to be chosen?", "sorry i didnt pick your tearoom", "annoyed i picked celeste?", "I'm sorry you never got to show your graph.", "i should have let you show your handouts", "sorry i didnt pick your plan"]
    when: [chapter == 2, chose.four_easels.pitch != none, chose.four_easels.pitch != tearoom]
    hidden: true
    say: "I minded for about ten minutes. There was one place and four applicants, and mine doesn't perform well aloud. Thank you for raising it. It's the vote that I need, if you were thinking of making it up."
    more: "I had practised pointing."
  sandwich_2:
    asked: ["Why is your lunch so precise?", "Do you use a ruler on your sandwich?", "You cut your bread very exactly", "Is that cheese weighed?", "do you measure all your sandwiches"]
    when: [chapter == 2]
    hidden: true
    say: "I don't measure it. I cut it in four, and it happens to come out equal. One quarter at each quarter hour, and then I know that lunch has taken place."
    why: "Otherwise I find it at five, under something."
  smith_draw_2:
    asked: ["The visitors' book says they come for the forge", "Two in three follow the hammering in", "Bezalel is our chief attraction", "Have you read what the guests write?", "Did you know most visitors only come in because they hear the smith?", "the visitors book says most people come to watch the smith"]
    when: [chapter == 2, knows.visitors_book]
    hidden: true
    say: "Two in three, over five years? That's a respectable sample, and I ought to have taken it myself. It shows that people come without being fetched. It doesn't show that they'd pay, but bring it to the table."
    more: "I've had him down as a cost."
  cheque_book_2:
    asked: ["How is the single cheque book going?", "Do they all come to you for money now?", "Is it a burden to sign for everything?", "Has spending gone down under your signature?", "is the one cheque book working", "is the one cheque book thing working", "is dex sticking to the cheque book"]
    when: [chapter == 2, term.one_cheque_book == agreed]
    hidden: true
    say: "It's working. Spending is down, because people would sooner go without than come and ask me. I know where every dollar is, and nobody has been into the office for any other reason in three weeks."
    more: "Dex has taken to straightening old nails, at nil cost."
  what_for_2:
    asked: ["What is the gallery for, in your own view?", "Forget the sums, why does the place matter?", "What would you write on the county's page?", "Why keep it open at all?", "what do you think the gallery is really for"]
    when: [chapter == 2]
    say: "It's for still being here next year. I know that isn't what the county means. But there's one building in which all four of us have a reason to be, and I would like it to have a roof and a balance."
    more: "I tried to put that on the easel, and it came out as a graph."
  dex_word_2:
    asked: ["What were you and Dex talking about?", "You and Dex seem to be getting on", "I saw you have a quiet word with him", "Have you and Dex found common ground?", "what did you say to dex before the easels", "nice to see you and dex agreeing on something"]
    when: [chapter == 2]
    hidden: true
    say: "It does happen. We both like a thing to be definite, and neither of us minds charging at the door. When he's low I tell him that something he's mended is still working. I only say it if I've checked."
    more: "It lasts until the next form."
  like_graph_2:
    asked: ["Your plan is the soundest of the four", "That's a fine graph", "I admire how you've worked it all out", "The tearoom makes the most sense to me", "i thought your plan was the most sensible", "i liked your graph", "i thought your graph was good"]
    when: [chapter == 2]
    hidden: true
    say: "Thank you. People generally say \"sensible\" as they would say \"damp\". I did the line three times, to get it smooth. If you could bring yourself to like it aloud, at the table, that would be of practical use."
    why: "Nobody votes for the sound one. They like it to be there, like a fire extinguisher."
  dex_roof_2:
    asked: ["Why did Dex take you all up on the roof?", "What was he trying to say up there?", "Was it really about the flashing?", "He had something to confess, didn't he?", "what do you think dex wanted to tell us on the roof"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "It wasn't flashing; I looked, and the flashing is sound. He stood us on the new slate, for which I have no invoice. I think he had got as far as the first line of something. I know what that looks like."
    versions:
      - when: [secret.dex == exposed, not came_clean.dex]
        say: "It was to tell us about the heron, I now think. He didn't get to the end, and we had it from another source. I've given him credit for the ladder."
      - when: [came_clean.dex or secret.dex == exposed]
        say: "The heron. It took him more than one attempt, and I've decided to count only the last."
  too_far_2:
    asked: ["Was Celeste unfair to Dex on the roof?", "She shouldn't have called him the handyman", "That was a cruel speech of Celeste's", "Why didn't you stop her shouting at him?", "celeste went too far today"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "She was out of order. His quarter is the same size as hers, and I ought to have said so. I was holding on to the skylight. She only does it when she thinks that somebody is about to leave."
    more: "It tends to bring it about."
  blank_bill_2:
    asked: ["Why did you accept a bill that wasn't itemised?", "It isn't like you to take a bare total", "What didn't you want Pell to list?", "You agreed very fast to leaving the names off", "why were you so quick to agree to a bill with no names", "why were you fine with the no names bill", "why didnt you want names on pells bill"]
    when: [chapter == 2, term.blank_bill == agreed]
    hidden: true
    say: "Because I was on it. I'd been to Mr Pell at twenty past seven, to ask how one gives back a key. It cost two hundred dollars to have that left out, and it's the only waste that I have ever enjoyed."
    more: "I did notice that the other three were just as quick."
  assumed_2:
    asked: ["Why did you apologise to Celeste about Halloran?", "What did you fear she had promised the insurers?", "You said you'd assumed something worse", "It was big of you to say sorry in the hall", "what had you assumed celeste had done", "it was gracious of you to apologise to her"]
    when: [chapter == 2, variant.celeste == sponsor, flag.celeste_tries]
    hidden: true
    say: "I had assumed that she'd signed something. She said that there wasn't a word on paper, so I was wrong, and I said so. One should issue a correction promptly. She didn't seem to enjoy it as much as I'd expected."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "I had assumed that she'd signed something, and I apologised. She had. I've asked for the apology back."
  piles_2:
    asked: ["What are your three piles?", "How are you sorting Odile's belongings?", "What will be kept and what thrown out?", "Nobody respects your piles", "whats in the three piles", "what are the three piles"]
    when: [chapter == 2]
    hidden: true
    say: "Keep, Give Away, and Not Yet. Keep is her papers. Give Away is one umbrella. Everything else is in Not Yet, and people keep making withdrawals from it, to hold."
    more: "I'm wearing part of the third pile."
  big_coat_2:
    asked: ["Have you had Odile's big coat on?", "Who took the coat from the passage on Wednesday?", "Somebody crossed the square in her coat", "Does the big coat fit you?", "ever wear your grans coat", "did you borrow odiles coat"]
    when: [chapter == 2]
    hidden: true
    say: "We've all worn it. It hangs in the passage, and there's no signing-out book, though I did propose one. It's no use as evidence. On me it reaches the floor."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "On Wednesday, yes. It was the nearest. I hadn't considered whom it would be taken for, and I've considered it a good deal since."
  tower_view_2:
    asked: ["What did you think of Celeste's installation?", "Did you believe that display in the tower?", "Why did she run down the stairs?", "Was it really art, the daybed and hot-water bottle?", "what did you make of the tower stuff", "what did you think of celestes tower thing"]
    when: [chapter == 2, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "She says that it's about displacement. I don't know about art. But there's been no claim for materials, and she has never made anything without one. I've decided not to add it up until she asks me to."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "It was her bedroom. I had rated it unusually high, for an installation. It had a discernible purpose."
  gap_2:
    asked: ["How do we last until the tearoom breaks even?", "The money runs out before your line crosses", "There's a hole between spring and month nineteen", "Your own dates don't meet", "nineteen months to break even and we're empty by spring. spot the problem"]
    when: [chapter == 2, knows.running_costs]
    hidden: true
    say: "I have spotted it. Spring is if nothing changes. With a till we lose less from the first day, and less again each month, and the bottom of the curve clears nought by very little. I've measured it with a pin."
    more: "That's why I'm so unpleasant about the reserve."
  scones_2:
    asked: ["Can you bake?", "Who is going to make the scones?", "Have you ever cooked for customers?", "Are your scones any good?", "can you even bake a scone"]
    when: [chapter == 2]
    hidden: true
    say: "I've made eleven batches, varying one factor at a time. The ninth was edible and I can reproduce it exactly. It's only weighing, and then not interfering, and I'm good at the first."
    more: "Dex has been using the third batch as wedges."
  spiteful_bits_2:
    asked: ["Where were you spiteful in the costings?", "What were the two places you corrected?", "Whose figures did you make worse?", "Own up to your unfair entries", "which two bits were the spiteful ones", "which two places were you spiteful in"]
    when: [chapter == 2, knows.running_costs]
    hidden: true
    say: "I had charged Celeste for cleaning the atrium daily, by a man on a rope. And I'd valued Felix's jar at the price of the jar. Both were defensible. That's how I knew."
    more: "Dex's I left alone. It needed no help."
  purpose_hole_2:
    asked: ["Why did you send back Dex's expense form?", "Isn't \"hole\" a good enough reason?", "What should he have put under Purpose?", "You queried Celeste's claim for Atmosphere", "whats wrong with purpose: hole"]
    when: [chapter == 2]
    hidden: true
    say: "It doesn't say whether he was making one or filling one. They go under different headings. I only need a verb. Celeste put \"Atmosphere\", and that was for two hundred candles."
  nail_form_2:
    asked: ["Is there really a form for nails?", "Does Dex ask before he buys anything?", "How is he coping with the short form?", "Has he applied for any screws?", "is dex filling in the form for nails", "has dex filled in the nail form yet"]
    when: [chapter == 2, term.one_cheque_book == agreed]
    hidden: true
    say: "There is, and it's four lines. He has submitted one. Under \"Quantity\" he put \"some\", and he attached it to my door with a sample."
    more: "I approved it. I'd like that known."
  nice_celeste_2:
    asked: ["You were kind to Celeste", "I noticed you comforting her", "You're fonder of Celeste than you let on", "What did you say to make her feel better?", "i saw you being nice to celeste. don't deny it"]
    when: [chapter == 2]
    hidden: true
    say: "I don't deny it; I only don't want it to become a precedent. She has had a bad day, and she isn't built for being disbelieved. I told her something true. It took some finding."
    more: "She taught me to swim. It comes up from time to time."
  not_listened_2:
    asked: ["Why don't your cousins heed your figures?", "Do you feel ignored?", "Why must I be the one to quote the number?", "They stop hearing when you speak", "why does nobody listen when it's you"]
    when: [chapter == 2]
    hidden: true
    say: "Because I've said that we were ruined every week for two years, and we've gone on having lunch. It was true each time. It's become a noise that the house makes. From you it would be news."
    more: "I have thought of saying something cheerful once, to reset it."
  celeste_may_2:
    asked: ["Could Celeste have the hall in May?", "Would a month of her own cost anything?", "What about giving her one show a year?", "Can the choir be moved?"]
    when: [chapter == 2, decision.vision == none]
    say: "It costs nothing in money, which makes me suspicious. It comes out of Felix, who would have to turn out the choir, and he would then want something of Dex's. I've drawn it. It's a circle."
  sketchers_2:
    asked: ["Do you know anybody in the sketching club?", "Should the amateurs lose their show?", "Are the club's pictures any good?", "Celeste wants the sketchers sent away"]
    when: [chapter == 2, decision.vision == none]
    say: "Some of those people work quite hard at it. I should imagine. Trees, in particular, are much more difficult than they look. (She turns over a page.) It has no effect on the figures either way."
    more: "If you should see an elm on the wall of the library, it isn't finished."
  skip_2:
    asked: ["Did you authorise Dex's skip?", "There's a skip coming tomorrow", "Does the skip fit your chart?", "What is the skip for?"]
    when: [chapter == 2, decision.timetable == none]
    say: "I did not. He has hired it before the vote, against no heading, for a plan that we haven't chosen. My chart begins on the first of March. One of us is going to have to be flexible, and mine is laminated."

  other_cardigan_2:
    asked: ["What was Odile buried in?", "Why did the cardigan on the undertaker's bill upset you?", "Did she have two cardigans?", "Was it the wrong one that went with her?", "which cardigan was she buried in", "what was the other cardigan"]
    when: [chapter == 2]
    say: "She had two. The good one was for going out, and she never wore it. The undertaker was given that, by me. The one that she liked was on the office chair, and I have it on. I've thought since that I transposed them."
    more: "It can't be corrected. I have looked into it."
  collection_cover_2:
    asked: ["Does the policy cover the drawings?", "Could we claim if a picture were spoiled?", "Are Odile's birds insured?", "What happens if a painting is damaged?", "is the heron insured", "is the collection insured"]
    when: [chapter == 2]
    say: "Everything on my list is covered, the heron included, for fire, theft and storm. Not for carelessness, and not while it's off the premises. The sums were fixed in 1990, and would about buy the frames."
    more: "They would want to know exactly what happened. They always do."
    versions:
      - when: [variant.dex == ruined, came_clean.dex, played.dex_private_view]
        say: "The pictures are covered for fire, theft and storm. They aren't covered for feed sacks, as we've now established. It's the first time that I've had to read the policy in earnest, and I didn't enjoy it."
  where_it_goes_2:
    asked: ["What do we spend the most on?", "Break down the outgoings for me", "Why does the place cost so much to run?", "What eats up the money?", "whats our biggest expense", "where does 2500 a month go"]
    when: [chapter == 2]
    say: "Oil first, by a long way. It's a building designed for letting heat out. Then insurance, coal, Mr Pell, and you and Marcus, who are the only items that I'd call good value."
    more: "I've cut everything that can be cut. We're on one bulb in the storeroom."
  odiles_desk_2:
    asked: ["How does it feel to sit in Odile's place in the office?", "Do you mind using her desk?", "Does the office still feel like hers?", "Have you changed anything on the desk?", "is it strange working at odiles desk"]
    when: [chapter == 2]
    say: "I still sit on the visitor's side. It means that the drawers are facing away from me, and I have to walk round. I've calculated what it costs in time, and I'm going on with it."
    more: "Strictly it's a door, so there's a keyhole. She filed her ash in it."
  office_access_2:
    asked: ["Is the office locked at night?", "Who has a key to your room?", "Could anybody get at the papers after hours?", "Has someone been in here without you?", "who else can get into the office at night"]
    when: [chapter == 2]
    say: "It isn't locked; Odile held that there was nothing in it that a burglar could find. You have the only key, and have never been asked for it. I'm generally in it, which is the main security."
    more: "I'd know if the floor had been disturbed. It's in date order."
  no_roofer_2:
    asked: ["Was Dex right that you only sent a memo?", "Should you have paid for the felt?", "What had you meant to say before he turned on you?", "Did his remark about twenty dollars hurt?", "why didnt you send a roofer"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_wound]
    hidden: true
    say: "There was no money for a roofer. There was twenty dollars for felt, and I queried it. So he's correct. I had been going to say, \"I sent a memo, and I ought to have come and looked.\" He didn't let me reach the comma."
    more: "I'd like to see the other sixty. I can't now ask."
  heron_worth_2:
    asked: ["What is the heron drawing valued at?", "How much would one of Odile's birds fetch?", "Is her best picture worth a lot?", "Put a figure on the heron", "how much was the heron worth"]
    when: [chapter == 2]
    say: "It's on my list at two hundred dollars, like the other thirty-nine. That was her own valuation, and she was being sarcastic. I have never had it tested. It's the only entry that I know to be wrong and haven't corrected."
    why: "I don't know what the right figure would be in."
    versions:
      - when: [variant.dex == sold, came_clean.dex or secret.dex == exposed]
        say: "I had it at two hundred dollars. It turns out to have been worth one corner of a roof, and Mr Quill thinks a good deal more. I preferred not knowing."
  premium_up_2:
    asked: ["What will the feed sack do to our premium?", "Who pays the insurers the difference?", "What has honesty cost us?", "Will you really take Dex's money?"]
    when: [chapter == 2, variant.dex == ruined, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "Seven hundred dollars, and Dex is paying it. He asked for the form. I didn't want to take it, but he would have been much worse if I hadn't."
    more: "He filled in every box. I've had to put it somewhere I can't see it."
  pells_bill_2:
    asked: ["Have we been billed by the solicitor?", "What does Mr Pell's account come to?", "Is the lawyer paid up?", "How dear was the legal advice?", "has mr pells bill come yet"]
    when: [chapter == 2]
    say: "Mr Pell's bill is in hand. It's three hundred dollars an hour, and he is slow, so I try not to think of it as a multiplication. He's behind the oil and ahead of the ironmonger."
    versions:
      - when: [term.blank_bill == agreed]
        say: "It has come. It says \"To various enquiries (4)\", and there's two hundred dollars on top for not saying more. I've passed it without a query, which gave me a headache."
  sell_a_picture_2:
    asked: ["Why not raise money by selling some pictures?", "Would the seascapes fetch anything at auction?", "We could part with one of the horses", "Is there anything we could sell?", "couldnt we just sell a painting"]
    when: [chapter == 2]
    say: "I've priced it. The seascapes would fetch less than their frames, and the horses would have to be paid to go. That leaves her birds, and it needs four votes, and it wouldn't get mine. Besides, one can only sell a thing once. The oil is monthly."
    why: "It's income that we're short of. Selling is only being short more slowly."
  mad_idea_2:
    asked: ["Have you never wanted something extravagant?", "Is there a wild scheme under all that prudence?", "Don't you envy Celeste her atrium?", "What would you do if it didn't have to add up?", "Do you ever wish you had a big mad idea like the others?", "is there anything you want that isn't sensible"]
    when: [chapter == 2]
    say: "(She checks that nobody is passing.) The casting pit would make a swimming bath. It's the right depth, and there's a crane for getting out. I've costed it twice, for pleasure. It's indefensible."
    more: "It would be heated from the forge. You're not to tell Dex, he'd do it."
  four_nights_2:
    asked: ["What was it like sitting up in Odile's last week?", "You did more than your share at the bedside", "Somebody should have relieved you", "Tell me about Monday to Thursday", "what happened on those four nights", "You shouldn't have had to sit up with her alone."]
    when: [chapter == 2]
    say: "She slept, and woke, and was rude, and slept. I did the pillows and wrote down the doses. It was mostly listening for the next breath. I didn't ask to be relieved, so I can't put in a claim. But thank you."
    more: "I brought work with me. I carried the same figure forward for four nights."
  asking_time_2:
    asked: ["Can you get past Celeste's Friday?", "Was Odile watching the clock for Celeste?", "She lied to you about the trains", "Is it the lunch you mind, or finding it?", "why did she keep asking what time it was", "will you ever forgive celeste for the friday"]
    when: [chapter == 2, variant.celeste == sponsor, flag.celeste_friday_found]
    hidden: true
    say: "She was asking the time because it was Celeste's turn. I told her, every quarter of an hour. I expect I shall forgive it. I could have cleared it the same day if I'd been told, and not left to read it."
    more: "The trains ran. I looked it up at the time, and hoped that I'd misread."
  unopened_bills_2:
    asked: ["What did you find in Odile's unopened envelopes?", "Did she really ignore her bills?", "What was in the two hundred and six?", "Who had been writing to her for money?", "what was in the bills she never opened"]
    when: [chapter == 2]
    say: "The same eleven bills, getting redder. Oil, coal, rates and the ironmonger. Also a premium bond, two invitations to judge a show, and a refund, which had expired. It took me nine days."
    more: "She knew which they were by the window. Her policy was that if it mattered they'd come round."
  contract_rest_2:
    asked: ["What were the other terms of Halloran's agreement?", "Did you read the whole of Celeste's contract?", "Are there more teeth in the small print?", "Are we clear of the insurers' deal?", "what else is in the halloran contract"]
    when: [chapter == 2, variant.celeste == sponsor, came_clean.celeste]
    hidden: true
    say: "Ten years, sixty thousand dollars, the name in brass, and a lighthouse on the tickets. Clause fourteen lets us strike out the years and the name for two thousand. The rest is standard, apart from the preamble."
    more: "It's well drafted. I resent that."
  owe_bank_2:
    asked: ["Is there a mortgage on the building?", "What size is our loan?", "How deep in debt are we?", "Could a lender repossess the place?", "how much do we owe the bank"]
    when: [chapter == 2]
    say: "We owe the bank nothing, as yet. No bank would lend to Odile, which was our great piece of luck. It holds the fund, and watches it go down. What we owe is to people whom we meet in the street."
    more: "The ironmonger has waited longest."
  you_havent_mentioned_2:
    asked: ["Why did you say nothing of the lights failing?", "The others noticed the dark, and you didn't", "Your Wednesday has no power cut in it", "Anyone in the house would have known about the fuse", "dex sat in the dark on wednesday so he knew about the fuse. you havent mentioned it"]
    when: [chapter == 2, knows.blown_fuse, lie.ines.ines_wednesday != told]
    hidden: true
    say: "I assumed that it was common knowledge. The lights failed at nine forty-five and came back at ten thirty, and I sat through all of it."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "No. I didn't know of it, because I was a quarter of an hour's walk away. It was a perfectly good method, and I'd have used it myself."
      - when: [variant.page_sender == ines]
        say: "(She takes off her glasses, and cleans them for some time.) That is a well-constructed point. I haven't an answer that I'd care to have checked."
  the_bearers_2:
    asked: ["Who carried Odile's coffin?", "Were the bearers family?", "Why did we have to hire four men?", "Didn't the cousins take a corner each?", "who were the four men on the funeral bill"]
    when: [chapter == 2]
    say: "The undertaker's own, at so much a man. We had thought of doing it ourselves, but Celeste is six feet and I'm not, and it would have sloped. I never learned their names. I've been meaning to write."
    more: "They were very level. I did notice that."
  address_book_2:
    asked: ["What is in Odile's address book?", "Whom did she know?", "What are the notes beside the names?", "Are there useful contacts in that book?", "whos in odiles address book"]
    when: [chapter == 2]
    say: "Everybody who matters in three countries, with notes. Some of the notes are one word. A bishop is \"Damp\". I used it for the funeral, and it was hard to keep a straight voice on the telephone."
    more: "I looked myself up. It's only the number, underlined."
  insurers_said_2:
    asked: ["What happened when you rang the insurers about the furnace?", "Did they really laugh?", "Would they cover lessons in the forge?", "What would the premium be for Dex's plan?", "what did the insurers say exactly"]
    when: [chapter == 2]
    say: "I said \"the public\", and then I said \"molten\", and he asked me to hold on while he fetched a colleague. They will cover it, at a price. It would take a rent on the forge, or real customers, and goggles."
    more: "I had to say it again for the colleague."
  take_after_2:
    asked: ["Which parent are you most like?", "Where do you get your exactness from?", "Are you your father's daughter?", "Is your mother as precise as you?", "do you take after your mum or your dad"]
    when: [chapter == 2]
    say: "Both. He's a surveyor and she's a pharmacist, so he measures things and she checks them. I had no chance from either side. The temper is Odile's, but I keep it in a folder."
    more: "They're very happy. Their results agree."
  most_money_2:
    asked: ["Which proposal would bring in the most?", "Rank the plans by profit", "What's the best earner?", "Which is soundest financially?", "which of the four plans makes the most money"]
    when: [chapter == 2, decision.vision == none]
    say: "At the outset, Celeste's, if the subscriptions come in. Month after month, mine. Then Dex's, if there are customers. Felix's comes last, being a jar. I'd take the one that goes on arriving."
    why: "A large sum once is an event. A small sum weekly is an income."
  two_dollars_2:
    asked: ["Would you lower the ticket price?", "Could you meet Felix halfway on admission?", "How about a cheaper ticket?", "Is the five dollars negotiable?", "would you go down to two dollars for felix"]
    when: [chapter == 2, decision.vision == none]
    say: "At two dollars the line never crosses nought. And it wouldn't get you Felix, who objects to the asking and not the amount. He wants Lidden let in free, or somebody else to tell Mrs Oduya."
    more: "The second costs me nothing. I mention it."
  fair_price_2:
    asked: ["Your ticket price is reasonable", "I'd happily pay five dollars", "That's not much to ask at the door", "People spend more than that on a bun and a bus", "five dollars seems fair to me"]
    when: [chapter == 2]
    say: "Thank you. It's less than the bus to the hospital, and there's more to look at. You're the first to say so without adding \"but\". Would you repeat it in Felix's direction?"
    more: "I shouldn't charge you. You'd come under maintenance."
  odile_charging_2:
    asked: ["Would Odile have allowed a till?", "Your grandmother never took a penny at the gate", "Isn't a ticket against her wishes?", "What did she say when you proposed admission?", "what would odile have said about charging at the door"]
    when: [chapter == 2]
    say: "She would have said \"No\". She said it every Monday for two years, and once took the gate off its hinges. But it was never free; she just didn't open the bills. Of the two, I would sooner disobey her than close her."
    more: "I do hear it, you know. Every time I look at the graph."
  her_list_2:
    asked: ["What is the list you carry round the east wing?", "What are you always ticking?", "Is there an inventory of the drawings?", "Why do you check the birds?", "whats on that list you brought to the east wing"]
    when: [chapter == 2]
    say: "The inventory. Forty birds, by number, with the size and whatever is written on the back. I go round with it most evenings. It's the only time that I look at them, and I need the excuse."
    more: "I always check the backs. People forget that a picture has two sides."
  felix_quarrel_2:
    asked: ["What do you and Felix disagree about?", "Why were you cornering Felix?", "Have you two settled your difference?", "How does anyone manage to quarrel with Felix?", "what are you and felix still arguing about"]
    when: [chapter == 2]
    say: "It varies. He has generally promised somebody something, a lawyer or the hall, and I've had to point out that it isn't his. Underneath it's the five dollars. It's hard to finish, because he keeps agreeing."
    more: "We're on good terms. He brought me tea in the middle."
  easier_on_dex_2:
    asked: ["Could you let up on Dex?", "Dex is having a hard time, be gentle", "Must you keep after him with paperwork?", "Give the boy a break", "you could go easier on dex this week"]
    when: [chapter == 2]
    say: "I could suspend the forms until Monday. Is something wrong with him? No, don't tell me, I'd have to enter it. I only keep on at him because he's the one who might fall off."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I'm trying to. I've not sent him a memo since, and I've had two ready. I can't be soft with him, he'd think that he was being got rid of."
  signed_blind_2:
    asked: ["I didn't really inspect Dex's work", "My signature on those forms means nothing", "I put my name to some blank ones", "Have you seen who signed the job sheets?", "i should own up, i signed dex's forms without inspecting anything", "did you look at the forms i signed for dex"]
    when: [chapter == 2]
    say: "I had gathered. If you put \"inspected\" on a blank form, you have certified a job that doesn't exist. Thank you for declaring it. I shan't take it further, but you might walk round and look at some of them, so that it becomes true."
    more: "His work is always sound. It's only the paper that's dangerous."
  favourite_bird_2:
    asked: ["Is there a picture here that you love?", "Which bird do you like best?", "Does art do anything for you?", "Do you ever just look at the drawings?", "which of her drawings is your favourite", "do you even like art"]
    when: [chapter == 2]
    say: "I don't know about art, but I like number twenty-two, the wagtail. It's standing on one leg, and she's got the load exactly over the foot. I go and look at it when something won't balance."
    more: "Celeste says that that's not a reason. It's the only one I have."
  lunch_easier_2:
    asked: ["How do you find eating with the others?", "Is one o'clock less of an ordeal?", "Can you sit at that table now?", "Have mealtimes improved?", "are the lunches getting any easier"]
    when: [chapter == 2]
    say: "By a small margin. I've stopped counting the plates until after I sit down. I still face the dresser, because of where the bed was. But last Tuesday I had seconds, and didn't notice until I'd finished."
    more: "Felix lays the right number now. I can see him doing it under his breath."
  teas_needed_2:
    asked: ["How many scones must we sell a day?", "What turnover does the tearoom need?", "How many customers does your graph assume?", "Are nine visitors enough to pay for it?", "how many teas do we need to sell to break even"]
    when: [chapter == 2]
    say: "Fourteen teas a day, six days a week, on top of the tickets. We have nine visitors, so I'm relying on five people who only want a scone. I've stood in the square and counted, and they exist."
    more: "Seventy per cent of a scone is profit. It's nearly all air."
  after_shouting_2:
    asked: ["Has all the quarrelling shaken you?", "You look rattled by that scene", "Do rows upset you?", "That was a lot of raised voices for you", "are you alright after all that shouting"]
    when: [chapter == 2]
    say: "My hands are a little unreliable. I can't add while people are shouting, and then I've nothing to do but listen. It passes in about twenty minutes. Thank you for enquiring; it's usually assumed that I'm taking minutes."
    more: "I'm better if I'm given something to count."
  getting_on_2:
    asked: ["How are relations with your cousins?", "Are the four of you any closer?", "Is it friendlier than the first week?", "Do you feel more one of them?", "are you getting on better with the others"]
    when: [chapter == 2]
    say: "Until this morning they were improving. I'd been asked my opinion twice, and laughed with once, I think with. The page has put us back about a fortnight. But nobody has mentioned giving back a key."
    more: "I've stopped leaving the room to see whether it improves."
  tonight_forecast_2:
    asked: ["What's your forecast for the council?", "How will this evening go?", "Will a plan be chosen?", "What is on the agenda at eight?", "whats going to happen tonight"]
    when: [chapter == 2, decision.vision == none]
    say: "We sit at eight to say what the gallery is for. Each will vote for their own, which is one all. Then somebody will be offered something, and whoever pays for it will object. It ends when you produce a fact, or undertake a job yourself."
    more: "I have it at forty per cent. It was fifty before breakfast."
  next_year_2:
    asked: ["Can we try for the grant another year?", "Are there other funds to apply to?", "Will the county ask again?", "Is there different money going anywhere?", "can we apply again next year", "is there another grant we could try for"]
    when: [chapter == 2, flag.clerk_gone, not flag.extension]
    hidden: true
    say: "The county sends the form every year, and I shall have it back by return. That's twelve months off, and we have to be here to receive it. There's no other fund that we qualify for. I've read all the notes."
    more: "There's one for historic drains. I did think about it."
  drainage_accounts_2:
    asked: ["What is the Museum of Drainage like?", "How good is the competition?", "Do the drains deserve the grant?", "Have you looked into our rival?"]
    when: [chapter == 2]
    say: "I've read their accounts, which are a pleasure. They have a reserve, a purpose and a gift shop. If I were the county I should give it to them, and I've had to live with that for three weeks."
    more: "They sell a pencil shaped like a pipe. It clears four hundred a year."
  abara_view_2:
    asked: ["What is your opinion of Mrs Abara?", "Do you get on with the clerk?", "Is she being too strict?", "You and the clerk seem two of a kind"]
    when: [chapter == 2]
    say: "I think that she's entirely right, and I'd have done the same. She reads what she's sent, and says a thing once. In other circumstances I should have liked to ask her where she gets her folders."
    why: "A form that can be signed by anybody isn't a form."
  the_till_2:
    asked: ["Who would take the money at the door?", "Will you buy a cash register?", "How would admission be collected?", "Would I have to sell tickets?"]
    when: [chapter == 2, decision.vision == none]
    say: "There would be a till. I've seen one, second-hand, with a bell. Felix is the natural person, being at the door already, but he would pay for people. So it may be me, with you at lunchtimes."
    more: "I've only been to look at it twice."
  reserve_stamps_2:
    asked: ["How did you save up the reserve?", "What is your thousand dollars for?", "Did it really come out of stamps?", "Where do you keep the emergency money?"]
    when: [chapter == 2, decision.vision == none]
    say: "By delivering anything within three miles on foot, for two years, and putting the stamp money in an envelope. It's a thousand dollars. It's for a rainy day, and I'm aware of what Dex says to that."
    why: "I like to know that there's one thing we haven't spent."
