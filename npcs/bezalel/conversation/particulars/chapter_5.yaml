# Small things that Bezalel can be asked about what happens in and before chapter 5.

conversation:
  your_holiday:
    asked: ["Was my one holiday arranged for the wall?", "She packed me off so I wouldn't see", "The bricks came the week I was away", "I thought that trip was a treat", "is that why i got sent on holiday", "is that why I was sent on holiday", "was my holiday just to get me out of the way", "so thats why i got a holiday", "is that why she sent me on vacation", "so thats why i got sent on holiday", "did she send me on holiday on purpose", "why did she send me on holiday for it", "is that why she sent me on holiday"]
    when: [chapter >= 5, flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Can't say. Gave my word. You came back with some colour."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Was. Needed a week with you gone. You'd have noticed, and you'd have helped. She did say you looked peaky. Both true."
        why: "Didn't want you having to lie. Me, nobody asks."
  nose_blower:
    asked: ["Whose sniffing did you hear?", "Could you tell who was crying in there?", "Did it sound like a man or a woman?", "Might it have been the gardener?", "who do you think was blowing their nose", "was it marcus you heard", "who do you think was in the storeroom", "what sort of nose blow was it, young or old", "you knew who was on the storeroom floor didnt you", "who was blowing their nose", "did the nose blowing sound like ines", "who do you think blew their nose", "did you know who was crying in the storeroom", "you know who blew their nose dont you"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Couldn't tell. Deaf that side, and one nose is like another. Not Felix. Not me. Rest, check their nights."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Couldn't tell at the time. Know now, same as you. Leave them be."
  left_them_crying:
    asked: ["Why not go in when you heard someone?", "You let them weep alone", "You could have caught the thief", "Weren't you tempted to open the door?", "did you want to go in to whoever was crying"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Thought about it. Had my hand on the latch. Person goes in there at two to be alone, let them. Didn't know they'd leave with one."
    why: "Me, I'd want leaving to cool."
  met_the_painter:
    asked: ["Did you know the man who painted them?", "Did your paths ever cross with T.V.?", "What sort of person was he?", "Was he here in your time?", "did you ever meet tibor", "did you ever meet him, what was he like", "did you know the painter", "did you ever meet the man who painted them", "did you meet tibor", "did you meet him"]
    when: [chapter == 5]
    say: "Never met him. Before my time. Only know the work. Patient. Stubborn. Had poured metal."
    more: "Would have liked to. Wouldn't have talked."
  felix_all_night:
    asked: ["What was Felix saying out in the yard?", "How did you and Felix pass the night?", "Were you two keeping each other company?", "Did he really talk to the bell?", "what was felix going on about all night", "what did felix go on about all night", "what were you and felix doing all night", "what did you and felix do all night", "a whole night of felix talking. how are you holding up", "what was felix going on about in the yard", "what was felix talking about all night", "what did you and felix talk about till morning", "what did you and felix talk about all night", "what was felix on about all night", "who was felix talking to out there", "why was felix with you all night", "what were you doing with felix all night", "what was felix saying to the bell", "what was a whole night with felix like", "what did felix talk about all night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I sat. He talked. To the bell. Told her she was famous, then about his mother. Hour and a half. Never left my sight. Wished he would."
    more: "Waved. Twice."
  past_the_forge:
    asked: ["Did anyone come by your door in the night?", "Who did you see from the forge window?", "Which way did the intruder get in?", "Was anybody crossing the courtyard?", "who went past the forge after dark", "did you hear anyone moving about after dark", "Does the forge connect with the storeroom?", "Could the thief have used your door?", "How many ways are there into that room?", "Is that passage locked after dark?", "can you get into the storeroom from the forge at night", "is there a way out of the storeroom through your forge at night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Nobody through the forge. Storeroom's got two doors. Mine, you'd have to step over me. So, the east wing. Own torch. Window, I had Felix. Ask him what he saw."
  smith_took_it:
    asked: ["Did you take number twelve yourself?", "Have you got the picture in the forge?", "You were nearest the storeroom", "Are you the thief?"]
    when: [chapter == 5, flag.twelve_missing]
    say: "No. In Felix's view. Not my workmanship, either. Mine goes back square."
    more: "And shut the door after."
  how_often_she_came:
    asked: ["How many times did Odile visit the pictures?", "Did she come regularly to the wall?", "When would she stand there?", "Was it only when a parcel arrived?", "how often did she come and stand there", "how often did she come and stand with the pictures", "how often did she ask about the pictures", "how often did she come and ask about them"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "When a parcel came. Once a year, about. Stood there while I put it in. Other times, came to the storeroom for string. Never took any."
    more: "Got through a lot of not taking string."
  back_turned:
    asked: ["Why couldn't Odile face them?", "What made her brick them in?", "Why keep her back to the pictures?", "What was she afraid of seeing?", "why did she stand with her back turned", "why couldnt she stand to see them", "why did she wall them up", "did she ever say why she couldnt look at them", "why couldnt she stand to look at them", "how did she look at them with her back turned", "why couldnt she look at them"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Didn't say. Ashamed, I thought. Couldn't look, couldn't burn them, couldn't have them damp. Leaves a wall."
    why: "Some work's too hot to look at straight."
  broke_his_word:
    asked: ["Does it trouble you to have told?", "You promised her silence", "Have you let Odile down by speaking?", "Any regret over giving up her secret?", "are you sorry you broke your word", "do you feel you broke your word to her?", "do you feel like you broke your promise to her", "do you feel bad for breaking your word to her", "do you feel youve broken your word to her", "feel bad breaking your word?", "do you feel like you broke your word", "do you feel you broke your word", "do you feel bad breaking your word to her", "Was telling us a betrayal of her?", "Do you regret giving up her secret?", "Would she mind that you spoke?", "You promised her not a word", "do you think shed mind you breaking your word"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Some. Word's a word. Job was, keep them hid. They're not. Left a hollow wall. Left a boy with a sledge. She could add."
    more: "Told her so. At the grave. Short."
  good_speech:
    asked: ["You spoke well to the cousins", "Thanks for saying it to them yourself", "That can't have been easy, with all four listening", "I never heard you say so much", "that was a good speech", "thank you for telling them, i know what it cost", "that was a fine speech", "that was a good speech, for you", "good speech", "thank you for telling them about the wall"]
    when: [chapter >= 5, came_clean.bezalel]
    hidden: true
    say: "Too long. Four of them, looking. Done now. Knees went, after. You fetched them. Obliged."
    more: "Had it down to four lines. Been filing it for years."
  wall_broken:
    asked: ["Did it hurt to see the wall smashed?", "Are you sore at Dex for the hole?", "All that good brickwork, gone", "What did you feel when the sledge went through?", "did you mind dex smashing your wall", "did you mind dex knocking your wall down", "are you upset dex smashed your wall", "how did you feel when dex knocked through your wall", "shame about your wall", "are you sorry dex knocked it down", "do you mind dex knocking your wall down", "does it hurt seeing dex put a hole in your wall", "it was a good wall", "did it hurt seeing dex put a hammer through it", "are you cross dex broke your wall", "did it hurt seeing dex smash your wall", "Did it hurt to see Dex smash your wall?", "Did it pain you to see your wall broken?", "Are you angry with Dex for the hole?", "All that bricklaying, gone in two swings", "Were you relieved when it came down?", "how did you feel when dex smashed your wall"]
    when: [chapter >= 5]
    say: "Good wall. Pity. Whoever built it would say it had done its job."
    more: "Bricks will clean up. Lime comes off."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Seventeen years. Two swings. Thought it would take four. Minded that. Rest of me was glad."
        why: "Heavy thing, a wall. Even standing."
  didnt_stop_dex:
    asked: ["Why didn't you stop Dex?", "You heard the first blow and stayed put", "You let him take your sledgehammer", "Did you want them found?", "why didnt you stop dex swinging at it", "did you want it found", "why didnt you stop dex swinging"]
    when: [chapter == 5]
    say: "Heard the first. Time to get there before the second. Finished what I was doing."
    why: "Had a hook on. Important hook."
  receipts_kept:
    asked: ["Would Odile have saved the bills for them?", "There must be paperwork for the pictures", "Any notion where the invoices went?", "Is the proof of purchase on your spike?", "she must have kept the receipts somewhere", "where did she keep the receipts for the pictures", "where did she put the agents receipts"]
    when: [chapter == 5]
    say: "She'd have kept them. Kept everything. Not on my spike. Ask Ines about the post. Ask the boy what he wasn't let mend."
    versions:
      - when: [flag.found_invoices]
        say: "You've found them. Biscuit tin. Never saw it. Didn't want to."
  grey_book_where:
    asked: ["Have you seen a grey catalogue?", "Where's the book that she used to read?", "Dr Amin wants something printed", "Who would know about her reading?", "where is the grey book"]
    when: [chapter == 5]
    say: "Never saw it. Didn't read in the forge. Felix and the tall one spied on her. Try them."
    versions:
      - when: [flag.found_catalogue]
        say: "You've had it. Read to rags, I hear. Somebody should bind it."
  tell_laszlo_smith:
    asked: ["Ought Laszlo to hear about the pictures?", "Does the nephew deserve to know?", "Should we keep him in the dark?", "Would you tell Laszlo the whole story?", "should laszlo be told who bought them", "should laszlo be told"]
    when: [chapter == 5]
    say: "Tell him. What's there. How it came, if you know. To his face, square. Enough kept dry in this house."
    why: "Comes out anyway. Comes out rusty."
    versions:
      - when: [flag.told_laszlo_of_bells]
        say: "You've told him, I hear. Right. Telephone's half of it. Rest, to his face."
        why: "Comes out anyway. Comes out rusty."
  dehumidifier:
    asked: ["Who looked after the dehumidifier?", "Where did the water from that machine go?", "How were they kept so dry?", "Someone must have maintained it", "who's been emptying the dehumidifier", "who emptied the dehumidifier all those years", "who emptied the dehumidifier all these years", "who's been emptying the dehumidifier all this time", "who emptied the dehumidifier", "who kept the dehumidifier going"]
    when: [chapter == 5, flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Fit one properly, it pipes to a drain. No emptying. Anybody would tell you that."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Nobody empties it. Piped to the drain. Listened at the air brick, Mondays. Still humming, I went back to work."
  framed_twelve:
    asked: ["Were any of the bells framed already?", "Is the missing one in a frame of yours?", "Would it be heavy to carry off?", "How big is number twelve?", "did you frame number twelve", "who framed the bell pictures"]
    when: [chapter == 5]
    say: "None framed. Bare stretchers. Two and a half foot, about. Go under one arm. Anybody could."
    more: "Made his own stretchers. Pegged, not nailed. Square."
  other_secrets:
    asked: ["Did Odile trust you with other secrets?", "Is anything more hidden on her orders?", "What else have you sworn not to tell?", "Is that the last of it?", "what else did she ask you to keep quiet about", "what else did she make you hide", "are you keeping any more of her secrets", "what else did she tell you not a word about", "any other secrets i should know about", "anything else hidden round here", "anything else you've bricked up that i should know about", "what else did she ask you to hide", "are there any more walls i should know about", "what else have you been keeping quiet for her", "did she build anything else i should know about", "are you keeping any other secrets for her", "is anything else bricked up round here", "is there anything else she had you hide", "what other secrets are you keeping for her", "Did Odile trust you with anything besides the wall?", "Are there more promises that you're keeping?", "Is that the last of her secrets?", "Any other hidden rooms?", "what else did she ask you to keep quiet", "have you got any more secrets of hers", "is there anything else she told you to keep quiet"]
    when: [chapter >= 5]
    say: "Gave my word on one thing. Only one. Not saying which."
    why: "Say which, it's half told."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "That's the lot. One wall. Did the vault locks, never saw what went in. Other people's, I notice some. Theirs to tell."
        why: "One was plenty."
  only_one_knew:
    asked: ["Was it hard, carrying that alone?", "How many years have you held your tongue?", "You had nobody to share it with", "Did keeping silent weigh on you?", "was it lonely being the only one who knew", "how long have you been keeping that quiet"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed) or flag.saw_docket]
    say: "Not said I'm carrying. If I were? Anvils get no lighter."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Seventeen years. Two of us knew, till September. Never spoke of it, but two. After, it was a bit quiet."
  frames_planned:
    asked: ["How long have you had the frames in mind?", "You had that pattern ready very quickly", "When did you design forty-one corners?", "That wasn't one morning's planning", "how many years have you been planning those frames", "how long have you had those frames in your head", "you designed forty one frames for pictures you walled up", "tell me about the frames youve got in your head", "how many years have you had those frames in your head", "how long have you been planning those frames", "so how many years have you had that pattern in your head", "how many years have you had that frame in your head"]
    when: [chapter == 5]
    say: "Some years. Didn't say how many. Man can think about corners."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Since the wall. One corner for each, as they went in. Measured them then. Never drew it. Drawing gets found."
  pine_instead:
    asked: ["Could you put up with pine?", "What if there's no money for iron?", "Ines wants wooden frames", "Would you mind if the frames were cancelled?", "can you live with pine frames", "would you frame them in pine if we had to", "would it break your heart if they said pine", "would pine frames be so bad", "would pine be so terrible", "would you make the frames in pine if it saved the pictures"]
    when: [chapter == 5, decision.paintings == none]
    say: "Pine warps. Would hold them up. I'd mind. Bought the bar already. If it's that or selling, come and tell me yourself."
    why: "Only thing I can do for him."
  frames_time:
    asked: ["How long would all the frames take?", "When could forty-one be finished?", "Could they be ready by Easter?", "Is it months of work?", "how long for 41 iron ones", "how long will all the frames take", "how long would forty one iron frames take", "how long will forty one frames take"]
    when: [chapter == 5]
    say: "Two days each. Eighty-two days. Easter, if nobody watches."
    more: "Nearer Whitsun, if Felix brings tea."
  ever_guessed:
    asked: ["Did the painter suspect it was her?", "Was he ever told who his collectors were?", "Did the trick hold until he died?", "Surely he saw through nine agents", "Do you think he ever guessed who was buying them?", "did tibor ever find out", "did tibor ever find out she was the buyer", "did tibor ever find out who was buying", "did the painter ever find out she was the one buying", "did the painter ever find out who was buying"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Never knew. Far as I can tell. Parcels kept coming. Man who knew would have stopped, or painted something ruder."
    why: "Can't paint that steady, knowing."
  six_by_her:
    asked: ["Would Odile have allowed a few to be sold?", "What would she say to losing six?", "Did she mean them to stay together?", "Would she mind an auction?", "would she let us sell six", "what would she say if they sold six"]
    when: [chapter == 5, decision.paintings == none]
    say: "No. Roof leaked fifty years and she never sold one. That's your answer. She's not paying the bills now, mind."
  why_he_went:
    asked: ["Why did Tibor leave the foundry?", "Was he thrown out by the family?", "What was the quarrel with the painter?", "What drove him north?", "why was tibor kicked out"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    say: "Never told. Left his hearth tidy, so not in a temper. Or a very good one. Gardener was here."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Not thrown. Outvoted. Three sisters, shut the foundry. Walked that night. Heard it when you did, or after."
  pushed_him:
    asked: ["Sorry I forced the wall business out of you", "I shouldn't have gone through your spike", "Forgive me for prying into her secret", "I leaned on you hard about those bricks", "sorry i pushed you about the wall", "sorry i went through your dockets"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Had the docket. Asked square. No harm. Could have burnt it any day for seventeen years. Didn't."
    more: "Moved it to the top of the spike once. Moved it back."
  gardener_knows:
    asked: ["Has Marcus any idea that you made the wall?", "Did you and the gardener ever discuss it?", "Was Marcus in on it?", "Why not tell your oldest friend here?", "does marcus know what you built", "does marcus know what you know"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Never told him. Saw parcels come, saw me with lime on my boots. Never asked. Brought radishes that week. Twice."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "Does now. Think he always did. Never asked. No crowbar in him. Like him for it."
  kind_or_cruel:
    asked: ["Was Odile being generous or heartless?", "Did her buying do him good or harm?", "Was it love, or guilt?", "How do you judge what she did to him?", "Was it a kindness, what she did, or was it cruel?", "do you think she did right by him"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Both. Same bar, two ends. Fed him forty years. Could have written one line instead. Easier to pay."
    more: "Had the stamp. Saw it, on the desk. Went out of date."
  swung_at_dex:
    asked: ["I was wrong to go for Dex over twelve", "I named somebody without proof", "I struck too soon in the storeroom", "Did I make a mess of the accusation?", "you were right, i shouldnt have swung at dex", "i got it badly wrong in there", "i made a fool of myself with ines", "i blamed the wrong one", "i accused the wrong person"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Swung with your eyes shut. Everybody does once. Don't tell me. Tell who you hit."
    versions:
      - when: [flag.twelve_found]
        say: "Got the right one. Picture's back. Don't go over a good weld."
      - when: [chose.naming_twelve.name == none or chose.naming_twelve.name == silence]
        say: "You named nobody. So they all looked at the boy. Go and see him."
  blame_gardener:
    asked: ["Do you think the worse of Marcus now?", "Was the gardener at fault over Tibor?", "He took that message upstairs", "Can Marcus be forgiven?", "do you blame marcus for carrying the note", "what do you think of marcus now"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "No blame. Carried a note. I laid bricks. Hard metal, her, to say no to. Fifty years he's paid. Docket's clear."
  form_entry:
    asked: ["Did I answer Dr Amin's form rightly?", "Should the taker's name have gone on record?", "Was it harsh to have it written down?", "What would you have put in the box?", "was i right to have ines's name written down"]
    when: [chapter == 5, flag.twelve_found]
    hidden: true
    say: "\"With family.\" True. Thin. I'd have put the name."
    versions:
      - when: [chose.naming_twelve.owned == truth]
        say: "Right. Square. Stings now, holds later. Enough's been bricked over in that room."
      - when: [flag.twelve_covered]
        say: "Wasn't damp. Wasn't you. Kind. Punched in for good, now. Would've put the name."
  not_been_by:
    asked: ["Sorry I've stayed away from the forge", "I haven't visited you lately", "I've been neglecting you", "It's been a while since I looked in", "sorry i havent been by much", "sorry i havent come by in a while", "sorry i havent been round lately", "sorry ive stayed away so long", "sorry i havent been round in a while"]
    when: [chapter == 5]
    say: "Noticed. Not counting. Wall came down, you've been busy. Here now. Hold that."
    more: "Other end. That end's hot."
  big_exhibition:
    asked: ["Should the bells have a grand show?", "Would you mind crowds coming for the pictures?", "What about Celeste's exhibition of them?", "Is a poster a good idea?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Made to be looked at. Show them. Better they stare at those than me. His name on the poster. Biggest."
    why: "Two initials. Only a touchmark. Long enough."
  hang_east_wing:
    asked: ["Would they be safe hung in the east wing?", "Is Dex's quiet hanging a sound plan?", "Should they go beside her birds?", "Would you check his ceiling?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Right room. Wrong ceiling. Go over it first, with chalk. I would. Boy won't ask. Somebody ask for him."
    why: "North light. No glare. Room was made for it, bar the rain."
  garden_let:
    asked: ["Should the garden be let for weddings?", "Would a marquee be better than losing your frames?", "Marcus's dahlias or your iron?", "What about brides on the lawn?"]
    when: [chapter == 5, decision.paintings == none]
    say: "His beds or my frames. Don't take his beds. Won't say it twice."
    why: "Frames can wait in the rack. He's eighty."
  gardener_today:
    asked: ["How is Marcus taking the discovery?", "The gardener looks ill today", "Should I worry about the old man?", "Why is Marcus avoiding the pictures?", "has marcus been acting odd"]
    when: [chapter == 5]
    say: "Badly. Quietly. Knew the painter, I'd say. Don't ask him in front of people. Take tea."
    why: "Gone past the storeroom door four times. With one pot."
  lid_heard:
    asked: ["Did you know what she wrote in the tin?", "\"Not to be sold,\" the lid says", "She meant to look at them one day", "What do you make of \"when I can\"?"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "Didn't know. Sounds like her. First half's an order. Second half, never heard her say the like."
  lied_pipes:
    asked: ["I told Laszlo that it was only pipes", "His builder is coming about the wall", "Was it wrong to fib on the telephone?", "I passed the find off as plumbing", "should i have lied to the uncle"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "Wasn't pipes. Builder will see that from the door. Then he's two things to ask about."

  a_brother_5:
    asked: ["Did Odile speak to you of a brother?", "Was there a boy in that family?", "Had you heard of any other Varga?", "Did she talk about her own people?", "did she ever mention a brother"]
    when: [chapter == 5]
    hidden: true
    say: "Never. Thirty years. Two sisters, she'd say, and change the subject. Four old keys for the vault, though. Can count. Didn't ask."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Never. Thirty years. Four old keys, three sisters. Could count. Didn't ask. Know now."

  mend_gardener_5:
    asked: ["How do I make amends to Marcus?", "I've hurt the gardener", "What would earn his forgiveness?", "He has gone quiet on me", "how do i put things right with marcus"]
    when: [chapter == 5]
    hidden: true
    say: "Go to him. Say it once. No reasons. Then take the heavy can and stay. He'll say it's nothing. Isn't. Go again tomorrow."
    why: "Once, he'll put down to manners."

  camera_still_5:
    asked: ["Is that camera still over the anvil?", "Are they filming you even now?", "When does the lens come down?", "Have you got used to being watched?", "has the camera gone yet", "glad to see the camera's gone", "is the camera gone yet"]
    when: [chapter == 5, term.forge_camera == agreed]
    hidden: true
    say: "Gone. Month was up before Christmas. Held the ladder for that, too. Holes are still in the beam."
    more: "Still have my tea in the corner. Habit."

  saw_in_yard_5:
    asked: ["Whom did you see from the forge window?", "Did Dex or Marcus cross your view?", "Did a canvas go past in the dark?", "Was anybody else about in the yard?", "did you see dex run past", "did you see marcus last night", "did you see anyone carry a picture out"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Felix. Only Felix, he was in the way. No gardener. Nobody with a picture. Heard boots once, running, before two. Didn't see whose. Felix had the better view."

  who_poured_5:
    asked: ["Did the painter cast Agnes himself?", "Whose pour was the cracked bell?", "Was he the founder who made her?", "Who was in charge when she was poured?", "did tibor cast agnes", "did he cast the bell he kept painting", "did tibor cast the cracked bell", "did tibor cast it"]
    when: [chapter == 5]
    hidden: true
    say: "Too young, by the dates. Her father's pour, that. Painter might have watched. Knew the inside of her, anyhow. Gardener goes back further than me."

  sorry_more_5:
    asked: ["I'm sorry that I made you address the four of them", "Forgive me for dragging the rest out of you", "I know that you hate an audience", "Are you sore about the speech?", "sorry for making you say more", "am i forgiven for making you do a speech", "sorry i pushed you to say more", "forgive me for making you say more than you meant to", "are you angry i made you tell them"]
    when: [chapter == 5, came_clean.bezalel]
    hidden: true
    say: "Was sore. An hour, about. They needed it, and I'd not have. Square now. Don't ask for another."

  corners_5:
    asked: ["Why must every frame have its own corner?", "Wouldn't one pattern do for all of them?", "Forty-one designs seems a lot of trouble", "Why not make the frames alike?", "why a different corner for each", "why a different corner for each one", "why is each corner different", "why a different corner for each frame"]
    when: [chapter == 5]
    hidden: true
    say: "He never did it the same twice. Won't insult him with a jig. Snow one wants a thin corner. Evening one, heavy. Nobody'll notice. That's how you know it's right."
    more: "Drawn none of them. All in the arm."

  strike_or_dont_5:
    asked: ["What was \"Strike or don't\" supposed to mean?", "You disapproved when I took the name back", "Was I wrong to withdraw?", "It's harder than it looks, accusing somebody", "what did you mean strike or dont", "you were right, i should strike or not", "strike or don't, easy for you to say"]
    when: [chapter == 5, chose.naming_twelve.press == withdraw]
    hidden: true
    say: "Half a blow marks the work and doesn't move it. You said a name, then didn't. They've still got the dent. Not easy, no. Next time be sure, or keep the hammer down."

  boy_wont_ask_5:
    asked: ["Why does Dex never come to you for help?", "Is the boy too proud to ask?", "Would you assist him if he did?", "What stops him wanting his work checked?", "why wont dex ask you for help"]
    when: [chapter == 5]
    hidden: true
    say: "Thinks if it's found wrong he's sent away. Six schools. I'd go up tomorrow. Can't offer, he'd hear it as a mark. Somebody ask for him."
    more: "Leave my chalk out, some days. Comes back shorter."

  foundry_saved_5:
    asked: ["Need the foundry have closed?", "Would Tibor's plan have worked?", "Was there any future in bells?", "Could they have kept the furnace going?", "could the foundry have been saved"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "Was going under. Bells last. Everybody had one. Five more years, maybe, losing. Still should have heard him read it. Shut it with him in the room, he'd have stayed."

  worst_five_minutes_5:
    asked: ["Who came off worst in the storeroom?", "Did anybody give themselves away in there?", "Which of them was suffering most?", "What did you see in their faces?", "who had the worst five minutes in there do you think"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Boy looked worst. Always does, means nothing. Somebody else was holding very still. Didn't look to see who. Not that sort of smith."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Boy looked worst. One who had it felt worst. Over now. Let it cool."

  night_nurse_5:
    asked: ["Did a nurse come here at night, when Odile was ill?", "Who sat with her in the small hours?", "Did you notice a stranger at the garden door?", "Was anyone hired to look after her?", "did you ever see a night nurse here"]
    when: [chapter == 5]
    hidden: true
    say: "Kitchen's not my end. Had my back to it, hitting. Who sat with her, ask Ines. Or the gardener."
    versions:
      - when: [variant.ines == nurse, (came_clean.ines or secret.ines == exposed)]
        say: "Never met her. Had my back to the kitchen, hitting. Heard since. Good. Somebody should have been there who knew how."

  daft_5:
    asked: ["What was her answer when you called it daft?", "Why did you object to the wall?", "Did you try to talk her out of it?", "What was so foolish about her scheme?", "what did she say when you told her it was daft", "why did you think it was daft", "why did you build it if you thought it was daft"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Nine hundred bricks, to save a stamp. Told her. Write to the man. She said, \"Did I ask?\" Said no. She said, \"Level, then.\" Laid it level."
    more: "Checked it herself. My level, her thumb."

  who_returned_5:
    asked: ["Who put twelve back, do you reckon?", "Did you see it returned?", "What do you make of the wrapping?", "It came home by itself", "who do you think brought number twelve back", "did you see who put twelve back", "did you see who took twelve"]
    when: [chapter == 5, played.twelve_returns]
    hidden: true
    say: "Didn't see. Saw what it was wrapped in. So did you. Good as a maker's mark. Corners padded, too. Leave it there."

  one_for_laszlo_5:
    asked: ["Would you give Laszlo one of the bells?", "Is their uncle owed a picture?", "Could they spare him a single canvas?", "Might a gift of one settle him?", "should laszlo have one of the paintings?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Don't break the set. Bring him to them. All forty-one, door shut, nobody watching. Worth more than one over his sofa."
    why: "One's a picture. Forty-one's a man getting older."

  loved_like_that_5:
    asked: ["Have you ever cared for someone as she did for him?", "Would you do all that for anybody?", "Do you understand that sort of devotion?", "Is there a person you'd build a wall for?", "have you ever loved anybody like she loved him"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Built the wall. (He looks at the fire for some time.) Next question."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Had one thing out of me. Not getting two."

  why_dry_5:
    asked: ["What was the dehumidifier for?", "Why take such pains to keep them dry?", "Whose idea was the machine?", "Would they have rotted otherwise?", "why the damp machine"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Shut room, stone floor. Mould in a month. She wanted them hid. I wanted them fit to be found. Machine was my idea. Air brick too. She paid."
    more: "Grumbled at the electric, every quarter. Never switched it off."

  missed_blow_5:
    asked: ["Why did your hammer slip when I asked about the wall?", "I had never seen you miss before", "Did the docket rattle you?", "You mis-hit, when I brought it up", "why'd you miss with the hammer", "why did you tap the wrong place"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Seventeen years waiting for somebody to ask. Still wasn't ready. Mark's on the anvil. Leaving it."
    why: "Only lie I ever nearly told. Like to know where it is."

  her_wish_5:
    asked: ["What would Odile wish for the pictures now?", "How would she vote on the bells?", "Did she mean them to be seen in the end?", "What were her intentions for them?", "what would she want done with them", "what would odile want done with them"]
    when: [chapter == 5, decision.paintings == none]
    say: "Kept. Together. Looked at, by somebody who can. Never said so. Never let a drop on them, either. That's saying."
    why: "Go by what she paid for. Never by what she said."

  lumpy_tongs_5:
    asked: ["Whose are the lumpy tongs on your rack?", "There's a cushion in the coal hole", "You've hung a pupil's work among your own", "Somebody has made your hiding place comfortable", "who made the lumpy tongs", "who put the cushion in the coal hole"]
    when: [chapter == 5, decision.vision == workshops]
    hidden: true
    say: "Pupil's. Ugly. They grip, so they hang with the rest. Cushion turned up. Pupil again, likely. Means they know where I go. Haven't moved it."

  owl_frame_5:
    asked: ["Do you know of an owl about the place?", "Did you ever forge a bird for Odile?", "Where is the owl that Felix means?", "Did you frame her owl?", "did you ever make her an owl"]
    when: [chapter == 5]
    hidden: true
    say: "Don't make birds. Framed one. Hers, pencil, east wing. Only owl here."
    versions:
      - when: [at.catalogue == east_wing, not flag.found_catalogue]
        say: "Don't make birds. Framed one. Hers, pencil, east wing. Stands off the wall a quarter inch. Didn't when I hung it."

  gardener_and_agents_5:
    asked: ["Does Marcus realise how she bought them?", "Was the gardener in on the nine names?", "Who else knew that she was the buyer?", "Did she confide the scheme to him?", "does marcus know about the agents"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Not from me. Not from her. Saw parcels come. Not stupid. Knows the way you know rain's coming. Never said, either of us."

  straight_face_5:
    asked: ["You deceived me for seventeen years", "How could you look me in the eye all that time?", "I feel a fool for not being told", "Was all that silence a lie?", "you lied to me for years with a completely straight face"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Never lied. You asked what it was, I said a wall. Was. Didn't like it, with you. Would have told you first, if it was mine."
    more: "Worst was when you swept along it. Careful, right to the edge."

  docket_kept_5:
    asked: ["Why didn't you burn the docket?", "That delivery note gave you away", "Did you want somebody to find the paperwork?", "Careless, leaving evidence on your spike", "if it's a secret why keep the docket on your spike"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Every docket goes on the spike. Promised not a word. Didn't promise no paper. Somebody looks that far down, they've earned it. Her writing on it, too."
    more: "Had it over the fire once. In the tongs. Tongs wouldn't open."

  wasnt_damp_5:
    asked: ["Why did you say that it wasn't damp?", "Are you cross that I lied on the form?", "I was only shielding somebody", "You might have backed me up with Dr Amin", "why did you say it wasnt damp"]
    when: [chapter == 5, flag.twelve_covered]
    hidden: true
    say: "Because it wasn't. Driest room in the county. Kind, what you did. Goes on the picture for good, though. False mark on true work."

  bar_bought_5:
    asked: ["Why order the metal before they have voted?", "Dex says that you've laid in stock already", "You jumped the gun, rather", "Should that sway the council?"]
    when: [chapter == 5, decision.paintings == none]
    say: "My money. My bar. Price was right. Not a reason to vote either way. Don't use it on them."
    why: "Wanted it in the rack. Like to walk past it."

  his_sledge_5:
    asked: ["Did Dex ask before taking your sledge?", "It was your hammer that broke the wall", "Has he returned what he borrowed?", "Was the sledge damaged?"]
    when: [chapter >= 5]
    say: "Didn't ask. Never does. Ten-pound, off my rack. Brought it back wiped. Second swing was good. Let it drop, like I showed him."
    more: "Brick dust in the eye of it. Missed that. Left it in."

  hand_on_bell_5:
    asked: ["Did you see Dr Amin touch Agnes as she left?", "She put her palm on the bell", "The appraiser stopped in the yard", "Do you think that the pictures moved her?"]
    when: [chapter == 5, played.early_train, flag.twelve_found]
    hidden: true
    say: "Saw. Flat hand, on the shoulder. Right place. Didn't charge for it, either."

  what_she_owed_5:
    asked: ["What was the painter to her?", "How had Odile wronged him?", "Did she ever say what lay between them?", "Was he family, do you think?", "what did she do to him that she felt so bad about", "what was he to odile"]
    when: [chapter == 5]
    hidden: true
    say: "Never said. Never asked. Somebody close. Don't take that trouble for a stranger. Before my time. Gardener was here. Ask him slow."
    why: "Not my end of it."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Brother. Voted him out of his own foundry. Only just heard. Explains the bricks."
  why_hid_5:
    asked: ["What was her reason for hiding the bells?", "Why wall up good pictures?", "Was she ashamed of them?", "What was the point of bricking them in?", "why did she want them hidden"]
    when: [chapter == 5, not (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Not mine to say. Look at how they were kept. Dry. Inch apart. Not how you treat a thing you hate. Rest, I gave my word."
    why: "Paper might open. I'm locked."
  half_my_word_5:
    asked: ["What did you mean, that I have half of it?", "I'll keep your promise with you", "Your secret about the bricks is safe", "Is there more that you haven't told me?", "whats the other half of your word", "i wont drop my half", "you have my word, i wont tell anyone about the wall"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Nothing more. One promise, two carrying. You've an end, I've an end. Don't put yours down without saying. Children hear it from me, or not at all."
    why: "Long bar. Takes two."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "All out now. No halves left. Can put your end down."
  bricks_from_5:
    asked: ["Where did you get the old bricks?", "Who supplied the materials for the wall?", "Why use reclaimed ones?", "How did a lorryload arrive unnoticed?", "where did the nine hundred bricks come from"]
    when: [chapter == 5, (flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel))]
    hidden: true
    say: "Docket says reclaimed. Docket says delivered. Can read as well as I can. Not adding to it."
    why: "Gave my word."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
        say: "Chapel, pulled down. Same clay as ours. One lorry, morning you left. New brick would've shouted."
        why: "Mortar gave it away. Can't buy old mortar."
  before_the_wall_5:
    asked: ["Where were the early pictures kept?", "What did she do with them before you bricked them up?", "Were the first thirty hidden somewhere else?", "Why did she need a wall by then?", "what happened to the paintings from before the wall"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Her bedroom. Still in the brown paper. Under the bed, then round it. Thirty-odd. Couldn't get to the window. Then sent for me."
    why: "Slept in the middle of them. Never undid a string."
  stopped_coming_5:
    asked: ["Why are there no more after forty-one?", "Is the painter dead?", "What ended the series?", "Might he be painting yet?", "why did they stop at forty one", "is he still alive", "Why did the parcels stop coming?", "When did the last painting arrive?", "Did he give up in the end?", "What happened after number forty-one?", "why did tibor stop sending pictures"]
    when: [chapter >= 5]
    hidden: true
    say: "Man does one a year, forty years. Doesn't get bored. Last one's not a last one, either. Dead, I'd say. Gardener would know."
    why: "Work like that stops one way."
    versions:
      - when: [chapter >= 6, secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel]
        say: "Died. Seven years back, February. Wasn't told. Parcel didn't come. She stood at the wall anyway. Said, \"That's the lot.\""
        more: "Had the six bricks loose, ready. Pointed them up."
      - when: [secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel]
        say: "Parcels stopped. Seven years back, about. She came and stood at the wall anyway. Said, \"That's the lot.\" Dead, I took it. Never told so."
        more: "Had the six bricks loose, ready. Pointed them up."
      - when: [chapter >= 6]
        say: "Died. Seven years back, I'm told. Last one's not a last one. He'd more to do."
  rest_of_spike_5:
    asked: ["What other papers are on your spike?", "Are there more surprises among the dockets?", "Anything else in green ink down there?", "Should I read the whole pile?", "what else is on that spike"]
    when: [chapter == 5]
    hidden: true
    say: "Iron. Coal. Borax. Iron. One note from Ines, about noise. Thirty years. Read it if you like. Put it back in order."
    why: "Nothing there I'd not stand by."
  shown_breaks_word_5:
    asked: ["Would an exhibition go against your promise?", "Did you swear that they'd never be seen?", "Can they be hung without betraying her?", "Does your word forbid a show?", "would it break your word if they were shown"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "No. Word was to keep them hid. Boy's seen to that. Kept them fit to be seen, seventeen years. What for, else? Hang them."
    why: "She could've had them burnt. I've a fire."
  told_her_no_5:
    asked: ["Did you ever refuse Odile anything?", "Could anybody say no to her?", "Was there a job of hers that you turned down?", "Did you always do as she asked?", "did you ever tell her no"]
    when: [chapter == 5]
    hidden: true
    say: "Once. Frame out of square. Month, not speaking. Rest, told her when it was daft, then did it. Should've been twice, maybe."
    why: "Generally right. Made it hard."
  story_for_valuer_5:
    asked: ["May I tell Dr Amin how Odile bought them?", "Would your word do instead of the invoices?", "Can't you vouch for them to the appraiser?", "Your evidence could get us a price", "will you let me use the story to get them valued"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "No use to her. Wants paper, not a smith. Invoices say the same. And children hear it before any doctor."
    why: "Not selling her secret for a number."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "Children know. Say what you like. No use, though. She wants paper, not a smith. Invoices, and something printed."
  frame_price_5:
    asked: ["What will you charge for forty-one frames?", "Is iron very dear?", "Give me a quote for the framing", "Can the gallery afford your price?", "how much will the iron frames cost"]
    when: [chapter == 5]
    say: "Thirteen hundred and some. Under cost. Pine's a tenth. Bar's bought, my money. Ines has the figure. Been to the door twice with it."
    why: "Not charging for the thinking."
  mind_if_sold_5:
    asked: ["Would a sale grieve you?", "How would you feel, seeing them go off in a van?", "Could you bear to lose a few?", "Do you care what happens to the bells?", "would it bother you if they were sold", "would you be sorry to see any sold"]
    when: [chapter == 5, decision.paintings == none]
    hidden: true
    say: "Yes. One job, forty-one heats. Take any out, it's scrap with a price on. Not my say. I'd make the crates. Wouldn't watch the van."
    why: "Got used to them being next door."
  six_hammers_5:
    asked: ["You've warmed to your pupils", "I see that the class has its own hammers", "Admit it, you enjoy Saturdays", "Teaching suits you after all", "six hammers, so you've come round to the pupils"]
    when: [chapter == 5, flag.workshops]
    hidden: true
    say: "Needed hammers. Were using mine. (He straightens one that is straight.) Two of them listen. Not come round. Turned a bit."
    why: "Cheaper than watching them spoil a good one."
  did_right_telling_5:
    asked: ["Odile would have wanted them told", "You haven't let her down", "Telling the four was the loyal thing", "She'd forgive you for speaking", "you did right by her, telling them"]
    when: [chapter == 5, came_clean.bezalel]
    hidden: true
    say: "Maybe. She'd have said, \"Who asked you?\" Then off somewhere, glad. Hope so. No gauge for it. Obliged."
    why: "Somebody had to go first. Was never going to be her."
  still_do_fire_5:
    asked: ["May I feed the forge now and then?", "Do you still need me, with the hopper?", "I miss bringing the coal", "Is there room for me by the hearth?", "can i still come and do the fire sometimes"]
    when: [chapter == 5]
    hidden: true
    say: "Come. Shovel's where it was. Hopper does coal. Doesn't do the rest. Eight o'clock."
    why: "Look up then anyway. Might as well be somebody there."
  he_cracked_her_5:
    asked: ["Was the crack the painter's fault?", "Did he paint her out of guilt?", "Who spoiled the casting?", "Is that why he leaves the flaw out?", "was it him who cracked the bell"]
    when: [chapter == 5]
    hidden: true
    say: "No. He'd have been a boy. Her father's pour. Cooled too quick, one side. Nobody's fault. Needn't have broken a thing to want it mended."
    why: "Looked at the break. Good metal."
  good_founder_5:
    asked: ["Did the painter know his trade as a founder?", "Could he have made a good bell?", "Was he any use in a foundry?", "What do the pictures tell you about his craft?", "was tibor a good bell maker"]
    when: [chapter == 5]
    hidden: true
    say: "Never saw him work. Pictures say yes. Knows where she's thick. Knows where the note is. Can't get that by looking. Would've poured a big one well. Never got the chance."
    more: "Wasted on paint. Nearly."
  did_she_cry_5:
    asked: ["Did Odile weep over the parcels?", "Was she upset when a new one came?", "Did you ever see her break down?", "How did she take it, each year?", "did she cry when she went in there"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Never went in. Stood outside, back turned. Didn't see her face. That was the idea. Smoked two, instead of one. I took my time with the bricks."
    why: "Wouldn't say if she had."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Was looking at bricks."
  room_now_5:
    asked: ["What should be done with the ten feet?", "Would you rebuild the wall?", "Is the space behind the bricks any use?", "Should the hole be closed up?", "what should happen to the hidden room now"]
    when: [chapter == 5]
    say: "Take the rest down. Clean the bricks. Driest room we've got, so use it. No more walls. Put a door, if they must. One that opens."
    why: "Been shut long enough."
  pictures_weight_5:
    asked: ["How should the bells be hung?", "What height would you put them?", "Are picture hooks strong enough for iron frames?", "What fixings would you use?"]
    when: [chapter == 5]
    say: "Low. He painted sitting. Two bolts each, into stone. No wire. In order, hand apart. Tall one will say the same, longer."
    why: "Wire stretches. Then they're crooked."
  under_blanket_5:
    asked: ["Would they come to harm if put back in the hole?", "What if the four can't agree about the bells?", "Will a blanket keep them safe?", "Can the decision wait until spring?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Air's in now. Wet air. Blanket holds it. Three weeks, they'll grow fur. Decide something."
    why: "Shut, it was dry. Seal's broke."
  snow_one_5:
    asked: ["Tell me about the picture with snow on the bell", "Is the winter one true to life?", "Did he get the weather right?", "Why a thin corner for the snowy one?"]
    when: [chapter == 5]
    say: "Snow lies on her shoulder, not her lip. Bronze holds the day's warmth there. He knew. From memory. Went out and checked. He's right."
    more: "Thin corner for that. Anything heavier would melt it."
