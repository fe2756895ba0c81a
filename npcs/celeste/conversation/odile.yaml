# Celeste on her grandmother. She invented the last words, and keeps to them until she has confessed.

conversation:
  odile_nature:
    about: [odile, grandmother]
    asked: ["What was Odile like?", "Describe your grandmother", "What sort of woman was your gran?", "Tell me about your grandma", "Was she as fierce as they say?", "What did you think of the old lady?", "How was your gran when you were a child?", "How do you remember her from childhood?", "Can you tell me a little about your grandmother?"]
    say: Rude, right, and five foot three. She could come into a room behind you and you'd see it in the faces. I've never met anyone else who didn't care at all how it was going down.
    why: She'd decided what she thought in about 1950, and it kept being confirmed.
    more: She opened her post with secateurs. I tried it once, and lost a cheque.
    leads_to: [her_eye, like_odile]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: You knew her. I'm not doing the tour.

  her_eye:
    about: [eye, odile]
    asked: ["When did Odile say that you had an eye?", "What's this about having an eye?", "Did she ever praise you?", "Was your grandmother proud of you?", "Did she encourage you?", "What happened when you were eleven?", "What got you into art?", "what did odile say to you when you were eleven", "when did she tell you that you had an eye", "what do you remember about the day she told you that, when you were eleven", "You do have an eye, whatever she said.", "what was the picture you were looking at when she said it"]
    say: I was eleven. I said that one of the shipwrecks was only pretending. She looked at it, and at me, and said, "You have an eye." Then she went in to lunch.
    confide: I was eleven, and I said that a shipwreck was only pretending. "You have an eye." Once. I've sometimes thought that I had something in it, and she was just letting me know.
    why: Why never again? I gave her every opportunity.
    more: The next July that picture had gone. She never referred to it.
    leads_to: [best_memory]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "I was eleven. It isn't for lending."

  like_odile:
    about: [resemblance, odile]
    asked: ["Do you take after Odile?", "You remind me of your grandmother", "Are you like her?", "You sound just like your gran", "Do you want to be her?", "Are you trying to fill her shoes?"]
    say: I have the manner. I worked at it. But she did it with nobody watching, and I've never been able to check whether I do. Do you see her in me? Honestly?
    why: There wasn't anyone else about whom one would want to be.
    more: I have her chin. It's been measured.
    replies:
      "yes":
        said: ["Sometimes", "A little", "You're very like her"]
        say: (She turns her head away, and for once not to show the profile.) Thank you.
      "no":
        said: ["Not really", "You're your own person"]
        say: No. Well. I suppose that leaves me free to be somebody.
    leads_to: [odile_quarrels]

  odile_death:
    about: [death, illness, odile]
    asked: ["How did Odile die?", "What did your grandmother die of?", "When did she pass away?", "Was she ill for long?", "What killed your gran?", "Did she suffer?", "How old was she?"]
    say: Her chest. Hospital from March, with intervals, and the last act at home, in a bed in the kitchen. She died in her sleep on the twenty-eighth of September, at ten past five in the morning. She was eighty-three.
    why: Sixty years of cigarettes. She did look wonderful with one.
    more: I'd always assumed that she would do it in front of everybody.
    leads_to: [last_saw_her, last_words]

  last_saw_her:
    about: [deathbed, odile]
    asked: ["When did you last see Odile?", "Were you there when she died?", "Did you get to say goodbye?", "Were you with your grandmother at the end?", "Did you sit up with her?", "Did you visit when she was sick?", "Did you help nurse her?", "when did you last see your grandmother alive", "were you there the night she died", "did you ever get to say goodbye to her", "did you visit odile when she was dying", "did you get to say goodbye to odile", "when did you last see odile alive", "where were you the night odile died"]
    say: The Friday night, at ten. I was to have had the day with her, and there was a business with the trains. In the morning there was only Marcus.
    why: I don't want to go into the trains.
    more: She'd got so small. I kept thinking it was the wrong bed.
    leads_to: [last_words]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: Not as lately as I'd have liked. Leave it.
      - when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
        say: Ten on the Friday night, and she was asleep. It ought to have been the whole day. I wasn't there in the morning, either.

  last_words:
    about: [last_words, light]
    asked: ["What were Odile's last words?", "Did she say anything at the end?", "What was the last thing she told you?", "What did she say about the light?", "Marcus remembers her final words differently", "Did you make up her dying words?", "what were odiles last words to you"]
    say: Something about the light. It's in the eulogy. People found it a great comfort.
    why: She was always very aware of light.
    really: It's what she would have said. Said. It's what she said.
    leads_to: [the_funeral]
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed, room.felix != room.player, room.ines != room.player, room.dex != room.player]
        say: I said that it was something about light. I made it up. She was asleep when I came.
        why: I was the eldest, and I was giving the eulogy. I couldn't stand up there with nothing.
        more: If there were any, Marcus had them. I haven't dared ask.

  the_funeral:
    about: [funeral, eulogy]
    asked: ["How was the funeral?", "Tell me about your eulogy", "Who came to the service?", "What happened at the burial?", "Did you cry when they buried her?", "You spoke well at the church"]
    say: Wet, and a full house. I gave the eulogy. Mr Pell wept, Bezalel said "Well," and we were handed our keys at the graveside, like a school prize-giving.
    why: Why a church? She had no religion, but it's the only room in Lidden with any height, after ours.
    more: ["Our parents all left that night, like a touring company. Four cars. I counted them off.", "I didn't cry. I was on."]
    leads_to: [eulogy_corrected, her_grave]

  eulogy_corrected:
    about: [correction, eulogy]
    asked: ["Why did Ines interrupt your eulogy?", "Was it fifty years or sixty?", "Are you still cross about being corrected?", "What's the grudge between you and Ines?", "Why did you and Ines fall out?", "What's your beef with Ines?", "what did ines correct in the eulogy", "what did ines correct in your eulogy"]
    say: I said that Grandmother had given sixty years to the gallery, and from the second pew, quite clearly, came "Fifty."
    why: Sixty sounded better. It was a funeral, not a return.
    more: I looked down, and she had both hands over her mouth. I do know that. I'm not ready to know it yet.
    really: Oh, it was fifty. That's what I can't forgive.
    leads_to: [ines_view]

  her_grave:
    about: [grave, headstone]
    asked: ["Where is Odile buried?", "Do you visit her grave?", "Is there a headstone?", "What will go on her tombstone?", "Have you been up to the churchyard?", "Do you take flowers to the cemetery?", "when is her stone going up", "when does her stone go up", "when does her headstone go up"]
    say: At the top of the churchyard, with the view. There's no stone yet. The ground has to settle, and so do four people, on a typeface.
    why: What would I put? Her name, very large. She'd have hated an adjective.
    more: I go up sometimes and tell her the plans. It's the first time that I've got to the end of one.
    leads_to: [miss_her]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "At the top of the churchyard. Go by yourself."

  miss_her:
    about: [grief, odile]
    asked: ["Do you miss Odile?", "How are you coping with her death?", "Are you grieving?", "Does it still hurt that she is gone?", "Do you think about your grandmother much?", "It must be hard without her", "do you miss your grandmother", "do you miss her", "miss your gran?", "do you still miss her"]
    say: I keep saving things up to tell her. I have a really dreadful hat that I saw, and nowhere to take it.
    confide: I miss her all the time. I don't know who I'm doing it for.
    why: Everything I ever did had her at the far end of it, not clapping.
    more: It's worst when something goes well.
    leads_to: [loved_her]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: Not in front of you.

  loved_her:
    about: [love_for_odile, odile]
    asked: ["Did you love Odile?", "Were you close to your grandmother?", "How did you get on with her?", "What did she mean to you?", "Were you afraid of her?", "What was your relationship with your gran?"]
    say: I adored her, and I was never once comfortable. I used to prepare remarks on the bus.
    why: She was the only person whose yes was worth anything, there being so little in circulation.
    more: I never told her. She'd have asked what I wanted.
    leads_to: [she_loved_me]
    versions:
      - when: mood.celeste == wary or mood.celeste == hostile
        say: That's family, darling.

  she_loved_me:
    about: [favourite, odile]
    asked: ["Who was Odile's favourite grandchild?", "Did she love you?", "Were you her pet?", "Which of you did she like best?", "Did your grandmother play favourites?", "Was she fond of you?", "were you her favourite", "were you odiles favourite"]
    say: I've always given out that it was me. She fed Felix, she trusted Ines, and she let Dex alone, which was her highest honour. Me she argued with.
    confide: I don't know that she even liked me. But she never once pretended to, and she did go on sending the bus fare.
    why: Why argue? I like to think that she thought it might do some good.
    more: Really it was Marcus. We were all just what came in July.
    leads_to: [her_eye]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "You were here. Work it out."

  best_memory:
    about: [memory, odile]
    asked: ["What's your best memory of Odile?", "Tell me a story about your grandmother", "What do you remember most about her?", "Happiest time you had with your gran?", "Any funny anecdotes about her?", "Share a favourite moment with her", "whats your favourite memory of your grandmother"]
    say: She got me out of bed once at five, and marched me to the hall in my nightdress, and we stood there. Then the sun came in and hit one wave in one picture. She said, "That's all," and sent me back.
    why: It does it for about a week in July. She'd hung it there on purpose, and never told a soul.
    more: She didn't wake the others. I've asked them, carefully.
    leads_to: [odile_kind]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "I've one or two. They aren't on show."

  odile_quarrels:
    about: [quarrels, odile]
    asked: ["Did you and Odile ever quarrel?", "What did you argue with her about?", "Did you fight with your grandmother?", "Did she ever tell you off?", "Was she hard on you?", "Did your gran ever hurt your feelings?"]
    say: Constantly. She thought I was vulgar and I thought she hung things too high. I only ever said the first half aloud, on her behalf.
    why: She thought that if a thing was good it could wait to be found. I think that it could wait for ever.
    more: I sent her the first catalogue essay that I wrote. It came back with every adjective ringed in green, and "Who are these for?"
    leads_to: [odile_kind]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Yes. She was worth quarrelling with."

  odile_kind:
    about: [kindness, odile]
    asked: ["Was Odile ever kind?", "Did your grandmother have a soft side?", "Was she generous?", "Was she a good person?", "Did she ever do anything nice for you?", "Did she spoil you?"]
    say: On the sly, like drinking. My first term, a very good coat came in the post with no note. When I thanked her she said that it must have been misdelivered.
    why: She couldn't bear one's face, afterwards.
    more: It fitted to the inch. She'd had it off the kitchen doorpost.
    leads_to: [odile_mother]
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Now and then. One knew where one was with her."

  odile_husbands:
    about: [husbands, grandfather, dane, danish_painter]
    asked: ["Who were Odile's husbands?", "Tell me about your grandfather", "Was your gran ever married?", "Who was the dentist?", "What about the conductor?", "Did she have lovers?", "Who was the Dane?"]
    say: A dentist, who was my grandfather, and then a man who meant to conduct. Both dead. Then a Danish painter came for the weekend in 1978 and stayed a year.
    why: Why did they close? According to Grandmother, the dentist would keep asking her to hold still.
    more: Dex is the conductor's. The rest of us have the teeth.
    leads_to: [odile_mother]

  odile_mother:
    about: [her_children, odile]
    asked: ["What sort of mother was Odile?", "How many children did she have?", "Why didn't her own kids inherit?", "Where are your aunts and uncles?", "Why did it skip your parents?", "Will your parents help out here?"]
    say: Dreadful, by all accounts. She had four, and no two of them live in the same country. They were offered this place and declined it, by return.
    why: She couldn't go first. Somebody has to, with a child.
    more: They ring on Sundays, from a safe distance.
    leads_to: [why_the_will]

  her_drawings:
    about: [drawings, birds]
    asked: ["Are Odile's drawings any good?", "What do you think of her birds?", "Was your grandmother an artist?", "Why did she draw birds?", "Could she sketch?", "Which bird is your favourite?", "was your grandmother a great artist or only a good one", "were odiles drawings any good, honestly"]
    say: They're very good, and very small, and it drives me mad. Forty birds, each looking as if it had just been asked a stupid question. The snipe is perfect.
    why: She could have been known. She had only to do them six feet high.
    more: She never drew one flying. She said that was their own business.
    leads_to: [the_heron, east_wing_view]

  why_gallery:
    about: [founding, odile]
    asked: ["Why did Odile start a gallery?", "How did the foundry become a museum?", "What's the history of this building?", "When did the gallery open?", "What was here before?", "Did the family really make bells?"]
    say: Bells had a run of two centuries, and then lost their public. In 1974 she had a vast cold room and some pictures, and she opened the door and dared people.
    why: She always said that it was cheaper than heating it.
    more: It has never paid, not for a week. I find that rather magnificent.
    leads_to: [the_seascapes]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: I used to say that it was vision. Now I think that she'd shut the foundry over her brother's head, and had to put something in it quickly.
        more: It was still vision. One can have both.

  why_the_will:
    about: [will, inheritance]
    asked: ["Why did Odile leave it to all four of you?", "What do you think of the will?", "Is the inheritance fair?", "Did you expect to get the whole place?", "What did she leave you?", "Why equal shares?", "What was your grandmother thinking?"]
    say: A quarter each, four hundred and six pages, and we can't buy a doormat unless we all agree. I had seen it as a solo. I'd prepared something gracious to say to the others.
    confide: I thought it would be me. When Pell said "equally" I went on smiling for so long that my ears hurt.
    why: Either she thought that we'd be good for each other or she wanted to be missed.
    more: I've looked for the page where she explains. It's all drains.
    leads_to: [unanimity]

  odile_would_say:
    about: [verdict_of_odile, odile]
    asked: ["What would Odile say if she could see you now?", "What would your grandmother have wanted?", "Would she approve of all this?", "Is she turning in her grave?", "What would your gran do?", "Would she be pleased with us?", "do you think she'd be proud of you", "what would odile say if she could see you four now", "what would odile make of you now", "what would gran say about you now", "do you think odile would be proud of you four", "What would Odile say if she could see you today?"]
    say: "\"Vulgar.\" And then she'd go round a second time, when she thought that we'd gone. She'd want it open, and the talk of the town, and not remotely nice."
    why: I've been doing her in my head since I was eleven. I'm seldom out by a word.
    more: If you ever want me to do a thing, show me that she'd have done it. I'm quite helpless. Only have proof.
    leads_to: [miss_her]
    versions:
      - when: chapter >= 6
        say: I used to be able to do her for any occasion. Lately I ask, and she just looks at me. I think she'd want us to stay in the room.

  my_letter:
    about: [letter, odile]
    asked: ["Did Odile write you a letter too?", "She left me a letter", "Do you want to know what she wrote to me?", "Why did she write to the caretaker?", "Did your grandmother leave you a note?", "She asked me to keep you together"]
    say: You had a letter, and I had a key and a quarter. I don't mind in the least. Does she mention me? By name?
    why: I suppose that she wanted somebody who'd read to the end.
    more: In the green ink, I suppose. I could authenticate it across a street.
    replies:
      "yes":
        said: ["She does", "You're in it"]
        say: (She looks at you hard.) I'll have that without checking, I think.
      "no":
        said: ["Not by name", "Only all four together"]
        say: No. She wouldn't want to seem to be singling me out.
    leads_to: [what_of_me]

  no_lilies:
    about: [lilies, odile]
    asked: ["Why did Odile hate lilies?", "What's wrong with lilies?", "What were her pet hates?", "What couldn't your grandmother stand?", "Why is there a rule against those flowers?", "What annoyed her most?"]
    say: Lilies, chiefly. She said that they smelled of people being tactful. Also labels, committees, and being told that she looked well.
    why: I rather like them, which I've never said aloud in this building.
    more: Laszlo sends them. He's been told.
    leads_to: [rule_book]
