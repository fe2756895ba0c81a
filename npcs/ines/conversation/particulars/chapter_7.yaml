# Small things that Ines can be asked about what happens in and before chapter 7.

conversation:
  job_or_escape:
    asked: ["Do you want the post, or just a way out?", "Is the job offer an escape?", "Would you rather be asked to remain?", "What draws you to that firm?", "do you want to go to harbottles or are you running away", "Do you want the job, or do you only want to be asked to stay?"]
    when: [chapter == 7]
    say: "That's a personnel matter. I'll go into it when there are no other owners present."
    versions:
      - when: [played.iness_way_out, hardest == ines]
        say: "I want it. I've checked for other motives, and there are some, but it stands up without them. They go home at half past five."
        why: "I'm twenty-seven, and I've bought a lunch box."
      - when: [played.iness_way_out]
        say: "I don't think I want it at all. I wanted to put it on the desk and have somebody say \"Oh, no.\" It's a misuse of a recorded delivery."
  not_known_yet:
    asked: ["What haven't I understood yet?", "What should I be asking you?", "You said I didn't know enough", "What am I missing about your confession?", "what dont i know yet", "what is it i dont know yet", "what is it i still dont know about those nights"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "You have the facts. You haven't asked what I'm afraid of, or whose face I dread, or which part is the worst. Ask those, singly. I answer short questions."
  the_brackets:
    asked: ["What is the paragraph about the last night?", "Why the brackets in your statement?", "Where were you on her final night?", "Tell me the part you left out", "tell me whats in the square brackets", "what happened on the last night", "will you tell me about the last night, just me"]
    when: [chapter == 7, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    private: true
    say: "The money ran out five nights early. I did four. On the fifth Marcus said go to bed, and I went, and I was glad to. She died while I was being glad."
    more: "That's the whole paragraph. It looked longer, typed."
  clock_to_wall:
    asked: ["What have you done with Felix's clock?", "Why can't you look at his present?", "Don't you like the engraving?", "Will you keep that little timepiece?", "why did you turn the clock to the wall", "what are you going to do with the clock"]
    when: [chapter == 7, variant.ines == nurse, flag.ines_tries >= 2]
    hidden: true
    private: true
    say: "It says \"For All the Nights\", and I did four. I can't throw it away, because he meant it, and I can't read it. So it faces the wall. It keeps very good time."
  the_villain:
    asked: ["I'm sorry that you always had to say no", "I hid behind your figures", "It was unfair to leave you the unpopular part", "I leaned on you too much", "sorry i let you be the villain", "im sorry i let you be the villain", "i did let you be the villain over the paintings, im sorry", "I did use you to be the bad guy, and I'm sorry."]
    when: [chapter == 7, played.the_reckoning]
    say: "Thank you. Somebody does have to say what it costs, and I'd do it again. I should only have liked one of you to say \"Ines is right\" before the vote, and not in the passage afterwards."
  hoped_reply:
    asked: ["What do you hope they will say?", "Do you want to be forgiven?", "How should your cousins take it?", "What's the best outcome of confessing?", "what do you want them to say when you tell them"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "I'd like them to be angry, in the right amount, and then ask me what's for lunch. What I can't have is being told that it's all right before I've got to the figure."
  fair_wage:
    asked: ["Can the gallery afford to pay you?", "What salary would you ask?", "How much is your work worth?", "Where would your pay come from?", "could the gallery pay you a salary", "what would a fair wage be", "what if we paid you a salary"]
    when: [chapter == 7]
    say: "I'd do it for half what a firm pays, and the fund hasn't got half. The only wage here big enough to cut is yours, and I wish I hadn't noticed. Three days a week elsewhere would be cheaper."
  staff_provision:
    asked: ["Is there provision for Marcus and Bezalel?", "What about the old men if we shut?", "Would the staff get pensions?", "Who looks after the gardener and the smith?", "what happens to marcus and bezalel if it closes", "is there anything in the accounts for marcus and bezalel if it closes"]
    when: [chapter == 7]
    say: "There's nothing, and I've looked all week. One has a bench and the other a handshake. Pensions could be voted, off the top. The only sum they could come out of is my back pay."
    more: "I'm not refusing. I'm saying where it is."
  who_applied:
    asked: ["Did you apply for that job?", "How did Harbottle's hear of you?", "Were you headhunted?", "When did you write to them?", "did you apply to harbottle and crewe or did they come to you"]
    when: [chapter == 7, played.iness_way_out]
    say: "I applied. It was one bad night, and I had a stamp. I thought of it as a valuation, and then they went and made an offer."
  two_columns:
    asked: ["What are your reasons for and against?", "Read me your pros and cons", "How do going and staying come out equal?", "What's on each side of the list?", "what's in your two columns"]
    when: [chapter == 7, played.iness_way_out]
    say: "For going: salary, evenings, a pension, a dry ceiling. For staying: there's only one entry, and it's three names. I can't think why it balances."
  vault_in_law:
    asked: ["Is the vault an asset?", "What does the will say about opening it?", "Have you valued what's behind the door?", "What are the legal effects of turning the keys?", "does the will say what happens once the vault is open", "is the vault on the books"]
    when: [chapter == 7]
    say: "I carry it at nil. Opening it has no legal effect that I can find. It would only mean that four people had said \"for good\" in front of each other, which is why I'm frightened of it."
  one_key_short:
    asked: ["What if somebody won't turn their key?", "Can three open the vault?", "Is there a way round one refusal?", "Suppose a cousin holds out at the door?", "what if only three of you turn your keys", "what happens if one of you wont turn their key"]
    when: [chapter == 7]
    say: "It stays shut. I've tried it on paper with three. We should then take the next item, and be very careful not to look at anybody."
  heron_back:
    asked: ["Why is Dex so odd about that drawing?", "Have you seen the reverse of the heron?", "Did you check the inscription?", "Do you suspect anything about the bird?", "have you worked out why dex won't let you see the back of the heron"]
    when: [chapter == 7]
    hidden: true
    say: "I usually look at the back of a thing, and with the heron I've not been able to. I've drawn no conclusion. I've left a space for one."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "I know why now. I had been ticking that heron for months on his say-so. I look at the back of everything since, including Dex."
  notes_on_you:
    asked: ["What have you written about me?", "How do I appear in the minutes?", "Do you keep a file on the caretaker?", "What's my entry in your records?", "what do your notes on me say", "what have you put me down as in the minutes"]
    when: [chapter == 7]
    say: "\"In attendance.\" It's been that since October. Elsewhere I have a note of whom you'd visited before each vote, which came out at a hundred per cent. It's meant admiringly, in part."
    versions:
      - when: [chose.the_reckoning.wanting == a_chair]
        say: "You've been \"In attendance\" since October. For tonight I've pencilled \"Present\". It's the word that I use for us."
  forge_rent_off:
    asked: ["Could we let Bezalel off the rent?", "Must the forge go on paying?", "It's wrong to charge the smith", "Can his rent book be torn up?", "could we stop charging bezalel rent now", "can we scrap bezalels rent now", "can we finally cancel bezalels rent"]
    when: [chapter == 7]
    say: "He pays no rent. It's a handshake, which I've never known how to file."
    versions:
      - when: [(term.forge_rent == agreed or term.forge_levy == agreed)]
        say: "I'd like to. He brings it in a tin, and waits for the receipt. But it was voted, and I've spent it, and I can't unvote a thing by myself. It isn't on tonight's paper."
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
    asked: ["I did notice all your work on the books", "The place would have shut without you", "Thank you for two and a half years", "Somebody has been grateful, you know", "I knew you'd been doing the books all that time. I noticed"]
    when: [chapter == 7]
    say: "(She squares a paper that was square.) I didn't know that it showed. When it's done properly nothing happens, you see. Thank you. Could you say roughly when you noticed?"
  let_you_finish:
    asked: ["I'm sorry you were cut short in the kitchen", "I spoiled your statement", "I should have kept Felix quiet", "You never got to the end", "i should have let you finish, i'm sorry"]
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
  it_was_love:
    asked: ["You forged it because you loved her", "That was a kindness, whatever the law says", "You let her die at home", "I can't call it a crime", "i think what you did was love, whatever the section says"]
    when: [chapter == 7, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    private: true
    say: "It can be both. I've read the section and there's no exemption. But she had her own ceiling to look at. (She takes off her glasses.) I hadn't a heading for it. Thank you."
  selfish_to_ask:
    asked: ["Was I wrong to ask you not to go?", "I want you to stay, Ines", "Am I holding you back?", "Please don't take that job", "was it selfish of me to ask you to stay"]
    when: [chapter == 7, played.iness_way_out]
    say: "It's what I had been hoping somebody would be selfish enough to say. I've noted the time."
    versions:
      - when: [hardest == ines]
        say: "It's selfish, yes. I'm tired, and you know it. If you want me here it will have to be paid for, in money or in days. I don't say it to be unkind."
  time_off:
    asked: ["What would you do with free time?", "How would you spend your leave?", "What happens after half past five?", "Imagine a whole evening to yourself", "what would you do with twenty five days off", "what would you do with your evenings"]
    when: [chapter == 7]
    say: "Swim, until I lost count. Then cook something that takes two pans. For the leave, I'd go somewhere with a lighthouse and not be in charge of the tickets."
    more: "I haven't costed it. That's how you can tell it's a daydream."
  police_fear:
    asked: ["Could you be prosecuted?", "Do you think they'd report you?", "Are you frightened of prison?", "Would your cousins turn you in?", "are you afraid they'd call the police"]
    when: [chapter == 7, variant.ines == nurse, (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    private: true
    say: "They wouldn't. I could almost wish they would; there'd be a procedure, and a date when it was over. It's their being nice that I've no defence to."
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
  the_index_card:
    asked: ["Do you still carry Odile's message?", "Is that index card genuine?", "Have you ever doubted her last words to you?", "What does the card mean to you now?", "do you believe whats on that card", "do you still need the card"]
    when: [chapter == 7, variant.felix == messages]
    hidden: true
    say: "It's in the cardigan. \"I've checked, and it's all right.\" It's the only thing I have that I haven't verified, and I'd be obliged if you didn't offer to."
    versions:
      - when: [flag.felix_card_kept]
        say: "It's Felix's, and I've corrected the initial. It's worth a great deal less. I still read it before I open the post."
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "She never said it. Felix did. I know it by heart, unfortunately, so it's no use not having it."
  if_felix_lied:
    asked: ["What would bring Felix round?", "Would it change your vote if Felix had deceived you?", "Is Felix the difficulty tonight?", "Could you forgive him a fib?", "would you still vote yes if felix had lied to you", "how do we get felix over the line"]
    when: [chapter == 7]
    say: "Ask him alone, and wait for the second answer. If he has something to declare, I'd want it from him, before the vote. I can sign over almost anything that's been disclosed."
  premium_rise:
    asked: ["What will the insurance cost now?", "Did telling the truth raise our premium?", "What did the insurers say about the feed sack?", "Is Dex paying the difference?", "how much is the premium going up"]
    when: [chapter == 7, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "It goes up at renewal, and they're still enjoying deciding how much. Dex has said that the difference is his. He asked for a form. I've kept it."
  reserve_again:
    asked: ["Will you ever get your reserve?", "I'm sorry about your rainy day fund", "We'll build the savings up again", "Is anything put by for emergencies?", "ill get your reserve back promise"]
    when: [chapter == 7]
    say: "Please don't promise; I should only enter it. I keep planning a reserve and it keeps turning into roof. In two years, if nobody's silly. I have the envelope."
  job_tomorrow:
    asked: ["What becomes of the caretaker after tonight?", "Would a manager keep me on?", "Am I out of work if it goes wrong?", "Is my post on the agenda?", "do i still have a job tomorrow", "what happens to me if you guys hire a manager"]
    when: [chapter == 7]
    say: "You're kept on under the will, and it takes all four to dismiss you. A manager would inherit you, like the boiler. Only losing the building would do it."
    versions:
      - when: [not flag.title_safe]
        say: "If we buy it back, you have a job. If we don't, there's nothing to take care of. I've written your reference, in case. It runs to three pages."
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
  three_outcomes:
    asked: ["Which outcomes have you prepared for?", "What might happen at the meeting?", "Which result do you mind about?", "What are our choices tonight?", "what are the three outcomes"]
    when: [chapter == 7]
    say: "We go on ourselves; we hand it to somebody else; or we fail to agree. There's a folder for each. I notice that I've used the good tabs on the first."
    versions:
      - when: [not flag.title_safe]
        say: "We buy it back; we let it go properly; or we fail to agree, and it goes anyway. The second is correct. I keep rereading the first."
  which_manager:
    asked: ["Who would the manager be?", "Have you a candidate in mind?", "What sort of person could run this place?", "Have you drafted the advertisement?", "who would you hire as manager"]
    when: [chapter == 7, flag.title_safe]
    say: "Nobody we know. Somebody with references, no imagination and a home to go to. I've drafted the requirements, and I'm afraid that they describe me."
  tea_known:
    asked: ["How did you know the way I like my tea?", "That cup in the kitchen was perfect", "Who noticed what I drink?", "It was kind to make me tea first", "thank you for the tea, how did you know how i take it"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I've bought the tea for two and a half years, and I know where it goes. We didn't think that you should be accused of things without a drink."
  paid_laszlo:
    asked: ["What did Laszlo cost us?", "How much went on the summons?", "What was the final bill for the claim?", "Did your uncle get any money?", "how much did we end up paying laszlo"]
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
  minuted_row:
    asked: ["Do you regret minuting the insult?", "Was it any comfort to have it on record?", "That page of the minute book is horrible", "Should the sentence have been read out?", "did having it in the minutes help at all"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "I had always believed that things were better written down. It's page and line now, and signed, and it hurts exactly as much. I have to turn past it every time."
  dex_and_ines:
    asked: ["How do you and Dex stand now?", "Are you talking to Dex?", "Would you be sorry to lose Dex?", "Has February been mended between you?", "do you miss dex"]
    when: [chapter == 7]
    say: "He's the only other one who works. I should notice very much if the noises stopped. I haven't told him; he'd want to know what I meant by it."
    versions:
      - when: [flag.row_pair == ines_dex, flag.row_mended]
        say: "He said that I was asleep when it mattered, and then it was put right. We're a little formal. He has oiled my chair."
      - when: [flag.row_pair == ines_dex]
        say: "I miss him, and he's forty feet away. He said that I was asleep when it mattered. I can't get past it and he can't get round it."
  favourite_bell:
    asked: ["Which bell painting did you like best?", "Is there one of the forty-one you'd keep?", "Did any of Tibor's pictures move you?", "Which canvas would you hang in the office?", "which of the bell paintings did you love", "which painting was your favorite"]
    when: [chapter == 7]
    say: "Twelve. It has Odile in it, as a girl, shouting. It's thirty-one inches, and so is the space over the desk. I only happen to know that."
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
  holiday_money:
    asked: ["Where was your holiday going to be?", "I'm sorry I had you pay in your savings", "Do you miss the twelve hundred dollars?", "That cheque was your trip", "i shouldnt have taken your holiday money", "where would you have gone"]
    when: [chapter == 7, chose.ines_correction.reckoning == pay]
    hidden: true
    say: "It was owed, and I slept afterwards, which I mightn't have in a hotel. I had been thinking of an island with a lighthouse. It will still be there; that's what they're for."
  two_years:
    asked: ["Could the gallery really pay its way?", "Do you believe your own forecast?", "How long until we break even?", "What have you pencilled under the total?", "can we really manage two more years"]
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
    asked: ["Shall I prompt you at the council?", "Could you make your statement tonight?", "Would a question from the floor help?", "Is it too late to confess?", "do you want me to call on you at the meeting tonight"]
    when: [chapter == 7, secret.ines == confessed, not came_clean.ines]
    hidden: true
    private: true
    say: "I'd prefer it by daylight, with notice. From the floor I could only do it if I were the last, and relied on you. Then I should be obliged to answer."
  three_days_away:
    asked: ["Could you work there part time?", "Why not split your week?", "Would Harbottle's take you three days?", "Can you do both jobs?"]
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
  ines_squaring:
    asked: ["Why are you tidying a tidy desk?", "You've straightened that three times", "Are you nervous, Ines?", "Is there any work left to do today?"]
    when: [chapter == 7]
    say: "Everything's done, that's the difficulty. I was ready at ten past eight. If you'd like to disarrange something, I should be grateful."
