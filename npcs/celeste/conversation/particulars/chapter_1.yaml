# Small things that Celeste can be asked about what happens in and before chapter 1.

conversation:
  unsaid_words:
    asked: ["What did you mean to say when you stood up at lunch?", "Can I hear the toast now?", "What was on the card in your sleeve?", "You never got to give your speech", "Had you prepared something for the meal?", "what were you going to say at lunch", "what were you going to say when you tapped your glass?", "I'd have liked to hear your few words at lunch", "what were you going to say at lunch before dex stopped you", "what were you going to say at lunch? i'd like to hear it", "what were you gonna say in the speech", "go on, what were the few words going to be", "what were you going to say in your speech"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I'd a card with three headings: Legacy, Light and Going Forward. All I really wanted to say was that she'd have hated the lamb, and that I nearly went up to tell her."
    why: "Nobody had mentioned her since we sat down. I couldn't bear the chewing."
    versions:
      - when: [chose.first_meal.grace == speech]
        say: "You had it, darling, all eleven minutes. The only part I hadn't rehearsed was that she'd have hated the lamb, and I'm afraid that was the good part."

  sorry_speech:
    asked: ["I'm sorry you didn't get your few words", "I shouldn't have interrupted your toast", "Forgive me for starting to eat while you were standing", "It was rude of me to talk over you at the table", "sorry i cut off your speech", "sorry about your speech", "sorry you didnt get to say your few words at lunch"]
    when: [chapter == 1, chose.first_meal.grace == eat or chose.first_meal.grace == doorpost]
    hidden: true
    say: "I was left standing with a glass, like a statue to somebody. But it's handsome of you to notice. Next time give me one minute, and then drop a plate."
    more: "I shall revive it. Nothing of mine ever dates."

  good_speech:
    asked: ["You spoke well at lunch", "That was a lovely toast", "I liked what you said about her hating the lamb", "Eleven minutes was a bit long", "Thank you for saying a few words"]
    when: [chapter == 1, chose.first_meal.grace == speech]
    hidden: true
    say: "Did you think so? I'd have stopped after the lamb, only I heard my voice going, and I had to keep on until it came back. Dex's gravy was the price."

  sorry_seat:
    asked: ["Did you mind my taking Odile's seat at lunch?", "Sorry for sitting at her end of the table", "I shouldn't have used her fork", "You were sharp when I moved down one", "Was it wrong to take the spare place?", "i'm sorry i sat in her place, did it hurt you", "sorry i sat in her place", "are you cross that i sat in her place", "sorry i sat in her place, it seemed the quickest fix", "sorry i sat in her chair", "did you mind me sitting in her place"]
    when: [chapter == 1, chose.first_meal.plate == sit]
    hidden: true
    say: "It did go in, rather. I'd been looking at that place all through the bread, wondering whether I dared, and you simply moved down one. It was the right thing. That's what I minded."
    more: "Isn't the fork vile?"

  extra_place_view:
    asked: ["What did you feel when Felix laid seven places?", "Did the extra plate bother you?", "Should her place have been cleared?", "That empty setting by the range was hard to look at", "Was Ines right to object to the plate?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I saw it before Ines did, and said nothing. It was the only thing in that kitchen that has ever been perfectly placed. One plate, one bad fork. I couldn't have done it better, and I couldn't swallow."
    why: "He hadn't meant it, you see. One can't get that by meaning it."

  after_the_meal:
    asked: ["Have you recovered from lunch?", "You looked shaken in the kitchen", "What upset you at the meal?", "Did you get anything to eat?", "That first lunch was hard going", "are you feeling any better since lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I've been and redone my face, so officially yes. It was all of us sitting there, waiting for her to tell us we were holding our knives wrong. I hadn't allowed for it."
    more: "I ate a leaf. I arranged several."

  cried_yet:
    asked: ["Have you been able to cry for her?", "Has it sunk in yet?", "You haven't stopped to grieve", "Have you had a moment alone since the funeral?", "You're allowed to weep, you know", "have you had a chance to cry yet"]
    when: [chapter == 1]
    say: "Not properly. I had the eulogy to get through, and then the hat. I keep setting time aside, and sitting down, and thinking about lighting. I expect it'll come in a shop."
    why: "If I start I shan't be able to choose how it goes."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Not for your benefit."

  hall_by_her_name:
    asked: ["Why did Odile put HALL beside your height?", "What does your word on the doorpost mean?", "Were you pleased with what she wrote in green?", "She gave you the hall, in ink", "Did the doorpost get you right?", "why did she write HALL for you", "why do you think she wrote HALL for you", "what do you think she meant by writing HALL for you", "what did odile mean by hall", "why do you think odile wrote hall next to your name", "she wrote HALL for you. what do you think she meant", "Why do you think she wrote HALL next to your name?", "what word did she write for you", "she wrote HALL for you. flattered or insulted?", "how did it feel seeing HALL over your name", "what do you think odile meant by HALL", "why did she write hall next to your name"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "I hope she meant that I can fill it. It's the room that people see first, and she'd not have trusted it to a fool. Or she meant large, cold and echoing. She's left it so that I can't ask."
    more: "I'd have liked a verb."

  hall_suits:
    asked: ["The hall suits you", "You belong in that big room", "You look at home under the crane", "You'd do wonders with the hall", "Why do you spend all day in the hall?", "i think the hall suits you"]
    when: [chapter == 1]
    say: "Doesn't it? Everywhere else I'm slightly too much. In there I come out about life size. I walk round and round it, rehanging things, and nobody has to lift a finger."
    more: "When I was small I used to go in there to shout, and it never once told me not to."

  since_nine:
    asked: ["What have you been about to do since you were nine?", "They say you've always been on the verge of something remarkable", "Were you a promising child?", "What started you off as a little girl?", "When is the remarkable thing going to happen?", "what happened when you were nine", "what were you like when you were nine", "so what's this remarkable thing you've been about to do since you were nine", "What have you been rehearsing since you were nine?", "Why do you keep saying since I was nine?", "When did you first want to be on television?", "How did the presenting bug start?", "what did you want to be when you were nine"]
    when: [chapter >= 1]
    hidden: true
    say: "Nothing happened. That's the tragedy. At nine I stood on the hall table and announced that I was going to astonish everybody, and they've been very good about waiting."
    more: "Grandmother said, \"Not in those shoes,\" and meant the table."
    why: "I'd seen a man on television walk up to a painting and put his hands behind his back, and the whole country had to wait. I thought, that's a job?"

  window_asker:
    asked: ["Which of you spoke to Pell through the window?", "What time did you see the lawyer this morning?", "Did you meet the others going in to Pell?", "Who got to the solicitor first?", "did you go and see pell before eight this morning?", "which one of you went through pell's window?", "did you go and see mr pell this morning"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "I went in by the door, before eight, in dark glasses, and met nobody. A window sounds like Dex. He does everything from outside the building."
    more: "The glasses were a mistake. It was barely light, and I shook hands with the umbrella stand."

  vault_click:
    asked: ["Who was trying a key in the vault?", "Did you hear that clicking?", "Somebody has been at the locks alone", "Have you tested your key?", "Was anyone fiddling with the strongroom door?", "was that you trying your key in the vault just now", "was that you trying your key in the vault", "was that you trying the vault", "was that you trying the vault just now", "you've been in the hall all day, did you see anyone go near the vault door", "was that you fiddling with the lock", "was that you trying your key just now"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "I decline to say who was near that door, including me. One key does nothing, it only clicks. I should think we'll all have had a go by Sunday, and all have been just passing."
    why: "One likes to know that it fits. It's like trying on a hat."

  phone_thrilled:
    asked: ["Who was that on the telephone, and who is thrilled?", "I overheard your call in the hall", "Why mustn't they write to your cousins?", "Since when are the others shy of post?", "What have the other three supposedly agreed to?", "who were you on the phone to", "You told someone all three of them are thrilled. Thrilled about what, exactly?", "I heard you say all three are thrilled. Thrilled about what, exactly?"]
    when: [chapter == 1, played.celeste_stalls_him]
    hidden: true
    say: "An acquaintance, darling, who takes an interest. One always says that people are thrilled; it's like \"yours sincerely\". If you think it's more than that, you'll need something better than half a conversation."
    why: "Because nothing's settled, and they'd only want it explained."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "Halloran. I told him that all three were thrilled, and not one of them had heard his name. You know the rest."

  feeling_the_wall:
    asked: ["What were you reaching for after your call?", "Is something hidden up by the big picture?", "I saw you stretch up and pat the wall", "What do you keep above our heads?", "Why is there dust on your cuff?", "what were you feeling for on the wall?"]
    when: [chapter == 1, played.celeste_stalls_him]
    hidden: true
    say: "Dust. I go about feeling for it, it's a professional habit. There's nothing there that would interest you, and I shouldn't go searching, you'll only get filthy."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "The contract. I kept going to see that it was still there, like a tooth."

  phone_venice:
    asked: ["Why did your telephone ring while you were talking on it?", "What is waiting in Venice?", "That wasn't call waiting", "Were you pretending to ring your office?", "That call was a fake", "who were you really talking to on the phone", "is there actually a job in venice", "I don't think anyone was on the other end of that call.", "who were you really on the phone to", "what's happening in venice?", "i dont think that phone was connected to anyone", "what was that with the phone", "so is the venice thing real", "who were you really on the phone with", "Is there really a job in Venice?"]
    when: [chapter == 1, played.celeste_rung_mid_call]
    hidden: true
    say: "It's a very advanced telephone. And Venice is at a delicate stage, and can't be discussed. (She turns it face down.) Do be kind, and have seen nothing. Or else go and find some proof."
    why: "Because I'm asking you to."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "There's no Venice, and there was nobody on the line. There's no office to be firm with. I do it so as to keep my hand in."

  buttoned_cheek:
    asked: ["Have you been lying on Odile's daybed?", "There's a pattern printed on your face", "Did you spend the night up there?", "You look as if you slept in your dress", "Your cheek is all creased", "did you sleep in the tower last night?", "you have button marks on your cheek", "are you sleeping in the tower?", "you have a mark on your cheek"]
    when: [chapter == 1, flag.hint_celeste_lodging]
    hidden: true
    say: "(She puts a hand up, and then smooths her dress.) I lay down somewhere for a moment, to consider a ceiling. I'm at the Crown, darling. Everybody knows that I'm at the Crown."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "I sleep on her daybed. It has thirty-six buttons, and I'm getting to know them individually."

  clipboard_man:
    asked: ["Who was the man measuring the gate?", "What did that surveyor want?", "You saw him off very well", "Why did the stranger with the tape shake you so?", "Who do you think sent him?", "what did the man with the clipboard say to you", "who do you think sent the man with the clipboard", "You saw off that fellow with the clipboard", "Who sent the surveyor?", "That stranger with the tape shook you", "who was the man measuring the gate? you sounded shaken", "who was clipboard man", "Who was that measuring our gate?", "How did you see off the fellow with the tape?", "Was he a valuer?", "That surveyor seems to have shaken you", "Did he say who had sent him?", "who was the man with the clipboard", "what did you say to get rid of him", "Why did that surveyor upset you?", "Who sent the fellow with the clipboard?", "You saw off that valuer", "what shook you about the man with the clipboard"]
    when: [played.valuer]
    hidden: true
    say: "He said, \"Don't mind me,\" and asked whether the yard would take a lorry. He wouldn't say who sent him. I was magnificent, and then my knees went. He looked at it as though we'd already gone."
    more: "I think of Uncle Laszlo. I've no proof, I just find that I do."
    why: "One only measures a thing if one's expecting to have it."

  who_would_sell:
    asked: ["Which relation has been asking about clause nineteen?", "Who wanted a copy of the will?", "Is somebody in the family waiting for you to fail?", "Who would take you to court?", "Could it be Laszlo who asked Pell?", "which relative would want this place sold", "which relative wants to sell", "which relative wants to sell this place", "any idea which relative wants to sell the place?", "mr pell says a relative asked for a copy of the will. any idea who?", "who's the relative sniffing round clause nineteen", "which relative would want to sell this place", "who is the relative that wants to sell the place", "who is the other relative who wants a copy of the will", "which relative wants the place sold", "Mr Pell says a relative has been asking about clause nineteen. Any idea who that could be?", "which relative wants to sell the place"]
    when: [chapter == 1, knows.default_clause]
    say: "Pell won't say, but it's Uncle Laszlo or I'm a watercolour. The aunts only want socks acknowledged. He builds flats, and he looks at this place the way one looks at a cheese."
    why: "He sent lilies. One doesn't, by accident."

  hungry_for_it:
    asked: ["Why do you want to be the one in charge?", "What makes you fit to lead them?", "Being born first isn't a qualification", "Make your case for the top job", "Why does running things matter so much to you?", "why should you be in charge", "why do you want to be in charge so bad", "why should it be you", "why should being born first put you in charge", "why should the eldest be in charge", "why do you think you should be in charge", "why should you be the one in charge"]
    when: [chapter == 1]
    say: "Because I can see it finished, and they can't. Ines sees the bill, Dex sees the hole and Felix sees who's upset. Somebody has to look at the whole wall. Eldest is merely the reason that hurts nobody's feelings."
    more: "And if I'm not that, I don't quite know what I'm here as."

  first_day_in_charge:
    asked: ["What would you do first if they put you in charge?", "What's your plan once you have the chair?", "How would things go under you?", "What sort of boss would you be?", "Would you listen to the others if you led?", "so what would you actually do on day one if you were in charge", "if you were in charge what would you change first", "if they put you in charge tonight what would you do first"]
    when: [chapter == 1]
    say: "Take every picture down, open all the shutters, and make the other three stand in the hall and look at it. Then I'd ask Ines what we had, and be very brave about the answer."
    more: "I should consult constantly. Afterwards."

  her_backers:
    asked: ["Does anybody else want you in the chair?", "You haven't got the votes", "Who is on your side tonight?", "The others will never make you leader", "Can you count on Felix's support?", "who else is backing you", "nobody is voting for eldest in charge", "is anyone else voting your way tonight"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Felix was, when I last saw him, but then he was looking at me. Ines wants the cheque book first and Dex wants me timed. I don't call that opposition, darling. I call it haggling."
    more: "Ask them what they'd take. They'll tell you, and they won't tell me."

  who_minds_her:
    asked: ["Who looks after you, while you lead everyone?", "Who do you lean on?", "Does anyone take care of the eldest?", "Wouldn't it be lonely at the head of the table?", "Who holds you up?", "if they put you in charge tonight, who looks after you"]
    when: [chapter == 1]
    say: "(She has no answer ready, and it annoys her.) Nobody's applied. Grandmother used to tell me that I looked dreadful, which did for a month at a time. You might do that, now and then."
    why: "It meant that she'd looked."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Nobody, and I'm not interviewing."

  if_outvoted:
    asked: ["Will you walk out if you don't get the chair?", "What if they choose something else this evening?", "Could you bear to lose tonight?", "Would you sulk if it isn't you?", "Are you staying whatever is decided?", "if the vote goes against you tonight will you stay", "what happens if you lose tonight", "what happens if you lose the vote tonight"]
    when: [chapter == 1]
    say: "I shall stay, and be wonderful about it, which they'll find far worse. Besides, nothing can go against me unless I vote for it. It's the one really civilised thing in the will."
    why: "I've tried walking out. One has to come back for one's bag."
    versions:
      - when: [decision.ground_rules == chair]
        say: "But I have got it, darling. It's almost a pity. I was going to stay and be wonderful about it, which they'd have found far worse."
        why: "I've tried walking out. One has to come back for one's bag."

  notepaper_price:
    asked: ["Why do you want your name on the notepaper?", "Would the letterhead buy your vote?", "What would the new stationery say?", "Isn't top billing a bit vain?", "What about Felix, if you head the paper?", "vote mondays and ill get your name on the paper", "would you really sell your vote for your name on some notepaper", "if your name goes on the notepaper will you vote with ines?", "would your name on the notepaper really be enough"]
    when: [chapter == 1]
    say: "\"Celeste Varga and Family.\" For that I could put up with Mondays, or even a patch. But offer it at the table, darling, where it counts. Felix may feel a little like the Family."
    why: "People write back to whoever's at the top. I should like to be written to."
    versions:
      - when: [decision.ground_rules != none]
        say: "People write back to whoever's at the top, and I've always wanted to be written to. It was my price, darling. One has to have one, or nobody asks."

  minutes_for_whom:
    asked: ["What have you got against taking minutes?", "Why don't ideas come on Mondays?", "Wouldn't a written record help?", "A judge might read the minutes one day", "Would it hurt to have things written down?"]
    when: [chapter == 1]
    say: "Everything that I say dies when Ines writes it down. \"C. had a thought.\" If somebody outside the family were ever going to read it, that would be different. That would be publication."
    more: "Pell would know if anybody might."

  three_minutes:
    asked: ["Could you keep your speeches to three minutes?", "Dex wants you timed", "Would you accept a limit on talking?", "What if we used the egg timer on you?", "You do go on a bit"]
    when: [chapter == 1, term.egg_timer != agreed]
    say: "Three minutes! It takes me that long to stand up. If it's the price of Dex I suppose I should survive it, but I'd remember who fetched the hen."
    why: "I don't generally come into my own until the fourth."

  purse_strings:
    asked: ["Would you let Ines hold the only cheque book?", "Could you live with Ines signing for everything?", "Who should control the spending?", "Ines says you don't know what VAT is"]
    when: [chapter == 1]
    say: "She may have it with my blessing. I've never liked cheque books, they keep a stub. It's Dex who'll mind, he'd have to apply for nails. And a vat is a container. I've seen one."
    why: "If she holds it, then it's her tragedy when there's nothing in it."

  plans_for_what:
    asked: ["Why do you want the floor plans?", "What are you going to do with those drawings of the building?", "Are you thinking of knocking walls down?", "Were the plans from the tower any use?", "What's on the old blueprints?", "what are you planning to do with the floor plans", "what do you want the floor plans for", "what do you need the floor plans for", "which walls do you want to knock out", "which walls are you planning to knock down", "what are you planning with those floor plans", "what did you want those plan things for", "what do you want the floor plans for, are you knocking down a wall"]
    when: [chapter == 1]
    say: "To see it from above, with nobody in it. I want to know which walls are holding something up and which are only being obstinate. Nothing will be knocked down, darling. It's all done with a thumbnail."
    more: "They're from 1911, and beautifully lettered."

  moving_the_chair:
    asked: ["Why must Odile's chair be moved on the quiet?", "Why shouldn't Ines see you lift it?", "Who is the head of the table for?", "Will the others mind the chair being shifted?", "Why not leave her seat against the wall?", "why mustnt ines see you move the chair", "should we move odiles chair or leave it by the wall", "why cant ines see you moving the chair", "why mustn't ines see you lifting a chair", "why cant ines see you move the chair"]
    when: [chapter == 1]
    say: "Because Ines would say, \"Who's that for?\" and I should have to hear the answer. And I can't lift it. One can't be seen dragging a throne. It looks so punished, against the wall."
    more: "It used to have the whole table in front of it. Now it has a radiator."
    versions:
      - when: [decision.ground_rules == chair]
        hidden: true
        say: "It needn't be quiet now, darling, it's been voted. I was only afraid that Ines would ask who it was for."
      - when: [flag.chair_moved]
        say: "Ines would have asked who it was for, and I hadn't an answer that I liked. I haven't sat in it. I only go and stand by it. She and Dex will have noticed, and I'm afraid they'll know it was you."

  flat_shoes:
    asked: ["Why not wear sensible shoes?", "Those heels are no good on cobbles", "Can't you climb the tower yourself?", "Would you like to borrow some boots?", "Don't your feet hurt?", "You might try wearing flat shoes. It's mostly stairs here.", "those shoes look lovely but they must be killing you", "have you considered owning a second pair of shoes", "Those are lovely shoes, even if they can't do stairs.", "those shoes are ridiculous", "whats wrong with your shoes", "those shoes look painful"]
    when: [chapter >= 1]
    say: "They hurt from about eleven. But I wore flat shoes once, and somebody handed me a box. I'd rather be asked for my opinion, and one can't have both."
    more: "By four I can't feel them, and that's when I do my best work."

  dex_at_odds:
    asked: ["What is the quarrel between you and Dex?", "Why do you two keep sniping?", "Were you and Dex ever friends?", "Can't you make it up with him?", "You're very hard on Dex", "whats the deal with you and dex", "whats ur problem with dex", "did you and dex ever get on", "do you and dex always fight like this"]
    when: [chapter == 1]
    say: "He sawed up my plinth, and I once called him the handyman, and we take turns. We got on beautifully until he was about ten. I had ideas and he built them. Then he began having them built already."
    more: "I taught him to ride a bicycle. He went straight out of the gate."

  called_him_handyman:
    asked: ["Did you really introduce Dex as the handyman?", "That remark to the collector hurt him", "Were you ashamed to say he was your cousin?", "You owe Dex an apology", "How could you pass him off as staff?", "why did you call dex the handyman", "did you mean it when you called dex the handyman", "did you really call dex the handyman", "did you ever say sorry for the handyman thing", "That was a cruel thing to call your cousin", "You owe Dex an apology for that word", "Dex is an owner too, you know", "say sorry to dex about the handyman thing", "barely the handyman was a bit much", "calling dex the handyman was pretty harsh", "You told him the owners were talking", "That was a low thing to say to him", "You did provoke him at breakfast", "Why did you call him the handyman again?", "do you regret calling him the handyman again", "why do you keep calling him the handyman", "you did call him the handyman first", "It's unkind to call Dex the handyman", "He's your cousin, not the staff", "That word really wounds him", "You shouldn't talk to him like a tradesman", "that was harsh, the handyman bit", "Do you take back \"barely the handyman\"?", "You said he isn't an owner of this house", "He is owed an apology for that word", "Is a handyman all he is to you?", "are you going to say sorry to him", "do you really think hes just a handyman", "did you mean it when you called dex barely the handyman", "you were pretty harsh on that roof", "Why were you so savage with Dex among the slates?", "You told him that he wasn't an owner", "That was a cruel thing to shout on a roof", "Do you regret what you threw at him up there?", "why did you call dex barely the handyman"]
    when: [chapter >= 1]
    say: "He was up a ladder, and it was a very important collector, and it came out. I knew before I'd shut my mouth. I've been meaning to apologise, but he always looks so much as if he's waiting for it."
    why: "I wanted to seem like somebody who had a handyman."
    versions:
      - when: [chapter >= 6, flag.row_pair == celeste_dex]
        say: "He was taking the handle off a drawer while we were being sued, and I wanted him to look as frightened as I was. I know what that word does. That's why it was handy. I'm not proud of it."
        more: "He owns exactly as much as I do, and he's been under most of it."
      - when: [played.dex_on_the_roof]
        say: "Once to a collector, and then on a roof, because it's the one that I know goes in. I thought that he was going to say he was leaving, so I got in first. I didn't mean it. He's as much the owner as I am. He's more the house."
        why: "It's envy. I should love to be sent for with a bag."

  plinth_count:
    asked: ["How many plinths have you got left?", "Is another pedestal missing?", "When did you last check your stands?", "Are all your plinths accounted for?", "Have you counted your plinths lately?", "how many plinths do you own, roughly", "have you noticed any plinths going missing"]
    when: [chapter == 1, term.plinth_blame == none]
    say: "There was the good one, which is now a ramp, and there's the other, the marbled one, which I haven't been able to lay my hand on. Why? Why do you ask in that voice?"
    more: "If it's been made into anything, I shall hold an inquiry."

  what_a_plinth_is:
    asked: ["What exactly is a plinth?", "What does one use a plinth for?", "Isn't it just a wooden box?", "Why make such a fuss over a pedestal?", "whats a plinth"]
    when: [chapter >= 1]
    say: "It's a box that one stands a thing on, so that people know to lower their voices. Put a kettle on one and it's about loss. Dex looks at the same object and sees timber."
    why: "Nobody looks at what's on the floor. They think that it's on its way somewhere."

  raised_voices:
    asked: ["What was all the shouting about?", "I heard raised voices earlier", "Have you been in a row today?", "Who lost their temper just now?", "Was somebody arguing in here?", "was that you shouting in the hall", "what was the shouting about earlier", "who was shouting in the kitchen"]
    when: [chapter == 1]
    say: "If it carried, it was very likely me. I don't shout, I project, and this building passes it on. It's never about what it's about, today. Somebody says \"plinth\", and means that she's dead."
    more: "We've none of us said it yet, you know. We say \"since Thursday\"."

  pell_too_old:
    asked: ["Why do you want a different lawyer?", "What have you got against the family solicitor?", "Is the stuffed pike really so bad?", "Should Mr Pell be replaced?", "Why did you and Felix fall out over Pell?", "whats wrong with pell, apart from the pike"]
    when: [chapter == 1]
    say: "Nothing's wrong with him, he's honest and he's damp. But he still sees me with a plaster on my knee, and one can't be taken seriously under that fish. I shan't really get rid of him. Felix would go into mourning."
    more: "He gave me a toffee when I was six, and I can feel him remembering it."

  eulogy_text:
    asked: ["What did you say in the eulogy?", "How did your address at the church go?", "What did you tell the congregation about her?", "Did you write the funeral speech yourself?", "Were you pleased with your tribute?", "what did you say about her at the funeral?", "what did you say at the funeral", "what did you say on thursday"]
    when: [chapter >= 1]
    say: "That she was a lighthouse, that she gave the gallery sixty years, and something about the light at the end. It was fifty, as the whole church now knows. I left out that I was frightened of her. There wasn't a place for it."
    why: "A eulogy is a poster, darling. One doesn't put the whole picture on it."

  wake_list:
    asked: ["Did you leave Felix off the list at the wake?", "Why did you forget a cousin when you read the names?", "Felix was hurt at the wake", "Who got missed out of your thanks?", "why did you leave a cousin off the list at the wake", "why did you leave felix off the list at the wake", "Whom did you leave out at the wake?", "Why wasn't Felix in your list of names?", "You forgot a cousin in your speech", "Felix is still hurt about the cast list", "which cousin did you leave off the list at the wake", "Why wasn't Felix on your list?", "You forgot a cousin in your thanks", "Did you mean to miss a name after the funeral?", "who did you leave off the list at the wake"]
    when: [chapter >= 1]
    say: "Felix, yes. I thanked everybody, down to the urn, and he was holding the list, and one doesn't think of one's elbow. He said that it didn't matter, four times. I would give anything for a second performance."
    more: "He clapped. That's what I can't get past."

  obituary_three:
    asked: ["Have you seen the obituary?", "The paper left Felix out", "Why does the notice name only three grandchildren?", "Will you complain to the editor?"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Three grandchildren! I looked for my own name first, and was pleased, and was halfway down the passage before I counted. Do go and be nice to him. From me it would sound like a correction."
    more: "He'll say that it's funny. Don't agree with him."

  roof_came_off:
    asked: ["Did you hear the slates come down?", "Part of the east wing roof has fallen", "What was that crash?", "Is Dex all right after the roof slid?"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "I thought it was applause. Then I heard what Dex said. Nobody's under it, I did ask that first. He'll be unbearable now, because he told us so."
    more: "He has picked up the pieces and laid them out in order, like a man identifying somebody."

  bank_rang:
    asked: ["Do you know why the bank rang?", "Ines took a nasty call", "Is the bank after us?", "Are you worried by that call from the manager?"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "I heard it ringing, and found that I was urgently needed elsewhere. So did the boys. It's always Ines who picks it up, and I do know that's not an accident."
    why: "They use such gentle voices. I'd rather be shouted at by a bailiff."

  the_tour:
    asked: ["How was Mr Pell's tour of the building?", "Whose are the wet footprints?", "What did the lawyer show you this morning?", "Did you all go round the buckets together?"]
    when: [chapter == 1]
    say: "He shows one round a house that one has been sick in every room of, saying \"And this is the east wing.\" We can't even go round a bucket the same way. I shall do it again alone, properly."
    versions:
      - when: [hour < 10]
        say: "He's to walk us round at ten, as though we'd never seen it. I've been round twice already, so as to know where to stand."

  letter_flattery:
    asked: ["Odile's letter says you were all raised on flattery", "She wrote that you go off like milk", "She warned me you'd each blame the other three", "Are the other three the problem?"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Well, they are the problem, I don't see what's so clever about that. As for the rest, I keep extremely well. (She waits.) You might have said so. Oh, I see. You've been told not to."
    more: "She never gave us any, you know. We had to go out and get it."

  lunch_rule_view:
    asked: ["What do you think of the rule that nobody eats alone?", "Do you mind having to come to lunch?", "I wrote in her rule book", "Will you turn up at one every day?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "When you called it down from the tower I was halfway to the kitchen before I remembered that she's dead. I shall come. She used to count us in with the bread knife."

  the_lamb:
    asked: ["What did you think of the Hendrys' casserole?", "Who are the Hendrys?", "Was the lamb any good?", "Why does everyone keep sending food?"]
    when: [chapter == 1, played.first_meal or missed.first_meal]
    say: "The Hendrys are two dear old people who hear a bell toll and light the oven. It was brown, and it was kind. Grandmother would have asked what it had died of."
    more: "One must send the dish back. It's how they find out how one's doing."

  quiet_word:
    asked: ["What did Marcus say to you in the kitchen?", "Did the gardener cheer you up?", "I saw Marcus take you aside", "Who has been kind to you today?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Marcus never says anything one could quote. He comes and stands near one, and mentions a vegetable, and one finds that one's shoulders have come down. I'd give my eye for the trick of it."
    more: "It was marrows, once, when I'd failed an examination. I've felt kindly towards them ever since."

  others_warming_1:
    asked: ["What if the others are warming to you as leader?", "I've been canvassing for you", "I think I've got Ines to back you", "You may have the votes for the chair", "ines is coming round to you running things"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Have you been going about on my behalf? How thrilling. Don't tell me what they said, tell me how they looked. It's Dex who'll stick, you know. Go and find out what he wants, and try to make it something of Ines's."
    more: "I shall have to look surprised. I'd better go and run through it."
  no_act_1:
    asked: ["Must you always be performing?", "You can drop the act with me", "Nobody needs you to be marvellous this week", "It's all right to be ordinary for an afternoon", "Just be yourself", "you don't have to put on an act for me, i won't tell the others", "you dont have to put on a show for me you know", "you dont have to be remarkable today you know", "You don't have to make a speech with me, you know.", "you don't have to hold everyone up today, you know", "you dont have to pretend with me you know"]
    when: [chapter == 1]
    say: "(She lets her shoulders down, and is an inch shorter.) Thank you. I'm very tired, and my feet hurt, and I want my grandmother. That's all there is, you see. It wouldn't fill an evening."
    why: "If I drop it they'll all look at each other, and then for the exits."
    more: "There, that was the interval. Is my hair all right?"
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "For you, yes."
  storeroom_errand_1:
    asked: ["Have you been poking about in the storeroom?", "What took you in among the racks?", "Were you looking for something behind the old pictures?", "Did you leave something in the storeroom?", "what were you doing in the storeroom"]
    when: [chapter == 1, flag.hint_hall, secret.celeste == hidden or secret.celeste == suspected]
    hidden: true
    say: "One ought to know what one's inherited, darling, even the horses. I go everywhere, and I touch things. I shouldn't trouble to go round after me. You'd only get filthy, and I'd hate that."
    why: "Because it's all exactly as it was. Exactly. Shall we talk about the hall?"
    versions:
      - when: [at.contract == hall]
        hidden: true
        say: "Among the horses? No more than I can help, darling. All my interests are in the hall."
  straw_hem_1:
    asked: ["What is that caught in your hem?", "You've got packing straw on you", "Have you been climbing about in crates?", "There's something stuck to your skirt", "why is there straw in your dress", "why is there straw on your dress", "whats the stuff on your dress"]
    when: [chapter == 1, played.celeste_rung_mid_call, at.marchmont_badge != tower, secret.celeste == hidden or secret.celeste == suspected]
    hidden: true
    say: "(She stands on it.) Straw? One can't go near a crate in this house without bringing some away. It's being worn a good deal in Venice. I've not been unpacking anything, if that's what you're thinking, and I've not been packing it either."
    more: "Is there any at the back? No, don't brush. People will look."
  rehang_1:
    asked: ["How would you arrange the hall, given a free hand?", "Which pictures would you move?", "What's wrong with the way the big room is hung?", "What do you see when you frame things with your fingers?", "What are you rehanging in your head?", "how would you rehang the hall", "what would you change about the hall", "what would you do with the hall if it was all yours", "what would you do with the gallery if it was all yours", "what would you hang in here if it was all up to you", "what would you do with this place if it was all yours"]
    when: [chapter == 1]
    say: "Half of it would come down. She hung shipwrecks frame to frame, so they all drown together. I'd have one to a wall, lower, with a great deal of nothing round it, and the little flat sea by itself where the sun gets in."
    why: "Nobody can look at twenty storms. They look at the radiator."
  against_mondays_1:
    asked: ["Why are you so set against Monday meetings?", "Is a weekly meeting really so dreadful?", "What have Mondays ever done to you?", "Could you bear Ines's plan?", "Why not sit down together once a week?", "whats so bad about mondays", "would monday meetings really be so bad?", "whats wrong with mondays again", "what would get you to back monday meetings"]
    when: [chapter == 1]
    say: "Nine o'clock, every week, with Ines reading out what I said last time. Nothing survives that. I could bear it with my name on the notepaper, or if anyone who mattered were going to read the minutes. Ask Pell whether anybody would."
    why: "I have my ideas in the bath, darling, and they don't keep till Monday."
  square_calls_1:
    asked: ["Why do you take your calls out in the square?", "I saw you pacing by the fountain with your telephone", "Who keeps you so long on the line outside?", "Can't you ring people from indoors?"]
    when: [chapter == 1]
    say: "Business, darling, and I never say whose. These walls are three feet thick, and Felix is generally just behind one. In the square one can walk up and down, and the bakery has something to look at."
    more: "I think better in motion. So do sharks."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "You know perfectly well that there's no office, darling. But in the square one can walk up and down, and be seen to be wanted, and the bakery has something to look at."
        more: "I think better in motion. So do sharks."
  twelve_dollars_1:
    asked: ["Would you really charge people to come in?", "Isn't twelve dollars steep for a ticket?", "What's this about giving visitors a badge?", "Odile never made anyone pay", "Should entry stay free?", "twelve seems a lot to charge at the door"]
    when: [chapter == 1]
    say: "Twelve is nothing, it's a sandwich in the city. People look properly at what they've paid for. Let them in free and they shelter. But it's only a view, darling; nothing goes on that gate unless all four of us say so."
    why: "One man brought his washing, darling. I don't say that he'd have paid, but he would have sensed an occasion."
  five_years_1:
    asked: ["What will this place be like in five years?", "Describe the gallery of your dreams", "What is the grand vision?", "You said you could already see what it's for", "Suppose it were yours alone", "if you had the gallery all to yourself what would it look like in five years"]
    when: [chapter == 1]
    say: "A queue across the square. The hall nearly empty, with one tremendous thing in it. Her birds in a room the colour of a pigeon, the forge roaring, and people in the city saying, \"Oh, but you haven't been?\""
    more: "And me on the stairs, on my way somewhere. I've no idea how we get there. That's the part I need the others for."
  chair_looks_right_1:
    asked: ["Would Odile like her chair at the head of the table?", "The chair looks right where we put it", "Are you pleased now we've shifted it?", "I think she'd approve of where it stands", "i think she'd have liked the chair there"]
    when: [chapter == 1, flag.chair_moved]
    say: "Do you think so? She'd have said, \"Who's been at my chair?\" and then left it there for ten years. It does look less as if it had been sent out of the room. Thank you for doing the lifting."
    more: "I keep going past to see if anybody's in it."
  needs_of_you_1:
    asked: ["Which of you do I answer to now?", "Are you my boss?", "What do you expect of your caretaker?", "Do I take orders from you or from everyone?", "Who gives me instructions, now she's gone?", "what do you need from a caretaker, honestly", "am i working for you or for all four of you", "do i work for you now or all four of you"]
    when: [chapter == 1]
    say: "All four of us, you poor thing, and equally. What I need is somebody to carry the other end, and to tell me privately when I'm being absurd. Privately is the important part. She did it in shops."
    more: "If the four of us tell you four things, do mine first and say it was nearest."
  cross_about_lunch_1:
    asked: ["Are you still smarting from lunch?", "Dex didn't mean anything by interrupting", "Don't hold the meal against anybody", "Did it sting when he said you'd spoken on Thursday?", "He only wanted his dinner", "you mad about lunch", "i think dex was just hungry, dont take it personally", "are you still cross with dex about lunch"]
    when: [chapter == 1, played.first_meal]
    say: "It stung. \"You said them Thursday,\" as if one had a ration. I do know that he was hungry, he's been hungry since he was born. I shall be cool for an hour or so and then forget to keep it up."
    why: "Because he was right. I had said them. They hadn't worked, so I thought I'd have another go."
  pact_with_dex_1:
    asked: ["What have you and Dex been agreeing about?", "You two looked very thick just now", "Are you plotting with Dex?", "Since when were you and he allies?", "you and dex cooking something up?"]
    when: [chapter == 1]
    say: "When Dex and I agree it's generally about Ines's forms. I put \"Atmosphere\", he puts \"Hole\", and they both come back. It's hardly a plot, darling. It lasts until one of us remembers the plinth."
    more: "It's rather nice while it's on. Like finding one can still do a cartwheel."
  bossy_1:
    asked: ["Aren't you a bit of a tyrant?", "You do like ordering people about", "Wanting it all to go through you is wanting power", "You sound like a dictator", "Do you ever let anyone else decide?", "you're kind of bossy", "everything going through you is just power with a nicer hat"]
    when: [chapter == 1]
    say: "I'm extremely bossy. I was left in charge of three small children every July, and it was that or lose one. But I don't want to stop anybody doing things. I only want to be told first, and to say \"Yes, but bigger.\""
    why: "When nobody's in front, we all stand in the yard. I've seen it go on till dark."
  chair_the_mondays_1:
    asked: ["Could you preside over Ines's meetings?", "Why not combine your plan with hers?", "You lead and she keeps the minutes", "Is there a compromise between the chair and Mondays?", "how about you chair the mondays and ines does the boring bits", "Would you go along with the Monday meetings if you got to chair them?", "could you live with monday meetings if you chaired them"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "I preside and she does the sums? It's how I've always pictured heaven. But it's one plan or another tonight, there's no mixing them. Give her the only cheque book and she may let me have the chair, which comes to the same."
    more: "Or Mondays, with my name on the notepaper. I'd be presiding by the second week in any case."
  dex_better_1:
    asked: ["What is Dex better at than you?", "Say something nice about Dex", "Give your youngest cousin some credit", "Do you admire anything about him?", "name one thing dex does better than you"]
    when: [chapter == 1]
    say: "Finishing. And beginning, now I think of it. He sees a thing's wrong and by lunch it isn't, and he doesn't need anyone to have watched. I can't imagine what that's like. He doesn't even stand back."
    why: "He'd only go up something."
  told_to_hush_1:
    asked: ["Did your grandmother ever cut you short?", "How did Odile stop you talking?", "Did she let you make speeches?", "Was she the only one who could silence you?", "did odile ever tell you to shut up"]
    when: [chapter == 1]
    say: "Daily. She used to look over her glasses, or start winding something. Once she turned the light off and went to bed. I minded dreadfully, and now I get to the end of a sentence and there's nobody there, so I start another."
    more: "And her cuts were always right, maddeningly. Just after my good bit."
  consult_felix_1:
    asked: ["Have you ever asked Felix for his opinion?", "You might listen to Felix occasionally", "Do you know what Felix really wants?", "You take him for granted", "You could try asking Felix what he thinks for once. He might faint, but it's worth a go."]
    when: [chapter == 1]
    say: "I ask him constantly, and he thinks what I think. (She considers this.) I suppose I do tell him first. Very well, I'll try it the other way round some time, with a chair behind him."
    more: "He was about to say something at the wake. I remember, because I had to speak up."
  ines_all_right_1:
    asked: ["Are you worried about Ines?", "How is Ines coping?", "Ines seems close to the edge", "Has anybody checked on her in that office?", "do you think ines is ok"]
    when: [chapter == 1]
    say: "She's far from all right. She's gone the exact shade of her own paper, and been immured in that office since the funeral. I'd go in, but she'd think I wanted money, and by the time I'd got there I should. Take her some coffee."
    why: "She had the hospital and the forms, and I came at Easter. One can't very well pat her."
  proud_of_you_1:
    asked: ["Odile would be proud that you've stayed", "It took courage to turn up", "You're doing better than you think", "She'd be glad to see you here", "I think she'd have been proud of you for staying."]
    when: [chapter == 1]
    say: "(She looks hard at a corner of the ceiling.) She'd not have said so. She'd have said that I was in the way of the light. But thank you. I did very nearly not, this morning."
    more: "I should have been given something to carry. From her, that was a bouquet."
  her_belongings_1:
    asked: ["What should become of Odile's belongings?", "Is it too soon to clear out her things?", "Her coat and glasses are still lying about", "Would you really put it all in a skip?"]
    when: [chapter == 1]
    say: "It should all go, and quickly. She'd have had us in a skip by now. I came round a door this morning and there was her coat, with her shoulders still in it, and I apologised to it."
    more: "Not the green scarf. I'm not a monster."
  buckets_c_1:
    asked: ["Do you mind all those buckets?", "Can you show pictures in a leaking room?", "There are pails all over the east wing", "What do visitors make of the drips?"]
    when: [chapter == 1]
    say: "Seven, and among her birds! I've tried thinking of them as a piece. If they matched, one might get away with it, but one's a jam pan and one says FIRE."
    more: "Dex moves them about according to the wind. It's the only rehang we've had in years."
  cards_c_1:
    asked: ["Shouldn't you help Felix with the condolence cards?", "Have you read the sympathy letters?", "Felix has two hundred replies to write", "Why is he answering all the post alone?"]
    when: [chapter == 1]
    say: "I gave him one. It ran to four sides, chiefly self-portrait, and Felix laid it tenderly under the teapot. He doesn't know who half of them were to her. You would. Do go and sit with him."
    why: "He can say \"so kind\" two hundred times and mean it. I can only mean things once."
  smith_well_1:
    asked: ["What did you think of Bezalel's funeral speech?", "People say his \"Well\" beat your eulogy", "Were you upstaged by the blacksmith?", "He only said one word in church"]
    when: [chapter == 1]
    say: "Three days I worked on mine, and he stood up and said \"Well,\" and the whole church went to pieces. I very nearly did myself. It's the most sickening piece of editing that I ever saw."
    more: "I've tried it since, in the bath. It doesn't work with eyebrows."
  crape_c_1:
    asked: ["Have you seen that the black is off the bell?", "Marcus and I took the crape down", "Does Agnes look better undraped?", "Is the mourning over, then?"]
    when: [chapter == 1, flag.crape_down]
    say: "I saw. Remarkable drapery, for a gardener, and thank heaven it's come down. She looked like an aunt. Was he all right? I'd have offered, but he'd have had to be nice to me from a ladder."
  shoebox_c_1:
    asked: ["Do you know why Ines wants that shoebox?", "Couldn't you fetch the receipts for her?", "Ines is after last year's paperwork", "Do you ever keep a receipt?"]
    when: [chapter == 1, at.shoebox == storeroom]
    say: "Last year's receipts, and she speaks of them like a lost child. I'd go, but it's Dex that she asked, and it has become a matter of honour. I never keep them myself. They spoil the memory of the thing."
    more: "Fetch it, and she's yours for the day."
  c_marcus_today_1:
    asked: ["How do you think Marcus is bearing up?", "Has anyone thought about the gardener?", "He's still wearing his funeral tie", "Is Marcus lost without her?"]
    when: [chapter == 1]
    say: "He's still in the tie. I saw him start for the bench at six yesterday, and stop, and pretend that it had been a weed. We've all been so busy being bereaved at him. Do hold things for him, darling, he'll let you."
    more: "Sixty-five years. I've never kept up anything for sixty-five days."

  word_with_felix_1:
    asked: ["How do you cheer Felix up?", "What were you murmuring to Felix?", "Felix perked up after you spoke to him", "I saw you take Felix aside", "what did you say to felix earlier, he looked happier"]
    when: [chapter == 1]
    say: "I've only the one thing that I say to Felix. I tell him that he looks ghastly and that I can't do without him. He's so used to doing the noticing that it goes straight to his head."
    more: "It lasts about an hour. I ought to do it more, but he will look so well."
  kind_to_felix_1:
    asked: ["Could you spare Felix a kind word?", "He's feeling left out, and a compliment would help", "Go and say something nice to the poor boy", "Felix needs some encouragement today", "Have you noticed how low he is, under the smile?", "i think felix could use a kind word from you"]
    when: [chapter == 1]
    say: "Is he low? He told me that he was lovely. (She thinks.) Twice, which is bad. I always mean to be nice to Felix, and he gets in first. Do go yourself meanwhile, he believes you."
    why: "One doesn't think to ask the person who's holding the plate whether he's had any."
  shoes_admired_1:
    asked: ["What beautiful shoes", "Where did you get those heels?", "Your footwear is very smart", "I love what you've got on your feet", "i like your shoes"]
    when: [chapter == 1]
    say: "Aren't they wicked? Italian, and twice resoled. I stood through the whole burial on my toes so as not to sink, and you're the first person who has looked down."
    more: "Grandmother called them the stilts. She did once try one on, when she thought I was in the bath."
  eulogy_admired_1:
    asked: ["You gave a beautiful eulogy", "You did her proud in church", "I was moved by your words at the funeral", "Well done for getting through the address on Thursday", "I thought your speech on Thursday was lovely."]
    when: [chapter == 1]
    say: "Were you listening? I couldn't tell, it was all wet hats. Thank you. I was sick in the vestry first. All that anybody has quoted back to me so far is \"Fifty.\""
    more: "I kept leaving gaps for her to interrupt. People took them for emotion."
  came_with_building_1:
    asked: ["Do you really want me here?", "Am I just part of the fixtures to you?", "Would you have hired me yourself?", "Are you stuck with me?", "You inherited me along with the furniture", "do you actually want a caretaker around or did i just come with the building"]
    when: [chapter == 1]
    say: "You did come with the building, darling, but so did the crane, and I'd not part with either. I want you very much. You're the only person here whom I've never had to impress, and I do it anyway."
    why: "You were here on all the days that we weren't. Somebody has to know what it was like."
  caretaker_duties_1:
    asked: ["What do you suppose I do all day?", "What are a caretaker's duties?", "Explain my work to me", "What is a caretaker for?", "what does a caretaker actually do around here"]
    when: [chapter == 1]
    say: "Keys, bulbs, Bezalel's fire, and something with a rod on Wednesdays. I've never liked to enquire, it all goes so well. And now you go round the four of us, finding out what we'd settle for."
    more: "In council yours is a speaking part, with no vote. I should open with whoever's sulking."
  hard_on_dex_1:
    asked: ["Weren't you rather harsh with Dex?", "Go easy on the boy", "That was too sharp, he's grieving too", "You came down on him like a ton of bricks", "Stop picking on him", "you were a bit hard on dex"]
    when: [chapter == 1]
    say: "I expect that I was. He shrugs, you see, so one thinks it hasn't gone in, and does it again, harder. And he's been up that ladder all week for us. Don't make me say so in front of him."
    why: "I'm very cross that she's dead, and he's the only one who hits back."
  first_season_1:
    asked: ["What will your opening exhibition be?", "Have you a programme in mind?", "What show would you put on first?", "Tell me about this season of yours", "whats planned for your first season"]
    when: [chapter == 1]
    say: "Nothing's fixed, which is the best stage. I see her birds, by themselves, properly lit, and a party that people lie about having been at. The whole plan needs a fortnight, and three cousins sitting down."
    more: "I have the poster. It's only what it's a poster for that keeps changing."
  roof_with_ines_1:
    asked: ["Are you and Ines in league over the roof?", "What have you got against scaffolding?", "Why put off the roof repairs?", "What's wrong with green netting?", "What were you and Ines whispering about?", "you and ines seem to agree about the roof. what are you two up to"]
    when: [chapter == 1]
    say: "It's no plot, darling. When Ines and I both want the roof left, it's because she can't face the bill and I can't face the netting. Then it drips on me and I change sides."
    more: "It's so rare for us to agree that we both go and check our working."
  ink_is_fresh_1:
    asked: ["Do you think Odile knew, when she wrote on the doorpost?", "Those four words were written recently", "Was the doorpost her goodbye?", "She must have done that from her sickbed", "The green ink on the doorpost is quite fresh. I think she knew she was dying."]
    when: [chapter == 1, knows.height_marks]
    say: "Of course she knew. She had that post in front of her from July, and she lay there and cast us. (She stops.) She'd have had to stand, to reach mine. I wish you hadn't made me think of that."
    more: "I went in by that door on the Friday night, and never turned my head."
  all_the_parents_1:
    asked: ["Why aren't any of your parents here?", "What became of the generation above you?", "Where have Odile's four children gone?", "Couldn't your mothers and fathers help?", "where are all your parents"]
    when: [chapter == 1]
    say: "Alive, and abroad. Mine's in Lisbon, and the rest are spread over the globe like spilt beads. They came on Thursday, stood in the rain, and were gone by night. They ring on Sundays."
    why: "They were offered the place first. They'd had her as a mother, darling, and felt that they had done their bit."
  odile_when_small_1:
    asked: ["How was Odile with you as a child?", "Was she frightening when you were small?", "What sort of grandmother was she?", "Did she spoil you when you were a girl?", "what was odile like when you were little", "what was your grandmother like when you were little"]
    when: [chapter == 1]
    say: "Terrifying, and heaven. She never bent down or did a voice. She asked a child of six what it thought of a picture, and then told it that it was wrong. I'd never been so flattered in my life."
    more: "We were fed when she remembered, and measured once a year."
  allowed_to_stop_1:
    asked: ["You could take one day off from being marvellous", "Give yourself time to grieve", "Nobody expects anything of you this week", "Slow down, it's only days since the funeral", "I think you're allowed to stop for one day, you only just buried her"]
    when: [chapter == 1]
    say: "I did stop, on the stairs, for about a minute, and it was horrible. It's all waiting just behind me, like a dog. Let me get through tonight, darling. You may offer again tomorrow."
    why: "If the eldest sits down, they'll all know that it's really happened."
  best_artist_1:
    asked: ["Who is the finest painter we have here?", "Is there a great name on these walls?", "Whose work in this gallery do you rate highest?", "Have we anybody famous in the collection?", "who's the best artist in the collection"]
    when: [chapter == 1]
    say: "Grandmother, and it's maddening. The seascapes are mostly by retired harbourmasters, and nobody has owned to the horses. The one real artist on these walls drew birds on her knee and hung them under a leak."
    more: "Go and look at the snipe. Then come back and tell me that I exaggerate."
  second_choice_1:
    asked: ["What is your second choice tonight?", "If not the chair, then what?", "Which is less awful, patches or Mondays?", "Have you a fallback?", "What would you take instead of being leader?", "which plan could you live with if yours loses"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Either, on terms. I'd bear Mondays if anybody outside the family cared for minutes, and a patch if it were shown to be Grandmother's idea. With my name on the notepaper I could bear both."
    more: "I shouldn't have told you that. Do look as if you'd had to drag it out of me."
  others_need_her_1:
    asked: ["Your cousins rely on you", "They look up to you, you know", "They'd be lost without their eldest", "The family needs you", "The other three need you more than they let on."]
    when: [chapter == 1]
    say: "Do they? They hide it wonderfully. (She has gone rather pink.) I do notice that when I stop talking, nobody else starts. I'd always taken it for relief. Which of them said so? No, leave it vague."
    more: "I need them too, but one can't let it get about."
  her_and_ines_1:
    asked: ["Why is there such friction between you and Ines?", "Are you and Ines on good terms?", "Have you and Ines always sparred?", "You and Ines rub each other up the wrong way", "what is it between you and ines", "do you get along with ines"]
    when: [chapter == 1]
    say: "I'm devoted to her, and we can't be left in a room. I say how a thing could be and she says how it is, and we each feel contradicted. This week it's \"Fifty.\" It's been something since she was four."
    why: "She's the only one whose good opinion I can't get by asking for it."
  include_ines_1:
    asked: ["Ines feels left out", "Why not bring Ines in on things?", "Ines would like to be asked along sometimes", "You could make Ines feel more welcome", "i think ines just wants to be included"]
    when: [chapter == 1]
    say: "Ines? But she always looks so interrupted. (She considers it.) I suppose that I only ever go in there to be told no. I might try going in about nothing. What does one say?"
    more: "She used to follow me everywhere. I can't remember when I last looked round."
  leader_if_not_her_1:
    asked: ["If not you, which cousin should lead?", "Who is the next best after you?", "Could Ines or Dex do the job instead?", "Who would you have as your deputy?", "who would you pick to lead if it couldnt be you"]
    when: [chapter == 1]
    say: "Ines, and I shall deny it. We'd be solvent, and nobody would come. Felix would resign to whoever looked disappointed, and Dex would govern from the roof."
    why: "She's the only one who would still be doing it in February."
  deal_or_sale_1:
    asked: ["You must agree tonight, or risk being sold up", "A deadlock plays into that relative's hands", "Doesn't the threat of a court frighten you?", "This is no time to hold out", "pell says a relative could force a sale so we need a deal tonight"]
    when: [chapter == 1, knows.default_clause, decision.ground_rules == none]
    say: "I do see that, and it makes me feel sick. I won't be turned into flats. Put it to me for a particular plan, darling. If a judge is going to read them, I might even come round to minutes."
    more: "One bad evening won't do it. But I shouldn't like to give anybody a collection."
  shaken_at_gate_1:
    asked: ["Did the man at the gate upset you?", "You sounded shaken after seeing him off", "That was brave, sending the surveyor packing", "Have you got over the clipboard business?", "are you alright after that man at the gate?"]
    when: [chapter == 1, played.valuer]
    say: "I'm nearly all right. I was splendid until he'd turned the corner, and then I had to hold on to the gate. It hadn't occurred to me that anyone could look at this place and see a measurement."
    more: "Don't tell the others about the holding on. Tell them the rest."
  notepaper_suits_1:
    asked: ["Your name would look well on a letterhead", "What would the notepaper look like?", "Have you chosen a typeface?", "I can just see you in print at the top of the page", "you'd look good on the notepaper"]
    when: [chapter == 1]
    say: "Shouldn't I? Cream, very thick, and the name rather small, so that people have to lean in. I've only sketched it forty or fifty times. Do say that again at the table."
    more: "There's the question of where Felix goes. I keep meaning to think about it."
    versions:
      - when: [decision.ground_rules != none]
        say: "Shouldn't it? Cream, very thick, and the name rather small, so that people have to lean in. I've only sketched it forty or fifty times."
  plans_in_tower_1:
    asked: ["Why can't you fetch the plans yourself?", "Where are the floor plans kept?", "Couldn't you climb the tower for them?", "Where do I find these drawings of the building?"]
    when: [chapter == 1]
    say: "She kept them up the tower, with the rule book. It's sixty steps, and look at my feet. Besides, it's so much nicer to be brought a thing."
    more: "They're in a long tube. Do carry it as though it mattered."
    versions:
      - when: [at.floor_plans != tower]
        say: "She kept them up the tower, with the rule book. It's sixty steps, and look at my feet. Besides, it's so much nicer to be brought a thing."
  scarf_wanted_1:
    asked: ["Would you like Odile's green scarf?", "Whose is the scarf in the tower?", "That scarf of hers would suit you", "Are you going to wear her scarf?"]
    when: [chapter == 1]
    say: "It's Grandmother's, and I've wanted it since I was six. I can't just take it, that's looting. But if somebody were to hand it to me, I don't see how I could refuse."
    why: "It smells of smoke and ink. She took it off to lose her temper."
    versions:
      - when: [at.scarf == celeste]
        hidden: true
        say: "I have it, darling, you gave it to me. I'd wanted it since I was six, and I couldn't just take it. That's looting."
        why: "It smells of smoke and ink. She took it off to lose her temper."
  lilies_in_hall_1:
    asked: ["Who put those lilies in the hall?", "Shall I throw the lilies out?", "Can you stand the smell of those flowers?", "Odile would have hated that bouquet"]
    when: [chapter == 1, at.lilies == hall]
    say: "They're the gift of Uncle Laszlo, and they make my whole room look laid out. She'd have had them on the compost before the van had turned round. I keep standing in front of them."
    more: "And the pollen gets on everything. One goes about all day marked as his."
  door_for_felix_1:
    asked: ["What did Odile mean by DOOR for Felix?", "Felix was hurt by his word", "Nobody told Felix he's more than a door", "Why did Felix get the door?"]
    when: [chapter == 1, knows.height_marks]
    say: "It's the entrance, darling! It's the whole first impression. I'd have been thrilled. I ought to have told him so, but I've been rather taken up with my own."
    more: "You tell him. From me it would sound like a review."
    versions:
      - when: [chose.first_meal.grace != doorpost]
        say: "It's the entrance, darling! It's the whole first impression. I'd have been thrilled. He won't be, if he reads it cold, so do be careful how he comes across it."
        more: "I shan't bring it up. From me it would sound like a review."
  only_through_her_1:
    asked: ["How is everything going through you not power?", "Do you really not want power?", "What do you mean, you'd be a climate?", "Would the others get any say under you?"]
    when: [chapter == 1]
    say: "Power is signing things, and Ines may keep it. I only want to be told first, and to say \"Yes, but in grey.\" Anything that matters still needs all four. I should be a sort of tone."
    why: "Otherwise one finds things out by falling over them, already hung, and it's too late to have a view."
  dex_rude_1:
    asked: ["Does Dex always speak to you like that?", "Why do you put up with his cheek?", "He was very short with you", "Has he no manners where you're concerned?", "is dex always that rude to you"]
    when: [chapter == 1]
    say: "Only since he could talk. He's no ruder to me than to a nail, he simply hits things once. And I do generally start it. I should be far more frightened if he turned polite."
    why: "When Dex is polite it means that he's looked up the buses."
  lonely_in_front_1:
    asked: ["Do you get lonely, always being in front?", "Has the eldest anybody to lean on?", "It must be isolating, going first", "Who do you follow?", "is it lonely being the eldest"]
    when: [chapter == 1]
    say: "It is, rather. One goes through every door first and never sees who's come. There used to be her, up ahead, being impossible. Now I look up and it's just weather."
    more: "Don't pity me, I couldn't bear it. You may walk beside me as far as the yard."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Less than I am in some company."
  chair_untouched_1:
    asked: ["Why is her chair left against the wall?", "Is everybody afraid to touch that chair?", "Why does nobody go near Odile's old seat?", "How long will it stand there empty?", "why wont anybody move her chair"]
    when: [chapter == 1, not flag.chair_moved]
    say: "Because whoever touches it will have said something. Against the wall it's only waiting; anywhere else it's an announcement. So we all walk round it, as if it were asleep."
    more: "I'd do it myself, but it's oak, and Ines has ears like a bat."
    versions:
      - when: [decision.ground_rules == chair]
        hidden: true
        say: "It isn't, any more. It took all four of us and a vote, and my feet don't touch the floor."
