# Small things that Celeste can be asked about what happens in and before chapter 1.

conversation:
  unsaid_words:
    asked: ["What did you mean to say when you stood up at lunch?", "Can I hear the toast now?", "What was on the card in your sleeve?", "You never got to give your speech", "Had you prepared something for the meal?", "what were you going to say at lunch", "what were you going to say when you tapped your glass?", "I'd have liked to hear your few words at lunch"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I'd a card with three headings: Legacy, Light and Going Forward. All I really wanted to say was that she'd have hated the lamb, and that I nearly went up to tell her."
    why: "Nobody had mentioned her since we sat down. I couldn't bear the chewing."
    versions:
      - when: [chose.first_meal.grace == speech]
        say: "You had it, darling, all eleven minutes. The only part I hadn't rehearsed was that she'd have hated the lamb, and I'm afraid that was the good part."

  sorry_speech:
    asked: ["I'm sorry you didn't get your few words", "I shouldn't have interrupted your toast", "Forgive me for starting to eat while you were standing", "It was rude of me to talk over you at the table", "sorry i cut off your speech"]
    when: [chapter == 1, chose.first_meal.grace == eat or chose.first_meal.grace == doorpost]
    hidden: true
    say: "I was left standing with a glass, like a statue to somebody. But it's handsome of you to notice. Next time give me one minute, and then drop a plate."
    more: "It'll keep. They all keep."

  good_speech:
    asked: ["You spoke well at lunch", "That was a lovely toast", "I liked what you said about her hating the lamb", "Eleven minutes was a bit long", "Thank you for saying a few words"]
    when: [chapter == 1, chose.first_meal.grace == speech]
    hidden: true
    say: "Did you think so? I'd have stopped after the lamb, only I heard my voice going, and I had to keep on until it came back. Dex's gravy was the price."

  sorry_seat:
    asked: ["Did you mind my taking Odile's seat at lunch?", "Sorry for sitting at her end of the table", "I shouldn't have used her fork", "You were sharp when I moved down one", "Was it wrong to take the spare place?", "i'm sorry i sat in her place, did it hurt you"]
    when: [chapter == 1, chose.first_meal.plate == sit]
    hidden: true
    say: "It did go in, rather. I'd been looking at that place all through the bread, wondering whether I dared, and you simply moved down one. It was the right thing. That's what I minded."
    more: "Isn't the fork vile?"

  extra_place_view:
    asked: ["What did you feel when Felix laid seven places?", "Did the extra plate bother you?", "Should her place have been cleared?", "That empty setting by the range was hard to look at", "Was Ines right to object to the plate?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "I saw it before Ines did, and said nothing. It was the only thing in that kitchen that has ever been perfectly placed. One plate, one bad fork. I couldn't have done it better, and I couldn't swallow."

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

  hall_by_her_name:
    asked: ["Why did Odile put HALL beside your height?", "What does your word on the doorpost mean?", "Were you pleased with what she wrote in green?", "She gave you the hall, in ink", "Did the doorpost get you right?", "why did she write HALL for you", "why do you think she wrote HALL for you", "what do you think she meant by writing HALL for you", "what did odile mean by hall", "why do you think odile wrote hall next to your name"]
    when: [chapter == 1, knows.height_marks]
    hidden: true
    say: "I hope she meant that I can fill it. It's the room that people see first, and she'd not have trusted it to a fool. Or she meant large, cold and echoing. She's left it so that I can't ask."
    more: "I'd have liked a verb."

  hall_suits:
    asked: ["The hall suits you", "You belong in that big room", "You look at home under the crane", "You'd do wonders with the hall", "Why do you spend all day in the hall?", "i think the hall suits you"]
    when: [chapter == 1]
    say: "Doesn't it? Everywhere else I'm slightly too much. In there I come out about life size. I walk round and round it, rehanging things, and nobody has to lift a finger."

  since_nine:
    asked: ["What have you been about to do since you were nine?", "They say you've always been on the verge of something remarkable", "Were you a promising child?", "What started you off as a little girl?", "When is the remarkable thing going to happen?", "what happened when you were nine"]
    when: [chapter >= 1]
    hidden: true
    say: "Nothing happened. That's the tragedy. At nine I stood on the hall table and announced that I was going to astonish everybody, and they've been very good about waiting."
    more: "Grandmother said, \"Not in those shoes,\" and meant the table."

  why_asked_pell:
    asked: ["Do you still mean to give up your share?", "What made you think of walking away?", "Have you changed your mind about quitting?", "You of all people, wanting out", "Are you keeping your quarter after all?", "why did you ask pell about giving your key back", "did you really ask about handing your key back", "did you really ask mr pell about giving your key back"]
    when: [chapter == 1]
    hidden: true
    say: "Who has been talking? If you want to know whether I went to Mr Pell, ask me that, straight out, and I may be too surprised to lie."
    versions:
      - when: [knows.all_four_asked or told.celeste.key_back]
        say: "I did go to Pell. I've said for twenty years what I'd do with this place, and suddenly somebody was going to let me, and watch. I lost my nerve for about an hour. I'm keeping the key."

  window_asker:
    asked: ["Which of you spoke to Pell through the window?", "What time did you see the lawyer this morning?", "Did you meet the others going in to Pell?", "Who got to the solicitor first?"]
    when: [chapter == 1, knows.all_four_asked]
    hidden: true
    say: "I went in by the door, before eight, in dark glasses, and met nobody. A window sounds like Dex. He does everything from outside the building."

  vault_click:
    asked: ["Who was trying a key in the vault?", "Did you hear that clicking?", "Somebody has been at the locks alone", "Have you tested your key?", "Was anyone fiddling with the strongroom door?", "was that you trying your key in the vault just now", "was that you trying your key in the vault", "was that you trying the vault", "was that you trying the vault just now", "you've been in the hall all day, did you see anyone go near the vault door"]
    when: [chapter == 1, played.keys]
    hidden: true
    say: "I decline to say who was near that door, including me. One key does nothing, it only clicks. I should think we'll all have had a go by Sunday, and all have been just passing."
    why: "One likes to know that it fits. It's like trying on a hat."

  phone_thrilled:
    asked: ["Who was that on the telephone, and who is thrilled?", "I overheard your call in the hall", "Why mustn't they write to your cousins?", "Since when are the others shy of post?", "What have the other three supposedly agreed to?", "who were you on the phone to", "You told someone all three of them are thrilled. Thrilled about what, exactly?"]
    when: [chapter == 1, flag.hint_hall]
    hidden: true
    say: "An acquaintance, darling, who takes an interest. One always says that people are thrilled; it's like \"yours sincerely\". If you think it's more than that, you'll need something better than half a conversation."
    why: "Because nothing's settled, and they'd only want it explained."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "Halloran. I told him that all three were thrilled, and not one of them had heard his name. You know the rest."

  feeling_the_wall:
    asked: ["What were you reaching for after your call?", "Is something hidden up by the big picture?", "I saw you stretch up and pat the wall", "What do you keep above our heads?", "Why is there dust on your cuff?", "what were you feeling for on the wall?"]
    when: [chapter == 1, flag.hint_hall]
    hidden: true
    say: "Dust. I go about feeling for it, it's a professional habit. There's nothing there that would interest you, and I shouldn't go searching, you'll only get filthy."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "The contract. I kept going to see that it was still there, like a tooth."

  phone_venice:
    asked: ["Why did your telephone ring while you were talking on it?", "What is waiting in Venice?", "That wasn't call waiting", "Were you pretending to ring your office?", "That call was a fake", "who were you really talking to on the phone", "is there actually a job in venice", "I don't think anyone was on the other end of that call."]
    when: [chapter == 1, flag.hint_celeste_lodging]
    hidden: true
    say: "It's a very advanced telephone. And Venice is at a delicate stage, and can't be discussed. (She turns it face down.) Do be kind, and have seen nothing. Or else go and find some proof."
    why: "Because I'm asking you to."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "There's no Venice, and there was nobody on the line. There's no office to be firm with. I do it so as to keep my hand in."

  buttoned_cheek:
    asked: ["Have you been lying on Odile's daybed?", "There's a pattern printed on your face", "Did you spend the night up there?", "You look as if you slept in your dress", "Why is there straw in your hem?", "did you sleep in the tower last night?", "you have button marks on your cheek"]
    when: [chapter == 1, flag.hint_celeste_lodging]
    hidden: true
    say: "(She puts a hand up, and then smooths her dress.) I lay down somewhere for a moment, to consider a ceiling. I'm at the Crown, darling. Everybody knows that I'm at the Crown."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "I sleep on her daybed. It has thirty-six buttons, and I'm getting to know them individually."

  clipboard_man:
    asked: ["Who was the man measuring the gate?", "What did that surveyor want?", "You saw him off very well", "Why did the stranger with the tape shake you so?", "Who do you think sent him?", "what did the man with the clipboard say to you"]
    when: [chapter == 1, played.valuer]
    hidden: true
    say: "He said, \"Don't mind me,\" and asked whether the yard would take a lorry. He wouldn't say who sent him. I was magnificent, and then my knees went. He looked at it as though we'd already gone."
    more: "I think of Uncle Laszlo. I've no proof, I just find that I do."

  who_would_sell:
    asked: ["Which relation has been asking about clause nineteen?", "Who wanted a copy of the will?", "Is somebody in the family waiting for you to fail?", "Who would take you to court?", "Could it be Laszlo who asked Pell?", "which relative would want this place sold", "which relative wants to sell"]
    when: [chapter == 1, knows.default_clause]
    say: "Pell won't say, but it's Uncle Laszlo or I'm a watercolour. The aunts only want socks acknowledged. He builds flats, and he looks at this place the way one looks at a cheese."
    why: "He sent lilies. One doesn't, by accident."

  hungry_for_it:
    asked: ["Why do you want to be the one in charge?", "What makes you fit to lead them?", "Being born first isn't a qualification", "Make your case for the top job", "Why does running things matter so much to you?", "why should you be in charge", "why do you want to be in charge so bad"]
    when: [chapter == 1]
    say: "Because I can see it finished, and they can't. Ines sees the bill, Dex sees the hole and Felix sees who's upset. Somebody has to look at the whole wall. Eldest is merely the reason that hurts nobody's feelings."
    more: "And if I'm not that, I don't quite know what I'm here as."

  first_day_in_charge:
    asked: ["What would you do first if they put you in charge?", "What's your plan once you have the chair?", "How would things go under you?", "What sort of boss would you be?", "Would you listen to the others if you led?", "so what would you actually do on day one if you were in charge"]
    when: [chapter == 1]
    say: "Take every picture down, open all the shutters, and make the other three stand in the hall and look at it. Then I'd ask Ines what we had, and be very brave about the answer."
    more: "I should consult constantly. Afterwards."

  her_backers:
    asked: ["Does anybody else want you in the chair?", "You haven't got the votes", "Who is on your side tonight?", "The others will never make you leader", "Can you count on Felix's support?", "who else is backing you", "nobody is voting for eldest in charge"]
    when: [chapter == 1, decision.ground_rules == none]
    say: "Felix was, when I last saw him, but then he was looking at me. Ines wants the cheque book first and Dex wants me timed. I don't call that opposition, darling. I call it haggling."
    more: "Ask them what they'd take. They'll tell you, and they won't tell me."

  who_minds_her:
    asked: ["Who looks after you, while you lead everyone?", "Who do you lean on?", "Does anyone take care of the eldest?", "Wouldn't it be lonely at the head of the table?", "Who holds you up?", "if they put you in charge tonight, who looks after you"]
    when: [chapter == 1]
    say: "(She has no answer ready, and it annoys her.) Nobody's applied. Grandmother used to tell me that I looked dreadful, which did for a month at a time. You might do that, now and then."

  if_outvoted:
    asked: ["Will you walk out if you don't get the chair?", "What if they choose something else this evening?", "Could you bear to lose tonight?", "Would you sulk if it isn't you?", "Are you staying whatever is decided?", "if the vote goes against you tonight will you stay"]
    when: [chapter == 1]
    say: "I shall stay, and be wonderful about it, which they'll find far worse. Besides, nothing can go against me unless I vote for it. It's the one really civilised thing in the will."

  notepaper_price:
    asked: ["Why do you want your name on the notepaper?", "Would the letterhead buy your vote?", "What would the new stationery say?", "Isn't top billing a bit vain?", "What about Felix, if you head the paper?", "vote mondays and ill get your name on the paper"]
    when: [chapter == 1]
    say: "\"Celeste Varga and Family.\" For that I could put up with Mondays, or even a patch. But offer it at the table, darling, where it counts. Felix may feel a little like the Family."
    why: "People write back to whoever's at the top. I should like to be written to."

  minutes_for_whom:
    asked: ["What have you got against taking minutes?", "Why don't ideas come on Mondays?", "Wouldn't a written record help?", "A judge might read the minutes one day", "Would it hurt to have things written down?"]
    when: [chapter == 1]
    say: "Everything that I say dies when Ines writes it down. \"C. had a thought.\" If somebody outside the family were ever going to read it, that would be different. That would be publication."
    more: "Pell would know if anybody might."

  three_minutes:
    asked: ["Could you keep your speeches to three minutes?", "Dex wants you timed", "Would you accept a limit on talking?", "What if we used the egg timer on you?", "You do go on a bit"]
    when: [chapter == 1, term.egg_timer != agreed]
    say: "Three minutes! It takes me that long to stand up. If it's the price of Dex I suppose I should survive it, but I'd remember who fetched the hen."

  purse_strings:
    asked: ["Would you let Ines hold the only cheque book?", "Could you live with Ines signing for everything?", "Who should control the spending?", "Ines says you don't know what VAT is"]
    when: [chapter == 1]
    say: "She may have it with my blessing. I've never liked cheque books, they keep a stub. It's Dex who'll mind, he'd have to apply for nails. And a vat is a container. I've seen one."

  plans_for_what:
    asked: ["Why do you want the floor plans?", "What are you going to do with those drawings of the building?", "Are you thinking of knocking walls down?", "Were the plans from the tower any use?", "What's on the old blueprints?", "what are you planning to do with the floor plans", "what do you want the floor plans for", "what do you need the floor plans for"]
    when: [chapter == 1]
    say: "To see it from above, with nobody in it. I want to know which walls are holding something up and which are only being obstinate. Nothing will be knocked down, darling. It's all done with a thumbnail."
    more: "They're from 1911, and beautifully lettered."

  moving_the_chair:
    asked: ["Why must Odile's chair be moved on the quiet?", "Why shouldn't Ines see you lift it?", "Who is the head of the table for?", "Will the others mind the chair being shifted?", "Why not leave her seat against the wall?", "why mustnt ines see you move the chair"]
    when: [chapter == 1]
    say: "Because Ines would say, \"Who's that for?\" and I should have to hear the answer. And I can't lift it. One can't be seen dragging a throne. It looks so punished, against the wall."
    versions:
      - when: [flag.chair_moved]
        say: "Ines would have asked who it was for, and I hadn't an answer that I liked. I haven't sat in it. I only go and stand by it. She and Dex will have noticed, and I'm afraid they'll know it was you."

  flat_shoes:
    asked: ["Why not wear sensible shoes?", "Those heels are no good on cobbles", "Can't you climb the tower yourself?", "Would you like to borrow some boots?", "Don't your feet hurt?", "You might try wearing flat shoes. It's mostly stairs here."]
    when: [chapter >= 1]
    say: "They hurt from about eleven. But I wore flat shoes once, and somebody handed me a box. I'd rather be asked for my opinion, and one can't have both."

  dex_at_odds:
    asked: ["What is the quarrel between you and Dex?", "Why do you two keep sniping?", "Were you and Dex ever friends?", "Can't you make it up with him?", "You're very hard on Dex", "whats the deal with you and dex", "whats ur problem with dex", "did you and dex ever get on"]
    when: [chapter == 1]
    say: "He sawed up my plinth, and I once called him the handyman, and we take turns. We got on beautifully until he was about ten. I had ideas and he built them. Then he began having them built already."
    more: "I taught him to ride a bicycle. He went straight out of the gate."

  called_him_handyman:
    asked: ["Did you really introduce Dex as the handyman?", "That remark to the collector hurt him", "Were you ashamed to say he was your cousin?", "You owe Dex an apology", "How could you pass him off as staff?", "why did you call dex the handyman"]
    when: [chapter >= 1]
    say: "He was up a ladder, and it was a very important collector, and it came out. I knew before I'd shut my mouth. I've been meaning to apologise, but he always looks so much as if he's waiting for it."
    why: "I wanted to seem like somebody who had a handyman."

  plinth_count:
    asked: ["How many plinths have you got left?", "Is another pedestal missing?", "When did you last check your stands?", "Are all your plinths accounted for?", "Have you counted your plinths lately?", "how many plinths do you own, roughly"]
    when: [chapter == 1, term.plinth_blame == none]
    say: "There was the good one, which is now a ramp, and there's the other, the marbled one, which I haven't been able to lay my hand on. Why? Why do you ask in that voice?"
    more: "If it's been made into anything, I shall hold an inquiry."

  what_a_plinth_is:
    asked: ["What exactly is a plinth?", "What does one use a plinth for?", "Isn't it just a wooden box?", "Why make such a fuss over a pedestal?", "whats a plinth"]
    when: [chapter >= 1]
    say: "It's a box that one stands a thing on, so that people know to lower their voices. Put a kettle on one and it's about loss. Dex looks at the same object and sees timber."

  raised_voices:
    asked: ["What was all the shouting about?", "I heard raised voices earlier", "Have you been in a row today?", "Who lost their temper just now?", "Was somebody arguing in here?", "was that you shouting in the hall"]
    when: [chapter == 1]
    say: "If it carried, it was very likely me. I don't shout, I project, and this building passes it on. It's never about what it's about, today. Somebody says \"plinth\", and means that she's dead."

  pell_too_old:
    asked: ["Why do you want a different lawyer?", "What have you got against the family solicitor?", "Is the stuffed pike really so bad?", "Should Mr Pell be replaced?", "Why did you and Felix fall out over Pell?", "whats wrong with pell, apart from the pike"]
    when: [chapter == 1]
    say: "Nothing's wrong with him, he's honest and he's damp. But he still sees me with a plaster on my knee, and one can't be taken seriously under that fish. I shan't really get rid of him. Felix would go into mourning."

  eulogy_text:
    asked: ["What did you say in the eulogy?", "How did your address at the church go?", "What did you tell the congregation about her?", "Did you write the funeral speech yourself?", "Were you pleased with your tribute?", "what did you say about her at the funeral?"]
    when: [chapter >= 1]
    say: "That she was a lighthouse, that she gave the gallery sixty years, and something about the light at the end. It was fifty, as the whole church now knows. I left out that I was frightened of her. There wasn't a place for it."

  wake_list:
    asked: ["Did you leave Felix off the list at the wake?", "Why did you forget a cousin when you read the names?", "Felix was hurt at the wake", "Who got missed out of your thanks?", "why did you leave a cousin off the list at the wake", "why did you leave felix off the list at the wake"]
    when: [chapter >= 1]
    say: "I read out everybody who'd helped, and he was holding the list for me, so naturally I didn't see him. He said it didn't matter, four times. I'd give a good deal to have it over again."

  obituary_three:
    asked: ["Have you seen the obituary?", "The paper left Felix out", "Why does the notice name only three grandchildren?", "Will you complain to the editor?"]
    when: [chapter == 1, played.obituary]
    hidden: true
    say: "Three grandchildren! I looked for my own name first, and was pleased, and was halfway down the passage before I counted. Do go and be nice to him. From me it would sound like a correction."

  roof_came_off:
    asked: ["Did you hear the slates come down?", "Part of the east wing roof has fallen", "What was that crash?", "Is Dex all right after the roof slid?"]
    when: [chapter == 1, played.slates]
    hidden: true
    say: "I thought it was applause. Then I heard what Dex said. Nobody's under it, I did ask that first. He'll be unbearable now, because he told us so."

  bank_rang:
    asked: ["Do you know why the bank rang?", "Ines took a nasty call", "Is the bank after us?", "Are you worried by that call from the manager?"]
    when: [chapter == 1, played.bank]
    hidden: true
    say: "I heard it ringing, and found that I was urgently needed elsewhere. So did the boys. It's always Ines who picks it up, and I do know that's not an accident."

  the_tour:
    asked: ["How was Mr Pell's tour of the building?", "Whose are the wet footprints?", "What did the lawyer show you this morning?", "Did you all go round the buckets together?"]
    when: [chapter == 1]
    say: "He shows one round a house that one has been sick in every room of, saying \"And this is the east wing.\" We can't even go round a bucket the same way. I've done it twice more since, alone, properly."
    versions:
      - when: [hour < 10]
        say: "He's to walk us round at ten, as though we'd never seen it. I've been round twice already, so as to know where to stand."

  letter_flattery:
    asked: ["Odile's letter says you were all raised on flattery", "She wrote that you go off like milk", "She warned me you'd each blame the other three", "Are the other three the problem?"]
    when: [chapter == 1, flag.read_letter]
    hidden: true
    say: "Well, they are the problem, I don't see what's so clever about that. As for the rest, I keep extremely well. (She waits.) You might have said so. Oh, I see. You've been told not to."

  lunch_rule_view:
    asked: ["What do you think of the rule that nobody eats alone?", "Do you mind having to come to lunch?", "I wrote in her rule book", "Will you turn up at one every day?"]
    when: [chapter == 1, flag.rule_lunch]
    hidden: true
    say: "When you called it down from the tower I was halfway to the kitchen before I remembered that she's dead. I shall come. I don't eat much, but I like a regular audience."

  the_lamb:
    asked: ["What did you think of the Hendrys' casserole?", "Who are the Hendrys?", "Was the lamb any good?", "Why does everyone keep sending food?"]
    when: [chapter == 1, played.first_meal or missed.first_meal]
    say: "The Hendrys are two dear old people who hear a bell toll and light the oven. It was brown, and it was kind. Grandmother would have asked what it had died of."

  quiet_word:
    asked: ["What did Marcus say to you in the kitchen?", "Did the gardener cheer you up?", "I saw Marcus take you aside", "Who has been kind to you today?"]
    when: [chapter == 1, played.first_meal]
    hidden: true
    say: "Marcus never says anything one could quote. He comes and stands near one, and mentions a vegetable, and one finds that one's shoulders have come down. I'd give my eye for the trick of it."
