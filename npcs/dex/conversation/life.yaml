# Dex's own life: work, home, parents, habits and hopes.

conversation:
  who_he_is:
    about: [himself, background]
    asked:
      - "Tell me about yourself"
      - "Who are you?"
      - "What's your story, Dex?"
      - "Introduce yourself"
      - "How are you related to Odile?"
      - "Is Dex short for something?"
    say: "Dex. Dexter, if it's a summons. Youngest grandchild, Kati's lad. Own a quarter of this and a bag of tools, and I know what to do with the tools."
    why: "Turned up in the spring to look at a gutter. Came and went a bit. Then the funeral, and I never got round to going."
    more: "That's about it. Rest is just addresses."
    leads_to: [his_jobs, his_mum, his_age]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "You've known us since I was six. Work it out."

  his_age:
    about: [age, birthday]
    asked:
      - "How old are you?"
      - "When is your birthday?"
      - "What age are you now?"
      - "Are you the youngest?"
      - "You're just a kid"
      - "When were you born?"
    say: "Twenty-five. Twenty-third of June. Youngest by two years, and they'll still be saying it when I'm eighty."
    why: "Somebody had to be last. I got everyone's wellies."
    more: "Always missed having my birthday here by about a week. Gran'd give us something in July and say it was for nothing."
    leads_to: [his_summers]

  his_jobs:
    about: [job, career]
    asked:
      - "What do you do for a living?"
      - "What jobs have you had?"
      - "Where did you work before this?"
      - "Have you got a trade?"
      - "Were you ever sacked?"
      - "Why did you quit?"
      - "Are you a builder?"
      - "Tell me about the chip shop"
    say: "Fix things. No certificate. Had three proper jobs: tyre place, warehouse, chip shop. Never got sacked from any, I just wasn't there one morning."
    why: "Gaffer goes, \"Can I have a word Friday?\" So I'm off Thursday."
    more: "Found out after, the tyre place was going to make us permanent. That was the word."
    leads_to: [his_school, why_he_runs]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "This and that. Want references?"

  his_bed:
    about: [home, camp_bed]
    asked:
      - "Where do you live?"
      - "Where do you sleep?"
      - "Have you got a place of your own?"
      - "Is that camp bed comfortable?"
      - "Where's home?"
      - "Where do you kip?"
      - "Why not rent a proper room?"
    say: "Camp bed in the east wing, between buckets three and four. It's fine. Folds up in nine seconds."
    why: "Get a room and you've got to give notice."
    more: "Never had a home, as such. Had here, in July."
    leads_to: [his_bag, his_sleep]
    versions:
      - when: chapter == 7 and term.east_wing_hers == agreed
        say: "Camp bed, wherever it's not in the way. East wing's not mine now."
        more: "Good job it folds."
        leads_to: [his_bag, his_sleep]

  his_bag:
    about: [bag, packing]
    asked:
      - "Why do you keep a bag packed?"
      - "What's that behind the gate?"
      - "Is that your rucksack?"
      - "Have you unpacked yet?"
      - "What's in the holdall?"
      - "You live out of a suitcase"
    say: "Mine, behind the gate. Socks, jumper, second-best chisel. It's just where it lives."
    confide: "Mine. Had one packed since I was seven. Mum'd say \"Guess what\" at breakfast and we'd be gone by dinner, so you learned to have your stuff together."
    why: "Sleep better knowing where it is."
    more: "Don't move it. I know you sweep round it. Ta."
    leads_to: [why_he_runs, will_he_stay]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "It's a bag. It's handy for the gate."

  why_he_runs:
    about: [running_away]
    asked: ["Why do you always run off?", "Why do you never say goodbye?", "You walk out on everything", "Can't you settle anywhere?", "Why so restless?", "Do you ever stand still?", "What were you running from, all those times?", "Why is it always about now that you leave?", "What sets you off?", "Six months seems to be your limit", "why do you always leave around this time of year", "what were you going from, the other times"]
    say: "You can feel when a place has had enough of you. Goes quiet when you come in. So I save them the bother."
    why: "It's not so bad if it was your idea."
    more: "Might've called it wrong once or twice. No way of checking, is there?"
    leads_to: [his_fears, will_he_stay]
    versions:
      - when: [mood.dex == wary or mood.dex == hostile]
        say: "Keep on and you'll see one."
      - when: [chapter == 7]
        say: "It's not the time of year, it's the time. Few months in, they know your name and start saying \"next summer\". Then there's something to get wrong. Never anybody chasing us. Just went before there could be."
        more: "Tyre place was going to give us my own locker. Went that night."

  will_he_stay:
    about: [staying]
    asked: ["Will you stay here for good?", "Do you want to be here?", "Are you going to stick around?", "How long are you stopping?", "Do you like it at the foundry?", "Where will you be next year?", "So are you stopping on?", "Staying or going?", "Are you going to stay, Dex?", "Please don't run off", "You said that you wouldn't go", "I need you not to bolt", "did you mean it when you said youre not going", "dont leave", "you promised me youd stay", "are you planning to leave", "you arent going to run off are you"]
    say: "Like it here, worse luck. Stopping till the roof's done, anyway. Would it matter, if I went? Straight answer."
    why: "It's a big roof."
    replies:
      "yes":
        said: ["It would matter", "I'd miss you", "We need you here", "Please stay"]
        say: "(He tests a screw that is already tight.) Right. Well. Only asked."
      "no":
        said: ["Not really", "We'd manage", "It's up to you"]
        say: "Fair enough. Rather know."
    leads_to: [his_bag, his_hopes]
    versions:
      - when: [mood.dex == wary or mood.dex == hostile]
        say: "Till I'm not."
      - when: [chapter >= 6, flag.row_hurt != dex]
        say: "Still here, aren't I? Not swearing to it, that's what sets us off. But there's the north side, and the gutters, and I'm not leaving you with this lot. Give us something for tomorrow and I'll be here for it."
        why: "Promise feels like a door shutting. Job's just a job."

  his_money:
    about: [money, savings]
    asked:
      - "How are you off for money?"
      - "Are you broke?"
      - "Do you get paid?"
      - "Have you any savings?"
      - "What do you live on?"
      - "Are you in debt?"
      - "Skint?"
    say: "Don't spend anything, so I get by. Odd jobs round town, no rent. Whatever's left goes towards a van."
    why: "Owe somebody and they've got your address."
    more: "Keep it in a sock. Ines has seen the sock. She had to sit down."
    leads_to: [his_van, if_rich]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Why, you after some?"

  his_van:
    about: [van, driving]
    asked:
      - "Whose van do you drive?"
      - "What are you saving up for?"
      - "Do you own a car?"
      - "Can you drive?"
      - "Why do you want a van so much?"
      - "Have you got any transport?"
    say: "Borrow a van off a plasterer, when he's not using it. Saving for my own. White, long wheelbase, ply-lined. I'd do the racking myself."
    why: "It's a shed that can leave."
    more: "And I'm not sick if I'm driving. Only if I'm being took."
    leads_to: [if_rich, his_health]

  if_rich:
    about: [riches, lottery]
    asked:
      - "What would you do with a million dollars?"
      - "If you won the lottery, what then?"
      - "Would you like to be rich?"
      - "What would you buy if you could have anything?"
      - "Suppose money was no object"
      - "How would you spend a fortune?"
    say: "Whole roof, both sides, lead in the valleys. Then a van. Then... dunno. How much is left?"
    why: "Can't picture it past the van."
    more: "Get Marcus a new knee, if they do them in his size."
    leads_to: [his_van]

  his_mum:
    about: [mother, kati, parents, new_zealand]
    asked:
      - "What is your mother like?"
      - "Tell me about your parents"
      - "Where's your mum now?"
      - "Who is Kati?"
      - "Do you hear from your folks?"
      - "Are you close to your mom?"
    say: "Mum's Kati, Gran's youngest. New Zealand, last postcard. She's a laugh. Moved us every year, just me and her, and always reckoned the next place was it."
    confide: "Mum's in New Zealand. She flew in for the funeral and went that night, and I carried her case to the taxi, and neither of us said stop. We're very alike."
    why: "Gran said she was born looking for her coat."
    more: "Got all the postcards. They all say \"You'd love it here\", and no address."
    leads_to: [his_dad, his_childhood]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Abroad. She's fine."

  his_dad:
    about: [father]
    asked:
      - "Who is your father?"
      - "Do you see your dad?"
      - "What happened to your old man?"
      - "Did you ever meet your papa?"
      - "Was your dad around?"
      - "Do you take after your father?"
    say: "Barely met him. Remember a car park, and he had a nice watch."
    why: "Him and Mum were going different ways at the time. Actually going, in vehicles."
    more: "Don't miss him. Be like missing a conservatory. Some people have one."
    leads_to: [his_mum, only_child]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Next."

  only_child:
    about: [siblings]
    asked:
      - "Have you any brothers or sisters?"
      - "Are you an only child?"
      - "Any siblings?"
      - "Did you want a brother?"
      - "Was it just you growing up?"
      - "Have you got a sister?"
    say: "Just me. All four of us are onlies. Explains a lot, at mealtimes."
    why: "One was all that'd fit in the car."
    more: "Used to tell new schools I had two sisters and a brother. Only it was them three."
    leads_to: [his_summers]
    versions:
      - when: [mood.dex == wary]
        say: "No. Why, who wants to know?"

  his_childhood:
    about: [childhood]
    asked:
      - "Where did you grow up?"
      - "What was your childhood like?"
      - "Where are you from?"
      - "What were you like as a boy?"
      - "Did you move around a lot?"
      - "Were you a happy kid?"
    say: "All over. New place every year. Flats, a caravan, over a vet's once. I was the kid who took the door handles off to see."
    why: "Mum'd get a feeling."
    more: "Always left one thing fixed, wherever it was. Drawer or something. So there's a trail."
    leads_to: [his_school, his_summers]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Round and about."

  his_school:
    about: [school, college, romans]
    asked:
      - "Where did you go to school?"
      - "Why did you leave college?"
      - "Have you any qualifications?"
      - "Did you go to university?"
      - "What did you study?"
      - "Were you a dropout?"
      - "Tell me about your education"
    say: "Six schools. Did the Romans four times and never got fractions. Then college, for joinery, and I walked out."
    why: "Thought it'd be wood. It was mostly writing about wood."
    more: "Left a stool there, half done. Three legs on. Think about that stool."
    leads_to: [his_reading, learnt_fixing]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Didn't take. That what you wanted?"

  his_reading:
    about: [reading, books]
    asked:
      - "Do you read much?"
      - "What's your favourite book?"
      - "Do you have trouble reading?"
      - "Are you dyslexic?"
      - "Read any good novels?"
      - "Why do you hate forms and paperwork?"
    say: "I can read. It's just slow, and people watch. Books, forms, all that, by the bottom of the page the top's gone. Like a manual, if it's got the exploded drawing."
    confide: "I'm slow at it. Letters won't keep still. Gran twigged when I was eight, never said, just started leaving us notes that were all pictures."
    why: "Never anywhere long enough for anyone to look into it."
    more: "If you want us to agree to something, say it out loud. Don't hand it over."
    leads_to: [win_him]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "I can read, if that's what you're asking."

  his_summers:
    about: [summers, july]
    asked:
      - "What were your summers here like?"
      - "Do you remember the holidays as children?"
      - "What games did you four play?"
      - "Did you come here as a kid?"
      - "Tell me about those Julys"
      - "What did you get up to when you were little?"
    say: "Every July, on the bus, sick twice. Celeste thought up the game, Ines did the rules, I built it, Felix told next door. Rest of the time I followed Marcus about. Well, his tools."
    why: "Only place that was where I'd left it."
    more: "Same hook for your coat, every year. Couldn't get over that."
    leads_to: [the_greenhouse, his_level, pear_tree]
    versions:
      - when: [mood.dex == wary]
        say: "July, mostly."

  the_greenhouse:
    about: [greenhouse, dachshund]
    asked:
      - "Who broke the greenhouse?"
      - "Was it really the dog that smashed the glass?"
      - "Tell me about Visitor the dachshund"
      - "What was the naughtiest thing you did?"
      - "Did you get in trouble as a child?"
      - "You let the dog take the blame"
    say: "Me. Twelve, with a catapult I'd improved. Everyone blamed Visitor, Gran's dachshund. He was eight inches high, and it was the roof."
    why: "Was going to say. Then it was teatime, then it was thirteen years."
    more: "He's under the rhubarb now. I keep it weeded."
    leads_to: [view_marcus, his_pets]

  his_level:
    about: [spirit_level, tools]
    asked:
      - "What is your favourite tool?"
      - "Tell me about your spirit level"
      - "Did you ever lose something precious?"
      - "What's in your toolbag?"
      - "What's your most treasured possession?"
      - "Did Gran ever give you a present?"
    say: "Brass spirit level. Gran gave it us, and I lost it when I was twelve. Had it in the garden, and then I had to leave the garden quite fast."
    why: "It just tells you. Doesn't go on about it."
    more: "Scratched my name on. Got most of it the right way round."
    leads_to: [the_greenhouse]
    versions:
      - when: at.level == dex
        say: "This. (He pats a pocket.) Brass level, off Gran. Thirteen years lost and it still reads true."
        more: "Been round checking things. Whole building's out."
        leads_to: [the_greenhouse]
      - when: at.level != garden
        say: "Brass spirit level. Gran gave it us, and I lost it when I was twelve. Know it anywhere, it's got my name on."
        leads_to: [the_greenhouse]

  learnt_fixing:
    about: [mending, skill]
    asked:
      - "How did you learn to fix things?"
      - "Who taught you to be so handy?"
      - "Why do you like repairing stuff?"
      - "You're good with your hands"
      - "Where did you pick up carpentry?"
      - "Do you enjoy DIY?"
    say: "Took things to bits till they started going back together. Watched Marcus. Watched you, and all."
    why: "It's broke, then it's not. Nobody's got to have an opinion."
    more: "Can't beat a good hinge, though. Does one thing, hundred years, never goes on about it."
    leads_to: [his_level, his_hobbies]

  his_love:
    about: [love, girlfriend]
    asked:
      - "Are you seeing anyone?"
      - "Have you got a girlfriend?"
      - "Any boyfriend?"
      - "Have you ever been in love?"
      - "Are you married or single?"
      - "What happened with your ex?"
    say: "Single. There was someone. Put up their shelves, and then I left."
    confide: "There was someone. Got me my own mug, with a D on. I looked at that mug all one night, and got the first bus. Didn't leave a note."
    why: "Nothing was wrong. That's what set us off."
    more: "Good shelves, mind. They'll have to look at them for years."
    leads_to: [his_regrets, his_kids]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Not your department."

  his_kids:
    about: [children]
    asked:
      - "Do you want children?"
      - "Have you got kids?"
      - "Would you make a good dad?"
      - "Ever think of starting a family?"
      - "Any babies on the way?"
      - "Do you like little ones?"
    say: "None of my own. Like them, though. They ask what a thing's for and then they listen."
    why: "You'd have to stop in one place. I'd want it to do the one school."
    more: "Could do a cracking cot."
    versions:
      - when: [mood.dex == wary]
        say: "No. Anything else on the form?"

  his_friends:
    about: [friends, loneliness]
    asked:
      - "Have you got any friends?"
      - "Are you lonely?"
      - "Who are your mates?"
      - "Do you get lonesome up there?"
      - "Who do you hang out with?"
      - "Have you anyone to talk to?"
    say: "Know a lot of blokes. Bloke with a van, bloke with a skip. Don't know their surnames. It's not lonely if you've got the drill going."
    confide: "Gets a bit quiet about nine at night, when it's too late to hammer. I look to see if your light's on. Don't want anything. Just look."
    why: "Good at the first month of knowing people. Never done the rest."
    leads_to: [is_he_happy]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Thought I had one."

  is_he_happy:
    about: [happiness]
    asked:
      - "Are you happy?"
      - "Do you enjoy your life?"
      - "What makes you glad?"
      - "Are you content with your lot?"
      - "What's a perfect day for you?"
      - "What cheers you up?"
    say: "Up top, about seven in the morning, dry, with the right nails. Yeah. Then somebody shouts up that there's a meeting."
    why: "Get the whole town from up there, and none of it can ask us anything."
    more: "Try not to notice, when I am. It's like looking down."
    leads_to: [his_hopes]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Thrilled."

  his_food:
    about: [food]
    asked:
      - "What's your favourite food?"
      - "Are you hungry?"
      - "Can you cook?"
      - "Have you eaten?"
      - "What do you have for breakfast?"
      - "Why do you eat out of the pan?"
      - "Fancy a bacon sandwich?"
    say: "Bacon sandwich. White bread, brown sauce, any time. It's all I can cook and I've never needed another."
    why: "One hand. Leaves the other for the ladder."
    more: "Can't look at a chip. Professional reasons."
    leads_to: [his_drink]

  his_drink:
    about: [tea, drink, smoking]
    asked:
      - "How do you take your tea?"
      - "Do you drink?"
      - "Fancy a pint?"
      - "Want a cuppa?"
      - "Coffee or beer?"
      - "Do you smoke?"
    say: "Tea, stewed, bag left in. Coffee if it's going. One pint, if I'm not going up anything after. Don't smoke."
    why: "Heard Gran breathing, in the summer. That'd put anyone off."
    more: "There's mugs of mine all over that roof. They'll find them in a hundred years."

  his_hobbies:
    about: [hobbies, sport]
    asked:
      - "What do you do for fun?"
      - "Any hobbies?"
      - "How do you relax?"
      - "What about your days off?"
      - "Do you follow football or any sport?"
      - "What do you do in your spare time?"
    say: "Look in skips. That's not a joke, I got a whole door last week. Sharpen things. Don't follow a team, we never stopped long enough."
    why: "Tried relaxing. Noticed the chair had a wobble."
    more: "Good walk round an ironmonger's, if it's raining."
    leads_to: [his_music]

  his_music:
    about: [music, radio, films]
    asked:
      - "What music do you like?"
      - "Do you listen to the radio?"
      - "Can you play an instrument?"
      - "Got a favourite song?"
      - "Do you watch films or telly?"
      - "Can you sing or dance?"
    say: "Whatever's on. Radio's tuner is painted solid, so it's been the one station since I got it. Films, I'm asleep by the second bit of talking."
    why: "Just like something going on that's not me thinking."
    more: "Whistle, apparently. Been told. In writing."

  his_pets:
    about: [pets, animals]
    asked:
      - "Have you ever had a pet?"
      - "Do you like animals?"
      - "Dogs or cats?"
      - "Would you get a puppy?"
      - "Did you keep a hamster?"
      - "Ever owned a dog?"
    say: "Never had one. Landlords. Like a dog, for the van. Something scruffy that sits up front and looks at the road like it's checking my work."
    why: "Owe dogs one, generally."
    more: "Fed a fox for a bit, behind the chip shop. Wouldn't call it mine."
    leads_to: [the_greenhouse]

  his_travel:
    about: [travel, sea]
    asked:
      - "Have you travelled much?"
      - "Ever been abroad?"
      - "Where would you go on holiday?"
      - "Do you like the sea?"
      - "What's the best place you've been?"
      - "Would you like to see the world?"
    say: "Been loads of places. Couldn't tell you much, I was mostly carrying boxes in. Never been anywhere on purpose. Like the look of boats."
    why: "Holiday's just moving house, only you've got to go back."
    more: "Can't swim, mind. So it'd have to be a good boat."
    leads_to: [his_health]

  his_health:
    about: [health, plasters, swimming]
    asked:
      - "What happened to your fingers?"
      - "Are you in good health?"
      - "Why all the plasters?"
      - "Do you get carsick?"
      - "Can you swim?"
      - "Have you ever hurt yourself?"
      - "Should you see a doctor?"
    say: "Plasters are just slate, it's like handling tin lids. Apart from knocks there's two things wrong with us. Sick in cars, and can't swim."
    why: "Every school was either about to do swimming or had just done it."
    more: "Don't go to the doctor. You've got to be registered somewhere."
    leads_to: [his_ladders]

  his_ladders:
    about: [heights, ladders]
    asked:
      - "Aren't you afraid of heights?"
      - "Be careful up there"
      - "You'll fall off that ladder"
      - "Is it dangerous on the roof?"
      - "Shouldn't you wear a harness?"
      - "Don't break your neck"
    say: "Heights are fine. Three points of contact, don't step back to admire it. It's the last two rungs that get you, when you think you're down."
    why: "Up there it's only me that can mess it up."
    more: "Nice of you, though. Most people just move their car."

  his_sleep:
    about: [sleep, dreams]
    asked:
      - "Do you sleep well?"
      - "What do you dream about?"
      - "Do you get nightmares?"
      - "What time do you get up?"
      - "Does anything keep you awake?"
      - "Are you an early riser?"
    say: "Go out like a fuse, and up at seven. Unless it rains. Then I'm lying there counting drips."
    why: "Seven's right. If I hear an eighth I've got to get up."
    more: "Get one dream. Holding something up, and whoever went for the screws isn't coming back."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Fine, ta."

  his_faith:
    about: [religion, ghosts]
    asked:
      - "Do you believe in God?"
      - "Are you religious?"
      - "Is there an afterlife?"
      - "Do you go to church?"
      - "Is this place haunted?"
      - "Do you believe in ghosts?"
      - "Do you ever pray?"
    say: "Don't think there's anything, no. God, ghosts. Every noise in this place, I've been up and found what it was."
    why: "Like churches, though. Somebody's carved the back of things, where it doesn't show."
    more: "Did go up quite quick, the week after. Tapping over the kitchen. Pigeon."
    versions:
      - when: [mood.dex == wary]
        say: "Not something I get out for just anybody."

  his_fears:
    about: [fears]
    asked:
      - "What scares you?"
      - "Have you any phobias?"
      - "Is there anything you're frightened of?"
      - "What's your biggest fear?"
      - "What worries you?"
      - "Are you ever nervous?"
    say: "Deep water. And anyone going, \"Have you got a minute, shut the door.\""
    confide: "Being told to go. Nicely, with everyone sat down, and they've obviously talked about it before. Rather come off the tower."
    why: "Never been good news, a shut door."
    more: "So if you want us for something, say what it is. Shout it across the yard, I don't mind."
    leads_to: [why_he_runs]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Not you."

  his_regrets:
    about: [regrets]
    asked:
      - "Do you have any regrets?"
      - "What would you do differently?"
      - "What's the biggest mistake you've made?"
      - "If you could turn back time?"
      - "Anything you wish you'd done?"
      - "Do you feel guilty about anything?"
    say: "Few. Mostly the same one. Could've knocked on a door and said something, and I did a job instead."
    why: "Job's quicker."
    more: "That's all you're getting. Mind that flex."
    leads_to: [sat_on_roof]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Starting this chat."
      - when: (secret.dex == confessed or secret.dex == exposed)
        say: "You know the big one. Long legs, beak. After that, not going in and sitting with her."
        more: "They're the same one, really. Couldn't look at her."
        leads_to: [sat_on_roof]

  his_hopes:
    about: [hopes, ambition]
    asked:
      - "What are your hopes for the future?"
      - "What's your ambition?"
      - "Where do you see yourself in ten years?"
      - "What do you want out of life?"
      - "What would make you proud?"
      - "Have you got a big goal?"
    say: "Finish something. Right to the end, top coat and all, and still be there when it needs doing again."
    why: "Only ever seen my stuff new. Dunno how any of it's wearing."
    more: "And do a proper weld, in the fire. One that Bezalel looks at and doesn't say anything."
    leads_to: [view_bezalel]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Get to teatime."

  his_clothes:
    about: [clothes, jumper]
    asked:
      - "Do you ever change that jumper?"
      - "What are you wearing?"
      - "You've got dust in your hair"
      - "Do you own a suit?"
      - "You need a wash"
      - "Why so scruffy?"
      - "Have you anything smart to wear to court?"
    say: "It's a good jumper. It's mostly slate, that, it brushes off. Got a suit, from the funeral. It's in a bin bag, keeping nice."
    why: "Put on something clean and a drain goes. Never fails."
    more: "Holes are where I need to get at things."

  his_secret:
    about: [secrets]
    asked:
      - "Are you hiding something?"
      - "Have you got a secret?"
      - "What aren't you telling me?"
      - "You look guilty"
      - "Is something on your conscience?"
      - "Be honest with me, Dex"
    say: "(He looks for something in his toolbag, and goes on looking.) Everyone's got a bit they've put a wardrobe in front of. Leave us mine."
    why: "Because I've got a lot on. East wing doesn't look after itself."
    leads_to: [heron_whereabouts]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "From you? Loads."
      - when: (came_clean.dex or secret.dex == exposed)
        say: "Not now. Had the one, and everyone's seen it."
        more: "Loads of room, without it."
        leads_to: [heron_whereabouts]
      - when: secret.dex == confessed
        say: "Nah, you've had it. Nothing else under there."
        leads_to: [heron_whereabouts]
