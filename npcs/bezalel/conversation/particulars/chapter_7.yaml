# Small things that Bezalel can be asked about what happens in and before chapter 7.

conversation:
  three_of_four:
    asked: ["Must all the keys turn together?", "What if one of them is late?", "Would three keys shift it?", "How is the door worked?", "what if only three keys turn", "what happens if only three keys turn", "do the four keys have to turn at the same moment", "do all four keys turn at once", "do the keys have to be turned at the same time", "do the keys all have to turn at the same time"]
    when: [chapter == 7]
    say: "All four, same moment. Quarter turn. Three up, one down, bar jams. Nothing breaks. Just stays shut."
    why: "She asked for that. Particularly."
  no_proxy:
    asked: ["Could somebody else turn a cousin's key?", "Must they all be there in person?", "May I stand in for one of them?", "Does the lock know whose hand it is?", "can i turn felixs for him", "does dex have to be here for it to count"]
    when: [chapter == 7]
    say: "Lock wouldn't know. They would. Four of them, in the room, own hands. Otherwise it's just a cupboard."
  store_kept:
    asked: ["Should Laszlo have had the room?", "Couldn't your stock go elsewhere?", "Was I unkind about the stair?", "Why does the iron store matter so much?", "was i too hard on laszlo about the room", "could you move your iron somewhere else"]
    when: [chapter == 7, played.laszlo_room]
    hidden: true
    say: "Only dry corner here. Thirty years sorting it. Could shift it. Didn't want to. He was born up there, mind. Been thinking about that."
    versions:
      - when: [flag.laszlo_has_room]
        say: "It's moved. Eleven trips. He's got his room. Right thing, likely. Don't have to like it."
  three_minutes:
    asked: ["What did Laszlo do up the ladder?", "Did you hear him overhead?", "Why was he down so soon?", "What was he looking for upstairs?", "what did he do up there for three minutes"]
    when: [chapter == 7, chose.laszlo_room.lodger == refuse]
    hidden: true
    say: "Walked to one corner. Stood. Where a bed would go. Came down. Didn't tread on the flat bar."
  go_together:
    asked: ["I'll leave if they turn you out", "I stand by what I said this morning", "We staff stick together", "You won't be put out alone", "i meant it, if you go i go"]
    when: [chapter == 7, flag.stood_with_staff]
    hidden: true
    say: "Know you meant it. Still daft. Keep your lodge. Somebody's got to let me in to visit."
  any_good_yet:
    asked: ["Has my aim improved since October?", "Have I got better with the sledge?", "Give me marks for my progress", "I didn't need the taps today", "am i any good with a hammer yet", "did you notice you'd stopped tapping for me"]
    when: [chapter == 7]
    say: "Hit where it's wanted. Without being told, lately. Stopped tapping a while back. Wondered when you'd see. Not a smith. Fair striker."
  why_four_locks:
    asked: ["Why did Odile order four locks?", "What did she say when the door was finished?", "Wouldn't one lock have done?", "Did she explain the design?", "why did she want four locks", "what did she say when she collected the four keys"]
    when: [chapter == 7]
    say: "Brought four old keys. Said, make it so nobody can do it alone. Didn't say why. Done, she tried it. Couldn't. Said, \"Good.\""
  gardener_today_march:
    asked: ["Is the gardener bearing up today?", "Is the last day too much for him?", "The old man looks shaky this morning", "Should I be worried about his nerves?", "is marcus alright"]
    when: [chapter == 7]
    say: "Watered everything twice. Quiet, for him. Frightened for them. Go and sit. Don't ask him."
  outlast:
    asked: ["What was that piece we made?", "Will your work outlive you?", "What is the thing we forged for?", "How long does good iron last?", "What did you make that will outlast us, what's it for?"]
    when: [chapter == 7]
    say: "Bracket. Holds something up. Haven't decided what. Three hundred years, kept dry. Nobody'll know who. That's all right."
  split_strip:
    asked: ["What will you do with that spoiled strip?", "Why keep the iron you hammered cold?", "Could the cracked bar be made into something?", "Is that ruined piece still here?", "will you ever finish that split piece of iron", "have you still got that split bit of iron"]
    when: [chapter == 7]
    hidden: true
    say: "Still got it. Can't be made into anything. It's finished. Did what it was for."
  vault_load:
    asked: ["Have you ever seen inside the vault?", "Has that door been opened since you made it?", "Did she need help carrying it in?", "Weren't you tempted to peep?", "how heavy was the thing she locked in the vault", "did you ever look in the vault before you locked it", "has the vault been opened since she died"]
    when: [chapter == 7]
    say: "Saw it empty. She sent me out. Didn't ask for a hand, so not heavy. Shut since. Oil's never been marked."
  radio_off:
    asked: ["What's happened to the radio?", "No shipping forecast today?", "It's very quiet in the forge", "Why have you switched the wireless off?", "why is your radio off"]
    when: [chapter == 7]
    say: "Goes off when I'm listening for something else. Doors, mostly. Today, doors."
  laszlo_pupil:
    asked: ["How is Laszlo shaping as a smith?", "Has your new pupil any talent?", "Can he make a nail yet?", "Does he have his father's hands?", "is laszlo any good with a hammer", "is laszlo any good"]
    when: [chapter == 7, flag.laszlo_home]
    say: "No. Holds it like a pen. One nail, three Thursdays. Bent. Listens, though. Hears when it's wrong. That's the father."
    more: "Told him \"Nearly.\" Once. Went to his head."
  thursdays:
    asked: ["Why did you agree to teach Laszlo?", "Do you enjoy his visits?", "I thought you never took pupils", "Is it nice to have company once a week?", "do you look forward to thursdays now", "thought you didnt teach", "thought you didnt give lessons"]
    when: [chapter == 7, flag.laszlo_home]
    say: "Don't teach. He stands there, I say no. Born over that hearth, can't put him out. Get the good coal in, Wednesdays. Means nothing."
  knows_paper:
    asked: ["Has Laszlo heard about the release?", "Does he know that Tibor signed?", "Have you mentioned the packet to him?", "Does he still think they were robbed?", "does he know about his father's paper"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "Not from me. Don't carry things. If he's to hear it, somebody tells him sitting down."
    versions:
      - when: [flag.release_out, decision.summons == contest or decision.summons == deadlock]
        say: "Went to the judge. So he knows. Hard way to get it."
  his_piece:
    asked: ["Have you a complaint against me?", "Why didn't you join them in the kitchen?", "Say what's on your mind", "What's your grievance?", "what was it you wouldn't come in and say to me", "why wouldn't you come in and say your piece", "what have you got against me", "is there anything you want to say to me"]
    when: [chapter == 7]
    say: "Don't do kitchens. It's this. You went where the votes were. Gardener and I hadn't any. Ask us first, next time. That's all of it."
    more: "Said now. Won't be said again."
  her_orders:
    asked: ["Did Odile leave orders for the last day?", "Are you holding anything of hers for me?", "Was there a message to be given at the end?", "Did she tell you what to do tonight?", "did she leave you any instructions for today", "did she leave anything for me"]
    when: [chapter == 7]
    say: "Nothing for you. Nothing for today. Keep the locks oiled, she said. Years back. Anything else, she'd put in the rule book."
  frames_again:
    asked: ["Will the iron frames ever be made?", "What about the bar you bought?", "I'm sorry about your frames", "Are you done with framing?", "will you ever make those frames again", "will you ever make the iron frames again", "will you ever make those frames"]
    when: [chapter == 7]
    say: "Always frames. Somebody orders, I make. Four names on it first."
    versions:
      - when: [term.no_iron_frames != none]
        say: "Bar's bought. In the rack. Had the corners worked out, all forty-one. It'll keep. Not starting till I'm asked. Properly."
  came_cheap:
    asked: ["I'm sorry I bargained with what was yours", "You paid for other people's votes", "I took you for granted", "It wasn't fair on you, having no say", "you came cheap because you had no vote, and that was my doing"]
    when: [chapter == 7]
    say: "Was cheap. You knew it, I knew it. Now you've said it. That's the crack ground out. Can weld from there."
  agnes_ring:
    asked: ["Will Agnes ever be rung?", "Could you hang a new clapper in her?", "I wish I could hear that bell", "What would she sound like?", "is the clapper going back in the bell", "id like to hear that old bell rung once", "could that bell ever ring again"]
    when: [chapter == 7]
    say: "Could make a clapper. Won't. Cracked. She'd go like a bucket, and the crack would run. Better as she is. You can think the note."
  secrets_left:
    asked: ["Has this house any secrets left?", "Have I found everything?", "Is there more hidden here?", "What have I overlooked?", "is there any secret in this house i haven't found yet"]
    when: [chapter == 7]
    say: "What's behind my door. Past that, people. Watch who keeps taking their key out and putting it back."
  stayed_away:
    asked: ["I should have visited the forge more", "I'm sorry I neglected you", "I'll come across the yard oftener", "I was avoiding you", "sorry i stayed away so long", "ten yards. i'll try and manage it more often", "sorry i stayed away so long, i was ashamed"]
    when: [chapter == 7]
    say: "Ten yards. Measured it. You're here now. Don't promise. Just turn up."
  rent_dropped:
    asked: ["Would you like the rent cancelled?", "Should the forge be free again?", "Would it mend things if you stopped paying?", "She never meant you to pay", "would you like the forge back as a gift, the way she meant it", "want the rent dropped?", "if i got the rent dropped would we be square"]
    when: [chapter == 7]
    say: "Pay none. Handshake. Leave it so."
    versions:
      - when: [(term.forge_rent == agreed or term.forge_levy == agreed)]
        say: "Would. Not the money. She shook on it, and you lot wrote over it. Won't ask. Takes four, anyway. You and me, square when you've tried."
  miss_most:
    asked: ["What do you miss about Odile?", "Does the grief ease off?", "When do you feel her gone?", "Is it any better after six months?", "what do you miss most about her", "Does it get any easier, missing her?"]
    when: [chapter == 7]
    say: "Her in the door. Not talking. Thumb down the frame. Finish one now, nobody to not say it's good. Doesn't ease. You work round it."
  friends:
    asked: ["Do you count me as a friend?", "What am I to you, after nineteen years?", "Do you like having me around?", "We get on, you and I", "were you and i friends all these years"]
    when: [chapter == 7]
    say: "Nineteen years you've fed my fire. Never had to say much. Don't know what else it'd be."
    versions:
      - when: [trust.bezalel < 0.3]
        say: "Were. Bit out of true, lately. Nothing that won't straighten hot."
  under_the_town:
    asked: ["Could you work under the town?", "Would a committee let you keep the fire?", "What if a manager takes over the forge?", "Will you stop on under new owners?", "will you stay if the town gets it"]
    when: [chapter == 7]
    say: "Stay till they put the fire out. Town would, first month. Man with a clipboard. Manager, second month. Boy's thought of that. Ask him."
  pull_it_off:
    asked: ["Will they manage it tonight?", "What odds do you give them?", "Are you hopeful about this evening?", "Can those four say yes?", "think theyll pull it off"]
    when: [chapter == 7]
    say: "Might. Heat's right. Only get the one go. Anything left unsaid, get it out before eight."
  camera_sorry:
    asked: ["I'm sorry I let them film you", "Do you still resent the camera?", "That month of television was my fault", "I shouldn't have put a lens over your anvil", "sorry about the camera and all that", "have you forgiven me for the camera"]
    when: [chapter == 7, term.forge_camera == agreed]
    hidden: true
    say: "Month of it. Asked you not to. Spoiled a lot of bar. Gone now. Holes are still in the beam. Don't look at them much."
  iron_outside:
    asked: ["Is your stock safe under that sheet?", "I'm sorry I gave away your store", "Won't the bars get wet?", "Where will the iron live now?", "sorry about your iron store", "will the iron rust out in the yard"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "It'll rust. Outside only. Wire brush, wax, weekly. It's the order I mind. Thirty years. Knew every bar in the dark."
  man_overhead:
    asked: ["How is your new neighbour?", "Does Laszlo make a noise up there?", "Do you mind a lodger over the forge?", "What does he do in that room?", "whats it like having laszlo upstairs"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "Crosses the boards. Stops. That's all he does. Said he'd make no noise, and doesn't. Find I hit softer. Annoying."
  miss_the_boy:
    asked: ["Would you be sorry to see Dex go?", "Which cousin would leave the biggest gap?", "Will the forge be quiet without the boy?", "Who would you be sorriest to lose?", "will you miss dex if he sails", "which of them will you miss", "will you miss dex"]
    when: [chapter == 7]
    say: "The boy. Get my tools back, mind. Know where everything was. Horrible."
    more: "Don't tell him. He'd stay for it, or go for it."
  thanks_for_all:
    asked: ["I'm grateful for these six months", "Thank you for all you've shown me", "I've learned a lot from you", "You've been a rock, Bezalel", "thanks for everything, i mean it", "Thanks for everything you taught me."]
    when: [chapter == 7]
    say: "(He looks for something to hit.) Taught you nothing. You stood near, it rubbed off. Obliged, same. Sounds like leaving. Don't."
  thought_died:
    asked: ["Did you think something had happened to me?", "Were you worried when I didn't come?", "What did you mean, died too?", "Did you notice I'd been gone?", "did you really think id died"]
    when: [chapter == 7]
    hidden: true
    say: "No. Manner of speaking. But she stopped coming, and then you did. Kept looking at the door. Bad for the work."
  apron_given:
    asked: ["Who wears Tibor's apron now?", "Should Laszlo have the old apron?", "Does the leather apron fit him?", "Will you hand over his father's things?", "have you given him the apron"]
    when: [chapter == 7]
    say: "Not mine to give. She said leave it. Son asks, I'd not stop him."
    versions:
      - when: [flag.laszlo_home]
        say: "Wears it Thursdays. Didn't give it. His. Too long on him. Hangs it back on the same nail."
  gardener_truth:
    asked: ["Ought Marcus to tell Laszlo everything?", "Is the gardener right to keep quiet?", "Should an old wrong be confessed?", "Would the truth hurt Laszlo more?", "should marcus tell laszlo the truth"]
    when: [chapter == 7]
    hidden: true
    say: "Gardener's business. But paint over a crack, it runs underneath. Say it. Himself. Nobody helping."
    versions:
      - when: [flag.laszlo_knows_boots or played.different_message]
        say: "Has, I hear. Stands straighter. Both still here. Usually are."
  broke_word:
    asked: ["Was telling us a betrayal of her?", "Do you regret giving up her secret?", "Would she mind that you spoke?", "You promised her not a word"]
    when: [chapter == 7, (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Kept it seventeen years. She's dead, he's dead. Word was to spare him. Nobody left to spare. Still felt it go."
  knows_she_bought:
    asked: ["Has Laszlo been told who the buyer was?", "Does he know about the nine agents?", "Did he think his father had a public?", "Should he hear that Odile paid?", "does laszlo know she bought them all"]
    when: [chapter == 7, (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Not from me. Should hear it. Ask, I'll tell him. Won't round it off."
    versions:
      - when: [flag.laszlo_home]
        say: "Knows. Came in, stood by the anvil. Can't decide if it was kind. Told him, nor can I."
  made_him_tell:
    asked: ["I'm sorry I made you tell the rest", "Should I have let you stop?", "Did my question about her looking hurt?", "I pushed you too far over the paintings", "was it wrong of me to ask if she looked at them"]
    when: [chapter == 7, (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "Didn't want it asked. Wanted it known. Can't have both. He was getting better. Somebody should have that besides me."
  the_cloud:
    asked: ["What happened to the cloud you wiped off?", "Does Marcus know about the rag?", "Did you damage one of the pictures?", "Have you confessed to the cleaning?", "did you ever own up to marcus about the cloud"]
    when: [chapter == 7, chose.under_the_blanket.answer == rag]
    hidden: true
    say: "Fourth picture. Came off whole. My hand. Not told the gardener. He'll have seen. Knows every inch. Kept the rag."
  what_he_wants:
    asked: ["What do you want for yourself?", "Nobody has asked your wishes", "Name one thing you'd like", "If you could have anything tonight?", "what would you want if anyone asked you"]
    when: [chapter == 7]
    say: "Fire in. Floor under it. Hear that bolt go over, once. And be asked. You just did. That's one."
  own_chair:
    asked: ["Would you like a seat at the table?", "Ought the smith to have a say?", "Come and sit with us this evening", "Don't you deserve a vote?", "ive got a chair tonight, do you want one too", "do you think you should get a vote"]
    when: [chapter == 7]
    say: "No chair. No vote. Stand better. Can see the locks from the back. Like to be asked, when it's my forge. You sit."
  height_post:
    asked: ["Where is Laszlo's height marked?", "Which post has the boy's notches?", "Is there something under the soot?", "Did Tibor measure his son in here?", "can you show me the post with laszlos height on it"]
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
  signed_it:
    asked: ["Was I right to sign for Laszlo?", "I wrote that she wronged her brother", "Do you think I betrayed Odile?", "Marcus and I went to his door"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "Was it true? Then it's square. She'd have thrown something. Then had me frame it."
    versions:
      - when: [not flag.laszlo_may_call, not flag.laszlo_had_leeks]
        say: "True, likely. Didn't need a newspaper. She can't answer. Don't like it."
