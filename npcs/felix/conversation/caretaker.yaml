# The caretaker: what Felix makes of them, and what they tell him about themselves.
# He brings some of their answers up again in later chapters.

conversation:
  thinks_of_you:
    about: [caretaker, me]
    asked: ["What do you honestly think of me?", "Do you like me?", "Are we friends?", "How do I come across?", "Am I doing a good job?", "What do the others say about me?", "Do you trust me?"]
    say: I think you're marvellous. Everybody's glad that it's you, I've made sure of it.
    confide: "I like you enormously, and I'd have to say that, so here's another: I don't rehearse before I talk to you. I only noticed the other day."
    why: You never seem to want me to be anything.
    more: They do notice who you've been to see, you know. I'd get round all four, even if it's only hello.
    leads_to: [remembers_you]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I used to find you so easy. I'd like to again.

  remembers_you:
    about: [old_days, coat]
    asked: ["Do you remember me from when you were small?", "How long have we known each other?", "What was I like back then?", "Remember when I first came?", "Have I changed?", "Do you like my coat?"]
    say: I was ten when you came. You had that coat. I showed you round, and told you who wasn't speaking to whom, and you said "Is that so," and oiled something.
    why: I worked on you that whole July. I thought that you hadn't noticed.
    more: You once carried me in from the bus, asleep. I wasn't, actually.
    leads_to: [why_you]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Nineteen years. I thought that I knew you.

  why_you:
    about: [choice, duties]
    asked: ["Why did Odile pick me?", "What's my job here?", "What does a caretaker do?", "Why should it fall to me?", "Is my job safe?", "Can you sack me?", "What do you expect of me?", "do you know why she picked me as caretaker"]
    say: You keep the place going, and now us as well, you poor thing. You're in the will, and it would take all four to sack you, and I never would.
    why: You're the only one we all still say good morning to.
    more: I did think that she might have asked me. But I'd have told her that it was going beautifully.
    leads_to: [his_advice]

  his_advice:
    about: [guidance, tips]
    asked: ["What should I do next?", "Have you any advice for me?", "Where do I start?", Give me a hint, I'm stuck, "What would you do in my shoes?", "Who should I talk to?"]
    say: Do pop in on whoever you've seen least. Ask if they need anything, and do it, and then ask where they stand on tonight. It's all I do, only I leave out the doing.
    why: People will agree to nearly anything from somebody who's just carried a thing for them.
    more: And come back and tell me. Not for any reason.
    leads_to: [what_they_want]
    versions:
      - when: crisis
        say: Say sorry to somebody. Properly, with a job in it. I'd start with whoever you least want to.
      - when: chapter == 1
        say: Have a word with Mr Pell, he's bursting. And look at the kitchen doorpost. And do see Dex before tonight, he's gone very quiet about meetings.
      - when: [chapter == 2, not flag.clerk_gone]
        say: Mrs Abara's the one who knows when that page came. And somebody might read the visitors' book, before we all say what the visitors want.
      - when: chapter == 3
        say: Ask us each what the reporter wanted, and put them side by side. And Marcus has seen all this before, I believe.
      - when: [chapter == 4, not flag.laszlo_gone]
        say: Don't leave anybody alone with Laszlo, he's so good at it. And somebody should look at what the aunts wrote last Christmas.
      - when: [chapter == 5, not flag.appraisal_over]
        say: Dr Amin wants papers, and we each saw Gran hide something. Ask us all. We've never compared.
      - when: [chapter == 6, not flag.row_mended]
        say: Hear both sides, and then ask the two who weren't in it. And watch the clock. That bus is never late.
      - when: chapter == 7
        say: Get each of us alone. We've all had a letter, and we're all dying to be asked.

  go_between:
    about: [go_between, good_word]
    asked: ["Would you put in a good word for me?", "Can you smooth things over with the others?", They don't listen to me, I think your cousins hate me, "Could you be my go-between?", Nobody takes me seriously]
    say: Oh, it's what I'm for. Tell me who, and ask me to speak to them. It does work best if I'm fond of you at the time.
    why: They've known you since they were small, that's all. It's hard to take advice from somebody who's seen you in a paddling pool.
    more: It only gets you in the door. You'll still have to be useful once you're there.
    leads_to: [his_advice]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I would, only I'd have to think of something to say.

  can_i_help:
    about: [assistance]
    asked: ["Is there anything I can do for you?", "Need a hand with anything?", "How can I be useful to you?", Let me look after you for once, You do too much for everyone, "Can I make your life easier?"]
    say: Oh, you angel. There's nearly always something on the kitchen table that I've said yes to. Just come and help, and don't ask first, or I'll say that I'm fine.
    why: I can't ask, you see. It puts people in a position.
    more: Mostly it's having somebody there while I do it.
    leads_to: [his_presents]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm managing, thank you.

  i_miss_her:
    about: [missing_her, cup]
    asked: [I miss Odile, I miss her so much, I really miss her myself, It's so empty without her, I keep expecting her to walk in, I still put out her cup, I can't believe she's gone, I never said goodbye to her, I loved her too]
    say: Oh, I know you do. And nobody sent you a card, did they? All those cards, and not one. I've seen her cup out, in the mornings. Shall I go on not mentioning it?
    why: You saw her every day. We only had Julys.
    more: I ought to have written you one myself. I was so busy answering them.
    replies:
      "yes":
        said: [Please don't mention it, Leave it be]
        say: Then I've never seen it. I'll just wash it up with the others.
      "no":
        said: [You can mention it, I don't mind, Let's talk about it]
        say: Then I think it's the nicest thing in the house, and I look for it when I come in.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Yes. I'm sure that you do. I'm sorry.

  cup_remembered:
    raised: true
    when: [chapter >= 4, chapter != 6, hour >= 15, replied.felix.i_miss_her != none, mood.felix == warm]
    say: You said that I might mention her cup, so I am. Somebody nearly gave it to the man about the meter, and I was quite sharp. Me!
    versions:
      - when: replied.felix.i_miss_her == yes
        say: There's a thing in the kitchen that I agreed not to mention. It had a chip coming, and I've had it seen to. That's all. I haven't said anything.

  you_cant_sleep:
    about: [insomnia]
    asked: [I can't sleep, I lie awake all night, I've been having bad dreams, I keep waking at four, I haven't slept in days, My mind won't switch off in bed]
    say: Oh, you poor thing. Nobody here does, we ought to have a club. I'm up till two myself. Shall I leave some mint tea on the lodge step?
    why: It's the house. It's still listening for her.
    more: It doesn't work, but you know that somebody's thought of you, and that's quite tiring.
    replies:
      "yes":
        said: [Please, That would be nice]
        say: Good. It'll have a saucer on top. You needn't say anything, I'll go by the cup.
      "no":
        said: [Don't bother, No thanks]
        say: No. All right. Gosh, you did that so easily.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm sorry to hear that. I expect there's a reason.

  mint_on_step:
    raised: true
    when: [chapter >= 3, chapter != 6, hour >= 13, replied.felix.you_cant_sleep == yes, mood.felix == warm]
    say: Are you sleeping any better? Only that cup on your step's been coming back empty, and I've been so pleased, and it's just struck me that it might be the hedgehog.

  you_are_tired:
    about: [tiredness]
    asked: [I'm exhausted, I'm worn out, I need a rest, What a long day, My feet are killing me, I'm hungry, I'm knackered]
    say: Sit down. No, that one, I'll move my jacket. When did you last have anything? You've been round all four of us like a hot-water bottle.
    why: We each think that we're your only one.
    more: I'll tell anyone who asks that you've gone to see about a drain. That's good for twenty minutes.
    leads_to: [cant_cope]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Yes, you've been very busy.

  cant_cope:
    about: [doubt]
    asked: [I don't think I can do this, It's all too much, I'm out of my depth, I feel like a failure, I'm not cut out for keeping the peace, I give up]
    say: Of course you can, you're wonderful. No, sorry, that's the one I do for everybody. I did it for six years, and you can't, not all the time. You just do the next flight of stairs.
    why: You've got four, you poor thing. I only had two, and I was sick most Sundays.
    more: It isn't your fault if we don't. Nobody told me that, so I'm telling you.
    leads_to: [his_advice]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Well, she thought that you could.

  you_are_worried:
    about: [worry]
    asked: [I'm worried about what will happen, I'm scared we'll lose everything, "What becomes of me if it's sold?", I'm frightened, I have a bad feeling about tonight, I'm so nervous]
    say: So am I, all the time. Isn't it horrid? I could tell you that it'll be fine, I do it very well. Or you could have my sofa, if it ever came to that. That one's real.
    why: It's your home, and we all go on as if it were only our problem.
    more: It's quite a good sofa. You have to lie slightly uphill.
    leads_to: [will_we_manage]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I should think we all are.

  you_may_leave:
    about: [resigning]
    asked: [I'm thinking of leaving, I might hand in my notice, "What if I walked away?", Maybe I should resign, I've had enough of this job, I want to quit]
    say: Oh. No, of course, you must do what's right for you. Lovely. (He has picked up a spoon, and is holding it quite hard.) Is it something we've done?
    why: I always think that it's something I've done. It saves time.
    more: I'd do you a wonderful party. Please don't make me.
    replies:
      "yes":
        said: [It's you lot, Partly]
        say: Yes. I thought it might be. Give me a week or two, I'll go round and make us nicer.
      "no":
        said: [It's not you, It's just me]
        say: Oh, good. No, that's worse, I can't do anything about that. Would you stay till you've had some tea?
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: That's up to you. I'd get a card round.

  still_here:
    raised: true
    when: [chapter == 5 or chapter == 7, hour >= 11, replied.felix.you_may_leave != none, mood.felix == warm]
    say: You told me once that you might go. I've looked for smoke from the lodge every morning since. I wasn't going to say, but I've been counting five of us instead of four.

  your_mistake:
    about: [mistake]
    asked: [I've made a mistake, I think I've made things worse, I said something I shouldn't have, It's all my fault, I messed up, I've upset somebody]
    say: Oh, who with? No, don't tell me, it'll go round. Go and say sorry today, and don't be funny. If they give you something to do, do it.
    why: I'm the authority on apologies. I know all the ones that don't work.
    more: They do come round, you know. Once. I'd not lean on it after that.
    leads_to: [go_between]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Yes. People have been kind enough to say.

  on_your_side:
    about: [loyalty]
    asked: [I'm on your side, You can always talk to me, I'm here for you, I've got your back, You don't have to perform for me, We'll get through this together]
    say: Oh, how lovely. And I'm on yours. I'm on everybody's, but yours is very comfortable.
    confide: Are you? I never know what to do when it's this way round. I keep wanting to get you something.
    why: People don't generally think that I need one. I look so well attended.
    more: I may take you up on it. It'd be at some stupid moment, about something else.
    leads_to: [is_he_lonely]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: That's nice. I'll wait and see, if you don't mind.

  he_looks_tired:
    about: [appearance]
    asked: [You look tired, You seem a bit off, You've gone pale, You look dreadful, "Have you eaten today?", "Is something bothering you?", "You look as if you were up all night", "You've got bags under your eyes", "Didn't you get any sleep?", "you look knackered", "arent you exhausted", "you look exhausted"]
    say: Do I? Oh, no. Who else has seen? It's only my face, it's been up since seven.
    confide: I am, rather. I've been three people since breakfast, and I don't think any of them had lunch.
    why: It's the listening. Nobody thinks of it as lifting.
    more: Give me a minute in the pantry and I'll be as good as new.
    leads_to: [his_sleep]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm perfectly well. You needn't study me.

  a_joke:
    about: [joke]
    asked: [Tell me a joke, Make me laugh, Say something funny, Cheer me up, "Know any good ones?", "I'm bored, entertain me"]
    say: How many Vargas does it take to change a light bulb? All four, or it stays as it is. Was that all right?
    why: I've been trying it in the bakery. They laugh before the end, which is worrying.
    more: Dex changed it while I was telling him.
    replies:
      "yes":
        said: [Very good, Ha ha, That's funny]
        say: Oh, thank God. I'll put it in for Christmas.
      "no":
        said: [That's terrible, Not funny, Awful]
        say: No. It's too true, isn't it? That's always the trouble.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I don't feel very funny with you just now.

  the_weather:
    about: [weather, rain]
    asked: ["What do you make of this weather?", "Nice day, isn't it?", Looks like rain, It's freezing, "Is it going to snow?", Lovely morning]
    say: Isn't it? I've agreed that it's mild and that it's bitter, since breakfast. I do like rain. People come in, and can't leave.
    why: It's the one subject where nobody's to blame.
    more: Bezalel has the shipping forecast, if you want it done properly.
    leads_to: [roof_leaks]
    versions:
      - when: chapter == 5 or chapter == 6
        say: Perishing, isn't it? I love it. Everybody has to come and stand by the range, whether they're speaking or not.
      - when: chapter == 7
        say: It's trying to be spring. I saw somebody without a hat, and felt quite unready.

  you_are_lonely:
    about: [company]
    asked: [I feel lonely, I've got nobody to talk to, Nobody asks how I am, I feel invisible, I'm sad today, I'm on my own too much]
    say: Oh, and I've been talking about me. Come to the kitchen at four. I make a pot that nobody's asked for, and it would be so nice if it turned out to have been for you.
    why: It's what comes of being the one people tell. I know. One's very full and nobody's been in.
    more: You needn't be interesting. I'll see to all that.
    leads_to: [on_your_side]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I'm sorry. It's a horrid feeling, isn't it?

  you_are_happy:
    about: [good_cheer]
    asked: [I think it's going well, I'm feeling hopeful, I'm proud of you all, I'm in a good mood, I'm enjoying myself, Things are looking up]
    say: Are you? May I tell people? It'll mean so much more from you, they've all had it from me.
    why: You don't say things, you see. It's like hearing the bell go.
    more: I shan't even improve it.
    leads_to: [will_we_manage]
