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
    asked: ["What happened when Tibor reached the gate?", "Did he speak to you as he left?", "Your statement stops at the gate", "Was there any goodbye?", "what happened at the gate that day", "what did he say to you at the gate", "what happened when tibor got to the gate", "what happened when he got to the gate", "did he say goodbye to you"]
    when: [chapter >= 6]
    say: "I was stood at it. He changed the bag to his other hand, and waited, about as long as it takes to say something. And I held it open for him. That's all. Neither of us said a word."
    more: "I've thought of a good many things since. Any of them would have done."
  under_the_bell:
    asked: ["Did you know what Tibor was doing by the bell?", "Why had he rust on his knees?", "Did you guess that he'd hidden something?", "Did you tell Odile that he knelt there?", "did you know what tibor was doing under the bell that night", "did you know what he was doing under the bell", "you knew the release was there all along didn't you", "did you know it was under the table", "did you ever tell odile about the rust on his knees"]
    when: [chapter >= 6]
    say: "I thought he was saying goodbye to her, and I looked away, as you would. I saw his knees after. I never told Odile; I thought it would only hurt her, his kneeling. It didn't cross my mind he'd left anything."
    versions:
      - when: [knows.release]
        say: "I'd no notion. I thought he was saying goodbye to Agnes, and I never told Odile about his knees, to spare her. If I'd said, she'd have been under there in a minute. That's another one for the heap."
  why_hide_it:
    asked: ["Why did Tibor hide the release, instead of handing it over?", "When did he put it there?", "Why make a riddle of it?", "Why not just give it to his sisters?", "why hide it in the bell instead of handing it to his sisters", "when did he come back and hide it"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "It'll have been that same night; he never came back. He'd give her what she wanted, but she'd to go to his bell for it. He thought she would within the week. They were very alike, for going first."
  never_rang_her:
    asked: ["Did Odile never try ringing Agnes?", "Not once, in fifty years?", "Why wouldn't she touch the bell?", "If only she had rung it", "did odile ever try to ring the bell", "did she ever try to ring the bell", "did odile never try ringing the bell", "did odile never once try to ring it", "so she never once tried to ring the bell"]
    when: [chapter >= 6]
    say: "Never. She'd stop by her, some nights, with her hand not quite on. Then she'd say it was cold and go in. That was Tibor's bell, to her, and ringing it would have been asking him something."
    more: "She made it a rule, so it'd look like a reason."
  should_he_know:
    asked: ["Ought Laszlo to learn the truth about Tibor?", "Could he stand knowing what his father did?", "Is it kinder to leave him his story?", "Hasn't a son the right to know?", "should laszlo ever see what his father wrote", "do you think laszlo could bear the truth", "Should Laszlo be told that his father gave in?", "does laszlo deserve the truth", "should laszlo be told the truth about his father", "Should a man be told the truth about his father if it would only hurt him?", "does laszlo deserve to know his dad gave in"]
    when: [chapter >= 6]
    say: "I'd go gently. He's grown round what his father told him, like a tree round a railing. You'd not get it out now without killing a good deal. I'd want him asked in first, and sat down."
    versions:
      - when: [knows.release]
        say: "I'd not tell him. It's the one thing Tibor asked, and he asked it for the boy. If he's ever to hear it, let it be years on, in that kitchen, from somebody who's fond of him. Not off a lawyer."
        more: "I may be wrong. I've been wrong before about what was for the best."
  what_to_do_with_it:
    asked: ["What shall I do with Tibor's release?", "Would you use the paper, in my place?", "What would Tibor have wished?", "I have the packet and can't decide", "i found tibor's paper and i don't know what to do", "what should i do with tibors paper", "what would you do with tibor's paper if you were me", "what would tibor want us to do"]
    when: [chapter == 6, decision.summons == none, knows.release]
    hidden: true
    say: "I can't tell you not to use it. It's their roof. But he'd want the boy spared, he's put so. If there's a way through tonight without it, I'd take that way, though it cost more."
    more: "Keep it in your coat till you must. It's kept fifty years."
    versions:
      - when: [flag.release_out]
        say: "It's out now, and can't be put back. But they needn't take it to a judge. He'd want the boy spared, he's put so. They could still be kind, knowing they didn't have to."
  wrong_to_show:
    asked: ["Was I wrong to let the cousins see the release?", "Should I have kept the packet to myself?", "Are you upset that the paper's out?", "I'm sorry I made Tibor's note public", "was i wrong to show them the paper", "should i have hidden the paper"]
    when: [chapter >= 6, flag.release_out]
    hidden: true
    say: "I wished you hadn't, and I'll not say different. But it's their paper, and they were frightened, and there's been enough kept behind walls here. It's what they do with it now."
  if_i_use_it:
    asked: ["Will you hate me if I bring the release out?", "I may have to use it at the table", "Could you forgive my showing it?", "What if there's no other way to save the house?", "will you forgive me if i have to use it tonight"]
    when: [chapter == 6, decision.summons == none, knows.release, not flag.release_out]
    hidden: true
    say: "I'd mind. I'd go quiet for a bit, and you'd notice. Then I dare say I'd bring you some leeks. You've four of them to think of, and I've only the one."
  why_gave_in:
    asked: ["Why did Tibor sign his quarter away?", "Why didn't he stay and fight?", "Was he too proud to keep his share?", "What made him give up so easily?", "why did tibor give in"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "He'd not stop where he wasn't wanted, and he'd not go to law with his sisters. And I think he knew she was right about the sums. That's a hard thing to forgive anybody."
  why_robbed:
    asked: ["Why did Tibor tell Laszlo that they were robbed?", "Why lie to a child?", "Was he ashamed to have given in?", "Why let the boy grow up bitter?", "why did tibor tell the boy they were robbed"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "The lad was ten, and losing his bed. It's easier to have a father who was robbed than one who put his coat on and went. He'd not have thought it would take so well. Some things seed."
  tibor_to_you:
    asked: ["What was Tibor to you?", "Were you and he close?", "Was he your great friend?", "Was it more than friendship, with Tibor?", "were you and tibor best friends", "tell me about tibor"]
    when: [chapter >= 6]
    say: "Her young brother, and the founder here. He was a year older than me, and he'd time for the yard boy. We were friends. (He looks at the string in his hands.) That's the word there was."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "He was the best friend I had, and I was fonder of him than that. He never knew. She did, and never said, and sat by me fifty years."
  never_wrote_to_him:
    asked: ["Did you ever get in touch with Tibor afterwards?", "Why did you never send him a letter?", "Did you meet again, after he left?", "Did you go north to find him?", "did you ever write to him", "did you never think of writing to tibor", "did you ever see him again after he left"]
    when: [chapter >= 6]
    say: "I never saw him again. I began a letter most winters, and got as far as the weather. I did take the bus north once, and stood in his street. There was a bicycle upside down in a window. Then I came home."
  if_he_walked_in:
    asked: ["What would you tell Tibor, if you could?", "Suppose he came through the gate now", "Is there anything you wish you'd said to him?", "If you had five minutes with him again?", "what would you say to tibor if he walked in"]
    when: [chapter >= 6]
    say: "\"Don't go.\" It's not long. I've had it ready a good while. Then I'd show him the pear tree; he's not seen it."
  sisters_after:
    asked: ["What became of Magda and Ilona?", "Where did Odile's sisters end up?", "Are the other two sisters living?", "Did the sisters ever come back?", "what became of odile's two sisters", "what happened to the other two sisters"]
    when: [chapter >= 6]
    hidden: true
    say: "They took their share and went to the coast, and had all those aunts. Magda died in 2011, and Ilona four years after. They sent a card at Christmas. I don't think it ever kept either of them awake."
  since_telling_them:
    asked: ["How are you, now that the cousins know?", "Is it a relief to have said it to the children?", "Do you feel lighter since the kitchen?", "Are you glad that you spoke?", "how do you feel now you've told them"]
    when: [chapter >= 6, came_clean.marcus]
    hidden: true
    say: "Like a shed that's been cleared. It's a good deal bigger, and I can't find anything. They've been just the same with me, that's what I can't get over. Dex got me down a cup."
  carried_it_long:
    asked: ["Can you forgive yourself for Tibor?", "Fifty years is a long time to bear that", "Did Odile know how guilty you felt?", "Do you still blame yourself?", "you've carried this a long time", "have you forgiven yourself for carrying that note", "did odile know you blamed yourself"]
    when: [chapter >= 6]
    hidden: true
    say: "It's been a good while, yes. I've not told you the half of it, and I can't as chat. You get so you lean a bit, and people think it's the knee."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "Not forgiven, quite. I've got so I can carry it with one hand. She knew; she'd the other end. That's what the bench was, really, two people who'd done the same thing, not mentioning it."
  hid_from_laszlo:
    asked: ["Is the note why you keep away from Laszlo?", "Are you afraid that he'll recognise you?", "Does Laszlo know who brought the message?", "Was it guilt that kept you from his lunch?", "is that why you hid from laszlo, because you carried the note"]
    when: [chapter >= 6, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "That's part of it. He was on the stairs that night, and I went up past him. I don't think he saw more than my boots. And he's his father, from the side, and I can't be looked at by that."
  snow_is_back:
    asked: ["The snow picture is home again", "I've bought back one of the six", "We stopped her sawing Tibor's painting", "One of the sold bells has returned", "one of the six has come home", "i bought the snowy one back", "we got the snowy one back"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "The snowy one? (He takes off his cap, and puts it on again.) He's put snow on her just as it lies. I'll go and see, when there's nobody about. That was a lot of money, caretaker. Thank you."
  six_sold_sorry:
    asked: ["I'm sorry that six of the paintings were sold", "Do you hold the sale against me?", "I talked them into parting with his pictures", "Are you still hurt about the six?", "do you hate me for selling six", "can you forgive me for selling the six"]
    when: [chapter >= 6, decision.paintings == sell_six]
    hidden: true
    say: "I don't hate you, and I'll get to the rest. The money was wanted. It's only that it was six years of him, and I'd just had them back. I count along the row and it comes out short."
  keep_them_here:
    asked: ["How do I keep our leaver off that bus?", "Do you think Celeste will unpack?", "Will she stay, in the end?", "What stops somebody going?", "how do i stop celeste leaving", "do you think celeste will stay"]
    when: [chapter == 6, not flag.row_mended]
    say: "{flag.row_hurt_name} wants fetching back, that's all. Nobody packs that slowly who means it. But it has to be the right thing said, and the other two have seen more than they know. Ask them. Don't wait; we waited."
  like_last_time:
    asked: ["Does the suitcase remind you of Tibor?", "Is history repeating itself?", "You said it was like this the last time", "It must bring that night back", "does ines leaving remind you of him"]
    when: [chapter >= 6]
    say: "It was February then. The same doors, and somebody crossing the yard with a bag, and everybody sure that somebody else would go after. I've not been able to settle to anything."
    versions:
      - when: [flag.row_mended]
        say: "It did. It was February then, too, and the same doors. Only this time somebody went after. So that's all it wanted. I've been thinking about that."
  not_going:
    asked: ["I'm staying, Marcus, I never meant to go", "I'm sorry I put my keys down in front of you", "The resignation was only to shift them", "I frightened you at the fountain", "i wouldn't really have got on that bus", "im not leaving it was a bluff", "im not leaving, i promise", "sorry you had to see that at the gate"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "I dare say it was a bluff. It looked just the same from the gate. I've seen one go out of it, and I'd thought you were the one I needn't watch. Give me a day or two. Keep the coat on."
  doctor_seen:
    asked: ["Have you been to the doctor?", "Let me ring the surgery", "You ought to have a check-up", "Somebody should listen to your heart", "you gave me a fright, have you seen a doctor?"]
    when: [chapter == 6, decision.paintings == keep, played.night_watch or missed.night_watch]
    hidden: true
    say: "I've not troubled him. It was the cold, and getting up too quick off a bucket. Bezalel gave me something out of a tin mug and I can still feel where it went. I'm sorry to have frightened you."
  best_nights:
    asked: ["What do you get from sitting up with the bells?", "Why were those your best nights?", "What do you do in there till morning?", "Is it like having company?", "what makes those nights with the pictures so good"]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch]
    hidden: true
    say: "It's like being in the room with him while he's working. He never talked then either. I take the torch along, a year at a time, and about four it gets to where he's old, and I keep him company."
  armchair:
    asked: ["How do you like the armchair?", "Is it better than the bucket?", "Will you be warm enough on watch?", "Do you want a rug for the night?", "is the armchair comfy enough"]
    when: [chapter >= 6, flag.marcus_keeps_watch]
    hidden: true
    say: "It's a very good chair. It smells of horses, from the storeroom. My only fear is I'll sleep, and the insurance are paying for me awake."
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
  go_to_laszlo:
    asked: ["Would you go and see Laszlo yourself?", "He might listen to you", "You knew his father, so speak to him", "Could you be our messenger to him?", "would you talk to laszlo for us"]
    when: [chapter == 6, decision.summons == none]
    say: "If all four sent me, with something worth carrying, I'd go tonight. I'll not go on my own say. And I'd want it to be good news; I'd like to take some, for once."
  garden_if_lost:
    asked: ["What becomes of you if the place is sold?", "Would you lose the garden?", "Where would you spend your days, if Laszlo wins?", "Have you anywhere else to dig?", "where will you go if its sold", "what happens to you and the garden if we lose"]
    when: [chapter == 6, decision.summons == none]
    say: "I've my two rooms, and Mrs Oduya has a window box. The garden goes with the building, I expect, and the bench. I'd still wake at five. I'd not know which way to turn, out of the door."
    more: "Don't put that to the children. They've enough."
  right_with_you:
    asked: ["How can I make it up to you, Marcus?", "Have I lost your good opinion?", "What would mend things between us two?", "You've gone quiet with me", "how do i fix things with you"]
    when: [chapter >= 6]
    hidden: true
    say: "Say what it was, if you know, and then come and hold something while I tie it. I'm not quick to come round, but I do come. It's mostly a matter of your keeping turning up."
  had_twelve:
    asked: ["Was it you who had number twelve?", "That was garden string round the picture", "Why did you borrow that painting?", "Did you put it back in the night?", "it was you who brought number twelve back wasnt it", "why did you take number twelve and bring it back"]
    when: [chapter >= 6]
    hidden: true
    say: "It wasn't me. I've a notion who, and I hope it did them good."
    versions:
      - when: [variant.twelve == marcus]
        say: "It was. I had it in the potting shed, on the chair. I'd thought I'd be the first thing he left out, and he's even done the boots. I wanted one night before it was priced. I'm sorry it fell on Dex."
  girl_in_tower:
    asked: ["Who is the girl shouting from the tower, in number twelve?", "Is that Odile in the painting?", "What was she yelling?", "Do you remember that morning?", "was the girl in the tower odile"]
    when: [chapter >= 6]
    hidden: true
    say: "That's Odile, at eighteen. She's telling me I've missed a bit. He must have been in the forge door with his tea, and kept it all that time. He's not made her any quieter."
  landlady_told:
    asked: ["Did I do right by Tibor's landlady?", "Was I too hard on the woman from the north?", "What about the nine collectors?", "That poor woman and her plaque", "was i cruel to the landlady"]
    when: [chapter >= 6, played.nine_collectors]
    hidden: true
    say: "I think she half knew. She'd noticed the brown paper. I keep thinking of him with his pins and his map."
    versions:
      - when: [chose.nine_collectors.answer == truth]
        say: "It was hard, but it wasn't cruel. You told her somebody wanted them very much, and that's the truest thing that's been said for Odile. She'll see it, somewhere about halfway home."
      - when: [chose.nine_collectors.answer == pins]
        say: "It was kind, and she's gone off happy. Only it'll be on a plaque now, and somebody will have to keep it up. That's how ours started."
  boy_went_too:
    asked: ["Did young Laszlo leave with Tibor?", "What happened to the boy that night?", "How old was Laszlo when they went?", "Did he take his family with him?", "did laszlo go with his father that night"]
    when: [chapter >= 6]
    say: "He went too. He was ten. One day he was riding in my barrow, and the next the rooms over the forge were empty. Nobody asked him, and nobody from here explained."
  laszlos_mother:
    asked: ["Who was Tibor's wife?", "Did you know Laszlo's mother?", "What became of the boy's mum?", "Was Tibor married?", "who was laszlos mother"]
    when: [chapter >= 6]
    say: "She lived over the forge with them, and could never get a sheet clean for the smuts. I didn't know her as well as I might; I kept out of her way. She went north too, and died before he did."
  did_tibor_know:
    asked: ["Did Tibor know who was buying his pictures?", "Did he ever guess that they came here?", "Did he think that he was a success?", "Did he learn what Odile had done for him?", "did tibor know she was the one buying his paintings"]
    when: [chapter >= 6]
    say: "I don't believe he did. He'd have stopped sending them, or else he'd have come home. I go back and forth on which, and so did she, I should think."
  marquee_nearly:
    asked: ["I'm sorry about the marquee and your dahlias", "I offered your garden for weddings", "I bargained with the long bed", "I had no right to trade your flowers", "i nearly put a marquee on your dahlias, sorry about that"]
    when: [chapter >= 6]
    hidden: true
    say: "It didn't come to anything, and I'd have said yes, so we're both let off. I'd take it kindly to be asked first, another time. They're only dahlias, but she did hate them so."
    versions:
      - when: [term.garden_weddings == agreed]
        say: "Well, I said yes. I'll lift them and find them a corner. It's good of you to mention it. I'd only ask that they keep off her end of the bench."
  seed_catalogue:
    asked: ["Shall we go through the new seed catalogue?", "The catalogue came with her name on", "Have you ordered this year's seeds?", "Won't you open it?", "want to look at the seed catalog together"]
    when: [chapter >= 6]
    hidden: true
    say: "I'd like that. I've not managed it by myself. She used to go through first, and put rings round what wouldn't grow here. You could do the rings, and I'll tell you why not."
  twelve_offered:
    asked: ["Why did you bid for number twelve?", "Would you really spend your burial money on a picture?", "What came of the saleroom's letter?", "Are you getting the broom picture back?"]
    when: [chapter == 6, played.underbidder]
    hidden: true
    say: "I only bid so as to have put my hand up. It's gone elsewhere, and that's sense. I've seen it. I can do the boots from memory."
    versions:
      - when: [flag.twelve_home]
        say: "It's coming home. I only bid so as to have put my hand up, and look. I've knocked a nail in over the bed, and I keep going to see if it's still straight."
  on_oath:
    asked: ["Would you go in the witness box?", "Could you swear that Tibor left freely?", "Felix wants you to testify instead of him", "Are you willing to give evidence?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd go, if I was asked. I'd only have to say he went of his own accord, and he did. But I'd be saying it against his boy, with my hand on a book. I'd sooner not be asked."
  witness_the_clause:
    asked: ["Would you put your name to it that Odile did no wrong?", "Celeste wants a clause clearing her grandmother", "Did the family act properly in 1974?", "Could you witness such a thing?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd sign it, if it kept the roof on. She'd not have. She knew what she'd done better than any lawyer, and I'd feel I was calling her a fool."
  tibors_plan:
    asked: ["What was in Tibor's plan for the foundry?", "Could he have saved the bells?", "Did anybody ever read his proposal?", "Would his scheme have worked?"]
    when: [chapter >= 6, (secret.marcus == confessed or secret.marcus == exposed)]
    say: "Small bells, for schools and ships, and work back up to churches. He'd drawn them all down the margin. It wouldn't have paid. But it would have taken him ten minutes to read out, and they might have let him."
  paying_in_full:
    asked: ["Should they pay Laszlo all he asks?", "Would eighteen thousand end it?", "Is a cheque the answer?", "Why not buy him out?"]
    when: [chapter == 6, decision.summons == none]
    say: "It'd keep the roof, and I'd not sniff at that. But he'd have been paid, and he'd have no more reason to write to us. I don't think it's what he's sent the summons for."
  number_twelve_wronged:
    asked: ["I'm sorry that I named you over number twelve", "I was wrong to suspect you in the storeroom", "Does it still hurt, being called a thief?", "You offered me the key of the shed"]
    when: [chapter >= 6, flag.twelve_wronged == marcus]
    hidden: true
    say: "It did go in. Sixty-five years, and not a pear. But I'd have liked to take it, so you weren't far out. We'll say no more."
  the_night_weather:
    asked: ["What sort of night was it, when Tibor left?", "What was in flower that February?", "What did he carry, crossing the yard?", "Tell me about his one bag"]
    when: [chapter >= 6]
    say: "Dry, and coming on to freeze. Snowdrops by the well, and the first of the aconites. He'd the one brown bag, and no hat. I remember thinking he'd want a hat, and that I could run after with it."
  rooms_over_forge:
    asked: ["What were Tibor's rooms over the forge like?", "Where did his family live?", "Why was the stair taken out?", "Did you ever go up to his home?"]
    when: [chapter >= 6]
    say: "Two rooms, and the floor always warm. You could tell what they were making by the cups. The stair came out afterwards. She said it was unsafe, and so it was, for her."
