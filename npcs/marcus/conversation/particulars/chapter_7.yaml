# Small things that Marcus can be asked about what happens in and before chapter 7.

conversation:
  word_doubted:
    asked: ["Have I lost your good opinion?", "What have you got against me, Marcus?", "Is there something you wanted to complain of?", "Don't you believe me any more?", "why wont you take my word any more", "whats your complaint about me then"]
    when: [chapter == 7]
    say: "I've no complaint to speak of. You've had four to see to, and I've no vote, so I came after. I did notice, that's all."
    versions:
      - when: [trust.marcus < 0.3]
        say: "I've seen you say what was needed, once or twice, when it wasn't quite so. And some of it was paid for out of my end of the garden. It'll come back. It wants a season."
  wish_undone:
    asked: ["Would you carry that note again?", "Do you regret going up those stairs?", "What if you had refused her?", "Should Odile have gone herself?", "do you wish you hadnt carried the note"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    say: "Every day. If I'd said no, she'd have had to take it up herself, and she'd never have got it out with him looking at her. It was only that I was handy."
  bulbs_up:
    asked: ["The garden is looking lovely", "What a show of daffodils", "Are you pleased with your tulips?", "Everything you planted has come up", "the bulbs look wonderful", "the bulbs are beautiful", "the bulbs came up so pretty"]
    when: [chapter == 7]
    say: "They've come well. I put them in not knowing whose they'd be, and they've not asked. Hers are the ones that clash."
    more: "I keep thinking I must go and tell her."
  if_they_scatter:
    asked: ["What becomes of you if the cousins go?", "Where would you be without this garden?", "Have you plans if the gallery shuts?", "Could you bear the place empty?", "where would you go if they shut the place", "what will you do if they all go on monday", "what will you do if they all leave", "what will you do if they all go", "where will you go if they close"]
    when: [chapter == 7]
    say: "I've my two rooms, and Mrs Oduya's a window box she's neglected. I'd come at five as long as the gate opened. After that I expect I'd come and look through it."
    more: "Don't tell them that. I'd not have anybody stop on my account."
  cup_out:
    asked: ["I can't stop laying her cup", "Do you keep up any habit for her?", "Is it silly to go on making her tea?", "Should I put her cup away?", "I still put her cup out every morning", "I still put her cup out. Do you do anything like that?"]
    when: [chapter == 7]
    say: "I wash my hands at ten to six, and I leave her end of the bench. I'd go on with the cup. One morning you'll forget, and you're not to mind that either."
  was_she_sorry:
    asked: ["Did Odile regret losing Tibor?", "Did she ever speak of her brother on the bench?", "Was she ashamed of it?", "Did she apologise, even to you?", "did she ever say she was sorry about him", "did she ever say she was sorry about her brother"]
    when: [chapter == 7]
    say: "She never said his name. But some evenings she'd look up at the rooms over the forge, and say it was getting cold, when it wasn't."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "Only the once, in the note, and that was no good to him. She never said it on the bench. She made that will instead, four hundred pages of it."
  talked_to_laszlo:
    asked: ["Have you had a word with Laszlo?", "How was it, meeting Tibor's boy?", "Did you tell him about his father?", "Have you and he talked at last?", "have you spoken to laszlo yet", "have you talked to laszlo about his dad", "how do you feel after seeing laszlo"]
    when: [chapter == 7]
    say: "Not as I should. I've got as far as the weather. There's a good deal about his father that only I've got, and it's not keeping."
    versions:
      - when: [played.different_message]
        say: "I said it, and he took the chain off. My knees have been going ever since. I feel like a bed that's been dug over, sore and a good deal lighter."
      - when: [flag.laszlo_knows_boots]
        say: "I've told him the worst, and he's not gone home. The rest's nicer, how his father sang and so on. I'm saving that for when he can look at me."
  done_right:
    asked: ["Would Odile be satisfied with me?", "Have I kept my promise to her?", "Did I do well by the four of them?", "How would she mark my six months?", "do you think ive done right by them", "Do you think I did what she asked of me?", "would odile say i won", "do you think i did what she asked", "have i been any good at this", "Do you think she'd say I did a good job?"]
    when: [chapter == 7]
    say: "She asked you to keep them together, and it's March, and there's four. She'd say you'd made a meal of it. Then she'd tell me, on the bench, that she'd picked right."
    more: "You trod on a few things. You can't weed without."
    versions:
      - when: [crisis]
        say: "They're not speaking, but they're all still here not to. She'd say it wasn't over till the lamps were out. She never managed it herself, remember."
  about_to_tell:
    asked: ["Do you mean to tell Laszlo about the boots?", "Were you going to own up in the garden?", "Is there still time to give him the truth?", "Will he ever learn who came up the stairs?", "were you about to tell laszlo it was you", "were you going to tell laszlo it was you", "did you want to tell laszlo it was you", "do you still want to tell him they were your boots", "is it too late to tell him about the boots", "will you tell him before the stone goes up"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "I'd got my breath in for it. I do mean to, and before there's any stone. It'll be some Thursday, by myself. It's waited fifty years and it's only got heavier by a morning."
    versions:
      - when: [flag.laszlo_knows_boots]
        say: "I've told him, and you saw. I'd not have got it out without the nod."
  lied_for_him:
    asked: ["I'm sorry I said it was a foundryman", "I shouldn't have covered for you", "My lie stopped you confessing", "Are you upset that I spoke first?", "i shouldn't have told him the man was dead", "i took your chance to tell laszlo and i'm sorry", "i had no right to lie for you"]
    when: [chapter == 7, chose.laszlo_asks_marcus.who == cover]
    hidden: true
    say: "It was kindly meant, and I let you, so there's two of us. Only now I'm dead, and he hopes it was slow. It's a harder place to start from."
  knew_the_boots:
    asked: ["Does Laszlo suspect it was you?", "Did he notice your feet?", "Has he guessed who brought the note?", "Those are much the same boots", "do you think he recognised your boots"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "He looked at them a good while. I've always bought the same sort. I think a part of him knows, and he's asked it to wait outside."
    versions:
      - when: [flag.laszlo_knows_boots]
        say: "He'd no need to guess, in the end. But I think he came down the garden knowing whom to ask."
  more_letters:
    asked: ["Is there another letter from Odile?", "Did she leave a last message anywhere?", "Has all her green ink been found?", "Was mine the only thing she wrote?", "did odile leave any more letters"]
    when: [chapter == 7]
    say: "I only know of yours. But she'd the rule book down by the bed near the end, and had me take it back up. I'd look at the last of it."
    versions:
      - when: [knows.last_page]
        say: "Yours, and that page you found. I know of no more. She'd not much ink left in her by then."
  particular_chair:
    asked: ["Whose chair did you take in the kitchen?", "Why that seat, when you told them?", "Where did Tibor use to sit?", "You chose that chair on purpose", "was that tibor's chair you sat in"]
    when: [chapter == 7, chose.marcus_tells.begin == tibor]
    hidden: true
    say: "It was his. Back to the range, so he could tip it. It was empty for the vote, and I'd not sat in it since. I thought he ought to be at the table for once."
  tibors_plan_march:
    asked: ["What was Tibor's plan for the foundry?", "How did he mean to save it?", "Would his scheme have worked?", "What had he written out that night?", "what was in the plan he never got to read them"]
    when: [chapter == 7, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "Small bells. Schools and ships and front doors, till the churches came back. He'd it all written out fair. It'd not have worked, but it would only have taken ten minutes to hear."
  now_they_know:
    asked: ["Is it a relief that the cousins know?", "How have the children been since they heard?", "Do they treat you differently now?", "Are you glad it's out, about Tibor?", "how do you feel now they know"]
    when: [chapter == 7, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "Lighter, and a bit draughty. I'd thought they'd not look at me. They keep coming down the garden on no business and asking what he was like."
    versions:
      - when: [not came_clean.marcus]
        say: "They've been very good. I'd have liked them to have it from me, that's all. I'd had it so long."
  offers_a_test:
    asked: ["Did Odile set up those letters?", "Is it chance that all four had post?", "Are the offers some trick of hers?", "It's a strange coincidence, four at once", "could she have arranged those four offers as a test"]
    when: [chapter == 7]
    say: "She couldn't have arranged four stamps. No, it's only that they've come on, this winter, and it shows from the road. People will pick a thing when it's ready."
  the_handshake:
    asked: ["Should we keep Laszlo's cheque?", "What was it like when he thanked you?", "That two thousand was got by a lie", "He was so warm to you afterwards", "how did it feel when he shook your hand", "should we give back his two thousand"]
    when: [chapter == 7, chose.laszlo_asks_marcus.who == cover]
    hidden: true
    say: "He's his father's grip. I'd have sooner he hit me. As for the cheque, it's for the ground, and he can have the ground honestly. It's the handshake I'll have to give back."
  her_catalogue:
    asked: ["Will you open the seed catalogue?", "What about the one addressed to her?", "Are you ordering seeds this spring?", "Let's go through her seed list", "shall we open her seed catalogue together?", "why havent you opened her seed catalogue", "will you order from the catalogue this year"]
    when: [chapter == 7]
    say: "It's got her name on. While it's in the wrapper she's still a customer. I'll have to by April, if there's to be beans. You might be by, when I do."
    why: "She used to read it out, sarcastically."
  gets_easier:
    asked: ["Does the grief wear off?", "How long does it go on hurting?", "Is it better than it was in October?", "Will I always feel her gone?", "does it get any easier", "does it get any easier, missing her", "i still put her cup out every morning. does it get easier", "i miss her too"]
    when: [chapter == 7]
    say: "It doesn't get smaller. Things come up round it. I went a whole morning last week, pricking out, and then felt I'd left her waiting somewhere."
  tibors_stone:
    asked: ["Where would you put a stone for Tibor?", "What words should his memorial have?", "Ought Tibor to be remembered in the garden?", "What would you carve for him?", "where should tibor's stone go", "what should go on tibors stone"]
    when: [chapter == 7]
    say: "By the bell, where he stopped on his way out. His name, and \"Founder\". He never got to pour one, but it's what he was. I'd keep the moss off."
  like_his_father:
    asked: ["Does Laszlo take after Tibor?", "Do you see the father in the son?", "Is there a likeness between those two?", "What has he got of Tibor's?", "is laszlo much like his father"]
    when: [chapter == 7]
    say: "From the side, and in the hands. He's tidier, and he's not so happy. But he'll stand with his head over, listening to a thing, and I have to go and look at a leek."
  forgiven_by_him:
    asked: ["Does Laszlo bear you a grudge?", "Was I right to have you tell him?", "How did he take the truth?", "Did I push you into confessing?", "has laszlo forgiven you", "was i wrong to nod"]
    when: [chapter == 7, flag.laszlo_knows_boots or played.different_message]
    hidden: true
    say: "He's not said he forgives me, and I'd not want it quick. But he didn't shut me out. You did right. I'd have stood there till I took root."
  gate_sorry_march:
    asked: ["I'm sorry you've been locked out", "Do you hold the new lock against me?", "I never thought of you coming at five", "You shouldn't have to wait in the square", "sorry about the gate lock", "have you forgiven me for the gate"]
    when: [chapter == 7, term.new_gate_lock == agreed]
    hidden: true
    say: "I've forgiven it. It was cold in January, and I said a few things to the fountain. You wanted Dex's hand, and you'd not thought who comes first in the morning."
  advice_to_dex:
    asked: ["Did I give Dex the right advice?", "Does Dex really want to leave?", "What ought I to say to the boy?", "Have I driven Dex away?", "should i have told dex to stay", "did i just make a mistake with dex"]
    when: [chapter == 7]
    say: "Did he know what time it goes? If he did, he wants it, and he'll need telling he can come back. If he didn't, he wanted asking. You can always go and say it again."
  no_yes_tonight:
    asked: ["What if tonight ends in deadlock?", "Suppose one of them says no this evening?", "Is there another chance after this vote?", "What if the last council fails?", "what if they dont all agree"]
    when: [chapter == 7]
    say: "Then it's left undecided, and they'll drift off one at a time, meaning to ring. I'd take a small yes over none. If they'll not have the big thing, ask them for a little one."
  the_radish:
    asked: ["Why did you give the boy a radish?", "What do you remember of Laszlo that night?", "Was the child on the stairs?", "Tell me about meeting him on the way down", "whats with the radish", "what did laszlo look like that night on the stairs"]
    when: [chapter == 7, played.laszlo_asks_marcus]
    hidden: true
    say: "He was on the stairs in his pyjamas, ten years old, looking through the rails. I'd just finished his father. I felt in my pocket, and there was a radish. He said thank you."
  see_the_sea:
    asked: ["Would you mind if I went away?", "Should I retire to the coast?", "Could you spare me for a holiday?", "I'd like to see the sea at last", "would you mind if i went to see the sea"]
    when: [chapter == 7]
    say: "I'd mind, and you should go. I'd miss your light. Send a card, and say if it's as bad as she painted it. Bought it, I should say."
  paper_kept:
    asked: ["What should become of Tibor's paper?", "I kept his release to myself", "Should I burn the packet?", "Was it right to hide what he wrote?", "i never showed anyone tibors paper", "what do i do with the release now"]
    when: [chapter == 7, knows.release]
    hidden: true
    say: "He asked one thing, and it's been done. Thank you. I'd not burn it, it's his writing. Put it back where he left it, and let it be somebody else's trouble in fifty years."
    versions:
      - when: [flag.release_out]
        say: "It's been seen now, and there's no putting it back. I don't say you'd much choice. I'd only like the boy told that it was done for love of him."
      - when: [not flag.title_safe]
        say: "It's his one wish against their roof, and it's you that's holding it. I've asked what I asked. I'll not think worse of you if you ring Mr Pell."
  row_came_up:
    asked: ["Has anything grown in her row?", "How is the patch I sowed?", "Is Odile's bit of ground doing well?", "Did the seedlings take?", "what came up in the bare row"]
    when: [chapter == 7]
    say: "There's something showing, and I've not let myself dig it up to look. That's the first spring that row's been let alone. It may not know what to do."
  new_message:
    asked: ["How did Laszlo take the news about the paintings?", "What happened when you fetched him?", "What did he say at his door?", "Why did he come in slippers?", "what did laszlo say when you took the message round this time"]
    when: [chapter == 7, flag.laszlo_home]
    hidden: true
    say: "He had me say it twice. Then he said, \"All of them?\" and came out as he was, in his slippers, and left the door standing. I went back and shut it."
  will_it_open:
    asked: ["Will the vault be opened this evening?", "What are the chances of four keys turning?", "Are they ready for the door?", "Is tonight the night?", "do you think theyll open it tonight"]
    when: [chapter == 7]
    say: "They might. They've all got their keys on them, and think nobody's noticed. It wants nothing left unsaid, and peace with Laszlo, and Ines out of the red. I've seen less come up."
    versions:
      - when: [not flag.title_safe]
        say: "Not tonight. It goes with the building, and they've that to get back first."
  staff_forgotten:
    asked: ["I forgot about you and Bezalel", "I'm sorry I neglected the staff", "I only had time for the voters", "You two deserved better of me", "sorry i never thought about you two. no votes, you see"]
    when: [chapter == 7]
    say: "Well, you've thought of us now. We'd only have liked to be asked, before we were given away. It's a thing you'd know about yourself."
  earwigs:
    asked: ["Why did you talk about earwigs?", "What went wrong in the kitchen?", "Will you have another go at telling them?", "You lost your nerve, didn't you?", "earwigs?? what happened in there", "do you want to try again and start with tibor this time"]
    when: [chapter == 7, flag.marcus_balked == earwigs]
    hidden: true
    say: "I said \"Your grandmother\", and they all looked up with her chin. Earwigs was what came. I'd try again, if you asked me. I'd do better starting with him."
    versions:
      - when: [came_clean.marcus]
        say: "They all looked up with her chin, and earwigs was what came. I got there in the end. And they're sound on earwigs."
  turn_his_key:
    asked: ["Which key was Tibor's?", "Why does Laszlo's blessing matter for the vault?", "Does one of the four keys belong to his side?", "Why must we make peace before the door?", "what did laszlo mean by turn his key"]
    when: [chapter == 7, knows.three_to_one]
    hidden: true
    say: "They were the old strongbox keys, the three girls' and Tibor's. He left his behind. One of the children has it now, and I'd not like it turned without his boy's say."
    versions:
      - when: [flag.signed_against_odile]
        say: "One of the four was Tibor's, off the old strongbox. He meant that they may use it, and his father's side won't mind. It's as near a blessing as he's got in stock."
  behind_the_wall:
    asked: ["Did you see me go to Mr Pell's?", "Who was watering that night?", "Did you hear the letter box?", "You knew I'd posted the release", "was that you behind the wall the night i mailed the paper"]
    when: [chapter == 7, chose.pells_door.post == whole]
    hidden: true
    say: "That was me. There's no call to water in February. I heard the flap go, and I stood there till the can was empty. It was their roof. I do know that."
  betrayed_her:
    asked: ["Was I disloyal to Odile?", "Would she hate what I signed?", "I feel sick about writing that", "Did I do right on Laszlo's step?", "did i betray her by signing that card"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "No. She'd been trying to write that for fifty years and couldn't get started. You always did do the jobs she couldn't reach."
  go_round:
    asked: ["How do we make peace with Laszlo?", "Would you come to his house with me?", "Is it too late to mend things with Tibor's son?", "Who should knock on his door?"]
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
    asked: ["Are you still keeping her end of the bench?", "Why offer me her seat now?", "Is it time somebody else sat there?", "Do you still go to the bench at six?"]
    when: [chapter == 7]
    say: "I've kept it clear since September, and I don't think she's coming. It wants sitting on, or it'll go green. You'd not have to say anything."
  marcus_manager:
    asked: ["Would a manager be so bad?", "Could you work for a stranger?", "Should they go their separate ways?", "Is handing it over a failure?"]
    when: [chapter == 7, flag.title_safe]
    say: "I'd get on with him. He'd have the place very nice. But she didn't leave it them so that it'd be nice, and they'd be down to Christmas in two years."
  marcus_year:
    asked: ["Is one more year enough?", "Should they just carry on?", "Would you settle for twelve months?", "Must it be for ever?"]
    when: [chapter == 7, flag.title_safe]
    say: "A year's a good deal. It's all I've ever planted for. You do one, and then there's something in the ground, and you do another."
  marcus_lost:
    asked: ["Should they buy the place back?", "Is it better to let the building go?", "Can they lose it and stay a family?", "Is it worth emptying their pockets?"]
    when: [chapter == 7, not flag.title_safe]
    say: "I'd like it kept, naturally. But I've seen this family keep the building and lose the brother. Whichever they can all say, I'd have that."
  called_to_kitchen:
    asked: ["Did you know they meant to question me?", "The four of them sat me down today", "Why weren't you in the kitchen?", "They've worked out what I was doing"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I saw them carry the chair in. I'd be pleased, if I were you. They got together behind your back and agreed on something. That's what you were for."
  height_post:
    asked: ["Why does Laszlo want that post?", "Who marked his height in the forge?", "Is a bit of timber worth two thousand?", "What did he come to the square for?"]
    when: [chapter == 7, played.laszlo_after_court]
    hidden: true
    say: "Tibor did it, every birthday, with a scriber. It stops at ten. I don't think it's the post he wants, so much as somebody to say he was here."
