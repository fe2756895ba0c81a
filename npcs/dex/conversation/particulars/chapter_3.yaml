# Small things that Dex can be asked about what happens in and before chapter 3.

conversation:
  van_money:
    asked: ["I'm sorry that the heron cost you your savings", "Was it fair to make you pay?", "How long until you can afford the van now?", "That was everything in your sock", "sorry about the van money"]
    when: [chapter >= 3, chose.dex_on_the_roof.reckoning == cash or chose.dex_on_the_roof.reckoning == silence or chose.dex_private_view.reckoning == truth or chose.dex_private_view.reckoning == silence]
    hidden: true
    say: "Don't be. Van'll keep. Sooner pay for a thing than be looked at about it, and I'd only have driven off in it."
  toothbrush:
    asked: ["Did you know that Odile looked to see if you'd gone?", "What Celeste said about your toothbrush", "They count heads at breakfast because of you", "Your gran was afraid you'd leave", "did you know she used to check for your toothbrush"]
    when: [chapter >= 3, played.dex_on_the_roof]
    hidden: true
    say: "No. Never knew that. Thought nobody'd notice till something dripped. All them stairs, with her chest, to look at a toothbrush."
    more: "I kept it in the bag, half the time. So what did she think, them mornings?"
  betting_slip:
    asked: ["Was Odile a gambler?", "What was that slip under the floorboard?", "Why did you put the wasp and the hairgrip back?", "Did she have a flutter on the races?", "did odile bet on the horses a lot"]
    when: [chapter >= 3]
    hidden: true
    say: "Only know of the one. Slip under the east wing floor, green ink, and the horse lost. Reckon she posted it down there so Ines wouldn't find it. It's stopping where she put it."
  the_dial:
    asked: ["What is the dial in the east wing for?", "What's that thing scratching on a drum?", "How do you measure the damp?", "Does anyone read the hygrometer?", "what does that dial on the wall do", "whats that dial on the east wing wall"]
    when: [chapter >= 3]
    say: "Damp. Draws a line on a drum, how wet the air is. Flat for months, then a coach comes and it's up the wall. Go and have a look, then tell Ines. She'll believe a wiggle."
  felix_on_gutters:
    asked: ["Did Felix ever do his day on the gutters?", "Was it cruel to put Felix up a ladder?", "How did he manage with the height?", "Did you get any work out of your cousin?", "how did felix get on with the gutters", "how did felix do on the gutters", "do you feel bad sending felix up the ladder"]
    when: [chapter >= 3, term.felix_ladder == agreed or term.felix_ladder == owed or term.felix_ladder == kept or term.felix_ladder == broken]
    hidden: true
    say: "Not had him up there yet. There's always a christening."
    versions:
      - when: [term.felix_ladder == kept]
        say: "Gave him the low end. Went green, did about a yard, thanked the gutter. Felt rotten, to be honest. Thought he was idle, all them years, and he was just scared."
        hidden: true
  narrow_door:
    asked: ["What do you make of Frost's question about the door?", "Whose doorway was she measuring?", "Why twenty-seven inches?", "Why does a journalist need to move a bed?", "why would a reporter care how wide a door is", "whose door is twenty seven inches wide do you think", "why did nadia care about door widths"]
    when: [chapter == 3, variant.frost == father]
    say: "Twenty-seven's a flat. Nothing here's twenty-seven. And you don't know a door to the inch unless you've stood in it with a tape. She's got a bed to get in somewhere, and somebody to go in it."
  hard_on_celeste:
    asked: ["Were you fair to Celeste on the roof?", "You hurt her up there", "Should you say sorry to Celeste?", "That was a nasty scene on the slates", "i think you were a bit hard on celeste"]
    when: [chapter >= 3, played.dex_on_the_roof]
    hidden: true
    say: "She had a go and I was looking for the ladder. Neither of us was much good. She only shouts when she's frightened, I do know that."
    versions:
      - when: [flag.dex_wound]
        say: "Yeah. Had them eleven calls in my pocket since June, and I threw them. Knew where it'd land and all. It was me carried it to Quill's, not her."
        hidden: true
      - when: [came_clean.dex]
        say: "Could've been harder. Had something to throw and didn't. We've both said worse over a bike."
        hidden: true
  where_he_goes:
    asked: ["Where do you get to when you bolt?", "Do you ever actually catch the bus?", "How far did you get last time?", "Where would I look if you vanished?", "Where do you go when you take off?", "which bus were you going to get"]
    when: [chapter >= 3]
    hidden: true
    say: "Bus stop, mostly. There's the six o'clock, never looked where to. I sit there till I think of something I've left out in the rain, then I come back and get it in."
  anvil_in_yard:
    asked: ["How did it go with the anvil in the courtyard?", "Did people pay to hit things?", "Sorry about the three-way muddle in the yard", "That anvil must have been heavy", "how much did the anvil make", "sorry you had to drag the anvil back alone"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "Never got a go. Two hundredweight out and two hundredweight back, a foot at a time. Would've been a thousand by lunch. It's all right, there was only room for one."
    versions:
      - when: [chose.one_door.yard == anvil]
        say: "Thousand dollars, till their arms went. Good morning, that. Wish I'd not seen Felix turning the minibus round."
        hidden: true
  cut_hand:
    asked: ["Is that cut on your hand bad?", "Let a doctor see that", "You're bleeding through the tape", "Why did you catch the glass?", "how's your hand", "hows the hand", "you should really get stitches, tape doesnt count"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "It's shut. Good tape, that, it's for gutters. Fingers all go. If it's still leaking tomorrow I'll show somebody, all right?"
    why: "It was going to land on her bird. Didn't think about it."
  snipe_mend:
    asked: ["Can the snipe be repaired?", "Who broke the glass in the east wing?", "Why nine hundred dollars for one frame?", "Is the damaged drawing a write-off?", "who backed into the snipe", "can u fix the snipe cheaper than 900", "can the snipe picture be fixed"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Somebody in an anorak, backing up to get it all in. It'll mend, but there's splinters in the paper, and that's tweezers and someone with letters after them. Nine hundred. I'm not having a go at one of hers."
  missed_the_coach:
    asked: ["I'm sorry I left you with the coach party", "I should have come and helped with the broom", "You were on your own against fifty", "I couldn't be in three places", "sorry i didnt get to the east wing"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Yeah, well. Three of us shouting and one of you. I'd have liked somebody on the other end of the broom, that's all."
  moving_the_bed:
    asked: ["How was Odile's bed moved to the kitchen?", "Was it a job, shifting her bed?", "Did you have to take it apart?", "Who carried the bedstead downstairs?", "how did you get the bed down to the kitchen", "how did you get her bed down the stairs", "how did you get her bed down to the kitchen"]
    when: [chapter >= 3]
    say: "Legs off, on its side, down the stairs on a blanket. Door's thirty-four, so an inch spare. Put it by the range, facing the yard. She said it wasn't level, and it wasn't."
  heron_inscription:
    asked: ["What is written on the back of the heron?", "Did Odile inscribe that drawing?", "Why does Ines look at the backs?", "What's the heron got to do with your mother?", "what does the inscription on the back of the heron say", "what did it say on the back of the heron"]
    when: [chapter >= 3]
    hidden: true
    say: "Date, and a bit of green ink. Ines'll have it on her list. Can we do a different bird?"
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed, variant.dex == sold]
        say: "It's from the day Mum was born. Says so on the back. Didn't know till Quill turned it over, and I still took the money."
        hidden: true
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Hers had a date, and some green ink. It's a stain now. Mine say what number they are, and one's got a measurement for a shelf."
        hidden: true
  own_drawing:
    asked: ["Will you go on drawing?", "You've a real gift with a pencil", "Have you tried anything that isn't a heron?", "Why put the pencil down now?", "why have you stopped drawing", "would you ever draw something of your own", "what are you drawing these days", "you can really draw you know", "why did you stop drawing", "what are you drawing now you've done the bucket"]
    when: [chapter >= 3, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "Dunno that it's drawing. It was a repair. Got near enough to fool somebody and it put me right off. Wouldn't know what to do one of, if it wasn't to say sorry."
    versions:
      - when: [came_clean.dex]
        say: "Thought I'd try a bucket. Keeps still, and nobody's done a better one that I've wrecked. Don't say it's good. Say if the handle's wrong."
        hidden: true
  level_found_in_siege:
    asked: ["I think I've found your old spirit level", "How did your level end up under the flowerpots?", "Was the brass level in the greenhouse all along?", "Look what turned up among Marcus's pots", "your old spirit level is in the greenhouse, how did it get there", "is this your spirit level from when you were twelve?", "i found your old spirit level in the greenhouse", "is this your spirit level in the garden, from when you were twelve?"]
    when: [chapter >= 3]
    hidden: true
    say: "Greenhouse? I was twelve. That's the summer I did the pane, so I'll have put it down to run. Brass, off Gran. Looked everywhere but there, never went back in. Give it here, if you've got it."
  passed_for_hers:
    asked: ["Would you let your heron pass as Odile's?", "What if Celeste hangs sixty-one under her name?", "You can't leave them believing it's the original", "How long can it stay at the framer's?", "what will you do if celeste puts your heron on the poster", "are you going to hang number 61 as hers", "what will you do if she puts your heron on the poster"]
    when: [chapter >= 3, variant.dex == ruined, played.dex_private_view]
    hidden: true
    say: "No. It's not going up as hers, nor on any poster. That's why it's at the framer's. It'll be at the framer's till I've got the bottle to turn it over."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "No. They all know whose it is now. If it goes up, it goes up with my name on, small."
        hidden: true
  celeste_praised_it:
    asked: ["What was it like when Celeste admired your heron?", "She called it the best thing Odile ever did", "Nobody living could draw that line, she said", "Weren't you a bit proud when it slid out?", "how did it feel when celeste praised number sixty one", "how did it feel when celeste loved your drawing", "did you hear celeste say nobody living could do it"]
    when: [chapter >= 3, variant.dex == ruined, played.dex_private_view]
    hidden: true
    say: "Heard her, yeah. Best thing anyone's ever said about me, and it was about Gran. Went hot all over, pleased. Then I wanted to be sick."
  ledger_hole:
    asked: ["Did you have any idea that the books were short?", "Where do you reckon the missing money went?", "Would Ines fiddle the accounts?", "Had you heard about the hole in the ledger?", "did you know ines was nine thousand short", "What do you think happened to the nine thousand dollars?"]
    when: [chapter >= 3]
    hidden: true
    say: "No idea, never been in that ledger. She's not nicked it, I'll tell you that for nothing. Knew something was up. She's been like a door that's swelled since spring."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "Not till it came out. One nought, to a printer. And there's me thinking she'd never got anything wrong. Quite like her for it, some of the time."
        hidden: true
      - when: [came_clean.ines or secret.ines == exposed]
        say: "Not till it came out. Went on a nurse, so Gran could be home. Can't think of much better to do with it."
        hidden: true
  the_rivet:
    asked: ["What was it like, working with Bezalel on the air?", "Who taught you riveting?", "You two made a fine team at the anvil", "Did you like being on Teatime Live?", "where did you learn to close a rivet like that", "did you enjoy doing that rivet with bezalel", "what was it like being on tv with bezalel", "How did it feel working with Bezalel on live TV?"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Stood where I was put, by height. Hated it. Kept watching that bloke's hands, going along the bench."
    versions:
      - when: [flag.dex_shone]
        say: "Forgot the camera was there. Learnt it off watching him, he's never said a word, just moves your elbow. Then he goes, \"Not bad.\" Did you hear that? It's on tape, that is."
        hidden: true
  crates_opened:
    asked: ["Has somebody been at the crates in the storeroom?", "Who goes poking about in the store?", "Have you noticed any boxes disturbed?", "Is anything hidden among the racks?", "have you seen anyone opening crates in the storeroom"]
    when: [chapter == 3]
    hidden: true
    say: "Not seen anyone at it. Everybody's got a corner in this place, and I don't look in theirs. Go by the dust. Whatever's got none on, somebody's fond of."
  the_hopper:
    asked: ["How does your coal hopper work?", "You've done me out of a job at the forge", "I liked feeding that fire", "What did you make the chute from?", "i sort of miss doing the fire now you've built that hopper", "i rather miss doing the fire", "how did you build that coal hopper thing"]
    when: [chapter >= 3]
    say: "Dustbin, bit of drainpipe and the spring off a mousetrap. Coughs, drops six coals. Thought I was doing you a favour. Go in anyway, he won't say, but he looks at the door about your time."
    more: "Somebody's still got to fill it. It's not magic, it's a bin."
  what_hes_like:
    asked: ["You told me to ask what you're like", "What goes wrong when you try to own up?", "Why did you put the folder away?", "What came over you in the east wing?", "you told me to ask what you're like, so what are you like", "so what are you like"]
    when: [chapter == 3, flag.dex_tries, variant.dex == ruined]
    hidden: true
    say: "I'm like this. If there's a way to leave everybody pleased and not be there, I take it. And words make it worse. Next time, don't give us a speech. Just make sure hers is on top."
    versions:
      - when: [came_clean.dex]
        say: "You've seen. Give us a way out and I'm through it. Only I didn't, in the end, so I dunno now."
        hidden: true
  would_gran_forgive:
    asked: ["Would Odile have let you off about the heron?", "What would your gran have said about the drawing?", "She'd have understood, you know", "Do you think she'd be angry with you?", "do you think your gran would have forgiven you", "do you think odile would have forgiven you"]
    when: [chapter >= 3, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "She'd have called us something, and not spoke till tea. Then there'd have been a broken thing left out for us to mend. That was how she did it. I could've had that, and I hid on the roof."
  birds_after_coach:
    asked: ["Did the drawings survive the coach?", "Are her birds all right now?", "Any harm done by the fifty wet coats?", "Is the east wing out of danger?", "are the birds safe after all those wet coats", "are the drawings ok after the coach party"]
    when: [chapter == 3, flag.siege == over]
    say: "All there, nothing broke. Damp, though, you can see the paper lifting. I'd be easier with the best ones locked in the office, if you've got two arms."
    versions:
      - when: [flag.drawings_safe]
        say: "Best ones are in the office, locked, dry. You carried half. They can let in who they like now, within reason."
      - when: [flag.wren_broken]
        say: "Snipe's had its glass through. Rest are only damp. Want the best ones in the office before anybody else gets let in, if you've got two arms."
  rent_on_forge:
    asked: ["Do you blame me for Bezalel's rent?", "Are you still sore that he's been made a lodger?", "I'm sorry about charging for the forge", "Was the rent book a mistake?", "are you angry with me about the forge rent"]
    when: [chapter >= 3, term.forge_rent == agreed]
    hidden: true
    say: "Was, yeah. Thirty years on a handshake, and he's stood there counting out coins. But I put my hand up with the rest, so I can't be that angry with you."
  your_turn:
    asked: ["When will you tell the others about the heron?", "I've kept quiet for you so far", "It's time you came clean too", "Don't forget what I know about you", "your turn to own up about the heron", "remember im keeping your secret"]
    when: [chapter == 3, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "I know. Not forgot, it's all I think about. You've kept it shut and I owe you. I'll tell them, only I can't do it cold. Get us on my own, and ask what'd help."
  easy_on_ines:
    asked: ["Are you and Ines all right?", "Don't be hard on Ines", "You're in no position to throw stones at Ines", "Have you patched things up with her?", "you cant really judge ines can you", "go easy on ines this week will you", "have you and ines made it up"]
    when: [chapter >= 3]
    hidden: true
    say: "Not going to kick her. I've made too many messes to enjoy hers. We'll not hug or anything. I'll do that drawer of hers that sticks, and she'll ask for the receipt."
    versions:
      - when: [flag.dex_wound, variant.dex == ruined]
        say: "Not really. I said it was her fault for not signing for felt, and it wasn't. Keep going to the office door and fixing something near it."
        hidden: true
      - when: [flag.ines_wound, variant.ines == nought]
        say: "She nearly said sorry, then it was my receipts. So, not yet. Won't kick her, though. I'm in no position."
        hidden: true
  filming_the_smith:
    asked: ["Would you stand for a camera over the anvil?", "What if people paid to watch Bezalel?", "Ines wants a webcam in the forge", "Is filming the smith so bad?", "would you let them film bezalel all day"]
    when: [chapter == 3, decision.fame == none]
    say: "Hate it. He eats his dinner in there. Talks to the fire, doesn't know we know. If that's what Ines costs, find her a number instead. There's a dial full of them."
  the_washers:
    asked: ["What is the business with the washers?", "Why did Ines do you for four dollars?", "Did she really make you count them?", "What happened between you two in June?", "what washers"]
    when: [chapter >= 3]
    hidden: true
    say: "June. Four dollars' worth of washers, and she has us count them out in front of people. All there, and all. I've been called things on sites that I minded less."
  gate_holding:
    asked: ["Is the gate strong enough for that crowd?", "Could they break in?", "How long can the constable keep them out?", "Will the hinges take it?", "will the gate hold tonight"]
    when: [chapter == 3]
    say: "Gate's fine, top hinge is Bezalel's. It's the constable that'll go. Ten minutes, once we've sat down. So say what you've got to say to people now."
  believed_felix:
    asked: ["Where do you stand with Felix over Laszlo?", "Did Felix's story about the Crown convince you?", "Will you forgive him for naming you?", "Do you mind that I knew first?", "did you believe felix just now", "are you ever going to talk to felix again", "are you mad that i knew about laszlo", "are you ever going to forgive felix", "do you believe felix about the five minutes at the bar"]
    when: [chapter >= 3, played.felix_nice_lunch or (variant.felix == lunches and (came_clean.felix or secret.felix == exposed))]
    hidden: true
    say: "Said it was five minutes at the bar. Want to believe him, so I am. Felt bad for thinking it. Why, shouldn't I?"
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "I'll talk to him. Just not yet, and he's got to not bring us anything. Not bothered who knew, it wasn't yours to tell. It's that he thought I'd sell. I'd not been going anywhere."
        hidden: true
  kev_in_bench:
    asked: ["Could you repair the bench for Marcus?", "Will the carving sand out?", "What can be done about KEV?", "Somebody has cut her seat", "can you get kevs name out of the bench"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "It'd sand out in ten minutes, but the shine goes with it, and that's fifty years of Gran. Shouldn't be me with a machine. Go and do it with him, by hand."
    versions:
      - when: [flag.bench_sanded]
        say: "You've had it out already. Saw. Gone white, hasn't it? I could stain it, but he'd know. Leave it to the weather."
        hidden: true
  wendy_house_skip:
    asked: ["Why did the Wendy house have to go?", "You put Celeste's playhouse in a skip", "Did you know it was her first gallery?", "Was it worth it, to fill a skip?", "why did you throw out the wendy house"]
    when: [chapter >= 3, term.wendy_house == agreed or (decision.timetable != at_once and decision.timetable != deadlock and decision.vision != deadlock)]
    hidden: true
    say: "Had a skip coming, and you can't send one back empty, I know the bloke. It was only ivy holding it up. Forgot about her snails till I'd got the roof off."
  word_with_felix:
    asked: ["What do you say to Felix to cheer him up?", "I saw you having a word with your cousin", "What were you and Felix muttering about?", "That was decent of you, seeing to Felix", "what did you say to felix just now"]
    when: [chapter >= 3]
    hidden: true
    say: "Not a lot. \"All right?\" Then I give him something to hold. He only wants to be somebody's other end."
  my_part_on_roof:
    asked: ["What should I do next time Celeste starts on you?", "Did I make it worse on the roof?", "Would you rather I stayed out of it?", "I shouldn't have stuck up for you", "should i just keep my mouth shut next time on the roof"]
    when: [chapter == 3, flag.dex_tries, variant.dex == sold]
    hidden: true
    say: "Yeah, hands in your pockets. Soon as somebody's on my side it's a fight, and I know how to leave a fight. Let her run out. Not your fault, I never said."
  kitchen_telephone:
    asked: ["Could Odile reach the telephone from her bed?", "Did she make calls in the night?", "Who did your gran phone at the end?", "Why does the reporter care about our phone?", "who was your gran ringing from the kitchen"]
    when: [chapter == 3]
    hidden: true
    say: "Never heard her ring anyone. I was outside, mostly. Ines would know, she pays for it."
    versions:
      - when: [variant.frost == night_desk]
        say: "It'd reach, I put a long lead on. Never said who for. Not family, she had nothing to say to us at that hour. Funny, that reporter asked if it reached."
        hidden: true
  if_they_sign:
    asked: ["Would you leave if the television moved in?", "Could you stick six weeks of cameras?", "Is the series enough to make you go?", "What will you do if the contract's signed?", "would you walk if they sign for the series"]
    when: [chapter == 3, decision.fame == none]
    say: "Can't sign without us, can they? If I've put my name to it I'll stop. Somebody's got to keep their lamps off her birds. I'll be up top a lot."
  fire_alarm:
    asked: ["Wasn't the fire alarm marvellous?", "I've always wanted to break that glass", "Did I overdo it with the coach party?", "That cleared the east wing", "you were right, i did enjoy the fire alarm"]
    when: [chapter >= 3, chose.siege_coach.crush == alarm]
    hidden: true
    say: "Knew it. Saw your elbow go back. Fifty out in a minute and not a mark on her birds. I'll put you a new glass in, for next time."
  birds_displaced:
    asked: ["What happened to the birds in the dry corner?", "Did Celeste's crate push the drawings out?", "Who got the one dry spot?", "Are you sore about the borrowed picture?", "where are the best birds now the crate has their corner"]
    when: [chapter >= 3, decision.vision == spectacle]
    hidden: true
    say: "They kept their corner. Crate went off again. Celeste's not thrilled, but it's the one dry bit there is and it's Gran's."
    versions:
      - when: [chose.first_loan.wall == corner]
        say: "Had to shift them down the wet end, bucket under each, so a crate could be comfy. Office is the only other dry room. Hope it's a good picture."
        hidden: true
  spoiled_iron:
    asked: ["What is the ruined strip on Bezalel's bench?", "Why does he keep a spoiled bar?", "Do you know what that thin piece of metal was for?", "Why mustn't anyone touch that iron?", "whats that broken piece of iron in the forge"]
    when: [chapter >= 3]
    hidden: true
    say: "Dunno. It's been hit cold, thousands of times, and he knows better than that. Only thing he's ever spoiled and he keeps it out. I don't touch it and I don't ask."
    versions:
      - when: [flag.sold_smith or flag.smith_told]
        say: "It's what he hit, them nights, so she could sleep. I was up there listening, thinking he'd lost his touch. Don't pick it up."
        hidden: true
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "What did you give the Post?", "Did that journalist interview you?", "What was Frost fishing for?"]
    when: [chapter == 3, flag.frost_settled]
    say: "Would the phone reach the kitchen. That's it. Nothing about the video, nothing about money. I said it would."
    versions:
      - when: [variant.frost == father]
        say: "How we got Gran's bed downstairs, and would it go through a narrower door. Nothing about the video. Best questions I've had off anyone."
  not_the_leak:
    asked: ["Did you tell Frost about the hammering?", "Who gave Bezalel away to the press?", "Somebody's been talking about the smith's nights", "Were you the reporter's source?"]
    when: [chapter == 3]
    say: "No. Wouldn't tell a paper what he has for his dinner. She had it before she came, if you ask me."
  plug_opinion:
    asked: ["Was I right to cut the broadcast?", "What did you think when the lights went out?", "I unplugged Teatime Live", "Celeste is livid about the plug"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "Best bit of electrics I've seen in this house. I was going for the bloke's wrist, and that'd have cost more."
  smith_exposed:
    asked: ["How do you think Bezalel is bearing up?", "Did we let the smith down?", "I feel bad about what was done to Bezalel", "Should I go and see him in the forge?"]
    when: [chapter == 3, flag.smith_shown or flag.sold_smith]
    hidden: true
    say: "Bad. He had one thing that was his and now it's been pawed. Don't go in and say things. Go in and pick up the sledge."
  four_at_war:
    asked: ["Have you seen FOUR AT WAR?", "I'm sorry I passed on what you said about Felix", "I gave Frost the family gossip", "Ines called you a hazard in print"]
    when: [chapter >= 3, flag.sold_feud]
    hidden: true
    say: "Had it read to us. Hazard's fair. It's what I said about Felix and the ladder, he was never meant to get that. I said it to you."
  dentist_burn:
    asked: ["What happened to the dentist's thumb?", "Who was in charge when the pupil got burnt?", "Do you mind what went on the insurance form?", "How did Saturday's class go wrong?"]
    when: [chapter >= 3, decision.vision == workshops]
    hidden: true
    say: "Picked up the wrong end. Bezalel was having twenty minutes in the coal hole and I said I'd watch them. I was watching. Watched him do it."
  face_in_paper:
    asked: ["Who should be in the newspaper photograph?", "Do you want to be the face of the place?", "Would you wash for the picture?", "Should Celeste speak for all of you?"]
    when: [chapter == 3, decision.face == none]
    say: "Long as it's not just me. Celeste can, or all four, quick. I'm not washing. It's not dirt, it's mostly roof."
  laszlo_approach:
    asked: ["Has your uncle tried to get at you?", "Have you had an offer from Laszlo?", "When did you last hear from Laszlo?", "Is Laszlo after your quarter?", "has laszlo been in touch with you"]
    when: [chapter == 3]
    hidden: true
    say: "Not a word. Don't think he knows which one I am."
    versions:
      - when: [variant.felix == lunches]
        say: "Stopped us in the street the other week. Was I ready to sell. Said he'd heard. Told him no, and I've had nothing since."
        hidden: true
  original_heron:
    asked: ["Can Odile's own heron be saved?", "Is there any getting the original back?", "Has Quill still got it?", "What state is her drawing in now?", "can the real heron be fixed", "is the heron still at quills"]
    when: [chapter == 3, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "No. Two legs and a stain. It's pencil, there's nothing under it to bring back. I've looked with a torch."
    versions:
      - when: [variant.dex == sold, flag.heron_home]
        say: "It's back on its nail. Not a mark on it. Doesn't mean I didn't."
        hidden: true
      - when: [variant.dex == sold]
        say: "Still at Quill's, in the window. Nothing wrong with it but the price. Wants double what he gave us. I go round the other side of the fountain."
        hidden: true
