# Small things that Dex can be asked about what happens in and before chapter 3.

conversation:
  van_money:
    asked: ["I'm sorry that the heron cost you your savings", "Was it fair to make you pay?", "How long until you can afford the van now?", "That was everything in your sock", "sorry about the van money", "I'm sorry that it cost you the van", "I made you hand over your savings", "That nine hundred was all you had", "Was I hard on you, about paying?", "sorry about your van money", "sore about the van money?", "Did the heron cost you your van?", "I'm sorry about your savings", "Will you have to start saving again?", "Was it hard to pay up?"]
    when: [chapter >= 3, chose.dex_on_the_roof.reckoning == cash or chose.dex_on_the_roof.reckoning == silence or chose.dex_private_view.reckoning == truth or chose.dex_private_view.reckoning == silence or (chapter == 7 and (came_clean.dex or secret.dex == exposed))]
    hidden: true
    say: "Put the van back a bit. Don't be sorry, it'll keep. Sooner pay for a thing than be looked at about it, and I'd only have driven off in it."
    more: "Still look at the small ads. It's free, looking."
    versions:
      - when: [not flag.heron_home, chose.dex_on_the_roof.reckoning != cash, chose.dex_on_the_roof.reckoning != silence, chose.dex_private_view.reckoning != truth, chose.dex_private_view.reckoning != silence]
        say: "Hasn't, yet. Don't be sorry if it does, van'll keep. Sooner pay for a thing than be looked at about it."
  toothbrush:
    asked: ["Did you know that Odile looked to see if you'd gone?", "What Celeste said about your toothbrush", "They count heads at breakfast because of you", "Your gran was afraid you'd leave", "did you know she used to check for your toothbrush", "did you know your gran used to check your toothbrush was there", "Odile used to look for your toothbrush", "Did you know that Gran checked you were still here?", "What Celeste said about the toothbrush", "Your gran was afraid that you'd go", "did you know your grandma checked for your toothbrush", "did you know your gran checked for your toothbrush", "did you know your gran checked your toothbrush"]
    when: [chapter >= 3, played.dex_on_the_roof or (variant.dex == sold and flag.dex_tries >= 2)]
    hidden: true
    say: "No. Never knew that. Thought nobody'd notice till something dripped. All them stairs, with her chest, to look at a toothbrush."
    more: "Had it in the bag, half the time. So what's she thought, them mornings?"
  betting_slip:
    asked: ["Was Odile a gambler?", "What was that slip under the floorboard?", "Why did you put the wasp and the hairgrip back?", "Did she have a flutter on the races?", "did odile bet on the horses a lot", "why did you put the betting slip back", "did your gran bet on horses a lot"]
    when: [chapter >= 3]
    hidden: true
    say: "Only know of the one. Slip under the east wing floor, green ink, and the horse lost. Reckon she posted it down there so Ines wouldn't find it. It's stopping where she put it."
    more: "Thirty-three to one. She never could stick a favourite."
  the_dial:
    asked: ["What is the dial in the east wing for?", "What's that thing scratching on a drum?", "How do you measure the damp?", "Does anyone read the hygrometer?", "what does that dial on the wall do", "whats that dial on the east wing wall", "whats the dial on the east wing wall", "whats the dial on the wall for"]
    when: [chapter >= 3]
    say: "Damp. Draws a line on a drum, how wet the air is. Flat for months, then a coach comes and it's up the wall. Go and have a look, then tell Ines. She'll believe a wiggle."
    more: "Wind it Sundays. Nearest I've got to a diary, and it does its own writing."
  felix_on_gutters:
    asked: ["Did Felix ever do his day on the gutters?", "Was it cruel to put Felix up a ladder?", "How did he manage with the height?", "Did you get any work out of your cousin?", "how did felix get on with the gutters", "how did felix do on the gutters", "do you feel bad sending felix up the ladder", "did felix actually go up the ladder"]
    when: [chapter >= 3, term.felix_ladder == agreed or term.felix_ladder == owed or term.felix_ladder == kept or term.felix_ladder == broken]
    hidden: true
    say: "Not had him up there yet. There's always a christening."
    versions:
      - when: [term.felix_ladder == kept]
        say: "Gave him the low end. Went green, did about a yard, thanked the gutter. Felt rotten, to be honest. Knew he didn't like heights. Didn't know it was like that."
        hidden: true
  narrow_door:
    asked: ["What do you make of Frost's question about the door?", "Whose doorway was she measuring?", "Why twenty-seven inches?", "Why does a journalist need to move a bed?", "why would a reporter care how wide a door is", "whose door is twenty seven inches wide do you think", "why did nadia care about door widths", "why would a reporter care about a 27 inch door", "why would the reporter care about a twenty seven inch door"]
    when: [chapter == 3, variant.frost == father]
    say: "Twenty-seven's a flat. Nothing here's twenty-seven. And you don't know a door to the inch unless you've stood in it with a tape. She's got a bed to get in somewhere, and somebody to go in it."
    more: "Tell her take the door off as well. That's another inch and a half."
  hard_on_celeste:
    asked: ["Were you fair to Celeste on the roof?", "You hurt her up there", "Should you say sorry to Celeste?", "That was a nasty scene on the slates", "i think you were a bit hard on celeste"]
    when: [chapter >= 3, played.dex_on_the_roof]
    hidden: true
    say: "She had a go and I was looking for the ladder. Both made a mess of it. Only shouts when she's scared, though. Do know that."
    more: "We both go high up to have a row. Saves looking at each other."
    versions:
      - when: [flag.dex_wound]
        say: "Yeah. Had them eleven calls in my pocket since June, and I threw them. Knew where it'd land and all. It was me carried it to Quill's, not her."
        hidden: true
      - when: [came_clean.dex]
        say: "Could've been harder. Had something to throw and didn't. We've both said worse over a bike."
        hidden: true
  where_he_goes:
    asked: ["Where do you get to when you bolt?", "Do you ever actually catch the bus?", "How far did you get last time?", "Where would I look if you vanished?", "Where do you go when you take off?", "which bus were you going to get", "what did you think about at the bus stop", "what do you think about when youre sat at the bus stop", "where did you go last time you left"]
    when: [chapter >= 3]
    hidden: true
    say: "Bus stop, mostly. There's the six o'clock, never looked where to. Sit there till I think of something I've left out in the rain, then it's back to get it in."
    more: "Driver knows us now. Opens the door, has a look, shuts it again."
  anvil_in_yard:
    asked: ["How did it go with the anvil in the courtyard?", "Did people pay to hit things?", "Sorry about the three-way muddle in the yard", "That anvil must have been heavy", "how much did the anvil make", "sorry you had to drag the anvil back alone", "are you annoyed celeste got the yard", "sorry i gave the yard to felix"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "Never got a go. Two hundredweight out and two hundredweight back, a foot at a time. Would've been a thousand by lunch. It's all right, there was only room for one."
    more: "Bezalel never said a word. Wiped it down after, like it'd been somewhere."
    versions:
      - when: [chapter == 3, not played.one_door, not missed.one_door]
        say: "Not started yet. Yard's mine this morning, it's in the plan. Let them hit things, I'd take a thousand by lunch. Long as nobody else has been promised it."
      - when: [chose.one_door.yard == anvil]
        say: "Thousand dollars, till their arms went. Good morning, that. Wish I'd not seen Felix turning the minibus round."
        hidden: true
  cut_hand:
    asked: ["Is that cut on your hand bad?", "Let a doctor see that", "You're bleeding through the tape", "Why did you catch the glass?", "how's your hand", "hows the hand", "you should really get stitches, tape doesnt count", "get that looked at by a doctor", "let me see that hand", "you should get that looked at, tape wont do", "tape is not a bandage, show me that hand", "you need stitches not tape", "Shouldn't you see a doctor about that cut?"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "It's shut. Good tape, that, it's for gutters. Fingers all go. If it's still leaking tomorrow I'll show somebody, all right?"
    why: "It was going to land on her bird. Didn't think about it."
  snipe_mend:
    asked: ["Can the snipe be repaired?", "Who broke the glass in the east wing?", "Why nine hundred dollars for one frame?", "Is the damaged drawing a write-off?", "who backed into the snipe", "can u fix the snipe cheaper than 900", "can the snipe picture be fixed", "which picture got smashed", "can the snipe be saved", "can the snipe be fixed"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Somebody in an anorak, backing up to get it all in. It'll mend, but there's splinters in the paper, and that's tweezers and someone with letters after them. Nine hundred. I'm not having a go at one of hers."
  missed_the_coach:
    asked: ["I'm sorry I left you with the coach party", "I should have come and helped with the broom", "You were on your own against fifty", "I couldn't be in three places", "sorry i didnt get to the east wing", "sorry i didnt get to the east wing in time", "sorry i didnt come when the coach arrived", "sorry i didnt get to you in time", "sorry i wasn't there when the coach came", "sorry i didnt come to the east wing"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Yeah, well. Three of us shouting and one of you. I'd have liked somebody on the other end of the broom, that's all."
    more: "I'm not keeping it against you. I'm just keeping it, for a bit."
  moving_the_bed:
    asked: ["How was Odile's bed moved to the kitchen?", "Was it a job, shifting her bed?", "Did you have to take it apart?", "Who carried the bedstead downstairs?", "how did you get the bed down to the kitchen", "how did you get her bed down the stairs", "how did you get her bed down to the kitchen", "how did you get grans bed down to the kitchen", "how did you get the bed downstairs"]
    when: [chapter >= 3]
    say: "Legs off, on its side, down the stairs on a blanket. Door's thirty-four, so an inch spare. Put it by the range, facing the yard. She said it wasn't level, and it wasn't."
    more: "Packed it up with two beer mats and a seed catalogue, in the end. She gave us the page."
  heron_inscription:
    asked: ["What is written on the back of the heron?", "Did Odile inscribe that drawing?", "Why does Ines look at the backs?", "What's the heron got to do with your mother?", "what does the inscription on the back of the heron say", "what did it say on the back of the heron", "what did it say on the back"]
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
    asked: ["Will you go on drawing?", "You've a real gift with a pencil", "Have you tried anything that isn't a heron?", "Why put the pencil down now?", "why have you stopped drawing", "would you ever draw something of your own", "what are you drawing these days", "you can really draw you know", "why did you stop drawing", "what are you drawing now you've done the bucket", "have you ever wanted to draw something of your own", "draw something that isn't a heron, i dare you", "hows the drawing going", "will you keep drawing", "Will you keep on drawing?", "What becomes of all your herons?", "You ought to put your name to them", "are you going to start drawing again", "what will you do with all 61 herons", "you should sign them. you're the artist now", "What will your next drawing be?", "Would you keep sketching if you went away?", "Have you a new subject in mind?", "You should take a pencil wherever you go", "what are you going to draw next", "would you take your sketchpad to holland"]
    when: [chapter >= 3, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "Dunno that it's drawing. It was a repair. Got near enough to fool somebody and it put me right off. Wouldn't know what to do one of, if it wasn't to say sorry."
    why: "Only ever picked the pencil up with my stomach going."
    versions:
      - when: [chapter == 7, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
        say: "Not a bird. Thought about Marcus's boots, they keep still. And if I go anywhere, pencil's coming, it lives behind my ear. Never drawn anything I wasn't sorry about. Like to see how that goes."
      - when: [came_clean.dex]
        say: "Thought I'd try a bucket. Keeps still, and nobody's done a better one that I've wrecked. Don't say it's good. Say if the handle's wrong."
        hidden: true
  passed_for_hers:
    asked: ["Would you let your heron pass as Odile's?", "What if Celeste hangs sixty-one under her name?", "You can't leave them believing it's the original", "How long can it stay at the framer's?", "what will you do if celeste puts your heron on the poster", "are you going to hang number 61 as hers", "what will you do if she puts your heron on the poster", "were you going to let them think it was hers", "are you going to hang number sixty one", "what will you do if it goes on the poster", "do you mind celeste putting your heron on a poster", "what happens if celeste puts yours on the poster", "are you going to let them think its hers", "will you let celeste put it on a poster", "Will you let your copy pass as Odile's?", "Celeste adores your heron", "Suppose Celeste prints it with Gran's name?", "Are you going to put the copy on the wall?", "what will you do if celeste puts the heron on the poster", "are u going to hang the fake", "celeste thinks your drawing is genius"]
    when: [chapter >= 3, variant.dex == ruined, played.dex_private_view or (chapter == 4 and flag.dex_tries)]
    hidden: true
    say: "No. It's not going up as hers, nor on any poster. That's why it's at the framer's. It'll be at the framer's till I've got the bottle to turn it over."
    why: "There's her forty, and one's a lie. Goes through the rest like damp, that."
    versions:
      - when: [flag.heron_home]
        say: "No. It's up, and the label says after her, not by her. Had that put first."
      - when: [came_clean.dex or secret.dex == exposed]
        say: "No. They all know whose it is now. If it goes up, it goes up with my name on, small."
        hidden: true
  celeste_praised_it:
    asked: ["What was it like when Celeste admired your heron?", "She called it the best thing Odile ever did", "Nobody living could draw that line, she said", "Weren't you a bit proud when it slid out?", "how did it feel when celeste praised number sixty one", "how did it feel when celeste loved your drawing", "did you hear celeste say nobody living could do it", "how does it feel to fool celeste", "how did it feel hearing celeste say nobody living could do it", "how did it feel when celeste thought yours was the real one", "celeste thinks your heron is the best thing odile ever did", "celeste said nobody living could do that line and you did it", "how does it feel when celeste calls it perfect", "how does it feel, celeste calling it the one perfect thing", "Celeste thought your heron was perfect", "Did you hear how she praised that drawing?", "She's never said that about anything else", "You drew the best thing in the family", "celeste called your drawing the one perfect thing this family ever made"]
    when: [chapter >= 3, variant.dex == ruined, played.dex_private_view]
    hidden: true
    say: "Heard her, yeah. Best thing anyone's ever said about me, and it was about Gran. Went hot all over, pleased. Then I wanted to be sick."
    more: "Can do you the whole thing, word for word. Me, that can't remember a postcode."
    versions:
      - when: [chapter == 7, variant.dex == ruined, played.dex_private_view]
        say: "Heard. She thought it was Gran's when she said it. Keep taking it out and looking at it, though, what she said. She doesn't know how to be wrong about a picture, so."
  ledger_hole:
    asked: ["Did you have any idea that the books were short?", "Where do you reckon the missing money went?", "Would Ines fiddle the accounts?", "Had you heard about the hole in the ledger?", "did you know ines was nine thousand short", "What do you think happened to the nine thousand dollars?", "do you think ines took the money", "do you know where the missing money went", "do you think ines fiddled the books", "do you believe ines took it"]
    when: [chapter >= 3]
    hidden: true
    say: "No idea, never been in that ledger. She's not nicked it, I'll tell you that for nothing. Knew something was up. She's been like a door that's swelled since spring."
    why: "Went back to the bakery once, in the wet, over six cents. And it was theirs."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "Not till it came out. One nought, to a printer. And there's me thinking she'd never got anything wrong. Quite like her for it, some of the time."
        hidden: true
      - when: [came_clean.ines or secret.ines == exposed]
        say: "Not till it came out. Went on a nurse, so Gran could be home. Can't think of much better to do with it."
        hidden: true
  the_rivet:
    asked: ["What was it like, working with Bezalel on the air?", "Who taught you riveting?", "You two made a fine team at the anvil", "Did you like being on Teatime Live?", "where did you learn to close a rivet like that", "did you enjoy doing that rivet with bezalel", "what was it like being on tv with bezalel", "How did it feel working with Bezalel on live TV?", "how did it feel when he said not bad", "you were great on tv", "how did it feel doing the rivet with him", "that rivet was the best thing on telly", "how did it feel doing the rivet with bezalel"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Got stood in a row by height, like spanners. Hated it. Kept watching that bloke's hands, going along the bench."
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
    asked: ["How does your coal hopper work?", "You've done me out of a job at the forge", "I liked feeding that fire", "What did you make the chute from?", "i sort of miss doing the fire now you've built that hopper", "how did you build that coal hopper thing", "whats the dustbin contraption", "how does your dustbin hopper work", "that coal hopper is clever but i miss doing the fire", "how did you make it out of a dustbin", "did you build that coal thing", "How does your hopper feed the fire?", "What did you make the coal machine from?", "Explain the dustbin in the forge", "Is that contraption reliable?", "how does the coal hopper work", "how does the dustbin hopper work", "how does the hopper work"]
    when: [chapter >= 3]
    say: "Dustbin, bit of drainpipe and the spring off a mousetrap. Coughs, drops six coals. Thought I was doing you a favour. Go in anyway, he won't say, but he looks at the door about your time."
    more: "Somebody's still got to fill it. It's not magic, it's a bin."
  what_hes_like:
    asked: ["You told me to ask what you're like", "What goes wrong when you try to own up?", "Why did you put the folder away?", "What came over you in the east wing?", "you told me to ask what you're like, so what are you like", "so what are you like", "so what are you like, dex", "you told me to ask what you're like, so i'm asking"]
    when: [chapter == 3, flag.dex_tries, variant.dex == ruined]
    hidden: true
    say: "I'm like this. If there's a way to leave everybody pleased and not be there, I take it. And words make it worse. Next time, don't give us a speech. Just make sure hers is on top."
    versions:
      - when: [came_clean.dex]
        say: "You've seen. Give us a way out and I'm through it. Only I didn't, in the end, so I dunno now."
        hidden: true
  would_gran_forgive:
    asked: ["Would Odile have let you off about the heron?", "What would your gran have said about the drawing?", "She'd have understood, you know", "Do you think she'd be angry with you?", "do you think your gran would have forgiven you", "do you think odile would have forgiven you", "i think your gran would have forgiven you about the rain", "what do you think gran would have said about the leak", "would gran have forgiven you"]
    when: [chapter >= 3, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "She'd have called us something, and not spoke till tea. Then there'd have been a broken thing left out for us to mend. That was how she did it. I could've had that, and I hid on the roof."
    more: "Clock, probably. She kept clocks for the serious ones."
    versions:
      - when: [mood.dex == wary]
        say: "That's me and Gran's, that. Leave the lid on."
  birds_after_coach:
    asked: ["Did the drawings survive the coach?", "Are her birds all right now?", "Any harm done by the fifty wet coats?", "Is the east wing out of danger?", "are the birds safe after all those wet coats", "are the drawings ok after the coach party", "is the damp going to wreck them", "did the damp hurt the drawings", "are the drawings safe now", "did anything get damaged by the coach lot", "are the drawings ok after that coach party", "are the birds safe from the damp now", "are the birds safe in the office", "did any of the drawings get damaged", "did the wet coats damage anything", "are the birds ok after all those wet coats"]
    when: [chapter == 3, flag.siege == over]
    say: "All there, nothing broke. Damp, though, you can see the paper lifting. I'd be easier with the best ones locked in the office, if you've got two arms."
    versions:
      - when: [flag.drawings_safe]
        say: "Best ones are in the office, locked, dry. You carried half. They can let in who they like now, within reason."
      - when: [flag.wren_broken]
        say: "Snipe's had its glass through. Rest are only damp. Want the best ones in the office before anybody else gets let in, if you've got two arms."
  rent_on_forge:
    asked: ["Do you blame me for Bezalel's rent?", "Are you still sore that he's been made a lodger?", "I'm sorry about charging for the forge", "Was the rent book a mistake?", "are you angry with me about the forge rent", "are you still angry with me about the forge rent"]
    when: [chapter >= 3, term.forge_rent == agreed]
    hidden: true
    say: "Did, yeah. Thirty years on a handshake, and he's stood there counting out coins. But I put my hand up with the rest, so I can't be that angry with you."
    more: "Pays it early, and all. That's how you can tell it's got to him."
  your_turn:
    asked: ["When will you tell the others about the heron?", "I've kept quiet for you so far", "It's time you came clean too", "Don't forget what I know about you", "your turn to own up about the heron", "remember im keeping your secret"]
    when: [chapter == 3, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "I know. Not forgot, it's all I think about. You've kept it shut and I owe you. I'll tell them, only I can't do it cold. Get us on my own, and ask what'd help."
    why: "Every time I've got it lined up, one of them's nice to us."
  easy_on_ines:
    asked: ["Are you and Ines all right?", "Don't be hard on Ines", "You're in no position to throw stones at Ines", "Have you patched things up with her?", "you cant really judge ines can you", "go easy on ines this week will you", "have you and ines made it up", "are you and ines friends again", "Are you and Ines on good terms now?", "Will you apologise to Ines?", "Have you two patched it up?", "Is there still bad blood with Ines?", "are you going to say sorry to ines", "are you and ines ok", "Have you made your peace with Ines?", "Do you hold anything against Ines?", "Are you and the treasurer speaking?", "Is Ines still in your bad books?", "are you still cross with ines", "forgiven ines?", "have you talked to ines since that friday", "do you miss how things were with ines"]
    when: [chapter >= 3]
    hidden: true
    say: "We're all right. She sends a form, I lose it. She's the only other one who's up when I am, and you can't stay cross with somebody whose light's on."
    more: "If she ever stopped sending us forms I'd think I'd been written off."
    versions:
      - when: [chapter >= 6, flag.row_pair == ines_dex, flag.row_mended]
        say: "Yeah. Said a rotten thing, and she's let us patch it. She's started sending my forms back again, so that's how I know."
      - when: [chapter == 7, flag.row_pair == ines_dex]
        say: "Not cross. Just can't find the way back in, since February. We leave each other notes about the boiler."
      - when: [chapter == 6, flag.row_pair == ines_dex]
        say: "No. You were at breakfast. That's mine to put right, and I've not."
      - when: [chapter == 7, came_clean.ines or secret.ines == exposed]
        say: "Getting there. All that about my receipts, and her sat on nine thousand. But she's still at that desk. It's going off. Give it till summer."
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
    asked: ["What is the business with the washers?", "Why did Ines do you for four dollars?", "Did she really make you count them?", "What happened between you two in June?", "what washers", "how many washers did she make you count", "what happened with the washers", "what is it with the washers", "what did you do with the washers", "whats the story with the washers", "What was the row about the washers?", "Why do you snap at Ines?", "Why are you so touchy about receipts?", "Did Ines make you count washers?", "why do you always have a go at ines", "why'd you snap at ines", "what is all this about washers"]
    when: [chapter >= 3]
    hidden: true
    say: "June. Four dollars' worth of washers, and she has us count them out with people stood there. All there, and all. Been called stuff on sites and minded less."
    why: "Wasn't the counting. It's that she thought there might be one short."
  gate_holding:
    asked: ["Is the gate strong enough for that crowd?", "Could they break in?", "How long can the constable keep them out?", "Will the hinges take it?", "will the gate hold tonight", "will the gate hold"]
    when: [chapter == 3]
    say: "Gate's fine, top hinge is Bezalel's. It's the constable that'll go. Ten minutes, once we've sat down. So say what you've got to say to people now."
  believed_felix:
    asked: ["Where do you stand with Felix over Laszlo?", "Did Felix's story about the Crown convince you?", "Will you forgive him for naming you?", "Do you mind that I knew first?", "did you believe felix just now", "are you ever going to talk to felix again", "are you mad that i knew about laszlo", "are you ever going to forgive felix", "do you believe felix about the five minutes at the bar", "are you going to forgive felix", "Have you forgiven Felix for naming you to Laszlo?", "Are you still sore about the Crown?", "He told Laszlo that you'd sell", "Did you mean it, when you let Felix off?", "have you actually forgiven him or did he just make you say it", "can you forgive felix", "do you forgive felix", "When will you let Felix off?", "He's doing his best to make amends", "Why won't you touch what he leaves on the step?", "Are you still sore about the lunches?", "going to eat the sandwich?", "how long you staying mad at felix", "felix is really trying"]
    when: [chapter >= 3, played.felix_nice_lunch or (variant.felix == lunches and (came_clean.felix or secret.felix == exposed))]
    hidden: true
    say: "Said it was five minutes at the bar. Want to believe him, so I am. Felt bad for thinking it. Why, shouldn't I?"
    why: "Other way, I've got to go off Felix. Haven't got the time."
    versions:
      - when: [chapter == 5, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Know he's trying. That's the trouble, if I take anything off him he'll think it's mended, and it's not gone off yet. Like glue. He's got to leave it alone a bit. Not for ever. Tell him that if you want."
        why: "He thought I'd go. He's known us all my life and that's what he had ready."
      - when: [chapter >= 6, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Getting there. Saying it's one thing, it wants time to go off. It's not the lunches. It's that he had a think about who'd go, and came up with me, and I can't say he was daft to."
      - when: [came_clean.felix or secret.felix == exposed]
        say: "I'll talk to him. Just not yet, and he's got to not bring us anything. Not bothered who knew, it wasn't yours to tell. It's that he thought I'd sell. I'd not been going anywhere."
        hidden: true
  kev_in_bench:
    asked: ["Could you repair the bench for Marcus?", "Will the carving sand out?", "What can be done about KEV?", "Somebody has cut her seat", "can you get kevs name out of the bench", "can you sand kevs name off the bench", "can you fix marcus's bench", "can you get kev's name out of marcus's bench"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "It'd sand out in ten minutes, but the shine goes with it, and that's fifty years of Gran. Shouldn't be me with a machine. Go and do it with him, by hand."
    versions:
      - when: [flag.bench_sanded]
        say: "You've had it out already. Saw. Gone white, hasn't it? I could stain it, but he'd know. Leave it to the weather."
        hidden: true
  wendy_house_skip:
    asked: ["Why did the Wendy house have to go?", "You put Celeste's playhouse in a skip", "Did you know it was her first gallery?", "Was it worth it, to fill a skip?", "why did you throw out the wendy house", "did you know the wendy house mattered to celeste"]
    when: [chapter >= 3, term.wendy_house == agreed or (decision.timetable != at_once and decision.timetable != deadlock and decision.vision != deadlock)]
    hidden: true
    say: "Had a skip coming, and you can't send one back empty, I know the bloke. It was only ivy holding it up. Celeste had her first show in there, so I saved her the door."
    more: "Price list was still pinned on it. She wanted a lot, for a snail."
  word_with_felix:
    asked: ["What do you say to Felix to cheer him up?", "I saw you having a word with your cousin", "What were you and Felix muttering about?", "That was decent of you, seeing to Felix", "what did you say to felix just now", "what did you say to felix"]
    when: [chapter >= 3]
    hidden: true
    say: "Not a lot. \"All right?\" Then I give him something to hold. He only wants to be somebody's other end."
    why: "Give him words and he's got to do some back. He gets tired."
  my_part_on_roof:
    asked: ["What should I do next time Celeste starts on you?", "Did I make it worse on the roof?", "Would you rather I stayed out of it?", "I shouldn't have stuck up for you", "should i just keep my mouth shut next time on the roof"]
    when: [chapter == 3, flag.dex_tries, variant.dex == sold]
    hidden: true
    say: "Yeah, hands in your pockets. Soon as somebody's on my side it's a fight, and I know how to leave a fight. Let her run out. Not your fault, I never said."
  kitchen_telephone:
    asked: ["Could Odile reach the telephone from her bed?", "Did she make calls in the night?", "Who did your gran phone at the end?", "Why does the reporter care about our phone?", "who was your gran ringing from the kitchen", "who did your gran need the phone for", "who did you think she was phoning from the kitchen", "who did you think gran was phoning", "who did your gran ring from the kitchen"]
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
    why: "Lamps dry paper out. Then it's night, and it's damp again. That's what cockles it."
  fire_alarm:
    asked: ["Wasn't the fire alarm marvellous?", "I've always wanted to break that glass", "Did I overdo it with the coach party?", "That cleared the east wing", "you were right, i did enjoy the fire alarm", "that fire alarm was worth every penny", "that fire alarm was the best moment of my life", "setting off that alarm was fun"]
    when: [chapter >= 3, chose.siege_coach.crush == alarm]
    hidden: true
    say: "Knew it. Saw your elbow go back. Fifty out in a minute and not a mark on her birds. I'll put you a new glass in, for next time."
    more: "Always wanted to do that. It's a lovely little hammer."
  birds_displaced:
    asked: ["What happened to the birds in the dry corner?", "Did Celeste's crate push the drawings out?", "Who got the one dry spot?", "Are you sore about the borrowed picture?", "where are the best birds now the crate has their corner"]
    when: [chapter >= 3, decision.vision == spectacle]
    hidden: true
    say: "They kept their corner. Crate went off again. Celeste's not thrilled, but it's the one dry bit there is and it's Gran's."
    versions:
      - when: [chapter == 3, not played.first_loan, not missed.first_loan]
        say: "Nothing, so far. It's the one dry bit there is and it's Gran's. Celeste keeps looking at it, mind, like she's measuring."
      - when: [chose.first_loan.wall == corner]
        say: "Had to shift them down the wet end, bucket under each, so a crate could be comfy. Office is the only other dry room. Hope it's a good picture."
        hidden: true
  spoiled_iron:
    asked: ["What is the ruined strip on Bezalel's bench?", "Why does he keep a spoiled bar?", "Do you know what that thin piece of metal was for?", "Why mustn't anyone touch that iron?", "whats that broken piece of iron in the forge", "whats that bent bit of metal he hid", "whats that split bit of iron in the forge", "whats that strip of iron he was so upset about", "do you know what that split strip of iron is", "what is that split strip of iron on his bench"]
    when: [chapter >= 3]
    hidden: true
    say: "Dunno. It's been hit cold, thousands of times, and he knows better than that. Only thing he's ever spoiled and he keeps it out. I don't touch it and I don't ask."
    more: "He dusts round it. Doesn't dust anything else."
    versions:
      - when: [flag.sold_smith or flag.smith_told]
        say: "It's what he hit, them nights, so she could sleep. I was up there listening, thinking he'd lost his touch. Don't pick it up."
        hidden: true
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "What did you give the Post?", "Did that journalist interview you?", "What was Frost fishing for?", "what did that reporter get out of you", "did nadia try to get gossip out of you"]
    when: [chapter == 3, flag.frost_settled]
    say: "Would the phone reach the kitchen. That's it. Nothing about the video, nothing about money. I said it would."
    versions:
      - when: [variant.frost == father]
        say: "How we got Gran's bed downstairs, and would it go through a narrower door. Nothing about the video. Best questions I've had off anyone."
  not_the_leak:
    asked: ["Did you tell Frost about the hammering?", "Who gave Bezalel away to the press?", "Somebody's been talking about the smith's nights", "Were you the reporter's source?"]
    when: [chapter == 3]
    say: "Nah. Wouldn't tell a paper what he has in his sandwich. Reckon she turned up with it already on her."
  plug_opinion:
    asked: ["Was I right to cut the broadcast?", "What did you think when the lights went out?", "I unplugged Teatime Live", "Celeste is livid about the plug", "was i right to cut the power"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "Best bit of electrics I've seen in this house. I was going for the bloke's wrist, and that'd have cost more."
    more: "Pulled it by the plug, and all, not the flex. I noticed that."
  four_at_war:
    asked: ["Have you seen FOUR AT WAR?", "I'm sorry I passed on what you said about Felix", "I gave Frost the family gossip", "Ines called you a hazard in print"]
    when: [chapter >= 3, flag.sold_feud]
    hidden: true
    say: "Had it read to us. Hazard's fair. It's what I said about Felix and the ladder, he was never meant to get that. I said it to you."
    why: "You say stuff up a ladder. It's meant to stop up there."
  dentist_burn:
    asked: ["What happened to the dentist's thumb?", "Who was in charge when the pupil got burnt?", "Do you mind what went on the insurance form?", "How did Saturday's class go wrong?", "how did the dentist burn his thumb"]
    when: [chapter >= 3, decision.vision == workshops]
    hidden: true
    say: "Picked up the wrong end. Bezalel was having twenty minutes in the coal hole and I said I'd watch them. I was watching. Watched him do it."
    more: "Smelt it before he felt it. He said he'd tell us if it hurt."
  face_in_paper:
    asked: ["Who should be in the newspaper photograph?", "Do you want to be the face of the place?", "Would you wash for the picture?", "Should Celeste speak for all of you?"]
    when: [chapter == 3, decision.face == none]
    say: "Long as it's not just me. Celeste can, or all four, quick. I'm not washing. It's not dirt, it's mostly roof."
  laszlo_approach:
    asked: ["Has your uncle tried to get at you?", "Have you had an offer from Laszlo?", "When did you last hear from Laszlo?", "Is Laszlo after your quarter?", "has laszlo been in touch with you", "has laszlo been round here"]
    when: [chapter == 3]
    hidden: true
    say: "Not a word. Don't think he knows which one I am."
    versions:
      - when: [variant.felix == lunches]
        say: "Stopped us in the street the other week. Was I ready to sell. Said he'd heard. Told him no, and I've had nothing since."
        hidden: true
  original_heron:
    asked: ["Can Odile's own heron be saved?", "Is there any getting the original back?", "Has Quill still got it?", "What state is her drawing in now?", "can the real heron be fixed", "is the heron still at quills", "have you got the heron back yet", "is the heron still in quills window"]
    when: [chapter == 3, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "No. Two legs and a stain. It's pencil, there's nothing under it to bring back. I've looked with a torch."
    more: "Tried it from the side, in case the pencil'd left a dent. She never pressed."
    versions:
      - when: [variant.dex == sold, flag.heron_home]
        say: "It's back on its nail. Not a mark on it. Doesn't mean I didn't."
        hidden: true
      - when: [variant.dex == sold]
        say: "Still at Quill's, in the window. Nothing wrong with it but the price. Wants double what he gave us. I go round the other side of the fountain."
        hidden: true

  phone_lead_3:
    asked: ["How could Frost know about the telephone cable?", "Why did you never mention the long lead?", "Who else knew that the phone reached her bed?", "The reporter guessed about your extension", "how would nadia know about the lead if you never told anyone", "why keep quiet about the phone wire", "how did the reporter know about the phone lead"]
    when: [chapter == 3, variant.frost == night_desk]
    hidden: true
    say: "That's what's bothering us. I never said, it was just a job, Gran wanted it and I ran it. Nobody'd know it crackled unless they'd been on the other end."
    more: "Dunno what that adds up to. I just ran the wire."
    versions:
      - when: [flag.frost_settled]
        say: "Never said because it was just a job. Gran wanted it and I ran it. And that reporter knew it crackled. You'd only know that from the other end, wouldn't you?"
        hidden: true
  miss_the_fire_3:
    asked: ["I enjoyed feeding the forge myself", "Your machine has taken my job", "Nobody asked if I wanted relieving of the coal", "I feel spare without the fire to do", "why did you build the hopper, i liked doing the fire", "i kind of liked doing the fire", "your dustbin hopper has put me out of a job", "I liked feeding the forge fire", "Your hopper has put me out of a job", "I feel useless without the coal to do", "Could I have the fire back?", "i kind of miss doing the fire", "i sort of miss doing the fire", "i rather miss doing the fire"]
    when: [chapter >= 3, played.hopper or chapter >= 4]
    hidden: true
    say: "Oh. Thought I was saving you a walk. Never asked, did I? That's me all over. Still wants filling, mind, and it can't tell if he's all right. You go in same as ever."
    why: "Saw you crossing that yard in the wet, every nine hours. Looked like a thing that wanted fixing."
  roof_fund_enough_3:
    asked: ["How far did the roof fund go?", "What did you buy with Ines's reserve?", "Will a thousand dollars stop the leaks?", "Do you need more for the slates?", "has the roof money been enough", "was a thousand enough for the roof", "is the roof money enough", "roof money enough?", "did the roof money help", "what did you buy with the roof fund", "is the roof money going far enough"]
    when: [chapter >= 3, term.roof_first == agreed]
    hidden: true
    say: "Lead and battens. Did the worst valley, and it's a good valley. Enough, no. It's like buying one shoe. Don't tell Ines that, it took her two years out of stamps."
    more: "Still got the buckets. One of them's having an easier time."
  gutters_dragged_up_3:
    asked: ["Why are you still on at Felix about the christening?", "Must you rake up old grudges today?", "What made you round on Felix?", "Can't you let the gutters go?", "why bring up the gutters now"]
    when: [chapter == 3]
    hidden: true
    say: "Dunno. It's all these people, and him saying yes to them, and me holding the broom. Same as the gutters. It was just on top. Didn't mean it to come out so loud."
    more: "He'll bring us a biscuit, and then I'll have to feel bad."
  be_a_smith_3:
    asked: ["Would you train as a blacksmith?", "Have you thought of being Bezalel's apprentice?", "You look at home at the anvil", "Could the forge be your trade?", "would you like to be a smith"]
    when: [chapter >= 3]
    say: "Yeah. Don't say. He lets us on the anvil after six, and it's the only bit of the day I'm any good at. But it's seven years, and you'd have to ask him, and then you'd have to still be here."
    why: "You hit it and it stays hit. Nothing else here does."
    versions:
      - when: [mood.dex == wary]
        say: "If I did, I'd tell him, not you."
  liked_the_roof_noise_3:
    asked: ["Are you angry about what Felix did?", "Can you forgive Felix now that it's out?", "Did it hurt, finding out about Felix?", "Have you two made it up?", "im sure she liked hearing you on the roof", "are you mad at felix"]
    when: [chapter == 3, came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "Bit. He told Laszlo I'd sell, over a pudding. It's that he thought it. I'll come round, I just don't want him helping."
    more: "Can't stay cross with Felix. It's like leaning on a hedge."
    versions:
      - when: [variant.felix == messages]
        say: "I'd had that one up there with us every day, about her liking to hear me. Now it's just Felix. Maybe she did, and all. Not cross, really. Roof's gone a bit quiet, that's all."
        hidden: true
  felix_took_credit_3:
    asked: ["What was it that Felix claimed as his own?", "Did somebody pinch your idea?", "Ines says that you were robbed of the credit", "Who gets thanked for your work?", "what did felix take the credit for"]
    when: [chapter == 3]
    hidden: true
    say: "Nothing much. Said a thing, nobody heard, he gives it a coat of gloss and it's a good idea. Doesn't know he's doing it. Only told Ines because she asked what the face was for."
    more: "Don't want a speech. Just \"that was Dex\", now and then."
  floorboard_hold_3:
    asked: ["Is the loose board in the east wing safe?", "What was under the floor?", "Why leave the dead wasp where it was?", "Will those screws take a coach party?", "is that floorboard going to hold", "why did you put the hairgrip and the wasp back"]
    when: [chapter == 3]
    hidden: true
    say: "Four screws and somebody stood on the end, and it'll take a coachload. Whatever's under a board goes back under, hairgrips, wasps, the lot. It's been there longer than me. Next bloke'll want something to find."
    why: "You don't tidy under a floor. It's not yours."
  celeste_up_there_3:
    asked: ["Is Celeste sleeping in the tower, do you reckon?", "How do you feel about her bed being up there?", "Did you believe that it was an installation?", "Do you mind having Celeste on the premises?", "do you think celeste lives up there", "ok with celeste living here?"]
    when: [chapter == 3, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "Art doesn't smell of toast. But she says it's art, so it's art. I've got a camp bed, I'm not going to go on about where people sleep. Might have a look at that window, for the art."
    more: "She'll say when she says."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "Fine by me. I'm on a camp bed between two buckets, I'm not going to look down on a tower. Like her better for it, if anything. Wish she'd said before it got cold."
        hidden: true
  abara_sore_3:
    asked: ["Do you still mind about the day the clerk came?", "Are you bitter over the county's page?", "Have you forgiven me for the business with the easels?", "Does that fuss about the form still rankle?", "are you still sore about mrs abara"]
    when: [chapter == 3]
    hidden: true
    say: "Nah. Bad afternoon, everybody looking at everybody. It's done. Sooner a thing snapped and was over than keep having the lid off."
    more: "She was all right, the clerk. Only doing her job."
    versions:
      - when: [flag.page_wronged == dex]
        say: "Bit, yeah. You said my name, in front of the county, and it wasn't me. Wasn't even surprised, that's what stuck. It'll wear off. Keep turning up."
        hidden: true
  pupils_progress_3:
    asked: ["How are the Saturday classes going?", "Are the workshops what you wanted?", "Has anybody made anything decent yet?", "Are you glad that the forge has learners?", "how are the forge pupils getting on", "is the foundry what you hoped it would be"]
    when: [chapter >= 3, flag.workshops]
    hidden: true
    say: "Six of them, Saturdays. Mostly they make a worse bit of iron. Then one gets a hook that's a hook, and you see their face go. That's what I wanted. Didn't think about him losing his quiet, though."
    more: "He's numbered them. Reckon that means he's keeping them."
  bad_advice_roof_3:
    asked: ["I steered you wrong about telling them", "Sorry, my coaching made it worse", "It was my fault that you couldn't say it", "I let you down in front of the others", "i gave you bad advice twice didnt i", "sorry i put you on the spot with the heron again"]
    when: [chapter == 3, flag.dex_tries]
    hidden: true
    say: "Wasn't you. You can hand a bloke the right spanner, he's still got to turn it. I'd have got out of it whatever you said. Wasn't a bad spanner, as it goes."
    private: true
    more: "Ask us what I need, when it's quiet. I might know by then."
  mop_cupboard_3:
    asked: ["Is your bag still locked up with the mops?", "Do you want your things back from my cupboard?", "Did you mind my taking your bag?", "I suppose that lock didn't stop you", "have you got your bag out of the mop cupboard"]
    when: [chapter == 3, chose.dex_foot_of_ladder.bag == lock]
    hidden: true
    say: "I hung that door. Pins come out with a nail. Nice thought, though. Nobody's ever locked up my socks to keep us before. Don't do it again, it makes my legs go."
    why: "Shut a thing on us and I've got to find out if I can get past it."
  smith_angry_me_3:
    asked: ["Is Bezalel cross with me?", "Have I upset the smith?", "Has he said anything about me?", "Am I welcome in the forge?", "how angry is bezalel with me", "do you think bezalel will forgive me for sending the crowd in", "is bezalel furious with me"]
    when: [chapter == 3]
    say: "He's not said, but he wouldn't. Go in and pick up the sledge. If he taps, you're all right. If he carries on by himself, come back tomorrow."
    more: "He doesn't sulk. He just lets a thing cool till it can be picked up."
    versions:
      - when: [flag.sold_smith]
        say: "Honest? Bad. Bloke had one thing, and you went and paid with it. Won't shout. Say sorry once, short, and then go and do something heavy."
      - when: [flag.pulled_plug]
        say: "With you? You pulled the plug for him. Whatever else you did today, that's on top. He'll not say. Look which hammer he gives you."
  celeste_wants_you_3:
    asked: ["Celeste would hate it if you left", "She didn't mean what she shouted", "She only yells because she's scared for you", "Your cousin wants you to stay", "celeste doesnt really want you to go", "i think celeste shouts because shes scared of losing you"]
    when: [chapter == 3, played.dex_on_the_roof]
    hidden: true
    say: "Funny way of putting it. (He picks at a plaster.) Yeah, I know. She counts us at breakfast, I've seen her lips go. It's just when she's going, all I can hear's the bus."
    more: "Say it again some time. It might take, second coat."
  the_skip_3:
    asked: ["Why did you order a skip?", "What went in the skip in the end?", "Did you hire it before the vote?", "Do you always have a skip coming?", "what was the skip for"]
    when: [chapter >= 3]
    hidden: true
    say: "Wasn't for anything. You get a skip, and then you find out. There's always something, place like this. Booked it before we'd voted, because if you wait till after, it's a fortnight."
    more: "Can't send one back empty. I know the bloke."
  praise_for_heron_3:
    asked: ["Your last heron is a fine drawing in its own right", "Put your own name on it and let people see", "Number sixty-one deserves a frame", "It was your work that I was admiring", "i meant the praise for you, you know. it's your drawing", "you should sign number 61 and hang it"]
    when: [chapter == 3, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "(He rubs the side of his hand on his jumper.) Neck's all right. Took sixty to get the neck. But it's her heron, I only went over it. Not putting my name to it while it's still a sorry."
    private: true
    more: "Ta, though. Heard it."
    versions:
      - when: [flag.heron_home]
        say: "It's up, isn't it? With my name on the label. Still go past it quick. Neck's all right, I'll give you the neck."
        hidden: true
  sixty_two_3:
    asked: ["Will there be another heron after the last?", "Why keep redrawing it, and not own up?", "Wouldn't an apology have been quicker than all those copies?", "When will you stop starting that bird again?", "are you going to draw number sixty two?", "sixty one herons and you never thought of just saying sorry"]
    when: [chapter == 3, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "No more. Sixty-one's near enough to fool somebody, and that scared us. Course sorry would've been quicker. Thought about it every night. Then I'd think, one more go and I won't need to."
    private: true
    why: "Pencil, you can rub out."
  slates_fell_3:
    asked: ["What was that crash from the east wing?", "Did the falling slates hit anybody?", "How big is the new hole?", "A piece of the old roof has come down", "how bad is the bit of roof that just came off", "was anyone hurt when the slates fell", "how bad is the bit of roof that came off", "How bad was that slate fall?", "Was anyone under the east wing when it slid?", "I heard the crash and what you said", "Did you get hit by the roof?", "how much of the roof fell off", "were you hurt when the roof came down?", "was anyone hurt when it came down"]
    when: [chapter >= 3, played.slates]
    hidden: true
    say: "About a yard of the old side. Nobody under it, thank God. Nails had gone, it just let go. I'll keep a sheet over it. It's the yard next to it I'm looking at now."
    more: "Nails are like wet biscuit. It's all just lying up there out of habit."
  series_sprung_3:
    asked: ["Are you cross that I promised more programmes?", "I shouldn't have announced a series", "You said \"Since when?\" on the air", "I spoke out of turn to the viewers", "sorry i sprang the series on you", "mad i said there'd be a series?", "I shouldn't have said that about a series."]
    when: [chapter == 3, flag.promised_on_air == series]
    hidden: true
    say: "Was a bit. First I'd heard of it, and I'm a quarter of it. But he'd shoved a microphone at you. Still takes four to sign, and I've not. Just ask us first, next time."
    more: "It's Bezalel that'd be the series. Nobody's asked him either."
  shop_window_call_3:
    asked: ["Who were you pleading with on the telephone?", "What do you want taken out of a window?", "What costs double what you were given?", "Have you been doing business with a dealer?", "who were you on the phone to about a shop window", "did you sell something", "is the heron at that dealers"]
    when: [chapter == 3, variant.dex == sold, flag.dex_overheard or flag.saw_heron]
    hidden: true
    say: "(He looks up at the ceiling.) Carries, this roof, doesn't it? It's a bloke. About a thing. If you've been across the square and seen something, get us on my own and say it."
    private: true
    more: "Can't do it as a chat."
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Quill. I sold him the heron, and he put it in the window, where everybody goes by. I was asking him to stick it round the back. Said please and everything."
        hidden: true
  heron_price_back_3:
    asked: ["What did Quill pay for the heron?", "Is there any way to get the drawing home?", "What's the dealer asking for it now?", "Did you ever mean to own up about the sale?", "how much did you get for it", "when were you going to tell the others about the drawing"]
    when: [chapter == 3, variant.dex == sold, flag.saw_heron or secret.dex != hidden]
    hidden: true
    say: "(He puts down what he is holding.) Not in bits. You've seen it, so have it out with us properly, on my own, and you can have the numbers and all."
    private: true
    more: "Not saying no. Saying not like this."
    versions:
      - when: [flag.heron_home]
        say: "Four thousand, all slate. And it's home now, no thanks to me. Was always going to say, once it was back. That's how the job ran over."
        hidden: true
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Four thousand, and it all went on slate. He wants eight to let it go, and I've not got eight. Plan was buy it back first and say after. Good plan, apart from that."
        hidden: true
  bed_in_kitchen_3:
    asked: ["Why did Odile end up sleeping by the range?", "What was wrong with her own bedroom?", "Whose idea was it to bring her downstairs?", "Was the kitchen where she wanted to be?", "why was her bed in the kitchen", "why did you move grans bed to the kitchen"]
    when: [chapter >= 3]
    say: "Couldn't do the stairs, and wouldn't do the hospital. Kitchen's warm and you can see the yard. She wanted to know who was coming and going, so she could have a view on it."
    more: "Castor marks are still there. I could get them out. Not going to."
  ticked_box_regret_3:
    asked: ["I regret blaming Bezalel for the dentist", "Was I wrong to tick the insurers' box?", "He burned his NO ACCIDENTS board because of us", "It should have been your name on that form", "i wish i hadnt put bezalel down on that form"]
    when: [chapter >= 3, chose.dentists_thumb.form == box]
    hidden: true
    say: "Me and all. I'm the one said it's only a box. Thirty years he had that board, and I watched it go on the fire so I'd look all right. You did it for us, I know that."
    more: "Thought about making him another. Wouldn't be true, though, he'd say."
  making_up_rent_3:
    asked: ["Have you squared things with Bezalel over the rent?", "Does he know that you hated charging him?", "Did you apologise to the smith?", "Can you do anything about his lodger's money?", "have you made it up to bezalel for the rent"]
    when: [chapter >= 3, term.forge_rent == agreed]
    hidden: true
    say: "Not said anything. Been leaving coal. He's been leaving it where I left it. He doesn't want it made up, he wants it not to have happened, and I've not got the part for that."
    more: "Still lets us on the anvil. That's something."
  word_with_ines_3:
    asked: ["What did you say to Ines?", "I saw you stop by the office", "Were you cheering Ines up?", "What do you two talk about, quietly?", "what were you telling ines just now"]
    when: [chapter == 3]
    hidden: true
    say: "Nothing. Asked if her drawer's still sticking. She says it's no worse. That's about it, but she looks better after. You don't ask Ines how she is, she'd tell you to two places."
    more: "Could fix that drawer in a minute. Then what would I ask?"
  storeroom_clapper_3:
    asked: ["Where did the old clapper come from?", "What's the iron thing under the last rack?", "Is that Agnes's tongue in the storeroom?", "Which bell is missing its clapper?", "whats the big clapper in the storeroom from", "whats that huge clapper under the last rack"]
    when: [chapter >= 3]
    hidden: true
    say: "Off a bell, or meant for one. Wrought iron, long as your arm, lovely. Been under that rack since before me. There's a little B on it. Show Bezalel, he'll go quiet. Quieter."
    more: "Had my eye on it for a doorstop. Couldn't do it."
  tape_for_everything_3:
    asked: ["Do you mend everything with tape?", "How much of this building is stuck together?", "You get through a lot of that sticky stuff", "Is gaffer tape a proper repair?", "is there anything you haven't fixed with tape"]
    when: [chapter >= 3]
    say: "Tape's not a repair, it's a promise. Says somebody's coming back. There's a fair few promises round here, I'll give you that. Never taped a slate. Or a person, till lately."
    more: "Good tape, mind. It's for gutters."
    versions:
      - when: [not flag.wren_broken]
        say: "Tape's not a repair, it's a promise. Says somebody's coming back. There's a fair few promises round here, I'll give you that."
  batten_speech_3:
    asked: ["Why didn't you read out what I wrote?", "Have you still got the batten with the words on?", "You never used the speech", "Were my sentences no good?", "what happened to the three sentences i wrote you"]
    when: [chapter == 3, chose.dex_sixty_one.words == speech]
    hidden: true
    say: "They were good. Had them in my hand. Only I read slow, and they were all looking, and by the time I'd found the start something else had come out. Kept the batten. It's a good length."
    private: true
    why: "Words go off on us. Like filler."
  low_blow_ines_3:
    asked: ["Was it fair to turn on Ines?", "You blamed her for your own patch", "That crack about the felt hurt her", "Do you owe Ines an apology?", "bit low blaming ines for your feed sack", "you were a bit hard on ines", "you shouldnt have blamed ines for the felt"]
    when: [chapter == 3, variant.dex == ruined, flag.dex_wound]
    hidden: true
    say: "No, it was low. She said memo, and I had it in my hand, so I threw it. It was my sack. She was going to say something else, and all, I saw it go back in."
    more: "I'll do her drawer. And then I'll have to actually say it."
  told_her_dry_3:
    asked: ["Did Odile believe you about her birds?", "Could she tell that you were lying?", "She asked, and you said that they were dry", "Do you think that your gran had guessed?", "do you think odile knew when you told her the birds were dry", "do you think gran knew you were lying about the birds"]
    when: [chapter == 3, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "Dunno. She looked at us a good while and said, \"Good.\" She always knew when I'd broke something, she could hear it in how I shut a door. So either she was too ill, or she let us off."
    private: true
    more: "Can't decide which I want."
  bolt_in_pocket_3:
    asked: ["Why have you got a bolt on you?", "What else is in your pockets?", "You came prepared to lock the gate", "Do you go everywhere with ironmongery?", "do you always carry a bolt around"]
    when: [chapter == 3]
    say: "Since Tuesday. Ten-inch, galvanised, screws taped to it. Normally it's just a hinge and some washers. You never know when somebody's going to say yes."
    more: "Pulls my trousers down a bit on the left."
  premium_paying_3:
    asked: ["Can you afford the rise in the insurance?", "Where will you find seven hundred dollars?", "Is the premium coming out of your van fund?", "Did the truth cost you too much?", "how are you going to pay the extra premium", "how will you pay the extra premium", "Can you afford the higher insurance?", "Seven hundred dollars is a lot for you", "Was I hard on you about the feed sack?", "Where will you find the difference?", "can you manage the extra premium"]
    when: [chapter >= 3, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "Seven hundred, out the van money. Few more gates and gutters round town and it's back. Don't mind it. First thing about that heron I've been able to just pay."
    more: "Filled the form in myself. Took the evening."
  gate_evenings_3:
    asked: ["Would you mind the side door for the town?", "Could you give up your evenings for Felix's vote?", "What do you do after six?", "Would you lock up after the locals?"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "Rather not. After six is when he lets us use the anvil. Sit on a door being told I've grown, and hear him finishing without us. Take Felix to the bakery, and he won't need it."
    why: "It's the one hour nobody wants anything fixing."
    versions:
      - when: [flag.bakery_squared]
        say: "Rather not. After six is when he lets us use the anvil. Felix shouldn't need it, though, now you've had him to the bakery."
  board_the_wing_3:
    asked: ["What would boarding up the east wing achieve?", "Is closing the bird rooms your price?", "Ines's stall is in there, you know", "How long would you keep the drawings shut away?"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "Fortnight. Board across the door, nobody in, nobody breathing. Then they can have soup or telly or what they like. Does for Ines's tea towels, I know. Get the birds in the office and I'd not need it."
    more: "They'll still dry things."
    versions:
      - when: [flag.drawings_safe]
        say: "Don't need it now, do I? Best ones are locked in the office. Ines can keep her stall."
        hidden: true
  toll_bucket_3:
    asked: ["Did you mind my charging the coach party?", "Was the exit fee too slow?", "We made two hundred and fifty out of them", "You wanted them out quicker"]
    when: [chapter == 3, chose.siege_coach.crush == toll]
    hidden: true
    say: "Clever, I'll give you that. Never seen people queue to leave. Only they're all still breathing while they dig for change, and I'm stood watching it run down the glass."
    more: "Ines'll want it every day now."
  sent_to_forge_3:
    asked: ["Was it mean to send the coach lot to Bezalel?", "I used the smith as a decoy", "At least the wing emptied", "Did he know who announced him?"]
    when: [chapter == 3, chose.siege_coach.crush == smith]
    hidden: true
    say: "Worked. Like pulling a plug out, and not a mark on her birds. Then I heard them clap, and felt about an inch high. He knows it was you. I said it was for the birds."
    more: "I'd have done it, if I'd thought of it."
  iron_snapped_3:
    asked: ["Can Bezalel's strip be mended?", "Why did nobody stop Gil bending it?", "Did you see his face when it snapped?", "Could you weld the two halves?"]
    when: [chapter == 3, flag.strip_broken]
    hidden: true
    say: "No. Too thin, it'd burn away. I was two yards off, arranged by height, and I just stood there. So did you. Don't offer to fix it. He's laid it so the break doesn't show, and that's the fix."
    more: "\"Whoops,\" the bloke said. Whoops."

  bottled_it_3:
    asked: ["What stopped you owning up?", "You were so close to saying it", "I don't think any worse of you for backing out", "Why did you lose your nerve in front of them?", "why didnt you tell them this time", "i'm not disappointed in you, it's a hard thing to say"]
    when: [chapter == 3, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Had it right there. Then they're all looking, and there's a way out, and I'm through it before I've decided. Always am. Ta for not going on. I'll have another go, just not today."
    why: "Long as I've not said it, I still live here."
  called_it_wonderful_3:
    asked: ["I made it harder by admiring your heron", "I meant the praise for you, not for her", "Did my compliment put you off?", "I ought to have kept quiet when Celeste gushed", "sorry, i shouldnt have said it was wonderful"]
    when: [chapter == 3, chose.dex_private_view.wobble == praise]
    hidden: true
    say: "Know you meant it for me. Only it was one more face being happy, and I'd have had to take it off. Next time don't say anything nice. Get Ines to turn it over."
    more: "It's got a shelf on the back. Can't argue with a shelf."
  frost_and_heron_3:
    asked: ["Has Frost noticed the missing drawing?", "Could the heron end up in the Post?", "Did she ask about the gap on the wall?", "Is the press on to the card about cleaning?", "does the reporter know about the heron"]
    when: [chapter == 3, flag.saw_heron or flag.saw_spoiled_heron or secret.dex != hidden]
    hidden: true
    say: "Don't think so. Walked straight past the card. Wasn't after pictures, she was giving the house the once-over. Had my heart going, mind. Don't you give it her."
    why: "It's the one thing she never asked about."
  gate_how_long_3:
    asked: ["For how many days would you close?", "Would one bolt be enough against all those people?", "When would you open up again?", "Won't they just climb over?", "how long would you keep the gate shut", "would a bolt really keep that crowd out"]
    when: [chapter == 3, decision.fame == none]
    say: "Week, two at the outside, till they've found some other bloke. And it'd hold. They're not storming it, they're queueing. Show a queue a shut gate and it stands there a bit and goes to the pub."
    more: "Ten-inch bolt, into stone. It's the constable I'd not rely on."
  tell_them_for_you_3:
    asked: ["Shall I break it to the others on your behalf?", "I could do the talking about the heron", "Would it be easier coming from me?", "Let me say it, and you just stand there", "do you want me to just tell them for you"]
    when: [chapter == 3, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "No. Don't. I'd be glad for about a second, and then I'd never know if I would've. Got to be me. Just be in the room."
    why: "Everything else I've done, somebody's found out after I'd gone."
  smith_be_ok_3:
    asked: ["Will Bezalel get over today?", "I'm worried about the smith", "How has all this attention left him?", "Is he all right in there?", "is bezalel going to be ok", "how's bezalel doing after the cameras", "How do you think Bezalel is bearing up?", "Did we let the smith down?", "I feel bad about what was done to Bezalel", "Should I go and see him in the forge?"]
    when: [chapter == 3]
    say: "He's hitting things harder than they need. Hates being looked at, and he's had a hundred thousand. He'll come right if they leave off. Don't go in and ask him. Go in and pick up the sledge."
    more: "I listen from the roof. You can tell by the gaps."
    versions:
      - when: [flag.smith_shown or flag.sold_smith]
        say: "Not yet he's not. He had one thing that was his, and it's been pawed in front of everybody. He'll mend, slow. Don't say things to him. Pick up the sledge."
  power_cuts_3:
    asked: ["What's wrong with the electrics?", "Why did the lights blink?", "Can Odile's message be rescued from the machine?", "Is there any way to recover her recording?", "why does the power keep cutting out"]
    when: [chapter == 3]
    say: "Wiring's cloth, and there's a pipe drips over the fuse box. Goes off when it feels like it. Anything with a memory, that's it gone. I'd rewire, but it's the whole house."
    versions:
      - when: [played.answering_machine]
        say: "Cloth wiring, and a pipe over the fuse box. Only went for a second, but that machine's got no tape, it just forgets. Had the back off. There's nothing in there to get. Should've put a battery in. Been meaning to since spring."
  nineteen_years_3:
    asked: ["How long have I worked here, by your count?", "Can it be nearly twenty years since I came?", "You were tiny when I started", "Where has the time gone, Dex?", "have i really been here nineteen years"]
    when: [chapter == 3]
    say: "Nineteen, yeah. I was six. You let us oil a lock. Same coat, and all, I've seen it go through three lots of buttons. Longest I've stuck a job's six months, so I think it's a bit of a marvel."
    more: "How d'you do it? Do you just not go?"
  if_handed_hammer_3:
    asked: ["Would you have liked a turn on the broadcast?", "Should I have picked you to fill the silence?", "What would you have done if I'd cued you?", "Were you hoping to show them some smithing?", "would you have gone on camera if id handed you the hammer"]
    when: [chapter == 3, played.forge_live, not flag.dex_shone]
    say: "Not to talk. Give us a hammer, I might've. Set a rivet or something, he'd have had to come and put it right, and he'd have forgot they were there. Doesn't matter. I was mostly praying you'd point at someone else."
    more: "Had my eye on one, as it happens. Just in case."
  snipe_came_through_3:
    asked: ["Did that man's sandwich mark the snipe?", "Is the bird that was used as a table unharmed?", "No damage to the snipe, I hope?", "Did you get the butter off the frame?", "is the snipe alright", "is the snipe ok", "did the snipe survive the sandwich", "is the snipe ok after that sandwich"]
    when: [chapter == 3, played.siege_coach]
    say: "Snipe's fine. Egg and cress on the top edge, and it came off with a sleeve. Glass held, paper's a bit wavy from the breath. Looks livid, but it always did."
    more: "One more coach and I'd not be saying that."
  stand_by_ines_3:
    asked: ["Will you back Ines up about the missing money?", "Ines needs somebody in her corner", "Don't let her face the papers alone", "Would you defend her if people call her a thief?", "someone should stick up for ines", "will you stick up for ines over the ledger"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "Yeah. Anyone calls her a thief, they can do it to me, up a ladder. Not going to make a speech, she'd hate it. I'll be doing something in the passage outside the office. Might take a few days."
    why: "Does my head in, but she's never been a cent out her own way."
  who_told_laszlo_3:
    asked: ["How did you learn that Laszlo had you down as a seller?", "What made you suspect Felix?", "Who gave your uncle your name?", "Where did Laszlo get that idea about you?", "who told you that laszlo thinks you'd sell"]
    when: [chapter == 3, variant.felix == lunches, played.felix_nice_lunch or told.dex.laszlo_had_heard]
    hidden: true
    say: "Had it off Laszlo himself, in the street. Said he'd heard. And I don't talk to anyone, so it's somebody who talks to everyone. That's all I had on Felix. Felt rotten for thinking it."
    more: "It's not the telling. It's that somebody looked at us and thought, him."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Laszlo told us himself, in the street. Said he'd heard. Had to be somebody who talks to everyone, and it was. Wish I'd been wrong. I'm not usually right about people."
        hidden: true
  the_bloke_in_video_3:
    asked: ["Who was the visitor that got shouted at?", "What were Bezalel's exact words in the clip?", "Did anyone know the fellow he threw out?", "Is \"get out\" all that he says?", "who was the man bezalel threw out", "what did bezalel say in the video"]
    when: [chapter == 3]
    say: "Just a bloke. Anorak, never got his name. Bezalel says \"Get out.\" That's it, that's the whole film. Doesn't even shout, much. It's how he means it. Bloke went like he'd been poured."
    why: "He'd picked something up off the bench. You don't."
  skip_contents_3:
    asked: ["What did you throw away last month?", "Did you manage to fill that skip?", "Was anything good chucked out?", "What went off on the lorry?", "what went in the skip"]
    when: [chapter == 3, decision.timetable != none]
    say: "Rotten battens, old lino, a mangle. Took more out than I put in, nearly, people leave lovely stuff. Never send one back empty. I know the bloke."
    versions:
      - when: [term.wendy_house == agreed or (decision.timetable == by_spring and decision.vision != deadlock)]
        say: "The Wendy house, mostly. Took four minutes, it was only the ivy holding it up. Celeste's first gallery, that was. Should've asked."
      - when: [decision.timetable == deadlock]
        say: "Ines's chart. That's all. Whole skip, one chart, laminated. Couldn't look the bloke in the eye."
  best_birds_3:
    asked: ["Which drawings would you save first?", "What's the pick of Odile's forty?", "How did the heron rank among them?", "Have you a favourite of her birds?", "which are grans best birds", "was the heron one of the best ones"]
    when: [chapter == 3]
    say: "Snipe, the owl, the little wren. Anything where it's about to go. Heron was the best of the lot, everybody knows that. (He looks at the wall.) Owl's good, though. Have a look at the owl."
    why: "You can see where the weight is."
  work_in_march_3:
    asked: ["Could the nine thousand have gone on repairs?", "Were there builders here last spring?", "Did anyone buy materials when Odile went into hospital?", "Was there a large bill for the building?", "did any big work get paid for in march"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "Nine thousand? On this place? I'd have noticed, it'd be dry. Nothing got done in March. I was in and out, and it was all buckets and tape. Wherever it went, it's not in the building."
    more: "Couldn't get twenty dollars out of that office, after."
  tap_washer_3:
    asked: ["The tap is dripping again", "Can you stop that drip in the sink?", "When will you see to the kitchen plumbing?", "Have you a spare washer on you?", "the kitchen tap wants a washer"]
    when: [chapter == 3]
    say: "I know. Half-inch, I've got one on me. It's been on the list since August, only every time I go in there somebody's having a moment. It's about fourth."
    more: "Turn it off gentle. Everyone wrings its neck."
  hers_now_3:
    asked: ["Where will you keep Odile's spoiled drawing?", "Are you going to throw the wet one away?", "What becomes of the two legs and the stain?", "Does her original get a box or a frame?", "what happens to the ruined one now"]
    when: [chapter == 3, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "Stops flat and dry, for a start. Not binning it. It's still hers, the bottom half. Celeste'd say it can't go in a drawer, and she'd be right. Not my say, though. I've had my go."
    more: "Bezalel'd frame it, if I had the nerve to carry it over."
  lead_holding_3:
    asked: ["Has the mended valley stayed dry?", "Did the battens do the trick?", "Any fewer buckets since the repair?", "Is the bit that you fixed watertight?", "is the new lead keeping the rain out"]
    when: [chapter == 3, term.roof_first == agreed]
    say: "Not a drop, that valley. Been up twice just to look at it. Course, the water's only gone along and come in somewhere else, but it's had to walk."
    more: "Lead's lovely. You tap it and it does what you meant."
  blamed_the_storm_3:
    asked: ["Was I wrong to put it down to the weather?", "Do you mind the claim saying rain?", "Ought we to have mentioned the feed sack?", "Did blaming the downpour spoil your confession?", "should i not have said it was the storm"]
    when: [chapter == 3, variant.dex == ruined, chose.dex_private_view.reckoning == storm or chose.dex_sixty_one.words == storm]
    hidden: true
    say: "It was a bad storm. That's the trouble, it's true enough to hide behind. But it was my sack. I'd sooner have had it said plain, with my name on."
    versions:
      - when: [chose.dex_private_view.reckoning == storm]
        say: "Wish you hadn't. It's nine hundred dollars, I know. But I'd only just got it off my chest, and now it's on Ines's. My sack, that was. Wanted it down on paper somewhere."
        hidden: true
  drew_as_a_kid_3:
    asked: ["Were you any good at art at school?", "Did you ever fancy drawing for a living?", "Have you always been handy with a pencil?", "Did Odile teach you to sketch?", "did you draw when you were a kid", "did you want to be an artist"]
    when: [chapter == 3]
    say: "Nah. Drew how things went together, on the backs of stuff. Hinges, mostly, with arrows. Artist was Gran, and Celeste for talking about it. Never thought it was going spare."
    more: "Used to watch her do the birds. Told us I was in the light. Never shifted, though."
  more_than_roof_3:
    asked: ["You matter here for more than your repairs", "They'd want you even if nothing leaked", "You aren't just the handyman", "It's you that we'd miss, never mind the slates", "has anybody ever told you you're more than the roof"]
    when: [chapter == 3]
    say: "(He looks at the hammer as if somebody had just handed it to him.) No. Don't think it's come up. Says ROOF on the doorpost, so. Right. That's... I'll have a think about that. Mind your feet."
    more: "What would I do all day, though? Just be here?"
  real_herons_3:
    asked: ["Do herons ever come to Lidden?", "Have you watched a live one?", "Is there a river where they fish?", "Did you ever see the bird itself?", "have you seen a real heron round here"]
    when: [chapter == 3]
    say: "One comes over sometimes, early, following the railway. See it from the roof. Flies like somebody carrying a deckchair. Never lands, not here. Marcus says one did once."
    more: "Neck folds up, like a joiner's rule. Dunno where it puts it."
  peace_with_her_3:
    asked: ["How will you make it up with Ines?", "Could you bring yourself to apologise to your cousin?", "What would end the quarrel between you two?", "One of you has to go first", "what would it take for you to make peace with her"]
    when: [chapter == 3]
    say: "Dunno. Not a speech. I'll fill in one of her forms, all the boxes. She'll know what it is. If you asked us to say the actual word I might, but give us a run-up."
    why: "Sorry's easy to say wrong. A box is either ticked or it's not."
    hidden: true
  telly_for_roof_3:
    asked: ["Wouldn't fourteen thousand dollars buy a lot of slate?", "Would you sign if the fee went on repairs?", "Aren't you tempted by the television's money?", "The series could get you a dry east wing", "do you want to take the tv money", "what if the tv money paid for the whole roof"]
    when: [chapter == 3, decision.fame == none]
    say: "Don't. I've done that sum, up there, twice. It's a lot of roof, and it's not all of it. And it's Bezalel paying, and her birds under lamps. Get the birds out the way and him squared, and I'd hold the pen."
    why: "Not having a roof I'd look at and see his face."
    versions:
      - when: [flag.drawings_safe]
        say: "Don't. I've done that sum, up there, twice. It's a lot of roof, and it's not all of it. And it's Bezalel paying. Birds are out the way now, mind, so I might hold the pen."
  took_guts_3:
    asked: ["It was brave of you to own up", "I'm proud of you for staying in the room", "You faced them, Dex", "Well done for not running", "that took guts this morning"]
    when: [chapter == 3, (came_clean.dex or secret.dex == exposed), came_clean.dex]
    hidden: true
    say: "Didn't feel like it. Felt like being sick with people watching. (He blows his nose on something meant for putty.) Never been there for the after, before. You stood there and all. So. Pass us that."
    more: "Keep thinking I ought to be on a bus."
  fix_the_tongs_3:
    asked: ["Can the fallen tongs be straightened?", "Will you help hang Bezalel's tools up again?", "How much harm did I do to the rack?", "Could you repair what I knocked over?", "can you fix thirty one pairs of tongs"]
    when: [chapter == 3, flag.tongs_down]
    say: "Not me. I'll do the rack, but nobody touches his tongs. Few bent reins, he'll have them true in an evening. They go back by size, and he'll know if you guess."
    more: "Good noise, though. Went down like a piano."
  keep_them_out_3:
    asked: ["What would stop the crowds getting at the drawings?", "Can we rope off the birds?", "How do we protect her pictures from the coaches?", "Is a broom the best that we can do?", "how do we keep people out of the east wing"]
    when: [chapter == 3, decision.fame == none]
    say: "Board across the door's the only thing that works. They duck a rope, and a notice they photograph. Or we shift the best ones to the office, once it's quieter, and it doesn't matter who gets in. Give us a hand with that."
    versions:
      - when: [flag.drawings_safe]
        say: "Don't much need to, now. Best ones are locked in the office. They can breathe on the buckets."
  hers_first_3:
    asked: ["Why not begin by showing them the damaged drawing?", "Put Odile's on top of the folder next time", "Lead with the stain and leave your copies underneath", "Suppose you just stood hers against the wall", "would it help if they saw the ruined one first"]
    when: [chapter == 3, variant.dex == ruined, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "Yeah. That's it, I think. Hers on top, and me saying nothing. Once they've seen that there's no way round it, is there? It's when the good one gets out first that I'm done for."
    more: "Tell us that again, on the day. I'll have forgot on purpose."
  gave_up_corner_3:
    asked: ["Thank you for making room for Celeste's picture", "It was decent of you to move the birds", "I know what that dry spot meant to you", "You took losing the corner very well", "it was generous of you to give up the dry corner"]
    when: [chapter >= 3, chose.first_loan.wall == corner]
    say: "Didn't give it, you did. I just did the carrying. (He relents.) It's all right. She went quiet when she got the end off, and I've not seen that before. Birds have got a bucket each."
    more: "Want it back after, mind."
  third_go_3:
    asked: ["Will you get them up on the slates again?", "What would keep you off the ladder when Celeste starts?", "Are you ready for another attempt?", "How can you stand there and let her finish?", "want to try the roof a third time", "what would make you stay and hear celeste out"]
    when: [chapter == 3, variant.dex == sold, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Not today. Another day, yeah. Give us a job for the morning, so I've got to be here. Then when she starts, don't stick up for us and don't shush her. Let her run out. I've never heard the end."
    why: "Might be something at the end."
  boiler_date_3:
    asked: ["Are you still helping me with the boiler tomorrow?", "Don't forget that it wants draining", "See you first thing for that job?", "You won't be gone by the morning, will you?", "are we still on for the boiler at half seven"]
    when: [chapter == 3, chose.dex_foot_of_ladder.bag == job]
    hidden: true
    say: "Half seven, I said, and I don't go back on a boiler. I know what you were doing, by the way, giving us a job for the morning. Worked, though. Still here."
    why: "Can't have you doing it with your back."
  told_on_forms_3:
    asked: ["Did you let on to Ines that I signed your job sheets?", "How did she hear about our paperwork dodge?", "You got me into trouble over those forms", "I thought that was between us", "why did you tell ines about the forms"]
    when: [chapter == 3]
    say: "If it's come from me, it's because she asked, and I can't do it with her looking. Wasn't dropping you in it. Went in as a nice thing about you. Came out the other end as evidence."
    more: "Sorry, mate. I'll fill the next lot in myself. Some of them."
    hidden: true
  gran_and_crowd_3:
    asked: ["What would your gran have done about this queue?", "Would she have bolted the gate?", "How would Odile have treated the tourists?", "She'd never have stood for this, would she?", "would odile have let all these people in"]
    when: [chapter == 3]
    say: "She'd have let them in, worse luck. Never shut that gate on anybody. Then she'd have stood in the east wing with a stick, and nobody'd have breathed. I've only got a broom."
    more: "Cameras she'd have had in the well."
  ripped_benches_3:
    asked: ["Was Marcus upset when you stripped the greenhouse?", "What did he say while you fitted the tearoom?", "Did you hate taking out his staging?", "How was it, telling the old man which day?", "how did marcus take it when you ripped the benches out"]
    when: [chapter >= 3, decision.vision == tickets]
    say: "Held the door for us. Said they'd been wanting doing. He built them, I could see his pencil marks. Then he carried his pots out two at a time and wouldn't be helped. I'd sooner he'd hit us with the spade."
    more: "Kept the timber. It's all numbered."
  heron_charge_3:
    asked: ["Did you mean to pass your copy off as hers?", "Why keep quiet about the rain getting in?", "What became of Odile's own heron?", "Were those drawings meant to fool the family?", "what happened to the real heron", "why didnt you tell anyone it got wet", "were you going to hang a fake"]
    when: [chapter == 3, variant.dex == ruined, flag.saw_spoiled_heron or (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "(He puts down what he is holding.) You've been in the folder, so you know most of it. I'll tell you the rest, what happened and what they were for. Not in bits, though. Get us on my own and say it."
    versions:
      - when: [(secret.dex == confessed or secret.dex == exposed)]
        say: "Rain had it, through my patch. Thought I'd get one good enough and nobody need feel it. Never worked out if I'd have hung it. Kept not saying, and then it was too long to say."
        hidden: true
  drawings_good_3:
    asked: ["Those sketches in the folder show real talent", "You can draw, Dex", "I was impressed by your copies", "The later herons are beautiful", "your drawings are really good"]
    when: [chapter == 3, variant.dex == ruined, flag.saw_spoiled_heron, not (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "(He goes red to the ears.) Don't. They're not meant to be good, they're meant to be hers. If you've seen them you've seen what's underneath. Have that out with us first, on my own."
    more: "Which ones, though? No. Don't tell us."
  storeroom_short_3:
    asked: ["Why doesn't the storeroom match the plans?", "Is there a space behind that end wall?", "Ten feet of the building seem to be missing", "Have you measured the room with the horses?"]
    when: [chapter == 3]
    say: "Noticed that. Pace it outside and you get about ten foot more. End wall's newer, so somebody's shut a bit off. Flue, tank, dunno. Lovely brickwork. I'd need a reason to put a hole in that."
    more: "Give us time. I generally find one."
  wash_for_photo_3:
    asked: ["Would you have a bath for the photographer?", "Could you put your suit on for the group picture?", "Celeste wants you scrubbed", "Will you change that jumper for the papers?"]
    when: [chapter == 3, decision.face == none]
    say: "If it's that or we're there all night. It's not dirt, it's mostly roof. Suit's in a bin bag somewhere. Nobody'll know who I am, mind. Not doing behind the ears, they're not taking it from behind."
    more: "Get Ines to put her folder down instead. That's quicker."
  square_it_with_smith_3:
    asked: ["What if I tell Bezalel that it was my doing?", "Would you vote yes if he knew that you'd been against?", "I'll take the blame with the smith", "Are you afraid that he'll think you sold him?"]
    when: [chapter == 3, decision.fame == none]
    say: "That's most of it, yeah. He's only just started letting us hold things. Say it to his face, that I said no and you talked us round, and I could maybe do it. He'll hold it against you, mind. For good, probably."
    more: "Moving the birds is cheaper. Try that first."
    versions:
      - when: [flag.drawings_safe]
        say: "No need. Birds are locked up and he's got his bolt. Don't go spending yourself with him for nothing."
  stolen_cobble_3:
    asked: ["Did you find a cobble for the hole?", "Who would steal a stone from the yard?", "Have you filled the gap in the courtyard?", "They're taking bits of the paving home"]
    when: [chapter == 3]
    say: "Not yet. Somebody's got it on a mantelpiece. Two hundred years it's sat there. You can't just buy one, they're all worn to each other, like teeth. I've got my eye on one behind the forge."
    more: "Watch your ankle, by the bell."
  other_end_of_broom_3:
    asked: ["Sorry that I had no better idea than the broom", "We swept them out between us, didn't we?", "Was I any use with that coach party?", "I could only think of pushing"]
    when: [chapter == 3, chose.siege_coach.crush == silence]
    say: "Thought you'd have a plan. Still. You came, and you took the other end, and that's most jobs. Got the sandwich out and all."
    more: "Yard at a time. Good broom, that."
  slow_handclap_3:
    asked: ["Can you hear them clapping out there?", "The crowd is getting restless", "What do those people expect us to tell them?", "They want their answer soon"]
    when: [chapter == 3, (played.forge_live or missed.forge_live), decision.fame == none]
    say: "Been at it a while. Keeps good time, I've been nailing to it. They want telling if they can come in or not, that's all. Anything you've got to say to us, say it now. Won't be room at eight."
    more: "I'd tell them for nothing. Two words. It's been done."
    versions:
      - when: [not played.gate_strains]
        say: "Not yet, but they're working up to it. They want telling if they can come in or not, that's all. Anything you've got to say to us, say it now. Won't be room at eight."
