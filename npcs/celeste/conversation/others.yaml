# Celeste on her cousins, the old hands and the lawyer.

conversation:
  felix_view:
    about: [felix]
    asked: ["What do you think of Felix?", "Are you fond of your cousin Felix?", "Give me your opinion of Felix as a person", "Describe Felix's personality", "Does all that niceness annoy you?", "Do you like Felix, and get along together?", "do you think felix is any use, honestly", "is felix any use"]
    say: He's a darling, and it's like leaning on a curtain. He has agreed with everything that I've ever said, and I've seen him go next door and agree with Ines.
    confide: I'd be lost without him. He goes round after me, telling people what I meant. I've never asked who does it for him.
    why: He can't bear a room to go quiet. He'd say anything to get it going again.
    more: People tell him things. I've never understood how it's done; he just seems to wait.
    leads_to: [felix_trust, felix_way]

  felix_trust:
    about: [felix_honesty, felix]
    asked: ["Is Felix someone you can trust to tell the truth?", "Can he keep his mouth shut, or does Felix gossip?", "Is Felix reliable and trustworthy?", "Do you trust Felix?", "Is he two-faced?", "Would he tell fibs to please people?"]
    say: With my life, but not with my news. He's on the side of whoever is in the room, and perfectly sincere each time.
    why: He doesn't lie for gain. He lies as one might plump a cushion.
    more: Listen to what he says as he's leaving. That's where he keeps it.
    leads_to: [felix_hiding]

  felix_history:
    about: [felix_past, felix]
    asked: ["What was Felix like as a boy?", "Tell me about Felix's childhood", "Why is Felix such a people pleaser?", "What happened with Felix's parents?", "Did you and Felix play together as kids?", "How did Felix get that way?"]
    say: He used to be decanted from the bus and sleep for two days. His parents didn't speak for six years, and he was cast as the messenger.
    why: Nobody told us. One worked it out at about twenty, in the middle of something else.
    more: I thought he was lazy. I used to stand over him with a costume.
    leads_to: [felix_way]

  felix_way:
    about: [persuading_felix, felix]
    asked: ["How do I win Felix over?", "What's the best way to get Felix's vote at the council?", "Any tips or advice for handling Felix?", "Which arguments would persuade or convince Felix?", "How do I get on his good side?", "What does he want most?"]
    say: Seed cake, darling, and swear that nobody will be upset. His yes is nothing, everybody owns one. The art is in going on last.
    why: He'll vote for whatever keeps everybody at the table. Say "family" and watch his ears.
    more: Or notice when he's out of the room, and tell him so. I keep meaning to.
    leads_to: [felix_hiding]

  felix_hiding:
    about: [felix_secret, felix]
    asked: ["Is Felix hiding some guilty secret?", "Has Felix been acting strangely or suspiciously lately?", "What is he covering up?", "Got any dirt or scandal on Felix?", "Why is he so jumpy and shifty?", "Is Felix concealing something from the family?"]
    say: He's been nicer than usual, which in Felix is a symptom. Ask Ines or Dex. They look at people when they're not talking.
    why: He brings me things that I haven't asked for, and then hovers.
    leads_to: [felix_trust]
    versions:
      - when: [came_clean.felix or secret.felix == exposed, variant.felix == lunches]
        say: Three lunches with Laszlo. Three! One is a lapse, but three is a season. He'll have been too polite to close.
      - when: [came_clean.felix or secret.felix == exposed, variant.felix == messages]
        say: He made up her messages. I'd been saying mine over at night. It was better than anything she'd really have said, and that ought to have told me.

  ines_view:
    about: [ines]
    asked: ["What do you think of Ines?", "Do you like Ines?", "How do you get on with Ines?", "What's Ines like?", "Describe Ines", "Why are you so hard on Ines?", "do you actually like ines or just need her", "what do you honestly think of ines", "do you get on with ines"]
    say: I say "imagine", and she says "how much?" We've been having that conversation since she could talk. She's always right, and it has never led to anything.
    confide: She was here, and I wasn't. Two years of it. I can't look at her without being presented with that, and she's never once mentioned it.
    why: She makes me feel like a sum that won't come out.
    more: When she does like a thing she goes pink and says that it's not unreasonable. I've had that twice.
    leads_to: [eulogy_corrected, ines_way]

  ines_trust:
    about: [ines_honesty, ines]
    asked: ["Do you trust Ines?", "Is Ines honest?", "Is Ines good with the books?", "Can Ines be relied on?", "Would Ines ever cheat?", "Should Ines control the money?"]
    say: As one trusts a weighing machine. I don't enjoy it, and I don't get on more than I have to.
    why: She once walked back to a shop with four cents.
    more: I only wish she didn't think that spending it was a kind of leak.
    leads_to: [ines_hiding]
    versions:
      - when: came_clean.ines or secret.ines == exposed
        say: More than I did, oddly. It's so much easier to believe a person once they've been wrong.

  ines_history:
    about: [ines_past, ines]
    asked: ["What was Ines like as a child?", "Did you teach Ines to swim?", "Were you and Ines ever close?", "Why did Ines give up her city job?", "Tell me about Ines's past", "Has Ines always been so serious?", "what was ines like in those julys"]
    say: She was doing Grandmother's post at eight. She followed me everywhere, pointing out flaws. I taught her to swim, and she still does it, so there's one thing I've finished.
    why: I think she likes to be where something would fall down without her. We're not so unalike.
    more: Then two years ago she renounced a perfectly good firm to do our books for nothing, like a nun. I sent a card.
    leads_to: [ines_view]

  ines_way:
    about: [persuading_ines, ines]
    asked: ["How do I win Ines over?", "What does Ines want?", "How can I get Ines's vote?", "Any tips for handling Ines?", "What would convince Ines?", "How do I get on Ines's good side?"]
    say: One brings her a number that one's actually checked. One says "safe", and presents receipts. I know the part perfectly, I simply can't make my mouth do it.
    why: She's frightened, and figures are the banister.
    more: And mint, for sleeping. Marcus has some. Don't say it came from me.
    leads_to: [ines_hiding]

  ines_hiding:
    about: [ines_secret, ines]
    asked: ["Is Ines hiding something?", "What is Ines's secret?", "Has Ines been acting strangely?", "Why doesn't Ines sleep?", "Does Ines seem guilty to you?", "Got any dirt on Ines?"]
    say: She shuts that ledger when one comes in, and she looks as if she hadn't been to bed since the spring. But I've never wanted to see the ledger, so it may be tact.
    why: She's stopped correcting my change. It isn't like her.
    more: If there's anything, it will be catalogued. She couldn't bear to sin without a provenance.
    leads_to: [missing_money]
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: One nought! I've done worse before breakfast. It's letting us think that Grandmother had gone vague. She was never vague.
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nurse]
        say: She forged a cheque to get her a nurse. It's the most dashing thing that anybody in this family has done for years, and she's ashamed of it.

  dex_view:
    about: [dex]
    asked: ["What do you think of Dex?", "Do you like Dex?", "How do you get on with Dex?", "What's Dex like?", "Describe Dex", "Why do you treat Dex like a handyman?"]
    say: I have an idea, and while I'm still enjoying it he's gone and done it, slightly wrong, in plywood.
    confide: He can make things. I can only want them. I'm beastly to him about it, and I hear myself.
    why: He thinks that talking is what people do instead.
    more: He's the only one who has never told me I was marvellous. I do notice what he says.
    leads_to: [the_plinth, dex_way]

  dex_trust:
    about: [dex_honesty, dex]
    asked: ["Do you trust Dex?", "Is Dex reliable?", "Will Dex stick around?", "Is Dex honest?", "Can we count on Dex?", "Do you think Dex will run off?"]
    say: I'd stand on anything that he'd built. I wouldn't count on his being there when I got down.
    why: He's left three jobs and six schools. He exits just before he thinks he'll get the hook.
    more: Nobody wants him to, whatever gets shouted. I suppose that somebody ought to mention it.
    leads_to: [dex_hiding]

  dex_history:
    about: [dex_past, dex, kati]
    asked: ["What was Dex like as a boy?", "Tell me about Dex's childhood", "Did you teach Dex to ride a bike?", "Where did Dex grow up?", "Did you babysit Dex?", "What's Dex's background?", "were you and dex ever close as kids", "were you and dex ever close"]
    say: He was the baby, and I had him as a prop. Aunt Kati moved every year, so he came each July from somewhere new, and followed Marcus's tools about.
    why: I don't think he had the same bedroom twice, except here.
    more: I taught him to ride a bicycle. I let go, and he simply kept on, out of the gate. We found him at the station.
    leads_to: [dex_view]

  the_plinth:
    about: [plinth, ramp]
    asked: ["What happened to the plinth?", "Why are you cross with Dex?", "Who sawed up the pedestal?", "What's your grudge against Dex?", "Why did you and Dex fall out?", "Isn't a ramp more useful?", "whats the deal with the plinth", "cant you just let the plinth go", "what happened with dex and the plinth", "why does the plinth matter so much", "Why did that plinth matter so much?", "What was so special about the one he sawed up?", "It was only a wooden box", "Can't you just get another plinth?", "was it really such a good plinth"]
    say: We had one good plinth. I had plans for it. It's now a ramp, and people wheel things up it.
    why: He says that there was nothing on it. That was the point, darling. It was waiting.
    more: It's an excellent ramp. I go round.
    leads_to: [dex_view]
    how: "It was the only thing in the building that I'd chosen. He looked at it and saw materials."
    versions:
      - when: [term.plinth_blame == kept]
        say: "Dex made the good one into a ramp, and you tell me that the other was you. I've divided the grievance, but your half doesn't hang so well."

  dex_way:
    about: [persuading_dex, dex]
    asked: ["How do I win Dex over?", "What does Dex want?", "How can I get Dex's vote?", "Any tips for handling Dex?", "What would persuade Dex?", "How do I get Dex to open up?", "how do i get dex to agree to the monday meetings"]
    say: One holds the other end of something and, ghastly as it is, doesn't speak. If you must argue, say that it can start on Monday. And give the roof a part.
    why: He believes nothing that he's told sitting down.
    more: Don't thank him to his face. He goes up a ladder.
    leads_to: [dex_hiding]

  dex_hiding:
    about: [dex_secret, dex]
    asked: ["Is Dex hiding something?", "What is Dex's secret?", "Has Dex been acting strangely?", "What's Dex up to?", "Does Dex seem guilty to you?", "Got any dirt on Dex?"]
    say: It's so hard to tell with someone who never says anything anyway. He does start hammering whenever I get on to the drawings.
    why: Why think so? Nobody needs to hammer that much.
    more: Bezalel might know. They stand about together, not talking, for hours.
    leads_to: [the_heron]
    versions:
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == sold]
        say: He sold her heron for slates. And he'd rung me eleven times. I saw it ringing. I was going to be much angrier until I remembered that.
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == ruined]
        say: The rain got her heron, and he has attempted it afresh sixty-one times. I've known painters get a retrospective on less.

  marcus_view:
    about: [marcus]
    asked: ["What do you think of Marcus?", "Do you like the gardener?", "What's Marcus like?", "How long have you known Marcus?", "Do you trust Marcus?", "Describe old Marcus"]
    say: He's known me since I ate soil, and I'd trust him with anything. I give him my whole vision, and he says "I dare say", and I go away and change it.
    why: He has never wanted anything from me. I don't know where to look.
    more: He claims to grow the sweet peas for himself. They have invariably been staged outside whichever window was mine.
    leads_to: [marcus_and_odile, marcus_way]

  marcus_and_odile:
    about: [friendship, marcus]
    asked: ["Were Marcus and Odile in love?", "Was the gardener her sweetheart?", "What was between your grandmother and Marcus?", "Why did they sit on the bench every day?", "How is Marcus taking her death?", "Were those two a couple?"]
    say: The bakery thinks so. I used to spy on the bench at six, all agog, and the dialogue was entirely slugs. I think it was something rarer, and he's lost without it.
    more: He still keeps to his own end.
    how: I was under the rhubarb for most of one July.
    leads_to: [marcus_hiding]

  marcus_way:
    about: [persuading_marcus, marcus]
    asked: ["How do I win Marcus over?", "What does Marcus want?", "How do I get Marcus to talk?", "How can I cheer Marcus up?", "What would please the gardener?", "How do I earn Marcus's trust?"]
    say: One weeds something, and never treads on his pauses. Tea, two sugars. All that he asks is the four of us not shouting, poor lamb.
    why: He can't be hurried. I've tried, it's like hurrying a hedge.
    more: Ask him about her. Nobody does, we're all being so considerate.
    leads_to: [marcus_hiding]

  marcus_hiding:
    about: [marcus_secret, marcus]
    asked: ["Is Marcus hiding something?", "What is Marcus's secret?", "Does Marcus know more than he says?", "Why does the gardener go quiet about the old days?", "Would Marcus lie?", "What's in Marcus's past?"]
    say: Ask him about the last days of the foundry, and he'll show you a leek. He's the worst liar that I ever saw. One hasn't the heart.
    why: He goes red at the back of the neck, and finds something to tie up.
    more: It will be something that he thinks is dreadful, and it will be fifty years old.
    leads_to: [marcus_view]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: He carried her note, and he's been carrying it ever since. And I used to complain to him about my parts in things.

  bezalel_view:
    about: [bezalel]
    asked: ["What do you think of Bezalel?", "Do you like the blacksmith?", "What's Bezalel like?", "Do you trust Bezalel?", "Is the smith any good?", "Why is Bezalel so rude?"]
    say: The only real artist on the premises, and he thinks that he's doing hinges. I'd believe anything he told me. It's come to about forty words.
    why: He looks at a thing until it's right and then he stops. I've never seen anybody stop before.
    more: I offered him a retrospective once. He said, "Not dead."
    leads_to: [bezalel_way, bezalel_history]

  bezalel_history:
    about: [bezalel_past, bezalel]
    asked: ["How did Bezalel come to be here?", "How long has the smith had the forge?", "Did Bezalel get on with Odile?", "Does Bezalel pay rent?", "Where is Bezalel from?", "What happened to his eyebrows?"]
    say: A Lidden piece. He came about a hinge, thirty years ago, and reviewed her hanging as crooked. She gave him the forge on a handshake. I don't remember him with eyebrows.
    why: Well, they were crooked. Nobody else had dared.
    more: They hardly spoke. I think it was her ideal of conversation.
    leads_to: [bezalel_hiding]

  bezalel_way:
    about: [persuading_bezalel, bezalel]
    asked: ["How do I win Bezalel over?", "What does Bezalel want?", "How do I get the smith to talk?", "Any tips for handling Bezalel?", "What would please the blacksmith?", "How do I earn Bezalel's respect?"]
    say: One keeps his fire in, arrives with radishes, and doesn't watch. All three are quite outside my range.
    why: He hates being looked at. All that gift, and he hates it. It's such a waste of being looked at.
    more: Never admire anything. He takes it back and does it again.
    leads_to: [bezalel_hiding]

  bezalel_hiding:
    about: [bezalel_secret, bezalel]
    asked: ["Is Bezalel hiding something?", "What is Bezalel's secret?", "Does the smith know something?", "What isn't Bezalel saying?", "Did Odile confide in Bezalel?", "Got any dirt on the blacksmith?"]
    say: If I'd been Grandmother and wanted a thing never mentioned, I know where I'd have taken it.
    more: He won't lie, he hasn't the range. One gets "No," and then the percussion resumes.
    leads_to: [storeroom_view]
    versions:
      - when: came_clean.bezalel or secret.bezalel == exposed
        say: He built that wall, and then ate his lunch near me for years. I couldn't have kept it in as far as the gate.

  pell_view:
    about: [pell, lawyer]
    asked: ["What do you think of Mr Pell?", "Who is Pell?", "Do you trust the solicitor?", "Is the family lawyer any good?", "How do I handle Pell?", "Is Pell hiding anything?", "Why does he have a stuffed pike?"]
    say: Grandmother's solicitor for forty years. Hopelessly honest, and exhibits a stuffed pike. He'll tell you anything that you ask in exactly the right words, and charge for the wrong ones.
    why: I want someone who frightens people. Pell makes them want to fetch him a chair.
    more: He cried at the funeral. I've been finding it hard to have him replaced.
    leads_to: [the_lawyers]

  laszlo_history:
    about: [laszlo_past, laszlo]
    asked: ["How is Laszlo related to you?", "Who is Laszlo?", "What does Laszlo do for a living?", "Did Laszlo come to the funeral?", "Did Odile get on with Laszlo?", "Where does your uncle live?", "who is uncle laszlo", "whats the deal with uncle laszlo", "how exactly is laszlo related to you", "how is laszlo related to you exactly", "how's he related exactly", "tell me about uncle laszlo", "how exactly are you related to laszlo"]
    say: Grandmother's nephew, by some route that was never gone into. We say Uncle. He builds flats, and lives a mile off in his own show house. He got as far as the car park, at the funeral.
    why: One didn't ask. She'd go and do something to the range.
    more: Two wives, both former. He cooks like an angel, which I resent.
    leads_to: [laszlo_trust, family]
    versions:
      - when: chapter >= 6
        say: Tibor's son, so her nephew. Born over our forge and carried off at ten, as in opera. He's been building flats at us ever since, from a mile off.
        more: He got as far as the car park, at the funeral. I thought that it was cheek. It may have been as far as he could get.

  laszlo_trust:
    about: [laszlo_motives, laszlo]
    asked: ["Do you trust Laszlo?", "What is Laszlo really after?", "Is Laszlo hiding something?", "How do we win Laszlo over?", "Is your uncle dangerous?", "Could you ever make peace with Laszlo?"]
    say: Not an inch. He finds the place where one's sore and is sympathetic on it. He says that he wants flats, but there are easier places to put flats.
    why: I know a performance. His is covering something, and I don't care to find out what, in case I mind.
    more: If you must get round him, watch what he looks at when he isn't talking.
    leads_to: [laszlo_history]
    versions:
      - when: flag.peace_with_laszlo
        say: I'm told that we're at peace. I pass him things. I think he only wanted to be let in, and I do wish he'd tried knocking.

  tibor_view:
    about: [tibor]
    asked: ["Who was Tibor?", "Did you know Odile had a brother?", "What do you make of Tibor?", "Did you ever meet your great-uncle?", "Did she ever mention Tibor?", "What became of Tibor Varga?", "Did your gran ever speak of a brother?", "who was tibor varga", "had you ever heard the name tibor", "had you ever heard of tibor", "what did your grandmother tell you about tibor", "did you ever hear her say the name tibor"]
    when: chapter >= 6 or flag.found_catalogue
    say: Her brother. I never heard the name, not once, in all those Julys. There was a great painter in my own family, and I was sent to look at slides.
    why: She didn't leave things out by accident.
    more: I keep working out how old I was, and that there'd have been a train.
    leads_to: [tibor_wronged]
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Her brother. I never heard the name, not once, in all those Julys. There was a great painter in my own family, and she voted him out of it while he changed his shirt."
        why: "She didn't leave things out by accident."
      - when: [chapter <= 5, not came_clean.marcus, secret.marcus != exposed]
        say: "A Varga, and a great painter, and I never heard the name, not once, in all those Julys. I was sent to look at slides."
        why: "She didn't leave things out by accident."
        more: "Marcus would know whose he was. Let him sit down first."

  tibor_wronged:
    about: [three_to_one, tibor]
    asked: ["Was Odile wrong to treat Tibor as she did?", "Why did Tibor leave?", "Was Tibor cheated?", "Do you blame your grandmother?", "Does it change how you see her?", "Did the sisters vote him out?", "Does it change how you think of her, knowing about Tibor?", "do you think she wronged him", "do you think odile wronged tibor"]
    when: chapter >= 6
    say: Something was done to him, and I expect that she did it. I'm not ready to hear it from Laszlo. Marcus was there, if anyone could get him off the subject of leeks.
    why: If she could be as wrong as that, she could have been wrong about me.
    leads_to: [odile_would_say]
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Three to one, while he was changing his shirt, and all her own idea, it seems. Yes, it was wrong. I keep hoping that there's more to it, and that Marcus has only mislaid it."
        why: "If she could be as wrong as that, she could have been wrong about me."
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "Three to one, while he was changing his shirt. Yes, it was wrong. And I'd have done it. I'd have thought that it was leadership."
        more: "So that's why there have to be four of us. She might have just said."

  closest_cousin:
    about: [cousins, closest]
    asked: ["Which cousin are you closest to?", "Who is your favourite of the three?", "Who do you get on with best?", "Do you love your cousins?", "What do you think of the others?", "Who's your ally here?"]
    say: Felix is the easiest, and Dex is the most use. But it's Ines that I argue with in the bath, so I suppose it's Ines. I love them all, it's a great inconvenience. Which is yours?
    why: They're the only people living who remember my early work.
    more: We never rang each other in the winter. One assumed that we were in storage.
    replies:
      celeste:
        said: ["You are", "You", "Celeste"]
        say: Quite right. I shan't ask what you told the others.
      another:
        said: ["Felix", "Ines", "Dex"]
        say: How honest. I shall bear it beautifully.
      nobody:
        said: ["I have no favourite", "All of you", "I like you all the same"]
        say: That's what she used to say, only she meant it the other way.
    leads_to: [hardest_cousin]

  hardest_cousin:
    about: [hardest, cousins]
    asked: ["Who is the hardest to work with?", "Which cousin drives you mad?", "Who's the problem here?", "Who do you like least?", "Why do you all fight so much?", "Who is the most stubborn?", "Be honest, which of your cousins drives you the most crazy?"]
    say: Ines says no, Dex has already done it, and Felix has promised it to someone else. It's the combination.
    confide: Me, I should think. I've seen them look at each other when I stand up.
    why: We were only ever meant to be together for a month.
    more: Each is a delight, hung alone. I do urge you to view them singly.
    leads_to: [closest_cousin]

  who_should_lead:
    about: [leader]
    asked: ["Who should be in charge?", "Which of you would make the best boss?", "Should you be the leader?", "Who ought to run the gallery?", "Could Ines run things?", "Who's the director here?", "Are you still after the top job?", "Does being oldest make you the boss?", "do you think you should be in charge"]
    say: Oh, darling. Me. But I'd like to hear you get there by yourself. Do you think that I could do it?
    why: I'm the only one who wants to, which ought to count for something, and seems to count against.
    more: Ines would be better at it, and nobody would come.
    replies:
      "yes":
        said: ["You could", "You'd be good"]
        say: (She had a reply ready for the other answer.) Oh. Well. Remember that you said so.
      "no":
        said: ["Not alone", "Not yet", "You need the others"]
        say: Not by myself, you mean. I shall take that away and hate it.
    leads_to: [will_we_manage]

  will_we_manage:
    about: [prospects, cousins]
    asked: ["Will the four of you manage?", "Do you think the gallery will survive?", "Can you ever work together?", "Are we going to make it?", "What are our chances?", "Is this place doomed?"]
    say: It will be a triumph or a smoking hole. I can't see us doing anything in between, and I shouldn't care to.
    confide: I don't know. I say yes, because if I didn't there'd be nobody saying it.
    why: None of us knows how to lose, and there's nobody left to send us to bed.
    more: We did once get a raft across a pond. Nobody was speaking, but it arrived.
    leads_to: [deadlock_view]
    versions:
      - when: crisis
        say: Today, no. Go and be useful to whoever is angriest. It may be me.
      - when: chapter >= 7
        say: We've lasted six months, and there was good money against it. I keep finding that I've asked their opinion.
