# Felix's own life: work, money, home, tastes and fears.

conversation:
  felix:
    about: [felix, himself]
    asked: [Tell me about yourself, "Who are you?", "What's your story, Felix?", Introduce yourself, "How would you describe your personality?", "What sort of man are you really?", "Which one are you?", "how exactly are you related to odile"]
    say: Felix. Second of the four cousins, Peter's boy. I do the post, the tea and the apologising. What were you hoping for? I can probably be it.
    confide: Felix, second of the four. Post, tea, apologies. After that I'm whatever's needed, and I do get a bit nervous when somebody asks what's left over.
    why: Somebody had to be the easy one, and the other parts had gone.
    more: I know everybody in Lidden by name, and most of their dogs. That's true, at least. You can check that.
    leads_to: [his_job, his_parents, being_liked]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Felix. The nice one. You used to think so.

  his_age:
    about: [age, birthday]
    asked: ["How old are you?", "When's your birthday?", "What age are you now?", "Are you thirty yet?", "Are you older than Ines?", "What's your star sign?", Many happy returns, "when is your birthday"]
    say: Twenty-nine. Thirty on the nineteenth of December, which puts me after Celeste and before Ines.
    why: It's a silly week to be born in. One present does for both, and I always say that I prefer it.
    more: I never mention it, you know. I just tell one person in the bakery, and wait.
    leads_to: [his_hopes]
    versions:
      - when: chapter >= 5
        say: Thirty, since the nineteenth of December. After Celeste, before Ines. I'd been expecting to feel like somebody.
        more: I sent everyone a thank-you letter. Two of them hadn't given me anything, so that stirred things up.

  his_job:
    about: [job, work, fundraising]
    asked: ["What do you do for a living?", "Have you got a job?", "Where do you work?", "What's your profession?", "How do you earn money?", Tell me about the telephone fundraising, "Ever had a proper career?", "do you have a job", "have you ever had a proper job", "do you have a job or", "what did you do before all this", "do you have a job somewhere else", "have you got a job somewhere else", "got a job or anything", "what did you do before you came back here"]
    say: I ring people up for charities, part time. Before that I was on a hotel desk.
    why: It's the only work I've found where being pleasant is the whole of it.
    more: I've the longest calls on the team and the smallest totals. There's a widower I've been ringing for a year. I haven't liked to bring up money.
    leads_to: [hotel_desk, his_money]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Telephones, part time. Is somebody asking?

  hotel_desk:
    about: [hotel]
    asked: ["What was it like on the hotel desk?", "Why did you leave the hotel?", "Were you a receptionist?", "Were you ever fired?", "What was your old job?", "Did you enjoy looking after guests?"]
    say: I loved the hotel. People came in tired and I gave them a key. I left by agreement, after I'd promised the one good room to three couples.
    why: They all had anniversaries.
    more: Nights were best. Somebody always comes down at about three, wanting milk, and tells you everything.
    leads_to: [saying_no]

  his_home:
    about: [home, sofa, lodgings_felix]
    asked: ["Where do you live?", "Do you sleep here?", "What's your own place like?", "Do you rent or own?", "Have you got a flatmate?", "Where do you go in the evenings?", "Where's home for you?", "are you living here now", "which room do you sleep in"]
    say: I rent a little place in Lidden, on my own. It's mostly sofa. You must come round, everybody must.
    confide: A little rented place in Lidden, with a sofa. I'm hardly there. I leave the radio on, so that it's been talking when I get in.
    why: It's five minutes from everybody. I didn't look at anything else about it.
    more: I've still not put up a picture. I'd have to like one best, and the others would know.
    leads_to: [is_he_lonely]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: In the town. I shan't say come round.

  his_money:
    about: [money, debts, overdraft]
    asked: ["How are you off for money?", "Are you broke?", "Do you owe anybody?", "Are you in debt?", "How much do you owe Ines?", "Are you rich?", "Can you lend me some cash?", "Why haven't you paid the bakery?", "how much do you owe ines since school", "did you pay ines back yet", "how much have you borrowed off ines since school", "how much do you owe ines altogether", "are you short of money felix", "What do you owe Ines altogether?", "Have you ever repaid her anything?", "Is the wreath still outstanding?", "How long is your page in her book?", "how much have you borrowed off ines over the years", "did you pay ines back for the wreath"]
    say: I've a little put by, and a good deal put off. I owe Ines three hundred and forty dollars, and I owe the bakery, who are too kind to add it up.
    why: It goes on rounds, and cards, and other people's sponsored walks. I never seem to have bought anything.
    more: "Two hundred of Ines's is the wreath. I did once give her twenty, and then had to borrow it to get home."
    leads_to: [windfall, ines]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I manage. Ines has the figure, if you're collecting things about me.

  windfall:
    about: [windfall, lottery]
    asked: ["What would you do with a fortune?", "If you won the lottery, what then?", Suppose you had a million dollars, "What would you spend your share on?", "Do you care about getting rich?", "What would you buy if you could have anything?"]
    say: I'd pay the bakery, and then I'd give a party, and I think that would be that.
    why: I can't get excited about money. When somebody argues for a thing because it pays, I just hear the fridge.
    more: A long party. With beds, so that nobody had to go for a train.
    leads_to: [winning_him]

  his_parents:
    about: [parents, mother, father, peter, moira, canada]
    asked: [Tell me about your parents, "What are your mum and dad like?", "Where is your father now?", "Are your folks divorced?", "Do you get on with your mother?", "Who are Peter and Moira?", "Do you ever visit Canada?", "Are your parents alive?", "where are your parents", "is your mum or dad still around", "whats your mother like"]
    say: Peter and Moira. He's Gran's elder son. They're in Canada now, still married, and they ring on Sundays. There was a quiet patch when I was small.
    confide: Peter and Moira, in Canada, still married. They didn't speak for six years when I was small. Now they ring on Sundays, on two extensions, and I still catch myself repeating it.
    why: Why Canada? Dad said that it had a lot of room.
    more: They're very happy, they tell me. Separately.
    leads_to: [six_years, only_child]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: They're in Canada, and they're very well, thank you.

  six_years:
    about: [childhood, upbringing]
    asked: ["What was your childhood like?", "Why did your parents stop speaking?", "Were you a happy kid?", "What was it like growing up in that house?", "Did you have to be the go-between as a boy?", Tell me about the quiet patch, That's a lot to put on a child, "what happened when you were six"]
    say: Busy. Mum and Dad didn't speak for six years, so I took things up and down the stairs. "Tell your father it's on the table." I'd add that she'd done it specially.
    confide: They didn't speak for six years, and I went between. She'd say "It's on the table," and by the landing it was "She's made your favourite." I had a stair where I did the alterations. I was sick a lot.
    why: I never found out what it was about. It's the one thing that neither of them sent me with.
    more: Then one day he asked her for the salt, direct. I went and sat in the garage. I ought to have been pleased.
    leads_to: [his_summers, being_liked]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: It was lovely. There was a swing.

  only_child:
    about: [siblings, brothers, sisters]
    asked: ["Have you any brothers or sisters?", "Are you an only child?", "Any siblings?", "Did you ever want a brother?", "Was it just you at home?", "How are you four related?"]
    say: There's only me. Gran had four children and they each had one, so we're all cousins and all onlies. Those three are what I've got instead.
    why: I think our parents each had a go, and saw how it went.
    more: I told people at school that I had two sisters and a baby brother. I just didn't say it was only in July.
    leads_to: [his_summers, closest_cousin]
    versions:
      - when: [mood.felix == wary]
        say: "No. There's only me, and you've met him."

  his_school:
    about: [school, university, drama, acting]
    asked: ["Where did you go to school?", "What did you study?", "Did you go to university?", "Have you got a degree?", "Were you clever in class?", "Did you want to be an actor?", "Why did you give up drama?"]
    say: I've a drama degree, barely. At school I was everybody's second-best friend, and it took up most of the day.
    why: I could do anyone they gave me. Then in the last year they asked us to come on as ourselves.
    more: I passed because the examiner's marriage was breaking up and we got talking.
    leads_to: [his_voices]

  his_summers:
    about: [summers, july, holidays]
    asked: ["What were your summers here like?", "Did you come here as a boy?", "What did you all get up to in July?", "What games did you four play?", "Do you remember the school holidays?", "What were the cousins like as kids?", "What were the summers here like when you were kids?", "what were summers here like when you were small", "what were summers like here when you were kids", "what were summers here like when you guys were kids", "tell me about the summers you spent here", "what were the summers like here when you were little", "what was it like here as kids", "what were summers here like when you were kids", "did you all spend your summers here as kids", "what were the summers like here as kids", "what were summers like here as kids", "what were the summers here like", "what were the summers like here when you four were small", "what was it like here when you were kids"]
    say: Bliss. Every July, on the bus, and I slept for the first two days. Then Celeste thought of a game, Ines did the rules, Dex built it, and I went and told the neighbours not to worry.
    why: Everybody shouted here. Straight at each other! I'd nothing to do.
    more: Gran used to step over me. She never asked why I was so tired, but she never let anyone hoover.
    leads_to: [dachshund, best_memory]
    versions:
      - when: [mood.felix == wary]
        say: "They were very nice. You were there."

  his_love:
    about: [romance, girlfriend, boyfriend, exes]
    asked: ["Are you seeing anyone?", "Have you got a girlfriend or a boyfriend?", "Are you married?", "Ever been in love?", "Are you single?", Tell me about your exes, "How's your love life?", "Has anyone broken your heart?", "are you seeing anyone at the moment?", "is there anyone special in your life"]
    say: Nobody just now, but all my exes have been so sweet about it, we're great friends. I've done the reading at two of their weddings.
    confide: Single. It always goes beautifully for about a year, and then they ask what I want, and I say, what do you want? We've all stayed great friends.
    why: Nobody's ever left me in a temper. They just get a sort of searching look.
    more: One of them said that it was like going out with a very good waiter. I said thank you.
    leads_to: [wants_children, is_he_lonely]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm on my own. I'd rather that didn't go round.

  wants_children:
    about: [children, babies, godchildren]
    asked: ["Would you like children of your own?", "Have you got kids?", "Do you want to be a dad?", "Any plans to start a family?", "Are you good with babies?", "Why do you go to so many christenings?"]
    say: I haven't any. I'd love some, I think. I go to an enormous number of christenings, and I'm always the one who gets handed it.
    why: They don't know that you're being nice. They just go by whether you're warm.
    more: I'd worry that it would turn out obliging. I'd be listening on the stairs for it.
    leads_to: [six_years]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: None. Next question?

  his_friends:
    about: [friends, mates]
    asked: ["Who are your friends?", "Have you got a best friend?", You seem to know everybody, "Who do you hang out with?", "Who do you confide in?", "Are you popular?"]
    say: Oh, hundreds. I send a hundred and sixty Christmas cards. I couldn't pick a best one, the rest would hear.
    confide: I've hundreds. When Gran died I went down the list for somebody to ring, and I kept thinking, no, she's got enough on.
    why: I'm the one people tell. It doesn't seem to run the other way, and I've never given it a push.
    more: They'd all come, if I asked. I'm nearly sure.
    leads_to: [is_he_lonely]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I've plenty, thank you. I'd had you down as one.

  his_food:
    about: [food, seed_cake, sprouts]
    asked: ["What's your favourite food?", "What do you like to eat?", "Why always seed cake?", "Is there anything you won't eat?", "Do you like sprouts?", "Can you cook?", "What do you have for breakfast?"]
    say: Seed cake, and anything but sprouts. I can't cook much beyond an egg, but I'm wonderful at handing round. What about you, sweet or savoury? I like to have it on file.
    why: You can't hurry a seed cake. Everybody has to stay and get it out of their teeth.
    more: I ate sprouts for years, because somebody had once seen me finish one.
    replies:
      sweet:
        said: [Sweet, Cake, Something with sugar, Pudding]
        say: Sweet. I knew it. It's always the ones in sensible coats.
      savoury:
        said: [Savoury, Cheese, A pie, Something salty]
        say: Savoury! And I've been pressing cake on you for years. Why didn't you say? No, I know why.
      either:
        said: [Both, Either, I don't mind, Anything]
        say: That's my answer. You can't have it, it leads nowhere good.

  food_on_file:
    raised: true
    when: [chapter >= 3, chapter <= 5, hour >= 12, replied.felix.his_food != none, mood.felix == warm]
    say: You wouldn't say sweet or savoury, so I've had a cheese scone put by for you with jam on. Mrs Oduya asked if you were all right.
    versions:
      - when: replied.felix.his_food == sweet
        say: You said sweet, ages ago. There's been a custard tart put by for you at the bakery every week since. I've only just realised that I never told you.
      - when: replied.felix.his_food == savoury
        say: You said savoury, ages ago, and I haven't offered you cake since. Had you noticed? It's been killing me.

  his_drink:
    about: [drink, tea, mint]
    asked: ["What do you like to drink?", "How do you take your tea?", "Fancy a pint?", "Tea or coffee?", "Do you ever get drunk?", "Shall I put the kettle on?", "Why are you always making tea?"]
    say: Mint tea, when it's only me. Otherwise whatever you're having. I make far more tea than I drink.
    why: You can go into any room in the world with a cup of tea, and nobody asks what you want.
    more: I'm careful with wine. After two glasses I tell people what other people have said about them, only the nice things, but it's still a shock.
    leads_to: [his_presents]

  his_presents:
    about: [presents, gifts]
    asked: ["What would you like as a present?", "What can I bring you?", "What would cheer you up?", "Which flowers do you like?", "Is there a gift you'd hate?", "How could I treat you?"]
    say: Oh, nothing! Mint, from the garden. Or anything I can take round to people, like champagne. Only not lilies.
    why: They smell of that week.
    more: Gran had an address book, with remarks. I'd give a good deal to know what I'm under.
    versions:
      - when: at.address_book == felix
        say: You gave me her address book. I shan't need anything else for years. A bit of mint, perhaps, and never lilies.

  his_hobbies:
    about: [hobbies, spare_time, sport]
    asked: ["What do you do for fun?", "Any hobbies?", "How do you spend your weekends?", "Do you play a sport?", "What are your interests?", "How do you relax?"]
    say: I go to other people's. I've been to bell-ringing, bridge and a thing with model boats. I make up the numbers.
    why: Somebody's always a person short.
    more: I did a jigsaw once, by myself, when I had flu. It was a harbour. I think about it more than you'd expect.
    leads_to: [his_music, his_books]

  his_music:
    about: [music, singing, choir]
    asked: ["What music do you like?", "Can you sing?", "Do you play an instrument?", "What's your favourite song?", "Are you in the choir?", "Do you dance?"]
    say: Anything with a chorus. I help out with the Lidden choir, tenor or baritone, depending who's off.
    why: You all have to breathe at the same time. Nobody can be in the middle of a remark.
    more: I've never had a solo. I drift towards whoever's next to me, and then there are two of us doing his part.
    leads_to: [town_lidden]

  his_books:
    about: [books, reading, films]
    asked: ["What do you like to read?", "Read any good books?", "What's your favourite film?", "Do you watch much telly?", "Who's your favourite author?", "Are you a reader?"]
    say: Diaries and letters, anybody's. Published, I mean, mostly. And films where a big family comes home for something.
    why: I read the end first, to see if they're all still speaking.
    more: I'm in three book groups, and I've held three views of the same novel.
    leads_to: [his_hobbies]

  his_pets:
    about: [pets, animals, donkey]
    asked: ["Have you got any pets?", "Do you like animals?", "Are you a cat or a dog person?", "Ever kept a goldfish?", "Did you really sponsor a donkey?", "Would you get a puppy?", "you sponsored a DONKEY?"]
    say: The lease says no. I do sponsor a donkey, by accident. He writes twice a year.
    why: I'd like a dog, but I think we'd wear each other out, both being so pleased.
    more: Cats won't come to me. They can tell that I want it.
    leads_to: [dachshund]

  his_travel:
    about: [travel, abroad, seaside]
    asked: ["Have you travelled much?", "Been abroad?", "Where would you go on holiday?", "Do you like the seaside?", "Can you swim?", "What's the furthest you've been?"]
    say: Canada, for duty, and the coast, where Aunt Bea taught me to swim. I don't go far. Things happen while you're away. You've never seen the sea, have you? Would you like to?
    why: I had a week abroad once and spent it writing postcards.
    more: Bea held me up by the back of my trunks and talked about an operation. I was halfway across before I noticed that she'd let go.
    replies:
      "yes":
        said: [I'd love to, One day]
        say: Then you shall. No, I know I say that. I'm going to write it on my hand.
      "no":
        said: [Not really, I'm happy here]
        say: No? How restful. You've dusted so much of it, I suppose.

  sea_promised:
    raised: true
    when: [chapter == 7, hour >= 12, replied.felix.his_travel == yes, mood.felix == warm]
    say: You told me that you'd like to see the sea, and I said you should, and you thought, that's Felix. Well, I've had the car looked at. Any Monday. It's the first one of those I've ever gone back for.

  his_car:
    about: [car, driving]
    asked: ["Do you have a car?", "What do you drive?", "Can you give me a lift?", "How do you get about?", "Is that little two-door yours?", "Are you a good driver?"]
    say: A little two-door thing. You're welcome to a lift, if you're not in a hurry. I let everybody out at junctions.
    why: They wave. It's such a cheap way to get a wave.
    more: It takes four, if Celeste has the front and the others don't breathe.
    leads_to: [his_travel]

  his_health:
    about: [health, heights, vertigo]
    asked: ["Do you keep well, as a rule?", "Have you any illnesses?", "Are you scared of heights?", "Why won't you go up a ladder?", "Do you get vertigo?", "Do you smoke?", "Ought you to see a doctor?", "i didnt know you were afraid of heights", "have you always been scared of heights"]
    say: I'm disgustingly well, at ground level. Anything above a stepladder and I'm sick. I've never smoked, though I've held a great many for people.
    why: It isn't the falling. It's everybody getting so small and far off.
    more: I get a stomach when there's an atmosphere. The doctor asked if I was under any strain, and I asked how he was.
    leads_to: [tower_room]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Nothing you need worry about.

  his_sleep:
    about: [sleep, dreams]
    asked: ["Do you sleep well?", "What keeps you awake?", "Do you have nightmares?", "What do you dream about?", "Are you an early riser?", "Are you getting enough rest?", "have you been sleeping at all", "have you been sleeping", "Have you had any rest this week?", "You look as if you've been up all night", "Is tonight keeping you awake?", "How many hours did you get?", "when did you last sleep", "when did you last get a nights sleep", "Have you been to bed since the video?", "Are you getting any rest this week?", "What time did you turn in last night?", "You can't have slept since Tuesday", "when did you last get any sleep", "when did you last get a proper nights sleep"]
    say: Beautifully, once I've been through the day and checked that nobody was offended. About two, generally.
    confide: Not till I've been back through everything I said, and everybody's face. About two. Then I dream that I'm carrying a very full tray.
    why: There's always one. Somebody who said "Bye" and not "Bye-bye."
    more: I slept best here, when we were small, with all three of them breathing.
    leads_to: [his_summers]
    versions:
      - when: [mood.felix == wary or mood.felix == hostile]
        say: "Like a top, thank you."
      - when: [chapter == 7]
        say: "Not since about Sunday. I go through everybody, as usual, and then there's a new bit at the end where I have to do me. It's getting light before I've finished."
      - when: [chapter == 3]
        say: "Not since Tuesday, I think. It's been the telephone until one, and then I lie there remembering who I've said yes to. I did drop off for a moment in the bakery doorway, and somebody said how restful I looked."
        why: "I don't like to switch it off. It might be somebody."

  his_faith:
    about: [religion, god, church, afterlife]
    asked: ["Do you believe in God?", "Are you religious?", "Do you go to church?", "Is there life after death?", "Do you pray?", "Do you believe in ghosts?", "Is Odile in heaven?"]
    say: I do when I'm with the vicar. I go for the coffee afterwards. I'd like there to be something, where everybody's in one place.
    why: Gran had no religion at all, and I used to agree with her on the way home.
    more: I tried praying, in September. I found that I was mostly passing on regards.
    leads_to: [would_she_say]
    versions:
      - when: [mood.felix == wary]
        say: "That's rather between me and the vicar."

  his_fears:
    about: [silence, phobias]
    asked: ["What frightens you?", "What are you most afraid of?", "What is your biggest fear?", "Have you any phobias?", "Why do you hate silence?", "What scares you in life?", "Do you ever stop talking?", "What makes you anxious?"]
    say: Silences, chiefly. When a room goes quiet I feel it's my turn, whoever's turn it is.
    confide: Silence. And going away somewhere, and coming back, and finding that nobody had noticed. That's the main one. I don't usually get it out.
    why: In our house a silence didn't stop by itself.
    more: You're doing one now. It's all right. It's quite a small one.
    leads_to: [six_years, would_you_miss]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: At the moment? You, a bit.
      - when: [secret.felix == confessed, not came_clean.felix]
        say: Silences, as a rule. Just now it's one in particular. Get me by myself, and ask what I fear from telling them.
        leads_to: [what_he_fears]

  his_regrets:
    about: [regrets, gutters]
    asked: ["Do you have any regrets?", "What would you do differently?", "Did you ever let Odile down?", "What happened about the gutters?", "Is there anything you wish you could undo?", "Ever broken a promise?"]
    say: I swore to Gran that I'd do the gutters, and I went to a christening. There are others. That's the one I can say standing up.
    why: I meant it when I said it. I always do, that's what's so misleading.
    more: She never mentioned it. She mentioned everything, and she never mentioned that.
    leads_to: [saying_no]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Several. I'm adding to them.
      - when: secret.felix == confessed or secret.felix == exposed
        say: You know the big one. After that it's the gutters, which I promised Gran and never did. I used to think that was quite bad.

  his_hopes:
    about: [hopes, future, ambition]
    asked: ["What do you hope for?", "Where do you see yourself in ten years?", "What's your dream in life?", "Have you any ambitions?", "What would make you happy?", "What does the future hold for you?", "What do you want for yourself?", "if you could do anything at all with your life what would it be", "what do you actually want out of life", "what do you want to be doing in ten years"]
    say: All four of us at that table when we're old, being boring, and half the town dropping in. I haven't got a job in it. I'm just there.
    why: It's the only thing I've ever wanted without checking first.
    more: And I'd quite like to be recognised in a shop. Is that awful, next to the other?
    leads_to: [winning_him, will_we_manage]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm keeping those to myself for a bit.

  wants_to_be_here:
    about: [belonging, inheritance]
    asked: ["Are you glad to have inherited this place?", "Do you want to be here?", "Why do you stick around?", "Will you stay in Lidden?", "Would you rather be somewhere else?", "What do you actually do here?", "What's your role at the gallery?"]
    say: I want to be wherever they are, and they're here. I do the post and the kettle and talk to whoever comes in. It isn't a job, exactly.
    confide: I do want to be here. I'm just not sure what for. The others can all do something, and I answer the post and hope that nobody adds it up.
    why: If I went, who'd tell each of them what the others had meant?
    more: I've never left anywhere first. I'm generally helping with the coats.
    leads_to: [would_you_miss]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm here, aren't I?
      - when: chapter == 7
        say: I've been asking myself, this week. I always thought that I was here because they were. It's a new idea, that it might be up to me.
        leads_to: [the_coast_flat]

  his_clothes:
    about: [clothes, jacket, hair]
    asked: ["Where did you get that jacket?", "Why do you dress like that?", I like your outfit, "What's in your pockets?", "Do you ever iron anything?", "How long does your hair take?", You look very smart, "nice jacket"]
    say: Do you like it? It's linen, and I can't afford it. The crumpling takes about ten minutes. The pockets are all stamps and other people's telephone numbers.
    why: If you look a bit undone, people want to do you up.
    more: I never throw anything out, if somebody's written on it.
    leads_to: [his_money]

  is_he_lonely:
    about: [loneliness, happiness]
    asked: ["Are you happy?", "Do you get lonely?", "Are you as cheerful as you seem?", "What's behind the smile?", "Are you depressed?", "Who looks after you?", You seem sad underneath, "do you ever get lonely yourself", "do you get lonely yourself"]
    say: Oh, I'm very happy, everybody says so. I'm hardly ever by myself.
    confide: I'm happy in a room. It's on the way home that it goes. I get about as far as the fountain, and my face comes down, and there's nobody in particular there.
    why: I've never liked to be a worry. There were two of those at home already.
    more: It isn't bad. It's just very quiet. Was that too much?
    leads_to: [would_you_miss, his_friends]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Blissful, thank you for asking. Has it slipped?

  being_liked:
    about: [approval, charm]
    asked: ["Why do you need everyone to like you?", You're a people pleaser, "Why do you agree with everybody?", "Is the charm an act?", "Do you have any opinions of your own?", "What do you really think?", Stop being so nice, "Are you ever sincere?"]
    say: I do agree with people. It isn't put on; while they're talking I really think so. It's only afterwards that they don't fit together.
    confide: Because when people like you they stay in the room. It isn't an act, I wish it were. I do have opinions, I think. They come about a day late.
    why: It worked, you see. It worked when I was seven, and nobody told me when to stop.
    more: If you ever want the real answer, don't take the first one. Just wait. I can't last.
    leads_to: [six_years, saying_no]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I don't need everyone to. I'm finding that out.

  saying_no:
    about: [refusing, temper]
    asked: ["Can you ever say no?", "Why do you promise everything to everybody?", "Do you ever lose your temper?", You should stand up for yourself, "What makes you angry?", Don't let them walk all over you, Grow a spine, "Do you ever get angry and shout?", "can you ever say no to anybody", "what do you think will happen if you say no to someone", "have you ever said no to anyone", "why cant you say no to anybody", "why is it so hard for you to say no", "stop saying yes to everyone", "do you ever get cross", "do you ever get angry with anybody", "why can't you bear saying no to people", "why cant you say no to people", "why do you say yes to everyone", "can you ever say no to anyone", "why cant you say no", "why cant you ever say no", "do you ever get angry", "do you ever get angry at anybody", "why cant you say no to anyone", "can you actually say no to people"]
    say: I can feel the no, quite clearly, about here. Then I see their face, and it comes out as "Lovely." It's the same with being cross.
    why: They've gone to the trouble of asking.
    more: I can hold out in council, oddly, if I think somebody's being left out. It makes me ill, but I can.
    leads_to: [winning_him]
    versions:
      - when: [mood.felix == wary or mood.felix == hostile]
        say: "No. There, I can."
      - when: [flag.felix_said_no or played.felix_declines]
        say: "I've done it, you know. It's like getting into a cold bath, and I still say \"Lovely\" first, for a run-up. But nobody died."
        why: "I'd always thought that they would go upstairs and not come down. They just ask somebody else."

  his_gossip:
    about: [gossip, discretion]
    asked: ["Why do you love gossip so much?", "Can you keep a secret?", "Can I trust you?", "Will this stay between us?", "Are you a blabbermouth?", "Are you honest?", "Do you tell lies?"]
    say: Don't tell me anything you want kept. I mean to, and then I see somebody who looks as if they could do with it. And I do round things up, towards the nice.
    why: It's the only thing I've ever had that everybody wants some of.
    more: It works the other way too. Do something kind in front of me and it's all over the house by tea.
    leads_to: [go_between]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I pass things on. You might bear that in mind.

  his_voices:
    about: [impressions, mimicry]
    asked: ["Can you do impressions?", Do Odile's voice for me, "Are you a good mimic?", Do me, Do Bezalel, "Who can you imitate?", "What are you good at?", "can you do an impression of me", "can you do her voice again"]
    say: I can do anybody. (He lowers his head, and somehow loses his eyebrows.) "No." That's Bezalel at a party. You're harder, you're mostly keys.
    why: You only have to listen for what they're leaving out.
    more: I did Gran at the wake, and it went too well. Somebody turned round.
    leads_to: [funeral]
    versions:
      - when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
        say: I can do anybody. I've rather gone off it, if you don't mind.

  would_you_miss:
    about: [being_missed]
    asked: ["Do you feel that you count for much here?", "Would anybody notice if you left?", "Do you feel useless?", "Do the others value you?", "Do you feel taken for granted?", "You matter here, you know"]
    say: I think they'd notice when the milk ran out. I do wonder. Would you miss me? You can say, I'll be charming either way.
    why: Nobody's ever had the chance. I've always rung first.
    more: One's so easy to have about. I'm not sure that it leaves a mark.
    replies:
      "yes":
        said: [Of course I would, Very much]
        say: Oh. (He has nothing ready.) Right. Thank you. I'm going to go and wash a cup.
      "no":
        said: [Not really, Probably not]
        say: No. Well. That's the first one I've ever been sure was true.
      unsure:
        said: [I don't know, Maybe, A bit]
        say: That's about what I'd put it at.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I shan't ask you that today.

  missed_remembered:
    raised: true
    when: [chapter == 5 or chapter == 7, hour >= 13, replied.felix.would_you_miss != none, mood.felix == warm]
    say: I once asked if you'd miss me, and you weren't sure. I'm not asking again. I've just been trying to be about in a more noticeable way.
    versions:
      - when: replied.felix.would_you_miss == yes
        say: You said once that you'd miss me. I haven't told anyone. It's the only nice thing I've ever heard that I haven't passed on.
      - when: replied.felix.would_you_miss == no
        say: You said once that you wouldn't miss me, and you've gone on coming to talk to me ever since. I can't make it add up. I rather like it.

  winning_him:
    about: [persuasion, values]
    asked: ["How do I win you over?", "What matters most to you?", "What arguments work on you?", "How can I get your vote?", "What do you care about?", "What would make you change your mind?"]
    say: Show me that it keeps the family in one room. That's nearly all of it. I like us being nicely talked about, too, and I'll go a long way for what Gran would have wanted.
    why: Money slides off me, and if you tell me it's quick I only think of who'll get trodden on.
    more: If I'm still stuck, ask what it would take. It's generally that somebody's been left out, and I've not liked to say.
    leads_to: [what_they_want]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: You might start by being nice to somebody where I can see.
