# Celeste on the caretaker, and on what they tell her. She brings some answers up in later chapters.

conversation:
  what_of_me:
    about: [caretaker]
    asked: ["What do you honestly make of me?", "Do you like me?", "Am I doing a good job?", "Are we friends?", "How am I getting on?", "Am I just staff to you?"]
    say: You're the only person here who finishes things. I used to think of you as part of the heating, and I'm having to revise.
    confide: I look for you first when I come into a room. I used to look for the light.
    why: You listen as though there might be something in it.
    leads_to: [remember_me, win_her]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: I think that you're very thorough, and I wonder on whose behalf.

  remember_me:
    about: [old_days, caretaker]
    asked: ["Do you remember me from when you were young?", "How long have we known each other?", "Do you remember when I first came?", "What was I like back then?", "Do you even know my name?", "I've been here nineteen years", "have we really known each other 19 years? what was i like", "what was i like nineteen years ago", "what was i like when you were thirteen", "what do you remember of me when you were thirteen"]
    say: I was thirteen, and there was a new brown coat up a ladder. I told you that I'd be running the place one day, and you said, "Mind the flex."
    more: You worked the curtain for me two summers running. You were the only one who never missed a cue.
    really: I know your name perfectly well, darling.
    leads_to: [my_job]

  my_job:
    about: [my_job, caretaker]
    asked: ["Is my job safe?", "What do you think my job is?", "Will you keep me on?", "Can I have a pay rise?", "Who do I answer to now?", "Would you ever fire me?", "do you want me to stay on as caretaker"]
    say: You're in the will, darling, you're permanent collection. You keep the place standing and us four speaking, and it would take the whole cast to get rid of you. For money, see Ines.
    why: She knew that we'd need somebody who wasn't related.
    more: When we're famous you shall have a title. Something with "head of" in it.
    leads_to: [her_advice]

  her_advice:
    about: [advice]
    asked: ["What do you think I should do?", "Any advice for me?", "Where do I start?", "How do I keep the four of you together?", "I'm stuck", "Give me a hint", "How do I get everyone to agree?"]
    say: Do the rounds. Find out what each of us wants fetched, fetch it, and only then ask how we're voting. And bring something that we didn't know. One can't climb down without a ladder.
    why: Nobody here has ever been argued into anything. But we can all be traded with.
    more: Open with me, naturally. I'm like champagne, I don't keep.
    leads_to: [win_her]

  win_her:
    about: [persuading_celeste]
    asked: ["How do I win you over?", "What would change your mind?", "What matters most to you?", "How do I get on your good side?", "What kind of argument works on you?", "How can I earn your trust?", "What do you value?"]
    say: Tell me that it will be talked about. Failing that, that it will pay, or that Grandmother would have done it. Never tell me that it's safe.
    why: I'm not complicated, I'm only large.
    more: And stand beside me in front of the others. I remember that for years.
    leads_to: [her_price, her_presents]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: You might begin by being sorry, and go on to being useful.

  her_price:
    about: [compromise]
    asked: ["What would you settle for?", "Would you ever compromise?", "What's your price?", "Is there a deal to be done?", "Could you meet them halfway?", "What would it take for you to give way?"]
    say: I shall surrender almost anything, darling, so long as one piece is left entirely mine, and lit. A wall. A month. My name on something.
    why: I can't love a quarter of everything. I could love the whole of a cupboard.
    more: Offer it at the table, where they can see me being big about it.
    leads_to: [win_her]

  can_i_help:
    about: [being_useful]
    asked: ["Is there any way I can be useful to you?", "Can I lend a hand?", "Got any errands?", "Anything you want carried?", "I'm at your service", "Put me to work"]
    say: Always. There's generally something to be held up while I stand a long way off. Come and find me in the hall, and say that you'll help.
    why: I can see it or I can lift it. Not both.
    leads_to: [her_presents]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: You've done a great deal already, thank you.
      - when: chapter >= 6
        say: Stay where I can see you, and stop me if I get going. It's got past holding pictures.

  i_miss_her:
    about: [my_grief]
    asked: ["I miss her", "I keep thinking about Odile", "I still put out her cup", "The place feels empty without her", "I wish she were here", "I loved your grandmother too"]
    say: (She starts to say something, and doesn't.) You had her every day. I'd only thought of that as luck. Do you still listen for her?
    why: It hadn't occurred to me that anyone but family was allowed. I'm sorry.
    replies:
      "yes":
        said: ["All the time", "Every morning"]
        say: So do I. It's the cough. Come and tell me, next time, and we'll not hear it together.
      "no":
        said: ["Not any more", "I've stopped"]
        say: Then that's another thing to miss. It does go on, doesn't it?
    leads_to: [miss_her]

  i_cant_sleep:
    about: [my_sleep, tiredness]
    asked: ["I can't sleep", "I'm tired", "I was awake all night", "I'm exhausted", "I need a rest", "I've been having bad nights", "I'm worn out"]
    say: Sit down, then. Not there, that's an exhibit. There. Is it us? Do you lie awake about us?
    more: I'm up at four myself. It's a poor hour, but one gets a seat.
    replies:
      "yes":
        said: ["It's you four", "A bit"]
        say: How flattering. How dreadful. I'll try to be easier until about teatime.
      "no":
        said: ["It's something else", "Just my age"]
        say: Oh. Well, I'm sure that it's something quite important too.
    leads_to: [her_sleep]

  i_cant_do_this:
    about: [my_doubts]
    asked: ["I can't do this", "I'm out of my depth", "It's all too much for me", "I feel useless", "She picked the wrong person", "I'm not good enough for this"]
    say: Nobody can, darling. One puts on the coat and goes in as if one could, and by the time they've noticed, it's lunch. It's my entire method.
    why: She chose you, and she didn't choose me. I've gone into it very thoroughly, and I'm afraid that she was right.
    more: Do one small thing for one of us. Then see.
    leads_to: [her_advice]

  im_worried:
    about: [my_worries]
    asked: ["I'm worried", "I'm scared we'll lose everything", "I have a bad feeling about tonight", "I'm nervous", "This is making me anxious", "I'm afraid it will all fall apart"]
    say: Don't, you're the floor. If you start moving we shall all be sick. Tell me who's the difficulty, and then go and see them before eight.
    confide: So am I. It's the same feeling as being excited, I find, if one stands up straight.
    why: It's only stage fright. It means that there's a house.
    leads_to: [will_we_manage]

  i_may_leave:
    about: [my_leaving]
    asked: ["I'm thinking of leaving", "I might quit", "Maybe it's time I retired", "What if I resigned?", "Would you miss me if I went?", "I've had enough of this job"]
    say: You can't. I forbid it. I don't know where anything is. You don't mean it, do you?
    why: Because you're what's left of how she had it.
    replies:
      "yes":
        said: ["I mean it", "I might"]
        say: (She says it quite plainly.) Then wait a month. Please. I'll ask you again.
      "no":
        said: ["Not really", "Only joking", "I'll stay"]
        say: Then never say it again. I went quite cold down one side.
    leads_to: [what_of_me]

  i_blundered:
    about: [my_mistake]
    asked: ["I made a mistake", "I've messed up", "I think I've ruined everything", "It's all my fault", "I said the wrong thing to somebody", "I screwed up badly"]
    say: Was it a large one? I do hope so. Go and say that you're sorry, today, in under ten words, and then do something tiresome for them.
    why: I know exactly how it should be done. I've watched other people.
    more: And no programme notes. It's in explaining that I always go over the cliff.
    leads_to: [her_advice]

  on_your_side:
    about: [loyalty]
    asked: ["I'm on your side", "I believe in you", "You can count on me", "I've got your back", "I'm rooting for you", "We're in this together"]
    say: Are you? How discerning. And is this an original, or have the other three had prints?
    why: I only ask because Felix does.
    replies:
      "yes":
        said: ["I have", "To all of you"]
        say: Well, at least you admit it. I'll have my quarter.
      "no":
        said: ["Only you", "Just you"]
        say: (She lights up, and then looks at you narrowly.) I shall believe that. It's on your head.
    leads_to: [win_her]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: So I'm told. I'll wait for the reviews.

  you_look_tired:
    about: [her_looks]
    asked: ["You look tired", "You seem exhausted", "You're looking pale", "Have you been crying?", "You should take a break", "You poor thing"]
    say: It's the light. It comes straight down in this place, it would make a baby look fifty.
    confide: I am, rather. Don't be nice about it. Tell me that my hem's down, or something that I can fix.
    why: I've been up since four, being brilliant to no purpose.
    leads_to: [her_sleep]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: How kind of you to mention it.

  a_joke:
    about: [joke]
    asked: ["Tell me a joke", "Make me laugh", "Know anything funny?", "Cheer me up", "Say something amusing", "Got a good one-liner?"]
    say:
      - A man stood for twenty minutes in front of our fire extinguisher, and asked me who it was by. I said, "Anonymous, but early." He's written since.
      - I can't do jokes. I get interested in the pub, and how it's lit.
    really: It's the only fan letter that we've had.
    leads_to: [the_weather]

  the_weather:
    about: [weather]
    asked: ["What do you make of the weather?", "Lovely day, isn't it?", "Looks like rain", "It's freezing", "Is it going to snow?", "Nice morning", "Bit chilly out"]
    say: "I don't have weather, I have light. Autumn's the best of it here: low and yellow, and it forgives everything."
    more: For whether it's going to rain, look at Dex.
    leads_to: [the_town]
    versions:
      - when: chapter >= 7
        say: It's come back, have you noticed? The light. It got as far as the crane this morning, and I said "Oh, there you are," aloud.
      - when: chapter >= 4
        say: Winter light, like the inside of a saucepan, and gone by four. I'm wearing three things under this.

  about_your_life:
    about: [the_sea, caretaker]
    asked: ["Is there anything you'd like to ask me?", "Don't you want to know about me?", "I've never seen the sea", "You never ask about my life", "Ask me a question", "Your turn to ask"]
    say: I've been meaning to take an interest. Nineteen years dusting those shipwrecks, and somebody told me that you've never seen the sea. Should you like to?
    replies:
      "yes":
        said: ["One day", "I'd love to"]
        say: Then it must be properly done. One comes over a hill. I'll find the hill.
      "no":
        said: ["The pictures are enough", "Not much"]
        say: Nor would she. No wonder you got on.
    leads_to: [what_of_me]

  recall_sea:
    about: [the_sea]
    when: [chapter >= 5, replied.celeste.about_your_life == yes]
    raised: true
    say: I've found your hill. For the sea, you said that you'd like to. It's two hours, and you're to keep your eyes shut from the roundabout.
    more: I do remember things that people tell me. It's just that there's so seldom a gap for them to do it in.

  recall_lead:
    about: [leader]
    when: [chapter >= 4, replied.celeste.who_should_lead == yes or replied.celeste.who_should_lead == no]
    raised: true
    say: You told me once that I couldn't run this place alone. I've been waiting to prove you wrong, and I keep needing somebody to hold the other end.
    more: "It's generally Dex. He doesn't even look as if he's proving anything."
    versions:
      - when: replied.celeste.who_should_lead == yes
        say: You said once that I could run this place. I get it out and look at it, you know. That makes two things that I've been told.

  recall_listening:
    about: [my_grief]
    when: [chapter >= 3, replied.celeste.i_miss_her == yes]
    raised: true
    say: I heard her this morning. The cough, on the stairs. It was a pipe. You said that you listened too, so I thought I'd report it.
    more: "I'd stood up straight before I knew. I stayed like that for some time, so as not to waste it."

  recall_leaving:
    about: [my_leaving]
    when: [chapter >= 7, replied.celeste.i_may_leave == yes]
    raised: true
    say: It's spring. You talked of going, and I said that I'd ask you again, and I find that I daren't. So I'm just going to stand here and look permanent.
    why: "Because you might answer."

  recall_resemblance:
    about: [resemblance]
    when: [chapter >= 6, replied.celeste.like_odile == yes]
    raised: true
    say: You said that you could see her in me. I was so pleased. I've been thinking since about which parts.
    more: She never went after anybody, did she? Not once.

  recall_vault:
    about: [vault]
    when: [chapter >= 7, replied.celeste.the_vault == nothing]
    raised: true
    say: You said that the vault would be empty. I've been getting used to it ever since, and do you know, I'd still like to be there when it was.
