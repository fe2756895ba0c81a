# Small things that Bezalel can be asked about what happens in and before chapter 1.

conversation:
  fire_relit:
    asked: ["I've relit the forge", "The fire is burning again", "Did I lay it properly?", "There's smoke from your chimney again", "You can get back to work now", "i got your fire going again", "your fires lit again btw", "i got your fire going again, hope thats alright", "i relit the forge, is that alright with you"]
    when: [chapter == 1]
    say: "Saw the smoke. Drawing well. Obliged. Good for nine hours from when it's fed. Don't wait for the ninth."
    more: "Three matches is fair. She took a box."
    versions:
      - when: [hour < 13, timer.fire > 0]
        say: "Not been out. Not yet. Good for nine hours from when it's fed. Don't wait for the ninth."
      - when: [timer.fire == 0]
        say: "Not now, it isn't. Out. Shavings, sticks, coal. Then tell me."

  why_it_went_out:
    asked: ["How did the forge come to go cold?", "Couldn't you have fed it yourself?", "Was it my fault the fire died?", "Why just sit there instead of relighting it?", "Is it chilly without the hearth going?", "why did you let the fire go out", "why did the fire go out", "are you cold with the fire out", "why has your fire gone out", "why did your fire go out", "why's your fire out", "why has the forge gone out", "why did you let it go out", "why did the forge go out"]
    when: [chapter == 1]
    say: "Not fed, it dies. Can't shovel and hit. Nineteen years, you've seen to it. She'd shout, you'd come. Nobody to shout now. Cold's no matter. Idle is."
    why: "Could light it myself. Then nobody'd come in."
    versions:
      - when: [hour < 13, timer.fire > 0]
        say: "Hasn't. Will, if it's not fed. Can't shovel and hit. She'd shout, you'd come. Nobody to shout now."
        why: "Could feed it myself. Then nobody'd come in."

  fire_in_her_letter:
    asked: ["Why did Odile put your fire in her letter?", "Her last instructions mention you", "What was the forge to her?", "She left orders about keeping it lit", "why does her letter tell me to keep your fire in", "She told me to keep your fire in. Why did it matter so much to her?", "She asked me to keep your fire in. It was in her letter.", "she told me in her letter to keep your fire in", "why did odile tell me to keep your fire in", "why did she care so much about keeping your fire in", "why did she care so much about the fire", "She told me in her letter to keep your fire in. Why did it matter so much to her?", "why did she care so much about your fire", "she told me to keep your fire in", "why did odile want the fire kept in", "why did she ask me to keep your fire in"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Did she. (He turns something over, and turns it back.) Looked for the smoke, mornings. First thing. Smoke up, place going. And knew I'd not ask you."
    more: "Spell my name right? Good."

  low_at_lunch:
    asked: ["What was the matter with you in the kitchen?", "You seemed low at the meal", "Why were you staring into a cold mug?", "Was lunch hard for you?", "what upset you at lunch", "you looked a bit lost at lunch", "you hardly touched your tea at lunch"]
    when: [chapter == 1, played.first_meal or missed.first_meal]
    hidden: true
    say: "Kitchen does it, when I'm in there. Where her bed was. And no work in my hands. Don't know where to put them."
    more: "Passed. Mostly."

  after_well:
    asked: ["What was the rest of your funeral speech?", "Why did you stop at one word?", "They say yours was the best tribute", "Will you tell me the lines you didn't say?", "Was \"Well\" all you had?", "what were you going to say after \"well\"", "what did you want to say at the funeral", "what did you want to say after \"well\"", "what did you mean by \"well\" at the funeral", "I hear your speech at the funeral went down well.", "why did you only say well at the funeral", "what comes after \"well\"", "what did you mean by well", "i heard yours was the best speech", "what else would you have said at the funeral", "that all you said at the funeral?", "i hear your funeral speech went on a bit", "what would have come after \"well\"", "what would you have said after \"well\""]
    when: [chapter >= 1]
    say: "Had four lines. Got as far as \"Well.\" Looked up, all those faces. Rest was for her anyway. Said it after, to the bench. Not saying it twice."
    more: "Told it went down all right. Short, see."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Rest was hers. You had the \"Well.\""

  never_cast:
    asked: ["Were you ever a bell founder?", "Did you see them pour?", "Was this place truly a foundry once?", "Could you cast a bell yourself?", "did you ever cast bells here", "did you ever make bells here", "do you remember when they made bells here", "Did they really used to make bells here?", "do they still make bells here", "did you ever see them pour a bell here", "did you make bells", "have you ever cast a bell", "could you cast a bell if you had to", "did you cast agnes", "did you ever cast a bell", "were you here when they poured bells", "did you ever cast a bell here", "were you here when they still cast bells", "could you still cast a bell"]
    when: [chapter >= 1]
    say: "Bells here two hundred years. Pouring stopped before I was born. Never cast one. That's bronze, and founders. I'm iron, and a hammer. Grandfather made their clappers."
    more: "Would have liked to see it. Once."

  last_paid:
    asked: ["Does the gallery owe you money?", "Are your dockets being settled?", "Have you had anything since she died?", "Are you working for nothing just now?", "when were you last paid", "how long since you were last paid", "are you owed money too", "are you being paid at the moment?", "has anybody been paying you"]
    when: [chapter == 1]
    say: "Paid for the last frame. On the day, she saw to that. Docket or two gone in since. Ines has them. Not pressing. Ironmonger first."
    more: "He's a shop to keep. I'm cheap to run."

  ironmonger_unpaid:
    asked: ["Why won't the ironmonger deliver?", "What's the bill for your charcoal?", "Why must I carry the sack myself?", "Is the fuel account in arrears?", "how long has the ironmonger gone unpaid", "how much is owed on the charcoal", "why hasnt the ironmonger been paid", "how much do we owe the ironmonger", "why hasnt the charcoal guy been paid", "how long since the ironmonger was paid", "how much is the ironmonger owed", "how much do we owe the shop", "whats the ironmonger owed"]
    when: [chapter == 1]
    say: "Not been paid. Months. Ines has the figure. Some hundreds. Nobody's fault, no money. He'll put a sack out. Won't bring it over. Fair."
    more: "Say good morning to him. Costs nothing."

  charcoal_brought:
    asked: ["What do you need charcoal for today?", "Was that the right sack?", "Won't ordinary coal do?", "Is one sack enough?", "how long will one sack of charcoal last", "how long will one sack of charcoal last you", "how much charcoal do you need"]
    when: [chapter == 1]
    say: "Welds. Coal's dirty, gets in the joint. One sack, a fortnight, if the boy doesn't cook on it."
    why: "Sulphur. Can't see it. Joint lets go in a year."

  frames_on_bench:
    asked: ["What are those half-made frames for?", "Which pictures are you framing?", "Who ordered the ones along the bench?", "Will you finish her last order?", "what are the frames on your bench for", "whose picture is that half made frame for", "who are the half finished frames for", "who are the half made frames for", "who are those frames for"]
    when: [chapter == 1]
    say: "Her order. Last one. Never said what was going in them. Finishing them anyway. Order's an order."
    why: "Nobody's cancelled it."

  proudest_frame:
    asked: ["Which of your frames is the best?", "Was the heron's frame your work?", "Have you a favourite among the forty birds' frames?", "Did you make the surround for the heron drawing?", "which frame are you proudest of", "did you frame the heron"]
    when: [chapter >= 1]
    say: "Framed all forty birds. Heron's was best. Thinnest bar I ever drew. Meant not to be seen. Wasn't. Know it anywhere."
    why: "Bird stands on one leg. Frame had to look as easy."

  locks_ordered:
    asked: ["Why did Odile want four locks on the vault?", "How long ago did you make the locks?", "What did she say when she ordered them?", "Wouldn't one lock have done?", "when did odile ask you to make the four locks", "why did she ask you for four locks?", "why four locks", "when did she ask you to make the four locks", "you made the locks right", "why four keys", "when did she ask you to make the keys", "did you make the four locks", "When did she ask you for the locks?", "how did you make the four locks", "when did she ask you to make the locks", "what did odile say when she ordered four locks", "did odile tell you why it had to be four keys", "what did she tell you when she ordered the locks", "Why did Odile order four locks?", "What did she say when the door was finished?", "Did she explain the design?", "why did she want four locks", "what did she say when she collected the four keys", "what did she say when she ordered the locks"]
    when: [chapter >= 1]
    say: "Years back. Put four old keys on my anvil. Said, \"Make it so nobody can do it alone.\" Asked no more. Took a winter. Saw why at the graveside."
    more: "Finished, she tried it by herself. Couldn't. Said, \"Good.\""

  one_key_turned:
    asked: ["Does a single key do anything?", "Can one cousin open it alone?", "What if only three turn theirs?", "Will trying it alone damage the lock?", "what happens if someone turns just one key", "does one key do anything", "somebody tried their key in the vault"]
    when: [chapter >= 1]
    say: "Clicks. Lifts its quarter of the bar. Drops it again. No harm. Do it all night if they like. Wants all four, together."
    why: "Built in. Each feels it nearly give."

  no_fifth_key:
    asked: ["What if a key goes missing?", "Did Odile keep a key of her own?", "Is there another key besides the four?", "Could you cut a replacement?", "is there a fifth key", "what if someone loses a key", "could you make a spare key if somebody lost one", "is there a spare key", "what happens if one of them loses a key", "did you keep a spare key", "could you make a spare key", "what happens if one key goes missing"]
    when: [chapter >= 1]
    say: "Four. No fifth. No pattern kept, she watched me burn it. One's lost, they look for it. All four of them. Do them good."
    why: "Spare gets used. Then it's one person's door."

  keys_open_what:
    asked: ["What are the cousins' keys for?", "Which door do those keys fit?", "What were they handed at the graveside?", "Are they keys to the building?", "what do the four keys open"]
    when: [chapter >= 1]
    say: "Vault. Far end of the hall, by the grate. Four locks, one each. Open nothing else. Rest of the keys are on you."
    more: "Heavy, for keys. Hard on a pocket."

  who_tried_lock:
    asked: ["Who was clicking at the vault?", "One of them has had a key in your lock", "Did you hear that noise from the hall?", "Does it bother you, them fiddling with it?", "someone has been trying the vault door", "did you see who tried the lock", "someones been trying your lock", "somebody was trying the vault on their own just now", "someones been trying the vault door", "somebody was trying their key in the vault earlier"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "Didn't see. Know the sound. One key, turned gently, several times. Not a thief. Somebody seeing if it's true. Leave them be."
    why: "Thief hurries. This one waited between goes."

  eats_standing:
    asked: ["Why won't you sit down to eat?", "Wouldn't you like a chair at lunch?", "You never join them at the table", "Do you always have meals on your feet?", "why do you always eat standing up", "why do you eat standing up", "do you ever sit down", "why are you eating standing up"]
    when: [chapter >= 1]
    say: "Habit. Iron won't wait for pudding. And sit down, you're company. Get passed things. Asked things. Standing, you're only on your way."
    more: "She put a chair behind me once. Left it there a year."

  stuck_up_for:
    asked: ["Why did you step in when they were quarrelling?", "Good of you to defend her", "You told Dex to leave Celeste be", "I thought you never took sides", "it was kind of you to stick up for celeste", "why did you take dex's side"]
    when: [chapter == 1]
    hidden: true
    say: "Not a side. See one getting hit past what's useful, I say stop. Do the same for any of them. Iron's the same. One blow over, it splits."
    why: "She used to. Job's vacant."

  mind_talking:
    asked: ["Does my chatter bother you?", "Shall I be quiet?", "Would you prefer silence?", "Is it all right to keep asking you things?", "do you mind me talking or would you rather have quiet", "I don't mind if you'd rather not talk. It's nice and warm in here."]
    when: [chapter >= 1]
    say: "Talk. Not while I'm hitting. Right side, left's deaf. Needn't expect much back. Quiet's been a bit long, lately."
    more: "Weather's a good one. Has an end."

  wont_lobby:
    asked: ["Would you have a word with Dex about the vote?", "Dex would listen to you", "Help me bring the boy round", "Can you lean on one of them for tonight?", "can u talk to dex for me"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "No. He'd do it because I said. Wouldn't hold. Ask him his price yourself. While he's working. It'll be about the talking."
    why: "Yes that's borrowed has to go back."

  in_the_pit:
    asked: ["What's under the table in the hall?", "Have you been down the casting pit?", "Is anything hidden beneath the lid?", "How deep is the hole where they poured?", "is there anything down in the casting pit", "what is under the lid of the casting pit"]
    when: [chapter >= 1]
    say: "Sand. Black, old. Bits of mould. Been down once, to see to the lid. Two forks and a marble. No treasure."
    more: "Left the marble. Somebody's, that."

  copy_asker:
    asked: ["Which relative asked for clause nineteen?", "Who wants the place sold?", "Is the nephew after the building?", "Someone has had a copy of the will from Pell"]
    when: [chapter == 1, knows.default_clause]
    say: "Not told. Can guess. Lilies. Guess isn't a docket. Give him no crack to get a wedge in."
    why: "Not handled it. So don't stamp it."

  clipboard_smith:
    asked: ["Did you see the man measuring the gate?", "Who sent that fellow with the clipboard?", "What would a surveyor want here?", "Celeste sent a stranger packing"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "Not mine. Nine foot four, that gate. Could have asked. Man who doesn't ask isn't mending it."
    more: "Clean boots. Looked at everything, touched nothing."

  slates_smith:
    asked: ["Did you hear the slates fall?", "A piece of the roof has come away", "Was that Dex's fault?", "What made the roof slide?", "Did you expect the slates to come down?", "Was that slide off the east wing a surprise?", "Will more of the roof go?", "Is the boy to blame for the fall?", "did you see that roof fall coming"]
    when: [played.slates]
    hidden: true
    say: "Heard. Deaf side, too. Knew they'd go, not which day. Nails, not the boy. Rusted through before he was born. Tell him I said."
    more: "More to come. Don't walk under the eaves."

  obituary_smith:
    asked: ["Have you read the obituary?", "The paper forgot Felix", "They named only three grandchildren", "Was the notice any good?"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Three. Should be four. Made the locks, I'd know. Bad work. Somebody tell him he was counted here."
    why: "Felix. He'll say it's nothing. Then read it again."

  seventh_smith:
    asked: ["Did you hear Felix laid a place for her?", "Was it daft to set seven plates?", "Could you straighten her bent fork?", "Should her place be cleared for good?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Hands go on after. Mine made her a hook, Monday. Leave him be. And nobody's straightening that fork."
    more: "Hook's in the drawer. Good hook. Nobody to be rude about it."

  doorpost_words_smith:
    asked: ["Did she get the four words on the doorpost right?", "Why is Felix the door?", "Hall, office, roof and door: what do they mean?", "What would she have written for you?"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "Right, all four. Door's no insult. Only part that works every day. Me, she'd no need. Know where I go."
    more: "Weeks choosing. Lay there looking at it."

  timer_smith:
    asked: ["Should speeches be timed?", "Is Dex's egg timer a good idea?", "Would three minutes be enough for Celeste?", "How long should a person talk for?"]
    when: [chapter == 1]
    say: "Three minutes. Generous. Four heats, that. She'll smart. Then she'll get good."
    why: "Short bar, you put every blow where it counts."

  cheque_book_smith:
    asked: ["Should Ines keep the only cheque book?", "Is it fair to make Dex ask for nails?", "Who ought to hold the purse?", "Would one signature on everything work?"]
    when: [chapter == 1]
    say: "One book, one hand. Sound. Boy won't like asking. Can have nails off me. No form."
    why: "Two hands on one hammer, somebody loses a thumb."

  notepaper_smith:
    asked: ["Should Celeste's name go on the notepaper?", "Is the letterhead a fair price for her vote?", "Does top billing matter?", "What about Felix being \"and Family\"?"]
    when: [chapter == 1]
    say: "Paper. Cheap. Comes out of Felix, though. Mine goes underneath, where it's not seen. Suggest that. She won't."
    why: "Work's good, they turn it over and look."

  plinth_smith:
    asked: ["Was Dex wrong to saw up the plinth?", "Have you seen his ramp?", "Who's right in the plinth quarrel?", "Should I take the blame for him?"]
    when: [chapter == 1]
    say: "Good ramp. Not his wood. Both true. Don't put your mark on another man's work. Bad or good."
    more: "Straight cut, mind. Freehand."

  row_heard_smith:
    asked: ["Did you hear them shouting?", "Who was arguing earlier?", "Does the quarrelling disturb you?", "Tempers are short today"]
    when: [chapter == 1]
    say: "Get the noise. Not the words. Use of being deaf. First day. New joints creak. Go in if it goes quiet."
    why: "Shouting's still joined at one end."

  crape_smith:
    asked: ["Did you see Marcus take the black off the bell?", "Agnes is out of mourning", "Was it too soon to remove the crape?", "Marcus stayed up the ladder a while"]
    when: [chapter == 1, flag.crape_down]
    hidden: true
    say: "Saw. Went in, so he'd not be watched. Time it came off. Holds the wet. You footed the ladder. Right."
    more: "Folded it in four. Took his time over the corners."

  lunch_rule_smith:
    asked: ["Does the lunch rule apply to you?", "Do you mind being called to the kitchen at one?", "I wrote that nobody eats alone", "Will you come when Felix beats the saucepan?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "Says nobody. I'm somebody. So I'll come. Lose a heat by it. Felix will dent a pan over it."
    why: "One link open, no chain. Just a hint."

  hook_left:
    asked: ["Is that picture hook for me?", "Thank you for the hook", "What should I do with the little hook you made?", "Why did you leave an offcut out?"]
    when: [chapter == 1, played.hook]
    hidden: true
    say: "Offcut. Had the heat spare. Take it or don't. Holds forty pounds. Somebody here will want to hang something."
    more: "Into the joint, not the brick."

  off_like_milk_smith:
    asked: ["She wrote that the cousins go off like milk", "Her letter says not to leave them alone", "Was she right that they'll each blame the others?", "She told me to be useful and not flatter"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Right, as usual. Four irons, one fire. Keep turning them. One you forget is the one that burns."
    more: "Quiet one's generally it. Check the quiet one."

  dex_on_roof_smith:
    asked: ["Why did Dex miss the reading?", "The boy's been on the roof since six", "Is Dex hiding up there?", "Should someone fetch Dex down?"]
    when: [chapter == 1]
    say: "Roof needed it. So did he. I'd a frame that couldn't wait, same morning. Let him be. Comes down for bacon."
    why: "Hear it read, she's dead. Stamped. Up there, only slates."

  tonight_smith:
    asked: ["Will they agree tonight?", "How do you rate this evening's chances?", "Who will hold out at the first council?", "Is the meeting going to end in a row?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Might. Small job, ground rules. Good one to learn on. Boy'll stick. Don't hit harder. Find where he's hot."
    why: "Say \"rule\", boy hears a bolt go over."

  bank_smith:
    asked: ["Did you hear the bank rang?", "Ines took a bad telephone call", "Is the bank closing in?", "Should someone see to Ines?"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "Heard it ring. Long time. Three of them nearer than she was. Go and stand by her. Don't say it'll be fine."
    why: "Seen the figures, Ines. Knows filler from weld."

  wreath_smith:
    asked: ["What's this quarrel over the wreath?", "Why is Ines sore at Felix?", "Who paid for the funeral flowers?", "Did Felix take the credit?"]
    when: [chapter == 1]
    say: "Her money. His name. Dead in a week, either way. Not about the wreath. Let her finish saying it."
    why: "Paid for a lot, that girl. Nobody's read the card."

  handyman_smith:
    asked: ["Did Celeste really call Dex the handyman?", "Is handyman an insult?", "Why does that word hurt the boy so?", "Should she apologise to him?"]
    when: [chapter == 1]
    say: "So I hear. Word's sound. Cut short, though. Left off \"cousin\". She knows. Hasn't said. Wants saying."
    why: "Handyman can be let go."

  cake_smith:
    asked: ["Would you like some of Felix's seed cake?", "Will cake keep the peace?", "Felix has cut four equal slices", "Do you care for caraway?"]
    when: [chapter == 1]
    say: "No. Gets in the teeth. Four slices, anyway, I'm not one. Sound idea. Stops the mouth."
    more: "Mine to Ines. Not been stoked at all."

  tarp_smith:
    asked: ["Will Dex's tarpaulin hold?", "Is a sheet over the roof good enough?", "The boy is covering the leak with a tarp", "Would you call that a repair?"]
    when: [chapter == 1]
    say: "Bodge. Honest one. Doesn't pretend to be slate. Month, if he battens it. He will."
    more: "It'll flap, nights. Long as I hear it, it's on."

  parcel_smith:
    asked: ["Did you see the bulbs that came for Odile?", "Marcus had to sign for her parcel", "She ordered plants for next year", "Is Marcus all right after the post?"]
    when: [chapter == 1, played.parcel]
    hidden: true
    say: "Saw him carry it. Like it was hot. She knew she'd not see them. Ordered them so he'd have to. Leave him an hour. Then go."
    more: "Take a trowel. Tool in hand, nobody's looked at."

  all_frames_1:
    asked: ["Is every frame here your work?", "Does anyone help you with the framing?", "Who made the iron round the pictures?", "How many frames have you turned out?", "do you make all the frames yourself"]
    when: [chapter >= 1]
    say: "Every iron one. Thirty years. Nobody else touches them. Gilt ones came with the pictures. Not mine. Wouldn't want it thought."
    more: "Never counted. Spike would know."
  which_way_1:
    asked: ["Which of the three plans would you pick?", "If you had a vote, how would you cast it?", "Do you care who runs the place?", "Patches, meetings or the eldest?", "Any preference for tonight?", "which way would you go tonight if it was up to you", "does it matter to you who ends up in charge", "mondays, a patch each or queen celeste?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Mondays, if pushed. Little knocks, often. Don't much care which. Care that it's all four. Middling plan, well joined, holds. Good one, forced, doesn't."
    more: "Whoever it is, they stay out of my tongs."
  charcoal_coming_1:
    asked: ["What did you want fetched from the square?", "I'll bring your sack over soon", "I haven't been for the charcoal yet", "Where do I pick up your fuel?", "Is the charcoal urgent?", "ill try and get your charcoal", "what was it you needed from town", "sorry, not got your coal yet"]
    when: [chapter == 1]
    say: "Charcoal. One sack. Put out at the ironmonger's, across the square. If it's not in yet, no harm. Weld can wait. Rather it came than was promised."
    more: "Lift with the knees. Keep it dry."
  write_it_down_1:
    asked: ["Why should Dex keep a record of what he spends?", "Were you and Dex arguing about forms?", "Do you side with Ines on paperwork?", "Is a docket for screws really needed?", "why do you want dex to write things down"]
    when: [chapter == 1]
    say: "Write it down, it's written down. Can't argue with a docket. Boy thinks paper's against him. Only witness he'll get."
    why: "Gets blamed for things. Docket's quicker than sulking."
  oi_1:
    asked: ["Why did you say \"Oi\"?", "Why did you snap at Celeste?", "Were you sticking up for Dex?", "That was a sharp word from you", "why did you say oi to celeste", "what was the oi for", "why did you say oi to ines"]
    when: [chapter == 1]
    hidden: true
    say: "Say it when a blow's going in crooked. Anybody's. Means enough. Not cross after. Shortest tool I've got."
    more: "Generally works. Had to say it twice, once."
  marcus_coping_1:
    asked: ["Is the gardener managing without her?", "Are you keeping an eye on the old man?", "He's taken her death hard, out in that garden", "Is the gardener grieving badly?"]
    when: [chapter == 1]
    say: "Upright. That's all. Still in the tie. Hoe's come to me twice this week. Wasn't blunt. Did it anyway."
    more: "Six o'clock's the bad one. Be in the garden."
  cold_mug_1:
    asked: ["Why do you let your tea go cold?", "Aren't you going to drink that?", "Shall I get you a fresh mug?", "You've been nursing that cup for ages", "your tea's gone cold", "that mug has been cold for an hour"]
    when: [chapter == 1]
    say: "Always drink it cold. Never had a hand free while it's hot. With no work on, it's something to hold. Leave it. Not finished looking at it."
    more: "Felix keeps topping it up. Sets me back."
  my_fault_fire_1:
    asked: ["Am I to blame for the fire going out?", "I should have fed the forge sooner", "Sorry I let it die", "Are you cross with me about the fire?", "your fire's gone out, is that my fault", "Sorry the forge went cold on you", "I apologise for neglecting the hearth", "I should have fed your fire sooner", "Forgive me for the dead fire", "i'm sorry i let your fire go out"]
    when: [chapter == 1]
    say: "If it goes, yes. Your job. First day. Four of them pulling at you. Fires go out. No grudge. Shavings, sticks, coal. Every nine hours."
    more: "Once is a day. Twice is a habit."
  burn_plinths_1:
    asked: ["Would plinths do for fuel?", "Why not burn scrap wood in the forge?", "Can't you manage without charcoal?", "Could you use Dex's offcuts?", "couldn't you just burn celeste's plinths"]
    when: [chapter == 1]
    say: "Ply. All glue. Stinks, spits, no heat. Spoil the iron. Not mine to burn, besides. Boy's had the best of them anyway."
    more: "Charcoal. One sack. Ironmonger's."
  by_the_word_1:
    asked: ["Do you charge for each word?", "Are sentences rationed here?", "Could you manage a longer answer?", "Is talk extra?", "are you paid by the word"]
    when: [chapter == 1]
    say: "By the piece. Words are thrown in. That's why you get offcuts."
    more: "Had your ration. Don't spend them all."
  roof_nails_1:
    asked: ["Could you forge nails for the roof?", "Why not help Dex with the slates?", "Can't you make what the roof needs?", "Would your nails do better than the old ones?", "you could make dex some proper roof nails", "can you help dex with the roof"]
    when: [chapter == 1]
    say: "Wants copper. Iron's what went wrong. Rusts, slate drops. Can have hooks off me, brackets, ladder irons. Has only to ask. Hasn't. Borrows instead."
    more: "Leave them where he'll steal them. Works."
  dragged_to_lunch_1:
    asked: ["Do you resent having to come to lunch?", "Sorry my rule takes you from the anvil", "Would you rather eat on your own?", "Is one o'clock in the kitchen a nuisance?", "do you mind being dragged in to lunch every day", "do you mind having to eat with everyone now", "do you mind having to eat lunch with everyone now"]
    when: [chapter == 1, flag.rule_lunch]
    say: "Mind a bit. Lose a heat. Get looked at, chewing. Right rule, though. They need it. I'll stand by the door and be counted."
    more: "Don't lay me a place."
  three_keys_1:
    asked: ["Would three keys be enough for the vault?", "What if one cousin refuses to turn theirs?", "Can a majority open it?", "Does it truly need every key?", "can it be opened with only three keys", "can the vault be opened with only three keys", "what happens if only three keys are turned", "Must all the keys turn together?", "What if one of them is late?", "Would three keys shift it?", "How is the door worked?", "what if only three keys turn", "what happens if only three keys turn", "do the four keys have to turn at the same moment", "do all four keys turn at once", "do the keys have to be turned at the same time", "do the keys all have to turn at the same time", "what happens if only three keys go in", "do all four keys have to turn at once", "what if only three turn", "do the four keys have to turn at the same time", "what if only three of them turn their keys", "will it open with only three keys", "do all four keys have to go at once", "do the keys have to go at the same moment", "what happens if one of them wont turn their key", "what happens if one of them wont turn", "what if only three of them turn"]
    say: "Wants all four. Same moment, quarter turn. Three up, one down, bar jams. Nothing breaks. Stays shut."
    why: "Her order. Nobody left out."
    more: "She tested it. Brought three keys and a temper."
  cousins_sized_up_1:
    asked: ["How do you rate the four heirs?", "What's your opinion of the grandchildren?", "Sum up the new owners", "Are they any good, these four?", "what do you think of the cousins"]
    when: [chapter == 1]
    say: "One sees. One counts. One mends. One makes tea. Sound stock, all four. Been left out in the wet. Each thinks they're the bad bar."
    more: "None is. I've rung them."
  trust_which_1:
    asked: ["Which of the four would you rely on?", "Who is the soundest cousin?", "Is any of them dependable?", "Whose word would you take?", "which of the cousins do you trust"]
    when: [chapter == 1]
    say: "Depends on the load. Ines with money. Dex with a ladder. Celeste with a picture. Felix with bad news. None with all of it. That's why four."
    more: "Wouldn't swap them round."
  bell_crack_1:
    asked: ["What made Agnes crack?", "Why did the last bell fail?", "How does a bell split in the mould?", "Whose fault was the crack?", "how did the bell in the courtyard crack", "What cracked Agnes?", "Whose fault was the crack in the bell?", "Did you have a hand in casting her?", "What went wrong at the last pouring?", "how did the bell in the yard crack", "did you cast the cracked bell", "who cracked the bell", "how did the bell crack", "were you here when they poured the last bell", "why's the bell outside cracked", "how did the last bell crack", "how did the bell get cracked", "why is the bell cracked", "what cracked the bell in the courtyard", "Was Agnes cracked on purpose?", "Did the painter ruin the casting?", "Whose mistake split the bell?", "Was it a bad pour?", "was that bell cracked by bad casting or did someone do it", "was it tibor who cracked agnes"]
    say: "Cooled uneven. Outside shrinks, inside won't. Nobody hit her. Draught, they say. Somebody opened a door. Never said who. Decent of them."
    more: "Most things crack cooling. Not in the fire."
  her_things_b_1:
    asked: ["Should Odile's things be cleared out?", "The cousins want to pack up her belongings", "Is it too early to empty her rooms?", "Who's right about her stuff, Dex or Felix?"]
    when: [chapter == 1]
    say: "Leave it. Not eating anything. Still hot. Pick it up now, you'll drop it. Her mug stays on my bench, whatever's voted."
    more: "Spring. Ask then."
  tickets_b_1:
    asked: ["Should visitors pay at the gate?", "Would you charge admission?", "Celeste says twelve dollars and a badge", "Ought it to stay free?"]
    when: [chapter == 1]
    say: "She never charged. Not my say. Pay at a gate, they want their money's worth. Come and stand in my door. Watching."
    more: "Tin on a post. I'd make the post."
  cards_b_1:
    asked: ["Did you send a card?", "Have you seen Felix's pile of condolences?", "Should someone help with the thank-you letters?", "Has anybody written to you about her?"]
    when: [chapter == 1]
    say: "Sent none. Made the handles. Had none. Two hundred in that kitchen, one lad answering. Too much for one. Go and hold the other end."
  buckets_b_1:
    asked: ["Do the leaks harm your frames?", "What about all those buckets?", "Is the damp getting at the birds?", "Does the iron rust in the east wing?"]
    when: [chapter == 1]
    say: "Would, if let. Wax them monthly. Iron I can save. Paper, no. Seven buckets isn't a roof. Told her. She bought an eighth. It leaked."
    more: "Roof first. Everything else is under it."
  ines_b_1:
    asked: ["Is Ines overdoing it?", "How does Ines seem to you today?", "That office light is never off", "Should I be worried about Ines?"]
    when: [chapter == 1]
    say: "Overloaded. Not bending, either. That's the bad sign. Kind that goes all at once. Fetch what she asks. First time of asking."
    more: "Coffee. Put it down. Go."
  lilies_b_1:
    asked: ["What about the lilies in the hall?", "Who would send her lilies?", "Shall I get rid of those flowers?", "Can you smell the lilies from here?"]
    when: [chapter == 1, at.lilies == hall]
    say: "Nephew's. Knew she hated them. Smell them over the coal. Wouldn't miss them. Not mine to shift."
    more: "Don't burn well. Tried, other years."

  not_at_table_1:
    asked: ["Why weren't you at the table with them?", "Won't you join the family for the meal?", "Weren't you invited to the casserole?", "You could sit down with us, you know", "why dont you come to lunch"]
    when: [chapter == 1]
    say: "Family's table. Doesn't want a smith at it. Don't sit to eat, anyway. Come in if it's the rule. Eat by the door."
    why: "Her bed was in that kitchen. Table's too near where."
  charcoal_promise_1:
    asked: ["I haven't forgotten your sack", "I'll go over to the ironmonger's shortly", "Sorry the charcoal's taking so long", "Your fuel is next on my list", "i'll get your charcoal as soon as i can", "ill get your charcoal soon"]
    when: [chapter == 1]
    say: "When you can. Four of them ahead of me. Weld'll wait. Don't tell me again. Just come in black."
    more: "Lift with the knees. It's heavier than it looks."
    versions:
      - when: [at.charcoal != square]
        say: "It's left the ironmonger's. That's the hard part. Obliged."
  teach_frame_1:
    asked: ["Would you show me how a frame is made?", "Could I have a go at a picture frame?", "How long to learn framing?", "Let me help with one of those corners", "could you teach me to make a frame"]
    when: [chapter == 1]
    say: "Frame's four corners. Corner's a year. Nails first, then hooks. Then I'll let you spoil some flat bar. Start by feeding the fire, and watching. The iron. Not me."
    more: "Spoil plenty. I did. One farm gate, still go round it."
  tidy_forge_1:
    asked: ["You keep the forge very neat", "Everything here is in such good order", "Why are the tongs hung by size?", "I've never seen so orderly a workshop", "very tidy place you keep"]
    when: [chapter == 1]
    say: "Has to be. Iron's hot forty seconds. Can't spend ten looking. Tongs by size, left to right. Find any of them blind. Good of you to see it."
    more: "Boy puts them back by colour. They're all black."
  any_better_1:
    asked: ["Has it eased at all?", "Are you over the worst?", "Feeling more yourself now?", "You seemed low earlier", "are you feeling any better"]
    when: [chapter == 1]
    say: "Some. Comes in heats. Goes off again. Better with work in my hands. Asked, though. Noted."
    more: "Don't keep checking. Opens the door, lets the cold in."
  made_keys_1:
    asked: ["Are the vault keys your work?", "Who forged the keys themselves?", "Where did those keys come from?", "How old are the cousins' keys?", "did you make the four keys"]
    when: [chapter == 1]
    say: "Not the keys. Locks. Keys are old, off the foundry strongbox. Before me. She brought four, I built to fit. Backwards way to do it. Good keys."
    why: "She wanted those four. Didn't say why."
  felix_said_1:
    asked: ["What does Felix whisper to you?", "I saw Felix murmur something in your ear", "Did Felix manage to cheer you up?", "What was Felix telling you in the kitchen?", "what did felix say to you at lunch"]
    when: [chapter == 1]
    say: "Something kind. Picks my deaf side. Got \"frames\" and \"straight\". Didn't need the rest. Means well. Goes away after. That's the good part."
    more: "Never told him which side. He'd be mortified."
  smoke_in_eye_1:
    asked: ["Was it really smoke in your eye?", "You were crying, weren't you?", "There wasn't any smoke", "It's all right to shed a tear for her", "it wasnt smoke in your eye was it"]
    when: [chapter == 1]
    hidden: true
    say: "No. (He looks at the wall.) Thirty years. Going to go on calling it smoke. Obliged if you would."
    more: "Stay. No talk. Whole method, that."
    versions:
      - when: [mood.bezalel == neutral]
        say: "It's a forge. There's smoke."
  crane_sound_1:
    asked: ["Is the crane still usable?", "What could that hoist lift?", "Who looks after the crane in the hall?", "Would you trust the crane's chain?", "does the old crane still work"]
    when: [chapter == 1]
    say: "Works. Chain's sound, I go over it yearly. Good for three tons. Lifted nothing to speak of since the bells. Waste of a good crane."
    more: "Ran the hook up and down last spring. Just to hear it."
  smoke_stopped_1:
    asked: ["I noticed the chimney had stopped", "No smoke from your forge today", "Your fire's gone out", "The hearth looks dead", "i saw your smoke stop"]
    when: [chapter == 1]
    say: "Did stop, if you saw it. Going now. Nine hours from when it's fed. Keep looking at that chimney. She did."
    versions:
      - when: [hour < 13, timer.fire > 0]
        say: "Not stopped. Burning clean, that's all. Keep looking at that chimney. She did."
      - when: [timer.fire == 0]
        say: "So did I. Out. Nothing to do but sit. Shavings, sticks, coal. When you've a minute. Sooner."
  asked_to_copy_1:
    asked: ["Have any of the cousins wanted a duplicate cut?", "Has somebody tried to get round the four locks?", "Did anyone come to you about a second key?", "Would you tell me if one of them asked for a copy?", "has anyone asked you to copy a key"]
    when: [chapter == 1]
    say: "Nobody. Wouldn't if they did. Not more keys they're after, today. Other way about."
    why: "Copy's no use. Still wants four hands."
  cold_grate_1:
    asked: ["Why is there never a fire in the hall?", "Can the hall fireplace be lit?", "What are the logs in the grate for?", "Does that chimney by the vault draw?", "why is the grate by the vault cold"]
    when: [chapter == 1]
    say: "Flue's bricked. Years back. Logs are for show. Light it, you'd smoke the seascapes. One real fire here. Mine."
    more: "Birch. Same five logs. Get dusted."
  good_frame_1:
    asked: ["How do you tell a well-made frame?", "What's the secret of framing?", "What should a frame do for a picture?", "What spoils a frame?", "what makes a good frame"]
    when: [chapter == 1]
    say: "Square. Thin as will hold. Back as good as the front. Then you don't see it. Somebody says \"Nice frame,\" I've failed."
    why: "Picture's the job. Frame's the tongs."
  who_listens_1:
    asked: ["Do any of the cousins take your advice?", "Have you any influence with them?", "Who pays attention when you speak?", "Would they heed you?", "which of the four will listen to you"]
    when: [chapter == 1]
    say: "Boy does. Pretends not. Ines, if there's a docket. Felix agrees, not the same. Celeste quotes me. Wrong. Don't use it for votes. That's your job."
  mend_family_1:
    asked: ["How would a smith repair the Vargas?", "Can four cousins be welded together?", "What would fix things between them?", "If they were iron, what would you do?", "how would you mend this family"]
    when: [chapter == 1]
    say: "Like a weld. Clean both ends. Get the old muck off. Same heat, same time. Then light blows. Most hit too hard, too cold. Same table daily. That's the heat."
    more: "Takes a winter. Don't quench it."
  most_sense_1:
    asked: ["Which cousin is the most sensible?", "Who has the best head of the four?", "Which of them has any judgement?", "Who's the level-headed one?", "which of the four has the most sense"]
    when: [chapter == 1]
    say: "Ines. By a length. No sense about herself. Boy's got it in his hands. Felix, about people. Celeste, once a year, and it's worth the wait."
    why: "Reads a docket bottom first."
  frames_admired_1:
    asked: ["Those are handsome frames", "What fine corners on that ironwork", "I admire the work along your bench", "Your framing is lovely", "those frames on your bench are beautiful"]
    when: [chapter == 1]
    say: "Not finished. Say it when they're waxed. (He moves one a little, so that the good corner shows.) That one's not bad."
    more: "Her last order. Want them right."
  speech_praised_1:
    asked: ["People say your \"Well\" was the finest tribute", "You spoke beautifully at the funeral", "One word, and the whole church wept", "You outdid Celeste on Thursday", "I hear yours was the best speech at the funeral"]
    when: [chapter == 1]
    say: "Wasn't a speech. Was the start of one. Stuck. They cried anyway. Tall one worked three days on hers. Tell her it was good. It was."
    why: "They put in the rest themselves. Always better."
  fire_while_council_1:
    asked: ["Will the fire last through the meeting?", "When should I next stoke the forge?", "How often do you want coal put on?", "Do I have to feed it overnight?"]
    when: [chapter == 1]
    say: "Nine hours from feeding. Count forward. Falls in the meeting, feed it before. Can't overdo it by coming early."
    versions:
      - when: [timer.fire == 0]
        say: "Won't last. It's out. Light it first. Nine hours from then."
  rivets_1:
    asked: ["Why sort rivets by size?", "Did I do the rivets properly?", "What's the tin of rivets for?", "Is there any point to these little jobs?"]
    when: [chapter == 1]
    say: "Frames. Wrong rivet, loose corner. Tin gets mixed, boy's been in it. Dull job. Shows me who'll finish a dull job."
    more: "Four sizes. Anything that's a button, put aside."
  keys_at_grave_1:
    asked: ["What did you think when the keys were handed out?", "How did the four look, getting their keys?", "Was the graveside the place for that?", "Did you know the keys would go to the cousins?"]
    when: [chapter == 1]
    say: "Didn't know. Saw then what I'd built. Four of them in the rain. Each holding it like it was hot. Her idea of a send-off. Good one."
    more: "Boy put his in his boot. Tall one held hers up to the light."
  knew_dying_1:
    asked: ["Did Odile order the locks because she was ill?", "Was she already dying when she planned the vault?", "Had she been preparing this for long?", "Were the locks a deathbed job?", "When did she ask you to make the locks? Did she know she was dying?"]
    when: [chapter == 1]
    say: "No. Years back. Well as you are. Well enough to stand over me. Thought a long way ahead, her. Never said it was for after. Should have guessed."
    more: "Asked how long they'd last. Said two hundred years. She said, \"Barely.\""
  ever_inside_1:
    asked: ["Have you ever set foot in the vault?", "How big is it in there?", "What's the strongroom like on the inside?", "Did you get a look when you hung the door?", "have you seen inside the vault", "Have you ever seen inside the vault?", "Has that door been opened since you made it?", "Did she need help carrying it in?", "Weren't you tempted to peep?", "how heavy was the thing she locked in the vault", "did you ever look in the vault before you locked it", "has the vault been opened since she died", "did you see what she put in the vault", "did you see what she put in", "five dollars says you've already peeked in the vault", "have you never once peeked in the vault", "how heavy was whatever she put in there", "have you ever seen inside it", "did you see what she locked in there", "did you see what went in before you locked it", "did you see what she put inside", "did you see what she put in before it was shut", "Did you put something in the vault for her?"]
    say: "Stood in it, hanging the door. Empty then. Small. Dry. What went in after, didn't see. She sent me out."
    why: "Didn't ask. Door was the job."
    more: "Didn't ask for a hand with it. So, not heavy."
