# The first four chapters' business, before and after: his view of each option, and what came of it.

conversation:
  rules_vote:
    about: [ground_rules]
    asked:
      - "What ground rules do you want?"
      - "How should the four of you run things?"
      - "How are the ground rules working out?"
      - "What about a patch each?"
      - "Should everyone have their own area?"
      - "Why not divide the building up?"
    say: "Patch each. Celeste has the hall, Ines the office, Felix the door, I have anything with a hole in. Then nobody's got to talk."
    why: "It's how we did it when we were kids, and stuff got built."
    more: "If it's got to be something else, I'd want the speeches timed."
    leads_to: [rules_mondays, rules_chair]
    versions:
      - when: decision.ground_rules == patches
        say: "Patch each, like I wanted. Mine's anything with a hole in, so that's most of it."
        more: "Bit quiet, mind."
        leads_to: [rules_mondays, rules_chair]
      - when: decision.ground_rules == deadlock
        say: "Haven't got any. Couldn't agree how to agree. I just get on, and get told after."
        leads_to: [rules_mondays, rules_chair]
      - when: decision.ground_rules != none
        say: "Wanted a patch each. Didn't get it. I'm going along with it, look, this is what that looks like."
        leads_to: [rules_mondays, rules_chair]

  rules_mondays:
    about: [mondays]
    asked:
      - "What about a meeting every Monday?"
      - "Would weekly meetings be so bad?"
      - "How are Mondays going?"
      - "Do you mind the minutes?"
      - "Could you put up with Ines's Monday plan?"
      - "A regular weekly catch-up might help"
    say: "Fifty-two meetings a year. Only way I'd wear that is with a timer on the talking."
    why: "Monday's the best day. Everything's broke over the weekend."
    versions:
      - when: decision.ground_rules == mondays and chapter >= 2
        say: "Nine o'clock, every week. I'm allowed to stand."
        more: "Found out about a leak at one, to be fair."
      - when: decision.ground_rules != none and decision.ground_rules != mondays
        say: "Dodged that. Still think of it, Mondays, about nine. Lovely."

  rules_chair:
    about: [celeste_in_the_chair]
    asked:
      - "Should Celeste take the chair?"
      - "What about putting the eldest in charge?"
      - "How is Celeste doing as chair?"
      - "Could you take orders from Celeste?"
      - "Would you let Celeste be boss?"
      - "Is the oldest the natural head?"
    say: "Had a boss once. Didn't suit. If it's her, somebody's got to put a timer on her."
    why: "Getting born first's not a trade, is it?"
    versions:
      - when: decision.ground_rules == chair and chapter >= 2
        say: "She says things, I say yeah, I do the roof. Working fine."
        more: "Her feet don't reach. Thought about taking an inch off the legs for her."
      - when: decision.ground_rules != none and decision.ground_rules != chair
        say: "Didn't happen. Nobody's told her, much."

  the_plinth:
    about: [plinth]
    asked:
      - "What happened to Celeste's plinth?"
      - "Did you saw up a plinth?"
      - "Where do you get your timber?"
      - "Have you been cutting up her stands?"
      - "Is a pedestal missing?"
      - "Where did that nice plywood come from?"
    say: "(He checks the door.) It was a box with nothing on it. Good ply. It's a ramp now, up into the hall, and it's never had so many visitors."
    why: "Didn't know it was a plinth. Well. The second one I did."
    versions:
      - when: term.plinth_blame == kept
        say: "You did that, I heard. Shocking. Owe you one."

  first_lunch:
    about: [first_meal]
    asked:
      - "What did you make of that first lunch?"
      - "Who laid the extra place?"
      - "Was the casserole any good?"
      - "That was an awkward meal"
      - "Who sent the lamb?"
      - "Who are the Hendrys?"
    when: played.first_meal
    say: "Good lamb. That's the Hendrys, old couple, somebody dies and they put the oven on. One place too many, though. Kept passing it stuff."
    more: "First time I'd sat down in that kitchen since July."

  the_grant:
    about: [grant, clerk]
    asked:
      - "What about the county grant?"
      - "Who is Mrs Abara?"
      - "What do you make of the clerk?"
      - "Does the four thousand from the county matter?"
      - "What's the Museum of Drainage?"
      - "Was that grant worth the fuss?"
    when: chapter >= 2
    say: "Four thousand dollars for one page, off Mrs Abara at the county. That's a corner of roof. Us or the Museum of Drainage."
    why: "Dunno how you put what a place is for. It's for being in."
    more: "Been to the Drainage. It's really good."
    versions:
      - when: [chapter >= 3, flag.extension, flag.has_plan]
        say: "Four thousand dollars for one page, off Mrs Abara at the county. Got it, and all. Beat the Museum of Drainage."
        more: "Been to the Drainage. It's really good. Felt a bit bad."
      - when: [chapter >= 3 or (flag.clerk_gone and not flag.extension)]
        say: "Four thousand dollars for one page, off Mrs Abara at the county. Would've been a corner of roof. Museum of Drainage gets it."
        more: "Been to the Drainage. It's really good."

  plan_spectacle:
    about: [exhibitions]
    asked:
      - "What do you make of Celeste's plan?"
      - "Are three big exhibitions a year a good idea?"
      - "How are the exhibitions going?"
      - "Would you back her blockbuster shows?"
      - "What's wrong with Celeste's proposal?"
      - "Who would hang all those shows?"
    when: chapter >= 2
    say: "Three big shows a year, and guess who's up the ladder. With it raining in next door. I'd want the roof paid first, or another pair of hands."
    why: "It's a hat on a bloke with no trousers."
    more: "Wouldn't mind so much if she ever held the other end."
    versions:
      - when: [decision.vision == blend]
        say: "She got her shows, in with the rest. Smaller. Still me up the ladder."
      - when: [decision.vision == spectacle and chapter >= 3]
        say: "Crates in, crates out. Roof list says \"next year\" on it."
        more: "Looks good when it's lit. Don't tell her."
      - when: [decision.vision != none and decision.vision != spectacle]
        say: "Didn't go that way. My back's glad. She'd have done it well, mind."

  plan_front_room:
    about: [front_room]
    asked:
      - "What do you make of Felix's plan?"
      - "Should it be a front room for the town?"
      - "How is the community hall idea going?"
      - "Do you mind toddlers in the gallery?"
      - "What about Felix's proposal?"
      - "Should local clubs use the place?"
    when: chapter >= 2
    say: "Like things being used. But it's toddlers under that roof, and me stacking chairs while he says goodbye to people. Roof first, or he lifts something."
    why: "Never seen the clearing-up end of a party, Felix. Always off walking someone home."
    versions:
      - when: [decision.vision == blend]
        say: "His went in with the rest. Town gets the hall when nobody else has. Still me doing the chairs."
      - when: [decision.vision == front_room and chapter >= 3]
        say: "Chairs out, chairs in. Found a rusk in the crane."
        more: "Place is warmer with people in. Actually warmer, I've measured."
      - when: [decision.vision != none and decision.vision != front_room]
        say: "Didn't happen. They come in anyway, he just doesn't call it a plan."

  plan_tickets:
    about: [tickets, tearoom]
    asked:
      - "What do you make of Ines's plan?"
      - "Should we charge admission?"
      - "How is the tearoom doing?"
      - "Are tickets a good idea?"
      - "What about Ines's proposal?"
      - "Would a cafe help?"
    when: chapter >= 2
    say: "Adds up, course it does. Only the tearoom's Marcus's greenhouse, and I'm the one ripping his benches out. If I do that, the money goes on the roof."
    why: "Done enough to that greenhouse."
    versions:
      - when: [decision.vision == blend]
        say: "Her teas got slung in with the rest. Landed her four sets of books. Don't reckon she's had a Sunday since."
      - when: [decision.vision == tickets and chapter >= 3]
        say: "Till works. Marcus lost the sunny end of his greenhouse for it, and keeps saying he doesn't mind."
        more: "Wish he'd mind."
      - when: [decision.vision != none and decision.vision != tickets]
        say: "Didn't go through. Marcus keeps his greenhouse. She's still got the sums in a drawer."

  plan_workshops:
    about: [workshops]
    asked: ["Would a working foundry really pay?", "How are the workshops going?", "Would Bezalel give classes?", "Could people learn smithing here?", "Are you sorry about your foundry idea?", "Is it safe to let the public near a furnace?", "What are the sums behind your workshops?", "Where does the money come from in your plan?", "Would lessons cover the bills?", "What would you charge for a class?", "how would the foundry pay for itself"]
    when: chapter >= 2
    say: "People'd pay to hit something hot. Have a look at the visitors' book, and ask Bezalel who keeps writing to him."
    why: "Everyone should've made one thing."
    versions:
      - when: [decision.vision == blend]
        say: "Got a quarter of it. Six pupils, Saturdays, in with everybody else's. Pays its bit. Bezalel's lost his quiet, and that's down to me."
      - when: [chapter == 2, decision.vision == none]
        say: "Ninety dollars a head, six heads, every Saturday. That's five hundred and forty, less coal and whatever the insurers want. Did it on a batten. Ines says show her the heads. Ask Bezalel about his letters."
        more: "Won't make us rich. Keeps the rain off, slowly."
      - when: [decision.vision == workshops and chapter >= 3]
        say: "Still can't believe they said yes. People go home with a hook. Bezalel's lost his quiet, and that's down to me."
        more: "Keep waiting to be told there's been a mix-up."
      - when: [decision.vision != none and decision.vision != workshops]
        say: "Didn't get it. Furnace'll keep. It's kept this long."

  plan_blend:
    about: [blend]
    asked:
      - "Could the four plans be blended?"
      - "Why not do a bit of everything?"
      - "Is there a compromise between the proposals?"
      - "How is the combined plan working?"
      - "Can't we merge the ideas?"
      - "Which vision won in the end?"
    when: chapter >= 2
    say: "All four at once is everything, and who's doing everything? I'd go for it if the roof got paid first."
    why: "Four plans, one ladder."
    leads_to: [plan_spectacle, plan_front_room, plan_tickets, plan_workshops]
    versions:
      - when: [decision.vision == none, decision.ground_rules == deadlock]
        say: "Couldn't even agree how to have a meeting. Nobody's cutting up four plans. It'll have to be one of them."
        leads_to: [plan_spectacle, plan_front_room, plan_tickets, plan_workshops]
      - when: [decision.vision == blend and chapter >= 3]
        say: "Went with all four. It's good, annoyingly. Just everyone wants the yard on the same morning."
        leads_to: [plan_spectacle, plan_front_room, plan_tickets, plan_workshops]
      - when: [decision.vision == deadlock]
        say: "Ended up with none of them, didn't we? Four easels. Decent bit of firewood."
        leads_to: [plan_spectacle, plan_front_room, plan_tickets, plan_workshops]
      - when: [decision.vision != none and decision.vision != blend]
        say: "Picked the one, in the end. Ask us about Celeste's, Felix's, Ines's or mine and I'll tell you how it went."
        leads_to: [plan_spectacle, plan_front_room, plan_tickets, plan_workshops]

  the_crowds:
    about: [crowds, fame]
    asked:
      - "What do you make of the crowds?"
      - "Do you like being famous?"
      - "Has going viral been good for us?"
      - "Where did all these people come from?"
      - "How is Bezalel taking the attention?"
      - "Is all this publicity a good thing?"
    when: chapter >= 3
    say: "Hundred thousand people watch a bloke ask to be left alone, so round they all come. He hates it. And they lean on stuff."
    why: "Nobody's come to look at anything. They've come to have been."
    more: "Had one ask if I was anybody. Said no. He took a picture anyway."
    leads_to: [fame_gate, fame_television]
    versions:
      - when: chapter >= 4
        say: "Still finding bits of that day. Gum on the crane. He's not been the same, he checks the door before he starts."
        more: "All he said was get out. And he meant it."
        leads_to: [fame_gate, fame_television]

  fame_television:
    about: [television]
    asked:
      - "Should we sign with the television people?"
      - "Do you want to be on TV?"
      - "What do you make of Gil Tandy?"
      - "How was the filming?"
      - "Why not cash in?"
      - "What about Teatime Live?"
    when: chapter >= 3
    say: "They want us to drop something so they can film us picking it up. Don't care about me. Keep them off Bezalel and off Gran's birds, and we can talk."
    why: "That Tandy bloke can't even say his name."
    versions:
      - when: decision.fame == cash_in and chapter >= 4
        say: "Had to come in every room twice. Bezalel stopped talking altogether. Hope it was a lot of money."
      - when: decision.fame != none and decision.fame != cash_in
        say: "Never signed. Left a decent bit of cable behind, mind."

  fame_gate:
    about: [shutting_the_gate]
    asked: ["Should we shut the gate until it blows over?", "Why not lock everyone out?", "Was closing the right call?", "Can't we just bolt the doors?", "Shall we wait for the fuss to die down?", "Would you keep the public away?", "Would you send all these people home?", "How can we afford to shut out paying visitors?", "Aren't the sightseers good for business?", "You'd like the yard empty, wouldn't you?", "do you want these crowds gone", "do you want the crowds gone", "we need the money and you want to lock out the customers", "why do you want to shut the gate"]
    when: chapter >= 3
    say: "Yes to that. One bolt, two minutes. They'll have found some other bloke by next week."
    why: "He gets his forge back and the birds dry out."
    versions:
      - when: [chapter == 3, decision.fame == none]
        say: "Yeah, I want them gone. They're not customers, they don't buy anything. They lean. One coach does her birds more harm than it leaves in the tin, and he can't work with faces at the window."
        more: "Week or two with the bolt on. They've got a pub."
      - when: [decision.fame == shut_gate and chapter >= 4]
        say: "Nine days shut. Best nine days I've had. Got loads done."
        more: "Bakery took it hard."
      - when: [decision.fame != none and decision.fame != shut_gate]
        say: "Would've, me. Still got the bolt knocking about."

  fame_soup:
    about: [soup, open_day]
    asked: ["What about an open day with soup?", "Should we feed the crowd as Odile did?", "How did the soup day go?", "Would one big free day work?", "Shall we let them all in once?", "Didn't your gran serve soup in 1988?", "Could you put up with a single day of soup?", "What would get your hand up for Felix's plan?", "Feed them once, and bolt it afterwards?", "Is an open day bearable if it stays in the yard?", "would you go for the open day now the drawings are moved", "would you vote for one open day and then shut the gate", "could you stand just one open day"]
    when: chapter >= 3
    say: "It's what Gran did, I'll give you that. But it's two thousand people, breathing, next to pencil. Board up the east wing and I'll think about it."
    why: "Steam. Nobody thinks about steam."
    versions:
      - when: [chapter == 3, decision.fame == none, flag.drawings_safe]
        say: "With the birds locked up and a bolt on the forge? Could live with it. Still rather shut the gate. Keep them in the yard, and I'll do trestles."
      - when: [chapter == 3, decision.fame == none]
        say: "One day's got an end on it, I'll give you that. But it's two thousand, breathing. Get her best birds moved somewhere that locks, or board the wing, and I'll do trestles."
        why: "Seen what fifty do."
      - when: [decision.fame == soup and chapter >= 4]
        say: "Two thousand, out of a bell mould. Good soup. Still finding spoons."
      - when: [decision.fame != none and decision.fame != soup]
        say: "Never happened. Marcus had counted his leeks, and all."

  fame_lessons:
    about: [masterclass]
    asked:
      - "Should we sell lessons with Bezalel to his fans?"
      - "What about a masterclass?"
      - "Would people pay to be shouted at?"
      - "How are the weekend courses selling?"
      - "Could the fans book a session?"
      - "What is Be Told To Get Out?"
    when: chapter >= 3
    say: "If the forge is set up for it, let them book. They want shouting at, fine, but they'd go home having made something."
    why: "Twelve at a time's better than a yardful."
    versions:
      - when: decision.fame == masterclass and chapter >= 4
        say: "Sold out for a year. Trouble is he's started teaching them, and forgets to shout."
      - when: decision.fame != none and decision.fame != masterclass
        say: "Didn't go that way. He's not sorry."

  the_goose:
    about: [goose]
    asked:
      - "What about Laszlo's goose?"
      - "Why would your uncle cook us lunch?"
      - "Was the goose good?"
      - "Did you enjoy Laszlo's dinner?"
      - "Is the roast a bribe?"
      - "Will you eat his food?"
    when: chapter >= 4
    say: "Bribe with stuffing in, that. Still going to eat it. Just not going to agree with it."
    more: "Knew which way the oven door sticks. Nobody told him."
    leads_to: [view_laszlo]
    versions:
      - when: played.laszlos_lunch or missed.laszlos_lunch or chapter >= 5
        say: "Best thing I've ever eaten, and I'm still annoyed."
        more: "Knew which way the oven door sticks. Nobody told him."
        leads_to: [view_laszlo]

  claim_fight:
    about: [fighting_the_claim, claim]
    asked:
      - "Should we tell the relatives to sue?"
      - "Do the relatives have a claim?"
      - "Shall we fight the lawyer's letter?"
      - "Was it right to stand up to the family?"
      - "Why not call their bluff?"
      - "Do they deserve a share?"
    when: chapter >= 4
    say: "None of them's ever cleared a gutter here. Let them sue. Long as the lawyer doesn't come out of the roof."
    why: "It always comes out of the roof. It's the only thing that can't answer back."
    more: "Eleven names on that letter. Couldn't pick half of them out of a bus queue."
    leads_to: [claim_talk, claim_pay]
    versions:
      - when: decision.relatives == fight and chapter >= 5
        say: "Told them to, didn't we? Shook most of them loose. Just not the one with the money."
        leads_to: [claim_talk, claim_pay]
      - when: decision.relatives != none and decision.relatives != fight
        say: "I'd have let them sue. Didn't go that way."
        leads_to: [claim_talk, claim_pay]

  claim_talk:
    about: [talking_to_laszlo]
    asked:
      - "Should we sit down with Laszlo?"
      - "Why not negotiate with your uncle?"
      - "Did talking to him help?"
      - "Could we invite Laszlo back?"
      - "Shall we hear him out?"
      - "What would make you agree to talks?"
    when: chapter >= 4
    say: "Ask him in once and he's in. I'd want a new lock on the gate, so he comes when he's asked."
    why: "He's better at talking than us. You don't pick the other bloke's tools."
    versions:
      - when: decision.relatives == talk and chapter >= 5
        say: "Had him round. Forty minutes early, and wouldn't name a price. Who does that?"
        more: "Wiped his feet for ages."
      - when: decision.relatives != none and decision.relatives != talk
        say: "We didn't. Might've been quicker. Don't like saying it."

  claim_pay:
    about: [paying_off]
    asked:
      - "Should we pay the relatives to go away?"
      - "Why not buy them off?"
      - "Was paying Gerald worth it?"
      - "Would three thousand get rid of them?"
      - "Can't we write the cousins on the coast a cheque?"
      - "How do you feel about a payoff?"
    when: chapter >= 4
    say: "Three grand, to Gerald and that, for owning a pen. Not out of the roof. Or show us on paper it's dearer not to."
    why: "I've been straightening nails."
    versions:
      - when: decision.relatives == buy_off and chapter >= 5
        say: "Paid them. Twins are getting a kitchen. Think about that kitchen when it rains."
      - when: decision.relatives != none and decision.relatives != buy_off
        say: "Kept the money. One thing I'm glad of."

  that_sunday:
    about: [sunday]
    asked:
      - "What about the family meeting on Sunday?"
      - "Do you want to go to Bea's?"
      - "How was Sunday?"
      - "Shall we drive to the coast?"
      - "Should we skip the gathering?"
      - "Will you face the aunts?"
    when: chapter >= 4
    say: "Rather stop here. Two hours each way, and I'm sick in cars. If we go, I'm in the front."
    more: "There is the sausage rolls."
    versions:
      - when: decision.sunday == attend and chapter >= 5
        say: "Went. Know every lay-by. Sausage rolls were good, both times."
      - when: decision.sunday == stay_away and chapter >= 5
        say: "Stayed home, so they came to us. In a minibus. Didn't know they could do that."
      - when: chapter >= 5
        say: "Couldn't even agree whether to go. I did a gutter."

  what_it_cost:
    about: [bargains]
    asked:
      - "What have the council's bargains cost you?"
      - "Have you had a raw deal?"
      - "Did I sell you out?"
      - "Are you sore about what was agreed?"
      - "What did you have to give up?"
      - "Have the deals been fair to you?"
    when: chapter >= 2
    say: "Not come off too bad. Just ask us first, if it's my stuff you're giving away."
    versions:
      - when: term.east_wing_hers == agreed
        say: "East wing. Only room I've ever thought of as mine, and it went in a sentence."
      - when: term.spring_show == agreed
        say: "North side of the roof, for a spring show. Had the battens cut."
        more: "They had numbers on."
      - when: term.dexs_scaffold == agreed
        say: "My scaffold. Whole winter off a ladder, so a lawyer's got something to sit on."
      - when: term.town_evenings == agreed
        say: "Evenings. Stuck minding a side door now, and evenings was when Bezalel showed us stuff."
      - when: term.one_cheque_book == agreed
        say: "One cheque book, and it's not mine. Have to ask for nails. Like being nine."
      - when: term.roof_first == agreed
        say: "Done all right. Got a thousand for the roof. It was Ines's reserve, mind, and I don't enjoy it like I thought."
