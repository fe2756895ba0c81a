# Small things that Bezalel can be asked about what happens in and before chapter 2.

conversation:
  no_lessons:
    asked: ["Why do you turn down people who want lessons?", "Would teaching be so bad?", "All those pupils would pay well", "Why burn the letters?", "You could fill a class ten times over", "why wont you give lessons", "would sixty pupils be too much for you", "sixty customers and you said no??", "would you really hate teaching", "60 people is a lot of money, just saying", "why did you turn down sixty people", "why wont you teach", "why did you turn down sixty pupils", "why dont you want to teach", "sixty people want to pay you and you said no??", "do you want to teach classes", "why wont you teach those sixty people", "why turn down sixty paying people"]
    when: [chapter == 2]
    say: "Like it quiet. Pupils breathe. Watch your hands. Ask if it's hot. Good money, I know. Don't need money. Six at a time, I could bear, if all four say so."
    why: "Can't work watched. Start thinking how I do it. Then can't."
  come_to_see_him:
    asked: ["Did you know you're the main attraction?", "The visitors' book is full of your hammering", "People come for the smith and stay for the pictures", "You're famous in the guest book", "did you know most of the visitors come to see you", "two in three visitors come because of you, it's in the book", "ppl only come here to watch you", "most of the visitors come to see you, its in the book", "Do you know that most of the visitors come to watch you?", "did you know most visitors come to see you", "most of the visitors come to watch you, did you know", "did you know people come just to watch you", "did you know most visitors come to watch you", "did you know most of the visitors come to watch you", "most of the visitors come to see you, you know", "did you know you're more popular than the pictures", "two in three visitors come because of you"]
    when: [chapter == 2]
    hidden: true
    say: "Wish you'd not said. Thought they were lost. It's the fire draws them. Any fire would. They go on to her birds after? Then I'll bear the load."
    more: "Could move the anvil. Put my back to the door. Been measuring."
  picture_hook:
    asked: ["Is the little iron hook a present?", "Thank you for leaving me that hook", "Why is it shaped like a heron's neck?", "What should I hang on it?", "is that hook for me", "thanks for the picture hook", "thank you for the little hook", "whats the hook for", "thank you for the picture hook", "was the picture hook meant for me", "is the picture hook for me", "thank you for the picture hook, i love it", "is this hook for me", "why did you leave that hook out for me"]
    when: [chapter == 2, played.hook]
    hidden: true
    say: "Offcut. Frame went well, had an end left. Yours, if you picked it up. Holds a picture. Or a brown coat. Don't thank me."
    why: "Fire was in. Work went well."
  dex_for_smith:
    asked: ["Would you train Dex as a smith?", "Has the boy any talent at the anvil?", "Could Dex learn your trade?", "Why not make him your pupil?", "would you take dex on as an apprentice", "do you think dex would make a good smith?", "is dex any good at smithing", "would dex make a smith", "would dex make a good apprentice", "is dex any good at the anvil", "would dex make a good smith", "would you take dex as an apprentice", "would you teach dex", "is dex any good at the forge", "is dex any good with metal", "Would you train Dex properly?", "Has Dex the makings of a blacksmith?", "Why not offer the lad a place at the anvil?", "Could Dex serve his time under you?", "is dex good enough to be your apprentice", "would you take dex on proper", "would you take dex on as an apprentice if he stayed", "would he have made a smith"]
    say: "Good hands. Quenches too soon. Seven years, a smith. If he stopped seven. Have him? He's not asked. Nor me. Hammer's there."
    more: "Watches my hands when he thinks I'm busy. Let him."
    versions:
      - when: [chapter == 7]
        say: "Good enough. Has the hands. Seven years, it takes, and he'd have to ask. Offer, he'd feel the door shut. There's a spare apron hook. Been there a while."
        more: "Put it up when he was fourteen."
  poor_coal:
    asked: ["Why won't the fire stay in today?", "I'm sorry I let it die", "I only just fed it and it's out", "Is there something wrong with the coal?", "why does your fire keep going out", "i brought you a whole sack and its gone out again", "sorry i let the fire go out again", "sorry the fire went out again", "does that fire go out on purpose when i leave", "why does the fire keep going out", "fire out again?", "your fire went out again", "this fire goes out every time i turn my back", "The forge has gone cold", "Sorry, I let the fire die", "There's no smoke from your chimney", "Does the hearth need relighting?", "your fire's gone out again", "is the fire out again", "your fire is out again", "sorry, the fire's gone out on me again"]
    when: [chapter == 2]
    say: "Poor coal, this lot. Half slate. Burns out early. Not all your fault. Some. Shavings, sticks, coal, and we say no more."
    why: "Cheapest there was. Look in oftener."
    versions:
      - when: [timer.fire > 0]
        say: "In, just now. Poor coal, though, this lot. Half slate. Burns out early. Look in on it."
  big_furnace:
    asked: ["Could the big furnace be lit again?", "How long has the furnace been cold?", "Is the old flue sound?", "What state is the bell furnace in?", "when was the big furnace last lit", "does the big furnace still work", "does the old furnace still work", "could the furnace be lit again safely", "could the big furnace still be lit", "does the big furnace still go", "can the big furnace still be lit"]
    when: [chapter == 2]
    say: "Cold since the last bell. Before I was born. Sound, though. Looked. Flue wants sweeping, few bricks. Warm it three days, slow. It'd go."
    more: "Look every year. No reason."
  agnes_name:
    asked: ["How did the bell get her name?", "Who was Agnes named after?", "Do all bells have names?", "Why Agnes?", "why is the bell called agnes"]
    when: [chapter == 2]
    hidden: true
    say: "Meant for a St Agnes's. Named before pouring. They all are. Church didn't take her. Name stuck."
    more: "They got one elsewhere. Heard it. Flat."
  framed_heron:
    asked: ["Did the heron's frame come from your forge?", "Has anyone ordered a frame for the heron?", "Has Dex come to you about framing?", "Is the heron here being reframed?", "has dex brought you the heron to frame", "did dex ask you for a new frame", "has dex asked you for a frame lately", "did you make the frame for the heron", "has dex asked you for a heron sized frame lately", "has dex asked you to frame the heron"]
    when: [chapter == 2]
    hidden: true
    say: "Made it. Made all forty. No order for another. Not from the boy. Old one turned up in my scrap. Rusted from the inside."
    versions:
      - when: [flag.heron_home]
        say: "Framed all forty. That one's back on its nail. Hangs straight. All I ask."
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Made its frame. Made all forty. Know where it went, now. So do you. Boy wants another, he's only to ask."
      - when: [variant.dex == sold]
        say: "Made it. Made all forty. Nobody's asked for another. Not the boy, not a cleaner. Saw one of mine lately, though. Across the square."
  liked_striking:
    asked: ["I liked swinging the sledge with you", "Hammering beats talking to the cousins", "How did our gate hinge turn out?", "It does me good to hit something", "i enjoyed doing that hinge", "i think i prefer hitting things to talking to that family", "I like working with you, it clears my head.", "thanks for letting me help with the hinge", "i enjoyed doing the hinge", "That gate hinge was good work to share", "I had a fine time as your striker", "Can we forge something together again?", "Thanks for letting me swing at the hinge", "i liked doing the hinge with you", "i enjoyed doing the hinge with you", "i really enjoyed making that hinge with you", "i liked working on the hinge with you"]
    when: [chapter == 2]
    hidden: true
    say: "Same. Iron stays where you put it. Hinge is for the gate. It'll do. Come when you like. Then go back to them. Can't hit those."
    more: "Arms send their docket tomorrow."
  her_choice:
    asked: ["Which of the four plans would Odile choose?", "What would she have voted for?", "Would she have liked any of the easels?", "Whose proposal is nearest to hers?", "Which plan would Odile have gone for?"]
    when: [chapter == 2]
    say: "Felix's is nearest what she did. Door open, no charge. Wouldn't have picked it. Wouldn't have picked. Pick one, that's three not picked."
    why: "Never would have one over the rest. Not even on a shelf."
  charcoal_enough:
    asked: ["Have you enough charcoal?", "Shall I fetch another sack?", "Will one sack last you?", "Why won't the ironmonger deliver?", "do you need more charcoal", "is that enough charcoal", "sorry i still havent fetched your charcoal", "How is the charcoal holding out?", "Was that sack a good one?", "You get through a lot of charcoal", "Is it decent fuel?", "out of charcoal again already?", "is the charcoal any good", "was the charcoal alright", "was the charcoal any good in the end"]
    when: [chapter == 2]
    say: "One sack does. Only for welds. Rest is coal. Ironmonger's not been paid, so don't go showing your face twice."
    more: "Dry. Rings. It's the coal that's bad."
    versions:
      - when: [at.charcoal == square]
        say: "Need one sack. Outside the ironmonger's. Won't deliver till they're paid. Fair. You've arms."
      - when: [at.charcoal == player]
        say: "One sack's plenty. That's it you're carrying. Give it here."
  burnt_paper:
    asked: ["Has anybody put papers on your fire?", "Did the forger burn their practice sheets here?", "Have you found any ash that shouldn't be there?", "What do you light the forge with?", "has anyone burnt any paper in your fire this week"]
    when: [chapter == 2]
    hidden: true
    say: "Only me. Letters, people wanting lessons. Good kindling. Nobody else touches that fire but you. I'd know. Paper leaves a different ash."
    more: "Grey, and floats. Coal stays where it's put."
  copy_a_key:
    asked: ["Has anyone wanted a key cut?", "Could you make a duplicate of a vault key?", "Have the cousins asked for spares?", "Would you copy one for me?", "has anybody asked you to copy a key"]
    when: [chapter == 2]
    hidden: true
    say: "Nobody's asked. Wouldn't if they did. Four keys, four people. That's the whole mechanism."
    why: "Fifth key, somebody's not needed."
  welder_hurt:
    asked: ["Were you hurt when the fuse went?", "Did the welder give you a shock?", "That must have been quite a bang", "Did you get burnt on Wednesday?", "did you hurt yourself when the welder blew"]
    when: [chapter == 2]
    hidden: true
    say: "Not a mark. Bang, blue, dark. Barked a shin on the anvil. Thirty years it's been there. Pride, somewhat."
    more: "Said a word. Dark, so it doesn't count."
  what_welding:
    asked: ["What did you want the welder for?", "Why try electric welding at night?", "What job was so urgent on Wednesday?", "Since when do you use a machine?", "what were you welding so late at night", "what were you welding at quarter to ten at night", "what were you welding on wednesday", "what were you welding at that time of night", "what were you trying to weld on wednesday", "what were you welding that late", "what were you welding so late"]
    when: [chapter == 2]
    hidden: true
    say: "Two bits of scrap. Borrowed it. Wanted to see if it's as good as fire. Late, so nobody'd watch. Quarter to ten, took the whole house out. It isn't."
    more: "Joint looked like a pigeon had been."
  quarrels_bother:
    asked: ["Do their rows get to you?", "Can you hear them arguing from the forge?", "Do you mind all the shouting?", "Is the squabbling hard to work beside?", "does it upset you when they quarrel"]
    when: [chapter == 2]
    say: "Bit deaf. Helps. Still know. Boy comes in and borrows something he's already got. Shouting's all right. It's when they stop."
    why: "Hot iron's noisy. Cold crack makes one small tick."
  listening_charcoal:
    asked: ["Why do you snap charcoal by your ear?", "How can you tell it's dry?", "What does good charcoal sound like?", "Do you really listen to the fuel?", "what can you hear when you listen to charcoal", "why listen to charcoal", "how can you tell charcoal is dry by listening", "what does charcoal sound like when you listen to it", "how can you tell charcoal by listening to it"]
    when: [chapter == 2]
    hidden: true
    say: "Dry, it rings. Like a cup. Damp, it thuds, and spits in the weld. Good ear's the right one. Try it. Snap, don't crush."
    more: "Father did it. Thought for years it was telling him something."
  who_in_the_dark:
    asked: ["Did anybody come to help with the fuse?", "How did the house take the blackout?", "Did anyone call out in the dark?", "Who did you meet at the fuse box?", "was anyone frightened when the house went dark", "who came down when the fuse blew", "did anyone come to ask about the lights", "did anyone complain when the power went", "who came to see about the lights when the fuse went", "did any of them come to ask about the fuse"]
    when: [chapter == 2]
    hidden: true
    say: "Nobody came. Shouted \"Fuse.\" Got no answer. Each sat in their own dark, I suppose. Three quarters of an hour. Not speaking much, that lot."
    more: "Who was in, can't swear. What it was like, ask them."
  his_own_wish:
    asked: ["What do you want them to choose?", "If you had a vote, how would you use it?", "Has anybody asked your opinion?", "Which suits you, teas or classes?", "What would you like to happen tonight? Nobody seems to have asked you.", "tearoom or foundry pick one", "what would you like this place to be", "tearoom or foundry, which would you rather"]
    when: [chapter == 2, decision.vision == none]
    say: "Hm. First to ask. Foundry's best for the place. Tearoom's best for me, and worst for the gardener. So, foundry. Against my own ears. Mainly want four yeses."
    more: "And no rent."
  paying_rent:
    asked: ["Would you pay rent if they asked?", "Ines wants to charge you for the forge", "Have you the money for a rent?", "How would you feel as a tenant?", "can you pay rent on the forge", "could you afford rent on the forge", "would you pay rent for the forge", "what would you do if ines put a rent on the forge", "could you afford to pay rent", "can you afford to pay rent on the forge"]
    when: [chapter == 2, decision.vision == none]
    say: "Could. Would, on the day, in coin. Not the money. She said mine while I kept it lit. Kept it lit. Put a rent on, that was never said."
    why: "Tenant can get notice. Bolted on, not welded. Never struck me before."
  tell_dex_no:
    asked: ["Has Dex talked to you about his plan?", "Why not tell the boy you'd hate it?", "Were you consulted about the workshops?", "You could stop the foundry with a word", "tell dex you dont want it", "has dex asked you about this foundry idea"]
    when: [chapter == 2]
    say: "Not asked me. Hangs about, nearly asking. Won't tell him no. First thing he's wanted that takes longer than a week. Not putting that out."
    why: "Small fire. Breathe on it wrong, it's out."
  her_things_stay:
    asked: ["Why keep Odile's things where they are?", "Celeste wants it all cleared away", "Should her belongings go in a skip?", "You argued with Celeste about the clearing out", "why wont you let celeste clear her things out"]
    when: [chapter == 2]
    say: "Not eating anything. Leave it. Celeste wants it gone because it hurts. Hurts gone, too. Then you've not got the mug."
    more: "There's a ring under it. Work round the ring."
  toast_no_power:
    asked: ["Could Felix have used the toaster during the power cut?", "Felix claims he was toasting all evening", "Does a toaster work with the fuse out?", "Is Felix's alibi possible?", "felix says he was making toast when your fuse went", "felix says he was using the toaster at ten. possible?", "could anyone use a toaster that night"]
    when: [chapter == 2, variant.page_sender == felix, told.felix.felix_wednesday]
    hidden: true
    say: "Electric, that toaster. No electric, quarter to ten till half past. Not square. Don't tell me. Tell him about the fuse."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "No. Electric toaster, no electric. He's had that put to him. Once is enough."
      - when: [flag.clerk_gone]
        say: "Electric toaster. No electric, quarter to ten till half past. Not square. Bit late now."
  copier_no_power:
    asked: ["Could Ines have been photocopying during the power cut?", "Ines claims she was copying the insurance", "Does the copier work with the fuse out?", "Is Ines's alibi possible?"]
    when: [chapter == 2, variant.page_sender == ines, told.ines.ines_wednesday]
    hidden: true
    say: "Copier's on the main. Main was out, quarter to ten till half past. Not square. Unlike her. Tell her about the fuse, not me."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "No. Copier's on the main. She's had that put to her. Once is enough."
  sander_no_power:
    asked: ["Could Dex have been sanding during the power cut?", "Dex claims he had the floor sander going", "Does the sander work with the fuse out?", "Is Dex's alibi possible?", "does dex know the power was off"]
    when: [chapter == 2, variant.page_sender == dex, told.dex.dex_wednesday]
    hidden: true
    say: "That sander plugs in. Nothing to plug into, quarter to ten till half past. Would've heard it, besides. Even me. Tell him about the fuse."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "No. Sander plugs in. He's had that put to him. Once is enough."
  quill_honest:
    asked: ["Can Mr Quill be trusted?", "Is the picture dealer a crook?", "Would Quill give a fair price?", "Have you had dealings with Quill?", "is quill honest", "is quill an honest guy"]
    when: [chapter == 2]
    say: "Never lies. Never needs to. Buys off people in a hurry, sells to people who aren't. Double, generally. Hangs things crooked."
    more: "Go in cold. No hurry. Can't bend that."
  seascape_proud:
    asked: ["Why is the largest seascape hanging so far out?", "Is there a fault in the big frame?", "Could something be tucked behind that picture?", "The shipwreck isn't flat to the wall", "why does the big seascape stick out from the wall"]
    when: [chapter == 2]
    hidden: true
    say: "Hung that flush. Frame's true. Wall isn't. Nothing behind it now, that I know of."
    versions:
      - when: [variant.celeste == sponsor, at.contract == hall]
        say: "Not my frame's doing. Hung that flush. Stands out, something's behind it. High up. Can't reach. Search the hall, you're taller."
  where_coal_goes:
    asked: ["Where does the coal go?", "What have all four plans left out?", "Why do you care about the coal hole?", "What's missing from the easels?"]
    when: [chapter == 2]
    say: "Coal hole. Celeste's got glass over it. Ines has it as a cloakroom. Felix, pushchairs. Boy forgot. Always look for the dirty end of a plan. Tells you if they've thought."
    why: "Front's only paint. Anybody can."
  atrium_wall:
    asked: ["Would Celeste's atrium stand up?", "Can that wall come out?", "Could you make the ironwork for a glass roof?", "What do you think of the atrium?", "could you build an atrium"]
    when: [chapter == 2]
    say: "Wall's holding three others. Take it out, you'd get plenty of light. Briefly. Could be done, with iron. Nice job. Not before the roof."
    more: "Two girders, and a month. Worked it out. Couldn't help it."
  gardeners_greenhouse:
    asked: ["What would the tearoom do to Marcus?", "Should Ines have the greenhouse?", "Will the gardener object to teas?", "Is Marcus as easy about it as he seems?"]
    when: [chapter == 2, decision.vision == none]
    say: "Won't say a word. Lose half his cuttings. Carry them out himself. Quiet ones pay for most things. Ask him. Then ask again."
    why: "First answer's manners."
  all_four_plans:
    asked: ["Could the four plans be welded into one?", "What about a compromise?", "Would a bit of each work?", "Is a blend a good idea?"]
    when: [chapter == 2, decision.vision == none]
    say: "Can be done. Four bars, one weld. Strong, if it takes. Pupils for me. Four lots of books for Ines. Ask her what she does Sundays."
    versions:
      - when: [decision.ground_rules == deadlock]
        say: "Four bars, one weld. Needs them the same heat. Couldn't agree ground rules. Not tonight."
  quote_the_list:
    asked: ["May I tell the council about your letters?", "Do you mind if Ines hears about the waiting list?", "Is the list a secret?", "Your sixty could win it for Dex"]
    when: [chapter == 2, knows.waiting_list, decision.vision == none]
    hidden: true
    say: "Rather you didn't. True, though. Can't stop you saying a true thing. Ines'll want addresses. Burnt those."
    why: "Sixty's a number. Hand Ines one, comes back a plan. Riveted."
  gate_lamp_wire:
    asked: ["Why did the gate lamp go dark?", "Is the lamp on the same circuit as the house?", "Marcus saw the light over the gate fail", "Is the bulb faulty?", "is the gate lamp on the same fuse", "did the fuse take out the gate lamp too"]
    when: [chapter == 2]
    hidden: true
    say: "Bulb's fine. No switch of its own. Same wire as the house. House goes, it goes. Went Wednesday, quarter to ten. That was me."
    more: "Anybody at the gate, then. Black, no warning."
  grant_left:
    asked: ["Is the grant lost for good?", "Can we get the county's money back?", "What happens now the clerk has left?", "Do we get another try with Mrs Abara?", "we lost the money"]
    when: [chapter == 2, flag.clerk_gone]
    say: "Gone cold. She asks once. Drains have it. Never had it, so nothing's missing."
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: "Was there to be had. Wanted four yeses. Gone cold now."
      - when: [flag.extension, decision.vision != none]
        say: "No. Choice is struck. Her door by morning. Job done."
      - when: [flag.extension]
        say: "Still hot. One page, four inks, her door by morning. Strike tonight."
  how_i_did:
    asked: ["Did I make a mess of things with the clerk?", "Was I right, this afternoon?", "I feel bad about how it went in the hall", "What would you have told her?", "did i make a fool of myself with mrs abara", "losing the grant was partly my fault", "I made a mess of it with Mrs Abara."]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Missed. Everybody does. Anvil rings, you wait, hit again. There's always another heat."
    versions:
      - when: [flag.page_shielded]
        say: "Said it was you. Wasn't. Kind. Still false. It'll hold. Wouldn't load it."
      - when: [flag.extension]
        say: "It's withdrawn. Right one said so. Sound job. Go easy on them after."
      - when: [flag.page_wronged]
        say: "Hit before you looked. Wrong one. Go and say so. No reasons."
  safe_for_public:
    asked: ["Would the public be safe in your forge?", "Ines says the insurers laughed", "Has anybody ever been hurt in here?", "Would pupils get burnt?", "is it dangerous having the public near the furnace"]
    when: [chapter == 2, decision.vision == none]
    say: "Never had a burn in my forge. Bar mine. Board over the door says so. Six strangers, can't promise. Goggles, chalk line. Black iron's what gets them. Looks cold."
    why: "Red, they keep off. Black, they pass it to a friend."
  toddlers_in:
    asked: ["Would you mind the town in and out all day?", "What about toddlers near the forge?", "Could you work with a choir going?", "Would weddings get in your way?"]
    when: [chapter == 2, decision.vision == none]
    say: "In the hall, not in here. Door shuts. Choir I can't hear. Toddlers stop at the step and stare. Best visitors we get. No questions."
    why: "They look at the fire. Grown ones look at me."
  start_when:
    asked: ["Should they begin tomorrow or in March?", "Is it better to wait for spring?", "Dex has a skip coming", "Ines has laminated a chart"]
    when: [chapter == 2, decision.timetable == none]
    say: "Now. Agreement's hot about a day. Leave it till March, you heat it all again. Boy's hired a skip. Ines has a chart. One'll be wasted."
    why: "Every reheat, you lose some to scale."

  all_dark_2:
    asked: ["Which rooms lost power when the fuse blew?", "Could any machine have run during the blackout?", "Was there electricity anywhere in the house?", "Did the whole building go black?", "was the kitchen dark too when the fuse went", "so nobody could have used a printer at ten?", "was the office power off too when the fuse went?", "did your lights go off too", "was the east wing dark too when the fuse went", "did the lights go out on wednesday", "how long was the power off", "was the whole house dark on wednesday", "was the kitchen power off too"]
    when: [chapter == 2, flag.clerk_gone or knows.blown_fuse]
    hidden: true
    say: "All of it. One main fuse. Office, kitchen, east wing, here, gate lamp. Quarter to ten till half past. Nothing with a plug ran. Nothing."
    more: "Somebody says different, tell them about the fuse. Watch the face."
  who_faked_2:
    asked: ["Which cousin do you think signed for the rest?", "Could an outsider have sent the page?", "Have you a guess at the sender?", "Who was behind the false signatures?", "did one of them forge the signatures or was it someone else", "who do you think faked it", "who would you bet sent that page", "who forged the signatures"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "One of the four. Who else would bother. Don't guess. Whoever didn't know the lights went, that's yours. Late for the clerk. Not late for asking."
    versions:
      - when: [flag.page_owned]
        say: "Been said. By who did it. No need for me to say it again."
      - when: [flag.page_shielded]
        say: "You, I'm told. Told. Leave it there."
  cold_mug_2:
    asked: ["Why do you sit in the kitchen doing nothing?", "I saw you idle over a mug", "What stops you working?", "Why leave the forge in the middle of the day?", "why were you sitting in the kitchen not working", "why were you sat in the kitchen not working", "you'd get more done if you didn't sit staring at cold coffee", "what upset you that day in the kitchen"]
    when: [chapter == 2]
    hidden: true
    say: "Fire's out, I sit. Can't hit cold iron. Kitchen's the only other warm. Not sulking. Looks the same, I'm told. Keep it in, you'll not see me there."
    more: "Don't like a cold forge. Too like a room."
  relit_2:
    asked: ["I got your fire going again", "The forge is alight, thanks to me", "I've tended the hearth for you", "It took three matches", "i relit your fire"]
    when: [chapter == 2]
    hidden: true
    say: "Saw the smoke. Obliged. Laid it right, too. Small stuff first. Poor coal, so it'll want you again before you think."
    more: "Stood at the door till it drew. Not checking. Stood."
    versions:
      - when: [timer.fire == 0]
        say: "Out now. Poor coal, half slate. Shavings, sticks, coal, and I'll be obliged."
  missed_blow_2:
    asked: ["How did I do as your striker?", "I hit the anvil instead of the iron", "Forgive that wild swing", "Have I any talent with a sledge?", "sorry about missing with the hammer", "sorry about missing with the sledge", "was i any good with the hammer", "how was my hammering, honestly", "sorry i missed with the hammer"]
    when: [chapter == 2]
    hidden: true
    say: "Everybody misses. Anvil's had worse. You hit where I point, mostly, and you don't talk. Rare. Grip's too tight. Let it fall."
    more: "Miss, and hit the same place next. That's the trade."
  gate_hinge_2:
    asked: ["Is the hinge for the gate finished?", "Have you hung the new hinge?", "Does the gate swing properly now?", "What was wrong with the gate?", "gate fixed now?", "hows the gate hinge", "what happened to the old gate hinge", "is the gate hinge finished"]
    when: [chapter == 2]
    hidden: true
    say: "Gate swings. Always has. Bottom hinge is worn, new one's for that. Fit it when there's nobody watching. Motor's the boy's. Don't ask me about the motor."
    why: "Bottom one takes the wet. Top one takes the weight."
  the_sixty_2:
    asked: ["What sort of people write asking for lessons?", "How long is your waiting list?", "Who sends you all those letters?", "Are your would-be pupils local?", "who are the sixty people", "how many people asked again", "whos on your waiting list"]
    when: [chapter == 2, knows.waiting_list]
    hidden: true
    say: "Sixty. Dentists. Teachers. Men with sheds. Some whose grandfathers worked here. All sit down for a living. All offer money. Read them, then light the fire."
    more: "One's nine years old. Kept that one."
  one_pupil_2:
    asked: ["Would you take a single student?", "What if the pupil never spoke?", "You have a gift for teaching", "Start with one learner and see", "how about just one pupil, a quiet one", "you'd be a decent teacher", "could you manage just one or two pupils"]
    when: [chapter == 2]
    hidden: true
    say: "One tells another. Then it's six. Could teach, that's the trouble. Can't watch it done wrong. Had one quiet one, summers. Now he's drawn a plan."
    why: "Hand goes out by itself. Takes the hammer off them."
  dex_bag_2:
    asked: ["Did you know Dex keeps a bag packed?", "Whose luggage is that by the gate?", "Is the boy about to bolt?", "Does his packed bag worry you?", "have you seen the bag behind the gate"]
    when: [chapter == 2]
    hidden: true
    say: "The boy's. Seen it. Look every morning. Still there, he's still here. Don't move it. Man stays longer if he can see the door."
    more: "Put a slate under it. Was getting damp."
  word_dex_2:
    asked: ["Will you talk to Dex for me?", "The boy might listen to you", "Dex needs somebody just now", "Can you steady him?", "could you have a word with dex", "could you have a word with dex, hes in a bad way"]
    when: [chapter == 2]
    hidden: true
    say: "Don't do words. He comes in, I give him something to hold. Works better. Won't go fetching him. You go. Take the other end of something."
    why: "Fetch him, he's braced for the hammer."
  odile_today_2:
    asked: ["What would Odile make of this business with the county?", "What did she intend the gallery to be?", "Would she have been cross about the easels?", "Did she ever say what it was all for?", "what would odile have said about today", "what did the old lady want this place to be", "What would Odile say about all this?"]
    when: [chapter == 2]
    hidden: true
    say: "Never said what it was for. Left the door open. Today? \"Four names on one page. Took a forger.\" Then she'd want to know who'd moved her chair."
    more: "Had that form every year. Never sent it."
  smoke_eye_2:
    asked: ["What had upset you earlier?", "Was it really smoke in your eye?", "You looked low before", "Are you over whatever it was?", "is the smoke out of your eye now", "what was troubling you this morning?"]
    when: [chapter == 2]
    hidden: true
    say: "Smoke. (He turns a bar over.) Looked up at the door, end of a heat. Habit. Nobody in it. Gone now."
    more: "Mid-morning's the time. Do my loud jobs then, now."
  likes_quiet_2:
    asked: ["What is it about silence that suits you?", "The forge is restful", "It's good to get away from the talk", "Why do you prefer to work alone?", "why do you like the quiet so much", "nice and quiet in here", "i like it quiet too", "why do you like it so quiet"]
    when: [chapter == 2]
    hidden: true
    say: "Can hear the iron. Tells you when, if nobody's talking. Hammer's not noise. Noise is people wanting answers. Stay, if you like. You don't count as noise."
    more: "Fire ticks, when it's right. Listen. There."
  odile_visits_2:
    asked: ["Did she drop in at the forge of a morning?", "Where did she stand with her mug?", "Was she a regular in your doorway?", "Did you let her forge a nail?", "Did she ever try the hammer?", "did odile used to come and sit in here with you", "did odile ever have a go at the anvil", "did odile come and sit in here", "did odile used to sit in the forge with you"]
    hidden: true
    say: "Mid-morning, most days. Stood in the door with her mug. Never talked while I was hitting. Had a go once. One nail. Bent. Said the hammer was wrong."
    more: "Still got the nail."
  celeste_words_2:
    asked: ["What do you and Celeste talk about?", "I saw you mutter something to Celeste", "You and the eldest seem friendly", "Have you an understanding with her?", "what did you say to celeste in the kitchen", "since when are you and celeste friends"]
    when: [chapter == 2]
    hidden: true
    say: "Not much. Roof, mostly. Tell her to eat something. Knows out of true, that one. So do I. Not friends. Two plumb lines, one crooked building."
    more: "She does the talking. Restful, once you stop listening."
  watched_2:
    asked: ["Does an audience put you off?", "How do you feel about being stared at?", "Visitors crowd your doorway", "Shall I keep onlookers away?", "do you mind people watching you work", "do you like having visitors around"]
    when: [chapter == 2]
    hidden: true
    say: "Mind it. Hands go stupid. Look at the iron, fine. Look at me, I miss. Put up with it if they stay behind the step and don't ask if it's hot."
    why: "Hands know it. Head doesn't. Watching wakes the head."
  named_wrong_2:
    asked: ["I accused the wrong cousin", "Was naming the wrong one unforgivable?", "I guessed, in front of the clerk", "How do I mend a false accusation?", "was i an idiot to name dex"]
    when: [chapter == 2, flag.page_wronged]
    hidden: true
    say: "Hit before it was hot. Yes, daft. Left a mark. Go and say so, plain, no reasons. Before it cools. Next time ask me about Wednesday, then ask them."
    why: "Dent comes out easy while it's warm."
  roof_self_2:
    asked: ["Couldn't you mend the roof?", "Why leave the slates to Dex?", "Is roofing beyond a smith?", "Can't you help with the leaks?", "why can't you fix the roof yourself"]
    when: [chapter == 2]
    hidden: true
    say: "Iron, me. Roof's slate and timber. Boy's better at it, and it's his. I'd make the nails. It's not hands it's short of. Money."
    more: "Don't do ladders. Nothing up there to hit."
  long_sentence_2:
    asked: ["Can you manage a long sentence?", "Go on, make a speech", "I dare you to say more than six words", "Do you ever talk at length?", "say a sentence with more than ten words, go on"]
    when: [chapter == 2]
    hidden: true
    say: "Could. (He considers it, and lets it cool.) No."
    more: "Did one in 1998. Didn't help."
  dex_idea_2:
    asked: ["Could you put up with a working foundry?", "Would it bother you to have the furnace going?", "How would you bear Dex's plan winning?", "Are you against the boy's scheme?", "could you live with dex's foundry idea", "would you mind if dex lit the big furnace", "would you quit if they voted for the foundry", "what about dex's idea", "would you hate it if this became a foundry again", "would you hate it if dex got his foundry"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "Could live with it. Wouldn't like it. Six strangers, Saturdays. But the place was built to be hot, and he's never wanted anything before. Four yeses, I'll order hammers."
    more: "Won't leave over it. Might sit in the coal hole."
  reserve_2:
    asked: ["Should the roof be paid for first?", "Is Ines's reserve better spent on slates?", "Dex wants the thousand dollars for the roof", "Roof or savings?"]
    when: [chapter == 2, decision.vision == none]
    say: "Roof. Rest's all under it. That thousand, though. Two years of her stamps. Draw it, she'll want it made good. Likely off me."
    why: "Went without, to save it. That sort of money's heavier."
  may_choir_2:
    asked: ["Should Celeste have the hall in May?", "Would you miss the choir?", "Is a month of her own a fair price?", "Who loses if the singers are moved?"]
    when: [chapter == 2, decision.vision == none]
    say: "Fair price, for her. Choir pays it. Gardener stands at the back of that choir. Thirty years. Nobody's noticed. Notice."
    more: "Doesn't sing loud. Knows all the words."
  sketchers_2:
    asked: ["What do you think of the sketching club's pictures?", "Should the amateurs be turned out?", "Have you framed any spaniels?", "Are the local painters any good?"]
    when: [chapter == 2, decision.vision == none]
    say: "Spaniels. Legs wrong. Did their best, mostly. One does trees with a ruler. Respect that. Wouldn't send them back. Not my walls."
    more: "Ruler one asked me for a frame. Got one."
  skip_2:
    asked: ["Do you know about Dex's skip?", "What will go in the skip?", "Is the Wendy house worth saving?", "The boy wants something to demolish"]
    when: [chapter == 2, decision.timetable == none]
    say: "Comes tomorrow. He's eyeing the Wendy house. Ivy's holding it up. Made the latch on that. Want the latch back."
    why: "Low latch. Made it for a three-year-old. Still works."
  model_2:
    asked: ["Have you seen Celeste's cardboard model?", "Is her model well made?", "What do you make of the little gallery she built?", "Would that model stand up full size?"]
    when: [chapter == 2]
    say: "Seen it. Cereal packets. Corners are square. Wouldn't stand, full size. Good hands, though. Never told her. She'd have it printed."
    more: "Scored the folds first. Nobody taught her that."
  graph_2:
    asked: ["What do you make of Ines's graph?", "Do you trust her nineteen months?", "Will the tearoom's line really go up?", "Are her sums sound?"]
    when: [chapter == 2]
    say: "Ruled true. Sums will be right. Nineteen months is a long heat. Holds if nothing knocks it. Something always knocks it."
    more: "Pencil line under the ink. Rubbed out twice. Means she cared."
  tower_light_2:
    asked: ["Had you known Celeste was sleeping in the tower?", "You must have noticed her lamp up there", "Why did you keep quiet about her lodging?", "Did you see her come down at dawn?", "did you ever see a light in the tower at night"]
    when: [chapter == 2, variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "Saw the light, nights. Saw her at five, with a towel. Knew. Hers to say. Said now."
    more: "Kept my back to the yard, mornings. Manners."

  plan_for_peace_2:
    asked: ["Which proposal suits the forge best?", "Is your fire safe whichever they choose?", "Under which plan are you left alone?", "Does any of them shut you down?", "which plan would leave you in peace", "which plan keeps the forge open"]
    when: [chapter == 2, decision.vision == none]
    say: "None shuts it. Tearoom leaves me quietest. Shows, more frames. Felix's, toddlers at the step. Boy's fills it with people. Any of them, they might put a rent on. Watch for that."
    more: "Quiet's not the only thing. Nearly."
  dex_hinge_2:
    asked: ["Is Dex's hinge all his own work?", "Did you have a hand in the boy's sample?", "What do you think of the hinge he carries about?", "Who showed him how to forge it?", "did you help him make that hinge", "did you teach dex to make that hinge"]
    when: [chapter == 2]
    say: "My fire. His hitting. Never touched it. Wanted to. Eleven goes. Said \"no\" ten times. That's teaching, if you like. Good hinge."
    more: "Worked it twice, after he'd gone. No play in it."
  foundry_age_2:
    asked: ["How long has there been a forge here?", "When was this place built?", "How far back do the bells go?", "What's the age of the building?", "how old is this foundry"]
    when: [chapter == 2]
    say: "Two hundred years of bells. Fifty of pictures. Vargas since her grandfather. This hearth's the oldest bit. Built the rest round it."
    more: "Floor's worn two inches, where I stand. Not all by me."
  told_clerk_foundry_2:
    asked: ["I had Mrs Abara hear Dex's plan", "I steered the clerk to the workshops", "Dex showed the county his hinge", "Do you mind that I backed the furnace?", "i told the clerk about the foundry plan"]
    when: [chapter == 2, chose.four_easels.pitch == foundry]
    hidden: true
    say: "Heard. Gave her the hinge. Best thing he could've said. You picked right. Right for him. I'll be the one with six strangers. Not complaining. Noting."
    more: "She work it? Then she knows."
  new_frame_2:
    asked: ["What is that frame going round?", "Who ordered the one you just finished?", "Which painting gets the new iron?", "Is it for anything in particular?", "what picture is the new frame for"]
    when: [chapter == 2]
    say: "Small sea one, from the hall. Gilt had worm. She ordered it in spring. Never cancelled. So it's made."
    more: "Two more on her list. Not hurrying those."
  who_cast_2:
    asked: ["Which founder poured the cracked bell?", "Who made the bell in the yard?", "Was Agnes your family's work?", "Whose hands made her?", "who cast agnes"]
    when: [chapter == 2]
    say: "Old Varga's men. Before I was born. Dozen of them, one ladle. Grandfather did the clapper. Never got to use it."
    more: "Good shape. Only the cooling was wrong."
  storeroom_door_2:
    asked: ["Who goes through to the storeroom?", "Why does the forge connect with the racks?", "Do you hear anyone in there after hours?", "What's that back door for?", "why is there a door from here to the storeroom", "is someone using the storeroom at night"]
    when: [chapter == 2]
    say: "Old way through. Patterns went in and out. Now frames do. People go in there, evenings. Family. Their storeroom. Don't watch. Don't like it done to me."
    more: "What it holds? Search it. Own hands."
  marcus_tin_2:
    asked: ["Had you heard Marcus paid for the garden himself?", "Was I wrong to fetch the gardener's receipts?", "Fifty years of string out of his wages", "Did he ever tell you about the canes?", "did you know about marcus's tin"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "Guessed. Never saw a docket for string. Never said. His business. You opened it. Had your reasons. Go and carry something for him."
    more: "Never charged him for the hoe, either. Thirty years of edges. Call it radishes."
  gate_letters_2:
    asked: ["Is the name on the gate your ironwork?", "Who forged the VARGA sign?", "How old is the lettering at the entrance?", "Are those five letters any good?", "did you make the letters on the gate"]
    when: [chapter == 2]
    say: "Not mine. Older than me. Cast here, by the look. Put the R back once. Top hinge is mine."
    more: "Spacing's off. Thirty years I've not said."
  bad_burn_2:
    asked: ["What's the worst injury you've had at the anvil?", "Have you many scars?", "Has the fire ever really got you?", "Ever needed a doctor for a burn?", "ever burnt yourself badly"]
    when: [chapter == 2]
    say: "Once. Seventeen. Picked up black iron. Looked cold. Whole palm. Three weeks, one-handed. Small ones since, daily. Eyebrows you know about."
    more: "Spit on it first. Cheaper."
  said_oi_2:
    asked: ["Why do you step into their quarrels?", "You took a side in that row", "What did you mean by Oi?", "You spoke up for one of the cousins", "why the oi at ines", "it was good of you to stand up for celeste"]
    when: [chapter == 2]
    say: "Don't, as a rule. Only if one's hitting and the other's stopped hitting back. Don't strike cold iron. I say so. Short. Do the same for any of the four."
    more: "Not a side. A noise."
  lesson_price_2:
    asked: ["What fee do the letters offer?", "What is a day at your anvil worth?", "Would classes bring in real money?", "Is ninety dollars a fair charge?", "how much would people pay for lessons"]
    when: [chapter == 2, knows.waiting_list]
    hidden: true
    say: "Boy says ninety a head. Letters offer that. One said two hundred. Dentist. Six a Saturday, do the sum. Ines will."
    more: "For a hook. Sell them one for four."
  own_bad_job_2:
    asked: ["How do I get somebody to confess?", "What makes a person admit a botch?", "Any advice on drawing out the truth?", "Someone's hiding a mistake and can't say it", "how do you get a man to own up to a bad job"]
    when: [chapter == 2]
    say: "Don't ask. Put the job on the bench. Both look at it. Wait. No speeches, no praise. Let him see you've not left. He'll turn it over himself."
    why: "Knows it's bad. Doesn't know what happens after."
  unfair_dex_2:
    asked: ["Have I done wrong by Dex?", "Was I too hard on the boy?", "Is Dex sore at me, do you think?", "Did he deserve that from me?", "do you think i was unfair to dex"]
    when: [chapter == 2]
    say: "You'd know. If you're asking, bit. Marks easy, the boy. Under the scale, where it won't show. Take the other end of something."
    versions:
      - when: [flag.page_wronged == dex]
        say: "Yes. Named him. No proof. He'd been waiting for somebody to. Didn't think you. Go and say so. Then stay."
  cold_tea_2:
    asked: ["Why do you never drink it hot?", "Your mug's stone cold", "Shall I warm that tea up?", "Do you actually prefer cold tea?"]
    when: [chapter == 2]
    say: "Iron's ready, tea waits. Always. Forty-eight years. Got to like it. Enough hot in here."
    more: "Don't warm it. Have to start again."
  fond_of_four_2:
    asked: ["Do you care about the cousins?", "Have you a soft spot for that lot?", "Would you miss them if they went?", "You love them really", "are you fond of the four of them"]
    when: [chapter == 2]
    say: "Knew them all at anvil height. Made their coat hooks. (He moves a pair of tongs.) Want them to hold. Call that what you like."
    more: "Don't pass it on. They'd come in more."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Make their frames. Leave it at that."
  fuse_often_2:
    asked: ["Is the wiring always failing?", "Has the main gone before?", "Could we have another blackout?", "Should I lay in fuse wire?", "does the fuse blow a lot"]
    when: [chapter == 2]
    say: "First time in years. Cloth wiring. Good for bulbs, one kettle. Welder's over the load. Won't happen twice. Done with it."
    more: "Spare wire's on the nail, by the box. My nail."
  drew_him_2:
    asked: ["Did she ever sketch you?", "Is there a portrait of you?", "Have you sat for an artist?", "Are you in any of her drawings?", "did odile ever draw you"]
    when: [chapter == 2]
    say: "Only did birds. There's a jackdaw. Short. Cross. No eyebrows. Never said it was me. Never said it wasn't."
    more: "Took trouble over that frame."
  behind_wall_2:
    asked: ["What's beyond the storeroom's end wall?", "Is there a hidden room?", "Why was that room shortened?", "Is something walled up back there?", "whats behind the brick wall in the storeroom"]
    when: [chapter == 2, not flag.wall_open, secret.bezalel == hidden or secret.bezalel == suspected]
    say: "Not discussing that wall. (He looks at you until you have finished wondering.) Holds up. Leave it holding."
    why: "Said not discussing."
  drainage_2:
    asked: ["What about the Museum of Drainage?", "Do the drains deserve the county's money?", "Have you seen our rival?", "Is the other museum any good?"]
    when: [chapter == 2]
    say: "Been. Good castings. Pipe says what it's for. So do they. Fair opponent. Made them a grating once. Paid on the day."
    more: "Lose to worse."
  coal_cost_2:
    asked: ["How much coal would the big furnace eat?", "Who pays for fuel in Dex's plan?", "Is the furnace dear to run?", "Has the boy allowed for firing it?"]
    when: [chapter == 2, decision.vision == none]
    say: "Half a ton to warm it. Before anybody's hit anything. Boy's not counted that. Ines has. Small hearths do for hooks. Let him light it once. He needs to see it."
    more: "So do I. Didn't say that."
  frames_for_shows_2:
    asked: ["Would exhibitions mean more work for you?", "Could you frame three shows a year?", "What do Celeste's plans do to the forge?", "Would you make brackets for borrowed pictures?"]
    when: [chapter == 2, decision.vision == none]
    say: "Borrowed pictures come framed. Badly. I'd do brackets. Boy does the ladder, all winter. He's the one pays. Not me."
    more: "Roof waits. Roof's good at it. Until it isn't."
  clerk_bun_2:
    asked: ["Why is the clerk sitting in the square?", "Should I go and see Mrs Abara first?", "What's she waiting for by the fountain?", "How long have I got before she comes?"]
    when: [chapter == 2, not flag.clerk_gone]
    say: "Giving you time. Till three. Go and ask what she knows. Then ask me about Wednesday. Then them. That order."
    why: "Measure first."
    versions:
      - when: [flag.clerk_due]
        say: "Was giving you time. Had it. She's for the hall now. Go."
  put_on_page_2:
    asked: ["How should the sender be treated now?", "Ought the forger to be punished?", "Is owning up enough?", "Can they trust each other after this?"]
    when: [chapter == 2, flag.page_owned]
    hidden: true
    say: "Owned it. In front of all four. Job done. No more hammering. Hand them a load. Usual voice."
    more: "Be stronger there. If let alone."
  first_lesson_2:
    asked: ["What would a beginner make on the first day?", "How would you start a class off?", "What comes before a poker?", "What's lesson one?"]
    when: [chapter == 2]
    say: "Where to stand. That's the morning. Afternoon, a hook. Point it, bend it, punch it. Goes home crooked. Hangs a coat forty years."
    more: "They'd show people. That's the worst of it. More letters."
