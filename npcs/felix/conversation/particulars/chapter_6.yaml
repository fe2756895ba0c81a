# Small things that Felix can be asked about what happens in and before chapter 6.

conversation:
  pencil_note:
    asked: ["What did you feel, reading Tibor's pencil note?", "You went and washed up after the release", "He asked that the boy never see it", "That last line is heartbreaking", "what did you think when you read the pencil bit", "what did you think when you read tibor's pencil note", "how did you feel when you read tibors pencil note"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "I thought, that's what I'd have done. He took a horrid thing and made it nicer on the stairs, and the little boy believed him for fifty years. I had to go and wash something."
    more: "It's the only thing he ever asked of us."
  kind_lie_or_truth:
    asked: ["Is it kinder to leave a man his illusions?", "Should Laszlo be told something that would only hurt him?", "Would you hide a painful truth?", "What if the thing that wins the case breaks his heart?", "should we tell laszlo the truth about his dad", "Would you keep a paper from someone if reading it would only hurt him?", "is it kinder to let a man believe something that isnt true", "Hypothetically, if I found something that would win the case but hurt Laszlo, what should I do?", "would you tell someone a true thing if it would wreck them", "is it ever kinder to let someone believe a lie", "would you want to know the truth about your dad if it hurt", "would you tell someone the truth about their father if it would hurt", "would you tell someone a truth that'd crush them", "would you want the truth if it was going to hurt", "do you think he should know the truth about his father", "would you want to know if your father had lied to be kind", "would laszlo want to know the truth about his dad", "would you want to know if your father had lied to spare you", "would you tell someone the truth if it took away their whole story", "would you want to know if your dad had lied to you"]
    when: [chapter == 6]
    say: "Oh, you're asking the wrong person, I'd tell anybody anything. But they do build on it, you know, and then you can never take it out. I'd not use it to beat him. I'd want him to have us first."
    why: "Because you can stand nearly any news if there's somebody to have lunch with afterwards."
  tell_him_privately:
    asked: ["Could somebody show Laszlo the release in private?", "Shouldn't he hear it in a kitchen, before the judge does?", "Let's break it to him gently", "Take the paper round to his house", "should somebody tell laszlo privately before court", "what if we show him the paper in private"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "It would be nicer than a courtroom, I do see. But he'd still have read it, and then we'd go home and he'd be there with it. Couldn't we just make peace, and lose it down the back of something?"
    why: "Being told in private only means that there's nobody to see you get home."
  no_saucepan:
    asked: ["Why was there no saucepan for lunch?", "Nobody called us to the table at one", "Is lunch cancelled?", "Aren't we eating together today?", "why didnt you bang the saucepan today", "why didn't you beat the saucepan today", "why didnt you do the saucepan today", "why didnt you call everyone for lunch today", "why didnt you call lunch today", "why did nobody beat the saucepan today", "why did nobody bang the saucepan today", "why didnt you call everyone for lunch"]
    when: [chapter == 6, flag.rule_lunch, hour >= 13]
    say: "I can't beat a saucepan with everybody behind doors. I had the spoon up. Then I thought, suppose I do and nobody comes? It's better not to have asked."
    versions:
      - when: [flag.row_mended]
        say: "It's hard to call people to table when they aren't speaking. Now that they are, I could hit it all afternoon."
  sit_with_them:
    asked: ["Would you go and keep your cousin company?", "Can you coax her into unpacking?", "Try talking Celeste out of leaving", "Take her a cup of tea at the bus stop", "can you talk celeste off that suitcase", "could you go and sit with celeste for a bit", "can you talk celeste out of leaving", "can you talk her off that suitcase", "can't you charm her off that suitcase"]
    when: [chapter == 6, not flag.row_mended, flag.row_hurt != felix, flag.row_sayer != felix]
    say: "I would, only I'd put my head on one side, and that would be the end. It isn't me that's wanted. It has to be {flag.row_sayer_name}, and failing that you, at the table."
    more: "I've got as far as the door twice, with a biscuit."
  whispering:
    asked: ["What were you saying about me just now?", "Have you been gossiping behind my back?", "I saw you with your heads together", "What did you tell Dex?", "what were you whispering to dex about me"]
    when: [chapter == 6]
    hidden: true
    say: "Oh, dear. I expect I was passing on something you'd done, with a bit on top. I do it about everybody, it's how I keep warm. I'd say it all to your face, only nicer."
  eye_story:
    asked: ["Is it true, what Dex said about Celeste's eye?", "Did everybody know but her?", "Did Odile only say it to be rid of her?", "Had you heard that story before?", "is it true what dex said at breakfast, did everyone know", "did you know about the eye thing", "is it true what dex said about celeste following her around", "did you know what gran said about celestes eye", "is it true what dex said about her", "is it true everyone knew about celestes eye", "did you know about the thing with celestes eye", "is it true odile only said celeste had an eye to get rid of her", "is it true what dex said about her eye"]
    when: [chapter >= 6, flag.row_pair == celeste_dex]
    hidden: true
    say: "I'd never heard it, and I've heard everything. She did follow Gran about, that part's so. But Gran never said a nice thing to get rid of anybody. She just said \"Go away.\""
    more: "He was losing, I think, and made it on the spot. He's very good with his hands."
  pity_her:
    asked: ["Celeste can't bear being pitied", "Your sympathy only makes her worse", "Stop calling her a poor old thing", "Why does kindness upset her so?", "i think she hates being pitied", "please stop bringing celeste blankets", "the blanket was kind but it was the wrong thing"]
    when: [chapter >= 6]
    hidden: true
    say: "I know. I can feel my head going over to one side and I can't stop it. It's the only thing I've got, and it's like offering a cat a bath."
  venice_news:
    asked: ["What does the town say about Celeste and Venice?", "Does the bakery know she was sacked?", "How did Mrs Oduya take it?", "Is the Venice story still going?", "how did the bakery take the news about venice", "will you keep telling the bakery its venice"]
    when: [chapter >= 6, variant.celeste == sacked, came_clean.celeste]
    hidden: true
    say: "They were thrilled, I'm afraid, in a kind way. They like her much better. Mrs Oduya has been putting in an extra bun and not mentioning it, very loudly."
    versions:
      - when: [not flag.celeste_town_knows]
        say: "They still think that she's doing Venice. We all have to say it. I've got rather carried away and given her a pavilion."
      - when: [chose.celeste_private_view.audit == family]
        say: "They still think that she's doing Venice. We all have to say it. I've got rather carried away and given her a pavilion."
  his_quarter_due:
    asked: ["Should Laszlo simply have his father's quarter?", "Isn't he entitled to a share?", "Why not make him a fifth owner?", "Has he a fair claim?", "could we just give laszlo his quarter", "do you think laszlo deserves his father's quarter", "would you just give him his quarter", "should we just give him his quarter"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd give him mine, if it came off. But it doesn't, without selling the lot. And I don't believe it's a quarter he wants. He wants somebody to say that his father was here."
    more: "Money can say it, or a judge. Or something kinder, and I do wish you'd think of it."
  if_house_goes:
    asked: ["What would become of you if the gallery went?", "Where would you go if it's sold?", "Have you a plan for if Laszlo wins?", "Could you carry on without this place?", "What will you do if the place gets sold?", "where would you live if we lost the house", "where would you go if we lost the house", "where would you live if we lose the house", "what will you do if we lose the gallery", "what would you do with yourself if the building was sold", "where would you live if we lost", "where would you live if the building was sold", "what if we lose the house", "where would you live if they sold the building", "what will you do if it all falls apart", "what would you do with yourself if this place went", "where would you go if we lose the house", "where would you go if the house was sold"]
    when: [chapter == 6, decision.summons == none]
    say: "Oh, I've my little flat, I'd be perfectly all right. I'd ring people up for donkeys. It's only that there'd be nowhere for everybody to come through, and I'd have to be visited on purpose."
    more: "I don't know that I would be."
  why_sue_now:
    asked: ["Why has Laszlo gone to law just now?", "I thought he was getting friendly", "What changed his mind, after Christmas?", "Why this week, of all weeks?", "why would he sue now after all those phone calls"]
    when: [chapter == 6]
    say: "I think it's the pictures. You can't keep forty-one of anything quiet in Lidden, and they're his father's, and they were in our wall. I'd have had to do something, and he only knows the one thing."
    more: "Some people would have come round with a bottle. But somebody has to have shown you how."
  deep_down:
    asked: ["Does Laszlo suspect that his father gave in?", "Does he truly believe they were robbed?", "Surely he's guessed by now", "Has he been fooling himself all these years?", "do you think deep down laszlo knows they weren't robbed"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "I don't think he's a notion. He was ten, and his father told him. You don't go back and check what you were told at ten, you just put furniture on it."
    more: "I was told at seven that it was only for a few days. I'd still like it to have been."
    versions:
      - when: [flag.pencil_told or played.verdict_won]
        say: "He knows now. I don't think that he'd had a notion. You don't go back and check what you were told at ten, you just put furniture on it."
  my_telling_him:
    asked: ["Did I cause this, by telling Laszlo about the bells?", "Is the summons my fault?", "I should have kept quiet on the telephone", "Was I wrong to say what was behind the wall?", "was it me telling him about the paintings that set this off"]
    when: [chapter == 6, flag.told_laszlo_of_bells]
    hidden: true
    say: "No. He'd have had it from the bakery by Friday, and then he'd have been lied to as well. You heard him go quiet. That wasn't a man ringing his lawyer, that came after, when he didn't know what else to do."
    more: "You gave him a true thing, early, from a person. I shouldn't take that back."
  pipes_lie:
    asked: ["Does Laszlo know that it wasn't pipes?", "I told him a fib about the wall", "Is he suing because I deceived him?", "Did his builder see the paintings?", "does he know i lied about the pipes", "do you think he's suing because i lied about the pipes", "did laszlo find out i lied about the pipes", "do you think laszlo is doing this because we lied about the pipes", "is this because i lied about the pipes"]
    when: [chapter >= 6, flag.told_laszlo_pipes]
    hidden: true
    say: "He must know. The whole town does. He hasn't said, he's just stopped being pleased with us. I don't think it's why he's suing. But he'd told Bea that we tell him things now, and I do keep hearing that."
    why: "He'd have forgiven the pictures. It's having been so pleased about the pipes."
  left_after_telling:
    asked: ["I'm sorry about how I handled it when Dex walked out", "I gave you bad advice after your confession", "I shouldn't have left you in the kitchen", "I was wrong to send you chasing him", "i should have stayed with you instead of going after him", "sorry, i shouldnt have sent you after him", "i shouldnt have sent you after dex", "I'm sorry I didn't look after you when Dex walked out", "You washed every cup in the kitchen", "Did you mind my following Dex?", "You were left on your own afterwards", "sorry i went after dex and left you with the dishes", "sorry i went after dex and left you with the cups"]
    when: [chapter >= 3, variant.felix == lunches, came_clean.felix]
    hidden: true
    say: "Oh, don't. Somebody had to do something, and there was only one of you. It was going to be horrid whichever door you picked. You were there for the saying it, that's the bit I keep."
    more: "I did hope that somebody would think of me, but that's rather how I got here."
  ines_asleep:
    asked: ["Was Ines really asleep when Odile died?", "Is it true that she missed the end?", "Why wasn't Ines at the bedside?", "Had she gone to bed that night?", "is it true ines was asleep when she died", "was dex right that she was asleep", "was ines asleep when odile died"]
    when: [chapter >= 6]
    hidden: true
    say: "She was, and do be nice about it. It was ten past five in the morning, after four nights running. We were none of us with her but Marcus. Ines is the only one who had an excuse, and the only one who won't use it."
    more: "She's worked out how many minutes she missed it by. I've asked her not to tell me."
  seen_the_pictures:
    asked: ["Has Laszlo seen the bell paintings?", "Has he been to look at his father's work?", "Did anybody invite him to see the forty-one?", "Does he know what they're like?", "has he ever seen his father's pictures", "what did laszlo look at in that one minute"]
    when: [chapter == 6, decision.summons == none]
    say: "Not properly, not that I know of, and I would know. Think of it. He's a mile away, and he must have watched them being painted."
    versions:
      - when: [(term.laszlo_first == agreed or term.laszlo_first == owed or term.laszlo_first == kept or term.laszlo_first == broken)]
        say: "Once, from the storeroom door, for about a minute. Then he went off without his umbrella. I'm looking after it. It would be such a good excuse to ring."
  drying_cup:
    asked: ["Why are you still drying that cup?", "Put the tea towel down", "You'll wear the pattern off", "That's been the same cup all morning", "that cup's dry, love. are you ok", "youve been drying that cup for hours", "that cup is dry", "i think that cup is dry", "that cup is dry now felix", "i think that cup is dry now"]
    when: [chapter == 6, not flag.row_mended, flag.row_hurt != felix]
    say: "Is it dry? So it is. If I put it down I'll have finished, and then I'll have to go and be in some other room, and they've all got somebody in them not speaking."
    more: "It's one of the visitors' ones. We've become very close."
  worst_row_yet:
    asked: ["Has there ever been a quarrel as bad as this?", "Has any of you walked out before?", "Is this the worst it's been?", "Did anybody pack a case when you were small?", "has there ever been a row this bad before?", "have they ever fought this bad before", "has ines ever run away before", "have they ever fought this badly before", "has there ever been a row this bad", "is this the worst row theyve ever had", "have they ever fallen out this badly"]
    when: [chapter >= 6]
    say: "Never like Friday's. We've had shouting, and Dex goes off, but that's only weather. Nobody else has ever got a suitcase down. We didn't know where to hit, when we were small."
    more: "Ines did run away once, at seven. She left a forwarding address, and it was the garden."
  stayed_at_table:
    asked: ["Thank you for finishing breakfast", "It helped that you didn't storm off", "You passed the marmalade", "I'm glad that two of you stayed put", "thank you for staying at the table this morning"]
    when: [chapter == 6, flag.row_held, flag.row_hurt != felix, flag.row_sayer != felix]
    hidden: true
    say: "Oh, I only did as I was told. It was the worst toast I ever ate. But it was something to be two of, wasn't it? I'd have been off down the passage, making it worse."
    more: "I chewed one corner forty times. I was counting, so as not to listen."
  pictures_as_years:
    asked: ["Do you still think of the paintings as years?", "Marcus asked which six years he could spare", "Are they still all the same bell to you?", "Can you walk past the pictures now?", "do you still see them as years when you walk past"]
    when: [chapter >= 6, flag.bells_upset == sell_six]
    hidden: true
    say: "I can't stop. I said that they were all the same, and now I go along thinking, that's the year he had a cough, that's when the boy left home. I've made it all up, and I can't get past without crying."
    why: "I can't look at anything for long without giving it relations."
    versions:
      - when: [decision.paintings == auction or decision.paintings == deadlock]
        say: "I can't stop, even without them to look at. I said that they were all the same, and now I lie there thinking, that's the year he had a cough, that's when the boy left home. I've made it all up."
        why: "I can't look at anything for long without giving it relations."
  his_price_for_court:
    asked: ["What would bring you round to fighting?", "On what terms would you go to court?", "Is it the witness box that you dread?", "How can I make a trial bearable for you?", "what gets you to vote court", "would you sign if the vote goes for court"]
    when: [chapter == 6, decision.summons == none]
    say: "If somebody else went in the witness box. Or if you promised to go round and see him afterwards, whichever way it went. I can't have him just somewhere, beaten, with nobody calling."
    why: "I've been the one who goes up afterwards with a tray. It matters dreadfully that somebody does."
  not_fine_really:
    asked: ["You needn't put on a brave face for me", "Drop the act, Felix", "Why are you being so bright?", "You aren't really fine, are you?", "why are you being fake with me", "you dont have to pretend to be ok with me", "whats got you upset now"]
    when: [chapter == 6]
    say: "No. Sorry. It goes on by itself, like the landing light. I feel perfectly sick, if you want to know, and I've been smiling at a tap."
    versions:
      - when: [flag.row_hurt == felix, not flag.row_mended]
        say: "Oh, but it's fine! It's absolutely fine. (The smile slips, and he gets it back.) You're not the one who'd have to keep on asking. It's fine."
  when_own_up:
    asked: ["When will you own up to the others?", "You can't put off telling them for ever", "Isn't it time you came clean?", "Are you ever going to confess?", "when are you telling them the truth"]
    when: [chapter == 6, secret.felix == confessed, not came_clean.felix]
    hidden: true
    say: "I keep thinking that there'll be a nice day for it. There won't, will there? Ask me to, in so many words, and come with me, and don't let me be kind."
    why: "I've been waiting for a day when they could spare me. It turns out that I don't want there to be one."
  pictures_for_peace:
    asked: ["Would Laszlo drop the case for the paintings?", "Would his father's pictures satisfy him?", "Is it the bells that he's really after?", "Could a gift end this?", "would laszlo drop it for the paintings", "would laszlo drop the case if he got the paintings", "would he drop the case if we gave him the paintings", "would the paintings be enough for him", "would laszlo really drop the case for them"]
    when: [chapter == 6, decision.summons == none]
    say: "I think he'd drop everything he was holding. But it couldn't be a swap, he'd smell that. We'd have to know what we were sorry for, and give them."
    versions:
      - when: [flag.paintings_sold]
        say: "I think he would have. We've sold them, though. I keep coming round to that, like the same cow on a walk."
  ring_him_now:
    asked: ["Why not telephone Laszlo this minute?", "Pick up the phone and sort it out", "You've got his number, use it", "Couldn't one call stop all this?", "can you ring him right now", "would you ring laszlo for us", "could you ring laszlo and ask him to drop it", "could you get him to drop it", "would he drop the case if you rang him"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd promise him the building by the second sentence. And it would only be me, and he's had me. If all four say so tonight, I'll dial before they've put their hands down."
    why: "He knows that I'd ring anybody. It's the other three that he's never had."
  why_lunch_wish:
    asked: ["What did Odile mean by asking Laszlo to lunch?", "Why was he on her mind at the end?", "What was behind those five words?", "Was it her way of saying sorry?", "why did she want him asked to lunch", "what do you think she meant by those five words"]
    when: [chapter >= 6, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    say: "I think it was sorry, and I do know sorry. She couldn't say it, and she couldn't go first, so it's \"somebody\", and it's lunch. He's her brother's boy, and she'd left him a mile off for fifty years."
    more: "She might have said supper. Lunch is so that you can get away afterwards. Even then!"
  will_they_sign:
    asked: ["Do you think the others will sign?", "Will Ines put her name to it?", "Shall we get all four signatures?", "Who is going to hold out tonight?", "will ines sign do you think", "will you sign tonight"]
    when: [chapter == 6, decision.summons == none]
    say: "Not {flag.row_hurt_name}, as things are, whatever it says. It's no good arguing about the summons till that's seen to. The rest of us can be had for a price."
    versions:
      - when: [flag.row_hurt == felix, not flag.row_mended]
        say: "Oh, I expect that the others will, for a price. It's only that it wants four, and I gather that there's nobody here to be the fourth. It's fine."
      - when: [flag.row_mended]
        say: "I think so, now. Nobody's got the strength for another row. Somebody will want something first, they always do, so ask round before eight."
  my_bus_bluff:
    asked: ["I never meant to get on that bus", "Putting down my keys was a bluff", "Did I frighten you, at the fountain?", "I'm not really resigning", "i wasnt really getting on the bus", "did you think i was really leaving", "did i frighten you, taking my coat off like that"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "Weren't you? Oh, thank God. You did it awfully well. I'd started working out who to tell. Would you go and say that to Marcus? He's gone very quiet, even for him."
    more: "I'd got as far as what to put in your card. I'd like that half hour back."
  step_sandwich:
    asked: ["Why do you leave sandwiches on the step?", "Is Dex eating what you put out?", "There's a plate by the garden door", "The last one is still there", "who is the sandwich on the step for", "has dex eaten any of your sandwiches yet", "has dex eaten any of the sandwiches", "has dex touched the sandwiches", "is dex eating your sandwiches yet", "Is Dex eating what you leave for him?", "Has he accepted any of your peace offerings?", "That plate by the ladder is still full", "Are the bacon sandwiches working?", "has dex touched any of the sandwiches"]
    when: [chapter >= 5, variant.felix == lunches, flag.felix_told_sore]
    hidden: true
    say: "It's for Dex. He doesn't take them. I know that I ought to stop, but then there'd be a step with nothing on it. The wren's getting enormous."
    why: "It's the only way I know of saying it that he doesn't have to listen to."
  breakfast_backing:
    asked: ["Why did you say what you did at breakfast?", "You took a side in the row", "Why tell Ines that she went on?", "You didn't smooth it over this time", "why did you take celeste's side at breakfast", "why did you tell ines she went on", "why did you pile in on celeste this morning"]
    when: [chapter >= 6, flag.row_hurt != felix, flag.row_sayer != felix]
    hidden: true
    say: "I said that I couldn't make it sound any better, and I couldn't. I turned it all round, looking for the nice side. It's never happened before."
    versions:
      - when: [flag.row_felix_backs_sayer]
        say: "I was trying to make it smaller. I thought that if it was a bit {flag.row_hurt_name}'s fault, it would be an ordinary row. It came out as joining in. I could bite my tongue off."
  purse_note:
    asked: ["How do you know what's in Ines's purse?", "Were you going through her things?", "When did you see Odile's note to her?", "What does she carry about with her?", "what were you doing in ines's purse", "why were you in her purse", "why were you in ines's purse"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "I was being lent five dollars, and it was open. I didn't rummage, I only read very fast. It's in green, behind the library card. \"Come. Need you.\" It's gone furry along the fold."
    versions:
      - when: [flag.row_delivered or flag.row_mended]
        say: "I was being lent five dollars, and it was open. I didn't rummage, I only read very fast. It's in green, behind the library card. \"Come. Need you.\" It doesn't say what for."
      - when: [not flag.row_heard_witness]
        say: "I was being lent five dollars, and it was open, and I read very fast. Ask me what sort of apology would work, and I'll tell you properly. It's the only useful thing I know."
  had_breakfast:
    asked: ["Have you had anything to eat today?", "Did you get any breakfast?", "You feed everybody except yourself", "You must be starving", "have you eaten anything", "have you had anything to eat"]
    when: [chapter == 6]
    say: "Do you know, I don't think I have. I did everybody's toast, and then there was the postman. I've had the corner off a stamp."
    versions:
      - when: [flag.row_hurt == felix, flag.row_token == sandwich, flag.row_delivered]
        say: "I was brought a bacon sandwich. For me. I kept looking behind me to see who it was for."
  heron_goodnight:
    asked: ["Did Odile really say good night to the heron?", "Was that true, what you said on the roof?", "Did she talk to that drawing?", "Or did you make up the heron's bedtime?", "did she really say goodnight to the heron", "she said goodnight to a drawing?"]
    when: [chapter >= 6, variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "She did, that one's true. Going round with the keys. She said, \"Good night, you,\" in the voice she kept for people she respected. I can't think why I chose that moment to mention it."
  letter_still_owed:
    asked: ["Must I still write to Laszlo, now that he's suing?", "About that letter I promised", "Does the summons let me off writing?", "What should I tell him about the paintings?", "am i still supposed to write him that letter"]
    when: [chapter == 6]
    hidden: true
    say: "Oh, you needn't, nobody ever agreed it. I'd have liked him to have one letter from here that wasn't about money. But it's a bit late for the post; it wants all four of us now."
    versions:
      - when: [term.word_to_laszlo == agreed or term.word_to_laszlo == owed]
        say: "I'd still like it written. You did say whatever he'd done by then. Just what they're like, and what we did with them. Come and help me, I've got a stamp."
      - when: [term.word_to_laszlo == broken]
        say: "You did promise, and it never went. I've still got the stamp."
      - when: [term.word_to_laszlo == kept]
        say: "You've done it, you angel, all four sides. I don't know what he thought. But it's gone, and it was true, and he's got one thing from us that isn't about money."
  laszlo_on_tibor:
    asked: ["What does Laszlo say about his father?", "Does he ever talk of Tibor?", "Was he fond of his dad?", "What was he told as a boy?", "what does laszlo say about his dad", "what does uncle think happened to his dad", "what does laszlo believe happened to his father", "does laszlo really believe they were robbed", "has laszlo ever said to you that they were robbed"]
    when: [chapter >= 6]
    say: "That they were robbed. He was ten, and he's never had another version. It's all through that summons, if you read it in his voice. I think he adored him, and there's nobody left who'd know who he meant."
    versions:
      - when: [variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed)]
        say: "He hardly talks of anything else. Three lunches, and it was \"my father\" from the soup on. He could tell a bell's weight by the smell. And they were robbed; it always comes round to that, with the cheese."
  nobody_there:
    asked: ["Do you believe that there's nobody there to miss?", "What Ines said about you isn't true", "Did her words hurt?", "She said nobody ever missed you"]
    when: [chapter >= 6, flag.row_pair == felix_ines]
    hidden: true
    say: "Well, she does check things. I laughed, did you notice? I thought, that's very good, that's what I've always thought, and I hadn't known that it showed."
    versions:
      - when: [flag.row_mended]
        say: "I did, until I lost my temper. It turns out that there's somebody in here, and he's quite rude. I'm rather looking forward to him."
  man_in:
    asked: ["Why did you say that you'd just get a man in?", "You told Dex nobody would notice if he left", "How could you say that to Dex?", "Did you want him to go?"]
    when: [chapter >= 6, flag.row_pair == felix_dex]
    hidden: true
    say: "Because I'm so tired of waiting for him to go that I thought I'd get it over. It's the exact opposite of true. I just know where everybody's soft, and for once I pressed."
    more: "There isn't a man. I've looked at other men, they don't know where anything is."
  doing_celeste:
    asked: ["Why did you tell Celeste that you do her?", "Did Odile really ask for the impression?", "That was cruel, about the hands", "How could you mock her like that?", "did gran really ask you to do celeste"]
    when: [chapter >= 6, flag.row_pair == celeste_felix]
    hidden: true
    say: "She'd made me feel that I was no use, and I wanted to show her I'd been some. Gran did ask for it. I left off why, and the why's the whole thing. It's for Celeste to have first."
    more: "I'd have said anything, just then. It's only bad luck that I picked something true."
  signed_for_it:
    asked: ["Who took the summons from the postman?", "Did you know what you were signing for?", "How did the letter arrive?", "What did you think when you saw the crest?"]
    when: [chapter == 6]
    say: "I did. I thought it was seeds. I said \"How lovely,\" and gave him a biscuit, and carried it in with the toast. I keep feeling that if I'd been ruder it mightn't have counted."
    more: "He said, \"Somebody's popular.\" I said, \"Oh, I do hope so.\""
  teas_for_roof:
    asked: ["Would you give up your teas to pay for the roof?", "Dex wants the party money", "Do the Wednesday teas matter so much?", "Could we do without Easter?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd say yes. That's why I wish you wouldn't ask. There are people who come on Wednesdays who don't speak to anybody else all week, and I'd have to go round and uninvite them."
    why: "You can't see a tea not happening. A roof drips on people who have votes."
  pay_in_full:
    asked: ["Should we just pay Laszlo what he asks?", "Is eighteen thousand too much for peace?", "Why not write the cheque and be done?", "Would money end it?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd pay it, for a quiet Easter and nobody cross-examined. Only it would go to a clerk, and he'd have nothing left to write to us about. I wish it could come with a card."
    why: "Money's so final. You can't ring up afterwards to ask if it fitted."

  cup_put_down_6:
    asked: ["Can you put the tea towel down, now that they have made up?", "You nearly wore the pattern off", "What was all that polishing for, during the quarrel?", "Is the crockery safe from you at last?", "you've been drying that cup since breakfast", "why were you drying that cup so long", "i think that cup's dry now, love", "think that cup's dry", "that cup is dry felix"]
    when: ["chapter == 6", "flag.row_mended", "flag.row_hurt != felix"]
    hidden: true
    say: "It was the only thing in the house that was going well. If I'd put it down I'd have had to go and be in a room with somebody. It's on the dresser now. I've told it we'll keep in touch."
  six_regret_6:
    asked: ["Are you sorry that we sold six of the bells?", "The compromise was yours, wasn't it?", "Do the six gaps bother you?", "You said that nobody would count", "do you regret selling the six", "selling six was your idea and one's been sawn up"]
    when: ["chapter >= 6", "decision.paintings == sell_six"]
    hidden: true
    say: "Oh, dreadfully. I said who's going to count, and it's me, I count. I thought that if everybody got a bit, nobody would be hurt, and I'd forgotten to ask the pictures."
    why: "It was the only one with something in it for all of us. I can't resist those."
    versions:
      - when: ["chose.four_inches.answer == cut"]
        say: "Dreadfully. And now one's had its feet off, for an alcove. I thought that they'd go to people who would love them. I think that about everybody."
  auction_regret_6:
    asked: ["Did you mind the paintings going to auction?", "What must Laszlo feel about the sale?", "His father's pictures went off in two vans", "Did you vote for the saleroom against your heart?", "how'd he take the auction", "you didnt want to sell them did you", "do you wish we'd kept the bells"]
    when: ["chapter >= 6", "decision.paintings == auction"]
    hidden: true
    say: "I hated it, and I put my hand up. I don't know how Laszlo took it. He never said a word, and then there was the summons, so I suppose that's how."
    why: "Everybody looked so relieved about the money. I didn't like to spoil it."
  let_ines_finish_6:
    asked: ["Why do you cut in whenever Ines tries to own up?", "What do you think she's trying to tell you?", "Hear her out next time", "You forgive her before she has spoken", "next time ines tries to talk please just let her", "what are you afraid ines is going to say", "why do you keep stopping her when she tries to tell you something", "why wont you let ines finish when she tries to tell you something", "do you know something about those nights?", "Why do you forgive people before they've spoken?", "You didn't let Ines get it out", "Hear her to the end next time", "You jumped up with the kettle too soon", "you really need to let people finish before you forgive them", "why wouldnt you let ines finish", "why wont you let ines finish", "why didnt you let her finish", "Why did you interrupt Ines in the kitchen?", "What was Ines trying to confess?", "You forgave her before she'd spoken", "Were you frightened of her news?", "why did you stop ines from finishing", "were you afraid of what she was going to say", "what do you think ines keeps trying to tell you", "what do you think she keeps trying to say"]
    when: [chapter >= 5, variant.ines == nurse, flag.ines_tries or played.ines_sixty_nights]
    hidden: true
    say: "I don't know what it is, truly. Only that it's about the nights, and she looks at me when she starts. I think it's that I wasn't wanted, and if I'm quick enough she needn't say so. Sit on me, next time."
    why: "I came once with a sleeping bag, and she kept me on the step. I've never asked why."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "I could see it coming, and I thought that if I forgave it first I needn't hear it. I'd wanted so much to sit up with Gran. I was afraid of how cross I'd be."
  gran_and_tibor_6:
    asked: ["Has Tibor changed what you think of Gran?", "Can you still love her, after her brother?", "Does the old family quarrel spoil her for you?", "She wasn't who we thought", "how do you feel about your gran now you know about tibor", "what do you think of gran now you know about the vote", "do you think less of your gran after hearing about tibor"]
    when: ["chapter >= 6"]
    say: "I keep wanting to go and make it up for her. Fifty years of not speaking, and I was in and out the whole time, and I'm good at it. She never once gave me a message for him. I don't love her any less, it's just heavier."
    why: "I thought that I knew all the silences in this family."
  bea_call_off_6:
    asked: ["Could Bea get Laszlo to withdraw?", "Would the aunts put in a word?", "Has anyone on the coast any sway with him?", "Get the relations to stop him", "could aunt bea call him off"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Oh, she'd try, she'd send a cake. But it's only his name on this one, and it's about his father. He doesn't listen to Bea, he collects her. It has to be us."
  who_took_note_6:
    asked: ["Who carried the news of the vote to Tibor?", "Do you believe that Marcus can't remember?", "\"Somebody took a note up\"", "Was Marcus holding something back in the kitchen?", "who do you think took the note upstairs", "do you think marcus really forgot who took the note"]
    when: ["chapter >= 6", "flag.marcus_balked == excused or (came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "Marcus remembers what was in flower. I've carried enough things upstairs to know the look, and I'm not going to say it for him. I think he'd like another go, if nobody helped."
    why: "One never forgets the stairs."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "It was Marcus. I think I'd have known, if I'd looked at him. I did six years of it, and none of mine was ever as bad as that."
  knew_paper_6:
    asked: ["Had you any idea that Tibor hid a paper here?", "It was in the house all along", "Did you ever come across an oilcloth packet?", "Fifty years under our noses", "did you know about the paper under the table"]
    when: ["chapter >= 6", "knows.release"]
    hidden: true
    say: "Not a notion, and I've been in every drawer. If you've found something, do think before you put it in my hand. I'd have told the others within the hour, and hated myself."
    versions:
      - when: ["flag.release_out"]
        say: "Not a notion. All those Julys, and it was just lying there being the answer. It's the only secret in this house that nobody ever told me not to repeat."
  took_her_side_6:
    asked: ["I'm sorry that I sided against you in the row", "I shouldn't have ganged up on you", "Did it hurt when I backed your cousin?", "I left you outnumbered", "im sorry i took celestes side at breakfast"]
    when: ["chapter >= 6", "flag.row_sayer == felix", "flag.row_sided == hurt"]
    hidden: true
    say: "It did rather take my breath. I'd never had you against me, and I went for the poker, so to speak. But that was me, not you. I'd like to keep it, if you don't mind. It's the first thing I've been properly to blame for."
    more: "Next time, stand a bit further off. I've no idea yet what my range is."
  really_sorry_6:
    asked: ["What is it like to mean an apology, for once?", "Is real remorse different?", "You've never been sorry before?", "Do you feel dreadful about what you said?", "how does it feel to be actually sorry"]
    when: ["chapter >= 6", "flag.row_sayer == felix"]
    say: "It's quite different, it's got no words in it. The usual kind's a sort of doorbell. This just sits on my chest, and I don't want to be let off, which has never happened."
    why: "I saw it go in. I generally look away."
  do_celeste_6:
    asked: ["Show me your Celeste impression", "Do the hands", "Let's have your cousin's voice", "Can you take off Celeste?", "will you do your celeste for me"]
    when: ["chapter >= 6"]
    say: "(His hands start to rise, and he puts them in his pockets.) I don't think I will, today or for a bit. It's only funny if she's never going to hear about it."
    versions:
      - when: ["flag.row_pair == celeste_felix"]
        say: "No. Never again, I don't think. I saw her hands come down. You can have Bezalel, he's only the one word."
  do_me_6:
    asked: ["Do you do an impression of me?", "What do I sound like?", "Take me off, I can bear it", "Am I in your repertoire?", "go on do me, i bet you've got an impression of me"]
    when: ["chapter >= 6"]
    say: "(He stands quite still, listens to something in another room, and feels for a key.) That's all it is. People get it at once. It's the only one that I do to calm myself down."
    more: "I don't do the coat, I wouldn't presume. Was it all right?"
  ines_cheered_6:
    asked: ["What did Ines tell you, when she took you aside?", "I saw Ines having a quiet word", "How does Ines comfort a person?", "Was that Ines being kind?", "what did ines say to you just now"]
    when: ["chapter == 6"]
    say: "Oh, only that things were within the expected range. And she moved my cup away from the edge. From Ines that's being rocked to sleep."
    versions:
      - when: [flag.row_pair == felix_ines, not flag.row_mended]
        say: "Oh, Ines has said all that she needs to for one day. You were there. It was very clear."
  ironmonger_thieves_6:
    asked: ["Why did the ironmonger call us a pack of thieves?", "What was that rude message on the pad?", "Do we owe the hardware shop?", "You wrote it down just as he said it", "why does the ironmonger think we're thieves"]
    when: ["chapter >= 6", "played.felix_takes_a_message"]
    hidden: true
    say: "It's only his bill. He's been so good about waiting, all these years, that it's how he says hello. And I put it down exactly as he said it! It took three goes, but there's nothing on it of mine."
  where_soft_6:
    asked: ["Where is my weak spot?", "You say you know where everybody's soft", "What would you say to hurt me?", "Have you got something on me too?", "where am i soft then"]
    when: ["chapter >= 6"]
    say: "Oh, don't. It's the cup. You still put hers out, and you think that if you stopped there'd be no reason for you to be here. I'd never use it. I'm only sorry to have it."
    why: "I can't help noticing. It's how I know where to put the cushion."
    versions:
      - when: [mood.felix == wary]
        say: "Don't ask me today. I might tell you."
  grey_one_6:
    asked: ["Will the little grey picture go by the door?", "Are you going to act on Celeste's advice?", "Was she right about the entrance?", "You did ask her what should hang there", "will you hang the grey one where she said"]
    when: ["chapter >= 6", "flag.row_pair == celeste_felix", "flag.row_mended", "(flag.row_struck and not flag.row_refused) or flag.row_said_at_table"]
    hidden: true
    say: "Oh, it must, or I only asked to be nice. I held it up where she said, and I thought, that's much too low, and then I came in again and nearly cried. I'd want Dex for the nail."
  left_off_6:
    asked: ["Was there more that you didn't tell Celeste?", "Is that the whole story of the impression?", "What else happened when you did her for Gran?", "Have you kept any of it back?", "did you leave anything else off"]
    when: ["chapter >= 6", "flag.row_pair == celeste_felix", "flag.row_mended", "not flag.row_keys_down", "not flag.row_said_at_table"]
    hidden: true
    say: "Only that Gran didn't laugh. She used to shut her eyes, and say, \"Again.\" I thought that I must be doing it badly. I'll tell Celeste, when she's had a rest from being told things."
  christmas_if_lost_6:
    asked: ["Where would the family have Christmas, without the house?", "Would you four still meet?", "Would we keep in touch if it went?", "No more dinners in the hall", "what are we doing for christmas if we lose", "where will we have christmas if we lose"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "That's what I keep asking. Mine seats three, if one's on the arm. We'd say that we must, and it would be a restaurant, and then it would be cards. It's the only reason I care about the building."
    more: "I've measured. We could get a fourth in if the tree went on the landing."
  being_disliked_6:
    asked: ["Was owning up worth it?", "How are you bearing not being liked?", "Do you wish you'd kept quiet?", "Is it awful, having them know?", "whats it like being disliked", "are you glad you told them"]
    when: ["chapter >= 6", "came_clean.felix"]
    hidden: true
    say: "It's like having a window open. I'm cold all the time, and I can hear things. I keep going to be forgiven, and making myself sit down. But I am glad. They're cross with the actual me."
    why: "Before, I never knew who it was that they liked."
  laszlo_hears_6:
    asked: ["What would Tibor's pencil note do to Laszlo?", "Must he learn that his father signed?", "Could he bear the truth about the robbery?", "Should we spare him the release?", "should laszlo ever find out his dad lied", "what would it do to laszlo, hearing his dad gave in"]
    when: ["chapter >= 6", "flag.release_pinned"]
    hidden: true
    say: "It would take the floor out. Everything he's built is on top of having been robbed, and he'd hear it from a stranger, in a wig. I don't think he should ever be told. If he must, then in a kitchen, years on."
    why: "It's the only thing his father ever asked us for."
    versions:
      - when: [flag.pencil_told or (played.verdict_won and not flag.release_rubbed)]
        say: "He's had it now, and I think it took the floor out. Everything he'd built was on top of having been robbed. I keep wanting to go round with something hot."
        why: "It's the only thing his father ever asked us for."
  wrong_to_pin_6:
    asked: ["Should I have kept the release to myself?", "Was it a mistake to let you all read it?", "Do you wish you hadn't seen Tibor's paper?", "I put it on the fork, and now I'm not sure", "was i wrong to show everyone the release", "was i wrong to pin it up for everyone"]
    when: ["chapter >= 6", "flag.release_pinned"]
    hidden: true
    say: "No, it's ours, you had to. I do wish I hadn't read it. And it's made Celeste so happy, and it's very hard to get her to be merciful when she's happy. But we needn't use a thing just because we've got it."
    why: "If you'd sat on it you'd have been carrying something upstairs for ever. I can't recommend it."
    versions:
      - when: [decision.summons != none]
        say: "No, it's ours, you had to. I do wish I hadn't read it. But whatever we did after that, we did it knowing, and it wasn't you that did it."
        why: "If you'd sat on it you'd have been carrying something upstairs for ever. I can't recommend it."
  scream_6:
    asked: ["Do you never long to shout at somebody?", "Have you ever lost your temper?", "Who makes you furious?", "A good scream might do you good", "who would you like to scream at", "have you ever had a good scream at anyone", "do you ever get properly angry", "how come you never lose your temper"]
    when: ["chapter >= 6"]
    say: "Once, at Dex, about a bicycle, and it was heaven. Otherwise it comes out as \"Lovely.\" If I could pick, it would be my parents, from the middle of the stairs. I'd only need a minute."
    why: "At home, if anybody raised their voice, it was six years."
    versions:
      - when: [mood.felix == wary]
        say: "It's been coming on, lately."
      - when: [flag.row_hurt == felix, flag.row_mended, not flag.row_keys_down]
        say: "I called Ines a cow! You were there. I've a sore throat, and I keep feeling it, like a medal."
  miss_lunches_6:
    asked: ["Do you miss your Tuesdays with Laszlo?", "Did you enjoy his company at the Crown?", "Is he lonely without you?", "You were fond of those lunches", "do you miss having lunch with him"]
    when: ["chapter >= 6", "variant.felix == lunches", "(secret.felix == confessed or secret.felix == exposed)"]
    hidden: true
    say: "I do, isn't it awful? He always had the same pudding, and looked at the menu first. I think of him on Tuesdays, in that booth, with the other napkin."
    why: "He was the only person that September who asked me a question and wasn't holding a basin."
  settle_for_6:
    asked: ["What would Laszlo accept to drop the case?", "How much does he want?", "Could we beat him down?", "Is there a friendly figure?", "what do you think he'd settle for", "how much would he settle for", "how much do you think hed settle for", "how much is he asking for", "what would laszlo settle for"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "He's asking eighteen thousand, and we never did sit down with him, so I don't think there's a friendly price. But it isn't a sum that he's after. He wants somebody to say that his father was here."
    why: "Nobody writes that long a letter about money."
    versions:
      - when: ["decision.relatives == talk"]
        say: "He's asking eighteen thousand, and I think he'd take nine, if it was us that rang. We did talk to him, you see. He only wants to be asked. The business would take five minutes."
  take_back_6:
    asked: ["How could you withdraw the three messages?", "What will it do to Ines, to lose her card?", "Can you unsay Gran's last words?", "She believes every word of that card", "what would help you take the messages back", "what would ines do if she knew her card was made up"]
    when: ["chapter >= 6", "variant.felix == messages", "secret.felix == confessed", "not came_clean.felix"]
    hidden: true
    say: "She'd go very quiet, and hand it in. That's what stops me. I think I could do it if I began with the five real words, and nothing round them, and nobody let me make it nicer."
    why: "She takes it out at night. I've seen the corners."
  osaka_spoon_6:
    asked: ["A spoon has come in the post from Japan", "Who sent the parcel from Osaka?", "One of the soup people returned our cutlery", "Did you see the apology that came with it?", "our spoon came back from osaka!", "whats the story with the spoon from osaka"]
    when: ["chapter >= 6", "decision.fame == soup"]
    hidden: true
    say: "With apologies! All that way! I've read it four times. He must have found it in his coat and felt dreadful for months. I'm going to write and say that we'd hardly missed it, and then I expect he'll write back."
  leaver_staying_6:
    asked: ["Is the suitcase unpacked now?", "Is anyone still leaving at six?", "So nobody's going?", "Has the bus been called off?", "is ines still getting the bus", "Is our leaver here for good?", "Will the peace hold?", "Do you think she has really changed her mind?", "Can we stop worrying about the bus?", "do you think ines will stay now"]
    when: ["chapter == 6", "flag.row_mended", "flag.row_hurt != felix"]
    hidden: true
    say: "{flag.row_hurt_name} is staying, and I do think it'll hold. They've made it up. I keep going past the door to listen to them being ordinary."
    why: "Being fetched isn't a thing that you get over quickly."
    versions:
      - when: [flag.row_sayer == felix]
        say: "{flag.row_hurt_name} is staying, and I do think it'll hold. We've made it up. I keep finding reasons to go past, and make sure."
        why: "Being fetched isn't a thing that you get over quickly."
  gift_shop_6:
    asked: ["What's all this about a gift shop?", "Are we going to sell postcards?", "Who wants a shop in the gallery?", "Is the souvenir shelf settled?", "whats this about a shop"]
    when: ["chapter >= 6"]
    say: "It's only a little shop. It's more of a shelf with a bell. Nothing's been decided; it's just one of the things we have ready to disagree about, like Christmas. I believe I've been on both sides."
  dex_friends_6:
    asked: ["Are you and Dex on good terms?", "You stood your ground with Dex", "Have you patched it up with him?", "Is Dex still cross with you?", "you and dex friends again?", "good on you standing up to dex", "How are things between you and Dex?", "Have you made it up with Dex?", "Is Dex speaking to you?", "Does he still hold the gutters against you?", "are you and dex friends again", "are you and dex all right now", "have you and dex made it up properly"]
    when: ["chapter >= 6"]
    say: "I think so. He said \"Shift\" this morning, quite warmly. I did disagree with him about something, and he looked at me as if I'd turned up with the right screws."
    versions:
      - when: [chapter >= 7, flag.row_pair == felix_dex, not flag.row_mended]
        say: "No. I said that we'd just get a man in, and it's never been put right. He mends my things when I'm out."
      - when: [flag.row_pair == felix_dex, not flag.row_mended]
        say: "No. I said that we'd get a man in. I don't see how one's friends after that, until I've been and unsaid it."
      - when: [flag.row_pair == felix_dex]
        say: "Yes. I think we are. He's put his socks back, and he's stopped being polite to me."
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Not yet, not since the lunches. He says \"Mind\", and I mind. I'm letting it take as long as it takes."
  blame_marcus_6:
    asked: ["Do you hold the note against Marcus?", "Has Marcus gone down in your estimation?", "Can you forgive the gardener?", "He did tell her that she was right", "blame marcus at all?", "are you angry with marcus"]
    when: ["chapter >= 6", "(came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "Oh, no. Not a bit, and I'm not being nice. Somebody hands you a thing and says, take that up, and you love them both, and up you go. I'd only like to have known. We could have talked about stairs."
    more: "I've been carrying his watering can. He thinks that I'm after something."
  saw_it_coming_6:
    asked: ["Did you expect Laszlo to sue?", "Was the summons a shock?", "Had he dropped any hints about court?", "Did anybody warn you?", "did you see the summons coming", "did you know he was going to sue"]
    when: ["chapter == 6"]
    say: "No, and I'm supposed to hear everything. I knew that he was unhappy, but I thought that it would be another goose. I signed for it and thanked the postman."
    why: "I'd been listening for him to be angry. I forgot that he'd get somebody in to do it."
  did_impressions_6:
    asked: ["Why did your confession turn into a comic turn?", "Could you own up without the funny voices?", "You had them laughing instead", "Try it plain, with no cake", "that was meant to be a confession and you did impressions", "no cake no voices, could you manage it then"]
    when: ["chapter >= 6", "variant.felix == lunches", "secret.felix == confessed", "not came_clean.felix", "flag.felix_tries"]
    hidden: true
    say: "I know. I got the first laugh, and I followed it out of the room. I think I could, with no cake and no napkin, if I said it straight to Dex and you let it be horrible."
    why: "They looked so pleased with me. It's like being offered a chair."
  good_lad_6:
    asked: ["How did you feel when Dex apologised for suspecting you?", "He said \"Good lad\"", "Dex trusts you now", "He half thought that it was you, and he was right", "dex called you a good lad. how did that feel"]
    when: ["chapter >= 6", "variant.felix == lunches", "secret.felix == confessed", "not came_clean.felix", "flag.felix_tries"]
    hidden: true
    say: "I was sick in the pantry. He said sorry, to me, for thinking what's true. I've wanted him to call me that since I was nine, and I can't even take it out and look at it."
    more: "It was two words. I've had whole speeches that weighed less."
  kettle_rescue_6:
    asked: ["I'm sorry that I rescued you when you were confessing", "I broke the silence too soon", "I shouldn't have made it cosy", "I let you off the hook", "i shouldn't have put the kettle on should i"]
    when: ["chapter >= 6", "variant.felix == lunches", "(secret.felix == confessed or secret.felix == exposed)", "flag.felix_tries"]
    hidden: true
    say: "No, you shouldn't, and I did ask you to, with my whole face. I'm very good at it. Another time, look at the floor, and let it go on being quiet."
  be_the_door_6:
    asked: ["Gran put DOOR by your name, so be one", "Block the way to the bus", "Can't you bar the gate?", "Stop your cousin physically", "you're the door, go and stand in front of her"]
    when: ["chapter == 6", "not flag.row_mended", "flag.row_hurt != felix"]
    say: "I'm the kind that opens, that's the trouble. I'd stand in front of {flag.row_hurt_name} and say \"Must you?\" and then I'd carry the case."
  forgiving_coat_6:
    asked: ["What did you mean about my coat?", "How can a coat forgive?", "Why am I so easy to confess to?", "Is the brown coat really a comfort?", "what's a forgiving coat"]
    when: ["chapter >= 6", "variant.felix == lunches", "played.felix_in_the_pantry"]
    hidden: true
    say: "Oh, it's brown, and it's seen everything, and nothing shows on it. One could tell it anything. That's why it's no good, really. I ought to be saying it to Dex's jumper."
  fifth_key_6:
    asked: ["Could Laszlo be made one of you?", "Why not have five owners?", "Let him have a seat at the table", "Could he join the family council?", "what if we just gave laszlo a fifth key"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Oh, I'd love it, I'd do him a label. But the will says four, and there are only four locks. I do think that's the shape of what he wants. It would have to be something else that means \"come in\"."
    more: "A mug, perhaps. You'd be surprised what people will drop for a mug."
  ines_miserable_6:
    asked: ["Does Ines seem unhappy to you?", "Ines looks wretched", "What's the matter with Ines?", "I'm worried about your cousin in the office", "have you noticed ines is miserable"]
    when: ["chapter >= 6"]
    say: "I've noticed since the spring. She doesn't sleep, and she's stopped correcting me on small things. I take in tea, and she says that it's noted. I'd ask, only I'm afraid she'd tell me."
    versions:
      - when: ["flag.row_hurt == ines", "not flag.row_mended"]
        say: "After that row? She took off the cardigan! I'd never met her arms. I'd go, only it isn't me she needs it from."
      - when: ["(came_clean.ines or secret.ines == exposed)"]
        say: "She's better since it came out, I think. It's only that she has been tired for so long that her face has set."
  minute_it_6:
    asked: ["Do you want Ines's remark put in the minutes?", "Should she have to read it aloud?", "Would it help to have it on record?", "Is that really your price for signing?"]
    when: ["chapter == 6", "flag.row_hurt == felix", "not flag.row_mended"]
    hidden: true
    say: "It's only an idea. Then we'd always have it. No, I shouldn't like it at all, I should die. But I keep saying that it's fine, and everybody keeps believing me, and one has to ask for something."
    why: "If it's written down, somebody will have to read it out and hear what it sounds like."
  tea_notes_6:
    asked: ["Why leave notes about how everyone takes their tea?", "What are these slips on the caddy?", "You've written down who has sugar", "Is this your handover?"]
    when: ["chapter == 6", "flag.row_hurt == felix"]
    hidden: true
    say: "Well, nobody else knows. Marcus is two sugars and Dex is the bag left in. I thought I'd put down everything I do here, and it came to one side of an envelope."
    more: "I did start on the back, but it was only where the tray lives."
  sunday_calls_6:
    asked: ["Did you really ring Ines every Sunday?", "Two years of telephone calls", "She rang the hospitals when you missed one", "What did you two talk about, on Sundays?"]
    when: ["chapter >= 6", "flag.row_pair == felix_ines", "flag.row_mended", "not flag.row_keys_down"]
    hidden: true
    say: "Every Sunday. She never had any news, so I did hers as well. I thought she only put up with it. And I miss one, and she rings the hospitals! I'm going to live on that for years."
    why: "She never rings anybody, you see. I didn't like to think of her telephone just sitting there."
  bag_every_morning_6:
    asked: ["Do you really check for Dex's bag each morning?", "You'd be the first to notice if he went", "Why look behind the gate?", "You do care whether he stays"]
    when: ["chapter >= 6", "flag.row_pair == felix_dex", "flag.row_mended", "not flag.row_keys_down"]
    hidden: true
    say: "Before the post, even. I pretend to be seeing about the milk. If it's there I can have breakfast. I never meant him to know, it's so like being a dog."
    more: "It had fallen over once, and I couldn't see it from the gate. I was no use all day."

  laszlo_alone_with_6:
    asked: ["What is Laszlo like over lunch?", "How does he behave with nobody else there?", "Is he different in private?", "Was he good company at the Crown?", "whats he like when its just the two of you"]
    when: ["chapter >= 6", "variant.felix == lunches", "(secret.felix == confessed or secret.felix == exposed)"]
    hidden: true
    say: "Quieter. He does the menu for you, and he asks if the pear tree's still there as if he didn't care. And he never wants the bill to come. I liked him, that's what's so awful."
    more: "He always sat facing the window. You can see our gate from that booth."
  dislike_survivable_6:
    asked: ["You'd survive being disliked", "They won't stop loving you for being honest", "Not everybody has to be pleased with you", "Let somebody be cross for once", "its ok if someone doesnt like you for a day", "theyd still like you if you told the truth"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Do you think so? People keep telling me, and it's like being told that the water's lovely. I've just never seen anybody go off me and come back. I've never left them alone for long enough."
    why: "When it went quiet at home it stayed quiet for six years."
    versions:
      - when: ["came_clean.felix"]
        say: "I'm finding that out. Somebody was cross with me for a whole day, and in the morning they were still there, being cross. It was almost cosy."
  lied_again_6:
    asked: ["Why can't you be straight with Dex?", "Will Dex ever get over what you told Laszlo?", "You fibbed to his face a second time", "Could he pardon you for naming him?", "why did you lie to dex again", "do you think dex would forgive you"]
    when: ["chapter >= 6", "variant.felix == lunches", "(secret.felix == confessed or secret.felix == exposed)"]
    hidden: true
    say: "He looked at me, and out came something nicer. It always does. I think he might forgive the lunches, in about a year. It's each time I don't tell him that he won't, and I keep adding to them."
    why: "He thinks I'm all right. He's the only one who took any persuading."
    versions:
      - when: ["(came_clean.felix or secret.felix == exposed)"]
        say: "He knows it all now, and he's taking it at his own speed. I think he will, in the end. I'm trying not to go and ask."
  keep_off_bus_6:
    asked: ["What would get our leaver to unpack?", "How can we keep her from going?", "You know them best, so what would work?", "How do we get her off that suitcase?", "how do we stop ines getting on the bus", "what would make ines stay, you know her best", "how do we get celeste off that suitcase"]
    when: ["chapter == 6", "not flag.row_mended", "flag.row_hurt != felix"]
    hidden: true
    say: "It has to be {flag.row_sayer_name}, and meant, and not a bit about the summons. Failing that, it's you, at the table, in front of us all. Ask the others what they've seen; I only know what I'd like."
    versions:
      - when: [flag.row_sayer == felix]
        say: "It has to be me, doesn't it? And meant, and not a bit about the summons. Failing that, it's you, at the table, in front of us all. Ask the others what they've seen; I only know what I'd like."
      - when: [flag.row_hurt == ines]
        say: "She came here for three words in green ink, you know: \"Come. Need you.\" It didn't say what for. I think somebody's got to say that, and stop. {flag.row_sayer_name} for choice, or else you, at the table."
        why: "I'd put in a nice reason, you see, and she'd check it."
  ines_trying_6:
    asked: ["What was Ines about to tell us?", "Why did she call you all together?", "She had something to confess, didn't she?", "What do you suppose is on her mind?", "what do you think she was trying to say", "what do you think ines was trying to tell us"]
    when: ["chapter >= 6", "flag.ines_tries"]
    hidden: true
    say: "I don't know, truly, and I'm afraid that I helped her not to say. It's something she's done, or thinks she has. She had the look I get. I'll sit on my hands next time."
    more: "It can't be very bad. It's Ines. Oh, that's me doing it again."
    versions:
      - when: ["(came_clean.ines or secret.ines == exposed)"]
        say: "Well, we know now, don't we? It had been in her mouth for months, and I kept putting biscuits in."
  feeling_sick_6:
    asked: ["Are you frightened, Felix?", "You look quite green", "Has your stomach settled?", "Did you manage to rest last night?", "are you still feeling sick", "are you scared", "did you get any sleep"]
    when: ["chapter == 6"]
    hidden: true
    say: "I'm scared stiff, and I feel as if I were up a ladder. I was awake at five, and that was before I knew there was anything to be awake about. It's nice of you to ask. Is it showing?"
    why: "It's the doors. You can't be nice to people through a shut door."
    versions:
      - when: ["flag.row_mended"]
        say: "Better since the kettle went on. Still sick underneath, and I shan't sleep until that form's gone. But it's only Laszlo that I'm frightened of now, and that's almost restful."
  marcus_story_6:
    asked: ["What did you think of what Marcus said about Tibor?", "How did you take the tale of the old vote?", "That business with the clean shirt", "Were you upset by three to one?", "what did you make of marcus's story"]
    when: ["chapter >= 6", "((came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused)"]
    hidden: true
    say: "It's the shirt. He'd gone to make himself nice for them. And it was at our table, where I do the toast. I keep thinking that if I'd been there I could have kept them talking till he came down."
    more: "I know I'd have liked him. I'd have said, \"Oh, do show us the plan.\""
  umbrella_6:
    asked: ["What became of Laszlo's umbrella?", "Has he been back to collect his brolly?", "He left something behind at the private view", "Shouldn't somebody return it to him?", "has laszlo come back for his umbrella", "have we still got his umbrella", "have we still got laszlos umbrella", "Is that umbrella still in the stand?", "Did he collect what he left in January?", "Somebody ought to return his brolly", "did laszlo ever come back for his umbrella"]
    when: ["chapter >= 6", "term.laszlo_first == agreed"]
    hidden: true
    say: "I've got it, behind the kitchen door. I've dried it open and rolled it properly. I keep thinking that as long as we have it, somebody's got a reason to call."
    more: "I don't believe he forgot it. I leave things at people's myself."
  how_it_ends_6:
    asked: ["Is the family breaking up?", "Are you four finished?", "Can you come back from this morning?", "Is it all over between you?", "is this how it ends for the four of you"]
    when: ["chapter == 6"]
    hidden: true
    say: "Oh, don't. It could be. It wouldn't be a bang, you see, it'd be cards at Christmas. But nobody's gone yet, and everybody's listening to everybody else's door, and you don't do that if it's over."
    versions:
      - when: ["flag.row_mended"]
        say: "No. I did think so, at breakfast. But somebody went after somebody, and I don't believe that's ever been done here. I keep wanting to tell Gran."
  crossed_out_6:
    asked: ["What did you take out of your written apology?", "Which jokes had to go?", "What was left once you'd cut the funny parts?", "Was it hard to write that note plainly?", "what did you cross out of the note"]
    when: ["chapter >= 6", "flag.row_sayer == felix", "flag.row_token == note"]
    hidden: true
    say: "All the jokes. There was a lovely one about sackcloth not being my colour. It left eleven words, and two of those were \"Dear\" and \"Felix\". I'd never seen myself so short."
    why: "They were all there so that I'd be liked by the end of it."
  life_up_north_6:
    asked: ["What became of Tibor's family after they went?", "How did Laszlo grow up?", "Is Tibor's wife still living?", "What was it like for them in the north?", "what was his life like after they left", "what happened to laszlo's mother"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Tibor mended bicycles. Laszlo's mother died first, and then he did, seven years ago. That's all I have, and I usually have the curtains. Then Laszlo came and built a house a mile from our gate."
    more: "Marcus knew her. I should ask him, when he's got something to tie up."
  coach_woman_6:
    asked: ["Did you meet Tibor's landlady?", "Who was the lady in gloves?", "What did you make of our visitor from the north?", "Why wouldn't she take her things off?", "did you talk to the woman off the night coach", "why did she keep her gloves on"]
    when: ["chapter >= 6", "decision.paintings == exhibit", "played.nine_collectors or missed.nine_collectors"]
    hidden: true
    say: "Only to point her to the hall. She wouldn't have tea. I think the gloves were so as not to be stopping, or not to touch; she kept putting her hand out to them. It was Marcus she wanted."
    more: "All night on a coach, for a lodger. He must have been nice."
  grey_book_6:
    asked: ["I found Tibor's catalogue where Odile hid it", "I found the catalogue in Odile's pillow", "That little grey book was up the tower", "She slept on his exhibition list", "It had been read to rags", "you were right about the grey book, it was in the pillowcase"]
    when: ["chapter >= 6", "flag.found_catalogue"]
    hidden: true
    say: "Oh, don't. So she had him by her every afternoon, and then came and told us to wipe our feet. I'm glad you found it. I rather wish that I hadn't been any help."
    more: "I never saw her read anything twice but a bill."
  which_three_6:
    asked: ["Was Bea's mother one of Odile's sisters?", "Who were the three sisters?", "How do Magda and Ilona come into it?", "Does Bea know what her mother did?", "so was beas mother one of the three"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Bea's is Magda, the eldest. So yes: Magda, Ilona and Gran, and Tibor was the baby. I don't think Bea knows more than that there used to be an uncle. She'd have told me, she tells me about her feet."
    more: "I shan't be the one to ask her."
  whats_upset_6:
    asked: ["What has upset you this time?", "Something's got to you", "Why the long face?", "Tell me what's wrong", "whats upset you again"]
    when: ["chapter == 6"]
    hidden: true
    say: "Oh, nothing. Everything. I signed for a summons and carried it in with the toast, and then I heard what we're like. I keep thinking that if I'd left it on the mat we'd have had a nice breakfast."
    more: "I'll be all right in a minute. I generally am, it's a curse."
  really_decided_6:
    asked: ["Where does this family actually make up its mind?", "Is it the hall or the kitchen that settles things?", "Which table matters most here?", "Where did Odile do her deciding?", "where would you say things really get decided in this house"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Oh, the kitchen table. The hall's only where we go to say it. It's always been settled by then, over the toast, with somebody's knees against the drawer."
    more: "Gran sat at the drawer end. You couldn't get a spoon without asking."
  horses_sorry_6:
    asked: ["I'm sorry that I sent the horse pictures flying", "That crash in the storeroom was me", "Did I damage the horses?", "I shouldn't have made that racket", "sorry about the horses"]
    when: ["chapter >= 6", "chose.apology_delivery.wobble == crash"]
    hidden: true
    say: "Oh, they're none the worse, it's hard to tell with those. It was kindly meant. I've always thought that they looked as if they wanted to lie down."
    versions:
      - when: ["flag.row_sayer == felix"]
        say: "Oh, I was thrilled, that's the trouble. Eleven things to pick up! I'd have done better if you'd just gone behind something. I can't be sorry with anybody watching."
  went_round_after_6:
    asked: ["Whom do you go round apologising to?", "Do you always tidy up after Celeste?", "Who needed soothing once the cameras had gone?", "What do you say on people's doorsteps?", "who did you go round apologising to after the television"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Oh, it's a regular round. Mrs Oduya, the vicar, the ironmonger, anybody who's been parked on or called a local. I say that we didn't mean it, and they give me tea. I finish with Bezalel, through the door."
    why: "Nobody asks me to. I just can't pass a house that's cross with us."
  whose_son_known_6:
    asked: ["Had you realised whose son Laszlo is?", "Did you guess that the painter was his father?", "Was it news to you, about Laszlo and Tibor?", "How did you spot the family likeness?", "did you know laszlo was tibors son"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Not to say realised. I'd wondered, since the pictures; it's the ears. But I'd called him Uncle all my life without once asking whose he was, and I ask everybody everything. It took a summons."
    why: "I think we could all feel that it was a thing you didn't."
  small_fights_6:
    asked: ["How did you stop their quarrels when you were small?", "Were you the peacemaker in the summers?", "What happened when the cousins fell out as children?", "Did you take messages between them then?", "what did you used to do when they fought as kids"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I went up and down the pear tree with terms. Or I fell off something low, and they all had to come and look. It was always over by tea, because there was only the one tea."
    more: "I did think of falling off something this morning."
  win_them_round_6:
    asked: ["How can we carry the vote for giving Laszlo the pictures?", "What would Ines want in return?", "Should he get the whole set, or a few?", "What will bring the others round to peace?", "how do we get the others to give him the paintings", "what would ines need to come over to your side", "should we give him all of them or only some"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "It has to be all of them, or it's a tip. Celeste will want the east wing, or to be faced with what was done to his father. Ines wants some money behind us first. And Dex is halfway there by himself."
    more: "Ask them each what it would take. They do tell you, it's so odd."
    versions:
      - when: ["flag.paintings_sold"]
        say: "It can't be the pictures now, we've broken the set, so it'll have to be money. Ines will want some coming in, Dex wants his roof kept safe, and Celeste wants it to be somebody else's idea."
  fallback_6:
    asked: ["What is your second choice tonight?", "What answer would you send to the judge?", "And if they won't give him anything?", "Have you a plan B?", "whats your fallback if the paintings idea fails", "how should we answer the court"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Anything with a handshake in it. His father's pictures if we can, and if not, money, as nicely as it can be done. Court last. No, selling last. I'd put my hand up for nearly anything sooner than no answer."
    why: "If we send nothing he wins, and he doesn't even get to see us."
  tell_five_words_6:
    asked: ["May I pass on Odile's real message?", "Let's have Laszlo to a meal, as she asked", "Could I use her five words at the council?", "Invite him over this weekend", "can i tell them she said to ask laszlo to lunch", "can you get him here for lunch tomorrow"]
    when: ["chapter == 6", "variant.felix == messages", "(secret.felix == confessed or secret.felix == exposed)"]
    hidden: true
    say: "He'd come tomorrow, he'd bring the lunch. But it has to be from all four, and they'd want to know why. If you tell them what she really said, they'll see what she didn't. I'd so much rather that came from me."
    more: "It would help tonight, though. I do see that. Oh, dear."
    versions:
      - when: ["(came_clean.felix or secret.felix == exposed)"]
        say: "Oh, do say it, at the table. They know now, and it's the only real thing of hers that I've got. If all four say yes, I'll ring him and start on the potatoes."
  bad_advice_6:
    asked: ["I'm sorry that my coaching keeps failing you", "I steered you wrong again", "Our rehearsals never seem to work", "I'm no help when you try to confess", "i keep giving you bad advice in that greenhouse"]
    when: ["chapter >= 6", "flag.felix_tries"]
    hidden: true
    say: "It's lovely advice, it's me that it goes through. And you do keep coming to find me, which nobody else would. Next time ask what I'm frightened of first, and don't believe the first answer."
    versions:
      - when: ["came_clean.felix"]
        say: "But it's out, isn't it? However we got there. I'd still be sitting on that flowerpot if you hadn't kept coming."
  ines_first_6:
    asked: ["Could Ines stand to learn that her message was invented?", "Why not confess to her privately?", "What will it do to her, losing that index card?", "Start with Ines, by herself", "could you tell ines on her own first", "do you think ines could bear the truth about her card", "Ines is strong enough to be told", "She'd rather know than be comforted", "You underrate your cousin", "The truth won't break her", "i think ines could bear the truth"]
    when: ["chapter >= 6", "variant.felix == messages", "(secret.felix == confessed or secret.felix == exposed)"]
    hidden: true
    say: "She'd bear it, she bears everything. She'd just go very quiet and hand the card in. If I had her by herself I'd see her face and make up a fourth. It has to be all of them, with the door shut behind me."
    why: "It's the only time that anybody ever told her it was all right."
    versions:
      - when: ["(came_clean.felix or secret.felix == exposed)"]
        say: "She knows now, and she was so horribly polite. I'd give anything to have been hit with the ledger."
  poor_love_6:
    asked: ["How long will Celeste be staying with you?", "Stop cooing over Celeste", "Don't say \"poor love\" to her", "Is she a difficult guest?", "you need to stop calling celeste poor love", "how long can she have your sofa"]
    when: ["chapter >= 6", "variant.celeste == sacked", "(came_clean.celeste or secret.celeste == exposed)"]
    hidden: true
    say: "I know, it slips out, and she goes white. I'm trying \"Celeste\", but it sounds so bare. She could have my sofa for ever, and she'd sooner have pneumonia."
    versions:
      - when: ["flag.celeste_on_sofa"]
        say: "She can have it for ever, that's what she can't forgive. I do try not to say \"poor love\". I went in this morning meaning to be brisk, and I found I'd put a flower on the tray."
        more: "Ought I to charge her something? She'd love it."
  sorry_for_backing_6:
    asked: ["Have you said sorry for your part in the row?", "Do you owe anybody an apology for this morning?", "Have you made it right with Ines?", "You ought to take back what you said at table", "have you apologised to ines for breakfast"]
    when: ["chapter == 6", "flag.row_hurt != felix", "flag.row_sayer != felix"]
    hidden: true
    say: "I've said sorry to everybody, on the stairs, in general. I don't think I did anything but sit there. It's the sitting there that I'd like to take back."
    versions:
      - when: ["flag.row_felix_backs_sayer"]
        say: "Not properly. \"You did rather go on.\" To {flag.row_hurt_name}, just then! I was only trying to make it come out even. I've said sorry twice, but I say it so much that it didn't show."
  bakery_knows_6:
    asked: ["What is the town saying about today?", "Has the queue heard about the summons?", "How much does Mrs Oduya know?", "Are people gossiping about the suitcase?", "what else has the bakery been told", "what is the bakery saying about the bus stop"]
    when: ["chapter == 6"]
    hidden: true
    say: "They had the summons before we did, the postman goes there first. The row had got across by the second batch, and not from me, for once. They're being very nice, and the odds on us have gone right out."
    versions:
      - when: ["played.bus_stop"]
        say: "They saw the whole thing, they let people go in front so as not to lose the window. Mrs Oduya says that it was better than the cinema, and that somebody ought to have brought out a rug."
  look_in_marcus_6:
    asked: ["Would you keep an eye on Marcus?", "Take Marcus a cup of tea", "I'm worried about the old man today", "Somebody should sit with the gardener", "could you look in on marcus for me"]
    when: ["chapter == 6"]
    hidden: true
    say: "I've been down once, with two sugars, and he thanked me and poured it on something. I think I make him feel he has to be all right. He'd sooner have you; you can stand there and not say things."
    why: "He's seen somebody pack in this house before. I can't bear it for him."
  agree_on_laszlo_6:
    asked: ["You've understood Laszlo better than anybody", "I agree that it isn't money he's after", "He only wants his father remembered", "Your reading of him is the true one", "I think you're right about what Laszlo wants."]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Do you? Oh, good. I'm so used to agreeing that I hardly know what to do at this end. Would you say it tonight? From me it only sounds like wanting everybody to be happy."
    more: "He wants somebody to say that his father was here. It'd cost nothing, and it's the one thing we haven't thought of."
  stood_up_to_6:
    asked: ["Was it difficult, telling your cousin no?", "You refused to smooth it over at breakfast", "Well done for not making excuses for that remark", "You actually took a side", "was it hard standing up to dex"]
    when: ["chapter >= 6", "flag.row_hurt != felix", "flag.row_sayer != felix", "not flag.row_felix_backs_sayer"]
    hidden: true
    say: "My knees went. I'd turned it all round looking for the nice side, and there wasn't one, and I heard myself say so. I've been wanting to go and apologise to {flag.row_sayer_name} ever since, and I haven't. That's the hard part."
  crown_questions_6:
    asked: ["What went on between you and Laszlo at the Crown?", "Were you his informer?", "Did you give him a name?", "How often did you two meet?", "Explain these mints and this bill", "i found the mints and the bill from the crown. want to talk?", "how many lunches did you have with laszlo", "did you tell him which of you would sell", "were you spying for him"]
    when: ["chapter >= 6", "variant.felix == lunches", "secret.felix != hidden"]
    hidden: true
    say: "(He has gone the colour of the tea towel.) I can't do it in bits, I'd make each bit nicer. Get me by myself, and put it to me, the whole thing, crossly. I think I'd be glad."
    versions:
      - when: ["(secret.felix == confessed or secret.felix == exposed)"]
        say: "Three Tuesdays, in September. He asked, and I can't not be asked. I wasn't spying, I was chatting, only it turns out to be the same. He wanted to know who'd sell, and I said Dex might."
        why: "I thought that if he liked one of us he'd leave us all alone."
  only_wanted_peace_6:
    asked: ["I know that you meant well", "You were just trying to keep the peace", "Your heart was in the right place", "You never wished anybody harm", "i know you only wanted everyone to get along"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I did, I always do. It's a wonderful excuse, I've been living on it for years. Only I think I wanted them to get along with me in the middle, and that isn't quite the same. Thank you, though."
    why: "If they got on without me I'd be so happy, and I shouldn't know where to stand."
  hiding_pot_6:
    asked: ["Where do you go when you're unhappy?", "Who listens to your troubles?", "Is that your flowerpot in the greenhouse?", "Who cheers up the one who does the cheering?", "is the greenhouse where you go to hide", "who do you talk to when youre the sad one"]
    when: ["chapter >= 6"]
    hidden: true
    say: "The greenhouse. There's a pot. Marcus finds something to do at the far end, and I let my face off for ten minutes. I don't tell anybody, much; I start to, and then I ask how they are."
    more: "There's you, I suppose. This is it, is it? It's quite nice."
    versions:
      - when: [mood.felix == wary]
        say: "If I told you, you'd know where it was."
  letter_advice_6:
    asked: ["What ought my letter to Laszlo to say?", "Will he write back to me?", "Do you think he'll read what I send?", "How should I describe the pictures to him?", "what should i put in my letter to laszlo", "do you think he'll answer my letter"]
    when: ["chapter == 6"]
    hidden: true
    say: "You're not bound to write, it was never agreed. But if you did, I'd just tell him what the pictures are like, and nothing about money. I shouldn't think he'd answer. He'd keep it, though."
    versions:
      - when: [term.word_to_laszlo == broken]
        say: "It was only to say what they're like, and what we did with them. You did promise, and it never went. I've still got the stamp."
      - when: [(term.word_to_laszlo == kept or term.word_to_laszlo == owed or term.word_to_laszlo == agreed)]
        say: "Just what they're like, and what we did with them, and don't make it nicer. I shouldn't think he'll answer. But he'll read it standing in the hall, and then again sitting down, and he'll keep the envelope."
        why: "He's never had a line from here that somebody wasn't made to write. Imagine!"
  missed_you_too_6:
    asked: ["Would you have been sorry to see me go?", "What would you have done without a caretaker?", "Did you mind when I took off my coat?", "Would anybody have noticed if I'd left?", "would you have missed me if id got on the bus"]
    when: ["chapter >= 6", "flag.row_keys_down"]
    hidden: true
    say: "Oh, horribly. I'd have gone on making your tea. You're who I tell things to, when I've told everybody else and want somebody to have actually heard. Please don't do it again."
    more: "I'd got as far as who would have your peg, and I had to sit down."
  laszlo_move_in_6:
    asked: ["Why not offer Laszlo a room here?", "He could move back over the forge", "Let him come home", "Would he like to lodge with us?", "Could Laszlo just come and live here?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Oh, he'd love it, and he'd die sooner than say. There isn't a stair any more, and it's not on the form. But if we made it up tonight, nicely, I think he'd start finding reasons to drop in."
    more: "He'd cook. We'd all get enormous."
  forgive_dex_6:
    asked: ["Are you angry with Dex?", "Will you hold it against Dex?", "Has Dex gone too far for you?", "Could you let Dex off?", "can you forgive dex"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Oh, I'd forgive Dex anything, that's why it's no use to him. He'd have to do something to me first, and he mostly does things to himself."
    versions:
      - when: ["flag.row_sayer == dex"]
        say: "It isn't mine to forgive, it's {flag.row_hurt_name}'s. I was angry, for nearly an hour. But I saw his face after he'd said it, and I don't think anybody could be crosser with him than that."
  too_wonderful_6:
    asked: ["Your praise only makes Ines feel worse", "Stop calling her a marvel", "Don't keep thanking Ines", "She winces when you're nice about her", "stop telling ines how wonderful she is, it hurts her"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Does it? Oh, no. I thought she went pink because she liked it. I've been doing it more and more, to cheer her up. What do I say instead? I suppose I could ask her something, and wait."
    more: "I shan't ask why it hurts. I'd like that noticed."
  gran_on_summons_6:
    asked: ["What would Gran do about Laszlo's case?", "How would Odile have replied to the court?", "Would she have fought him?", "What would she want from you tonight?"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "She'd have fought, and been marvellous, and then not come down to supper for a week. And hated it, I think, if that isn't cheek. She never did do what she wanted, about that side of the family."
    why: "She couldn't go first. She'd stand in a doorway all day sooner than be the one who said \"After you.\""
  tibor_hiding_6:
    asked: ["Where might Tibor have left something?", "Any idea where an old paper could be?", "Where would you look for a signed release?", "Is there a hiding place that nobody has tried?"]
    when: ["chapter == 6", "not knows.release"]
    hidden: true
    say: "Not in a drawer, I've been in all of those. If I were leaving, I'd put it with whatever I was fondest of, and hope somebody came to see it. Marcus watched him go, you know."
  worry_for_staff_6:
    asked: ["What happens to Marcus if we lose?", "Where would Bezalel go?", "Who'll look after the old men if it's sold?", "And what about me, if the house goes?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "I can't think about it, I start laying tables in my head. Marcus would say it was quite all right, and walk past the wall every day. And you'd lose the lodge. You could have my sofa, in turns."
    more: "He'd still come at five. He'd just have nowhere to put his sandwiches."
