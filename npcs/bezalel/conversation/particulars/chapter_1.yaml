# Small things that Bezalel can be asked about what happens in and before chapter 1.

conversation:
  fire_relit:
    asked: ["I've relit the forge", "The fire is burning again", "Did I lay it properly?", "There's smoke from your chimney again", "You can get back to work now", "i got your fire going again", "your fires lit again btw"]
    when: [chapter == 1]
    say: "Saw the smoke. Drawing well. Obliged. Good for nine hours from when it's fed. Don't wait for the ninth."
    more: "Three matches is fair. She took a box."
    versions:
      - when: [timer.fire == 0]
        say: "Not now, it isn't. Out. Shavings, sticks, coal. Then tell me."

  why_it_went_out:
    asked: ["How did the forge come to go cold?", "Couldn't you have fed it yourself?", "Was it my fault the fire died?", "Why just sit there instead of relighting it?", "Is it chilly without the hearth going?", "why did you let the fire go out", "why did the fire go out", "are you cold with the fire out"]
    when: [chapter == 1]
    say: "Not fed, it dies. Can't shovel and hit. Always been somebody else sees to it. She'd shout, you'd come. Nobody to shout now. Cold's no matter. Idle is."
    why: "Could light it myself. Then nobody'd come in."

  fire_in_her_letter:
    asked: ["Why did Odile put your fire in her letter?", "Her last instructions mention you", "What was the forge to her?", "She left orders about keeping it lit", "why does her letter tell me to keep your fire in", "She told me to keep your fire in. Why did it matter so much to her?", "She asked me to keep your fire in. It was in her letter."]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Did she. (He turns something over, and turns it back.) Looked for the smoke, mornings. First thing. Meant the place was going. And she knew I'd not ask you."
    more: "Spell my name right? Good."

  low_at_lunch:
    asked: ["What was the matter with you in the kitchen?", "You seemed low at the meal", "Why were you staring into a cold mug?", "Was lunch hard for you?", "what upset you at lunch", "you looked a bit lost at lunch"]
    when: [chapter == 1, played.first_meal or missed.first_meal]
    hidden: true
    say: "Kitchen. Her bed was there. Not stopped in it since. And no work in my hands. Don't know where to put them."
    more: "Passed. Mostly."

  after_well:
    asked: ["What was the rest of your funeral speech?", "Why did you stop at one word?", "They say yours was the best tribute", "Will you tell me the lines you didn't say?", "Was \"Well\" all you had?", "what were you going to say after \"well\"", "what did you want to say at the funeral", "what did you want to say after \"well\"", "what did you mean by \"well\" at the funeral", "I hear your speech at the funeral went down well."]
    when: [chapter >= 1]
    say: "Had four lines. Got as far as \"Well.\" Looked up, all those faces. Rest was for her anyway. Said it after, at the grave. Not saying it twice."
    more: "Told it went down all right. Short, see."

  never_cast:
    asked: ["Were you ever a bell founder?", "Did you see them pour?", "Was this place truly a foundry once?", "Could you cast a bell yourself?", "did you ever cast bells here", "did you ever make bells here", "do you remember when they made bells here", "Did they really used to make bells here?"]
    when: [chapter >= 1]
    say: "Bells here two hundred years. Pouring stopped before I was born. Never cast one. That's bronze, and founders. I'm iron, and a hammer. Grandfather made their clappers."
    more: "Would have liked to see it. Once."

  last_paid:
    asked: ["Does the gallery owe you money?", "Are your dockets being settled?", "Have you had anything since she died?", "Are you working for nothing just now?", "when were you last paid", "how long since you were last paid"]
    when: [chapter == 1]
    say: "Paid for the last frame. On the day, she saw to that. Docket or two gone in since. Ines has them. Not pressing. Ironmonger first."

  ironmonger_unpaid:
    asked: ["Why won't the ironmonger deliver?", "What's the bill for your charcoal?", "Why must I carry the sack myself?", "Is the fuel account in arrears?", "how long has the ironmonger gone unpaid", "how much is owed on the charcoal", "why hasnt the ironmonger been paid", "how much do we owe the ironmonger", "why hasnt the charcoal guy been paid"]
    when: [chapter == 1]
    say: "Not been paid. Months. Ines has the figure. Some hundreds. Nobody's fault, no money. He'll put a sack out. Won't bring it over. Fair."
    more: "Say good morning to him. Costs nothing."

  charcoal_brought:
    asked: ["What do you need charcoal for today?", "Was that the right sack?", "Won't ordinary coal do?", "Is one sack enough?"]
    when: [chapter == 1]
    say: "Welds. Coal's dirty, gets in the joint. One sack, a fortnight, if the boy doesn't cook on it."

  frames_on_bench:
    asked: ["What are those half-made frames for?", "Which pictures are you framing?", "Who ordered the ones along the bench?", "Will you finish her last order?", "what are the frames on your bench for"]
    when: [chapter == 1]
    say: "Her order. Last one. Never said what was going in them. Finishing them anyway. Order's an order."
    why: "Nobody's cancelled it."

  proudest_frame:
    asked: ["Which of your frames is the best?", "Was the heron's frame your work?", "Have you a favourite among the forty birds' frames?", "Did you make the surround for the heron drawing?", "which frame are you proudest of", "did you frame the heron"]
    when: [chapter >= 1]
    say: "Framed all forty birds. Heron's was best. Thinnest bar I ever drew. Meant not to be seen. Wasn't. Know it anywhere."

  locks_ordered:
    asked: ["Why did Odile want four locks on the vault?", "How long ago did you make the locks?", "What did she say when she ordered them?", "Wouldn't one lock have done?", "when did odile ask you to make the four locks", "why did she ask you for four locks?", "why four locks", "when did she ask you to make the four locks"]
    when: [chapter >= 1]
    say: "Years back. Put four old keys on my anvil. Said, \"Make it so nobody can do it alone.\" Asked no more. Took a winter. Saw why at the graveside."

  one_key_turned:
    asked: ["Does a single key do anything?", "Can one cousin open it alone?", "What if only three turn theirs?", "Will trying it alone damage the lock?", "what happens if someone turns just one key"]
    when: [chapter >= 1]
    say: "Clicks. Lifts its quarter of the bar. Drops it again. No harm. Do it all night if they like. Wants all four, together."

  no_fifth_key:
    asked: ["What if a key goes missing?", "Did Odile keep a key of her own?", "Is there another key besides the four?", "Could you cut a replacement?", "is there a fifth key", "what if someone loses a key", "could you make a spare key if somebody lost one"]
    when: [chapter >= 1]
    say: "Four. No fifth. No pattern kept, she watched me burn it. One's lost, they look for it. All four of them. Do them good."

  keys_open_what:
    asked: ["What are the cousins' keys for?", "Which door do those keys fit?", "What were they handed at the graveside?", "Are they keys to the building?", "what do the four keys open"]
    when: [chapter >= 1]
    say: "Vault. Far end of the hall, by the grate. Four locks, one each. Open nothing else. Rest of the keys are on you."

  who_tried_lock:
    asked: ["Who was clicking at the vault?", "One of them has had a key in your lock", "Did you hear that noise from the hall?", "Does it bother you, them fiddling with it?", "someone has been trying the vault door", "did you see who tried the lock"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "Didn't see. Know the sound. One key, turned gently, several times. Not a thief. Somebody seeing if it's true. Leave them be."

  eats_standing:
    asked: ["Why won't you sit down to eat?", "Wouldn't you like a chair at lunch?", "You never join them at the table", "Do you always have meals on your feet?", "why do you always eat standing up", "why do you eat standing up"]
    when: [chapter >= 1]
    say: "Habit. Iron won't wait for pudding. And sit down, you're company. Get passed things. Asked things. Standing, you're only on your way."

  stuck_up_for:
    asked: ["Why did you step in when they were quarrelling?", "Good of you to defend her", "You told Dex to leave Celeste be", "I thought you never took sides", "it was kind of you to stick up for celeste"]
    when: [chapter == 1]
    hidden: true
    say: "Not a side. See one getting hit past what's useful, I say stop. Do the same for any of them. Iron's the same. One blow over, it splits."

  mind_talking:
    asked: ["Does my chatter bother you?", "Shall I be quiet?", "Would you prefer silence?", "Is it all right to keep asking you things?", "do you mind me talking or would you rather have quiet"]
    when: [chapter >= 1]
    say: "Talk. Not while I'm hitting. Right side, left's deaf. Needn't expect much back. Quiet's been a bit long, lately."

  wont_lobby:
    asked: ["Would you have a word with Dex about the vote?", "Dex would listen to you", "Help me bring the boy round", "Can you lean on one of them for tonight?", "can u talk to dex for me"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "No. He'd do it because I said. Wouldn't hold. Ask him his price yourself. While he's working. It'll be about the talking."

  in_the_pit:
    asked: ["What's under the table in the hall?", "Have you been down the casting pit?", "Is anything hidden beneath the lid?", "How deep is the hole where they poured?", "is there anything down in the casting pit"]
    when: [chapter >= 1]
    say: "Sand. Black, old. Bits of mould. Been down once, to see to the lid. Two forks and a marble. No treasure."

  if_sold:
    asked: ["What would you do if they sold up?", "Would you work for a new owner?", "Where would you take your anvil?", "Could a court put you out of the forge?", "would you stay if the place got sold"]
    when: [chapter == 1]
    say: "Nothing to stay in. It'd be flats. Handshake was with her. Take the anvil, find a shed. Rather not. So get them agreed."

  copy_asker:
    asked: ["Which relative asked for clause nineteen?", "Who wants the place sold?", "Is the nephew after the building?", "Someone has had a copy of the will from Pell"]
    when: [chapter == 1, knows.default_clause]
    say: "Not told. Can guess. Lilies. Guess isn't a docket. Give him no crack to get a wedge in."

  clipboard_smith:
    asked: ["Did you see the man measuring the gate?", "Who sent that fellow with the clipboard?", "What would a surveyor want here?", "Celeste sent a stranger packing"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "Not mine. Nine foot four, that gate. Could have asked. Man who doesn't ask isn't mending it."

  slates_smith:
    asked: ["Did you hear the slates fall?", "A piece of the roof has come away", "Was that Dex's fault?", "What made the roof slide?"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "Heard. Deaf side, too. Nails, not the boy. Rusted through before he was born. Tell him I said."

  obituary_smith:
    asked: ["Have you read the obituary?", "The paper forgot Felix", "They named only three grandchildren", "Was the notice any good?"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Three. Should be four. Made the locks, I'd know. Bad work. Somebody tell him he was counted here."

  seventh_smith:
    asked: ["Did you hear Felix laid a place for her?", "Was it daft to set seven plates?", "Could you straighten her bent fork?", "Should her place be cleared for good?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Hands go on after. Mine made her a hook, Monday. Leave him be. And nobody's straightening that fork."

  doorpost_words_smith:
    asked: ["Did she get the four words on the doorpost right?", "Why is Felix the door?", "Hall, office, roof and door: what do they mean?", "What would she have written for you?"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "Right, all four. Door's no insult. Only part that works every day. Me, she'd no need. Know where I go."

  timer_smith:
    asked: ["Should speeches be timed?", "Is Dex's egg timer a good idea?", "Would three minutes be enough for Celeste?", "How long should a person talk for?"]
    when: [chapter == 1]
    say: "Three minutes. Generous. Four heats, that. She'll smart. Then she'll get good."

  cheque_book_smith:
    asked: ["Should Ines keep the only cheque book?", "Is it fair to make Dex ask for nails?", "Who ought to hold the purse?", "Would one signature on everything work?"]
    when: [chapter == 1]
    say: "One book, one hand. Sound. Boy won't like asking. Can have nails off me. No form."

  notepaper_smith:
    asked: ["Should Celeste's name go on the notepaper?", "Is the letterhead a fair price for her vote?", "Does top billing matter?", "What about Felix being \"and Family\"?"]
    when: [chapter == 1]
    say: "Paper. Cheap. Comes out of Felix, though. Mine goes underneath, where it's not seen. Suggest that. She won't."

  plinth_smith:
    asked: ["Was Dex wrong to saw up the plinth?", "Have you seen his ramp?", "Who's right in the plinth quarrel?", "Should I take the blame for him?"]
    when: [chapter == 1]
    say: "Good ramp. Not his wood. Both true. Don't put your mark on another man's work. Bad or good."

  row_heard_smith:
    asked: ["Did you hear them shouting?", "Who was arguing earlier?", "Does the quarrelling disturb you?", "Tempers are short today"]
    when: [chapter == 1]
    say: "Get the noise. Not the words. Use of being deaf. First day. New joints creak. Go in if it goes quiet."

  crape_smith:
    asked: ["Did you see Marcus take the black off the bell?", "Agnes is out of mourning", "Was it too soon to remove the crape?", "Marcus stayed up the ladder a while"]
    when: [chapter == 1, flag.crape_down]
    hidden: true
    say: "Saw. Went in, so he'd not be watched. Time it came off. Holds the wet. You footed the ladder. Right."

  lunch_rule_smith:
    asked: ["Does the lunch rule apply to you?", "Do you mind being called to the kitchen at one?", "I wrote that nobody eats alone", "Will you come when Felix beats the saucepan?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "Says nobody. I'm somebody. So I'll come. Lose a heat by it. He's denting that pan."

  hook_left:
    asked: ["Is that picture hook for me?", "Thank you for the hook", "What should I do with the little hook you made?", "Why did you leave an offcut out?"]
    when: [chapter == 1, played.hook]
    hidden: true
    say: "Offcut. Had the heat spare. Take it or don't. Holds forty pounds. Somebody here will want to hang something."

  off_like_milk_smith:
    asked: ["She wrote that the cousins go off like milk", "Her letter says not to leave them alone", "Was she right that they'll each blame the others?", "She told me to be useful and not flatter"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Right, as usual. Four irons, one fire. Keep turning them. One you forget is the one that burns."

  dex_on_roof_smith:
    asked: ["Why did Dex miss the reading?", "The boy's been on the roof since six", "Is Dex hiding up there?", "Should someone fetch Dex down?"]
    when: [chapter == 1]
    say: "Roof needed it. So did he. I'd a frame that couldn't wait, same morning. Let him be. Comes down for bacon."

  tonight_smith:
    asked: ["Will they agree tonight?", "How do you rate this evening's chances?", "Who will hold out at the first council?", "Is the meeting going to end in a row?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Might. Small job, ground rules. Good one to learn on. Boy'll stick. Don't hit harder. Find where he's hot."

  bank_smith:
    asked: ["Did you hear the bank rang?", "Ines took a bad telephone call", "Is the bank closing in?", "Should someone see to Ines?"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "Heard it ring. Long time. Three of them nearer than she was. Go and stand by her. Don't say it'll be fine."

  wreath_smith:
    asked: ["What's this quarrel over the wreath?", "Why is Ines sore at Felix?", "Who paid for the funeral flowers?", "Did Felix take the credit?"]
    when: [chapter == 1]
    say: "Her money. His name. Dead in a week, either way. Not about the wreath. Let her finish saying it."

  handyman_smith:
    asked: ["Did Celeste really call Dex the handyman?", "Is handyman an insult?", "Why does that word hurt the boy so?", "Should she apologise to him?"]
    when: [chapter == 1]
    say: "So I hear. Nothing wrong with the word. Wrong leaving off \"cousin\". She knows. Hasn't said. Wants saying."

  cake_smith:
    asked: ["Would you like some of Felix's seed cake?", "Will cake keep the peace?", "Felix has cut four equal slices", "Do you care for caraway?"]
    when: [chapter == 1]
    say: "No. Gets in the teeth. Four slices, anyway, I'm not one. Sound idea. Stops the mouth."

  tarp_smith:
    asked: ["Will Dex's tarpaulin hold?", "Is a sheet over the roof good enough?", "The boy is covering the leak with a tarp", "Would you call that a repair?"]
    when: [chapter == 1]
    say: "Bodge. Honest one. Doesn't pretend to be slate. Month, if he battens it. He will."

  parcel_smith:
    asked: ["Did you see the bulbs that came for Odile?", "Marcus had to sign for her parcel", "She ordered plants for next year", "Is Marcus all right after the post?"]
    when: [chapter == 1, played.parcel]
    hidden: true
    say: "Saw him carry it. Like it was hot. She knew she'd not see them. Ordered them so he'd have to. Leave him an hour. Then go."
