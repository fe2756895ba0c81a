# Small things that Celeste can be asked about what happens in and before chapter 4.

conversation:
  gravy_silk:
    asked: ["I'm sorry about the gravy on your silk", "Will the stain come out?", "Send me the cleaner's bill", "I ruined your dress at lunch", "I didn't mean to spill it on you", "sorry about the gravy, ill pay for the cleaning", "ill pay for the silk ok", "sorry about the gravy, ill pay for the dry cleaning", "will the gravy come out", "sorry about the silk", "sorry about the gravy, will it come out", "ill pay to have the silk cleaned"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == rescue]
    hidden: true
    say: "Keep your money, darling, nothing shifts goose. And you've never dropped so much as a teaspoon in nineteen years, so I know perfectly well whom it was for. Next time, aim at Dex."
    more: "I shall wear a brooch there. It will have to be a very large brooch."
  screen_test_after:
    asked: ["Whatever became of your screen test?", "Have the television people rung back?", "Are you getting your own series?", "Any news of the audition?", "What a shame about your big chance", "did anything come of the screen test", "what happened with the monday screen test", "im sorry you lost the screen test", "how did the audition thing go", "what happened to your screen test", "did you hear back about the screen test", "how did the screen test go, am i talking to a star", "did you go to the screen test in the end"]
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
    asked: ["Why did you send Laszlo up the tower for nothing?", "That was a mean trick with the stairs", "You stood your uncle up", "Where were you while he was puffing to the top?", "why did you make him climb sixty steps for nothing", "was it kind, making an old man climb the tower", "did you really make him climb the tower for nothing", "why did you make him climb the tower for nothing"]
    when: [chapter >= 4, played.celeste_was_ready]
    hidden: true
    say: "I said that I'd see him at the top, and so I did, from the yard. It wasn't kind. But he'd brought something nasty to tell me, and I thought that he might carry it up sixty steps and down again."
    more: "I did listen until I heard him breathing properly. I'm not a monster."
  last_christmas:
    asked: ["What happened last Christmas?", "Were you invited, or did you just turn up?", "Why were you asking Felix about Christmas?", "Of course they wanted you there last year", "were you really worried you werent invited at christmas", "were you invited last christmas"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Nothing happened. I came, I did the table, and Grandmother said that it looked like a hearse. It was exactly as usual."
    versions:
      - when: [hardest == celeste]
        say: "Nothing happened. I came, and I did the table. Only I've been going through it since lunch, and I can't find the moment when anybody asked me. I think that I may simply have announced a train."
        more: "If anyone has a view on that, they might give it tonight. In front of the others."
  only_ten:
    asked: ["Does it change anything that Laszlo was a child here?", "He was born in this place, you know", "Can't you pity a little boy who lost his home?", "Had you any idea that they lived above the smithy?", "he was only ten when they sent him away. doesnt that change anything for you", "did you know he used to live over the forge", "did you know there was a room up there", "did you know he lived here as a boy", "did you know he was born over the forge", "did you know there were rooms above the forge"]
    when: [chapter >= 4, (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
    hidden: true
    say: "I had no idea. Over the forge, until he was ten, and I've run tours past it. It changes how I feel, which I resent very much. It doesn't get him a brick."
    why: "Everybody was ten, darling. Most of us manage without a solicitor."
  laszlos_people:
    asked: ["Did Odile ever speak of Laszlo's parents?", "Who was his father?", "Why did that branch of the family go away?", "What was the old quarrel with his people?", "why was his family sent away, did odile ever say", "did odile ever talk about laszlos father", "why did his lot get kicked out", "why did laszlo get thrown out of the family", "why was his family sent away", "why was laszlos family sent away", "did you honestly never ask who laszlo's father was", "did odile ever mention him"]
    when: [chapter == 4]
    say: "Never, not a syllable. Laszlo simply occurred, like damp. I asked once whose he was, and she told me that my hem was down. Marcus would know, if he could be got out of the beans."
    more: "It was down, too. That's how she did it."
  other_eleven:
    asked: ["Have you talked to the others who signed?", "Why not ring the aunts yourself?", "Do the rest of them really back him?", "Have you heard from Bea or Gerald?", "have you actually spoken to any of the other eleven"]
    when: [chapter == 4]
    say: "Not to one. I don't ring people who are suing me, it looks so eager. Felix does the aunts. But that chorus couldn't agree on a wreath, and I'm dying to know how he got them on one page."
    more: "They all wrote to Grandmother at Christmas. Ask Felix where she put the cards."
  does_he_know_mine:
    asked: ["Has Laszlo found out your secret?", "Could your uncle use what you told me?", "Has he got anything on you?", "Does he know what you've been hiding?", "did he know about the marchmont", "does laszlo know about halloran", "does he know about the marchmont"]
    when: [chapter == 4, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "He hasn't said so, and he isn't a man to leave a thing in the wrapper. But he asked so tenderly how my work was going that I had to sit down afterwards."
    why: "He knows a front when he sees one. He builds them."
  the_tour_4:
    asked: ["Are you cross that I took Laszlo to see it?", "You didn't like me showing him round", "Should I have refused him his twenty minutes?", "I'm sorry I gave your uncle the tour", "why did you mind me taking him to the garden", "are you annoyed i took him up to see the room", "are you mad i showed him his old room", "are you cross i took him to his tin", "why so cross i showed him the room", "are you cross that i took him to his tin", "are you still cross that i showed him the room", "are you mad i showed him the room"]
    when: [chapter >= 4, flag.laszlo_shown]
    hidden: true
    say: "I was livid. He's suing us, and he gets a private view, with the caretaker. Then I saw him come back across the yard with dirt on that coat, and I've had to be livid from memory."
    why: "Because I can fight a developer. I don't know what one does with a little boy."
  who_feeds_him:
    asked: ["Who has been telling Laszlo our business?", "How does he know so much about you all?", "Is there a leak in the house?", "Somebody has been talking to your uncle", "who do you think has been feeding him information", "who do you think took the nickname to the bakery"]
    when: [chapter == 4]
    say: "Somebody has, he's far too well briefed. It may only be the bakery queue. But there's just one of us who takes things out of the house, and he does it in a linen jacket."
    more: "I've no proof. I find that I think better without it."
    versions:
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Felix, over three courses, three times. We've had that confession. I only wish that he'd been as informative to us."
  being_polite:
    asked: ["Why have you turned so polite?", "All these good manners aren't like you", "You keep saying please and thank you", "I preferred it when you were rude", "you've been very polite all day and it's worrying me", "you're being polite and its frightening everyone", "why are you being so polite, its creepy", "why are you being so polite to everyone", "why are you being so polite all of a sudden", "why have you gone all polite, it's creepy", "why are you being so polite"]
    when: [chapter == 4]
    hidden: true
    say: "Have I? It must be the company. One so seldom has anybody in the house to be icy at."
    versions:
      - when: [flag.got_at_celeste]
        say: "Am I? How kind of you to notice. I've been told how I come across, that's all, and I thought that I'd give everyone a rest."
        more: "If you've a moment to help me, there's something that I'd like to ask you. Please."
  bank_rang_4:
    asked: ["What did the bank say when it rang?", "Was it the overdraft that scared you?", "Why did you take that call alone?", "Tell me about the call from the bank", "were you very frightened when the bank rang", "what did the bank actually say when they rang", "What did the bank want, before the Halloran lunch?", "What frightened you about that call?", "Was the bank threatening us?", "Who rang from the bank when she was dying?", "what did the bank say when they rang"]
    when: [chapter >= 2, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste]
    hidden: true
    say: "A young man asked who would be responsible, after. She was in the kitchen, still breathing, and he said \"after\". I was terrified. I said that I would, and then I had to go and be it."
    more: "I could have fetched Ines. She was ten feet away. I do know that."
  let_down_hall:
    asked: ["I'm sorry I didn't stop you in the hall", "Your confession turned into a sales pitch", "What went wrong when you tried to tell them?", "I ought to have interrupted you", "i let you down in the hall, i should have stopped you", "sorry, i should have asked about the initials when i had the chance"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Yes, you ought, and I ought not to need it. They looked pleased with me, and I went off like a tap. Next time give me something plain to start with, and then be rude."
    why: "Nobody has ever stopped me but Grandmother, and she did it in one word."
  laszlo_in_childhood:
    asked: ["Did you ever meet Laszlo as a girl?", "Has he ever done you any harm?", "Is there history between you and your uncle?", "Was he around in the summers?", "did laszlo do something to you once", "do you remember laszlo from when you were little", "what did laszlo ever do to you", "did you know him at all growing up", "do you remember him from when you were small", "do you remember laszlo from when you were small", "what do you remember of him from when you were small"]
    when: [chapter >= 4]
    say: "He never did a thing to me. He was never here to do it. He was a card on some lilies, and a cold spot in the conversation. I believe that I thought he was a disease."
    more: "It's what he didn't do that I hold against him. She was ill for seven months, a mile from his door."
  flat_sea:
    asked: ["Why is the calm sea the frightening picture?", "What's so dreadful about the one with no ship?", "Why choose that seascape to face the door?", "What did you mean, it's afterwards?", "What is it about the flat, empty sea that frightens you?", "why does the empty sea frighten you", "why is the empty sea the frightening one"]
    when: [chapter >= 4]
    hidden: true
    say: "Because there was a ship. In all the others there's a great fuss, and everybody's looking. In that one it's over, and it's a nice day, and you'd never know that anyone had been there."
    more: "I'd far rather be wrecked than not missed."
  smiths_daughter:
    asked: ["How did you like being called the blacksmith's daughter?", "The papers thought Bezalel was your father", "Nine newspapers got you wrong", "Did you enjoy your press cuttings?", "did you mind being called the blacksmith's daughter", "how do you like being the blacksmiths daughter", "did you mind being called the blacksmiths daughter", "do you mind being called the blacksmiths daughter"]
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
    asked: ["Laszlo is only trying to divide you", "Don't listen to a word your uncle says", "He wants to set you against your cousins", "Is he getting under your skin?", "dont let laszlo get in your head", "you know he's just trying to turn you against them right", "you're not actually believing a word he says are you"]
    when: [chapter == 4]
    say: "I know exactly what he's doing, darling. I could draw you a diagram. It's like knowing how an injection works: it goes in just the same."
    more: "He doesn't invent anything, that's his genius. He only chooses."
  sorry_tower:
    asked: ["I'm sorry for how it went up in the tower", "I gave you bad advice about telling them", "Why did you run when Felix was kind?", "Is being pitied really so bad?", "sorry about the tower that was my bad", "im sorry, i said the wrong thing in the tower", "Why is it so much worse to be pitied by Felix than to be laughed at?", "why is being pitied so awful", "i gave you bad advice up there"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "You weren't to know. Well, you were, I'd told you. If they laugh I'm still in the room, you see. When Felix puts his head on one side I'm a thing that has happened to somebody."
    more: "Next time, let me have figures. And set Ines on me."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "It's out now, darling, so we may call that a rehearsal. If they laugh I'm still in the room, you see. When Felix puts his head on one side I'm a thing that has happened to somebody."
  trailer_author:
    asked: ["Who first called you the Trailer?", "Whose joke was that nickname?", "Which cousin thought up the name?", "Does the nickname hurt?", "who came up with the trailer", "who do you think started calling you the trailer", "how much did the trailer thing sting", "does it hurt being called the trailer", "Who calls you the Trailer?", "Does that nickname hurt?", "All the best bits and no film", "Laszlo told you what they say behind your back", "what did uncle say they say about you"]
    when: [chapter >= 4, flag.got_at_celeste or played.word_with_celeste or played.works_on_celeste]
    hidden: true
    say: "All the best bits and no film. It's too short for Felix and too funny for Ines, so I think Dex, and Felix did the distribution. Yes, it hurts. It's so well observed."
    more: "Nobody has owned up. I'd have signed it."
    why: "There is a film. It's been held up."
    versions:
      - when: [flag.denied_the_trailer, told.celeste.laughed_too]
        say: "One of the three, since you could hardly have laughed at it if Laszlo had made it up. I think Dex, and Felix did the distribution. Yes, it hurts. It's so well observed."
        why: "There is a film. It's been held up."
      - when: [flag.denied_the_trailer, told.celeste.trailer_fib_4]
        say: "One of the three, since you tell me now that it wasn't Laszlo. I think Dex, and Felix did the distribution. Yes, it hurts. It's so well observed."
        why: "There is a film. It's been held up."
      - when: [flag.denied_the_trailer, not played.trailer_overheard]
        say: "Nobody, darling. You told me yourself that he made it up, and I've decided to believe you. It's taking all my strength."
  laughed_too:
    asked: ["I'm sorry that I laughed at the nickname", "I should never have joined in the joke", "I laughed when they called you that", "Forgive me for finding the Trailer funny", "i laughed at that nickname once and im ashamed of it", "im sorry i laughed at the trailer thing", "i laughed once when they called you that. im sorry"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "Only the once? Then you've more self-control than I'd have had. Thank you for telling me. It's much less horrid from the front."
    more: "Did it bring the house down? No, spare me the revival."
  revenge_on_felix:
    asked: ["Will you punish Felix for spreading it?", "Go easy on Felix", "Do you blame Felix for the gossip?", "Are you planning revenge?", "are you going to take it out on felix"]
    when: [chapter == 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "I shall be perfectly sweet to him, and he'll be ill by Tuesday. Whoever made it up, it didn't walk out of this house by itself."
    why: "One can't shout at Felix. He agrees."
    versions:
      - when: [flag.denied_the_trailer, not (told.celeste.trailer_fib_4 or told.celeste.laughed_too)]
        say: "For what, darling? You told me that Laszlo made it up. If there was something to spread after all, you had better say so."
  her_bribe:
    asked: ["Has Laszlo tried to bribe you?", "What did he put on the table for you?", "Did you get a present like Dex's van?", "Would you sell him your quarter?", "did he offer you anything", "did he offer you money up the tower", "what did laszlo offer you up the tower", "has laszlo tried to buy you off", "what did he offer you", "what did laszlo offer you"]
    when: [chapter == 4]
    say: "Not so much as a chocolate. Dex gets a van! I'm evidently thought to be had by talk alone. He couldn't have my quarter for a cathedral, but one likes to be asked."
    more: "I had my refusal all ready. It had a little laugh in it."
  installation_story:
    asked: ["Why did you say that it was an installation?", "Did anybody swallow that story about displacement?", "You passed your bed off as art", "Do they believe it's an artwork?", "an installation? seriously", "do you think the others believed it was an installation", "do you think they believed the installation thing", "that installation story fooled nobody"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "It was out before I'd seen it coming. Felix believes it, because I asked him to. Dex wanted to know if it was meant to smell of toast. Ines hasn't said, and I don't care for that at all."
    more: "The dreadful thing is that as an installation it's rather strong."
  tipping_relatives:
    asked: ["Why not pay the relatives to go away?", "Would you write Gerald a cheque?", "Could you stomach buying them out?", "Three thousand dollars would end most of this", "would you pay him off", "would you pay gerald and the twins to go away"]
    when: [chapter == 4]
    say: "It's tipping people for being related. And Laszlo wouldn't take it, so we'd have paid the chorus and kept the villain. Though one does clear the extras before the big scene."
    why: "A cheque says that they had a right. Ines swears that hers wouldn't, but it would look as if it did."
  wrong_cream:
    asked: ["What is the matter with the notepaper?", "Is it really the colour of the stationery?", "Why can't your reply be posted?", "I could get you a different cream", "whats wrong with the notepaper", "whats wrong with the cream of the notepaper"]
    when: [chapter == 4, hardest == celeste]
    hidden: true
    say: "It's too yellow. It looks as though we'd been keeping it for something. No, don't go and buy any, darling, that would be wrong too."
    versions:
      - when: [played.laszlos_lunch]
        say: "It's the wrong cream. Oh, don't look at me like that, I know that it isn't the paper. You were at lunch. You heard whom I take after."
        more: "If you can work out what I'm afraid of, say it tonight. I'm not going to do it for you."
  heron_poster:
    asked: ["Will Dex's heron go on the poster?", "What do you think of Dex's drawing now?", "You took his bird for hers", "Is Dex a real artist?", "will you still put dex's heron on the poster", "will you put dex's name on the poster instead"]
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
    asked: ["Shall I tell the others for you?", "Would you like me to break it to them?", "I could say it, and spare you", "Let me do the confessing", "would it help if i told the others about your job", "can i tell ines about deluge for you"]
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
    asked: ["Why did you haunt the Marchmont's café?", "They asked you to stop coming in", "What did you do all day after they let you go?", "Why hang about where you'd been dismissed?", "why did you keep going back to the cafe", "why did you keep going to the cafe"]
    when: [chapter >= 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I had nowhere else to be at nine. I'd put on the coat, and go in, and sit over one coffee with some papers. From the corner table one could see people going into my rooms."
    more: "It was weeks before anybody had the heart. They did it by note."
  not_on_paper:
    asked: ["You told them that nothing was in writing", "But you initialled every page", "Why lie to them about Halloran again?", "Ines actually apologised to you", "not a word on paper? really", "\"not a word on paper\". you initialled every page!", "why did you tell them there was nothing on paper"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I know. Every page, and I stood there and said \"not a word\". And Ines apologised! I went in with one lie and came out with a pair."
    more: "Another day. And don't let me be good at it."
  felixs_sofa_4:
    asked: ["Where are you living, now that they know?", "How is Felix's sofa?", "Wouldn't you prefer to be a tenant in the tower?", "Are you comfortable at night?", "hows felixs couch", "Would you rather just rent the tower?", "How is life on Felix's sofa?", "Are you lodging with your cousin these days?", "Does he really bring you trays?", "Is his flat comfortable?", "are you still staying at felixs", "would you rather rent the tower after all", "Are you comfortable at his flat?", "You've a crick in your neck", "is felix's sofa that bad", "How are you sleeping at Felix's?", "Is the sofa comfortable?", "Does he still bring you trays?", "What's it like being his lodger?", "hows felixs sofa", "have you forgiven the sofa yet", "Do you like being Felix's guest?", "Would you prefer not to be looked after?", "Is the sofa really what you'd choose?", "Are the trays getting you down?", "do you actually want felixs sofa"]
    when: [variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
    hidden: true
    say: "I'm housed, darling, after a fashion. I'd prefer not to have it gone into by anybody with a kind face."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "On Felix's sofa, which is five feet long, and I'm six. I could bear that. It's the tray. He brings it in on tiptoe, with a flower, and looks to see if I'm still brave."
        more: "I've told him that it's very comfortable. We shall both die of manners."
        why: "I'd give anything to be paying rent for the tower, but I didn't think to ask, and now he's bought a cosy."
      - when: [flag.celeste_tenant]
        say: "In the tower, at forty-five dollars a week, with a rent book. Ines is perfectly foul if I'm late. I've never been so happy in a lodging."
  most_want_nothing:
    asked: ["Why fight aunts who want nothing?", "Seven of them have disclaimed it", "The Christmas cards show that he's almost alone", "Did you know that Otto is dead?", "Most of the relatives don't even want the money. Do you still want to fight them in court?", "seven of the twelve wrote that they want nothing, does that change your vote"]
    when: [chapter == 4, knows.aunts_letters]
    hidden: true
    say: "All the more reason, darling. Take away the ones who want nothing, and poor dead Otto, and it's Laszlo, Gerald and some twins. One stiff letter and the rest will go home."
    more: "Bea will get it too, I know. Felix has mentioned it, with his eyes."
  her_coats:
    asked: ["Why are Odile's coats so precious to you?", "Could the aunts have her coats?", "Would you part with her clothes?", "You never wear those coats"]
    when: [chapter == 4]
    say: "They're the only thing that I asked for. I don't wear them, she was five foot three. I go and stand in the wardrobe. It still smells of her. Please find something else."
    why: "Everything else of hers has been valued. Nobody has put a figure on the smell."
  stone_setting:
    asked: ["Should Laszlo be there when her stone goes up?", "Would you really ban him from the grave?", "Why keep him from the churchyard?", "He has a right to mourn her too", "would you really keep a man from his mothers grave"]
    when: [chapter == 4]
    say: "He had the funeral, and he spent it in the car park. When her stone goes up I want it to be us. I won't have him there in that coat, being bereaved."
    more: "Felix says that a grave is for everybody. Felix would."
  felix_as_envoy:
    asked: ["Why not let Felix deal with Laszlo?", "Why do you want Felix out of the room?", "Felix is good with people", "Wouldn't Felix make a good go-between?"]
    when: [chapter == 4]
    say: "He'd give them the building to get a smile, and then go back and ask if they'd like the garden. I adore him. I should adore him in another room."
    more: "It would hurt him horribly, I know. It's his one thing."
  the_property:
    asked: ["What did you think of the lawyer's letter?", "Why does \"the property\" annoy you so?", "Have you read what his solicitor wrote?", "Have you drafted a reply?"]
    when: [chapter == 4]
    say: "\"The property\"! Two hundred years, forty birds and Grandmother, and it's \"the property\", on paper like a tablecloth. I've drafted an answer. It's very short, and it scans."
    why: "It's what one calls a house when one has never been sick in it."
  applauded_rout:
    asked: ["Did I go too far with Laszlo at lunch?", "You clapped when I read out the cards", "Did you enjoy seeing him routed?", "He left without his pudding", "was I too cruel with the christmas cards", "was i too cruel about otto", "do you feel bad about clapping at lunch"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "It was the best thing that I've seen in years, and I'd clap again. I only wish that he hadn't tried the wrong door. One can't go on enjoying a man once he's had to come back past one."
    more: "He said \"Excuse me\" to Dex. I could have done without that."
  felix_opinion:
    asked: ["What did you make of Felix speaking his mind?", "Felix called it a rotten letter", "Was Felix right about the summers?", "Felix surprised everyone at lunch", "were you proud of felix for speaking up"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "I nearly dropped my fork. \"A rotten letter\", to his face! I didn't care for the part about the summers, but only because I'd never thought of it."
    more: "He's been going about since like a man who has lifted a piano."
  film_at_gate:
    asked: ["Should we have used the film of Laszlo at the gate?", "Why did you want him on television?", "He was only rehearsing his hello", "What did you think of the director's footage?", "do you feel bad about putting cellos on an old man"]
    when: [chapter >= 4, played.fame_villain]
    hidden: true
    say: "He'd come to take the house, and I didn't see why he shouldn't pay for some of it. But three ways of saying hello! I do four. I wish that I hadn't been shown."
    why: "One oughtn't to see anybody getting ready. It's the only time that they're not lying."
  car_entrance:
    asked: ["Why do you mind the back seat so much?", "Must you sit in the front on Sunday?", "What's wrong with a two-door car?", "Dex gets sick in the back"]
    when: [chapter == 4]
    say: "The aunts stand at the window, and I'm six feet tall. I will not be seen by the other side climbing out of a two-door car in instalments. Dex can be sick anywhere."
    more: "There's a leg first, and then a long wait."
  ines_and_uncle:
    asked: ["Is Laszlo getting at Ines?", "How is Ines taking all this?", "Would you want Ines without the ledger?", "Should a proper accountant be brought in?", "would you still want ines around if she didn't do the books"]
    when: [chapter == 4]
    say: "She's been squaring paper all day, so I suppose that she's in agony. And I shouldn't want anybody else doing the books. Whom would I argue with in the bath? It's never occurred to me to tell her."
    why: "She'd enquire what had brought it on, like a rash."

  tower_in_frost_4:
    asked: ["Are you warm enough at night, now that it's winter?", "That daybed must be like ice", "Shall I bring a heater up the stairs?", "You'll catch your death sleeping under that window", "is the tower warm enough now theres frost", "is it freezing in the tower now", "do you want more blankets up there, theres frost now", "do you need more blankets, theres been a frost", "are you warm enough up there with this frost", "are you still sleeping up there"]
    when: [chapter == 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "There's ice on the inside of the window, and I sleep in three of the nine dresses. Don't offer me anything. If a rug were left on the stairs, by nobody, I might trip over it."
    why: "A thing that one finds is salvage. A thing that one's handed is relief work."
    versions:
      - when: [flag.celeste_tenant]
        say: "Perishing, and I have complained in writing. It's the great luxury of being a tenant."
      - when: [(came_clean.celeste or secret.celeste == exposed)]
        say: "I'm not freezing anywhere, darling, everybody has seen to that. I've never been so warm or so miserable."
  pottery_man_4:
    asked: ["Do you mind that the producer chose somebody else?", "They went with a potter", "I'm sorry I told you that he couldn't place you", "Should I have softened what the producer said?", "are you upset about the pottery man"]
    when: [chapter >= 4, term.plead_for_celeste == kept]
    hidden: true
    say: "Pottery! I could have borne a historian. But it's the moment that he took to place me that I lie awake with. I did ask for every word, and I wish that you'd been less reliable."
    more: "I've watched him. He says \"lovely\" to clay."
  real_claim_4:
    asked: ["Has Laszlo any case in law?", "Could a judge take this seriously?", "Is the letter only bluff?", "I'm afraid that he might win", "does he have a real claim"]
    when: [chapter == 4]
    say: "Four pages, and it never says why. Ines thinks that he's keeping something back, and I think that there's nothing to keep. She left it to us, darling, at enormous length."
    more: "If you want it with reasons, ask Ines. I only do conviction."
  rest_of_tower_talk_4:
    asked: ["What was Laszlo after, in the tower?", "How did he lead up to it?", "You two were at that window a long while", "Did I miss the beginning of his little word?", "what else did he say up the tower", "what else did he say before i got up the stairs"]
    when: [chapter == 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "He agreed with me. Twenty minutes of it, about the atrium and how I'm wasted here, and I opened like a tulip. Then he was so sorry to hear what the others call me."
    why: "He wants me not speaking to them by eight. It's beautifully made, I'd admire it in a case."
  when_to_tell_4:
    asked: ["When do you mean to tell the other three?", "Are you ready for another go at owning up?", "You can't put off your confession for ever", "Somebody else got it said, so you can", "when are you going to tell them about halloran", "have you thought any more about telling them about halloran", "Ines managed to tell them. Doesn't that make it easier for you?", "will you try telling them again tomorrow"]
    when: [chapter == 4, (secret.celeste == confessed and not came_clean.celeste)]
    hidden: true
    private: true
    say: "Soon. I say so every morning at four. It's no help when other people manage it, I only think how well it went for them. Ask me outright, on a day when you can stand next to me."
    more: "And find out first what I'm afraid of. I do better when I've been rehearsed."
  greenhouse_face_4:
    asked: ["What did you mean about Dex's face, on the roof?", "How can you tell when Dex has done something?", "You said that you knew that look", "Does he always look like that when he's guilty?", "What do you mean by Dex's greenhouse face?", "How can you tell when he's done something?", "What look did he have as a guilty boy?", "Which expression gave him away?"]
    when: [chapter >= 4, played.dex_on_the_roof]
    hidden: true
    say: "Perfectly calm, with red ears. He had it at twelve, standing in the broken glass, while the rest of us blamed the dachshund. I've never known it to be wrong."
    more: "We all swore to the dog. I wrote the statement."
  night_of_rain_4:
    asked: ["What were you doing during the storm in June?", "Were you here when the east wing flooded?", "Do you remember that downpour in the summer?", "Dex was all alone with the buckets that night"]
    when: [chapter == 4]
    hidden: true
    say: "Not here. Grandmother was in hospital, and I was somewhere being afraid of the telephone. I don't care to go into June, darling. I wasn't good in it."
    why: "When somebody's in hospital, every bell is the same bell."
    versions:
      - when: [variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
        say: "On a sofa, with a cushion over the telephone. I thought that it was the hospital. It was Dex, with the water coming down the wall."
  undelivered_message_4:
    asked: ["Shouldn't Laszlo have been told what Odile said?", "He asked if she'd left him any word", "Was there nothing for him from her deathbed?", "You all stared at the goose when he asked", "why didnt anyone give laszlo her message"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "None for him has reached me. Felix was the messenger, and he retired behind a potato. I did think it a sad thing to have to ask, and I resented being made to."
    more: "He asked it so lightly, too, with his eyes on the dish."
    versions:
      - when: [variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
        say: "Because it was \"Somebody ask Laszlo to lunch\", and there he was, having had to bring it himself. With a solicitor's letter by the bread! It's for Felix to tell him. I hadn't the face."
      - when: [variant.felix == lunches]
        say: "There weren't any messages, darling, for him or for anyone. She thought that she'd said quite enough."
  my_nickname_4:
    asked: ["What do you all call me behind my back?", "Has everybody here got a nickname?", "I suppose that I have a pet name too", "Go on, what's mine?", "do you have a nickname for me"]
    when: [chapter == 4]
    hidden: true
    say: "You're the Coat. \"Has the Coat been round?\" \"Don't, the Coat's coming.\" It's said with great respect, rather as one says the government."
    more: "It may be only me who says it. I'm hoping that it will catch on."
  forgive_ines_4:
    asked: ["Have you forgiven Ines about the money?", "Are you still furious over the nine thousand?", "Is it Thursday yet, for Ines?", "Ines could do with a kind word since it came out"]
    when: [chapter == 4, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I'm getting round to it. She has been right at me for twenty years, and I'd always thought that I should enjoy her being wrong. It's like seeing the bank in its nightdress."
    more: "Don't tell her. I'd like to do it myself, with an entrance."
  felixs_blanket_4:
    asked: ["What should I do when Felix starts being kind to you?", "He came up with a flask and a rug", "How do I stop him pitying you?", "What became of that blanket?", "did you keep the blanket", "what should i have said when felix held out the flask"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries >= 2]
    hidden: true
    private: true
    say: "I wouldn't touch it, or the flask. When he holds things out like that, don't join in. Get somebody to be rude to me. Ines, for choice, about a figure."
    why: "I can stand up to being told off. There's nothing to lean on in soup."
  stair_cushion_4:
    asked: ["It was kind of you to bring me a cushion", "You made the thirtieth step quite comfortable", "Was that cushion an apology?", "I noticed what you put on the stair for me", "thanks for the cushion"]
    when: [chapter >= 4, variant.celeste == sacked, flag.celeste_tries >= 2]
    hidden: true
    say: "It's a cold step, and I seem to keep needing you on it. It wasn't a message, darling. If it had been, it would have had tassels."
    why: "You got up last time like a deckchair. I do notice things, after a day or two."
  bench_week_4:
    asked: ["Was it fair to film on Marcus's bench?", "He stood in the greenhouse every evening at six", "Have you said sorry to Marcus for the crew?", "Was the showreel worth his evenings?", "do you feel bad about taking marcus's bench for a week", "do you regret taking marcus's bench for that film"]
    when: [chapter >= 4, term.bench_film == agreed]
    hidden: true
    say: "I said that he could sit there at five. I actually said that. And all week I could see him through the greenhouse glass, with his hands washed, while I remembered her from the left. I haven't watched it."
    more: "I ought to go and say so. He'll forgive me, that's what's putting me off."
  after_the_clapping_4:
    asked: ["Why did you go flat after the goose?", "You looked so cheerful, and now you don't", "The lunch seems to have caught up with you", "What's come over you since we ate?", "why were you upset after lunch, you were clapping"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "One can be perfectly splendid at a table, and feel it afterwards, like sunburn. He's been at all of us since seven, darling. I'm entitled to a slump."
    more: "It's the being agreed with. One isn't braced for it."
    versions:
      - when: [hardest == celeste]
        say: "I was splendid until the plates were cleared. Then I remembered whom he says I take after, and counted the places. It has a slow release."
  our_summers_4:
    asked: ["Why did only you four come here every July?", "The other children never got a holiday here", "Did you ever wonder who wasn't invited?", "You had all the summers, and they had none", "why did you four get the summers and not the others"]
    when: [chapter >= 4]
    say: "We were hers, and they weren't, and I never gave it a thought. One doesn't, at the centre of things. I supposed that the others had somewhere of their own to be marvellous."
    more: "There were beds for twenty. I used them as scenery."
  the_trains_4:
    asked: ["Why did you say that the trains were off?", "There was nothing wrong with the railway that Friday", "You left Ines to do your turn", "Why not tell her that you had a lunch?", "why did you lie about the trains"]
    when: [chapter >= 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "Because I couldn't say \"turbot\" to somebody who'd been up four nights. And I didn't want to sit in that kitchen, and here was a reason with a tablecloth on it. I thought that there'd be a Saturday."
    more: "She said never mind, she was up anyway. I'd have given anything for her to check."
  asked_initials_4:
    asked: ["Do you mind that I cornered you in the hall?", "I put you on the spot about what you'd signed", "Was my question too sharp, in front of them?", "I'm sorry that I played the prosecutor", "are you angry i asked about the initials", "sorry for cornering you about the initials"]
    when: [chapter >= 4, variant.celeste == sponsor, chose.celeste_halloran_hall.pitch == corner]
    hidden: true
    say: "I could have killed you. I was halfway up the most beautiful sentence, and you took away the ladder. It was quite right, and I mean to forgive it when I have a moment."
    why: "Because you knew, and I could see them seeing that you did."
  ines_and_friday_4:
    asked: ["Will Ines get over that Friday?", "Is Ines speaking to you since Halloran?", "How can you make it up to her for the trains?", "She sat up all day in your place", "will ines ever forgive you for that friday", "did you and ines ever make it up about that friday", "have you and ines spoken since"]
    when: [chapter >= 4, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I don't know. She isn't unkind, she's never been so correct. I can't give her the day back, and it's the only thing that she'd accept."
    more: "I'd like her to shout. I've left several openings."
    versions:
      - when: [flag.celeste_friday_found]
        say: "Not soon. She had to find it for herself, in a preamble, just after I'd been brave. We do things by note now. Hers are very clear."
  who_pays_halloran_4:
    asked: ["Who is paying to get out of the Halloran deal?", "What about the bill under clause fourteen?", "Do you owe the gallery for that contract?", "That was a dear lunch, at two thousand dollars", "are you going to pay back the two thousand", "Who bore the cost of getting rid of Halloran?", "Will you refund the two thousand dollars?", "Was he angry at being struck out?", "Clause fourteen wasn't cheap", "you could offer to pay back some of that two thousand", "has halloran taken it badly"]
    when: [chapter >= 4, variant.celeste == sponsor, came_clean.celeste or flag.halloran_paid_by]
    hidden: true
    say: "It's paid, and it was mine. Two thousand dollars to have my own initials taken off something. I'm told that it's the most they have ever fetched."
    more: "Halloran was perfectly charming, and sent a calendar. I'd hoped to be harder to get over."
    versions:
      - when: [not flag.halloran_paid_by]
        say: "Nobody has paid anything yet. It's with Ines, and I expect that she'll let me know."
      - when: [flag.halloran_paid_by == gallery]
        say: "The gallery paid, and nobody has asked me for it, which is far worse. Dex has converted it into slates. He tells me the number when we pass."
  christmas_plans_4:
    asked: ["What are your plans for this Christmas?", "Are you and Marcus plotting something?", "Will there be a tree this year?", "Who's doing Christmas dinner, without her?", "what are you and marcus planning for christmas"]
    when: [chapter == 4]
    say: "Nothing's settled, with Marcus or anybody. We never get further than bickering. I shall do the table, he'll dig the sprouts, and we'll all look at the chair."
    why: "Whoever settles it will have said that she isn't coming."
    versions:
      - when: [played.laszlos_lunch, hardest == celeste]
        say: "Nothing's planned. Nobody has actually asked me to it. Have they asked you? I only ask because of the table."
  let_dex_finish_4:
    asked: ["Could you hear Dex out for once?", "You never let him get to the end", "Try not to interrupt him next time", "He can't get a word in when you start", "could you just let dex finish a sentence next time"]
    when: [chapter == 4, played.dex_on_the_roof]
    hidden: true
    say: "He leaves such gaps, darling. One thinks that he's gone. I'll try, but if I do start, don't shush me. I run down by myself in about a minute, and I'm much nicer afterwards."
    why: "I can't tell his pauses from his exits."
  letter_advice_4:
    asked: ["I shouldn't have told you to save it for a letter", "My advice behind the bell was wrong", "You ought to have told Ines the day to her face", "Putting it in writing later was a mistake", "the letter was a bad idea of mine"]
    when: [chapter >= 4, variant.celeste == sponsor, chose.celeste_behind_agnes.friday == later]
    hidden: true
    say: "It was a dreadful idea, and I fell on it like a bun. I knew that she reads preambles. You only said what I'd gone round the back of the bell to hear."
    more: "A letter is so tempting. One isn't there when it goes off."
  nothing_else_signed_4:
    asked: ["Is Halloran the only thing that you've promised?", "Are there any more contracts?", "Have you given away any other rooms?", "Tell me that there isn't a second sponsor", "is there anything else youve signed"]
    when: [chapter >= 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "Only the one. I've been through my bag. I may have told a number of people that they must come and stay, but I initialled nothing."
    more: "I did once bestow the crane on a bishop. Mercifully, I don't think that it carried."
  bank_call_secret_4:
    asked: ["Did you tell anybody when the bank rang?", "Why keep the bank's call from Ines?", "Were the others aware how bad things were?", "You took that call all by yourself", "who else knew the bank had rung"]
    when: [chapter >= 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "I told nobody, at the time. I happened to be the one by the telephone. I ought to have walked ten feet and told Ines, but then it would have been hers, and she'd have been good at it."
    why: "It was the first grown-up thing that had ever been said to me in that house. I wanted to keep it."
  trailer_fib_4:
    asked: ["I wasn't truthful with you in the tower", "Laszlo didn't invent the nickname", "I had heard it before, whatever I said", "I lied to spare your feelings about the Trailer", "i fibbed in the tower. they do call you that, and i'm sorry", "i lied about the trailer and im sorry", "i lied, they do call you the trailer. sorry"]
    when: [chapter == 4, flag.denied_the_trailer]
    hidden: true
    say: "Oh. I did think that it was too good for him. Thank you for lying in front of Laszlo, and thank you, rather less, for stopping. I'd like to be by myself with a wall now."
    more: "Not an important wall. Something quiet, with nothing hung."
  take_after_him_4:
    asked: ["Do you believe that you resemble Laszlo?", "Is there a family likeness between you two?", "He says that you have his entrances", "You both wave your hands about", "do you really think you take after laszlo", "did it sting when he said you take after him"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "In the entrances, perhaps. He does come into a room well. But I should never have brought a goose, I'd have let somebody else bring it."
    more: "He looks round to see who's noticed. I hope that I do it more quickly."
    versions:
      - when: [hardest == celeste]
        say: "He does the thing with his hands. I thought that I'd invented it. And he had plans, and a good coat, and look at him. What do you suppose I'm frightened of?"
  not_leaving_4:
    asked: ["Are you going back to the city?", "I heard that you might be off", "Has Laszlo put you off the place?", "You won't walk out on them, will you?", "is it true you're thinking of leaving"]
    when: [chapter == 4]
    hidden: true
    say: "Leave? With that man in the neighbourhood? I may have said so on the stairs, I say it to clear my head. I'm not going anywhere while there's a brick to refuse him."
    why: "Somebody has to be unreasonable, and the others tire."
  group_photograph_4:
    asked: ["Are you pleased with the picture of all four?", "How did the group photograph come out?", "You're all facing different ways in it", "Did you mind sharing the front page?", "do you like the photo of the four of you", "do you like how the photo of you four came out"]
    when: [chapter >= 4, decision.face == all_four]
    hidden: true
    say: "We're all looking at different things, and I'm the only one who has found the camera's good side. It's a shocking composition. I've had one framed."
    why: "It's so exactly like us. One couldn't have posed it."
  ines_was_on_about_4:
    asked: ["What do you think is the matter with Ines today?", "Ines looks dreadful", "Was Ines trying to tell you something?", "Somebody ought to look in on the office", "what do you think ines was on about", "ines is having a rough day"]
    when: [chapter == 4]
    hidden: true
    say: "She's been squaring things since breakfast, and that's how she screams. A lawyer's letter is her idea of a burglar. You go, darling. If I ask, she'll give me the time that it started."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "She has had the worst thing about her said out loud, and now there's a lawyer as well. Go and be exact with her, darling. She can't take it from me."
      - when: [flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
        say: "She had us all in, went perfectly white, and said nothing at some length. I thought that it was a rebuke. I'm beginning to think that it was the other thing. Do go to her."
  mother_on_laszlo_4:
    asked: ["Did your mother ever talk about Laszlo?", "Would Judit know what happened to him?", "Have you rung Lisbon about the claim?", "Your parents' generation must remember him", "did your parents ever mention him"]
    when: [chapter >= 4]
    say: "Mother would have been about his age, and she has never said a word. If I get near it she tells me what the weather's doing in Lisbon. They were all brought up not to ask, and it took."
    more: "It's generally fine in Lisbon. I've had a great deal of it."
  pity_for_uncle_4:
    asked: ["Don't you feel at all sorry for Laszlo?", "He's a lonely old man", "I can't help pitying your uncle", "There's something sad about him", "i feel a bit sorry for him", "do you feel sorry for him at all"]
    when: [chapter == 4]
    say: "Don't, it's catching. I had a twinge at breakfast, and had to go and reread the letter. He may be as lonely as he likes, darling, but he has called it \"the property\"."
    why: "If I'm sorry for him, there's nobody left on our side but Ines and a folder."
    versions:
      - when: [flag.laszlo_shown]
        say: "I saw him come back across the yard. Yes. Yes, all right, I do. It doesn't get him a brick, and I'll thank you not to tell Felix."
  blocked_door_4:
    asked: ["I'm sorry that I stood in the tower doorway", "I had no right to trap you up there", "Have you forgiven me for barring the stairs?", "You said that you wouldn't forget it", "i shouldnt have blocked the door, im sorry", "I shouldn't have barred the stairs", "Forgive me for standing in your way", "I trapped you in the tower", "Are you angry that I wouldn't let you by?", "I'm sorry i blocked the door", "I'm sorry that I barred your way", "I had no business trapping you up there", "Forgive me for standing in front of the stairs", "I should have let you past", "sorry for blocking the door"]
    when: [chose.celeste_private_view.pity == block]
    hidden: true
    say: "You let them watch me not get out. I know why, and I dare say I shall be grateful when I'm old. Thank you for saying it. Next time stop me with a question, it leaves less of a mark."
    why: "I've always been able to leave a room. It's most of my method."
  lake_upstairs_4:
    asked: ["How did you get a lake into the Marchmont?", "Didn't the floor give way under all that water?", "Was it real water in Deluge?", "Tell me how the lake was done", "How did you get all that water upstairs?", "Why would anybody insure a pond?", "Did the floor not give way?", "Was Deluge really wet?", "how do you put a lake on a second floor", "you insured water??", "was there an actual lake"]
    when: [chapter >= 3, variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste]
    hidden: true
    private: true
    say: "Steel underneath, a liner, and a hose up the stairs for four nights, on overtime. It was only eight inches deep, but in the dark it went down for ever. I'd do it again, that's the horror."
    more: "And yes, I insured the water. Twice."
  against_fudge_4:
    asked: ["Why are you so against a gift shop?", "What's the harm in a few postcards?", "People like to buy a sweet on the way out", "Souvenirs would bring in money", "whats wrong with a gift shop", "what have you got against fudge", "whats so bad about a gift shop", "whats so terrible about a gift shop"]
    when: [chapter >= 4]
    hidden: true
    say: "Because it's the last room, and the last room is what they take home. I get them up to a shipwreck, trembling, and they leave through fudge. Then one wakes up and there's a candle called Foundry."
    more: "I'd allow a postcard. One, of the snipe, and they'd have to ask for it."
  worst_confession_4:
    asked: ["That wasn't much of a confession", "You went in to own up and got applauded", "What went wrong in the hall?", "You sold it to them instead of saying sorry", "that was the worst confession i have ever seen"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    private: true
    say: "As a confession it was a disgrace. As a launch it was the best thing that I've ever done. Felix said \"wonderful\", and I felt it go up my spine. Don't let me be good at it again."
    why: "They looked so pleased with me. I never could send back a bouquet, even a stolen one."
  brick_and_hall_4:
    asked: ["Isn't it hypocrisy to refuse Laszlo, after Halloran?", "You gave the hall away yourself", "You're a fine one to talk about not a teaspoon", "Why may an insurer have what an uncle can't?", "not a brick for laszlo but the whole hall for an insurance company?"]
    when: [chapter == 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "I had noticed, thank you. Why do you suppose that I'm so loud about it? Every time I say \"not a brick\" I hear a small pink man clearing his throat."
    more: "At least Laszlo wrote to all four of us."
  shy_of_post_4:
    asked: ["Why did you stop Halloran from writing to the others?", "I heard you say that they don't like letters", "Were you afraid that Felix would open it?", "Ines, shy of an envelope?", "you told halloran they're shy of post"]
    when: [chapter >= 4, variant.celeste == sponsor, played.celeste_stalls_him, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "He wanted to write and thank them. Felix does the post, darling, it would have been round the bakery by ten. I said the first thing that came. Halloran thinks that they're a sort of deer."
  leave_on_desk_4:
    asked: ["Couldn't you just hand Ines the contract?", "Slip it under the office door", "You needn't make a speech, let her read it", "Why not post it to her?", "just leave it on ines's desk and run"]
    when: [chapter == 4, variant.celeste == sponsor, (secret.celeste == confessed and not came_clean.celeste)]
    hidden: true
    private: true
    say: "I've stood outside with it twice. But she'd read it by herself, from the back, and come to the Friday with nobody there to be angry at. I've done that to her once."
    why: "It's what I did with the day itself. I left it on her desk."
  underlined_4:
    asked: ["What did you mark in the article under the teapot?", "You've all been at that newspaper with pencils", "Which line in the Post hurt most?", "I saw your underlining in the kitchen", "which bit of four at war did you underline"]
    when: [chapter >= 4, flag.sold_feud]
    hidden: true
    say: "My own remark about Ines. They'd spoiled the rhythm, and I underlined it to complain, and then I read it as she would. It's still under the teapot. Nobody likes to be the one to move it."
    more: "There's a ring on it now, just over \"Ines\". The teapot has more tact than I have."
  two_thousand_reply_4:
    asked: ["What would it cost to send your answer?", "Who foots the bill if we defy them?", "Does Mr Pell charge for a rude letter?", "Can the fund stand a fight?", "if we tell them to sue who pays the lawyers"]
    when: [chapter == 4]
    say: "The gallery pays, and it's two thousand dollars just to have Mr Pell be rude on our behalf. I expect most of them to swoon at the first stiff envelope. After that I avert my eyes."
    more: "I offered to be rude for nothing. It seems that it doesn't count."
  pudding_left_4:
    asked: ["What did you think when he mentioned the pudding?", "Did you eat Laszlo's pudding?", "He left something in the bottom oven", "That was quite an exit line"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "\"It wants another ten minutes.\" I've been trying all afternoon to think of a better exit, and there isn't one. I haven't had any. I went and looked at it."
    why: "He'd been routed, and he was still thinking of the oven. I shouldn't have been."
  father_sang_4:
    asked: ["What did you make of his story about the singing?", "Can you picture Odile throwing bread?", "He sat at that table on two directories", "Were you cross that I got him reminiscing?", "did gran ever mention a man who sang"]
    when: [chapter >= 4, flag.laszlo_drawn_out]
    hidden: true
    say: "I was cross, because I could see it. The men black to the eyes, and Grandmother throwing bread! She never threw anything at me. He had somebody that we never met."
    more: "I'd always thought that the place began when I got off the bus."
  tin_marbles_4:
    asked: ["Have you heard what was in Laszlo's tin?", "It was only marbles and a tooth", "Marcus kept it dry for fifty years", "He'd left a note saying that he'd be back"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_shown]
    hidden: true
    say: "Five marbles and a tooth. I could put that in a case by itself and have them carried out sobbing. It's very unfair of him to have been a child, at this stage of the proceedings."
    why: "It's the tooth. One can be hard about a marble."
  made_bed_4:
    asked: ["Did you hear that his little bed was made?", "Somebody went up and put sheets on for him", "There's sailing-boat wallpaper over the forge", "Was it Odile who kept his room ready?"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "Grandmother never made a bed in her life, that I knew of. And she went up there and did the corners, and then said nothing for fifty years. I thought that I'd had the whole collection."
    more: "I keep wondering whether she went up again, to see if it had been slept in."
  otto_signing_4:
    asked: ["Did you know that one of the signatories is dead?", "How did Otto manage to sign?", "Laszlo has a ghost on his side", "Otto's widow sent the Christmas card", "did you know otto is dead"]
    when: [chapter >= 4, knows.aunts_letters]
    hidden: true
    say: "Poor Otto. It's the most active that he has ever been. If Laszlo has had to go to the churchyard for support, I don't think we need tremble."
    more: "He always did go along with things."
  van_for_dex_4:
    asked: ["Are you afraid that Dex will take the van?", "Have you seen what's parked in the square?", "Laszlo is dangling something in front of Dex", "Have you ever told Dex that he's wanted?"]
    when: [chapter == 4]
    hidden: true
    say: "I saw it from the window, and went cold. It's exactly the one he'd like. I'd go and tell him that we can't do without him, only it would come out as something about his boots."
    why: "He's been packed since he was six. All he has ever lacked is transport."

  why_no_pity_4:
    asked: ["Why do you hate being pitied?", "Sympathy is only a sort of affection", "What's so terrible about a kind face?", "You'd sooner be laughed at than comforted", "Felix means well when he tilts his head", "why cant you stand people feeling sorry for you", "why is pity so awful for you", "felix only pities you because he loves you"]
    when: [chapter == 4]
    say: "I know that it's love, darling, that's why one can't hit it. But people who are sorry for you stop arguing. They bring soup, and nobody ever asks your opinion again. I'd far rather be found impossible."
    why: "Grandmother was rude to me for thirty-two years. I always knew that I was still in the running."
  launderette_thought_4:
    asked: ["Don't blame yourself for what you thought in the launderette", "Anybody homeless would have thought of a bed first", "Do you feel guilty about your first thought when she died?", "You did grieve for her, whatever came first", "thinking of the daybed doesnt make you a bad person"]
    when: [chapter >= 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "It was only a second, and then I howled into somebody's towels. But it did come first, and I know what it means when a thing is hung first. Thank you. Say it again some time, when I'm not looking."
    more: "She'd have thought of it too. She would have said so at the funeral."
  bench_speech_4:
    asked: ["What did you tell the camera on Odile's bench?", "How did your film about your grandmother turn out?", "Which memories did you give the crew?", "Was any of that piece in the garden sincere?", "what did you say about her in the bench film"]
    when: [chapter >= 4, term.bench_film == agreed]
    hidden: true
    say: "For three evenings I said that she was a lighthouse. On the fourth I ran out, and said that I'd been frightened of her all my life and didn't know whom to be frightened of now. They preferred the lighthouse."
    more: "One could see Marcus in the greenhouse throughout. I'm told that they've blurred him."
  marchmont_back_4:
    asked: ["Would you return to the Marchmont?", "Suppose they offered to take you on again?", "Are you homesick for being Head of Exhibitions?", "You must long for your old rooms", "would you go back to your old job if they asked", "Would you take your old job again?", "Suppose the Marchmont rang and begged", "Do you want to return to the city gallery?", "They might have you back one day", "would you go back to the marchmont if they asked"]
    when: [chapter >= 2, variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste]
    hidden: true
    private: true
    say: "I miss it every morning at nine. There was a goods lift that smelled of crates. If they rang, I should keep them waiting a week and then, I think, say no. I should so like the week."
    why: "They won't ring. And I had to ask a committee there, too, and it wasn't even related to me."
  deluge_figures_4:
    asked: ["What were the figures for Deluge?", "Your show was a triumph, whatever it cost", "How big was the loss in the end?", "Be proud of those crowds", "How many visitors saw your floods?", "forty thousand people came. thats not nothing", "how much money did it lose"]
    when: [chapter >= 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "Forty thousand came, and it lost a hundred and ninety thousand dollars. I am proud, that's what the trustees couldn't forgive. They queued in the sleet, darling. You're the first person who has started with that number."
    more: "A man wrote that he'd come out and telephoned his brother. I keep it with the dismissal."
  offer_of_bed_4:
    asked: ["Would you like to move into the lodge?", "I could put you up for a while", "There's a sofa at mine", "Let me find you a proper room"]
    when: [chapter == 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "How dear of you, and certainly not. I'm housed, after a fashion. If I were on your sofa you'd be considerate in the mornings, and one of us would have to be killed."
    why: "I can manage being poor. It's being a guest that I haven't the strength for."
  they_would_bear_it_4:
    asked: ["The others would take it better than you think", "Why not start with just one cousin?", "They'll still love you afterwards", "Try it on Ines by herself", "Nobody will look down on you", "they wouldnt think any less of you", "would it be easier to tell ines first"]
    when: [chapter == 4, (secret.celeste == confessed and not came_clean.celeste)]
    hidden: true
    private: true
    say: "Perhaps they wouldn't think less. They'd think differently, and I've worked so hard on the present version. And not one at a time, not even Ines. I could only do it once, so it must be a full house."
    more: "Ask me outright, on some day when I haven't just run away. I shall hate you, and go."
  whose_child_4:
    asked: ["Whose son is Laszlo?", "Is he a brother of one of your parents?", "Which of the old Vargas had him?", "Do you know his father's name?", "is laszlo your dads brother", "who was laszlos father"]
    when: [chapter == 4]
    say: "I don't know whose he is, isn't it absurd? He's nobody's brother that I've heard of, and certainly not Mother's or Father's. Grandmother's nephew, and there the label stops. Marcus would know, and is therefore behind the beans."
    why: "One didn't ask her things twice."
  why_cast_out_4:
    asked: ["Why was Laszlo dropped from the family?", "What did his people do to be shut out?", "When did the invitations stop?", "There must have been a quarrel, long ago", "what happened the christmas they stopped asking him", "why was he sent away", "why did laszlos family have to leave"]
    when: [chapter == 4]
    say: "I've never been told. It was all over before I was born; he simply wasn't at things, like a wall that has always been that colour. I assumed that he'd done something. Marcus was here. Try him."
    more: "It has only just occurred to me that he may not have done anything."
  his_lilies_4:
    asked: ["Why do Laszlo's lilies offend you?", "Surely sending flowers was a kindness?", "Did he know that she loathed them?", "It was only a bouquet", "whats so bad about him sending lilies", "whats wrong with the lilies he sent"]
    when: [chapter == 4]
    say: "She loathed them, darling, it's in the rule book, the entire family knows. So it's either spite or he never troubled to find out, and he troubles to find out everything. Enormous ones, too. From a mile away, by van."
    why: "She said that they smelled of people being tactful."
  counting_places_4:
    asked: ["What were you counting at the table?", "I saw you go round the plates with your eyes", "Were you checking that there was a seat for you?", "You totted up the chairs after he spoke", "why were you counting the places at lunch"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    hidden: true
    say: "I wasn't counting. I was seeing how it would look with one taken away. (She stops.) It looks perfectly well, you know. It balances better."
    more: "If you've a theory, say it to my face, and then say it tonight to theirs."
  wanted_by_them_4:
    asked: ["Your cousins do want you here", "Do you fear that they'd be glad to see you go?", "They would hate a holiday without you", "Shall I get the three of them to say so?", "You've always been welcome", "of course you were invited last christmas", "would it help to hear the others say they want you here", "do you think the others want you gone", "the others do want you at christmas"]
    when: [chapter == 4]
    hidden: true
    say: "Do they? Nobody wants me gone, I think. I'm only not sure that they'd send out for me. It's sweet of you, but you're the caretaker, you'd keep anything. I should need it from them, unprompted, and I'm prepared to prompt."
    more: "One arrives so thoroughly that nobody ever has to ask one."
  square_telephone_4:
    asked: ["Whom do you ring, pacing up and down?", "You're forever on that telephone", "Was that an important call?", "Who was at the other end just now?"]
    when: [chapter == 4]
    say: "People, darling. In the city. I walk about because it carries in the voice. I never say who until something has come of it."
    why: "If I told you, you'd ask me next week how it went."
    versions:
      - when: [variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
        say: "The speaking clock, chiefly. You know that. I do it out of doors because the bakery likes to see me busy."
      - when: [variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
        say: "Nobody new, if that's what you're afraid of. It has mostly been Halloran, this autumn, and I walk about so as not to hear myself."
  horse_period_4:
    asked: ["Why did Odile collect all those horses?", "Tell me about her equestrian phase", "What are the nags in the storeroom?", "Did she ever like those pictures of stallions?", "Did Odile go through a phase of horses?", "Who bought the eleven horse pictures?", "What was the horse period?", "Why is the storeroom full of nags?", "did odile really have a horse period"]
    when: [chapter >= 4]
    say: "She had enthusiasms, like fevers, and one was horses. She bought eleven, each worse than the last, and came down one morning cured. They went into the storeroom and we were never to refer to them."
    more: "One has five legs, if you count honestly."
  saved_champagne_4:
    asked: ["Whose is the bottle of champagne?", "What's the occasion for that fizz?", "Shall we open the bubbly?", "Why has nobody drunk the wine from the opening?", "whats the champagne in the storeroom being saved for", "is that champagne in the storeroom yours"]
    when: [chapter >= 4]
    say: "It's the gallery's, left over from an opening. Grandmother was keeping it for good news, and never considered that any had come. It isn't mine, except in the sense that I'm the only one who would know what to do with it."
    more: "If it were brought to me, I should regard that as the news."
    versions:
      - when: [at.champagne == celeste]
        say: "Mine, since you gave it to me. It was left over from an opening. Grandmother was keeping it for good news, and never considered that any had come."
  gerald_twins_4:
    asked: ["What do you think of Cousin Gerald?", "Describe the twins", "Are the coast cousins awful?", "Which of them have their hands out?", "what are gerald and the twins like"]
    when: [chapter >= 4]
    say: "Gerald turns things over to see the mark. He did it at the funeral, to a saucer. The twins want a kitchen, and have wanted it so long that they've come to look fitted."
    more: "I have never learned which twin is which, and it has never come up."
  old_christmases_4:
    asked: ["How did Odile keep Christmas?", "Why are you so set on the holiday?", "What are the family traditions in December?", "It'll be the first one without her", "what were christmases like here", "why does christmas matter so much this year"]
    when: [chapter == 4]
    say: "The star went up on the crane, I did the table, and she sat at the end and complained. It was the one day when we were all here. This is the first without her, and if we skip one I don't believe that there'll be another."
    more: "Some mornings I'd rather be in an airport. Then I think of the star, in its crate."
  drop_theme_4:
    asked: ["Must Christmas have a theme?", "Would you keep it plain, for Dex?", "He can't face the empty chair", "What is this year's concept to be?", "could you skip the theme so dex will come"]
    when: [chapter == 4]
    hidden: true
    say: "The theme is only so that we shall have something to look at besides her chair. If it would really fetch Dex, I'd give it up. Don't tell him so. Say that the theme is austerity."
    why: "He says that he's working. He doesn't even know where."
  uncle_to_christmas_4:
    asked: ["Could Laszlo be invited for Christmas?", "Might we lay a place for your uncle?", "He'll be alone on the day", "Ask him to dinner on the twenty-fifth", "would you let him come for christmas"]
    when: [chapter == 4]
    say: "While he's suing us? He'd bring the bird, and it would be better than ours. No. Let him withdraw, in writing, and I might receive him the day after, near the door."
    more: "I wish that you hadn't made me picture him with one cracker."
  her_reply_4:
    asked: ["What have you written back to the solicitors?", "Read me your draft answer", "How rude is your reply?", "Have you composed a refusal?", "what does your letter to the lawyers say"]
    when: [chapter == 4]
    say: "\"Dear Sirs, No.\" Then there's a paragraph about two hundred years, and a teaspoon, and I sign it across most of the page. It can't go unless all four agree, which is hard on a work of art."
    more: "Mr Pell will want to put in \"respectfully\". I've left him no room."
  banner_show_4:
    asked: ["What show are you advertising in the hall?", "What's coming next, of your three a year?", "Tell me about the forthcoming exhibition", "That's a big announcement you've hung up", "what's the exhibition on the banner"]
    when: [chapter == 4, decision.vision == spectacle]
    hidden: true
    say: "Weather, darling. Great big pictures of it, borrowed, with her shipwrecks looking on. I've kept the wording rather general, since several of the lenders don't know yet."
    why: "One announces first. It's much harder for people to refuse a thing that's been printed."
  shared_picture_4:
    asked: ["I'm sorry that you had to share the photograph", "You wanted to be the face by yourself", "Did you mind being one of four in the papers?", "It should have been your portrait", "i'm sorry it wasn't just you in the photograph"]
    when: [chapter >= 4, decision.face == all_four]
    hidden: true
    say: "Thank you. I minded for two days, thoroughly. Then it came, with Dex blinking and Ines looking for the exit, and I found that I kept going back to it. I'm a quarter of something rather good. It's by my bed."
  facing_door_4:
    asked: ["Which picture will frighten off the relatives?", "What should they see as they walk in?", "Have you chosen something forbidding for the hall?", "What are we putting opposite the entrance?", "what are you going to hang to put the relatives off", "what do you want hung facing the door"]
    when: [chapter == 4]
    say: "Something of Grandmother's, large, that looks as if it had heard what one said in the car. It's to be the first thing that they meet, and a little too high. I do the choosing, darling, and you do the back."
    why: "Nobody can demand a share of anything while gazing upwards. It's the whole principle of cathedrals."
  gentle_with_ines_4:
    asked: ["Go easy on Ines", "Be kind to her, she's having a wretched day", "Don't pick a fight with Ines tonight", "Could you leave your cousin in peace for once?", "please be gentle with ines today, she's had a hard morning"]
    when: [chapter == 4]
    say: "Is she bad? I'll try. But she distrusts a soft voice, she thinks that it wants an advance. I shall say something inaccurate in her hearing, and let her correct it. It does her more good than tea."
    more: "And if that man has been at her, I'll have him stuffed."
  brass_plate_4:
    asked: ["Why is there a brass plate in the hall?", "Do you like the plaque to the insurers?", "Who put the sponsor's name up?", "That little sign thanking Halloran Mutual", "are you happy with that halloran plate on the wall"]
    when: [chapter == 4, decision.vision == spectacle, variant.celeste == sponsor, not flag.halloran_paid_by]
    hidden: true
    say: "They gave the largest subscription, darling, so they get six inches of brass. They do the cricket too. I hardly notice it. Shall we stand somewhere else?"
    versions:
      - when: [(secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
        say: "I can't pass it. Six inches of brass, and I know what size they have in mind. I've been standing a fern in front of it, and somebody keeps watering the fern and putting it back."
  what_is_up_there_4:
    asked: ["What could Laszlo be hunting for about the place?", "Is there something above the smithy that he's after?", "Why would he carry a digging tool?", "Do his little props mean anything to you?", "what's over the forge that he might want", "why would laszlo bring a trowel"]
    when: [chapter == 4]
    say: "I've no idea. I don't go into the forge above eye level, and I don't look in men's coats. Dex saw him arrive and Bezalel saw what he did. Put them together, and take it to Marcus, and watch him go pink."
    versions:
      - when: [flag.laszlo_guess == right, variant.laszlo_left == tin]
        say: "To dig up his tin, it seems. Fifty years, and he comes for it with a solicitor and a goose. Anybody else would have asked."
      - when: [flag.laszlo_guess == right, variant.laszlo_left == room]
        say: "Two rooms over the forge, it seems, where he was born. He only wants a private view. And I'd come dressed for flats."
  helped_wriggle_4:
    asked: ["I'm sorry that I backed up your story about Halloran", "I oughtn't to have called it a handsome offer", "I let you off the hook in the hall", "I went along with your sales pitch", "i shouldnt have helped you wriggle out of it"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "It wasn't you, darling. I did the wriggling, and I needed no help. Next time, when you hear \"imagine\", be brutal."
    versions:
      - when: [chose.celeste_halloran_hall.pitch == back]
        say: "No, you oughtn't. I looked round for a lifebelt, and you passed me a cocktail. But I did the wriggling, darling. Next time, when you hear \"imagine\", be brutal."
  agnes_name_4:
    asked: ["How did Agnes get her name?", "Who was the bell named after?", "Was there a real Agnes?", "Why give two tons of bronze a girl's name?", "Where did Agnes get her name?", "Who christened the cracked bell?", "why is the bell called agnes"]
    when: [chapter >= 4]
    say: "She was ordered for a church called St Agnes's, and cracked before she could go. So she has the name and never had the job. I've always felt that we'd get on."
    more: "I used to tell visitors that it was a drowned nun."
  dex_college_4:
    asked: ["Why did Dex walk out of college?", "What was he studying when he left?", "Did your cousin ever qualify?", "You keep bringing up his course", "Why did Dex leave college?", "What's the story of his joinery course?", "Did your cousin drop out?", "Was he thrown out or did he walk?", "what happened with dex and college"]
    when: [chapter >= 4]
    say: "Joinery. He was the best that they had, and they made him promise to stay, and he was gone by tea. Not a word to anybody. I'd bought a hat for the prize-giving."
    why: "He goes when he's wanted, or when he isn't. It leaves one very little to work with."
    more: "I bring it up in quarrels, and I've never once asked him why."
  which_christmas_4:
    asked: ["What was the Christmas that you threw at Dex?", "Which holiday did he spoil?", "What did he do, that December you shouted about?", "Nobody else remembered that grievance", "which christmas were you on about up on the roof", "Which Christmas were you shouting about on the roof?", "What old grievance did you dig up against Dex?", "Everyone else had forgotten that Christmas", "What did he do that was so dreadful, one December?", "what did dex do that christmas"]
    when: [chapter >= 4, played.dex_on_the_roof]
    hidden: true
    say: "The one when he went out to look at a gutter, before the pudding, and we next heard in February. Everybody else has forgotten. I kept his plate warm until ten, and I've been keeping it warm ever since."
    more: "I'd kept his cracker, too. I hadn't known that I still minded."
  gran_and_halloran_4:
    asked: ["Did Odile ever hear about Halloran?", "Was your grandmother told of the deal?", "What would she have said to the insurers' name?", "Did you confess it at her bedside?", "did odile know about the sponsor"]
    when: [chapter >= 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    private: true
    say: "She never knew. I came in at ten that night with the speech all ready, and she was asleep, and I was so relieved. That's the last thing that I ever felt in a room with her."
    more: "She would have said \"Vulgar\", and asked how much."
  only_old_man_4:
    asked: ["Laszlo only wants a bit of his childhood", "It's hardly a war, he came for a keepsake", "Couldn't we just let him have it?", "He's a sad little boy underneath", "he's just an old man who wants his tin back"]
    when: [chapter == 4, flag.laszlo_guess == right]
    hidden: true
    say: "Then let him have it, and welcome. He may have it gift-wrapped. But he didn't write and ask for that, darling, he wrote and asked for the building, and until he unwrites it I shall go on being horrible."
    why: "Everybody was ten. Most of us manage without a solicitor."
  liked_press_4:
    asked: ["Did you enjoy the publicity?", "How was it, seeing yourself in print?", "Was fame all you'd hoped?", "You must have loved the headlines", "did you like being in all the papers"]
    when: [chapter >= 4]
    say: "I adored it, for about as long as a bath stays hot. Then I read them again, and they were all about a blacksmith. I've kept every one, naturally."
    more: "I'm in the corner of one, out of focus, pointing at something. It's very like."
  was_she_cruel_4:
    asked: ["Could Odile be heartless?", "Did your grandmother hurt people on purpose?", "She seems to have been a hard woman", "Was there a mean streak in her?", "was odile a cruel person"]
    when: [chapter >= 4]
    say: "Not on purpose, I think. She delivered the true thing and swept in to lunch, and it never struck her that one was still on stage. And she couldn't go back and mend it. I suppose that from underneath it feels much the same."
    more: "She'd send a coat instead. I've had some very good coats."
  deadline_passes_4:
    asked: ["What if the letter simply goes unanswered?", "Couldn't we ignore the lawyers?", "Suppose you four reach no decision about the claim", "Is silence an option?"]
    when: [chapter == 4]
    say: "I'd love to cut him dead, but one can't cut a solicitor, he only writes down that one did. It would go down as our being unable to manage. No, it must be answered, and preferably by me."
    why: "Silence only works if they can see one doing it."
  beas_part_4:
    asked: ["Are you angry with Aunt Bea for signing?", "Must the old ladies get your stiff reply too?", "Bea can't have meant any harm", "Felix is worried about hurting the aunts"]
    when: [chapter == 4]
    say: "She signed it, darling. She can swim to the post box and unsign it. I'm very fond of Bea, I have eleven of her scarves, but one can't address a broadside to some of a ship."
    why: "If I start making exceptions I shall end by sending them all bath salts."
  his_dare_4:
    asked: ["What should I answer to Laszlo's dare?", "Have you a guess that I could borrow?", "He's given me until five", "Help me with his riddle"]
    when: [chapter == 4, played.laszlos_lunch, not flag.laszlo_guess, not flag.laszlo_gone]
    hidden: true
    say: "I should say flats, loudly, and I should be wrong, because he wouldn't have asked. You have the one guess. Go and be patient at Bezalel and Dex first, it's your gift."
    why: "He wants to be guessed. Nobody sets a riddle about flats."
  named_price_4:
    asked: ["I told Laszlo to withdraw before he sees it", "Was I right to drive a bargain with him?", "I've made it a condition", "Did you hear that I named my terms?"]
    when: [chapter == 4, flag.laszlo_held_to_ransom]
    hidden: true
    say: "Did you? Oh, well done. That's Grandmother to the life. (She considers it.) It is, isn't it? I wonder why I don't feel more like clapping."
    more: "She'd have gone in to lunch now. I don't seem to be hungry."
