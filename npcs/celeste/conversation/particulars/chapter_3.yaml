# Small things that Celeste can be asked about what happens in and before chapter 3.

conversation:
  last_two_minutes:
    asked: ["What had you got ready to say on the air?", "Give me the speech you never delivered", "What was the answer you'd prepared for Gil?", "Pretend the camera's still running", "what were you going to say in those last two minutes", "what were you going to say on tv", "what was your first sentence going to be on tv", "What were you going to say in the last two minutes?", "what was your first sentence going to be", "what was the first sentence you had ready for the telly", "what were you going to say to the camera"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "\"This is a house where things were made to be heard a long way off.\" Then I was going to turn, and be lit by the fire, and tell them what we'd do next. It doesn't keep, does it?"
    more: "There was a good deal after that, but it needs two million people."
  plug_pulled:
    asked: ["Do you mind that I cut off the broadcast?", "I'm sorry I switched you off", "Somebody had to stop Gil Tandy", "I did it for Bezalel, not against you", "You're still cross about the power going", "are you angry that i pulled the plug", "sorry about pulling the plug", "He said please, Celeste. I couldn't just stand there.", "i had to pull the plug, he was about to lose it", "im sorry i pulled the plug", "im sorry i pulled the plug on you", "sorry i pulled the plug"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "I saw his face too. You were right, and I had two minutes left of the only audience I've ever had, and I'm furious. You'll have to let me be both for a bit."
    why: "Because I'd like to think that I would have pulled it, and I was looking at the clock."
  her_minute:
    asked: ["You did well on Teatime Live", "The camera loved you", "How did it feel to be on the air?", "That bit about the corner of the frame was lovely", "you were brilliant on tv", "you were great on tv", "you were wonderful when you forgot to do the voice", "you were really good on tv", "you're better on telly when you don't do the voice"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "I was arranged by height and never called on. It's sweet of you to have noticed me. I did stand extremely well."
    versions:
      - when: [flag.celeste_shone]
        say: "I forgot to perform. Twenty years' rehearsal, and I looked at that corner and simply said what I thought. It was good, wasn't it? I haven't the least idea how to do it again."
        hidden: true
        more: "Thank you for pointing. I know that there were three other places to point."
  leave_for_series:
    asked: ["Would you go, if they gave you a series of your own?", "Will we lose you to the city?", "Felix thinks you'll be off once you're a star", "Which matters more, your own programme or this place?", "would you leave if they gave you the series", "if you get the tv series will you leave", "are you leaving us for telly", "would you leave if the tv people offered you a show", "would you leave if television offered you something", "would you leave us if you got your own show", "would you still want the six episodes if you got your own series", "would you leave us if you got your own series", "would you leave us if you got the series", "would you leave us if they gave you your own series?", "if they give you your own series are you leaving us", "would you leave if they offered you a show", "would you leave us if they offered you six episodes", "would you leave if they gave you a series"]
    when: [chapter == 3]
    say: "I'd go on Mondays and come back. Everybody says that, I know. I want the six episodes for us and the other for me, and I've been careful not to find out which I'd drop."
    why: "Nobody has ever asked for me by name, darling. I don't know what I'm like when they do."
    versions:
      - when: [term.test_cancelled == agreed]
        say: "We shan't find out now, shall we? I like to think that I'd have come back."
  test_not_yet:
    asked: ["Have you had the screen test yet?", "Did the audition go well?", "Are you nervous about Monday?", "You'd make a fine presenter", "I'm sure they'll pick you", "did your screen test go badly", "how did the screen test go", "how did the screen test thing go", "For what it's worth I think you'd be great on TV."]
    when: [chapter == 3]
    say: "It isn't until Monday, so at present it has gone superbly. I do think I'd be good. I only need them to remember me until then, and a photograph on the right desk would do it."
    more: "I'm to walk up to a picture and be natural. I've been working on it night and day."
    versions:
      - when: [term.test_cancelled == agreed]
        say: "There isn't to be one, darling. You were there. It was the price of Felix."
      - when: [flag.portrait_sent]
        say: "It isn't until Monday. They have your photograph to be going on with, and I do think I'd be good. I've been sick twice, which is an excellent sign."
  kept_photograph:
    asked: ["Why did you want the picture where the door banged?", "What was different about the fortieth photograph?", "You looked so sad in that shot", "May I see the snap you held back?", "why did you keep that one photo", "why did you want to keep that one photograph", "you looked so like yourself when the door banged", "why did you keep the one bad photo", "why did you want to keep that one photo", "why did you keep that one photograph", "i liked the picture where the door banged best", "Have you kept the picture that I took of you?", "Where's the one that you wouldn't send?", "Why did you want the sad portrait?", "Do you ever look at the fortieth shot?", "do you still have that photo from when the door banged", "have you still got that photograph from when the door banged", "have you still got that photo of you looking sad", "still got that photo i took"]
    when: [chapter >= 3, flag.portrait_sent]
    hidden: true
    say: "It's in my bag, face down. The door banged, and I thought that it was her, and that's what I look like, apparently. I couldn't have it going round an office, and I couldn't tear it up."
    more: "It's much the best of the forty. I'm afraid that I noticed that at once."
  eleven_calls:
    asked: ["Why didn't you answer Dex on the night of the rain?", "He kept phoning you in June", "Do you blame yourself for ignoring the telephone?", "Dex threw those calls in your face", "why didnt you pick up when dex rang eleven times", "where were you the night it poured", "why didnt you pick up when dex rang", "Did Dex really ring you eleven times?", "Why didn't you answer on the night of the rain?", "You ignored his calls in June", "Where were you when the roof came in?", "did he really call you eleven times", "Why didn't you answer when Dex rang?", "Where were you on the night of the big rain?", "Do you take his calls these days?", "He tried you eleven times", "where were you the night dex rang eleven times", "i heard you pick up on the first ring now", "why do you pick up on the first ring now", "Why do you always pick up when Dex rings?", "You never miss his calls these days", "Do you feel guilty about the eleven calls?", "why do you answer dex on the first ring now"]
    when: [chapter >= 3, variant.dex == sold, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "Eleven times, and I watched it light up. I thought that it was the hospital, and that she couldn't be dead until I'd answered. So I put a cushion on it. Now I pick up at the first ring."
    more: "It's generally about a bracket. I know a great deal about brackets."
  heron_forgiven:
    asked: ["Can you forgive Dex over the heron?", "Are you still furious about the drawing?", "How do you feel about what Dex did?", "Don't be too hard on the boy", "have you forgiven him for the heron", "Can you forgive Dex for what happened to the heron?", "Are you still furious about Odile's drawing?", "How do you feel, now you know about the bird?", "Will you hold it against him?", "have you forgiven dex for the heron", "Can you forgive Dex for the heron?", "Are you still angry about her best drawing?", "Will you hold the heron against him for ever?", "He was only trying to save the birds", "can you ever forgive him for the heron", "Have you forgiven Dex over the heron?", "What do you feel about her heron now?", "Were you taken in by that drawing?", "Did you notice what's on the heron's nail?", "have you seen the heron is back", "did you really not spot the heron was fake", "can you forgive him for the heron"]
    when: [chapter == 7 or came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I know only what it says on the card, darling, and I've stopped believing cards. If there's more, I should like it from Dex."
    versions:
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == ruined]
        say: "I could forgive the rain. It's the months of \"out for cleaning\" that I keep walking into. Then I think of him, night after night, trying to get the neck right, and I lose my place."
        why: "Sixty-one tries. Nobody has ever been that sorry at me."
      - when: [came_clean.dex or secret.dex == exposed, flag.heron_home]
        say: "It's home, and I go and visit it like an invalid. He sold it to keep the rest dry, and I hadn't picked up. I find I can't be as angry as I'd planned."
      - when: [came_clean.dex or secret.dex == exposed]
        say: "By instalments. He turned the best thing that she ever drew into slate, and then wrote a little card. But he was here with a bucket, and I was not. I can't find anywhere to stand and be unforgiving from."
        more: "I shall, you know. I'd only like him to notice that it's an effort."
      - when: [flag.heron_home]
        say: "There's a heron on the nail again, and Dex won't stand near it. I've decided not to ask, which is a great deal of work."
  heron_loved:
    asked: ["What did you see in the heron that Dex showed you?", "Was it truly her finest bird?", "Does it matter whose hand made a picture?", "You said nobody living could draw that line", "You were bowled over by that sheet", "what did you love so much about that heron", "do you really think thats the best heron she ever did", "Would you still love a drawing if it turned out somebody else had made it?", "Are you jealous that Dex can draw like that?", "what is it you love about the heron", "what do you love so much about the heron", "did you look at the back of that heron", "what is it about the heron that gets you", "did you look closely at that heron", "would you still love the heron if it wasn't perfect"]
    when: [chapter >= 3, played.dex_private_view]
    hidden: true
    say: "The neck. One line, back and up, as if there'd been no time to be frightened. I'd love it whoever had done it, I hope. But it's hers, and it's the best she did. One can't be wrong in the knees."
    more: "I'd forgotten how cross she could make a line."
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
  while_she_was_ill:
    asked: ["How often did you come while Odile was ill?", "Did you take your turn at the bedside?", "Were you around much in her last summer?", "Did you sit with her by the range?", "where were you while odile was dying", "did you visit her much when the bed was in the kitchen", "were you here when odile was dying", "where were you those nights when she couldn't sleep", "did you take turns sitting up with odile", "did you take a turn sitting up with her"]
    when: [chapter >= 3]
    say: "Not enough. I couldn't bear that bed among the saucepans, and I was always just about to come properly. I was to have had her last Friday, and I got here at ten at night. She was asleep."
    more: "Ines did the staying. I've never thanked her, because then it would be true."
  home_from_hospital:
    asked: ["Who decided that Odile should come home?", "Why was she taken off the ward?", "Did the doctors agree to her leaving?", "Was it right to let her die in the kitchen?", "whose idea was it to bring odile home from hospital", "whose idea was it to bring her home from hospital"]
    when: [chapter >= 3]
    say: "She did. In July, against the advice of everyone with a badge. Ines saw to the papers and Dex saw to the bed. I said that it was madness, and she had sixty-five nights of being rude in her own kitchen."
    why: "She said that she couldn't die in a room that colour."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "What did you give the press?", "How did your talk with the Post go?", "What was that journalist fishing for?", "what did nadia frost want to know from you", "what did nadia want to know from you", "what did the reporter want from you", "what did nadia frost ask you", "what did you tell those five reporters", "what did you tell nadia frost", "what did that reporter lady want off you", "did you talk to nadia frost", "what did nadia frost want from you", "did you talk to the reporter"]
    when: [chapter == 3, flag.frost_settled]
    say: "Frost wanted who was left what, and who was in the house at the end. I gave her twenty minutes and she didn't write down a word. Nothing that could hurt anyone, darling. It was chiefly about me."
    versions:
      - when: [chose.siege_exclusives.cornered == celeste]
        say: "Frost wanted who was left what, and who was in the house at the end, and wrote down none of it. The five you sent me got my childhood and my vision. One asked how to spell Bezalel."
  not_the_leak:
    asked: ["Were you the one who told Frost about Bezalel's nights?", "Who tipped off the Post?", "Somebody leaked the smith's story", "Did you mention the banging to the press?", "did you tell the reporter about the hammering", "did you tell the reporter about the nineteen nights", "did you tell nadia about the nineteen nights", "did you tell nadia frost about the nineteen nights", "did you tell the reporter about bezalel", "was it you who told nadia about the nineteen nights"]
    when: [chapter == 3]
    say: "Not I. If I'd had a story about Bezalel, darling, I should have put myself in it. All I knew this morning was that he'd been noisy in September."
    more: "She seems to have come on already knowing the plot. I should enquire who prompted her."
  frost_a_stranger:
    asked: ["Had you come across Nadia Frost before?", "What's Frost's connection with Lidden?", "Why has the reporter been parking at the hospital?", "There's something personal in this for that journalist", "why would a journalist spend twelve nights at the county hospital", "have you met nadia frost before", "have you ever seen that reporter before today"]
    when: [chapter == 3]
    say: "I never saw her until today, and I remember everyone who might be useful. I don't know where she goes at night. But that's a four in the morning face, and one doesn't get it from work."
    why: "I have one of my own, under this."
  cheque_unknown:
    asked: ["What do you know about the missing cheque?", "Is Ines a thief?", "Could Ines have pocketed it?", "Who wrote number 212?", "do you know anything about cheque 212", "do you think ines took the nine thousand", "Do you know anything about the nine thousand dollars in March?", "did you know about the nine thousand dollars", "do you believe ines would steal", "do you know anything about nine thousand dollars going missing in march", "do you think ines took that nine thousand", "do you know where the 9000 went", "do you think ines stole it", "do you think ines stole the money", "do you know anything about the missing nine thousand"]
    when: [chapter >= 3]
    say: "I don't know one cheque from another. But Ines steal? She once posted me back a stamp. If there's a hole in that ledger, she's been lying down in it so that nobody trips."
    why: "She's honest as other people are left-handed. It would take an operation."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "The printer's, with a nought too many, and the nought is an authentic Ines. She never had a cent of it. I could have borne a thief; it's letting Grandmother take the blame that I mind."
      - when: [came_clean.ines or secret.ines == exposed]
        say: "It paid for the night nurse, and Ines signed it as Grandmother. She never had a cent of it. Trust her to commit one crime, and get a receipt."
  quiet_word_in_siege:
    asked: ["What do you say to Felix when you take him aside?", "I saw you cheering Felix up", "What were you two whispering about?", "That was kind, comforting your cousin", "what did you say to felix in your quiet word", "what did you say to cheer felix up", "what have you been saying to cheer felix up"]
    when: [chapter >= 3]
    hidden: true
    say: "I tell him that he's indispensable and that his collar's up. It takes about a minute. I've been doing it since he was four, and I'd rather that it didn't get about."
    why: "His collar generally is up. It gives him something to do about it."
  crate_contents:
    asked: ["What was in the big crate?", "Which picture did they lend you?", "Was the loan worth all that trouble?", "Tell me about your first exhibit", "whats actually in the crate we sent away", "what's in the crate, was it worth it", "what was the picture in the crate", "what's in the crate? you went so quiet", "what picture was in the crate"]
    when: [chapter >= 3, decision.vision == spectacle]
    hidden: true
    say: "The first picture for my first show, a month early. Six feet of weather, with one small boat in it. Somebody trusted me with that, darling. I'd go through the whole morning again."
    versions:
      - when: [chapter == 3, not played.first_loan, not missed.first_loan]
        say: "The first picture for my first show, sent a month early. Six feet of weather, with one small boat in it. It only has to be kept perfectly dry, darling, and I haven't quite settled where."
      - when: [chose.first_loan.wall == store]
        say: "Six feet of weather, with one small boat in it: the first picture for my first show. You sent it to a bonded store, where it's being perfectly dry at nobody. It's worth every cent of the twelve hundred."
        hidden: true
      - when: [chose.first_loan.wall != corner]
        say: "Six feet of weather, with one small boat in it. It was to open my first show, and it went back on the lorry unseen. I don't expect that they'll lend to me again."
        hidden: true
  city_calls:
    asked: ["Why don't you ask your city contacts for help?", "Couldn't your smart friends do something for us?", "You never telephone anyone from your old life", "Pull some strings in town", "why wont you ring your friends in the city", "why wouldnt you ring your friends in the city"]
    when: [chapter >= 3]
    hidden: true
    say: "One doesn't ring them, darling, one is rung. If I ring, they'll ask how I am, in that voice, and I haven't prepared anything."
    why: "I've always been the one with news. I don't know how the other part goes."
  gate_view:
    asked: ["What have you against shutting the gate?", "Could you live with a bolt on the place?", "Dex wants to lock them all out", "Shall we lie low until it's over?", "do you want the gate open or shut tonight", "would you shut the gate"]
    when: [chapter == 3, decision.fame == none]
    say: "Open, darling. The world has knocked, and Dex wants to lie on the floor with the lights off. Nobody is tested for a series from behind a bolt. If they had my photograph first, I might bear it."
    why: "They came, darling. All my life I've been told that nobody would."
    versions:
      - when: [flag.portrait_sent]
        say: "I'd rather have it open, with cameras coming through it. But they know what I look like now, and it does no harm to be unobtainable. All the great recluses had a gate."
  theyll_do:
    asked: ["How did you take what Felix said in the kitchen?", "What did Odile's verdict on the four of you mean to you?", "You turned to the window when Felix spoke", "That talk about her last words upset you", "you look shaken, what happened in the kitchen", "how did it feel hearing \"they'll do\"", "what did it mean to you, hearing she said they'll do", "what did you feel when felix said they'll do"]
    when: [chapter >= 3, played.felix_five_words]
    hidden: true
    say: "\"They'll do.\" From her that's a brass band. I had to go and look out of the window. Thirty-two years I've been waiting for a review."
    more: "I've been trying to work out which of us she was looking at."
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "She never said any of it. I've been going about feeling allowed, and it was only Felix being sweet. It's like finding that one has been left a fortune in buttons."
        hidden: true
  fame_taste:
    asked: ["Is being famous what you'd hoped?", "Are you enjoying all the attention?", "You've got your crowd at last", "Does it live up to the dream?", "is fame as nice as you thought it would be?", "are you enjoying all the crowds"]
    when: [chapter == 3]
    say: "It's exactly as I pictured it, and it's happening to the man next to me. I've been asked twice to stand out of the way of the forge. I still wouldn't send it back."
    more: "One of them gave me his coat to hold. I held it rather well."
  credit_taken:
    asked: ["What's this about somebody taking your credit?", "Who stole your thunder?", "Are you still sore that your idea was pinched?", "Felix got the praise for your work", "are you still hurt that felix took the credit", "what did felix take the credit for"]
    when: [chapter >= 3]
    hidden: true
    say: "Oh, one says a thing at the table, and it's ignored, and ten minutes later somebody says it in a smaller voice and it's carried. I mind dreadfully. I couldn't now tell you what the thing was."
    why: "I put so much round an idea that they can't find it. Then somebody brings it in plain."
  gentle_with_ines:
    asked: ["Will you go easy on Ines?", "Ines needs you to be kind just now", "Can you make it up with Ines before the council?", "Please don't gloat about the ledger", "will you be gentle with ines when the paper comes out", "dont take it out on ines tonight", "can you forgive her before 8", "will you stand by ines when the story comes out"]
    when: [chapter == 3, flag.siege == over or (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I shan't say a word about the ledger. I've thought of several, and I'm going to waste them. If I were actually gentle she'd think that she was dying."
    more: "One of them was really very good. It's going to be a long evening."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "She let me think that Grandmother's mind was going. I can't forgive that by eight; I may on Thursday. But I shan't take it into the council, and if a stranger's rude to her I'll have his eyes."
        hidden: true
  sculpture_yard:
    asked: ["What was that sculpture on the trolley?", "I liked your piece in the courtyard", "Was the statue worth the quarrel?", "Tell me about the thing you wheeled out", "your sculpture looked beautiful in the yard", "what was the sculpture on the trolley", "what was that statue on the trolley"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "Bronze, borrowed, and either a woman or a wave. It needed the whole yard and it got a trolley. I'm glad that somebody looked."
    versions:
      - when: [chapter == 3, not played.one_door, not missed.one_door]
        say: "Bronze, borrowed, and either a woman or a wave. It's to have the whole yard this morning. That's in the plan, darling, so there can't possibly be any difficulty."
      - when: [chose.one_door.yard == sculpture]
        say: "Wasn't it right, against the cobbles? One hour, and a man paid five hundred dollars to photograph it. I did see Dex dragging that anvil away. I looked at the sculpture harder."
        hidden: true
  venice_call:
    asked: ["Who was on the line when your phone rang in your ear?", "Is Venice really waiting for you?", "Why is there packing in your hem?", "You weren't talking to anyone on that call", "who were u really on the phone to, not venice", "why was there straw on your dress", "there was nobody on the phone from venice was there"]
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
    asked: ["Where do things stand with Halloran?", "What would the insurers get out of it?", "Is the sponsorship going ahead?", "Are they still expecting the hall?", "is the halloran thing still on", "what does halloran mutual want with us", "has halloran been in touch", "is halloran still expecting his hall", "what will halloran do now", "Are we still bound to Halloran?", "Could the insurance people yet claim the hall?", "Is that agreement dead or alive?", "What has become of the paper that you initialled?", "is the halloran contract still hanging over us"]
    when: [chapter >= 3, variant.celeste == sponsor]
    hidden: true
    say: "It's a draft, darling. They like to put their name on things, and I let them daydream. If you mean more than that, say it properly, with the door shut."
    versions:
      - when: [flag.halloran_paid_by]
        say: "It's over. They wanted the hall for ten years, with their name on it, and it cost two thousand dollars to make them go away. It's the dearest lunch I ever had."
        more: "They sent a calendar."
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
    asked: ["Did you ever doubt Odile's mind?", "Did you have her memory tested?", "Was your grandmother going gaga?", "You thought she was losing her grip", "did you really get a doctor to test odile", "did you ever think odile was getting vague", "did gran seem muddled to you near the end", "did you really get a doctor in to test odile", "How did Odile take being tested by the doctor?", "You had her examined for vagueness", "Did she know what day it was?", "Do you regret calling the doctor in?", "what did odile say when the doctor asked her the date", "What happened when you had the doctor in to Odile?", "Did she pass the memory test?", "He asked her the date, didn't he?", "How did she take being examined?", "what did gran say when you had the doctor in", "what happened when the doctor asked her the date"]
    when: [chapter >= 3]
    hidden: true
    say: "Never. She could give the full provenance of any remark that one had used before. It was only her chest that went."
    versions:
      - when: [variant.ines == nought, came_clean.ines or secret.ines == exposed]
        say: "I had the doctor in to ask her the date. She gave it to him, and asked if there was anything else that he'd mislaid. Then she looked at me. There was nothing wrong with her at all. It was Ines's nought."
        more: "She knew who'd sent for him, and I never got to say that I'd been misinformed."
      - when: [variant.ines == nought]
        say: "There was some muddle over a cheque in the spring, and I did have the doctor in to ask her the date. She gave him the date, and her opinion of his tie. I wish that I hadn't."
  forge_row:
    asked: ["What was all the shouting among the cousins?", "Have you four been quarrelling again?", "I heard raised voices in the forge", "What set off that argument?", "what was the row in the forge", "what was all that shouting in the hall"]
    when: [chapter == 3]
    hidden: true
    say: "Exhibit four Vargas in a small hot room, to strangers, and somebody remembers something. It's never about what it's about. If you catch us at it, come and stand in the middle."
    more: "Last time it was who'd had the top bunk. Dex still has the mark."
  well_done:
    asked: ["Were you being sarcastic when I told the viewers to stay home?", "Was I wrong to ask people to keep away?", "You sounded bitter as the red light went off", "I'm sorry I sent your audience packing", "did you mean it when you said well done", "was that \"oh well done\" sarcastic"]
    when: [chapter >= 3, chose.forge_live.last_word == stay_away]
    hidden: true
    say: "It was sarcasm, darling, and I'm sorry that it went out. Two million people, and you asked them to leave. What's maddening is that you did it rather beautifully, and she had only been dead six weeks."
    why: "I'd have given ten years for those seconds, and you used them to shut a door."
  six_snails:
    asked: ["What was your exhibition in the Wendy house?", "Did the snail show really sell out?", "Do you miss your old playhouse?", "Tell me about your first retrospective", "tell me about the six snails", "tell me about the snail exhibition"]
    when: [chapter >= 3]
    hidden: true
    say: "Six snails, in the Wendy house, with a price list. It sold out. Two of the works left before they could be collected, which I've since learned is quite usual."
    more: "I hung them at the right height, too. They wouldn't stay there."
  forgive_felix:
    asked: ["Have you made it up with Felix?", "Are you still angry with Felix for what he did?", "Felix needs to hear that you don't hate him", "Will you let Felix off?", "can you forgive felix", "are you angry with felix about the lunches", "forgiven felix yet?", "can you forgive felix for the lunches", "Are you still cross with Felix?", "Is Felix back in your good books?", "Will you trust him again after what he did?", "have you forgiven felix", "Do you think Felix can be trusted after those lunches?", "Can you forgive Felix for inventing the messages?", "Are you angry that he made them up?", "She never said that you could move things", "He only wanted to comfort you", "can you forgive felix for the messages"]
    when: [chapter >= 3]
    hidden: true
    say: "One always does. It's like staying angry with a spaniel; one only gets tired, and it follows one about."
    more: "He stands there drying his hands and looking stricken, and I haven't the stamina."
    versions:
      - when: [came_clean.felix or secret.felix == exposed, variant.felix == lunches]
        say: "He sat at our table with Laszlo's pudding inside him. I shall forgive him, but Dex goes first, since it was Dex who was served up. And I'd like Felix to wait for it, for once."
        more: "I tell him nothing now that I wouldn't put on a poster."
      - when: [came_clean.felix or secret.felix == exposed]
        say: "In time. I'd been moving things, you know, and feeling her let me. Now it's only Felix letting me, and he'd let anyone."
        more: "But he did know what I wanted to hear, and I'd never told a soul."
      - when: [term.test_cancelled == agreed]
        say: "For my screen test? Not yet. He cost me the one thing, and he did it because he'd miss me, so I can't even enjoy hating him."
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
    asked: ["Do you hold the business with Mrs Abara against me?", "I'm sorry about how the county's visit went", "Are we friends again after the clerk?", "I let you down over that page", "are you still mad at me about the grant thing", "are you still angry about the stairs", "are you still angry with me about the county page"]
    when: [chapter >= 3]
    hidden: true
    say: "It was being looked at by all three of them that I minded, far more than anything you did. Let's leave it. I've so little room for grudges, with the ones I've inherited."
    more: "I inherited one against the vicar. I don't even know what he did."
    versions:
      - when: [flag.page_wronged == celeste]
        say: "You said that it was me, in front of the county. You've known me since I was thirteen. I'm not angry, darling, I'm just a little careful on that stair now."
        hidden: true
  quiet_about_ledger:
    asked: ["What will the ledger story do to us?", "Have you heard what's going in Sunday's Post?", "Is all publicity good publicity?", "The paper is printing the nine thousand"]
    when: [chapter == 3, flag.bad_press]
    say: "I've always said that there's no bad publicity, and now I've seen Ines's face. They'll put \"heirs\", and mean all of us, and use her picture. I'd have given them mine."
    why: "I'd have enjoyed it, in a way. She'll only believe it."
  four_at_war:
    asked: ["Have you read FOUR AT WAR?", "I'm sorry I repeated what you say about Ines", "I was the source close to the family", "Are you hurt by the feud story?", "have you read four at war yet", "i was the source close to the family. go on, shout"]
    when: [chapter >= 3, flag.sold_feud]
    hidden: true
    say: "I did say it. But I said it to you, on the stairs, with a face that made it all right. They've printed it without the face."
    more: "Ines hasn't mentioned it. She has underlined it."
  felix_got_the_cue:
    asked: ["Do you mind that I didn't point at you on the air?", "I'm sorry I gave your moment to somebody else", "You were passed over in the broadcast", "Why should it have been you on camera?", "did you mind me picking dex on air", "are you cross that i pointed at felix", "sorry i pointed at felix on the telly", "sorry i pointed at felix and not you", "sorry i pointed at felix, i know you had your sentence ready", "sorry i didnt point at you when we were live"]
    when: [chapter >= 3, flag.felix_shone or flag.dex_shone]
    hidden: true
    say: "I'd taken the breath. One can't put it back, you know, one has to let it out slowly through the nose in front of two million people. He was very good. I shall be able to say so quite soon."
    more: "I'd even wet my lips."
  lessons_for_fans:
    asked: ["What about selling lessons in the forge?", "Could Bezalel's classes be the answer?", "Dex wants to charge them to be shouted at", "Would you back a masterclass?"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "Then the gallery is the thing on the way to the shed. Nobody tests the cousin of a school for a series. Make my Monday safe, and they may hit what they like."
    why: "Off they'll troop, darling, with a poker apiece, and never dream that there were pictures."
    versions:
      - when: [flag.portrait_sent]
        say: "Then the gallery is the thing on the way to the shed. But they have my photograph, so Monday's safe, and people may hit what they like."
  on_gil_tandy:
    asked: ["What do you make of Gil Tandy?", "Is the presenter any good at his job?", "That host is a ghastly man", "Do you want to be like Gil?", "whats this about gil tandy and a villa", "what did you think of gil tandy", "what do you think of gil tandy"]
    when: [chapter == 3]
    say: "Have you seen him between takes? He hangs there like a coat. I despise him, and I've been studying how he walks backwards."
    more: "He never looks behind him. He simply trusts that somebody will have moved it. I've lived like that for years, but not on cobbles."
    versions:
      - when: [flag.siege != over]
        say: "I've only seen him on the screen, darling; the van hasn't come. I despise him, and I've been studying how he walks backwards."
  marcus_bench_cut:
    asked: ["Have you heard what was done to the bench?", "Some tripper carved up Odile's seat", "Marcus is heartbroken about Kev", "Is your crowd worth her bench?"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "At her end. I wanted crowds, and I'd somehow pictured them with their hands behind their backs. I haven't been down the garden. I don't know what I'd do with my face."
    why: "I wished for them, you see. I can't very well go and be sorry that they came."
  towels_opinion:
    asked: ["What do you think of Ines's tea towels?", "Have you seen the GET OUT merchandise?", "Ines has bought five hundred of something", "Would you dry a glass with our slogan?"]
    when: [chapter == 3]
    say: "Five hundred, on an impulse. Ines! The lettering's far too small and I haven't said so. One doesn't criticise a first work."
    more: "She keeps going in to look at the boxes. I know that walk."
  series_promised:
    asked: ["What did you think of my promise on the air?", "Did I say the right thing into the microphone?", "I've committed us in front of the nation", "Was my last word to Gil a mistake?", "are you cross i gave the microphone soup instead of your series"]
    when: [chapter == 3, flag.promised_on_air == series or flag.promised_on_air == soup]
    hidden: true
    say: "You had twenty seconds and the ear of the nation, and you offered it soup. I suppose that we shall have to look as if we'd meant it."
    versions:
      - when: [flag.promised_on_air == series]
        say: "I could have kissed you. They can hardly refuse to sign now, with the whole country sitting there waiting. Well, Dex can."
        hidden: true

  tenant_life_3:
    asked: ["How do you like renting the tower?", "What does Ines charge you for the room?", "Is it strange having a rent book?", "Forty-five a week seems steep for sixty stairs", "Is your cousin a hard landlady?", "whats the rent again", "Can you manage the rent on the tower?", "Forty-five dollars is a lot with no wages", "How do you like being a tenant?", "Did Ines drive a hard bargain?", "Where will the rent come from?", "can you actually afford 45 a week", "Are you managing the rent for the tower?", "Is Ines a hard landlady?", "Can you find forty-five dollars a week?", "keeping up with the rent?", "How do you like paying rent to your cousins?", "Has anybody seen to the draught in the tower?", "What sort of landlady is Ines?", "Have your complaints been dealt with?", "did dex fix your window", "Is Ines a good landlady?", "Does it feel different, paying for your room?", "You've got a rent book now", "whats it like being a tenant"]
    when: [flag.celeste_tenant]
    hidden: true
    say: "Forty-five dollars a week, sixty stairs and no bath. I have a rent book, and Ines has promised to be unpleasant if I'm late. Nobody can be sorry for a person who's in arrears. I adore it."
    more: "She opened at fifty. She didn't spare me at all."
    why: "A guest has to be grateful. A tenant can be perfectly foul."
  tower_window_3:
    asked: ["What is the matter with the tower window?", "Is there a draught up there at night?", "Has Dex seen to the casement?", "You said that you had complaints about the glass", "whats wrong with that window", "window fixed yet?"]
    when: [chapter == 3, variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    say: "It doesn't shut, darling. It approaches shutting. I've been stuffing it with a very good scarf, and one can't complain of a draught in a room where one officially isn't."
    private: true
    why: "The frame's older than the bell, and has had more weather."
    versions:
      - when: [flag.celeste_tenant]
        say: "It never shut, and it blew straight on the daybed. Dex had it out before I'd finished haggling. It's the nicest thing that he's ever said to me."
        hidden: true
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "It doesn't shut, and it blows straight on the daybed. I used to stuff it with a very good scarf."
        hidden: true
  frost_no_varga_3:
    asked: ["Could Nadia Frost be one of the family?", "Is that journalist a long-lost Varga?", "Maybe Frost is after a share of the will", "Has the woman from the Post a claim on the estate?", "do you think the reporter could be related to you"]
    when: [chapter == 3]
    hidden: true
    say: "A Varga, in quiet shoes? I can't see it. She did ask about the will, but she glazed over at the money, and no relation of ours has ever done that."
    more: "It was who was in the house at the end that she sat up for."
  shield_ines_3:
    asked: ["Can you do anything to keep Ines out of trouble?", "You're the eldest, stand up for your cousin", "Could you get the Post to drop the ledger?", "Use your influence with the newspaper", "as chair can you do anything to protect ines"]
    when: [chapter == 3, flag.siege == over]
    hidden: true
    say: "I'd love to sweep in, but that woman had twenty minutes of me and was quite unmarked. It's you that she wants to deal with. Go and be cleverer than she is."
    why: "I'm only grand, darling. It isn't the same as having anything to trade."
    versions:
      - when: [flag.bad_press]
        say: "I can't unprint it. What I can do is stand beside her in something loud, so that people look at me. It isn't much, but it's what I'm trained for."
        hidden: true
      - when: [flag.frost_settled]
        say: "I gather that you've seen to it, and the ledger's to stay at home. All that's left for me is not to mention it, which is far harder."
        hidden: true
  series_and_smith_3:
    asked: ["What would a series do to Bezalel?", "The smith would loathe six weeks of filming", "Can you make a programme round a man who won't talk?", "Is it fair to put him through a whole season?", "what would six episodes do to bezalel", "six episodes of bezalel saying nothing, who's watching that"]
    when: [chapter == 3, decision.fame == none]
    say: "He'd hate every minute and never say a word, and they'd be riveted. People will watch anything that doesn't want them. I do know that it's hard on him. I keep looking at the roof instead."
    more: "I'd draw their fire as much as I could. I mean that quite unselfishly, for once."
  series_content_3:
    asked: ["What would the television series be about?", "What happens in each programme?", "What do the producers want to film here?", "Is it a documentary or a comedy?", "what would the six episodes be about"]
    when: [chapter == 3, decision.fame == none]
    say: "Us, darling. Four cousins, one blacksmith and a leak, in six parts, for fourteen thousand dollars. We're to be ourselves, a bit faster. I mean to get a picture into every shot, if I have to wear it."
    more: "My own would be quite separate. That's about looking at things."
  believed_message_3:
    asked: ["Were you taken in by Felix's message?", "Did you really think that Odile had given you a free hand?", "Didn't it strike you as unlike her?", "You'd been shifting things on the strength of it", "did you believe the message about moving anything you like"]
    when: [chapter >= 3, variant.felix == messages, came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "Every word. I did think that it was unlike her, and I decided that dying had improved her. I went about moving things, darling, and glancing upward. I've left them where they are. They do look better."
    why: "Because I'd wanted it so long. One doesn't ask to see the provenance."
  sixty_thousand_use_3:
    asked: ["What would Halloran's money have gone on?", "How did you mean to spend the sponsorship?", "Would the insurance people have paid for the roof?", "Six thousand a year isn't so very much", "what would you do with the sixty thousand"]
    when: [chapter == 3, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    say: "Lighting, and then the roof, so that Dex would have to thank me. I've spent it about nine times. It's only six thousand a year, when one does it Ines's way, and I've been careful not to."
    private: true
    more: "I never got as far as things. It was mostly the four of us in the hall, and me telling you."
  halloran_chasing_3:
    asked: ["Does the man from Halloran keep ringing?", "Are the insurers pressing you for an answer?", "How long can you stall the sponsor?", "Has he seen the crowds, and got keener?", "has halloran been chasing you", "Is Halloran still telephoning?", "Have the insurance people been pressing you?", "Any word from your sponsor?", "How long can you stall that man?", "is halloran still ringing you", "is halloran chasing you yet", "have you heard from halloran since"]
    when: [chapter >= 3, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    say: "He rings, and he's so pleasant. I tell him that you're all thrilled and shy of post. He's seen the video, of course, and thinks that he's bought a bargain. I keep the telephone face down."
    private: true
    more: "Sooner or later he'll write to Ines. I wake at four and compose it for him."
    versions:
      - when: [came_clean.celeste]
        say: "That has closed. Ines unearthed a clause, and for two thousand dollars the name and the ten years were painted out. I can leave my telephone face up now. It's very dull."
        hidden: true
      - when: [secret.celeste == exposed]
        say: "It hardly matters whether he rings, now that they all know. There's nobody left to take the call out of the room from."
        hidden: true
  lost_shoe_3:
    asked: ["Did you find the shoe that you dropped on the stairs?", "You ran down that tower half shod", "Did you hurt yourself, bolting like that?", "That was quite a Cinderella exit", "did you get your shoe back", "Did you find the shoe that you lost on the stairs?", "You came down the tower with one foot bare", "I heard a heel go on the way down", "Are you hurt, after running down sixty steps?", "did you get your other shoe back"]
    when: [chapter >= 3, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "I went back for it when you'd all gone. It was on the nineteenth step, looking as if it had been in an accident. Sixty stairs in one heel, and not a scratch. I wish that I were as good at staying."
    why: "Felix had his head on one side. I'd have gone through the window."
  installation_story_3:
    asked: ["Did the others swallow the installation story?", "Do they really take your bedding for art?", "Dex noticed the smell of toast", "Is anybody fooled about the daybed?", "do you think they believed it was an installation", "why does the tower smell of toast", "How long can you keep up this installation thing?"]
    when: [chapter == 3, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "Felix believes it because he'd like to. Dex smelled the toast, which I make up there, and is thinking it over, slowly. Ines said nothing at all. I give it until she's had a free evening."
    more: "It's the best notice I've had for a year, and it's my bed."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "It doesn't arise, now. I doubt that it ever took. No work of art has smelled so strongly of toast, which I made up there, on my knees."
        hidden: true
  try_again_3:
    asked: ["Will you have another go at owning up?", "What came over you, in front of the others?", "You were so close to saying it", "Why did the confession go off the rails?", "will you try telling them again", "what happens inside you when they start clapping"]
    when: [chapter == 3, flag.celeste_tries, not came_clean.celeste, secret.celeste != exposed]
    hidden: true
    say: "Another day. They looked at me, and I heard myself start to perform, and I stood there and listened to it. It's like being run away with by a lovely horse. Get me alone first, and ask what would help."
    private: true
    why: "Because I'm good at it. If I were worse I'd have been honest years ago."
    versions:
      - when: [variant.celeste == sacked]
        say: "Another day. I had it ready, and then Felix was sorry for me, and my legs took over. I can be shouted at for hours. Get me alone first, and ask what would help."
        hidden: true
  my_fault_confession_3:
    asked: ["I'm sorry that I handled your confession badly", "I was no help when you faced the others", "I ought to have stepped in differently", "Forgive me for how I managed that scene", "im sorry about the tower, i said the wrong thing", "i should have stopped you when you got to the drawers, sorry", "i shouldnt have put you on the spot about the initials"]
    when: [chapter == 3, played.celeste_private_view or played.celeste_halloran_hall]
    hidden: true
    say: "It was my scene, darling, and I'd given you no script. I was cross for about a flight of stairs. You were there, and knew, and didn't look pleased, and I haven't many of whom I can say that."
    more: "Don't go on about it, or I shall have to be gracious."
    versions:
      - when: [flag.celeste_said_for]
        say: "You took it out of my mouth, and now I'll never know if I'd have said it. Thank you for being sorry. I shall need a little while."
        hidden: true
  why_her_bench_3:
    asked: ["Why must your film be made on Odile's bench?", "Couldn't the crew shoot you somewhere else?", "Marcus sits there at six, you know", "What is so special about the garden for an audition?", "why does it have to be her bench for the film crew"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "Because it's the one place where I shouldn't have to act. And the light's only right at six, which I know is his time. Get my photograph to them instead, and I needn't ask it of him."
    why: "They want me remembering her. I can't do that in front of a radiator."
    versions:
      - when: [flag.portrait_sent]
        say: "It's the one place where I shouldn't have to act, and the light's only right at six. That's his time, I know. They have my photograph now, so I hope not to have to ask."
        hidden: true
  may_plans_3:
    asked: ["What will you put on in May?", "Which artist gets your month in the hall?", "Why did you hold out for that particular month?", "Have you planned your solo show?", "who are you going to show in may", "whats so special about may", "who are you putting on in may", "who are you showing in may"]
    when: [chapter >= 3, term.may_show == agreed]
    hidden: true
    say: "May's when the sun gets down the hall as far as the end wall. One painter, very few pictures, and nobody singing. I haven't asked anyone yet. So long as I haven't, it can be anybody."
    more: "I do know that it was the choir's. I've been avoiding altos."
  secret_is_safe_3:
    asked: ["I've kept quiet about what I found", "Your things are safe with me", "The others won't hear it from my lips", "I haven't breathed a word, Celeste", "i havent told anyone about the daybed", "I won't tell anyone about the crate.", "i havent told anybody", "i found your crate and i wont say a word"]
    when: [chapter == 3, variant.celeste == sacked or variant.celeste == sponsor, secret.celeste == suspected or secret.celeste == confessed, not came_clean.celeste]
    hidden: true
    say: "I know that you haven't told. I've been watching their faces for it, and they're all just as rude as usual. Thank you. I'd do this better, but I've never had to be grateful in a whisper."
    private: true
    more: "It can't go on for ever. I do see that."
    versions:
      - when: [secret.celeste == suspected]
        say: "(She looks at you for a moment.) I can't think what you mean, and I'm extremely obliged to you. If there's to be a scene, let it be a proper one, with the door shut."
        hidden: true
  photo_too_late_3:
    asked: ["Is there still time to take your picture?", "Shall we do the portrait for the producer now?", "Do the television people need a photograph today?", "Have I missed my chance with the camera?", "is it too late for that photograph"]
    when: [chapter == 3]
    say: "There's time until we sit down tonight. Say that you'll help, and we'll find a window. Once it's on his desk I can vote for anything, even soup."
    why: "He sees forty women a week, and they're all tall."
    versions:
      - when: [flag.portrait_sent]
        say: "It's gone, darling, you took forty. By now it's on his desk, under a sandwich, being unforgettable."
      - when: [decision.fame != none]
        say: "It's rather past mattering, now that we've voted. But it was sweet of you to remember."
  tv_people_reply_3:
    asked: ["Has the producer been in touch?", "Any word from the city about Monday?", "Did they like your photograph?", "Have you heard from the studio yet?", "have the tv people got back to you", "did the tv people like the photo"]
    when: [chapter == 3]
    hidden: true
    say: "Not a word since the envelope. It's Monday, and until then one's simply expected to keep. I've looked at my telephone so often that it's getting conceited."
    more: "They'll want somebody for about a week, and then it'll be a man who does pottery."
    versions:
      - when: [term.test_cancelled == agreed]
        say: "It doesn't matter whether he has. I've given up Monday, and they don't ask twice."
      - when: [flag.portrait_sent]
        say: "Not yet, but it's only just gone. They have my face now, and it's a hard one to mislay. I shall be calm until Monday, in short bursts."
        hidden: true
  told_dex_to_go_3:
    asked: ["Do you really want Dex to leave?", "You were hard on him up on the slates", "You only shout because you're afraid he'll vanish", "Would it truly be a rest if he went?", "i think youre scared of losing him", "you dont actually want dex to go do you", "Did you really want Dex to leave?", "You were savage with him on the roof", "Why did you shout at Dex up there?", "You called him barely the handyman", "did you mean it when you told dex to go", "Why did you shout Dex down on the roof?", "Let the boy get a word out", "He was trying to tell you something", "could you let dex finish ONE sentence", "Why did you shout at Dex on the roof?", "You said some cruel things up on the slates", "Was it fair to bring up his college?", "Are you frightened that Dex will vanish?", "Do you check each morning that he's still here?", "What did you mean about Dex and the college?", "do you really count heads at breakfast", "thats twice you've shouted him off a roof", "why were you so hard on dex on the roof"]
    when: [played.dex_on_the_roof]
    hidden: true
    say: "I shouted because I'm terrified that he'll go, so I say it first, to get it over. Of course I don't want him to. It comes out as fury because that's the only thing I have in that size."
    more: "I taught him to ride a bicycle. I've regretted giving him the idea."
    why: "If I'm talking, he can't be saying that he's leaving. I do run down, if I'm let. It takes about a minute."
  toothbrush_true_3:
    asked: ["Is it true about Odile and Dex's toothbrush?", "Did your grandmother really go and look every morning?", "How did she know whether he had run off?", "She worried about him leaving, then", "did odile really check for his toothbrush", "Did she really go and look, to see if he'd left?", "How do you know that she checked on him?", "Gran worried that he'd bolt?", "did she really check for his toothbrush", "Did Odile really go and look for Dex's toothbrush?", "Are you frightened that he'll vanish one morning?", "Why do you count heads at breakfast?", "You dread Dex going, don't you?", "did your gran really check for dexs toothbrush", "are you scared dex will leave for good"]
    when: [played.dex_on_the_roof]
    hidden: true
    say: "Quite true. I met her on the landing once, in her dressing gown, coming out. She said that she'd been checking the taps. If it was in the glass she came down and was foul to him all through breakfast."
    why: "She couldn't have asked him to stay. She never could go first."
    more: "And now I do it, with heads, at breakfast. It isn't a thing that one ought to throw at him. It was hers."
  sketching_club_3:
    asked: ["What have you got against the sketching club?", "Why do you want the Sunday painters off the walls?", "Are the local watercolours so dreadful?", "Those amateurs mean no harm"]
    when: [chapter >= 3]
    hidden: true
    say: "Spaniels, darling. Forty frames a year, and the church from the same side. They're dear people and they have a lovely time, and it's hung next to her birds as if it were the same activity."
    more: "I painted for one winter myself. I had the decency to stop."
  lender_forgives_3:
    asked: ["Will the lender be offended?", "Have we spoiled your chances of borrowing again?", "What does the owner of the crate say?", "Is the loaned picture being looked after?", "will the lender forgive us for putting it in storage"]
    when: [chapter == 3, decision.vision == spectacle]
    hidden: true
    say: "It went back on the lorry, darling, and lenders talk. I shall write something abject on the good paper, and hope that they put it down to the crowds."
    more: "It's a very small world, and it all has lunch together."
    versions:
      - when: [chose.first_loan.wall == store]
        say: "A lender doesn't mind a bonded store. It's dry and it's dear, and they feel understood. It's only I who mind. All those people, and I had something to show them."
        hidden: true
      - when: [chose.first_loan.wall == corner]
        say: "It has the one dry corner that we own, so the lender's enchanted. It's Dex that I shall have to write to."
        hidden: true
      - when: [not played.first_loan, not missed.first_loan]
        say: "Not so long as it's kept perfectly dry. There's a page of conditions, and they all come to that."
        hidden: true
  winning_terror_3:
    asked: ["Were you frightened when your plan was chosen?", "You went white when the exhibitions passed", "How did it feel to get your way at last?", "Are you nervous about three shows a year?", "you looked terrified when you won last time. were you?", "why did you look so scared when you won the vote", "were you scared when you won the vote", "you looked scared when you won the vote, were you?"]
    when: [chapter >= 3, decision.vision == spectacle]
    hidden: true
    say: "Petrified. I'd prepared for losing, I had a beautiful speech. So long as they said no, it was the best gallery in the country. Now it has to be in a room, on a date."
    more: "I'd hoped that it didn't show. It was only for a second."
  odile_and_cameras_3:
    asked: ["Would Odile have let the cameras in?", "What would your grandmother make of all this publicity?", "Did she ever want to be well known?", "Gran would have sent them packing", "would odile have liked being famous", "would gran have done the show", "would your grandmother have enjoyed all this fuss"]
    when: [chapter == 3]
    say: "She'd have called it vulgar, and watched from the tower with the opera glasses. She didn't care who'd heard of her, so long as they did as they were told. Whether she'd have signed, ask Marcus. He has the back numbers."
    more: "I'm afraid that she'd have been marvellous on it, without trying."
  caretaker_on_screen_3:
    asked: ["How did I come across on the air?", "Was I any good on Teatime Live?", "Did my coat look all right on camera?", "Two million people saw me", "how did i look on telly"]
    when: [chapter == 3, played.forge_live]
    hidden: true
    say: "Like somebody who'd come about the meter, and one couldn't take one's eyes off you. It's that coat. You weren't trying, and the camera can always tell. I find it very hard to forgive."
    more: "Chin down a little, another time."
    versions:
      - when: [flag.pulled_plug]
        say: "You weren't seen, darling. You were the sudden darkness. As a debut it was very strong."
        hidden: true
  town_on_sacking_3:
    asked: ["Does Lidden know that you lost your post?", "Are they talking about you at the bakery?", "Has anybody in the square been unkind?", "Do people still think that you're doing Venice?", "is town being ok about you"]
    when: [chapter == 3, variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "I haven't enquired what the bakery knows. I cross the square rather fast, looking as if I had a train. Bezalel's being famous has been a great help."
    more: "It's the kind ones that I watch for."
    versions:
      - when: [flag.celeste_town_knows]
        say: "They all know, and they're being nice, which I'd dreaded. But Mrs Oduya short-changed me just as usual, and I could have kissed her. I never liked Venice."
        hidden: true
      - when: [chose.celeste_private_view.audit == family]
        say: "So far as Lidden knows, I'm doing Venice. Felix keeps it topped up. Ines has to say it too, and pronounces it like a bad debt."
        hidden: true
  always_phoning_3:
    asked: ["Who is it that you're forever telephoning?", "Why do you pace about with your mobile?", "Was that an important call, out by the fountain?", "You're never off that phone", "who you still phoning all the time"]
    when: [chapter == 3]
    say: "People, darling. One keeps a number of things in the air. And a woman on the telephone can walk up and down a square for an hour without being asked what she's for."
    private: true
    more: "The reception's better by the fountain. So is the audience."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "Nobody. The speaking clock, when I want a voice. You know that there's no office. It's only that I don't know how to cross a square without it."
      - when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed, not came_clean.celeste]
        say: "Halloran, mostly, being kept warm. I do it out of doors so that Ines won't hear me say \"we\"."
  word_with_dex_3:
    asked: ["What were you and Dex talking about?", "I saw you take Dex to one side", "Were you being nice to your youngest cousin?", "What passed between you and Dex?", "what did you say to dex just now"]
    when: [chapter == 3]
    hidden: true
    say: "Oh, nothing that would frame. With Dex one says that something's beautifully level, and he says \"Yeah\", and we both go away refreshed. If it was louder than that, it was about a plinth."
    more: "He can't be asked how he is. One has to ask how it's going."
  still_brown_3:
    asked: ["Do you still dislike the blended plan?", "Has mixing all four turned out so badly?", "You said that it would be the colour of mud", "Is a bit of everything growing on you?", "still think the plan is brown"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "It's brown, darling. Three of us were promised the same courtyard. But the page was good, I did the layout, and I'll admit that it's a warm brown. One might get it in a very good painting, near the bottom."
    why: "Because nobody lost. One can always tell."
  felix_pity_3:
    asked: ["Felix was only trying to be kind in the tower", "Don't hold the flask and the sympathy against him", "Why did his pity upset you so?", "He just wanted to look after you", "felix meant well with the blanket", "felix was only trying to be kind"]
    when: [chapter == 3, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I know that he meant well. That's what's unbearable. If he'd meant badly I could have answered. He put his head on one side, and I saw what I'd look like from now on."
    why: "A telling-off is for somebody who might do better. A blanket's for somebody who won't."
  cameras_spoil_3:
    asked: ["Won't television ruin the gallery?", "I'm afraid that a film crew would change us", "Lamps and cables could do real harm here", "Is fame worth what it would spoil?", "the cameras might wreck this place"]
    when: [chapter == 3, decision.fame == none]
    say: "It might. They'll put lamps where they shouldn't and make us come into rooms twice. But it's being ruined now, darling, by rain, with nobody watching. Lock up her birds, and I'll risk the rest."
    more: "Dex thinks as you do. Help him move the drawings, and he may think it more quietly."
  marchmont_question_3:
    asked: ["Why did you leave the Marchmont?", "What was that note about the café?", "Do your cousins know that the job has gone?", "Have you no home but this one?", "why did you keep going back to that cafe", "do you have anywhere else to go"]
    when: [chapter == 3, variant.celeste == sacked, flag.saw_marchmont_badge or secret.celeste != hidden]
    hidden: true
    say: "(She keeps the smile exactly where it is.) You've been reading things. I shan't do it as chat, darling, a question at a time. Get me alone and accuse me properly, and you may have all of it."
    private: true
    more: "Nobody else has been so thorough. I'd like it to stay that way."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "My show lost a hundred and ninety thousand dollars, and they sacked me in February. I went on going to the café because it had a view of my office. The others know. There's nowhere else, so it's as well that I like it here."
        hidden: true
      - when: [secret.celeste == confessed]
        say: "My show lost a hundred and ninety thousand dollars, and they sacked me. I went on going to the café because it had a view of my office. I haven't told the others, and no, there's nowhere else."
        hidden: true
  found_upset_3:
    asked: ["What had upset you earlier?", "I found you close to tears", "Why so shaken, just now?", "Something knocked you sideways today", "why were you crying in the east wing"]
    when: [chapter == 3]
    hidden: true
    say: "It was the scale of the thing. All my life I've wanted this place looked at, and now it is, by anybody, and she isn't here to be rude to them. It comes over me between rooms."
    more: "You didn't see it. I was looking at something high up."
    versions:
      - when: [played.valuer]
        say: "That man with the clipboard, chiefly. I was splendid until he'd gone, and then I thought, somebody's already working out what we'd fetch. You didn't see it. I was looking at something high up."
        hidden: true
  heron_at_quills_3:
    asked: ["Have you seen what Quill has for sale?", "Odile's heron is in a shop across the square", "The dealer has your grandmother's best drawing", "Take a look between the hunting prints", "did you know the heron is in quills window"]
    when: [chapter == 3, variant.dex == sold, flag.saw_heron, not flag.heron_home]
    hidden: true
    say: "I never look in Quill's window, on principle. The card says that it's out for cleaning. If you've seen something else, ask whoever wrote the card, and do it before I've had time to think."
    why: "Because once I've thought, I shall have to say it, and I say things so well."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I know. Between two hunting prints, like a duchess at a bus stop. I go by on the other side. It bought a dry corner, and I'm trying to think of it as a long loan."
        hidden: true
  down_a_foot_3:
    asked: ["Why do you want the pictures hung lower?", "What is the point of bringing the frames down?", "Weren't the seascapes all right where they were?", "That's a lot of lifting for twelve inches", "why lower all the pictures by a foot", "i haven't forgotten about lowering the pictures"]
    when: [chapter == 3]
    hidden: true
    say: "Because they're all looking at the bottoms of the frames. Grandmother hung for a tall person with a grudge. Bring it down a foot and the sea comes in at the chest, where it's meant to."
    more: "I've wanted to since I was eleven. It's taken a crowd to give me the nerve."
  fooled_by_heron_3:
    asked: ["How did you mistake Dex's heron for hers?", "So much for your famous eye", "You said that no one alive could draw that line", "Shall I remind you what you called the copy?", "\"nobody living could do it\". shall i get that on a tea towel", "so you can't tell odile from dex. some expert", "you really thought dexs heron was hers didnt you"]
    when: [chapter >= 3, variant.dex == ruined, played.dex_private_view, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I should like that forgotten. I said that it was a great drawing, and it is. I only had the wrong corpse. It's Dex who ought to be embarrassed, going about all these years as a handyman."
    more: "Put it on a tea towel and I shall sue. Small lettering, if you must."
  herons_as_show_3:
    asked: ["Would you exhibit all of Dex's herons?", "Those sixty-one attempts would make an exhibition", "Put his drawings on the wall in order", "Is there a show in that folder?", "why not hang all sixty one herons as a show"]
    when: [chapter >= 3, variant.dex == ruined, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I've thought of nothing else. One long wall, in order, a deckchair turning into a bird, and hers at the end with no label. But he'd have to offer, and for once I'm not going to describe it at him."
    why: "He drew them to say sorry. One can't just sell tickets to that. Not yet."
  meant_about_ines_3:
    asked: ["Do you stand by what the paper has you saying of Ines?", "Was that remark about your cousin sincere?", "Is that really your opinion of her, in print?", "You were only being witty, surely", "did you mean what you said about ines or was it just a good line"]
    when: [chapter == 3, flag.sold_feud]
    hidden: true
    say: "It was true for as long as it took to say. They arrive finished, and I can't bear waste. I think far better of her than that, but the good things don't scan."
    more: "She'll have filed it. I shall be hearing it at my funeral, with the date."
  felix_watching_3:
    asked: ["Did you notice Felix during your minute on the air?", "He looked stricken when you spoke so well", "Your cousin thinks that you'll be snapped up now", "Why has Felix been odd since you shone?", "did you see felix's face while you were on camera"]
    when: [chapter == 3, flag.celeste_shone]
    hidden: true
    say: "I saw. He was smiling like somebody on a platform. I was good for one minute, and he'd already got me packed. I wish that he could be pleased without its costing him so much."
    more: "I'd have liked one person simply to be jealous."
  five_days_left_3:
    asked: ["The fuss will be finished within the week", "Frost gives the whole thing nine days", "By Wednesday nobody will remember us", "We're on day four already", "it's all over in five days you know", "Nadia says this only lasts nine days and we're on day four, so if you want a deal I wouldn't wait.", "Nadia says this lasts nine days and we're on day four."]
    when: [chapter == 3, knows.nine_days]
    hidden: true
    say: "Then what are we standing here for? Five days is a whole life, in my line. Go and tell Ines, who thinks that we can wait a month for a better offer. From you she'll take it."
    more: "I knew, really. They've already started bringing smaller flasks."
  insurance_fib_3:
    asked: ["Would you have fibbed to the insurers?", "What would you have put on the claim?", "Was I right about the insurance paperwork?", "Is honesty worth the premium?", "would you have lied on the insurance form"]
    when: [chapter == 3, chose.dex_private_view.reckoning or played.dentists_thumb]
    hidden: true
    say: "Like a shot, and it would have been a far better story than what happened. That's why I'm never given the form. I do admire the truth, darling. I only notice that it's always the dearest thing in the shop."
    more: "Ask Ines. She'll have lain awake over it, whichever it was."
  odile_rang_frost_3:
    asked: ["Did Odile telephone the Post at night?", "Your grandmother used to ring Nadia Frost", "Had she a friend on a newspaper?", "Who did she call when she couldn't sleep?", "did you know odile rang a reporter every night", "did you know your gran rang a newspaper every night"]
    when: [chapter == 3]
    hidden: true
    say: "It's the first I've heard of it. Grandmother, ringing up a newspaper? She never told me whom she talked to. If you think so, it's Frost that you should say it to."
    more: "I had earplugs in. I missed everything."
    versions:
      - when: [variant.frost == night_desk, flag.frost_understood]
        say: "Every night? To a stranger? (She takes that in.) I'm awake at four, you know. I've been awake at four for years. She had only to dial."
        hidden: true
  first_sentence_tongs_3:
    asked: ["What did you think when the tongs came down?", "Did my clatter spoil the programme?", "Was it wrong to make him shout on cue?", "That crash went out to the whole country"]
    when: [chapter == 3, flag.tongs_down]
    hidden: true
    say: "Thirty-one pairs, in descending order. It was the best thing in the programme, and I'd have given a year to have thought of it. Then I saw his face when they cheered, and I was rather glad that I hadn't."
    more: "Ines has priced it. Don't ask for the catalogue."
  five_papers_sent_3:
    asked: ["What did you tell the five reporters I sent you?", "Did you enjoy your press conference?", "Were you glad of Felix's newspapers?", "I said that you never gave interviews"]
    when: [chapter == 3, chose.siege_exclusives.cornered == celeste]
    hidden: true
    say: "You said that I'd be furious to be asked! It was inspired. I was furious for forty minutes, from the left, and two of them had to send out for more notebook."
    more: "I did see Felix, still in the fountain. I meant to mention him."
  ladle_role_3:
    asked: ["Would you serve the soup yourself?", "Can you see yourself in an apron?", "What part would you play on an open day?", "Two thousand people would all be facing you"]
    when: [chapter == 3, decision.fame == none]
    say: "If it came to that, I'd take the ladle, since it's the only speaking part. But a producer who sees one asking whether they'd like bread loses one's number. Make my Monday safe first."
    more: "It would be a crowd scene. I've always wanted one."
    versions:
      - when: [flag.portrait_sent]
        say: "If it came to that, I'd take the ladle, since it's the only speaking part. They have my photograph now, so I can afford to be seen asking about bread."
  broadcast_confession_3:
    asked: ["What did you feel when Bezalel told it on the air?", "Were you moved by the smith's story?", "You all stepped closer while he spoke", "Was it right to let him say it to the nation?"]
    when: [chapter == 3, flag.smith_told]
    hidden: true
    say: "I forgot where the camera was. I've never done that. He said \"So I made the noise\", and I found that I'd got hold of Ines's sleeve. It oughtn't to have been television. It was very good television."
    more: "I gave a whole eulogy, and he did it with a hammer."

  offer_of_a_bed_3:
    asked: ["Would you like a bed at the lodge?", "You can have my spare room", "I could put you up for a while", "Come and stop with me until you're on your feet", "do you need somewhere to stay? i wont tell anyone"]
    when: [chapter == 3]
    hidden: true
    say: "How sweet, and no. I'm perfectly suited, and I'm a dreadful guest. I should have rehung you by Tuesday."
    why: "One has to be pleasant at breakfast."
    versions:
      - when: [flag.celeste_tenant]
        say: "I have a rent book, darling. I'm a person of fixed address. But I'll remember that you asked, and with your head quite straight."
        hidden: true
      - when: [variant.celeste == sacked, flag.saw_marchmont_badge or secret.celeste != hidden]
        say: "(She looks to see who is near.) Don't be kind, I can't do it with people about. I've a bed, and it has the best view in Lidden. I could stand being charged for something. I couldn't stand being taken in."
        hidden: true
  felix_put_out_3:
    asked: ["Does Felix mind about your screen test?", "Felix seems put out by your big chance", "Is he envious that they asked for you?", "Why does Felix go quiet when Monday comes up?", "is felix jealous of you", "is felix annoyed with you about the screen test"]
    when: [chapter == 3]
    say: "He doesn't want it for himself, poor lamb. He thinks that I'll go to the city and dwindle into a Christmas card. He says that he's thrilled, and then he goes and washes something up."
    why: "He's been left in a hallway before. I'd reassure him, only I'd like to know first that it's true."
  meant_the_frames_3:
    asked: ["Was it sincere, what you told the viewers about Bezalel?", "That speech about the corner was lovely", "Do you really think he's the best alive at not being looked at?", "Had you rehearsed the bit about his ironwork?", "did you mean what you said about bezalels frames", "did you mean what you said about his frames"]
    when: [chapter >= 3, flag.celeste_shone]
    say: "Every word, which is what's so alarming. I hadn't prepared it. I've been looking at pictures in those frames all my life, and never once been interrupted by one. Do you know how hard that is?"
    more: "One can't find the joins. I've been round them all with a fingernail."
  family_not_told_3:
    asked: ["Do the cousins know that you're out of work?", "Have you told anybody that you were let go?", "Am I the only one who has found out about your post?", "Who else has heard that you've no job?", "does any of your family know you lost your job"]
    when: [chapter == 3, variant.celeste == sacked, not (secret.celeste == confessed or secret.celeste == exposed), flag.saw_marchmont_badge or secret.celeste != hidden]
    hidden: true
    say: "(She goes quite still.) Nobody has been told anything, because I haven't said that there's anything to tell. If you're going to say it, get me alone and say it to my face, all at once."
    why: "Because they'd be nice about it."
  heron_poster_3:
    asked: ["Could the heron poster wait?", "Don't send that drawing to the printer yet", "I'd not advertise the heron just now", "Must her name go on it a foot high?", "maybe hold off on the heron poster", "could the poster wait a bit, dex has a lot on"]
    when: [chapter == 3, variant.dex == ruined, played.dex_private_view]
    hidden: true
    say: "Wait? Her masterpiece? But I suppose that it must, since Dex will keep bearing it off to be framed. Why, is something the matter with it? You've both got the same look."
    why: "I want her on every wall in the county. It would be like having her about."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "There's no poster, darling, not with her name on. I've had my lesson. If there's ever one with his, he'll have to ask for it, and I shall be very old."
        hidden: true
  the_cups_3:
    asked: ["Have you chosen the china for the tearoom?", "What will people drink their tea out of?", "You said that you'd pick the crockery", "Which pattern of saucer did you go for?", "have you picked the cups yet"]
    when: [chapter >= 3, decision.vision == tickets]
    say: "White, thin, and wide enough to see the colour of the tea. I've got it down to eleven. Meanwhile Ines is using some green things from a jumble sale, and I'm having to look away."
    why: "If we're to be a scone, we'll be a well-presented one."
  came_home_3:
    asked: ["Do you think of this place as home?", "Where had you been before you came back?", "Why did you return from the city?", "You said that you'd come home", "What did you mean when you said you came home? Where from?"]
    when: [chapter == 3]
    say: "I've been in the city for years, darling, and it's still this that I call home. I only ever had Julys here. But it's the one place where I know what's behind all the doors."
    more: "Mother's flats were always so nicely finished. One didn't like to leave a mark."
  her_evening_3:
    asked: ["What would you like to announce at the gate?", "How would this evening go, if you had your way?", "What will you say to all those people outside?", "Have you a speech ready for after the vote?", "how do you want tonight to go", "what do you want to tell the crowd tonight"]
    when: [chapter == 3, decision.fame == none]
    say: "We sign, the gate opens, and I say, \"Ladies and gentlemen, you'll be seeing more of us.\" Then a roar. If it's to be soup or a bolt, somebody else can go out and say so."
    more: "We've ten minutes, and you'll get about three remarks in. Do see the others first."
  without_the_voice_3:
    asked: ["You're nicer when you aren't performing", "I prefer you without the act", "Why not just be natural?", "It suits you when you forget to strike an attitude", "you sound better when you dont do the voice", "you look better when youre not posing"]
    when: [chapter == 3]
    say: "So I gather, and it's no use to me. It only happens when I've forgotten, and one can't remember to forget. Twenty years I've spent on the other thing. Was it really so much better?"
    why: "The natural one looks as if she might want something. I don't like to send her out alone."
  laszlo_lunch_me_3:
    asked: ["Has Laszlo ever asked you out to eat?", "Have you dined with your uncle at the Crown?", "Did Uncle Laszlo try to buy you over a meal?", "Has he been wining and dining you?", "has laszlo ever taken you to lunch"]
    when: [chapter == 3]
    say: "Never, and I'm rather insulted. I'd have ordered the turbot and told him nothing. I suppose that he looks for somebody who can't leave a table."
    more: "If he's been feeding anybody, they'll be off their supper. Ines notices that sort of thing."
    versions:
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Never. He had Felix, three times, and I wasn't so much as offered a sherry. I'd have told him nothing, but one likes to be tried."
  who_lent_it_3:
    asked: ["Who lent you the picture in the crate?", "Why did the loan arrive so soon?", "Whose painting is that, really?", "Did you get the delivery date wrong?", "who's the lender and why did it come a month early"]
    when: [chapter >= 3, decision.vision == spectacle]
    say: "A private collection, which means a widow who doesn't want burgling, so I shan't say. It came early because her decorators did. One doesn't tell a lender that it's inconvenient, one says, \"How marvellous.\""
    more: "Her conditions run to four pages, and three of them are \"dry\"."
  halloran_subscribes_3:
    asked: ["Why has Halloran Mutual subscribed to the exhibitions?", "What does the insurance company get for its cheque?", "Are there strings on our biggest subscription?", "Should we be taking Halloran's donation?", "why is halloran still sending money after we struck his name out", "does halloran want anything back for their money"]
    when: [chapter >= 3, decision.vision == spectacle, variant.celeste == sponsor]
    hidden: true
    say: "A subscription buys a line in the catalogue and a glass of something warm. They do the cricket too. If you think that they're expecting more, darling, that's a conversation with the door shut."
    why: "They like to be seen near things."
    versions:
      - when: [(secret.celeste == confessed or secret.celeste == exposed)]
        say: "It's only a subscription, and all it buys is a line in the catalogue. They do the cricket too. I think that he's being pleasant at me, in case I should ever be frightened again."
        hidden: true
  swallowed_felix_3:
    asked: ["Were you convinced by Felix's story about Laszlo?", "Was Felix telling the truth in the kitchen?", "Five minutes at the bar, he says", "Do you buy what he told Dex?", "did you believe felix just now"]
    when: [chapter == 3, played.felix_nice_lunch]
    hidden: true
    say: "I laughed until I hurt. It was only afterwards that I thought, that's a great deal of soup for five minutes at a bar. I know a performance when I see one, darling. I've not said so to Dex."
    why: "He was so funny. He's only ever that funny when he's frightened."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Once it was horrid, yes. Three lunches, and Dex for pudding. Nobody would make that up, least of all Felix, who'd have given it a happier ending."
        hidden: true
  march_for_her_3:
    asked: ["What was going on here last March?", "Do you remember anything odd in the spring?", "Where were you when Odile first fell ill?", "Did something go wrong around Easter?", "what happened here in march"]
    when: [chapter == 3]
    say: "Grandmother went into hospital on the third, and that's all that March was, to me. I was in the city, being rung up with bulletins. Ines was here, and had everything to do. Ask her, gently."
    more: "I came at Easter with a plant. Ines looked as if she'd been stored somewhere."
  subscriptions_sold_3:
    asked: ["How are the subscriptions going?", "Did many people sign up for your exhibitions?", "What did you raise from subscribers?", "Has the town bought its season tickets?", "how many subscriptions did you sell in the end"]
    when: [chapter == 3, decision.vision == spectacle]
    say: "Quantities. Ines has the number, and I've asked her not to spoil it. They came in all week. The dentist's wife took two, and I'm afraid that she thinks it's a magazine."
    more: "Enough to begin, which is so much more frightening than not enough."
  hospital_visits_3:
    asked: ["Did you go and see Odile on the ward?", "Were you ever at the county hospital?", "What was she like as a patient?", "You can't have liked seeing her in that place", "did you visit her in hospital", "How often did you visit when she was ill?", "Were you there for her in the spring?", "You weren't at the hospital much", "did you visit odile in hospital much", "did you visit odile in hospital"]
    when: [chapter >= 2]
    say: "At Easter, with an enormous plant, for two hours. She'd been put in a sort of bib, and she told me to stop looking at it. I said that I'd come again very soon, and I sent another plant."
    why: "She was small in that bed. I didn't know how to talk to her small."
    more: "I kept meaning to go when I had some good news."
  programme_title_3:
    asked: ["What would you call your own series?", "Have you a title for the arts show?", "What name would go on the opening credits?", "What would you talk about, in front of the pictures?", "what would your programme be called"]
    when: [chapter == 3]
    say: "\"Look Again, with Celeste Varga.\" One picture a week, and I walk up to it. The title's been ready since I was nine, though then it was just the last two words."
    more: "The family one they want to call \"Get Out!\" With the mark."
  hang_sixty_one_3:
    asked: ["Ought Dex's last heron to go on the wall?", "Would you put his copy on her nail?", "Does Dex deserve a label with his name on it?", "Is the sixty-first good enough to show?", "should we hang number sixty one", "would you hang number 61 under his own name"]
    when: [chapter >= 3, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'd hang it tomorrow, on her nail, with \"Dex Varga\" under it in type that one can read. It's a great drawing. I've tried not to think so. But he has to say yes."
    why: "Because a gap is only a reproach, and that's a bird."
    versions:
      - when: [flag.heron_home]
        say: "It's up, darling, with his name on the label, in type that I'd have had larger. It's a great drawing. I've tried not to think so."
  city_flat_3:
    asked: ["Tell me about your place in the city", "Have you still got your apartment?", "Is your own home very stylish?", "What did you hang on your own walls?", "whats your flat in the city like"]
    when: [chapter == 3]
    say: "White, high up, and one chair that nobody was allowed to sit in. North light. I'm hardly there, with all this, so let's not go round it."
    more: "I never hung a thing. One gets so particular that it's bare walls or a Turner."
    versions:
      - when: [variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed)]
        say: "It had north light and one perfect chair, and it went in the summer. Somebody's in it now with a bicycle. I walked past, like a fool."
  when_she_is_low_3:
    asked: ["What do you do when you feel miserable?", "How do you get through a bad day?", "You must get downhearted sometimes", "Where do you take your troubles?", "who do you talk to when you're low"]
    when: [chapter == 3]
    say: "I used to ring Grandmother and be told not to be an ass, which set me up for weeks. Now I ascend the tower and address the town. And there's you, it seems, since you will stand there."
    why: "The others need me to be unsinkable. It's about all that I bring."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "I avoid being asked about it."
  judit_and_odile_3:
    asked: ["Does Judit take after Odile?", "Did your mother inherit Odile's temper?", "How did your mum get on with your grandmother?", "Are those two at all alike?", "was your mother anything like odile"]
    when: [chapter >= 3]
    say: "Not a scrap. Mother went into being agreeable as other girls go into convents. She never said that a picture was bad in her life, she asked what size you wanted. It skipped her and landed on me."
    more: "They were very polite on Sundays. It was terrible to hear."
  series_or_soup_3:
    asked: ["Could you do without the television, if we had the whole town in?", "Would a crowd scene make up for six episodes?", "What would get you to vote for Felix's soup?", "Trade me the contract for one grand day", "would you give up the series for a big open day"]
    when: [chapter == 3, decision.fame == none]
    say: "I could be brought to it, so long as they don't forget me by Monday. Get my photograph on to the producer's desk, and I'll play one matinée to two thousand, with a ladle."
    why: "It's my own chance that I can't give up. The family's I can be noble about."
    versions:
      - when: [flag.portrait_sent]
        say: "I might, now that they have my photograph. Two thousand people, all facing one way; I could use that. I'd rather sign, but make me a case. It's Ines who'll want a precedent."
  fee_for_herself_3:
    asked: ["Is it the fee that you're after?", "Would the television money come in handy for you?", "How much of the fourteen thousand would be yours?", "Are you signing because you're hard up?", "do you need the tv money yourself"]
    when: [chapter == 3]
    say: "Nearly all of it goes to the gallery, darling; we'd get about enough each for a hat. I shouldn't send mine back. But I'd do it for nothing, and they mustn't ever find that out."
    why: "It's the being seen. One can't get that from a bank."
    versions:
      - when: [variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed)]
        say: "You know perfectly well that I do. Our own share's only a few hundred each, and I've thought about it in some detail. But I'd want it if I were rich, so I'm calling it a principle."
  frost_in_church_3:
    asked: ["Was the reporter among the mourners?", "Did you spot Frost in the church?", "Could she have come to Odile's service?", "Were there any strangers when you gave the eulogy?", "did you see nadia frost at the funeral"]
    when: [chapter == 3]
    say: "Not in the pews. I had the whole house in front of me, and I go along the faces. But one can't see the porch from the lectern, and it was pouring. Try Marcus, who looks at the edges of things."
    more: "If she came and missed the eulogy, I'd rather not know."
  series_without_smith_3:
    asked: ["Could the programme leave Bezalel out?", "Would they film just the four of you?", "Can't the cameras stay away from the forge?", "Is there a deal that spares the blacksmith?", "can we get a series without using bezalel"]
    when: [chapter == 3, decision.fame == none]
    say: "They won't want us without the blacksmith. I've looked at it from every side, including my good one. He's the title. We could keep a camera from living over his anvil, and that's about the most."
    why: "Four cousins not agreeing is only a family. They can get that anywhere."
  where_hers_goes_3:
    asked: ["What should be done with what's left of Odile's heron?", "Will the spoiled drawing be shut in a drawer?", "Would you show the one that the rain got?", "Where do we keep two legs and a stain?", "where should the ruined heron go"]
    when: [chapter >= 3, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Not in a drawer, whatever Ines says. Somewhere dry, low down, with no label, where one would come on it. They're still her legs. I'd know them anywhere, they look so cross."
    why: "Because it happened, and it's the last thing that ever will happen to a drawing of hers."
  spoilt_her_chance_3:
    asked: ["Did I wreck your chances by asking the viewers to keep away?", "Will the producers drop you after what I said?", "Is the screen test still on, after my last word?", "I hope that I haven't cost you Monday", "have i ruined your series by telling everyone to stay home"]
    when: [chapter == 3, flag.promised_on_air == quiet]
    say: "Not quite. The contract's still there, and so is Monday; television loves being told to go away, look at Bezalel. But you've made it much harder to get the others to sign, and I shall be brave about it at you."
    more: "Somebody did die, you were perfectly right. That's what I can't forgive."
  born_for_it_3:
    asked: ["You'd make a wonderful presenter", "Is being on the screen truly what you want?", "The camera would love you", "I can see you with your own programme", "do you really want to be on television", "you'd be great on television"]
    when: [chapter == 3]
    say: "Do you think so? Say it again on Monday, about nine. I want it so much that it's rather disgusting. To stand by a picture and have a million people look where I'm pointing!"
    why: "It's the one thing that I can do, making people look. It's never been a job before."
    versions:
      - when: [term.test_cancelled == agreed]
        say: "Yes, I think that I should have. Not tonight, darling, if you don't mind."
  thank_dex_corner_3:
    asked: ["Does Dex know that you're grateful for the dry corner?", "He moved her birds for your picture", "You owe Dex a thank-you", "Did you say anything to him about making room for the crate?", "have you thanked dex for giving up the dry corner"]
    when: [chapter >= 3, chose.first_loan.wall == corner]
    say: "No. I had the end off the crate and forgot that there were people. And he'd stood a bucket under each of her birds, without a word. I must say something. What does one say to Dex? Does one bring a nail?"
    more: "I'll do it when he's up something and can't get away."
  still_in_the_house_3:
    asked: ["Why did the heron make you feel that Odile was here?", "Do you sense your grandmother about the place?", "You said that it was as if she'd never left", "Did that drawing bring her back?", "what did you mean about feeling she was still in the house"]
    when: [chapter == 3, variant.dex == ruined, played.dex_private_view]
    hidden: true
    say: "I've been going into rooms since September and finding them quite empty. Then there was that bird, looking at me as if I'd said something vulgar, and I nearly answered. That's all. It was a great relief."
    more: "I don't mean ghosts. She'd never be so vague."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "I thought that I'd seen her, in that line, and it was Dex. I've been trying to feel cheated. But he must have got it from somewhere, so I suppose that she is in the house."
        hidden: true
  wendy_house_grief_3:
    asked: ["Do you miss the Wendy house?", "Did it hurt when your first gallery went in the skip?", "I'm sorry about your little playhouse", "Were you fond of that hut behind the forge?", "were you very sad about the wendy house"]
    when: [chapter == 3]
    say: "It's my first gallery, and it's held up by ivy. I don't go in, I've got too long. But I like to know that it's there, and I'd be very silly if it weren't."
    versions:
      - when: [term.wendy_house == agreed or (decision.timetable == by_spring and decision.vision != deadlock)]
        say: "Absurdly. I hadn't been in it for twenty years, and I went and stood by the skip like a widow. It's the only show that I ever had where everything sold and nobody was cross."
  rest_of_the_tirade_3:
    asked: ["Was there more that you wanted to tell Dex up there?", "What didn't you get to, on the slates?", "How would your speech to Dex have ended?", "Had you finished shouting at him?", "what else were you going to say on the roof", "What else were you going to say to Dex on the roof?", "You never finished your tirade", "Why did you fly at him up there?", "What did you think Dex had done?", "what was the rest of what you were going to say on the roof", "you were really hard on dex up there", "what do you think dex was trying to tell you up there", "What was the rest of your speech on the roof?", "I cut you off up there", "How would that tirade have ended?", "What did you swallow, in the gutter?", "what were you about to say on the roof when i stopped you", "What else were you going to tell Dex on the roof?", "How would your tirade have ended?", "You'd only stopped for breath up there", "Was there a kinder part to come?", "what was the rest you were going to say on the roof"]
    when: [played.dex_on_the_roof]
    hidden: true
    say: "Oh, the plinth, and the college, and a Christmas. That's only the overture. At the very bottom there's \"Please don't go\", but I have to get through all the rest to reach it, and he's so quick on a ladder."
    more: "Nobody need stop me. I do run out."
    why: "I'm frightened, darling, and it comes out tall."
  kitchen_bed_3:
    asked: ["Why was Odile nursed downstairs?", "Whose notion was a bed beside the range?", "Couldn't she have had her own room at the end?", "It seems an odd place to put an invalid", "why was her bed in the kitchen"]
    when: [chapter >= 3]
    say: "She couldn't do the stairs, and she wouldn't miss anything. From beside the range she had the yard, both doors and the kettle. It was the best-placed thing in the house, and I could hardly look at it."
    more: "One went in for a biscuit and there she was, dying, and asking what one thought one was doing."
  idea_in_the_bath_3:
    asked: ["Did you really think of that in the bath?", "You claimed Ines's plan as your own", "Whose idea was it first, honestly?", "Do you always say that you thought of it last week?", "was the tearoom really your idea in the bath"]
    when: [chapter == 3]
    say: "I think of everything in the bath, darling, so it's very likely to have been in there somewhere. But no. If it has a graph, it's Ines's. I hear a thing being liked, and it comes out of me like a hiccup."
    why: "It's so lonely, being near an idea that's somebody else's."
    hidden: true
  what_to_say_in_tower_3:
    asked: ["How could I have helped when Felix pitied you?", "What did you need from me at the top of the stairs?", "Tell me what to do next time you show them your room", "Was comforting you the wrong thing?"]
    when: [chapter == 3, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "Anything but \"there, there\". Set Ines on me. Ask her something rude about the figures, and I'd have to stay and defend them. I can stand being a disgrace, darling. I can't stand being a poor thing."
    more: "And never block an exit. I am not a heifer."
  christmas_here_3:
    asked: ["What are your plans for Christmas?", "Will you all spend the holidays at the foundry?", "What were you asking Ines about December?", "Don't you want a family Christmas?", "whats wrong with christmas here"]
    when: [chapter == 3]
    say: "I only wanted to know if we were having one. Here, I mean, with the star on the crane, and her chair. I can't think how it's to be done without her being foul about the sprouts, and I can't think of being anywhere else."
    more: "Ines says that it depends on the oil. As in all great art."
  her_envelope_3:
    asked: ["What is in the envelope that you keep touching?", "Did the television people write to you separately?", "Is that letter about Monday?", "What have you got your hand on?"]
    when: [chapter == 3, decision.fame == none]
    say: "My screen test. Monday, in the city, for a series of my own. It's four lines long and I've read it about two hundred times. One of the lines is where to park."
    more: "The fat one with the tabs is everybody's. This one has only my name on it."
  give_up_the_test_3:
    asked: ["Would you give up Monday for Felix's vote?", "What if the price of signing is your audition?", "Could you cancel the test for the family's sake?", "All four or nobody, Felix says"]
    when: [chapter == 3, decision.fame == none]
    say: "Don't ask me that. They don't ask twice, and I'm thirty-two. If you put it on the table I suppose that I'd have to, and I'd be charming, and you'd never quite hear the end of it. Find him something else."
    more: "He's frightened of the bakery as well. Do try that first."
    versions:
      - when: [flag.bakery_squared]
        say: "Don't ask me that. They don't ask twice, and I'm thirty-two. If you put it on the table I suppose that I'd have to, and I'd be charming, and you'd never quite hear the end of it."
        more: "He's had his buns. I do hope that they'll be enough."
  ring_the_producer_3:
    asked: ["Shall I telephone the producer for you?", "I could plead your case with the television people", "Would it help if I rang the studio?", "Let me keep them interested in you"]
    when: [chapter == 3, decision.fame == none]
    say: "Offer it at the table, and I might be had for that. But you'd have to bring me what he says word for word, and I shall know if you improve it. A photograph's so much safer. It can't be told anything."
    why: "Because I'm not absolutely certain that he remembers which one I am."
    versions:
      - when: [flag.portrait_sent]
        say: "There's no need, darling, he has the photograph. It's so much safer than a call. It can't be told anything."
  arranged_by_height_3:
    asked: ["What was it like, standing in that row on the air?", "Did you mind being lined up by size?", "Were you nervous when the red light came on?", "How did you bear the silence after Bezalel stopped?"]
    when: [chapter == 3, played.forge_live]
    say: "Like a set of jugs. And then he stopped talking, and it went on and on, with two million people in it. I've never wanted so much to be asked a question. I could hear Ines counting."
    more: "I was the tall end. I suppose that's something."
  one_face_price_3:
    asked: ["Would you share the newspaper photograph with the others?", "Could you stand a group picture?", "What's wrong with Ines's folder and Dex's jumper?", "Must it be only you in the papers?"]
    when: [chapter == 3, decision.face == none]
    say: "I'll do a group, if it has a point and I'm it. But not with the folder and the jumper both. We'd look like a building society and the man who's come about its drains. One of them I can carry off as irony."
    more: "I believe that there's quite a nice face under Dex."
  strip_on_the_air_3:
    asked: ["What did you think when Gil picked up the iron?", "Did you see Bezalel's face when the presenter bent that strip?", "Why did none of you stop Tandy?", "That bit with the spoiled metal was horrible"]
    when: [chapter == 3, played.forge_live]
    say: "I thought, somebody will stop him, and I went on looking well. I'm not proud of it. One knows when a thing isn't to be touched, it's my whole training, and I stood there with my good side out."
    why: "There was a red light on. It's like being under ether."
