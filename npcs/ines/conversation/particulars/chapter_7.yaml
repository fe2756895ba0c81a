# Small things that Ines can be asked about what happens in and before chapter 7.

conversation:
  not_known_yet:
    asked: ["What haven't I understood yet?", "What should I be asking you?", "You said I didn't know enough", "What am I missing about your confession?", "what dont i know yet", "what is it i dont know yet", "what is it i still dont know about those nights", "why do i keep getting your confession wrong", "what should i have asked you first", "What must I ask you before you try again?", "You said that I don't know enough yet", "What have I missed?", "Is there more to it than the signature?"]
    when: [chapter >= 6, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "You have the facts. You haven't asked what I'm afraid of, or whose face I dread, or which part is the worst. Ask those, singly. I answer short questions."
    why: "I can't volunteer. I can only be audited."
  clock_to_wall:
    asked: ["What have you done with Felix's clock?", "Why can't you look at his present?", "Don't you like the engraving?", "Will you keep that little timepiece?", "why did you turn the clock to the wall", "what are you going to do with the clock"]
    when: [chapter == 7, variant.ines == nurse, flag.ines_tries >= 2]
    hidden: true
    private: true
    say: "It says \"For All the Nights\", and I did four. I can't throw it away, because he meant it, and I can't read it. So it faces the wall. It keeps very good time."
  the_villain:
    asked: ["I'm sorry that you always had to say no", "I hid behind your figures", "It was unfair to leave you the unpopular part", "I leaned on you too much", "sorry i let you be the villain", "im sorry i let you be the villain", "i did let you be the villain over the paintings, im sorry", "I did use you to be the bad guy, and I'm sorry.", "im sorry i made you the villain", "i'm sorry i let you be the villain so often", "i did use you to be the villain and im sorry"]
    when: [chapter == 7, played.the_reckoning]
    say: "Thank you. Somebody does have to say what it costs, and I'd do it again. I should only have liked one of you to say \"Ines is right\" before the vote, and not in the passage afterwards."
    why: "In the passage it's a kindness. At the table it would have been a vote."
  hoped_reply:
    asked: ["What do you hope they will say?", "Do you want to be forgiven?", "How should your cousins take it?", "What's the best outcome of confessing?", "what do you want them to say when you tell them"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "I'd like them to be angry, in the right amount, and then ask me what's for lunch. What I can't have is being told that it's all right before I've got to the figure."
    why: "If I'm forgiven before the figure, it's somebody else that they've forgiven."
  fair_wage:
    asked: ["Can the gallery afford to pay you?", "What salary would you ask?", "How much is your work worth?", "Where would your pay come from?", "could the gallery pay you a salary", "what would a fair wage be", "what if we paid you a salary", "could we pay you properly", "could we pay you a salary", "could we afford to pay you a salary"]
    when: [chapter == 7]
    say: "I'd do it for half what a firm pays, and the fund hasn't got half. The only wage here big enough to cut is yours, and I wish I hadn't noticed. Three days a week elsewhere would be cheaper."
  staff_provision:
    asked: ["Is there provision for Marcus and Bezalel?", "What about the old men if we shut?", "Would the staff get pensions?", "Who looks after the gardener and the smith?", "what happens to marcus and bezalel if it closes", "is there anything in the accounts for marcus and bezalel if it closes", "is there money for marcus and bezalel whatever happens tonight"]
    when: [chapter == 7]
    say: "There's nothing, and I've looked all week. One has a bench and the other a handshake. Pensions could be voted, off the top. The only sum they could come out of is my back pay."
    more: "I'm not refusing. I'm saying where it is."
  who_applied:
    asked: ["Did you apply for that job?", "How did Harbottle's hear of you?", "Were you headhunted?", "When did you write to them?", "did you apply to harbottle and crewe or did they come to you"]
    when: [chapter == 7, played.iness_way_out]
    say: "I applied. It was one bad night, and I had a stamp. I thought of it as a valuation, and then they went and made an offer."
    why: "I wanted to know what I'd fetch."
  two_columns:
    asked: ["What are your reasons for and against?", "Read me your pros and cons", "How do going and staying come out equal?", "What's on each side of the list?", "what's in your two columns", "do the columns still come out even", "what were in your two columns", "what's in the two columns", "what was in the two columns", "what was in your two columns"]
    when: [chapter == 7, played.iness_way_out]
    say: "For going: salary, evenings, a pension, a dry ceiling. For staying: there's only one entry, and it's three names. I can't think why it balances."
    more: "I've tried writing the names smaller. It makes no difference."
  vault_in_law:
    asked: ["Is the vault an asset?", "What does the will say about opening it?", "Have you valued what's behind the door?", "What are the legal effects of turning the keys?", "does the will say what happens once the vault is open", "is the vault on the books"]
    when: [chapter == 7]
    say: "I carry it at nil. Opening it has no legal effect that I can find. It would only mean that four people had said \"for good\" in front of each other, which is why I'm frightened of it."
    why: "Anything with legal effect can be undone by a lawyer. This couldn't."
  one_key_short:
    asked: ["What if somebody won't turn their key?", "Can three open the vault?", "Is there a way round one refusal?", "Suppose a cousin holds out at the door?", "what if only three of you turn your keys", "what happens if one of you wont turn their key", "what happens if one of you wont turn the key", "what happens if only three keys turn"]
    when: [chapter == 7]
    say: "It stays shut. I've tried it on paper with three. We should then take the next item, and be very careful not to look at anybody."
  heron_back:
    asked: ["Why is Dex so odd about that drawing?", "Have you seen the reverse of the heron?", "Did you check the inscription?", "Do you suspect anything about the bird?", "have you worked out why dex won't let you see the back of the heron", "did you check the back of the heron"]
    when: [chapter == 7]
    hidden: true
    say: "I usually look at the back of a thing, and with the heron I've not been able to. I've drawn no conclusion. I've left a space for one."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "I know why now. I had been ticking that heron for months on his say-so. I look at the back of everything since, including Dex."
  notes_on_you:
    asked: ["What have you written about me?", "How do I appear in the minutes?", "Do you keep a file on the caretaker?", "What's my entry in your records?", "what do your notes on me say", "what have you put me down as in the minutes", "How will my seat appear in the minutes?", "Have you found a heading for me?", "Is my sitting down still irregular?", "What am I to be listed as tonight?", "what will you put down for my chair", "have you worked out how to minute my chair", "have you decided what to put about my chair", "what will you put in the minutes about my chair", "what have you put in the minutes about my chair"]
    when: [chapter == 7]
    say: "\"In attendance.\" It's been that since October. Elsewhere I have a note of whom you'd visited before each vote, which came out at a hundred per cent. It's meant admiringly, in part."
    versions:
      - when: [chose.the_reckoning.wanting == a_chair]
        say: "You've been \"In attendance\" since October. For tonight I've pencilled \"Present\". It's the word that I use for us."
  forge_rent_off:
    asked: ["Could we let Bezalel off the rent?", "Must the forge go on paying?", "It's wrong to charge the smith", "Can his rent book be torn up?", "could we stop charging bezalel rent now", "can we scrap bezalels rent now", "can we finally cancel bezalels rent", "can we stop charging bezalel rent now", "Must Bezalel go on paying rent?", "Could we cancel the charge on the forge?", "It's shabby to bill him after all he's done", "Will you tear up the smith's rent book?", "will you still charge him rent now you know about the nights", "can we stop charging bezalel rent now that hes famous", "will you drop the forge rent now", "do you still need rent from bezalel", "can we let bezalel off the rent now", "do you feel bad about charging him rent now", "do you feel bad charging bezalel rent", "can we let bezalel off the rent now hes famous", "do we still need to charge bezalel rent", "could we give bezalel his rent back"]
    when: [chapter >= 3]
    say: "He pays no rent. It's a handshake, which I've never known how to file."
    versions:
      - when: [term.forge_rent == agreed or term.forge_levy == agreed]
        say: "It was voted, so I can't waive it by myself, and he'd refuse to be let off. He brings it in coins and waits for the receipt. I've seldom been so ashamed of a correct figure."
        why: "I asked for it. I do know that."
  left_to_pay:
    asked: ["How much do you still owe?", "What's the balance on the nine thousand?", "When will the debt be cleared?", "Are you nearly paid up?", "how much of the nine thousand is left to pay"]
    when: [chapter == 7, variant.ines == nought, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    private: true
    say: "Most of it. At ninety a month it's a hundred payments, and I haven't done a year. I know the figure to the cent, and I'd sooner not hear it aloud."
    versions:
      - when: [came_clean.ines]
        say: "That was gone into when I told them, and I abide by it. The fund is still short by most of it. But it's in the book now, under its right name."
  work_noticed:
    asked: ["I did notice all your work on the books", "The place would have shut without you", "Thank you for two and a half years", "Somebody has been grateful, you know", "I knew you'd been doing the books all that time. I noticed", "i knew how much you did, i should have said", "I didnt mean anyone could do it. this place would have sunk without you", "i knew you were doing the books. i should have said thank you long ago", "i knew you were doing the books. i always knew", "everybody knows you do the books. i should have said so sooner", "the place stands on you and everybody knows it"]
    when: [chapter == 7]
    say: "(The tips of her ears go pink.) I didn't know that it showed. When it's done properly nothing happens, you see. Thank you. Could you say roughly when you noticed?"
    more: "I said \"roughly\". You can see the state that I'm in."
  let_you_finish:
    asked: ["I'm sorry you were cut short in the kitchen", "I spoiled your statement", "I should have kept Felix quiet", "You never got to the end", "i should have let you finish, i'm sorry", "next time ill make felix sit down"]
    when: [chapter == 7, played.ines_sixty_nights or flag.ines_tries]
    hidden: true
    say: "I was interrupted, and I was grateful, so the fault is joint. If it arises again, let me get to the verb."
  being_thanked:
    asked: ["Why can't you bear their gratitude?", "How does it feel to be praised for the nights?", "They think you nursed her yourself", "You flinch when Felix says you were wonderful", "does it hurt when they thank you for sitting up with her?", "why is it so hard when they thank you"]
    when: [chapter == 7, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    private: true
    say: "It's like being paid somebody else's wages. Mrs Adeyemi did sixty nights, and I was in the office with the door shut. Each time that they thank me it's a fresh false entry."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "They've stopped, now they know. It was like being paid somebody else's wages, weekly. I hadn't expected to miss it, and I don't."
  selfish_to_ask:
    asked: ["Was I wrong to ask you not to go?", "I want you to stay, Ines", "Am I holding you back?", "Please don't take that job", "was it selfish of me to ask you to stay", "it wasnt fair of me to ask you to stay"]
    when: [chapter == 7, played.iness_way_out]
    say: "It's what I had been hoping somebody would be selfish enough to say. I've noted the time."
    versions:
      - when: [hardest == ines]
        say: "It's selfish, yes. I'm tired, and you know it. If you want me here it will have to be paid for, in money or in days. I don't say it to be unkind."
  time_off:
    asked: ["What would you do with free time?", "How would you spend your leave?", "What happens after half past five?", "Imagine a whole evening to yourself", "what would you do with twenty five days off", "what would you do with your evenings", "you'd be bored stiff by half past five", "what would you do at half past five"]
    when: [chapter == 7]
    say: "Swim, until I lost count. Then cook something that takes two pans. For the leave, I'd go somewhere with a lighthouse and not be in charge of the tickets."
    more: "I haven't costed it. That's how you can tell it's a daydream."
  journal_page:
    asked: ["Do you want to read what I wrote about you?", "You're in my journal", "I keep notes on all four of you", "Shall I show you your entry?", "Would you still like to see your page in my journal?"]
    when: [chapter == 7]
    say: "I'd assumed that there was one. I expect it says prudence and money. If I ever need to see it I shall ask, and you'll know that things are bad."
    versions:
      - when: [flag.showed_ines_page]
        say: "I've seen it, and corrected it. \"Also swimming.\" I should like it kept up to date."
      - when: [played.ines_asks_proof]
        say: "I did ask, and it wasn't produced. I only ask once. I've assumed the worst, and it's rather dull."
  harsh_on_dex:
    asked: ["Were you too hard on Dex?", "He was already sorry about the heron", "Have you forgiven him the drawing?", "You might have been gentler with Dex", "you were harsh on dex about the heron"]
    when: [chapter == 7, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I probably was. I said what was accurate, and I could see that he had already said it to himself, with worse grammar. I mean to tell him so. I have it down for after the year end."
    why: "It was a relief to have somebody else in the wrong. I'm not proud of that."
  if_felix_lied:
    asked: ["What would bring Felix round?", "Would it change your vote if Felix had deceived you?", "Is Felix the difficulty tonight?", "Could you forgive him a fib?", "would you still vote yes if felix had lied to you", "how do we get felix over the line", "what would you need from felix to get it out"]
    when: [chapter == 7]
    say: "Ask him alone, and wait for the second answer. If he has something to declare, I'd want it from him, before the vote. I can sign over almost anything that's been disclosed."
  premium_rise:
    asked: ["What will the insurance cost now?", "Did telling the truth raise our premium?", "What did the insurers say about the feed sack?", "Is Dex paying the difference?", "how much is the premium going up", "how much will the insurance go up"]
    when: [chapter == 7, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "Seven hundred dollars more, and Dex has said that the difference is his. He asked for a form. I've kept it."
  reserve_again:
    asked: ["Will you ever get your reserve?", "I'm sorry about your rainy day fund", "We'll build the savings up again", "Is anything put by for emergencies?", "ill get your reserve back promise", "id like to get you your reserve back", "can we put your reserve back in the envelope", "can we put your reserve back now were in the black", "can we fill your envelope back up"]
    when: [chapter == 7]
    say: "Please don't promise; I should only enter it. I keep planning a reserve and it keeps turning into roof. In two years, if nobody's silly. I have the envelope."
  green_pencil:
    asked: ["Have you used the green pencil?", "Did the line ever go up?", "Has there been a day worth marking in green?", "What colour is the year's total?", "did you get to use the green pencil"]
    when: [chapter == 7]
    say: "I did the next two years in it, faintly. It's the first time that the line has gone up, and it hasn't happened yet."
    versions:
      - when: [fund < 0]
        say: "Not on this year, which is red. I've sharpened it, though. The line goes up the year after next, if we're here."
  the_trains:
    asked: ["Did you know that the trains were running?", "Why did you never challenge Celeste's excuse?", "You kept quiet about her missed Friday", "Why shield Celeste?", "why did you cover for celeste about the trains"]
    when: [chapter == 7, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I knew that they ran; I can hear them from the office. But she'd missed the last day, and she would have to have that for life. I didn't see the need to add interest."
    more: "I nearly disclosed it at the funeral. I said \"Fifty\" instead."
  three_outcomes:
    asked: ["Which outcomes have you prepared for?", "What might happen at the meeting?", "Which result do you mind about?", "What are our choices tonight?", "what are the three outcomes", "what are your three outcomes"]
    when: [chapter == 7]
    say: "We go on ourselves; we hand it to somebody else; or we fail to agree. There's a folder for each. I notice that I've used the good tabs on the first."
    versions:
      - when: [not flag.title_safe]
        say: "We buy it back; we let it go properly; or we fail to agree, and it goes anyway. The second is correct. I keep rereading the first."
  which_manager:
    asked: ["Who would the manager be?", "Have you a candidate in mind?", "What sort of person could run this place?", "Have you drafted the advertisement?", "who would you hire as manager", "who would you trust to manage this place"]
    when: [chapter == 7, flag.title_safe]
    say: "Nobody we know. Somebody with references, no imagination and a home to go to. I've drafted the requirements, and I'm afraid that they describe me."
  tea_known:
    asked: ["How did you know the way I like my tea?", "That cup in the kitchen was perfect", "Who noticed what I drink?", "It was kind to make me tea first", "thank you for the tea, how did you know how i take it"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I've bought the tea for two and a half years, and I know where it goes. We didn't think that you should be accused of things without a drink."
    more: "You have a cup that you prefer, as well. I put it at the front."
  paid_laszlo:
    asked: ["What did Laszlo cost us?", "How much went on the summons?", "What was the final bill for the claim?", "Did your uncle get any money?", "how much did we end up paying laszlo", "how much did we pay him in the end", "how much did we give laszlo in the end"]
    when: [chapter == 7]
    say: "Nothing to him, so far. It has all gone on the law, which is like paying somebody to watch you fall downstairs."
    versions:
      - when: [decision.summons == settle]
        say: "Nine thousand dollars, which was half of what he asked. I have feelings about that figure, but it's over."
      - when: [decision.summons == pay_up]
        say: "Eighteen thousand dollars, all that he asked. It was acknowledged by a clerk."
      - when: [decision.summons == welcome]
        say: "Not a dollar. We gave him forty-one paintings and he left them where they were. I've entered it under goodwill."
  nurse_gone:
    asked: ["Why did Mrs Adeyemi stop coming?", "Who sat up in the last week?", "Why only sixty nights?", "Couldn't you have kept the nurse on?", "where did the nurse go on those four nights"]
    when: [chapter == 7, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    private: true
    say: "Nine thousand dollars is sixty nights, and Odile took sixty-five. Mrs Adeyemi went to another case. I couldn't sign the name a second time, so I did Monday to Thursday myself."
    more: "She offered to come for nothing. I said that it wouldn't be regular. I think about that."
  minuted_row:
    asked: ["Do you regret minuting the insult?", "Was it any comfort to have it on record?", "That page of the minute book is horrible", "Should the sentence have been read out?", "did having it in the minutes help at all", "could we strike it out of the book", "i should never have had that friday put in the minutes", "can that sentence be taken out of the minutes"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "I had always believed that things were better written down. It's page and line now, and signed, and it hurts exactly as much. I have to turn past it every time."
    why: "I thought that once it was in the book it would be out of the room."
  dex_and_ines:
    asked: ["How do you and Dex stand now?", "Are you talking to Dex?", "Would you be sorry to lose Dex?", "Has February been mended between you?", "do you miss dex", "are you and dex ever going to make up", "are you and dex friends now", "will you and dex ever be alright again"]
    when: [chapter == 7]
    say: "He's the only other one who works. I should notice very much if the noises stopped. I haven't told him; he'd want to know what I meant by it."
    more: "I can tell from the office which hammer it is."
    versions:
      - when: [flag.row_pair == ines_dex, flag.row_mended]
        say: "He said that I was asleep when it mattered, and then it was put right. We're a little formal. He has oiled my chair."
      - when: [flag.row_pair == ines_dex]
        say: "I miss him, and he's forty feet away. He said that I was asleep when it mattered. I can't get past it and he can't get round it."
  favourite_bell:
    asked: ["Which bell painting did you like best?", "Is there one of the forty-one you'd keep?", "Did any of Tibor's pictures move you?", "Which canvas would you hang in the office?", "which of the bell paintings did you love", "which painting was your favorite", "which bell painting do you like best", "which of the bell paintings did you like best", "which painting was your favourite", "which of the paintings did you like best", "which painting did you like best", "which of the bell paintings do you go and look at"]
    when: [chapter == 7]
    say: "Twelve. It has Odile in it, as a girl, shouting. It's thirty-one inches, and so is the space over the desk. I only happen to know that."
    more: "Of the others, I prefer the ones where he's only slightly out."
  laszlo_and_paper:
    asked: ["Does Laszlo know about Tibor's release?", "Was I right about the pencilled lines?", "Should he have heard what his father wrote?", "Has anybody shown him the paper?", "did you ever tell laszlo about his fathers paper", "should i have rubbed out the pencil"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "I've told Laszlo nothing, and I can only speak to documents that have been put in front of me. If you have one, think before you show me. I should have to circulate it."
    versions:
      - when: [flag.release_rubbed]
        say: "What I've seen is ink. If there was ever pencil, and somebody altered an exhibit, I mustn't be told. I should think that they meant it kindly, and that it wasn't theirs to rub."
      - when: [flag.release_out, decision.summons == contest or decision.summons == deadlock]
        say: "It went to the judge, so he knows, pencil and all. It was correct to use it. I've been saying so to myself at intervals."
      - when: [flag.release_out]
        say: "I haven't told him. There's no case now, so it isn't material, and his father asked. It's the first thing I've ever been glad to leave off a return."
  two_years:
    asked: ["Could the gallery really pay its way?", "Do you believe your own forecast?", "How long until we break even?", "What have you pencilled under the total?", "can we really manage two more years", "can the gallery survive another year", "could it really pay for itself in two years", "can the gallery really pay for itself"]
    when: [chapter == 7]
    say: "I have a figure, and I'd like it witnessed. Help me close the year, and you can read it upside down."
    versions:
      - when: [knows.final_accounts]
        say: "Within two years, with four people pulling one way. I checked it in case I was only wishing. The arithmetic is sound. It's the four people that are an estimate."
  why_vault_now:
    asked: ["What has changed your mind about the vault?", "Could you commit to this for good?", "Aren't you wary of a promise with no end date?", "Why trust the door now?", "why are you so sure about opening the vault now"]
    when: [chapter == 7]
    say: "I'm not sure of it at all. It has no end date, and it amounts to saying that there's nothing further to declare."
    versions:
      - when: [came_clean.ines]
        say: "I told them the worst figure I had, and I'm still here. It's the only real test that this firm has ever had, and it passed. Whether I can afford the evenings is a separate question."
  call_on_me:
    asked: ["Shall I prompt you at the council?", "Could you make your statement tonight?", "Would a question from the floor help?", "Is it too late to confess?", "do you want me to call on you at the meeting tonight", "is it too late to tell them today", "is it really too late to make your statement", "is it too late to tell them before the vote"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "I'd prefer it by daylight, with notice. From the floor I could only do it if I were the last, and relied on you. Then I should be obliged to answer."
  three_days_away:
    asked: ["Could you work there part time?", "Why not split your week?", "Would Harbottle's take you three days?", "Can you do both jobs?", "could three days a week work", "would three days a week there make you happy"]
    when: [chapter == 7, played.iness_way_out]
    say: "Tuesday to Thursday might be had. Dex would have to do the invoices, the wages and the VAT. If you propose it, I should like to be watching his face."
  a_mortgage:
    asked: ["How do we clear the overdraft?", "Would you mortgage the building?", "How long can we last in the red?", "Why does being overdrawn shut the vault?"]
    when: [chapter == 7, flag.title_safe, fund < 0]
    say: "We can't promise each other for ever on an overdraft. To carry on at all we'd borrow on the building, and hang nothing new for five years. I've looked for a second way."
  savings_in:
    asked: ["Will I see my savings again?", "Did my four thousand help?", "I don't regret the Post Office money", "What have you done with my nest egg?"]
    when: [chapter == 7, flag.savings_given]
    hidden: true
    say: "It put us in the black. I can't promise it back, and I've opened a page for you regardless. It's the only debt of ours that I look at for pleasure."
    more: "It has your name at the top, in ink. I didn't do a draft."
  ines_squaring:
    asked: ["Why are you tidying a tidy desk?", "You've straightened that three times", "Are you nervous, Ines?", "Is there any work left to do today?"]
    when: [chapter == 7]
    say: "Everything's done, that's the difficulty. I was ready at ten to eight. If you'd like to disarrange something, I should be grateful."

  refund_7:
    asked: ["Could your savings be returned to you?", "Let me make good your holiday money", "I shouldn't have let you pay in", "Won't you take the twelve hundred again?", "can i give you the 1200 back"]
    when: [chapter == 7, chose.ines_correction.reckoning == pay]
    hidden: true
    say: "No, thank you. It was owed, and I've had a great deal of use out of not owing it. If you gave it back I should have to open the page again. You may buy me a swim."
  used_her_7:
    asked: ["Did I take advantage of you?", "I let you carry all the unpleasantness", "You deserved an answer in the kitchen", "Was I unfair, relying on you to object?", "i did use you, and you should have had an apology too", "did i use you", "i did use you and i should have said so", "i did use you and im sorry", "do you feel like i used you"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "You did. You knew that I'd say the figure, so you could afford to look sympathetic. I was glad to be of use, which is how it's done. Thank you for raising it. I'll mark it as settled late."
    why: "I'd have said it in any case. I should only have liked some company afterwards."
  comparing_notes_7:
    asked: ["Who started the inquiry into me?", "How did you work out that I'd been steering you?", "Have you been tracking my movements?", "Did you organise that tribunal?", "whose idea was it to compare notes on me", "did you keep a chart of me leaving rooms", "how long have you all been comparing notes on me", "when did you start keeping track of me leaving rooms", "who started comparing notes on me"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "Felix remarked that you always dropped in before a vote, and I put down my fork. After that it was only a matter of a chart. Four columns, six months. I've seldom had a cleaner result."
    more: "It isn't a complaint, entirely. It's very good work."
  manager_cost_7:
    asked: ["What salary would a manager need?", "Is there money to hire somebody?", "Who would take this on for our wages?", "Can the fund bear a professional?", "could we afford a manager", "what would a manager cost", "where would we find a manager who'd do all this for what we can pay", "where would we find a manager and who pays them"]
    when: [chapter == 7, flag.title_safe]
    say: "More than you, Marcus and the coal together, since at present it's done by four people for nothing. It could just be met, with no reserve. We should get somebody very young, or somebody with a past."
    more: "I've costed replacing myself. It was rather flattering."
  please_stay_7:
    asked: ["Don't leave us, Ines", "I'm asking you to remain", "Would my asking make any difference?", "Leaving the sums aside, is this where you'd like to be?", "please stay", "if i asked you to stay would it tip the columns", "do you want to stay, never mind the figures", "i want you to stay", "i like the lunch box but id rather you stayed"]
    when: [chapter == 7]
    say: "(She pulls the cardigan's cuffs down over her hands.) It would go in the second column, and it weighs more than I'd allowed. I do want to be here. I only can't go on doing it unpaid, with the light on."
    more: "You might say it again this evening, where it can be minuted."
    versions:
      - when: [hardest != ines]
        say: "(She pulls the cardigan's cuffs down over her hands.) Yes. I should like to. I've been waiting for somebody to ask who didn't need anything added up."
  claim_finished_7:
    asked: ["Could Laszlo ever sue again?", "Is the lawsuit finished beyond appeal?", "Are we safe from your uncle now?", "Is there any way the case can come back?", "is the claim really over for good", "is the uncle thing properly over"]
    when: [chapter == 7]
    say: "It isn't over. The building is to be sold unless we can buy him out by tonight. I've read it three times, looking for a comma."
    versions:
      - when: [flag.title_safe, flag.peace_with_laszlo]
        say: "It's over. The title is good, and I've had Mr Pell say so twice. Better than that, Laszlo doesn't want to any more, which is the only security that I really trust."
      - when: [flag.title_safe]
        say: "In law it's finished, and the title is good. He hasn't forgiven us, but that can't be served. I'd be easier if it had been made up."
  proud_of_her_7:
    asked: ["Would Odile think that you'd done well?", "Do you suppose she'd be pleased with your year?", "What would she say to these accounts?", "She'd have been proud of you, Ines", "do you think shed be proud of you"]
    when: [chapter == 7]
    say: "She would look at the last line, and say \"Hm\", and ask if I'd eaten. I've come to think that that was the top mark. I'd have liked it in words, once, for the file."
    why: "She only asked it of people whom she meant to go on having."
  own_wish_7:
    asked: ["What would you like, apart from the figures?", "Forget the gallery: what does Ines want?", "Is there anything that you'd ask for yourself?", "What's your private wish?", "what do you want, never mind the numbers", "what do you want, just for yourself", "what do you want, leaving the sums out of it", "you're twenty seven, what do you want out of life", "what do you want, never mind the figures", "what do you want, forget the numbers"]
    when: [chapter == 7]
    say: "To be asked to something where I'm not the treasurer. And to go home at half past five, and have them still be here in the morning. I haven't been able to get both into one plan."
    why: "I've always supposed that if I left the room, it would all be decided differently."
  kitchen_upset_7:
    asked: ["What had hurt you, when you spoke at the table?", "Why were you so sharp with me earlier?", "What lay behind your complaint?", "You looked near to tears in there", "why were you upset in the kitchen"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "Because I say what things cost, so that everybody else can be generous, and I'm tired of being the price tag. I hadn't known how tired until I heard it read out. It was only meant to be item two."
    why: "Nobody had asked me to be. I just saw that the post was vacant."
    versions:
      - when: [secret.ines == exposed]
        say: "There are two items. The nine thousand was mine to report, and you reported it. And I say what things cost, so that everybody else can be generous, and I'm tired of being the price tag."
        why: "I had a date pencilled in. I might have moved it, but it was mine to move."
  saying_venice_7:
    asked: ["Do you mind covering for Celeste in the town?", "How do you cope with the Venice story?", "It can't be easy for you to fib for her", "What do you tell people about her job?", "do you hate having to say venice", "Do you mind keeping up Celeste's story in town?", "Shall we give up saying that she's in demand abroad?", "I'm sorry that I made you a party to Venice", "Would you rather the bakery knew?", "do you want me to stop the venice business"]
    when: [chapter >= 6, variant.celeste == sacked, came_clean.celeste]
    hidden: true
    say: "I dislike it very much. I say, \"I understand that there is a Venice\", which is accurate, and leave the shop. She's my cousin, and it's the only thing that she has asked me for without a drawing."
    more: "I'd like it stopped, but it's Celeste's to stop."
    versions:
      - when: [flag.celeste_town_knows]
        say: "I don't have to. The town knows, and has been rather nice. It's a great saving."
        hidden: true
  bill_pages_7:
    asked: ["What did you find in Mr Pell's itemised bill?", "Why did you say \"Ah\" over the solicitor's account?", "What had we been charged for?", "What were items thirty-one and forty?", "what was on the other eight pages of pells bill", "what made you say ah at pell's bill"]
    when: [chapter == 7, flag.bill_read or decision.costs != none]
    hidden: true
    say: "About a page and a half was law. Item 31 is Felix, ringing up to chat, for eleven hours. Item 40 is Celeste's hat. The rest is Mr Pell thinking, at three hundred an hour."
    more: "He charged for reading my query about the charges."
    versions:
      - when: [decision.costs == means, not flag.bill_read]
        say: "Celeste put it in the range, so I sent for a copy. About a page and a half was law. Item 31 is Felix, ringing up to chat, for eleven hours. Item 40 is Celeste's hat. The rest is Mr Pell thinking, at three hundred an hour."
        more: "He charged for the copy."
  goodwill_7:
    asked: ["How did you enter the gift of the paintings?", "What is it like to give something away?", "Did you enjoy being generous to your uncle?", "Have you found a use for the Goodwill heading?", "what did you put in the goodwill column", "how did it feel giving laszlo a present", "what did you put under goodwill"]
    when: [chapter == 7, decision.summons == welcome]
    hidden: true
    say: "Under Goodwill. \"Forty-one, to L., with love\", and no figure. It's the first present that I've ever been able to afford, and I felt quite drunk. I keep turning to the page."
    more: "I've since gone over \"with love\" in ink."
  without_you_7:
    asked: ["Could the four of you cope with no caretaker?", "Am I dispensable?", "What would break first if I retired?", "Would the place stand up without me?", "could you run this place without me"]
    when: [chapter == 7]
    say: "We could. I've been through it, and it would take two people and a list, and we should have to speak to one another directly. You aren't necessary. I should like you to know that, and stay anyway."
    why: "I've been necessary. I don't recommend it."
  walking_club_7:
    asked: ["Might you take up walking again?", "Will you rejoin your Sunday ramblers?", "Shall you get your weekends back?", "Are the boots coming out this spring?", "going back to the walking lot?"]
    when: [chapter == 7]
    hidden: true
    say: "If I have Sundays, after tonight. I should go under another name and say that I was bad with money. I'd like to be at the back, with a flask, looking at a sheep."
    versions:
      - when: [decision.vision != blend]
        say: "I never quite stopped, but I'm treasurer, so it's only work with a view. I'd like to go under another name, and be at the back, with a flask, looking at a sheep."
  being_silly_7:
    asked: ["What do you mean by nobody being silly?", "What would spoil your two-year forecast?", "Can those three really be sensible so long?", "That's a large assumption about your cousins", "what counts as being silly in the next two years", "two years if nobody's silly. have you met them"]
    when: [chapter == 7, knows.final_accounts]
    hidden: true
    say: "No atrium, no lawsuits, nothing promised to anybody in the bakery, and no wall opened without a reason. I have met them, yes. I've allowed for one silliness a quarter, between us."
    more: "I include myself. I have been known to buy tea towels."
  quill_money_7:
    asked: ["Would the fund stretch to something in Quill's window?", "Is there money to buy a picture back?", "Could the gallery pay the dealer?", "May I have a cheque for Mr Quill?", "can we afford to buy something back from quill"]
    when: [chapter == 7]
    hidden: true
    say: "Not without a vote, and I should have to be told what it was. If it's a thing that somebody would prefer to put right privately, I suggest that you go and help them, and I'll be looking at the ledger."
    versions:
      - when: [variant.dex == sold, (came_clean.dex or secret.dex == exposed), not flag.heron_home]
        say: "The heron. I've offered, and Dex won't have it out of the fund. He has nearly enough in an envelope. What he needs is somebody whom Quill will serve."
        hidden: true
      - when: [variant.dex == sold, (came_clean.dex or secret.dex == exposed), flag.heron_home]
        say: "There's nothing of ours left at Quill's, that I know of. The east wing has its full count, and the fund wasn't asked for a cent."
        hidden: true
  release_kept_7:
    asked: ["What if I had been hiding Tibor's release?", "Suppose that the missing deed was in my pocket all along", "I kept a document from you", "Would you forgive me for sitting on the evidence?", "I found Tibor's release a month ago and never told you.", "what would you do to me if i'd had tibor's release in my coat the whole time", "What if Laszlo never had a claim?", "I have been keeping Tibor's paper from you", "Suppose that we paid for nothing", "There was a release all along", "what would you say if i told you we neednt have paid laszlo", "i found tibors release under the kitchen table and kept it in my coat"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "I should be extremely angry, and tell you what it had cost, to the dollar. Then I'd ask whom you were sparing. Don't show me unless you mean it. If I see it, I shall have to circulate it."
    versions:
      - when: [flag.release_out]
        say: "I've seen it now. Any delay has been costed, and I shan't read you the figure. I know whom it would have hurt. I've sat on an item myself."
        hidden: true
  dex_trying_7:
    asked: ["What has Dex been trying to tell you all?", "Why did he call you together and then say nothing?", "Did you understand what Dex was getting at?", "Do you believe it was only about repairs?", "what do you think dex was trying to say up there"]
    when: [chapter == 7, not came_clean.dex, secret.dex != exposed, flag.dex_tries]
    hidden: true
    say: "It wasn't maintenance. He has never in his life consulted us about maintenance. I have a guess, and I'm not entering it. I should like him to get to the end, and I'd bring a cushion."
  outstanding_7:
    asked: ["Who else has something to declare?", "Which of the others hasn't come clean?", "Are there other undisclosed items in the family?", "Can you tell who's holding back?", "who else has a statement outstanding", "who else do you think has a statement outstanding"]
    when: [chapter == 7]
    say: "I don't have evidence, so I shan't give names. But people with nothing to declare don't keep taking out a key and looking at it. See them singly, before the meeting. They can't be taken as a batch."
    versions:
      - when: [came_clean.celeste, came_clean.felix, came_clean.dex]
        say: "None of the other three. They have all reported, and I've ruled them off. I'm aware of how that sentence is constructed."
  only_year_7:
    asked: ["Why will you commit to no more than twelve months?", "Couldn't you promise longer?", "What's the attraction of a renewal?", "Why not say for good?", "why only one more year"]
    when: [chapter == 7, flag.title_safe]
    say: "Because I can see the end of it. For good is a declaration that there's nothing further to declare, by four people, with no review. I'd like to sign that. I won't until it's true."
    why: "I've never broken an undertaking. It's largely by not giving them."
  no_thief_7:
    asked: ["I never took you for dishonest", "You're no criminal in my eyes", "Nobody could think you a crook", "You have an honest face, Ines", "you never looked like a thief to me"]
    when: [chapter == 7, flag.twelve_wronged == ines or (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "Thank you. I've spent some time in front of the mirror, trying to see it. It's the only asset that I've ever had, and it helps to have it valued by somebody outside."
    more: "I'd like to be able to say that I never doubted you would think so. It would be rounding."
  weddings_off_7:
    asked: ["Can the garden weddings be called off?", "Must Marcus lose his flower bed to a tent?", "Is it too late to stop the marquee?", "I regret letting out the garden", "can we cancel the weddings and give marcus his dahlias back", "can we afford to cancel the weddings"]
    when: [chapter == 7, term.garden_weddings == agreed]
    hidden: true
    say: "It was voted, and I've budgeted on it, so I can't by myself, and it isn't on tonight's paper. I don't like it either. I have been measuring, to see if a marquee can go round a dahlia."
  curious_7:
    asked: ["Aren't you curious about what's behind the door?", "Wouldn't you like a look inside the safe?", "You pretend not to care about the vault", "Does an unopened box bother you?", "do you want to know whats in the vault or not"]
    when: [chapter == 7]
    say: "Of course I want to know. It's the only thing in the building that isn't on a list. I've measured it from both sides. I simply won't have wanting to know put down as a reason."
    more: "I've also had my ear against it. That was in connection with the damp."
  checked_from_me_7:
    asked: ["I've looked over everything, and you did fine", "Here is a true message: it's all right", "Take my word for it instead of Odile's", "You pass, Ines, and I mean it", "I've checked, Ines, and it's all right. That one's from me."]
    when: [chapter == 7, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "(She does not move for some time.) You've had access to the records. You're independent. I can't find any grounds for rejecting it. Would you initial something? It needn't be today."
    more: "Anywhere would do. There's room on the back of my hand."
  black_figure_7:
    asked: ["What is it like to close the year in credit?", "Are you pleased with the last line?", "No red ink, for once", "You must be proud of that total", "how does it feel to see a black figure at last", "how does it feel to end in the black"]
    when: [chapter == 7, fund >= 0, knows.final_accounts]
    hidden: true
    say: "I had to hunt for the pen. I've been out of the room and come back, and it's the same. I had expected to feel triumphant, and what I feel is that I might be able to sit down."
  the_pad_7:
    asked: ["It was kind of you to get Dex a sketchbook", "Did you really put drawing paper through as maintenance?", "Why did you buy him something to draw on?", "You've been encouraging his art", "that was a lovely thing, buying dex the pad", "it was nice of you to get dex that pad"]
    when: [chapter == 7, variant.dex == ruined, came_clean.dex]
    hidden: true
    say: "It was six dollars, and it is maintenance. He's the only one who can mend anything, and he goes better when he's drawn something. Please don't call it kind in front of him."
    versions:
      - when: [not played.dex_lighter]
        say: "You're early. I've only priced one. It's six dollars, and it will be maintenance; he goes better when he's drawn something. Please don't call it kind in front of him."
  odile_now_7:
    asked: ["Has the old vote altered your view of Odile?", "Do you judge her for outvoting Tibor?", "What do you feel about her, knowing what the sisters did?", "Is she diminished for you?", "what does three to one make you think of her now"]
    when: [chapter == 7, (came_clean.marcus or secret.marcus == exposed) or (flag.marcus_balked and flag.marcus_balked != earwigs)]
    hidden: true
    say: "I think that she was right, and that it was the worst thing she ever did, and I hadn't known that one entry could be both. I'm fonder of her. I'm also more careful who is out of the room."
    why: "I'd thought that she never looked back. She was doing nothing else."
  stop_the_sale_7:
    asked: ["Did you want to be overruled about the auction?", "Were you hoping that I'd save the paintings?", "Should I have argued with your figure?", "Do you wish we had kept Tibor's pictures?", "did you really want me to stop the sale", "i ought to have stopped you selling them", "im sorry i didnt stop you selling the paintings"]
    when: [chapter == 7, decision.paintings == auction]
    hidden: true
    say: "Yes. I give the figure, and somebody says \"Nevertheless\", and we keep the thing. That's the procedure. I said \"Sell\", and waited, and you all agreed with me. I've never been so let down."
    why: "I can only afford to be sensible because the rest of you aren't."
  felix_speaking_7:
    asked: ["Are you and Felix on good terms?", "Has Felix been cool with you?", "How do things stand with your go-between?", "Is he still bringing you biscuits?", "is felix speaking to you"]
    when: [chapter == 7]
    say: "He's speaking to me. He can't not, it's like a tap. I've begun to be able to tell when he means it, and it's oftener than I had estimated."
    versions:
      - when: [flag.row_pair == felix_ines, not flag.row_mended]
        say: "We're polite. I said in February that there was nobody there to miss, and it was inaccurate, and I haven't issued the correction. He goes on being nice to me. It's dreadful."
      - when: [variant.ines == nought, (came_clean.ines or secret.ines == exposed)]
        say: "He speaks, but he has stopped saying \"lovely\". He cut up her toast because of what I let him think. He's angry, and he's new to it, so I'm giving him time."
  lunch_box_7:
    asked: ["Tell me about your new lunch box", "What will you pack in it?", "Was buying a sandwich tin a decision?", "You can use that box wherever you work", "keep the lunch box either way", "what kind of lunch box", "what kind of lunch box did you get", "what colour is the lunch box", "what sort of lunch box did you get"]
    when: [chapter == 7, played.iness_way_out, hardest == ines]
    hidden: true
    say: "It's grey, with three compartments, so that nothing touches. I shall keep it whichever I do. It implies an hour in the day when one isn't working, and I like having that on the desk."
    more: "I've kept the receipt, but only from habit."
  watching_them_leave_7:
    asked: ["Why did you watch Harbottle's staff leave?", "You spied on your future colleagues", "What did you see from across the street?", "Was it worth the trip, to see an office close?", "you stood across the road spying on auditors going home"]
    when: [chapter == 7, played.iness_way_out, hardest == ines]
    hidden: true
    say: "It was due diligence. At half past five the lights went off, a floor at a time, and they came out with nothing under their arms. One of them was going to a film. I stayed until it was quite dark."
    more: "One of them came back for an umbrella. I was so pleased with him."
  under_thumb_7:
    asked: ["What is the item that you've carried forward?", "What are you covering up on that page?", "Move your hand, Ines", "Why is one line still under review?", "whats the item under your thumb", "what's that under your thumb in the accounts"]
    when: [chapter == 7, not came_clean.ines, secret.ines != exposed]
    hidden: true
    say: "It's an item under review. If you have a specific query, with a document, and nobody else present, I shall have to answer it. Until then my thumb is quite comfortable."
    versions:
      - when: [secret.ines == confessed]
        say: "You know what it is. Nine thousand dollars. I can't rule it off until the owners have been told, and I can't look at it, so it has a thumb on it."
        hidden: true
  ever_tell_7:
    asked: ["Do you intend to confess to your cousins at all?", "Will the missing money stay between us for ever?", "When are the others going to hear?", "Are you ever going to make that statement?", "will you ever tell them about the cheque", "can you really leave without telling them about march"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    say: "I intend to. I have intended to since the spring, and it's become a sort of post. I can't raise it myself. If I were asked to come clean, formally, by daylight, I should have to consider it."
    why: "Every day that I don't, they have one more day of thinking well of me. I've been living on the interest."
    private: true
  vault_barred_7:
    asked: ["What stands in the way of unlocking the vault?", "Why isn't the vault on the agenda?", "What are your conditions for that door?", "What must be done before the keys can turn?", "why cant the vault be opened tonight", "what would get you to open the vault"]
    when: [chapter == 7]
    say: "It's in order, so far as the paper goes. What remains is that each of four people must have nothing to declare, and want to be here. I can't certify that. Ask them singly."
    versions:
      - when: [crisis, flag.title_safe, knows.three_to_one, flag.peace_with_laszlo, fund >= 0]
        say: "The paper is in order. But we aren't speaking, and it takes four people to count to three together."
      - when: [not flag.title_safe]
        say: "It goes with the building, and at present so do we. One can't open somebody else's vault."
      - when: [not knows.three_to_one]
        say: "I won't unlock a thing until somebody can tell me why it was locked. Marcus knows, I think."
      - when: [not flag.peace_with_laszlo]
        say: "One of the keys was Tibor's, and nobody has made it up with his son. I'm told that that's an objection, and I find that I agree."
      - when: [fund < 0]
        say: "We're overdrawn. People can't promise each other for ever on an overdraft."
  your_pension_7:
    asked: ["Is there any provision for my old age?", "What do I retire on?", "Did Odile put anything by for the caretaker?", "Am I entitled to anything when I stop?", "do i have a pension", "do i get a pension"]
    when: [chapter == 7]
    say: "There's none. I looked, and then I looked in the wellington. You have the lodge while you're kept on, and whatever you've saved. It's a disgrace, and I ought to have raised it two years ago."
    more: "Please remember that tonight, before you offer anybody anything."
    versions:
      - when: [flag.savings_given]
        say: "There's none, and now we've had your savings as well. You have the lodge while you're kept on, and a page in my ledger. It's a disgrace, and I ought to have raised it two years ago."
        more: "Please remember that tonight, before you offer anybody anything else."
  kinds_of_error_7:
    asked: ["What are the four kinds of error?", "Finish your lecture on mistakes", "Which sorts of slip did you not get to?", "How do accountants classify blunders?", "what are the other two kinds of error"]
    when: [chapter == 7, variant.ines == nought, flag.ines_tries]
    hidden: true
    say: "Omission, commission, principle and original entry. The last is when you simply write down the wrong number. I always put it at the end, since nobody stays."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "Omission, commission, principle and original entry. Mine was the fourth, and then, for a year, the first."
        hidden: true
  pay_herself_7:
    asked: ["Why not write yourself a pay cheque?", "You control the money, so take a salary", "Couldn't you just put yourself on the payroll?", "What stops you paying your own wages?", "why don't you just pay yourself a wage, you've got the cheque book"]
    when: [chapter == 7]
    say: "Because I have the cheque book. That's the whole reason. It would need four votes and a source, and I've never been able to put it on the agenda without its turning into roof."
    why: "The person who signs mustn't be the person who's paid. It's the first thing that they teach you."
  dex_on_paper_7:
    asked: ["Could Dex be trusted with the invoices?", "Would you leave the VAT to a man who burns forms?", "Dex in the office would be a disaster", "Is he up to the accounts?", "three days at harbottle's and dex on the paperwork? he barbecued a tax return"]
    when: [chapter == 7, played.iness_way_out]
    hidden: true
    say: "He'd be slow, and he would hate it. But he says when he doesn't understand a thing, which puts him ahead of most of the profession. I should keep copies, and take away the matches."
  letter_lost_7:
    asked: ["Does Laszlo's overcharge matter so much?", "I never served your demand for the interest", "Is the fifteen hundred worth another quarrel?", "Couldn't we let your uncle keep the difference?", "i lost your letter to laszlo. on purpose", "is fifteen hundred dollars worth starting the war again"]
    when: [chapter == 7, played.laszlo_parked]
    hidden: true
    say: "It was fifteen hundred dollars, charged twice, and I was right. It isn't worth a war, no. I knew that when I gave it to you and not the postman. I shall put it down as lost in transit."
    versions:
      - when: [chose.laszlo_parked.window == serve]
        say: "He paid, and it was owed. I've banked it. I saw his face from the office, before he noticed the envelope, and I'd have preferred to be wrong."
        hidden: true
  double_line_7:
    asked: ["Why does closing the year need a witness?", "What does the double line mean?", "Is it really a tradition to be watched?", "What happens when you rule off?"]
    when: [chapter == 7]
    say: "Two lines mean that nothing more can be done to it. It's the only time that anything is over. The tradition dates from this morning. I didn't want to do it by myself."
    more: "I use the steel ruler. You may hold the other end."

  knew_of_fall_7:
    asked: ["Had you heard about Dex's accident?", "Did he report coming off the ladder?", "Dex hurt himself this winter", "Is his fall in the accident book?", "did you know dex fell off the ladder"]
    when: [chapter == 7, term.dexs_scaffold == agreed, played.the_reckoning]
    hidden: true
    say: "He didn't report it. I had noticed that he'd started carrying things in the other hand, and I didn't ask, because I knew whose saving it was. It's twelve hundred dollars and a wrist. I have entered both."
    more: "I carry things for him now, and say that I was going that way."
  case_unpacked_7:
    asked: ["Is your case still packed?", "Have you put your things away since February?", "Are you still ready to take the bus?", "What became of the suitcase?", "have you unpacked your suitcase"]
    when: [chapter == 7, flag.row_hurt == ines]
    say: "It's unpacked as to clothes, because I needed them. The label is still on, and I haven't put it back on top of the wardrobe. I walk round it twice a day."
    versions:
      - when: [flag.row_mended]
        say: "That same night. It took four minutes, since it had been packed in the order of unpacking. It's on top of the wardrobe, with the spare blanket in it, so that it would be a nuisance to get down."
  tip_columns_7:
    asked: ["What would break the tie between your columns?", "How will you decide, if they come out equal?", "What would swing it for staying?", "Something must weigh more than the rest", "what would tip the two columns"]
    when: [chapter == 7, played.iness_way_out]
    say: "Very little. Somebody's having noticed would do it. It has no cash value, so I haven't been able to put it in myself."
    versions:
      - when: [hardest == ines]
        say: "Some evenings, or a wage. Three days a week at Harbottle's would balance it on this side. Gratitude won't, I'm afraid; I've already allowed for that."
  hand_went_up_7:
    asked: ["Could you own up if you were simply asked?", "Your hand nearly went up by itself", "What would you say first, with only me listening?", "Suppose that I put one short question", "your hand went up when i asked who wrote the cheque", "if i just asked you who wrote the cheque, could you say it", "if its just us two, what would you want to say first"]
    when: [chapter == 7, variant.ines == nought, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "Yes. That's how it would have to be. If somebody says \"Who wrote it?\" my hand starts up before I can draft anything; it's from school. \"I did. And she was never vague.\" There. It's the next second that I can't picture."
    more: "Ask me to come clean, and then ask it in front of them. Don't add anything."
  eulogy_amends_7:
    asked: ["Have you apologised to Celeste for \"Fifty\"?", "What does your record say about the eulogy?", "Will you ever say sorry for the funeral?", "You could let her have the ten years", "how is your note of the eulogy worded", "will you apologise for correcting the eulogy"]
    when: [chapter == 7]
    say: "My note reads, \"C. said sixty. Corrected.\" I've since added, \"Unnecessarily.\" I can't apologise for the figure. I could for the moment, and I have it drafted, but she always begins speaking."
    why: "She was doing it beautifully, and I had only been useful. I think that's why it carried."
  sugar_bowl_7:
    asked: ["Who was looking at the sugar?", "You wouldn't meet my eye in the kitchen", "Did somebody at that table look guilty?", "Why were you studying the bowl?", "was it you staring at the sugar"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I didn't minute it. If somebody found the sugar interesting, that's for them to raise."
    versions:
      - when: [secret.ines == confessed, not came_clean.ines]
        say: "It was. I can't say that I was the only one. I was calling you to account with an item of my own outstanding, and you knew it, and said nothing. There were thirty-one lumps."
  wednesday_coat_7:
    asked: ["Was it you in Odile's big coat?", "Where were you on the Wednesday that the page went?", "Will you tell me who posted the application?", "It's long enough ago to own up about the county", "will you tell me now about wednesday night and the big coat"]
    when: [chapter == 7]
    hidden: true
    say: "It wasn't I. The only thing of hers that I wear is the cardigan. As to who it was, I regard the matter as time-barred."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_confided]
        say: "It was I, as you know. The deadline was going to pass while we discussed it, and the coat was in the passage, and it was cold. I signed for three other people, and I haven't enjoyed an envelope since."
      - when: [variant.page_sender == ines]
        say: "(She does up a button.) That file is closed. I'd only observe that it was a cold night, that there was a deadline, and that the coat was nearest the door."
  other_face_7:
    asked: ["Can you remember Odile's face now?", "Did number twelve give her back to you?", "Do you still see only the last week?", "Is it the girl in the tower that you picture?", "can you see her other face now, the yelling one"]
    when: [chapter == 7, variant.twelve == ines]
    hidden: true
    say: "About two times in three. I get the last face, and wait, and then she leans out of it and shouts. It wears a little with use. But I've had several nights of five hours."
    more: "She's generally telling somebody that he's missed a bit. I find it soothing to have an omission reported."
  twelve_buy_back_7:
    asked: ["Could number twelve be recovered?", "Can we afford to get the one with Odile in it?", "Who has twelve now?", "I wish we'd kept that one picture", "could we buy number twelve back"]
    when: [chapter == 7, decision.paintings == auction]
    say: "Not out of the fund; I've done the sum more often than it needed. It would cost more than we got, and the buyer would have to be willing. I've kept the lot number. It's in the front of my diary."
    versions:
      - when: [flag.twelve_home]
        say: "That one came home, and it's Marcus's. I don't propose to make him an offer. I may find that I have business behind the bakery."
  which_outcome_7:
    asked: ["Which outcome do you want yourself?", "What would you like to become of the place?", "Which of your three folders are you hoping for?", "You said that you mind which", "which one do you mind about", "what do you think should become of the gallery"]
    when: [chapter == 7]
    say: "That we go on, ourselves, all four. A manager is the prudent course and I may well argue for it. I should like to be out-argued, by somebody who had thought about my evenings."
    versions:
      - when: [not flag.title_safe]
        say: "That we're still speaking on Monday. The sound course is to let it go, properly, and I shall say so. I'd be glad to be shown a figure that made me wrong."
  sleeps_in_car_7:
    asked: ["Do you spend nights in your car?", "I've seen you sitting in the car with the engine off", "Why don't you go home to bed?", "Is the car the only place where you can rest?", "have you been sleeping in your car"]
    when: [chapter == 7]
    say: "Not as a practice. I sit in it, because it's the only room I have with no paper in it, and occasionally some time goes missing. I do go back to Station Road. I'm paying for the bed."
    more: "The seat goes back. I found that out by accident, and I haven't made a habit of it."
  happier_without_7:
    asked: ["Do you believe that they'd be happier without you?", "Does the laughing still stop when you come in?", "Do you feel like the spoilsport?", "They like having you there, you know", "do you still think they laugh more without you", "Do you still think they're happier when you're out of the room?"]
    when: [chapter == 7]
    say: "I did think so, in October. I've since stood outside the kitchen and timed it, and they laugh about the same. When I go in, some of it is at me, but they move up. I've withdrawn the finding."
    more: "Last week Dex saved something until I'd arrived. It wasn't very funny. I've kept it."
  last_week_talk_7:
    asked: ["What did Odile say to you during those four nights?", "Did you two talk, near the end?", "What were your last conversations about?", "Did she tell you anything while you sat up?", "what did you and odile talk about that last week"]
    when: [chapter == 7]
    say: "The time, chiefly. She asked, and I told her, and she said that it couldn't be. Once it was the price of oil. I kept waiting for the important part, and I think now that that was it."
    more: "She once instructed me to go to bed, and then queried where I was going."
  say_it_for_her_7:
    asked: ["Shall I make your statement for you?", "I could tell them on your behalf", "Would it be easier if they heard it from me?", "Let me do the talking", "would you like me to say it for you", "do you want me to just say it for you"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "No, thank you. It would be much easier, and then it would have been reported, and not declared. I'd never be able to sign anything again. Ask me to come clean, and sit where I can see you."
    why: "They'd be looking at you. I think that I have to be looked at."
  counting_votes_7:
    asked: ["Are the votes there for another year?", "Have you counted heads for tonight?", "How many would carry on?", "Who is against going on?", "do you have three votes for another year"]
    when: [chapter == 7, flag.title_safe]
    say: "Three would be no use; it takes four. I haven't canvassed, since that's your department. My estimate is that two want to be asked and two want something in return. Ask each of us what it would take."
  figures_without_dex_7:
    asked: ["Does your forecast survive losing Dex?", "What is Dex worth to the gallery?", "Could we afford it with one cousin fewer?", "Your sums assume that he stays", "do the figures still work if dex leaves", "Could we pay for repairs with Dex away?", "What does a hired roofer charge?", "Can the budget spare Dex for a summer?", "Who pays for the slates if he goes?", "is there money for a roofer if dex goes sailing"]
    when: [chapter == 7]
    say: "Only just. A roofer is sixty dollars an hour, and Dex is bacon. If he were away for the summers I could find it, out of the reserve. If he went for good I should have to start a new page, and I don't want to."
  the_review_7:
    asked: ["What would be reviewed after a year?", "What happens when the twelve months are up?", "Would you have to vote all over again?", "Explain this annual review", "what happens at the review in twelve months"]
    when: [chapter == 7, flag.title_safe]
    say: "We'd sit at the same table, with the year's figures, and each say whether we would do it again. Anybody could say no without its being a scene. I think that's what would let me say yes."
  felix_price_7:
    asked: ["What might Felix accept in return for his hand?", "Is there a bargain to be made with Felix?", "What does Felix want out of tonight?", "Have you anything to trade him?", "what could you offer felix for his vote"]
    when: [chapter == 7]
    say: "I've nothing that he wants, except the cancellation of his debt, and he'd miss it. He wants us at one table, and not to have to carry the conversation up and down stairs. Offer him Sundays, or a rest, and have him state a preference."
  if_card_wrong_7:
    asked: ["Would you want to be told if the message were mistaken?", "Suppose that the index card isn't accurate", "Is a comfort any use if it's false?", "Have you thought of checking what Felix told you?", "would you want to know if your card was wrong"]
    when: [chapter == 7, variant.felix == messages, "not (came_clean.felix or secret.felix == exposed)"]
    hidden: true
    say: "(Her hand goes to the cardigan.) Yes. I should always want to know. I'd want it from the source, and not from you, and I should like a moment's notice. Please don't go on."
    why: "A wrong figure doesn't improve by my being fond of it."
  replace_you_7:
    asked: ["What would a new caretaker cost?", "Could you hire somebody in my place?", "Is there money for my successor?", "I must be cheap to replace", "can you afford to replace me"]
    when: [chapter == 7]
    say: "More than we have. At current rates you're about two and a half people, and we pay for most of one. We should have to do it ourselves, from a list. That isn't a reason for you to stay, and I'd be angry if you made it one."
  what_it_weighed_7:
    asked: ["How heavy has it been, carrying the place?", "What has all this taken out of you?", "I never asked what it cost you", "Was it very hard, being leaned on?", "what did it weigh, all of it"]
    when: [chapter == 7]
    say: "Two and a half years of evenings, most of my savings, and about four hours a night. I can give you that. The rest was being the only one who knew how bad it was, and coming down to breakfast. I haven't a unit for that."
    more: "It's less, now that it's been asked about. That oughtn't to be possible."
    versions:
      - when: [mood.ines == wary]
        say: "Heavy. It's rather late to enquire."
  deserves_pay_7:
    asked: ["You have earned a proper wage", "It's wrong that you work for nothing", "You ought to have your evenings back", "Somebody should have paid you long ago", "you deserve a salary and your evenings", "you deserve to be paid"]
    when: [chapter == 7]
    say: "Thank you. I think so too, and I've never had it seconded. It would be of more use at eight o'clock, in the hall, with a suggestion as to where it comes from."
    more: "I should go red, and query it. You'd have to go on regardless."
  post_not_sold_7:
    asked: ["Are you cross that I wouldn't sell Laszlo the post?", "That was two thousand dollars that I refused", "You told him when we're open", "Should I have taken his money in the square?", "do you mind that i turned down laszlo's two thousand", "it was kind of you to tell him our opening days"]
    when: [chapter == 7, played.laszlo_after_court, chose.laszlo_after_court.costs == leave]
    hidden: true
    say: "I minded for the length of the square. It was an excellent price for a post. But he asked which days we were open, and I heard myself tell him. It's public information. I needn't have said it so distinctly."
  two_thousand_in_7:
    asked: ["How have you recorded Laszlo's cheque?", "Has his money gone into the fund?", "What heading is your uncle's payment under?", "We had two thousand dollars from him today", "have you entered laszlos two thousand"]
    when: [chapter == 7, chose.laszlo_asks_marcus.who == cover or chose.laszlo_after_court.costs == sell or chose.laszlo_room.lodger == let]
    hidden: true
    say: "It's in, under other income, in pencil. It's the first money that has ever come from that direction, and I had to turn the ledger round to be sure. I haven't asked what was said to get it."
    versions:
      - when: [chose.laszlo_after_court.costs == sell]
        say: "It's in, under disposals. \"Post, one, sooty.\" It was a very good price, and I said so, and I don't care for the entry."
  vault_nerves_7:
    asked: ["Does the thought of opening the vault alarm you?", "What if there's a fortune behind the door?", "Would treasure alter your decision?", "You seem anxious about the keys", "are you nervous about opening the vault", "if the vault was full of money would that change anything"]
    when: [chapter == 7]
    say: "I'm nervous, and not of the contents. If it were full of money I'd do the roof and still have to decide whether I live here. Turning the key says \"for good\". I've never signed anything without an end date."
    more: "There won't be money. She would have spent it on a shipwreck."
  tick_while_7:
    asked: ["Shall we check the figures together?", "I'll call them over if you like", "Let me do the ticking for once", "Would you like company at the ledger?", "id be glad to tick while you read"]
    when: [chapter == 7]
    say: "I should like that. You say \"nought\" properly, and you don't comment. I might even let you tick, for once. Offer to help this afternoon, and I'll see what's left that could be checked twice."
  odile_forgive_7:
    asked: ["Would Odile have forgiven what you did?", "What would she say about the nine thousand?", "Do you think that she'd hold it against you?", "She would have understood", "do you think odile would forgive you"]
    when: [chapter == 7, "(secret.ines == confessed or secret.ines == exposed)"]
    hidden: true
    say: "For the nought, at once; she'd have dined out on it. For letting them think her vague, no, not for about a week. Then she'd have asked if I had eaten. I'd give a good deal to have had the week."
    more: "She'd have raised it at Christmas, as a standing item. I'd have liked that, too."
    private: true
    versions:
      - when: [variant.ines == nurse]
        say: "I think that she knew, and let it stand, which was her form of it. She'd have been furious about the money. About the signature, she'd only have said that I'd made the O too tidy."
  rope_seen_7:
    asked: ["Did you see me on the tower?", "Are you angry about the rope?", "Was I insured, over the parapet?", "I did that slate for Dex"]
    when: [chapter == 7, flag.went_on_the_rope]
    say: "I saw it from the yard. You were not covered; I had the policy open at the page before you'd got your leg over. I read the same exclusion until you were down. Please don't ever do that where I can see it."
  also_swimming_7:
    asked: ["Why did you add swimming to your page?", "Were you hurt by what my journal said?", "Is your entry correct now?", "I'm ashamed of \"prudence and money\""]
    when: [chapter == 7, flag.showed_ines_page]
    hidden: true
    say: "It was accurate and incomplete, which is how most harm is done. I put the swimming because it's the only thing I do that's no use to anybody. You may add to it, as you find things."
