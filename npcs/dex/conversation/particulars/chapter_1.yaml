# Small things that Dex can be asked about what happens in and before chapter 1.

conversation:
  banned_branch:
    asked: ["Why aren't you allowed in that branch?", "What happened with your old boss?", "How did you get barred from a shop?", "What did you do to the manager?", "what did you do to get banned from that branch"]
    when: [chapter >= 1]
    say: "Tyre place. Manager kept on about his door sticking, never let us touch it. So I did it one night after closing. Turns out that's breaking in. Wasn't sacked, I'd gone by then. Door's still lovely, I've looked through the window."

  dodging_marcus:
    asked: ["Why don't you want to run into Marcus?", "What's wrong with being asked how you are?", "Why won't you go into the garden?", "Have you fallen out with the gardener?", "Couldn't you fetch the tarp yourself?", "why are you avoiding marcus", "why don't you want marcus asking how you are", "what have you got against marcus asking how you are"]
    when: [chapter == 1]
    say: "Nothing against him. Everyone else asks how you are and keeps walking. Marcus asks, and then he waits. I'd end up telling him, in the leeks, and I've got a roof open."
    more: "I'll go when I've got an answer. Thursday, maybe."

  she_noticed:
    asked: ["How did you feel when you saw ROOF on the doorpost?", "Your gran knew what you did for this place", "Did you believe your work went unseen?", "She wrote your word herself, in green", "She was paying attention all along", "she did notice you, you know", "did you think odile never noticed you fixing things", "how did it feel seeing ROOF in her writing", "she noticed a lot more about you than you think", "did you think she hadnt noticed you"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "(He rubs at a plaster.) Thought she just reckoned it stopped dripping by itself. Never said a word, all them times. Then she goes and writes it on a door frame, where I can't say anything back."
    more: "Been back for another look. Checking the hinge."

  timer_for:
    asked: ["Why do you want an egg timer?", "How would a time limit help?", "Is the timer meant for Celeste?", "How long should anyone be allowed to talk?", "Would three minutes each win your vote?", "whats the egg timer for"]
    when: [chapter == 1]
    say: "Speeches. Three minutes each, then the sand's gone and so are you. It's for everyone, but it's for Celeste. Get that agreed at the table and I could stand Mondays, or even her in the chair."
    why: "I can do anything if I can see the end of it."

  key_on_him:
    asked: ["Where do you keep your vault key?", "Have you lost your key yet?", "Show me the key they gave you", "Is it in your toolbag?", "got your key on you?", "where's your key right now"]
    when: [chapter == 1]
    say: "Pocket, with the screws. It's good for opening paint. Heavy, though, pulls your trousers down one side. Keep forgetting what it is and then remembering."

  tried_the_lock:
    asked: ["Was it you clicking away at the vault?", "Have you put your key in the lock?", "Who was at the strongroom door alone?", "Did you hear somebody trying the locks?", "have you tried opening the vault on your own"]
    when: [chapter == 1]
    say: "Not saying who's had a go and who hasn't. One key just lifts its bit of the bar and drops it. Nice action. So I'm told."

  shoebox_excuse:
    asked: ["Why haven't you fetched Ines's receipts?", "She has the dates of every time she asked", "It would only take you two minutes to get that box", "Are you ignoring Ines on purpose?", "What's stopping you going to the storeroom for her?", "why wouldnt you fetch ines the shoebox", "just give ines the shoebox", "why wont you get ines her shoebox", "why wont you just get ines her shoebox", "ines has asked you four times for that shoebox"]
    when: [chapter == 1]
    say: "Was going to, first time. Then she asked again, and it turned into being told. And if I bring it she'll open it, and go, \"Can you just read me that one.\" Easier if it's you."
    more: "Four, was it? Thought it was three."

  the_ramp:
    asked: ["What was the ramp for?", "Why did you need to cut up her plinth for a ramp?", "Where did the ramp go?", "Was there no other wood?", "Does anyone use that ramp?", "what happened with the plinth and the ramp", "what did you need the plinth for", "whats the ramp for"]
    when: [chapter == 1]
    say: "Step up into the hall. Wheelchairs, prams, Marcus's barrow, all had to be lifted. Plinth was stood right there with nothing on it. Took twenty minutes. Gets used every day, which is more than it did."
    more: "Should've asked. She'd have said no, though."

  why_hand_it_in:
    asked: ["What made you think of giving up your share?", "Are you keeping your quarter now?", "Do you still want out?", "So you were the one at Pell's window", "why did you want to give up your key", "you tried to hand your key in didnt you", "were you the one who asked pell through the window"]
    when: [chapter == 1]
    hidden: true
    say: "Who's been saying what? You want to know if I asked Pell about the key, ask us that. Quietly."
    versions:
      - when: [knows.all_four_asked or told.dex.key_back]
        say: "Yeah, me at the window. Was on the ladder anyway. Four hundred pages, and me holding them all up having it read out. Thought they'd get on quicker. Hanging on to it for now."

  blame_deal:
    asked: ["What do I get for taking the blame over the plinth?", "Is there a second plinth?", "Shall I tell Celeste it was me?", "Would covering for you change your vote?", "What did the other plinth become?", "if i take the blame for the plinth do i get your vote"]
    when: [chapter == 1]
    say: "(He checks the door.) Second one's a shelf. She's not found out. Say at the table you'll have it as yours, and I'll go along with Mondays or her. She'll be off with you for a bit, mind."
    why: "Otherwise it's item one, every week, till I die."
    versions:
      - when: [term.plinth_blame != none]
        say: "You've said you'll have it as yours, and I've not forgotten. It's a shelf now. Good one."

  wont_take_blame:
    asked: ["I won't lie to Celeste for you", "Own up to the sawing yourself", "Don't ask me to cover for you", "You can carry your own can", "No deal on the plinth", "i'm not taking the blame for the plinth", "i'm not taking the blame for a plinth on my first day", "I'm not going to take the blame for you, sorry"]
    when: [chapter == 1, term.plinth_blame == none]
    say: "Fair enough. Bit of a thing to ask, when I hear it back. Egg timer'd do instead, and nobody has to fib. Just don't go pointing at any shelves."

  just_wave:
    asked: ["Do you want the four of you never to talk?", "Wouldn't separate patches be lonely?", "Is keeping apart really the answer?", "Why do you want it all divided up?", "do you really want everyone to just wave from a distance"]
    when: [chapter == 1]
    say: "Not never. Just we're all right till we're in a room. I like them best from the roof, going about. Wave, bit of dinner, nobody's said anything they've got to take back. That's not nothing."

  leaks_on_whose_patch:
    asked: ["Who pays for repairs if everyone has a patch?", "What if your roof drips on Celeste's hall?", "How would the money work, with four patches?", "Ines says patches means four cheque books", "if everyone gets a patch who pays for the leaks"]
    when: [chapter == 1]
    say: "Same pot, I suppose. Hadn't got that far. Anything with a hole in is mine, wherever it is, and I get what I can off skips. Ines'll want the one cheque book. Might have to wear that."

  asking_for_nails:
    asked: ["Could you live with Ines holding the cheque book?", "Would you fill in a form for nails?", "What if all spending went through her?", "Would you give up your card for the ironmonger's?"]
    when: [chapter == 1]
    say: "Come down a ladder, find Ines, say what nail, say why, go back up. If it gets us a patch each I'll do it. Won't be thanking whoever thought of it."

  what_gran_wanted:
    asked: ["What did your gran want from the four of you?", "What would Odile have chosen tonight?", "Why do her wishes count so much with you?", "Did she ever say how it should be run?", "what did odile actually want"]
    when: [chapter == 1]
    say: "Never said. Us four here, I reckon, and the place not falling down. She put a room by each of us on that doorpost, which looks like a patch each to me. Show us she wanted different and I'd listen."

  no_ties:
    asked: ["What if it's two against two?", "Does anyone get a casting vote?", "Can the vote be drawn?", "Would three to one be enough?", "what happens if the vote is a tie tonight", "what happens if its a tie tonight"]
    when: [chapter == 1]
    say: "No such thing as a tie. It's four or it's nothing, so two-all's the same as three-one. Everyone goes to bed in a mood and nothing's settled. You don't get a vote to break it, sorry."

  up_since_six:
    asked: ["Do take care on that roof", "You've been working since dawn, have a rest", "Don't fall, will you?", "Should you be up there when you're this tired?", "Come down and take a break", "careful up there, you've been at it since six", "please be careful up there"]
    when: [chapter == 1]
    say: "I'm clipped on. Well, I'm holding on. Been up since six because it's the one place nobody's being nice. I'll come down when I start dropping things."
    more: "Cheers, though. She used to just shout \"Idiot.\""

  todays_roof_job:
    asked: ["What have you been doing up there all day?", "What's the job on the roof today?", "What did you get done this morning?", "Why is your head in the ceiling?", "what were you doing on the roof"]
    when: [chapter == 1]
    say: "Putting back what's slipped. Copper strip, hook it under, bend it up. Did fourteen this morning and found twenty more. Then inside, to see where it's coming out, which is never under where it goes in."

  tarp_job:
    asked: ["What do you want the tarpaulin for?", "Will a tarp keep the rain out?", "Was the sheet from the garden any good?", "How long will that cover last?"]
    when: [chapter == 1]
    say: "North side of the east wing, battened down over the worst. Gets us a month, if it doesn't blow. It's not a repair, it's a hat."
    more: "Woodlice come free."

  celeste_bossing:
    asked: ["Why do you and Celeste keep clashing?", "Has she always given you orders?", "What were you two rowing about today?", "Can't you make peace with Celeste?", "has celeste always bossed you about", "whats your problem with celeste"]
    when: [chapter == 1]
    say: "Since I could hold a hammer. Didn't mind when it was dens. Now she says \"we\" and means me, and after, it's \"the handyman\". I sawed up a plinth, so it's about level. Neither of us wants it level."

  seems_angry:
    asked: ["Why are you so cross today?", "You're taking this out on the nails", "You look ready to hit something", "Is it grief making you snap?", "you seem angrier than the others"]
    when: [chapter == 1]
    say: "Not angry. (He hits something.) Bit. They've all got somewhere to put it, speeches and cards and that. I've just got a roof I told her about for years, and now I can't even tell her."

  in_the_tower:
    asked: ["What took you up to the tower room?", "Were you looking for something by the daybed?", "Did I see you at the top of the sixty steps?", "Why go up there today?", "what were you doing up the tower"]
    when: [chapter == 1]
    say: "If I'm up there it's for the window. Only place you can see the whole east wing roof at once. Don't touch her stuff. Don't look at it, much."

  slates_fell:
    asked: ["What happened when the roof came down?", "Were you hurt when the slates slid?", "What was that crash?", "What was the word you shouted?", "Can you fix the piece that fell?"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "Yard of the old side let go, all together, like it'd been planning it. Missed me, missed the birds. Had my hand on it ten minutes before and thought, that'll do till spring. Sorry about the word."
    more: "Saved about half. Rest's path."

  said_them_thursday:
    asked: ["Why didn't you want Celeste to speak at lunch?", "You were short with her over the toast", "Were you just hungry?", "Couldn't you have let her say a few words?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Starving, for one. And I'd only just got it all to stay down, from Thursday. She starts on about Gran, and I've got a mouthful, and nowhere to go. Came out ruder than it was."

  thanks_for_eating:
    asked: ["Were you glad I started eating?", "Did I do right to pick up my fork?", "Why did you pass me the salt like that?", "Was I too hard on Celeste at the table?"]
    when: [chapter == 1, chose.first_meal.grace == eat]
    hidden: true
    say: "Best thing I've seen all week. Just picked up a fork. Didn't know you could. She had a card up her sleeve, though, did you see? Felt a bit bad, about the third potato."

  cold_gravy:
    asked: ["Sorry your lunch went cold", "Did you mind me letting her talk?", "Eleven minutes was a long time to wait", "What did you think of Celeste's speech?"]
    when: [chapter == 1, chose.first_meal.grace == speech]
    hidden: true
    say: "Could've laid that gravy on a floor. First bit was all right, about the lamb. That was true. If she'd sat down then I'd have had to go outside."

  seventh_plate_dex:
    asked: ["Did Odile's empty place bother you?", "Should the spare plate have stayed?", "Who was right about the seventh setting, Felix or Ines?", "What about her old fork?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Both right, that's the trouble. He needed it there and she needed it gone. I kept looking at the fork. Could straighten that in a second. Never going to."

  felix_door_dex:
    asked: ["Why did Felix get DOOR?", "Felix thinks his word is an insult", "Is a door worth less than a roof?", "Will you tell Felix he matters?"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "He's not sore about that, is he? Door's the only bit of a building that's got to move and still fit. Hardest thing there is to hang. Tell him that. Don't say it was me."

  meeting_about_meetings:
    asked: ["Will you turn up to the meeting tonight?", "Is it really a meeting about meetings?", "Promise you won't walk out this evening", "Why are you the one digging in?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I'll be there. Near the door. Not digging in for fun, it's just whatever gets said tonight I've got to live in for forty years. Ask us what it'd take. It's not much."

  who_gets_lawyer:
    asked: ["Who should handle Mr Pell, Ines or Felix?", "Would you deal with the solicitor yourself?", "Do you care who reads the legal letters?", "Who ought to take on the paperwork?"]
    when: [chapter == 1, decision.lawyers == none]
    say: "Long as it isn't me. Ines has got the tabs, Felix likes sitting in rooms. Either. Only if it's her she'll read it out to us after."

  her_name_on_paper:
    asked: ["Do you mind Celeste's name on the notepaper?", "She wants the letterhead to herself", "Would you like your name on the stationery?", "Is top billing fair?"]
    when: [chapter == 1]
    say: "Have it. Never written a letter. It's Felix you want to ask, and then ask again after he's said it's lovely."

  who_wants_it_sold:
    asked: ["Which relative asked for a copy of the will?", "Who would go to a judge about you?", "Does clause nineteen worry you?", "Is Laszlo after the building?"]
    when: [chapter == 1, knows.default_clause]
    say: "Laszlo, at a guess. Rest of them couldn't find the place. Only had that bit read to us the once, but it's get on or get sold, isn't it? Doesn't make us want a meeting."

  man_at_gate:
    asked: ["Did you see the man with the clipboard?", "Why would someone measure the gate?", "Who sent that surveyor?", "Celeste saw a stranger off"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "You measure a gate to see if a digger'll go through. That's all that's for. Don't know whose he was. Fair play to Celeste, you could hear her over the hammer."

  paper_missed_felix:
    asked: ["Did you hear that the obituary left Felix out?", "The newspaper only names three of you", "Is Felix all right about the notice?", "Have you read what they printed about her?"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Not read it. Heard. Should've been me they missed, I'd not have noticed. He's the only one of us who knows anybody at the paper."

  chair_shifted:
    asked: ["Do you mind that I moved Odile's chair?", "Her seat is at the head of the table now", "Sorry for shifting the chair for Celeste", "Should it go back against the wall?"]
    when: [chapter == 1, flag.chair_moved]
    hidden: true
    say: "Saw the marks on the floor. It was all right where it was, nobody had to think about it. Now it's pointing at us. And you don't walk a chair on its back legs."

  lunch_rule_dex:
    asked: ["What do you make of the new rule in her book?", "Will you come down when Felix bangs the saucepan?", "Nobody is to be alone at one o'clock now", "Do you mind being called in with the others?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "If it's in the book. Don't mind it, it's not a meeting if there's food. I'll have mine out the pan, though. Saves a plate, and you can leave."

  milk_dex:
    asked: ["Odile's letter says you go off like milk", "She told me not to leave you on your own", "Are the other three the problem?", "I'm under orders to be useful to you"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Sounds like her. I'm all right on my own, I just get ideas about buses. And yeah, it's the other three. She say that? Huh. What, about all of us?"

  all_four_went:
    asked: ["Did it surprise you that the others went to Pell too?", "Does it help, knowing everyone had doubts?", "So each of you felt like the weak one", "Even Celeste lost her nerve"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "Bit, yeah. Thought they all knew what they were doing. Turns out it's four props, each thinking it's the rotten one. Funny thing is that'll stand for years."

  tour_dex:
    asked: ["Did you go on Mr Pell's tour?", "Whose wet footprints are those?", "What did the lawyer make of the buckets?", "Did Pell look at the leaks?"]
    when: [chapter == 1]
    say: "Tour's just him saying what the rooms are. I know what they are. East wing's the only bit worth showing him, and nobody ever looks up. Stand people under a hole and they'll all look at the bucket."

  fifty_two:
    asked: ["Is fifty-two meetings really so many?", "Ines says it would only be fifty", "It's just an hour a week", "Could you manage Mondays if you could stand up?"]
    when: [chapter == 1]
    say: "Fifty, fifty-two. It's a week and a bit of work, sat down. That's the north gutter. If I can stand, and there's something to stop Celeste, maybe."

  wants_a_month:
    asked: ["Does the ironmonger still give you credit?", "Where do you get nails if the bill's unpaid?", "Are you buying materials out of your own pocket?", "Why won't the hardware shop deliver?"]
    when: [chapter == 1]
    say: "He'll serve us, he just sighs. Won't deliver till he's paid. So I straighten old nails, mostly. Got a jam jar of them. It's quite restful."

  bank_dex:
    asked: ["Did you know the bank rang?", "Ines had a bad phone call", "Is Ines coping with the money side?", "Somebody should check on Ines after that call"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "Heard it ringing. Went further up the ladder, if I'm honest. It's always her gets it. Take her a coffee or something, she won't want me."

  wreath_dex:
    asked: ["Why is Ines cross with Felix?", "What happened over the wreath?", "Did you put in for the funeral flowers?", "Whose name was on the wreath?"]
    when: [chapter == 1]
    say: "Her money, his name. He'll not have meant it, he never does. I didn't put in at all, so I'm keeping well out. Did the wire on it, when it came apart."

  shouting_dex:
    asked: ["Who was that shouting?", "Did you hear the row?", "Has there been an argument?", "Was that you losing your temper?"]
    when: [chapter == 1]
    say: "Might've been me, might've been at me. It all comes up through the rafters the same. Nobody's thrown anything. Give it ten minutes and Felix'll go round with a plate."

  fire_out_dex:
    asked: ["Did you see the forge has gone out?", "Bezalel is just sitting there", "There's no smoke from his chimney", "Could you relight the fire for me?"]
    when: [chapter == 1, timer.fire == 0]
    hidden: true
    say: "Saw the smoke go. Horrible, him sat still, like a stopped clock. Wants to be you that lights it, she always had you do it. Shavings, sticks, then coal. Don't rush the coal."
