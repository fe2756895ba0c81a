# The caretaker: their job, the letter, and what they tell him about themselves.
# He brings some of their answers up again in later chapters.

conversation:
  where_to_start:
    about: [advice, letter]
    asked: ["What should I do first?", "Where do I start?", "Have you any advice for me?", "What am I supposed to be doing?", Point me in the right direction, Give me a hint, "I'm lost, what now?", "What needs my attention today?", "what exactly am i supposed to be doing here"]
    say: Go round and see each of them, and find out what they want carried. It's never really the thing, but carry it. And keep the fire in.
    why: They'll not listen to you tonight unless you've been some use today.
    more: You'll not get the can round them all. See who's been left dry, and start there tomorrow.
    leads_to: [keep_together, evening_council]
    versions:
      - when: flag.read_letter == false
        say: Read your letter. I can see the corner of it from here, and it's not going to get any shorter.
        why: She'll have put it better than I would, and ruder.
      - when: crisis
        say: Find whoever's angriest and be some use to them. Don't explain anything.
        leads_to: [mend_crisis]

  keep_together:
    about: [togetherness, letter]
    asked: ["How do I keep them together?", "How can I get four people to agree?", "How do I change someone's mind?", "What's the trick to winning a vote?", "Any way of stopping them splitting up?", I need all of them to say yes, "How does one talk a stubborn cousin round?", "how do i stop them fighting", "how do i keep the four of them together", "ive got three cousins wanting three different things again"]
    say: One at a time, and not at the table. Ask each where they stand, and find out what they're afraid of losing. It's hardly ever the same thing, so there's often enough to go round.
    why: They've an audience at the table. I never knew one come down out of a tree with a cousin watching.
    more: Bring them something they didn't know. People like a reason to change their minds; it saves having been wrong.
    how: Fifty years of getting her to think things were her idea.

  her_wish:
    about: [wish, odile]
    asked: ["What did Odile want?", "What was her last wish?", "What was she hoping would happen?", "What was all this meant to achieve, in her mind?", Her dream for the grandchildren, "How did she hope things would turn out?", "What mattered most to her?"]
    say: The four of them round one table in ten years' time, and nobody there because a lawyer said so. She'd have told you it was about the pictures.
    why: She'd seen it go the other way.
    more: She didn't need them happy. She wanted them on speaking terms, and thought the rest might self-seed.
    leads_to: [what_they_want, why_the_will]

  what_they_want:
    about: [wants, cousins]
    asked: ["What do the cousins want?", "What does each of them need from me?", "What are the four of them after?", "What makes those four tick?", Sum up the heirs for me, "What motivates each grandchild?", Give me a rundown of the kids]
    say: Celeste wants to be followed, and Felix wants to be liked. Ines wants to be right. Dex wants to be let get on. It'll come up as a cake or a ladder, but that's the root of it.
    more: You can't give all four at once. You can give them in turn, and be seen to come back.
    how: I've had them in the garden since they were eating the soil.
    leads_to: [keep_together]

  council_hour:
    about: [council]
    asked: ["When is the meeting?", "What time do they vote?", "Where does the council sit?", "How long have I got before tonight?", "Where do I have to be this evening?", "What hour does the council begin?", "Can we hold the vote sooner?"]
    say: Eight o'clock, in the hall. You'll not be let miss it. If you've done all you can before then, you can call them in early.
    why: She never decided anything before dinner. She said people were too hopeful.
    leads_to: [evening_council]

  put_in_a_word:
    about: [go_between]
    asked: ["Could you talk to them for me?", "Will you put in a good word for me?", "Can't you persuade them yourself?", "Would you speak to Ines for me?", They'd listen if it came from you, "Lean on them a bit, would you?", Be my go-between, "could you talk to celeste for me", "would you tell dex to go easy tonight"]
    say: Not about a vote. They'd know whose it was, and then they'd have two of us to be careful of. If one of them's sore at you, tell me which, and I might have a word. The rest you'll have to do yourself.
    why: I carried a message for somebody once.

  why_me:
    about: [choice, caretaker]
    asked: ["Why did Odile choose me?", "Why give this job to the caretaker?", "Why didn't she ask you instead?", "Of all people, me?", "What made her think I could manage them?", I can't see why I was picked, "How come it fell to me?", "why did she pick me", "why did she pick me as caretaker", "Why do you suppose she picked me to keep them together?", "why did she pick me for this", "did she ever say why she picked me", "why did she pick me to be the caretaker", "why did she pick me for caretaker", "why do you suppose she picked me for this", "why did she choose me", "why did she choose me do you think"]
    say:
      cautious: She had her reasons. I used to know them.
      any: You've been in and out of every room for nineteen years and nobody's ever stopped talking when you came in. She thought that was a gift.
    why:
      normal: Why not me? I'm too fond of them, and too slow on the stairs.
    really:
      normal: She went through everyone she knew. It took an evening. You were the only one she didn't snort at.
    leads_to: [she_thought_of_me]

  she_thought_of_me:
    about: [regard, caretaker]
    asked: ["What did Odile say about me?", "Did she like me?", "Did she ever talk about me?", "What was her opinion of my work?", I never knew if she rated me, "Was I anything more than staff to her?", "Did my name come up on the bench?", "what did odile say about me in nineteen years"]
    say:
      cautious: She thought a lot of you. I've been trying to go by that.
      any: She said you were the only person she'd ever employed who shut a door as if someone might be asleep.
    why:
      normal: You never once told her she looked well.
    more:
      normal: That last month, when you'd go up the tower and come down and tell her the steps. She had me in afterwards and told them to me.
    really:
      normal: She'd have died sooner than tell you. Well, she did.

  knew_of_letter:
    about: [writing, letter]
    asked: ["Did you know Odile was writing me a letter?", "When did she write my letter?", "Did you get a letter too?", "Were you there when she wrote to me?", "Was there an envelope for you as well?", "Had you seen my letter before I did?"]
    say: I fetched the ink, near the end. It took her three goes; the first two were longer and had more about Celeste. I didn't get one.
    why: She said she'd nothing to tell me that I hadn't already sat through.
    more: I'd not have said no to one, as it turns out.

  like_milk:
    about: [milk, letter]
    asked: ["What did Odile mean, they go off like milk?", "Why mustn't I leave them alone?", "Why did she tell me not to flatter them?", "What's this about milk?", "What if I neglect one of the cousins?", "Do compliments work on them?", "Do they turn sour if ignored?", "what does she mean they go off like milk", "what did she mean they go off like milk", "do people really go off like milk", "Her letter says they go off like milk if they're left alone."]
    when: flag.read_letter
    say: Leave one of them half a day and they've decided you're with the others. And butter's no good, they can taste it. Just keep turning up.
    why: They were all left to stand a good deal, when they were small.
    more: A kind word does no harm, if it's true. Just the one, or you'll scorch them.

  left_to_me:
    about: [legacy, caretaker]
    asked: ["Did Odile leave me anything?", "Am I in the will?", "Is my job safe?", "Could I be sacked?", "Is there a bequest for the caretaker?", "Do I inherit a thing?", "Will I be kept on?"]
    say: You're kept on, and it'd take all four to sack you. Beyond that she left you the four of them. I did say she might make it a clock.
    more: You're as safe as ivy, so long as there's a wall. You can take that either way.

  my_first_day:
    about: [first_day, caretaker]
    asked: ["Do you remember when I first came here?", "How did I get this job?", "What was I like nineteen years ago?", "Remember my interview?", "Why was I hired?", "What did you make of me when I was new?", "We go back a long way, you and I", "what was i like when i first came here"]
    say:
      cautious: I remember.
      any: You came about the advertisement, and while she was keeping you waiting you eased the office door. She heard it not squeak. That was the interview.
    more:
      normal: The coat was too big for you then. One of you has given way.

  evening_council:
    about: [council, meeting]
    asked: ["What is the meeting tonight about?", "What happens at the council?", "What do they have to decide today?", "What's on the agenda?", Explain this evening's business, "Which question is being voted on?"]
    say: They sit down in the hall and try to say the same thing at the same time. You and I stand at the back, but you're allowed to speak.
    versions:
      - when: [chapter == 6, flag.row_mended]
        say: "What to answer the court. It needs four signatures by morning. They're speaking again, so there's a chance of them."
      - when: [chapter == 1]
        say: "How they're to go on: a patch each, or a meeting on Mondays, or Celeste in the chair. And who's to have Mr Pell. It wants all four of the children, and I'd keep an eye on Dex."
        why: "He doesn't hold with meetings, and it's a meeting about them."
      - when: [chapter == 2]
        say: "What the place is for, and how soon. They've an answer each, and none of them's listened to the other three."
      - when: [chapter == 3]
        say: "Whether to make money out of all this, or shut the gate on it. And whose face goes in the paper. It's Bezalel they're after, and he's not been asked."
      - when: [chapter == 4]
        say: "Whether to fight the relatives, or talk, or pay. And whether to go on Sunday. Celeste's got her blood up."
      - when: [chapter == 5]
        say: "Whether those pictures are sold or hung, and who's to be thanked. Dex has strong feelings, for him."
      - when: [chapter == 6]
        say: "What to answer the court. It needs four signatures by morning, and at present you'd not get them on a birthday card."
      - when: [chapter == 7]
        say: "What becomes of it all. And whether they go on needing to agree. I've had my suit pressed."

  if_they_fail:
    about: [deadlock, council]
    asked: ["What happens if they can't agree?", "What if the vote fails?", "What if one of them says no?", Suppose it's a deadlock, "What does a stalemate cost us?", "And if somebody holds out to the end?", "Say the motion is lost, what then?", "what happens if they cant agree tonight"]
    say: Then nothing's done, and it costs them, and they go to bed cross. Once won't kill it. But there's people outside keeping count.
    more: A bad plan they've all said yes to will do more for them than a good one they haven't.
    leads_to: [clause_nineteen]

  cant_sleep:
    about: [sleep, caretaker]
    asked: [I can't sleep since Odile went, I've been lying awake at night, I'm not sleeping well, I keep having bad nights, I've got insomnia, I was up half the night again, I toss and turn till dawn]
    say: I know. I've seen your light. Is it the getting off, or the waking early?
    replies:
      getting_off:
        said: [Getting off, I can't get to sleep, Falling asleep, My mind won't stop]
        say: Go round the building in your head, and lock each door. I do it with the beds. I've never got past the leeks.
      waking:
        said: [Waking early, I wake up at four, The mornings]
        say: Then don't lie there. I'm in the greenhouse from five, and there's a second cup. You needn't talk.
      both:
        said: [Both, All of it]
        say: Then you'll be doing this on no sleep, like the rest of us. Come over at five, if you're up. There's a second cup.
    versions:
      - when: [chapter >= 4, replied.marcus.cant_sleep != none]
        say:
          cautious: It takes its time.
          any: Still? You told me that a good while back, and I've been listening for the gate at five ever since. The cup's still there.
      - when: mood.marcus == cautious
        say: I'm sorry to hear it. It passes, they say.

  cant_do_it:
    about: [doubt, caretaker]
    asked: [I don't think I can do this, It's all too much for me, I'm not up to the job, I feel out of my depth, I'm overwhelmed, She picked the wrong person, I'm going to fail at this]
    say: I shouldn't think you can, not the whole plot at once. Could you dig the next hour?
    why: Nobody could. She couldn't, or she'd not have had to write it down.
    replies:
      "yes": Well, do that, and come back and I'll ask you again.
      "no": Then sit on that bucket till you can. Nobody'll look for you; they never look down.
    versions:
      - when: [chapter >= 5, replied.marcus.cant_do_it != none]
        say:
          cautious: So you've said. You're still here.
          any: You've told me that before, and I asked if you could do an hour. I make it a fair few hours, now.
      - when: mood.marcus == cautious
        say: She thought you could. You might try and bear her out.

  i_miss_her:
    about: [mourning, caretaker]
    asked: [I miss having Odile about the place, I keep expecting her to walk in, The place feels empty without her, I can't believe she's gone, I miss her, I still put her cup out, It's so quiet now she's dead]
    say:
      cautious: Yes. Well. We all do.
      any: I know, caretaker. They've all been sorry for the family, and there's you and me been handing round the sandwiches.
    why:
      normal: You knew where she was every minute of the day, so as to be somewhere else. That's a lot of attention to have left over.
    more:
      normal: Nineteen years is longer than either husband. You're entitled.

  never_said:
    about: [goodbye, caretaker]
    asked: [I never said goodbye to Odile, I wish I'd told her what she meant to me, I should have done more for her, I feel guilty about her, I never thanked her, There were things I meant to say before she died, If only I'd had one more day with her]
    say:
      cautious: There's always something not said.
      any: She'd have hated it. You did her hot-water bottle every night for a month, and she knew what that was.
    why:
      normal: If you'd said it, she'd have had to say something back.
    how:
      normal: She told me. She said, "That one keeps saying goodbye with the kettle."

  angry_at_her:
    about: [anger, caretaker]
    asked: [I'm angry with Odile for leaving me this, It isn't fair of her to ask, She had no right to put this on me, I never liked her much, I'm furious with the old woman, "What a nerve she had, dumping this on me", I resent being landed with them]
    say:
      cautious: You'll have to take that up with her.
      any: It's a liberty. She'd no right at all. I went behind the greenhouse last week and told her a few things myself.
    more:
      normal: It's nice, in a way. It's like having her about.

  tired:
    about: [tiredness, caretaker]
    asked: [I'm exhausted, I'm worn out with running about, There aren't enough hours in the day, I need a rest, I'm shattered, My feet are killing me, I'm dead tired]
    say:
      cautious: It's a tiring place.
      any: I don't wonder. You've crossed that yard more times than the barrow. Let one of them wait; they'll be cross, and it'll give them something in common.
    more:
      normal: And eat something. Sitting down.

  want_to_quit:
    about: [quitting, caretaker]
    asked: [I'm thinking of quitting, "What if I just walked away?", I want to hand in my notice, Maybe I should leave, I've half a mind to resign, I might pack it all in, Suppose I found another job]
    say: You could. It's a letter, not a summons, and I'd not think the less of you. Would you tell me first?
    why: I had somebody go without a word once. I'd as soon not have it twice.
    replies:
      "yes": Thank you. Then I needn't keep looking to see if your coat's there.
      "no": No. Well, that's honest. I'll keep looking for the coat.
    versions:
      - when: mood.marcus == cautious
        say: That's your own affair.

  made_a_mess:
    about: [mistake, caretaker]
    asked: [I think I've made things worse, I've made a mess of it, I said something I shouldn't have, It's all my fault, I've blundered, I really put my foot in it, I made a mistake and upset somebody, "I think I made everything worse today", "i made a mess of things today"]
    say:
      cautious: Yes. I'd heard.
      any: Very likely, some of it. Go and say so, today, without any "but" in it. If they set you a job, do the job.
    why:
      normal: It sets, if you leave it. I've seen it left.
    more:
      normal: They'll forgive a good deal, once. Twice is uphill.

  they_hate_me:
    about: [dislike, caretaker]
    asked: [The cousins don't listen to me, I don't think they like me, Nobody here takes me seriously, They treat me like staff, They all hate me, I'm invisible to those four, I get no respect from the heirs]
    say: They've known you since they were small. It's like being advised by the stairs. Do one thing for one of them, and see if it's different after.
    more: They're fond of you, the children. It's like the shade; they've never had to think about it.
    versions:
      - when: lowest_trust < -0.2
        say: There's some bad feeling about, and I'll not say none of it's come your way. Pick the sorest, and go and ask what it would take.

  afraid:
    about: [fear, caretaker]
    asked: [I'm scared we'll lose the gallery, I'm worried about what will happen, "What becomes of me if they sell?", I'm frightened, I'm anxious about the future, I've a dread it will all go wrong, I could lose my home over this]
    say:
      cautious: There's reason to be.
      any: So am I. It's worst about four in the morning. It might all go, and I'll not tell you it can't. But it won't go today, and there's the fire to see to.
    more:
      normal: If it came to it, there's a chair in my two rooms. I'd sit on the bed.

  am_i_doing_well:
    about: [progress, caretaker]
    asked: ["Am I doing all right?", "Do you think I'm doing a good job?", "Is any of this working?", "How am I getting on, honestly?", Mark me out of ten, "Have I been any use so far?", "am i doing alright so far", "am i doing alright", "am i doing a good job"]
    say:
      cautious: I've seen you do better.
      any: They're all still here, and speaking. I'd have settled for that.
    why:
      normal: I go by the noise. It's the quiet you want to worry about.
    more:
      normal: You'll not get thanked, you know. If it works they'll think they did it.
    versions:
      - when: [chapter == 6, not flag.row_mended, not crisis]
        say: "It's a bad day to judge by. You didn't say it, and you're the one going between. Ask me when they're speaking."
      - when: [crisis]
        say: "It's not going well just now. But you're asking, and she never did."
      - when: [chapter == 1]
        say: "It's the first day. Nobody's bleeding."
      - when: [mean_trust >= 0.6]
        say: {"cautious": "They seem to think so.", "any": "You're coming on well. The children have taken to looking round for you when something goes wrong, and lately when it goes right."}

  im_lonely:
    about: [company, caretaker]
    asked: [I feel lonely, I've got nobody to talk to, Nobody ever asks how I am, I'm all on my own in this, It gets lonesome in the lodge, I haven't a friend in the place, I feel so isolated]
    say: It's the job does that. They all dip their can in you, and nobody asks back. Well, I'm asking. Are you all right, caretaker?
    replies:
      "yes":
        said: [I'm fine, I'm all right]
        say: That's what I say, too. We'll both keep an eye on it.
      "no":
        said: [Not really, I'm not]
        say: No. Stop here a minute, then. I've nothing to say, but I'll say it next to you.
    versions:
      - when: mood.marcus == cautious
        say: It's that sort of job.

  good_news:
    about: [cheer, caretaker]
    asked: [I think it's going well, I'm feeling hopeful today, I'm proud of them, I'm actually enjoying this, Things are looking up, Today's been a good day, I'm in a fine mood]
    say: I'm glad to hear it. Don't tell them, they'll stop.
    more: It suits you. You came across that yard just now almost as if you weren't carrying anything.

  here_for_you:
    about: [friendship, caretaker]
    asked: [You can always talk to me, I'm here if you need me, "Are we friends, Marcus?", I'm glad you're here, You can lean on me, I'm on your side, I count you as a friend, "You're not alone, you know"]
    say:
      cautious: That's civil of you.
      any: (He finds something to do with a piece of string.) Yes. Well. I'd rather been assuming it.
    more:
      normal: I'm slow to start, you know. It took her fifteen years.

  will_you_stay:
    about: [staying, caretaker]
    raised: true
    when: [tick >= 12, chapter <= 2, flag.crape_down, mood.marcus == normal]
    say: I've been meaning to ask, since nobody else will have. She's tipped this on your path and never enquired. Shall you stop and see it through?
    why: I like to know what I can lean things on.
    replies:
      "yes":
        said: [I'll stay, I promised her]
        say: Good. I'll not ask again.
      "no":
        said: [I doubt it]
        say: Well, you've said so. Stop till the end of the week, and we'll call the rest overtime.
      unsure:
        said: [I don't know, I'll try, We'll see]
        say: That's what I said, and it's been sixty-five years.

  said_late:
    about: [lateness, apology]
    raised: true
    when: [chapter >= 3, chapter <= 4, secret.marcus == hidden, mood.marcus == normal]
    say: Here's one for you. It was on the wireless. If a thing ought to have been said years ago, and wasn't, is it still worth saying?
    why: No reason. It was on the wireless.
    replies:
      "yes":
        said: [Better late than never, Always]
        say: You think so. Well. That's what the woman on the wireless thought.
      "no":
        said: [Let it lie, It's too late]
        say: No. That's what I've always gone by. It's nice to have it confirmed.
      depends:
        said: [It depends, Maybe, I don't know]
        say: It does depend. I've been seeing what on for some time.

  stayed_after_all:
    about: [staying, caretaker]
    raised: true
    when: [chapter == 7, replied.marcus.will_you_stay != none, mood.marcus == normal]
    say: I asked you at the start if you'd see it through, and you couldn't tell me. I thought you might like to know that you have.
    versions:
      - when: replied.marcus.will_you_stay == yes
        say: You told me at the start you'd see it through. I said I'd not ask again, and I'm not. I'm only mentioning that you did.
      - when: replied.marcus.will_you_stay == no
        say: You told me at the start you'd not be stopping. I make it nearly six months' overtime.

  bulb_colour:
    about: [bulbs, garden]
    raised: true
    when: [chapter == 2, hour >= 11, mood.marcus == normal]
    say: You can settle something. There's a pot goes by the kitchen door, and she always chose. Tulips or daffodils?
    why: I've never had call to grow a preference. I find there's none come up.
    replies:
      tulips:
        said: [Tulips, The tulips]
        say: Tulips. She'd have said daffodils, to be awkward. Or else tulips.
      daffodils:
        said: [Daffodils, The daffs]
        say: Daffodils. They'll come back every year, so you'll be answerable.
      either:
        said: [Both, Either, You choose, I don't mind]
        say: Both, then, and they can fight it out like everyone else.
