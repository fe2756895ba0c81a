# Small things that Bezalel can be asked about what happens in and before chapter 3.

conversation:
  did_it_work:
    asked: ["Did the noise get Odile to sleep?", "Did your hammering do her any good?", "Was she easier for hearing the anvil?", "How did you know that it worked?", "did the hammering help her sleep", "did it help her sleep?", "nineteen nights. did it help her sleep?"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Ten minutes, the gardener said. Then off. Grew up over hammers. Stop, she woke. So didn't stop."
    more: "Tried slower, one night. Gardener said she frowned."
    versions:
      - when: [mood.bezalel == neutral]
        say: "She slept. All you need."
  she_knew_who:
    asked: ["Did Odile realise who was at the anvil?", "Was the hammering her idea or yours?", "Did she ever thank you for the nights?", "How did the night work begin?", "did odile know it was you making the noise", "did she know it was you hammering", "did odile know it was you hammering", "did she know it was you out there", "did she ask you to hammer or did you just start", "did she ever thank you for the noise", "did she know it was you", "did she know it was you doing it for her", "did she ask you to do it or did you just start", "did odile know it was you", "did odile know it was you hammering for her"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Never asked me. Said it was too quiet. I started that night. She knew. Knew my stroke. Never mentioned it, either of us."
    why: "Mention it, she'd have to say stop. So. Didn't."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Expect so. Between her and me."
  who_else_knew:
    asked: ["Who was in on your night work?", "Did the cousins know why you hammered?", "Was it a secret from everybody?", "Did Marcus know what it was for?", "who else knew about those nights", "who else knew about the nineteen nights"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Her. Gardener. He was in the room. Rest heard a noise. Then that reporter walks in with it."
    versions:
      - when: [flag.sold_smith or flag.smith_told]
        say: "Was her and the gardener. Rest heard a noise. Now it's anyone with a telephone."
        hidden: true
  who_told_frost:
    asked: ["Where did Frost get your story?", "Had you met the reporter before?", "Do you suspect anybody of talking?", "Somebody must have tipped her off", "who do you think told the reporter", "who told nadia", "how did the reporter find out", "who could have told the reporter", "who could have told her about the nineteen nights", "had you ever seen nadia frost before today", "how could nadia have known", "how did nadia find out about the nights", "how do you think nadia found out", "had you ever seen that reporter before"]
    when: [chapter == 3]
    hidden: true
    say: "Don't know. Never saw her before the gate. Not me. Not the gardener, he'd sooner die. So, outside. Somebody who came near, nights."
    versions:
      - when: [variant.frost == night_desk]
        say: "Don't know. Never saw her before the gate. Not me, not the gardener. But she tapped it on my bench. Had the stroke right. Can't be told that. She's heard it."
        hidden: true
  coach_sent:
    asked: ["I'm sorry I set the coach party on you", "It was me who announced that you'd shout", "I used you to empty the east wing", "Fifty people burst in because of me", "sorry for sending that coach party at you", "sorry i sent that coach lot your way", "sorry i sent fifty people into your forge", "are you angry i sent the coach party your way"]
    when: [chapter >= 3, chose.siege_coach.crush == smith]
    hidden: true
    say: "Knew it was you. Fifty. They clapped. Saved her birds, the boy says. All right. Once."
    more: "One asked me to sign a flask."
  kept_it_back:
    asked: ["I didn't sell you to Frost", "The reporter got nothing about you from me", "I kept your nights out of the bargain", "Do you know what I refused her up the tower?", "i didnt give her your story", "she wanted your story and i said no", "i never gave her your story", "i didnt tell her anything"]
    when: [chapter >= 3, flag.frost_settled, not flag.sold_smith]
    hidden: true
    say: "Know you didn't. Would've been easy. Cheapest thing you had. Won't forget."
    why: "Untested, it's only paint. That was a load."
    versions:
      - when: [flag.smith_told]
        say: "Not to her, no. Then nodded me into it, on the air. Comes out the same."
        hidden: true
  old_clapper:
    asked: ["Who forged the old clapper in the storeroom?", "There's a bell's tongue under the racks", "Is that long iron thing your work?", "Would you know your grandfather's mark?", "found a bell clapper in the storeroom, did you make it", "did you forge the clapper in the storeroom", "who made the big clapper in the storeroom", "i found a bell clapper, did you make it", "who made the clapper in the storeroom", "Where is that old clapper from?", "Who forged the clapper under the racks?", "Which bell did the clapper belong to?", "There's an iron tongue in the storeroom", "whats the clapper in the storeroom from", "Was the old clapper Tibor's work?", "Did the painter do any smithing?", "Might he have forged that iron tongue?", "Was it made by a Varga?", "did tibor make that clapper", "Who forged the clapper in the storeroom?", "There's a bell tongue under the last rack", "Is the small B on the clapper your mark?", "Why was the old clapper hidden?", "did you make the clapper in the storeroom", "why hide a clapper under a rack", "did you forge the clapper under the rack", "whats that big iron thing in the store room", "i found a bell clapper in the storeroom, is it yours", "whose is the bell clapper in the storeroom", "i found a bell clapper in the storeroom, did you make it", "whose is the clapper in the storeroom", "whose is the bell clapper under the rack"]
    when: [chapter >= 2]
    hidden: true
    say: "Grandfather's. Vargas did the bronze, he did the clappers. Small B, under the ball. I'd know it by thumb."
    more: "Never made one myself. No bells in my time."
  celeste_on_frames:
    asked: ["What did you think of Celeste's speech about you?", "She praised your corner to two million people", "Thirty years of not being looked at, she said", "Was Celeste right about frames?", "did you hear what celeste said about your frames", "how did it feel hearing celeste praise your frames", "celeste said something nice about you on tv, did you survive", "did you like what celeste said about your frames", "did you hear what celeste said about you", "what did you think of what celeste said about you"]
    when: [chapter >= 3, flag.celeste_shone]
    hidden: true
    say: "Heard. Picked the right corner, too. Didn't know she'd looked. Made everybody else look, mind. Still. Accurate."
    more: "Put a square on that corner, after. It is good."
  driven_out:
    asked: ["Could the sightseers drive you away?", "Would you give up the forge to get some peace?", "How much more of this can you take?", "Promise me you won't walk out", "would you leave if the crowds kept coming"]
    when: [chapter >= 3]
    say: "No. Was here first. They've homes to go to. I've a fire to keep in. Might work nights."
    why: "Crowd's weather. Don't move a forge for weather."
    versions:
      - when: [chapter >= 4]
        say: "No. Worst of them came and went. Still here. Had a fire to keep in."
        why: "Crowd's weather. Don't move a forge for weather."
  made_to_tell:
    asked: ["I'm sorry I nodded at you to tell it", "Do you resent having to say it on the air?", "That story was yours and I gave it away", "Was it wrong of me to let you speak?", "I shouldn't have made you tell it on television", "are you mad i made you tell it", "i shouldnt have made you say it on tv", "im sorry i made you tell it on television"]
    when: [chapter >= 3, flag.smith_told]
    hidden: true
    say: "Said please. You nodded. My mouth, though. Could've kept it shut. Not angry. Had one piece not for show. Haven't now."
    more: "Sounded smaller, out loud. That's the part."
  why_keep_strip:
    asked: ["Why hold on to a spoiled piece of iron?", "Will you ever throw the strip away?", "What's to become of that bar?", "Couldn't you forge it into something?", "why did you keep the strip of iron", "why keep that bit of iron", "what will you do with that strip of iron", "what will you do with the split strip", "why do you keep that split strip of iron", "have you still got the split iron", "do you still have that strip of iron", "why do you keep it", "why do you keep that split strip", "What will you do with that spoiled strip?", "Why keep the iron you hammered cold?", "Could the cracked bar be made into something?", "Is that ruined piece still here?", "will you ever finish that split piece of iron", "have you still got that split bit of iron", "still keeping that split bit of iron", "have you still got the iron from the nineteen nights"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Not scrap. Did its job. Only thing I made that she used every night. Stays on the bench. Nothing to be made of it."
    versions:
      - when: [flag.strip_broken]
        say: "Two bits now. Could weld it. Then it'd be a weld. Stays on the bench as it is."
        hidden: true
  note_from_ines:
    asked: ["Why have you kept the complaint from Ines?", "Did her note about the hours hurt?", "Do you hold that letter against Ines?", "What did you do with the message under your door?", "why have you still got ines's note", "why did u keep ines's note"]
    when: [chapter >= 3]
    hidden: true
    say: "Keep all paper. And she was right, it was loud. Thought she was guarding her gran. Same job as me. No grudge."
    more: "Tidy work. Dates, times. Only docket that job got."
  rent_book:
    asked: ["Do you hold the rent against me?", "I'm sorry I made you a tenant", "Is the quarter's money a struggle?", "It was wrong to charge for a gift", "are you angry with me about the rent", "i should never have suggested charging you for the forge", "still sore about the rent", "im sorry about the rent", "I feel terrible about the rent, that was my fault.", "why is the rent book nailed up", "are you keeping up with the rent this winter", "can you manage the rent", "can you afford to pay it", "can you afford the rent, honestly", "do you blame me for the rent", "the rent was my idea and i regret it", "are you still angry about the rent", "i'm sorry i ever suggested the rent", "can you afford the rent, truthfully", "I'm sorry that I put a rent on the forge", "That rent book was my doing", "I should never have made you a tenant", "Forgive me for charging you for her gift", "im sorry about the rent, it was my idea", "the rent was my doing and it was wrong"]
    when: [chapter >= 3, term.forge_rent == agreed or term.forge_levy == agreed]
    hidden: true
    say: "Can afford it. Not the money. Was given, now it's let. You needed a vote, I was handy. Minded. Mind less, you saying so."
    more: "Book stays on the nail till four say otherwise."
  last_night_of_it:
    asked: ["How did the nights of hammering end?", "Do you mind that you went on after she'd died?", "What did you do the night after?", "Should Marcus have stopped you earlier?", "do you wish marcus had come across sooner", "what happened on the twentieth night", "what did you do after marcus said you could stop", "what did you do on the twentieth night"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Gardener came at six. She'd gone at ten past five. Don't grudge it. Hour more of her, for me. Next night, woke at two. Boots on. Sat there."
    more: "Got light, in the end. Had the boots on, so went to work."
    versions:
      - when: [mood.bezalel == neutral]
        say: "She died. I stopped."
  tongs_felled:
    asked: ["I'm sorry I knocked your tongs down", "I never meant you to say it on the air", "It was the only way to make Gil let go", "Were any of the tongs damaged?", "i'm sorry about the tongs, i only wanted him to put it down", "im sorry i made you shout on television", "sorry about the tongs, it was all i could think of", "i only knocked the tongs down to make him drop it", "i only did it to make him put the iron down", "sorry about the tongs"]
    when: [chapter >= 3, flag.tongs_down]
    hidden: true
    say: "Know why you did it. He dropped it. Good. Then I shouted, on cue, and they cheered. That's mine to mind. Tongs straighten."
    more: "Thirty-one, on stone. Never heard them all at once. Not bad."
  heard_through_wall:
    asked: ["I listened to you all those nights without understanding", "I took it for a rush job", "I should have guessed what the noise was", "I lay in the lodge cursing that anvil", "i heard you through the wall those nights and never knew", "I heard you through the wall and thought you were behind with an order.", "i thought you were behind with an order", "i heard you through the wall and thought it was an order", "i heard you through the wall and thought you were behind on an order", "have you really never been behind with an order", "i heard you through the wall and never realised", "i heard you through the wall. i thought you were behind with an order", "i heard you through the wall and never knew"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Meant you to. Never been behind in my life. Kept you awake, I expect. Sorry for that part."
    more: "Saw your lamp go on, the first few. Then you slept through. Two of you."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Weren't meant to understand. Still aren't."
  kept_going:
    asked: ["How did you last nineteen nights?", "Weren't you exhausted by day?", "When did you rest, that September?", "Didn't your arm give out?", "how did you keep going for nineteen nights", "how did you work days after being up all night", "did you sleep at all those nineteen nights", "how did you stay awake nineteen nights", "when did you sleep, all that time"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Changed hands. Two till morning, then the day's work. Slept dinner times, on the sacks. Arm wasn't the hard part."
    why: "Hard part was keeping it even. Wanted to hit harder."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Two arms. Used both."
  kind_thing:
    asked: ["What you did for Odile was beautiful", "Few people would have done that for her", "You gave her rest when nobody else could", "I think the world of you for those nights", "that was a kind thing you did for her", "thats the kindest thing i ever heard of anybody doing", "that was the kindest thing i ever heard of anyone doing", "i had no idea what that hammering was. it was a lovely thing to do", "thats the kindest thing i ever heard of anyone doing"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Wasn't kind. She needed a noise. I had one. (He turns something over on the anvil.) Enough, now."
    more: "Gardener did the sitting. Harder. Tell him."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Wasn't done for your opinion."
  boy_and_rivet:
    asked: ["How did Dex do on the broadcast?", "Was the lad's rivet any good?", "You told Dex not bad", "Are you pleased with the boy?", "were you proud of dex today", "dex did well with that rivet didnt he"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Stood still. Hated it. Watched my bench the whole time. Good lad."
    versions:
      - when: [flag.dex_shone]
        say: "Tight rivet. Elbow was out, then it wasn't. Said not bad. Meant more. He's been carrying his elbow like a medal."
        hidden: true
  words_on_towels:
    asked: ["Do you mind being on a tea towel?", "Ines has printed your words on five hundred cloths", "How do you like your catchphrase for sale?", "Have you been given one of the souvenirs?", "does it hurt seeing GET OUT on a tea towel"]
    when: [chapter >= 3]
    say: "Said it once, to one man, for a reason. Now it dries cups. Her own money, though. Hem's straight. Hope they sell."
    more: "Got the hammer in the wrong hand. Not saying anything."
  money_off_him:
    asked: ["How do you feel about the money you're bringing in?", "You're the goose that lays the golden eggs", "Strangers want to give us donations because of you", "The gallery could get rich on you", "youre making us a fortune", "people are ringing up to send money, how do you feel about that", "should we keep the money people are sending", "do you want the money people are sending", "what should we do with the money people are sending"]
    when: [chapter == 3]
    hidden: true
    say: "Thirty years of frames, nothing. Two words, a queue. If there's money, put it on the roof. Don't tell me the figure."
    versions:
      - when: [flag.smith_told]
        say: "Heard the telephone. Wasn't for sale, that. Can't send it back, I suppose. Roof, then. Over her birds. Don't tell me the figure."
        hidden: true
  six_episodes:
    asked: ["Could you bear a whole series?", "What if the cameras stayed six weeks?", "Would you appear in the programme?", "What will you do if they sign the contract?", "would you do a tv series", "could you stand six episodes of this", "would you do a tv show", "would you quit if they sign for the series"]
    when: [chapter == 3, decision.fame == none]
    say: "No. Not my vote, though. They sign, I'll work. Won't speak. Six weeks of my back."
    why: "Back's not got an expression. Can't ask it for another."
  say_it_for_me:
    asked: ["Go on, tell me to get out", "Do the catchphrase", "Shout at me like in the video", "Will you say your famous line?", "say get out for me", "will you tell me to get out, just once", "tell me to get out of your forge"]
    when: [chapter >= 3]
    say: "No. You've not touched anything."
    why: "Use it for fun, edge goes. Then I need it."
  plug_right:
    asked: ["Should I have stopped the broadcast?", "Did you want the power cut?", "Did I do right by you in front of the camera?", "Was unplugging them the answer?", "was i right to pull the plug", "should i have pulled the plug"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Yes. Was looking at you. Plug was by your foot. Done now."
    versions:
      - when: [flag.pulled_plug]
        say: "Yes. Went dark. Best thing I've seen on television. Owe you."
        hidden: true
      - when: [chose.forge_live.the_iron == frost]
        say: "Didn't need to. Reporter did it. Iron's whole, nobody the wiser. Square."
        hidden: true
      - when: [flag.tongs_down]
        say: "Would've been quieter than the tongs. He let go of it, though. That's what I wanted."
        hidden: true
  bolt_for_forge:
    asked: ["Would a bolt on the forge help?", "Shall we lock your door against them?", "Dex could make this place secure", "Do you want to be shut in?", "want a bolt on that door", "does the new bolt help", "is the new bolt any good", "is the new bolt keeping them out"]
    when: [chapter == 3]
    say: "Yes. Never needed one. Inside, shoulder high. Boy's got one on him. Help him with the birds, he'll put it up."
    versions:
      - when: [flag.drawings_safe]
        say: "Got one. Boy put it up, passing. Bit low. Works."
  after_broadcast:
    asked: ["How are you, now the cameras have gone?", "That broadcast must have shaken you", "Do you need anything, after Gil Tandy?", "You look done in by the television", "Are you okay after that interview?", "are you alright after the tv", "are you alright after the television", "are you ok after the tv thing"]
    when: [chapter == 3, played.forge_live or missed.forge_live]
    hidden: true
    say: "Been better. Man handled my things. Got it back. Give me an hour and something to hit."
    versions:
      - when: [flag.strip_broken]
        say: "No. He broke it. Said whoops. Don't want to talk."
        hidden: true
      - when: [flag.smith_shown]
        say: "No. Feel skinned. It'll scale over. Don't stand there being sorry. Bellows."
        hidden: true
  dustbin_hopper:
    asked: ["What do you think of Dex's hopper?", "Does the dustbin feed the fire properly?", "Do you miss me bringing the coal?", "I've been replaced by a bin", "do you like the hopper dex made", "like dex's coal machine?", "do you like the hopper", "do you like dexs hopper", "what do you think of dexs hopper", "what do you think of dex's dustbin contraption", "is the dustbin better at the fire than i was", "what do you make of dex's dustbin", "do you like dex's hopper", "what do you think of dexs dustbin contraption", "Is the hopper any good?", "Do you prefer the dustbin to me?", "How is Dex's coal machine doing?", "Do you miss me feeding the fire?", "is dex's hopper any better than me", "is dexs hopper better at it than me", "is dexs hopper any good", "Is Dex's hopper any good?", "Do you prefer the machine to me?", "How do you like that coal contraption?", "what do you think of the hopper"]
    when: [chapter >= 3]
    say: "Dustbin. Sound mechanism. Six coals, never five. Doesn't say good morning. Thought I'd like that."
    more: "Don't tell the boy it works. And you could still look in."
  sold_to_frost:
    asked: ["I'm sorry I gave Frost your story", "It was you or Ines", "I told the reporter that it was true", "Can you forgive me for the website?"]
    when: [chapter >= 3, flag.sold_smith]
    hidden: true
    say: "You or the ledger, I heard. Girl's young. Needs her name. I'd maybe have said yes. Wasn't asked."
    more: "Ten yards, to come and ask. Thought about those yards."
  strip_in_two:
    asked: ["I'm sorry that Gil broke the strip", "I stood there and let him snap it", "Can the two halves be joined?", "I should have moved when he picked it up"]
    when: [chapter >= 3, flag.strip_broken]
    hidden: true
    say: "Too thin to weld. Burn away. You were a yard off. So was I. Neither moved."
    more: "Small noise, it made. Thought it'd be more."
  left_to_tv:
    asked: ["I'm sorry I missed the broadcast", "Why did you walk out of the forge?", "I heard that the presenter fanned himself", "I should have been with you on the air", "im sorry i wasnt there for the television"]
    when: [chapter >= 3, missed.forge_live]
    hidden: true
    say: "Fanned himself with it. I went out. Was that or hit him. Looked for you first."
    why: "Wanted one face I knew."
  covered_at_gate:
    asked: ["Did you mind my fib to the reporter?", "I told Frost you were late with some frames", "Did she believe my excuse at the gate?", "I tried to cover for you", "sorry i said you were behind with an order"]
    when: [chapter == 3, flag.lied_to_frost]
    hidden: true
    say: "Don't hold with lies. Held with that one. She didn't believe it. Good of you, still."
    why: "Wasn't for you. Most lies are."
  said_please:
    asked: ["I'd never heard you say please before", "Why did you beg Gil Tandy?", "You were frightened when he flexed it", "What made you plead on the air?", "never heard you say please before", "why did you say please", "i've never heard you say please before"]
    when: [chapter >= 3, played.forge_live, not flag.sold_smith]
    hidden: true
    say: "Had it by the split. One more bend. Only word I had that I'd not used."
    more: "Came out all right. Bit rusty."
  on_gil_tandy:
    asked: ["What do you make of Gil Tandy?", "Is the presenter a fool?", "Did you take to the television man?", "That host can't keep his hands still"]
    when: [chapter == 3]
    say: "Plated. Nothing under. Hands wander. Picks things up without looking. Wouldn't last a morning."
    more: "Got my name wrong. Two different ways."
    versions:
      - when: [flag.siege != over]
        say: "Not met him. Van's not come. Heard him on a set once, through a wall. Sounded plated."
  your_brother:
    asked: ["Did you mind being called your own brother?", "Is the window better now?", "I told them that the real smith comes later", "Has my trick kept the faces off?"]
    when: [chapter >= 3, flag.forge_window_clear]
    hidden: true
    say: "Worked. One came back, asked if I was jealous of him. Said, \"No brother.\" \"Families are sad,\" she said. Went."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "Did the reporter come back to the forge?", "What else did the Post want of you?", "What was that journalist fishing for?"]
    when: [chapter == 3, flag.frost_settled]
    say: "Put her head in. Didn't ask much. Tapped on my bench. Had it right. Went."
    versions:
      - when: [variant.frost == father]
        say: "Would a recording have done as well. Said no. Has to be somebody there. She nodded. Not a paper's question."
  dentist_burn:
    asked: ["How did the dentist get burnt?", "Where were you during Saturday's accident?", "Do you mind what I put on the insurers' form?", "Is it true you hid in the coal hole?"]
    when: [chapter >= 3, decision.vision == workshops]
    hidden: true
    say: "Wrong end of a bar. I was in the coal hole. Twenty minutes. Wanted quiet. Shouldn't have left the boy with it."
    versions:
      - when: [chose.dentists_thumb.form == box]
        say: "Wrong end of a bar. I was in the coal hole. Form says I stood and watched. Had a board said no accidents. Burnt well."
        hidden: true
  ledger_printed:
    asked: ["Have you heard that Ines will be in the paper?", "Do you feel bad that the ledger ran instead?", "Frost has filed the missing money", "Is Ines paying for your privacy?"]
    when: [chapter == 3, flag.bad_press]
    hidden: true
    say: "Heard. Her instead of me. Don't like that. She's no thief. Say so to anyone. Might even say it twice."
    why: "Thief doesn't look that tired."
  bench_cut:
    asked: ["Did you hear what happened to Marcus's bench?", "A tripper carved his name at her end", "Your fans have hurt the gardener", "Could you do anything for her seat?"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "Heard. Came to see me, that man. So it's mine, partly. Wood, though. Can't help wood. Go and stand by him."
    more: "Do him two brackets, underneath. Won't show."

  hook_for_me_3:
    asked: ["Who is the iron hook meant for?", "You left something on the bench for me", "It has a neck like a bird", "Is this a present?", "was that picture hook meant for me"]
    when: [chapter == 3, played.hook]
    hidden: true
    say: "Offcut. Had to go somewhere. Left it where you'd see it. Make one when the work's gone well. Yours, if you pick it up. Don't thank me."
    why: "Waste, otherwise."
  what_strip_is_3:
    asked: ["What was that thin piece of iron for?", "Is that the bar that you hit all those nights?", "What was the presenter waving about?", "How did it get as flat as a leaf?", "what was that strip of iron the presenter picked up", "whats that metal in your apron", "whats that strip of iron", "is that split strip the iron you were hitting", "is that the piece you hit for odile", "is that split iron the piece from those nights", "what is that piece of iron", "is that strip in your apron the one from those nights"]
    when: [chapter >= 3]
    hidden: true
    say: "Was a bar. Inch square. That's what I hit, nights, for her. Same one, all nineteen. Cold, so it spread and split. No use now. Not for handling."
    private: true
    more: "Only thing I ever spoiled on purpose."
  why_cold_3:
    asked: ["Why didn't you heat the bar?", "Wouldn't hot metal have been easier on your arm?", "Why hammer with no fire?", "You could have been making something, those nights", "why cold iron", "why was the iron cold"]
    when: [chapter >= 3]
    say: "Fire wants feeding. You needed your sleep. And cold rings. Hot's a thud, wouldn't carry the yard. Wasn't making anything. Making the noise."
    private: true
    more: "Hard on the elbow. Didn't matter."
  why_nineteen_3:
    asked: ["Why did the hammering last just that long?", "What made you begin when you did?", "Did you count the nights?", "Would you have gone on longer?", "why nineteen nights", "why did you stop after nineteen"]
    when: [chapter >= 3]
    say: "Started the night she said it was too quiet. Stopped when she did. Came to nineteen. Didn't pick it. Had iron for more."
    private: true
    more: "Didn't count. Reporter did."
  never_told_3:
    asked: ["Why did you keep the nights to yourself?", "Your secret is safe with me", "You let them think that you were just noisy", "I shan't repeat what you did for her", "why not tell anyone"]
    when: [chapter == 3]
    say: "Wasn't for telling. Was for her. Tell it, it's a story about me. You keep it shut, I'm obliged. That's all."
    private: true
    why: "They'd have been nice. At me."
    versions:
      - when: [flag.smith_told or flag.sold_smith]
        say: "Wasn't for telling. Was for her. Tell it, it's a story about me. And now it is. Late for keeping. Good of you, though."
  frost_withdrew_3:
    asked: ["Frost is dropping your story", "She asked me to tell you that she was mistaken", "The hammering won't be in the Post", "The reporter has let you off", "the reporter says she got it wrong", "reporter says she got it wrong", "the reporter wont print it. she says she got it wrong", "nadia says to tell you she got it wrong", "nadia won't print it, she says to tell you she got it wrong"]
    when: [chapter == 3, flag.frost_understood]
    hidden: true
    say: "Got it wrong. (He thinks about that.) She didn't. Knows she didn't. Decent, that. Tell her it's square. Don't know what you did. Obliged."
    more: "Not asking what she wanted. Hers."
    versions:
      - when: [flag.smith_told]
        say: "Got it wrong. She didn't. Decent of her. Then I went and said it myself. Still. Tell her it's square."
        hidden: true
  wouldnt_say_it_3:
    asked: ["Why wouldn't you give Gil his catchphrase?", "Two words would have satisfied the presenter", "What did you mean, he was asked in?", "You left ten seconds of dead air", "why didnt you just say get out for him", "why wouldnt you say get out for gil"]
    when: [chapter == 3, played.forge_live]
    hidden: true
    say: "He was asked in. Can't tell a man to get out that's been asked in. Wouldn't be true. Meant it, Tuesday. Say it to order, it's a noise."
    why: "Few words in the rack. Keep them sharp."
    versions:
      - when: [flag.tongs_down]
        say: "He was asked in. Wouldn't have been true. Then you dropped my tongs, and it was."
        hidden: true
  meaning_square_3:
    asked: ["What does \"square\" mean, from you?", "Is it a compliment when you call something square?", "Are we quits, then?", "You said just the one word afterwards", "what do you mean when you say square", "what did you mean square", "what did you mean by square"]
    when: [chapter >= 3]
    hidden: true
    say: "Corner's right. Nothing owing, nothing to take off. Said of a frame or a person. Don't have a higher one."
    more: "Don't say it often. Don't see it often."
  opened_gate_3:
    asked: ["Should I have held the gate this morning?", "I let two hundred people in on you", "Forgive me for stepping away from the gate", "It was the only way to stop her question", "was opening the gate the wrong thing", "sorry about the gate", "sorry about opening the gate"]
    when: [chapter == 3, chose.frost_arrives.question == open_gate]
    hidden: true
    say: "Shifted the reporter. Give you that. Then a woman stroked my arm. Meant well, you. Was quick. Cure was worse. Done with."
    more: "Gate was going anyway. Felt it in my back."
  reframe_snipe_3:
    asked: ["Will you mend the snipe's frame?", "Can you do anything for the broken drawing?", "Does it need new glass?", "Is the ironwork on that picture bent?", "can you reframe the snipe"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Frame's mine. Frame's fine. Glass I can cut. Paper's got splinters in, and that's not a smith's job. That's the nine hundred. Boy's hand wants seeing to first."
    more: "Caught it, he did. Daft. Good."
  asked_source_3:
    asked: ["I gave you away by asking for her source", "Sorry that I as good as confirmed it", "I should have denied it at the gate", "My question told Frost that it was true", "i shouldnt have asked who told her", "i didnt mean to give it away to the reporter", "im sorry i gave it away to the reporter"]
    when: [chapter == 3, chose.frost_arrives.question == source]
    hidden: true
    say: "Drew her a picture. Yes. Wanted to know the same thing myself. You just had your mouth open first. Leave it."
    more: "Next time, mouth shut. Easy trade. Can teach it."
  big_bar_3:
    asked: ["What are you making from the heavy bar?", "Why do you need a striker today?", "What job takes two of us?", "What will that great lump become?"]
    when: [chapter == 3]
    hidden: true
    say: "Frame. Big one, for a shipwreck. Has to be drawn down from inch and a half. One man, two days. Two, an hour. And nobody asks you things while you're swinging."
    more: "Sledge is where you left it."
  company_or_not_3:
    asked: ["Would you rather be left alone?", "Shall I stay a while or go?", "Do you want anybody with you just now?", "I can keep you company without talking", "would you like some company or shall i leave you be"]
    when: [chapter == 3]
    say: "Stay. Not there. There. Don't talk, don't look. You're not people."
    more: "Been company enough, outside. You're a rest from it."
  box_regret_3:
    asked: ["I'm sorry about your NO ACCIDENTS board", "Could the sign over the door be replaced?", "It was wrong to put the burn down to you", "Your clean record went because of me", "i should never have ticked that box", "can i make you a new no accidents sign"]
    when: [chapter >= 3, chose.dentists_thumb.form == box]
    hidden: true
    say: "No new board. Paper says I've had one. Board can't say different. You did it for the boy. Know that. And I shouldn't have been in the coal hole. Leave the nail."
    more: "Might hang something else on it. Year or two."
  walked_out_where_3:
    asked: ["Where did you get to during the broadcast?", "You left your own forge on live television", "Where were you hiding from the cameras?", "How long did you stay away?", "where did you go when you walked out"]
    when: [chapter == 3, missed.forge_live]
    hidden: true
    say: "Coal hole. Shut the lid. Stopped till the van noise changed. First time I've been put out of my own forge. Did it myself, too."
    why: "Was that or hit him. Had a hammer."
  coal_hole_3:
    asked: ["Why do you hide among the coal?", "Is the coal hole your refuge?", "What do you do down there?", "Where do you go for some peace?", "do you often sit in the coal hole"]
    when: [chapter >= 3, flag.workshops]
    hidden: true
    say: "Saturdays. Since the pupils. Ten minutes, twenty. Dark, dry, nobody asks if it's hot. Don't do anything. That's what it's for."
    more: "Not while there's iron in the fire. Not any more."
  not_looking_3:
    asked: ["Why are you avoiding my eye?", "Have I offended you, Bezalel?", "You've kept your back to me", "Are you giving me the cold shoulder?", "why wont you look at me"]
    when: [chapter == 3]
    hidden: true
    say: "Looking at the work. Had enough of eyes today. Anybody's. If it's you, you'll know what for. Say it short, and pick up the sledge."
    more: "It passes. Most things, with hitting."
    versions:
      - when: [flag.sold_smith]
        say: "You know why. Was mine. You spent it. Will look at you. Not today."
        hidden: true
      - when: [missed.forge_live]
        say: "Looked for you this afternoon. Man had his hands on my bench. You weren't there. Used up my looking. It'll come back."
        hidden: true
  so_many_tongs_3:
    asked: ["Why so many pairs of tongs?", "Wouldn't one pair do?", "Do you use every one of them?", "Did you make all those tongs yourself?", "who needs thirty one pairs of tongs", "why do you need thirty one pairs of tongs"]
    when: [chapter >= 3]
    say: "Thirty-one shapes of thing. Flat, round, square, hoop. Wrong tongs, it jumps out, hot, at your face. Made each when I needed it. Need a thirty-second."
    more: "Order of size. Put them back so."
  frame_the_legs_3:
    asked: ["Would you frame what is left of Odile's heron?", "Is the ruined drawing worth putting behind glass?", "Could the stained sheet go back on the wall?", "There's only a pair of feet and a tide mark", "would you frame a heron that's only legs"]
    when: [chapter == 3, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "Would. Feet are right. Always were. Rest is what happened to it. Frame's the same price. Boy has to bring it, though. Not you."
    private: true
    more: "New frame. Old one's rusted through."
  marcus_hour_3:
    asked: ["Do you blame Marcus for not coming sooner?", "He let you hammer on for an hour", "Have you and the gardener spoken of that morning?", "Should he have told you at once?"]
    when: [chapter >= 3]
    hidden: true
    say: "No blame. He needed it going. So did I. Never spoken of it. Did his hoe, after. He left radishes. That was the talk."
    private: true
    why: "Long as I was hitting, she was asleep. Same for both of us."
    versions:
      - when: [mood.bezalel == neutral]
        say: "No. And don't take that to him."
  recording_no_3:
    asked: ["Would a recording have helped her sleep?", "Why did Frost ask about taping the anvil?", "Couldn't you have used a machine for the noise?", "Does it have to be a live person hammering?"]
    when: [chapter == 3, variant.frost == father]
    hidden: true
    say: "No. Wasn't the noise. Was somebody up, making it. Tape doesn't get tired. Told the reporter that. She took it hard. Wasn't asking for the paper."
    private: true
    more: "Somebody of hers can't sleep. My guess."
  rhythm_tapped_3:
    asked: ["How did Frost know your rhythm?", "What was the beat that you kept?", "She tapped it out on your bench", "Where could she have heard your stroke?"]
    when: [chapter == 3, variant.frost == night_desk]
    hidden: true
    say: "Two and a rest. Drop on the anvil between. She had the drop. Can't be told that. Heard it, then. Wasn't in the yard, I'd have known. So, some other way."
    private: true
    more: "Sound goes down a wire. That's all I know about wires."
  ines_ledger_or_him_3:
    asked: ["May I give Frost your story to save Ines?", "It's your nights or her ledger", "What should I offer the reporter?", "Would you mind being traded?"]
    when: [chapter == 3, flag.siege == over, not flag.frost_settled]
    hidden: true
    say: "Asking. That's something. Don't want it told. Don't want the girl hung, either. Find what the reporter's really after. Not a story. She's not written a thing down."
    private: true
    more: "Comes to me or Ines, you'll do what you do."
  felix_hello_3:
    asked: ["What did you think of Felix's hellos?", "He got you out of that silence", "Felix told the nation that you were shy", "Did you mind him taking over the programme?"]
    when: [chapter == 3, flag.felix_shone]
    hidden: true
    say: "Said I was shy. Not shy. Still. Took the camera off me, four minutes, shop by shop. First time I've been glad of him talking."
    more: "Missed the ironmonger's boy. Went back for him."
  frost_rescued_3:
    asked: ["What did you make of Frost stepping in?", "She got the strip out of Gil's hands", "Did you follow that about the villa?", "Have you changed your mind about the reporter?"]
    when: [chapter == 3, chose.forge_live.the_iron == frost]
    hidden: true
    say: "Good work. One blow, right place, he let go. Don't know about any villa. Had her down wrong. Had you down about right."
    more: "Safe. Stays off the bench. Till they've gone."
  step_remark_3:
    asked: ["What did you think of Ines giving the opening hours?", "She warned the country about the step", "Was Ines any good on television?", "At least somebody filled the silence"]
    when: [chapter == 3, chose.forge_live.dead_air == silence]
    hidden: true
    say: "Best thing said. Ten till five. There is a step. All true, and then she stopped. Should give her the series."
    more: "Is a step, too. Catches everybody."
  feud_printed_3:
    asked: ["Have you heard what I told the paper about the cousins?", "I gave Frost the family's quarrels in your place", "FOUR AT WAR was my doing", "Was it right to spare you at their expense?"]
    when: [chapter == 3, flag.sold_feud]
    hidden: true
    say: "Heard. Their talk, for my nights. Didn't ask you to. Not sorry you did, and don't like that. Go and tell them it was you. They know. Tell them anyway."
    more: "Said at the bench, stops at the bench. Like the vice."

  why_go_on_air_3:
    asked: ["What made you consent to the broadcast?", "You could have refused the cameras", "Why let them into your forge?", "Nobody forced you to stand there", "why did you agree to go on tv"]
    when: [chapter == 3]
    say: "Didn't agree. Felix did. Promised, then. Set hard. Their floor. Could've walked off. Leaves the bench unguarded. So. I stand."
    why: "Fire's in. Can't leave a fire with those people."
  strip_state_3:
    asked: ["Did the presenter harm your piece of iron?", "Is the strip still whole?", "Has the split got worse?", "Did you get it back in one piece?", "did gil break it", "is the strip of iron damaged"]
    when: [chapter == 3, (played.forge_live or missed.forge_live)]
    say: "Whole. Been handled, that's all. Had a good look at it since. No worse than I made it. Nobody touches it again."
    versions:
      - when: [flag.strip_broken]
        say: "In two. He said \"Whoops.\" Too thin to weld. Laid it so the break hardly shows. I know where it is."
      - when: [played.forge_live]
        say: "Whole. Split's run a quarter inch. He flexed it. One more would've done it. Didn't get one more."
  what_he_touched_3:
    asked: ["What had the man in the video picked up?", "Which of your things did that visitor handle?", "What did he do to make you so angry?", "Was it really only about the tongs?", "what did he touch", "what did that man do to get thrown out", "why did you tell that man to get out", "what did the man in the video do", "why did you throw that man out"]
    when: [chapter >= 3]
    say: "Tongs first. Wrong end. Let that go. Then the strip, off the bench. Scratched his back with it. Said get out. Thought that was mild."
    why: "Not his. Not for that."
  oxygen_man_3:
    asked: ["Frost had it from the man who delivered the oxygen", "It was the driver with the cylinders who talked", "Do you remember the fellow who brought her gas?", "So the leak was a delivery man", "how did the oxygen man know"]
    when: [chapter == 3, variant.frost == father, flag.frost_understood]
    hidden: true
    say: "Him. Came early, with the bottles. Forge door was open. Saw cold iron, saw her window. Never said a word. Can add up, then. No harm meant. Told it to somebody who needed it."
    more: "Held the gate for him, twice. Good trolley."
  paid_in_march_3:
    asked: ["Did any of the missing nine thousand come to you?", "Was there a big order from Odile last spring?", "Did you get a cheque when she went into hospital?", "What do your dockets show for March?", "did odile pay you anything in march"]
    when: [chapter == 3]
    say: "Two frames and a latch. Small money. Docket's on the spike. No big cheque, then or ever. She was in hospital. Wasn't ordering."
    more: "Ask Ines. Quietly."
  old_varga_3:
    asked: ["Did you know Odile's father?", "What have you heard of Old Varga?", "Was the old founder a good master?", "Did your grandfather talk about the boss?", "what was her father like, did you ever meet him"]
    when: [chapter >= 3]
    say: "Before my time here. Grandfather worked for him. Deaf as a post. Tested a bell with his teeth, on a stick. Shouted. Paid Fridays. Gardener knew him. Ask there."
    more: "Same jaw as hers, I'm told. One mould."
  open_day_door_shut_3:
    asked: ["Would soup be bearable if nobody came into the forge?", "Suppose we fed them in the yard and left you alone", "One day of crowds, with your door bolted?", "Could you sit out an open day?", "could you stand one open day if the forge stayed shut"]
    when: [chapter == 3, decision.fame == none]
    say: "Yes. Door bolted, sack over the window. One day. Has an end. Might even have a bowl. Passed in."
    why: "They get fed, they go. Nobody's owed a look at me."
  cameras_out_for_good_3:
    asked: ["Do you want the television kept away for ever?", "Shall I see to it that nobody films here again?", "Would you be glad to see the back of the lot of them?", "Is it your wish to be left in peace?", "do you want me to keep the cameras out for good", "would you like them all to just go home"]
    when: [chapter == 3]
    say: "Yes. Cameras, for good. People, till they've forgotten. Nine a day I can do. Not yours to promise, though. Takes the four. Say it at the table. Obliged."
    more: "Not their fault. Still want them home."
  make_it_up_3:
    asked: ["What can I do to put things right with you?", "How do I earn your forgiveness?", "Give me some way to pay for today", "Is there a job that would clear my debt?", "how can i make this up to you"]
    when: [chapter == 3]
    say: "Say sorry. Once. No reasons. Then the sledge, and keep the fire in. And tonight, don't spend me to get a vote. That's the lot."
    why: "Words cool. Work stays put."
  down_the_wire_3:
    asked: ["Would the anvil carry over a telephone?", "Might a caller have listened to you from her bedside?", "Could Frost have caught the sound on a phone line?", "Was the noise audible to someone ringing the kitchen?", "could someone have heard the hammering down the phone"]
    when: [chapter == 3]
    say: "Would carry. Cold iron goes through anything. But somebody'd have to be on the line, three in the morning. Never heard of it. And the reporter didn't know the stroke. Asked about it like a stranger."
    versions:
      - when: [variant.frost == night_desk, flag.frost_understood]
        say: "Would. Cold iron carries. That's how she had the stroke, then. Two of them listening. Didn't know. Don't mind it."
      - when: [variant.frost == night_desk]
        say: "Would. Kitchen's just across. Cold iron carries. (He stops.) And she had the stroke right. Say that to her. Not me."
  rehang_tongs_3:
    asked: ["May I help pick up what I knocked down?", "Let me hang the tongs up again", "Shall I sort them by size for you?", "I ought to clear up my own mess in here", "do you want a hand putting the tongs back"]
    when: [chapter == 3, flag.tongs_down]
    say: "You pass. I hang. Smallest first. Don't guess. Three want straightening, that's mine. Sledge is more use, if you're stopping."
    more: "Thirty-one. I'll know if it's thirty."
  soup_pot_3:
    asked: ["What could we cook soup for two thousand in?", "Could you forge a cauldron?", "Is there a vessel here large enough for an open day?", "Would you knock up a giant ladle?", "can you make a pot big enough for the whole town"]
    when: [chapter == 3, decision.fame == none]
    say: "No need. Bell mould. Turn it over, scrub it. Holds a pond. I'd do the stand, and a ladle. Half a day. Sooner that than be looked at."
    why: "Riveted pot that size, a month. And it'd weep."
  tell_them_yourself_3:
    asked: ["Why not let the four know how much you loathe this?", "Do the family realise what it's costing you?", "Speak up for yourself at the council", "You should complain to Celeste and Felix", "would you tell the cousins yourself that you hate all this"]
    when: [chapter == 3]
    say: "They know. Got eyes. Say it, it's asking. They need the money, and then it's me or the roof. Won't put that on them. Any of them asks, I'll answer. None has."
    more: "You can say. You've leave to speak."
  advice_for_frost_3:
    asked: ["What should the reporter do for her father?", "How do you help a dying man to sleep?", "Have you a message for Nadia about her dad?", "He's an old railwayman, and the ward is too silent", "nadia's dad can't sleep for the quiet either. any advice for her?"]
    when: [chapter == 3, variant.frost == father, flag.frost_understood or flag.frost_guessed]
    hidden: true
    say: "Find what he slept through, all his life. Give him that. Real, not taped. Railway man, open the window on the trains. And be up. He'll know if somebody's up."
    more: "Tell her, change hands. Any long job. Saves the arm."
    versions:
      - when: [not flag.frost_understood]
        say: "Find what he slept through, all his life. Give him that. Real, not taped. And be up. He'll know if somebody's up."
  cousins_to_know_3:
    asked: ["Should the four be told why you hammered?", "Will you ever tell the family about those nights?", "Don't Odile's grandchildren deserve to hear it?", "Must it stay a secret from them?", "would you ever want the cousins to know"]
    when: [chapter == 3]
    say: "No. They'd be sorry they complained. Then grateful. Daily. Across the yard. Some time, maybe. Me dead and cold. Your job."
    why: "Wasn't done to be known."
    versions:
      - when: [flag.smith_told or flag.sold_smith]
        say: "Know now. Everybody does. Wouldn't have picked it. They've gone soft round me. Wear off, I hope."
  felix_in_ear_3:
    asked: ["What did Felix want with you just now?", "I saw Felix whispering to you", "Was he passing on gossip about me?", "What was the private word about?", "what was felix saying in your ear"]
    when: [chapter == 3]
    say: "Deaf side. Got about half. Who's done what, and how everybody feels. You were in it. Don't go by it. Go by what I see."
    more: "Said \"Hm.\" He seemed helped."
    hidden: true
  are_we_square_3:
    asked: ["Is everything all right between us?", "Do I owe you anything after today?", "Are you and I on good terms?", "No hard feelings, I hope?", "are we square now"]
    when: [chapter == 3]
    say: "Near enough. Bit of filing. Keep the fire in, turn up to strike. It'll come true."
    versions:
      - when: [flag.sold_smith]
        say: "No. You spent something of mine. Not saying never. Not today."
      - when: [trust.bezalel < 0]
        say: "Out of true, just now. You'll know where. Say it short. Then work."
      - when: [trust.bezalel >= 0.3]
        say: "Square. Checked both diagonals. Don't keep asking, it loosens it."
  no_goggles_3:
    asked: ["Shouldn't you protect your eyes?", "Ines worries about safety glasses", "Aren't you afraid of sparks in your face?", "Do you never put on a visor?", "why dont you wear goggles"]
    when: [chapter >= 3]
    say: "Can't read the colour through them. Know when to blink. Forty-eight years, two eyes. Eyebrows took it. Anybody else in here ought to. The boy too. Ines is right."
    why: "Own a pair. Good as new."
  boy_draws_3:
    asked: ["Have you seen Dex's sketches?", "Did you know that the boy is handy with a pencil?", "Dex has a gift for drawing", "Is he an artist as well as a roofer?", "did you know dex can draw"]
    when: [chapter == 3]
    hidden: true
    say: "Not shown me. Not surprised. Chalks a bracket, it's right first go. Sees where the weight is. So did she. His to bring out, if he wants."
    more: "Don't praise it. He'll stop."
    versions:
      - when: [variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
        say: "Know now. Sixty-one goes. That's how I learnt nails. Feet are right. Wrong reason, good work."
        hidden: true
  hand_with_bar_3:
    asked: ["Is the heavy job still waiting for a striker?", "Shall I take the sledge for that frame?", "Do you want a second pair of arms today?", "I'm free, if there's iron to be drawn down", "do you still need a hand with the big bar"]
    when: [chapter == 3]
    say: "If it's on the anvil, yes. Always more of it. Don't offer. Take the sledge and help. I tap, you hit."
    more: "Best hour I'll have today."
  hopper_or_me_3:
    asked: ["Has the dustbin replaced me?", "Do you miss my feeding the fire?", "Would you rather have the machine or the caretaker?", "Am I still wanted in here, now that the coal drops itself?", "do you like dexs hopper better than me"]
    when: [chapter == 3, played.hopper]
    say: "No. Keeps better time. Nothing else. Doesn't stand about after. Worn to that, now. Like a handle. Come anyway."
    more: "Said good morning to it once. Felt a fool."
  seen_the_clip_3:
    asked: ["Have you looked at the film of yourself?", "Don't you want to see what everybody's laughing at?", "Shall I show you the recording?", "Aren't you curious how you come across?", "have you watched the video", "have you seen the video", "have you watched the clip"]
    when: [chapter >= 3]
    say: "Not watched it. Won't. Was there. Felix held it up once. Looked at his thumb till it stopped."
    why: "Know what I said. Don't need to see the face."
  wont_tell_3:
    asked: ["Your nights are safe with me", "I'll keep it to myself, I promise", "Nobody will hear about the hammering from me", "You can rely on my silence", "i wont tell anyone"]
    when: [chapter == 3]
    say: "Hm. Obliged. You'll be asked, and offered something for it. That's when it counts. Not now."
    versions:
      - when: [flag.sold_smith]
        say: "Late for that. Told the one who mattered."
      - when: [flag.smith_told]
        say: "Told it myself. Two million. Nothing left to keep. Kind thought."
      - when: [flag.frost_settled]
        say: "Know you won't. Had the chance. Didn't. That's proof tested."
  why_he_did_it_3:
    asked: ["What made you take up the hammer for her?", "Whatever gave you the idea of making a noise?", "What was the night work for?", "Why would banging help a sick woman?", "why did you hammer for nineteen nights"]
    when: [chapter >= 3]
    say: "She couldn't sleep. Born over hammers. House had gone quiet, everybody on tiptoe. Said it was like being dead already. Had a hammer. Had nights."
    more: "Nothing else I could make her."
    private: true
  stall_at_gate_3:
    asked: ["Did the gate stand up to this morning's crush?", "You and I held back quite a crowd", "How is your back after leaning on the gate?", "Will your hinge take the strain?"]
    when: [chapter == 3, decision.fame == none]
    say: "Hinge is mine. It'll hold. Back's older. Didn't notice her come in, that's what galls. Stood there pushing with us. From the inside."
    more: "Quiet shoes. Never trust them."
  boy_says_yes_3:
    asked: ["Would you blame Dex if he voted for the cameras?", "The boy is afraid that you'll think he sold you", "Will you hold tonight against Dex?", "He's only saying no for your sake"]
    when: [chapter == 3, decision.fame == none]
    say: "Would mind. Wouldn't say. He'd know. Be quiet with him a bit. If somebody talked him round, want to hear that from the somebody. To my face."
    more: "Good that he's bothered."
  lessons_with_fans_3:
    asked: ["Would you teach the people who came for the video?", "Dex wants to sell weekends with you", "Could the queue be turned into pupils?", "Is a class better than a camera?"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "Better than a camera. Pupil's looking at the iron. Some of the time. Sixty asked before any video. Those I'd have. Rest want shouting at. They'll get a hook."
    why: "Sooner be use than be seen."
  asked_country_off_3:
    asked: ["Did you hear me ask the viewers to stay at home?", "Was it right to tell them that somebody had died?", "I tried to get you some peace at the end", "What did you think of my last word?"]
    when: [chapter == 3, flag.promised_on_air == quiet]
    say: "Heard. True, short, civil. Same as mine, with manners. Won't work. Glad it was said."
    more: "Six weeks. Somebody should've counted."
  promised_more_telly_3:
    asked: ["I'm sorry that I told them there'd be a series", "Did you hear me promise more programmes?", "I spoke out of turn at the microphone", "Are you angry about my last word on the air?"]
    when: [chapter == 3, flag.promised_on_air == series]
    say: "Heard. Stood a yard off. Six weeks of me, you gave away. Not signed, though. Still takes four. Could unsay it, at eight."
    why: "Man put a thing under your chin. Happens. Still said it."
    versions:
      - when: [decision.fame != none]
        say: "Heard. Stood a yard off. Six weeks of me, you gave away. Took four to settle it, though. Not you. Done now."
  asked_all_to_soup_3:
    asked: ["Do you mind that I invited the whole country to lunch?", "I promised the viewers a meal", "Was offering everybody soup a blunder?", "What did you think of my invitation?"]
    when: [chapter == 3, flag.promised_on_air == soup]
    say: "Lot of spoons. Could've been worse. Feeding's a job. Has an end. Yard only."
    more: "She'd have said it. Then blamed you."
