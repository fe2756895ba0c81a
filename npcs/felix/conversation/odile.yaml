# Felix on Odile. What she said to him on the Thursday is in secret.yaml.

conversation:
  odile:
    about: [odile, gran]
    asked: ["What was Odile like?", Describe your gran, Tell me about your grandmother, "What sort of woman was she?", "What did you think of her?", "Was she as rude as they say?", "Were you scared of her?"]
    say: So rude, and so right, and always just leaving the room as I got going. She's the only person I never managed to charm. I used to go and sit near her for the rest.
    why: It didn't work on her, so I could put it down. She'd do the crossword and I'd have no expression at all.
    more: She said that I'd make a marvellous widow.
    leads_to: [her_kindness, best_memory, loved_her]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: You knew her. I'd only make her sound nicer.

  her_kindness:
    about: [kindness]
    asked: ["Was Odile ever kind to you?", "Did your gran have a soft side?", "Was she a good person?", "Was she generous?", "Did she ever hug you?", She wasn't all bad]
    say: She was kind the way other people shoplift. One July the telephone was out of order for the whole month, so that neither of my parents could get at me. I found the plug in her wellington.
    why: She couldn't stand being thanked. I think she found me very trying, that way.
    more: I put it back. We never spoke of it.
    leads_to: [she_loved_him]
    versions:
      - when: [mood.felix == wary]
        say: "Yes. I'm keeping it, if you don't mind."

  how_she_died:
    about: [death, illness]
    asked: ["How did Odile die?", "What killed your grandmother?", "Was she ill for long?", "When did she pass away?", "What day did your gran die?", "Was it cancer?", "Was she in hospital?", "How old was she?", "how did she die"]
    say: It was her chest. She was in and out of hospital from March, and came home in July, to a bed in the kitchen. She died on the twenty-eighth of September, early, in her sleep. Eighty-three.
    why: Sixty years of cigarettes. I used to tell her that she was cutting down.
    more: I've said it so often on doorsteps that it's got a tune. "Very peacefully, thank you, at home."
    leads_to: [was_he_there, funeral]

  was_he_there:
    about: [the_end]
    asked: ["Were you there when Odile died?", "Who was with her when she went?", "Did your gran die alone?", "Did she suffer?", "How did you hear that she'd gone?", "Was it peaceful?", "Who found her?", "were you with her when she died", "were you in the kitchen the night she died", "where were you when she died", "were you there the night odile died", "were you there the night she died", "where were you the night odile died"]
    say: I wasn't there. It was ten past five in the morning, and there was only Marcus. He says that she was asleep, and he can't lie, so I've been holding on to that.
    confide: Only Marcus was there. She was asleep, he says. I was at home, and when I heard I said, "Oh, how kind of you to let me know." That's what came out.
    why: Nobody knew that it would be that night. She'd seen off so many.
    more: Then I rang everybody. I was done by nine, and I wished we'd had more relations.
    leads_to: [last_saw_her]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Marcus was with her. I wasn't. Is that what you wanted?

  last_saw_her:
    about: [last_visit, goodbye]
    asked: ["When did you last see Odile?", "Did you get to say goodbye?", "Did you visit your gran when she was ill?", "Did you sit with her?", "How did she look, that final week?", "Did you help to nurse her?", "when did you last talk to Odile?"]
    say: I looked in on the Thursday, two days before. She'd got so small. I'd brought grapes, and I stood there and ate them.
    why: I was good with the visitors, out in the passage. I wasn't much use once you got past the door.
    more: I said "See you soon." I've said it to so many people.
    leads_to: [her_messages]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: On the Thursday. I'd rather not.
      - when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
        say: The Thursday, and you know how that went. I didn't say goodbye. I was waiting for my turn.
      - when: variant.felix == messages
        say: On the Thursday, two days before. She sent for me. She'd got so small, and her hand was so strong. I'm sure that I've left something on.
        leads_to: [her_messages]

  funeral:
    about: [funeral, wake, eulogy]
    asked: ["What was the funeral like?", "Who came to see her buried?", Tell me about the wake, "How did the service go?", "Did you cry in church?", "What did you think of Celeste's eulogy?", "Did Odile get a good send-off?", "how was the funeral"]
    say: Wet, but a lovely turnout. Celeste said Gran had run the gallery sixty years, and Ines said "Fifty," out loud. Poor Mr Pell cried. We got our keys at the graveside, and our parents all left that night.
    why: I didn't cry, myself. I had the umbrellas to think of.
    more: At the wake Celeste read out who everybody was, and left me off. It's fine. It's only that there are four of us.
    leads_to: [her_grave, her_children]

  her_grave:
    about: [grave, headstone, churchyard]
    asked: ["Where is Odile buried?", "Do you visit the grave?", "Has she got a headstone?", "Was your gran cremated?", "What should her epitaph be?", "Do you take flowers to the cemetery?"]
    say: At the top of the churchyard. There's no stone yet. I go up and tell her who's had a baby.
    why: A stone needs wording, and wording needs all four of us.
    more: I do the graves on either side as well. It seemed pointed not to.
    leads_to: [no_lilies]
    versions:
      - when: [mood.felix == wary]
        say: "Top of the churchyard. I go by myself."

  misses_her:
    about: [grief, mourning]
    asked: ["Do you miss Odile?", "Do you miss her?", "How are you coping without your gran?", "Are you grieving?", I'm sorry for your loss, "Have you had a proper cry?", You must think about your grandmother a lot, My condolences, "what do you miss most about your gran", "do you still miss your gran"]
    say: Thank you, yes, dreadfully. Everyone's been so kind.
    confide: I miss her at about four, when I've heard something. I get it all ready, and I'm halfway across the yard. She'd only have said "Who cares?" But she'd have put the crossword down.
    why: She was the one person I couldn't make it better for. I didn't know that I was leaning on that.
    more: I haven't done the proper crying yet. I go into the pantry and stand there, in case.
    leads_to: [best_memory]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Yes. I'm not going to do it for you.

  loved_her:
    about: [love]
    asked: ["Did you love Odile?", "Were you close to your grandmother?", "What did she mean to you?", "Did you two get along?", "Were you fond of the old lady?", "Did you ever tell her how you felt?", "were you close to odile"]
    say: I adored her. I know that I say it about everyone, and about some biscuits. I did, though.
    confide: I loved her more than anybody. I told her all the time, so of course she'd no way of knowing.
    why: She never once needed cheering up. You've no idea what that was like.
    more: I ought to have kept one word back, just for her. I'd used them all.
    leads_to: [she_loved_him]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Yes. You needn't look as if you're checking.

  she_loved_him:
    about: [affection, approval_odile]
    asked: ["What did Odile think of you?", "Was your gran proud of you?", "Do you think she loved you back?", "Did she approve of you?", "Did she see through you?", "Did she know you cared?"]
    say: I never could tell. I can with everyone else, to the ounce. She used to look at me as if she were waiting for me to arrive.
    confide: I think that she'd have liked me, if I'd ever been in. She'd wait till I'd finished being delightful, and say "And?" I never had an and.
    why: She hated being agreed with. I did so see her point.
    more: Did she ever say anything to you? No, don't. You'd be kind.
    leads_to: [favourite_grandchild]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: You'd know better than I would. She talked to you.

  favourite_grandchild:
    about: [favourite]
    asked: ["Who was Odile's favourite grandchild?", "Were you her pet?", "Did your gran play favourites?", "Which of you did she like best?", "Who was the golden child?", "Did she treat you all the same?", "were you her favourite too", "were you her favourite", "were you odiles favourite"]
    say: I've told each of the others that it was them. I think it was Marcus.
    why: She fought Celeste, and she relied on Ines, and she let Dex alone. It's hard to say which was the prize.
    more: I'm everybody's favourite, so I couldn't be hers. She never liked what other people liked.
    leads_to: [she_loved_him]

  best_memory:
    about: [memory]
    asked: ["What's your best memory of Odile?", Tell me a story about your gran, "What do you remember most about her?", "Any happy times with her?", "What's the funniest thing she did?", "Got an anecdote?"]
    say: She drew a wren once, and I held the pencils. It took all afternoon. Neither of us said a word, and I only noticed afterwards.
    why: It's the one quiet I've ever been in that wasn't about anything.
    more: I've funnier ones, for company. The bishop and the secateurs always goes down well. But that's the one I get out.
    leads_to: [her_drawings]
    versions:
      - when: [mood.felix == wary]
        say: "I've one or two. I don't feel like getting them out."

  quarrels_with_her:
    about: [quarrels]
    asked: ["Did you ever quarrel with Odile?", "Did your gran tell you off?", "Did you two fall out?", "Was she ever cruel to you?", "Did she shout at you?", "What annoyed her about you?"]
    say: She tried so hard to have one with me. She'd say something outrageous, and I'd see her point, and she'd change sides, and I'd come too.
    why: I think she wanted to know what I'd be left holding.
    more: She threw a piece of toast at me once. She said, "Mind, damn you." I said that I didn't a bit.
    leads_to: [saying_no]
    versions:
      - when: [mood.felix == wary]
        say: "No. I'm saving it all up for somebody."

  her_husbands:
    about: [husbands, dane, grandfather, dentist_husband, conductor]
    asked: ["Who was Odile married to?", Tell me about your grandfather, "Did your gran have a husband?", "What happened to the conductor?", "Why did her marriages end?", "Did she have lovers?", "Who was the Danish painter?"]
    say: Two, both dead, I'm afraid. Celeste and Ines and I share the dentist, and Dex has the would-be conductor all to himself. And there was a Danish painter who stayed a year, but he doesn't count, or counts most.
    why: She said that they both kept being there.
    more: I've asked all over town about the Dane. People just smile and look at the tower.
    leads_to: [her_children]

  her_children:
    about: [odiles_children, lisbon, scotland, new_zealand, judit, anton, kati]
    asked: ["Why didn't Odile's own children inherit?", "How many kids did your gran have?", "Was she a good mother?", "Who are Judit, Anton and Kati?", "Why did it skip a generation?", "Where are all your parents, while this goes on?"]
    say: "They were asked, nobody was left out, and all four said no thank you. Judit's in Lisbon, Dad's in Canada, Anton's in Scotland, and Kati's New Zealand, in pencil."
    why: She wasn't much of a mother. You can see it on a map.
    more: They all ring on Sundays. I'm usually the one who picks up, and I tell them we're thriving.
    leads_to: [why_the_will, his_parents]

  her_drawings:
    about: [drawings, birds]
    asked: ["What do you think of Odile's drawings?", "Why did she draw birds?", "Was your gran a good artist?", "Which sketch is your favourite?", "Did she have talent?", "Did she ever draw you?"]
    say: She only did birds, forty of them, and they all look as if you'd just said something stupid. I think they're wonderful. I'd think so even if I were alone.
    why: She said that they didn't ask to see it afterwards.
    more: There's a starling I've always taken personally. They do other birds' songs, you know.
    leads_to: [heron]

  why_gallery:
    about: [founding, foundry]
    asked: ["Why did Odile start a gallery?", "How did the foundry become a museum?", "What's the history of this building?", "When did they stop making bells?", "Who founded the place?", "How long has the family been here?"]
    say: It was a bell foundry for two hundred years, and ours since her grandfather. Then people went off bells, it was nobody's fault, and in 1974 she hung up some pictures.
    why: I asked her once, and she said, "It was empty." Then she went up the tower.
    more: It's the only family story that nobody's ever told me twice. I've often thought that was odd.
    leads_to: [gallery, agnes]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: It was a foundry for two hundred years, and in 1974 the sisters voted it shut, and she hung up pictures. I used to tell it as a jolly story. I didn't know that there was anybody in it.
        leads_to: [tibor]

  why_the_will:
    about: [intention]
    asked: ["Why did Odile leave it to all four of you?", "What was your gran thinking?", "What did she want from you?", "Why make you share?", "Is this some kind of test?", "What was her plan?", "Why not pick one heir?"]
    say: I think she wanted us to have to ring each other. We'd got down to Christmas, you know, and funerals.
    why: She couldn't just ask, could she? It's four hundred pages of "do keep in touch".
    more: It's what I'd have done, if I'd had a building. I've only ever had cake.
    leads_to: [will, unanimity]

  would_she_say:
    about: [verdict_of_odile]
    asked: ["What would Odile say if she could see you now?", "Would your gran be pleased with us?", "Is she turning in her grave?", "What would she make of all this?", "What would she do in our place?", "Would she approve?"]
    say: She'd say, "Who left that there?" And then she'd go and stand where she could hear us all, and pretend to look for something.
    why: She never said when she was pleased. You had to go by how long she stayed.
    more: I try not to guess too much. I always have her being nicer than she was.
    leads_to: [why_the_will]
    versions:
      - when: crisis
        say: She'd say that she'd told us so, and she'd be wretched. She hated being right about us.
      - when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
        say: I've given up saying what she'd say. Something short, I should think.

  letter:
    about: [letter]
    asked: ["What do you make of Odile's letter to me?", "Did your gran write to you as well?", She left me a note, "Did you get a letter from her?", She asked me to keep you together, "Do you know what she wrote to me?"]
    say: I didn't get a letter. I've looked, I do the post. I'm so glad it's you that she asked. Is there anything about me in it?
    why: She'd know that I would only have read it out to people.
    more: Don't tell me. Well, tell me if it's an adjective.
    leads_to: [why_you]
    versions:
      - when: flag.read_letter
        say: (You let him see it, and he reads it twice.) "Raised on it." Ouch. I didn't get one myself. Did she say anything about me on the back?
        more: She's right about the milk. I go in about half a day.
        leads_to: [why_you]

  her_habits:
    about: [ways, green_ink, wellington, secateurs]
    asked: ["What were Odile's little ways?", "Why the green ink?", "Why did your gran keep cash in a wellington?", "Did she smoke a lot?", "Was she eccentric?", "What did she eat and drink?", "Was she getting forgetful?"]
    say: Green ink, burnt toast, tea that I used to apologise for. She opened the post with secateurs and kept the petty cash in a wellington. And at six she sat with Marcus, whatever was on fire.
    why: She'd decided everything once, long ago, and saw no reason to go back into it.
    more: I still can't see green ink without standing up straighter.
    leads_to: [no_lilies, marcus]

  no_lilies:
    about: [lilies]
    asked: ["Why did Odile hate lilies?", "What's wrong with lilies?", "Who sends those white flowers?", "Why no lilies?", "What did your gran have against them?", "Were there lilies at the funeral?"]
    say: She said that they smelt of people being sorry. Laszlo sends them anyway. I liked them until that week.
    why: He does know. I think it's the only way he's found of being mentioned.
    more: They're in her rule book, you know. It's very nearly the only thing in the family that's been put in writing.
    leads_to: [rule_book]

  dachshund:
    about: [dog, dachshund, visitor]
    asked: ["Who named the dachshund?", Tell me about Odile's dog, "How did the sausage dog get his name?", "Did your gran keep a pet?", "What's buried under the rhubarb?", "Who broke the greenhouse?", Marcus says she named the dog]
    say: Visitor! I named him. I was quite small, and I thought that then we could always say we'd had one. She took it over, so as to shout at him to get out in opening hours. He's under the rhubarb now.
    why: Marcus will tell you it was her joke. She told it better, that's all.
    more: He took the blame for the greenhouse. I've never said a word about who was holding the catapult, and for me that's a monument.
    really: Really. I don't mind. I just mention it every time.
    leads_to: [garden_place]
