# Small things that Bezalel can be asked about what happens in and before chapter 4.

conversation:
  sorry_vets:
    asked: ["I'm sorry I made you shout at the vets", "I shouldn't have sold your \"Get out\"", "Do you hold the vets against me?", "It was wrong to make you perform", "i shouldnt have made you say it to the vets", "i shouldnt have made you say it for the vets", "mad at me about the vets?", "shouldnt have made you say it, sorry"]
    when: [chapter >= 4, chose.fame_refund.complaint == shout]
    hidden: true
    say: "No. You shouldn't. Had two words of my own. Spent now. You came and said, though. That counts."
    more: "Have to forge another. \"Leave\", maybe."
  vets_taper:
    asked: ["What became of the vet's taper?", "Was that pupil's work any good?", "Have you still got the piece she made?", "Which vet had the steady hands?", "are you going to keep that vet's taper", "did you keep the taper that vet left", "kept that thing the vet made?"]
    when: [chapter >= 4, played.fame_refund]
    hidden: true
    say: "Good taper. First go. Even all the way down. Don't see that in a year."
    versions:
      - when: [chose.fame_refund.complaint == shout]
        say: "Kept it. Shelf, over the door. Good taper, first go. She'd have taken it home, if I'd kept my mouth shut."
        more: "Her work. Hers to collect."
  lessons_now:
    asked: ["Do you like giving lessons?", "Shall we call off the classes?", "Is teaching growing on you?", "Have you had enough of pupils?", "do you want to stop the lessons", "are you starting to enjoy teaching", "starting to like teaching?"]
    when: [chapter == 4, decision.fame == masterclass or decision.vision == workshops]
    hidden: true
    say: "Teaching's all right. Didn't expect that. They hit it, it moves, their face goes. Keep the lessons. It's the shouting I'd stop."
    more: "One went home with a hook in each hand. Wouldn't have a bag."
  heavy_bolt:
    asked: ["What is that heavy bolt for?", "Which door needs so much iron?", "Are you forging something to keep Laszlo out?", "What were we hammering today?", "whos the big bolt for", "who is the big bolt meant to keep out", "whats the big bar for", "whats the big bolt for", "What's the job that takes two of us?", "Why do you need a striker today?", "What will the big bar become?", "What is all this heavy work in aid of?", "still need a second man for that big bar?"]
    when: [chapter == 4]
    say: "Bolt. Inch and a quarter. No door here needs it. Not for anybody. Felt like making one, about seven this morning."
    why: "Man walked in without knocking. Have to hit something."
  overhead_rooms:
    asked: ["Have you been up to that hatch?", "Does anybody live overhead?", "Ever climbed up there yourself?", "Could there be a bedroom behind the soot?", "whats in the rooms over the forge", "what's upstairs from here", "is there anything above the forge", "whats in the rooms above the forge", "who lives in the rooms over the forge now?", "who lives in the two rooms over the forge now", "had you ever been up through that hatch", "did you know about the bedroom upstairs", "is there something hidden over your head in there", "what's in the rooms above here", "whats upstairs from the forge", "whats up above the forge", "did you know that hatch was a door", "have you ever been up there", "who lived over the forge before", "what's over the forge, bezalel", "did you know about upstairs", "did you know he used to live upstairs", "whats up there over the forge now", "whats above this ceiling", "did you know about the room upstairs", "whats in the two rooms upstairs", "is there a door i dont know about", "did you know about the rooms upstairs"]
    when: [chapter == 4]
    hidden: true
    say: "Soot. Something behind it, by the sound. No stair, so never been up. Nobody has, in my thirty years. Floor's all I use."
    more: "Gardener's the one for before."
    versions:
      - when: [variant.laszlo_left == tin]
        say: "Two rooms. Nobody in them. Stair was out before I came. Locked. Never been up. Who had them before, ask the gardener."
      - when: [variant.laszlo_left == room, flag.laszlo_shown]
        say: "Two rooms. Child's bed. So I'm told. Thirty years under it, took the door for a hatch. Never been through it. His key."
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "Two rooms, he says. Empty. Never been up, no stair. Thirty years underneath and didn't ask. Not my floor."
  stair_gone:
    asked: ["Who removed the forge staircase?", "What happened to the steps up?", "When did the stair come out?", "Why is there no way upstairs?", "who took out the stairs", "who took the stair out"]
    when: [chapter == 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "Before me. Holes in the end wall, filled. Tidy job. Drawn nail by nail, not smashed. Somebody sorry to do it. Ask the gardener."
    why: "Angry man uses a bar. This was pincers."
  lock_turned:
    asked: ["Why did the old lock open so easily?", "Did you oil the door up there?", "Shouldn't it have rusted solid?", "Has somebody kept that lock working?", "how does a lock still turn after fifty years, has somebody been oiling it", "has somebody been oiling that lock", "his old key still worked"]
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
    asked: ["Why would he put his face in the apron?", "What does the apron mean to Laszlo?", "Is it odd, sniffing old leather?", "Was that his father's apron?", "why did he smell the apron", "why did laszlo smell the apron do you think", "why would he smell an apron", "why would laszlo smell it", "did that apron belong to laszlos father"]
    when: [chapter == 4, knows.his_fathers_apron]
    say: "Leather keeps a man. Years. Knew whoever wore it, I'd say. Knew him from about waist height. Hung it back straight. That's not a buyer."
    more: "Shut his eyes to do it. I looked at the fire."
  sorry_apron:
    asked: ["I'm sorry I repeated what you saw", "I shouldn't have thrown the apron at him", "Are you cross that I quoted you?", "He knows that you were watching", "sorry i blabbed about the apron", "sorry for blurting out about the apron", "i shouldnt have repeated what you told me about the apron", "i shouldnt have repeated that about the apron"]
    when: [chapter >= 4, chose.laszlos_lunch.naming == apron or chose.laszlo_second_guess.naming == apron]
    hidden: true
    say: "Told you so you'd know. Not so you'd hit him with it. Man thought he was alone. I know what that's worth. Said sorry. Leave it."
    why: "Been looked at myself, lately."
  counted_steps:
    asked: ["Where was Laszlo pacing to?", "How far did he get, counting?", "What direction did he take across the yard?", "Why such short strides?", "how many steps did he count", "which way did he walk", "what was he counting his steps towards", "which way did he go from your doorstep", "where did he end up when he stopped counting", "which way did he go when he was counting"]
    when: [chapter == 4, variant.laszlo_left == tin, knows.his_fathers_apron]
    hidden: true
    say: "From my step. West, dead straight, past the bell. Garden way. Got to forty-odd, somebody coughed. Hadn't finished. Short steps. Short legs, when he learnt it."
  vault_and_laszlo:
    asked: ["Could Laszlo open the vault?", "Does his key fit your locks?", "Is he interested in the vault?", "Is there a spare that he might have?", "did he ask you about the vault locks", "could laszlo get into the vault", "could he open the vault without all four keys", "would his key fit the vault", "did laszlo ask about the vault", "could laszlo get the vault open", "can he get into the vault"]
    when: [chapter == 4]
    say: "No. Four locks, four keys. No fifth. He didn't ask, and never looked that way. Whatever he's after, it's not behind my door."
    why: "Man wants a thing, he looks. Or looks hard off it. Neither, him."
  waistcoat_key:
    asked: ["Did you get a look at Laszlo's key?", "What does he keep in his waistcoat?", "What was he fiddling with in his pocket?", "Did he show you any key?", "did you see the little key in his waistcoat", "has laszlo got a key to something", "has he got a key to something?"]
    when: [chapter == 4]
    say: "Saw his thumb going, in the pocket. Not what on. Boy had a better look, at the gate. Ask him."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "Saw his thumb going, in the pocket. Never saw the key. Fifty years of that, there'll not be much left."
  mothers_letters:
    asked: ["What do the strangers write to you?", "I saw you reading one of those letters", "Will you answer the people who wrote?", "Why do they tell you about their mothers?", "what was in the letter you were reading", "what do the letters say", "what do the letters say, the ones about mothers", "whats in the letters people leave you", "will you write back to any of them", "what was in the letter you read", "are you going to answer any of those letters"]
    when: [chapter >= 4, (flag.sold_smith or flag.smith_told)]
    hidden: true
    say: "Their mothers. What they did, nights. What they didn't. One ran the tumble dryer, empty, for a month. Not answering. Read them, though. Somebody should."
    more: "On the spike. With the dockets."
  door_candles:
    asked: ["Do you mind the candles at your door?", "Shall I clear away the shrine?", "People treat the forge like a chapel", "There's wax all over your step", "do the candles bother you", "are the candles getting on your nerves", "do you mind the candles"]
    when: [chapter == 4, (flag.sold_smith or flag.smith_told)]
    hidden: true
    say: "Wax on the step. Somebody'll go over. Bringing fire to a forge, too. Daft. Leave them. They're not for me."
    why: "All sat up with somebody. No hook to hang it on."
  wish_untold:
    asked: ["Do you regret that the nineteen nights got out?", "Would you rather nobody knew about the hammering?", "Everyone knows what you did for her now", "Was it better as a secret?", "do you wish you hadnt told it on tv"]
    when: [chapter >= 4, (flag.sold_smith or flag.smith_told)]
    hidden: true
    say: "Yes. Was hers and mine. Now it's a story. Nothing false in it. Just been handled."
    more: "Like a tool come back from loan. Nothing wrong with it. Grip's different."
  before_his_time:
    asked: ["Did you ever meet Laszlo's father?", "Were you here when his family went?", "Did his people work in the foundry?", "Had you heard that he grew up here?", "were you here yet when they were sent away", "did you know laszlo's father", "did his dad work here", "did you know laszlo was born here", "did you know laszlos father", "did you know him before", "were you here when they left", "did you know laszlo in the old days", "were you here when laszlo was a boy", "did you know laszlo's dad", "did you know his father", "were you here when his family left"]
    when: [chapter == 4]
    say: "Before me. Twenty years before. Never met the father, never told a thing. But that man knew where my step dips. Learnt this floor young. Ask the gardener."
  she_on_family:
    asked: ["Did Odile speak to you about Laszlo?", "What did she say of her relations?", "Did she confide in you about family?", "Did she mention her children much?", "did odile ever mention laszlo to you", "did odile ever talk about her family", "did odile ever talk about her son", "did odile ever mention laszlo", "did odile ever talk about laszlo", "why did odile never speak about laszlo"]
    when: [chapter == 4]
    say: "Her own four, Sundays, after they'd rung. Briefly. Grandchildren, all the time. Laszlo, never. Nephew, not son. Lilies came, she went to the compost. That was the conversation."
    more: "Carried them at arm's length. Kept the card, though. Saw that."
  if_sold_up:
    asked: ["Where would you work if the forge were lost?", "What would Laszlo's winning mean for you?", "Does your handshake survive a sale?", "Are you worried about being turned out?", "what becomes of you if the relatives win", "where would you go if the relatives won", "where will you go if the place is sold", "what happens to you if the relatives win", "would you lose the forge if the relatives win", "would you have to leave if the relatives won", "what happens to you if its sold", "if they sold this place where would you go", "where will you go if it shuts", "Where would you go if they lost the case?", "What would you do if they sold up?", "Would you work for a new owner?", "Where would you take your anvil?", "Could a court put you out of the forge?", "would you stay if the place got sold", "where will you go if the place gets sold", "where would you go if the place was sold", "where would you go if they sold up", "where would you go if the gallery got sold", "What becomes of you and the forge, if the place is sold?", "Where would you set up, if Laszlo wins?", "Is your handshake any good with a new owner?", "Could you work anywhere else?", "what happens to the forge if we lose", "where will you go if they lose", "what happens to you if we lose", "where will you go if laszlo wins", "where would you take the anvil if laszlo wins", "where will you go if they sell the building", "what happens to the forge if he wins", "where would you go if the forge shut", "where will you go if they sell", "what happens to you if laszlo wins", "what happens to your forge if laszlo wins", "where would you take your anvil if we lose", "is the forge yours if they lose the case", "where do you go if laszlo wins", "what happens to the forge if they sell", "where would you go if the forge was sold", "what happens to the forge if laszlo wins", "will they take the forge", "What will you do if the gallery closes?", "Where would you go after tonight?", "Would you ever retire?", "What becomes of you if it's sold?", "What are your plans after today?", "Where will the anvil go?", "what'll you do if they pack it in", "where would you take your anvil if it all ends tonight", "what will you do if they close the place"]
    say: "Out. Handshake's not in the deeds. Anvil's mine, it goes on a lorry. Some shed. Do gates. Wouldn't starve. Wouldn't be here."
    more: "Don't use that tonight. They've enough to carry."
    why: "Can't move a hearth. Sixty-two. Don't want to learn where the light is again."
    about: [retirement]
    versions:
      - when: [chapter == 7]
        say: "Anvil's mine. Floor's theirs. Rather not find out which I'd miss."
        more: "Some shed. Do gates. Don't use that tonight."
  saw_him_after:
    asked: ["Did you see Laszlo in the yard afterwards?", "He was in tears when we came back", "He looked shaken after his twenty minutes", "Did you notice his face?", "laszlo cried in the yard, you must have seen"]
    when: [chapter == 4, flag.laszlo_shown]
    hidden: true
    say: "Saw a man with something in his eye. Went in. Made a noise for a bit, so he could get on with it."
    more: "Hit a cold bar ten minutes. Good for nothing else, now."
  visit_room:
    asked: ["Could Laszlo come back to see his old home?", "Would you put up with him overhead?", "May he have the ladder again?", "Should he be allowed to visit?", "would you mind if he came back to visit the room"]
    when: [chapter == 4, variant.laszlo_left == room, flag.laszlo_guess == right]
    hidden: true
    say: "Can come. Knocks first. Mondays. I'll foot the ladder and look at the wall. Gate's the four's to say, mind."
    why: "Shut Mondays. Nobody to see him come down."
  gardener_quiet:
    asked: ["Why is Marcus so silent about the old days?", "What is Marcus avoiding today?", "Why won't the gardener face Laszlo?", "What happened to Marcus back then?", "why does marcus go so quiet about those days", "why is marcus scared of him", "why is marcus keeping out of his way"]
    when: [chapter == 4]
    say: "Don't know. Never asked. Something set wrong, before my time, and he's grown round it. Don't lever. He'll say when he's warm through."
    why: "Seen a tree take in a railing. Pull it out, you kill the tree."
  camera_life:
    asked: ["What is it like being filmed all day?", "Is that red light wearing you down?", "Can you get any peace under the camera?", "How is life with the lens on you?", "was it horrible being watched all month", "camera bothering you?", "how are you doing with the camera on you all day", "is it quiet enough for you again", "is the camera driving you mad", "how are you bearing that camera", "i hate that you have to drink your tea in the corner", "do you hate the camera", "do you drink your tea in that corner now"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "Bad. Never blinks. Crowd went home at night, at least. One corner it can't see. Have my tea there. Month, they said. Counting."
    more: "Little red light. Same as cherry heat. Keep going to hit it."
  camera_ladder:
    asked: ["Why did you help them put the camera up?", "You steadied the ladder for that man", "Why not refuse the camera?", "You could have let him fall", "why did you hold the ladder for the camera man", "why did you hold the ladder for them"]
    when: [chapter >= 4, term.forge_camera == agreed]
    hidden: true
    say: "Floor's uneven. He'd have come off. Not his fault, he'd a docket. Don't want it there. Don't want it there with blood on."
    more: "Put it up crooked. Told him. Don't know why I told him."
  sorry_camera:
    asked: ["I'm sorry that I traded you for the camera", "You always end up paying for my bargains", "Will you still talk to me after the camera?", "It wasn't fair to put you on show", "im sorry about the camera", "sorry about the camera, that was my idea", "I never should have suggested that camera. I'm sorry.", "you've paid for every deal i've made and it isn't fair", "are you speaking to me", "im sorry about the camera, it was my idea"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "It wasn't fair. No vote, so I'm cheap. You needed four yeses, and got them. Still speaking. This is it. Next time, ask me first."
    more: "Might have said yes. My yes, though. My stamp."
  cover_camera:
    asked: ["Shall I cover the lens for you?", "I could pull the plug on it", "Let me turn the camera to the wall", "Why not smash the thing?", "want me to hang a coat over that camera", "want me to unplug it", "i could hang a hat over that lens"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "No. They signed, money's taken. Bad bargain's still a bargain. Stand there a minute, though. Bit left. That's it."
    why: "Start picking which bargains count, mine doesn't either."
  talks_to_fire:
    asked: ["Is it true that you speak to your fire?", "What do you tell the coals?", "I've heard you muttering at the hearth", "Does the fire answer?", "what do you say to the fire", "do you really talk to the fire", "what do you talk to the fire about", "is it true you talk to the fire"]
    when: [chapter >= 4]
    say: "Who says? (He rakes it.) \"Come on.\" \"Steady.\" What's on tomorrow. Bit about her, lately. It's not talking. It's working aloud."
    why: "Doesn't answer. Does draw better."
  throw_him_out:
    asked: ["Why don't you tell Laszlo to get out?", "Could you eject him for us?", "Chase him off with a hammer", "Can't somebody make him leave?", "can you just throw him out"]
    when: [chapter == 4]
    say: "Could. Not my house. He touched nothing hot. Throw him out, he comes back with a paper. Better in, where you can see him."
    versions:
      - when: [flag.laszlo_shamed, not flag.laszlo_gone]
        say: "He's out. Got as far as the square. Wouldn't have, myself. Not my house. That sort comes back with a paper."
      - when: [flag.laszlo_gone]
        say: "Gone by himself. Wouldn't have, anyway. Not my house. Throw that sort out, he comes back with a paper."
  knew_of_heron:
    asked: ["Had you guessed about Dex and the heron?", "Why didn't you give Dex away?", "What do you think of what the boy did?", "You knew where that frame was", "did you know about dex's herons", "did you know dex was drawing those herons", "did you know he'd sold the heron"]
    when: [chapter >= 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Knew my frame. Knew whose hands. His to say, so waited. Bad job, and he's stood by it now. Longest he's stood anywhere."
    versions:
      - when: [variant.dex == ruined]
        say: "Found the frame. Heard pencils. Added it up. His to say. Sixty-one goes at one thing. That's an apprenticeship."
  laszlo_as_smith:
    asked: ["Would Laszlo have made a foundryman?", "What did you mean about his shoulders?", "Has he the build for the sledge?", "Was he wasted on flats?", "Could Laszlo have been a smith, with those shoulders?", "could he have been a smith", "what did you mean good shoulders wasted", "was he meant to be the smith here", "would laszlo have made a smith"]
    when: [chapter >= 4]
    say: "Would have. Stands right. Didn't flinch at the sparks, and they all flinch. Started at fourteen, he'd be better than me. Builds flats."
    more: "Shoulders like that. Spent on a telephone."
  night_bicycle:
    asked: ["Did you notice anyone at the kitchen on those nights?", "Who came and went while you hammered?", "Was there a bike by the garden door?", "Who was sitting up with her?", "did you see a bicycle at the kitchen step on your nights", "did you see a nurse coming at night", "did you ever see a nurse come at night"]
    when: [chapter == 4]
    hidden: true
    say: "Had my back to it. Door shut, eyes on the iron. Light in the kitchen, all I needed. Garden side's the gardener's."
  mug_face:
    asked: ["Have you seen the mugs with your face on?", "A man is selling your likeness", "They gave you eyebrows on the mug", "Do you mind the souvenir stall?"]
    when: [chapter == 4, decision.fame == deadlock]
    hidden: true
    say: "Heard. Eyebrows on it. So it's not me. Some other poor devil. Handle's badly put on, too."
    more: "Slip-cast. Come off in the first hot wash."
  new_lock_view:
    asked: ["Should the gate have a new lock?", "Is Dex right about owners' keys?", "Would a lock keep Laszlo off?", "Would Marcus have to ring?"]
    when: [chapter == 4]
    say: "Lock keeps out who's polite. That's the gardener. Other one's got a lawyer. Goes through any gate."
    more: "Make it if I'm told. Gardener will have the first key."
  scaffold_view:
    asked: ["Can Dex manage without scaffolding?", "Is a ladder safe for that valley?", "Should the scaffold money go to Mr Pell?", "Will the boy be all right up there this winter?"]
    when: [chapter == 4]
    say: "Forty foot. Frost coming. Off a ladder, no. Boy'll say he can. Lawyer's money, cut it elsewhere. Nothing load-bearing."
    why: "Ladder wants one hand. Slate wants two."
  false_statement:
    asked: ["Should I say that the accounts were my fault?", "Would you sign for somebody else's muddle?", "Is it wrong to cover for Ines?", "What if I put my name to the books?"]
    when: [chapter == 4]
    say: "Don't. Your mark, your work. Put it on hers, it's worth nothing on yours after. Kind, I know. Find what she's frightened of instead."
    why: "Her load, then yours on top. She'd buckle."
  talk_it_out:
    asked: ["Is it worth asking Laszlo back?", "Would negotiating get anywhere?", "What if they simply invited him?", "Will he listen to reason?"]
    when: [chapter == 4]
    say: "Worth a heat. Comes in cold, you'll not shift him. Ask him, sit him by the range, wait. Might bend. Costs a bun."
    why: "Last asked in, short trousers. Long time to rust."
  grave_ban:
    asked: ["Should Laszlo be kept from her grave?", "Celeste wants him barred from the stone-setting", "Has he a right to mourn?", "Would you shut him out of the churchyard?"]
    when: [chapter == 4]
    say: "No. Churchyard's got a latch, no lock. Made that way on purpose. Let him stand there. She can't be got at now."
    more: "Know that latch. Lifts with one finger."
  hint_for_guess:
    asked: ["What should I guess that Laszlo came for?", "Help me with his dare", "Is it the apron that he's after?", "I have one guess, and no idea"]
    when: [chapter == 4, played.laszlos_lunch, not flag.laszlo_guess]
    say: "Not the apron. Hung it back. Not the money, asked that too loud. Take what I saw, what the boy saw, what the gardener won't say. Three bars. Weld them."
    versions:
      - when: [flag.laszlo_gone]
        say: "Late. He's gone, guess with him. Wasn't the apron. Wasn't the money. It'll keep."
  shamed_view:
    asked: ["Did you hear how I routed Laszlo?", "Was I right to shame him?", "I read the cards out at his own table", "He walked out of lunch", "do you think i went too far with the cards"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "Heard. All true. Hit it cold, though, in front of people. Doesn't bend, that way. Cracks, or comes back at you."
    why: "Man can take being wrong. Not being seen at it."
  guess_right_view:
    asked: ["I found out what Laszlo wanted", "You put me on the right track", "He was only homesick", "Thank you for telling me what you saw"]
    when: [chapter >= 4, flag.laszlo_guess == right]
    hidden: true
    say: "Good. Thought it was something small. Big noise, generally is. Now you know where he's thin. Mind what you do with it."
    why: "Same place takes a weld or a wedge."
  van_bait:
    asked: ["What do you make of the van in the square?", "Will Dex be bought with a van?", "Laszlo has brought bait for the boy", "Should I warn Dex?"]
    when: [chapter == 4]
    say: "Bait. Good bait. Boy'll sit in it. Sitting's not going. Tell him first, or be there. Don't tell him he can't."
    why: "Tell him he can't, he'll have to."
    versions:
      - when: [flag.laszlo_saw_dex or flag.laszlo_shamed or flag.laszlo_gone]
        say: "Bait. Good bait. Boy's still here. Don't tell him he can't go."
        why: "Tell him he can't, he'll have to."
  lawyers_paper:
    asked: ["Have you seen the lawyer's letter?", "Does the claim worry you?", "Twelve relatives have signed", "What do you make of their demand?"]
    when: [chapter == 4]
    say: "Felt it. Thick paper. Thin stuff wants a thick coat. Twelve names, one voice. Tap each, see which ring."
    why: "Good case fits on a docket."

  cut_a_key_4:
    asked: ["Was Laszlo's key cut here?", "Did he want any locksmithing done?", "Is that old key your work?", "Has he asked you to copy anything?", "did he ask you to cut him a key", "who made his key", "did he ask you for a key", "did you make his key too", "Did you make Laszlo's key?", "Do you know what his key fits?", "did you make that little key", "could you tell what his key fits"]
    when: [chapter == 4]
    hidden: true
    say: "Asked for nothing. Cut him nothing. If he's a key, it's older than my time. Wouldn't, anyway. Not without four names."
    more: "Know my own filing across a yard. Not seen it on him."
    about: [laszlos_key]
  sore_over_tv_4:
    asked: ["Do you hold the television against me?", "Have I been forgiven for the broadcast?", "I let you down with the cameras", "Is the filming still between us?", "are you still sore at me about the broadcast", "have you forgiven me for the tv", "still sore with me about the television?", "do you hate me for the tv contract", "are we square after the television"]
    when: [chapter == 4]
    hidden: true
    say: "Didn't like it. Wasn't all you. Not carrying it about. Keep the fire in, we're level."
    versions:
      - when: [flag.smith_shown]
        say: "Was sore. Two million, looking. Nobody got to the plug in time. Cooling now. Don't poke it. Come and strike."
      - when: [decision.fame == cash_in]
        say: "Don't hate. Takes fuel. They needed money, I was what there was. Ask me first, next time. Keep the fire in."
  paid_for_deals_4:
    asked: ["I'm sorry that my bargains keep landing on you", "You always seem to be the price", "I've used you to get votes", "It isn't fair that you pay and have no say", "you've paid for every deal ive made and im sorry"]
    when: [chapter == 4]
    hidden: true
    say: "No vote, so I come cheap. Noticed. Noticed you noticing, too. That's worth something. Next one, ask first. Might say yes."
    more: "Gardener's the other cheap one. Go and say it there."
  she_at_gate_4:
    asked: ["Would Odile have had Laszlo in?", "What would she have done with him at the gate?", "Would she have sent him packing?", "Was he ever barred, in her day?", "would odile have let him through the gate"]
    when: [chapter == 4]
    say: "Gate was never shut to him. Never came to it. She'd have let him in. Then gone up the tower till he left. Then been foul for a week."
    why: "Could hold a door open for years. Couldn't say come in."
  word_to_ines_4:
    asked: ["What do you say when you take one of them aside?", "I saw you having a word with Ines", "How did you cheer her up?", "She looked better after talking to you", "what did you say to ines"]
    when: [chapter == 4]
    hidden: true
    say: "\"Sit.\" Then nothing, for a bit. Then \"Better?\" Works on most. Rest is theirs."
    why: "Nothing's the working part."
  boy_going_4:
    asked: ["Has Dex talked to you about going?", "Could you persuade Dex to stay?", "The boy would listen to you", "Do you think that he'll bolt?", "did dex tell you hes thinking of going", "dex listens to you, have a word with him", "has dex said anything to you about leaving"]
    when: [chapter == 4]
    say: "Not said. Wouldn't. Brings my tools back, that's how I'll know. Still got three. Won't make him a speech. Might leave a job half done, where he'll see."
    why: "Tell him stay, he goes. Like pushing chain."
  tin_lock_4:
    asked: ["Is the lock on Laszlo's tin yours?", "Who made that little cash box?", "What sort of lock lasts fifty years underground?", "Have you looked at the red tin?", "did you make the lock on that red tin", "did you make the lock on his tin"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_guess == right]
    hidden: true
    say: "Not mine. Twenty years before me. Shop tin, shop lock. Open it with a hairpin. Should be rust by now. If it's not, somebody's been at it, yearly."
  anvil_buns_4:
    asked: ["What did you think of Mrs Oduya's buns?", "She baked nine hundred little anvils", "Have you tasted one?", "They're as hard as the real thing", "did you try one of the anvil buns", "did you see the anvil buns"]
    when: [chapter >= 4, decision.fame == shut_gate]
    hidden: true
    say: "Saw one. Horn's too short. Tried it on the real one. Rang. Didn't eat it. Good woman. Somebody should've told her."
  smith_before_4:
    asked: ["Who worked this hearth before you came?", "Had the forge a smith in the old days?", "Was it empty when you arrived?", "Whom did you take over from?", "who was the smith before you", "who had the forge before you"]
    when: [chapter >= 4]
    say: "Nobody. Twenty years cold. Jackdaws in the flue. Before that, foundrymen. My grandfather, for clappers. Whoever had the apron. Left it tidy."
    more: "Took three barrows of sticks out of that flue. Jackdaws watched."
  rent_kept_up_4:
    asked: ["Is the rent a struggle?", "Can you afford what they charge for the forge?", "Are you behind with Ines?", "Do you need help paying?", "are you keeping up with the rent", "are you managing the rent ok", "is the rent pinching this winter"]
    when: [chapter >= 4, term.forge_rent == agreed]
    hidden: true
    say: "Paid. On the day, in coin. Never been behind. Few more gates for the town, covers it. Not the money I mind."
  foot_at_wall_4:
    asked: ["Why did Laszlo step at nothing?", "What was he reaching for at the end wall?", "He put his hand out as if for a rail", "What do you make of that raised foot?", "why would laszlo lift his foot at the wall", "why would laszlo lift his foot at a blank wall"]
    when: [chapter == 4, variant.laszlo_left == room, knows.his_fathers_apron]
    hidden: true
    say: "Hand out, so high. Foot up, so high. Seven inches. Know what's seven inches? Legs remember a thing after it's gone. Look up, next time you're in."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "Stair. Was one there. Fifty years, his foot still knew. Hand was low for the rail. Child's height."
  were_there_stairs_4:
    asked: ["Did the forge once have a staircase?", "Are there marks of steps on that wall?", "How did anyone get to the top floor?", "Was something taken out of that corner?", "were there stairs there once", "were there stairs at the end wall once"]
    when: [chapter == 4, not (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "Not in my time. Row of holes in the end wall. Filled. Go up slantwise. Draw your own line. Gardener was here."
  low_hammers_4:
    asked: ["Who are the six new hammers for?", "Why is that rack down by your knees?", "Are those for the pupils?", "You've hung tools where anyone can reach", "why are the new hammers hung so low"]
    when: [chapter >= 4, flag.workshops]
    hidden: true
    say: "Pupils'. Six, light. Low, so they don't reach over the fire. Or near mine."
  loft_mention_4:
    asked: ["Did Odile ever go up over the forge?", "Have you heard footsteps overhead?", "Did she speak of the rooms above?", "Does anybody visit the top floor?", "did odile ever mention a loft", "did you ever see odile climb up to those rooms", "ever hear anyone up there", "did odile ever go up there"]
    when: [chapter == 4]
    hidden: true
    say: "Not her. Not in thirty years. Never spoke of it. Never heard a foot. She'd stand in here, though. Look at the ceiling. Thought she was checking my soot."
    versions:
      - when: [variant.laszlo_left == tin]
        say: "Not her. Never spoke of it. Nobody goes up. A mouse. She'd not stand at that end. Noticed that."
  her_father_now_4:
    asked: ["Did you see that the papers made you Celeste's father?", "The blacksmith's daughter, they call her", "Congratulations on your new child", "Do you mind the mistake in the press?", "the papers say celeste is your daughter", "how do you like being called celestes father in the papers", "the papers think celeste is your daughter"]
    when: [chapter >= 4, decision.face == eldest]
    hidden: true
    say: "Saw. Nine papers. She's a foot taller. Could do worse. Got the eye. Not paying for a wedding."
  bed_overhead_4:
    asked: ["Did you know that there's a child's bed above you?", "It was still made, after fifty years", "Somebody tucked in the sheets and locked the door", "How does it feel, working under that?", "theres a little bed up there all made", "theres a kids bed over your head"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "(He looks up, for some time.) Thirty years, hammering under it. Kept it warm, anyway. Iron bed? Then it'll last. Leave it made."
  celeste_did_4:
    asked: ["What's your view of Celeste's secret?", "Were you shocked by Celeste?", "Do you think less of her now that it's out?", "Has Celeste done wrong?", "what do you think of what celeste did"]
    when: [chapter >= 4, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Put four marks on a job. Only had one. Bad. It's out now. Rings truer since."
    versions:
      - when: [variant.celeste == sacked]
        say: "Lost a job. Slept cold. No crime. Knew about the tower. Hers to say. Rings truer since."
  last_friday_4:
    asked: ["Where were you on Odile's last Friday?", "Do you remember the day that Celeste was late?", "Did you see who sat with her that day?", "What was that last day like in the yard?", "were you around the day celeste didnt come"]
    when: [chapter >= 4]
    hidden: true
    say: "Forge. Asleep on the sacks, some of it. Ines did the day. Saw her through the window. Didn't move. Tall one came at ten. Heard the gate."
  make_a_stair_4:
    asked: ["Would you build steps to the upper rooms?", "Could the forge have its staircase again?", "How long would an iron stair take?", "A ladder is no way for an old man to get up there", "could you make a new stair"]
    when: [chapter == 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "Could. Iron, open tread. Three weeks. Four names on the order first. Somebody wanted it gone. Like to know they're done wanting."
    why: "Stair doesn't take itself out."
  only_honest_one_4:
    asked: ["Are you the only one here with nothing to hide?", "At least you've made no bargains on the side", "Everybody has a secret but you", "You're the one straight person in this place", "i think youre the only one here without a secret deal"]
    when: [chapter == 4]
    hidden: true
    say: "No deals. Don't put me on a shelf, though. Gave my word once, about a thing. Keeping it. Everybody's got a back room."
    versions:
      - when: [secret.bezalel == confessed or secret.bezalel == exposed]
        say: "No deals. Got my own flaw, though. You know where. Not for the shelf."
  bad_or_sad_4:
    asked: ["Is Laszlo a villain?", "What's your reading of the man?", "Is he more to be pitied than feared?", "Do you think that he means harm?", "do you think he's a bad man or just a sad one", "is he a bad sort"]
    when: [chapter == 4]
    say: "Not bad. Quenched young. Hard all through, never tempered. That sort cuts you. Snaps easy, too. Hung the apron back straight. Bad man wouldn't."
    versions:
      - when: [not knows.his_fathers_apron]
        say: "Not bad. Quenched young. Hard all through, never tempered. That sort cuts you. Snaps easy, too. Ask me what he did in here."
  camera_down_4:
    asked: ["How much longer must you put up with the lens?", "When is the month up?", "Have they fixed a day to take it away?", "Not long now, with that red light", "when does the camera come down"]
    when: [chapter == 4, term.forge_camera == agreed]
    hidden: true
    say: "Month from the signing. Ines has the day ringed. I've chalk marks. Behind the tongs, where it can't see. Hold the ladder for that, gladly."
  frame_sixty_one_4:
    asked: ["Will you frame Dex's heron?", "Does the boy's drawing deserve one of your frames?", "Could his copy go in the old frame?", "What would you put round his best one?", "would you make a frame for number sixty one"]
    when: [chapter >= 4, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "When he asks. New one, not hers. Same bar, same price. Has to bring it himself. Right way round."
    versions:
      - when: [flag.heron_home]
        say: "It's up. Didn't wait for me. Wants a new frame, he knows the price. Good bird."
  smiths_lunch_4:
    asked: ["Did you know that the Crown has named a meal after you?", "What's in a Smith's Lunch?", "The pub is trading on you", "Would you order your own dish?", "have you tried the smith's lunch at the crown", "have you tried the smiths lunch at the crown", "whats in a smiths lunch"]
    when: [chapter >= 4, flag.famous]
    hidden: true
    say: "Heard. Ploughman's, burnt. Twelve dollars. No radish. Not been asked, not been in."
    more: "Burnt's wrong, besides. Never burnt a dinner. Iron, yes."
  doormat_4:
    asked: ["Have you seen the ironmonger's doormat?", "Your two words are on a mat in the square", "You ought to be paid for that slogan", "People wipe their feet on your saying", "the shop's got your words on its mat", "the ironmonger's doormat is quoting you. get royalties", "have you seen the mat outside the ironmongers"]
    when: [chapter >= 4, flag.famous]
    hidden: true
    say: "Seen it. Stepped over. Bad for trade, I'd have thought. Want nothing for it. We owe him, anyway. Call it interest."
  two_words_gone_4:
    asked: ["What was it that went, when you shouted?", "You said, \"That's that gone\"", "Can't you say it and mean it any more?", "What did those two words cost you?", "what did you mean its gone"]
    when: [chapter >= 4, chose.fame_refund.complaint == shout]
    hidden: true
    say: "Had a thing I said when I meant it. Kept hands off hot iron. Said it for money. Now it's a turn. Next fool picks up the wrong end, he'll clap."
    more: "Like using a good chisel on a tin. Still looks like a chisel."
  words_on_ticket_4:
    asked: ["Should the lessons be renamed?", "Would you like the slogan dropped?", "Do you mind what the tickets promise?", "They're sold as a chance to be shouted at", "want the words off the ticket"]
    when: [chapter == 4, decision.fame == masterclass]
    hidden: true
    say: "Yes. Off. Put \"Smithing\". Says what it is. Boy's had a sign painted, so go gently."
    versions:
      - when: [chose.fame_refund.complaint == refund]
        say: "They're off. You did that. Says \"Smithing\" now. Fewer come. Better ones."
  made_them_run_4:
    asked: ["Everyone that I try to help runs off", "I keep driving them away", "I pushed too hard and they bolted", "Why do they flee when I'm only helping?", "ive made two people run away today"]
    when: [chapter == 4]
    hidden: true
    say: "Hit it too cold. Or too soon. Jumps off the anvil. Not spoiled. Pick it up, back in the fire. Ask them alone what they need. Then tomorrow."
    more: "Running's not no. They run toward the kitchen, mostly."
  kind_lie_4:
    asked: ["Is a lie ever a kindness?", "Would you fib to spare somebody?", "Suppose the untruth made them happy", "Should a comforting story be left standing?", "would you ever tell someone a lie to comfort them", "is a kind lie better than the truth"]
    when: [chapter >= 4]
    say: "No. Putty in a crack. Looks well. Then they put weight on it. Can keep my mouth shut, if that's wanted. Done that for years."
    why: "Leave a crack showing, they know to step over."
  silent_act_4:
    asked: ["Have you stopped speaking for the series?", "Is your silence a protest?", "The viewers love it when you say nothing", "Will you talk when the crew's not here?", "are you talking again or is it still the silent act", "why have you stopped talking for the cameras"]
    when: [chapter == 4, decision.fame == cash_in]
    hidden: true
    say: "Talk to you. Not to them. Thought they'd cool. Love it. Can't win. Damper's shut as far as it goes."
  upset_today_4:
    asked: ["What has put you out today?", "You looked rattled earlier", "Is something troubling you, with Laszlo about?", "You weren't yourself in the kitchen", "what was bothering you before ines came by", "did he upset you"]
    when: [chapter == 4]
    hidden: true
    say: "Full house. Stranger in my forge before I'd got it warm. Then talk of selling. Passes. Passed."
  not_tell_gardener_4:
    asked: ["Why mustn't Marcus know that you were upset?", "What will you give me to keep it from Marcus?", "Your soft moment is safe with me", "Shall I tell the gardener?", "what's it worth for me not to tell the gardener"]
    when: [chapter == 4]
    hidden: true
    say: "Worth nothing. Don't buy quiet. He'd bring radishes and look at me. Got enough on, today. Tell him if you like. You won't."
  keys_in_drain_4:
    asked: ["Can you get Laszlo's keys out of the drain?", "Did you hear what Dex did with the van keys?", "He's out there with a coat hanger", "Have you a long hook to lend him?", "could you fish a set of van keys out of a drain"]
    when: [chapter == 4, played.dex_was_ready]
    hidden: true
    say: "Could. Four foot of rod, hook on the end. Two minutes. Not been asked. Very busy. Good drop, the boy's. Clean."
  uncle_proof_gate_4:
    asked: ["Could you forge something to keep Laszlo out?", "We need a relative-proof gate", "Would spikes stop him?", "Make us a barrier against the family", "could you make a gate that keeps out uncles"]
    when: [chapter == 4]
    hidden: true
    say: "Make you a gate stops a lorry. Won't stop a goose. Somebody always opens it. Felix."
    more: "He'd oil it for him, too."
  court_and_vault_4:
    asked: ["Could a judge have the vault opened?", "Can the law get past your locks?", "Suppose bailiffs came for the strongroom", "Would you obey an order to cut the door?", "would a court order open those four locks"]
    when: [chapter == 4]
    say: "Paper won't turn them. Judge can order four people to. Or send a man with a torch. Two days, he'd be. Won't be me."
    why: "Built it to be asked nicely."
  ate_standing_4:
    asked: ["Did you have a helping of the goose?", "Was Laszlo's cooking any good?", "Did anybody bring you a plate from lunch?", "You must have tasted it", "did you eat the goose standing up", "did you have any of the goose", "what was the goose like", "how was the goose", "did you eat any of the goose", "did you get any goose", "what did you think of the goose", "did you get any of the goose", "did you have any goose"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "Had none. Family's lunch. Smelled right, though. Skin crisp, by the sound. Man knows a fire. Had bread and cheese. Standing."
  knife_drawer_4:
    asked: ["Laszlo knew where the carving knife was kept", "How does he know this place so well?", "He walks about as if he lived here", "Has he been in that kitchen before?"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Same in here. Stepped over the dip in my floor. Never looked. Don't learn that visiting."
  ines_wanted_4:
    asked: ["Would they want Ines without her ledger?", "Ines thinks that she's only useful", "Laszlo told her that she'd be replaced", "How do I convince Ines that she matters?"]
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    hidden: true
    say: "Thinks she's a tool. Put down when the job's done. Wrong. No good from me, or you. The three have to say it. At the table."
    why: "Wants their stamp on it. They sign."
  celeste_like_him_4:
    asked: ["Is Celeste cut from the same cloth as Laszlo?", "She's afraid of becoming her uncle", "He told her that she takes after him", "Would they ever drop Celeste?"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    hidden: true
    say: "Same bar. Different quench. He got left out in the cold. She's not been. Somebody tell her. Tonight, with them listening."
  dead_signature_4:
    asked: ["One of the names on the letter is a dead man's", "What do you say to Otto's signature?", "Seven of them wanted nothing", "His twelve are really four"]
    when: [chapter >= 4, knows.aunts_letters]
    hidden: true
    say: "Dead man's mark. Bad work. Seven more that don't hold. So it's four, and paint. Know where it's thin now. Needn't hit it in company."
  coats_view_4:
    asked: ["Should Odile's coats go to the aunts?", "Felix wants to send them each a keepsake", "Celeste would lose the wardrobe", "Are her clothes worth a vote?"]
    when: [chapter == 4]
    say: "Tall one goes and stands in them. Leave them. I've her mug. Wouldn't post that to an aunt."
    more: "Still smell of smoke. Post them, they'll smell of parcel."
  gravy_trick_4:
    asked: ["Did you hear about the gravy?", "I upset the gravy boat to save Felix", "Was it wrong to create a diversion?", "I've ruined Celeste's silk"]
    when: [chapter == 4, chose.laszlos_lunch.carving == rescue]
    hidden: true
    say: "Heard. You don't drop things. So. Kind. He'll have to answer one some day, though. Can't always be gravy."

  small_lock_4:
    asked: ["What would a tiny key fit?", "Could you pick a little lock?", "Is it too small for a door?", "What takes a key the size of a fingernail?", "what sort of lock takes a key that small", "could you open a very small lock"]
    when: [chapter == 4, variant.laszlo_left == tin, flag.heard_of_laszlos_key or flag.laszlo_guess == right]
    hidden: true
    say: "Not a door. Cash tin, tea caddy, diary. Shop lock, one lever. Open it with a hairpin. Wouldn't. Man's kept the key, he wants to turn it."
    more: "Light work. Sort a child's given. Keeps things in."
  rent_book_nail_4:
    asked: ["Why is the rent book on the wall?", "Is that nail meant as a reproach?", "Must you hang it where everybody sees?", "Couldn't it go in a drawer?", "why did you nail the rent book up there", "why nail the rent book up there"]
    when: [chapter >= 4, term.forge_rent == agreed]
    hidden: true
    say: "So I know where it is. So do they. Thirty years, handshake. Now a book. Want it seen, what it turned into. Good nail, too."
    why: "Don't mind it, drawer. Mind it, nail."
  ringing_hands_4:
    asked: ["My arms are buzzing from the sledge", "That hammering has jarred my wrists", "I can't feel my fingers after striking", "Will the tingling wear off?", "my hands are still ringing"]
    when: [chapter == 4]
    hidden: true
    say: "Gripping too hard. Hold it like a bird. Let it fall. Bucket, two minutes. Gone by supper. Tomorrow it's the shoulders."
    more: "Struck well, for all that."
  not_my_bed_4:
    asked: ["Did you tuck in that child's bed?", "Who put the blanket on, upstairs?", "Have you been keeping his room?", "Were those your hospital corners?", "was it you that made the bed"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "Not me. Never been through that door. Done before I came. Stair was out by then. Her, I'd say. Gardener would know."
  watched_show_4:
    asked: ["Have you seen yourself on television?", "What do you think of the series?", "Do you tune in?", "Is the programme any good?", "have you watched the show"]
    when: [chapter >= 4, decision.fame == cash_in]
    hidden: true
    say: "No set. Not looking for one. Was there, know what happens. Told there's music when I pick up tongs."
  dinner_where_4:
    asked: ["Where do you take your meals?", "Is there anywhere private to have your bread and cheese?", "Do you still lunch at the anvil?", "Where's your mug gone?", "where do you eat your dinner now"]
    when: [chapter == 4]
    say: "In here. Standing. End of the bench. Bread, cheese, egg off the shovel."
    versions:
      - when: [term.forge_camera == agreed]
        say: "Corner. One it can't see. Yard square. Swept it. Bread, cheese, face to the wall. Like a horse."
  born_above_4:
    asked: ["Laszlo was born over your head", "Had you any idea that this was his home?", "His family had the floor above", "He lived up there till he was ten", "did you know he was born over this forge"]
    when: [chapter == 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "Didn't know. Fits. Stepped over my dip without looking. Born over a hammer, then. Explains the shoulders. Thirty years, I've been his downstairs."
  singing_man_4:
    asked: ["Who was the singer among the foundrymen?", "Have you heard of a workman with a voice?", "Did anybody sing at the furnace?", "Was there music in the old days?", "did you ever hear of a foundryman who sang", "who used to sing in the foundry"]
    when: [chapter == 4]
    hidden: true
    say: "Before me. Never told a name. She'd stop me humming, though. Sharp. Only thing she ever stopped. Ask the gardener. Then stand back."
  agnes_clapper_4:
    asked: ["Was the storeroom clapper made for Agnes?", "Why isn't it hanging in a bell?", "Did the cracked one ever have a tongue?", "Would that great iron thing fit her?", "is that agnes's clapper", "why was it taken out of the bell", "i found a huge clapper in the storeroom, is it off agnes", "Was the old clapper made for Agnes?", "Did your grandfather forge her tongue?", "Why has the yard bell no clapper?", "Does that iron tongue fit her?", "does the old clapper belong to the cracked bell", "why has agnes got no clapper", "does that old clapper belong to the cracked bell", "Where is Agnes's clapper?", "Was the old clapper from the storeroom hers?", "Why has the bell no tongue?", "Who unhooked it?", "who took the clapper out", "did the clapper in the storeroom come out of that bell", "where did the bell's clapper go", "why's the clapper not in it", "why does the bell have no clapper", "did tibor take the clapper out himself", "why was the clapper taken out"]
    when: [chapter >= 4]
    say: "Agnes never had one hung. Cracked first. That old one could be hers. About the size. Can't swear. Grandfather's work. Made, paid for, not once struck."
    more: "Go by the ball. Not a mark. Never struck."
  bell_is_she_4:
    asked: ["Why are bells female?", "Why does everybody call Agnes \"her\"?", "Is a bell always a woman?", "Who decided that it's a lady?", "why is the cracked bell a she"]
    when: [chapter >= 4]
    say: "All bells are. Got a mouth, a lip, a waist, a shoulder. Get christened. Founders' talk. That one was for a St Agnes's. Anvil's an it."
    more: "Asked my grandfather why. He said, because you listen."
  ever_ring_4:
    asked: ["Can Agnes be made to sound?", "Couldn't you weld the crack?", "Is there any repairing a bell?", "Will we ever hear her?", "could the bell ever ring again", "Will Agnes ever be rung?", "Could you hang a new clapper in her?", "I wish I could hear that bell", "What would she sound like?", "is the clapper going back in the bell", "id like to hear that old bell rung once", "could that bell ever ring again", "could you put the clapper back in the bell", "could you make a new clapper for agnes", "would you ever put the clapper back in agnes", "What noise would Agnes make?", "Would she give a note if you hit her?", "How does a broken bell sound?", "Could we get a chime out of her?", "would agnes ring if we tried", "what would the cracked bell sound like"]
    when: [chapter >= 4]
    say: "Not to call ringing. Clank. Dropped bucket, two tons of it. And the crack would run. Better as she is. You can think the note."
    why: "Note starts, gets to the crack, stops."
    more: "Melt her, pour again, she'd ring. Wouldn't be her."
  never_met_him_4:
    asked: ["Had you met Laszlo before this morning?", "Were you here in his boyhood?", "Is he a stranger to you?", "Has he ever been in your forge before?", "did you know laszlo before today", "did you know him when he lived here"]
    when: [chapter == 4]
    say: "Not to speak to. Gone twenty years when I came. Seen him across the square. Seen his railings. Never in here, in my time. Walked in like he'd left it yesterday."
  still_shout_4:
    asked: ["Do visitors still ask you to throw them out?", "Are the pilgrims still turning up?", "Does anybody want the catchphrase now?", "Has the fad for being told off ended?", "do people still come to be shouted at", "do people still come wanting to be shouted at", "are people still coming to be shouted at"]
    when: [chapter == 4]
    say: "Odd one. Hat on, hoping. Stands at the door. Give him nothing. Goes off and buys a bun."
    versions:
      - when: [flag.famous]
        say: "Daily. By the coach. Touch things on purpose, then look at me. Like dogs at a table. Don't oblige."
  miss_fire_4:
    asked: ["I liked it when the fire needed me", "The hopper has done me out of a job", "May I still put the coal on?", "I miss coming in to feed it", "i rather miss doing the fire"]
    when: [chapter == 4, played.hopper]
    hidden: true
    say: "Shovel's where it was. Dustbin needn't know. Fire's noticed. (He moves over.) So have I."
  shift_dex_4:
    asked: ["Would you have a word with Dex about the vote?", "The boy listens to you", "Can you turn him against a lawsuit?", "Use your influence with the lad", "could you talk dex out of suing"]
    when: [chapter == 4]
    say: "No. No vote, no lever. Listens because I don't tell him things. Want him shifted, find what Laszlo's after. Tell him that, plain. Boy can't fight a thing once he's seen how it's made."
  what_give_him_4:
    asked: ["What would satisfy Laszlo?", "How would you get rid of the uncle?", "What's his price, in your view?", "What should we offer the man?", "what would you give him to make him go"]
    when: [chapter == 4]
    say: "Not money. Got that. Came for something, and it's small. Find it. Give it him. Then a chair. Mightn't go, after. Mightn't need to."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "Not money. Got that. You've found the small thing. That, then a chair. Mightn't go, after. Mightn't need to."
  smith_christmas_4:
    asked: ["What do you do on Christmas Day?", "Will you join us for the holiday?", "Do you keep the twenty-fifth?", "Are you alone over the festivities?", "where do you spend christmas"]
    when: [chapter == 4]
    say: "Here. Fire doesn't know it's Christmas. Forecast, egg, walk round the gates. She'd leave a plate on the step. Never said who from. Expect I'll look, this year. Habit."
    more: "Sprouts on it, every year. Knew I didn't. Ate them."
  their_rift_4:
    asked: ["What came between Odile and Laszlo?", "Do you know the cause of the family rift?", "Why was he never asked here?", "What's the old grievance?", "why did he and odile fall out"]
    when: [chapter == 4]
    say: "Don't know. Before me. She never said, never asked her. He was a child, so not his doing. Gardener's been hoeing one leek since breakfast. Try there."
  kitchen_brick_4:
    asked: ["Who walled up the old way out of the kitchen?", "Is that blocked doorway your work?", "When was the door by the range filled in?", "Why was it closed off?", "who bricked up the kitchen door"]
    when: [chapter == 4]
    say: "Not mine. Before me. Cement, not lime. Joints all over. Done fast, by somebody upset. Went to the yard. Can't pass it without wanting a chisel."
  home_promise_4:
    asked: ["I'll see that you keep the forge", "You won't be turned out while I'm here", "This will always be your place", "I'll fight for your hearth", "you'll have a home here as long as i have any say"]
    when: [chapter == 4]
    hidden: true
    say: "You've no say. No more have I. (He moves the slack tub an inch with his boot.) Heard it, though. Obliged. Keep the four in one piece. That's how it's done."
  let_him_in_4:
    asked: ["Would you have Laszlo in your forge again?", "Could he move back upstairs?", "Is he welcome, if he knocks?", "Could you stand him as a neighbour?", "would you let laszlo back in if he asked nicely", "would you let laszlo live above the forge"]
    when: [chapter == 4]
    say: "Knocks, he can come in. Stands behind the horn. Living here, not mine to say. Four's building. I start early, mind. He'd want to like hammers."
    why: "Hung the apron back straight. Earns a man one visit."
  frost_news_4:
    asked: ["Has Nadia Frost been in touch?", "Any word from the reporter?", "Do you think about that journalist?", "Did she ever write to you?", "have you heard from nadia about her father"]
    when: [chapter >= 4]
    say: "Nothing. Don't expect it. She'd things of her own to see to. Hope she went and saw to them."
  warm_together_4:
    asked: ["It's good to thaw out by your fire", "I like standing here with you", "This is the cosiest spot in December", "May I just warm myself a minute?", "it's nice just to get warm in here with you", "its nice and warm in here"]
    when: [chapter == 4]
    say: "Stop, then. That side, out of the sparks. Don't talk. (After a time.) Not bad, is it."
  give_apron_4:
    asked: ["Could Laszlo take the apron home?", "Shall we make him a present of that leather?", "Doesn't it belong with him?", "Would you part with it?", "would you let him have the apron", "should we give him the apron"]
    when: [chapter == 4, knows.his_fathers_apron]
    hidden: true
    say: "Not mine to give. She said leave it. He could've had it under his coat, and hung it back. Wants it on the nail, I'd say. Wants there to be a nail."
    more: "Hung it by the loop, not the neck. Been taught that."
  mould_after_soup_4:
    asked: ["Did the soup harm the bell mould?", "Is that old casting pot still sound?", "Has anybody scoured it since the open day?", "Does it smell of leeks now?", "was the bell mould ruined by the soup"]
    when: [chapter >= 4, decision.fame == soup]
    hidden: true
    say: "No harm. Built for bronze, soup's a holiday. Scoured it myself. Cleanest it's been. Smells of leek when it rains."
  reading_hands_4:
    asked: ["What do a man's hands tell you?", "You judged Laszlo by his palms", "What do mine say?", "Do you always look at fingers first?", "you can tell a lot from hands cant you"]
    when: [chapter == 4]
    say: "Most of it. Face is for show. His are soft, but they know where things are. Boy's, all nicks, too quick. Ines, dent from the pencil. Yours, keys and coal. They'll do."
    more: "Hers were green, first two fingers. Ink and smoke."
  sorry_for_him_4:
    asked: ["I can't help pitying Laszlo", "Do you feel for the man at all?", "He seems so lonely", "It's hard to hate him", "i feel kind of sorry for him"]
    when: [chapter == 4]
    say: "Same. Bit. Saw his face when he thought nobody did. Be sorry for him. Keep your hand on the deeds. Can do both. Two hands."
    more: "Don't let him see it. He'd sooner be sued."
  own_family_rows_4:
    asked: ["Have you ever quarrelled with your own kin?", "Is there a feud on your side too?", "Are you on speaking terms with your sister?", "Do your people get along?", "do you fall out with your own family"]
    when: [chapter >= 4]
    say: "Parents, no. Dead, and not before we'd finished. One sister. Not discussing her. (He hits the iron once more than it needs.) Know how it's done, put it that way."
    why: "(He hits it again.) That's why."
  no_reply_4:
    asked: ["What if they leave the lawyer unanswered?", "Is it safe to do nothing about the claim?", "Suppose the four can't settle it tonight", "Could we wait him out?"]
    when: [chapter == 4]
    say: "Worst of the lot. Iron left in the fire. Doesn't wait, it burns. Lawyer writes \"can't manage\". Any answer. Even a wrong one."
  ines_pay_4:
    asked: ["Should the pay-off come out of Ines's wages?", "Is it fair that she works for nothing?", "They may cancel her first salary", "Who ought to foot the three thousand?"]
    when: [chapter == 4]
    say: "No. Work's paid. Two years she's not been. Pays my dockets on the day, and never one of her own. Find it elsewhere."
    why: "File the part that won't squeal, you'll file it again."
  felix_out_4:
    asked: ["Should Felix be shut out of dealing with Laszlo?", "Is he too soft for the talks?", "Celeste wants no go-between", "Would Mr Pell do it better?"]
    when: [chapter == 4]
    say: "Join without solder. Try it. Soft, yes. That's what it's for. Lawyer costs more, and nobody ever told him anything."
  held_ransom_4:
    asked: ["I told Laszlo that he must withdraw first", "Was I right to put a price on it?", "I'm holding it over him", "No look until the claim is dropped"]
    when: [chapter == 4, flag.laszlo_held_to_ransom]
    hidden: true
    say: "Got him in the vice. Works. Leaves marks. Was his before it was yours to sell."
    why: "He'll sign. Then he'll remember the vice."
  boy_frame_4:
    asked: ["Has the boy brought you anything to frame?", "Are you Dex's framer?", "He says that a picture's at the framer's", "Any order from the east wing lately?", "has dex asked you for a frame"]
    when: [chapter == 4, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "No. Nothing brought, no docket. Only framer here is me. He's told you different, ask him. Not in company."
