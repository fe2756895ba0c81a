# Small things that Bezalel can be asked about what happens in and before chapter 5.

conversation:
  your_holiday:
    asked: ["Was my one holiday arranged for the wall?", "She packed me off so I wouldn't see", "The bricks came the week I was away", "I thought that trip was a treat", "is that why i got sent on holiday", "is that why I was sent on holiday", "was my holiday just to get me out of the way", "so thats why i got a holiday", "is that why she sent me on vacation", "so thats why i got sent on holiday"]
    when: [chapter >= 5, flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Can't say. Gave my word. You came back with some colour."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Was. Needed a week with you gone. You'd have noticed, and you'd have helped. She did say you looked peaky. Both true."
        why: "Didn't want you having to lie. Me, nobody asks."
  nose_blower:
    asked: ["Whose sniffing did you hear?", "Could you tell who was crying in there?", "Did it sound like a man or a woman?", "Might it have been the gardener?", "who do you think was blowing their nose", "was it marcus you heard"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Couldn't tell. Deaf that side, and one nose is like another. Not Felix. Not me. Rest, check their nights."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Couldn't tell at the time. Know now, same as you. Leave them be."
  left_them_crying:
    asked: ["Why not go in when you heard someone?", "You let them weep alone", "You could have caught the thief", "Weren't you tempted to open the door?", "did you want to go in to whoever was crying"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Thought about it. Had my hand on the latch. Person goes in there at two to be alone, let them. Didn't know they'd leave with one."
    why: "I'd not want looking at."
  met_the_painter:
    asked: ["Did you know the man who painted them?", "Did your paths ever cross with T.V.?", "What sort of person was he?", "Was he here in your time?", "did you ever meet tibor", "did you ever meet him, what was he like"]
    when: [chapter == 5]
    say: "Never met him. Before my time. Only know the work. Patient. Stubborn. Had poured metal."
    more: "Would have liked to. Wouldn't have talked."
  felix_all_night:
    asked: ["What was Felix saying out in the yard?", "How did you and Felix pass the night?", "Were you two keeping each other company?", "Did he really talk to the bell?", "what was felix going on about all night", "what did felix go on about all night", "what were you and felix doing all night", "what did you and felix do all night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I sat. He talked. To the bell. Told her she was famous, then about his mother. Hour and a half. Never left my sight. Wished he would."
    more: "Waved. Twice."
  past_the_forge:
    asked: ["Did anyone come by your door in the night?", "Who did you see from the forge window?", "Which way did the intruder get in?", "Was anybody crossing the courtyard?", "who went past the forge after dark"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Nobody through the forge. Whoever it was came by the east wing. Own torch. Window, I had Felix. Ask him what he saw."
  smith_took_it:
    asked: ["Did you take number twelve yourself?", "Have you got the picture in the forge?", "You were nearest the storeroom", "Are you the thief?"]
    when: [chapter == 5, flag.twelve_missing]
    say: "No. Felix had me in view. And I'd have put it back square."
  how_often_she_came:
    asked: ["How many times did Odile visit the pictures?", "Did she come regularly to the wall?", "When would she stand there?", "Was it only when a parcel arrived?", "how often did she come and stand there", "how often did she come and stand with the pictures", "how often did she ask about the pictures"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "When a parcel came. Once a year, about. Stood there while I put it in. Other times, came to the storeroom for string. Never took any."
  ever_looked:
    asked: ["Did Odile go behind the wall to see them?", "Had she ever set eyes on the bells?", "Did she visit them in secret?", "Were they never once viewed?", "did odile ever go in and look at them", "did she ever go in and look at them"]
    when: [chapter == 5]
    say: "No door in that wall. Work it out. More than that, not mine to say."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Never. Not one. I unwrapped, she faced the other way. Asked if he was getting better. He was."
  back_turned:
    asked: ["Why couldn't Odile face them?", "What made her brick them in?", "Why keep her back to the pictures?", "What was she afraid of seeing?", "why did she stand with her back turned", "why couldnt she stand to see them", "why did she wall them up"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Didn't say. Ashamed, I thought. Couldn't look, couldn't burn them, couldn't have them damp. Leaves a wall."
    why: "Some work's too hot to look at straight."
  broke_his_word:
    asked: ["Does it trouble you to have told?", "You promised her silence", "Have you let Odile down by speaking?", "Any regret over giving up her secret?", "are you sorry you broke your word", "do you feel you broke your word to her?", "do you feel like you broke your promise to her", "do you feel bad for breaking your word to her", "do you feel youve broken your word to her"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Some. Word's a word. But it was to keep them hid, and they're not. She left a hollow wall and a boy with a sledge. She could add."
    more: "Told her so. At the grave. Short."
  good_speech:
    asked: ["You spoke well to the cousins", "Thanks for saying it to them yourself", "That can't have been easy, with all four listening", "I never heard you say so much", "that was a good speech", "thank you for telling them, i know what it cost", "that was a fine speech"]
    when: [chapter >= 5, came_clean.bezalel]
    hidden: true
    say: "Too long. Four of them, looking. Done now. (He turns the bar over.) You fetched them. Obliged."
  wall_broken:
    asked: ["Did it hurt to see the wall smashed?", "Are you sore at Dex for the hole?", "All that good brickwork, gone", "What did you feel when the sledge went through?", "did you mind dex smashing your wall", "did you mind dex knocking your wall down", "are you upset dex smashed your wall", "how did you feel when dex knocked through your wall"]
    when: [chapter == 5]
    say: "Good wall. Pity. Whoever built it would say it had done its job."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Seventeen years. Two swings. Thought it would take four. Minded that. Rest of me was glad."
        why: "Heavy thing, a wall. Even standing."
  didnt_stop_dex:
    asked: ["Why didn't you stop Dex?", "You heard the first blow and stayed put", "You let him take your sledgehammer", "Did you want them found?", "why didnt you stop dex swinging at it"]
    when: [chapter == 5]
    say: "Heard the first. Time to get there before the second. Finished what I was doing."
    why: "Was a very important hook."
  receipts_kept:
    asked: ["Would Odile have saved the bills for them?", "There must be paperwork for the pictures", "Any notion where the invoices went?", "Is the proof of purchase on your spike?", "she must have kept the receipts somewhere"]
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
    say: "Tell him. What's there, and how it came there, if you know. To his face. Enough been kept dry in this house."
    why: "Comes out anyway. Comes out rusty."
  new_ones_in:
    asked: ["How were later paintings added?", "Some are newer than the wall", "Did somebody open it up each year?", "How do you get a canvas through brick?", "how did the new paintings get in once it was bricked up"]
    when: [chapter == 5, flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Lime mortar. Soft. Bricks come out, if a man knows which. Speaking generally."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Parcel came. Six bricks out, picture in, six back. Lime mortar. Evening's work. You were at your tea."
  dehumidifier:
    asked: ["Who looked after the dehumidifier?", "Where did the water from that machine go?", "How were they kept so dry?", "Someone must have maintained it", "who's been emptying the dehumidifier"]
    when: [chapter == 5, flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Fit one properly, it pipes to a drain. No emptying. Anybody would tell you that."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Nobody empties it. Piped to the drain. Listened at the air brick, Mondays. Still humming, I went back to work."
  framed_twelve:
    asked: ["Were any of the bells framed already?", "Is the missing one in a frame of yours?", "Would it be heavy to carry off?", "How big is number twelve?", "did you frame number twelve"]
    when: [chapter == 5]
    say: "None framed. Bare stretchers. Two and a half foot, about. Go under one arm. Anybody could."
  clapper_whose:
    asked: ["Was the old clapper made for Agnes?", "Did your grandfather forge her tongue?", "Why has the yard bell no clapper?", "Does that iron tongue fit her?", "does the old clapper belong to the cracked bell", "why has agnes got no clapper"]
    when: [chapter >= 5]
    say: "Grandfather's work, clappers. Agnes cracked before she was ever hung. Never swung one. No call for it."
  other_secrets:
    asked: ["Did Odile trust you with other secrets?", "Is anything more hidden on her orders?", "What else have you sworn not to tell?", "Is that the last of it?", "what else did she ask you to keep quiet about", "what else did she make you hide", "are you keeping any more of her secrets", "what else did she tell you not a word about", "any other secrets i should know about"]
    when: [chapter == 5]
    say: "Gave my word on one thing. Only one. Not saying which."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "That's the lot. One wall. Did the vault locks, never saw in. Other people's, I notice some. Theirs to tell."
        why: "One was plenty."
  crack_cause:
    asked: ["Was Agnes cracked on purpose?", "Did the painter ruin the casting?", "Whose mistake split the bell?", "Was it a bad pour?", "was that bell cracked by bad casting or did someone do it", "was it tibor who cracked agnes"]
    when: [chapter >= 5]
    say: "Nobody hit her. Looked at the break. Good metal, good pour. Cooled too quick on one side. Draught would do it. Never heard a name put to it."
  only_one_knew:
    asked: ["Was it hard, carrying that alone?", "How many years have you held your tongue?", "You had nobody to share it with", "Did keeping silent weigh on you?", "was it lonely being the only one who knew", "how long have you been keeping that quiet"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed) or flag.saw_docket]
    say: "Not said I'm keeping anything. If I were, it'd get no lighter."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Seventeen years. Two of us knew, till September. Never spoke of it, but two. After, it was a bit quiet."
  false_mark:
    asked: ["Why does my statement for Ines bother you?", "What I signed about the books wasn't true", "I only did it to protect her", "You've been short with me since that paper", "why did it upset you that i signed ines's paper", "that statement i signed was a lie btw"]
    when: [chapter >= 5, term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle]
    hidden: true
    say: "Know it's false. Nineteen years, you've never lost a key. Mark says, I did this. Put it on one wrong thing, all the rest's in doubt."
    more: "And she's still got it to carry. Only now it's got your name on."
  frames_planned:
    asked: ["How long have you had the frames in mind?", "You had that pattern ready very quickly", "When did you design forty-one corners?", "That wasn't one morning's planning", "how many years have you been planning those frames"]
    when: [chapter == 5]
    say: "Some years. Didn't say how many. Man can think about corners."
    versions:
      - when: [(secret.bezalel == confessed or secret.bezalel == exposed)]
        say: "Since the wall. One corner for each, as they went in. Measured them then. Never drew it. Drawing gets found."
  pine_instead:
    asked: ["Could you put up with pine?", "What if there's no money for iron?", "Ines wants wooden frames", "Would you mind if the frames were cancelled?", "can you live with pine frames", "would you frame them in pine if we had to"]
    when: [chapter == 5, decision.paintings == none]
    say: "Pine warps. Would hold them up. I'd mind. Bought the bar already. If it's that or selling, come and tell me yourself."
    why: "Only thing I can do for him."
  frames_time:
    asked: ["How long would all the frames take?", "When could forty-one be finished?", "Could they be ready by Easter?", "Is it months of work?", "how long for 41 iron ones"]
    when: [chapter == 5]
    say: "Two days each. Eighty-two days. Easter, if nobody watches."
  ever_guessed:
    asked: ["Did the painter suspect it was her?", "Was he ever told who his collectors were?", "Did the trick hold until he died?", "Surely he saw through nine agents", "Do you think he ever guessed who was buying them?", "did tibor ever find out", "did tibor ever find out she was the buyer", "did tibor ever find out who was buying", "did the painter ever find out she was the one buying"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Never knew. Far as I can tell. Parcels kept coming. Man who knew would have stopped, or painted something ruder."
  six_by_her:
    asked: ["Would Odile have allowed a few to be sold?", "What would she say to losing six?", "Did she mean them to stay together?", "Would she mind an auction?", "would she let us sell six"]
    when: [chapter == 5, decision.paintings == none]
    say: "No. Roof leaked fifty years and she never sold one. That's your answer. She's not paying the bills now, mind."
  why_he_went:
    asked: ["Why did Tibor leave the foundry?", "Was he thrown out by the family?", "What was the quarrel with the painter?", "What drove him north?", "why was tibor kicked out"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    say: "Before me. Never told. Gardener was here. Ask him slowly."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Not thrown. Outvoted. Three sisters, shut the foundry. Walked that night. Heard it when you did, or after."
  pushed_him:
    asked: ["Sorry I forced the wall business out of you", "I shouldn't have gone through your spike", "Forgive me for prying into her secret", "I leaned on you hard about those bricks", "sorry i pushed you about the wall"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Had the docket. Asked square. No harm. Could have burnt it any day for seventeen years. Didn't."
  gardener_knows:
    asked: ["Has Marcus any idea that you made the wall?", "Did you and the gardener ever discuss it?", "Was Marcus in on it?", "Why not tell your oldest friend here?", "does marcus know what you built"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Never told him. Saw parcels come, saw me with lime on my boots. Never asked. Brought radishes that week. Twice."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "Does now. Think he always did. Never asked. That's why I like him."
  hopper_verdict:
    asked: ["Is Dex's hopper any good?", "Does the dustbin feed the fire properly?", "Do you prefer the machine to me?", "How do you like that coal contraption?", "what do you think of the hopper"]
    when: [chapter >= 5]
    say: "Dustbin. Works. Six coals, regular. Annoying. Doesn't say good morning, which I thought I'd like."
  cousins_should_hear:
    asked: ["The four should be told why she bought them", "Will you explain it to the grandchildren?", "They deserve her reasons before they vote", "Don't they have a right to the story?", "i think the cousins ought to know why she bought them"]
    when: [chapter == 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "They should. From me. Ask me to come clean, and fetch them. Be short."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "They know. It's out. Up to them what they make of it."
  kind_or_cruel:
    asked: ["Was Odile being generous or heartless?", "Did her buying do him good or harm?", "Was it love, or guilt?", "How do you judge what she did to him?", "Was it a kindness, what she did, or was it cruel?"]
    when: [chapter >= 5, (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "Both. Same bar, two ends. Fed him forty years. Could have written one line instead. Easier to pay."
  swung_at_dex:
    asked: ["I was wrong to go for Dex over twelve", "I named somebody without proof", "I struck too soon in the storeroom", "Did I make a mess of the accusation?", "you were right, i shouldnt have swung at dex"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Hit before it was hot. Everybody does once. Don't tell me. Tell who you hit."
    versions:
      - when: [flag.twelve_found]
        say: "Got the right one. Picture's back. Don't go over a good weld."
      - when: [chose.naming_twelve.name == none or chose.naming_twelve.name == silence]
        say: "You named nobody. So they all looked at the boy. Go and see him."
  blame_gardener:
    asked: ["Do you think the worse of Marcus now?", "Was the gardener at fault over Tibor?", "He took that message upstairs", "Can Marcus be forgiven?", "do you blame marcus for carrying the note", "what do you think of marcus now"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "No blame. Carried a note. I laid bricks. She was hard to say no to. He's paid fifty years on it. Enough."
  form_entry:
    asked: ["Did I answer Dr Amin's form rightly?", "Should the taker's name have gone on record?", "Was it harsh to have it written down?", "What would you have put in the box?", "was i right to have ines's name written down"]
    when: [chapter == 5, flag.twelve_found]
    hidden: true
    say: "\"With family.\" True. Thin. I'd have put the name."
    versions:
      - when: [chose.naming_twelve.owned == truth]
        say: "Right. Square. Stings now, holds later. Enough's been bricked over in that room."
      - when: [flag.twelve_covered]
        say: "Wasn't damp. Wasn't you. Kind, and it's on there for good. Would've put the name."
  not_been_by:
    asked: ["Sorry I've stayed away from the forge", "I haven't visited you lately", "I've been neglecting you", "It's been a while since I looked in", "sorry i havent been by much", "sorry i havent come by in a while"]
    when: [chapter == 5]
    say: "Noticed. Not counting. Wall came down, you've been busy. Here now. Hold that."
  big_exhibition:
    asked: ["Should the bells have a grand show?", "Would you mind crowds coming for the pictures?", "What about Celeste's exhibition of them?", "Is a poster a good idea?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Made to be looked at. Show them. Better they stare at those than me. His name on the poster. Biggest."
  hang_east_wing:
    asked: ["Would they be safe hung in the east wing?", "Is Dex's quiet hanging a sound plan?", "Should they go beside her birds?", "Would you check his ceiling?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Right room. Wrong ceiling. Go over it first, with chalk. I would. Boy won't ask. Somebody ask for him."
  garden_let:
    asked: ["Should the garden be let for weddings?", "Would a marquee be better than losing your frames?", "Marcus's dahlias or your iron?", "What about brides on the lawn?"]
    when: [chapter == 5, decision.paintings == none]
    say: "His beds or my frames. Don't take his beds. Won't say it twice."
  gardener_today:
    asked: ["How is Marcus taking the discovery?", "The gardener looks ill today", "Should I worry about the old man?", "Why is Marcus avoiding the pictures?"]
    when: [chapter == 5]
    say: "Badly. Quietly. Knew the painter, I'd say. Don't ask him in front of people. Take tea."
  lid_heard:
    asked: ["Did you know what she wrote in the tin?", "\"Not to be sold,\" the lid says", "She meant to look at them one day", "What do you make of \"when I can\"?"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "Didn't know. Sounds like her. First half's an order. Second half, never heard her say the like."
  lied_pipes:
    asked: ["I told Laszlo that it was only pipes", "His builder is coming about the wall", "Was it wrong to fib on the telephone?", "I passed the find off as plumbing"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "Wasn't pipes. Builder will see that from the door. Paint over rust, you get rust."
