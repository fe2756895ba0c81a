# Small things that Marcus can be asked about what happens in and before chapter 6.

conversation:
  your_part:
    asked: ["What was your part in it, when Tibor went?", "Did you have a vote in the foundry?", "Were you one of those against him?", "Have you something on your conscience about Tibor?", "what did you do to tibor", "did you have one of the votes against him", "how did you vote back then, or did you not get a vote"]
    when: [chapter >= 6]
    hidden: true
    say: "I'd no vote. I was the yard boy. But I'd a part in it, and I can't do it as chat. There's a photograph she kept in the tower. When you've seen that, get me on my own and put it to me."
    versions:
      - when: [secret.marcus == suspected]
        say: "I'd no vote. I was the yard boy. But I'd a part in it, and I can't do it as chat. Get me on my own and confront me, so I've nowhere to go."
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "I'd no vote; that was the three sisters. I'd only an opinion. I told her she was right, and I carried the note up, and I told him it was for the best."
  at_the_gate:
    asked: ["What happened when Tibor reached the gate?", "Did he speak to you as he left?", "Your statement stops at the gate", "Was there any goodbye?", "what happened at the gate that day", "what did he say to you at the gate", "what happened when tibor got to the gate", "what happened when he got to the gate", "did he say goodbye to you", "did you watch tibor go out of that gate", "who did you watch go out of that gate before?", "what happened at the gate"]
    when: [chapter >= 6]
    say: "I was stood at it. He changed the bag to his other hand, and waited, about as long as it takes to say something. And I held it open for him. That's all. Neither of us said a word."
    more: "I've thought of a good many things since. Any of them would have done."
    versions:
      - when: [mood.marcus == cautious]
        say: "He went through it. I was there."
  under_the_bell:
    asked: ["Did you know what Tibor was doing by the bell?", "Why had he rust on his knees?", "Did you guess that he'd hidden something?", "Did you tell Odile that he knelt there?", "did you know what tibor was doing under the bell that night", "did you know what he was doing under the bell", "you knew the release was there all along didn't you", "did you know it was under the table", "did you ever tell odile about the rust on his knees", "did you know it was in the apron all along", "why did tibor have rust on his knees", "did you know it was in the bell", "did you know what he tied inside the bell", "what was tibor doing at the bell that night", "why did he have rust on his knees", "do you know why he had rust on his knees", "did you know he'd hidden something in the bell"]
    when: [chapter >= 6]
    say: "I thought he was saying goodbye to her, and I looked away, as you would. I saw his knees after. I never told Odile; I thought it would only hurt her, his kneeling. I never went to look what he'd been at."
    more: "I've spared her a good many things that she could have done with."
    versions:
      - when: [knows.release]
        say: "I'd no notion. I thought he was saying goodbye to Agnes, and I never told Odile about his knees, to spare her. If I'd said, she'd have been under there in a minute. That's another one for the heap."
  why_hide_it:
    asked: ["Why did Tibor hide the release, instead of handing it over?", "When did he put it there?", "Why make a riddle of it?", "Why not just give it to his sisters?", "why hide it in the bell instead of handing it to his sisters", "when did he come back and hide it", "who hid the release in the bell", "when did he hide it under the table"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "It'll have been that same night; he never came back. He'd give her what she wanted, but she'd to go to his bell for it. He thought she would within the week. They were very alike, for going first."
    more: "He always did hide things where you'd find them. He'd stand by, humming."
  never_rang_her:
    asked: ["Did Odile never try ringing Agnes?", "Not once, in fifty years?", "Why wouldn't she touch the bell?", "If only she had rung it", "did odile ever try to ring the bell", "did she ever try to ring the bell", "did odile never try ringing the bell", "did odile never once try to ring it", "so she never once tried to ring the bell", "did odile never try to ring the bell", "did odile ever try to ring the cracked bell", "why did she never try to ring agnes", "do you think odile ever tried to ring the bell", "so in all those years she never tried to ring the bell?", "did odile never once try to ring the bell", "did she never once try to ring the bell"]
    when: [chapter >= 6]
    say: "Never. She'd stop by her, some nights, with her hand not quite on. Then she'd say it was cold and go in. That was Tibor's bell, to her, and ringing it would have been asking him something."
    more: "She made it a rule, so it'd look like a reason."
  should_he_know:
    asked: ["Ought Laszlo to learn the truth about Tibor?", "Could he stand knowing what his father did?", "Is it kinder to leave him his story?", "Hasn't a son the right to know?", "should laszlo ever see what his father wrote", "do you think laszlo could bear the truth", "Should Laszlo be told that his father gave in?", "does laszlo deserve the truth", "should laszlo be told the truth about his father", "Should a man be told the truth about his father if it would only hurt him?", "does laszlo deserve to know his dad gave in", "does laszlo deserve to know his father gave in", "should laszlo be told his father wasnt robbed", "should laszlo ever see it", "should laszlo be told his father gave in", "would you show laszlo his father's note, if you were me", "should he ever be told his father gave in", "should laszlo ever know his father gave in", "Ought Laszlo to hear what Tibor wrote in pencil?", "Does the boy have a right to his father's last line?", "Would the pencilled request hurt him?", "Shall I pass on what was under the signature?", "should i tell laszlo about the pencil note", "should laszlo ever see whats in my coat", "should i show laszlo what tibor wrote in pencil"]
    when: [chapter >= 6]
    say: "I'd go gently. He's grown round what he believes, like a tree round a railing. You'd not get it out now without killing a good deal. I'd want him asked in first, and sat down."
    versions:
      - when: [knows.release, flag.pencil_told or (played.verdict_won and not flag.release_rubbed)]
        say: "He's had it now. It can't be put back in the packet. I'd let him bring it up, and be somewhere handy when he does."
      - when: [knows.release]
        say: "I'd not tell him. It's the one thing Tibor asked, and he asked it for the boy. If he's ever to hear it, let it be years on, in that kitchen, from somebody who's fond of him. Not off a lawyer."
        more: "I may be wrong. I've been wrong before about what was for the best."
  what_to_do_with_it:
    asked: ["What shall I do with Tibor's release?", "Would you use the paper, in my place?", "What would Tibor have wished?", "I have the packet and can't decide", "i found tibor's paper and i don't know what to do", "what should i do with tibors paper", "what would you do with tibor's paper if you were me", "should i show them the release", "what do you want me to do with the paper", "what do i do with the paper", "i found tibors paper in the tower. what should i do with it", "i found tibors paper, what should i do with it", "what do you want me to do with tibors paper", "should i show them tibors paper"]
    when: [chapter == 6, decision.summons == none, knows.release]
    hidden: true
    say: "I can't tell you not to use it. It's their roof. But he'd want the boy spared, he's put so. If there's a way through tonight without it, I'd take that way, though it cost more."
    more: "Keep it in your coat till you must. It's kept fifty years."
    versions:
      - when: [flag.release_out]
        say: "It's out now, and can't be put back. But they needn't take it to a judge. He'd want the boy spared, he's put so. They could still be kind, knowing they didn't have to."
  wrong_to_show:
    asked: ["Was I wrong to let the cousins see the release?", "Should I have kept the packet to myself?", "Are you upset that the paper's out?", "I'm sorry I made Tibor's note public", "was i wrong to show them the paper", "should i have hidden the paper", "are you upset that i showed them the paper"]
    when: [chapter >= 6, flag.release_out]
    hidden: true
    say: "I wished you hadn't, and I'll not say different. But it's their paper, and they were frightened, and there's been enough kept behind walls here. It's what they do with it now."
    why: "He asked one thing, and I'd have liked him to get it."
  if_i_use_it:
    asked: ["Will you hate me if I bring the release out?", "I may have to use it at the table", "Could you forgive my showing it?", "What if there's no other way to save the house?", "will you forgive me if i have to use it tonight"]
    when: [chapter == 6, decision.summons == none, knows.release, not flag.release_out]
    hidden: true
    say: "I'd mind. I'd go quiet for a bit, and you'd notice. Then I dare say I'd bring you some leeks. You've four of them to think of, and I've only the one."
    more: "Only tell me first. I'd not like to hear it across a table."
  why_gave_in:
    asked: ["Why did Tibor sign his quarter away?", "Why didn't he stay and fight?", "Was he too proud to keep his share?", "What made him give up so easily?", "why did tibor give in"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "He'd not stop where he wasn't wanted, and he'd not go to law with his sisters. And I think he knew she was right about the sums. That's a hard thing to forgive anybody."
    more: "He'll have signed it very neatly. He was always tidy when he was hurt."
  why_robbed:
    asked: ["Why did Tibor tell Laszlo that they were robbed?", "Why lie to a child?", "Was he ashamed to have given in?", "Why let the boy grow up bitter?", "why did tibor tell the boy they were robbed", "why would he tell his boy they were robbed", "was he right to tell the boy they were robbed", "why'd he lie to his boy", "why did he tell the boy they were robbed"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "The lad was ten, and losing his bed. It's easier to have a father who was robbed than one who put his coat on and went. He'd not have thought it would take so well. Some things seed."
    more: "I expect he meant to put it right when the boy was older. I know how that goes."
  tibor_to_you:
    asked: ["What was Tibor to you?", "Were you and he close?", "Was he your great friend?", "Was it more than friendship, with Tibor?", "were you and tibor best friends", "tell me about tibor", "were you and tibor very close"]
    when: [chapter >= 6]
    say: "Her young brother, and the founder here. He was a year older than me, and he'd time for the yard boy. We were friends. (He looks at the string in his hands.) That's the word there was."
    versions:
      - when: [mood.marcus == cautious]
        say: "Her brother. We worked in the one yard."
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "He was the best friend I had, and I was fonder of him than that. He never knew. She did, and never said, and sat by me fifty years."
  never_wrote_to_him:
    asked: ["Did you ever get in touch with Tibor afterwards?", "Why did you never send him a letter?", "Did you meet again, after he left?", "Did you go north to find him?", "did you ever write to him", "did you never think of writing to tibor", "did you ever see him again after he left", "why did you never write to tibor", "why did you never just write to tibor", "why did you never go and find him", "did you ever see him again", "Did you and Tibor keep in touch?", "Did he visit Lidden again?", "Were there never any letters?", "Why not go and find him?", "did you ever hear from him after he left", "did he ever come back", "did you ever try writing to him", "did you ever see tibor again", "did you ever see tibor again after he left", "did you ever hear from him again"]
    when: [chapter >= 6 or (chapter == 5 and (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed))]
    say: "I never saw him again. I began a letter most winters, and got as far as the weather. I did take the bus north once, and stood in his street. There was a bicycle upside down in a window. Then I came home."
    why: "I never could get the first spade in. \"Dear\" seemed a liberty."
  if_he_walked_in:
    asked: ["What would you tell Tibor, if you could?", "Suppose he came through the gate now", "Is there anything you wish you'd said to him?", "If you had five minutes with him again?", "what would you say to tibor if he walked in", "what would you say to him now", "what would you say to tibor now", "what would you say to tibor if you could"]
    when: [chapter >= 6]
    say: "\"Don't go.\" It's not long. I've had it ready a good while. Then I'd show him the pear tree; he's not seen it."
    why: "It's what he was waiting for, with the bag in his other hand."
    versions:
      - when: [mood.marcus == cautious]
        say: "That would be for him to hear."
  sisters_after:
    asked: ["What became of Magda and Ilona?", "Where did Odile's sisters end up?", "Are the other two sisters living?", "Did the sisters ever come back?", "what became of odile's two sisters", "what happened to the other two sisters"]
    when: [chapter >= 6]
    hidden: true
    say: "They took their share and went to the coast, and had all those aunts. Magda died in 2011, and Ilona four years after. They sent a card at Christmas. I don't think it ever kept either of them awake."
    more: "I don't hold it against them. Somebody ought to have got some sleep out of it."
  since_telling_them:
    asked: ["How are you, now that the cousins know?", "Is it a relief to have said it to the children?", "Do you feel lighter since the kitchen?", "Are you glad that you spoke?", "how do you feel now you've told them", "feel lighter now youve told them", "do you feel lighter now they know", "do you feel lighter now youve told them", "do you feel better for telling them", "Is it a relief that the cousins know?", "How have the children been since they heard?", "Do they treat you differently now?", "Are you glad it's out, about Tibor?", "how do you feel now they know", "did they treat you differently after"]
    when: [chapter >= 6, came_clean.marcus or secret.marcus == exposed]
    hidden: true
    say: "Like a shed that's been cleared. It's a good deal bigger, and I can't find anything. They've been just the same with me, that's what I can't get over. Dex got me down a cup."
    more: "They keep coming down the garden on no business, and asking what he was like."
    versions:
      - when: [not came_clean.marcus]
        say: "They've been very good. I'd have liked them to have it from me, that's all. I'd had it so long."
  carried_it_long:
    asked: ["Can you forgive yourself for Tibor?", "Fifty years is a long time to bear that", "Did Odile know how guilty you felt?", "Do you still blame yourself?", "you've carried this a long time", "have you forgiven yourself for carrying that note", "did odile know you blamed yourself", "do you blame yourself for carrying the note", "have you been blaming yourself for fifty years?", "have you blamed yourself all these years", "have you forgiven yourself"]
    when: [chapter >= 6]
    hidden: true
    say: "It's been a good while, yes. I've not told you the half of it, and I'd need cornering. You get so you lean a bit, and people think it's the knee."
    versions:
      - when: [mood.marcus == cautious]
        say: "I'll see to that myself, thank you."
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "Not forgiven, quite. I've got so I can carry it with one hand. She knew; she'd the other end. That's what the bench was, really, two people who'd done the same thing, not mentioning it."
  snow_is_back:
    asked: ["The snow picture is home again", "I've bought back one of the six", "We stopped her sawing Tibor's painting", "One of the sold bells has returned", "one of the six has come home", "i bought the snowy one back", "we got the snowy one back", "the snowy one is back, did you hear", "we bought back the one with the snow", "the snowy one is back, i bought it"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "The snowy one? (He takes off his cap, and puts it on again.) He's put snow on her just as it lies. I'll go and see, when there's nobody about. That was a lot of money, caretaker. Thank you."
    more: "I'll give it a day to get over the journey."
  six_sold_sorry:
    asked: ["I'm sorry that six of the paintings were sold", "Do you hold the sale against me?", "I talked them into parting with his pictures", "Are you still hurt about the six?", "do you hate me for selling six", "can you forgive me for selling the six", "are you angry with me about the six", "can you forgive me for the six"]
    when: [chapter >= 6, decision.paintings == sell_six]
    hidden: true
    say: "I don't hate you, and I'll get to the rest. The money was wanted. It's only that it was six years of him, and I'd just had them back. I count along the row and it comes out short."
    more: "I hope they've gone to people who'll look up from their dinner now and then."
  keep_them_here:
    asked: ["How do I keep our leaver off that bus?", "Do you think Celeste will unpack?", "Will she stay, in the end?", "What stops somebody going?", "how do i stop celeste leaving", "do you think celeste will stay", "how do i get celeste to stay", "how do we stop celeste leaving", "will celeste get on that bus", "how do we keep ines from leaving", "should i go after ines or leave her be"]
    when: [chapter == 6, not flag.row_mended]
    say: "{flag.row_hurt_name} wants fetching back, that's all. Nobody packs that slowly who means it. But it has to be the right thing said, and the other two have seen more than they know. Ask them. Don't wait; we waited."
  like_last_time:
    asked: ["Does the suitcase remind you of Tibor?", "Is history repeating itself?", "You said it was like this the last time", "It must bring that night back", "does ines leaving remind you of him", "is this tibor all over again", "is it all happening again"]
    when: [chapter >= 6]
    say: "It was February then. The same doors, and somebody crossing the yard with a bag, and everybody sure that somebody else would go after. I've not been able to settle to anything."
    more: "It's the sound of a case on those cobbles. They've not changed the cobbles."
    versions:
      - when: [flag.row_mended]
        say: "It did. It was February then, too, and the same doors. Only this time somebody went after. So that's all it wanted. I've been thinking about that."
  not_going:
    asked: ["I'm staying, Marcus, I never meant to go", "I'm sorry I put my keys down in front of you", "The resignation was only to shift them", "I frightened you at the fountain", "i wouldn't really have got on that bus", "im not leaving it was a bluff", "im not leaving, i promise", "sorry you had to see that at the gate", "i'm not going anywhere, i only said it to stop her", "i'm not leaving, marcus. i'm sorry you saw that", "im sorry i scared you at the gate", "im not going anywhere, i promise", "im not going anywhere"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "I dare say it was a bluff. It looked just the same from the gate. I've seen one go out of it, and I'd thought you were the one I needn't watch. Give me a day or two. Keep the coat on."
    why: "I'd let myself get used to you. It's a thing I'm careful about, as a rule."
  doctor_seen:
    asked: ["Have you been to the doctor?", "Let me ring the surgery", "You ought to have a check-up", "Somebody should listen to your heart", "you gave me a fright, have you seen a doctor?", "are you feeling better than this morning", "have you seen a doctor since this morning"]
    when: [chapter == 6, decision.paintings == keep, played.night_watch or missed.night_watch]
    hidden: true
    say: "I've not troubled him. It was the cold, and getting up too quick off a bucket. Bezalel gave me something out of a tin mug and I can still feel where it went. I'm sorry to have frightened you."
    why: "He'd only find something. He's very keen."
  best_nights:
    asked: ["What do you get from sitting up with the bells?", "Why were those your best nights?", "What do you do in there till morning?", "Is it like having company?", "what makes those nights with the pictures so good", "why are they the best nights since she went", "what do you do all night with the paintings"]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch]
    hidden: true
    say: "It's like being in the room with him while he's working. He never talked then either. I take the torch along, a year at a time, and about four it gets to where he's old, and I keep him company."
    more: "The line goes a bit shaky, near the end. But he never gets her wrong."
    versions:
      - when: [chose.night_watch.answer == alarm]
        say: "It was like being in the room with him while he was working. He never talked then either. I'd take the torch along, a year at a time, and about four it got to where he's old, and I kept him company."
        more: "I dare say the alarm will be very attentive."
  armchair:
    asked: ["How do you like the armchair?", "Is it better than the bucket?", "Will you be warm enough on watch?", "Do you want a rug for the night?", "is the armchair comfy enough", "is the armchair alright", "is the armchair better than the bucket"]
    when: [chapter >= 6, flag.marcus_keeps_watch]
    hidden: true
    say: "It's a very good chair. There's horse in it, from the storeroom, same as the rhubarb likes. Only I may drop off, and the insurance are paying for me awake."
  four_to_sign:
    asked: ["How can I get four names on that form?", "What's the way to a signature from each?", "Where do I begin, with the answer due at nine?", "How do I bring them all to sign?", "how do i get all four to sign"]
    when: [chapter == 6, decision.summons == none]
    say: "See to {flag.row_hurt_name} first. No argument's any good to somebody with a suitcase. After that there's generally one digs in, so ask each what they'd settle for, and mind who pays for it."
    versions:
      - when: [flag.row_mended]
        say: "You've done the hard part, they're speaking. There's generally one digs in. Go round and ask each what they'd settle for, and mind who ends up paying for it."
  best_outcome:
    asked: ["What do you hope comes of tonight?", "How would you like this to end?", "What's the happiest way out?", "Which answer would let you sleep?", "whats the best result tonight"]
    when: [chapter == 6, decision.summons == none]
    say: "Nobody beaten. Four names on whatever it is, and Laszlo let in at the gate instead of kept out of it. I'd not care what it cost, but then it's not my money."
    why: "I've been on the winning side. It's not a thing I'd wish on them."
  go_to_laszlo:
    asked: ["Would you go and see Laszlo yourself?", "He might listen to you", "You knew his father, so speak to him", "Could you be our messenger to him?", "would you talk to laszlo for us", "could you go and see laszlo"]
    when: [chapter == 6, decision.summons == none]
    say: "If all four sent me, with something worth carrying, I'd go tonight. I'll not go on my own say. And I'd want it to be good news; I'd like to take some, for once."
    more: "I know the way. I've not been, but I know the way."
  right_with_you:
    asked: ["How can I make it up to you, Marcus?", "What would mend things between us two?", "You've gone quiet with me", "how do i fix things with you", "can we be friends again, you and i"]
    when: [chapter >= 6]
    hidden: true
    say: "Say what it was, if you know, and then come and hold something while I tie it. I'm not quick to come round, but I do come. It's mostly a matter of your keeping turning up."
    why: "I can't tell much from a sorry. I can from a Tuesday."
  had_twelve:
    asked: ["Was it you who had number twelve?", "That was garden string round the picture", "Why did you borrow that painting?", "Did you put it back in the night?", "it was you who brought number twelve back wasnt it", "why did you take number twelve and bring it back"]
    when: [chapter >= 6]
    hidden: true
    say: "Not me, no. I've a notion who, and I'll let it lie. I hope it did them some good."
    versions:
      - when: [variant.twelve == marcus]
        say: "It was. I had it in the potting shed, on the chair. I'd thought I'd be the first thing he left out, and he's even done the boots. I wanted one night before it was priced. I'm sorry it fell on Dex."
  girl_in_tower:
    asked: ["Who is the girl shouting from the tower, in number twelve?", "Is that Odile in the painting?", "What was she yelling?", "Do you remember that morning?", "was the girl in the tower odile", "what was she shouting from the tower", "what was she shouting from the tower in that picture", "What is the girl in the tower yelling?", "Do you remember that summer morning?", "Why was Odile shouting at you?", "Did that scene really happen?", "what is she shouting in the picture", "what was she shouting"]
    when: [chapter >= 6 or (chapter == 5 and (flag.twelve_found or played.twelve_returns))]
    hidden: true
    say: "That's Odile, at eighteen. She's telling me I've missed a bit. He must have been in the forge door with his tea, and kept it all that time. He's not made her any quieter."
    more: "I always had missed a bit. I left it so she'd have something to say."
  landlady_told:
    asked: ["Did I do right by Tibor's landlady?", "Was I too hard on the woman from the north?", "What about the nine collectors?", "That poor woman and her plaque", "was i cruel to the landlady", "was i wrong to let the landlady keep her nine collectors"]
    when: [chapter >= 6, played.nine_collectors]
    hidden: true
    say: "I think she half knew. She'd noticed the brown paper. I keep thinking of him with his pins and his map."
    versions:
      - when: [chose.nine_collectors.answer == truth]
        say: "It was hard, but it wasn't cruel. You told her somebody wanted them very much, and that's the truest thing that's been said for Odile. She'll see it, somewhere about halfway home."
      - when: [chose.nine_collectors.answer == pins]
        say: "It was kind, and she's gone off happy. Only it'll be on a plaque now, and somebody will have to keep it up. That's how ours started."
  did_tibor_know:
    asked: ["Did Tibor know who was buying his pictures?", "Did he ever guess that they came here?", "Did he think that he was a success?", "Did he learn what Odile had done for him?", "did tibor know she was the one buying his paintings", "did tibor ever find out who was buying his pictures", "Did the painter learn who was buying?", "Could he have suspected Odile?", "Did he believe in his customers?", "Was the secret kept from him to the end?", "did he ever find out it was odile buying them", "did tibor ever find out she was the one buying them", "did he ever find out she was the one buying them", "did he ever find out she bought them", "did he ever find out", "did he ever find out who was buying them", "did tibor know who his buyer was", "did he ever find out who the buyer was", "did tibor ever find out who was buying", "did he ever learn who was buying them", "did he ever find out she was the buyer"]
    when: [chapter >= 6 or (chapter == 5 and (flag.found_invoices or secret.bezalel == confessed or secret.bezalel == exposed))]
    say: "I don't believe he ever knew. He'd have stopped sending them, or else he'd have come home and shouted. I go back and forth on which."
    more: "I used to half hope he'd find out, for the shouting."
  marquee_nearly:
    asked: ["I'm sorry about the marquee and your dahlias", "I offered your garden for weddings", "I bargained with the long bed", "I had no right to trade your flowers", "i nearly put a marquee on your dahlias, sorry about that", "im sorry about the dahlias and the marquee", "i'm sorry i offered up your dahlias for a marquee", "im sorry about your dahlia bed", "I took your dahlias because you had no vote, and I'm sorry.", "im sorry i traded your dahlias away", "im sorry about your dahlias", "im sorry about the marquee on your long bed", "would you have let them put a marquee on the dahlias", "i'm sorry about your dahlias and the marquee"]
    when: [chapter >= 6]
    hidden: true
    say: "It didn't come to anything, and I'd have said yes, so we're both let off. I'd take it kindly to be asked first, another time. They're only dahlias, but she did hate them so."
    versions:
      - when: [term.garden_weddings == agreed]
        say: "Well, I said yes. I'll lift them and find them a corner. It's good of you to mention it. I'd only ask that they keep off her end of the bench."
  twelve_offered:
    asked: ["Why did you bid for number twelve?", "Would you really spend your burial money on a picture?", "What came of the saleroom's letter?", "Are you getting the broom picture back?"]
    when: [chapter == 6, played.underbidder]
    hidden: true
    say: "I only bid so as to have put my hand up. It's gone elsewhere, and that's sense. I've seen it. I can do the boots from memory."
    versions:
      - when: [flag.twelve_home]
        say: "It's coming home. I only bid so as to have put my hand up, and look. I've knocked a nail in over the bed, and I keep going to see if it's still straight."
  on_oath:
    asked: ["Would you go in the witness box?", "Could you swear that Tibor left freely?", "Felix wants you to testify instead of him", "Are you willing to give evidence?", "will you have to speak in court", "would you speak in court"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd go, if I was asked. I'd only have to say he went of his own accord, and he did. But I'd be saying it against his boy, with my hand on a book. I'd sooner not be asked."
    why: "It'd be true, and it'd be a lie by what it left out."
  witness_the_clause:
    asked: ["Would you put your name to it that Odile did no wrong?", "Celeste wants a clause clearing her grandmother", "Did the family act properly in 1974?", "Could you witness such a thing?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd sign it, if it kept the roof on. She'd not have. She knew what she'd done better than any lawyer, and I'd feel I was calling her a fool."
    more: "She'd have had the pen off me, and put \"Rubbish\" in the margin."
  paying_in_full:
    asked: ["Should they pay Laszlo all he asks?", "Would eighteen thousand end it?", "Is a cheque the answer?", "Why not buy him out?"]
    when: [chapter == 6, decision.summons == none]
    say: "It'd keep the roof, and I'd not sniff at that. But he'd have been paid, and he'd have no more reason to write to us. I don't think it's what he's sent the summons for."
    why: "A man who only wanted money would have asked for it years ago."
  number_twelve_wronged:
    asked: ["I'm sorry that I named you over number twelve", "I was wrong to suspect you in the storeroom", "Does it still hurt, being called a thief?", "You offered me the key of the shed"]
    when: [chapter >= 6, flag.twelve_wronged == marcus]
    hidden: true
    say: "It did go in. Sixty-five years, and not a pear. But I'd have liked to take it, so you weren't far out. We'll say no more."
  the_night_weather:
    asked: ["What sort of night was it, when Tibor left?", "What was in flower that February?", "What did he carry, crossing the yard?", "Tell me about his one bag", "what was in flower the day he left", "what happened the night tibor left"]
    when: [chapter >= 6]
    say: "Dry, and coming on to freeze. Snowdrops by the well, and the first of the aconites. He'd the one brown bag, and no hat. I remember thinking he'd want a hat, and that I could run after with it."
    more: "I knew just where it was. I could have put my hand on it in the dark."
  rooms_over_forge:
    asked: ["What were Tibor's rooms over the forge like?", "Where did his family live?", "Why was the stair taken out?", "Did you ever go up to his home?"]
    when: [chapter >= 6]
    say: "Two rooms, and the floor always warm. You could tell what they were making by the cups. The stair came out afterwards. She said it was unsafe, and so it was, for her."
    more: "He'd a chair by the window, with the stuffing out. You could see his feet from the yard."

  earwigs_6:
    asked: ["Why did you tell them about earwigs instead?", "What made you lose your nerve in the kitchen?", "You got as far as \"Your grandmother\"", "That wasn't what you called them in for", "why do you always end up on earwigs", "Why did you talk about earwigs?", "What went wrong in the kitchen?", "Will you have another go at telling them?", "You lost your nerve, didn't you?", "earwigs?? what happened in there", "do you want to try again and start with tibor this time", "earwigs, marcus?", "why is it always earwigs", "that was a lot about earwigs", "i keep telling you to start with odile and it keeps being earwigs", "what happened with the earwigs", "Why did you end up talking about earwigs?", "Should you begin with Tibor next time?", "You lost your nerve at \"Your grandmother\"", "why earwigs", "what was with the earwigs", "would it be easier to start with him instead of her", "why the earwigs", "earwigs? really?"]
    when: [chapter >= 5, flag.marcus_balked]
    hidden: true
    say: "They look up, all four with her chin, and I reach for the nearest thing I know about. It's generally earwigs. I'd do better to start with him, and come at her sideways."
    why: "They think the world of her. I don't like to be the frost."
    versions:
      - when: [came_clean.marcus, flag.marcus_balked == excused]
        say: "Up come four faces with her chin on, and I take any way out that's going. It's told now, though. I got to the end of the row."
      - when: [came_clean.marcus]
        say: "I said \"Your grandmother\", and up came four faces with her chin on, and I reached for the nearest thing I knew about. It's told now. And they're sound on earwigs."
  which_six_6:
    asked: ["Which of the sold pictures do you miss most?", "Was there one that you'd have kept?", "Did you have a favourite among the six?", "Which gap is the worst?", "which of the six did you mind losing most"]
    when: ["chapter >= 6", "decision.paintings == sell_six"]
    hidden: true
    say: "The snowy one. We'd a winter like that, and he and I went out before anybody had trod on it. I'd not thought he had kept it."
    more: "He walked backwards, to puzzle the men."
    versions:
      - when: ["flag.sixth_bought_back"]
        say: "It was the snowy one, and you've fetched that home. So now I've to pick another to mind about. I've not had the heart."
  forgot_note_6:
    asked: ["Why did you tell them that you'd forgotten?", "You know very well who went upstairs", "You let Odile take all the blame", "\"Somebody took a note up\"", "why did you say you forgot who took the note", "you didnt forget who took the note did you", "why didnt you tell them it was you who took the note"]
    when: ["chapter >= 6", "flag.marcus_balked == excused", "not (came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "I could tell you which stairs creaked. It was held out to me, and I took it, same as I did the first time. And now that girl thinks her grandmother was only cruel. I'll have to go in again."
    why: "It's a terrible thing, being let off. I've no defence against it."
  let_him_off_6:
    asked: ["I'm sorry that I made excuses for you", "I helped when you'd asked me not to", "I should have kept quiet in the kitchen", "I spoiled your telling", "sorry i let you off", "i let you off when you told me not to. im sorry", "i gave you a way out in there and i wish i hadnt", "i let you off when you asked me not to", "I'm sorry that I gave you a way out", "I shouldn't have blamed it all on Odile", "You told me not to spare you, and I did", "I made it too easy for you to stop", "i let you off when you asked me not to. i'm sorry"]
    when: [chapter >= 6, flag.marcus_balked, flag.marcus_balked != earwigs]
    hidden: true
    say: "You saw an old man in difficulties, and I did look at you. I'd have done the same. Another time, just stand where I can see you, and let me drown a bit."
    versions:
      - when: [came_clean.marcus]
        say: "Well, it got said in the end, and you were there for that too. I'd not dig it up again."
  tibors_answer_6:
    asked: ["How did Tibor take the note?", "What were his words when he'd read it?", "Did he shout?", "What passed between you at the top of the stairs?", "what did tibor say when he read it"]
    when: ["chapter >= 6", "(secret.marcus == confessed or secret.marcus == exposed)"]
    hidden: true
    say: "He read it twice, with the clean shirt half buttoned. Then he asked what I thought. He really wanted to know. And I told him it was for the best."
    more: "He didn't shout. I've often wished it."
  pencil_to_laszlo_6:
    asked: ["Why protect Laszlo from the pencil note?", "He's a grown man, he could take it", "Are his feelings worth more than the roof?", "What harm would the truth do him now?", "what would it do to laszlo to hear the pencil bit", "isn't sixty old enough to hear the truth about your dad", "you'd risk the whole house to spare laszlo's feelings?", "would it destroy laszlo to read the pencil bit", "what would it do to laszlo if he read it"]
    when: ["chapter >= 6", "knows.release"]
    hidden: true
    say: "He's sixty everywhere but there. He'd lose a father who fought, and get one who gave in and lied, and have it read to him before strangers. I don't say that's worth a roof. I only say somebody should weigh it."
    why: "It's the one thing Tibor asked, and there's nobody left to ask it but me."
    versions:
      - when: [flag.pencil_told or (played.verdict_won and not flag.release_rubbed)]
        say: "It was the one thing Tibor asked, and I thought somebody ought to ask it for him. That's past now. The boy's had it, and he's still standing."
  show_privately_6:
    asked: ["Could Laszlo be shown the release quietly, out of court?", "Would you break it to him yourself?", "What if he read it at home, with a friend by?", "Take it round to his house", "could we show laszlo privately", "couldn't we show it to laszlo in private", "could you tell laszlo the truth yourself", "should laszlo be told the truth in private", "would you take it to him privately"]
    when: ["chapter == 6", "decision.summons == none", "knows.release"]
    hidden: true
    say: "It'd be kinder than a court. But he'd still have read it, and we'd have gone round to win. I'd carry him good news, and gladly. I'd not take that up anybody's stairs."
    why: "I'd have him let in first. After a few years at that table he might stand it."
  getting_better_6:
    asked: ["Odile asked Bezalel whether Tibor was improving", "She stood with her back to his pictures", "Did she ever speak to you about his painting?", "She cared how he was getting on", "did you know she asked if he was getting better"]
    when: ["chapter >= 6", "(secret.bezalel == confessed or secret.bezalel == exposed)"]
    hidden: true
    say: "She never asked me; she couldn't have. But there'd be an evening, most years, when she'd come to the bench late and say, out of nothing, \"Some people improve.\" I thought it was the dahlias."
    more: "I said they'd had a good feed. She gave me such a look."
  witnesses_6:
    asked: ["Who were the men who witnessed Tibor's paper?", "Did you know the two that signed underneath?", "Why did the witnesses never speak up?", "Are those foundrymen alive?", "who were the two foundrymen who witnessed it"]
    when: ["chapter >= 6", "knows.release"]
    hidden: true
    say: "Two off the casting floor, and long dead. They'd have done anything for him. He'll have asked them to say nothing, and they were deaf as posts and glad to. One of them sold me onion sets for twenty years."
    more: "He always gave me over the weight. I used to wonder why."
  good_friend_6:
    asked: ["You were a true friend to Tibor", "Why do you say that you were no use to him?", "He was lucky to have you", "You didn't fail him", "you were a good friend to him whatever you think", "why do you think you were never any use to him"]
    when: ["chapter >= 6", "(secret.marcus == confessed or secret.marcus == exposed) or flag.release_marcus_asked"]
    say: "I was good company. That's not the same. There was one night he needed somebody to say \"Stop here,\" and I held the gate. It's kind of you, and I'll put it by. But I'd like to do him one turn yet."
    why: "I was so taken up with not saying one thing that I didn't say the other."
  tibors_chair_6:
    asked: ["Whose was the chair that you took in the kitchen?", "Was that Tibor's place at table?", "Why that particular seat?", "You chose where to sit very carefully", "whose chair did you sit in", "was that tibors chair you sat in", "Whose chair did you take in the kitchen?", "Why that seat, when you told them?", "Where did Tibor use to sit?", "You chose that chair on purpose", "was that tibor's chair you sat in", "was that his chair you sat in"]
    when: [chapter >= 6, chose.marcus_tells.begin == tibor]
    hidden: true
    say: "His. By the range, with the short leg. He used to tip it back and sing. I've dusted round it for fifty years, and I thought if I was going to talk about him I'd better do it from there."
    why: "It was empty for the vote. I thought he ought to be at the table for once."
  what_he_would_6:
    asked: ["What would you have done, if you'd found the packet?", "Ought I to have come to you before the cousins?", "Would you have kept it hidden?", "You'd have liked to see it first", "what would you have done with it", "should i have brought the paper to you first"]
    when: ["chapter >= 6", "knows.release", "flag.release_out"]
    hidden: true
    say: "I'd have liked to see his writing before it was evidence. Then I'd have put it back where it was, and been wrong, very likely. That's how I've done most things. It's as well it was you."
    versions:
      - when: [played.packet_for_marcus]
        say: "Looked at his writing a good while, as you let me. Then I'd have put it back where it was, and been wrong, very likely. That's how I've done most things. It's as well it was you."
  tag_unfound_6:
    asked: ["Did Odile ever see Tibor's message in the bell?", "The tag was still wired in place", "She only had to try to ring her", "Fifty years, and she never looked", "did odile ever find the tag in the bell", "he left her a note inside agnes and she never found it", "so she never found the tag?", "did odile ever find the note in the bell"]
    when: ["chapter >= 6", "flag.tibor_label_read"]
    hidden: true
    say: "She can't have, or it'd not have been there. He thought she'd try within the week. She thought she'd no right. (He takes off his cap.) Each of them waiting on the other, and me wheeling the barrow between."
    more: "I've gone by it four times a day. I could have worn it off with my sleeve."
  ships_heated_6:
    asked: ["Why did you want to know if the ships were heated?", "What worried you about the sale sheet?", "One of the pictures has gone to sea", "Thank you for hearing the list out", "why did you ask if the ships are heated", "why did you ask if the ships were heated"]
    when: ["chapter >= 6", "term.read_the_lots == kept"]
    hidden: true
    say: "It's bad for paint, the cold and the salt. And he felt the cold; he'd been brought up over a furnace. It was a foolish thing to ask. I had to say something, and that was what came."
  died_a_success_6:
    asked: ["Did Tibor die believing that he had admirers?", "Was he happy, thinking that they sold?", "He thought he'd made it as a painter", "Is it sad that he never learned?", "did he die thinking he was a success", "do you think he died believing in the nine collectors"]
    when: ["chapter >= 6", "flag.found_invoices or (secret.bezalel == confessed or secret.bezalel == exposed) or played.nine_collectors"]
    hidden: true
    say: "I believe he did. Every one he painted, somebody wanted. That's more than most get, and it was true, too. He'd only got the number of people wrong."
    more: "I'd not have had him told. He'd have been pleased and furious, and it's a lot at that age."
  celeste_dex_small_6:
    asked: ["How did Celeste and Dex get on as children?", "Were the eldest and the baby friends?", "Did those two always fight?", "Was she kind to him, in the Julys?", "what were celeste and dex like together as children"]
    when: ["chapter >= 6"]
    say: "She carried him about like a handbag till he was four. Then she'd think of a thing and he'd be sent up it. If he cried, she'd be there before his mother could have been. They've only fallen out since he stopped being carried."
  photo_found_6:
    asked: ["I've seen the folded photograph from the tower", "That's you beside the man in the apron", "Tibor has his arm round you in this picture", "Why was he folded under?", "i found a photo of tibor with his arm round you", "i found a photo of him with his arm round you. were you close?"]
    when: ["chapter >= 6", "flag.saw_photograph"]
    hidden: true
    say: "(He doesn't need to look.) One Whitsun. I was going by with a bucket, and he hooked me in. She folded him under, but she kept it by her daybed. There's more to it, and I can't do it as chat. Ask me properly, on my own."
    versions:
      - when: ["(secret.marcus == confessed or secret.marcus == exposed)"]
        say: "One Whitsun. I was going by with a bucket, and he hooked me in. I can feel the place yet. She folded him under, and me with him, and kept the both of us by her daybed."
  sisters_like_6:
    asked: ["What sort of women were Magda and Ilona?", "Did you like Odile's sisters?", "Were the other two like her?", "Tell me about the elder girls", "what were odiles sisters like", "Which of the sisters was which?", "Who were the three girls?", "Name Old Varga's daughters for me", "Who were the others, besides Odile?"]
    when: ["chapter >= 6"]
    say: "Magda was the eldest, and tired. Then Ilona, who agreed with whoever had spoken last, then Odile, and Tibor at the end. The first two had had enough of smuts, and wanted a clean sheet and the sea. Odile had all the weather."
  like_the_old_pair_6:
    asked: ["Did Odile and Tibor squabble as these two do?", "Were brother and sister always at odds?", "Did they have rows like this morning's?", "Were they close, before?", "did they quarrel like celeste and dex"]
    when: ["chapter >= 6"]
    say: "Daily, and enjoyed it. She'd shout from the tower and he'd sing back. They were the two youngest, and thick as thieves. It's the ones who are close that know where to put it. The last one had no shouting in it at all."
    more: "I'd give a good deal to hear them at it now."
  her_bulbs_up_6:
    asked: ["Are Odile's tulips showing yet?", "There are green tips in her bed", "Have you noticed the bulbs that she ordered?", "Spring's on its way in the garden", "her bulbs are coming up, have you seen", "Is there any sign of Odile's bulbs?", "Are the tulips showing?", "When will her spring order flower?", "Anything poking through yet?", "have her bulbs come up yet"]
    when: [chapter >= 5]
    say: "Just their noses. I go round by the other path some mornings, and some mornings I go twice. She'll have known about when they'd be up. It's like getting a postcard."
    versions:
      - when: [chapter >= 7]
        say: "They're out, and you can't miss hers. They're the ones that clash."
        more: "I keep thinking I must go and tell her."
      - when: [chapter == 5]
        say: "Not yet. It's only January. There's a few noses on the daffodils, if you get down, but tulips lie late, like she did. I go and look most days, which doesn't help them."
        why: "They want the cold first. It's what tells them."
  rub_out_6:
    asked: ["Could the pencil be erased from the release?", "Suppose the judge saw only the ink", "A bit of bread would take it off", "Need the last lines be included?", "could we leave off the pencil bit", "what if i rubbed out the pencil bit", "could we show the release and cover the pencil"]
    when: ["chapter == 6", "decision.summons == none", "knows.release"]
    hidden: true
    say: "It'd come off, it's only pencil. Then the boy learns his father signed, and never learns it was for him he lied. You'd be leaving him the thorn and taking the rose. I'd sooner all or none."
    versions:
      - when: ["flag.release_pinned"]
        say: "They've all read it now, and Ines would know. Besides, he'd learn that his father signed, and never that it was for him he lied. I'd sooner all or none."
  where_hang_6:
    asked: ["Where is number twelve going to live?", "Have you a wall for your painting?", "Will you take it home to the bakery?", "Are you pleased to have twelve?", "where will you hang your picture", "where will you hang number twelve"]
    when: ["chapter >= 6", "flag.twelve_home"]
    hidden: true
    say: "Over the bed. It's the warm wall, from the ovens, so it'll be dry. I shall have to move the pillow to the other end, to see it. I've not had a thing to wake up for at five before."
    more: "I've shown Mrs Oduya the page in the sale catalogue. She says I've not changed, which is hard on the boy."
  burial_money_6:
    asked: ["Were you really going to spend your burial savings?", "What had you put by for your funeral?", "Twenty-four hundred was all you had?", "How will you be buried now?", "was that really your funeral money", "do you regret spending your funeral money"]
    when: ["chapter >= 6", "played.underbidder"]
    hidden: true
    say: "It was, yes. Oak, and a ham tea. I'd been rather looking forward to it. But I thought, I'll not be there for the one, and I could be for the other."
    more: "The parish does a plain one, if it comes to that. Don't tell Ines."
  angry_auction_6:
    asked: ["Do you resent the auction?", "Are you cross that the bells went to the saleroom?", "I'm sorry that Tibor's pictures are gone", "Can you forgive us the two vans?", "angry we sold them?", "are you angry with me for selling them", "are you angry we sold his pictures"]
    when: ["chapter >= 6", "decision.paintings == auction"]
    hidden: true
    say: "Not angry. The money was wanted, and they weren't mine. I'd only just had him back, that's all, and I'd not got to the end of the row. I go in and sweep where they were."
    more: "I'd got to twelve. I'm told the later ones are very fine."
  if_we_lose_quiet_6:
    asked: ["Suppose that hiding the release costs them the house?", "Would it be my fault if they lost?", "What if they go to court without it?", "Can I stay silent and risk everything?", "what if we lose because i kept quiet"]
    when: ["chapter == 6", "decision.summons == none", "knows.release", "not flag.release_out"]
    hidden: true
    say: "Then I'd have asked too much, and it'd be on me with you. If they go to law without it, they'll lose. So get them to make peace, and it need never come up. If they won't, you'll have to choose, and I'll not hold it against you long."
  ines_asleep_6:
    asked: ["Was Ines sleeping when Odile died?", "Did you send Ines to bed that Friday?", "Should she have been woken?", "She blames herself for the last night", "is it true ines was asleep"]
    when: ["chapter >= 6"]
    say: "She was, because I sent her. She'd done four nights and was walking into doors. There was nothing to see; Odile was asleep herself. If anybody's to be blamed for that it's me, and I'd do it again."
    why: "She'd have counted every breath, and had them by heart for the rest of her life."
  odile_tonight_6:
    asked: ["What would Odile do about the summons?", "Would she have fought Laszlo?", "How would she vote, if she were here?", "What would she want them to answer?", "what would she do tonight"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "She'd have fought, and won, and not slept. What she'd want is another matter. She'd want somebody to go first, that wasn't her. She went to a deal of trouble to leave four people who might."
    more: "She'd be up the tower now, with the window open, to hear which."
  brave_telling_6:
    asked: ["It was brave of you to tell the cousins", "You did well, saying it to their faces", "I'm proud of you for the kitchen", "That can't have been easy, about the note", "that took guts this morning", "that was brave, in the kitchen", "you were very brave in there"]
    when: ["chapter >= 6", "came_clean.marcus"]
    hidden: true
    say: "It was fifty years late, so I'd not call it brave. But you stopped where I could see you, and I got to the end of the row. And then the boy got down six cups. I keep counting them."
    more: "I'd thought I should want to go home after. I had two cups."
  spare_him_6:
    asked: ["I don't want to see Laszlo hurt", "Can we get through this without crushing him?", "I feel sorry for the old boy", "Is there a gentle way to end the case?", "i dont want to hurt the old sod"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "No more do I. Then don't let it get to a judge. Anything that ends with somebody going round to his door is better than anything that ends with him being told. He was a nice little boy."
    more: "He used to say sorry to the barrow, when it tipped."
  right_to_close_6:
    asked: ["Was shutting the foundry the right decision?", "Could the bells have been kept going?", "Were the sisters correct about the money?", "Would Tibor's way have failed?", "was she really right to close the foundry"]
    when: ["chapter >= 6", "(secret.marcus == confessed or secret.marcus == exposed)"]
    hidden: true
    say: "To the penny. There was no trade, and it was wearing him to a thread. It had to shut. It needn't have been done while he was changing his shirt."
    why: "Being right was never what she was sorry for."
  guilt_trip_6:
    asked: ["Are you trying to make me feel guilty about the packet?", "That's not fair, asking me like that", "You're leaning on me", "You've put it all on my conscience", "you're guilt tripping me about that paper aren't you"]
    when: ["chapter >= 6", "flag.release_marcus_asked"]
    hidden: true
    say: "I am, a bit. I've no vote and no money, so it's all I have to do it with. It's not fair on you, and I'd not think you wicked if you shook it off."
    more: "Has it taken at all? No, I'd sooner not know."
  marquee_yes_6:
    asked: ["Why did you agree to the weddings?", "You could have refused the marquee", "The garden's yours under the will", "Why not stand up for your dahlias?", "why did you say yes to the marquee when you hate it", "did you only say yes to the weddings to be kind"]
    when: ["chapter >= 6", "term.garden_weddings == agreed"]
    hidden: true
    say: "She'd got it all on a sheet, and her hand was shaking. You can't say no to that for the sake of a dahlia. And I was asked last, when it was only me in the way."
  still_nice_6:
    asked: ["Why are you kind to me, after what I've cost you?", "I've bargained away so much of yours", "You ought to be furious with me", "Your garden always pays for my deals", "i've cost you a greenhouse, a wren and your dahlias. why are you still nice to me"]
    when: ["chapter >= 6"]
    say: "I do keep a list. But you've never had any of it for yourself; it's all gone on keeping those four at one table, and that's what I'd have spent it on. I'd like to be asked first, that's all."
    why: "You've been coming down this garden nineteen years, and never once to tell me how to do it."
  worst_row_6:
    asked: ["Have the cousins ever quarrelled this badly?", "Is this their worst falling-out?", "Has anyone packed a bag before?", "Were the childhood fights like this?", "have they ever fallen out this badly before", "Has the family ever been this bad before?"]
    when: ["chapter >= 6"]
    say: "Not these four. They've fought every July, but they were always hungry after. I've only heard it go quiet like that the once, and it wasn't them."
    more: "The birds went on, I remember. I thought that was poor taste."
  tell_pell_6:
    asked: ["Will the release go in your statement?", "Are you going to mention the packet to the solicitor?", "Can you keep this between us?", "What if Mr Pell asks you?", "will you tell pell what i showed you"]
    when: ["chapter == 6", "decision.summons == none", "knows.release", "not flag.release_out"]
    hidden: true
    say: "He's asked what I remember, and that's not a thing I remember, it's a thing I've had from you. I'll not offer it. If he asks me straight I shall go the colour of rhubarb, so you'd best hope he doesn't."
  welcome_him_6:
    asked: ["Should the children give Laszlo the paintings?", "Would his father's pictures bring him home?", "Is a gift better than a cheque?", "What if they simply handed him the bells?"]
    when: ["chapter == 6", "decision.summons == none", "knows.three_to_one", "not flag.paintings_sold"]
    hidden: true
    say: "It's the only answer I've heard that's to what he's asking. He's had nothing of his father's but a grievance. If the four say so, I'll take the message round myself, and I'll not dawdle."
  his_capital_g_6:
    asked: ["How was it, seeing Tibor's handwriting again?", "He never could do a capital G", "Did you know his writing at once?", "You were a long time over that sheet"]
    when: ["chapter >= 6", "played.packet_for_marcus"]
    hidden: true
    say: "I'd have known it across the yard. He pressed so hard you could read it from the back. I'd forgotten that, and I'd thought I had forgotten nothing."
    more: "I ran my thumb over it. I hope that's not tampering."
  mended_view_6:
    asked: ["Are you glad that they've made it up?", "Somebody went after them this time", "The suitcase is back on the rack", "It's ended better than last time"]
    when: ["chapter >= 6", "flag.row_mended"]
    hidden: true
    say: "That's all it wanted, then. Somebody to go after them. Fifty years I've been thinking it must be very difficult. I've just watered the same pot three times."
  keys_on_fountain_6:
    asked: ["What did you see from the gate, when I took off my coat?", "Why have you gone so quiet with me since the square?", "Did the keys on the fountain upset you?", "You looked ill at the bus stop", "Did I put you in mind of Tibor, out there?", "Was it like watching him leave again?", "I must have looked just as he did", "What did you think when I stood by the fountain?", "did seeing me at the bus stop remind you of him", "did seeing me at the gate remind you of tibor", "did i remind you of tibor"]
    when: ["chapter >= 6", "flag.row_keys_down"]
    hidden: true
    say: "I saw somebody I was fond of on the wrong side of that gate, with their weight on the one foot, just as he had. And me holding it again. I know it worked. My legs haven't heard yet."
    more: "The difference is you came back in. I keep going to look at that."
  no_answer_6:
    asked: ["What if no answer goes to the court?", "Suppose they can't agree tonight?", "What happens at nine tomorrow, with a blank form?", "Can Laszlo win by default?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Then he's won without getting up, and it'll be sold over their heads. He'd not even have been argued with. I think he'd mind that more than losing."
    why: "He's had fifty years of nobody answering. He'd know it for ours."

  she_regretted_6:
    asked: ["Was Odile sorry about her brother?", "Did she ever speak of it with remorse?", "Did she wish that she could undo it?", "Not one word of apology in fifty years?", "did she ever admit she regretted it", "did odile regret outvoting him", "Did Odile regret losing Tibor?", "Did she ever speak of her brother on the bench?", "Was she ashamed of it?", "Did she apologise, even to you?", "did she ever say she was sorry about him", "did she ever say she was sorry about her brother", "did she ever say she was sorry about the vote", "did she ever forgive herself"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Not aloud. She'd get as far as \"Marcus,\" some evenings, and I'd wait, and she'd say the leeks wanted thinning. But she was sorry every day, I sat next to it. It's all in that will, if you know how to read it."
    why: "She couldn't go first. She'd have had to be wrong in front of him."
    more: "Some evenings she'd look up at the rooms over the forge, and say it was getting cold, when it wasn't."
  win_without_6:
    asked: ["Have they any chance in court with no proof?", "Is there a way through that leaves Tibor's paper out?", "Can the house be saved some other way?", "Must it come to evidence?", "can we win this without the paper", "can they win without the release"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Not before a judge, I'd say, with nothing in their hand. But it needn't get to a judge. He could be paid, or given something he'd sooner have, and then nothing wants proving."
    versions:
      - when: ["knows.release"]
        say: "Not in court. Without it they'd lose. But they needn't go to court. Get four of them to make peace with him, and it can stop where it is. It'll cost them, and they'll not know what they've paid for."
  told_laszlo_friend_6:
    asked: ["Does Laszlo know how close you were to his father?", "Have you ever talked to him about Tibor?", "You could tell him what his dad was like", "He might like to hear from somebody who was there", "have you ever told laszlo you were his fathers friend"]
    when: ["chapter >= 6"]
    hidden: true
    say: "He's not had it from me. He'd ask about that night, and I'd sooner tell him the fifteen years before. I've a good deal saved up that he might like."
    more: "I doubt he knows his father was funny."
    versions:
      - when: [flag.laszlo_knows_boots or played.different_message]
        say: "He's had the worst night of it. He's not had the fifteen years before, and I've a good deal saved up that he might like."
        more: "I doubt he knows his father was funny."
  come_through_6:
    asked: ["Will the children come through this?", "Can the family survive today?", "Is there any hope for the four of them?", "Are they going to pull through?", "do you think they'll get through this one"]
    when: ["chapter == 6"]
    hidden: true
    say: "It's the same weather. But last time there was nobody going between the doors, and now there's you. They might get through. It wants somebody going after {flag.row_hurt_name}, and not thinking it'll do in the morning."
    versions:
      - when: ["flag.row_mended"]
        say: "I'd have said not, at breakfast. But somebody went after, this time, and that's the only difference I'd ever have asked for. I think they'll get through. There's still the form."
  back_gate_6:
    asked: ["Why don't you come in by the front any more?", "Are you avoiding the exhibition?", "You've been slipping round behind the garden", "Is it the crowds in the yard?", "why have you started using the back gate"]
    when: ["chapter >= 6", "decision.paintings == exhibit"]
    hidden: true
    say: "It's the people coming out of the hall. They've just been looking at him, and they go and put a hand on Agnes, and it's all over their faces. I'm glad of it. I can't meet it with a barrow, that's all."
  landlady_after_6:
    asked: ["Did you see the landlady off?", "What else did she tell you about Tibor?", "Did you get a word with the woman from the north?", "I hope you asked her about him", "did you talk to the landlady after"]
    when: ["chapter >= 6", "played.nine_collectors"]
    hidden: true
    say: "I walked her as far as the gate. I'd fifty years of questions, and I asked if she'd a seat booked. She did say he sang on the stairs. I said, \"Flat?\" and she said, \"Oh, dreadfully.\""
    more: "That'll last me a good while."
  sparing_everybody_6:
    asked: ["Am I too soft with people?", "Does my shielding them do harm?", "I keep protecting everybody from the truth", "Has being kind been a mistake?", "Do you think I've made things worse by trying to spare everybody?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Now and then. You put a cloche on a thing and it comes up soft. I spared her, and she spared him, and look at the crop. But you go back and try again, and we never did."
    more: "Stand by them while it hurts. That's generally all that's wanted."
  celeste_turned_6:
    asked: ["Has Celeste turned against her grandmother?", "The children think the worst of Odile now", "Will you let her be remembered as a brute?", "Celeste has lost her idol", "celeste thinks her grandmother was a monster now"]
    when: ["chapter == 6"]
    hidden: true
    say: "She wasn't cruel. She was quick, and right, and then she couldn't turn round. A cruel woman would have got over it. If the children think otherwise, it's for want of being told, and I know whose job that is."
    versions:
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "I'd not think so, not for long. Odile wasn't cruel. She was quick, and right, and then she couldn't turn round. The children have had the whole of it now, my part as well. It wants time to go in."
      - when: [flag.marcus_balked == excused, not (came_clean.marcus or secret.marcus == exposed)]
        say: "She wasn't, and that girl thinks so because I let her. Odile did one hard thing, and she'd help with it. I'll have to get them back in that kitchen. Ask me, and this time don't let me off."
  liked_hearing_6:
    asked: ["Tell me more about Tibor as he was", "I loved your description of him", "Describe him as you would for the cousins", "I feel as if I'd known him", "i liked hearing about him singing flat", "tell me about him the way youd tell the children"]
    when: ["chapter >= 6", "(secret.marcus == confessed or secret.marcus == exposed)"]
    hidden: true
    say: "He sang flat and didn't care. He'd burns all up one arm, and he could tell you which bell each was. He'd stop anything to show a boy how it worked. (He winds some string.) It's nice, saying it. It's kept better than I thought."
    more: "He took four sugars, and stirred it with a file."
    versions:
      - when: [mood.marcus == cautious]
        say: "You've had what was needed. The rest is mine."
  let_twelve_go_6:
    asked: ["I'm sorry that I talked you out of buying twelve", "You should have had that picture", "I gave you bad advice about the saleroom", "I wish I'd told you to spend the money", "i was wrong to tell you to let twelve go"]
    when: ["chapter >= 6", "chose.underbidder.answer == let_go"]
    hidden: true
    say: "It was sense, and I asked for it. If I'd wanted the other answer I'd have gone to Celeste. I did mind, for about a row and a half. But I've seen it, and he'd seen me, and no bank can have that."
    more: "I go over it last thing, from the tower down. I've not lost any yet."
  sweeping_6:
    asked: ["Why do you keep going into the storeroom?", "That floor is clean already", "What are you doing in there with a broom?", "You visit the place where the pictures stood", "why were you sweeping the storeroom"]
    when: ["chapter >= 6", "decision.paintings == auction"]
    hidden: true
    say: "There's marks in the dust where they stood, and I sweep round those. It's somewhere to be. He painted me with a broom, so I suppose I thought he'd know me."
    more: "I leave a bit, by the door. For her."
  told_them_robbed_6:
    asked: ["Had you heard what Tibor told his boy?", "Did you know where Laszlo got his grievance?", "So the robbery was his father's story", "Were you aware that he'd lied to the child?", "did you know he told laszlo they were robbed"]
    when: ["chapter >= 6", "knows.release"]
    hidden: true
    say: "I knew Laszlo believed it; it's been in his face since he came back. I thought he'd worked it up for himself. I never dreamed he'd been given it. Tibor couldn't tell you a fib about the weather."
    more: "So he only told the one, and it was to make a child feel better. That's like him."
  own_grave_6:
    asked: ["Have you chosen a place for your own grave?", "Would you like to lie near Odile?", "What sort of funeral do you want?", "Where shall we put you, when it comes?", "where do you want to be buried"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Top of the churchyard, if there's room. Not next to her, it'd cause talk. About a foot off, and a bit behind, as we were. It's good ground up there, it drains."
    more: "There's no hurry. I've bulbs in."
    versions:
      - when: [mood.marcus == cautious]
        say: "It's arranged. You'll not be troubled."
  wont_read_it_6:
    asked: ["I'll keep the release back unless I have to use it", "I mean to try for peace first", "The packet stays in my coat if I can manage", "I'll spare Laszlo if there's any way", "i wont read it out if i can get four votes without it"]
    when: ["chapter == 6", "decision.summons == none", "knows.release", "not flag.release_out"]
    hidden: true
    say: "That's as much as I'd any right to ask, and a bit over. Don't swear to it; it's their roof. Only if it has to come out, look at me first, so I can be looking at something else."
  pictures_enough_6:
    asked: ["Would his father's pictures content Laszlo?", "Is it the bells that he really wants?", "Would he drop the case for a gift?", "What would make him call it off?", "would laszlo settle for the paintings"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "I believe they would, if they were given and not swapped. It's not a quarter he's short of. He wants somebody from here to say his father was worth keeping."
    why: "A swap's only another bill. He's had those."
    versions:
      - when: ["flag.paintings_sold"]
        say: "They might have. But the set's broken now, and you can't give a man part of that. It'll have to be money, and somebody being civil with it."
  tibor_would_want_6:
    asked: ["What answer would Tibor give tonight?", "How would he want his son treated?", "Would he have approved of this lawsuit?", "If he could see this, what would he say?", "what would tibor want us to do"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "He'd want the boy let in, and nobody beaten. He'd not go to law with his own sisters, and he'd be ashamed to see it done in his name. Then he'd want to know who'd let the yard get like that."
    more: "And he'd ask if there was any dinner."
  celeste_down_6:
    asked: ["How can Celeste be got to make peace?", "She's set on going to court", "What would change her mind about fighting?", "How do I get her to climb down?", "how do i talk celeste out of a fight"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Don't tell her it's safer. She thinks giving way says her grandmother was a thief. Find her a way down that looks like an entrance, and ask what she'd want for it. And ask as if you wished to know."
    more: "It's what was done to his father that'll move her. Put that in front of her, and she'd not need much pushing."
  speak_tonight_6:
    asked: ["Will you say anything at the meeting?", "They'd listen to you this evening", "Won't you put in a word for Laszlo at the table?", "I could do with your support at eight", "will you speak up at the council"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "I'll be at the back, where you can see me. I'd not speak. I gave an opinion in this house once. But if it's going the right way I shall blow my nose, and you may take that as seconded."
  move_marquee_6:
    asked: ["Could the wedding tent go somewhere else?", "Will you be sorry to lift the dahlias?", "Can't we save your long bed?", "Is there another spot for the brides?", "is there a way to move the weddings off your dahlias", "do you mind losing the dahlias to a marquee"]
    when: ["chapter >= 6"]
    hidden: true
    say: "There's no marquee coming that I've been told of; it was only talked about. I'd have minded, and I'd have said I didn't. The long bed's the only flat piece there is."
    versions:
      - when: ["term.garden_weddings == agreed"]
        say: "It's the only flat piece there is, and it's been voted. I do mind. But dahlias lift, they're used to it. I'll find them a corner by the well, and they can sulk there with me."
  snow_cut_6:
    asked: ["I let them take four inches off the snow picture", "I'm sorry, one of his paintings has been sawn", "Bezalel trimmed it on my say-so", "His initials have been cut away", "i had the snowy one cut. i wanted you to hear it from me"]
    when: ["chapter >= 6", "chose.four_inches.answer == cut"]
    hidden: true
    say: "(He goes on tying for a while.) Off the bottom. That's where it lay deepest. Well, you came and said so, and I'd sooner that than find it out. Has Bezalel kept the piece? I might go and not ask him."
  no_hurry_6:
    asked: ["Take your time about the rest of it", "Will you ever manage to say it?", "I'll listen when you want to talk", "There's no need to tell me until you can", "you can tell me the rest whenever you're ready", "will you ever get past the earwigs"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I've taken it. I've been ready any day for fifty years, and it's generally earwigs that come out. Don't leave it altogether to me. Get me on my own, and ask straight, and then stop where I can see you."
    versions:
      - when: ["came_clean.marcus"]
        say: "You've had the lot, and so have they. There's only small things left, what he took in his tea. I'll bring those out as they come up."
  keep_from_children_6:
    asked: ["Have I the right to hide the release from the cousins?", "It's their house, and I'm sitting on the proof", "Is it deceitful to say nothing to the four?", "I feel bad carrying this in my coat", "am i wrong to keep a paper from the children"]
    when: ["chapter == 6", "decision.summons == none", "knows.release", "not flag.release_out"]
    hidden: true
    say: "It's not right, no. It's their paper. And I've kept a thing from them fifty years, for the best, so I know how it sets. But a day's not fifty years. See what they can do tonight without it."
    why: "If they make peace not knowing, it's kindness. If they know, it's only good manners."
  burn_it_6:
    asked: ["Shall I destroy the release?", "It could go in the forge fire", "Would you rather that the paper didn't exist?", "I could tear it up and nobody would know", "do you want me to burn the release", "should i burn it"]
    when: ["chapter == 6", "decision.summons == none", "knows.release"]
    hidden: true
    say: "No. Don't do that. It's the last thing he wrote in this house, and it's their roof besides. You can keep a thing in your coat and change your mind. You can't with ash."
    more: "I'll not say I didn't look at the bonfire myself. I'm not proud of it."
  eye_really_6:
    asked: ["Did Odile truly admire Celeste's judgement?", "Was she sincere about the eye?", "Did she ever praise Celeste to you?", "Has the girl really got it?", "did odile really think celeste had an eye", "Did Odile mean it about Celeste's eye?", "Was Dex telling the truth at breakfast?", "Was the compliment only to stop her following?", "Did she think that the girl had a gift?", "did she truly say that just to get rid of celeste", "did odile really say that about celeste just to be rid of her", "did she really just want celeste out from under her feet"]
    when: ["chapter >= 6"]
    hidden: true
    say: "She meant it. She came down to the bench quite put out, and said the child had seen in a minute what had taken her years. She told me so often. It's a pity she only told Celeste the once."
    why: "She thought that once was how many times you said a thing."
    versions:
      - when: [flag.row_pair == celeste_dex]
        say: "She meant it. She came down to the bench that evening quite put out, and said the child had seen in a minute what had taken her ten years. She liked being followed. She used to slow down."
        why: "Dex was four, and under a barrow. He's made that up out of what would hurt."
  sorry_for_boy_6:
    asked: ["Are you angry with Laszlo for suing?", "Do you think badly of him?", "How could Tibor's son do this?", "Do you pity the man?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I can't be. I still see him in my barrow. He's been stood outside that gate one way or another since he was ten, and this is only the loudest he's knocked."
    more: "I'd be angrier if he'd stopped knocking."
    versions:
      - when: [flag.peace_with_laszlo or flag.laszlo_home]
        say: "I never was. I still see him in my barrow. It was only the loudest he'd knocked, and somebody's been to the door."
  lunch_today_6:
    asked: ["Have you eaten today, Marcus?", "Did you get any dinner?", "Shall I bring you out a sandwich?", "You must keep your strength up"]
    when: ["chapter == 6"]
    hidden: true
    say: "I'd a bit of bread in the greenhouse, with the wren. I didn't fancy the kitchen. You can taste a quarrel in a room for hours after, like onions."
  tibor_painting_young_6:
    asked: ["Did Tibor paint when he lived here?", "Did you know that he had it in him?", "Was he artistic as a young man?", "Where did he learn to do pictures?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "He drew bells, down the side of everything, but that was for making. I never saw him with a brush. I think he only took it up when he'd no other way of getting into the yard."
    more: "He must have spoilt a lot of paper. He'd no patience, except with bronze."
