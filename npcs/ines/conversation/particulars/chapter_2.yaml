# Small things that Ines can be asked about what happens in and before chapter 2.

conversation:
  how_long_left:
    asked: ["How long will the money last?", "When does the fund hit zero?", "Will we get through the winter?", "Are we going broke?", "how long until we run out of money", "how long can we last without the grant", "how long till we run out", "how long until we run out of money without the 4000"]
    when: [chapter == 2]
    say: "Less long than anybody thinks, with or without the grant. The figure is at the bottom of my costings. Help me check them and you may have it, and quote it."
    versions:
      - when: [knows.running_costs]
        say: "We lose two thousand five hundred dollars between one council and the next. If nothing changes, we're empty by spring. The grant is some weeks, either way. Only a plan alters the slope."
        more: "You may quote that. Nobody listens when it's me."
  her_graph:
    asked: ["Would you explain your graph?", "What does the line on your easel show?", "When would the tearoom break even?", "Take me through the numbers for the teas", "I liked your graph", "will you talk me through your graph? i'd like to hear it", "talk me through the graph", "Can you walk me through your tearoom plan?"]
    when: [chapter == 2]
    say: "(She has the pencil out already.) This is us, going down. Here we start charging five dollars, and here the scones come in. It flattens, it turns, and in the nineteenth month it crosses nought. That's my favourite part."
    more: "I've continued it a little way above the line. There was no need."
  told_marcus:
    asked: ["Have you asked Marcus about using his greenhouse?", "What does the gardener say to your tearoom?", "Marcus would lose his cuttings", "Somebody ought to warn Marcus", "have you told marcus about the greenhouse", "does marcus know you want his greenhouse", "has marcus been told his greenhouse is a tearoom"]
    when: [chapter == 2]
    say: "It's on the easel, and he can read, so he knows. I haven't said it to him. I've been down the garden twice for the purpose, and both times he gave me a leek."
    why: "He'll say that he doesn't mind, and I shall have to take it at face value."
  why_greenhouse:
    asked: ["Couldn't the tearoom go somewhere else?", "Why must it be the sunny end?", "What about teas in the kitchen or the yard?", "Did you consider other sites?", "does it have to be the greenhouse"]
    when: [chapter == 2]
    say: "I looked for three nights. The east wing drips, the hall is Celeste's whole heart, and the kitchen is where the bed was. The greenhouse is warm for nothing. It's only the sunny end."
  why_tearoom:
    asked: ["What gave you the idea of a tearoom?", "Why scones, of all things?", "Is there some sentiment behind the teas?", "Have you always wanted a café?", "what made you think of a tearoom", "why a tearoom, is there a memory behind it"]
    when: [chapter == 2]
    say: "The margin is seventy per cent. (She moves a paper.) And on caravan holidays, when it rained, we went to one. My parents would have a scone each and stop checking things. I noticed the effect."
  what_frightens_today:
    asked: ["What did you mean, nobody has to be frightened?", "What is it you're so afraid of?", "Does the line going down scare you?", "Who is frightened, besides you?", "what are you frightened of", "what are you so frightened of"]
    when: [chapter == 2]
    hidden: true
    say: "Error, in general. At present, the morning when I have to tell you and Marcus that there's no envelope. I can see it coming, to the week, and everybody else is talking about atriums."
  slates_in_books:
    asked: ["Did the gallery pay for Dex's new slates?", "Is there an invoice for the dry corner?", "Who approved the roof repair?", "Where did the slate come from?", "did you authorise the new slates", "how did dex pay for the new slate, is it in the books"]
    when: [chapter == 2]
    hidden: true
    say: "I didn't authorise them and we didn't pay for them. There's no invoice at all. I've asked Dex, and he went up a ladder. It's the first time I've been worried by something costing nothing."
    versions:
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == sold]
        say: "It was paid for with one heron. I've entered it as a disposal and a repair, on facing pages, and I don't like to look at either."
  locals_free:
    asked: ["Would you let Lidden in without paying?", "Could the town have a free pass?", "Only charge the outsiders", "Felix won't take money from his neighbours", "would you let locals in for free"]
    when: [chapter == 2, decision.vision == none]
    say: "That's four thousand people, and it costs a thousand dollars. I should have to vote against my own graph, unless it were put back: a rent on the forge, or somebody going round Odile's debtors."
  celeste_as_chair:
    asked: ["How is Celeste managing in the chair?", "Is your cousin any good as a leader?", "What's it like working under her?", "Has having a boss helped?", "how is celeste doing as boss"]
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
        say: "Mrs Abara regards that as confidential, and I think that she's quite right."
  stationery_check:
    asked: ["Is any stationery unaccounted for?", "Has somebody been at your stamps?", "Did the page come from this office?", "Have you counted the envelopes?", "are any stamps or envelopes missing"]
    when: [chapter == 2]
    hidden: true
    say: "The stamps are correct; I count them on Fridays. But it went by hand, so it needed none. As for envelopes, Odile left about two thousand, and even I haven't numbered them."
  in_character:
    asked: ["Were you fair to Celeste over the page?", "Why did you let suspicion fall on her?", "Has she ever forged anything?", "You ought to say sorry to Celeste", "Did you truly think she was guilty?", "why were you so sure it was celeste", "do you feel bad about what you said to celeste", "do you owe celeste an apology", "do you honestly believe celeste sent it", "has celeste done this sort of thing before", "why did you go so red when celeste got the blame"]
    when: [chapter == 2]
    hidden: true
    say: "There's no evidence. She has often spoken for all of us, but she's never signed anyone's name but her own. I did think of her first. I'm not proud of the method."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: "I knew that it wasn't her, on the best authority, and I stood there. She's owed an apology, with interest. I've drafted it. I can't get it under a page."
      - when: [variant.page_sender == ines]
        say: "(She colours.) I have never said that it was Celeste. She has no record of it. I'd like it to stop being said, and I'm not in a position to explain why."
      - when: [flag.clerk_gone]
        say: "I had no evidence. She's never signed anyone's name but her own. I went on character, which is rounding up, and I saw her face. I owe her an apology, and it's overdue already."
  obituary_error_october:
    asked: ["Is the obituary wrong about Felix?", "Why are only three grandchildren listed?", "Will you write to the paper?", "Is Felix really one of the family?", "is the obituary a misprint or do you know something about felix"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "It's an error. There are four grandchildren; he's Peter's son, and I've seen the certificate. I have drafted a correction. He says not to trouble them, and he's read it several times."
  specimen_signatures:
    asked: ["Where could somebody get all four signatures?", "Would the forger have needed to practise?", "Is there a specimen to copy from?", "How good were the fake names?", "do you have anything with all four signatures on it", "four signatures and one pen. somebody practised"]
    when: [chapter == 2]
    hidden: true
    say: "We each signed for our key, on one sheet, and there's a copy in the office, which isn't locked. Any of us could have practised from it. I gather that nobody thought to change pens."
  various_enquiries:
    asked: ["What were the four enquiries on Pell's bill?", "Every one of you asked about giving back a key", "You weren't alone in going to the lawyer", "Did you know the others tried to resign too?", "what did pell mean by various enquiries (4)", "would it help to know all four of you went to pell"]
    when: [chapter == 2]
    hidden: true
    say: "Four enquiries, and four of us. I can do that sum. Mine was at twenty past seven, about returning a key. It does help, oddly. I'd thought that I was the only surplus item."
  handouts:
    asked: ["What became of your handouts?", "I'm sorry the clerk didn't hear your plan", "May I have one of the leaflets?", "You'd prepared so carefully for Mrs Abara", "i'm sorry your handouts never got seen", "im sorry you never got to show your handouts"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "There were six, collated. They're behind the easel, and the backs will do for lists. (She takes one out, and smooths it.) You could have one, if you were going to read it."
    versions:
      - when: [chose.four_easels.pitch == tearoom]
        say: "But she did hear it, thanks to you. I was so taken up with the line that I forgot to give the handouts round. You may have one. You may have six."
  safe_to_tell:
    asked: ["You could tell me, if you had sent it", "I wouldn't be angry with you about the page", "Is there something you'd like to declare about Wednesday?", "I'll keep it to myself if it was you", "if it was you who sent it you can tell me, i won't think less of you"]
    when: [chapter == 2]
    hidden: true
    say: "That's kind, but I didn't. I should think less of me, and one of us has to keep up standards."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_confided]
        say: "I have told you, and you don't appear to think less of me. I keep rechecking it."
      - when: [variant.page_sender == ines, flag.page_liar_caught]
        say: "Then ask me about the page. Directly, please. I can't volunteer, but I can't leave a question unanswered."
      - when: [variant.page_sender == ines]
        say: "(She lines up two pencils.) That's a generous offer. I note it. I've nothing to add to my statement at present."
  skipped_march_october:
    asked: ["Why did you skip March when we called over the figures?", "You turned over two pages together", "What's on the page you missed out?", "Shall we go back and read March?", "why did you turn two pages at once in march"]
    when: [chapter == 2]
    hidden: true
    say: "Did I? They stick. It's the damp. (She puts her hand flat on the cover.) March has been gone into very thoroughly, and doesn't need reading aloud."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "You know why. It's the month with the cheque in it. I didn't want to hear it in your voice; you read so clearly."
  job_forms:
    asked: ["Why do you make Dex fill in forms?", "Does anybody read the job sheets?", "Is all that paperwork necessary?", "Dex hates your forms", "why does dex have to fill in so many forms", "do you actually read those job forms"]
    when: [chapter == 2]
    hidden: true
    say: "One for each job since June, so that the insurers can be told what's been done to the building. I read every one. Some are blank and some are drawings, but it's how I know what he's been standing on."
    why: "If he falls off something, I'd like to know where to look."
  enjoyed_figures:
    asked: ["You seemed to enjoy calling over the figures", "I liked doing the sums with you", "Shall we check the columns again some time?", "That was peaceful, reading out numbers", "you looked nearly happy when we did the figures"]
    when: [chapter == 2]
    hidden: true
    say: "I was happy, from about the second column. It's the being agreed with, line after line, by somebody who has actually looked. Odile used to make up the numbers to see if I was listening."
  picked_hers:
    asked: ["I had the clerk hear your plan", "Yours was the easel I chose", "You did well with Mrs Abara", "Do I get any thanks for backing the tearoom?", "i picked your tearoom so you owe me one", "I picked yours because it made the most sense."]
    when: [chapter == 2, chose.four_easels.pitch == tearoom]
    hidden: true
    say: "You did, and I've entered it. Nobody has ever picked mine out of four. It can't affect how I vote, since I was voting for it already, but I'm obliged to you. She followed the pencil the whole way."
  roof_before_teas:
    asked: ["Could the roof be paid for first?", "Would you give Dex your reserve?", "Dex wants the takings spent on slates", "What is the thousand dollars put by for?", "can the roof get the tea money first"]
    when: [chapter == 2, decision.vision == none]
    say: "That's the reserve. It's a thousand dollars, and I got it out of stamps, over two years. If Dex has it I shall want it put back, by a rent on the forge or from Odile's debtors."
  grant_recoverable:
    asked: ["Can the four thousand still be had?", "Is there an appeal against the county?", "Would the grant make much difference?", "Are there other grants?", "is the 4000 gone for good", "is there any other way to get the four thousand", "will 4000 from the county even help"]
    when: [chapter == 2]
    say: "Only if whoever sent the page withdraws it before all four of us, when she asks. It wouldn't save us, but it's the oil and the ironmonger."
    versions:
      - when: [flag.extension]
        say: "It can. One clean page under her door by morning, in four inks. It won't save us, but it's the oil and the ironmonger. We have only to agree on something."
      - when: [flag.clerk_gone]
        say: "No. There's no appeal, and no other fund; I've read the notes. It would have been the oil and the ironmonger. Whatever we choose tonight will have to earn it instead."
  sixty_customers:
    asked: ["Would paying pupils change your mind about the foundry?", "Bezalel has a waiting list", "There are real customers for the classes", "What if the workshops turned a profit?", "would you take the foundry if it made money", "60 people want to pay for smith lessons", "sixty people want to pay bezalel for lessons, does that change your sums"]
    when: [chapter == 2, decision.vision == none]
    say: "If it paid, I'd take it, with goggles. But I'd need the customers produced: actual people, who have asked. Or a rent on the forge, to cover the premium."
    versions:
      - when: [knows.waiting_list]
        say: "Actual people, who have asked, and offered money? That's the very thing I said there was no evidence of. Bring it up at the table, where I can be seen to be wrong. I'd want goggles."
  undertakers_bill:
    asked: ["What did the undertaker charge?", "Is the funeral paid for?", "Why couldn't you read that bill?", "Was burying her expensive?", "how much is the undertaker", "how much did the funeral cost"]
    when: [chapter == 2]
    hidden: true
    say: "Oak, brass, and four men at so much a man. I can't give you the total. I know it, but it won't come out, which has never happened to me before. It's the last bill that there will be for her."
  votes_she_needs:
    asked: ["Who stands in the way of your plan?", "Whom should I work on for the tearoom?", "Which cousin is against tickets?", "How do we get you four votes?", "who do i need to flip for you"]
    when: [chapter == 2, decision.vision == none]
    say: "Felix, because of Mrs Oduya, and Celeste, who says that a scone is not an idea. He wants Lidden let in free, or somebody else to break it. She wants May."
    versions:
      - when: [hardest == ines]
        say: "Felix, because of Mrs Oduya, and Dex, because of the greenhouse. Felix wants Lidden let in free, or somebody else to tell her. Dex wants the roof, or the real figure."
  five_dollars_right:
    asked: ["Shouldn't tickets cost more than five dollars?", "Celeste would charge twelve", "Why five exactly?", "You're underpricing us", "5 dollars is too cheap"]
    when: [chapter == 2]
    hidden: true
    say: "I tested it. At six, people look at each other in the doorway. At Celeste's twelve, they expect a lift. Five is one note, and needs no change, so even Felix could take it."
  light_at_four:
    asked: ["Why is your light on at four in the morning?", "You ought to go to bed", "What do you do in the office all night?", "People are worried about how little you rest", "why are you up at four every morning", "you should get some sleep"]
    when: [chapter == 2]
    hidden: true
    say: "I go over the figures, in case they've changed. It's quiet, and I'm awake in any case. I shall sleep when we've a plan. I've said that about several things, but thank you."
    versions:
      - when: [flag.page_owned, variant.page_sender == dex]
        say: "So I've been told, in front of the county. I go over the figures, in case they've changed. I didn't know that it could be seen from the roof. I might try for half past three."
  dex_sent_hers:
    asked: ["How do you feel about Dex sending your plan?", "He did it so that you'd go to bed", "Will you forgive Dex for the forgery?", "Dex copied out your tearoom", "are you cross with dex for sending your plan"]
    when: [chapter == 2, flag.page_owned, variant.page_sender == dex]
    hidden: true
    say: "It was a false instrument and I ought to be furious. He hates that plan, and he hates writing. It must have taken him hours. I've been trying to find the heading that it goes under."
  marcus_tin:
    asked: ["Will Marcus be repaid for what's in his tin?", "He bought all that string himself", "What do we owe the gardener?", "Do you regret asking for his receipts?", "are you going to pay marcus back"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "I've added it up, and we can't, and he wouldn't take it. Fifty years of string. I have entered it as a debt regardless, so that it's written down somewhere that we know."
  halloran_heard:
    asked: ["Have you heard of Halloran Mutual?", "Has an insurance firm been in touch?", "Do we have a sponsor?", "Does the name Halloran mean anything to you?", "what do you know about halloran mutual"]
    when: [chapter == 2, variant.celeste == sponsor, flag.saw_contract or secret.celeste != hidden]
    hidden: true
    say: "They're insurers, with a lighthouse. They aren't ours, and I've had nothing from them in writing. If you have seen something in writing, I'd prefer it to come from whoever it belongs to."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "More than I wish to. Ten years, and their name on the hall, on one person's initials. I'd have liked to be asked. I should have said no, but I'd have liked it."
  you_claimed_it:
    asked: ["Do you mind that I told the clerk it was me?", "Was I wrong to claim the page?", "I took the blame in there", "What do you think of my confession?", "are you cross with me for saying i sent it"]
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
    asked: ["Did I handle Mrs Abara badly?", "Is it my fault about the grant?", "How did I do this afternoon?", "I wish I'd done better when she asked", "i made a mess of that with the clerk didnt i", "do you think i messed up today"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "It didn't go well. But you were asked to settle in one afternoon what four of us couldn't say to each other. I've apportioned it, and your share is quite small."
    versions:
      - when: [flag.extension]
        say: "The page is withdrawn and the grant is still open. That's the result that was wanted. I have some notes on the method, but they can wait."
      - when: [flag.page_wronged]
        say: "You named somebody without checking, and it was the wrong one. That part is yours, and you should go and say so. The four thousand dollars belongs to whoever kept quiet."
  box_file:
    asked: ["Is there anything alarming in the lawyer's papers?", "How are you getting on with Pell's box file?", "Have you found any surprises in the legal files?", "What's in the solicitor's box?", "anything nasty in pells box file"]
    when: [chapter == 2]
    hidden: true
    say: "I wasn't given the box file. I've read the will, where the nasty part is clause nineteen. For the rest you'd have to ask Mr Pell, at three hundred dollars an hour."
    versions:
      - when: [decision.lawyers == reader]
        say: "Nothing worse than clause nineteen, so far. It's mostly forty years of his advising her not to, with her replies. I allow myself ten pages a night."
  bank_rang_october:
    asked: ["What had upset you earlier?", "Was that the bank on the telephone?", "You looked shaken a while ago", "Did you have some bad news?", "why were you upset in the storeroom earlier"]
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
  forge_rent_view:
    asked: ["Should Bezalel pay rent for the forge?", "Is it fair to charge the smith?", "Odile gave him the forge on a handshake", "Why do you want rent from him?"]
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
  sorry_named_ines:
    asked: ["I'm sorry I named you to the clerk", "I was wrong to accuse you", "I had no evidence against you", "Can you forgive me for pointing at you?"]
    when: [chapter == 2, flag.page_wronged == ines]
    hidden: true
    say: "Thank you. I've been going back through everything I've done this month, to find what made you think so. If it was only a guess, I can stop. I'd like to stop."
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
