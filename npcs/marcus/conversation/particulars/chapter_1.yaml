# Small things that Marcus can be asked about what happens in and before chapter 1.

conversation:
  peas_put_in:
    asked: ["Do you mind that I planted Odile's row?", "Would she have approved of what I sowed?", "I've filled the bare bed", "Did I set them out properly?", "Was it too soon to use her patch of ground?", "I put some sweet peas in, hope thats alright", "do you think she'd like the sweet peas", "i planted some sweet peas, hope thats ok", "i put some sweet peas in, hope thats allowed", "are the flowers i put in ok", "i planted some sweet peas, hope thats alright", "i put some sweet peas in, hope you dont mind", "i planted some sweet peas", "i planted sweet peas in your empty row, hope thats alright", "i put some sweet peas in, hope thats ok", "i put sweet peas in the bare row, hope thats alright", "i hope you dont mind that i put in sweet peas"]
    when: [chapter == 1, flag.planted]
    hidden: true
    say: "I'm glad of it. I'd dug it and then found I couldn't put anything in. She'd have told you it was crooked, and been out after dark to see how it was getting on."
    versions:
      - when: [flag.sown_peas]
        say: "I'm glad of it. I'd dug that row and then couldn't put anything in. She'd have said sweet peas were in the way, and had them on the sill by Sunday. You've tied them nicely."

  worries_most:
    asked: ["Which cousin are you most anxious about?", "Who is taking her death hardest?", "Is one of the children in a bad way?", "Who needs watching today?", "which of the four do you worry about most", "which of them worries you most", "which of the four worries you most", "which of the children worries you most"]
    when: [chapter == 1]
    say: "Today, Dex, because he's keeping out of my road. By the week it's Ines. She's like a thing that's been grown in a cupboard, all stalk. The other two make a noise, so you know where they are."
    more: "I'd have mint by you. She'll take that when she'll not take advice."

  worried_for_dex:
    asked: ["Is Dex all right, do you think?", "Dex is avoiding you", "He doesn't want you asking how he is", "That boy hasn't come off the roof all day", "Should I be concerned about Dex?", "i'm a bit worried about dex", "is dex hiding from you", "are you worried about dex", "dex is dodging you in case you ask how he is", "is dex avoiding you"]
    when: [chapter == 1]
    say: "He's not right, no. He goes round by the wall so I'll not ask. I shan't chase him. Take him something he needs, and hold the ladder, and don't look at him while he talks."
    why: "He never came in to say goodbye to her, and he thinks we've all noticed."

  who_minds_marcus:
    asked: ["Who takes care of you, Marcus?", "Have you anyone to turn to?", "You mind everyone else and nobody minds you", "Is anybody seeing that you eat?", "Has anyone asked how you're bearing up?", "who looks after you", "who's looking after you in all this", "who's looking after you", "who looks after you then", "Who's looking after you while you look after everyone else?", "Does anybody take care of you?", "Who do you lean on?", "Is someone keeping an eye on you at home?", "You see to everybody but yourself", "who looks after you marcus"]
    say: "Mrs Oduya leaves a loaf on the step and says it's a spoilt one. Bezalel's sharpened things that were sharp. And now there's you, asking. I'm pretty well provided for, if I don't look at the bench."
    more: "It was her job, I suppose. She did it by complaining."

  who_had_copy:
    asked: ["Which relation asked Mr Pell for the clause?", "Who would want the place sold?", "Is it Laszlo who's been enquiring?", "Somebody in the family is waiting for them to fail", "who's the relative that asked for a copy of the will", "do you know who the other relative is", "who is the other relative"]
    when: [chapter == 1, knows.default_clause]
    say: "I've not been told. But I'd look at who sent lilies, knowing what she thought of them. That's Laszlo. I'd not hate him for it just yet; only see that they give him nothing to go on."
    why: "Nobody asks how a thing can fail unless he's been thinking about it."

  when_she_wrote:
    asked: ["When did Odile add the words to the doorpost?", "Did you see her write HALL and ROOF?", "How did she reach it, so ill?", "Did she say why she chose those rooms?", "Is that green ink recent?", "when did she write those words on the doorpost", "why did she write on the doorpost so recently, did she know she was dying", "when did she write on the doorpost"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "September, when the bed was in the kitchen. She'd lain looking at that post for weeks. I held her up by the cardigan, and she did all four without stopping to think. She didn't explain, and I'd not the breath to ask."
    more: "She slept four hours after, with the pen in her hand. It's on the sheet yet."

  felix_door_meaning:
    asked: ["What did she mean by giving Felix the door?", "Felix is hurt by his word", "Was DOOR meant unkindly?", "Why didn't Felix get a proper room?"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "She never answered that door in her life, and she always wanted to know who had. It was no small thing, from her. He'll not see it by himself. I'd go and tell him what a door's for."
    why: "He's the one people are glad to see. She never was, and she knew what it was worth."
    versions:
      - when: [chose.first_meal.grace != doorpost]
        say: "She never answered that door in her life, and she always wanted to know who had. It was no small thing, from her. He'll not see it by himself. If ever you show him, be ready to tell him what a door's for."
        why: "He's the one people are glad to see. She never was, and she knew what it was worth."

  tarp_in_garden:
    asked: ["Why is there a tarpaulin in the garden?", "May I take that sheet for Dex?", "Are you using the tarp?", "Dex needs something to cover the roof", "what is the tarpaulin for", "What was the tarpaulin covering?", "Is something hidden beneath that sheet?", "Will you miss the tarp if I take it?", "What have you been keeping dry under there?", "whats under the tarpaulin"]
    when: [chapter == 1]
    say: "It was over the compost. Dex wants it for the roof, and I've left it where he could get it without being spoken to, but he's not risked it. He's welcome. There's woodlice."
    versions:
      - when: [at.tarpaulin != garden]
        say: "It was over the compost, till you shifted it. Dex wanted it for the roof, and wouldn't risk being spoken to. He's welcome. There's woodlice."

  long_on_ladder:
    asked: ["What kept you at the top of the ladder?", "Was it hard taking the crape off the bell?", "You didn't come straight down", "What were you thinking, up by the bell?", "Were you crying up there?", "you stayed up that ladder a long time this morning", "you stayed up that ladder a long time", "you stayed up that ladder a while", "what were you thinking about up that ladder", "you stayed up that ladder a good while"]
    when: [chapter == 1, flag.crape_down]
    hidden: true
    say: "It was the last job I had to do for her, and I'd done it. I thought as long as I stopped up there it wasn't quite finished. You were good not to say anything."
    more: "You can see the bench from there. I'd not known that."

  stay_off_ladder:
    asked: ["You shouldn't be climbing at eighty", "Did the ladder hurt your bad leg?", "Let me do the high jobs from now on", "Promise you'll call me before you go up again", "Are you sore from this morning's climb?", "are your knees alright after that ladder", "you should stay off that ladder", "aren't you a bit old for ladders", "how are your knees after that ladder"]
    when: [chapter == 1]
    say: "The left knee's had a few things to say. I'll keep to the ground after this, it's where most of my work is. That one I had to do myself. I put it up."
    why: "You don't leave another man to take down what you've tied."
    versions:
      - when: [not flag.crape_down]
        say: "The left knee says the same. It's only the once, for that crape, and then I'll keep to the ground. I put it up. I'd not say no to a foot on the bottom rung."
        why: "You don't leave another man to take down what you've tied."

  not_in_black:
    asked: ["Why did she look a fool in black?", "What did Odile like to wear?", "Did she never wear mourning?", "Was it Odile or the bell you meant?", "What was her colour?", "what colour did she wear if not black", "did she never wear black"]
    when: [chapter == 1]
    say: "I meant the bell, mostly. But it went for both. Odile wore green, and a cardigan with burns in. She went to the dentist's funeral in a straw hat, and said he'd not have known her otherwise."
    more: "The vicar asked if she'd care to borrow something. She said she would, and had his umbrella."
    versions:
      - when: [not flag.crape_down]
        hidden: true
        say: "Odile never wore it. She wore green, and a cardigan with burns in. She went to the dentist's funeral in a straw hat, and said he'd not have known her otherwise."
        more: "The vicar asked if she'd care to borrow something. She said she would, and had his umbrella."

  drying_up:
    asked: ["Thanks for helping with the dishes", "I enjoyed doing the washing-up with you", "Do you always dry?", "That was good advice at the sink", "thank you for drying up with me", "thanks for drying up"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I've always dried. She washed, and I put back what she'd missed. It's a good place for saying things, a sink; you've both something to look at."
    more: "I'd three goes at the one plate today. I don't suppose it was noticed."

  tonight_how:
    asked: ["How should I handle this evening's meeting?", "Any tips before the council?", "What do I do when one of them digs in?", "How can I get a result tonight?", "I'm afraid of saying the wrong thing at the table", "how do i win tonight", "Any advice for tonight? I don't want to make things worse.", "Do you have any advice for me for tonight?", "what should i do tonight if they wont agree", "what do i do tonight", "any advice for tonight", "Any advice for tonight? Celeste and Ines have both dug in already."]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Pick the one that most of them can bear, and go to whoever can't. Don't push. Ask what it would take, and it'll be something small. Then look who pays for it, and be nice to that one tomorrow."
    more: "I'd have a word with Mr Pell first, and a look at the kitchen doorpost. It helps to have something in your barrow."

  start_with_whom:
    asked: ["Which cousin should I tackle first?", "Who is going to be the holdout?", "Where's my time best spent before eight?", "Who needs the most persuading today?", "quick who do i work on first", "who is going to dig in hardest tonight"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Dex. He's the one with his heels in today, and he takes longest to get at. Then Ines or Celeste, whichever you're going against. Leave Felix till last, or he'll have worn off."
    why: "He needs a while to get used to having said yes."

  word_to_celeste:
    asked: ["How did you calm Celeste down?", "What were you murmuring to her in the kitchen?", "She looked better after you spoke", "What do you say when you have a quiet word with them?", "what did you say to celeste at lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Nothing you could write down. With Celeste it's generally that there's no hurry, and nobody's looking. With the others I ask them to hold something. It's the standing by them that does it."

  split_vote:
    asked: ["What if the vote splits two and two?", "Is there a casting vote?", "Can it end in a draw?", "Isn't three out of four enough?", "what happens if its a tie", "Would three out of four be enough?", "Do I only need a majority?", "How do I win over most of them?", "Can three outvote the fourth?", "how do i get three of them to agree"]
    when: [chapter == 1]
    say: "There's no ties, and no winning three to one. It's all four or it's not done, and then they've no rules and the town hears of it. She'd not have it any other way."
    more: "Find the plan that three can bear. Then go to the one who can't, on their own, and ask what it would take."

  not_useless:
    asked: ["The cousins are hopeless", "They couldn't run a bath", "I despair of that lot", "They're behaving like children", "How can four adults be so incapable?", "these four are useless"]
    when: [chapter == 1]
    say: "They've just been moved, that's all. Everything flops when it's moved. You don't pull it up and call it useless; you water it, and keep the wind off, and look again in a fortnight."
    why: "All the work's going on at the root, where it gets no credit."

  gate_chap:
    asked: ["Who was the man with the clipboard?", "Why would anybody measure our gate?", "Did you see Celeste chase that surveyor off?", "Has anyone come valuing before?", "any idea who sent the chap measuring the gate", "did you see the man measuring the gate", "Who was the man measuring the gate?", "Did you see the stranger with the clipboard?", "Is somebody after the building?", "What was that surveyor up to?", "who's been snooping at the gate"]
    when: [chapter <= 3, played.valuer]
    hidden: true
    say: "I don't know him. He'd clean boots. There's only one in the family employs people with clipboards, and that's Laszlo, but I'd not swear to it. They'd never have dared while she was alive."
    more: "Nobody measures a gate he's only going to walk through."

  obit_marcus:
    asked: ["Did you see that the obituary left out Felix?", "Was the notice in the paper fair to her?", "They printed only three grandchildren", "How is Felix taking the newspaper's mistake?", "Why was Felix left out of the obituary?", "Who wrote that piece in the county paper?", "Has she three grandchildren or four?", "Is there any doubt about Felix's birth?", "is felix really her grandson", "who wrote odile's obituary"]
    when: [chapter <= 2, played.obituary]
    hidden: true
    say: "It's some young man at the county paper who can't count. It would be Felix, though. Any of the others would have had the satisfaction of being cross. Go and use his name a few times, when you're passing."

  seven_places:
    asked: ["Did I do right about the extra plate?", "What did you feel when Felix laid her place?", "Should her setting have been left or cleared?", "Was there a right answer at lunch?", "did i do the right thing with the plate", "did i do wrong clearing her plate away", "did i do all right at lunch", "did i do right sitting in her place?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "There wasn't a right thing. One wanted it there and one couldn't bear it, and they were both missing her. I'd have put the bread on it. I'd nearly laid it myself, if you want to know."
    more: "Your hand goes to the drawer and comes back with the old number."
    versions:
      - when: [chose.first_meal.plate == silence]
        say: "There wasn't a right thing. One wanted it there and one couldn't bear it, and they were both missing her. So I put the bread on it. I'd nearly laid it myself, if you want to know."
        more: "Your hand goes to the drawer and comes back with the old number."

  speech_or_eat:
    asked: ["Should I have let Celeste speak?", "Was Dex wrong to want his dinner?", "Why did they all look at me when she tapped her glass?", "Is it my job to settle things at table now?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "They looked at you because they used to look at her. It hardly matters which you pick, so long as it's not the same one every day. She'd have said \"Sit down, Celeste,\" and asked for it afterwards, in private."

  light_and_shade:
    asked: ["What did you mean about the light and the shade?", "Can I really not please all four?", "Whatever I do, somebody is hurt", "How do I make it up to the one who lost?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "It's pots on a sill. Whichever you turn to the window, one's behind it. That does no harm for a day. It's when it's always the same one that it goes yellow. So keep count, and go and do that one a job."
    why: "They'll not tell you. They just lean, and one day you find they've gone over."

  secateurs_wanted:
    asked: ["What do you want her secateurs for?", "Where will I find the secateurs?", "Haven't you a pair of your own?", "Are those shears a keepsake?", "why did she have her own secateurs"]
    when: [chapter == 1]
    say: "She kept them in the office, under the post. They're mine, strictly; she borrowed them in 1974. There's the dahlias to do, and I've other pairs. I'd just like that pair."
    why: "The handles have gone to her shape. It's a bit like shaking hands."

  tin_why:
    asked: ["Why don't you want Ines looking in your tin?", "Is there something wrong with the garden accounts?", "Who pays for the seeds and canes?", "Would you forgive me if I handed the tin over?"]
    when: [chapter == 1, told.marcus.garden_receipts]
    hidden: true
    say: "There's nothing in it that's owing. It's only that she'd add it up, and then she'd look at me. I'd get over it, if it got them to agree. I'd be quiet for a bit."
    versions:
      - when: [term.marcus_receipts == kept]
        say: "Well, you've both seen now. I bought my own string. It was never meant to be a present, it was only less trouble than asking."

  start_with_marcus:
    asked: ["Why did her letter say to start with you?", "Odile put you first on my list", "She was thinking of you at the end of the letter", "Did you know you're mentioned in it?", "she told me to start with you", "why did she tell me to start with you"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Did she. (He looks at the ground for a while.) I dare say she thought I'd be the lightest digging. Or that nobody else would think to. You can cross me off, anyhow."
    more: "I'd have liked to see it written down. My name, I mean. Not now."

  plant_something:
    asked: ["Why did she tell me to plant something?", "What has gardening to do with keeping them together?", "Her letter says I must sow a row", "Is the planting for my sake or theirs?"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "So you'd have something to give them that wasn't advice. And so you'd have to come down here once a day and stand still. She knew you'd not do it for your own sake."
    more: "She never managed the standing still, herself. She knew it was good for people."

  no_flattery:
    asked: ["Why mustn't I flatter them?", "Were they really raised on flattery?", "She says to be useful instead of giving orders", "Are the other three always the problem?"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Their parents told them they were wonderful, from a good way off. They've had plenty of that. What they've not had is somebody who says they'll fetch a thing and then fetches it."
    why: "They'll wonder what you're after, and then they'll wonder if the true things were butter too."

  rule_called_down:
    asked: ["Did you hear me call the new rule from the tower?", "Are you pleased I wrote the lunch rule?", "Was it cheek to write in her book?", "Will you come in at one as well?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "I heard. I had my cap off before I knew whose voice it was. You did it very like. I'll come in and cut the bread, if it means me too."
    more: "You want a bit more scorn on the last word. It'll come."

  click_at_vault:
    asked: ["Which of them was trying the vault?", "Did you hear a key clicking in the hall?", "Should I worry that one of them went to the locks alone?", "Somebody wants that door open"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "I didn't go and look. It's a good sign, I'd say. This morning it was all giving keys back, and now one of them wants to know if theirs fits."
    more: "I'd let them think it wasn't heard."

  plinth_and_handyman:
    asked: ["Why are Celeste and Dex quarrelling?", "What's the story of the sawn-up plinth?", "Did she really call him the handyman?", "Should I step in between those two?"]
    when: [chapter == 1]
    say: "He cut up a box of hers, and she called him the handyman in company. They're both sorry, and waiting for the other to go first. That's in the family. Stand between them, and don't pick."

  wreath_row:
    asked: ["What's the trouble between Ines and Felix?", "Did Felix send the wreath in his own name?", "Why is Ines sore about the flowers?", "Who paid for the wreath?"]
    when: [chapter == 1]
    say: "She paid and he signed. He'll not have meant it. It was a poor wreath, too, all wire; I could have done them one for nothing, but nobody liked to ask me that week."

  shouting_heard:
    asked: ["Who was that shouting?", "Did you hear the row indoors?", "Ought I to go when I hear raised voices?", "Are they always this loud?"]
    when: [chapter == 1]
    say: "It all sounds alike by the time it's over the wall. I don't mind it. It's when it stops sudden I put the hoe down. Go in if you're near; they're generally glad to be interrupted."
    why: "Shouting's got sap in it. It's still meant for somebody."

  patches_marcus:
    asked: ["Would a patch each work?", "Is it wise to divide the place up?", "What about Dex's idea?", "Can they get on by keeping apart?"]
    when: [chapter == 1]
    say: "It's how you'd do it with mint. Each in its own bucket, and nobody strangled. But they'd want bringing together for meals. Ines will ask who's keeping the money, and Celeste will want it to have been her grandmother's idea."

  mondays_marcus:
    asked: ["Would a weekly meeting do them good?", "What about Ines's Mondays?", "Are minutes and a budget the answer?", "Could Dex sit through a meeting every week?"]
    when: [chapter == 1]
    say: "Little and often, like hoeing. It's dull and it works. Dex will bear it if he knows when it stops, and Celeste if she thinks somebody's going to read it."

  eldest_marcus:
    asked: ["Is Celeste ready to be in charge?", "What about letting the eldest lead?", "Would the others follow Celeste?", "Would Odile have wanted her to take over?"]
    when: [chapter == 1]
    say: "She might grow into it. She's frightened to death, you know, which is a start. But Dex would want her shortened and Ines would want the cheque book, and I'd not let her have it for nothing."
    more: "It's the ones who aren't frightened that take out walls."

  timer_marcus:
    asked: ["Is an egg timer on speeches unkind?", "Would Celeste forgive being timed?", "Should I offer Dex his time limit?", "Is the kitchen hen a good idea?"]
    when: [chapter == 1]
    say: "It's a hen. She'd be hurt for a week, and better for it all her life. Only it'll be you she's hurt at, so have some sweet peas coming on."
    why: "She thinks if she stops, they'll find they didn't need the rest."

  chair_moved_marcus:
    asked: ["Was I wrong to move her chair for Celeste?", "The chair is at the head of the table now", "Did you see what I did in the hall?", "Will Ines and Dex hold the chair against me?"]
    when: [chapter == 1, flag.chair_moved]
    hidden: true
    say: "It's only been moved; it's not been sat in. But two of them will know who carried it, and they'll think you've picked. I'd go and carry something for them."
    versions:
      - when: [decision.ground_rules == chair]
        say: "Well, they've all four put her in it since, so you were only early. Two of them will remember who carried it, mind. I'd go and carry something for them."

  fire_went_out:
    asked: ["There's no smoke from the forge", "Is Bezalel all right with his fire out?", "Why is the smith sitting idle?", "I've let the forge go cold"]
    when: [chapter == 1, timer.fire == 0]
    hidden: true
    say: "I saw the smoke stop. He'll not light it himself, not today; he'll just sit. Shavings first, and don't apologise till it's caught."

  slates_marcus:
    asked: ["Did you hear the roof go?", "Some slates have come off the east wing", "Is Dex hurt?", "That crash frightened me"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "I heard it, and then I heard him, so I knew he was alive. I'd started across the yard. He'll think it's his fault, for not having been everywhere."

  dex_missed_will:
    asked: ["Why did Dex stay on the roof for the reading?", "Should Dex have been there for the will?", "Was Dex hiding from Mr Pell?", "Did the boy think he'd been left out?"]
    when: [chapter == 1]
    say: "He'd say a slate. I think he'd made up his mind he wasn't in it, and wanted to be busy when he heard. He's always gone up something when there was news."
    why: "You can't be left out of a room you didn't go into."

  cheque_book_marcus:
    asked: ["Should Ines have the only cheque book?", "Is it hard on Dex to make him ask for nails?", "Who ought to hold the purse strings?", "Is one signature a fair price for her vote?"]
    when: [chapter == 1]
    say: "She'd sleep better, and he'd feel it every time he wanted a screw. It's a fair price, so long as you know it's him that's paying. He's been asked to explain himself at six schools."

  notepaper_marcus:
    asked: ["Should Celeste have her name on the notepaper?", "Would Felix mind being \"and Family\"?", "Is the letterhead a harmless bribe?", "She wants top billing"]
    when: [chapter == 1]
    say: "It looks like it costs nothing, and those are the ones to watch. Somebody has to be the small print. It'll be Felix, and he'll say it's lovely."

  plinth_blame_marcus:
    asked: ["Should I take the blame for Dex's plinth?", "Dex wants me to cover for him", "Is a small lie worth a vote?", "Would Celeste forgive me if I said I sawed it?"]
    when: [chapter == 1]
    say: "It'd get you Dex, and lose you a bit of Celeste. I'd not call it wicked. But he'll not learn that you can own up and still be here next morning, and I'd like him to."
    why: "He's never stopped anywhere long enough to find out."

  bank_marcus:
    asked: ["Did you know the bank telephoned?", "Ines has had a bad call", "Should I go to Ines after that phone call?", "Is the bank going to close us?"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "I heard it ringing. Odile used to put a cushion on it. They'll not shut us this week, but Ines will have taken it all down her own neck. I'd go in to her. I would, only it's the office."

  most_like_her_1:
    asked: ["Which of the cousins takes after Odile?", "Do you see her in any of them?", "Who has inherited her character?", "Is Celeste the image of her grandmother?", "which of the four is most like her"]
    when: [chapter == 1]
    say: "She's been divided, like an iris. Celeste got the voice, and Ines got the being right. Dex has the way of leaving a room. Felix got what she felt about people, and never used, so it's good as new."
    more: "Put all four in a doorway and I get quite a turn."
  dahlias_praised_1:
    asked: ["The dahlias are a fine show this year", "What gorgeous flowers", "You've done wonders with that border", "Those big red blooms are splendid", "the dahlias look lovely", "the dahlias are lovely", "your dahlias are beautiful", "the dahlias look wonderful", "your dahlias are lovely", "the dahlias are a credit to you"]
    when: [chapter == 1]
    say: "They've done well, haven't they? They always go hardest just before the frost. She called them vulgar every October, and walked the long way round to do it. It's good to have somebody look."
    more: "First cold night they'll be black. I'll lift them then, and they'll sleep it off under the bench."
  friends_with_smith_1:
    asked: ["Do you get on with Bezalel?", "Is the smith a pal of yours?", "What do you and Bezalel talk about?", "You two seem close", "do you and bezalel get along", "are you and bezalel friends", "do you and bezalel get on", "Do you get on with the smith?", "You and Bezalel seem close"]
    say: "I'd say he's the best friend I have left, though it's not come up. He does my hoe and I leave him radishes. Since she went he's been coming as far as the garden door, and standing, and going back. I take it very kindly."
    more: "We had a long talk once. It was about a bucket."
  if_sold_m_1:
    asked: ["Where would you go if the place were sold?", "What becomes of you if they lose it?", "Could you garden somewhere else?", "Would a sale put you out?", "what will you do if it gets sold", "where would you go if it was sold", "What would become of you without the gallery?", "Have you anywhere else to garden?", "Suppose we had to shut, what then for you?", "Would you retire?", "where would you go if this place closed", "What becomes of you if Laszlo wins?", "Is your garden safe from the claim?", "Where would you go if it were sold?", "Would the will still protect you?", "what would you do if they won and sold up", "could they take your garden", "What becomes of you if the place is sold?", "Would you lose the garden?", "Where would you spend your days, if Laszlo wins?", "Have you anywhere else to dig?", "where will you go if its sold", "what happens to you and the garden if we lose", "what happens to your garden if laszlo wins", "what would become of you if the place was sold", "what becomes of you if they sell up", "where would you go if we lost the house", "where would you go if they lost the garden", "what happens to you if they lose", "What becomes of you if the cousins go?", "Where would you be without this garden?", "Have you plans if the gallery shuts?", "Could you bear the place empty?", "where would you go if they shut the place", "what will you do if they all go on monday", "what will you do if they all leave", "what will you do if they all go", "where will you go if they close", "what if all four of them leave", "where will you go if they close the place", "what'll you do if it shuts", "where will you go if they sell up", "what will you do tomorrow if they give it up", "what will you do if all four of them leave", "what will you do if they all go their own ways", "what will you do if they close the place"]
    say: "I'd have my two rooms, and the pension, and Mrs Oduya has a window box. I'd manage. I'd wake at five, though, and have nowhere to be early for. And you can't move a pear tree, at that age."
    more: "Don't put that to the children. They've enough to carry without me on top."
    versions:
      - when: [chapter >= 7]
        say: "I've my two rooms, and Mrs Oduya's a window box she's neglected. I'd come at five as long as the gate opened. After that I expect I'd come and look through it."
        more: "Don't tell them that. I'd not have anybody stop on my account."
  green_scarf_1:
    asked: ["Whose is the green scarf?", "Why did Odile leave her scarf up the tower?", "Should I bring her scarf down?", "Who ought to have that scarf now?", "whose green scarf is that in the tower"]
    when: [chapter == 1]
    say: "That's hers. Green, like the ink, so you'd know who it was from. She'd take it off to lose her temper, and it stopped where it fell. Celeste's had her eye on it since she was so high, and would die before she asked."
    more: "It'll smell of smoke. I'd not wash it."
  odile_young_1:
    asked: ["What was Odile like as a young woman?", "Describe her at eighteen", "Was she always so fierce?", "Was she pretty, as a girl?", "what was she like when she was young", "Tell me about Odile as a girl", "What was she like at eighteen?", "Do you remember her before the gallery?", "What was Odile like when she was young?", "How was it to be brought up above the hammers?", "Did the noise of the works never bother her?", "Tell me about her as a foundry child", "what was she like as a girl growing up over the foundry", "did she really grow up over the foundry"]
    say: "All elbows, with a plait she could sit on, and never on the ground floor. She was just as rude, but it hadn't set; she'd laugh in the middle. She drew on everything. I've swept up a good many wrens."
    more: "She went down that yard on a bell trolley once, standing up. Her father never heard a thing."
    why: "You had to shout, in that house. She'd slept over hammers from the cradle, and never could settle without. Quiet meant there was no work in."
  how_tonight_goes_1:
    asked: ["Do you expect them to agree this evening?", "What's your forecast for the meeting?", "Will tonight end in tears?", "Are you hopeful about the vote?", "how do you think tonight will go"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Unsettled, I'd say, clearing later. Celeste will speak, Ines will correct it, and Dex will look at the door. They all want to say yes to something. Left to themselves they'll not find what, but they've not been left to themselves."
    more: "If it comes to nothing, it's one night. I've resown most things."
  celeste_remarkable_1:
    asked: ["What is so remarkable about Celeste?", "Why is so much expected of the eldest?", "Has Celeste ever done the great thing she promised?", "What happened when she was nine?", "why does everyone call celeste remarkable"]
    when: [chapter == 1]
    say: "She told us she was going to be, at nine, from on top of a table, and nobody's liked to bring it up. She may, too. I'd a wisteria did nothing for twenty years but get bigger. It's a hard thing, being looked at all that while."
    more: "It did flower. It had the gutter down."
  after_crape_1:
    asked: ["How do you feel, now the black is off the bell?", "Was it hard, unwinding the crape?", "Did that climb take it out of you?", "That can't have been easy this morning", "are you alright after taking the crape down", "you alright after the ladder", "was it hard taking the crape down"]
    when: [chapter == 1, flag.crape_down]
    say: "A bit light in the legs. I'd thought it would feel like putting her out, and it only looks like the yard again. That's worse, in a way, and I expect it's better. Thank you for your foot."
    more: "I've had a sit on the barrow since. I'll do."
  were_you_close_1:
    asked: ["How close were you and Odile?", "Was she your friend or your employer?", "What were you to each other?", "You must have known her better than anyone", "were you and her close"]
    when: [chapter == 1]
    say: "About a foot, most evenings, for fifty years. She paid me on Fridays and we neither of us referred to it. I knew what she was going to say and she knew I'd not answer. I don't suppose you get much closer."
    more: "I've not got used to finishing a thought."
    versions:
      - when: [mood.marcus == cautious]
        say: "We knew each other a good while."
  why_no_receipts_1:
    asked: ["Why have you never claimed your expenses?", "Who pays for the seeds and string?", "Why does Ines get no paperwork from you?", "why no receipts", "Why won't you hand in your receipts?", "Ines wants the garden's expenses", "Do you keep any accounts?", "why do you hate receipts so much"]
    when: [chapter <= 2]
    say: "Oh, it's only bits of things. Canes, and that. It never seemed worth troubling the office with, and then it had been a good while. The garden gets what it needs. I'd sooner it wasn't gone into."
    why: "Once a thing's been added up, somebody feels they have to say something."
    versions:
      - when: [term.marcus_receipts == kept]
        say: "You've seen why. It came out of my own envelope, and I didn't want it thanked for. I'd nothing against the paper."
  post_secateurs_1:
    asked: ["Why did Odile open letters with secateurs?", "Did she truly cut her post with your pruners?", "Had she no paper knife?", "What does paper do to the blades?", "Why did Odile open her post with garden shears?", "There was a scrap of paper caught in the blades", "Whose letter was stuck in the secateurs?", "did she open all her letters with the secateurs", "did she open letters with the secateurs", "what envelope was that in the hinge", "Did Odile open envelopes with your secateurs?", "What did she want with garden shears indoors?", "Did she blunt your secateurs?", "Why not buy her a paper knife?", "did she really open letters with the secateurs", "did she really open her post with the secateurs", "what did she use your secateurs for", "what did she do with the clippers", "what did she use the secateurs for, opening letters?", "did she really open letters with the secateurs for fifty years", "what did she use the secateurs for"]
    say: "Every morning. Took the top off like a dead head, and sometimes the first line with it. She said it put her in the right frame of mind for the bank. I gave her three paper knives, and she used them to mark rows."
    more: "It ruins the edge. I'd sharpen them when she was out, and she'd complain they'd gone fierce."
  will_they_take_1:
    asked: ["Will what I planted survive?", "Is October too late for my row?", "How long before my plants come on?", "Do my seedlings need anything?", "be honest, will my sweet peas live", "will sweet peas even grow this late"]
    when: [chapter == 1, flag.planted]
    say: "They'll live. They were well on in the greenhouse, and that wall holds the warm. Look in tomorrow and you'll have something to give somebody. Only don't dig them up to see; that was her method."
    more: "I shouldn't wonder if I happened by with a can."
  proverbs_1:
    asked: ["Why is everything a plant with you?", "Have you a saying for every occasion?", "Do you always talk in vegetables?", "Not another gardening comparison", "do you have a gardening proverb for everything"]
    when: [chapter == 1]
    say: "It's all I've had to go on. If I'd stopped with the foundry I expect you'd all be cracked or flat. She used to fine me a cent a leek. But people will take it from a cabbage when they'd not take it from me."
    more: "I've nothing for lawyers. Bindweed's near."
  not_left_to_him_1:
    asked: ["Shouldn't Odile have left it all to you?", "You'd run it better than the four of them", "Do you feel passed over in the will?", "Didn't you deserve a key?", "why didn't she just leave the place to you"]
    when: [chapter == 1]
    say: "To me? I'd have grassed it over. And I'm eighty, so they'd have had it in a year or two regardless, and no practice. It wasn't the place she was anxious to provide for. I've the bit I wanted."
    more: "She did ask, once. I said I'd give notice."
  bang_heads_1:
    asked: ["Won't you speak up at the meeting?", "Give those four a good talking-to", "They'd listen if you put your foot down", "Are you coming tonight?", "you should come to the meeting and bang some heads together"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I'll be there, at the back, with Bezalel. But I'll not lay into them. They'd do as I said, because I'm old and she's dead, and it'd not be theirs. It wants to be something they'll still agree with when I've gone home."
    why: "I told somebody what I thought once. I've not felt the need since."
  her_joke_1:
    asked: ["Was the will Odile's idea of a joke?", "Did she set this up to torment them?", "Four keys seems a cruel trick", "Is she laughing at us somewhere?", "four keys and four cousins who can't agree, was she having a laugh"]
    when: [chapter == 1]
    say: "She'd have enjoyed their faces, I'll not deny it. But she meant it. I never knew her take such trouble over anything, and she didn't laugh once. She thought if they couldn't do without each other, they might stop trying to."
    more: "I'd not swear to the four hundred pages. That may have been a joke."
  well_safe_1:
    asked: ["Could anybody fall down the well?", "Is that old well dangerous?", "Should the well be covered?", "How deep does it go?", "is the well safe"]
    when: [chapter == 1]
    say: "Safe enough, if you don't lean. It's dry, and deep enough to be sorry. Dex has been down it and come up again, and he's the test for most things."
    more: "I'd not go after anything without telling somebody first."
  smith_today_1:
    asked: ["How is Bezalel taking her death?", "Is the smith all right?", "Why does he sit over a cold mug?", "Should I be worried about Bezalel?"]
    when: [chapter == 1]
    say: "Hard, and you'd not know. He's all right while there's something hot in front of him. It's when he's nothing to hit that it catches him up. Keep his fire in, and don't ask."
    more: "He made her handles, you know. I saw the ones he threw away."
  her_things_m_1:
    asked: ["Is it too soon to clear Odile's things?", "The cousins are arguing over her belongings", "Should her glasses stay on the crossword?", "What would you do with her clothes?", "Why leave Odile's things where they are?", "Does it upset you when Dex wants to clear out?", "He says that it's only stuff", "When will you be ready to pack her things?", "did dex hurt you at lunch", "why do you want her things left a season"]
    when: [chapter <= 2]
    say: "I'd leave it a season. You don't cut back at the first frost; you wait and see what's dead. One wants it gone because it hurts, and one wants it kept because it hurts. They'll get round to noticing."
    more: "It's not eating anything, as Bezalel says."
  forms_m_1:
    asked: ["Why are they squabbling over spending forms?", "Is Ines right to want everything written down?", "Who should be allowed to spend what?", "How did Odile manage the petty cash?"]
    when: [chapter == 1]
    say: "It was a boot, before, and you took what you needed and she found out anyway. Ines is only trying to be the boot. I'm no one to talk, where paper's concerned, so I keep down this end."
    more: "It's not the forms. They don't like being asked by each other."
  cards_m_1:
    asked: ["Should I help Felix with the cards?", "Have you had any condolences yourself?", "Felix is buried in sympathy letters", "Who were all those people who wrote?"]
    when: [chapter == 1]
    say: "I would. He's answering two hundred people he can't place, and flowering for every one, and it's drawing him thin. You know who they were. I've had none myself, but then I've no letter box to speak of."
    more: "Half of them she'd not spoken to in years. They'll be the longest ones."
  plans_m_1:
    asked: ["Why does Celeste want the floor plans?", "Will she really knock walls down?", "Should I fetch the plans from the tower for her?", "Is it wise to encourage Celeste's schemes?"]
    when: [chapter == 1]
    say: "Oh, let her have them. She's been taking walls out of this place since she could read, and they're all still there. She only wants to look at it from above, where she can manage it. It's sixty steps, mind."
    more: "It needs four to knock anything down. Or Dex by himself."
  shoebox_m_1:
    asked: ["Why won't Dex fetch Ines her shoebox?", "Should I get the receipts from the storeroom myself?", "She has asked him four times", "What's the fuss over that box?"]
    when: [chapter == 1, at.shoebox == storeroom]
    say: "She asked him twice too often, and now neither can afford it. I'd fetch it yourself, and say nothing about who should have. She'll be more pleased than you'd think a person could be, by a box."
    more: "There's a shoe in it. Don't be put off."
  cake_m_1:
    asked: ["Why can't Felix collect his own cake?", "Does Mrs Oduya mind about his slate?", "Is Felix in trouble at the bakery?", "Should I go to the square for him?"]
    when: [chapter == 1, at.cake == square]
    say: "He owes there, and she's so nice about it he can't face her. She'd not press him; she says he's worth it in trade. Go and get it for him. It's seed cake, and he thinks it stops quarrels, and it does slow them."
  her_lilies_m_1:
    asked: ["Who sent those lilies in the hall?", "Shall I throw the lilies out?", "Why are there lilies here, of all flowers?", "Did the sender know she hated them?"]
    when: [chapter == 1, at.lilies == hall]
    say: "Laszlo, and he knows. It's a shame for the lilies, they've done nothing. I'd not cry if they found their way to the compost. Only keep the pollen off your coat; it never comes out."
    more: "He's sent them for years. It's a sort of keeping in touch."
  felix_today_1:
    asked: ["Is Felix as cheerful as he seems?", "How is Felix really doing?", "Why does he keep making tea?", "Should I be concerned for Felix?"]
    when: [chapter == 1]
    say: "He's flowering too hard. They do that when they're short of something. Everybody goes to him to be cheered up and comes away thinking he's all right. Go and sit in that kitchen, and don't want anything."
    more: "He brought me four cups yesterday. The leeks had three."

  last_bell_1:
    asked: ["When was the last bell made here?", "What year did the foundry shut?", "How long since they poured any metal?", "Were they still casting in your day?", "when did they stop making bells here"]
    when: [chapter == 1]
    say: "They'd stopped pouring before I came, and I came in fifty-nine. Agnes was the last. It went on with mending and rehanging till seventy-four, and then it shut. (He looks at his hands.) That's the year I started the garden."
    why: "There was no call for bells. They're perennial, that's the trouble."
  whose_bench_1:
    asked: ["Whose bench is that in the garden?", "Who used the seat by the pear tree?", "Does anybody sit there now?", "Why is the bench worn at both ends?", "who sits on the bench under the pear tree", "who sat on the bench under the pear tree", "Whose is the empty end of the bench?", "Why do you keep to one side of the seat?", "Who used to sit beside you?", "Is that half of the bench taken?", "who sat at the other end of the bench"]
    when: [chapter <= 2]
    say: "That was hers and mine. Six o'clock, every evening, fifty years; she'd the end by the wall. She's left me her half, and I've not liked to use it. I keep it wiped."
    more: "It's worn lower at her end. She sat harder."
  why_four_keys_1:
    asked: ["Why are there four keys?", "What was the point of a key apiece?", "Why not one key for the vault?", "What did she mean by handing out those keys?", "why did she split it into four keys"]
    when: [chapter == 1]
    say: "Four cousins, four keys, and not one of them any use alone. She wanted there to be one thing in the place that they couldn't do without each other. She'd no faith in just asking them."
    more: "They're old keys. She only had the locks made to suit."
  casting_pit_1:
    asked: ["What is beneath the hall floor?", "Have you ever seen the casting pit open?", "What's the big table standing on?", "Is anything kept in the old pit?", "whats under the lid of the casting pit"]
    when: [chapter == 1]
    say: "Sand, black as your hat, and bits of old mould. It's where they buried the bell to pour it. I swept round it fifteen years and never saw it used. There's a fork or two gone down since."
    more: "Bezalel's been in, to see to the lid. He'd have said if there was anything. Well, he might."
  caretaker_before_1:
    asked: ["Who had my job before me?", "What became of my predecessor?", "Has there always been a caretaker?", "Who looked after the keys before I came?", "was there a caretaker before me", "what happened to the last caretaker", "Who had my job before I came?", "Did Odile get through many caretakers?", "Who used to live in the lodge?", "Was I the first to hold the keys?"]
    say: "There was a string of them, and none wintered. One drank, one cried, and one told her to calm down. They all left on their own feet. In between it was me and a hammer. Then you came, and she stopped advertising."
    why: "They would keep asking her what she wanted done. You just went and did it."
    more: "Nineteen years is the record, by about eighteen. The rest were annuals."
  soft_on_celeste_1:
    asked: ["Are you fond of Celeste?", "You seem protective of Celeste", "Why did you go and stand by Celeste?", "Is Celeste your pet?", "do you have a soft spot for celeste"]
    when: [chapter == 1]
    say: "I have a soft spot, yes. She was the first of the grandchildren, and ate my soil. People think that because she's tall and loud she doesn't want staking. It's the tall ones go over."
    more: "I've one for each of the others too. It's mostly soft spot, at my age."
  odile_on_fights_1:
    asked: ["How did Odile keep the peace?", "What did she do when the children quarrelled?", "How did she settle their rows?", "What was her way with a squabble?", "how did odile stop them fighting"]
    when: [chapter == 1]
    say: "She'd be so rude to all four that they had to club together. Or she'd give them something heavy that wanted one at each corner. I'd not try the first. You haven't the lungs."
    more: "And she fed them at the one table, however they felt about it."
  who_in_shade_1:
    asked: ["Which of them have I neglected?", "Whom did I slight at lunch?", "Who should I make it up to?", "Which side should I go round next?", "who have i left in the shade today", "who did i leave in the shade today"]
    when: [chapter == 1, played.first_meal]
    say: "I'd think who went quiet at lunch, and who you've not been near since. It's generally the one who says it's quite all right. Go and do some small thing for them."
    more: "It's no harm done, for a day."
    versions:
      - when: [chose.first_meal.grace == doorpost, chose.first_meal.plate == sit]
        say: "Felix, over that doorpost, and Celeste a little, when you took the seat. The one laughed and the other said how practical. If you've not been round to them since, I'd go."
      - when: [chose.first_meal.grace == doorpost, chose.first_meal.plate == leave]
        say: "Ines, over the plate, and then Felix, over the doorpost. He laughed, and I didn't care for the sound of it. If you've not been round to them since, I'd go."
      - when: [chose.first_meal.grace == doorpost]
        say: "Felix, at lunch. The other three each got something off that doorpost, and he got a laugh out of it. If you've not been round to him since, I'd go."
      - when: [chose.first_meal.grace == eat]
        say: "Celeste, for one. She'd a card ready, and she had to put it back up her sleeve. If you've not been round to her since, I'd ask what was on it."
      - when: [chose.first_meal.grace == speech]
        say: "Dex, for one. He sat and watched his dinner go cold. If you've not been round to him since, I'd carry something for him."
  girls_always_1:
    asked: ["Did Celeste and Ines squabble as girls?", "How far back does it go with those two women?", "Were Ines and Celeste ever friends?", "Have the two girls always been at odds?", "have celeste and ines always been like this"]
    when: [chapter == 1]
    say: "Always. The big one would say it was a castle, and the little one would come behind saying it was a cold frame. But she did come behind, every day, all July. They'd neither know what to do without it."
    more: "It was Celeste got her swimming, you know. Staked her up by the chin for a fortnight."
  secateurs_offered_1:
    asked: ["Shall I bring you the secateurs?", "I know where her secateurs are", "I could fetch those clippers from the office for you", "I spotted your pruners on the desk", "your secateurs are in the office, ive seen them", "her secateurs are in the office, would you like them?", "do you want her secateurs, theyre in the office", "Would you like Odile's secateurs back?", "Shall I bring you her pruners?", "What did she use the secateurs on?", "Why do those secateurs matter to you?", "would it be a comfort to have her secateurs", "do you want her secateurs", "i still have her secateurs, do you want them", "what did she do with those secateurs for fifty years", "i havent forgotten about the secateurs", "I'll fetch your secateurs from the office", "Why won't you set foot in her office?", "Shall I get them for you?", "What keeps you out of that room?", "i'll bring you her secateurs, i haven't forgotten", "why can't you go in the office"]
    say: "I'd be glad of them, if you're passing. There's no hurry. It's only six steps in, and I've got as far as the mat twice."
    more: "Don't wipe them. I'll see to that."
    versions:
      - when: [at.secateurs == marcus]
        hidden: true
        say: "You did, and I have them. I'm obliged to you. I'd not have got past the mat."
      - when: [has.secateurs]
        say: "You've got them there, haven't you? I know the handles. I'll have them, if you'll hand them over, and thank you for going in."
      - when: [at.secateurs != office]
        say: "They're out of the office now, I believe, and I'm obliged to you. I'd not have got past the mat."
  before_meeting_1:
    asked: ["What should I get done before eight?", "How do I use the rest of the afternoon?", "Is there anything I've missed today?", "What jobs are left before the council?", "what else needs doing before the meeting"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "See the fire's in. See that each of the four's had one thing fetched, and been asked where they stand. And have a word with Mr Pell, if you've not; he's stood in that hall with something to say."
    more: "Then eat something. You'll be on your feet at the back."
  quiet_hand_1:
    asked: ["You can ask me for help on the quiet", "Nobody need know if I lend you a hand", "Call me next time there's a ladder", "Don't struggle on by yourself", "you can always ask me for a hand, i won't tell anyone"]
    when: [chapter == 1]
    say: "That's kindly put. I'll not ask, you know; I never got the way of it. But if you see me stood looking at something heavy, you might happen to come by."
    more: "She used to say, \"I want that moved,\" and take the other end herself."
  said_he_would_1:
    asked: ["Odile warned me you'd refuse help", "Her letter says you'll claim you can manage", "She had you down exactly", "She told me not to believe you about needing nobody", "she said you'd say you dont need help"]
    when: [chapter == 1, flag.read_letter]
    say: "Did she put that? (He nearly smiles.) Well, I don't. But I'd not like to make her wrong, the first week, so you'd better go on taking no notice."
    more: "Sixty-five years, and she's still getting in ahead of me."
  advice_thanks_1:
    asked: ["That was good advice you gave me at the sink", "I'm grateful for what you said after lunch", "I'll remember to ask what it would take", "Thanks for the tip about the light and the shade", "Thanks for the advice over the washing up.", "thank you for the advice over the washing up"]
    when: [chapter == 1, played.first_meal]
    say: "You're welcome. It's only what I watched her not do for fifty years. You'll have a better way of your own by Christmas, and I'll be asking you."
    more: "I find I can say a thing if I've a plate to look at."
  about_himself_1:
    asked: ["Who are you, Marcus?", "What's your story?", "Give me your life in a few words", "I'd like to know more about you", "tell me about yourself"]
    when: [chapter == 1]
    say: "There's not a lot. Born behind the station, eighty years ago. Came here as yard boy at fifteen, and I've had the garden since seventy-four. Never married. Two rooms behind the bakery, one bad knee. I was her friend, mainly."
    more: "It sounds short, said like that. It took a good while to do."
  sweet_pea_october_1:
    asked: ["How can sweet peas be in bud in October?", "Isn't it the wrong season for planting?", "Why have you seedlings ready at this time of year?", "What's been growing in the greenhouse?"]
    when: [chapter == 1]
    say: "I sowed them late, on purpose, and kept them under glass. Sweet peas, radishes and mint. I'd thought she might like something to look forward to, and then they were ready and she wasn't."
    more: "That wall holds the warm a good while. They'll come to no harm."
  hoe_sharp_1:
    asked: ["What are you doing with that hoe?", "What job are you on in the garden?", "Why do the dahlias need tying in?", "What needs doing in the beds this week?"]
    when: [chapter == 1]
    say: "Leeks to earth up, dahlias to tie, and an edge to put on the hoe. None of it's pressing. I'm making it last, to tell the truth, so as to be somewhere when they want to find me."
    why: "They'll not come to a man who's sitting waiting. They'll come and interrupt one."
  ask_what_it_takes_1:
    asked: ["Why shouldn't I push them?", "What if I just lean harder?", "Wouldn't nagging wear them down?", "Why not simply argue them round?"]
    when: [chapter == 1]
    say: "Push a thing and it roots deeper. Ask, and they've to stop saying no long enough to think, and it's generally something small. Only it comes out of somebody else's bed, so look whose."
    more: "A timer, a cheque book, a name on some paper. I've known neighbours fall out for life over less hedge."
  mourning_time_1:
    asked: ["How long should we stay in mourning?", "Is it too soon to be holding meetings?", "Shouldn't they have time to grieve first?", "It all seems very quick after the funeral"]
    when: [chapter == 1]
    say: "As long as it takes, only not sitting down. It's quick to be holding meetings, but they'll grieve better with something to quarrel over, and she knew it. You move a thing while it's dormant. Leave them till spring and they'd have rooted where they were."
  bread_cut_1:
    asked: ["Why do you always cut the bread?", "You slice a loaf very evenly", "Did you get any lunch yourself?", "Do you usually eat with the family?"]
    when: [chapter == 1]
    say: "It gives me a reason to be in the room. I'm not family and I'm not company, but nobody asks what the man with the loaf is doing there. I have the crust, after. I like the crust."
    why: "She did it like felling a tree. Somebody had to take it off her."
  sat_in_her_place_1:
    asked: ["Would Odile have minded me in her seat?", "Was it disrespectful to use her fork?", "Has anybody else ever sat at her end?", "I felt a fraud in her chair by the range"]
    when: [chapter == 1, chose.first_meal.plate == sit]
    say: "She'd have minded a good deal more its being looked at. It's the warm end, and it was going to waste. Nobody's ever got on with that fork. You managed it better than the bishop."
    more: "He asked for another, and she told him it was the only one."
