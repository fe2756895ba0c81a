# Ines on the business of the first four chapters, before and after it is settled.

conversation:
  first_lunch:
    about: [casserole, seventh_plate]
    asked: ["Why did the extra plate upset you?", "What happened over the casserole?", "Felix laid seven places", "Who are the Hendrys?", "Are you all right after that first meal?", "Who sent the lamb?", "why couldnt you eat with her place laid", "why did the plate bother you so much", "why couldnt you eat with the extra place there"]
    when: played.first_meal
    say: The Hendrys sent a lamb casserole, and Felix laid seven places for six. I know that it was only a plate. But I kept counting, and it kept being one over, and I knew which one.
    why: I can manage her not being here. I can't manage her being expected.
    more: I've written to thank them. They're an old couple, and it was their good dish.

  mondays_view:
    about: [mondays, ground_rules]
    asked: ["Why do you want a meeting every Monday?", "How should the four of you run things?", "What ground rules would you choose?", "Are weekly meetings a good idea?", "How are the ground rules working out?", "Do we really need minutes?", "how are the monday meetings going", "why all the meetings", "what do you want to happen at the meeting", "why do you want meetings every week"]
    say: A meeting every Monday, with minutes and a budget. Then there's one time in the week for being annoyed, and a record of who said that they'd do it.
    why: At present things are decided on the stairs, by whoever is going up.
    more: Dex will be the difficulty. He thinks that sitting down is a kind of trap.
    leads_to: [patches_view, chair_view]
    versions:
      - when: decision.ground_rules == mondays
        say: We meet on Mondays at nine, and Dex may stand. I look forward to it from Thursday.
      - when: decision.ground_rules == patches
        say: I wanted Mondays, and we have a patch each. Mine is the office, where the consequences of the other three are delivered.
      - when: decision.ground_rules == chair
        say: I wanted Mondays, and we have Celeste. There's an agenda, in the sense that she has one.
      - when: decision.ground_rules == deadlock
        say: We couldn't agree on how to agree. I minuted it anyway. It's one line.

  patches_view:
    about: [patches]
    asked: ["What about a patch each?", "Why not divide the place up?", "Could everyone run their own area?", "What's wrong with separate territories?", "Would you accept Dex's way of splitting the jobs?", "Each to their own department?", "Would you be very upset if the vote went to a patch each?", "what gets you to vote patches", "What would it take for you to accept a patch each?", "could you live with everyone having their own patch", "would you accept patches if marcus gave me a receipt", "if marcus gives me a receipt would you accept a patch each?"]
    say: Four patches is four cheque books. I could bear it with one cheque book, kept by me, or with some proof that a patch can be audited. One receipt out of Marcus would do.
    why: Everybody's patch ends at the bank, and the bank is in mine.
    more: I know that it would be more peaceful. So is not opening the post.
    versions:
      - when: decision.ground_rules == patches
        say: It's what we have. It's quieter, I admit. I find out what's happened by reading the statement.
      - when: decision.ground_rules != none
        say: It wasn't adopted. Everyone behaves as if it had been, but I can at least object.

  chair_view:
    about: [eldest, vat]
    asked: ["Should Celeste take the chair?", "What about putting the eldest in charge?", "Could you live with Celeste as chairman?", "Why not let the oldest decide?", "Would Celeste make a good head?", "Do you mind Celeste presiding?", "would you be ok with celeste running things", "would it really be so bad if celeste ran things", "would celeste be that bad as the boss", "Could you bear to take orders from Celeste?", "What's the risk if she gets the chair?", "Are you sure about having her as boss?", "What frightens you about the eldest leading?", "can you really work under celeste", "What would worry you most about Celeste being in charge?", "still ok with celeste being boss", "what would go wrong if celeste ran things", "what do you think of celeste being in charge"]
    say: She thinks that VAT is a kind of container. She may have the chair if I have the only cheque book. Or persuade me that it's dangerous to have nobody; Mr Pell looks as though he could.
    why: I don't mind who sits where. I mind who signs.
    more: She would be good at the beginnings of meetings.
    versions:
      - when: decision.ground_rules == chair
        say: She has it. Her feet don't reach the floor, and I've said nothing, and I should like that minuted.
      - when: decision.ground_rules != none
        say: That wasn't carried. She still sits slightly forward of the rest of us.

  who_sees_pell:
    about: [dealing_with_pell]
    asked: ["Who should deal with the lawyers?", "Should Felix handle Mr Pell?", "Do you want to do the legal side?", "Who's looking after the legal paperwork?", "Why not send Felix to the solicitor?", "Who talks to Pell for the family?", "Why shouldn't Felix go to the solicitor?", "What harm would Felix do by chatting to Pell?", "Why take away his pen?", "Are you afraid of what Pell might let slip?"]
    say: I've read the will, which I'd have thought settled it. Felix would sign things to be polite. If it's to be him, he takes no pen.
    why: People tell Felix things. I'm not sure that I want Mr Pell telling him things.
    more: I should want the bill to come straight to me. For no particular reason.
    versions:
      - when: [decision.lawyers == deadlock]
        say: "It was never settled, so he writes to all four of us. I read all four, in case they differ."
      - when: [decision.lawyers == reader]
        say: "I do. I have the box file. We ring each other up and agree about commas."
      - when: [decision.lawyers == charmer]
        say: "That's Felix's department. He takes seed cake. I get the legal position afterwards, between news of Mrs Pell's hip."

  county_grant:
    about: [grant, abara, clerk]
    asked: ["What is the county grant?", "Who is Mrs Abara?", "Will we get the four thousand?", "What's the Museum of Drainage?", "What does the clerk want?", "What became of the county's money?"]
    when: chapter >= 2
    say: Four thousand dollars, for a small museum that can say on one page what it's for. Mrs Abara is the clerk. Our rival is the Museum of Drainage, which has no difficulty with the question.
    why: It's the only money I've ever been offered for being brief.
    more: She's fair, and she likes early disclosure. I recommend talking to her.
    versions:
      - when: chapter >= 3 and flag.extension and flag.has_plan
        say: We got it. Four thousand dollars. Mrs Abara said that she'd found our form on her floor, and I've decided not to audit that.
      - when: chapter >= 3
        say: We didn't get it. Four thousand dollars, for one page. I can't pass a drain without thinking of it.
      - when: flag.clerk_gone and flag.extension
        say: Mrs Abara is holding the list. If we can agree on one page tonight, it's four thousand dollars. If.
      - when: flag.clerk_gone
        say: It's gone. Four thousand dollars, and I'd already spent it, in pencil.

  spectacle_view:
    about: [exhibitions, atrium]
    asked: ["What do you think of Celeste's plan?", "Could three big exhibitions a year work?", "What's wrong with the atrium?", "Would you back the blockbuster shows?", "Is Celeste's proposal affordable?", "What about Celeste's plan?", "How are the great exhibitions going?", "what would it take for you to vote for exhibitions", "would you ever vote for the exhibitions"]
    when: chapter >= 2
    say: It assumes that everyone in the county comes twice. Take out the atrium, or put a rent on the forge so that something comes in regardless, and I could look at it without holding on to the desk.
    why: If one show fails, there's nothing underneath.
    more: It's the one that I'd want to go to. That isn't a criterion.
    leads_to: [front_room_view, workshops_view, blend_view]
    versions:
      - when: [decision.vision == blend]
        say: "It was adopted in part, with scissors. I've kept what was left of her page. The sums are nonsense, but I read it sometimes."
      - when: [decision.vision == spectacle]
        say: "We're committed to three a year. People have actually subscribed. I go about like someone carrying a full basin."
      - when: [decision.vision != none]
        say: "It wasn't adopted. I've kept her page. The sums are nonsense, but I read it sometimes."

  front_room_view:
    about: [front_room]
    asked: ["What do you think of Felix's plan?", "Could it be a front room for the town?", "Would a community space work?", "Can we live on donations?", "Would you back Felix's proposal?", "How is the jar by the door doing?"]
    when: chapter >= 2
    say: One can't bank goodwill. The entire income is a jar. I'd need something regular beside it, or evidence in writing that people come here without being fetched.
    why: Everybody would love us, and we'd close in May.
    more: Visitors do write things down, in the east wing. I've never had time to read it.
    versions:
      - when: [decision.vision == blend]
        say: "It was adopted in part. The town may have the hall by arrangement, and his idea of an arrangement is the kettle."
      - when: [decision.vision == front_room]
        say: "It's what we chose. The jar is ahead of my forecast, and I've had to wash some of it."
      - when: [decision.vision != none]
        say: "It wasn't adopted. He admits them all regardless, and puts the kettle on, without a mandate."

  workshops_view:
    about: [workshops]
    asked: ["What do you think of Dex's plan?", "Could it be a working foundry again?", "Would forge workshops pay?", "Should the public be let near the anvil?", "Would you back Dex's proposal?", "How are the metalwork courses going?"]
    when: chapter >= 2
    say: It's the public, and molten metal. I rang the insurers and they laughed. The forge would have to pay rent, or somebody would have to produce the customers. Actual people, who have asked.
    why: I can't budget on Dex's feeling that there must be some.
    more: Bezalel gets a surprising amount of post, for a man who never answers.
    versions:
      - when: [decision.vision == blend]
        say: "It went in with the other three, so there are pupils in the forge. It has its own set of books, and a larger first-aid box."
      - when: [decision.vision == workshops]
        say: "It's going ahead. I've bought a larger first-aid box, and I count everyone's fingers on the way out."
      - when: [decision.vision != none]
        say: "It wasn't adopted. The insurers sent a card."

  blend_view:
    about: [blend]
    asked: ["Could the four plans be combined?", "Why not a bit of each?", "Is there a compromise between the proposals?", "What about a blend?", "Can't everyone have their idea?", "Would you merge the schemes?", "Can't we do all of them at once?", "Why must we pick only one plan?", "what if we just combined all four plans", "A blend might be the only thing that gets four hands."]
    when: chapter >= 2
    say: That's four sets of costs and one door. It's also four sets of books, which is my Sundays. Something would have to go, and I'm looking at the atrium.
    why: A compromise is generally everybody's expenses and nobody's income.
    more: I concede that it's the only one where the number who go home and cry is nought.
    versions:
      - when: [decision.vision == none, decision.ground_rules == deadlock]
        say: "Not by us. We failed to agree ground rules, so there is no procedure for it. It will have to be one of the four, which at least leaves me my Sundays."
      - when: [decision.vision == blend]
        say: "We did combine them, and it's good, and I keep four sets of books. I used to do something on Sundays."
      - when: [decision.vision != none]
        say: "It's too late for that. I'd got as far as finding the scissors."

  vision_result:
    about: [tearoom, till]
    asked: ["How has the plan for the gallery turned out?", "Is the tearoom doing well?", "Are you sorry about the tickets?", "Did we choose the right vision?", "Do you like having a till?", "Was October's decision a good one?", "you were right about the tearoom"]
    when: chapter >= 3
    say: We didn't choose mine, so there's no till and no tearoom. I've been scrupulously fair to the one that we did choose. I only keep a small second column, showing where we'd have been.
    why: Nineteen months, it would have been. I still know which month we'd be in.
    more: I'd have had an apron.
    versions:
      - when: decision.vision == tickets
        say: We have a till, and it has a bell. I'm happier than I can defend. Then I see Marcus's cuttings in the shady end, and it comes out level.
      - when: decision.vision == deadlock
        say: We chose nothing, and it's proceeding according to plan.

  the_chart:
    about: [timetable, chart]
    asked: ["When should the new plan start?", "Why wait until spring?", "What's on your laminated chart?", "Why not begin at once?", "What's special about the first of March?", "Are we on schedule?"]
    when: chapter >= 2
    say: I favour the first of March. I've drawn a chart, and had it laminated, so it can't be altered. That is the point of laminating.
    why: Things that start at once have generally started without something.
    more: I'd begin on any day you like, provided that it was the first of March. There may be a way round that. I can't suggest it myself.
    versions:
      - when: [decision.timetable == at_once, decision.vision != deadlock or term.march_tomorrow == agreed]
        say: "We started at once, and on the first of March, as charted. It was only necessary to move March. Felix's birthday was in the part left out."
      - when: [decision.timetable == at_once]
        say: "We started at once. The chart said March. I've kept it, as one keeps a wedding dress."
      - when: [decision.timetable == by_spring]
        say: "We agreed on the spring, as charted. It's the only thing here that has ever been exactly where I said that it would be."

  page_afterwards:
    about: [fifth_page]
    asked: ["Did we ever learn who sent that application?", "Looking back, who wrote to the county?", "Is the business of the fifth page closed?", "Do you still think about the false form?", "Who faked the four names in October?", "What came of the grant mystery?", "was it you who sent the grant form back in the autumn", "did we ever find out who sent that page to mrs abara"]
    when: chapter >= 3
    say: It's closed, as far as the county is concerned. One of us put four names to somebody else's plan, in secret. I've known worse reasons for a false instrument.
    why: I think that it was easier than saying it at breakfast.
    more: I keep the stamps locked up now.
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_confided or told.ines.ines_sent_it]
        say: It was me, as you know. It was Celeste's plan, with the sums put right. I've had no further impulses of that kind.
      - when: variant.page_sender == ines
        say: (She turns over a page that she hasn't read.) The file is closed. I don't think that anything would be gained.
      - when: not flag.page_owned
        say: None of the four has owned to it at the table. It wasn't me. I've left the file open, at the back.

  the_video:
    about: [video, crowds]
    asked: ["What do you make of the video?", "Is going viral good for us?", "Why are all these people here?", "Are the crowds bringing in money?", "Do you like being famous?", "Have you watched the clip of Bezalel?"]
    when: chapter >= 3
    say: A child filmed Bezalel saying "Get out", and a hundred thousand people have taken it as an invitation. Their spending is nil. They use the lavatory and look at me.
    why: I've watched it eleven times, for the insurance. He's perfectly right, the man was touching things.
    more: What I need to know is how long it lasts. Somebody in the trade would have a figure.
    leads_to: [tea_towels, cash_in_view]
    versions:
      - when: chapter >= 4
        say: It came to a hundred thousand views, one cobble and a great deal of lavatory paper. People still say "Get out" to me in the bakery, and wait.

  tea_towels:
    about: [tea_towels]
    asked: ["Why did you buy five hundred tea towels?", "How is the merchandise selling?", "Can I have a GET OUT towel?", "Was that your own money you spent on souvenirs?", "What's in those parcels of linen?", "Should we have a gift shop?", "how are the tea towels selling", "what happened to your five hundred tea towels"]
    when: chapter >= 3
    say: I bought five hundred, with GET OUT on them, out of my own money. It came over me. The margin is three hundred per cent, on any that are sold.
    why: I saw the queue, and for a moment I knew what people wanted, without a survey. I suppose that Celeste feels like that all the time.
    more: They're a good cloth. I tested one.
    versions:
      - when: term.wing_closed == agreed
        say: I sold nineteen, and then the east wing was boarded up with my stall in it. I carried the rest to the storeroom. It was ten trips.

  live_broadcast:
    about: [broadcast, tandy]
    asked: ["What about the live broadcast?", "Who is Gil Tandy?", "Will you be on Teatime Live?", "How did the TV interview go?", "Are you nervous of the cameras?", "Do you like being filmed?"]
    when: chapter >= 3
    say: Felix has agreed to live television, with a Mr Tandy. I intend to stand at the back with my folder, and give the opening hours if there's a silence.
    why: It can't be corrected afterwards. I don't know how anyone stands it.
    more: I don't believe that anybody has asked Bezalel.
    versions:
      - when: flag.smith_told
        say: That's when we heard what the hammering had been for. Nineteen nights, so that she could sleep. And I'd put a note under his door about the hours.
        more: He has kept it. It's on the spike.
      - when: played.forge_live or missed.forge_live or chapter >= 4
        say: It went out, and can't be recalled. Mr Tandy called me "this lady". I haven't watched it; I've had it described.

  night_noise:
    about: [banging]
    asked: ["Did you hear the anvil at night in September?", "Why was Bezalel hammering in the small hours?", "Did the banging keep you awake?", "Did you complain about the noise?", "What was that racket in her last weeks?", "What was the smith making at two in the morning?", "did you know why he was hammering all night", "did you know what bezalel was doing those nights", "did you hear the hammering those nights", "did you hear hammering at night when she was ill"]
    when: chapter >= 3
    say: I heard it. From two o'clock, for nineteen nights, with a sick woman across the yard. I put a note under his door about the hours. I never saw what he was making.
    why: It was so unlike him. He's usually considerate, in a hostile way.
    more: There's no docket for it. That's the odd part.
    versions:
      - when: flag.smith_told or flag.sold_smith
        say: He did it so that she could sleep. Nineteen nights, on cold iron, and I complained in writing. I cited a by-law.
        more: I've drafted a second note. It's harder than the first.

  cash_in_view:
    about: [television_deal]
    asked: ["Should we sign with the television people?", "Should we cash in?", "Is the TV contract a good offer?", "Would you take the fourteen thousand?", "Do you want a series made here?", "How did the telly deal work out?", "What fee is the television company offering?", "is the tv contract any good", "should we cash in or shut the gate"]
    when: chapter >= 3
    say: I loathe it, and it's fourteen thousand dollars. But one never signs a first offer. Get more out of them, or show me that we haven't time to wait.
    why: They'd pay extra for a camera over the anvil. I wish I hadn't thought of that.
    more: The reporter would know how long these things last.
    leads_to: [shut_gate_view, soup_view]
    versions:
      - when: decision.fame == cash_in
        say: We signed. The money came on the day. I've been asked to open the same envelope four times, with more dread.
      - when: decision.fame != none
        say: We didn't sign. Fourteen thousand dollars. I'm relieved, and I visit the figure.

  shut_gate_view:
    about: [shutting_the_gate]
    asked: ["Should we shut the gate until it blows over?", "Why not send the sightseers home?", "Could we close for a week?", "Would you keep the crowds out?", "Is it better to lie low?", "Was locking up the right call?", "should we shut the gate or sell tickets", "why do you want to shut the gate when we need money", "do you want the gate shut or open", "Why do you want to turn the crowds away?", "I thought that you were the one for closing", "Would a bolt really get rid of them?", "Isn't it mad to close when we're broke?", "why do you want to shut the gate when were finally making money", "why shut the gate when we need the money", "Do you really think shutting the gate will make them go away?"]
    when: chapter >= 3
    say: "The bolt is Dex's proposal. There's money standing in the square, and I can't send it home because it's noisy. Show me that a crowd costs more than it pays, and I'll shut it myself."
    why: It's the first queue that we have ever had.
    more: Something in this house must be measuring the damage. I'd try the east wing.
    versions:
      - when: decision.fame == shut_gate
        say: We shut it for nine days, and a collector left a cheque because we had. I've no model for that.
      - when: decision.fame != none
        say: We didn't, in the event. I did think about it, each time that somebody tried the office door.

  soup_view:
    about: [soup, open_day]
    asked: ["What about an open day with soup?", "Could we just feed everybody?", "Would a collection bucket raise enough?", "Why not throw the gates open for free?", "Is soup a serious proposal?", "How much did the open day take?", "what gets you to yes on soup", "whats wrong with free soup", "What is your price for voting for the soup?", "How do I sell you Felix's plan for feeding everybody?", "What evidence would make a bucket respectable?", "Under what conditions would you open the gates for a day?", "what would get you to agree to an open day", "what would you need in writing to vote for an open day", "what would get you to agree to the open day"]
    when: chapter >= 3
    say: You'd be meeting a financial opportunity with free soup. A bucket is not a forecast. I would need something certain alongside, or a precedent.
    why: People say that they'll put something in. I've emptied those buckets. It's largely buttons.
    more: If it has ever been tried, Marcus would remember.
    versions:
      - when: [knows.she_said_no, decision.fame == none]
        say: "I'd need something certain alongside it, or a precedent. You look like a person with a precedent. Put it to me as an argument for the open day, with the year, and I'm afraid that I shall be convinced."
      - when: [decision.fame == soup]
        say: "Two thousand people came. It took me until Wednesday to count the bucket. I was wrong, and it was the nicest Wednesday I've had."
      - when: [decision.fame != none]
        say: "It wasn't adopted. I'd priced the leeks, in case."

  masterclass_view:
    about: [masterclass]
    asked: ["Should we sell lessons with Bezalel?", "Would a masterclass pay?", "Will people pay to be shouted at?", "Is ninety dollars a head too much?", "Could the smith take weekend pupils?", "How are the bookings for his classes?"]
    when: [chapter >= 3, flag.workshops]
    say: It would double the insurance for a year, on the strength of one week's joke. Who books in February? Show me that there was a queue for him before he was funny.
    why: Each head is a liability, standing near a fire.
    more: I'd go myself. He'd tell you exactly what was wrong with it.
    versions:
      - when: decision.fame == masterclass
        say: It sold out for a year in an afternoon. They pay to be told to get out, and then they ask for a certificate.
      - when: decision.fame != none
        say: We went another way. He hasn't said that he's glad, but he's hitting things more lightly.

  the_face:
    about: [spokesman]
    asked: ["Who should be the face of the gallery?", "Who speaks to the press for us?", "Do you want your picture in the papers?", "Should all four be in the photograph?", "Should Celeste get the publicity?", "Do you mind who gets the limelight?"]
    when: chapter >= 3
    say: All four, a quarter each. I'll be in it if I may hold something. If it must be one, it had better be Celeste, but she'll round up, in print.
    why: I photograph like someone who has come about the meter.
    more: Somebody might look at Felix while it's being discussed. He goes quiet.
    versions:
      - when: [decision.face == deadlock]
        say: "It wasn't agreed, so the papers used Bezalel's hand. It did at least round nothing up."
      - when: [decision.face == eldest]
        say: "It was Celeste. Nine newspapers called her the blacksmith's daughter. I've written to all nine."
      - when: [decision.face == all_four]
        say: "We were all in it, looking at four different things. I was looking at the photographer's invoice."

  frost_afterwards:
    about: [frost, newspaper]
    asked: ["What did you make of Nadia Frost in the end?", "Did the Post print anything about us?", "Has that journalist been back?", "How was the article?", "Did the press do us harm?", "Do you still think about that Sunday paper?"]
    when: chapter >= 4
    say: She read a ledger faster than anyone I've met, and she didn't print it. I check every Sunday, all the same.
    why: I don't think that we were the real purpose of the visit.
    more: In other circumstances I'd have liked to have lunch with her, in silence.
    versions:
      - when: flag.bad_press
        say: HEIRS LOSE THOUSANDS, page five. It's what comes up now, under my name. I've corrected two of the commas, and there was nothing else wrong with it.

  the_goose:
    about: [goose]
    asked: ["Why is Laszlo cooking a goose?", "How was the goose?", "What did you make of your uncle's lunch?", "Is Laszlo a good cook?", "Should we eat his food?", "Why did Laszlo turn up with dinner?"]
    when: chapter >= 4
    say: He has brought a goose to a legal dispute. It's very hard to be firm with someone while holding out a plate, and he knows that.
    why: Nobody gives away a goose. It will turn up later, as an item.
    more: It's our oil that he's using.
    versions:
      - when: played.laszlos_lunch or missed.laszlos_lunch or chapter >= 5
        say: It ranks first among meals cooked in that kitchen in my lifetime, and I felt that I was signing something with every forkful.
        more: I had seconds. I've disclosed that.

  fight_view:
    about: [suing]
    asked: ["Should we tell the relatives to sue?", "Could we fight the family's claim?", "Why not call their bluff?", "What would a lawsuit with the aunts cost?", "Shall we stand up to them?", "Was it right to defy the relatives?"]
    when: chapter >= 4
    say: Being right costs three hundred an hour, and there are twelve of them, each entitled to write. I'd want a reserve for Mr Pell. Or proof, in their own handwriting, that there are fewer than he says.
    why: I'd enjoy it. That's how I know to be careful.
    more: Mr Pell has done an estimate. It took two stamps.
    leads_to: [talk_view, buy_off_view]
    versions:
      - when: decision.relatives == fight
        say: We told them to sue, and most of them dropped out by return of post. Laszlo didn't. He was the one that I'd budgeted for.
      - when: decision.relatives != none
        say: We didn't send that letter. Celeste had drafted it, and it was rather good.

  talk_view:
    about: [negotiating]
    asked: ["Should we sit down and talk with Laszlo?", "Why not negotiate with your uncle?", "Could we invite him back for a chat?", "Is there any harm in hearing him out?", "Would you open talks?", "Did talking to him do any good?", "wuld you agree to just talk to them", "what would get you to sit down with laszlo"]
    when: chapter >= 4
    say: Talking is free for the first hour. But talks begin with both sides showing their books, and I don't wish to be so courteous. I'd want Mr Pell in the room, to say no for me.
    why: He listens. It's most unsafe.
    more: I'd rather not go into it further.
    versions:
      - when: decision.relatives == talk
        say: We asked him back, and he was forty minutes early. He withdrew nothing. But he left the number that rings in the house, and I've put it in the book, in ink.
      - when: decision.relatives != none
        say: We didn't ask him. I was relieved at the time.

  buy_off_view:
    about: [paying_them_off]
    asked: ["Should we pay the relatives to go away?", "Could we buy them off?", "How much would the aunts take?", "Isn't a payoff just bribery?", "Why not write each of them a small cheque?", "Did paying Gerald work?", "Can't we pay Laszlo to drop it?", "Why not buy your uncle off?", "would you rather fight or settle", "could we just pay the relatives off", "would you pay them to go away", "why do you want to pay them off", "why pay them off"]
    when: chapter >= 4
    say: It's what I would do. A small sum each, against a signature, and Laszlo is left on his own. It isn't noble, but it has an end.
    why: A known amount now is nearly always cheaper than a principle.
    more: It would be cheaper still if we knew which of them actually want it.
    versions:
      - when: decision.relatives == buy_off
        say: Only Gerald and the twins wanted paying. Three cheques, three signatures. It went exactly as I said, and now there's one name on the letters, and it looks worse.
      - when: decision.relatives != none
        say: We didn't. I still think that Gerald could have been had for the price of a lawnmower.

  sunday_view:
    about: [family_meeting]
    asked: ["Should we go to the family meeting on Sunday?", "What about the gathering at Bea's?", "Do you want to visit the coast?", "Can we skip the relatives' get-together?", "How was Sunday with the aunts?", "Is it worth the drive to the bungalow?"]
    when: chapter >= 4
    say: We'll be discussed either way, and I'd like it minuted accurately. Against that, it's nineteen dollars in petrol to be told that I look tired.
    why: Absent parties always turn out to have agreed to things.
    more: If we go, Dex will need the front seat. It isn't a preference.
    versions:
      - when: [chapter >= 5, decision.sunday == attend]
        say: We resolved to go, with a casserole. It was two hours each way, and on my knees for the outward half. Bea identified it.
      - when: [chapter >= 5, decision.sunday == stay_away]
        say: We sent regrets. I itemised them. I had thought that not going to a family meeting would prevent one.
      - when: chapter >= 5
        say: We never settled it, and Sunday came regardless.

  what_it_cost:
    about: [sacrifices]
    asked: ["What have the bargains cost you?", "Do you resent what you had to give up?", "Have the deals been fair to you?", "What have you sacrificed?", "Did I ask too much of you in council?", "Are you sore about the concessions?"]
    when: chapter >= 2
    say: So far, less than I'd provided for. Somebody pays for every one of those bargains, you know. I keep a note of who, and I'd advise you not to let it be the same person twice.
    why: People say that it's fine at the table. It comes in later, like a gas bill.
    more: I'm not hinting. When it's me, I'll tell you the amount.
    versions:
      - when: term.own_chequebook == agreed
        say: Repairs. Dex has his own cheque book, and that was a third of what I'm for. I agreed to it. I only mention that I did it with my eyes shut.
      - when: term.ines_wages == agreed
        say: My wages, which I'd never had, so it's odd how I miss them. I'd bought a purse.
      - when: term.wing_closed == agreed
        say: The stall. It was my one impulse, and it's behind a board.
      - when: term.roof_first == agreed
        say: The reserve. A thousand dollars, got out of stamps over two years. It's on the roof now, being rained on, as intended.
      - when: term.lidden_free == agreed
        say: The date when we break even. It went off the edge of the paper when Lidden was let in free.
      - when: term.atrium_cut == agreed
        say: The cost fell on Celeste. I had her atrium off with a ruler. She drew it on my birthday card once, and I've still got the card.
      - when: term.one_cheque_book == agreed
        say: I've done well, so far. I have the only cheque book, and Dex has to ask me for nails. I hadn't allowed for his face.
