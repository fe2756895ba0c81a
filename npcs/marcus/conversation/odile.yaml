# Odile: her life, her death and her will. What he keeps back about her is in tibor.yaml.

conversation:
  her_nature:
    about: [odile]
    asked: ["What was Odile like?", "What sort of person was Odile?", "Describe her to me", "How would you sum her up?", "Odile was quite a character", "What kind of woman was she, underneath?", "what was she like"]
    say:
      cautious: You worked for her. You know what she was like.
      any: Like a door banging somewhere in the house. You'd curse it all day, and then it stops and you can't settle.
    why:
      normal: She was generally right, and she couldn't see why that shouldn't be the end of it.
    more:
      normal:
        - She was the same at twenty, only faster. She'd walk into a room already disagreeing with it.
        - And then you'd find your boots had been to the mender's, and nobody knew a thing about it.
    leads_to: [her_kindness, first_met, loved_her]

  working_for_her:
    about: [employer, odile]
    asked: ["Was Odile a good employer?", "What was it like, working for her?", "Was she a difficult boss?", "Did she boss you about?", "How did she treat her staff?", "Did she ever fire you?"]
    say: She'd tell me where a thing should go, and I'd put it where it would live. The next summer she'd show people how right she'd been.
    why: She saw a garden as a thing you hang. I never got her to see that it has opinions.
    more: She sacked me most winters. She'd wait till the ground was hard and I could be spared.

  her_kindness:
    about: [kindness, odile]
    asked: ["Was Odile ever kind?", "Did she have a soft side?", "Was she a good person?", "Was she really so hard on everyone?", "Did she ever do anything nice for you?", "Had she a heart?", "Was the old lady generous?"]
    say: She was often kind, if she was sure nobody was looking. The winter I had pleurisy she came every day and read me the seed catalogue, in a sarcastic voice.
    why: She thought if you were thanked for a thing you'd been paid for it.
    more: She got as far as turnips. Then I was better, and we never mentioned it.

  first_met:
    about: [meeting_odile, odile]
    asked: ["How did you meet Odile?", "When did you first meet her?", "How long did you know her?", "How did you two become friends?", "Where did your friendship with her start?", You were her oldest friend, "How far back do you and she go?", "how did you first meet odile"]
    say:
      cautious: In the yard. It's a long time ago.
      any: I was fifteen, and sweeping that yard for her father. She put her head out of the tower and told me I'd missed a bit.
    more:
      normal: We weren't friends for another fifteen years. It came on gradually, like deafness.
    really:
      normal: I had, too.
    leads_to: [her_father, foundry_days]

  loved_her:
    about: [love, odile]
    asked: ["Were you in love with Odile?", "Did you love her?", "Were you and Odile a couple?", "Was there ever anything between you two?", "Were you sweet on her?", People say you two were lovers, "Why did you never marry her?", "were you in love with her", "were you and odile a thing", "were you and odile more than friends", "fifty years and you never told her how you felt?", "ever tell her how you felt", "were you in love with her, marcus?"]
    say:
      cautious: That's a lot to ask a man over a leek.
      any: I loved her. Not the way the bakery has it. We never so much as shared an umbrella.
    why:
      normal: Why not the other way? It wasn't in me, and she knew it wasn't. I think it was a rest for her.
    more:
      normal: I knew what she'd say about everything. I still do. It's the not hearing it.
    really:
      normal: Really. People will think there must be more to it than fifty years.
    leads_to: [she_loved_you, ever_married]

  she_loved_you:
    about: [affection, odile]
    asked: ["Did Odile feel the same about you?", "Did she love you back?", "Did she ever say what you meant to her?", "Was she fond of you?", "What were you to her?", "Did she appreciate you?", She cared for you a great deal]
    say:
      cautious: You'd have had to ask her.
      any: She once told a man from the county that I wasn't staff. He asked what I was, then, and she said, "Here."
    why:
      normal: Why no more than that? She'd have had to look at me afterwards.
    more:
      normal: That was 1996. It's lasted me.

  how_she_died:
    about: [death, odile]
    asked: ["How did Odile die?", "What did she die of?", "What killed her?", "Was she ill for long?", "What was the illness?", "Was it her lungs?", "Cause of death?", "How did she die?"]
    say:
      cautious: Her chest. You were here.
      any: Her chest. She was in and out of hospital from the spring, and then she told them she'd seen enough of it and came home.
    why:
      normal: Sixty years of cigarettes. She put it down to the damp.
    more:
      normal: We brought a bed down to the kitchen, you'll remember, so she could interfere.
    leads_to: [last_night, last_words, smoking]

  when_she_died:
    about: [date_of_death, odile]
    asked: ["What day did Odile pass away?", "When did she die?", "How long ago did we lose her?", "What time did she go?", "What was the date of her death?", "How long has she been dead?", "what time did odile really die"]
    say: On the Saturday, the twenty-eighth of September, ten past five in the morning, before the birds. We put her in the ground the Thursday after.
    more: It was still too dark to see the wall.
    how: I'd my watch in my hand. I don't know what I thought I was timing.
    leads_to: [last_night, funeral_day]

  last_night:
    about: [deathbed, odile]
    asked: ["Were you with Odile at the end?", "Was she alone when she died?", "Did she suffer?", "Was it peaceful?", "Who sat with her that final night?", "Was she in pain?", "When did you last see her alive?", "were you with her at the end", "were you there when odile died", "Where were you the night she died?", "were you with her when she died", "was anybody awake with her when she went", "what was her last night like", "were you with her the night she died", "were you awake when she died", "were you with her the last night", "were you there the last night", "did you sit with her at the end", "were you with her on the last friday"]
    say:
      cautious: I was there. I'll keep the rest.
      any: I was there. It wasn't hard, at the last; she was asleep, with that look of waiting for someone to finish.
    why:
      normal: It was my turn. Ines was dead on her feet, and I'd sent her to bed.
    more:
      normal: I didn't wake anybody for an hour. I ought to have. I wanted the hour.
    really:
      normal: I'd tell you if it had been bad. I'd not tell the children, but I'd tell you.
    leads_to: [last_words]
    versions:
      - when: [variant.ines == nurse, came_clean.ines or secret.ines == exposed, mood.marcus == normal]
        say: I was there. The nurse had finished, and Ines had done four nights running, and I sent her to bed. She thinks she chose to go. Odile never woke again, not that I saw. It wasn't hard.
        more: I didn't wake anybody for an hour. I ought to have. I wanted the hour.
        leads_to: [last_words]
      - when: [flag.smith_told or flag.sold_smith, mood.marcus == normal]
        say: I was there. It wasn't hard, at the last. She was asleep, with Bezalel going across the yard.
        more: I didn't tell anybody for an hour, not even him. I wanted the hour, and I wanted the noise to go on.
        leads_to: [last_words]

  last_words:
    about: [last_words, odile]
    asked: ["What were Odile's last words?", "Did she say anything before she died?", "What was the last thing she said to you?", "Any dying words?", "Did she speak at the end?", "What were her parting words?", "what were her last words to you", "what would you have wanted her last words to you to be", "did she say anything at the end"]
    private: true
    say:
      cautious: They were said to me.
      any: "\"Leave the gate.\" That was about nine on the Friday evening. I'd got up to go and lock it."
    why:
      normal: She may have wanted me to sit down again. That's what I've decided to think.
    more:
      normal: Celeste has her saying something about light. I've let that stand.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say:
          cautious: They were said to me.
          any: "\"Leave the gate.\" That was about nine on the Friday evening. I'd got up to go and lock it. You'll know now who she was leaving it for."
        why:
          normal: It's the way he went out. She knew perfectly well he was dead.
        more:
          normal: I left it. It stood open till the milk came.

  funeral_day:
    about: [funeral, odile]
    asked: ["How was Odile's funeral?", "What happened at the funeral?", "Did many people come to the burial?", "Who spoke at the service?", It was a good send-off, "Was the church full?", Tell me about the day we buried her]
    say: A good soaking rain, and the church full. Celeste said her piece, Ines put it right, and Mr Pell cried. Then Bezalel said "Well," and we all felt we could go.
    more:
      - Half of them had come to make sure. They cried as hard as the rest.
      - The children got their keys at the graveside. Dex looked to see what make it was.
    leads_to: [her_grave, no_speech]

  no_speech:
    about: [eulogy, funeral]
    asked: ["Why didn't you speak at the funeral?", "Did you give a speech for her?", "What would you have said in the eulogy?", You said nothing in church, "Weren't you asked to say a few words?", I expected a tribute from you]
    once: true
    say:
      cautious: I wasn't moved to.
      any: I'd something on a seed packet. When it came to it I thought, she's heard all this.
    more:
      normal: It's still in the other jacket. It says "Fifty years", and then how deep to sow carrots.

  her_grave:
    about: [grave, odile]
    asked: ["Where is Odile buried?", "Do you visit her grave?", "Has she got a headstone?", "Which cemetery is she in?", "Who tends her plot in the churchyard?", "What will the epitaph say?", "Was she cremated?"]
    say: She's at the top of the churchyard, by the wall, where she can see who's late. There's no stone yet. I go up Sundays with the shears.
    why: She picked it herself. It's the only dry corner.
    more: The ground wants time to settle, and then the children have to agree on an adjective.

  her_age:
    about: [age, odile]
    asked: ["How old was Odile?", "When was she born?", "What age did she live to?", "Was she older than you?", "What year was her birth?", "She made it past eighty, didn't she?"]
    say: Eighty-three. Born in forty-one. She took four years off for a while, and then put them back when she found people would carry things.
    more: She'd three years on me, and never let me catch up.

  husbands:
    about: [husband, odile]
    asked: ["Was Odile married?", "Who was her husband?", "What happened to the cousins' grandfather?", "Was there a Mr Varga?", "Tell me about the dentist", "Why did she divorce?", "How many times did she wed?", "was odile ever married", "Did Odile have a husband? What was he like?", "did she have a husband", "What sort of men did Odile marry?", "Why did she never mention the dentist?", "Were her marriages unhappy?", "Did you like either of her husbands?", "what was odile's husband like", "why did odile never speak of her husband"]
    say: Twice, and she stayed Varga through both, and so did the children. There was a dentist, and then a man who was going to be a conductor. They're both dead now.
    why: Why did they end? She'd notice one day they were still there, like last year's wallflowers.
    more: The dentist sent a card every Christmas, reminding her about her gums.
    leads_to: [her_children, the_dane]

  her_children:
    about: [children, odile]
    asked: ["Did Odile have children?", "How many sons and daughters did she have?", "Was she a good mother?", "What sort of parent was she?", "How many kids did she raise?", "Was she maternal?", "do you think she was a good mother"]
    say: Four, and they had one each. She wasn't much of a mother. She kept waiting for them to get interesting, and they went off and did it elsewhere.
    why: She'd a gallery to fill and no money. Something had to be left out in the rain.
    more: She was better with the grandchildren. She'd had time to think what she'd done.
    leads_to: [their_parents]

  the_dane:
    about: [dane, odile]
    asked: ["Who was the Dane?", "Did Odile have lovers?", "What's the story about the Danish painter?", "Any boyfriends after the husbands?", "Did she have affairs?", "Wasn't there a man from Denmark?"]
    say: There was a Dane, a painter. Very tall, and did everything in grey. She bought a picture, and he came to see it hung and stopped a year.
    why: Why did he go? She told him what she thought of the picture.
    more: He went through my gooseberries like sawfly, and said they made him sad.

  her_drawings:
    about: [drawings, birds, odile]
    asked: ["Were Odile's drawings any good?", "Was she an artist herself?", "Why did she only draw birds?", "Could she draw?", Tell me about her pencil sketches, "Who did the bird pictures?"]
    say: I think they're very good, but I knew the birds. She did them on the bench, on her knee, in about the time it takes to boil an egg.
    why: She said a bird was the only sitter that left before she'd got sick of it.
    more: She never called herself an artist. She'd met too many.
    leads_to: [heron_drawing, seascapes]

  heron_drawing:
    about: [heron, drawings]
    asked: ["What's special about the heron drawing?", "When did Odile draw the heron?", "Where has the heron gone?", One of her birds is missing, "Is the heron really being cleaned?", "Why is there a gap on the east wing wall?", "tell me about the heron drawing", "you seen the heron anywhere", "whats so special about the heron drawing", "what is the heron"]
    say: It came down in the garden one morning in seventy-four, and stood there as if it had an appointment. It's the only one she never found fault with.
    more: She wrote something on the back. I never turned it over.
    versions:
      - when: [flag.heron_home, variant.dex == ruined]
        say: It's not hers, and it doesn't say it is. But that's the bird. I don't know how he did it; he wasn't born.
        more: She'd have found fault with it. She only did that with the ones she was jealous of.
      - when: flag.heron_home
        say: It's home, I see. I went in and had five minutes with it. Neither of us said where we'd been.
        more: It's the only one she never found fault with.
      - when: [variant.dex == ruined, came_clean.dex or secret.dex == exposed]
        say: The rain had it. I was there the morning she drew it, so I've still got it, in a way. It's the boy I'm sorry for.
        more: It only stopped ten minutes, the real one. Fifty years was good going.
      - when: came_clean.dex or secret.dex == exposed
        say: Across the square, keeping the rain off the others. She'd have skinned him, and then she'd have gone up and looked at the slates.
        more: If a thing's wanted back badly enough, it generally comes.
      - when: flag.saw_gap
        say: Out for cleaning, the card says. I never knew you could clean pencil. It's the only one of hers she never found fault with, so I hope they're careful.
        more: I don't ask. If a thing's wanted back badly enough, it generally comes.

  seascapes:
    about: [seascapes, collection]
    asked: ["Why did Odile buy so many seascapes?", "Why are all the paintings of the sea?", "Did she like the sea?", So many shipwrecks, "What's with all the waves in the hall?", "Was she a sailor?"]
    say: It frightened her a good deal, the sea. She went the once, and stood with her back to the ice-cream van the whole afternoon, keeping an eye on it.
    why: She liked to have a thing where she could see it.
    more: I don't care for them myself. There's nowhere you could put a bean.

  smoking:
    about: [cigarettes, odile]
    asked: ["Did Odile ever give up smoking?", "Did she smoke a lot?", "Where did she hide her cigarettes?", She smoked like a chimney, "Couldn't you get her off the tobacco?", I keep finding her fags]
    say: Sixty years she smoked, and she told the doctor she'd stopped. I'm still finding them. There was a packet in the bone meal.
    why: Stop her? I'd as soon have stopped the mint. You met her.
    more: I put them back where they were. I couldn't tell you why.

  her_mind:
    about: [memory, odile]
    asked: ["Was Odile getting confused towards the end?", "Had she started to forget things?", "Was she in her right mind when she made the will?", "Did she have dementia?", They say she'd gone vague, "Was she still sharp?", "Had she turned senile?", "did you ever think she was going vague", "was she going dotty at the end"]
    say: She was sharp to the end. I've heard it said she was getting vague, and I don't know who started it. The last week, she told me what I'd paid for a wheelbarrow in 1981.
    why: People like a reason for a will they don't care for.
    how: I sat with her every evening. I'd have been the first to get away with something.
    really: And that it was too much.
    versions:
      - when: [variant.ines == nought, came_clean.ines or secret.ines == exposed]
        say: She was never vague, and now they know it. The last week, she told me what I'd paid for a wheelbarrow in 1981.
        really: And that it was too much.
      - when: variant.ines == nurse
        say: She was sharp to the end. The last week, she told me what I'd paid for a wheelbarrow in 1981. Nothing went on in that kitchen that she didn't know the price of.
        more: She said to me once that the county was getting very generous. Then she laughed till I had to sit her up.
        really: And that it was too much.

  she_knew:
    about: [dying, odile]
    asked: ["Did Odile know she was dying?", "Was she afraid of death?", "Had she made her peace with it?", "Was she scared at the end?", "Had the doctors told her?", "Did she see it coming?", "did she know she was dying", "was she scared", "was she frightened of dying", "did she know she was ill in the spring", "Did Odile realise that she'd never see the tulips?", "Why order bulbs when she was dying?", "Did she know how little time she had?", "Was she planning for a spring without her?", "do you think she knew she wouldnt see next spring"]
    say:
      cautious: She knew.
      any: She knew before the doctor did. She wasn't frightened, she was put out. It was like being asked to leave a party by someone she'd not invited.
    why:
      normal: She'd things on order.
    more:
      normal: One night she asked me if it would be like being dormant. I said I expected so. It's the only time she took my word.

  was_she_happy:
    about: [happiness, odile]
    asked: ["Was Odile happy?", "Did she have any regrets?", "Did she enjoy her life?", "Was there a sadness in her?", "Did she have a good life?", "Was anything weighing on her?"]
    say:
      cautious: It's not for me to say.
      any: She was happy most days, from about ten till four. Evenings she wasn't so sure, and that's when I had her.
    why:
      normal: Everybody's got something that comes out when the work stops.
    more:
      normal: That's as far as I'll go along that row.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: She'd the one regret, and you know it. Round the edges of that she had a very good time.
        more: You can, you know. Grass does. It surprised the pair of us.

  quarrels:
    about: [quarrel, odile]
    asked: ["Did you and Odile ever fall out?", "Did you ever argue with her?", "Why did you put up with her rudeness?", "What was your worst row with her?", "Did you two fight?", "Were you ever not on speaking terms?"]
    say:
      cautious: Now and then.
      any: We fell out properly the once, over a hedge. I didn't speak for eleven weeks. She came and sat on the bench every night just the same, and didn't speak back.
    why:
      normal: I go quiet when I'm hurt. I'm not proud of it. She was the only one who could tell it from the ordinary quiet.
    more:
      normal: In the end she said, "It was a horrible hedge," and I said, "It was," and that was that.

  best_memory:
    about: [memories, odile]
    asked: ["What's your favourite memory of Odile?", Tell me a story about her, "What do you remember best?", "Got an anecdote about the old girl?", "When did she make you laugh most?", "What was your happiest time with her?"]
    say:
      cautious: I'll keep those by me, for now.
      any:
        - The night the pipes burst, before your time. Three in the morning, and she's in the hall in a nightdress and waders, with a shipwreck over her head, shouting "Save the water ones last, they're used to it."
        - She entered my leeks in the show under her own name, and won, and made a speech about patience.
    why:
      normal: She was enjoying herself, and forgot to hide it.
    more:
      normal: I've never laughed so much. I had to go and do it in the greenhouse.

  miss_her:
    about: [grief, odile]
    asked: ["Do you miss Odile?", You must miss her terribly, "Is it hard without her?", "How are you coping with losing her?", "You're grieving, aren't you?", "When do you feel her absence most?", "what do you miss most about her", "do you still miss her at six o clock", "are you still missing her"]
    say: About six o'clock, mostly. I find I've washed my hands for it. Do you?
    why: That's when she'd come down the path, complaining of it.
    replies:
      "yes": I thought so. You still go quietly past the office.
      "no": No. Well, you've been busy. It'll keep; it did for me, till I saw her mug.
      unsure:
        said: [I don't know, Sometimes, It hasn't sunk in]
        say: It doesn't come when it's sent for. Don't let anybody tell you that you're late.
    versions:
      - when: mood.marcus == cautious
        say: I get by.

  her_father:
    about: [father, foundry]
    asked: ["Who was Odile's father?", "Where did the Vargas come from?", "What were her parents like?", Tell me about old Varga, "Who owned the works before her?", "Did you know her mother?", "tell me about odiles father"]
    say: Old Varga had the foundry, and his father before him. Deaf as the anvil. The whole family grew up shouting, and she never saw a reason to stop.
    more: Her mother I hardly remember. She used to go and sit in the church on weekdays, for the quiet.
    leads_to: [foundry_days, her_sisters]

  why_the_will:
    about: [unanimity, will]
    asked: ["Why did Odile make them agree on everything?", "Why does it have to be unanimous?", "Why not let the majority decide?", "Why did she write the will that way?", "What's the point of needing all four votes?", Unanimity seems mad, "Why give each of them a veto?", "is the will all because of that one vote", "is tibor the reason all the votes have to be unanimous", "is that why they all have to agree", "is that why the vote has to be all four", "is that why the will makes them all agree", "is that why the will has four keys"]
    say: She didn't want anybody outvoted. She felt strongly about it.
    why: That's hers, and she didn't leave it to me to hand round.
    more: She knew it would be slow. She said slow could be got over.
    really: She'd been at it for years. It's the only thing I ever saw her do a rough copy of.
    leads_to: [why_all_four]
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: So that there could never be a one. She'd sooner the place fell down with four of them in it than stood with three.
        why: She'd tried it the other way, and it worked perfectly.
        more: I said they might never decide anything. She said, "Good."

  why_all_four:
    about: [heirs, will]
    asked: ["Why did Odile leave it to all four of them?", "Why didn't she pick one heir?", "Why equal shares?", "Wouldn't a single owner be simpler?", "Why split it four ways?", "What was she thinking, making them share?", "why did she leave it all to just these four"]
    say: Any one of them could run it, and the other three would come at Christmas for a while. She wasn't leaving them a gallery so much as each other.
    why: She'd seen what one does with a place. She was the one.
    more: Put together they make about one of her. She'd worked that out.
    how: She said so. Well, she said, "That'll stop them wandering off."
    leads_to: [her_favourite, skipped_parents]

  skipped_parents:
    about: [generation, will]
    asked: ["Why did Odile skip her own children in the will?", "Why didn't the parents inherit?", "Why leave it to the grandchildren?", "Shouldn't it have gone to her sons and daughters?", "Were her own kids cut out?", "Why jump a generation?", "why did she leave it to the grandchildren and not their parents"]
    say: She asked them. It's the quickest I ever knew that family agree.
    why: They'd grown up in it. To them it's the place where nobody came to the school play.
    more: The grandchildren only had the summers. It's a different building, in the summer.

  her_favourite:
    about: [favourite, odile]
    asked: ["Did Odile have a favourite grandchild?", "Which of the cousins did she love best?", "Did she love her grandchildren?", "Was she fond of the grandkids?", "Who was the apple of her eye?", "Did she care about those four at all?", "Which one was her favourite?"]
    say: She doted on them, and best on whichever had just left. She'd stand at the gate running them down till the bus was out of sight, and then be no use all day.
    why: It was safe, once they were on the bus.
    more: She never said it to their faces. She thought it would make them soft.
    really: She kept their heights on the kitchen doorpost. She didn't keep her own birth certificate.

  left_to_marcus:
    about: [bequest, will]
    asked: ["Did Odile provide for you in the will?", "Did she leave you anything, Marcus?", "What did you inherit?", "Were you remembered in the will?", "What's your legacy from her?", "Did you get any of her money?", "what did she leave you", "did she leave you anything"]
    say:
      cautious: I was remembered.
      any: The use of the garden while I can stand up in it. And her half of the bench, which Mr Pell had some trouble wording.
    why:
      normal: I told her I'd not take money. I'd only have to think about it.
    more:
      normal: No vote. I asked her particularly.
    leads_to: [no_say]

  would_she_say:
    about: [approval, odile]
    asked: ["What would Odile say if she could see us?", "What would Odile do?", "She'd be turning in her grave", "What would she make of all this?", "Would the old lady approve?", "What would she say if she could see them now?", "would she be pleased with how they turned out", "would she be pleased with them"]
    say: She'd say it was a shambles, and go up the tower, and watch the whole thing from the window with her chin on her hands.
    why: If she'd said it was going well, they might have stopped.
    more: She'd not have done it any better, mind. She'd only have done it sooner.
    versions:
      - when: crisis
        say: Nothing. That's how you knew it was bad. She'd go and sit in the kitchen with the door open until somebody came in.
        more: It might be worth trying.
      - when: [chapter >= 7, deadlocks <= 1]
        say: She'd say they'd been lucky. Then she'd go and tell the whole bakery queue, one at a time.
        really: It's how I heard most of her good opinions. Second hand, with a loaf.
