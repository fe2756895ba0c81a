# Celeste on the particulars of the last three chapters.

conversation:
  are_they_good:
    about: [quality]
    asked: ["Are the bell paintings any good?", "Are they really masterpieces?", "Had the painter talent?", "Your professional opinion of the canvases?", "Aren't they all the same?", "What's so great about them?", "are they actually any good", "are the bell paintings actually any good", "is tibor actually any good", "are tibors paintings any good", "are the bell paintings any good, in your honest opinion", "are the bell pictures any good", "is he any good, honestly", "was tibor a great painter", "was tibor a good painter", "are the bell paintings any good, honestly", "are tibors paintings any good, honestly", "are the paintings any good"]
    when: chapter >= 5
    say: "The first few are dreadful. Then he learns, in front of you, and by the twenties I had to sit down. They're the real thing. I've said that so often that I've nothing left to say it with."
    why: "He wasn't trying to make a picture. He was trying to get the bell back."

  how_hang:
    about: [hanging]
    asked: ["How would you hang the forty-one?", "In what order should they go up?", "How would you light the bells?", "Would they all fit in the hall?", "How do you display so many of one thing?", "What would you call the show?", "how would you hang forty of the same bell", "how would you light them in the hall", "how would you hang forty one bells", "how would you hang the bells", "how would you hang all forty one", "what would your exhibition look like", "how would you hang forty one pictures of the same bell"]
    when: chapter >= 5
    say: "In order, low, a hand apart, right round the hall. No labels. Then one comes out of the last straight into the yard, and there she is, with her crack. I'd call it Agnes."
    why: "People should get to the crack on their own feet. He never could."

  call_police:
    about: [police]
    asked: ["Should we call the police?", "Ought the theft to be reported?", "Was it a burglar?", "Get the constable about the missing picture", "Could an outsider have stolen it?", "Would you press charges?"]
    when: [chapter >= 5, flag.twelve_missing]
    say: "No police. The gate was locked, darling, so it's somebody that I have to have breakfast with. I'd rather that it just came back."
    versions:
      - {when: flag.twelve_found or played.twelve_returns, say: "It's back, and it never left the premises. One can't send for the constable because somebody looked at a picture."}

  twelve_suspect:
    about: [suspects]
    asked: ["Who do you think took number twelve?", "Whom do you suspect of the theft?", "Was it Dex who pinched the picture?", "Who's the thief?", "Which of them has the missing canvas?", "Why would anyone steal just one?", "so who does have number twelve", "if it wasnt you who has number twelve"]
    when: [chapter >= 5, flag.twelve_missing]
    say: "I accuse nobody. Dex knows where to borrow a van, that's all. Though it's the best one, so it may only be somebody who wanted to be alone with it."
    versions:
      - {when: flag.twelve_settled, say: "We've had that scene, and I wasn't at my best in it. I'm not going to point at anyone twice."}

  who_painted:
    about: [painter]
    asked: ["Who painted the bell pictures?", "Who is T.V.?", "Could Odile have done them herself?", "Is the signature a pseudonym?", "Might they be fakes?", "Whose initials are those?", "who's the painter, T something", "do you know who T.V. is"]
    when: chapter >= 5
    say: "Not Grandmother, under any name. She never flattered a sitter, and she'd have put in the crack. The V is what keeps me awake."
    versions:
      - when: [chapter == 5, came_clean.marcus or secret.marcus == exposed or flag.marcus_balked == excused]
        say: "Tibor, darling. Her own brother, every stroke, and from memory. I had a genius for a great-uncle, and nobody said."
      - when: [chapter >= 6 or flag.found_catalogue]
        say: "Tibor Varga, every stroke, and from memory. Nobody would trouble to fake a man whom nobody had heard of."

  why_bell:
    about: [crack]
    asked: ["Why did he paint the same bell?", "Why is the crack left out?", "What do the paintings mean?", "Why always Agnes?", "Was the painter obsessed?", "What was he trying to say?", "why would anyone paint one bell forty one times", "why would someone paint the same bell forty one times", "why would anyone paint the same bell forty one times", "why would someone paint the same bell forty times"]
    when: chapter >= 5
    say: "I think that he's painting the moment before she cooled, when it was all still going to be all right. He never once puts in the crack."
    more: "One knows the feeling. It's the night before an opening."

  trust_amin:
    about: [second_opinion]
    asked: ["Do you trust Dr Amin?", "Is the appraiser honest?", "Should we get a second opinion?", "Might the valuer cheat us?", "Is that expert reliable?", "Couldn't you value them yourself?"]
    when: chapter >= 5
    say: "Entirely, it's most annoying. She won't say a thing until she knows it. I could have given you a figure at once, and it would have been a lovely one."
    why: "She doesn't want them to be good. So if she says it, it's because she has been made to."

  are_we_rich:
    about: [riches]
    asked: ["Do the paintings solve our money troubles?", "Are we rich now?", "What does the find mean for us?", "Does the discovery change everything?", "Will they save the gallery?", "What would you do with your cut?"]
    when: chapter >= 5
    say: "Rich only without them, which is the sort of joke that she liked. But we've something now that nobody else has. I've always had to pretend that part."
    more: "It's like owning a racehorse and no field."
    versions:
      - when: [flag.paintings_sold]
        say: "Richer than we were, and by exactly the amount that I can't bear to look at. One can only sell a miracle once."

  whose_pictures:
    about: [ownership]
    asked: ["Who owns the bell paintings?", "Are they yours to sell?", "Could Laszlo claim the pictures?", "Should we tell your uncle about the find?", "Do they belong to the painter's family?", "Has anyone else a right to them?", "do the paintings belong to laszlo really"]
    when: chapter >= 5
    say: "They were in her wall, and she left us the wall. That's the law, I hope. Whether it's right is a thing that I only think about at four."
    why: "Somebody stood in a cold room and did those, and it wasn't any of us."
    versions:
      - {when: decision.summons == welcome, say: "They're Laszlo's. We gave them to him. I do the dusting in my head."}
      - {when: decision.paintings == auction, say: "Whoever put a hand up. They were ours to sell, and I wish that they hadn't been."}

  to_the_judge:
    about: [judge]
    asked: ["What would you say to the judge?", "Would you give evidence?", "Will you testify in court?", "What's our defence?", "Ready for the witness box?", "How would you argue the case?"]
    when: chapter >= 6
    say: "That she kept the door open for fifty years and never charged a cent, and that ought to be a kind of deed. Mr Pell would like to cut the part to my name and sitting down."
    more: "He has written it out for me. The name, I mean."
    versions:
      - {when: chapter >= 7, say: "It's past speeches now. I had a beauty, about her keeping the door open for fifty years. I do it on the stairs."}

  odile_changed:
    about: [forgiving_odile]
    asked: ["Do you see Odile differently now?", "Has Tibor changed your opinion of her?", "Are you angry with your grandmother?", "Can you forgive her?", "Do you think less of your gran?", "Did you ever really know her?", "does knowing about tibor change how you think of her", "do you think less of odile now you know about tibor", "have you changed your mind about odile", "do you think less of odile now", "Has the old vote changed how you see Odile?", "Your grandmother outvoted her own brother", "Can you still admire her?", "Was she cruel to Tibor?", "do you think less of her now you know about the vote", "see your gran different after marcus's story?", "do you see odile differently after what marcus said", "does the tibor story change how you see odile", "Do the paintings alter your idea of Odile?", "She wasn't quite who we thought", "Do you feel that you ever knew her?", "Is she diminished, for you?", "Does this change how you see your grandmother?"]
    when: [chapter >= 5]
    say: "I thought that she never cared what anyone thought. Now it seems that there was one person, the whole time. I like her less and I'd give anything to talk to her."
    why: "I've been copying someone who was putting it on too."
    versions:
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "I think more about her, which isn't the same. I'd been copying somebody who was never sorry. It turns out that she was sorry for fifty years, and I've had the wrong woman."
        more: "I rather prefer this one. I can't do her at all."
      - when: [chapter == 5]
        say: "I thought that she was afraid of nothing. I've based a career on it. And all the time there was ten feet of her own house that she couldn't go into. I like her better, and I don't know whom to copy."
        why: "One can't be in awe of somebody and sorry for her. I've been trying since yesterday."

  tibor_memorial:
    about: [memorial]
    asked: ["Should Tibor have a memorial?", "Should we name something after Tibor?", "Does he deserve a plaque?", "Put his name above the entrance", "How do we honour her brother?", "Rename the gallery for him?", "Should there be a stone for Tibor at the foundry?", "Ought we to put her brother's name up somewhere?", "Where would you put a tablet to him?", "He deserves a marker in the yard", "should tibor have a stone here"]
    when: chapter >= 6
    say: "It says Varga already, we've only to start meaning him too. But yes, somewhere. In iron, by Bezalel, where she'd have had to walk under it."
    why: "He painted that yard for forty years. He's more in it than we are."

  row_about:
    about: [quarrel]
    asked: ["What was the row about?", "Who started the argument?", "Why did they fall out?", "What set it off this morning?", "Who said what to whom?", "Why is nobody speaking?"]
    when: chapter >= 6
    say: "The summons came, and we were frightened, and Laszlo wasn't there to hit. Then {flag.row_sayer_name} said the thing that one doesn't, and {flag.row_hurt_name} went to pack."
    versions:
      - {when: flag.row_sayer == celeste, say: "The summons came, and Ines was right about something, and I said the worst thing that I could find. It didn't take any finding."}
      - {when: flag.row_hurt == celeste, say: "It began with the summons and ended with me. Ask {flag.row_sayer_name} for the wording. I'm not going to give it a second performance."}

  row_whose_side:
    about: [blame]
    asked: ["Whose side are you on in the quarrel?", "Who was in the wrong at breakfast?", "Who's to blame for the fight?", "Was it deserved?", "Was what was said true?", "Did they mean it?"]
    when: chapter >= 6
    say: "It oughtn't to have been said, and there was just enough truth in it to stick. I can't enjoy either side. It's a new sensation."
    why: "I've been both of them, generally in the same afternoon."
    versions:
      - {when: flag.row_sayer == celeste, say: "Hers. I meant it for as long as it took to say. Don't spread that about, I want to be the one."}
      - {when: flag.row_hurt == celeste, say: "Mine, somebody has to be. And it was partly true, or I shouldn't have minded."}

  you_apologise:
    about: [forgiveness, apologising]
    asked: ["Should you apologise?", "I reckon you need to apologise", "You had better go and apologise", "Will you apologise to them?", "You ought to say sorry", "Go and make it up", "Do you owe anyone an apology?", "Could you forgive what was said?", "Be the bigger person"]
    when: [chapter == 6, flag.row_sayer != celeste]
    hidden: true
    say: "For once in my life it wasn't me. Go and work on {flag.row_sayer_name}."
    versions:
      - {when: flag.row_mended, say: "It's all been said and accepted, darling. Don't pick at it."}
      - {when: flag.row_hurt == celeste, say: "I? I'm the one it was said to. I might forgive it, if {flag.row_sayer_name} came. I'm not hard to find."}

  if_one_goes:
    about: [deadline]
    asked: ["What if one of you won't sign?", "Can three of you answer the summons?", "What if we miss the deadline?", "Do you need all four signatures?", "What happens at nine tomorrow?", "Will you put your name to the answer?", "what happens if we miss the nine oclock deadline", "what happens if we only get three signatures"]
    when: chapter >= 6
    say: "Four names by nine, or Laszlo has the court to himself, as a recital. Three is as good as none. She's arranged it so that we can't even flounce."
    why: "She never could bear anybody else's exits."
    versions:
      - {when: decision.summons != none, say: "Four names or nothing, it was. I never want to look at a dotted line again."}

  laszlo_right:
    about: [tibors_quarter]
    asked: ["Has Laszlo a fair claim to his father's quarter?", "Is your uncle in the right?", "Was his father robbed?", "Wouldn't you sue, in his shoes?", "Did you know he was Tibor's son?", "Maybe he does own a quarter", "do you feel any different about laszlo knowing he's tibors boy"]
    when: chapter >= 6
    say: "I never knew whose son he was. If it had been my father I'd have come with a brass band. That doesn't mean that he can have it."
    more: "Fair is such a dangerous word. One lets it in for a moment and it's measuring for curtains."

  worst_said:
    about: [cruelty]
    asked: ["What's the cruellest thing you have said?", "Ever said something unforgivable?", "What's your worst remark to anyone?", "Does your tongue run away with you?", "Have you hurt someone with words?", "Anything you wish you could unsay?"]
    say: "I told the architect that living with him was like being well filed. He only nodded. They come to me finished, you see, and it seems a waste."
    more: "He was putting the spoons away at the time. He finished doing it."
    versions:
      - {when: flag.row_sayer == celeste, say: "It was to Ines, at breakfast. You know it was."}

  what_verdict:
    about: [ruling]
    asked: ["What was the verdict?", "Did we win?", "How did the case end?", "What did the court decide?", "Who owns the building now?", "Is the lawsuit over?"]
    when: chapter >= 7
    say: "It's ours. The title's safe, Mr Pell says so in writing. I keep going and touching the walls."
    versions:
      - {when: not flag.title_safe, say: "We haven't kept it. Either we buy it back or we let it go, and we've until tonight to say which."}

  who_offered:
    about: [deputy_director, metropolitan_institute]
    asked: ["Who made you the offer?", "What is the Institute job?", "What would you do as deputy director?", "When must you give them an answer?", "Does the post pay well?", "Where would you be working?", "what is the institute offering you"]
    when: [chapter == 7, played.celestes_way_out]
    say: "The Metropolitan Institute. Deputy director, and they want to know by Monday. There's a salary, every month, whatever one's been like."
    more: "I've read the part about the pension twice. I hadn't known that I had it in me."

  who_replaces:
    about: [replacement]
    asked: ["Who would do your job if you left?", "Could they manage without you?", "Who hangs the pictures if you go?", "Would the gallery survive your leaving?", "Who'd replace you?", "Are you needed here?", "who would run the place if you left", "who would do the hall if you went", "who's in charge if you go", "who gets the hall if you go"]
    when: chapter >= 7
    say: "Ines would hang them by size and Dex by where the studs are. It would all go on perfectly well. Do contradict me, there's a pause left for it."
    more: "The pause is still open."

  others_letters:
    about: [their_offers]
    asked: ["Are the others leaving?", "Who wrote to your cousins?", "Do you know about their offers?", "Will Ines stay?", "Is Dex going away?", "What was in Felix's envelope?", "do you know the others had letters too", "do you know the others have had offers too", "do you know what the other three got in the post", "did you know the others have had offers too", "do you know the others have had letters too"]
    when: chapter >= 7
    say: "I don't know. They've each had a letter and gone off with it like a dog with a chop. Ask them alone. I daren't, they might tell me."
    why: "So long as I haven't asked, they're all staying."

  next_show:
    about: [next_season]
    asked: ["What will you hang next?", "What's on the walls next year?", "Any plans for the coming season?", "What's the next exhibition?", "What will you put on in spring?", "Got a summer programme?"]
    when: chapter >= 7
    say: "If there's a next year, and I'm in it: her birds. All by themselves, in the hall, at the right height. I've been calling them small for twenty years, and I think that I was standing too far off."
    more: "The snipe by itself, on the end wall. Let them walk the whole way to it."

  underestimated:
    about: [surprises]
    asked: ["Which cousin did you underestimate?", "Who has surprised you most?", "Who were you wrong about?", "Did you misjudge any of them?", "Has your opinion of the others changed?", "Who has grown the most?"]
    when: chapter >= 7
    say: "Ines. I thought that she said no because she couldn't see it. She sees it perfectly, and then goes on and sees the bill."
    more: "She has been reading my plans to the end for years. Nobody else has."

  did_all_right:
    about: [pride]
    asked: ["We did all right, didn't we?", "We made it", "I'm proud of you all", "It's been quite a winter", "Not bad, for us", "Look how far we've come"]
    when: chapter >= 7
    hidden: true
    say: "We're all still in the building, and I'd have bet against that. So did the bakery. A good deal of it was you, and I shall be leaving that out of the book."
    more: "I'll put you in the index. \"Coat, the, passim.\""
