# Small things that Celeste can be asked about what happens in and before chapter 3.

conversation:
  last_two_minutes:
    asked: ["What had you got ready to say on the air?", "Give me the speech you never delivered", "What was the answer you'd prepared for Gil?", "Pretend the camera's still running", "what were you going to say in those last two minutes", "what were you going to say on tv", "what was your first sentence going to be on tv", "What were you going to say in the last two minutes?"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "\"This is a house where things were made to be heard a long way off.\" Then I was going to turn, and be lit by the fire, and tell them what we'd do next. It doesn't keep, does it?"
    more: "There was a good deal after that, but it needs two million people."
  plug_pulled:
    asked: ["Do you mind that I cut off the broadcast?", "I'm sorry I switched you off", "Somebody had to stop Gil Tandy", "I did it for Bezalel, not against you", "You're still cross about the power going", "are you angry that i pulled the plug", "sorry about pulling the plug", "He said please, Celeste. I couldn't just stand there.", "i had to pull the plug, he was about to lose it"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "I saw his face too. You were right, and I had two minutes left of the only audience I've ever had, and I'm furious. You'll have to let me be both for a bit."
    why: "Because I'd like to think that I would have pulled it, and I was looking at the clock."
  her_minute:
    asked: ["You did well on Teatime Live", "The camera loved you", "How did it feel to be on the air?", "That bit about the corner of the frame was lovely", "you were brilliant on tv", "you were great on tv", "you were wonderful when you forgot to do the voice"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "I was arranged by height and never called on. It's sweet of you to have noticed me. I did stand extremely well."
    versions:
      - when: [flag.celeste_shone]
        say: "I forgot to perform. Twenty years' rehearsal, and I looked at that corner and simply said what I thought. It was good, wasn't it? I haven't the least idea how to do it again."
        hidden: true
        more: "Thank you for pointing. I know that there were three other places to point."
  leave_for_series:
    asked: ["Would you go, if they gave you a series of your own?", "Will we lose you to the city?", "Felix thinks you'll be off once you're a star", "Which matters more, your own programme or this place?", "would you leave if they gave you the series", "if you get the tv series will you leave", "are you leaving us for telly", "would you leave if the tv people offered you a show", "would you leave if television offered you something", "would you leave us if you got your own show", "would you still want the six episodes if you got your own series"]
    when: [chapter == 3]
    say: "I'd go on Mondays and come back. Everybody says that, I know. I want the six episodes for us and the other for me, and I've been careful not to find out which I'd drop."
    why: "Nobody has ever asked for me by name, darling. I don't know what I'm like when they do."
  test_not_yet:
    asked: ["Have you had the screen test yet?", "Did the audition go well?", "Are you nervous about Monday?", "You'd make a fine presenter", "I'm sure they'll pick you", "did your screen test go badly", "how did the screen test go", "how did the screen test thing go", "For what it's worth I think you'd be great on TV."]
    when: [chapter == 3]
    say: "It isn't until Monday, so at present it has gone superbly. I do think I'd be good. I only need them to remember me until then, and a photograph on the right desk would do it."
    versions:
      - when: [flag.portrait_sent]
        say: "It isn't until Monday. They have your photograph to be going on with, and I do think I'd be good. I've been sick twice, which is an excellent sign."
  kept_photograph:
    asked: ["Why did you want the picture where the door banged?", "What was different about the fortieth photograph?", "You looked so sad in that shot", "May I see the snap you held back?", "why did you keep that one photo"]
    when: [chapter >= 3, flag.portrait_sent]
    hidden: true
    say: "The door banged, and I thought that it was her. That's what I look like, apparently. I couldn't have it going round an office, and I couldn't tear it up."
    more: "It's much the best of the forty. I'm afraid that I noticed that at once."
  eleven_calls:
    asked: ["Why didn't you answer Dex on the night of the rain?", "He kept phoning you in June", "Do you blame yourself for ignoring the telephone?", "Dex threw those calls in your face", "why didnt you pick up when dex rang eleven times", "where were you the night it poured", "why didnt you pick up when dex rang"]
    when: [chapter >= 3, variant.dex == sold, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I watched it light up. I thought that it was the hospital, and that she couldn't be dead until I'd answered. So I put a cushion on it. Eleven times."
    more: "It was only the roof. I've never been so sorry to have had good news."
  heron_forgiven:
    asked: ["Can you forgive Dex over the heron?", "Are you still furious about the drawing?", "How do you feel about what Dex did?", "Don't be too hard on the boy", "have you forgiven him for the heron"]
    when: [chapter >= 3, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "By instalments. He turned the best thing that she ever drew into slate, and then wrote a little card. But it is dry under there, and I wasn't here."
    versions:
      - when: [variant.dex == ruined]
        say: "I could forgive the rain. It's the months of \"out for cleaning\" that I keep walking into. Then I think of him, night after night, trying to get the neck right, and I lose my place."
        hidden: true
  heron_loved:
    asked: ["What did you see in the heron that Dex showed you?", "Was it truly her finest bird?", "Does it matter whose hand made a picture?", "You said nobody living could draw that line", "You were bowled over by that sheet", "what did you love so much about that heron", "do you really think thats the best heron she ever did", "Would you still love a drawing if it turned out somebody else had made it?", "Are you jealous that Dex can draw like that?"]
    when: [chapter >= 3, played.dex_private_view]
    hidden: true
    say: "The neck. One line, back and up, as if there'd been no time to be frightened. I'd love it whoever had done it, I hope. But it's hers, and it's the best she did. One can't be wrong in the knees."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I said that nobody living could do it, and he was kneeling at my feet in that jumper. It's still wonderful; I went back and checked. I got the eye and he got the hand, and I'm green with it."
        hidden: true
  atrium_drawing:
    asked: ["Have you still got the sketch of your atrium?", "What became of the glass roof on your easel?", "I hope you didn't throw the atrium away", "Where do you keep that design now?", "do you still have the drawing of the atrium", "did you keep the drawing of the atrium", "did you keep the atrium drawing"]
    when: [chapter >= 3]
    hidden: true
    say: "I've dozens. I have been drawing it since I was twelve, on anything that kept still. Ines once got it as a birthday card."
    versions:
      - when: [term.atrium_cut == agreed]
        say: "It came off the easel in one piece, and it's lying flat in a drawer. I've been drawing it since I was twelve, so I hardly need to look. I do look."
        hidden: true
  roof_tirade:
    asked: ["Why did you shout at Dex on the roof?", "You said some cruel things up on the slates", "Was it fair to bring up his college?", "Are you frightened that Dex will vanish?", "Do you check each morning that he's still here?", "What did you mean about Dex and the college?", "do you really count heads at breakfast", "thats twice you've shouted him off a roof"]
    when: [chapter >= 3, played.dex_on_the_roof]
    hidden: true
    say: "He walked out of college, and three jobs, and never said goodbye to any of them. So yes, I count heads. And then I see him look at a ladder, and out it all comes, and I push him down it myself."
    why: "If I'm angry first, it's less of a surprise when he's gone."
  while_she_was_ill:
    asked: ["How often did you come while Odile was ill?", "Did you take your turn at the bedside?", "Were you around much in her last summer?", "Did you sit with her by the range?", "where were you while odile was dying", "did you visit her much when the bed was in the kitchen"]
    when: [chapter >= 3]
    say: "Not enough. I couldn't bear that bed among the saucepans, and I was always just about to come properly. I was to have had her last Friday, and I got here at ten at night. She was asleep."
    more: "Ines did the staying. I've never thanked her, because then it would be true."
  home_from_hospital:
    asked: ["Who decided that Odile should come home?", "Why was she taken off the ward?", "Did the doctors agree to her leaving?", "Was it right to let her die in the kitchen?", "whose idea was it to bring odile home from hospital", "whose idea was it to bring her home from hospital"]
    when: [chapter >= 3]
    say: "She did. In July, against the advice of everyone with a badge. Ines saw to the papers and Dex saw to the bed. I said that it was madness, and she had sixty-five nights of being rude in her own kitchen."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "What did you give the press?", "How did your talk with the Post go?", "What was that journalist fishing for?", "what did nadia frost want to know from you", "what did nadia want to know from you", "what did the reporter want from you", "what did nadia frost ask you", "what did you tell those five reporters"]
    when: [chapter == 3, flag.frost_settled]
    say: "Frost wanted who was left what, and who was in the house at the end. I gave her twenty minutes and she didn't write down a word. Nothing that could hurt anyone, darling. It was chiefly about me."
    versions:
      - when: [chose.siege_exclusives.cornered == celeste]
        say: "Frost wanted who was left what, and who was in the house at the end, and wrote down none of it. The five you sent me got my childhood and my vision. One asked how to spell Bezalel."
  not_the_leak:
    asked: ["Were you the one who told Frost about Bezalel's nights?", "Who tipped off the Post?", "Somebody leaked the smith's story", "Did you mention the banging to the press?", "did you tell the reporter about the hammering", "did you tell the reporter about the nineteen nights", "did you tell nadia about the nineteen nights"]
    when: [chapter == 3]
    say: "Not I. If I'd had a story about Bezalel, darling, I should have put myself in it. All I knew this morning was that he'd been noisy in September."
    more: "She seems to have arrived knowing things. I'd ask where she got them."
  frost_a_stranger:
    asked: ["Had you come across Nadia Frost before?", "What's Frost's connection with Lidden?", "Why has the reporter been parking at the hospital?", "There's something personal in this for that journalist", "why would a journalist spend twelve nights at the county hospital", "have you met nadia frost before"]
    when: [chapter == 3]
    say: "I never saw her until today, and I remember everyone who might be useful. I don't know where she goes at night. But that's a four in the morning face, and one doesn't get it from work."
    why: "I have one of my own, under this."
  cheque_unknown:
    asked: ["What do you know about the missing cheque?", "Is Ines a thief?", "Could Ines have pocketed it?", "Who wrote number 212?", "do you know anything about cheque 212", "do you think ines took the nine thousand"]
    when: [chapter >= 3]
    say: "I don't know one cheque from another. But Ines steal? She once posted me back a stamp. If there's a hole in that ledger, she's been lying down in it so that nobody trips."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "It was the printer's, with a nought too many, and the nought was Ines's. She never had a cent of it. I could have borne a thief; it's letting Grandmother take the blame that I mind."
      - when: [came_clean.ines or secret.ines == exposed]
        say: "It paid for the night nurse, and Ines signed it as Grandmother. She never had a cent of it. Trust her to commit one crime, and get a receipt."
  quiet_word_in_siege:
    asked: ["What do you say to Felix when you take him aside?", "I saw you cheering Felix up", "What were you two whispering about?", "That was kind, comforting your cousin", "what did you say to felix in your quiet word"]
    when: [chapter >= 3]
    hidden: true
    say: "I tell him that he's indispensable and that his collar's up. It takes about a minute. I've been doing it since he was four, and I'd rather that it didn't get about."
  crate_contents:
    asked: ["What was in the big crate?", "Which picture did they lend you?", "Was the loan worth all that trouble?", "Tell me about your first exhibit", "whats actually in the crate we sent away", "what's in the crate, was it worth it"]
    when: [chapter >= 3, decision.vision == spectacle]
    hidden: true
    say: "The first picture for my first show, a month early. Six feet of weather, with one small boat in it. Somebody trusted me with that, darling. I'd go through the whole morning again."
    versions:
      - when: [chose.first_loan.wall == store]
        say: "Six feet of weather, with one small boat in it: the first picture for my first show. You sent it to a bonded store, where it's being perfectly dry at nobody. It's worth every cent of the twelve hundred."
        hidden: true
      - when: [chose.first_loan.wall != corner]
        say: "Six feet of weather, with one small boat in it. It was to open my first show, and it went back on the lorry unseen. I don't expect that they'll lend to me again."
        hidden: true
  city_calls:
    asked: ["Why don't you ask your city contacts for help?", "Couldn't your smart friends do something for us?", "You never telephone anyone from your old life", "Pull some strings in town", "why wont you ring your friends in the city"]
    when: [chapter >= 3]
    hidden: true
    say: "One doesn't ring them, darling, one is rung. If I ring, they'll ask how I am, in that voice, and I haven't prepared anything."
  gate_view:
    asked: ["What have you against shutting the gate?", "Could you live with a bolt on the place?", "Dex wants to lock them all out", "Shall we lie low until it's over?", "do you want the gate open or shut tonight", "would you shut the gate"]
    when: [chapter == 3, decision.fame == none]
    say: "Open, darling. The world has knocked, and Dex wants to lie on the floor with the lights off. Nobody is tested for a series from behind a bolt. If they had my photograph first, I might bear it."
    versions:
      - when: [flag.portrait_sent]
        say: "I'd rather have it open, with cameras coming through it. But they know what I look like now, and it does no harm to be unobtainable. All the great recluses had a gate."
  theyll_do:
    asked: ["How did you take what Felix said in the kitchen?", "What did Odile's verdict on the four of you mean to you?", "You turned to the window when Felix spoke", "That talk about her last words upset you", "you look shaken, what happened in the kitchen", "how did it feel hearing \"they'll do\"", "what did it mean to you, hearing she said they'll do"]
    when: [chapter >= 3, played.felix_five_words]
    hidden: true
    say: "\"They'll do.\" From her that's a brass band. I had to go and look out of the window. Thirty-two years I've been waiting for a review."
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "She never said any of it. I've been going about feeling allowed, and it was only Felix being sweet. It's like finding that one has been left a fortune in buttons."
        hidden: true
  fame_taste:
    asked: ["Is being famous what you'd hoped?", "Are you enjoying all the attention?", "You've got your crowd at last", "Does it live up to the dream?", "is fame as nice as you thought it would be?"]
    when: [chapter == 3]
    say: "It's exactly as I pictured it, and it's happening to the man next to me. I've been asked twice to stand out of the way of the forge. I still wouldn't send it back."
  credit_taken:
    asked: ["What's this about somebody taking your credit?", "Who stole your thunder?", "Are you still sore that your idea was pinched?", "Felix got the praise for your work", "are you still hurt that felix took the credit", "what did felix take the credit for"]
    when: [chapter >= 3]
    hidden: true
    say: "Oh, one says a thing at the table, and it's ignored, and ten minutes later somebody says it in a smaller voice and it's carried. I mind dreadfully. I couldn't now tell you what the thing was."
  gentle_with_ines:
    asked: ["Will you go easy on Ines?", "Ines needs you to be kind just now", "Can you make it up with Ines before the council?", "Please don't gloat about the ledger", "will you be gentle with ines when the paper comes out", "dont take it out on ines tonight", "can you forgive her before 8"]
    when: [chapter == 3, flag.siege == over or (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I shan't say a word about the ledger. I've thought of several, and I'm going to waste them. If I were actually gentle she'd think that she was dying."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "She let me think that Grandmother's mind was going. I can't forgive that by eight; I may on Thursday. But I shan't take it into the council, and if a stranger's rude to her I'll have his eyes."
        hidden: true
  sculpture_yard:
    asked: ["What was that sculpture on the trolley?", "I liked your piece in the courtyard", "Was the statue worth the quarrel?", "Tell me about the thing you wheeled out", "your sculpture looked beautiful in the yard"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "Bronze, borrowed, and either a woman or a wave. It needed the whole yard and it got a trolley. I'm glad that somebody looked."
    versions:
      - when: [chose.one_door.yard == sculpture]
        say: "Wasn't it right, against the cobbles? One hour, and a man paid five hundred dollars to photograph it. I did see Dex dragging that anvil away. I looked at the sculpture harder."
        hidden: true
  venice_call:
    asked: ["Who was on the line when your phone rang in your ear?", "Is Venice really waiting for you?", "Why is there packing in your hem?", "You weren't talking to anyone on that call", "who were u really on the phone to, not venice", "why was there straw on your dress"]
    when: [chapter >= 3, played.celeste_rung_mid_call]
    hidden: true
    say: "It was call waiting, darling, and anything on my person is texture. If you've a theory, go and find something to prop it up with."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "There's no Venice. I talk to the speaking clock, so as to be heard being busy. And if I'm creased, or shedding straw, it's because I've no wardrobe and no proper bed. You know why."
        hidden: true
  all_three_thrilled:
    asked: ["Who were you telling that your cousins are delighted?", "I overheard your call in the hall", "Who mustn't write to the other three?", "What are they supposed to be so thrilled about?", "who were you telling that all three were thrilled"]
    when: [chapter >= 3, played.celeste_stalls_him]
    hidden: true
    say: "A friend. It's a figure of speech, darling; people are always thrilled on the telephone. You do come up quietly, in that coat."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "The man from Halloran. I had told him that all three had agreed, and he kept wanting to write and thank them."
        hidden: true
  halloran_standing:
    asked: ["Where do things stand with Halloran?", "What would the insurers get out of it?", "Is the sponsorship going ahead?", "Are they still expecting the hall?", "is the halloran thing still on", "what does halloran mutual want with us", "has halloran been in touch"]
    when: [chapter >= 3, variant.celeste == sponsor]
    hidden: true
    say: "It's a draft, darling. They like to put their name on things, and I let them daydream. If you mean more than that, say it properly, with the door shut."
    versions:
      - when: [came_clean.celeste, played.celeste_halloran_hall]
        say: "They wanted the hall for ten years, with their name on it. Ines found a clause, and the years and the name come out for two thousand dollars. It's the dearest lunch I ever had."
        hidden: true
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "They want the hall for ten years, with their name over the door, for sixty thousand dollars. They believe that they've got it. I initialled every page."
        hidden: true
      - when: [not flag.saw_contract]
        say: "Insurance people, I believe. They like to be seen near art. I talk to all sorts, darling, and if you mean more than that you had better find something to wave at me."
        hidden: true
  doctor_for_odile:
    asked: ["Did you ever doubt Odile's mind?", "Did you have her memory tested?", "Was your grandmother going gaga?", "You thought she was losing her grip", "did you really get a doctor to test odile", "did you ever think odile was getting vague"]
    when: [chapter >= 3]
    hidden: true
    say: "Never. She could tell you which of your remarks she'd heard before, and where. It was only her chest that went."
    versions:
      - when: [variant.ines == nought, came_clean.ines or secret.ines == exposed]
        say: "I had the doctor in to ask her the date. She gave it to him, and then she looked at me. And there was nothing wrong with her at all. It was Ines's nought."
        hidden: true
      - when: [variant.ines == nought]
        say: "There was some muddle over a cheque in the spring, and I did have the doctor in to ask her the date. She gave him the date, and her opinion of his tie. I wish that I hadn't."
        hidden: true
  forge_row:
    asked: ["What was all the shouting among the cousins?", "Have you four been quarrelling again?", "I heard raised voices in the forge", "What set off that argument?", "what was the row in the forge"]
    when: [chapter == 3]
    hidden: true
    say: "Put four Vargas in a small hot room with strangers looking in, and somebody remembers something. It's never about what it's about. If you catch us at it, come and stand in the middle."
  well_done:
    asked: ["Were you being sarcastic when I told the viewers to stay home?", "Was I wrong to ask people to keep away?", "You sounded bitter as the red light went off", "I'm sorry I sent your audience packing", "did you mean it when you said well done"]
    when: [chapter >= 3, chose.forge_live.last_word == stay_away]
    hidden: true
    say: "It was sarcasm, darling, and I'm sorry that it went out. Two million people, and you asked them to leave. What's maddening is that you did it rather beautifully, and she has only been dead six weeks."
  six_snails:
    asked: ["What was your exhibition in the Wendy house?", "Did the snail show really sell out?", "Do you miss your old playhouse?", "Tell me about your first retrospective", "tell me about the six snails"]
    when: [chapter >= 3]
    hidden: true
    say: "Six snails, in the Wendy house, with a price list. It sold out. Two of the works left before they could be collected, which I've since learned is quite usual."
    more: "I hung them at the right height, too. They wouldn't stay there."
  since_nine_in_siege:
    asked: ["What have you been rehearsing since you were nine?", "Why do you keep saying since I was nine?", "When did you first want to be on television?", "How did the presenting bug start?"]
    when: [chapter >= 3]
    hidden: true
    say: "I saw a man on television walk up to a painting and put his hands behind his back, and the whole country had to wait. I thought, that's a job? I did the bathroom tiles that same night."
  forgive_felix:
    asked: ["Have you made it up with Felix?", "Are you still angry with Felix for what he did?", "Felix needs to hear that you don't hate him", "Will you let Felix off?", "can you forgive felix", "are you angry with felix about the lunches", "forgiven felix yet?", "can you forgive felix for the lunches"]
    when: [chapter >= 3]
    hidden: true
    say: "One always does. It's like staying angry with a spaniel; one only gets tired, and it follows one about."
    versions:
      - when: [came_clean.felix or secret.felix == exposed, variant.felix == lunches]
        say: "He sat at our table with Laszlo's pudding inside him. I shall forgive him, but Dex goes first, since it was Dex who was served up. And I'd like Felix to wait for it, for once."
        hidden: true
      - when: [came_clean.felix or secret.felix == exposed]
        say: "He gave me my grandmother's blessing, and he'd made it himself. I shall forgive him, since he meant it so kindly. I'd just like a little longer to miss it."
        hidden: true
  who_is_adeyemi:
    asked: ["Have you heard of a Mrs Adeyemi?", "Was there a nurse in the house at night?", "Who are Evensong Home Care?", "Did Odile have paid help at the end?", "who is mrs adeyemi"]
    when: [chapter >= 3]
    hidden: true
    say: "It means nothing to me. Grandmother wouldn't have a cent spent on nursing, and Ines sat up. Ask her, she keeps the names of things."
    versions:
      - when: [variant.ines == nurse, came_clean.ines or secret.ines == exposed]
        say: "The night nurse. Sixty nights in our kitchen, and I never knew that she existed. I stood over the coffin and said \"beholden to nobody\"."
        hidden: true
  grant_grudge:
    asked: ["Do you hold the business with Mrs Abara against me?", "I'm sorry about how the county's visit went", "Are we friends again after the clerk?", "I let you down over that page", "are you still mad at me about the grant thing"]
    when: [chapter >= 3]
    hidden: true
    say: "It was being looked at by all three of them that I minded, far more than anything you did. Let's leave it. I've so little room for grudges, with the ones I've inherited."
    versions:
      - when: [flag.page_wronged == celeste]
        say: "You said that it was me, in front of the county. You've known me since I was thirteen. I'm not angry, darling, I'm just a little careful on that stair now."
        hidden: true
  quiet_about_ledger:
    asked: ["What will the ledger story do to us?", "Have you heard what's going in Sunday's Post?", "Is all publicity good publicity?", "The paper is printing the nine thousand"]
    when: [chapter == 3, flag.bad_press]
    say: "I've always said that there's no bad publicity, and now I've seen Ines's face. They'll put \"heirs\", and mean all of us, and use her picture. I'd have given them mine."
  four_at_war:
    asked: ["Have you read FOUR AT WAR?", "I'm sorry I repeated what you say about Ines", "I was the source close to the family", "Are you hurt by the feud story?"]
    when: [chapter >= 3, flag.sold_feud]
    hidden: true
    say: "I did say it. But I said it to you, on the stairs, with a face that made it all right. They've printed it without the face."
    more: "Ines hasn't mentioned it. She has underlined it."
  felix_got_the_cue:
    asked: ["Do you mind that I didn't point at you on the air?", "I'm sorry I gave your moment to somebody else", "You were passed over in the broadcast", "Why should it have been you on camera?"]
    when: [chapter >= 3, flag.felix_shone or flag.dex_shone]
    hidden: true
    say: "I'd taken the breath. One can't put it back, you know, one has to let it out slowly through the nose in front of two million people. He was very good. I shall be able to say so quite soon."
  lessons_for_fans:
    asked: ["What about selling lessons in the forge?", "Could Bezalel's classes be the answer?", "Dex wants to charge them to be shouted at", "Would you back a masterclass?"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "Then the gallery is the thing on the way to the shed. Nobody tests the cousin of a school for a series. Make my Monday safe, and they may hit what they like."
  on_gil_tandy:
    asked: ["What do you make of Gil Tandy?", "Is the presenter any good at his job?", "That host is a ghastly man", "Do you want to be like Gil?"]
    when: [chapter == 3]
    say: "Have you seen him between takes? He hangs there like a coat. I despise him, and I've been studying how he walks backwards."
  marcus_bench_cut:
    asked: ["Have you heard what was done to the bench?", "Some tripper carved up Odile's seat", "Marcus is heartbroken about Kev", "Is your crowd worth her bench?"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "At her end. I wanted crowds, and I'd somehow pictured them with their hands behind their backs. I haven't been down the garden. I don't know what I'd do with my face."
  towels_opinion:
    asked: ["What do you think of Ines's tea towels?", "Have you seen the GET OUT merchandise?", "Ines has bought five hundred of something", "Would you dry a glass with our slogan?"]
    when: [chapter == 3]
    say: "Five hundred, on an impulse. Ines! The lettering's far too small and I haven't said so. One doesn't criticise a first work."
  series_promised:
    asked: ["What did you think of my promise on the air?", "Did I say the right thing into the microphone?", "I've committed us in front of the nation", "Was my last word to Gil a mistake?"]
    when: [chapter == 3, flag.promised_on_air == series or flag.promised_on_air == soup]
    hidden: true
    say: "You had twenty seconds and the ear of the nation, and you offered it soup. I suppose that we shall have to look as if we'd meant it."
    versions:
      - when: [flag.promised_on_air == series]
        say: "I could have kissed you. They can hardly refuse to sign now, with the whole country sitting there waiting. Well, Dex can."
        hidden: true
