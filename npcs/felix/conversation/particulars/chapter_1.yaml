# Small things that Felix can be asked about what happens in and before chapter 1.

conversation:
  left_out_of_obituary:
    asked: ["Did you mind being missed out of the obituary?", "The notice names only three grandchildren", "Will you ask for a correction?", "I'm sorry the newspaper forgot you", "How did they come to drop your name?", "why did the paper leave you out", "did you see the obituary", "im sorry the paper left you out", "have you seen the obituary", "why would the paper leave you out"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Oh, it's quite understandable. I gave them the names myself, over the telephone, and I suppose they took me for the person giving the names. It's a lovely piece. I've only read it nine times."
    more: "I shan't write in. They'd feel dreadful."

  after_lunch_felix:
    asked: ["How are you, after that meal?", "Did lunch upset you?", "You went quiet over the lamb", "That was a hard first lunch", "You looked wretched in the kitchen", "are you ok after lunch", "you ok after the thing with the seventh plate", "are you feeling any better since lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Oh, perfectly. I've washed the same ladle three times. I'd thought that if we all sat down it would be like it used to be, and it was, exactly, all but the one thing."
    more: "Did everybody get enough? I wasn't watching, for once."

  plate_cleared:
    asked: ["Did it hurt when I put Odile's plate away?", "Forgive me for clearing her place", "I shouldn't have taken the fork off the table", "Are you cross that I sided with Ines over the setting?", "sorry about clearing her plate", "are you still upset that i cleared her plate", "Sorry I cleared her plate away, I didn't mean to hurt your feelings.", "im sorry i cleared her plate away", "sorry about clearing her plate away", "are you still sulking about the plate", "sorry i cleared her plate away", "sorry about clearing the plate"]
    when: [chapter == 1, chose.first_meal.plate == clear]
    hidden: true
    say: "No, you were quite right, Ines couldn't eat. It was only the noise of the drawer. I hadn't been ready for it. Thank you for asking, I'd been going to be fine about it for weeks."
    why: "I think I'd thought that as long as it was laid she was only late."

  plate_kept:
    asked: ["It was sweet of you to lay her place", "There's no shame in setting one too many", "I was glad to see her plate out", "Don't blame yourself for the seventh place", "i thought it was lovely that you laid a place for her", "i thought it was sweet that you laid her a place"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Was it? I've been feeling such a fool. I'd like to say that I meant it, now that you've liked it. But I just counted us, and that's what we came to."
    more: "I'd even warmed it."
    versions:
      - when: [chose.first_meal.plate == leave]
        say: "And you let it stay, and straightened the fork. I shan't forget that. Only do go and be nice to Ines, she had to eat facing the dresser."

  bent_fork:
    asked: ["Why was the bent fork Odile's favourite?", "How did that tine get crooked?", "That fork is horrible to eat with", "What's special about her cutlery?", "Will you keep her fork?", "tell me about the fork with the bent tine", "whats the story of the bent fork", "why did she like that awful bent fork", "why did she like the bent fork", "whats the story with the bent fork", "why did she like the fork with the bent tine", "whats with the bent fork", "how did her fork get bent", "why did she like that awful fork", "why did she love that awful fork"]
    when: [chapter >= 1, played.first_meal or missed.first_meal]
    say: "She bent it herself, getting the lid off some ink. It catches your lip. I think she liked it because nobody else would ever take it, so it was always there when she came down late."
    more: "Dex offered to straighten it once. She moved it to her other side."

  mealtimes_worst:
    asked: ["Is it worst at meals, without her?", "Does laying the table bring it back?", "When in the day do you feel it most?", "The kitchen must feel empty at lunch", "do you miss her most at mealtimes?"]
    when: [chapter == 1]
    say: "It's just before, when I'm getting things out. She used to come in and lift the lid and say \"Oh, God,\" and then we could start. Nobody knows when to sit down now."
    more: "I've tried lifting the lid myself. I only say how nice it looks."

  cake_is_for:
    asked: ["What is the seed cake for?", "Who gets a slice?", "Are we celebrating something?", "Why did you order from the bakery today?", "Is cake really your whole strategy?", "who's the cake for", "whats the cake for", "what kind of cake is it"]
    when: [chapter == 1]
    say: "It's seed cake, caraway, for the four of us. It's very dry, you see, so it takes ages. Nobody can shout with it in their mouth. I cut it dead equal, because Ines looks."
    more: "You must have some of mine. I'll say I dropped it."

  bakery_slate:
    asked: ["Why can't you go to the bakery yourself?", "What is this slate of yours?", "Are you avoiding Mrs Oduya?", "Do you buy everything on tick?", "why does the bakery have a slate with your name on it"]
    when: [chapter >= 1]
    say: "The slate's what I owe. I keep taking people buns, and saying \"Put it down,\" and Mrs Oduya does. She's never said a word. She just asks how I am, so warmly that I can't go in."
    why: "If she were horrid about it I could go in every day."
    versions:
      - when: [term.tell_oduya == kept]
        say: "The slate's what I owe. I kept taking people buns, and saying \"Put it down,\" and Mrs Oduya did. She'd never said a word until you rang. Now there's a figure, and I can't walk past it."
        why: "She was so understanding. I could have borne anything else."

  owes_for_cake:
    asked: ["Does fetching the cake earn me your vote?", "You owe me a favour", "I ran your errand, so back me tonight", "What do I get for going to the bakery?", "i got your cake so you owe me"]
    when: [chapter == 1]
    say: "Oh, I owe you enormously, you angel. I'd say have my vote, only I'm afraid that I've said it to everybody. Tell me what you want and why it keeps us together. That kind stays on."
    why: "A favour only lasts until somebody else does me one."
    versions:
      - when: [at.cake == square]
        say: "Oh, I'd owe you enormously. I'd say have my vote, only I'm afraid that I've said it to everybody. Tell me what you want and why it keeps us together. That kind stays on."
        why: "A favour only lasts until somebody else does me one."

  cards_left:
    asked: ["Who are all the condolence cards from?", "How far have you got with the replies?", "That's a lot of post to answer", "Must you write back to every one?", "Why is it you doing the thank-you notes?", "how many of those cards have you got left to do", "who sent all these cards", "how many of those cards have you answered", "how many of those cards have you still got to answer?", "how many of those cards left", "how many of those cards have you got left", "how many of those two hundred cards have you actually done", "how many cards have you got left", "how many of those cards have you got left to answer"]
    when: [chapter == 1]
    say: "Two hundred, and I've hardly dented them. The whole town, the coast, people she bought pictures from, people she was rude to in 1980. I don't know who half of them were to her, so I'm being devastated at everyone equally."
    why: "It's the one job that nobody else wanted and I can do."

  kindest_card:
    asked: ["Which card touched you most?", "Did anyone write something lovely about her?", "Read me the best of the condolences", "Have any of the messages made you cry?", "who sent the kindest card", "what's the nicest thing anyone wrote in those cards?"]
    when: [chapter == 1]
    say: "The oil man's, and don't tell the others. He put, \"She always told me I was late, and I shall miss knowing.\" I've had to move it to the bottom of the pile twice."
    more: "I can't answer it. Everything I put is longer than his, and worse."

  odd_card:
    asked: ["Is there anything strange among the cards?", "Any nasty ones in the post?", "Has someone unexpected written?", "Are there condolences you can't place?", "did any of the condolence cards seem odd to you", "any odd names in those condolence cards?"]
    when: [chapter == 1]
    say: "There are a few that I'm saving till I feel stronger. One's very short. And there's Uncle Laszlo's, which came with the lilies, and has a picture of his flats on it."
    why: "The long ones are only sorry. The short ones knew her."

  funeral_strangers:
    asked: ["Were there strangers at the funeral?", "Did you know everyone in the church?", "Did anybody unexpected turn up to the burial?", "Who stayed away on Thursday?", "who came to the funeral that you didnt recognise"]
    when: [chapter == 1]
    say: "Hardly, I did the door. There were some backs of heads I couldn't place, it was so full, and I do feel bad. And Uncle Laszlo, who got as far as the car park and never came in."
    more: "I waved. I don't think he could see, for the wipers."

  the_hendrys:
    asked: ["Who are Mr and Mrs Hendry?", "Whose name is on the casserole?", "Who cooked us the lamb?", "Ought we to return their dish?", "Were the Hendrys friends of Odile's?", "who is hendry", "who are the hendrys and do they want their dish back", "who is hendry and was that really lamb", "who are the hendrys", "Why did Odile call them the Vultures?"]
    when: [chapter >= 1]
    say: "An old couple in the town, married for ever. They do a lamb whenever anybody dies. They'd never ask for the dish back, but it's their good one, and she does look at the gate going past."
    more: "Gran called them the Vultures, and always had seconds."
    about: [hendrys, vultures]

  who_cooks:
    asked: ["Can any of you cook?", "Are we living on other people's casseroles?", "What happens when the donated food runs out?", "Why is the dresser full of dishes?", "does anyone in this family cook or do we just wait for funerals", "can you actually cook", "can you cook or is it all casseroles from here on"]
    when: [chapter == 1]
    say: "I do an egg, Dex does bacon, Celeste arranges and Ines measures. So it's casseroles, for now. There are eleven dishes on that dresser. I'm rather dreading the town getting over it."
    more: "Gran could do toast, and soup if there was a crisis. We were mostly brought up on the bakery."

  fall_apart_without:
    asked: ["They need you more than you think", "Being kind is a real contribution", "You're the one who holds the cousins together", "You've earned your quarter as much as any of them", "You aren't useless, Felix", "i think they'd fall apart without you", "you're worth a lot more than being nice", "i think the others would be lost without you", "being nice counts for something", "youre a lot more use than you think", "you're not useless you know", "the others would be lost without you you know", "you're the only one they all like, thats worth a vote", "being kind is doing something, felix", "you're more than just nice you know"]
    when: [chapter == 1]
    say: "(He starts to agree, from habit, and hears what it was.) Do you think so? It doesn't leave anything behind, you see, what I do. Dex has a roof to point at. I've just got some rows that didn't happen."
    more: "Would you say it again sometime, when I'm not expecting it?"

  drop_the_cheer:
    asked: ["Isn't it exhausting, being cheerful for everyone?", "You can drop the act with me", "No need to smile on my account", "Doesn't the niceness wear you out?", "You're allowed to be miserable today", "you don't have to be cheerful with me you know", "you dont have to be charming with me", "does it get tiring cheering everybody up", "do you ever get tired of being nice to everybody", "do you ever get tired of being nice", "dont you get tired of being nice", "doesnt it get tiring being nice to everyone", "do you ever get tired of being nice to everyone", "do you ever get tired of being the favourite", "doesnt it get tiring being nice to everybody", "It must be tiring being everyone's favourite.", "you dont have to be cheerful for me", "does it get tiring being liked by everyone", "you dont have to be cheerful all the time"]
    when: [chapter == 1]
    say: "(His face comes down, a bit at a time.) Oh, that's better. It does ache, by teatime. Only if I'm sad as well, that's all four of us, and who does the kettle? Tell me if anyone's coming."
    versions:
      - when: [mood.felix == wary]
        say: "It is with some people."

  still_giving_back:
    asked: ["Have you changed your mind about leaving?", "Are you going to keep your quarter?", "Please don't resign", "Is quitting still on your mind?", "do you still want to hand your key back", "you still want to quit?", "do you still want to give your key back", "Do you still want to give up your key?", "you still want out", "do you still want to give the key back", "do you still want to hand in your key", "do you still want to give back your key", "do you still want to hand your key in"]
    when: [chapter == 1]
    hidden: true
    say: "Leaving? Me? Has somebody been to Mr Pell? You'd have to ask me that outright. I'm hopeless if people ask outright."
    versions:
      - when: [knows.all_four_asked, told.felix.not_the_only_one]
        say: "No, I'm keeping it. It turns out that we all went, so I can't even be the one who nobly stands aside. And somebody's got to tell them that they were all wrong."
      - when: [told.felix.key_back]
        say: "Not so much, since I told you. It comes and goes. I shan't do anything today, there's the cards. You won't say, will you?"
      - when: [knows.all_four_asked]
        say: "Oh, you've heard. I only asked him, I didn't sign. I think I'm keeping it. I shan't do anything today, there's the cards."

  through_the_window:
    asked: ["Who asked Mr Pell through the window?", "When did you get to the lawyer this morning?", "Were you first in to see the solicitor?", "How did none of you bump into each other?", "was it you who talked to pell through the window", "were you the one who went through the window"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "Not me, I knocked. Five past seven, so that nobody would see, and I took him a cup of tea. The window will have been Dex. He'd have been passing it, on his way up."
    more: "I wonder if he took his cap off. I do hope somebody asked him in."

  clicking_alibi:
    asked: ["Was it you trying your key in the vault?", "Did you hear someone at the locks?", "Who was rattling the vault door?", "One of you had a go at it alone", "where were you when that clicking came from the hall", "did you hear someone at the vault just now"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "I heard it, and I took great care not to find out. It's such a private noise. If it had been me I'd say just the same, so I'm afraid that's no help."
    more: "It won't open for one. I think whoever it was knew that."

  word_with_bezalel:
    asked: ["How did you comfort Bezalel?", "What were you whispering to the smith?", "Bezalel looked better after you spoke", "What do you say when you have a quiet word?", "what did you say to bezalel to cheer him up", "what did you whisper to bezalel"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "With Bezalel you mustn't say anything, much. I just mention that the frames are looking straight, and then go and be busy nearby. He's lost without his fire, and he'd sooner die than be asked."
    why: "Sympathy's a kind of being watched, and he can feel it through the apron."

  worried_for:
    asked: ["Which of the others worries you most today?", "Who is taking it hardest?", "Is any of them close to cracking?", "Who should I keep an eye on?", "which of your cousins are you most worried about"]
    when: [chapter == 1]
    say: "Ines, because she hasn't stopped adding up since the funeral. No, Dex, because he might just not be here tomorrow. Celeste's being marvellous, which is always bad. Could you do Dex? I can't get up to him."
    why: "Ines will at least be at her desk to be worried about."

  sit_by_me:
    asked: ["Shall I keep you company at the meeting?", "Would you like moral support this evening?", "I'll be right behind you at the table", "Do you want me near you at council?", "Would it help if I sat next to you at the meeting tonight?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Oh, would you? Only I think you're at the back, with Marcus. Stand where I can see you, then. If I start agreeing with two people at once, you might cough."
    more: "One cough for two people. If it's all three you'd better drop something."

  work_on_dex:
    asked: ["Could you talk Dex round?", "Will Dex listen to you about the vote?", "Have a word with Dex for me about tonight", "What would bring Dex over?", "can you get dex to switch", "could you talk dex round for me"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "He'd see me coming with a plate. It's not the meetings that he minds, it's the speeches, so try offering him a time limit. And he's looking guilty about something made of plywood. Ask him what it would take."
    why: "He thinks that anything I say nicely must have a chore inside it."

  celeste_heeds:
    asked: ["Whose opinion does Celeste care about?", "Can anybody change Celeste's mind?", "Who has influence over the eldest?", "Does Celeste ever take advice?", "who does celeste listen to", "who does celeste actually listen to"]
    when: [chapter == 1]
    say: "Gran, still. If you can find anything in green ink, she'll go like a lamb. Otherwise Marcus, a bit, and posterity. Not me, but she likes me to be there while she isn't listening."
    why: "Gran's the only one who never clapped."

  last_to_ask:
    asked: ["Are you the swing vote?", "Do you side with whoever spoke to you last?", "Which of you is simplest to persuade?", "Don't you have an opinion of your own on this?", "Who's the soft touch tonight?", "do you just vote with whoever asked last", "whos the easiest to flip", "who are you voting with tonight"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Oh, I'm the easiest, don't waste the afternoon on me. I honestly could bear any of the three, so long as we all say it. Ines and Celeste each have a price. Dex is the one who'll dig in."
    more: "I do lean to Mondays. It's the only one where we see each other."

  wreath_one_name:
    asked: ["What happened with the wreath?", "Did you borrow two hundred dollars from Ines for flowers?", "Why is Ines cross about the funeral flowers?", "You took the credit for that wreath", "Whose name went on the florist's card?", "did you really put only your name on the wreath", "what happened with the wreath money", "whats this about a wreath", "What happened about the wreath?", "Have you repaid Ines for the flowers?", "Whose name was on the funeral card?", "You still owe two hundred dollars", "did you ever pay back the wreath money", "whats the story with the wreath", "whats the story with the wreath money"]
    when: [chapter >= 1]
    say: "It was Ines's two hundred dollars, and meant to be from all of us. The florist said, \"What name?\" and I thought she was asking mine. Then everybody said how lovely of me, and there wasn't a gap."
    more: "I am going to pay it back. I've told her so, often."

  laugh_without_ines:
    asked: ["Do you all have more fun when Ines isn't there?", "Ines thinks you're happier without her", "She feels left out by the rest of you", "Does anyone actually want Ines around?", "do you really laugh more when ines is out of the room", "do you know ines thinks you all laugh more without her", "they dont laugh more when ines is out of the room do they", "did you know ines thinks you all laugh more without her", "do you lot really laugh more when ines is out of the room"]
    when: [chapter == 1, told.ines.key_back]
    hidden: true
    say: "She never thinks that! Oh, no. We do laugh, but it's the way you do when the teacher's popped out. After five minutes we all go flat and somebody says, \"Where's Ines?\""
    more: "I'll save a joke for when she's in. She'll correct it, she'll love that."

  celeste_dex_feud:
    asked: ["Why are Celeste and Dex at each other's throats?", "What's this about a plinth and a ramp?", "Did she really call him the handyman?", "What started it between the eldest and the youngest?", "whats the old quarrel between celeste and dex", "do celeste and dex always fight like that"]
    when: [chapter == 1]
    say: "He sawed up her good plinth for a ramp, and she told a collector that he was the handyman. I've heard it from both, and they're both quite right. He used to follow her about like a duckling, that's the pity."
    more: "Each of them's waiting for the other to say that they're good at something."

  who_was_shouting:
    asked: ["What was that row I heard?", "Who has been losing their temper?", "Did you hear the raised voices?", "Has there been an argument today?", "who was shouting in the kitchen", "who was shouting in the hall just now", "who started the row in the hall"]
    when: [chapter == 1]
    say: "I try not to get the words, only the tune. It's one pair or another, and it's always something from years ago. If you hear it again, do go in. They stop for you."
    why: "You knew them small, you see. Nobody can go on being beastly in front of a person who's got gum out of their hair."

  defends_pell:
    asked: ["Why do you want to keep Mr Pell?", "Celeste thinks the lawyer is past it", "Shouldn't the family get a younger solicitor?", "What did you and Celeste disagree about over Pell?", "why are you sticking up for mr pell"]
    when: [chapter == 1]
    say: "He's known us since we were \"any issue\". And he cried, at the grave, into his hat. You can't sack somebody who's done that just because of a fish. I did see Celeste's point, of course."
    why: "A new one would have to have us all explained, and I don't think that we'd sound well."

  what_biscuits:
    asked: ["What sort of biscuits would you bring on Mondays?", "Is a biscuit the same as a cookie?", "Are snacks your only reason for wanting meetings?", "Will you bake for the meetings?", "wait are biscuits cookies", "what biscuits are you bringing to the meeting", "what kind of biscuits"]
    when: [chapter == 1]
    say: "Cookies, yes, only flatter and less pleased with themselves. Ginger for Dex, plain for Ines, and a foreign one for Celeste. It's a reason to go round the table, you see, when it gets tense."
    more: "And a broken one for me, so that nobody has to feel they took the last."

  little_kingdoms:
    asked: ["Would you be happy with a patch each?", "What would your patch be?", "What does an ambassador do here?", "Would you like being in charge of the door?"]
    when: [chapter == 1]
    say: "I'd get the door, I think, which is saying hello. It's sweet, and nobody would fight. Only nobody would need to come and find anybody, either. I'd have to go round with news."
    why: "People don't fall out across a border. They just stop writing."

  celeste_in_chair:
    asked: ["Would you mind Celeste being in charge?", "Should the eldest have Odile's chair?", "Could you take orders from Celeste?", "Is she going to run things anyway?", "would you mind celeste being the boss", "would you be happy with celeste in charge"]
    when: [chapter == 1]
    say: "She's going to anyway, and it would be nice to have asked her. I think she'd be kinder if she weren't having to prove it. It's just the actual chair. I'd keep looking up and getting a fright."
    more: "It's still got the dent. I don't want it to become somebody else's shape."
    versions:
      - when: [decision.ground_rules != none]
        say: "Well, we've had the vote now, and I said it was lovely. She was always going to be a bit in charge, whatever we put. It was only the actual chair that I minded. I thought I'd keep looking up and getting a fright."

  and_family_before:
    asked: ["Would you mind Celeste's name on the notepaper?", "How would you like being left off the letterhead?", "She wants top billing on the stationery", "Is it all right if only she is named?"]
    when: [chapter == 1, term.and_family != agreed]
    say: "Not a bit! It would be \"and Family\", I expect, and I'm certainly that. If it gets her to yes, you must. I might be rather quiet for a day or two, but it'll be a cold."
    why: "It's only a name on some paper. I'd only see it every time I wrote to anybody."

  wake_cast_list:
    asked: ["Did Celeste forget you at the wake?", "Who was left off when she read out the names?", "Are you still sore about her list of thanks?", "What have you got against Celeste?", "What did Celeste say at the wake?", "How did you get left off her list?", "Were you hurt at being \"and family\"?", "She forgot you in front of everybody", "what did celeste say at the wake exactly", "Who was missing from her thank-yous?", "Did it hurt to be skipped in her speech?", "She read out everyone but you", "were you the cousin celeste left off the list", "What did Celeste do to you at the wake?", "Which list were you left off?", "She forgot your name, didn't she?", "Does the wake still rankle?", "what did celeste do at the wake", "which cousin did celeste leave off the list", "what happened at the wake with celeste"]
    when: [chapter >= 1]
    say: "She read us out, like a programme. \"Myself, Ines, Dex,\" and then she thanked the man who lent the urn, and sat down. I was standing next to her. I clapped."
    more: "I said that it didn't matter a bit, and I find I've kept it in lovely condition."
    why: "I was holding the list for her. I suppose that she took me for the lectern."

  gutters_christening:
    asked: ["Why didn't you help Dex with the gutters?", "Whose christening was it?", "Dex says you left him up a ladder", "You broke your promise about that Saturday", "have you made up with dex about the gutters"]
    when: [chapter >= 1]
    say: "I'd said yes to both, and the baby's people asked second, so they were fresher. And I'm sick on ladders, which I ought to have mentioned. He was up there till two. I brought him back some cake."
    more: "He ate it on the ladder, with his back to me."

  loan_book:
    asked: ["Does Ines really write down everything you borrow?", "Do you resent her record of your loans?", "How far back does her list go?", "Why are you and Ines at odds?", "did ines really write down every loan since school", "what loans has ines got written down"]
    when: [chapter >= 1]
    say: "Since school. It starts with a lolly. I don't mind owing it, I only mind that it's the longest thing anybody's ever written about me."
    more: "She's never charged interest. I looked, I was rather hoping."

  the_bill_fear:
    asked: ["Why don't you want Ines to see Mr Pell's bill?", "What would be on the lawyer's invoice?", "Are you afraid she'll find out you went to him?", "Would a bill with no names help?"]
    when: [chapter == 1, told.felix.key_back, not knows.all_four_asked, decision.lawyers == none]
    hidden: true
    say: "It'll say, \"To Mr Felix, wishing to be let off, five past seven.\" And she reads everything. If it came without names I shouldn't mind a bit. Or if I weren't the only one on it."
    why: "She wouldn't say a word. She'd just start thanking me for things."

  who_asked_for_copy:
    asked: ["Which relative asked Mr Pell for clause nineteen?", "Who in the family would force a sale?", "Somebody wants a copy of the will", "Is one of your relations after the building?", "any idea which relative wants to sell"]
    when: [chapter == 1, knows.default_clause]
    say: "Oh, I shouldn't like to guess. It won't be Aunt Bea, she thinks that a clause is part of a cat. I suppose people will say Uncle Laszlo. I'm sure he only wants it for reference. Is it warm in here?"

  gate_measurer:
    asked: ["Who was the man with the clipboard?", "Why would anyone measure our gate?", "Celeste chased off a stranger", "Do you know who sent that surveyor?"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "I don't know, and I know everybody. Thank goodness it was Celeste who went. I'd have held the other end of the tape."
    more: "He didn't look at a single picture. He looked at where they stopped."

  saucepan_gong:
    asked: ["Do you like the rule that nobody eats alone?", "Why do you beat a saucepan at one?", "I put lunch in the rule book", "Will they all come to the table now?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "It's the first rule that I've ever wanted to have embroidered. I've wanted it for years, and I can't get up the stairs. Now I needn't ask them, I just hit a pan, and it's Gran's fault."
    why: "It's much harder to hate somebody once you've seen them with soup."

  being_nice_till_soup:
    asked: ["Why won't the niceness last till the soup?", "Everyone is being very polite today", "How is the first day going?", "When will the gloves come off?"]
    when: [chapter == 1]
    say: "We've all said \"No, after you\" so often that nobody's got through a door. It can't hold. I'd almost rather they started, then I'd know where to stand."
    why: "We're only polite to people we're about to lose, or hit."

  milk_letter:
    asked: ["Odile says you all go off like milk", "Her letter tells me not to leave you alone", "She said not to flatter you", "Are the other three the problem?"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Oh, that's her. I do go off, I can feel it, after about twenty minutes. I wasn't going to say that the other three are the problem, though. I was going to let you get there, and then look sad."
    more: "She might have said cream."

  hole_in_the_air:
    asked: ["Why do the cards make you feel like a hole in the air?", "What did you mean, you were good at her?", "Is it awful, being so good at condolences?", "Does anyone write to say they're sorry for you?"]
    when: [chapter == 1]
    hidden: true
    say: "I know just what each of them wants to hear, so I put it, and it's all true while I'm writing. Then I get to the bottom and have to sign, and I can't think who's been talking."
    more: "It's better with somebody at the table. You needn't do anything."

  slates_felix:
    asked: ["Did you hear the roof come down?", "Some slates have fallen off the east wing", "Was anybody hurt in that crash?", "What did Dex shout?"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "I dropped a whole plate of something. Then I heard Dex say what he said, and I've never been so glad of a word. I've told the square it was \"Duck\"."
    more: "I counted us, afterwards. I did it twice, and included you."

  crossword_1:
    asked: ["Did Odile finish her last crossword?", "Why are her glasses still on the newspaper?", "Can I move the puzzle she was doing?", "Why can't you bear to have her things cleared?", "Are you still winding her clock?", "did she finish the crossword"]
    when: [chapter == 1]
    say: "All but two. Her glasses are on top of it, and I dust round. I know one of them, that's what's so awful, it's \"trellis\". But if I put it in, it's finished, and then somebody will want the table."
    why: "I know she's not coming back for it. I'd just like it to be a bit longer before we all agree that she isn't."
  dex_made_up_1:
    asked: ["Have you and Dex made it up?", "Are things all right between you and Dex?", "Did Dex upset you about clearing her stuff?", "Are you two speaking?", "are you and dex ok now"]
    when: [chapter == 1]
    say: "Oh, we're fine, we always are. He wants things over with and I want them left, that's all it ever is. He'll mend something of mine without saying, and I'll do him some bacon. We've never had to use words."
    more: "He says she's not in her things. But he did look, you notice."
  sorry_doorpost_1:
    asked: ["I'm sorry I showed everyone the doorpost", "That went badly for you at lunch", "Does DOOR still hurt?", "I didn't mean to embarrass you in front of them", "sorry about lunch, that didnt go how i meant", "are you ok after the doorpost thing", "still upset about the door thing?", "sorry about the doorpost thing, i didnt think", "i'm sorry, i never meant the doorpost to hurt you"]
    when: [chapter == 1, chose.first_meal.grace == doorpost]
    hidden: true
    say: "Oh, don't be, it did the other three so much good. It did go in, a bit. I'd always wondered what she had me down as, and there it was, with a handle. If you think she meant something nice by it, I'd love to be told."
    more: "I did laugh, didn't I? Was it all right?"
    versions:
      - when: [told.felix.only_a_door]
        say: "Oh, don't be, it did the other three so much good. It did go in, a bit, but I've been much better since we talked about it."
        more: "I did laugh, didn't I? Was it all right?"
  slate_total_1:
    asked: ["What does your bill at the bakery come to?", "How deep are you in with Mrs Oduya?", "Put a figure on the slate", "Will you ever pay for all those buns?", "how much do you owe the bakery, just between us", "how much do you owe the cake place", "how big is this slate at the bakery exactly", "how much do you owe the bakery", "how much do you owe the bakery, i won't be cross", "how big is your slate at the bakery", "how big is your tab at the bakery now", "How did your bakery bill get so big?", "Three hundred dollars is a lot of cake", "What on earth did you buy from Mrs Oduya?", "Was the whole slate yours?", "how did the slate get up to three hundred dollars"]
    when: [chapter >= 1]
    say: "It was about sixty dollars in the spring, and I've been careful not to hear since. Mrs Oduya's started on the back of the slate. Please don't tell Ines, she likes to think that she's the main one."
    why: "It's hardly any of it for me. People look so as if they could do with a bun."
    versions:
      - when: [term.tell_oduya == kept]
        say: "Three hundred dollars, she told you. It's buns, one at a time. Somebody's had bad news, so you take them a bun, and then somebody's had good news. I'd no idea that I'd been so sympathetic."
        more: "She'd never added it up before. That's how I knew that she was hurt."
  why_mondays_1:
    asked: ["Why are you in favour of Monday meetings?", "Is that your own view or Ines's?", "Do you honestly like the weekly plan?", "Is it only for the sake of the biscuits?", "why do you want a meeting every week", "Do you really want Monday meetings or are you just agreeing with Ines?", "you can't vote for mondays just because of biscuits", "why do you want monday meetings"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "It's really mine, I checked when she'd gone. It's the only one of the three where they all have to turn up. I don't care what's on the agenda. I'd just know, all week, that on Monday I'd see everybody."
    why: "We'd got down to Christmas and funerals. I don't want to wait for another funeral."
  own_wish_1:
    asked: ["What would you choose, if nobody could be hurt?", "What do you want for this place yourself?", "Forget the others, what would Felix like?", "Suppose it were entirely up to you", "if you could do anything at all with this place what would it be", "what would you want if nobody was going to be upset by it"]
    when: [chapter == 1]
    say: "(He looks behind him.) I'd have the long table laid, every Sunday, and the gate open, and anybody could come. The pictures could stay. That's all, it isn't a vision. Was it the sort of thing you meant?"
    more: "And I'd like somebody else to make the tea, once, and know how I take it."
  jacket_chair_1:
    asked: ["Why has your jacket got the best chair?", "Is this seat taken by your coat?", "May I move your jacket?", "Are you saving that chair for someone?", "your jacket has the best chair", "why does your jacket get the best chair"]
    when: [chapter == 1]
    say: "Oh, move it, do. It's keeping the place for whoever comes in looking worst. If I leave the good chair empty nobody likes to take it, but they'll always shift a jacket."
    more: "I've never sat in it myself. I'm told it's lovely."
  friend_for_ines_1:
    asked: ["Could you look in on Ines?", "Ines is having a hard day", "She needs some company in that office", "Have you been to see how Ines is?", "ines could use a friend today"]
    when: [chapter == 1]
    say: "She could do with somebody, couldn't she? I've got as far as the door twice. Only when she sees me she thinks of a figure. She'd take it better from you, with coffee, and don't ask how she is until she's finished the column."
    why: "I make her feel that she ought to be cheered up, and it's one more job."
  crown_exit_1:
    asked: ["Why were you coming out of the Crown?", "I saw you leaving the pub at midday", "Who were you meeting across the square?", "Do you often lunch at the Crown?"]
    when: [chapter == 1, hour > 12.3, variant.felix == lunches, secret.felix == hidden or secret.felix == suspected]
    hidden: true
    say: "The Crown? Oh, I was only passing. Through. It's quicker, if you go in one door and then come out of it again. I thought I might have left something there, once, but they say not. Have you had any tea?"
    why: "No reason! I hardly know the place. They do a set lunch, I believe."
  gran_on_you_1:
    asked: ["What did Odile say about me behind my back?", "Did your grandmother ever mention her caretaker?", "Was she fond of me, do you think?", "Did I come up in conversation?", "did your gran ever talk about me", "did she ever say anything to you about me"]
    when: [chapter == 1]
    say: "She hardly said a thing, and she did about everybody, so I always thought you must be special. If anything was lost or leaking she'd say, \"It's all right, I heard the keys.\" And she'd go back to the crossword."
    more: "I asked once what she'd do without you. She told me not to be disgusting."
  casserole_left_1:
    asked: ["Who brought all these casseroles?", "Is there any of the lamb going spare?", "That stew was rather good", "Where has all the food come from?", "Are there leftovers?", "that casserole wasnt bad actually", "who sent all this food", "that lamb thing was alright", "is there any casserole left", "who sent all these casseroles"]
    when: [chapter == 1]
    say: "The whole town, it's how they say it. The lamb's the Hendrys', and I think it smells the best so far. There's always more of something, do look under the lids. I'll put that you asked, when I write."
    more: "I've labelled the dishes, but two have come off, and I'm going to have to guess by the gravy."
  dex_up_there_1:
    asked: ["Why does Dex spend all day on the roof?", "Is he really mending anything up there?", "Is Dex hiding from us?", "What keeps him up that ladder?", "what do you think dex does up there all day"]
    when: [chapter == 1]
    say: "Slates, mostly, he really does. But sometimes the tapping stops for ages, and I think he's just sitting. It's the one place I can't bring him anything. I leave a mug on the bottom rung, and it does go."
    why: "He can't be sad in front of people. I can't be anywhere else, so it works out."
  town_saying_1:
    asked: ["What are people in town saying about the four of you?", "What's the talk in the bakery queue?", "Are they really betting on you?", "Why do they lower their voices in the square?", "whats the town saying about us"]
    when: [chapter == 1]
    say: "They're all so sorry, and they've all had a dollar on it. Christmas is the favourite, for when we fall out. They think Celeste will start it and Dex will leave. Nobody's mentioned me, which I'm taking as a vote of confidence."
    more: "They say you'll be wonderful. I did start that one."
  keep_my_secret_1:
    asked: ["Your visit to Mr Pell is safe with me", "I'll keep quiet about the key", "Nobody will hear it from me that you wanted out", "Don't worry, I shan't tell your cousins", "I won't tell the others what you asked Mr Pell.", "I won't tell the others what you asked Pell.", "your secret's safe with me"]
    when: [chapter == 1, told.felix.key_back or knows.all_four_asked]
    hidden: true
    say: "Oh, you angel. It's only that they'd be so nice about it, and take turns finding me little jobs. I don't know how you do it, keeping things. Does it hurt?"
    more: "I shall probably tell them myself by Friday, by accident."
    versions:
      - when: [knows.all_four_asked, told.felix.not_the_only_one]
        say: "That's sweet of you. Though if we all went, perhaps they ought to hear? I'd not mind being told on, if it was all four at once. It would be like being in something together."
  tell_them_feel_1:
    asked: ["Why don't you tell your cousins how you feel?", "Do the others know you're unhappy?", "You could be honest with them", "Have you ever let them see you low?", "why not tell the others how you feel"]
    when: [chapter == 1]
    say: "Oh, I couldn't. They'd stop, and turn round, and be concerned, and there'd be nobody going round with the plate. And they've each got so much on. I thought I'd wait for a gap."
    why: "I tried once, at twelve. I said, \"Actually,\" and then somebody came in."
  am_i_ok_1:
    asked: ["How am I getting on so far?", "Am I making a mess of this?", "Do you think I'm any good at the job?", "Are the others pleased with me?", "am i doing ok", "am i doing alright so far"]
    when: [chapter == 1]
    say: "You're doing beautifully. I'd say that anyway, so let me think. You've come and asked, and nobody else has been near me except to get past. Yes, I do think so. Only get round all four, we do count."
    more: "We each know exactly how long you were with the others."
  not_fine_1:
    asked: ["You don't seem as fine as you say", "That smile isn't fooling me", "You look dreadful, Felix", "Something's wrong, isn't it?", "you dont look fine"]
    when: [chapter == 1]
    say: "Don't I? Oh dear, it must have slipped. I'm not, very. I keep thinking of things to tell her, and then having to be in the kitchen where the bed was. It's all right if somebody wants something. Do you want anything?"
    more: "Sorry. Would you stay a minute, while I get it back on?"
    versions:
      - when: [mood.felix == wary]
        say: "I'm as fine as you need me to be."
  say_nasty_1:
    asked: ["Can you say one unkind thing about anybody?", "Go on, be rude for once", "Tell me something catty", "Is there nobody you dislike?", "say something nasty about someone, i dare you"]
    when: [chapter == 1]
    say: "Oh, I couldn't. (He lowers his voice.) Celeste's eulogy was a little long. There! Oh, that's horrible. It was a lovely length. You won't tell her? I feel quite sick."
    more: "And I don't think Mrs Hendry browns the meat first. Stop me."
  print_cards_1:
    asked: ["Why write every reply by hand?", "Couldn't you send them all the same note?", "Get the thank-yous printed", "Must you answer each card?", "why not print one thank you card and be done with it"]
    when: [chapter == 1]
    say: "Ines did get a price. But they'd compare, you see, in the bakery. And they each sat down and tried to think of something nice about her, which can't have been easy. I feel they should get one back."
    more: "And I like it, really. Well, and when they're done I shan't be for anything."
  without_key_1:
    asked: ["What would you have done without your key?", "Where would you go if you gave up your share?", "How would you fill your days, if you left?", "Had you a plan for after quitting?", "what would you do all day if you gave the key back"]
    when: [chapter == 1, told.felix.key_back or knows.all_four_asked]
    hidden: true
    say: "I'd have come in, I expect, and done the post, and made the tea. Exactly the same, only nobody would have had to ask what I thought. I hadn't got as far as actually going anywhere."
    more: "Said aloud, it isn't much of a gesture, is it?"
  will_switch_1:
    asked: ["Will you change your vote if somebody asks nicely?", "Can I rely on you not to wobble?", "Won't Celeste just talk you round?", "Will you stick to Mondays?", "if celeste asks nicely will you just switch your vote", "will you stick with mondays tonight even if celeste sulks"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I might. I'd love to say not. She puts a hand on your arm, and it all seems so sensible. But I can honestly bear any of them, so if I do go over it'll be to wherever the other three are."
    more: "Find out what Dex would take. I'll be there when you've done it, agreeing."
  saw_through_1:
    asked: ["Did your charm ever work on Odile?", "Could your grandmother see through you?", "Did she fall for it like everyone else?", "Could you get round her?", "did gran fall for the charm or did she see thru it"]
    when: [chapter == 1]
    say: "Not once. I'd come in being delightful, and she'd say, \"When you've finished.\" Straight through, like a window. It was the most restful thing that ever happened to me."
    more: "I never did find out what she could see. She kept letting me come, so it can't have been too bad."
  bossy_celeste_1:
    asked: ["Has Celeste always ordered you about?", "Doesn't her bossing wear you down?", "Why do you let Celeste run your life?", "Is she like this all the time?", "is celeste always this bossy"]
    when: [chapter == 1]
    say: "Always, since the pram. She's a bit worse this week, she gets taller when she's frightened. I don't mind it. You never have to wonder what you're doing next."
    more: "It's when she stops saying darling that you want to worry."
  tickets_f_1:
    asked: ["Should people pay to come in?", "Would you sell tickets at the door?", "Celeste wants twelve dollars a head", "Ought the gallery to stay free?"]
    when: [chapter == 1]
    say: "Oh, I hope we don't charge. Half the town learned to walk in that hall. And it would be me on the door, watching them look in their purses and remember that they'd got to be somewhere."
    more: "I'd let everybody off, and Ines would find out."
  forms_f_1:
    asked: ["What do you think of Ines's spending forms?", "Should you have to account for petty cash?", "Would one cheque book suit you?", "Can you be trusted with the gallery's money?"]
    when: [chapter == 1]
    say: "I do see both sides, I've been on them. It was so friendly when you just took some. But I went out for stamps once and sponsored a donkey, so I'm probably safer if it all goes through Ines."
    more: "It's Dex who'd mind. He hates being asked what things are for."
  hen_f_1:
    asked: ["Is there an egg timer in the kitchen?", "Would you mind a time limit on speeches?", "Dex wants everyone held to three minutes", "Would timing Celeste be cruel?"]
    when: [chapter == 1]
    say: "There is, it's shaped like a hen. I'd never need it, I'm done by \"Oh, I agree.\" It would make Dex so happy, and Celeste would be cut to the heart, and I expect I'd be the one sent to fetch it."
    more: "It does run a little slow. I've never told the eggs."
  marcus_f_1:
    asked: ["How is Marcus taking it?", "Has the gardener had any condolences?", "Are you worried about old Marcus?", "Is anybody looking after Marcus?"]
    when: [chapter == 1]
    say: "There hasn't been one card for him, I've been through them twice. Sixty-five years, and they all put \"and family\". He keeps asking how I am. You might ask him the name of something. He stands straighter when he's telling you."
    more: "I nearly wrote him one myself, but he knows my writing."
  fire_f_1:
    asked: ["Have you noticed that the forge is cold?", "Why is Bezalel sitting about doing nothing?", "The smoke has stopped", "Should I go and light the fire?"]
    when: [chapter == 1, timer.fire == 0]
    say: "Oh, would you? He just sits, when it's out, with a mug, and I've run right out of things not to say to him. It only wants shavings and somebody he doesn't mind."
    more: "You can see the chimney from the bakery. They'll think it's started."

  who_came_to_door_1:
    asked: ["Who used to call on Odile?", "Why would she never answer the bell herself?", "What sort of people knocked for her?", "Was she hiding from somebody on the step?", "who used to come to the door that she didnt want to answer it", "do you remember who used to come to the door for her?"]
    when: [chapter == 1]
    say: "Nobody sinister. The oil, the vicar, people with bills, people with a nephew who painted. She'd stand behind the kitchen door and send me, and afterwards I had to do them for her, with the voices."
    why: "She liked people very much, at second hand."
  door_now_1:
    asked: ["Have you made your peace with DOOR?", "Does that word still sting?", "Are you over the doorpost yet?", "Is being the door growing on you?", "do you feel better about being the door"]
    when: [chapter == 1, chose.first_meal.grace == doorpost]
    say: "It still smarts a bit. I keep going back to see if it's changed. If you think that she meant something nice by it, do tell me what a door's for."
    versions:
      - when: [told.felix.only_a_door]
        say: "Better, thank you. I've been and looked at it again, and it's rather a firm D. I let somebody through just now and felt quite professional."
  thought_dead_1:
    asked: ["Which card writers had Odile given up for dead?", "Who turned out to be still alive?", "Did she really think some of them had died?", "Who did she love, and who did she owe?", "who were the people she thought were dead"]
    when: [chapter == 1]
    say: "Her old piano teacher's daughter, and a man who used to do the chimneys. She'd been speaking quite kindly of him for years. You're the one who knows, though. I only read them out and watch your face."
    more: "He's put \"Hoping this finds you as it leaves me.\" I don't think he's quite taken it in."
  secret_cousin_1:
    asked: ["Is there a black sheep in the family?", "Are there more than four grandchildren?", "Has anybody been written out of the family?", "Is there a relation who's never mentioned?", "is there a cousin nobody talks about"]
    when: [chapter == 1]
    say: "There's only us four, I've counted the Christmas cards. The nearest we have is Uncle Laszlo, who's talked about all the time, just never to. I've never quite had it explained how he joins on."
    why: "If there were another cousin I'd have been asked to ring them."
  ines_dex_feud_1:
    asked: ["What is the trouble between Ines and Dex?", "Why is Ines so cross with Dex?", "What's this about a tax return and a barbecue?", "Do Dex and Ines ever get on?", "what did ines and dex fall out over"]
    when: [chapter == 1]
    say: "He lit a barbecue with the 2019 tax return. The signed one, though I'm sure he meant well. She's waiting for him to bring it up, and he's waiting for it to wear off. And there's a shoebox she's asked for four times."
    more: "They were very good sausages. I've never been able to say so."
  learnt_cooking_1:
    asked: ["Where did you learn your way round a kitchen?", "Did you make lunch yourself?", "Did your gran teach you any recipes?", "Are you the family chef?", "who taught you to cook"]
    when: [chapter == 1]
    say: "Nobody taught me, and it shows. I can do an egg, and I can warm up what the neighbours send. People think that I cook because I'm always in the kitchen, holding something."
    more: "Gran did show me toast. You wait for the smoke, and then give it a minute."
  cheer_ines_1:
    asked: ["What would make Ines feel better?", "How can I lift Ines's spirits?", "What do I do when Ines is upset?", "Is there anything that comforts Ines?", "whats the best way to cheer ines up"]
    when: [chapter == 1]
    say: "Do one thing that she's asked for, the first time she asks. It goes to her head like gin. Or mint, or coffee. And don't say that it'll be all right, she'll want your source. Just stay a bit."
    more: "She likes being asked to things. She says no, but she files it."
  job_wanted_1:
    asked: ["What part would you like to play in the gallery?", "What role do you see for yourself?", "If you could pick your duties, what would they be?", "Where would you fit in, running this place?", "what job would you want here"]
    when: [chapter == 1]
    say: "Saying hello, if that's a job. Taking coats, and finding out why they've come, and sending them to the picture they'd like. And teas. Only I'd do it anyway, so it seems wrong to call it anything."
    why: "It's the one thing that I've never had to be asked twice to do."
  always_laid_1:
    asked: ["Have you been setting her place all week?", "Lots of people go on laying for someone they've lost", "It's natural to count her in", "Was the table always your job?", "I still put her cup out myself", "did you lay her place every day?", "i laid a place for my dad for months after he died, its normal"]
    when: [chapter == 1, played.first_meal or missed.first_meal]
    say: "I always laid for her when I was here, and I can't seem to stop. I'm told that people do it for months, when they've lost somebody, poor things. It's such a comfort. I'd thought it was just me being bad at counting."
    more: "Does it wear off? No, don't say. I'm not sure which I'd like."
  who_minds_felix_1:
    asked: ["Who cheers you up?", "Who do you go to when you're sad?", "Does anybody take care of you?", "Who makes your tea, Felix?", "who looks after you when youre busy cheering everyone up"]
    when: [chapter == 1]
    say: "Oh, I'm very low maintenance. (He thinks.) Gran, I suppose. She'd say, \"Go and be miserable in the greenhouse, I'll tell them you're out.\" Nobody's taken it on since. It isn't much work, if you hear of anyone."
    why: "People don't like to. It's like offering the waiter a chair."
    versions:
      - when: [mood.felix == wary]
        say: "I'd thought that it might be you. Never mind."
  word_from_ines_1:
    asked: ["How does Ines comfort you?", "I saw Ines have a quiet word with you", "What was Ines whispering to you?", "You look brighter for talking to Ines"]
    when: [chapter == 1]
    say: "With Ines it's always a figure. She tells me how many cards I've done, or that there's no hurry about the three hundred and forty. And then she squares up my spoon. I could howl, it's so nice."
  really_liked_1:
    asked: ["Your cousins are very fond of you", "Everybody here loves you", "They do care about you, Felix", "You're well liked in this family", "i think the others really like you"]
    when: [chapter == 1]
    say: "Do you think so? I know they like it when I come in. I've just never been sure that it's me, and not the tray. Did one of them say? You needn't tell me which. Was it Ines?"
    more: "I'm going to believe it until supper, and see how it wears."
  tonight_agenda_1:
    asked: ["What are the choices at tonight's council?", "What is on the agenda this evening?", "What's the vote about?", "Remind me of the three options", "what are we voting on tonight"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "How we're to run things. Dex wants a patch each, Ines a meeting every Monday, and Celeste wants Celeste, and I do see all three. It needs all four of us, at eight, in the hall. Then it's who gets poor Mr Pell."
    more: "I've told them all that it's a lovely idea. It is, that's the trouble."
  last_speaker_1:
    asked: ["Do you always agree with the last person you saw?", "You go whichever way the wind blows", "Have you no mind of your own?", "Does the latest caller always get your vote?", "do you just side with whoever asked last"]
    when: [chapter == 1]
    say: "I'm afraid so, mostly. It isn't on purpose. Each one's so right while they're there. But I do notice that I drift back to Mondays when I'm by myself, so that may be an opinion."
    why: "Somebody's standing there wanting something, and it's only a yes, and I've got so many."
  ambassador_1:
    asked: ["What would you do as ambassador?", "Why would the little kingdoms need an envoy?", "Would you carry messages between the patches?", "Are you going to be the go-between?"]
    when: [chapter == 1]
    say: "Go from the hall to the office to the foot of the ladder, saying what each of them had meant. I'm trained, I did it at home for six years. I said it as a joke, and then I felt a bit tired."
    more: "There'd be no residence, I suppose. Just the passage."
  bakery_paid_1:
    asked: ["Shall I settle your slate for you?", "Let me pay off Mrs Oduya", "I could lend you the money for the bakery", "The cake can be my treat"]
    when: [chapter == 1]
    say: "Oh, you angel, no. Then I'd owe you, and I should have to start crossing the yard to avoid you, and I do so like running into you. Fetching's quite enough."
    more: "Ines began by being kind about a lolly, and look at us."
  ran_out_of_face_1:
    asked: ["What do you mean by running out of face?", "What upset you just now?", "I found you in tears earlier", "What set you off?"]
    when: [chapter == 1]
    say: "It just goes, now and then, like a leg. It's never the big things. I'll be perfectly all right about the coffin, and then there's her marmalade, with her knife marks in it."
    more: "It's back in a minute, nobody need worry. I go and admire a cupboard."
  penless_1:
    asked: ["Could you visit Mr Pell without a pen?", "Would you really sign things to be polite?", "Could you stick to a script with the solicitor?", "Ines thinks you'd chat to the lawyer"]
    when: [chapter == 1, decision.lawyers == none]
    say: "I would sign, she's quite right. They hold it out so hopefully. I could go without a pen, if it helped. It's the not chatting. He'll ask how I am, and I'll have to just leave him standing there."
    why: "A pen's a sort of question, and I only know the one answer."
  card_sorry_1:
    asked: ["I'm sorry I haven't helped with the cards", "I meant to come and sit with you", "Sorry to leave you with all that post", "I haven't forgotten your condolence letters"]
    when: [chapter == 1]
    say: "Oh, don't be, you've four of us. They'll keep, they're all about something that's already happened. Any time that you're passing the kitchen and want a sit down, I'll read you a name."
    more: "You needn't write. Just tell me whether she liked them, and I'll adjust the grief."
  felix_lilies_1:
    asked: ["Who sent the lilies in the hall?", "Shouldn't those lilies be thrown out?", "Why has nobody moved that bouquet?", "Did you put those flowers in water?"]
    when: [chapter == 1, at.lilies == hall]
    say: "Uncle Laszlo. I took them in, and said how lovely, and found a vase, and I could feel her the whole time, just behind me. I can't throw them out, I've thanked him. You could."
    more: "If you do, go round by the wall. I'd like to be able to say that I never saw them leave."
  youngest_picked_on_1:
    asked: ["Do the others treat Dex like a baby?", "Why is Dex so prickly today?", "Is Dex coping, do you think?", "I'm worried about Dex"]
    when: [chapter == 1]
    say: "He isn't coping, he's mending. And we do all still talk to him as if he were nine, even me, and I'm rather frightened of him. He's best if you turn up holding something that he needs."
    why: "He never said goodbye to her. He was on the roof, and I think that he's still up there."
  celeste_ines_feud_1:
    asked: ["Has the interrupted eulogy been forgiven?", "Is there still a frost over that correction in church?", "What's the matter between the two girls?", "Are the girls on speaking terms since the funeral?"]
    when: [chapter == 1]
    say: "It's \"Fifty,\" this week. Celeste said sixty years, in church, and Ines couldn't help it. But really each of them thinks that the other was Gran's idea of a proper person. They've both told me, in confidence. Oh."
    more: "Could you un-hear that? Or at least not look as if you know it, at meals."
  saucepan_used_1:
    asked: ["Why were you banging a saucepan?", "Haven't we got a dinner gong?", "What was that clanging at one o'clock?", "Is hitting a pan how you call people in?"]
    when: [chapter == 1, flag.rule_lunch]
    say: "It's the only thing that reaches the roof. We're a bell foundry, and there isn't one that you're allowed to ring. I use the milk pan and a wooden spoon, and try to make it sound like an invitation."
    more: "It'll get a flat side. I shall turn it a little each day, like a mattress."
    versions:
      - when: [not played.lunch_bell]
        hidden: true
        say: "Oh, I haven't yet, but I've picked one out. It's for lunch, now that it's a rule. We're a bell foundry, and there isn't one that you're allowed to ring."
  coffee_pot_1:
    asked: ["May I take the pot of coffee?", "Who is the coffee meant for?", "Is that coffee fresh?", "Who drinks coffee in this house?"]
    when: [chapter == 1]
    say: "Oh, take it, do. It's Ines who lives on it, black, and she never comes out to get any. If you carried it in to her she'd think it was your idea, and I shouldn't mind a bit."
    more: "On her left, if you would. I shouldn't upset the right, it's all receipts."
  bread_twice_1:
    asked: ["Why did you keep handing round the bread?", "Everybody had bread already", "You covered up well when the plate went", "What was all that with the loaf at lunch?"]
    when: [chapter == 1, chose.first_meal.plate == clear]
    say: "Had they all got some? I thought that they looked rather laden. I have to be passing something, you see, when it happens, or it gets to my face. Marcus took three slices, to be kind."
    more: "I didn't have any myself. I only noticed afterwards."
  liked_as_work_1:
    asked: ["How do you come to be everyone's favourite?", "What's the secret of being popular?", "How do you remember everybody's names?", "Do you practise being charming?"]
    when: [chapter == 1]
    say: "I ask after their knees. That's nearly all of it. You remember one thing that hurts, for each person, and bring it up. I keep them on the backs of envelopes, and go over them in the bath."
    more: "I do really want to know, by the time they've answered."
