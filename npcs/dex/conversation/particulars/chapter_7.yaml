# Small things that Dex can be asked about what happens in and before chapter 7.

conversation:
  tarry_letter:
    asked: ["Who sent the letter that smells of tar?", "What came in the post for you?", "Tell me about the Marigold", "What's this boat I hear of?", "whats this about a barge", "what was in your letter", "whose barge is it"]
    when: [chapter == 7]
    say: "Bloke I know, about a thing. Get us on my own and I'll tell you."
    versions:
      - when: [played.dexs_way_out]
        say: "Bloke I know's got a sailing barge, the Marigold. Wants a mate. Season, maybe for good. Whole letter's four lines, and I still had to sit down for it."
  heron_up:
    asked: ["What's it like having a heron on the wall again?", "That drawing looks right on its nail", "Would Odile like how the heron ended up?", "Are you easier now it's hung?", "how does it feel seeing the heron up again", "feel better about the heron?", "your heron looks good up there", "What would your gran say about your heron?"]
    when: [chapter == 7, flag.heron_home]
    hidden: true
    say: "Go and look at it every hour, in case. She'd say it's crooked, and where's it been. Doesn't undo it. But I can walk through there at normal speed."
    versions:
      - when: [variant.dex == ruined]
        say: "It's not hers. Leg's wrong. She'd say so, and then she'd leave it up, I reckon. First thing I've made that isn't holding something else up."
        more: "Can walk past it, nearly."
  with_celeste:
    asked: ["Have you and Celeste made peace?", "Are you speaking to Celeste?", "Is there something you'd like to tell Celeste?", "Things seem cold between you and her", "will you ever make it up with celeste", "do you miss talking to celeste", "will you and celeste ever be all right", "what do you want to say to celeste before you go"]
    when: [chapter == 7]
    say: "Same as ever. She talks, I drill. She's good, and I might tell her, some time when she's got her back turned."
    versions:
      - when: [flag.row_pair == celeste_dex, flag.row_mended]
        say: "Getting there. Said a rotten thing about her eye, and it got patched. She's started telling us I'm wrong again. Missed that."
      - when: [flag.row_pair == celeste_dex]
        say: "Not really. Miss the noise of her. I'd say, you have got an eye, I only said it because I knew where it'd go in. Get as far as the stairs."
        why: "She's polite to us. It's horrible."
  just_the_plank:
    asked: ["I liked working with you for its own sake", "It wasn't only about getting your hand up", "Are we all right after the kitchen?", "I wasn't just using you", "i meant what i said in the kitchen", "it wasn't all for your vote, i liked holding the plank", "are we good after the plank thing", "It wasn't just for your vote. I liked holding the plank."]
    when: [chapter == 7, played.the_reckoning]
    say: "(He sights along something for a bit.) Yeah. Knew some of it wasn't. Nobody holds a plank that level for a vote. We're all right."
    versions:
      - when: [trust.dex < 0.2]
        say: "Heard you. Like to believe it. Come and hold something tomorrow, when there's nothing to vote on, and I'll know."
  vault_bet:
    asked: ["What's your guess about the vault?", "What would you like to find behind that door?", "Is there treasure in there?", "Any idea what she locked away?", "what do you reckon gran put in the vault", "what do you hope gran left in there", "whats your bet on the vault", "what do you reckon is in there"]
    when: [chapter == 7]
    say: "Something small and broke, with a note saying fix it. That's what I'd like, anyway. Not money. She'd have spent it on a shipwreck."
  read_it_out:
    asked: ["Do you hold the minute book against me?", "I'm sorry it had to be read aloud", "What was it like, hearing those words again?", "That night with the minutes was cruel", "do you blame me for making you read it out", "how bad was it reading that out loud", "do you hate me for making you read it out", "do you forgive me for making you read that out loud"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "Worse the second time, with nobody shouting. Didn't fix anything, just put a frame round it. Wish you'd found another way."
    versions:
      - when: [flag.row_sayer == dex]
        say: "I read slow. So it took ages, and they all had to wait for each word. I said it, so I can't moan. Don't hate you. Wouldn't have done it to you, though."
  bag_unpacked:
    asked: ["Is the bag still behind the gate?", "Will you ever unpack?", "Have you taken your things out yet?", "Isn't it time you had a drawer?", "have you unpacked your bag", "are you going to unpack that bag now"]
    when: [chapter == 7]
    say: "Still there. Took the socks out, then put them back. Ask us tomorrow. Need somewhere to unpack it into, for a start."
  one_wont_turn:
    asked: ["What if one of the others refuses?", "Suppose a key doesn't turn?", "Can it be opened with three?", "What if somebody holds out tonight?", "what if ines wont turn her key"]
    when: [chapter == 7]
    say: "Stays shut. Don't force it, you'll only shear something. If one of them won't, there's a reason, so go and find it while it's light."
  christening_gone:
    asked: ["Have you forgiven Felix for the gutters?", "Isn't that christening old news?", "Will you ever stop mentioning that Saturday?", "Felix is scared of ladders, you know", "can you let the christening thing go"]
    when: [chapter == 7]
    say: "Mostly have. Turns out he's sick on a stepladder. Could've just said. I only keep bringing it up because it's the one thing we've got that's ours."
  wet_night:
    asked: ["What were you doing the night twelve went?", "How did the pipe burst by the paintings?", "Why keep quiet about the flood?", "Did you see anybody take the picture?", "why didnt you tell me you were keeping the water off the paintings", "where was the water coming from the night you sat up with the paintings", "if you were up all night you must have seen who took twelve"]
    when: [chapter == 7, flag.twelve_wronged == dex or flag.twelve_pipe or knows.dex_ran]
    hidden: true
    say: "Found the pipe, didn't I? Burst it. Spent the night on the stopcock and a mop, head down, so I never saw who had twelve. Didn't say because it was my hammer."
    why: "One day I'd been the bloke who found them. Wanted it to last till dinner."
  boat_to_hide:
    asked: ["Are you sailing to avoid confessing?", "Is the boat about the heron?", "Would you go if you had nothing to hide?", "You're running from it, aren't you?", "is the marigold just a way of not telling them"]
    when: [chapter == 7, played.dexs_way_out, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    private: true
    say: "Some of it. Can't tell how much till I've said it, can I? Ask us to come clean, then see if I still want the boat."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "Can't be, they know. First time I've looked at going with nothing behind me pushing. Makes it harder to tell."
  pocket_label:
    asked: ["What's on the other label?", "Why did you have me write two?", "When will the honest label go up?", "Read me the one with the rain in", "what's the label in your pocket say"]
    when: [chapter == 7, variant.dex == ruined, flag.heron_home]
    hidden: true
    private: true
    say: "\"Heron, after Odile Varga, by Dex Varga, who let the rain in.\" You wrote it. Goes up when they've heard it from me."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "\"By Dex Varga, who let the rain in.\" No point hiding it now they know. It's the longest thing I've ever signed."
  who_else:
    asked: ["Is anybody else holding something back?", "Which of them hasn't come clean?", "Can you tell who's got a secret?", "Are there confessions still to come?", "who else has a thing they've not said"]
    when: [chapter == 7]
    say: "Somebody's got a wardrobe in front of something. Can tell by how they walk round. Not guessing out loud. Get them on their own."
    versions:
      - when: [came_clean.celeste, came_clean.felix, came_clean.ines]
        say: "Not them three. Had all their boards up. Bit draughty, but it's sound."
  key_if_told:
    asked: ["Would confessing free you to turn the key?", "Is the heron all that's stopping you?", "Could you commit once they know?", "What stands between you and the vault?", "would you open the vault if the heron was off your chest"]
    when: [chapter == 7, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    private: true
    say: "It's the main thing. Can't turn a key on top of that. After, it's only whether I'm someone who stays, and where I'd sleep."
  six_cups_march:
    asked: ["Why did you make tea after Marcus spoke?", "I thought you were walking out that day", "Who were all the cups for?", "You put the kettle on for everybody", "why did you take down six cups"]
    when: [chapter == 7, played.marcus_tells, came_clean.marcus]
    hidden: true
    say: "Four of us, him and you. He'd said all that and he was just sat there. Got up to leave, if I'm honest, and the kettle was on the way."
  blame_marcus:
    asked: ["Are you angry with Marcus about Tibor?", "Was it Marcus's fault?", "Do you think less of him for the note?", "Should he have refused to take it up?", "do you blame marcus for carrying the note"]
    when: [chapter == 7, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "No. He carried a thing upstairs because she asked. I'd have done it. Then he stopped fifty years next to where it happened. That's the bit I couldn't do."
  left_sandwiches:
    asked: ["Why won't you eat what Felix makes?", "Are you still sore about his lunches?", "He keeps leaving you food", "Can you forgive him for naming you?", "why are felix's sandwiches still on the step"]
    when: [chapter == 7, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "He told Laszlo I'd sell. If I eat one, that's it sorted, and it's not yet. Wish he'd stop doing bacon. It's not fair fighting."
  what_he_wants:
    asked: ["What do you want for yourself, Dex?", "Your turn to answer the question", "Never mind the roof, what about you?", "What would make you content here?", "what do you want, you asked me so i'm asking you"]
    when: [chapter == 7]
    say: "Door that shuts. And to be able to go off somewhere, and it not be leaving. That's it. Didn't know till you asked."
  mended_handle:
    asked: ["Why did you repair the suitcase?", "I heard your screwdriver on the landing", "Was the handle your apology?", "You fixed the case you carried up", "why did you fix the handle on her case", "why did you mend the handle on her suitcase"]
    when: [chapter == 7, term.dex_carries == agreed]
    hidden: true
    say: "It was loose. Couldn't fix what I'd said, and there was that, right in my hand. Thought after, it looks like I want her to use it. Don't."
  battens_kept:
    asked: ["What became of the battens you cut?", "Is the timber for the roof still there?", "I'm sorry the roof money went on the show", "Could you still do the north slope?", "have you still got the battens for the north side"]
    when: [chapter == 7, term.spring_show == agreed]
    hidden: true
    say: "Stacked, dry, numbered. Turn them once a month. They'll keep longer than the roof will. Only wants the money that went on Celeste's show."
  smiths_rent:
    asked: ["Should Bezalel be paying rent?", "Can the charge on the forge be dropped?", "The smith got a raw deal", "Would you let him off?", "can we get bezalel's rent stopped"]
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
  drawing_now_march:
    asked: ["Do you still draw?", "Have you picked up a pencil since?", "Can you sketch with that hand?", "Would you try another bird?", "have you drawn anything lately", "does the wrist stop you drawing"]
    when: [chapter == 7]
    say: "Only where a shelf goes. Hands are fine. It's Gran did the birds."
    versions:
      - when: [variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
        say: "Hand's all right for it. Had a go at the wren, on a bit of ply. Nobody's to be told. Funny, doing one that isn't instead of anything."
  dont_sail:
    asked: ["Were you hoping to be asked to stay?", "Please don't sail", "I should never have told you to go", "I'd like you to stop here, Dex", "i take it back dont go", "did you want me to ask you to stay", "i was wrong, dont go on the barge", "has anyone ever asked you to stay"]
    when: [chapter == 7]
    say: "Nobody's ever asked. Mostly I've gone before it comes up. Say it again when that lot aren't about."
    versions:
      - when: [played.dexs_way_out, hardest == dex]
        say: "Not been asked before this. It's nice. Still want the boat, though. And stay where, on a camp bed? Give us the summers, or a door."
      - when: [played.dexs_way_out]
        say: "(He looks hard at the ceiling.) Yeah. That's what I was after. Nobody ever did, before today. Only brought the boat up to see."
  back_when:
    asked: ["Would you come home afterwards?", "How long is the barge season?", "Is it for good or just the summer?", "When would we see you again?", "when would you be back", "will you come back"]
    when: [chapter == 7, played.dexs_way_out]
    say: "Season's April to September. I'd come back, if it's allowed. Never tried it. Say it at the table and I'll write it on the wall."
    more: "Ines'd have to pay a roofer. She'll have a face on."
  wing_to_stay:
    asked: ["Would you stay for the east wing?", "What if Celeste gave you your rooms back?", "I'm sorry I traded away your wing", "Do you mind the storeroom?", "would getting the east wing back keep you"]
    when: [chapter == 7, term.east_wing_hers == agreed]
    hidden: true
    say: "It'd help. Only place I knew where everything was. But it's hers, it was voted, and it was still only a camp bed. It's a door I want."
  gate_lock:
    asked: ["Why is Marcus still locked out?", "Could the new lock come off?", "The gardener waits in the square every morning", "Do we need that lock any more?", "why has marcus still not got a gate key", "can we take that lock off the gate now"]
    when: [chapter == 7, term.new_gate_lock == agreed]
    hidden: true
    say: "I asked for it and I fitted it. Never thought about him coming at five. It was voted on, so it wants voting off, and I've been too ashamed to bring it up."
  lean_on:
    asked: ["Would you have a word with Felix?", "Can you push the others along?", "Help me get your cousins to agree", "Put some pressure on them for me", "can you lean on felix"]
    when: [chapter == 7]
    say: "Lean on Felix and he just goes over. No good to you. Same with the rest, really. Ask them what it'd take, and wait."
  dont_mess_up:
    asked: ["Can I rely on you this evening?", "Don't let me down at the table", "This is the last council, Dex", "You will turn up tonight?", "last vote dont mess it up"]
    when: [chapter == 7]
    say: "I'll be there. Not even by the door. Not saying which way my hand goes, but I'll not be up a ladder when it's time."
  top_coat:
    asked: ["Will you finish the painting?", "Why start a job you might not see out?", "Who puts the gloss on?", "Undercoat is a bit of a commitment", "who's going to do the top coat", "why bother with undercoat if youre leaving"]
    when: [chapter == 7]
    say: "Undercoat's what you do when somebody's going to do a top coat. Not saying who. Just didn't want to leave it bare, for whoever. Might be me."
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
    asked: ["Why did you hide coming off the ladder?", "Were you badly hurt this winter?", "You should have said that you'd fallen", "How is the wrist?", "why didnt you tell anyone you fell"]
    when: [chapter == 7, term.dexs_scaffold == agreed]
    hidden: true
    say: "Six foot, on ice. Wrist clicks. If I'd said, there'd have been a meeting, and they'd have took the ladder off us. Then what am I for?"
  to_ines_again:
    asked: ["What do you wish you'd said to Ines?", "Would you take back that breakfast?", "Have you made it right with Ines?", "You told her she was asleep when it mattered", "what would you say to ines if you could have that friday again"]
    when: [chapter == 7, flag.row_pair == ines_dex]
    hidden: true
    say: "I'd say, you did four nights and I did none. I was on the roof. That's what it was about, really. Or I'd just pass the toast."
  van_money_march:
    asked: ["Did the heron cost you your van?", "I'm sorry about your savings", "Will you have to start saving again?", "Was it hard to pay up?"]
    when: [chapter == 7, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Put the van back a bit. It's all right. Rather owe myself a van than owe them a heron. Plasterer's not using his."
  didnt_bolt:
    asked: ["What made you stay and face them?", "You didn't run, for once", "How did you keep your feet still?", "I thought you'd be off after confessing", "why didnt you bolt this time"]
    when: [chapter == 7, came_clean.dex]
    hidden: true
    say: "Meant to. Had the route worked out. Then I thought, I've never seen what happens after. Turns out it's tea."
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
    asked: ["Can I hold something with no strings attached?", "I'm not after your vote this time", "Let me help just for the company", "Any job going, for its own sake?", "got a plank that needs holding? no vote attached"]
    when: [chapter == 7]
    say: "Always something. Just muck in, and don't say anything about tonight. If you get to the end without, I'll know you meant it."
  ines_human:
    asked: ["Do you see Ines differently now?", "What do you make of her nine thousand?", "Even Ines makes mistakes", "Are you angry about her cheque?", "do you feel any different about ines now shes cocked something up"]
    when: [chapter == 7, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Like her better. Shouldn't, after what she's said about my receipts. But she did a thing and hid it and felt sick all year. Didn't know we had anything in common."
  card_signed:
    asked: ["Do you mind that I signed against Odile?", "I wrote that your gran wronged Tibor", "Was it disloyal, what I gave Laszlo?", "I'm sorry about putting my name to it", "are you mad about the card i signed"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "Bit, yeah. It's true, I'm not saying it's not. Just she's not here to be rude back. Give us a day or two."
  sitting_down:
    asked: ["Why aren't you working?", "I've never seen you sit still", "Have you run out of jobs?", "Are you ill, Dex?", "youre sitting down, are you feeling ok"]
    when: [chapter == 7]
    say: "Not ill. Just didn't want to start anything till I know if I'm finishing it. It's all right, sitting. You see a lot of skirting."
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
  speaking_for_them:
    asked: ["Why did you ask me what I want?", "Was it hard to say your piece in the kitchen?", "Did you four plan that ambush?", "Nobody has asked me that in years"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "We went round the table and nobody knew. Nineteen years. I know what the boiler wants. Seemed a bit off."
