# Small things that Celeste can be asked about what happens in and before chapter 6.

conversation:
  bus_where_to:
    asked: ["Where does the six o'clock bus end up?", "Have you anywhere to sleep at the other end?", "What's your destination?", "Who would take you in?", "where would you even go", "where would you go on the bus", "where does the six o'clock bus go", "where does the bus even go", "where does the six o'clock even go", "are you still getting the six o clock bus", "where would you even go on that bus"]
    when: [chapter == 6]
    say: "Round by the bypass, and on to somewhere with trains. It brought us every July. I've never thought of it as going anywhere, only as leaving here."
    versions:
      - when: [flag.row_hurt == celeste, not flag.row_mended]
        say: "Past the bypass, to somewhere with trains. After that I've no idea. I had only planned as far as being seen through the back window."
        more: "I know four hundred people, and I've been going through them for one with a spare bed. I'm at the Ms."
  eye_jibe:
    asked: ["Do you believe what Dex said about your eye?", "Dex was lying about why Odile praised you", "She didn't say it to get rid of you", "That jibe at breakfast was nonsense", "Did everyone know but you?", "you don't believe what dex said about your eye do you", "what dex said about your eye isnt true, you know that right", "do you believe that about her saying you had an eye", "you don't seriously believe gran only said it to get rid of you"]
    when: [chapter >= 6, flag.row_pair == celeste_dex]
    hidden: true
    say: "I was eleven, and I did follow her about, and she did go straight in to lunch. It fits, you see. I've had it over my bed for twenty-one years, and he's turned it round and shown me the back."
    more: "I can't ask her. He knew that."
    versions:
      - when: [flag.row_mended]
        say: "I did, for most of a day. It fitted so well. I've decided since that it hardly matters why she said it, if I can still tell which picture is lying."
  you_have_an_eye:
    asked: ["You really do have an eye, Celeste", "I trust your taste in pictures", "You see things the rest of us miss", "Nobody hangs a wall like you", "for what its worth i think you do have an eye", "you do have an eye, i saw you pick that sea picture", "you do have an eye, i saw that little boy stop at the storm", "you do have an eye, i should have said so that friday"]
    when: [chapter >= 6]
    say: "Thank you. People do tell me so, and then they go and hang the thing where they were going to anyway. If you believe it, ask me something, and wait for the end."
    why: "Because being admired takes a second. Being consulted takes ten minutes, and hardly anybody has them."
  following_her:
    asked: ["Why did you follow Odile about when you were eleven?", "Were you always at her heels as a girl?", "Did you really trail round after your grandmother?", "Were you a pest at that age?", "why did you follow her around when you were eleven", "why did you follow her round when you were eleven", "why did you follow odile around when you were eleven", "why did you follow her round so much"]
    when: [chapter >= 6, flag.row_pair == celeste_dex]
    hidden: true
    say: "She stopped in front of things, and I wanted to know what she'd seen. I used to stand exactly where she had stood, afterwards, with my knees bent to get the height."
    more: "I thought she hadn't noticed. I was in a cloak."
  would_hear_him:
    asked: ["What would it take for you to stay?", "Would you hear an apology?", "What does he need to do to put it right?", "Is there anything that would make you unpack?", "Can you forgive him?", "would you listen if he apologised", "what would he have to do for you to sign", "what would make you stay", "would you stay if he apologised", "what would he have to do for you to stay", "what would dex have to say for you to stay"]
    when: [chapter == 6, flag.row_hurt == celeste]
    say: "I'd listen. I shouldn't care for a letter, or a little offering, or being told I'm marvellous. I should like somebody in this house to want to know what I think."
    more: "No, I shan't say it more plainly. If I write the part it's only me again."
    versions:
      - when: [flag.row_mended]
        say: "It's done, darling, I'm staying. He said his piece, and he looked dreadful, and I found that I had nothing prepared."
  signing_tonight:
    asked: ["Are you going to sign?", "Can I count on you for the form?", "Please do it, whatever else you do", "Is your own autograph going on the court's paper?", "are you going to sign tonight", "will you sign the answer tonight", "will you at least sign before you leave", "will you sign tonight", "will you sign with him tonight", "could you at least sign the thing before you flounce"]
    when: [chapter == 6, decision.summons == none]
    say: "I'll sign if it says something I can bear, and I'd like it to say fight. Mine isn't the hand to worry about today."
    more: "I've been practising a smaller signature, to leave room for the others."
    versions:
      - when: [flag.row_hurt == celeste, not flag.row_mended]
        say: "Not on the same page as {flag.row_sayer_name}, as things stand. I'll be at the table. But it's no use improving the form; it isn't the form that I mind."
      - when: [flag.row_mended]
        say: "I'm quite ready. We're all speaking, so it's only a question of what it says. I want to fight, but I've seen one row today and I can be got at."
  pencil_read:
    asked: ["What did you make of Tibor's pencil note?", "Did you get to the bottom of the release?", "He asked that the boy never see it", "Tibor told his son they were robbed", "did you read the pencil bit at the bottom of the release", "did u read the pencil bit"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "I read it. I read the ink four times and the pencil once, very fast, as one walks past a beggar. He lied to a child of ten to keep him warm. I do wish he'd used a separate sheet."
    more: "I've got it by heart, annoyingly."
  win_and_break_him:
    asked: ["Would you win at the price of breaking Laszlo?", "Is victory worth destroying an old man?", "Could you watch him be humiliated in court?", "What if winning ruins him?", "do you really want laszlo to hear that pencil note in court", "would you really have that read out with laszlo sitting there", "if we could win but it would break laszlo's heart, would you want to", "if you could win but it would break laszlo, would you", "If you could beat Laszlo, but it would break his heart, would you do it?", "if you could beat laszlo outright would you, even if it broke him", "if you could win but it would crush laszlo would you do it", "does winning matter more than being kind to him", "if you could win but it would break laszlo would you do it", "if you could win but it would break laszlos heart, would you", "would you let them read the pencil part out in court", "could you really let that pencil note be read out to laszlo", "if you could win for sure would you", "if we could win but it would break laszlo would you do it", "suppose you could crush laszlo in court but it broke his heart. would you", "if you could win but it would break him, would you", "if you had a paper that would win but break his heart would you use it", "if we could win but it would break him, would you still do it", "if you could win but it would break laszlo's heart, would you", "If you could win in court but it would break an old man's heart, would you still do it?", "if you could win but it would destroy him, would you"]
    when: [chapter == 6, decision.summons == none]
    say: "Yes. I think so. It's our house, and he did begin it. I should do it beautifully, and then I should wake at four for the rest of my life, and I do that anyway."
    more: "Show me what this family did to him, and give me something else to be proud of. I'm not made of marble, I only stand like it."
    versions:
      - when: [flag.release_pinned]
        say: "I'd have it read, yes. It's our roof. I've pictured the whole morning, and it's splendid until I get to his face, so I keep starting again from the hat."
        more: "If I'm to throw away a victory I want something that I can stand in. The east wing."
  win_quietly:
    asked: ["Can we win without Laszlo seeing the note?", "Couldn't we spare him the paper?", "Is there a gentler way to beat him?", "Need he ever find out?", "is there a way to win without him seeing it", "could we win without humiliating him"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "It's all one sheet, darling. If the judge sees it, he sees it. The only way to spare him is not to fight, and that's called giving him something. Do say it, if that's what you mean."
    why: "One can't exhibit half a picture. I've tried."
  singing:
    asked: ["Was that you singing, after you read the release?", "What was the song?", "I heard you from the hall, you sounded happy", "It's no day for arias", "what were you singing", "was that you singing", "singing was a bit much", "why were you singing upstairs", "what were you singing up there"]
    when: [chapter >= 6, chose.the_packet.what_now == pin]
    hidden: true
    say: "It was opera, in places. I had been frightened since the postman, and then I wasn't, and it came out. I did stop. I got to the landing and remembered the pencil."
    more: "I hadn't since the funeral. I've lost the top note."
  insured_water:
    asked: ["Why did you insure the water?", "Who takes out a policy on a lake?", "Ines says you covered it twice", "What was the lake insured against?", "how do you insure water", "How did you come to insure the lake?", "Why two policies on the water?", "Ines found something odd in your figures", "Who insures a pond?", "how on earth do you insure water twice", "how do you insure water twice"]
    when: [chapter >= 6, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed)]
    hidden: true
    say: "Once as an exhibit, since it was on loan, and once as a hazard. They were different forms, and they came on different days. Neither paid."
    more: "It was very good water."
  bus_with_plaits:
    asked: ["When were you last on that bus?", "That's a child's label on your suitcase", "You said you had plaits last time", "Which summer is that case from?", "what happened the last time you took this bus", "which july is the label from", "whose label was on the suitcase", "where did you go on the bus when you had plaits", "whose label is on that suitcase", "what were those julys like when you had plaits", "whose label was on that suitcase", "where did you go on that bus when you had plaits"]
    when: [chapter == 6, flag.row_hurt == celeste]
    hidden: true
    say: "The July that I was thirteen. It's my label still, in Mother's writing. I stood on the back seat and gave a farewell, and Grandmother had gone in before we reached the fountain."
    more: "Marcus says that she only went behind the gate."
  took_twelve:
    asked: ["Was it you who took number twelve?", "That was your coat lining round the picture", "You let Dex take the blame for the painting", "Why did you carry off the twelfth bell?", "whose coat lining was number twelve wrapped in", "why did you take the painting and let dex be blamed", "you took twelve, that was your coat lining", "so it was you who had number twelve?"]
    when: [chapter >= 6]
    hidden: true
    say: "Not I. I've never had a sandwich without announcing it. I did say something about vans that afternoon, looking at Dex, and I'd like that back."
    versions:
      - when: [variant.twelve == celeste]
        say: "Yes. It spent the night in with my coats. I wanted it to myself before I turned it into a poster. Then I said that thing about vans, and let them look at Dex, and that's the part I can't hang anywhere."
        why: "I was frightened, and he was nearest. He generally is."
  twelve_tears_friday:
    asked: ["Did number twelve make you cry?", "What moved you so about that picture?", "Somebody sat weeping over it", "How did you feel when you saw the girl in the tower?", "why did number twelve make you cry", "why did that painting make you cry"]
    when: [chapter >= 6]
    hidden: true
    say: "It got me behind the knees. It's Grandmother, shouting out of a window, before she had anything to be sorry for. I'd never seen her with it all still to come."
    versions:
      - when: [variant.twelve == celeste]
        say: "For about an hour. I looked at it and didn't think of myself at all, and it had never happened before. It was like taking off shoes."
  odile_and_paper:
    asked: ["Did Odile know about Tibor's hidden paper?", "Did she ever find what he left?", "Surely your grandmother looked inside Agnes", "Why did she never come across the release?", "do you think odile knew the paper was in the bell"]
    when: [chapter >= 6, knows.release]
    say: "If he left something, she can't have known. She would never have Agnes rung or moved, she'd hardly let one lean. I always thought that was reverence. I think now that she didn't dare."
    more: "Fifty years, and she crossed that yard every day."
  with_dex_plot:
    asked: ["What have you and Dex agreed between you?", "Are you doing deals before the vote?", "I saw you whispering in the courtyard", "Who have you been plotting with?", "what have you and dex cooked up between you"]
    when: [chapter == 6]
    hidden: true
    say: "One canvasses, darling. I tell people what I want, and they tell me what they'd want for it, and we both look round to see where you are. Ask me where I stand tonight, and you'll have all of it."
  backed_sayer:
    asked: ["Why did you take that side at breakfast?", "You said it was provoked", "Why didn't you defend Ines?", "You spoke up during the row", "why did you side against ines at breakfast", "why did you take dexs side at breakfast", "did you really mean that ines provoked it", "why didnt you stick up for ines at breakfast", "why did you side with dex at breakfast"]
    when: [chapter >= 6, flag.row_hurt != celeste, flag.row_sayer != celeste]
    hidden: true
    say: "I told {flag.row_sayer_name} that it was cheap, and it was. I've said enough unforgivable things to know a poor one. I might have gone after {flag.row_hurt_name} as well, but I'd had my line."
    versions:
      - when: [flag.row_celeste_backs_sayer]
        say: "I said that it was provoked. There was a silence, and I can't leave one unfurnished, and I was feeling fonder of {flag.row_sayer_name}. It was a rotten moment to be even-handed."
        more: "{flag.row_hurt_name} looked at me as if I'd held the coat."
  home_if_lost:
    asked: ["Where would you live if the house went?", "Are you frightened of losing this place?", "What becomes of you if Laszlo wins?", "You'd be homeless, wouldn't you?", "where would you live if the building was sold", "where do you go if we lose", "are you scared of losing the house", "i think youre more frightened of losing this room than you let on", "where would you go if we lose", "where will you sleep if we lose the house", "where will you go if we lose", "what happens to you if we lose the house", "what would you do if we lost the house", "are we going to lose the house", "where would you live if this place goes"]
    when: [chapter == 6, decision.summons == none]
    say: "I'm terrified, since you ask. I should find a room somewhere, and be a tall woman who used to have a foundry. People would hear about it at bus stops."
    why: "It's the only place where I've ever known what ought to go where."
    versions:
      - when: [variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed)]
        say: "You know what I've got: nine dresses and a kettle. There's no next place. I've been so loud about fighting because I can't think what else to be."
  earwigs:
    asked: ["Why did Marcus talk to you all about earwigs?", "What was Marcus trying to tell you?", "Has he said any more about your grandmother?", "That was an odd meeting in the kitchen", "has marcus said anything to you about your grandmother besides earwigs"]
    when: [chapter == 6, flag.marcus_balked == earwigs]
    hidden: true
    say: "Ten minutes, darling, on flowerpots stuffed with straw. Nobody sends for four people for that. He had something else in his mouth, and we all looked up, and he swallowed it. Do make him try again."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "We've had the rest of it since: the vote, and the note. I did think at the time that it was a lot of feeling for an insect."
  wish_kept_paper:
    asked: ["I wish I hadn't shown you the release", "Was I wrong to put it on the fork?", "I should have left that packet where it was", "I regret letting you all read it", "I'm starting to wish I'd kept that paper in my coat"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "Well, I don't. It's our paper and our house, and you'd have been deciding for four people with your hand in your pocket. That was Grandmother's way, and look at the masonry."
    more: "You may blame me for what's done with it. I'm used to the attention."
  honest_opinion:
    asked: ["I really want to hear your own opinion", "Tell me what you honestly think, and I'll listen", "Never mind the speech, what would you do?", "I'm asking for your advice, to the end", "what do you think we should do? i really want to know", "what do you think we should do. i actually want to know", "what do you think we should do about laszlo, i really want to know"]
    when: [chapter == 6, decision.summons == none, phase == day]
    hidden: true
    say: "(She looks to see whether you mean it.) I think that he's lonely and we're frightened, and I say fight because it's the only part that I know. There. It's not much without the arms."
    more: "If somebody would give me another part, I'm a very quick study."
    versions:
      - when: [flag.row_hurt == celeste, not flag.row_mended]
        say: "(She looks to see whether you mean it.) I think I'd fight, and be sorry. How odd, you waited. Nobody's done that all day. It wants doing with {flag.row_sayer_name} there, you know."
  he_needs_you:
    asked: ["He meant it when he said that he needs you", "That apology was sincere", "He was trying his best in the storeroom", "Doesn't it count that you're needed?", "i think he meant it when he said he needs you", "he meant it when he said he needs you"]
    when: [chapter == 6, flag.row_hurt == celeste, flag.row_heart == need]
    hidden: true
    say: "I dare say he did mean it. But one needs a hatstand. I've been needed for years, for going in first and talking to bishops. It wasn't what I was listening for."
    why: "Being needed is about what one can reach. I wanted it to be about what I think."
    versions:
      - when: [flag.row_mended]
        say: "He did mean it, I could tell by how badly it came out. It wasn't quite the thing, but I've taken it."
  on_the_suitcase:
    asked: ["Aren't you freezing at the bus stop?", "That can't be a comfortable seat", "Come and wait indoors", "The whole bakery queue is watching you", "aren't you cold on that suitcase", "arent you cold sitting out here", "aren't you cold out here"]
    when: [chapter == 6, flag.row_hurt == celeste, not flag.row_mended, (flag.row_refused or hour >= 16)]
    hidden: true
    say: "I can't feel anything below the knee. But one can't make an exit and then pop back for a rug. I keep turning my better side to the bakery."
    more: "Mrs Oduya has twice come to the window, like royalty to a box. I suspect that there's money on me."
  what_packed:
    asked: ["What are you taking with you?", "What's in the suitcase?", "How is the packing going?", "You've folded all your good things", "what did you pack", "did you actually pack anything in that suitcase"]
    when: [chapter == 6, flag.row_hurt == celeste]
    hidden: true
    say: "Three dresses, one shoe of each of two pairs, and the little clothes brush from the hall, which isn't mine. I wasn't attending. It's very hard to pack at somebody."
    why: "She used to do my shoulders with that brush, before I was let on the bus."
    versions:
      - when: [flag.row_mended]
        say: "It turns out to have been three dresses and no nightgown. I shouldn't have got far."
  thrown_speech:
    asked: ["What was in the speech that you prepared?", "Have you written something for tonight?", "Did you tear up your notes?", "Were you going to make a grand farewell?", "what was in the speech you threw away", "what was in the speech you threw in the bin", "i found your speech in the bin"]
    when: [chapter == 6]
    hidden: true
    say: "It began with the first bell and ended with me. There was a passage about ingratitude that I'm sorry to lose. I've gone off it; I heard how we sound at breakfast."
    why: "It's very hard to be stirring about the family when one has just heard it."
  critic_call:
    asked: ["I rang the critic for you", "You owe me for that telephone call", "I took the blame for your exhibition", "Doesn't that favour earn me something?", "i rang your critic so you owe me a vote"]
    when: [chapter == 6, term.ring_the_critic == kept]
    hidden: true
    say: "You did, and I listened on the stairs, and I shan't forget it. But that paid for January's vote, darling. I'm better disposed to you than to anyone living. I still want to be persuaded."
    more: "You said \"I'm afraid so\" four times. I counted on the banisters."
  who_critic:
    asked: ["Who is this critic of yours?", "What did the reviewer say about the bells?", "Why does that man's opinion matter so much?", "Have we had any notices?", "what is there between you and that critic", "did the critic like the exhibition"]
    when: [chapter >= 6]
    hidden: true
    say: "He's a pig, with a column. He once called something of mine \"busy\", and I've been trying to make him take it back ever since. The bells are the only thing we've ever had that could have shut him up."
    versions:
      - when: [decision.paintings == exhibit]
        say: "He's a pig, with a column, and I've wanted a kind word from him for ten years. As for notices, the local man came meaning to be brief, and missed his tea. I've read it only daily."
  blame_taken:
    asked: ["Has anybody taken the blame for you before?", "Are you used to being covered for?", "How did it feel when I took the fall?", "Did nobody ever stand in front of you?", "has anyone ever taken the blame for you before"]
    when: [chapter >= 6, (term.ring_the_critic == agreed or term.ring_the_critic == owed or term.ring_the_critic == kept or term.ring_the_critic == broken) or flag.twelve_covered or chose.friday_row.rising == draw_fire]
    hidden: true
    say: "Never. I'm the eldest, and six feet; blame has always been able to find me. I didn't know where to look when you stepped in. I still don't, so I'm going to look at this wall."
    more: "It's very odd, like having somebody take one's coat in the street."
    versions:
      - when: [term.ring_the_critic == none or term.ring_the_critic == offered, not (flag.twelve_covered and variant.twelve == celeste), not (chose.friday_row.rising == draw_fire and (flag.row_hurt == celeste or flag.row_sayer == celeste))]
        say: "Never. I'm the eldest, and six feet; blame has always been able to find me. I've seen you step in front of it for other people, and I did think that it looked rather nice."
  will_we_win:
    asked: ["Are we going to win the case?", "What are our chances in court?", "Is it a sure thing?", "Would a judge side with us?", "we win in court right?"]
    when: [chapter == 6, decision.summons == none]
    say: "I feel that we shall, and Ines says that a feeling is not an exhibit. It seems to want a paper with Tibor's name on it. If you should trip over one, bring it to me first."
    why: "Because the other thing won't fit in my head. I've tried it every way round."
    versions:
      - when: [flag.release_pinned]
        say: "With that paper? In a morning. Signed, dated and two foundrymen. Even Ines can't find anything the matter with it, and she's had it up to the window."
  pictures_to_laszlo:
    asked: ["Would you give Laszlo the bell paintings?", "Could you part with the forty-one?", "Let him have his father's pictures", "What's your price for handing them over?", "what would it take to give laszlo the paintings", "why not just give laszlo his dads paintings", "could you bear to give laszlo the paintings", "what would it take for you to give laszlo the paintings", "would you give laszlo the paintings to end this"]
    when: [chapter == 6, decision.summons == none, not flag.paintings_sold]
    say: "The only great thing that ever happened to me, gift-wrapped? I'd want the east wing, to begin again in. Or tell me what on earth this family did to that man."
    why: "I've only just got them, darling. I haven't finished being astonished."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "I know what was done to his father now, and it's spoiling my view of them. I might. I'd want something left to stand in, the east wing, say."
      - when: [flag.release_pinned]
        say: "When we've a paper that would flatten him? Then I want the east wing, to begin again in. Nothing else will do, not now."
  a_quarter_to_him:
    asked: ["Why not let Laszlo have his quarter?", "Could he be a fifth owner?", "Give the man his share and be done", "What if he had a key too?", "what do you think of giving laszlo his quarter", "would a quarter for laszlo really be so awful", "could you stand sharing with him", "does laszlo have a right to a quarter", "should we just give laszlo a key", "could you stand laszlo having a quarter", "would it be so terrible to give laszlo a quarter", "would you give laszlo a quarter"]
    when: [chapter == 6, decision.summons == none]
    say: "Five of us? We can't buy a doormat with four. Besides, he can't have a quarter without its being sawn off, and that's a sale. He may be paid or he may be fought."
    more: "And he'd want a key, and there are only four holes."
  my_keys_down:
    asked: ["Did you believe I would get on the bus?", "I put my keys down on the fountain", "Would you have missed me?", "Sorry I threatened to resign", "did you think id really leave", "would you have minded if i'd got on the bus", "did you think i'd really come with you", "did you think i was actually leaving", "did you think id really get on the bus", "did you think i was really leaving"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "I believed every word. You took off the coat. I hadn't known that it came off. It worked, and I admire it as theatre, and if you ever do it again I shall have you stuffed."
    more: "Marcus was at the gate. Go and be seen by him, doing something permanent."
  parking_meter:
    asked: ["Did you mean it, about the parking meter?", "You told Ines she never loved her", "How could you say that to Ines?", "Do you really think she only kept count?", "did you mean the parking meter thing"]
    when: [chapter >= 6, flag.row_pair == celeste_ines]
    hidden: true
    say: "No. She loved her more usefully than any of us, and she was here, and I came at Easter with a plant. I said it because it scanned. I heard it coming and thought, that's rather good."
    why: "She was there, and I wasn't, and I've never forgiven her for it."
  right_again:
    asked: ["Are the two of you friends again?", "Have you made it up?", "Is the quarrel over?", "Are you and your cousin on speaking terms?", "are you and ines all right now", "have you and felix really made it up"]
    when: [chapter >= 6, (flag.row_hurt == celeste or flag.row_sayer == celeste)]
    say: "No. We pass in doorways like two people carrying sheets of glass."
    versions:
      - when: [flag.row_mended]
        say: "We are. We keep holding doors for each other, it takes ages to get anywhere. I expect I'll be rude again by Easter, but I know now where the floor gives out."
  ran_across:
    asked: ["What made you run across the square?", "I've never seen you move so fast", "You sprinted in those heels", "You apologised in front of the whole bakery", "i didnt know you could run in those shoes"]
    when: [chapter >= 6, flag.row_keys_down, flag.row_sayer == celeste]
    hidden: true
    say: "I saw your keys on the fountain, and I thought, that's two of them, and it's me that's done it. I don't remember the cobbles. I've lost a heel, and I said it all in the wrong order."
    more: "It's the worst performance that I ever gave, and the only one that's worked."
  up_the_tower_today:
    asked: ["Why won't you come down from the tower?", "Are you avoiding the others?", "You've been up here since breakfast", "Is this a sulk?", "are you hiding up here"]
    when: [chapter == 6, not flag.row_mended, flag.row_hurt != celeste]
    say: "I'm keeping out of the way, which is a new medium for me. If I go down I shall say something, and it'll be well put, and we've had enough of that today."
    more: "I've thought of three things already. They're going to waste up here, like pears."
  miss_the_leaver:
    asked: ["Would you miss your cousin, if the bus took them?", "How would you feel with only three of you?", "Could you manage without Ines?", "Don't you want them to stay?", "would you miss ines if she got on that bus"]
    when: [chapter == 6, not flag.row_mended, flag.row_hurt != celeste]
    say: "Horribly. I shouldn't know what size I was without {flag.row_hurt_name} there. I've had all three of them in front of me since I could count, and I count them still, at meals."
    more: "You needn't pass that on. Well, you might."
  real_message_wish:
    asked: ["What do you wish Odile had really said to you?", "What message would you have liked?", "Are you sad that there were no last words for you?", "If she'd sent you one line, what would it be?", "what do you wish gran had really said to you"]
    when: [chapter >= 6, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "\"Come here and look at this.\" That's all. It's what she said when she'd found something, and she didn't say it to everybody."
    more: "Felix's was kinder. I ought to have known."
  ever_apologised:
    asked: ["Have you ever really said sorry to anyone?", "Are you any good at apologies?", "When did you last beg somebody's pardon?", "Do you know how to admit you're wrong?", "have you ever properly apologised to anyone"]
    when: [chapter >= 6]
    say: "I've given several, and they were very well received. But I always seem to finish with the other person comforting me. I believe that the real kind is shorter."
    why: "I can't bear to be in the wrong without making something of it."
    versions:
      - when: [flag.row_sayer == celeste, flag.row_mended]
        say: "Once, now. It had no shape at all, and my nose ran. All the earlier ones were recitals."
  sandpaper_note:
    asked: ["Did you read the note that Dex brought?", "He wrote it on sandpaper", "What did his letter say?", "Have you kept what he wrote?", "did you read the sandpaper", "did you read what he wrote on the sandpaper", "he wrote sorry on sandpaper, what more do you want"]
    when: [chapter >= 6, flag.row_pair == celeste_dex, flag.row_token == note]
    hidden: true
    say: "I read it afterwards, when there was nobody to see me. Carpenter's pencil, and he'd had two goes at \"sorry\". I'd have liked him to come without anything to hold. It has taken the skin off my thumb."
    more: "The second go is spelled right. I prefer the first."
  sandwich_brought:
    asked: ["What was wrong with the bacon sandwich?", "What should he have brought instead?", "Wasn't it kind of him to cook?", "The peace offering was my idea", "what should dex have said instead of bringing a sandwich"]
    when: [chapter >= 6, flag.row_hurt == celeste, flag.row_token == sandwich]
    hidden: true
    say: "It was a prop, darling. I know a prop, I've hidden behind enough. He'd only to walk in with his hands hanging down and ask me something that he really wanted to know."
    more: "He'd cut it corner to corner. He never does that. I very nearly gave in."
  letter_or_wall:
    asked: ["Was it worth leaving the paintings under a blanket?", "Why wouldn't you write to Laszlo about the pictures?", "Your pride put them back in the dark", "Do you regret January's deadlock?", "was one letter to laszlo really worse than putting them back in the wall", "do you regret voting to put the paintings back", "have you looked under the blanket lately"]
    when: [chapter >= 6, decision.paintings == deadlock]
    hidden: true
    say: "No, it wasn't worth it. At the table it felt like a principle, and next morning it was forty-one masterpieces under a blanket. I sweep round the long way, so as not to meet the storeroom."
    more: "It isn't even a good blanket."
  chair_if_gone:
    asked: ["Who takes the chair if you go?", "Who would run the meetings without you?", "You can't resign, you're in charge", "Will you name a successor?", "who gets the chair if you leave", "who gets the chair if you go"]
    when: [chapter == 6, flag.row_hurt == celeste, decision.ground_rules == chair]
    hidden: true
    say: "Nobody. They can put it back against the wall and look at it. It took four votes to get me into it, and it would take four to seat anyone else, and I shouldn't be there."
  not_followed:
    asked: ["I'm sorry that I didn't come after you at breakfast", "I let you walk out alone", "I ought to have followed you", "Somebody should have stopped you in the passage", "i should have gone after you this morning", "i should have come after you at breakfast", "should i have come after you at breakfast"]
    when: [chapter == 6, flag.row_hurt == celeste, flag.row_went != hurt]
    hidden: true
    say: "I did go rather slowly down the passage. I stopped and looked at a barometer. Never mind, you had three others bleeding, and you've come now."
    why: "One always thinks that there'll be footsteps."
  impression_hurt:
    asked: ["Did you know that Felix does an impression of you?", "He says Odile used to ask for it", "Does it hurt, being mimicked?", "He does your hands", "did you know she asked felix to do you"]
    when: [chapter >= 6, flag.row_pair == celeste_felix]
    hidden: true
    say: "I knew that he did Bezalel. It hadn't occurred to me that I was in the repertoire. I could bear Felix. It's her asking for it. I keep seeing her laugh, and I don't know where to put my hands."
    why: "I never made her laugh, you see. Not on purpose."
    versions:
      - when: [flag.row_mended]
        say: "I've had it out with him. I may ask to see it one day, when I'm very old and there's nothing else on."
  court_hat:
    asked: ["What will you wear to court?", "Tell me about the hat", "Have you chosen your outfit for the judge?", "Veil or no veil?", "describe the hat"]
    when: [chapter == 6, decision.summons == none]
    say: "Black straw, rather wide. It says bereaved, but not beaten. There's a veil, on which I've taken advice."
    why: "If I'm to be cross-examined I want something to look out from under."
  surety_dresses:
    asked: ["Would you stake your own money on the case?", "Would you sell your dresses for the lawyers?", "Ines wants a surety from you", "Will you put up fifteen hundred dollars?"]
    when: [chapter == 6, decision.summons == none]
    say: "It isn't lying about in money, you know. It's hanging up. If Ines must have it she must, but I'll go into that vote in a very bad temper and come out of it in a cardigan."
    why: "They're what I have instead of references."
  clause_no_wrong:
    asked: ["Why must Laszlo sign that Odile did no wrong?", "Why do you care so much about her good name?", "Would paying him be an admission?", "What's so shameful about climbing down?"]
    when: [chapter == 6, decision.summons == none]
    say: "Because if we pay, it says that she stole it, and she isn't here to be rude back. I've modelled myself on that woman. I can't have her turn out to be a fake at my age."
    more: "It need only be one line. He can cross his fingers."
  wing_of_her_own:
    asked: ["Why do you want the east wing?", "What would you do with the small galleries?", "Dex sleeps in that wing", "Would a wing of your own satisfy you?"]
    when: [chapter == 6, decision.summons == none]
    say: "Because it would be mine, and one could see that it was. No ladders, and nobody's sandwiches. I do know who'd have to move out. I try to think about the paint."
    more: "The colour of a pigeon, just under the chin."

  would_have_gone_6:
    asked: ["Did you seriously mean to leave us?", "Was the suitcase a bluff?", "Are you staying after all?", "So you're not off any more?", "would you really have got on the bus", "are you still getting the six oclock bus"]
    when: ["chapter >= 6", "flag.row_hurt == celeste"]
    say: "I mean it at present. I've never had to follow an exit through before, and I'm rather frightened that nobody will stop me."
    why: "One can't say a thing like that in a kitchen and then come down for tea."
    versions:
      - when: ["flag.row_mended"]
        say: "I'm staying. But I should have got on, you know, out of sheer good manners to the scene, and cried as far as the trains. I'm very glad to have been interrupted."
      - when: ["chapter >= 7"]
        say: "I meant it when I packed. Then there was the form, and then it was Saturday. I haven't said that I'm staying. I've merely not gone."
  destination_6:
    asked: ["Had you anywhere to go, with that suitcase?", "Who would have put you up?", "What was the plan once you got off the bus?", "Where would you sleep?", "where were you going to go", "where will you go", "where would you even have gone", "where would you go from here"]
    when: ["chapter >= 6", "flag.row_hurt == celeste"]
    say: "Nowhere, darling. I went through four hundred people while I was folding, and there wasn't one whom I could arrive at. A station hotel, I suppose, until it got expensive."
    why: "They'd all be thrilled to see me for lunch. It's the suitcase that they'd mind."
  what_he_said_6:
    asked: ["What did he say that made you unpack?", "Was it a good apology?", "Did you accept his sorry?", "How did he talk you round?", "what did dex say to you just now, i couldnt follow it", "did dex's apology count, even in the wrong order"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_mended"]
    hidden: true
    say: "It was a shambles, and it counted. There wasn't a sentence in it that one could have used again. He hadn't meant it, and he wanted me here. I'd have distrusted anything better made."
    more: "I've been given some lovely apologies in my time, and I can't remember who by."
  apology_failed_6:
    asked: ["Why did you turn down his apology?", "He did try, in the storeroom", "Wasn't sorry enough?", "Why did you shut the suitcase on him?", "what was wrong with his apology"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_refused", "not flag.row_mended"]
    say: "I could see the rehearsal, darling. It was all about what he had to get through. I stood among those horses waiting to be asked one real question, and be listened to."
    why: "I know when I'm being handled. I do it myself."
    versions:
      - when: ["flag.row_struck"]
        say: "The question was right. It very nearly had me. But there was so much business round it that I'd time to remember I was being watched, and down came the lid."
  sided_with_him_6:
    asked: ["I'm sorry that I backed him against you", "I was wrong to say he had a point", "I egged him on, didn't I?", "I should have stood up for you in the kitchen", "I shouldn't have sided with dex at breakfast", "i shouldnt have said dex had a point", "i shouldnt have taken his side at breakfast"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_sided == sayer"]
    hidden: true
    say: "It was like being bitten by the hatstand. He did have a point, that's what was so unkind of you. But you didn't know what he had in the wings. It's handsome of you to come round."
    why: "I had always assumed that you were privately mine. I expect we all do."
  word_with_marcus_6:
    asked: ["What were you and Marcus talking about?", "I saw you with the gardener just now", "Have you been confiding in Marcus?", "Did Marcus have anything to tell you?", "what did you say to marcus earlier"]
    when: ["chapter == 6"]
    say: "Nothing that would print. I go and say something enormous near him, and he says \"I dare say\", and I come away a size smaller. He looks wretched today. He's seen a suitcase before."
  which_way_up_6:
    asked: ["Which way up should this picture hang?", "I can't tell the top from the bottom", "Where would you put this one?", "I need your judgement on hanging something", "Is it upside down?", "which way up would you hang the snowy one", "which way up does this picture go, i honestly can't tell", "which way up do you think number twelve looks best, and why"]
    when: ["chapter >= 6"]
    say: "Do you really not know? (Her voice drops, and goes quite plain.) Find where the light comes from, and put that at the top. Then the weight sits. Then lower than you'd think. If it's a bell, she'll tell you herself."
    more: "Nobody ever asks. They say that I'm marvellous, and get out the hammer."
  best_tibor_6:
    asked: ["Which of Tibor's pictures is the finest?", "Pick one bell out of the forty-one", "Have you a favourite among his canvases?", "Which would you save from a fire?", "which of tibors paintings do you honestly think is the best", "which of the bell paintings is the best, in your opinion", "which picture in the house would you save from a fire"]
    when: ["chapter >= 6"]
    say: "Twelve is the one that makes you cry, so I distrust it. The best is the snow. He's left the canvas bare for it, and painted only what it's lying on. One has to be very sure, or very poor."
    more: "Thank you for waiting to the end. That was the whole of my opinion."
  simply_cruel_6:
    asked: ["Was Odile heartless to her brother?", "You called her simply cruel", "There must have been more to her than spite", "Do you hate her for Tibor?", "do you really think odile was cruel", "i dont think odile was simply cruel", "do you really think she was just cruel", "do you really think odile was just cruel", "Do you still think that Odile was heartless?", "Your grandmother was sorry all her life", "Are you ashamed of having modelled yourself on her?", "There was more to her than that vote", "she wasnt simply cruel you know", "do you really think odile was simply cruel?", "have you been copying her all this time"]
    when: [chapter >= 6]
    say: "She did a cruel thing, I think, and then couldn't go first. I should adore a plain villain, because then I could stop. But villains don't keep the apron."
    why: "I say things at the size that I feel them. They go down overnight."
    versions:
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "Not simply. She did one cruel thing, quickly, and was sorry for fifty years, slowly. I copied the quick part, from eleven on. I'm trying to get the hang of the other."
        why: "She was right, and she won. That's far worse to be descended from."
  copying_her_6:
    asked: ["What have you borrowed from Odile's manner?", "Have you really modelled yourself on your grandmother?", "Which bits of you are hers?", "You've been imitating her since you were eleven", "what have you been copying from her", "what did you copy from her", "what exactly have you been copying since you were eleven", "what did you copy from her when you were eleven"]
    when: ["chapter >= 6"]
    say: "The way of coming into a room. The pause before \"No.\" Never explaining, and never going after anybody. I took that one for style, and I begin to think that it was the thing that was wrong with her."
    why: "She was the only person I'd ever seen who didn't need to be liked. I thought that one could pick it up."
  dont_go_dull_6:
    asked: ["The house would be dull without you", "It'll be so quiet if you leave", "I'd have nobody to quarrel with", "We'd be lost with you gone", "i miss you already and youre only at the bus stop", "this place would be awfully dull without you", "who am i meant to argue with if you go"]
    when: ["chapter == 6", "flag.row_hurt == celeste", "not flag.row_mended"]
    say: "It would be a morgue, and Ines would love it. That's sweet of you. But it's what one says about a parrot, darling. I'd like to be missed for something that I'd said."
    why: "I've been good value for thirty-two years. It's tiring, and nobody takes notes."
  glad_she_stayed_6:
    asked: ["I'm glad that you stayed", "It's good to have you back indoors", "Thank goodness you unpacked", "What a relief that you're still here", "i'm so glad you didnt get on that bus"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_mended"]
    hidden: true
    say: "So am I. Don't look at me, I haven't got a face ready for it. I went into the hall afterwards and touched the table, like somebody home from a war."
    more: "I've hung everything up again. I did it very slowly, so as to feel it."
  smiths_speech_6:
    asked: ["How did you take Bezalel's confession about the wall?", "The smith actually made a speech", "Were you surprised that he'd laid those bricks?", "Wasn't Bezalel good?", "what did you make of bezalels speech"]
    when: ["chapter >= 6", "came_clean.bezalel"]
    hidden: true
    say: "Four sentences, and I had to sit down. He'd kept that for seventeen years, and he put it on the floor in front of us like a dog with a hare. I'd have needed an interval."
    more: "I've been through it since, looking for something to cut. There's nothing."
  called_thief_6:
    asked: ["Does it still hurt that I named you over number twelve?", "I'm sorry I accused you of stealing the picture", "Nobody stood up for you in the storeroom", "You never were a picture thief", "are you still sore about being called a thief", "are you still angry that i called you a thief", "are you still hurt that i called you a thief"]
    when: ["chapter >= 6", "flag.twelve_wronged == celeste"]
    hidden: true
    say: "Yes, it does. I'd told the plain truth for once, and not one of them said \"Don't be absurd.\" I could see them all thinking how like me it would be. It helps that you've mentioned it."
    why: "One likes to be thought capable of anything, until one is."
  little_grey_6:
    asked: ["What should hang inside the front door?", "Why that small grey picture?", "What would you put by the entrance?", "Why lower than I'd think?", "why the little grey one inside the door", "which is the little grey one"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_mended", "(flag.row_struck and not flag.row_refused) or flag.row_said_at_table"]
    hidden: true
    say: "The little grey one, low down. People come in out of the rain looking at their feet, and a big picture shouts at them. That one's just there when they look up, and they've started before they know it."
    more: "I've known for twenty years. It had never come up."
  ate_sandwich_6:
    asked: ["What became of the sandwich that he brought you?", "Was the bacon any good?", "Did you have a bite of his peace offering?", "I hope that sandwich wasn't wasted", "did you eat the bacon sandwich"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_token == sandwich"]
    hidden: true
    say: "I put it on the rack with the horses, to show what I thought of it. Then everybody went away, and I'd had no breakfast. It was perfectly cold, and I ate the lot."
    more: "Even the crusts. I stood with my back to the door."
  after_easter_6:
    asked: ["Why did you stay away after Easter?", "You hardly visited that last summer", "Odile missed you, you know", "What kept you from coming down?", "why didnt you come down after easter"]
    when: ["chapter >= 6"]
    say: "She'd got small, and I didn't want to see it. I was always coming the next weekend, with something to tell her. I thought that so long as I hadn't been, there was plenty of time. Then it was September, and a rota."
    why: "I can do anything but sit quietly in a room. It was all that was wanted."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "I had reasons. You shan't have them."
  working_voice_6:
    asked: ["I like you when you aren't performing", "That plain voice suits you", "You're nicer without the arms", "You should talk quietly more often", "i like your working voice better"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "flag.row_mended", "(flag.row_struck and not flag.row_refused) or flag.row_said_at_table"]
    hidden: true
    say: "That's the one I think in. I didn't know that it carried. I can't do it for long, it's like going out without a coat, but you may have it now and then, about pictures."
    why: "It has nothing on it, you see. If somebody's rude to that one, it's me that they've been rude to."
  top_step_6:
    asked: ["What did you so nearly tell them in the tower?", "You had your foot on the stairs and turned round", "What stopped you, up there?", "You almost got it out", "you stopped on the top step, what were you about to say"]
    when: ["chapter >= 6", "variant.celeste == sacked", "(secret.celeste == confessed or secret.celeste == exposed)", "played.celeste_private_view"]
    hidden: true
    say: "\"Mine.\" That it was my show, and my hundred and ninety thousand, and that I live here. It was quite ready. Then I saw how sorry they were all going to be, and my legs went."
    why: "I can stand being shouted at. It's the head on one side."
    versions:
      - when: ["(came_clean.celeste or secret.celeste == exposed)"]
        say: "That it was my show, and my hundred and ninety thousand, and my toothbrush. Well, they have it now. It was the pity that I was afraid of, and I was quite right."
  name_on_gate_6:
    asked: ["Why must VARGA stay over the gate?", "What's so important about five iron letters?", "Would you sell if the name were kept?", "It's only a sign", "why does the name over the gate matter so much", "you'd matter even without your name over the gate"]
    when: ["chapter == 6"]
    say: "Because otherwise in ten years it's The Belfry, and nobody will know that we were here. Two centuries, and her, and me. If it must be sold, I want people to have to say us to the taxi."
    why: "I don't believe that a thing has happened unless it's written up somewhere."
  was_he_robbed_6:
    asked: ["Was Tibor cheated of his quarter?", "Did the family steal from Laszlo's father?", "Is there anything in this talk of robbery?", "Did Odile take what was his?", "do you think tibor was robbed", "was uncle robbed do you think"]
    when: ["chapter >= 6"]
    say: "I don't know, and I shout so as not to wonder. A man doesn't paint one bell for forty years because he was fairly treated. But robbed is Laszlo's word. Marcus was there."
    why: "If he was, she did it, and I'm not ready."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed, not flag.release_out]
        say: "He was outvoted, in his shirtsleeves, by his sisters. What became of the quarter I don't know. I should have called it robbery myself, and at some length."
      - when: [flag.release_out]
        say: "Not robbed. He signed, it's there in ink. He was only made to feel that he might as well, and there's no court for that."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "He was outvoted, in his shirtsleeves, by his sisters. I believe that it's perfectly legal. I should have called it robbery myself, and at some length."
  source_pad_6:
    asked: ["Who pencilled on Felix's message pad?", "Was that your writing by the kettle?", "Somebody has annotated his note", "Did you see that he's fond of us?", "Are you the one who wrote Source? on Felix's pad?"]
    when: ["chapter >= 6", "played.felix_takes_a_message"]
    hidden: true
    say: "In pencil? Darling, I've never written anything that could be rubbed out. That's Ines. I only read it, and had to go and look at the dresser."
  why_sing_6:
    asked: ["Were you pleased when you saw the release?", "You sounded very cheerful overhead", "Did Tibor's paper make your day?", "I heard you celebrating"]
    when: ["chapter >= 6", "flag.release_pinned", "chose.the_packet.what_now != pin"]
    hidden: true
    say: "I kissed it. I'd been frightened since the postman, and there it was, with two witnesses. I was happy for quite five minutes, and then I remembered the pencil."
  gone_over_6:
    asked: ["Do you think me a traitor for being civil to Laszlo?", "I haven't changed sides", "You asked whose caretaker I was", "Are you cross about my letter to him?", "do you still think ive gone over to laszlo"]
    when: ["chapter >= 6", "term.word_to_laszlo == kept or term.word_to_laszlo == owed or term.word_to_laszlo == agreed or flag.told_laszlo_of_bells or flag.laszlo_shown"]
    hidden: true
    say: "I did think so, and I enjoyed it. But a real traitor would have got something out of it. You're sorry for him, that's all, and I wish that you'd picked somebody with fewer lawyers."
    why: "If you start seeing his side, I may, and I'm the only one holding the gate."
  threw_heron_6:
    asked: ["Do you regret bringing up the heron at breakfast?", "That was a low blow, about the drawing", "You used his secret against him", "Was it fair to drag the bird in?", "are you sorry you threw the heron at him"]
    when: ["chapter >= 6", "flag.row_pair == celeste_dex", "flag.row_dex_did"]
    hidden: true
    say: "Yes. It was over, and I'd kept it, like string. I saw his face shut. I don't say that I deserved what came next, but I did ring for it."
    why: "I was frightened, and it was the nearest thing with a point on it."
  dex_and_her_6:
    asked: ["How are you and Dex, since the roof?", "Have you two got over that scene on the slates?", "Did the shouting up there clear the air?", "Are you speaking to him after the skylight?", "you and dex ok after the roof"]
    when: ["chapter >= 6", "played.dex_on_the_roof"]
    say: "We haven't referred to it. I said a great deal, and he went off without saying whatever it was. I listen for the gate rather more than I did."
    more: "It gives a particular click for his entrances. He would oil it, so he has only himself to blame."
    versions:
      - when: ["flag.row_pair == celeste_dex", "not flag.row_mended"]
        say: "The roof is the least of it, darling. There's been a breakfast."
      - when: ["flag.dex_wound"]
        say: "No. He said that I'd sold it, really, and he only carried it over. I keep finding that it's true in a new place. We're very polite."
      - when: ["came_clean.dex"]
        say: "Better than we've been since he was six. I said my worst and he stayed for it, and then he said his. I've ruined a skirt, and I don't grudge it."
  regret_sale_6:
    asked: ["Are you sorry that the paintings were sold?", "Do you miss the bells that went?", "Should we have kept them all?", "You put your hand up for the sale", "regret selling them?", "do you regret selling the paintings"]
    when: ["chapter >= 6", "decision.paintings == auction or decision.paintings == sell_six"]
    hidden: true
    say: "Every time that I pass the storeroom. It was one work, and I knew that, and I put up my hand. The money was wanted. I shall be saying so in that voice for the rest of my life."
    why: "I'm the only one of us who knew exactly what we were doing."
  waterfall_6:
    asked: ["What's this about a waterfall in the hall?", "Was that arithmetic on your cuff?", "Have you taken to costing things?", "You've settled for a picture of one?", "whats this waterfall now", "look at you doing sums"]
    when: ["chapter >= 6", "played.celeste_costs_it"]
    hidden: true
    say: "It was to come down the far wall, forty feet. Then I multiplied it, on my cuff, and it turned into a picture of a waterfall. I do that now. It's like having a small Ines in one's sleeve."
    why: "I've had one lake, darling. One learns."
  hid_upstairs_6:
    asked: ["Why did you shut yourself in the tower after the row?", "Where did you vanish to after breakfast?", "You kept well out of it", "Were you sulking up there?", "why were you hiding upstairs this morning", "why were you hiding in the tower all morning"]
    when: ["chapter == 6", "flag.row_mended", "flag.row_hurt != celeste"]
    say: "I was keeping my mouth somewhere safe. One more well-turned remark and we'd have had two suitcases. I watched the yard from the window until it was time to come down."
  buy_heron_6:
    asked: ["Ought we to get the heron back from Quill?", "Is her drawing worth ransoming?", "Would you pay to have the bird home?", "What would Quill want for it?", "should we buy the bird back"]
    when: ["chapter >= 6", "variant.dex == sold", "(came_clean.dex or secret.dex == exposed)"]
    hidden: true
    say: "Of course we should, it's the best thing she did. Quill will want more than he gave, and Ines will say that we've lawyers to feed. Go and ask him, and try to look as if you didn't care for birds."
    versions:
      - when: ["flag.heron_home"]
        say: "It's home, darling, go and look. I go in most days, and it's as ungrateful as ever."
  twelve_coming_home_6:
    asked: ["Number twelve is coming back to us", "Marcus is to have the one with the broom", "We've rescued one from the saleroom", "Did you hear about the underbidder?", "we're getting the little one with the people back"]
    when: ["chapter >= 6", "decision.paintings == auction", "flag.twelve_home"]
    hidden: true
    say: "Twelve? Oh. (She sits down.) And to Marcus, who'll hang it too high, over a bed, in the dark. It's the only right place for it. Tell him that I shan't say a word."
    why: "He's the only person living who remembers what she was shouting."
  like_tibor_6:
    asked: ["Aren't you leaving just as Tibor did?", "This is history repeating itself", "He went off with one bag too", "Do you want to be gone fifty years?", "arent you doing exactly what tibor did"]
    when: ["chapter == 6", "flag.row_hurt == celeste", "not flag.row_mended"]
    say: "That's a filthy thing to say, and I'd thought of it. I suppose that he went slowly too, and listened for the door. But I can't turn round by myself, darling. It doesn't run in the family."
    more: "Somebody has only to cross a square. It can't be forty yards."
  blocked_again_6:
    asked: ["I'm sorry that I stood in the storeroom doorway", "I didn't mean to trap you among the suitcases", "Did you mind my barring the way?", "I keep getting between you and the exit"]
    when: ["chapter >= 6", "flag.row_hurt == celeste", "chose.apology_delivery.wobble == block"]
    hidden: true
    say: "You do make a very good door. I didn't mind for myself; I had no intention of leaving before I'd been apologised to. It's only that it made three of us, and three is an audience."
  spotted_heron_6:
    asked: ["You picked out Dex's best heron, so you can see", "You knew that his drawing was good at a glance", "Doesn't the heron prove your eye?", "Sixty-one tries, and you chose the right one", "if you've no eye how come you spotted number sixty one"]
    when: [chapter >= 6, variant.dex == ruined, played.dex_private_view, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I did, didn't I? I took it for hers, which is a howler. But I said that it was good, and it is, and nobody had told me. I hadn't thought of that as evidence. Twenty-one years, and I've a second opinion."
  coats_thanks_6:
    asked: ["Thank you for giving up Odile's coats", "That was a real sacrifice, the wardrobe", "You were never thanked for what went to the aunts", "I know what those coats meant", "thank you for the coats. there, somebody's said it"]
    when: ["chapter >= 6", "term.odiles_coats == agreed"]
    hidden: true
    say: "(She is quiet for a moment.) Well. That's all that I wanted, and now I've nothing to bring up. They smelled of her, you know. You're the first to say it."
    more: "I'd been so looking forward to being unappreciated."
  four_inches_6:
    asked: ["I had Bezalel cut down the snow picture", "One of the six was trimmed to fit an alcove", "We lost the strip with his initials", "Was it vandalism, for six hundred dollars?", "i let them saw four inches off a tibor. thoughts?", "i let them cut the snowy one and i feel sick about it"]
    when: ["chapter >= 6", "chose.four_inches.answer == cut"]
    hidden: true
    say: "Off the bottom? That's where she stands. She'll be floating now, for ever, in an alcove. I don't want to discuss it, darling, I want to lie down. Was it at least straight?"
    why: "Four inches is the whole of my profession."
  felix_phones_6:
    asked: ["Is Felix making your telephone calls for you?", "What did Felix give you for your vote on the six?", "Has he kept his bargain about the phoning?", "You've got yourself a secretary", "is felix really doing all your phoning till easter"]
    when: ["chapter >= 6", "decision.paintings == sell_six"]
    hidden: true
    say: "He offers me such things, and I never hold him to them. He's very good when he does. People whom I meant to be cold to keep asking us both to lunch."
  hide_case_6:
    asked: ["Shall I lose your suitcase for you?", "I could give you a reason to miss the bus", "What if your luggage went missing?", "Let me carry that back indoors", "shall i hide your suitcase so you've got an excuse"]
    when: ["chapter == 6", "flag.row_hurt == celeste", "not flag.row_mended"]
    say: "You're a dear, and I had thought of spraining something. But then I'd have stayed because of a suitcase. I want to be fetched, darling, by the person who did it."
    why: "I'd never know, otherwise. I'd be here for fifty years on a technicality."
  pay_in_full_6:
    asked: ["Why not pay Laszlo and be done?", "Would you write him a cheque?", "Is eighteen thousand too much for peace?", "Just buy him off"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Pay him for our own house? I'd sooner burn it in the yard, where people could watch. If it has to be, he signs that she did no wrong, or else I have the east wing and am too busy to mind."
    why: "A cheque says that she stole it."
  minutes_threat_6:
    asked: ["Do you really want the insult put in the minutes?", "Would it help to have it read out?", "Must he sign what he said?", "Is humiliating him your price?"]
    when: ["chapter == 6", "flag.row_hurt == celeste", "not flag.row_mended"]
    hidden: true
    say: "I'd sign, after that. I should hate it, and so would he, and we'd never be rid of it. It's what I'll take if nobody can think of anything better, and I do wish that somebody would."
    why: "If I can't have it unsaid, I want it at least to have happened."
  impression_why_6:
    asked: ["Does it help to know why Odile asked for the impression?", "She had Felix do you because she missed you", "He left that part off", "So she wasn't laughing at you"]
    when: ["chapter >= 6", "flag.row_pair == celeste_felix", "flag.row_mended", "not flag.row_said_at_table", "not flag.row_keys_down"]
    hidden: true
    say: "She wanted me in the room, and had to make do with Felix. I'd have given anything to know it in the summer. I would have come, you know. I think that I would."
    more: "I'd have done it far better than he does, too. I have the height."
  drew_fire_6:
    asked: ["Do you mind that I've been steering the votes?", "I did go round beforehand, every time", "You were very rude about me at breakfast", "Do you feel managed?"]
    when: ["chapter >= 6", "chose.friday_row.rising == draw_fire"]
    hidden: true
    say: "Of course I mind. I'd thought that I was having my own way. But it's beautifully done, and if you stopped we shouldn't get a doormat bought. Only be less visible, darling."
    more: "I've been going back through my victories, and you're in the corner of every one, with a tray."

  against_hanging_6:
    asked: ["Why wouldn't you agree to hang the bells?", "You blocked the plan for the pictures", "Why did you hold out in January?", "We could have had them on a wall by now", "why did you vote against hanging them"]
    when: ["chapter >= 6", "decision.paintings == deadlock"]
    hidden: true
    say: "I wanted them to have everything, darling, and we each wanted something, and there were never four hands up at once. One thinks that there'll be another vote in the morning. There was a blanket."
    why: "I'd only ever have the one great thing to show, and I was terrified of showing it small."
  ines_after_twelve_6:
    asked: ["Have you and Ines talked about the missing picture?", "What passed between you two once it was returned?", "Did you have it out with her over the theft?", "Was anything said afterwards about who took twelve?", "what did you and ines say to each other after number twelve came back"]
    when: ["chapter >= 6"]
    hidden: true
    say: "We said that it was a mercy it was dry. Then we both looked at it for some time, and she asked if I'd finished with the torch. In this family that's a full and frank exchange."
    more: "There's more to be said, and we're each waiting for the other to be ill."
  nobody_to_win_6:
    asked: ["Why did Odile want none of you to win?", "She arranged it so that no one could be beaten", "How do you feel about never being able to outvote them?", "She didn't want a winner this time", "what does it mean to you that she didnt want anyone to win"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I took it for an insult, in October. I thought that she didn't trust me with the place. But I should have won, you know, most evenings, and I've now seen what's left of a kitchen afterwards."
    why: "She knew what I'm like. She had the original."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "It means that she'd tried winning, once, and had fifty years to look at it. And she saw me coming along behind, doing the voice. I think that it's the only present she ever chose for me herself."
  please_letter_6:
    asked: ["What happened to the letter that you wrote to Laszlo?", "I'm sorry that you had to beg him", "Did he reply to your invitation?", "Why does it cost you so much to say please?", "He passed your note to his solicitor", "why is writing please to laszlo so hard", "did he ever answer your letter", "what did you put in your letter to laszlo", "how did it feel when he gave your letter to his lawyer", "sorry about the letter to laszlo"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I've never written to him, and I don't propose to begin. It would have to have \"please\" in it, and he'd show it to people. If anybody has been writing to Laszlo, it wasn't on my paper."
    why: "If one asks nicely, one can be refused. I've always preferred to announce."
    versions:
      - when: [decision.relatives == fight, term.laszlo_first != agreed]
        say: "The one daring him to sue? He seems to have read it, darling. There wasn't a \"please\" in it anywhere, and I thought at the time that that was its strength."
        why: "If one asks nicely, one can be refused. I've always preferred to announce."
      - when: [term.laszlo_first == agreed]
        say: "\"Do please come and see them first.\" Nine drafts! He never answered, he donated it to his lawyer, and I expect that it's been catalogued. I'd never crawled before, and I did think that it would be noticed."
        why: "If one says please, one can be refused. I'd always suspected it."
  one_minute_6:
    asked: ["Why did Laszlo leave the storeroom so quickly?", "He hardly glanced at the pictures", "What did you make of his private view?", "He never got past the door", "why did laszlo only look for a minute"]
    when: ["chapter >= 6", "term.laszlo_first == agreed"]
    hidden: true
    say: "I was livid. All that crawling, for sixty seconds! Then the summons told us whose son he is. I don't suppose that he was looking at paintings, darling. I think that a minute was all he could stand up for."
    more: "A man like that doesn't forget an umbrella."
  her_voice_gone_6:
    asked: ["Do you mind that the answering machine was wiped?", "We've lost the only recording of Odile", "I can't hear her on the telephone any more", "The power cut took her greeting", "her voice has gone off the answering machine"]
    when: ["chapter >= 6", "played.answering_machine"]
    hidden: true
    say: "I know. I never once let it finish, I always talked over the end, and now I can't think how it went. Be nice to Felix. He used to ring it up."
    more: "I can do the pause before she spoke. It isn't much use by itself."
  fetch_back_6:
    asked: ["Would you ask your cousin to stay?", "Go and tell her that she's wanted", "It would mean a great deal, coming from you", "Can't you talk them off that bus?", "Say that you need her here", "can you talk ines out of leaving", "would you ask her to stay? it would mean a lot from you", "ines needs to hear that you want her here", "maybe tell ines you need her"]
    when: ["chapter == 6", "flag.row_hurt != celeste"]
    hidden: true
    say: "I do want {flag.row_hurt_name} here, dreadfully. But I should make a speech of it, and mine isn't the voice that's being listened for. It has to be {flag.row_sayer_name}, or else you, at the table, in very short words."
    why: "When I say that I need somebody it sounds as if I had a wardrobe to move."
    versions:
      - when: ["flag.row_mended"]
        say: "{flag.row_hurt_name} is staying, thank heaven, and I ought to say that I'm glad. I've got as far as the door twice. Give me until I can do it without my arms."
      - when: ["flag.row_sayer == celeste"]
        say: "I want her to stay more than I've ever wanted anything, and it has to be me who says so. Only I'll make a speech of it. Don't let me go in there cold."
  show_going_6:
    asked: ["Is the show of bell paintings a success?", "Are people coming to see the forty-one?", "How have the crowds taken to Tibor?", "Are you pleased with the hang?", "how is the exhibition going"]
    when: ["chapter >= 6"]
    hidden: true
    say: "There isn't one, darling. It wasn't voted. I go round it most nights at about four, and it's doing wonderfully."
    versions:
      - when: ["decision.paintings == exhibit"]
        say: "They walk round once, and go out and look at Agnes, and come in and walk round again. Nobody told them to. It's the best thing that I've ever done, and all I did was get out of the way."
        more: "Marcus comes in by the back gate now. I have noticed that."
  spoken_since_6:
    asked: ["Have you talked to any of them since breakfast?", "Have you been to see Dex yet?", "Did you go and find Ines afterwards?", "Are you on speaking terms with the others?", "have you spoken to dex since this morning", "have you said anything to ines since"]
    when: ["chapter == 6"]
    hidden: true
    say: "Not a word to either of them. I've been out on the landing twice, with my face arranged, and gone back in. Whatever I said would be taken down and carried to the other one."
    more: "You might tell me how they look."
    versions:
      - when: [flag.row_mended, flag.row_hurt == celeste or flag.row_sayer == celeste]
        say: "To the one who mattered, yes, and it has left me with no voice for the rest. We're going about like people in a house with a new baby."
      - when: [flag.row_mended]
        say: "I've asked if anybody wanted the big cup. It's all that I've trusted myself with. We're going about like people in a house with a new baby."
      - when: [flag.row_hurt == celeste or flag.row_sayer == celeste]
        say: "Nothing that's done any good. I know exactly where everybody is in this building, to the yard, and I'm taking great pains to be somewhere else."
  landlady_view_6:
    asked: ["Did I do right by the woman from the north?", "Should Tibor's landlady know who really had his pictures?", "What about the plaque for the nine collectors?", "Do you mind about the loan to his town?", "was i wrong to tell the landlady the truth", "should the landlady be told the truth about the nine collectors"]
    when: ["chapter >= 6", "played.nine_collectors"]
    hidden: true
    say: "I'd have let her have her nine, and thrown in a duchess. But she'd come all night on a coach, and she had noticed the brown paper. I don't believe that there was a nice way to do it."
    versions:
      - when: ["chose.nine_collectors.answer == truth"]
        say: "I'd have lied, darling, beautifully, and we'd have had fifteen hundred dollars and a loan to the north. I was cross for an hour. But it's how Grandmother began, so I suppose that you were right, and I wish you wouldn't be."
      - when: ["chose.nine_collectors.answer == pins"]
        say: "Leave her the nine. He had one thing to be proud of, and it's going on a wall where he lived. I'd have done the same, which you mustn't take as a character reference."
  ines_slept_6:
    asked: ["Had you heard that Ines slept through Odile's death?", "Is it true that she'd gone to bed that night?", "Do you hold it against Ines that she wasn't awake?", "Ines missed the end", "did you know ines was asleep when she died"]
    when: ["chapter >= 6"]
    hidden: true
    say: "We all knew, and nobody would have dreamed of counting it. She'd done four nights running. I was asleep as well, darling, and I hadn't done anything to earn it."
    more: "She has it down as a failure. She would."
  tower_bed_6:
    asked: ["Are you all right by yourself up here?", "Do you spend your nights in the tower?", "Isn't it lonely at the top of those stairs?", "Are you still on that daybed?", "are you still sleeping in the tower", "are you alright up in the tower by yourself"]
    when: ["chapter == 6"]
    hidden: true
    say: "I come up to be out of range, and then I listen for somebody on the stairs. It's perishing and I'm not all right, particularly. Where I put my head at night is not on the tour. Do stay a minute."
    more: "One can see the bus stop from the window. I wish that one couldn't."
    versions:
      - when: ["variant.celeste == sacked", "(secret.celeste == confessed or secret.celeste == exposed)"]
        say: "I'm bearing up, thank you. You know what that daybed has been to me. It's sixty steps from anybody's sympathy, and I've been glad of every one today."
      - when: ["flag.celeste_tenant"]
        say: "I'm the tenant, darling, with a rent book. Daybed, kettle, and a window that shuts. It's lonely at about four, but it's paid for."
      - when: ["flag.celeste_on_sofa"]
        say: "I sleep on Felix's sofa now, folded. I only come up here by day, to be miserable at full length."
  chairs_plan_6:
    asked: ["As the eldest, what do you propose?", "You're in charge, so lead", "What's our strategy for this evening?", "Somebody has to take command", "youre the chair, whats the plan"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Get four people into one room, and then fight. That's the whole plan, and I'm stuck on the first half. It turns out that one can't call a meeting to order when it's behind four doors."
    more: "A paper with Tibor's name on it would be a great help. Do look under things."
    versions:
      - when: [flag.release_pinned, not flag.row_mended]
        say: "Get four people into one room, and then fight. We have the paper, darling. It's only the room that I'm stuck on. One can't call a meeting to order when it's behind four doors."
      - when: [flag.row_mended]
        say: "Fight, darling. We've four hands again, so it only remains to get them all up at once. If you've something better, bring it at eight and let me think that I thought of it."
  pine_look_6:
    asked: ["What do you think of the cheap frames?", "Does pine suit the bells?", "Would iron have looked better?", "They're only stapled", "do the pine frames look alright"]
    when: ["chapter >= 6", "term.no_iron_frames != none"]
    hidden: true
    say: "Pine is what one's buried in, darling. They ought to be in iron, and every one of us knows it. The pictures are good enough to rise above anything, but I can't meet Bezalel's eye."
    why: "He'd bought the bar himself."
    versions:
      - when: [term.no_iron_frames == offered]
        say: "Pine is what one's buried in, darling. It was talked of, and it never got its four hands, and I've been able to meet Bezalel's eye ever since."
  grudge_with_you_6:
    asked: ["Are you holding anything against me?", "I can tell that you're sick of me", "Have I offended you?", "Are we still friends, you and I?", "i know youre fed up with me", "is there anything you still hold against me"]
    when: ["chapter >= 6"]
    hidden: true
    say: "A few things, none of them large. You will go round arranging things, and it's so often me that's arranged. If you know which item it is, say sorry for that one, plainly. I'm much easier than I look."
    more: "You do keep climbing the stairs. I put that on the other side."
  your_letter_out_6:
    asked: ["Do you mind my letter to Laszlo?", "Are you annoyed that I agreed to write to him?", "I promised Felix that I'd tell him about the pictures", "It's only a few pages to an old man", "are you still cross that i'm writing to laszlo"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Nothing was agreed about a letter, darling, so you're not bound to and I'm not obliged to be cross. I shouldn't care for it. He has written to us, and look what it said."
    versions:
      - when: [term.word_to_laszlo == broken]
        say: "It never went, did it? I ought to be crowing. But you promised Felix, and he's still bearing that stamp about like a relic."
      - when: [(term.word_to_laszlo == kept or term.word_to_laszlo == owed or term.word_to_laszlo == agreed)]
        say: "I did ask whose caretaker you were, and I haven't withdrawn it. He sends us a summons and he gets the news from home. But you promised Felix, and I suppose that I'd think less of you if you didn't."
        why: "I'm afraid that you'll be kind to him and it will work."
  owning_up_left_6:
    asked: ["Isn't it your turn to confess?", "The others have come clean, and you haven't", "When will we hear your secret?", "Everybody else has owned up to something", "youre the only one who hasnt owned up yet, you and dex"]
    when: ["chapter >= 6"]
    hidden: true
    say: "It isn't a round of drinks, darling. If I'd anything to say I should want a better house than this. And if you've something in mind, get me alone and say it to my face."
    versions:
      - when: ["(came_clean.celeste or secret.celeste == exposed)"]
        say: "Mine's out, darling, you were there or thereabouts. I've nothing left but my age. Go and look meaningly at somebody else."
      - when: ["secret.celeste == confessed"]
        say: "I know. I've been counting, too. I get as far as clearing my throat, and it turns into a remark. Ask me properly, and come with me, and don't let me be interesting."
  stamp_remark_6:
    asked: ["What was Ines's point about the stamp?", "Why didn't Odile simply post him a letter?", "Eleven cents would have done it", "All that money, and she never wrote", "what did ines mean about an eleven cent stamp"]
    when: ["chapter >= 6", "(flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed))"]
    hidden: true
    say: "That Grandmother bought forty-one paintings sooner than write one letter, and the letter would have cost eleven cents. It's the most terrible piece of art criticism that I ever heard. I've been trying to think of an answer."
    why: "It would have had to begin \"Dear Tibor\", and then she'd have had to go on."
  three_sisters_6:
    asked: ["Which three sisters were there?", "Odile, Magda and who else?", "Name the three girls in order", "Was Grandmother the youngest daughter?", "who was the third sister"]
    when: ["chapter >= 6"]
    say: "In order of appearance, Magda, Ilona and Grandmother, and then Tibor. The first two withdrew to the coast and had aunts. We were always told three girls, and I never asked why there were four keys."
    more: "They're all dead now. Bea is Magda's."
  marcus_forgot_6:
    asked: ["Did Marcus really forget who carried the message?", "He said that somebody took a note up", "Was Marcus telling you everything in the kitchen?", "Do you buy his loss of memory?", "did you believe marcus forgot who took the note"]
    when: ["chapter >= 6", "flag.marcus_balked == excused"]
    hidden: true
    say: "I was too busy being bereaved to notice. But now you say it, he can tell you what the leeks did in 1974. If there's more, I should like it from him, and soon, because I'm hating her on what I've got."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "Not now, obviously. He was handed a way out and he took it, poor man. I'd have taken it with both hands."
  felixs_note_6:
    asked: ["Have you read Felix's note?", "What was in the apology that he wrote out?", "Did you look at his letter?", "Have you kept that bit of paper from Felix?", "did you read what felix wrote you"]
    when: ["chapter >= 6", "flag.row_pair == celeste_felix", "flag.row_token == note"]
    hidden: true
    say: "Afterwards, among the horses. There isn't a joke in it from end to end; I hardly knew the writing. I'd have liked him to come with nothing in his hands, but it's in my bag."
    more: "It says that he's sorry. It doesn't ask if that was all right."
  dreary_saturdays_6:
    asked: ["Did you keep your bargain with Dex?", "You offered to work his weekends for a vote", "Have you done those dreary Saturdays?", "Do you ever pay up on what you promise at the table?", "did you really do dex's saturdays"]
    when: ["chapter >= 6"]
    hidden: true
    say: "One says these things in the heat of a vote, to whoever is nearest, and nobody has ever sent in a bill. I did go and stand near a ladder, one Saturday. He asked if I'd mind doing it somewhere else."
    more: "If he asks, I shall. I've picked out the overall."
  the_julys_6:
    asked: ["What were you like in those Julys?", "Did you wear your hair in plaits?", "I can't picture you as a little girl", "Talk to me about the summer holidays", "tell me about the julys", "did you really have plaits"]
    when: ["chapter >= 6"]
    say: "Two plaits, down to here, and all knees. We came on the bus, and Dex was sick, and she'd be at the gate saying \"Already?\" Then a whole month of being in charge of three people who did as I said."
    more: "I sacrificed them at thirteen, for a production. She acquired one, to tie up a dahlia."
  upside_down_6:
    asked: ["Do you remember the van driver who asked your advice?", "Ines says that a delivery man once made your day", "Somebody asked you which end was the top", "Why did that man with the picture matter?", "do you remember the delivery man with the upside down picture", "Who was the delivery man that Ines mentioned?", "Somebody once asked you about a picture and waited", "Why were you happy until the Thursday?", "Ines remembers a man with a crate", "tell me about the delivery man who asked which way up"]
    when: ["chapter >= 6"]
    hidden: true
    say: "He had a van waiting, and he truly didn't know which way up it went. So I told him, and why, and he stood there until I'd finished. I was happy until about the Thursday."
    why: "He wanted the answer. People so seldom do, they want me to have had my turn."
  critic_ruin_6:
    asked: ["Will the critic do me any harm?", "That man was vile on the telephone", "Is my name going to be in his column?", "He made me spell it", "will that critic ruin me", "that critic was horrible", "What will your critic write about my telephone call?", "Am I going to be in his column?", "Will he make a fool of me?", "Has that pig published yet?", "what will the critic print about me", "what did the critic guy write about me", "what is the critic going to print about me"]
    when: ["chapter >= 6", "term.ring_the_critic != none"]
    hidden: true
    say: "He's a pig, and it ought to have been me that he was a pig to. You'll get one paragraph at worst, and he's read by four hundred people, none of whom will ever need a caretaker. I am sorry."
    more: "I shan't forget it. I forget most things that are done for me."
    versions:
      - when: [term.ring_the_critic != kept]
        say: "Not unless you ring him, darling, and you haven't. Even then it would be one paragraph. He's read by four hundred people, none of whom will ever need a caretaker."
  relief_said_6:
    asked: ["Do you feel better for having told them?", "Is it a weight off, now that you've confessed?", "Are you glad that you spoke up?", "How was it, hearing yourself admit it?", "was it a relief to say it out loud"]
    when: ["chapter >= 6", "came_clean.celeste"]
    hidden: true
    say: "Better, yes. I can leave my bag on a chair and go out of the room. I keep waking at four with nothing to arrange."
    more: "I wouldn't go back. I do miss having been impressive."
  go_easy_felix_6:
    asked: ["Be gentle with Felix, he's putting you up", "He means well with the trays", "Try not to snap at your host", "Felix is only being kind", "dont be too hard on felix about the sofa"]
    when: ["chapter >= 6", "flag.celeste_on_sofa"]
    hidden: true
    say: "I know. He's given me his only good blanket, and I repay him by sighing. It's so hard to be civil to somebody to whom one's grateful. I'll do better. I'll eat the next thing that he brings."
    why: "If he'd only charge me something I could be charming."
  his_name_on_loan_6:
    asked: ["Could the bells be Laszlo's and still hang here?", "Would you put on an exhibition with him?", "Suppose that he owned them and lent them back", "Could you work with Laszlo on his father's pictures?", "what if they hung here with his name on the loan", "could you run a show about tibor with laszlo"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "\"Lent by the artist's son.\" Oh, that's a good label. He'd want them in order of size, and we should fight like cats. But one can't give a thing on condition of keeping it. We'd have to give, and hope."
    more: "And we should all have to be quite clear what we were giving them for. Marcus is."
    versions:
      - when: ["flag.paintings_sold"]
        say: "It would have been a lovely label, \"Lent by the artist's son\". But one wants the whole set for that, and we've been selling. I did say that it was one work."
  drop_venice_6:
    asked: ["Isn't it time that the town heard the truth about you?", "Must we go on pretending about Venice?", "Ines hates keeping up your cover story", "Let's stop fibbing to the bakery", "shall we drop the venice story"]
    when: ["chapter >= 6", "variant.celeste == sacked", "came_clean.celeste"]
    hidden: true
    say: "I'd love to. I've had to learn the name of a hotel. But not on top of the summons, darling, or it will look like a closing-down sale. Let it sink by itself."
    why: "I know that Ines hates it. She says \"Venice\" as if it were a bad cheque."
    versions:
      - when: ["flag.celeste_town_knows"]
        say: "It's dropped, darling. The whole town knows, and has been perfectly sweet, and I may never recover."
  love_in_ines_6:
    asked: ["What is it that you value in Ines?", "Are you happy to have Ines here?", "Say something nice about Ines", "Would you be sorry to lose her?", "what do you love about ines", "are you glad ines is staying"]
    when: ["chapter >= 6"]
    hidden: true
    say: "She listens. She's only waiting for the mistake, but nobody else has ever followed me to the end of a sentence. And she came, when Grandmother wanted somebody, and I sent a plant. Of course I want her here."
    more: "She still swims the way I taught her, with her chin up. It's quite wrong."
  both_scared_6:
    asked: ["Does the summons frighten you?", "I'm as terrified as you are", "You're allowed to be afraid", "You needn't be brave about the court", "it's ok to be scared of the summons, i am too"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Dreadfully. I've been sick with it since the postman. It comes out as hats and war, but it's only that I can't think where I'd be, if I weren't here."
    more: "Stand there a moment. You needn't say anything."
  marmalade_6:
    asked: ["Thank you for staying at the breakfast table", "It was good of you to finish your toast", "That marmalade mattered", "You didn't walk out with the rest", "thank you for passing the marmalade"]
    when: ["chapter == 6", "flag.row_held", "flag.row_hurt != celeste", "flag.row_sayer != celeste"]
    hidden: true
    say: "It was only marmalade, and I've never worked so hard at anything. I had an exit all ready. But you put the rack down in front of me, and there had been two already."
    more: "I can't bear marmalade. I had three slices."
  stood_up_6:
    asked: ["Thank you for calling that remark cheap", "You defended your cousin in the row", "I was glad that you spoke up this morning", "Good for you, telling Dex off", "thanks for standing up for ines at breakfast"]
    when: ["chapter >= 6", "flag.row_hurt != celeste", "flag.row_sayer != celeste", "not flag.row_celeste_backs_sayer"]
    hidden: true
    say: "Well, it was cheap, and I do know the prices. I only wish that I'd said it ten seconds sooner, when it might have been some use to {flag.row_hurt_name}."
    why: "Nobody is to be beastly to them but me."
  folded_photo_6:
    asked: ["Do you know about Odile's folded photograph?", "She kept a snapshot with one side turned back", "Have you seen the old picture from the tower?", "There's somebody hidden in the family photo", "have you seen the photo with the edge folded under"]
    when: ["chapter >= 6", "flag.saw_photograph"]
    hidden: true
    say: "I'd have said that I knew every picture in this house. She never could crop, you know, she thought it cowardly. If she folded somebody under, then she meant to be able to get him out again. Marcus would know."
    versions:
      - when: ["chose.marcus_tells.begin == photograph"]
        say: "You put it down among the mugs, darling, I could hardly miss it. She kept him by her bed, folded under. I'd still have liked some warning."
  halloran_day_6:
    asked: ["Will you tell them about Halloran today?", "Is this the moment to confess about the hall?", "When are the others going to hear about the contract?", "Hadn't you better own up before the vote?", "is today the day for halloran"]
    when: ["chapter == 6", "variant.celeste == sponsor", "(secret.celeste == confessed or secret.celeste == exposed)"]
    hidden: true
    say: "With a summons on the table and nobody fit to be spoken to? It's either the worst day in the year or the only one on which it might pass unnoticed. Ask me properly, and come with me, and stop me if I say \"imagine\"."
    versions:
      - when: ["(came_clean.celeste or secret.celeste == exposed)"]
        say: "They know, darling. I've had my day for Halloran, and I don't propose to revive it."
  wrist_notes_6:
    asked: ["Why do you write on your wrist?", "May the flower club have the hall in June?", "What does the biro on your arm say?", "Did you ask the others about the dahlia show?", "whats written on your wrist today"]
    when: ["chapter >= 6", "variant.celeste == sponsor", "(secret.celeste == confessed or secret.celeste == exposed)"]
    hidden: true
    say: "It's where I put things that I mustn't promise. Today it says ASK, which covers most cases. Anybody who wants the hall, flower club or archbishop, waits until four people have said yes, and we've been rather taken up."
    why: "I can't lose it, and I see it whenever I make a gesture."
  bells_by_birds_6:
    asked: ["Tibor's pictures suit Odile's drawings", "Do you like them hung together in the east wing?", "Brother and sister share a wall now", "Keeping them was the right thing", "the bells look right next to her birds"]
    when: ["chapter >= 6", "decision.paintings == keep"]
    hidden: true
    say: "They do, it's maddening. I'd have given them the hall and a fanfare. But her little cross birds keep looking at his bell, and it's like hearing two people talk in the next room."
    more: "I've moved nothing. Well, an inch."
  absent_vote_6:
    asked: ["Would you decide anything behind a cousin's back?", "Could three of you settle it while one was upstairs?", "Why not vote without the one who's sulking?", "Would you ever go ahead with somebody absent?", "would you ever vote with one of the others out of the room"]
    when: ["chapter >= 6"]
    hidden: true
    say: "In October I'd have done it like a shot, and sent up a tray. It can't be done, luckily: it's four or nothing. And I find that I count chairs now before I open my mouth."
    why: "It's so deliciously quick, behind a back. That's precisely what one has against it."
    versions:
      - when: ["((came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused)"]
        say: "Never. Not if they'd only gone for a handkerchief. I keep seeing him doing up the buttons of that shirt."
  own_poster_6:
    asked: ["Why did you turn against your own exhibition?", "What was wrong with CELESTE VARGA PRESENTS?", "You unrolled the poster and then changed your mind", "Whose name should have been at the top?", "why did you reject your own poster"]
    when: ["chapter >= 6", "flag.bells_upset == exhibit"]
    hidden: true
    say: "I heard it read out from the back of the hall. There was I, a foot high, and the man who'd painted them was down among the opening hours. I'd never seen one of mine from that distance."
    why: "It's a shock, to have an eye and catch oneself in it."
  heron_plans_6:
    asked: ["What are your plans for the heron?", "Where will the heron hang?", "Do you want the bird on a poster?", "What happens to that drawing now?", "what do you mean to do with the heron"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I should like it back on its nail, where she had it, before I have any plans. It's the best of the forty. Ask Dex, the wing is his, and he goes so odd when I mention it."
    versions:
      - when: [flag.heron_home]
        say: "There's a heron on the nail again, and for once I've no plans. I go and look at it. I believe that's what they're for."
      - when: [variant.dex == ruined, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
        say: "The poster, darling, with her name a foot high, as soon as Dex will let go of it. It's the first time I've felt that she was still in the house. He keeps saying that it's at the framer's."
      - when: [variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
        say: "I'd hang his, with his name under it, and what's left of hers alongside. But he'd have to offer. I'm practising not asking."
      - when: [variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
        say: "First one ransoms it from Quill. Then I rehang it on its own nail, and the word \"slate\" never passes my lips."
  too_late_6:
    asked: ["Is there any hope for you four?", "Have we gone past mending?", "Is this the end of the Vargas?", "I'm afraid that the family's finished", "is it too late for this family"]
    when: ["chapter == 6"]
    hidden: true
    say: "It isn't too late until somebody has gone and nobody has gone after them. That's the family method, and it takes fifty years. We've only been at it since breakfast."
    more: "Do go and be tiresome to somebody. It's what you're for."
    versions:
      - when: ["flag.row_mended"]
        say: "I'd have said not, at breakfast. But somebody went after somebody, and I don't believe that has ever been tried here. We may be just beginning, ghastly thought."
  which_to_keep_6:
    asked: ["Are there any of the bells that you'd hold back?", "Could we give Laszlo only some of them?", "Which ones would it hurt most to lose?", "Would you keep a few for yourself?", "which paintings could you not part with"]
    when: ["chapter == 6", "decision.summons == none", "not flag.paintings_sold"]
    hidden: true
    say: "Twelve, and the snow, and then the ones on either side, to explain them. You see how it goes. It's one work, darling. He has all of it or none, and I shall go and lie down."
    why: "One doesn't give a man part of his father."
    versions:
      - when: [decision.paintings == sell_six]
        say: "Twelve, and then the ones on either side, to explain it. You see how it goes. We've broken it up once already, darling. He has all that's left or none, and I shall go and lie down."
        why: "I've seen what the gaps look like."
  who_holds_out_6:
    asked: ["Who will be the difficulty at the table?", "Which of you is going to dig in?", "Whose vote should I worry about?", "Where will the trouble come from this evening?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Whoever has a suitcase, and no argument will touch that. After that, Ines wants evidence, Dex wants his roof, and Felix wants nobody to lose. I'm perfectly reasonable, and want a war."
    versions:
      - when: ["flag.row_mended"]
        say: "Me, very likely, if it's peace. Ines if there's no evidence, Dex if it comes out of the roof, and Felix if anybody's to be beaten. Go round and ask us our prices."
  vault_today_6:
    asked: ["Might the answer be in the vault?", "Could Tibor's papers be behind the four locks?", "Shouldn't you open the strongroom before the hearing?", "Perhaps she locked the deeds away"]
    when: ["chapter == 6"]
    hidden: true
    say: "It wants four of us turning together, in a spirit of harmony. You were at breakfast. Besides, if Tibor left anything, he left it where he chose, and he never had the use of those locks."
    more: "I should look wherever he'd have said goodbye."
    versions:
      - when: [flag.release_out]
        say: "We've had Tibor's answer, darling, in ink and pencil. Whatever is in the vault is hers, and it wants four of us turning together, in a spirit of harmony. Let's do the form first."
  sorry_for_laszlo_6:
    asked: ["Do you pity Laszlo at all?", "He lost his home when he was ten", "Imagine being Tibor's son", "He must be very lonely in that show house"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I'm trying not to, it spoils my aim. But he was ten, and then there were we, every July, all over his yard. I'd have sued long ago. I'd have sued at eleven."
    why: "If I once start being sorry for him I shall give him something."
    versions:
      - when: [flag.peace_with_laszlo]
        say: "I do, now that it's allowed. He was ten, and then there were we, every July, all over his yard. I take care that it doesn't show. I know what it's like to get."
