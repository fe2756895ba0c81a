# Small things that Dex can be asked about what happens in and before chapter 2.

conversation:
  slate_money:
    asked: ["How did you pay for the new slate?", "That dry corner can't have been cheap", "Who bought the materials for the roof?", "Slate doesn't just turn up", "where did the money for the slate come from", "is that where the new slates came from", "where did the money for the new slates come from", "where did the money for the new slate come from"]
    when: [chapter == 2]
    hidden: true
    say: "Sold my bike. Wanted it done right, that corner. Don't go on about it."
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: "You know how. One heron, four thousand dollars, and every cent's up there. Didn't keep the price of a sandwich."
      - when: [variant.dex == sold]
        say: "(He looks for a screw he has in his other hand.) Came by some money. It's paid for, nobody's after us. If you've got something to say, get us on my own and say it."
  quills_price:
    asked: ["What is Quill asking for the heron?", "What did the dealer pay you?", "Could we get it out of his window?", "How much to bring the bird home?", "how much did quill give you", "how much did quill give you for it", "how much does quill want for the heron", "can we buy the drawing back", "can we just buy it back", "can we buy the heron back", "how much did quill give you for the heron"]
    when: [chapter == 2, variant.dex == sold, flag.saw_heron or secret.dex == confessed or secret.dex == exposed, not flag.heron_home]
    hidden: true
    say: "(He has gone a bad colour.) Who says it's anything to do with me? Not doing prices. If you're going to say it, get us on my own and say it properly."
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Gave us four thousand. Wants eight. Same bird. I'm putting every odd job in a jar, and it's not even covered the bottom."
        more: "Asked him to at least put it round the back. He moved it nearer the front."
  sorry_not_his:
    asked: ["Do you mind that the clerk didn't hear your plan?", "I'm sorry I chose another easel", "I should have steered her to the foundry", "You never got to show your hinge", "sorry i picked the tearoom", "are you mad i picked ines", "sorry i didnt pick yours", "are you annoyed i chose the tearoom"]
    when: [chapter == 2, chose.four_easels.pitch == exhibitions or chose.four_easels.pitch == town or chose.four_easels.pitch == tearoom]
    hidden: true
    say: "Nah. Bit. Had a hinge in my pocket to show her, and no idea what I'd have said. Probably did us a favour. It's the vote that counts."
    why: "Hinge can't go red. I can."
  come_on_celeste:
    asked: ["Why did you turn on Celeste?", "You were hard on her in front of the clerk", "Do you feel bad that she got blamed?", "She didn't deserve that", "why did you go for celeste like that in front of everyone", "did you feel sorry for celeste when they all turned on her", "why did you jump on celeste", "why were you so quick to accuse celeste", "why did you think celeste sent the page", "why did you accuse celeste", "you were a bit hard on celeste today", "why'd you go for celeste like that", "why did you let celeste take the blame", "why were you so sure it was celeste", "why did you blame celeste"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "It'd gone quiet and I wanted it over, and it's usually her. Then her ears went red. She can't do that on purpose. Felt about this big."
    more: "I'll do her that shelf she wants. She'll know what it's for."
    versions:
      - when: [variant.page_sender == dex, missed.four_easels]
        say: "Others started, and I went along. Saw her ears go. (He picks at a plaster.) Felt sick, if you want to know."
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "Never said it was her. Just stood there and let them. That's worse, isn't it? Saw her ears go. Going to have to make her something."
      - when: [variant.page_sender == dex]
        say: "Didn't say it was her. Didn't say anything. (He picks at a plaster.) Felt sick, if you want to know."
  bezalel_asked:
    asked: ["Have you asked Bezalel about your plan?", "Does the smith want pupils?", "He likes his forge quiet", "How will Bezalel cope with a class?", "does bezalel know about your foundry idea", "does bezalel know you want to light the big furnace", "does bezalel even want students", "how would the foundry thing work if bezalel hates people", "have you asked bezalel if he wants students", "does the smith know about your idea", "has bezalel agreed to teach people", "has bezalel said yes to teaching", "would bezalel really teach people", "does bezalel know you want to teach in his forge"]
    when: [chapter == 2]
    say: "Not asked as such. He's seen the drawing, and said where's the coal go. He'll hate it. But he can't watch you hold a hammer wrong without fixing it, and that's all teaching is."
    why: "If I ask, he'll say no, and then I'll have been told."
    more: "I'd do the talking. Yeah, I know."
  blank_forms:
    asked: ["What were those job forms I signed?", "Why were some of the sheets blank?", "You owe me for signing your paperwork", "What did I certify as inspected?", "what was on those blank forms i signed", "i signed your forms now pay up", "what did i actually sign on those forms", "am i going to get in trouble for signing those blank forms", "what are you going to write on those blank forms i signed", "what did i just sign", "will those forms i signed get me in trouble"]
    when: [chapter == 2]
    hidden: true
    say: "Jobs since June, for Ines. Blank ones are jobs I've not done yet. Nothing'll fall down. Whoever signs them gets a shelf or something. Not a vote, mind."
  key_in_vault:
    asked: ["Have you tried your key in the vault alone?", "Who was clicking at the vault door?", "I heard somebody at the locks that first evening", "Did you have a go by yourself?", "was that you trying your key in the vault"]
    when: [chapter == 2]
    hidden: true
    say: "Had a go, yeah. Reckon we all have, there's four clean keyholes. Turns a quarter and stops. Lovely action. Just wanted to see if mine was a real one."
    why: "Thought she might've had a blank cut for us. So I'd not feel left out."
  furnace_state:
    asked: ["Is the big furnace in working order?", "What would it take to fire it up?", "Is the old flue safe?", "How much coal would the furnace eat?", "does the big furnace even work", "what does lighting the furnace cost", "does the big furnace still work", "does the old furnace still work"]
    when: [chapter == 2]
    say: "It'd go. Been up the flue, it's only jackdaws. Wants sweeping, few firebricks, and a load of coal. Bricks I've got. Coal comes out of the lessons, ninety dollars a head."
    more: "Warm it slow, first time. It's been cold longer than Mum's been alive."
  roof_for_vote:
    asked: ["Would you back the tearoom if the roof came first?", "Suppose the slates get paid for before anything", "Is the roof your price?", "I'll see that you get the roof money", "If the tearoom money went on the roof first would you vote for it?", "roof gets fixed first, now will you vote tearoom", "if the roof is paid first will you back the blend"]
    when: [chapter == 2, decision.vision == none]
    say: "Roof first, I'd wear most things, tearoom included. Say it at the table, though, with Ines there. It's her thousand dollars, and she'll want it back off somebody."
    more: "And I tell Marcus myself which day his benches go."
  what_im_like:
    asked: ["You told me to ask what you're like", "What did you mean, you knew you would?", "Why do you always back out?", "What happens to you when it comes to it?", "what are you like, dex"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "I'm the sort who, if everyone's happy, lets them be. Give us a gap and I'm through it. So don't leave one, and don't give us words. Ask what'd help, and who I'm scared of."
  passed_it_off:
    asked: ["Why did you let them think sixty-one was Odile's?", "Celeste took your drawing for her grandmother's", "Will you pass yours off as the real heron?", "I shouldn't have called it wonderful in there", "why didn't you tell them the drawing was yours", "celeste thought yours was the best thing odile ever drew", "are you going to hang number sixty one as hers", "i made it worse by praising it, sorry", "how did it feel when celeste said nobody living could do it", "i meant that praise for you, and i made it harder. sorry", "sorry, i shouldnt have praised the drawing", "celeste thought yours was the best thing odile ever did, how does that feel"]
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
    asked: ["Does sound carry through the roof?", "I could hear you from the hall", "Do you overhear people when you're up there?", "Can you eavesdrop from the rafters?", "what can you overhear through that roof", "you know the whole building can hear you through that ceiling"]
    when: [chapter == 2]
    hidden: true
    say: "It's all one space over the ceilings, so it goes along like a pipe. I get Celeste's speeches, mostly. (He stops.) Works both ways, does it? How much did you get?"
  hospital_visits:
    asked: ["Did you go and see Odile in hospital?", "How often did you visit the ward?", "Did you get to the county hospital?", "Why did you stay away when she was ill?", "how many times did you visit her in hospital", "did you visit her in hospital a lot", "did you get to see her again in hospital"]
    when: [chapter == 2]
    hidden: true
    say: "Not enough. Six miles, and I'm sick in cars, that's what I said. When I did go I fixed her locker and couldn't think what else. After June I mostly sent word."
    more: "She said the locker had been better before. Best she looked all visit."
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
        say: "People always say that with the door shut. Nothing to tell."
  drawing_herons:
    asked: ["Have you been drawing herons?", "What are all the pencils for?", "Your latest copy is very fine", "Are you practising her birds in secret?", "are you trying to draw her heron?", "are you trying to copy one of her drawings", "how long have you been drawing herons in secret", "the last one you drew is really good", "neck goes back then up. taking up drawing?", "how long did sixty one herons take", "are you trying to copy her drawing"]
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
    asked: ["Who were you talking to in the east wing?", "Do you speak to Odile while you work?", "I heard your voice through the ceiling", "Was somebody in there with you?", "do you talk to your gran sometimes", "i heard you talking to your gran earlier. i do it too", "i heard you through the ceiling, were you drawing"]
    when: [chapter == 2]
    hidden: true
    say: "Gran, probably. I ask her how she did things. Get a bit rude, and then say sorry. Same as before, really, only I get to finish."
    more: "Still lose, mostly."
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: "Quill, if I was saying please. If I was swearing, that's Gran. I tell her what I'm doing as I go."
      - when: [variant.dex == sold]
        say: "Bloke on the phone, maybe, about some business. Or Gran. I tell her what I'm doing as I go. It's not praying, it's just so she can't say I didn't."
  twenty_six_words:
    asked: ["Your proposal reads very well", "Yours is the clearest of the four pages", "Are you pleased with your twenty-six words?", "Why is your page so short?", "your twenty six words were really good", "your plan was the clearest one", "your twenty six words were the best of the lot"]
    when: [chapter == 2]
    hidden: true
    say: "Short's all I had. Knew what I meant, it just comes out as a drawing. Takes somebody else writing it down before it looks like a proper person said it. Don't make it longer."
  why_furnace:
    asked: ["Why does the furnace matter to you?", "What makes you want a working foundry?", "What's behind your plan?", "Why teach people to make things?", "why do you want to light the furnace", "why do you want to light the furnace again", "why do you want to light the big furnace so much", "why does the foundry matter so much to you"]
    when: [chapter == 2]
    say: "Place was built round it, and it's sat there cold like a dead tooth. And I was no good at anything till I made something. Reckon there's more like that about."
    more: "You hit it and it's different after. Not much else is."
  who_to_teach:
    asked: ["Who would you want in your classes?", "What sort of pupil are you hoping for?", "Who is the foundry really for?", "Would you take children who hate school?", "who would you most like to teach", "who would you teach at the foundry"]
    when: [chapter == 2]
    hidden: true
    say: "Kid at the back who's been told he's thick. There's one in every school, I've been him in six. Give him a hook he made himself, and see him carry it home."
    why: "Nobody can tell you it's wrong when your coat's hanging on it."
  gran_taught_drawing:
    asked: ["Did your gran give you drawing lessons?", "Did you ever sketch with Odile?", "Where did you learn to use a pencil?", "Did she show you how she did the birds?", "Did Odile ever teach you to draw?", "did she teach you to draw birds", "did odile teach you to draw"]
    when: [chapter == 2]
    hidden: true
    say: "Never taught anybody anything. Let us sharpen her pencils, so I was stood there. All she ever said was \"Look at it longer.\" Thought she meant the pencil."
    more: "Did them with a knife. Wouldn't have a sharpener, reckoned they all came out the same."
  eaten_today:
    asked: ["Have you stopped for a break today?", "You've skipped lunch again", "You've been working since seven on an empty stomach", "Don't forget to feed yourself", "have you had anything to eat today"]
    when: [chapter == 2]
    hidden: true
    say: "Had half a bacon sandwich about seven. Other half's on a rafter somewhere. I'll come across it. Used to just turn up on the ladder, sandwiches."
  fresh_white:
    asked: ["Why is there new paint above the heron's nail?", "Did water come down that wall?", "Has the rain damaged any of the drawings?", "What is the white stripe covering?", "why is that wall freshly painted", "why did you paint that stripe on the wall", "did the leak wreck a picture", "was it your patch on the roof that leaked", "who painted that stripe on the wall", "why is there fresh white paint on the east wing wall", "why is there fresh paint over the heron's nail", "why did you repaint that strip of wall", "why is there fresh paint above the nail", "who repainted that bit of wall"]
    when: [chapter == 2, variant.dex == ruined]
    hidden: true
    say: "Had some white left. Wall wanted it. (He moves so that he is between you and the question.) It's dry now, that's the main thing. If you've found something, get us on my own."
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "That's where it ran. My patch, feed sack and tape, right over the heron. Did three coats and I can still see it."
  cleaning_card:
    asked: ["That cleaning card is in your writing", "I'm the one who sends things to be cleaned", "Which cleaner has the heron?", "Nobody cleans a pencil drawing", "i never sent anything out for cleaning", "the heron isnt out for cleaning is it", "out for cleaning? really?", "who's cleaning it, because i never sent it out", "the heron's not out for cleaning is it"]
    when: [chapter == 2, flag.saw_gap, not flag.heron_home]
    hidden: true
    say: "Sent it off myself. Saved you a job. It's a bloke, you wouldn't know him. (He drops a screw, and is some time getting it.)"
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
    asked: ["I'm sorry I named you to the clerk", "I shouldn't have pointed at you", "Forgive me for accusing you in the hall", "Are you sore that I said it was you?", "sorry for naming you in front of everyone", "sorry i named you, it was a guess and a bad one", "im sorry i named you", "sorry i named you, it was a total guess", "im sorry i named you, it was a guess", "i'm so sorry i named you in front of everyone"]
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
  roof_at_four:
    asked: ["Why are you on the roof before dawn?", "Do you go up there in the night?", "How do you know whose light is on?", "What can you be mending at four in the morning?", "what are you doing on the roof at 4am"]
    when: [chapter == 2]
    hidden: true
    say: "Nothing, mostly. Rain wakes us, so I go up and see where it's getting in, and then I stop a bit. You can see who else isn't sleeping."
    more: "Bakery comes on first. Then here's Marcus over the square, him and his knee."
  sixty_letters:
    asked: ["Sixty people have asked Bezalel for lessons", "He has a whole waiting list", "Those letters are your customers", "The smith has been turning pupils away", "did you know bezalel has sixty people wanting lessons", "apparently loads of people want lessons", "did you know sixty people want lessons from bezalel", "did you know bezalel has sixty people waiting for lessons"]
    when: [chapter == 2, knows.waiting_list]
    hidden: true
    say: "Sixty? Knew he was getting letters, didn't know it was sixty. That's ten Saturdays. Tell Ines, at the table, she'll believe it off you. He won't thank you."
  keep_folder_quiet:
    asked: ["I'll say nothing about what I found", "Your secret is safe with me", "I won't tell the others about the heron", "It's for you to tell them, not me", "i wont tell anyone whats behind the horses", "i havent told anyone", "your secret is still safe, i promise", "your secret is still safe with me"]
    when: [chapter == 2, secret.dex != hidden]
    hidden: true
    say: "(He doesn't look round.) Dunno what you found. But ta. If you want to ask us about it, do it with the door shut."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Bit late, they know. Ta, though."
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Ta. Don't keep it too well, mind. If you never say anything I might not either."
  nearly_left:
    asked: ["Where would you go, if you popped out?", "Did you mean to run away?", "How far did you get?", "Were you about to catch the bus?", "were you really going to leave", "where would you go if you did pop out", "where would you even go", "are you leaving"]
    when: [chapter == 2]
    hidden: true
    say: "Bus stop, to start with. There's a six o'clock. Never have a where, it's more of a from. Not going today, I've got glue drying."
    why: "If you pick a where, it can be a let-down."
    versions:
      - when: [variant.dex == sold, flag.dex_tries]
        say: "Got as far as the square. There's a six o'clock bus, I never look where to. Then I thought, I've left the ladder up. So. Still here."
  back_of_heron:
    asked: ["What did Odile write on the back of the heron?", "Is there an inscription on the drawing?", "Did you ever turn it over?", "Why was that bird special to her?", "what did it say on the back of the drawing", "what exactly did it say on the back", "what exactly was written on the back of the drawing"]
    when: [chapter == 2]
    hidden: true
    say: "Something in green, they say. (He tests an edge with his thumb.) Ask Ines, she's the one turns things over."
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: "The day Mum was born. Just the date, in green. Never knew till Quill turned it over, and I'd already took the money."
  who_he_rang:
    asked: ["Whom did you telephone on the night of the rain?", "Who ignored your eleven calls?", "Did you try Ines or Felix?", "Why ring Celeste?", "who did you ring that didnt pick up", "who did you ring that night"]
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
    say: "She does it when she's scared. Same voice she uses on wasps. Don't mind being a handyman, it's a good thing to be. It's the way she says it, like I came with the van."
    more: "Ta, though. Pass us that."
  slates_came_off:
    asked: ["How much of the roof came down?", "What was that crash over the east wing?", "Was anybody under those slates?", "I heard you swear when it fell", "how much roof fell off this morning", "how much of the roof came down today", "was anyone hurt when the roof came down"]
    when: [chapter == 2, played.slates]
    hidden: true
    say: "About a yard. Old side, not my corner. Nobody under it. Nails just let go, I was stood looking at it. Got a sheet over. Still finding bits in my turn-ups."
    more: "And they're in there talking about atriums."
  should_have_backed:
    asked: ["I'm sorry about how it went on the roof", "I ought to have defended you from Celeste", "Did I let you down up there?", "That was my fault, on the slates", "sorry, i should have stuck up for you up there", "im sorry, i should have spoken up on the roof", "im sorry, i should have kept my mouth shut up there"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    say: "No. Sticking up for us is the worst thing, then it's a fight and I win and leave. It was me went down the ladder. Next time let her run out."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "It was me went down the ladder, that time, not you. They know now. Leave it."
  another_go:
    asked: ["Will you have another go at telling them?", "When will you try again?", "Shall we get them together another day?", "Don't give up on owning up", "do you want to try telling them again tomorrow", "do you want another go at telling them", "do you want to try telling them another day"]
    when: [chapter == 2, secret.dex == confessed, flag.dex_tries, not came_clean.dex]
    hidden: true
    say: "Not today. Another day, yeah, if you ask us. Don't give us notice, I'll only find a job in another town. Ask what'd help first."
  greenhouse_face:
    asked: ["What does Celeste mean by the greenhouse face?", "Do you have a guilty look?", "How can she tell when you've done something?", "What face did you pull when the glass broke?", "whats the greenhouse face", "what did you do to the greenhouse that celeste remembers"]
    when: [chapter == 2]
    hidden: true
    say: "Face I had on after I put a stone through it, when I was twelve. Goes all calm, apparently. Can't feel it from inside. Dog got the blame, but she'd seen the face."
    more: "She never told. Just gets it out now and then, to show she's still got it."
  load_bearing:
    asked: ["Which wall does Celeste want to take out?", "Could the atrium be built?", "Would the place stand up with a glass roof?", "Is that wall load-bearing?"]
    when: [chapter == 2]
    say: "Side of the hall. It's the one holding the others up. You could do it, with steel, and about everything we've got. She wants a glass roof and we've not got the ordinary kind yet."
  rent_on_forge_october:
    asked: ["What if Bezalel had to pay rent?", "Ines wants to charge for the forge", "Would you mind a rent on the smithy?", "The forge could cover the insurance"]
    when: [chapter == 2, decision.vision == none]
    say: "Thirty years, and make him a lodger? Gran shook on it. I'd vote against my own plan over that. I'd want the roof paid first, or Felix for a day, before I could look at it."
  felix_for_a_day:
    asked: ["What would you do with Felix for a day?", "Why do you want Felix up a ladder?", "Would another pair of hands satisfy you?", "Shall I make Felix help you?", "what do you want felix for a whole day for", "what do you need felix for a day for"]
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
    asked: ["You did well with Mrs Abara", "What you said about being no good was moving", "I'm glad she heard about the foundry", "The clerk liked your hinge", "tell me about the hinge you showed mrs abara"]
    when: [chapter == 2, chose.four_easels.pitch == foundry]
    hidden: true
    say: "Had a whole thing ready and it went. So I gave her the hinge. She worked it four times, did you see? People only do it twice to be polite. Ta for picking us."

  wednesday_after_2:
    asked: ["How did you spend Wednesday evening?", "What's your alibi for the page?", "Why sit still on the stepladder?", "Were you in the house when the church struck ten?", "were you here wednesday night", "so where were you on wednesday at ten", "what were you doing up a stepladder at ten at night", "why were you sat on a ladder in the dark", "what were you up to wednesday at ten", "where were you when the fuse blew", "were you really sanding on wednesday night", "how long were you stuck on the ladder in the dark", "what were you doing up a ladder in the dark"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "East wing, up the stepladder, doing the ceiling. Then the lights went, so I stopped where I was till they came back. Seven buckets down there. Didn't fancy finding them with my feet."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "Out. Clerk's house and back. Not sanding. You know that."
      - when: [variant.page_sender == dex, told.dex.dex_wednesday]
        say: "Said sanding, didn't I. (He looks along a bit of wood.) Sticking with that, unless you've got something."
      - when: [variant.page_sender == dex]
        say: "About. Doing stuff. She's gone now, what's it matter? Mind your head."
  fuse_after_2:
    asked: ["Was there a power cut on Wednesday?", "Who knocked the electric out?", "Did the east wing go dark?", "Was the blackout your doing?", "did the lights go or something", "did you blow a fuse"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Whole house, quarter to ten till half past. Wasn't even me. Bezalel's gone and borrowed a welder and done the main fuse. Wiring's cloth, see, doesn't take much."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "So I'm told. Bezalel and a welder. One night I'm out, something interesting happens."
      - when: [variant.page_sender == dex]
        say: "Wasn't anything I did. Ask Bezalel, he's the one been messing with a welder."
  saw_anyone_2:
    asked: ["Did you notice anybody leave on Wednesday?", "Hear the gate go that evening?", "Was somebody creeping about at ten?", "Did you spot who went to the clerk's?", "see anyone go out that night", "did you hear anyone go out on wednesday", "did you see anyone go out the gate wednesday night"]
    when: [chapter == 2]
    hidden: true
    say: "Didn't see anybody. Can't see the gate from the east wing, not from inside. Try Marcus, his window's on the square and he doesn't sleep."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "Only me. Had the street to myself."
      - when: [variant.page_sender == dex]
        say: "Didn't see anybody else about. (He reads the side of a paint tin.) Wasn't looking."
  big_coat_2:
    asked: ["Have you worn Odile's big coat?", "Who had the coat off its peg on Wednesday?", "Somebody crossed the square dressed as your gran", "Does her coat fit you?", "did you borrow your grans coat", "who else could fit in that big coat"]
    when: [chapter == 2]
    hidden: true
    say: "Everyone's had it on. It's by the door and it keeps the rain off. Fit anybody, that coat. Fit two of them. Wouldn't go by it."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "Yeah. Mine was wet. Didn't think about it being Celeste that wears it, not till after. Smelt of her all the way there. Gran, I mean."
  which_floor_2:
    asked: ["Show me the boards you sanded", "That floor looks untouched", "Where is all the sawdust from Wednesday?", "What did you use the sander on?", "which floor did you sand exactly"]
    when: [chapter == 2, variant.page_sender == dex, told.dex.dex_wednesday]
    hidden: true
    say: "East wing. Middle bit. Doesn't look much different, it's that kind of floor. You got some reason I didn't, say it."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "None of it. Don't even know if that sander goes. Should've said I was sharpening something, you can do that in the dark."
  owe_celeste_2:
    asked: ["Will you say sorry to Celeste about the page?", "You were quick to point at her", "You and I both blamed the wrong person", "Shouldn't you make it up with her?", "do you owe celeste an apology", "you accused celeste first so we're even"]
    when: [chapter == 2, chose.four_easels.pitch != none]
    hidden: true
    say: "Yeah. Said \"Come on, Celeste\" with nothing to go on, so I can't talk. I owe her. Not much good at saying it. I'll fix something of hers, and she'll know."
    more: "Done it that way since I was six. She's got a lot of very good shelves."
    versions:
      - when: [variant.page_sender == dex]
        say: "Owe her more than you'd think. Stood there while she got it. (He picks at a plaster.) I'll get round to it. Want to do it properly."
  her_window_2:
    asked: ["How is the tower window coming on?", "Will you stop the draught for Celeste?", "Your new tenant wants repairs", "Is her room weatherproof?", "can you fix her window"]
    when: [chapter == 2, flag.celeste_tenant]
    hidden: true
    say: "Had it out already. Sill's like cake. New bit of oak, putty, couple of days. Can't believe she slept under that and never moaned. She moans about the spoons."
    more: "Might do her a shelf while I'm up there. Won't say."
  tower_sleeper_2:
    asked: ["Had you guessed Celeste lived in the tower?", "You must have seen her light from the roof", "Were you surprised she had nowhere else?", "Two of you camping in the same building", "did you know someone was sleeping in the tower"]
    when: [chapter == 2, variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "Took us long enough. Thought it was just her being up early, to look at things. Me on a camp bed one end and her up there the other, both making out we're fine. Could've shared a kettle."
  toast_2:
    asked: ["Why did you say the tower smelt of toast?", "What did you make of Celeste's installation?", "Did that look like art to you?", "What was going on up the tower?", "what was that about toast"]
    when: [chapter == 2, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "Well, it did smell of toast. Never known art do that. Looked like my corner, to be honest, only tidier. She says it's an installation, it's an installation. I'd not want people poking at mine."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "Smelt of toast because she'd been making toast. Living there. Took us longer than it should've."
  plinth_why_2:
    asked: ["What do you keep cutting up plinths for?", "What became of the two plinths?", "Does Celeste know about the second one?", "Couldn't you use other wood?", "what did you want celestes plinths for", "why do you keep sawing up plinths", "did celeste ever find out about the plinth", "what did you make out of celestes plinths"]
    when: [chapter == 2]
    hidden: true
    say: "Best ply in the building, and nothing on it. One's a ramp, she knows about that. Other one I've not brought up. If she'd put something on them I'd know they were taken."
    more: "Asking takes three days. Sawing's a minute."
    versions:
      - when: [term.plinth_blame == kept]
        say: "Best ply in the building, and nothing on it. First one's a ramp. Second one was you, far as she knows, and I've not forgotten it."
  clear_things_2:
    asked: ["Why the rush to get rid of Odile's belongings?", "Wouldn't you keep anything of your gran's?", "Can't her things stay a while?", "You want it all in a van", "why do you want to clear out her things so fast", "why are you in such a hurry to clear her things", "is there anything of hers youd want to keep"]
    when: [chapter == 2]
    hidden: true
    say: "Because I keep coming round a corner and there's her hat. Every time, half a second, I think she's in. Rather do it in one go. Kept a pencil. One of the short ones."
    more: "It only gets heavier, stuff. I've moved enough to know."
  hard_marcus_2:
    asked: ["You upset Marcus over Odile's things", "Were you unkind to the gardener?", "Marcus only wants it left a season", "You should make it up with Marcus", "you were hard on marcus at lunch"]
    when: [chapter == 2]
    hidden: true
    say: "If I was, I didn't mean it at him. I say it's only stuff, and he's stood there in her glasses. Can hear it coming out. I'll do his barrow wheel. He'll know what it's for."
    why: "If it's only stuff, it can't get at us. Wasn't thinking who else was in the room."
  avoid_marcus_2:
    asked: ["Why do you keep out of Marcus's way?", "What's so bad about being asked how you are?", "You won't go in the garden", "Has Marcus done something to you?", "why dont you like marcus asking how you are", "why you dodging marcus"]
    when: [chapter == 2]
    hidden: true
    say: "He asks how you are and then he waits. Everyone else, you say \"fine\" and they go. He'll stand there with the hoe till it's true. Got too much on for that."
    more: "He's done nothing. He's the best of them, that's what's wrong with him."
  tell_marcus_2:
    asked: ["Who will break it to Marcus about the tearoom?", "Could you rip out his benches?", "Does the gardener know he'd lose the sunny end?", "Have you warned him about the greenhouse?", "have you told marcus about the greenhouse yet"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "Not said a word. Nothing's voted yet. If it goes that way it's me taking his benches out, so I'll tell him myself which day. He'll offer to hold the screws, that's what gets us."
    why: "He shouldn't get it off a bit of paper. Or off the noise."
  owe_one_2:
    asked: ["I've done you a favour, remember", "You are in my debt", "I'll want that good turn back", "What do I get for covering for you?", "you owe me one remember", "you owe me one for the plinth, can i have your vote"]
    when: [chapter == 2]
    hidden: true
    say: "I keep count, don't worry. Anything you've done for us, you'll get back. Shelves, mostly. If it's my vote you're after, that goes on whether it gets the roof done."
    versions:
      - when: [term.plinth_blame == kept]
        say: "The plinth. Not forgotten. You got the label and I got off. Name a job and it's done. If it's the vote, say so at the table and I'll listen harder than usual."
  ceiling_2:
    asked: ["Is that ceiling safe to stand under?", "What is the broom for?", "Why do you prod the plaster?", "Could it fall on somebody?", "is the ceiling going to come down", "does poking it with a broom help"]
    when: [chapter == 2]
    hidden: true
    say: "Not today. That's what the broom's for. You poke it, and if it sounds like a drum it's dry, and if it sounds like a pudding you let the water out and move a bucket. Stand a bit left."
    more: "Bit more."
  buckets_2:
    asked: ["How many buckets are there now?", "The east wing is as wet as ever", "Are you winning against the drips?", "Water's coming in again", "how many buckets are we down to", "its still dripping"]
    when: [chapter == 2]
    hidden: true
    say: "Seven. It's always seven. Stop one and it goes along the batten and comes out somewhere else. I'm only steering it. Wants stripping and doing properly, and that's money."
  good_patch_2:
    asked: ["That new slate is a fine job", "You did that corner beautifully", "Nice work on the east wing roof", "The mended bit is bone dry", "the new patch of roof looks good"]
    when: [chapter == 2, variant.dex == sold]
    hidden: true
    say: "(He doesn't look up at it.) Yeah. Copper nails, proper lap. Be there in eighty years. Best thing I've done. Can we talk about the gutters?"
  folded_2:
    asked: ["Will you put your drawing back on the easel?", "Show me the plan you took down", "Don't throw your proposal away", "What was in the picture you pocketed?", "can i see the drawing you folded up", "have you still got the plan you folded up"]
    when: [chapter == 2, flag.page_wronged == dex]
    hidden: true
    say: "(He gets it out, and flattens it on his knee.) Furnace, there. Six people. That's Bezalel, not enjoying it. Creases'll come out. Didn't feel like having it looked at, that's all."
    more: "I'll put it back. Still want it."
  round_to_me_2:
    asked: ["Why did you expect to be accused?", "Do you always get the blame in the end?", "You didn't seem surprised when I named you", "What did you mean, it would come round to you?", "why did you say it would get round to you", "why do you always expect to get blamed"]
    when: [chapter == 2, flag.page_wronged == dex]
    hidden: true
    say: "Six schools. Something goes missing, they do the likely ones first and then it's the new kid. You get so you can hear it coming down the row. Just hadn't heard it here before."
    more: "Owned up to a calculator once, just to get it over. It was in the teacher's bag."
  make_up_2:
    asked: ["How can I put it right after naming you?", "Let me make amends for the accusation", "What would square us over the page?", "Is there a job that would mend it?", "What can I do to make it up to you?"]
    when: [chapter == 2, flag.page_wronged == dex]
    hidden: true
    say: "Say it wasn't me where the others can hear. Then get the other end of something for a bit. Don't need a speech. Don't bring us cake."
    why: "Cake's for you to feel better. Other end of a plank's for me."
  door_charge_2:
    asked: ["Are you in favour of charging visitors?", "What's this about a tin on the gate?", "Why should people pay to look?", "Will you really fix up a money box?", "why do you want to charge at the door", "are you really going to weld a tin to the gate?"]
    when: [chapter == 2]
    say: "They pay to park, they can pay to look. Tin on the gate, slot in the top, every coin's a nail. Ten minutes' work, only it wants four yeses. It's the tearoom I don't like, not the tin."
    more: "Won't be using that welder."
  cheque_book_2:
    asked: ["How do you like asking Ines for money?", "What's it like without your card?", "Do you fill in the form for nails?", "Is one cheque book slowing you down?", "do you miss your ironmongers card", "how bad is the single cheque book"]
    when: [chapter == 2, term.one_cheque_book == agreed]
    hidden: true
    say: "There's a form for nails. Short, she says. By the time it's back I've pulled some out of something else. Miss that card. Not for buying, it was just right for filler."
    more: "She's never said no, mind. It's the asking."
  still_foundry_2:
    asked: ["Is your heart still set on the foundry?", "Have you given up on your own plan?", "Would it hurt to vote for another easel?", "Do you secretly want the furnace more than anything?", "do you still want the foundry deep down"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "Course I want it. First thing I've ever put my name on top of. I can vote for something else, if it keeps the place standing. I'll just go and look at the furnace now and then."
    more: "Put my hand on it, going past. It's like having a horse you can't ride."
  hate_celeste_2:
    asked: ["Do you resent Celeste?", "Can you forgive the things she says?", "Are you and Celeste finished?", "You must be furious with her", "do you hate celeste"]
    when: [chapter == 2]
    hidden: true
    say: "No. Be easier. She says the worst thing she can think of, and it's only because she's thought of it. And she bit a lad at the baths for calling us thick. She was fourteen."
    more: "Go off her, some days. It comes back, like damp."
  can_draw_2:
    asked: ["Are you any good with a pencil?", "Do you ever sketch?", "Your proposal is a picture, so you can draw", "Have you got your gran's hand?", "do you draw, dex?", "can you draw"]
    when: [chapter == 2]
    hidden: true
    say: "Shelves. Joints. Anything I can't say, I do on a bit of ply with the sizes on. That's not drawing, that's instructions. Gran could draw."
    versions:
      - when: [variant.dex == ruined, came_clean.dex or secret.dex == exposed]
        say: "You've seen. Herons. Can't do anything else yet, but I've been looking at a bucket."
      - when: [variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
        say: "(He checks the door.) You know what I draw. Just the one thing."
  old_bat_2:
    asked: ["Who is the old bat?", "I heard you swear at somebody and then apologise", "Who were you cross with through the ceiling?", "Why were you tearing up paper?", "who were you calling an old bat"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_overheard]
    hidden: true
    say: "Gran. She'd have liked it, she called us worse. Couldn't get something right that she used to do in one go. (He puts his hands in his pockets.) Just a job. Said sorry after."
  leak_picture_2:
    asked: ["Are her bird drawings all undamaged?", "Did any of the forty get wet?", "Has damp spoiled any of the collection?", "Have we lost artwork to the leaks?", "did the roof leak on one of her pictures", "did the leak ruin her picture", "did the roof leak on the picture"]
    when: [chapter == 2, variant.dex == ruined]
    hidden: true
    say: "(He looks at the ceiling, and away.) Everything on them walls is dry. Check them every night. If you've found something, get us on my own and say it."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "The heron. Through my patch, in June. Other thirty-nine are dry, I check them every night."
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "(He says it very low.) You know it did. Just the one. Not here, all right?"
  smith_sixty_2:
    asked: ["Is it fair to fill Bezalel's forge with beginners?", "He burns those letters because he likes the quiet", "Sixty pupils would be his nightmare", "Has he agreed to take all those people?", "does bezalel know he'd be teaching sixty people", "bezalel likes it quiet and you want to give him sixty beginners"]
    when: [chapter == 2, knows.waiting_list]
    hidden: true
    say: "Not all at once. Six, Saturdays. He gets the other six days. No, I've not asked him, and yeah, he'll hate it. That's the bit of my plan I don't look at."
    more: "If he said no, I'd drop it. Probably why I've not asked."
  molten_2:
    asked: ["Isn't a public foundry dangerous?", "Somebody will get burnt", "What would the insurers say to beginners at a furnace?", "Hot iron and amateurs is asking for trouble", "tourists and molten metal, what could go wrong"]
    when: [chapter == 2]
    hidden: true
    say: "Goggles, chalk line, six at a time, and nobody pours anything. It's hooks and pokers. Someone'll pick up the wrong end once. Only ever once. Ines rang the insurers and they laughed, so that wants sorting."
  best_made_2:
    asked: ["What are you proudest of making?", "Which job of yours came out finest?", "Have you built anything that you love?", "What's your masterpiece?", "whats the best thing you ever made"]
    when: [chapter == 2]
    hidden: true
    say: "A hinge. Eleven goes. Nothing to look at, only it opens and shuts and there's nothing wrong with it anywhere. First thing I ever did that I didn't have to stand in front of."
    more: "Kept the other ten. You can see us getting there."
  grant_feel_2:
    asked: ["Are you sore about losing the county's money?", "That grant would have done a corner of roof", "Does it bother you that the drains got it?", "How do you feel with the grant gone?", "do you mind that we lost the grant", "do you feel bad about the four thousand", "are you upset about the grant or something else", "Do you care that we lost the grant?"]
    when: [chapter == 2, flag.clerk_gone, not flag.extension]
    hidden: true
    say: "Yeah, I mind. Eight hundred slates, that was. I'd laid them already, in my head. Never had it, though. Roof's no worse than it was this morning. Well, bit worse."
    more: "Keep having to go up and take them off again."
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: "Sick. Did it so she'd sleep, and now she's four thousand worse off. One sentence, I had to say. Couldn't get it up the stairs."
      - when: [variant.page_sender == dex]
        say: "(He is some time answering.) More than you'd think. Ines had it all worked out what for. Don't want to talk about it."
  make_bell_2:
    asked: ["Could you cast a bell here again?", "Would the foundry pour bronze?", "Do you know how bells are made?", "Will there be another Agnes?", "can you actually make a bell"]
    when: [chapter == 2]
    hidden: true
    say: "No. Know how it goes, pit and mould and that, but it's bronze and it's a lifetime, and nobody here's ever poured. Mine's iron. Hooks, pokers, hinges. Could do you a cowbell."
    why: "You get one go, and it's weeks before you find out. Look at Agnes."
  tarp_2:
    asked: ["Do you want the tarpaulin?", "Did the tarp do the job?", "What about that cover from the garden?", "Is the sheeting keeping the rain out?", "still need that sheet thing"]
    when: [chapter == 2]
    hidden: true
    say: "Got it, ta. It's up top with four bricks on. That's a month of roof, if the wind behaves."
    versions:
      - when: [at.tarpaulin != garden, at.tarpaulin != player, at.tarpaulin != dex, at.tarpaulin != nowhere]
        say: "Tarp? Always. It's not got as far as me. Bring it if you trip over it."
      - when: [at.tarpaulin == garden]
        say: "Tarp? Always. It's still down the garden. I'd go, only Marcus is down the garden and all."
      - when: [at.tarpaulin == player]
        say: "That it, you've got there? Always use a tarp. Give it here when your arms have had enough."
  hen_2:
    asked: ["Is the egg timer doing its job?", "You love timing Celeste", "Has the hen shortened the speeches?", "Who gets to turn the hen over?", "is the timer working", "you enjoyed turning that hen over way too much"]
    when: [chapter == 2, term.egg_timer == agreed]
    hidden: true
    say: "Best tool in the building. Three minutes, no moving parts. And yeah, I enjoy it. Thing is, she's better short. Gets to the good bit. Don't tell her, she'll want it longer."
  gate_man_2:
    asked: ["Who was the man with the clipboard?", "Why would a stranger measure our gate?", "Did you see Celeste chase that surveyor off?", "Is somebody sizing the place up?", "who's the bloke measuring the gate"]
    when: [chapter == 2, played.valuer]
    hidden: true
    say: "Dunno. Never gave a name. But you measure a gate for one reason, and that's to get something big through it. Nobody here's ordered anything big. Nice tape, he had."
  celeste_round_2:
    asked: ["Celeste is coming over to the foundry", "I've been winning votes for your plan", "I put in a word for the furnace", "You may have an ally tonight", "I've talked Celeste round to your plan."]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "What, really? Celeste? Believe it when her hand's up. But ta. Nobody's ever gone round for us before. Ines is the wall, mind. She wants customers, real ones, that have asked."
  jobs_june_2:
    asked: ["What work have you done since the summer?", "List the repairs on those forms", "What have you been mending all these months?", "What was on the two dozen job sheets?", "what jobs have you done since june", "whats been going on since june"]
    when: [chapter == 2]
    hidden: true
    say: "Gutters, twice. Nine sashes. Kitchen putty, ramp, stopcock, tower handrail. Bit of roof. Bit of roof again. Gate motor's ongoing. Two dozen, she makes it. I just thought it was one long one."
  smith_taught_2:
    asked: ["Did you learn from Bezalel as a boy?", "Were you allowed in the forge when you were small?", "Who showed you how to work iron?", "Was the smith your teacher?", "did bezalel teach you when you were a kid"]
    when: [chapter == 2]
    hidden: true
    say: "Not taught. Didn't chuck us out, which is the same, with him. Took his vice apart when I was six and he just left it there till I could put it back. Took a year."
    more: "If you held it wrong he'd move your elbow. Never said anything."
  bad_enough_2:
    asked: ["We'll be empty by spring, so will you take the tearoom?", "The gallery loses thousands between councils", "I have seen Ines's real figure", "Is that number enough to shift you?", "we're losing 2500 a go, is that bad enough for a tearoom"]
    when: [chapter == 2, knows.running_costs, decision.vision == none]
    hidden: true
    say: "That much? Every time? (He puts the hammer down.) Yeah, that's bad enough. Put it to us proper, as a reason for the tickets, and I'll not argue long. Still hate it for Marcus."
  tea_foundry_2:
    asked: ["Could the foundry serve teas as well?", "Put your plan and Ines's together", "People could watch the smith over a scone", "Why not hammers and a tearoom?", "why not do the foundry and sell tea to the people watching"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "I'd have that. Long as it's not in Marcus's greenhouse. Only once you've got hers in, it's Celeste's and Felix's too, and that's the blend, and who's doing it all? Roof first, and I'm listening."
  atrium_cut_2:
    asked: ["Should the atrium be dropped?", "Would you miss Celeste's glass roof?", "Ines wants the atrium out of the plan", "Is cutting the atrium fair on her?"]
    when: [chapter == 2, decision.vision == none]
    say: "Shouldn't be built. Shouldn't be took off her either, not for nothing. She's been drawing it since I was five. Cut it and she'll vote against her own easel, you watch."
  wendy_2:
    asked: ["What's the state of the Wendy house?", "Would you knock down Celeste's playhouse?", "What could go in your skip?", "Tell me about the snail exhibition"]
    when: [chapter == 2, decision.timetable == none]
    say: "Behind the forge. It's only the ivy holding it up. Four minutes' work. Celeste had a show in there once, six snails, so there'd be a speech. I'd save her the door."

  found_folder_2:
    asked: ["I've seen inside your plasterboard folder", "Those pencil herons are yours, aren't they?", "Were the copies meant to go on her nail?", "The top one in your folder is wonderful", "Why keep dozens of numbered birds?", "i found your drawings in the greenhouse", "that last heron is really good", "were you going to swap in a copy", "how long have you been able to draw"]
    when: [chapter == 2, variant.dex == ruined, flag.saw_spoiled_heron or secret.dex != hidden]
    hidden: true
    say: "(He has gone very still.) That's private, that. Wasn't going to do anything with them. Don't think I was. Don't tell us they're good. If you're going to have it out with us, get us on my own and do it properly."
    versions:
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Started out to put one on the nail and say nothing, yeah. Never drew a bird before June. Then they got good, and that was worse. Last one's all right. It's still not hers."
  who_knows_heron_2:
    asked: ["Does anybody else know about the missing drawing?", "Have you told a soul about that bird?", "Has Bezalel guessed?", "Am I the only one who's noticed the gap?", "who else knows about the heron"]
    when: [chapter == 2, not flag.heron_home]
    hidden: true
    say: "Know what? There's a card. Anyone can read a card. (He waits.) Why, has somebody said something?"
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Everyone, now. Saves keeping track."
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "You. Not told anyone else. Bezalel looks at us a bit long, but he does that with hinges."
  not_your_fault_2:
    asked: ["You can't blame yourself for the roof", "Those slates were bound to go", "Nobody could keep that rain out", "You're doing your best with a rotten building", "it wasnt your fault, its an old roof"]
    when: [chapter == 2]
    say: "Ta. It's old, yeah. But I'm the one who's been up there, so whatever comes through came past me. That's how it works. Nice of you, though. Mind that bucket."
    why: "Gran put ROOF by my name. Didn't put \"if it's convenient\"."
  you_or_me_2:
    asked: ["Will you tell your cousins, or must I?", "They'll have to hear it from one of us", "I could go to the others with this", "Are you ever going to own up?", "are you going to tell the others or shall i"]
    when: [chapter == 2, flag.saw_spoiled_heron or flag.saw_heron or secret.dex != hidden, not came_clean.dex, secret.dex != exposed]
    hidden: true
    say: "(He puts down what he's holding.) Don't. Whatever you think you've got, bring it to me first. On my own, door shut, say it straight. Then we'll see who's telling who."
    why: "Had a lot of things said about us in other rooms. Like to be in this one."
    versions:
      - when: [secret.dex == confessed]
        say: "Me. Got to be me. You do it and I'll never know if I would have. Ask us to come clean, when there's nobody about, and stand where I can see you."
  sander_dark_2:
    asked: ["Doesn't a floor sander need electricity?", "I hear the lights failed while you were sanding", "Could that machine run in a blackout?", "What was the sander plugged into?", "how did the sander work if the power was off"]
    when: [chapter == 2, variant.page_sender == dex, told.dex.dex_wednesday, not knows.blown_fuse]
    hidden: true
    say: "Off? Who says it was off? (He has stopped what he's doing.) You get that from Bezalel, with the times, and then come and say it to us."
    versions:
      - when: [flag.page_owned or flag.page_liar_caught]
        say: "Yeah. Wasn't sanding, was I. You know that."
  what_to_do_with_them_2:
    asked: ["What will become of all your herons?", "Shall we put your best one up?", "Those drawings deserve a frame", "Are you keeping the early attempts?", "what are you doing with the other sixty", "we should hang number 61 on the wall"]
    when: [chapter == 2, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    private: true
    say: "Stay in the folder, for now. Can't burn them and can't look at them. Nothing goes on that nail till they know whose it is."
    why: "Did enough deciding on my own in June."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "Folder, for now. Can't burn them. Sixty-one could go up, if the others'll have it, but only with my name on. Big, so nobody thinks it's hers. Not going to be the one who asks."
      - when: [flag.heron_home]
        say: "One's up, with my name on. Rest stay in the folder. Might keep the deckchair out, to remind us."
  angry_ines_2:
    asked: ["Have you fallen out with Ines?", "Are you and Ines all right?", "You snapped at her", "Do you hold the memos against her?", "are you still angry with ines"]
    when: [chapter == 2]
    say: "Not really. She just gets to being right first, and rude's all that's left on the van. Wears off. Come teatime, couldn't tell you what it was about."
    versions:
      - when: [flag.dex_wound, variant.dex == ruined]
        say: "Not with her. She said \"memo\" and I'd got that ready since June. She was going to say something else, I saw it. Had it nearly done right and then I put my foot through it."
  pay_premium_2:
    asked: ["Can you afford the higher premium?", "Where will you find the insurers' difference?", "That honest form will cost you", "Do you need a loan for the insurance?", "how are you going to pay for the insurance"]
    when: [chapter == 2, variant.dex == ruined, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "Van money. Seven hundred. That's the back doors and a wheel. Don't offer, I want it to come out of something. First bill I've ever been glad to get."
    more: "Odd jobs round town'll put it back. Year or so."
  roof_now_2:
    asked: ["Is the east wing watertight at last?", "Are the drawings safe from the rain now?", "Have you stopped the leak for good?", "Can it come in there again?", "is the roof fixed properly now"]
    when: [chapter == 2]
    say: "Corner over the birds is. Copper nails, double lap, good for longer than me. Rest of it's the same old colander. Seven buckets, and I keep her drawings out from under."
    more: "Go up and check it every time it rains. Can't not."
  roof_price_2:
    asked: ["How much to redo the whole roof?", "Give me a quote for new slates throughout", "What's the bill for stripping it?", "How much money do you need up there?", "what would a proper roof cost"]
    when: [chapter == 2]
    say: "Four thousand a corner, and that's me laying them for nothing. Whole east wing, with scaffold, call it thirty. Thousand'd get lead and battens on the worst bit, and I'd stop going on. For a while."
    more: "Ines put a thousand by. In an envelope. I wasn't meant to know."
  short_storeroom_2:
    asked: ["Why does the storeroom seem too small?", "Have you measured that room?", "Is there a space behind the end wall?", "The storeroom doesn't match the plans"]
    when: [chapter == 2]
    say: "Noticed that. Paced the roof over it and there's ten foot more on top than underneath. End wall's newer. Flue or something, I suppose. It's not leaking, so it's not got to the top of the list."
    more: "Lovely brickwork, whoever. Lime mortar. You don't get that by accident."
  took_guts_2:
    asked: ["It was brave to tell them", "I'm proud of you for owning up", "Well done for facing the three of them", "You didn't run", "that took guts"]
    when: [chapter == 2, came_clean.dex]
    hidden: true
    say: "Didn't feel like guts. Felt like when the ladder starts going and you just stay on it. (He looks for a job.) Ta for being stood there. Wouldn't have, otherwise."
    more: "Keep waiting to want the bus. Hasn't come on yet."
  gran_forgive_2:
    asked: ["Would Odile have let you off about the heron?", "Did she suspect something was wrong with her birds?", "She'd have understood, you know", "What would your gran have said about it?", "your gran would have forgiven you", "do you think your gran guessed about the birds"]
    when: [chapter == 2, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    private: true
    say: "She'd have called us something, and then there'd have been a sandwich. I know that. That's what gets us, I could've had it over with. Don't know if she guessed. She never asked to be wheeled through, and she'd have wanted to."
    more: "Can't get let off now. Missed it by being on the roof."
  cheered_felix_2:
    asked: ["How did you comfort Felix?", "What was your quiet word with him?", "Felix looked better after you spoke", "You're kinder to Felix than you let on", "what did you tell felix to cheer him up", "what did you say to felix to cheer him up"]
    when: [chapter == 2]
    say: "Not much. Said he was all right, and gave him a screw to hold. He just wants somebody to have come over. Works on dogs and all."
    more: "Don't spread it. He'll want to talk about it."
  never_charged_2:
    asked: ["Why did Odile let everybody in for nothing?", "What did your gran have against tickets?", "Was it always free to come in?", "Did she really take the gate off?", "why did odile never charge"]
    when: [chapter == 2]
    say: "Didn't want people thinking they were owed anything. If they'd paid she'd have had to be nice. Council told her to charge once and she had the gate off its hinges. Good job of it, too, I've seen the pins."
    more: "Never paid for the roof either. Those two go together."
  gate_lamp_2:
    asked: ["How is the gate lamp wired?", "Has the yard light its own circuit?", "Would the lamp go out with the house?", "Is everything on one fuse?", "is the gate lamp on the same fuse as the house"]
    when: [chapter == 2]
    say: "Same wire. Whole place is on the one main fuse, lamp and all, and it's got no switch. House goes, it goes. Been meaning to split it."
    more: "It's cloth, that wiring. Older than Mum."
  behind_bell_2:
    asked: ["Why is behind Agnes the place to be sick?", "What goes on round the back of the bell?", "Is that where Vargas go to hide?", "Have you ever used that spot?", "why does the family go behind the bell to be sick"]
    when: [chapter == 2]
    say: "Only bit of the yard you can't see from a window. And there's a drain. Started with me, off the bus, every July. Now it's for anything you don't want watched."
    more: "She's cool on your forehead, too. Two tons of it."
  easy_on_ines_2:
    asked: ["Ines has had a rough time, be kind to her", "Remember who sat up with your gran", "Could you lay off Ines?", "She's more tired than she lets on", "go easy on ines, she did four nights at the bedside"]
    when: [chapter == 2]
    say: "Know she did. I was on the roof, I could see the light. Didn't do one. That's probably why I'm short with her. I'll go easy. Might fill in a form."
    more: "She's not slept since spring. Can't find what's leaking."
  first_cast_2:
    asked: ["What's the first thing the furnace would make?", "What would you pour on opening day?", "Have you a first job in mind for the foundry?", "What comes out of it first?", "what would you cast first in the big furnace"]
    when: [chapter == 2]
    say: "Wouldn't pour anything, not for a good while. Nobody here knows how. Get it warm, and do roof nails. Few hundred. Good practice for beginners, and I happen to know someone who needs them."
    more: "After that a boot scraper. Gran always said we wanted one."
  good_teacher_2:
    asked: ["Could you teach a class yourself?", "Have you the patience for pupils?", "What sort of instructor would you make?", "You'd explain things well, I think", "would you be any good at teaching"]
    when: [chapter == 2]
    say: "Dunno. Can't explain anything. But I know what it's like not getting it, all the different ways, and Bezalel's forgot. He'd show them right and I'd go round after and show them slow."
    more: "Wouldn't make anyone read out. That's most of it."
  old_bat_face_2:
    asked: ["Were you that rude to Odile in person?", "Do you wish the old bat were here?", "Did your gran mind your names for her?", "You sounded fond, when you swore at her", "did you call her an old bat to her face", "do you miss the old bat"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_overheard]
    hidden: true
    say: "To her face, every July. She called us a vandal. It was how we said hello. Yeah, I miss her. It's no good being rude to somebody who can't come back at you."
    more: "Keep leaving a gap for her to get in."
  evenings_2:
    asked: ["What do you do after work?", "Do you get down the pub much?", "How do you spend your nights?", "Have you a social life in Lidden?", "do you ever go out in the evenings"]
    when: [chapter == 2]
    say: "Not much. One pint at the Crown, now and then, if Felix drags us. Mostly I stop here. Always something wants doing, and it's quieter once they've gone."
    more: "Walk round and look in skips, if it's dry."
  what_stopped_2:
    asked: ["Why couldn't you tell them in the east wing?", "What went wrong at the last moment?", "You were so close to saying it", "Why did you put it back in the folder?", "what stopped you owning up"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries, not came_clean.dex, secret.dex != exposed, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    private: true
    say: "Their faces. Not seen Celeste like that since before. All I had to do was nothing, and I'm good at that. Needed somebody to turn it over, so there was no way round."
    more: "It says 61 on the back. Ines always looks at the back."
  framing_story_2:
    asked: ["How long can it be at the framer's?", "They'll expect the heron back on the wall", "What's your story when Celeste asks for it?", "You've told a second lie now", "what happens when they ask where the framed heron is", "what will you do when they ask where the frame is"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries, not came_clean.dex, secret.dex != exposed, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    private: true
    say: "Say the frame's the wrong size. Then say he's on holiday. Bezalel does the frames, and he's thirty foot away, so it's not a good one. Gets us a few weeks. Then I'll have to do it properly."
    more: "Cleaned and framed. Be having it valued next."
  love_anyway_2:
    asked: ["You're worth more than your repairs", "They don't keep you for the mending", "You're family, not staff", "You'd be wanted here with your hands in your pockets", "they'd love you even if you never fixed another thing", "you're not just the handyman"]
    when: [chapter == 2]
    say: "(He lets the tape run back into its case, slowly, against his thumb.) Not going to test it. But ta. Never been anywhere I wasn't doing something for, so I wouldn't know what it looks like."
    more: "Say it again some time when I'm up a ladder. I take things in better."
  drawn_before_2:
    asked: ["Where does your drawing come from?", "Did you sketch as a boy?", "You've a real talent with that pencil", "Was the heron your first bird?", "had you ever drawn before this", "where did you learn to draw like that", "when did you learn to draw like that", "you can really draw, did you know that"]
    when: [chapter == 2, variant.dex == ruined, secret.dex == confessed or secret.dex == exposed]
    hidden: true
    private: true
    say: "Never drew anything but shelves till June. Didn't learn, just did it wrong sixty times. Used to sharpen her pencils, so some must have gone in. Don't know if I can draw. Can draw that."
    more: "About number forty it started looking back. Had to go and stand outside."
  keep_drawing_2:
    asked: ["Will there be a number sixty-two?", "Are you giving up the pencil now?", "You should go on sketching", "What will you draw next?", "will you keep drawing herons"]
    when: [chapter == 2, variant.dex == ruined, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "Done with herons. Hand keeps going, though. Caught it doing a bucket. Might let it, if nobody makes a thing of it."
    more: "Buckets keep still. And there's seven."
  no_good_2:
    asked: ["Who made you think you were useless?", "Did a teacher write you off?", "Why say you were no good before the hinge?", "Where did you get such a low opinion of yourself?", "who told you you were no good at anything"]
    when: [chapter == 2]
    say: "Nobody said it. Six schools, they just move you to the table by the window with the glue. You work it out. Gran never thought so, but she only had us Julys."
    more: "One report said \"Dexter has been with us\". That was the whole thing."
    versions:
      - when: [mood.dex == wary]
        say: "Few people. Sounded a bit like you."
  buy_back_2:
    asked: ["Is there a way to get the heron home?", "Would Quill return it?", "Could the gallery pay to recover the drawing?", "How much have you saved towards it?", "can we buy it back"]
    when: [chapter == 2, variant.dex == sold, secret.dex == confessed or secret.dex == exposed, not flag.heron_home]
    hidden: true
    private: true
    say: "He'll sell to anyone with eight thousand. I've got a jar. Gallery's not got it spare, and I can't ask without saying why. Just hoping nobody round here likes herons."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "He'll sell to anyone with eight thousand. I've got a jar. It's not money I can ask the others for, not with the roof how it is."
  plinth_shelf_2:
    asked: ["Is the shelf I supposedly needed any good?", "What's on the Carrara-effect shelf?", "Where did the second plinth end up?", "Has Celeste seen the shelf?", "hows the plinth shelf holding up"]
    when: [chapter == 2, term.plinth_blame == kept]
    hidden: true
    say: "Solid. Dead level, takes four tins of paint. Looks like marble from the door. Put it where she doesn't go. It's yours, technically, if you ever want to put something on it."
    more: "Still owe you for that."
  at_the_vote_2:
    asked: ["Are you coming to the council?", "Can I count on you to turn up at eight?", "You won't skip the meeting, will you?", "They can't decide without you", "will you be at the vote tonight"]
    when: [chapter == 2, decision.vision == none]
    say: "I'll be there. Near the door. Doesn't work with three, and I'm not having it said I stopped it by being out. Not promising to enjoy it."
    more: "Don't make us promise, though. Makes my feet itch."
  celeste_homeless_2:
    asked: ["Has Celeste anywhere proper to live?", "Is Celeste sleeping rough?", "Where does she go at night?", "Do you think she's hard up?", "do you think celeste is homeless"]
    when: [chapter == 2]
    say: "Celeste? She's over the ironmonger's. Did her sash. It's small, but she's got it lit nice."
    versions:
      - when: [variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
        say: "Up that tower all this time. Should've spotted it, I know what it looks like."
      - when: [variant.celeste == sacked, flag.celeste_tries]
        say: "Wondered. I've slept in a lot of places, and that's what they look like. But she says it's art, so it's art. Not going to be the one takes it off her."
      - when: [variant.celeste == sacked]
        say: "Says she's at the Crown. Never seen her come out of it, now you say. Not my business where people kip."
  forms_bad_2:
    asked: ["Is Ines's paperwork such a burden?", "Why do you hate filling things in?", "How long does one of her forms take you?", "What's on these job sheets?", "how bad are ines's forms"]
    when: [chapter == 2]
    say: "One side, eight boxes. Takes her a minute. Takes me longer than the job. There's one says \"Nature of works\", and I sit there. It's a tap. What's its nature?"
    more: "She's not doing it to be nasty. That's what makes it hard to burn them."
  biscuit_2:
    asked: ["That half biscuit was welcome", "Nice throw with the biscuit", "Do you always share your snacks?", "Have you got the other half?", "thanks for the biscuit"]
    when: [chapter == 2]
    say: "Caught it, didn't you? Knew you would. Been in with the screws, so chew careful."
    more: "You looked like you'd not stopped. That's all it was."
  hinge_story_2:
    asked: ["Show me your hinge", "What's special about that hinge?", "May I try how it swings?", "Why carry a hinge in your pocket?", "tell me about that hinge", "can i see the hinge you made", "can i see that hinge you made", "Did you forge that sample hinge?", "Tell me about the hinge you made", "May I see your hinge?", "Was that the first thing you made?", "did you make that hinge yourself", "what was that hinge you put in your pocket"]
    when: [chapter == 2]
    say: "(He fishes it out.) Have a go. No wobble, see? Made it on Bezalel's fire, took eleven tries. First thing I ever did that came out how I meant. That's my whole plan, really. Other people getting one of them."
    more: "Opened it, shut it, didn't chuck it in the scrap. I'll have that."
  drainage_2:
    asked: ["What do you make of the Museum of Drainage?", "Ever been round the drains museum?", "Are our rivals any good?", "Do the pipes deserve the money?"]
    when: [chapter == 2]
    say: "Been three times. Don't tell Celeste. They've got a working model of a soakaway, you pour it in yourself. And their roof doesn't leak, which I suppose they'd have to."
    more: "That's what a museum wants. Something you can have a go on."
  abara_view_2:
    asked: ["How did the clerk strike you?", "Do you like Mrs Abara?", "Does that county woman scare you?", "What's your opinion of the lady with the folder?"]
    when: [chapter == 2]
    say: "All right. Says a thing once and it stays said. Bit like a headmistress, so I keep wanting to turn my pockets out."
  hang_shows_2:
    asked: ["How much work is hanging an exhibition?", "Why would her shows take your whole winter?", "Couldn't someone else put up Celeste's pictures?", "What's hard about hanging a painting?"]
    when: [chapter == 2, decision.vision == none]
    say: "Hanging's ten minutes. It's the \"left a bit\". Then she wants the wall a different white, and a wall where there isn't one. Three of them a year, that's my winter, and it's raining in next door."
    why: "Nobody else is daft enough to go up the ladder."
  laminated_chart_2:
    asked: ["Have you seen Ines's laminated chart?", "Can you wait until the first of March?", "Why are you in such a hurry to start?", "What's wrong with beginning in spring?"]
    when: [chapter == 2, decision.timetable == none]
    say: "Seen it. Wipes clean. But that's a whole winter of everyone going off the idea. Say yes tonight, start at seven, and it's too late to have a row. I've got a saw that does laminate."
    more: "And there might be a skip coming."
