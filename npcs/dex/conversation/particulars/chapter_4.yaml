# Small things that Dex can be asked about what happens in and before chapter 4.

conversation:
  keys_down_drain:
    asked: ["What did you do with the keys to Laszlo's van?", "Is it true about the drain and the coat hanger?", "That was a fine way to turn him down", "Why throw the keys away?", "did you really drop the van keys down a drain", "you really dropped the van keys down a drain", "dropping the keys down the drain was magnificent", "did you seriously drop the van keys down a drain"]
    when: [chapter >= 4, played.dex_was_ready]
    hidden: true
    say: "Yeah. Asked for them nicely, and down they went. Had to be quick, before I'd sat in it. Good drain, that, I cleared it myself. He'd have wanted a longer coat hanger."
    why: "You'd told us what was coming. If I'd held them another second I'd have said thanks."
  van_tempted:
    asked: ["Did you want that van?", "How close did you come to driving off?", "It's a handsome van", "I'm relieved you turned the van down", "were you tempted", "were you tempted by the van at all", "nice van was it", "i'm really glad you got out of that van"]
    when: [chapter == 4]
    say: "Course I wanted it. White, long wheelbase, ladder rack. It's the one I see when I shut my eyes. Still here, though, aren't I?"
    more: "It's not the van so much. It's somebody having noticed what I'd like."
  van_price:
    asked: ["What was Laszlo's price for the van?", "What did he expect in exchange?", "Did he name a figure for your share?", "What was the catch?", "what did laszlo offer for your quarter", "what did laszlo want for the van", "what did laszlo want in return for the van"]
    when: [chapter == 4, flag.laszlo_saw_dex]
    say: "My quarter. Never said so, he's too good for that. No figure, nothing to sign. Just how you can't go anywhere in a quarter of a building, and then he looks at the van."
    why: "Only needs one of us to stop saying yes. Reckoned I was the loose one."
  drive_where:
    asked: ["Where would you go in the van?", "Have you still got the brochure?", "Are you dreaming of the open road?", "What would you do with your own wheels?", "where would you have driven to", "why did you keep the brochure"]
    when: [chapter == 4, flag.got_at_dex or played.word_with_dex]
    hidden: true
    say: "Dunno. I get as far as the ring road, and then I think, who's doing the buckets? It's nice up to there, though. And a brochure's only something to look at. It's got the racking in, with measurements."
  felix_grudge:
    asked: ["Have you made it up with Felix?", "Are you speaking to Felix?", "What did you tell Felix after he confessed?", "Can you get past what Felix did?", "are you still angry with felix", "have you forgiven felix", "what did you say to him down by the leeks"]
    when: [chapter == 4, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Getting there. Liked it, her liking me on the roof. Went up there more. Then it's only Felix. Still, somebody liked it."
    more: "Don't tell him. He'll bake."
    versions:
      - when: [variant.felix == lunches]
        say: "Not yet. He sat there with a napkin on and picked me. I'll come round, only he's got to leave it alone to go off. All I've told him that I meant is \"Leave it.\""
        why: "Because he really thought I would. That's the bit."
  who_said_sell:
    asked: ["Who told Laszlo that you'd sell?", "Did you suspect Felix of talking?", "Does it bother you that somebody named you?", "How did Laszlo pick on you?", "why did you half think it was felix", "do you still wonder who said you'd sell"]
    when: [chapter == 4, variant.felix == lunches]
    hidden: true
    say: "Somebody did. He stopped us in the street knowing. Thought Felix, for a bit, only because it's always Felix when a thing's got out. Felt bad about that. Still go round the table in my head, nights."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Felix. Over a set lunch. Half knew, I think, only I didn't want it to be somebody I liked."
  coal_hopper:
    asked: ["How does your hopper feed the fire?", "What did you make the coal machine from?", "Explain the dustbin in the forge", "Is that contraption reliable?", "how does the coal hopper work", "how does the dustbin hopper work"]
    when: [chapter >= 4]
    say: "Dustbin, bit of chute, and a flap on a weight. Fire burns down, flap goes, six coals drop. Coughs first, dunno why. Somebody's still got to fill it, so it stops if we're all sulking."
    more: "Bezalel looked at it for a day and moved one bolt. That's a medal, off him."
  missing_the_fire:
    asked: ["I liked feeding the forge fire", "Your hopper has put me out of a job", "I feel useless without the coal to do", "Could I have the fire back?", "i kind of miss doing the fire", "i sort of miss doing the fire"]
    when: [chapter >= 4]
    say: "Oh. Thought I was doing you a favour. I do that, I fix a thing and it turns out somebody was using it. Go and stand by it anyway. He'd not say, but he looks up about your time."
  wages_line:
    asked: ["Whose wages do you want cut?", "Is it my pay that you're after?", "Why take the settlement out of salaries?", "What's this line for a bookkeeper?", "do you actually want to cut my wages"]
    when: [chapter == 4]
    say: "Not yours. There's fifteen hundred down for \"bookkeeper\", and we've not got one, we've got Ines. So that's spare, far as I can see. Just don't want it off the roof."
    more: "Or show us Pell's figure. If fighting's dearer, I'll shut up."
  sorry_knew:
    asked: ["I'm sorry that I kept Felix's secret from you", "I knew about the Crown before you did", "Are you angry that I didn't warn you about Felix?", "You should have heard it sooner", "i should have told you about the lunches, sorry", "i knew about felix and i should have told you"]
    when: [chapter >= 4, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Wasn't yours to tell. Don't love it, you holding my ladder and knowing. But I'd want you to keep one of mine, so. Leave it there."
  lose_in_court:
    asked: ["Suppose the judge sides with Laszlo?", "Aren't you afraid of losing the case?", "Suing could cost us everything", "Is a fight worth the risk?", "what if we lose in court", "what if they sue and we lose"]
    when: [chapter == 4]
    say: "Then it's flats, and I'm on somebody's sofa. But if we sit here doing nothing he gets it anyway. Rather go through the floor than wait for it."
    more: "It's the corridors I'd mind. Years of sitting."
  sorry_for_uncle:
    asked: ["Have you any sympathy for Laszlo?", "Is your uncle growing on you?", "He isn't all bad", "Don't you think he's a bit pathetic?", "do you feel sorry for laszlo at all", "do you like your uncle, a bit"]
    when: [chapter == 4]
    say: "Bit. Don't want to. He looks at a wall the way I do, and he wiped his feet. Then he opens his mouth and I remember to count my fingers."
  thrown_out_ten:
    asked: ["Does his leaving at ten change your mind?", "He lost his home as a boy", "Do you believe him about the key?", "Would you still fight a man who grew up here?", "would you still say let them sue if you knew he was thrown out at ten"]
    when: [chapter == 4, flag.laszlo_guess == right]
    hidden: true
    say: "Kept the key fifty years. Yeah. I've got keys like that, one off every place. If it wasn't an act, that's different. Tell us that tonight, straight, and I'd give him a chair."
  arrival_again:
    asked: ["How did Laszlo behave at the gate this morning?", "Did you see him come in?", "What was he doing when he first got here?", "Were you there at seven?", "what did you notice when laszlo turned up this morning"]
    when: [chapter == 4, flag.laszlo_guess == right]
    say: "Stood at the gate with his thumb in his waistcoat, going round and round on that key. Thought he was casing the place. You worked out the rest. I only did the noticing."
  tiny_key_trowel:
    asked: ["What do you reckon his key fits?", "Why would Laszlo bring a trowel?", "What sort of lock takes a key like that?", "Any theory about the thing in his waistcoat?", "what would that tiny key open", "whys he got a trowel", "what do you reckon laszlos little key opens"]
    when: [chapter == 4, flag.heard_of_laszlos_key]
    hidden: true
    say: "House door, old one. And I've had every door off here that you can walk to, so it's one you can't. Marcus'd know what used to be where."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "You got that one. Something of his from when he was ten. I'd have gone on trying it in doors."
      - when: [variant.laszlo_left == tin]
        say: "Cash box, tea caddy, that size. And it's a garden trowel, not a pointing one. Little lock, little spade. I'm not saying anything, but I'd ask Marcus, and watch where he doesn't look."
  his_forge_visit:
    asked: ["Why did Laszlo go straight to the forge?", "Did you see where he wandered first thing?", "What was he pacing out?", "Was he snooping round the smithy?", "what was he after in the forge", "what was laszlo doing in the forge this morning", "where did he go when he was pacing the yard"]
    when: [chapter == 4]
    say: "Went in there before he'd even put the goose down. I'd my back to it, doing the gate, so I never saw what he did or where he went after. Bezalel did. Ask him, he's been dying to say four words."
  rooms_over_forge:
    asked: ["Is there anything upstairs in the forge?", "Have you ever been through that high hatch?", "Did people once live over the smithy?", "Why has the forge no staircase?", "are there rooms above the forge? have you been in", "did you know there were rooms over the forge", "did you know there were rooms above the forge"]
    when: [chapter == 4]
    say: "Never been in. There's more roof on that forge than there is ceiling, I've always thought that. But there's no stair, and you don't put a ladder in Bezalel's light."
    versions:
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "Two rooms, he says. Born in them. I've been over the top of that roof a dozen times and took it for loft. No stair, see. Somebody's had it out, and made good after."
        more: "You don't take out a stair for the wood."
  van_driver:
    asked: ["Who drives Laszlo's van?", "Who is the man that came with the van?", "Is the van his own?", "Where did he get that van?", "who was the man driving laszlo's van"]
    when: [chapter == 4]
    say: "Some bloke of his, or the firm's. Didn't get a name. Laszlo's never driven that, not in them shoes. It's not had a plank in it, either, you can tell from here."
  tin_news:
    asked: ["Had you any idea about Laszlo's tin?", "Something was buried in the garden all along", "Did you never dig in that corner?", "What do you make of the buried box?", "did you know there was a tin buried in the garden"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_guess == right]
    hidden: true
    say: "No. Went to put a post in that corner once, and Marcus came down the path faster than I've ever seen him. Said it was poor soil. Thought, it's a post."
  washers_row:
    asked: ["What was the row about the washers?", "Why do you snap at Ines?", "Why are you so touchy about receipts?", "Did Ines make you count washers?", "why do you always have a go at ines"]
    when: [chapter >= 4]
    hidden: true
    say: "June. Four dollars of washers, and she had us account for them, in front of people. Out loud, off a list. So now when she clears her throat I get in first. Not proud of it."
    more: "They were all there, and all."
  ines_trying:
    asked: ["What is Ines working up to?", "Why does Ines keep calling you all together?", "Ines has something on her mind", "Could you let Ines get to the end?", "what do you think ines keeps trying to tell you all"]
    when: [chapter == 4, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Dunno. She gets us in, goes white, and then it's nothing. Thought it was going to be me that's done something. Starting to think it's not."
    more: "I could shut up next time. Could try."
  bottled_it:
    asked: ["Why can't you show them the ruined heron?", "You lost your nerve with the folder", "Could you do it without speaking?", "What did you mean, ask what you're like?", "that's three times you've put the heron back in the folder", "you bottled it with the heron", "Would it be easier to show them hers and say nothing at all?", "what are you like then"]
    when: [chapter == 4, variant.dex == ruined, secret.dex == confessed and not came_clean.dex]
    hidden: true
    say: "I'm like this: somebody's pleased with us, I'll do anything to keep it going. So I open my mouth and it comes out fine. If I could just stand hers against the wall and not talk, might manage that."
    more: "And get Ines to look at the back. She would, if nobody was being nice."
  fake_on_poster_4:
    asked: ["Will you let your copy pass as Odile's?", "Celeste adores your heron", "Suppose Celeste prints it with Gran's name?", "Are you going to put the copy on the wall?", "what will you do if celeste puts the heron on the poster", "are u going to hang the fake", "celeste thinks your drawing is genius"]
    when: [chapter == 4, variant.dex == ruined, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "No. Don't think so. Best thing anyone's ever said about me, and she said it about Gran. If that goes up with the wrong name on, I'll have to leave the country. So I've got to say, haven't I?"
  drawing_again:
    asked: ["Will you keep on drawing?", "What becomes of all your herons?", "You ought to put your name to them", "You have a real gift with a pencil", "are you going to start drawing again", "what will you do with all 61 herons", "you should sign them. you're the artist now"]
    when: [chapter >= 4, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Can't, just now. Got good enough to fool somebody, and it put us right off. They can stop in the folder. They're not mine, they're sixty-one goes at hers."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "Might. Not herons. Thought I'd try a bucket, they keep still. The sixty-one can go on Ines's list, and I'll sign them on the back, where I put the measurements. Don't say artist."
  feed_sack_form:
    asked: ["Was I wrong about the insurance form?", "Should we have owned up to the patch?", "Do you mind that Ines wrote \"rain\"?", "We blamed the storm", "should i have told ines to mention the feed sack"]
    when: [chapter >= 4, variant.dex == ruined, chose.dex_private_view.reckoning == storm]
    hidden: true
    say: "Yeah, I reckon you should've let her put it. It was my sack. I'd have paid. Now she's got to carry it, and she's not built for carrying that sort."
    more: "Done now. Just don't help us that way again."
  taken_for_granted:
    asked: ["Does anybody thank you for the roof?", "Do the others appreciate you?", "Was Laszlo right that they only ask for receipts?", "You're needed here, you know", "do you feel taken for granted here?"]
    when: [chapter == 4]
    say: "They notice when it drips. Nobody comes in and goes, \"Dry in here.\" That's the job, I know that. Wouldn't mind hearing it off one of them, though. Not you, you always say."
  liked_the_roof:
    asked: ["I'm sure that Odile liked the sound of you up there", "Felix's message might still be true", "Does it hurt that she never said it?", "She knew that you were on the roof for her", "i bet she did like hearing you on the roof"]
    when: [chapter >= 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Maybe. She never banged on the ceiling, and she'd have banged. (He tests a nail that is fine.) I'll have that, then. She never banged."
  camera_accident:
    asked: ["How is Bezalel taking the forge camera?", "Could something happen to that camera?", "Can you disconnect the thing over the anvil?", "That red light is cruel", "is bezalel coping with that camera", "could the camera have a small accident"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "Badly. Eats his dinner in the one corner it can't see. I've thought about it, it's two screws. But we took the money, and he'd only put it back up, straighter."
  scaffold_money:
    asked: ["Could you do without the scaffolding?", "Would you give up the scaffold for the lawyer?", "Can the roof be done from a ladder?", "Ines has her eye on your twelve hundred", "can ines have your scaffolding money"]
    when: [chapter == 4]
    hidden: true
    say: "Rather you didn't. Filled in her form for that, both sides, first one I ever did. It's forty foot, that valley, and it's going to freeze. I can do it off a ladder. Can do it once, anyway."
  whispering:
    asked: ["Were you and Celeste talking about me?", "What was that muttering about?", "Why did you both look at me?", "What do you say behind my back?", "what were you and celeste whispering about me"]
    when: [chapter == 4]
    hidden: true
    say: "Probably. Everybody talks about you, you're the only thing we've all got in common. It's mostly whose side you're on. If it was bad I'd tell you. Well, I'd go quiet."
  vets_regret:
    asked: ["Was it wrong to ask Bezalel to shout at the vets?", "Do you feel bad about the masterclass?", "Why did you want him to say \"Get out\"?", "What happened with the twelve vets?", "do you regret making bezalel say it"]
    when: [chapter >= 4, played.fame_refund]
    hidden: true
    say: "Shouldn't have asked him. It was on the ticket, and I'd had a sign painted, and I never thought past that. He'd been nice to them. He'd enjoyed it."
    versions:
      - when: [chose.fame_refund.complaint == shout]
        say: "Yeah, I do feel bad. Thought it was two words. Then he said it, and it was like watching somebody sell a tool. That vet left her taper behind, and all."
  trailer_whose:
    asked: ["Who invented Celeste's nickname?", "Did you start calling her the Trailer?", "Celeste has heard what you call her", "Was the Trailer your joke?", "who came up with the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "Not saying. We've all said it, so it's all of ours. Wasn't meant to get to her. It's only because you do want to see the film."
  ines_at_lunch:
    asked: ["Would you want Ines around without the bookkeeping?", "Why did nobody stand up for Ines?", "Do you actually like Ines?", "What if an accountant took over from her?", "why didnt you speak up for ines at lunch", "would you like ines if she wasnt your cousin", "what would you say if ines stopped doing the books"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Course I'd want her. She's the only other one who works. Be like taking a wall out. Never said, because why would you?"
    versions:
      - when: [hardest == ines]
        say: "Was that what that was? I was eating. I asked her about a bucket. Oh, hell. Course I'd want her, books or not. I don't need to ask about half them receipts, I know what nails cost."
        more: "Bring it up tonight and I'll say so. Can't just go and knock."
  celeste_upstairs:
    asked: ["What's going on with Celeste and the tower?", "What did you make of Celeste's news?", "Do you believe that it's an installation?", "Is Celeste out of work?", "what do you really think celeste is doing up the tower", "what do you think about celeste getting fired"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries or (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "She says it's art. Smelt of toast. I know a place somebody's dossing in when I see one, I've had enough of them. Not going to say it before she does."
    versions:
      - when: [(came_clean.celeste or secret.celeste == exposed)]
        say: "Sacked in February, and coming in every day in them shoes. Didn't know she had it in her. Like her better, to be honest. Don't tell her, she'll think it's pity."
  gerald_grudge:
    asked: ["What have you got against Gerald?", "Why do the relatives annoy you?", "Do the coast lot deserve anything?", "You aren't keen on family, are you?", "whats wrong with cousin gerald", "How do you feel about relatives, then?"]
    when: [chapter == 4]
    say: "Nothing wrong with Gerald you couldn't fix with a shovel and a day's work. Fifty years, not one of them's cleared a gutter, and now it's a share. Bea's all right. Bea does sausage rolls."
  garden_door_nights:
    asked: ["Did anyone visit at night while Odile was ill?", "Did you notice comings and goings after dark?", "Who used the garden door last summer?", "Did you see a bicycle by the kitchen?", "did you ever see anyone come in by the garden door at night"]
    when: [chapter == 4]
    hidden: true
    say: "Not that I saw. I was up on the east wing, facing the other way on purpose. Marcus is the one for the garden, he's in at five."
    versions:
      - when: [variant.ines == nurse, (came_clean.ines or secret.ines == exposed)]
        say: "Never saw her. Sixty nights, a nurse on a bike, and me on the roof looking the other way on purpose. Did wonder who'd oiled that door."
  boiler_date:
    asked: ["Are we still shifting the boiler?", "Half past seven, then?", "Don't forget that I need you in the morning", "Will you be here for the boiler?", "still on for the boiler at half seven", "still on for the boiler tomorrow?"]
    when: [chapter == 4, variant.dex == sold, chose.dex_foot_of_ladder.bag == job]
    hidden: true
    say: "Said half seven, didn't I? Wants draining first. I know what you're doing, by the way. There's nothing wrong with that boiler. I'll be there."
  roof_again:
    asked: ["Why does it go wrong every time on the roof?", "How can I help when Celeste starts shouting?", "What brought you back from the bus stop?", "She only shouts because she's frightened of losing you", "three goes on that roof, what am i doing wrong", "i blew it on the roof again, what should i do different next time", "why didnt you get on the bus", "I think Celeste yells because she's scared you'll leave."]
    when: [chapter == 4, variant.dex == sold, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Maybe she's scared, yeah. Sounds the same from the front. Just don't stick up for us. Let her run out. And give us a job for the morning; only reason I came back is I'd left the ladder up."
    why: "Soon as somebody's on my side it's a fight, and I win, and then I've got to go."
  eleven_calls:
    asked: ["Whom did you ring during the storm?", "Who didn't pick up in June?", "Why call Celeste that night?", "Did nobody answer you?", "who was meant to answer the night of the big rain", "who did you ring when the rain was coming in", "who did you ring on the night of the big rain"]
    when: [chapter >= 4, variant.dex == sold, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Celeste. She's eldest, I thought she'd say what to do. Eleven times. Try not to get that out, it's too good a thing to throw. And I could've rung anyone in the morning, and I didn't."
  toothbrush_4:
    asked: ["Odile used to look for your toothbrush", "Did you know that Gran checked you were still here?", "What Celeste said about the toothbrush", "Your gran was afraid that you'd go", "did you know your grandma checked for your toothbrush", "did you know your gran checked for your toothbrush", "did you know your gran checked your toothbrush"]
    when: [chapter >= 4, variant.dex == sold, flag.dex_tries >= 2]
    hidden: true
    say: "No. Didn't know that. (He turns a screw in, and out again.) Used to keep it in my bag, half the time. She'll have gone in and it wasn't there."
  bun_path:
    asked: ["Will the buns hold up as a path?", "Did you really pave with buns?", "What did you do with the anvil buns?", "How's the bun path wearing?", "how long will a path made of buns last"]
    when: [chapter >= 4, chose.fame_buns.account == pay]
    hidden: true
    say: "See us out. Tamped them down, bit of sand over. Broke a spade on one. Don't tell Mrs Oduya, she thinks we had them with butter."
  step_sandwiches_4:
    asked: ["Why do you leave Felix's sandwiches on the step?", "Felix keeps making you lunch", "Take the peace offering", "Aren't you hungry, with that plate sitting there?", "why wont you eat felixs sandwiches"]
    when: [chapter == 4, variant.felix == lunches, flag.felix_told_sore]
    hidden: true
    say: "Because if I eat it, that's it done, and he'll be all right. Not ready for him to be all right. They look good, and all. He's doing bacon now."
  gate_lock_terms:
    asked: ["Who would get keys to a new gate lock?", "What about Marcus, if you change the lock?", "Why no spare keys?", "Would you lock out the gardener?"]
    when: [chapter == 4]
    say: "Four keys and yours. No spares, spares is how they get in. Marcus can ring. Don't like it either, but he can't say no to anyone, he'd lend it."
  shingles_plan:
    asked: ["Would you pretend to be ill on Sunday?", "Felix might give you shingles", "What excuse could we give Bea?", "Could you fake something catching?"]
    when: [chapter == 4]
    say: "Why's it always me? I had mumps for a christening once, and I wasn't even told. I'll do it if it gets us out of the car. Just tell us which side."
  front_seat_claim:
    asked: ["Would you let Celeste have the front seat?", "Do you really get carsick?", "Could you travel in the back?", "How will you manage two hours to the coast?"]
    when: [chapter == 4]
    say: "I get the front. Always have, and there's a reason. Put us in the back if you want, but bring the washing-up bowl, and not your good coat."
  hired_van:
    asked: ["Did you mind learning that the van was hired?", "Sorry for pointing out the sticker", "It had to be back by six", "He never even bought it"]
    when: [chapter >= 4, chose.word_with_dex.van == hired]
    hidden: true
    say: "I'd moved the seat. That's what gets us. Thirty seconds, and I'd moved the seat, and he'd not even bought it. Glad you said. Wish you'd said before the seat."
  laughed_at_otto:
    asked: ["You laughed hard about Otto", "Did Laszlo deserve that at lunch?", "Was I too rough with the Christmas cards?", "Did you see him try the wrong door?"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "\"How did he sound?\" Nearly died. Then he goes for that door that's been bricked up since before I was born, like it was there yesterday. Stopped being funny about then."
  celeste_quiet:
    asked: ["Is Celeste really like Laszlo?", "Would you ever stop inviting Celeste?", "Why has Celeste gone quiet since lunch?", "He said that she takes after him"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    hidden: true
    say: "Does the hands, yeah. But we've had her thirty-two years, we'd have stopped by now. She's not gone and believed him, has she? Somebody should say. Tonight, when there's a table in the way."
