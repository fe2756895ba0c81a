# Small things that Felix can be asked about what happens in and before chapter 1.

conversation:
  left_out_of_obituary:
    asked: ["Did you mind being missed out of the obituary?", "The notice names only three grandchildren", "Will you ask for a correction?", "I'm sorry the newspaper forgot you", "How did they come to drop your name?", "why did the paper leave you out", "did you see the obituary"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Oh, it's quite understandable. I gave them the names myself, over the telephone, and I suppose they took me for the person giving the names. It's a lovely piece. I've only read it nine times."
    more: "I shan't write in. They'd feel dreadful."

  after_lunch_felix:
    asked: ["How are you, after that meal?", "Did lunch upset you?", "You went quiet over the lamb", "That was a hard first lunch", "You looked wretched in the kitchen", "are you ok after lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Oh, perfectly. I did go and stand in the pantry for a bit. I'd thought that if we all sat down it would be like it used to be, and it was, exactly, all but the one thing."
    more: "Did everybody get enough? I wasn't watching, for once."

  plate_cleared:
    asked: ["Did it hurt when I put Odile's plate away?", "Forgive me for clearing her place", "I shouldn't have taken the fork off the table", "Are you cross that I sided with Ines over the setting?", "sorry about clearing her plate", "are you still upset that i cleared her plate", "Sorry I cleared her plate away, I didn't mean to hurt your feelings.", "im sorry i cleared her plate away", "sorry about clearing her plate away", "are you still sulking about the plate"]
    when: [chapter == 1, chose.first_meal.plate == clear]
    hidden: true
    say: "No, you were quite right, Ines couldn't eat. It was only the noise of the drawer. I hadn't been ready for it. Thank you for asking, I'd been going to be fine about it for weeks."
    why: "I think I'd thought that as long as it was laid she was only late."

  plate_kept:
    asked: ["It was sweet of you to lay her place", "There's no shame in setting one too many", "I was glad to see her plate out", "Don't blame yourself for the seventh place", "i thought it was lovely that you laid a place for her", "i thought it was sweet that you laid her a place"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Was it? I've been feeling such a fool. I'd like to say that I meant it, now that you've liked it. But I just counted us, and that's what we came to."
    versions:
      - when: [chose.first_meal.plate == leave]
        say: "And you let it stay, and straightened the fork. I shan't forget that. Only do go and be nice to Ines, she had to eat facing the dresser."

  bent_fork:
    asked: ["Why was the bent fork Odile's favourite?", "How did that tine get crooked?", "That fork is horrible to eat with", "What's special about her cutlery?", "Will you keep her fork?", "tell me about the fork with the bent tine", "whats the story of the bent fork", "why did she like that awful bent fork", "why did she like the bent fork", "whats the story with the bent fork", "why did she like the fork with the bent tine", "whats with the bent fork"]
    when: [chapter >= 1, played.first_meal or missed.first_meal]
    say: "She bent it herself, getting the lid off some ink. It catches your lip. I think she liked it because nobody else would ever take it, so it was always there when she came down late."
    more: "Dex offered to straighten it once. She moved it to her other side."

  mealtimes_worst:
    asked: ["Is it worst at meals, without her?", "Does laying the table bring it back?", "When in the day do you feel it most?", "The kitchen must feel empty at lunch", "do you miss her most at mealtimes?"]
    when: [chapter == 1]
    say: "It's just before, when I'm getting things out. She used to come in and lift the lid and say \"Oh, God,\" and then we could start. Nobody knows when to sit down now."

  cake_is_for:
    asked: ["What is the seed cake for?", "Who gets a slice?", "Are we celebrating something?", "Why did you order from the bakery today?", "Is cake really your whole strategy?", "who's the cake for", "whats the cake for", "what kind of cake is it"]
    when: [chapter == 1]
    say: "It's seed cake, caraway, for the four of us. It's very dry, you see, so it takes ages. Nobody can shout with it in their mouth. I cut it dead equal, because Ines looks."
    more: "You must have some of mine. I'll say I dropped it."

  bakery_slate:
    asked: ["Why can't you go to the bakery yourself?", "What is this slate of yours?", "Are you avoiding Mrs Oduya?", "Do you buy everything on tick?", "why does the bakery have a slate with your name on it", "how big is your slate at the bakery", "how big is your tab at the bakery now"]
    when: [chapter >= 1]
    say: "The slate's what I owe. I keep taking people buns, and saying \"Put it down,\" and Mrs Oduya does. She's never said a word. She just asks how I am, so warmly that I can't go in."

  owes_for_cake:
    asked: ["Does fetching the cake earn me your vote?", "You owe me a favour", "I ran your errand, so back me tonight", "What do I get for going to the bakery?", "i got your cake so you owe me"]
    when: [chapter == 1]
    say: "Oh, I owe you enormously, you angel. I'd say have my vote, only I'm afraid that I've said it to everybody. Tell me what you want and why it keeps us together. That kind stays on."

  cards_left:
    asked: ["Who are all the condolence cards from?", "How far have you got with the replies?", "That's a lot of post to answer", "Must you write back to every one?", "Why is it you doing the thank-you notes?", "how many of those cards have you got left to do", "who sent all these cards", "how many of those cards have you answered", "how many of those cards have you still got to answer?", "how many of those cards left", "how many of those cards have you got left", "how many of those two hundred cards have you actually done"]
    when: [chapter == 1]
    say: "Two hundred, and I've hardly dented them. The whole town, the coast, people she bought pictures from, people she was rude to in 1980. I don't know who half of them were to her, so I'm being devastated at everyone equally."
    why: "It's the one job that nobody else wanted and I can do."

  kindest_card:
    asked: ["Which card touched you most?", "Did anyone write something lovely about her?", "Read me the best of the condolences", "Have any of the messages made you cry?", "who sent the kindest card", "what's the nicest thing anyone wrote in those cards?"]
    when: [chapter == 1]
    say: "The man who brings the oil. He put, \"She always told me I was late, and I shall miss knowing.\" I've had to move it to the bottom of the pile twice."

  odd_card:
    asked: ["Is there anything strange among the cards?", "Any nasty ones in the post?", "Has someone unexpected written?", "Are there condolences you can't place?", "did any of the condolence cards seem odd to you"]
    when: [chapter == 1]
    say: "There are a few that I'm saving till I feel stronger. One's very short. And there's Uncle Laszlo's, which came with the lilies, and has his office number on it."

  funeral_strangers:
    asked: ["Were there strangers at the funeral?", "Did you know everyone in the church?", "Did anybody unexpected turn up to the burial?", "Who stayed away on Thursday?", "who came to the funeral that you didnt recognise"]
    when: [chapter == 1]
    say: "I knew nearly everyone, I did the door. There were some backs of heads I couldn't place, it was so full. And Uncle Laszlo, who got as far as the car park and never came in."
    more: "I waved. I don't think he could see, for the wipers."

  the_hendrys:
    asked: ["Who are Mr and Mrs Hendry?", "Whose name is on the casserole?", "Who cooked us the lamb?", "Ought we to return their dish?", "Were the Hendrys friends of Odile's?", "who is hendry", "who are the hendrys and do they want their dish back", "who is hendry and was that really lamb"]
    when: [chapter >= 1]
    say: "An old couple in the town, married for ever. They do a lamb whenever anybody dies. They'd never ask for the dish back, but it's their good one, and she does look at the gate going past."
    more: "Gran called them the Vultures, and always had seconds."

  who_cooks:
    asked: ["Can any of you cook?", "Are we living on other people's casseroles?", "What happens when the donated food runs out?", "Why is the dresser full of dishes?", "does anyone in this family cook or do we just wait for funerals", "can you actually cook"]
    when: [chapter == 1]
    say: "I do an egg, Dex does bacon, Celeste arranges and Ines measures. So it's casseroles, for now. There are eleven dishes on that dresser. I'm rather dreading the town getting over it."

  fall_apart_without:
    asked: ["They need you more than you think", "Being kind is a real contribution", "You're the one who holds the cousins together", "You've earned your quarter as much as any of them", "You aren't useless, Felix", "i think they'd fall apart without you", "you're worth a lot more than being nice", "i think the others would be lost without you", "being nice counts for something", "youre a lot more use than you think"]
    when: [chapter == 1]
    say: "(He starts to agree, from habit, and hears what it was.) Do you think so? It doesn't leave anything behind, you see, what I do. Dex has a roof to point at. I've just got some rows that didn't happen."
    more: "Would you say it again sometime, when I'm not expecting it?"

  drop_the_cheer:
    asked: ["Isn't it exhausting, being cheerful for everyone?", "You can drop the act with me", "No need to smile on my account", "Doesn't the niceness wear you out?", "You're allowed to be miserable today", "you don't have to be cheerful with me you know", "you dont have to be charming with me", "does it get tiring cheering everybody up", "do you ever get tired of being nice to everybody", "do you ever get tired of being nice", "dont you get tired of being nice", "doesnt it get tiring being nice to everyone", "do you ever get tired of being nice to everyone", "do you ever get tired of being the favourite"]
    when: [chapter == 1]
    say: "(His face comes down, a bit at a time.) Oh, that's better. It does ache, by teatime. Only if I'm sad as well, that's all four of us, and who does the kettle? Tell me if anyone's coming."

  still_giving_back:
    asked: ["Have you changed your mind about leaving?", "Are you going to keep your quarter?", "Please don't resign", "Is quitting still on your mind?", "do you still want to hand your key back", "you still want to quit?", "do you still want to give your key back", "Do you still want to give up your key?", "you still want out"]
    when: [chapter == 1]
    hidden: true
    say: "Leaving? Me? Has somebody been to Mr Pell? You'd have to ask me that outright. I'm hopeless if people ask outright."
    versions:
      - when: [knows.all_four_asked]
        say: "No, I'm keeping it. It turns out that we all went, so I can't even be the one who nobly stands aside. And somebody's got to tell them that they were all wrong."
      - when: [told.felix.key_back]
        say: "Not so much, since I told you. It comes and goes. I shan't do anything today, there's the cards. You won't say, will you?"

  through_the_window:
    asked: ["Who asked Mr Pell through the window?", "When did you get to the lawyer this morning?", "Were you first in to see the solicitor?", "How did none of you bump into each other?", "was it you who talked to pell through the window", "were you the one who went through the window"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "Not me, I knocked. Five past seven, so that nobody would see, and I took him a cup of tea. The window will have been Dex. He'd have been passing it, on his way up."

  clicking_alibi:
    asked: ["Was it you trying your key in the vault?", "Did you hear someone at the locks?", "Who was rattling the vault door?", "One of you had a go at it alone", "where were you when that clicking came from the hall", "did you hear someone at the vault just now"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "I heard it, and I took great care not to find out. It's such a private noise. If it had been me I'd say just the same, so I'm afraid that's no help."
    more: "It won't open for one. I think whoever it was knew that."

  word_with_bezalel:
    asked: ["How did you comfort Bezalel?", "What were you whispering to the smith?", "Bezalel looked better after you spoke", "What do you say when you have a quiet word?", "what did you say to bezalel to cheer him up"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "With Bezalel you mustn't say anything, much. I just mention that the frames are looking straight, and then go and be busy nearby. He's lost without his fire, and he'd sooner die than be asked."

  worried_for:
    asked: ["Which of the others worries you most today?", "Who is taking it hardest?", "Is any of them close to cracking?", "Who should I keep an eye on?", "which of your cousins are you most worried about"]
    when: [chapter == 1]
    say: "Ines, because she hasn't stopped adding up since the funeral. No, Dex, because he might just not be here tomorrow. Celeste's being marvellous, which is always bad. Could you do Dex? I can't get up to him."

  sit_by_me:
    asked: ["Shall I keep you company at the meeting?", "Would you like moral support this evening?", "I'll be right behind you at the table", "Do you want me near you at council?", "Would it help if I sat next to you at the meeting tonight?"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Oh, would you? Only I think you're at the back, with Marcus. Stand where I can see you, then. If I start agreeing with two people at once, you might cough."

  work_on_dex:
    asked: ["Could you talk Dex round?", "Will Dex listen to you about the vote?", "Have a word with Dex for me about tonight", "What would bring Dex over?", "can you get dex to switch"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "He'd see me coming with a plate. It's not the meetings that he minds, it's the speeches, so try offering him a time limit. And he's looking guilty about something made of plywood. Ask him what it would take."

  celeste_heeds:
    asked: ["Whose opinion does Celeste care about?", "Can anybody change Celeste's mind?", "Who has influence over the eldest?", "Does Celeste ever take advice?", "who does celeste listen to"]
    when: [chapter == 1]
    say: "Gran, still. If you can find anything in green ink, she'll go like a lamb. Otherwise Marcus, a bit, and posterity. Not me, but she likes me to be there while she isn't listening."

  last_to_ask:
    asked: ["Are you the swing vote?", "Do you side with whoever spoke to you last?", "Which of you is simplest to persuade?", "Don't you have an opinion of your own on this?", "Who's the soft touch tonight?", "do you just vote with whoever asked last", "whos the easiest to flip", "who are you voting with tonight"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Oh, I'm the easiest, don't waste the afternoon on me. I honestly could bear any of the three, so long as we all say it. Ines and Celeste each have a price. Dex is the one who'll dig in."
    more: "I do lean to Mondays. It's the only one where we see each other."

  wreath_one_name:
    asked: ["What happened with the wreath?", "Did you borrow two hundred dollars from Ines for flowers?", "Why is Ines cross about the funeral flowers?", "You took the credit for that wreath", "Whose name went on the florist's card?", "did you really put only your name on the wreath", "what happened with the wreath money"]
    when: [chapter >= 1]
    say: "It was Ines's two hundred dollars, and meant to be from all of us. The florist said, \"What name?\" and I thought she was asking mine. Then everybody said how lovely of me, and there wasn't a gap."
    more: "I am going to pay it back. I've told her so, often."

  laugh_without_ines:
    asked: ["Do you all have more fun when Ines isn't there?", "Ines thinks you're happier without her", "She feels left out by the rest of you", "Does anyone actually want Ines around?", "do you really laugh more when ines is out of the room", "do you know ines thinks you all laugh more without her"]
    when: [chapter == 1, told.ines.key_back]
    hidden: true
    say: "She never thinks that! Oh, no. We do laugh, but it's the way you do when the teacher's popped out. After five minutes we all go flat and somebody says, \"Where's Ines?\""
    more: "I'll save a joke for when she's in. She'll correct it, she'll love that."

  celeste_dex_feud:
    asked: ["Why are Celeste and Dex at each other's throats?", "What's this about a plinth and a ramp?", "Did she really call him the handyman?", "What started it between the eldest and the youngest?", "whats the old quarrel between celeste and dex"]
    when: [chapter == 1]
    say: "He sawed up her good plinth for a ramp, and she told a collector that he was the handyman. I've heard it from both, and they're both quite right. He used to follow her about like a duckling, that's the pity."

  who_was_shouting:
    asked: ["What was that row I heard?", "Who has been losing their temper?", "Did you hear the raised voices?", "Has there been an argument today?", "who was shouting in the kitchen", "who was shouting in the hall just now"]
    when: [chapter == 1]
    say: "I try not to get the words, only the tune. It's been one pair or another all day, and it's always something from years ago. If you hear it again, do go in. They stop for you."

  defends_pell:
    asked: ["Why do you want to keep Mr Pell?", "Celeste thinks the lawyer is past it", "Shouldn't the family get a younger solicitor?", "What did you and Celeste disagree about over Pell?", "why are you sticking up for mr pell"]
    when: [chapter == 1]
    say: "He's known us since we were \"any issue\". And he cried, at the grave, into his hat. You can't sack somebody who's done that just because of a fish. I did see Celeste's point, of course."

  what_biscuits:
    asked: ["What sort of biscuits would you bring on Mondays?", "Is a biscuit the same as a cookie?", "Are snacks your only reason for wanting meetings?", "Will you bake for the meetings?", "wait are biscuits cookies", "what biscuits are you bringing to the meeting"]
    when: [chapter == 1]
    say: "Cookies, yes, only flatter and less pleased with themselves. Ginger for Dex, plain for Ines, and a foreign one for Celeste. It's a reason to go round the table, you see, when it gets tense."

  little_kingdoms:
    asked: ["Would you be happy with a patch each?", "What would your patch be?", "What does an ambassador do here?", "Would you like being in charge of the door?"]
    when: [chapter == 1]
    say: "I'd get the door, I think, which is saying hello. It's sweet, and nobody would fight. Only nobody would need to come and find anybody, either. I'd have to go round with news."

  celeste_in_chair:
    asked: ["Would you mind Celeste being in charge?", "Should the eldest have Odile's chair?", "Could you take orders from Celeste?", "Is she going to run things anyway?", "would you mind celeste being the boss"]
    when: [chapter == 1]
    say: "She's going to anyway, and it would be nice to have asked her. I think she'd be kinder if she weren't having to prove it. It's just the actual chair. I'd keep looking up and getting a fright."

  and_family_before:
    asked: ["Would you mind Celeste's name on the notepaper?", "How would you like being left off the letterhead?", "She wants top billing on the stationery", "Is it all right if only she is named?"]
    when: [chapter == 1, term.and_family != agreed]
    say: "Not a bit! It would be \"and Family\", I expect, and I'm certainly that. If it gets her to yes, you must. I might be rather quiet for a day or two, but it'll be a cold."

  wake_cast_list:
    asked: ["Did Celeste forget you at the wake?", "Who was left off when she read out the names?", "Are you still sore about her list of thanks?", "What have you got against Celeste?"]
    when: [chapter >= 1]
    say: "She thanked everybody, right down to the man who lent the urn, and sat down. I was holding the list for her. It's nothing, I hardly think of it. It was a hundred-cup urn."

  gutters_christening:
    asked: ["Why didn't you help Dex with the gutters?", "Whose christening was it?", "Dex says you left him up a ladder", "You broke your promise about that Saturday"]
    when: [chapter >= 1]
    say: "I'd said yes to both, and the baby's people asked second, so they were fresher. And I'm sick on ladders, which I ought to have mentioned. He was up there till two. I brought him back some cake."

  loan_book:
    asked: ["Does Ines really write down everything you borrow?", "Do you resent her record of your loans?", "How far back does her list go?", "Why are you and Ines at odds?", "did ines really write down every loan since school", "what loans has ines got written down"]
    when: [chapter >= 1]
    say: "Since school. It starts with a sherbet. I don't mind owing it, I only mind that it's the longest thing anybody's ever written about me."

  the_bill_fear:
    asked: ["Why don't you want Ines to see Mr Pell's bill?", "What would be on the lawyer's invoice?", "Are you afraid she'll find out you went to him?", "Would a bill with no names help?"]
    when: [chapter == 1, told.felix.key_back, not knows.all_four_asked, decision.lawyers == none]
    hidden: true
    say: "It'll say, \"To Mr Felix, wishing to be let off, five past seven.\" And she reads everything. If it came without names I shouldn't mind a bit. Or if I weren't the only one on it."

  who_asked_for_copy:
    asked: ["Which relative asked Mr Pell for clause nineteen?", "Who in the family would force a sale?", "Somebody wants a copy of the will", "Is one of your relations after the building?"]
    when: [chapter == 1, knows.default_clause]
    say: "Oh, I shouldn't like to guess. It won't be Aunt Bea, she can't work the telephone. I suppose people will say Uncle Laszlo. I'm sure he only wants it for reference. Is it warm in here?"

  gate_measurer:
    asked: ["Who was the man with the clipboard?", "Why would anyone measure our gate?", "Celeste chased off a stranger", "Do you know who sent that surveyor?"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "I don't know, and I know everybody. Thank goodness it was Celeste who went. I'd have held the other end of the tape."

  saucepan_gong:
    asked: ["Do you like the rule that nobody eats alone?", "Why do you beat a saucepan at one?", "I put lunch in the rule book", "Will they all come to the table now?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "I could have kissed you. I've wanted it for years, and I can't get up the stairs. Now I needn't ask them, I just hit a pan, and it's Gran's fault."

  being_nice_till_soup:
    asked: ["Why won't the niceness last till the soup?", "Everyone is being very polite today", "How is the first day going?", "When will the gloves come off?"]
    when: [chapter == 1]
    say: "We've all said \"No, after you\" so often that nobody's got through a door. It can't hold. I'd almost rather they started, then I'd know where to stand."

  milk_letter:
    asked: ["Odile says you all go off like milk", "Her letter tells me not to leave you alone", "She said not to flatter you", "Are the other three the problem?"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Oh, that's her. I do go off, I can feel it, after about twenty minutes. I wasn't going to say that the other three are the problem, though. I was going to let you get there, and then look sad."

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
    asked: ["I'm sorry I showed everyone the doorpost", "That went badly for you at lunch", "Does DOOR still hurt?", "I didn't mean to embarrass you in front of them", "sorry about lunch, that didnt go how i meant", "are you ok after the doorpost thing", "still upset about the door thing?"]
    when: [chapter == 1, chose.first_meal.grace == doorpost]
    hidden: true
    say: "Oh, don't be, it did the other three so much good. It did go in, a bit. I'd always wondered what she had me down as, and there it was, with a handle. If you think she meant something nice by it, I'd love to be told."
    more: "I did laugh, didn't I? Was it all right?"
  slate_total_1:
    asked: ["What does your bill at the bakery come to?", "How deep are you in with Mrs Oduya?", "Put a figure on the slate", "Will you ever pay for all those buns?", "how much do you owe the bakery, just between us", "how much do you owe the cake place", "how big is this slate at the bakery exactly"]
    when: [chapter == 1]
    say: "I think it's about sixty dollars. It was about sixty in the spring, and I've been careful not to hear since. Mrs Oduya's started on the back of the slate. Please don't tell Ines, she thinks she's the only one."
    why: "It's hardly any of it for me. People look so as if they could do with a bun."
  why_mondays_1:
    asked: ["Why are you in favour of Monday meetings?", "Is that your own view or Ines's?", "Do you honestly like the weekly plan?", "Is it only for the sake of the biscuits?", "why do you want a meeting every week", "Do you really want Monday meetings or are you just agreeing with Ines?", "you can't vote for mondays just because of biscuits"]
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
    when: [chapter == 1, variant.felix == lunches, secret.felix == hidden or secret.felix == suspected]
    hidden: true
    say: "The Crown? Oh, I was only passing. Through. It's quicker, if you go in one door and then come out of it again. I thought I might have left something there, once, but they say not. Have you had any tea?"
    why: "No reason! I hardly know the place. They do a set lunch, I believe."
  gran_on_you_1:
    asked: ["What did Odile say about me behind my back?", "Did your grandmother ever mention her caretaker?", "Was she fond of me, do you think?", "Did I come up in conversation?", "did your gran ever talk about me", "did she ever say anything to you about me"]
    when: [chapter == 1]
    say: "She hardly said a thing, and she did about everybody, so I always thought you must be special. If anything was lost or leaking she'd say, \"It's all right, I heard the keys.\" And she'd go back to the crossword."
    more: "I asked once what she'd do without you. She told me not to be disgusting."
  casserole_left_1:
    asked: ["Who brought all these casseroles?", "Is there any of the lamb going spare?", "That stew was rather good", "Where has all the food come from?", "Are there leftovers?", "that casserole wasnt bad actually", "who sent all this food", "that lamb thing was alright", "is there any casserole left"]
    when: [chapter == 1]
    say: "The whole town, it's how they say it. The lamb's the Hendrys', and I think it's the best so far. There's always more of something, do look under the lids. I'll put that you enjoyed it, when I write."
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
    asked: ["Your visit to Mr Pell is safe with me", "I'll keep quiet about the key", "Nobody will hear it from me that you wanted out", "Don't worry, I shan't tell your cousins", "I won't tell the others what you asked Mr Pell."]
    when: [chapter == 1, told.felix.key_back or knows.all_four_asked]
    hidden: true
    say: "Oh, you angel. It's only that they'd be so nice about it, and take turns finding me little jobs. I don't know how you do it, keeping things. Does it hurt?"
    more: "I shall probably tell them myself by Friday, by accident."
    versions:
      - when: [knows.all_four_asked]
        say: "That's sweet of you. Though if we all went, perhaps they ought to hear? I'd not mind being told on, if it was all four at once. It would be like being in something together."
  tell_them_feel_1:
    asked: ["Why don't you tell your cousins how you feel?", "Do the others know you're unhappy?", "You could be honest with them", "Have you ever let them see you low?", "why not tell the others how you feel"]
    when: [chapter == 1]
    say: "Oh, I couldn't. They'd stop, and turn round, and be concerned, and there'd be nobody going round with the plate. And they've each got so much on. I thought I'd wait for a gap."
    why: "I tried once, at twelve. I said, \"Actually,\" and then somebody came in."
  am_i_ok_1:
    asked: ["How am I getting on so far?", "Am I making a mess of this?", "Do you think I'm any good at the job?", "Are the others pleased with me?", "am i doing ok"]
    when: [chapter == 1]
    say: "You're doing beautifully. I'd say that anyway, so let me think. You've come and asked, and nobody else has been near me except to get past. Yes, I do think so. Only get round all four, we do count."
    more: "We each know exactly how long you were with the others."
  not_fine_1:
    asked: ["You don't seem as fine as you say", "That smile isn't fooling me", "You look dreadful, Felix", "Something's wrong, isn't it?", "you dont look fine"]
    when: [chapter == 1]
    say: "Don't I? Oh dear, it must have slipped. I'm not, very. I keep thinking of things to tell her, and then having to be in the kitchen where the bed was. It's all right if somebody wants something. Do you want anything?"
    more: "Stay a minute, and I'll get it back on."
  tea_for_whom_1:
    asked: ["Who are you making all that tea for?", "Did anybody ask for a pot?", "Is one of those cups for me?", "Why is the kettle always on?", "who's the tea for?"]
    when: [chapter == 1]
    say: "Nobody, really. You, now! I find that if I make a pot, somebody comes, and then they have to stand still until it's cool enough. I've poured away a great deal this week."
    why: "It's something to be holding when people come in."
  say_nasty_1:
    asked: ["Can you say one unkind thing about anybody?", "Go on, be rude for once", "Tell me something catty", "Is there nobody you dislike?", "say something nasty about someone, i dare you"]
    when: [chapter == 1]
    say: "Oh, I couldn't. (He lowers his voice.) Celeste's eulogy was a little long. There! Oh, that's horrible. It was a lovely length. You won't tell her? I feel quite sick."
    more: "And I don't think Mrs Hendry browns the meat first. Stop me."
  print_cards_1:
    asked: ["Why write every reply by hand?", "Couldn't you send them all the same note?", "Get the thank-yous printed", "Must you answer each card?", "why not print one thank you card and be done with it"]
    when: [chapter == 1]
    say: "Ines did get a price. But they'd compare, you see, in the bakery. And they each sat down and tried to think of something nice about her, which can't have been easy. I feel they should get one back."
    more: "Besides, when they're done I shan't have anything that I'm meant to be doing."
  without_key_1:
    asked: ["What would you have done without your key?", "Where would you go if you gave up your share?", "How would you fill your days, if you left?", "Had you a plan for after quitting?", "what would you do all day if you gave the key back"]
    when: [chapter == 1, told.felix.key_back or knows.all_four_asked]
    hidden: true
    say: "I'd have come in, I expect, and done the post, and made the tea. Exactly the same, only nobody would have had to ask what I thought. I hadn't got as far as actually going anywhere."
    more: "Said aloud, it isn't much of a gesture, is it?"
  will_switch_1:
    asked: ["Will you change your vote if somebody asks nicely?", "Can I rely on you not to wobble?", "Won't Celeste just talk you round?", "Will you stick to Mondays?", "if celeste asks nicely will you just switch your vote"]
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
    say: "There hasn't been one card for him, I've been through them twice. Sixty-five years, and they all put \"and family\". He keeps asking how I am. I think he'd let you hold something for him, if you didn't call it help."
    more: "I nearly wrote him one myself, but he knows my writing."
  fire_f_1:
    asked: ["Have you noticed that the forge is cold?", "Why is Bezalel sitting about doing nothing?", "The smoke has stopped", "Should I go and light the fire?"]
    when: [chapter == 1, timer.fire == 0]
    say: "Oh, would you? He just sits, when it's out, with a mug, and I've run right out of things not to say to him. It only wants shavings and somebody he doesn't mind."
    more: "You can see the chimney from the bakery. They'll think it's started."
