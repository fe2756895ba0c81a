# Small things that Dex can be asked about what happens in and before chapter 4.

conversation:
  keys_down_drain:
    asked: ["What did you do with the keys to Laszlo's van?", "Is it true about the drain and the coat hanger?", "That was a fine way to turn him down", "Why throw the keys away?", "did you really drop the van keys down a drain", "you really dropped the van keys down a drain", "dropping the keys down the drain was magnificent", "did you seriously drop the van keys down a drain", "did you really drop the keys down the drain", "you dropped a free van down a drain??", "did you really drop his keys down the drain"]
    when: [chapter >= 4, played.dex_was_ready]
    hidden: true
    say: "Drain. Asked for them nicely, and down they went. Had to be quick, before I'd sat in it. Good drain, that, I cleared it myself. He'd have wanted a longer coat hanger."
    why: "You'd told us what was coming. If I'd held them another second I'd have said thanks."
  van_tempted:
    asked: ["Did you want that van?", "How close did you come to driving off?", "It's a handsome van", "I'm relieved you turned the van down", "were you tempted", "were you tempted by the van at all", "nice van was it", "i'm really glad you got out of that van", "were you really going to take the van?", "bit tempted by the van?", "were you tempted by the van even a little", "werent you tempted", "werent you tempted by the van", "are you going to take the van", "did you want the van though", "Were you tempted by his offer?", "What did you make of his little word?"]
    when: [chapter == 4]
    say: "Want it? Course I do. White, long wheelbase, ladder rack. It's the one I see when I shut my eyes. Still here, though, aren't I?"
    more: "It's not the van so much. It's somebody having noticed what I'd like."
    about: [laszlos_van, little_word]
  van_price:
    asked: ["What was Laszlo's price for the van?", "What did he expect in exchange?", "Did he name a figure for your share?", "What was the catch?", "what did laszlo offer for your quarter", "what did laszlo want for the van", "what did laszlo want in return for the van", "did laszlo offer you a van", "what did laszlo want in return for it", "what did laszlo want in return", "what did he want in return for the van", "what did he want in return"]
    when: [chapter == 4, flag.laszlo_saw_dex]
    say: "My quarter. Never said so, he's too good for that. No figure, nothing to sign. Just how you can't go anywhere in a quarter of a building, and then he looks at the van."
    why: "Only needs one of us to stop saying yes. Reckoned I was the loose one."
  drive_where:
    asked: ["Where would you go in the van?", "Have you still got the brochure?", "Are you dreaming of the open road?", "What would you do with your own wheels?", "where would you have driven to", "why did you keep the brochure", "where would you drive to if you could go anywhere"]
    when: [chapter == 4, flag.got_at_dex or played.word_with_dex]
    hidden: true
    say: "Dunno. I get as far as the ring road, and then I think, who's doing the buckets? It's nice up to there, though."
    why: "Never had to think of the other end. Mum did the wheres."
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
    asked: ["Who told Laszlo that you'd sell?", "Did you suspect Felix of talking?", "Does it bother you that somebody named you?", "How did Laszlo pick on you?", "why did you half think it was felix", "do you still wonder who said you'd sell", "who do you think has been talking to him"]
    when: [chapter == 4, variant.felix == lunches]
    hidden: true
    say: "Somebody did. He stopped us in the street knowing. Thought Felix, for a bit, only because it's always Felix when a thing's got out. Felt bad about that. Still go round the table in my head, nights."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Felix. Over a set lunch. Half knew, I think, only I didn't want it to be somebody I liked."
  wages_line:
    asked: ["Whose wages do you want cut?", "Is it my pay that you're after?", "Why take the settlement out of salaries?", "What's this line for a bookkeeper?", "do you actually want to cut my wages", "hands off my wages"]
    when: [chapter == 4]
    say: "Not yours. There's fifteen hundred down for \"bookkeeper\", and we've not got one, we've got Ines. So that's spare, far as I can see. Just don't want it off the roof."
    more: "Or show us Pell's figure. If fighting's dearer, I'll shut up."
    versions:
      - when: [told.dex.ines_wage_known_4 or term.ines_wages != none]
        say: "Not yours. It was that line for a bookkeeper, before I knew it was Ines. Don't like it now. Just don't want it off the roof."
        more: "Or show us Pell's figure. If fighting's dearer, I'll shut up."
  sorry_knew:
    asked: ["I'm sorry that I kept Felix's secret from you", "I knew about the Crown before you did", "Are you angry that I didn't warn you about Felix?", "You should have heard it sooner", "i should have told you about the lunches, sorry", "i knew about felix and i should have told you", "I'm sorry I kept Felix's lunches from you", "I knew before you did", "I ought to have warned you about Felix", "Are you angry that I said nothing?", "i should have told you about the lunches", "are you angry that i knew about the lunches", "sorry i didnt tell you about felix"]
    when: [chapter >= 4, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Wasn't yours to tell. Don't love it, you holding my ladder and knowing. But I'd want you to keep one of mine, so. Leave it there."
    more: "Did wonder why you'd gone so careful with the ladder."
  lose_in_court:
    asked: ["Suppose the judge sides with Laszlo?", "Aren't you afraid of losing the case?", "Suing could cost us everything", "Is a fight worth the risk?", "what if we lose in court", "what if they sue and we lose", "what if they do sue us"]
    when: [chapter == 4]
    say: "Then it's flats, and I'm on somebody's sofa. But if we sit here doing nothing he gets it anyway. Rather go through the floor than wait for it."
    more: "It's the corridors'd do us in. Years, just sat."
  sorry_for_uncle:
    asked: ["Have you any sympathy for Laszlo?", "Is your uncle growing on you?", "He isn't all bad", "Don't you think he's a bit pathetic?", "do you feel sorry for laszlo at all", "do you like your uncle, a bit"]
    when: [chapter == 4]
    say: "Bit. Don't want to. He looks at a wall the way I do, and he wiped his feet. Then he opens his mouth and I remember to count my fingers."
    why: "Nobody wipes their feet for this floor. Not unless they knew it when it had a finish on."
  thrown_out_ten:
    asked: ["Does his leaving at ten change your mind?", "He lost his home as a boy", "Do you believe him about the key?", "Would you still fight a man who grew up here?", "would you still say let them sue if you knew he was thrown out at ten"]
    when: [chapter == 4, flag.laszlo_guess == right]
    hidden: true
    say: "Kept the key fifty years. Yeah. I've got keys like that, one off every place. If it wasn't an act, that's different. Tell us that tonight, straight, and I'd give him a chair."
    more: "Nineteen, I've got, on a bit of wire. Locks'll all have been changed."
  arrival_again:
    asked: ["How did Laszlo behave at the gate this morning?", "Did you see him come in?", "What was he doing when he first got here?", "Were you there at seven?", "what did you notice when laszlo turned up this morning"]
    when: [chapter == 4, flag.laszlo_guess == right]
    say: "Stood at the gate with his thumb in his waistcoat, going round and round on that key. Thought he was casing the place. You worked out the rest. I only did the noticing."
  tiny_key_trowel:
    asked: ["What do you reckon his key fits?", "Why would Laszlo bring a trowel?", "What sort of lock takes a key like that?", "Any theory about the thing in his waistcoat?", "what would that tiny key open", "whys he got a trowel", "what do you reckon laszlos little key opens", "what do you think the trowel is for", "could his key be for a box or something", "what would laszlos tiny key open", "what do you think laszlos key opens"]
    when: [chapter == 4, flag.heard_of_laszlos_key]
    hidden: true
    say: "House door, old one. And I've had every door off here that you can walk to, so it's one you can't. Marcus'd know what used to be where."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "You got that one. Something of his from when he was ten. I'd have gone on trying it in doors."
      - when: [variant.laszlo_left == tin]
        say: "Cash box, tea caddy, that size. And it's a garden trowel, not a pointing one. Little lock, little spade. I'm not saying anything, but I'd ask Marcus, and watch where he doesn't look."
  his_forge_visit:
    asked: ["Why did Laszlo go straight to the forge?", "Did you see where he wandered first thing?", "What was he pacing out?", "Was he snooping round the smithy?", "what was he after in the forge", "what was laszlo doing in the forge this morning", "where did he go when he was pacing the yard", "what's laszlo after in the forge", "which way did he go with the trowel", "where was he pacing to across the yard", "what was he doing in the forge this morning", "what was laszlo doing in the forge so early"]
    when: [chapter == 4]
    say: "Went in there before he'd even put the goose down. I'd my back to it, doing the gate, so I never saw what he did or where he went after. Bezalel did. Ask him, he's been dying to say four words."
  rooms_over_forge:
    asked: ["Is there anything upstairs in the forge?", "Have you ever been through that high hatch?", "Did people once live over the smithy?", "Why has the forge no staircase?", "are there rooms above the forge? have you been in", "did you know there were rooms over the forge", "did you know there were rooms above the forge", "never noticed that hatch?", "is there a room over the forge", "is there a room above the forge", "have you ever seen signs of an old staircase by the end wall", "have you been in the rooms over the forge", "is there a loft over the forge", "did you know about the door over the forge"]
    when: [chapter == 4]
    say: "Never been in. There's more roof on that forge than there is ceiling, I've always thought that. But there's no stair, and you don't put a ladder in Bezalel's light."
    versions:
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "Lived up there, he says. I've been over the top of that roof a dozen times and took it for loft. No stair, see. Somebody's had it out, and made good after."
        more: "Nobody has a whole stair out just for the timber, do they?"
  van_driver:
    asked: ["Who drives Laszlo's van?", "Who is the man that came with the van?", "Is the van his own?", "Where did he get that van?", "who was the man driving laszlo's van", "whose van did the man come for"]
    when: [chapter == 4]
    say: "Some bloke of his, or the firm's. Didn't get a name. Laszlo's never driven that, not in them shoes. It's not had a plank in it, either, you can tell from here."
  tin_news:
    asked: ["Had you any idea about Laszlo's tin?", "Something was buried in the garden all along", "Did you never dig in that corner?", "What do you make of the buried box?", "did you know there was a tin buried in the garden"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_guess == right]
    hidden: true
    say: "No. Went to put a post in that corner once, and here's Marcus down the path, never seen him shift like it. Poor soil, he goes. Thought, it's a post."
    more: "Put the post somewhere else. It's never been much use there."
  ines_trying:
    asked: ["What is Ines working up to?", "Why does Ines keep calling you all together?", "Ines has something on her mind", "Could you let Ines get to the end?", "what do you think ines keeps trying to tell you all"]
    when: [chapter == 4, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Dunno. She gets us in, goes white, and then it's nothing. Thought it was going to be me that's done something. Starting to think it's not."
    more: "I could shut up next time. Could try."
  bottled_it:
    asked: ["Why can't you show them the ruined heron?", "You lost your nerve with the folder", "Could you do it without speaking?", "What did you mean, ask what you're like?", "that's three times you've put the heron back in the folder", "you bottled it with the heron", "Would it be easier to show them hers and say nothing at all?", "what are you like then", "what goes through your head when they all turn round", "why didnt you tell them", "why do you keep bottling it with the heron"]
    when: [chapter == 4, variant.dex == ruined, secret.dex == confessed and not came_clean.dex]
    hidden: true
    say: "I'm like this: somebody's pleased with us, I'll do anything to keep it going. So I open my mouth and it comes out fine. If I could just stand hers against the wall and not talk, might manage that."
    more: "And get Ines to have a look round the back. She would, long as nobody's being nice."
  feed_sack_form:
    asked: ["Was I wrong about the insurance form?", "Should we have owned up to the patch?", "Do you mind that Ines wrote \"rain\"?", "We blamed the storm", "should i have told ines to mention the feed sack"]
    when: [chapter >= 4, variant.dex == ruined, chose.dex_private_view.reckoning == storm]
    hidden: true
    say: "Yeah, I reckon you should've let her put it. It was my sack. I'd have paid. Now she's got to carry it, and she's not built for carrying that sort."
    more: "Done now. Just don't help us that way again."
  taken_for_granted:
    asked: ["Does anybody thank you for the roof?", "Do the others appreciate you?", "Was Laszlo right that they only ask for receipts?", "You're needed here, you know", "do you feel taken for granted here?", "what do you need to hear from the other three", "has any of them ever said thank you"]
    when: [chapter == 4]
    say: "They notice when it drips. Nobody comes in and goes, \"Dry in here.\" That's the job, I know that. Wouldn't mind hearing it off one of them, though. Not you, you always say."
    more: "Thought about leaving one drip, over the dinner table. Just to keep my name about."
  liked_the_roof:
    asked: ["I'm sure that Odile liked the sound of you up there", "Felix's message might still be true", "Does it hurt that she never said it?", "She knew that you were on the roof for her", "i bet she did like hearing you on the roof", "Did you believe the message about the roof?", "I think Odile did like hearing you up there", "Does it hurt that Felix made it up?", "You'd been holding on to those words", "im sure she did like hearing you on the roof", "did you believe felix's message when he gave it you", "i think she did like hearing you on the roof"]
    when: [chapter >= 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Believed it, when Felix said. And she did use to bang on the ceiling. (He tests a nail that is fine.) Only when I stopped, though, come to think. I'll have that, then."
    more: "Go quiet up there for five minutes and bang, bang. Thought it was complaining."
  camera_accident:
    asked: ["How is Bezalel taking the forge camera?", "Could something happen to that camera?", "Can you disconnect the thing over the anvil?", "That red light is cruel", "is bezalel coping with that camera", "could the camera have a small accident", "is bezalel coping with the camera", "does bezalel hate that camera"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "Badly. Eats his dinner in the one corner it can't see. I've thought about it, it's two screws. But we took the money, and he'd only put it back up, straighter."
  scaffold_money:
    asked: ["Could you do without the scaffolding?", "Would you give up the scaffold for the lawyer?", "Can the roof be done from a ladder?", "Ines has her eye on your twelve hundred", "can ines have your scaffolding money"]
    when: [chapter == 4]
    hidden: true
    say: "Rather you didn't. Filled in her form for that, both sides, first one I ever did. It's forty foot, that valley, and it's going to freeze. I can do it off a ladder. Can do it once, anyway."
    why: "Lead's a two-hand job. Up a ladder, that leaves you hanging on by your chin."
  whispering:
    asked: ["Were you and Celeste talking about me?", "What was that muttering about?", "Why did you both look at me?", "What do you say behind my back?", "what were you and celeste whispering about me"]
    when: [chapter == 4]
    hidden: true
    say: "Probably. Everybody talks about you, you're the only thing we've all got in common. It's mostly whose side you're on. If it was bad I'd tell you. Well, I'd go quiet."
  vets_regret:
    asked: ["Was it wrong to ask Bezalel to shout at the vets?", "Do you feel bad about the masterclass?", "Why did you want him to say \"Get out\"?", "What happened with the twelve vets?", "do you regret making bezalel say it", "was it wrong making him shout at the vets"]
    when: [chapter >= 4, played.fame_refund]
    hidden: true
    say: "Shouldn't have asked him. Only it was on the ticket, and I'd got a sign painted, and never looked past the sign. He'd been nice to them. Enjoyed it, and all."
    versions:
      - when: [chose.fame_refund.complaint == shout]
        say: "Yeah, I do feel bad. Thought it was two words. Then he said it, and it was like watching somebody sell a tool. That vet left her taper behind, and all."
  trailer_whose:
    asked: ["Who invented Celeste's nickname?", "Did you start calling her the Trailer?", "Celeste has heard what you call her", "Was the Trailer your joke?", "who came up with the trailer", "who came up with calling her the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "Not saying. We've all said it, so it's all of ours. Wasn't meant to get to her. It's only because you do want to see the film."
    more: "She'd have loved it if she'd thought of it."
  ines_at_lunch:
    asked: ["Would you want Ines around without the bookkeeping?", "Why did nobody stand up for Ines?", "Do you actually like Ines?", "What if an accountant took over from her?", "why didnt you speak up for ines at lunch", "would you like ines if she wasnt your cousin", "what would you say if ines stopped doing the books", "ines needed a kind word and you asked about a bucket", "would you miss ines if she stopped doing the books", "you could have said something nice to ines at lunch", "do you actually dislike ines", "would you miss ines if she left"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Course I'd want her. She's the only other one who works. Be like taking a wall out. Never said, because why would you?"
    more: "She laughs about twice a year. I like being there for it."
    versions:
      - when: [hardest == ines]
        say: "Was that what that was? I was eating. I asked her about a bucket. Oh, hell. Course I'd want her, books or not. I don't need to ask about half them receipts, I know what nails cost."
        more: "Bring it up tonight and I'll say so. Can't just go and knock."
  celeste_upstairs:
    asked: ["What's going on with Celeste and the tower?", "What did you make of Celeste's news?", "Do you believe that it's an installation?", "Is Celeste out of work?", "what do you really think celeste is doing up the tower", "what do you think about celeste getting fired", "do you think celeste is living in the tower", "do you think celeste is living up there", "what do you reckon about celestes installation"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries or (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "She says it's art. Smelt of toast. I know a place somebody's dossing in when I see one, I've had enough of them. Not going to say it before she does."
    versions:
      - when: [(came_clean.celeste or secret.celeste == exposed)]
        say: "Sacked in February, and coming in every day in them shoes. Didn't know she had it in her. Like her better, to be honest. Don't tell her, she'll think it's pity."
  gerald_grudge:
    asked: ["What have you got against Gerald?", "Why do the relatives annoy you?", "Do the coast lot deserve anything?", "You aren't keen on family, are you?", "whats wrong with cousin gerald", "How do you feel about relatives, then?", "how do you feel about relatives", "so how do you feel about relatives", "if gerald cleared a gutter would he get a share", "what has cousin gerald ever done to you", "whats wrong with gerald", "whats cousin gerald like"]
    when: [chapter == 4]
    say: "Nothing wrong with Gerald you couldn't fix with a shovel and a day's work. Fifty years, not one of them's cleared a gutter, and now it's a share. Bea's all right. Bea does sausage rolls."
  garden_door_nights:
    asked: ["Did anyone visit at night while Odile was ill?", "Did you notice comings and goings after dark?", "Who used the garden door last summer?", "Did you see a bicycle by the kitchen?", "did you ever see anyone come in by the garden door at night"]
    when: [chapter == 4]
    hidden: true
    say: "Not that I saw. I was up by the kitchen flue, facing the other way on purpose. Marcus is the one for the garden, he's in at five."
    versions:
      - when: [variant.ines == nurse, (came_clean.ines or secret.ines == exposed)]
        say: "Never saw her. Sixty nights, a nurse on a bike, and me on the roof looking the other way on purpose. Did wonder who'd oiled that door."
  boiler_date:
    asked: ["Are we still shifting the boiler?", "Half past seven, then?", "Don't forget that I need you in the morning", "Will you be here for the boiler?", "still on for the boiler at half seven", "still on for the boiler tomorrow?"]
    when: [chapter == 4, variant.dex == sold, chose.dex_foot_of_ladder.bag == job]
    hidden: true
    say: "Any morning you like, half seven. Wants draining first. I know what you were up to, by the way. There's nothing wrong with that boiler. I'd still turn up."
  roof_again:
    asked: ["Why does it go wrong every time on the roof?", "How can I help when Celeste starts shouting?", "What brought you back from the bus stop?", "She only shouts because she's frightened of losing you", "three goes on that roof, what am i doing wrong", "i blew it on the roof again, what should i do different next time", "why didnt you get on the bus", "I think Celeste yells because she's scared you'll leave.", "what happens when celeste shouts at you", "why did you leave again when she'd finished shouting"]
    when: [chapter == 4, variant.dex == sold, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Maybe she's scared, yeah. Sounds the same from the front. Just don't stick up for us. Let her run out. And give us a job for the morning; only reason I came back is I'd left the ladder up."
    why: "Soon as somebody's on my side it's a fight, and I win, and then I've got to go."
  eleven_calls:
    asked: ["Whom did you ring during the storm?", "Who didn't pick up in June?", "Why call Celeste that night?", "Did nobody answer you?", "who was meant to answer the night of the big rain", "who did you ring when the rain was coming in", "who did you ring on the night of the big rain", "who did you ring the night it rained", "who didnt pick up the phone when it was raining in"]
    when: [chapter >= 4, variant.dex == sold, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Celeste. She's eldest, I thought she'd say what to do. Eleven times. Try not to get that out, it's too good a thing to throw. And I could've rung anyone in the morning, and I didn't."
    more: "Got to know her message off by heart. She says she's devastated to miss you."
    versions:
      - when: [came_clean.dex, flag.dex_wound]
        say: "Celeste. She's eldest, I thought she'd say what to do. Eleven times. Meant to keep that in, and I went and threw it at her. And I could've rung anyone in the morning, and I didn't."
        more: "Got to know her message off by heart. She says she's devastated to miss you."
  bun_path:
    asked: ["Will the buns hold up as a path?", "Did you really pave with buns?", "What did you do with the anvil buns?", "How's the bun path wearing?", "how long will a path made of buns last", "did the buns make a good path", "did you really make a path out of buns", "how did the buns work out as a path", "hows the bun path holding up", "did you really pave a path with buns"]
    when: [chapter >= 4, chose.fame_buns.account == pay]
    hidden: true
    say: "See us out. Tamped them down, bit of sand over. Broke a spade on one. Don't tell Mrs Oduya, she thinks we had them with butter."
  step_sandwiches_4:
    asked: ["Why do you leave Felix's sandwiches on the step?", "Felix keeps making you lunch", "Take the peace offering", "Aren't you hungry, with that plate sitting there?", "why wont you eat felixs sandwiches"]
    when: [chapter == 4, variant.felix == lunches, flag.felix_told_sore, came_clean.felix or secret.felix == exposed]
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
    why: "You don't move the seat in something you're going to say no to."
  laughed_at_otto:
    asked: ["You laughed hard about Otto", "Did Laszlo deserve that at lunch?", "Was I too rough with the Christmas cards?", "Did you see him try the wrong door?"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "\"How did he sound?\" Nearly died. Then he goes for that door that's been bricked up since before I was born, like it was there yesterday. Stopped being funny about then."
    why: "Put his hand out for the latch, see. Right height and all, for a kid."
  celeste_quiet:
    asked: ["Is Celeste really like Laszlo?", "Would you ever stop inviting Celeste?", "Why has Celeste gone quiet since lunch?", "He said that she takes after him"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    hidden: true
    say: "Does the hands, yeah. But we've had her thirty-two years, we'd have stopped by now. She's not gone and believed him, has she? Somebody should say. Tonight, when there's a table in the way."

  what_im_like_4:
    asked: ["You told me to ask what you're like", "What is it that always goes wrong with you?", "Why did you back out in front of them?", "Tell me how you work", "what are you like"]
    when: [chapter == 4, (secret.dex == confessed and not came_clean.dex), flag.dex_tries]
    hidden: true
    private: true
    say: "Can't stand in a room with somebody disappointed in it. So I say whatever stops it, or I go. Knew I would. Ask us what I need, and then don't be nice about it."
  on_the_spot_4:
    asked: ["I'm sorry that I announced you had something to say", "I made you speak after all", "I dropped you in it, in the east wing", "I should have let the drawings do the talking", "sorry i put you on the spot, i said you wouldnt have to talk", "would you rather i said nothing next time"]
    when: [chapter >= 4, variant.dex == ruined, chose.dex_private_view.wobble == prompt]
    hidden: true
    say: "Yeah. Three faces, all ready to say thanks, and me with no words on us. Not your fault, you were trying to get it started. It's only I go better when it's looked at than when it's said."
  gran_knew_wet_4:
    asked: ["Did Odile know how bad the east wing got?", "Did you tell her that the roof was holding?", "Had she any idea about the leak in June?", "Was she fooled about the damp?", "do you think your gran knew it wasnt dry", "do you think she knew when you said dry"]
    when: [chapter == 4]
    hidden: true
    say: "Never told her, and she never got through there again. She'd ask was it dry and I'd say yeah. She'd look at my boots. They were never dry, my boots."
    why: "She couldn't get up and look. First time I'd ever been able to lie to her, and I did."
  watching_kitchen_4:
    asked: ["Why were you oiling the gate all morning?", "You kept an eye on the kitchen window", "Were you standing guard on Laszlo?", "That hinge didn't need three hours", "why were you watching the kitchen this morning"]
    when: [chapter == 4]
    hidden: true
    say: "Bloke who's suing us is in there with our knives. Somebody's got to keep an eye, and you can see right in from the gate. Best-oiled gate in the county now."
    more: "Saw him arrive, and all. Ask us about that key of his."
  cut_hand_4:
    asked: ["How is the hand that you cut?", "Did you ever get that stitched?", "You caught the glass off the snipe", "Is that still the same tape?", "has your hand healed", "did your hand heal", "hand healed up?", "has the hand healed up"]
    when: [chapter >= 4, flag.wren_broken]
    hidden: true
    say: "Closed up. Bit stiff, mornings. Changed the tape twice, so that's medical care. Better me than the snipe, I grow back."
  top_shelf_4:
    asked: ["Does Marcus know where you hid the folder?", "Has anybody else come across your herons?", "Why keep the drawings there?", "Wasn't that a risky hiding place?", "does marcus know whats on his top shelf"]
    when: [chapter == 4, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    private: true
    say: "Never said, if he does. Put it where nobody'd have cause to look, and kept thinking hers might dry out. He'd not say, anyway. He'd just dust round it."
  fight_or_talk_4:
    asked: ["Which do you favour, fighting or talking?", "Sue, settle or sit down?", "What's your answer to the letter?", "What should we do about the relatives?", "fight them or talk to them?", "do you want to fight the relatives or talk", "do you want to fight the relatives", "Why are you in favour of a fight?", "What's the appeal of a lawsuit?", "Why call their bluff?", "You hate paperwork, so why court?", "why do you want them to sue", "why do you want to go to court"]
    when: [chapter == 4]
    say: "Let them sue, if you're asking. Never cleared a gutter, any of them. I'd talk if I knew what he's really after, or had a new lock on the gate. Paying's last."
    why: "Talking, he's in the house. Paying's out of the roof. Suing's only letters."
  restore_hers_4:
    asked: ["Can anything be done for Odile's own heron?", "Couldn't an expert save the original?", "What will you do with the spoiled sheet?", "Should the damaged one be shown?", "could the real heron be restored", "where should her ruined one hang, do you think"]
    when: [chapter >= 4, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    private: true
    say: "No. It's two legs and a stain, there's nothing there to get back. Wants keeping flat, in the dry, with tissue. Whether it goes on a wall's not up to me."
    more: "Feet are perfect. She always did start at the feet."
  not_handyman_4:
    asked: ["You're not just the odd-job man here", "Celeste was wrong to call you that", "You own a quarter, the same as they do", "You count for more than repairs"]
    when: [chapter == 4]
    hidden: true
    say: "(He looks at the screwdriver.) Nothing wrong with handymen. It's the \"just\". Ta, though. Wouldn't mind it off Celeste, some time."
    why: "Off you it's nice. Off her it'd be official."
  at_quills_4:
    asked: ["What does Quill want for the heron?", "Can the drawing be bought back?", "Has the dealer still got it?", "How much have you saved towards it?", "how much to get it back", "how close are you to buying it back"]
    when: [chapter == 4, variant.dex == sold, flag.saw_heron or flag.dex_overheard or (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Dunno why you're asking me what Quill charges. (He has gone red.) If you've got something to say, get us on my own and say it."
    versions:
      - when: [(secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
        say: "Still there. Gave us four thousand and wants double. Been putting by, odd jobs and that. Not near. Not this side of spring. I go past and check he's not sold it."
  roof_advice_4:
    asked: ["I'm sorry that I interfered on the roof", "Should I have stayed out of it with Celeste?", "Sticking up for you didn't help", "It was my fault that you went down the ladder", "should i have kept my mouth shut on the roof", "i shouldnt have taken your side up there", "sorry, i made a mess of it on the roof"]
    when: [chapter == 4, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "Wasn't you went down the ladder. But yeah, best thing's nothing. Soon as I've got somebody on my side it's a fight, and I leave. Hands in your pockets, stand where I can see you."
  flashing_4:
    asked: ["Was that true about the flashing?", "You didn't get them up there to look at lead", "Is there really a job on that corner?", "You made that up about the gutters", "does the flashing actually need doing"]
    when: [chapter == 4, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "Flashing's perfect. Did it myself. It's the one bit of this building that doesn't want doing, and that's what I went and picked."
  in_ceiling_4:
    asked: ["What are you up to above the plaster?", "I could only see your legs on that stepladder", "Found anything in the roof space?", "Why is your head in the rafters?", "what are you doing in the ceiling"]
    when: [chapter == 4]
    hidden: true
    say: "Following a drip. Comes in one place, runs along a joist, comes out somewhere else looking innocent. Quiet up there, and all. Nobody's suing you."
  chair_for_ines_4:
    asked: ["You were good to Ines when she owned up", "I saw you hook out that chair", "You could have crowed over the nine thousand", "It was decent of you to let her sit down", "that was kind, pulling out the chair for ines", "it was good of you to pull out that chair for ines"]
    when: [chapter >= 4, variant.ines == nought, came_clean.ines, not flag.ines_wound]
    hidden: true
    say: "She'd gone green. Only a chair. Know what it's like, stood there with it all over you, and nobody ever shoved one at us."
    more: "Picked the one that doesn't wobble. She'd have noticed."
  bricked_door_4:
    asked: ["What was the blocked doorway in the kitchen?", "Laszlo tried to leave through a wall", "Where did the old kitchen door lead?", "Who bricked that up?", "where did the bricked up door in the kitchen go", "where was the bricked up door in the kitchen", "who bricked up the kitchen door", "where did that bricked up door go", "who bricked up that kitchen door"]
    when: [chapter == 4]
    hidden: true
    say: "Yard. You can see the lintel if you get the light sideways. Done before I was born, and not by anybody who enjoyed it. Marcus'd know when."
  theyll_do_4:
    asked: ["What did you make of Felix's extra message?", "\"They'll do\" seemed to get to you", "Does that sound like Odile to you?", "Do you believe his latest addition?", "do you believe felix that she smiled", "why did you go look in the cupboard when felix said theyll do"]
    when: [chapter == 4, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "Had to go and look in a cupboard for a bit. \"They'll do\" sounds like her. Wouldn't push it further than that. He does keep remembering more."
    versions:
      - when: [flag.felix_tries >= 2, not (came_clean.felix or secret.felix == exposed)]
        say: "\"They'll do\", I had to go and look at some tins. That sounds like her. Smiling doesn't. Not asking him, though, in case he tells us."
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Went and stood in a cupboard over that, and it was Felix. Should've known at the first go. She never said anything would do."
  my_turn_4:
    asked: ["Isn't it your turn to own up?", "If one of them can say it, so can you", "When will you tell them about the heron?", "Shall we have another try?", "she managed it, could you", "how many more times are we going up that ladder", "want to try again tomorrow", "when are you going to tell the others about the heron"]
    when: [chapter == 4, (secret.dex == confessed and not came_clean.dex)]
    hidden: true
    private: true
    say: "Yeah. I know. Keep getting as far as the door with it. Ask us, proper, another day if I've just made a hash of it, and I'll go. Many times as it takes. Just don't do it for me."
    why: "If you do it, it's a thing that happened to us. I've got enough of those."
  cheaper_than_court_4:
    asked: ["Wouldn't paying be cheaper than a lawsuit?", "Three thousand is less than lawyers", "Would you settle if the sums showed it saved money?", "Court would cost you the whole roof", "would you pay them off if it was cheaper than court", "three grand is less than a court case you know", "pell has given an estimate and its more than the roof"]
    when: [chapter == 4]
    say: "Show us, then. On paper, off Pell, not just Ines sucking her teeth. If not paying's dearer, I'll pay and hate it. Just don't tell us what Gerald buys."
    versions:
      - when: [knows.cost_of_court]
        say: "More than the roof, is it? Nothing's more than the roof. Say that tonight, with the figure, and I'll wear it. Don't tell us what Gerald buys."
  bad_about_him_4:
    asked: ["I wish I hadn't humiliated Laszlo", "Did we go too far at the table?", "It doesn't feel like a win now", "I keep thinking of him out in the square", "i feel bad about laszlo now", "were we too hard on him at lunch"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "Yeah. Me and all, and I laughed loudest. It was the pudding did it. You could go out to him. I'm not, but I'd not say anything if you did."
    why: "Nobody puts that much work in a dinner for people they're only robbing."
  celestes_news_4:
    asked: ["What did you think when Celeste's secret came out?", "Were you angry with Celeste?", "Did you mind what she'd kept from you?", "How do you feel about Halloran Hall?", "what do you make of celestes confession", "would you have minded it being called halloran hall", "Has your view of Celeste changed since it came out?", "Do you get on with her, now you know?", "Is she easier since her secret broke?", "Have you forgiven Celeste?", "do you like celeste better now", "were you surprised about celeste"]
    when: [chapter >= 4, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Didn't care about the name, you can unscrew a name. It's her saying we'd all agreed. I've been up a ladder in there for a bloke called Halloran. Still. Never seen her so short."
    versions:
      - when: [variant.celeste == sacked]
        say: "Sacked, and dossing up a tower. And me the one with no prospects. Narked us for about an hour. Cold room, that, and she never said."
  could_have_asked_4:
    asked: ["Why did you sell it without asking?", "What was the money for?", "That card about cleaning is a lie", "You could have rung them in the morning", "why didnt you ask them that morning", "what did you need the cash for"]
    when: [chapter == 4, variant.dex == sold, flag.saw_heron or (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "(He turns a screw that is already in.) Slate's not free, that's all I'm saying. Not like this. Get us on my own and have it out."
    versions:
      - when: [(secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
        say: "Slate. Four thousand, all on that corner. Could've asked, next morning, and I made sure I didn't, because I wanted to be the one who sorted it. Then I wrote the card, to get a week."
  never_finish_4:
    asked: ["Do you ever get to the end of a job?", "Celeste says that you leave everything half done", "Name one thing that you've completed", "Was she right about you not finishing?", "is it true you never finish anything"]
    when: [chapter == 4]
    hidden: true
    say: "Finish jobs. It's places I don't finish. College, three lots of work, a person. Celeste's not wrong about me, she's just loud. Did that corner of the roof, though, right to the last nail."
    more: "There's a stool, a fence and half a bathroom out there. I do the rounds, nights."
    versions:
      - when: [variant.dex == ruined]
        say: "Finish jobs, mostly. It's places I don't finish. College, three lots of work, a person. Always seemed tidier to go before the last bit."
  laszlo_and_heron_4:
    asked: ["Has Laszlo found out about the heron?", "Could your uncle use the drawing against you?", "Did he mention the missing bird?", "Suppose his lawyer counts the pictures", "does he know about the heron"]
    when: [chapter == 4, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    private: true
    say: "Never said, and he's not one to save it. He'd have had it out with the van. Thought about it all morning, though. Somebody comes with a list, there's thirty-nine."
  machine_voice_4:
    asked: ["Can you mend the answering machine?", "Is Odile's greeting gone for good?", "Felix is heartbroken about the recording", "Could you rescue her message from the chip?", "Can you repair the answering machine?", "Could the tape be rescued?", "Felix wiped her voice", "can you get her voice back on the answering machine", "Can you get her voice back on the machine?", "What made the electricity go off?", "Is the recording mendable?", "Was it the wiring that wiped Odile?", "why did the power cut out", "can you fix the answering machine", "was it you that made the power go off"]
    when: [chapter >= 4, played.answering_machine]
    hidden: true
    say: "Had the back off. It's not a tape, it's a chip, and it only remembers while it's plugged in. There was a hole for a battery. Ninety cents. Been meaning to since the spring."
    more: "First thing I've had to tell Felix I can't do. There's nothing in there to get back."
  ines_low_4:
    asked: ["Is Ines all right, do you think?", "Ines looks worn out today", "Have you looked in on the office?", "Something is getting Ines down", "have you noticed how low ines is"]
    when: [chapter == 4]
    say: "She's off, yeah. Gave her a receipt with jam on and she just took it. Dunno what you do. Might hand in a really bad one, see if that brings her round."
    versions:
      - when: [played.laszlos_lunch, hardest == ines]
        say: "Since dinner, yeah. He said that about an accountant, and I went and asked her about a bucket. Only heard it after. Somebody should say something tonight. I'll back it up."
  traitor_leg_4:
    asked: ["How could you eat the enemy's dinner?", "Did you enjoy your leg of goose?", "You cleared your plate for a man who's suing you", "Was it worth sitting through that lunch?", "was the goose worth it", "you ate the enemy's goose leg, traitor"]
    when: [chapter >= 4, played.laszlos_lunch]
    hidden: true
    say: "Best thing I ever ate. Not sorry. Way I see it, that's one leg he's not got any more."
    more: "Had the skin off Ines's as well. She was busy objecting."
  birds_back_4:
    asked: ["Are Odile's drawings hanging again?", "Did the birds come through the crowds all right?", "Is the east wing back to normal?", "Where are the pictures that you put away?", "are the bird drawings back on the wall now"]
    when: [chapter == 4]
    hidden: true
    say: "All up, all level. Air's gone back down since the coaches. Thirty-nine, same nails. I say good morning to the snipe."
  memo_jab_4:
    asked: ["Do you regret going for Ines?", "That was harsh, about the felt", "She was about to say something kind", "Will you apologise for the memo remark?", "do you wish you hadnt said that to ines about the memo"]
    when: [chapter >= 4, variant.dex == ruined, flag.dex_wound]
    hidden: true
    say: "Yeah. She had her mouth open for something else, and I'll never know what. Was true about the felt. That's why I shouldn't have said it. Wasn't her sack."
    more: "Keep finishing it for her, in my head. Some of them are quite nice."
  says_to_fire_4:
    asked: ["What does Bezalel tell his fire?", "You've overheard the smith talking to himself", "Does he really chat to the coals?", "What goes on in the forge at dinner time?", "what does bezalel say to the fire"]
    when: [chapter == 4]
    hidden: true
    say: "\"Come on\", mostly. \"Steady.\" Tells it what's on tomorrow. Bit about Gran, lately, and that's when I go and find something to do. Don't let on."
    why: "He'd pack it in. Then who's he got?"
  up_tower_alone_4:
    asked: ["What were you doing off by yourself?", "I saw you having a quiet word with Marcus", "What were you two muttering about?", "Why did you slope off up the tower?", "what were you doing up the tower on your own", "what were you whispering to marcus"]
    when: [chapter == 4]
    hidden: true
    say: "Nothing you'd want. If I'm up somewhere, I'm looking at the roof from above. If I'm muttering to Marcus, it's \"All right?\" and he says \"Middling\". Been a lot of family about."
  new_stair_4:
    asked: ["Could you build a way up to those rooms?", "How hard would a new staircase be?", "Laszlo can't keep going up a ladder", "Would you replace the forge stair?", "could you put the stairs back", "is there a way up into the rooms over the forge"]
    when: [chapter == 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "Week, with decent timber. Holes'll still be in the wall. It's Bezalel's floor, though, and four yeses, and I'm not building that man a way in while he's suing us."
  sash_window_4:
    asked: ["Do you want a hand with the sash cord?", "Shall I come and hold that window?", "Is the east wing window mended?", "You asked me to help with a sash", "still need me for that window", "do you still need me for the sash cord"]
    when: [chapter == 4]
    hidden: true
    say: "If it's still wanting doing, just muck in. You hold, I thread, nobody mentions relatives. If it's done, there's eleven more the same."
  made_his_bed_4:
    asked: ["Did you hear about the bed over the forge?", "Somebody put clean sheets on for Laszlo", "Odile kept his room ready", "It had hospital corners", "your gran made his bed you know"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "(He stops.) Made it and never told him. Yeah, that's her. That's the sandwich on the ladder. Only you've got to leave it where they'll find it, else it's just a sandwich."
    more: "Bet she did the corners properly, and all. Swearing."
  van_well_done_4:
    asked: ["Well done for turning down the van", "I'm glad that you didn't drive off", "You stood up to Laszlo nicely", "That can't have been easy to refuse", "nice one with the van", "best thing ive seen all week, you and that drain", "nice one with the keys"]
    when: [chapter == 4, played.dex_was_ready or played.word_with_dex, not flag.got_at_dex]
    hidden: true
    say: "Ta. Wasn't all me, you'd put your oar in. Don't go on, or I'll start thinking about the racking."
  trust_uncle_4:
    asked: ["Why are you so suspicious of Laszlo?", "Do you believe a word he says?", "What has he done to put your back up?", "Is your uncle on the level?", "do you trust your uncle at all", "why dont you trust your uncle"]
    when: [chapter == 4]
    say: "Wouldn't trust him as far as I could throw the goose. Walks round touching things, and he's turned up with just what I'd like. Nobody does that for nothing. Tell us what he's really after and I might ease off."
  bucket_drawing_4:
    asked: ["May I look at what you're sketching?", "How is the new pad?", "Have you thanked Ines for the paper?", "That's a good likeness of a bucket", "nice bucket. can i see the drawing", "did you say thank you to ines for the pad", "can i see your bucket drawing", "thats a good bucket", "What is in your sketch pad?", "May I look at what you've been drawing?", "Will the pad go wherever you go?", "Why draw a bucket?", "can i see the bucket drawing", "will you take the sketch pad with you"]
    when: [chapter >= 4, variant.dex == ruined, came_clean.dex]
    hidden: true
    say: "(His arm starts to curl round it, and he makes it lie flat.) Go on. Handle's wrong. Not said thanks to her, not in words. Gave her the receipt, though, same day. She knew."
    versions:
      - when: [chapter == 7, variant.dex == ruined, came_clean.dex]
        say: "Go on, then. It's number four, the one with the dent. Handle's wrong. Pad goes where I go, it's in with the chisels. Nice doing one that's not meant to be anybody else's."
        why: "Keeps still. And I know it well."
  nail_empty_4:
    asked: ["Why is there nothing on the heron's nail?", "Will you hang something in the gap?", "The card has gone, but the space is still there", "When does a bird go back on that wall?", "why is the heron's nail still empty", "why is the herons spot still empty", "why is the heron's spot still empty"]
    when: [chapter == 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Because it's at Quill's and I've not got the money. Not hanging anything else there. Want to have to look at it."
    versions:
      - when: [variant.dex == ruined]
        say: "Hers can't go up and mine's not ready. Or I'm not. It'd want a label, and I've not worked out what it says."
  retakes_4:
    asked: ["How do you like being filmed?", "They make you come through every door twice", "Are you any good at acting natural?", "Is the crew getting in your way?", "how many takes does it need for you to walk into a room", "do you like being on telly"]
    when: [chapter == 4, decision.fame == cash_in]
    say: "Six goes at one door, this morning. Apparently I come in like I'm there about the boiler. I am there about the boiler. They keep leaving things on ledges, hoping I'll knock them off."
  tv_money_roof_4:
    asked: ["Has the fame paid for the roof?", "Why are there still buckets?", "Where did all that money go?", "I thought that we could afford slates now", "does the roof still leak after all that tv money"]
    when: [chapter == 4, flag.famous]
    say: "Still leaks. Money comes in, goes in the pot, and the pot's got the ironmonger in it. Got a line for scaffolding, so far. And now there's lawyers sniffing round that."
  felix_shifty_4:
    asked: ["Is Felix behaving oddly?", "Felix is very jumpy today", "Why can't Felix look at Laszlo?", "Do you think that Felix is up to something?", "have you noticed felix acting shifty", "is felix up to something"]
    when: [chapter == 4, not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "He's been extra nice. Brought us two teas. With him that's like a damp patch, it's coming from somewhere. Not going to go poking."
    versions:
      - when: [variant.felix == lunches]
        say: "Yeah. Won't stop in a room with me, and when he does he's brought us something. And somebody's been telling Laszlo I'd sell. Don't want to add them up."
  his_old_seat_4:
    asked: ["Did you know that you sit where Laszlo used to?", "He had your place, on two directories", "Will you change chairs now?", "Odd to think of him in your spot", "you were sitting in laszlo's old seat, does that bother you"]
    when: [chapter >= 4, flag.laszlo_drawn_out]
    hidden: true
    say: "Bit. It's the one nearest the door, that's why I have it. Wonder if that's why he did. There's kick marks on the rail, low down. Always thought they were mine."
    more: "Tried another chair, after. Couldn't see the way out."
  knock_through_4:
    asked: ["Shall we take down the end of the storeroom?", "What's behind that newer brickwork?", "Haven't you ever wanted to put a hammer through it?", "The storeroom could be made bigger", "what if we just knocked through that storeroom wall"]
    when: [chapter == 4]
    hidden: true
    say: "Thought about it. Lovely bit of work, though, be a shame. And not with a lawyer looking for us to do something daft. I'd want a reason. Pipe or something."
  spine_remark_4:
    asked: ["Why did you snap at Felix over lunch?", "\"Grow a spine\" was a bit much", "Were you fair to Felix at the table?", "What should Felix have said?"]
    when: [chapter == 4, chose.laszlos_lunch.carving == silence]
    hidden: true
    say: "Bloke asks him straight out whose side he's on, and he does the noise. Could've said anything. Could've said Laszlo's. Shouldn't have done it in front of company, though."
  felix_answered_4:
    asked: ["What did you think of Felix's answer?", "Felix called it a rotten letter", "Was he right about the summers?", "I didn't know that Felix had it in him"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "Nearly dropped my leg. He's right about the summers, and all, which I didn't want. First thing he's ever said you could hang a shelf on."
    more: "Went a bit white after. Like when you've lifted something with your back."
  free_to_go_4:
    asked: ["Did you mind my saying that you could leave?", "I didn't mean that I want you gone", "Was it wrong to agree with Laszlo that nobody is keeping you?", "You got out of the van after all", "what did you mean, before i went"]
    when: [chapter >= 4, chose.word_with_dex.van == free]
    hidden: true
    say: "No. Nobody's ever said it before I went. Usually it's after, and not like that. Made it hard to go, somehow. Brochure's just for looking at."
    why: "Nothing to push against. It's like shouldering a door that's open."
  coats_view_4:
    asked: ["Should the aunts have Odile's coats?", "Felix wants to post her clothes to the coast", "Would Celeste mind losing the wardrobe?", "Is a keepsake each a good idea?"]
    when: [chapter == 4]
    say: "They're coats, they want somebody in them. Only Celeste goes and stands in that wardrobe. Seen the door. Find something else to post."
  grave_view_4:
    asked: ["Should Laszlo be kept from the stone-setting?", "Celeste wants him barred from the grave", "Would you have him at the churchyard?", "Is it right to ban a man from a headstone?"]
    when: [chapter == 4]
    say: "Don't like him, but no. I stopped on the roof when I should've gone in. He stopped in the car park. Not going to be the one tells him he can't have another go."
    more: "Long way, a car park. I'd not have said so, before."

  hard_on_ines_4:
    asked: ["Why do you keep going for Ines?", "Give her a chance to get to the end", "She wasn't attacking you", "You jump down her throat", "Hear her out, Dex", "you should let ines finish next time", "i don't think ines was getting at you this morning", "why are you so hard on ines"]
    when: [chapter == 4]
    say: "Yeah. She clears her throat and I think it's the washers again, so I get in first. Then it turns out it wasn't about me. I'll try sitting on my hands. Can't promise, she does take a long run-up."
    why: "She's been right about us since I was four. You get a flinch."
  ines_slipping_4:
    asked: ["Could you forgive Ines an error?", "What if she turned out to be wrong about something?", "Would it matter to you if she wasn't perfect?", "How would you take a blunder of hers?", "would you think less of ines if she made a mistake"]
    when: [chapter == 4]
    say: "Think less? I'd think more. I'd be rude first, I'm owed about a minute. Then I'd get her a chair. Be nice to have somebody else down here."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "She has, and I don't. Had my minute of being rude. Like her better, if anything. Don't tell her, she'll think it's a reason to do another."
  celeste_bed_4:
    asked: ["Could you put Celeste up?", "Is somebody dossing in the tower?", "Have you room for a lodger?", "Who's been using the daybed?", "could she stay at yours", "do you know whos been sleeping in the tower"]
    when: [chapter == 4]
    hidden: true
    say: "Mine's a camp bed between two buckets, so there's no \"at mine\" for anybody. And what goes on up the tower's not my end. If somebody wanted a bed, they'd only have to say. That's usually the trouble."
    versions:
      - when: [variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
        say: "Celeste, and everybody knows now. She could have my camp bed, I've said. She looked at the buckets and said it was too sweet. Think that's a no."
      - when: [variant.celeste == sacked, flag.celeste_tries]
        say: "Celeste, if you ask me, whatever she's calling it. She could have my camp bed, only it's between two buckets, and she'd have to admit she needed it. Not going to say before she does."
  names_hollow_4:
    asked: ["Most of Laszlo's signatories want nothing", "The list of twelve is padded", "The aunts' cards say that they aren't claiming", "One of his backers is dead", "half those names on the letter are fake", "most of the relatives dont even want a share"]
    when: [chapter == 4, knows.aunts_letters]
    hidden: true
    say: "So it's a stud wall. Looks like twelve, knock on it and it's him, Gerald and some twins. All the more reason to let them sue. Bring them cards tonight, Ines'll want to see it written."
    more: "Got a dead bloke to sign. I can't get a live one to deliver."
  see_last_heron_4:
    asked: ["May I look at your last heron?", "Your own drawing is really good", "I like it for being yours", "Show me the best of your attempts", "I wasn't praising it as a forgery", "can i see heron sixty one", "the last one you drew looks right at you. it's good", "sorry, i meant the drawing was good because its yours"]
    when: [chapter == 4, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    private: true
    say: "(He rubs his neck.) You can look, when there's nobody about. Eye came right on that one, dunno how. Know you mean it nicely. It's just every time somebody likes it, it gets harder to say what it's instead of."
    more: "Sixty-one goes. Anybody'd get an eye in sixty-one."
  white_stripe_4:
    asked: ["Who repainted the wall above the heron's nail?", "Why is there one fresh streak of white?", "That new paint in the east wing", "Were you covering a stain?", "was it you who painted that stripe of wall"]
    when: [chapter == 4, variant.dex == ruined]
    hidden: true
    say: "Me. It wanted doing. Just that bit. (He looks at something else.) You do a bit, when a bit wants doing."
    versions:
      - when: [(secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
        say: "Me, yeah. That's where the water came down. Three coats, and I can still see it. Should've done the whole wall, only I wasn't thinking like a decorator."
  cheese_story_4:
    asked: ["Why weren't you amused by Felix's Laszlo impression?", "You sat stony through the cheese trolley", "Didn't you find his turn funny?", "What were you thinking while the others laughed?", "why didnt you laugh at felix's cheese story"]
    when: [chapter == 4, variant.felix == lunches, played.felix_nice_lunch, flag.felix_tries]
    hidden: true
    say: "It was funny. I was just thinking, that's a lot of trolley to have seen. Takes a while, getting a bloke's walk that good. Then I felt bad for thinking it."
    versions:
      - when: [flag.felix_tries == 1]
        say: "I was. Laughed as much as anybody. Only thought after, takes a while, getting a bloke that good. Then I felt bad for thinking it."
  storeroom_tape_4:
    asked: ["How long is the storeroom, by your tape?", "Does that room come up short?", "Have you checked it against the outside?", "Ines says that ten feet are missing", "have you ever measured the storeroom"]
    when: [chapter == 4]
    say: "Paced it. It's about ten foot longer outside than in, and Ines gets the same off the plans. End wall's newer than the rest. Could be a flue. It's a lot of flue."
    more: "Lovely brickwork, whoever. I'd want a reason before I hit it."
  voice_carries_4:
    asked: ["I can hear you when you're up on the slates", "Do you know that you talk to yourself aloft?", "Sound travels from that roof", "The whole yard gets what you mutter", "did you know your voice carries along the roof"]
    when: [chapter == 4]
    hidden: true
    say: "(He goes still.) Does it? How much? It's the valley, it's like a trumpet. I only say stuff to the slates. Whatever you got, it was about slates."
  heron_year_4:
    asked: ["What made Odile draw a heron?", "Is there a story behind that bird?", "Why that year, for the heron?", "Where did she see it?", "why did gran draw the heron in 1974"]
    when: [chapter >= 4]
    say: "One came down in the garden, Marcus says, and stood there long enough. Seventy-four. Same year as the gallery, and Mum. Think she'd had a lot on, and it was the only thing keeping still."
    more: "Like to have seen her. Stood dead still, not telling it anything."
  doors_cant_walk_4:
    asked: ["What did you mean about a door that nobody can reach?", "Is there an entrance above ground level?", "Where's the one you haven't had off its hinges?", "Which door has lost its way up?", "which doors cant you walk to"]
    when: [chapter == 4, variant.laszlo_left == room, flag.heard_of_laszlos_key]
    hidden: true
    say: "One that's lost its stairs. You get them, old places, halfway up a wall with nothing under. Not spotted it myself, but I'm mostly looking down from outside. Ask Bezalel where he went and stood."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "That one over the forge, turns out. Had it down as a hatch. Take the stairs off a door and nobody sees it's a door."
  celeste_low_4:
    asked: ["What's the matter with Celeste today?", "Has something got to her?", "She seems badly shaken", "Do you know what's eating your eldest cousin?", "why is celeste so upset"]
    when: [chapter == 4]
    say: "Him, mostly. Went and called it \"the property\". And there's Christmas coming, and she wants it all put back how it was, and it won't go. Felix'd know more, he does faces."
    versions:
      - when: [played.laszlos_lunch, hardest == celeste]
        say: "That at lunch, I reckon. Him saying she's him over again, and one year we'd just not ask her. She's been quiet since. Don't like it, it's like the fridge stopping."
      - when: [flag.got_at_celeste]
        say: "He had her up the tower, and told her something we say. She's been polite ever since. It's horrible."
  the_ramp_4:
    asked: ["Why did you need a ramp?", "What did you build out of Celeste's plinth?", "What gets wheeled up it?", "Was it worth sawing up her pedestal?"]
    when: [chapter >= 4]
    say: "Step into the hall. Barrow wouldn't go up it, nor would anybody in a chair. And there's this box stood there with nothing on it, just the right height. Best thing that plinth ever showed."
    more: "Should've asked. She'd have said no, though."
  own_parents_4:
    asked: ["Where are your parents?", "Do you hear from your mother and father?", "What about your own side of the family?", "Have you folks of your own?", "what about your own mum and dad"]
    when: [chapter >= 4]
    say: "Mum's Kati. New Zealand, last postcard, but that was August. Dad I barely met, he's a car park and a watch. So this lot's what I've got, relatives-wise. Explains why I'm not keen on eleven more."
    more: "It's not sad. It's just a short Christmas list."
  art_school_4:
    asked: ["Would you study drawing properly?", "Will you do me a picture?", "You could take classes", "Sketch me anything you like", "Have you thought of being an artist?", "would you ever go to art school", "would you draw something for me? not a heron"]
    when: [chapter == 4, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "No schools. They make you promise to stay. Might do you something, one day, if you don't ask how it's going. It'd be a thing, mind, a hinge or that. Nothing with a neck."
    why: "Somebody'd tell us I had promise. That's only the same word."
  christmas_off_4:
    asked: ["Why won't you spend Christmas at the foundry?", "Are you really working over the holiday?", "Would it help if we moved her chair?", "Stay for the twenty-fifth, Dex", "why dont you want christmas here", "would you come if there was no empty chair"]
    when: [chapter == 4]
    say: "It's the chair. Four of us in paper hats, not looking at it. Move it, and we'd be not looking at where it was. Might come if it was in the kitchen, and there was something needed carving, and nobody made a speech."
    why: "Said I was working. Not got anything booked."
  ten_minutes_4:
    asked: ["Would you listen to what Laszlo has to say?", "Give the man a hearing", "Couldn't you spare him a short chat?", "What harm in letting him explain?", "would you give laszlo ten minutes to explain himself"]
    when: [chapter == 4]
    say: "Ten minutes, with him, is Easter. I'd do it if I knew what he's really here for, and not off him, off you. Or with a new lock on the gate, so it's ten minutes when we say."
  tower_window_4:
    asked: ["Could you stop the draught in the tower?", "The glass up top lets the frost in", "Will you look at the casement by the daybed?", "It's perishing in that top room", "can you fix the window in the tower"]
    when: [chapter == 4]
    say: "It's on the list. Wants putty, and putty won't go off in a frost. Rolled-up sock along the bottom'll do most of it. Not asking who's cold."
  tell_celeste_wanted_4:
    asked: ["Will you let Celeste know that she belongs?", "She needs to hear it from you", "Say something kind to her tonight", "Do you want her here?", "would you tell celeste shes wanted"]
    when: [chapter == 4]
    say: "Course she's wanted. Thirty-two years, we'd have said by now. Can't just walk up and come out with it, she'd think I was ill. You start it, at the table, and I'll come in behind."
  gran_on_husbands_4:
    asked: ["Did Odile talk about the men she married?", "What did she tell you of your grandfather?", "Did the conductor ever come up?", "Was she sentimental about either marriage?", "did your gran ever mention her husband"]
    when: [chapter >= 4]
    say: "Hardly. Mine's the conductor, and all I got was he couldn't put a shelf up and I must get it from her. Dentist she'd mention if she had toothache. Both dead. Never saw her saving them a seat."
    more: "She kept his baton. It's holding up a tomato."
  sorry_pushing_4:
    asked: ["I'm sorry that I keep leaning on you to confess", "I'll stop demanding promises", "No more pressure from me", "I've been forcing you too hard", "sorry, i keep pushing you and it keeps going wrong", "i wont make you promise to stay any more"]
    when: [chapter == 4, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Ta. Don't stop asking, though, or I'll never. Just don't make us swear to anything. Soon as I've promised, I'm looking for the window. Ask, and then stand there, and let it be bad."
  took_guts_4:
    asked: ["It was brave of you to carry her drawing in", "You nearly managed it", "At least you got as far as the room", "That attempt took courage", "it took guts to bring hers along"]
    when: [chapter == 4, variant.dex == ruined, flag.dex_tries, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Carried it in and carried it out again. That's not guts, that's removals. Got it through the door, though. Furthest it's been."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "Dunno about guts. Legs did it. Ta, though. Don't want to do it twice."
  turn_it_over_4:
    asked: ["Suppose somebody turns your heron over?", "Won't the reverse give you away?", "Ines is bound to check it against her list", "Aren't you scared of being found out by the back?", "what if ines just looked at the back"]
    when: [chapter == 4, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex), not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    private: true
    say: "Then that's that. Hers had green ink and a date. Mine's got a number. She'd know in a second. Half of us wishes she would, only then I'd never have said it, I'd just have been caught."
    more: "Could've copied her writing. Had the green out once. Put it back."
  sorry_snapped_4:
    asked: ["I'm sorry that I told you off in front of the others", "I shouldn't have bitten your head off", "I was too sharp with you over Ines", "Forgive me for taking her side like that", "sorry i snapped at you in front of ines"]
    when: [chapter == 4]
    hidden: true
    say: "S'all right. Had it coming, probably. Just do it round the back next time, yeah? In front of people it's the washers all over again."
    why: "Round the back I can hear what you're telling us. Out front, all I get is them listening."
  van_contents_4:
    asked: ["Did the white van come with Laszlo?", "What's he got in the back of it?", "Is that vehicle meant for you?", "Why is it parked there?", "what was in his van", "is that white van from laszlo"]
    when: [chapter == 4]
    say: "Came with him, yeah. Nothing in it but racking, never had a plank in. He's parked it where you can see it from the roof, and there's only one of us goes on the roof."
    versions:
      - when: [flag.laszlo_gone]
        say: "Came with him, went with him. Nothing in it but racking. It was only there to be seen from the roof, and there's one of us goes on the roof."
  sash_running_4:
    asked: ["Is the sash running smoothly?", "That window's a lovely job", "Has the new cord held?", "Does it still go up with one finger?", "hows the window holding up", "is the window still running nicely", "nice job on the window"]
    when: [chapter == 4]
    hidden: true
    say: "New cord and a bit of candle, and they go up with one finger. Once one's done, I go past and work it for no reason. Weight's a lump of bell metal, you know. Nothing here ever got thrown away, it just got put in a wall."
  left_college_4:
    asked: ["Why did you drop out of your course?", "What went wrong with the joinery?", "Were you failing when you left?", "Do you regret not qualifying?", "why didnt you finish college", "What made you walk out of college?", "What went wrong on the joinery course?", "Whose voice did they use on you there?", "Did your tutors accuse you of something?", "what did they say to you at college", "what happened at college", "why did you drop out of college"]
    when: [chapter >= 4]
    say: "Wasn't failing, that's the daft bit. Tutor sat us down and said I was good, and would I promise to stay on. Promised. Gone by tea. Left a dovetail half cut, and I still think about it."
    why: "Somebody's counting on you, you can hear it. Like a tap."
  dig_for_tin_4:
    asked: ["Have you ever turned up a small tin here?", "Would you lend a spade for Laszlo's treasure?", "Any cash boxes under the floors?", "Shall we go digging?", "could you help me dig up laszlos tin", "have you ever found a little locked box round here"]
    when: [chapter == 4]
    say: "Never found a box. Betting slip, dead starling, a lot of nails. And I don't put a spade in that garden, it's Marcus's. He'd know what's under every inch."
    versions:
      - when: [variant.laszlo_left == tin, flag.laszlo_shown]
        say: "He's had it up himself, and put it back. Leave it there. It's his, and Marcus's, and it's the one thing round here that's been kept dry."
      - when: [variant.laszlo_left == tin, flag.laszlo_guess == right]
        say: "Never come across it. And I'm not digging it up, no. He buried it, he should be the one gets his knees dirty. It'll be that corner Marcus never touches."
  scaffold_for_4:
    asked: ["What do you need scaffolding for?", "Which job is the twelve hundred meant for?", "Why can't the valley be done off a ladder?", "What will the poles let you reach?", "whats the scaffolding money for"]
    when: [chapter == 4]
    say: "The valley, over the east wing. Forty foot, and you need both hands for lead. Twelve hundred dollars, and I get to stand on something flat. It's the only money in the place not spent yet, so everybody keeps looking at it."
  halloran_view_4:
    asked: ["What do you make of Halloran Mutual?", "Are those insurers on the level?", "Would you take a sponsor's money?", "Do you like the firm with the lighthouse?", "do you trust halloran mutual"]
    when: [chapter == 4]
    hidden: true
    say: "Insurance, aren't they? Do the cricket. Never had anything off them. Anybody gives you money for nothing, there's a bit of wall they've got their eye on."
    versions:
      - when: [variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
        say: "No. Ten years of the hall, off a lunch, with Gran still in the kitchen. They knew what they were buying, even if Celeste didn't."
  from_celeste_4:
    asked: ["What would you like to hear from Celeste?", "Is there something that she could say to mend it?", "What are you waiting for her to tell you?", "What do you need from her?", "what do you actually want celeste to say to you"]
    when: [chapter == 4]
    say: "\"Stay\" would do. Not a speech, not with arms. Just once, in an ordinary voice, when nothing's leaking. Don't go and tell her, it's no good if it's been ordered."
    why: "Used up everything else, hasn't she? Must be the last one rattling round the box."
    versions:
      - when: [mood.dex == wary]
        say: "Nothing you could carry over."
  hate_uncle_4:
    asked: ["Do you loathe your uncle?", "Is it personal, with Laszlo?", "How angry are you with him?", "You really can't stand the man", "do you hate laszlo"]
    when: [chapter == 4]
    say: "Don't hate him. Haven't known him long enough. Hate that he got the right van. Bloke never sends a card in twenty-five years and he knows what I'd want better than my mum does."
    more: "Mum got us a poncho."
  secret_safe_4:
    asked: ["I won't tell the others about the heron", "Nobody will hear it from me", "You can count on me to keep quiet", "It stays between us, Dex"]
    when: [chapter == 4, (secret.dex == confessed and not came_clean.dex)]
    hidden: true
    private: true
    say: "Know you won't. Wouldn't have said, else. Don't keep it too well, though. It's meant to come out, only it's got to be me carrying it."
    why: "Get comfy with you knowing and I'll call that told."
  ines_wage_known_4:
    asked: ["Ines is the bookkeeper in that budget", "Those wages that you'd cut are hers", "She was going to be paid for the first time", "Would you take her salary for the roof?"]
    when: [chapter == 4]
    say: "Hers? Thought it was some bloke we'd not got yet. (He puts the hammer down.) Two years, and that's the first? Well, I still don't want it off the roof. Show us it's dearer not to pay, and I'll shut up about both."
  no_answer_4:
    asked: ["Couldn't we just ignore the letter?", "What if nothing is agreed about the claim?", "Is it safe to leave them waiting?", "Why answer at all?"]
    when: [chapter == 4]
    say: "I'd love to. Done it with loads of letters. But this one's a leak, it doesn't stop because you've shut the door. Ines says if we sit here, that's him proved we can't manage."
  his_flats_4:
    asked: ["Is Laszlo any good as a builder?", "Have you seen his flats?", "What would he turn this place into?", "Would you work on one of his sites?"]
    when: [chapter == 4]
    say: "Been in one, to do a tap. You could hear next door thinking. He knows better, and all, that's what gets us. Watched him look at our brickwork. Knows exactly what good is, and builds that."
    more: "Bad builder you can forgive. He's a good one, not doing it."
