# Small things that Felix can be asked about what happens in and before chapter 6.

conversation:
  pencil_note:
    asked: ["What did you feel, reading Tibor's pencil note?", "You went and washed up after the release", "He asked that the boy never see it", "That last line is heartbreaking", "what did you think when you read the pencil bit", "what did you think when you read tibor's pencil note"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "I thought, that's what I'd have done. He took a horrid thing and made it nicer on the stairs, and the little boy believed him for fifty years. I had to go and wash something."
    more: "It's the only thing he ever asked of us."
  kind_lie_or_truth:
    asked: ["Is it kinder to leave a man his illusions?", "Should Laszlo be told something that would only hurt him?", "Would you hide a painful truth?", "What if the thing that wins the case breaks his heart?", "should we tell laszlo the truth about his dad", "Would you keep a paper from someone if reading it would only hurt him?", "is it kinder to let a man believe something that isnt true", "Hypothetically, if I found something that would win the case but hurt Laszlo, what should I do?"]
    when: [chapter == 6]
    say: "Oh, you're asking the wrong person, I'd tell anybody anything. But they do build on it, you know, and then you can never take it out. I'd not use it to beat him. I'd want him to have us first."
    why: "Because you can stand nearly any news if there's somebody to have lunch with afterwards."
  tell_him_privately:
    asked: ["Could somebody show Laszlo the release in private?", "Shouldn't he hear it in a kitchen, before the judge does?", "Let's break it to him gently", "Take the paper round to his house", "should somebody tell laszlo privately before court", "what if we show him the paper in private"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "It would be better than a courtroom. But he'd still have read it, and then we'd go home and he'd be there with it. Couldn't we just make peace, and lose it down the back of something?"
  no_saucepan:
    asked: ["Why was there no saucepan for lunch?", "Nobody called us to the table at one", "Is lunch cancelled?", "Aren't we eating together today?", "why didnt you bang the saucepan today", "why didn't you beat the saucepan today", "why didnt you do the saucepan today", "why didnt you call everyone for lunch today"]
    when: [chapter == 6, flag.rule_lunch, hour >= 13]
    say: "I can't beat a saucepan with everybody behind doors. I had the spoon up. Then I thought, suppose I do and nobody comes? It's better not to have asked."
    versions:
      - when: [flag.row_mended]
        say: "It's hard to call people to table when they aren't speaking. Now that they are, I could hit it all afternoon."
  sit_with_them:
    asked: ["Would you go and keep your cousin company?", "Can you coax her into unpacking?", "Try talking Celeste out of leaving", "Take her a cup of tea at the bus stop", "can you talk celeste off that suitcase", "could you go and sit with celeste for a bit"]
    when: [chapter == 6, not flag.row_mended, flag.row_hurt != felix, flag.row_sayer != felix]
    say: "I would, only I'd put my head on one side, and that would be the end. It isn't me that's wanted. It has to be {flag.row_sayer_name}, and failing that you, at the table."
    more: "I've got as far as the gate twice, with a biscuit."
  whispering:
    asked: ["What were you saying about me just now?", "Have you been gossiping behind my back?", "I saw you with your heads together", "What did you tell Dex?", "what were you whispering to dex about me"]
    when: [chapter == 6]
    hidden: true
    say: "Oh, dear. I expect I was passing on something you'd done, with a bit on top. I do it about everybody, it's how I keep warm. I'd say it all to your face, only nicer."
  eye_story:
    asked: ["Is it true, what Dex said about Celeste's eye?", "Did everybody know but her?", "Did Odile only say it to be rid of her?", "Had you heard that story before?", "is it true what dex said at breakfast, did everyone know", "did you know about the eye thing", "is it true what dex said about celeste following her around"]
    when: [chapter >= 6, flag.row_pair == celeste_dex]
    hidden: true
    say: "I'd never heard it, and I've heard everything. She did follow Gran about, that part's so. But Gran never said a nice thing to get rid of anybody. She just said \"Go away.\""
    more: "He was losing, I think, and made it on the spot. He's very good with his hands."
  pity_her:
    asked: ["Celeste can't bear being pitied", "Your sympathy only makes her worse", "Stop calling her a poor old thing", "Why does kindness upset her so?", "i think she hates being pitied"]
    when: [chapter >= 6]
    hidden: true
    say: "I know. I can feel my head going over to one side and I can't stop it. It's the only thing I've got, and it's like offering a cat a bath."
  venice_news:
    asked: ["What does the town say about Celeste and Venice?", "Does the bakery know she was sacked?", "How did Mrs Oduya take it?", "Is the Venice story still going?", "how did the bakery take the news about venice"]
    when: [chapter >= 6, variant.celeste == sacked, came_clean.celeste]
    hidden: true
    say: "They were thrilled, I'm afraid, in a kind way. They like her much better. Mrs Oduya has been putting in an extra bun and not mentioning it, very loudly."
    versions:
      - when: [chose.celeste_private_view.audit == family]
        say: "They still think that she's doing Venice. We all have to say it. I've got rather carried away and given her a pavilion."
  vicar_no:
    asked: ["What did you refuse the vicar?", "I heard you say no on the telephone", "Have you turned down anybody else?", "I'm proud of you for refusing", "have you said no to anyone else since the vicar", "what did the vicar want", "well done for saying no"]
    when: [chapter >= 6, variant.felix == lunches, came_clean.felix]
    hidden: true
    say: "He wanted me for the tombola. I said no, with no reason, and had to hold on to the table. I've since done it to a man selling dusters. Thank you for noticing. I did buy one."
    more: "I'm working up to an aunt."
  his_quarter_due:
    asked: ["Should Laszlo simply have his father's quarter?", "Isn't he entitled to a share?", "Why not make him a fifth owner?", "Has he a fair claim?", "could we just give laszlo his quarter", "do you think laszlo deserves his father's quarter", "would you just give him his quarter"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd give him mine, if it came off. But it doesn't, without selling the lot. And I don't believe it's a quarter he wants. He wants somebody to say that his father was here."
    more: "It can be money, or a judge, or something kinder if you can think of it."
  if_house_goes:
    asked: ["What would become of you if the gallery went?", "Where would you go if it's sold?", "Have you a plan for if Laszlo wins?", "Could you carry on without this place?", "What will you do if the place gets sold?", "where would you live if we lost the house", "where would you go if we lost the house", "where would you live if we lose the house", "what will you do if we lose the gallery"]
    when: [chapter == 6, decision.summons == none]
    say: "Oh, I've my little flat, I'd be perfectly all right. I'd ring people up for donkeys. It's only that there'd be nowhere for everybody to come through, and I'd have to be visited on purpose."
    more: "I don't know that I would be."
  why_sue_now:
    asked: ["Why has Laszlo gone to law just now?", "I thought he was getting friendly", "What changed his mind, after Christmas?", "Why this week, of all weeks?", "why would he sue now after all those phone calls"]
    when: [chapter == 6]
    say: "I think it's the pictures. You can't keep forty-one of anything quiet in Lidden, and they're his father's, and they were in our wall. I'd have had to do something, and he only knows the one thing."
  deep_down:
    asked: ["Does Laszlo suspect that his father gave in?", "Does he truly believe they were robbed?", "Surely he's guessed by now", "Has he been fooling himself all these years?", "do you think deep down laszlo knows they weren't robbed"]
    when: [chapter >= 6, flag.release_pinned]
    hidden: true
    say: "I don't think he's a notion. He was ten, and his father told him. You don't go back and check what you were told at ten, you just put furniture on it."
  my_telling_him:
    asked: ["Did I cause this, by telling Laszlo about the bells?", "Is the summons my fault?", "I should have kept quiet on the telephone", "Was I wrong to say what was behind the wall?", "was it me telling him about the paintings that set this off"]
    when: [chapter == 6, flag.told_laszlo_of_bells]
    hidden: true
    say: "No. He'd have had it from the bakery by Friday, and then he'd have been lied to as well. You heard him go quiet. That wasn't a man ringing his lawyer, that came after, when he didn't know what else to do."
  pipes_lie:
    asked: ["Does Laszlo know that it wasn't pipes?", "I told him a fib about the wall", "Is he suing because I deceived him?", "Did his builder see the paintings?", "does he know i lied about the pipes", "do you think he's suing because i lied about the pipes", "did laszlo find out i lied about the pipes"]
    when: [chapter >= 6, flag.told_laszlo_pipes]
    hidden: true
    say: "He must know. The whole town does. He hasn't said, he's just stopped being pleased with us. I don't think it's why he's suing. But he'd told Bea that we tell him things now, and I do keep hearing that."
  dex_since_lunches:
    asked: ["How are things with Dex, since the lunches came out?", "Has Dex forgiven you?", "Is he talking to you again?", "Does he still hold the Crown against you?", "has dex spoken to you since you owned up", "has dex really forgiven you"]
    when: [chapter >= 6, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "He doesn't like me much, just now. He does say things, like \"Mind\" and \"Shift\". I'm trying to let it take as long as it takes, and not go round with a cake."
    versions:
      - when: [chose.felix_nice_lunch.door == follow]
        say: "He said that he'd forgiven me. I made him, I followed him down the leeks until he did. So now I've got it and it's no good, like a cheque you've signed yourself."
  sure_dex_goes:
    asked: ["Why are you so sure that Dex will leave?", "Do you expect him to vanish one morning?", "What makes you think he won't stop here?", "Are you afraid of losing Dex?", "why are you so sure dex will leave"]
    when: [chapter >= 6]
    hidden: true
    say: "There's that bag, always zipped. And he's never said goodbye to anywhere, he's just not there at breakfast. I think that if I expect it hard enough it won't be such a shock."
    more: "It doesn't work. I just have the shock every day, in instalments."
  left_after_telling:
    asked: ["I'm sorry about how I handled it when Dex walked out", "I gave you bad advice after your confession", "I shouldn't have left you in the kitchen", "I was wrong to send you chasing him", "i should have stayed with you instead of going after him", "sorry, i shouldnt have sent you after him"]
    when: [chapter >= 6, variant.felix == lunches, came_clean.felix]
    hidden: true
    say: "Oh, don't. Somebody had to do something, and there was only one of you. It was going to be horrid whichever door you picked. You were there for the saying it, that's the bit I keep."
  ines_asleep:
    asked: ["Was Ines really asleep when Odile died?", "Is it true that she missed the end?", "Why wasn't Ines at the bedside?", "Had she gone to bed that night?", "is it true ines was asleep when she died"]
    when: [chapter >= 6]
    hidden: true
    say: "She was, yes. It was ten past five in the morning, and she'd done four nights running. We were none of us with her but Marcus. Ines is the only one who had an excuse, and the only one who won't use it."
  seen_the_pictures:
    asked: ["Has Laszlo seen the bell paintings?", "Has he been to look at his father's work?", "Did anybody invite him to see the forty-one?", "Does he know what they're like?", "has he ever seen his father's pictures"]
    when: [chapter == 6, decision.summons == none]
    say: "Not properly, not that I know of, and I would know. Think of it. He's a mile away, and he must have watched them being painted."
    versions:
      - when: [(term.laszlo_first == agreed or term.laszlo_first == owed or term.laszlo_first == kept or term.laszlo_first == broken)]
        say: "Once, from the storeroom door, for about a minute. Then he went off without his umbrella. I've still got it. I keep thinking it's an excuse to ring."
  drying_cup:
    asked: ["Why are you still drying that cup?", "Put the tea towel down", "You'll wear the pattern off", "That's been the same cup all morning", "that cup's dry, love. are you ok", "youve been drying that cup for hours", "that cup is dry"]
    when: [chapter == 6, not flag.row_mended, flag.row_hurt != felix]
    say: "Is it dry? So it is. If I put it down I'll have finished, and then I'll have to go and be in some other room, and they've all got somebody in them not speaking."
    more: "It's one of the visitors' ones. We've become very close."
  worst_row_yet:
    asked: ["Has there ever been a quarrel as bad as this?", "Has any of you walked out before?", "Is this the worst it's been?", "Did anybody pack a case when you were small?", "has there ever been a row this bad before?", "have they ever fought this bad before", "has ines ever run away before"]
    when: [chapter >= 6]
    say: "Never like Friday's. We've had shouting, and Dex goes off, but that's only weather. Nobody else has ever got a suitcase down. We didn't know where to hit, when we were small."
    more: "Ines did run away once, at seven. She left a forwarding address, and it was the garden."
  nearly_said:
    asked: ["How did you take it, when Marcus told you about the note?", "You opened your mouth and shut it again", "Were you shocked by three to one?", "Do you think less of Marcus now?", "what did you nearly say to marcus", "were you shocked about marcus"]
    when: [chapter >= 6, came_clean.marcus]
    hidden: true
    say: "I was going to say that I was sure Tibor understood. I had it all ready. Then I saw that he'd waited fifty years to have nobody say that. I wasn't shocked. I've carried notes."
  christening:
    asked: ["Whose christening did you go to, instead of the gutters?", "Did you even know that baby?", "Why did you let Dex down that Saturday?", "Were you the godfather?"]
    when: [chapter >= 6]
    hidden: true
    say: "A girl from the building society's. I'd only said what a lovely pram. I send the baby something every year. And it was that or the ladder, and I'm sick on ladders, and I'd never liked to say."
  stayed_at_table:
    asked: ["Thank you for finishing breakfast", "It helped that you didn't storm off", "You passed the marmalade", "I'm glad that two of you stayed put", "thank you for staying at the table this morning"]
    when: [chapter == 6, flag.row_held, flag.row_hurt != felix, flag.row_sayer != felix]
    hidden: true
    say: "Oh, I only did as I was told. It was the worst toast I ever ate. But it was something to be two of, wasn't it? I'd have been off down the passage, making it worse."
  pictures_as_years:
    asked: ["Do you still think of the paintings as years?", "Marcus asked which six years he could spare", "Are they still all the same bell to you?", "Can you walk past the pictures now?", "do you still see them as years when you walk past"]
    when: [chapter >= 6, flag.bells_upset == sell_six]
    hidden: true
    say: "I can't stop. I said that they were all the same, and now I go along thinking, that's the year he had a cough, that's when the boy left home. I've made it all up, and I can't get past without crying."
  his_price_for_court:
    asked: ["What would bring you round to fighting?", "On what terms would you go to court?", "Is it the witness box that you dread?", "How can I make a trial bearable for you?", "what gets you to vote court"]
    when: [chapter == 6, decision.summons == none]
    say: "If somebody else went in the witness box. Or if you promised to go round and see him afterwards, whichever way it went. I can't have him just somewhere, beaten, with nobody calling."
  not_fine_really:
    asked: ["You needn't put on a brave face for me", "Drop the act, Felix", "Why are you being so bright?", "You aren't really fine, are you?", "why are you being fake with me", "you dont have to pretend to be ok with me"]
    when: [chapter == 6]
    say: "No. Sorry. It goes on by itself, like the fridge. I feel perfectly sick, if you want to know, and I've been smiling at a tap."
    versions:
      - when: [flag.row_hurt == felix, not flag.row_mended]
        say: "Oh, but it's fine! It's absolutely fine. (The smile slips, and he gets it back.) You're not the one who'd have to keep on asking. It's fine."
  theyll_do_friday:
    asked: ["Why did you invent even more of her last words?", "You added that she smiled", "Where did \"They'll do\" come from?", "You went in to confess and embroidered", "theyll do?? you made it worse", "so now she smiled as well"]
    when: [chapter == 6, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "I know. I know. Ines had the card out, and it was up my throat before I could stop it. I went in to take three away and I came out having catered."
    more: "Tell me to start with what she really said, and not to spare anybody."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "That was me as well. Ines had the card out, and I couldn't. It's all been taken back now, the whole set."
  when_own_up:
    asked: ["When will you own up to the others?", "You can't put off telling them for ever", "Isn't it time you came clean?", "Are you ever going to confess?", "when are you telling them the truth"]
    when: [chapter == 6, secret.felix == confessed, not came_clean.felix]
    hidden: true
    say: "I keep thinking that there'll be a nice day for it. There won't, will there? Ask me to, in so many words, and come with me, and don't let me be kind."
  pictures_for_peace:
    asked: ["Would Laszlo drop the case for the paintings?", "Would his father's pictures satisfy him?", "Is it the bells that he's really after?", "Could a gift end this?", "would laszlo drop it for the paintings"]
    when: [chapter == 6, decision.summons == none]
    say: "I think he'd drop everything he was holding. But it couldn't be a swap, he'd smell that. We'd have to know what we were sorry for, and give them."
    versions:
      - when: [flag.paintings_sold]
        say: "I think he would have. We've sold them, though. I keep coming round to that, like a stair in the dark."
  ring_him_now:
    asked: ["Why not telephone Laszlo this minute?", "Pick up the phone and sort it out", "You've got his number, use it", "Couldn't one call stop all this?", "can you ring him right now"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd promise him the building by the second sentence. And it would only be me, and he's had me. If all four say so tonight, I'll dial before they've put their hands down."
  why_lunch_wish:
    asked: ["What did Odile mean by asking Laszlo to lunch?", "Why was he on her mind at the end?", "What was behind those five words?", "Was it her way of saying sorry?", "why did she want him asked to lunch", "what do you think she meant by those five words"]
    when: [chapter >= 6, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    say: "I think it was sorry. She couldn't say it, and she couldn't go first, so it's \"somebody\", and it's lunch. He's her brother's boy, and she'd left him a mile off for fifty years."
  will_they_sign:
    asked: ["Do you think the others will sign?", "Will Ines put her name to it?", "Shall we get all four signatures?", "Who is going to hold out tonight?", "will ines sign do you think"]
    when: [chapter == 6, decision.summons == none]
    say: "Not {flag.row_hurt_name}, as things are, whatever it says. It's no good arguing about the summons till that's seen to. The rest of us can be had for a price."
    versions:
      - when: [flag.row_mended]
        say: "I think so, now. Nobody's got the strength for another row. Somebody will want something first, they always do, so ask round before eight."
  my_bus_bluff:
    asked: ["I never meant to get on that bus", "Putting down my keys was a bluff", "Did I frighten you, at the fountain?", "I'm not really resigning", "i wasnt really getting on the bus"]
    when: [chapter >= 6, flag.row_keys_down]
    hidden: true
    say: "Weren't you? Oh, thank God. You did it awfully well. I'd started working out who to tell. Would you go and say that to Marcus? He's gone very quiet, even for him."
  wake_list:
    asked: ["What did Celeste do to you at the wake?", "Which list were you left off?", "She forgot your name, didn't she?", "Does the wake still rankle?", "what did celeste do at the wake"]
    when: [chapter >= 6]
    hidden: true
    say: "She thanked everybody on behalf of the grandchildren, by name, and there were three. I was holding the sausage rolls. I said that it didn't matter a bit, and I find I've kept it in lovely condition."
  step_sandwich:
    asked: ["Why do you leave sandwiches on the step?", "Is Dex eating what you put out?", "There's a plate by the garden door", "The last one is still there", "who is the sandwich on the step for"]
    when: [chapter >= 6, variant.felix == lunches, flag.felix_told_sore]
    hidden: true
    say: "It's for Dex. He doesn't take them. I know that I ought to stop, but then there'd be a step with nothing on it. The wren's getting enormous."
  answering_machine:
    asked: ["Is Odile's voice still on the answering machine?", "Can we get her recording back?", "What did her telephone greeting say?", "Did the power cut wipe her message?", "is her voice really gone from the answering machine"]
    when: [chapter >= 6]
    hidden: true
    say: "She said, \"We're out, or I don't want to.\" I used to ring from the square, to hear it. It only takes the power going off for a second, and I never made a copy. I can do it, but it's me."
  breakfast_backing:
    asked: ["Why did you say what you did at breakfast?", "You took a side in the row", "Why tell Ines that she went on?", "You didn't smooth it over this time", "why did you take celeste's side at breakfast", "why did you tell ines she went on"]
    when: [chapter >= 6, flag.row_hurt != felix, flag.row_sayer != felix]
    hidden: true
    say: "I said that I couldn't make it sound any better, and I couldn't. I turned it all round, looking for the nice side. It's never happened before."
    versions:
      - when: [flag.row_felix_backs_sayer]
        say: "I was trying to make it smaller. I thought that if it was a bit {flag.row_hurt_name}'s fault, it would be an ordinary row. It came out as joining in. I could bite my tongue off."
  purse_note:
    asked: ["How do you know what's in Ines's purse?", "Were you going through her things?", "When did you see Odile's note to her?", "What does she carry about with her?", "what were you doing in ines's purse"]
    when: [chapter == 6, flag.row_hurt == ines]
    hidden: true
    say: "I was being lent five dollars, and it was open. I didn't rummage, I only read very fast. It's in green, behind the stamps. \"Come. Need you.\" It's gone furry along the fold."
    versions:
      - when: [not flag.row_heard_witness]
        say: "I was being lent five dollars, and it was open, and I read very fast. Ask me what sort of apology would work, and I'll tell you properly. It's the only useful thing I know."
  called_a_prat:
    asked: ["Did you mind Dex calling you a prat?", "You got a message of your own in the end", "Dex made one up for you", "Was that insult a comfort?", "did it help when dex called you a prat"]
    when: [chapter >= 6, variant.felix == messages, came_clean.felix]
    hidden: true
    say: "From Dex, \"prat\" is very nearly a hug. I'd sooner have that than be let off. And it does sound like her, much more than mine did."
  ines_and_me:
    asked: ["What have you and Ines been arguing about?", "Is there trouble between you and Ines?", "I heard raised voices, was that you two?", "Why is she so sharp with you?", "what were you and ines fighting about"]
    when: [chapter >= 6]
    hidden: true
    say: "Oh, what we always do. She wants things to be so, and I want them to be nice, and then it gets on to the three hundred and forty dollars. It's frightened we are, really."
    versions:
      - when: [flag.row_pair == felix_ines]
        say: "It began with an egg. I offered one, and she said that we were being sued, and by the end there was nobody there to miss. I've thought since that I might have said toast."
  had_breakfast:
    asked: ["Have you had anything to eat today?", "Did you get any breakfast?", "You feed everybody except yourself", "You must be starving", "have you eaten anything"]
    when: [chapter == 6]
    say: "Do you know, I don't think I have. I did everybody's toast, and then there was the postman. I've had the corner off a stamp."
    versions:
      - when: [flag.row_hurt == felix, flag.row_token == sandwich, flag.row_delivered]
        say: "I was brought a bacon sandwich. For me. I kept looking behind me to see who it was for."
  heron_goodnight:
    asked: ["Did Odile really say good night to the heron?", "Was that true, what you said on the roof?", "Did she talk to that drawing?", "Or did you make up the heron's bedtime?", "did she really say goodnight to the heron"]
    when: [chapter >= 6, variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "She did, that one's true. Going round with the keys. She said, \"Good night, you,\" in the voice she kept for people she respected. I can't think why I chose that moment to mention it."
  letter_still_owed:
    asked: ["Must I still write to Laszlo, now that he's suing?", "About that letter I promised", "Does the summons let me off writing?", "What should I tell him about the paintings?", "am i still supposed to write him that letter"]
    when: [chapter == 6]
    hidden: true
    say: "You're not bound to, it was never agreed. I'd have liked him to have one letter from here that wasn't about money. But it's a bit late for the post; it wants all four of us now."
    versions:
      - when: [term.word_to_laszlo == agreed or term.word_to_laszlo == owed]
        say: "I'd still like it written. You did say whatever he'd done by then. Just what they're like, and what we did with them. Come and help me, I've got a stamp."
      - when: [term.word_to_laszlo == broken]
        say: "You did promise, and it never went. I've still got the stamp."
      - when: [term.word_to_laszlo == kept]
        say: "You've done it, you angel, all four sides. I don't know what he thought. But it's gone, and it was true, and he's got one thing from us that isn't about money."
  laszlo_on_tibor:
    asked: ["What does Laszlo say about his father?", "Does he ever talk of Tibor?", "Was he fond of his dad?", "What was he told as a boy?", "what does laszlo say about his dad"]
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
  doing_celeste:
    asked: ["Why did you tell Celeste that you do her?", "Did Odile really ask for the impression?", "That was cruel, about the hands", "How could you mock her like that?"]
    when: [chapter >= 6, flag.row_pair == celeste_felix]
    hidden: true
    say: "She'd said that I was no use, and I wanted to show her I'd been some. Gran did ask for it. I left off why, and the why's the whole thing. It's for Celeste to have first."
  signed_for_it:
    asked: ["Who took the summons from the postman?", "Did you know what you were signing for?", "How did the letter arrive?", "What did you think when you saw the crest?"]
    when: [chapter == 6]
    say: "I did. I thought it was seeds. I said \"How lovely,\" and gave him a biscuit, and carried it in with the toast. I keep feeling that if I'd been ruder it mightn't have counted."
  teas_for_roof:
    asked: ["Would you give up your teas to pay for the roof?", "Dex wants the party money", "Do the Wednesday teas matter so much?", "Could we do without Easter?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd say yes. That's why I wish you wouldn't ask. There are people who come on Wednesdays who don't speak to anybody else all week, and I'd have to go round and uninvite them."
  pay_in_full:
    asked: ["Should we just pay Laszlo what he asks?", "Is eighteen thousand too much for peace?", "Why not write the cheque and be done?", "Would money end it?"]
    when: [chapter == 6, decision.summons == none]
    say: "I'd pay it, for a quiet Easter and nobody cross-examined. Only it would go to a clerk, and he'd have nothing left to write to us about. I wish it could come with a card."
