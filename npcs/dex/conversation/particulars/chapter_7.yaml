# Small things that Dex can be asked about what happens in and before chapter 7.

conversation:
  tarry_letter:
    asked: ["Who sent the letter that smells of tar?", "What came in the post for you?", "Tell me about the Marigold", "What's this boat I hear of?", "whats this about a barge", "what was in your letter", "whose barge is it", "tell me all about the marigold", "whats this about a boat", "what was your letter like, who's the bloke", "Who offered you the job on the barge?", "How do you know the skipper?", "Who owns the Marigold?", "Why did he ask you?", "Who's this bloke with the boat?", "Can you rely on the captain?"]
    when: [chapter == 7]
    say: "Bloke I know, about a thing. Get us on my own and I'll tell you."
    about: [skipper]
    versions:
      - when: [played.dexs_way_out]
        say: "Bloke I know's got a sailing barge, the Marigold. Wants a mate. Season, maybe for good. Whole letter's four lines, and I still had to sit down for it."
  heron_up:
    asked: ["What's it like having a heron on the wall again?", "That drawing looks right on its nail", "Would Odile like how the heron ended up?", "Are you easier now it's hung?", "how does it feel seeing the heron up again", "feel better about the heron?", "your heron looks good up there", "What would your gran say about your heron?", "good having the bird back?", "it looks right on that wall", "would your gran have liked your heron", "the heron looks good back on the wall", "how does it feel seeing your heron on the wall", "how does it feel having the heron back up", "what's wrong with the heron's leg", "your heron looks right up there", "how does it feel having the heron back"]
    when: [chapter == 7, flag.heron_home]
    hidden: true
    say: "Go and look at it every hour, in case. She'd say it's crooked, and where's it been. Doesn't undo it. But I can walk through there at normal speed."
    versions:
      - when: [variant.dex == ruined]
        say: "It's not hers. Leg's wrong. She'd say so, and then she'd leave it up, I reckon. First thing I've made that isn't holding something else up."
        more: "Can walk past it, nearly."
  just_the_plank:
    asked: ["I liked working with you for its own sake", "It wasn't only about getting your hand up", "Are we all right after the kitchen?", "I wasn't just using you", "i meant what i said in the kitchen", "it wasn't all for your vote, i liked holding the plank", "are we good after the plank thing", "It wasn't just for your vote. I liked holding the plank.", "i'd hold a plank for you with no vote in it", "it really was just the plank sometimes", "it was just the plank, most of the time", "i'd hold the plank anyway", "i never helped you just for your vote", "it wasn't all for your vote. some of it was just the plank", "this time its just the plank, no votes", "sometimes it was just the plank", "this time it's just the plank, i dont want your vote", "sometimes it really was just the plank", "this isn't about a vote, i just came to sit with you", "it was never just about your vote", "i liked holding the plank"]
    when: [chapter == 7, played.the_reckoning]
    say: "(He sights along something for a bit.) Yeah. Knew some of it wasn't. Nobody holds a plank that level for a vote. We're all right."
    versions:
      - when: [trust.dex < 0.2]
        say: "Heard you. Like to believe it. Come and hold something tomorrow, when there's nothing to vote on, and I'll know."
  read_it_out:
    asked: ["Do you hold the minute book against me?", "I'm sorry it had to be read aloud", "What was it like, hearing those words again?", "That night with the minutes was cruel", "do you blame me for making you read it out", "how bad was it reading that out loud", "do you hate me for making you read it out", "do you forgive me for making you read that out loud", "do you hate me for making you read that out", "I'm sorry that I had you read the insult aloud", "Making you stand up with those words was cruel", "Forgive me for the minute book", "I shouldn't have put you through that reading", "sorry i made you read that out", "i shouldn't have made you read that out in the meeting", "im sorry i made you read it out", "i'm sorry i made you read it out loud"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "Worse the second time, with nobody shouting. Didn't fix anything, just put a frame round it. Wish you'd found another way."
    versions:
      - when: [flag.row_sayer == dex]
        say: "I read slow. So it took ages, and they all had to wait for each word. I said it, so I can't moan. Don't hate you. Wouldn't have done it to you, though."
  bag_unpacked:
    asked: ["Is the bag still behind the gate?", "Will you ever unpack?", "Have you taken your things out yet?", "Isn't it time you had a drawer?", "have you unpacked your bag", "are you going to unpack that bag now", "still got that bag packed", "have you unpacked that bag yet"]
    when: [chapter == 7]
    say: "Still there. Took the socks out, then put them back. Ask us tomorrow. Need somewhere to unpack it into, for a start."
    more: "There's a dry patch under it, bag-shaped. Woodlice think it's permanent."
  one_wont_turn:
    asked: ["What if one of the others refuses?", "Suppose a key doesn't turn?", "Can it be opened with three?", "What if somebody holds out tonight?", "what if ines wont turn her key"]
    when: [chapter == 7]
    say: "Stays shut. Don't force it, you'll only shear something. If one of them won't, there's a reason, so go and find it while it's light."
  christening_gone:
    asked: ["Have you forgiven Felix for the gutters?", "Isn't that christening old news?", "Will you ever stop mentioning that Saturday?", "Felix is scared of ladders, you know", "can you let the christening thing go"]
    when: [chapter == 7]
    say: "Mostly have. He's sick on a stepladder. Could've just said. I only keep bringing it up because it's the one thing we've got that's ours."
    more: "Baby's walking now, apparently. He's kept in touch."
  wet_night:
    asked: ["What were you doing the night twelve went?", "How did the pipe burst by the paintings?", "Why keep quiet about the flood?", "Did you see anybody take the picture?", "why didnt you tell me you were keeping the water off the paintings", "where was the water coming from the night you sat up with the paintings", "if you were up all night you must have seen who took twelve", "were you really keeping the water off the paintings all night"]
    when: [chapter == 7, flag.twelve_wronged == dex or flag.twelve_pipe or knows.dex_ran]
    hidden: true
    say: "Found the pipe, didn't I? Burst it. Spent the night on the stopcock and a mop, head down, so I never saw who had twelve. Didn't say because it was my hammer."
    why: "One day I'd been the bloke who found them. Wanted it to last till dinner."
  boat_to_hide:
    asked: ["Are you sailing to avoid confessing?", "Is the boat about the heron?", "Would you go if you had nothing to hide?", "You're running from it, aren't you?", "is the marigold just a way of not telling them", "is it really the boat you want or just to be gone before they find out", "would you still sail if they knew about the heron"]
    when: [chapter == 7, played.dexs_way_out, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    private: true
    say: "Some of it. Can't tell how much till I've said it, can I? Ask us to come clean, then see if I still want the boat."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "Can't be, they know. First time I've looked at going with nothing behind me pushing. Makes it harder to tell."
  pocket_label:
    asked: ["What's on the other label?", "Why did you have me write two?", "When will the honest label go up?", "Read me the one with the rain in", "what's the label in your pocket say", "whats on the label in your pocket", "did you have to put \"who let the rain in\" on the label", "what does the label in your pocket say", "why did you put who let the rain in on the label"]
    when: [chapter == 7, variant.dex == ruined, flag.heron_home]
    hidden: true
    private: true
    say: "\"Heron, after Odile Varga, by Dex Varga, who let the rain in.\" You wrote it. Goes up when they've heard it from me."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "\"By Dex Varga, who let the rain in.\" No point hiding it now they know. It's the longest thing I've ever signed."
  who_else:
    asked: ["Is anybody else holding something back?", "Which of them hasn't come clean?", "Can you tell who's got a secret?", "Are there confessions still to come?", "who else has a thing they've not said", "who else has something they havent said"]
    when: [chapter == 7]
    say: "Somebody's got a wardrobe in front of something. Can tell by how they walk round. Not guessing out loud. Get them on their own."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed, came_clean.felix or secret.felix == exposed, came_clean.ines or secret.ines == exposed]
        say: "Not them three. Had all their boards up. Bit draughty, but it's sound."
  key_if_told:
    asked: ["Would confessing free you to turn the key?", "Is the heron all that's stopping you?", "Could you commit once they know?", "What stands between you and the vault?", "would you open the vault if the heron was off your chest"]
    when: [chapter == 7, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    private: true
    say: "It's the main thing. Can't turn a key on top of that. After, it's only whether I'm someone who stays, and where I'd sleep."
    versions:
      - when: [came_clean.dex]
        hidden: true
        say: "Done that bit. Couldn't have turned a key on top of it. Now it's only whether I'm someone who stays, and where I'd sleep."
  blame_marcus:
    asked: ["Are you angry with Marcus about Tibor?", "Was it Marcus's fault?", "Do you think less of him for the note?", "Should he have refused to take it up?", "do you blame marcus for carrying the note", "do you blame marcus for what he did"]
    when: [chapter == 7, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "Nah. Bloke carried a thing upstairs because she asked. I'd have took it up and all. Then he stopped fifty years next to where it happened. That's the bit I couldn't do."
    more: "He sat on my greenhouse thirteen years. I can sit on his stairs."
  what_he_wants:
    asked: ["What do you want for yourself, Dex?", "Your turn to answer the question", "Never mind the roof, what about you?", "What would make you content here?", "what do you want, you asked me so i'm asking you"]
    when: [chapter == 7]
    say: "Door that shuts. And to be able to go off somewhere, and it not be leaving. That's it. Didn't know till you asked."
    why: "Only ever had all the way in or all the way gone. Must be a setting in between."
  mended_handle:
    asked: ["Why did you repair the suitcase?", "I heard your screwdriver on the landing", "Was the handle your apology?", "You fixed the case you carried up", "why did you fix the handle on her case", "why did you mend the handle on her suitcase", "does celeste know you fixed her suitcase handle", "why did you fix her suitcase handle"]
    when: [chapter == 7, term.dex_carries == agreed]
    hidden: true
    say: "It was loose. Couldn't fix what I'd said, and there was that, right in my hand. Thought after, it looks like I want her to use it. Don't."
    more: "Stuck two rivets in. Case'll go before that does."
  battens_kept:
    asked: ["What became of the battens you cut?", "Is the timber for the roof still there?", "I'm sorry the roof money went on the show", "Could you still do the north slope?", "have you still got the battens for the north side"]
    when: [chapter == 7, term.spring_show == agreed]
    hidden: true
    say: "Stacked, dry, numbered. Turn them once a month. They'll keep longer than the roof will. Only wants the money that went on Celeste's show."
  smiths_rent:
    asked: ["Should Bezalel be paying rent?", "Can the charge on the forge be dropped?", "The smith got a raw deal", "Would you let him off?", "can we get bezalel's rent stopped", "how do we get bezalels rent stopped"]
    when: [chapter == 7]
    say: "He doesn't pay any. And he's not going to, while I've got a hand to keep down."
    versions:
      - when: [(term.forge_rent == agreed or term.forge_levy == agreed)]
        say: "I'd stop it today. Takes four, though, and Ines has spent it. She gave him that forge. We only did it because he's not got a vote."
  her_cup:
    asked: ["Was it awkward when I said I missed her?", "Sorry for getting upset in the kitchen", "You went quiet when I mentioned Odile", "Did I say too much?", "did i embarrass you, going on about her cup"]
    when: [chapter == 7, chose.the_reckoning.wanting == her_back]
    hidden: true
    say: "No. Just didn't know where to look. I'd been doing all right, and then you said it, and I wasn't. Keep putting it out."
    why: "Come in the kitchen and see it, and for a second she's only late."
  dont_sail:
    asked: ["Were you hoping to be asked to stay?", "Please don't sail", "I should never have told you to go", "I'd like you to stop here, Dex", "i take it back dont go", "did you want me to ask you to stay", "i was wrong, dont go on the barge", "has anyone ever asked you to stay", "i take it back, don't get on the barge", "id like you to stay", "hope you stay", "do you want someone to ask you to stay", "you wanted me to say stay didn't you", "nobody's expecting you to leave. i'm hoping you won't", "please stay", "were you hoping id ask you to stay"]
    when: [chapter == 7]
    say: "Nobody's ever asked. Mostly I've gone before it comes up. Say it again when that lot aren't about."
    why: "Faces. Can just about do one, only they come in a pack of three."
    versions:
      - when: [played.dexs_way_out, hardest == dex]
        say: "Not been asked before this. It's nice. Still want the boat, though. And stay where, on a camp bed? Give us the summers, or a door."
      - when: [played.dexs_way_out]
        say: "(He looks hard at the ceiling.) Yeah. That's what I was after. Nobody ever did, before today. Only brought the boat up to see."
  back_when:
    asked: ["Would you come home afterwards?", "How long is the barge season?", "Is it for good or just the summer?", "When would we see you again?", "when would you be back", "will you come back", "would you come back from holland", "will you come back in the spring for the top coat?", "would you come back after the season", "would you come back"]
    when: [chapter == 7, played.dexs_way_out]
    say: "Season's April to September. I'd come back, if it's allowed. Never tried it. Say it at the table and I'll write it on the wall."
    more: "Ines'd have to pay a roofer. She'll have a face on."
  wing_to_stay:
    asked: ["Would you stay for the east wing?", "What if Celeste gave you your rooms back?", "I'm sorry I traded away your wing", "Do you mind the storeroom?", "would getting the east wing back keep you"]
    when: [chapter == 7, term.east_wing_hers == agreed]
    hidden: true
    say: "It'd help. Only place I knew where everything was. But it's hers, it was voted, and it was still only a camp bed. It's a door I want."
  lean_on:
    asked: ["Would you have a word with Felix?", "Can you push the others along?", "Help me get your cousins to agree", "Put some pressure on them for me", "can you lean on felix"]
    when: [chapter == 7]
    say: "Lean on Felix and he just goes over. No good to you. Same with the rest, really. Ask them what it'd take, and wait."
  dont_mess_up:
    asked: ["Can I rely on you this evening?", "Don't let me down at the table", "This is the last council, Dex", "You will turn up tonight?", "last vote dont mess it up"]
    when: [chapter == 7]
    say: "I'll be there. Not even by the door. Not saying which way my hand goes, but I'll not be up a ladder when it's time."
  top_coat:
    asked: ["Will you finish the painting?", "Why start a job you might not see out?", "Who puts the gloss on?", "Undercoat is a bit of a commitment", "who's going to do the top coat", "why bother with undercoat if youre leaving", "why paint behind a radiator nobody will see", "who does the top coat if you go", "whos going to do the top coat if you go", "whats with the undercoat", "who's doing the top coat in spring if you go", "will you be back for the top coat", "who's doing the top coat in spring", "will you be here to do the top coat"]
    when: [chapter == 7]
    say: "Undercoat's what you do when somebody's going to do a top coat. Not saying who. Just didn't want to leave it bare, for whoever. Might be me."
    more: "Bought the tin, mind. It's under the bed. Just in case somebody does."
    versions:
      - when: [term.east_wing_hers == agreed]
        say: "Not painting anything. Would've done the east wing skirting, only it's hers now. She can pick her own grey."
  cheque_bits:
    asked: ["What does bits mean on your cheque stub?", "What have you been buying?", "Ines can't follow your chequebook", "Where did the repairs money go?", "what were the bits you bought"]
    when: [chapter == 7, term.own_chequebook == agreed]
    hidden: true
    say: "Bits. Two brackets, some lead, a thing for the thing on the boiler. Stub's only an inch long. Nothing's fallen down, has it?"
  key_on_him_march:
    asked: ["Are you carrying your key?", "Is that the vault key in your pocket?", "You haven't lost your key, have you?", "Remember to bring it tonight", "have you got your key on you", "have you got your key on you for tonight", "did you bring your key"]
    when: [chapter == 7]
    say: "In with the screws. Had it on me all week. Doesn't mean anything, it's just a good weight. Been using it for a plumb bob."
  laszlo_about:
    asked: ["What's it like having Laszlo around?", "Is your uncle any use with his hands?", "Does Laszlo come to the forge?", "Do you mind him being here?", "do you mind laszlo living over the forge", "hows laszlo getting on in the forge"]
    when: [chapter == 7]
    say: "Don't see much of him. Wouldn't mind, now. He was ten and somebody said \"Guess what\", and they moved. Know that one."
    versions:
      - when: [flag.laszlo_home]
        say: "Three Thursdays, one nail, and it's bent. He's chuffed to bits. Bezalel says \"No\" and he writes it down. Quite like him. Don't pass it on."
      - when: [flag.laszlo_has_room]
        say: "Let him have it. He was born up there. Sorry for Bezalel's iron, out under a sheet, but I know about wanting a room."
  the_fall:
    asked: ["Why did you hide coming off the ladder?", "Were you badly hurt this winter?", "You should have said that you'd fallen", "How is the wrist?", "why didnt you tell anyone you fell", "was the fall because of the scaffolding", "you never complained about the ladder", "were you hurt when you fell off the ladder", "you fell off the ladder?? were you hurt", "why didnt you tell anyone you came off", "were you hurt when you came off the ladder"]
    when: [chapter == 7, term.dexs_scaffold == agreed]
    hidden: true
    say: "Six foot, on ice. Wrist clicks. If I'd said, there'd have been a meeting, and they'd have took the ladder off us. Then what am I for?"
    more: "Lay there a bit. Good view of the soffit. Wants doing."
  to_ines_again:
    asked: ["What do you wish you'd said to Ines?", "Would you take back that breakfast?", "Have you made it right with Ines?", "You told her she was asleep when it mattered", "what would you say to ines if you could have that friday again"]
    when: [chapter == 7, flag.row_pair == ines_dex]
    hidden: true
    say: "I'd say, you did four nights and I did none. I was on the roof. That's what it was about, really. Or I'd just pass the toast."
    why: "Can't bodge toast. She'd know what it meant, and she'd not have to say anything back."
  didnt_bolt:
    asked: ["What made you stay and face them?", "You didn't run, for once", "How did you keep your feet still?", "I thought you'd be off after confessing", "why didnt you bolt this time"]
    when: [chapter == 7, came_clean.dex]
    hidden: true
    say: "Meant to bolt. Had the route worked out. Then I thought, I've never seen what happens after. Turns out it's tea."
    more: "All them buses, and it was only ever tea."
  mum_and_heron:
    asked: ["Have you told Kati about the drawing?", "What would your mother say about it?", "Will you write to New Zealand?", "Did your mum ever hear what happened?", "does your mum know about the heron"]
    when: [chapter == 7, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    private: true
    say: "No. It's not a postcard sort of thing. Picture of a sheep, and then that. I'll ring her, when she stops somewhere long enough."
  heron_return:
    asked: ["Could the heron be bought back?", "Is the drawing gone for good?", "Would Quill sell it to you?", "Can we recover her heron?", "any chance of getting it back off quill", "any chance we ever get the heron back"]
    when: [chapter == 7, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    private: true
    say: "Quill's still got it, and I've nearly got the money. He won't serve me. Wants somebody else to go in. If you're offering, give us a hand."
    versions:
      - when: [variant.dex == ruined]
        say: "No. It's two legs and a stain. There's mine, and that's all there's going to be."
      - when: [flag.heron_home]
        say: "It's back. You went in for it. Go and look, I've only checked nine times."
  no_vote_plank:
    asked: ["Can I hold something with no strings attached?", "I'm not after your vote this time", "Let me help just for the company", "Any job going, for its own sake?", "got a plank that needs holding? no vote attached", "need anyone to hold the other end of something? no strings", "need a hand with a plank? no vote attached"]
    when: [chapter == 7]
    say: "Always something. Just muck in, and don't say anything about tonight. If you get to the end without, I'll know you meant it."
  ines_human:
    asked: ["Do you see Ines differently now?", "What do you make of her nine thousand?", "Even Ines makes mistakes", "Are you angry about her cheque?", "do you feel any different about ines now shes cocked something up"]
    when: [chapter == 7, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Like her better. Shouldn't, after what she's said about my receipts. But she did a thing and hid it and felt sick all year. Didn't know we had anything in common."
    more: "Nearly told her it gets easier. Then I thought, how would I know?"
  card_signed:
    asked: ["Do you mind that I signed against Odile?", "I wrote that your gran wronged Tibor", "Was it disloyal, what I gave Laszlo?", "I'm sorry about putting my name to it", "are you mad about the card i signed", "do you think i betrayed gran with that card"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "Bit, yeah. It's true, I'm not saying it's not. Just she's not here to be rude back. Give us a day or two."
  sitting_down:
    asked: ["Why aren't you working?", "I've never seen you sit still", "Have you run out of jobs?", "Are you ill, Dex?", "youre sitting down, are you feeling ok", "never seen you sitting down before"]
    when: [chapter == 7]
    say: "Not ill. Just didn't want to start anything till I know if I'm finishing it. It's all right, sitting. You see a lot of skirting."
    more: "Hands keep going off without us. Had to sit on one."
  dex_year:
    asked: ["Could you stand another year?", "Would you sign on for twelve months?", "How about carrying on as we are?", "Fancy a second winter here?"]
    when: [chapter == 7, flag.title_safe]
    say: "Never had a second one of anything. There's a year in the drains alone. Just not mad on doing it from a camp bed."
  the_washer:
    asked: ["Should it still take all four to decide?", "Would you prefer majority voting?", "Did you ever get your washer?", "Is three to one good enough?"]
    when: [chapter == 7]
    say: "All four's right for the big stuff. But I put in for a washer in the autumn and they're still discussing it. Five dollars without a meeting, that's all I want."
  on_the_rope:
    asked: ["Would you have let go of the rope?", "I can't believe I went over the parapet", "Will my slate hold?", "My legs are still shaking"]
    when: [chapter == 7, flag.went_on_the_rope]
    hidden: true
    say: "Had it round me twice and round the beam. You weren't going anywhere. Slate's upside down and it's stopping like that. I'll show people."
    more: "Got the mark round my middle still. Don't mind it."
  speaking_for_them:
    asked: ["Why did you ask me what I want?", "Was it hard to say your piece in the kitchen?", "Did you four plan that ambush?", "Nobody has asked me that in years", "thank you for asking what i wanted"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "We went round the table and nobody knew. Nineteen years. I know what the boiler wants. Seemed a bit off."
    more: "Asked the boiler first, and all. That's what I felt bad about."

  can_he_sail_7:
    asked: ["Have you any experience of boats?", "Do you know one end of a barge from the other?", "What use would you be on deck?", "Who is going to teach you the ropes?", "do you even know how to sail", "have you ever actually sailed before", "have you ever even sailed before", "can you even sail", "have you ever actually sailed"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "Never been on one that was moving. Did her hatch, on the mud. He says he can teach anybody sailing, what he can't get is someone who'll fix the pump at three in the morning."
    more: "Know four knots. Two of them are the same one."
  seasick_7:
    asked: ["Won't you be ill on the water?", "How will your stomach take the waves?", "You can't even manage a bus", "Are you a bad sailor?", "do you really get seasick", "do you actually get seasick", "wont you be seasick, you cant manage a car"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "Dunno, never been. Sick in cars, sick on the bus, so it's not looking good. Bloke says it stops after three days. And you can do it over the side, which you can't on a bus."
  celeste_finds_out_7:
    asked: ["How will Celeste take it that you drew the heron?", "Are you dreading her verdict on your drawing?", "What happens when she learns whose bird it is?", "Will she be furious at being fooled?", "what do you think celeste will say when she finds out its yours"]
    when: [chapter == 7, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "She'll go quiet, and go and look at it again. That's the bit I can't do. Either it's stopped being good, or she's got to say I did something. Dunno which I'm more scared of."
    why: "She's never had to look at us. Only at where I'm pointing the drill."
    private: true
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "She knows. Keeps going back to look at it, cross, like it's a stain that won't shift. From her I think that's a review."
        hidden: true
  drains_7:
    asked: ["Why do the drains need a year's work?", "What's the trouble underground?", "Is that smell in the yard serious?", "Where does the water go from here?", "whats wrong with the drains"]
    when: [chapter == 7]
    say: "Clay pipe, two hundred years old, and the pear tree's got in. One runs uphill. There's one goes under the hall and never comes out anywhere, I've put dye down. Lovely job. Take ages."
    more: "Blue, it was. Still waiting."
  heron_price_7:
    asked: ["What is Quill asking for the heron?", "How much have you got towards it?", "How did you raise the money for the bird?", "Is your envelope nearly full?", "how long did it take to save up for the heron", "what does quill want for it now", "how short are you for the heron"]
    when: [chapter == 7, variant.dex == sold, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "More than he gave us, and he enjoys saying it. Been putting by since summer, every gate and gutter in Lidden. Nearly there. It's the going in I can't do, he won't serve me."
    private: true
    versions:
      - when: [flag.heron_home]
        say: "Since summer. Every gate and gutter in Lidden, and the van money on top. Thought I was a bit short, to be honest. Must've counted wrong."
        hidden: true
  quill_bars_7:
    asked: ["What did you do to be barred from Quill's?", "Why can't you go into the picture shop yourself?", "What has the dealer got against you?", "Did you and Quill have words?", "why wont quill serve you"]
    when: [chapter == 7, variant.dex == sold, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "Went back in the autumn and told him what I thought of his price. Then what I thought of his shelves. It was the shelves did it. Turns the sign round now when he sees us coming."
    more: "They are coming away, though."
  ladder_fault_7:
    asked: ["I'm to blame for your fall", "I'm sorry I gave away your scaffolding", "You got hurt because of my bargain", "I should never have left you on that ladder", "its my fault about the ladder"]
    when: [chapter == 7, term.dexs_scaffold == agreed]
    hidden: true
    say: "Yeah, some of it. Ice did the rest, and I'm the one put a brick under it. Wrist's mending. Ta for saying. Just ask us, next time it's my neck you're spending."
    more: "It clicks before rain. So I've got something out of it."
  more_than_handyman_7:
    asked: ["You're not just the odd-job man", "You own this place as much as they do", "You matter here for more than repairs", "Nobody thinks of you as staff", "you are a lot more than the handyman"]
    when: [chapter == 7]
    say: "(He rubs at a mark on his thumb.) Yeah, well. Don't mind the job. Just like to be in the photo. Say it in front of Celeste some time, when I'm not there."
  let_her_finish_7:
    asked: ["What should I do when Celeste starts on you?", "Was I wrong to take your side up there?", "I'm sorry I made a mess of it on the roof", "Ought I to have kept my mouth shut?", "should i have let celeste finish", "i keep getting it wrong on that roof"]
    when: [chapter == 7, variant.dex == sold, played.dex_on_the_roof]
    hidden: true
    say: "Let her run. Stick up for us and it's a fight, and I win it and go. She runs down in the end, and there's something at the bottom. Just stand where I can see you."
    why: "Not your fault. I'm looking for the ladder before she's started."
  stopcock_label_7:
    asked: ["Why did you cross out the last stopcock label?", "What's too hard to explain on a tag?", "Why are you labelling the plumbing?", "What were you going to write after ASK DEX?", "what was the last stopcock label going to say", "what was the last stopcock, the one too hard for a label"]
    when: [chapter == 7]
    hidden: true
    say: "ASK DEX. Then I thought, that's no good if I'm not here. It's half a turn, wait till it knocks, back a bit, and you've got to sort of mean it. Won't go on a label."
    more: "So somebody's got to stop, or learn it."
  stops_at_square_7:
    asked: ["Why do you never get past the bus stop?", "What brought you back after you walked off?", "You could have kept going", "How far did you mean to run?", "why did you stop at the square"]
    when: [chapter == 7, flag.dex_tries]
    hidden: true
    say: "That's where the bus is, and it wasn't there. Then you can see the ridge from the bench, and there's a slate I don't like. Used to get further. Must be getting old."
  never_sacked_7:
    asked: ["Were you ever actually fired?", "Did any boss give you the push?", "How did your three jobs end?", "Have you been dismissed from anywhere?", "how many times have you been sacked"]
    when: [chapter == 7]
    say: "Never. Three jobs, and I went the day before, every time. Might not have been coming, even. Chip shop sent a card asking where I'd got to."
    why: "Can't be sacked if you're on a bus."
  said_go_to_you_7:
    asked: ["Do you really want me to retire?", "Were you serious that I should see the sea?", "You were quick to send me off", "Would you be glad to see me leave?", "did you mean it when you said i should go", "do you really think i should leave"]
    when: [chapter == 7, chose.the_reckoning.wanting == the_sea]
    hidden: true
    say: "Meant it. Not get rid of you, just go and look at it. You said you wanted something, first time ever, and I wasn't having them talk you out of it. You can come back. So I hear."
    why: "Watched everybody else go out that gate, haven't you? Wants somebody holding it for you."
  hang_then_tell_7:
    asked: ["Isn't putting the heron back enough?", "Could you replace the bird first and explain later?", "Has anybody asked about the heron's return?", "Must they know, if the gap is filled?", "what if you just hung the heron back up and told them after", "have any of them asked where it's been"]
    when: [chapter == 7, (secret.dex == confessed or secret.dex == exposed), not came_clean.dex, secret.dex != exposed]
    hidden: true
    say: "Thought of that. Bird goes up, nobody says anything, and it's back from the cleaner's. Then I've got away with it, for good. Get it up first, yeah. But it still wants saying."
    why: "That's filler. Looks lovely till the first frost."
    private: true
    versions:
      - when: [flag.heron_home]
        say: "Nobody's asked. They go past it ever so carefully. Thought having it up would do instead, and it's just made the not saying bigger."
        hidden: true
  they_know_7:
    asked: ["Have the others guessed about the heron?", "Do your cousins suspect you?", "Surely somebody has worked out the cleaning story", "Is it really still a secret?", "do you think they already know you sold it"]
    when: [chapter == 7, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "Ines has, I reckon, she's stopped asking for the cleaner's docket. Bezalel knows his frame. Doesn't count, though. Them knowing's not me telling."
    more: "They're leaving us room, I think. It's horrible. Like a parking space."
    private: true
  answer_owed_7:
    asked: ["I'm sorry I passed you over in the kitchen", "You deserved a reply about the plank", "I left your complaint hanging", "I never answered what you said to me", "i should have answered you at the table, i'm sorry"]
    when: [chapter == 7, played.the_reckoning, chose.the_reckoning.second_pair != to_dex]
    hidden: true
    say: "S'all right. There was a queue. Took us all morning to get that into a sentence, so I did notice. You've come and found us, though, and it's not even about a vote. Is it?"
  own_room_7:
    asked: ["What kind of bedroom would suit you?", "Where would you like to sleep, given the choice?", "Describe your ideal lodgings", "What would you put in a room of your own?", "what sort of room would you want here"]
    when: [chapter == 7]
    say: "Door that shuts. Bed that doesn't fold. Dry ceiling, so I'm not lying there working. One shelf, I'd do the shelf. Never had anywhere I'd bother putting a shelf for me."
    more: "And a hook. For the bag, empty."
  half_and_half_7:
    asked: ["Why not split the year between the barge and here?", "Could you sail for the season only?", "What about April to September afloat?", "Need you choose between the boat and us?", "could you do summers on the boat and winters with us", "what if you did summers on the barge and winters here"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "That'd do it. April to September, and back for the gutters. Ines would have to pay a roofer, and she'll go white. Say it at the table, I can't."
    versions:
      - when: [hardest != dex]
        say: "Could do. Not sure I want the boat even half the time, to be honest. Nice that you'd have us back, though."
        hidden: true
  key_fright_7:
    asked: ["Why does the vault key frighten you?", "What's so hard about promising to stay?", "What are you afraid that door means?", "Is it the for ever part that worries you?", "what scares you about turning the key", "why wont you open the vault"]
    when: [chapter == 7]
    say: "It says I'll be here in ten years. Never said I'll be here Tuesday. And if you've said you're stopping, that's when they can tell you to go. Can't, if you've got your coat on."
    more: "Daft, isn't it? It's only four inches long."
    versions:
      - when: [mood.dex == wary]
        say: "Who says it does?"
  postcard_7:
    asked: ["Would you keep in touch from the barge?", "Could I visit you aboard?", "Will we hear from you when you're afloat?", "Any chance of a trip on the Marigold?", "will you send me a postcard", "can i come and see the sea from your barge"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "If I go, yeah. Card won't say much, you've seen my writing. Better if you came down. See the sea off the back of something, and you can hold the other end of a rope."
    more: "Cards is what Mum does. Sooner be somebody you can get at."
  why_a_year_7:
    asked: ["Why stop at twelve months?", "Can't you promise more than a year?", "Is one year your limit?", "Why not sign on for good?", "why just one more year"]
    when: [chapter == 7, flag.title_safe]
    say: "A year's double my record. I can see a year, it's drains. For good's just fog. Get us to the end of one and ask again, I might not have noticed."
  uncles_stair_7:
    asked: ["Who will put in Laszlo's staircase?", "Are you doing the steps over the forge?", "Is the lodger's stair on your list?", "He can't use that ladder for ever", "will you build uncles stairs"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "Like to. You can see in the wall where the old one went. It's Bezalel's forge, though, so it'll be iron and I'll be passing him things. Tied the ladder off, for now."
  record_stay_7:
    asked: ["Is this the longest you've lived anywhere?", "What was your record before Lidden?", "Would Kati believe that you've stuck it since October?", "Six months in one place, Dex", "longest youve stayed anywhere?", "what would your mum say about you lasting six months", "whats the longest youve stayed anywhere"]
    when: [chapter == 7]
    say: "Longest I've stopped anywhere by choice. Did a year at a time with Mum, but that was her. She'd ask what's wrong, if I told her. Then she'd send a picture of a sheep."
    more: "Had to buy a second tube of toothpaste. Same shop."
  if_celeste_goes_7:
    asked: ["Do you expect Celeste to leave?", "Would you stick around without her?", "What if your eldest cousin moves to the city?", "Is Celeste off, do you reckon?", "would you stay if celeste goes", "do you think celeste will take the job", "do you think celeste will go"]
    when: [chapter == 7]
    say: "Dunno, she's not said, and I've not asked. Been looking at trains a lot. I'd not go because she did. Be quiet, though. Nobody to tell us it's in the wrong place."
    more: "Rather she went and came back than stopped and sighed."
  page_now_7:
    asked: ["Did you send the county that page?", "Own up about the grant form, it's long past", "Were the four signatures your work?", "You can tell me about October's application now", "it was you who sent the page to the county, wasnt it. you can say now", "did you ever find out who sent the page"]
    when: [chapter == 7]
    hidden: true
    say: "Not me. Would've told you by now. Whole page, and four lots of joined-up writing? I'd still be at it."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_confided]
        say: "You know it was. Four thousand dollars of roof, and them still arguing. Wouldn't do it now. I'd wait, and swear."
        hidden: true
      - when: [variant.page_sender == dex]
        say: "(He looks at the ceiling for some time.) Long time ago, that. Whoever it was only wanted the roof done. Leave it there, yeah?"
        hidden: true
  where_to_7:
    asked: ["Where exactly is the Marigold bound?", "Shouldn't you find out the destination?", "Which port does she sail for?", "You seem vague about the voyage", "holland or somewhere? you might want to check", "when does the marigold leave"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "Down the coast, then across to Holland, on the Monday tide. Ten past four. Looked it up twice."
    versions:
      - when: [hardest != dex]
        say: "Dunno. Holland, or one of them. It's in the letter, further down than I got. Suppose if I was going I'd have read it."
        hidden: true
  leaks_below_7:
    asked: ["Isn't a barge only more leaks?", "You'd be swapping buckets for a pump", "Why leave one wet wreck for another?", "It's the same job, upside down", "a boat is just a roof that leaks from underneath"]
    when: [chapter == 7, played.dexs_way_out]
    hidden: true
    say: "Yeah, that's what I like. Same job, other way up. Only on a boat, when you say it's coming in, nobody calls a meeting."
  felix_working_up_7:
    asked: ["Do you know what Felix wants to confess?", "Have you guessed why he keeps giving you cake?", "You've seen through Felix, haven't you?", "Why not tell him that you know?", "you've worked out what felix is trying to tell you haven't you"]
    when: [chapter == 7, variant.felix == lunches, not came_clean.felix, secret.felix != exposed, flag.felix_tries]
    hidden: true
    say: "Got an idea. Somebody told Laszlo I'd sell, and somebody knows a lot about his cheese. Not saying it for him. He's got to get there. I'll wait, I'm just rubbish at it."
  leave_unmended_7:
    asked: ["Would you go with February still unmended?", "Shouldn't you apologise before you sail?", "Can you walk away from that quarrel?", "Don't leave it as Tibor did", "are you going to leave without making it up with her"]
    when: [chapter == 7, flag.row_sayer == dex, not flag.row_mended]
    hidden: true
    say: "That's how it's usually done, in this family. Don't want to. Had it ready for weeks, and I get as far as the door. If I go anywhere, I'll say it first. Might be through the door."
    why: "Seen what it's like after fifty years. It doesn't keep."
  tap_drips_7:
    asked: ["Can you fix the dripping tap?", "The kitchen sink wants seeing to", "That drip is driving me mad", "Why hasn't the washer been changed?", "the kitchen tap needs a washer, i counted eleven drips"]
    when: [chapter == 7]
    hidden: true
    say: "I know. I hear it from the roof. Forty-second job. Put in for the washer in the autumn and they're still discussing it. Five dollars without a meeting, and it'd be done."
  plaque_7:
    asked: ["What would your six-month plaque say?", "Shall we put up a tablet to you?", "You deserve a memorial for staying", "Where would you like your record marked?"]
    when: [chapter == 7]
    say: "DEX VARGA WAS STILL HERE. Low down, by the stopcock. I'd have to put it up myself, or it'd be crooked."
    more: "Four screws. Slots all lined up."
  came_cheap_7:
    asked: ["Why did you speak up for Marcus and Bezalel?", "Did the old hands ask you to complain?", "What did you mean about the two who wouldn't come in?", "Who told you that the staff were sore?"]
    when: [chapter == 7, played.the_reckoning, flag.charge_old_hands]
    hidden: true
    say: "Nobody asked. They wouldn't. It's just every time there's a deal, it comes off somebody with no hand to put up. I let it go by and all. Go and see them."

  for_good_7:
    asked: ["What would it take for you to stop here permanently?", "What would keep you longer than a year?", "Could you ever promise ten years?", "Tell me how to make this permanent", "what would make you commit for more than a year", "what would make you stay for good"]
    when: [chapter == 7]
    say: "Door that shuts, and a bed that doesn't fold. Being let go off a bit without it counting. And them knowing the worst and still laying us a place. Get them three and I'd probably forget to leave."
    more: "Not a lot, said out loud. Took us twenty-five years to get the list."
  other_way_in_7:
    asked: ["Couldn't you break into the vault?", "Have you tried the hinges on that door?", "Is there a back way into the strongroom?", "You must have been tempted to drill it", "ever tried to get in the vault another way"]
    when: [chapter == 7]
    say: "Had a look. Hinges are inside, wall's three foot, and it's Bezalel's locks. Could do it in a weekend with a big enough drill. Then I'd have to see his face. And it'd only be a hole, wouldn't it? Not open."
  paperwork_for_ines_7:
    asked: ["Would you do the invoices to keep Ines here?", "Could you take on the office three days a week?", "Ines needs somebody to share the books", "How are you with VAT?", "could you do your own paperwork so ines can go part time", "would you do the paperwork if it meant she stayed"]
    when: [chapter == 7]
    say: "(He looks at his hands.) Came here so I'd never have to sit down. I read slow, and I'd hate it, and I'd say so. But if it's that or her going, yeah. She'd have to leave us a pencil."
    why: "She's done mine for two years. Mostly by finding it in my pockets."
  the_leg_7:
    asked: ["What's the matter with your heron's leg?", "Why didn't you correct the leg?", "I'm glad that you left the mistake in", "The knee looks fine to me", "whats wrong with the herons leg", "whats wrong with the leg", "i like the leg, i'm glad you left it"]
    when: [chapter == 7, variant.dex == ruined, flag.heron_home]
    hidden: true
    say: "Bends a bit early. Hers was about to go somewhere, and mine's got its weight on it. Tried it her way sixty times. This one just came out stood still, so I left it. It's my leg."
    more: "Gran'd say it looks like it's got a lease."
  glad_staying_7:
    asked: ["I'm glad that you'll still be here", "It's good to have you stopping", "I'd have hated to see you go", "What a relief that you aren't leaving", "im glad youre not going"]
    when: [chapter == 7]
    say: "Not voted yet. Still got the boat in my head, and a camp bed. But ta. Nice somebody'd be glad."
    versions:
      - when: [not played.dexs_way_out]
        say: "Not voted yet. Got a thing to think about, and all. But ta. Nice somebody'd be glad."
      - when: [hardest != dex]
        say: "Yeah, well. (He pulls his jumper up over his chin.) Not said it to them yet. Don't go round being glad at people, it'll get out. Me too, though."
  sea_together_7:
    asked: ["Would you take me to see the sea?", "Could I come along on the boat?", "Fancy a trip to the coast together?", "Does the Marigold need a caretaker?", "want to come and see the sea with me", "is there room on that barge for a caretaker"]
    when: [chapter == 7]
    say: "Yeah, go on. Not for the season, you'd be sweeping it. But a day, I'd do that. Borrow the plasterer's van, I'm not sick if I'm driving. You look at it, I'll look at what's holding the pier up."
    more: "Nineteen years. It's just water, mind. Don't want you building it up."
  take_it_back_7:
    asked: ["I shouldn't have told you to sail", "I never wanted rid of you", "I got it wrong about the barge", "Forget what I said, and stay", "i dont want you to go, i said it wrong", "i didnt mean i wanted you gone"]
    when: [chapter == 7, chose.dexs_way_out.advice == go]
    say: "Know you weren't shoving. You said I could come back, that's the bit I kept. Still want the boat. Nice to be wanted both ends, though."
    versions:
      - when: [hardest != dex]
        say: "(He picks up what he put down.) Right. Only you said it that quick. Thought, that's it then, even the caretaker. Say it again in a bit, so I know it's not just manners. Didn't want the boat."
  why_denmark_7:
    asked: ["Is the barge really bound for Denmark?", "What's in Denmark?", "Did you mean it about Denmark?", "I thought that you said Holland", "why denmark", "do you actually want to go to denmark", "are you really going to denmark"]
    when: [chapter == 7, played.dexs_way_out]
    say: "Nothing in Denmark. It's just further than Holland, and that's as far as my geography goes. Boat's for Holland. Denmark's only where I think of when I want not to be looked at."
  initials_noticed_7:
    asked: ["Has anybody read your name on the label?", "What's it like, being signed on a gallery wall?", "I'm pleased that it says who drew it", "Have they spotted the initials?", "has anyone noticed the D.V. yet", "im glad your names on the heron", "how does it feel seeing your initials on the wall", "how does it feel having your name on the wall"]
    when: [chapter == 7, variant.dex == ruined, flag.heron_home]
    hidden: true
    say: "Nobody's said. It's only two letters, and I had you do them small. Celeste reads labels, though. Keep going in to see if it's still there. Feels like I've left my fly open."
    versions:
      - when: ["(came_clean.dex or secret.dex == exposed)"]
        say: "They've all been in, one at a time, pretending it was about the buckets. Feels odd. Never put my name on anything I'd have to stay near. Keep wanting to go and touch it up."
  on_the_bill_7:
    asked: ["Were you one of the items on Pell's bill?", "Why did you have to pay the lawyer?", "What was your share of the costs for?", "Did you run up any legal fees?", "why were you on pells bill"]
    when: [chapter == 7, decision.costs != none]
    say: "Own a quarter, so I'm on everything. Never read it, it's nine pages. Ines went down it with a ruler and it was the other two she stopped at. I don't ring him up. Don't own a hat."
    versions:
      - when: [decision.costs == means]
        say: "Went by who'd got anything, and I'd got a sock with a van in it. So that's me and Celeste. Never rang the bloke once. Paid for a hat, as far as I can make out."
  camp_bed_months_7:
    asked: ["Have you slept on that cot since October?", "Six months with no proper bed?", "Didn't anybody offer you a room?", "I never thought about where you sleep", "have you been on a camp bed this whole time"]
    when: [chapter == 7]
    say: "Since the funeral. Bar goes across your kidneys. Nobody offered and I never asked, because if you've got a bed you live somewhere. Was fine, till I started wanting to."
    more: "Stopped folding it up, about Christmas. Nobody noticed. I did."
  rooms_over_forge_7:
    asked: ["Would you live above the forge?", "Couldn't Tibor's old rooms be yours?", "There's an empty flat over Bezalel", "What about moving in where the stair was?", "what about the two rooms over the forge, would you stay for those"]
    when: [chapter == 7]
    say: "Thought about it. Warm floor. But there's no stair, and it's Laszlo's, really, he was born up there. Not moving into where the last one left from. Wants to be somewhere with no story in it."
  feels_home_7:
    asked: ["Is the foundry your home now?", "Do you feel that you belong here?", "Have you settled in at last?", "You seem at home these days", "does this feel like home yet", "Does this place feel like home yet?"]
    when: [chapter == 7]
    say: "Dunno what it's meant to feel like. Know which stair creaks. Went to the ironmonger's Tuesday and said \"We've got some at home\", and had to go and stand outside. So maybe."
    more: "Hadn't got any, either, turns out. Had to trail all the way back."
    versions:
      - when: [mood.dex == wary]
        say: "It's where my tools are."
  vote_afloat_7:
    asked: ["How would they get your vote if you were at sea?", "Would you still have your quarter on the boat?", "It takes four, and you'd be in Holland", "Could you vote by post?", "can you still vote from a barge"]
    when: [chapter == 7, played.dexs_way_out]
    say: "Quarter's still mine, so it still takes my hand. They'd have to ring a lock-keeper, or save it all up for September. That's why it wants settling tonight, while I'm in reach."
  save_dahlias_7:
    asked: ["What can be done about Marcus's dahlias?", "Must the marquee go on the long bed?", "How do I square it with the gardener?", "Could the flowers be moved?", "how do i make it up to marcus about the dahlias", "how can we save marcus's dahlias", "can we save marcus's dahlias"]
    when: [chapter == 7, term.garden_weddings == agreed]
    say: "Weddings are voted, so that's that. But they lift, they're only tubers. Wants a new bed dug, south wall, and somebody to ask him where. That's the bit. Don't just do it. Ask him, then bring a spade."
  ask_felix_7:
    asked: ["Would you ask Felix not to go?", "Does Felix know that you'd miss him?", "He needs to hear that he's wanted", "Say something nice to Felix for once", "would you tell felix you want him to stay"]
    when: [chapter == 7]
    say: "Is he going? Huh. Wouldn't like that. Place'd be all corners. Can't just say it, though, he'd cry, and I'd have to hold something. Might tell him there's a job wants two, in June."
  break_them_up_7:
    asked: ["Can you stop Celeste and Ines arguing?", "Go and separate those two", "Your cousins are rowing again", "What do you do when the girls fight?", "can you break up celeste and ines, theyre at it again"]
    when: [chapter == 7]
    say: "Not me. Get between them and they both turn round. I start drilling, generally, and they have to stop or shout. They like it, you know. It's when they go polite you want to worry."
  before_monday_7:
    asked: ["Which jobs can't wait?", "What's left on your list this week?", "What would you mend before going anywhere?", "Is anything urgent?", "what needs fixing before monday"]
    when: [chapter == 7]
    say: "Valley over the east wing, boiler wants bleeding, and that tap. Rest'll hold till autumn if nobody leans on it. Not started any of them. Finish the list and it looks like I'm off."
  marigold_like_7:
    asked: ["Describe the Marigold", "What sort of boat is she?", "How big is this barge?", "Is she a good vessel?", "whats the marigold like"]
    when: [chapter == 7, played.dexs_way_out]
    say: "Big, brown, smells of tar. Got a good hatch, I did it. Couldn't tell you much else, I've not really looked into it."
    versions:
      - when: [hardest == dex]
        say: "Eighty-two foot, pitch pine on oak. Red sails, flat bottom, sits on the mud like a cow. Nothing on her that's not for something. Could look at her all day, and have."
  why_asked_7:
    asked: ["Why did you want my opinion about the boat?", "You usually leave without a word", "What's different this time?", "Why tell me first?", "why did you ask me this time instead of just going"]
    when: [chapter == 7, played.dexs_way_out]
    say: "Got as far as the bag, and thought, somebody'll have to find out I've gone. And it'd be you, doing the gate. Didn't fancy that. Never known who it'd be before."
    more: "Always thought I was just going. Never thought of it as being done to somebody."
  tell_before_eight_7:
    asked: ["Are you going to own up today?", "When will the others hear about the heron?", "There isn't much time left to say it", "Will it be said before the meeting?", "will you tell them before tonight"]
    when: [chapter == 7, secret.dex == confessed, not came_clean.dex]
    hidden: true
    private: true
    say: "Want to. Can't start it, that's all, it's like the mower. Ask us to come clean, proper, while it's light. Not doing it sat at that table if I can help it."
  handyman_sorry_7:
    asked: ["Has Celeste apologised for calling you the handyman?", "Did she ever take that word back?", "Are you still waiting for a sorry from Celeste?", "She owes you an apology", "did celeste ever say sorry for the handyman thing"]
    when: [chapter == 7]
    say: "Not in words. She held a ladder once, in them shoes, and looked the other way. Think that was it. Wouldn't mind the words, but I'd not know where to put them."
  brackets_call_7:
    asked: ["Does Celeste really listen to you about brackets?", "Why do you let her stay on the telephone?", "She always answers you now", "What do you two find to say about a bracket?", "ten minutes on brackets, really?"]
    when: [chapter == 7, variant.dex == sold, "(came_clean.dex or secret.dex == exposed)"]
    hidden: true
    say: "Ten minutes, yeah. She picks up first ring now, since June came out, and then neither of us knows how to stop. I've run out of brackets. Started making some up."
    versions:
      - when: [not played.dex_lighter]
        hidden: true
        say: "Dunno yet. Reckon she'd pick up, now June's come out. Might try her with a bracket."
  laszlo_anvil_7:
    asked: ["Is Laszlo any good in the forge?", "Have you watched your uncle hammering?", "What do you think of his nail?", "Bezalel has a new pupil", "how is laszlo at the anvil"]
    when: [chapter == 7, flag.laszlo_home]
    say: "Terrible. Holds it like he's signing for it. Three Thursdays, one nail. But he sweeps up after without being told, and he got a \"Nearly\". Took me years to get a \"Nearly\"."
  others_go_7:
    asked: ["What if your cousins all want out?", "Would you stay here on your own?", "Suppose that they choose a manager", "Where does it leave you, if they scatter?", "what will you do if the others vote to leave"]
    when: [chapter == 7]
    say: "Takes four, so they'd need my hand. Wouldn't keep it down just to make them stop here. I'd see the old boys right, drain the tank. Be funny, being the one that got left. Never tried it that way."
    more: "I'd wave. I'd do it properly, right till they'd turned the corner."
  gran_proud_7:
    asked: ["Odile would be proud of what you've done", "She'd have been pleased with you", "You've done right by your gran", "I wish that she could see your work", "your gran would be proud of you"]
    when: [chapter == 7]
    say: "(He blows the dust out of a hole that has none.) She'd say, why's that ladder still there. Then tell the bakery. Ta. Pass us that, will you? No, anything."
    more: "Mrs Oduya'd tell us, with the ends. That's how I got most of it."
  slate_refused_7:
    asked: ["I'm sorry that I wouldn't go on the rope", "Do you think less of me for refusing the parapet?", "It was the height, and not you", "I couldn't do that slate"]
    when: [chapter == 7, chose.dex_asks_proof.proof == refused]
    hidden: true
    say: "S'all right. It's a long way down. Wasn't about the slate, I could do it in five minutes. Just wanted to see what it's like, being the end that's trusted."
    more: "It's still up there, waiting. No rush on it."
  your_lodge_7:
    asked: ["Would you like to live in the lodge?", "You could have my rooms", "What if I moved out for you?", "There's a proper bed by the gate"]
    when: [chapter == 7, chose.dexs_way_out.advice == stay]
    say: "It's got your shelves. Nineteen years. (He thinks about it, though.) It's got a door. Don't offer unless you mean it, and don't do it here. That's one for the table."
  whats_left_7:
    asked: ["Where are the remains of Odile's drawing?", "Will you show them the spoiled one?", "Have you kept the original?", "You can't throw hers away", "what will you do with whats left of hers"]
    when: [chapter == 7, variant.dex == ruined, secret.dex == confessed, not came_clean.dex]
    hidden: true
    private: true
    say: "Got it flat, somewhere dry. Two legs and a stain. Can't bin it and can't look at it. They'll have to see it, when I tell them, or it's just me showing off a drawing. After that it's up to all four."
  sack_mentioned_7:
    asked: ["Do you mind that I had the insurers told the truth?", "I cost you seven hundred dollars with that form", "Should I have kept quiet about your patch?", "Are you cross about the premium?", "are you sore that i mentioned the feed sack"]
    when: [chapter == 7, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "No. It was a feed sack. Just got it said, didn't want it unsaid on a form. Seven hundred's a back axle, mind. Think of you whenever I see one."
