# Small things that Celeste can be asked about what happens in and before chapter 4.

conversation:
  gravy_silk:
    asked: ["I'm sorry about the gravy on your silk", "Will the stain come out?", "Send me the cleaner's bill", "I ruined your dress at lunch", "I didn't mean to spill it on you", "sorry about the gravy, ill pay for the cleaning", "ill pay for the silk ok", "sorry about the gravy, ill pay for the dry cleaning"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == rescue]
    hidden: true
    say: "Keep your money, darling, nothing shifts goose. And you've never dropped so much as a teaspoon in nineteen years, so I know perfectly well whom it was for. Next time, aim at Dex."
    more: "I shall wear a brooch there. It will have to be a very large brooch."
  screen_test_after:
    asked: ["Whatever became of your screen test?", "Have the television people rung back?", "Are you getting your own series?", "Any news of the audition?", "What a shame about your big chance", "did anything come of the screen test", "what happened with the monday screen test", "im sorry you lost the screen test"]
    when: [chapter == 4]
    say: "Nothing has come of it. They wanted me desperately for about a week, and I haven't heard a word this month. I've stopped taking the telephone into the bath."
    why: "They only wanted somebody new, and it doesn't keep."
    versions:
      - when: [term.test_cancelled == agreed]
        say: "There wasn't one. I rang and gave it up, if you remember, so that Felix would sign. I was charming. I still know what I was going to wear."
        more: "I don't blame you every day. Mondays, chiefly."
      - when: [term.plead_for_celeste == kept]
        say: "You had it from the producer yourself. They've gone with a man who does pottery. I hope that everything he touches comes out an ashtray."
  climbed_for_nothing:
    asked: ["Why did you send Laszlo up the tower for nothing?", "That was a mean trick with the stairs", "You stood your uncle up", "Where were you while he was puffing to the top?", "why did you make him climb sixty steps for nothing", "was it kind, making an old man climb the tower", "did you really make him climb the tower for nothing"]
    when: [chapter >= 4, played.celeste_was_ready]
    hidden: true
    say: "I said that I'd see him at the top, and so I did, from the yard. It wasn't kind. But he'd brought something nasty to tell me, and I thought that he might carry it up sixty steps and down again."
    more: "I did listen until I heard him breathing properly. I'm not a monster."
  last_christmas:
    asked: ["What happened last Christmas?", "Were you invited, or did you just turn up?", "Why were you asking Felix about Christmas?", "Of course they wanted you there last year", "were you really worried you werent invited at christmas"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Nothing happened. I came, I did the table, and Grandmother said that it looked like a hearse. It was exactly as usual."
    versions:
      - when: [hardest == celeste]
        say: "Nothing happened. I came, and I did the table. Only I've been going through it since lunch, and I can't find the moment when anybody asked me. I think that I may simply have announced a train."
        more: "If anyone has a view on that, they might give it tonight. In front of the others."
  only_ten:
    asked: ["Does it change anything that Laszlo was a child here?", "He was born in this place, you know", "Can't you pity a little boy who lost his home?", "Had you any idea that they lived above the smithy?", "he was only ten when they sent him away. doesnt that change anything for you", "did you know he used to live over the forge"]
    when: [chapter >= 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "I had no idea. Over the forge, until he was ten, and I've run tours past it. It changes how I feel, which I resent very much. It doesn't get him a brick."
    why: "Everybody was ten, darling. Most of us manage without a solicitor."
  laszlos_people:
    asked: ["Did Odile ever speak of Laszlo's parents?", "Who was his father?", "Why did that branch of the family go away?", "What was the old quarrel with his people?", "why was his family sent away, did odile ever say", "did odile ever talk about laszlos father"]
    when: [chapter == 4]
    say: "Never, not a syllable. Laszlo simply occurred, like damp. I asked once whose he was, and she told me that my hem was down. Marcus would know, if he could be got out of the beans."
    more: "It was down, too. That's how she did it."
  other_eleven:
    asked: ["Have you talked to the others who signed?", "Why not ring the aunts yourself?", "Do the rest of them really back him?", "Have you heard from Bea or Gerald?", "have you actually spoken to any of the other eleven"]
    when: [chapter == 4]
    say: "Not to one. I don't ring people who are suing me, it looks so eager. Felix does the aunts. But that lot couldn't agree on a wreath, and I'd love to know how he got them on one page."
    more: "They all wrote to Grandmother at Christmas. Ask Felix where she put the cards."
  does_he_know_mine:
    asked: ["Has Laszlo found out your secret?", "Could your uncle use what you told me?", "Has he got anything on you?", "Does he know what you've been hiding?", "did he know about the marchmont"]
    when: [chapter == 4, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "He hasn't said so, and he isn't a man to leave a thing in the wrapper. But he asked so tenderly how my work was going that I had to sit down afterwards."
    why: "He knows a front when he sees one. He builds them."
  the_tour_4:
    asked: ["Are you cross that I took Laszlo to see it?", "You didn't like me showing him round", "Should I have refused him his twenty minutes?", "I'm sorry I gave your uncle the tour", "why did you mind me taking him to the garden", "are you annoyed i took him up to see the room", "are you mad i showed him his old room"]
    when: [chapter >= 4, flag.laszlo_shown]
    hidden: true
    say: "I was livid. He's suing us, and he gets a private view, with the caretaker. Then I saw him come back across the yard with dirt on that coat, and I've had to be livid from memory."
    why: "Because I can fight a developer. I don't know what one does with a little boy."
  who_feeds_him:
    asked: ["Who has been telling Laszlo our business?", "How does he know so much about you all?", "Is there a leak in the house?", "Somebody has been talking to your uncle", "who do you think has been feeding him information"]
    when: [chapter == 4]
    say: "Somebody has, he's far too well briefed. It may only be the bakery queue. But there's just one of us who takes things out of the house, and he does it in a linen jacket."
    more: "I've no proof. I find that I think better without it."
    versions:
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Felix, over three courses, three times. We've had that confession. I only wish that he'd been as informative to us."
  being_polite:
    asked: ["Why have you turned so polite?", "All these good manners aren't like you", "You keep saying please and thank you", "I preferred it when you were rude", "you've been very polite all day and it's worrying me", "you're being polite and its frightening everyone", "why are you being so polite, its creepy"]
    when: [chapter == 4]
    hidden: true
    say: "Have I? It must be the company. One so seldom has anybody in the house to be icy at."
    versions:
      - when: [flag.got_at_celeste]
        say: "Am I? How kind of you to notice. I've been told how I come across, that's all, and I thought that I'd give everyone a rest."
        more: "If you've a moment to help me, there's something that I'd like to ask you. Please."
  bank_rang_4:
    asked: ["What did the bank say when it rang?", "Was it the overdraft that scared you?", "Why did you take that call alone?", "Tell me about the call from the bank", "were you very frightened when the bank rang", "what did the bank actually say when they rang"]
    when: [chapter >= 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "A young man asked who would be responsible, after. She was in the kitchen, still breathing, and he said \"after\". I was terrified. I said that I would, and then I had to go and be it."
    more: "I could have fetched Ines. She was ten feet away. I do know that."
  let_down_hall:
    asked: ["I'm sorry I didn't stop you in the hall", "Your confession turned into a sales pitch", "What went wrong when you tried to tell them?", "I ought to have interrupted you", "i let you down in the hall, i should have stopped you"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Yes, you ought, and I ought not to need it. They looked pleased with me, and I went off like a tap. Next time give me something plain to start with, and then be rude."
    why: "Nobody has ever stopped me but Grandmother, and she did it in one word."
  which_day_hurts:
    asked: ["Why would the date of the lunch hurt Ines?", "What has Ines to do with Halloran?", "Where should you have been that Friday?", "Did you lie about the trains?", "why would the day of that lunch hurt ines so much?", "what day was the halloran lunch and why would it hurt ines"]
    when: [chapter >= 4, variant.celeste == sponsor, secret.celeste == confessed and not came_clean.celeste]
    hidden: true
    say: "It was Grandmother's last Friday, and my turn. I told Ines that the trains were off, so she did my day on top of her four nights, while I had turbot. It's on the front page."
    more: "She can forgive a thing that's declared. It's finding it."
  felix_forgiven:
    asked: ["Can you forgive Felix?", "Are you still cross with Felix?", "Is Felix back in your good books?", "Will you trust him again after what he did?", "have you forgiven felix", "Do you think Felix can be trusted after those lunches?"]
    when: [chapter == 4]
    hidden: true
    say: "I'm always in the middle of forgiving Felix for something. It's like the washing-up. He stands there drying his hands and looking stricken, and I haven't the stamina."
    versions:
      - when: [variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
        say: "Not yet. I moved half the hall on her say-so, and it was only Felix, in a greenhouse. I know that he did it for love. I'd just got so used to having been spoken to."
        more: "By the spring, I expect. Don't tell him, he'll start being grateful."
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Three lunches, with the enemy! I shall forgive him, because it's Dex's injury and I mustn't hog it. But I tell him nothing now that I wouldn't put on a poster."
      - when: [term.test_cancelled == agreed]
        say: "For my screen test? No. He cost me the one thing, and he did it because he'd miss me, so I can't even enjoy hating him."
  laszlo_in_childhood:
    asked: ["Did you ever meet Laszlo as a girl?", "Has he ever done you any harm?", "Is there history between you and your uncle?", "Was he around in the summers?", "did laszlo do something to you once", "do you remember laszlo from when you were little"]
    when: [chapter >= 4]
    say: "He never did a thing to me. He was never here to do it. He was a card on some lilies, and a cold spot in the conversation. I believe that I thought he was a disease."
    more: "It's what he didn't do that I hold against him. She was ill for seven months, a mile from his door."
  fortieth_photo:
    asked: ["Have you kept the picture that I took of you?", "Where's the one that you wouldn't send?", "Why did you want the sad portrait?", "Do you ever look at the fortieth shot?", "do you still have that photo from when the door banged", "have you still got that photograph from when the door banged"]
    when: [chapter >= 4, flag.portrait_sent]
    hidden: true
    say: "It's in my bag, face down. Thirty-nine of a visionary, and that one of some girl who's lost her grandmother. I get it out now and then, to see how she's getting on."
    why: "It's the only one that's any good. I do have an eye."
  flat_sea:
    asked: ["Why is the calm sea the frightening picture?", "What's so dreadful about the one with no ship?", "Why choose that seascape to face the door?", "What did you mean, it's afterwards?", "What is it about the flat, empty sea that frightens you?", "why does the empty sea frighten you"]
    when: [chapter >= 4]
    hidden: true
    say: "Because there was a ship. In all the others there's a great fuss, and everybody's looking. In that one it's over, and it's a nice day, and you'd never know that anyone had been there."
    more: "I'd far rather be wrecked than not missed."
  smiths_daughter:
    asked: ["How did you like being called the blacksmith's daughter?", "The papers thought Bezalel was your father", "Nine newspapers got you wrong", "Did you enjoy your press cuttings?", "did you mind being called the blacksmith's daughter", "how do you like being the blacksmiths daughter"]
    when: [chapter >= 4, decision.face == eldest]
    hidden: true
    say: "Nine papers out of eleven! I'm a foot taller than he is. But the photograph was excellent, and I've kept them all. He has said nothing, which I think is how he'd be as a father."
    more: "Felix cut them out for me. He went round the captions."
  harm_in_talking:
    asked: ["What harm is there in hearing Laszlo out?", "Why won't you negotiate?", "Couldn't you just sit down with him once?", "What's the risk in a conversation?", "what would you lose if we just talked to the relatives"]
    when: [chapter == 4]
    say: "He'd be sat down in her house, with Felix being lovely at him, and by the second cup he'd be family. One doesn't negotiate with damp. If I must, I'll have my back to the light."
    why: "He never did one thing for her. I don't see why he should get tea for it."
  in_her_head:
    asked: ["Laszlo is only trying to divide you", "Don't listen to a word your uncle says", "He wants to set you against your cousins", "Is he getting under your skin?", "dont let laszlo get in your head", "you know he's just trying to turn you against them right"]
    when: [chapter == 4]
    say: "I know exactly what he's doing, darling. I could draw you a diagram. It's like knowing how an injection works: it goes in just the same."
    more: "He doesn't invent anything, that's his genius. He only chooses."
  sorry_tower:
    asked: ["I'm sorry for how it went up in the tower", "I gave you bad advice about telling them", "Why did you run when Felix was kind?", "Is being pitied really so bad?", "sorry about the tower that was my bad", "im sorry, i said the wrong thing in the tower", "Why is it so much worse to be pitied by Felix than to be laughed at?"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "You weren't to know. Well, you were, I'd told you. If they laugh I'm still in the room, you see. When Felix puts his head on one side I'm a thing that has happened to somebody."
    more: "Next time, let me have figures. And set Ines on me."
  trailer_author:
    asked: ["Who first called you the Trailer?", "Whose joke was that nickname?", "Which cousin thought up the name?", "Does the nickname hurt?", "who came up with the trailer", "who do you think started calling you the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "All the best bits and no film. It's too short for Felix and too funny for Ines, so I think Dex, and Felix did the distribution. Yes, it hurts. It's so well observed."
    more: "Nobody has owned up. I'd have signed it."
    versions:
      - when: [flag.denied_the_trailer, chapter == 4]
        say: "Nobody, darling. You told me yourself that he made it up, and I've decided to believe you. It's taking most of the afternoon."
  laughed_too:
    asked: ["I'm sorry that I laughed at the nickname", "I should never have joined in the joke", "I laughed when they called you that", "Forgive me for finding the Trailer funny", "i laughed at that nickname once and im ashamed of it"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "Only the once? Then you've more self-control than I'd have had. Thank you for telling me. It's much less horrid from the front."
    more: "Was it a big laugh? No, don't do it for me."
  revenge_on_felix:
    asked: ["Will you punish Felix for spreading it?", "Go easy on Felix", "Do you blame Felix for the gossip?", "Are you planning revenge?", "are you going to take it out on felix"]
    when: [chapter == 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "I shall be perfectly sweet to him, and he'll be ill by Tuesday. Whoever made it up, it didn't walk out of this house by itself."
    why: "One can't shout at Felix. He agrees."
  her_bribe:
    asked: ["Has Laszlo tried to bribe you?", "What did he put on the table for you?", "Did you get a present like Dex's van?", "Would you sell him your quarter?", "did he offer you anything"]
    when: [chapter == 4]
    say: "Not so much as a chocolate. Dex gets a van! I'm evidently thought to be had by talk alone. He couldn't have my quarter for a cathedral, but one likes to be asked."
  installation_story:
    asked: ["Why did you say that it was an installation?", "Did anybody swallow that story about displacement?", "You passed your bed off as art", "Do they believe it's an artwork?", "an installation? seriously", "do you think the others believed it was an installation"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "It was out before I'd seen it coming. Felix believes it, because I asked him to. Dex wanted to know if it was meant to smell of toast. Ines hasn't said, and I don't care for that at all."
    more: "The dreadful thing is that as an installation it's rather strong."
  tipping_relatives:
    asked: ["Why not pay the relatives to go away?", "Would you write Gerald a cheque?", "Could you stomach buying them out?", "Three thousand dollars would end most of this", "would you pay him off"]
    when: [chapter == 4]
    say: "It's tipping people for being related. And Laszlo wouldn't take it, so we'd have paid the chorus and kept the villain. Though one does clear the extras before the big scene."
    why: "A cheque says that they had a right. Ines swears that hers wouldn't, but it would look as if it did."
  wake_list_4:
    asked: ["Whom did you leave out at the wake?", "Why wasn't Felix in your list of names?", "You forgot a cousin in your speech", "Felix is still hurt about the cast list", "which cousin did you leave off the list at the wake"]
    when: [chapter >= 4]
    hidden: true
    say: "Felix. I thanked everybody, down to the urn, and he was holding my glass at the time, so I didn't see him. It was an accident. I've never said sorry, because then it would have happened."
    more: "He clapped. That's what I can't get past."
  wrong_cream:
    asked: ["What is the matter with the notepaper?", "Is it really the colour of the stationery?", "Why can't your reply be posted?", "I could get you a different cream", "whats wrong with the notepaper"]
    when: [chapter == 4, hardest == celeste]
    hidden: true
    say: "It's too yellow. It looks as though we'd been keeping it for something. No, don't go and buy any, darling, that would be wrong too."
    versions:
      - when: [played.laszlos_lunch]
        say: "It's the wrong cream. Oh, don't look at me like that, I know that it isn't the paper. You were at lunch. You heard whom I take after."
        more: "If you can work out what I'm afraid of, say it tonight. I'm not going to do it for you."
  heron_poster:
    asked: ["Will Dex's heron go on the poster?", "What do you think of Dex's drawing now?", "You took his bird for hers", "Is Dex a real artist?", "will you still put dex's heron on the poster"]
    when: [chapter >= 4, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'd put it on a poster tomorrow, with his name a foot high, if he wouldn't emigrate. I've looked and looked, hoping that it would get worse now that I know. It doesn't."
    more: "There was an artist in the family, and I've had him holding ladders."
  contract_lying:
    asked: ["Shouldn't you hide that contract better?", "Anyone might pick up the Halloran papers", "What if Laszlo reads the draft?", "What if Ines finds it first?", "do you know the halloran contract is just lying in the hall"]
    when: [chapter == 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste), not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Don't. I go cold every time that somebody picks up a piece of paper. If you see it about, put it in that coat. I think that part of me is hoping to be tidied away by Ines."
    why: "If she found it, I shouldn't have to begin. And she'd never forgive me."
  marchmont_story:
    asked: ["What happened at the Marchmont?", "Why did you leave your gallery job?", "Tell me about your old post in the city", "How are things at the Marchmont?"]
    when: [chapter >= 4, variant.celeste == sacked]
    hidden: true
    say: "The Marchmont is a large subject, darling, and this is a draughty spot. If you've something particular in mind, get me alone and say it properly."
    versions:
      - when: [(secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
        say: "I put on a show called Deluge. Forty thousand people came, it lost a hundred and ninety thousand dollars, and in February they sacked me. That's the whole catalogue."
        more: "The reviews were wonderful. I had them with me at the time."
  tell_for_her:
    asked: ["Shall I tell the others for you?", "Would you like me to break it to them?", "I could say it, and spare you", "Let me do the confessing", "would it help if i told the others about your job"]
    when: [chapter == 4, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Tell them what, darling? Whatever you think that you have, bring it to me first, somewhere quiet. I don't care to be reviewed before I've opened."
    versions:
      - when: [secret.celeste == confessed and not came_clean.celeste]
        say: "No. Oh, it's tempting, like being offered an anaesthetic. But then I'd be somebody who was found out. Stand near me, and make me do it."
        why: "It's the only thing that I have left to announce."
  deluge_subject:
    asked: ["What was Deluge about?", "Describe your last exhibition", "Why have a real lake?", "Is it true that you insured the water?"]
    when: [chapter >= 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "Floods. Every great flood in painting, and one came out at the end on a real lake, in the dark. People wept. And yes, I insured the water. It was on loan, and there was a box to tick."
    more: "Twice, as it turned out. There were two forms."
  marchmont_cafe:
    asked: ["Why did you haunt the Marchmont's café?", "They asked you to stop coming in", "What did you do all day after they let you go?", "Why hang about where you'd been dismissed?", "why did you keep going back to the cafe"]
    when: [chapter >= 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I had nowhere else to be at nine. I'd put on the coat, and go in, and sit over one coffee with some papers. From the corner table one could see people going into my rooms."
    more: "It was weeks before anybody had the heart. They did it by note."
  nobody_told:
    asked: ["Did Odile know that you'd lost your job?", "Why didn't you ask anybody for help?", "Couldn't a friend have put you up?", "You went through all that alone", "did your grandmother know you'd been sacked", "did you have nobody to turn to when the flat went"]
    when: [chapter >= 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I told nobody, and least of all Grandmother. I know four hundred people, and there isn't one that I could have rung without some news. She did say at Easter that I was very free in the daytime."
    why: "They'd have been so nice about it."
  clipboard_man_4:
    asked: ["Who was the man measuring the gate?", "Why did that surveyor upset you?", "Who sent the fellow with the clipboard?", "You saw off that valuer", "what shook you about the man with the clipboard"]
    when: [chapter >= 4, played.valuer]
    hidden: true
    say: "He wouldn't say who'd sent him, and I can think of more people than I'd like. It was the way that he looked at it. As if we'd already gone, and it was only a width."
    more: "I was magnificent until he'd turned the corner."
  not_on_paper:
    asked: ["You told them that nothing was in writing", "But you initialled every page", "Why lie to them about Halloran again?", "Ines actually apologised to you", "not a word on paper? really"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I know. Every page, and I stood there and said \"not a word\". And Ines apologised! I went in with one lie and came out with a pair."
    more: "Another day. And don't let me be good at it."
  felixs_sofa_4:
    asked: ["Where are you living, now that they know?", "How is Felix's sofa?", "Wouldn't you prefer to be a tenant in the tower?", "Are you comfortable at night?", "hows felixs couch", "Would you rather just rent the tower?"]
    when: [chapter >= 4, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I'm housed, darling, after a fashion. I'd prefer not to have it gone into by anybody with a kind face."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "It's five feet long, and I'm six. He brings things on a tray. I'd give anything to be paying rent for the tower and complaining about the window, but I didn't think to ask, and now he's bought a cosy."
        more: "I've told him that it's very comfortable. Don't you dare."
      - when: [flag.celeste_tenant]
        say: "In the tower, at forty-five dollars a week, with a rent book. Ines is perfectly foul if I'm late. I've never been so happy in a lodging."
  told_dex_go:
    asked: ["Did you really want Dex to leave?", "You were savage with him on the roof", "Why did you shout at Dex up there?", "You called him barely the handyman", "did you mean it when you told dex to go"]
    when: [chapter >= 4, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "Of course I didn't mean it. I count him at breakfast. I get so tired of waiting for him to go that I try to bring it on, like a sneeze."
    more: "If he'd only stand still until I'd finished. I do finish."
  first_ring:
    asked: ["Why do you always pick up when Dex rings?", "You never miss his calls these days", "Why didn't you answer on the night of the rain?", "Do you feel guilty about the eleven calls?", "why do you answer dex on the first ring now"]
    when: [chapter >= 4, variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "Because in June he rang eleven times, and I thought that it was the hospital, and I put a cushion on it. So now I pick up. It's generally about a bracket."
    more: "I know a great deal about brackets."
  most_want_nothing:
    asked: ["Why fight aunts who want nothing?", "Seven of them have disclaimed it", "The Christmas cards show that he's almost alone", "Did you know that Otto is dead?", "Most of the relatives don't even want the money. Do you still want to fight them in court?"]
    when: [chapter == 4, knows.aunts_letters]
    hidden: true
    say: "All the more reason, darling. Take away the ones who want nothing, and poor dead Otto, and it's Laszlo, Gerald and some twins. One stiff letter and the rest will go home."
    more: "Bea will get it too, I know. Felix has mentioned it, with his eyes."
  her_coats:
    asked: ["Why are Odile's coats so precious to you?", "Could the aunts have her coats?", "Would you part with her clothes?", "You never wear those coats"]
    when: [chapter == 4]
    say: "They're the only thing that I asked for. I don't wear them, she was five foot three. I go and stand in the wardrobe. It still smells of her. Please find something else."
  stone_setting:
    asked: ["Should Laszlo be there when her stone goes up?", "Would you really ban him from the grave?", "Why keep him from the churchyard?", "He has a right to mourn her too"]
    when: [chapter == 4]
    say: "He had the funeral, and he spent it in the car park. When her stone goes up I want it to be us. I won't have him there in that coat, being bereaved."
    more: "Felix says that a grave is for everybody. Felix would."
  felix_as_envoy:
    asked: ["Why not let Felix deal with Laszlo?", "Why do you want Felix out of the room?", "Felix is good with people", "Wouldn't Felix make a good go-between?"]
    when: [chapter == 4]
    say: "He'd give them the building to get a smile, and then go back and ask if they'd like the garden. I love him dearly. I'd love him in another room."
    more: "It would hurt him horribly, I know. It's his one thing."
  the_property:
    asked: ["What did you think of the lawyer's letter?", "Why does \"the property\" annoy you so?", "Have you read what his solicitor wrote?", "Have you drafted a reply?"]
    when: [chapter == 4]
    say: "\"The property\"! Two hundred years, forty birds and Grandmother, and it's \"the property\", on paper like a tablecloth. I've drafted an answer. It's very short, and it scans."
  applauded_rout:
    asked: ["Did I go too far with Laszlo at lunch?", "You clapped when I read out the cards", "Did you enjoy seeing him routed?", "He left without his pudding"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "It was the best thing that I've seen in years, and I'd clap again. I only wish that he hadn't tried the wrong door. One can't go on enjoying a man once he's had to come back past one."
  felix_opinion:
    asked: ["What did you make of Felix speaking his mind?", "Felix called it a rotten letter", "Was Felix right about the summers?", "Felix surprised everyone at lunch"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "I nearly dropped my fork. \"A rotten letter\", to his face! I didn't care for the part about the summers, but only because I'd never thought of it."
  film_at_gate:
    asked: ["Should we have used the film of Laszlo at the gate?", "Why did you want him on television?", "He was only rehearsing his hello", "What did you think of the director's footage?"]
    when: [chapter >= 4, played.fame_villain]
    hidden: true
    say: "He'd come to take the house, and I didn't see why he shouldn't pay for some of it. But three ways of saying hello! I do four. I wish that I hadn't been shown."
  car_entrance:
    asked: ["Why do you mind the back seat so much?", "Must you sit in the front on Sunday?", "What's wrong with a two-door car?", "Dex gets sick in the back"]
    when: [chapter == 4]
    say: "The aunts stand at the window, and I'm six feet tall. I will not be seen by the other side climbing out of a two-door car in instalments. Dex can be sick anywhere."
  ines_and_uncle:
    asked: ["Is Laszlo getting at Ines?", "How is Ines taking all this?", "Would you want Ines without the ledger?", "Should a proper accountant be brought in?"]
    when: [chapter == 4]
    say: "She's been squaring paper all day, so I suppose that she's in agony. And I don't want some accountant. Whom would I argue with in the bath? It's never occurred to me to tell her."
