# The four cousins, their parents, and the other people who come and go.

conversation:
  as_children:
    about: [summers, cousins]
    asked: ["What were the cousins like as children?", "Did they get on when they were little?", "Did they spend their summers here?", Tell me about those Julys, "Were they naughty kids?", "What games did the four play?", You watched them grow up, "you still call them the children, what were they like", "what were the four of them like as children", "what were the cousins like as kids", "did they always fight like this as kids", "what were they like as kids", "what were they like little", "what were they like as children", "what were the four like as little ones", "what were the children like when they were small"]
    say: Put off the bus every July, with labels on. They fought from the gate to the kitchen, and by the second night you'd find all four in one bed.
    why: There was nobody else their size, and a common enemy.
    more:
      - Celeste thought of the game, Ines did the rules, Dex built it, and Felix was put over the wall to explain to the neighbours.
      - I don't think it's changed. They've only stopped calling it a game.
    leads_to: [drifted, pear_tree, greenhouse_pane]

  drifted:
    about: [rivalry, cousins]
    asked: ["Why can't the cousins get along?", "Why do they argue so much?", "What went wrong between them?", They never stop bickering, "When did the four grow apart?", "What's all the squabbling really about?", "Why are they at each other's throats?"]
    say: Nothing went wrong. They grew up, and only met at Christmas, and each kept hold of what the others were like at twelve.
    why: And they're grieving, and none of them's been shown how. It comes out as views on the roof.
    more: They each think she liked the others better.

  their_parents:
    about: [parents, cousins, lisbon, canada, scotland, new_zealand]
    asked: ["Where are the cousins' parents?", "Why don't their mothers and fathers help?", "Are the parents still alive?", "What about their mums and dads?", "Could the older generation step in?", "Where did Odile's children end up living?", "what happened to the cousins parents", "what became of their parents", "where are the kids parents", "what happened to the kids parents", "what happened to the childrens parents", "wheres their parents", "where are their parents", "what happened to their parents"]
    say: Alive, only blown about. Lisbon, Canada, Scotland and New Zealand. They each came down where the fare gave out, and they ring of a Sunday. You'll get no shelter there.
    why: They did eighteen years apiece. They feel it's someone else's turn.
    more: I don't blame them. I used to carry the suitcases.
    leads_to: [skipped_parents, dex_mother, felix_parents]

  how_related:
    about: [relation, cousins]
    asked: ["Are any of the four brother and sister?", "How are the cousins related?", "Who is the oldest and who is the youngest?", "What ages are the heirs?", "Are they siblings?", "Which is the eldest?", Explain the family tree]
    say: Cousins, all four, and one to a pot. Celeste came up first, thirty-two, then Felix, then Ines, and Dex is twenty-five.
    more: So they're the nearest thing to brothers and sisters any of them's got. I'd not point it out.

  your_favourite:
    about: [preference, cousins]
    asked: ["Which cousin do you like best?", "Have you got a favourite of the four?", "Who's your pet among them?", You must prefer one of the children, "Which of the four are you closest to?", "which of the four is your favourite, i won't tell"]
    say: Whichever's having the worst week. Have you one?
    why: It's who you'd water first.
    replies:
      celeste:
        said: [Celeste, The eldest]
        say: She'd be astonished. She thinks she's only admired.
      felix:
        said: [Felix]
        say: Tell him when he's not being funny. He'll not know where to look.
      ines:
        said: [Ines]
        say: Good. I don't think she's ever been anyone's.
      dex:
        said: [Dex, The youngest]
        say: Don't let on. He'd feel he had to leave.
      "no":
        said: [None of them, I like them all, I don't have favourites]
        say: That's the right answer. It won't last, but hold on to it.
    versions:
      - when: mood.marcus == cautious
        say: I don't take sides.

  who_leads:
    about: [leader, cousins]
    asked: ["Which of them should be in charge?", "Who would run the gallery best?", "Should Celeste be the leader?", "Who ought to run this place?", "Who'd make the best boss?", They need a leader, "If only one could inherit, which would you pick?", "who do you think should be in charge", "which of the four would you put in charge", "which kid should run it", "who do you think should run the place", "which of the four should run the place", "who should run the place do you think"]
    say: None of them, for long. Celeste to start a thing, Dex to do it, Ines to stop it, and Felix to tell everyone it went well.
    why: She could have named one. She knew how.

  will_they_manage:
    about: [chances, cousins]
    asked: ["Do you think the cousins can make it work?", "Will the gallery survive?", "Is there any hope for this family?", Rate their chances, "Are we doomed?", "Can those four pull it off?", "Will they last the winter?", "do you think they'll stay together"]
    say: I think they might. They've all turned up, and not one of them had to.
    why: They quarrel like people who expect to be there tomorrow.
    more: It won't look like it while it's happening.
    really: I'd not say it to cheer you. I'd give you a leek.
    versions:
      - when: crisis
        say: I did. I'd like to again. It wants somebody to go first, and it won't be any of them.
      - when: deadlocks >= 2
        say: They've got up from that table with nothing more often than I like. But they do keep sitting down at it.
      - when: chapter >= 5
        say: Better than I did. I heard one of them say "our roof" the other day, and not as an accusation.

  celeste_way:
    about: [persuading_celeste, celeste]
    asked: ["How do I get through to Celeste?", "What would win Celeste over?", "How should I handle Celeste?", "What works on Celeste?", Celeste won't listen to me, "Tips for persuading the eldest?", I want Celeste's vote, "how do i get celeste to back down", "whats celestes weak spot", "whats the trick with celeste"]
    say: Hear her out. Nobody ever has. And if you want her to go somewhere, tell her people will talk about it; never tell her it's safe.
    why: She's been waiting since she was eleven for someone to say the second nice thing.
    more: She'll promise you the moon, and mean it. Only I'd not clear a bed for it.
    leads_to: [celeste_grand]

  celeste_grand:
    about: [ambition, celeste]
    asked: ["Why is Celeste so grand?", "Is Celeste as confident as she seems?", "Is Celeste like Odile?", "Has Celeste got any real talent?", "Celeste puts on such airs", "What sort of person is Celeste?", "Is all that drama an act, with Celeste?", "has celeste really got an eye"]
    say: She's doing her grandmother, from memory, with the doubts left out. She does have the eye. Odile told me so often.
    why: Why not tell Celeste? She did, once. She thought that was how many times you said a thing.
    more: She used to come and cry in the potting shed, and then ask me how it had looked.

  felix_way:
    about: [persuading_felix, felix]
    asked: ["How do I get a straight answer from Felix?", "What would win Felix over?", "How should I handle Felix?", Felix just agrees with everything, "Tips for persuading Felix?", I can't pin Felix down, I want Felix's vote, "how do i crack felix"]
    say: Wait. He'll give you the answer he thinks you want, and if you don't pick it up, there's sometimes another behind it.
    why: He can't abide a silence. He'll put anything in it, even the truth.
    more: He'll go for whatever leaves nobody out. That part's real.
    leads_to: [felix_honest, felix_parents]

  felix_honest:
    about: [honesty, felix]
    asked: ["Can Felix be trusted?", "Is Felix a liar?", "Can Felix keep a secret?", "Does Felix blab?", Felix seems two-faced, "Is it safe to confide in Felix?", "Should I believe what Felix says?"]
    say: I'd trust him with my life. I'd not with anything smaller. He doesn't set out to tell, he only opens at a face that would like to know.
    why: A secret's the best present he's ever got on him.
    more: There's no malice in him. It'd be easier if there were; you could have it out.
    how: I once told him where the Christmas presents were, as a test. It was like tipping out a jug.

  felix_parents:
    about: [divorce, felix]
    asked: ["Why does Felix need everyone to like him?", "What were Felix's parents like?", "Did Felix have a hard childhood?", "What made Felix such a people pleaser?", "Was Felix's home unhappy?", Tell me about Peter and Moira]
    say: His mother and father didn't speak for six years, in quite a small house. He took the messages, and made them nicer on the stairs.
    more: He'd come off the bus in July quite wilted, and sleep two days.
    really: He thinks he kept them together. He did, poor little devil.

  ines_way:
    about: [persuading_ines, ines]
    asked: ["How do I get Ines on my side?", "What would convince Ines?", "How should I handle Ines?", Ines won't budge, "Tips for persuading Ines?", "What does Ines respond to?", I want Ines's vote, "how do i get ines to change her mind"]
    say: Bring her something she can check. And do what you said, when you said. She gets so little of that, it goes to her head.
    why: I'd not call her cold. She's only listening for frost.
    more: Don't tell her to relax. I saw a man do that.
    leads_to: [ines_tired, ines_books]

  ines_tired:
    about: [worry, ines]
    asked: ["Why does Ines look so tired?", "Is Ines sleeping?", "Should I be worried about Ines?", Ines looks worn out, "Is something eating Ines?", Ines never stops working, "How is Ines coping?"]
    say: The office light's on when I come at five. It's been so since the spring. She took the nights on herself, and I don't think she's found the way out of them.
    more: There's something she's going over. I've not asked. I leave mint where she'll fall over it.
    versions:
      - when: came_clean.ines
        say: She'll sleep now, I think. She said it herself, you see. It drains better that way.
      - when: [secret.ines == exposed, variant.ines == nought]
        say: She'd been carrying that nought about since March. It's out now, and she's sore, but I think she'll sleep.
      - when: secret.ines == exposed
        say: She got her grandmother home, and it's being called forgery. It's out now, and she's sore. I'd have signed it myself, if I could do the V.

  ines_books:
    about: [bookkeeping, ines, boot]
    asked: ["Why did Ines do the books for free?", "Why does Ines wear Odile's cardigan?", "Was Ines close to her grandmother?", "How did Ines come to be the bookkeeper?", "Ines isn't even paid, is she?", "What brought Ines here?", "What is Ines like, as a person?"]
    say: She came with the one case, and saw the boot with the petty cash in, and had to sit down. That was two years ago. It's how she says she's fond of you.
    why: Nobody asked her to. If they had, she'd have sent a quote.
    more:
      - Odile used to get the sums wrong on purpose, toward the end, so she'd stay to supper. Only the small ones.
      - The cardigan was on the back of the chair. I don't think she knows she's put it on.

  dex_way:
    about: [persuading_dex, dex]
    asked: ["How do I get Dex to listen?", "What would bring Dex round?", "How should I handle Dex?", Dex walks off whenever I talk, "Tips for persuading Dex?", "What works on the youngest?", I want Dex's vote, "how do i get dex to cave", "how do i get dex to talk", "whats the best way to get dex to open up"]
    say: Take the other end of whatever he's carrying. He can't hear a thing face to face, but he's quite reasonable along a plank.
    why: He's been sat down and talked to a good deal.
    more: Tell him it can be started Monday. And don't ask how he is. I tread on that rake regularly.
    leads_to: [dex_leaving, dex_mother]

  dex_leaving:
    about: [running_away, dex]
    asked: ["Is Dex going to leave?", "Why does Dex never stay anywhere?", "Will Dex stick it out?", I'm afraid Dex will bolt, "Can we count on Dex staying?", Dex keeps a bag packed, "Is Dex a quitter?", "is dex going to stay do you think", "How do I get Dex to stop running away?", "dex has a bag packed, has he run off before", "has dex run off before", "has dex always bolted when hes hurt"]
    say: He's left everything else. He goes just before he thinks he'll be asked to. But he's started on the gutters, and there's a lot of gutter.
    why: If you go first, nobody's sent you.
    more: I break something now and then, to be on the safe side.
    versions:
      - when: [chapter == 6, flag.row_hurt == dex, not flag.row_mended, not flag.row_delivered, hour < 16]
        say: He's packing. He's doing it very slowly, with the door open, and there's a bus at six. I'd not leave it past four.
        more: It's Felix he wants to hear from.
      - when: [flag.row_hurt == dex, not flag.row_mended]
        say: He's not gone. He's not unpacked, either. It's the first time he's been told to, and I think it's confused him.
      - when: chapter >= 7
        say: Six months, and he's bought a second towel. I'm not calling it a root, in case he notices.

  dex_mother:
    about: [mother, dex]
    asked: ["Who is Dex's mother?", Tell me about Dex's mum, "Which of Odile's children is Dex's mother?", "Who is Kati?", "Does Dex hear from home?", "Who brought Dex up?", "what was dexs mother like"]
    say: Kati, Odile's youngest, and never a year in one place. Born in seventy-four, in the thick of the whitewashing, and slept in a crate. She could never sit through a meal either.
    more: They're fond of each other, she and Dex. They do it by postcard. Anything more should come from him.

  ines_and_dex:
    about: [feud, ines, dex]
    asked: ["Why don't Ines and Dex get on?", "What has Dex got against Ines?", "What did Dex do to annoy Ines?", Ines and Dex are always sniping, "Is there history between Dex and Ines?", "Dex and Ines, what's the feud?"]
    say: He lit a barbecue with a tax return. But it's older than that. She thinks he'll fall off something, and he thinks she thinks he's stupid.
    why: She wants it right and he wants it done, and it's never been both on the same day.
    more: They're the two that do any work. You'd think it would be a bond.

  celeste_and_ines:
    about: [eulogy, celeste, ines]
    asked: ["What's the trouble between Celeste and Ines?", "Why did Ines correct the eulogy?", "Do Celeste and Ines hate each other?", Those two girls are daggers drawn, "Are Celeste and Ines rivals?", "Why does Ines needle Celeste?"]
    say: Celeste said sixty years, over the coffin, and Ines said "Fifty." The child couldn't help it. It was that or howl.
    more: Each of them thinks the other's the one Odile took seriously.
    really: They don't hate each other. It takes up far too much of their time for that.

  their_secrets:
    about: [hiding, cousins]
    asked: ["Are the cousins hiding anything?", "What are the four of them keeping from each other?", "Which of them is up to something?", "Any skeletons among the heirs?", One of those four is lying, "Can I believe what the children tell me?", "Is Celeste or Dex concealing something?"]
    say: All four, I should think. They've each got a way of coming into the garden and not saying something. I'd not pass it on if I knew.
    why: It's why they come.
    more: Look about you; they're none of them tidy. But think what you'll do with it before you find it.
    leads_to: [found_a_secret]

  found_a_secret:
    about: [discretion, secrets]
    asked: ["What should I do if I find out a secret?", "Should I expose one of them at the council?", "Is it better to confront someone in private?", I've learnt something about one of them, "Ought I to tell the others what I discovered?", "Keep quiet or spill it?"]
    say: Go to them first, on their own, with the door shut. It'll win you a vote if you bring it out at the table, and you'll be paying for that vote for years.
    why: They'll get over your knowing. It's being turned up in front of everybody.
    more: And if you say you'll keep it, keep it.

  who_is_bezalel:
    about: [smith, bezalel]
    asked: ["Who is Bezalel?", "How long has the blacksmith been here?", "Why does a gallery have a smith?", "Where did Bezalel come from?", "What does the smith actually make?", "What's Bezalel's job?", "How did Odile find her blacksmith?"]
    say: The smith. He makes the frames, and he made the vault locks. He came thirty years ago to see to a hinge, and she asked what he thought of the pictures, and he said, "Crooked."
    why: She liked an iron frame. She said it stopped the picture getting ideas. I do the same with mint.
    more: His grandfather made clappers for the foundry. I think he'd only been waiting to be let in.
    leads_to: [bezalel_way, bezalel_sister]

  bezalel_way:
    about: [gruffness, bezalel]
    asked: ["How do I get on Bezalel's good side?", "Why is Bezalel so rude?", "Does Bezalel like anyone?", Bezalel only grunts at me, "How do you befriend the smith?", The blacksmith's a grump, "What wins Bezalel over?"]
    say: Keep his fire in and don't chat. If he hands you a hammer, that's as good as it gets.
    why: He's not rude, he's finished. Other people go on after they've finished.
    more: He was up three nights over her coffin handles. I could hear him not stopping.

  bezalel_sister:
    about: [sister, bezalel]
    asked: ["Does Bezalel really have a sister?", "Has Bezalel got any family?", "Has the blacksmith a wife or relations?", "Is Bezalel married?"]
    hidden: true
    say: He's on his own, so far as I know. He said "my sister" once, in 2009. Or it may have been "my blister". I've not liked to press him; we've always got on so well.
    more: "I've left it fifteen years. I thought I might bring it up again in the spring."

  who_is_pell:
    about: [pell, lawyer]
    asked: ["Who is Mr Pell?", "Is the lawyer any good?", "Can we trust Pell?", "How long has Pell been the family solicitor?", "What do you make of the solicitor?", Pell seems a decent sort, "Should we find a different attorney?"]
    say: Her solicitor, forty years. He's slow and he's honest, and he's never once had his advice taken. I'd keep him.
    why: He cried at the grave, and didn't charge for it.
    more: There's a stuffed pike in his waiting room. Sit an hour or so and the likeness begins to come through.
    leads_to: [clause_nineteen]

  who_is_laszlo:
    about: [uncle, laszlo]
    asked: ["Who is Uncle Laszlo?", "How is Laszlo related to Odile?", "Whose son is Laszlo?", "Where does Laszlo fit in?", "What does Laszlo do for a living?", "Tell me about her nephew", "do you know anyone called laszlo", "do you know who laszlo is", "was laszlo odiles son", "Where does Laszlo come in the family?", "Is he Odile's son, or her brother?", "Was Odile his mother?", "How is he her nephew?", "how is laszlo related to odile exactly", "is he odiles brother or what, im confused about the family tree", "what went wrong between laszlo and his mother", "how exactly is laszlo related to her", "how is he related to odile exactly"]
    say: He's her nephew. The children say uncle. He's done well out of flats, and he's not been asked to Christmas.
    why: It wasn't anything he did.
    more: His side of the family and hers didn't visit. That's as much as I care to go into.
    leads_to: [laszlo_wants]
    versions:
      - when: chapter >= 6 or secret.marcus == confessed or secret.marcus == exposed
        say: Tibor's boy, so her nephew. He was born over the forge, and he was ten when they had to leave it.
        more: Nobody explained it to him. I expect he's been working it out from the outside ever since.
        leads_to: [laszlo_wants]

  laszlo_wants:
    about: [claim, laszlo]
    asked: ["What does Laszlo want?", "Why is Laszlo after the building?", "Will the relatives make trouble?", "Is Laszlo dangerous?", "What's Laszlo's game?", I don't trust that uncle, "Is Laszlo a threat to us?", "what does laszlo want with this place", "what does he actually want", "what do you think laszlo really wants", "what does laszlo really want", "what do you think he was looking for", "what does he really want, i guessed wrong"]
    say: The building, he'd tell you. I expect we'll hear from him. He'll wait a decent interval, and then a bit less.
    more: I don't believe it's the money. He's got money, and it's not cheered him up.
    versions:
      - when: flag.laszlo_home
        say: Thursdays, it turns out. All those lawyers, and he wanted Thursdays.
      - when: [flag.peace_with_laszlo, not flag.signed_against_odile]
        say: To be rung up, I think. And he has been. It's a start.
      - when: chapter >= 7
        say: What he always did, and he's not had it. Whatever the papers say, nobody's asked him in.
      - when: chapter >= 4
        say: A share, he says. I'd watch what he touches, though. I never knew a man stroke a place he meant to sell.
        more: He can do real harm, mind. They can, when they don't know what they came for.

  aunt_bea:
    about: [aunt_bea, relatives]
    asked: ["Who is Aunt Bea?", "Who are all these other relatives?", "What is the rest of the family like?", "How many aunts are there?", "What about Gerald and the twins?", "Is Bea harmless?", Tell me about the lot on the coast]
    say: Bea's a niece, off one of the sisters. That side's seeded about; there's a dozen or so, all told. They send socks, and they'll sign anything if it's brought round with a cake.
    more: There's no harm in Bea. She only needs to be put somewhere with a view and no one to tell.
