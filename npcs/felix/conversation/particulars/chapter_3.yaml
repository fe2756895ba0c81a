# Small things that Felix can be asked about what happens in and before chapter 3.

conversation:
  crown_questions:
    asked: ["What were you and Laszlo talking about over lunch?", "Did you give your uncle a name?", "He wanted to know which cousin would crack", "What did Laszlo get for his money at the Crown?", "why were you having lunch with laszlo", "did you tell him who would sell"]
    when: [chapter == 3, variant.felix == lunches, flag.saw_receipt or flag.hint_felix or (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    say: "Oh, not here. Not in bits, with people going past. If you've got something to say to me, get me somewhere quiet and say all of it, and I'll try not to be charming."
    versions:
      - when: [secret.felix == confessed or secret.felix == exposed]
        say: "He asked, and I can't say no, and he seemed so lonely. Then at the third one he asked who'd sell, and I said that Dex might. I heard it come out."
        hidden: true
  fourth_lunch:
    asked: ["Will there be a fourth lunch?", "Have you finished with the Crown?", "Promise me you'll stop meeting your uncle", "Does Laszlo still ring you?", "are you seeing laszlo again", "are you going to have lunch with him again", "have you seen laszlo since the third lunch"]
    when: [chapter >= 3, variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
    hidden: true
    say: "He rings, and I've said that I can't. Well, I've said that I can't do Tuesday. I don't mean to go. Only I do think of him in that booth, with the other napkin."
  machine_wiped_in_siege:
    asked: ["Can Odile's voice be got back off the machine?", "I'm sorry the power cut took her greeting", "Is she on tape anywhere else?", "You tried that button three times", "im so sorry about her voice on the answering machine", "I'm sorry her message got wiped", "can we get the answering machine message back", "is there any other recording of her voice"]
    when: [chapter >= 3, played.answering_machine]
    hidden: true
    say: "It's gone, I've tried and tried. I don't know of another; she wouldn't be recorded. I can do her, of course, but it's no good when it's me. Thank you for minding."
    more: "I used to ring the office when I knew that there was nobody in."
  machine_words_in_siege:
    asked: ["What was Odile's greeting on the answering machine?", "How did her recorded message go?", "Do her telephone voice for me", "What did callers hear when nobody picked up?", "what did the message use to say", "what did her message used to say"]
    when: [chapter >= 3]
    hidden: true
    say: "(He drops his chin.) \"Varga. I'm probably here. Be brief.\" And then a good long bit of her looking for the button, and \"Damn.\" It's the damn that I like."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "How much did the Post get out of you?", "Did that journalist say anything about herself?", "What was Frost fishing for?", "what did nadia ask you", "what did you tell nadia", "what did you tell the reporter about the last weeks", "what did nadia get out of you", "did the reporter mention anyone of her own being ill"]
    when: [chapter == 3, flag.frost_settled]
    say: "Only whether Gran had been cross with anyone at the end, outside the family. She called her \"Mrs V\". I had all my stories ready, and she didn't want one."
    versions:
      - when: [variant.frost == father]
        say: "What you talk about at a bedside, when you've done the weather. I said that you read out the paper and let them disagree, and she said, \"He would, too.\" I never asked who. Me!"
  not_the_leak:
    asked: ["Was it you who told Frost about Bezalel?", "Who leaked the smith's nights?", "You do gossip, Felix. Did you talk about the hammering?", "Somebody tipped off the Post", "did you tell nadia about bezalel", "did you tell the reporter about bezalel", "were you the one who blabbed to the reporter about bezalel"]
    when: [chapter == 3]
    say: "It wasn't, for once! I'd have assumed it was me, too. But I'd always told people that he had a big order. I didn't know there was anything to leak."
    more: "It's rather hurtful, a stranger having it first."
  who_let_tv_in:
    asked: ["What exactly have you said yes to?", "Whose idea was the live television?", "Is there anything else you've agreed to?", "Any more surprises coming?", "who let the tv people in", "what else have you signed us up for"]
    when: [chapter == 3]
    say: "That was me. The broadcast, and five exclusives, and I think a man's bringing a drone. I haven't signed anything, that takes all four. There was one call where I just said \"Lovely\" and didn't catch who it was."
    why: "They rang. I know that it doesn't sound like much of a reason."
  pensioners_tea:
    asked: ["What happened about your pensioners' tea?", "Were the old people disappointed?", "Did the minibus come?", "I'm sorry about the urn and the courtyard", "how did the pensioners take it"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "They were so nice about it. They'd had their hair done. One of them said that it made a change just to see the outside, and I've been hearing it ever since."
    versions:
      - when: [chose.one_door.yard == urn]
        say: "They had a heavenly time, being in everybody's way. One hung her coat on Celeste's sculpture. Thank you for that, I'd told them it was certain."
        hidden: true
  choir_and_may:
    asked: ["How has the choir taken it?", "Do the singers know about May?", "Are the choir still speaking to you?", "Where will the concert be now?", "Have you told the choir about May yet?", "how did the choir take it", "did the choir forgive you"]
    when: [chapter >= 3]
    hidden: true
    say: "The choir's all right, as far as I know. They've had May since before we were born, and nobody's told them otherwise. Why, what have you heard?"
    versions:
      - when: [term.tell_choir == kept]
        say: "They're trying the scout hut, and being terribly forgiving, in parts. But it has steps, so Marcus is giving up. Thirty years in the basses. I thought that he just came."
        hidden: true
      - when: [term.choir_east_wing == agreed]
        say: "They've been offered the east wing for May, and asked to bring hats. They said that it would be an adventure. The altos haven't waved since."
        hidden: true
      - when: [term.may_show == agreed or (term.tell_choir == agreed or term.tell_choir == owed or term.tell_choir == kept or term.tell_choir == broken)]
        say: "I haven't exactly told them. I've got a letter as far as \"Dearest all\". They've ordered the music for May, and I said how lovely."
        hidden: true
  night_nurse_news:
    asked: ["Was there a nurse with Odile at night?", "Who is Mrs Adeyemi?", "Did Ines have help with the nights?", "Was somebody paid to sit up?", "did you know gran had a night nurse", "did odile have a night nurse", "do you already know about the night nurse", "did you ever sit up with odile at night"]
    when: [chapter >= 3]
    hidden: true
    say: "A nurse? Gran wouldn't have a cent spent. No, it was Ines, night after night, and she wouldn't let anybody help. I did offer."
    versions:
      - when: [variant.ines == nurse, came_clean.ines or secret.ines == exposed]
        say: "I know now. Mrs Adeyemi, sixty nights, by the garden door. I never had an inkling, and I know when the postman changes his socks. I'd have sat up for nothing, that's what I keep thinking."
        hidden: true
  little_bird:
    asked: ["Who told Gil Tandy about the ledger?", "How did the presenter hear of the hole in the books?", "Did you tip off Teatime Live?", "That question about the accounts was a low blow", "who is gil tandy's little bird"]
    when: [chapter == 3, played.forge_live, flag.bad_press]
    hidden: true
    say: "Not me, I swear. I suppose that it went to Miss Frost's desk, and desks talk to each other. I saw Ines go that colour, and I kept on smiling. I couldn't get it off."
  the_child:
    asked: ["Do you know the child who made the video?", "Whose little one had the phone?", "Was it somebody local who filmed it?", "Has anyone spoken to the kid's parents?", "who was the child that filmed bezalel"]
    when: [chapter >= 3]
    say: "Nobody from Lidden, or I'd have been at the christening. Just a visitor's child, on the Tuesday, about so high. I'd like to send a card, but I can't think whether it's thanks."
  bust_printer:
    asked: ["What do you know about the printer who went bankrupt?", "Why is the old print shop boarded up?", "Did the gallery use that printer?", "Who used to do our postcards?", "do you know the printer who went bust in april"]
    when: [chapter >= 3]
    hidden: true
    say: "He did our postcards. He went in April, overnight, owing everybody, and it's all boarded up. A nice man, with a cough. I signed his leaving card, and there was nowhere to send it."
  left_out_of_obituary_in_siege:
    asked: ["Did it hurt to be missed out of the obituary?", "Has the county paper apologised?", "They only named three grandchildren", "Why weren't you in her death notice?", "did the paper ever correct that obituary", "why do you think the obituary left you out"]
    when: [chapter >= 3, played.obituary]
    hidden: true
    say: "I expect they just counted wrong. There hasn't been a correction. I did ring up, and the girl was so upset that I ended by taking out a subscription."
    more: "It read perfectly well without me. I went through it twice to see if there was a gap."
  cheered_up:
    asked: ["What do the others say when they take you aside?", "What was that quiet word about?", "Celeste seemed to buck you up", "How did Dex get you smiling again?", "why does celeste keep taking you aside", "what did dex say that cheered you up"]
    when: [chapter >= 3]
    hidden: true
    say: "Oh, nothing much. Celeste tells me that I'm indispensable, and Dex says \"All right?\" and gives me something to hold. It's being come and found that does it. They can tell when my face has run out."
  after_the_kitchen:
    asked: ["How are you, after trying to tell them?", "What stopped you from owning up?", "You lost your nerve in front of the cousins", "They won't stop loving you over the truth", "are you alright after the kitchen", "do you still feel sick", "why didnt you just tell dex", "they'd still like you if they knew"]
    when: [chapter == 3, played.felix_nice_lunch or played.felix_five_words]
    hidden: true
    say: "I feel sick. I had it all ready, and there was that awful moment, and I put something nice in it. They might still like me, you may be right. I just couldn't stand there and find out. Another day."
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "Wobbly, and a bit sick. It's out, anyway. Nobody's very pleased with me, and I keep waiting to die of it, and it keeps being just the afternoon."
        hidden: true
  fountain_proud:
    asked: ["How was it, standing in the fountain?", "You were brave with those reporters", "Have you got over being cornered in the square?", "Well done for facing the five papers", "i was proud of you in that fountain"]
    when: [chapter >= 3, played.siege_exclusives]
    hidden: true
    say: "I don't remember getting in. I only remember that you came. I shall never pass it again without wanting to apologise."
    versions:
      - when: [flag.felix_said_no]
        say: "Were you proud? It was horrible. I told five people the truth, and one of them gave me a hand out. I keep going over it, looking for the bit where I was punished."
        hidden: true
      - when: [flag.horrible_assistant]
        say: "You were so vile to them, and all for me. I didn't do a thing, I just stood there being looked after. It was lovely."
        hidden: true
  left_in_square:
    asked: ["I'm sorry I left you to the newspapers", "I couldn't get to the square in time", "It must have been awful, having your messages read out", "I should have rescued you from the press", "sorry i wasnt there in the square"]
    when: [chapter >= 3, flag.felix_read_out]
    hidden: true
    say: "Oh, you had so much on. It was quite funny, really, everybody said so. I did look round for the coat, once or twice."
    more: "It was \"only you would understand\" that got the laugh."
  lost_birthday:
    asked: ["What has become of your birthday?", "Did Ines's calendar abolish December?", "Will you still get a cake this year?", "You were cheated of turning thirty", "what happened to your birthday in the end", "did we skip your birthday??"]
    when: [chapter >= 3]
    hidden: true
    say: "It's the nineteenth of December, and still there, as far as I know. I shan't make a fuss. I've only mentioned it to a few dozen people."
    versions:
      - when: [term.march_tomorrow == agreed or (decision.timetable == at_once and decision.vision != deadlock)]
        say: "Ines turned it over with the rest of the winter. The nineteenth of December, the page with the robin. I said that I didn't mind. It was going to be my thirtieth, that's all."
        hidden: true
  the_thursday:
    asked: ["What was it like, at Odile's bedside that Thursday?", "Did you do any of the sitting up?", "Was she comfortable when you left her?", "Was it hard, being called in to her?", "was it awful being the one she sent for", "did she seem peaceful when she fell asleep", "did you sit up with her in the kitchen"]
    when: [chapter >= 3]
    say: "I didn't do nights, Ines had those. I went in on the Thursday, and she'd got so small, and then she dropped off. She didn't look peaceful, exactly. She looked as if she'd been left on hold."
    versions:
      - when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
        say: "I'd never done the nights, and then she wanted me, and I was so pleased. And it was an errand. She had hold of my cuff, and then she was asleep, quite easily, with her business done. I could have howled."
  bad_advice:
    asked: ["Shall we have another go at telling them?", "I steered you wrong beforehand", "It was my coaching that failed", "We'll rehearse it better next time", "I think I gave you bad advice in the greenhouse. Can we try again some day?"]
    when: [chapter == 3, flag.felix_tries, not came_clean.felix]
    hidden: true
    say: "Oh, it wasn't you. I'd have found a way out of any advice. Yes, please, another day. Ask me first what would help, when it's only us, and then don't let me off."
  hardest_message:
    asked: ["Why did the message for Ines take eleven tries?", "Which of the three gave you most trouble?", "You crossed out so many for Ines", "How did you settle on I've checked?", "why was ines's the hardest to write"]
    when: [chapter >= 3, variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
    hidden: true
    say: "Because she'd check. The others only wanted to be loved, and I can do that standing up. Ines wanted to be told that something was all right, and I didn't know what."
  wants_the_crowds:
    asked: ["Do you honestly like having all these people here?", "Wouldn't you rather they went home?", "Is the welcome real or just manners?", "Aren't you sick of the sightseers?", "do you want the crowds or are you just being kind"]
    when: [chapter == 3]
    say: "I do like them. I like them so much that I can't feel my legs. What I'd really want is to have them all in once, and feed them, and wave them off, and have it be us again."
  soup_logistics:
    asked: ["Who would cook for the open day?", "What flavour would the soup be?", "Have we enough bowls for everybody?", "How do we feed the whole country?", "who can make soup for 2 million", "what kind of soup"]
    when: [chapter == 3]
    say: "Leek, I should think; have you seen the garden? Marcus can do soup, and Dex can do trestles. It'd be two thousand at most, people never come when they're asked. They could bring their own spoons."
  cross_with_ines:
    asked: ["Are you cross with Ines?", "Have you and Ines made it up?", "Can you forgive Ines?", "How do you feel about Ines now?", "are u still angry at ines", "have you made it up with ines"]
    when: [chapter >= 3]
    hidden: true
    say: "Oh, I can't keep it up with Ines. She looks so tired. I get as far as her door with it, and then I find that I've brought a biscuit."
    versions:
      - when: [came_clean.ines or secret.ines == exposed, variant.ines == nought]
        say: "I cut up Gran's toast for her, because I thought she was slipping, and Ines let me. I think I am angry. I've so little to compare it with."
        hidden: true
      - when: [came_clean.ines or secret.ines == exposed]
        say: "She had a stranger in, and I'd have done it for nothing. I'd have loved to be asked. I've said that it's forgiven, and I expect it'll catch up."
        hidden: true
  envy_celeste:
    asked: ["Do you envy Celeste?", "Would you like a screen test of your own?", "Does it sting when Celeste shines?", "You wish it were you they wanted", "are you jealous of celeste"]
    when: [chapter >= 3]
    hidden: true
    say: "Not of the screen test, no. I'd hate to be by myself in a picture. I think I'm jealous of the people who'd get her."
  bakery_apology:
    asked: ["Where do we stand with Mrs Oduya?", "Have you squared things at the bakery?", "Is the bread queue still against us?", "Did saying sorry in advance work?", "did you do the bakery apology", "is mrs oduya still mad at us"]
    when: [chapter == 3]
    say: "I haven't dared go in. She's being very polite through the window. If somebody came with me I could apologise in advance, for whatever we decide, and then I could vote like a free man."
    versions:
      - when: [flag.bakery_squared]
        say: "We're forgiven! For whichever it turns out to be. It took two hundred dollars' worth of yesterday's buns, and she called me Felix. Thank you for coming in with me."
  swimming_trunks:
    asked: ["Did Mrs Oduya really knit your bathing costume?", "What's the story of the woollen trunks?", "How long has the baker known you?", "What happens to knitting in water?", "tell me about mrs oduya and the swimming trunks"]
    when: [chapter >= 3]
    hidden: true
    say: "She knitted them, when I was five. Maroon. They held about a gallon, and when I stood up they stayed in. You can't ask a woman for money after that."
  cheque_unknown:
    asked: ["What have you heard about the missing cheque?", "Who was number 212 paid to?", "Did you ever see that cheque?", "Is there gossip about the March accounts?", "do you know anything about cheque 212"]
    when: [chapter >= 3]
    hidden: true
    say: "Nothing, and that's what's odd, because I hear everything. They don't let me near the cheque book. You want Ines, only do go gently, and take a biscuit."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "Only what we all know now, that it was Ines's doing and she never had a cent. Since March, with me bringing her tea every day. How did I not notice?"
        hidden: true
  gutters_sorry:
    asked: ["I'm sorry I sent you up that ladder", "How did you get on with the gutters?", "I shouldn't have rung the vicar", "Were you very frightened, working with Dex?", "sorry about the gutters, i didnt know about the heights"]
    when: [chapter >= 3, term.felix_ladder == kept]
    hidden: true
    say: "Well, there wasn't a christening, so you were within your rights. Dex gave me the low end, and I was only sick once. I'd sooner be thought a liar than a coward, that's all it was."
  frost_at_funeral:
    asked: ["Was Nadia Frost at the funeral?", "Have you seen that journalist in Lidden before?", "Did you recognise the woman from the Post?", "Any strangers at the church that day?", "did you see that reporter at the funeral"]
    when: [chapter == 3]
    say: "Not inside, I did the door and I'd know. I can't answer for the porch, it was all umbrellas. She does say that she's never been in the county."
  fan_mail:
    asked: ["Have you been answering all the fan mail?", "How many messages have we had?", "You can't reply to every one of them", "Who's dealing with the letters from viewers?", "how many strangers have you written back to"]
    when: [chapter >= 3]
    say: "I'm up to about two hundred. The trouble is that they answer. There's a retired vet I've been thanking since Thursday, and neither of us can stop."
  in_the_storeroom:
    asked: ["What took you into the storeroom?", "Were you hiding among the crates?", "I saw you lurking by the horses", "Where do you go to get away from everyone?", "what were you doing in the storeroom"]
    when: [chapter == 3]
    hidden: true
    say: "Oh, just standing. It's the one room where nobody needs anything. I give my face two minutes off, with the horses, and then I put it back on."
  hello_lidden:
    asked: ["You were a hit on Teatime Live", "Did you hear the square cheering?", "Did you enjoy your moment on the air?", "That was sweet, greeting all the shops", "you were good on telly. the bakery cheered"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Was I? I only stood there in order of height and smiled. I did have some people that I'd have liked to say hello to."
    versions:
      - when: [flag.felix_shone]
        say: "I could hear them! Each shop, as I got to it. I've never been so happy. And then I saw Celeste, with her sentence still in her mouth, and I'd gone on to the ironmonger's."
        hidden: true
  odiles_night_calls:
    asked: ["Did Odile ring anybody in the small hours?", "Who was on the other end of her late calls?", "Was she using the telephone from her bed?", "Who would she talk to at three in the morning?", "who did odile used to phone at night"]
    when: [chapter == 3]
    hidden: true
    say: "Nobody that I know of, and it wasn't me. I'd have loved it, I'm very good at three in the morning. Ines gets the telephone bill, you might ask her."
  truth_told:
    asked: ["It took courage to be honest", "You did right to own up", "Well done for saying it to their faces", "I admired you for not wriggling", "I'm proud of you for telling the truth today."]
    when: [chapter >= 3, came_clean.felix or flag.felix_said_no]
    hidden: true
    say: "Did you? Nobody liked it, you know. I've never before been praised for something that nobody liked. I don't know where to put it."
  left_with_cups:
    asked: ["I'm sorry I didn't look after you when Dex walked out", "You washed every cup in the kitchen", "Did you mind my following Dex?", "You were left on your own afterwards", "sorry i went after dex and left you with the dishes", "sorry i went after dex and left you with the cups"]
    when: [chapter >= 3, played.felix_nice_lunch, came_clean.felix]
    hidden: true
    say: "No, Dex was the one to think of. It was him I'd done it to. I did hope that somebody would think of me, but that's rather how I got here."
  dex_will_go:
    asked: ["What makes you think that Dex won't stay?", "Are you afraid of losing Dex?", "He might surprise you and stop here", "Why does Dex's bag upset you?", "why are you so sure dex is going to leave", "why are you so sure he's going to leave", "you really think dex will leave"]
    when: [chapter >= 3]
    hidden: true
    say: "He never unpacks. I go past that bag every morning and say hello to it. I keep thinking that if I expect it hard enough, it won't be such a shock."
  ledger_in_paper:
    asked: ["How is Ines taking the newspaper story?", "What will Lidden say about Sunday's Post?", "The ledger is going to be printed", "Can we keep the article from the town?"]
    when: [chapter == 3, flag.bad_press]
    say: "She says that it's noted. I've been in with tea twice, and brought it out again. I did think of buying every copy in Lidden, but I'd have to borrow the money from her."
  four_at_war:
    asked: ["Have you seen FOUR AT WAR?", "I'm sorry I told Frost what you all say", "I was the source for the feud story", "Did Dex's remark about the ladder hurt?"]
    when: [chapter >= 3, flag.sold_feud]
    hidden: true
    say: "I've read it, yes. I didn't know that Dex felt like that about my holding the ladder. It's quite all right. I'd just always thought of you as where things stopped."
  lessons_for_fans:
    asked: ["Would you vote for lessons with Bezalel?", "What's wrong with a masterclass?", "People would pay to be shouted at", "Dex wants to take bookings for the forge"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "We'd be charging strangers to have their feelings hurt, and Lidden wouldn't get near the door. If the town had its free evenings, or I were safe with the bakery, I could stand outside with biscuits."
  hendrys_party:
    asked: ["How did the Hendrys' golden wedding go?", "Did the old couple get the hall?", "Is Mr Hendry very ill?", "I keep thinking about that anniversary"]
    when: [chapter >= 3, decision.vision == front_room]
    hidden: true
    say: "They never got their hour in the hall. They were so understanding. He'd had his suit cleaned, and he isn't well, and I don't think that there'll be another go."
    versions:
      - when: [flag.hendrys_danced]
        say: "Once round the casting pit, to a record. It took the whole side. He isn't well, you know. I'll never forget that you shut the door on four coaches."
        hidden: true
  portrait_irks:
    asked: ["Do you mind that I photographed Celeste?", "I'm sorry I helped with her audition picture", "You saw me taking her portrait", "Her photo has gone to the producer"]
    when: [chapter == 3, flag.portrait_sent]
    hidden: true
    say: "No, how lovely, I'm sure it's a very good one. It'll be on somebody's desk by now, being wanted. You might have had your thumb over it a bit."
  on_gil_tandy:
    asked: ["What is Gil Tandy like?", "Do you get on with the presenter?", "Is the host as nice as he seems?", "That television man gives me the creeps"]
    when: [chapter == 3]
    say: "He's lovely to everybody, and then he turns round and there's no one in. I watched him do it and came over quite cold. Is that what it looks like?"
  bench_news:
    asked: ["Have you heard about Marcus's bench?", "A man called Kev cut her seat", "Is the damage in the garden your fault?", "Poor Marcus, with that penknife"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "I know, and I asked them all here. Marcus told me that it couldn't be helped, and I'd have given anything to be shouted at."
