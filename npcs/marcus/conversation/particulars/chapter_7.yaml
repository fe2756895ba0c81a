# Small things that Marcus can be asked about what happens in and before chapter 7.

conversation:
  word_doubted:
    asked: ["Have I lost your good opinion?", "What have you got against me, Marcus?", "Is there something you wanted to complain of?", "Don't you believe me any more?", "why wont you take my word any more", "whats your complaint about me then"]
    when: [chapter == 7]
    say: "I've no complaint to speak of. You've had four to see to, and I've no vote, so I came after. I did notice, that's all."
    versions:
      - when: [trust.marcus < 0.3]
        say: "I've seen you say what was needed, once or twice, when it wasn't quite so. And I've a good deal of time to think, down here. It'll come back. It wants a season."
  wish_undone:
    asked: ["Would you carry that note again?", "Do you regret going up those stairs?", "What if you had refused her?", "Should Odile have gone herself?", "do you wish you hadnt carried the note"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    say: "I'd not, and I think so every day. If I'd said no, she'd have had to take it up herself, and she'd never have got it out with him looking at her. It was only that I was handy."
    why: "She sent me because I'd go. I've wished I was a more awkward man."
  bulbs_up:
    asked: ["The garden is looking lovely", "What a show of daffodils", "Are you pleased with your tulips?", "Everything you planted has come up", "the bulbs look wonderful", "the bulbs are beautiful", "the bulbs came up so pretty", "your bulbs are up", "your bulbs have come up well", "the bulbs are glorious, she'd have loved them", "bulbs look lovely", "her bulbs came up", "the bulbs look lovely", "your bulbs look wonderful", "the bulbs came up beautifully", "her bulbs have come up well", "her bulbs came up then"]
    when: [chapter == 7]
    say: "They've come well. I put them in not knowing whose they'd be, and they've not asked. Hers are the ones that clash."
    more: "I keep thinking I must go and tell her."
  cup_out:
    asked: ["I can't stop laying her cup", "Do you keep up any habit for her?", "Is it silly to go on making her tea?", "Should I put her cup away?", "I still put her cup out every morning", "I still put her cup out. Do you do anything like that?", "do you still do things for her without thinking, like me with the cup", "i still put her cup out every morning. do you do anything like that"]
    when: [chapter == 7]
    say: "I wash my hands at ten to six, and I leave her end of the bench. I'd go on with the cup. One morning you'll forget, and you're not to mind that either."
    why: "It's not for her. It's so your hands have somewhere to put it."
  talked_to_laszlo:
    asked: ["Have you had a word with Laszlo?", "How was it, meeting Tibor's boy?", "Did you tell him about his father?", "Have you and he talked at last?", "have you spoken to laszlo yet", "have you talked to laszlo about his dad", "how do you feel after seeing laszlo", "have you talked to laszlo about his father yet", "do you talk to laszlo now", "will you tell him more about his father"]
    when: [chapter == 7]
    say: "Not as I should. On my own account I've only got as far as the weather. There's a good deal about his father that only I've got, and it's not keeping."
    versions:
      - when: [played.different_message]
        say: "I said it, and he took the chain off. My knees have been going ever since. I feel like a bed that's been dug over, sore and a good deal lighter."
      - when: [flag.laszlo_knows_boots]
        say: "I've told him the worst, and he's not gone home. The rest's nicer, how his father sang and so on. I'm saving that for when he can look at me."
  done_right:
    asked: ["Would Odile be satisfied with me?", "Have I kept my promise to her?", "Did I do well by the four of them?", "How would she mark my six months?", "do you think ive done right by them", "Do you think I did what she asked of me?", "would odile say i won", "do you think i did what she asked", "have i been any good at this", "Do you think she'd say I did a good job?", "would she be pleased with how i did", "did i do what she asked", "have i done what she asked of me", "do you think i've done what she asked", "have i done what she asked in the letter", "did i do what she wanted", "would she think i'd done alright", "did i do what she asked of me", "did i keep my promise to odile"]
    when: [chapter == 7]
    say: "She asked you to keep them together, and it's March, and there's four. She'd say you'd made a meal of it. Then she'd tell me, on the bench, that she'd picked right."
    more: "You trod on a few things. You can't weed without."
    versions:
      - when: [crisis]
        say: "They're not speaking, but they're all still here not to. She'd say it wasn't over till the lamps were out. She never managed it herself, remember."
  about_to_tell:
    asked: ["Do you mean to tell Laszlo about the boots?", "Were you going to own up in the garden?", "Is there still time to give him the truth?", "Will he ever learn who came up the stairs?", "were you about to tell laszlo it was you", "were you going to tell laszlo it was you", "did you want to tell laszlo it was you", "do you still want to tell him they were your boots", "is it too late to tell him about the boots", "will you tell him before the stone goes up", "are you going to tell him it was you", "were you going to tell him it was you", "will you still tell him", "will you tell him anyway", "are you going to tell him before the stone goes up"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "I'd got my breath in for it. I do mean to, and before there's any stone. It'll be some Thursday, by myself. It's waited fifty years and it's only got heavier by a morning."
    more: "I'll do it out of doors. I'm better with something to lean on."
    versions:
      - when: [flag.laszlo_knows_boots]
        say: "I've told him, and you saw. I'd not have got it out without the nod."
  lied_for_him:
    asked: ["I'm sorry I said it was a foundryman", "I shouldn't have covered for you", "My lie stopped you confessing", "Are you upset that I spoke first?", "i shouldn't have told him the man was dead", "i took your chance to tell laszlo and i'm sorry", "i had no right to lie for you", "im sorry i lied to laszlo", "im sorry i lied to laszlo for you", "i shouldnt have lied for you", "im sorry i lied for you", "should i have let you tell laszlo it was you"]
    when: [chapter == 7, chose.laszlo_asks_marcus.who == cover]
    hidden: true
    say: "It was kindly meant, and I let you, so there's two of us. Only now I'm dead, and he hopes it was slow. It's a harder place to start from."
    more: "I did think it was hard on the foundrymen. They were a decent lot."
  knew_the_boots:
    asked: ["Does Laszlo suspect it was you?", "Did he notice your feet?", "Has he guessed who brought the note?", "Those are much the same boots", "do you think he recognised your boots", "are those really the same boots", "are those the same boots", "did laszlo know it was you all along", "are they really the same boots"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "He looked at them a good while. I've always bought the same sort. I think a part of him knows, and he's asked it to wait outside."
    versions:
      - when: [chose.laszlo_asks_marcus.who == cover]
        say: "No. He thinks it was a foundryman, and he shook my hand on it. I'd the same sort of boots on, too, and he never looked down."
      - when: [flag.laszlo_knows_boots]
        say: "He'd no need to guess, in the end. But I think he came down the garden knowing whom to ask."
  more_letters:
    asked: ["Is there another letter from Odile?", "Did she leave a last message anywhere?", "Has all her green ink been found?", "Was mine the only thing she wrote?", "did odile leave any more letters"]
    when: [chapter == 7]
    say: "I only know of yours. But she'd the rule book down by the bed near the end, and had it taken back up. I'd look at the last of it."
    versions:
      - when: [knows.last_page]
        say: "Yours, and that page you found. I know of no more. She'd not much ink left in her by then."
  offers_a_test:
    asked: ["Did Odile set up those letters?", "Is it chance that all four had post?", "Are the offers some trick of hers?", "It's a strange coincidence, four at once", "could she have arranged those four offers as a test"]
    when: [chapter == 7]
    say: "She couldn't have arranged four stamps. No, it's only that they've come on, this winter, and it shows from the road. People will pick a thing when it's ready."
    more: "She'd have steamed them open, mind."
  the_handshake:
    asked: ["Should we keep Laszlo's cheque?", "What was it like when he thanked you?", "That two thousand was got by a lie", "He was so warm to you afterwards", "how did it feel when he shook your hand", "should we give back his two thousand", "should we give his two thousand back", "how did it feel to shake his hand", "should we keep his two thousand", "should we give his cheque back", "how did it feel shaking his hand"]
    when: [chapter == 7, chose.laszlo_asks_marcus.who == cover]
    hidden: true
    say: "He's his father's grip. I'd have sooner he hit me. As for the cheque, it's for the ground, and he can have the ground honestly. It's the handshake I'll have to give back."
  gets_easier:
    asked: ["Does the grief wear off?", "How long does it go on hurting?", "Is it better than it was in October?", "Will I always feel her gone?", "does it get any easier", "does it get any easier, missing her", "i still put her cup out every morning. does it get easier", "i miss her too", "does it get any easier without her", "does it get easier without her", "is it getting any easier without her"]
    when: [chapter == 7]
    say: "It doesn't get smaller. Things come up round it. I went a whole morning last week, pricking out, and then felt I'd left her waiting somewhere."
    more: "She'd not have waited. I do know that."
    versions:
      - when: [mood.marcus == cautious]
        say: "So they tell me."
  tibors_stone:
    asked: ["Where would you put a stone for Tibor?", "What words should his memorial have?", "Ought Tibor to be remembered in the garden?", "What would you carve for him?", "where should tibor's stone go", "what should go on tibors stone", "where should tibors stone go", "where will tibors stone go", "where would tibors stone go"]
    when: [chapter == 7]
    say: "By the bell, where he stopped on his way out. His name, and \"Founder\". He never got to pour one, but it's what he was. I'd keep the moss off."
    more: "Nothing polished. He'd want something you could put a mug down on."
  like_his_father:
    asked: ["Does Laszlo take after Tibor?", "Do you see the father in the son?", "Is there a likeness between those two?", "What has he got of Tibor's?", "is laszlo much like his father", "does laszlo remind you of his father"]
    when: [chapter == 7]
    say: "From the side, and in the hands. He's tidier, and he's not so happy. But he'll stand with his head over, listening to a thing, and I lose count of whatever I was sowing."
    more: "He doesn't know he does it. I'd not tell him, he'd stop."
  advice_to_dex:
    asked: ["Did I give Dex the right advice?", "Does Dex really want to leave?", "What ought I to say to the boy?", "Have I driven Dex away?", "should i have told dex to stay", "did i just make a mistake with dex", "should i have told dex to sail?"]
    when: [chapter == 7]
    say: "Did he know what time it goes? If he did, he wants it, and he'll need telling he can come back. If he didn't, he wanted asking. You can always go and say it again."
    versions:
      - when: [not played.dexs_way_out]
        hidden: true
        say: "Has he asked you for any? He's got something in his pocket that he keeps not reading. Get him by himself, and hold the other end of something."
  no_yes_tonight:
    asked: ["What if tonight ends in deadlock?", "Suppose one of them says no this evening?", "Is there another chance after this vote?", "What if the last council fails?", "what if they dont all agree"]
    when: [chapter == 7]
    say: "Then it's left undecided, and they'll drift off one at a time, meaning to ring. I'd take a small yes over none. If they'll not have the big thing, ask them for a little one."
  the_radish:
    asked: ["Why did you give the boy a radish?", "What do you remember of Laszlo that night?", "Was the child on the stairs?", "Tell me about meeting him on the way down", "whats with the radish", "what did laszlo look like that night on the stairs", "why a radish", "why did you give him a radish"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "He was on the stairs in his pyjamas, ten years old, looking through the rails. I'd just finished his father. I felt in my pocket, and there was a radish. He said thank you."
    why: "It was that or say something."
  see_the_sea:
    asked: ["Would you mind if I went away?", "Should I retire to the coast?", "Could you spare me for a holiday?", "I'd like to see the sea at last", "would you mind if i went to see the sea", "would you mind if i retired"]
    when: [chapter == 7]
    say: "I'd mind, and you should go. I'd miss your light. You might send a card, and say if the sea's as bad as she painted it. Bought it, I should say."
    why: "You've been indoors nineteen years. Anything would get leggy."
  paper_kept:
    asked: ["What should become of Tibor's paper?", "I kept his release to myself", "Should I burn the packet?", "Was it right to hide what he wrote?", "i never showed anyone tibors paper", "what do i do with the release now", "should i burn that paper", "what should i do with tibors release now", "should i burn tibor's release now", "what should i do with the release now", "what should i do with tibors paper now"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "He asked one thing, and it's been done. Thank you. I'd not burn it, it's his writing. Put it back where he left it, and let it be somebody else's trouble in fifty years."
    more: "Wrap it in something oiled. The damp's had one go at it."
    versions:
      - when: [not flag.release_marcus_asked, not flag.release_out]
        say: "I've not seen it, so it's you that knows what he wanted. I'd do as he asked, if it can be done without costing them the roof. I'd not burn it. It's his writing."
      - when: [flag.release_out]
        say: "It's been seen now, and there's no putting it back. I don't say you'd much choice. I'd only like the boy told that it was done for love of him."
      - when: [not flag.title_safe]
        say: "It's his one wish against their roof, and it's you that's holding it. I can't tell you which. I'll not think worse of you if you ring Mr Pell."
  row_came_up:
    asked: ["Has anything grown in her row?", "How is the patch I sowed?", "Is Odile's bit of ground doing well?", "Did the seedlings take?", "what came up in the bare row"]
    when: [chapter == 7]
    say: "There's something showing, and I've not let myself dig it up to look. That's the first spring that row's been let alone. It may not know what to do."
  new_message:
    asked: ["How did Laszlo take the news about the paintings?", "What happened when you fetched him?", "What did he say at his door?", "Why did he come in slippers?", "what did laszlo say when you took the message round this time", "what did laszlo say when you took the message round"]
    when: [chapter == 7, flag.laszlo_home]
    hidden: true
    say: "He had me say it twice. Then he said, \"All of them?\" and came out as he was, in his slippers, and left the door standing. I went back and shut it."
  will_it_open:
    asked: ["Will the vault be opened this evening?", "What are the chances of four keys turning?", "Are they ready for the door?", "Is tonight the night?", "do you think theyll open it tonight", "think they'll all turn their keys", "do you think theyll all turn their keys", "do you think they'll open the vault", "will they open the vault"]
    when: [chapter == 7]
    say: "They might. They've all got their keys on them, and think nobody's noticed. It wants nothing left unsaid, and peace with Laszlo, and Ines out of the red. I've seen less come up."
    versions:
      - when: [not flag.title_safe]
        say: "Not tonight. It goes with the building, and they've that to get back first."
  staff_forgotten:
    asked: ["I forgot about you and Bezalel", "I'm sorry I neglected the staff", "I only had time for the voters", "You two deserved better of me", "sorry i never thought about you two. no votes, you see", "i'm ashamed i never thought what would happen to you"]
    when: [chapter == 7]
    say: "Well, you've thought of us now. We're hardy, only we'd have liked asking, now and then. You'd know about that yourself."
  turn_his_key:
    asked: ["Which key was Tibor's?", "Why does Laszlo's blessing matter for the vault?", "Does one of the four keys belong to his side?", "Why must we make peace before the door?", "what did laszlo mean by turn his key", "which key was his"]
    when: [chapter == 7, knows.three_to_one]
    hidden: true
    say: "They were the old strongbox keys, the three girls' and Tibor's. He left his behind. One of the children has it now, and I'd not like it turned without his boy's say."
    versions:
      - when: [flag.peace_with_laszlo, not flag.signed_against_odile]
        say: "They were the old strongbox keys, the three girls' and Tibor's. He left his behind, and one of the children has it now. It's been made up with his boy, so I'd not mind seeing it turned."
      - when: [flag.signed_against_odile]
        say: "One of the four was Tibor's, off the old strongbox. He meant that they may use it, and his father's side won't mind. It's as near a blessing as he's got in stock."
  behind_the_wall:
    asked: ["Did you see me go to Mr Pell's?", "Who was watering that night?", "Did you hear the letter box?", "You knew I'd posted the release", "was that you behind the wall the night i mailed the paper", "was it you watering behind the wall that night"]
    when: [chapter == 7, chose.pells_door.post == whole]
    hidden: true
    say: "That was me. There's no call to water in February. I heard the flap go, and I stood there till the can was empty. It was their roof. I do know that."
  betrayed_her:
    asked: ["Was I disloyal to Odile?", "Would she hate what I signed?", "I feel sick about writing that", "Did I do right on Laszlo's step?", "did i betray her by signing that card", "was i right to sign that card"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "No. She'd been trying to write that for fifty years and couldn't get started. You always did do the jobs she couldn't reach."
    why: "She'd have called you a traitor, and slept properly for the first time in years."
  go_round:
    asked: ["How do we make peace with Laszlo?", "Would you come to his house with me?", "Is it too late to mend things with Tibor's son?", "Who should knock on his door?", "shall i walk up laszlo's path with you"]
    when: [chapter == 7, flag.title_safe, knows.three_to_one, not flag.peace_with_laszlo, not played.different_message]
    say: "I took the last message, so I ought to take this one. It's only a mile. Once he's had his morning, I'd go, if you'd help me up the path."
  wouldnt_sign:
    asked: ["Should I have signed for Laszlo?", "I couldn't write that about her", "Did I waste our walk?", "Are you disappointed that I refused?"]
    when: [chapter == 7, chose.different_message.step == loyal]
    hidden: true
    say: "I'd hoped you would. But I stuck by her once when I shouldn't, so I know how it's done. He shook my hand, at any rate."
  leeks_in_milk:
    asked: ["Why does Laszlo park by the fountain?", "What were the leeks for?", "Does he sit out there every day?", "Did Tibor like leeks?"]
    when: [chapter == 7, played.laszlo_parked]
    hidden: true
    say: "Most mornings, since the cheque. He's been paid, so he's no excuse to come in. I thought leeks might do for one. His father liked them in milk."
  room_on_bench:
    asked: ["Are you still keeping her end of the bench?", "Why offer me her seat now?", "Is it time somebody else sat there?", "Do you still go to the bench at six?", "who were you keeping the bench for", "Which side of the bench is mine?", "Should I keep off her end?", "Where do you want me to sit?", "I don't like to take Odile's place", "which end of the bench should i sit"]
    when: [chapter == 7]
    say: "I've kept her end clear since September, and I don't think she's coming. Have it, it's by the wall and keeps the warm. Leave about a foot, if you would. I'd not know how to do it closer."
    why: "It wants sitting on, or it'll go green."
  marcus_manager:
    asked: ["Would a manager be so bad?", "Could you work for a stranger?", "Should they go their separate ways?", "Is handing it over a failure?", "what will you do if they get a manager in"]
    when: [chapter == 7, flag.title_safe]
    say: "I'd get on with him. He'd have the place very nice. But she didn't leave it them so that it'd be nice, and they'd be down to Christmas in two years."
  marcus_year:
    asked: ["Is one more year enough?", "Should they just carry on?", "Would you settle for twelve months?", "Must it be for ever?", "is another year good enough if the vault stays shut", "is another year a win or just putting it off"]
    when: [chapter == 7, flag.title_safe]
    say: "A year's a good deal. It's all I've ever planted for. You do one, and then there's something in the ground, and you do another."
    more: "That's how I came by sixty-five. I'd never have signed for them all at once."
  marcus_lost:
    asked: ["Should they buy the place back?", "Is it better to let the building go?", "Can they lose it and stay a family?", "Is it worth emptying their pockets?"]
    when: [chapter == 7, not flag.title_safe]
    say: "I'd like it kept, naturally. But I've seen this family keep the building and lose the brother. Whichever they can all say, I'd have that."
    why: "You can get another roof. I've not seen it done with the other."
  called_to_kitchen:
    asked: ["Did you know they meant to question me?", "The four of them sat me down today", "Why weren't you in the kitchen?", "They've worked out what I was doing"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I saw them carry the chair in. I'd be pleased, if I were you. They got together behind your back and agreed on something. That's what you were for."
    more: "It's a shock, the first time a thing you've staked pulls against you."
  height_post:
    asked: ["Why does Laszlo want that post?", "Who marked his height in the forge?", "Is a bit of timber worth two thousand?", "What did he come to the square for?"]
    when: [chapter == 7, played.laszlo_after_court]
    hidden: true
    say: "Tibor did it, every birthday, with a scriber. It stops at ten. I don't think it's the post he wants, so much as somebody to say he was here."
    more: "He'd stand very straight for it, and hold his breath, to be taller."

  will_he_forgive_7:
    asked: ["Could Laszlo ever pardon you?", "How would he take the truth about the note?", "Will Tibor's boy hold it against you?", "Are you afraid of losing him again?", "will laszlo forgive you do you think", "do you think laszlo would forgive you", "do you think hell forgive you", "do you think he'll forgive you", "Does Laszlo bear you a grudge?", "Was I right to have you tell him?", "How did he take the truth?", "Did I push you into confessing?", "has laszlo forgiven you", "was i wrong to nod", "do you think laszlo has forgiven you", "was i right to nod", "do you think hes forgiven you", "was i right to nod when laszlo asked"]
    when: [chapter == 7, played.laszlo_asks_marcus or secret.marcus == confessed or secret.marcus == exposed or flag.laszlo_knows_boots or played.different_message]
    hidden: true
    say: "He might. He's had fifty years' use out of hating that man, and he'd have to give it up all at once. I'd not ask it of him. I'd only like him to have the right person."
    why: "He was a forgiving little boy. It may still be in there."
    versions:
      - when: [flag.laszlo_knows_boots or played.different_message]
        say: "Not this year, I shouldn't think. But he's heard it from me, and he didn't send me off. I've had things come up from less."
        hidden: true
  shed_open_7:
    asked: ["There's no need to leave the shed open", "I don't want to search your things", "Close that door, Marcus, I trust you", "Why is your shed always standing wide?", "you can shut the shed now, please"]
    when: [chapter == 7, flag.twelve_wronged == marcus]
    hidden: true
    say: "Thank you. I will, then. It was sulking, really, and the damp's been getting at the twine. I only wanted you to have to say so."
  breath_in_7:
    asked: ["What had you got your breath in to say?", "What would you have told Laszlo, if I'd let you?", "Which words did I stop?", "Had you an answer ready for him?", "what were you going to say to him"]
    when: [chapter == 7, played.laszlo_asks_marcus, chose.laszlo_asks_marcus.who != nod]
    hidden: true
    say: "\"It was me.\" That's all I'd got. I thought the rest might come up behind it, the way one potato brings the others. That I was fond of his father, and took it up all the same."
    more: "I've got it in yet. It's giving me a stitch."
  not_sleeping_7:
    asked: ["What is keeping you awake, Marcus?", "Have you had a decent night lately?", "You look as if you've been lying awake", "Are you getting any rest?", "why havent you been sleeping", "have you been sleeping at all", "did you sleep at all last night"]
    when: [chapter == 7]
    say: "Not a great deal. I go over things that I ought to have said, and I'm very good at about three. Then the bakery wall warms up and it's time to come in. It'll be better after tonight, or different."
    versions:
      - when: [came_clean.marcus]
        say: "Less than there was, now I've told them. What's left is only the ordinary kind, wondering who'll be here to eat the beans."
  expects_her_7:
    asked: ["Do you still listen for Odile on the path?", "Do you ever think she's about to appear?", "Does it feel as if she might walk round the corner?", "Have you stopped waiting for her?", "do you still expect her to come down the garden"]
    when: [chapter == 7]
    say: "I did until the bulbs. I thought, she'll come and tell me they're the wrong colours. They've been out a week now, and she'd never have kept it in so long."
    more: "I still leave the path clear. It's no more trouble."
  finish_story_7:
    asked: ["Will you try telling the cousins again?", "How can I help you get to the end?", "Shall we have another attempt at Tibor's story?", "What do you want me to do when you falter?", "what do you need from me so you can finish the story", "would you like another go at telling them", "shall we try once more, starting with tibor", "what would make it easier to tell them", "do you want another go at telling them"]
    when: [chapter == 7, secret.marcus == confessed, not came_clean.marcus]
    hidden: true
    say: "I'd try, if you asked me properly, though not twice in a day. Let me start with him, and what he was like. And when I stick, don't help, and don't let me off. Only stop where I can see you."
    why: "If there's a way round, I'll take it. I've had fifty years' practice."
  his_piece_7:
    asked: ["What is your own complaint against me?", "Why did you stay out when the cousins had me in?", "Dex thinks that you're sore about something", "Come on, Marcus, what have I done to you?", "is there something you wanted to say to me that you wouldnt in the kitchen", "whats the thing you wont come in and say to me", "why wouldnt you come in and say your piece", "dex says youve got a grievance with me. what is it", "is there anything you want to say to me that you wouldnt say in the kitchen", "what would you have said if you'd come in to the kitchen"]
    when: [chapter == 7]
    say: "I'm no good at it indoors. It's only that when there was a bargain to be made, you went to those that had a vote, and we'd none. I'd have said yes. I'd have liked to be asked."
    more: "There. It's not much of a root, now it's out."
  came_cheap_7:
    asked: ["Did you feel that you were traded away?", "Is it true that you were the cheapest to hurt?", "Was Dex right about how I treated the staff?", "Do you resent having no vote to sell?", "dex says you came cheap, is that how it feels", "dex says you came cheap. did you?"]
    when: [chapter == 7, flag.charge_old_hands]
    hidden: true
    say: "He's a blunt boy. I suppose we did. I've no hand to put up, and I don't shout, so there's no price on the ticket. I didn't care for it. But you weren't buying anything for yourself."
    more: "Bezalel took it harder, on my account. And I was no better, on his."
  tibor_forgave_7:
    asked: ["Did Tibor hold the note against you?", "Do you believe that he died angry with you?", "Had he pardoned you, by the end?", "What does number twelve say about his feelings for you?", "do you think tibor forgave you"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "I've wondered. He never wrote. But he put me in a picture, with my broom, years after, and he's taken trouble over the ears. You'd not do that for a man you couldn't stand to think of."
    more: "It's not much to go on. I go on it."
    versions:
      - when: [mood.marcus == cautious]
        say: "He never said, and I'll not guess in company."
  next_sowing_7:
    asked: ["What are you going to sow this season?", "Have you plans for Odile's row?", "What's going in once the bulbs are over?", "Is there something new you'd like to try in the beds?", "what will you plant in the bare row this year", "what will you put in the bare row this year", "what would you like to grow next year", "what shall we plant for next year", "will you plant the bare row this year", "what are you planting for next year", "what are you planting next year"]
    when: [chapter == 7]
    say: "Beans, and sweet peas along her row, if whoever has it doesn't mind. And I've a fancy for asparagus. It's three years before you can cut it, so I'm waiting to hear how tonight goes."
    more: "I've dug the trench. That commits me to nothing."
  gone_after_7:
    asked: ["Should you have followed Tibor that night?", "Why didn't you run after him?", "Do you regret letting him walk away?", "You might have caught him at the station", "do you wish you had gone after tibor"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "I do wish it. It's four hundred yards to the station, and he'd a heavy bag. I stood at that gate and thought, she'll send somebody. And I was who she sent, when she sent."
    more: "I heard the train go. I'd my hand on the latch yet."
    versions:
      - when: [mood.marcus == cautious]
        say: "Very likely. I didn't."
  seen_the_sea_7:
    asked: ["Have you been to the seaside yourself?", "What is the real sea like?", "Did you ever get to the coast?", "Would you come and look at the waves with me?", "have you ever seen the sea", "have you ever been to the sea"]
    when: [chapter == 7]
    say: "Once, on a choir outing. It was out. We had our sandwiches and looked at where it had been. You go, and stop until it comes in, and tell me."
    more: "The tenors walked out to look for it, and we had to hold the coach."
  letting_her_down_7:
    asked: ["Would Odile think it desertion if I left?", "Am I allowed to stop, after tonight?", "Is retiring a betrayal of her letter?", "Would I be breaking my promise by going?", "do you think id be letting her down if i left", "would it be wrong of me to go"]
    when: [chapter == 7]
    say: "She asked you to keep them together. She didn't say for ever, and she'd have said, she wasn't shy. You take the stake out once the tree's standing, or it never makes its own root."
    more: "I'd miss your light. That's not a reason."
  have_i_failed_7:
    asked: ["Is it my failure if they scatter?", "Will I have let Odile down, if they part?", "Does her wish depend on their staying in Lidden?", "What if I couldn't keep them?", "if they all leave have i failed her"]
    when: [chapter == 7]
    say: "No. She didn't say where you were to keep them. If they go off by daylight, with somebody seeing them to the bus, and they ring each other after, that's more than she managed."
    why: "Seed's meant to scatter. It's only a failure if it won't speak to the pod."
  advice_felix_7:
    asked: ["Did I advise Felix well about the flat?", "Should Felix go to the coast?", "Have I hurt Felix with my answer?", "How can I tell what Felix really wanted?", "was i wrong to tell felix to go"]
    when: [chapter == 7, played.felixs_way_out]
    hidden: true
    say: "Had he been to see it? If he knew when the bins go, he wants it. If he hadn't troubled, he was asking to be missed, and he'll have smiled very nicely. You can go and say it over."
  advice_celeste_7:
    asked: ["Did I advise Celeste well about her job?", "Ought Celeste to go to the city?", "Have I hurt Celeste with my answer?", "How do I know if she meant it about leaving?", "was i wrong telling celeste to go", "should i have told celeste to go"]
    when: [chapter == 7, played.celestes_way_out]
    hidden: true
    say: "Did she know the time of the train? Then she wants it, and it's no kindness to tie her down. If she only knew that it was grand, she wanted a fuss made. It's not too late for a fuss."
  advice_ines_7:
    asked: ["Did I advise Ines well about the firm?", "Ought Ines to take a paid post?", "Have I hurt Ines with my answer?", "Does Ines truly want to be an auditor again?"]
    when: [chapter == 7, played.iness_way_out]
    hidden: true
    say: "If she's bought anything for it, she means it. If she's not even read the small print, and her of all people, she only wanted somebody to have noticed. I'd thank her, either way."
  kicked_him_7:
    asked: ["Why was Dex so hurt when I said go?", "I think that I broke the boy's heart", "Dex didn't want my blessing after all", "How do I take back telling him to sail?", "i told dex to sail and he looked like i'd kicked him"]
    when: [chapter == 7, chose.dexs_way_out.advice == go]
    hidden: true
    say: "Then he wasn't asking about a boat. He's never asked before, he's just gone, and he wanted to hear what the other answer sounded like. Go and say it. Take him the end of something."
    versions:
      - when: [hardest == dex]
        say: "I'd not be sure it was hurt. If he knew his tides, he wants it, and nobody's ever told him he could go and come back. That would make anybody look odd."
        hidden: true
  grow_back_7:
    asked: ["Can February's damage heal?", "Will those two cousins ever be close again?", "Is that quarrel past mending?", "Does a break like theirs knit?", "can celeste and dex grow back"]
    when: [chapter == 7, flag.row_hurt, not flag.row_mended]
    hidden: true
    say: "It'll not be the shape it was. But I've cut a pear back to a stump and had it shoot from lower down. It wants them both left in the same ground, and nobody picking at it."
    why: "It's the going away that makes it for good. I've seen that done."
  too_young_7:
    asked: ["You were only a young man doing as he was told", "The blame was never all yours", "Three sisters voted, and you just walked upstairs", "You've punished yourself long enough", "you were very young, marcus, it wasnt all yours to carry", "it was fifty years ago and you only carried a note", "you were young and you only carried a note"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "I was thirty, which is old enough to be slow on a staircase. But it's good of you. She had one end and I'd the other, and lately I've had people offering to take a corner."
    more: "It's a funny feeling. I keep putting my hand back under."
  was_she_cruel_7:
    asked: ["Was Odile a cruel woman?", "Is Celeste right to think the worst of her?", "Did she do it out of hardness?", "What should the children believe about their grandmother?", "celeste thinks odile was cruel now. was she?"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "No. She was frightened, and quick, and it comes out looking the same. A cruel woman would have got over it. If Celeste thinks so, it's because I've not let her have the whole of it."
    more: "She'd have preferred cruel. It sounds more as if you'd meant it."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "No. She was frightened, and quick, and it comes out looking the same. A cruel woman would have got over it. They've had the whole of it now, and Celeste will come round to that."
        hidden: true
  bulb_colours_7:
    asked: ["Who picked the colours of the bulbs?", "What shades have the tulips come up?", "Are the flowers what you predicted?", "Which kinds are out now?", "did you choose the colours or did she", "what colours did you say they'd be", "what bulbs have come up", "what bulbs did you put in and did she choose them", "the bulbs are beautiful, just the colours you said"]
    when: [chapter == 7]
    say: "Daffodils down the wall, and tulips, red and a quiet yellow, just as I said. Those are mine. Anything that makes you step back a bit, she sent for."
    more: "She never could choose a colour without wanting to annoy somebody."
  why_plant_7:
    asked: ["Why put bulbs in with the future so uncertain?", "Weren't you planting for strangers?", "Did you always believe that we'd see the spring here?", "It was an act of faith, all that digging", "why plant bulbs if you didn't know we'd still be here"]
    when: [chapter == 7]
    say: "I didn't know. You never do, with bulbs. But it was October and I'd the trowel out. And I thought it might be harder to sell a place with something just about to come up."
    more: "I put a good many by the gate, where a buyer would have to tread on them."
  right_by_boy_7:
    asked: ["Have we treated Laszlo fairly?", "Is Tibor's son any better off for all this?", "Would Tibor be content with how we ended it?", "Do we still owe Laszlo something?", "did we do right by his boy"]
    when: [chapter == 7]
    say: "Not yet. He's had lawyers, and he's had a deal of paper, and neither's what he came for. It's still to be made up."
    versions:
      - when: [played.different_message, not flag.peace_with_laszlo]
        say: "Not yet. We've been and knocked, and he's had it from me. It's from the house that he wanted it."
      - when: [flag.laszlo_home]
        say: "I think we did. He's got his father's pictures and his father's apron, and somewhere to be on a Thursday. It's late, but it's the right way up."
      - when: [flag.peace_with_laszlo]
        say: "Nearly. He's been spoken to like one of the family, and that's fifty years overdue. I'd keep on asking him to things. It wants watering in."
  painting_came_7:
    asked: ["Did you get one of Tibor's pictures to keep?", "Have you a bell painting at home?", "Was a canvas ever sent to you?", "Where do you go to look at his work now?", "did your painting come"]
    when: [chapter == 7]
    hidden: true
    say: "I've none at home, and I'd not know where to put it; the wall's too warm. I had a good look while they were all together. I can do most of them with my eyes shut."
    versions:
      - when: [flag.twelve_home]
        say: "Twelve's come, in more straw than a calf. It's over the bed, and I've moved the pillow to the other end."
        hidden: true
  meddled_7:
    asked: ["Have I interfered more than I should?", "Was I too much of a busybody?", "Should I have left them to themselves?", "Did I push them about too hard?", "did i meddle too much"]
    when: [chapter == 7]
    say: "A bit. Everybody over-waters, their first year. But they'd have been four separate Christmas cards by November without it. I'd ease off now, and see what they do."
    more: "Put your hands in your pockets. It's what the string's for."
  your_seat_7:
    asked: ["I'm to have a place at the table", "Won't you sit with us tonight as well?", "The cousins have found me a chair", "Shall I ask for a seat for you?", "they're giving me a seat", "i've got a chair at the table now, want one too", "they're giving me a chair. you should have one too", "will you sit at the table with me tonight"]
    when: [chapter == 7, chose.the_reckoning.wanting == a_chair]
    hidden: true
    say: "I'm glad. You take it. I'll stop at the back with Bezalel; if I sat down at that table I'd only be asked what I thought. I shall like seeing the back of your head there."
  bench_thanks_7:
    asked: ["Thank you for letting me sit with you", "I was honoured to have her end", "That was a good half hour in the garden", "It meant a lot, sharing your seat", "thanks for the bench"]
    when: [chapter == 7]
    say: "It was you did me the favour. It's been a long bench, this winter. You don't fidget, and you didn't say anything worth hearing. Come tomorrow, if there is one."
    more: "Six o'clock. Wash your hands or not, as you like."
  kev_stays_7:
    asked: ["Why is that name still carved in the bench?", "Couldn't we get rid of KEV?", "Doesn't the graffiti bother you?", "Shall I fetch some sandpaper for the seat?", "why did you never sand out the kev"]
    when: [chapter == 7, flag.bench_hurt]
    hidden: true
    say: "I got the paper out. But I'd have to take off a good deal of where she sat to get to the bottom of him. So I've kept them both. I sit on him, mostly."
  mind_my_row_7:
    asked: ["Would you tend my patch if I went away?", "Who waters my plants when I'm gone?", "Can I leave my bit of garden with you?", "Don't let my sowing die", "will you look after my row for me"]
    when: [chapter == 7]
    say: "I'll keep it hoed, and I'll not put anything in it. It'll be yours when you come to lunch. I'm used to keeping a row for somebody."
  took_his_time_7:
    asked: ["Why did it take you half a century to tell it?", "You were slow getting that off your chest", "That story was a long time coming", "Couldn't you have told them sooner?", "fifty years to tell one story, you took your time"]
    when: [chapter == 7, came_clean.marcus]
    hidden: true
    say: "I was waiting for a good moment. It was hers as well, while she lived, and after that I'd got the habit. It took about twenty minutes, in the end. I was rather put out."
    more: "That works out at under half a minute a year."
  leeks_belted_7:
    asked: ["Are leeks really any good in milk?", "Did you see how he drove off with your vegetables?", "Do you think Laszlo will cook them?", "That's a peculiar recipe of Tibor's", "leeks in milk sounds revolting", "laszlo put a seatbelt on your leeks, did you see"]
    when: [chapter == 7, played.laszlo_parked]
    hidden: true
    say: "It's better than it sounds. Slowly, with pepper; Tibor would have had it every night. I'd like the boy to try it, some time."
    versions:
      - when: [flag.laszlo_had_leeks]
        say: "It's better than it sounds, done slowly, with pepper. And I saw him put the belt round them. I've had prizes for leeks that pleased me less."
        hidden: true
  worth_the_cost_7:
    asked: ["Was keeping Tibor's secret worth the money?", "My silence about the release was expensive", "Did we do right to hide that deed?", "The cousins paid dearly for your friend's wish", "i kept that paper quiet for you and it cost them a fortune. was it worth it", "was i right to keep the paper hidden"]
    when: [chapter == 7, knows.release, not flag.release_out]
    hidden: true
    say: "It was their money, and I'll not pretend it wasn't. I think of that. But it's the one thing he ever asked, and the boy's still got his father. I'd say it was. I'm not a fair judge."
    versions:
      - when: [not flag.release_marcus_asked]
        say: "I've not seen what he wrote, so I can't weigh it. If he asked you to keep something, I'd be slow to say you were wrong. But it's the children who pay, and I'm not a fair judge."
      - when: [not flag.title_safe]
        say: "It's not money now, it's their roof, and I'll not pretend it isn't. It's the one thing he ever asked. But there's till tonight, and I'd not think worse of you. I'm not a fair judge."
  marquee_off_7:
    asked: ["Shall I try to stop the weddings?", "I could get your dahlias reprieved", "Do you want the tent kept off your beds?", "Just tell me that you mind about the marquee", "say the word and i'll get the marquee cancelled"]
    when: [chapter == 7, term.garden_weddings == agreed]
    hidden: true
    say: "I do mind, since you ask. But it was voted, and it's not yours to cancel, and I'd not have you spend tonight on it. Dahlias lift. Ask me again in May, and bring a fork."
  stubbornest_7:
    asked: ["Doesn't unanimity reward the most obstinate?", "Is it fair that one can block three?", "All four or nothing is a tyrant's charter", "Why should the awkward one get their way?", "isn't needing four yeses just a way of letting the stubbornest win"]
    when: [chapter == 7]
    say: "They don't win, they only get waited for. And somebody has to go and ask what's the matter. It's a great nuisance. I've seen it done the quick way, and we were fifty years clearing up."
    more: "It's generally the obstinate one who's noticed something."
    versions:
      - when: [not knows.three_to_one]
        say: "They don't win, they only get waited for. And somebody has to go and ask what's the matter. It's a great nuisance, and I'd not be without it."
        more: "It's generally the obstinate one who's noticed something."
  same_boots_7:
    asked: ["Why did you change back into your old boots?", "How was the walk to Laszlo's for you?", "Were you frightened on his doorstep?", "You never stopped once, the whole mile", "why did you change your boots back"]
    when: [chapter == 7, played.different_message]
    hidden: true
    say: "If I'd stopped I'd have taken root. And it was boots that he saw, that night, so I thought he'd better have the same ones to look at. My knee's had a good deal to say since."
  wren_spring_7:
    asked: ["Is the wren nesting this spring?", "Has the bird come back to the greenhouse?", "Any eggs in the glove?", "I haven't heard the wren lately", "did the wren ever nest again"]
    when: [chapter == 7]
    say: "He's been carrying moss since the first of the month. The cock builds several, you know, and she goes round and turns them down. I've left the door on the latch and I'm not asking questions."
  retiring_age_7:
    asked: ["Will you ever hang up your spade?", "Isn't eighty old enough to stop?", "Have you thought of giving up work?", "You've earned a rest", "do you ever think about retiring"]
    when: [chapter == 7]
    say: "I did think of it, one February. Then I wondered what I'd do with the time, and I thought I might take up a bit of gardening. No. I'll get slower, and one day you'll not be able to tell."
    more: "Give me a poke with the hoe, now and then, to be sure."
  celeste_running_7:
    asked: ["Why does Celeste bolt before she's said it?", "How can I keep Celeste in the room?", "She gets so far and then she's off", "What stops that girl from finishing?", "how do i get celeste to stop running"]
    when: [chapter == 7, flag.celeste_tries]
    hidden: true
    say: "Ask her beforehand, on her own, what she's afraid of and what would help, and then do that and no more. She'll stand any amount of weather. It's being handled gently that she can't root in."
  he_knows_now_7:
    asked: ["How are you, now that Laszlo has been told?", "Is it a relief to have said it to his face?", "What's it like, his knowing about the note?", "You've told Tibor's son at last", "how do you feel now laszlo knows"]
    when: [chapter == 7, flag.laszlo_knows_boots or played.different_message]
    say: "Shaky, and about a stone lighter. I'd thought the sky would come down, and it was only a man standing there, not knowing what to do with his hands. I keep going to be afraid of it, and it's been done."
    more: "I don't know what I'll think about at five in the morning. I may have to take up the news."
  go_if_you_go_7:
    asked: ["If they turn you out, I'm leaving too", "I stand by what I said this morning", "We three go together", "I won't stop here without you and Bezalel", "i meant it, if you go i go"]
    when: [chapter == 7, flag.stood_with_staff]
    say: "I know you did, and I've been warm all day on it. But I'd not hold you to it. Somebody has to be inside to undo the gate, if I'm to come and look at my leeks."
  touched_bench_7:
    asked: ["Why did Laszlo put his hand on the bench?", "Did you see what he did on his way out?", "What did he mean by going past her seat?", "He touched it as he left", "why did he touch the back of the bench"]
    when: [chapter == 7, chose.laszlo_asks_marcus.who == nod]
    hidden: true
    say: "It was her end. I don't know if he knew that. I think he wanted to put a hand on something of ours that wouldn't say anything back, and I was a bit much, just then."
  boys_secret_7:
    asked: ["What was Laszlo's little key for?", "Did the boy hide something before he left?", "Are you still keeping his secret?", "Why is that one corner never dug?", "what did laszlo bury in that corner", "has he let you off your promise about the little key"]
    when: [chapter == 7]
    hidden: true
    say: "That's his, and he's not said I may. He was ten, and it's about the only thing he's still got here. You could ask him. He might like to be asked."
    versions:
      - when: [flag.laszlo_shown, variant.laszlo_left == tin]
        say: "A red tin, with five marbles and a tooth. You've seen it, so I'm not telling. I change the bag it's wrapped in, and dig round. He's not said I can stop, and I'd not want to."
      - when: [flag.laszlo_shown, variant.laszlo_left == room]
        say: "It was for the rooms over the forge. You've been up with him, so I'm not telling. He was told to lock up, and he did it very carefully. There's nothing in the ground but leeks."
  so_near_7:
    asked: ["To think that the release was here all the time", "She walked past his paper every day", "Isn't it sad that Odile never found it?", "It was under her nose for fifty years", "she sat a foot from that paper for fifty years and never knew"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "I think of that more than is good for me. He put it where she'd come on it the first time she went near anything of his. He'd not allowed for her being too sorry to. They were very alike."
    more: "If either of them had been a bit less proud, or a bit more nosy."
    versions:
      - when: [not flag.release_marcus_asked, not flag.release_out]
        say: "He left it here, did he? I've not seen it. He'll have put it where she'd come on it, and not allowed for her being too sorry to look. They were very alike."
        more: "If either of them had been a bit less proud, or a bit more nosy."
  what_he_said_7:
    asked: ["What message did you take to Laszlo's door?", "How did you put it to him, in February?", "What were your words on his step?", "You carried a better note this time", "what did you say when you took the message round this time", "what did you say to laszlo when you took him the message"]
    when: [chapter == 7, flag.laszlo_home]
    say: "I'd practised a good deal, and what came out was that his father's pictures were his, and he was to come home and see them. He had me say it twice. It's the only thing I ever carried that got lighter on the way."
  laszlo_to_garden_7:
    asked: ["Would you have Laszlo into the garden?", "Will you invite Tibor's boy to sit with you?", "He might like to see the bulbs", "Why not ask him round for tea?", "will you ask laszlo round to the garden"]
    when: [chapter == 7]
    say: "I'd like to. Not asked, so much as let know that I'm generally here about six. If he came I'd give him something to carry. He used to be a great one for carrying."
  stone_still_7:
    asked: ["Is Laszlo going ahead with the stone?", "Will there be a memorial after all?", "What's to happen about the headstone now?", "He didn't mention the stone again", "will he still put up the stone", "will tibor get his stone"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    say: "I expect so, he's a man who gets things put up. I'd sooner he had the right story before it's cut. It'll not grow out, in stone."
    versions:
      - when: [flag.laszlo_knows_boots]
        say: "He put his chequebook away, and I don't blame him. He'd meant it partly as something to throw at the man in the boots. I think it'll go up, by and by, and be a better stone for waiting."
  tell_for_marcus_7:
    asked: ["Shall I tell the cousins about Tibor myself?", "Would you rather they heard it from me?", "I could explain the note for you", "Let me take that off your hands", "shall i tell them about the old vote for you"]
    when: [chapter == 7, secret.marcus == confessed, not came_clean.marcus]
    hidden: true
    private: true
    say: "No, thank you. That's how it was done last time, somebody carrying it up for somebody else. It's to come from me, if it takes till Christmas. You might just be in the room."
    why: "You'd tell it kindly, and leave out my end."
  four_hands_7:
    asked: ["How do I get them all to say yes this evening?", "What should I see to first, with so little time?", "Which of them needs me most today?", "Where do I begin, on the last day?", "how do i get four hands tonight", "which quarrel should i mend first"]
    when: [chapter == 7]
    say: "Start with whoever's gone quietest. See each alone, find what's in the letter, and ask what it'd take. Leave the old quarrels; you'll not mend those by eight. And if the big thing won't come, ask for a year."
    more: "Don't go in with four answers. Go in knowing what each of them's afraid of."
  odile_and_town_7:
    asked: ["Would Odile have given the place to Lidden?", "What would she say to the town's having it?", "Is a gift what she'd have wanted?", "She never charged, after all", "would odile mind it going to the town"]
    when: [chapter == 7, flag.title_safe]
    say: "She'd be rude about the committee. But she let them in free for fifty years, so it was halfway theirs. It's not the building she was leaving, it was the four of them. If they still came to lunch she'd get over it."
  who_minds_them_7:
    asked: ["Who will see to the cousins without me?", "Can they be left on their own?", "Would you watch over the four if I retired?", "I worry about them, after I've gone", "who will look after them when im gone"]
    when: [chapter == 7]
    say: "Each other, I hope. That was the idea. I'll be down here if one of them wants to be not asked anything, and Bezalel will say no when it's needed. They'll do it badly for a bit. You're not to come back and see."
    more: "You can come to lunch. That's different; you'll be sitting down."
  no_hurry_7:
    asked: ["I won't press you about Tibor", "Take as long as you need to tell it", "You needn't speak of him until you're ready", "I'll leave that subject alone", "there is no hurry about tibor, i won't push"]
    when: [chapter == 7, not came_clean.marcus]
    hidden: true
    say: "That's good of you. There is a bit of a hurry, at eighty, but it's nice to be told there's not. I come up quicker for not being dug round."
  why_keys_7:
    asked: ["Are the four locks because of Tibor?", "Did the old vote give her the idea for the keys?", "Why must they all turn together?", "So the vault is her way of saying sorry", "is that why she made it four keys"]
    when: [chapter == 7, knows.three_to_one]
    say: "That's why. There were four keys then, and three was enough. She had it made so that three would never be enough again. She couldn't say it, so she had it done in iron."
    more: "It's the longest apology I ever saw, and it's a door."
  will_say_to_him_7:
    asked: ["What do you mean to tell Laszlo?", "Have you got your words ready for his doorstep?", "How will you begin, when he opens the door?", "What's the message this time?", "what will you say to him"]
    when: [chapter == 7, knows.three_to_one, not flag.peace_with_laszlo, not played.different_message]
    say: "That it was me brought the note. That she was wrong to send it and I was wrong to carry it, and she knew, and hadn't the face. I've got it down to that. If I stop in the middle, don't help."
  long_bed_back_7:
    asked: ["Do you want the long bed again?", "Where will the dahlias go instead?", "Shall I find you other ground for them?", "I'd give you that border back if I could", "would you like the long bed back for the dahlias"]
    when: [chapter == 7, term.garden_weddings == agreed]
    say: "I would like it, since you ask. It's had fifty years of muck. But it's voted, and there's young people have booked. They could go along the south wall, if somebody with a back would dig it."
  love_her_less_7:
    asked: ["Would the truth spoil Odile for them?", "Are you afraid that they'd think badly of their grandmother?", "Is it her good name that you've been guarding?", "They could forgive her, you know", "do you think the children would love her less if they knew"]
    when: [chapter == 7, "(secret.marcus == confessed or secret.marcus == exposed)"]
    say: "I've told myself so, it's been a handy reason. I don't think they would. They've only had her being right, and you can't get very close to that. It's me I didn't want them looking at."
    more: "I've had the whole of her for fifty years, and it never put me off."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "I was afraid of it, and they don't. They were cross for a bit. Now they talk about her as if she'd been somebody, and not just weather."
  laszlo_upstairs_7:
    asked: ["Are you glad that Laszlo has the room over the forge?", "What's it like with Tibor's boy back upstairs?", "Do you mind him moving in?", "There's somebody in the old rooms again", "how do you feel about laszlo living here"]
    when: [chapter == 7, flag.laszlo_has_room]
    say: "He's not living there, he only sits. But I looked up from the barrow and there was a shape at that window, and I had to put the handles down. I'm glad. I'm sorry about Bezalel's iron, and I'm glad."
  come_to_sea_7:
    asked: ["Will you come to the coast with me?", "Let's have a day at the seaside together", "I'd like company when I go to look at it", "Shall we take the bus, the two of us?", "come and see the sea with me"]
    when: [chapter == 7]
    say: "Well, now. Not before the beans are in. But I'd do a day, in June, if we looked up the tide first. It was out, the last time. I'll bring the flask, and you can do the looking."
  thanks_all_7:
    asked: ["Thank you for these six months, Marcus", "I couldn't have done it without you", "You've been a good friend to me", "I owe you a great deal", "thank you for everything"]
    when: [chapter == 7]
    say: "I only stood about, with a hoe. But I've liked having somebody come down the path wanting to know what I thought. I'd supposed that had stopped in September. So thank you, caretaker."
    more: "There's leeks on your step. I'd not know how else to finish."
  odile_proud_7:
    asked: ["Would Odile be proud of the four?", "What would she make of how they've turned out?", "Have they lived up to her hopes?", "I think that she'd be pleased with them", "would odile be proud of them", "Would she be proud of them?", "would she be pleased with how its turned out"]
    when: [chapter == 7]
    say: "She would, and they'd never have got it out of her. Six months, and all four still under the roof, and going to look for each other. She never managed that herself. She'd have had to go up the tower for a bit."
    more: "She'd have come down red-eyed and said it was the pigeons."
  should_i_retire_7:
    asked: ["Is it time that I gave up the job?", "Ought I to stay on, or stop?", "What would you do in my place, after tonight?", "I can't decide whether to hand in my keys", "should i retire"]
    when: [chapter == 7]
    say: "I can't tell you that. I stayed, and it's been a good life, but I'd not say I chose it. Only don't stop on because she asked you. That's done, tonight. See what you want when it's nobody's orders."
    more: "It may take a while to tell. Mine's not come through yet."
  rubbed_pencil_7:
    asked: ["Ought I to have erased Tibor's pencil?", "Was it wrong to hand the paper in as it was?", "Would a rubber have been kinder?", "I keep thinking about the pencilled part", "should i have rubbed out the pencil"]
    when: [chapter == 7, knows.release, flag.release_out]
    say: "I've been back and forth. It would have spared the boy one thing and robbed him of another, for it's the only place his father says why. I'd not have liked to be holding the rubber."
    versions:
      - when: [flag.pencil_told]
        say: "I've been back and forth. But you told him what it said, on his own step, and he's had it from a person. That's better than a judge."
      - when: [flag.release_rubbed]
        say: "You did what you thought kindest. It's only that it was the one place his father said why, and now there's just you that has it. You might tell him, some day, when he's sitting down."
  leeks_recipe_7:
    asked: ["What's the recipe for leeks in milk?", "How did Tibor like his leeks cooked?", "Tell me how to cook them", "Do you boil them first?", "how do you do leeks in milk"]
    when: [chapter == 7]
    say: "Only the white, in thumb lengths. Cover them with milk, and a bit of butter, and leave them at the back of the range till they've given up. Pepper. You drink what's left, when nobody's looking."
  tie_tonight_7:
    asked: ["Will you take off the funeral tie after tonight?", "Is that tie ever coming off?", "Are you out of mourning yet?", "It's spring, and you're still in black"]
    when: [chapter == 7]
    say: "I've been thinking it might go round the sweet peas. It's a good soft tie, it'd not bruise them. I'll see how tonight goes. I'd like to be wearing it for that."
    why: "She ought to be represented."
  staff_morning_7:
    asked: ["Why were you and Bezalel waiting by the bell?", "Whose idea was it to stop me this morning?", "Did it take some nerve, the deputation?", "You two had been rehearsing"]
    when: [chapter == 7, played.old_hands_truce]
    say: "It was mine, I'm afraid. We'd been there since seven, not discussing it. I only meant to mention it, and Bezalel came in case I mentioned it too nicely. We're both easier now."
  washer_rule_7:
    asked: ["Should Dex be let buy a washer without a vote?", "Must small things need all four?", "Would five dollars of petty cash do any harm?", "They've been months over that tap"]
    when: [chapter == 7]
    say: "I'd let him. It wasn't washers she was thinking of. Keep all four for whatever somebody could be left out of, and let the boy stop the tap."
