# Celeste's own life. Her lodgings, and the lies that she tells about them, are in secret.yaml.

conversation:
  who_she_is:
    about: [herself, celeste]
    asked: ["Tell me about yourself", "Who are you?", "What's your story?", "Introduce yourself", "How would you describe your personality?", "Give me some background on your life"]
    say: Celeste Varga, eldest grandchild. I walk into a room and see what it ought to have been, and then I tell it. Art history, the city, and now this.
    confide: I'm the eldest, and I was promising. I've kept it up for longer than anybody I know.
    why: Why am I like this? I was the first. They all stood round the pram, and I assumed it would continue.
    more: Ask me something particular. I'm better in close-up.
    leads_to: [her_work, her_eye, her_parents]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: It's all in the catalogue. You may buy one.

  her_age:
    about: [age, birthday]
    asked: ["How old are you?", "What's your age?", "When is your birthday?", "When were you born?", "Are you over thirty?", "What star sign are you?"]
    say: Thirty-two, on the ninth of August last. A Leo, as people are always telling me in a tone.
    why: Why does it rankle? I know what everybody had done by thirty-two. I look up the dates on the labels before I look at the picture.
    more: It always fell just after the bus had borne us off. She sent a card, with a review of my last letter's spelling.
    leads_to: [her_hopes]

  her_work:
    about: [career, work]
    asked: ["What do you do for a living?", "What's your profession?", "Tell me about your career", "What line of work are you in?", "Are you a curator?", "How do you earn your keep?", "Do you enjoy your job?", "What was your last job?", "Where were you employed before coming here?", "do you have an actual job", "do you have a job to go back to", "what were you doing with your life before she died", "what did you do before you came home", "what did you do before all this", "what do you do for a living exactly", "what did you do before you came back here", "what do you even do for work", "what did you do for a living before this"]
    say: I'm an art adviser. Freelance. Rich people show me a wall, I tell them what would change their lives, and they buy something to go with the sofa.
    why: It was to be for a year, until a museum noticed.
    more: One's paid when they buy. So I do a lot of standing about in kitchens the size of this place, being agreeable.
    leads_to: [her_money, where_she_sleeps]
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: I was Head of Exhibitions at the Marchmont, until February. At present I do this.
        more: I was good at four-fifths of it. I still wake up with ideas for their second floor.
      - when: variant.celeste == sacked
        say: Exhibitions, darling. Head of, at the Marchmont. One decides what the city will be talking about in two years' time.
        why: It's the only job I ever wanted. I practised the signature at school.
        more: Must we talk shop? I'm trying to give this place my whole mind.

  her_money:
    about: [her_finances, wealth]
    asked: ["Are you well off?", "Are you rich?", "Are you broke?", "Do you have any savings?", "How much do you earn?", "Are you in debt?", "You look loaded", "do you have any money at all", "have you got any money at all"]
    say: I'm comfortable to look at. Beyond that I don't enquire, and the bank has been asked not to.
    confide: I'm not rich, I only dress it. I know what's in my account to the dollar, and if you tell Ines that I shall deny it.
    why: People give money to people who seem to have some. It's an overhead.
    leads_to: [windfall, her_clothes]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: What a thing to be asked by the staff.

  windfall:
    about: [lottery, fortune]
    asked: ["What would you do with a million dollars?", "If you won the lottery, what then?", "Suppose money were no object", "What would you buy if you could have anything?", "How would you spend a fortune?", "Imagine you struck it rich"]
    say: Lighting. Then one picture, a really great one, that people had to come here to see because it never travelled. Then lunch.
    why: One is enough. People will cross a continent for one, and they won't cross a road for two hundred.
    more: Oh, and the roof. Tell Dex I said it first.
    leads_to: [her_hopes]

  her_parents:
    about: [mother, judit, lisbon]
    asked: ["Tell me about your mother", "What are your parents like?", "Do you get on with your mum?", "Who is Judit?", "Where does your mom live?", "Do you ever ring home?", "Which of Odile's children was your parent? Nobody has mentioned a mother or father all day."]
    say: Judit. Grandmother's eldest. She sold pictures to hotels, by the corridor, and now she's in Lisbon. She rings on Sundays and we tell each other how well we're doing.
    confide: Judit, my mother, sold pictures to hotels, and has retired to Lisbon. She can look at anything at all and tell you if it comes in blue. I love her, and I've spent my life running the other way.
    why: Why Lisbon? It's as far as one can get from Lidden and still be sent the local paper.
    more: My father was an actor, and toured. That's the whole of him, really.
    leads_to: [her_father, her_childhood]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: Abroad, and well, thank you.

  her_father:
    about: [father, actor]
    asked: ["What about your father?", "Who was your dad?", "Do you ever see your father?", "Was your dad really an actor?", "Did your old man walk out?", "Why did your parents split up?"]
    say: An actor. He went on tour when I was small, and it was extended.
    confide: He was an actor, and he left. I used to do little shows in the front window, in case he came past.
    why: I don't think there was a reason. He was offered something.
    more: I have his height and his way of coming through a door. Mother flinches.
    leads_to: [her_siblings]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: He isn't in this production.

  her_siblings:
    about: [siblings]
    asked: ["Have you any brothers or sisters?", "Are you an only child?", "Got siblings?", "Did you ever want a sister?", "Was it just you at home?", "Do you have a brother?"]
    say: I'm an edition of one. We all four are. Our parents each tried it once, and rang each other up.
    why: Having been brought up by Grandmother, I think they felt they'd seen it done.
    more: So I had eleven months of being unique, and July, when I had staff.
    leads_to: [being_eldest]

  being_eldest:
    about: [eldest]
    asked: ["What is it like being the eldest?", "Do you feel responsible for the others?", "Why are you so bossy?", "Must you always be in charge?", "Is it hard being the oldest cousin?", "Why do you always take over?", "it must be tiring always being the eldest", "was it hard being the oldest", "is it hard being the oldest", "is it hard being the eldest", "whats it like being the oldest"]
    say: Somebody said "Celeste, mind the little ones" about twenty-five years ago, and nobody has been back to relieve me.
    why: If I don't start, there's a silence, and then Felix offers everyone tea.
    more: I know no more than they do. I merely opened in the part first.
    leads_to: [who_should_lead]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "One learns whom not to confide in."

  her_schooling:
    about: [school, university]
    asked: ["Where did you study?", "Did you go to university?", "What's your degree in?", "Were you good at school?", "Tell me about your education", "What did you do at college?"]
    say: Art history. Three years in the dark, looking at slides. I've seldom been so happy.
    why: She'd said I had an eye. I thought I had better get it a certificate.
    more: At school I was "capable of great things". Every report. They never said what to do in the meantime.
    leads_to: [her_eye]

  her_childhood:
    about: [childhood, summers]
    asked: ["What were your summers here like?", "Tell me about your childhood", "What were you like as a little girl?", "Did you come here as a kid?", "What games did you all play?", "Where did you grow up?", "Any memories of the holidays?", "what were the summers here like when you were all small", "did you all spend every summer here as kids", "what were the summers here like as kids"]
    say: We came on the bus every July, and the rest of the year was the interval. I devised the game, Ines did the rules, Dex the scenery, and Felix went round to the neighbours afterwards.
    why: It was the only place where everything was big enough.
    more: "I taught Ines to swim and Dex to ride a bicycle. The same method: one says \"I've got you\", and goes and sits down."
    leads_to: [the_sunset, pear_tree]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Happy. You weren't in all of them."

  the_sunset:
    about: [sunset]
    asked: ["Did you really charge people to see the sunset?", "How much was the sunset?", "Ines says it was ten cents", "You sold tickets to the sky?", "Was it five cents or ten?", "What was your first business?"]
    say: Five cents, from the tower window, with a short introduction. Ines will tell you ten. It was five.
    why: Nobody was looking at it. Once they'd paid, they looked.
    more: The management gave no refunds for cloud.
    really: If she has a receipt, it was for two.
    leads_to: [pear_tree]

  pear_tree:
    about: [pear_tree]
    asked: ["What happened in the pear tree?", "Were you all hiding from a bath?", "Marcus says you four were up a tree", "Did you climb trees?", "Why were you on that branch?", "What was the expedition?"]
    say: It was an expedition, and I was leading it. We had supplies. That somebody was running a bath at the time is a coincidence.
    more: I held Dex by the straps for an hour. I couldn't use that hand at supper, and I never said why.
    really: Marcus was on the ground. He had no idea of the objectives.
    leads_to: [her_childhood]

  her_love_life:
    about: [love, architect]
    asked: ["Is there anyone special in your life?", "Are you married?", "Got a boyfriend or girlfriend?", "Have you ever been in love?", "Are you single?", "Tell me about your ex", "Are you dating, or do you have a partner?", "Who was the architect?", "is there anyone waiting for you at home"]
    say: Nobody at present. There was an architect, whom I left two years ago. We had a beautiful flat with nowhere to put anything down.
    confide: An architect, until two years ago. I was told one night that I needn't be anything special to be loved, and I was packed by the weekend. I've wondered since if it was meant nicely.
    why: We both wanted to be the one who was interviewed.
    more: I still can't pass a really good staircase.
    leads_to: [her_children, is_she_lonely]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: That room isn't open to the public.

  her_children:
    about: [children, motherhood]
    asked: ["Do you want children?", "Have you got kids?", "Would you be a good mother?", "Ever thought of having a baby?", "Any sons or daughters?", "Will you start a family of your own?"]
    say: I've none, and no plans. The women in this family are so much better at a generation's distance.
    why: I'd be marvellous on birthdays. It's the Tuesdays.
    more: I do like them in galleries. They go straight up to the thing and breathe on it.
    leads_to: [her_love_life]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: That's rather far inside, for you.

  her_friends:
    about: [friends]
    asked: ["Who are your friends?", "Have you got a best friend?", "Do you have a social life?", "Does anybody come to visit you?", "Who do you confide in?", "Any mates back in the city?"]
    say: I know four hundred people, darling. I've addressed the envelopes.
    confide: I know four hundred people, and I went through them the night after the funeral, looking for one to ring. I got to the W's.
    why: One meets at openings, looking over each other's shoulders. I'd know most of them only by the ear.
    leads_to: [is_she_lonely]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: I have all that I need, thank you.

  is_she_lonely:
    about: [loneliness, happiness]
    asked: ["Are you happy?", "Do you ever get lonely?", "You seem sad underneath", "Are you content with your life?", "Do you feel alone here?", "Is it all an act?"]
    say: I'm about to be happy. It's a very stimulating condition, and I've had it for years.
    confide: Lonely, rather, about six o'clock, when you all go off and do things. That's why I go up the tower. It looks deliberate from there.
    why: There's always one more thing that has to happen first.
    more: I was perfectly happy once for a whole afternoon, hanging somebody else's drawings. I didn't notice until the train.
    leads_to: [her_friends]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: Radiant. Next.

  her_food:
    about: [food, turbot]
    asked: ["What's your favourite food?", "What do you like to eat?", "Can you cook?", "What would you order for dinner?", "Best meal you ever had?", "Are you a vegetarian?", "Do you like fish?"]
    say: Turbot, brought by somebody else. I can't cook. I can arrange, and I can do toast.
    why: It's the only fish that looks as if it had been designed.
    more: I forget to eat when I'm thinking, and then I'm found at midnight with Felix's cake.
    leads_to: [her_drink]
    versions:
      - when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
        say: It was turbot. I've gone off it, you'll understand. I can do toast.

  her_drink:
    about: [drink, champagne]
    asked: ["What do you like to drink?", "Fancy a cup of tea?", "Red or white wine?", "Can I get you a coffee?", "Do you like champagne?", "Shall we go to the pub?"]
    say: Champagne, or else nothing, in a champagne glass. I will hold a cup of tea, if the scene calls for it.
    why: It's the only drink that sounds as though something has happened.
    more: If you should ever come across a bottle, you know where I stand.
    leads_to: [her_presents]

  her_presents:
    about: [presents, flowers, sweet_peas]
    asked: ["What sort of present would you like?", "What's your favourite flower?", "Can I bring you a gift?", "What would cheer you up?", "Do you like sweet peas?", "What should I get you?"]
    say: Sweet peas, champagne, or that scarf of hers. Nothing useful, and on no account radishes.
    why: I like a thing that will be over by Thursday. It shows that one's thought of as a person who'll be given more.
    more: And never bring me receipts. People do.
    leads_to: [win_her]

  her_hobbies:
    about: [hobbies]
    asked: ["What do you do for fun?", "Any hobbies?", "How do you relax?", "What do you do in your spare time?", "Do you play any sport?", "How do you spend your evenings?"]
    say: I rehang things. Waiting rooms, mostly, in my head. In the evening I go up the tower and do the town.
    why: I've tried relaxing. One lies there and nobody can tell that one's doing it well.
    more: I've moved the station twice.
    leads_to: [her_music, her_books]

  her_music:
    about: [music, films]
    asked: ["What music do you like?", "Do you sing or dance?", "Favourite song?", "Do you play an instrument?", "What films do you enjoy?", "Do you go to the opera or the theatre?"]
    say: Opera, and films with staircases in them. Anything where a woman comes on late and everyone turns round.
    why: I like feelings to be the size that they feel.
    more: I can't sing. It was a great shock. I'd been so sure, and then I was in a choir.
    leads_to: [her_books]

  her_books:
    about: [books, reading]
    asked: ["What do you like to read?", "Read any good books lately?", "Favourite novel?", "Are you much of a reader?", "Who is your favourite author?", "Are you writing your memoirs?"]
    say: Biographies. I read up to the age I am now, and if they've got too far ahead I start another.
    why: One wants to know when their curtain went up, and whether they could tell.
    more: I have a title for my own, and the photographs.
    leads_to: [her_taste]

  her_taste:
    about: [art, artists]
    asked: ["What kind of art do you like?", "Who is your favourite painter?", "What makes a picture good?", "Do you like modern art?", "What's the best painting you ever saw?", "Why does art matter?"]
    say: Turner, when he'd stopped being careful. Anything where the painter plainly couldn't help it. One knows in the knees, about a second before one has an opinion.
    why: Because for that second I'm not thinking how I look. You can't imagine the rest it is.
    more: Most pictures are only somebody being good at it.
    leads_to: [her_eye, does_she_paint]

  does_she_paint:
    about: [talent]
    asked: ["Do you paint yourself?", "Can you draw?", "Are you an artist?", "Ever made any art of your own?", "Did you want to be a painter?", "Have you any talent?", "are you an artist too?", "Have you ever painted anything yourself?", "do you paint yourself, or make anything?", "are you an artist yourself", "do you paint?", "do you paint at all"]
    say: I painted for one winter, at nineteen. That's the trouble with an eye, darling. It works on one's own things too.
    why: Why stop? I could see exactly how far off it was, every morning.
    more: They weren't even bad. I could have done something with bad.
    leads_to: [her_eye]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "No."

  her_pets:
    about: [pets, dachshund, visitor]
    asked: ["Do you have any pets?", "Are you a cat or a dog person?", "Do you like animals?", "Do you remember the dachshund?", "Who named the dog?", "What became of Odile's dog?"]
    say: None of my own. Grandmother had a dachshund called Visitor, who's under the rhubarb. I put him in several productions, generally as a horse.
    why: Why none? I couldn't live with anything that slept while I was talking.
    more: Marcus says that she named him, and Felix says that he did. I only know I wasn't consulted.
    leads_to: [her_childhood]

  her_travels:
    about: [travel, city]
    asked: ["Have you travelled much?", "Where would you go on holiday?", "Do you miss the city?", "Been abroad?", "Favourite place in the world?", "Have you ever been to Venice?"]
    say: Wherever there was a ceiling to look at. Italy, chiefly. I've never been anywhere for the weather. And I miss the city every day at about five, when the lamps come on and anything might ring.
    why: Nobody there knew me at six.
    more: I come back from everywhere with a stiff neck and forty postcards.
    leads_to: [will_she_stay]

  her_sleep:
    about: [sleep, health]
    asked: ["Do you sleep well?", "How is your health?", "Why are you up so early?", "Do you have insomnia?", "Are you ever ill?", "What keeps you awake?", "Do you keep well?", "have you been sleeping"]
    say: I'm six feet of perfect health, and I wake at four. Every night, like a baker. It's when I have my ideas.
    confide: I'm never ill, but I wake at four. I call it having ideas. It's more a sort of stocktaking.
    why: I put it down to the quiet. One wakes and assumes that one has lost the house.
    more: By five I've generally forgiven everybody, but it wears off.
    leads_to: [her_fears]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Perfectly, thank you."

  her_faith:
    about: [religion, god]
    asked: ["Do you believe in God?", "Are you religious?", "Is there an afterlife?", "Do you go to church?", "Do you ever pray?", "Do you believe in ghosts?"]
    say: I believe for as long as I'm in the building. They did understand lighting. Then I come out, and there's a bus stop.
    why: I can't accept that all this is going on and nobody's reviewing it.
    more: I do feel watched, here. But that isn't religion, that's Grandmother.
    leads_to: [her_fears]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "That's between me and the management."

  her_fears:
    about: [fears, being_ordinary]
    asked: ["What frightens you?", "What are you afraid of?", "What is your biggest fear?", "Does anything scare you?", "Any phobias?", "What's your worst nightmare?", "Are you scared of failing?", "What worries you, deep down?"]
    when: secret.celeste != confessed or came_clean.celeste
    say: Beige. Small rooms. Being described as "a local woman".
    confide: That I'm ordinary. That there's nothing coming, and this is it, and everyone has known for years and been sweet about it.
    why: I could bear being hated. It's the head on one side.
    more: Never be sorry for me, will you? Be cross. I can work with cross.
    leads_to: [her_regrets]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: Nothing in this room.

  her_regrets:
    about: [regrets]
    asked: ["Do you have any regrets?", "What would you do differently?", "What's your biggest mistake?", "Is there anything you feel guilty about?", "If you could turn back the clock?", "What are you ashamed of?"]
    say: I ought to have come more. I came at Easter, with an enormous plant, and stayed two hours.
    confide: I was waiting to come when I had something to show her. So I hardly came.
    why: I thought there'd be a last act. She seemed so much the type.
    more: The plant's still alive. I can hardly look at it.
    leads_to: [last_saw_her]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: One or two confidences that I've made to staff.

  her_hopes:
    about: [ambition, dreams]
    asked: ["What is your great ambition?", "What do you dream of?", "Where do you see yourself in ten years?", "What do you hope for?", "How do you want to be remembered?", "What do you want out of life?"]
    say: To put one thing in one room so exactly right that people remember what they were wearing. And to have it known who did it. Would you come? If it were a long way off, and raining?
    why: It happened to me, here, and I've never got over it.
    more: I've had the room picked out since I was nine. It's only the thing that I'm waiting for.
    replies:
      "yes":
        said: ["I'd come", "Of course I would"]
        say: Then that's one. I shall put you down for the private view.
      "no":
        said: ["Not in the rain", "Probably not"]
        say: No. Well, it will have to be better than I'd planned, that's all.
    leads_to: [famous_why]

  famous_why:
    about: [fame, vanity]
    asked: ["Why do you care so much about being famous?", "Why do you need attention?", "Aren't you rather vain?", "Is it all about your ego?", "You're a bit of a snob", "Why does being noticed matter?", "do you want to be famous", "why does being famous matter so much to you", "why do you want the tv thing so bad", "do you actually want to be famous", "have you always wanted to be famous"]
    say: Because a thing that nobody has seen hasn't quite happened. I feel that about pictures, and I'm afraid that I feel it about me.
    why: I was looked at properly once, and I've been trying to get it again in bulk.
    more: Vanity pays, you know. Every museum in the world is somebody showing off.
    leads_to: [win_her]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: I might ask why you care so little.

  will_she_stay:
    about: [staying]
    asked: ["Do you want to be here?", "Will you stay in Lidden?", "Why did you come back?", "Are you here for good?", "Would you rather be somewhere else?", "Do you like living here?", "Do you plan to stick around?"]
    say: I've wanted this building since I could walk. I hadn't pictured it with three other people in it, or in Lidden. But I'll stay as long as something's about to happen.
    why: It's the only place that I've ever been able to see with my eyes shut.
    more: If it turns into a tearoom, I shall be on the next train.
    leads_to: [who_should_lead]
    versions:
      - when: chapter >= 7
        say: Ask me tonight. I've said "for the present" for six months, and I'm told that it has run out.
        more: I know where the light is at every hour of the day here. It would take years to learn another building.

  her_clothes:
    about: [clothes, shoes]
    asked: ["Why do you dress like that?", "I like your outfit", "Where do you get your dresses?", "Aren't those shoes impractical?", "What are you wearing?", "Do you follow fashion?", "What a striking coat", "That's quite a scarf"]
    say: One dresses for the building that it's going to be. A few very good things, kept for ever, and shoes in which nobody could ask one to carry anything. Is it too much, for Lidden?
    why: If I once put on a fleece, they'd all know that we'd given up.
    more: The secret is to have it altered, and never to sit down.
    replies:
      "yes":
        said: ["A bit much", "It's over the top"]
        say: Oh, good. I was afraid that I'd been slipping.
      "no":
        said: ["It's perfect", "It suits you"]
        say: Then I must find a hat.
    leads_to: [her_habits]

  her_habits:
    about: [habits, darling]
    asked: ["Why do you call everyone darling?", "Why do you talk like that?", "What's that thing you do with your hands?", "Do you have any bad habits?", "Do you smoke?", "Why so theatrical all the time?"]
    say: I say "darling", I make frames with my hands, and I finish other people's sentences better. I don't smoke. I took it up to be like her, and was sick behind the bell.
    why: "\"Darling\" began because I couldn't do names. Now I sometimes mean it, and there's no way of letting people know."
    more: The hands are for leaving things out. Try it on Dex.
    leads_to: [who_she_is]

  her_secrets:
    about: [hiding]
    asked: ["Are you hiding something?", "Do you have a secret?", "What aren't you telling me?", "Can I trust you?", "Are you being honest with me?", "You're lying about something", "Any skeletons in your closet?", "you're the last one with a secret now"]
    say: Naturally I've things put away. No gallery shows more than a tenth of what it has.
    confide: There's one thing. I can't simply say it. You'd have to find it, and be cross, and I should have to like you at the time.
    why: It isn't ready to be seen.
    more: The others have their cupboards too. You might begin with one of them.
    really: You might watch what I do, instead of listening. Nobody's ever tried that.
    leads_to: [outside_money, where_she_sleeps]
    versions:
      - when: secret.celeste == confessed or secret.celeste == exposed
        say: You've had the entire collection. There was only the one piece; the rest is presentation.
