# Small things that Bezalel can be asked about what happens in and before chapter 6.

conversation:
  would_have_cut:
    asked: ["Would you have sawn the snow picture, if I'd said so?", "Could you have taken four inches off it?", "You'd have lost his signature", "How could you cut a painting?", "would you really have cut it", "would you really have cut off his signature"]
    when: [chapter >= 6, played.four_inches]
    hidden: true
    say: "If told. One pass, straight. Better me than a joiner. Wouldn't have slept."
    why: "Bad job's going to be done, do it well. Doesn't make it a good job."
    versions:
      - when: [chose.four_inches.answer == cut]
        say: "Did cut it. You said. One pass, straight. Took his name off. Don't ask me another."
  snow_where:
    asked: ["Where is the snow picture to go?", "What have you done with the one we bought back?", "Find a wall for the snowy bell", "Is it safe, now it's home?", "where should we hang the snowy one", "where did you put the snow picture"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "Safe. Out of the smuts, wrapped. Goes back with the rest, in its year. Low. Where the gardener walks."
    more: "Pencil came out clean. Bread."
  snow_should_have:
    asked: ["Did I choose right about the snow painting?", "Was it worth two thousand to keep it whole?", "Ought I to have paid the woman?", "Do you blame me over that picture?", "should I have bought the snow picture back", "should i have bought the snow painting back"]
    when: [chapter >= 6, played.four_inches]
    hidden: true
    say: "Should have bought it. Money comes round again. Four inches doesn't."
    more: "Done now. Not going on about it."
    versions:
      - when: [flag.sixth_bought_back]
        say: "Right. Dear, and right. Five hundred for a lesson. Ines will say different. Let her."
  initials_strip:
    asked: ["Why is that strip of canvas on your spike?", "What becomes of the piece with T.V. on?", "You saved the offcut", "Will you throw away his signature?", "why did you keep the strip with his initials", "what are you going to do with the strip with his initials"]
    when: [chapter >= 6, chose.four_inches.answer == cut]
    hidden: true
    say: "Man's mark. Don't put that in the scrap. Stays on the spike. Picture ever comes back, I've the rest of it."
  knew_hidden:
    asked: ["Did you know that Tibor left something inside Agnes?", "Had you ever seen his tag?", "Thirty years, and you never looked up the bell?", "Who wired it there?", "did you know about the tag inside the bell", "did you know there was a packet tied inside the bell", "did you know about the tag in the bell", "did you know there was a tag inside the bell"]
    when: [chapter >= 6, knows.release or flag.tibor_label_read]
    say: "Didn't know. She said leave the bell. Left it. Founder's trick, though. Sign on the inside. Should have thought."
    more: "Fifty years, and the fixing held. Knew his job."
  apron_sewn:
    asked: ["Did you know about the packet in the apron?", "The bib was sewn double", "It hung beside you all that time", "Did you never feel the lining?", "did you know there was something sewn in the apron", "did you know there was something sewn in that apron"]
    when: [chapter >= 6, knows.release, flag.tibor_hid == apron]
    hidden: true
    say: "No. Thought it hung stiff. Another man's apron, you don't handle it. Thirty years, a yard from my head."
    more: "Good stitching."
  robbed_or_not:
    asked: ["Was Tibor cheated out of his share?", "Did he go willingly?", "Was it theft, what the sisters did?", "Who was in the right, in 1974?", "was tibor robbed or did he give in"]
    when: [chapter >= 6]
    say: "Before my time. Son says robbed. Gardener was there. Ask him."
    versions:
      - when: [knows.release]
        say: "Signed, you say. Then not robbed. Not willing either. Iron gives, under the hammer. Doesn't mean it wanted to."
  bar_left_over:
    asked: ["What becomes of the iron that you bought for the bell frames?", "Is all that flat bar going to waste?", "Have you a use for the spare stock?", "You'd laid in enough for forty-one", "what will you do with the iron you bought for the frames"]
    when: [chapter >= 6]
    hidden: true
    say: "On the rack. Oiled. Iron keeps. Frames, if they're wanted. Hinges, if not."
    versions:
      - when: [term.no_iron_frames == kept]
        say: "On the rack. Be gate hinges, bit at a time. Ten years' worth. Every one, I'll know what it was for."
  bar_cost:
    asked: ["What did the bar for the frames cost you?", "Let me repay you for the iron", "You're out of pocket", "Will you take some money for it?", "how much did you spend on the iron bar", "can i pay you back for the iron", "how much did you spend on the iron", "how much did you spend on the iron, ill pay you back"]
    when: [chapter >= 6]
    hidden: true
    say: "Enough. My money, my look-out. Bought before I was asked. No docket, no debt. Put that away."
    why: "Take money, it was a job. Wasn't a job."
  frames_sorry:
    asked: ["I'm sorry that your frames were cancelled", "They were lovely work, those three", "I hated telling you about the pine", "Your ironwork deserved better", "I'm sorry about the iron frames", "there was nothing wrong with those frames, they were beautiful", "im so sorry about the frames", "I'm sorry about the frames. They were beautiful."]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Were good. Know that. You came and said it to my face. Could have sent a note. That counts. Still sore."
  why_cut_frames:
    asked: ["Why did you take a chisel to your own frames?", "Did you have to destroy them?", "Couldn't you have kept the three?", "Was that temper, with the cold chisel?", "why did you cut them up"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Made for those pictures. Fit nothing else. Leave them whole, I'd look at them. Some temper in it."
  frames_rejoined:
    asked: ["Could the cut frames be mended?", "Have you still got the bits?", "Would you join those corners again?", "Are the three past saving?", "did you keep the pieces", "can they be welded back together", "can the three you cut be welded back"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Kept them. Twelve lengths, under the bench. They'd weld. Come out an inch small. Wouldn't fit. Some things you start again."
  pine_frames_friday:
    asked: ["What's your opinion of the pine frames?", "Will the wooden ones do?", "Have you seen the cheap frames?", "Are they at least square?", "what do you think of the pine ones"]
    when: [chapter >= 6, (term.no_iron_frames == agreed or term.no_iron_frames == owed or term.no_iron_frames == kept or term.no_iron_frames == broken)]
    hidden: true
    say: "Stapled. Two in five out of square. Hold a picture up. So would a nail."
  forge_if_lost:
    asked: ["What becomes of you and the forge, if the place is sold?", "Where would you set up, if Laszlo wins?", "Is your handshake any good with a new owner?", "Could you work anywhere else?", "what happens to the forge if we lose", "where will you go if they lose", "what happens to you if we lose", "where will you go if laszlo wins", "where would you take the anvil if laszlo wins", "where will you go if they sell the building"]
    when: [chapter == 6, decision.summons == none]
    say: "Handshake was with her. Goes with the building. Anvil's mine. Some farmer's shed, I suppose. Shoe things. Hearth stays. Can't move a hearth."
    more: "Sixty-two. Don't want to learn where the light is again."
  ever_leave:
    asked: ["Have you ever wanted to pack up and go?", "Were you never tempted by the bus?", "Why have you stayed thirty years?", "Did you ever nearly quit?", "have you ever thought of leaving"]
    when: [chapter >= 6]
    say: "Once. Week she died. Got the tongs in a sack. Then the fire wanted seeing to. Unpacked."
  odile_on_the_eye:
    asked: ["Did Odile believe in Celeste's eye?", "Did she mean it, when she praised the girl?", "Was it only said to be rid of her?", "What did Odile tell you about Celeste's taste?", "did odile think celeste had an eye"]
    when: [chapter >= 6]
    say: "Meant it. Never said a thing to be nice in her life. Moved a picture once, after the girl went home. To where the girl had said."
    more: "Told me not to mention it."
  poker_sent:
    asked: ["Which pupil sent you the poker?", "A present came for the forge", "Is that poker any good?", "You're proud of your student", "who sent the poker", "you're pleased about that poker, i can tell"]
    when: [chapter >= 6, decision.fame == masterclass]
    hidden: true
    say: "Pupil. Heard we were sued. Thought a poker would help. Nearly straight. Taught him that. Using it."
    more: "Not pleased. It's just to hand."
  own_sorry:
    asked: ["Have you ever had to apologise?", "Did you ever say something unforgivable?", "Have you lost anybody over a quarrel?", "Is there a falling-out that you never mended?", "have you ever had to say sorry to someone", "have you ever said something you couldnt take back", "ever fallen out with someone for good"]
    when: [chapter >= 6]
    say: "Once. Said a true thing, hot. Meant to go round next day. Left it. Went cold. Not saying who."
    why: "Why I say so little. Less to fetch back."
  quiet_today:
    asked: ["The place is silent today", "Nobody is making a sound", "It's like a grave, since breakfast", "You must be enjoying the peace", "its very quiet round here today"]
    when: [chapter == 6, not flag.row_mended]
    say: "Wrong sort. Four people listening for each other. Been hitting harder, to fill it."
  clapper_gone:
    asked: ["Where is Agnes's clapper?", "Was the old clapper from the storeroom hers?", "Why has the bell no tongue?", "Who unhooked it?", "who took the clapper out", "did the clapper in the storeroom come out of that bell"]
    when: [chapter >= 6]
    say: "Never had one hung. Cracked first. Nobody tongues a cracked bell. Old one about the place is my grandfather's make. Might have been meant for her. Can't prove it."
  that_look:
    asked: ["Why are you giving me that look?", "You don't raise your head when I come in", "Have I offended you?", "You've been short with me, even for you", "why did you give me that look in the courtyard", "why have you stopped looking up when i come in"]
    when: [chapter >= 6]
    hidden: true
    say: "Look at most things like that. If it's more, you know what you did. Say it plain. Ask what job squares it."
  angry_with_me:
    asked: ["Are you holding something against me?", "Do you dislike me now?", "How do I square things with you?", "I'd understand if you were furious", "you've every right to be angry with me", "are you angry with me", "do you hate me now", "is there anything i can do to put things right between us"]
    when: [chapter >= 6]
    hidden: true
    say: "Don't hate. Takes fuel. If I'm sore, it's for a thing done. Name it, say sorry. Keep the fire in. Turn up to strike. Wears off with work."
  odile_searched:
    asked: ["Did Odile ever search for something of Tibor's?", "Did she suspect that he'd left a paper?", "Did she ask you to hunt for anything?", "Was she curious about what he left behind?", "did odile ever go looking for tibor's paper"]
    when: [chapter >= 6]
    say: "Never saw her look. Saw her not look. Apron, bell, rooms upstairs. Walked round them. Thirty years, same path."
  vault_and_tibor:
    asked: ["Is the vault connected with Tibor?", "Was one of the four keys his?", "Could his things be in the vault?", "Why four locks, if there were three sisters?", "has the vault got something to do with tibor"]
    when: [chapter >= 6]
    say: "Gave me four old keys. Said make locks to fit. Two sisters, and her. I can count. Didn't ask. What's inside, don't know."
  vault_yet:
    asked: ["Could the four open the vault today?", "Is it time to try the keys?", "Might the answer be behind those locks?", "Will they turn them together now?", "can we open the vault yet"]
    when: [chapter == 6]
    say: "Locks are ready. Always have been. Four hands, same moment, all willing. Today? They can't share a toast rack."
    versions:
      - when: [flag.row_mended]
        say: "Locks are ready. Four hands, same moment, all willing. Nearer than at breakfast. Summons first."
  saw_twelve_back:
    asked: ["Did you see who returned number twelve?", "Who carried it back to the storeroom?", "You must know who had that picture", "Did you recognise the wrapping?", "did you see who brought number twelve back"]
    when: [chapter >= 6, not flag.twelve_found]
    hidden: true
    say: "Didn't see. Made sure not to. Came back dry, wrapped careful. Wrapping says who, if you want to know. I don't."
  finding_marcus:
    asked: ["What was it like, finding Marcus on the floor?", "Did you think that he was dead?", "You must have had a fright at six", "How bad did he look?", "was it a terrible shock finding marcus"]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch or missed.night_watch]
    hidden: true
    say: "Thought he'd gone. Grey, cap off. Then he said good morning. Had to sit on his bucket."
    more: "Dropped a hammer, after. Never do."
  let_him_watch:
    asked: ["Did I decide rightly about Marcus's night watch?", "Should I have bought the alarm?", "Is he safe, sitting up with the pictures?", "You didn't like my answer about Marcus", "do you think i was wrong to let him keep watch?"]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch]
    hidden: true
    say: "Somebody had to settle it. Eighty. February. Stone floor. I'll be looking in."
    versions:
      - when: [flag.marcus_keeps_watch]
        say: "Wrong. Kind, and wrong. He's happy. Eighty, February, stone floor. I'll be in at two, about a hinge."
      - when: [chose.night_watch.answer == alarm]
        say: "Right. He'll sulk. Alive, though. Can see them by day, like anyone."
  marcus_drink:
    asked: ["What was in the mug that you gave Marcus?", "Was that brandy?", "What did you dose him with?", "Your remedy brought his colour back", "what was that you gave marcus to drink"]
    when: [chapter == 6, decision.paintings == keep, played.night_watch]
    hidden: true
    say: "Tea. Six sugars. Drop of something I keep for burns. Not for putting on them."
  gardener_today_friday:
    asked: ["How is Marcus bearing up today?", "Is the gardener taking it hard?", "I'm worried about Marcus", "Should somebody sit with him?", "is marcus ok"]
    when: [chapter == 6]
    say: "Poorly. Seen this before, he has. Keeps looking at the gate. Hoed the same row twice. Go and stand near him."
  friends_how_long:
    asked: ["How long have you and Marcus known each other?", "Are you and the gardener close?", "You care about him, don't you?", "When did you two become friends?", "how long have you two been friends"]
    when: [chapter >= 6]
    say: "Thirty years. Took his spade off him, first day. Put an edge on. Never discussed it since. Best friend I've got. Don't tell him."
  two_bars:
    asked: ["Can two people be joined, like your two bars?", "Was that weld meant as a lesson?", "How do I get a quarrelling pair together?", "Are the cousins like iron?", "can two people be welded back like those bars", "are dex and ines like those two bars", "how do you fix two people who wont talk", "was that thing with the two bars supposed to be a hint"]
    when: [chapter == 6]
    say: "Just a weld. But. Both ends clean. Both the same heat. That's most of the day. Then three blows, quick. One cold, it won't take."
    more: "Find out what the hurt one's waiting for. That's the heat."
  will_join_hold:
    asked: ["Will the two of them stay friends?", "Is the reconciliation going to last?", "Is it a sound join, between those two?", "Could they split again?", "will dex and ines hold"]
    when: [chapter >= 6, flag.row_mended]
    say: "Took, I think. Rang right. Thicker there now. Don't hang a gate on it this week."
  paper_ruins_man:
    asked: ["Would you use a thing that saves the house and wrecks a man?", "Is the truth worth the harm?", "What if my evidence would hurt somebody?", "Should a painful secret be kept?", "If you'd found something that would win the case and ruin a man, what would you do?", "what would you do with a paper that could hurt somebody"]
    when: [chapter == 6]
    say: "True's true. Wouldn't hide it. Wouldn't swing it, either. Tell him first. In a kitchen. Sitting down."
    why: "Hidden things keep. That's the trouble with them."
  bus_stunt:
    asked: ["Are you cross that I threatened to leave?", "I wouldn't have got on the bus", "It was only a bluff, with the keys", "It worked, didn't it, at the fountain?", "are you annoyed about the bus stunt", "i wasnt really going to go"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "Worked. Didn't like it. Meant it, you'd have left us. Didn't, it was a lie. Pick one. Gardener went white."
    more: "Keys aren't for hitting with."
  apron_to_laszlo:
    asked: ["Ought Laszlo to have his father's apron?", "Let's give him the leather from the nail", "Would you part with the old apron?", "It would mean a lot to Tibor's son", "should laszlo get the apron"]
    when: [chapter >= 6]
    say: "His, by rights. Not mine to give. He can come and lift it off the nail himself. I'll look at the fire."
  spoiled_vote:
    asked: ["Please keep quiet at tonight's council", "Your remark upset the last vote", "Will you heckle from the back again?", "Don't spoil it when they're about to agree", "dont wreck my vote again tonight"]
    when: [chapter == 6, decision.summons == none]
    hidden: true
    say: "See a crack, I say. Few words, from the back. If that wrecks it, it was cracked. Bring something sound."
  landlady_wall:
    asked: ["Was I right to tell the landlady where they were found?", "I gave away the secret of the wall", "The woman from the north knows now", "I lost us the loan by being honest", "do you mind that i told the landlady about the wall"]
    when: [chapter >= 6, chose.nine_collectors.answer == truth]
    hidden: true
    say: "Don't mind. Wall's down. She asked, you said. Square. Cost fifteen hundred. Usually does."
  odile_summons:
    asked: ["How would Odile have answered the summons?", "Would she have fought her nephew?", "What would she want done about Laszlo?", "Would she pay him?", "what would odile do about the summons"]
    when: [chapter == 6, decision.summons == none]
    say: "Lit the range with it. Fought. Won. Sat up the tower after, sick. Don't do what she'd do. Do what she'd wish she had."
  dex_coward:
    asked: ["Is Dex a coward?", "Why does the boy always bolt?", "Has he no backbone?", "Does he lack the nerve to face people?", "do you think dex is a coward"]
    when: [chapter >= 6]
    say: "No. Goes on that roof in a gale. Scared of one thing. Being told to go. So goes first. Still here, you'll notice."
  felix_forgery:
    asked: ["What's your view of Felix's invented messages?", "He put words in her mouth", "Was it wicked, faking her goodbyes?", "Did those messages fool you?", "what do you think of felix making up her last words"]
    when: [chapter >= 6, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Her mark on his work. Wrong. Good work, mind. Too kind, that's how you'd tell. It's out now. Leave him be."
  any_good_done:
    asked: ["Have I been any use to this family?", "Am I making things worse for the four?", "Has my meddling helped at all?", "Would they be better off without me?", "do you think ive done this family any good"]
    when: [chapter >= 6]
    say: "February. Still four. Town gave them till Christmas. Some bad blows in it. Always are. Keep hold."
  restorer_regret:
    asked: ["I'm sorry I didn't send for the restorer", "I shouldn't have made you use the rag", "It was a false economy", "The lost cloud is my fault", "i should have paid for the restorer"]
    when: [chapter >= 6, flag.cloud_lost]
    hidden: true
    say: "Should have. I offered the rag, though. Your lamp, my hand. Half each."
  cloud_back:
    asked: ["Is the cloud gone for good?", "Could somebody paint the sky in again?", "Marcus will spot what's missing", "Shall we tell the gardener about the rag?", "can the cloud be put back", "marcus is going to notice that sky you know"]
    when: [chapter >= 6, flag.cloud_lost]
    hidden: true
    say: "Gone. It's on the rag. Paint one in, it's mine, not his. Gardener will see. Knows every inch. He'll say nothing. Worse."
    more: "Kept the rag."
  mould_again:
    asked: ["Will the paintings go mouldy again?", "Is the storeroom too damp for them?", "How do we stop the fur returning?", "Should the blanket come off?", "will the mould come back if they stay in there"]
    when: [chapter == 6, decision.paintings == deadlock]
    hidden: true
    say: "Will. Blanket, floor, no air. Three weeks did that. Want standing up, apart. Want deciding about."
  sledge_for:
    asked: ["What's the big job today, that needs a striker?", "Why do you want the sledge swung?", "What are those two bars for?", "What are we welding?", "what do you need the sledge for"]
    when: [chapter == 6]
    say: "Weld. Two bars, one wanted. Can't hold both and hit. Takes a second pair of hands. Most joins do."
  knew_old_vote:
    asked: ["Had you heard about the vote against Tibor?", "Did Odile tell you that she outvoted him?", "Did Marcus ever confide in you about the note?", "Was three to one news to you?", "did you know about the three to one vote"]
    when: [chapter >= 6, (secret.marcus == confessed or secret.marcus == exposed)]
    say: "Never told. Either of them. Knew there was a crack. Heard it in both, thirty years. Same note. Now I know where."
  rent_for_case:
    asked: ["Would you pay a year's rent to fund the settlement?", "Ines wants money from the forge", "Do you mind being charged for the lawsuit?", "Could you afford a levy?"]
    when: [chapter == 6, decision.summons == none]
    say: "Could. Would, if told. Got a sock. Rather be asked than voted on. Different thing, same money."
  pay_him_off:
    asked: ["Is paying Laszlo in full a good idea?", "Would a cheque finish it?", "Why not give him the eighteen thousand?", "Can he be bought?"]
    when: [chapter == 6, decision.summons == none]
    say: "Ends the case. He'll be outside the gate next morning, same as before. Paint over rust."
  sell_and_split:
    asked: ["What if they sell up tonight and share it out?", "Ines says they're allowed to stop", "Is it time to give in?", "Would selling be the easy way?"]
    when: [chapter == 6, decision.summons == none]
    say: "Allowed. Bad day to decide it. Never scrap a thing while you're still burnt."
  tibor_as_founder:
    asked: ["Was Tibor a good craftsman?", "What can you tell of him from his work?", "Would you have got on with him?", "Do you feel that you have his forge?"]
    when: [chapter >= 6]
    say: "Good. Hearth's set where I'd set it. Nails all at a tall man's height. Thirty years, reaching. Would have got on. Wouldn't have spoken."
  laszlo_born_here:
    asked: ["Did you know that Laszlo was born over your forge?", "Those rooms upstairs were his home", "You keep your iron in his bedroom", "Does it feel odd, working under his old house?"]
    when: [chapter >= 6]
    say: "Didn't, before. Explains him looking at my ceiling. Born over a hammer. No wonder he builds quiet flats."
  stay_or_follow:
    asked: ["Whom should I see first, the hurt one or the sorry one?", "Where do I start, after that breakfast?", "Which of the pair needs me more?", "Who do I go to?"]
    when: [chapter == 6, not flag.row_mended]
    say: "Hurt one. Hear what they don't want. Then who swung. Then the other two. Then rehearse it. Before four."
