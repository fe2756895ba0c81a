# Small things that Bezalel can be asked about what happens in and before chapter 4.

conversation:
  sorry_vets:
    asked: ["I'm sorry I made you shout at the vets", "I shouldn't have sold your \"Get out\"", "Do you hold the vets against me?", "It was wrong to make you perform", "i shouldnt have made you say it to the vets", "i shouldnt have made you say it for the vets"]
    when: [chapter >= 4, chose.fame_refund.complaint == shout]
    hidden: true
    say: "No. You shouldn't. Had two words of my own. Spent now. You came and said, though. That counts."
    more: "I'll find something else to say. \"Leave\", maybe."
  vets_taper:
    asked: ["What became of the vet's taper?", "Was that pupil's work any good?", "Have you still got the piece she made?", "Which vet had the steady hands?", "are you going to keep that vet's taper", "did you keep the taper that vet left"]
    when: [chapter >= 4, played.fame_refund]
    hidden: true
    say: "Good taper. First go. Even all the way down. Don't see that in a year."
    versions:
      - when: [chose.fame_refund.complaint == shout]
        say: "Kept it. Shelf, over the door. Good taper, first go. She'd have taken it home, if I'd kept my mouth shut."
        more: "It's hers, if she comes."
  lessons_now:
    asked: ["Do you like giving lessons?", "Shall we call off the classes?", "Is teaching growing on you?", "Have you had enough of pupils?", "do you want to stop the lessons", "are you starting to enjoy teaching"]
    when: [chapter == 4, decision.fame == masterclass or decision.vision == workshops]
    hidden: true
    say: "Teaching's all right. Didn't expect that. They hit it, it moves, their face goes. Keep the lessons. It's the shouting I'd stop."
  heavy_bolt:
    asked: ["What is that heavy bolt for?", "Which door needs so much iron?", "Are you forging something to keep Laszlo out?", "What were we hammering today?", "whos the big bolt for", "who is the big bolt meant to keep out", "whats the big bar for"]
    when: [chapter == 4]
    say: "Bolt. Inch and a quarter. No door here needs it. Not for anybody. Felt like making one, about seven this morning."
    why: "Man walked in without knocking. Have to hit something."
  hopper_verdict_4:
    asked: ["Is the hopper any good?", "Do you prefer the dustbin to me?", "How is Dex's coal machine doing?", "Do you miss me feeding the fire?", "is dex's hopper any better than me"]
    when: [chapter >= 4]
    say: "It's a dustbin. Works. Six coals, never five. You put them where they were wanted. It doesn't say good morning, either."
    more: "Don't tell the boy it works."
  overhead_rooms:
    asked: ["Have you been up to that hatch?", "Does anybody live overhead?", "Ever climbed up there yourself?", "Could there be a bedroom behind the soot?", "whats in the rooms over the forge", "what's upstairs from here", "is there anything above the forge", "whats in the rooms above the forge", "who lives in the rooms over the forge now?", "who lives in the two rooms over the forge now", "had you ever been up through that hatch", "did you know about the bedroom upstairs"]
    when: [chapter == 4]
    hidden: true
    say: "Soot. Something behind it, by the sound. No stair, so never been up. Nobody has, in my thirty years. Floor's all I use."
    more: "Gardener's the one for before."
    versions:
      - when: [variant.laszlo_left == tin]
        say: "Two rooms. Nobody in them. Stair was out before I came. Keep my iron up there. Ladder. Who had them before, ask the gardener."
      - when: [variant.laszlo_left == room, flag.laszlo_shown]
        say: "Two rooms. Child's bed. So I'm told. Thirty years under it, took the door for a hatch. Never been through it. His key."
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "Two rooms, he says. Empty. Never been up, no stair. Thirty years underneath and didn't ask. Not my floor."
  stair_gone:
    asked: ["Who removed the forge staircase?", "What happened to the steps up?", "When did the stair come out?", "Why is there no way upstairs?", "who took out the stairs"]
    when: [chapter == 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "Before me. Holes in the end wall, filled. Tidy job. Drawn nail by nail, not smashed. Somebody sorry to do it. Ask the gardener."
  lock_turned:
    asked: ["Why did the old lock open so easily?", "Did you oil the door up there?", "Shouldn't it have rusted solid?", "Has somebody kept that lock working?", "how does a lock still turn after fifty years, has somebody been oiling it", "has somebody been oiling that lock"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "Not me. No need. Dry, warm, fifty years over a fire. Soot's greasy. Best place in the county for a lock."
    more: "And his key's been polished daily. By thumb."
  buried_tin_news:
    asked: ["Did Laszlo's people leave anything here?", "Do you know of anything buried?", "Is something of his hidden about the place?", "What got left when they moved?", "did you know about the tin", "did his family leave anything behind"]
    when: [chapter == 4]
    hidden: true
    say: "Nothing I was shown. Apron on the nail, whoever's that is. He's looking for something, though. Gardener would know."
    versions:
      - when: [variant.laszlo_left == tin, flag.laszlo_shown]
        say: "Tin in the garden, I hear. Didn't know. Explains the little steps. Explains the gardener asking me, once, how you stop rust."
      - when: [flag.laszlo_guess == right]
        say: "You've found what. I didn't know it. Saw a man looking, that's all."
  apron_smell:
    asked: ["Why would he put his face in the apron?", "What does the apron mean to Laszlo?", "Is it odd, sniffing old leather?", "Was that his father's apron?", "why did he smell the apron", "why did laszlo smell the apron do you think"]
    when: [chapter == 4, knows.his_fathers_apron]
    say: "Leather keeps a man. Years. Knew whoever wore it, I'd say. Knew him from about waist height. Hung it back straight. That's not a buyer."
  sorry_apron:
    asked: ["I'm sorry I repeated what you saw", "I shouldn't have thrown the apron at him", "Are you cross that I quoted you?", "He knows that you were watching", "sorry i blabbed about the apron"]
    when: [chapter >= 4, chose.laszlos_lunch.naming == apron or chose.laszlo_second_guess.naming == apron]
    hidden: true
    say: "Told you so you'd know. Not so you'd hit him with it. Man thought he was alone. I know what that's worth. Said sorry. Leave it."
  counted_steps:
    asked: ["Where was Laszlo pacing to?", "How far did he get, counting?", "What direction did he take across the yard?", "Why such short strides?", "how many steps did he count", "which way did he walk", "what was he counting his steps towards"]
    when: [chapter == 4, variant.laszlo_left == tin, knows.his_fathers_apron]
    hidden: true
    say: "From my step. West, dead straight, past the bell. Garden way. Got to forty-odd, somebody coughed. Hadn't finished. Short steps. Short legs, when he learnt it."
  vault_and_laszlo:
    asked: ["Could Laszlo open the vault?", "Does his key fit your locks?", "Is he interested in the vault?", "Is there a spare that he might have?", "did he ask you about the vault locks", "could laszlo get into the vault"]
    when: [chapter == 4]
    say: "No. Four locks, four keys. No fifth. He didn't ask, and never looked that way. Whatever he's after, it's not behind my door."
  waistcoat_key:
    asked: ["Did you get a look at Laszlo's key?", "What does he keep in his waistcoat?", "What was he fiddling with in his pocket?", "Did he show you any key?", "did you see the little key in his waistcoat"]
    when: [chapter == 4]
    say: "Saw his thumb going, in the pocket. Not what on. Boy had a better look, at the gate. Ask him."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "Saw his thumb going, in the pocket. Never saw the key. Fifty years of that, there'll not be much left."
  mothers_letters:
    asked: ["What do the strangers write to you?", "I saw you reading one of those letters", "Will you answer the people who wrote?", "Why do they tell you about their mothers?", "what was in the letter you were reading", "what do the letters say", "what do the letters say, the ones about mothers"]
    when: [chapter >= 4, (flag.sold_smith or flag.smith_told)]
    hidden: true
    say: "Their mothers. What they did, nights. What they didn't. One ran the tumble dryer, empty, for a month. Not answering. Read them, though. Somebody should."
    more: "On the spike. With the dockets."
  door_candles:
    asked: ["Do you mind the candles at your door?", "Shall I clear away the shrine?", "People treat the forge like a chapel", "There's wax all over your step", "do the candles bother you", "are the candles getting on your nerves"]
    when: [chapter == 4, (flag.sold_smith or flag.smith_told)]
    hidden: true
    say: "Wax on the step. Somebody'll go over. Bringing fire to a forge, too. Daft. Leave them. They're not for me."
  wish_untold:
    asked: ["Do you regret that the nineteen nights got out?", "Would you rather nobody knew about the hammering?", "Everyone knows what you did for her now", "Was it better as a secret?", "do you wish you hadnt told it on tv"]
    when: [chapter >= 4, (flag.sold_smith or flag.smith_told)]
    hidden: true
    say: "Yes. Was hers and mine. Now it's a story. Nothing false in it. Just been handled."
  before_his_time:
    asked: ["Did you ever meet Laszlo's father?", "Were you here when his family went?", "Did his people work in the foundry?", "Had you heard that he grew up here?", "were you here yet when they were sent away", "did you know laszlo's father", "did his dad work here", "did you know laszlo was born here", "did you know laszlos father"]
    when: [chapter == 4]
    say: "Before me. Twenty years before. Never met the father, never told a thing. But that man knew where my step dips. Learnt this floor young. Ask the gardener."
  she_on_family:
    asked: ["Did Odile speak to you about Laszlo?", "What did she say of her relations?", "Did she confide in you about family?", "Did she mention her children much?", "did odile ever mention laszlo to you", "did odile ever talk about her family", "did odile ever talk about her son"]
    when: [chapter == 4]
    say: "Her own four, Sundays, after they'd rung. Briefly. Grandchildren, all the time. Laszlo, never. Nephew, not son. Lilies came, she went to the compost. That was the conversation."
  if_sold_up:
    asked: ["Where would you work if the forge were lost?", "What would Laszlo's winning mean for you?", "Does your handshake survive a sale?", "Are you worried about being turned out?", "what becomes of you if the relatives win", "where would you go if the relatives won", "where will you go if the place is sold", "what happens to you if the relatives win"]
    when: [chapter >= 4]
    say: "Out. Handshake's not in the deeds. Anvil's mine, it goes on a lorry. Some shed. Do gates. Wouldn't starve. Wouldn't be here."
    more: "Don't use that tonight. They've enough to carry."
  saw_him_after:
    asked: ["Did you see Laszlo in the yard afterwards?", "He was in tears when we came back", "He looked shaken after his twenty minutes", "Did you notice his face?", "laszlo cried in the yard, you must have seen"]
    when: [chapter == 4, flag.laszlo_shown]
    hidden: true
    say: "Saw a man with something in his eye. Went in. Made a noise for a bit, so he could get on with it."
  visit_room:
    asked: ["Could Laszlo come back to see his old home?", "Would you put up with him overhead?", "May he have the ladder again?", "Should he be allowed to visit?", "would you mind if he came back to visit the room"]
    when: [chapter == 4, variant.laszlo_left == room, flag.laszlo_guess == right]
    hidden: true
    say: "Can come. Knocks first. Mondays. I'll foot the ladder and look at the wall. Gate's the four's to say, mind."
  gardener_quiet:
    asked: ["Why is Marcus so silent about the old days?", "What is Marcus avoiding today?", "Why won't the gardener face Laszlo?", "What happened to Marcus back then?", "why does marcus go so quiet about those days"]
    when: [chapter == 4]
    say: "Don't know. Never asked. Something set wrong, before my time, and he's grown round it. Don't lever. He'll say when he's warm through."
  camera_life:
    asked: ["What is it like being filmed all day?", "Is that red light wearing you down?", "Can you get any peace under the camera?", "How is life with the lens on you?", "was it horrible being watched all month", "camera bothering you?", "how are you doing with the camera on you all day", "is it quiet enough for you again"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "Bad. Never blinks. Crowd went home at night, at least. One corner it can't see. Have my tea there. Month, they said. Counting."
  camera_ladder:
    asked: ["Why did you help them put the camera up?", "You steadied the ladder for that man", "Why not refuse the camera?", "You could have let him fall", "why did you hold the ladder for the camera man"]
    when: [chapter >= 4, term.forge_camera == agreed]
    hidden: true
    say: "Floor's uneven. He'd have come off. Not his fault, he'd a docket. Don't want it there. Don't want it there with blood on."
  sorry_camera:
    asked: ["I'm sorry that I traded you for the camera", "You always end up paying for my bargains", "Will you still talk to me after the camera?", "It wasn't fair to put you on show", "im sorry about the camera", "sorry about the camera, that was my idea", "I never should have suggested that camera. I'm sorry.", "you've paid for every deal i've made and it isn't fair", "are you speaking to me"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "It wasn't fair. No vote, so I'm cheap. You needed four yeses, and got them. Still speaking. This is it. Next time, ask me first."
    more: "Might have said yes. Like to have been the one."
  cover_camera:
    asked: ["Shall I cover the lens for you?", "I could pull the plug on it", "Let me turn the camera to the wall", "Why not smash the thing?", "want me to hang a coat over that camera", "want me to unplug it"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "No. They signed, money's taken. Bad bargain's still a bargain. Stand there a minute, though. Bit left. That's it."
  talks_to_fire:
    asked: ["Is it true that you speak to your fire?", "What do you tell the coals?", "I've heard you muttering at the hearth", "Does the fire answer?", "what do you say to the fire", "do you really talk to the fire", "what do you talk to the fire about"]
    when: [chapter >= 4]
    say: "Who says? (He rakes it.) \"Come on.\" \"Steady.\" What's on tomorrow. Bit about her, lately. It's not talking. It's working aloud."
  old_clapper_4:
    asked: ["Where is that old clapper from?", "Who forged the clapper under the racks?", "Which bell did the clapper belong to?", "There's an iron tongue in the storeroom", "whats the clapper in the storeroom from"]
    when: [chapter >= 4]
    hidden: true
    say: "Clapper here, it's likely my grandfather's. He did them all. Which bell, couldn't say. He put a mark on, under the ball. I'd know it by thumb."
  throw_him_out:
    asked: ["Why don't you tell Laszlo to get out?", "Could you eject him for us?", "Chase him off with a hammer", "Can't somebody make him leave?", "can you just throw him out"]
    when: [chapter == 4]
    say: "Could. Not my house. He touched nothing hot. Throw him out, he comes back with a paper. Better in, where you can see him."
    versions:
      - when: [flag.laszlo_gone]
        say: "Gone by himself. Wouldn't have, anyway. Not my house. Throw that sort out, he comes back with a paper."
  knew_of_heron:
    asked: ["Had you guessed about Dex and the heron?", "Why didn't you give Dex away?", "What do you think of what the boy did?", "You knew where that frame was", "did you know about dex's herons"]
    when: [chapter >= 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Knew my frame. Knew whose hands. His to say, so waited. Bad job, and he's stood by it now. Longest he's stood anywhere."
    versions:
      - when: [variant.dex == ruined]
        say: "Found the frame. Heard pencils. Added it up. His to say. Sixty-one goes at one thing. That's an apprenticeship."
  laszlo_as_smith:
    asked: ["Would Laszlo have made a foundryman?", "What did you mean about his shoulders?", "Has he the build for the sledge?", "Was he wasted on flats?", "Could Laszlo have been a smith, with those shoulders?"]
    when: [chapter >= 4]
    say: "Would have. Stands right. Didn't flinch at the sparks, and they all flinch. Started at fourteen, he'd be better than me. Builds flats."
  night_bicycle:
    asked: ["Did you notice anyone at the kitchen on those nights?", "Who came and went while you hammered?", "Was there a bike by the garden door?", "Who was sitting up with her?", "did you see a bicycle at the kitchen step on your nights"]
    when: [chapter == 4]
    hidden: true
    say: "Had my back to it. Door shut, eyes on the iron. Light in the kitchen, all I needed. Garden side's the gardener's."
  crowds_gone:
    asked: ["Is it a relief that the fuss has died down?", "Have the sightseers left you alone?", "Is the forge back to normal?", "Do you miss your public?", "are you glad the crowds are gone"]
    when: [chapter == 4]
    say: "Fewer. Can hear the iron again. Still get one at the window, now and then, hoping. Give him nothing."
    versions:
      - when: [term.forge_camera == agreed]
        say: "Fewer at the window. Now they're all in that box on the beam. Tidier. Not better."
  mug_face:
    asked: ["Have you seen the mugs with your face on?", "A man is selling your likeness", "They gave you eyebrows on the mug", "Do you mind the souvenir stall?"]
    when: [chapter == 4, decision.fame == deadlock]
    hidden: true
    say: "Heard. Eyebrows on it. So it's not me. Some other poor devil. Handle's badly put on, too."
  new_lock_view:
    asked: ["Should the gate have a new lock?", "Is Dex right about owners' keys?", "Would a lock keep Laszlo off?", "Would Marcus have to ring?"]
    when: [chapter == 4]
    say: "Lock keeps out who's polite. That's the gardener. Other one's got a lawyer. Goes through any gate."
  scaffold_view:
    asked: ["Can Dex manage without scaffolding?", "Is a ladder safe for that valley?", "Should the scaffold money go to Mr Pell?", "Will the boy be all right up there this winter?"]
    when: [chapter == 4]
    say: "Forty foot. Frost coming. Off a ladder, no. He'll say he can. Find the lawyer's money somewhere that doesn't fall."
  false_statement:
    asked: ["Should I say that the accounts were my fault?", "Would you sign for somebody else's muddle?", "Is it wrong to cover for Ines?", "What if I put my name to the books?"]
    when: [chapter == 4]
    say: "Don't. Your mark, your work. Put it on hers, it's worth nothing on yours after. Kind, I know. Find what she's frightened of instead."
  talk_it_out:
    asked: ["Is it worth asking Laszlo back?", "Would negotiating get anywhere?", "What if they simply invited him?", "Will he listen to reason?"]
    when: [chapter == 4]
    say: "Worth a heat. Comes in cold, you'll not shift him. Ask him, sit him by the range, wait. Might bend. Costs a bun."
  grave_ban:
    asked: ["Should Laszlo be kept from her grave?", "Celeste wants him barred from the stone-setting", "Has he a right to mourn?", "Would you shut him out of the churchyard?"]
    when: [chapter == 4]
    say: "No. Churchyard's got a latch, no lock. Made that way on purpose. Let him stand there. She can't be got at now."
  hint_for_guess:
    asked: ["What should I guess that Laszlo came for?", "Help me with his dare", "Is it the apron that he's after?", "I have one guess, and no idea"]
    when: [chapter == 4, played.laszlos_lunch, not flag.laszlo_guess]
    say: "Not the apron. Hung it back. Not the money, asked that too loud. Take what I saw, what the boy saw, what the gardener won't say. Three bars. Weld them."
  shamed_view:
    asked: ["Did you hear how I routed Laszlo?", "Was I right to shame him?", "I read the cards out at his own table", "He walked out of lunch"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "Heard. All true. Hit it cold, though, in front of people. Doesn't bend, that way. Cracks, or comes back at you."
  guess_right_view:
    asked: ["I found out what Laszlo wanted", "You put me on the right track", "He was only homesick", "Thank you for telling me what you saw"]
    when: [chapter >= 4, flag.laszlo_guess == right]
    hidden: true
    say: "Good. Thought it was something small. Big noise, generally is. Now you know where he's thin. Mind what you do with it."
  van_bait:
    asked: ["What do you make of the van in the square?", "Will Dex be bought with a van?", "Laszlo has brought bait for the boy", "Should I warn Dex?"]
    when: [chapter == 4]
    say: "Bait. Good bait. Boy'll sit in it. Sitting's not going. Tell him first, or be there. Don't tell him he can't."
  lawyers_paper:
    asked: ["Have you seen the lawyer's letter?", "Does the claim worry you?", "Twelve relatives have signed", "What do you make of their demand?"]
    when: [chapter == 4]
    say: "Felt it. Thick paper. Thin stuff wants a thick coat. Twelve names, one voice. Tap each, see which ring."
