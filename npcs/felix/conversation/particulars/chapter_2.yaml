# Small things that Felix can be asked about what happens in and before chapter 2.

conversation:
  birthday_candles:
    asked: ["Why did you want birthday candles?", "Was somebody having a birthday?", "What did you do with the six?", "Couldn't you find a torch?", "whose birthday were the candles for", "why were you hunting for birthday candles in the dark", "whose birthday is it?"]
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
    asked: ["How was supper at Mr Pell's?", "Has the lawyer shown you his pike?", "How are you getting on with the solicitor?", "What do you and Pell chat about?", "how was supper with pell", "did you go to supper with mr pell", "what does pell talk about over supper"]
    when: [chapter == 2]
    hidden: true
    say: "I haven't been asked. I didn't get the lawyers, you see, so I've no excuse to go round. I wave at the pike through the window."
    versions:
      - when: [decision.lawyers == charmer]
        say: "I'm asked for the end of the month, and I've had the pike in instalments already. He talks about Gran, mostly, and then has to polish his glasses. He quite forgets the clock."
        more: "Mrs Pell's doing a chop. I've been consulted."
  man_she_sued:
    asked: ["Who was the man Odile sued?", "What was the lawsuit about?", "Why would an old enemy send a card?", "Did she win in court?", "who did odile sue", "who was the man she sued"]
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
    asked: ["Can you copy your cousins' handwriting?", "Are you any good at forgery?", "You sign for everyone on the thank-you cards", "Could you fake Celeste's name?", "can you do the others signatures", "you answered all those cards, can you do the others handwriting?", "you good at copying handwriting?"]
    when: [chapter == 2]
    hidden: true
    say: "I do put \"and all of us\" on the cards, but in my own writing. I suppose any of us could do the others. We've had twenty years of birthday cards to go on."
    more: "I'm much better known for voices."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "It turns out that I can. Celeste's is all elbow, Ines's is like print, and I did Dex's with my left hand. It's the only thing I've ever done well in secret."
  grant_back:
    asked: ["Can we still save the grant?", "Couldn't you run after Mrs Abara?", "Would the clerk change her mind?", "Is the county's money really lost?", "is there any way to get mrs abara to come back", "can you charm the grant back", "is there any way we can still get the grant"]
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
    asked: ["Why do you carry five pens?", "Did you mind being searched at the gate?", "How is it, talking to Pell from a card?", "Have you had your biros back?", "why did you have five pens on you", "did you mind being searched for pens"]
    when: [chapter == 2]
    hidden: true
    say: "They collect on me. People lend me one and I don't like to seem to be giving it back. Is one yours? Do have it. Have two."
    versions:
      - when: [term.felix_penless == agreed]
        say: "People lend them to me and I don't like to seem to be giving them back. I didn't mind the search, it was rather like being hugged. I do mind the card. I'm so tired of being WELL."
  left_out_obituary:
    asked: ["Are you upset about the obituary?", "The paper only named three grandchildren", "You ought to have been in her death notice", "Did it hurt, not being counted?", "I'm sorry they missed your name out", "why aren't you in the obituary", "leaving you out of the paper was a rotten thing to do", "did the obituary thing upset u"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "It's only the county paper. They've given her three grandchildren, and I'm not one. It's a slip, it's quite funny really. I read it four times in case I was over the page."
    why: "I suppose whoever it was counted the ones who do something."
    more: "People keep those, you know. In drawers."
  looked_upset:
    asked: ["What had you looking so stricken earlier?", "Something shook you a while ago", "You weren't yourself this morning", "Has somebody hurt your feelings today?", "you looked so upset in the yard this morning, what was it", "what had upset you in the square", "why were you upset in the hall earlier", "why are you upset, was it the roof thing", "nobody said you seem low, i just noticed"]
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
    asked: ["Why didn't you stand up for Celeste?", "You let her be blamed", "What came over you when the clerk asked her question?", "You might have said something in her defence", "you were very quick to tell celeste nobody would be cross", "why did you let celeste take the blame", "you went very quiet when she asked who signed it"]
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
    asked: ["Where does Mrs Abara live?", "Did you know the clerk already?", "How far is it to her front door?", "Have you ever been to the clerk's house?", "did you know mrs abara before today", "do you know where mrs abara lives"]
    when: [chapter == 2]
    say: "About a quarter of an hour from the square. I know her to nod to, she has three sisters. But I know where everybody lives, it's the Christmas cards."
    more: "So do the others, come to that. It's printed on the form."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "A quarter of an hour from the square, and the letterbox bites. I'd only known her to nod to, before. I shan't be able to nod now."
  fourteen_people:
    asked: ["Who are the fourteen who speak to nobody?", "Are there many lonely people in Lidden?", "Who is your front room really for?", "How did you know all those names?", "who are the fourteen lonely people", "who are the fourteen people"]
    when: [chapter == 2]
    hidden: true
    say: "I oughtn't to say them twice. Widowers, mostly, and a lady who buys one stamp a day so as to be told the price. They'd never come to something for lonely people. They'd come to a room with an urn in."
    why: "I don't look them up. I just notice who's pleased to be asked the time."
  tower_installation:
    asked: ["What did you make of Celeste's installation?", "Is that really art, up the tower?", "Why did Celeste run off down the stairs?", "What about the hot-water bottle?", "do you believe the tower is an installation"]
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
    asked: ["Did Mrs Oduya really knit your swimming trunks?", "Why can't you charge the baker five dollars?", "Tell me about the knitted bathing suit", "What do you owe Mrs Oduya, besides money?"]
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
    asked: ["Would you have your own wedding in the hall?", "Where would you like to be married?", "Can you picture weddings under the crane?", "Who'd want to marry among shipwrecks?", "would you like to get married in the hall one day", "would you get married in the hall"]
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
    asked: ["What would bring you round to the tearoom?", "Could you ever back Ines's tickets?", "Suppose the locals got in for nothing", "What if I told Mrs Oduya for you?", "what do i have to give you for tearoom", "is there any way you'd vote for tickets"]
    when: [chapter == 2, decision.vision == none]
    say: "If Lidden came in for nothing, I could. Ines would lose a thousand dollars by it. Or if somebody who isn't me told Mrs Oduya, and I was out that day."
    more: "I'm not wearing the little apron with the change in."
  four_enquiries:
    asked: ["All four of you asked Pell about the keys", "You weren't the only one who wanted to back out", "Did you see \"various enquiries\" on the bill?", "The others went to the lawyer too", "all four of you went to pell you know", "Various enquiries, four. So it wasn't just you."]
    when: [chapter == 2]
    hidden: true
    say: "I know, isn't it awful? All four of us creeping off to spare the other three. I went at five past seven, so as not to be seen. I've never felt so close to them."
  who_will_win:
    asked: ["Which plan is going to win?", "How do the numbers look for this evening?", "Who's ahead?", "What's your forecast for the vote?", "whos winning right now", "Who do you think is going to win tonight?"]
    when: [chapter == 2, decision.vision == none]
    say: "It's one all, all round. Everybody's voting for their own, and thinks that they've got me. Nobody wins unless somebody's given something, and then whoever paid for it will want something too."
  sorry_not_his:
    asked: ["I'm sorry the clerk didn't hear your plan", "Do you mind that I chose another easel?", "I should have steered her to the front room", "You never got your turn with Mrs Abara", "sorry i didnt pick your plan"]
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
    asked: ["What about your cake from the bakery?", "I've been to get the seed cake", "Who is the cake for?", "That cake is waiting for you", "your cake is still sitting in the square", "i have your cake btw"]
    when: [chapter == 2]
    hidden: true
    say: "It was seed, and it was for the four of us. People can't shout with their mouths full. Thank you for asking after it."
    versions:
      - when: [at.cake == player]
        say: "You've got it? You angel. Did she say anything? No, don't tell me. Give it here when you've a moment, and I'll cut it in four, very exactly."
      - when: [at.cake == square]
        say: "I know, I can feel it from here. It's seed, and it's got my name on, and so has the slate. Could you possibly be the one who goes?"
  her_clothes:
    asked: ["What should happen to Odile's clothes?", "Is it time to clear her things?", "Celeste wants it all in a skip", "Why keep her glasses on the crossword?", "what should we do with odiles clothes"]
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
    asked: ["You could tell me, if you had sent it", "I wouldn't be angry with you about the page", "Is there something you'd like to get off your chest about Wednesday?", "I'll keep it to myself if it was you", "You can tell me if it was you. I won't think any less of you."]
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
    asked: ["Would you look in on Dex?", "Dex could do with some company", "Somebody should make sure Dex is all right", "Have a word with your cousin for me", "can you go and talk to dex, he likes you", "Can you go check on Dex? He might listen to you."]
    when: [chapter == 2]
    hidden: true
    say: "I would, only when I'm kind to him he goes up something, and I can't follow. He's better with you. Take the other end of whatever he's holding, and don't ask how he is."
  foundry_with_chat:
    asked: ["Could you vote for the foundry if it were friendlier?", "Would Dex's classes do, with the town let in?", "What would reconcile you to the workshops?", "Ninety dollars a lesson is steep", "would you mind a foundry if people got to come in and chat"]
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
    asked: ["Did Dex ring you the night of the big rain?", "Did you get a call about the leak in June?", "Where were you when the east wing flooded?", "Who did Dex turn to while Odile was in hospital?", "did dex call you when odile was in the hospital"]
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
    asked: ["You spoke well to Mrs Abara", "I'm glad she heard about the front room", "That was a lovely pitch", "You really meant it, in there"]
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
