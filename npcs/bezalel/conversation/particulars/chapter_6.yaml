# Small things that Bezalel can be asked about what happens in and before chapter 6.

conversation:
  would_have_cut:
    asked: ["Would you have sawn the snow picture, if I'd said so?", "Could you have taken four inches off it?", "You'd have lost his signature", "How could you cut a painting?", "would you really have cut it", "would you really have cut off his signature", "would you really have cut four inches off", "would you really have cut the four inches off"]
    when: [chapter >= 6, played.four_inches]
    hidden: true
    say: "If told. One pass, straight. Better me than a joiner. Wouldn't have slept."
    why: "Bad job's going to be done, do it well. Doesn't make it a good job."
    versions:
      - when: [chose.four_inches.answer == cut]
        say: "Did cut it. You said. One pass, straight. Took his name off. Don't ask me another."
  snow_where:
    asked: ["Where is the snow picture to go?", "What have you done with the one we bought back?", "Find a wall for the snowy bell", "Is it safe, now it's home?", "where should we hang the snowy one", "where did you put the snow picture", "what will you do with the snowy one"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "Safe. Out of the smuts, wrapped. Goes back with the rest, in its year. Low. Where the gardener walks."
    more: "Pencil came out clean. Bread."
  snow_should_have:
    asked: ["Did I choose right about the snow painting?", "Was it worth two thousand to keep it whole?", "Ought I to have paid the woman?", "Do you blame me over that picture?", "should I have bought the snow picture back", "should i have bought the snow painting back", "was buying it back the right thing", "should i have paid the two thousand"]
    when: [chapter >= 6, played.four_inches]
    hidden: true
    say: "Should have bought it. Money comes round again. Four inches doesn't."
    more: "Cold now. No use hitting it."
    versions:
      - when: [flag.sixth_bought_back]
        say: "Right. Dear, and right. Five hundred for a lesson. Ines will say different. Let her."
  initials_strip:
    asked: ["Why is that strip of canvas on your spike?", "What becomes of the piece with T.V. on?", "You saved the offcut", "Will you throw away his signature?", "why did you keep the strip with his initials", "what are you going to do with the strip with his initials", "why keep the strip with his initials", "have you still got tibor's initials on your spike"]
    when: [chapter >= 6, chose.four_inches.answer == cut]
    hidden: true
    say: "Man's mark. Don't put that in the scrap. Stays on the spike. Picture ever comes back, I've the rest of it."
    why: "Only part he made in a hurry. Only part that says who."
  knew_hidden:
    asked: ["Did you know that Tibor left something inside Agnes?", "Had you ever seen his tag?", "Thirty years, and you never looked up the bell?", "Who wired it there?", "did you know about the tag inside the bell", "did you know there was a packet tied inside the bell", "did you know about the tag in the bell", "did you know there was a tag inside the bell", "did you know there was something up inside the bell", "did you know there was something in the bell", "did you know there's a tag wired up inside agnes", "ever looked up inside the cracked bell", "did you know there was a tag wired inside the bell", "i found tibors tag inside the bell", "did you know there was something inside the bell", "have you ever looked up inside agnes"]
    when: [chapter >= 6, knows.release or flag.tibor_label_read]
    say: "Didn't know. She said leave the bell. Left it. Founder's trick, though. Sign on the inside. Should have thought."
    more: "Fifty years, and the fixing held. Knew his job."
  apron_sewn:
    asked: ["Did you know about the packet in the apron?", "The bib was sewn double", "It hung beside you all that time", "Did you never feel the lining?", "did you know there was something sewn in the apron", "did you know there was something sewn in that apron", "did you never feel something crackle in the bib"]
    when: [chapter >= 6, knows.release, flag.tibor_hid == apron]
    hidden: true
    say: "No. Thought it hung stiff. Another man's apron, you don't handle it. Thirty years, a yard from my head."
    more: "Good stitching."
  robbed_or_not:
    asked: ["Was Tibor cheated out of his share?", "Did he go willingly?", "Was it theft, what the sisters did?", "Who was in the right, in 1974?", "was tibor robbed or did he give in", "was tibor robbed do you think"]
    when: [chapter >= 6]
    say: "Before my time. Son says robbed. Gardener was there. Ask him."
    versions:
      - when: [knows.release]
        say: "Signed, you say. Then not robbed. Not willing either. Iron gives, under the hammer. Doesn't mean it wanted to."
  bar_left_over:
    asked: ["What becomes of the iron that you bought for the bell frames?", "Is all that flat bar going to waste?", "Have you a use for the spare stock?", "You'd laid in enough for forty-one", "what will you do with the iron you bought for the frames", "what happened to the iron you bought for the frames", "what'll you do with the iron you bought", "what did you do with the iron you bought for the frames", "what will you do with the iron bar you bought"]
    when: [chapter >= 6]
    hidden: true
    say: "On the rack. Oiled. Iron keeps. Frames, if they're wanted. Hinges, if not."
    versions:
      - when: [term.no_iron_frames == kept]
        say: "On the rack. Be gate hinges, bit at a time. Ten years' worth. Every one, I'll know what it was for."
  bar_cost:
    asked: ["What did the bar for the frames cost you?", "Let me repay you for the iron", "You're out of pocket", "Will you take some money for it?", "how much did you spend on the iron bar", "can i pay you back for the iron", "how much did you spend on the iron", "how much did you spend on the iron, ill pay you back", "how much did that bar cost you", "can we pay you back for the bar", "what did the bar cost you", "what did you pay for that bar out of your own pocket", "can i pay you back for the iron bar you bought"]
    when: [chapter >= 6]
    hidden: true
    say: "Enough. My money, my look-out. Bought before I was asked. No docket, no debt. Put that away."
    why: "Take money, it was a job. Wasn't a job."
  why_cut_frames:
    asked: ["Why did you take a chisel to your own frames?", "Did you have to destroy them?", "Couldn't you have kept the three?", "Was that temper, with the cold chisel?", "why did you cut them up", "why did you cut up the frames"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Made for those pictures. Fit nothing else. Leave them whole, I'd look at them. Some temper in it."
    why: "Whole, they were asking."
  frames_rejoined:
    asked: ["Could the cut frames be mended?", "Have you still got the bits?", "Would you join those corners again?", "Are the three past saving?", "did you keep the pieces", "can they be welded back together", "can the three you cut be welded back", "could the three be welded together again"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Kept them. Twelve lengths, under the bench. They'd weld. Come out an inch small. Wouldn't fit. Some things you start again."
  pine_frames_friday:
    asked: ["What's your opinion of the pine frames?", "Will the wooden ones do?", "Have you seen the cheap frames?", "Are they at least square?", "what do you think of the pine ones"]
    when: [chapter >= 6, (term.no_iron_frames == agreed or term.no_iron_frames == owed or term.no_iron_frames == kept or term.no_iron_frames == broken)]
    hidden: true
    say: "Stapled. Two in five out of square. Hold a picture up. So would a nail."
  ever_leave:
    asked: ["Have you ever wanted to pack up and go?", "Were you never tempted by the bus?", "Why have you stayed thirty years?", "Did you ever nearly quit?", "have you ever thought of leaving", "have you ever come close to walking out yourself", "have you ever wanted to leave", "have you ever walked out on anyone", "have you ever thought of quitting"]
    when: [chapter >= 6]
    say: "Once. Week she died. Got the tongs in a sack. Then the fire wanted seeing to. Unpacked."
    more: "Sack's still there. Use it for the window."
  odile_on_the_eye:
    asked: ["Did Odile believe in Celeste's eye?", "Did she mean it, when she praised the girl?", "Was it only said to be rid of her?", "What did Odile tell you about Celeste's taste?", "did odile think celeste had an eye", "do you think celeste has an eye"]
    when: [chapter >= 6]
    say: "Meant it. Never plated a word in her life. Girl said where a picture went. Girl went home. Picture moved. Once, that was."
    more: "Told me not to mention it."
  poker_sent:
    asked: ["Which pupil sent you the poker?", "A present came for the forge", "Is that poker any good?", "You're proud of your student", "who sent the poker", "you're pleased about that poker, i can tell"]
    when: [chapter >= 6, decision.fame == masterclass]
    hidden: true
    say: "Pupil. Heard we were sued. Thought a poker would help. Nearly straight. Taught him that. Using it."
    more: "Not pleased. It's just to hand."
  own_sorry:
    asked: ["Have you ever had to apologise?", "Did you ever say something unforgivable?", "Have you lost anybody over a quarrel?", "Is there a falling-out that you never mended?", "have you ever had to say sorry to someone", "have you ever said something you couldnt take back", "ever fallen out with someone for good", "whats the worst thing you ever said to someone", "have you ever had to say sorry to anyone", "have you ever had to apologise to anyone"]
    when: [chapter >= 6]
    say: "Once. Said a true thing, hot. Meant to go round next day. Left it. Went cold. Not saying who."
    why: "Why I say so little. Less to fetch back."
    versions:
      - when: [mood.bezalel == neutral]
        say: "Not to you. Other way about, lately."
  quiet_today:
    asked: ["The place is silent today", "Nobody is making a sound", "It's like a grave, since breakfast", "You must be enjoying the peace", "its very quiet round here today"]
    when: [chapter == 6, not flag.row_mended]
    say: "Wrong sort. Four people listening for each other. Been hitting harder, to fill it."
    more: "Even the gate's not squeaked."
  angry_with_me:
    asked: ["Are you holding something against me?", "Do you dislike me now?", "How do I square things with you?", "I'd understand if you were furious", "you've every right to be angry with me", "are you angry with me", "do you hate me now", "is there anything i can do to put things right between us", "are you ever going to speak to me again", "Why are you giving me that look?", "You don't raise your head when I come in", "Have I offended you?", "You've been short with me, even for you", "why did you give me that look in the courtyard", "why have you stopped looking up when i come in"]
    when: [chapter >= 6]
    hidden: true
    say: "Look at most things like this. Don't hate, takes fuel. If I'm sore, it's for a thing done. Name it, say sorry. Turn up to strike."
    more: "Wears off with work. Yours, mainly."
  odile_searched:
    asked: ["Did Odile ever search for something of Tibor's?", "Did she suspect that he'd left a paper?", "Did she ask you to hunt for anything?", "Was she curious about what he left behind?", "did odile ever go looking for tibor's paper"]
    when: [chapter >= 6]
    say: "Never saw her look. Saw her not look. Apron, bell, rooms upstairs. Walked round them. Thirty years, same path."
    more: "Worn a line in the yard. See it when it's wet."
  vault_and_tibor:
    asked: ["Is the vault connected with Tibor?", "Was one of the four keys his?", "Could his things be in the vault?", "Why four locks, if there were three sisters?", "has the vault got something to do with tibor", "is there anything of tibors in the vault", "Is one of the locks Tibor's?", "Did her brother get a keyhole?", "Shouldn't there be five locks?", "Where does Tibor's key go?", "is there a fifth keyhole for tibor"]
    when: [chapter >= 6]
    say: "Four old keys, she brought. Three sisters. One over. I can count. Didn't ask. He's been in that door from the start."
    more: "What's behind it, don't know. Might be nothing to do with him."
  vault_yet:
    asked: ["Could the four open the vault today?", "Is it time to try the keys?", "Might the answer be behind those locks?", "Will they turn them together now?", "can we open the vault yet", "is it time to open the vault", "When will the vault be opened?", "How long until they try the four keys?", "Is there a day fixed for unlocking it?", "What's the vault waiting for?", "when does the vault get opened"]
    when: [chapter == 6]
    say: "No date on it. Locks are ready. Four hands, same moment, all willing. Today? They can't share a toast rack."
    more: "Summons first. It'll keep. I oil it."
    versions:
      - when: [flag.row_mended]
        say: "Locks are ready. Four hands, same moment, all willing. Nearer than at breakfast. Summons first."
  saw_twelve_back:
    asked: ["Did you see who returned number twelve?", "Who carried it back to the storeroom?", "You must know who had that picture", "Did you recognise the wrapping?", "did you see who brought number twelve back"]
    when: [chapter >= 6, not flag.twelve_found]
    hidden: true
    say: "Didn't see. Made sure not to. Came back dry, wrapped careful. Wrapping says who, if you want to know. I don't."
    why: "Brought back's brought back. Face would only spoil it."
  finding_marcus:
    asked: ["What was it like, finding Marcus on the floor?", "Did you think that he was dead?", "You must have had a fright at six", "How bad did he look?", "was it a terrible shock finding marcus", "how bad did he look when you found him", "how bad was marcus when you found him"]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch or missed.night_watch]
    hidden: true
    say: "Thought he'd gone. Grey, cap off. Then he said good morning. Had to sit on his bucket."
    more: "Dropped a hammer, after. Never do."
  let_him_watch:
    asked: ["Did I decide rightly about Marcus's night watch?", "Should I have bought the alarm?", "Is he safe, sitting up with the pictures?", "You didn't like my answer about Marcus", "do you think i was wrong to let him keep watch?", "are you angry that i let marcus carry on", "you think i should have bought the alarm"]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch]
    hidden: true
    say: "Somebody had to settle it. Eighty. February. Stone floor. I'll be looking in."
    versions:
      - when: [flag.marcus_keeps_watch]
        say: "Wrong. Kind, and wrong. He's happy. Eighty, February, stone floor. I'll be in at two, about a hinge."
      - when: [chose.night_watch.answer == alarm]
        say: "Right. He'll sulk. Alive, though. Can see them by day, like anyone."
  marcus_drink:
    asked: ["What was in the mug that you gave Marcus?", "Was that brandy?", "What did you dose him with?", "Your remedy brought his colour back", "what was that you gave marcus to drink", "what were you making him drink", "what was that you made him drink"]
    when: [chapter == 6, decision.paintings == keep, played.night_watch]
    hidden: true
    say: "Tea. Six sugars. Drop of something I keep for burns. Not for putting on them."
  gardener_today_friday:
    asked: ["How is Marcus bearing up today?", "Is the gardener taking it hard?", "I'm worried about Marcus", "Should somebody sit with him?", "is marcus ok", "is marcus all right do you think", "marcus is in a bad way, could you sit with him"]
    when: [chapter == 6]
    say: "Poorly. Old crack, for him. Eye on the gate. Hoed one row twice. Go. Stand near. Prop him."
    more: "Don't ask what he's thinking. Ask about leeks."
  friends_how_long:
    asked: ["How long have you and Marcus known each other?", "Are you and the gardener close?", "You care about him, don't you?", "When did you two become friends?", "how long have you two been friends", "Are you friendly with Marcus?", "Do you and the gardener get along?", "Do you two ever talk?", "Is Marcus your closest friend here?", "you and the gardener mates?", "are you and marcus friends", "do you and marcus get on"]
    say: "Thirty years. Took his spade off him, first day. Put an edge on. He leaves radishes. Best friend I've got. Don't tell him."
    more: "Never a cross word. Not many of the other kind."
  will_join_hold:
    asked: ["Will the two of them stay friends?", "Is the reconciliation going to last?", "Is it a sound join, between those two?", "Could they split again?", "will dex and ines hold", "will the weld hold between dex and ines"]
    when: [chapter >= 6, flag.row_mended]
    say: "Took, I think. Rang right. Thicker there now. Don't hang a gate on it this week."
    more: "First time they're rude to each other again, it's sound."
  paper_ruins_man:
    asked: ["Would you use a thing that saves the house and wrecks a man?", "Is the truth worth the harm?", "What if my evidence would hurt somebody?", "Should a painful secret be kept?", "If you'd found something that would win the case and ruin a man, what would you do?", "what would you do with a paper that could hurt somebody", "what would you do with a paper that wins the case but hurts someone", "would you use a winning card if it hurt somebody", "if you had a paper that would win the case but hurt someone, would you use it", "would you use a paper that wins the case but breaks a man"]
    when: [chapter == 6]
    say: "True's true. Wouldn't hide it. Wouldn't swing it, either. Tell him first. In a kitchen. Sitting down."
    why: "Hidden things keep. That's the trouble with them."
  bus_stunt:
    asked: ["Are you cross that I threatened to leave?", "I wouldn't have got on the bus", "It was only a bluff, with the keys", "It worked, didn't it, at the fountain?", "are you annoyed about the bus stunt", "i wasnt really going to go", "did you think id get on that bus", "did you think i was really going", "are you angry that i put my keys down", "are you angry with me for nearly leaving", "are you cross with me about the bus stop", "i meant it about the bus"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "Worked. Didn't like it. Meant it, you'd have left us. Didn't, it was a lie. Pick one. Gardener went white."
    more: "Keys aren't for hitting with."
  apron_to_laszlo:
    asked: ["Ought Laszlo to have his father's apron?", "Let's give him the leather from the nail", "Would you part with the old apron?", "It would mean a lot to Tibor's son", "should laszlo get the apron", "should the apron go to laszlo", "Who wears Tibor's apron now?", "Should Laszlo have the old apron?", "Does the leather apron fit him?", "Will you hand over his father's things?", "have you given him the apron", "does he wear his fathers apron", "would you let laszlo have his fathers apron", "has he got his fathers apron now"]
    when: [chapter >= 6]
    say: "On its nail. His, by rights. Not mine to give. He can come and lift it off himself. I'll look at the fire."
    more: "Thirty years, that's been at my shoulder. I'd manage."
    versions:
      - when: [chapter == 7, flag.laszlo_home]
        say: "Son wears it, Thursdays. Didn't give it. His. Too long on him. Hangs it back on the same nail."
        more: "Offered to take it up. He'd not have it touched."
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
    asked: ["How would Odile have answered the summons?", "Would she have fought her nephew?", "What would she want done about Laszlo?", "Would she pay him?", "what would odile do about the summons", "what would she do about the summons"]
    when: [chapter == 6, decision.summons == none]
    say: "Lit the range with it. Fought. Won. Sat up the tower after, sick. Don't do what she'd do. Do what she'd wish she had."
    why: "She won most things. Look who was left to tell."
  dex_coward:
    asked: ["Is Dex a coward?", "Why does the boy always bolt?", "Has he no backbone?", "Does he lack the nerve to face people?", "do you think dex is a coward"]
    when: [chapter >= 6]
    say: "No. Goes on that roof in a gale. Scared of one thing. Being told to go. So pulls out first. Not sheared yet, you'll notice."
    more: "Coward wouldn't pack. He'd just go."
  felix_forgery:
    asked: ["What's your view of Felix's invented messages?", "He put words in her mouth", "Was it wicked, faking her goodbyes?", "Did those messages fool you?", "what do you think of felix making up her last words"]
    when: [chapter >= 6, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Her mark on his work. Wrong. Good work, mind. Too kind, that's how you'd tell. It's out now. Leave him be."
  any_good_done:
    asked: ["Have I been any use to this family?", "Am I making things worse for the four?", "Has my meddling helped at all?", "Would they be better off without me?", "do you think ive done this family any good", "have i been any good at this", "have i been any good at this job", "Have I done what Odile asked of me?", "Did I hold the four of them together?", "Would she pass my work?", "Was I up to the job she left me?", "did i keep them together the way she wanted"]
    when: [chapter >= 6]
    say: "February. Still four. Town gave them till Christmas. Some bad blows in it. Always are. Keep hold."
    more: "Picture it, your rivet out. Then don't."
    versions:
      - when: [chapter == 7]
        say: "March. Count them. Four. Some scale on it, some blows I'd not have struck. Holds, so far. She'd run her thumb down it. Wouldn't send it back."
        more: "Town gave them till Christmas."
  restorer_regret:
    asked: ["I'm sorry I didn't send for the restorer", "I shouldn't have made you use the rag", "It was a false economy", "The lost cloud is my fault", "i should have paid for the restorer", "dont blame yourself for that cloud, i should have paid the restorer", "im sorry about the cloud", "should i have paid for the restorer"]
    when: [chapter >= 6, flag.cloud_lost]
    hidden: true
    say: "Should have. I offered the rag, though. Your lamp, my hand. Half each."
    more: "Knew by the feel. Half a second late."
  cloud_back:
    asked: ["Is the cloud gone for good?", "Could somebody paint the sky in again?", "Marcus will spot what's missing", "Shall we tell the gardener about the rag?", "can the cloud be put back", "marcus is going to notice that sky you know", "can a bit of sky be put back", "What happened to the cloud you wiped off?", "Does Marcus know about the rag?", "Did you damage one of the pictures?", "Have you confessed to the cleaning?", "did you ever own up to marcus about the cloud"]
    when: [chapter >= 6, flag.cloud_lost]
    hidden: true
    say: "Gone. Came off whole, on the rag. My hand. Paint one in, it's mine, not his. Gardener knows every inch. He'll say nothing. Worse."
    more: "Kept the rag."
  mould_again:
    asked: ["Will the paintings go mouldy again?", "Is the storeroom too damp for them?", "How do we stop the fur returning?", "Should the blanket come off?", "will the mould come back if they stay in there", "will the mould come back"]
    when: [chapter == 6, decision.paintings == deadlock]
    hidden: true
    say: "Will. Blanket, floor, no air. Three weeks did that. Want standing up, apart. Want deciding about."
    versions:
      - when: [not played.under_the_blanket, not missed.under_the_blanket]
        say: "Might. Three weeks under a blanket. No air. Mean to take a lamp in. Want standing up, apart. Want deciding about."
  sledge_for:
    asked: ["What's the big job today, that needs a striker?", "Why do you want the sledge swung?", "What are those two bars for?", "What are we welding?", "what do you need the sledge for", "what were those two bars for"]
    when: [chapter == 6]
    say: "Weld. Two bars, one wanted. Can't hold both and hit. Takes a second pair of hands. Most joins do."
  knew_old_vote:
    asked: ["Had you heard about the vote against Tibor?", "Did Odile tell you that she outvoted him?", "Did Marcus ever confide in you about the note?", "Was three to one news to you?", "did you know about the three to one vote", "did you know marcus carried the note", "did you know about the old vote", "did she ever tell you about the vote"]
    when: [chapter >= 6, (secret.marcus == confessed or secret.marcus == exposed)]
    say: "Never told. Either of them. Knew there was a crack. Heard it in both, thirty years. Same note. Now I know where."
  pay_him_off:
    asked: ["Is paying Laszlo in full a good idea?", "Would a cheque finish it?", "Why not give him the eighteen thousand?", "Can he be bought?"]
    when: [chapter == 6, decision.summons == none]
    say: "Ends the case. Paint on rust. Next morning, same man, outside the same gate. With a docket."
  sell_and_split:
    asked: ["What if they sell up tonight and share it out?", "Ines says they're allowed to stop", "Is it time to give in?", "Would selling be the easy way?"]
    when: [chapter == 6, decision.summons == none]
    say: "Allowed. Bad day to decide it. Never scrap a thing while you're still burnt."
    why: "Done it. Good gate, once. Went looking for it in the morning."
  tibor_as_founder:
    asked: ["Was Tibor a good craftsman?", "What can you tell of him from his work?", "Would you have got on with him?", "Do you feel that you have his forge?", "was tibor a good founder"]
    when: [chapter >= 6]
    say: "Good. Hearth's set where I'd set it. Nails all at a tall man's height. Thirty years, reaching. Would have got on. Wouldn't have spoken."
    more: "Never moved them down. Thought of it."
  laszlo_born_here:
    asked: ["Did you know that Laszlo was born over your forge?", "Those rooms upstairs were his home", "You keep your iron in his bedroom", "Does it feel odd, working under his old house?"]
    when: [chapter >= 6]
    say: "Didn't, before. Explains him looking at my ceiling. Born over a hammer. No wonder he builds quiet flats."
  stay_or_follow:
    asked: ["Whom should I see first, the hurt one or the sorry one?", "Where do I start, after that breakfast?", "Which of the pair needs me more?", "Who do I go to?"]
    when: [chapter == 6, not flag.row_mended]
    say: "Hurt one. Hear what they don't want. Then who swung. Then the other two. Then rehearse it. Before four."
    versions:
      - when: [flag.row_delivered or hour >= 16]
        say: "Hurt one. Past rehearsing now. Ask the other two what they've seen. Then say it yourself. At the table."

  frames_progress_6:
    asked: ["How is the framing of the bell pictures going?", "Have you finished any for Tibor's canvases?", "Will the paintings get their iron?", "Is that frame for one of the forty-one?", "how are the iron frames coming", "have you started on the forty one frames", "are you still making the iron frames", "how are the iron frames coming along", "did you get to make the iron frames", "are you still making the frames", "Will the iron frames ever be made?", "What about the bar you bought?", "I'm sorry about your frames", "Are you done with framing?", "will you ever make those frames again", "will you ever make the iron frames again", "will you ever make those frames", "did the iron frames ever get made"]
    when: ["chapter >= 6"]
    say: "Slow. Two days each, between paying work. Different corner for every one. Nobody's said stop. Summons or no summons, they want edges."
    why: "Been thinking how for years. Hands won't leave it."
    versions:
      - when: ["term.no_iron_frames == kept"]
        say: "Stopped. You stopped them. Three made, three cut. It's pine."
      - when: ["decision.paintings == auction"]
        say: "Not. Nothing to put in them. Bar's on the rack."
      - when: ["decision.paintings == deadlock"]
        say: "Not started. Can't frame what's not decided. Bar's on the rack."
  getting_better_6:
    asked: ["How did you know that the painter was improving?", "What did she ask, when a parcel came?", "Did she always want to hear how good it was?", "You judged his pictures for her", "how could you tell he was getting better", "how often did she ask if he was getting better", "How could you tell that he was improving?", "What changed in the later pictures?", "Are you a judge of painting?", "Was it true, what you told her each year?", "what made you say he was getting better"]
    when: [chapter >= 5, secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel]
    hidden: true
    say: "Unwrapped every one. First few, a hat. Then it had weight. Then you could tell the note. Fewer strokes. Same as iron: stop hitting it sooner."
    more: "One year he wasn't. Said, \"Resting.\""
  out_of_line_6:
    asked: ["Who was in the wrong at breakfast?", "Did the one who said it go too far?", "Where does the blame lie for the quarrel?", "Was that remark deserved?", "was dex out of line this morning", "whose fault was the row at breakfast"]
    when: ["chapter >= 6"]
    say: "{flag.row_sayer_name}. Both heated it. One struck. Knew where the flaw was, and hit there. That's not temper. That's aim."
    why: "Frightened. Reason. Not an excuse."
  tell_laszlo_buyer_6:
    asked: ["Ought Laszlo to hear that Odile bought the pictures?", "Would he want to know about the agents?", "He thinks that his father had collectors", "Do we tell the son who paid?", "would you tell laszlo his father was getting better"]
    when: ["chapter >= 6", "(secret.bezalel == confessed or secret.bezalel == exposed)"]
    hidden: true
    say: "Yes. Thinks nobody here cared. She did. Badly, forty years. He'll lose nine collectors and get an aunt. Not in court. Kitchen."
    why: "Fifty years hot. On half a docket."
    versions:
      - when: [chapter == 7, flag.laszlo_home]
        say: "Knows now. Right that he should. Lost nine collectors. Got an aunt."
  hide_the_rag_6:
    asked: ["Why keep the lost cloud from Marcus?", "Shall we own up to the gardener?", "You said not to tell him", "Will he find out what the spirit took off?", "are you going to tell marcus about the rag", "why mustn't marcus know"]
    when: ["chapter >= 6", "flag.cloud_lost"]
    hidden: true
    say: "He's little enough of that man. Now a cloud less. Shouldn't have said don't tell. That was shame talking. He asks, I'll say. He'll see it anyway."
  mend_agnes_6:
    asked: ["Can Agnes be repaired?", "Would she ring if you welded the crack?", "What about melting her and pouring again?", "Is the bell past saving?", "could the bell be recast", "could she ever be made to ring again", "can the bell be mended", "could the cracked bell ever be mended", "should we try recasting the bell", "could the cracked bell ever be recast", "could the cracked bell ever ring again", "could that bell ever be mended", "Could you weld the crack in Agnes?", "Is there any repairing a broken bell?", "Would she ever ring again?", "Can bronze be patched?", "can a cracked bell be mended", "can the cracked bell be mended"]
    when: [chapter >= 5]
    say: "No. Weld her, she'd look whole and sound like a bucket. Melt her, pour again, you'd have a bell. Wouldn't be her. Crack goes right through. Leave her be."
    why: "Bell's one piece or nothing. Like this lot."
    more: "One repair going. Painter did it."
  tick_and_crosses_6:
    asked: ["What did you give Dex the tick for?", "How did the boy bear having his ceiling marked?", "Nineteen faults is a lot", "Did he put your chalk marks right?", "what was the tick for", "how did dex take the nineteen crosses", "why did dex only get one tick"]
    when: ["chapter >= 6", "term.ceiling_passed == agreed"]
    hidden: true
    say: "Scarf joint. Couldn't have bettered it. Went white at the crosses. Looked at the door. Then did all nineteen. Shows people the tick. Thinks I don't know."
  keep_a_paper_6:
    asked: ["Is concealment ever right?", "May I hold something back to spare somebody?", "Is a kind secret still a lie?", "Should I keep quiet for a good reason?", "is it wrong to keep a paper from them for a kind reason", "is it ever ok to hide something", "would you hide a paper to spare somebody", "is it wrong to sit on a paper that isnt mine"]
    when: ["chapter >= 6"]
    say: "Can be kind. Still rusts. One day, to tell it square, fine. Longer, it's a wall. If it's theirs, it's theirs. You're only the tongs."
    why: "Seen it done. Meant well. Gets heavier every year."
  paper_in_coat_6:
    asked: ["I'm carrying something that would win the case", "Would you burn a document for me?", "Put this packet in the forge", "What if Tibor's paper just disappeared?", "ive got something in my coat that could end the case", "if i asked you to put a paper in the fire would you"]
    when: ["chapter == 6", "decision.summons == none", "knows.release", "not flag.release_out"]
    hidden: true
    say: "Not in my fire. Their roof, his hand. Not yours to burn, nor mine. Use it or keep it. Keep it, you can change your mind. Ash can't."
  four_locks_why_6:
    asked: ["Did the old vote give her the idea for the vault?", "Is Tibor the reason that it takes four keys?", "So that nobody could be outvoted again?", "Do the locks make sense to you now?", "is that why she wanted four locks", "did the four locks come from that three to one"]
    when: ["chapter >= 6", "(secret.marcus == confessed or secret.marcus == exposed)"]
    hidden: true
    say: "Must be. Four old keys. One was his. \"So nobody can do it alone.\" Thought she meant thieves. Meant three. Meant herself."
  what_she_spent_6:
    asked: ["What did the forty-one cost Odile?", "How could she afford to keep buying?", "Did she pay him well?", "Is that where the roof money went?", "how much did she spend on them"]
    when: ["chapter >= 6", "(secret.bezalel == confessed or secret.bezalel == exposed)"]
    hidden: true
    say: "Never saw the bills. Enough to keep a man. Year a parcel came, no slates. Work it out from the buckets."
    more: "Same coat, all that time. Took it for good wear."
  mend_two_6:
    asked: ["How would you repair a quarrel between cousins?", "What's a smith's cure for a falling-out?", "Can a break like theirs be fixed?", "How do I bring the pair together?", "how would you mend celeste and dex", "how do you mend it when two people crack like that", "how do you mend two people who've cracked", "how would you mend things between dex and ines", "Can two people be joined, like your two bars?", "Was that weld meant as a lesson?", "How do I get a quarrelling pair together?", "Are the cousins like iron?", "can two people be welded back like those bars", "are dex and ines like those two bars", "how do you fix two people who wont talk", "was that thing with the two bars supposed to be a hint", "will a weld like that hold between those two", "was that welding lesson meant to be about them", "how do you get two people to the same heat"]
    when: ["chapter >= 6"]
    say: "Like a weld. Clean both ends. Means hear both. Get them the same heat. One who struck says sorry, short. Then stand off. Don't quench it."
    why: "Do it cold, it looks joined. Drops off in a week."
    more: "Find out what the hurt one's waiting for. That's the heat."
    versions:
      - when: ["flag.row_mended"]
        say: "You've done it. Both ends clean, same heat, one blow. Now let them wash up together."
  packet_place_6:
    asked: ["Had you any notion where the release was hidden?", "You never came across the oilcloth?", "It was in the house for fifty years", "Was it a good hiding place?", "did you know about the packet under the table"]
    when: ["chapter >= 6", "knows.release", "flag.tibor_hid != apron", "flag.tibor_hid != bell"]
    hidden: true
    say: "No. Before my time. Don't go feeling round other people's woodwork. Good place. Dry, and under her nose. Man meant it found."
  east_wing_warning_6:
    asked: ["Why did you warn Dex about his ceiling at the vote?", "Your cough changed the whole council", "Did you mean to frighten the boy?", "You spoke against hanging them in the wing", "why did you put dex off hanging them in the east wing", "you scared dex off the east wing and that's why we sold six", "why did you speak up about dex's ceiling"]
    when: ["chapter >= 6", "flag.bells_upset == keep"]
    hidden: true
    say: "Ceiling leaks. Somebody had to say. Wanted him to get it looked at. Didn't want him to give up. Hit harder than the job needed."
    why: "Never had a drop on them. Wasn't going to watch the first."
    versions:
      - when: ["decision.paintings == sell_six"]
        say: "Ceiling leaks. Had to be said. Wanted it looked at, not six sold. Hit harder than the job needed. Know what it cost. I count them too."
  how_many_mouldy_6:
    asked: ["How far has the mould spread?", "Were the pictures safer bricked up?", "Which canvases got the fur?", "Did we harm them by finding them?", "how many of the paintings were touched", "would they have been better off left in the wall"]
    when: ["chapter >= 6", "decision.paintings == deadlock", "played.under_the_blanket or missed.under_the_blanket"]
    hidden: true
    say: "Bottom row. Ones on the floor. Rest are clean, so far. Safer in the wall, yes. Safe's not what they're for. Want hanging, not hiding. Blanket's the worst of both."
  coat_back_on_6:
    asked: ["I've picked my keys up again", "I'm here for good, Bezalel", "I shan't pull that trick twice", "The brown coat is back", "i've got my coat back on and it's staying on"]
    when: ["chapter >= 6", "flag.row_keys_down"]
    hidden: true
    say: "Saw. Keep it buttoned. Don't tell me, tell the gardener. Then turn up tomorrow. And the day after. That's how I'll know."
  ate_alone_6:
    asked: ["Did anybody eat with you today?", "Have you had your dinner?", "Was there any lunch, with them all sulking?", "Did you go in to the kitchen?", "did you eat on your own today?", "nobody rang for lunch, have you had anything", "nobody came to lunch today", "have you had any lunch", "have you eaten, nobody did lunch"]
    when: ["chapter == 6"]
    say: "Bread, standing. Here. Kitchen wasn't fit to eat in. Wren came. Counts."
    more: "Had the crust. Didn't stay to talk. Good company."
  pictures_gone_6:
    asked: ["Do you miss the paintings, since the auction?", "The storeroom's bare without them", "I'm sorry that you never got to frame them", "Does the sale still rankle?", "sore about the pictures going?", "store room feels empty", "sorry about your frames", "were you sad to see the paintings go"]
    when: ["chapter >= 6", "decision.paintings == auction"]
    hidden: true
    say: "Sore. Yes. One job in forty-one parts, gone forty-one ways. Had the corners all worked out. Room echoes now. Go round by the yard."
    why: "Their pictures. Their vote. Still sore."
  bid_any_6:
    asked: ["Did you put in a bid at the sale?", "Weren't you tempted to buy one yourself?", "You've savings, you could have kept a bell", "Did you go to the saleroom?", "did you bid on any"]
    when: ["chapter >= 6", "decision.paintings == auction"]
    hidden: true
    say: "No. Thought about the last one. Then it's one on my hook and forty gone. Worse. Stopped here. Made nails."
    more: "Three hundred nails. Didn't need nails."
  frame_twelve_6:
    asked: ["Would you make a frame for Marcus's picture?", "Number twelve will need some iron round it", "One bell is coming home", "Could you use that bar on twelve?", "want to frame the one thats coming back"]
    when: ["chapter >= 6", "decision.paintings == auction", "flag.twelve_home"]
    hidden: true
    say: "Twelve. For the gardener. (He is already looking along the rack.) Would. Thin, plain. No docket. Say it's an offcut."
  dex_stay_6:
    asked: ["Do you think that Dex will stay?", "Is the boy going to bolt again?", "Will he still be here by summer?", "Has Dex put down roots?", "will dex stick around", "is dex going to leave"]
    when: ["chapter >= 6"]
    say: "Might. Bag's still packed. Year-long jobs in the fire, though. Got my good chisel. Knows I'd fetch it."
    versions:
      - when: ["flag.row_hurt == dex", "not flag.row_mended"]
        say: "Not as things are. Been told he'd not be missed. Somebody name what he's mended. Quick."
  if_uncle_in_6:
    asked: ["Would you carry on here under Laszlo?", "Could you share the yard with Tibor's son?", "What if he had a place in the family?", "Would you mind him about the forge?", "would you stay if the uncle got in"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Owns it, for flats, I'm gone. Comes in as family, different. Born over this fire. Can stand there. Behind the horn, same as anybody."
  made_him_say_6:
    asked: ["Are you easier, now that the cousins know about the wall?", "I'm sorry that I pushed you to say more", "Was the speech a weight off?", "Do you regret telling them?", "sorry i made you say more than you wanted", "feel any lighter for telling them?", "how does it feel to have told them"]
    when: ["chapter >= 6", "came_clean.bezalel"]
    hidden: true
    say: "Lighter. Don't like it. Keep going to lean on it. Said more than I'd measured. They'd a right to it. No harm done. Don't ask for another."
    more: "Boy asked what mix I used. Proper question. Knew we'd held."
  she_forgive_sale_6:
    asked: ["Would Odile have minded the sale?", "What would she say to Tibor's pictures going?", "Did we betray her by selling?", "She never wanted them sold", "do you think she'd forgive us for selling them", "what would she say about us selling"]
    when: ["chapter >= 6", "decision.paintings == auction or decision.paintings == sell_six"]
    hidden: true
    say: "Mind. Yes. Had them all in one place. She'd be rude a month. But she left you a leaking roof and no money. Knew that. She'd forgive. Wouldn't say."
  other_five_6:
    asked: ["Could the rest of the six be bought back?", "Is there any hope for the ones that were sold?", "Can we make the set whole again?", "Will the other buyers part with theirs?", "can we get the other five back"]
    when: ["chapter >= 6", "decision.paintings == sell_six"]
    hidden: true
    say: "Not with what's in the fund. Scattered. People die, move, change the wallpaper. Keep the list. Might take twenty years. Took forty to paint."
    more: "Write the numbers down. Ink. Mine are in chalk. Chalk rubs."
  deserves_quarter_6:
    asked: ["Is Laszlo entitled to a share?", "Should the son inherit Tibor's part?", "Has he earned a piece of this place?", "Do we owe him a quarter?", "does laszlo deserve his quarter", "do you think laszlo should get his fathers share", "do you think laszlo has a right to a quarter"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Law, ask Pell. Owed something. Lost his home at ten, nobody went after. Quarter won't fix that. Can't cut one off, anyway. Whole thing comes down."
  could_refuse_6:
    asked: ["Why didn't you refuse to cut the picture?", "You held the saw, not me", "You might have said no", "I'm sorry that I made you do it", "you could have refused to cut it you know"]
    when: ["chapter >= 6", "chose.four_inches.answer == cut"]
    hidden: true
    say: "Could have. Then a joiner, and a ragged edge. So I did it. My hand. Your word. Half each. Not putting my half down. Don't you."
  strip_back_6:
    asked: ["Could the cut strip be rejoined?", "Can canvas be mended like iron?", "Would it show, if the bottom went back on?", "Is the snow picture ruined for good?", "could you stick the four inches back on if we got it back", "could it ever be joined on again"]
    when: ["chapter >= 6", "chose.four_inches.answer == cut"]
    hidden: true
    say: "Restorer could. Line it, fill it. Cut it straight so they could. Always show, in a side light. Should show."
  alcove_woman_6:
    asked: ["Who would cut down a painting for an alcove?", "What do you think of the woman who sent it back?", "Couldn't she have moved it to another wall?", "Some people have no respect", "what sort of person trims a painting to fit an alcove"]
    when: ["chapter >= 6", "played.four_inches"]
    hidden: true
    say: "Not wicked. Has an alcove. Bought a thing to go in it. Nobody told her it was a man's year. Should have gone on the label."
  forge_a_name_6:
    asked: ["Could you fake a signature for the form?", "Does a smith do the other kind of forging?", "We're one name short", "Can you copy handwriting?", "can you forge a signature or only iron"]
    when: ["chapter == 6"]
    say: "Heard that joke. Iron only. Name's a mark. Says, I did this. Four real ones, or none."
  fifth_lock_6:
    asked: ["Could you add a lock for Laszlo?", "How long would a fifth key take?", "Can the vault be altered for five?", "Make him a key of his own", "could you make a fifth lock by tomorrow", "could you make a fifth key"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "By tomorrow, no. Four took a winter. Bar's in quarters. Doesn't want a lock, anyway. Wants the gate opened. That's quicker."
  mark_witness_6:
    asked: ["Should the gardener be put in the witness box?", "Is Marcus fit to testify?", "Would swearing against Tibor hurt him?", "They may call Marcus instead of Felix"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "No. He'd go. Tie on. Say it, come home, never be right again. Old crack there. Don't hit it."
    why: "Lawyer taps till he finds it. That's his trade."
  no_answer_6:
    asked: ["What if the form isn't signed by nine?", "Suppose the summons is ignored?", "Can he win if they say nothing?", "What comes of a deadlock tonight?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Loses itself. Then men with a van. Worst of the lot. Wrong answer you can work with. No answer's a cold fire."
  heard_tune_6:
    asked: ["What do you make of Tibor's lie to his son?", "He told the boy that they were robbed", "Was the pencil note a kindness?", "He'd signed, and never admitted it"]
    when: ["chapter >= 6", "knows.release"]
    hidden: true
    say: "Patch. Put on quick, at night, for a child. Held fifty years. Everything's rusted round it. Pull it now, take a lot with it."
    why: "Boy of ten, asking why. You'd grab what's nearest."
  observer_lie_6:
    asked: ["Should I tell the paper that giving way was my idea?", "Celeste wants somebody else blamed for the climbdown", "Would you mind a small fib to the Observer?", "I could take the blame in print"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Wouldn't be true. I'd know. Her pride, your name. Bad trade. Find what else she'll take."
  no_wrong_clause_6:
    asked: ["Should Laszlo sign that Odile did no wrong?", "Celeste wants a clause clearing her grandmother", "Did she act properly throughout?", "Is it fair to make him say so?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "No. She'd not have signed it herself. Fond of her. Still no. Don't stamp a bar sound because you liked the smith."

  which_cloud_6:
    asked: ["Which of the bells did the rag spoil?", "I'll say nothing to the gardener about the cloud", "How much paint came off?", "Our secret, about that sky", "which picture lost its sky", "i wont tell marcus about the painting"]
    when: ["chapter >= 6", "flag.cloud_lost"]
    hidden: true
    say: "Fourth along, bottom row. One cloud, top left. Size of a thumb. Keep it or don't. Shouldn't have asked you. Gardener asks me, I'll tell him."
    why: "Shame talking, that was."
  weld_result_6:
    asked: ["Did your two bars take?", "Why must both ends be equally hot?", "How did the join turn out?", "What happens if one piece is colder?", "did the weld hold without me", "why do they have to be the same heat"]
    when: ["chapter == 6"]
    hidden: true
    say: "Takes when both are ready. Not before. One hot, one cold, they stick. Look joined. Drop it, two bars. Needs a striker, too. Can't do it alone. Tried."
    more: "Talking about iron."
  liked_striking_6:
    asked: ["I liked swinging the sledge for you", "Thank you for letting me work at the anvil", "Was I any good as a striker?", "That was satisfying, hitting something", "i enjoyed striking for you"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Hit where I pointed. Stopped when I said. Most can't do the second. Shoulders will tell you tomorrow. Sledge is there."
  keep_dry_6:
    asked: ["How should the paintings be stored?", "What will keep the damp off the bells?", "Do they need the wall back?", "What's the best way to look after them?", "how do we keep them dry now the wall is down"]
    when: ["chapter >= 6", "decision.paintings != auction"]
    hidden: true
    say: "Off the floor. On battens. Hand's width apart. Nothing over them. Air moving. Same as iron, same as people. Best is hung on a dry wall and looked at."
    more: "Go round weekly, with your nose. Smell it before you see it."
  worse_before_6:
    asked: ["Were there rows like this in Odile's time?", "Have you known the house this bad?", "Did she ever let it get so far?", "Is this the worst you've seen?", "was it as bad as this when odile was alive"]
    when: ["chapter >= 6"]
    hidden: true
    say: "No. Louder, often. She'd shout, they'd shout, dinner. Everybody was cross with her, saved time. Nobody packed. This is new. Or very old. Ask the gardener."
    why: "She was the anvil. Take that away, hammers meet."
  give_away_mind_6:
    asked: ["Would you be sorry to see Laszlo take the bells?", "Should your ironwork go along with the pictures?", "Would you do the framing if they were his?", "Does the gift to Laszlo bother you?", "do you mind if they give the pictures away", "would you mind the paintings going to laszlo", "would you frame them for him", "would you mind your frames going with them"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Wouldn't mind. His father's. Kept together, that's the thing. Frames go with the picture, whoever's wall. I'd make them for him same as for her. Want a look at his hooks first."
    versions:
      - when: ["flag.paintings_sold"]
        say: "Would have suited me. Set's broken now. Can't give what's gone in a van."
  bell_hollow_6:
    asked: ["Could Tibor have put something up inside Agnes?", "Is the bell worth searching?", "What's under her skirt?", "Has anybody reached up in there?", "is there something hidden in the bell"]
    when: ["chapter == 6"]
    hidden: true
    say: "Might be. Dry. Dark. Nobody's been under in my time. She said leave it. Founder signs on the inside. Lie on the cobbles, reach up. Mind your head."
    versions:
      - when: ["knows.release or flag.tibor_label_read"]
        say: "Was. You had it out. Nothing else up there but bronze."
  vault_one_short_6:
    asked: ["Will the vault open with a key missing?", "What if a cousin takes theirs on the bus?", "Could three of them work the locks?", "Would you cut a spare if one walked out?", "can you open the vault if ines takes her key", "what happens to the vault if one key leaves", "Could the vault open if a cousin quit?", "What if one of them surrenders a key?", "Would you alter the locks for three?", "Does a returned key still work?", "what happens to the lock if someone gives a key back"]
    hidden: true
    say: "Stays shut. Four keys, four hands, same moment. One goes, it's a wall. Won't cut a spare. Made it so I couldn't. Fetch the key back. Comes with a cousin on it."
    why: "Her order. Nobody left out. Even one who wants to be."
  deeds_in_vault_6:
    asked: ["Are the title papers in the vault?", "Could the proof be behind your locks?", "What did she put in the strongroom?", "Would opening it help the case?", "did odile keep any deeds in the vault"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Don't know. Made the locks. Never saw what went in. Doubt it's paper. Had a paper that settled it, she'd not have walked round that bell fifty years."
  saw_nurse_6:
    asked: ["Did you notice anybody visiting Odile after dark?", "Who came by the garden door at night?", "Was there a nurse, that summer?", "Did you see a bicycle by the kitchen?", "did you ever see the night nurse"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Faced the anvil. Forge doesn't look on the garden door. Who sat with her, ask the gardener. Or Ines. Not mine to count."
  she_and_clapper_6:
    asked: ["Did Odile ever want Agnes sounded?", "Did she ask you for a clapper?", "Was she never tempted to strike the bell?", "Did you offer to make her ring?", "did odile ever ask you to put the clapper back", "did odile ever try to ring her"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Never. Offered, my first year. Could hang a tongue in a morning. She said, \"Did I ask?\" Stood by it some nights. Hand out. Not touching. Then went in."
    more: "Inch off. Always the same inch. Could have gauged it."
  air_brick_6:
    asked: ["Who thought of ventilating the wall?", "Why put an air brick in?", "Did she ask you to keep them dry?", "Whose notion was the dehumidifier?", "was the air brick your idea or hers"]
    when: ["chapter >= 6", "(secret.bezalel == confessed or secret.bezalel == exposed)"]
    hidden: true
    say: "Mine. She said, \"Brick them up.\" I said, \"They'll rot.\" Long quiet. She said, \"Then don't let them.\" Checked it was clear, every spring. Said she was looking for mice."
  old_foundrymen_6:
    asked: ["Are any of the foundry hands still living?", "Who remembers the casting floor?", "Is there a witness from the old days?", "What became of Tibor's workmen?", "who's left of the old foundrymen"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Gardener. That's the lot. Rest are up the churchyard. Deaf, all of them, and bad chests. Made handles for the last two."
    more: "Shouted at each other in the Crown, Fridays. Only saying hello."
  father_lied_6:
    asked: ["Should a son be told that his father deceived him?", "Would you break it to Laszlo?", "Is a man better off with the true story?", "Could you take away what he's believed all his life?", "would you tell a man his father lied to him"]
    when: ["chapter >= 6"]
    hidden: true
    say: "If he asked, yes. Crack's running anyway, yes, and first. Kitchen. Sitting down. Why it was told, same heat. Wouldn't go round specially."
    why: "Load-bearing, a thing like that. Prop it before you pull it."
  laszlo_face_6:
    asked: ["Did you see Laszlo at his private view?", "How did he look when he came out of the storeroom?", "Why did he leave so fast?", "What did the pictures do to him?", "did you see laszlo's face when he saw the pictures"]
    when: ["chapter >= 6", "term.laszlo_first == agreed"]
    hidden: true
    say: "Saw him cross the yard after. Raining. No umbrella. Didn't notice. Seen that on a man who's picked up the wrong end. Takes a second to hurt."
  pins_in_map_6:
    asked: ["Tibor marked his nine collectors on a map", "All his admirers were one sister", "He was so proud of those buyers", "Isn't it sad, about the pins?", "he had pins in a map for nine people who were all her"]
    when: ["chapter >= 6", "played.nine_collectors"]
    hidden: true
    say: "(He puts the hammer down.) Pins. Didn't know that. Nine cities. Should have been one pin. Here. Wanted, though. Every one. That part was true."
    more: "Picked the cities herself. Ones he'd never get to."
    versions:
      - when: [secret.bezalel != confessed, secret.bezalel != exposed, not came_clean.bezalel]
        say: "(He puts the hammer down.) Pins. Didn't know that. Nine cities. Wanted, though. Every one. That part was true."
        more: "Said enough."
  sorry_sold_6:
    asked: ["I'm sorry about the sale of the pictures", "I wish we had kept them together", "I know that you didn't want them split up", "Forgive me for the auction", "im sorry the bells got sold"]
    when: ["chapter >= 6", "decision.paintings == auction or decision.paintings == sell_six"]
    hidden: true
    say: "So am I. One job, broken up. Roof needed it. Four hands went up, none of them yours. You said it, though. Heard."
  word_still_good_6:
    asked: ["Are you still bound by your word to Odile?", "Does it matter now, what you swore to her?", "Is there any secret left to keep?", "Surely she'd release you", "does your promise still hold now they're gone"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Word's to her. Not to the pictures. She's not here to let me off. Want more, bring something with writing on. Ask me alone."
    versions:
      - when: ["(secret.bezalel == confessed or secret.bezalel == exposed)"]
        say: "Word was to keep them hid. They're not. Nothing left for it to hold. Still feel it. Like a ring that's been cut off."
  why_no_bells_6:
    asked: ["Why did the foundry shut?", "Why did his sisters go against Tibor?", "What killed the bell trade?", "What was the quarrel in 1974?", "why did the foundry stop making bells", "why was he outvoted", "could the foundry have survived if they'd listened to him"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Bells last. Everybody had one. No orders, years, before it shut. He'd have kept on. Five years more, maybe, losing. Who said what, before my time. Gardener was there."
  beam_grooves_6:
    asked: ["What wore the notches in the beam up the tower?", "Where were the bells tested?", "Why is that timber all cut about?", "What hung in the tower?", "what are the grooves in the tower beam"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Test beam. Every bell went up there first. Hung, struck, listened to. Groove for each. Last one's cut and never worn. That was for Agnes."
    more: "Thumb it, when I'm up. Burr's still on."
  in_the_box_6:
    asked: ["Would you give evidence for the cousins?", "Would you tell a judge what Odile did?", "Could Mr Pell call you as a witness?", "Would you swear to what you know?", "would you speak in court", "Would you speak up in court?", "would you say that in court, about the agents"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "If called. Say what's so, all of it. Mightn't suit you. Little use, though. Came twenty years after. Quarter's what they're asking about. Know nothing on that."
    versions:
      - when: ["(secret.bezalel == confessed or secret.bezalel == exposed)"]
        say: "If called. Wall, agents, the lot. Wouldn't help. Shows she was sorry. Sorry looks like owing. And it's no way for the son to hear."
  extra_question_6:
    asked: ["Are you cross that I made you go on with your speech?", "I'm sorry I asked whether she looked", "I pushed you further than you meant to go", "You gave me such a look in front of them", "are you still sore that i asked that extra question"]
    when: ["chapter >= 6", "chose.bezalel_says_it.speech == more"]
    hidden: true
    say: "Was. Had it cut to length. You asked for another foot. Right question, though. They needed that bit. Don't do it again."
  holdout_6:
    asked: ["Which of them will dig in at the council?", "Where's the weak link this evening?", "Who will refuse to sign?", "Whose vote is the hard one?", "who is going to be the holdout tonight"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Whoever's packed. After that, tap each, listen. Eldest won't pay. Talker won't fight. Ines wants paper. Boy wants slates. One of them'll ring dull. Ask the price."
    versions:
      - when: ["flag.row_mended"]
        say: "Not the two who fought. Soft, still warm. One of the other two. Tap each, listen. Ask the price."
  does_he_know_buyer_6:
    asked: ["Has Laszlo been told that Odile was the buyer?", "Does the son believe in the collectors too?", "Does he realise where his father's money came from?", "Has he guessed about the agents?", "does laszlo know who bought them", "Has Laszlo been told who the buyer was?", "Does he know about the nine agents?", "Did he think his father had a public?", "Should he hear that Odile paid?", "does laszlo know she bought them all", "does he know she bought all his fathers pictures", "did laszlo ever ask who bought his fathers pictures", "does laszlo know who bought his dads pictures"]
    when: ["chapter >= 6", "(secret.bezalel == confessed or secret.bezalel == exposed)"]
    hidden: true
    say: "Not from me. Not from her. Knows they were here, whole town does. May have done the sum. Doubt it. Man doesn't add up what he can't afford."
    more: "He asks me, I'll tell him. Won't round it off."
    versions:
      - when: [chapter == 7, flag.laszlo_home]
        say: "Knows. Came in, stood by the anvil. Can't decide if it was kind. Told him, nor can I."
  sorry_cut_6:
    asked: ["I'm sorry that I had you saw the snow picture", "I should never have asked that of you", "It wasn't worth six hundred dollars", "I wish I'd paid the woman off", "i should have bought it back. i'm sorry i made you cut it"]
    when: ["chapter >= 6", "chose.four_inches.answer == cut"]
    hidden: true
    say: "Yes. Should have. (He looks at the spike.) My hand, though. Could have said no. You've come and said it. Helps. Doesn't put it back."
  too_late_snow_6:
    asked: ["Could we still buy the snow painting from her?", "Has the taxi gone with it?", "Is there any getting it home now?", "Would she sell it again?", "is it too late to get the picture back"]
    when: ["chapter >= 6", "chose.four_inches.answer == cut"]
    hidden: true
    say: "Gone. Fits her alcove now. She'll not part. People die, move house. Keep her address. I'll keep the strip."
  make_amends_6:
    asked: ["How can I square things with you?", "Aren't you talking to me?", "Tell me how to mend it between us", "Please say something", "will you speak to me", "what can i do to make it up to you"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Speaking. This is it. Want it squared, name the thing. Say sorry, once. Then keep the fire in, and turn up. Takes a while. Cools by itself."
  sorry_pine_6:
    asked: ["I'm sorry that I bargained with your frames", "I shouldn't have suggested pine", "Your ironwork wasn't mine to trade", "It was a shabby offer to make at the table", "i'm sorry i ever offered to make them pine", "I'm sorry that your frames were cancelled", "They were lovely work, those three", "I hated telling you about the pine", "Your ironwork deserved better", "I'm sorry about the iron frames", "there was nothing wrong with those frames, they were beautiful", "im so sorry about the frames", "I'm sorry about the frames. They were beautiful.", "they were beautiful frames"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Frames are my work. Not for trading. Nothing came of it. No harm. Want a vote bought with my iron, ask me first."
    versions:
      - when: [term.no_iron_frames == kept]
        say: "Were good. Know that. You came and said it to my face. Could have sent a note. That counts. Still sore."
        more: "Next time, ask before. Might say yes."
      - when: [term.no_iron_frames != none]
        say: "Heard you, from the back. Wasn't yours to offer. Know why. Needed a vote. Ask me first, next time. Might say yes. Done with."
  miss_leaver_6:
    asked: ["Would you miss the one who packed?", "Will she stop here, do you think?", "Would it matter to you if one of them went?", "Is our leaver going to stay?", "would you miss ines", "do you think ines will stay"]
    when: ["chapter == 6"]
    hidden: true
    say: "Would miss {flag.row_hurt_name}. Wouldn't say so. Stays, if fetched. Nobody packs that slow who wants to go. Needs telling, plain. Not by me."
    versions:
      - when: ["flag.row_mended"]
        say: "{flag.row_hurt_name} stays. Was fetched. All that was wanted. Would have missed that step in the yard. Know all four by the cobbles."
  let_her_down_6:
    asked: ["Have I failed Odile?", "Was I too hard on the four?", "Is today my fault?", "Should I have left them alone?", "have i let odile down", "did i push them too much"]
    when: ["chapter >= 6"]
    hidden: true
    say: "No. Asked you to keep hold. Still holding. Some blows too hard. Some in the wrong place. Everybody's are. Cold iron cracks, left alone or not. She'd have done worse. Did."
    why: "Failed's when you put it down. Seen you. You've not."
  share_watch_6:
    asked: ["Would you take a turn guarding the pictures?", "Marcus shouldn't be alone at night", "Could you share the watch?", "Will you look in on him in the small hours?", "could you sit up with him some nights"]
    when: ["chapter == 6", "decision.paintings == keep", "played.night_watch or missed.night_watch"]
    hidden: true
    say: "Awake at two anyway. Might find a hinge wants seeing to, that end. Most nights. Not sitting up with him. Slow hinge. Could take till spring."
    versions:
      - when: [chose.night_watch.answer == silence]
        say: "Settled it. Alternate nights. Own bucket. Not for talking."
      - when: [chose.night_watch.answer == alarm]
        say: "No need. Alarm's coming. He sleeps in a bed. Hates it. Good."
  openers_6:
    asked: ["Would you forge souvenirs for a shop?", "Dex wants to sell bottle openers", "Could you turn out trinkets to raise money?", "How about something small for the tourists?", "would you help make bottle openers"]
    when: ["chapter >= 6"]
    hidden: true
    say: "No. (He thinks.) One. To show the boy how. Fifty by Friday, they'd bend. Thing with my mark on opens the bottle."
  she_was_sorry_6:
    asked: ["Did Odile regret losing Tibor?", "Did she grieve for him?", "Could you tell that she missed somebody?", "Was it on her conscience?", "was odile sorry about her brother"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Never said. Kept his apron on the nail. Wouldn't have his bell moved. Walked round both, thirty years. That's sorry. Just never got it hot enough to use."
    more: "Got close, some evenings. Then she'd find something crooked."
  long_day_6:
    asked: ["What a Friday this has been", "I feel as if I'd been up for a week", "Will today never end?", "I'm about done in", "its been a long day"]
    when: ["chapter == 6"]
    hidden: true
    say: "Has. Not over. Sit on the block. Five minutes. Warm side. I'll not talk."
    more: "(The five minutes go by.) Have another. Fire's not fussy."
  pity_son_6:
    asked: ["Are you angry with Laszlo over the summons?", "Do you feel for him at all?", "Is he a bad man?", "What sort of person sues his own family?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Not bad. Quenched too young. Hard outside, all stress in. Goes off years later, on a shelf. Seen it."
    why: "Taken out of the warm at ten. Nobody drew the temper."
  frightened_too_6:
    asked: ["Are you afraid of losing the forge?", "Does the court case worry you?", "You must be anxious too", "Is your hand steady today?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Spoiled two nails this morning. Don't spoil nails. So, yes. Fire still wants feeding. Helps."
    more: "Kept them. Bent the same way, both."
    versions:
      - when: [mood.bezalel == neutral]
        say: "My look-out. See to your own."
  what_judge_needs_6:
    asked: ["Can they win this in court?", "What are their chances before a judge?", "Is the case any good?", "Will Laszlo beat them?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "With paper, win. Without, lose. Judge is a gauge. Doesn't care who's nice. Find something with the founder's name on, or don't go."
    versions:
      - when: [flag.release_pinned]
        say: "With that paper, win. Judge is a gauge. Doesn't care who's nice. Doesn't care who it lands on, either."
