# Small things that Dex can be asked about what happens in and before chapter 5.

conversation:
  sorry_named_him:
    asked: ["I'm sorry I said you took number twelve", "I should never have called you a thief", "Forgive me for picking on you in the storeroom", "I had no proof against you", "i was wrong to accuse you. im sorry", "I'm sorry I said you had it", "im sorry i accused you", "im sorry i named you, i had nothing to go on"]
    when: [chapter == 5, chose.naming_twelve.name == dex]
    hidden: true
    say: "Yeah. Well. Thought you were the one who wouldn't, that's all. Cheers for saying it. Wouldn't mind hearing it again with the others there."
    why: "They all heard the first bit."
  got_twelve:
    asked: ["Have you got the missing picture?", "Did you nick it?", "Was it you that stole twelve?", "Is that painting in your bag?", "have you got twelve"]
    when: [chapter == 5, flag.twelve_missing]
    say: "No. Found forty-one, didn't I? If I wanted one I'd have said there was forty."
    more: "Look in the bag if you like. Everyone wants to."
  back_in_the_night:
    asked: ["Did you return to the storeroom after dark?", "Were you in with the pictures during the night?", "Was that you sitting on the floor in there?", "Did you sneak down for a second look?", "did you go back down there in the night", "did you go back for another look after everyone was in bed", "were you in the storeroom at two"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Never went near them. Not once, after we'd all gone up. Whoever sat in there, it wasn't me."
    versions:
      - when: [flag.twelve_pipe or flag.twelve_settled]
        say: "Never went near them. I was up the garden till four, hitting a stopcock. Would've liked a sit down with a picture."
  heard_in_night:
    asked: ["Did you hear anybody about in the night?", "Notice anyone creeping round?", "Any sounds from the storeroom?", "Who else was up?", "did you hear anyone moving about last night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Didn't hear a thing. Heavy sleeper. Ask Bezalel, he's next door to it."
    versions:
      - when: [flag.twelve_pipe or flag.twelve_settled]
        say: "Felix, going on at the bell. After that I was hitting a stopcock with a hammer, so no. Could've had a brass band through."
  found_the_pipe:
    asked: ["Did the pipe ever turn up?", "Where was that pipe in the end?", "Is the plumbing sorted now?", "What about the leak you were after?", "did you ever find that pipe", "did you find the pipe", "did you ever find the pipe"]
    when: [chapter == 5]
    say: "There's a pipe. It's in hand. Why, what've you heard?"
    versions:
      - when: [flag.twelve_pipe or flag.twelve_settled]
        say: "Found it, yeah. Found it by bursting it. Had the power off and was on the stopcock till four, keeping it away from the pictures. It's stopped now. Don't lean on it."
        why: "Didn't want my one good day to be the day I flooded the place."
  always_him:
    asked: ["Does it hurt to be the first one suspected?", "Celeste's remark about the van was nasty", "Why does everybody look at you?", "Were you expecting to get the blame?", "do people always assume its you", "did you think i was going to name you again", "did celeste's dig about the van sting"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "Always have. Greenhouse, plinth, anything with a hole in. Half the time they're right, so you can't even get the hump. Just thought today I'd be the bloke who found them."
    why: "I'm the one with a bag packed. Saves them thinking."
  leave_over_this:
    asked: ["Will you go, after what happened in the storeroom?", "Please don't run off over number twelve", "Has today made you want to clear out?", "Stay, whatever they thought of you", "youre not going to leave over this are you"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Had a look at the bag. But if I go today I'm the one who nicked it, for ever. And there's a hole wants making good."
  college_walkout:
    asked: ["What made you walk out of college?", "What went wrong on the joinery course?", "Whose voice did they use on you there?", "Did your tutors accuse you of something?", "what did they say to you at college", "what happened at college", "why did you drop out of college"]
    when: [chapter >= 5]
    say: "Joinery. Wood was fine, it was the written. They had me in a little room, ever so gentle, nobody's in trouble, just promise you'll stay. So I promised. Gone by tea."
    why: "Can't stand that voice. Means they've already decided."
  roof_came_off:
    asked: ["How bad was that slate fall?", "Was anyone under the east wing when it slid?", "I heard the crash and what you said", "Did you get hit by the roof?", "how much of the roof fell off", "were you hurt when the roof came down?"]
    when: [chapter >= 5, played.slates]
    hidden: true
    say: "About a yard. Old stuff, not mine. Nobody under it, and I'm not hurt, I was only looking at it. Sorry about the word."
    why: "Nails have gone. It's all just lying up there out of habit."
  six_for_roof:
    asked: ["Would six pictures cover the roof?", "How much slate would half a dozen buy?", "Would a chequebook get you to agree to six?", "A few could go for the gutters", "would selling six pay for the roof", "would you sell six to finish the roof", "if we sold six would that cover the roof", "own chequebook and youll sell six?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Nine grand, about. Two corners and a bit, not the lot. And it'd go on the gas bill. Give us my own chequebook, so I can see it turn into building, and I'll wear it."
    why: "It's always just six."
  bells_for_slates:
    asked: ["Would you trade the paintings for a dry roof?", "Isn't the building more important than pictures?", "Selling would end the buckets", "You of all people should want the repair money", "would you sell them to fix the roof", "would you sell her paintings to fix the roof", "would you sell them to pay for the roof"]
    when: [chapter == 5, decision.paintings == none]
    say: "Should want to, shouldn't I? Seven buckets. But you sell a thing and you've still got the gap, and you walk past it every day. Rather keep emptying."
    more: "Done the sum. Done it more than Ines has."
  twelve_looked_like:
    asked: ["What do you remember of number twelve?", "Who's in the missing picture?", "Describe the one with people", "Did you get a good look at it?", "what was in number twelve", "what did the people in the picture look like", "what did number twelve look like"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Bell, early morning. Girl hanging out the tower, yelling. Lad with a broom looking up. Only had it a second, by torch. He's holding the broom right."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Girl hanging out the tower, yelling, and that's Gran. Lad with the broom's Marcus. Still holds it like that."
  whose_brickwork:
    asked: ["Could you tell who laid those bricks?", "Was it Bezalel's wall?", "Are you annoyed with whoever shut that room?", "Did you recognise the workmanship?", "could you tell it was bezalels brickwork", "did you know bezalel built that wall", "are you mad at bezalel for hiding the room"]
    when: [chapter == 5]
    say: "Every joint dead level, and an air brick. I've got a guess, and it's not going to chat about it. Not cross. Felt bad hitting it."
    versions:
      - when: [(came_clean.bezalel or secret.bezalel == exposed)]
        say: "Should've known. Every joint dead level, who else is it going to be? Not cross. She asked him and he kept his mouth shut. Felt bad hitting it, if anything."
        more: "He's not said a word about the hole. It's horrible."
  other_way_in:
    asked: ["Was there a door to the hidden room?", "How else could anyone get behind that wall?", "Any hatch or tunnel?", "Was it completely sealed?", "was there any other way into that room"]
    when: [chapter == 5]
    say: "No door, no hatch. Been all round. One air brick, and you'd not get a mouse through that with its coat on. Only way in's through the bricks."
  dust_prints:
    asked: ["Did the thief leave any tracks?", "What does the dust show?", "Any marks by the gap in the row?", "Have you checked the storeroom floor for clues?", "were there footprints in the dust this morning"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Loads, we'd all been up and down it. Only thing's a clean bit by where twelve was, where somebody's sat. Good while, too. You don't sit down if you're nicking something."
  same_bell:
    asked: ["Is it Agnes in all the pictures?", "Are they paintings of our bell?", "Why is the crack missing?", "Did he get her right?", "is it the same bell as the one in the courtyard"]
    when: [chapter == 5]
    say: "That's her. Same lip, same shoulder. Only he's left the crack out, every time. Forty-one goes at mending it, way I see it."
  wall_load:
    asked: ["Is it safe in there with the wall broken?", "Was it load-bearing?", "Why do you keep eyeing the ceiling?", "Could the storeroom fall in?", "was that wall holding anything up", "is the storeroom ceiling safe"]
    when: [chapter == 5]
    say: "Wasn't holding anything. One brick thick, just stood there. Ceiling's fine. I only keep looking because I checked that after, and you're meant to do it before."
  ten_feet:
    asked: ["How did you work out there was a room there?", "Hadn't you spotted the storeroom was short?", "What made you hit that wall?", "How did nobody miss ten feet?", "how did you find the hidden room", "you really never noticed ten feet missing"]
    when: [chapter == 5]
    say: "Noticed it was short. Outside's longer than the inside, and there's an air brick going nowhere. Thought, pipe. Then thought, sledgehammer. Two swings."
    why: "You don't ask, in this house. Someone gets a form out."
  could_he_paint:
    asked: ["Was the bell man a good painter?", "Do you rate him as an artist?", "Had Tibor any talent?", "Is it skilled work, to your eye?", "do you think tibor was any good", "do you think tibor could paint"]
    when: [chapter >= 5]
    say: "First few look like a hat. Then he gets it. You can tell what it weighs, and I dunno how you do that with paint. Just kept going till it was right."
  take_after:
    asked: ["Could you end up an exile, as he did?", "He walked out too", "Running off seems to be hereditary", "You two are cut from the same cloth", "Do you think you take after Tibor?"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "Good with his hands, went off in the night, never came back. Yeah, I did notice. Thing is, he spent the rest of it painting the yard. So it doesn't even work."
  gran_bought:
    asked: ["Should Odile have bought them behind his back?", "Was it a rotten trick or a kind one?", "What do you think of her being the only customer?", "She kept him going in secret", "was gran wrong to buy all his pictures"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "It's a bodge. Kind one. Held for years, and the leak's still there behind it. Could've got a bus."
    more: "Not that I'd have got the bus."
  lid_says:
    asked: ["What do you make of her note in the tin?", "She wrote \"To be looked at\"", "Does the lid change your view on showing them?", "It's in her own green ink"]
    when: [chapter == 5, flag.found_invoices, decision.paintings == none]
    hidden: true
    say: "\"Looked at.\" She never managed it, did she? Somebody'd better. Say that tonight, at the table, and I'll not fight anyone about lights."
  back_big_show:
    asked: ["What would get you behind Celeste's exhibition?", "Name your price for a public show", "Could you be talked into crowds and spotlights?", "How do I get your yes for displaying them?", "what do you need to back a big show"]
    when: [chapter == 5, decision.paintings == none]
    say: "Something in her writing that says she wanted them looked at. Or my own chequebook, so it's not a form for every bulb. Either one."
  marcus_gaps:
    asked: ["Why does Marcus come into selling them?", "Why dread telling the gardener?", "What are the pictures to Marcus?", "Would the old man notice if some went?", "why would marcus care about six gaps"]
    when: [chapter == 5, decision.paintings == none]
    say: "Dunno what they are to him, but it's something. And he'll ask. Not straight off. He'll be tying something up, and it's, where did the snowy one get to? And it's me he'll ask."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "His mate did them. One a year. Sell six and he'll know which, and he'll ask, ever so mild, and it's me he'll ask."
  bring_ines_round:
    asked: ["Could you talk Ines out of selling?", "Will she listen to you about the bells?", "Have a word with Ines for me", "How do we get her to keep them?", "can you bring ines round"]
    when: [chapter == 5, decision.paintings == none]
    say: "Me? She'd sell the building as well. She wants something to pay for it, that's all. Find her some money that isn't the pictures, and don't let it be Marcus's garden."
  roof_for_show:
    asked: ["Would you give up the roof money for Celeste's show?", "Can the north side wait a year?", "What about your battens, if she gets her spring exhibition?", "Celeste has her eye on the repair fund"]
    when: [chapter == 5, decision.paintings == none]
    say: "Battens are cut. They're in the yard with numbers on. You can offer it her, I can't stop you, but don't look at me for a yes after."
    why: "I was going to get a whole side dry."
  east_wing_dry:
    asked: ["Is the east wing dry enough for the bells?", "Would they be safe under your ceiling?", "Where exactly would you hang them?", "What about the buckets, if we keep them?"]
    when: [chapter == 5, decision.paintings == none]
    say: "There's dry bits. I know where they are, I've stood in all the others. It'll be fine. Why, has somebody said something?"
    versions:
      - when: [flag.bells_upset == keep]
        say: "Never had a drop on them, and then they get my ceiling. Can't just be me saying it's sound. And I'm not asking anyone."
  frames_bar:
    asked: ["Should Bezalel make the iron frames?", "Would pine do for the bells?", "Ines wants to save on framing", "Has the smith started on them already?"]
    when: [chapter == 5, decision.paintings == none]
    say: "He's bought the bar. Own pocket. Pine'd hold them up fine, I'd just not want to be the one walking in there to say so."
  show_laszlo:
    asked: ["Should Laszlo get to see the bells?", "Do we tell your uncle what you found?", "Felix thinks he ought to be invited", "Would you mind if I wrote to Laszlo?"]
    when: [chapter == 5, decision.paintings == none]
    say: "He's suing us. You don't show a bloke who's suing you what's in the back. Felix reckons there's ears in it. Do what you like, but I'd call it going over."
  cheese_story:
    asked: ["Why didn't Felix's impression amuse you?", "You sat there straight-faced at the Stilton bit", "Do you suspect Felix of something?", "His Laszlo act fell flat with you", "you didn't laugh at felix's cheese story", "why didnt you laugh at felix's laszlo impression"]
    when: [chapter >= 5, variant.felix == lunches, flag.felix_tries >= 2, not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Lot of detail, for five minutes at a bar. Soup, and now there's a cheese trolley. I'm not saying anything. Waiting for him to."
  brave_heron:
    asked: ["It took guts to own up about the heron", "I'm proud of you for facing them", "You told them and you stayed", "Well done for not bolting", "that was brave, what you did with the heron"]
    when: [chapter >= 5, came_clean.dex]
    hidden: true
    say: "Wasn't brave, I just ran out of other things to do. (He finds a screw that needs looking at.) You stood where I could see you. That helped."
  sorry_to_ines:
    asked: ["Are you and Ines on good terms now?", "Will you apologise to Ines?", "Have you two patched it up?", "Is there still bad blood with Ines?", "are you going to say sorry to ines", "are you and ines ok"]
    when: [chapter >= 5]
    hidden: true
    say: "Same as ever. She sends a form, I lose it. She's all right. Don't tell her."
    versions:
      - when: [variant.dex == ruined, flag.dex_wound]
        say: "Not yet. Shouldn't have said that about the felt. It was my patch. Keep getting as far as the office and mending something near it."
      - when: [variant.ines == nought, flag.ines_wound]
        say: "Nearly were. She said it, straight out, and then she had to stick my receipts on the end. Give it a bit."
  hers_kept:
    asked: ["What should happen to the ruined heron?", "Where do you want Gran's spoiled drawing kept?", "Should the stained original be hung?", "Don't put hers in a drawer", "where would you like her drawing to go"]
    when: [chapter >= 5, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Somewhere dry. Bit late. I'd have it on the wall, legs and all, with what happened on the label. Not up to me, though. Asking, these days."
  drawing_now:
    asked: ["Do you do any drawing?", "Been sketching anything recently?", "Will you keep on with the pencil?", "You ought to take up art", "will you start drawing again", "what have you been drawing lately"]
    when: [chapter >= 5]
    hidden: true
    say: "Shelves. Brackets, with the sizes on. Why, who's said?"
    versions:
      - when: [variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
        say: "Done a bucket. Stays still, and nobody's gran did it first. Might do the ladder next. It's not art, it's just looking at a thing till it's on the paper."
      - when: [variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
        say: "You know what I draw. Same bird. Can't start on anything else till that's been said."
  hopper_thanks:
    asked: ["Thank you for building the coal hopper", "I rather miss feeding the forge", "Was that dustbin contraption for my sake?", "Your gadget has put me out of a job", "thanks for the hopper but i do miss doing the fire", "thanks for the coal hopper, i think"]
    when: [chapter >= 5]
    say: "It's a dustbin and a spring. You looked knackered, that's all. Still wants filling, if you miss it. Or go and stand there anyway, he'll not say."
  your_statement:
    asked: ["Do you hold that statement against me?", "I put my name to the muddle for Ines", "You called it a lie with a stamp on", "Was I wrong to take the blame for the books?", "do you think less of me for signing that statement"]
    when: [chapter >= 5, term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle]
    hidden: true
    say: "Didn't like it. You're the one thing here that's what it says on the label. Know why you did it. Just don't do one for me."
  fake_on_poster:
    asked: ["Celeste thinks your heron is Odile's", "She's going to print number sixty-one", "How does it feel to have your copy admired?", "You can't let her hang it as Gran's", "celeste wants your fake on a poster"]
    when: [chapter >= 5, variant.dex == ruined, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I know. Nicest thing anyone's ever said about me, and it's about Gran. Feel sick. Got to tell her before it's a foot high on a bus shelter."
  past_the_lock:
    asked: ["Could someone have beaten your new lock?", "Might a stranger have got through the gate?", "Who can open it now?", "Was the lock tampered with?", "who could get past the new lock"]
    when: [chapter == 5, term.new_gate_lock == agreed]
    hidden: true
    say: "Nobody. Five keys, no spares, not a scratch on it. Anyone who was in last night was in before it shut."
  marcus_locked_out:
    asked: ["Can't Marcus have a key again?", "The old man stands outside every morning", "Do you regret changing the lock on him?", "He's eighty and waiting in the cold", "can marcus have his gate key back", "do you feel bad about marcus waiting at the gate"]
    when: [chapter >= 5, term.new_gate_lock == agreed]
    hidden: true
    say: "Feel rotten. Meant it for Laszlo, and it's got Marcus, out there with his sandwiches. But all four voted it, so I can't just cut him one. First time I've stuck to a rule, and look."
  six_cups:
    asked: ["Why did you fill the kettle after Marcus spoke?", "I thought you were walking out of the kitchen", "Making tea for him was kind", "You took down six cups", "why did you get up and make marcus tea"]
    when: [chapter >= 5, came_clean.marcus]
    hidden: true
    say: "Got up to leave, if I'm honest. Legs just go. Then the kettle was on the way, and he'd stayed fifty years. Two sugars."
  level_found:
    asked: ["Look what turned up under the greenhouse pots", "This brass level has your name on it", "The E is backward on this", "I've got the level you lost as a boy", "i found the spirit level you lost when you were twelve", "i found your spirit level in the greenhouse", "i found your old level in the greenhouse"]
    when: [chapter >= 5]
    hidden: true
    say: "Under the pots? Thirteen years. I did that E myself, with a nail. Gran gave us that, and I never told her I'd lost it. Is the bubble still in?"
    versions:
      - when: [at.level == dex]
        say: "Had it on everything since. Nothing in this house is level, turns out. Cheers for that. Really."
  no_scaffold_fear:
    asked: ["Does the ladder frighten you in this ice?", "It's a long drop from that valley", "I worry about you up there unprotected", "Sorry I traded your scaffold away", "are you scared up there with no scaffolding"]
    when: [chapter >= 5, term.dexs_scaffold == agreed]
    hidden: true
    say: "Bit, yeah. Forty foot, and it freezes about three. Never used to think about it. I go slower, and I don't look at the brick it's stood on."
  celeste_now:
    asked: ["Has your view of Celeste changed since it came out?", "Do you get on with her, now you know?", "Is she easier since her secret broke?", "Have you forgiven Celeste?", "do you like celeste better now"]
    when: [chapter >= 5, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Bit. She's made a proper mess of something, so we've got that to talk about. Still does the hands."
  laszlos_builder:
    asked: ["What do we do when Laszlo's man comes?", "I told your uncle it was only plumbing", "Can you disguise the hole?", "His builder will see there's more than pipes", "laszlo's builder is coming next week, can we make it look like pipes"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "He's a builder, mate. He'll see ten foot of room and racks. I can shift the pictures and leave a pipe lying about, but I'd not bet on it. You'd do better telling him."
  in_the_cupboard:
    asked: ["Why did you hide your face after \"They'll do\"?", "What was in that cupboard?", "Gran's last verdict got to you", "Were you crying in the kitchen?", "why did you go and look in the cupboard"]
    when: [chapter >= 5, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "Looking for something. Hinge. \"They'll do.\" From her that's a brass band. Needed a minute with some tins."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Thought she'd said we'd do. Needed a minute with some tins. And it was Felix all along, so that's a cupboard wasted."
  keeps_bolting:
    asked: ["What stops you every time you try to tell them?", "You keep getting as far as the square", "That's another go wasted", "Why can't you get the words out?", "that bus stop must know you by now", "thats three times now. what is actually stopping you"]
    when: [chapter >= 5, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Get right up to it, and Celeste starts, and there's an easy way out, and I'm through it. Always come back, mind. Left the ladder up."
    why: "Never seen the day after. Dunno what it looks like."
  bag_locked:
    asked: ["Sorry I shut your bag in with the mops", "I shouldn't have tried to trap you", "Locking up your things was a mistake", "You can have your luggage back", "sorry for locking up your bag, that was dumb"]
    when: [chapter >= 5, chose.dex_foot_of_ladder.bag == lock]
    hidden: true
    say: "I hung that door, mate. Had it out in a minute. Know you meant well. Just, lock something and I've got to get out of it. Give us a job instead."
  tell_for_him:
    asked: ["Shall I tell them about the heron myself?", "I could break it to the others for you", "Want me to do the talking?", "Let me say it in your place", "would it be easier if i told them for you"]
    when: [chapter >= 5, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "Easier, yeah. Don't. Then I'm the bloke who got told on, and I never find out if I would've."
  ines_let_off:
    asked: ["Is it fair that Ines isn't punished for twelve?", "She took it and everybody's being nice", "It would have been different if it were you", "Are you sore that it was Ines?", "do you mind that ines got off so lightly"]
    when: [chapter == 5, variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "If it was me we'd have had the police. Not her fault, that. And she looks like she slept. Just be nice if somebody said, sorry, Dex, we all thought it was you."
  cleared_him:
    asked: ["How does it feel to be cleared?", "I proved that it wasn't you", "Nobody can call you a thief now", "Your name is clean over twelve"]
    when: [chapter == 5, flag.twelve_found, chose.naming_twelve.press == proof]
    hidden: true
    say: "Out loud and everything. Never had that. Usually it just wears off after a year or two. Cheers, mate. Pass us that bolster."
  court_man:
    asked: ["What did you make of the man from the court?", "That raincoat asked who authorised the hole", "Are you in trouble over the demolition?", "Is it works or damage?"]
    when: [chapter == 5, played.unable_to_manage_visit]
    hidden: true
    say: "Best thing I ever found, and it's down as damage. Five hundred dollars. He never even went and looked at them."
    versions:
      - when: [chose.unable_to_manage_visit.form == minute]
        say: "You and Ines lied for me. Ines! Keep thinking I was at that meeting. Think I spoke quite well."
