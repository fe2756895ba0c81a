# Small things that Marcus can be asked about what happens in and before chapter 2.

conversation:
  his_guess:
    asked: ["Which of them do you suspect?", "Who's not telling the truth about that night?", "Have you a guess at the forger?", "Is any of them capable of it?", "who do you reckon sent it", "who would you have named", "whos lying", "which of them would forge a signature"]
    when: [chapter == 2]
    say: "I'd not name one. I doubt it's Celeste; she'd have wanted it known. Any of the other three might, if they were worried enough about the rest. It's a worried sort of thing to do."
    versions:
      - when: [flag.page_shielded]
        say: "You've said it was you, and I'll not contradict you. I'd only say you're fond of somebody."
      - when: [flag.page_owned]
        say: "Well, we've been told now. I'd not have guessed. I'd only got as far as its not being Celeste."
  claimed_page:
    asked: ["Was I wrong to take the blame for the page?", "I told the clerk that it was me", "Should I have lied for them?", "My confession was a fib", "i tried to take the blame and it didnt work", "was i wrong to say i sent the page"]
    when: [chapter == 2, chose.four_easels.question == shield]
    hidden: true
    say: "It didn't take, I hear. You'd have had to know what was on it. But four of them saw somebody try to stand in front, and that's not wasted."
    versions:
      - when: [flag.page_shielded]
        say: "It was kind, and it's kept the grant. But somebody's been let off saying a thing, and it'll sit in them. And Celeste thinks you left her to it. I'd go round that side next."
  what_she_meant_it_for:
    asked: ["What did Odile say the gallery was for?", "How would she have filled in the county's page?", "What was the point of the place, to her?", "Did she have a purpose for it?", "what did odile think the gallery was for", "what did odile think this place was for", "what did she think the gallery was for"]
    when: [chapter == 2]
    say: "She never would say. But she'd stand at the door on wet days, looking up the square for somebody without an umbrella. I think it was so there'd be a door open, and the pictures were to give them somewhere to look."
    more: "She'd be rude to them once they were in."
  celeste_blamed_young:
    asked: ["Did Celeste take the blame as a child?", "Why do they always pick on the eldest?", "Was she as guilty as they thought?", "She says it's been so all her life", "did celeste always get blamed when they were little", "has celeste always been the one who gets blamed", "is celeste always the scapegoat", "was celeste really the one who broke things"]
    when: [chapter == 2]
    say: "She got it, mostly, being tallest. She'd have the idea and Dex would have the accident. She never told on him, though. She'd stand there with her ears red and take it as if it were flowers."
    more: "The others got used to there being somewhere to put things."
  knows_clerk:
    asked: ["What do you know of Mrs Abara?", "Is the county clerk a fair woman?", "Has the clerk been here before?", "Did Odile get on with her?", "do you know mrs abara"]
    when: [chapter == 2]
    say: "She used to come in on wet lunchtimes, and Odile called her \"the county\". Sent us that form every year. She's fair, and she means what she says, so it's no use waiting for her to soften."
  window_nights:
    asked: ["Why were you at your window so late?", "Do you sleep badly?", "What do you watch for at night?", "Are you getting any rest?", "are you sleeping alright", "do you often sit up at your window at night?"]
    when: [chapter == 2]
    hidden: true
    say: "Not a great deal, since September. I've a chair there, and you can see our gate. She used to put her light out about ten, and I'd go up after. I've not found what to go by now."
  named_wrong:
    asked: ["I named the wrong cousin", "I accused somebody innocent", "How do I undo a false accusation?", "I guessed, and I hurt one of them", "i think i accused the wrong person"]
    when: [chapter == 2, flag.page_wronged]
    hidden: true
    say: "Then go and tell them so, before the meeting, and don't explain how you came to think it. That's the part they'd remember. It'll bruise, but it's not through the bark."
  obituary_slip:
    asked: ["Why was Felix left out of the obituary?", "Who wrote that piece in the county paper?", "Has she three grandchildren or four?", "Is there any doubt about Felix's birth?", "is felix really her grandson", "who wrote odile's obituary"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "He's her grandson; he's Peter's boy, and he has her ears. It's some young man at the county paper who can't count. It would be Felix, though. Any of the others would have enjoyed being cross."
  heron_morning:
    asked: ["Did you watch Odile draw the heron?", "How did that picture come to be made?", "Tell me about the morning the heron came", "What happened in the garden in seventy-four?", "were you there when she drew the heron", "whats the story behind the heron picture", "do you remember her drawing the heron in 1974", "do you know the story of the heron drawing", "do you know the story behind the heron drawing"]
    when: [chapter == 2]
    hidden: true
    say: "I was there. It came down one morning in seventy-four, and stood as if it had an appointment. She hissed at me to keep still, and I'd a full can in each hand. Ten minutes, and she never rubbed out."
    more: "She wrote something on the back. I never turned it over."
  after_dark:
    asked: ["Who is about the house at night?", "Have you seen any prowlers?", "Are there lights on here after hours?", "Does anyone creep about late?", "have you noticed anyone about the place after dark"]
    when: [chapter == 2]
    hidden: true
    say: "I'm home by dark, so I only see it from over the square. There's generally a light in the office, and Bezalel works late. None of them sleeps. It's like living opposite a ship."
  childhood_fibs:
    asked: ["Which cousin told lies as a child?", "Were they truthful children?", "How could you tell when they were fibbing?", "Who's the best liar of the four?", "which of them told fibs when they were little", "which of them told fibs as a child"]
    when: [chapter == 2]
    hidden: true
    say: "All four. Celeste improved things, and Felix said what you'd like. Ines put in too much detail, and Dex left the room. It's the detail I'd go by. A true story's generally a bit short of it."
  grant_hope:
    asked: ["Is there any saving the grant now?", "Could I go after Mrs Abara?", "Will the county think again?", "Is that the end of the four thousand?", "can we still get the grant somehow"]
    when: [chapter == 2, flag.clerk_gone]
    say: "No, that's gone to the drains. She asks once. I'd let it go, and see to the evening. They've still to say what the place is for, and that was the valuable part."
    versions:
      - when: [flag.extension]
        say: "It's there yet. One page under her door by morning, with four inks on it. They've only to agree, and they've been known to."
  coat_gave_turn:
    asked: ["Did you take the figure in the coat for Odile?", "It must have been a shock, seeing her coat", "Did you think you'd seen a ghost?", "Why did it give you a turn?", "are you alright after seeing her coat cross the square", "did you think for a moment it was her"]
    when: [chapter == 2]
    hidden: true
    say: "For about as far as the fountain, yes. I thought, she's no scarf on. I'd got the window half up to tell her. Then it walked wrong. I'm all right. I'd not have missed it, to be honest."
  secateurs_want:
    asked: ["Would you like Odile's secateurs back?", "Shall I bring you her pruners?", "What did she use the secateurs on?", "Why do those secateurs matter to you?", "would it be a comfort to have her secateurs", "do you want her secateurs", "i still have her secateurs, do you want them", "what did she do with those secateurs for fifty years"]
    when: [chapter == 2]
    hidden: true
    say: "She opened her post with them for fifty years, and never cut a stem. It's a comfort to know where they've got to. The handle's worn to her, so it's a bit like shaking hands."
    versions:
      - when: [at.secateurs == office or at.secateurs == player]
        say: "I'd be glad of them, if you'd hand them over some time. She opened her post with them for fifty years, and never cut a stem. I'd like to get the edge back, and then I don't suppose I'll use them."
  calming_them:
    asked: ["How do you settle them when they're upset?", "What's your secret for soothing the cousins?", "They always feel better after talking to you", "Teach me to comfort people", "what do you say to them that calms them down so"]
    when: [chapter == 2]
    hidden: true
    say: "I don't say much. I stand near and do something slow, and they get tired of being the only thing moving. Then I mention the leeks. You could do it, you've the coat for it."
  lost_the_grant:
    asked: ["Is it my fault, how it went with the clerk?", "I've let everyone down over the grant", "I handled Mrs Abara badly", "I can't stop thinking about that money", "i feel awful about the grant", "did i mess up with the clerk", "i just lost us 4 grand", "i think i made a fool of myself with mrs abara", "three weeks in and i've lost us four thousand dollars"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "You didn't send it, and it wasn't you kept quiet. We never had that money, so it's not left a hole. Odile lost it every year for want of a stamp. Go and see whoever looked worst, and then have your tea."
    versions:
      - when: [flag.extension]
        say: "You've not lost anything. The page is withdrawn and she's left the door ajar. It may not have been tidy, but nor's a compost heap."
  amends_ines:
    asked: ["How can I put things right with Ines?", "Ines is hurt with me", "What sort of apology would Ines accept?", "I've offended the bookkeeper", "how do i make it up to ines"]
    when: [chapter == 2]
    hidden: true
    say: "Say exactly what you did, and don't round it down. Then ask if there's anything wants reading out. If she's made a handout, I'd ask for one. Nobody ever has."
  amends_celeste:
    asked: ["How can I put things right with Celeste?", "Celeste is hurt with me", "What sort of apology would Celeste accept?", "I've wounded the eldest", "how do i make it up to celeste"]
    when: [chapter == 2]
    hidden: true
    say: "Go and say it short, and then let her say it long. Don't be sorry for her, only sorry. If she sets you something tiresome to do, you're nearly home."
  his_price:
    asked: ["What would you want in return for the greenhouse?", "Would you supply the tearoom from the garden?", "Could we make the teas worth your while?", "Would you grow mint for the customers?", "whats your price for tearoom", "would you grow stuff for a cafe"]
    when: [chapter == 2, decision.vision == none]
    say: "I've no price; I've no vote to sell. If it comes they can have mint, and rhubarb in season. There's not much call for leeks with a scone. I'd only ask to be told which day, and to move the cuttings myself."
  which_can_pass:
    asked: ["Which proposal could they all agree on?", "Is any plan likely to carry?", "Where should I put my weight tonight?", "How do I get it unanimous?", "which plan can get 4 votes"]
    when: [chapter == 2, decision.vision == none]
    say: "Any of them, and none for nothing. Give one a thing and it's come off another's plate, and then that one digs in. It stops when you bring a fact, or take a job on yourself."
  his_tin:
    asked: ["Why did you buy the garden's things yourself?", "I'm sorry about the tin of receipts", "Did Odile know what was in your tin?", "Fifty years of string, out of your own pocket", "im sorry i showed ines your tin", "why did you pay for everything out of your own wages", "did odile know you were buying the string"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "I'd sooner it had stayed shut, but you weren't to know. It was only string and canes. If I'd claimed for it, it would have been a job. I expect she knew. She never once asked where string came from."
  sweet_peas_coming:
    asked: ["How is the row I sowed coming on?", "Are the sweet peas up?", "Has anything sprouted yet?", "When will my seeds be ready?", "how are my sweet peas doing"]
    when: [chapter == 2]
    hidden: true
    say: "You've not sown any yet. There's her row standing bare, and sweet peas ready in the greenhouse, whenever you've a minute."
    versions:
      - when: [flag.planted]
        say: "What you put in has taken kindly. It's a good row, that; it's had fifty years of being dug up and looked at. Go and see for yourself, only don't poke."
  named_rightly:
    asked: ["Did I do right to expose the sender?", "Should I have kept quiet about who it was?", "Will they forgive me for giving them away?", "I feel like a telltale", "was i wrong to tell on dex"]
    when: [chapter == 2, flag.page_owned]
    hidden: true
    say: "Somebody had to, with Celeste stood there. They'll be sore a day or two, and lighter after. I'd go and hold something for them, so they know it's not changed anything."
    versions:
      - when: [flag.page_volunteered]
        say: "You didn't tell, as I heard it. You looked, and they got there themselves. That's the best way, though it was a long minute for Celeste."
  empty_planters:
    asked: ["Why are the courtyard planters empty?", "Could we grow something beside the bell?", "Those lead tubs look bare", "What would do well in the planters?", "what should go in the empty planters"]
    when: [chapter == 2]
    hidden: true
    say: "Nothing's ever grown in them. They're drilled for drains that were never laid, and I've tried most things. I think they're meant to be looked at. Use her row, if you've the itch."
  horse_period:
    asked: ["Why are there eleven horse pictures?", "What was Odile's horse phase?", "Is it the same horse every time?", "Why did the horses go into the storeroom?", "what was the horse period"]
    when: [chapter == 2]
    hidden: true
    say: "She had a year of horses. There's eleven, and I believe it's all the one animal. Then she came down one morning and said, \"Who let those in?\" and I carried them through."
  ward_visits:
    asked: ["Did you go to see Odile on the ward?", "How many months was she in hospital?", "What was she like as a patient?", "Did you take the bus to the county hospital?", "did you visit her in hospital", "how long was she in the hospital"]
    when: [chapter == 2]
    hidden: true
    say: "In and out from the third of March till late July. I went on the bus, so as to be there at six. It was a plastic chair, but we managed. She'd ask what was dead, and I'd say it was resting."
  stopping_celeste:
    asked: ["How do you stop Celeste in full flow?", "Is there any interrupting her?", "What do I do when Celeste starts a tirade?", "Does she ever run out of words?", "how do you get celeste to stop once shes started"]
    when: [chapter == 2]
    hidden: true
    say: "You don't. It's like a hose; stand on it and it only comes out somewhere else. Let her run, it's about a minute. What she meant to say is generally the last thing out."
  celeste_chairing:
    asked: ["How is Celeste doing in Odile's chair?", "Does she make a decent leader?", "Was it wise to put the eldest in charge?", "Has the chair gone to her head?", "is celeste any good in the chair do you think"]
    when: [chapter == 2]
    hidden: true
    say: "She's not been given it. She walks past it a good deal, like a cat with a lap."
    versions:
      - when: [decision.ground_rules == chair]
        say: "Better than she thinks, and not so well as she says. She's there first every morning. I've seen her pat the arm of it when she thought the room was empty."
  keeping_secret:
    asked: ["Should I keep a cousin's secret?", "One of them has confided in me", "Is it dishonest to say nothing to the others?", "How long can I sit on what I know?", "is it wrong to keep a secret for one of them"]
    when: [chapter == 2]
    hidden: true
    say: "Not wrong, for a while. It's theirs to tell, and you can stand by while they get ready. Only don't let it set. I've known a thing kept for kindness till there was no getting it out of the pot."
  celeste_lodging:
    asked: ["Has Celeste got a roof over her head?", "Do you know where Celeste sleeps?", "Is she really staying where she says?", "I'm worried about Celeste's lodgings", "does celeste have somewhere to live"]
    when: [chapter == 2]
    hidden: true
    say: "She's over the ironmonger's. It's not what she's used to, so she doesn't care to have it visited."
    versions:
      - when: [variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
        say: "It's been the tower, it seems. I did wonder who'd been at the garden tap."
      - when: [variant.celeste == sacked]
        say: "She says the Crown. I've not seen her go in at it, but I don't watch for that. The ground's wet under the garden tap when I come at five. I've not enquired."
  parcel_of_bulbs:
    asked: ["What was in the parcel you signed for?", "Odile ordered bulbs for next year?", "That delivery shook you", "What's troubling you, since the post came?"]
    when: [chapter == 2, played.parcel]
    hidden: true
    say: "Bulbs. She ordered them in the spring, for next year, and she knew by then. I had to sign, and the lad asked if I was the householder. I'll put them in. I'd just like a minute first."
    more: "They're a colour she knew I'd hate."
  himself_in_middle:
    asked: ["What did you make of the four easels?", "They've each drawn themselves in the middle", "Why would she pin the plans on the fridge?", "Have you looked at their proposals?"]
    when: [chapter == 2]
    say: "I went along them before anyone was up. It's the same four drawings they did at eight years old, with longer words. Each has put in what they're good at, and hoped that's what's wanted."
  the_cuttings:
    asked: ["What would become of your cuttings?", "Can't the plants go in the shady end?", "What do you keep at the sunny end?", "How many pots would you lose?"]
    when: [chapter == 2, decision.vision == none]
    say: "They'd go down the shady end, and about half would come through. It's mostly geraniums, off ones she had on her sill. They're not rare. I just know where they've all been."
  wren_and_teas:
    asked: ["Would the wren put up with a tearoom?", "What happens to the bird if there are teas?", "Is a wren allowed near food?", "Has Ines thought about the nest?"]
    when: [chapter == 2, decision.vision == none]
    say: "I doubt it's on the graph. It'd like the crumbs, and it'd have something to say about the company. I've not mentioned it. She's enough to think of."
  choir_may:
    asked: ["Would it matter if the choir lost May?", "Where else could the choir go?", "Are you in the choir yourself?", "Celeste wants the singers out of the hall"]
    when: [chapter == 2, decision.vision == none]
    say: "They've had May a good while. There's the scout hut, but it has steps. I stand at the back of the basses, myself. I'd not call it singing. It's somewhere to be on a Thursday."
  landlady_pays:
    asked: ["How would Mrs Oduya take to paying?", "Would your landlady buy a ticket?", "Should I be the one to tell the baker?", "Why is Felix afraid of the bakery?"]
    when: [chapter == 2, decision.vision == none]
    say: "She'd take it quietly, that's what I'd be afraid of. She's been coming in free for fifty years and sending buns the other way. I get the misshapes on my step. I expect I'd hear about it through those."
  smith_rent:
    asked: ["Is it right to ask Bezalel for rent?", "Would the smith pay for his forge?", "What did Odile promise Bezalel?", "Ines wants to charge him"]
    when: [chapter == 2, decision.vision == none]
    say: "He'd pay, on the day, and never mention it. That's why I'd not. She told him it was his while he kept it lit, and he's never had anything else from anybody."
  all_four_at_once:
    asked: ["Could they do a bit of each plan?", "Is a compromise the answer?", "What about blending the proposals?", "Why must anybody lose?"]
    when: [chapter == 2, decision.vision == none]
    say: "I'd like that best. Leeks next to dahlias; it oughtn't to do, and it does. But it'd be four lots of books for Ines, and strangers for Bezalel. A mixed bed's the most work."
    versions:
      - when: [decision.ground_rules == deadlock]
        say: "I'd like it, but they've not so much as a rule between them yet. It'll have to be one of the four, I think."
  knocking_pots:
    asked: ["How do you tell when a pot needs water?", "Why do you knock on the flowerpots?", "Does a dry pot really ring?", "Show me the trick with the watering"]
    when: [chapter == 2]
    hidden: true
    say: "Knock on it. A wet one's dull and a dry one rings. I had it from the foundry, they did the same with bells. It goes for people, a bit. The ones making the most noise want something."
  black_year_debtors:
    asked: ["Did Odile lend people money?", "Who is on the larder door?", "Should we call in what she was owed?", "Did she expect to be paid back?"]
    when: [chapter == 2, decision.vision == none]
    say: "She'd lend to anybody who didn't ask nicely. She wrote them on the larder door, so as to be seen to be businesslike, and hung an apron over it. I doubt she meant it to be read."
  sketchers:
    asked: ["Who is in the sketching club?", "Why does Celeste mind the amateurs' show?", "Did Odile like the sketchers?", "Would it hurt to send their pictures back?"]
    when: [chapter == 2, decision.vision == none]
    say: "About forty of them, and a good many spaniels. Odile hung every one, and went round being rude. I'd look at the labels before I sent any back. You never know who's been trying."
  before_three:
    asked: ["What should I do before the clerk comes?", "How do I find out who sent it by three?", "Where do I start with this mystery?", "Time's getting short before Mrs Abara asks"]
    when: [chapter == 2, not flag.clerk_gone]
    say: "Have a word with her first, she's only eating a bun. Then ask all four where they were, and ask Bezalel what sort of night it was. I'd not hurry to the end of it. She only asks once."
  why_they_sent:
    asked: ["What do you make of the reason it was sent?", "It was done for love, in the end", "Are you disappointed in the forger?", "Did the confession surprise you?"]
    when: [chapter == 2, flag.page_owned]
    hidden: true
    say: "So that Ines would go to bed. That's Dex all over. He sees a thing dripping and puts something under it, and never asks whose bucket."
    versions:
      - when: [variant.page_sender == felix]
        say: "He found his gran's own words and couldn't keep them to himself. I'd not known she'd written that. I've been saying it over, going round the pots."
      - when: [variant.page_sender == ines]
        say: "Ines, sending Celeste's. She's thought the world of her since she could walk, and she'd sooner go to prison than mention it."
