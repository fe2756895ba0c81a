# The particulars of the first four chapters, as a curious caretaker would ask them.

conversation:
  gallery_for:
    about: [purpose, gallery]
    asked:
      - "What do you think the gallery is for?"
      - "What's the point of this place?"
      - "Why keep it open at all?"
      - "What should a museum like ours be doing?"
      - "Who is it all meant for?"
      - "What does the foundry mean to you?"
      - "What is the purpose of the gallery?"
      - "What is this gallery really for?"
      - "What do you reckon the place is for?"
    say: "Making things, where people can see. You come in, watch somebody do a thing properly, and think, I could have a go at that. Her birds are the same. You can see where the pencil went."
    why: "Worked on me. Was no good at anything, and then I made a hinge."
    more: "And it's somewhere to come back to. Only place I had twice, as a kid. Don't put that on a form."

  his_quarter:
    about: [inheritance]
    asked:
      - "How does it feel to own a quarter?"
      - "Did you expect to inherit?"
      - "Were you surprised she left it to you?"
      - "What will you do with your share?"
      - "You're a man of property now"
      - "Is it a burden, being an heir?"
    say: "Never owned anything I couldn't carry. Didn't see it coming. Keep wondering which quarter's mine, and I reckon it's the wet one."
    more: "Same jobs as before. Only now when it drips it's my fault."

  pell_told_him:
    about: [pells_papers]
    asked:
      - "What did Mr Pell say to you?"
      - "Have you signed the lawyer's papers?"
      - "Did the solicitor explain it all?"
      - "Did you understand the paperwork?"
      - "What has Pell brought with him?"
      - "Any advice from the lawyer?"
    say: "Lot of paper, with little flags where your name goes. He explains it, I nod, he explains it again. Gist is don't fall out."
    more: "He does slow down for us without making a thing of it."

  afford_it:
    about: [affording]
    asked:
      - "Can we afford it?"
      - "What will all this cost?"
      - "Is there enough in the kitty?"
      - "Who's going to pay for that?"
      - "How long will the money last?"
      - "Have we got the funds?"
    say: "Dunno what's in the pot, that's Ines. Usually we can't, and then it comes out of the roof. Tell us the job and I'll tell you what I can get off a skip."
    more: "Labour's free. That's me."

  what_next:
    about: [next_step]
    asked:
      - "What happens now?"
      - "So what do we do next?"
      - "Where does that leave us?"
      - "What does this mean for us?"
      - "What are you going to do about it?"
      - "Where do we go from here?"
    say: "Same as ever. Everyone stews till eight, then it's four yeses or nothing. I'll be doing something with my hands till then."
    versions:
      - when: chapter == 7 and not flag.title_safe
        say: "Money turns up by tonight or the place is sold. Either way, not leaving a job half done."
      - when: chapter == 7
        say: "Tonight we say if there's a next year. Been sat here trying to think past Tuesday."
      - when: chapter == 6 and decision.summons == none
        say: "Court wants four names on a form by nine tomorrow. So it wants four of us still here tonight."

  which_workshops:
    about: [classes]
    asked:
      - "What would the workshops teach?"
      - "What sort of classes do you mean?"
      - "What would people make?"
      - "Who would run the courses?"
      - "How much would a lesson be?"
      - "Explain how your workshop idea works"
    when: chapter >= 2
    say: "Smithing. Six to a class, Saturdays, Bezalel showing and me fetching. Hook first, then a poker, hinge if they're keen. They pay for the day and take it home."
    why: "Hook's got everything in it. Point, bend, hole."
    more: "Casting, one day. Little bells. Getting ahead of myself."

  forge_safety:
    about: [forge_safety]
    asked:
      - "Is the forge safe for children?"
      - "Would you let youngsters near the fire?"
      - "What if somebody gets burnt?"
      - "Should kids be allowed at the anvil?"
      - "Are we insured for accidents?"
      - "Won't beginners hurt themselves?"
    say: "Behind a chalk line, goggles on, yeah. Kids are fine, you tell them it's hot and they believe you. It's the dads get burnt. Insurance, ask Ines."
    more: "It's the black iron gets you. Never seen anyone daft enough to pick up the orange."

  page_suspect:
    about: [page_suspect]
    asked: ["Who do you suspect over the page?", "Who forged the application?", "Any idea who faked our signatures?", "Was it Celeste who wrote to the county?", "Which of them sent in the form?", "Did you find out who was behind the fake?", "Who do you think signed for all four?", "who do you reckon sent it"]
    when: chapter >= 2
    say: "Dunno. Everyone says Celeste, but she'd have wanted us to know. Find out who was where, Wednesday night."
    versions:
      - when: variant.page_sender == dex and (flag.page_owned or flag.page_confided or told.dex.dex_sent_it)
        say: "You know who. You're looking at him."
      - when: variant.page_sender == dex
        say: "Everyone says Celeste. Not pointing at anyone, me. Got a ceiling to do."
      - when: flag.page_shielded
        say: "You said it was you. I'm going with that."
      - when: flag.page_owned and variant.page_sender == felix
        say: "Felix. It's out, he's sorry, leave him be."
      - when: flag.page_owned
        say: "Ines. Last place you'd look. It's out now, though, so don't keep picking at her."
      - when: flag.clerk_gone or chapter >= 3
        say: "Never did get told. Wasn't me, and I've stopped looking at people over dinner."

  grant_in_slates:
    about: [grant_money]
    asked:
      - "How much roof would the grant pay for?"
      - "What would you spend the county's money on?"
      - "How far does four thousand go?"
      - "How many slates is that?"
      - "Would the grant cover the repairs?"
      - "What does a slate cost?"
    when: chapter >= 2
    say: "Four thousand's about eight hundred slates, with nails and battens, me laying them. One good corner. Not that I'd see it all."
    more: "Done that sum a few times."

  grant_outcome:
    about: [grant_result]
    asked:
      - "Did we get the grant?"
      - "Will the county pay up?"
      - "Have we lost the funding?"
      - "How did it go with Mrs Abara?"
      - "What did the clerk decide?"
      - "Is the application still alive?"
    when: chapter >= 2
    say: "No. County's list goes in without us on it. Hope the Drainage enjoy it."
    versions:
      - when: chapter == 2 and not flag.clerk_gone
        say: "Depends what she's told when she asks who sent that page. She doesn't look like she asks twice."
      - when: flag.extension and flag.has_plan and chapter >= 3
        say: "Got it. She says she found the form on her floor. Good woman."
      - when: flag.extension and chapter == 2
        say: "She's holding the door for us. Only works if we agree on a plan."
      - when: flag.extension
        say: "She held it open for us, and we never agreed a plan to put through it."

  best_other_plan:
    about: [second_choice]
    asked:
      - "Whose plan would you pick after your own?"
      - "Which proposal is the worst?"
      - "What's your second choice?"
      - "Could you live with one of the other ideas?"
      - "Which of the four is best?"
      - "What if yours loses?"
    when: chapter == 2
    say: "Mine's best. After that, whichever pays for the roof first. They've all got me carrying something, so there's not much in it."
    why: "Not fussed whose name's on it. I'm fussed about the rain."

  floor_load:
    about: [floor]
    asked:
      - "Will the floor stand so many people?"
      - "Can the building cope with a crowd?"
      - "Is it safe with this lot inside?"
      - "Might the boards give way under the weight?"
      - "How many can we fit in?"
      - "Are the stairs strong enough for tourists?"
    when: chapter >= 3
    say: "Floor's fine, it was laid for two-ton bells. It's the air that can't take it. East wing's good for about nine, then the walls start running."
    more: "Wouldn't put more than three on the tower stairs."

  crowd_parking:
    about: [parking]
    asked:
      - "Where do all the visitors park?"
      - "What about the cars?"
      - "Is the traffic bad?"
      - "Where did the coaches go?"
      - "Have we got a car park?"
      - "Are they blocking the road?"
    when: chapter >= 3
    say: "Anywhere. Round the fountain, up Station Road, across the bakery. One coach got in and took an hour getting out."
    versions:
      - when: chapter >= 4
        say: "They parked anywhere, that week. Round the fountain, across the bakery. There's still a mirror in the hedge."

  crowd_damage:
    about: [breakages]
    asked:
      - "Have the crowds broken anything?"
      - "What's the damage?"
      - "Has anything been stolen by the tourists?"
      - "What have the sightseers wrecked?"
      - "Did somebody take a cobble?"
      - "Are they making a mess?"
    when: chapter >= 3
    say: "One cobble, nicked. A door handle, a bit of gutter somebody swung on, and gum on everything. It's the birds and Marcus's bench that matter. Can't get them off a skip."
    more: "Who takes a cobble? What does he say when he gets it out?"
    versions:
      - when: [flag.wren_broken]
        say: "Gran's snipe. Somebody backed into it and the glass went, nine hundred dollars. After that it's only a cobble, a door handle, and gum on everything."
        more: "Who takes a cobble? What does he say when he gets it out?"

  crowd_climbers:
    about: [climbers]
    asked:
      - "Have any sightseers got up the tower?"
      - "Has anybody tried climbing in?"
      - "Are tourists getting where they shouldn't?"
      - "Did people come over the wall?"
      - "Anyone been on your roof?"
      - "Are the fans trespassing?"
    when: chapter >= 3
    say: "Few tried the tower. Most give up about step twenty. Got one lad off my ladder by asking him to bring some slates up."

  in_the_video:
    about: [being_filmed]
    asked:
      - "Are you in the video yourself?"
      - "Did they get you on camera?"
      - "Do your friends know you're famous?"
      - "Has anyone recognised you?"
      - "Have your mates seen the clip?"
      - "Did anyone ask for your autograph?"
    when: chapter >= 3
    say: "My elbow's in it, near the end. Plasterer rang up about that, thinks I can afford my own van now. That's all the famous I want."

  who_filmed:
    about: [the_filmer]
    asked:
      - "Who filmed Bezalel?"
      - "Who put the clip online?"
      - "How did the video get out?"
      - "Who was the man he shouted at?"
      - "How many have watched it?"
      - "Was it you that posted it?"
    when: chapter >= 3
    say: "Some kid with a phone, on the Tuesday. Bloke getting shouted at was just a bloke. Hundred thousand had seen it by the time we heard."
    more: "Not me. My phone's mostly a torch."

  crew_in_way:
    about: [film_crew]
    asked:
      - "The camera crew are in your way"
      - "Somebody is standing on your tools"
      - "There's a cameraman in your toolbag"
      - "The television people have moved your ladder"
      - "There are cables all over the yard"
      - "Can you work with this circus going on?"
    when: chapter == 3
    say: "Course they are. Tell him there's a chisel in there, point up. There isn't, but he'll shift."
    more: "They've got lovely tape, mind. I've had two rolls."
    versions:
      - when: [flag.siege != over]
        say: "Not yet, van's not come. They will be. I'll tell them there's a chisel in there, point up."

  trust_frost:
    about: [frosts_motives]
    asked:
      - "Do you trust the reporter?"
      - "Will Frost stitch us up?"
      - "What do you think of Nadia Frost?"
      - "Should I talk to the press?"
      - "Is that journalist after dirt?"
      - "What will the Post print?"
    when: chapter >= 3
    say: "Dunno what she's like in print. She listened to the answer, which most don't. Wouldn't tell her anything that's somebody else's."
    why: "She writes it down after, not while. That's somebody who's good at it."
    versions:
      - when: chapter >= 4 and flag.bad_press
        say: "Saw what she wrote. Had it read out, anyway. It's under a paint tin now."

  felix_said_yes:
    about: [felixs_yes]
    asked:
      - "Why did Felix say yes to the television?"
      - "Whose fault is this circus?"
      - "Who invited the cameras?"
      - "Are you cross with Felix about the interview?"
      - "Who let the broadcasters in?"
      - "Did anyone ask Bezalel about going on air?"
    when: chapter >= 3
    say: "Felix. They rang and he picked up, that's all it takes. He'd said yes before he knew who it was, and nobody'd asked Bezalel."
    more: "Can't stay cross. It's like shouting at a doormat for saying welcome."

  if_we_lose:
    about: [losing_the_house]
    asked:
      - "Where would you go if we lost the place?"
      - "What would you do if it was sold?"
      - "Would you be homeless?"
      - "Have you anywhere else to live?"
      - "What if you're turned out?"
      - "Is there a plan B for you?"
    say: "Somebody's sofa, then a site somewhere with a caravan on it. I'd be all right. I'm good at that, it's not a thing I wanted to be good at."
    more: "It's Marcus, though. Can't think where else he'd fit."

  laszlo_knows_leak:
    about: [laszlos_survey]
    asked:
      - "Does Laszlo know about the leaks?"
      - "Has your uncle seen the state of the roof?"
      - "Could he use the damp against us?"
      - "Should we hide the buckets from him?"
      - "Has he been sizing up the building?"
      - "Does he realise how run down it is?"
    when: chapter >= 4
    say: "He's a builder. He knew from the gate. No use hiding buckets from a bloke who can read a ridge line."
    more: "Wasn't pricing it, though. Seen blokes price a roof, and that wasn't the face."

  change_locks:
    about: [new_locks]
    asked:
      - "Should we change the locks?"
      - "Can we keep Laszlo out?"
      - "Could your uncle let himself in?"
      - "How did he get into the kitchen?"
      - "Why not throw him out?"
      - "Do we need a new padlock?"
    when: chapter >= 4
    say: "Could do the gate in twenty minutes, and I'd like to. He didn't need a key, mind. Just walked in with a goose. You can't shut a door on a man holding a goose."
    versions:
      - when: [term.new_gate_lock == agreed]
        say: "Gate's getting no more locks than it's got. Five keys, no spares. That was me, that."

  lunch_awkward:
    about: [laszlos_lunch]
    asked:
      - "Lunch with Laszlo was awkward"
      - "Well, that was an uncomfortable lunch"
      - "What did you make of what he said at table?"
      - "That meal was tense"
      - "Did he upset anyone over dinner?"
      - "How do you think lunch went?"
    when: chapter >= 4 and (played.laszlos_lunch or chapter >= 5)
    say: "Horrible. He went round that table like a bloke tapping for rot, and he found some. Felix'd know who took it worst. I kept my head down and ate."
    why: "He's nice while he does it. That's the bit."

  goose_share:
    about: [wishbone]
    asked:
      - "Who got the wishbone?"
      - "Which bit of the goose did you have?"
      - "Are there any leftovers?"
      - "Did you have seconds?"
      - "Did you get enough to eat at lunch?"
      - "What happened to the rest of the bird?"
    when: chapter >= 4 and (played.laszlos_lunch or missed.laszlos_lunch or chapter >= 5)
    say: "Had a leg, and then the rest of it later, standing up. Wishbone's drying on the range. Takes two, and nobody's asked anybody."

  laszlo_wants:
    about: [laszlos_motive]
    asked:
      - "What does Laszlo really want?"
      - "Why is your uncle doing this?"
      - "Is he just after money?"
      - "Why has he turned up now?"
      - "Does he mean to knock it down?"
      - "What's his game?"
    when: chapter >= 4
    say: "Says it's a share. He's got money, though. Blokes who want to knock a place down don't wipe their feet."
    more: "Watch him on the stairs. He misses the one that creaks."
    versions:
      - when: chapter >= 6
        say: "His dad's quarter, on paper. Reckon he wants somebody to say he used to live here."
      - when: flag.laszlo_guess == right
        say: "You got it, didn't you? Something he left here when he was ten. All that, and a goose."

  sell_to_laszlo:
    about: [selling_his_share]
    asked: ["Would you sell your share to Laszlo?", "Will you take your uncle's money?", "Are you on his side or ours?", "Could he buy you?", "Promise you won't sell out to him", "Will any of the others give in to him?", "Would you really have sold your quarter?", "Does it sting, being the one they expected to sell?", "Everybody thought that you'd take Laszlo's money", "Were you ever tempted to cash in?", "did it hurt that someone thought you'd sell", "would you ever have sold"]
    when: chapter >= 4
    say: "Not planning to. Everyone's got us down as the one who will, which makes you want to not. Can't speak for the others."
    why: "He'd put my quarter in a skip, and I've just done its gutters."
    versions:
      - when: [chapter == 7]
        say: "Thought about it, one wet night. Got as far as what colour van. Wouldn't have, though. And yeah, it stung, being everybody's first guess. Specially when I was the one up the roof."
      - when: [flag.got_at_dex and chapter == 4]
        say: "Not said yes. Not said no as loud as I meant to, either."

  feel_a_varga:
    about: [being_a_varga]
    asked:
      - "Do you feel like one of the Vargas?"
      - "Do you belong in this family?"
      - "What does the name mean to you?"
      - "Are you the odd one out?"
      - "Do you take after any of them?"
      - "Are you proud to be a Varga?"
    say: "At the table, not much. Then I get a board up and some Varga's bodged it a hundred years ago, exactly how I would've. So, from underneath, yeah."
    more: "It's on the gate in iron. Only place I've ever seen it spelt before I got there."
    versions:
      - when: [mood.dex == wary]
        say: "It's on my post. Leave it."
