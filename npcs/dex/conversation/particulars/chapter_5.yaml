# Small things that Dex can be asked about what happens in and before chapter 5.

conversation:
  got_twelve:
    asked: ["Have you got the missing picture?", "Did you nick it?", "Was it you that stole twelve?", "Is that painting in your bag?", "have you got twelve", "did you take the painting", "have you got number twelve", "seriously though, have you got number twelve", "did you move number twelve"]
    when: [chapter == 5, flag.twelve_missing]
    say: "No. Found forty-one, didn't I? If I wanted one I'd have said there was forty."
    more: "Look in the bag if you like. Everyone wants to."
  back_in_the_night:
    asked: ["Did you return to the storeroom after dark?", "Were you in with the pictures during the night?", "Was that you sitting on the floor in there?", "Did you sneak down for a second look?", "did you go back down there in the night", "did you go back for another look after everyone was in bed", "were you in the storeroom at two", "did you go back to look at them in the night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Never went near them. Not once, after we'd all gone up. Whoever sat in there, it wasn't me."
    versions:
      - when: [flag.twelve_pipe or flag.twelve_settled]
        say: "Never went near them. I was up the garden till four, hitting a stopcock. Would've liked a sit down with a picture."
  heard_in_night:
    asked: ["Did you hear anybody about in the night?", "Notice anyone creeping round?", "Any sounds from the storeroom?", "Who else was up?", "did you hear anyone moving about last night", "did you see anyone from the garden last night", "Did you see anyone near the storeroom last night?"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Didn't hear a thing. Heavy sleeper. Ask Bezalel, he's next door to it."
    versions:
      - when: [flag.twelve_pipe or flag.twelve_settled]
        say: "Felix, going on at the bell. After that I was hitting a stopcock with a hammer, so no. Could've had a brass band through."
  found_the_pipe:
    asked: ["Did the pipe ever turn up?", "Where was that pipe in the end?", "Is the plumbing sorted now?", "What about the leak you were after?", "did you ever find that pipe", "did you find the pipe", "did you ever find the pipe", "is the pipe fixed now"]
    when: [chapter == 5]
    say: "There's a pipe. It's in hand. Why, what've you heard?"
    versions:
      - when: [flag.twelve_pipe or flag.twelve_settled]
        say: "Found it, yeah. Found it by bursting it. Had the power off and was on the stopcock till four, keeping it away from the pictures. It's stopped now. Don't lean on it."
        why: "Didn't want my one good day to be the day I flooded the place."
  always_him:
    asked: ["Does it hurt to be the first one suspected?", "Celeste's remark about the van was nasty", "Why does everybody look at you?", "Were you expecting to get the blame?", "do people always assume its you", "did you think i was going to name you again", "did celeste's dig about the van sting", "why does everybody suspect you first", "did celeste's van remark get to you", "does it get to you that celeste suspects you first", "do you always expect to be blamed?"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "Always have. Greenhouse, plinth, anything with a hole in. Half the time they're right, so you can't even get the hump. Just thought today I'd be the bloke who found them."
    why: "I'm the one with a bag packed. Saves them thinking."
  leave_over_this:
    asked: ["Will you go, after what happened in the storeroom?", "Please don't run off over number twelve", "Has today made you want to clear out?", "Stay, whatever they thought of you", "youre not going to leave over this are you", "are you going to leave", "are you thinking of leaving", "are you going to leave because of this"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Had a look at the bag. But if I go today I'm the one who nicked it, for ever. And there's a hole wants making good."
    why: "You can't come back and say it wasn't you. I've looked into it."
  six_for_roof:
    asked: ["Would six pictures cover the roof?", "How much slate would half a dozen buy?", "Would a chequebook get you to agree to six?", "A few could go for the gutters", "would selling six pay for the roof", "would you sell six to finish the roof", "if we sold six would that cover the roof", "own chequebook and youll sell six?", "would selling a few pay for the roof", "would you sell six if the money went on the building"]
    when: [chapter == 5, decision.paintings == none]
    say: "Nine grand, about. Two corners and a bit, not the lot. And it'd go on the gas bill. Give us my own chequebook, so I can see it turn into building, and I'll wear it."
    why: "It's always just six."
  bells_for_slates:
    asked: ["Would you trade the paintings for a dry roof?", "Isn't the building more important than pictures?", "Selling would end the buckets", "You of all people should want the repair money", "would you sell them to fix the roof", "would you sell her paintings to fix the roof", "would you sell them to pay for the roof", "would you sell them to finish the roof", "should we flog them and finish the roof", "would you sell them to do the roof", "sell one painting and you'd have your whole roof", "would you sell a few to pay for the roof", "should we sell them and fix the roof"]
    when: [chapter == 5, decision.paintings == none]
    say: "Should want to, shouldn't I? Seven buckets. But you sell a thing and you've still got the gap, and you walk past it every day. Rather keep emptying."
    more: "Done the sum, don't worry. Been over it more times than Ines."
  twelve_looked_like:
    asked: ["What do you remember of number twelve?", "Who's in the missing picture?", "Describe the one with people", "Did you get a good look at it?", "what was in number twelve", "what did the people in the picture look like", "what did number twelve look like", "what was in the one with people", "whats number twelve a picture of", "was marcus one of the people in the picture", "who's the girl in number twelve", "what did you think of number twelve", "what did you see in number twelve"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Bell, early morning. Girl hanging out the tower, yelling. Lad with a broom looking up. Only had it a second, by torch. He's holding the broom right."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Girl hanging out the tower, yelling, and that's Gran. Lad with the broom's Marcus. Still holds it like that."
  whose_brickwork:
    asked: ["Could you tell who laid those bricks?", "Was it Bezalel's wall?", "Are you annoyed with whoever shut that room?", "Did you recognise the workmanship?", "could you tell it was bezalels brickwork", "did you know bezalel built that wall", "are you mad at bezalel for hiding the room", "who do you think bricked it up", "who do you think built that wall", "who built that false wall", "could you tell who built that wall", "could you tell who built the wall", "whose brickwork was that wall"]
    when: [chapter == 5]
    say: "Every joint dead level, and an air brick. I've got a guess, and it's not going to chat about it. Not cross. Felt bad hitting it."
    more: "Pointed it on the inside, where nobody'd ever see. Dunno how you'd even reach."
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
    more: "Whoever it was had a long look. Longer than any of us gave it."
  same_bell:
    asked: ["Is it Agnes in all the pictures?", "Are they paintings of our bell?", "Why is the crack missing?", "Did he get her right?", "is it the same bell as the one in the courtyard", "is that the cracked bell from the yard in the paintings", "is it the cracked bell in the pictures", "is the bell in the pictures agnes", "is it our cracked bell in them", "is it the same bell as in the yard"]
    when: [chapter == 5]
    say: "That's her. Same lip, same shoulder. Only he's left the crack out, every time. Forty-one goes at mending it, way I see it."
    more: "Went out and checked. He's got the lettering right, and that's round the side."
  wall_load:
    asked: ["Is it safe in there with the wall broken?", "Was it load-bearing?", "Why do you keep eyeing the ceiling?", "Could the storeroom fall in?", "was that wall holding anything up", "is the storeroom ceiling safe", "whats wrong with the storeroom ceiling", "is the storeroom safe with it down", "why do you keep looking at the storeroom ceiling like that", "is the storeroom ceiling safe with that hole in the wall"]
    when: [chapter == 5]
    say: "Wasn't holding anything. One brick thick, just stood there. Ceiling's fine. I only keep looking because I checked that after, and you're meant to do it before."
  ten_feet:
    asked: ["How did you work out there was a room there?", "Hadn't you spotted the storeroom was short?", "What made you hit that wall?", "How did nobody miss ten feet?", "how did you find the hidden room", "you really never noticed ten feet missing", "how'd you find the wall", "did you never notice the storeroom was ten feet short", "Had you guessed that the wall was hollow?", "Did you suspect there was something behind it?", "Could you tell that it wasn't original?", "Was the find pure luck?", "did you know the wall was fake"]
    when: [chapter == 5]
    say: "Knew the room came up short. Outside's longer than the inside, and there's an air brick going nowhere. Thought, pipe, or a dead cat. Then thought, sledgehammer. Never thought it'd be anybody's."
    why: "You don't ask, in this house. Someone gets a form out."
    versions:
      - when: [secret.bezalel == exposed]
        say: "Room came up short. Outside's longer than the inside, and there's an air brick going nowhere. Didn't take a lot of working out. Only wanted somebody to hit it."
        why: "You don't ask, in this house. Someone gets a form out."
  could_he_paint:
    asked: ["Was the bell man a good painter?", "Do you rate him as an artist?", "Had Tibor any talent?", "Is it skilled work, to your eye?", "do you think tibor was any good", "do you think tibor could paint", "as someone who draws, what do you think of the bell pictures", "is tibor any good", "what do you think of tibors paintings", "as someone who draws, are they any good", "what do you think of the painter, as someone who draws", "as someone who draws, what do you think of the bells"]
    when: [chapter >= 5]
    say: "First few look like a hat. Then he gets it. You can tell what it weighs, and I dunno how you do that with paint. Just kept going till it was right."
    more: "You can see the one where he stops trying to make her pretty. Gets good after that."
  take_after:
    asked: ["Could you end up an exile, as he did?", "He walked out too", "Running off seems to be hereditary", "You two are cut from the same cloth", "Do you think you take after Tibor?", "do you reckon youre a bit like him", "You take after Tibor", "You and he are rather alike", "Do you see yourself in her brother?", "He was good with his hands and he left, too", "you remind me of tibor a bit"]
    when: [chapter >= 5, chapter >= 6 or came_clean.marcus or secret.marcus == exposed]
    hidden: true
    say: "Good with his hands, went off in the night, never came back. Yeah, I did notice. Thing is, he spent the rest of it painting the yard. So it doesn't even work."
    why: "Thought going was how you got shot of a place. Turns out it's how you keep it."
  gran_bought:
    asked: ["Should Odile have bought them behind his back?", "Was it a rotten trick or a kind one?", "What do you think of her being the only customer?", "She kept him going in secret", "was gran wrong to buy all his pictures"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "It's a bodge. Kind one. Held for years, and the leak's still there behind it. Could've got a bus."
    more: "Not that I'd have got the bus."
  lid_says:
    asked: ["What do you make of her note in the tin?", "She wrote \"To be looked at\"", "Does the lid change your view on showing them?", "It's in her own green ink", "she wrote not to be sold on the tin"]
    when: [chapter == 5, flag.found_invoices, decision.paintings == none]
    hidden: true
    say: "\"Looked at.\" She never managed it, did she? Somebody'd better. Say that tonight, at the table, and I'll not fight anyone about lights."
    more: "Bet she was stood there ages with that pen. Two words, off Gran, that's begging."
  back_big_show:
    asked: ["What would get you behind Celeste's exhibition?", "Name your price for a public show", "Could you be talked into crowds and spotlights?", "How do I get your yes for displaying them?", "what do you need to back a big show"]
    when: [chapter == 5, decision.paintings == none]
    say: "Something in her writing that says she wanted them looked at. Or my own chequebook, so it's not a form for every bulb. Either one."
    versions:
      - when: [not flag.famous]
        say: "Isn't one to get behind. You want a crowd for that, and we've not got the name. It's hang them quiet or sell, and I know which."
  marcus_gaps:
    asked: ["Why does Marcus come into selling them?", "Why dread telling the gardener?", "What are the pictures to Marcus?", "Would the old man notice if some went?", "why would marcus care about six gaps", "why would marcus be the one asking about the gaps", "why would marcus mind them being sold"]
    when: [chapter == 5, decision.paintings == none]
    say: "Dunno what they are to him, but it's something. And he'll ask. Not straight off. He'll be tying something up, and it's, where did the snowy one get to? And it's me he'll ask."
    why: "Never been able to tell him a fib. He just nods, and lets you keep it."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "He knew the bloke. Sell any and he'll know which, and he'll ask, ever so mild, and it's me he'll ask."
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
    asked: ["Is the east wing dry enough for the bells?", "Would they be safe under your ceiling?", "Where exactly would you hang them?", "What about the buckets, if we keep them?", "you can't hang them in the east wing, it rains in there", "is the east wing dry enough for forty one pictures"]
    when: [chapter == 5, decision.paintings == none]
    say: "There's dry bits. I know where they are, I've stood in all the others. It'll be fine. Why, has somebody said something?"
    versions:
      - when: [flag.bells_upset == keep]
        say: "Never had a drop on them, and then they get my ceiling. Can't just be me saying it's sound. And I'm not asking anyone."
  frames_bar:
    asked: ["Should Bezalel make the iron frames?", "Would pine do for the bells?", "Ines wants to save on framing", "Has the smith started on them already?"]
    when: [chapter == 5, decision.paintings == none]
    say: "He's bought the bar. Own pocket. Pine'd hold them up fine, I'd just not want to be the one walking in there to say so."
    more: "He's had it stood in the corner where he can see it. That's him excited."
  show_laszlo:
    asked: ["Should Laszlo get to see the bells?", "Do we tell your uncle what you found?", "Felix thinks he ought to be invited", "Would you mind if I wrote to Laszlo?", "should we tell laszlo what we found"]
    when: [chapter == 5, decision.paintings == none]
    say: "He's suing us. You don't show a bloke who's suing you what's in the back. Felix reckons there's ears in it. Do what you like, but I'd call it going over."
  cheese_story:
    asked: ["Why didn't Felix's impression amuse you?", "You sat there straight-faced at the Stilton bit", "Do you suspect Felix of something?", "His Laszlo act fell flat with you", "you didn't laugh at felix's cheese story", "why didnt you laugh at felix's laszlo impression", "why didnt you laugh at felix's story"]
    when: [chapter >= 5, variant.felix == lunches, flag.felix_tries >= 2, not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Lot of detail, for five minutes at a bar. Soup, and now there's a cheese trolley. I'm not saying anything. Waiting for him to."
  brave_heron:
    asked: ["It took guts to own up about the heron", "I'm proud of you for facing them", "You told them and you stayed", "Well done for not bolting", "that was brave, what you did with the heron", "I'm proud of you for owning up about the heron", "You stood there and said it", "It took guts to tell them", "You finally told them. I'm proud of you.", "You didn't bolt when you told them", "You saw it through to the end", "You owned up and you're still here", "You stood your ground over the heron", "you did it, you stayed on the roof"]
    when: [chapter >= 5, came_clean.dex]
    hidden: true
    say: "Wasn't brave, I just ran out of other things to do. (He folds his rule up, a joint at a time.) You stood where I could see you. That helped."
    more: "Slept nine hours, after. It rained, and I never heard it."
  hers_kept:
    asked: ["What should happen to the ruined heron?", "Where do you want Gran's spoiled drawing kept?", "Should the stained original be hung?", "Don't put hers in a drawer", "where would you like her drawing to go", "where will the ruined one hang"]
    when: [chapter >= 5, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Somewhere dry. Bit late. I'd have it on the wall, legs and all, with what happened on the label. Not up to me, though. Asking, these days."
    why: "It's still the best pair of legs in the building."
  drawing_now:
    asked: ["Do you do any drawing?", "Been sketching anything recently?", "Will you keep on with the pencil?", "You ought to take up art", "will you start drawing again", "what have you been drawing lately", "Do you still draw?", "Have you picked up a pencil since?", "Can you sketch with that hand?", "Would you try another bird?", "have you drawn anything lately", "does the wrist stop you drawing", "are you still drawing"]
    when: [chapter >= 5]
    hidden: true
    say: "Shelves. Brackets, with the sizes on. Why, who's said?"
    more: "Do a good arrow. That's about the top of it."
    versions:
      - when: [chapter == 7, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
        say: "Hand's all right for it. Had a go at the wren, on a bit of ply. Nobody's to be told. Funny, doing one that isn't instead of anything."
      - when: [chapter == 7]
        say: "Only where a shelf goes. Hands are fine. It's Gran did the birds."
      - when: [variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
        say: "Done a bucket. Stays still, and nobody's gran did it first. Might do the ladder next. It's not art, it's just looking at a thing till it's on the paper."
      - when: [variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed)]
        say: "You know what I draw. Same bird. Can't start on anything else till that's been said."
  hopper_thanks:
    asked: ["Thank you for building the coal hopper", "I rather miss feeding the forge", "Was that dustbin contraption for my sake?", "Your gadget has put me out of a job", "thanks for the hopper but i do miss doing the fire", "thanks for the coal hopper, i think", "thank you for the coal hopper, though i miss doing the fire", "Thank you for building the hopper", "Your dustbin has saved me a walk", "It was thoughtful to rig up that feeder", "I suppose I'm grateful for the coal machine"]
    when: [chapter >= 4, played.hopper or chapter >= 5]
    say: "It's a dustbin and a spring. You looked knackered, that's all. Still wants filling, if you miss it. Or go and stand there anyway, he'll not say."
    more: "Only took the one dustbin. Ines is still looking for it."
  your_statement:
    asked: ["Do you hold that statement against me?", "I put my name to the muddle for Ines", "You called it a lie with a stamp on", "Was I wrong to take the blame for the books?", "do you think less of me for signing that statement", "you called my statement a lie with a stamp on. still think so?"]
    when: [chapter >= 5, term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle]
    hidden: true
    say: "Didn't like it. You're the one thing here that's what it says on the label. Know why you did it. Just don't do one for me."
    why: "You go signing stuff that's not so, I've got no straight edge for the rest."
  fake_on_poster:
    asked: ["Celeste thinks your heron is Odile's", "She's going to print number sixty-one", "How does it feel to have your copy admired?", "You can't let her hang it as Gran's", "celeste wants your fake on a poster"]
    when: [chapter >= 5, variant.dex == ruined, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I know. Nicest thing anyone's ever said about me, and it's about Gran. Feel sick. Got to tell her before it's a foot high on a bus shelter."
  past_the_lock:
    asked: ["Could someone have beaten your new lock?", "Might a stranger have got through the gate?", "Who can open it now?", "Was the lock tampered with?", "who could get past the new lock", "who could get in with the gate locked"]
    when: [chapter == 5, term.new_gate_lock == agreed]
    hidden: true
    say: "Nobody. Five keys, no spares, not a scratch on it. Anyone who was in last night was in before it shut."
  marcus_locked_out:
    asked: ["Can't Marcus have a key again?", "The old man stands outside every morning", "Do you regret changing the lock on him?", "He's eighty and waiting in the cold", "can marcus have his gate key back", "do you feel bad about marcus waiting at the gate", "do you know marcus waits outside till seven every day", "does the new gate lock really need to stay", "can marcus have a gate key please", "couldnt marcus have a key to the gate? he's out there in the frost", "cant marcus just have a key", "give marcus his key back", "Why is Marcus still locked out?", "Could the new lock come off?", "The gardener waits in the square every morning", "Do we need that lock any more?", "why has marcus still not got a gate key", "can we take that lock off the gate now", "can we take that lock off the gate today", "can we take that lock off for marcus"]
    when: [chapter >= 5, term.new_gate_lock == agreed]
    hidden: true
    say: "Feel rotten. Meant it for Laszlo, and it's got Marcus, out there with his sandwiches. But all four voted it, so I can't just cut him one. First time I've stuck to a rule, and look."
    more: "He says he likes the air. At five in the morning."
  six_cups:
    asked: ["Why did you fill the kettle after Marcus spoke?", "I thought you were walking out of the kitchen", "Making tea for him was kind", "You took down six cups", "why did you get up and make marcus tea", "why did you make tea after marcus told us", "Why did you put the kettle on, after Marcus spoke?", "That tea was just the right thing", "I thought that you were walking out on him", "that was lovely, making tea for marcus", "why did you make everyone tea after marcus", "why did you make tea for everyone after marcus spoke", "that was decent of you, making tea for marcus", "what made you put the kettle on after marcus", "Why did you make tea after Marcus spoke?", "I thought you were walking out that day", "Who were all the cups for?", "You put the kettle on for everybody", "why did you take down six cups", "why did you get six cups down"]
    when: [chapter >= 5, came_clean.marcus]
    hidden: true
    say: "Got up to leave, if I'm honest. Legs just go. Then the kettle was on the way, and he'd stayed fifty years. Two sugars."
    more: "Got six down without counting. That's never happened."
  level_found:
    asked: ["Look what turned up under the greenhouse pots", "This brass level has your name on it", "The E is backward on this", "I've got the level you lost as a boy", "i found the spirit level you lost when you were twelve", "i found your spirit level in the greenhouse", "i found your old level in the greenhouse", "I think I've found your old spirit level", "How did your level end up under the flowerpots?", "Was the brass level in the greenhouse all along?", "Look what turned up among Marcus's pots", "your old spirit level is in the greenhouse, how did it get there", "is this your spirit level from when you were twelve?", "i found your old spirit level in the greenhouse", "is this your spirit level in the garden, from when you were twelve?", "found your spirit level under the pots, want it back?", "how did you lose it when you were twelve", "i found your spirit level under the pots in the greenhouse", "how did you lose the level when you were twelve", "i found your spirit level under the pots", "Your brass level has turned up", "Guess what was under the flowerpots", "Is this yours, with the backward E?", "I know where the thing you lost at twelve is", "i found your old spirit level"]
    when: [chapter >= 2]
    hidden: true
    say: "Under the pots? Thirteen years. I did that E myself, with a nail. Gran gave us that, and I got a hiding for losing it. Is the bubble still in?"
    more: "Used to take it to bed. Checked the mattress every night."
    versions:
      - when: [at.level == dex]
        say: "Had it on everything since. Nothing in this house is level, turns out. Cheers for that. Really."
  no_scaffold_fear:
    asked: ["Does the ladder frighten you in this ice?", "It's a long drop from that valley", "I worry about you up there unprotected", "Sorry I traded your scaffold away", "are you scared up there with no scaffolding", "are you safe up there without scaffolding", "is it safe up that ladder in the frost", "is it safe up that ladder with no scaffolding"]
    when: [chapter >= 5, term.dexs_scaffold == agreed]
    hidden: true
    say: "Bit, yeah. Forty foot, and it freezes about three. Never used to think about it. I go slower, and I don't look at the brick it's stood on."
    more: "Started saying \"Right, then\" before I go up. Out loud. That's new."
  laszlos_builder:
    asked: ["What do we do when Laszlo's man comes?", "I told your uncle it was only plumbing", "Can you disguise the hole?", "His builder will see there's more than pipes", "laszlo's builder is coming next week, can we make it look like pipes"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "He's a builder, mate. He'll see ten foot of room and racks. I can shift the pictures and leave a pipe lying about, but I'd not bet on it. You'd do better telling him."
  in_the_cupboard:
    asked: ["Why did you hide your face after \"They'll do\"?", "What was in that cupboard?", "Gran's last verdict got to you", "Were you crying in the kitchen?", "why did you go and look in the cupboard", "what were you looking for in that cupboard"]
    when: [chapter >= 5, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "Looking for something. Hinge. \"They'll do.\" From her that's a brass band. Needed a minute with some tins."
    more: "Peaches, mostly. We've got a lot of peaches."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Thought she'd said we'd do. Needed a minute with some tins. And it was Felix all along, so that's a cupboard wasted."
  keeps_bolting:
    asked: ["What stops you every time you try to tell them?", "You keep getting as far as the square", "That's another go wasted", "Why can't you get the words out?", "that bus stop must know you by now", "thats three times now. what is actually stopping you"]
    when: [chapter >= 5, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Get right up to it, and they all look round, and there's an easy way out, and I'm through it. Still here, mind."
    why: "Never seen the day after. Dunno what it looks like."
  bag_locked:
    asked: ["Sorry I shut your bag in with the mops", "I shouldn't have tried to trap you", "Locking up your things was a mistake", "You can have your luggage back", "sorry for locking up your bag, that was dumb", "I'm sorry that I shut your bag in with the mops", "Is your bag still in my cupboard?", "I had no business taking your things", "Locking it up was a silly idea", "sorry i locked up your bag", "have you already got your bag out of my cupboard", "do you want your bag back out of the mop cupboard"]
    when: [chapter >= 4, chose.dex_foot_of_ladder.bag == lock]
    hidden: true
    say: "I hung that door, mate. Had it out in a minute. Know you meant well. Just, lock something and I've got to get out of it. Give us a job instead."
    why: "Shut door's somebody else deciding. Job's me deciding, far as I can tell."
  tell_for_him:
    asked: ["Shall I tell them about the heron myself?", "I could break it to the others for you", "Want me to do the talking?", "Let me say it in your place", "would it be easier if i told them for you", "Shall I tell the others for you?", "I could do your confessing", "Would it be easier coming from me?", "Let me break it to them", "do you want me to just tell them"]
    when: [chapter >= 5, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "Easier, yeah. Don't. Then I'm the bloke who got told on, and I never find out if I would've."
    more: "If I ask you to, some bad night, still don't."
  ines_let_off:
    asked: ["Is it fair that Ines isn't punished for twelve?", "She took it and everybody's being nice", "It would have been different if it were you", "Are you sore that it was Ines?", "do you mind that ines got off so lightly"]
    when: [chapter == 5, variant.twelve == ines, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "If it was me we'd have had the police. Not her fault, that. And she looks like she slept. Just be nice if somebody said, sorry, Dex, we all thought it was you."
    why: "She's got a lot in the bank, being good. I've never had anything in."
  cleared_him:
    asked: ["How does it feel to be cleared?", "I proved that it wasn't you", "Nobody can call you a thief now", "Your name is clean over twelve"]
    when: [chapter == 5, flag.twelve_found, chose.naming_twelve.press == proof]
    hidden: true
    say: "Out loud and everything. Never had that. Usually it just wears off after a year or two. Cheers, mate. Might go and stand in the square for a bit, not having done it."
    more: "Dunno what to do with my face. Had it all set for the other thing."
  court_man:
    asked: ["What did you make of the man from the court?", "That raincoat asked who authorised the hole", "Are you in trouble over the demolition?", "Is it works or damage?"]
    when: [chapter == 5, played.unable_to_manage_visit]
    hidden: true
    say: "Best thing I ever found, and it's down as damage. Five hundred dollars. He never even went and looked at them."
    versions:
      - when: [chose.unable_to_manage_visit.form == minute]
        say: "You and Ines lied for us. Ines! Keep thinking I was at that meeting. Reckon I came over all right."

  said_asleep_5:
    asked: ["Why did you lie about sleeping?", "You could have told me about the leak straight off", "What was the point of that alibi?", "Why hide the burst pipe?", "why did you say you were asleep"]
    when: [chapter == 5, (flag.twelve_pipe or flag.twelve_settled)]
    hidden: true
    say: "One day I get to be the bloke who found something. Didn't want it to be the day I flooded it. Thought I'd have it dried out before anyone asked. Stupid. Made us look worse."
    more: "Should've picked something I'm known for. Nobody's ever seen us lie still for seven hours."

  mains_off_5:
    asked: ["Was the electricity off in every room?", "Could any lamp have stayed on?", "What caused last night's blackout?", "How long were the mains down?", "are you sure the office had no power", "what made the power go off"]
    when: [chapter == 5, (flag.twelve_pipe or flag.twelve_settled)]
    hidden: true
    say: "Me. Water was going in the fuse box, so I pulled the main. Whole house, office and all, ten to two till four. Nothing with a plug on worked. Anyone had a light, it was a torch."

  bench_in_dark_5:
    asked: ["Was Marcus in the garden while you were there?", "Did you notice anybody on the bench?", "Would he have heard you at the stopcock?", "Who else was outside with you?", "did you see marcus on the bench all night"]
    when: [chapter == 5, (flag.twelve_pipe or flag.twelve_settled)]
    hidden: true
    say: "Couldn't tell you. I was behind the greenhouse, head down a hole, no lights. But anyone on that bench would've heard us. Two hours, hammer on iron, and I wasn't keeping my language down."

  ran_with_5:
    asked: ["Where were you dashing to in the small hours?", "What were you carrying across the yard?", "Was that a canvas that you ran off with?", "Why the hurry, at that time of night?", "where were you running at ten to two", "what did you have under your arm"]
    when: [chapter == 5, knows.dex_ran or flag.twelve_settled]
    hidden: true
    say: "Who says I was? If somebody's seen something, tell us what they saw, and I'll tell you if it's right."
    versions:
      - when: [(flag.twelve_pipe or flag.twelve_settled)]
        say: "Garden, flat out, with a stopcock key. Four foot of iron with a T on the end. Pipe had let go over the fuse box. Doesn't look much like a painting, in daylight."

  any_sleep_5:
    asked: ["Did you get any rest last night?", "Were you in bed the whole time?", "You look as if you'd been up till dawn", "How many hours did you have?", "did you sleep at all last night", "did you sleep straight through last night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Midnight till seven, on the dust sheets. This is just my face."
    versions:
      - when: [(flag.twelve_pipe or flag.twelve_settled)]
        say: "Bit before, bit after. Ten to two till four I was in the garden, hitting a stopcock. Boots are still wet."

  storeroom_dry_5:
    asked: ["Are the pictures safe from damp where they are?", "Will the storeroom keep the wet out?", "Can they stay behind the hole for now?", "Is that space still dry, with the wall open?", "is the storeroom dry enough for them", "is it dry enough in there for paintings", "wheres the driest place to put the bell pictures"]
    when: [chapter == 5]
    say: "Was the driest ten foot in the building, till I let the air in. It'll do for a few days. Wouldn't leave them there for weeks, not with a hole in it. They'd grow fur."
    why: "Warm air, cold wall. It was only dry because nobody'd been in, breathing."

  heron_count_5:
    asked: ["How many herons have you drawn by now?", "Is there a sixty-second?", "Are you still copying her bird?", "What's the tally in that folder?", "how many herons now"]
    when: [chapter == 5, variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Sixty-one. Stopped there. Got one that looked back at us, and it still wasn't hers."
    more: "Counted them so I'd know when to give up. Never picked the number."

  gravel_5:
    asked: ["Thank you for having me along at the well", "I liked sitting with you after Felix's confession", "Remember dropping stones down the well?", "Did it help, my following you out?", "thanks for letting me drop gravel with you"]
    when: [chapter == 5, chose.felix_nice_lunch.door == go]
    hidden: true
    say: "Wasn't my gravel. (He looks at his thumb.) You didn't say anything, that was the good bit. Most people would've said something. We've raised the bottom about an inch."

  boiler_date_5:
    asked: ["Are we still doing the boiler?", "Half past seven, you said", "When shall we drain it?", "Will you be here in the morning to help me shift it?", "are you still on for the boiler at half seven"]
    when: [chapter == 5, chose.dex_foot_of_ladder.bag == job]
    hidden: true
    say: "Said I would, didn't I? Not that there's a lot wrong with that boiler. Know what you were doing. Ever it does want shifting, half seven, I'll be there."

  celeste_scared_5:
    asked: ["Celeste only shouts because she's afraid of losing you", "She would be heartbroken if you went", "Her nagging is really worry", "She counts you at breakfast, you know", "i think celeste is just scared youll go"]
    when: [chapter == 5]
    hidden: true
    say: "Funny way of showing it. (He tries a hinge that works.) Yeah. Maybe. She does look at the gate a lot. Be easier if she just said, but then I'd have to say something."
    more: "Could try looking back, I suppose. When she's doing the gate."

  bus_stop_5:
    asked: ["What brought you back from the bus stop?", "What would stop you bolting next time?", "You keep trying to tell them, and running", "How do I keep you up on that roof?", "why did you come back from the bus stop", "thats five goes now and you still havent told them", "what would actually keep you on that roof till the end"]
    when: [chapter == 5, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "Left the ladder up, so I came back. That's all it takes, something not finished. Give us a job for the morning. Then let Celeste run right out, and don't stick up for us. I know how many goes it's been."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "Left the ladder up, so I came back. Always something not finished. Took us long enough, but it's said now, and I'm still here. Keep checking."

  buy_back_heron_5:
    asked: ["Can you afford to get the heron back from Quill?", "What is he asking for it?", "Is her drawing home yet?", "How far off is the money?", "how much more do you need for the heron", "got the heron back yet"]
    when: [chapter == 5, variant.dex == sold, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Still at Quill's. He wants double what he gave us, and I've got what's in a sock. Go the long way round the square, mostly."
    versions:
      - when: [flag.heron_home]
        say: "It's back on its nail. Don't owe Quill anything, and I still can't walk past it at a normal speed."

  wont_ask_smith_5:
    asked: ["Why not get Bezalel to look over the ceiling?", "Would a second opinion hurt?", "Are you too proud to ask him for help?", "He would check your work if you let him", "why wont you ask bezalel to check it"]
    when: [chapter == 5]
    hidden: true
    say: "Because he'd find stuff. And he'd not say anything, he'd just chalk it. I don't ask, all right? Never got the hang. If somebody else asked him, I'd hold the ladder."

  prat_message_5:
    asked: ["Why did you make up a message for Felix?", "That was kind, calling him a prat", "What made you give him one from Odile?", "He hadn't written himself one", "why did you give felix a message"]
    when: [chapter == 5, chose.felix_five_words.taken_back == his]
    hidden: true
    say: "He'd done three and left himself out. Can't have a job with one missing. Whatever I said, he'd earned it. Don't go telling him it was nice."

  wall_quality_5:
    asked: ["What did you think of the workmanship in that wall?", "Was it decent bricklaying?", "Was it hard to knock through?", "It seems a shame to have smashed it", "how well was that wall built", "was it a good wall", "how good was bezalels brickwork", "was bezalels brickwork any good"]
    when: [chapter >= 5]
    say: "Lovely wall. Old bricks, lime, every joint dead level, air brick low down. Mortar held, it was the bricks that went. Best bit of building in the place, and I'm who happened to it."
    more: "Kept one of the bricks by the bed. Just to have something to aim at."

  the_hum_5:
    asked: ["Had you never heard the machine humming in there?", "Did you know about the dehumidifier?", "Something was keeping that space dry", "Didn't the noise behind the bricks puzzle you?", "did you hear the dehumidifier and wonder"]
    when: [chapter == 5, flag.saw_docket or (secret.bezalel == confessed or secret.bezalel == exposed or came_clean.bezalel)]
    hidden: true
    say: "Heard a hum, yeah, with my ear on it. Put it down to a pipe. Everything here hums or drips, and I was doing the drips first. Whoever fitted it knew their stuff."

  laszlo_now_5:
    asked: ["Has your opinion of Laszlo softened?", "Is your uncle any more trustworthy these days?", "Do you like him better since the goose?", "Would you take his word now?", "do you trust laszlo any more now", "do you like laszlo any better now"]
    when: [chapter == 5]
    hidden: true
    say: "Not a lot. He's still suing us. Feel a bit sorry for him, which is worse, because that's when they get a foot in the door. Wouldn't leave him alone with a tape measure."

  apron_whose_5:
    asked: ["Did that old apron belong to the painter?", "Who wore the leather apron in the forge?", "Could it be Tibor's, on the nail?", "Why has nobody taken it down?", "was the apron tibors"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "Could be. Tall bloke's, and it's been on that nail longer than Bezalel's been here. Went to borrow it once and Gran said \"No\" from two rooms off. Marcus would know."
    more: "Bezalel works round it. He's short of nails, and he's never had that one."

  nails_cost_5:
    asked: ["Do you pester Ines with receipts just for company?", "You know perfectly well what nails cost", "Are those queries an excuse to visit the office?", "It was sweet, what you told her at the table", "is it true you ask ines about receipts just to see her"]
    when: [chapter == 5, term.ines_fear == agreed]
    hidden: true
    say: "Said it once, in a meeting, don't need it going round. She's in there on her own all day. Can't just go in and stand. So you take a receipt."
    more: "Bought one screw on its own last week. So there'd be a receipt."

  again_and_again_5:
    asked: ["Why would a man do one picture over and over?", "Do you understand that kind of repetition?", "Forty-one tries at a single subject", "What was he after, doing it again every year?", "what do you make of a man painting one bell forty one times", "why would anyone paint the same bell forty one times", "as a man who drew one heron 61 times, what do you make of 41 bells", "its a bit like your herons", "why would anyone paint the same bell 41 times"]
    when: [chapter >= 5]
    say: "Trying to fix it. He leaves the crack out, every time. You do a thing again because you think this time it'll be like it never happened. Never is. You just get good."
    more: "Bet he thought every one was the last."
    versions:
      - when: [variant.dex == ruined, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
        say: "Knew straight off. You think if you get it exactly right it'll be like it never happened. Never is, you just get good. Forty-one, though. Lightweight."

  laszlos_van_5:
    asked: ["Were you tempted by the van that Laszlo brought?", "Do you ever regret not taking it?", "Was it a nice vehicle?", "He tried to buy you with a set of wheels", "did you like the van", "do you still think about that van", "were you tempted by laszlos van"]
    when: [chapter == 5]
    hidden: true
    say: "Course I was tempted. He'd got it exactly right, that's what was horrible. Somebody'd thought about what I wanted, and it was him. Still look at white ones going past."
    why: "Easy saying no to a thing you don't want. I've had loads of practice at that."
    versions:
      - when: [played.dex_was_ready]
        say: "Would've been, if I'd sat in it. That's why the keys went down the drain so quick. Still look at white ones going past."

  tibor_thoughts_5:
    asked: ["What does the name Tibor mean to you?", "Had anyone told you about him?", "What sort of man do you reckon he was?", "How do you feel about Tibor?", "what do you think of tibor", "have you heard of anyone called tibor"]
    when: [chapter == 5]
    hidden: true
    say: "Never heard it before the wall came down. Nobody's told us who he was. If he's the T, he knew that bell like I know the roof. Ask Marcus, he's gone a funny colour."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Gran's brother. Went up for a clean shirt, and they did it without him. Still want to know who told him. Marcus says he forgets, and he's never forgot where I left a rake."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Wish I'd met him. Had a plan, went to put a clean shirt on, and they did it without him. Then he mends bikes and paints the yard from memory. Reckon we'd have got on. Not talked, like."

  scaffold_sorry_5:
    asked: ["I'm sorry that I traded away your scaffold", "It was wrong to put the lawyer before your safety", "You filled in that form for nothing", "I feel bad about the twelve hundred dollars", "sorry about your scaffolding", "im sorry you lost your scaffold money", "im sorry i gave away your scaffold money", "im sorry about your scaffolding"]
    when: [chapter == 5, term.dexs_scaffold == agreed]
    hidden: true
    say: "Yeah. Did mind. Both sides of that form, I did. Wasn't expecting a sorry, I've not got anywhere to put it. Come and stand on the bottom rung some morning and we'll call it square."

  carry_the_note_5:
    asked: ["In Marcus's place, would you have taken the note up?", "Could you have broken that news to a friend?", "Do you blame him for carrying it?", "What would you have done, that night?", "would you have done what marcus did with the note"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "No. I'd have put it down somewhere and got a bus. That's not better. He went up the stairs and looked him in the face, and then he stopped here fifty years. Can't be cross with that."
    more: "Keep wondering if he read it on the way up. Reckon he didn't need to."

  just_nodded_5:
    asked: ["Can you forgive me for accusing you?", "Why didn't you defend yourself when I said your name?", "What can I do to square it with you?", "I suspected you for no good reason", "Are we still friends, after the storeroom?", "why did you just nod when i accused you", "do you hate me now", "how can i make it up to you", "i did take it back, doesn't that count", "i've accused you twice now, do i get a loyalty card", "i only thought of you because of the heron", "I'm sorry I said you took number twelve", "I should never have called you a thief", "Forgive me for picking on you in the storeroom", "I had no proof against you", "i was wrong to accuse you. im sorry", "I'm sorry I said you had it", "im sorry i accused you", "im sorry i named you, i had nothing to go on", "i'm so sorry i named you. i had no reason to", "sorry i said it was you", "i was wrong and i feel rotten", "im sorry i said it was you"]
    when: [chapter == 5, chose.naming_twelve.name == dex]
    hidden: true
    say: "Don't hate you. Nodded because I'd been waiting for it since breakfast, just not off you. You want to square it, say I didn't, tonight, with the others there. Then hold something for us."
    why: "Do one thing wrong and you're handy for all the rest. I know how it works."
    versions:
      - when: [decision.paintings != none]
        say: "Don't hate you. Nodded because I'd been waiting for it since breakfast, just not off you. Come and hold something for us, some morning, and it'll fill."
        why: "Do one thing wrong and you're handy for all the rest. I know how it works."
      - when: [chose.naming_twelve.press == withdraw]
        say: "You took it back, yeah. Counts a bit. Like pulling a nail, there's still the hole. I nodded because I'd been waiting for it, just not off you. Come and hold something and it'll fill."

  who_looked_guilty_5:
    asked: ["Did anybody look shifty among the crates?", "Were you watching their faces?", "Who flinched when the name was said?", "Could you tell anything from how they stood?", "which of them looked guiltiest when i said your name"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Wasn't looking at faces. Had a good go at the floor. Somebody's feet didn't move the whole time, but I'm not doing that to anyone. I know what it's like."

  bottle_openers_5:
    asked: ["What were those bottle openers going to be?", "Could you really make fifty by Friday?", "What would you make for a gift shop?", "Tell me about your souvenir idea", "what would your bottle openers look like", "are you serious about the bottle openers"]
    when: [chapter == 5]
    hidden: true
    say: "Bit of flat bar, bend one end, notch in it. Little bell shape, if I'm showing off. Ten minutes each. Bezalel would look at one and have to go and lie down."

  too_thin_5:
    asked: ["The aunts think that you need feeding up", "You're skin and bone", "Bea says that you're too thin", "Are you eating enough?", "aunt bea's right, you are thin"]
    when: [chapter == 5]
    hidden: true
    say: "They've been saying that since I was four. I eat all day. It goes up the ladder and doesn't come down. If you're offering, bacon."

  door_a_foot_5:
    asked: ["Why did you come back to the door, after Felix confessed?", "\"I said just now\"", "You opened it again, about a foot", "What made you tell him that you weren't going?", "why did you leave the door open a bit"]
    when: [chapter == 5, chose.felix_nice_lunch.door == sit]
    hidden: true
    say: "Got as far as the leeks and thought, he'll reckon that's me gone. Wanted him to feel bad, not that bad. And it sticks, that door. Was checking it."

  past_the_gate_5:
    asked: ["Could the picture have left the premises?", "Might it have gone over the wall?", "Is twelve still somewhere in the building?", "Could it be smuggled past a locked gate?", "could anyone get a painting out with the gate locked"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Not in the night. Gate was locked, and you're not going over that with a canvas under your arm. Whoever had it didn't want it gone, I reckon. Wanted it near."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Never went far, did it? Nobody was after selling it."

  owl_where_5:
    asked: ["Have you come across an owl anywhere?", "Do owls nest in the roof?", "Which owl could be minding a book?", "Where is there an owl in this place?", "is there an owl up on the roof somewhere"]
    when: [chapter == 5]
    hidden: true
    say: "Pigeons, up top. Never an owl. Only one I know of is Gran's, in the east wing, in pencil. Near bucket five."

  why_bricked_5:
    asked: ["Why do you suppose Odile walled them in?", "What made her shut the pictures away?", "Was she ashamed of them?", "Why hide them and not burn them?", "why do you think gran bricked them up", "why would she brick them up instead of burning them"]
    when: [chapter == 5]
    say: "Couldn't look at them, couldn't chuck them. She put an air brick in, so she wanted them all right. I get it. You put a wardrobe in front of the bad bit and then you dust the wardrobe."
    more: "And every day she's gone past it for a mop."

  fair_play_5:
    asked: ["Are you in any position to judge Celeste over Halloran?", "You had just praised her when it came out", "Weren't you hard on her about the sponsor?", "You've made mistakes of your own", "you finally paid celeste a compliment and look what happened", "you wrecked the heron, you can hardly be snooty about halloran"]
    when: [chapter == 5, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Never said I was better. Just been up a ladder all autumn for a bloke called Halloran and nobody told us. And I'd been thinking, fair play, she does do something. That's the last nice thing she gets till spring."

  nice_to_laszlo_5:
    asked: ["I only promised Bea that I'd be civil to him", "Being kind to Laszlo isn't changing sides", "You asked whose side I was on", "Do you think that I've gone over?", "i'm on your side, i just said i'd be nice to laszlo"]
    when: [chapter == 5, flag.promised_bea]
    hidden: true
    say: "Yeah, I know. Came out sharp. It's just you're ours, and he's got a van and a lawyer already. Be nice to him if you've said you will. Do it off the premises."

  stopcock_thanks_5:
    asked: ["Thank you for keeping the water off the pictures", "You saved them from a flood", "That was a good night's work on the stopcock", "Nobody has thanked you for staying up"]
    when: [chapter == 5, (flag.twelve_pipe or flag.twelve_settled)]
    hidden: true
    say: "It was my flood. Don't get thanked for putting out your own fire. (He wipes his hands.) Not a drop on them, though. Not one."

  court_lie_5:
    asked: ["Do you mind that we invented a meeting for you?", "Ines and I covered for you with the court", "Officially you had permission", "It's down as works now"]
    when: [chapter == 5, chose.unable_to_manage_visit.form == minute]
    hidden: true
    say: "You both just lied. Ines. In ink. Never had anyone do that for us, and I don't know where to look. She even gave us a line to have said."

  felix_said_owt_5:
    asked: ["Has Felix been wanting to tell you something?", "Did he mention any meals out?", "Has he confided in you lately?", "Is Felix acting oddly round you?", "has felix said anything to you about lunches"]
    when: [chapter == 5]
    hidden: true
    say: "Nothing I'd call telling. Keeps bringing us tea and standing there. If he's got something to say he knows which ladder I'm on. Not having it off you, mind."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "It's all out, what there was. Heard it with the rest. Don't need it again, and he keeps looking like he's going to."

  own_cheques_5:
    asked: ["Why do you want a chequebook of your own?", "What is wrong with asking Ines for the money?", "Are the forms so bad?", "What would you buy first, if you could sign?"]
    when: [chapter == 5, decision.paintings == none]
    say: "See it's broke, buy the bit. No form, no three quotes, no counting washers. If pictures are going, I want to watch them turn into slate. Ines would take it hard, mind. It's her thing."

  van_last_night_5:
    asked: ["Did you have the plasterer's van out?", "Was there a vehicle here overnight?", "Celeste says that you can get hold of transport", "Could you have driven it away?", "did you borrow a van last night"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "No. Van's at the plasterer's, full of plaster. Ring him. And the gate was locked, so what am I doing, driving it round the bell?"
    why: "Know where to borrow one. Know where to borrow a goat, and all."
  forgive_ines_5:
    asked: ["Could you lay off Ines for a bit?", "You were rough on her", "Are you holding a grudge against Ines?", "She's having a worse time than she shows", "can you forgive ines", "go easy on ines, shes having a rotten day", "you were out of line with ines this morning", "whats up with ines"]
    when: [chapter == 5]
    hidden: true
    say: "Yeah. I know. She says \"receipt\" and it's out my mouth before I've looked at her. Looked after, and she's grey. I'm not keeping anything against her. I'll count to five, next time. She'd like that, it's a number."
    why: "Can't just hand Ines a sorry. She wants to know what size."
  if_ines_slipped_5:
    asked: ["Suppose Ines had done something wrong?", "Would you hear her out, if she had news?", "Let her get to the end of a sentence", "How would you take it if she weren't perfect?", "if ines made a big mistake would you go easy on her", "i think ines is trying to tell you something, could you let her finish"]
    when: [chapter == 5, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Ines? I'd want about a minute to enjoy it. Then I'd get her a chair. If she's got something to say I'll shut up, only she starts like it's going to be me. Tell her to put that bit first."
    why: "Made enough messes. Know what it's like, stood in one."
  your_turn_5:
    asked: ["Are you ready to tell them about the heron?", "Somebody else has owned up and lived", "Shall we have a quiet talk before your next go?", "When is it going to be your day?", "she managed it. your turn with the heron?", "she managed to confess, do you think you could", "have you told them about the heron yet", "shall we talk properly, just us, before you try again"]
    when: [chapter == 5, (secret.dex == confessed and not came_clean.dex)]
    hidden: true
    say: "Not told them. Think about it every time I pass the nail. Might manage it. Get us on my own first, ask what I'm scared of and what'd help. Then ask us to come clean, and don't let us do the gutters instead."
    why: "It's not the saying. It's being here the morning after."
  want_them_to_say_5:
    asked: ["What are you hoping to hear from them afterwards?", "How would it go, if it went well?", "What's the best they could answer?", "Do you want their forgiveness?", "what would you want them to say if they knew"]
    when: [chapter == 5, (secret.dex == confessed and not came_clean.dex)]
    hidden: true
    say: "Not \"It's all right.\" It isn't. Have a shout, and then somebody go, \"That tap's dripping again.\" Like I'd be there to do it."
    why: "Means there's a tomorrow in it."
  not_giving_up_5:
    asked: ["I'm sticking by you, Dex", "You can't get rid of me that easily", "I still believe that you'll get there", "However many goes it takes, I'll be here", "i'm not giving up on you"]
    when: [chapter == 5]
    hidden: true
    say: "(He tries the edge of a chisel on his thumb.) People generally have, by now. Saves us both time. Go on, then. Hold that, if you're stopping."
    more: "Not that end. That's the sharp one. Ta."
  nobody_spoke_5:
    asked: ["Why were you all so quiet after the torch?", "Not one of you said good night", "What struck the four of you dumb?", "Did no one talk about it last night?", "why did nobody speak afterwards", "why did nobody speak after you found them"]
    when: [chapter == 5]
    hidden: true
    say: "What d'you say? It was like walking in on her crying. All them years she's told us what she thinks of everything, and there's that, behind the horses. Felix opened his mouth once. Nothing in it."
    why: "Wasn't ours to see. I'd just hit it with a hammer."
  carsick_5:
    asked: ["Are you sick on every journey?", "How can you want a van when cars make you ill?", "You went green on the way to Bea's", "Does sitting in the front help?", "do you always get carsick"]
    when: [chapter == 5]
    hidden: true
    say: "Every time, since I was a baby. Bus, car, back of anything. Front's better, window down. Fine if I'm driving, that's the daft bit. It's being taken places that does it."
    why: "Mum moved us every year. Reckon my stomach just knows what it means."
  enemy_voice_5:
    asked: ["Do Aunt Bea for me", "Go on, the bit about the new carpet", "Here's the enemy, haven't they got tall", "You had the whole car in fits", "I never knew you were a mimic", "your aunt bea impression is spot on", "say shoes off enemy again", "will you do your aunt bea voice again", "shoes off enemy"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "(He folds his hands, and his voice goes small and hospitable.) \"Shoes off, enemy.\" That's your lot. Only got the one. Saving it for when Ines is drinking something."
    why: "Never made her laugh before. Thought I'd broke her."
  gate_keys_5:
    asked: ["Who can unlock the gate at night?", "How many gate keys are there?", "Could an outsider have let himself in?", "Who gets in after dark?", "who has a key to the gate"]
    when: [chapter == 5]
    hidden: true
    say: "Us four, you, and Marcus and Bezalel for the mornings. No strangers. It was locked last night, and it squeaks like a pig, so we'd have heard."
    more: "Oiled it a whole morning in December. Made no odds."
    versions:
      - when: [term.new_gate_lock == agreed]
        say: "Five keys to the new lock, no spares. Marcus hasn't got one, which I'm not proud of. Nobody's been at it, I've looked."
  smith_on_hopper_5:
    asked: ["What does Bezalel say about your coal contraption?", "Has the smith passed the dustbin?", "Did he mind you automating his fire?", "Any verdict from the forge on your invention?", "does bezalel like your hopper"]
    when: [chapter == 5]
    hidden: true
    say: "Looked at it ten minutes and said, \"Dustbin.\" Not taken it off, though. And somebody's put a proper rivet where I had wire. So that's a rave, from him."
    more: "Reckon he liked it better when it was you."
  celeste_pointed_5:
    asked: ["Are you sore at Celeste for that dig in the storeroom?", "What made her point at you?", "That crack about borrowing a van was low", "Has she taken it back?", "are you annoyed celeste accused you", "why did celeste accuse you", "did celeste hurt you with the van remark", "did it hurt when celeste said that about the van"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Stung, yeah. She was scared, and when she's scared something comes out, and I'm nearest. Always am. Not said sorry. She'll admire a shelf at us in a day or two, and that'll be it."
    why: "One day I'd been the bloke who found them. Didn't get to teatime."
  angry_celeste_5:
    asked: ["Are you furious with Celeste?", "How do things stand between you and the eldest?", "Will you make it up with her?", "Is Celeste in your bad books?", "how angry are you with celeste"]
    when: [chapter == 5]
    hidden: true
    say: "Comes and goes. About a four, today. She says a thing because it sounds good, and then it's stuck in you. Still going to be up the ladder hanging her pictures, aren't I?"
    more: "Might hang one a quarter inch out. She'd feel it in her teeth."
    versions:
      - when: [variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
        say: "Was livid. She told that bloke we'd all agreed, and nobody'd asked us. Gone down to about a four now. It's out now, and she looks terrible on it."
  police_on_me_5:
    asked: ["Do you truly think that I'd have had you arrested?", "I'd have been just as gentle with you", "Would it have gone differently if you were the culprit?", "You aren't held to another standard", "would i really have called the police on you"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "You? No. Probably not. But somebody'd have said the word, and it'd have been on the table. Anyone else does it, it's because they're sad. I do it, it's because I'm me."
    why: "Been sent for a lot. You get an ear for it."
  earwigs_dex_5:
    asked: ["What did you make of Marcus's talk in the kitchen?", "Was that really about garden pests?", "Why did the old man fetch you all in?", "He had something else to say, didn't he?", "why was marcus going on about earwigs"]
    when: [chapter == 5, flag.marcus_balked]
    hidden: true
    say: "That wasn't what he got us in for. Know a bloke changing jobs halfway when I see one, I do it. He had the string out. Give him another go, I'll keep my head down."
    why: "It's them pictures. He's been wrong since the wall."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Got most of the way. Then I asked who told the bloke, and out comes the string, and he forgets. There's a bit more under that. Give him another go, I'll keep my head down."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Run-up, wasn't it? Had to go past it once to see how high it was. Got there."
  could_you_paint_5:
    asked: ["Have you ever tried oils?", "Could you do a bell like his?", "Fancy taking up a brush yourself?", "Is that sort of talent in the family?", "could you paint something like those"]
    when: [chapter == 5]
    hidden: true
    say: "Done window frames. No. He's got the air in, and I wouldn't know what you do that with. Could get you the shape, if I had long enough. Mind, his first five are rubbish. Keep thinking about that."
    more: "Forty years, though. Never stuck at anything forty weeks."
  extra_ten_feet_5:
    asked: ["What will you do with the space behind the wall?", "Is the rest of the brickwork coming down?", "We've gained a room", "Any ideas for the new end of the storeroom?", "whats the plan for the extra ten feet"]
    when: [chapter == 5]
    say: "Take the rest down tidy, stack the bricks. Then it's the only dry ten foot we own. I'd have a bench in there. Ines wants it for boxes. It'll be horses, you watch."
    why: "Good bricks, them. Not going in a skip."
  who_returned_5:
    asked: ["Can you tell who had twelve from the wrapping?", "Who slipped it back?", "You've seen what it was bundled in", "Whose is that, round the picture?", "it came back in a grey cardigan. you know whose that is", "who do you think brought number twelve back", "who wears a grey cardigan round here"]
    when: [chapter == 5, played.twelve_returns]
    hidden: true
    say: "Grey cardigan. Gran's, then Ines's. I've got eyes. Stood there and let them all look at us, and I'll be narked about that once she's got some colour back."
    more: "Not going to say anything. She'll know I'm not saying it."
    versions:
      - when: [variant.twelve == marcus]
        say: "Sacking and garden string, and that's his knot. Marcus. Can't even be cross. He'll have had a reason, and it'll be older than me."
      - when: [variant.twelve == celeste]
        say: "That's out of Celeste's coat. So it's in her wardrobe and she's going on about vans. Still. She cut up the coat. Never known her do that for anybody."
  praise_was_yours_5:
    asked: ["When I said that it was wonderful, I meant your drawing", "It was your work I was admiring", "You took my compliment the wrong way", "I knew whose heron it was when I spoke", "i meant the praise for you, not for her"]
    when: [chapter == 5, variant.dex == ruined, flag.dex_tries, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "Did you? (He has to put the screwdriver down.) Sounded like everybody else being happy it was hers. Say it again when they all know whose it is. Can't hear it till then."
    why: "Anything nice, just now, goes to Gran's address."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "Yeah. Worked that out after, up the ladder. Had to come down a few rungs. Ta."
  at_the_framers_5:
    asked: ["Are you sticking to the story about the framer?", "How long can a frame be the wrong size?", "Where do they think the heron is now?", "You blame the mount every time", "is the heron still supposed to be at the framers", "why do you always say it's the frame"]
    when: [chapter == 5, variant.dex == ruined, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Being cleaned and being framed, now. Busy bird. It's what comes out, frames is the only thing I know about that Celeste doesn't. Can't keep it up much longer, she's asked for his number."
    why: "Get right up to saying it, and there's a frame there, so I pick that up."
  check_the_back_5:
    asked: ["Did it frighten you when I had Ines turn it over?", "I nearly gave you away over the inscription", "Was that unfair, bringing up the reverse?", "Sorry about making her look behind the drawing", "did i scare you asking ines to check the back"]
    when: [chapter == 5, chose.dex_private_view.wobble == back]
    hidden: true
    say: "Nearly went through the floor. Wasn't wrong, though. I was about to let her tick it, and I'd have had that for life. Just give us a cough first, next time."
    why: "Can't lie to a back. There's nothing on it."
  not_going_5:
    asked: ["Had you really no plans to leave?", "Did you always mean to stay, then?", "So the packed bag means nothing?", "Felix had you wrong, didn't he?", "were you really not going anywhere"]
    when: [chapter == 5]
    hidden: true
    say: "Wasn't going anywhere. I'd ordered lead. You don't order lead if you're off. Bag's just there, like a spare wheel. First place I'd not been thinking about it, and that's when everyone reckons I am."
    why: "Roof's not done."
  the_well_5:
    asked: ["How far down does the well go?", "What's at the bottom of the garden well?", "Have you ever climbed into it?", "Is there any water down there?", "how deep is that well"]
    when: [chapter == 5]
    hidden: true
    say: "Thirty foot, about. Dry. Been down on a rope. It's gravel, mostly, and everything four kids could lift. Good for chucking things in when you're narked, you get a decent wait before the noise."
    more: "Half that gravel's mine."
  nothing_else_5:
    asked: ["Was there anything in there besides pictures?", "Did you find letters in the hidden room?", "No box or envelope behind the bricks?", "Have you searched the cavity?", "was there anything else behind the wall", "were there any papers behind the wall"]
    when: [chapter == 5]
    hidden: true
    say: "Pictures, racks, and a thing for keeping the damp off. That's it. No papers, no note. Been along every ledge with my hand. Whatever she kept, she kept it somewhere she could get at."
    more: "Ask us about her hiding places. There's a job she never let us do."
  brochure_5:
    asked: ["Did you keep Laszlo's leaflet about the van?", "Are you still mooning over that van catalogue?", "Is the brochure under your camp bed?", "Thrown away the van literature?", "do you still have the van brochure"]
    when: [chapter == 5]
    hidden: true
    say: "Might have a picture of one. It's under the camp bed, the leg's short. Only look at it when I'm checking the leg."
    more: "Not taking one off him. Just like to know the load space."
  chair_letter_5:
    asked: ["Who carved Celeste's initial?", "Was that your bradawl on her chair?", "Somebody has marked her seat", "The lettering looks like your work", "did you scratch the C on celestes chair"]
    when: [chapter == 5, term.celeste_fear == agreed]
    hidden: true
    say: "Dunno. Somebody with a bradawl, in the dark. Hard wood, that, and it's all curve, a C. She says it's a disgrace. Not sat anywhere else since, has she?"
    why: "Can't say you're not asked if your name's on the chair."
  live_on_what_5:
    asked: ["How do we pay the bills if we keep them all?", "Keeping them won't feed anybody", "Where's the money coming from, on your plan?", "Can we eat pictures?", "what do we live on if we dont sell any"]
    when: [chapter == 5, decision.paintings == none]
    say: "Same as we lived on Monday. Weren't counting on them then. I'll do more gates round town. Ines wants weddings, or pine frames, and I don't like either, but you can stop having weddings."
    why: "Sell them and it's gone in five years, and we're here again with no pictures."
  stop_trailer_5:
    asked: ["Will you drop Celeste's nickname?", "That name hurts her, you know", "Promise not to say \"Trailer\" again", "Time to retire that joke", "will you stop calling her the trailer"]
    when: [chapter == 5, (flag.got_at_celeste or played.word_with_celeste or played.trailer_overheard)]
    hidden: true
    say: "Yeah. It's dead anyway, now she's heard it. Only funny when it was ours. Have to use her name. Takes ages."
    why: "Never thought she'd mind. Never think she's got anywhere to be hit."
  gate_measurer_5:
    asked: ["Who was the fellow with the clipboard working for?", "Why would a stranger take the width of our gate?", "Did you see that surveyor?", "Was the man with the tape Laszlo's?", "who sent the man measuring the gate"]
    when: [chapter == 5, played.valuer]
    hidden: true
    say: "Never said. Laszlo, I'd bet. You only measure a gate if you want to know whether a lorry goes through. It doesn't. Could've told him."
    more: "Held his tape wrong, and all."
  chequebook_over_garden_5:
    asked: ["I'm trying to find a deal that spares Marcus", "Will you back me if I can keep them off the market?", "Better Ines's pride than the dahlias", "Are you with me on saving the pictures?", "id rather you got the chequebook than marcus lost his garden", "can i count on you if i get ines to keep them"]
    when: [chapter == 5, decision.paintings == none]
    hidden: true
    say: "If they're kept, I'm in, that's all I'm after. And yeah, anything before his garden. He'd say yes and go and stand behind the shed. Chequebook'd hurt Ines, mind. Nothing's free at that table."
    why: "Ask us proper, before eight, and I'll tell you where I am."
  roof_next_year_5:
    asked: ["When will the roof finally get done?", "Is it another winter of buckets?", "Your list says \"next year\"", "Has the slating been put off again?", "is the roof really going to wait till next year"]
    when: [chapter == 5]
    hidden: true
    say: "Next year, looks like. Can't strip it in January, and there's no money for June. I'll patch, and empty. It's been next year since I was about six."
    more: "Battens are cut, though. They're ready when it is."
    versions:
      - when: [decision.paintings == auction]
        say: "There'll be money for it now. Can't strip it in January, though, so it's buckets till the weather turns. Thought I'd be more pleased."
  wall_of_drawers_5:
    asked: ["Were you tempted by the workshop that Celeste dangled?", "Do you still dream of all those little drawers?", "Would you like a proper place for your screws?", "She knew just what to offer you", "do you want the wall of drawers anyway"]
    when: [chapter == 5, variant.celeste == sponsor, played.celeste_halloran_hall]
    hidden: true
    say: "Course I was. Little brass label on each. That's what narked us, she'd noticed. Not for the hall, though. I'll make one. Got nine drawers already, out of skips."
    more: "None of them the same size."
  like_the_heron_5:
    asked: ["Does the heron colour how you feel about a sale?", "Is this the same as losing her drawing?", "You know what a gap on the wall is like", "Are you thinking of the bird, over these?", "does selling these feel different from the heron"]
    when: [chapter == 5, (secret.dex == confessed or secret.dex == exposed or came_clean.dex)]
    hidden: true
    say: "It's why. Know what it's like walking past a nail. That was one, and I go the long way round. Forty-one, I'd have to use the window."
    why: "Everyone thinks it's the money you remember."
    versions:
      - when: [variant.dex == sold]
        say: "Same thing with more people. I sold one, and it did the job, and I can't stand under the job. That's why I'm against. I'm the only one who's tried it."
  never_suspected_5:
    asked: ["I knew all along that it wasn't you", "You were never on my list", "I don't believe that you're the thief", "For what it's worth, I trust you about the picture", "i never thought you took number twelve"]
    when: [chapter == 5, flag.twelve_missing, chose.naming_twelve.name != dex]
    hidden: true
    say: "(He nods for a bit.) Ta. You're the only one who's said. Wouldn't mind it louder, some time, with them there."
    why: "Even I checked my bag."
    versions:
      - when: [flag.twelve_found]
        say: "(He nods for a bit.) Ta. Rest of them know it too, now. Nicer off somebody who didn't need it proving."
        why: "Even I checked my bag."
  cross_with_smith_5:
    asked: ["Do you resent Bezalel's keeping quiet?", "He let you wonder about that wall for years", "Should the smith have told you?", "Do you feel fooled by him?", "are you mad at bezalel for keeping it secret"]
    when: [chapter == 5, (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "No. She asked him to shut up and he shut up. That's what he's for. Watched us knocking on it all autumn and never blinked. Wish I had somebody'd do that for me."
    more: "Only sorry I hit it. Lovely wall."
