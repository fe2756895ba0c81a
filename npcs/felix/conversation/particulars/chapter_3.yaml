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
    asked: ["Will there be a fourth lunch?", "Have you finished with the Crown?", "Promise me you'll stop meeting your uncle", "Does Laszlo still ring you?", "are you seeing laszlo again", "are you going to have lunch with him again", "have you seen laszlo since the third lunch", "has laszlo asked you to a fourth lunch", "are you going to the fourth lunch"]
    when: [chapter >= 3, variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
    hidden: true
    say: "He rings, and I've said that I can't. Well, I've said that I can't do Tuesday. I don't mean to go. Only I do think of him in that booth, with the other napkin."
    why: "He'd ask me something, and I'd be so pleased to know the answer."
  machine_wiped_in_siege:
    asked: ["Can Odile's voice be got back off the machine?", "I'm sorry the power cut took her greeting", "Is she on tape anywhere else?", "You tried that button three times", "im so sorry about her voice on the answering machine", "I'm sorry her message got wiped", "can we get the answering machine message back", "is there any other recording of her voice", "maybe somebody's still got a voicemail from her, have you asked", "i'm sorry about her voice on the answering machine", "has anyone got another recording of her voice", "do you have her voice saved anywhere else", "can we get the message back", "im sorry her voice is gone from the machine", "Are you all right about losing her voice?", "The power cut wiped the answerphone", "I saw you try the machine three times", "How sad that her greeting has gone", "i'm so sorry about the answering machine", "are you ok about the answering machine", "do you miss her voice on the answering machine", "i'm so sorry about her voice on the machine", "Is Odile's voice still on the answering machine?", "Can we get her recording back?", "What did her telephone greeting say?", "Did the power cut wipe her message?", "is her voice really gone from the answering machine", "what did the answering machine message say", "can we get her voice back", "what did her answering machine message say", "is her voice really gone from the machine"]
    when: [chapter >= 3]
    hidden: true
    say: "It's gone, I've tried and tried. \"Varga. I'm probably here. Be brief.\" It was only a few seconds, and she was cross in it, and there isn't another. I can do her, of course, but it's no good when it's me."
    more: "I used to ring the office when I knew that there was nobody in."
    why: "It only takes the power going off for a second, and I never made a copy."
    versions:
      - when: [not played.answering_machine]
        say: "She's still on it. \"Varga. I'm probably here. Be brief.\" Nobody's to touch any of the buttons."
        more: "I ring the office when I know that there's nobody in."
  machine_words_in_siege:
    asked: ["What was Odile's greeting on the answering machine?", "How did her recorded message go?", "Do her telephone voice for me", "What did callers hear when nobody picked up?", "what did the message use to say", "what did her message used to say", "what did gran say on the answering machine", "what did her recording say", "what did she say on the answering machine", "what was the message on her answering machine", "what did her message use to say", "what did she say on the answerphone", "What did Odile say on the answering machine?", "Is there another tape of her anywhere?", "Can you recall the greeting?", "Did anybody save her voice?", "do you remember what her message said", "what did her message say", "has anyone got a recording of her voice?", "what did her message on the answering machine say"]
    when: [chapter >= 3]
    hidden: true
    say: "(He drops his chin.) \"Varga. I'm probably here. Be brief.\" And then a good long bit of her looking for the button, and \"Damn.\" It's the damn that I like."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "How much did the Post get out of you?", "Did that journalist say anything about herself?", "What was Frost fishing for?", "what did nadia ask you", "what did you tell nadia", "what did you tell the reporter about the last weeks", "what did nadia get out of you", "did the reporter mention anyone of her own being ill", "what did you tell nadia frost", "what did the reporter want from you", "what did you tell that newspaper woman", "what did the reporter get out of you", "what did nadia want from you", "how much did you tell the reporter"]
    when: [chapter == 3, flag.frost_settled]
    say: "Only whether Gran had been cross with anyone at the end, outside the family. She called her \"Mrs V\". I had all my stories ready, and she didn't want one."
    versions:
      - when: [variant.frost == father]
        say: "What you talk about at a bedside, when you've done the weather. I said that you read out the paper and let them disagree, and she said, \"He would, too.\" I never asked who. Me!"
  not_the_leak:
    asked: ["Was it you who told Frost about Bezalel?", "Who leaked the smith's nights?", "You do gossip, Felix. Did you talk about the hammering?", "Somebody tipped off the Post", "did you tell nadia about bezalel", "did you tell the reporter about bezalel", "were you the one who blabbed to the reporter about bezalel", "Was it you who told Nadia about the nineteen nights?", "did you tell the reporter about bezalels nights", "was it you who told the reporter about the hammering", "did you tell the reporter about the hammering", "did you know about bezalels nineteen nights", "did you tell the reporter about bezalel? it's alright if you did", "who told the reporter about bezalel"]
    when: [chapter == 3]
    say: "It wasn't, for once! I'd have assumed it was me, too. But I'd always told people that he had a big order. I didn't know there was anything to leak."
    more: "It's rather hurtful, a stranger having it first."
  who_let_tv_in:
    asked: ["What exactly have you said yes to?", "Whose idea was the live television?", "Is there anything else you've agreed to?", "Any more surprises coming?", "who let the tv people in", "what else have you signed us up for", "what did you promise the tv people", "anything else you promised people", "did you invite all these people", "who else have you said yes to", "Is there anything in writing with Teatime Live?", "What does Mr Tandy think that he's been promised?", "Have you committed us to the series?", "Did you put your name to a contract?", "what have you promised gil tandy", "have you signed anything with gil tandy"]
    when: [chapter == 3]
    say: "That was me. The broadcast, and five exclusives, and I think a man's bringing a drone. I haven't signed anything, that takes all four. There was one call where I just said \"Lovely\" and didn't catch who it was."
    why: "They rang. I know that it doesn't sound like much of a reason."
    more: "Gil may also think that he's coming for Christmas."
  pensioners_tea:
    asked: ["What happened about your pensioners' tea?", "Were the old people disappointed?", "Did the minibus come?", "I'm sorry about the urn and the courtyard", "how did the pensioners take it", "what happened to your old people this morning", "sorry about the yard thing"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "They were so nice about it. They'd had their hair done. One of them said that it made a change just to see the outside, and I've been hearing it ever since."
    versions:
      - when: [chapter == 3, not played.one_door, not missed.one_door]
        say: "It's this morning, in the courtyard. They've had their hair done. I've told them that it's certain, and I do hope that nobody else has been told the same."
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
    more: "I'd have given anything to have fainted. I did try, but I've never had the knack."
  the_child:
    asked: ["Do you know the child who made the video?", "Whose little one had the phone?", "Was it somebody local who filmed it?", "Has anyone spoken to the kid's parents?", "who was the child that filmed bezalel", "who filmed the clip", "whos the kid who filmed the video", "whose kid filmed the video", "who filmed the video", "whose kid filmed bezalel", "whose child made the video"]
    when: [chapter >= 3]
    say: "Nobody from Lidden, or I'd have been at the christening. Just a visitor's child, on the Tuesday, about so high. I'd like to send a card, but I can't think whether it's thanks."
    more: "I expect they were only trying to film a pigeon."
  bust_printer:
    asked: ["What do you know about the printer who went bankrupt?", "Why is the old print shop boarded up?", "Did the gallery use that printer?", "Who used to do our postcards?", "do you know the printer who went bust in april"]
    when: [chapter >= 3, variant.ines == nought]
    hidden: true
    say: "He did our postcards. He went in April, overnight, owing everybody, and it's all boarded up. A nice man, with a cough. I signed his leaving card, and there was nowhere to send it."
  left_out_of_obituary_in_siege:
    asked: ["Did it hurt to be missed out of the obituary?", "Has the county paper apologised?", "They only named three grandchildren", "Why weren't you in her death notice?", "did the paper ever correct that obituary", "why do you think the obituary left you out", "why did the obituary leave you out"]
    when: [chapter >= 3, played.obituary]
    hidden: true
    say: "I expect they just counted wrong. There hasn't been a correction. I did ring up, and the girl was so upset that I ended by taking out a subscription."
    more: "It read perfectly well without me. I went through it twice to see if there was a gap."
  cheered_up:
    asked: ["What do the others say when they take you aside?", "What was that quiet word about?", "Celeste seemed to buck you up", "How did Dex get you smiling again?", "why does celeste keep taking you aside", "what did dex say that cheered you up", "What did Dex say when he took you aside?", "I saw you two having a word", "What were you and he muttering about?", "Did he tell you anything in private?", "what did dex say to you in the hall"]
    when: [chapter >= 3]
    hidden: true
    say: "Oh, nothing much. Celeste tells me that I'm indispensable, and Dex says \"All right?\" and gives me something to hold. It's being come and found that does it. They can tell when my face has run out."
    more: "They think that I don't know they take it in turns."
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
    asked: ["How was it, standing in the fountain?", "You were brave with those reporters", "Have you got over being cornered in the square?", "Well done for facing the five papers", "i was proud of you in that fountain", "i was proud of you with those reporters", "how did you end up standing in the fountain", "Have you got over the business in the fountain?", "Do you bear me a grudge about the reporters?", "Are your legs steady again after the five papers?", "No hard feelings about the square?", "have you forgiven me for the fountain", "have you recovered from the fountain?", "recovered from the fountain?"]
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
    asked: ["I'm sorry I left you to the newspapers", "I couldn't get to the square in time", "It must have been awful, having your messages read out", "I should have rescued you from the press", "sorry i wasnt there in the square", "sorry i wasnt there when the newspapers cornered you", "sorry i couldnt get to you in time", "sorry about the five newspapers, i couldnt be everywhere", "i'm sorry i didn't get to the square in time", "im sorry i wasnt there when they read your messages out"]
    when: [chapter >= 3, flag.felix_read_out]
    hidden: true
    say: "Oh, you had so much on. It was quite funny, really, everybody said so. I did look round for the coat, once or twice."
    more: "It was \"only you would understand\" that got the laugh."
  lost_birthday:
    asked: ["What has become of your birthday?", "Did Ines's calendar abolish December?", "Will you still get a cake this year?", "You were cheated of turning thirty", "what happened to your birthday in the end", "did we skip your birthday??", "did ines really cancel your birthday", "when was your birthday meant to be", "did you ever get your birthday", "did you miss your birthday because of the calendar", "what happened to your birthday", "did you get a birthday at all after ines cancelled winter", "what happened to your birthday when ines cancelled winter", "did you ever get your birthday back", "sorry your birthday got deleted", "we should still do your birthday", "did we really skip your birthday", "when is your birthday, ines skipped it", "Did anyone remember your birthday?", "We ought to celebrate your thirtieth", "I owe you a cake", "Who sends the card to the one who sends the cards?", "we never did celebrate your birthday and i'd like to", "Does anybody ever remember your birthday?"]
    when: [chapter >= 3]
    hidden: true
    say: "It's the nineteenth of December, and still there, as far as I know. I shan't make a fuss. I've only mentioned it to a few dozen people."
    versions:
      - when: [term.march_tomorrow == agreed or (decision.timetable == at_once and decision.vision != deadlock)]
        say: "Ines turned it over with the rest of the winter. The nineteenth of December, the page with the robin. I said that I didn't mind. It was going to be my thirtieth, that's all."
        hidden: true
      - when: [chapter >= 5]
        say: "It was the nineteenth of December, so it rather went in with the sprouts. Ines sent a card, with the balance in. I'd love a late one. I mustn't organise it, must I?"
        more: "Seed cake. I only mention it."
  the_thursday:
    asked: ["What was it like, at Odile's bedside that Thursday?", "Did you do any of the sitting up?", "Was she comfortable when you left her?", "Was it hard, being called in to her?", "was it awful being the one she sent for", "did she seem peaceful when she fell asleep", "did you sit up with her in the kitchen", "what happened on the thursday she sent for you", "were you meant to be sitting with her at night", "did you sit up with her at the end"]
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
    why: "If I leave it, it'll turn into the sort of thing that I'm always just about to do."
    versions:
      - when: [secret.felix == exposed]
        say: "There's nothing left to tell, is there? They've had it, and not from me. I did mean to. I'd like somebody to know that I meant to."
  wants_the_crowds:
    asked: ["Do you honestly like having all these people here?", "Wouldn't you rather they went home?", "Is the welcome real or just manners?", "Aren't you sick of the sightseers?", "do you want the crowds or are you just being kind", "do you like all these crowds", "you like all these crowds?", "Are you enjoying our being famous?", "Is celebrity all you'd hoped?", "How does it feel to be known everywhere?", "You must love all this attention", "do you like us being famous", "do you like being famous"]
    when: [chapter == 3]
    say: "I do like them. I like them so much that I can't feel my legs. What I'd really want is to have them all in once, and feed them, and wave them off, and have it be us again."
    more: "It isn't even us that they like. I don't mind. I'm used to being with the person."
    why: "You can't get fond of a queue. It keeps being different people."
  soup_logistics:
    asked: ["Who would cook for the open day?", "What flavour would the soup be?", "Have we enough bowls for everybody?", "How do we feed the whole country?", "who can make soup for 2 million", "what kind of soup", "can you make soup for two million", "what sort of soup would we make for the open day", "who's making soup for two thousand people, you?", "how many would really turn up for soup", "how do we feed a crowd that size", "how would the soup day work", "what soup are we making for two million", "what soup would you make for two thousand people", "what kind of soup are we making"]
    when: [chapter == 3]
    say: "Leek, I should think; have you seen the garden? I'm sure Marcus would love to do soup, and Dex trestles. It'd be two thousand at most, people never come when they're asked. They could bring their own spoons."
    more: "I'd be on the gate, telling them it's nearly ready. I can keep that up for hours."
  cross_with_ines:
    asked: ["Are you cross with Ines?", "Have you and Ines made it up?", "Can you forgive Ines?", "How do you feel about Ines now?", "are u still angry at ines", "have you made it up with ines", "Are you cross with Ines for letting Gran seem vague?", "You cut up Odile's toast for nothing", "Can you forgive her the nought?", "She let you believe Gran was slipping", "are you angry with ines about the toast", "are you ok about the toast"]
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
    asked: ["Do you envy Celeste?", "Would you like a screen test of your own?", "Does it sting when Celeste shines?", "You wish it were you they wanted", "are you jealous of celeste", "are you jealous of celestes screen test", "did you want the screen test for yourself"]
    when: [chapter >= 3]
    hidden: true
    say: "Not of the screen test, no. I'd hate to be by myself in a picture. I think I'm jealous of the people who'd get her."
    why: "They'd have her at her best, for half an hour a week, and never know about the rest. I like the rest."
    versions:
      - when: [chapter >= 4]
        say: "Oh, no. I'd hate to be by myself in a picture. I'm only ever jealous of the people who might get her."
  bakery_apology:
    asked: ["Where do we stand with Mrs Oduya?", "Have you squared things at the bakery?", "Is the bread queue still against us?", "Did saying sorry in advance work?", "did you do the bakery apology", "is mrs oduya still mad at us", "what did you think you'd done to mrs oduya", "how did the bakery take the news", "is mrs oduya still cross", "what were you apologising to mrs oduya for", "will mrs oduya forgive us do you think", "what have you done to mrs oduya", "has mrs oduya really forgiven you"]
    when: [chapter == 3]
    say: "I haven't dared go in. She's being very polite through the window. If somebody came with me I could apologise in advance, for whatever we decide, and then I could vote like a free man."
    versions:
      - when: [flag.bakery_squared]
        say: "We're forgiven! For whichever it turns out to be. It took two hundred dollars' worth of yesterday's buns, and she called me Felix. Thank you for coming in with me."
  swimming_trunks:
    asked: ["Did Mrs Oduya really knit your bathing costume?", "What's the story of the woollen trunks?", "How long has the baker known you?", "What happens to knitting in water?", "tell me about mrs oduya and the swimming trunks", "did she honestly knit you swimming trunks", "Did Mrs Oduya really knit your swimming trunks?", "Why can't you charge the baker five dollars?", "Tell me about the knitted bathing suit", "What do you owe Mrs Oduya, besides money?", "are there photos of the knitted swimming trunks", "tell me about the knitted swimming trunks"]
    when: [chapter >= 2]
    hidden: true
    say: "She knitted them, when I was five. Maroon. They held about a gallon, and when I stood up they stayed in. You can't ask a woman for money after that."
    more: "She's offered to do me another pair. I've said that I've given it up."
  cheque_unknown:
    asked: ["What have you heard about the missing cheque?", "Who was number 212 paid to?", "Did you ever see that cheque?", "Is there gossip about the March accounts?", "do you know anything about cheque 212", "do you know anything about the missing money", "did you sign cheque 212", "did you know about the missing money", "do you know what cheque 212 was"]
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
    more: "I saw a good deal of one bracket. I could draw it for you."
  frost_at_funeral:
    asked: ["Was Nadia Frost at the funeral?", "Have you seen that journalist in Lidden before?", "Did you recognise the woman from the Post?", "Any strangers at the church that day?", "did you see that reporter at the funeral"]
    when: [chapter == 3]
    say: "Not inside, I did the door and I'd know. I can't answer for the porch, it was all umbrellas. She does say that she's never been in the county."
    more: "She says it rather often, for somebody who hasn't been asked."
  fan_mail:
    asked: ["Have you been answering all the fan mail?", "How many messages have we had?", "You can't reply to every one of them", "Who's dealing with the letters from viewers?", "how many strangers have you written back to", "how many strangers are you writing back to", "stop writing back to strangers, they'll only reply"]
    when: [chapter >= 3]
    say: "I'm up to about two hundred. The trouble is that they answer. There's a retired vet I've been thanking since the first post, and neither of us can stop."
    why: "They've put a stamp on. Somebody went to a shop."
  in_the_storeroom:
    asked: ["What took you into the storeroom?", "Were you hiding among the crates?", "I saw you lurking by the horses", "Where do you go to get away from everyone?", "what were you doing in the storeroom"]
    when: [chapter == 3]
    hidden: true
    say: "Oh, just standing. It's the one room where nobody needs anything. I give my face two minutes off, with the horses, and then I put it back on."
    why: "The horses don't look as if they'd enjoy anything, so there's no point trying."
  hello_lidden:
    asked: ["You were a hit on Teatime Live", "Did you hear the square cheering?", "Did you enjoy your moment on the air?", "That was sweet, greeting all the shops", "you were good on telly. the bakery cheered", "you were great on tv", "you were brilliant on the telly", "you were wonderful on the telly", "you saved us on tv just now"]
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
    asked: ["It took courage to be honest", "You did right to own up", "Well done for saying it to their faces", "I admired you for not wriggling", "I'm proud of you for telling the truth today.", "You did well to own up, Felix", "It can't have been easy, saying it to their faces", "I was proud of you in that kitchen", "You got there, trimmings and all", "that was brave, even with the cake"]
    when: [chapter >= 3, came_clean.felix or flag.felix_said_no]
    hidden: true
    say: "Do you think so? Nobody liked it, you know. I felt like a jelly being carried downstairs. I've never before been praised for something that nobody liked. I shan't pass that on, I'll just keep it."
    more: "Would you say it again in a week? I'll have talked myself out of it by then."
  dex_will_go:
    asked: ["What makes you think that Dex won't stay?", "Are you afraid of losing Dex?", "He might surprise you and stop here", "Why does Dex's bag upset you?", "why are you so sure dex is going to leave", "why are you so sure he's going to leave", "you really think dex will leave", "are you worried dex will leave", "why are you so sure he'll leave", "Why are you so sure that Dex will leave?", "Do you expect him to vanish one morning?", "What makes you think he won't stop here?", "why are you so sure dex will leave", "do you really think dex will leave one day"]
    when: [chapter >= 3]
    hidden: true
    say: "He never unpacks. I go past that bag every morning and say hello to it. I keep thinking that if I expect it hard enough, it won't be such a shock."
    more: "It doesn't work. I just have the shock every day, in instalments."
  ledger_in_paper:
    asked: ["How is Ines taking the newspaper story?", "What will Lidden say about Sunday's Post?", "The ledger is going to be printed", "Can we keep the article from the town?"]
    when: [chapter == 3, flag.bad_press]
    say: "She says that it's noted. I've been in with tea twice, and brought it out again. I did think of buying every copy in Lidden, but I'd have to borrow the money from her."
    more: "She's started a file for the cutting, and it isn't even out. I think that's how she cries."
  four_at_war:
    asked: ["Have you seen FOUR AT WAR?", "I'm sorry I told Frost what you all say", "I was the source for the feud story", "Did Dex's remark about the ladder hurt?"]
    when: [chapter >= 3, flag.sold_feud]
    hidden: true
    say: "I've read it, yes. I didn't know that Dex felt like that about my holding the ladder. It's quite all right. I'd just always thought of you as where things stopped."
    why: "I tell you things the way I'd leave my coat at a friend's. Silly of me, I never thought to get a ticket."
  lessons_for_fans:
    asked: ["Would you vote for lessons with Bezalel?", "What's wrong with a masterclass?", "People would pay to be shouted at", "Dex wants to take bookings for the forge"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "We'd be charging strangers to have their feelings hurt, and Lidden wouldn't get near the door. If the town had its free evenings, or I were safe with the bakery, I could stand outside with biscuits."
    versions:
      - when: [flag.bakery_squared]
        say: "We'd be charging strangers to have their feelings hurt. But I'm safe with the bakery now, so I think that I could stand outside with biscuits."
  hendrys_party:
    asked: ["How did the Hendrys' golden wedding go?", "Did the old couple get the hall?", "Is Mr Hendry very ill?", "I keep thinking about that anniversary"]
    when: [chapter >= 3, decision.vision == front_room]
    hidden: true
    say: "They never got their hour in the hall. They were so understanding. He'd had his suit cleaned, and he isn't well, and I don't think that there'll be another go."
    versions:
      - when: [chapter == 3, not played.golden_wedding, not missed.golden_wedding]
        say: "It's this morning, in the hall. Only nine people and a sponge. He's had his suit cleaned, and he isn't well, so I do hope that nobody else wants the room."
      - when: [flag.hendrys_danced]
        say: "Once round the casting pit, to a record. It took the whole side. He isn't well, you know. I'll never forget that you shut the door on four coaches."
        hidden: true
  portrait_irks:
    asked: ["Do you mind that I photographed Celeste?", "I'm sorry I helped with her audition picture", "You saw me taking her portrait", "Her photo has gone to the producer", "why the sour face when i took her photo", "why did it bother you when i took her photos"]
    when: [chapter == 3, flag.portrait_sent]
    hidden: true
    say: "No, how lovely, I'm sure it's a very good one. It'll be on somebody's desk by now, being wanted. You might have had your thumb over it a bit."
    why: "Because she'll be good. If I thought she'd be dreadful I'd have held the lamp."
  on_gil_tandy:
    asked: ["What is Gil Tandy like?", "Do you get on with the presenter?", "Is the host as nice as he seems?", "That television man gives me the creeps", "whats gil tandy like off camera", "whats gil tandy really like", "whats the presenter guy like"]
    when: [chapter == 3]
    say: "He's lovely to everybody, and then he turns round and there's no one in. I watched him do it and came over quite cold. Is that what it looks like?"
    more: "Don't answer that. Or do, but put your hand on my arm first."
    versions:
      - when: [flag.siege != over]
        say: "I've only had him on the telephone, so far. He was lovely, and I was lovely, and I came off feeling that neither of us had been in."
  bench_news:
    asked: ["Have you heard about Marcus's bench?", "A man called Kev cut her seat", "Is the damage in the garden your fault?", "Poor Marcus, with that penknife"]
    when: [chapter == 3, flag.bench_hurt or flag.bench_sanded]
    hidden: true
    say: "I know, and I asked them all here. Marcus told me that it couldn't be helped, and I'd have given anything to be shouted at."
    why: "It was the one thing here that was only his. And I said, do go anywhere you like."

  square_ordeal_3:
    asked: ["What happened when the papers cornered you?", "Was it dreadful, having your messages read out?", "Did the whole bakery queue hear?", "Are you over being shown up in public?", "how bad was it in the square", "are you ok after that business in the square", "did it hurt when they read your messages out"]
    when: [chapter == 3, flag.felix_read_out]
    hidden: true
    say: "They read them out in turn, in front of the bakery queue. All five said \"only you would understand\". By the third, people were joining in. I'm perfectly all right. I just can't think where I'll buy bread."
    more: "Mrs Oduya didn't laugh. I wish that she had."
  laughing_along_3:
    asked: ["Why do you laugh when you've been hurt?", "You needn't pretend that it was funny", "It's all right to stop smiling with me", "I can tell when the grin is put on", "you dont have to laugh along when it hurts", "you don't have to laugh along with me", "why do you laugh along when it hurts"]
    when: [chapter == 3]
    hidden: true
    say: "(He stops, and it takes a moment to find what goes there instead.) If I laugh too, it's a joke, you see, and nobody's been unkind. It saves them feeling awful later. Thank you. It did hurt, rather."
    why: "Somebody has to get them off the hook, and I'm generally nearest."
  whose_christening_3:
    asked: ["Whose baby was being christened?", "Did you even know the family at the font?", "Which infant was more important than the gutters?", "Are all those christenings real?", "Whose christening did you go to, instead of the gutters?", "Did you even know that baby?", "Why did you let Dex down that Saturday?", "Were you the godfather?", "Did you really go to a christening?", "Whose baby kept you from the gutters?", "Was that only an excuse?", "Why didn't you help Dex that Saturday?", "was there ever really a christening", "did you really skip the gutters for a christening"]
    when: [chapter >= 3]
    say: "There really was one. It was the sister of a girl at the chemist's, and I'd only said what a lovely pram. I didn't know the baby, but then nobody did, it was new. I won't swear to every one since. They do come up when there's a ladder."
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
    asked: ["How did you like the message that Dex gave you?", "He said that it was from Gran, that you're a prat", "Did it help, being insulted by your cousin?", "So you got a message in the end", "dex calling you a prat was sort of sweet", "Dex gave you a message of your own", "Did you mind being called a prat?", "That was Dex being affectionate", "He said it was from her", "i think dex calling you a prat meant he loves you", "Did you mind Dex calling you a prat?", "You got a message of your own in the end", "Dex made one up for you", "Was that insult a comfort?", "did it help when dex called you a prat"]
    when: [chapter >= 3, chose.felix_five_words.taken_back == his]
    hidden: true
    say: "\"Tell Felix he's a prat.\" It was affection, wasn't it? I've been through it every way, and I can't make it come out as anything else. It's more like her than anything I wrote."
    more: "I shan't pass it on. It's mine."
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
    more: "It's mostly the chin. Was it horrid for you? I can easily stop."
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
    asked: ["Do you mind my calling in Odile's debts?", "Have your friends complained about being dunned?", "I had to chase the names on the larder door", "Was it awful of me to ask them to pay up?", "are you cross that i rang round the debtors", "you cross i rang your friends for money", "im sorry i had to chase your friends for money", "im sorry about ringing round your friends", "are your friends angry that i asked for odiles money", "are your friends angry about me ringing round for the money", "are you cross that i called in the debts"]
    when: [chapter >= 3, term.odiles_debtors == kept]
    hidden: true
    say: "I minded dreadfully, and I've told all nine that you were only obeying orders. Eight had thought that it was a present. It was, really. She only wrote it down so that they wouldn't feel given to."
    more: "I'm not cross. I'd have had to do it myself, otherwise, and I'd have lent them more."
  cocoa_tin_lady_3:
    asked: ["Who brought the money in the cocoa tin?", "That poor woman had saved it all in ones", "Could she afford the four hundred?", "I wish the ninth debtor hadn't paid", "who was the lady with the tin", "one of your friends paid up out of a cocoa tin and i feel awful", "who was the lady with the cocoa tin", "who was the woman with the cocoa tin"]
    when: [chapter >= 3, term.odiles_debtors == kept]
    hidden: true
    say: "I shan't say her name, she'd hate it. I'm godfather to her youngest. She'd been putting a dollar by whenever she had one, and she was so proud to have it ready. Don't feel awful at her. Just say good morning."
    more: "She asked if she might have the tin back. That's what did for me."
  unasked_tea_3:
    asked: ["Why do you make tea that nobody wants?", "Who is the big pot meant for?", "That's a great many cups", "Are you expecting company at four?", "who's all this tea for", "you make a lot of tea", "Who are you making all that tea for?", "Did anybody ask for a pot?", "Is one of those cups for me?", "Why is the kettle always on?", "who's the tea for?"]
    when: [chapter >= 1]
    say: "I make it at four and see who it turns out to have been for. Somebody always comes in not wanting any, and then they have to stand still until it's cool enough. Is it you? Say that it's you."
    why: "People will tell a teapot anything."
  strangers_letters_3:
    asked: ["What is in the letters from strangers?", "What sort of thing do the fans send?", "Read me some of the post", "Why are people writing to the gallery?", "what are the strangers writing to you about", "what are all the letters saying", "what do the strangers write to you about", "what are all those strangers writing to you about"]
    when: [chapter == 3]
    say: "Their fathers, mostly, it's heartbreaking. Bezalel's just like him, and then it's four lovely pages about a shed. Some want a person told to get out, and enclose the address. And one's sent a radish."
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
    asked: ["Are you and Celeste on good terms today?", "Is she sulking with you?", "Has the television come between you two?", "Have you fallen out with your eldest cousin?", "is celeste speaking to you", "is celeste still angry with you", "can you make it up with celeste before the vote"]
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
  misshapes_what_3:
    asked: ["What are the bakery's misshapes?", "Why does Mrs Oduya leave buns for Marcus?", "What goes on the gardener's step?", "Does he live on her rejects?", "what are misshapes and why does marcus get them"]
    when: [chapter >= 3]
    hidden: true
    say: "The buns that haven't turned out, poor things. He lodges behind the bakery, and she leaves them on his step, because he'd never take a good one. I've seen her put her thumb in a perfectly nice teacake."
    more: "When she's cross with us, they all come out right."
  knows_every_name_3:
    asked: ["How do you remember everybody in the town?", "Is there a trick to knowing who they all are?", "You can name Lidden shop by shop", "Do you really know all four thousand?", "how do you know every single name in lidden", "is there anyone in lidden you dont know", "how do you know every single shopkeeper's name"]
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
    asked: ["Did I say the wrong thing at the end of the broadcast?", "What did you think of my twenty seconds?", "Should I have promised the viewers anything?", "Have I committed you all?", "was i wrong to promise them a series", "are you upset that i asked everyone to go away", "i invited two million people, hope thats ok"]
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
    say: "I've walked past the forge nine times, with an errand face. He hates it, and I said yes for him, and he hasn't even shouted. I think that he'll mend if we let him alone. I'm finding that very hard."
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
    asked: ["The papers think that I'm horrible now", "I ruined my good name for you", "Was I too rude to those journalists?", "You owe me for playing the villain", "i'm a monster in five newspapers thanks to you", "does everyone in town think im a monster now"]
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
    asked: ["What shall we do with yesterday's buns?", "Where did you put all that baking?", "Was forgiveness worth two hundred dollars?", "We'll never eat that many", "what are we going to do with 200 dollars of stale buns", "what shall we do with all those stale buns"]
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
      - when: [flag.bakery_squared]
        say: "Much less than it would have this morning, now that Lidden's promised not to blame me. I'd only like to think that Celeste wasn't going off on her own afterwards."
  side_door_3:
    asked: ["Could the town come in by the side door?", "Would free evenings make up for a shut gate?", "What about the locals, if we close?", "Has the gate ever been barred to Lidden?"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "That's what I'd ask for. Side door, after six, anyone we know. Only somebody has to stay and lock up, and it'd be Dex, and that's when Bezalel lets him use the anvil. So I feel a beast."
    why: "That gate's never been shut on Lidden. They'd think that it was me."
    versions:
      - when: [flag.bakery_squared]
        say: "It could, but I needn't ask, now that we're forgiven. I'm so glad. Dex would have had to mind it, and that's when Bezalel lets him use the anvil."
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

  bed_among_us_3:
    asked: ["How did you all manage with Odile's bed by the range?", "Was it strange, cooking round her?", "Did she truly sleep downstairs those last weeks?", "It can't have been easy having a sickroom for a kitchen", "was gran's bed really in the kitchen", "what was it like having her bed in the kitchen"]
    when: [chapter >= 3]
    say: "Right by the range, from July. You'd creep in for the milk and she'd say, \"I can see you.\" It was dreadful, and it was the most sociable that room's ever been. I still go the long way round to the kettle."
    more: "We ate a lot of things that didn't smell."
  you_owe_me_3:
    asked: ["You're in my debt for getting you away from those reporters", "That's one you owe me, Felix", "How will you repay me for the rescue in the square?", "I shall be calling in that favour", "you owe me for the fountain"]
    when: [chapter == 3, played.siege_exclusives]
    say: "I do, I know I do. Put it down, everybody does. You come after Ines and the bakery, but you're much the nicest. Would you like it in tea, or in my being brave about something?"
    more: "I mean it, though. I looked up, and there was the coat."
  wanted_the_cue_3:
    asked: ["Were you hoping for a turn on the air?", "Should I have cued you instead?", "Did you have something ready for the camera?", "Do you feel passed over, after the broadcast?", "did you want me to point at you"]
    when: [chapter == 3, played.forge_live]
    say: "Oh, no, not at all. A bit. I'd got all of Lidden ready, shop by shop, and the ironmonger had shut early to watch. But you'd only the one finger, and we were all looking at you like dogs."
    versions:
      - when: [flag.felix_shone]
        say: "I was longing to be, and you did! I got the whole square in, all but the chemist. I did feel Celeste going cold beside me, like a radiator."
  look_in_on_ines_3:
    asked: ["Would you go and see how Ines is?", "Somebody should sit with Ines", "I'm worried about her, shut in that office", "Will Ines get through this?", "i think you should go and check on ines", "could you check on ines for me, she wont talk to me", "is ines going to be ok"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "I've tried, and she gave me a stamp to go away. She says that she's within normal limits, and her pencil's in bits. I think she'll hold, if nobody's kind all at once. Do go yourself, and take something to be added up."
    why: "She can't be comforted, but she can be needed."
  cross_with_me_3:
    asked: ["Have I upset you, Felix?", "Are we still friends?", "You seem annoyed with me", "Is there something that you're holding against me?", "are you mad at me"]
    when: [chapter == 3]
    say: "With you? Oh, I couldn't be. If I ever were, you'd only know by my being especially nice. Am I being especially nice? Say sorry, if there's something, and I'll be so relieved that I'll forget what for."
    more: "I do keep a little list, but I keep losing it."
  know_a_kev_3:
    asked: ["Is Kev anybody local?", "Who was the man with the penknife?", "Have you come across the fellow at Marcus's bench?", "Could you track down that picnicker?", "do you know a kev"]
    when: [chapter == 3, played.bench_missed or played.siege_bench]
    say: "Not one of ours. Lidden has two of the name, and neither would dream. He came off the coach, and he's gone back on it. I expect that he's lovely, that's what's so awful, and I expect I invited him."
    more: "I'd write him a stiff letter, but it would end up asking after the children."
  fib_to_dex_3:
    asked: ["Why did you tell Dex that it was only five minutes?", "Dex believed you, you know", "You can't leave him thinking that you stood up to Laszlo", "When will Dex get the real story?", "you're going to have to tell him properly some day"]
    when: [chapter == 3, variant.felix == lunches, played.felix_nice_lunch]
    hidden: true
    say: "It went quiet, and he was looking at me, and out it came with the soup and everything. And then he said sorry. To me. I do have to tell him. Another day, and take the cake away from me first."
    why: "I wanted him to go on liking me for one more minute, and it's always one more."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "He has it all now, the three lunches and his name. I'd have said anything to put it off, and I very nearly did. I can't think why it's a relief, when he's not speaking."
        hidden: true
  third_time_lucky_3:
    asked: ["What does the writing on the back of the bill mean?", "Why did Laszlo put that in capitals?", "Lucky for whom?", "What was your uncle hoping for at the last lunch?", "what did laszlo mean by third time lucky"]
    when: [chapter == 3, variant.felix == lunches, flag.saw_receipt or (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    say: "(He goes pink.) It's only a thing that people write. Oh, not in bits. If you're going to accuse me, get me somewhere quiet."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed)]
        say: "It was the third lunch. He'd asked at the first two which of us would sell, and I'd talked about the gravy. He wrote it on the bill, as a joke, and looked so hopeful. And I said Dex."
        hidden: true
  his_flowerpot_3:
    asked: ["What do you do on your flowerpot?", "Is the greenhouse where you go to be alone?", "I've seen you sitting among the seedlings", "Why slip off to Marcus's glasshouse?", "why do you hide in the greenhouse on that pot"]
    when: [chapter == 3]
    say: "It's the one place where I can see people coming. I sit on it with my face off, for five minutes, and the wren shouts at me, and I don't have to agree. Marcus bangs the barrow first, the angel."
    why: "Everywhere else I'm in the room with somebody, even when they've gone."
  laszlo_not_in_will_3:
    asked: ["Why did Odile leave nothing to Laszlo?", "Shouldn't her nephew have had a share?", "Was Uncle Laszlo cut out on purpose?", "Did he expect to inherit?", "why was laszlo left out of the will"]
    when: [chapter >= 3]
    say: "I don't know, and I've asked everybody. He is only a nephew. But she left him out so thoroughly, all my life, that it must have taken thought. Marcus goes and looks at a leek, if you mention it."
    more: "Four hundred and six pages. You'd think that there'd have been room for a clock."
    versions:
      - when: [chapter >= 6]
        say: "He's Tibor's son, and I think that she couldn't write the one name without the other. It's easier to leave a person out than to say why you're putting them in."
        more: "Four hundred and six pages. You'd think that there'd have been room for a clock."
  why_she_lent_3:
    asked: ["How did Odile come to have debtors?", "What were the loans on the larder door for?", "Was your gran a moneylender?", "Why did she hand out cash that she hadn't got?", "why did odile lend money to nine people"]
    when: [chapter >= 3, term.odiles_debtors != none]
    say: "Boilers, mostly, and a funeral, and I mustn't say whose teeth. She'd hear that a person was stuck, and go round and be rude to them, and leave it under the clock. She called it a loan so that they needn't thank her."
    more: "Then she hung an apron over the list. That was her way of writing it off."
  laszlo_and_quill_3:
    asked: ["Is Laszlo friendly with Mr Quill?", "Does your uncle do business with the picture dealer?", "Could those two be in league?", "Have you seen him going into the art shop?", "does laszlo know anyone at quills"]
    when: [chapter == 3]
    say: "Only to nod to, and I'd have heard. Laszlo's pictures come with the show house, they're screwed on. No, I think that if Mr Quill's up to anything, he's up to it by himself."
    more: "I'd ask in the bakery, only I'm not going in unless I have to."
  what_laszlo_would_build_3:
    asked: ["What would Laszlo do with the foundry?", "Why is your uncle so keen on a sale?", "Is it only flats that he's after?", "What's in it for him if one of you sells?", "what does he want the place sold for"]
    when: [chapter == 3]
    say: "Flats, he says, with the bell in the lobby. But he's got flats, he's got nothing else. I think that he'd like to be somebody who can walk in at that gate without being asked, and it's the only way he knows."
    why: "He looks at it so. Not like a site, like a party he wasn't asked to."
  who_wore_the_coat_3:
    asked: ["Who was it in Odile's big coat that Wednesday?", "Did anyone confess to signing for all four?", "Was it you who took the form to Mrs Abara?", "Do we know who crossed the square that night?", "did you find out who was in the big coat in the end", "did you ever own up about the grant form"]
    when: [chapter == 3]
    hidden: true
    say: "Nobody's said so in front of everybody, and I've made a point of not finding out, which nearly killed me. It wasn't me. Anybody can get at that coat, it hangs in the passage."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned]
        say: "Me, and I did own up, you were there. It was Gran's page, out of the dresser. I only took the coat because it was cold, and I never thought who'd get the blame."
        hidden: true
      - when: [variant.page_sender == felix, flag.page_confided or told.felix.felix_sent_it]
        say: "Me, as you know, and no, I've never said it to the others. I keep nearly. It's got so late that it would be like returning a library book to somebody's grave."
        hidden: true
      - when: [variant.page_sender == felix]
        say: "(He straightens a spoon.) Nobody's ever said. I expect that whoever it was feels dreadful, and meant it kindly, and was rather cold. Shall I make some tea?"
        hidden: true
      - when: [flag.page_shielded]
        say: "Well, you told Mrs Abara that it was you, and I've been going along with that, though I can't see you in the coat. It wasn't me, and I've made a point of not wondering."
        hidden: true
      - when: [flag.page_owned, variant.page_sender == ines]
        say: "Ines, of all people! She said so in front of Mrs Abara. She'd sent in Celeste's plan, with the sums put right. It's the most romantic thing that's ever happened here."
        hidden: true
      - when: [flag.page_owned, variant.page_sender == dex]
        say: "Dex! He said so in front of Mrs Abara. He'd copied out Ines's plan, so that she'd go to bed. With a ruler! He hasn't ruled a line since school."
        hidden: true
  queue_says_3:
    asked: ["What is the bakery queue saying about us?", "What's the talk at Mrs Oduya's?", "Have you picked up any gossip in the square today?", "What's the verdict over the buns?", "what do they tell you outside the bakery"]
    when: [chapter == 3]
    say: "That they always believed in us, and that they can't park. It's said in the same breath. And whatever we decide, they'll think that it was me, because I'm the one they can get at."
    more: "And the betting's moved! They give us till Easter now. Out of spite, but it's still nice."
  who_minds_felix_3:
    asked: ["Does anyone ever take care of you?", "Who makes the tea for you?", "Who do you lean on?", "You look after everybody but yourself", "who looks after you usually"]
    when: [chapter == 3]
    say: "Oh, I'm no trouble, I'm a sort of by-product. Mrs Oduya tells me when I'm thin. Dex gives me things to hold. Nobody's ever asked, actually. Is it you? Don't feel that it has to be."
    why: "If I needed anything, people might start not being in."
    versions:
      - when: [mood.felix == wary]
        say: "I see to myself, thank you."
  heron_feelings_3:
    asked: ["Can you forgive Dex for what happened to her drawing?", "How do you feel about the heron, now that you know?", "Do you blame him for the lie about the cleaners?", "Were you hurt that Dex kept it from you?"]
    when: [chapter == 3, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I cried, and then I looked for the cross bit, and it's only that he was by himself with it. All those nights, drawing, and me saying good morning. I'd have been no use, but I'd have come."
    versions:
      - when: [variant.dex == sold]
        say: "She used to say good night to it, so I did mind. But he was up there alone in the rain, and I was at a christening, I expect. I can't get cross from there."
        hidden: true
  enjoyed_being_vile_3:
    asked: ["It was fun being rude to the press for you", "I rather liked playing the monster", "Shall I be your nasty secretary again?", "Did you like what I said about their circulations?", "i quite enjoyed being your horrible assistant"]
    when: [chapter == 3, flag.horrible_assistant]
    say: "I could tell! You'd a colour. The bit about their circulations, I had to bite my sleeve. Would you do it again, sometimes? I've a dentist that I've been wanting to leave for six years."
    more: "I've never had anybody be horrible on my behalf. It's like a fur coat."
  gate_never_shut_3:
    asked: ["Has Lidden ever been locked out before?", "Did Odile always keep the gate open?", "Why would the town mind a bolt so much?", "Would it be the first time that we'd closed?", "has the gate really never been shut"]
    when: [chapter == 3]
    say: "At night, of course, you do it. But never against anybody. People have always cut through, and sheltered, and brought the baby to see the bell. They won't think that it's for the coaches. They'll think that it's them."
    why: "And that it was my idea, and I'm the one who has to buy bread."
  dry_at_the_grave_3:
    asked: ["Did none of you weep at the burial?", "Why were you all so stiff in the churchyard?", "Has the family had a proper cry?", "Only Mr Pell shed a tear that day", "why couldnt anyone cry at the grave"]
    when: [chapter == 3]
    say: "Mr Pell did, beautifully. We'd been handed the keys, you see, and it was raining, and everybody was looking to see how we'd take it. So we were all rather good. It's been coming out since at odd things, like forks."
    more: "I was thanking people for coming. I thanked the gravedigger twice."
  wanted_the_stage_3:
    asked: ["Did you ever think of going on the stage?", "Why didn't you act, after your drama degree?", "You'd have been good in the theatre", "What became of your acting?", "did you ever want to be an actor"]
    when: [chapter >= 3]
    say: "I did, for a bit. I can do anybody. But at auditions they say, \"Now just be yourself,\" and I'd stand there. And I kept telling the other people in the corridor how good they'd be, and they were."
    more: "I was much loved as a footman."
  her_last_meals_3:
    asked: ["Could Odile eat much, in her last weeks?", "What did you bring her on a tray?", "Had she any appetite when she came home?", "What did she fancy when she was so ill?", "what did she like to eat at the end"]
    when: [chapter >= 3]
    say: "Burnt toast, the corners, and tea that you could stand on. People sent the most lovely jellies, and she had them put where she could despise them. I brought grapes. I'm afraid that I ate those."
    more: "She was rude about the soup right to the end. We were so pleased whenever she was."
  lived_elsewhere_3:
    asked: ["Have you always lived in Lidden?", "Where were you before you had your flat?", "Did you ever move away?", "Which other towns have you called home?", "have you ever lived anywhere else"]
    when: [chapter >= 3]
    say: "With Mum and Dad, on the stairs mostly, and then college, and a room at the hotel. They were all very nice. But I'd be in them thinking, I wonder who's in the kitchen at Gran's. So I stopped pretending."
    more: "I did try Canada for a fortnight. Everybody was as nice as me, it was exhausting."
  favourite_bird_3:
    asked: ["Which of Odile's drawings do you love most?", "If you could keep one bird, which?", "Have you a pet among the forty?", "Do you prefer the owl or the snipe?", "whats your favourite of her birds"]
    when: [chapter >= 3]
    say: "The wren, because I held the pencils. Don't tell the others, the birds I mean. It's about the size of a stamp and absolutely livid, and I always think that it's just been asked to a party."
    why: "It's the only afternoon that I ever spent not talking."
  tin_back_3:
    asked: ["Ought we to return that woman's four hundred dollars?", "Can't she have her savings again?", "I feel awful keeping the money in the tin", "Could you slip it back to her?", "should we give the cocoa tin back"]
    when: [chapter >= 3, term.odiles_debtors == kept]
    say: "Oh, don't, she'd die. She's been so happy, owing nobody. If it came back she'd know that we'd pitied her. I thought that I might go on being wrong about her children's birthdays, twenty dollars at a time."
    more: "I'd have to borrow it, of course."
  call_off_the_press_3:
    asked: ["Can you charm the newspapers off the ledger story?", "You know five reporters, can't you protect Ines?", "Have a word with the press for her", "Could you talk Frost out of it?", "could you get the papers to leave ines alone"]
    when: [chapter == 3, flag.siege == over]
    say: "My five don't know anything about it, and if I asked them not to, they would. It's Miss Frost, and I slide right off her. It's you that she wants to talk to."
    why: "She asks a thing, and then she just lets it go quiet. I can't do quiet."
    versions:
      - when: [flag.bad_press]
        say: "It's gone to the desk, and desks don't like one. If I rang up I'd only end by giving them a nicer photograph. I can get Lidden not to mention it. That I can do."
      - when: [flag.frost_settled]
        say: "I don't think that there's any need, now. Miss Frost's finished with it, and my five never knew. If I went round asking them to leave her alone, they'd all want to know from what."
  hold_firm_3:
    asked: ["Will you stick to your guns tonight?", "Won't you just give way to Celeste?", "Can I rely on you at the table?", "Promise me that you won't be talked round", "can i count on your vote even if celeste pushes"]
    when: [chapter == 3, decision.fame == none]
    say: "For soup, yes, I really think so. I want it, you see, which is new. For anything else I'll say yes to you now and yes to her at five to eight. Ask me what I'd need, and get me that. It holds better."
    why: "It's only the things that I don't mind about that I give away."
  bakery_to_cater_3:
    asked: ["Would Mrs Oduya do the bread for an open day?", "Could we get rolls from across the square?", "Will the baker pitch in with the soup?", "Who'd supply two thousand buns?", "would the bakery help feed a crowd"]
    when: [chapter == 3, decision.fame == none]
    say: "She'd love to be asked, and she'd bill us beautifully. I think that she would, if she'd been apologised to first. It's being the last to hear that she can't bear."
    versions:
      - when: [flag.bakery_squared]
        say: "I should think so, now that we're forgiven. And we've two hundred dollars' worth of yesterday's to start with. They're just the thing with soup. They need it, really."
  say_no_for_him_3:
    asked: ["Shall I turn people down on your behalf?", "Stop agreeing to things, Felix", "Give me your telephone until the meeting", "No more yeses today, please", "do you need me to say no to anyone for you", "Please don't promise anybody anything else until eight."]
    when: [chapter == 3]
    say: "Oh, yes, I promise. Oh dear, that's one. I'll say, \"You'll have to ask the caretaker,\" and point, and you can just look as you usually do. There's a man with a drone who'll be the first."
    more: "It's only till eight. I can hold a no till eight, if I don't have to let it out."
  ines_and_dex_thaw_3:
    asked: ["How do I patch things up between Dex and Ines?", "Those two are barely speaking", "What would make Ines and Dex friends?", "Can you think how to reconcile them?", "whats the quickest way to get ines and dex talking"]
    when: [chapter == 3]
    say: "I'd break something in the office, nicely. He'll come and mend it, and she'll hold the screws, and count them, and by the end they've generally said it without saying it. If it's a real hurt, ask whichever threw it to say sorry."
    why: "They're the two who do the work. They only want each other to have noticed."
  if_he_said_no_3:
    asked: ["What's the worst that could come of refusing somebody?", "Why does a no frighten you so?", "Do you think that people would stop liking you?", "The sky wouldn't fall if you declined", "what do you think would happen if you said no to someone"]
    when: [chapter == 3]
    say: "They'd make the noise. That little \"Oh.\" And then it would go quiet, and they'd go upstairs, and it would be six years. I do know that it wouldn't. It's only my stomach that thinks so."
    versions:
      - when: [flag.felix_said_no]
        say: "Well, nothing did, in the fountain. I told them, and a man helped me out. I keep waiting for it to arrive. I'd always thought that it would go quiet and stay quiet, like at home."
  letters_together_3:
    asked: ["Would you like a hand answering the post?", "Let's tackle the fan mail between us", "I could lick the envelopes for you", "Shall we share out the replies?", "shall we do the letters together later"]
    when: [chapter == 3]
    say: "Oh, would you? Come and help whenever you see me at it. You could do the ones that need to be short. I can't, I get to \"Yours\" and think of something else."
    more: "There's a heap for people who've been bereaved, and a heap for people who want a poker."
  word_in_an_ear_3:
    asked: ["What were you murmuring to Bezalel?", "I saw you two glance at me", "Were you talking about me behind your hand?", "What was that private word with the smith?", "what did you whisper to bezalel just now", "what were you whispering to bezalel about me"]
    when: [chapter == 3]
    say: "Oh, only how I think you're getting on. I go round with it, like a plate, I can't help it. Nothing that I wouldn't say to you, with more cushions. He said \"Hm\", if that's any help."
    more: "It may have been his deaf side. I often find that it was."
    hidden: true
  marcus_quiet_word_3:
    asked: ["What did Marcus tell you when he took you aside?", "You looked better after the gardener spoke to you", "How does Marcus cheer you up?", "Did Marcus have some advice for you?", "what did marcus say to you this morning"]
    when: [chapter == 3]
    say: "Hardly anything. He said that I looked as if I'd been left out overnight, and that most things come back from that. Then he stood there. I can't think how he does it, with so few materials."
    more: "I'd have taken twenty minutes, and brought a cake."
    hidden: true
  wreath_made_up_3:
    asked: ["Has Ines forgiven you for the wreath?", "Is the business with the florist's card settled?", "Did you ever pay her the two hundred?", "Are the funeral flowers still a sore point?", "have you and ines made it up about the wreath"]
    when: [chapter == 3]
    say: "It's on my statement, every month, under \"Wreath\". She doesn't mention it otherwise. I've said sorry about nine times, and she says that it's been received. I think that we'll be all right when I've paid, so, you know. Eventually."
    more: "I do put her name first on everything now. Even the milk."
  gran_and_the_fuss_3:
    asked: ["What would your gran have made of all this fame?", "Would she have liked the queue?", "Odile would have hated the cameras, wouldn't she?", "I wish that she could have seen today", "would odile have enjoyed all this fuss"]
    when: [chapter == 3]
    say: "She'd have loathed it, from the tower, all day, with a sandwich. And then she'd have worried that they'd had nothing to eat. I think that's why I want soup. Marcus would know, do ask him."
    more: "And she'd have made poor Bezalel watch it, twice."
  pass_in_use_3:
    asked: ["Are the locals coming in for nothing, as you hoped?", "Has Lidden taken up its pass?", "How many neighbours have you waved through?", "Was the free entry worth a thousand dollars?", "is the town using its free pass"]
    when: [chapter == 3, term.lidden_free == agreed]
    say: "They were, beautifully, until Tuesday. Some came twice, to be sure of getting the good of it. Now they can't get near for coaches, and they stand across the square, being entitled."
    more: "Ines has given them their own column, which is sweet. It's a very hard pencil."
  godchildren_3:
    asked: ["How many children are you godfather to?", "Do you remember all your godsons' birthdays?", "Why does everybody ask you to the font?", "You seem to have sponsored half the babies in town", "how many godchildren have you got"]
    when: [chapter >= 3]
    say: "Fourteen, or fifteen if you count one where I was only holding it. I've renounced the devil so often that I feel I know him. I've all their birthdays in a book, and it's most of why I owe the bakery."
    why: "I'm always there, you see, and I've got a jacket."
  no_more_pity_3:
    asked: ["Don't be so sorry for Celeste", "Your sympathy drove her down the stairs", "Try not to call her a poor old thing", "She can't stand being fussed over, you know", "please stop pitying celeste"]
    when: [chapter == 3, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "Was it me? It was the hot-water bottle, I just went. My head goes over by itself. I'll try, I will. What does one do instead? I can't be rude to her, she'd know that I was being kind."
    more: "I might look at the floor, like Dex. Would he mind? I've always admired it."
  why_soup_3:
    asked: ["What's so special about soup?", "Why feed them at all?", "Of all things, why a ladle and a bucket?", "Wouldn't sandwiches do?", "why soup"]
    when: [chapter == 3, decision.fame == none]
    say: "Because it stretches, and nobody's left out, and they can't touch things while they're holding it. They've come all this way to be told to get out. I'd like them to be asked in, once, and then we can all go to bed."
    more: "And we've leeks. It's partly that we've leeks."
  her_last_days_3:
    asked: ["How was Odile in her final week?", "Did she suffer much towards the finish?", "Tell me about that September", "Was she still herself?", "what were odiles last days like"]
    when: [chapter >= 3]
    say: "Small, and short of breath, and entirely there. She had the bed by the range and listened to the yard. Ines sat up, and Marcus, and Dex was on the roof. I did the door, and told people that she was comfortable."
    more: "She heard me, once, and said, \"I am not.\""
  ban_the_test_3:
    asked: ["Would you really make Celeste cancel her audition?", "Is it fair to ask her to give up Monday?", "All four or nobody, is that your price?", "You'd stop her one chance?"]
    when: [chapter == 3, decision.fame == none]
    say: "I might, and I'd hate myself, and I'd still have her. Isn't that horrible? She'd get it, that's the trouble. I'd so much rather be let off by the bakery, and not find out what I'm like."
    why: "Nobody's ever gone away from this family a little bit."
    versions:
      - when: [flag.bakery_squared]
        say: "I might, and I'd hate myself, and I'd still have her. Isn't that horrible? She'd get it, that's the trouble. I do hope that the bakery's been enough, and I needn't find out what I'm like."
        why: "Nobody's ever gone away from this family a little bit."
  take_the_blame_3:
    asked: ["What if I told the town that it was all my idea?", "Lidden can blame me instead of you", "I'll face the queue for you after the vote", "Would it help if I carried the can?"]
    when: [chapter == 3, decision.fame == none]
    say: "You'd say it out loud, with Mrs Oduya there? Oh, I'd vote for nearly anything. Offer it tonight. Only she's Marcus's landlady, and you're known to be his friend, and she'll take it out on his hot water."
    more: "Or do apologise first, I always do. It's only buns, beforehand."
    versions:
      - when: [flag.bakery_squared]
        say: "Oh, you angel, but there's no need. We've been forgiven in advance. It would be a waste of the buns."
  haircut_3:
    asked: ["Have you had your hair cut?", "You've smartened up for the photographers", "Did you tell your mother that you'd be in the paper?", "Would you mind if the picture were only of Celeste?"]
    when: [chapter == 3, decision.face == none]
    say: "Does it show? It's only in case there's a picture of all four. I did tell Mum that we'd all be in it, and she's bought a frame. But it should be Celeste, really. Frames can go back."
    more: "There hasn't been one of the lot of us since the paddling pool."
  constable_3:
    asked: ["Can the constable hold them back?", "Who is that policeman at the gate?", "How long have we got before they push in?", "Is one officer enough for that crowd?"]
    when: [chapter == 3, decision.fame == none]
    say: "Ten minutes, he thinks, once we've sat down. He's a dear, he's mostly used to bicycles. I've been taking him tea, but he hasn't a hand free, so I hold it for him."
    more: "So if you've anything to say to anybody, do say it before eight."
  fountain_owned_up_3:
    asked: ["I'm sorry I made you confess to the reporters", "Was it cruel to have you own up in the square?", "You told five newspapers the truth", "How did they take it when you came clean about the exclusives?"]
    when: [chapter == 3, flag.felix_said_no]
    say: "It was horrible, and nothing happened. One of them gave me a hand out. They shared me, like a taxi. I haven't forgiven you, and I keep going back to look at the place."
    why: "I'd always thought that it was holding the roof up, my saying yes."
  sent_to_celeste_3:
    asked: ["Did you mind losing your reporters to Celeste?", "I sent the newspapers off to your cousin", "They left you rather quickly, didn't they?", "Was that the wrong way to rescue you?"]
    when: [chapter == 3, chose.siege_exclusives.cornered == celeste]
    say: "Oh, it was brilliant, I'm so grateful. They didn't look back, did they? Not one. I'd wanted them to go away more than anything in the world, and I stood in that fountain feeling quite jilted."
    more: "She was marvellous. I could hear her from the plughole."
