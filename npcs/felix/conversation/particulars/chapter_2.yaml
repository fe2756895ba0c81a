# Small things that Felix can be asked about what happens in and before chapter 2.

conversation:
  birthday_candles:
    asked: ["Why did you want birthday candles?", "Was somebody having a birthday?", "What did you do with the six?", "Couldn't you find a torch?", "whose birthday were the candles for", "why were you hunting for birthday candles in the dark", "whose birthday is it?", "how did you find a six in the dark", "what did you need candles for", "why did you need birthday candles on wednesday", "whose birthday was it", "why were you looking for birthday candles", "why did you want birthday candles on wednesday"]
    when: [chapter == 2, not variant.page_sender == felix]
    hidden: true
    say: "Nobody's! It was pitch dark, the fuse had gone, and they're the only candles Gran ever kept. I found a six. I think it was Dex's. I sat on the floor and watched it go."
    more: "I did hum it. You can't not."
  kitchen_company:
    asked: ["Did anyone pass through the kitchen that night?", "Can anybody vouch for you?", "Did you hear the back door go on Wednesday?", "Were you alone all evening?", "did anyone come through the kitchen on wednesday night", "did you see anyone go out when the lights went", "did anyone come through your door wednesday night"]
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
    asked: ["Which sympathy cards are the hard ones?", "How many condolences are left to answer?", "Who wrote the card that just says \"Good\"?", "Why put those last cards off?", "which cards have you been avoiding", "why are you avoiding those cards"]
    when: [chapter == 2]
    hidden: true
    say: "There were nine I kept putting to the bottom. People she'd been right about, mostly. One only says \"Good.\" I'm lovely with anybody who's sorry. It's the others, there's nothing to agree with."
    more: "And when they're done, nobody will be writing about her any more."
  others_handwriting:
    asked: ["Can you copy your cousins' handwriting?", "Are you any good at forgery?", "You sign for everyone on the thank-you cards", "Could you fake Celeste's name?", "can you do the others signatures", "you answered all those cards, can you do the others handwriting?", "you good at copying handwriting?", "can you do other peoples handwriting", "can you do the other three's signatures", "Can you forge a signature?", "can you do the others handwriting"]
    when: [chapter == 2]
    hidden: true
    say: "I do put \"and all of us\" on the cards, but in my own writing. I suppose any of us could do the others. We've had twenty years of birthday cards to go on."
    more: "I'm much better known for voices."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "It turns out that I can. Celeste's is all elbow, Ines's is like print, and I did Dex's with my left hand. It's the only thing I've ever done well in secret."
  grant_back:
    asked: ["Can we still save the grant?", "Couldn't you run after Mrs Abara?", "Would the clerk change her mind?", "Is the county's money really lost?", "is there any way to get mrs abara to come back", "can you charm the grant back", "is there any way we can still get the grant", "is the grant gone for good", "can we still get the grant somehow"]
    when: [chapter == 2, flag.clerk_gone]
    say: "I don't think so. She said she'd ask once, and she's the first person I've met who meant it. I'd take round a cake, but she'd only enter it somewhere. It's the drains' now."
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: "We could have. We'd only got to agree. It's such a nice clean form, I can hardly look at it."
      - when: [flag.extension, decision.vision != none]
        say: "I think we have! We've actually agreed. It only has to be under her door by morning, and she'll think she dropped it."
      - when: [flag.extension]
        say: "We needn't even be charming! One clean page under her door by morning, in four inks, and she'll think she dropped it. We've only got to agree. Oh."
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
    why: "I suppose they only had room for the ones who do something."
    more: "People keep those, you know. In drawers."
  looked_upset:
    asked: ["What had you looking so stricken earlier?", "Something shook you a while ago", "You weren't yourself this morning", "Has somebody hurt your feelings today?", "you looked so upset in the yard this morning, what was it", "what had upset you in the square", "why were you upset in the hall earlier", "why are you upset, was it the roof thing", "nobody said you seem low, i just noticed", "what had you so upset in the forge", "why are you so upset", "why are you upset, was it the roof"]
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
    say: "I did, that's what's so silly. I gave them the names over the telephone, and I suppose they took me for the person giving the names. I did ring about a correction, and we had a lovely talk, and I forgot to say who I was."
  let_celeste_stand:
    asked: ["Why didn't you stand up for Celeste?", "You let her be blamed", "What came over you when the clerk asked her question?", "You might have said something in her defence", "you were very quick to tell celeste nobody would be cross", "why did you let celeste take the blame", "you went very quiet when she asked who signed it", "you were awfully quick to tell celeste nobody would be cross", "why didnt you stick up for celeste"]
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
    asked: ["What did you make of Celeste's installation?", "Is that really art, up the tower?", "Why did Celeste run off down the stairs?", "What about the hot-water bottle?", "do you believe the tower is an installation", "do you buy that tower thing being art", "do you believe the installation story"]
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
  afraid_of_closing:
    asked: ["Are you frightened that the gallery will shut?", "What if we've run out by spring?", "Do you think we'll go under?", "Does the money worry you?", "are you scared the place will close"]
    when: [chapter == 2]
    say: "Oh, all the time. Not for the pictures, they'd find homes. It's that we'd all say we must keep in touch. I've said it to so many people, I know just what it's worth."
    more: "It's worth two lunches and a card. I've had it from the other end, too."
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
    more: "And whoever got me would look quite lucky, next to the shipwrecks."
  marcus_cheers:
    asked: ["How does Marcus cheer you up?", "What did the gardener say to you?", "I saw Marcus having a word with you", "Did Marcus make you feel better?", "what did marcus say that cheered you up"]
    when: [chapter == 2]
    hidden: true
    say: "He hardly says anything. He stands by you, facing the same way, and after a bit he mentions a leek. I've tried it on people and they just think I'm ill."
    why: "He doesn't need it to work, I think. I'm always looking to see if it has."
  the_urn:
    asked: ["What is the urn for?", "Is there more to your plan than an urn?", "Whose ashes are in the urn?", "Where did you get the tea urn?", "your plan is literally an urn", "whats the urn for, is that her ashes??", "tell me about this urn"]
    when: [chapter == 2]
    hidden: true
    say: "Tea! Oh, goodness, no, Gran's in the churchyard. It does eighty cups, and I admit it's most of the plan. You put it in the hall and open the door, and the rest is people."
    more: "There's also a jar."
  price_for_tickets:
    asked: ["What would bring you round to the tearoom?", "Could you ever back Ines's tickets?", "Suppose the locals got in for nothing", "What if I told Mrs Oduya for you?", "what do i have to give you for tearoom", "is there any way you'd vote for tickets", "would you back ines if locals got in free", "locals free, tourists pay. deal?", "would you take five dollars at the door if locals were free"]
    when: [chapter == 2, decision.vision == none]
    say: "If Lidden came in for nothing, I could. Ines would lose a thousand dollars by it. Or if somebody who isn't me told Mrs Oduya, and I was out that day."
    more: "I'm not wearing the little apron with the change in."
  who_will_win:
    asked: ["Which plan is going to win?", "How do the numbers look for this evening?", "Who's ahead?", "What's your forecast for the vote?", "whos winning right now", "Who do you think is going to win tonight?"]
    when: [chapter == 2, decision.vision == none]
    say: "It's one each, so nobody's left out. They're all voting for their own, and they all think they've got me. Nobody wins unless somebody's given something, and then whoever paid for it will want something too."
    more: "If I had to bet, it's whoever you sat with longest this afternoon."
  sorry_not_his:
    asked: ["I'm sorry the clerk didn't hear your plan", "Do you mind that I chose another easel?", "I should have steered her to the front room", "You never got your turn with Mrs Abara", "sorry i didnt pick your plan", "sorry i didnt pick your plan for mrs abara", "sorry i didnt pick yours", "are you upset i chose dex's plan"]
    when: [chapter == 2, chose.four_easels.pitch == exhibitions or chose.four_easels.pitch == tearoom or chose.four_easels.pitch == foundry]
    hidden: true
    say: "Oh, no, you were quite right, I'd have picked that one. I did pick it, I told them so this morning. I'd only got a few names ready. They'll keep. They're not going anywhere, that's rather the point of them."
  on_the_door:
    asked: ["How do you like being on the door?", "Is greeting visitors enough of a job?", "How is your patch going?", "Do you enjoy welcoming people in?", "how's life on the door", "do you like being on the door", "are you enjoying being on the door"]
    when: [chapter == 2]
    hidden: true
    say: "It isn't official, I just seem to be there when it opens. Nine a day, and I've had all their operations. I like it until they go in."
    versions:
      - when: [decision.ground_rules == patches]
        say: "It's the smallest patch, but everybody has to come through it. Nine a day, and I've had all their operations. It's a bit draughty when they've gone in to the others."
  his_cake:
    asked: ["What about your cake from the bakery?", "I've been to get the seed cake", "Who is the cake for?", "That cake is waiting for you", "your cake is still sitting in the square", "i have your cake btw", "i've still got your cake by the way", "did you ever get your cake", "that seed cake is still sitting in the square"]
    when: [chapter == 2]
    hidden: true
    say: "It was seed, and it was for the four of us. People can't shout with their mouths full. Thank you for asking after it."
    versions:
      - when: [at.cake != square, at.cake != player, at.cake != felix, at.cake != nowhere]
        say: "It's left the bakery, and it hasn't reached me. I do hope it's happy. It's seed, if you should come across it."
      - when: [at.cake == player]
        say: "You've got it? You angel. Did she say anything? No, don't tell me. Give it here when you've a moment, and I'll cut it in four, very exactly."
      - when: [at.cake == square]
        say: "I know, I can feel it from here. It's seed, and it's got my name on, and so has the slate. Could you possibly be the one who goes?"
  her_clothes:
    asked: ["What should happen to Odile's clothes?", "Is it time to clear her things?", "Celeste wants it all in a skip", "Why keep her glasses on the crossword?", "what should we do with odiles clothes", "how long are her glasses going to stay on that crossword"]
    when: [chapter == 2]
    say: "Could we not leave them a bit? Her glasses are still on the crossword. I've been winding the clock. I know she isn't coming back for them, I'd just hate it to look as if we'd assumed."
    why: "They've still got her elbows in."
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
    asked: ["You could tell me, if you had sent it", "I wouldn't be angry with you about the page", "Is there something you'd like to get off your chest about Wednesday?", "I'll keep it to myself if it was you", "You can tell me if it was you. I won't think any less of you.", "was it you who sent it, you can tell me", "you can tell me if you sent that page, i wont be cross", "i wont be mad, just tell me the truth", "if you sent that page you can tell me, i won't shout"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, that's so nice that I almost wish it had been. But it wasn't. Do try it on the others, it's very hard to resist."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "You know already, and you're still being nice. I keep waiting for the bill. Thank you."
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
    asked: ["Which bucket is the B flat?", "Do the buckets really play notes?", "Would you miss the dripping?", "Did Odile know the leaks by ear?", "Do the buckets really have notes?", "Which drip do you fall asleep to?", "Can you tell the leaks apart by ear?", "What tune does the east wing play?", "Which of the buckets plays which note?", "Can you really tell the drips apart?", "Did Odile know the leaks by their sound?", "Show me the one that you can't sleep without"]
    when: [chapter >= 2]
    hidden: true
    say: "The B flat's the enamel one, third from the door. It goes sharp as it fills. Gran could tell from the kitchen which wanted emptying, and I used to drop off to it every July."
    more: "I know that it's only the building dissolving. I'd just like a recording."
  look_in_on_dex:
    asked: ["Would you look in on Dex?", "Dex could do with some company", "Somebody should make sure Dex is all right", "Have a word with your cousin for me", "can you go and talk to dex, he likes you", "Can you go check on Dex? He might listen to you.", "should someone go after him"]
    when: [chapter == 2]
    hidden: true
    say: "I would, only when I'm kind to him he goes up something, and I can't follow. He's better with you. Take the other end of whatever he's holding, and don't ask how he is."
    why: "He can hear the sympathy in my shoes."
  foundry_with_chat:
    asked: ["Could you vote for the foundry if it were friendlier?", "Would Dex's classes do, with the town let in?", "What would reconcile you to the workshops?", "Ninety dollars a lesson is steep", "would you mind a foundry if people got to come in and chat", "could you live with a foundry"]
    when: [chapter == 2, decision.vision == none]
    say: "I'd mind much less. It's asking people for ninety dollars a lesson, people we know, when half their grandfathers worked that furnace. If Lidden came free, or somebody else explained it at the bakery, you could put me down for a toasting fork."
  dex_on_roof:
    asked: ["Why did Dex get you all up on the roof?", "What was Dex trying to say?", "Was it really about the flashing?", "That went badly, up on the slates", "what do you think dex wanted to tell us up there"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "It wasn't flashing, was it? You don't get me up there for flashing, I had my eyes shut throughout. I thought he was going to say he's leaving. I've been to look at his bag twice."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "The heron, and there I was thinking he was leaving us. I nodded where I could, but I'd my eyes shut, for the height."
  dex_rang_you:
    asked: ["Did Dex ring you the night of the big rain?", "Did you get a call about the leak in June?", "Where were you when the east wing flooded?", "Who did Dex turn to while Odile was in hospital?", "did dex call you when odile was in the hospital", "did dex try to ring you when the roof was leaking"]
    when: [chapter == 2]
    hidden: true
    say: "Not me. I'd have picked up, I pick up for anybody. But one wouldn't ring me about a roof, would one? I only heard next day that it had been a bad night. He looked as if he'd been wrung out."
  day_on_gutters:
    asked: ["Would you give Dex a day's work?", "Will you go up the ladder for him?", "When are you going to do those gutters?", "Dex needs another pair of hands", "would you spend a day helping dex with the roof", "why wont you spend a day helping dex", "could you give dex a day on the roof"]
    when: [chapter == 2]
    say: "I'd love to, of course. It would depend on the day. (He has gone a little green.) Is there a low end? You'd have to hold me to it, you know. I shall have a christening."
    why: "I do want to have done it. It's only the being up there."
  three_favourites:
    asked: ["Have you really told each of them theirs is best?", "You can't favour all three plans", "What happens when they compare notes?", "Which one did you mean it about?"]
    when: [chapter == 2]
    say: "I meant it each time! Celeste's has such scope, and Ines's has a graph, and Dex looked at me. It's only that they'll all be in one room at eight, and so shall I."
    more: "I thought that I might sit behind the urn."
    versions:
      - when: [decision.vision != none]
        say: "I meant it each time! And then they were all in one room, and so was I. I think they've been too busy to compare notes."
  choir_in_may:
    asked: ["What happens to the choir if Celeste has May?", "Why does the choir matter so much?", "Could they sing in the east wing?", "Would you turn out the altos?"]
    when: [chapter == 2, decision.vision == none]
    say: "They've had May since before we were born, and I told them at the funeral that nothing would change. They'd have to have the east wing, with nobody hammering. Or you tell them, and I'm abroad."
    why: "The altos brought a shepherd's pie. I can't evict people whose dish I've still got."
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
    more: "I'd put a few notes in first, to show it what's wanted. Ines might lend me some."
  heard_his_plan:
    asked: ["You spoke well to Mrs Abara", "I'm glad she heard about the front room", "That was a lovely pitch", "You really meant it, in there", "you spoke beautifully to mrs abara"]
    when: [chapter == 2, chose.four_easels.pitch == town]
    hidden: true
    say: "Did I? I forgot to see how it was going down. That's never happened before. She wrote something, and Celeste said \"worthy\", and I didn't even agree with her. Thank you for picking me."
    why: "I'd got to the part about the people, and I knew them all, so there wasn't room to be frightened."
  sorry_named_felix:
    asked: ["I'm sorry I named you to the clerk", "I was wrong to accuse you", "I shouldn't have said it was you", "Can you forgive me for pointing at you?", "im sorry i named you, i got it wrong", "i dont really think you're a forger"]
    when: [chapter == 2, flag.page_wronged == felix]
    hidden: true
    say: "Oh, that's all right. It had to be somebody. I'd only always wondered what you thought I was like, and now I needn't. (The smile slips.) It wasn't me, you know. Thank you for coming."
    more: "I'll be all right by supper. You might sit near me, so that the others can see."
  grans_page:
    asked: ["How did you find Odile's own page?", "What does \"in out of the rain\" mean to you?", "Why did she never send her form?", "Was it really in the dresser?"]
    when: [chapter == 2, variant.page_sender == felix, flag.page_owned or flag.page_confided]
    hidden: true
    say: "In the dresser, under the good cloth, all filled in. \"It is for anybody who comes in out of the rain.\" I don't know why she never sent it. I read it and thought, oh, that's mine. That's what I meant."
    more: "She'd blotted it and everything. There was even a stamp."

  fuse_after_2:
    asked: ["Did you notice the power cut on Wednesday?", "Was the kitchen dark at ten?", "Bezalel knocked out the electricity", "How long were you without light?", "did you know the fuse blew on wednesday night", "were the lights off that night", "was there a power cut on wednesday"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Oh, I couldn't miss it. The whole house went, from a quarter to ten until half past. It was Bezalel and a welder. I thought for a moment that it was Gran, economising."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "So I gather. I'm the only person in the house who missed it, which is rather how you caught me."
      - when: [variant.page_sender == felix]
        say: "(The smile stays where it is.) People do keep mentioning that. I'm not very noticing, about electricity."
  big_coat_2:
    asked: ["Have you worn Odile's big coat?", "Who took the coat off the peg on Wednesday?", "Somebody crossed the square dressed as your gran", "Did you notice the coat was gone?", "did you borrow a coat", "did you see anyone go out in the big coat", "did you see anyone borrow the big coat", "did you borrow the big coat"]
    when: [chapter == 2]
    hidden: true
    say: "We've all had it on, it's on the peg in the passage. I wear it to the bins, and feel I ought to be ruder. I can't tell you who had it on Wednesday. I do wish I could be more use."
    more: "It comes down to my shoes. There's still toast in the pocket."
    versions:
      - when: [flag.page_owned, variant.page_sender != felix]
        say: "We've all had it on, it's on the peg in the passage. I wear it to the bins, and feel I ought to be ruder. It wasn't me in it on Wednesday, but we've been into all that."
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "I had it. It was cold, and I thought that as it was her errand, really, she might as well come."
  who_did_it_2:
    asked: ["Who is your suspect for the page?", "Which of your cousins forged it?", "You must have a theory about the sender", "Name the culprit", "who do you reckon did it", "who do you think sent it", "who do you think signed for everybody", "who do you reckon really sent it"]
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
        say: "(He reads the side of the tea caddy.) I wouldn't like to say anybody. I'm sure it wasn't Celeste. I'd like that to get about."
  celeste_news_2:
    asked: ["How did you take Celeste's news?", "Had you any idea she'd been sacked?", "Were you fooled by all the talk of Venice?", "It shook you to hear she had no home", "why did celeste's news hit you so hard", "did you really believe in venice"]
    when: [chapter == 2, variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "I believed every word of Venice, I'd been passing it on. And all the time she was up sixty steps with a hot-water bottle. I'm the one who notices people. It's all I do, and I didn't."
    more: "I mustn't be sorry for her, she hates it. I do it in the car, with the windows up."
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
    more: "She carries it about like a baby. I couldn't grudge it. I have tried."
  gran_town_2:
    asked: ["What did Odile want the gallery to be?", "Did she welcome the townspeople in?", "Would she have approved of your front room?", "Was the place open to all in her day?", "did your gran want the town in here", "what would your gran have said the gallery is for", "did odile ever open the house to the town?", "did gran want the town in here", "did odile ever actually want a bridge club in her hall", "what do you think gran thought the gallery was for", "did odile ever want this place to be a front room for the town", "what would odile have wanted the gallery to be"]
    when: [chapter == 2]
    say: "She never charged, and never turned anybody out, and the choir's had May since before I was born. She didn't ask them, exactly. She left the gate open and complained. I think that was asking, for her."
    more: "She'd have hated the bridge club, and known all their scores."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "She wrote it down, that's what undid me. \"It is for anybody who comes in out of the rain.\" I don't say that she meant bridge. But she did say anybody."
  cards_state_2:
    asked: ["How are the condolence cards getting on?", "Have you answered all the sympathy post?", "What comes after the thank-you notes?", "Is the pile on the kitchen table done?", "still not finished those cards?", "what will you do now the cards are finished", "how many thank you cards have you got left"]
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
    asked: ["Your front room is a lovely plan", "Yours is the most generous of the four", "I'm fond of your idea for the town", "Letting everyone in is a good thought", "i like your front room idea", "i thought your plan was the kindest one", "i liked your front room idea"]
    when: [chapter == 2]
    hidden: true
    say: "Do you really? Not just as I'd say it? Oh, I am glad. I hadn't meant to have an idea, it's so likely to annoy somebody. But I do want it. I keep seeing where the urn would go."
    more: "Would you say it at the table? I shall only agree with the others."
  town_says_2:
    asked: ["What is Lidden saying about the four of you?", "What's the talk in the bakery queue?", "Are the locals on our side?", "Why do they lower their voices in the square?", "what are they saying about us in town", "what do the people outside the bakery say about us", "what do people in the square say about us", "do people in town like us", "what are they whispering about outside the bakery", "what are they saying about us outside the bakery"]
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
    versions:
      - when: [mood.felix == wary]
        say: "I had, rather. Hadn't you noticed?"
  key_told_2:
    asked: ["Who else has heard that you asked about your key?", "Do your cousins know you went to Pell?", "Have you kept quiet about wanting to give it back?", "Is the key business still private?", "have you told anyone else about the key thing"]
    when: [chapter == 2]
    hidden: true
    say: "I've not gone round with it, which for me is a vow of silence. I dare say it's got out, things do. But I've still got the key, and I'm not giving it to anybody. It's on a ribbon."
    why: "They'd be so kind. I'd have to be asked to stay, and I'd never know if they meant it."
  dex_angry_2:
    asked: ["Has Dex forgiven me for naming him?", "How has Dex taken being accused?", "I hurt Dex in front of the clerk", "Will he ever speak to me again?", "is dex very angry with me", "do you think dex will forgive me", "is dex very hurt that i named him"]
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
    asked: ["How do you cut a cake so exactly?", "Those slices were perfectly equal", "Do you think seed cake can keep the peace?", "Where did you learn to divide things so fairly?", "that cake was cut very evenly", "who taught you to cut cake like that", "do you practise cutting cake in secret", "cake is not a strategy felix", "good cake that", "why do you always cut things exactly equal"]
    when: [chapter == 2]
    hidden: true
    say: "At home. If Mum's slice was bigger than Dad's it meant something, so I got very good. I do it by eye now. And it may not be a policy, but you try shouting with caraway in your teeth."
    more: "I have the end that crumbles. No, I like it. It doesn't count as a piece."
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
    more: "Don't fetch him, I know one longs to. He comes back better if we've all not noticed."
  marcus_pact_2:
    asked: ["What was your pact with Marcus?", "Why tell Dex about you and Marcus agreeing?", "Are you and the gardener plotting against tickets?", "You passed on what Marcus said about charging", "why did you tell dex that marcus made a pact with you"]
    when: [chapter == 2]
    hidden: true
    say: "Pact's a bit strong. I rounded it up. He doesn't care for charging at the door and nor do I, and we said so, near a leek. Then I saw Dex, and he looked as if he'd had no news all day."
    more: "I always say I'm only mentioning it because I'm worried. I generally am, by the end."
  shouting_2:
    asked: ["Do raised voices frighten you?", "How do you bear the rows?", "You flinch when your cousins quarrel", "Is it hard when they lose their tempers?", "does it scare you when they shout", "does it upset you when they fight", "are you scared of them arguing"]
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
    more: "I'd love to see the list. I expect I'm quite low down, under the boiler."
  worried_cousin_2:
    asked: ["Which of your cousins worries you most?", "Are you anxious about Celeste?", "Do you fret over the other three?", "Is one of them in trouble, do you think?", "are you worried about your cousin", "are you worried about celeste"]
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
    asked: ["Did you keep to your script with Mr Pell?", "How did GOOD MORNING and GOODBYE go?", "Did you manage no small talk at the lawyer's?", "Have you still got the card Ines made?", "did you stick to the card ines wrote you", "did you stick to ines's card with pell", "how is it going with pell and the card", "do you really stick to the card ines wrote"]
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
    why: "Being blamed is so quiet. Everybody stops, and looks, and nobody helps you out with a laugh."
  marcus_cuttings_2:
    asked: ["What would the tearoom do to Marcus?", "Is it fair to take his greenhouse?", "Where would the cuttings go?", "Has anybody asked the gardener?"]
    when: [chapter == 2, decision.vision == none]
    say: "He'd say that he didn't mind, and I know what that's worth, I invented it. He'd lose the sunny end. My plan only needs an urn, and you can stand an urn anywhere."
    more: "He'd move them all himself, the night before, so that we needn't see him mind. I couldn't bear it."
  smith_rent_2:
    asked: ["Should the forge be made to pay rent?", "Would you charge Bezalel?", "Ines wants something regular from the smith", "Does Gran's handshake still count?"]
    when: [chapter == 2, decision.vision == none]
    say: "Oh, I hope it won't come to that. It would get me Ines, I know. But he'd pay it, and say nothing, and I can't tell you how much worse that would be than his usual nothing."
  debtors_2:
    asked: ["Who are the names on the larder door?", "Should we collect what Odile was owed?", "Are her debtors friends of yours?", "Would you mind if I went round for the money?"]
    when: [chapter == 2, decision.vision == none]
    say: "There are nine, and I'm godfather to some of them. I'm sure they thought it was a present. It would please Ines, if you went round. I'd have to cross the square in a different place for ever."
    why: "She never asked them for it. I don't want to be the generation that did."
  atrium_2:
    asked: ["What do you make of the atrium?", "Would you like a glass roof on the hall?", "Should Celeste give up her favourite part?", "Is the atrium a silly idea?"]
    when: [chapter == 2]
    say: "I've told her it's heaven, and I've told Ines it's madness, and I do think both. She's been drawing it since she was twelve. If it has to go, somebody had better have a present ready."
    more: "It used to have a dolphin. She's matured a great deal."

  something_to_tell_2:
    asked: ["Is there something on your mind?", "You keep hovering near me", "Out with it, Felix", "You look as if you're about to confess", "you look like you want to tell me something"]
    when: [chapter == 2]
    say: "Do I? It's my ordinary face, it's always just about to. I generally have three or four things that I oughtn't to say. If you ask me the right one I shall probably go off, so do be careful."
    more: "It's mostly whether everybody's all right. Are they? You've been round."
  well_manage_2:
    asked: ["We can do without the county's money", "Cheer up, it's only a grant", "That's four thousand gone to the drains", "Losing it isn't the end of the world", "its only four thousand dollars, we'll manage", "we just lost four thousand dollars"]
    when: [chapter == 2, flag.clerk_gone, not flag.extension]
    hidden: true
    say: "Isn't it? Oh, do go on saying so, it's usually me. It's such a lot of money to lose standing up. But we hadn't got it yesterday either, and we were quite happy. It's Ines I mind for."
    why: "She'd spent it, you see, in pencil."
  belong_now_2:
    asked: ["Do you feel that you have a place here yet?", "Are you any less of a spare part?", "You're as much a Varga as the others", "Do you still feel left out?", "still feeling like a hole in the air?", "do you feel more like you belong now", "do you feel a bit more like you belong now"]
    when: [chapter == 2]
    say: "Some days. I've an easel, the same size as theirs, and I keep going to look at it. Then somebody mends something, or adds it up, and I go a bit see-through again. It helps, being asked. I'm quite solid just now."
    more: "I haven't thought of giving the key back for nearly a fortnight."
  whisper_about_me_2:
    asked: ["What was being murmured about me?", "Why did you both glance my way?", "Have you been discussing me behind my back?", "I saw the two of you muttering", "what did dex whisper to you about me", "what was marcus whispering to you about me"]
    when: [chapter == 2]
    say: "Oh, you saw. Only how you were getting on, and whether you'd sat down yet. Everybody compares notes on you, you're the only thing that's happened. I said you were marvellous. I'd tell you if it were worse, I couldn't help it."
    why: "We have to talk about somebody, and you're the only one we aren't related to."
  heron_tears_2:
    asked: ["What does the heron mean to you?", "Were you fond of Gran's heron?", "You get weepy over that drawing", "Why does that bird move you so?", "did you love that heron picture"]
    when: [chapter == 2]
    say: "I do love it. It's got her exact look, when you'd come in without knocking. I can't see it without wanting to apologise, and I've missed that."
    versions:
      - when: [variant.dex == ruined, flag.dex_tries, not came_clean.dex, secret.dex != exposed]
        say: "It was like having her walk in. That look, as if you hadn't knocked. I'd begun to be afraid it was never coming back, and there it was on the floor, better than ever. I'm afraid I kissed Dex."
      - when: [variant.dex == ruined, came_clean.dex or secret.dex == exposed]
        say: "I loved it. It had her exact look, when you'd come in without knocking. Its poor head. And then I think of him doing it over and over by himself, and I don't know which of them I'm crying for."
  weddings_here_2:
    asked: ["Would anybody want a wedding in a foundry?", "Is there a demand for the hall?", "You'd make a fine master of ceremonies", "Could you organise receptions?", "would people really get married here", "you'd be good at running weddings"]
    when: [chapter == 2]
    say: "They would! Two people have asked me already, in the bakery. It's that or the Crown. And I could do it, you know. I can tell across a room which aunts have to be kept apart. It's the one thing I'm trained for."
    more: "Dex says that the crane would take a bride. I don't think we'd offer it."
  ines_coming_round_2:
    asked: ["Ines might back your front room", "I've been working on Ines for you", "I think I can get you her vote", "She's warming to the jar", "ines is coming round to your plan"]
    when: [chapter == 2, decision.vision == none]
    say: "Ines? For mine? Oh, don't, I shall hope. Did she say it, or only stop saying the other thing? If it's true, it's Celeste you want next. She'll need May, or the sketching club's blood."
    more: "She can have the jar counted by as many people as she likes."
  tea_for_clerk_2:
    asked: ["You made Mrs Abara a cup of tea", "It was a kind thought, that cup for the clerk", "You ended up drinking it yourself", "What a waste of a good cuppa", "i'd have drunk that tea", "sorry about the tea, it was sweet of you to make it"]
    when: [chapter == 2, chose.four_easels.pitch == foundry]
    hidden: true
    say: "Oh, you noticed. I'd found out how she takes it, and warmed the cup. It was my whole presentation, really. Then she had her hands full of hinge. It was very nice, I don't take sugar but she does."
    more: "I'll make you one just like it, and you can be the county."
  tell_celeste_2:
    asked: ["Why not go and make it up with Celeste?", "She needs to hear that you're on her side", "Tell her to her face you know it wasn't her", "You owe Celeste a kind word", "you should say sorry to celeste", "you should tell celeste you believe her"]
    when: [chapter == 2]
    say: "I ought, oughtn't I? I've told everybody but her. Only when I go near her my head goes on one side, and she takes it as a verdict. I'll practise on the dresser first. It would go in better from you, you know."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned]
        say: "I know. I've been as far as the hall door three times. I've never had to be sorry for anything real before, and all my usual ones are worn out."
      - when: [variant.page_sender == felix]
        say: "I do know it wasn't her. I mean, I feel it. If I went and said so she'd thank me, and I don't think I could stand that just now."
  dex_comfort_2:
    asked: ["What does Dex say when he's comforting you?", "What was Dex's quiet word?", "Dex seemed to buck you up", "Is he any good at consoling people?", "what did dex say to you afterwards"]
    when: [chapter == 2]
    say: "About four words. \"You're all right, you,\" and then he gave me a screw to hold. I've still got it. It's so much better than when I do it, I think because it obviously hurts him."
    more: "He looks at the ceiling the whole time. I do think that's tactful."
  offered_blame_2:
    asked: ["Why were you willing to take the blame?", "You'd have confessed to something you didn't do", "Why not just deny it?", "You asked if it would help to say it was you", "why did you offer to say it was you"]
    when: [chapter == 2, flag.page_wronged == felix]
    hidden: true
    say: "It had gone so quiet, and you'd plainly set your heart on it. And it would have let Celeste off. I'd own up to nearly anything if it meant we could all have tea. It's only afterwards that I minded."
    more: "It wasn't me, though. I ought to have put that first."
  visitor_chat_2:
    asked: ["Who was the visitor you had cornered?", "What do you find to say to the public?", "Do you know everybody who comes in?", "Was that a friend of yours in the hall?", "who was that visitor you were chatting to"]
    when: [chapter == 2]
    say: "Nobody I knew, to begin with. Somebody who'd come in to be out of the wind. I've had the hip, the daughter and the daughter's husband, and I've promised to write. We never did get to the pictures."
    why: "People will tell you anything in front of a shipwreck."
  knew_halloran_2:
    asked: ["Had you any idea about Halloran?", "Did Celeste's sponsor come as a surprise?", "You usually know who's lunching with whom", "Were you in on the insurance deal?", "did you know about the halloran lunch"]
    when: [chapter == 2, variant.celeste == sponsor, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "Not until it was practically out, and I'm rather hurt, professionally. I did see a man measuring the hall once, with a laser. Celeste said that he was a friend of the arts, and I thought, how nice that they have one."
    more: "I can't be very cross about a lunch. They do creep up on one."
  told_observer_2:
    asked: ["Who tells the Observer our business?", "How did the paper hear what was voted?", "Is there a leak in this family?", "Have you been talking to reporters?", "who told the observer about the partition"]
    when: [chapter == 2]
    say: "I never spoke to the paper. I may have mentioned it to Mrs Oduya, in confidence, with a few people behind me. It does tend to be in by Thursday. The long words are their own."
    why: "She asked how we all were. I can't just say \"fine\" to a person holding tongs."
  who_shouted_2:
    asked: ["Who was having that row earlier?", "I heard raised voices across the yard", "What was the yelling about?", "Which two have been going at it?", "who was shouting in the courtyard this morning"]
    when: [chapter == 2]
    say: "Two of us, I didn't stay to see which. I went and ran a tap. It's been the page or the roof or the easels since breakfast, and they're all really about who's in charge. Go and see who's banging things."
    more: "If you get there while it's going on, you can stand between them. I've always wanted to."
  grew_up_where_2:
    asked: ["Are you a Lidden boy?", "Have you always lived in this town?", "How do you know everybody here so well?", "Where was home when you were little?", "did you grow up in lidden"]
    when: [chapter == 2]
    say: "Only in Julys. The rest of the year I was at home with Mum and Dad, on the stairs. But I always counted this as where I was from, and that as where I was sent. So I came and took a flat."
    more: "Half the town thinks that I was born here. I've never liked to disappoint them."
  cake_worked_2:
    asked: ["Has seed cake kept the peace?", "Did your cake strategy succeed?", "Cake was a good thought", "Does feeding them stop the shouting?", "did the seed cake work", "the cake was a nice idea"]
    when: [chapter == 2]
    say: "It works for as long as there's chewing. I make it about four minutes a slice, with the seeds. But that's four minutes when they're all doing the same thing, and I do think it soaks in."
    more: "I can't get it past the slate by myself, that's the flaw in it as a policy."
  the_crown_2:
    asked: ["What sort of place is the Crown?", "Is the pub any good?", "Do they do a decent lunch across the square?", "Do you drink there much?", "whats the crown like"]
    when: [chapter == 2]
    say: "Brown, and very kind. There's a set lunch, and high booths where you think you can't be seen. Everybody's had their christening and their funeral tea there, off the same plates."
    more: "I'm told that the gravy's the same too."
    versions:
      - when: [variant.felix == lunches, secret.felix == hidden or secret.felix == suspected]
        say: "Oh, it's just a pub. Booths, set lunch. I hardly go. I believe the soup's thought to be good on Tuesdays, somebody was saying."
  cross_at_him_2:
    asked: ["Has anybody ever lost their temper with you?", "Do people ever shout at you?", "Does everyone really like you?", "Have you an enemy in the world?", "does anyone ever get cross with you"]
    when: [chapter == 2]
    say: "Hardly ever, I get in first. Ines sighs, and Dex went quiet for a week about the gutters. I sometimes think it must be rather nice. You'd know that they'd noticed you."
    more: "A man was short with me at a bus stop once. I still take that bus, in case he's on it."
  abara_family_2:
    asked: ["How well do you know the clerk's family?", "Are you friendly with Mrs Abara?", "What's the story of her three sisters?", "Is she on your Christmas list?", "do you know mrs abaras sisters", "do you know mrs abara well"]
    when: [chapter == 2]
    say: "Only to nod to, and she doesn't nod much. There are three sisters, and I believe there was something about a caravan. They don't all come to the same things. You might ask her, I've never dared."
    more: "I've sent her a card for four years. She acknowledges receipt."
  miss_most_2:
    asked: ["What do you miss about your gran?", "When do you feel her absence most?", "What's the thing you'd have back?", "Which bit of Odile can't you do without?", "what do you miss most about her"]
    when: [chapter == 2]
    say: "Being seen through. I'd come in all lit up, and she'd say, \"What do you want?\" and I could put it all down. Everybody else believes me, and it's so tiring."
    more: "And the smell of toast burning. I did some on purpose, last week."
    versions:
      - when: [mood.felix == wary]
        say: "Knowing where I stood with somebody."
  keepsake_2:
    asked: ["Would you like a keepsake of Odile's?", "Which of her belongings would you choose?", "Have you got your eye on the teapot?", "What would you take to remember her by?", "is there anything of hers you want to keep"]
    when: [chapter == 2]
    say: "The bent fork. Nobody else could want it, so there needn't be a vote. I'd thought of the teapot, but it's in use, and I'd rather have a reason to come round."
    more: "I haven't told Ines. It would have to go in a pile."
  dry_fountain_2:
    asked: ["Why doesn't the fountain work?", "Has there ever been water in the square?", "Could the fountain be turned back on?", "What happened to it in 1903?", "why is the fountain dry"]
    when: [chapter == 2]
    say: "It ran for a year, in 1902, and then it splashed somebody important and was turned off. There's a committee to get it going, and I didn't like to say no. We've found that people like having somewhere dry to sit."
    more: "Marcus has it that it was an alderman."
  lawyers_row_2:
    asked: ["Have you and Ines made up over Mr Pell?", "What was the quarrel about changing solicitors?", "Who was the awfully good one from the wedding?", "Do you really want a new lawyer?", "did you patch it up with ines about the lawyers", "who was the lawyer you met at the wedding"]
    when: [chapter == 2]
    say: "Oh, we didn't finish, we only ran out of breath. I'd met a solicitor at a wedding, such a nice woman, and I'd as good as promised. I don't want anybody but Mr Pell, really. I can't now think of her name."
    more: "Ines and I are quite all right. She's put it in the book with the rest."
  after_cards_2:
    asked: ["How do you feel with the last card written?", "Will you miss answering the condolences?", "What will you do with your mornings instead?", "That was the last job that was about her", "are you ok now the thank you letters are done"]
    when: [chapter == 2]
    say: "A bit blank, isn't it silly? While there's one card left, she's still getting post. I've been tidying the pens. I expect that's why I've gone and had a plan, to have something to do with my hands."
    more: "I keep hoping for a late one, from abroad."
  price_for_shows_2:
    asked: ["What would bring you round to the exhibitions?", "Could you vote for Celeste's shows?", "Name your terms for her plan", "Is it the twelve dollars you object to?", "what would get you behind celestes exhibitions"]
    when: [chapter == 2, decision.vision == none]
    say: "It's the twelve dollars. Nobody I know would come, and I'd have to meet them in the street. Let Lidden in for nothing and I could. Or if somebody who isn't me told Mrs Oduya."
    more: "And please don't pay her in Mays. That's the choir's."
  dex_off_2:
    asked: ["Is something the matter with Dex?", "Dex isn't himself, is he?", "Have you noticed him acting strangely?", "Why is he so jumpy in the east wing?", "has dex seemed off to you"]
    when: [chapter == 2]
    say: "Since about June. He's stopped whistling, and he goes through the east wing as if it were raining in there. Well, it is. I asked if he was all right and he mended my jacket at me."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Well, we know why now, poor lamb. All summer, with that. He's lighter since, but he still comes into a room as if he'd be asked to leave it."
      - when: [variant.dex == ruined, flag.dex_tries, not came_clean.dex, secret.dex != exposed]
        say: "He did go very white, for somebody who'd brought good news. We were all so happy, and he stayed down on the floor. I put it down to his knees."
  urn_no_plan_2:
    asked: ["Your proposal is rather thin", "Is there more to it than a tea urn?", "That's hardly a business plan", "You can't run a gallery on cups of tea", "an urn isnt a plan felix"]
    when: [chapter == 2]
    say: "No, I know. It's more of a hope, with a tap. But the others have all got plans for getting people in, and I've only noticed that they'd come anyway, if they were let. There's a jar, too."
    why: "Nobody closes a place that they got married in. That's the hard-headed part."
  town_wants_2:
    asked: ["What does Lidden need from the gallery?", "What would the locals like us to do?", "What are people hoping we'll decide?", "Has anybody asked the town?", "what does the town want from us"]
    when: [chapter == 2]
    say: "For it to go on being there, and not to be charged. They don't come much, but they like to feel that they could. Somewhere warm, with a chair, where you needn't buy anything. And they'd like to be asked."
    more: "They write it all down in the visitors' book, in the east wing. None of the others reads it."
  who_to_work_on_2:
    asked: ["Which cousin should I lobby first?", "Where's my afternoon best spent?", "Who will be the sticking point this evening?", "Whom do I need to soften up?", "who should i work on before eight"]
    when: [chapter == 2, decision.vision == none]
    say: "Ines and Celeste, always. Dex will come in for a roof, and I'll come in for a kind word. Get each by herself and ask what it would take, and then break it gently to whoever it comes out of."
    more: "I'd take Ines a fact, and Celeste a flower. Don't get them the wrong way round."
  same_as_celeste_2:
    asked: ["You and Celeste aren't so far apart", "You both want the hall full of people", "Couldn't you two join forces?", "Her crowds and your crowds are the same crowds", "i think you and celeste want the same thing, a full hall"]
    when: [chapter == 2, decision.vision == none]
    say: "Oh, I like that. We do, don't we? Only she wants them all facing the same way, and I want them facing each other. If Lidden came in free I could go to hers, and if she had May she might come to mine."
    more: "Do say it to her. Say that she thought of it."
  invite_first_2:
    asked: ["Who would be your first booking?", "Which club would you let in to begin with?", "Who's top of your guest list?", "Who'd come on the opening day?", "who would you invite in first"]
    when: [chapter == 2, decision.vision == none]
    say: "The ones who don't speak to anybody all week. I'd ask them to come and help with the urn, they'd never come just to be asked. Then the toddlers, to give them something to disapprove of."
    more: "And the Hendrys. I've still got their dish."
  knack_2:
    asked: ["How do you make people feel better?", "You have a gift for comforting", "What's the secret of being so well liked?", "You were so kind to your cousin", "you were lovely with celeste today", "how do you always know what to say", "why is everyone in town so fond of you"]
    when: [chapter == 2]
    say: "Oh, thank you. It's only watching. People's faces tell you what they're hoping you'll say, and I say it, and I remember their dog. I learnt on Mum and Dad. It's the times when it's true that I'm proud of."
    more: "It does mean that nobody's ever heard what I think. I'm not sure that I have."
  gran_visitors_2:
    asked: ["How did Odile treat the public?", "Was she rude to people who came in?", "Did your gran make visitors welcome?", "Did she show people round herself?", "what was odile like with visitors"]
    when: [chapter == 2]
    say: "Dreadfully, and they adored it. She'd follow them round telling them they'd looked at that one long enough. But if they were wet she'd put them by the range, and go out, so as not to be thanked."
    more: "She never once answered the door. She always asked who had."
  cards_sorry_2:
    asked: ["I meant to help you with the condolence cards", "I never came and sat in the kitchen", "Sorry to leave you with all that post", "Did you manage the thank-yous without me?", "sorry i never got round to helping with the cards"]
    when: [chapter == 2]
    say: "Oh, don't give it a thought. You'd four of us to see to, and cards don't shout. It was only company that I wanted. There's always something on that table, if you're ever passing."
    more: "I may have thanked one or two people for the wrong thing. They've been very nice about it."
  celeste_boss_2:
    asked: ["How is Celeste as a leader?", "Do you like taking orders from Celeste?", "Is she bossing you about?", "Was the chair a good idea?", "does celeste make a good boss"]
    when: [chapter == 2]
    say: "She isn't in charge, officially, but it's never held her back. I rather like it. It's so restful, standing just behind."
    versions:
      - when: [decision.ground_rules == chair]
        say: "She's wonderful, it's like being in a parade. I'm not sure that anything's been decided, but one always knows where to look. And she's so frightened of doing it wrong. You're not to say I noticed."
  hour_of_toast_2:
    asked: ["How much toast did you get through?", "That's a great deal of bread for one evening", "Where did all the slices go?", "Nobody makes toast for an hour and a half", "how does anyone eat an hours worth of toast"]
    when: [chapter == 2, variant.page_sender == felix, told.felix.felix_wednesday]
    hidden: true
    say: "Oh, one doesn't eat it all. It's the popping up that I like. The birds had some. Did I say till eleven? It does sound a lot, when you say it back."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "Nobody could. There wasn't any toast. I was so frightened of sounding vague that I went and put in a whole loaf."
  upset_with_celeste_2:
    asked: ["Have you forgiven Celeste?", "Is there bad feeling between you and Celeste?", "You two were at odds earlier", "Are you nursing a grudge against her?", "are you still upset with celeste"]
    when: [chapter == 2]
    say: "I can't keep it up. It's the wake, mostly, being left off the list. It comes back when I'm tired, like a tooth. Then I see her being looked at by everybody, and I want to bring her a rug."
    more: "She'd say sorry properly if I stopped saying that it didn't matter."
  taken_seriously_2:
    asked: ["Do the others ever ask your opinion?", "Are you tired of being thought a lightweight?", "People treat you as a bit of a joke", "Does it hurt to be only the nice one?", "do you feel like nobody takes you seriously"]
    when: [chapter == 2]
    say: "Well, I've gone to such trouble not to be, I can hardly complain. It's only that now I've got something I mean, and it comes out in the same voice. They say \"Bless him,\" and go on to the next easel."
    more: "You might try frowning when I speak. It could catch on."
  drainage_2:
    asked: ["Have you visited the Museum of Drainage?", "What are our rivals like?", "Who runs the drains museum?", "Would you mind the pipes getting the money?"]
    when: [chapter == 2]
    say: "I'm a Friend of it, I'm afraid. I didn't like to say no. It's run by two such nice men, and they've been saving for a new case. I hope that we win, and I shall have to send flowers if we do."
    versions:
      - when: [flag.clerk_gone, not flag.extension]
        say: "I'm a Friend of it, I'm afraid. It's run by two such nice men. They'll be thrilled, and they'll write and say how sorry they are, and I shall have to answer."
  bridge_and_pictures_2:
    asked: ["Wouldn't the pictures get damaged by toddlers?", "Is it safe to have parties round the paintings?", "What about jam on the seascapes?", "Who would look at the art in your front room?"]
    when: [chapter == 2, decision.vision == none]
    say: "They're hung quite high. And people do look, during the speeches. You get to know a picture much better if you've been bored in front of it. I know every rope on the big one, from family lunches."
    more: "I'd keep them out of the east wing. The birds wouldn't care for it."
  stack_chairs_2:
    asked: ["Who would put out all the chairs?", "Dex thinks he'll be left with the clearing up", "Who does the work in your plan?", "Would you sweep up after a wedding?"]
    when: [chapter == 2, decision.vision == none]
    say: "We'd all pitch in. I'd certainly be about. (He hears it.) It's Dex, isn't it? He'll want the roof paid first, or a whole day out of me, and I can't say he's wrong."
    why: "Somebody has to say goodbye to them, or they don't go."
  start_when_2:
    asked: ["What will Ines's chart do to your birthday?", "Would you mind if we skipped to March?", "Is your thirtieth in the way of the timetable?", "Have you plans for the nineteenth of December?"]
    when: [chapter == 2, decision.timetable == none]
    say: "It isn't on the chart, I did just peep. Nothing is until the first of March. I'm thirty in December, and I wasn't going to make anything of it. I'd only have liked it to take place."
    more: "It's the page with the robin."
