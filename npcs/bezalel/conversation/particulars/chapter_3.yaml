# Small things that Bezalel can be asked about what happens in and before chapter 3.

conversation:
  did_it_work:
    asked: ["Did the noise get Odile to sleep?", "Did your hammering do her any good?", "Was she easier for hearing the anvil?", "How did you know that it worked?", "did the hammering help her sleep", "did it help her sleep?"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Ten minutes, the gardener said. Then off. Grew up over hammers. Stop, she woke. So didn't stop."
  she_knew_who:
    asked: ["Did Odile realise who was at the anvil?", "Was the hammering her idea or yours?", "Did she ever thank you for the nights?", "How did the night work begin?", "did odile know it was you making the noise", "did she know it was you hammering", "did odile know it was you hammering", "did she know it was you out there", "did she ask you to hammer or did you just start"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Never asked me. Said it was too quiet. I started that night. She knew. Knew my stroke. Never mentioned it, either of us."
    why: "Mention it, she'd have had to say stop."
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
    asked: ["Where did Frost get your story?", "Had you met the reporter before?", "Do you suspect anybody of talking?", "Somebody must have tipped her off", "who do you think told the reporter", "who told nadia", "how did the reporter find out", "who could have told the reporter", "who could have told her about the nineteen nights", "had you ever seen nadia frost before today"]
    when: [chapter == 3]
    hidden: true
    say: "Don't know. Never saw her before the gate. Not me. Not the gardener, he'd sooner die. So, outside. Somebody who came near, nights."
    versions:
      - when: [variant.frost == night_desk]
        say: "Don't know. Never saw her before the gate. Not me, not the gardener. But she tapped it on my bench. Had the stroke right. Can't be told that. She's heard it."
        hidden: true
  coach_sent:
    asked: ["I'm sorry I set the coach party on you", "It was me who announced that you'd shout", "I used you to empty the east wing", "Fifty people burst in because of me", "sorry for sending that coach party at you"]
    when: [chapter >= 3, chose.siege_coach.crush == smith]
    hidden: true
    say: "Knew it was you. Fifty. They clapped. Saved her birds, the boy says. All right. Once."
  kept_it_back:
    asked: ["I didn't sell you to Frost", "The reporter got nothing about you from me", "I kept your nights out of the bargain", "Do you know what I refused her up the tower?", "i didnt give her your story"]
    when: [chapter >= 3, flag.frost_settled, not flag.sold_smith]
    hidden: true
    say: "Know you didn't. Would've been easy. Cheapest thing you had. Won't forget."
    versions:
      - when: [flag.smith_told]
        say: "Not to her, no. Then nodded me into it, on the air. Comes out the same."
        hidden: true
  old_clapper:
    asked: ["Who forged the old clapper in the storeroom?", "There's a bell's tongue under the racks", "Is that long iron thing your work?", "Would you know your grandfather's mark?", "found a bell clapper in the storeroom, did you make it", "did you forge the clapper in the storeroom"]
    when: [chapter >= 3]
    hidden: true
    say: "Not mine. No bells in my time. Grandfather did the clappers. Mark's under the ball. Bring it, I'll know by thumb."
  celeste_on_frames:
    asked: ["What did you think of Celeste's speech about you?", "She praised your corner to two million people", "Thirty years of not being looked at, she said", "Was Celeste right about frames?", "did you hear what celeste said about your frames", "how did it feel hearing celeste praise your frames"]
    when: [chapter >= 3, flag.celeste_shone]
    hidden: true
    say: "Heard. Picked the right corner, too. Didn't know she'd looked. Made everybody else look, mind. Still. Accurate."
  pupils_now:
    asked: ["Are any of your learners any good?", "Is teaching as bad as you feared?", "Do the Saturday classes wear you out?", "How do you stand beginners in here?", "How are the pupils coming along?", "do you hate having pupils", "i think youre starting to like the pupils"]
    when: [chapter >= 3, flag.workshops]
    hidden: true
    say: "They talk. Hold the wrong end. One or two listen to the iron. Don't hate those. Miss the quiet. Coal hole's quiet."
  driven_out:
    asked: ["Could the sightseers drive you away?", "Would you give up the forge to get some peace?", "How much more of this can you take?", "Promise me you won't walk out", "would you leave if the crowds kept coming"]
    when: [chapter >= 3]
    say: "No. Was here first. They've homes to go to. I've a fire to keep in. Might work nights."
  made_to_tell:
    asked: ["I'm sorry I nodded at you to tell it", "Do you resent having to say it on the air?", "That story was yours and I gave it away", "Was it wrong of me to let you speak?", "I shouldn't have made you tell it on television", "are you mad i made you tell it"]
    when: [chapter >= 3, flag.smith_told]
    hidden: true
    say: "Said please. You nodded. My mouth, though. Could've kept it shut. Not angry. Just had one thing, and now haven't."
  why_keep_strip:
    asked: ["Why hold on to a spoiled piece of iron?", "Will you ever throw the strip away?", "What's to become of that bar?", "Couldn't you forge it into something?", "why did you keep the strip of iron", "why keep that bit of iron", "what will you do with that strip of iron"]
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
  rent_book:
    asked: ["Do you hold the rent against me?", "I'm sorry I made you a tenant", "Is the quarter's money a struggle?", "It was wrong to charge for a gift", "are you angry with me about the rent", "i should never have suggested charging you for the forge", "still sore about the rent", "im sorry about the rent", "I feel terrible about the rent, that was my fault.", "why is the rent book nailed up", "are you keeping up with the rent this winter"]
    when: [chapter >= 3, term.forge_rent == agreed]
    hidden: true
    say: "Can afford it. Not the money. Was given, now it's let. You needed a vote, I was handy. Minded. Mind less, you saying so."
  given_the_forge:
    asked: ["How did Odile come to give you the forge?", "What were her words when you shook hands?", "Was the smithy really a present?", "Was nothing ever put in writing?", "what did odile say when she gave you the forge", "is it true she gave you the forge"]
    when: [chapter >= 3]
    say: "\"Yours while you keep it lit.\" Shook. Then, \"Well, light it.\" Nothing written. Didn't need to be."
  last_night_of_it:
    asked: ["How did the nights of hammering end?", "Do you mind that you went on after she'd died?", "What did you do the night after?", "Should Marcus have stopped you earlier?", "do you wish marcus had come across sooner", "what happened on the twentieth night"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Gardener came at six. She'd gone at ten past five. Don't grudge it. Hour more of her, for me. Next night, woke at two. Boots on. Sat there."
  tongs_felled:
    asked: ["I'm sorry I knocked your tongs down", "I never meant you to say it on the air", "It was the only way to make Gil let go", "Were any of the tongs damaged?", "i'm sorry about the tongs, i only wanted him to put it down", "im sorry i made you shout on television"]
    when: [chapter >= 3, flag.tongs_down]
    hidden: true
    say: "Know why you did it. He dropped it. Good. Then I shouted, on cue, and they cheered. That's mine to mind. Tongs will straighten."
  heard_through_wall:
    asked: ["I listened to you all those nights without understanding", "I took it for a rush job", "I should have guessed what the noise was", "I lay in the lodge cursing that anvil", "i heard you through the wall those nights and never knew", "I heard you through the wall and thought you were behind with an order.", "i thought you were behind with an order"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Meant you to. Never been behind in my life. Kept you awake, I expect. Sorry for that part."
  kept_going:
    asked: ["How did you last nineteen nights?", "Weren't you exhausted by day?", "When did you rest, that September?", "Didn't your arm give out?", "how did you keep going for nineteen nights", "how did you work days after being up all night"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Changed hands. Two till morning, then the day's work. Slept dinner times, on the sacks. Arm wasn't the hard part."
    why: "Hard part was keeping it even. Wanted to hit harder."
  kind_thing:
    asked: ["What you did for Odile was beautiful", "Few people would have done that for her", "You gave her rest when nobody else could", "I think the world of you for those nights", "that was a kind thing you did for her", "thats the kindest thing i ever heard of anybody doing"]
    when: [chapter >= 3]
    hidden: true
    private: true
    say: "Wasn't kind. She needed a noise. I had one. (He turns something over on the anvil.) Enough, now."
  boy_and_rivet:
    asked: ["How did Dex do on the broadcast?", "Was the lad's rivet any good?", "You told Dex not bad", "Are you pleased with the boy?", "were you proud of dex today", "dex did well with that rivet didnt he"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Stood still. Hated it. Watched my bench the whole time. Good lad."
    versions:
      - when: [flag.dex_shone]
        say: "Tight rivet. Elbow was out, then it wasn't. Said not bad. Meant more. Don't tell him, he'll leave."
        hidden: true
  words_on_towels:
    asked: ["Do you mind being on a tea towel?", "Ines has printed your words on five hundred cloths", "How do you like your catchphrase for sale?", "Have you been given one of the souvenirs?", "does it hurt seeing GET OUT on a tea towel"]
    when: [chapter >= 3]
    say: "Said it once, to one man, for a reason. Now it dries cups. Her own money, though. Hem's straight. Hope they sell."
  money_off_him:
    asked: ["How do you feel about the money you're bringing in?", "You're the goose that lays the golden eggs", "Strangers want to give us donations because of you", "The gallery could get rich on you", "youre making us a fortune", "people are ringing up to send money, how do you feel about that"]
    when: [chapter == 3]
    hidden: true
    say: "Thirty years of frames, nothing. Two words, a queue. If there's money, put it on the roof. Don't tell me the figure."
    versions:
      - when: [flag.smith_told]
        say: "Heard the telephone. Wasn't for sale, that. Can't send it back, I suppose. Roof, then. Over her birds. Don't tell me the figure."
        hidden: true
  six_episodes:
    asked: ["Could you bear a whole series?", "What if the cameras stayed six weeks?", "Would you appear in the programme?", "What will you do if they sign the contract?", "would you do a tv series", "could you stand six episodes of this"]
    when: [chapter == 3, decision.fame == none]
    say: "No. Not my vote, though. They sign, I'll work. Won't speak. Six weeks of my back."
  say_it_for_me:
    asked: ["Go on, tell me to get out", "Do the catchphrase", "Shout at me like in the video", "Will you say your famous line?", "say get out for me"]
    when: [chapter >= 3]
    say: "No. You've not touched anything."
    why: "Say it for fun, it's no use when I need it."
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
  before_here:
    asked: ["Where did you work before Varga's?", "What were you doing until 1994?", "Did you always make frames?", "What was your trade as a young man?", "what did you do before the thirty years here"]
    when: [chapter >= 3]
    say: "Farm forge. Father's. From fourteen. Shoes, harrows, gates. Eighteen years of that. Then a hinge wanted doing here."
  bolt_for_forge:
    asked: ["Would a bolt on the forge help?", "Shall we lock your door against them?", "Dex could make this place secure", "Do you want to be shut in?", "want a bolt on that door"]
    when: [chapter == 3]
    say: "Yes. Never needed one. Inside, shoulder high. Boy's got one on him. Help him with the birds, he'll put it up."
    versions:
      - when: [flag.drawings_safe]
        say: "Got one. Boy put it up, passing. Bit low. Works."
  after_broadcast:
    asked: ["How are you, now the cameras have gone?", "That broadcast must have shaken you", "Do you need anything, after Gil Tandy?", "You look done in by the television", "Are you okay after that interview?"]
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
    asked: ["What do you think of Dex's hopper?", "Does the dustbin feed the fire properly?", "Do you miss me bringing the coal?", "I've been replaced by a bin", "do you like the hopper dex made"]
    when: [chapter >= 3]
    say: "It's a dustbin. Works. Six coals, on time. Coughs. Doesn't say good morning. You could still look in."
  sold_to_frost:
    asked: ["I'm sorry I gave Frost your story", "It was you or Ines", "I told the reporter that it was true", "Can you forgive me for the website?"]
    when: [chapter >= 3, flag.sold_smith]
    hidden: true
    say: "You or the ledger, I heard. Girl's young. Needs her name. I'd maybe have said yes. Wasn't asked."
  strip_in_two:
    asked: ["I'm sorry that Gil broke the strip", "I stood there and let him snap it", "Can the two halves be joined?", "I should have moved when he picked it up"]
    when: [chapter >= 3, flag.strip_broken]
    hidden: true
    say: "Too thin to weld. Burn away. You were a yard off. So was I. Neither moved."
  left_to_tv:
    asked: ["I'm sorry I missed the broadcast", "Why did you walk out of the forge?", "I heard that the presenter fanned himself", "I should have been with you on the air"]
    when: [chapter >= 3, missed.forge_live]
    hidden: true
    say: "Fanned himself with it. I went out. Was that or hit him. Looked for you first."
  covered_at_gate:
    asked: ["Did you mind my fib to the reporter?", "I told Frost you were late with some frames", "Did she believe my excuse at the gate?", "I tried to cover for you"]
    when: [chapter == 3, flag.lied_to_frost]
    hidden: true
    say: "Don't hold with lies. Held with that one. She didn't believe it. Good of you, still."
  said_please:
    asked: ["I'd never heard you say please before", "Why did you beg Gil Tandy?", "You were frightened when he flexed it", "What made you plead on the air?"]
    when: [chapter >= 3, played.forge_live, not flag.sold_smith]
    hidden: true
    say: "Had it by the split. One more bend. Only word I had that I'd not used."
  on_gil_tandy:
    asked: ["What do you make of Gil Tandy?", "Is the presenter a fool?", "Did you take to the television man?", "That host can't keep his hands still"]
    when: [chapter == 3]
    say: "Plated. Nothing under. Hands wander. Picks things up without looking. Wouldn't last a morning."
  your_brother:
    asked: ["Did you mind being called your own brother?", "Is the window better now?", "I told them that the real smith comes later", "Has my trick kept the faces off?"]
    when: [chapter >= 3, flag.forge_window_clear]
    hidden: true
    say: "Worked. One came back, asked if I was jealous of him. Said yes."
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
  bench_cut:
    asked: ["Did you hear what happened to Marcus's bench?", "A tripper carved his name at her end", "Your fans have hurt the gardener", "Could you do anything for her seat?"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "Heard. Came to see me, that man. So it's mine, partly. Wood, though. Can't help wood. Go and stand by him."
