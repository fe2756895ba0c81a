# The first four chapters, on the day and afterwards.

conversation:
  ground_rules:
    about: [ground_rules]
    asked: ["How should the four of them run things?", "What do you think of the ground rules?", "How is the arrangement working out?", "was the first vote right", "Which way of organising would you choose?", "Did they settle how to go on?"]
    say: Three ways on the table. Patch each, Mondays, or Celeste in the chair. Any will do, if all four hold it. Boy's the one to shift.
    why: Meetings, he seizes. This is one.
    leads_to: [a_patch_each, monday_meetings, eldest_in_charge]
    versions:
      - when: decision.ground_rules == patches
        say: Patch each. Quiet. Trouble's at the edges.
        why: Always is. Joints.
      - when: decision.ground_rules == mondays
        say: Mondays. Hear it across the yard. They turn up, though.
        why: Regular oil. Dull. Works.
      - when: decision.ground_rules == chair
        say: Celeste in the chair. Quick. All the load on one rivet.
        why: Other three are counting.
      - when: decision.ground_rules == deadlock
        say: Settled nothing. Been building on that since.
        why: No footing, everything leans.

  a_patch_each:
    about: [patches]
    asked: ["Is a patch each a good idea?", "Should they split up the rooms?", "separate territories", "What if everyone minds their own area?", "Divide the responsibilities?", "Does each need their own department?"]
    say: Got a patch. Recommend it. Four plates isn't a boiler, though. Somebody has to mind the seams.
    why: Rain doesn't know whose room it is.

  monday_meetings:
    about: [mondays]
    asked: ["Are Monday meetings a good idea?", "Should they meet every week?", "weekly committee", "Is taking minutes any use?", "Would regular meetings help?", "Do you go on Mondays?"]
    say: Wouldn't go myself. Sound, though. Small knocks weekly beats one big one. Boy gets to stand, he might bear it.
    why: Same as waxing.

  eldest_in_charge:
    about: [chair]
    asked: ["Is it wise to give Celeste the chair?", "Should the eldest decide?", "one chairperson", "Is being oldest a good enough reason?", "Can Celeste fill Odile's seat?", "Would the others obey a chairwoman?"]
    say: She can decide. That's rare. Other three won't stay decided. Chair's too high for her, besides.
    why: First out of the mould. Not a trade.
    more: Could take an inch off the legs. She'd never ask.

  key_back:
    about: [giving_back]
    asked: ["Who wanted to give their key back?", "Is one of them backing out?", "Somebody asked Pell about quitting", "which cousin wants out", "Can a key be returned?", "Did any of them come to you about the keys?"]
    say: All four came to see me. One at a time. Same question. Not repeating it. Ask each. Don't stop at the first.
    why: Each asked me not to say.
    leads_to: [will_they_hold]
    versions:
      - when: knows.all_four_asked
        say: All four. Each thinks they're the bad corner. Tell them so.
        why: Can't all be. Frame would be round.

  first_supper:
    about: [first_meal, lamb]
    asked: ["What did you make of their first meal together?", "Do you eat with the family?", "the Hendrys' lamb", "Should they all have lunch at one table?", "Does eating together help?", "Were you invited to dinner?"]
    say: Don't dine. Eat standing, if it's the rule. They should sit. Same table, same pot, daily.
    why: Hard to stay cold next to somebody's elbow.
    more: There's a rule book. Could be written in.
    leads_to: [rule_book]

  who_has_pell:
    about: [lawyers]
    asked: ["Who should deal with the lawyers?", "Ines or Felix for the legal side?", "Who ought to read all those pages?", "handling the solicitor", "Was the right cousin put on the legal papers?", "Who looks after the box file?"]
    say: Ines would read it. Felix would get told it. Depends if you want it right or soon.
    versions:
      - when: [decision.lawyers == deadlock]
        say: "Never settled. Ines would read it. Felix would get told it. Four on one handle, as it is."
      - when: [decision.lawyers == reader]
        say: "Ines has it. Reading every page. Somebody should."
      - when: [decision.lawyers == charmer]
        say: "Felix has it. Cake, I hear. Works on some metals."

  the_plan:
    about: [vision]
    when: [chapter >= 2, decision.vision != none]
    asked: ["How is the new plan working out?", "Did they choose the right future for the gallery?", "Are you pleased with what the county was told?", "was the grant vote a mistake", "What came of the four proposals?", "Has the new direction changed much?"]
    say: Picked nothing. Four easels, no plan. Coal goes where it did.
    leads_to: [pupils]
    versions:
      - when: decision.vision == spectacle
        say: Big shows. Celeste's. Means big frames. Roof waits.
        why: Roof's not an exhibition. Will be.
      - when: decision.vision == front_room
        say: Town's front room. Felix's. Toddlers. Put a second bolt on.
        why: They like it. Jar fills. Can't argue.
      - when: decision.vision == tickets
        say: Tickets and tea. Ines's. Adds up. Gardener lost his sunny end.
        why: Somebody always pays. Look who.
      - when: decision.vision == workshops
        say: Working foundry. Right for the place. Bad for me. Six pupils, Saturdays.
        why: Both true. Live with it.
      - when: decision.vision == blend
        say: All four at once. Shouldn't hold. Does. I got the pupils.
        why: Alloy. Sometimes stronger.

  big_shows:
    about: [exhibitions]
    when: chapter >= 2
    asked: ["What about Celeste's big exhibitions?", "Would grand shows work here?", "three blockbusters a year", "Is the spectacle idea sensible?", "Could Celeste's scheme draw crowds?", "Do we need glamour?"]
    say: She'd do it well. Coal first, pay after. Maybe. Under that roof? Wouldn't borrow a rivet.
    why: Gilding before the weld.
    versions:
      - when: decision.vision == spectacle
        say: It's what they picked. She does it well. Costs first, pays after. Watch the roof.

  front_room:
    about: [front_room]
    when: chapter >= 2
    asked: ["What about Felix's front room for the town?", "Should it be a community centre?", "toddler groups and clubs", "Is Felix's scheme too soft?", "Would the locals use the hall?", "Open house for everybody?"]
    say: Nearest to what she did. Door open, no charge. Won't make much. Town would stand by you, after.
    why: Worth having, in a bad year.
    versions:
      - when: decision.vision == front_room
        say: It's what they picked. Loud. Nearest to what she did. Town will stand by you for it.

  tearoom:
    about: [tearoom]
    when: chapter >= 2
    asked: ["What about Ines's tickets and tearoom?", "Should we charge admission?", "a cafe and a till", "Would Ines's scheme pay?", "Is an entrance fee wrong?", "Scones, then?", "what do you make of a tearoom"]
    say: Sums will be right. She'd have hated it. She also never mended the roof.
    why: Took the gate off once, sooner than charge. I put it back.
    versions:
      - when: decision.vision == tickets
        say: It's what they picked. Sums are right. She'd have hated it. She also never mended the roof.

  pupils:
    about: [pupils]
    when: [chapter >= 2, decision.vision != none or chapter >= 6]
    asked: ["How are your pupils getting on?", "Do you have students now?", "Are the Saturday workshops awful?", "any promising learners", "What sort of teacher are you?", "Do you like having beginners about?", "how are you getting on with the pupils", "how are the pupils", "how are the pupils getting on", "Are any of your learners any good?", "Is teaching as bad as you feared?", "Do the Saturday classes wear you out?", "How do you stand beginners in here?", "How are the pupils coming along?", "do you hate having pupils", "i think youre starting to like the pupils", "are any of the students any good", "are the pupils any good", "hows the teaching going", "Are you still teaching anybody?", "Do the classes carry on?", "Any learners this week?", "Have the lessons dried up?", "pupils still coming?"]
    say: None here. Went another way. Not complaining.
    leads_to: [his_dread]
    versions:
      - when: [chapter >= 6, flag.workshops or decision.fame == masterclass]
        say: "Still come. Fewer in the cold. Ones left want to learn. One or two listen to the iron. Don't hate those."
        more: "Have to say what I do. Arm knew. Never told me."
      - when: [flag.workshops]
        say: "Six. Saturdays. Numbered. They breathe, they watch. Four's got a wrist."
        why: "Didn't ask for it. Won't do it badly."
        more: "Have to say what I do. Arm knew. Never told me."
      - when: [decision.fame == masterclass]
        say: "Come by the weekend. Half want shouting at. One or two listen to the iron. Don't hate those."

  page_after:
    about: [county_page, blown_fuse]
    when: chapter >= 3 or flag.clerk_gone
    asked: ["What came of that business with the county's page?", "Did we ever learn who wrote to the clerk?", "Remember the night you blew the fuse?", "the forged application", "Have you used the welder since?", "Was it wrong to sign for all four?"]
    say: Done with. One of them signed for four. Wrong. Wanted it saved, though. My part was the fuse. Welder's gone back.
    why: Never put another's mark on your work.
    more: Fire never blew a fuse.
    versions:
      - when: [flag.page_shielded]
        say: "Done with. You said it was you. Not your work. Kind. Still false. My part was the fuse. Welder's gone back."
        why: "Never put your mark on another's work."
        more: "Fire never blew a fuse."

  the_clerk:
    about: [clerk, grant]
    when: chapter >= 2
    asked: ["What do you think of Mrs Abara?", "Who is the county clerk?", "Does the grant matter?", "the Museum of Drainage", "Is the council woman fair?", "four thousand from the county"]
    say: County clerk. Four thousand dollars for one true page. Fair woman. Reads what she's sent. Give it her straight.
    why: Other lot's the Museum of Drainage. Been. Good castings.

  the_video:
    about: [video]
    when: chapter >= 3
    asked: ["What happened in the video?", "You've gone viral", "Who filmed you?", "Go on, say get out", "what did the guy in the video do", "what did the guy in the video do to get kicked out", "have you even seen the video", "have you even watched the video"]
    say: Man was touching things. Said get out. Child filmed it. Hundred thousand people. Not watched it. Not saying it to order.
    why: Tongs, I let go. Then he started on my bench.
    more: Forty-eight years of work. Known for two words.
    leads_to: [crowds, fame_vote]

  crowds:
    about: [crowds, sightseers]
    when: chapter >= 3
    asked: ["How are you bearing the crowds?", "All those faces at the window", "Can I get rid of the sightseers?", "the coach parties", "Are your fans a nuisance?", "Has the queue gone?", "Is it a relief that the fuss has died down?", "Have the sightseers left you alone?", "Is the forge back to normal?", "Do you miss your public?", "are you glad the crowds are gone", "is it nice having it quiet again", "is it better now the crowds have gone", "glad the crowds have gone?"]
    say: Faces at the glass. Can't judge a heat with them there. Missed three heats.
    why: Block the light. Then they wave.
    leads_to: [his_dread]
    versions:
      - when: [chapter == 4, term.forge_camera == agreed]
        say: "Fewer at the window. Now they're all in that box on the beam. Tidier. Not better."
      - when: [chapter >= 4]
        say: "Worst is over. Still get one, some days. Stands there hoping."
        more: "Sack's by the window."
      - when: [flag.forge_window_clear]
        say: "Window's clear. Your doing. Hear them, still."

  fame_vote:
    about: [fame, contract]
    when: chapter >= 3
    asked: ["Should they cash in on the fame?", "Should we sign with the television company?", "Was the publicity handled well?", "what about the TV deal", "Did they do right by you over the cameras?", "How did the series decision turn out?", "what do you want them to decide tonight", "what do you want them to tell the crowd tonight", "what do you want them to vote", "what do you want them to decide about the crowds"]
    say: Asking me. Good of you. Don't sign. Shut the gate, or feed them once and be done.
    why: Money's real. Know that. It's my face it comes out of.
    leads_to: [open_day, shutting_up]
    versions:
      - when: decision.fame == cash_in
        say: They signed. Money's in. I come through doors twice, for a man with a lamp.
        why: Wasn't asked.
      - when: decision.fame == shut_gate
        say: Shut the gate. Best nine days I've had.
        why: Cost them. Know it did.
      - when: decision.fame == soup
        say: Soup. One day, then over. Her way. Stood it.
        why: Mouths full, they don't ask you to say things.
      - when: decision.fame == masterclass
        say: Sold me by the weekend. Like bar, by the foot. Ninety dollars, for "Get out."
        why: Meant it, the first time.
      - when: decision.fame == deadlock
        say: Couldn't agree. Got the crowds and no money. Worst of both.

  open_day:
    about: [soup]
    when: chapter >= 3
    asked: ["What about an open day with soup?", "Did Odile really feed the whole town?", "one big free day", "Would soup satisfy them?", "Did she once refuse television?", "pass a bucket round", "one open day then they go, deal?", "could you stand one open day"]
    say: One day, I can stand. Has an end. She did it once, before me. Gardener tells it. Ask him.
    why: Quench. One big hiss, then quiet.
    versions:
      - when: decision.fame == soup
        say: Had it. Two thousand people. Soup in a bell mould. It ended. Liked that part.

  shutting_up:
    about: [closing_the_gate]
    when: chapter >= 3
    asked: ["Is shutting the gate on them the answer?", "Could we just wait for it to blow over?", "lock the public out", "Will the fuss die down?", "Should we lie low?", "How long does this sort of fame last?", "do you want them to shut the gate", "shall i tell them tonight to just bolt the gate", "was it better with the gate shut", "do you want the gate shut", "do you want the gate shut tonight"]
    say: Gets my vote. Haven't one. Take the air off, any fire dies. Week or two.
    why: No money in it. Ines will say. She'll be right.
    versions:
      - when: [decision.fame != none, decision.fame != shut_gate]
        say: "Would have been. Take the air off, any fire dies. They didn't. Not my vote."
        why: "No money in it. Ines said. She was right."
      - when: [decision.fame == shut_gate]
        say: "Did it. Nine days. Took the air off, it died. Told you."

  paid_to_shout:
    about: [masterclass]
    when: chapter >= 3
    asked: ["Would you give masterclasses?", "Be Told To Get Out weekends", "Could people pay to be shouted at?", "ninety dollars a head", "Would you be rude for money?", "Do you mind being sold as an act?", "You could get rich shouting at people", "Why not charge them for being thrown out?", "There's a fortune in those two words", "You could give up work on this", "charge five dollars a get out and retire"]
    say: Teach, if I must. Shout to order, no. That's not smithing. That's a parrot.
    why: Only say what I mean. Whole stock, that.
    versions:
      - when: decision.fame == masterclass
        say: Doing it. Booked a year. They come to be shouted at. Some are good. Can't shout at good.

  the_camera:
    about: [camera]
    when: chapter >= 3
    asked: ["How do you feel about a camera over the anvil?", "Would you mind a webcam?", "being filmed all day", "Is the forge streamed live?", "Could people watch you online?", "Was the camera very bad?", "ok with a camera over the anvil?", "would you be ok with a camera over the anvil", "would you put up with a camera over the anvil", "would you mind a camera over the anvil"]
    say: Camera in here. Don't. Asking you.
    why: Face at the window goes home. That doesn't.
    leads_to: [his_dread]
    versions:
      - when: term.forge_camera == agreed
        say: A month of it, they sold. Bad. Nothing made under it that I'd mark.
        why: Never knew when it was looking. So, always.
        more: Held the ladder for the man. Wasn't safe.

  press_after:
    about: [press, tv_host]
    when: chapter >= 4
    asked: ["What did you make of the press, in the end?", "Do you ever think about the live broadcast?", "Remember Gil Tandy?", "that Frost woman's article", "Would you go on Teatime Live again?", "Have you forgiven the journalists?"]
    say: Never again. Tandy had teeth and no ears. Frost listened. Worse.
    why: Went in full weight. Came out filed.
    versions:
      - when: flag.strip_broken
        say: Tandy broke her iron. Said "Whoops." Got both halves. Not welding it.
        why: Wouldn't be the same piece.
      - when: flag.sold_smith
        say: Frost got my nights. From you. Had one private thing.
        more: Work with you. Not forgotten.
      - when: flag.pulled_plug
        say: You pulled the plug. Remember that part. Rest I've scrapped.

  the_goose:
    about: [goose]
    when: chapter >= 4
    asked: ["What about Laszlo's goose?", "Is the uncle a good cook?", "Why would he make us lunch?", "that roast smells good", "Was the big lunch a trap?"]
    say: Man can cook. Smelled it from the forge. Nobody brings a goose for nothing.
    why: Flux. Makes things run.
    more: Eat it. Sign nothing.
    leads_to: [little_words]
    versions:
      - when: [chapter >= 5 or played.laszlos_lunch]
        say: "Man can cook. Smelled it from the forge. Nobody brings a goose for nothing."
        why: "Flux. Makes things run."
        more: "They ate it. Didn't sign for it."

  little_words:
    about: [little_words]
    when: chapter >= 4
    asked: ["Why does Laszlo want each of them alone?", "What is he offering the cousins?", "divide and conquer", "Should I warn them about his little chats?", "What's the white van for?", "Did he get to any of them?"]
    say: Tapping each for the thin place. I'd do the same, to break a thing. Warn them, or be stood there.
    why: Can't bend four bars in a bundle.
    versions:
      - when: [flag.laszlo_shamed]
        say: "Meant to tap each for the thin place. Lunch stopped him. Who he got to first, ask them."
        why: "Can't bend four bars in a bundle."
      - when: [chapter >= 5 or flag.laszlo_gone or flag.laszlo_words >= 3]
        say: "Tapped each for the thin place. Found it, too. Knows his trade. What he offered, ask them."

  relatives_vote:
    about: [answer_to_relatives]
    when: [chapter >= 4, decision.relatives != none]
    asked: ["Did they give the relatives the right answer?", "How did the family's claim turn out?", "Was it wise, how they replied to the eleven?", "any news from the coast", "Have the aunts backed off?", "Is the trouble with the relations over?"]
    say: No answer sent. Crack's still running.
    leads_to: [laszlo_moved]
    versions:
      - when: decision.relatives == fight
        say: Told them to sue. Most dropped off. Not Laszlo.
        why: Hit it, it runs. Said so.
      - when: decision.relatives == talk
        say: Asked him back. He came forty minutes early. Right thing.
        why: Not mended. Stopped spreading.
      - when: decision.relatives == buy_off
        say: Paid three off. Left the one who didn't want money.
        why: Filed off the burrs. Crack's where it was.

  paying_off:
    about: [paying_off]
    when: chapter >= 4
    asked: ["Could the relatives just be bought off?", "Do all eleven really want a share?", "write them a cheque", "Who signed Laszlo's letter?", "Would money make the aunts go away?", "Are the signatures real?"]
    say: Some would take money. Not him. Eleven names, one hand on the hammer. See what they wrote her at Christmas.
    why: That lot never agreed on a wreath.
    versions:
      - when: decision.relatives == buy_off
        say: Three took money. Rest never wanted it. Nor did he. He's still there.

  sunday_meeting:
    about: [sunday]
    when: chapter >= 4
    asked: ["Should they go to the family meeting on Sunday?", "Is it worth the trip to Bea's?", "take a casserole", "Would you come to the coast with us?", "Was Sunday's gathering a good thing?", "Can they skip the relatives' meeting?"]
    say: Go. Harder to sue a face. Not me. I've a fire.
    versions:
      - when: [decision.sunday == deadlock]
        say: "One went. Should've been four. Harder to sue a face."
      - when: [decision.sunday == attend]
        say: "Going was right. Harder to sue a face."
      - when: [decision.sunday == stay_away]
        say: "Staying home, I understand. Wrong, though. They only get talked about."

  signed_statement:
    about: [statement]
    when: [term.caretakers_muddle == agreed or term.caretakers_muddle == kept or flag.signed_for_muddle]
    asked: ["Are you angry that I signed for the books?", "I took the blame for the accounts", "Was that statement wrong of me?", "I only did it for Ines", "You think I lied on paper", "Why so cold since I signed?", "Why does my statement for Ines bother you?", "What I signed about the books wasn't true", "I only did it to protect her", "You've been short with me since that paper", "why did it upset you that i signed ines's paper", "that statement i signed was a lie btw", "why are you cross that i signed ines's statement", "that statement i signed isnt true"]
    say: Put your mark on work that wasn't yours. Kind. Still false.
    why: "Mark says, I did this. Put it on one wrong thing, all the rest's in doubt."
    more: "No weight off her, either. Same load. Your stamp on it."
