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
    asked: ["Can Odile's voice be got back off the machine?", "I'm sorry the power cut took her greeting", "Is she on tape anywhere else?", "You tried that button three times", "im so sorry about her voice on the answering machine", "I'm sorry her message got wiped", "can we get the answering machine message back", "is there any other recording of her voice", "maybe somebody's still got a voicemail from her, have you asked", "i'm sorry about her voice on the answering machine", "has anyone got another recording of her voice", "do you have her voice saved anywhere else"]
    when: [chapter >= 3, played.answering_machine]
    hidden: true
    say: "It's gone, I've tried and tried. I don't know of another; she wouldn't be recorded. I can do her, of course, but it's no good when it's me. Thank you for minding."
    more: "I used to ring the office when I knew that there was nobody in."
  machine_words_in_siege:
    asked: ["What was Odile's greeting on the answering machine?", "How did her recorded message go?", "Do her telephone voice for me", "What did callers hear when nobody picked up?", "what did the message use to say", "what did her message used to say", "what did gran say on the answering machine", "what did her recording say"]
    when: [chapter >= 3]
    hidden: true
    say: "(He drops his chin.) \"Varga. I'm probably here. Be brief.\" And then a good long bit of her looking for the button, and \"Damn.\" It's the damn that I like."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "How much did the Post get out of you?", "Did that journalist say anything about herself?", "What was Frost fishing for?", "what did nadia ask you", "what did you tell nadia", "what did you tell the reporter about the last weeks", "what did nadia get out of you", "did the reporter mention anyone of her own being ill", "what did you tell nadia frost", "what did the reporter want from you", "what did you tell that newspaper woman"]
    when: [chapter == 3, flag.frost_settled]
    say: "Only whether Gran had been cross with anyone at the end, outside the family. She called her \"Mrs V\". I had all my stories ready, and she didn't want one."
    versions:
      - when: [variant.frost == father]
        say: "What you talk about at a bedside, when you've done the weather. I said that you read out the paper and let them disagree, and she said, \"He would, too.\" I never asked who. Me!"
  not_the_leak:
    asked: ["Was it you who told Frost about Bezalel?", "Who leaked the smith's nights?", "You do gossip, Felix. Did you talk about the hammering?", "Somebody tipped off the Post", "did you tell nadia about bezalel", "did you tell the reporter about bezalel", "were you the one who blabbed to the reporter about bezalel", "Was it you who told Nadia about the nineteen nights?", "did you tell the reporter about bezalels nights", "was it you who told the reporter about the hammering"]
    when: [chapter == 3]
    say: "It wasn't, for once! I'd have assumed it was me, too. But I'd always told people that he had a big order. I didn't know there was anything to leak."
    more: "It's rather hurtful, a stranger having it first."
  who_let_tv_in:
    asked: ["What exactly have you said yes to?", "Whose idea was the live television?", "Is there anything else you've agreed to?", "Any more surprises coming?", "who let the tv people in", "what else have you signed us up for", "what did you promise the tv people", "anything else you promised people"]
    when: [chapter == 3]
    say: "That was me. The broadcast, and five exclusives, and I think a man's bringing a drone. I haven't signed anything, that takes all four. There was one call where I just said \"Lovely\" and didn't catch who it was."
    why: "They rang. I know that it doesn't sound like much of a reason."
  pensioners_tea:
    asked: ["What happened about your pensioners' tea?", "Were the old people disappointed?", "Did the minibus come?", "I'm sorry about the urn and the courtyard", "how did the pensioners take it", "what happened to your old people this morning", "sorry about the yard thing"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "They were so nice about it. They'd had their hair done. One of them said that it made a change just to see the outside, and I've been hearing it ever since."
    versions:
      - when: [chose.one_door.yard == urn]
        say: "They had a heavenly time, being in everybody's way. One hung her coat on Celeste's sculpture. Thank you for that, I'd told them it was certain."
        hidden: true
  choir_and_may:
    asked: ["How has the choir taken it?", "Do the singers know about May?", "Are the choir still speaking to you?", "Where will the concert be now?", "Have you told the choir about May yet?", "how did the choir take it", "did the choir forgive you", "did you tell the choir yet"]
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
    asked: ["Was there a nurse with Odile at night?", "Who is Mrs Adeyemi?", "Did Ines have help with the nights?", "Was somebody paid to sit up?", "did you know gran had a night nurse", "did odile have a night nurse", "do you already know about the night nurse", "did you ever sit up with odile at night", "who used to come in by the garden door", "did you ever meet mrs adeyemi"]
    when: [chapter >= 3]
    hidden: true
    say: "A nurse? Gran wouldn't have a cent spent. No, it was Ines, night after night, and she wouldn't let anybody help. I did offer."
    versions:
      - when: [variant.ines == nurse, came_clean.ines or secret.ines == exposed]
        say: "I know now. Mrs Adeyemi, sixty nights, by the garden door. I never had an inkling, and I know when the postman changes his socks. I'd have sat up for nothing, that's what I keep thinking."
        hidden: true
  little_bird:
    asked: ["Who told Gil Tandy about the ledger?", "How did the presenter hear of the hole in the books?", "Did you tip off Teatime Live?", "That question about the accounts was a low blow", "who is gil tandy's little bird", "who was the little bird that told gil about the books"]
    when: [chapter == 3, played.forge_live, flag.bad_press]
    hidden: true
    say: "Not me, I swear. I suppose that it went to Miss Frost's desk, and desks talk to each other. I saw Ines go that colour, and I kept on smiling. I couldn't get it off."
  the_child:
    asked: ["Do you know the child who made the video?", "Whose little one had the phone?", "Was it somebody local who filmed it?", "Has anyone spoken to the kid's parents?", "who was the child that filmed bezalel", "who filmed the clip", "whos the kid who filmed the video", "whose kid filmed the video"]
    when: [chapter >= 3]
    say: "Nobody from Lidden, or I'd have been at the christening. Just a visitor's child, on the Tuesday, about so high. I'd like to send a card, but I can't think whether it's thanks."
  bust_printer:
    asked: ["What do you know about the printer who went bankrupt?", "Why is the old print shop boarded up?", "Did the gallery use that printer?", "Who used to do our postcards?", "do you know the printer who went bust in april"]
    when: [chapter >= 3]
    hidden: true
    say: "He did our postcards. He went in April, overnight, owing everybody, and it's all boarded up. A nice man, with a cough. I signed his leaving card, and there was nowhere to send it."
  left_out_of_obituary_in_siege:
    asked: ["Did it hurt to be missed out of the obituary?", "Has the county paper apologised?", "They only named three grandchildren", "Why weren't you in her death notice?", "did the paper ever correct that obituary", "why do you think the obituary left you out", "why did the obituary leave you out"]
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
    asked: ["How was it, standing in the fountain?", "You were brave with those reporters", "Have you got over being cornered in the square?", "Well done for facing the five papers", "i was proud of you in that fountain", "i was proud of you with those reporters", "how did you end up standing in the fountain"]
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
    asked: ["I'm sorry I left you to the newspapers", "I couldn't get to the square in time", "It must have been awful, having your messages read out", "I should have rescued you from the press", "sorry i wasnt there in the square", "sorry i wasnt there when the newspapers cornered you", "sorry i couldnt get to you in time"]
    when: [chapter >= 3, flag.felix_read_out]
    hidden: true
    say: "Oh, you had so much on. It was quite funny, really, everybody said so. I did look round for the coat, once or twice."
    more: "It was \"only you would understand\" that got the laugh."
  lost_birthday:
    asked: ["What has become of your birthday?", "Did Ines's calendar abolish December?", "Will you still get a cake this year?", "You were cheated of turning thirty", "what happened to your birthday in the end", "did we skip your birthday??", "did ines really cancel your birthday", "when was your birthday meant to be", "did you ever get your birthday", "did you miss your birthday because of the calendar", "what happened to your birthday", "did you get a birthday at all after ines cancelled winter", "what happened to your birthday when ines cancelled winter", "did you ever get your birthday back"]
    when: [chapter >= 3]
    hidden: true
    say: "It's the nineteenth of December, and still there, as far as I know. I shan't make a fuss. I've only mentioned it to a few dozen people."
    versions:
      - when: [term.march_tomorrow == agreed or (decision.timetable == at_once and decision.vision != deadlock)]
        say: "Ines turned it over with the rest of the winter. The nineteenth of December, the page with the robin. I said that I didn't mind. It was going to be my thirtieth, that's all."
        hidden: true
  the_thursday:
    asked: ["What was it like, at Odile's bedside that Thursday?", "Did you do any of the sitting up?", "Was she comfortable when you left her?", "Was it hard, being called in to her?", "was it awful being the one she sent for", "did she seem peaceful when she fell asleep", "did you sit up with her in the kitchen", "what happened on the thursday she sent for you", "were you meant to be sitting with her at night", "did you sit up with her at the end", "what did she talk about when you sat with her"]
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
    asked: ["Why did the message for Ines take eleven tries?", "Which of the three gave you most trouble?", "You crossed out so many for Ines", "How did you settle on I've checked?", "why was ines's the hardest to write", "why did ines's message take eleven goes"]
    when: [chapter >= 3, variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
    hidden: true
    say: "Because she'd check. The others only wanted to be loved, and I can do that standing up. Ines wanted to be told that something was all right, and I didn't know what."
  wants_the_crowds:
    asked: ["Do you honestly like having all these people here?", "Wouldn't you rather they went home?", "Is the welcome real or just manners?", "Aren't you sick of the sightseers?", "do you want the crowds or are you just being kind", "do you like all these crowds", "you like all these crowds?"]
    when: [chapter == 3]
    say: "I do like them. I like them so much that I can't feel my legs. What I'd really want is to have them all in once, and feed them, and wave them off, and have it be us again."
  soup_logistics:
    asked: ["Who would cook for the open day?", "What flavour would the soup be?", "Have we enough bowls for everybody?", "How do we feed the whole country?", "who can make soup for 2 million", "what kind of soup", "can you make soup for two million", "what sort of soup would we make for the open day", "who's making soup for two thousand people, you?"]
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
    asked: ["Do you envy Celeste?", "Would you like a screen test of your own?", "Does it sting when Celeste shines?", "You wish it were you they wanted", "are you jealous of celeste", "are you jealous of celestes screen test"]
    when: [chapter >= 3]
    hidden: true
    say: "Not of the screen test, no. I'd hate to be by myself in a picture. I think I'm jealous of the people who'd get her."
  bakery_apology:
    asked: ["Where do we stand with Mrs Oduya?", "Have you squared things at the bakery?", "Is the bread queue still against us?", "Did saying sorry in advance work?", "did you do the bakery apology", "is mrs oduya still mad at us", "what did you think you'd done to mrs oduya", "how did the bakery take the news", "is mrs oduya still cross", "what were you apologising to mrs oduya for", "will mrs oduya forgive us do you think"]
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
    asked: ["What have you heard about the missing cheque?", "Who was number 212 paid to?", "Did you ever see that cheque?", "Is there gossip about the March accounts?", "do you know anything about cheque 212", "do you know anything about the missing money", "did you sign cheque 212"]
    when: [chapter >= 3]
    hidden: true
    say: "Nothing, and that's what's odd, because I hear everything. They don't let me near the cheque book. You want Ines, only do go gently, and take a biscuit."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "Only what we all know now, that it was Ines's doing and she never had a cent. Since March, with me bringing her tea every day. How did I not notice?"
        hidden: true
  gutters_sorry:
    asked: ["I'm sorry I sent you up that ladder", "How did you get on with the gutters?", "I shouldn't have rung the vicar", "Were you very frightened, working with Dex?", "sorry about the gutters, i didnt know about the heights", "i didnt know you were scared of heights, i'm so sorry about the gutters", "i didnt know you were scared of heights, sorry", "how were the gutters"]
    when: [chapter >= 3, term.felix_ladder == kept]
    hidden: true
    say: "Well, there wasn't a christening, so you were within your rights. Dex gave me the low end, and I was only sick once. I'd sooner be thought a liar than a coward, that's all it was."
  frost_at_funeral:
    asked: ["Was Nadia Frost at the funeral?", "Have you seen that journalist in Lidden before?", "Did you recognise the woman from the Post?", "Any strangers at the church that day?", "did you see that reporter at the funeral"]
    when: [chapter == 3]
    say: "Not inside, I did the door and I'd know. I can't answer for the porch, it was all umbrellas. She does say that she's never been in the county."
  fan_mail:
    asked: ["Have you been answering all the fan mail?", "How many messages have we had?", "You can't reply to every one of them", "Who's dealing with the letters from viewers?", "how many strangers have you written back to", "how many strangers are you writing back to", "stop writing back to strangers, they'll only reply"]
    when: [chapter >= 3]
    say: "I'm up to about two hundred. The trouble is that they answer. There's a retired vet I've been thanking since Thursday, and neither of us can stop."
  in_the_storeroom:
    asked: ["What took you into the storeroom?", "Were you hiding among the crates?", "I saw you lurking by the horses", "Where do you go to get away from everyone?", "what were you doing in the storeroom"]
    when: [chapter == 3]
    hidden: true
    say: "Oh, just standing. It's the one room where nobody needs anything. I give my face two minutes off, with the horses, and then I put it back on."
  hello_lidden:
    asked: ["You were a hit on Teatime Live", "Did you hear the square cheering?", "Did you enjoy your moment on the air?", "That was sweet, greeting all the shops", "you were good on telly. the bakery cheered", "you were great on tv", "you were brilliant on the telly"]
    when: [chapter >= 3, played.forge_live]
    hidden: true
    say: "Was I? I only stood there in order of height and smiled. I did have some people that I'd have liked to say hello to."
    versions:
      - when: [flag.felix_shone]
        say: "I could hear them! Each shop, as I got to it. I've never been so happy. And then I saw Celeste, with her sentence still in her mouth, and I'd gone on to the ironmonger's."
        hidden: true
  odiles_night_calls:
    asked: ["Did Odile ring anybody in the small hours?", "Who was on the other end of her late calls?", "Was she using the telephone from her bed?", "Who would she talk to at three in the morning?", "who did odile used to phone at night", "who was odile ringing at night"]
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
    asked: ["What makes you think that Dex won't stay?", "Are you afraid of losing Dex?", "He might surprise you and stop here", "Why does Dex's bag upset you?", "why are you so sure dex is going to leave", "why are you so sure he's going to leave", "you really think dex will leave", "are you worried dex will leave", "why are you so sure he'll leave"]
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
    asked: ["Do you mind that I photographed Celeste?", "I'm sorry I helped with her audition picture", "You saw me taking her portrait", "Her photo has gone to the producer", "why the sour face when i took her photo"]
    when: [chapter == 3, flag.portrait_sent]
    hidden: true
    say: "No, how lovely, I'm sure it's a very good one. It'll be on somebody's desk by now, being wanted. You might have had your thumb over it a bit."
  on_gil_tandy:
    asked: ["What is Gil Tandy like?", "Do you get on with the presenter?", "Is the host as nice as he seems?", "That television man gives me the creeps", "whats gil tandy like off camera", "whats gil tandy really like", "whats the presenter guy like"]
    when: [chapter == 3]
    say: "He's lovely to everybody, and then he turns round and there's no one in. I watched him do it and came over quite cold. Is that what it looks like?"
  bench_news:
    asked: ["Have you heard about Marcus's bench?", "A man called Kev cut her seat", "Is the damage in the garden your fault?", "Poor Marcus, with that penknife"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "I know, and I asked them all here. Marcus told me that it couldn't be helped, and I'd have given anything to be shouted at."

  fountain_grudge_3:
    asked: ["Have you got over the business in the fountain?", "Do you bear me a grudge about the reporters?", "Are your legs steady again after the five papers?", "No hard feelings about the square?", "have you forgiven me for the fountain", "have you recovered from the fountain?", "recovered from the fountain?"]
    when: [chapter == 3, played.siege_exclusives]
    hidden: true
    say: "I'm nearly dry, and there wasn't any water. There's nothing to forgive, you came. My knees go a bit when anybody takes out a notebook, but I'm told that passes."
    more: "Three of us calling, and you picked me. I keep getting that out."
    versions:
      - when: [chose.siege_exclusives.cornered == own_up]
        say: "I was cross with you for nearly ten minutes, which is a record. You made me say it, and nothing happened, and I still feel as if I'd missed a stair. I'm all right. Don't ever do it again."
        hidden: true
  square_ordeal_3:
    asked: ["What happened when the papers cornered you?", "Was it dreadful, having your messages read out?", "Did the whole bakery queue hear?", "Are you over being shown up in public?", "how bad was it in the square", "are you ok after that business in the square"]
    when: [chapter == 3, flag.felix_read_out]
    hidden: true
    say: "They read them out in turn, in front of the bakery queue. All five said \"only you would understand\". By the third, people were joining in. I'm perfectly all right. I just can't think where I'll buy bread."
    more: "Mrs Oduya didn't laugh. I wish that she had."
  laughing_along_3:
    asked: ["Why do you laugh when you've been hurt?", "You needn't pretend that it was funny", "It's all right to stop smiling with me", "I can tell when the grin is put on", "you dont have to laugh along when it hurts"]
    when: [chapter == 3]
    hidden: true
    say: "(He stops, and it takes a moment to find what goes there instead.) If I laugh too, it's a joke, you see, and nobody's been unkind. It saves them feeling awful later. Thank you. It did hurt, rather."
    why: "Somebody has to get them off the hook, and I'm generally nearest."
  whose_christening_3:
    asked: ["Whose baby was being christened?", "Did you even know the family at the font?", "Which infant was more important than the gutters?", "Are all those christenings real?"]
    when: [chapter >= 3]
    say: "A girl from the chemist's sister's. I didn't know the baby, but then nobody did, it was new. That one was real. I won't swear to every one since. They do come up when there's a ladder."
    more: "I was handed it, and it was sick, so it was a judgement."
  frost_knew_kitchen_3:
    asked: ["How does Frost know so much about the house?", "Why was the reporter standing where the bed was?", "She seems to know her way round our kitchen", "Who told that journalist where Odile slept?", "how did the reporter know so much about the kitchen"]
    when: [chapter == 3]
    say: "Isn't it odd? She went straight to the place by the range where the bed was, and just stood. We all walk round that bit. Somebody's described it to her, and for once I don't think it was me."
    more: "Ask the others what she wanted to know. None of it's about the video."
  ines_since_messages_3:
    asked: ["How are things with Ines since the messages came out?", "Has she forgiven you for the index card?", "Is she giving you the cold shoulder?", "Have you and Ines talked about what you invented?", "is ines speaking to you"]
    when: [chapter == 3, variant.felix == messages, came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "She says \"Good morning, Felix\", with the whole name. She'd been leaning on it, you see, and I went and took it away. I mustn't take her a biscuit. I've got to let her be cross for as long as it lasts."
    more: "I've never let anybody finish before."
    versions:
      - when: [flag.felix_card_kept]
        say: "She's speaking, in short amounts. She kept the card, you know, with my initial on it. I don't deserve that, and I'm trying not to go and thank her every hour."
        hidden: true
  called_a_prat_3:
    asked: ["How did you like the message that Dex gave you?", "He said that it was from Gran, that you're a prat", "Did it help, being insulted by your cousin?", "So you got a message in the end", "dex calling you a prat was sort of sweet"]
    when: [chapter >= 3, chose.felix_five_words.taken_back == his]
    hidden: true
    say: "Whatever Dex says to me about it, it's more like her than anything I wrote. Short, rude, no adjectives. I'd earned it, and for once I didn't want to improve it."
    more: "I shan't pass it on. It's mine."
  enjoy_fame_3:
    asked: ["Are you enjoying our being famous?", "Is celebrity all you'd hoped?", "How does it feel to be known everywhere?", "You must love all this attention", "do you like us being famous"]
    when: [chapter == 3]
    say: "I thought I'd adore it. It's a hundred thousand people who might be disappointed, and I can't get round them all. I liked it on Tuesday, for about an hour, before anybody had asked me for anything."
    more: "It isn't even us that they like. I don't mind. I'm used to being with the person."
  lidden_pass_3:
    asked: ["Who counts as Lidden for the free pass?", "How do you tell the locals from the trippers?", "Have you made anybody pay at all?", "Are you waving everyone through?", "who gets in free today", "is there anyone from lidden who isnt getting in free"]
    when: [chapter == 3, term.lidden_free == agreed]
    hidden: true
    say: "Anybody from Lidden's free, and I'm the one who says who is. I've been quite strict. Born here, living here, married to here, or once had a very nice day here. Ines has started standing behind me."
    more: "I did charge one man. Then I lent it to him."
  dresser_drawer_3:
    asked: ["What are you keeping in the dresser?", "Why do you stand with your back to that drawer?", "Is something hidden under the lining paper?", "May I look in the kitchen drawers?", "whats in the dresser drawer"]
    when: [chapter == 3, variant.felix == messages, flag.hint_felix_messages or flag.saw_chemists_bag]
    hidden: true
    say: "String! Candles, and those things for corn on the cob. It's the dullest drawer in the house, I shouldn't bother. I only lean on it for my back."
    private: true
    why: "Well, I have to lean somewhere."
    versions:
      - when: [secret.felix == confessed or secret.felix == exposed]
        say: "String and candles. You've had the only thing that I ever hid, and it was a chemist's bag. I can stand anywhere in the kitchen now."
        hidden: true
  her_voice_kettle_3:
    asked: ["Why were you imitating Odile by the kettle?", "For a moment I thought that she was in the room", "You gave me a turn, speaking like her", "What were you rehearsing in her accent?", "why were you doing odiles voice", "that impression made my hair stand up"]
    when: [chapter == 3, played.felix_checks_the_wording]
    hidden: true
    say: "Oh, I'm so sorry, I thought that the kettle covered it. It's only so as not to lose her. One goes over what she said, and it comes out in the voice. I don't change anything. Why would I?"
    private: true
    more: "It's mostly the chin. I'll stop, if it upsets you."
    versions:
      - when: [secret.felix == confessed or secret.felix == exposed]
        say: "I'd forgotten which way I'd put it to Ines, and I was trying both to hear which was Gran. Neither, of course. I'm sorry that you heard. It frightens me too, how easily she comes."
        hidden: true
  marcus_and_choir_3:
    asked: ["Could Marcus sing with the choir again?", "It's the scout hut steps that stop him", "I didn't know that he was one of the basses", "Can't the singers meet somewhere level?", "can we get marcus back in the choir"]
    when: [chapter == 3, term.tell_choir == kept]
    hidden: true
    say: "I'd give anything. It's only the steps at the scout hut, and he won't be helped up them. Thirty years, and I never knew that he was singing. Do ask him. If I do, he'll say that he's quite happy."
    more: "They sound very thin underneath, without him."
  debtors_rung_3:
    asked: ["Do you mind my calling in Odile's debts?", "Have your friends complained about being dunned?", "I had to chase the names on the larder door", "Was it awful of me to ask them to pay up?", "are you cross that i rang round the debtors", "you cross i rang your friends for money"]
    when: [chapter >= 3, term.odiles_debtors == kept]
    hidden: true
    say: "I minded dreadfully, and I've told all nine that you were only obeying orders. Eight had thought that it was a present. It was, really. She only wrote it down so that they wouldn't feel given to."
    more: "I'm not cross. I'd have had to do it myself, otherwise, and I'd have lent them more."
  cocoa_tin_lady_3:
    asked: ["Who brought the money in the cocoa tin?", "That poor woman had saved it all in ones", "Could she afford the four hundred?", "I wish the ninth debtor hadn't paid", "who was the lady with the tin", "one of your friends paid up out of a cocoa tin and i feel awful"]
    when: [chapter >= 3, term.odiles_debtors == kept]
    hidden: true
    say: "I shan't say her name, she'd hate it. I'm godfather to her youngest. She'd been putting a dollar by whenever she had one, and she was so proud to have it ready. Don't feel awful at her. Just say good morning."
    more: "She asked if she might have the tin back. That's what did for me."
  unasked_tea_3:
    asked: ["Why do you make tea that nobody wants?", "Who is the big pot meant for?", "That's a great many cups", "Are you expecting company at four?", "who's all this tea for", "you make a lot of tea"]
    when: [chapter >= 3]
    say: "Nobody, yet. I make it at four and see who it turns out to have been for. Somebody always comes in not wanting any, and then they sit down. Is it you? Say that it's you."
    why: "People will tell a teapot anything."
  strangers_letters_3:
    asked: ["What is in the letters from strangers?", "What sort of thing do the fans send?", "Read me some of the post", "Why are people writing to the gallery?", "what are the strangers writing to you about", "what are all the letters saying", "what do the strangers write to you about"]
    when: [chapter == 3]
    say: "Their fathers, mostly. They say that Bezalel's just like him, and then there's four pages about a shed. Some want a person told to get out, and enclose the address. And one's sent a radish."
    more: "They're all so lonely, and they've all put a stamp in."
  installation_believed_3:
    asked: ["Is Celeste's room in the tower really art?", "What did you make of the hot-water bottle?", "Do you think that she's sleeping up there?", "Was it an artwork or a bedroom?", "do you believe celeste about the installation"]
    when: [chapter == 3, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "Oh, I'm sure it's an installation, if she says so. It's about displacement. It's very good, I was quite upset by it. The hot-water bottle was still warm, that's all."
    more: "I did something wrong, and I can't find what. I was being nice."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "I did try to believe it. But the hot-water bottle was warm. And now we all know, and I'm to keep my head straight when I look at her."
        hidden: true
  celeste_speaking_3:
    asked: ["Are you and Celeste on good terms today?", "Is she sulking with you?", "Has the television come between you two?", "Have you fallen out with your eldest cousin?", "is celeste speaking to you"]
    when: [chapter == 3]
    hidden: true
    say: "I think so. She's called me darling, but she calls the boiler that. It's Monday that's between us. She wants to go, and I want her to want not to, and we're both being lovely about it."
    more: "I'd know if she weren't speaking. She'd tell me, at length."
    versions:
      - when: [flag.felix_shone]
        say: "Only just. She had her sentence all ready, and I went and said hello to the ironmonger. She's told me that I was sweet, in the voice that she uses for other people's hats."
        hidden: true
  cheering_ines_3:
    asked: ["How do you comfort Ines?", "Ines could do with some company", "What works when she's low?", "Would you look in on her in the office?", "what do you say to ines when you cheer her up", "could you go and sit with ines for a bit? she might like that"]
    when: [chapter == 3]
    say: "I don't say much, for me. I take in a cup, and ask her to explain something, like depreciation, and she gets her colour back. I do hover, whenever I can. But she'd believe it more from you."
    why: "She knows that I'd say it to anybody."
  roof_summons_3:
    asked: ["Why did Dex get us all on the roof?", "What was he trying to say up there?", "Was it really about the flashing?", "How did you manage the height?", "why does dex keep dragging us up on the roof"]
    when: [chapter == 3, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "He's got something to tell us, and I think that he can only do it near a ladder. It wasn't the flashing. I didn't follow it all, I had my eyes shut and a chimney in my arms."
    more: "I do wish he'd be sorry about something on the ground floor."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "It was the heron, all along. He wanted us to see the slate that it bought. I'd have forgiven him anything, up there, to be let down."
        hidden: true
  slate_total_3:
    asked: ["How did your bakery bill get so big?", "Three hundred dollars is a lot of cake", "What on earth did you buy from Mrs Oduya?", "Was the whole slate yours?", "how did the slate get up to three hundred dollars"]
    when: [chapter >= 3, term.tell_oduya == kept]
    hidden: true
    say: "Buns, one at a time. Somebody's had bad news, so you take them a bun, and then somebody's had good news. I never ate any of it, hardly. I'd no idea that I'd been so sympathetic."
    more: "She'd never added it up before. That's how I knew that she was hurt."
  misshapes_what_3:
    asked: ["What are the bakery's misshapes?", "Why does Mrs Oduya leave buns for Marcus?", "What goes on the gardener's step?", "Does he live on her rejects?", "what are misshapes and why does marcus get them"]
    when: [chapter >= 3]
    hidden: true
    say: "The buns that come out wrong. He lodges behind the bakery, and she leaves them on his step, because he'd never take a good one. I've seen her put her thumb in a perfectly nice teacake."
    more: "When she's cross with us, they all come out right."
  knows_every_name_3:
    asked: ["How do you remember everybody in the town?", "Is there a trick to knowing who they all are?", "You can name Lidden shop by shop", "Do you really know all four thousand?", "how do you know every single name in lidden"]
    when: [chapter >= 3]
    say: "I don't learn them, they just stick. You ask after the leg, and next time it's the person with the leg. There are about two hundred that I'm not sure of, and they keep me awake."
    why: "People go so soft when you get it right. It's the only thing I can do that's like mending."
  bed_came_down_3:
    asked: ["Did you help to move Odile's bed?", "Do you remember the day that she came home?", "What did you do when the kitchen became her room?", "Who carried the bedstead downstairs?", "were you there when they brought odiles bed down to the kitchen"]
    when: [chapter >= 3]
    say: "Dex did it, with the legs off. I went in front, saying \"Mind.\" Then she came home and looked at it, and I told her how cosy it was, and she asked Dex to move me."
    more: "I'd never seen her lying down before. I hadn't known that she did."
  heron_tears_3:
    asked: ["Why did the heron make you cry?", "You had tears in your eyes in the east wing", "What did you feel when that drawing slid out?", "You were very moved by that bird", "what made you well up over the heron", "you cried at a fake heron"]
    when: [chapter == 3, variant.dex == ruined, played.dex_private_view]
    hidden: true
    say: "It looked at me just as she did. I'd thought we'd had all of her that there was, and then there it was on the floor, being annoyed. Wasn't it good of Dex to see to it?"
    more: "I kissed him on the head. He went quite grey."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I did cry, and I'm not taking it back. I thought that it was Gran, and it was Dex missing Gran, sixty-one times. I'd have cried much harder if I'd known."
        hidden: true
  promise_on_air_3:
    asked: ["Did I say the wrong thing at the end of the broadcast?", "What did you think of my twenty seconds?", "Should I have promised the viewers anything?", "Have I committed you all?", "was i wrong to promise them a series"]
    when: [chapter == 3, flag.promised_on_air]
    hidden: true
    say: "A microphone came, and you said something that it wanted. I'm the last person to scold. I only thought, oh, there goes Celeste. It does make it harder to say no tonight."
    more: "Welcome to it. It's like this all the time."
    versions:
      - when: [flag.promised_on_air == soup]
        say: "You asked everybody to lunch! I've never been so happy. It's just what I'd have done, which I know isn't a recommendation."
        hidden: true
      - when: [flag.promised_on_air == quiet]
        say: "It was true, and I'd never have dared. I did think of them all at home, putting their coats back. It makes it harder to ask them in now."
        hidden: true
  day_to_himself_3:
    asked: ["Do you ever get any time off?", "When were you last on your own for a day?", "You should have a rest from people", "Take an afternoon for yourself", "when did you last have a day to yourself"]
    when: [chapter >= 3]
    say: "I had one in the spring, by mistake, when somebody cancelled. I sat on the sofa until eleven, and then I rang up to see if they were better. I'm not very good company, it turns out."
    why: "I don't know what I'm like when there's nobody to be it at."
  smith_all_right_3:
    asked: ["Will Bezalel get over all this?", "I'm worried about the smith", "Have we done him real harm?", "How is he taking the attention?", "do you think bezalel will be ok"]
    when: [chapter == 3]
    say: "I keep going as far as the door. He hates it, and I said yes for him, and he hasn't even shouted. I think that he'll mend if we let him alone. I'm finding that very hard."
    more: "You go. He doesn't mind you, you don't ask how he is."
    versions:
      - when: [flag.smith_shown or flag.sold_smith]
        say: "I don't know. Everybody's seen the inside of him now, and it was me that let them in. I'd say that he'll be fine, but you'd know it was only me saying it. Do go and hit something with him."
  signature_no_3:
    asked: ["Could you copy Odile's handwriting?", "You do voices, so can you do signatures?", "Have you ever signed her name?", "Are you any good at forging?", "can you do your grans signature"]
    when: [chapter == 3]
    hidden: true
    say: "Oh, no, only voices. My writing's all loops, it looks as if it's pleased to see you. Hers was like a barbed wire fence. You'd need somebody patient, who minded about getting things exact."
    more: "Why, has somebody? No, don't tell me, it'll go round."
  scaffolding_view_3:
    asked: ["Why are you against scaffolding?", "Shouldn't the roof be done straight away?", "What's wrong with putting poles up?", "Would you rather keep the buckets?", "why dont you want scaffolding up"]
    when: [chapter >= 3]
    hidden: true
    say: "It's so soon after. People will think that we couldn't wait. And it's been leaking since we were six, I know the buckets by their notes. Also somebody's bound to ask me up it."
    more: "Dex is right, of course. I've told him so."
  night_calls_news_3:
    asked: ["Odile used to telephone Nadia Frost", "Your gran was friends with the Post's night desk", "That's why the reporter called her Mrs V", "She spent her last nights talking to a journalist", "did you know odile rang a newspaper every night"]
    when: [chapter == 3, variant.frost == night_desk, flag.frost_understood]
    hidden: true
    say: "Did she? Every night? So that's why \"Mrs V\". Oh, I'm glad that she had somebody. I am, really. I'm up till two, and she had my number."
    more: "I expect she wanted someone who'd argue."
  word_exclusive_3:
    asked: ["You do know that an exclusive is for one paper?", "An exclusive can't be shared five ways", "Did nobody explain how the press works?", "Only one reporter is supposed to get it", "do you know what exclusive means"]
    when: [chapter == 3]
    say: "I do know. It means that you're the only one, and it's such a nice thing to be told. It seemed hard that only one of them should hear it."
    more: "I thought they might not read each other."
  practise_no_3:
    asked: ["Try refusing me something", "Let me hear you turn me down", "Shall we rehearse saying no?", "Repeat after me: no", "say no to me. go on, just for practice"]
    when: [chapter >= 3]
    say: "All right. Ready? (He takes a breath.) Not just at the moment, but do ask again. Oh. That wasn't it, was it? It started as one. Was it close?"
    more: "It's your face. Could you try being a wall?"
    versions:
      - when: [flag.felix_said_no]
        say: "(He shuts his eyes.) No. Oh, I'm so sorry, was that all right? It's easier since the fountain. I didn't mean it, whatever it was."
  monster_assistant_3:
    asked: ["The papers think that I'm horrible now", "I ruined my good name for you", "Was I too rude to those journalists?", "You owe me for playing the villain", "i'm a monster in five newspapers thanks to you"]
    when: [chapter == 3, flag.horrible_assistant]
    hidden: true
    say: "I know, and I'm so grateful, and so sorry. You were vile. I've been telling everybody that you're lovely really, but it only makes them think that I'm frightened of you."
    more: "Nobody's ever been a monster for me before."
  empty_bucket_3:
    asked: ["What if nobody puts anything in the bucket?", "Why are you so sure that free soup will pay?", "Whose notion was the open day?", "Ines says that a bucket isn't a forecast", "what if they eat the soup and ignore the bucket", "is the soup your idea"]
    when: [chapter == 3, decision.fame == none]
    say: "It's my idea, and I can't prove it. People pay far more when you don't ask them, it's how I've lived. If they don't, we're out some leeks. Ines wants a precedent, and Marcus has been here longest."
    more: "Nobody can eat your soup and walk past your bucket. I've tried."
  stale_buns_3:
    asked: ["What shall we do with yesterday's buns?", "Where did you put all that baking?", "Was forgiveness worth two hundred dollars?", "We'll never eat that many", "what are we going to do with 200 dollars of stale buns"]
    when: [chapter == 3, flag.bakery_squared]
    hidden: true
    say: "I thought that we might hand them along the queue. They'd go with soup, too, if it's soup. Dex has had one, and says that it would do for a wedge."
    more: "I'm sorry about the money. I've never had such good value."
  ladder_holding_3:
    asked: ["Why doesn't Dex trust you with a ladder?", "Are you bad at holding the bottom?", "Did you ever let go while he was up there?", "He won't climb if you're footing it", "why won't dex go up a ladder you're holding"]
    when: [chapter == 3]
    hidden: true
    say: "I wave. Somebody goes by, and I've let go before I know it. It was only the once that it slid, and he had the gutter. I'd hoped that he hadn't noticed."
    more: "And I can't look up, so I never know if he's still on it."
  praise_today_3:
    asked: ["You've coped well with all this, Felix", "You held up nicely today", "I thought that you were brave earlier", "Well done for getting through the siege", "you did good back there"]
    when: [chapter == 3, flag.siege == over]
    hidden: true
    say: "Did I? Which bit? No, don't, I'll have it as a whole. I thought that I'd caused it all. Well, I did. But it's nice to have been good during it."
    more: "You weren't so bad yourself. I've been telling people."
  signing_price_3:
    asked: ["What would get you to sign the television contract?", "Is it the town or Celeste that holds you back?", "Could you live with six episodes?", "Why are you of all people against the series?"]
    when: [chapter == 3, decision.fame == none]
    say: "If Celeste weren't going off on her own afterwards. Or if I knew that Lidden wouldn't blame me. They'll make the town a joke, and I'm the one who has to buy bread in it."
    more: "If we've been to the bakery first, I'm a good deal braver."
    versions:
      - when: [flag.celeste_shone]
        say: "You saw her. She was wonderful. She'd do one episode and that screen test, and then it's three of us and a card. I'd want it to be all four or nobody. I'm sorry."
  side_door_3:
    asked: ["Could the town come in by the side door?", "Would free evenings make up for a shut gate?", "What about the locals, if we close?", "Has the gate ever been barred to Lidden?"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "That's what I'd ask for. Side door, after six, anyone we know. Only somebody has to stay and lock up, and it'd be Dex, and that's when Bezalel lets him use the anvil. So I feel a beast."
    why: "That gate's never been shut on Lidden. They'd think that it was me."
  plug_view_3:
    asked: ["Did you mind my switching off the programme?", "What did you think when the forge went dark?", "Was Gil very upset about the power?", "I stopped the show that you'd arranged"]
    when: [chapter == 3, flag.pulled_plug]
    hidden: true
    say: "I was so relieved that I nearly sat on the anvil. I'd got him into it and I was just standing there, smiling. I've apologised to Gil, and the girl with the headphones, and the cookery people."
    more: "Celeste had two minutes left. I'd stay this side of the yard."
  smith_told_view_3:
    asked: ["What did you make of Bezalel's story on the air?", "Did you cry when he explained the hammering?", "People are ringing up to send money", "You told the bakery that he had a big order"]
    when: [chapter == 3, flag.smith_told]
    hidden: true
    say: "I'd told the whole bakery that he had a big order. And he was doing that. I've been kind all my life, out loud, and I don't think that I've ever done anything."
    more: "They keep ringing to send money, and I keep thanking them, and it feels like selling his vest."
  cue_to_celeste_3:
    asked: ["Wasn't Celeste good on the air?", "Do you wish that I'd pointed at you instead?", "You went pale during her speech", "What did you think of her piece about the frame?"]
    when: [chapter == 3, flag.celeste_shone]
    hidden: true
    say: "She was wonderful. She forgot to do the voice. I'd been counting on her being a bit much, you see, and being sent back to us. You were quite right to point at her. I wish you hadn't."
    why: "Because now somebody's going to want her."
  made_to_confess_3:
    asked: ["Do you resent my pushing you into it?", "Was I too hard on you in the kitchen?", "I rather marched you in there", "Did I bully you?", "are you annoyed i made you own up"]
    when: [chapter == 3, came_clean.felix]
    hidden: true
    say: "I've looked, and I can't find any crossness. I'd never have gone in by myself. It was the worst quarter of an hour that I've ever had, and I slept afterwards. You might not do it again this year."
    more: "They know what I'm like now, and they still ask me to pass things."
