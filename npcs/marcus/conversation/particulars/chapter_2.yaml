# Small things that Marcus can be asked about what happens in and before chapter 2.

conversation:
  his_guess:
    asked: ["Which of them do you suspect?", "Who's not telling the truth about that night?", "Have you a guess at the forger?", "Is any of them capable of it?", "who do you reckon sent it", "who would you have named", "whos lying", "which of them would forge a signature", "who do you think sent the page", "who do you think signed all four names", "you know who sent it don't you", "who would sign for all four like that", "who do you reckon forged it", "which of them would forge a signature and mean well", "who do you reckon forged the signatures", "do you know who sent it"]
    when: [chapter == 2]
    say: "I'd not name one. I doubt it's Celeste; she'd have wanted it known. Any of the other three might, if they were worried enough about the rest. It's a worried sort of thing to do."
    why: "Whoever I said, I'd look at them differently after, right or wrong."
    versions:
      - when: [flag.page_shielded]
        say: "You've said it was you, and I'll not contradict you. I'd only say you're fond of somebody."
      - when: [flag.page_owned]
        say: "Well, we've been told now. I'd not have guessed. I'd only got as far as its not being Celeste."
  claimed_page:
    asked: ["Was I wrong to take the blame for the page?", "I told the clerk that it was me", "Should I have lied for them?", "My confession was a fib", "i tried to take the blame and it didnt work", "was i wrong to say i sent the page", "i tried to take the blame for the page and made a mess of it", "should i have lied to the clerk", "was i wrong to lie to mrs abara", "should i have taken the blame", "was i wrong to try and take the blame for the page", "was i wrong to take the blame"]
    when: [chapter == 2, chose.four_easels.question == shield]
    hidden: true
    say: "It didn't take, I hear. You'd have had to know what was on it. But four of them saw somebody try to stand in front, and that's not wasted."
    versions:
      - when: [flag.page_shielded]
        say: "It was kind, and it's kept the grant. But somebody's been let off saying a thing, and it'll sit in them. And Celeste thinks you left her to it. I'd go round that side next."
  what_she_meant_it_for:
    asked: ["What did Odile say the gallery was for?", "How would she have filled in the county's page?", "What was the point of the place, to her?", "Did she have a purpose for it?", "what did odile think the gallery was for", "what did odile think this place was for", "what did she think the gallery was for", "whats this place even for", "what would odile say the gallery is for", "what did odile think the place was for", "what would she have put on the one page", "what did odile want this place to be"]
    when: [chapter == 2]
    say: "She never would say. But she'd stand at the door on wet days, looking up the square for somebody without an umbrella. I think it was so there'd be a door open, and the pictures were to give them somewhere to look."
    more: "She'd be rude to them once they were in."
  celeste_blamed_young:
    asked: ["Did Celeste take the blame as a child?", "Why do they always pick on the eldest?", "Was she as guilty as they thought?", "She says it's been so all her life", "did celeste always get blamed when they were little", "has celeste always been the one who gets blamed", "is celeste always the scapegoat", "was celeste really the one who broke things", "did celeste always get the blame as a child", "did celeste break a lot of things as a child", "was celeste always the one who got blamed", "did celeste always get blamed as a kid", "did celeste always get blamed for breakages"]
    when: [chapter == 2]
    say: "She caught it, mostly. The tallest does get the wind. She'd have the idea and Dex would have the accident. She never told on him, though. She'd stand there with her ears red and take it as if it were flowers."
    more: "The others got used to there being somewhere to put things."
  knows_clerk:
    asked: ["What do you know of Mrs Abara?", "Is the county clerk a fair woman?", "Has the clerk been here before?", "Did Odile get on with her?", "do you know mrs abara"]
    when: [chapter == 2]
    say: "She used to come in on wet lunchtimes, and Odile called her \"the county\". Sent us that form every year. She's fair, and she means what she says, so it's no use waiting for her to soften."
    more: "She always shook her umbrella outside. Odile thought highly of that."
  window_nights:
    asked: ["Why were you at your window so late?", "Do you sleep badly?", "What do you watch for at night?", "Are you getting any rest?", "are you sleeping alright", "do you often sit up at your window at night?", "how are you sleeping these days", "how are you sleeping", "why you up at the window so late", "do you sleep ok", "what were you doing up at that hour", "are you sleeping ok"]
    when: [chapter == 2]
    hidden: true
    say: "I've not slept much since September. I've a chair there, and you can see our gate. She used to put her light out about ten, and I'd go up after. I've not found what to go by now."
    more: "I tried going by the Crown's, but they keep shocking hours."
  named_wrong:
    asked: ["I named the wrong cousin", "I accused somebody innocent", "How do I undo a false accusation?", "I guessed, and I hurt one of them", "i think i accused the wrong person", "i blamed dex and i was wrong. how do i fix it", "i accused dex and i think i was wrong", "i accused celeste and i was wrong, what do i do now", "i accused the wrong one today", "i accused the wrong person today"]
    when: [chapter == 2, flag.page_wronged]
    hidden: true
    say: "Then go and tell them so, before it sets, and don't explain how you came to think it. That's the part they'd remember. It'll bruise, but it's not through the bark."
    why: "Your reasons would only be a list of where they looked blighted."
  heron_morning:
    asked: ["Did you watch Odile draw the heron?", "How did that picture come to be made?", "Tell me about the morning the heron came", "What happened in the garden in seventy-four?", "were you there when she drew the heron", "whats the story behind the heron picture", "do you remember her drawing the heron in 1974", "do you know the story of the heron drawing", "do you know the story behind the heron drawing", "was there a real heron", "whats the story of the heron drawing", "do you remember her drawing the heron", "were you here when she drew the heron", "Was there an actual heron in the garden?", "Why does everyone prize that drawing?", "What sets the heron apart from her other birds?", "Did she do it from life?", "whats special about the heron", "was it a real heron?"]
    when: [chapter == 2]
    hidden: true
    say: "It was a real one, and I was there. It came down one morning in seventy-four, and stood as if it had an appointment. She hissed at me to keep still, and I'd a full can in each hand. Ten minutes, and she never rubbed out."
    more: "She wrote something on the back. I never turned it over."
  after_dark:
    asked: ["Who is about the house at night?", "Have you seen any prowlers?", "Are there lights on here after hours?", "Does anyone creep about late?", "have you noticed anyone about the place after dark"]
    when: [chapter == 2]
    hidden: true
    say: "I'm home for my supper, as a rule, so I only see it from over the square. There's generally a light in the office, and Bezalel works late. None of them sleeps. It's like living opposite a ship."
  childhood_fibs:
    asked: ["Which cousin told lies as a child?", "Were they truthful children?", "How could you tell when they were fibbing?", "Who's the best liar of the four?", "which of them told fibs when they were little", "which of them told fibs as a child", "was ines a truthful child"]
    when: [chapter == 2]
    hidden: true
    say: "All four. Celeste improved things, and Felix said what you'd like. Ines put in too much detail, and Dex left the room. It's the detail I'd go by. A true story's generally a bit short of it."
    why: "What really happened comes up anyhow. You'd not have been putting labels in."
  grant_hope:
    asked: ["Is there any saving the grant now?", "Could I go after Mrs Abara?", "Will the county think again?", "Is that the end of the four thousand?", "can we still get the grant somehow"]
    when: [chapter == 2, flag.clerk_gone]
    say: "No, that's gone to the drains. She asks once. I'd let it go. Being asked what the place is for was the valuable part."
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: "It was there to be had, and they couldn't agree. So it's the drains after all. I'd let it go."
      - when: [flag.extension, decision.vision != none]
        say: "I'd say it's saved. They've agreed, and it's only to be under her door by morning."
      - when: [flag.extension]
        say: "It's there yet. One page under her door by morning, with four inks on it. They've only to agree, and they've been known to."
  coat_gave_turn:
    asked: ["Did you take the figure in the coat for Odile?", "It must have been a shock, seeing her coat", "Did you think you'd seen a ghost?", "Why did it give you a turn?", "are you alright after seeing her coat cross the square", "did you think for a moment it was her", "did you think it was her for a second", "did you think it was her ghost", "why did the coat give you such a turn", "did you think it was odile for a second"]
    when: [chapter == 2]
    hidden: true
    say: "For about as far as the fountain, yes. I thought, she's no scarf on. I'd got the window half up to tell her. Then it walked wrong. I'm all right. I'd not have missed it, to be honest."
    more: "I left the window up a bit, after. It was a cold night, too."
  calming_them:
    asked: ["How do you settle them when they're upset?", "What's your secret for soothing the cousins?", "They always feel better after talking to you", "Teach me to comfort people", "what do you say to them that calms them down so"]
    when: [chapter == 2]
    hidden: true
    say: "I don't say much. I stand near and do something slow, and they get tired of being the only thing moving. Then I mention the leeks. You could do it, you've the coat for it."
    why: "It's hard to keep up a temper next to somebody pricking out."
  lost_the_grant:
    asked: ["Is it my fault, how it went with the clerk?", "I've let everyone down over the grant", "I handled Mrs Abara badly", "I can't stop thinking about that money", "i feel awful about the grant", "did i mess up with the clerk", "i just lost us 4 grand", "i think i made a fool of myself with mrs abara", "three weeks in and i've lost us four thousand dollars", "i lost us the grant i think", "we lost the grant im afraid", "we lost the grant", "i made a mess of it with mrs abara"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "You didn't send it, and it wasn't yours to own up to. We never had that money, so it's not left a hole. Odile lost it every year by not sending. Go and see whoever looked worst, and then have your tea."
    versions:
      - when: [flag.extension]
        say: "You've not lost anything. The page is withdrawn and she's left the door ajar. It may not have been tidy, but nor's a compost heap."
  amends_ines:
    asked: ["How can I put things right with Ines?", "Ines is hurt with me", "What sort of apology would Ines accept?", "I've offended the bookkeeper", "how do i make it up to ines", "Ines is upset with me", "What would make amends to her?", "Will she get over what I did?", "what do i say to ines now"]
    when: [chapter >= 2]
    hidden: true
    say: "I'd tell her just what you did, with the times, and leave the soil on. Then find something of hers that wants counting, and stay till it's counted."
    why: "She can't forgive a thing till she's got the size of it."
  amends_celeste:
    asked: ["How can I put things right with Celeste?", "What sort of apology would Celeste accept?", "I've wounded the eldest", "how do i make it up to celeste", "how do i fix it with celeste", "how do i get back in celestes good books", "i think i messed up with celeste", "Celeste is angry with me. What do I do?", "I've offended Celeste", "how do i get celeste to forgive me", "I owe the eldest an apology", "I hurt her feelings and want to say sorry", "Celeste is hurt, and I'm to blame"]
    when: [chapter >= 2]
    hidden: true
    say: "Cut yours back hard, and then let hers ramble. Don't be sorry for her, only sorry. If she sets you something tiresome to do, you're nearly home."
    more: "Sweet peas do no harm. She'll say they're too sweet, and carry them about."
  his_price:
    asked: ["What would you want in return for the greenhouse?", "Would you supply the tearoom from the garden?", "Could we make the teas worth your while?", "Would you grow mint for the customers?", "whats your price for tearoom", "would you grow stuff for a cafe", "what would it take for you to give up the greenhouse"]
    when: [chapter == 2, decision.vision == none]
    say: "I've no price; I've no vote to sell. If it comes they can have mint, and rhubarb in season. There's not much call for leeks with a scone. I'd only ask to be told which day, and to move the cuttings myself."
  which_can_pass:
    asked: ["Which proposal could they all agree on?", "Is any plan likely to carry?", "Where should I put my weight tonight?", "How do I get it unanimous?", "which plan can get 4 votes"]
    when: [chapter == 2, decision.vision == none]
    say: "Any of them, and none for nothing. Give one a thing and it's come off another's plate, and then that one digs in. It stops when you bring a fact, or take a job on yourself."
  his_tin:
    asked: ["Why did you buy the garden's things yourself?", "I'm sorry about the tin of receipts", "Did Odile know what was in your tin?", "Fifty years of string, out of your own pocket", "im sorry i showed ines your tin", "why did you pay for everything out of your own wages", "did odile know you were buying the string", "did odile know you were buying the canes"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "I'd sooner it had stayed shut, but you weren't to know. It was only string and canes. If I'd claimed for it, it would have been a job. I expect she knew. She never once asked where string came from."
  sweet_peas_coming:
    asked: ["How is the row I sowed coming on?", "Are the sweet peas up?", "Has anything sprouted yet?", "When will my seeds be ready?", "how are my sweet peas doing", "are the sweet peas doing ok", "how are my sweet peas getting on", "how are the sweet peas doing", "the sweet peas came up lovely", "the sweet peas came up nicely"]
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
    asked: ["Why are the courtyard planters empty?", "Could we grow something beside the bell?", "Those lead tubs look bare", "What would do well in the planters?", "what should go in the empty planters", "what should i put in the courtyard planters", "why are the planters in the courtyard empty", "what should go in the planters by the bell", "why are the planters by the bell empty", "why are the planters in the yard empty", "what should go in the two empty planters", "what should go in the two planters by the bell"]
    when: [chapter == 2]
    hidden: true
    say: "Nothing's ever grown in them. They're drilled for drains that were never laid, and I've tried most things. I think they're meant to be looked at. Use her row, if you've the itch."
  horse_period:
    asked: ["Why are there eleven horse pictures?", "What was Odile's horse phase?", "Is it the same horse every time?", "Why did the horses go into the storeroom?", "what was the horse period"]
    when: [chapter == 2]
    hidden: true
    say: "She had a year of horses. There's eleven, and I believe it's all the one animal. Then she came down one morning and said, \"Who let those in?\" and I carried them through."
    more: "She never rode. I don't think she'd met one."
  ward_visits:
    asked: ["Did you go to see Odile on the ward?", "How many months was she in hospital?", "What was she like as a patient?", "Did you take the bus to the county hospital?", "did you visit her in hospital", "how long was she in the hospital", "how long was she in hospital"]
    when: [chapter == 2]
    hidden: true
    say: "In and out from the third of March till late July. I went on the bus, so as to be there at six. It was a plastic chair, but we managed. She'd ask what was dead, and I'd say it was resting."
    more: "They put me out at eight. She'd pretend to be asleep, so as not to watch me go."
  stopping_celeste:
    asked: ["How do you stop Celeste in full flow?", "Is there any interrupting her?", "What do I do when Celeste starts a tirade?", "Does she ever run out of words?", "how do you get celeste to stop once shes started", "should i have stopped celeste"]
    when: [chapter == 2]
    hidden: true
    say: "You don't. It's like a hose; stand on it and it only comes out somewhere else. Let her run, it's about a minute. What she meant to say is generally the last thing out."
    why: "She has to go through what she ought to think, first."
  celeste_chairing:
    asked: ["How is Celeste doing in Odile's chair?", "Does she make a decent leader?", "Was it wise to put the eldest in charge?", "Has the chair gone to her head?", "is celeste any good in the chair do you think", "how is celeste doing as chair, in your opinion", "is celeste doing alright in the chair", "how's celeste doing in the chair, do you think"]
    when: [chapter == 2]
    hidden: true
    say: "She's not been given it. She walks past it a good deal, like a cat with a lap."
    versions:
      - when: [decision.ground_rules == chair]
        say: "Better than she thinks, and not so well as she says. She's there first every morning. I've seen her pat the arm of it when she thought the room was empty."
  keeping_secret:
    asked: ["Should I keep a cousin's secret?", "One of them has confided in me", "Is it dishonest to say nothing to the others?", "How long can I sit on what I know?", "is it wrong to keep a secret for one of them", "should i tell the others what dex did", "is it ever right to keep a secret for one of them", "should i keep a secret if its hurting someone"]
    when: [chapter == 2]
    hidden: true
    say: "Not wrong, for a while. It's theirs to tell, and you can stand by while they get ready. Only don't let it set. I've known a thing kept for kindness till there was no getting it out of the pot."
    why: "It gets so you'd have to explain the keeping as well, and that's the bigger half."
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
  himself_in_middle:
    asked: ["What did you make of the four easels?", "They've each drawn themselves in the middle", "Why would she pin the plans on the fridge?", "Have you looked at their proposals?"]
    when: [chapter == 2]
    say: "I went along them before anyone was up. It's the same four drawings they did at eight years old, with longer words. Each has put in what they're good at, and hoped that's what's wanted."
    more: "I'd have put them all up on the one wall, and given them their tea."
  the_cuttings:
    asked: ["What would become of your cuttings?", "Can't the plants go in the shady end?", "What do you keep at the sunny end?", "How many pots would you lose?", "where would your plants go in winter without the greenhouse"]
    when: [chapter == 2, decision.vision == none]
    say: "They'd go down the shady end, and about half would come through. It's mostly geraniums, off ones she had on her sill. They're not rare. I just know where they've all been."
    more: "There's a red one goes back to her mother's. It's never been any good."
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
    why: "Once there's rent he's only in a pot. A tenant can be given notice."
  all_four_at_once:
    asked: ["Could they do a bit of each plan?", "Is a compromise the answer?", "What about blending the proposals?", "Why must anybody lose?", "is a bit of all four plans a bad idea"]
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
    more: "I'd use a knuckle, sooner than a stick. It wants feeling as well."
  black_year_debtors:
    asked: ["Did Odile lend people money?", "Who is on the larder door?", "Should we call in what she was owed?", "Did she expect to be paid back?"]
    when: [chapter == 2, decision.vision == none]
    say: "She'd lend to anybody who didn't ask nicely. She wrote them on the larder door, so as to be seen to be businesslike, and hung an apron over it. I doubt she meant it to be read."
    more: "There's some cross the square yet when they see me, and I never lent them so much as a rake."
  sketchers:
    asked: ["Who is in the sketching club?", "Why does Celeste mind the amateurs' show?", "Did Odile like the sketchers?", "Would it hurt to send their pictures back?"]
    when: [chapter == 2, decision.vision == none]
    say: "About forty of them, and a good many spaniels. Odile hung every one, and went round being rude. I'd look at the labels before I sent any back. You never know who's been trying."
  before_three:
    asked: ["What should I do before the clerk comes?", "How do I find out who sent it by three?", "Where do I start with this mystery?", "Time's getting short before Mrs Abara asks"]
    when: [chapter == 2, not flag.clerk_gone]
    say: "Have a word with her first, she's only eating a bun. Then ask all four where they were, and ask Bezalel what sort of night it was. I'd not hurry to the end of it. She only asks once."
    versions:
      - when: [flag.clerk_due]
        say: "It's too late for before; she's finished her bun. Get along to the hall. She only asks once."
  why_they_sent:
    asked: ["What do you make of the reason it was sent?", "It was done for love, in the end", "Are you disappointed in the forger?", "Did the confession surprise you?"]
    when: [chapter == 2, flag.page_owned]
    hidden: true
    say: "It was to get Ines to her bed. That's the lad all over. He sees a thing dripping and puts something under it, and never asks whose bucket."
    versions:
      - when: [variant.page_sender == felix]
        say: "He found his gran's own words and couldn't keep them to himself. I'd not known she'd written that. I've been saying it over, going round the pots."
      - when: [variant.page_sender == ines]
        say: "Ines, sending Celeste's. She's thought the world of her since she could walk, and she'd sooner go to prison than mention it."

  walker_look_2:
    asked: ["Can you describe the figure in the coat?", "Was it a man or a woman?", "Did you recognise the walk?", "What height was the person you saw?", "who was it in the coat", "how tall were they", "how tall was the person in the coat", "who was wearing the coat"]
    when: [chapter == 2, flag.clerk_gone or told.marcus.wednesday_walker]
    hidden: true
    say: "I couldn't say who, nor how tall. I was looking down from upstairs, and that coat makes everybody the same shape. Head down, and going quickly, the way you do with a full can."
    more: "It might have been any of the four. I've tried it on each of them, in my mind."
    versions:
      - when: [flag.page_owned]
        say: "We know now who it was. I'd never have told from the window. That coat makes everybody the same shape."
  lamp_time_2:
    asked: ["What put the gate lamp out?", "When exactly did the light fail?", "At what hour did the coat go by?", "Is something wrong with that lamp?", "why did the lamp go out", "what time was that again"]
    when: [chapter == 2, flag.clerk_gone or told.marcus.wednesday_walker]
    hidden: true
    say: "About a quarter to ten; the church had not long done the three-quarters. Why it went I couldn't say. It's on the same wire as the house. Bezalel was working late, and I'd ask him."
    more: "It didn't flicker. It went like something being told to."
  coat_peg_2:
    asked: ["Where is Odile's big coat kept?", "Who can get at the coat?", "Does only Celeste wear it?", "Could anybody have taken it off the peg?", "where does that coat usually hang", "where does the big coat usually hang"]
    when: [chapter == 2]
    hidden: true
    say: "On a peg in the passage, where she left it. Celeste has it most, but they've all been out to the bins in it. Anybody going out in a hurry would put a hand on that one first."
    more: "I go by the other way, as a rule. It's kept her shoulders."
  tower_lodger_2:
    asked: ["Had you guessed where Celeste sleeps?", "Somebody has been using Odile's daybed", "Is the tower being lived in?", "There's a sleeping bag about the place", "did you know celeste was living up the tower", "did you know celeste is living in the tower", "did you know someone sleeps in the tower", "Did you know where Celeste has been sleeping?", "Had you noticed Celeste at dawn?", "Celeste has been living up the tower", "Who washes at your garden tap?", "did you know celeste sleeps in the tower", "Had you noticed Celeste living up the tower?", "She isn't staying at the Crown, is she?", "Who uses the garden tap before dawn?", "Did you know that she had nowhere to go?", "did you know celeste was sleeping here"]
    when: [chapter >= 2, variant.celeste == sacked, flag.saw_marchmont_badge or secret.celeste != hidden]
    hidden: true
    say: "The ground's wet under the garden tap when I come at five, and I've not enquired. I've taken to making a noise with the gate, so that whoever it is has time. I'd leave them to say."
    more: "I moved a bit of soap out there. It might be for anybody."
    why: "She can stand any amount of frost. It's being brought indoors that kills her."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "I'd wondered. The ground was wet under the garden tap every morning at five. I thought, she'll say when she can, and I made a noise with the gate."
  stop_leaving_2:
    asked: ["Should I have barred the tower stairs?", "I stood in Celeste's way", "Was it cruel not to let her run?", "I wouldn't let her out of the room", "was i wrong to stop celeste leaving"]
    when: [chapter == 2, chose.celeste_private_view.pity == block]
    hidden: true
    say: "I'd not have, but then I've let a good many people go that I shouldn't. She'll mind being seen not to get by. Tell her you're sorry for that part, and leave the rest standing."
    more: "You can tie a thing in too tight and still have been right to tie it."
  forged_notes_2:
    asked: ["Did any of the four fake signatures as children?", "Who could do Odile's handwriting when they were small?", "Was there a little forger among them?", "Did they ever write their own excuse notes?", "who used to forge notes when they were little", "which of them forged sick notes as a kid"]
    when: [chapter == 2]
    hidden: true
    say: "They all had a go. Celeste did her own name, everywhere. Felix wrote thank-you letters for the other three, Ines corrected them, and Dex did a note excusing himself from a bath. It'll not narrow it down."
    more: "It was signed \"The Doctor\"."
  grows_glass_2:
    asked: ["What is in the greenhouse at present?", "What do you keep under glass?", "Which plants have the sunny end?", "Show me your cuttings", "what do you grow in the greenhouse"]
    when: [chapter == 2]
    hidden: true
    say: "Cuttings, mostly, at the sunny end. Geraniums, off ones she had on her sill. Then there's sweet peas, radishes and mint coming on for your row, and a wren in a glove."
    more: "And Felix, now and then, on a pot."
  celeste_today_2:
    asked: ["How is Celeste bearing up?", "Is Celeste all right under the show?", "Has the suspicion hurt her?", "Are you worried for the eldest?", "how is celeste doing do you think", "who needs looking after today"]
    when: [chapter == 2]
    hidden: true
    say: "She's in full flower, and I never like that in October. She's had them all looking at her since breakfast, and it's gone in further than she'll show. I'd go and ask her opinion of something."
    why: "A thing puts on its best display when it thinks it's for the chop."
  secateurs_sorry_2:
    asked: ["I forgot to bring Odile's secateurs", "Forgive me for not going to the office for you", "I meant to fetch those pruners", "I let you down over the secateurs", "sorry i never fetched those secateurs", "sorry i havent got the secateurs yet", "I haven't forgotten the secateurs."]
    when: [chapter == 2, at.secateurs == office]
    hidden: true
    say: "They've been in that office fifty years; they'll not spoil for another week. It's only that I can't go in myself. It was good of you to have it on your mind."
  ines_worrier_2:
    asked: ["Was Ines anxious as a little girl?", "When did Ines start fretting?", "Has she always counted everything?", "Why is Ines so frightened of things going wrong?", "has ines always been such a worrier"]
    when: [chapter == 2]
    hidden: true
    say: "Since she could count. She used to check the other three were breathing, at night. But it was a cheerful sort of worry, then, like a dog with a job. It's only since the spring that it's had the better of her."
    more: "She'd report in the morning. \"All present.\" She was five."
  cans_2:
    asked: ["Is the watering too heavy for you?", "Let me carry the cans", "You struggle with those cans in the afternoon", "Shouldn't you have a hose?", "are the watering cans getting too much for you"]
    when: [chapter == 2]
    hidden: true
    say: "They hold the same as ever, but it's a heavier sort of water after three o'clock. I fill them two-thirds and go oftener. I'd not refuse, if somebody happened to pick one up."
    more: "She offered me a hose once. You can't tell what you've given, with a hose."
  champagne_2:
    asked: ["Why is there champagne in the storeroom?", "Was that bottle meant for an occasion?", "Did Odile ever mean to open it?", "Whose is the fizz among the crates?", "what was she saving the champagne for"]
    when: [chapter == 2]
    hidden: true
    say: "She said she'd know when. There were one or two things I thought might be it, and she'd go and look at the bottle, and come back and put the kettle on. Celeste would get the good of it."
    more: "I think she'd one particular day in mind, and it didn't come."
  fifty_years_2:
    asked: ["Half a century is a good while", "You and Odile had a lifetime here", "Where did all those years go?", "That's a long while to know one person", "fifty years is a long time"]
    when: [chapter == 2]
    hidden: true
    say: "It doesn't seem it. It's the same year, you see, in a garden, and you only get fifty goes. I was just getting the way of her."
    more: "Another ten summers and I dare say I'd have won an argument."
  dex_forgive_2:
    asked: ["How can I put things right with Dex?", "Dex is sore at me", "What mends it with the youngest?", "I've hurt Dex and want to make up", "how do i get dex to forgive me", "i blamed dex and i was wrong. how do i mend it", "i made a mess of things with dex", "how do i make it up to dex"]
    when: [chapter == 2]
    hidden: true
    say: "Say you were wrong, once, while he's looking at something else. Then stay and hold the ladder. He'll not be listening for the words, the lad, only for whether you've gone off him."
    more: "If he hands you something, that's it done."
  roof_row_2:
    asked: ["What did you make of the shouting on the roof?", "Celeste and Dex had it out up there", "Could you hear them from the garden?", "Dex came down that ladder in a temper", "did you hear the row on the roof"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "I'd the most of it, down here. It carries. I heard \"handyman\", and then the ladder. He doesn't get three people on a roof to talk about flashing. Whatever it was, he's still got it with him."
    more: "I listened for the bus. He wasn't on it."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I'd the most of it, down here. It carries. I heard \"handyman\", and then the ladder. We know now what he'd gone up there to say."
  felix_pact_2:
    asked: ["Are you in league with Felix?", "Felix says you two have an agreement about charging", "What did you promise Felix?", "Have you taken sides over tickets?", "did you really make a pact with felix"]
    when: [chapter == 2]
    hidden: true
    say: "Is that what it was? He said it'd be a shame to charge, and I said she never had. I thought we were passing the time. Things do come on quickly, once Felix has them in the warm."
  dex_avoids_2:
    asked: ["Why does Dex keep away from the garden?", "Dex dodges you", "Have you and Dex fallen out?", "He's afraid you'll ask how he is", "dex is avoiding you, do you know why"]
    when: [chapter == 2]
    hidden: true
    say: "He knows I'll ask how he is, and he's not got a lie ready that he'd care to use on me. It's been since about June. I take it as a compliment, and leave things where he can fetch them."
    why: "I've known him since he was in a sling. He's no face I've not seen."
  in_shade_2:
    asked: ["Which cousin have I been neglecting?", "Who needs me most just now?", "Have I been fair to all four?", "Who should I go round to next?", "which of them have i left in the shade"]
    when: [chapter == 2]
    hidden: true
    say: "You'd know better than me; it's whichever you were hoping not to run into. But Celeste's had the looks since breakfast. I'd begin with whoever's gone quiet."
    more: "It's seldom Felix that complains, so I'd not go by complaints."
  peaceful_2:
    asked: ["The garden is a relief after the house", "How calm it is among the beds", "I come here to get away from them", "Nobody shouts out here", "it's so peaceful out in your garden", "the garden is the only peaceful place in this house"]
    when: [chapter == 2]
    hidden: true
    say: "It's the walls. And nothing out here wants your opinion. Stop as long as you like; I'll not talk. It's murder among the slugs, of course, but they do it quietly."
    more: "She used to come down here to get away from people, and bring the shouting with her."
  flowers_for_2:
    asked: ["Who would like my sweet peas?", "What shall I do with this bunch?", "Which of them cares for flowers?", "Would a posy cheer anyone up?", "who do i give the flowers to", "who should i give the sweet peas to", "who should get the sweet peas"]
    when: [chapter == 2]
    hidden: true
    say: "Celeste. She'll say they're too sweet and carry them about all day, and she could do with being given something. I'm fond of them myself, but I've had my share."
    more: "Keep cutting. They stop if they think they've finished."
  hard_work_2:
    asked: ["The cousins wear me out", "Those four are a handful", "Were they always this exhausting?", "How did Odile put up with them?", "those kids are hard work"]
    when: [chapter == 2]
    hidden: true
    say: "They would. She only had them for July, and she used to go to bed for August. But it's all top growth, the noise. They're sound enough underneath, and they do notice who keeps coming back."
  not_been_by_2:
    asked: ["I should have come to see you sooner", "I've neglected you today", "I haven't seen you since morning", "Where have you been keeping yourself?", "sorry i havent been by", "where have you been hiding all day", "sorry ive not been round, its been one thing after another", "i'm sorry i didn't come by sooner", "it does matter, and i've missed our talks", "sorry i didnt come by sooner", "I've neglected you lately", "I ought to come down the garden more often", "Forgive me for being such a stranger", "I've been too busy with the cousins to visit", "sorry i havent been round more", "i should come and see you more", "i should come and see you more often", "I'm sorry that I've neglected you", "I've left you on your own too much", "You've had nobody but the barrow", "I ought to visit the garden more", "sorry i left you with only the wheelbarrow to talk to", "sorry i havent been round much", "sorry ive been away so long", "Sorry I've neglected you today", "I meant to come down the garden earlier", "I've left you on your own too long", "I should have looked in on you", "sorry i havent been round", "sorry i didnt come sooner", "im sorry i havent been to see you", "i'm sorry i havent been by, it does matter", "i know ive been neglecting you"]
    when: [chapter >= 2]
    hidden: true
    say: "I've been about the garden, mostly; I'm not hard to find, only easy to leave till last. That's as it should be. You've four that won't keep. It's nice you've come."
    more: "The wheelbarrow's had the news, but I can go through it again."
  window_view_2:
    asked: ["What does your window look out on?", "Can you see our gate from your rooms?", "Do your lodgings face the square?", "How much can you watch from home?", "where do you live, can you see the square from there", "which window is yours"]
    when: [chapter == 2]
    hidden: true
    say: "I've two rooms behind the bakery, and the upper window gets a slice of the square: the fountain, and our gate with the lamp over. I've a chair there. It's as much as I need."
  dex_lies_2:
    asked: ["Is Dex truthful?", "Can you tell when Dex is fibbing?", "Would you take Dex's word?", "Has he ever told you a tale?", "has dex ever lied to you"]
    when: [chapter == 2]
    hidden: true
    say: "Once about a greenhouse, and he was sick after. He's no gift for it. He'd sooner leave the room, and if he can't, he gives you a job he was doing, with the tools and all."
    more: "A true answer from Dex comes up about three words high."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "There was a greenhouse, and now there's been the heron. He's no gift for it, it makes him ill. I'd take his word on anything else."
  town_in_2:
    asked: ["Did Odile like having the townspeople in?", "Was she glad of the choir and the clubs?", "Would she have wanted a front room for Lidden?", "Did she keep open house?", "did odile ever want the town in here"]
    when: [chapter == 2]
    hidden: true
    say: "She'd never have said so. But she took the gate off its hinges sooner than charge, and she had the choir every May and complained throughout. A day nobody came, she was impossible."
    more: "She liked them in. She didn't want them comfortable."
  pinny_2:
    asked: ["Would you wait at table in the tearoom?", "I can see you in an apron with a teapot", "Fancy serving teas?", "You could be head waiter", "you'd look lovely in a pinny serving scones"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "I've the legs for it. But it'd be cold by the time I got there, and I'd be looking past them at the geraniums. I could stand in a corner and be asked what things are."
  sell_dahlias_2:
    asked: ["Could the garden raise some money?", "Why not sell flowers at the gate?", "What would the leeks fetch?", "Might a plant stall replace the county's cash?", "could we sell your dahlias to make up the grant"]
    when: [chapter == 2]
    hidden: true
    say: "At a dollar a bunch you'd want four thousand bunches, and there's a frost coming. You're welcome to what there is. But I've been giving them away so long that Lidden would think it was a fine."
  dex_draws_2:
    asked: ["Can Dex draw?", "Has Dex got his grandmother's hand?", "Did the boy ever sketch?", "What did you think of the picture on his easel?", "is dex any good at drawing"]
    when: [chapter == 2]
    hidden: true
    say: "He'd tell you not. But he stood by her for whole Julys sharpening pencils, and he looks at a thing the way she did, for where the weight goes. That's a good furnace, on his easel."
    more: "He does it on offcuts, and then saws through it."
  hen_2:
    asked: ["What do you think of the egg timer?", "I asked Dex's price and we ended up with a hen", "Was the time limit a good bargain?", "Is three minutes hard on Celeste?", "your advice about asking what it would take got us a hen"]
    when: [chapter == 2, term.egg_timer == agreed]
    hidden: true
    say: "I never said you'd like what it took. But you got four hands up for the price of an egg timer, and I've known it cost more. Only it was Celeste that paid, so go round her side next."
    more: "Odile never used it. She did eggs by temper."
  mondays_2:
    asked: ["How are the Monday meetings going?", "Do the weekly meetings achieve anything?", "Is it all quarrelling at nine on Mondays?", "Has having minutes helped?", "are the mondays working or is it just shouting with minutes"]
    when: [chapter == 2, decision.ground_rules == mondays]
    hidden: true
    say: "There's a fair bit of shouting. But it's all at the one time now, like a bonfire, and they've paid a bill. And they come back the next Monday. That's the part I listen for."
  all_daft_2:
    asked: ["None of these proposals is any good", "I don't believe in any of the easels", "Aren't the plans all a bit silly?", "Every one of them has a hole in it", "all four plans sound daft to me"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "They're a bit daft. So was hanging pictures in a foundry. It'll not much matter which, if all four have hold of it. I've seen poor seed do well for being looked after."
  atrium_2:
    asked: ["What do you think of the atrium?", "Would a glass roof suit the hall?", "Should Celeste give up her atrium?", "Has she always wanted one?"]
    when: [chapter == 2]
    say: "It's a greenhouse with nothing in it, so far as I can make out. She's been drawing it since she was twelve, on everything. If it's to come out, I'd have something ready to put in the hole."
    why: "She's always wanted a room folk would look up in. It's the same with hollyhocks."
  felix_ladder_2:
    asked: ["Should Felix be made to do the gutters?", "Would Felix be any use up a ladder?", "Dex wants a day's work from Felix", "Is Felix all right with heights?"]
    when: [chapter == 2, decision.vision == none]
    say: "He'd say yes, and he'd mean it as far as the third rung. He was sick on the tower stairs every July. It's company Dex wants, more than help. Somebody might hold the bottom."
  ines_reserve_2:
    asked: ["Should Ines's reserve go on the roof?", "Is it fair to spend her thousand dollars?", "How did she save that reserve?", "Roof or rainy day fund?"]
    when: [chapter == 2, decision.vision == none]
    say: "She got it out of stamps, over two years, and it's what she looks at instead of sleeping. The roof needs it. I'd only not take it without putting something in its place."

  tin_sorry_2:
    asked: ["I shouldn't have shown Ines your receipts", "Forgive me for opening your tin", "That was private, and I took it off your bench", "I never meant to shame you over the string", "im sorry about the tin"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "I did mind. It was the one thing I'd done for her that she hadn't to be rude about. But you'd given your word, and it got four hands up. It's back on the bench now, and I've put something on top of it."
    more: "Ines has been looking at me as if I were the war memorial. I'd be obliged if she'd leave off."
  tin_total_2:
    asked: ["What did all your receipts add up to?", "How much are you out of pocket?", "The gallery must owe you a fortune", "Did Ines tell you the total?", "how much did it come to over fifty years"]
    when: [chapter == 2, term.marcus_receipts == kept]
    hidden: true
    say: "I've never added it, and I've asked Ines not to say. A ball of string here and there. I dare say it'd have bought a small car, but I'd only have had to go somewhere in it."
    why: "Let a figure come up, and somebody has to be grateful."
  staying_2:
    asked: ["I'm going to see it through", "You can count on me to stop here", "I've made up my mind not to leave", "I'm not going anywhere, Marcus", "ive decided im staying"]
    when: [chapter == 2]
    say: "Good. (He firms something in with his boot.) I'd hoped so, but I didn't like to lean on it. That's two of us, then, and Bezalel. It's enough to hold up a bean."
    more: "You can still have days when you wish you hadn't. I've had some years."
  dex_greenhouse_2:
    asked: ["Has anybody been using the greenhouse after hours?", "What's kept up on the drying shelf?", "Does Dex come down the garden at night?", "Have you noticed things moved among the pots?", "have you seen dex hanging round the greenhouse", "do you know whats on your top shelf"]
    when: [chapter == 2]
    say: "Onions, up top, so far as I know. I've not been able to reach that shelf since my knee. Dex doesn't come when I'm here. What goes on after I've gone home I couldn't say."
    versions:
      - when: [variant.dex == ruined, came_clean.dex or secret.dex == exposed]
        say: "I know what he'd been keeping now, poor lad. I can't reach the top shelf, and he never came while I was about. I'd have let him have the bench and a lamp."
      - when: [variant.dex == ruined, at.spoiled_heron == garden]
        say: "I can't reach the top shelf, with my knee. But somebody's been in of an evening, and sweeps up after, and there's pencil shavings in the compost. I've not enquired. A greenhouse is for bringing things on."
  annoyed_with_me_2:
    asked: ["Have I upset you, Marcus?", "Are we all right, you and I?", "You've gone quiet with me", "Do you bear me a grudge?", "are you still annoyed with me"]
    when: [chapter == 2]
    say: "I don't keep it up. If I've gone quiet it's mostly that I've nothing ready. Come and stand about with me a while, and it'll be as it was."
    versions:
      - when: [term.marcus_receipts == kept]
        say: "I was, a bit, about the tin. It's going off. I go quiet, and people think it's worse than it is. Carry a can for me some time and we'll not mention it."
  good_advice_2:
    asked: ["Your advice worked", "Asking their price did the trick", "You told me not to push, and it paid off", "Thanks for the tip about the council", "you were right about asking what it would take"]
    when: [chapter == 2]
    say: "Did it? I'm glad. I had it from watching her do the opposite. It'll serve again, only there's more to pay this time, so ask who it's coming out of as well."
    why: "People don't mind giving way. They mind not being asked what for."
  knew_heron_2:
    asked: ["Had you guessed what became of the heron?", "Did Dex's news surprise you?", "You must have suspected about that drawing", "Are you angry with the boy over her picture?", "did you know about the heron", "Have you heard the truth about the heron?", "What do you think of Dex now?", "Dex is still here, after all that", "Were you surprised about the drawing?", "did you hear that dex owned up"]
    when: [chapter >= 2, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I knew you can't clean pencil, and I knew he'd stopped coming down the garden. I didn't put the two together, because I took care not to. I'm sorry about the bird. I'm sorrier he had it to himself all summer."
    more: "She'd have been terrible for ten minutes."
  why_birds_2:
    asked: ["What drew Odile to birds?", "Why did she never draw anything else?", "Forty birds is a lot", "Why not people, or flowers?", "why did she draw so many birds"]
    when: [chapter == 2]
    say: "They were what came, where she was sitting. And she liked a thing that might leave at any moment. She tried me once, and said I kept too still, there was no sport in it."
    more: "She never drew a person. She said they'd want to see."
  behind_bricks_2:
    asked: ["Is there anything beyond the storeroom's end wall?", "Why does that room stop at brickwork?", "What's on the other side of the bricks?", "Was the storeroom always that short?", "whats behind the brick wall in the storeroom", "Is there anything on the other side of the storeroom's end wall?", "Why was part of that room bricked off?", "What did Odile hide back there?", "Have you ever seen past those bricks?"]
    when: [chapter >= 2, chapter <= 4]
    say: "I've not seen behind it. It used to seem a longer room, and then one year it didn't, and she wasn't a woman you asked. Bricks are more Bezalel's line."
    more: "I'd not expect much of an answer from him either."
    why: "She was entitled to a wall."
  come_back_2:
    asked: ["Did the figure in the coat return?", "How long was the walker gone?", "Were you still watching at half past ten?", "Did you see who came home through the gate?", "did you see them come back"]
    when: [chapter == 2, flag.clerk_gone or told.marcus.wednesday_walker]
    hidden: true
    say: "I never saw. It had given me such a turn that I went and sat on the bed, and by the time I looked again the lamp was on and the square was empty. It's a quarter of an hour to the clerk's, and the same back."
    more: "The coat was on its peg in the morning."
  never_looked_2:
    asked: ["Would the walker have known the lights went?", "So whoever left missed the blackout", "The one who was out won't have heard about the fuse", "Why does it matter that they didn't turn round?", "they never looked round when the lamp went out. so they wouldnt know about the fuse?"]
    when: [chapter == 2, flag.clerk_gone or told.marcus.wednesday_walker]
    hidden: true
    say: "That's how I'd read it. It went out behind them, and they kept on. So there's one in that house thinks Wednesday was a night like any other. I'd listen for who was doing something that wants a plug."
    more: "Bezalel will have the times."
    versions:
      - when: [flag.page_owned]
        say: "No. It went out behind them, and they kept on. We know now who it was, and they'd not have known the house was dark."
  gate_name_2:
    asked: ["Has the gate always read the same?", "Was there more to the sign once?", "Who put the lettering over the entrance?", "Was it ever Varga and somebody?", "was there once another name on the gate"]
    when: [chapter == 2]
    say: "It's been Varga as long as I've known it, and no other family's. When it turned gallery they wanted her to add what it was, and she thought the name was enough."
    more: "I paint it every other spring. The G holds the wet."
  quill_sniffing_2:
    asked: ["Has Quill ever tried to buy from us?", "Did the dealer make Odile an offer?", "Does he have his eye on her birds?", "Should I keep Mr Quill out?", "has quill ever come sniffing round the pictures"]
    when: [chapter == 2]
    say: "Every spring, for her birds. He'd come in with his hands behind him, and she'd follow him round with the secateurs. She never sold him one. He's patient, though. He waits for people to be in a hurry."
    more: "She called him the undertaker."
  parcel_hard_2:
    asked: ["Did the delivery of bulbs upset you?", "It must have been a shock to see her name on the label", "How did you feel when the postman came?", "I'm sorry you had to take that parcel in", "that must have been hard, signing for that parcel", "was it hard signing for that parcel"]
    when: [chapter == 2, played.parcel]
    hidden: true
    say: "It was, rather. It had her name on, spelt right, and the lad asked if I was the householder. I got as far as the greenhouse with it. I'm better now. It's something to have had post from her."
    more: "I've kept the label."
  celeste_money_2:
    asked: ["Is Celeste short of cash?", "Can she afford those dresses?", "Do you think Celeste's as well off as she looks?", "Should I worry about her finances?", "is celeste all right for money do you think"]
    when: [chapter == 2]
    say: "I'd not think she's as well off as she's dressed. Those shoes have been heeled twice. But she'd sooner go hungry than be asked, so I leave a few leeks about where she'll trip over them."
    more: "They go, the leeks. I don't watch where."
    versions:
      - when: [variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
        say: "Well, we know now how she's placed. I'd not offer her any. Ask her opinion of something, and see she's stood where the lunch will reach her."
  winter_work_2:
    asked: ["Is there much gardening in the cold months?", "How do you fill December and January?", "Does the garden shut down after the frost?", "What's left to do once the dahlias are over?", "what do you do in winter", "What does a gardener find to do in January?", "Isn't everything dead at this season?", "How do you fill the winter days?", "Is there any work while the ground is hard?", "what is there to do in a garden in winter"]
    when: [chapter >= 2, chapter <= 6]
    say: "Dig, mostly. Lift the dahlias, prune the pear, wash every pot. When it's too hard for that I sit in the greenhouse with the wren and read the catalogues. It's the only time the garden's as good as I think it is."
    more: "It's the first winter without somebody telling me I'm letting the cold in."
  his_back_2:
    asked: ["Does all that stooping hurt?", "Is your back giving you trouble?", "You're bent double over those beds", "Any aches besides the knee?", "hows your back"]
    when: [chapter == 2]
    say: "The back's all right, thank you. It's set at about the height of a leek, so it's only standing up that troubles it. The knee does the complaining for both."
    more: "I lean on the hoe, and people think I'm considering something."
  stop_blaming_2:
    asked: ["How can I clear Celeste's name?", "They all still think she did it", "What would make the others lay off her?", "It isn't fair that she's carrying the blame", "how do i get them to stop blaming celeste"]
    when: [chapter == 2, not flag.page_owned, not flag.page_shielded]
    say: "Only by finding who it was. Telling them won't do it, they've had thirty years' practice. Ask Bezalel what sort of night Wednesday was, and lay their stories alongside. And meantime tell her you believe her. She'll not have heard it much."
    why: "It's a comfort to them, having it be Celeste. It's like blaming the slugs; it means it's nothing new."
  charging_row_2:
    asked: ["How do I reconcile them about admission?", "One wants tickets and one wants it free", "Is there a middle way on paying at the door?", "Can the quarrel over charging be mended?", "how do i settle felix and celeste over charging"]
    when: [chapter == 2, decision.vision == none]
    say: "Felix doesn't mind strangers paying, it's people he knows. And Celeste only wants it thought worth something. So let Lidden in free and charge the rest. It's Ines that'll cost, a thousand dollars, so have something ready for her."
    more: "Or else you tell Mrs Oduya yourself, and it'll be a lean time for me in buns."
  these_weeks_2:
    asked: ["How have you been since the funeral?", "Is it getting any easier without her?", "It's three weeks now, how are you managing?", "How are you really, in yourself?", "how have you been these last weeks", "how are you doing yourself, three weeks on"]
    when: [chapter == 2]
    say: "Up and down. I've got so I can do the mornings. It's six o'clock I've not found a use for. I eat, and Mrs Oduya sees that I do. It's kind of you to ask as if you'd wait for the answer."
    more: "I put the tools away early, some days, and get them out again."
  odile_on_page_2:
    asked: ["How would Odile have caught the culprit?", "What would she say to four forged signatures?", "Would she have been angry about the fake form?", "How did she deal with that sort of mischief?", "what would odile have done about the forged page"]
    when: [chapter == 2]
    say: "She'd have known by breakfast, from who passed her the toast. Then she'd have said nothing, and let them stew, and been hard on somebody else. I'd not copy her. It worked, but it took years off them."
    more: "She'd have been pleased, underneath, that one of them wanted it that much."
  said_about_me_2:
    asked: ["What do you tell the cousins about me?", "I saw you murmuring and looking my way", "Have you been talking me over?", "Was I the subject just now?", "what were you and felix saying about me"]
    when: [chapter == 2]
    say: "Only that you'd a lot on, and weren't to be given anything else to carry. I may have said I'd not seen much of you. It wasn't meant to travel, but I do forget who I'm talking to."
    more: "I'd say nothing behind you that I'd not say to the barrow."
  talk_to_her_2:
    asked: ["Do you still speak to Odile?", "Do you tell her the news?", "Does she feel near, in the garden?", "Who are you muttering to among the leeks?", "do you talk to her when youre out here"]
    when: [chapter == 2]
    say: "Most days. Only what's come up and who's not speaking. We never said much, so it's hardly different, except that I get to the end of a sentence. I don't care for that."
    more: "I do her answers, sometimes. They're not as good."
    versions:
      - when: [mood.marcus == cautious]
        say: "If I do, it's not meant for overhearing."
  celeste_dex_fights_2:
    asked: ["Were Celeste and Dex at odds as children?", "Why do those two strike such sparks?", "Is the handyman quarrel an old one?", "Did the eldest and youngest ever get on?", "have celeste and dex always fought"]
    when: [chapter == 2]
    say: "Since he could walk. She'd think of a thing and he'd go and do it, and they'd both be furious. But she taught him to ride a bicycle, and she never once told on him. She shouts most at what she's afraid will go."
    more: "Give her a minute and she runs dry. He's never stayed the minute."
  power_cut_2:
    asked: ["Were your lights out on Wednesday too?", "Did the blackout reach the bakery?", "Were you left in the dark that evening?", "Did you know the house lost its electricity?", "did the power cut bother you"]
    when: [chapter == 2]
    say: "It didn't reach me, I'm on the bakery's. All I had of it was the gate lamp going out, from my window. I sit in the dark as a rule anyway. Bezalel could tell you what went on inside."
    more: "I didn't like it, that lamp. It's not been out since she went."
  grow_without_2:
    asked: ["What could you raise in half a greenhouse?", "What does well at the shady end?", "How would you manage with no staging?", "Would you still have anything to grow?", "what would you grow if they took the benches out"]
    when: [chapter == 2, decision.vision == none]
    say: "Ferns, I suppose, and mint. Mint'll grow in a cupboard. I'd keep the best dozen geraniums on my own sill, and the rest would take their chance. I'd manage. I'd only sooner not be watched doing it."
    more: "Dex built those benches up again himself. It's him I'd be sorry for."
  felix_lied_2:
    asked: ["Does Felix tell you fibs?", "Have you caught Felix out in an untruth?", "Can I believe what Felix tells me?", "Is he ever less than honest with you?", "Has Felix ever lied to you?"]
    when: [chapter == 2]
    say: "Most days. He tells me I look well. He's never told one to get anything, only to make a room more comfortable. When it's a big one he puts too much butter on, so I'd listen for that."
    more: "He had six years of carrying messages, and improving them. It's hard to leave off."
  garden_praise_2:
    asked: ["You keep it beautifully out here", "The beds are a credit to you", "What a show the dahlias make", "It's looking lovely for October", "the garden looks good"]
    when: [chapter == 2]
    say: "Thank you. It's going over, but it does it nicely. You should have seen it last Tuesday, people always should. I'll pass it on to the leeks."
    more: "It's the first autumn nobody's told me what's wrong with it."
  better_than_expected_2:
    asked: ["Have the cousins surprised you?", "How do you rate their first three weeks?", "Did you think they'd last this long?", "Are the four coming on?", "are they doing better than you expected"]
    when: [chapter == 2]
    say: "A bit better. I'd given it a fortnight. They've each gone off and thought hard about the place, and one's cared enough to commit forgery. It's not how I'd have trained them, but it's growth."
    more: "I don't count a thing till it's been through a frost."
  drainage_2:
    asked: ["Do you know the Museum of Drainage?", "Would the drains be worthy winners?", "What have our rivals got that we haven't?", "Have you ever been to see the pipes?"]
    when: [chapter == 2]
    say: "I went on the bus once, and enjoyed it. There's a lot in drainage. They've the advantage of knowing what they're about, and only the one person deciding."
    more: "She called it \"the competition\", and sent them a card at Christmas."
  saturday_classes_2:
    asked: ["Would you like to see the furnace going again?", "Do you remember the foundry warm?", "How would it feel to have workmen back?", "Would the hammering disturb you?"]
    when: [chapter == 2, decision.vision == none]
    say: "I never saw it poured from, that had stopped before me. But I remember the yard with men in it. I'd like it, and I'd not like it. I might find I'd things to do down the far end, the first Saturday."
    more: "The wall by the forge would be warmer. I could try a fig."
  wendy_house_2:
    asked: ["Who built the Wendy house?", "Is the playhouse worth saving?", "Did you go to Celeste's snail exhibition?", "Should Dex be let knock the little house down?"]
    when: [chapter == 2, decision.timetable == none]
    say: "I knocked it together, out of crates, and the ivy's done the rest. I went to her snails. I bought two, and they were back in my lettuces by night. It's done its time, but I'd ask her first."
    more: "She'll say it doesn't matter, and then you'll know."
  odile_and_clerk_2:
    asked: ["Why did Odile never apply for the grant?", "Did she ever send the county's form back?", "Why has the gallery never had county money?", "What did she do with the application each year?"]
    when: [chapter == 2]
    say: "She'd get it out every autumn, and get as far as what we were for, and go quiet. Then it would be put somewhere. I don't think it was that she didn't know. She didn't care to have it read."
    more: "Where they all went I couldn't say. She never threw paper out."
