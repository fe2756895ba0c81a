# Small things that Bezalel can be asked about what happens in and before chapter 7.

conversation:
  no_proxy:
    asked: ["Could somebody else turn a cousin's key?", "Must they all be there in person?", "May I stand in for one of them?", "Does the lock know whose hand it is?", "can i turn felixs for him", "does dex have to be here for it to count"]
    when: [chapter == 7]
    say: "Lock wouldn't know. They would. All four. In the room. Own hands. Else I built a cupboard."
    why: "Door's not what she wanted opened."
  store_kept:
    asked: ["Should Laszlo have had the room?", "Couldn't your stock go elsewhere?", "Was I unkind about the stair?", "Why does the iron store matter so much?", "was i too hard on laszlo about the room", "could you move your iron somewhere else"]
    when: [chapter == 7, played.laszlo_room]
    hidden: true
    say: "Only dry corner here. Thirty years sorting it. Could shift it. Didn't want to. Born up there, mind, he was. Keep turning that over."
    versions:
      - when: [flag.laszlo_has_room]
        say: "It's moved. Eleven trips. He's got his room. Right thing, likely. Don't have to like it."
  three_minutes:
    asked: ["What did Laszlo do up the ladder?", "Did you hear him overhead?", "Why was he down so soon?", "What was he looking for upstairs?", "what did he do up there for three minutes"]
    when: [chapter == 7, chose.laszlo_room.lodger == refuse]
    hidden: true
    say: "Walked to one corner. Stood. Where a bed would go. Came down. Didn't tread on the flat bar."
  go_together:
    asked: ["I'll leave if they turn you out", "I stand by what I said this morning", "We staff stick together", "You won't be put out alone", "i meant it, if you go i go", "i meant it about going with you"]
    when: [chapter == 7, flag.stood_with_staff]
    hidden: true
    say: "Know you meant it. Still daft. Keep your lodge. Somebody's got to let me in to visit."
    why: "Two out's not better than one out. Just two."
  any_good_yet:
    asked: ["Has my aim improved since October?", "Have I got better with the sledge?", "Give me marks for my progress", "I didn't need the taps today", "am i any good with a hammer yet", "did you notice you'd stopped tapping for me", "am i getting better at this", "am i getting any good with the sledge", "am i any good now"]
    when: [chapter == 7]
    say: "Hit where it's wanted. Without being told, lately. Stopped tapping a while back. Wondered when you'd see. Not a smith. Fair striker."
    more: "Still shut your eyes on the last blow. So did my mother."
  gardener_today_march:
    asked: ["Is the gardener bearing up today?", "Is the last day too much for him?", "The old man looks shaky this morning", "Should I be worried about his nerves?", "is marcus alright"]
    when: [chapter == 7]
    say: "Watered everything twice. Quiet, for him. Frightened for them. Go and sit. Don't ask him."
  outlast:
    asked: ["What was that piece we made?", "Will your work outlive you?", "What is the thing we forged for?", "How long does good iron last?", "What did you make that will outlast us, what's it for?"]
    when: [chapter == 7]
    say: "Bracket. Holds something up. Haven't decided what. Three hundred years, kept dry. Nobody'll know who. That's all right."
    more: "Your blows are in it. Third and fifth. I can tell."
  radio_off:
    asked: ["What's happened to the radio?", "No shipping forecast today?", "It's very quiet in the forge", "Why have you switched the wireless off?", "why is your radio off"]
    when: [chapter == 7]
    say: "Goes off when I'm listening for something else. Doors, mostly. Today, doors."
    more: "Missed the forecast. First in years. Could be anything, out there."
  laszlo_pupil:
    asked: ["How is Laszlo shaping as a smith?", "Has your new pupil any talent?", "Can he make a nail yet?", "Does he have his father's hands?", "is laszlo any good with a hammer", "is laszlo any good", "what was he holding wrong", "hows laszlo getting on with the hammer", "is he any good with a hammer", "whats laszlo holding wrong"]
    when: [chapter == 7, flag.laszlo_home]
    say: "No. Holds it like a pen. One nail, three Thursdays. Bent. Listens, though. Hears when it's wrong. That's the father."
    more: "Told him \"Nearly.\" Once. Went to his head."
  thursdays:
    asked: ["Why did you agree to teach Laszlo?", "Do you enjoy his visits?", "I thought you never took pupils", "Is it nice to have company once a week?", "do you look forward to thursdays now", "thought you didnt teach", "thought you didnt give lessons", "what made you take on a pupil", "i thought you didnt give lessons", "do you like thursdays now", "what made you agree to teach him"]
    when: [chapter == 7, flag.laszlo_home]
    say: "Don't teach. He stands there, I say no. Born over that hearth, can't put him out. Get the good coal in, Wednesdays. Means nothing."
    why: "Stands where the floor's worn. Didn't have to be shown."
  knows_paper:
    asked: ["Has Laszlo heard about the release?", "Does he know that Tibor signed?", "Have you mentioned the packet to him?", "Does he still think they were robbed?", "does he know about his father's paper"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "Not from me. Don't carry things. If he's to hear it, somebody tells him sitting down."
    versions:
      - when: [flag.release_out, decision.summons == contest or decision.summons == deadlock]
        say: "Went to the judge. So he knows. Hard way to get it."
  his_piece:
    asked: ["Have you a complaint against me?", "Why didn't you join them in the kitchen?", "Say what's on your mind", "What's your grievance?", "what was it you wouldn't come in and say to me", "why wouldn't you come in and say your piece", "what have you got against me", "is there anything you want to say to me", "what would you have said to the cousins about me", "go on then, list everything i did wrong", "why didnt you come in and say your piece", "what have you got against me, dex says theres something", "have you got a complaint about me as well", "why didnt you come in with the others", "whats your complaint about me", "why didn't you come in the kitchen and say your piece", "dex says youve got a grievance with me", "dex says you've a complaint about me you wont come in and say", "dex says youve a complaint about me, lets have it", "is there anything you want to say to me that you wouldnt come in for"]
    when: [chapter == 7]
    say: "Don't do kitchens. One flaw. You went where the votes were. Gardener, none. Me, none. Next time, ask us first. End of docket."
    more: "Said now. Won't be said again."
  her_orders:
    asked: ["Did Odile leave orders for the last day?", "Are you holding anything of hers for me?", "Was there a message to be given at the end?", "Did she tell you what to do tonight?", "did she leave you any instructions for today", "did she leave anything for me", "did she tell you what she was putting in there"]
    when: [chapter == 7]
    say: "Nothing for you. Nothing for today. Keep the locks oiled, she said. Years back. Anything else, she'd put in the rule book."
    more: "Said it twice. Never said anything twice."
  came_cheap:
    asked: ["I'm sorry I bargained with what was yours", "You paid for other people's votes", "I took you for granted", "It wasn't fair on you, having no say", "you came cheap because you had no vote, and that was my doing", "you were right, i never thought about you two and i should have", "you came cheap and that was my doing. im sorry"]
    when: [chapter == 7]
    say: "Was cheap. You knew it, I knew it. Now you've said it. That's the crack ground out. Can weld from there."
    more: "Bring arms tomorrow. Finish it off."
  secrets_left:
    asked: ["Has this house any secrets left?", "Have I found everything?", "Is there more hidden here?", "What have I overlooked?", "is there any secret in this house i haven't found yet"]
    when: [chapter == 7]
    say: "What's behind my door. Past that, people. Watch who keeps taking their key out and putting it back."
  stayed_away:
    asked: ["I should have visited the forge more", "I'm sorry I neglected you", "I'll come across the yard oftener", "I was avoiding you", "sorry i stayed away so long", "ten yards. i'll try and manage it more often", "sorry i stayed away so long, i was ashamed", "should have come by more", "sorry ive not been round much", "my legs work, ive just been busy", "sorry i didnt come to the forge more", "sorry i didnt come by more", "did you really measure the ten yards", "legs work fine, sorry its been so long"]
    when: [chapter == 7]
    say: "Ten yards. Measured it. You're here now. Don't promise. Just turn up."
    more: "Eleven, going round the bell."
  rent_dropped:
    asked: ["Would you like the rent cancelled?", "Should the forge be free again?", "Would it mend things if you stopped paying?", "She never meant you to pay", "would you like the forge back as a gift, the way she meant it", "want the rent dropped?", "if i got the rent dropped would we be square", "shall i ask them to tear up the rent book", "should the rent be dropped now were in the black", "do you want the rent stopped", "shall i ask them to drop your rent"]
    when: [chapter == 7]
    say: "Pay none. Handshake. Leave it so."
    versions:
      - when: [(term.forge_rent == agreed or term.forge_levy == agreed)]
        say: "Would. Not the money. She shook on it, and you lot wrote over it. Won't ask. Takes four, anyway. You and me, square when you've tried."
  friends:
    asked: ["Do you count me as a friend?", "What am I to you, after nineteen years?", "Do you like having me around?", "We get on, you and I", "were you and i friends all these years", "nineteen years and i hardly know you"]
    when: [chapter == 7]
    say: "Nineteen years you've fed my fire. Never had to say much. Don't know what else it'd be."
    versions:
      - when: [trust.bezalel < 0.3]
        say: "Were. Bit out of true, lately. Nothing that won't straighten hot."
  under_the_town:
    asked: ["Could you work under the town?", "Would a committee let you keep the fire?", "What if a manager takes over the forge?", "Will you stop on under new owners?", "will you stay if the town gets it", "would you work for a manager", "could you work for a manager", "would you stay on under a manager", "would you work for the town"]
    when: [chapter == 7]
    say: "Stay till they put the fire out. Town would, first month. Man with a clipboard. Manager, second month. Boy's thought of that. Ask him."
  pull_it_off:
    asked: ["Will they manage it tonight?", "What odds do you give them?", "Are you hopeful about this evening?", "Can those four say yes?", "think theyll pull it off", "do you think theyre ready", "do you think those four are ready", "do you think theyll open it tonight", "are they ready"]
    when: [chapter == 7]
    say: "Might. Heat's right. Only get the one go. Anything left unsaid, get it out before eight."
    why: "Scale in the joint. Small bit's enough."
  camera_sorry:
    asked: ["I'm sorry I let them film you", "Do you still resent the camera?", "That month of television was my fault", "I shouldn't have put a lens over your anvil", "sorry about the camera and all that", "have you forgiven me for the camera", "is that camera finally gone"]
    when: [chapter == 7, term.forge_camera == agreed]
    hidden: true
    say: "Month of it. Asked you not to. Spoiled a lot of bar. Gone now. Holes are still in the beam. Don't look at them much."
    more: "Could plug them. Might hang tongs there instead."
  iron_outside:
    asked: ["Is your stock safe under that sheet?", "I'm sorry I gave away your store", "Won't the bars get wet?", "Where will the iron live now?", "sorry about your iron store", "will the iron rust out in the yard", "i'm sorry about your iron store, thirty years is a long time", "sore about your iron store?", "will it rust out there"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "It'll rust. Outside only. Wire brush, wax, weekly. It's the order I mind. Thirty years. Knew every bar in the dark."
  man_overhead:
    asked: ["How is your new neighbour?", "Does Laszlo make a noise up there?", "Do you mind a lodger over the forge?", "What does he do in that room?", "whats it like having laszlo upstairs", "how do you feel about having laszlo overhead", "hows it having him overhead", "whats it like with laszlo overhead"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "Crosses the boards. Stops. That's all he does. Said he'd make no noise, and doesn't. Find I hit softer. Annoying."
    more: "One board creaks. He's learnt to step over it. Wish he'd not."
  miss_the_boy:
    asked: ["Would you be sorry to see Dex go?", "Which cousin would leave the biggest gap?", "Will the forge be quiet without the boy?", "Who would you be sorriest to lose?", "will you miss dex if he sails", "which of them will you miss", "will you miss dex", "which of them would you miss most", "would you miss dex if he sailed"]
    when: [chapter == 7]
    say: "The boy. Get my tools back, mind. Know where everything was. Horrible."
    more: "Don't tell him. He'd stay for it, or go for it."
    versions:
      - when: [mood.bezalel == neutral]
        say: "His legs. His business."
  thanks_for_all:
    asked: ["I'm grateful for these six months", "Thank you for all you've shown me", "I've learned a lot from you", "You've been a rock, Bezalel", "thanks for everything, i mean it", "Thanks for everything you taught me.", "thanks for putting up with me these six months", "thanks for everything", "Nineteen years and I never thanked you.", "thank you for everything"]
    when: [chapter == 7]
    say: "(He looks for something to hit.) Taught you nothing. You stood near, it rubbed off. Obliged, same. Sounds like leaving. Don't."
    more: "Had worse winters. Had quieter. Not the same ones."
  thought_died:
    asked: ["Did you think something had happened to me?", "Were you worried when I didn't come?", "What did you mean, died too?", "Did you notice I'd been gone?", "did you really think id died", "did you think i'd forgotten you"]
    when: [chapter == 7]
    hidden: true
    say: "No. Manner of speaking. But she stopped coming, and then you did. Kept looking at the door. Bad for the work."
    more: "Burnt a bracket, Tuesday. Your fault."
  gardener_truth:
    asked: ["Ought Marcus to tell Laszlo everything?", "Is the gardener right to keep quiet?", "Should an old wrong be confessed?", "Would the truth hurt Laszlo more?", "should marcus tell laszlo the truth", "should marcus tell him about the boots"]
    when: [chapter == 7]
    hidden: true
    say: "Gardener's business. But paint over a crack, it runs underneath. Say it. Himself. Nobody helping."
    versions:
      - when: [flag.laszlo_knows_boots or played.different_message]
        say: "Has, I hear. Stands straighter. Both still here. Usually are."
  made_him_tell:
    asked: ["I'm sorry I made you tell the rest", "Should I have let you stop?", "Did my question about her looking hurt?", "I pushed you too far over the paintings", "was it wrong of me to ask if she looked at them"]
    when: [chapter == 7, (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Didn't want it asked. Wanted it known. Can't have both. He was getting better. Somebody should have that besides me."
  what_he_wants:
    asked: ["What do you want for yourself?", "Nobody has asked your wishes", "Name one thing you'd like", "If you could have anything tonight?", "what would you want if anyone asked you", "what do you want to become of the forge", "what would you like for yourself after tonight", "what do you want, for yourself i mean", "what do you want, nobody ever asks you either"]
    when: [chapter == 7]
    say: "Fire in. Floor under it. Hear that bolt go over, once. And be asked. You just did. That's one."
  own_chair:
    asked: ["Would you like a seat at the table?", "Ought the smith to have a say?", "Come and sit with us this evening", "Don't you deserve a vote?", "ive got a chair tonight, do you want one too", "do you think you should get a vote", "want a seat at the table too?", "there are twenty chairs, will you take one tonight", "do you want a seat at the table too", "do you want a chair at the table too"]
    when: [chapter == 7]
    say: "No chair. No vote. Stand better. Can see the locks from the back. Like to be asked, when it's my forge. You sit."
    why: "Sit, they'd want my view. On curtains."
  height_post:
    asked: ["Where is Laszlo's height marked?", "Which post has the boy's notches?", "Is there something under the soot?", "Did Tibor measure his son in here?", "can you show me the post with laszlos height on it", "can you show me the post with his height on"]
    when: [chapter == 7]
    say: "By the hearth. Under the soot. Top mark's about your chest. Worked next to it thirty years. Never wiped it."
    versions:
      - when: [chose.laszlo_after_court.costs == sell]
        say: "Gone. You sold it. Went off in his car. Keep going to lean on it."
  swage_block:
    asked: ["What happened with the bailiffs?", "Why did they want your swage block?", "Was that your grandfather's block?", "I'm sorry about the men from the court"]
    when: [chapter == 7, played.bailiffs_block or missed.bailiffs_block]
    hidden: true
    say: "Took it. Grandfather's. For a court fee. Clean square on the floor. Walk round it."
    versions:
      - when: [chose.bailiffs_block.swage == pay or chose.bailiffs_block.swage == seascape]
        say: "Had a strap on it. Grandfather's. You got it off. Know what that cost. Obliged."
  smith_year:
    asked: ["Would another year do?", "Is carrying on good enough?", "Must they promise for ever?", "What if they only renew?"]
    when: [chapter == 7, flag.title_safe]
    say: "Tack weld. Holds while you think. Seen tacks last forty years. Take it."
    why: "Year frightens nobody. Grip slackens. Joint sets."
  smith_lost:
    asked: ["Should they buy Laszlo out?", "Would you put money in to save it?", "Is it time to let the building go?", "Can the foundry still be rescued?"]
    when: [chapter == 7, not flag.title_safe]
    say: "Buy it. If all four will. Some put by, me. Not saying how much. If not, shut it properly. Rake the fire out."
  deputation:
    asked: ["Whose idea was the deputation?", "Why were you two waiting by the bell?", "Are we at peace since this morning?", "Did you and Marcus rehearse that?"]
    when: [chapter == 7, played.old_hands_truce]
    hidden: true
    say: "Gardener's. I came to stop him being polite. Said it. You stood for it. Done."
  sat_down:
    asked: ["The cousins put me on trial today", "Did you hear what they said in the kitchen?", "They've seen through me", "Was I wrong to steer them?"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "Heard they had you in. All four, one side. Good. Work's cool enough to let go of, when it bites the tongs."
    more: "Six months to get a weld. Pity you were the anvil."
  signed_it:
    asked: ["Was I right to sign for Laszlo?", "I wrote that she wronged her brother", "Do you think I betrayed Odile?", "Marcus and I went to his door"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "Was it true? Then it's square. She'd have thrown something. Then had me frame it."
    versions:
      - when: [not flag.laszlo_may_call, not flag.laszlo_had_leeks]
        say: "True, likely. Didn't need a newspaper. She can't answer. Don't like it."

  two_oclock_7:
    asked: ["Do you still get up in the small hours?", "Is the anvil ever going after dark these days?", "What do you do when you wake at two?", "Have you broken the habit of those nights?", "do you still think about her at two in the morning", "do you still hammer at night sometimes", "do you ever still hammer at night", "do you still hear her at two in the morning", "do you still miss her at night", "do you still miss her at two in the morning", "do you still think about her at night"]
    when: [chapter == 7]
    say: "Wake at two, still. Think of her. Don't hammer. Nobody it'd put to sleep. Lie there till about three, keeping time with one finger."
    more: "Boots stay off now. Since about Christmas."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Here by eight. Rest of the clock's mine."
  new_bell_7:
    asked: ["Could the foundry pour a bell again?", "Would you make a bell in Tibor's memory?", "Is the casting pit still usable?", "How about a replacement for Agnes?", "would you ever cast a bell for tibor", "could we ever cast a new bell", "could we cast a new bell if they stay", "will you ever cast another bell"]
    when: [chapter == 7]
    say: "Not me. Bronze wants a founder. Pit's there, crane's sound. They find a founder, small one could be done. For Tibor, or anybody. I'd make the clapper."
    why: "Grandfather's job. Never had the chance at it."
  staying_regardless_7:
    asked: ["Will you be here whichever way the vote goes?", "Does tonight's result change your plans?", "Can I count on you being at the forge next week?", "You won't desert us after the meeting?", "will you stay on whatever they decide"]
    when: [chapter == 7]
    say: "Here while there's a floor and I'm let light the fire. Don't mind who signs the dockets. Coal's ordered through April."
    why: "Thirty years. Know where everything is."
  cloud_noticed_7:
    asked: ["Has Laszlo spotted the wiped cloud?", "Does the son know we damaged a picture?", "Has anyone remarked on the bare patch of sky?", "Should we own up about the rag?", "has laszlo noticed the missing cloud"]
    when: [chapter == 7, flag.cloud_lost]
    hidden: true
    say: "Not said, if he has. Might think it was a clear day. He asks, I'll tell him. My hand on the rag."
    more: "Hoping he asks. Tired of it."
  stone_ironwork_7:
    asked: ["Will you have a hand in Tibor's memorial?", "Who is to cut the lettering for Laszlo's father?", "Could you forge a plaque for the old founder?", "Laszlo wants a monument put up", "are you helping with the stone for tibor", "will you make something for tibors stone", "will you be carving tibors stone", "are you making something for tibors stone"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "Don't cut stone. That's a mason. Letters in iron, I'd do, if the son asks. TIBOR's easy. Only the B and the O want thinking about."
    more: "No docket for that one."
  bea_knitting_7:
    asked: ["Was there anything for you in Bea's parcel?", "Does the aunt send you woollens?", "Were you left out of the socks?", "Are you on the knitting list?", "did you get socks from aunt bea", "did aunt bea knit you anything"]
    when: [chapter == 7]
    hidden: true
    say: "No. Not family. Sent a mitten once, for hot things. Wool. Lasted one heat. Wrote and thanked her."
    more: "Two words. She wrote back four sides."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "Not come yet. Won't be, anyway. Not family. Sent a mitten once, for hot things. Wool. Lasted one heat."
  your_jumper_7:
    asked: ["What do you think of my present from Bea?", "How do I look in this knitting?", "Does this wool suit me?", "Is this pullover too much?", "do you like my jumper"]
    when: [chapter == 7]
    hidden: true
    say: "Bea's work. Even tension. No dropped stitches. Can't speak to the shape. Keep it back from the fire."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "Not come yet. Parcels are ten. Show me then."
      - when: [flag.bea_hurt]
        say: "Heard you got a draught excluder. Was a sleeve. Good rework. Sore, that woman. Doesn't waste stock."
        hidden: true
  word_with_boy_7:
    asked: ["Would you speak to Dex for me?", "The lad would stay if you told him to", "Can't you fetch Dex back?", "Dex takes notice of you, use it", "can you talk to dex, he's out in the square", "talk dex out of that barge, he listens to you"]
    when: [chapter == 7]
    say: "No. He listens because I don't tell him things. Forge door's open, he knows where. Want him kept, say so yourself. Hold something while you do it."
    why: "Like wire, that one. Pull, he goes further."
  boy_to_sea_7:
    asked: ["Ought Dex to take the barge?", "Would a season afloat do the lad good?", "Is the boat a mistake for him?", "What would you advise Dex about sailing?", "do you think dex should go to sea"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "Not told me of any boat. Wants it, go. Only bolting, no. Either way, tell him gate swings both ways. Nobody ever used to."
    more: "Can't swim. Somebody mention that."
  let_gardener_speak_7:
    asked: ["Did I do right by Marcus in the garden?", "Was it wrong to cover for the gardener?", "Should I have kept quiet when Laszlo asked his question?", "I spoke for Marcus this morning", "should i have let marcus own up"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "Wasn't there. Man's got a thing hot, let him strike. Years, till his next heat. Go. Tell him so."
    why: "No lies. Not even kind ones."
    versions:
      - when: [chose.laszlo_asks_marcus.who == nod]
        say: "Wasn't there. Saw the son come back. Stood a long while before he picked up the hammer. If that was the truth did that, good."
        hidden: true
  fire_without_you_7:
    asked: ["Who would feed the fire if I retired?", "Could you manage the forge with me gone?", "Will the hearth go out when I leave?", "Who takes over my coal duty?", "who keeps your fire in if i go", "who will keep your fire in when i go"]
    when: [chapter == 7]
    say: "Me. Did it eleven years before you came. Lose a heat or two a day. Fire would manage. Don't stop here for a fire."
    more: "Not saying I'd like it."
  your_sea_7:
    asked: ["Should I go and see the sea?", "I fancy a trip to the coast", "Is the seaside worth the journey?", "I may take myself off to look at some waves", "im thinking of going to the sea", "im thinking of going to the seaside for good"]
    when: [chapter == 7]
    say: "Go. Nineteen years dusting it, you should see one move. Don't look at the pier. Get a return ticket."
    why: "Pier's all rust. Spoils the day."
  wants_it_open_7:
    asked: ["Are you hoping they unlock the vault?", "Would it please you to see your locks used?", "Do you care whether that door stays shut?", "You're longing for those keys to turn", "do you want them to open it", "so you are hinting about the locks"]
    when: [chapter == 7]
    say: "Yes. Winter's work, and never heard it go with four hands on. Not if they're pushed, though. Sooner it stayed shut than forced."
    more: "Said I wasn't hinting. Was."
  like_the_father_7:
    asked: ["Is there much of Tibor in Laszlo?", "Has the son inherited the founder's hands?", "Does the trade run in his blood?", "Can you see the father in your pupil?", "does he take after his father"]
    when: [chapter == 7, flag.laszlo_home]
    say: "Never met the father. Going by where he put his nails, taller. Son's got the ear. Hears a bad blow before I've said. Hands are a builder's. Signing, mostly."
    more: "Sixty's late. Not too late for nails."
  pencil_told_7:
    asked: ["Has Laszlo seen what Tibor wrote in pencil?", "Does the son know of his father's last request?", "Did the pencilled line ever reach him?", "Has he mentioned the writing under the release?", "does laszlo know about the pencil note"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "Not said a word of it to me. Not had it from me, either. If he's to hear it, kitchen, sitting down, somebody who'll stay after."
    versions:
      - when: [flag.release_out, not flag.release_rubbed, not played.verdict_won, decision.summons == contest or decision.summons == deadlock]
        say: "Went to the judge, pencil and all. So he gets it off a lawyer. Cold. Wrong tool."
      - when: [played.verdict_won, not flag.release_rubbed]
        say: "Read out in court, I'm told. Wrong place for it. Somebody should go round."
        hidden: true
  you_a_smith_7:
    asked: ["Have I the makings of a smith?", "Could I take up your trade?", "Is it too late for me to learn the anvil?", "Would you teach me, if I asked?", "could i make a smith one day", "would i have made a decent smith", "could i be a smith"]
    when: [chapter == 7]
    say: "Might have, started at fourteen. You notice, and you turn up. That's most of it. Too late for gates. Not for hooks. Less shoulder."
    more: "Keep striking. See about a hook."
  weld_waiting_7:
    asked: ["What is the weld that you needed me for?", "Did that joint hold without me?", "Why can't a weld wait?", "What was the urgent job on the anvil?", "whats the weld that wont wait", "sorry i've not been by, did the weld keep", "is that weld still waiting"]
    when: [chapter == 7]
    hidden: true
    say: "Two bars, into one. Ready about four seconds, then it's burnt or it's cold. Wants a second pair of arms. You're not here, I let it down and start over."
    more: "Iron keeps. It's the heat that doesn't."
  dry_place_7:
    asked: ["Is there anywhere indoors for your iron?", "Could the bar stock go in the storeroom?", "We must get your metal under cover", "Let me look for a better spot than that sheet", "where else could we keep it dry", "i'll find you somewhere dry"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "Storeroom would do. Behind the horses. Off the floor, on battens. Not the east wing, drier in the yard. Don't promise. Find it, then tell me."
    more: "Eleven trips. You'd be carrying."
  two_voices_7:
    asked: ["What did Laszlo want in the forge this morning?", "What was he saying to you before I arrived?", "I heard two voices in here", "Why was he staring at your ceiling?", "what were you two talking about before i came in", "what did you and the uncle talk about"]
    when: [chapter == 7, played.laszlo_room or missed.laszlo_room]
    hidden: true
    say: "The room upstairs. Born there. Wants the stair back, and a chair at the top. He talked. I said what was in the corner. Took his hat off, I'll give him that."
    more: "Asked if the floor's still warm. It is."
  stair_back_7:
    asked: ["Are you going to put the stair back for Laszlo?", "Who makes the steps up to his room?", "Must he go on using the ladder?", "Will you forge him a handrail?", "will you build his stair for him", "will you build the stair"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "Will. Somebody else would do it badly, and I'd have to look at it. Iron. Thirteen treads, and a rail. He's sixty. Ladder till then."
    why: "Sore about the store. Not about the stair."
  brother_all_along_7:
    asked: ["Had you always known that Odile had a brother?", "When did you learn whose apron that was?", "Did she ever tell you that the painter was family?", "Were you in on who Tibor was?", "did you know tibor was her brother all along"]
    when: [chapter == 7]
    say: "Never told. Four old keys, three sisters. Could count. Tall man's apron, and her walking round it. Guessed there was somebody. Had the name this winter, same as you."
    why: "Didn't ask. She'd have had to answer."
  fire_kept_7:
    asked: ["Thank you for never letting the forge go cold", "The hearth is still alight, whatever else", "That fire has seen us through the winter", "It's a comfort, your chimney smoking every morning", "thank you for keeping the fire in, all this time", "fire's still going anyway"]
    when: [chapter == 7]
    say: "Still going. Some of that's your coal. Whatever they do tonight, it'll want feeding at bedtime. Find that steadying."
    more: "Rake it, bank it, shut the door. Then see what they decided."
  thursday_talk_7:
    asked: ["What do you and Laszlo find to say to each other?", "Does your pupil chat while he works?", "Does he tell you about his childhood?", "Is there much conversation at the lessons?", "what do you two talk about on thursdays"]
    when: [chapter == 7, flag.laszlo_home]
    say: "He talks. Where the bed was. What his mother said about the smuts. I say no, and mind your thumb. Dinner time, neither says anything. Best part."
    more: "Brings a pie. Cuts it level."
  more_burns_7:
    asked: ["Have any other pupils been hurt?", "Is the accident book any fuller?", "Has anybody else picked up the hot end?", "Are the classes safer now?", "have you had any more accidents since the dentist"]
    when: [chapter == 7, decision.vision == workshops]
    hidden: true
    say: "None worth a bandage. One fringe. Stay in the room now, whole class. No more coal hole. Chalk the hot end."
    more: "Dentist came back. Thumb's fine."
  likes_teaching_7:
    asked: ["Has being a teacher grown on you?", "Admit that instructing people suits you", "Is it as bad as you feared, showing others how?", "What's the best moment in a lesson?", "do you like teaching now, honestly"]
    when: [chapter == 7, flag.laszlo_home or flag.workshops or decision.fame == masterclass]
    say: "Don't like the watching. Don't like the talk. Then one strikes true. Hears it ring. Looks round. That bit'll do. Not for repeating."
  look_up_7:
    asked: ["Won't you look at me when I'm talking?", "Am I to address your cap?", "You might stop work for a second", "Are you even listening?", "are you going to look up or shall i talk to the top of your head"]
    when: [chapter == 7]
    say: "Listening. Right ear. Look up, I burn it. Top of my head's got the same expression. Go on."
    more: "(He looks up, briefly.) There. That's cost a rivet."
  four_inches_sore_7:
    asked: ["Are you still sore about the snow picture?", "Do you hold that alcove business against me?", "Haven't you got over the cut canvas?", "Is it the snowy painting that rankles?", "is this still about the four inches", "are you still sore about the four inches"]
    when: [chapter == 7, played.four_inches or missed.four_inches]
    hidden: true
    say: "Comes back, when I lift a saw. Bad job to be asked. Not on your docket. You not coming, that I mind. Ten yards."
    versions:
      - when: [flag.sixth_bought_back]
        say: "No. You bought it back, whole. That one's square. If I'm short with you, it's something else, or it's just the face."
        hidden: true
  heron_frame_7:
    asked: ["Is the heron in one of your frames?", "Who framed the bird that went up today?", "Have you seen what is hanging in the gap?", "Does the east wing's heron sit square?", "did you make a frame for dex's heron"]
    when: [chapter == 7, flag.heron_home]
    hidden: true
    say: "Heron's frame is mine. Thinnest bar I ever drew. Good to have a bird on that nail. Been and looked. He's hung it level."
    more: "Went twice. Second time wasn't for the frame."
  back_of_hall_7:
    asked: ["Will you mind standing without me tonight?", "I'm to sit with the family this evening", "Who will keep you company by the wall?", "Do you think I'm getting above myself, sitting down?", "they're giving me a chair. will you be lonely standing at the back"]
    when: [chapter == 7, chose.the_reckoning.wanting == a_chair]
    hidden: true
    say: "Sit. Earned it. Got the gardener, and he talks less than you. Take one with four good legs. Not hers."
    more: "Be a gap by the wall. We'll not close up."
  no_speech_7:
    asked: ["Will you say a few words at the last council?", "Have you prepared any remarks?", "Are you going to make a toast this evening?", "Can we expect another funeral oration?", "have you got a speech ready for tonight or is it \"well\" again", "will you say something tonight"]
    when: [chapter == 7]
    say: "No speech. Not my trade. If it comes to keys, I've six words ready, and they're instructions."
    more: "\"Together. Quarter turn. Don't force it.\" That's the lot."
  would_miss_you_7:
    asked: ["Would you miss me, Bezalel?", "You'd be sorry to see the back of me", "Own up, you've got used to me", "Would you notice if I stopped coming?", "admit it, you'd miss me", "would you miss me"]
    when: [chapter == 7]
    say: "(He turns the bar over, though it does not need it.) Would. Know your step on the cobbles. Don't ask again."
    more: "Left heel drags. Since about the tenth year."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Notice the keys had stopped. Ask when we're square."
  gift_to_town_7:
    asked: ["Should the place be given to Lidden?", "How would you like the mayor for a landlord?", "Is handing it over to the townspeople wise?", "Felix wants to donate the building"]
    when: [chapter == 7, flag.title_safe]
    say: "They'd mean well. Then a form comes, about the fire. If it's done, get the forge and the gardener in the deed. In ink."
    why: "Handshake's no good with a town. Too many hands."
  letting_go_7:
    asked: ["Could you bear it if they let the building go?", "Is it time to give up gracefully?", "What if they just walk away from the foundry?", "Would you blame them for not buying it back?"]
    when: [chapter == 7, not flag.title_safe]
    say: "Wouldn't blame them. Sooner they lost it together than kept it and split. I'd let the fire go down by itself. Not putting water on it."
    more: "Gardener takes the strain. Mind him."
  locks_oil_7:
    asked: ["What did you use on the vault locks?", "How long did the oiling take you?", "There's a smell of oil in the hall", "Did the mechanism need much work?"]
    when: [chapter == 7]
    say: "Clock oil. Feather. Three drops each, before anyone was up. Didn't need it. I did."
    why: "Had to put my hands on something. Couldn't be them."
  any_nail_7:
    asked: ["Has Laszlo shown you his nail?", "He's very proud of that bent thing", "Is his first nail usable?", "Did you really tell him \"Nearly\"?"]
    when: [chapter == 7, flag.laszlo_home]
    hidden: true
    say: "Seen it. Often. Bent. Would hold up a coat, if the coat was careful. Said \"Nearly.\" Slipped out. He rang his daughter."
    more: "Lives in his waistcoat. Through the lining already. So the point works."

  the_sixty_7:
    asked: ["Will you teach the people on your waiting list?", "What about the sixty who wanted lessons?", "Might there be classes next year?", "You could take more pupils now", "will you take any of the sixty now", "will you take on the sixty now youve got one pupil", "would you start those lessons next year", "will you ever take on those sixty pupils"]
    when: [chapter == 7]
    say: "Letters are on the spike. Not thrown them out. All four ask, I'd take six. Not sixty. Less against it than I was."
    why: "Nobody down for the tongs. Been thinking about that."
    versions:
      - when: [flag.workshops]
        say: "Had some through. Six at a time. Rest can wait their turn. Still a forge next year, I'll get down the list."
      - when: [decision.vision == workshops or decision.fame == masterclass]
        say: "Had some through. Six at a time. Rest can wait their turn. Still a forge next year, I'll get down the list."
  little_key_7:
    asked: ["Did Laszlo ever find what his small key opens?", "Has he told you about the key in his waistcoat?", "What did he leave behind as a boy?", "Did he get back what he came for?", "has he ever told you what the little key is for", "did he ever get his tin"]
    when: [chapter == 7]
    hidden: true
    say: "Not said. Not asked. Seen him touch the pocket. Small key, small lock. His business. He'll get to it."
    versions:
      - when: [flag.laszlo_shown, variant.laszlo_left == tin]
        say: "Found it. You took him. Red tin, in the garden. Had a look, locked it again. Never mentions it. Nor do I."
      - when: [flag.laszlo_shown, variant.laszlo_left == room]
        say: "Rooms overhead. You took him up. Key turned first go. Never mentions it. Looks at my ceiling."
  picture_hook_7:
    asked: ["Who was the iron picture hook for?", "Why did you leave a hook where I'd see it?", "Was that offcut a present?", "What should I hang on it?", "what was that picture hook meant for, you left it out months ago"]
    when: [chapter == 7]
    hidden: true
    say: "You. Thought that was plain. Offcut, five minutes. Holds forty pounds. Hang what you like. Nineteen years, other people's pictures. Time you had a nail."
    versions:
      - when: [not played.hook]
        say: "Not left one out. Make them from ends, when the work's gone well. Not promising. Nineteen years, other people's pictures. Time you had a nail."
  name_on_gate_7:
    asked: ["Could Tibor's name go over the entrance?", "Should the gate say more than Varga?", "Would you forge his name for the front?", "Her brother ought to be on the ironwork", "would you put tibor's name on the gate"]
    when: [chapter == 7]
    say: "Says Varga. Covers him. But five letters, I've the bar. Four say yes, and the son, I'd do it. Inside face. So you read it leaving."
    why: "That's the way he went."
  sound_of_bolt_7:
    asked: ["What noise does the vault make when it opens?", "What will we hear when the bolt goes?", "Is it loud, unlocking?", "Describe the sound of those locks", "whats it sound like when all four keys turn"]
    when: [chapter == 7]
    say: "Four clicks, so close it's one. Then the bar. Long, soft. Like a drawer in a good chest. Should be. Never heard it with them on the keys."
    more: "Don't clap. Want to hear the end of it."
  say_to_her_7:
    asked: ["What would you say to Odile now?", "Is there anything that you never told her?", "Suppose she were standing in the forge door", "If you had one more minute with her?", "what would you tell her if she walked in now"]
    when: [chapter == 7]
    say: "\"Mind the step.\" Then, \"Fire's been in.\" (He looks at the doorway, about where her head came.) She'd know the rest. Never needed it said."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Say it to her. Not to you."
  vault_can_wait_7:
    asked: ["Will the vault keep if they don't open it?", "Does it have to be tonight?", "Would the locks last till next spring?", "There's no hurry about that door, is there?", "can the vault wait another year"]
    when: [chapter == 7]
    say: "Door can wait. Hundred years, oiled. It's them that won't keep. Sooner next year and meant than tonight and forced. I'll have a feather."
    more: "Goose. Got a jar of them."
  word_with_felix_7:
    asked: ["Would you ask Felix not to leave?", "Could you talk one of the cousins into staying?", "Felix might listen to you", "Tell Felix that he's wanted", "could you have a word with felix about staying"]
    when: [chapter == 7]
    say: "No. He'd stay because I said. Four words from me, he'd live on it a year. Wrong reason. Ask him what he wants. Wait for the second answer."
  ines_key_7:
    asked: ["What would make Ines willing to unlock it?", "Why won't Ines turn her key?", "How do I bring the treasurer round to the vault?", "One of them is sticking", "how do i get ines to turn her key"]
    when: [chapter == 7]
    say: "Stiff key, don't lean on it. Find what's in the lock. With her, something unsaid, or tired. Ask which. Alone. Books in the black first."
  eye_on_them_7:
    asked: ["Would you look after the cousins if I left?", "Will you watch over the four for me?", "Somebody must mind them when I'm at the seaside", "Can I leave them with you?", "would you keep an eye on them if i went to the sea"]
    when: [chapter == 7]
    say: "Won't go round them. Won't carry tea. They come in here, I'll be in here. Anything's cracking, I'll send a card. Go on."
    more: "Card will say \"Come.\" Don't wait for a second."
  laszlo_on_marcus_7:
    asked: ["Does Laszlo ever mention the gardener?", "What does he think of Marcus?", "Has Tibor's son talked to you about the old man?", "Is he angry with Marcus?", "has laszlo said anything about marcus"]
    when: [chapter == 7]
    say: "Not to me. Wouldn't pass it on. Those two want a bench. Face to face. Anything between, weld won't take."
    versions:
      - when: [flag.laszlo_knows_boots]
        say: "Came back from the garden. Hit the same nail a good while. Asked if the gardener takes sugar. Two, I said. That's all."
  right_this_morning_7:
    asked: ["You had a point, by the bell this morning", "I deserved what you and Marcus said", "I'm sorry that it took a deputation", "I should have thought of you two", "you were right this morning, and i'm sorry"]
    when: [chapter == 7, played.old_hands_truce]
    say: "Was right. Didn't enjoy it. You stood and took it, and came back. That's the job done. Don't keep hitting, it's cold."
  strip_for_son_7:
    asked: ["Should Laszlo have the piece with his father's initials?", "Would you give him the offcut of canvas?", "That strip belongs with Tibor's son", "Might he want the signature?", "do you think laszlo would like to have that strip"]
    when: [chapter == 7, chose.four_inches.answer == cut]
    hidden: true
    say: "Might. His father's mark. Have to tell him how I came by it. Would. He comes in and asks, it's his. Not posting it."
  come_see_post_7:
    asked: ["May Laszlo visit the forge to look at his height?", "Would you let him in to see the post?", "Do you object to his calling?", "He asked which days we're open", "would you mind him coming in to see it"]
    when: [chapter == 7, flag.laszlo_may_call or played.laszlo_after_court]
    say: "Can come. Knock first. Stand behind the horn, touch nothing black. Look as long as he likes. I'll have something to do, other end."
    versions:
      - when: [chose.laszlo_after_court.costs == sell]
        say: "Post's gone. You sold it him. Gap's there. Can inspect that. I do."
  pencil_wrong_7:
    asked: ["Was I wrong to hand in the release with the pencil on?", "Should the court have heard Tibor's note?", "Ought I to have rubbed it out?", "I let Laszlo hear it from a judge", "did i do wrong letting them read the pencil out"]
    when: [chapter == 7, played.verdict_won, not flag.release_rubbed]
    say: "Paper was true. Right to leave it whole. Wrong he heard it there first. That part's yours. Mendable. Mile's walk."
  thanks_oiling_7:
    asked: ["It was good of you to see to the vault locks", "Thanks for getting the door ready", "I noticed that you'd been round with the oil can", "You've had faith in them", "thank you for oiling the locks"]
    when: [chapter == 7]
    say: "Maintenance. Due anyway. (He wipes his hands.) Wasn't due till June."
    more: "Did the hinges too. And the handle. Was there anyway."
  honour_beside_7:
    asked: ["It has been a privilege to work with you", "I'm proud to have been your striker", "Whatever they decide, I've valued your company", "I couldn't have asked for a better workmate", "whatever happens it's been an honour working beside you"]
    when: [chapter == 7]
    say: "Hm. (He puts down the hammer, wipes his hand on his apron, and holds it out.) Same. Last one of those got me a forge. Eight tomorrow."
    versions:
      - when: [mood.bezalel == neutral]
        say: "(He keeps hold of the hammer.) Had its days."
  forgiven_both_7:
    asked: ["Am I forgiven for what I cost you?", "Do you still hold those bargains against me?", "Are we square, you and I?", "Can you get over what was done to your forge?", "have you forgiven me for the camera and the frames"]
    when: [chapter == 7, term.forge_camera == agreed or term.no_iron_frames == kept]
    say: "Mostly. Was sore. Sore's not for ever. You needed hands, and I was lying about. Asked now, that counts. Next time, ask before."
  rope_view_7:
    asked: ["Did you watch me go over the parapet?", "Was I mad to hang off the tower?", "What did you think of Dex's rope?", "I did a slate today"]
    when: [chapter == 7, flag.went_on_the_rope]
    say: "Saw. Daft. Looked at his knot first, from the yard. Good knot. Burnt a bar, watching. Slate's upside down."
    more: "Leave it. Sheds rain either way up. Call it your maker's mark."
  washer_view_7:
    asked: ["Should Dex have five dollars without a meeting?", "Does a washer need four votes?", "Why is that tap still dripping?", "They can't even agree on small repairs"]
    when: [chapter == 7]
    say: "Four for the building. One for a washer. Right tool for the job. Hear that tap from here. Deaf side."
  savings_view_7:
    asked: ["Was I a fool to give them my savings?", "Did you hear about my Post Office book?", "I've paid off their overdraft", "I've nothing put by now"]
    when: [chapter == 7, flag.savings_given]
    say: "Heard. Nineteen years, that was. Daft. Would have done the same. Get it in writing. Run short, there's bread here. Not to be mentioned."
    why: "Money's only bar in the rack. No use till it's in something."
  rule_book_page_7:
    asked: ["Did you know about the last page of her rule book?", "She wrote that it should be this door", "Odile says there's nothing in there worth money", "What do you make of her final rule?"]
    when: [chapter == 7, knows.last_page]
    say: "Didn't know. Sounds like her. Winter's work, four locks, nothing worth stealing. Good. Wasn't made to keep people out."
    more: "Could have told the smith. Same locks, either way."
