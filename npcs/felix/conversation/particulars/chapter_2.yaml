# Small things that Felix can be asked about what happens in and before chapter 2.

conversation:
  birthday_candles:
    asked: ["Why did you want birthday candles?", "Was somebody having a birthday?", "What did you do with the six?", "Couldn't you find a torch?", "whose birthday were the candles for", "why were you hunting for birthday candles in the dark", "whose birthday is it?", "how did you find a six in the dark", "what did you need candles for", "why did you need birthday candles on wednesday", "whose birthday was it"]
    when: [chapter == 2, not variant.page_sender == felix]
    hidden: true
    say: "Nobody's! It was pitch dark, the fuse had gone, and they're the only candles Gran ever kept. I found a six. I think it was Dex's. I sat on the floor and watched it go."
    more: "I did hum it. You can't not."
  kitchen_company:
    asked: ["Did anyone pass through the kitchen that night?", "Can anybody vouch for you?", "Did you hear the back door go on Wednesday?", "Were you alone all evening?", "did anyone come through the kitchen on wednesday night"]
    when: [chapter == 2]
    hidden: true
    say: "Not a soul, and I did call out \"Hello?\" a few times, hopefully. I had my head in a drawer. Anybody could have gone down the passage."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "I couldn't tell you, could I? I wasn't in it. I do hope nobody came and found it empty."
      - when: [variant.page_sender == felix]
        say: "I didn't see a soul. But then I mightn't have, might I? One gets so absorbed. Have you tried the others?"
  supper_with_pell:
    asked: ["How was supper at Mr Pell's?", "Has the lawyer shown you his pike?", "How are you getting on with the solicitor?", "What do you and Pell chat about?", "how was supper with pell", "did you go to supper with mr pell", "what does pell talk about over supper", "how is it going with mr pell", "how was supper with mr pell", "how was supper at mr pells"]
    when: [chapter == 2]
    hidden: true
    say: "I haven't been asked. I didn't get the lawyers, you see, so I've no excuse to go round. I wave at the pike through the window."
    versions:
      - when: [decision.lawyers == charmer]
        say: "I'm asked for the end of the month, and I've had the pike in instalments already. He talks about Gran, mostly, and then has to polish his glasses. He quite forgets the clock."
        more: "Mrs Pell's doing a chop. I've been consulted."
  man_she_sued:
    asked: ["Who was the man Odile sued?", "What was the lawsuit about?", "Why would an old enemy send a card?", "Did she win in court?", "who did odile sue", "who was the man she sued", "why did odile sue that man"]
    when: [chapter == 2]
    hidden: true
    say: "A man who did her a drain. She said it ran uphill. He's sent such a nice card, with a robin on, and I'd written \"She often spoke of you\" before I thought."
    more: "Well, she did."
  difficult_cards:
    asked: ["Which sympathy cards are the hard ones?", "How many condolences are left to answer?", "Who wrote the card that just says \"Good\"?", "Why put those last cards off?", "which cards have you been avoiding"]
    when: [chapter == 2]
    hidden: true
    say: "There were nine I kept putting to the bottom. People she'd been right about, mostly. One only says \"Good.\" I can answer anybody who's sorry, it's the others I haven't a wording for."
    more: "And when they're done, nobody will be writing about her any more."
  others_handwriting:
    asked: ["Can you copy your cousins' handwriting?", "Are you any good at forgery?", "You sign for everyone on the thank-you cards", "Could you fake Celeste's name?", "can you do the others signatures", "you answered all those cards, can you do the others handwriting?", "you good at copying handwriting?", "can you do other peoples handwriting", "can you do the other three's signatures"]
    when: [chapter == 2]
    hidden: true
    say: "I do put \"and all of us\" on the cards, but in my own writing. I suppose any of us could do the others. We've had twenty years of birthday cards to go on."
    more: "I'm much better known for voices."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "It turns out that I can. Celeste's is all elbow, Ines's is like print, and I did Dex's with my left hand. It's the only thing I've ever done well in secret."
  grant_back:
    asked: ["Can we still save the grant?", "Couldn't you run after Mrs Abara?", "Would the clerk change her mind?", "Is the county's money really lost?", "is there any way to get mrs abara to come back", "can you charm the grant back", "is there any way we can still get the grant", "is the grant gone for good"]
    when: [chapter == 2, flag.clerk_gone]
    say: "I don't think so. She said she'd ask once, and she's the first person I've met who meant it. I'd take round a cake, but she'd only enter it somewhere. It's the drains' now."
    versions:
      - when: [flag.extension]
        say: "We needn't even be charming! One clean page under her door by morning, in four inks, and she'll think she dropped it. We've only got to agree. Oh."
  said_at_wake:
    asked: ["What did Celeste say at the wake?", "How did you get left off her list?", "Were you hurt at being \"and family\"?", "She forgot you in front of everybody", "what did celeste say at the wake exactly"]
    when: [chapter >= 2]
    hidden: true
    say: "She read us out, like a programme. \"Myself, Ines, Dex,\" and then a lovely pause, \"and family.\" I was standing next to her. I clapped."
    more: "It's quite forgotten. It was about ten past four."
  five_pens:
    asked: ["Why do you carry five pens?", "Did you mind being searched at the gate?", "How is it, talking to Pell from a card?", "Have you had your biros back?", "why did you have five pens on you", "did you mind being searched for pens", "why did you have five pens", "why on earth did you have five pens"]
    when: [chapter == 2]
    hidden: true
    say: "They collect on me. People lend me one and I don't like to seem to be giving it back. Is one yours? Do have it. Have two."
    versions:
      - when: [term.felix_penless == agreed]
        say: "People lend them to me and I don't like to seem to be giving them back. I didn't mind the search, it was rather like being hugged. I do mind the card. I'm so tired of being WELL."
  left_out_obituary:
    asked: ["Are you upset about the obituary?", "The paper only named three grandchildren", "You ought to have been in her death notice", "Did it hurt, not being counted?", "I'm sorry they missed your name out", "why aren't you in the obituary", "leaving you out of the paper was a rotten thing to do", "did the obituary thing upset u", "they should've put your name in", "did you see the paper left you out"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "It's only the county paper. They've given her three grandchildren, and I'm not one. It's a slip, it's quite funny really. I read it four times in case I was over the page."
    why: "I suppose whoever it was counted the ones who do something."
    more: "People keep those, you know. In drawers."
  looked_upset:
    asked: ["What had you looking so stricken earlier?", "Something shook you a while ago", "You weren't yourself this morning", "Has somebody hurt your feelings today?", "you looked so upset in the yard this morning, what was it", "what had upset you in the square", "why were you upset in the hall earlier", "why are you upset, was it the roof thing", "nobody said you seem low, i just noticed", "what had you so upset in the forge", "why are you so upset"]
    when: [chapter == 2]
    hidden: true
    say: "Did it show? It's only that everybody's being sharp with everybody, and I feel it wherever I am, like a knee. I go and stand somewhere until my face comes back. Thank you for noticing."
    versions:
      - when: [played.obituary]
        say: "Did it show? It was only Gran's obituary. They've given her three grandchildren, and I'm the other one. I went and stood somewhere until my face came back."
  who_told_paper:
    asked: ["Who gave the newspaper the names?", "Will you ask the paper for a correction?", "Who wrote the obituary?", "Was the omission deliberate?", "who gave the paper the list of grandchildren"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "I don't know, and I'm being so careful not to find out. It would be somebody I like. I did ring about a correction, and we had a lovely talk, and I forgot to say who I was."
  let_celeste_stand:
    asked: ["Why didn't you stand up for Celeste?", "You let her be blamed", "What came over you when the clerk asked her question?", "You might have said something in her defence", "you were very quick to tell celeste nobody would be cross", "why did you let celeste take the blame", "you went very quiet when she asked who signed it", "you were awfully quick to tell celeste nobody would be cross"]
    when: [chapter == 2]
    hidden: true
    say: "I have been! I've told everyone I'm sure it wasn't her. Only I've said it so often that it's begun to sound like evidence."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "I kept thinking that in a minute I'd say. And then it was a minute later, and worse. I've never been so ashamed, and I was smiling the whole time."
      - when: [variant.page_sender == felix]
        say: "I do feel dreadful about Celeste. More than you'd think. I go quiet when people are unhappy, it's like a cramp. Could we talk about something else?"
      - when: [flag.clerk_gone]
        say: "It had gone so quiet, and I thought if somebody owned up it would stop. So I told her nobody would be cross. I meant it kindly. It's the worst thing I've said all year."
  abara_at_home:
    asked: ["Where does Mrs Abara live?", "Did you know the clerk already?", "How far is it to her front door?", "Have you ever been to the clerk's house?", "did you know mrs abara before today", "do you know where mrs abara lives", "do you know mrs abara at all"]
    when: [chapter == 2]
    say: "About a quarter of an hour from the square. I know her to nod to, she has three sisters. But I know where everybody lives, it's the Christmas cards."
    more: "So do the others, come to that. It's printed on the form."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "A quarter of an hour from the square, and the letterbox bites. I'd only known her to nod to, before. I shan't be able to nod now."
  fourteen_people:
    asked: ["Who are the fourteen who speak to nobody?", "Are there many lonely people in Lidden?", "Who is your front room really for?", "How did you know all those names?", "who are the fourteen lonely people", "who are the fourteen people", "who are the fourteen people who speak to nobody"]
    when: [chapter == 2]
    hidden: true
    say: "I oughtn't to say them twice. Widowers, mostly, and a lady who buys one stamp a day so as to be told the price. They'd never come to something for lonely people. They'd come to a room with an urn in."
    why: "I don't look them up. I just notice who's pleased to be asked the time."
  tower_installation:
    asked: ["What did you make of Celeste's installation?", "Is that really art, up the tower?", "Why did Celeste run off down the stairs?", "What about the hot-water bottle?", "do you believe the tower is an installation", "do you buy that tower thing being art"]
    when: [chapter == 2, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "She says it's about displacement, so I'm sure it is. Only the hot-water bottle was warm. I said \"poor old thing\" and she went down those stairs like a tray. What did I do?"
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "I never quite believed it. But she'd said it so bravely that I went and told the bakery."
  who_posts:
    asked: ["Who takes the letters to the post?", "Was there an envelope for the county?", "Did the page go out with the mail?", "Have you posted anything odd this week?", "who took the post out this week"]
    when: [chapter == 2]
    hidden: true
    say: "I do, I do the post. It's been all thank-you cards, and nothing stamped for the county. But it wasn't posted, was it? Mrs Abara had it through her own door."
  swimming_trunks_october:
    asked: ["Did Mrs Oduya really knit your swimming trunks?", "Why can't you charge the baker five dollars?", "Tell me about the knitted bathing suit", "What do you owe Mrs Oduya, besides money?", "are there photos of the knitted swimming trunks"]
    when: [chapter == 2]
    hidden: true
    say: "In maroon, when I was five. They held about a gallon. I came out of the water and they stayed in, and she wrapped me in her own cardigan. You can't sell a ticket to somebody after that."
  afraid_of_closing:
    asked: ["Are you frightened that the gallery will shut?", "What if we've run out by spring?", "Do you think we'll go under?", "Does the money worry you?", "are you scared the place will close"]
    when: [chapter == 2]
    say: "Oh, all the time. Not for the pictures, they'd find homes. It's that we'd all say we must keep in touch. I've said it to so many people, I know just what it's worth."
  doorpost_argument:
    asked: ["I'm sorry I brought up the doorpost", "It was unfair to use DOOR against you", "I shouldn't have quoted her marks at you", "Forgive me for the business with the heights", "I shouldn't have used the doorpost to win an argument with you. I'm sorry."]
    when: [chapter == 2]
    hidden: true
    say: "Oh, don't. It was a perfectly good point. It's only that the others got rooms, and it goes in a bit each time. Nobody's ever come back to say sorry to a door. Thank you."
  married_in_hall:
    asked: ["Would you have your own wedding in the hall?", "Where would you like to be married?", "Can you picture weddings under the crane?", "Who'd want to marry among shipwrecks?", "would you like to get married in the hall one day", "would you get married in the hall", "would you get married in the hall yourself"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, I've had it planned for years. Under the crane, with the choir, and everybody on the same side of the aisle. It's only the other person I've left blank."
    more: "Anybody would look lucky, in front of all those shipwrecks."
  marcus_cheers:
    asked: ["How does Marcus cheer you up?", "What did the gardener say to you?", "I saw Marcus having a word with you", "Did Marcus make you feel better?", "what did marcus say that cheered you up"]
    when: [chapter == 2]
    hidden: true
    say: "He hardly says anything. He stands by you, facing the same way, and after a bit he mentions a leek. I've tried it on people and they just think I'm ill."
  the_urn:
    asked: ["What is the urn for?", "Is there more to your plan than an urn?", "Whose ashes are in the urn?", "Where did you get the tea urn?", "your plan is literally an urn", "whats the urn for, is that her ashes??"]
    when: [chapter == 2]
    hidden: true
    say: "Tea! Oh, goodness, no, Gran's in the churchyard. It does eighty cups, and I admit it's most of the plan. You put it in the hall and open the door, and the rest is people."
    more: "There's also a jar."
  price_for_tickets:
    asked: ["What would bring you round to the tearoom?", "Could you ever back Ines's tickets?", "Suppose the locals got in for nothing", "What if I told Mrs Oduya for you?", "what do i have to give you for tearoom", "is there any way you'd vote for tickets", "would you back ines if locals got in free", "locals free, tourists pay. deal?"]
    when: [chapter == 2, decision.vision == none]
    say: "If Lidden came in for nothing, I could. Ines would lose a thousand dollars by it. Or if somebody who isn't me told Mrs Oduya, and I was out that day."
    more: "I'm not wearing the little apron with the change in."
  four_enquiries:
    asked: ["All four of you asked Pell about the keys", "You weren't the only one who wanted to back out", "Did you see \"various enquiries\" on the bill?", "The others went to the lawyer too", "all four of you went to pell you know", "Various enquiries, four. So it wasn't just you.", "who do you reckon the four enquiries were"]
    when: [chapter == 2]
    hidden: true
    say: "I know, isn't it awful? All four of us creeping off to spare the other three. I went at five past seven, so as not to be seen. I've never felt so close to them."
  who_will_win:
    asked: ["Which plan is going to win?", "How do the numbers look for this evening?", "Who's ahead?", "What's your forecast for the vote?", "whos winning right now", "Who do you think is going to win tonight?"]
    when: [chapter == 2, decision.vision == none]
    say: "It's one all, all round. Everybody's voting for their own, and thinks that they've got me. Nobody wins unless somebody's given something, and then whoever paid for it will want something too."
  sorry_not_his:
    asked: ["I'm sorry the clerk didn't hear your plan", "Do you mind that I chose another easel?", "I should have steered her to the front room", "You never got your turn with Mrs Abara", "sorry i didnt pick your plan", "sorry i didnt pick your plan for mrs abara"]
    when: [chapter == 2, chose.four_easels.pitch == exhibitions or chose.four_easels.pitch == tearoom or chose.four_easels.pitch == foundry]
    hidden: true
    say: "Oh, no, you were quite right, I'd have picked that one. I did pick it, I told them so this morning. I'd only got a few names ready. They'll keep. They're not going anywhere, that's rather the point of them."
  on_the_door:
    asked: ["How do you like being on the door?", "Is greeting visitors enough of a job?", "How is your patch going?", "Do you enjoy welcoming people in?", "how's life on the door"]
    when: [chapter == 2]
    hidden: true
    say: "It isn't official, I just seem to be there when it opens. Nine a day, and I've had all their operations. I like it until they go in."
    versions:
      - when: [decision.ground_rules == patches]
        say: "It's the smallest patch, but everybody has to come through it. Nine a day, and I've had all their operations. It's a bit draughty when they've gone in to the others."
  his_cake:
    asked: ["What about your cake from the bakery?", "I've been to get the seed cake", "Who is the cake for?", "That cake is waiting for you", "your cake is still sitting in the square", "i have your cake btw", "i've still got your cake by the way"]
    when: [chapter == 2]
    hidden: true
    say: "It was seed, and it was for the four of us. People can't shout with their mouths full. Thank you for asking after it."
    versions:
      - when: [at.cake == player]
        say: "You've got it? You angel. Did she say anything? No, don't tell me. Give it here when you've a moment, and I'll cut it in four, very exactly."
      - when: [at.cake == square]
        say: "I know, I can feel it from here. It's seed, and it's got my name on, and so has the slate. Could you possibly be the one who goes?"
  her_clothes:
    asked: ["What should happen to Odile's clothes?", "Is it time to clear her things?", "Celeste wants it all in a skip", "Why keep her glasses on the crossword?", "what should we do with odiles clothes", "how long are her glasses going to stay on that crossword"]
    when: [chapter == 2]
    say: "Could we not leave them a bit? Her glasses are still on the crossword. I've been winding the clock. I know she isn't coming back for them, I'd just hate it to look as if we'd assumed."
  sweet_of_sender:
    asked: ["What do you think of why the page was sent?", "It was done out of love, really", "Are you angry with the one who owned up?", "Did the confession surprise you?", "it was kind of sweet what dex did"]
    when: [chapter == 2, flag.page_owned]
    hidden: true
    say: "It's kind of you to ask as if it were somebody else. I only wanted nobody to lose. I hadn't thought about Celeste losing all morning."
    versions:
      - when: [variant.page_sender == dex]
        say: "Wasn't it sweet? Dex, copying out a graph, so that Ines would go to bed! I had to look at the crane. Don't tell him it was sweet, he'll leave."
      - when: [variant.page_sender == ines]
        say: "Ines, sending Celeste's! It's the nicest thing one of us has ever done for another, and it had to be a crime."
  safe_to_tell:
    asked: ["You could tell me, if you had sent it", "I wouldn't be angry with you about the page", "Is there something you'd like to get off your chest about Wednesday?", "I'll keep it to myself if it was you", "You can tell me if it was you. I won't think any less of you.", "was it you who sent it, you can tell me", "you can tell me if you sent that page, i wont be cross"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, that's so nice that I almost wish it had been. But it wasn't. Do try it on the others, it's very hard to resist."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "You know already, and you're still being nice. I don't know where to put it. Thank you."
      - when: [variant.page_sender == felix, flag.page_liar_caught]
        say: "(He looks at the door.) Then ask me about the page. Just like that, \"the page\", and quietly. I think I could if I were asked."
      - when: [variant.page_sender == felix]
        say: "(His eyes fill, and he smiles through it.) What a lovely thing to say. I'll remember it, in case I ever do anything."
  gran_on_forgery:
    asked: ["What would Odile have made of the forged page?", "Would your gran have been furious about the signatures?", "Did she ever apply for that grant?", "She'd have had something to say about today", "what would odile have said about the forged signatures"]
    when: [chapter == 2]
    say: "She'd have said that it's the first time we've all put our names to anything. Then she'd have found out who in about a minute, by looking."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "She'd have said, \"Who's been in my dresser?\" She filled it in and never sent it, you know. I think she couldn't bear to be seen asking."
  b_flat:
    asked: ["Which bucket is the B flat?", "Do the buckets really play notes?", "Would you miss the dripping?", "Did Odile know the leaks by ear?"]
    when: [chapter == 2]
    hidden: true
    say: "The enamel one, third along. It's only B flat for the first inch, then it goes sharp. Gran could tell from the kitchen which wanted emptying. I know it's got to be mended. I'd just like a recording."
  look_in_on_dex:
    asked: ["Would you look in on Dex?", "Dex could do with some company", "Somebody should make sure Dex is all right", "Have a word with your cousin for me", "can you go and talk to dex, he likes you", "Can you go check on Dex? He might listen to you.", "should someone go after him"]
    when: [chapter == 2]
    hidden: true
    say: "I would, only when I'm kind to him he goes up something, and I can't follow. He's better with you. Take the other end of whatever he's holding, and don't ask how he is."
  foundry_with_chat:
    asked: ["Could you vote for the foundry if it were friendlier?", "Would Dex's classes do, with the town let in?", "What would reconcile you to the workshops?", "Ninety dollars a lesson is steep", "would you mind a foundry if people got to come in and chat", "could you live with a foundry"]
    when: [chapter == 2, decision.vision == none]
    say: "I'd mind much less. It's the ninety dollars a lesson, when half their grandfathers worked that furnace. If Lidden came free, or somebody else explained it at the bakery, you could put me down for a toasting fork."
  dex_on_roof:
    asked: ["Why did Dex get you all up on the roof?", "What was Dex trying to say?", "Was it really about the flashing?", "That went badly, up on the slates", "what do you think dex wanted to tell us up there"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "It wasn't flashing, was it? You don't get me up there for flashing, I had my eyes shut throughout. I thought he was going to say he's leaving. I've been to look at his bag twice."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "The heron, as it turned out. I'd thought he was leaving. I had my eyes shut for most of it, because of the height."
  dex_rang_you:
    asked: ["Did Dex ring you the night of the big rain?", "Did you get a call about the leak in June?", "Where were you when the east wing flooded?", "Who did Dex turn to while Odile was in hospital?", "did dex call you when odile was in the hospital", "did dex try to ring you when the roof was leaking"]
    when: [chapter == 2]
    hidden: true
    say: "Not me. I'd have picked up, I pick up for anybody. But one wouldn't ring me about a roof, would one? I only heard next day that it had been a bad night. He looked as if he'd been wrung out."
  day_on_gutters:
    asked: ["Would you give Dex a day's work?", "Will you go up the ladder for him?", "When are you going to do those gutters?", "Dex needs another pair of hands", "would you spend a day helping dex with the roof"]
    when: [chapter == 2]
    say: "I'd love to, of course. It would depend on the day. (He has gone a little green.) Is there a low end? You'd have to hold me to it, you know. I shall have a christening."
  three_favourites:
    asked: ["Have you really told each of them theirs is best?", "You can't favour all three plans", "What happens when they compare notes?", "Which one did you mean it about?"]
    when: [chapter == 2]
    say: "I meant it each time! Celeste's has such scope, and Ines's has a graph, and Dex looked at me. It's only that they'll all be in one room at eight, and so shall I."
  choir_in_may:
    asked: ["What happens to the choir if Celeste has May?", "Why does the choir matter so much?", "Could they sing in the east wing?", "Would you turn out the altos?"]
    when: [chapter == 2, decision.vision == none]
    say: "They've had May since before we were born, and I told them at the funeral that nothing would change. They'd have to have the east wing, with nobody hammering. Or you tell them, and I'm abroad."
  bit_of_each:
    asked: ["Would you like a blend of all four plans?", "Could everybody have a piece?", "Is there a compromise?", "Why not do a little of everything?"]
    when: [chapter == 2, decision.vision == none]
    say: "Oh, yes please. Shows in the hall, hammers in the yard, and tea for everyone. It's only what it is now, on purpose. Celeste says it's brown, and it would be Ines's Sundays."
    versions:
      - when: [decision.ground_rules == deadlock]
        say: "I'd adore it, but we haven't even any ground rules to cut it up by. I think it's got to be somebody's. Isn't that horrid?"
  new_toaster:
    asked: ["Where did the toaster come from?", "Who sends a toaster for a funeral?", "Is the toaster electric?", "Have you tried the new toaster?"]
    when: [chapter == 2]
    hidden: true
    say: "Somebody left it instead of a casserole, with a card on the flex. \"Thinking of you.\" It plugs in behind the dresser. Gran always burnt hers on the range, so it feels a bit disloyal."
  the_jar:
    asked: ["Would a jar by the door bring in enough?", "Ines says your whole income is a jar", "Do people really give donations?", "How would you convince Ines?"]
    when: [chapter == 2, decision.vision == none]
    say: "It's quite a big jar. And people put in more when nobody's asking. Ines wants something regular, or proof in writing that people come. There's that visitors' book in the east wing, that's writing."
  heard_his_plan:
    asked: ["You spoke well to Mrs Abara", "I'm glad she heard about the front room", "That was a lovely pitch", "You really meant it, in there", "you spoke beautifully to mrs abara"]
    when: [chapter == 2, chose.four_easels.pitch == town]
    hidden: true
    say: "Did I? I forgot to see how it was going down. That's never happened before. She wrote something, and Celeste said \"worthy\", and I didn't even agree with her. Thank you for picking me."
  sorry_named_felix:
    asked: ["I'm sorry I named you to the clerk", "I was wrong to accuse you", "I shouldn't have said it was you", "Can you forgive me for pointing at you?"]
    when: [chapter == 2, flag.page_wronged == felix]
    hidden: true
    say: "Oh, that's all right. It had to be somebody. I'd only always wondered what you thought I was like, and now I needn't. (The smile slips.) It wasn't me, you know. Thank you for coming."
  grans_page:
    asked: ["How did you find Odile's own page?", "What does \"in out of the rain\" mean to you?", "Why did she never send her form?", "Was it really in the dresser?"]
    when: [chapter == 2, variant.page_sender == felix, flag.page_owned or flag.page_confided]
    hidden: true
    say: "In the dresser, under the good cloth, all filled in. \"It is for anybody who comes in out of the rain.\" I don't know why she never sent it. I read it and thought, oh, that's mine. That's what I meant."

  wednesday_after_2:
    asked: ["How did you spend Wednesday evening?", "Were you indoors the night the page went?", "What's your alibi?", "Can anyone place you at ten that night?", "where were you wednesday when the church struck ten", "did you go out wednesday night", "where were you when the lights went out wednesday", "where were you at ten on wednesday?", "where were you when the church struck ten on wednesday"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "In the kitchen, in the pitch dark, going through the drawers for birthday candles. I never left the house. I found a six. I do wish I'd had somebody with me, but then I always do."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "Out. Walking. You know where. It's a quarter of an hour each way, and I said good evening to nobody, which nearly killed me."
      - when: [variant.page_sender == felix, told.felix.felix_wednesday]
        say: "I said toast, didn't I? In the kitchen. I think I'd better go on saying toast, unless you know something."
      - when: [variant.page_sender == felix]
        say: "Oh, does it matter now? She's gone. I was about. I'm always about, ask anybody. Shall I put the kettle on?"
  fuse_after_2:
    asked: ["Did you notice the power cut on Wednesday?", "Was the kitchen dark at ten?", "Bezalel knocked out the electricity", "How long were you without light?", "did you know the fuse blew on wednesday night", "were the lights off that night"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Oh, I couldn't miss it. The whole house went, from a quarter to ten until half past. It was Bezalel and a welder. I thought for a moment that it was Gran, economising."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "So I gather. I'm the only person in the house who missed it, which is rather how you caught me."
      - when: [variant.page_sender == felix]
        say: "(The smile stays where it is.) People do keep mentioning that. I'm not very noticing, about electricity."
  big_coat_2:
    asked: ["Have you worn Odile's big coat?", "Who took the coat off the peg on Wednesday?", "Somebody crossed the square dressed as your gran", "Did you notice the coat was gone?", "did you borrow a coat", "did you see anyone go out in the big coat"]
    when: [chapter == 2]
    hidden: true
    say: "We've all had it on, it's on the peg in the passage. I wear it to the bins, and feel I ought to be ruder. I can't tell you who had it on Wednesday. I do wish I could be more use."
    more: "It comes down to my shoes. There's still toast in the pocket."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "I had it. It was cold, and I thought that as it was her errand, really, she might as well come."
  who_did_it_2:
    asked: ["Who is your suspect for the page?", "Which of your cousins forged it?", "You must have a theory about the sender", "Name the culprit", "who do you reckon did it"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, I couldn't. Whenever I think it's one of them I feel so sorry for them that it has to be another. It's somebody who was frightened, I think, and meant it nicely."
    more: "I should ask Bezalel about Wednesday. He doesn't mind what people think of him."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "You're being tactful, aren't you? It's me. It's very kind of you to leave it open."
      - when: [flag.page_owned]
        say: "Well, we heard, didn't we? I'd never have guessed. I'd had a little speech of sympathy ready for all three."
      - when: [flag.page_shielded]
        say: "You said it was you. I'm believing that as hard as I can."
      - when: [variant.page_sender == felix]
        say: "(He straightens a spoon.) I wouldn't like to say anybody. I'm sure it wasn't Celeste. I'd like that to get about."
  celeste_news_2:
    asked: ["How did you take Celeste's news?", "Had you any idea she'd been sacked?", "Were you fooled by all the talk of Venice?", "It shook you to hear she had no home", "why did celeste's news hit you so hard", "did you really believe in venice"]
    when: [chapter == 2, variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "I believed every word of Venice, I'd been passing it on. And all the time she was up sixty steps with a hot-water bottle. I'm the one who notices people. It's all I do, and I didn't."
    more: "I mustn't be sorry for her, she hates it. I've been going into the pantry to do it."
  tell_bakery_2:
    asked: ["What is the town to be told about Celeste?", "Are we keeping up Venice?", "Will you spread the news of her sacking?", "What do you say if Mrs Oduya asks after her?", "what will you tell the bakery"]
    when: [chapter == 2, variant.celeste == sacked, came_clean.celeste]
    hidden: true
    say: "Venice, as before. It's to stay in the family. I've never kept anything from that queue, so I shall have to go in with my mouth full."
    versions:
      - when: [flag.celeste_town_knows]
        say: "The truth, with the lake in. I shall tell it so that she comes out of it enormous. By Friday they'll be proud to have had her."
  sketchers_2:
    asked: ["Who are the sketching club?", "Why does Celeste want the amateurs gone?", "Tell me about the spaniel pictures", "Do local painters show here?", "whats the sketching club"]
    when: [chapter == 2]
    say: "About forty dears from the town, who paint spaniels and the church. Gran hung them every year, and went round being rude, and they loved it. Celeste would like the walls back."
    more: "I've been the model twice. They found me very hard to catch."
  the_lawyer_job_2:
    asked: ["Do you mind that Ines got the lawyers?", "You wanted to be the one who saw Pell", "Were you hurt to be passed over for the solicitor?", "No hard feelings about the box file?", "sore about not getting the lawyer job?", "are you annoyed ines got the lawyer job"]
    when: [chapter == 2, decision.lawyers == reader]
    hidden: true
    say: "Not a bit! She's much the best person. I'd only got as far as choosing a tie. It would have been nice to have a thing that was mine, that's all, with a box."
    more: "She carries it about like a baby. One couldn't grudge it."
  gran_town_2:
    asked: ["What did Odile want the gallery to be?", "Did she welcome the townspeople in?", "Would she have approved of your front room?", "Was the place open to all in her day?", "did your gran want the town in here", "what would your gran have said the gallery is for", "did odile ever open the house to the town?", "did gran want the town in here", "did odile ever actually want a bridge club in her hall"]
    when: [chapter == 2]
    say: "She never charged, and never turned anybody out, and the choir's had May since before I was born. She didn't ask them, exactly. She left the gate open and complained. I think that was asking, for her."
    more: "She'd have hated the bridge club, and known all their scores."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "She wrote it down, that's what undid me. \"It is for anybody who comes in out of the rain.\" I don't say that she meant bridge. But she did say anybody."
  cards_state_2:
    asked: ["How are the condolence cards getting on?", "Have you answered all the sympathy post?", "What comes after the thank-you notes?", "Is the pile on the kitchen table done?", "still not finished those cards?", "what will you do now the cards are finished"]
    when: [chapter == 2]
    hidden: true
    say: "There were two hundred, and I've been making the last few last. It's the only job left that's about her. After that it's the kettle and the door, I suppose, and whatever people want holding."
    more: "I've thought of writing back to the ones who write back."
  card_good_2:
    asked: ["Who wrote the card that only says Good?", "That one-word card was nasty", "Was the rude condolence signed?", "How do you reply to a card like that?", "who sent the card that just said good"]
    when: [chapter == 2]
    hidden: true
    say: "It's signed, but I shan't say, because he comes in on Thursdays and you'd look at him. She was right about his wife's brother, in public. He did buy a card, and a stamp. I think he misses her."
  pike_2:
    asked: ["What is Mr Pell's pike?", "Why does a solicitor keep a stuffed fish?", "Did Pell catch it himself?", "What's that thing in the glass case at the lawyer's?", "whats the pike", "whats this about a pike", "whats the story with the pike", "tell me about pell's pike"]
    when: [chapter == 2]
    hidden: true
    say: "It's a fish, stuffed, in a case. Mr Pell's had it for ever, and it has just his expression. You're only told how it was caught if he likes you, and it takes about as long as the catching did."
    more: "I think it's the one time he's ever been in a struggle."
  like_plan_2:
    asked: ["Your front room is a lovely plan", "Yours is the most generous of the four", "I'm fond of your idea for the town", "Letting everyone in is a good thought", "i like your front room idea", "i thought your plan was the kindest one"]
    when: [chapter == 2]
    hidden: true
    say: "Do you really? Not just as I'd say it? Oh, I am glad. I hadn't meant to have an idea, it's so likely to annoy somebody. But I do want it. I keep seeing where the urn would go."
    more: "Would you say it at the table? I shall only agree with the others."
  town_says_2:
    asked: ["What is Lidden saying about the four of you?", "What's the talk in the bakery queue?", "Are the locals on our side?", "Why do they lower their voices in the square?", "what are they saying about us in town", "what do the people outside the bakery say about us", "what do people in the square say about us", "do people in town like us"]
    when: [chapter == 2]
    say: "They're fond of us, and they're betting on how long we last. Christmas is the favourite. Celeste's thought grand, Ines thin, and Dex useful. They'd be heartbroken if we shut, and they'd collect."
    more: "I'm \"the nice one\". They don't always have the name."
  observer_2:
    asked: ["Have you seen the Observer's headline about the ground rules?", "Our first meeting made the Lidden Observer", "The local rag reported who's running things", "Is the Observer poking fun at the heirs?", "did you see what the observer wrote about us"]
    when: [chapter == 2]
    hidden: true
    say: "I've read it three times. They made us sound like a small foreign country, but they spelt us right, and everybody's been stopping me about it. I told each of the others that they came out of it best."
    why: "People only tease you in print if they expect you to be there next week."
  keep_face_2:
    asked: ["You can stop smiling with me", "Let your face have a rest", "No need to be cheerful on my account", "Take the weight off for a minute", "you dont have to smile all the time you know", "you dont have to keep the face on for me", "you look like you need a sit down"]
    when: [chapter == 2]
    hidden: true
    say: "Can I? (It comes down by stages, like a deckchair.) There. That's what's underneath, it isn't anything much. I'll just sit a moment. Cough if anybody comes."
    more: "It does ache, by about four."
  key_told_2:
    asked: ["Who else has heard that you asked about your key?", "Do your cousins know you went to Pell?", "Have you kept quiet about wanting to give it back?", "Is the key business still private?", "have you told anyone else about the key thing"]
    when: [chapter == 2]
    hidden: true
    say: "I've not gone round with it, which for me is a vow of silence. I dare say it's got out, things do. But I've still got the key, and I'm not giving it to anybody. It's on a ribbon."
    why: "They'd be so kind. I'd have to be asked to stay, and I'd never know if they meant it."
  dex_angry_2:
    asked: ["Has Dex forgiven me for naming him?", "How has Dex taken being accused?", "I hurt Dex in front of the clerk", "Will he ever speak to me again?", "is dex very angry with me"]
    when: [chapter == 2, flag.page_wronged == dex]
    hidden: true
    say: "He's not angry, I wish he were. He'd been expecting it from somebody, and he hadn't thought of you. Go and say you were wrong, in about four words, and then hold something for him."
    more: "He folded his drawing up so small."
  accused_her_2:
    asked: ["Was it wrong of me to name Celeste?", "How has Celeste taken being accused?", "I blamed her in front of the clerk", "Will she forgive me for the page?", "i shouldnt have accused her should i"]
    when: [chapter == 2, flag.page_wronged == celeste]
    hidden: true
    say: "Well, no, you shouldn't. Oh, that came straight out. But we'd all been leaning that way, you only fell over first. Go and tell her, and don't explain, and let her be magnificent at you."
    more: "It was the \"nineteen years\" that I couldn't bear."
  cake_cutting_2:
    asked: ["How do you cut a cake so exactly?", "Those slices were perfectly equal", "Do you think seed cake can keep the peace?", "Where did you learn to divide things so fairly?", "that cake was cut very evenly", "who taught you to cut cake like that", "do you practise cutting cake in secret", "cake is not a strategy felix", "good cake that"]
    when: [chapter == 2]
    hidden: true
    say: "At home. If Mum's slice was bigger than Dad's it meant something, so I got very good. I do it by eye now. And it may not be a policy, but you try shouting with caraway in your teeth."
    more: "I have the end that crumbles. It doesn't count as a piece."
  cake_sorry_2:
    asked: ["I never collected your cake", "Forgive me for forgetting the bakery", "I meant to get that seed cake", "I let you down over the cake", "sorry i never fetched your cake"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, don't, you've had four of us to carry. It's seed, it only improves. It was cowardly of me to ask. I could perfectly well go myself, if I were somebody else."
  dex_back_2:
    asked: ["Has Dex gone for good?", "Will he return after storming off the roof?", "Do you think he'll catch the bus?", "Is Dex leaving us?", "do you think dex will come back"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "I think he'll stay. He's left the ladder up, and he'd never. But I've thought he was going every day since the funeral, so I'm no judge. I keep finding reasons to walk past the gate."
    more: "Don't fetch him. He comes back better if nobody's seen him go."
  marcus_pact_2:
    asked: ["What was your pact with Marcus?", "Why tell Dex about you and Marcus agreeing?", "Are you and the gardener plotting against tickets?", "You passed on what Marcus said about charging", "why did you tell dex that marcus made a pact with you"]
    when: [chapter == 2]
    hidden: true
    say: "Pact's a bit strong. I rounded it up. He doesn't care for charging at the door and nor do I, and we said so, near a leek. Then I saw Dex, and he looked as if he'd had no news all day."
    more: "I always say I'm only mentioning it because I'm worried. I generally am, by the end."
  shouting_2:
    asked: ["Do raised voices frighten you?", "How do you bear the rows?", "You flinch when your cousins quarrel", "Is it hard when they lose their tempers?", "does it scare you when they shout"]
    when: [chapter == 2]
    hidden: true
    say: "It goes right through me. But I don't mind shouting half so much as what comes after. While they're shouting they're still speaking. It's when a door shuts quietly that I have to go and sit down."
    why: "We had six years of after, at home."
  claimed_2:
    asked: ["What did you think when I claimed the page?", "Was I a fool to take the blame?", "I told Mrs Abara that it was me", "Did my false confession do any good?", "was it stupid of me to say i sent it"]
    when: [chapter == 2, chose.four_easels.question == shield]
    hidden: true
    say: "I thought it was the loveliest thing I ever saw, and it didn't work at all. You only needed to have known what it said. I shouldn't feel silly. Celeste noticed, you know."
    versions:
      - when: [flag.page_shielded, variant.page_sender == felix]
        say: "(He takes hold of your sleeve.) Don't ask me, I shall howl. It saved the grant, and me. I'd never have let you, if I'd been able to speak."
      - when: [flag.page_shielded]
        say: "Well, it saved the grant. I was a bit startled. I've been telling everybody that you must have had a lot on your mind."
  lay_awake_2:
    asked: ["Did you think I was avoiding you?", "You have done nothing to offend me", "I wasn't neglecting you on purpose", "Were you up all night fretting over me?", "you havent done anything wrong, ive just been run off my feet", "did you really lie awake worrying about me?"]
    when: [chapter == 2]
    hidden: true
    say: "Only until about two. I'd got it down to something I said about your coat. So it's just that you were busy? Oh, how lovely. Be as busy as you like, only wave."
    more: "I do it about everybody. You had a whole night to yourself, though."
  lunches_2:
    asked: ["Is eating together doing any good?", "How is the one o'clock rule working?", "Do you enjoy beating the saucepan?", "Are mealtimes any friendlier?", "are the lunches together helping do you think"]
    when: [chapter == 2, flag.rule_lunch]
    hidden: true
    say: "I think so. They quarrel just as much, but they have to stop and pass things. Ines has been seen to chew. And I get to beat the saucepan, and everybody comes. I've never had that."
    more: "I count us every time, and I've nearly stopped getting one over."
  ines_word_2:
    asked: ["What did Ines say when she took you aside?", "Ines seemed to cheer you up", "What was that quiet word with Ines?", "How does Ines comfort you?", "what did ines say to you before"]
    when: [chapter == 2]
    hidden: true
    say: "She says that I'm not the problem, and that she's been through the list. Then she asks if I've eaten. It's like being hugged by a ruler, and I always feel much better."
  worried_cousin_2:
    asked: ["Which of your cousins worries you most?", "Are you anxious about Celeste?", "Do you fret over the other three?", "Is one of them in trouble, do you think?", "are you worried about your cousin"]
    when: [chapter == 2]
    hidden: true
    say: "All three, in rotation. Just now it's Celeste. She's being so very bright, and she's had everybody looking at her since breakfast. I'd go and be kind, only it seems to make her worse."
    more: "Then it's Ines until supper, and Dex overnight."
  ease_pity_2:
    asked: ["Try being less sympathetic", "Stop saying \"poor old thing\"", "Keep your head straight instead of tilting it", "Go easy on the kindness, it smothers people", "maybe ease off the pity"]
    when: [chapter == 2, variant.celeste == sacked, flag.celeste_tries or came_clean.celeste or flag.celeste_said_for]
    hidden: true
    say: "Is that what it is? But it's all I've got, it's like telling Dex not to bring a hammer. Does my head really go over? (It has gone over.) I'll try. What does one do instead?"
    more: "I could be a bit rude to her. I'd have to prepare."
  ines_card_2:
    asked: ["Did you keep to your script with Mr Pell?", "How did GOOD MORNING and GOODBYE go?", "Did you manage no small talk at the lawyer's?", "Have you still got the card Ines made?", "did you stick to the card ines wrote you", "did you stick to ines's card with pell"]
    when: [chapter == 2, term.felix_penless == agreed]
    hidden: true
    say: "To the letter. I said GOOD MORNING, and he asked how I was, and I turned it over and said WELL. Then he did all the talking, for two hours. It doesn't say anywhere that I can't nod."
    more: "I've never been thought so interesting."
  roof_six_2:
    asked: ["Has it leaked ever since you were small?", "Do you remember the buckets as a boy?", "You said the leak was practically family", "Was the east wing always wet?", "has the roof really leaked since you were six"]
    when: [chapter == 2]
    hidden: true
    say: "As long as I can remember, anyway. I may have rounded it to six. We used to race corks in the buckets. Gran would say that it was being seen to, and go out and buy another shipwreck."
    more: "I'd be quite sorry to see it go. Don't tell Dex."
  champagne_2:
    asked: ["Whose is the bottle in the storeroom?", "What was Odile keeping the champagne for?", "Is there fizz hidden among the crates?", "Should we open the champagne?", "why is there champagne in the storeroom"]
    when: [chapter == 2]
    hidden: true
    say: "It's Gran's. I think she was keeping it for an occasion, and nothing ever came up to it. Celeste would adore it, if you wanted to make somebody happy. Ines has it down as an asset."
  tell_oduya_2:
    asked: ["Shall I break it to Mrs Oduya for you?", "Let me be the one to tell the bakery about tickets", "You needn't face her yourself", "What if I explain the charges to the town?", "i'll tell mrs oduya about the five dollars if you're too chicken"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "Would you? I am too chicken, it's quite true. Offer it at the table, where it counts, and I could vote for nearly anything. You'd say that I fought it? Only she's Marcus's landlady, so go gently."
    more: "I'd be out that day. I might be out that month."
  paid_weddings_2:
    asked: ["Could people pay to hire the hall?", "What about a fee for weddings?", "Clubs could give something for the room", "Must all of it be free?", "why not charge for the weddings at least"]
    when: [chapter == 2, decision.vision == none]
    say: "They would pay, that's the thing. They'd put far more in the jar than I'd ever dare ask. But once there's a price, somebody can't afford it, and I'd know who. Ines would rather have something regular."
    more: "I could leave the jar somewhere noticeable. Near the bride."
  credit_2:
    asked: ["What credit did you take from Ines?", "Why does Ines say you pinched her idea?", "You were thanked for somebody else's work", "Did you pass off her thinking as yours?", "what did you steal the credit for this morning"]
    when: [chapter == 2]
    hidden: true
    say: "Somebody thanks me for a thing that Ines has done, and they look so pleased, and I say \"Not at all.\" That's all it ever is. I always mean to add \"it was Ines\", and by then they've gone."
    more: "I've been so nice to her since. She's noticed that too."
  still_smiling_2:
    asked: ["Don't you care that the grant is gone?", "How can you be cheerful after losing the money?", "You don't look sorry about the four thousand", "Aren't you upset it went to the drains?", "we just lost four thousand dollars, how are you still smiling"]
    when: [chapter == 2, flag.clerk_gone, not flag.extension]
    hidden: true
    say: "It's stuck, that's all. It does this. I feel perfectly sick, I keep thinking what Ines had it down for. But if I stop, there'll be nobody in the house looking as if it might be all right."
    more: "I've sent the Drainage a card. I couldn't help it."
  let_dex_2:
    asked: ["Would you let a cousin be blamed in your place?", "Could you keep quiet while Dex was accused?", "Would you own up to save somebody else?", "Are you brave enough to take your own blame?", "would you let dex take the blame for something you did"]
    when: [chapter == 2]
    hidden: true
    say: "I'd like to say no. I should mean to speak, and I'd be just about to, the whole time. (He has stopped smiling.) It isn't a very nice thing to know about oneself, is it?"
  marcus_cuttings_2:
    asked: ["What would the tearoom do to Marcus?", "Is it fair to take his greenhouse?", "Where would the cuttings go?", "Has anybody asked the gardener?"]
    when: [chapter == 2, decision.vision == none]
    say: "He'd say that he didn't mind, and I know what that's worth, I invented it. He'd lose the sunny end. My plan only needs an urn, and you can stand an urn anywhere."
  smith_rent_2:
    asked: ["Should the forge be made to pay rent?", "Would you charge Bezalel?", "Ines wants something regular from the smith", "Does Gran's handshake still count?"]
    when: [chapter == 2, decision.vision == none]
    say: "Oh, I hope it won't come to that. It would get me Ines, I know. But he'd pay it, and say nothing, and I can't tell you how much worse that would be than his usual nothing."
  debtors_2:
    asked: ["Who are the names on the larder door?", "Should we collect what Odile was owed?", "Are her debtors friends of yours?", "Would you mind if I went round for the money?"]
    when: [chapter == 2, decision.vision == none]
    say: "There are nine, and I'm godfather to some of them. I'm sure they thought it was a present. It would please Ines, if you went round. I'd have to cross the square in a different place for ever."
  atrium_2:
    asked: ["What do you make of the atrium?", "Would you like a glass roof on the hall?", "Should Celeste give up her favourite part?", "Is the atrium a silly idea?"]
    when: [chapter == 2]
    say: "I've told her it's heaven, and I've told Ines it's madness, and I do think both. She's been drawing it since she was twelve. If it has to go, somebody had better have a present ready."
