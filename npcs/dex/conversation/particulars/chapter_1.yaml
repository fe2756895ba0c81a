# Small things that Dex can be asked about what happens in and before chapter 1.

conversation:
  banned_branch:
    asked: ["Why aren't you allowed in that branch?", "What happened with your old boss?", "How did you get barred from a shop?", "What did you do to the manager?", "what did you do to get banned from that branch", "what happened with that boss you had", "which branch arent you allowed in and why", "what got you banned from that branch", "why did you get banned from that branch"]
    when: [chapter >= 1]
    say: "Tyre place. Manager kept on about his door sticking, never let us touch it. So I did it one night after closing. Turns out that's breaking in. Wasn't sacked, I'd gone by then. Door's still lovely, I've looked through the window."
    why: "Couldn't stand hearing it. Every customer, scrape. Four months of that."

  dodging_marcus:
    asked: ["Why don't you want to run into Marcus?", "What's wrong with being asked how you are?", "Why won't you go into the garden?", "Have you fallen out with the gardener?", "Couldn't you fetch the tarp yourself?", "why are you avoiding marcus", "why don't you want marcus asking how you are", "what have you got against marcus asking how you are", "whats so scary about marcus asking how you are"]
    when: [chapter == 1]
    say: "Nothing against him. Everyone else asks how you are and keeps walking. Marcus asks, and then he waits. I'd end up telling him, in the leeks, and I've got a roof open."
    more: "I'll go when I've got an answer. Thursday, maybe."

  she_noticed:
    asked: ["How did you feel when you saw ROOF on the doorpost?", "Your gran knew what you did for this place", "Did you believe your work went unseen?", "She wrote your word herself, in green", "She was paying attention all along", "she did notice you, you know", "did you think odile never noticed you fixing things", "how did it feel seeing ROOF in her writing", "she noticed a lot more about you than you think", "did you think she hadnt noticed you", "you looked pleased that she wrote roof", "happy with the word she gave you", "did you really think she never noticed you fixing the roof", "what did you mean by she noticed", "you seemed surprised that she noticed", "did you think odile never noticed you", "you looked pretty pleased she wrote ROOF", "did you think your gran never noticed you", "she did notice you know", "she did notice you know, all that work up there", "you seemed touched that she noticed", "she definitely noticed what you do up there", "she wrote roof next to your name, how did that feel"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "(He rubs at a plaster.) Thought she just reckoned it stopped dripping by itself. Never said a word, all them times. Then she goes and writes it on a door frame, where I can't say anything back."
    more: "Going to have to keep going past it now. Checking the hinge."
    versions:
      - when: [chose.first_meal.grace != doorpost]
        say: "(He rubs at a plaster.) Not been over to read it. Thought she just reckoned it stopped dripping by itself. Never said a word, all them times. Be like her, to put it on a door frame, where I can't say anything back."
        more: "Might have a look. That hinge wants checking anyway."

  timer_for:
    asked: ["Why do you want an egg timer?", "How would a time limit help?", "Is the timer meant for Celeste?", "How long should anyone be allowed to talk?", "Would three minutes each win your vote?", "whats the egg timer for", "would an egg timer really stop her"]
    when: [chapter == 1]
    say: "Speeches. Three minutes each, then the sand's gone and so are you. It's for everyone, but it's for Celeste. Get that agreed at the table and I could stand Mondays, or even her in the chair."
    why: "I can do anything if I can see the end of it."
    versions:
      - when: [decision.ground_rules != none]
        say: "Speeches. Three minutes each, then the sand's gone and so are you. Meant it for everyone, but I meant it for Celeste."
        why: "I can do anything if I can see the end of it."

  key_on_him:
    asked: ["Where do you keep your vault key?", "Have you lost your key yet?", "Show me the key they gave you", "Is it in your toolbag?", "got your key on you?", "where's your key right now", "where do you keep your key"]
    when: [chapter == 1]
    say: "Pocket, with the screws. It's good for opening paint. Heavy, though, pulls your trousers down one side. Keep forgetting what it is and then remembering."
    why: "Put it somewhere safe and I'd never see it again. I always know where the screws are."

  tried_the_lock:
    asked: ["Was it you clicking away at the vault?", "Have you put your key in the lock?", "Who was at the strongroom door alone?", "Did you hear somebody trying the locks?", "have you tried opening the vault on your own", "have you tried your key yet", "was that you trying the vault"]
    when: [chapter == 1]
    say: "Not saying who's had a go and who hasn't. One key just lifts its bit of the bar and drops it. Nice action. So I'm told."

  shoebox_excuse:
    asked: ["Why haven't you fetched Ines's receipts?", "She has the dates of every time she asked", "It would only take you two minutes to get that box", "Are you ignoring Ines on purpose?", "What's stopping you going to the storeroom for her?", "why wouldnt you fetch ines the shoebox", "just give ines the shoebox", "why wont you get ines her shoebox", "why wont you just get ines her shoebox", "ines has asked you four times for that shoebox", "ines wants some box off you?", "ines says shes asked you four times for a shoebox", "why havent you given ines her shoebox", "ines says shes asked you four times about a shoebox", "ines has asked four times for that shoebox you know", "why wont you fetch ines her shoebox", "ines says she's asked four times for that shoebox, whats the holdup", "ines says she asked four times for that shoebox, what happened", "why didnt you get ines her shoebox"]
    when: [chapter == 1]
    say: "Was going to, first time. Then she asks again, and that's being told. And if I bring it she'll have the lid off and go, \"Can you just read me that one.\" Easier if it's you."
    more: "Four, was it? Thought it was three."

  the_ramp:
    asked: ["What was the ramp for?", "Why did you need to cut up her plinth for a ramp?", "Where did the ramp go?", "Was there no other wood?", "Does anyone use that ramp?", "what happened with the plinth and the ramp", "what did you need the plinth for", "whats the ramp for", "what was the ramp even for", "why did you saw up the plinth"]
    when: [chapter == 1]
    say: "Step up into the hall. Wheelchairs, prams, Marcus's barrow, all had to be lifted. Plinth was stood right there with nothing on it. Took twenty minutes. Gets used every day, which is more than it did."
    more: "Should've asked. She'd have said no, though."

  blame_deal:
    asked: ["What do I get for taking the blame over the plinth?", "Is there a second plinth?", "Shall I tell Celeste it was me?", "Would covering for you change your vote?", "What did the other plinth become?", "if i take the blame for the plinth do i get your vote"]
    when: [chapter == 1]
    say: "(He checks the door.) Second one's a shelf. She's not found out. Say at the table you'll have it as yours, and I'll go along with Mondays or her. She'll be off with you for a bit, mind."
    why: "Otherwise it's item one, every week, till I die."
    versions:
      - when: [decision.ground_rules != none, term.plinth_blame == none]
        hidden: true
        say: "Nothing, now. Vote's been and gone. It's my shelf, I'll stand in front of it."
      - when: [term.plinth_blame != none]
        say: "You've said you'll have it as yours, and I've not forgotten. It's a shelf now. Good one."

  wont_take_blame:
    asked: ["I won't lie to Celeste for you", "Own up to the sawing yourself", "Don't ask me to cover for you", "You can carry your own can", "No deal on the plinth", "i'm not taking the blame for the plinth", "i'm not taking the blame for a plinth on my first day", "I'm not going to take the blame for you, sorry", "im not taking the blame for that plinth"]
    when: [chapter == 1, term.plinth_blame == none]
    say: "Fair enough. Bit of a thing to ask, when I hear it back. Egg timer'd do instead, and nobody has to fib. Just don't go pointing at any shelves."
    versions:
      - when: [decision.ground_rules != none]
        say: "Fair enough. Bit of a thing to ask, when I hear it back. Just don't go pointing at any shelves."

  just_wave:
    asked: ["Do you want the four of you never to talk?", "Wouldn't separate patches be lonely?", "Is keeping apart really the answer?", "Why do you want it all divided up?", "do you really want everyone to just wave from a distance", "a patch each is just a fancy way of never talking to them"]
    when: [chapter == 1]
    say: "Not never. Just we're all right till we're in a room. I like them best from the roof, going about. Wave, bit of dinner, nobody's said anything they've got to take back. That's not nothing."
    why: "Can't say the wrong thing with an arm."

  leaks_on_whose_patch:
    asked: ["Who pays for repairs if everyone has a patch?", "What if your roof drips on Celeste's hall?", "How would the money work, with four patches?", "Ines says patches means four cheque books", "if everyone gets a patch who pays for the leaks", "who pays for the slates if you all have your own patch"]
    when: [chapter == 1]
    say: "Same pot, I suppose. Hadn't got that far. Anything with a hole in is mine, wherever it is, and I get what I can off skips. Ines'll want the one cheque book. Might have to wear that."

  asking_for_nails:
    asked: ["Could you live with Ines holding the cheque book?", "Would you fill in a form for nails?", "What if all spending went through her?", "Would you give up your card for the ironmonger's?"]
    when: [chapter == 1]
    say: "Come down a ladder, find Ines, say what nail, say why, go back up. If it gets us a patch each I'll do it. Won't be thanking whoever thought of it."

  what_gran_wanted:
    asked: ["What did your gran want from the four of you?", "What would Odile have chosen tonight?", "Why do her wishes count so much with you?", "Did she ever say how it should be run?", "what did odile actually want"]
    when: [chapter == 1]
    say: "Never said. Us four here, I reckon, and the place not falling down. Always sent us off to different corners, which looks like a patch each to me. Show us she wanted different and I'd listen."
    more: "She could've sold up and left us a cheque each. Knew where the bank was."
    versions:
      - when: [chose.first_meal.grace == doorpost]
        say: "Never said. Us four here, I reckon, and the place not falling down. She put a room by each of us on that doorpost, which looks like a patch each to me. Show us she wanted different and I'd listen."
        more: "She could've sold up and left us a cheque each. Knew where the bank was."

  no_ties:
    asked: ["What if it's two against two?", "Does anyone get a casting vote?", "Can the vote be drawn?", "Would three to one be enough?", "what happens if the vote is a tie tonight", "what happens if its a tie tonight"]
    when: [chapter == 1]
    say: "No such thing as a tie. It's four or it's nothing, so two-all's the same as three-one. Everyone goes to bed in a mood and nothing's settled. You don't get a vote to break it, sorry."

  up_since_six:
    asked: ["Do take care on that roof", "You've been working since dawn, have a rest", "Don't fall, will you?", "Should you be up there when you're this tired?", "Come down and take a break", "careful up there, you've been at it since six", "please be careful up there", "careful on that ladder", "Please be careful up there, I've only just got you all.", "dont fall off", "you've been up since six, you should sit down"]
    when: [chapter == 1]
    say: "I'm clipped on. Well, I'm holding on. Been up since six because it's the one place nobody's being nice. I'll come down when I start dropping things."
    more: "Cheers, though. She used to just shout \"Idiot.\""

  todays_roof_job:
    asked: ["What have you been doing up there all day?", "What's the job on the roof today?", "What did you get done this morning?", "Why is your head in the ceiling?", "what were you doing on the roof", "what are you doing up there", "what were you doing on the roof since six"]
    when: [chapter == 1]
    say: "Putting back what's slipped. Copper strip, hook it under, bend it up. Did fourteen this morning and found twenty more. Then inside, to see where it's coming out, which is never under where it goes in."

  tarp_job:
    asked: ["What do you want the tarpaulin for?", "Will a tarp keep the rain out?", "Was the sheet from the garden any good?", "How long will that cover last?", "what do you need the tarp for", "do you want the tarpaulin from the garden", "Will the tarpaulin keep the rain out?", "How long does a tarp last up there?", "Is the sheet doing its job?", "What if the wind gets under it?", "is the tarp holding"]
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
    more: "Wanted to win that one. Had years of it left in us."

  in_the_tower:
    asked: ["What took you up to the tower room?", "Were you looking for something by the daybed?", "Did I see you at the top of the sixty steps?", "Why go up there today?", "what were you doing up the tower", "what were you doing up in the tower"]
    when: [chapter == 1]
    say: "If I'm up there it's for the window. Only place you can see the whole east wing roof at once. Don't touch her stuff. Don't look at it, much."
    more: "There's a dent in the daybed, her shape. I go round it."

  slates_fell:
    asked: ["What happened when the roof came down?", "Were you hurt when the slates slid?", "What was that crash?", "What was the word you shouted?", "Can you fix the piece that fell?", "you weren't hurt when the roof came down were you"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "Yard of the old side let go, all together, like it'd been planning it. Missed me, missed the birds. Had my hand on it ten minutes before and thought, that'll do till spring. Sorry about the word."
    more: "Saved about half. Rest's path."

  said_them_thursday:
    asked: ["Why didn't you want Celeste to speak at lunch?", "You were short with her over the toast", "Were you just hungry?", "Couldn't you have let her say a few words?", "you were a bit rude at lunch", "you were a bit hard on celeste at lunch"]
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
    asked: ["Why did Felix get DOOR?", "Felix thinks his word is an insult", "Is a door worth less than a roof?", "Will you tell Felix he matters?", "felix was pretty hurt about the door thing"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "He's not sore about that, is he? Door's the only bit of a building that's got to move and still fit. Hardest thing there is to hang. Tell him that. Don't say it was me."

  meeting_about_meetings:
    asked: ["Will you turn up to the meeting tonight?", "Is it really a meeting about meetings?", "Promise you won't walk out this evening", "Why are you the one digging in?", "will you even turn up tonight", "are you even coming to the meeting tonight", "will you actualy turn up tonight", "are you coming to the meeting, id like you there"]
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
    why: "Racks the joints, that. And Gran would've heard it from the garden."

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
    more: "She kept milk a long time, mind. Never threw any out."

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
    why: "It's got a different ring when it's them. I know it hasn't."

  wreath_dex:
    asked: ["Why is Ines cross with Felix?", "What happened over the wreath?", "Did you put in for the funeral flowers?", "Whose name was on the wreath?"]
    when: [chapter == 1]
    say: "Her money, his name. Won't have meant it, never does. Didn't chip in at all, me, so I'm keeping my head down. Did the wire on it, when it came apart."

  shouting_dex:
    asked: ["Who was that shouting?", "Did you hear the row?", "Has there been an argument?", "Was that you losing your temper?"]
    when: [chapter == 1]
    say: "Might've been me, might've been at me. It all comes up through the rafters the same. Nobody's thrown anything. Give it ten minutes and Felix'll go round with a plate."

  fire_out_dex:
    asked: ["Did you see the forge has gone out?", "Bezalel is just sitting there", "There's no smoke from his chimney", "Could you relight the fire for me?"]
    when: [chapter == 1, timer.fire == 0]
    hidden: true
    say: "Saw the smoke go. Horrible, him sat still, like a stopped clock. Wants to be you that lights it, she always had you do it. Shavings, sticks, then coal. Don't rush the coal."
    why: "Smother it and you're back to the start, with him watching."

  clear_her_stuff_1:
    asked: ["Why the hurry to get rid of Odile's things?", "Felix wants her belongings left alone", "Can't her glasses stay where they are?", "What was that row with Felix about?", "Isn't it too soon for a van?", "why do you want her stuff cleared out so fast"]
    when: [chapter == 1]
    say: "Keep coming round corners and there's her hat. Every time, I think she's just put it down. Sooner do it in one morning than forty times a day. Felix wants it left, and he's not wrong. He just doesn't sleep in with it."
    why: "It only gets heavier. Anything does, if you leave it in the wet."
  straw_hat_1:
    asked: ["Whose is the straw hat?", "Why is Odile's hat in the east wing?", "Shall I take that hat away?", "Did she wear that old sunhat?", "is that your grans hat"]
    when: [chapter == 1]
    say: "Gran's. Hung it up in the east wing to shout at somebody and never came back for it. Moved it twice, out of a drip. Don't wear it or anything. Just know where it is."
    more: "Got a burn in the brim, see. Used to forget which hand."
  buckets_1:
    asked: ["Why so many buckets?", "Who empties all these pails?", "I nearly fell over a bucket", "Does each one catch a different leak?", "thats a lot of buckets", "lot of buckets in here"]
    when: [chapter == 1]
    say: "Seven. One a leak, and they're where they are for a reason, so don't tidy. I do them morning and night, more if it's westerly. Number four fills quickest. You can tell them apart in the dark, by the note."
    more: "Had it down to five once, for a weekend."
  break_in_vault_1:
    asked: ["Couldn't you break into the vault?", "Is there a way round the four locks?", "Would a drill get through that door?", "Why not go in through the wall?", "could you get the vault open without the keys", "could you get into the vault without the keys", "can you break into the vault"]
    when: [chapter == 1]
    say: "Not through the door, that's Bezalel's. Through the side, two days and a big drill. Not going to, though. She wanted it done with four keys, and he'd never speak to us again. You'd not notice, but I would."
    why: "Be cheating. Only thing she ever set us all to do together."
  row_with_smith_1:
    asked: ["Why were you and Bezalel at odds?", "Does the smith want you to keep receipts?", "Did Bezalel tell you off?", "What's wrong with writing down what you spend?", "what were you and bezalel arguing about"]
    when: [chapter == 1]
    say: "If we have words it's paper. He's got every docket on a spike, thirty years, and reckons I should. Not doing a form for a box of screws. Worse off him than off Ines, because he's mostly right."
    more: "Not a row, really. He said about six words and I said about nine."
  thursday_1:
    asked: ["What was Celeste's speech on Thursday?", "What happened on Thursday?", "What was wrong with the eulogy?", "What did you mean, she'd said them already?", "what did celeste say on thursday", "what did celeste say on thursday that was so bad"]
    when: [chapter == 1]
    say: "Funeral. She did the eulogy. Gran was a lighthouse, sixty years, something about the light. Went on a good while. Wasn't bad, that's the thing. Got us right in the neck, in a suit, and I'm not having that twice."
    more: "Bezalel did it in one word, and you could get out after."
  want_a_gallery_1:
    asked: ["Did you ever want to inherit a gallery?", "Are you glad of your share?", "Would you sooner not own this place?", "Is being an owner your sort of thing?", "do you even want a quarter of a gallery", "do you actually want to own a gallery"]
    when: [chapter == 1]
    say: "Gallery, not bothered. Never know where to stand in one. Building, yeah. Want that more than I'd like. Only place I've been back to, and I know where all the pipes go. It's the being asked things I'd do without."
    more: "Was doing the roof for nothing anyway. Now it's a quarter my fault."
  youngest_1:
    asked: ["Do you mind being the baby of the family?", "Do the older three talk down to you?", "Is it hard coming last of four?", "Do they still treat you as a kid?", "do they treat you like the baby", "whats it like being the youngest", "is it rubbish being youngest", "do they ignore you because youre the youngest", "is it hard being the youngest", "do you hate being the youngest"]
    when: [chapter == 1]
    say: "Got the bottom bunk and the small half of everything. Got put through windows, to open doors. Didn't mind. But I'm twenty-five, I've rewired a chip shop, and they still explain things slowly and ask if I've been."
    more: "Good bit is nobody expects you to say anything. Bad bit's the same."
  plinth_tally_1:
    asked: ["How many of Celeste's plinths have you cut up?", "Was there a second plinth?", "Which one did you saw this time?", "Are any plinths left in one piece?", "how many plinths have you sawn up exactly", "what did you saw up", "how many plinths have you sawn up in total", "what did you make out of the plinth", "how many of celestes plinths have you sawn up", "how many plinths is that now", "did you really saw up celestes plinth"]
    when: [chapter == 1, term.plinth_blame == none]
    say: "(He checks the door.) Two. Good one's a ramp, and she knows about that. Marbled one's a shelf, and she doesn't. They're just stood about, lovely flat ply, with nothing on. It's like leaving a sandwich out."
    more: "Stopped now. Mainly because that's all of them."
  felix_patch_1:
    asked: ["What would Felix's patch be?", "Does Felix get anything under your plan?", "Isn't Felix left out if you divide the place?", "Which bit goes to Felix?", "if everyone gets a patch what does felix get"]
    when: [chapter == 1]
    say: "Door. Whoever comes in, they're his. Post, tea, telling them where the toilet is. Sounds like the short straw, but none of us three can do it. I had a go once and a woman left."
    more: "Be round all our patches anyway, wouldn't he? With a plate."
  celeste_listens_1:
    asked: ["Does Celeste take any notice of what you say?", "Can you get a word in with her?", "Has she ever taken your advice?", "Does she ask your opinion?", "does celeste ever listen to you"]
    when: [chapter == 1]
    say: "She goes quiet, but it's more reloading. Then a week on she says the same thing back, with a bigger word in, and it's her idea. So it does go in. Like watering concrete."
    more: "Did listen once. Mind you, I'd said \"Duck.\""
  before_here_1:
    asked: ["Where were you before you came back?", "How long have you been staying here?", "What did you leave to come to Lidden?", "Did you have a place of your own before?", "where were you living before all this?"]
    when: [chapter == 1]
    say: "About. Sofas, a room over a mate's garage. Came and went from the spring, when she got bad, and I've been here since the funeral. Nothing to give notice on. That's sort of how I like it set up."
    more: "Never had a ceiling I cared about before, and look at it."
  why_me_blame_1:
    asked: ["Why should the plinth be my fault?", "Why can't you own up yourself?", "Why pick me to carry the can?", "Just tell Celeste what you did", "why do i have to take the blame", "why should i take the blame for your plinth"]
    when: [chapter == 1, term.plinth_blame == none]
    say: "Because with you it's a bad week and with me it's item one for ever. She'd have it at my funeral. You don't have to. Egg timer gets you the same vote, and I'll just keep standing in front of the shelf."
    why: "She likes you. Got further to fall before it's handyman."
    versions:
      - when: [decision.ground_rules != none]
        hidden: true
        say: "Needn't be, now. Vote's been and gone. Only on you it'd have been a bad week and wiped off. On me it's item one for ever."
  pact_celeste_1:
    asked: ["What have you and Celeste cooked up?", "You two seem to have an understanding", "Why were you and she whispering?", "Are you on Celeste's side now?", "what did you and celeste agree"]
    when: [chapter == 1]
    say: "Nothing signed. When me and her get on it's mostly forms. She put \"Atmosphere\", I put \"hole\", Ines sent both back. Nice, being in trouble together. Doesn't mean I want her in the chair."
    more: "Give it till she wants something moved."
  patches_gaining_1:
    asked: ["What if the others come round to a patch each?", "I've been selling your plan to Celeste", "Your idea might actually win", "Who's still against dividing it up?", "celeste is on board with a patch each now", "celeste is on board with patches now"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Yeah? Huh. Never had one of mine go anywhere. If you've got Celeste, it's Ines you want next, and she'll want the cheque book or a receipt off Marcus. Felix'll come along when he sees which way we're walking."
    more: "Don't tell Celeste it was my idea. Tell her it was Gran's."
  ladder_holder_1:
    asked: ["Shouldn't somebody be footing your ladder?", "Is it safe working up there alone?", "That stepladder looks wobbly", "Who would know if you fell?", "you should have someone holding the ladder"]
    when: [chapter == 1]
    say: "Probably should. Asked Felix once. It's wedged, and there's a bucket to land in. If you're passing and you put a foot on it, I'll not say anything, but I'll go up a rung."
    why: "Holding a ladder's dull, so people talk."
  mended_then_fell_1:
    asked: ["Did your repairs bring those slates down?", "Wasn't that the bit you'd just fixed?", "Was the collapse your fault?", "Your mending doesn't seem to last", "so you mended the roof and a yard of it fell off"]
    when: [chapter == 1, played.slates]
    say: "Wasn't my bit. My bit's still up there. That was the old side, next to it, where the nails have gone. Fix one yard and it shows the next one up. Should've caught it, though. Don't need telling."
    more: "Been saying it since spring. No fun being right with it all over the yard."
  word_shouted_1:
    asked: ["What did you yell when the slates went?", "The whole town heard that word", "Mind your language up there", "Was that you swearing?", "what was that word you shouted"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "Roofing term. Means a yard of it's come off. Gran taught us it, as it goes, when I shut her hand in the van. Did it get to the square?"
    more: "Sorry. Had others ready, if that helps."
  meet_on_roof_1:
    asked: ["Would you come to meetings if they were outdoors?", "Could we hold Mondays up a ladder?", "What if you could work while they talked?", "Would a standing meeting suit you?", "what if we held the meetings on the roof"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "(He thinks about it properly.) Be short. Felix'd be sick, Celeste's got the wrong shoes, Ines'd lose her pages. Best idea I've heard all day. They'll not have it, though. Get us the egg timer and I'll come indoors."
    more: "And I want to stand. That's not much."
  real_roofer_1:
    asked: ["Why not hire a professional roofer?", "Shouldn't a builder look at it?", "Isn't this too big a job for one man?", "Has anybody had a quote for the roof?", "have you thought of calling an actual roofer"]
    when: [chapter == 1]
    say: "Ines had one round. Looked up, sucked his teeth, asked if we had a pension. Love a roofer. Love four, and scaffold. But they want paying, and I'm free, and it's raining either way."
    more: "He said my patches were tidy. Not that I've thought about it since."
  out_of_pan_1:
    asked: ["Why do you eat straight from the pan?", "Have you something against plates?", "Sit down and eat properly", "Where are your table manners?", "do you know what a plate is for"]
    when: [chapter == 1]
    say: "Know what they're for. Pan's already dirty, and it's got a handle, so you can go somewhere with it. Ate a lot of dinners with the plates packed. Gran used to just hand us the spoon."
    more: "Stays hotter, too. Nobody's got an answer to that."
  miss_most_1:
    asked: ["I think you're taking it hardest of the four", "You miss her more than you let on", "You're grieving too, in your way", "All this hammering is about her, isn't it?", "bet you miss her more than any of them"]
    when: [chapter == 1]
    say: "(He lines up some nails.) Not a competition. Marcus'd win. I just had her every July, same place, same rude, and nothing else I had was ever where I'd left it. So. Mind your feet, there's tacks."
    more: "Keep thinking she'll bang on the ceiling with the broom."
  know_me_1:
    asked: ["Have we been properly introduced?", "Do you know who I am?", "I'm the caretaker, by the way", "I don't think we've really spoken", "hello dex, i'm the caretaker. i dont think weve properly met", "hi im the caretaker"]
    when: [chapter == 1]
    say: "Known you since I was six. You let us oil a lock. Never had what you'd call a chat, mind, and I thought that was going well. Now then. Dex. I'd shake, but it's mostly tar."
    more: "You said one drop, and I did about nine. You never told anybody."
  tickets_d_1:
    asked: ["Would you charge people to come in?", "Should there be a ticket booth?", "Celeste wants twelve dollars at the gate", "Should it stay free, like Odile had it?", "do you think we should charge people to get in"]
    when: [chapter == 1]
    say: "Go back and forth. She never charged. Then again, slates. Tin on the gate, fine, I'll weld it. Soon as it's tickets it's a booth, and somebody sat in it all day, and I know who."
    more: "Not doing badges."
  cards_d_1:
    asked: ["Have you helped Felix with the cards?", "Did you read any of the condolences?", "There are two hundred letters in the kitchen", "Will you write any thank-yous?"]
    when: [chapter == 1]
    say: "Take us till Easter, and it's all joined-up. Felix reads the good ones out when I'm in for bacon. Put him a shelf up to stand them on. That's my two hundred."
    more: "One had a bird on it with the legs wrong. She'd have sent it back."
  crape_d_1:
    asked: ["Did you see Marcus up the ladder?", "We got the black cloth off the bell", "Why didn't you take the crape down for him?", "Should a man of eighty be climbing?"]
    when: [chapter == 1, flag.crape_down]
    say: "Heard it was down. Could've had it off in a minute, any day since Friday. Wasn't mine to do, though. Did go and look at his ladder first, when he'd gone home. Tightened what there was."
    more: "Good job you footed it. Wouldn't have had me on it."
  charcoal_d_1:
    asked: ["Why don't you fetch Bezalel's charcoal?", "There's a sack waiting at the ironmonger's", "Is the forge short of fuel?", "Could you carry the charcoal over?"]
    when: [chapter == 1, at.charcoal == square]
    say: "Would, only it's outside the ironmonger's, and he comes to the door and looks at us. Sack's fine, it's been put out. You go. You don't owe him for anything."
    more: "Keep it dry and don't say \"Here you are.\" Just put it down."
  ines_d_1:
    asked: ["Do you think Ines is all right?", "Ines looks worn out", "Are you worried about her, shut in that office?", "Has Ines been crying?"]
    when: [chapter == 1]
    say: "No, she's not right. Office light's on when I turn in and on when I get up. Eased her window, so she'd get some air. She's shut it. Somebody wants to go and sit in there a bit, and it can't be me, I'd get a form."
    more: "Don't say I said. She'll want it in writing."

  come_up_1:
    asked: ["Would you take me up on the roof?", "May I climb up with you?", "Is there room for two up there?", "I'd love to see the slates close to", "can i come up on the roof sometime"]
    when: [chapter == 1]
    say: "Not this week, it's all on the move. When I've got a bit I trust, yeah. Flat shoes, tread where the nails are, and don't talk. Nobody's ever asked."
    more: "Foot of the ladder's the useful end, if you want to start somewhere."
  likes_art_1:
    asked: ["Are you interested in art at all?", "Do paintings do anything for you?", "Is art your sort of thing?", "Do you ever stop and look at a picture?", "do you even like art"]
    when: [chapter == 1]
    say: "Some. Like it when you can see how it was done. Gran's birds, one line and it stands up. Big stuff in gold frames, I mostly look at how it's fixed to the wall."
    more: "Celeste says that's a valid response. Put us right off it."
  who_took_heron_1:
    asked: ["Who took the heron off the wall?", "Did you see anybody remove that drawing?", "Was it you who unhooked the missing bird?", "You work right over that gap, you must know something", "you were working right above the herons spot, did you see who took it", "did you take the heron down"]
    when: [chapter == 1, secret.dex == hidden or secret.dex == suspected]
    say: "(He finds something to do to the ladder.) Took it down myself. There's a card up, says all about it. Mind that bucket."
    why: "Was nearest. I'm always nearest. Can we do a different bird?"
  her_scarf_1:
    asked: ["Whose scarf is that up in the tower?", "Did the green scarf belong to your gran?", "Should I bring her scarf down?", "Do you want the scarf?", "is that her green scarf by the daybed"]
    when: [chapter == 1]
    say: "Gran's, yeah. Green, same as the ink. Not touched it. Celeste's after it, and won't say, so if it's going anywhere it wants to go there."
    more: "Used it for a sling once, when I came off the stepladder. She made us wash it."
    versions:
      - when: [at.scarf == celeste]
        say: "Gran's. Green, same as the ink. Celeste's got it now, which is where it wanted to go."
        more: "Used it for a sling once, when I came off the stepladder. Gran made us wash it."
  knew_tax_1:
    asked: ["Did you mean to burn the tax return?", "Why light a barbecue with Ines's paperwork?", "Didn't you read it before you put a match to it?", "Are you sorry about the 2019 return?", "did you know it was the tax return when you lit it"]
    when: [chapter == 1]
    say: "Course I didn't know. It was paper, it was dry, it had boxes on. Saw her signature go, right at the end. Should've said sorry then, and now it's been too long and it'd be a whole thing."
    more: "Went up lovely. That's not the point, I've been told."
  vault_from_above_1:
    asked: ["Is there a way into the vault from the roof?", "Has the vault got a skylight or a vent?", "Ever peeked into the strongroom from the rafters?", "What's on top of the vault?", "can you see into the vault from above"]
    when: [chapter == 1]
    say: "No. Had a look, obviously. It's brick over the top, arched, like an oven. No vent, no gap, nothing you'd get a torch down. Whatever's in there, it's the driest thing we own."
  ceiling_finds_1:
    asked: ["What's up inside that ceiling?", "Found anything among the rafters?", "What turns up when you take the plaster down?", "Anything hidden in the loft?", "what did you find in the ceiling"]
    when: [chapter == 1]
    say: "Wet laths, old nests, about a hundred years of soot. One of Gran's fag packets, and how she got that up there I don't know. No treasure. Mostly I find where the water's been, and it's left."
  roof_talk_1:
    asked: ["Ines and Celeste want to put off the roof", "The others are discussing the roof without you", "They don't want scaffolding up", "Your cousins are making plans about your repairs", "celeste and ines are talking about your roof in the office"]
    when: [chapter == 1]
    say: "Course they do. They're indoors. It'll be netting's ugly and we can't afford to look. They can decide what they like, it's not listening. Did either of them say to ask me? No."
    more: "Get them to have it in the east wing, next time it rains. Be a shorter talk."
  got_tarp_1:
    asked: ["I've fetched the tarpaulin", "Here's that sheet from the garden", "I picked up your tarp", "The tarpaulin's sorted", "got your tarp"]
    when: [chapter == 1]
    say: "Yeah? Nice one. Once it's in my hands that's a month of roof."
    versions:
      - when: [at.tarpaulin == dex]
        say: "You did, I've got it. Woodlice and all. That's a month of roof."
      - when: [has.tarpaulin]
        say: "Nice one. Give it here, then, and mind the woodlice. Marcus say anything? No, don't tell us."
      - when: [at.tarpaulin == garden]
        say: "Still in the garden, last I saw. I can see it from up top. Bring it over and that's a month of roof."
  handyman_hurt_1:
    asked: ["Did it sting, being called the handyman?", "Are you still sore about that collector?", "Celeste shouldn't have introduced you like that", "You're more than the odd-job man", "did the handyman thing hurt"]
    when: [chapter == 1]
    say: "Bit, yeah. Don't mind the word, I am handy. It's that she had to pick one thing to say I was, and it wasn't cousin. Then he asked us to move his car."
    more: "Moved it, and all. That's what gets me."
  ever_fallen_1:
    asked: ["Have you ever had a fall?", "Ever come off a ladder?", "What's the worst accident you've had?", "Have you ever slipped up there?", "have you ever fallen off"]
    when: [chapter == 1]
    say: "Twice. Off a shed, into some rhubarb, and off the second rung of a stepladder, which was the one that broke something. Never off this roof. It knows I'm on its side."
    why: "It's always low down. You've stopped paying attention."
  rather_elsewhere_1:
    asked: ["Do you wish you were anywhere but here?", "Is there somewhere you'd sooner be?", "Do you feel trapped in this place?", "Are you itching to get away?", "would you rather be somewhere else"]
    when: [chapter == 1]
    say: "Than in a meeting, yeah. Than here, no. That's what's odd. Usually by now I've got somewhere else in my head, and I keep looking and it's just this, with the roof done."
    more: "Bit worrying. Might be coming down with something."
  close_to_smith_1:
    asked: ["Are you friends with Bezalel?", "Bezalel seems to have a soft spot for you", "Why does the smith take your part?", "Do you and Bezalel get on?", "bezalel stuck up for you, are you two close"]
    when: [chapter == 1]
    say: "Dunno about close. He let us stand in the forge when I was six and he's not said to go yet. He'll stick up for anyone who's getting hammered. Nice when it's you, though."
    more: "Calls us \"the boy\". Don't mind it off him."
  crane_works_1:
    asked: ["Is the crane in the hall safe to use?", "Could that hoist still lift a bell?", "What's the old crane for?", "When was the crane last run?", "does the old crane still work"]
    when: [chapter == 1]
    say: "Works lovely. Built for bells, so it'd lift a van, and it runs with one finger. I keep it greased. Nothing to pick up, that's all. Had Felix on it once, about a foot. He was sick."
  sorry_to_celeste_1:
    asked: ["Will you apologise to Celeste?", "Why not make it up with Celeste?", "You could go first and say sorry to her", "Isn't it time you and Celeste buried the hatchet?", "would you say sorry to celeste"]
    when: [chapter == 1]
    say: "Would, only she'd make a speech of accepting it. And she's not said it for \"handyman\". I'll probably just do her a door or something, and she'll know."
    why: "Goes in crooked. Last sorry I did had two \"but\"s sticking out of it."
  in_storeroom_1:
    asked: ["What brings you to the storeroom?", "What are you looking for among the crates?", "Why were you in with the horse pictures?", "Are you hiding out in the store?", "what are you doing in the storeroom"]
    when: [chapter == 1]
    say: "If I'm in there it's for timber. Old crates, good dry pine, nobody counts them. And it's the one room where no one comes to ask how you're bearing up."
    more: "Not after the shoebox, before you ask."
  storeroom_short_1:
    asked: ["Have you measured the storeroom?", "Why does that room stop short?", "What could be on the other side of the end wall?", "Is there a space behind the bricks?", "is there something behind that brick wall", "why is the storeroom shorter on the inside?", "the storeroom seems shorter inside than out, have you ever measured it"]
    when: [chapter == 1]
    say: "Paced it. Outside's longer, about ten foot, so there's something, or a lot of nothing. End wall's newer than the rest. Asked Gran and she said leave it, so I've left it. So far."
    more: "Lovely brickwork. Be a shame to hit it."
  whose_idea_1:
    asked: ["Who thought of a patch each?", "Did you come up with dividing the place?", "Where did the patches plan come from?", "Is splitting it up your own notion?", "is a patch each your idea"]
    when: [chapter == 1]
    say: "Mine, yeah. Not much of an idea, it's just where everyone goes anyway. Celeste's in the hall, Ines is in the office, I'm up top. All I've added is not coming down."
  sorry_roof_1:
    asked: ["Bad luck about the slates", "I'm sorry your morning's work came down", "What a rotten thing, after all that effort on the roof", "You must be gutted about the collapse", "sorry about the roof, after you'd been up there since six"]
    when: [chapter == 1, played.slates]
    say: "Yeah. Ta. Wasn't the bit I'd done, that's something. It's just you do fourteen and it drops sixty. Had a sit on the ladder. I'm all right, I know where they all landed."
  had_enough_1:
    asked: ["Have you had enough to eat?", "Are you still hungry?", "You were wolfing your food", "When did you last have a proper meal?", "did you get enough to eat", "you eat like you've not seen food in a week"]
    when: [chapter == 1]
    say: "Never had enough. Up at six, and you can't take a plate up a ladder, so I do the whole day's in one go. Best I've eaten in years, this week. Shame what it took."
    more: "There's eleven casseroles in there. I'm going left to right."
  never_thanked_1:
    asked: ["Did Odile ever thank you for the repairs?", "Was your gran grateful for all you mended?", "Did she say anything about your work?", "Not one thank you, in all those years?", "did she never tell you she was grateful?"]
    when: [chapter == 1]
    say: "Not out loud. She'd go and try whatever I'd done, a few times, and then tell us about something else that was broke. Took it that was thanks. Would've been horrible if she'd said it."
    more: "Wouldn't have minded the once."
  shoebox_done_1:
    asked: ["I've fetched the shoebox, so you needn't", "Ines has her receipts now", "You're off the hook about that box", "I did your errand for Ines", "i took ines her shoebox so thats one thing off your list"]
    when: [chapter == 1, at.shoebox != storeroom]
    say: "Did you? Ta. That's been following us round since spring. Bit sorry, in a way, I was nearly going to. Owe you a hinge or something."
    more: "She'll still have the dates. She'll just rule a line under them."
  rain_on_birds_1:
    asked: ["Are the drawings safe if it rains?", "Will the birds get wet?", "Should we move the pictures out of the east wing?", "Is water going to reach the frames?", "will it rain in on the pictures tonight"]
    when: [chapter == 1]
    say: "They'll not get wet if I can help it. Buckets are under the worst, and I sleep in there, so I'll hear. Tarp over the north side and I'd nearly promise. Anything starts down a wall, I'm up."
    why: "It's paper. You don't get a second go."
  always_up_1:
    asked: ["Why do you spend so much time on the roof?", "Do you ever come down?", "Are you hiding up there?", "What's the attraction of the rooftop?", "why are you always on the roof"]
    when: [chapter == 1]
    say: "Always something wants doing. And it's the one place nobody follows you with a sandwich and a face on. You can hear them all, you just don't have to answer."
    more: "Sat up there a fair bit, the last weeks. Over the kitchen."
  learnt_weld_1:
    asked: ["Where did you learn welding?", "Did Bezalel show you how to weld?", "Are you any good with a welder?", "Can you really weld?", "who taught you to weld"]
    when: [chapter == 1]
    say: "Bloke at the tyre place, dinner times, on exhausts. It holds, it's just not pretty. Bezalel looked at one of mine once and asked if a pigeon had done it."
    more: "His sort's all fire and hammer. Haven't got that in us. Stood and watched it enough."
  last_to_him_1:
    asked: ["What did your gran last say to you?", "Do you remember your final conversation with her?", "Had she any parting word for you?", "When did she last speak to you?", "whats the last thing she said to you"]
    when: [chapter == 1]
    say: "Don't know, that's the thing. It'll have been something about a door. Didn't know it was the last one, so I wasn't keeping it. Been back through and I can't find which it was."
    more: "After that I was mostly up top, over the kitchen. She could hear us. I think she could."
    versions:
      - when: [mood.dex == wary]
        say: "That's not for handing round."
  asked_blame_knew_1:
    asked: ["Does Celeste suspect about the second plinth?", "Where did the shelf end up?", "What if she finds the marbled one?", "Why not own up about the shelf?"]
    when: [chapter == 1]
    say: "(He checks the door.) She knows it's not where it was. Doesn't know it's a shelf. I'd own up, only I did that with the ramp and I'm still hearing about it. Going to leave it till she's put something on it."
    versions:
      - when: [term.plinth_blame == kept]
        say: "Knows it's a shelf. Thinks it's your shelf. I've not forgotten."
