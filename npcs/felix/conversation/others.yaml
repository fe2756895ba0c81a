# Felix on the other five, the relations and Mr Pell. His view of Laszlo is `family`, in house.yaml.

conversation:
  celeste:
    about: [celeste]
    asked: ["What do you think of Celeste?", "What's Celeste like?", "Do you get on with your eldest cousin?", Tell me about Celeste, "Is Celeste always so bossy?", "Do you like Celeste?"]
    say: She's magnificent. It's like living next to a firework factory.
    confide: Celeste's magnificent, and I'm a bit frightened of her, and I'd follow her anywhere. When she's really hurt she stops saying darling. That's the one to listen for.
    why: She walks in, and something's going to happen. Isn't it lovely? I only ever head things off.
    more: She thinks that if she stopped being remarkable we'd all drift off. I've tried to tell her, but it comes out as a compliment.
    leads_to: [celeste_way, celeste_past, celeste_trusted]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: She's marvellous. They're all marvellous. I'm not giving you anything to carry.

  celeste_trusted:
    about: [celestes_word, celeste]
    asked: ["Do you trust Celeste?", "Is Celeste hiding something?", "Does Celeste tell the truth?", "What's Celeste's secret?", "Can I rely on Celeste?", "Got any dirt on Celeste?"]
    say: I'd trust her with anything but the facts. I do think there's something. She's been so very bright lately.
    why: She only lies upwards. It's never to hurt you, it's so that the story's big enough.
    more: Only do get her by herself. She'd die if she had to climb down with us all being nice at her.
    leads_to: [hall]
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed, variant.celeste == sponsor]
        say: "Well, we know now: she'd promised the hall to those insurance people. I do trust her, funnily enough. I know what it is to say yes at a lunch."
      - when: came_clean.celeste or secret.celeste == exposed
        say: We know now, don't we? Sacked in February, and she dressed for work every day. I trust her more. I wish I'd been somebody she could tell.

  celeste_past:
    about: [celestes_past, celeste]
    asked: ["What was Celeste like as a girl?", "How far back do you and Celeste go?", "Did Celeste really charge for the sunset?", "Have you ever fallen out with Celeste?", "What's Celeste's background?", "What happened in the pear tree?"]
    say: She was in charge from the day I was born. She charged us to look at the sunset, and got us all up the pear tree. I kept my eyes shut. Then somebody told her at eleven that she had an eye, and she's had to have it ever since.
    why: Her father was an actor who went off. I think she's been keeping the house warm.
    more: She taught Ines to swim and Dex to ride a bicycle, for hours, so patiently. Don't say I said, she leaves that out.
    leads_to: [funeral]

  celeste_way:
    about: [persuading_celeste, celeste]
    asked: ["How do I win Celeste over?", "What would persuade Celeste?", "How should I handle Celeste?", "Any tips for getting Celeste to agree?", "How do I get on Celeste's good side?", "What does Celeste like?"]
    say: Ask her opinion, and then wait for it. Make the thing sound as though people will hear of it. And sweet peas, or champagne.
    why: She has to be able to have thought of it.
    more: Never be sorry for her. She can smell it through a wall.
    leads_to: [what_they_want]

  ines:
    about: [ines]
    asked: ["What do you think of Ines?", "What's Ines like?", "Do you get on with Ines?", Tell me about Ines, "Why is Ines so cold?", "Do you like your cousin the accountant?"]
    say: She sends me a birthday card with the balance in it. But she's never missed.
    confide: I love Ines. She sends me a birthday card with the balance in it, and she's never missed. When she says a thing's all right, it is. I can't imagine having that.
    why: She does sums at people because she can't hug them.
    more: I take her in a cup of tea, and she says that she didn't ask for it, and it's always empty when I go back.
    leads_to: [ines_way, why_ines_came, ines_trusted]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Ines is a treasure. May we leave it there, while it's nice?

  ines_trusted:
    about: [iness_word, ines]
    asked: ["Do you trust Ines?", "Is Ines hiding something?", "Could Ines be dishonest?", "What's Ines's secret?", "Can I rely on Ines?", "Got any dirt on Ines?"]
    say: With my last dollar, which is hers. Only something's the matter. She's like somebody carrying a full basin over a carpet, I daren't say hello.
    why: If Ines had done anything wrong, she'd have punished herself so thoroughly that there'd be none left for us.
    more: Be exact with her, if you do ask. She can't bear being hinted at.
    leads_to: [ines_last_spring]
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: It was one nought. All those months, for one nought. I do trust her. I only wish that she hadn't let it be Gran's.
      - when: came_clean.ines or secret.ines == exposed
        say: She signed Gran's name, to get her a nurse. I trust her more than ever. And I'd been going round telling people how she never got tired.

  why_ines_came:
    about: [iness_past, ines]
    asked: ["Why did Ines come to do the books?", "Did Odile send for Ines?", "What was Ines like as a child?", "What's Ines's background?", Marcus says nobody asked Ines to come, "Why did Ines leave the city?"]
    say: She was doing Gran's post at eight, with a ruler. Then it was mathematics, and a city firm, and two years ago she dropped it all and came. Marcus thinks that nobody asked her. Gran did. She sent a note.
    why: She'd never say. She'd rather be thought interfering than sent for, in case it wasn't meant.
    more: She's never had a penny for it. She's kept a record of everything I've borrowed since school, and none of that.
    how: I've seen it. Never mind where. I was looking for something else.
    leads_to: [ines_way]

  ines_way:
    about: [persuading_ines, ines]
    asked: ["How do I win Ines over?", "What would persuade Ines?", "How should I handle Ines?", "Any tips for getting Ines to agree?", "How do I get on Ines's good side?", "What does Ines like?"]
    say: Take her a fact, as you would flowers, and know where you got it. She likes it safe, and adding up. And do try not to say "about".
    why: Everything I'm good at makes her suspicious, so I just think what I'd do and recommend the opposite.
    more: And help her with something dull. She likes mint, and trifle, though she'll say that it's only to use it up.
    leads_to: [what_they_want]

  dex:
    about: [dex]
    asked: ["What do you think of Dex?", "What's Dex like?", "Do you get on with your youngest cousin?", Tell me about Dex, "Why is Dex so restless?", "Do you like Dex?"]
    say: He's the only one who doesn't care if you like him. I could watch it for hours.
    confide: Dex doesn't care if you like him, or does it so well that I can't see the join. I think he's the best of us. I count him, you know, when I come in. I listen for the hammer.
    why: You tell him that something's broken, and he goes and mends it. He doesn't say how sorry he is to hear it.
    more: I will keep thanking him, and then he has to go and look at a gutter.
    leads_to: [dex_way, dex_past, dex_trusted]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Dex is Dex. Ask him.

  dex_trusted:
    about: [dexs_word, dex]
    asked: ["Do you trust Dex?", "Is Dex hiding something?", "Is Dex straight with people?", "What's Dex's secret?", "Can I rely on Dex?", "Got any dirt on Dex?"]
    say: I'd trust him to hold anything up. I'm just never sure that he'll be there in the morning. And he's been walking very fast through the east wing since June.
    why: He can't tell a story, poor love. He just goes and stands somewhere else.
    more: Only don't corner him, will you? Hold the other end of something, and leave a nice gap.
    leads_to: [heron]
    versions:
      - when: [came_clean.dex or secret.dex == exposed, variant.dex == sold]
        say: He sold her heron to buy slates, and he'd been sleeping under the gap. Of course I trust him. None of us had even looked up.
      - when: came_clean.dex or secret.dex == exposed
        say: The rain got her heron, and he drew it sixty-one times sooner than tell us. I do trust him. I keep wondering what he thought we'd do.

  dex_past:
    about: [dexs_past, dex]
    asked: ["What was Dex like as a boy?", "What's Dex's background?", "Why does Dex keep a bag packed?", "Where did Dex grow up?", "Will Dex stick around?", "Why does Dex never settle?"]
    say: His mother moved every year. Six schools, all those names! He'd turn up in July with everything he owned, and go round after Marcus, holding the tools. He's never really unpacked since.
    why: I think he likes to leave just before he's asked to. Nobody wants him to, whatever gets said. I can't get it across.
    more: He was the smallest, so we put him through windows. He thought that was being included, and it was.
    leads_to: [dex_way]

  dex_way:
    about: [persuading_dex, dex]
    asked: ["How do I win Dex over?", "What would persuade Dex?", "How should I handle Dex?", "Any tips for getting Dex to agree?", "How do I get on Dex's good side?", "What does Dex like?"]
    say: Keep it short, if you can think how, and say it gets something done. It goes down best if you're holding his ladder.
    why: He thinks that talk is what people do instead. I'm a great trial to him.
    more: Bacon sandwich, stewed tea, nothing to read. And notice what he's mended, but sideways.
    leads_to: [what_they_want]

  marcus:
    about: [marcus]
    asked: ["What do you think of Marcus?", "What's the gardener like?", "Do you get on with Marcus?", Tell me about Marcus, "How long has Marcus been here?", "Is Marcus coping?"]
    say: I can't do my thing at Marcus. He just waits till it's over. He's been here since he was a boy, and he's lost more than any of us, and he keeps asking if we're warm enough.
    why: He knew me when I ate soil. It's hard to come back from that.
    more: I saw him at six the other evening, like a guest who doesn't know anybody. Do go by, if you can.
    leads_to: [marcus_and_odile, marcus_trusted, marcus_way]

  marcus_and_odile:
    about: [marcus_and_odile, marcus]
    asked: ["Were Marcus and Odile in love?", "Was there something between your gran and the gardener?", "Why did Marcus never marry?", "What did those two talk about on the bench?", "Were they a couple?", "What's Marcus's history with her?"]
    say: The bakery says so, and I've tried to believe it, but no. I know that look, and he never had it for her. They just sat on that bench at six, like two people waiting for the same bus.
    why: He's had it for somebody. I've never found out who, and it's a professional sorrow.
    more: I did listen once, I'm ashamed to say, behind the beans. In half an hour she said "Slugs," and he said "Mm."
    leads_to: [marcus_trusted]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: They were friends, and they'd done one dreadful thing together. Fifty years on that bench, and I thought they were just being restful.

  marcus_trusted:
    about: [marcuss_word, marcus]
    asked: ["Do you trust Marcus?", "Is Marcus hiding something?", "Does the gardener know more than he says?", "What's Marcus's secret?", "Would Marcus lie?", "Got any dirt on Marcus?"]
    say: Completely. But there's a place where he stops. Ask him about the old days and he goes along beautifully, up to about when the gallery opened, and then he has to see to a leek.
    why: He lies so badly that nobody's ever had the heart to notice.
    more: I think he'd tell somebody who'd been kind for long enough. I'm too quick.
    leads_to: [why_gallery]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: He carried that note, and then he carried it for fifty years. I trust him more than anyone. I'd have changed the wording, and I don't know that it would have helped.

  marcus_way:
    about: [persuading_marcus, marcus]
    asked: ["How do I get Marcus to open up?", "What would win Marcus over?", "How should I handle the gardener?", "What does Marcus like?", "How can I help Marcus?", "How do I get on Marcus's good side?"]
    say: Do whatever he's just said he can manage. Then stay, and don't talk. I'm told that's the trick, I've never got through it.
    why: He's only ever been asked for things. He doesn't know what to do about being offered.
    more: Two sugars. And he likes a sweet pea, even though he grew it.
    leads_to: [marcus]

  bezalel:
    about: [bezalel, smith]
    asked: ["What do you think of Bezalel?", "What's the blacksmith like?", "Do you get on with the smith?", Tell me about Bezalel, "How did Bezalel come to be here?", "Why is Bezalel so grumpy?", "Has Bezalel any family?"]
    say: I got four words out of him once. I think about it most days. He came thirty years ago, about a hinge, and told Gran that her pictures were crooked, to her face! And she gave him the forge.
    why: I don't think he's cross. I think he's just finished.
    more: There's a sister. That's all I have, after years of work. The four words were "You're on my hose."
    leads_to: [bezalel_way, bezalel_trusted]

  bezalel_trusted:
    about: [bezalels_word, bezalel]
    asked: ["Do you trust Bezalel?", "Is Bezalel hiding something?", "Does the smith know more than he lets on?", "What's Bezalel's secret?", "Would the blacksmith lie?", "Got any dirt on Bezalel?"]
    say: Utterly. He never says anything, so it's all true. He could be hiding a whole second family and it would sound just the same.
    why: Gran told him things, I'm sure. It must have been like posting them down the well.
    more: If he won't answer, he says so. It's breathtaking. He just says "No," and you're both still there.
    leads_to: [bezalel_way]
    versions:
      - when: came_clean.bezalel or secret.bezalel == exposed
        say: He built that wall for her, and walked past it every day, and never said. I'd have lasted till lunch. Yes, I trust him.

  bezalel_way:
    about: [persuading_bezalel, bezalel]
    asked: ["How do I get Bezalel to talk?", "What would win Bezalel over?", "How should I handle the blacksmith?", "What does Bezalel like?", "How do I get on the smith's good side?", "Any tips for dealing with Bezalel?"]
    say: Keep his fire in, take him a radish, and try not to watch. I've done all the nice things, so you needn't bother with those.
    why: He goes by what you've carried.
    more: He's a bit deaf, so ask plainly. Not during the shipping forecast.
    leads_to: [forge_place]

  pell:
    about: [pell, lawyer, solicitor]
    asked: ["What do you think of Mr Pell?", "Who is the solicitor?", "Can the lawyer be trusted?", "Is Pell any good?", "How do I get round Mr Pell?", "Is Pell hiding anything?", "How long was Pell her lawyer?"]
    say: I'm devoted to him. Forty years he was Gran's solicitor, and he cried at the grave. He knows all sorts of things that he mustn't say, and he's longing to be asked the right question.
    why: He listens so beautifully. He says "Quite."
    more: He's a stuffed pike in his office, and a wife who tells the bakery. Ask after the pike.
    leads_to: [will, who_gets_pell]
    versions:
      - when: term.pell_listening == agreed
        say: I'm still fond of him. I just didn't know that he was writing down how long for. He's perfectly honest, that's what stings.

  laszlo_who:
    about: [laszlos_past]
    asked: ["Who is Laszlo, exactly?", "How is he related to you, nephew or uncle?", "What does Laszlo do for a living?", "Where does your uncle live?", "Has he a wife or daughter?", "Did Laszlo come to the funeral?", "who is laszlo?", "how is laszlo related to you exactly", "how exactly is laszlo related to you"]
    say: He's Gran's nephew, so not really an uncle. He builds flats, and lives by himself in the show house, a mile off. Two former wives, a daughter abroad. He got as far as the car park, at the funeral.
    why: Why we don't see him? Nobody's ever said. It was just always so, like not using the front room.
    more: He's a marvellous cook. Even his wives say so.
    leads_to: [family, laszlo_way]
    versions:
      - when: chapter >= 6
        say: He's Tibor's son, so Gran's nephew. Born over the forge, and taken away at ten. Now he builds flats, and lives by himself in the show house, a mile off. A mile! I've gone further for a stamp.
        more: Two former wives and a daughter abroad. He cooks for six, I believe, and freezes it.
        leads_to: [tibor, laszlo_way]

  laszlo_way:
    about: [laszlos_motive]
    asked: ["What does Laszlo really want?", "Can Laszlo be trusted?", "How do we win the old schemer over?", "Is he dangerous, a threat to us?", Laszlo sounds like trouble, "Is he hiding some motive?", "what does laszlo want with this place", "do you think he just wants to be asked back", "what do you think he really came for"]
    say: I shouldn't sign anything he's holding. But I don't believe it's money, he's got that. I think he'd like to be asked in.
    why: People who only want a building don't keep sending flowers to it.
    more: Let him finish being clever. There's generally a bit afterwards.
    how: Oh, one gets a feeling. From a distance.
    leads_to: [family]
    versions:
      - when: flag.peace_with_laszlo
        say: He wanted to be asked in. That's all it was. I'd still count the spoons, but only so as to lay him one.
      - when: [variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
        say: He wants to talk about his father to somebody who'll stay for pudding. And he'll use whatever you say. It's both, I'm afraid.

  tibor:
    about: [tibor, great_uncle]
    asked: ["Who was Tibor?", "Did you know that Odile had a brother?", "What happened to Tibor?", "Why did nobody mention him?", Tell me about Laszlo's father, "Did you ever meet Tibor?", "Was Tibor wronged?", "did you know tibor was her brother"]
    when: chapter >= 6 or flag.found_catalogue
    say: A Varga who painted our bell all his life, and I'd never heard his name. Me! I know the name of the postman's first wife.
    why: Somebody must have worked very hard at not saying it.
    more: I keep looking at Laszlo, in my head, side on. I may be being silly.
    leads_to: [bells_and_ears]
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Her little brother. They voted the foundry shut while he was changing his shirt, and he went that night. A whole brother! I'd have sent him a card."
        more: "I don't think that Marcus had quite finished. He'd still got the string out."
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "Her little brother. They voted the foundry shut while he was changing his shirt, and she sent a note, and he went that night. I never met him. I think it was a rotten thing to do, and I don't think she ever thought anything else."
        more: "\"Three to one. Sorry. O.\" I keep trying to make it nicer, and there's nowhere to get in."
      - when: [chapter >= 6]
        say: "Gran's brother, and Laszlo's father. He went north fifty years ago, and he's dead now, and none of us ever heard his name. A whole brother! I'd have sent him a card."
        why: "Something happened, and everybody who knows has gone quiet. I grew up in that, I know the smell."
        more: "Marcus was here then. I haven't liked to ask."
        leads_to: [marcus_trusted]

  the_relations:
    about: [bea, gerald, twins, otto]
    asked: ["Who are all these other relations?", "Who is Gerald?", "Tell me about the twins", "Who was Otto?", "How is Bea related to you?", "Did Odile have sisters?", "Who were Magda and Ilona?", "do you have any other relatives? an uncle or something", "was bea one of odiles sisters", "who's cousin gerald", "who is aunt bea"]
    say: Gran's sisters went to the coast, Magda and Ilona, and it's all come from them. There's Bea, who knits, and the other aunts, and Gerald, and the twins, who want a kitchen. And there was poor Otto, who died.
    why: I keep up with them because somebody has to know who's had their hip done.
    more: Bea's my favourite. She'll sign anything, if you're holding it nicely.
    leads_to: [laszlo_who]

  closest_cousin:
    about: [closest, hardest]
    asked: ["Which cousin are you closest to?", "Who's your favourite of the three?", "Who do you find hardest?", "Which of them do you like least?", "Who gets on your nerves?", "Who's the most difficult?", "Is there anyone you can't stand?", "which cousin do you get on with best", "which cousin do you like best", "who do you get on with best", "who do you get on with best out of the cousins"]
    say: Oh, whichever I've just been talking to. I'm easiest with Celeste, and it's hardest with Ines, because she remembers what I said before. Who's yours? I shan't tell.
    why: I couldn't rank them. They'd find the list.
    more: It's Dex I worry about, though. That may be the same as closest.
    replies:
      celeste:
        said: [Celeste]
        say: Celeste! She'd be so pleased that she'd be unbearable.
      ines:
        said: [Ines]
        say: Oh, good. She isn't often anybody's.
      dex:
        said: [Dex]
        say: Dex. Yes. Don't tell him, he'd emigrate.
      felix:
        said: [You, You are, Felix]
        say: Oh, don't. That's my trick, and it's working.
      none_of_them:
        said: [I don't have favourites, All of you, I won't say]
        say: Quite right. That's what I say, and look at me.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: I love them all equally, to you.

  favourite_kept:
    raised: true
    when: [chapter >= 4, chapter != 6, hour >= 14, replied.felix.closest_cousin != none, replied.felix.closest_cousin != none_of_them, mood.felix == warm]
    say: You once told me which of us was your favourite, and I'd like you to know that I haven't told a soul. I've had to go for walks.
    versions:
      - when: replied.felix.closest_cousin == felix
        say: You once said that I was your favourite. I know it's what one says. I've been living off it rather, all the same.

  who_leads:
    about: [leader, boss]
    asked: ["Who should be in charge?", "Which of you would make the best leader?", "Would you like to run the place?", "Who's the boss here?", "Ought one person to decide?", "Who wears the trousers?", "who do you think should be in charge"]
    say: Not me. I'd say Celeste, if she'd ask Ines first and let Dex get on. But then that's all of us, isn't it?
    why: The minute there's a leader there's a plot, and I'm asked to both.
    more: I like standing just behind somebody. You can see who's been knocked over.
    leads_to: [ground_rules_view]
    versions:
      - when: decision.ground_rules == chair
        say: Celeste has the chair, and I'm glad that we asked her. It still takes all four to do anything, so I go round afterwards with the dustpan.

  will_we_manage:
    about: [chances, prospects]
    asked: ["Will you four manage?", "Do you think you can work together?", "Is this going to end well?", "What are our chances?", "Will the gallery survive?", "Are you optimistic?", "Is the family falling apart?", "do you think the four of you can actually run this place"]
    say: Oh, I'm sure we shall. Everybody's being so good.
    confide: I don't know. I tell everyone we will. We do love each other, it's just that we've never had to do it on weekdays.
    why: Any two of us are perfectly sweet. It's only when a third pops in.
    more: As long as they're shouting I'm not really worried. Come and get me if it goes polite.
    leads_to: [what_they_want, if_deadlock]
    versions:
      - when: crisis
        say: Not like this. I've been to all three and I can't find anything to carry. Could you go to whoever's crossest? They won't have me.
      - when: [chapter == 7, flag.title_safe]
        say: Do you know, I think we might. I've said so for six months, so it's a shock to find that I think it.

  what_they_want:
    about: [cousins, wants]
    asked: ["How do I get all four of you to agree?", "What do the others want?", "How do I keep you together?", "Why do you all fight so much?", "What's the trick with your cousins?", "Why do Celeste and Ines clash?", "How do I stop the bickering?"]
    say: Go round them one at a time, before the meeting. Celeste wants it to be splendid, Ines wants it to be safe, and Dex wants it over with. They only fight because each thinks that the others are saying "you're silly".
    why: Nobody's ever changed their mind at that table. They change it in the passage, and bring it in.
    more: If one's stuck, ask what it would take. There's always something. Only look at who pays for it, because they'll say they don't mind.
    leads_to: [celeste_way, ines_way, dex_way, winning_him]

  mrs_oduya:
    about: [oduya, bakery, baker]
    asked: ["Who is Mrs Oduya?", "Tell me about the baker", "Why are you always outside the bakery?", "Where do you get your news?", "tell me about mrs oduya"]
    say: Mrs Oduya has the bakery, and Marcus lodges behind it. Everything in Lidden goes through that queue. It's where I heard that the Hendrys were doing us a lamb, before the Hendrys did.
    why: People will say anything while they're choosing a bun.
    more: She's never once sent me a bill. She just writes it on the box.
    leads_to: [town_lidden]
