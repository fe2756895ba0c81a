# Ines on her cousins, the two old hands, the lawyer and the relatives.

conversation:
  celeste_view:
    about: [celestes_character, celeste]
    asked: ["What do you think of Celeste?", "Do you like Celeste?", "How do you get on with your eldest cousin?", "Celeste is a bit much", "Are you jealous of Celeste?", "Is Celeste any good at what she does?", "Do you and Celeste get along?", "what do you really think of celeste"]
    say: She's exhausting, and the eye is genuine. She'll move one picture four inches and the whole wall comes right, and then she tells you about it until you wish it hadn't.
    confide: I've wanted to be her since I was five. She walks into a room as if it had been waiting. I've costed every idea she ever had, and I've never had one of my own to compare.
    why: She starts from how it will look, and I start from how it will end. We pass in the middle.
    more: She's better when she's tired. She forgets to do the voice.
    leads_to: [celeste_trusted, celeste_handling, celeste_past]
    versions:
      - when: mood.ines == wary
        say: She's a twenty-five per cent shareholder.

  celeste_trusted:
    about: [celestes_honesty, celeste]
    asked: ["Do you trust Celeste?", "Is Celeste honest?", "Can Celeste be relied on?", "Does Celeste exaggerate?", "Should I believe what Celeste says?", "Would you lend Celeste money?", "do you trust celeste with money"]
    say: With a picture, entirely. With a number, I divide by three. She doesn't exactly lie; she says what ought to have been the case.
    why: She thinks that if she says it well enough, it will feel obliged to happen.
    more: Twice it has. That's done a great deal of harm.
    leads_to: [celeste_concealing]
    versions:
      - when: trust.ines.celeste < 0
        say: Not at present. I've begun asking her for things in writing, and reading the back.

  celeste_past:
    about: [celestes_past, celeste]
    asked: ["What was Celeste like as a girl?", "Did Celeste boss you about when you were little?", "Were you and Celeste close growing up?", "What's your history with Celeste?", "Did Celeste teach you to swim?", "Has Celeste always been so grand?"]
    say: She was the same, in a curtain. She was five years my senior, and I followed her everywhere, pointing out difficulties. She taught me to swim, and she always cast me as the messenger.
    why: I could be relied on to know the lines. Everybody's.
    more: When she was eleven she was told that she had an eye. I don't think that she's had a day off since.
    leads_to: [sunset_price]

  celeste_handling:
    about: [persuading_celeste, celeste]
    asked: ["How do I win Celeste over?", "What's the way to persuade Celeste?", "How can I get Celeste to agree?", "What does Celeste care about?", "Any tips for handling Celeste?", "How do I get on Celeste's good side?"]
    say: Tell her who will see it. She responds to an audience, and to not being ordinary. Never say that a thing is sensible; I've lost years that way.
    why: She'll give up nearly anything, provided that she can be seen giving it up.
    more: And don't be sorry for her; she detects it in trace amounts. Sweet peas carry no risk.

  celeste_concealing:
    about: [celestes_secret, celeste]
    asked: ["Is Celeste hiding something?", "What is Celeste's secret?", "Have you noticed anything odd about Celeste?", "Why did Celeste miss her turn that Friday?", "What's Celeste up to?", "Is Celeste in trouble?", "Have you noticed anything odd about Celeste lately?", "Do Celeste's stories add up?", "What do you suppose Celeste keeps trying to announce?", "Have you rumbled her?", "have you worked out whats going on with celeste"]
    versions:
      - when: came_clean.celeste or secret.celeste == exposed
        say: It's been disclosed. I was angry, and then I thought of her getting dressed every morning with that, and coming in to be marvellous.
      - when: variant.celeste == sponsor
        say: I have one discrepancy. On Odile's last Friday she rang to say that the trains were off. They weren't. I can hear them from the office, and I know the timetable.
        more: I haven't raised it. I don't know what it's the other half of.
        why: People generally lie about trains in order to be somewhere.
      - when: variant.celeste == sacked
        say: I have nothing that I could put in a report. She used to take calls all through meals. I can't put a date to when I last heard her telephone.
        more: And those boots have been heeled twice. She used just to get other boots.
        why: I only notice things. I don't always want to add them up.

  felix_view:
    about: [felixs_character, felix]
    asked: ["What do you think of Felix?", "Do you like Felix?", "How do you get on with Peter's son?", "Felix is a bit of a pushover", "What's your opinion of Felix as a person?", "Doesn't all that niceness annoy you?"]
    say: I'm very fond of him, against advice. He produces nothing, and when he's away for a day nobody speaks to anybody. I've never known what to put it under.
    why: He asks how I am, and then stands there. Most people are already walking.
    more: I wish that he'd disagree with me once. I'd know then that the other times were real.
    leads_to: [felix_debt, felix_trusted, felix_handling]
    versions:
      - when: mood.ines == wary
        say: He's pleasant. It's widely reported.

  felix_trusted:
    about: [felixs_honesty, felix]
    asked: ["Do you trust Felix?", "Is Felix honest, or two-faced?", "Can Felix be relied on to keep his word?", "Would he blab a confidence?", "Should I believe what Felix tells me?", "He agrees with everybody", "do you think felix is capable of lying", "can you ever trust felix again", "do you believe everything felix tells you"]
    say: I trust him to mean it. He means it to me, and then he goes down the passage and means it to Celeste. Listen to what he says last, with his hand on the door; that's generally the true figure.
    why: He can't stand a person's face falling. He'd issue any statement to support it.
    more: I wouldn't tell him anything that I wanted kept. He'd only give it to someone who looked cold.
    leads_to: [felix_concealing]
    versions:
      - when: trust.ines.felix < 0
        say: Less than I did. I hadn't realised how much I had on deposit there.

  felix_debt:
    about: [felixs_debt, felix]
    asked: ["How much does Felix owe you?", "Will Felix ever pay you back?", "Why do you lend Felix cash?", "What happened with the wreath?", "Is Felix in debt?", "Has Felix borrowed from you?", "why did you keep a record of felix's loans", "what does felix still owe you"]
    say: Three hundred and forty dollars. Two hundred of that was the wreath, which he sent in one name. I don't expect to see it, but I send a statement.
    why: He says that the florist's card was very small.
    more: If he paid, he'd have no grounds for putting his head round the door and looking guilty. I'd be down on the transaction.

  felix_past:
    about: [felixs_past, felix]
    asked: ["What was Felix like as a boy?", "Why is Felix such a people pleaser?", "What's your history with Felix?", "Tell me about Felix's parents", "Was Felix happy growing up?", "Were you and Felix close as kids?"]
    say: He used to get off the bus and sleep for two days. His parents didn't speak for six years, and he carried the messages. I assessed him as lazy, and notified him. I was seven.
    why: It was the only month when nobody needed anything passed on.
    more: He always picked me for his side. First, too, before he had to.

  felix_handling:
    about: [persuading_felix, felix]
    asked: ["How do I win Felix over?", "What's the way to persuade Felix?", "How can I get Felix's vote to stick?", "What does Felix care about?", "Any tips for handling Felix?", "How do I get on Felix's good side?"]
    say: Show him that nobody will be hurt, and that we'll all still be having lunch together. He'll say yes in any case, but that's how you get the kind that lasts until evening.
    why: He's counting who might stop liking him. It's quite a sophisticated model.
    more: Seed cake helps. So does telling him that he was missed.

  felix_concealing:
    about: [felixs_secret, felix]
    asked: ["Is Felix hiding something?", "Has Felix got a guilty secret?", "I suspect Felix is up to no good", "He looks as if he has something on his conscience", "Is something bothering Felix lately?", "Why has he been so jumpy and nervous?"]
    say: He's being nicer than the circumstances require. With Felix that's the only symptom you get.
    why: When he has nothing to declare, he's occasionally slightly selfish. I regard it as a healthy indicator.
    more: I wouldn't ask him in company. He would only agree.
    versions:
      - when: came_clean.felix or secret.felix == exposed
        say: Not any longer. It was so exactly like him that I couldn't even be surprised, and I did try.

  dex_view:
    about: [dexs_character, dex]
    asked: ["What do you think of Dex?", "Do you like Dex?", "How do you get on with your youngest cousin?", "Why are you so hard on Dex?", "Dex seems a good lad", "What do you reckon to Dex?", "Is Dex any good at repairs?"]
    say: He's the only one of us who can make anything different from how it was. I find it terrifying. I say "Wait", and it's already been done, and quite often it's been done well.
    why: I'm hard on him because he leaves no trail. If he went, I couldn't document that he'd been here.
    more: He fixed my desk drawer without saying. I'd been putting in a request to myself for a year.
    leads_to: [dex_trusted, dex_handling, tax_return]
    versions:
      - when: mood.ines == wary
        say: He's undocumented.

  dex_trusted:
    about: [dexs_honesty, dex]
    asked: ["Do you trust Dex?", "Is Dex reliable?", "Will Dex stick around?", "Is Dex honest?", "Do you think Dex will run off?", "Why does Dex keep a bag packed?"]
    say: I'd stand under anything he had put up. Whether he'll be here on Thursday I can't certify. He's left three jobs, and he keeps a bag behind the gate.
    why: I think that he likes to go just before he's asked to. Nobody wants him to, but he won't read the memo.
    more: I look to see if the bag's there, when I come in. It isn't one of my duties.
    leads_to: [dex_concealing]
    versions:
      - when: trust.ines.dex < 0
        say: Not just now. I go round after him, looking at things, and he knows that I do.

  tax_return:
    about: [barbecue, dexs_past, dex]
    asked: ["Did Dex really burn a tax return?", "What happened with the barbecue?", "What's your history with Dex?", "What was Dex like as a boy?", "Have you a grudge against Dex?", "Were you and Dex close as kids?", "did dex really burn the tax return", "whats the barbecue thing", "did dex really burn the 2019 tax return", "Did Dex burn the tax return on purpose?", "How did a tax form end up on a barbecue?", "What happened after the return went up in smoke?", "Was the barbecue an accident?", "why did dex burn the 2019 tax return"]
    say: "He did. We got on perfectly until he used the 2019 tax return to light a barbecue. The signed copy. There was no malice; he hadn't read it."
    why: He said that it was the driest thing in the house.
    more: He went to six schools, you know. I used to send him corrections to his postcards. He stopped sending postcards, and I've only lately connected the two.

  dex_handling:
    about: [persuading_dex, dex]
    asked: ["How do I win Dex over?", "What's the way to persuade Dex?", "How can I get Dex to agree?", "What does Dex care about?", "Any tips for handling Dex?", "How do I get on Dex's good side?"]
    say: Tell him that it gets something done, and that it can start tomorrow. Put the roof in it if you can. Don't give him anything to read.
    why: I've tried all the other methods, so you have the benefit.
    more: Alternatively, hold the other end of something. He'll accept most terms from the far end of a plank.

  dex_concealing:
    about: [dexs_secret, dex]
    asked: ["Is Dex hiding something?", "What is Dex's secret?", "What's Dex up to?", "Does Dex seem guilty to you?", "Is something bothering Dex?", "Why is Dex so shifty?"]
    say: He leaves the east wing when I come in with my list. He's always left rooms, but he used to do it more slowly.
    why: I only check the drawings. It shouldn't be alarming.
    more: There's a query against the heron. You might ask me about that.
    leads_to: [heron_on_her_list]
    versions:
      - when: came_clean.dex or secret.dex == exposed
        say: It was the heron, and we all know now. He'd been walking past that nail every day. I do understand how that's done.

  marcus_view:
    about: [marcuss_character, marcus]
    asked: ["What do you think of Marcus?", "Do you like the gardener?", "Do you trust Marcus?", "How long have you known Marcus?", "What does Marcus get paid?", "How is old Marcus bearing up?"]
    say: I trust him completely, and he has never volunteered a figure. He's been here since 1959, on a wage that hasn't changed since 1990. He's thinner since she went. I've noticed his belt.
    why: I proposed a rise. He declined, on the ground that he'd not like to start anything.
    more: When I was small he let me count the beans into the packets. I found out years later that they're sold by weight.
    leads_to: [marcus_and_odile, marcus_handling]

  marcus_and_odile:
    about: [bench, marcus]
    asked: ["Were Marcus and Odile in love?", "What was between the gardener and your gran?", "What did they talk about on the bench?", "Were those two a couple?", "Why did she sit with Marcus at six?", "Was Marcus her boyfriend?"]
    say: "They were friends. They sat on that bench at six every day, a foot apart. I timed it once from the office: forty minutes, and eleven words."
    why: I don't think that it was romance. It went on far too long, and nobody bought anything.
    more: I'd like that, some day. I don't know how one applies.

  marcus_handling:
    about: [persuading_marcus, marcus]
    asked: ["How do I get Marcus to open up?", "Is Marcus hiding something?", "How do I win Marcus over?", "What is the gardener's secret?", "Does Marcus know more than he says?", "What's the way to handle Marcus?"]
    say: Help him with something, and don't ask. He does hold more than he declares. He'll tell you about any year that you like, except that he goes from 1973 to 1975 by way of the leeks.
    why: He can't lie, so he gardens.
    more: Don't press him in front of people. He only goes quiet, and it lasts for days.
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: He has said it now, after fifty years. I shouldn't do anything clever. Go and sit with him.

  bezalel_view:
    about: [bezalels_character, bezalel]
    asked: ["What do you think of Bezalel?", "Do you like the blacksmith?", "Do you trust Bezalel?", "How long has the smith been here?", "Does Bezalel pay rent?", "Why is Bezalel so rude?"]
    say: I'd trust him with the cheque book. He came in 1994, about a hinge, and Odile gave him the forge on a handshake. People call him rude, but I've never known him use a word that wasn't load-bearing.
    why: Thirty years of dockets, and not one missing. I sometimes go and look at the spike.
    more: We had a conversation last winter. He said "Cold," and I said "Two degrees."
    leads_to: [bezalel_handling]
    versions:
      - when: term.forge_rent == agreed or term.forge_levy == agreed
        say: I think more of him than of anyone here, and I've made him a tenant. He hasn't said a word about it. I'd give a good deal to be sworn at.

  bezalel_handling:
    about: [persuading_bezalel, bezalel]
    asked: ["How do I get Bezalel to talk?", "Is Bezalel hiding something?", "How do I win the smith over?", "What is the blacksmith's secret?", "What does Bezalel like?", "What's the way to handle Bezalel?"]
    say: Keep his fire in, touch nothing, and use fewer words than he does. If he's keeping something, it will be because he was asked to, and he'll keep it properly.
    why: He can't bear being watched. Stand beside him and look at the same thing.
    more: He likes radishes. I have that from the dockets.
    versions:
      - when: secret.bezalel == exposed or came_clean.bezalel
        say: Keep his fire in, and don't watch him. It's now established what he was keeping, and for whom. I shouldn't reopen it.

  pell_view:
    about: [solicitor, pell]
    asked: ["What do you think of Mr Pell?", "Is the lawyer any good?", "Do you trust the solicitor?", "How much does Pell charge?", "Who is Pell?", "Is Pell keeping something back?", "How do I get anything out of Pell?"]
    say: He was Odile's solicitor for forty years, and he's slow, honest and three hundred dollars an hour. He keeps back whatever he's been told to, and suffers visibly. Ask him an exact question and he's so grateful that he answers it.
    why: He reads to the end of things. There are very few of us.
    more: He has a stuffed pike. I've been billed for time spent looking at it.
    leads_to: [clause_nineteen]

  laszlo_view:
    about: [laszlos_character, laszlo]
    asked: ["What do you think of Uncle Laszlo?", "Who is Laszlo?", "Do you trust Laszlo?", "What does your uncle do?", "Do you like Laszlo?", "What's your history with Laszlo?"]
    say: We call him Uncle; strictly, he's Odile's nephew. He builds flats, and lives a mile off in his own show house. I hardly know him. He got as far as the car park at the funeral.
    why: Nobody has ever told me why he isn't asked here. I assumed that it was the calendars.
    more: I've read his company's accounts. They're immaculate. I didn't sleep any better.
    leads_to: [laszlo_handling]
    versions:
      - when: flag.peace_with_laszlo
        say: I've had to reclassify him. I had him down as a threat, and he appears to be a relative. It's much more work.
      - when: chapter >= 6
        say: He's Tibor's son, and he was told at ten that we'd robbed them. I don't trust him an inch. But if I'd been given that figure at ten, I'd have carried it forward too.
      - when: chapter >= 4
        say: I don't trust him, and he's the first relation who has ever asked me an intelligent question. He builds flats. He notices what people want, as one might notice a loose window.

  laszlo_handling:
    about: [laszlos_motive, laszlo]
    asked: ["What does Laszlo really want?", "How do we handle him, or win him over?", "Is Laszlo hiding something?", "Has he an ulterior motive?", "Is Laszlo after the building?", "Why should a rich developer care about this place?"]
    say: It can't be money. He has plenty, and the site is worth less than he'd spend getting it. When a man overpays, there's something in the lot that isn't on the label.
    why: I've done the sum from his side. It only works if he's unhappy.
    more: I'm not qualified in that kind. I'd refer you to somebody who was here when he was small.
    versions:
      - when: flag.peace_with_laszlo
        say: To be let in, apparently. We could have done it at any time, for the price of a chair.

  tibor_view:
    about: [tibor]
    asked: ["Who was Tibor?", "What do you know about Tibor Varga?", "Did Odile ever mention Tibor?", "Why did nobody speak of him?", "Who was T.V.?", "What do you make of the man who painted the bells?"]
    when: chapter >= 6 or flag.found_catalogue or came_clean.marcus or secret.marcus == exposed
    say: A Varga, who painted that bell forty-one times, and of whom I had never heard. I've been through every paper in that office. It takes real work to leave somebody out so thoroughly.
    why: I don't know yet. Marcus would.
    more: I keep wondering what else balances only because something's been left off both sides.
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Odile's brother. They outvoted him while he was changing his shirt, and he left that night. It was perfectly in order. That's what I can't get past; I'd have minuted it."
        more: "Marcus says that he forgets who took the note up. I've left a space."
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "Odile's brother. They outvoted him while he was changing his shirt, and he left that night. It was perfectly in order. That's what I can't get past; I'd have minuted it."
        more: "He mended bicycles, and died in 2017. I'd have been nineteen. I could have sent a card."
      - when: [chapter >= 6]
        say: "He was Odile's younger brother, and Laszlo's father. He held a quarter, left in 1974, and painted the bell. Her mentions of him, in my hearing, come to nought."
        more: "Marcus was here. I've seen him not being asked."

  the_aunts:
    about: [aunts, bea, gerald, magda, ilona]
    asked: ["Tell me about the rest of the family", "Who is Aunt Bea?", "What are the aunts like?", "Who are Gerald and the twins?", "Did Odile have sisters?", "Have you many other relations?", "Who was Otto?"]
    say: Odile's sisters, Magda and Ilona, went to the coast and died there, leaving aunts. Bea knits, and will sign anything. There's Gerald, and the twins, who want a kitchen, and there was Otto until June 2023.
    why: We don't see much of them. It's two hours, and Odile said that she'd already met them.
    more: I keep the Christmas list. It's mostly crossings-out and changes of bungalow.

  closest_cousin:
    about: [closest]
    asked: ["Which cousin are you closest to?", "Who do you like best?", "Who's your ally?", "Which of them understands you?", "Do you love your cousins?", "Who would you turn to?"]
    say: Felix, for sitting next to. Dex, if something were on fire. Celeste, if I had to go into a shop and complain. I'm attached to all three; it just isn't disclosed in the voice.
    confide: I love all three. I've never found an occasion to mention it. Felix is easiest, but it's Celeste I look at, when I've said something, to see how it went.
    why: They're the only people who knew me before I was qualified.
    more: I don't know that I'm anyone's first choice. I'm everybody's emergency contact.
    leads_to: [hardest_cousin]
    versions:
      - when: mood.ines == wary
        say: I deal with them all on the same terms.

  hardest_cousin:
    about: [hardest]
    asked: ["Which cousin is the most difficult?", "Who do you clash with?", "Who annoys you most?", "Who is the problem here?", "Who causes all the trouble?", "Whose fault is the bickering?"]
    say: By cost, Celeste. By number of incidents, Dex. If you asked the other three you would get a unanimous answer, and it would be me.
    why: They each want to do something, and I'm the invoice.
    more: I did a table of who starts it. I came out rather high, so I checked the method, and the method was fine.
    leads_to: [who_should_lead]

  who_should_lead:
    about: [leader]
    asked: ["Who should be in charge?", "Should you be running things?", "Would you like to be boss?", "Does this place need a leader?", "Who would make the best manager?", "Why don't you take over?"]
    say: Not me. I'd be right, and within a week there would be nobody left to be right at. What I'd like is for somebody else to be in front, and to look round now and then.
    why: People will follow Celeste into a lake. They won't follow me out of one.
    more: I only want the cheque book. That isn't power, it's brakes.
    versions:
      - when: decision.ground_rules == chair
        say: Celeste is, by resolution. I sit slightly behind her, and cough.

  our_chances:
    about: [prospects]
    asked: ["Will the four of you manage?", "Can this family work together?", "What are our chances?", "Is the gallery going to survive?", "Do you think it'll turn out all right?", "Are we doomed?"]
    say: I have it at thirty-five per cent, and that's with nobody being ill. You see more of them than I do. Do you think we'll manage?
    why: Each of us can stop anything, and only one of us enjoys it.
    replies:
      "yes":
        said: ["Of course you will", "I believe in you"]
        say: On what basis? No, don't. I'll put it down as an independent opinion, and date it.
      "no":
        said: ["I doubt it", "Probably not"]
        say: Thank you. It's curiously steadying to hear it from someone else.
      unsure:
        said: ["I don't know", "Too early to say", "Maybe"]
        say: That's the only defensible answer. I'd hoped for one of the others.
    versions:
      - when: crisis
        say: Today, four per cent. I've checked whether I'm only saying that because I'm upset, and I'm not only.
      - when: chapter >= 7
        say: I stopped running that figure in February. I found that I'd begun adjusting it upward by hand.
