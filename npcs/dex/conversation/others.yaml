# What he makes of the other five, the relatives and the town, and how to get round him.

conversation:
  view_celeste:
    about: [opinion_of_celeste, celeste]
    asked:
      - "What is Celeste like?"
      - "What do you think of Celeste?"
      - "Do you get on with your eldest cousin?"
      - "Celeste is so bossy"
      - "Do you like Celeste?"
      - "Is Celeste a snob?"
    say: "Walks in a room and sees what it could be. Doesn't see the bloke who's got to make it that. She's good, though, that's what's annoying."
    why: "Introduced us to a collector as the handyman. I'd have been fine if she'd said cousin as well."
    more: "When she goes quiet and stops saying darling, that's when you've actually hurt her."
    leads_to: [past_celeste, win_celeste, trust_celeste]

  past_celeste:
    about: [handyman, celeste]
    asked:
      - "What happened between you and Celeste?"
      - "Why did she call you the handyman?"
      - "What have you got against Celeste?"
      - "Were you and Celeste close as children?"
      - "Who taught you to ride a bike?"
      - "Why the grudge with Celeste?"
    say: "She taught us to ride a bike. Ran behind the whole way, in a cloak. Then twenty years on some collector goes \"And who's this?\" and she says, \"Oh, that's the handyman.\""
    why: "Don't think she even heard herself."
    more: "I am handy. It's the \"the\"."
    leads_to: [win_celeste]

  trust_celeste:
    about: [celestes_honesty, celeste]
    asked:
      - "Do you trust Celeste?"
      - "Is Celeste hiding something?"
      - "Does Celeste tell the truth?"
      - "What's Celeste's secret?"
      - "Can Celeste be relied on?"
      - "Is Celeste lying to us?"
    say: "Trust her to mean it while she's saying it. She's all front, though, and you only put that much render on if there's a crack."
    why: "Go and see what she doesn't want you stood near."
    more: "Only ever see her sat down when she thinks the room's empty."
    versions:
      - when: (came_clean.celeste or secret.celeste == exposed)
        say: "Know what it was now, don't we. Trust her a bit more, weirdly. Seen the back of her."
        more: "Wish she'd just said."

  win_celeste:
    about: [persuading_celeste, celeste]
    asked:
      - "How do I win Celeste over?"
      - "What would persuade Celeste?"
      - "How should I handle Celeste?"
      - "What does Celeste care about?"
      - "Any tips for getting Celeste's vote?"
      - "How do I get on Celeste's good side?"
    say: "Tell her people'll come from miles. Tell her Gran would've dared. Don't say what it costs, and don't ever feel sorry for her."
    why: "Smells it a mile off. Like gas."
    more: "And carry something for her. She's never got a hand free, she's always pointing."

  view_felix:
    about: [opinion_of_felix, felix]
    asked:
      - "What is Felix like?"
      - "What's your opinion of Felix?"
      - "Describe Felix as a person"
      - "Felix seems nice"
      - "Is your cousin Felix good company?"
      - "What do you think of Felix?"
    say: "Nicest bloke you'll ever do all the work for. Knows everyone's name, their dog's name. Room goes better with him in it, and I can't see how it's done."
    why: "His mum and dad never spoke for six years. All went down him, like wire."
    more: "Like to hear him say no once. Just to know it's connected."
    leads_to: [past_felix, win_felix, trust_felix]

  past_felix:
    about: [gutters, felix]
    asked:
      - "What happened between you and Felix?"
      - "Did Felix let you down over the gutters?"
      - "What have you got against Felix?"
      - "What's this about a christening?"
      - "Were you and Felix pals as boys?"
      - "Why are you cross with Felix?"
    say: "Swore he'd do the gutters with us. Saturday, nine o'clock. I'm up there till two, and he's at a christening. Didn't even know the baby."
    why: "He's sick at heights. Could've said. I'd have given him the bottom of the ladder."
    more: "Always been like that. I'd break it, he'd go round and get us both a biscuit out of it."

  trust_felix:
    about: [felixs_honesty, felix]
    asked: ["Is Felix trustworthy?", "Is Felix hiding something?", "Can Felix keep his mouth shut?", "What's Felix's secret?", "Does he tell lies, your cousin Felix?", "Do you trust Felix to be honest?", "Is Felix telling the truth, do you think?", "Do Felix's stories add up?", "Has Felix been embroidering?", "You didn't look as if you believed him", "do you think felix is making things up"]
    say: "Wouldn't hurt you on purpose. He'll just tell you what you'd like, and then tell the next one. Don't hang anything heavy off it."
    why: "Listen to the bit he says on the way out the door. That's the true bit."
    more: "If you want a thing kept quiet, tell the bell."
    versions:
      - when: [chapter == 7, (came_clean.felix or secret.felix == exposed)]
        say: "Was. It's out now. These days he tells you a thing and then stands there not improving it. Horrible to watch. I believe him, though."
      - when: [chapter == 7]
        say: "He always puts a bit on. Like filler, he can't leave a gap. If there's more to it than that I want it off him, not you. Not going poking."
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Well, we've all heard now. Wanted everyone pleased with him, and that's where it comes through."
        more: "Still like him. Checking his work, though."

  win_felix:
    about: [persuading_felix, felix]
    asked:
      - "How do I win Felix over?"
      - "What argument would persuade Felix?"
      - "Best way to convince Felix and bring him round"
      - "What matters most to Felix?"
      - "Any tips for getting Felix's vote?"
      - "How do I make Felix commit to a decision?"
    say: "Getting a yes is easy, it's getting it to stay on. Tell him it keeps the family together. And go and find him, don't wait till he's passing."
    why: "He thinks nobody'd notice if he wasn't here."
    more: "Bit of seed cake, for primer."

  view_ines:
    about: [opinion_of_ines, ines]
    asked:
      - "What is Ines like?"
      - "What do you think of Ines?"
      - "Do you get on with Ines?"
      - "Ines is so uptight"
      - "Do you like Ines?"
      - "Does Ines work too hard?"
    say: "Only other one who does any work. Drives us up the wall. But she says a thing's forty-one dollars, it's forty-one dollars."
    confide: "She's holding this whole place up, and nobody's put a prop under her. I'd tell her, only it'd come out as something about forms."
    why: "She wants it right, I want it done."
    more: "Doesn't sleep, you know. Look at her."
    leads_to: [past_ines, win_ines, trust_ines]

  past_ines:
    about: [tax_return, ines]
    asked:
      - "Why do you and Ines argue?"
      - "What happened between you and Ines?"
      - "Did you burn her tax return?"
      - "What has Ines got against you?"
      - "Were you and Ines close as children?"
      - "Does Ines look down on you?"
    say: "Lit a barbecue with a tax return. Once. But she's been reading us the rules since I was four, and she goes dead slow, and I know what the slow's for."
    why: "Thinks I'm thick. Never said it. She's very careful not to."
    more: "She did do all my sums, one July. Made them a bit wrong so they'd look like mine. Must've killed her."

  trust_ines:
    about: [iness_honesty, ines]
    asked:
      - "Do you trust Ines?"
      - "Is Ines hiding something?"
      - "Is Ines honest?"
      - "What's Ines's secret?"
      - "Can Ines be relied on?"
      - "Would Ines ever lie?"
    say: "Trust her with anything. Something's eating her, mind. Shuts that ledger when you come in, and it's not like I'm going to read it."
    why: "You can hear a thing that's done up too tight."
    more: "Asked if she was all right once. She said she'd get back to us."
    versions:
      - when: (came_clean.ines or secret.ines == exposed)
        say: "Yeah. Still. One thing in twenty-seven years, and she nearly died of it."
        more: "Wish I'd known. I could've shown her how you do it, being in the wrong."

  win_ines:
    about: [persuading_ines, ines]
    asked:
      - "How do I win Ines over?"
      - "What would persuade Ines?"
      - "How should I handle Ines?"
      - "What does Ines care about?"
      - "Any tips for getting Ines's vote?"
      - "How do I get on Ines's good side?"
    say: "Bring a number. A real one, off a bit of paper. Show her it's safe and it pays, and don't round up."
    why: "She's not mean. She's scared of it being her fault."
    more: "Or sit with her while she checks something. Nobody ever does."

  view_marcus:
    about: [opinion_of_marcus, marcus]
    asked:
      - "What is Marcus like?"
      - "What do you think of the old gardener?"
      - "Do you get on with Marcus?"
      - "How long have you known Marcus?"
      - "Is Marcus coping?"
      - "Were Marcus and Odile a couple?"
    say: "Known him all my life. Oils his spade. Let us carry it when I was five. Him and Gran sat on that bench every night at six, just mates, and he still leaves her half."
    confide: "Nearest I've got to a grandad. That's why I go round by the wall. He asks how I am, and then he waits."
    why: "Never once told us to be careful. Just moved the sharp stuff."
    more: "He's eighty, with that knee. Whatever gets decided, he's to be seen right."
    leads_to: [trust_marcus, win_marcus, the_greenhouse]

  trust_marcus:
    about: [marcuss_honesty, marcus]
    asked:
      - "Do you trust Marcus?"
      - "Is Marcus hiding something?"
      - "Does Marcus know more than he says?"
      - "What's Marcus's secret?"
      - "Would Marcus lie?"
      - "Why does Marcus avoid the tower?"
    say: "With my life. Can't lie, he goes and looks at a leek. There's stuff from the old days he walks round, same as he walks round the tower. I let him."
    why: "He's sat on mine for thirteen years."
    more: "If it comes, it'll come when he's ready, and sideways, like a wardrobe."
    versions:
      - when: (came_clean.marcus or secret.marcus == exposed)
        say: "Fifty years he had that. And got up at five and did the beans. Yeah, I trust him."
        more: "Sharpened all his stuff, after. Didn't know what else."

  win_marcus:
    about: [persuading_marcus, marcus]
    asked:
      - "How do I win Marcus over?"
      - "How can I get Marcus to open up?"
      - "What does Marcus need?"
      - "What would cheer Marcus up?"
      - "How should I handle Marcus?"
      - "How do I get on the gardener's good side?"
    say: "He'll say he doesn't need a hand. Give him one anyway. Watering, afternoons. Then shut up for a bit and he starts."
    why: "Can't rush him. It's like bleeding a radiator."
    more: "Two sugars."

  view_bezalel:
    about: [opinion_of_bezalel, bezalel]
    asked:
      - "What is Bezalel like?"
      - "What do you think of the blacksmith?"
      - "Do you get on with Bezalel?"
      - "Is Bezalel teaching you?"
      - "Why is the smith so grumpy?"
      - "Do you want to be his apprentice?"
    say: "Best I've ever seen. Never hits anything twice that wanted once. I borrow stuff I don't need, so I can watch. He knows."
    confide: "I'd sweep his floor ten years if he asked. He won't ask, and I won't, so I borrow a lot of files."
    why: "He's not grumpy. He's just finished talking."
    more: "Reckons I quench too soon. Got a feeling that's not just iron."
    leads_to: [trust_bezalel, win_bezalel]

  trust_bezalel:
    about: [bezalels_honesty, bezalel]
    asked:
      - "Do you trust Bezalel?"
      - "Is Bezalel hiding something?"
      - "What's the smith's secret?"
      - "Would Bezalel lie?"
      - "Does Bezalel know more than he lets on?"
      - "Is the blacksmith honest?"
    say: "Doesn't lie, it'd take too many words. If Gran told him to keep something shut, it's shut. That's not hiding, that's a good lid."
    why: "Thirty years on a handshake, and it's not worked loose."
    more: "Ask him straight. He'll tell you or he'll say no."
    versions:
      - when: (came_clean.bezalel or secret.bezalel == exposed)
        say: "Built that wall and never said, seventeen years. Because she asked. Trust him more, if anything."
        more: "Should've known from the joints."

  win_bezalel:
    about: [persuading_bezalel, bezalel]
    asked:
      - "How do I win Bezalel over?"
      - "How can I get the smith to talk?"
      - "What does Bezalel like?"
      - "How should I handle Bezalel?"
      - "How do I get on the blacksmith's good side?"
      - "What would please Bezalel?"
    say: "Keep his fire in. No gawping, no telling him he's great. Stuff goes back where it lives."
    why: "Can't stand being looked at."
    more: "Radishes. Leave them on the bench and go away."

  win_him:
    about: [persuading_dex]
    asked:
      - "How do I win you over?"
      - "What would get your vote?"
      - "What do you care about most?"
      - "What matters to you?"
      - "How can I earn your trust?"
      - "What kind of argument works on you?"
    say: "Tell us what's fixed at the end of it. Or that Gran wanted it. Money's all right if it turns into slates. Don't say famous and don't say careful."
    why: "Had a lot of things explained to us. None of them kept the rain out."
    more: "And if I'm dug in, ask what I'd take. There's usually something. Generally roof."
    leads_to: [the_roof]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Turn up and hold something. Then we'll see."

  closest_cousin:
    about: [closest, cousins]
    asked:
      - "Which cousin are you closest to?"
      - "Who do you like best in the family?"
      - "Who's your favourite of the three?"
      - "Who would you go to in trouble?"
      - "Do you love your cousins?"
      - "Who is your ally here?"
    say: "Felix for a pint, Ines if I'd been arrested, Celeste if I wanted someone shouted at. Need all three to make one decent one. Who'd you pick?"
    why: "They're the only people who've known us longer than a year."
    replies:
      celeste:
        said: ["Celeste", "The eldest"]
        say: "Huh. Wear a hard hat."
      felix:
        said: ["Felix", "I'd pick Felix"]
        say: "Everyone does. Tell him, he won't believe it."
      ines:
        said: ["Ines", "I'd pick Ines"]
        say: "Tell her that. She'll ask what for, but tell her."
      dex:
        said: ["You", "You, Dex", "Dex"]
        say: "Wasn't on the list. (His ears have gone red.) Cheating, that."
    leads_to: [hardest_cousin]

  hardest_cousin:
    about: [most_difficult, cousins]
    asked:
      - "Which cousin is the most difficult?"
      - "Who annoys you most?"
      - "Who can't you stand?"
      - "Who's the troublemaker?"
      - "Who causes the rows?"
      - "Who's the worst to work with?"
    say: "Whichever one's just said \"While you're up there.\" Over the year, Celeste. They'd all say me."
    why: "I do things before they've finished deciding. Apparently that's difficult."
    more: "None of them's bad on their own. It's when you get them in a room."
    leads_to: [who_leads]

  who_leads:
    about: [leader, cousins]
    asked:
      - "Who should be in charge?"
      - "Would you like to be the boss?"
      - "Who ought to run the gallery?"
      - "Does this family need a leader?"
      - "Who'd make the best manager?"
      - "Could you lead them?"
    say: "Nobody. Not me, for definite. Equal shares, it says. Whoever's nearest the thing that's broke is in charge till it's not."
    why: "Put somebody in charge and they want a word."
    more: "If you held us over the well, Ines. Don't tell her."
    leads_to: [will_they_last]

  will_they_last:
    about: [chances, cousins]
    asked:
      - "Will you four manage?"
      - "Can this family stick together?"
      - "Do you think it'll work out?"
      - "You lot will never agree"
      - "What are our chances?"
      - "Is the gallery doomed?"
    say: "Seen worse stay up. Usually it's four bad bits all leaning on each other. What d'you reckon, will we?"
    why: "Take one out, though, and stand well back."
    replies:
      "yes":
        said: ["You'll manage", "I think so"]
        say: "Huh. You've seen us and everything. All right."
      "no":
        said: ["I doubt it", "Not a chance"]
        say: "Yeah. Well. You're still sweeping up, I notice."
    versions:
      - when: chapter == 7
        say: "Six months, and nobody's dead. Ask us after tonight."
        more: "Town had us down for Christmas."

  view_laszlo:
    about: [opinion_of_laszlo, laszlo]
    asked:
      - "What is Uncle Laszlo like?"
      - "Do you trust Laszlo?"
      - "Who is Laszlo?"
      - "What does your uncle want?"
      - "Is Laszlo a villain?"
      - "How do we deal with Laszlo?"
      - "What's your opinion of your uncle?"
      - "How does Laszlo strike you?"
    say: "Gran's nephew. Builds flats. Sends lilies, and she hated lilies. Got as far as the car park, at the funeral. Wouldn't buy a shed off him."
    why: "Seen his pointing."
    more: "Lives in his own show house. On his own, with the show fruit."
    versions:
      - when: chapter == 7 and flag.peace_with_laszlo
        say: "He's all right. Don't tell him. Still wouldn't live in anything he built."
        more: "Just wanted letting in. Could've knocked."
      - when: chapter >= 6
        say: "Tibor's lad. Born over the forge, out the gate at ten. I'd be funny about it and all. Doesn't mean he gets the building."
        more: "Don't reckon it's money. Nobody looks at a chimney like that for money."
      - when: chapter >= 4
        say: "Says he wants a share. Cooks lovely, finds out what you're after and stands next to it. Don't trust him."
        more: "Walks round touching things, though. Not like a buyer. Like he knows where they are."

  view_pell:
    about: [pell, lawyers]
    asked:
      - "What do you think of Mr Pell?"
      - "Do you trust the solicitor?"
      - "Who is Pell?"
      - "Should we change lawyers?"
      - "Is the lawyer any good?"
      - "Is Pell keeping something back?"
    say: "Gran's solicitor, forty years. Slow, dear, got a stuffed pike. Straight, though. One lawyer's the same as another, and he's near."
    why: "He cried at the grave. Didn't bill for it, far as I know."
    more: "Reads things out to us without making a thing of it. Says it's his eyes need the practice."

  view_tibor:
    about: [tibor]
    asked:
      - "Who was Tibor?"
      - "What do you make of Odile's brother?"
      - "Did you know you had a great-uncle?"
      - "Why did Tibor leave?"
      - "Did Gran ever mention Tibor?"
      - "Are you like Tibor?"
    when: chapter >= 6
    say: "Gran's little brother, Laszlo's dad. Never heard her say the name. Went off one night and didn't come back, and then painted the same bell forty-one times."
    confide: "Gran's brother. Went off in the night and never rang. Everyone keeps not looking at me. I always thought you stopped thinking about a place, after a bit. Forty-one, he did."
    why: "Marcus was here. It's his to say."
    more: "Mended bikes, after. I'd have liked a look at his bench."
    leads_to: [gran_forgiven]
    versions:
      - when: (came_clean.marcus or secret.marcus == exposed)
        say: "Gran's brother. Bloke goes to change his shirt and they've voted his foundry shut. Off that night. I'd have gone and all."
        more: "Somebody should've gone after him. That's all it wanted."
        leads_to: [gran_forgiven]

  gran_forgiven:
    about: [forgiving_odile]
    asked:
      - "Can you forgive Odile for hiding the paintings?"
      - "Was your gran wrong about her brother?"
      - "Has this changed how you see her?"
      - "Are you angry with her now?"
      - "Why did she never make it up with him?"
      - "Do you blame your grandmother?"
    when: chapter >= 6
    say: "Depends what day it is. She had a go at me for not ringing. Then I think, can't say it, so you put a wall up. I get that."
    why: "Kept them dry, though. Drier than her own."
    more: "Thought I got it off the conductor. Turns out it's both sides."

  the_relatives:
    about: [relatives, bea]
    asked:
      - "Who are all the other relatives?"
      - "Tell me about Aunt Bea"
      - "Who is Cousin Gerald?"
      - "What about the twins?"
      - "Do you see the wider family?"
      - "Do you know the aunts on the coast?"
    say: "Gran's sisters' lot, on the coast. Bea knits, does good sausage rolls. There's a Gerald. Some twins. See them at funerals and they say I've grown."
    why: "Two hours in a car. I'd need a reason."
    more: "Bea's all right. She'd sign a napkin if you held it still."

  view_quill:
    about: [quill, dealer]
    asked:
      - "Who is Mr Quill?"
      - "Do you know the picture dealer?"
      - "What do you think of Quill?"
      - "Have you been in the art shop on the square?"
      - "Is Quill honest?"
      - "Ever had dealings with the dealer?"
    say: "Picture shop, on the square. Seen him about. Why, what's he said?"
    why: "No reason. Talks a lot, that's all."
    versions:
      - when: (secret.dex == confessed or secret.dex == exposed) and variant.dex == sold
        say: "Gave us four thousand and wanted double to give it back. Not even a crook. That's just what a shop is."
        more: "Said he'd keep it discreet. It had a spotlight."
      - when: (secret.dex == confessed or secret.dex == exposed)
        say: "Sold us all the old paper he had. Must think I'm eating it."
        more: "Never had the heron. Nobody did, after me."
