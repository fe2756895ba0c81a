# Small things that Dex can be asked about what happens in and before chapter 2.

conversation:
  slate_money:
    asked: ["How did you pay for the new slate?", "That dry corner can't have been cheap", "Who bought the materials for the roof?", "Slate doesn't just turn up", "where did the money for the slate come from"]
    when: [chapter == 2]
    hidden: true
    say: "Sold my bike. Wanted it done right, that corner. Don't go on about it."
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: "You know how. One heron, four thousand dollars, and every cent's up there. Didn't keep the price of a sandwich."
      - when: [variant.dex == sold]
        say: "(He looks for a screw he has in his other hand.) Came by some money. It's paid for, nobody's after us. If you've got something to say, get us on my own and say it."
  quills_price:
    asked: ["What is Quill asking for the heron?", "What did the dealer pay you?", "Could we get it out of his window?", "How much to bring the bird home?", "how much did quill give you", "how much did quill give you for it", "how much does quill want for the heron", "can we buy the drawing back", "can we just buy it back"]
    when: [chapter == 2, variant.dex == sold, flag.saw_heron or secret.dex == confessed or secret.dex == exposed, not flag.heron_home]
    hidden: true
    say: "(He has gone a bad colour.) Who says it's anything to do with me? Not doing prices. If you're going to say it, get us on my own and say it properly."
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Gave us four thousand. Wants eight. Same bird. I'm putting every odd job in a jar, and at this rate I'll be sixty."
        more: "Asked him to at least put it round the back. He moved it nearer the front."
  sorry_not_his:
    asked: ["Do you mind that the clerk didn't hear your plan?", "I'm sorry I chose another easel", "I should have steered her to the foundry", "You never got to show your hinge", "sorry i picked the tearoom", "are you mad i picked ines"]
    when: [chapter == 2, chose.four_easels.pitch == exhibitions or chose.four_easels.pitch == town or chose.four_easels.pitch == tearoom]
    hidden: true
    say: "Nah. Bit. Had a hinge in my pocket to show her, and no idea what I'd have said. Probably did us a favour. It's tonight that counts."
  come_on_celeste:
    asked: ["Why did you turn on Celeste?", "You were hard on her in front of the clerk", "Do you feel bad that she got blamed?", "She didn't deserve that", "why did you go for celeste like that in front of everyone", "did you feel sorry for celeste when they all turned on her", "why did you jump on celeste", "why were you so quick to accuse celeste"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "It'd gone quiet and I wanted it over, and it's usually her. Then her ears went red. She can't do that on purpose. Felt about this big."
    more: "I'll do her that shelf she wants. She'll know what it's for."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "Never said it was her. Just stood there and let them. That's worse, isn't it? Saw her ears go. Going to have to make her something."
      - when: [variant.page_sender == dex]
        say: "Didn't say it was her. Didn't say anything. (He picks at a plaster.) Felt sick, if you want to know."
  bezalel_asked:
    asked: ["Have you asked Bezalel about your plan?", "Does the smith want pupils?", "He likes his forge quiet", "How will Bezalel cope with a class?", "does bezalel know about your foundry idea", "does bezalel know you want to light the big furnace", "does bezalel even want students", "how would the foundry thing work if bezalel hates people"]
    when: [chapter == 2]
    say: "Not asked as such. He's seen the drawing, and said where's the coal go. He'll hate it. But he can't watch you hold a hammer wrong without fixing it, and that's all teaching is."
    why: "If I ask, he'll say no, and then I'll have been told."
    more: "I'd do the talking. Yeah, I know."
  blank_forms:
    asked: ["What were those job forms I signed?", "Why were some of the sheets blank?", "You owe me for signing your paperwork", "What did I certify as inspected?", "what was on those blank forms i signed", "i signed your forms now pay up"]
    when: [chapter == 2]
    hidden: true
    say: "Jobs since June, for Ines. Blank ones are jobs I've not done yet, so you're ahead. Nothing'll fall down. Owe you a shelf or something for it. Not a vote, mind."
  key_in_vault:
    asked: ["Have you tried your key in the vault alone?", "Who was clicking at the vault door?", "I heard somebody at the locks that first evening", "Did you have a go by yourself?", "was that you trying your key in the vault"]
    when: [chapter == 2]
    hidden: true
    say: "Had a go, yeah. Reckon we all have, there's four clean keyholes. Turns a quarter and stops. Lovely action. Just wanted to see if mine was a real one."
  furnace_state:
    asked: ["Is the big furnace in working order?", "What would it take to fire it up?", "Is the old flue safe?", "How much coal would the furnace eat?", "does the big furnace even work", "what does lighting the furnace cost"]
    when: [chapter == 2]
    say: "It'd go. Been up the flue, it's only jackdaws. Wants sweeping, few firebricks, and a load of coal. Bricks I've got. Coal comes out of the lessons, ninety dollars a head."
    more: "Warm it slow, first time. It's been cold longer than Mum's been alive."
  roof_for_vote:
    asked: ["Would you back the tearoom if the roof came first?", "Suppose the slates get paid for before anything", "Is the roof your price?", "I'll see that you get the roof money", "If the tearoom money went on the roof first would you vote for it?", "roof gets fixed first, now will you vote tearoom"]
    when: [chapter == 2, decision.vision == none]
    say: "Roof first, I'd wear most things, tearoom included. Say it at the table, though, with Ines there. It's her thousand dollars, and she'll want it back off somebody."
    more: "And I tell Marcus myself which day his benches go."
  what_im_like:
    asked: ["You told me to ask what you're like", "What did you mean, you knew you would?", "Why do you always back out?", "What happens to you when it comes to it?", "what are you like, dex"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "I'm the sort who, if everyone's happy, lets them be. Give us a gap and I'm through it. So don't leave one, and don't give us words. Ask what'd help, and who I'm scared of."
  passed_it_off:
    asked: ["Why did you let them think sixty-one was Odile's?", "Celeste took your drawing for her grandmother's", "Will you pass yours off as the real heron?", "I shouldn't have called it wonderful in there", "why didn't you tell them the drawing was yours", "celeste thought yours was the best thing odile ever drew", "are you going to hang number sixty one as hers", "i made it worse by praising it, sorry"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "They were so happy. Best thing Gran ever did, she says, and it's got a shelf measurement on the back. Not your fault. I'm not hanging it as hers. Just can't do it today."
    more: "Only good review I'll ever get, and it's made us feel sick."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Bottled it, that time. They know now. Whatever goes on that nail's got the right name under it."
  the_clapper:
    asked: ["What's that clapper doing in the storeroom?", "Who made the old bell tongue?", "I found a lump of iron under the last rack", "Did you hide the clapper?", "why is there a bell clapper under the racks", "do you know anything about the clapper in the storeroom"]
    when: [chapter == 2]
    hidden: true
    say: "Not mine, never put it there. Stuff just rolls under things, here. If it's hand-forged, show Bezalel. His grandad made the clappers. Watch his face when you do."
  sound_in_roof:
    asked: ["Does sound carry through the roof?", "I could hear you from the hall", "Do you overhear people when you're up there?", "Can you eavesdrop from the rafters?", "what can you overhear through that roof"]
    when: [chapter == 2]
    hidden: true
    say: "It's all one space over the ceilings, so it goes along like a pipe. I get Celeste's speeches, mostly. (He stops.) Works both ways, does it? How much did you get?"
  hospital_visits:
    asked: ["Did you go and see Odile in hospital?", "How often did you visit the ward?", "Did you get to the county hospital?", "Why did you stay away when she was ill?", "how many times did you visit her in hospital"]
    when: [chapter == 2]
    hidden: true
    say: "Not enough. Six miles, and I'm sick in cars, that's what I said. When I did go I fixed her locker and couldn't think what else. After June I mostly sent word."
  not_in_trouble:
    asked: ["You're not in trouble with me about Wednesday", "You could tell me, if you had sent it", "I won't be angry about the page", "I'll keep it to myself if it was you", "whatever you were doing on wednesday, you're not in trouble with me"]
    when: [chapter == 2]
    hidden: true
    say: "Ta. Wasn't me, though. Nice to know for when it is."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_confided]
        say: "Yeah. Noticed. Keep waiting for it, and you keep not. Ta."
      - when: [variant.page_sender == dex, flag.page_liar_caught]
        say: "That's what they say just before. (He looks at you a while.) Go on, then. Ask us about the page."
      - when: [variant.page_sender == dex]
        say: "People always say that with the door shut. Told you where I was."
  drawing_herons:
    asked: ["Have you been drawing herons?", "What are all the pencils for?", "Your latest copy is very fine", "Are you practising her birds in secret?", "are you trying to draw her heron?", "are you trying to copy one of her drawings", "how long have you been drawing herons in secret", "the last one you drew is really good"]
    when: [chapter == 2, variant.dex == ruined]
    hidden: true
    say: "Me? I draw shelves. (His hand has gone over the pencil behind his ear.) Who's been saying?"
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Since June. Sixty-one goes. First one's a deckchair. Last one's all right, and that's no use, is it? It's still not hers."
        more: "It's the neck. She did it in one."
      - when: [flag.saw_spoiled_heron]
        say: "(He goes very still.) You've been in my folder. Not doing this as a chat. Get us on my own and have it out, if you're going to."
  talks_to_gran:
    asked: ["Who were you talking to in the east wing?", "Do you speak to Odile while you work?", "I heard your voice through the ceiling", "Was somebody in there with you?", "do you talk to your gran sometimes"]
    when: [chapter == 2]
    hidden: true
    say: "Gran, probably. I ask her how she did things. Get a bit rude, and then say sorry. Same as before, really, only I get to finish."
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: "Quill, if I was saying please. If I was swearing, that's Gran. I tell her what I'm doing as I go."
      - when: [variant.dex == sold]
        say: "Bloke on the phone, maybe, about some business. Or Gran. I tell her what I'm doing as I go. It's not praying, it's just so she can't say I didn't."
  twenty_six_words:
    asked: ["Your proposal reads very well", "Yours is the clearest of the four pages", "Are you pleased with your twenty-six words?", "Why is your page so short?", "your twenty six words were really good"]
    when: [chapter == 2]
    hidden: true
    say: "Short's all I had. Knew what I meant, it just comes out as a drawing. Somebody writes down what you say and it looks like a proper person said it. Don't make it longer."
  why_furnace:
    asked: ["Why does the furnace matter to you?", "What makes you want a working foundry?", "What's behind your plan?", "Why teach people to make things?", "why do you want to light the furnace", "why do you want to light the furnace again"]
    when: [chapter == 2]
    say: "Place was built round it, and it's sat there cold like a dead tooth. And I was no good at anything till I made something. Reckon there's more like that about."
    more: "You hit it and it's different after. Not much else is."
  who_to_teach:
    asked: ["Who would you want in your classes?", "What sort of pupil are you hoping for?", "Who is the foundry really for?", "Would you take children who hate school?", "who would you most like to teach"]
    when: [chapter == 2]
    hidden: true
    say: "Kid at the back who's been told he's thick. There's one in every school, I've been him in six. Give him a hook he made himself, and see him carry it home."
  gran_taught_drawing:
    asked: ["Did your gran give you drawing lessons?", "Did you ever sketch with Odile?", "Where did you learn to use a pencil?", "Did she show you how she did the birds?", "Did Odile ever teach you to draw?"]
    when: [chapter == 2]
    hidden: true
    say: "Never taught anybody anything. Let us sharpen her pencils, so I was stood there. All she ever said was \"Look at it longer.\" Thought she meant the pencil."
  eaten_today:
    asked: ["Have you stopped for a break today?", "You've skipped lunch again", "You've been working since seven on an empty stomach", "Don't forget to feed yourself", "have you had anything to eat today"]
    when: [chapter == 2]
    hidden: true
    say: "Had half a bacon sandwich about seven. Other half's on a rafter somewhere. I'll come across it. Used to just turn up on the ladder, sandwiches."
  fresh_white:
    asked: ["Why is there new paint above the heron's nail?", "Did water come down that wall?", "Has the rain damaged any of the drawings?", "What is the white stripe covering?", "why is that wall freshly painted", "why did you paint that stripe on the wall", "did the leak wreck a picture", "was it your patch on the roof that leaked"]
    when: [chapter == 2, variant.dex == ruined]
    hidden: true
    say: "Had some white left. Wall wanted it. (He moves so that he is between you and the question.) It's dry now, that's the main thing. If you've found something, get us on my own."
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "That's where it ran. My patch, feed sack and tape, right over the heron. Did three coats and I can still see it."
  cleaning_card:
    asked: ["That cleaning card is in your writing", "I'm the one who sends things to be cleaned", "Which cleaner has the heron?", "Nobody cleans a pencil drawing", "i never sent anything out for cleaning"]
    when: [chapter == 2, flag.saw_gap, not flag.heron_home]
    hidden: true
    say: "No, I did. Saved you a job. It's a bloke, you wouldn't know him. (He drops a screw, and is some time getting it.)"
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Yeah. Forgot it's you that does the sending. Only meant that card to last a week."
  real_number:
    asked: ["Do you know how bad Ines's figures are?", "Have you looked at the running costs?", "She says we'll be empty by spring", "Has Ines shown you her costings?", "have you seen ines's real number"]
    when: [chapter == 2]
    hidden: true
    say: "Not seen it. It's at the bottom of a lot of other numbers. If it's really that bad, say it at the table, the actual figure. I'd shift for that. Can't shift for a face."
  who_backs_foundry:
    asked: ["Has the foundry got any supporters?", "Who is against your workshops?", "How many votes have you got?", "Can you win Ines round?", "who else is for the foundry"]
    when: [chapter == 2, decision.vision == none]
    say: "Me. And Felix says it's his favourite, so, me. Ines is the wall. Wants proof anybody'd come. Ask Bezalel what he lights his fire with."
  sorry_named_dex:
    asked: ["I'm sorry I named you to the clerk", "I shouldn't have pointed at you", "Forgive me for accusing you in the hall", "Are you sore that I said it was you?", "sorry for naming you in front of everyone", "sorry i named you, it was a guess and a bad one"]
    when: [chapter == 2, chose.four_easels.naming == dex]
    hidden: true
    say: "Wasn't me, that's all. Used to it getting round to me, just didn't have you down for it. (He turns something over.) You came and said. Most don't."
    versions:
      - when: [variant.page_sender == dex]
        say: "Well, it was me. Wasn't going to get there on my own, and Celeste was copping it. Would've liked a minute's warning. You came and said, though."
  why_sent_hers:
    asked: ["Why did you pick Ines's plan to send?", "You did it for Ines, didn't you?", "You're fond of her really", "Why not put in the foundry?", "why send ines's plan and not your own", "you care about ines more than you let on"]
    when: [chapter == 2, variant.page_sender == dex, flag.page_owned or flag.page_confided]
    hidden: true
    say: "Mine's a drawing. Hers was finished. And her light's on at four, every night, and I can't fix that with anything I've got. Thought that might. Don't make it into a thing."
  his_hinge:
    asked: ["Did you forge that sample hinge?", "Tell me about the hinge you made", "May I see your hinge?", "Was that the first thing you made?", "did you make that hinge yourself"]
    when: [chapter == 2]
    hidden: true
    say: "Yeah. Bezalel's fire, my hitting. Took eleven goes. He opened it, shut it, and didn't throw it in the scrap. Have a go. No wobble, see?"
  roof_at_four:
    asked: ["Why are you on the roof before dawn?", "Do you go up there in the night?", "How do you know whose light is on?", "What can you be mending at four in the morning?", "what are you doing on the roof at 4am"]
    when: [chapter == 2]
    hidden: true
    say: "Nothing, mostly. Rain wakes us, so I go up and see where it's getting in, and then I stop a bit. You can see who else isn't sleeping."
  sixty_letters:
    asked: ["Sixty people have asked Bezalel for lessons", "He has a whole waiting list", "Those letters are your customers", "The smith has been turning pupils away", "did you know bezalel has sixty people wanting lessons"]
    when: [chapter == 2, knows.waiting_list]
    hidden: true
    say: "Sixty? Knew he was getting letters, didn't know it was sixty. That's ten Saturdays. Tell Ines, at the table, she'll believe it off you. He won't thank you."
  keep_folder_quiet:
    asked: ["I'll say nothing about what I found", "Your secret is safe with me", "I won't tell the others about the heron", "It's for you to tell them, not me", "i wont tell anyone whats behind the horses"]
    when: [chapter == 2, secret.dex != hidden]
    hidden: true
    say: "(He doesn't look round.) Dunno what you found. But ta. If you want to ask us about it, do it with the door shut."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Bit late, they know. Ta, though."
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Ta. Don't keep it too well, mind. If you never say anything I might not either."
  nearly_left:
    asked: ["Where would you go, if you popped out?", "Did you mean to run away?", "How far did you get?", "Were you about to catch the bus?", "were you really going to leave", "where would you go if you did pop out", "where would you even go"]
    when: [chapter == 2]
    hidden: true
    say: "Bus stop, to start with. There's a six o'clock. Never have a where, it's more of a from. Not going today, I've got glue drying."
    versions:
      - when: [variant.dex == sold, flag.dex_tries]
        say: "Got as far as the square. There's a six o'clock bus, I never look where to. Then I thought, I've left the ladder up. So. Still here."
  back_of_heron:
    asked: ["What did Odile write on the back of the heron?", "Is there an inscription on the drawing?", "Did you ever turn it over?", "Why was that bird special to her?", "what did it say on the back of the drawing"]
    when: [chapter == 2]
    hidden: true
    say: "Something in green, they say. (He tests an edge with his thumb.) Ask Ines, she's the one turns things over."
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: "The day Mum was born. Just the date, in green. Never knew till Quill turned it over, and I'd already took the money."
  who_he_rang:
    asked: ["Whom did you telephone on the night of the rain?", "Who ignored your eleven calls?", "Did you try Ines or Felix?", "Why ring Celeste?", "who did you ring that didnt pick up"]
    when: [chapter == 2, variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "Celeste. Eleven times. She's the eldest, it's who you ring. Didn't try the others. By morning I didn't want anybody picking up."
  bag_in_mops:
    asked: ["I locked your bag in the mop cupboard", "Do you want your bag back?", "I'm sorry I shut your things away", "Your luggage is safe with the brooms", "your bag is with the mops if you want it"]
    when: [chapter == 2, chose.dex_foot_of_ladder.bag == lock]
    hidden: true
    say: "I know. I hung that door, it lifts off. It's all right where it is. Just don't lock stuff, mate. Makes us want to go when I didn't."
  celeste_talks_down:
    asked: ["Does Celeste always call you the handyman?", "You're far more than an odd-job man", "She had no right to speak to you like that", "Did \"handyman\" sting?", "has celeste always talked to you like that", "You're way more than a handyman."]
    when: [chapter == 2]
    hidden: true
    say: "She does it when she's scared. Taught us to ride a bike in the same voice. Don't mind being a handyman, it's a good thing to be. It's the way she says it, like I came with the van."
    more: "Ta, though. Pass us that."
  slates_came_off:
    asked: ["How much of the roof came down?", "What was that crash over the east wing?", "Was anybody under those slates?", "I heard you swear when it fell", "how much roof fell off this morning"]
    when: [chapter == 2, played.slates]
    hidden: true
    say: "About a yard. Old side, not my corner. Nobody under it. Nails just let go, I was stood looking at it. Got a sheet over. Sorry about the word."
    more: "And they're in there talking about atriums."
  should_have_backed:
    asked: ["I'm sorry about how it went on the roof", "I ought to have defended you from Celeste", "Did I let you down up there?", "That was my fault, on the slates", "sorry, i should have stuck up for you up there"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "No. Sticking up for us is the worst thing, then it's a fight and I win and leave. It was me went down the ladder. Next time let her run out."
  another_go:
    asked: ["Will you have another go at telling them?", "When will you try again?", "Shall we get them together another day?", "Don't give up on owning up", "do you want to try telling them again tomorrow"]
    when: [chapter == 2, secret.dex == confessed, flag.dex_tries, not came_clean.dex]
    hidden: true
    say: "Not today. Another day, yeah, if you ask us. Don't give us notice, I'll only find a job in another town. Ask what'd help first."
  greenhouse_face:
    asked: ["What does Celeste mean by the greenhouse face?", "Do you have a guilty look?", "How can she tell when you've done something?", "What face did you pull when the glass broke?", "whats the greenhouse face"]
    when: [chapter == 2]
    hidden: true
    say: "Face I had on after I put a stone through it, when I was twelve. Goes all calm, apparently. Can't feel it from inside. Dog got the blame, but she'd seen the face."
  load_bearing:
    asked: ["Which wall does Celeste want to take out?", "Could the atrium be built?", "Would the place stand up with a glass roof?", "Is that wall load-bearing?"]
    when: [chapter == 2]
    say: "Side of the hall. It's the one holding the others up. You could do it, with steel, and about everything we've got. She wants a glass roof and we've not got the ordinary kind yet."
  rent_on_forge_october:
    asked: ["What if Bezalel had to pay rent?", "Ines wants to charge for the forge", "Would you mind a rent on the smithy?", "The forge could cover the insurance"]
    when: [chapter == 2, decision.vision == none]
    say: "Thirty years, and make him a lodger? Gran shook on it. I'd vote against my own plan over that. I'd want the roof paid first, or Felix for a day, before I could look at it."
  felix_for_a_day:
    asked: ["What would you do with Felix for a day?", "Why do you want Felix up a ladder?", "Would another pair of hands satisfy you?", "Shall I make Felix help you?"]
    when: [chapter == 2, decision.vision == none]
    say: "Gutters. He'd be useless, that's not the point. I just want one of them there, holding the other end, knowing what it weighs. You'd have to make him. He'll have a christening."
  choir_under_roof:
    asked: ["Could the choir use the east wing?", "Would you keep off the roof in May?", "Felix wants somewhere for his singers", "Why do you need May?"]
    when: [chapter == 2, decision.vision == none]
    say: "May's when I do that roof. Only month it's not running. Can't slate quietly, I've been asked. If they get that, I'm having something back."
  hired_skip:
    asked: ["Have you hired a skip?", "How soon would you start?", "What's being delivered tomorrow?", "Ines's chart says March"]
    when: [chapter == 2, decision.timetable == none]
    say: "Might have. Comes tomorrow. Whatever we pick, something'll want throwing out. Ines has got a chart says March, but I'm not sending a skip back empty, I know the bloke."
  showed_hinge:
    asked: ["You did well with Mrs Abara", "What you said about being no good was moving", "I'm glad she heard about the foundry", "The clerk liked your hinge"]
    when: [chapter == 2, chose.four_easels.pitch == foundry]
    hidden: true
    say: "Had a whole thing ready and it went. So I gave her the hinge. She worked it four times, did you see? People only do it twice to be polite. Ta for picking us."
